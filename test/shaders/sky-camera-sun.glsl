#version 300 es
// Three.js r188 - Node System
// extensions
// precision
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
precision highp samplerCube;
precision highp sampler2DArray;
precision highp usampler2D;
precision highp usampler3D;
precision highp usamplerCube;
precision highp usampler2DArray;
precision highp isampler2D;
precision highp isampler3D;
precision highp isamplerCube;
precision highp isampler2DArray;
precision highp sampler2DShadow;
precision highp sampler2DArrayShadow;
precision highp samplerCubeShadow;
// structs
// uniforms
layout( std140 ) uniform object {
vec2 nodeUniform0;
vec4 nodeUniform1;
uint nodeUniform3;
float nodeUniform4;
vec2 nodeUniform5;
vec4 nodeUniform6;
vec3 nodeUniform7;
vec4 nodeUniform8;
vec3 nodeUniform9;
vec3 nodeUniform10;
vec4 nodeUniform11;
vec4 nodeUniform12;
vec4 nodeUniform13;
vec3 nodeUniform14;
vec3 nodeUniform15;
vec3 nodeUniform16;
vec3 nodeUniform17;
vec3 nodeUniform18;
vec3 nodeUniform19;
vec3 nodeUniform20;
vec3 nodeUniform21;
vec4 nodeUniform22;
vec4 nodeUniform23;
vec4 nodeUniform24;
vec3 nodeUniform25;
vec3 nodeUniform26;
vec3 nodeUniform27;
vec3 nodeUniform28;
vec3 nodeUniform29;
vec4 nodeUniform30;
vec4 nodeUniform31;
};
// varyings
out vec2 nodeVarying0;
out vec3 nodeVarying1;
// attributes
layout( location = 0 ) in vec3 position;
// vars
vec3 nodeVar36;
float nodeVar37;
float nodeVar38;
vec4 nodeVar39;
vec4 nodeVar40;
vec4 nodeVar41;
vec4 nodeVar42;
vec4 nodeVar43;
vec4 nodeVar44;
vec4 nodeVar45;
vec3 nodeVar46;
float nodeVar47;
float nodeVar48;
vec4 nodeVar49;
vec4 nodeVar50;
vec4 nodeVar51;
vec4 nodeVar52;
vec4 nodeVar53;
vec4 nodeVar54;
vec4 nodeVar55;
vec3 nodeVar56;
float nodeVar57;
float nodeVar58;
vec4 nodeVar59;
vec4 nodeVar60;
vec4 nodeVar61;
vec4 nodeVar62;
vec4 nodeVar63;
vec4 nodeVar64;
vec4 nodeVar65;
vec3 nodeVar66;
float nodeVar67;
float nodeVar68;
vec4 nodeVar69;
vec4 nodeVar70;
vec4 nodeVar71;
vec4 nodeVar72;
vec4 nodeVar73;
vec4 nodeVar74;
vec4 nodeVar75;
vec3 nodeVar76;
vec3 nodeVar77;
// codes
void main() {
// transforms
// flow
// code
vec2 nodeConst0 = ( position.xy * nodeUniform0 );
nodeVarying0 = nodeConst0;
nodeVar36 = mix( nodeUniform20, nodeUniform21, 0.125 );
nodeVar37 = ( ( dot( nodeVar36.xy, nodeVar36.xy ) - 1.0 ) * 0.5 );
nodeVar38 = ( - nodeVar36.z );
nodeVar39 = ( vec4( nodeVar37 ) - nodeUniform22 );
nodeVar40 = ( exp( clamp( ( nodeVar39 * nodeUniform23 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar41 = ( vec4( ( nodeVar37 + ( ( nodeVar38 * nodeVar38 ) * 0.5 ) ) ) - nodeUniform22 );
nodeVar42 = ( exp( clamp( ( nodeVar41 * nodeUniform23 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst4 = abs( nodeVar38 );
nodeVar43 = inversesqrt( ( ( nodeVar42 * nodeVar42 ) * ( ( ( ( ( nodeUniform24 * vec4( 0.85 ) ) + vec4( nodeConst4 ) ) * vec4( nodeConst4 ) ) + ( nodeUniform24 * nodeUniform24 ) ) - ( ( min( nodeVar41, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar38 < 0.0 ) ) {
nodeVar44 = ( ( inversesqrt( ( ( nodeVar40 * nodeVar40 ) * ( ( ( ( ( nodeUniform24 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform24 * nodeUniform24 ) ) - ( ( min( nodeVar39, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar43 );
} else {
nodeVar44 = nodeVar43;
}
nodeVar45 = nodeVar44;
nodeVar46 = mix( nodeUniform20, nodeUniform21, 0.375 );
nodeVar47 = ( ( dot( nodeVar46.xy, nodeVar46.xy ) - 1.0 ) * 0.5 );
nodeVar48 = ( - nodeVar46.z );
nodeVar49 = ( vec4( nodeVar47 ) - nodeUniform22 );
nodeVar50 = ( exp( clamp( ( nodeVar49 * nodeUniform23 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar51 = ( vec4( ( nodeVar47 + ( ( nodeVar48 * nodeVar48 ) * 0.5 ) ) ) - nodeUniform22 );
nodeVar52 = ( exp( clamp( ( nodeVar51 * nodeUniform23 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst5 = abs( nodeVar48 );
nodeVar53 = inversesqrt( ( ( nodeVar52 * nodeVar52 ) * ( ( ( ( ( nodeUniform24 * vec4( 0.85 ) ) + vec4( nodeConst5 ) ) * vec4( nodeConst5 ) ) + ( nodeUniform24 * nodeUniform24 ) ) - ( ( min( nodeVar51, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar48 < 0.0 ) ) {
nodeVar54 = ( ( inversesqrt( ( ( nodeVar50 * nodeVar50 ) * ( ( ( ( ( nodeUniform24 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform24 * nodeUniform24 ) ) - ( ( min( nodeVar49, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar53 );
} else {
nodeVar54 = nodeVar53;
}
nodeVar55 = nodeVar54;
nodeVar56 = mix( nodeUniform20, nodeUniform21, 0.625 );
nodeVar57 = ( ( dot( nodeVar56.xy, nodeVar56.xy ) - 1.0 ) * 0.5 );
nodeVar58 = ( - nodeVar56.z );
nodeVar59 = ( vec4( nodeVar57 ) - nodeUniform22 );
nodeVar60 = ( exp( clamp( ( nodeVar59 * nodeUniform23 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar61 = ( vec4( ( nodeVar57 + ( ( nodeVar58 * nodeVar58 ) * 0.5 ) ) ) - nodeUniform22 );
nodeVar62 = ( exp( clamp( ( nodeVar61 * nodeUniform23 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst6 = abs( nodeVar58 );
nodeVar63 = inversesqrt( ( ( nodeVar62 * nodeVar62 ) * ( ( ( ( ( nodeUniform24 * vec4( 0.85 ) ) + vec4( nodeConst6 ) ) * vec4( nodeConst6 ) ) + ( nodeUniform24 * nodeUniform24 ) ) - ( ( min( nodeVar61, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar58 < 0.0 ) ) {
nodeVar64 = ( ( inversesqrt( ( ( nodeVar60 * nodeVar60 ) * ( ( ( ( ( nodeUniform24 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform24 * nodeUniform24 ) ) - ( ( min( nodeVar59, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar63 );
} else {
nodeVar64 = nodeVar63;
}
nodeVar65 = nodeVar64;
nodeVar66 = mix( nodeUniform20, nodeUniform21, 0.875 );
nodeVar67 = ( ( dot( nodeVar66.xy, nodeVar66.xy ) - 1.0 ) * 0.5 );
nodeVar68 = ( - nodeVar66.z );
nodeVar69 = ( vec4( nodeVar67 ) - nodeUniform22 );
nodeVar70 = ( exp( clamp( ( nodeVar69 * nodeUniform23 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar71 = ( vec4( ( nodeVar67 + ( ( nodeVar68 * nodeVar68 ) * 0.5 ) ) ) - nodeUniform22 );
nodeVar72 = ( exp( clamp( ( nodeVar71 * nodeUniform23 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst7 = abs( nodeVar68 );
nodeVar73 = inversesqrt( ( ( nodeVar72 * nodeVar72 ) * ( ( ( ( ( nodeUniform24 * vec4( 0.85 ) ) + vec4( nodeConst7 ) ) * vec4( nodeConst7 ) ) + ( nodeUniform24 * nodeUniform24 ) ) - ( ( min( nodeVar71, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar68 < 0.0 ) ) {
nodeVar74 = ( ( inversesqrt( ( ( nodeVar70 * nodeVar70 ) * ( ( ( ( ( nodeUniform24 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform24 * nodeUniform24 ) ) - ( ( min( nodeVar69, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar73 );
} else {
nodeVar74 = nodeVar73;
}
nodeVar75 = nodeVar74;
nodeVar76 = ( ( ( ( exp( ( - ( ( ( nodeUniform25 * ( ( nodeUniform26 * vec3( ( nodeVar45.x - nodeVar45.y ) ) ) + vec3( nodeVar45.y ) ) ) + ( nodeUniform27 * vec3( nodeVar45.w ) ) ) + ( nodeUniform28 * vec3( nodeVar45.z ) ) ) ) ) + exp( ( - ( ( ( nodeUniform25 * ( ( nodeUniform26 * vec3( ( nodeVar55.x - nodeVar55.y ) ) ) + vec3( nodeVar55.y ) ) ) + ( nodeUniform27 * vec3( nodeVar55.w ) ) ) + ( nodeUniform28 * vec3( nodeVar55.z ) ) ) ) ) ) + exp( ( - ( ( ( nodeUniform25 * ( ( nodeUniform26 * vec3( ( nodeVar65.x - nodeVar65.y ) ) ) + vec3( nodeVar65.y ) ) ) + ( nodeUniform27 * vec3( nodeVar65.w ) ) ) + ( nodeUniform28 * vec3( nodeVar65.z ) ) ) ) ) ) + exp( ( - ( ( ( nodeUniform25 * ( ( nodeUniform26 * vec3( ( nodeVar75.x - nodeVar75.y ) ) ) + vec3( nodeVar75.y ) ) ) + ( nodeUniform27 * vec3( nodeVar75.w ) ) ) + ( nodeUniform28 * vec3( nodeVar75.z ) ) ) ) ) ) / vec3( 4.0 ) );
nodeVar77 = vec3( nodeVar76.x, max( nodeVar76.y, mix( nodeVar76.z, nodeVar76.x, ( nodeVar76.x * 0.62 ) ) ), nodeVar76.z );
nodeVarying1 = ( ( mix( nodeVar77, vec3( max( nodeVar77.x, max( nodeVar77.y, nodeVar77.z ) ) ), 0.03 ) * nodeUniform29 ) * vec3( nodeUniform30.w ) );
// result
gl_Position = vec4( ( ( ( nodeConst0 / nodeUniform0 ) * nodeUniform31.zw ) + nodeUniform31.xy ), 0.0, 1.0 );
gl_PointSize = 1.0;
}
#version 300 es
// Three.js r188 - Node System
// extensions
// precision
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
precision highp samplerCube;
precision highp sampler2DArray;
precision highp usampler2D;
precision highp usampler3D;
precision highp usamplerCube;
precision highp usampler2DArray;
precision highp isampler2D;
precision highp isampler3D;
precision highp isamplerCube;
precision highp isampler2DArray;
precision highp sampler2DShadow;
precision highp sampler2DArrayShadow;
precision highp samplerCubeShadow;
// structs
layout( location = 0 ) out vec4 fragColor;
// uniforms
layout( std140 ) uniform object {
vec2 nodeUniform0;
vec4 nodeUniform1;
uint nodeUniform3;
float nodeUniform4;
vec2 nodeUniform5;
vec4 nodeUniform6;
vec3 nodeUniform7;
vec4 nodeUniform8;
vec3 nodeUniform9;
vec3 nodeUniform10;
vec4 nodeUniform11;
vec4 nodeUniform12;
vec4 nodeUniform13;
vec3 nodeUniform14;
vec3 nodeUniform15;
vec3 nodeUniform16;
vec3 nodeUniform17;
vec3 nodeUniform18;
vec3 nodeUniform19;
vec3 nodeUniform20;
vec3 nodeUniform21;
vec4 nodeUniform22;
vec4 nodeUniform23;
vec4 nodeUniform24;
vec3 nodeUniform25;
vec3 nodeUniform26;
vec3 nodeUniform27;
vec3 nodeUniform28;
vec3 nodeUniform29;
vec4 nodeUniform30;
vec4 nodeUniform31;
};
uniform sampler2D nodeUniform2;
// varyings
in vec2 nodeVarying0;
in vec3 nodeVarying1;
// vars
vec2 nodeVar0;
float nodeVar1;
float nodeVar2;
float nodeVar3;
vec2 nodeVar4;
vec2 nodeVar5;
bool nodeVar6;
vec2 nodeVar7;
vec4 nodeVar8;
vec3 nodeVar9;
vec3 nodeVar10;
float nodeVar11;
float nodeVar12;
float nodeVar13;
float nodeVar14;
vec3 nodeVar15;
vec2 nodeVar16;
float nodeVar17;
float nodeVar18;
float nodeVar19;
float nodeVar20;
float nodeVar21;
float nodeVar22;
vec2 nodeVar23;
vec3 nodeVar24;
float nodeVar25;
float nodeVar26;
vec4 nodeVar27;
vec4 nodeVar28;
vec4 nodeVar29;
vec4 nodeVar30;
vec4 nodeVar31;
vec4 nodeVar32;
vec4 nodeVar33;
vec3 nodeVar34;
vec3 nodeVar35;
vec3 nodeVar78;
vec3 nodeVar79;
// codes
void main() {
// flow
// code
nodeVar0 = ( ( nodeVarying0 - nodeUniform1.xy ) * vec2( nodeUniform1.z ) );
nodeVar1 = inversesqrt( ( dot( nodeVar0, nodeVar0 ) + 1.5 ) );
nodeVar2 = ( ( nodeVar0.y / ( ( abs( nodeVar0.x ) + abs( nodeVar0.y ) ) + 0.000001 ) ) * 0.25 );
if ( ( nodeVar0.x > 0.0 ) ) {
nodeVar3 = ( nodeVar2 + 0.25 );
} else {
nodeVar3 = ( ( - nodeVar2 ) + 0.75 );
}
nodeVar4 = ( ( vec2( nodeVar3, inversesqrt( ( nodeVar1 * 130.0 ) ) ) * ( ( vec2( 1024.0, 32.0 ) - vec2( 1.0 ) ) / vec2( 1024.0, 32.0 ) ) ) + ( vec2( 0.5, 0.5 ) / vec2( 1024.0, 32.0 ) ) );
nodeVar6 = bool( nodeUniform3 );
if ( nodeVar6 ) {
nodeVar7 = nodeVar4;
nodeVar5 = vec2( nodeVar7.x, 1.0 - nodeVar7.y );
} else {
nodeVar5 = nodeVar4;
}
nodeVar8 = textureLod( nodeUniform2, nodeVar5, 0.0 );
nodeVar9 = ( ( nodeVar8.xyz * nodeVar8.xyz ) * vec3( ( ( nodeVar1 * nodeVar1 ) * nodeVar1 ) ) );
nodeVar10 = ( ( vec3( nodeVar9.x, nodeVar9.x, nodeVar9.z ) * vec3( 4000.0 ) ) + vec3( ( ( nodeVar9.y * nodeUniform4 ) * 10000.0 ) ) );
float nodeConst1 = ( ( nodeVar0.x * nodeUniform5.y ) - ( nodeVar0.y * nodeUniform5.x ) );
if ( ( ( nodeConst1 * nodeConst1 ) < ( dot( nodeUniform5, nodeUniform5 ) * 42.25 ) ) ) {
nodeVar11 = ( length( ( nodeVar0 + ( nodeUniform5 * vec2( 0.48 ) ) ) ) / 2.2 );
nodeVar10 = ( nodeVar10 + ( vec3( 0.004, 0.005, 0.022 ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar11 ) ) * ( ( nodeVar11 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar12 = ( length( ( nodeVar0 + ( nodeUniform5 * vec2( 0.79 ) ) ) ) / 3.8 );
nodeVar10 = ( nodeVar10 + ( vec3( 0.002, 0.003, 0.011 ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar12 ) ) * ( ( nodeVar12 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar13 = ( length( ( nodeVar0 + ( nodeUniform5 * vec2( 1.38 ) ) ) ) / 1.7 );
nodeVar10 = ( nodeVar10 + ( vec3( 0.004, 0.016, 0.008 ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar13 ) ) * ( ( nodeVar13 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar14 = ( length( ( nodeVar0 + ( nodeUniform5 * vec2( 1.83 ) ) ) ) / 6.5 );
nodeVar10 = ( nodeVar10 + ( vec3( 0.005, 0.003, 0.008 ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar14 ) ) * ( ( nodeVar14 * 0.5 ) + 0.6 ) ) ) ) );
}
nodeVar15 = vec3( 0.0, 0.0, 0.0 );
nodeVar16 = ( nodeVarying0 - nodeUniform6.xy );
nodeVar17 = dot( nodeVar16, vec2( nodeUniform6.w, ( - nodeUniform6.z ) ) );
nodeVar18 = dot( nodeVar16, nodeUniform6.zw );
if ( ( ( abs( nodeVar17 ) < ( nodeUniform7.x + 1.0 ) ) && ( nodeVar18 > ( nodeUniform8.x - nodeUniform7.x ) ) ) ) {
nodeVar19 = ( nodeVar18 + ( ( ( nodeVar17 * nodeVar17 ) * nodeUniform7.z ) * 0.5 ) );
nodeVar20 = clamp( ( ( nodeVar19 - nodeUniform8.x ) / ( nodeUniform8.y - nodeUniform8.x ) ), -0.5, 1.5 );
nodeVar21 = log( ( nodeUniform8.w / nodeUniform8.z ) );
nodeVar22 = ( nodeUniform8.z * exp( ( nodeVar21 * nodeVar20 ) ) );
nodeVar23 = vec2( nodeVar17, ( nodeVar18 - nodeVar22 ) );
nodeVar24 = mix( nodeUniform9, nodeUniform10, nodeVar20 );
nodeVar25 = ( ( dot( nodeVar24.xy, nodeVar24.xy ) - 1.0 ) * 0.5 );
nodeVar26 = ( - nodeVar24.z );
nodeVar27 = ( vec4( nodeVar25 ) - nodeUniform11 );
nodeVar28 = ( exp( clamp( ( nodeVar27 * nodeUniform12 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar29 = ( vec4( ( nodeVar25 + ( ( nodeVar26 * nodeVar26 ) * 0.5 ) ) ) - nodeUniform11 );
nodeVar30 = ( exp( clamp( ( nodeVar29 * nodeUniform12 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst2 = abs( nodeVar26 );
nodeVar31 = inversesqrt( ( ( nodeVar30 * nodeVar30 ) * ( ( ( ( ( nodeUniform13 * vec4( 0.85 ) ) + vec4( nodeConst2 ) ) * vec4( nodeConst2 ) ) + ( nodeUniform13 * nodeUniform13 ) ) - ( ( min( nodeVar29, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar26 < 0.0 ) ) {
nodeVar32 = ( ( inversesqrt( ( ( nodeVar28 * nodeVar28 ) * ( ( ( ( ( nodeUniform13 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform13 * nodeUniform13 ) ) - ( ( min( nodeVar27, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar31 );
} else {
nodeVar32 = nodeVar31;
}
nodeVar33 = nodeVar32;
nodeVar34 = exp( ( - ( ( ( nodeUniform14 * ( ( nodeUniform15 * vec3( ( nodeVar33.x - nodeVar33.y ) ) ) + vec3( nodeVar33.y ) ) ) + ( nodeUniform16 * vec3( nodeVar33.w ) ) ) + ( nodeUniform17 * vec3( nodeVar33.z ) ) ) ) );
nodeVar35 = vec3( nodeVar34.x, max( nodeVar34.y, mix( nodeVar34.z, nodeVar34.x, ( nodeVar34.x * 0.62 ) ) ), nodeVar34.z );
float nodeConst3 = ( ( clamp( ( ( ( nodeUniform7.x - length( nodeVar23 ) ) / length( ( vec2( 1.0, ( ( ( nodeVar22 * nodeVar21 ) / ( nodeUniform8.x - nodeUniform8.y ) ) + 1.0 ) ) * normalize( ( nodeVar23 + vec2( 0.000001 ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 ) * clamp( ( ( nodeVar19 + nodeUniform7.y ) + 0.5 ), 0.0, 1.0 ) ) * clamp( ( ( distance( nodeVarying0, nodeUniform19.xy ) - nodeUniform19.z ) + 0.5 ), 0.0, 1.0 ) );
nodeVar15 = ( min( ( ( mix( nodeVar35, vec3( max( nodeVar35.x, max( nodeVar35.y, nodeVar35.z ) ) ), 0.03 ) * nodeUniform18 ) * vec3( 60.0 ) ), 4.0 ) * vec3( ( nodeConst3 * nodeConst3 ) ) );
}
nodeVar78 = ( ( nodeVar10 * nodeVarying1 ) + nodeVar15 );
nodeVar79 = clamp( ( ( ( nodeVar78 * inversesqrt( ( ( ( nodeVar78 + vec3( 0.9 ) ) * nodeVar78 ) + vec3( 0.007 ) ) ) ) * vec3( 1.1 ) ) + vec3( ( ( fract( ( fract( dot( floor( ( nodeVarying0 + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
// result
fragColor = vec4( nodeVar79, max( nodeVar79.x, max( nodeVar79.y, nodeVar79.z ) ) );
}
