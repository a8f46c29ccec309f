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
@binding( 1 ) @group( 0 ) var nodeUniform2_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform2 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec2<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform3 : u32,
nodeUniform4 : f32,
nodeUniform5 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : f32;
var<private> nodeVar2 : bool;
var<private> nodeVar3 : vec4<f32>;
var<private> nodeVar4 : vec4<f32>;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = ( floor( ( nodeVarying0 / object.nodeUniform0 ) ) + vec2<f32>( 0.5 ) );
nodeVar1 = 0.0;
for ( var i : f32 = ( - object.nodeUniform1.y ); i <= object.nodeUniform1.y; i += 1. ) {
for ( var j : f32 = ( - object.nodeUniform1.x ); j <= object.nodeUniform1.x; j += 1. ) {
nodeVar2 = bool( object.nodeUniform3 );
nodeVar3 = textureSampleLevel( nodeUniform2, nodeUniform2_sampler, ( vec2<f32>( 0.0, 0.0 ) + fract( ( ( nodeVar0 + vec2<f32>( j, i ) ) * object.nodeUniform0 ) ) ), 0.0 );
nodeVar4 = nodeVar3;
nodeVar1 = max( nodeVar1, ( mix( nodeVar4.x, ( ( ( nodeVar4.x * 256.0 ) + nodeVar4.y ) / 257.0 ), object.nodeUniform4 ) + ( nodeVar4.w * object.nodeUniform5 ) ) );
}
}
// result
output.color = vec4<f32>( nodeVar1 );
return output;
}
