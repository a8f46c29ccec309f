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
mat3 nodeUniform1;
vec2 nodeUniform2;
vec2 nodeUniform3;
vec4 nodeUniform4;
};
// varyings
out vec3 nodeVarying0;
out vec2 nodeVarying1;
// attributes
layout( location = 0 ) in vec4 look;
layout( location = 1 ) in vec3 position;
layout( location = 2 ) in vec3 place;
// vars
float nodeVar0;
float nodeVar1;
// codes
void main() {
// transforms
// flow
// code
float nodeConst0 = max( max( vec3( 1.0, 1.0, 1.0 ).x, max( vec3( 1.0, 1.0, 1.0 ).y, vec3( 1.0, 1.0, 1.0 ).z ) ), 0.0001 );
if ( ( look.w > 6.05 ) ) {
nodeVar0 = ( 1.0 - nodeUniform0.w );
} else {
nodeVar0 = 1.0;
}
float nodeConst1 = ( ( ( ( exp2( ( look.w * -0.62 ) ) * nodeUniform0.z ) * nodeVar0 ) * pow( nodeConst0, 0.6 ) ) * 3.2 );
nodeVarying0 = ( ( look.xyz * pow( ( ( vec3( 1.0, 1.0, 1.0 ) / vec3( nodeConst0 ) ) + vec3( 0.000001 ) ), vec3( 0.4, 0.4, 0.4 ) ) ) * vec3( min( nodeConst1, 1.5 ) ) );
vec3 nodeConst2 = ( nodeUniform1 * place );
float nodeConst3 = ( nodeUniform0.w - nodeConst2.z );
if ( ( nodeConst3 > ( ( nodeUniform0.w * 0.48 ) + 0.02 ) ) ) {
float nodeConst4 = max( ( ( pow( max( nodeConst1, 1.0 ), 0.45 ) * 0.62 ) * nodeUniform0.y ), 0.55 );
nodeVar1 = ( ( nodeConst4 * 3.2 ) + 0.5 );
} else {
nodeVar1 = 0.0;
}
vec2 nodeConst5 = ( ( ( nodeConst2.xy * vec2( nodeUniform0.x ) ) / vec2( max( nodeConst3, 0.001 ) ) ) + nodeUniform2 );
vec2 nodeConst6 = clamp( ( round( ( ( ( position.xy * vec2( nodeVar1 ) ) + nodeConst5 ) + nodeUniform3 ) ) - nodeUniform3 ), ( - nodeUniform3 ), nodeUniform3 );
float nodeConst4 = max( ( ( pow( max( nodeConst1, 1.0 ), 0.45 ) * 0.62 ) * nodeUniform0.y ), 0.55 );
nodeVarying1 = ( ( nodeConst6 - nodeConst5 ) / vec2( nodeConst4 ) );
// result
gl_Position = vec4( ( ( ( nodeConst6 / nodeUniform3 ) * nodeUniform4.zw ) + nodeUniform4.xy ), 0.0, 1.0 );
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
in vec3 nodeVarying0;
in vec2 nodeVarying1;
// vars
// codes
void main() {
// flow
// code
float nodeConst7 = length( nodeVarying1 );
vec3 nodeConst8 = min( ( nodeVarying0 * vec3( exp( ( ( nodeConst7 * nodeConst7 ) * -0.5 ) ) ) ), 1.0 );
// result
fragColor = vec4( nodeConst8, max( nodeConst8.x, max( nodeConst8.y, nodeConst8.z ) ) );
}
