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
mat3 nodeUniform2;
vec3 nodeUniform3;
vec4 nodeUniform4;
vec3 nodeUniform5;
vec4 nodeUniform6;
vec2 nodeUniform7;
vec2 nodeUniform8;
vec4 nodeUniform9;
vec3 nodeUniform10;
vec3 nodeUniform11;
vec2 nodeUniform12;
vec4 nodeUniform13;
};
// varyings
out vec4 nodeVarying0;
out vec2 nodeVarying1;
out float nodeVarying2;
out float nodeVarying3;
out float nodeVarying4;
out vec3 nodeVarying5;
// attributes
layout( location = 0 ) in vec4 paint;
layout( location = 1 ) in vec2 when;
layout( location = 2 ) in vec4 start;
layout( location = 3 ) in vec4 heading;
layout( location = 4 ) in vec3 position;
layout( location = 5 ) in float size;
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
float nodeConst1 = ( position.x * start.w );
float nodeConst2 = ( nodeConst1 * nodeConst1 );
vec3 nodeConst3 = ( start.xyz + ( ( heading.xyz * vec3( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst2 ) + -7.647163731819816e-13 ) * nodeConst2 ) + 1.6059043836821613e-10 ) * nodeConst2 ) + -2.505210838544172e-8 ) * nodeConst2 ) + 0.0000027557319223985893 ) * nodeConst2 ) + -0.0001984126984126984 ) * nodeConst2 ) + 0.008333333333333333 ) * nodeConst2 ) + -0.16666666666666666 ) * nodeConst2 ) + 1.0 ) * nodeConst1 ) ) ) - ( start.xyz * vec3( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 1.5619206968586225e-16 * nodeConst2 ) + -4.779477332387385e-14 ) * nodeConst2 ) + 1.1470745597729725e-11 ) * nodeConst2 ) + -2.08767569878681e-9 ) * nodeConst2 ) + 2.755731922398589e-7 ) * nodeConst2 ) + -0.0000248015873015873 ) * nodeConst2 ) + 0.001388888888888889 ) * nodeConst2 ) + -0.041666666666666664 ) * nodeConst2 ) + 0.5 ) * nodeConst2 ) ) ) ) );
float nodeConst4 = ( ( nodeConst3.y * nodeConst3.y ) * ( ( nodeUniform5.y * nodeUniform5.y ) - 1.0 ) );
float nodeConst5 = ( size * nodeUniform7.y );
float nodeConst6 = ( ( position.y * ( ( max( nodeConst5, 1.0 ) * 0.75 ) + 0.5 ) ) * sign( nodeConst0 ) );
vec2 nodeConst7 = vec2( 0.0, nodeConst6 );
float nodeConst8 = ( position.x + 0.010416666666666666 );
float nodeConst9 = ( nodeConst8 * start.w );
float nodeConst10 = ( nodeConst9 * nodeConst9 );
vec3 nodeConst11 = ( start.xyz + ( ( heading.xyz * vec3( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst10 ) + -7.647163731819816e-13 ) * nodeConst10 ) + 1.6059043836821613e-10 ) * nodeConst10 ) + -2.505210838544172e-8 ) * nodeConst10 ) + 0.0000027557319223985893 ) * nodeConst10 ) + -0.0001984126984126984 ) * nodeConst10 ) + 0.008333333333333333 ) * nodeConst10 ) + -0.16666666666666666 ) * nodeConst10 ) + 1.0 ) * nodeConst9 ) ) ) - ( start.xyz * vec3( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 1.5619206968586225e-16 * nodeConst10 ) + -4.779477332387385e-14 ) * nodeConst10 ) + 1.1470745597729725e-11 ) * nodeConst10 ) + -2.08767569878681e-9 ) * nodeConst10 ) + 2.755731922398589e-7 ) * nodeConst10 ) + -0.0000248015873015873 ) * nodeConst10 ) + 0.001388888888888889 ) * nodeConst10 ) + -0.041666666666666664 ) * nodeConst10 ) + 0.5 ) * nodeConst10 ) ) ) ) );
float nodeConst12 = ( ( nodeConst11.y * nodeConst11.y ) * ( ( nodeUniform5.y * nodeUniform5.y ) - 1.0 ) );
float nodeConst13 = ( position.x - 0.010416666666666666 );
float nodeConst14 = ( nodeConst13 * start.w );
float nodeConst15 = ( nodeConst14 * nodeConst14 );
vec3 nodeConst16 = ( start.xyz + ( ( heading.xyz * vec3( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst15 ) + -7.647163731819816e-13 ) * nodeConst15 ) + 1.6059043836821613e-10 ) * nodeConst15 ) + -2.505210838544172e-8 ) * nodeConst15 ) + 0.0000027557319223985893 ) * nodeConst15 ) + -0.0001984126984126984 ) * nodeConst15 ) + 0.008333333333333333 ) * nodeConst15 ) + -0.16666666666666666 ) * nodeConst15 ) + 1.0 ) * nodeConst14 ) ) ) - ( start.xyz * vec3( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 1.5619206968586225e-16 * nodeConst15 ) + -4.779477332387385e-14 ) * nodeConst15 ) + 1.1470745597729725e-11 ) * nodeConst15 ) + -2.08767569878681e-9 ) * nodeConst15 ) + 2.755731922398589e-7 ) * nodeConst15 ) + -0.0000248015873015873 ) * nodeConst15 ) + 0.001388888888888889 ) * nodeConst15 ) + -0.041666666666666664 ) * nodeConst15 ) + 0.5 ) * nodeConst15 ) ) ) ) );
float nodeConst17 = ( ( nodeConst16.y * nodeConst16.y ) * ( ( nodeUniform5.y * nodeUniform5.y ) - 1.0 ) );
vec2 nodeConst18 = normalize( ( ( ( ( ( ( nodeUniform2 * ( nodeConst11 - nodeUniform3 ) ).xy + nodeUniform4.xy ) + ( ( ( nodeUniform2 * ( nodeConst11 - nodeUniform3 ) ).xy + nodeUniform4.zw ) * vec2( ( ( ( - nodeConst12 ) / ( ( sqrt( ( nodeConst12 + 1.0 ) ) + nodeConst12 ) + 1.0 ) ) + ( ( ( ( nodeConst8 * ( 1.0 - nodeConst8 ) ) * 4.0 ) * heading.w ) * nodeUniform6.x ) ) ) ) ) / vec2( nodeUniform7.x ) ) - ( ( ( ( nodeUniform2 * ( nodeConst16 - nodeUniform3 ) ).xy + nodeUniform4.xy ) + ( ( ( nodeUniform2 * ( nodeConst16 - nodeUniform3 ) ).xy + nodeUniform4.zw ) * vec2( ( ( ( - nodeConst17 ) / ( ( sqrt( ( nodeConst17 + 1.0 ) ) + nodeConst17 ) + 1.0 ) ) + ( ( ( ( nodeConst13 * ( 1.0 - nodeConst13 ) ) * 4.0 ) * heading.w ) * nodeUniform6.x ) ) ) ) ) / vec2( nodeUniform7.x ) ) ) + vec2( 0.000001, 0.0 ) ) );
vec2 nodeConst19 = ( ( ( ( ( ( ( nodeUniform2 * ( nodeConst3 - nodeUniform3 ) ).xy + nodeUniform4.xy ) + ( ( ( nodeUniform2 * ( nodeConst3 - nodeUniform3 ) ).xy + nodeUniform4.zw ) * vec2( ( ( ( - nodeConst4 ) / ( ( sqrt( ( nodeConst4 + 1.0 ) ) + nodeConst4 ) + 1.0 ) ) + ( ( ( ( position.x * ( 1.0 - position.x ) ) * 4.0 ) * heading.w ) * nodeUniform6.x ) ) ) ) ) / vec2( nodeUniform7.x ) ) + vec2( ( ( nodeConst7.x * nodeConst18.x ) - ( nodeConst7.y * nodeConst18.y ) ), ( ( nodeConst7.x * nodeConst18.y ) + ( nodeConst7.y * nodeConst18.x ) ) ) ) * vec2( nodeUniform7.x ) ) / nodeUniform8 );
nodeVarying1 = nodeConst19;
nodeVarying2 = nodeConst5;
nodeVarying3 = ( ( nodeUniform6.y + fract( ( float( uint( gl_InstanceID ) ) * 0.618034 ) ) ) - ( position.x / 1.55 ) );
nodeVarying4 = nodeConst6;
float nodeConst25 = ( position.x * start.w );
float nodeConst26 = ( nodeConst25 * nodeConst25 );
vec3 nodeConst27 = ( start.xyz + ( ( heading.xyz * vec3( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst26 ) + -7.647163731819816e-13 ) * nodeConst26 ) + 1.6059043836821613e-10 ) * nodeConst26 ) + -2.505210838544172e-8 ) * nodeConst26 ) + 0.0000027557319223985893 ) * nodeConst26 ) + -0.0001984126984126984 ) * nodeConst26 ) + 0.008333333333333333 ) * nodeConst26 ) + -0.16666666666666666 ) * nodeConst26 ) + 1.0 ) * nodeConst25 ) ) ) - ( start.xyz * vec3( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 1.5619206968586225e-16 * nodeConst26 ) + -4.779477332387385e-14 ) * nodeConst26 ) + 1.1470745597729725e-11 ) * nodeConst26 ) + -2.08767569878681e-9 ) * nodeConst26 ) + 2.755731922398589e-7 ) * nodeConst26 ) + -0.0000248015873015873 ) * nodeConst26 ) + 0.001388888888888889 ) * nodeConst26 ) + -0.041666666666666664 ) * nodeConst26 ) + 0.5 ) * nodeConst26 ) ) ) ) );
float nodeConst28 = ( ( nodeConst27.y * nodeConst27.y ) * ( ( nodeUniform5.y * nodeUniform5.y ) - 1.0 ) );
nodeVarying5 = ( nodeConst27 * vec3( ( ( ( ( - nodeConst28 ) / ( ( sqrt( ( nodeConst28 + 1.0 ) ) + nodeConst28 ) + 1.0 ) ) + ( ( ( ( position.x * ( 1.0 - position.x ) ) * 4.0 ) * heading.w ) * nodeUniform6.x ) ) + 1.0 ) ) );
// result
gl_Position = vec4( ( ( nodeConst19 * nodeUniform13.zw ) + nodeUniform13.xy ), 0.0, 1.0 );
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
mat3 nodeUniform2;
vec3 nodeUniform3;
vec4 nodeUniform4;
vec3 nodeUniform5;
vec4 nodeUniform6;
vec2 nodeUniform7;
vec2 nodeUniform8;
vec4 nodeUniform9;
vec3 nodeUniform10;
vec3 nodeUniform11;
vec2 nodeUniform12;
vec4 nodeUniform13;
};
// varyings
in vec4 nodeVarying0;
in vec2 nodeVarying1;
in float nodeVarying2;
in float nodeVarying3;
in float nodeVarying4;
in vec3 nodeVarying5;
// vars
float nodeVar2;
float nodeVar3;
// codes
void main() {
// flow
// code
vec2 nodeConst20 = abs( nodeVarying1 );
if ( ( max( nodeConst20.x, nodeConst20.y ) < 1.0 ) ) {
float nodeConst21 = ( fract( nodeVarying3 ) * 2.818181818181818 );
float nodeConst22 = max( ( 1.0 - nodeConst21 ), 0.0 );
float nodeConst23 = ( ( ( nodeConst22 * nodeConst22 ) * smoothstep( 0.0, 0.03, nodeConst21 ) ) * nodeUniform9.z );
float nodeConst24 = ( nodeVarying2 * ( ( nodeConst23 * nodeUniform9.w ) + 1.0 ) );
if ( ( dot( ( nodeVarying5 * nodeUniform10 ), nodeUniform11 ) > 0.0 ) ) {
nodeVar3 = 1.0;
} else {
vec3 nodeConst29 = ( nodeVarying5 * nodeUniform10 );
float nodeConst30 = dot( ( nodeVarying5 * nodeUniform10 ), nodeUniform11 );
nodeVar3 = clamp( ( ( ( sqrt( max( ( dot( nodeConst29, nodeConst29 ) - ( nodeConst30 * nodeConst30 ) ), 0.0 ) ) - 1.0 ) / nodeUniform12.x ) + 0.5 ), 0.0, 1.0 );
}
nodeVar2 = ( nodeVarying0.w * ( ( ( clamp( ( ( ( max( nodeConst24, 1.0 ) * 0.5 ) + 0.5 ) - abs( nodeVarying4 ) ), 0.0, 1.0 ) * min( nodeConst24, 1.0 ) ) * mix( 1.0, mix( 0.55, 1.0, sqrt( nodeConst23 ) ), nodeUniform9.z ) ) * nodeVar3 ) );
} else {
nodeVar2 = 0.0;
}
// result
fragColor = ( vec4( nodeVarying0.xyz, 1.0 ) * vec4( nodeVar2 ) );
}
