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
vec4 nodeUniform2;
float nodeUniform3;
uint nodeUniform5;
float nodeUniform6;
float nodeUniform7;
vec2 nodeUniform8;
vec3 nodeUniform9;
vec4 nodeUniform10;
vec3 nodeUniform11;
vec3 nodeUniform12;
vec4 nodeUniform13;
vec4 nodeUniform14;
vec4 nodeUniform15;
vec3 nodeUniform16;
vec3 nodeUniform17;
vec3 nodeUniform18;
vec3 nodeUniform19;
vec3 nodeUniform20;
vec3 nodeUniform21;
vec3 nodeUniform22;
vec3 nodeUniform23;
vec4 nodeUniform24;
vec4 nodeUniform25;
vec4 nodeUniform26;
vec3 nodeUniform27;
vec3 nodeUniform28;
vec3 nodeUniform29;
vec3 nodeUniform30;
vec3 nodeUniform31;
vec4 nodeUniform32;
vec4 nodeUniform33;
};
// varyings
out vec2 nodeVarying0;
out vec3 nodeVarying1;
// attributes
layout( location = 0 ) in vec3 position;
// vars
vec3 nodeVar38;
float nodeVar39;
float nodeVar40;
vec4 nodeVar41;
vec4 nodeVar42;
vec4 nodeVar43;
vec4 nodeVar44;
vec4 nodeVar45;
vec4 nodeVar46;
vec4 nodeVar47;
vec3 nodeVar48;
float nodeVar49;
float nodeVar50;
vec4 nodeVar51;
vec4 nodeVar52;
vec4 nodeVar53;
vec4 nodeVar54;
vec4 nodeVar55;
vec4 nodeVar56;
vec4 nodeVar57;
vec3 nodeVar58;
float nodeVar59;
float nodeVar60;
vec4 nodeVar61;
vec4 nodeVar62;
vec4 nodeVar63;
vec4 nodeVar64;
vec4 nodeVar65;
vec4 nodeVar66;
vec4 nodeVar67;
vec3 nodeVar68;
float nodeVar69;
float nodeVar70;
vec4 nodeVar71;
vec4 nodeVar72;
vec4 nodeVar73;
vec4 nodeVar74;
vec4 nodeVar75;
vec4 nodeVar76;
vec4 nodeVar77;
vec3 nodeVar78;
vec3 nodeVar79;
// codes
void main() {
// transforms
// flow
// code
vec2 nodeConst0 = ( position.xy * nodeUniform0 );
nodeVarying0 = nodeConst0;
nodeVar38 = mix( nodeUniform22, nodeUniform23, 0.125 );
nodeVar39 = ( ( dot( nodeVar38.xy, nodeVar38.xy ) - 1.0 ) * 0.5 );
nodeVar40 = ( - nodeVar38.z );
nodeVar41 = ( vec4( nodeVar39 ) - nodeUniform24 );
nodeVar42 = ( exp( clamp( ( nodeVar41 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar43 = ( vec4( ( nodeVar39 + ( ( nodeVar40 * nodeVar40 ) * 0.5 ) ) ) - nodeUniform24 );
nodeVar44 = ( exp( clamp( ( nodeVar43 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst6 = abs( nodeVar40 );
nodeVar45 = inversesqrt( ( ( nodeVar44 * nodeVar44 ) * ( ( ( ( ( nodeUniform26 * vec4( 0.85 ) ) + vec4( nodeConst6 ) ) * vec4( nodeConst6 ) ) + ( nodeUniform26 * nodeUniform26 ) ) - ( ( min( nodeVar43, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar40 < 0.0 ) ) {
nodeVar46 = ( ( inversesqrt( ( ( nodeVar42 * nodeVar42 ) * ( ( ( ( ( nodeUniform26 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform26 * nodeUniform26 ) ) - ( ( min( nodeVar41, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar45 );
} else {
nodeVar46 = nodeVar45;
}
nodeVar47 = nodeVar46;
nodeVar48 = mix( nodeUniform22, nodeUniform23, 0.375 );
nodeVar49 = ( ( dot( nodeVar48.xy, nodeVar48.xy ) - 1.0 ) * 0.5 );
nodeVar50 = ( - nodeVar48.z );
nodeVar51 = ( vec4( nodeVar49 ) - nodeUniform24 );
nodeVar52 = ( exp( clamp( ( nodeVar51 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar53 = ( vec4( ( nodeVar49 + ( ( nodeVar50 * nodeVar50 ) * 0.5 ) ) ) - nodeUniform24 );
nodeVar54 = ( exp( clamp( ( nodeVar53 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst7 = abs( nodeVar50 );
nodeVar55 = inversesqrt( ( ( nodeVar54 * nodeVar54 ) * ( ( ( ( ( nodeUniform26 * vec4( 0.85 ) ) + vec4( nodeConst7 ) ) * vec4( nodeConst7 ) ) + ( nodeUniform26 * nodeUniform26 ) ) - ( ( min( nodeVar53, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar50 < 0.0 ) ) {
nodeVar56 = ( ( inversesqrt( ( ( nodeVar52 * nodeVar52 ) * ( ( ( ( ( nodeUniform26 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform26 * nodeUniform26 ) ) - ( ( min( nodeVar51, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar55 );
} else {
nodeVar56 = nodeVar55;
}
nodeVar57 = nodeVar56;
nodeVar58 = mix( nodeUniform22, nodeUniform23, 0.625 );
nodeVar59 = ( ( dot( nodeVar58.xy, nodeVar58.xy ) - 1.0 ) * 0.5 );
nodeVar60 = ( - nodeVar58.z );
nodeVar61 = ( vec4( nodeVar59 ) - nodeUniform24 );
nodeVar62 = ( exp( clamp( ( nodeVar61 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar63 = ( vec4( ( nodeVar59 + ( ( nodeVar60 * nodeVar60 ) * 0.5 ) ) ) - nodeUniform24 );
nodeVar64 = ( exp( clamp( ( nodeVar63 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst8 = abs( nodeVar60 );
nodeVar65 = inversesqrt( ( ( nodeVar64 * nodeVar64 ) * ( ( ( ( ( nodeUniform26 * vec4( 0.85 ) ) + vec4( nodeConst8 ) ) * vec4( nodeConst8 ) ) + ( nodeUniform26 * nodeUniform26 ) ) - ( ( min( nodeVar63, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar60 < 0.0 ) ) {
nodeVar66 = ( ( inversesqrt( ( ( nodeVar62 * nodeVar62 ) * ( ( ( ( ( nodeUniform26 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform26 * nodeUniform26 ) ) - ( ( min( nodeVar61, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar65 );
} else {
nodeVar66 = nodeVar65;
}
nodeVar67 = nodeVar66;
nodeVar68 = mix( nodeUniform22, nodeUniform23, 0.875 );
nodeVar69 = ( ( dot( nodeVar68.xy, nodeVar68.xy ) - 1.0 ) * 0.5 );
nodeVar70 = ( - nodeVar68.z );
nodeVar71 = ( vec4( nodeVar69 ) - nodeUniform24 );
nodeVar72 = ( exp( clamp( ( nodeVar71 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar73 = ( vec4( ( nodeVar69 + ( ( nodeVar70 * nodeVar70 ) * 0.5 ) ) ) - nodeUniform24 );
nodeVar74 = ( exp( clamp( ( nodeVar73 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst9 = abs( nodeVar70 );
nodeVar75 = inversesqrt( ( ( nodeVar74 * nodeVar74 ) * ( ( ( ( ( nodeUniform26 * vec4( 0.85 ) ) + vec4( nodeConst9 ) ) * vec4( nodeConst9 ) ) + ( nodeUniform26 * nodeUniform26 ) ) - ( ( min( nodeVar73, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar70 < 0.0 ) ) {
nodeVar76 = ( ( inversesqrt( ( ( nodeVar72 * nodeVar72 ) * ( ( ( ( ( nodeUniform26 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform26 * nodeUniform26 ) ) - ( ( min( nodeVar71, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar75 );
} else {
nodeVar76 = nodeVar75;
}
nodeVar77 = nodeVar76;
nodeVar78 = ( ( ( ( exp( ( - ( ( ( nodeUniform27 * ( ( nodeUniform28 * vec3( ( nodeVar47.x - nodeVar47.y ) ) ) + vec3( nodeVar47.y ) ) ) + ( nodeUniform29 * vec3( nodeVar47.w ) ) ) + ( nodeUniform30 * vec3( nodeVar47.z ) ) ) ) ) + exp( ( - ( ( ( nodeUniform27 * ( ( nodeUniform28 * vec3( ( nodeVar57.x - nodeVar57.y ) ) ) + vec3( nodeVar57.y ) ) ) + ( nodeUniform29 * vec3( nodeVar57.w ) ) ) + ( nodeUniform30 * vec3( nodeVar57.z ) ) ) ) ) ) + exp( ( - ( ( ( nodeUniform27 * ( ( nodeUniform28 * vec3( ( nodeVar67.x - nodeVar67.y ) ) ) + vec3( nodeVar67.y ) ) ) + ( nodeUniform29 * vec3( nodeVar67.w ) ) ) + ( nodeUniform30 * vec3( nodeVar67.z ) ) ) ) ) ) + exp( ( - ( ( ( nodeUniform27 * ( ( nodeUniform28 * vec3( ( nodeVar77.x - nodeVar77.y ) ) ) + vec3( nodeVar77.y ) ) ) + ( nodeUniform29 * vec3( nodeVar77.w ) ) ) + ( nodeUniform30 * vec3( nodeVar77.z ) ) ) ) ) ) / vec3( 4.0 ) );
nodeVar79 = vec3( nodeVar78.x, max( nodeVar78.y, mix( nodeVar78.z, nodeVar78.x, ( nodeVar78.x * 0.62 ) ) ), nodeVar78.z );
nodeVarying1 = ( ( mix( nodeVar79, vec3( max( nodeVar79.x, max( nodeVar79.y, nodeVar79.z ) ) ), 0.03 ) * nodeUniform31 ) * vec3( nodeUniform32.w ) );
// result
gl_Position = vec4( ( ( ( nodeConst0 / nodeUniform0 ) * nodeUniform33.zw ) + nodeUniform33.xy ), 0.0, 1.0 );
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
vec4 nodeUniform2;
float nodeUniform3;
uint nodeUniform5;
float nodeUniform6;
float nodeUniform7;
vec2 nodeUniform8;
vec3 nodeUniform9;
vec4 nodeUniform10;
vec3 nodeUniform11;
vec3 nodeUniform12;
vec4 nodeUniform13;
vec4 nodeUniform14;
vec4 nodeUniform15;
vec3 nodeUniform16;
vec3 nodeUniform17;
vec3 nodeUniform18;
vec3 nodeUniform19;
vec3 nodeUniform20;
vec3 nodeUniform21;
vec3 nodeUniform22;
vec3 nodeUniform23;
vec4 nodeUniform24;
vec4 nodeUniform25;
vec4 nodeUniform26;
vec3 nodeUniform27;
vec3 nodeUniform28;
vec3 nodeUniform29;
vec3 nodeUniform30;
vec3 nodeUniform31;
vec4 nodeUniform32;
vec4 nodeUniform33;
};
uniform sampler2D nodeUniform4;
// varyings
in vec2 nodeVarying0;
in vec3 nodeVarying1;
// vars
vec2 nodeVar0;
vec2 nodeVar1;
float nodeVar2;
float nodeVar3;
float nodeVar4;
vec2 nodeVar5;
vec2 nodeVar6;
bool nodeVar7;
vec2 nodeVar8;
vec4 nodeVar9;
vec3 nodeVar10;
vec3 nodeVar11;
vec2 nodeVar12;
float nodeVar13;
float nodeVar14;
float nodeVar15;
float nodeVar16;
vec3 nodeVar17;
vec2 nodeVar18;
float nodeVar19;
float nodeVar20;
float nodeVar21;
float nodeVar22;
float nodeVar23;
float nodeVar24;
vec2 nodeVar25;
vec3 nodeVar26;
float nodeVar27;
float nodeVar28;
vec4 nodeVar29;
vec4 nodeVar30;
vec4 nodeVar31;
vec4 nodeVar32;
vec4 nodeVar33;
vec4 nodeVar34;
vec4 nodeVar35;
vec3 nodeVar36;
vec3 nodeVar37;
vec3 nodeVar80;
vec3 nodeVar81;
// codes
void main() {
// flow
// code
nodeVar0 = ( ( nodeVarying0 - nodeUniform1.xy ) * vec2( nodeUniform1.z ) );
nodeVar1 = ( nodeVar0 + ( nodeUniform2.zw * vec2( ( dot( nodeVar0, nodeUniform2.zw ) * nodeUniform3 ) ) ) );
nodeVar2 = inversesqrt( ( dot( nodeVar1, nodeVar1 ) + 1.5 ) );
nodeVar3 = ( ( nodeVar1.y / ( ( abs( nodeVar1.x ) + abs( nodeVar1.y ) ) + 0.000001 ) ) * 0.25 );
if ( ( nodeVar1.x > 0.0 ) ) {
nodeVar4 = ( nodeVar3 + 0.25 );
} else {
nodeVar4 = ( ( - nodeVar3 ) + 0.75 );
}
nodeVar5 = ( ( vec2( nodeVar4, inversesqrt( ( nodeVar2 * 130.0 ) ) ) * ( ( vec2( 1024.0, 32.0 ) - vec2( 1.0 ) ) / vec2( 1024.0, 32.0 ) ) ) + ( vec2( 0.5, 0.5 ) / vec2( 1024.0, 32.0 ) ) );
nodeVar7 = bool( nodeUniform5 );
if ( nodeVar7 ) {
nodeVar8 = nodeVar5;
nodeVar6 = vec2( nodeVar8.x, 1.0 - nodeVar8.y );
} else {
nodeVar6 = nodeVar5;
}
nodeVar9 = textureLod( nodeUniform4, nodeVar6, 0.0 );
nodeVar10 = ( ( nodeVar9.xyz * nodeVar9.xyz ) * vec3( ( ( nodeVar2 * nodeVar2 ) * nodeVar2 ) ) );
nodeVar11 = ( ( vec3( nodeVar10.x, nodeVar10.x, nodeVar10.z ) * vec3( 4000.0 ) ) + vec3( ( ( nodeVar10.y * nodeUniform6 ) * 10000.0 ) ) );
nodeVar12 = ( nodeVar0 * vec2( nodeUniform7 ) );
float nodeConst1 = ( ( nodeVar12.x * nodeUniform8.y ) - ( nodeVar12.y * nodeUniform8.x ) );
if ( ( ( nodeConst1 * nodeConst1 ) < ( dot( nodeUniform8, nodeUniform8 ) * 81.0 ) ) ) {
nodeVar13 = ( length( ( nodeVar12 + ( nodeUniform8 * vec2( 0.48 ) ) ) ) / 3.0 );
float nodeConst2 = min( nodeUniform7, 1.0 );
float nodeConst3 = ( ( ( nodeConst2 * nodeConst2 ) * nodeConst2 ) * nodeConst2 );
nodeVar11 = ( nodeVar11 + ( ( vec3( 0.02, 0.016, 0.035 ) * vec3( nodeConst3 ) ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar13 ) ) * ( ( nodeVar13 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar14 = ( length( ( nodeVar12 + ( nodeUniform8 * vec2( 0.79 ) ) ) ) / 5.5 );
nodeVar11 = ( nodeVar11 + ( ( vec3( 0.008, 0.007, 0.014 ) * vec3( nodeConst3 ) ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar14 ) ) * ( ( nodeVar14 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar15 = ( length( ( nodeVar12 + ( nodeUniform8 * vec2( 1.38 ) ) ) ) / 2.2 );
nodeVar11 = ( nodeVar11 + ( ( vec3( 0.008, 0.03, 0.016 ) * vec3( nodeConst3 ) ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar15 ) ) * ( ( nodeVar15 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar16 = ( length( ( nodeVar12 + ( nodeUniform8 * vec2( 1.83 ) ) ) ) / 9.0 );
nodeVar11 = ( nodeVar11 + ( ( vec3( 0.009, 0.005, 0.01 ) * vec3( nodeConst3 ) ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar16 ) ) * ( ( nodeVar16 * 0.5 ) + 0.6 ) ) ) ) );
}
nodeVar17 = vec3( 0.0, 0.0, 0.0 );
nodeVar18 = ( nodeVarying0 - nodeUniform2.xy );
nodeVar19 = dot( nodeVar18, vec2( nodeUniform2.w, ( - nodeUniform2.z ) ) );
nodeVar20 = dot( nodeVar18, nodeUniform2.zw );
if ( ( ( abs( nodeVar19 ) < ( nodeUniform9.x + 1.0 ) ) && ( nodeVar20 > ( nodeUniform10.x - nodeUniform9.x ) ) ) ) {
nodeVar21 = ( nodeVar20 + ( ( ( nodeVar19 * nodeVar19 ) * nodeUniform9.z ) * 0.5 ) );
nodeVar22 = clamp( ( ( nodeVar21 - nodeUniform10.x ) / ( nodeUniform10.y - nodeUniform10.x ) ), -0.5, 1.5 );
nodeVar23 = log( ( nodeUniform10.w / nodeUniform10.z ) );
nodeVar24 = ( nodeUniform10.z * exp( ( nodeVar23 * nodeVar22 ) ) );
nodeVar25 = vec2( nodeVar19, ( nodeVar20 - nodeVar24 ) );
nodeVar26 = mix( nodeUniform11, nodeUniform12, nodeVar22 );
nodeVar27 = ( ( dot( nodeVar26.xy, nodeVar26.xy ) - 1.0 ) * 0.5 );
nodeVar28 = ( - nodeVar26.z );
nodeVar29 = ( vec4( nodeVar27 ) - nodeUniform13 );
nodeVar30 = ( exp( clamp( ( nodeVar29 * nodeUniform14 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar31 = ( vec4( ( nodeVar27 + ( ( nodeVar28 * nodeVar28 ) * 0.5 ) ) ) - nodeUniform13 );
nodeVar32 = ( exp( clamp( ( nodeVar31 * nodeUniform14 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst4 = abs( nodeVar28 );
nodeVar33 = inversesqrt( ( ( nodeVar32 * nodeVar32 ) * ( ( ( ( ( nodeUniform15 * vec4( 0.85 ) ) + vec4( nodeConst4 ) ) * vec4( nodeConst4 ) ) + ( nodeUniform15 * nodeUniform15 ) ) - ( ( min( nodeVar31, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar28 < 0.0 ) ) {
nodeVar34 = ( ( inversesqrt( ( ( nodeVar30 * nodeVar30 ) * ( ( ( ( ( nodeUniform15 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform15 * nodeUniform15 ) ) - ( ( min( nodeVar29, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar33 );
} else {
nodeVar34 = nodeVar33;
}
nodeVar35 = nodeVar34;
nodeVar36 = exp( ( - ( ( ( nodeUniform16 * ( ( nodeUniform17 * vec3( ( nodeVar35.x - nodeVar35.y ) ) ) + vec3( nodeVar35.y ) ) ) + ( nodeUniform18 * vec3( nodeVar35.w ) ) ) + ( nodeUniform19 * vec3( nodeVar35.z ) ) ) ) );
nodeVar37 = vec3( nodeVar36.x, max( nodeVar36.y, mix( nodeVar36.z, nodeVar36.x, ( nodeVar36.x * 0.62 ) ) ), nodeVar36.z );
float nodeConst5 = ( ( clamp( ( ( ( nodeUniform9.x - length( nodeVar25 ) ) / length( ( vec2( 1.0, ( ( ( nodeVar24 * nodeVar23 ) / ( nodeUniform10.x - nodeUniform10.y ) ) + 1.0 ) ) * normalize( ( nodeVar25 + vec2( 0.000001 ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 ) * clamp( ( ( nodeVar21 + nodeUniform9.y ) + 0.5 ), 0.0, 1.0 ) ) * clamp( ( ( distance( nodeVarying0, nodeUniform21.xy ) - nodeUniform21.z ) + 0.5 ), 0.0, 1.0 ) );
nodeVar17 = ( min( ( ( mix( nodeVar37, vec3( max( nodeVar37.x, max( nodeVar37.y, nodeVar37.z ) ) ), 0.03 ) * nodeUniform20 ) * vec3( 60.0 ) ), 4.0 ) * vec3( ( nodeConst5 * nodeConst5 ) ) );
}
nodeVar80 = ( ( nodeVar11 * nodeVarying1 ) + nodeVar17 );
nodeVar81 = clamp( ( ( ( nodeVar80 * inversesqrt( ( ( ( nodeVar80 + vec3( 0.9 ) ) * nodeVar80 ) + vec3( 0.007 ) ) ) ) * vec3( 1.1 ) ) + vec3( ( ( fract( ( fract( dot( floor( ( nodeVarying0 + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
// result
fragColor = vec4( nodeVar81, max( nodeVar81.x, max( nodeVar81.y, nodeVar81.z ) ) );
}
