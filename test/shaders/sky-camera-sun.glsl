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
float nodeUniform5;
vec2 nodeUniform6;
vec4 nodeUniform7;
vec3 nodeUniform8;
vec4 nodeUniform9;
vec3 nodeUniform10;
vec3 nodeUniform11;
vec4 nodeUniform12;
vec4 nodeUniform13;
vec4 nodeUniform14;
vec3 nodeUniform15;
vec3 nodeUniform16;
vec3 nodeUniform17;
vec3 nodeUniform18;
vec3 nodeUniform19;
vec3 nodeUniform20;
vec3 nodeUniform21;
vec3 nodeUniform22;
vec4 nodeUniform23;
vec4 nodeUniform24;
vec4 nodeUniform25;
vec3 nodeUniform26;
vec3 nodeUniform27;
vec3 nodeUniform28;
vec3 nodeUniform29;
vec3 nodeUniform30;
vec4 nodeUniform31;
vec4 nodeUniform32;
};
// varyings
out vec2 nodeVarying0;
out vec3 nodeVarying1;
// attributes
layout( location = 0 ) in vec3 position;
// vars
vec3 nodeVar37;
float nodeVar38;
float nodeVar39;
vec4 nodeVar40;
vec4 nodeVar41;
vec4 nodeVar42;
vec4 nodeVar43;
vec4 nodeVar44;
vec4 nodeVar45;
vec4 nodeVar46;
vec3 nodeVar47;
float nodeVar48;
float nodeVar49;
vec4 nodeVar50;
vec4 nodeVar51;
vec4 nodeVar52;
vec4 nodeVar53;
vec4 nodeVar54;
vec4 nodeVar55;
vec4 nodeVar56;
vec3 nodeVar57;
float nodeVar58;
float nodeVar59;
vec4 nodeVar60;
vec4 nodeVar61;
vec4 nodeVar62;
vec4 nodeVar63;
vec4 nodeVar64;
vec4 nodeVar65;
vec4 nodeVar66;
vec3 nodeVar67;
float nodeVar68;
float nodeVar69;
vec4 nodeVar70;
vec4 nodeVar71;
vec4 nodeVar72;
vec4 nodeVar73;
vec4 nodeVar74;
vec4 nodeVar75;
vec4 nodeVar76;
vec3 nodeVar77;
vec3 nodeVar78;
// codes
void main() {
// transforms
// flow
// code
vec2 nodeConst0 = ( position.xy * nodeUniform0 );
nodeVarying0 = nodeConst0;
nodeVar37 = mix( nodeUniform21, nodeUniform22, 0.125 );
nodeVar38 = ( ( dot( nodeVar37.xy, nodeVar37.xy ) - 1.0 ) * 0.5 );
nodeVar39 = ( - nodeVar37.z );
nodeVar40 = ( vec4( nodeVar38 ) - nodeUniform23 );
nodeVar41 = ( exp( clamp( ( nodeVar40 * nodeUniform24 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar42 = ( vec4( ( nodeVar38 + ( ( nodeVar39 * nodeVar39 ) * 0.5 ) ) ) - nodeUniform23 );
nodeVar43 = ( exp( clamp( ( nodeVar42 * nodeUniform24 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst6 = abs( nodeVar39 );
nodeVar44 = inversesqrt( ( ( nodeVar43 * nodeVar43 ) * ( ( ( ( ( nodeUniform25 * vec4( 0.85 ) ) + vec4( nodeConst6 ) ) * vec4( nodeConst6 ) ) + ( nodeUniform25 * nodeUniform25 ) ) - ( ( min( nodeVar42, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar39 < 0.0 ) ) {
nodeVar45 = ( ( inversesqrt( ( ( nodeVar41 * nodeVar41 ) * ( ( ( ( ( nodeUniform25 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform25 * nodeUniform25 ) ) - ( ( min( nodeVar40, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar44 );
} else {
nodeVar45 = nodeVar44;
}
nodeVar46 = nodeVar45;
nodeVar47 = mix( nodeUniform21, nodeUniform22, 0.375 );
nodeVar48 = ( ( dot( nodeVar47.xy, nodeVar47.xy ) - 1.0 ) * 0.5 );
nodeVar49 = ( - nodeVar47.z );
nodeVar50 = ( vec4( nodeVar48 ) - nodeUniform23 );
nodeVar51 = ( exp( clamp( ( nodeVar50 * nodeUniform24 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar52 = ( vec4( ( nodeVar48 + ( ( nodeVar49 * nodeVar49 ) * 0.5 ) ) ) - nodeUniform23 );
nodeVar53 = ( exp( clamp( ( nodeVar52 * nodeUniform24 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst7 = abs( nodeVar49 );
nodeVar54 = inversesqrt( ( ( nodeVar53 * nodeVar53 ) * ( ( ( ( ( nodeUniform25 * vec4( 0.85 ) ) + vec4( nodeConst7 ) ) * vec4( nodeConst7 ) ) + ( nodeUniform25 * nodeUniform25 ) ) - ( ( min( nodeVar52, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar49 < 0.0 ) ) {
nodeVar55 = ( ( inversesqrt( ( ( nodeVar51 * nodeVar51 ) * ( ( ( ( ( nodeUniform25 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform25 * nodeUniform25 ) ) - ( ( min( nodeVar50, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar54 );
} else {
nodeVar55 = nodeVar54;
}
nodeVar56 = nodeVar55;
nodeVar57 = mix( nodeUniform21, nodeUniform22, 0.625 );
nodeVar58 = ( ( dot( nodeVar57.xy, nodeVar57.xy ) - 1.0 ) * 0.5 );
nodeVar59 = ( - nodeVar57.z );
nodeVar60 = ( vec4( nodeVar58 ) - nodeUniform23 );
nodeVar61 = ( exp( clamp( ( nodeVar60 * nodeUniform24 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar62 = ( vec4( ( nodeVar58 + ( ( nodeVar59 * nodeVar59 ) * 0.5 ) ) ) - nodeUniform23 );
nodeVar63 = ( exp( clamp( ( nodeVar62 * nodeUniform24 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst8 = abs( nodeVar59 );
nodeVar64 = inversesqrt( ( ( nodeVar63 * nodeVar63 ) * ( ( ( ( ( nodeUniform25 * vec4( 0.85 ) ) + vec4( nodeConst8 ) ) * vec4( nodeConst8 ) ) + ( nodeUniform25 * nodeUniform25 ) ) - ( ( min( nodeVar62, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar59 < 0.0 ) ) {
nodeVar65 = ( ( inversesqrt( ( ( nodeVar61 * nodeVar61 ) * ( ( ( ( ( nodeUniform25 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform25 * nodeUniform25 ) ) - ( ( min( nodeVar60, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar64 );
} else {
nodeVar65 = nodeVar64;
}
nodeVar66 = nodeVar65;
nodeVar67 = mix( nodeUniform21, nodeUniform22, 0.875 );
nodeVar68 = ( ( dot( nodeVar67.xy, nodeVar67.xy ) - 1.0 ) * 0.5 );
nodeVar69 = ( - nodeVar67.z );
nodeVar70 = ( vec4( nodeVar68 ) - nodeUniform23 );
nodeVar71 = ( exp( clamp( ( nodeVar70 * nodeUniform24 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar72 = ( vec4( ( nodeVar68 + ( ( nodeVar69 * nodeVar69 ) * 0.5 ) ) ) - nodeUniform23 );
nodeVar73 = ( exp( clamp( ( nodeVar72 * nodeUniform24 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst9 = abs( nodeVar69 );
nodeVar74 = inversesqrt( ( ( nodeVar73 * nodeVar73 ) * ( ( ( ( ( nodeUniform25 * vec4( 0.85 ) ) + vec4( nodeConst9 ) ) * vec4( nodeConst9 ) ) + ( nodeUniform25 * nodeUniform25 ) ) - ( ( min( nodeVar72, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar69 < 0.0 ) ) {
nodeVar75 = ( ( inversesqrt( ( ( nodeVar71 * nodeVar71 ) * ( ( ( ( ( nodeUniform25 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform25 * nodeUniform25 ) ) - ( ( min( nodeVar70, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar74 );
} else {
nodeVar75 = nodeVar74;
}
nodeVar76 = nodeVar75;
nodeVar77 = ( ( ( ( exp( ( - ( ( ( nodeUniform26 * ( ( nodeUniform27 * vec3( ( nodeVar46.x - nodeVar46.y ) ) ) + vec3( nodeVar46.y ) ) ) + ( nodeUniform28 * vec3( nodeVar46.w ) ) ) + ( nodeUniform29 * vec3( nodeVar46.z ) ) ) ) ) + exp( ( - ( ( ( nodeUniform26 * ( ( nodeUniform27 * vec3( ( nodeVar56.x - nodeVar56.y ) ) ) + vec3( nodeVar56.y ) ) ) + ( nodeUniform28 * vec3( nodeVar56.w ) ) ) + ( nodeUniform29 * vec3( nodeVar56.z ) ) ) ) ) ) + exp( ( - ( ( ( nodeUniform26 * ( ( nodeUniform27 * vec3( ( nodeVar66.x - nodeVar66.y ) ) ) + vec3( nodeVar66.y ) ) ) + ( nodeUniform28 * vec3( nodeVar66.w ) ) ) + ( nodeUniform29 * vec3( nodeVar66.z ) ) ) ) ) ) + exp( ( - ( ( ( nodeUniform26 * ( ( nodeUniform27 * vec3( ( nodeVar76.x - nodeVar76.y ) ) ) + vec3( nodeVar76.y ) ) ) + ( nodeUniform28 * vec3( nodeVar76.w ) ) ) + ( nodeUniform29 * vec3( nodeVar76.z ) ) ) ) ) ) / vec3( 4.0 ) );
nodeVar78 = vec3( nodeVar77.x, max( nodeVar77.y, mix( nodeVar77.z, nodeVar77.x, ( nodeVar77.x * 0.62 ) ) ), nodeVar77.z );
nodeVarying1 = ( ( mix( nodeVar78, vec3( max( nodeVar78.x, max( nodeVar78.y, nodeVar78.z ) ) ), 0.03 ) * nodeUniform30 ) * vec3( nodeUniform31.w ) );
// result
gl_Position = vec4( ( ( ( nodeConst0 / nodeUniform0 ) * nodeUniform32.zw ) + nodeUniform32.xy ), 0.0, 1.0 );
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
float nodeUniform5;
vec2 nodeUniform6;
vec4 nodeUniform7;
vec3 nodeUniform8;
vec4 nodeUniform9;
vec3 nodeUniform10;
vec3 nodeUniform11;
vec4 nodeUniform12;
vec4 nodeUniform13;
vec4 nodeUniform14;
vec3 nodeUniform15;
vec3 nodeUniform16;
vec3 nodeUniform17;
vec3 nodeUniform18;
vec3 nodeUniform19;
vec3 nodeUniform20;
vec3 nodeUniform21;
vec3 nodeUniform22;
vec4 nodeUniform23;
vec4 nodeUniform24;
vec4 nodeUniform25;
vec3 nodeUniform26;
vec3 nodeUniform27;
vec3 nodeUniform28;
vec3 nodeUniform29;
vec3 nodeUniform30;
vec4 nodeUniform31;
vec4 nodeUniform32;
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
vec2 nodeVar11;
float nodeVar12;
float nodeVar13;
float nodeVar14;
float nodeVar15;
vec3 nodeVar16;
vec2 nodeVar17;
float nodeVar18;
float nodeVar19;
float nodeVar20;
float nodeVar21;
float nodeVar22;
float nodeVar23;
vec2 nodeVar24;
vec3 nodeVar25;
float nodeVar26;
float nodeVar27;
vec4 nodeVar28;
vec4 nodeVar29;
vec4 nodeVar30;
vec4 nodeVar31;
vec4 nodeVar32;
vec4 nodeVar33;
vec4 nodeVar34;
vec3 nodeVar35;
vec3 nodeVar36;
vec3 nodeVar79;
vec3 nodeVar80;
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
nodeVar11 = ( nodeVar0 * vec2( nodeUniform5 ) );
float nodeConst1 = ( ( nodeVar11.x * nodeUniform6.y ) - ( nodeVar11.y * nodeUniform6.x ) );
if ( ( ( nodeConst1 * nodeConst1 ) < ( dot( nodeUniform6, nodeUniform6 ) * 42.25 ) ) ) {
nodeVar12 = ( length( ( nodeVar11 + ( nodeUniform6 * vec2( 0.48 ) ) ) ) / 2.2 );
float nodeConst2 = min( nodeUniform5, 1.0 );
float nodeConst3 = ( ( ( nodeConst2 * nodeConst2 ) * nodeConst2 ) * nodeConst2 );
nodeVar10 = ( nodeVar10 + ( ( vec3( 0.004, 0.005, 0.022 ) * vec3( nodeConst3 ) ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar12 ) ) * ( ( nodeVar12 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar13 = ( length( ( nodeVar11 + ( nodeUniform6 * vec2( 0.79 ) ) ) ) / 3.8 );
nodeVar10 = ( nodeVar10 + ( ( vec3( 0.002, 0.003, 0.011 ) * vec3( nodeConst3 ) ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar13 ) ) * ( ( nodeVar13 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar14 = ( length( ( nodeVar11 + ( nodeUniform6 * vec2( 1.38 ) ) ) ) / 1.7 );
nodeVar10 = ( nodeVar10 + ( ( vec3( 0.004, 0.016, 0.008 ) * vec3( nodeConst3 ) ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar14 ) ) * ( ( nodeVar14 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar15 = ( length( ( nodeVar11 + ( nodeUniform6 * vec2( 1.83 ) ) ) ) / 6.5 );
nodeVar10 = ( nodeVar10 + ( ( vec3( 0.005, 0.003, 0.008 ) * vec3( nodeConst3 ) ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar15 ) ) * ( ( nodeVar15 * 0.5 ) + 0.6 ) ) ) ) );
}
nodeVar16 = vec3( 0.0, 0.0, 0.0 );
nodeVar17 = ( nodeVarying0 - nodeUniform7.xy );
nodeVar18 = dot( nodeVar17, vec2( nodeUniform7.w, ( - nodeUniform7.z ) ) );
nodeVar19 = dot( nodeVar17, nodeUniform7.zw );
if ( ( ( abs( nodeVar18 ) < ( nodeUniform8.x + 1.0 ) ) && ( nodeVar19 > ( nodeUniform9.x - nodeUniform8.x ) ) ) ) {
nodeVar20 = ( nodeVar19 + ( ( ( nodeVar18 * nodeVar18 ) * nodeUniform8.z ) * 0.5 ) );
nodeVar21 = clamp( ( ( nodeVar20 - nodeUniform9.x ) / ( nodeUniform9.y - nodeUniform9.x ) ), -0.5, 1.5 );
nodeVar22 = log( ( nodeUniform9.w / nodeUniform9.z ) );
nodeVar23 = ( nodeUniform9.z * exp( ( nodeVar22 * nodeVar21 ) ) );
nodeVar24 = vec2( nodeVar18, ( nodeVar19 - nodeVar23 ) );
nodeVar25 = mix( nodeUniform10, nodeUniform11, nodeVar21 );
nodeVar26 = ( ( dot( nodeVar25.xy, nodeVar25.xy ) - 1.0 ) * 0.5 );
nodeVar27 = ( - nodeVar25.z );
nodeVar28 = ( vec4( nodeVar26 ) - nodeUniform12 );
nodeVar29 = ( exp( clamp( ( nodeVar28 * nodeUniform13 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar30 = ( vec4( ( nodeVar26 + ( ( nodeVar27 * nodeVar27 ) * 0.5 ) ) ) - nodeUniform12 );
nodeVar31 = ( exp( clamp( ( nodeVar30 * nodeUniform13 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst4 = abs( nodeVar27 );
nodeVar32 = inversesqrt( ( ( nodeVar31 * nodeVar31 ) * ( ( ( ( ( nodeUniform14 * vec4( 0.85 ) ) + vec4( nodeConst4 ) ) * vec4( nodeConst4 ) ) + ( nodeUniform14 * nodeUniform14 ) ) - ( ( min( nodeVar30, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar27 < 0.0 ) ) {
nodeVar33 = ( ( inversesqrt( ( ( nodeVar29 * nodeVar29 ) * ( ( ( ( ( nodeUniform14 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform14 * nodeUniform14 ) ) - ( ( min( nodeVar28, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar32 );
} else {
nodeVar33 = nodeVar32;
}
nodeVar34 = nodeVar33;
nodeVar35 = exp( ( - ( ( ( nodeUniform15 * ( ( nodeUniform16 * vec3( ( nodeVar34.x - nodeVar34.y ) ) ) + vec3( nodeVar34.y ) ) ) + ( nodeUniform17 * vec3( nodeVar34.w ) ) ) + ( nodeUniform18 * vec3( nodeVar34.z ) ) ) ) );
nodeVar36 = vec3( nodeVar35.x, max( nodeVar35.y, mix( nodeVar35.z, nodeVar35.x, ( nodeVar35.x * 0.62 ) ) ), nodeVar35.z );
float nodeConst5 = ( ( clamp( ( ( ( nodeUniform8.x - length( nodeVar24 ) ) / length( ( vec2( 1.0, ( ( ( nodeVar23 * nodeVar22 ) / ( nodeUniform9.x - nodeUniform9.y ) ) + 1.0 ) ) * normalize( ( nodeVar24 + vec2( 0.000001 ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 ) * clamp( ( ( nodeVar20 + nodeUniform8.y ) + 0.5 ), 0.0, 1.0 ) ) * clamp( ( ( distance( nodeVarying0, nodeUniform20.xy ) - nodeUniform20.z ) + 0.5 ), 0.0, 1.0 ) );
nodeVar16 = ( min( ( ( mix( nodeVar36, vec3( max( nodeVar36.x, max( nodeVar36.y, nodeVar36.z ) ) ), 0.03 ) * nodeUniform19 ) * vec3( 60.0 ) ), 4.0 ) * vec3( ( nodeConst5 * nodeConst5 ) ) );
}
nodeVar79 = ( ( nodeVar10 * nodeVarying1 ) + nodeVar16 );
nodeVar80 = clamp( ( ( ( nodeVar79 * inversesqrt( ( ( ( nodeVar79 + vec3( 0.9 ) ) * nodeVar79 ) + vec3( 0.007 ) ) ) ) * vec3( 1.1 ) ) + vec3( ( ( fract( ( fract( dot( floor( ( nodeVarying0 + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
// result
fragColor = vec4( nodeVar80, max( nodeVar80.x, max( nodeVar80.y, nodeVar80.z ) ) );
}
