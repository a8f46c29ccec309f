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
vec2 nodeUniform0;
vec2 nodeUniform1;
uint nodeUniform3;
float nodeUniform4;
float nodeUniform5;
};
uniform sampler2D nodeUniform2;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
float nodeVar1;
vec2 nodeVar2;
vec2 nodeVar3;
bool nodeVar4;
vec2 nodeVar5;
vec4 nodeVar6;
vec4 nodeVar7;
// codes
void main() {
// flow
// code
nodeVar0 = ( floor( ( nodeVarying0 / nodeUniform0 ) ) + vec2( 0.5 ) );
nodeVar1 = 0.0;
for ( float i = ( - nodeUniform1.y ); i <= nodeUniform1.y; i += 1. ) {
for ( float j = ( - nodeUniform1.x ); j <= nodeUniform1.x; j += 1. ) {
nodeVar2 = ( vec2( 0.0, 0.0 ) + fract( ( ( nodeVar0 + vec2( j, i ) ) * nodeUniform0 ) ) );
nodeVar4 = bool( nodeUniform3 );
if ( nodeVar4 ) {
nodeVar5 = nodeVar2;
nodeVar3 = vec2( nodeVar5.x, 1.0 - nodeVar5.y );
} else {
nodeVar3 = nodeVar2;
}
nodeVar6 = textureLod( nodeUniform2, nodeVar3, 0.0 );
nodeVar7 = nodeVar6;
nodeVar1 = max( nodeVar1, ( mix( nodeVar7.x, ( ( ( nodeVar7.x * 256.0 ) + nodeVar7.y ) / 257.0 ), nodeUniform4 ) + ( nodeVar7.w * nodeUniform5 ) ) );
}
}
// result
fragColor = vec4( nodeVar1 );
}
