// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : mat3x3<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec2<f32>,
nodeUniform4 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec3<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
var<private> nodeVar0 : f32;
var<private> nodeVar1 : f32;
// codes
@vertex
fn main( @location( 0 ) look : vec4<f32>,
@location( 1 ) position : vec3<f32>,
@location( 2 ) place : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = max( max( vec3<f32>( 1.0, 1.0, 1.0 ).x, max( vec3<f32>( 1.0, 1.0, 1.0 ).y, vec3<f32>( 1.0, 1.0, 1.0 ).z ) ), 0.0001 );
if ( ( look.w > 6.05 ) ) {
nodeVar0 = ( 1.0 - object.nodeUniform0.w );
} else {
nodeVar0 = 1.0;
}
let nodeConst1 = ( ( ( ( exp2( ( look.w * -0.62 ) ) * object.nodeUniform0.z ) * nodeVar0 ) * pow( nodeConst0, 0.6 ) ) * 3.2 );
varyings.nodeVarying0 = ( ( look.xyz * pow( ( ( vec3<f32>( 1.0, 1.0, 1.0 ) / vec3<f32>( nodeConst0 ) ) + vec3<f32>( 0.000001 ) ), vec3<f32>( 0.4, 0.4, 0.4 ) ) ) * vec3<f32>( min( nodeConst1, 1.5 ) ) );
let nodeConst2 = ( object.nodeUniform1 * place );
let nodeConst3 = ( object.nodeUniform0.w - nodeConst2.z );
if ( ( nodeConst3 > ( ( object.nodeUniform0.w * 0.48 ) + 0.02 ) ) ) {
let nodeConst4 = max( ( ( pow( max( nodeConst1, 1.0 ), 0.45 ) * 0.62 ) * object.nodeUniform0.y ), 0.55 );
nodeVar1 = ( ( nodeConst4 * 3.2 ) + 0.5 );
} else {
nodeVar1 = 0.0;
}
let nodeConst5 = ( ( ( nodeConst2.xy * vec2<f32>( object.nodeUniform0.x ) ) / vec2<f32>( max( nodeConst3, 0.001 ) ) ) + object.nodeUniform2 );
let nodeConst6 = clamp( ( round( ( ( ( position.xy * vec2<f32>( nodeVar1 ) ) + nodeConst5 ) + object.nodeUniform3 ) ) - object.nodeUniform3 ), ( - object.nodeUniform3 ), object.nodeUniform3 );
let nodeConst4 = max( ( ( pow( max( nodeConst1, 1.0 ), 0.45 ) * 0.62 ) * object.nodeUniform0.y ), 0.55 );
varyings.nodeVarying1 = ( ( nodeConst6 - nodeConst5 ) / vec2<f32>( nodeConst4 ) );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( ( nodeConst6 / object.nodeUniform3 ) * object.nodeUniform4.zw ) + object.nodeUniform4.xy ), 0.0, 1.0 );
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
// vars
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec3<f32>,
@location( 1 ) nodeVarying1 : vec2<f32> ) -> OutputStruct {
// flow
// code
let nodeConst7 = length( nodeVarying1 );
let nodeConst8 = min( ( nodeVarying0 * vec3<f32>( exp( ( ( nodeConst7 * nodeConst7 ) * -0.5 ) ) ) ), vec3<f32>( 1.0 ) );
// result
output.color = vec4<f32>( nodeConst8, max( nodeConst8.x, max( nodeConst8.y, nodeConst8.z ) ) );
return output;
}
