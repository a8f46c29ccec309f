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
layout( std140 ) uniform render {
mat4 cameraProjectionMatrix;
mat4 cameraViewMatrix;
float cameraNear;
};
layout( std140 ) uniform object {
mat4 nodeUniform2;
vec2 nodeUniform3;
vec3 nodeUniform4;
vec4 nodeUniform5;
vec3 nodeUniform6;
float nodeUniform8;
float nodeUniform9;
};
// varyings
out vec2 nodeVarying0;
out vec3 nodeVarying1;
// attributes
layout( location = 0 ) in vec3 position;
// vars
mat4 modelViewMatrix;
// codes
void main() {
// transforms
// flow
// code
modelViewMatrix = ( cameraViewMatrix * nodeUniform2 );
vec2 nodeConst0 = ( position.xy * nodeUniform3 );
vec4 nodeConst1 = ( ( modelViewMatrix * vec4( 0.0, 0.0, 0.0, 1.0 ) ) + vec4( vec2( ( ( nodeConst0.x * nodeUniform4.xy.x ) - ( nodeConst0.y * nodeUniform4.xy.y ) ), ( ( nodeConst0.x * nodeUniform4.xy.y ) + ( nodeConst0.y * nodeUniform4.xy.x ) ) ), 0.0, 0.0 ) );
nodeVarying1 = nodeConst1.xyz;
nodeVarying0 = nodeConst0;
// result
gl_Position = ( cameraProjectionMatrix * nodeConst1 );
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
layout( std140 ) uniform render {
mat4 cameraProjectionMatrix;
mat4 cameraViewMatrix;
float cameraNear;
};
layout( std140 ) uniform object {
mat4 nodeUniform2;
vec2 nodeUniform3;
vec3 nodeUniform4;
vec4 nodeUniform5;
vec3 nodeUniform6;
float nodeUniform8;
float nodeUniform9;
};
// varyings
in vec2 nodeVarying0;
in vec3 nodeVarying1;
// vars
// codes
void main() {
// flow
// code
vec2 nodeConst2 = ( ( nodeUniform5.xy * vec2( nodeVarying0.x ) ) + ( nodeUniform5.zw * vec2( nodeVarying0.y ) ) );
vec4 nodeConst3 = ( cameraProjectionMatrix * vec4( nodeVarying1.xy, min( ( nodeVarying1.z + ( ( sqrt( max( ( ( - dot( nodeConst2, nodeConst2 ) ) + 1.0 ), 0.0 ) ) - 0.02 ) * nodeUniform6.z ) ), ( cameraNear * -1.001 ) ), 1.0 ) );
gl_FragDepth = ( ( ( nodeConst3.z / nodeConst3.w ) * 0.5 ) + 0.5 );
if ( ( length( nodeConst2 ) > ( 1.0 - ( ( nodeUniform8 * 0.5 ) + nodeUniform9 ) ) ) ) {
discard;
}
// result
fragColor = vec4( 0.0, 0.0, 0.0, 0.0 );
}
