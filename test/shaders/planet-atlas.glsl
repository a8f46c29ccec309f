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
vec4 nodeUniform0;
vec4 nodeUniform1;
vec2 nodeUniform2;
float nodeUniform3;
vec2 nodeUniform4;
float nodeUniform5;
float nodeUniform6;
mat3 nodeUniform7;
vec3 nodeUniform8;
vec3 nodeUniform9;
uint nodeUniform11;
vec3 nodeUniform12;
float nodeUniform13;
float nodeUniform14;
vec3 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
float nodeUniform18;
vec3 nodeUniform19;
float nodeUniform20;
float nodeUniform21;
vec4 nodeUniform22;
};
// varyings
out vec2 nodeVarying0;
// attributes
layout( location = 0 ) in vec3 position;
// vars
// codes
void main() {
// transforms
// flow
// code
vec2 nodeConst0 = ( nodeUniform2 / vec2( nodeUniform3 ) );
vec2 nodeConst1 = ( ( round( ( ( ( ( position.xy * nodeUniform1.zw ) + nodeUniform1.xy ) + vec2( 1.0 ) ) * nodeConst0 ) ) / nodeConst0 ) - vec2( 1.0 ) );
nodeVarying0 = ( ( nodeConst1 * nodeUniform2 ) + nodeUniform4 );
// result
gl_Position = vec4( ( ( nodeConst1 * nodeUniform22.zw ) + nodeUniform22.xy ), 0.0, 1.0 );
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
vec4 nodeUniform0;
vec4 nodeUniform1;
vec2 nodeUniform2;
float nodeUniform3;
vec2 nodeUniform4;
float nodeUniform5;
float nodeUniform6;
mat3 nodeUniform7;
vec3 nodeUniform8;
vec3 nodeUniform9;
uint nodeUniform11;
vec3 nodeUniform12;
float nodeUniform13;
float nodeUniform14;
vec3 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
float nodeUniform18;
vec3 nodeUniform19;
float nodeUniform20;
float nodeUniform21;
vec4 nodeUniform22;
};
uniform sampler2D nodeUniform10;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
bool nodeVar1;
vec3 nodeVar2;
float nodeVar3;
vec2 nodeVar4;
vec3 nodeVar5;
vec3 nodeVar6;
float nodeVar7;
vec3 nodeVar8;
vec3 nodeVar9;
vec3 nodeVar10;
vec3 nodeVar11;
vec2 nodeVar12;
vec2 nodeVar13;
bool nodeVar14;
vec2 nodeVar15;
vec4 nodeVar16;
vec4 nodeVar17;
vec3 nodeVar18;
vec3 nodeVar19;
vec3 nodeVar20;
float nodeVar21;
vec3 nodeVar22;
float nodeVar23;
float nodeVar24;
vec3 nodeVar25;
vec3 nodeVar26;
vec3 nodeVar27;
vec3 nodeVar28;
vec4 nodeVar29;
vec3 nodeVar30;
float nodeVar31;
vec2 nodeVar32;
vec3 nodeVar33;
float nodeVar34;
float nodeVar35;
vec2 nodeVar36;
float nodeVar37;
float nodeVar38;
float nodeVar39;
vec4 nodeVar40;
float nodeVar41;
vec3 nodeVar42;
vec3 nodeVar43;
vec3 nodeVar44;
vec3 nodeVar45;
float nodeVar46;
vec3 nodeVar47;
vec3 nodeVar48;
vec3 nodeVar49;
// codes
void main() {
// flow
// code
nodeVar0 = ( ( nodeUniform0.xy * vec2( nodeVarying0.x ) ) + ( nodeUniform0.zw * vec2( nodeVarying0.y ) ) );
float nodeConst2 = max( ( ( ( nodeUniform5 * -0.5 ) + 1.0 ) - ( nodeUniform6 * 2.0 ) ), 0.0 );
nodeVar1 = ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) );
nodeVar2 = vec3( 0.0, 0.0, 0.0 );
nodeVar3 = 0.0;
float nodeConst3 = max( ( ( ( nodeUniform5 * 0.5 ) + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst3 * nodeConst3 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar4 = nodeVar0;
} else {
nodeVar4 = normalize( nodeVar0 );
}
nodeVar2 = vec3( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar3 = 1.0;
if ( ( ! nodeVar1 ) ) {
vec2 nodeConst4 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar3 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform6 * length( ( ( nodeUniform0.xy * vec2( nodeConst4.x ) ) + ( nodeUniform0.zw * vec2( nodeConst4.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar5 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar6 = ( nodeUniform7 * nodeVar2 );
nodeVar7 = sqrt( dot( nodeVar6.xz, nodeVar6.xz ) );
nodeVar8 = normalize( vec3( ( nodeVar6.z + 1e-9 ), 0.0, ( - nodeVar6.x ) ) );
nodeVar9 = cross( nodeVar6, nodeVar8 );
nodeVar10 = vec3( dot( nodeUniform8, nodeVar8 ), dot( nodeUniform8, nodeVar9 ), dot( nodeUniform8, nodeVar6 ) );
nodeVar11 = vec3( dot( nodeUniform9, nodeVar8 ), dot( nodeUniform9, nodeVar9 ), dot( nodeUniform9, nodeVar6 ) );
nodeVar12 = vec2( 0.5, 0.5 );
nodeVar14 = bool( nodeUniform11 );
if ( nodeVar14 ) {
nodeVar15 = nodeVar12;
nodeVar13 = vec2( nodeVar15.x, 1.0 - nodeVar15.y );
} else {
nodeVar13 = nodeVar12;
}
nodeVar16 = textureLod( nodeUniform10, nodeVar13, 0.0 );
nodeVar17 = nodeVar16;
nodeVar18 = nodeVar17.xyz;
nodeVar19 = vec3( 0.0, 0.0, 1.0 );
nodeVar20 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeUniform13 > 0.0 ) ) {
nodeVar21 = mix( 1.0, sqrt( max( nodeVar11.z, 0.0 ) ), nodeUniform13 );
} else {
nodeVar21 = 1.0;
}
nodeVar22 = ( nodeUniform12 * vec3( nodeVar21 ) );
nodeVar23 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar19, nodeVar10 ) ) );
nodeVar24 = 1.0;
nodeVar25 = ( nodeVar22 * vec3( nodeVar24 ) );
float nodeConst5 = ( max( ( 1.0 - nodeVar23 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar18.x, nodeVar18.y ), nodeVar18.z ) ) );
if ( ( nodeConst5 > 0.0 ) ) {
vec3 nodeConst6 = pow( max( nodeVar18, 0.0001 ), vec3( ( ( nodeConst5 * 3.5 ) + 1.0 ) ) );
nodeVar26 = ( ( nodeConst6 * vec3( ( dot( nodeVar18, vec3( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst6, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3( 0.48, 0.59, 0.78 ), vec3( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar18.x - nodeVar18.z ) ) ) * vec3( ( ( nodeConst5 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar18.x - nodeVar18.z ) ) ) ) ) * nodeUniform14 ) ) ) + vec3( nodeVar23 ) ) );
} else {
nodeVar26 = ( nodeVar18 * vec3( nodeVar23 ) );
}
nodeVar27 = ( ( ( nodeVar26 * nodeVar25 ) + ( nodeVar18 * nodeUniform15 ) ) + nodeVar20 );
if ( ( ( max( nodeVar27.x, max( nodeVar27.y, nodeVar27.z ) ) > 0.7 ) && ( nodeUniform16 > 1.01 ) ) ) {
nodeVar28 = max( ( nodeVar27 - vec3( 0.7 ) ), 0.0 );
float nodeConst7 = ( nodeUniform16 - 0.7 );
nodeVar27 = ( min( nodeVar27, 0.7 ) + ( ( nodeVar28 * ( ( nodeVar28 * vec3( ( 0.30000000000000004 / ( nodeConst7 * nodeConst7 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar28 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar5 = nodeVar27;
}
nodeVar29 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar30 = vec3( 0.0, 0.0, 0.0 );
nodeVar31 = 1.0;
float nodeConst8 = max( ( ( nodeUniform18 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform17 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst8 * nodeConst8 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar32 = nodeVar0;
} else {
nodeVar32 = normalize( nodeVar0 );
}
nodeVar33 = ( nodeUniform7 * vec3( nodeVar32, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar34 = clamp( dot( nodeVar33, nodeUniform9 ), 0.0, 1.0 );
nodeVar35 = dot( nodeVar33, nodeUniform8 );
nodeVar36 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar37 = length( nodeVar0 );
nodeVar38 = clamp( ( ( nodeVar37 - 1.0 ) / max( ( nodeUniform18 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar36 = exp( ( vec2( -3.8, -14.0 ) * vec2( nodeVar38 ) ) );
float nodeConst9 = ( 1.0 - nodeVar38 );
nodeVar36.x = ( nodeVar36.x * ( ( nodeConst9 * nodeConst9 ) * nodeConst9 ) );
nodeVar36.x = ( nodeVar36.x * mix( 1.0, 0.41, clamp( ( ( ( nodeVar37 - 1.0 ) / nodeUniform6 ) + 0.5 ), 0.0, 1.0 ) ) );
}
nodeVar39 = ( ( ( pow( max( ( 1.0 - nodeVar34 ), 0.000001 ), 3.6 ) * 1.1 ) * nodeUniform17 ) * nodeVar36.x );
nodeVar40 = ( vec4( nodeUniform19, 1.0 ) * vec4( ( 1.0 - exp( ( - nodeVar39 ) ) ) ) );
nodeVar41 = ( 1.0 - ( nodeVar40.w * 0.8 ) );
nodeVar42 = ( ( ( nodeVar40.xyz * vec3( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar35 ) ) ) ) * nodeUniform12 ) + ( nodeVar40.xyz * vec3( nodeUniform20 ) ) );
float nodeConst10 = ( nodeUniform16 * 4.0 );
if ( ( ( max( nodeVar42.x, max( nodeVar42.y, nodeVar42.z ) ) > 0.7 ) && ( nodeConst10 > 1.01 ) ) ) {
nodeVar43 = max( ( nodeVar42 - vec3( 0.7 ) ), 0.0 );
float nodeConst11 = ( nodeConst10 - 0.7 );
nodeVar42 = ( min( nodeVar42, 0.7 ) + ( ( nodeVar43 * ( ( nodeVar43 * vec3( ( 0.30000000000000004 / ( nodeConst11 * nodeConst11 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar43 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar30 = nodeVar42;
nodeVar31 = nodeVar41;
if ( ( ( ! nodeVar1 ) || ( nodeUniform21 < 1.0 ) ) ) {
nodeVar44 = clamp( nodeVar30, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar45 = min( ( nodeVar44 * vec3( 12.92 ) ), max( ( ( pow( nodeVar44, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar46 = max( nodeVar45.x, max( nodeVar45.y, nodeVar45.z ) );
nodeVar29 = ( vec4( ( nodeVar45 / vec3( max( nodeVar46, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar46 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar47 = ( ( nodeVar5 * vec3( nodeVar31 ) ) + nodeVar30 );
float nodeConst12 = ( nodeVar31 + max( nodeVar30.x, max( nodeVar30.y, nodeVar30.z ) ) );
if ( ( ( max( nodeVar47.x, max( nodeVar47.y, nodeVar47.z ) ) > 0.7 ) && ( nodeConst12 > 1.01 ) ) ) {
nodeVar48 = max( ( nodeVar47 - vec3( 0.7 ) ), 0.0 );
float nodeConst13 = ( nodeConst12 - 0.7 );
nodeVar47 = ( min( nodeVar47, 0.7 ) + ( ( nodeVar48 * ( ( nodeVar48 * vec3( ( 0.30000000000000004 / ( nodeConst13 * nodeConst13 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar48 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar49 = clamp( nodeVar47, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar29 = mix( nodeVar29, vec4( min( ( nodeVar49 * vec3( 12.92 ) ), max( ( ( pow( nodeVar49, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform21 ) );
}
// result
fragColor = nodeVar29;
}
