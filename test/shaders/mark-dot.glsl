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
float nodeUniform7;
float nodeUniform8;
vec2 nodeUniform9;
vec4 nodeUniform10;
float nodeUniform11;
float nodeUniform12;
vec2 nodeUniform13;
mat3 nodeUniform14;
vec3 nodeUniform15;
vec4 nodeUniform16;
vec2 nodeUniform17;
float nodeUniform18;
vec4 nodeUniform19;
};
// varyings
out vec4 nodeVarying0;
out vec2 nodeVarying1;
out vec2 nodeVarying2;
out float nodeVarying3;
out vec2 nodeVarying4;
out float nodeVarying5;
// attributes
layout( location = 0 ) in vec4 paint;
layout( location = 1 ) in vec3 place;
layout( location = 2 ) in float size;
layout( location = 3 ) in vec2 when;
layout( location = 4 ) in vec3 position;
// vars
vec3 nodeVar0;
float nodeVar1;
float nodeVar2;
float nodeVar3;
float nodeVar4;
float nodeVar5;
float nodeVar6;
float nodeVar7;
float nodeVar8;
float nodeVar9;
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
float nodeConst2 = ( ( place.y * place.y ) * ( ( nodeUniform1.y * nodeUniform1.y ) - 1.0 ) );
vec3 nodeConst3 = ( place * vec3( ( ( ( ( - nodeConst2 ) / ( ( sqrt( ( nodeConst2 + 1.0 ) ) + nodeConst2 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) );
float nodeConst4 = dot( normalize( nodeConst3 ), nodeUniform2 );
float nodeConst5 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeConst4 ) );
float nodeConst6 = ( max( ( 1.0 - nodeConst5 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeConst1.x, nodeConst1.y ), nodeConst1.z ) ) );
if ( ( nodeConst6 > 0.0 ) ) {
vec3 nodeConst7 = pow( max( nodeConst1, 0.0001 ), vec3( ( ( nodeConst6 * 3.5 ) + 1.0 ) ) );
nodeVar0 = ( ( nodeConst7 * vec3( ( dot( nodeConst1, vec3( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst7, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3( 0.48, 0.59, 0.78 ), vec3( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeConst1.x - nodeConst1.z ) ) ) * vec3( ( ( nodeConst6 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeConst1.x - nodeConst1.z ) ) ) ) ) * nodeUniform3.z ) ) ) + vec3( nodeConst5 ) ) );
} else {
nodeVar0 = ( nodeConst1 * vec3( nodeConst5 ) );
}
vec4 nodeConst8 = mix( nodeConst0, vec4( fn( clamp( ( ( mix( ( nodeConst1 * vec3( max( nodeConst4, 0.0 ) ) ), nodeVar0, nodeUniform3.y ) * nodeUniform4 ) + ( nodeConst1 * vec3( nodeUniform3.x ) ) ), vec3( 0.0 ), vec3( 1.0 ) ) ), ( nodeConst0.w * mix( 0.4, 1.0, smoothstep( 0.0, 0.42, abs( dot( ( nodeConst3 * nodeUniform1 ), nodeUniform5 ) ) ) ) ) ), nodeUniform6 );
bool nodeConst9 = ( nodeUniform7 > 0.0 );
if ( nodeConst9 ) {
float nodeConst10 = ( dot( ( nodeConst3 * nodeUniform1 ), nodeUniform5 ) * nodeUniform8 );
nodeVar1 = max( nodeConst10, 0.0 );
} else {
nodeVar1 = 1.0;
}
if ( nodeConst9 ) {
nodeVar2 = ( nodeUniform7 / nodeUniform9.x );
} else {
nodeVar2 = ( ( size * nodeUniform9.y ) * 0.5 );
}
vec2 nodeConst11 = ( vec2( nodeVar1, 1.0 ) * vec2( nodeVar2 ) );
vec2 nodeConst12 = max( nodeConst11, 0.8 );
if ( nodeConst9 ) {
nodeVar3 = 0.34;
} else {
nodeVar3 = 0.06;
}
float nodeConst10 = ( dot( ( nodeConst3 * nodeUniform1 ), nodeUniform5 ) * nodeUniform8 );
if ( ( min( when.y, nodeUniform10.w ) > 0.0 ) ) {
if ( ( when.y > 0.0 ) ) {
nodeVar5 = ( nodeUniform10.z - when.y );
} else {
nodeVar5 = 1e30;
}
nodeVar4 = ( nodeVar5 / nodeUniform10.w );
} else {
nodeVar4 = 0.0;
}
float nodeConst13 = ( ( ( ( nodeConst11.x * nodeConst11.y ) / ( nodeConst12.x * nodeConst12.y ) ) * smoothstep( 0.0, nodeVar3, nodeConst10 ) ) * ( ( step( nodeUniform10.x, when.x ) * step( when.x, nodeUniform10.y ) ) * ( 1.0 - smoothstep( 0.67, 1.0, nodeVar4 ) ) ) );
nodeVarying0 = vec4( nodeConst8.xyz, ( nodeConst8.w * nodeConst13 ) );
if ( ( nodeUniform11 > 0.0 ) ) {
nodeVar6 = 2.6;
} else {
nodeVar6 = 1.0;
}
if ( ( when.y > 0.0 ) ) {
nodeVar8 = ( nodeUniform10.z - when.y );
} else {
nodeVar8 = 1e30;
}
float nodeConst14 = clamp( ( nodeVar8 / 1.4 ), 0.0, 1.0 );
if ( ( nodeConst14 < 1.0 ) ) {
nodeVar7 = ( 16.0 * nodeUniform9.y );
} else {
nodeVar7 = 0.0;
}
if ( ( ( nodeConst13 * paint.w ) > 0.0 ) ) {
nodeVar9 = 1.0;
} else {
nodeVar9 = 0.0;
}
vec2 nodeConst15 = ( ( position.xy * ( ( ( nodeConst12 * vec2( nodeVar6 ) ) + vec2( nodeVar7 ) ) + vec2( 0.75 ) ) ) * vec2( nodeVar9 ) );
nodeVarying1 = ( nodeConst15 / nodeConst12 );
nodeVarying2 = nodeConst12;
nodeVarying3 = ( ( smoothstep( 1.2, 3.0, ( nodeVar2 / nodeUniform9.y ) ) * nodeUniform12 ) * 0.8 );
float nodeConst20 = ( ( place.y * place.y ) * ( ( nodeUniform1.y * nodeUniform1.y ) - 1.0 ) );
vec2 nodeConst21 = normalize( ( ( ( nodeUniform14 * nodeConst3 ).xy / vec2( nodeUniform9.x ) ) + vec2( 0.000001, 0.0 ) ) );
vec2 nodeConst22 = ( ( ( ( ( ( ( nodeUniform14 * ( place - nodeUniform15 ) ).xy + nodeUniform16.xy ) + ( ( ( nodeUniform14 * ( place - nodeUniform15 ) ).xy + nodeUniform16.zw ) * vec2( ( ( ( - nodeConst20 ) / ( ( sqrt( ( nodeConst20 + 1.0 ) ) + nodeConst20 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2( nodeUniform9.x ) ) + vec2( ( ( nodeConst15.x * nodeConst21.x ) - ( nodeConst15.y * nodeConst21.y ) ), ( ( nodeConst15.x * nodeConst21.y ) + ( nodeConst15.y * nodeConst21.x ) ) ) ) * vec2( nodeUniform9.x ) ) / nodeUniform17 );
nodeVarying4 = nodeConst22;
nodeVarying5 = nodeConst14;
// result
gl_Position = vec4( ( ( nodeConst22 * nodeUniform19.zw ) + nodeUniform19.xy ), 0.0, 1.0 );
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
vec3 nodeUniform4;
vec3 nodeUniform5;
float nodeUniform6;
float nodeUniform7;
float nodeUniform8;
vec2 nodeUniform9;
vec4 nodeUniform10;
float nodeUniform11;
float nodeUniform12;
vec2 nodeUniform13;
mat3 nodeUniform14;
vec3 nodeUniform15;
vec4 nodeUniform16;
vec2 nodeUniform17;
float nodeUniform18;
vec4 nodeUniform19;
};
// varyings
in vec4 nodeVarying0;
in vec2 nodeVarying1;
in vec2 nodeVarying2;
in float nodeVarying3;
in vec2 nodeVarying4;
in float nodeVarying5;
// vars
float nodeVar10;
// codes
void main() {
// flow
// code
float nodeConst16 = max( length( nodeVarying1 ), 0.0001 );
float nodeConst17 = ( ( ( nodeConst16 - 1.0 ) * nodeConst16 ) / max( length( ( nodeVarying1 / nodeVarying2 ) ), 0.000001 ) );
float nodeConst18 = ( 1.0 - smoothstep( -0.7, 0.7, nodeConst17 ) );
vec4 nodeConst19 = mix( nodeVarying0, vec4( ( nodeVarying0.xyz * vec3( mix( 1.0, 0.4, ( clamp( ( ( nodeConst17 + ( nodeVarying3 * nodeUniform13.y ) ) + 0.5 ), 0.0, 1.0 ) * sign( nodeVarying3 ) ) ) ) ), nodeVarying0.w ), sign( nodeConst18 ) );
vec2 nodeConst23 = abs( nodeVarying4 );
if ( ( max( nodeConst23.x, nodeConst23.y ) < 1.0 ) ) {
float nodeConst24 = ( 1.0 - smoothstep( 0.4, 2.6, nodeConst16 ) );
float nodeConst25 = ( 1.75 * nodeUniform13.y );
float nodeConst26 = ( 1.0 - nodeVarying5 );
nodeVar10 = ( nodeConst19.w * mix( max( ( ( nodeConst24 * nodeConst24 ) * nodeUniform18 ), ( ( clamp( ( ( ( max( nodeConst25, 1.0 ) * 0.5 ) + 0.5 ) - abs( ( nodeConst17 - ( ( ( 1.0 - ( nodeConst26 * nodeConst26 ) ) * 14.0 ) * nodeUniform13.y ) ) ) ), 0.0, 1.0 ) * min( nodeConst25, 1.0 ) ) * ( 1.0 - nodeVarying5 ) ) ), 1.0, nodeConst18 ) );
} else {
nodeVar10 = 0.0;
}
// result
fragColor = ( vec4( nodeConst19.xyz, 1.0 ) * vec4( nodeVar10 ) );
}
