// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec3<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform2 : vec4<f32>,
nodeUniform3 : vec4<f32>,
nodeUniform4 : f32,
nodeUniform5 : vec3<f32>,
nodeUniform6 : vec2<f32>,
nodeUniform7 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec2<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
// codes
@vertex
fn main( @location( 0 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
varyings.nodeVarying0 = ( position.xy * object.nodeUniform1 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( ( ( position.xy * object.nodeUniform1 ) / object.nodeUniform1 ) * object.nodeUniform7.zw ) + object.nodeUniform7.xy ), 0.0, 1.0 );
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
nodeUniform0 : vec3<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform2 : vec4<f32>,
nodeUniform3 : vec4<f32>,
nodeUniform4 : f32,
nodeUniform5 : vec3<f32>,
nodeUniform6 : vec2<f32>,
nodeUniform7 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
// codes
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( ( ( pow( color, vec3<f32>( 0.41666 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), ( color * vec3<f32>( 12.92 ) ), vec3<f32>( ( color <= vec3<f32>( 0.0031308 ) ) ) );
}
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
let nodeConst0 = ( ( ( nodeVarying0 - object.nodeUniform2.xy ) / vec2<f32>( object.nodeUniform2.z ) ) - ( object.nodeUniform3.xy * vec2<f32>( object.nodeUniform4 ) ) );
let nodeConst1 = dot( nodeConst0, nodeConst0 );
let nodeConst2 = atan2( nodeConst0.y, ( nodeConst0.x + 0.000001 ) );
let nodeConst3 = ( ( ( ( ( ( sin( ( ( nodeConst2 * 7.0 ) + 49.0 ) ) + sin( ( ( nodeConst2 * 17.0 ) + 289.0 ) ) ) + sin( ( ( nodeConst2 * 29.0 ) + 841.0 ) ) ) + sin( ( ( nodeConst2 * 47.0 ) + 2209.0 ) ) ) + sin( ( ( nodeConst2 * 73.0 ) + 5329.0 ) ) ) * 0.12 ) + 0.75 );
let nodeConst4 = sqrt( nodeConst1 );
let nodeConst5 = ( dot( nodeConst0, vec2<f32>( -0.35227423327508994, 0.9358968236779348 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
let nodeConst6 = ( dot( nodeConst0, vec2<f32>( -0.7234585304306789, 0.690367840174412 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
let nodeConst7 = ( dot( nodeConst0, vec2<f32>( -0.9513529929978632, 0.3081030391184217 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
let nodeConst8 = ( dot( nodeConst0, vec2<f32>( -0.990820327723047, -0.13518534747077382 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
let nodeConst9 = ( dot( nodeConst0, vec2<f32>( -0.8340435449288118, -0.5516986180538982 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
let nodeConst10 = ( dot( nodeConst0, vec2<f32>( -0.5120742091886171, -0.8589412111919257 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
let nodeConst11 = ( dot( nodeConst0, vec2<f32>( -0.08868229614057808, -0.9960599632307459 ) ) / ( ( nodeConst4 * 0.035 ) + 0.09 ) );
let nodeConst12 = ( ( nodeVarying0 - object.nodeUniform5.xy ) / vec2<f32>( object.nodeUniform5.z ) );
let nodeConst13 = max( length( nodeConst12 ), 0.0001 );
let nodeConst14 = ( max( ( dot( nodeConst12, object.nodeUniform3.xy ) / nodeConst13 ), 0.0 ) * object.nodeUniform3.z );
let nodeConst15 = ( ( object.nodeUniform6 - abs( nodeVarying0 ) ) / vec2<f32>( ( min( object.nodeUniform6.x, object.nodeUniform6.y ) * 0.22 ) ) );
let nodeConst16 = clamp( ( ( fn( ( vec3<f32>( 1.0 ) - exp( ( - ( ( ( object.nodeUniform0 * ( ( ( ( exp( ( vec3<f32>( -0.26, -0.28, -0.31 ) * vec3<f32>( length( ( nodeConst0 - ( vec2<f32>( 0.6, -0.8 ) * vec2<f32>( ( dot( nodeConst0, vec2<f32>( 0.6, -0.8 ) ) * 0.45 ) ) ) ) ) ) ) ) * vec3<f32>( 0.05 ) ) + vec3<f32>( ( pow( ( ( nodeConst1 * 0.5 ) + 1.0 ), -2.3 ) * 26.0 ) ) ) + vec3<f32>( ( ( ( ( nodeConst3 * nodeConst3 ) * nodeConst3 ) * exp( ( nodeConst4 * -0.45 ) ) ) * 0.09 ) ) ) + vec3<f32>( ( ( ( ( ( ( ( exp( ( - ( ( nodeConst5 * nodeConst5 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2<f32>( 0.9358968236779348, 0.35227423327508994 ) ) ) * 0.1 ) + 1.0 ) * 4.6 ) ) ) ) ) + exp( ( - ( ( nodeConst6 * nodeConst6 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2<f32>( 0.690367840174412, 0.7234585304306789 ) ) ) * -0.07373937155412455 ) + 1.0 ) * 2.7 ) ) ) ) ) ) + exp( ( - ( ( nodeConst7 * nodeConst7 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2<f32>( 0.3081030391184217, 0.9513529929978632 ) ) ) * 0.008749898343944641 ) + 1.0 ) * 3.7 ) ) ) ) ) ) + exp( ( - ( ( nodeConst8 * nodeConst8 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2<f32>( -0.13518534747077382, 0.990820327723047 ) ) ) * 0.06083513145322553 ) + 1.0 ) * 2.3 ) ) ) ) ) ) + exp( ( - ( ( nodeConst9 * nodeConst9 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2<f32>( -0.5516986180538982, 0.8340435449288118 ) ) ) * -0.0984687855794127 ) + 1.0 ) * 4.1 ) ) ) ) ) ) + exp( ( - ( ( nodeConst10 * nodeConst10 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2<f32>( -0.8589412111919257, 0.5120742091886171 ) ) ) * 0.08438539587324922 ) + 1.0 ) * 3.1 ) ) ) ) ) ) + exp( ( - ( ( nodeConst11 * nodeConst11 ) + ( ( nodeConst4 * 2.6 ) / ( ( ( sign( dot( nodeConst0, vec2<f32>( -0.9960599632307459, 0.08868229614057808 ) ) ) * -0.025981735621375415 ) + 1.0 ) * 2.5 ) ) ) ) ) ) * 2.2 ) ) ) ) * vec3<f32>( object.nodeUniform2.w ) ) + vec3<f32>( ( ( ( ( ( exp( ( - ( abs( ( nodeConst13 - ( ( nodeConst14 * -0.3 ) + 1.0 ) ) ) / ( ( nodeConst14 * 0.2 ) + 0.008 ) ) ) ) * nodeConst14 ) * 0.9 ) * smoothstep( 0.0, 0.5, nodeConst13 ) ) + ( ( exp( ( distance( nodeConst12, ( object.nodeUniform3.xy * vec2<f32>( 0.8 ) ) ) * -3.2 ) ) * object.nodeUniform3.z ) * 0.04 ) ) * object.nodeUniform3.w ) ) ) ) ) ) ) * vec3<f32>( ( smoothstep( 0.0, 1.0, nodeConst15.x ) * smoothstep( 0.0, 1.0, nodeConst15.y ) ) ) ) + vec3<f32>( ( ( fract( ( fract( dot( floor( ( nodeVarying0 + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
// result
output.color = vec4<f32>( nodeConst16, max( nodeConst16.x, max( nodeConst16.y, nodeConst16.z ) ) );
return output;
}
