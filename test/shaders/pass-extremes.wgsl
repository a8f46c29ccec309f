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
@binding( 1 ) @group( 0 ) var nodeUniform1_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform1 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec2<f32>,
nodeUniform2 : u32,
nodeUniform3 : f32,
nodeUniform4 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : vec2<f32>;
var<private> nodeVar2 : vec2<f32>;
var<private> nodeVar3 : vec4<f32>;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : bool;
var<private> nodeVar6 : vec4<f32>;
var<private> nodeVar7 : vec4<f32>;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : vec4<f32>;
var<private> nodeVar10 : vec4<f32>;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : vec4<f32>;
var<private> nodeVar13 : vec4<f32>;
var<private> nodeVar14 : f32;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = ( floor( ( nodeVarying0 / object.nodeUniform0 ) ) + vec2<f32>( 0.5 ) );
nodeVar1 = ( vec2<f32>( 1.0 ) / ( vec2<f32>( 256.0, 128.0 ) * object.nodeUniform0 ) );
nodeVar2 = ( ceil( ( nodeVar1 / vec2<f32>( 2.0 ) ) ) + vec2<f32>( 1.0 ) );
nodeVar3 = vec4<f32>( 0.0, 1.0, 0.0, 1.0 );
for ( var i : f32 = ( - nodeVar2.y ); i <= nodeVar2.y; i += 1. ) {
nodeVar4 = i;
nodeVar5 = bool( object.nodeUniform2 );
nodeVar6 = textureSampleLevel( nodeUniform1, nodeUniform1_sampler, ( vec2<f32>( 0.0, 0.0 ) + fract( ( ( nodeVar0 + vec2<f32>( ( ( - nodeVar2.x ) - 1.0 ), nodeVar4 ) ) * object.nodeUniform0 ) ) ), 0.0 );
nodeVar7 = nodeVar6;
nodeVar8 = ( mix( nodeVar7.x, ( ( ( nodeVar7.x * 256.0 ) + nodeVar7.y ) / 257.0 ), object.nodeUniform3 ) + ( nodeVar7.w * object.nodeUniform4 ) );
for ( var i : f32 = ( - nodeVar2.x ); i <= nodeVar2.x; i += 1. ) {
nodeVar9 = textureSampleLevel( nodeUniform1, nodeUniform1_sampler, ( vec2<f32>( 0.0, 0.0 ) + fract( ( ( nodeVar0 + vec2<f32>( i, nodeVar4 ) ) * object.nodeUniform0 ) ) ), 0.0 );
nodeVar10 = nodeVar9;
nodeVar11 = ( mix( nodeVar10.x, ( ( ( nodeVar10.x * 256.0 ) + nodeVar10.y ) / 257.0 ), object.nodeUniform3 ) + ( nodeVar10.w * object.nodeUniform4 ) );
nodeVar12 = textureSampleLevel( nodeUniform1, nodeUniform1_sampler, ( vec2<f32>( 0.0, 0.0 ) + fract( ( ( nodeVar0 + vec2<f32>( i, ( nodeVar4 + 1.0 ) ) ) * object.nodeUniform0 ) ) ), 0.0 );
nodeVar13 = nodeVar12;
nodeVar14 = ( mix( nodeVar13.x, ( ( ( nodeVar13.x * 256.0 ) + nodeVar13.y ) / 257.0 ), object.nodeUniform3 ) + ( nodeVar13.w * object.nodeUniform4 ) );
nodeVar3 = vec4<f32>( max( nodeVar3.x, nodeVar11 ), min( nodeVar3.y, nodeVar11 ), max( nodeVar3.z, length( ( ( vec2<f32>( nodeVar8, nodeVar14 ) - vec2<f32>( nodeVar11 ) ) * nodeVar1 ) ) ), 1.0 );
nodeVar8 = nodeVar11;
}
}
// result
output.color = nodeVar3;
return output;
}
