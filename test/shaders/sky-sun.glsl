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
vec3 nodeUniform2;
vec4 nodeUniform3;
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
nodeVarying0 = ( position.xy * nodeUniform0 );
// result
gl_Position = vec4( ( ( ( ( position.xy * nodeUniform0 ) / nodeUniform0 ) * nodeUniform3.zw ) + nodeUniform3.xy ), 0.0, 1.0 );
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
vec3 nodeUniform2;
vec4 nodeUniform3;
};
// varyings
in vec2 nodeVarying0;
// vars
// codes
void main() {
// flow
// code
vec3 nodeConst0 = ( vec3( clamp( ( ( ( 1.0 - length( ( ( nodeVarying0 - nodeUniform1.xy ) / vec2( nodeUniform1.z ) ) ) ) * nodeUniform1.z ) + 0.5 ), 0.0, 1.0 ) ) * min( ( nodeUniform2 * vec3( 8.0 ) ), 1.0 ) );
// result
fragColor = vec4( nodeConst0, max( nodeConst0.x, max( nodeConst0.y, nodeConst0.z ) ) );
}
