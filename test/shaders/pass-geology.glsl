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
// varyings
out vec2 nodeVarying0;
// attributes
layout( location = 0 ) in vec2 uv;
layout( location = 1 ) in vec3 position;
// vars
// codes
void main() {
// transforms
// flow
// code
nodeVarying0 = uv;
// result
gl_Position = vec4( position.xy, 0.0, 1.0 );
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
mat3 nodeUniform0;
vec4 nodeUniform1;
vec3 nodeUniform2;
float nodeUniform3;
float nodeUniform4;
float nodeUniform5;
float nodeUniform6;
float nodeUniform7;
};
// varyings
in vec2 nodeVarying0;
// vars
vec3 nodeVar0;
vec3 nodeVar1;
float nodeVar2;
float nodeVar3;
float nodeVar4;
float nodeVar5;
float nodeVar6;
float nodeVar7;
float nodeVar8;
vec3 nodeVar9;
vec2 nodeVar10;
vec2 nodeVar11;
vec3 nodeVar12;
float nodeVar13;
float nodeVar14;
float nodeVar15;
float nodeVar16;
float nodeVar17;
float nodeVar18;
float nodeVar19;
float nodeVar20;
float nodeVar21;
float nodeVar22;
float nodeVar23;
vec2 nodeVar24;
float nodeVar25;
float nodeVar26;
vec2 nodeVar27;
vec2 nodeVar28;
float nodeVar29;
vec3 nodeVar30;
vec3 nodeVar31;
float nodeVar32;
float nodeVar33;
vec3 nodeVar34;
float nodeVar35;
float nodeVar36;
float nodeVar37;
float nodeVar38;
float nodeVar39;
float nodeVar40;
vec3 nodeVar41;
float nodeVar42;
float nodeVar43;
float nodeVar44;
float nodeVar45;
vec3 nodeVar46;
float nodeVar47;
float nodeVar48;
float nodeVar49;
float nodeVar50;
float nodeVar51;
vec3 nodeVar52;
float nodeVar53;
float nodeVar54;
float nodeVar55;
float nodeVar56;
float nodeVar57;
// codes
vec3 fn ( uint key ) {
uint nodeVar0;
nodeVar0 = ( ( key ^ ( key >> 15u ) ) * 739982445u );
nodeVar0 = ( nodeVar0 ^ ( nodeVar0 >> 13u ) );
return vec3( float( ( nodeVar0 & 4290772992u ) ), float( ( nodeVar0 & 4190208u ) ), float( ( nodeVar0 & 4092u ) ) );
}
float fn ( vec3 point ) {
uvec3 nodeVar0;
vec3 nodeVar1;
vec3 nodeVar2;
nodeVar0 = ( uvec3( ( floor( point ) + vec3( 1048576.0 ) ) ) * uvec3( 2376512323u, 3625334849u, 3407524639u ) );
nodeVar1 = fract( point );
nodeVar2 = ( ( ( nodeVar1 * nodeVar1 ) * nodeVar1 ) * ( ( nodeVar1 * ( ( nodeVar1 * vec3( 6.0 ) ) - vec3( 15.0 ) ) ) + vec3( 10.0 ) ) );
vec3 nodeConst0 = ( vec3( 1.0 ) / ( vec3( 4194304.0, 4096.0, 4.0 ) * vec3( 1023.0 ) ) );
return ( mix( mix( mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 0.0, 0.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 0.0, 0.0 ) ) ), nodeVar2.x ), mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 1.0, 0.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 1.0, 0.0 ) ) ), nodeVar2.x ), nodeVar2.y ), mix( mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 0.0, 1.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 0.0, 1.0 ) ) ), nodeVar2.x ), mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 1.0, 1.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 1.0, 1.0 ) ) ), nodeVar2.x ), nodeVar2.y ), nodeVar2.z ) * 3.0 );
}
float fn ( vec3 start, float octaves, float gain ) {
vec3 nodeVar0;
float nodeVar1;
float nodeVar2;
nodeVar0 = start;
nodeVar1 = 0.0;
nodeVar2 = 1.0;
for ( float i = 0.0; i < octaves; i += 1. ) {
nodeVar1 = ( nodeVar1 + ( fn( nodeVar0 ) * nodeVar2 ) );
nodeVar2 = ( nodeVar2 * gain );
nodeVar0 = ( vec3( dot( nodeVar0, vec3( 0.0, 1.62, 1.22 ) ), dot( nodeVar0, vec3( -1.62, 0.73, -0.97 ) ), dot( nodeVar0, vec3( -1.22, -0.97, 1.3 ) ) ) + vec3( 7.3 ) );
}
return nodeVar1;
}
vec3 fn ( vec3 cell ) {
uvec3 nodeVar0;
nodeVar0 = ( uvec3( ( cell + vec3( 1048576.0 ) ) ) * uvec3( 2376512323u, 3625334849u, 3407524639u ) );
return ( fn( ( ( nodeVar0.x ^ nodeVar0.y ) ^ nodeVar0.z ) ) * ( vec3( 1.0 ) / ( vec3( 4194304.0, 4096.0, 4.0 ) * vec3( 1023.0 ) ) ) );
}
float fn ( vec3 start, float octaves ) {
vec3 nodeVar0;
float nodeVar1;
float nodeVar2;
float nodeVar3;
nodeVar0 = start;
nodeVar1 = 0.0;
nodeVar2 = 0.55;
for ( float i = 0.0; i < octaves; i += 1. ) {
float nodeConst0 = max( ( 1.0 - ( abs( fn( nodeVar0 ) ) * 1.3 ) ), 0.0 );
nodeVar3 = ( nodeConst0 * nodeConst0 );
nodeVar1 = ( nodeVar1 + ( nodeVar3 * nodeVar2 ) );
nodeVar2 = ( nodeVar2 * ( ( nodeVar3 * 0.45 ) + 0.28 ) );
nodeVar0 = ( vec3( dot( nodeVar0, vec3( 0.0, 1.62, 1.22 ) ), dot( nodeVar0, vec3( -1.62, 0.73, -0.97 ) ), dot( nodeVar0, vec3( -1.22, -0.97, 1.3 ) ) ) + vec3( 7.3 ) );
}
return nodeVar1;
}
float fn ( float distance, float complex ) {
float nodeConst0 = ( complex * 0.55 );
float nodeConst1 = clamp( ( ( distance - nodeConst0 ) / ( 1.0 - nodeConst0 ) ), 0.0, 1.0 );
float nodeConst2 = clamp( ( ( 2.2 - distance ) / 1.2000000000000002 ), 0.0, 1.0 );
return mix( ( ( ( ( nodeConst1 * nodeConst1 ) * 1.3 ) - 1.0 ) + ( ( exp( ( ( distance * distance ) * -55.0 ) ) * complex ) * 0.5 ) ), ( ( ( ( nodeConst2 * nodeConst2 ) * nodeConst2 ) * nodeConst2 ) * 0.3 ), smoothstep( 0.92, 1.04, distance ) );
}
vec2 fn ( vec3 direction, float frequency, float density, vec3 origin ) {
vec3 nodeVar0;
vec3 nodeVar1;
vec2 nodeVar2;
vec3 nodeVar3;
vec3 nodeVar4;
vec3 nodeVar5;
vec3 nodeVar6;
float nodeVar7;
float nodeVar8;
float nodeVar9;
float nodeVar10;
nodeVar0 = ( direction * vec3( frequency ) );
nodeVar1 = floor( nodeVar0 );
nodeVar2 = vec2( 0.0, 0.0 );
for ( float i = 0.0; i < 27.0; i += 1. ) {
nodeVar3 = ( nodeVar1 + ( mod( floor( ( vec3( ( i + 0.5 ) ) / vec3( 1.0, 3.0, 9.0 ) ) ), vec3( 3.0 ) ) - vec3( 1.0 ) ) );
nodeVar4 = ( nodeVar3 + fn( ( nodeVar3 + origin ) ) );
nodeVar5 = ( nodeVar4 - nodeVar0 );
if ( ( dot( nodeVar5, nodeVar5 ) < 1.0 ) ) {
nodeVar6 = fn( ( ( nodeVar3 + origin ) + vec3( 517.0 ) ) );
nodeVar7 = ( length( nodeVar4 ) - frequency );
nodeVar8 = ( ( sqrt( max( ( 1.0 - ( nodeVar7 * nodeVar7 ) ), 0.0001 ) ) * ( ( ( nodeVar6.y * nodeVar6.y ) * 0.58 ) + 0.34 ) ) / 2.2 );
nodeVar9 = ( length( ( ( normalize( nodeVar4 ) * vec3( frequency ) ) - nodeVar0 ) ) / nodeVar8 );
if ( ( ( nodeVar6.x < density ) && ( nodeVar9 < 2.2 ) ) ) {
nodeVar10 = ( nodeVar6.z * nodeVar6.z );
float nodeConst0 = smoothstep( 0.015, 0.05, ( nodeVar8 / frequency ) );
float nodeConst1 = ( nodeVar9 - 0.9 );
float nodeConst2 = ( 1.0 - smoothstep( 0.7, 2.2, nodeVar9 ) );
nodeVar2 = ( nodeVar2 + vec2( ( ( fn( nodeVar9, nodeConst0 ) * nodeVar8 ) * ( ( nodeVar10 * 0.72 ) + 0.28 ) ), ( ( ( ( exp( ( ( nodeConst1 * nodeConst1 ) * -14.0 ) ) * 0.3 ) - ( ( ( 1.0 - smoothstep( 0.5, 0.8, nodeVar9 ) ) * nodeConst0 ) * 0.25 ) ) * ( nodeVar10 + 0.35 ) ) + ( ( ( ( nodeConst2 * nodeConst2 ) * ( ( ( nodeVar10 * nodeVar10 ) * nodeVar10 ) * nodeVar10 ) ) * ( 1.0 - nodeConst0 ) ) * ( ( ( ( ( ( nodeVar10 * nodeVar10 ) * nodeVar10 ) * nodeVar10 ) * density ) * 1.6 ) + 0.7 ) ) ) ) );
}
}
}
return nodeVar2;
}
void main() {
// flow
// code
vec2 nodeConst0 = ( ( ( ( nodeVarying0 - vec2( 0.5 ) ) * vec2( 1.0, -1.0 ) ) * nodeUniform1.zw ) + nodeUniform1.xy );
nodeVar0 = normalize( ( nodeUniform0 * vec3( ( sin( nodeConst0.x ) * cos( nodeConst0.y ) ), sin( nodeConst0.y ), ( cos( nodeConst0.x ) * cos( nodeConst0.y ) ) ) ) );
vec3 nodeConst1 = ( ( nodeVar0 * vec3( 1.6 ) ) + nodeUniform2 );
nodeVar1 = ( nodeVar0 + ( vec3( fn( ( nodeConst1 + vec3( 11.7 ) ), 2.0, 0.5 ), fn( ( nodeConst1 + vec3( 23.1 ) ), 2.0, 0.5 ), fn( ( nodeConst1 + vec3( 37.9 ) ), 2.0, 0.5 ) ) * vec3( mix( 0.2, 0.06, nodeUniform3 ) ) ) );
nodeVar2 = fn( ( ( nodeVar1 * vec3( 1.25 ) ) + nodeUniform2 ), clamp( ceil( log2( ( 0.36 / nodeUniform4 ) ) ), 1.0, 13.0 ), 0.57 );
nodeVar3 = ( 1.0 / ( exp( ( nodeVar2 * -5.151515151515151 ) ) + 1.0 ) );
nodeVar4 = ( ( nodeVar3 - nodeUniform5 ) / max( ( 1.0 - nodeUniform5 ), 0.05 ) );
bool nodeConst2 = ( nodeUniform5 > 0.0 );
if ( nodeConst2 ) {
nodeVar5 = smoothstep( 0.0, 0.3, nodeVar4 );
} else {
nodeVar5 = 1.0;
}
nodeVar6 = nodeVar5;
nodeVar7 = fn( ( ( nodeVar0 * vec3( 14.0 ) ) + nodeUniform2 ), clamp( ceil( log2( ( 0.03214285714285715 / nodeUniform4 ) ) ), 1.0, 13.0 ), 0.62 );
nodeVar8 = fn( ( ( nodeVar1 * vec3( 2.4 ) ) + nodeUniform2.zyx ), clamp( ceil( log2( ( 0.1875 / nodeUniform4 ) ) ), 1.0, 13.0 ), 0.6 );
nodeVar9 = normalize( ( nodeVar0 + ( vec3( nodeVar7, nodeVar8, nodeVar2 ) * vec3( 0.005 ) ) ) );
nodeVar10 = vec2( 0.0, 0.0 );
if ( ( ( nodeUniform3 > 0.0 ) && ( ! nodeConst2 ) ) ) {
nodeVar11 = vec2( 0.0, 0.0 );
for ( float i = 0.0; i < 90.0; i += 1. ) {
nodeVar12 = fn( ( floor( nodeUniform2 ) + vec3( ( i * 71.0 ) ) ) );
nodeVar13 = ( ( ( i + 0.5 ) * 0.022222222222222223 ) - 1.0 );
float nodeConst3 = fract( ( nodeVar12.x * 31.0 ) );
float nodeConst4 = sqrt( ( 1.0 - ( nodeVar13 * nodeVar13 ) ) );
nodeVar14 = ( ( ( ( nodeConst3 * nodeConst3 ) * 0.2 ) + 0.07 ) - distance( ( nodeVar0 + vec3( ( nodeVar7 * 0.014 ) ) ), normalize( ( vec3( ( sin( ( i * 2.4 ) ) * nodeConst4 ), nodeVar13, ( cos( ( i * 2.4 ) ) * nodeConst4 ) ) + ( ( nodeVar12 - vec3( 0.5 ) ) * vec3( 0.3 ) ) ) ) ) );
float nodeConst5 = ( ( nodeVar14 + 0.008 ) / 0.011 );
nodeVar11 = ( mix( nodeVar11, vec2( 1.0, ( ( fract( ( nodeVar12.y * 23.0 ) ) - 0.4 ) - ( exp( ( max( nodeVar14, 0.0 ) * -22.0 ) ) * 0.45 ) ) ), smoothstep( -0.008, 0.008, nodeVar14 ) ) + vec2( 0.0, ( exp( ( - ( nodeConst5 * nodeConst5 ) ) ) * 0.5 ) ) );
}
nodeVar10 = ( ( nodeVar11 - vec2( 0.42, 0.0 ) ) * vec2( ( nodeUniform3 * nodeUniform3 ) ) );
}
if ( nodeConst2 ) {
nodeVar15 = 0.0;
} else {
float nodeConst6 = mix( 0.42, 0.11, nodeUniform3 );
nodeVar15 = ( 1.0 - smoothstep( ( - nodeConst6 ), nodeConst6, ( ( ( nodeVar3 - 0.36 ) - ( nodeVar10.x * 0.17 ) ) + ( ( nodeVar7 * nodeUniform3 ) * 0.05 ) ) ) );
}
nodeVar16 = nodeVar15;
nodeVar17 = ( ( ( ( fn( ( ( nodeVar1 * vec3( 4.2 ) ) + nodeUniform2 ), clamp( ceil( log2( ( 0.10714285714285714 / nodeUniform4 ) ) ), 1.0, 13.0 ) ) * smoothstep( -0.35, 0.4, fn( ( ( nodeVar1 * vec3( 1.9 ) ) + nodeUniform2.yzx ) ) ) ) * nodeVar6 ) * ( 1.0 - nodeVar16 ) ) * ( 1.0 - ( nodeUniform3 * 0.8 ) ) );
if ( nodeConst2 ) {
nodeVar18 = ( ( max( nodeVar4, 0.0 ) * 0.12 ) + 0.45 );
} else {
nodeVar18 = ( ( max( nodeVar3, 0.28 ) * 0.2 ) + 0.36 );
}
nodeVar19 = ( ( nodeVar18 + ( nodeVar17 * 0.42 ) ) + ( ( ( nodeVar7 * 0.032 ) * nodeVar6 ) * ( 1.0 - ( nodeVar16 * 0.85 ) ) ) );
if ( nodeConst2 ) {
float nodeConst7 = ( ( abs( nodeVar0.y ) - 0.42 ) / 0.2 );
nodeVar20 = ( clamp( ( ( ( ( nodeVar4 * 0.22 ) + ( exp( ( - ( nodeConst7 * nodeConst7 ) ) ) * 0.2 ) ) + ( nodeVar8 * 0.3 ) ) + 0.08 ), 0.02, 0.66 ) + ( ( ( nodeVar17 * nodeVar17 ) * nodeVar17 ) * 0.62 ) );
} else {
nodeVar20 = ( ( mix( ( ( nodeVar3 * 0.16 ) + 0.43 ), ( ( ( ( nodeVar3 * 0.25 ) + 0.1 ) + ( nodeVar10.y * ( ( nodeVar7 * 0.14 ) + 0.27 ) ) ) - ( nodeVar10.x * 0.03 ) ), nodeVar16 ) + ( nodeVar8 * mix( 0.2, 0.12, nodeVar16 ) ) ) + ( nodeVar17 * 0.22 ) );
}
nodeVar21 = ( nodeVar20 + ( nodeVar7 * 0.07 ) );
if ( nodeConst2 ) {
nodeVar22 = ( ( nodeUniform5 * 1.01 ) - nodeVar3 );
} else {
nodeVar22 = -1.0;
}
nodeVar23 = nodeVar22;
if ( ( nodeUniform3 > 0.0 ) ) {
nodeVar24 = vec2( 0.0, 0.0 );
nodeVar25 = 2.3;
nodeVar26 = min( ceil( log2( ( 0.11304347826086958 / nodeUniform4 ) ) ), 11.0 );
for ( float i = 0.0; i < nodeVar26; i += 1. ) {
nodeVar27 = fn( nodeVar9, nodeVar25, ( nodeUniform3 * ( ( i * 0.07 ) + 0.4 ) ), ( floor( nodeUniform2 ) + vec3( ( i * 211.0 ) ) ) );
float nodeConst8 = mix( 1.0, ( ( i * 0.09 ) + 0.1 ), nodeVar16 );
nodeVar24 = ( nodeVar24 + vec2( ( ( ( nodeVar27.x * pow( nodeVar25, -0.72 ) ) * 2.3 ) * nodeConst8 ), ( nodeVar27.y * mix( nodeConst8, mix( 1.0, 0.75, nodeVar16 ), smoothstep( 1.0, 3.0, i ) ) ) ) );
nodeVar25 = ( nodeVar25 * 2.0 );
}
nodeVar28 = vec2( 0.0, 0.0 );
nodeVar29 = ( ( fn( ( ( nodeVar9 * vec3( 22.0 ) ) + nodeUniform2 ), 3.0, 0.6 ) * 0.45 ) + 0.75 );
for ( float i = 0.0; i < round( ( ( nodeUniform3 * nodeUniform3 ) * 6.0 ) ); i += 1. ) {
nodeVar30 = fn( ( floor( nodeUniform2 ) + vec3( ( i * 37.0 ) ) ) );
float nodeConst9 = ( ( ( i * 2.4 ) + nodeVar30.x ) - 0.7 );
nodeVar31 = normalize( vec3( sin( nodeConst9 ), ( ( nodeVar30.y * 1.8 ) - 0.9 ), cos( nodeConst9 ) ) );
nodeVar32 = ( ( nodeVar30.z * 0.024 ) + 0.022 );
nodeVar33 = ( length( ( nodeVar9 - nodeVar31 ) ) / nodeVar32 );
nodeVar34 = normalize( ( ( nodeVar9 - ( nodeVar31 * vec3( dot( nodeVar9, nodeVar31 ) ) ) ) + vec3( 0.000001 ) ) );
nodeVar35 = fn( ( ( ( nodeVar34 * vec3( 5.0 ) ) + ( nodeVar9 * vec3( 2.5 ) ) ) + ( nodeVar30 * vec3( 50.0 ) ) ), 2.0, 0.8 );
nodeVar28 = ( nodeVar28 + vec2( ( ( fn( nodeVar33, 0.8 ) * nodeVar32 ) * 4.0 ), ( ( ( ( ( ( smoothstep( -0.1, 0.7, nodeVar35 ) * exp( ( - ( nodeVar33 / ( ( max( nodeVar35, 0.0 ) * 13.0 ) + 4.0 ) ) ) ) ) + ( ( smoothstep( 0.3, 0.75, fn( ( ( ( nodeVar34 * vec3( 9.0 ) ) + ( nodeVar9 * vec3( 1.5 ) ) ) + ( nodeVar30 * vec3( 70.0 ) ) ) ) ) * exp( ( nodeVar33 / -22.0 ) ) ) * 0.34 ) ) * smoothstep( 1.0, 2.5, nodeVar33 ) ) * 1.1 ) + ( exp( ( nodeVar33 * -0.45 ) ) * 1.4 ) ) * nodeVar29 ) ) );
}
nodeVar19 = ( nodeVar19 + ( ( nodeVar24.x + nodeVar28.x ) * nodeVar6 ) );
nodeVar21 = ( nodeVar21 + ( ( nodeVar24.y * 0.2 ) + ( nodeVar28.y * 0.36 ) ) );
}
nodeVar36 = ( 1.0 - smoothstep( 0.0008, 0.0019, nodeUniform4 ) );
nodeVar37 = 0.0;
nodeVar38 = 0.0;
if ( ( nodeVar36 > 0.0 ) ) {
nodeVar37 = ( fn( ( ( nodeVar0 * vec3( 70.0 ) ) + nodeUniform2 ), clamp( ceil( log2( ( 0.0064285714285714285 / nodeUniform4 ) ) ), 1.0, 13.0 ), 0.74 ) * nodeVar36 );
if ( ( nodeUniform6 > 0.0 ) ) {
nodeVar39 = 0.0;
for ( float i = 0.0; i < 3.0; i += 1. ) {
nodeVar40 = ( exp2( ( i * 1.25 ) ) * 1.7 );
nodeVar41 = ( ( ( nodeVar0 * vec3( 17.0 ) ) * vec3( nodeVar40 ) ) + nodeUniform2.yxz );
nodeVar42 = ( smoothstep( -0.35, 0.55, fn( ( ( nodeVar41 * vec3( 0.7 ) ) + vec3( 19.0 ) ) ) ) * ( ( i * 0.02 ) + 0.05 ) );
float nodeConst10 = ( nodeUniform4 * 17.0 );
nodeVar43 = max( nodeVar42, ( ( nodeConst10 * nodeVar40 ) * 1.4 ) );
nodeVar39 = max( nodeVar39, ( ( ( 1.0 - smoothstep( 0.0, nodeVar43, abs( fn( nodeVar41, ( ( ( - i ) + ceil( ( ( 1.0 - smoothstep( 0.0008, 0.0019, nodeConst10 ) ) * 3.0 ) ) ) + 5.0 ), 0.42 ) ) ) ) * ( nodeVar42 / nodeVar43 ) ) * ( ( i * -0.24 ) + 1.0 ) ) );
}
nodeVar38 = ( ( nodeVar39 * nodeVar36 ) * nodeUniform6 );
}
}
nodeVar21 = ( nodeVar21 + ( nodeVar37 * mix( 0.05, 0.015, nodeUniform3 ) ) );
nodeVar19 = ( nodeVar19 + ( ( ( nodeVar37 * 0.004 ) * ( 1.0 - nodeUniform3 ) ) * nodeVar6 ) );
if ( ( nodeUniform7 > 0.0 ) ) {
nodeVar44 = 0.0;
for ( float i = 0.0; i < 3.0; i += 1. ) {
nodeVar45 = ( exp2( ( i * 1.25 ) ) * 1.7 );
nodeVar46 = ( ( mix( nodeVar0, nodeVar1, 0.5 ) * vec3( nodeVar45 ) ) + nodeUniform2.zxy );
nodeVar47 = ( smoothstep( -0.35, 0.55, fn( ( ( nodeVar46 * vec3( 0.7 ) ) + vec3( 19.0 ) ) ) ) * ( ( i * 0.02 ) + 0.05 ) );
nodeVar48 = max( nodeVar47, ( ( nodeUniform4 * nodeVar45 ) * 1.4 ) );
nodeVar44 = max( nodeVar44, ( ( ( 1.0 - smoothstep( 0.0, nodeVar48, abs( fn( nodeVar46, ( ( ( - i ) + ceil( ( ( 1.0 - smoothstep( 0.0008, 0.0019, nodeUniform4 ) ) * 3.0 ) ) ) + 5.0 ), 0.42 ) ) ) ) * ( nodeVar47 / nodeVar48 ) ) * ( ( i * -0.24 ) + 1.0 ) ) );
}
nodeVar49 = ( nodeVar44 * nodeUniform6 );
nodeVar19 = ( nodeVar19 - ( ( nodeVar49 * 0.03 ) * nodeVar6 ) );
float nodeConst11 = fn( ( ( nodeVar1 * vec3( 11.0 ) ) + nodeUniform2 ), 5.0 );
nodeVar50 = max( min( ( nodeVar23 * 2.0 ), ( ( ( ( ( ( nodeConst11 * nodeConst11 ) * nodeConst11 ) * 1.15 ) - 0.1 ) * 0.17 ) + ( nodeVar8 * 0.035 ) ) ), ( ( nodeVar49 * 0.24 ) - 0.1 ) );
nodeVar23 = ( nodeVar50 + ( ( ( ( nodeVar38 * 0.1 ) + ( nodeVar37 * 0.035 ) ) - ( nodeVar36 * 0.018 ) ) * smoothstep( -0.1, -0.02, nodeVar50 ) ) );
} else {
if ( ( nodeUniform6 > 0.0 ) ) {
nodeVar51 = 1.0;
for ( float i = 0.0; i < 90.0; i += 1. ) {
nodeVar52 = ( ( fn( ( ( floor( nodeUniform2 ) + vec3( ( i * 29.0 ) ) ) + vec3( 0.0 ) ) ) * vec3( 2.0 ) ) - vec3( 1.0 ) );
float nodeConst12 = ( ( ( nodeVar52.y * nodeVar52.y ) * nodeVar52.y ) * nodeVar52.y );
vec3 nodeConst13 = normalize( mix( nodeVar9, nodeVar1, 0.2 ) );
float nodeConst14 = ( ( ( ( nodeConst12 * nodeConst12 ) * 0.022 ) + 0.0055 ) * smoothstep( -0.1, 0.6, dot( nodeConst13, normalize( ( ( fn( ( ( floor( nodeUniform2 ) + vec3( ( i * 29.0 ) ) ) + vec3( 802.0 ) ) ) * vec3( 2.0 ) ) - vec3( 1.0 ) ) ) ) ) );
nodeVar53 = max( nodeConst14, nodeUniform4 );
nodeVar51 = ( nodeVar51 * ( 1.0 - ( ( ( 1.0 - smoothstep( 0.0, nodeVar53, abs( ( dot( nodeConst13, normalize( ( ( fn( ( ( floor( nodeUniform2 ) + vec3( ( i * 29.0 ) ) ) + vec3( 401.0 ) ) ) * vec3( 2.0 ) ) - vec3( 1.0 ) ) ) ) - ( nodeVar52.x * 0.7 ) ) ) ) ) * ( nodeConst14 / nodeVar53 ) ) * ( ( nodeVar52.z * 0.25 ) + 0.7 ) ) ) );
}
nodeVar54 = ( ( 1.0 - nodeVar51 ) * nodeUniform6 );
nodeVar55 = ( ( sin( ( ( nodeVar54 * 17.0 ) + ( nodeVar37 * 1.5 ) ) ) * smoothstep( 0.0, 0.15, nodeVar54 ) ) * nodeVar36 );
nodeVar19 = ( nodeVar19 - ( ( ( ( nodeVar54 * 0.03 ) + ( nodeVar55 * 0.0022 ) ) + ( nodeVar38 * 0.003 ) ) * nodeVar6 ) );
nodeVar21 = ( nodeVar21 * ( 1.0 - ( ( ( nodeVar54 * 0.9 ) + ( nodeVar55 * 0.05 ) ) + ( nodeVar38 * 0.16 ) ) ) );
}
}
if ( ( ( nodeConst2 && ( nodeUniform7 == 0.0 ) ) && ( nodeVar36 > 0.0 ) ) ) {
nodeVar56 = ( ( ( fn( ( ( nodeVar9 * vec3( 38.0 ) ) + nodeUniform2.zxy ), clamp( ceil( log2( ( 0.011842105263157895 / nodeUniform4 ) ) ), 1.0, 13.0 ) ) - 0.5 ) * ( ( ( smoothstep( -0.5, 0.5, ( ( nodeVar7 * 0.5 ) + nodeVar8 ) ) * 0.55 ) + ( nodeVar17 * 0.7 ) ) + 0.45 ) ) * nodeVar36 );
nodeVar19 = mix( ( nodeVar19 + ( nodeVar56 * 0.055 ) ), 0.45, ( smoothstep( -0.03, -0.002, nodeVar23 ) * nodeVar36 ) );
nodeVar21 = ( nodeVar21 + ( nodeVar56 * 0.2 ) );
nodeVar19 = ( nodeVar19 + ( ( nodeVar7 * nodeVar36 ) * 0.005 ) );
nodeVar23 = mix( nodeVar23, mix( ( nodeVar23 * ( ( nodeVar37 * 0.3 ) + 0.55 ) ), ( ( nodeVar23 * 1.6 ) + 0.07 ), smoothstep( 0.0, 0.006, ( ( nodeVar23 - ( ( smoothstep( -0.1, 0.6, ( ( nodeVar7 * 0.5 ) - ( nodeVar8 * 0.6 ) ) ) * 0.06 ) - 0.008 ) ) + ( nodeVar37 * 0.002 ) ) ) ), ( ( smoothstep( 0.0, 0.001, nodeVar23 ) * ( 1.0 - smoothstep( 0.1, 0.3, nodeVar23 ) ) ) * nodeVar36 ) );
}
nodeVar57 = ( clamp( nodeVar19, 0.0, 1.0 ) / 0.00390625 );
// result
fragColor = vec4( ( floor( nodeVar57 ) * 0.00390625 ), nodeVar21, nodeVar23, fract( nodeVar57 ) );
}
