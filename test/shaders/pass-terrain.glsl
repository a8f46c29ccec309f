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
float nodeUniform2;
float nodeUniform3;
vec2 nodeUniform4;
float nodeUniform5;
uint nodeUniform7;
};
uniform sampler2D nodeUniform0;
uniform sampler2D nodeUniform6;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
vec2 nodeVar1;
bool nodeVar2;
vec2 nodeVar3;
vec4 nodeVar4;
vec4 nodeVar5;
float nodeVar6;
float nodeVar7;
float nodeVar8;
float nodeVar9;
float nodeVar10;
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
float nodeVar24;
float nodeVar25;
float nodeVar26;
float nodeVar27;
float nodeVar28;
float nodeVar29;
float nodeVar30;
vec2 nodeVar31;
vec2 nodeVar32;
vec2 nodeVar33;
vec4 nodeVar34;
vec4 nodeVar35;
float nodeVar36;
vec2 nodeVar37;
vec2 nodeVar38;
vec2 nodeVar39;
vec4 nodeVar40;
vec4 nodeVar41;
float nodeVar42;
float nodeVar43;
float nodeVar44;
vec2 nodeVar45;
vec2 nodeVar46;
bool nodeVar47;
vec2 nodeVar48;
vec4 nodeVar49;
// codes
void main() {
// flow
// code
nodeVar0 = ( nodeVarying0 + vec2( 0.0, 0.0 ) );
nodeVar2 = bool( nodeUniform1 );
if ( nodeVar2 ) {
nodeVar3 = nodeVar0;
nodeVar1 = vec2( nodeVar3.x, 1.0 - nodeVar3.y );
} else {
nodeVar1 = nodeVar0;
}
nodeVar4 = textureLod( nodeUniform0, nodeVar1, 0.0 );
nodeVar5 = nodeVar4;
nodeVar6 = ( mix( nodeVar5.x, ( ( ( nodeVar5.x * 256.0 ) + nodeVar5.y ) / 257.0 ), nodeUniform2 ) + ( nodeVar5.w * nodeUniform3 ) );
nodeVar7 = nodeVar6;
nodeVar8 = 1.0;
nodeVar9 = 0.0;
nodeVar10 = 0.0;
nodeVar11 = 1.0;
for ( int i = 0; i < 11; i ++ ) {
vec2 nodeConst0 = vec2( nodeUniform4.x, 0.0 );
nodeVar12 = ( nodeVarying0 + ( nodeConst0 * vec2( nodeVar11 ) ) );
if ( nodeVar2 ) {
nodeVar14 = nodeVar12;
nodeVar13 = vec2( nodeVar14.x, 1.0 - nodeVar14.y );
} else {
nodeVar13 = nodeVar12;
}
nodeVar15 = textureLod( nodeUniform0, nodeVar13, 0.0 );
nodeVar16 = nodeVar15;
nodeVar17 = ( mix( nodeVar16.x, ( ( ( nodeVar16.x * 256.0 ) + nodeVar16.y ) / 257.0 ), nodeUniform2 ) + ( nodeVar16.w * nodeUniform3 ) );
nodeVar18 = ( nodeVarying0 + ( - ( nodeConst0 * vec2( nodeVar11 ) ) ) );
if ( nodeVar2 ) {
nodeVar20 = nodeVar18;
nodeVar19 = vec2( nodeVar20.x, 1.0 - nodeVar20.y );
} else {
nodeVar19 = nodeVar18;
}
nodeVar21 = textureLod( nodeUniform0, nodeVar19, 0.0 );
nodeVar22 = nodeVar21;
nodeVar23 = ( mix( nodeVar22.x, ( ( ( nodeVar22.x * 256.0 ) + nodeVar22.y ) / 257.0 ), nodeUniform2 ) + ( nodeVar22.w * nodeUniform3 ) );
nodeVar24 = ( ( nodeVar17 + nodeVar23 ) * 0.5 );
nodeVar25 = ( ( nodeVar17 - nodeVar23 ) * 0.5 );
if ( ( i > 0 ) ) {
if ( ( ( abs( ( nodeVar24 - ( nodeVar7 / nodeVar8 ) ) ) >= ( nodeUniform5 * 1.05 ) ) || ( abs( ( nodeVar25 - ( ( nodeVar9 / nodeVar10 ) * nodeVar11 ) ) ) >= ( nodeUniform5 * 1.3 ) ) ) ) {
break;
}
}
nodeVar7 = ( nodeVar7 + ( nodeVar24 * nodeVar11 ) );
nodeVar8 = ( nodeVar8 + nodeVar11 );
nodeVar9 = ( nodeVar9 + ( nodeVar25 * nodeVar11 ) );
nodeVar10 = ( nodeVar10 + ( nodeVar11 * nodeVar11 ) );
nodeVar11 = ceil( ( nodeVar11 * 1.42 ) );
}
nodeVar26 = nodeVar6;
nodeVar27 = 1.0;
nodeVar28 = 0.0;
nodeVar29 = 0.0;
nodeVar30 = 1.0;
for ( int i = 0; i < 11; i ++ ) {
vec2 nodeConst1 = vec2( 0.0, nodeUniform4.y );
nodeVar31 = ( nodeVarying0 + ( nodeConst1 * vec2( nodeVar30 ) ) );
if ( nodeVar2 ) {
nodeVar33 = nodeVar31;
nodeVar32 = vec2( nodeVar33.x, 1.0 - nodeVar33.y );
} else {
nodeVar32 = nodeVar31;
}
nodeVar34 = textureLod( nodeUniform0, nodeVar32, 0.0 );
nodeVar35 = nodeVar34;
nodeVar36 = ( mix( nodeVar35.x, ( ( ( nodeVar35.x * 256.0 ) + nodeVar35.y ) / 257.0 ), nodeUniform2 ) + ( nodeVar35.w * nodeUniform3 ) );
nodeVar37 = ( nodeVarying0 + ( - ( nodeConst1 * vec2( nodeVar30 ) ) ) );
if ( nodeVar2 ) {
nodeVar39 = nodeVar37;
nodeVar38 = vec2( nodeVar39.x, 1.0 - nodeVar39.y );
} else {
nodeVar38 = nodeVar37;
}
nodeVar40 = textureLod( nodeUniform0, nodeVar38, 0.0 );
nodeVar41 = nodeVar40;
nodeVar42 = ( mix( nodeVar41.x, ( ( ( nodeVar41.x * 256.0 ) + nodeVar41.y ) / 257.0 ), nodeUniform2 ) + ( nodeVar41.w * nodeUniform3 ) );
nodeVar43 = ( ( nodeVar36 + nodeVar42 ) * 0.5 );
nodeVar44 = ( ( nodeVar36 - nodeVar42 ) * 0.5 );
if ( ( i > 0 ) ) {
if ( ( ( abs( ( nodeVar43 - ( nodeVar26 / nodeVar27 ) ) ) >= ( nodeUniform5 * 1.05 ) ) || ( abs( ( nodeVar44 - ( ( nodeVar28 / nodeVar29 ) * nodeVar30 ) ) ) >= ( nodeUniform5 * 1.3 ) ) ) ) {
break;
}
}
nodeVar26 = ( nodeVar26 + ( nodeVar43 * nodeVar30 ) );
nodeVar27 = ( nodeVar27 + nodeVar30 );
nodeVar28 = ( nodeVar28 + ( nodeVar44 * nodeVar30 ) );
nodeVar29 = ( nodeVar29 + ( nodeVar30 * nodeVar30 ) );
nodeVar30 = ceil( ( nodeVar30 * 1.42 ) );
}
float nodeConst2 = ( nodeUniform5 * 0.5 );
nodeVar45 = ( ( floor( ( nodeVarying0 * vec2( 256.0, 128.0 ) ) ) + vec2( 0.5 ) ) / vec2( 256.0, 128.0 ) );
nodeVar47 = bool( nodeUniform7 );
if ( nodeVar47 ) {
nodeVar48 = nodeVar45;
nodeVar46 = vec2( nodeVar48.x, 1.0 - nodeVar48.y );
} else {
nodeVar46 = nodeVar45;
}
nodeVar49 = textureLod( nodeUniform6, nodeVar46, 0.0 );
// result
fragColor = vec4( clamp( ( ( ( nodeVar7 / nodeVar8 ) + ( nodeVar26 / nodeVar27 ) ) * 0.5 ), ( nodeVar6 - nodeConst2 ), ( nodeVar6 + nodeConst2 ) ), ( vec2( ( nodeVar9 / nodeVar10 ), ( nodeVar28 / nodeVar29 ) ) / nodeUniform4 ), nodeVar49.x );
}
