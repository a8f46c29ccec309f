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
float nodeUniform9;
float nodeUniform10;
vec2 nodeUniform11;
float nodeUniform12;
vec4 nodeUniform13;
float nodeUniform14;
};
// varyings
out vec4 nodeVarying0;
out vec2 nodeVarying1;
out float nodeVarying2;
out vec2 nodeVarying3;
out float nodeVarying4;
out float nodeVarying5;
out vec2 nodeVarying6;
// attributes
layout( location = 0 ) in vec3 start;
layout( location = 1 ) in vec3 end;
// vars
float nodeVar1;
float nodeVar2;
float nodeVar3;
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
vec4 nodeConst0 = ( vec4( 1.0, 1.0, 1.0, 1.0 ) * nodeUniform0 );
vec2 nodeConst1 = ( ( vec2( float( ( uint( gl_VertexID ) >> 1u ) ), float( ( uint( gl_VertexID ) & 1u ) ) ) * vec2( 2.0 ) ) - vec2( 1.0 ) );
vec3 nodeConst2 = mix( start, end, ( ( nodeConst1.x * 0.5 ) + 0.5 ) );
float nodeConst3 = ( ( nodeConst2.y * nodeConst2.y ) * ( ( nodeUniform2.y * nodeUniform2.y ) - 1.0 ) );
float nodeConst4 = smoothstep( -0.2, 0.08, ( dot( ( nodeConst2 * vec3( ( ( ( ( - nodeConst3 ) / ( ( sqrt( ( nodeConst3 + 1.0 ) ) + nodeConst3 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) ), nodeUniform3 ) + ( 1.0 - dot( nodeUniform3, nodeUniform3 ) ) ) );
nodeVarying0 = ( mix( nodeConst0, vec4( fn( ( fn( nodeConst0.xyz ) * vec3( mix( max( mix( 0.035, 0.25, nodeUniform1.y ), min( nodeUniform1.x, 1.0 ) ), 1.0, ( nodeConst4 * nodeConst4 ) ) ) ) ), nodeConst0.w ), nodeUniform4 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) );
vec2 nodeConst5 = ( nodeUniform5.xy * vec2( 1.0, -1.0 ) );
vec2 nodeConst6 = vec2( ( ( start.zx.x * nodeConst5.x ) - ( start.zx.y * nodeConst5.y ) ), ( ( start.zx.x * nodeConst5.y ) + ( start.zx.y * nodeConst5.x ) ) );
vec3 nodeConst7 = vec3( nodeConst6.y, start.y, nodeConst6.x );
vec2 nodeConst8 = normalize( ( nodeConst7.xz + vec2( 0.0, 1e-18 ) ) );
float nodeConst9 = fn( nodeConst8.x, nodeConst8.y );
float nodeConst10 = ( nodeUniform6 * 1.5707963267948966 );
float nodeConst11 = ( nodeConst7.y * 0.8660254037844386 );
float nodeConst12 = ( nodeConst7.y * 0.8660254037844386 );
float nodeConst13 = fn( nodeConst12, sqrt( max( ( 1.0 - ( nodeConst12 * nodeConst12 ) ), 1e-12 ) ) );
float nodeConst14 = ( nodeConst13 * nodeConst13 );
float nodeConst15 = ( sqrt( max( ( 1.0 - ( nodeConst11 * nodeConst11 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst14 ) + 0.0062510000000000005 ) * nodeConst14 ) + 0.0 ) * nodeConst14 ) + -0.24331799999999998 ) * nodeConst14 ) + 1.340264 ) * 0.8660254037844386 ) );
float nodeConst16 = ( nodeConst13 * nodeConst13 );
float nodeConst17 = length( nodeConst7.xz );
float nodeConst18 = fn( ( ( nodeConst7.y * nodeUniform7.xy.y ) - ( nodeConst17 * nodeUniform7.xy.x ) ), ( ( nodeConst7.y * nodeUniform7.xy.x ) + ( nodeConst17 * nodeUniform7.xy.y ) ) );
vec2 nodeConst19 = ( ( vec2( ( ( nodeConst9 + ( round( ( ( nodeConst10 - nodeConst9 ) / 6.283185307179586 ) ) * 6.283185307179586 ) ) * nodeConst15 ), mix( ( ( nodeConst13 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst16 ) + 0.000893 ) * nodeConst16 ) + 0.0 ) * nodeConst16 ) + -0.081106 ) * nodeConst16 ) + 1.340264 ) ) - nodeUniform7.z ), ( nodeConst18 * ( ( ( nodeConst17 / nodeConst15 ) + nodeUniform7.w ) * 0.5 ) ), step( abs( nodeConst18 ), ( nodeUniform7.xy.y * 0.02 ) ) ) ) - nodeUniform5.zw ) / vec2( nodeUniform8.x ) );
vec2 nodeConst20 = ( nodeUniform5.xy * vec2( 1.0, -1.0 ) );
vec2 nodeConst21 = vec2( ( ( end.zx.x * nodeConst20.x ) - ( end.zx.y * nodeConst20.y ) ), ( ( end.zx.x * nodeConst20.y ) + ( end.zx.y * nodeConst20.x ) ) );
vec3 nodeConst22 = vec3( nodeConst21.y, end.y, nodeConst21.x );
vec2 nodeConst23 = normalize( ( nodeConst22.xz + vec2( 0.0, 1e-18 ) ) );
float nodeConst24 = fn( nodeConst23.x, nodeConst23.y );
vec2 nodeConst25 = normalize( ( nodeConst7.xz + vec2( 0.0, 1e-18 ) ) );
float nodeConst26 = fn( nodeConst25.x, nodeConst25.y );
float nodeConst27 = ( nodeConst22.y * 0.8660254037844386 );
float nodeConst28 = ( nodeConst22.y * 0.8660254037844386 );
float nodeConst29 = fn( nodeConst28, sqrt( max( ( 1.0 - ( nodeConst28 * nodeConst28 ) ), 1e-12 ) ) );
float nodeConst30 = ( nodeConst29 * nodeConst29 );
float nodeConst31 = ( sqrt( max( ( 1.0 - ( nodeConst27 * nodeConst27 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst30 ) + 0.0062510000000000005 ) * nodeConst30 ) + 0.0 ) * nodeConst30 ) + -0.24331799999999998 ) * nodeConst30 ) + 1.340264 ) * 0.8660254037844386 ) );
float nodeConst32 = ( nodeConst29 * nodeConst29 );
float nodeConst33 = length( nodeConst22.xz );
float nodeConst34 = fn( ( ( nodeConst22.y * nodeUniform7.xy.y ) - ( nodeConst33 * nodeUniform7.xy.x ) ), ( ( nodeConst22.y * nodeUniform7.xy.x ) + ( nodeConst33 * nodeUniform7.xy.y ) ) );
vec2 nodeConst35 = ( ( ( vec2( ( ( nodeConst24 + ( round( ( ( ( nodeConst26 + ( round( ( ( nodeConst10 - nodeConst26 ) / 6.283185307179586 ) ) * 6.283185307179586 ) ) - nodeConst24 ) / 6.283185307179586 ) ) * 6.283185307179586 ) ) * nodeConst31 ), mix( ( ( nodeConst29 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst32 ) + 0.000893 ) * nodeConst32 ) + 0.0 ) * nodeConst32 ) + -0.081106 ) * nodeConst32 ) + 1.340264 ) ) - nodeUniform7.z ), ( nodeConst34 * ( ( ( nodeConst33 / nodeConst31 ) + nodeUniform7.w ) * 0.5 ) ), step( abs( nodeConst34 ), ( nodeUniform7.xy.y * 0.02 ) ) ) ) - nodeUniform5.zw ) / vec2( nodeUniform8.x ) ) - nodeConst19 );
if ( ( nodeUniform9 > 0.0 ) ) {
nodeVar2 = ( ( nodeUniform9 * nodeUniform8.y ) * nodeUniform10 );
} else {
nodeVar2 = 1.0;
}
bool nodeConst36 = ( ( vec4( 1.0, 1.0, 1.0, 1.0 ).w * nodeUniform0.w ) > 0.99 );
if ( ( ( nodeVar2 > 2.5 ) && nodeConst36 ) ) {
float nodeConst37 = ( ( max( nodeVar2, 1.0 ) * 0.5 ) + 0.5 );
nodeVar1 = nodeConst37;
} else {
nodeVar1 = 0.0;
}
float nodeConst37 = ( ( max( nodeVar2, 1.0 ) * 0.5 ) + 0.5 );
if ( ( ( nodeUniform9 > 0.0 ) || nodeConst36 ) ) {
nodeVar3 = nodeConst1.y;
} else {
nodeVar3 = min( nodeConst1.y, 0.0 );
}
vec2 nodeConst38 = ( vec2( ( ( ( length( nodeConst35 ) * 0.5 ) + nodeVar1 ) * nodeConst1.x ), ( nodeConst37 * nodeVar3 ) ) * vec2( sign( 1.0 ) ) );
vec2 nodeConst39 = normalize( ( nodeConst35 + vec2( 0.000001, 0.0 ) ) );
vec2 nodeConst40 = ( ( ( ( nodeConst19 + ( nodeConst35 * vec2( 0.5 ) ) ) + vec2( ( ( nodeConst38.x * nodeConst39.x ) - ( nodeConst38.y * nodeConst39.y ) ), ( ( nodeConst38.x * nodeConst39.y ) + ( nodeConst38.y * nodeConst39.x ) ) ) ) * vec2( nodeUniform8.x ) ) / nodeUniform11 );
nodeVarying1 = nodeConst40;
nodeVarying2 = nodeVar2;
nodeVarying3 = nodeConst38;
nodeVarying4 = ( length( nodeConst35 ) * 0.5 );
vec2 nodeConst42 = ( nodeUniform5.xy * vec2( 1.0, -1.0 ) );
vec2 nodeConst43 = vec2( ( ( nodeConst2.zx.x * nodeConst42.x ) - ( nodeConst2.zx.y * nodeConst42.y ) ), ( ( nodeConst2.zx.x * nodeConst42.y ) + ( nodeConst2.zx.y * nodeConst42.x ) ) );
vec3 nodeConst44 = vec3( nodeConst43.y, nodeConst2.y, nodeConst43.x );
vec2 nodeConst45 = normalize( ( nodeConst44.xz + vec2( 0.0, 1e-18 ) ) );
float nodeConst46 = fn( nodeConst45.x, nodeConst45.y );
vec2 nodeConst47 = normalize( ( nodeConst7.xz + vec2( 0.0, 1e-18 ) ) );
float nodeConst48 = fn( nodeConst47.x, nodeConst47.y );
float nodeConst49 = ( nodeConst46 + ( round( ( ( ( nodeConst48 + ( round( ( ( nodeConst10 - nodeConst48 ) / 6.283185307179586 ) ) * 6.283185307179586 ) ) - nodeConst46 ) / 6.283185307179586 ) ) * 6.283185307179586 ) );
nodeVarying5 = nodeConst49;
float nodeConst50 = ( nodeConst44.y * 0.8660254037844386 );
float nodeConst51 = ( nodeConst44.y * 0.8660254037844386 );
float nodeConst52 = fn( nodeConst51, sqrt( max( ( 1.0 - ( nodeConst51 * nodeConst51 ) ), 1e-12 ) ) );
float nodeConst53 = ( nodeConst52 * nodeConst52 );
float nodeConst54 = ( nodeConst52 * nodeConst52 );
vec2 nodeConst55 = vec2( ( nodeVar1 * nodeConst1.x ), nodeConst38.y );
vec2 nodeConst56 = ( vec2( ( nodeConst49 * ( sqrt( max( ( 1.0 - ( nodeConst50 * nodeConst50 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst53 ) + 0.0062510000000000005 ) * nodeConst53 ) + 0.0 ) * nodeConst53 ) + -0.24331799999999998 ) * nodeConst53 ) + 1.340264 ) * 0.8660254037844386 ) ) ), ( nodeConst52 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst54 ) + 0.000893 ) * nodeConst54 ) + 0.0 ) * nodeConst54 ) + -0.081106 ) * nodeConst54 ) + 1.340264 ) ) ) + ( vec2( ( ( nodeConst55.x * nodeConst39.x ) - ( nodeConst55.y * nodeConst39.y ) ), ( ( nodeConst55.x * nodeConst39.y ) + ( nodeConst55.y * nodeConst39.x ) ) ) * vec2( nodeUniform8.x ) ) );
float nodeConst57 = clamp( nodeConst56.y, -1.3173627591574133, 1.3173627591574133 );
float nodeConst58 = ( nodeConst57 / 1.340264 );
float nodeConst59 = ( nodeConst58 * nodeConst58 );
float nodeConst60 = ( nodeConst58 * nodeConst58 );
float nodeConst61 = ( nodeConst58 - ( ( ( nodeConst58 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst59 ) + 0.000893 ) * nodeConst59 ) + 0.0 ) * nodeConst59 ) + -0.081106 ) * nodeConst59 ) + 1.340264 ) ) - nodeConst57 ) / ( ( ( ( ( ( ( ( 0.034164 * nodeConst60 ) + 0.0062510000000000005 ) * nodeConst60 ) + 0.0 ) * nodeConst60 ) + -0.24331799999999998 ) * nodeConst60 ) + 1.340264 ) ) );
float nodeConst62 = ( nodeConst61 * nodeConst61 );
float nodeConst63 = ( nodeConst61 * nodeConst61 );
float nodeConst64 = ( nodeConst61 - ( ( ( nodeConst61 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst62 ) + 0.000893 ) * nodeConst62 ) + 0.0 ) * nodeConst62 ) + -0.081106 ) * nodeConst62 ) + 1.340264 ) ) - nodeConst57 ) / ( ( ( ( ( ( ( ( 0.034164 * nodeConst63 ) + 0.0062510000000000005 ) * nodeConst63 ) + 0.0 ) * nodeConst63 ) + -0.24331799999999998 ) * nodeConst63 ) + 1.340264 ) ) );
float nodeConst65 = ( nodeConst64 * nodeConst64 );
float nodeConst66 = ( clamp( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst65 ) + -7.647163731819816e-13 ) * nodeConst65 ) + 1.6059043836821613e-10 ) * nodeConst65 ) + -2.505210838544172e-8 ) * nodeConst65 ) + 0.0000027557319223985893 ) * nodeConst65 ) + -0.0001984126984126984 ) * nodeConst65 ) + 0.008333333333333333 ) * nodeConst65 ) + -0.16666666666666666 ) * nodeConst65 ) + 1.0 ) * nodeConst64 ) / 0.8660254037844386 ), -1.0, 1.0 ) * 0.8660254037844386 );
float nodeConst67 = ( nodeConst64 * nodeConst64 );
nodeVarying6 = ( ( vec2( ( ( sqrt( max( ( 1.0 - ( nodeConst66 * nodeConst66 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst67 ) + 0.0062510000000000005 ) * nodeConst67 ) + 0.0 ) * nodeConst67 ) + -0.24331799999999998 ) * nodeConst67 ) + 1.340264 ) * 0.8660254037844386 ) ) * 3.141592653589793 ), 1.3173627591574133 ) - abs( nodeConst56 ) ) / vec2( nodeUniform8.x ) );
// result
gl_Position = vec4( ( ( nodeConst40 * nodeUniform13.zw ) + nodeUniform13.xy ), ( ( min( ( 1.0 * nodeUniform14 ), ( 1.8707963267948966 - abs( ( nodeConst49 - nodeConst10 ) ) ) ) * -0.25 ) + 1.0 ), 1.0 );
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
float nodeUniform9;
float nodeUniform10;
vec2 nodeUniform11;
float nodeUniform12;
vec4 nodeUniform13;
float nodeUniform14;
};
// varyings
in vec4 nodeVarying0;
in vec2 nodeVarying1;
in float nodeVarying2;
in vec2 nodeVarying3;
in float nodeVarying4;
in float nodeVarying5;
in vec2 nodeVarying6;
// vars
float nodeVar0;
// codes
void main() {
// flow
// code
vec2 nodeConst41 = abs( nodeVarying1 );
if ( ( max( nodeConst41.x, nodeConst41.y ) < 1.0 ) ) {
nodeVar0 = ( nodeVarying0.w * ( ( clamp( ( ( ( max( nodeVarying2, 1.0 ) * 0.5 ) + 0.5 ) - abs( length( vec2( max( ( abs( nodeVarying3.x ) - nodeVarying4 ), 0.0 ), nodeVarying3.y ) ) ) ), 0.0, 1.0 ) * min( nodeVarying2, 1.0 ) ) * ( step( 0.0, ( ( step( 0.0, nodeVarying5 ) - 0.5 ) * nodeUniform12 ) ) * clamp( ( nodeVarying6 + vec2( 0.5 ) ), vec2( 0.0 ), vec2( 1.0 ) ).x ) ) );
} else {
nodeVar0 = 0.0;
}
// result
fragColor = ( vec4( nodeVarying0.xyz, 1.0 ) * vec4( nodeVar0 ) );
}
