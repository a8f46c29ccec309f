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
vec4 nodeUniform7;
mat3 nodeUniform8;
vec3 nodeUniform9;
vec4 nodeUniform10;
vec2 nodeUniform11;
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
layout( location = 0 ) in vec4 paint;
layout( location = 1 ) in vec3 start;
layout( location = 2 ) in vec3 end;
layout( location = 3 ) in vec2 when;
layout( location = 4 ) in float size;
// vars
vec3 nodeVar0;
float nodeVar1;
float nodeVar2;
float nodeVar4;
float nodeVar5;
float nodeVar6;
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
vec4 nodeConst0 = ( paint * nodeUniform0 );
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
if ( ( min( when.y, nodeUniform7.w ) > 0.0 ) ) {
if ( ( when.y > 0.0 ) ) {
nodeVar2 = ( nodeUniform7.z - when.y );
} else {
nodeVar2 = 1e30;
}
nodeVar1 = ( nodeVar2 / nodeUniform7.w );
} else {
nodeVar1 = 0.0;
}
float nodeConst10 = ( ( step( nodeUniform7.x, when.x ) * step( when.x, nodeUniform7.y ) ) * ( 1.0 - smoothstep( 0.67, 1.0, nodeVar1 ) ) );
nodeVarying0 = ( mix( nodeConst0, vec4( fn( clamp( ( ( mix( ( nodeConst1 * vec3( max( nodeConst6, 0.0 ) ) ), nodeVar0, nodeUniform3.y ) * nodeUniform4 ) + ( nodeConst1 * vec3( nodeUniform3.x ) ) ), vec3( 0.0 ), vec3( 1.0 ) ) ), ( nodeConst0.w * mix( 0.4, 1.0, smoothstep( 0.0, 0.42, abs( dot( ( nodeConst5 * nodeUniform1 ), nodeUniform5 ) ) ) ) ) ), nodeUniform6 ) * vec4( 1.0, 1.0, 1.0, nodeConst10 ) );
float nodeConst11 = ( ( start.y * start.y ) * ( ( nodeUniform1.y * nodeUniform1.y ) - 1.0 ) );
vec2 nodeConst12 = ( ( ( ( nodeUniform8 * ( start - nodeUniform9 ) ).xy + nodeUniform10.xy ) + ( ( ( nodeUniform8 * ( start - nodeUniform9 ) ).xy + nodeUniform10.zw ) * vec2( ( ( ( - nodeConst11 ) / ( ( sqrt( ( nodeConst11 + 1.0 ) ) + nodeConst11 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2( nodeUniform11.x ) );
float nodeConst13 = ( ( end.y * end.y ) * ( ( nodeUniform1.y * nodeUniform1.y ) - 1.0 ) );
vec2 nodeConst14 = ( ( ( ( ( nodeUniform8 * ( end - nodeUniform9 ) ).xy + nodeUniform10.xy ) + ( ( ( nodeUniform8 * ( end - nodeUniform9 ) ).xy + nodeUniform10.zw ) * vec2( ( ( ( - nodeConst13 ) / ( ( sqrt( ( nodeConst13 + 1.0 ) ) + nodeConst13 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2( nodeUniform11.x ) ) - nodeConst12 );
if ( ( size > 0.0 ) ) {
nodeVar5 = ( ( size * nodeUniform11.y ) * nodeUniform12 );
} else {
nodeVar5 = 1.0;
}
bool nodeConst15 = ( ( paint.w * nodeUniform0.w ) > 0.99 );
if ( ( ( nodeVar5 > 2.5 ) && nodeConst15 ) ) {
float nodeConst16 = ( ( max( nodeVar5, 1.0 ) * 0.5 ) + 0.5 );
nodeVar4 = nodeConst16;
} else {
nodeVar4 = 0.0;
}
float nodeConst16 = ( ( max( nodeVar5, 1.0 ) * 0.5 ) + 0.5 );
if ( ( ( size > 0.0 ) || nodeConst15 ) ) {
nodeVar6 = nodeConst2.y;
} else {
nodeVar6 = min( nodeConst2.y, 0.0 );
}
vec2 nodeConst17 = ( vec2( ( ( ( length( nodeConst14 ) * 0.5 ) + nodeVar4 ) * nodeConst2.x ), ( nodeConst16 * nodeVar6 ) ) * vec2( sign( nodeConst10 ) ) );
vec2 nodeConst18 = normalize( ( nodeConst14 + vec2( 0.000001, 0.0 ) ) );
vec2 nodeConst19 = ( ( ( ( nodeConst12 + ( nodeConst14 * vec2( 0.5 ) ) ) + vec2( ( ( nodeConst17.x * nodeConst18.x ) - ( nodeConst17.y * nodeConst18.y ) ), ( ( nodeConst17.x * nodeConst18.y ) + ( nodeConst17.y * nodeConst18.x ) ) ) ) * vec2( nodeUniform11.x ) ) / nodeUniform13 );
nodeVarying1 = nodeConst19;
nodeVarying2 = nodeVar5;
nodeVarying3 = nodeConst17;
nodeVarying4 = ( length( nodeConst14 ) * 0.5 );
// result
gl_Position = vec4( ( ( nodeConst19 * nodeUniform14.zw ) + nodeUniform14.xy ), ( ( ( dot( ( nodeConst5 * nodeUniform1 ), nodeUniform5 ) * nodeUniform15 ) * -0.25 ) + 1.0 ), 1.0 );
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
float nodeVar3;
// codes
void main() {
// flow
// code
vec2 nodeConst20 = abs( nodeVarying1 );
if ( ( max( nodeConst20.x, nodeConst20.y ) < 1.0 ) ) {
nodeVar3 = ( nodeVarying0.w * ( clamp( ( ( ( max( nodeVarying2, 1.0 ) * 0.5 ) + 0.5 ) - abs( length( vec2( max( ( abs( nodeVarying3.x ) - nodeVarying4 ), 0.0 ), nodeVarying3.y ) ) ) ), 0.0, 1.0 ) * min( nodeVarying2, 1.0 ) ) );
} else {
nodeVar3 = 0.0;
}
// result
fragColor = ( vec4( nodeVarying0.xyz, 1.0 ) * vec4( nodeVar3 ) );
}
