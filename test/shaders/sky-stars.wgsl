// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec3<f32>,
nodeUniform1 : mat3x3<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec4<f32>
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
// codes
@vertex
fn main( @location( 0 ) look : vec4<f32>,
@location( 1 ) position : vec3<f32>,
@location( 2 ) place : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( ( exp2( ( look.w * -0.62 ) ) * object.nodeUniform0.z ) * 3.2 );
varyings.nodeVarying0 = ( look.xyz * vec3<f32>( min( nodeConst0, 1.5 ) ) );
let nodeConst1 = ( object.nodeUniform1 * place );
if ( ( nodeConst1.z < 0.5 ) ) {
let nodeConst2 = max( ( ( pow( max( nodeConst0, 1.0 ), 0.45 ) * 0.62 ) * object.nodeUniform0.y ), 0.55 );
nodeVar0 = ( nodeConst2 * 3.2 );
} else {
nodeVar0 = 0.0;
}
let nodeConst3 = ( ( nodeConst1.xy * vec2<f32>( object.nodeUniform0.x ) ) / vec2<f32>( max( ( 1.0 - nodeConst1.z ), 0.001 ) ) );
let nodeConst4 = clamp( ( ( position.xy * vec2<f32>( nodeVar0 ) ) + nodeConst3 ), ( - object.nodeUniform2 ), object.nodeUniform2 );
let nodeConst2 = max( ( ( pow( max( nodeConst0, 1.0 ), 0.45 ) * 0.62 ) * object.nodeUniform0.y ), 0.55 );
varyings.nodeVarying1 = ( ( nodeConst4 - nodeConst3 ) / vec2<f32>( nodeConst2 ) );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( ( nodeConst4 / object.nodeUniform2 ) * object.nodeUniform3.zw ) + object.nodeUniform3.xy ), 0.0, 1.0 );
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
let nodeConst5 = length( nodeVarying1 );
let nodeConst6 = min( ( nodeVarying0 * vec3<f32>( exp( ( ( nodeConst5 * nodeConst5 ) * -0.5 ) ) ) ), vec3<f32>( 1.0 ) );
// result
output.color = vec4<f32>( nodeConst6, max( nodeConst6.x, max( nodeConst6.y, nodeConst6.z ) ) );
return output;
}
