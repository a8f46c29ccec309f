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
};
// varyings
in vec2 nodeVarying0;
// vars
vec3 nodeVar0;
vec3 nodeVar1;
vec3 nodeVar2;
float nodeVar3;
vec3 nodeVar4;
float nodeVar5;
vec3 nodeVar6;
vec3 nodeVar7;
vec3 nodeVar8;
vec3 nodeVar9;
vec3 nodeVar10;
float nodeVar11;
vec3 nodeVar12;
float nodeVar13;
vec3 nodeVar14;
vec3 nodeVar15;
vec3 nodeVar16;
float nodeVar17;
float nodeVar18;
float nodeVar19;
vec3 nodeVar20;
float nodeVar21;
float nodeVar22;
float nodeVar23;
float nodeVar24;
float nodeVar25;
vec2 nodeVar26;
vec3 nodeVar27;
vec3 nodeVar28;
vec3 nodeVar29;
float nodeVar30;
float nodeVar31;
float nodeVar32;
float nodeVar33;
float nodeVar34;
float nodeVar35;
float nodeVar36;
float nodeVar37;
float nodeVar38;
float nodeVar39;
float nodeVar40;
// codes
vec3 fn ( uint key ) {
uint nodeVar0;
nodeVar0 = ( ( key ^ ( key >> 15u ) ) * 739982445u );
nodeVar0 = ( nodeVar0 ^ ( nodeVar0 >> 13u ) );
return vec3( float( ( nodeVar0 & 4290772992u ) ), float( ( nodeVar0 & 4190208u ) ), float( ( nodeVar0 & 4092u ) ) );
}
vec3 fn ( vec3 cell ) {
uvec3 nodeVar0;
nodeVar0 = ( uvec3( ( cell + vec3( 1048576.0 ) ) ) * uvec3( 2376512323u, 3625334849u, 3407524639u ) );
return ( fn( ( ( nodeVar0.x ^ nodeVar0.y ) ^ nodeVar0.z ) ) * ( vec3( 1.0 ) / ( vec3( 4194304.0, 4096.0, 4.0 ) * vec3( 1023.0 ) ) ) );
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
void main() {
// flow
// code
vec2 nodeConst0 = ( ( ( ( nodeVarying0 - vec2( 0.5 ) ) * vec2( 1.0, -1.0 ) ) * nodeUniform1.zw ) + nodeUniform1.xy );
nodeVar0 = normalize( ( nodeUniform0 * vec3( ( sin( nodeConst0.x ) * cos( nodeConst0.y ) ), sin( nodeConst0.y ), ( cos( nodeConst0.x ) * cos( nodeConst0.y ) ) ) ) );
nodeVar1 = nodeVar0;
for ( float i = 0.0; i < 9.0; i += 1. ) {
nodeVar2 = fn( ( floor( nodeUniform2 ) + vec3( ( i * 53.0 ) ) ) );
nodeVar3 = ( ( mod( i, 2.0 ) * 2.0 ) - 1.0 );
float nodeConst1 = ( ( i + nodeVar2.x ) * 0.6981317007977318 );
nodeVar4 = normalize( vec3( sin( nodeConst1 ), ( ( ( nodeVar2.y * 1.1 ) + 0.35 ) * nodeVar3 ), cos( nodeConst1 ) ) );
nodeVar5 = ( ( exp( ( - ( length( ( nodeVar1 - nodeVar4 ) ) / ( ( nodeVar2.z * 0.09 ) + 0.09 ) ) ) ) * nodeVar3 ) * ( 1.0 * -4.4 ) );
nodeVar1 = ( mix( ( nodeVar4 * vec3( dot( nodeVar4, nodeVar1 ) ) ), nodeVar1, cos( nodeVar5 ) ) + ( cross( nodeVar4, nodeVar1 ) * vec3( sin( nodeVar5 ) ) ) );
}
vec3 nodeConst2 = ( ( nodeVar1 * vec3( 2.6 ) ) + nodeUniform2 );
nodeVar6 = vec3( fn( ( nodeConst2 + vec3( 11.7 ) ), 4.0, 0.5 ), fn( ( nodeConst2 + vec3( 23.1 ) ), 4.0, 0.5 ), fn( ( nodeConst2 + vec3( 37.9 ) ), 4.0, 0.5 ) );
nodeVar7 = ( nodeVar1 + ( nodeVar6 * vec3( 0.1 ) ) );
nodeVar8 = ( ( mix( nodeVar0, nodeVar7, 0.55 ) * vec3( 11.0 ) ) + nodeUniform2 );
nodeVar9 = nodeVar1;
for ( float i = 0.0; i < 9.0; i += 1. ) {
nodeVar10 = fn( ( floor( nodeUniform2 ) + vec3( ( i * 53.0 ) ) ) );
nodeVar11 = ( ( mod( i, 2.0 ) * 2.0 ) - 1.0 );
float nodeConst3 = ( ( i + nodeVar10.x ) * 0.6981317007977318 );
nodeVar12 = normalize( vec3( sin( nodeConst3 ), ( ( ( nodeVar10.y * 1.1 ) + 0.35 ) * nodeVar11 ), cos( nodeConst3 ) ) );
nodeVar13 = ( ( exp( ( - ( length( ( nodeVar9 - nodeVar12 ) ) / ( ( nodeVar10.z * 0.09 ) + 0.09 ) ) ) ) * nodeVar11 ) * ( 0.6 * -4.4 ) );
nodeVar9 = ( mix( ( nodeVar12 * vec3( dot( nodeVar12, nodeVar9 ) ) ), nodeVar9, cos( nodeVar13 ) ) + ( cross( nodeVar12, nodeVar9 ) * vec3( sin( nodeVar13 ) ) ) );
}
nodeVar14 = ( nodeVar9 + ( nodeVar6 * vec3( 0.045 ) ) );
float nodeConst4 = ( cos( ( nodeVar14.y * 4.5 ) ) * 1.1 );
vec2 nodeConst5 = vec2( cos( nodeConst4 ), sin( nodeConst4 ) );
vec2 nodeConst6 = vec2( ( ( nodeVar14.zx.x * nodeConst5.x ) - ( nodeVar14.zx.y * nodeConst5.y ) ), ( ( nodeVar14.zx.x * nodeConst5.y ) + ( nodeVar14.zx.y * nodeConst5.x ) ) );
nodeVar15 = vec3( nodeConst6.y, nodeVar14.y, nodeConst6.x );
nodeVar16 = mix( nodeVar0, nodeVar7, 0.15 );
nodeVar17 = ( ( fn( ( ( nodeVar7 * vec3( 2.0, 3.6, 2.0 ) ) + nodeUniform2 ), 4.0, 0.55 ) + ( fn( nodeVar8 ) * 0.43 ) ) + ( cos( ( asin( abs( nodeVar0.y ) ) * 6.0 ) ) * 0.09 ) );
nodeVar18 = ( fn( ( ( nodeVar15 * vec3( 4.5, 17.0, 4.5 ) ) + nodeUniform2 ), clamp( ceil( log2( ( 0.026470588235294117 / nodeUniform3 ) ) ), 1.0, 4.0 ), 0.74 ) * ( 1.0 - smoothstep( 0.25, 0.55, ( nodeUniform3 * 17.0 ) ) ) );
nodeVar19 = ( fn( ( nodeVar8 * vec3( 3.0 ) ), clamp( ceil( log2( ( 0.013636363636363637 / nodeUniform3 ) ) ), 1.0, 5.0 ), 0.8 ) * ( 1.0 - smoothstep( 0.25, 0.55, ( nodeUniform3 * 33.0 ) ) ) );
nodeVar20 = ( ( nodeVar16 * vec3( 70.0 ) ) + nodeUniform2 );
nodeVar21 = 0.0;
nodeVar22 = 1.0;
for ( float i = 0.0; i < clamp( ceil( log2( ( 0.0064285714285714285 / nodeUniform3 ) ) ), 1.0, 6.0 ); i += 1. ) {
nodeVar21 = ( nodeVar21 + ( ( ( abs( fn( nodeVar20 ) ) * 2.0 ) - 0.45 ) * nodeVar22 ) );
nodeVar22 = ( nodeVar22 * 0.7 );
nodeVar20 = ( vec3( dot( nodeVar20, vec3( 0.0, 1.62, 1.22 ) ), dot( nodeVar20, vec3( -1.62, 0.73, -0.97 ) ), dot( nodeVar20, vec3( -1.22, -0.97, 1.3 ) ) ) + vec3( 7.3 ) );
}
nodeVar23 = ( nodeVar21 * ( 1.0 - smoothstep( 0.25, 0.55, ( nodeUniform3 * 150.0 ) ) ) );
nodeVar24 = fn( ( ( nodeVar16 * vec3( 290.0 ) ) + nodeUniform2 ), clamp( ceil( log2( ( 0.0015517241379310344 / nodeUniform3 ) ) ), 1.0, 4.0 ), 0.75 );
nodeVar25 = smoothstep( -0.35, 0.3, fn( ( ( nodeVar16 * vec3( 7.0 ) ) + nodeUniform2 ) ) );
nodeVar26 = vec2( 4.0, 4.0 );
vec3 nodeConst7 = ( ( ( nodeVar16 * vec3( 210.0 ) ) + nodeUniform2 ) + vec3( ( nodeVar24 * 0.22 ) ) );
nodeVar27 = floor( nodeConst7 );
nodeVar28 = fract( nodeConst7 );
for ( float i = 0.0; i < 27.0; i += 1. ) {
nodeVar29 = ( mod( floor( ( vec3( ( i + 0.5 ) ) / vec3( 1.0, 3.0, 9.0 ) ) ), vec3( 3.0 ) ) - vec3( 1.0 ) );
nodeVar30 = length( ( ( nodeVar29 + fn( ( nodeVar27 + nodeVar29 ) ) ) - nodeVar28 ) );
nodeVar26 = vec2( min( nodeVar26.x, nodeVar30 ), min( nodeVar26.y, max( nodeVar26.x, nodeVar30 ) ) );
}
nodeVar31 = ( ( ( ( ( ( ( 1.0 / ( exp( ( ( ( nodeVar17 + ( nodeVar18 * 0.4 ) ) + ( nodeVar19 * 0.09 ) ) * -4.473684210526316 ) ) + 1.0 ) ) - ( 1.0 - ( nodeUniform4 * 1.2 ) ) ) - 0.24 ) * 2.2 ) + ( ( ( ( smoothstep( 0.0, 0.35, ( nodeVar26.y - nodeVar26.x ) ) - nodeVar26.x ) - 0.1 ) * ( ( smoothstep( -0.3, 0.4, fn( ( ( nodeVar16 * vec3( 13.0 ) ) + nodeUniform2 ) ) ) * 0.85 ) + 0.15 ) ) * 0.2 ) ) + ( nodeVar24 * 0.1 ) ) + ( nodeVar23 * 0.07 ) );
nodeVar32 = smoothstep( -0.3, 0.5, fn( ( ( nodeVar16 * vec3( 31.0 ) ) + nodeUniform2 ) ) );
float nodeConst8 = smoothstep( 0.0, 0.12, nodeUniform4 );
float nodeConst9 = ( smoothstep( -0.5, 0.3, ( ( fn( ( ( nodeVar16 * vec3( 19.0 ) ) + nodeUniform2 ) ) * 0.7 ) + ( ( 1.0 / ( exp( ( ( ( nodeVar17 + ( nodeVar18 * 0.3 ) ) + ( nodeVar19 * 0.16 ) ) * -4.473684210526316 ) ) + 1.0 ) ) - ( 1.0 - ( nodeUniform4 * 1.2 ) ) ) ) ) * nodeConst8 );
nodeVar33 = ( ( ( ( ( ( fn( ( ( nodeVar16 * vec3( 760.0 ) ) + nodeUniform2 ) ) * ( 1.0 - smoothstep( 0.25, 0.55, ( nodeUniform3 * 400.0 ) ) ) ) * mix( 0.75, 0.4, nodeVar32 ) ) + ( nodeVar24 * mix( 0.15, 0.5, nodeVar32 ) ) ) + ( mix( ( 1.0 - smoothstep( 0.0, 0.3, abs( fn( ( ( nodeVar16 * vec3( 75.0 ) ) + nodeUniform2 ) ) ) ) ), ( fn( ( ( nodeVar15 * vec3( 14.0, 170.0, 14.0 ) ) + nodeUniform2 ) ) + 0.4 ), smoothstep( -0.25, 0.15, fn( ( ( nodeVar16 * vec3( 9.0 ) ) + nodeUniform2 ) ) ) ) * 0.55 ) ) + ( nodeConst9 * 1.05 ) ) - 1.42 );
nodeVar34 = ( ( ( min( ( ( 1.0 / ( exp( ( ( nodeVar17 + ( nodeVar18 * 0.36 ) ) * -4.473684210526316 ) ) + 1.0 ) ) - ( 1.0 - ( nodeUniform4 * 1.2 ) ) ), 0.4 ) + ( ( ( nodeVar19 * 0.16 ) + ( nodeVar23 * 0.12 ) ) + ( nodeVar24 * 0.012 ) ) ) + ( nodeVar25 * 0.35 ) ) - 0.66 );
nodeVar35 = ( ( 1.0 / ( exp( ( ( nodeVar17 + ( nodeVar18 * 0.4 ) ) * -4.473684210526316 ) ) + 1.0 ) ) - ( 1.0 - ( nodeUniform4 * 1.2 ) ) );
nodeVar36 = ( fn( ( ( ( nodeVar15 * vec3( 20.0, 70.0, 20.0 ) ) + vec3( ( nodeVar19 * 0.3 ) ) ) + nodeUniform2 ), clamp( ceil( log2( ( 0.0064285714285714285 / nodeUniform3 ) ) ), 1.0, 4.0 ), 0.75 ) + ( nodeVar24 * 0.12 ) );
nodeVar37 = ( fn( ( ( ( nodeVar15 * vec3( 22.0, 60.0, 22.0 ) ) + vec3( ( nodeVar19 * 0.4 ) ) ) + nodeUniform2.yzx ), clamp( ceil( log2( ( 0.007500000000000001 / nodeUniform3 ) ) ), 1.0, 4.0 ), 0.62 ) + ( nodeVar24 * 0.04 ) );
nodeVar38 = ( ( ( nodeVar18 * 0.4 ) + ( nodeVar19 * 0.17 ) ) + ( nodeVar23 * 0.14 ) );
nodeVar39 = ( ( 1.0 / ( exp( ( ( nodeVar17 + nodeVar38 ) * -4.473684210526316 ) ) + 1.0 ) ) - ( 1.0 - ( nodeUniform4 * 1.2 ) ) );
float nodeConst10 = smoothstep( -0.35, 0.3, nodeVar39 );
nodeVar40 = clamp( ( ( pow( smoothstep( -0.02, 0.64, nodeVar39 ), 1.6 ) * ( ( nodeVar38 * 0.7 ) + 0.88 ) ) + ( ( ( ( nodeConst10 * nodeConst10 ) * smoothstep( -0.14, 0.35, nodeVar38 ) ) * 0.16 ) * nodeConst8 ) ), 0.0, 1.0 );
float nodeConst11 = ( nodeVar31 * 1.35 );
vec2 nodeConst12 = vec2( ( max( nodeConst11, 0.0 ) / ( max( nodeConst11, 0.0 ) + 0.5 ) ), ( smoothstep( 0.0, 0.35, nodeVar31 ) * ( ( ( nodeVar31 * 0.14 ) + ( nodeVar24 * 0.02 ) ) + 0.07 ) ) );
float nodeConst13 = ( nodeVar33 * mix( 0.3, 1.3, nodeVar32 ) );
vec2 nodeConst14 = vec2( ( ( max( nodeConst13, 0.0 ) / ( max( nodeConst13, 0.0 ) + 0.5 ) ) + ( ( smoothstep( -0.7, 0.1, nodeVar33 ) * nodeConst9 ) * 0.02 ) ), ( sqrt( clamp( nodeVar33, 0.0, 1.0 ) ) * mix( 0.12, 0.36, nodeVar32 ) ) );
vec2 nodeConst15 = vec2( mix( nodeConst12.x, 1.0, nodeConst14.x ), max( nodeConst12.y, nodeConst14.y ) );
float nodeConst16 = ( nodeVar34 * 22.0 );
vec2 nodeConst17 = vec2( ( max( nodeConst16, 0.0 ) / ( max( nodeConst16, 0.0 ) + 0.5 ) ), sqrt( clamp( ( nodeVar34 * 2.2 ), 0.0, 1.0 ) ) );
float nodeConst18 = smoothstep( 0.0, 0.85, ( ( fn( ( ( ( nodeVar16 * vec3( 8.0 ) ) + nodeUniform2 ) + vec3( 31.0 ) ) ) * 0.8 ) + nodeVar35 ) );
float nodeConst19 = smoothstep( -0.1, 1.7, ( ( nodeVar36 * 0.7 ) + nodeConst18 ) );
// result
fragColor = mix( vec4( nodeVar40, ( nodeVar40 * 0.4 ), 0.0, 0.5 ), vec4( vec2( mix( nodeConst15.x, 1.0, nodeConst17.x ), max( nodeConst15.y, nodeConst17.y ) ), ( max( ( ( ( nodeConst19 * nodeConst19 ) * nodeConst18 ) * 0.65 ), ( smoothstep( 0.66, 0.92, ( ( ( min( nodeVar35, 0.4 ) + ( nodeVar19 * 0.2 ) ) + ( nodeVar25 * 0.35 ) ) + ( nodeVar36 * 0.07 ) ) ) * 0.85 ) ) * nodeConst8 ), clamp( ( ( ( nodeVar37 * -0.2 ) + ( ( ( 1.0 - smoothstep( 0.0, 0.14, abs( ( nodeVar37 + 0.25 ) ) ) ) * smoothstep( -0.3, 0.4, fn( ( ( nodeVar16 * vec3( 27.0 ) ) + nodeUniform2 ) ) ) ) * 0.3 ) ) + 0.48 ), 0.0, 1.0 ) ), ( 1.0 - smoothstep( 0.0008, 0.0019, nodeUniform3 ) ) );
}
