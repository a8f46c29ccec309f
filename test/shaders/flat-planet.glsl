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
vec2 nodeUniform1;
float nodeUniform2;
vec2 nodeUniform3;
vec4 nodeUniform4;
uint nodeUniform6;
float nodeUniform7;
vec3 nodeUniform8;
float nodeUniform9;
vec4 nodeUniform10;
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
vec2 nodeConst0 = ( nodeUniform1 / vec2( nodeUniform2 ) );
vec2 nodeConst1 = ( ( round( ( ( ( ( position.xy * nodeUniform0.zw ) + nodeUniform0.xy ) + vec2( 1.0 ) ) * nodeConst0 ) ) / nodeConst0 ) - vec2( 1.0 ) );
nodeVarying0 = ( ( nodeConst1 * nodeUniform1 ) + nodeUniform3 );
// result
gl_Position = vec4( ( ( nodeConst1 * nodeUniform10.zw ) + nodeUniform10.xy ), 0.0, 1.0 );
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
vec2 nodeUniform1;
float nodeUniform2;
vec2 nodeUniform3;
vec4 nodeUniform4;
uint nodeUniform6;
float nodeUniform7;
vec3 nodeUniform8;
float nodeUniform9;
vec4 nodeUniform10;
};
uniform sampler2D nodeUniform5;
// varyings
in vec2 nodeVarying0;
// vars
vec3 nodeVar0;
vec3 nodeVar1;
vec3 nodeVar2;
float nodeVar3;
vec4 nodeVar4;
vec3 nodeVar5;
float nodeVar6;
vec2 nodeVar7;
vec2 nodeVar8;
bool nodeVar9;
vec2 nodeVar10;
vec4 nodeVar11;
vec4 nodeVar12;
vec3 nodeVar13;
vec3 nodeVar14;
vec3 nodeVar15;
float nodeVar16;
vec3 nodeVar17;
// codes
void main() {
// flow
// code
float nodeConst2 = ( nodeVarying0.y + nodeUniform4.z );
float nodeConst3 = clamp( nodeConst2, -1.3173627591574133, 1.3173627591574133 );
float nodeConst4 = ( nodeConst3 / 1.340264 );
float nodeConst5 = ( nodeConst4 * nodeConst4 );
float nodeConst6 = ( nodeConst4 * nodeConst4 );
float nodeConst7 = ( nodeConst4 - ( ( ( nodeConst4 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst5 ) + 0.000893 ) * nodeConst5 ) + 0.0 ) * nodeConst5 ) + -0.081106 ) * nodeConst5 ) + 1.340264 ) ) - nodeConst3 ) / ( ( ( ( ( ( ( ( 0.034164 * nodeConst6 ) + 0.0062510000000000005 ) * nodeConst6 ) + 0.0 ) * nodeConst6 ) + -0.24331799999999998 ) * nodeConst6 ) + 1.340264 ) ) );
float nodeConst8 = ( nodeConst7 * nodeConst7 );
float nodeConst9 = ( nodeConst7 * nodeConst7 );
float nodeConst10 = ( nodeConst7 - ( ( ( nodeConst7 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst8 ) + 0.000893 ) * nodeConst8 ) + 0.0 ) * nodeConst8 ) + -0.081106 ) * nodeConst8 ) + 1.340264 ) ) - nodeConst3 ) / ( ( ( ( ( ( ( ( 0.034164 * nodeConst9 ) + 0.0062510000000000005 ) * nodeConst9 ) + 0.0 ) * nodeConst9 ) + -0.24331799999999998 ) * nodeConst9 ) + 1.340264 ) ) );
float nodeConst11 = ( nodeConst10 * nodeConst10 );
float nodeConst12 = clamp( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst11 ) + -7.647163731819816e-13 ) * nodeConst11 ) + 1.6059043836821613e-10 ) * nodeConst11 ) + -2.505210838544172e-8 ) * nodeConst11 ) + 0.0000027557319223985893 ) * nodeConst11 ) + -0.0001984126984126984 ) * nodeConst11 ) + 0.008333333333333333 ) * nodeConst11 ) + -0.16666666666666666 ) * nodeConst11 ) + 1.0 ) * nodeConst10 ) / 0.8660254037844386 ), -1.0, 1.0 );
float nodeConst13 = sqrt( max( ( 1.0 - ( nodeConst12 * nodeConst12 ) ), 1e-12 ) );
float nodeConst14 = ( nodeConst12 * 0.8660254037844386 );
float nodeConst15 = ( nodeConst10 * nodeConst10 );
float nodeConst16 = ( sqrt( max( ( 1.0 - ( nodeConst14 * nodeConst14 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst15 ) + 0.0062510000000000005 ) * nodeConst15 ) + 0.0 ) * nodeConst15 ) + -0.24331799999999998 ) * nodeConst15 ) + 1.340264 ) * 0.8660254037844386 ) );
float nodeConst17 = ( nodeVarying0.y / ( ( ( nodeConst13 / nodeConst16 ) + nodeUniform4.w ) * 0.5 ) );
vec2 nodeConst18 = mix( vec2( ( ( nodeConst12 * nodeUniform4.xy.y ) - ( nodeConst13 * nodeUniform4.xy.x ) ), ( 1.0 - ( ( nodeConst12 * nodeUniform4.xy.x ) + ( nodeConst13 * nodeUniform4.xy.y ) ) ) ), vec2( ( nodeConst17 - ( ( ( nodeConst17 * nodeConst17 ) * nodeConst17 ) / 6.0 ) ), ( ( nodeConst17 * nodeConst17 ) / 2.0 ) ), step( abs( nodeConst17 ), ( nodeUniform4.xy.y * 0.02 ) ) );
float nodeConst19 = mix( nodeConst13, ( ( nodeUniform4.xy.y * ( 1.0 - nodeConst18.y ) ) - ( nodeUniform4.xy.x * nodeConst18.x ) ), step( abs( nodeConst17 ), ( nodeUniform4.xy.y * 0.02 ) ) );
float nodeConst20 = clamp( ( nodeVarying0.x / nodeConst16 ), -6.283185307179586, 6.283185307179586 );
float nodeConst21 = ( nodeConst20 * nodeConst20 );
float nodeConst22 = ( nodeConst19 * ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 1.5619206968586225e-16 * nodeConst21 ) + -4.779477332387385e-14 ) * nodeConst21 ) + 1.1470745597729725e-11 ) * nodeConst21 ) + -2.08767569878681e-9 ) * nodeConst21 ) + 2.755731922398589e-7 ) * nodeConst21 ) + -0.0000248015873015873 ) * nodeConst21 ) + 0.001388888888888889 ) * nodeConst21 ) + -0.041666666666666664 ) * nodeConst21 ) + 0.5 ) * nodeConst21 ) );
vec3 nodeConst23 = ( vec3( ( nodeConst19 * ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst21 ) + -7.647163731819816e-13 ) * nodeConst21 ) + 1.6059043836821613e-10 ) * nodeConst21 ) + -2.505210838544172e-8 ) * nodeConst21 ) + 0.0000027557319223985893 ) * nodeConst21 ) + -0.0001984126984126984 ) * nodeConst21 ) + 0.008333333333333333 ) * nodeConst21 ) + -0.16666666666666666 ) * nodeConst21 ) + 1.0 ) * nodeConst20 ) ), ( nodeConst18.x + ( nodeConst22 * nodeUniform4.xy.x ) ), ( - ( nodeConst18.y + ( nodeConst22 * nodeUniform4.xy.y ) ) ) ) + vec3( 0.0, 0.0, 1.0 ) );
nodeVar0 = normalize( vec3( nodeConst23.x, ( ( nodeConst23.y * nodeUniform4.xy.y ) + ( nodeConst23.z * nodeUniform4.xy.x ) ), ( ( nodeConst23.z * nodeUniform4.xy.y ) - ( nodeConst23.y * nodeUniform4.xy.x ) ) ) );
nodeVar1 = normalize( vec3( ( nodeVar0.z + 1e-9 ), 0.0, ( - nodeVar0.x ) ) );
nodeVar2 = cross( nodeVar0, nodeVar1 );
float nodeConst24 = ( ( nodeConst16 * 3.141592653589793 ) - abs( nodeVarying0.x ) );
float nodeConst25 = ( 1.3173627591574133 - abs( nodeConst2 ) );
nodeVar3 = ( clamp( ( ( nodeConst24 / max( length( vec2( dFdx( nodeConst24 ), dFdy( nodeConst24 ) ) ), 1e-12 ) ) + 0.5 ), 0.0, 1.0 ) * clamp( ( ( nodeConst25 / max( length( vec2( dFdx( nodeConst25 ), dFdy( nodeConst25 ) ) ), 1e-12 ) ) + 0.5 ), 0.0, 1.0 ) );
nodeVar4 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar5 = ( ( ( nodeVar1 * vec3( vec3( 0.0, 0.0, 1.0 ).x ) ) + ( nodeVar2 * vec3( vec3( 0.0, 0.0, 1.0 ).y ) ) ) + ( nodeVar0 * vec3( vec3( 0.0, 0.0, 1.0 ).z ) ) );
nodeVar6 = sqrt( dot( nodeVar5.xz, nodeVar5.xz ) );
nodeVar7 = vec2( 0.5, 0.5 );
nodeVar9 = bool( nodeUniform6 );
if ( nodeVar9 ) {
nodeVar10 = nodeVar7;
nodeVar8 = vec2( nodeVar10.x, 1.0 - nodeVar10.y );
} else {
nodeVar8 = nodeVar7;
}
nodeVar11 = textureLod( nodeUniform5, nodeVar8, 0.0 );
nodeVar12 = nodeVar11;
nodeVar13 = nodeVar12.xyz;
nodeVar14 = vec3( 0.0, 0.0, 1.0 );
nodeVar15 = vec3( 0.0, 0.0, 0.0 );
float nodeConst26 = smoothstep( -0.2, 0.08, ( dot( nodeVar5, nodeUniform8 ) + ( 1.0 - dot( nodeUniform8, nodeUniform8 ) ) ) );
nodeVar16 = mix( max( mix( 0.035, 0.25, 1.0 ), min( nodeUniform7, 1.0 ) ), 1.0, ( nodeConst26 * nodeConst26 ) );
nodeVar17 = clamp( ( ( ( nodeVar13 * vec3( max( ( dot( nodeVar14, vec3( -0.5, 0.5, 0.7071067811865476 ) ) / vec3( -0.5, 0.5, 0.7071067811865476 ).z ), 0.15 ) ) ) * vec3( nodeVar16 ) ) + nodeVar15 ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar4 = ( vec4( min( ( nodeVar17 * vec3( 12.92 ) ), max( ( ( pow( nodeVar17, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ) * vec4( ( nodeVar3 * nodeUniform9 ) ) );
}
// result
fragColor = nodeVar4;
}
