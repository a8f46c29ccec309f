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
uint nodeUniform2;
float nodeUniform3;
float nodeUniform4;
};
uniform sampler2D nodeUniform1;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
vec2 nodeVar1;
vec2 nodeVar2;
vec4 nodeVar3;
float nodeVar4;
vec2 nodeVar5;
vec2 nodeVar6;
bool nodeVar7;
vec2 nodeVar8;
vec4 nodeVar9;
vec4 nodeVar10;
float nodeVar11;
vec2 nodeVar12;
vec2 nodeVar13;
vec2 nodeVar14;
vec4 nodeVar15;
vec4 nodeVar16;
float nodeVar17;
vec2 nodeVar18;
vec2 nodeVar19;
vec2 nodeVar20;
vec4 nodeVar21;
vec4 nodeVar22;
float nodeVar23;
// codes
void main() {
// flow
// code
nodeVar0 = ( floor( ( nodeVarying0 / nodeUniform0 ) ) + vec2( 0.5 ) );
nodeVar1 = ( vec2( 1.0 ) / ( vec2( 256.0, 128.0 ) * nodeUniform0 ) );
nodeVar2 = ( ceil( ( nodeVar1 / vec2( 2.0 ) ) ) + vec2( 1.0 ) );
nodeVar3 = vec4( 0.0, 1.0, 0.0, 1.0 );
for ( float i = ( - nodeVar2.y ); i <= nodeVar2.y; i += 1. ) {
nodeVar4 = i;
nodeVar5 = ( vec2( 0.0, 0.0 ) + fract( ( ( nodeVar0 + vec2( ( ( - nodeVar2.x ) - 1.0 ), nodeVar4 ) ) * nodeUniform0 ) ) );
nodeVar7 = bool( nodeUniform2 );
if ( nodeVar7 ) {
nodeVar8 = nodeVar5;
nodeVar6 = vec2( nodeVar8.x, 1.0 - nodeVar8.y );
} else {
nodeVar6 = nodeVar5;
}
nodeVar9 = textureLod( nodeUniform1, nodeVar6, 0.0 );
nodeVar10 = nodeVar9;
nodeVar11 = ( mix( nodeVar10.x, ( ( ( nodeVar10.x * 256.0 ) + nodeVar10.y ) / 257.0 ), nodeUniform3 ) + ( nodeVar10.w * nodeUniform4 ) );
for ( float i = ( - nodeVar2.x ); i <= nodeVar2.x; i += 1. ) {
nodeVar12 = ( vec2( 0.0, 0.0 ) + fract( ( ( nodeVar0 + vec2( i, nodeVar4 ) ) * nodeUniform0 ) ) );
if ( nodeVar7 ) {
nodeVar14 = nodeVar12;
nodeVar13 = vec2( nodeVar14.x, 1.0 - nodeVar14.y );
} else {
nodeVar13 = nodeVar12;
}
nodeVar15 = textureLod( nodeUniform1, nodeVar13, 0.0 );
nodeVar16 = nodeVar15;
nodeVar17 = ( mix( nodeVar16.x, ( ( ( nodeVar16.x * 256.0 ) + nodeVar16.y ) / 257.0 ), nodeUniform3 ) + ( nodeVar16.w * nodeUniform4 ) );
nodeVar18 = ( vec2( 0.0, 0.0 ) + fract( ( ( nodeVar0 + vec2( i, ( nodeVar4 + 1.0 ) ) ) * nodeUniform0 ) ) );
if ( nodeVar7 ) {
nodeVar20 = nodeVar18;
nodeVar19 = vec2( nodeVar20.x, 1.0 - nodeVar20.y );
} else {
nodeVar19 = nodeVar18;
}
nodeVar21 = textureLod( nodeUniform1, nodeVar19, 0.0 );
nodeVar22 = nodeVar21;
nodeVar23 = ( mix( nodeVar22.x, ( ( ( nodeVar22.x * 256.0 ) + nodeVar22.y ) / 257.0 ), nodeUniform3 ) + ( nodeVar22.w * nodeUniform4 ) );
nodeVar3 = vec4( max( nodeVar3.x, nodeVar17 ), min( nodeVar3.y, nodeVar17 ), max( nodeVar3.z, length( ( ( vec2( nodeVar11, nodeVar23 ) - vec2( nodeVar17 ) ) * nodeVar1 ) ) ), 1.0 );
nodeVar11 = nodeVar17;
}
}
// result
fragColor = nodeVar3;
}
