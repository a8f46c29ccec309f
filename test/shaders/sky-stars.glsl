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
mat3 nodeUniform1;
vec2 nodeUniform2;
vec4 nodeUniform3;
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
// codes
void main() {
// transforms
// flow
// code
float nodeConst0 = ( ( exp2( ( look.w * -0.62 ) ) * nodeUniform0.z ) * 3.2 );
nodeVarying0 = ( look.xyz * vec3( min( nodeConst0, 1.5 ) ) );
vec3 nodeConst1 = ( nodeUniform1 * place );
if ( ( nodeConst1.z < 0.5 ) ) {
float nodeConst2 = max( ( ( pow( max( nodeConst0, 1.0 ), 0.45 ) * 0.62 ) * nodeUniform0.y ), 0.55 );
nodeVar0 = ( nodeConst2 * 3.2 );
} else {
nodeVar0 = 0.0;
}
vec2 nodeConst3 = ( ( nodeConst1.xy * vec2( nodeUniform0.x ) ) / vec2( max( ( 1.0 - nodeConst1.z ), 0.001 ) ) );
vec2 nodeConst4 = clamp( ( ( position.xy * vec2( nodeVar0 ) ) + nodeConst3 ), ( - nodeUniform2 ), nodeUniform2 );
float nodeConst2 = max( ( ( pow( max( nodeConst0, 1.0 ), 0.45 ) * 0.62 ) * nodeUniform0.y ), 0.55 );
nodeVarying1 = ( ( nodeConst4 - nodeConst3 ) / vec2( nodeConst2 ) );
// result
gl_Position = vec4( ( ( ( nodeConst4 / nodeUniform2 ) * nodeUniform3.zw ) + nodeUniform3.xy ), 0.0, 1.0 );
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
float nodeConst5 = length( nodeVarying1 );
vec3 nodeConst6 = min( ( nodeVarying0 * vec3( exp( ( ( nodeConst5 * nodeConst5 ) * -0.5 ) ) ) ), 1.0 );
// result
fragColor = vec4( nodeConst6, max( nodeConst6.x, max( nodeConst6.y, nodeConst6.z ) ) );
}
