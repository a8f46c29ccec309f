// Three.js r188 - Node System
// directives
// structs
// uniforms
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec2<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
// codes
@vertex
fn main( @location( 0 ) uv : vec2<f32>,
@location( 1 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
varyings.nodeVarying0 = uv;
// result
varyings.builtinClipSpace = vec4<f32>( position.xy, 0.0, 1.0 );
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
@binding( 0 ) @group( 0 ) var nodeUniform0_sampler : sampler;
@binding( 1 ) @group( 0 ) var nodeUniform0 : texture_2d<f32>;
struct objectStruct {
nodeUniform1 : u32,
nodeUniform2 : f32
};
@binding( 2 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : bool;
var<private> nodeVar1 : vec4<f32>;
var<private> nodeVar2 : f32;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = bool( object.nodeUniform1 );
nodeVar1 = textureSampleLevel( nodeUniform0, nodeUniform0_sampler, nodeVarying0, 0.0 );
if ( ( object.nodeUniform2 > 0.0 ) ) {
let nodeConst0 = smoothstep( -0.1, 0.06, nodeVar1.z );
nodeVar2 = ( ( nodeConst0 * nodeConst0 ) + ( max( ( nodeVar1.z - 0.06 ), 0.0 ) * 9.0 ) );
} else {
nodeVar2 = nodeVar1.z;
}
// result
output.color = vec4<f32>( nodeVar1.y, nodeVar2, 0.0, 1.0 );
return output;
}
