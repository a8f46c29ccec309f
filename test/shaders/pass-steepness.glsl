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
uint nodeUniform1;
};
uniform sampler2D nodeUniform0;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
vec2 nodeVar1;
bool nodeVar2;
vec2 nodeVar3;
vec4 nodeVar4;
float nodeVar5;
float nodeVar6;
vec2 nodeVar7;
vec2 nodeVar8;
vec2 nodeVar9;
vec4 nodeVar10;
vec4 nodeVar11;
float nodeVar12;
float nodeVar13;
// codes
void main() {
// flow
// code
nodeVar0 = nodeVarying0;
nodeVar2 = bool( nodeUniform1 );
if ( nodeVar2 ) {
nodeVar3 = nodeVar0;
nodeVar1 = vec2( nodeVar3.x, 1.0 - nodeVar3.y );
} else {
nodeVar1 = nodeVar0;
}
nodeVar4 = textureLod( nodeUniform0, nodeVar1, 0.0 );
nodeVar5 = nodeVar4.y;
nodeVar6 = 0.0;
for ( float i = ( - 6.0 ); i <= 6.0; i += 1. ) {
for ( float j = ( - 6.0 ); j <= 6.0; j += 1. ) {
nodeVar7 = fract( ( nodeVarying0 + ( vec2( j, i ) / vec2( 256.0, 128.0 ) ) ) );
if ( nodeVar2 ) {
nodeVar9 = nodeVar7;
nodeVar8 = vec2( nodeVar9.x, 1.0 - nodeVar9.y );
} else {
nodeVar8 = nodeVar7;
}
nodeVar10 = textureLod( nodeUniform0, nodeVar8, 0.0 );
nodeVar11 = nodeVar10;
nodeVar12 = length( max( ( abs( vec2( j, i ) ) - vec2( 1.0 ) ), 0.0 ) );
if ( ( nodeVar12 > 0.0 ) ) {
nodeVar13 = ( ( nodeVar11.x - nodeVar5 ) / nodeVar12 );
} else {
nodeVar13 = nodeVar11.z;
}
nodeVar6 = max( nodeVar6, nodeVar13 );
}
}
// result
fragColor = vec4( nodeVar6 );
}
