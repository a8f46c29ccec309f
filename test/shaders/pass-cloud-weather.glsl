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
mat3 nodeUniform0;
float nodeUniform1;
vec2 nodeUniform2;
float nodeUniform3;
float nodeUniform4;
float nodeUniform5;
float nodeUniform6;
uint nodeUniform8;
vec4 nodeUniform9;
uint nodeUniform11;
uint nodeUniform13;
};
uniform sampler2D nodeUniform7;
uniform sampler2D nodeUniform10;
uniform sampler2D nodeUniform12;
// varyings
in vec2 nodeVarying0;
// vars
float nodeVar0;
float nodeVar1;
vec2 nodeVar2;
float nodeVar3;
vec3 nodeVar4;
vec3 nodeVar5;
float nodeVar6;
float nodeVar7;
vec2 nodeVar8;
vec2 nodeVar9;
vec2 nodeVar10;
bool nodeVar11;
vec2 nodeVar12;
vec4 nodeVar13;
vec4 nodeVar14;
float nodeVar15;
vec2 nodeVar16;
vec2 nodeVar17;
vec2 nodeVar18;
vec4 nodeVar19;
vec4 nodeVar20;
float nodeVar21;
vec3 nodeVar22;
float nodeVar23;
vec2 nodeVar24;
vec2 nodeVar25;
vec2 nodeVar26;
bool nodeVar27;
vec2 nodeVar28;
vec4 nodeVar29;
vec4 nodeVar30;
vec4 nodeVar31;
vec2 nodeVar32;
vec2 nodeVar33;
vec2 nodeVar34;
vec4 nodeVar35;
vec4 nodeVar36;
vec4 nodeVar37;
vec2 nodeVar38;
vec2 nodeVar39;
bool nodeVar40;
vec2 nodeVar41;
vec4 nodeVar42;
vec4 nodeVar43;
float nodeVar44;
float nodeVar45;
float nodeVar46;
// codes
vec2 fn ( vec3 direction, float width, float length ) {
vec2 nodeVar0;
vec2 nodeVar1;
vec2 nodeVar2;
float nodeVar3;
nodeVar0 = ( direction.xy / ( vec2( abs( direction.z ), length ) + vec2( ( width + 1e-9 ) ) ) );
nodeVar1 = ( nodeVar0 * nodeVar0 );
nodeVar2 = ( ( ( ( ( ( ( ( ( ( ( vec2( -0.02285464, -0.02285464 ) * nodeVar1 ) + vec2( 0.1038458, 0.1038458 ) ) * nodeVar1 ) + vec2( -0.23156273, -0.23156273 ) ) * nodeVar1 ) + vec2( 0.38658684, 0.38658684 ) ) * nodeVar1 ) + vec2( -0.66517027, -0.66517027 ) ) * nodeVar1 ) + vec2( 1.99995132, 1.99995132 ) ) * nodeVar0 );
if ( ( direction.z < 0.0 ) ) {
if ( ( direction.x < 0.0 ) ) {
nodeVar3 = -3.141592653589793;
} else {
nodeVar3 = 3.141592653589793;
}
nodeVar2.x = ( nodeVar3 - nodeVar2.x );
}
return nodeVar2;
}
void main() {
// flow
// code
if ( ( nodeVarying0.x < 0.5 ) ) {
nodeVar0 = -1.0;
} else {
nodeVar0 = 1.0;
}
nodeVar1 = nodeVar0;
nodeVar2 = ( vec2( ( ( ( nodeVarying0.x * 2.0 ) - ( nodeVar1 * 0.5 ) ) - 1.0 ), ( nodeVarying0.y - 0.5 ) ) / vec2( 0.47 ) );
nodeVar3 = dot( nodeVar2, nodeVar2 );
nodeVar4 = ( transpose( nodeUniform0 ) * ( vec3( ( nodeVar2.x * 2.0 ), ( ( 1.0 - nodeVar3 ) * nodeVar1 ), ( nodeVar2.y * 2.0 ) ) / vec3( ( nodeVar3 + 1.0 ) ) ) );
nodeVar5 = ( nodeVar4 * vec3( 1.0, nodeUniform1, 1.0 ) );
vec2 nodeConst0 = fn( nodeVar5, sqrt( dot( nodeVar5.xz, nodeVar5.xz ) ), sqrt( ( dot( nodeVar5.xz, nodeVar5.xz ) + ( nodeVar5.y * nodeVar5.y ) ) ) );
vec2 nodeConst1 = mix( vec2( 0.15915494309189535, 0.3183098861837907 ), nodeUniform2, nodeUniform3 );
float nodeConst2 = mix( 0.0001, nodeUniform5, nodeUniform3 );
if ( ( nodeConst2 > 0.0 ) ) {
nodeVar6 = clamp( ( ( - ( nodeConst0.y * nodeConst1.y ) ) + 0.5 ), nodeConst2, ( 1.0 - nodeConst2 ) );
} else {
float nodeConst3 = ( nodeUniform6 * nodeUniform3 );
if ( ( nodeConst3 > 0.0 ) ) {
nodeVar7 = pow( max( sqrt( dot( nodeVar4.xz, nodeVar4.xz ) ), 0.0001 ), ( - nodeConst3 ) );
} else {
nodeVar7 = 1.0;
}
nodeVar6 = fract( ( ( - ( ( nodeConst0.y * nodeVar7 ) * nodeConst1.y ) ) + 0.5 ) );
}
nodeVar8 = vec2( ( ( nodeConst0.x * nodeConst1.x ) + nodeUniform4 ), nodeVar6 );
nodeVar9 = nodeVar8;
nodeVar11 = bool( nodeUniform8 );
if ( nodeVar11 ) {
nodeVar12 = nodeVar9;
nodeVar10 = vec2( nodeVar12.x, 1.0 - nodeVar12.y );
} else {
nodeVar10 = nodeVar9;
}
nodeVar13 = textureLod( nodeUniform7, nodeVar10, log2( ( 14.0 / nodeUniform9.z ) ) );
nodeVar14 = nodeVar13;
nodeVar15 = ( nodeVar14.x * nodeVar14.w );
nodeVar16 = nodeVar8;
if ( nodeVar11 ) {
nodeVar18 = nodeVar16;
nodeVar17 = vec2( nodeVar18.x, 1.0 - nodeVar18.y );
} else {
nodeVar17 = nodeVar16;
}
nodeVar19 = textureLod( nodeUniform7, nodeVar17, log2( ( 57.0 / nodeUniform9.z ) ) );
nodeVar20 = nodeVar19;
nodeVar21 = ( nodeVar20.x * nodeVar20.w );
nodeVar22 = ( nodeUniform0 * nodeVar4 );
nodeVar23 = ( 1.0 / ( abs( nodeVar22.y ) + 1.0 ) );
nodeVar24 = ( nodeVar22.xz * vec2( nodeVar23 ) );
nodeVar25 = ( nodeVar24 * vec2( 1.2342403569697245 ) );
nodeVar27 = bool( nodeUniform11 );
if ( nodeVar27 ) {
nodeVar28 = nodeVar25;
nodeVar26 = vec2( nodeVar28.x, 1.0 - nodeVar28.y );
} else {
nodeVar26 = nodeVar25;
}
nodeVar29 = textureLod( nodeUniform10, nodeVar26, ( 5.832890014164741 - 2.833680748654742 ) );
nodeVar30 = nodeVar29;
nodeVar31 = ( ( nodeVar30 - vec4( 0.5 ) ) * vec4( 7.0 ) );
nodeVar32 = ( vec2( ( ( nodeVar24.x * vec2( 0.8, 0.6 ).x ) - ( nodeVar24.y * vec2( 0.8, 0.6 ).y ) ), ( ( nodeVar24.x * vec2( 0.8, 0.6 ).y ) + ( nodeVar24.y * vec2( 0.8, 0.6 ).x ) ) ) * vec2( 2.9064369696383836 ) );
if ( nodeVar27 ) {
nodeVar34 = nodeVar32;
nodeVar33 = vec2( nodeVar34.x, 1.0 - nodeVar34.y );
} else {
nodeVar33 = nodeVar32;
}
nodeVar35 = textureLod( nodeUniform10, nodeVar33, ( 2.807354922057604 - 1.5980525001616 ) );
nodeVar36 = nodeVar35;
nodeVar37 = ( ( nodeVar36 - vec4( 0.5 ) ) * vec4( 7.0 ) );
nodeVar38 = nodeVar8;
nodeVar40 = bool( nodeUniform13 );
if ( nodeVar40 ) {
nodeVar41 = nodeVar38;
nodeVar39 = vec2( nodeVar41.x, 1.0 - nodeVar41.y );
} else {
nodeVar39 = nodeVar38;
}
nodeVar42 = textureLod( nodeUniform12, nodeVar39, 1.5 );
nodeVar43 = nodeVar42;
nodeVar44 = ( ( smoothstep( 0.0, 0.4, ( ( nodeVar43.y - max( ( nodeVar43.x * 0.75 ), nodeVar43.z ) ) / ( nodeVar43.y + 0.005 ) ) ) * nodeUniform9.w ) * smoothstep( -0.9, 1.4, ( ( nodeVar37.y * 0.7 ) + ( nodeVar31.x * 0.6 ) ) ) );
nodeVar45 = ( nodeVar21 + nodeVar44 );
nodeVar46 = ( smoothstep( 0.03, 0.16, nodeVar21 ) * smoothstep( -0.3, 0.3, ( nodeVar31.z + ( nodeVar37.y * 0.3 ) ) ) );
// result
fragColor = vec4( ( ( ( ( ( ( ( log( ( ( nodeVar15 + nodeVar44 ) + 0.003 ) ) * 0.5 ) + ( nodeVar15 * 2.3 ) ) + 0.6 ) + dot( nodeVar37.xyw, vec3( 0.24, 0.25, 0.33 ) ) ) - ( ( 1.0 - smoothstep( 0.002, 0.008, nodeVar45 ) ) * 5.0 ) ) - -4.5 ) / 8.0 ), ( ( ( ( min( ( smoothstep( -0.5, 0.9, ( nodeVar31.w + ( nodeVar37.y * 0.7 ) ) ) + smoothstep( 0.06, 0.35, nodeVar15 ) ), 1.0 ) * ( 1.0 - nodeVar46 ) ) - nodeVar46 ) * 0.5 ) + 0.5 ), ( smoothstep( -0.8, 1.0, ( ( ( nodeVar37.w * 0.4 ) + ( nodeVar37.z * 0.3 ) ) - nodeVar31.w ) ) * ( ( nodeVar15 * -0.25 ) + 1.0 ) ), ( ( smoothstep( 0.002, 0.03, nodeVar45 ) * ( ( ( ( ( nodeVar31.y * 0.45 ) + ( nodeVar37.y * 0.25 ) ) + ( smoothstep( 0.0, 0.8, nodeVar21 ) * 1.6 ) ) - 0.05 ) - -1.5 ) ) / 4.0 ) );
}
