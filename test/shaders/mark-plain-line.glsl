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
vec3 nodeUniform4;
vec3 nodeUniform5;
float nodeUniform6;
mat3 nodeUniform7;
vec3 nodeUniform8;
vec4 nodeUniform9;
vec2 nodeUniform10;
float nodeUniform11;
float nodeUniform12;
vec2 nodeUniform13;
vec4 nodeUniform14;
float nodeUniform15;
};
// varyings
out vec4 nodeVarying0;
out vec2 nodeVarying1;
out float nodeVarying2;
out vec2 nodeVarying3;
out float nodeVarying4;
// attributes
layout( location = 0 ) in vec3 start;
layout( location = 1 ) in vec3 end;
// vars
vec3 nodeVar0;
float nodeVar2;
float nodeVar3;
float nodeVar4;
// codes
vec3 fn ( vec3 color ) {
return mix( pow( ( ( color * vec3( 0.9478672986 ) ) + vec3( 0.0521327014 ) ), vec3( 2.4 ) ), ( color * vec3( 0.0773993808 ) ), vec3( lessThanEqual( color, vec3( 0.04045 ) ) ) );
}
vec3 fn ( vec3 color ) {
return mix( ( ( pow( color, vec3( 0.41666 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), ( color * vec3( 12.92 ) ), vec3( lessThanEqual( color, vec3( 0.0031308 ) ) ) );
}
void main() {
// transforms
// flow
// code
vec4 nodeConst0 = ( vec4( 1.0, 1.0, 1.0, 1.0 ) * nodeUniform0 );
vec3 nodeConst1 = fn( nodeConst0.xyz );
vec2 nodeConst2 = ( ( vec2( float( ( uint( gl_VertexID ) >> 1u ) ), float( ( uint( gl_VertexID ) & 1u ) ) ) * vec2( 2.0 ) ) - vec2( 1.0 ) );
vec3 nodeConst3 = mix( start, end, ( ( nodeConst2.x * 0.5 ) + 0.5 ) );
float nodeConst4 = ( ( nodeConst3.y * nodeConst3.y ) * ( ( nodeUniform1.y * nodeUniform1.y ) - 1.0 ) );
vec3 nodeConst5 = ( nodeConst3 * vec3( ( ( ( ( - nodeConst4 ) / ( ( sqrt( ( nodeConst4 + 1.0 ) ) + nodeConst4 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) );
float nodeConst6 = dot( normalize( nodeConst5 ), nodeUniform2 );
float nodeConst7 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeConst6 ) );
float nodeConst8 = ( max( ( 1.0 - nodeConst7 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeConst1.x, nodeConst1.y ), nodeConst1.z ) ) );
if ( ( nodeConst8 > 0.0 ) ) {
vec3 nodeConst9 = pow( max( nodeConst1, 0.0001 ), vec3( ( ( nodeConst8 * 3.5 ) + 1.0 ) ) );
nodeVar0 = ( ( nodeConst9 * vec3( ( dot( nodeConst1, vec3( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst9, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3( 0.48, 0.59, 0.78 ), vec3( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeConst1.x - nodeConst1.z ) ) ) * vec3( ( ( nodeConst8 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeConst1.x - nodeConst1.z ) ) ) ) ) * nodeUniform3.z ) ) ) + vec3( nodeConst7 ) ) );
} else {
nodeVar0 = ( nodeConst1 * vec3( nodeConst7 ) );
}
nodeVarying0 = ( mix( nodeConst0, vec4( fn( clamp( ( ( mix( ( nodeConst1 * vec3( max( nodeConst6, 0.0 ) ) ), nodeVar0, nodeUniform3.y ) * nodeUniform4 ) + ( nodeConst1 * vec3( nodeUniform3.x ) ) ), vec3( 0.0 ), vec3( 1.0 ) ) ), ( nodeConst0.w * mix( 0.4, 1.0, smoothstep( 0.0, 0.42, abs( dot( ( nodeConst5 * nodeUniform1 ), nodeUniform5 ) ) ) ) ) ), nodeUniform6 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) );
float nodeConst10 = ( ( start.y * start.y ) * ( ( nodeUniform1.y * nodeUniform1.y ) - 1.0 ) );
vec2 nodeConst11 = ( ( ( ( nodeUniform7 * ( start - nodeUniform8 ) ).xy + nodeUniform9.xy ) + ( ( ( nodeUniform7 * ( start - nodeUniform8 ) ).xy + nodeUniform9.zw ) * vec2( ( ( ( - nodeConst10 ) / ( ( sqrt( ( nodeConst10 + 1.0 ) ) + nodeConst10 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2( nodeUniform10.x ) );
float nodeConst12 = ( ( end.y * end.y ) * ( ( nodeUniform1.y * nodeUniform1.y ) - 1.0 ) );
vec2 nodeConst13 = ( ( ( ( ( nodeUniform7 * ( end - nodeUniform8 ) ).xy + nodeUniform9.xy ) + ( ( ( nodeUniform7 * ( end - nodeUniform8 ) ).xy + nodeUniform9.zw ) * vec2( ( ( ( - nodeConst12 ) / ( ( sqrt( ( nodeConst12 + 1.0 ) ) + nodeConst12 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2( nodeUniform10.x ) ) - nodeConst11 );
if ( ( nodeUniform11 > 0.0 ) ) {
nodeVar3 = ( ( nodeUniform11 * nodeUniform10.y ) * nodeUniform12 );
} else {
nodeVar3 = 1.0;
}
bool nodeConst14 = ( ( vec4( 1.0, 1.0, 1.0, 1.0 ).w * nodeUniform0.w ) > 0.99 );
if ( ( ( nodeVar3 > 2.5 ) && nodeConst14 ) ) {
float nodeConst15 = ( ( max( nodeVar3, 1.0 ) * 0.5 ) + 0.5 );
nodeVar2 = nodeConst15;
} else {
nodeVar2 = 0.0;
}
float nodeConst15 = ( ( max( nodeVar3, 1.0 ) * 0.5 ) + 0.5 );
if ( ( ( nodeUniform11 > 0.0 ) || nodeConst14 ) ) {
nodeVar4 = nodeConst2.y;
} else {
nodeVar4 = min( nodeConst2.y, 0.0 );
}
vec2 nodeConst16 = ( vec2( ( ( ( length( nodeConst13 ) * 0.5 ) + nodeVar2 ) * nodeConst2.x ), ( nodeConst15 * nodeVar4 ) ) * vec2( sign( 1.0 ) ) );
vec2 nodeConst17 = normalize( ( nodeConst13 + vec2( 0.000001, 0.0 ) ) );
vec2 nodeConst18 = ( ( ( ( nodeConst11 + ( nodeConst13 * vec2( 0.5 ) ) ) + vec2( ( ( nodeConst16.x * nodeConst17.x ) - ( nodeConst16.y * nodeConst17.y ) ), ( ( nodeConst16.x * nodeConst17.y ) + ( nodeConst16.y * nodeConst17.x ) ) ) ) * vec2( nodeUniform10.x ) ) / nodeUniform13 );
nodeVarying1 = nodeConst18;
nodeVarying2 = nodeVar3;
nodeVarying3 = nodeConst16;
nodeVarying4 = ( length( nodeConst13 ) * 0.5 );
// result
gl_Position = vec4( ( ( nodeConst18 * nodeUniform14.zw ) + nodeUniform14.xy ), ( ( ( dot( ( nodeConst5 * nodeUniform1 ), nodeUniform5 ) * nodeUniform15 ) * -0.25 ) + 1.0 ), 1.0 );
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
in vec4 nodeVarying0;
in vec2 nodeVarying1;
in float nodeVarying2;
in vec2 nodeVarying3;
in float nodeVarying4;
// vars
float nodeVar1;
// codes
void main() {
// flow
// code
vec2 nodeConst19 = abs( nodeVarying1 );
if ( ( max( nodeConst19.x, nodeConst19.y ) < 1.0 ) ) {
nodeVar1 = ( nodeVarying0.w * ( clamp( ( ( ( max( nodeVarying2, 1.0 ) * 0.5 ) + 0.5 ) - abs( length( vec2( max( ( abs( nodeVarying3.x ) - nodeVarying4 ), 0.0 ), nodeVarying3.y ) ) ) ), 0.0, 1.0 ) * min( nodeVarying2, 1.0 ) ) );
} else {
nodeVar1 = 0.0;
}
// result
fragColor = ( vec4( nodeVarying0.xyz, 1.0 ) * vec4( nodeVar1 ) );
}
