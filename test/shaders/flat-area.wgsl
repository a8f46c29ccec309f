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
nodeUniform9 : vec2<f32>,
nodeUniform10 : f32,
nodeUniform11 : vec4<f32>,
nodeUniform12 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : f32,
@location( 3 ) nodeVarying3 : vec2<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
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
fn main( @location( 0 ) paint : vec4<f32>,
@location( 1 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( paint * object.nodeUniform0 );
let nodeConst1 = ( ( position.y * position.y ) * ( ( object.nodeUniform2.y * object.nodeUniform2.y ) - 1.0 ) );
let nodeConst2 = smoothstep( -0.2, 0.08, ( dot( ( position * vec3<f32>( ( ( ( ( - nodeConst1 ) / ( ( sqrt( ( nodeConst1 + 1.0 ) ) + nodeConst1 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) ), object.nodeUniform3 ) + ( 1.0 - dot( object.nodeUniform3, object.nodeUniform3 ) ) ) );
varyings.nodeVarying0 = mix( nodeConst0, vec4<f32>( fn( ( fn( nodeConst0.xyz ) * vec3<f32>( mix( max( mix( 0.035, 0.25, object.nodeUniform1.y ), min( object.nodeUniform1.x, 1.0 ) ), 1.0, ( nodeConst2 * nodeConst2 ) ) ) ) ), nodeConst0.w ), object.nodeUniform4 );
let nodeConst3 = ( object.nodeUniform5.xy * vec2<f32>( 1.0, -1.0 ) );
let nodeConst4 = vec2<f32>( ( ( position.zx.x * nodeConst3.x ) - ( position.zx.y * nodeConst3.y ) ), ( ( position.zx.x * nodeConst3.y ) + ( position.zx.y * nodeConst3.x ) ) );
let nodeConst5 = vec3<f32>( nodeConst4.y, position.y, nodeConst4.x );
let nodeConst6 = normalize( ( nodeConst5.xz + vec2<f32>( 0.0, 1e-18 ) ) );
let nodeConst7 = fn( nodeConst6.x, nodeConst6.y );
let nodeConst8 = ( object.nodeUniform6 * 1.5707963267948966 );
let nodeConst9 = ( nodeConst5.y * 0.8660254037844386 );
let nodeConst10 = ( nodeConst5.y * 0.8660254037844386 );
let nodeConst11 = fn( nodeConst10, sqrt( max( ( 1.0 - ( nodeConst10 * nodeConst10 ) ), 1e-12 ) ) );
let nodeConst12 = ( nodeConst11 * nodeConst11 );
let nodeConst13 = ( sqrt( max( ( 1.0 - ( nodeConst9 * nodeConst9 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst12 ) + 0.0062510000000000005 ) * nodeConst12 ) + 0.0 ) * nodeConst12 ) + -0.24331799999999998 ) * nodeConst12 ) + 1.340264 ) * 0.8660254037844386 ) );
let nodeConst14 = ( nodeConst11 * nodeConst11 );
let nodeConst15 = length( nodeConst5.xz );
let nodeConst16 = fn( ( ( nodeConst5.y * object.nodeUniform7.xy.y ) - ( nodeConst15 * object.nodeUniform7.xy.x ) ), ( ( nodeConst5.y * object.nodeUniform7.xy.x ) + ( nodeConst15 * object.nodeUniform7.xy.y ) ) );
let nodeConst17 = ( ( ( ( vec2<f32>( ( ( nodeConst7 + ( round( ( ( nodeConst8 - nodeConst7 ) / 6.283185307179586 ) ) * 6.283185307179586 ) ) * nodeConst13 ), mix( ( ( nodeConst11 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst14 ) + 0.000893 ) * nodeConst14 ) + 0.0 ) * nodeConst14 ) + -0.081106 ) * nodeConst14 ) + 1.340264 ) ) - object.nodeUniform7.z ), ( nodeConst16 * ( ( ( nodeConst15 / nodeConst13 ) + object.nodeUniform7.w ) * 0.5 ) ), step( abs( nodeConst16 ), ( object.nodeUniform7.xy.y * 0.02 ) ) ) ) - object.nodeUniform5.zw ) / vec2<f32>( object.nodeUniform8.x ) ) * vec2<f32>( object.nodeUniform8.x ) ) / object.nodeUniform9 );
varyings.nodeVarying1 = nodeConst17;
let nodeConst19 = normalize( ( nodeConst5.xz + vec2<f32>( 0.0, 1e-18 ) ) );
let nodeConst20 = fn( nodeConst19.x, nodeConst19.y );
let nodeConst21 = ( nodeConst20 + ( round( ( ( nodeConst8 - nodeConst20 ) / 6.283185307179586 ) ) * 6.283185307179586 ) );
varyings.nodeVarying2 = nodeConst21;
let nodeConst22 = ( nodeConst5.y * 0.8660254037844386 );
let nodeConst23 = ( nodeConst5.y * 0.8660254037844386 );
let nodeConst24 = fn( nodeConst23, sqrt( max( ( 1.0 - ( nodeConst23 * nodeConst23 ) ), 1e-12 ) ) );
let nodeConst25 = ( nodeConst24 * nodeConst24 );
let nodeConst26 = ( sqrt( max( ( 1.0 - ( nodeConst22 * nodeConst22 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst25 ) + 0.0062510000000000005 ) * nodeConst25 ) + 0.0 ) * nodeConst25 ) + -0.24331799999999998 ) * nodeConst25 ) + 1.340264 ) * 0.8660254037844386 ) );
let nodeConst27 = ( nodeConst24 * nodeConst24 );
varyings.nodeVarying3 = ( ( vec2<f32>( ( nodeConst26 * 3.141592653589793 ), 1.3173627591574133 ) - abs( vec2<f32>( ( nodeConst21 * nodeConst26 ), ( nodeConst24 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst27 ) + 0.000893 ) * nodeConst27 ) + 0.0 ) * nodeConst27 ) + -0.081106 ) * nodeConst27 ) + 1.340264 ) ) ) ) ) / vec2<f32>( object.nodeUniform8.x ) );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst17 * object.nodeUniform11.zw ) + object.nodeUniform11.xy ), ( ( min( ( 1.0 * object.nodeUniform12 ), ( 1.8707963267948966 - abs( ( nodeConst21 - nodeConst8 ) ) ) ) * -0.25 ) + 1.0 ), 1.0 );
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
nodeUniform9 : vec2<f32>,
nodeUniform10 : f32,
nodeUniform11 : vec4<f32>,
nodeUniform12 : f32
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
@location( 3 ) nodeVarying3 : vec2<f32> ) -> OutputStruct {
// flow
// code
let nodeConst18 = abs( nodeVarying1 );
if ( ( max( nodeConst18.x, nodeConst18.y ) < 1.0 ) ) {
nodeVar0 = ( nodeVarying0.w * ( ( 1.0 - 0.0 ) * ( step( 0.0, ( ( step( 0.0, nodeVarying2 ) - 0.5 ) * object.nodeUniform10 ) ) * clamp( ( nodeVarying3 + vec2<f32>( 0.5 ) ), vec2<f32>( 0.0 ), vec2<f32>( 1.0 ) ).x ) ) );
} else {
nodeVar0 = 0.0;
}
// result
output.color = ( vec4<f32>( nodeVarying0.xyz, 1.0 ) * vec4<f32>( nodeVar0 ) );
return output;
}
