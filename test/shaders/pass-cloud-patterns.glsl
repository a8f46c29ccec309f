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
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
vec2 nodeVar1;
vec2 nodeVar2;
vec2 nodeVar3;
vec2 nodeVar4;
float nodeVar5;
vec2 nodeVar6;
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
float fn ( vec2 point, vec2 count, float salt ) {
vec2 nodeVar0;
vec2 nodeVar1;
vec2 nodeVar2;
nodeVar0 = floor( ( point * count ) );
nodeVar1 = fract( ( point * count ) );
nodeVar2 = ( ( ( nodeVar1 * nodeVar1 ) * nodeVar1 ) * ( ( nodeVar1 * ( ( nodeVar1 * vec2( 6.0 ) ) - vec2( 15.0 ) ) ) + vec2( 10.0 ) ) );
vec2 nodeConst0 = ( nodeVar0 + vec2( 0.0, 0.0 ) );
vec2 nodeConst1 = ( nodeVar0 + vec2( 1.0, 0.0 ) );
vec2 nodeConst2 = ( nodeVar0 + vec2( 0.0, 1.0 ) );
vec2 nodeConst3 = ( nodeVar0 + vec2( 1.0, 1.0 ) );
return ( mix( mix( dot( ( fn( vec3( ( nodeConst0 - ( floor( ( ( nodeConst0 + vec2( 0.5 ) ) / count ) ) * count ) ), salt ) ).xy - vec2( 0.5 ) ), ( nodeVar1 - vec2( 0.0, 0.0 ) ) ), dot( ( fn( vec3( ( nodeConst1 - ( floor( ( ( nodeConst1 + vec2( 0.5 ) ) / count ) ) * count ) ), salt ) ).xy - vec2( 0.5 ) ), ( nodeVar1 - vec2( 1.0, 0.0 ) ) ), nodeVar2.x ), mix( dot( ( fn( vec3( ( nodeConst2 - ( floor( ( ( nodeConst2 + vec2( 0.5 ) ) / count ) ) * count ) ), salt ) ).xy - vec2( 0.5 ) ), ( nodeVar1 - vec2( 0.0, 1.0 ) ) ), dot( ( fn( vec3( ( nodeConst3 - ( floor( ( ( nodeConst3 + vec2( 0.5 ) ) / count ) ) * count ) ), salt ) ).xy - vec2( 0.5 ) ), ( nodeVar1 - vec2( 1.0, 1.0 ) ) ), nodeVar2.x ), nodeVar2.y ) * 3.0 );
}
float fn ( vec2 point, vec2 first, float octaves, float gain, float salt ) {
vec2 nodeVar0;
float nodeVar1;
float nodeVar2;
nodeVar0 = first;
nodeVar1 = 0.0;
nodeVar2 = 1.0;
for ( float i = 0.0; i < octaves; i += 1. ) {
nodeVar1 = ( nodeVar1 + ( fn( point, nodeVar0, ( salt + i ) ) * nodeVar2 ) );
nodeVar2 = ( nodeVar2 * gain );
nodeVar0 = ( ( nodeVar0 * vec2( 2.0 ) ) + vec2( 1.0 ) );
}
return nodeVar1;
}
vec2 fn ( vec2 point, vec2 count, float salt ) {
vec2 nodeVar0;
vec2 nodeVar1;
vec2 nodeVar2;
vec2 nodeVar3;
vec3 nodeVar4;
vec2 nodeVar5;
float nodeVar6;
nodeVar0 = floor( ( point * count ) );
nodeVar1 = fract( ( point * count ) );
nodeVar2 = vec2( 4.0, 4.0 );
for ( float i = 0.0; i < 9.0; i += 1. ) {
float nodeConst0 = floor( ( ( i + 0.5 ) / 3.0 ) );
nodeVar3 = ( vec2( ( i - ( nodeConst0 * 3.0 ) ), nodeConst0 ) - vec2( 1.0 ) );
vec2 nodeConst1 = ( nodeVar0 + nodeVar3 );
nodeVar4 = fn( vec3( ( nodeConst1 - ( floor( ( ( nodeConst1 + vec2( 0.5 ) ) / count ) ) * count ) ), salt ) );
nodeVar5 = ( ( nodeVar3 + nodeVar4.xy ) - nodeVar1 );
nodeVar6 = ( dot( nodeVar5, nodeVar5 ) + ( nodeVar4.z * 0.35 ) );
nodeVar2 = vec2( min( nodeVar2.x, nodeVar6 ), min( nodeVar2.y, max( nodeVar2.x, nodeVar6 ) ) );
}
return vec2( ( 0.34 - nodeVar2.x ), ( nodeVar2.y - nodeVar2.x ) );
}
float fn ( vec2 point, vec2 first, float octaves, float gain, float salt ) {
vec2 nodeVar0;
float nodeVar1;
float nodeVar2;
nodeVar0 = first;
nodeVar1 = 0.0;
nodeVar2 = 1.0;
for ( float i = 0.0; i < octaves; i += 1. ) {
nodeVar1 = ( nodeVar1 + ( ( fn( point, nodeVar0, ( salt + i ) ).x * 2.0 ) * nodeVar2 ) );
nodeVar2 = ( nodeVar2 * gain );
nodeVar0 = ( ( nodeVar0 * vec2( 2.0 ) ) + vec2( 1.0 ) );
}
return nodeVar1;
}
void main() {
// flow
// code
nodeVar0 = nodeVarying0;
nodeVar1 = vec2( fn( nodeVar0, vec2( 23.0, 23.0 ), 3.0, 0.6, 30.0 ), fn( nodeVar0, vec2( 23.0, 23.0 ), 3.0, 0.6, 40.0 ) );
nodeVar2 = vec2( fn( nodeVar0, vec2( 3.0, 3.0 ), 3.0, 0.4, 10.0 ), fn( nodeVar0, vec2( 3.0, 3.0 ), 3.0, 0.4, 20.0 ) );
nodeVar3 = ( nodeVar0 + ( nodeVar1 * vec2( 0.004 ) ) );
nodeVar4 = ( nodeVar0 + ( nodeVar2 * vec2( 0.022 ) ) );
nodeVar5 = smoothstep( -0.4, 0.4, fn( nodeVar0, vec2( 7.0, 7.0 ), 62.0 ) );
nodeVar6 = ( nodeVar0 + ( nodeVar2 * vec2( 0.022 ) ) );
// result
fragColor = ( ( ( vec4( ( ( ( ( fn( nodeVar3, vec2( 151.0, 151.0 ), 2.0, 0.9, 70.0 ) * mix( 1.15, 0.7, nodeVar5 ) ) + ( fn( nodeVar3, vec2( 31.0, 31.0 ), 2.0, 1.2, 75.0 ) * mix( 0.25, 0.65, nodeVar5 ) ) ) + ( fn( nodeVar0, vec2( 9.0, 9.0 ), 2.0, 0.9, 78.0 ) * 0.35 ) ) + mix( ( ( 0.6 - smoothstep( 0.0, 0.4, fn( ( ( nodeVar0 + ( nodeVar1 * vec2( 0.016 ) ) ) + ( nodeVar2 * vec2( 0.02 ) ) ), vec2( 11.0, 11.0 ), 50.0 ).y ) ) * 0.47 ), ( fn( vec2( nodeVar4.x, ( nodeVar4.y + ( nodeVar4.x * 1.0 ) ) ), vec2( 7.0, 61.0 ), 60.0 ) * 0.94 ), smoothstep( -0.05, 0.3, fn( nodeVar0, vec2( 3.0, 3.0 ), 61.0 ) ) ) ), ( fn( nodeVar3, vec2( 7.0, 7.0 ), 6.0, 0.64, 80.0 ) + ( fn( nodeVar0, vec2( 3.0, 3.0 ), 2.0, 1.0, 90.0 ) * 0.7 ) ), ( ( ( ( smoothstep( 0.0, 0.45, fn( ( nodeVar0 + ( nodeVar1 * vec2( 0.009 ) ) ), vec2( 29.0, 29.0 ), 100.0 ).y ) - 0.45 ) * mix( 0.15, 0.75, smoothstep( -0.3, 0.4, fn( nodeVar0, vec2( 4.0, 4.0 ), 101.0 ) ) ) ) + ( fn( nodeVar3, vec2( 63.0, 63.0 ), 3.0, 0.75, 102.0 ) * 0.55 ) ) + ( ( fn( nodeVar0, vec2( 5.0, 5.0 ), 3.0, 0.8, 106.0 ) + ( fn( vec2( nodeVar6.x, ( nodeVar6.y + ( nodeVar6.x * -1.0 ) ) ), vec2( 11.0, 97.0 ), 109.0 ) * smoothstep( 0.0, 0.4, fn( nodeVar0, vec2( 5.0, 5.0 ), 110.0 ) ) ) ) * 0.6 ) ), ( ( fn( ( ( nodeVar0 + ( nodeVar2 * vec2( 0.07 ) ) ) + ( nodeVar1 * vec2( 0.0035 ) ) ), vec2( 4.0, 17.0 ), 5.0, 0.72, 120.0 ) * 0.8 ) + ( fn( nodeVar3, vec2( 5.0, 5.0 ), 6.0, 0.68, 130.0 ) * 0.7 ) ) ) - vec4( -0.231, -0.212, -0.065, 0.008 ) ) / ( vec4( 0.617, 0.521, 0.419, 0.373 ) * vec4( 7.0 ) ) ) + vec4( 0.5 ) );
}
