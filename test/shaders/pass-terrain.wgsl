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
@binding( 3 ) @group( 0 ) var nodeUniform5_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform5 : texture_2d<f32>;
struct objectStruct {
nodeUniform1 : f32,
nodeUniform2 : f32,
nodeUniform3 : vec2<f32>,
nodeUniform4 : f32
};
@binding( 2 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec4<f32>;
var<private> nodeVar1 : vec4<f32>;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : f32;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : vec4<f32>;
var<private> nodeVar9 : vec4<f32>;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : vec4<f32>;
var<private> nodeVar12 : vec4<f32>;
var<private> nodeVar13 : f32;
var<private> nodeVar14 : f32;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : f32;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : vec4<f32>;
var<private> nodeVar22 : vec4<f32>;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : vec4<f32>;
var<private> nodeVar25 : vec4<f32>;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : vec4<f32>;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = textureSampleLevel( nodeUniform0, nodeUniform0_sampler, ( nodeVarying0 + vec2<f32>( 0.0, 0.0 ) ), 0.0 );
nodeVar1 = nodeVar0;
nodeVar2 = ( mix( nodeVar1.x, ( ( ( nodeVar1.x * 256.0 ) + nodeVar1.y ) / 257.0 ), object.nodeUniform1 ) + ( nodeVar1.w * object.nodeUniform2 ) );
nodeVar3 = nodeVar2;
nodeVar4 = 1.0;
nodeVar5 = 0.0;
nodeVar6 = 0.0;
nodeVar7 = 1.0;
for ( var i : i32 = 0; i < 11; i ++ ) {
let nodeConst0 = vec2<f32>( object.nodeUniform3.x, 0.0 );
nodeVar8 = textureSampleLevel( nodeUniform0, nodeUniform0_sampler, ( nodeVarying0 + ( nodeConst0 * vec2<f32>( nodeVar7 ) ) ), 0.0 );
nodeVar9 = nodeVar8;
nodeVar10 = ( mix( nodeVar9.x, ( ( ( nodeVar9.x * 256.0 ) + nodeVar9.y ) / 257.0 ), object.nodeUniform1 ) + ( nodeVar9.w * object.nodeUniform2 ) );
nodeVar11 = textureSampleLevel( nodeUniform0, nodeUniform0_sampler, ( nodeVarying0 + ( - ( nodeConst0 * vec2<f32>( nodeVar7 ) ) ) ), 0.0 );
nodeVar12 = nodeVar11;
nodeVar13 = ( mix( nodeVar12.x, ( ( ( nodeVar12.x * 256.0 ) + nodeVar12.y ) / 257.0 ), object.nodeUniform1 ) + ( nodeVar12.w * object.nodeUniform2 ) );
nodeVar14 = ( ( nodeVar10 + nodeVar13 ) * 0.5 );
nodeVar15 = ( ( nodeVar10 - nodeVar13 ) * 0.5 );
if ( ( i > 0 ) ) {
if ( ( ( abs( ( nodeVar14 - ( nodeVar3 / nodeVar4 ) ) ) >= ( object.nodeUniform4 * 1.05 ) ) || ( abs( ( nodeVar15 - ( ( nodeVar5 / nodeVar6 ) * nodeVar7 ) ) ) >= ( object.nodeUniform4 * 1.3 ) ) ) ) {
break;
}
}
nodeVar3 = ( nodeVar3 + ( nodeVar14 * nodeVar7 ) );
nodeVar4 = ( nodeVar4 + nodeVar7 );
nodeVar5 = ( nodeVar5 + ( nodeVar15 * nodeVar7 ) );
nodeVar6 = ( nodeVar6 + ( nodeVar7 * nodeVar7 ) );
nodeVar7 = ceil( ( nodeVar7 * 1.42 ) );
}
nodeVar16 = nodeVar2;
nodeVar17 = 1.0;
nodeVar18 = 0.0;
nodeVar19 = 0.0;
nodeVar20 = 1.0;
for ( var i : i32 = 0; i < 11; i ++ ) {
let nodeConst1 = vec2<f32>( 0.0, object.nodeUniform3.y );
nodeVar21 = textureSampleLevel( nodeUniform0, nodeUniform0_sampler, ( nodeVarying0 + ( nodeConst1 * vec2<f32>( nodeVar20 ) ) ), 0.0 );
nodeVar22 = nodeVar21;
nodeVar23 = ( mix( nodeVar22.x, ( ( ( nodeVar22.x * 256.0 ) + nodeVar22.y ) / 257.0 ), object.nodeUniform1 ) + ( nodeVar22.w * object.nodeUniform2 ) );
nodeVar24 = textureSampleLevel( nodeUniform0, nodeUniform0_sampler, ( nodeVarying0 + ( - ( nodeConst1 * vec2<f32>( nodeVar20 ) ) ) ), 0.0 );
nodeVar25 = nodeVar24;
nodeVar26 = ( mix( nodeVar25.x, ( ( ( nodeVar25.x * 256.0 ) + nodeVar25.y ) / 257.0 ), object.nodeUniform1 ) + ( nodeVar25.w * object.nodeUniform2 ) );
nodeVar27 = ( ( nodeVar23 + nodeVar26 ) * 0.5 );
nodeVar28 = ( ( nodeVar23 - nodeVar26 ) * 0.5 );
if ( ( i > 0 ) ) {
if ( ( ( abs( ( nodeVar27 - ( nodeVar16 / nodeVar17 ) ) ) >= ( object.nodeUniform4 * 1.05 ) ) || ( abs( ( nodeVar28 - ( ( nodeVar18 / nodeVar19 ) * nodeVar20 ) ) ) >= ( object.nodeUniform4 * 1.3 ) ) ) ) {
break;
}
}
nodeVar16 = ( nodeVar16 + ( nodeVar27 * nodeVar20 ) );
nodeVar17 = ( nodeVar17 + nodeVar20 );
nodeVar18 = ( nodeVar18 + ( nodeVar28 * nodeVar20 ) );
nodeVar19 = ( nodeVar19 + ( nodeVar20 * nodeVar20 ) );
nodeVar20 = ceil( ( nodeVar20 * 1.42 ) );
}
let nodeConst2 = ( object.nodeUniform4 * 0.5 );
nodeVar29 = textureSampleLevel( nodeUniform5, nodeUniform5_sampler, ( ( floor( ( nodeVarying0 * vec2<f32>( 256.0, 128.0 ) ) ) + vec2<f32>( 0.5 ) ) / vec2<f32>( 256.0, 128.0 ) ), 0.0 );
// result
output.color = vec4<f32>( clamp( ( ( ( nodeVar3 / nodeVar4 ) + ( nodeVar16 / nodeVar17 ) ) * 0.5 ), ( nodeVar2 - nodeConst2 ), ( nodeVar2 + nodeConst2 ) ), ( vec2<f32>( ( nodeVar5 / nodeVar6 ), ( nodeVar18 / nodeVar19 ) ) / object.nodeUniform3 ), nodeVar29.x );
return output;
}
