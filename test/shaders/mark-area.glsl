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
vec3 nodeUniform1;
vec3 nodeUniform2;
vec3 nodeUniform3;
vec3 nodeUniform4;
vec3 nodeUniform5;
float nodeUniform6;
mat3 nodeUniform7;
vec3 nodeUniform8;
vec4 nodeUniform9;
vec2 nodeUniform10;
vec2 nodeUniform11;
vec3 nodeUniform12;
vec3 nodeUniform13;
vec2 nodeUniform14;
vec4 nodeUniform15;
float nodeUniform16;
};
// varyings
out vec4 nodeVarying0;
out vec2 nodeVarying1;
out vec3 nodeVarying2;
// attributes
layout( location = 0 ) in vec4 paint;
layout( location = 1 ) in vec3 position;
// vars
vec3 nodeVar0;
// codes
vec3 fn ( vec3 color ) {
return mix( pow( ( ( color * vec3( 0.9478672986 ) ) + vec3( 0.0521327014 ) ), vec3( 2.4 ) ), ( color * vec3( 0.0773993808 ) ), vec3( lessThanEqual( color, vec3( 0.04045 ) ) ) );
}
vec3 fn ( vec3 color ) {
return mix( ( ( pow( color, vec3( 0.41666 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), ( color * vec3( 12.92 ) ), vec3( lessThanEqual( color, vec3( 0.0031308 ) ) ) );
}
void main() {
// transforms
// flow
// code
vec4 nodeConst0 = ( paint * nodeUniform0 );
vec3 nodeConst1 = fn( nodeConst0.xyz );
float nodeConst2 = ( ( position.y * position.y ) * ( ( nodeUniform1.y * nodeUniform1.y ) - 1.0 ) );
vec3 nodeConst3 = ( position * vec3( ( ( ( ( - nodeConst2 ) / ( ( sqrt( ( nodeConst2 + 1.0 ) ) + nodeConst2 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) );
float nodeConst4 = dot( normalize( nodeConst3 ), nodeUniform2 );
float nodeConst5 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeConst4 ) );
float nodeConst6 = ( max( ( 1.0 - nodeConst5 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeConst1.x, nodeConst1.y ), nodeConst1.z ) ) );
if ( ( nodeConst6 > 0.0 ) ) {
vec3 nodeConst7 = pow( max( nodeConst1, 0.0001 ), vec3( ( ( nodeConst6 * 3.5 ) + 1.0 ) ) );
nodeVar0 = ( ( nodeConst7 * vec3( ( dot( nodeConst1, vec3( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst7, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3( 0.48, 0.59, 0.78 ), vec3( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeConst1.x - nodeConst1.z ) ) ) * vec3( ( ( nodeConst6 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeConst1.x - nodeConst1.z ) ) ) ) ) * nodeUniform3.z ) ) ) + vec3( nodeConst5 ) ) );
} else {
nodeVar0 = ( nodeConst1 * vec3( nodeConst5 ) );
}
nodeVarying0 = mix( nodeConst0, vec4( fn( clamp( ( ( mix( ( nodeConst1 * vec3( max( nodeConst4, 0.0 ) ) ), nodeVar0, nodeUniform3.y ) * nodeUniform4 ) + ( nodeConst1 * vec3( nodeUniform3.x ) ) ), vec3( 0.0 ), vec3( 1.0 ) ) ), ( nodeConst0.w * mix( 0.4, 1.0, smoothstep( 0.0, 0.42, abs( dot( ( nodeConst3 * nodeUniform1 ), nodeUniform5 ) ) ) ) ) ), nodeUniform6 );
float nodeConst8 = ( ( position.y * position.y ) * ( ( nodeUniform1.y * nodeUniform1.y ) - 1.0 ) );
vec2 nodeConst9 = ( ( ( ( ( ( nodeUniform7 * ( position - nodeUniform8 ) ).xy + nodeUniform9.xy ) + ( ( ( nodeUniform7 * ( position - nodeUniform8 ) ).xy + nodeUniform9.zw ) * vec2( ( ( ( - nodeConst8 ) / ( ( sqrt( ( nodeConst8 + 1.0 ) ) + nodeConst8 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2( nodeUniform10.x ) ) * vec2( nodeUniform10.x ) ) / nodeUniform11 );
nodeVarying1 = nodeConst9;
nodeVarying2 = nodeConst3;
// result
gl_Position = vec4( ( ( nodeConst9 * nodeUniform15.zw ) + nodeUniform15.xy ), ( ( ( dot( ( nodeConst3 * nodeUniform1 ), nodeUniform5 ) * nodeUniform16 ) * -0.25 ) + 1.0 ), 1.0 );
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
vec3 nodeUniform1;
vec3 nodeUniform2;
vec3 nodeUniform3;
vec3 nodeUniform4;
vec3 nodeUniform5;
float nodeUniform6;
mat3 nodeUniform7;
vec3 nodeUniform8;
vec4 nodeUniform9;
vec2 nodeUniform10;
vec2 nodeUniform11;
vec3 nodeUniform12;
vec3 nodeUniform13;
vec2 nodeUniform14;
vec4 nodeUniform15;
float nodeUniform16;
};
// varyings
in vec4 nodeVarying0;
in vec2 nodeVarying1;
in vec3 nodeVarying2;
// vars
float nodeVar1;
// codes
void main() {
// flow
// code
vec2 nodeConst10 = abs( nodeVarying1 );
if ( ( max( nodeConst10.x, nodeConst10.y ) < 1.0 ) ) {
vec3 nodeConst11 = ( nodeVarying2 * nodeUniform12 );
float nodeConst12 = dot( ( nodeVarying2 * nodeUniform12 ), nodeUniform13 );
nodeVar1 = ( nodeVarying0.w * ( 1.0 - clamp( ( ( ( sqrt( max( ( dot( nodeConst11, nodeConst11 ) - ( nodeConst12 * nodeConst12 ) ), 0.0 ) ) - 1.0 ) / nodeUniform14.x ) + 0.5 ), 0.0, 1.0 ) ) );
} else {
nodeVar1 = 0.0;
}
// result
fragColor = ( vec4( nodeVarying0.xyz, 1.0 ) * vec4( nodeVar1 ) );
}
