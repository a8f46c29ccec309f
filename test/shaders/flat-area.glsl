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
vec3 nodeUniform1;
vec3 nodeUniform2;
vec3 nodeUniform3;
float nodeUniform4;
vec4 nodeUniform5;
float nodeUniform6;
vec4 nodeUniform7;
vec2 nodeUniform8;
vec2 nodeUniform9;
float nodeUniform10;
vec4 nodeUniform11;
float nodeUniform12;
};
// varyings
out vec4 nodeVarying0;
out vec2 nodeVarying1;
out float nodeVarying2;
out vec2 nodeVarying3;
// attributes
layout( location = 0 ) in vec4 paint;
layout( location = 1 ) in vec3 position;
// vars
// codes
vec3 fn ( vec3 color ) {
return mix( pow( ( ( color * vec3( 0.9478672986 ) ) + vec3( 0.0521327014 ) ), vec3( 2.4 ) ), ( color * vec3( 0.0773993808 ) ), vec3( lessThanEqual( color, vec3( 0.04045 ) ) ) );
}
vec3 fn ( vec3 color ) {
return mix( ( ( pow( color, vec3( 0.41666 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), ( color * vec3( 12.92 ) ), vec3( lessThanEqual( color, vec3( 0.0031308 ) ) ) );
}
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
float fn ( float sine, float cosine ) {
vec3 nodeVar0;
nodeVar0 = vec3( sine, 0.0, cosine );
return fn( nodeVar0, sqrt( dot( nodeVar0.xz, nodeVar0.xz ) ), sqrt( ( dot( nodeVar0.xz, nodeVar0.xz ) + ( nodeVar0.y * nodeVar0.y ) ) ) ).x;
}
void main() {
// transforms
// flow
// code
vec4 nodeConst0 = ( paint * nodeUniform0 );
float nodeConst1 = ( ( position.y * position.y ) * ( ( nodeUniform2.y * nodeUniform2.y ) - 1.0 ) );
float nodeConst2 = smoothstep( -0.2, 0.08, ( dot( ( position * vec3( ( ( ( ( - nodeConst1 ) / ( ( sqrt( ( nodeConst1 + 1.0 ) ) + nodeConst1 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) ), nodeUniform3 ) + ( 1.0 - dot( nodeUniform3, nodeUniform3 ) ) ) );
nodeVarying0 = mix( nodeConst0, vec4( fn( ( fn( nodeConst0.xyz ) * vec3( mix( max( mix( 0.035, 0.25, nodeUniform1.y ), min( nodeUniform1.x, 1.0 ) ), 1.0, ( nodeConst2 * nodeConst2 ) ) ) ) ), nodeConst0.w ), nodeUniform4 );
vec2 nodeConst3 = ( nodeUniform5.xy * vec2( 1.0, -1.0 ) );
vec2 nodeConst4 = vec2( ( ( position.zx.x * nodeConst3.x ) - ( position.zx.y * nodeConst3.y ) ), ( ( position.zx.x * nodeConst3.y ) + ( position.zx.y * nodeConst3.x ) ) );
vec3 nodeConst5 = vec3( nodeConst4.y, position.y, nodeConst4.x );
vec2 nodeConst6 = normalize( ( nodeConst5.xz + vec2( 0.0, 1e-18 ) ) );
float nodeConst7 = fn( nodeConst6.x, nodeConst6.y );
float nodeConst8 = ( nodeUniform6 * 1.5707963267948966 );
float nodeConst9 = ( nodeConst5.y * 0.8660254037844386 );
float nodeConst10 = ( nodeConst5.y * 0.8660254037844386 );
float nodeConst11 = fn( nodeConst10, sqrt( max( ( 1.0 - ( nodeConst10 * nodeConst10 ) ), 1e-12 ) ) );
float nodeConst12 = ( nodeConst11 * nodeConst11 );
float nodeConst13 = ( sqrt( max( ( 1.0 - ( nodeConst9 * nodeConst9 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst12 ) + 0.0062510000000000005 ) * nodeConst12 ) + 0.0 ) * nodeConst12 ) + -0.24331799999999998 ) * nodeConst12 ) + 1.340264 ) * 0.8660254037844386 ) );
float nodeConst14 = ( nodeConst11 * nodeConst11 );
float nodeConst15 = length( nodeConst5.xz );
float nodeConst16 = fn( ( ( nodeConst5.y * nodeUniform7.xy.y ) - ( nodeConst15 * nodeUniform7.xy.x ) ), ( ( nodeConst5.y * nodeUniform7.xy.x ) + ( nodeConst15 * nodeUniform7.xy.y ) ) );
vec2 nodeConst17 = ( ( ( ( vec2( ( ( nodeConst7 + ( round( ( ( nodeConst8 - nodeConst7 ) / 6.283185307179586 ) ) * 6.283185307179586 ) ) * nodeConst13 ), mix( ( ( nodeConst11 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst14 ) + 0.000893 ) * nodeConst14 ) + 0.0 ) * nodeConst14 ) + -0.081106 ) * nodeConst14 ) + 1.340264 ) ) - nodeUniform7.z ), ( nodeConst16 * ( ( ( nodeConst15 / nodeConst13 ) + nodeUniform7.w ) * 0.5 ) ), step( abs( nodeConst16 ), ( nodeUniform7.xy.y * 0.02 ) ) ) ) - nodeUniform5.zw ) / vec2( nodeUniform8.x ) ) * vec2( nodeUniform8.x ) ) / nodeUniform9 );
nodeVarying1 = nodeConst17;
vec2 nodeConst19 = normalize( ( nodeConst5.xz + vec2( 0.0, 1e-18 ) ) );
float nodeConst20 = fn( nodeConst19.x, nodeConst19.y );
float nodeConst21 = ( nodeConst20 + ( round( ( ( nodeConst8 - nodeConst20 ) / 6.283185307179586 ) ) * 6.283185307179586 ) );
nodeVarying2 = nodeConst21;
float nodeConst22 = ( nodeConst5.y * 0.8660254037844386 );
float nodeConst23 = ( nodeConst5.y * 0.8660254037844386 );
float nodeConst24 = fn( nodeConst23, sqrt( max( ( 1.0 - ( nodeConst23 * nodeConst23 ) ), 1e-12 ) ) );
float nodeConst25 = ( nodeConst24 * nodeConst24 );
float nodeConst26 = ( sqrt( max( ( 1.0 - ( nodeConst22 * nodeConst22 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst25 ) + 0.0062510000000000005 ) * nodeConst25 ) + 0.0 ) * nodeConst25 ) + -0.24331799999999998 ) * nodeConst25 ) + 1.340264 ) * 0.8660254037844386 ) );
float nodeConst27 = ( nodeConst24 * nodeConst24 );
nodeVarying3 = ( ( vec2( ( nodeConst26 * 3.141592653589793 ), 1.3173627591574133 ) - abs( vec2( ( nodeConst21 * nodeConst26 ), ( nodeConst24 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst27 ) + 0.000893 ) * nodeConst27 ) + 0.0 ) * nodeConst27 ) + -0.081106 ) * nodeConst27 ) + 1.340264 ) ) ) ) ) / vec2( nodeUniform8.x ) );
// result
gl_Position = vec4( ( ( nodeConst17 * nodeUniform11.zw ) + nodeUniform11.xy ), ( ( min( ( 1.0 * nodeUniform12 ), ( 1.8707963267948966 - abs( ( nodeConst21 - nodeConst8 ) ) ) ) * -0.25 ) + 1.0 ), 1.0 );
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
vec3 nodeUniform1;
vec3 nodeUniform2;
vec3 nodeUniform3;
float nodeUniform4;
vec4 nodeUniform5;
float nodeUniform6;
vec4 nodeUniform7;
vec2 nodeUniform8;
vec2 nodeUniform9;
float nodeUniform10;
vec4 nodeUniform11;
float nodeUniform12;
};
// varyings
in vec4 nodeVarying0;
in vec2 nodeVarying1;
in float nodeVarying2;
in vec2 nodeVarying3;
// vars
float nodeVar0;
// codes
void main() {
// flow
// code
vec2 nodeConst18 = abs( nodeVarying1 );
if ( ( max( nodeConst18.x, nodeConst18.y ) < 1.0 ) ) {
nodeVar0 = ( nodeVarying0.w * ( ( 1.0 - 0.0 ) * ( step( 0.0, ( ( step( 0.0, nodeVarying2 ) - 0.5 ) * nodeUniform10 ) ) * clamp( ( nodeVarying3 + vec2( 0.5 ) ), vec2( 0.0 ), vec2( 1.0 ) ).x ) ) );
} else {
nodeVar0 = 0.0;
}
// result
fragColor = ( vec4( nodeVarying0.xyz, 1.0 ) * vec4( nodeVar0 ) );
}
