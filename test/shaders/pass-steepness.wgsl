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
nodeUniform1 : u32
};
@binding( 2 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : bool;
var<private> nodeVar1 : vec4<f32>;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : vec4<f32>;
var<private> nodeVar5 : vec4<f32>;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = bool( object.nodeUniform1 );
nodeVar1 = textureSampleLevel( nodeUniform0, nodeUniform0_sampler, nodeVarying0, 0.0 );
nodeVar2 = nodeVar1.y;
nodeVar3 = 0.0;
for ( var i : f32 = ( - 6.0 ); i <= 6.0; i += 1. ) {
for ( var j : f32 = ( - 6.0 ); j <= 6.0; j += 1. ) {
nodeVar4 = textureSampleLevel( nodeUniform0, nodeUniform0_sampler, fract( ( nodeVarying0 + ( vec2<f32>( j, i ) / vec2<f32>( 256.0, 128.0 ) ) ) ), 0.0 );
nodeVar5 = nodeVar4;
nodeVar6 = length( max( ( abs( vec2<f32>( j, i ) ) - vec2<f32>( 1.0 ) ), vec2<f32>( 0.0 ) ) );
if ( ( nodeVar6 > 0.0 ) ) {
nodeVar7 = ( ( nodeVar5.x - nodeVar2 ) / nodeVar6 );
} else {
nodeVar7 = nodeVar5.z;
}
nodeVar3 = max( nodeVar3, nodeVar7 );
}
}
// result
output.color = vec4<f32>( nodeVar3 );
return output;
}
