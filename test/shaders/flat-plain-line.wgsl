// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec3<f32>,
nodeUniform2 : vec3<f32>,
nodeUniform3 : vec3<f32>,
nodeUniform4 : f32,
nodeUniform5 : vec4<f32>,
nodeUniform6 : f32,
nodeUniform7 : vec4<f32>,
nodeUniform8 : vec2<f32>,
nodeUniform9 : f32,
nodeUniform10 : f32,
nodeUniform11 : vec2<f32>,
nodeUniform12 : f32,
nodeUniform13 : vec4<f32>,
nodeUniform14 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : f32,
@location( 3 ) nodeVarying3 : vec2<f32>,
@location( 4 ) nodeVarying4 : f32,
@location( 5 ) nodeVarying5 : f32,
@location( 6 ) nodeVarying6 : vec2<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
var<private> nodeVar1 : f32;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : f32;
// codes
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( pow( ( ( color * vec3<f32>( 0.9478672986 ) ) + vec3<f32>( 0.0521327014 ) ), vec3<f32>( 2.4 ) ), ( color * vec3<f32>( 0.0773993808 ) ), vec3<f32>( ( color <= vec3<f32>( 0.04045 ) ) ) );
}
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( ( ( pow( color, vec3<f32>( 0.41666 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), ( color * vec3<f32>( 12.92 ) ), vec3<f32>( ( color <= vec3<f32>( 0.0031308 ) ) ) );
}
fn fn ( direction : vec3<f32>, width : f32, length : f32 ) -> vec2<f32> {
var nodeVar0 : vec2<f32>;
var nodeVar1 : vec2<f32>;
var nodeVar2 : vec2<f32>;
var nodeVar3 : f32;
nodeVar0 = ( direction.xy / ( vec2<f32>( abs( direction.z ), length ) + vec2<f32>( ( width + 1e-9 ) ) ) );
nodeVar1 = ( nodeVar0 * nodeVar0 );
nodeVar2 = ( ( ( ( ( ( ( ( ( ( ( vec2<f32>( -0.02285464, -0.02285464 ) * nodeVar1 ) + vec2<f32>( 0.1038458, 0.1038458 ) ) * nodeVar1 ) + vec2<f32>( -0.23156273, -0.23156273 ) ) * nodeVar1 ) + vec2<f32>( 0.38658684, 0.38658684 ) ) * nodeVar1 ) + vec2<f32>( -0.66517027, -0.66517027 ) ) * nodeVar1 ) + vec2<f32>( 1.99995132, 1.99995132 ) ) * nodeVar0 );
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
fn fn ( sine : f32, cosine : f32 ) -> f32 {
var nodeVar0 : vec3<f32>;
nodeVar0 = vec3<f32>( sine, 0.0, cosine );
return fn( nodeVar0, sqrt( dot( nodeVar0.xz, nodeVar0.xz ) ), sqrt( ( dot( nodeVar0.xz, nodeVar0.xz ) + ( nodeVar0.y * nodeVar0.y ) ) ) ).x;
}
@vertex
fn main( @builtin( vertex_index ) vertexIndex : u32,
@location( 0 ) start : vec3<f32>,
@location( 1 ) end : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) * object.nodeUniform0 );
let nodeConst1 = ( ( vec2<f32>( f32( ( vertexIndex >> 1u ) ), f32( ( vertexIndex & 1u ) ) ) * vec2<f32>( 2.0 ) ) - vec2<f32>( 1.0 ) );
let nodeConst2 = mix( start, end, ( ( nodeConst1.x * 0.5 ) + 0.5 ) );
let nodeConst3 = ( ( nodeConst2.y * nodeConst2.y ) * ( ( object.nodeUniform2.y * object.nodeUniform2.y ) - 1.0 ) );
let nodeConst4 = smoothstep( -0.2, 0.08, ( dot( ( nodeConst2 * vec3<f32>( ( ( ( ( - nodeConst3 ) / ( ( sqrt( ( nodeConst3 + 1.0 ) ) + nodeConst3 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) ), object.nodeUniform3 ) + ( 1.0 - dot( object.nodeUniform3, object.nodeUniform3 ) ) ) );
varyings.nodeVarying0 = ( mix( nodeConst0, vec4<f32>( fn( ( fn( nodeConst0.xyz ) * vec3<f32>( mix( max( mix( 0.035, 0.25, object.nodeUniform1.y ), min( object.nodeUniform1.x, 1.0 ) ), 1.0, ( nodeConst4 * nodeConst4 ) ) ) ) ), nodeConst0.w ), object.nodeUniform4 ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
let nodeConst5 = ( object.nodeUniform5.xy * vec2<f32>( 1.0, -1.0 ) );
let nodeConst6 = vec2<f32>( ( ( start.zx.x * nodeConst5.x ) - ( start.zx.y * nodeConst5.y ) ), ( ( start.zx.x * nodeConst5.y ) + ( start.zx.y * nodeConst5.x ) ) );
let nodeConst7 = vec3<f32>( nodeConst6.y, start.y, nodeConst6.x );
let nodeConst8 = normalize( ( nodeConst7.xz + vec2<f32>( 0.0, 1e-18 ) ) );
let nodeConst9 = fn( nodeConst8.x, nodeConst8.y );
let nodeConst10 = ( object.nodeUniform6 * 1.5707963267948966 );
let nodeConst11 = ( nodeConst7.y * 0.8660254037844386 );
let nodeConst12 = ( nodeConst7.y * 0.8660254037844386 );
let nodeConst13 = fn( nodeConst12, sqrt( max( ( 1.0 - ( nodeConst12 * nodeConst12 ) ), 1e-12 ) ) );
let nodeConst14 = ( nodeConst13 * nodeConst13 );
let nodeConst15 = ( sqrt( max( ( 1.0 - ( nodeConst11 * nodeConst11 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst14 ) + 0.0062510000000000005 ) * nodeConst14 ) + 0.0 ) * nodeConst14 ) + -0.24331799999999998 ) * nodeConst14 ) + 1.340264 ) * 0.8660254037844386 ) );
let nodeConst16 = ( nodeConst13 * nodeConst13 );
let nodeConst17 = length( nodeConst7.xz );
let nodeConst18 = fn( ( ( nodeConst7.y * object.nodeUniform7.xy.y ) - ( nodeConst17 * object.nodeUniform7.xy.x ) ), ( ( nodeConst7.y * object.nodeUniform7.xy.x ) + ( nodeConst17 * object.nodeUniform7.xy.y ) ) );
let nodeConst19 = ( ( vec2<f32>( ( ( nodeConst9 + ( round( ( ( nodeConst10 - nodeConst9 ) / 6.283185307179586 ) ) * 6.283185307179586 ) ) * nodeConst15 ), mix( ( ( nodeConst13 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst16 ) + 0.000893 ) * nodeConst16 ) + 0.0 ) * nodeConst16 ) + -0.081106 ) * nodeConst16 ) + 1.340264 ) ) - object.nodeUniform7.z ), ( nodeConst18 * ( ( ( nodeConst17 / nodeConst15 ) + object.nodeUniform7.w ) * 0.5 ) ), step( abs( nodeConst18 ), ( object.nodeUniform7.xy.y * 0.02 ) ) ) ) - object.nodeUniform5.zw ) / vec2<f32>( object.nodeUniform8.x ) );
let nodeConst20 = ( object.nodeUniform5.xy * vec2<f32>( 1.0, -1.0 ) );
let nodeConst21 = vec2<f32>( ( ( end.zx.x * nodeConst20.x ) - ( end.zx.y * nodeConst20.y ) ), ( ( end.zx.x * nodeConst20.y ) + ( end.zx.y * nodeConst20.x ) ) );
let nodeConst22 = vec3<f32>( nodeConst21.y, end.y, nodeConst21.x );
let nodeConst23 = normalize( ( nodeConst22.xz + vec2<f32>( 0.0, 1e-18 ) ) );
let nodeConst24 = fn( nodeConst23.x, nodeConst23.y );
let nodeConst25 = normalize( ( nodeConst7.xz + vec2<f32>( 0.0, 1e-18 ) ) );
let nodeConst26 = fn( nodeConst25.x, nodeConst25.y );
let nodeConst27 = ( nodeConst22.y * 0.8660254037844386 );
let nodeConst28 = ( nodeConst22.y * 0.8660254037844386 );
let nodeConst29 = fn( nodeConst28, sqrt( max( ( 1.0 - ( nodeConst28 * nodeConst28 ) ), 1e-12 ) ) );
let nodeConst30 = ( nodeConst29 * nodeConst29 );
let nodeConst31 = ( sqrt( max( ( 1.0 - ( nodeConst27 * nodeConst27 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst30 ) + 0.0062510000000000005 ) * nodeConst30 ) + 0.0 ) * nodeConst30 ) + -0.24331799999999998 ) * nodeConst30 ) + 1.340264 ) * 0.8660254037844386 ) );
let nodeConst32 = ( nodeConst29 * nodeConst29 );
let nodeConst33 = length( nodeConst22.xz );
let nodeConst34 = fn( ( ( nodeConst22.y * object.nodeUniform7.xy.y ) - ( nodeConst33 * object.nodeUniform7.xy.x ) ), ( ( nodeConst22.y * object.nodeUniform7.xy.x ) + ( nodeConst33 * object.nodeUniform7.xy.y ) ) );
let nodeConst35 = ( ( ( vec2<f32>( ( ( nodeConst24 + ( round( ( ( ( nodeConst26 + ( round( ( ( nodeConst10 - nodeConst26 ) / 6.283185307179586 ) ) * 6.283185307179586 ) ) - nodeConst24 ) / 6.283185307179586 ) ) * 6.283185307179586 ) ) * nodeConst31 ), mix( ( ( nodeConst29 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst32 ) + 0.000893 ) * nodeConst32 ) + 0.0 ) * nodeConst32 ) + -0.081106 ) * nodeConst32 ) + 1.340264 ) ) - object.nodeUniform7.z ), ( nodeConst34 * ( ( ( nodeConst33 / nodeConst31 ) + object.nodeUniform7.w ) * 0.5 ) ), step( abs( nodeConst34 ), ( object.nodeUniform7.xy.y * 0.02 ) ) ) ) - object.nodeUniform5.zw ) / vec2<f32>( object.nodeUniform8.x ) ) - nodeConst19 );
if ( ( object.nodeUniform9 > 0.0 ) ) {
nodeVar2 = ( ( object.nodeUniform9 * object.nodeUniform8.y ) * object.nodeUniform10 );
} else {
nodeVar2 = 1.0;
}
let nodeConst36 = ( ( vec4<f32>( 1.0, 1.0, 1.0, 1.0 ).w * object.nodeUniform0.w ) > 0.99 );
if ( ( ( nodeVar2 > 2.5 ) && nodeConst36 ) ) {
let nodeConst37 = ( ( max( nodeVar2, 1.0 ) * 0.5 ) + 0.5 );
nodeVar1 = nodeConst37;
} else {
nodeVar1 = 0.0;
}
let nodeConst37 = ( ( max( nodeVar2, 1.0 ) * 0.5 ) + 0.5 );
if ( ( ( object.nodeUniform9 > 0.0 ) || nodeConst36 ) ) {
nodeVar3 = nodeConst1.y;
} else {
nodeVar3 = min( nodeConst1.y, 0.0 );
}
let nodeConst38 = ( vec2<f32>( ( ( ( length( nodeConst35 ) * 0.5 ) + nodeVar1 ) * nodeConst1.x ), ( nodeConst37 * nodeVar3 ) ) * vec2<f32>( sign( 1.0 ) ) );
let nodeConst39 = normalize( ( nodeConst35 + vec2<f32>( 0.000001, 0.0 ) ) );
let nodeConst40 = ( ( ( ( nodeConst19 + ( nodeConst35 * vec2<f32>( 0.5 ) ) ) + vec2<f32>( ( ( nodeConst38.x * nodeConst39.x ) - ( nodeConst38.y * nodeConst39.y ) ), ( ( nodeConst38.x * nodeConst39.y ) + ( nodeConst38.y * nodeConst39.x ) ) ) ) * vec2<f32>( object.nodeUniform8.x ) ) / object.nodeUniform11 );
varyings.nodeVarying1 = nodeConst40;
varyings.nodeVarying2 = nodeVar2;
varyings.nodeVarying3 = nodeConst38;
varyings.nodeVarying4 = ( length( nodeConst35 ) * 0.5 );
let nodeConst42 = ( object.nodeUniform5.xy * vec2<f32>( 1.0, -1.0 ) );
let nodeConst43 = vec2<f32>( ( ( nodeConst2.zx.x * nodeConst42.x ) - ( nodeConst2.zx.y * nodeConst42.y ) ), ( ( nodeConst2.zx.x * nodeConst42.y ) + ( nodeConst2.zx.y * nodeConst42.x ) ) );
let nodeConst44 = vec3<f32>( nodeConst43.y, nodeConst2.y, nodeConst43.x );
let nodeConst45 = normalize( ( nodeConst44.xz + vec2<f32>( 0.0, 1e-18 ) ) );
let nodeConst46 = fn( nodeConst45.x, nodeConst45.y );
let nodeConst47 = normalize( ( nodeConst7.xz + vec2<f32>( 0.0, 1e-18 ) ) );
let nodeConst48 = fn( nodeConst47.x, nodeConst47.y );
let nodeConst49 = ( nodeConst46 + ( round( ( ( ( nodeConst48 + ( round( ( ( nodeConst10 - nodeConst48 ) / 6.283185307179586 ) ) * 6.283185307179586 ) ) - nodeConst46 ) / 6.283185307179586 ) ) * 6.283185307179586 ) );
varyings.nodeVarying5 = nodeConst49;
let nodeConst50 = ( nodeConst44.y * 0.8660254037844386 );
let nodeConst51 = ( nodeConst44.y * 0.8660254037844386 );
let nodeConst52 = fn( nodeConst51, sqrt( max( ( 1.0 - ( nodeConst51 * nodeConst51 ) ), 1e-12 ) ) );
let nodeConst53 = ( nodeConst52 * nodeConst52 );
let nodeConst54 = ( nodeConst52 * nodeConst52 );
let nodeConst55 = vec2<f32>( ( nodeVar1 * nodeConst1.x ), nodeConst38.y );
let nodeConst56 = ( vec2<f32>( ( nodeConst49 * ( sqrt( max( ( 1.0 - ( nodeConst50 * nodeConst50 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst53 ) + 0.0062510000000000005 ) * nodeConst53 ) + 0.0 ) * nodeConst53 ) + -0.24331799999999998 ) * nodeConst53 ) + 1.340264 ) * 0.8660254037844386 ) ) ), ( nodeConst52 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst54 ) + 0.000893 ) * nodeConst54 ) + 0.0 ) * nodeConst54 ) + -0.081106 ) * nodeConst54 ) + 1.340264 ) ) ) + ( vec2<f32>( ( ( nodeConst55.x * nodeConst39.x ) - ( nodeConst55.y * nodeConst39.y ) ), ( ( nodeConst55.x * nodeConst39.y ) + ( nodeConst55.y * nodeConst39.x ) ) ) * vec2<f32>( object.nodeUniform8.x ) ) );
let nodeConst57 = clamp( nodeConst56.y, -1.3173627591574133, 1.3173627591574133 );
let nodeConst58 = ( nodeConst57 / 1.340264 );
let nodeConst59 = ( nodeConst58 * nodeConst58 );
let nodeConst60 = ( nodeConst58 * nodeConst58 );
let nodeConst61 = ( nodeConst58 - ( ( ( nodeConst58 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst59 ) + 0.000893 ) * nodeConst59 ) + 0.0 ) * nodeConst59 ) + -0.081106 ) * nodeConst59 ) + 1.340264 ) ) - nodeConst57 ) / ( ( ( ( ( ( ( ( 0.034164 * nodeConst60 ) + 0.0062510000000000005 ) * nodeConst60 ) + 0.0 ) * nodeConst60 ) + -0.24331799999999998 ) * nodeConst60 ) + 1.340264 ) ) );
let nodeConst62 = ( nodeConst61 * nodeConst61 );
let nodeConst63 = ( nodeConst61 * nodeConst61 );
let nodeConst64 = ( nodeConst61 - ( ( ( nodeConst61 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst62 ) + 0.000893 ) * nodeConst62 ) + 0.0 ) * nodeConst62 ) + -0.081106 ) * nodeConst62 ) + 1.340264 ) ) - nodeConst57 ) / ( ( ( ( ( ( ( ( 0.034164 * nodeConst63 ) + 0.0062510000000000005 ) * nodeConst63 ) + 0.0 ) * nodeConst63 ) + -0.24331799999999998 ) * nodeConst63 ) + 1.340264 ) ) );
let nodeConst65 = ( nodeConst64 * nodeConst64 );
let nodeConst66 = ( clamp( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst65 ) + -7.647163731819816e-13 ) * nodeConst65 ) + 1.6059043836821613e-10 ) * nodeConst65 ) + -2.505210838544172e-8 ) * nodeConst65 ) + 0.0000027557319223985893 ) * nodeConst65 ) + -0.0001984126984126984 ) * nodeConst65 ) + 0.008333333333333333 ) * nodeConst65 ) + -0.16666666666666666 ) * nodeConst65 ) + 1.0 ) * nodeConst64 ) / 0.8660254037844386 ), -1.0, 1.0 ) * 0.8660254037844386 );
let nodeConst67 = ( nodeConst64 * nodeConst64 );
varyings.nodeVarying6 = ( ( vec2<f32>( ( ( sqrt( max( ( 1.0 - ( nodeConst66 * nodeConst66 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst67 ) + 0.0062510000000000005 ) * nodeConst67 ) + 0.0 ) * nodeConst67 ) + -0.24331799999999998 ) * nodeConst67 ) + 1.340264 ) * 0.8660254037844386 ) ) * 3.141592653589793 ), 1.3173627591574133 ) - abs( nodeConst56 ) ) / vec2<f32>( object.nodeUniform8.x ) );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst40 * object.nodeUniform13.zw ) + object.nodeUniform13.xy ), ( ( min( ( 1.0 * object.nodeUniform14 ), ( 1.8707963267948966 - abs( ( nodeConst49 - nodeConst10 ) ) ) ) * -0.25 ) + 1.0 ), 1.0 );
return varyings;
}
// Three.js r188 - Node System
// global
diagnostic( off, derivative_uniformity );
// directives
// structs
struct OutputStruct {
@location( 0 ) color: vec4<f32>
};
var<private> output : OutputStruct;
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec3<f32>,
nodeUniform2 : vec3<f32>,
nodeUniform3 : vec3<f32>,
nodeUniform4 : f32,
nodeUniform5 : vec4<f32>,
nodeUniform6 : f32,
nodeUniform7 : vec4<f32>,
nodeUniform8 : vec2<f32>,
nodeUniform9 : f32,
nodeUniform10 : f32,
nodeUniform11 : vec2<f32>,
nodeUniform12 : f32,
nodeUniform13 : vec4<f32>,
nodeUniform14 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : f32;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : f32,
@location( 3 ) nodeVarying3 : vec2<f32>,
@location( 4 ) nodeVarying4 : f32,
@location( 5 ) nodeVarying5 : f32,
@location( 6 ) nodeVarying6 : vec2<f32> ) -> OutputStruct {
// flow
// code
let nodeConst41 = abs( nodeVarying1 );
if ( ( max( nodeConst41.x, nodeConst41.y ) < 1.0 ) ) {
nodeVar0 = ( nodeVarying0.w * ( ( clamp( ( ( ( max( nodeVarying2, 1.0 ) * 0.5 ) + 0.5 ) - abs( length( vec2<f32>( max( ( abs( nodeVarying3.x ) - nodeVarying4 ), 0.0 ), nodeVarying3.y ) ) ) ), 0.0, 1.0 ) * min( nodeVarying2, 1.0 ) ) * ( step( 0.0, ( ( step( 0.0, nodeVarying5 ) - 0.5 ) * object.nodeUniform12 ) ) * clamp( ( nodeVarying6 + vec2<f32>( 0.5 ) ), vec2<f32>( 0.0 ), vec2<f32>( 1.0 ) ).x ) ) );
} else {
nodeVar0 = 0.0;
}
// result
output.color = ( vec4<f32>( nodeVarying0.xyz, 1.0 ) * vec4<f32>( nodeVar0 ) );
return output;
}
