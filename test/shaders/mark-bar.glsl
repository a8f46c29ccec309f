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
vec4 nodeUniform1;
vec2 nodeUniform2;
mat3 nodeUniform3;
vec3 nodeUniform4;
vec4 nodeUniform5;
vec3 nodeUniform6;
vec2 nodeUniform7;
vec2 nodeUniform8;
vec3 nodeUniform9;
vec3 nodeUniform10;
vec4 nodeUniform11;
};
// varyings
out vec4 nodeVarying0;
out vec2 nodeVarying1;
out float nodeVarying2;
out float nodeVarying3;
out vec2 nodeVarying4;
out vec3 nodeVarying5;
out vec3 nodeVarying6;
out float nodeVarying7;
// attributes
layout( location = 0 ) in vec4 paint;
layout( location = 1 ) in vec2 when;
layout( location = 2 ) in vec3 place;
layout( location = 3 ) in float size;
layout( location = 4 ) in vec3 position;
// vars
float nodeVar0;
float nodeVar1;
// codes
void main() {
// transforms
// flow
// code
if ( ( min( when.y, nodeUniform1.w ) > 0.0 ) ) {
if ( ( when.y > 0.0 ) ) {
nodeVar1 = ( nodeUniform1.z - when.y );
} else {
nodeVar1 = 1e30;
}
nodeVar0 = ( nodeVar1 / nodeUniform1.w );
} else {
nodeVar0 = 0.0;
}
float nodeConst0 = ( ( step( nodeUniform1.x, when.x ) * step( when.x, nodeUniform1.y ) ) * ( 1.0 - smoothstep( 0.67, 1.0, nodeVar0 ) ) );
nodeVarying0 = ( ( paint * nodeUniform0 ) * vec4( 1.0, 1.0, 1.0, nodeConst0 ) );
float nodeConst1 = ( 2.25 * nodeUniform2.y );
float nodeConst2 = ( ( nodeConst1 + 0.5 ) * sign( nodeConst0 ) );
float nodeConst3 = ( ( place.y * place.y ) * ( ( nodeUniform6.y * nodeUniform6.y ) - 1.0 ) );
float nodeConst4 = ( ( place.y * place.y ) * ( ( nodeUniform6.y * nodeUniform6.y ) - 1.0 ) );
vec3 nodeConst5 = ( place * vec3( ( ( ( ( - nodeConst4 ) / ( ( sqrt( ( nodeConst4 + 1.0 ) ) + nodeConst4 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) );
float nodeConst6 = ( ( ( size * nodeUniform2.y ) * nodeUniform2.x ) / max( length( ( nodeUniform3 * nodeConst5 ).xy ), 0.2 ) );
float nodeConst7 = ( ( place.y * place.y ) * ( ( nodeUniform6.y * nodeUniform6.y ) - 1.0 ) );
vec2 nodeConst8 = ( ( ( ( ( nodeUniform3 * ( place - nodeUniform4 ) ).xy + nodeUniform5.xy ) + ( ( ( nodeUniform3 * ( place - nodeUniform4 ) ).xy + nodeUniform5.zw ) * vec2( ( ( ( - nodeConst3 ) / ( ( sqrt( ( nodeConst3 + 1.0 ) ) + nodeConst3 ) + 1.0 ) ) + nodeConst6 ) ) ) ) / vec2( nodeUniform2.x ) ) - ( ( ( ( nodeUniform3 * ( place - nodeUniform4 ) ).xy + nodeUniform5.xy ) + ( ( ( nodeUniform3 * ( place - nodeUniform4 ) ).xy + nodeUniform5.zw ) * vec2( ( ( ( - nodeConst7 ) / ( ( sqrt( ( nodeConst7 + 1.0 ) ) + nodeConst7 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2( nodeUniform2.x ) ) );
vec2 nodeConst9 = vec2( mix( ( - nodeConst2 ), ( length( nodeConst8 ) + nodeConst2 ), position.x ), ( nodeConst2 * position.y ) );
nodeVarying1 = nodeConst9;
nodeVarying2 = length( nodeConst8 );
nodeVarying3 = nodeConst1;
float nodeConst13 = ( ( place.y * place.y ) * ( ( nodeUniform6.y * nodeUniform6.y ) - 1.0 ) );
vec2 nodeConst14 = normalize( ( nodeConst8 + vec2( 0.000001, 0.0 ) ) );
vec2 nodeConst15 = ( ( ( ( ( ( ( nodeUniform3 * ( place - nodeUniform4 ) ).xy + nodeUniform5.xy ) + ( ( ( nodeUniform3 * ( place - nodeUniform4 ) ).xy + nodeUniform5.zw ) * vec2( ( ( ( - nodeConst13 ) / ( ( sqrt( ( nodeConst13 + 1.0 ) ) + nodeConst13 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2( nodeUniform2.x ) ) + vec2( ( ( nodeConst9.x * nodeConst14.x ) - ( nodeConst9.y * nodeConst14.y ) ), ( ( nodeConst9.x * nodeConst14.y ) + ( nodeConst9.y * nodeConst14.x ) ) ) ) * vec2( nodeUniform2.x ) ) / nodeUniform8 );
nodeVarying4 = nodeConst15;
nodeVarying5 = nodeConst5;
float nodeConst17 = ( ( place.y * place.y ) * ( ( nodeUniform6.y * nodeUniform6.y ) - 1.0 ) );
nodeVarying6 = ( place * vec3( ( ( ( ( - nodeConst17 ) / ( ( sqrt( ( nodeConst17 + 1.0 ) ) + nodeConst17 ) + 1.0 ) ) + nodeConst6 ) + 1.0 ) ) );
nodeVarying7 = length( nodeConst8 );
// result
gl_Position = vec4( ( ( nodeConst15 * nodeUniform11.zw ) + nodeUniform11.xy ), 0.0, 1.0 );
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
vec4 nodeUniform1;
vec2 nodeUniform2;
mat3 nodeUniform3;
vec3 nodeUniform4;
vec4 nodeUniform5;
vec3 nodeUniform6;
vec2 nodeUniform7;
vec2 nodeUniform8;
vec3 nodeUniform9;
vec3 nodeUniform10;
vec4 nodeUniform11;
};
// varyings
in vec4 nodeVarying0;
in vec2 nodeVarying1;
in float nodeVarying2;
in float nodeVarying3;
in vec2 nodeVarying4;
in vec3 nodeVarying5;
in vec3 nodeVarying6;
in float nodeVarying7;
// vars
float nodeVar2;
float nodeVar3;
// codes
void main() {
// flow
// code
float nodeConst10 = clamp( nodeVarying1.x, 0.0, nodeVarying2 );
float nodeConst11 = ( length( vec2( ( nodeVarying1.x - nodeConst10 ), nodeVarying1.y ) ) - nodeVarying3 );
vec4 nodeConst12 = vec4( ( nodeVarying0.xyz * vec3( mix( 1.0, 0.4, ( clamp( ( ( nodeConst11 + ( 0.7 * nodeUniform7.y ) ) + 0.5 ), 0.0, 1.0 ) * sign( 0.7 ) ) ) ) ), nodeVarying0.w );
vec2 nodeConst16 = abs( nodeVarying4 );
if ( ( max( nodeConst16.x, nodeConst16.y ) < 1.0 ) ) {
vec3 nodeConst18 = mix( nodeVarying5, nodeVarying6, ( nodeConst10 / max( nodeVarying7, 0.000001 ) ) );
if ( ( dot( ( nodeConst18 * nodeUniform9 ), nodeUniform10 ) > 0.0 ) ) {
nodeVar3 = 1.0;
} else {
vec3 nodeConst19 = ( nodeConst18 * nodeUniform9 );
float nodeConst20 = dot( ( nodeConst18 * nodeUniform9 ), nodeUniform10 );
nodeVar3 = clamp( ( ( ( sqrt( max( ( dot( nodeConst19, nodeConst19 ) - ( nodeConst20 * nodeConst20 ) ), 0.0 ) ) - 1.0 ) / nodeUniform7.x ) + 0.5 ), 0.0, 1.0 );
}
nodeVar2 = ( nodeConst12.w * ( clamp( ( 0.5 - nodeConst11 ), 0.0, 1.0 ) * nodeVar3 ) );
} else {
nodeVar2 = 0.0;
}
// result
fragColor = ( vec4( nodeConst12.xyz, 1.0 ) * vec4( nodeVar2 ) );
}
