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
vec3 nodeUniform0;
vec2 nodeUniform1;
vec4 nodeUniform2;
vec4 nodeUniform3;
float nodeUniform4;
vec3 nodeUniform5;
vec2 nodeUniform6;
vec4 nodeUniform7;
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
nodeVarying0 = ( position.xy * nodeUniform1 );
// result
gl_Position = vec4( ( ( ( ( position.xy * nodeUniform1 ) / nodeUniform1 ) * nodeUniform7.zw ) + nodeUniform7.xy ), 0.0, 1.0 );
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
vec3 nodeUniform0;
vec2 nodeUniform1;
vec4 nodeUniform2;
vec4 nodeUniform3;
float nodeUniform4;
vec3 nodeUniform5;
vec2 nodeUniform6;
vec4 nodeUniform7;
};
// varyings
in vec2 nodeVarying0;
// vars
// codes
vec3 fn ( vec3 color ) {
return mix( ( ( pow( color, vec3( 0.41666 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), ( color * vec3( 12.92 ) ), vec3( lessThanEqual( color, vec3( 0.0031308 ) ) ) );
}
void main() {
// flow
// code
vec2 nodeConst0 = ( ( ( nodeVarying0 - nodeUniform2.xy ) / vec2( nodeUniform2.z ) ) - ( nodeUniform3.xy * vec2( nodeUniform4 ) ) );
float nodeConst1 = dot( nodeConst0, nodeConst0 );
float nodeConst2 = atan( nodeConst0.y, ( nodeConst0.x + 0.000001 ) );
float nodeConst3 = ( ( ( ( ( ( sin( ( ( nodeConst2 * 7.0 ) + 49.0 ) ) + sin( ( ( nodeConst2 * 17.0 ) + 289.0 ) ) ) + sin( ( ( nodeConst2 * 29.0 ) + 841.0 ) ) ) + sin( ( ( nodeConst2 * 47.0 ) + 2209.0 ) ) ) + sin( ( ( nodeConst2 * 73.0 ) + 5329.0 ) ) ) * 0.12 ) + 0.75 );
float nodeConst4 = sqrt( nodeConst1 );
float nodeConst5 = ( dot( nodeConst0, vec2( -0.35227423327508994, 0.9358968236779348 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
float nodeConst6 = ( dot( nodeConst0, vec2( -0.7234585304306789, 0.690367840174412 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
float nodeConst7 = ( dot( nodeConst0, vec2( -0.9513529929978632, 0.3081030391184217 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
float nodeConst8 = ( dot( nodeConst0, vec2( -0.990820327723047, -0.13518534747077382 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
float nodeConst9 = ( dot( nodeConst0, vec2( -0.8340435449288118, -0.5516986180538982 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
float nodeConst10 = ( dot( nodeConst0, vec2( -0.5120742091886171, -0.8589412111919257 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
float nodeConst11 = ( dot( nodeConst0, vec2( -0.08868229614057808, -0.9960599632307459 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
vec2 nodeConst12 = ( ( nodeVarying0 - nodeUniform5.xy ) / vec2( nodeUniform5.z ) );
float nodeConst13 = max( length( nodeConst12 ), 0.0001 );
float nodeConst14 = ( max( ( dot( nodeConst12, nodeUniform3.xy ) / nodeConst13 ), 0.0 ) * nodeUniform3.z );
vec2 nodeConst15 = ( ( nodeUniform6 - abs( nodeVarying0 ) ) / vec2( ( min( nodeUniform6.x, nodeUniform6.y ) * 0.22 ) ) );
vec3 nodeConst16 = clamp( ( ( fn( ( vec3( 1.0 ) - exp( ( - ( ( ( nodeUniform0 * ( ( ( ( exp( ( vec3( -0.26, -0.28, -0.31 ) * vec3( length( ( nodeConst0 - ( vec2( 0.6, -0.8 ) * vec2( ( dot( nodeConst0, vec2( 0.6, -0.8 ) ) * 0.45 ) ) ) ) ) ) ) ) * vec3( 0.05 ) ) + vec3( ( pow( ( ( nodeConst1 * 0.5 ) + 1.0 ), -2.3 ) * 26.0 ) ) ) + vec3( ( ( ( ( nodeConst3 * nodeConst3 ) * nodeConst3 ) * exp( ( nodeConst4 * -0.45 ) ) ) * 0.09 ) ) ) + vec3( ( ( ( ( ( ( ( exp( ( - ( ( nodeConst5 * nodeConst5 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2( 0.9358968236779348, 0.35227423327508994 ) ) ) * 0.1 ) + 1.0 ) * 4.6 ) ) ) ) ) + exp( ( - ( ( nodeConst6 * nodeConst6 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2( 0.690367840174412, 0.7234585304306789 ) ) ) * -0.07373937155412455 ) + 1.0 ) * 2.7 ) ) ) ) ) ) + exp( ( - ( ( nodeConst7 * nodeConst7 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2( 0.3081030391184217, 0.9513529929978632 ) ) ) * 0.008749898343944641 ) + 1.0 ) * 3.7 ) ) ) ) ) ) + exp( ( - ( ( nodeConst8 * nodeConst8 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2( -0.13518534747077382, 0.990820327723047 ) ) ) * 0.06083513145322553 ) + 1.0 ) * 2.3 ) ) ) ) ) ) + exp( ( - ( ( nodeConst9 * nodeConst9 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2( -0.5516986180538982, 0.8340435449288118 ) ) ) * -0.0984687855794127 ) + 1.0 ) * 4.1 ) ) ) ) ) ) + exp( ( - ( ( nodeConst10 * nodeConst10 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2( -0.8589412111919257, 0.5120742091886171 ) ) ) * 0.08438539587324922 ) + 1.0 ) * 3.1 ) ) ) ) ) ) + exp( ( - ( ( nodeConst11 * nodeConst11 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2( -0.9960599632307459, 0.08868229614057808 ) ) ) * -0.025981735621375415 ) + 1.0 ) * 2.5 ) ) ) ) ) ) * 2.2 ) ) ) ) * vec3( nodeUniform2.w ) ) + vec3( ( ( ( ( ( exp( ( - ( abs( ( nodeConst13 - ( ( nodeConst14 * -0.3 ) + 1.0 ) ) ) / ( ( nodeConst14 * 0.2 ) + 0.008 ) ) ) ) * nodeConst14 ) * 0.9 ) * smoothstep( 0.0, 0.5, nodeConst13 ) ) + ( ( exp( ( distance( nodeConst12, ( nodeUniform3.xy * vec2( 0.8 ) ) ) * -3.2 ) ) * nodeUniform3.z ) * 0.04 ) ) * nodeUniform3.w ) ) ) ) ) ) ) * vec3( ( smoothstep( 0.0, 1.0, nodeConst15.x ) * smoothstep( 0.0, 1.0, nodeConst15.y ) ) ) ) + vec3( ( ( fract( ( fract( dot( floor( ( nodeVarying0 + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
// result
fragColor = vec4( nodeConst16, max( nodeConst16.x, max( nodeConst16.y, nodeConst16.z ) ) );
}
