// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec3<f32>,
nodeUniform4 : mat3x3<f32>,
nodeUniform5 : vec3<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform7 : vec3<f32>,
nodeUniform8 : vec4<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec2<f32>,
nodeUniform13 : vec3<f32>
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
let nodeConst0 = ( ( position.xy * object.nodeUniform1.zw ) + object.nodeUniform1.xy );
varyings.nodeVarying0 = nodeConst0;
// result
varyings.builtinClipSpace = vec4<f32>( nodeConst0, 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform9_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform9 : texture_2d<f32>;
@binding( 3 ) @group( 0 ) var nodeUniform12_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform12 : texture_2d<f32>;
@binding( 5 ) @group( 0 ) var nodeUniform14_sampler : sampler;
@binding( 6 ) @group( 0 ) var nodeUniform14 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec3<f32>,
nodeUniform4 : mat3x3<f32>,
nodeUniform5 : vec3<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform7 : vec3<f32>,
nodeUniform8 : vec4<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec2<f32>,
nodeUniform13 : vec3<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : f32;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : vec3<f32>;
var<private> nodeVar4 : vec3<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : vec2<f32>;
var<private> nodeVar10 : vec2<f32>;
var<private> nodeVar11 : vec2<f32>;
var<private> nodeVar12 : vec2<f32>;
var<private> nodeVar13 : f32;
var<private> nodeVar14 : vec4<f32>;
var<private> nodeVar15 : vec4<f32>;
var<private> nodeVar16 : vec4<f32>;
var<private> nodeVar17 : vec4<f32>;
var<private> nodeVar18 : vec4<f32>;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : vec4<f32>;
var<private> nodeVar22 : vec4<f32>;
var<private> nodeVar23 : vec4<f32>;
var<private> nodeVar24 : vec4<f32>;
var<private> nodeVar25 : vec4<f32>;
var<private> nodeVar26 : vec4<f32>;
var<private> nodeVar27 : vec4<f32>;
var<private> nodeVar28 : vec4<f32>;
var<private> nodeVar29 : vec4<f32>;
var<private> nodeVar30 : vec4<f32>;
var<private> nodeVar31 : vec4<f32>;
var<private> nodeVar32 : vec4<f32>;
var<private> nodeVar33 : vec4<f32>;
var<private> nodeVar34 : vec4<f32>;
var<private> nodeVar35 : vec4<f32>;
var<private> nodeVar36 : vec4<f32>;
// codes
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
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = ( ( ( object.nodeUniform0.xy * vec2<f32>( nodeVarying0.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeVarying0.y ) ) ) + object.nodeUniform2 );
nodeVar1 = ( ( dot( object.nodeUniform3.xy, nodeVar0 ) * 2.0 ) + dot( nodeVar0, nodeVar0 ) );
nodeVar2 = sqrt( max( ( ( object.nodeUniform3.z * object.nodeUniform3.z ) - nodeVar1 ), 0.0 ) );
if ( ( nodeVar2 > 0.0 ) ) {
nodeVar3 = vec3<f32>( nodeVar0, ( ( - nodeVar1 ) / ( nodeVar2 + object.nodeUniform3.z ) ) );
} else {
nodeVar3 = ( vec3<f32>( normalize( ( ( object.nodeUniform3.xy + nodeVar0 ) + vec2<f32>( 1e-9 ) ) ), 0.0 ) - object.nodeUniform3 );
}
nodeVar4 = ( object.nodeUniform4 * nodeVar3 );
nodeVar5 = ( object.nodeUniform5 + nodeVar4 );
nodeVar6 = ( ( ( nodeVar4.y - ( ( ( ( dot( object.nodeUniform5, nodeVar4 ) * 2.0 ) + dot( nodeVar4, nodeVar4 ) ) / ( length( nodeVar5 ) + length( object.nodeUniform5 ) ) ) * ( object.nodeUniform5.y / length( object.nodeUniform5 ) ) ) ) / length( nodeVar5 ) ) + object.nodeUniform6.z );
nodeVar7 = clamp( ( nodeVar6 / ( object.nodeUniform6.y - ( object.nodeUniform6.x * nodeVar6 ) ) ), -0.999999, 0.999999 );
if ( ( abs( nodeVar7 ) < 0.1 ) ) {
nodeVar8 = ( nodeVar7 * ( ( ( nodeVar7 * nodeVar7 ) * ( ( ( nodeVar7 * nodeVar7 ) / 5.0 ) + 0.3333333333333333 ) ) + 1.0 ) );
} else {
nodeVar8 = ( log( ( ( nodeVar7 + 1.0 ) / ( 1.0 - nodeVar7 ) ) ) * 0.5 );
}
nodeVar9 = ( vec2<f32>( fn( nodeVar5, sqrt( dot( nodeVar5.xz, nodeVar5.xz ) ), sqrt( ( dot( nodeVar5.xz, nodeVar5.xz ) + ( nodeVar5.y * nodeVar5.y ) ) ) ).x, ( - nodeVar8 ) ) / vec2<f32>( 6.283185307179586 ) );
nodeVar10 = vec2<f32>( nodeVar9.x, clamp( nodeVar9.y, object.nodeUniform7.x, ( object.nodeUniform7.x + 1.0 ) ) );
let nodeConst1 = dpdx( nodeVar10 );
nodeVar11 = ( nodeConst1 - vec2<f32>( round( nodeConst1.x ), 0.0 ) );
let nodeConst2 = - dpdy( nodeVar10 );
nodeVar12 = ( nodeConst2 - vec2<f32>( round( nodeConst2.x ), 0.0 ) );
nodeVar9.x = ( nodeVar9.x - round( ( nodeVar9.x - ( ( object.nodeUniform8.x + object.nodeUniform8.z ) * 0.5 ) ) ) );
let nodeConst3 = ( clamp( ( ( ( object.nodeUniform8.zw - nodeVar9 ) / vec2<f32>( object.nodeUniform7.y ) ) + vec2<f32>( 0.5 ) ), vec2<f32>( 0.0 ), vec2<f32>( 1.0 ) ) - clamp( ( ( ( object.nodeUniform8.xy - nodeVar9 ) / vec2<f32>( object.nodeUniform7.y ) ) + vec2<f32>( 0.5 ) ), vec2<f32>( 0.0 ), vec2<f32>( 1.0 ) ) );
nodeVar13 = ( nodeConst3.x * nodeConst3.y );
nodeVar14 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar13 > 0.0 ) ) {
nodeVar15 = textureSampleGrad( nodeUniform9, nodeUniform9_sampler, ( ( vec2<f32>( nodeVar9.x, nodeVar10.y ) * vec2<f32>( object.nodeUniform10.z ) ) + object.nodeUniform10.xy ), ( nodeVar11 * vec2<f32>( object.nodeUniform10.z ) ), ( nodeVar12 * vec2<f32>( object.nodeUniform10.z ) ) );
nodeVar16 = nodeVar15;
nodeVar14 = ( ( vec4<f32>( nodeVar16.xyz, 1.0 ) * vec4<f32>( nodeVar16.w ) ) * vec4<f32>( object.nodeUniform11.x ) );
nodeVar17 = textureSampleGrad( nodeUniform12, nodeUniform12_sampler, ( ( vec2<f32>( nodeVar9.x, nodeVar10.y ) * vec2<f32>( object.nodeUniform13.z ) ) + object.nodeUniform13.xy ), ( nodeVar11 * vec2<f32>( object.nodeUniform13.z ) ), ( nodeVar12 * vec2<f32>( object.nodeUniform13.z ) ) );
nodeVar18 = nodeVar17;
nodeVar14 = ( nodeVar14 + ( ( vec4<f32>( nodeVar18.xyz, 1.0 ) * vec4<f32>( nodeVar18.w ) ) * vec4<f32>( object.nodeUniform11.y ) ) );
nodeVar19 = ( nodeVar9.y - object.nodeUniform7.x );
nodeVar20 = ( - min( nodeVar19, ( 1.0 - nodeVar19 ) ) );
if ( ( nodeVar20 > 0.0 ) ) {
let nodeConst4 = clamp( nodeVar19, 0.0, 1.0 );
nodeVar21 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.03125, nodeConst4 ), 1.0 );
nodeVar22 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.09375, nodeConst4 ), 1.0 );
nodeVar23 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.15625, nodeConst4 ), 1.0 );
nodeVar24 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.21875, nodeConst4 ), 1.0 );
nodeVar25 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.28125, nodeConst4 ), 1.0 );
nodeVar26 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.34375, nodeConst4 ), 1.0 );
nodeVar27 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.40625, nodeConst4 ), 1.0 );
nodeVar28 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.46875, nodeConst4 ), 1.0 );
nodeVar29 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.53125, nodeConst4 ), 1.0 );
nodeVar30 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.59375, nodeConst4 ), 1.0 );
nodeVar31 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.65625, nodeConst4 ), 1.0 );
nodeVar32 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.71875, nodeConst4 ), 1.0 );
nodeVar33 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.78125, nodeConst4 ), 1.0 );
nodeVar34 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.84375, nodeConst4 ), 1.0 );
nodeVar35 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.90625, nodeConst4 ), 1.0 );
nodeVar36 = textureSampleLevel( nodeUniform14, nodeUniform14_sampler, vec2<f32>( 0.96875, nodeConst4 ), 1.0 );
nodeVar14 = mix( nodeVar14, ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( vec4<f32>( nodeVar21.xyz, 1.0 ) * vec4<f32>( nodeVar21.w ) ) + ( vec4<f32>( nodeVar22.xyz, 1.0 ) * vec4<f32>( nodeVar22.w ) ) ) + ( vec4<f32>( nodeVar23.xyz, 1.0 ) * vec4<f32>( nodeVar23.w ) ) ) + ( vec4<f32>( nodeVar24.xyz, 1.0 ) * vec4<f32>( nodeVar24.w ) ) ) + ( vec4<f32>( nodeVar25.xyz, 1.0 ) * vec4<f32>( nodeVar25.w ) ) ) + ( vec4<f32>( nodeVar26.xyz, 1.0 ) * vec4<f32>( nodeVar26.w ) ) ) + ( vec4<f32>( nodeVar27.xyz, 1.0 ) * vec4<f32>( nodeVar27.w ) ) ) + ( vec4<f32>( nodeVar28.xyz, 1.0 ) * vec4<f32>( nodeVar28.w ) ) ) + ( vec4<f32>( nodeVar29.xyz, 1.0 ) * vec4<f32>( nodeVar29.w ) ) ) + ( vec4<f32>( nodeVar30.xyz, 1.0 ) * vec4<f32>( nodeVar30.w ) ) ) + ( vec4<f32>( nodeVar31.xyz, 1.0 ) * vec4<f32>( nodeVar31.w ) ) ) + ( vec4<f32>( nodeVar32.xyz, 1.0 ) * vec4<f32>( nodeVar32.w ) ) ) + ( vec4<f32>( nodeVar33.xyz, 1.0 ) * vec4<f32>( nodeVar33.w ) ) ) + ( vec4<f32>( nodeVar34.xyz, 1.0 ) * vec4<f32>( nodeVar34.w ) ) ) + ( vec4<f32>( nodeVar35.xyz, 1.0 ) * vec4<f32>( nodeVar35.w ) ) ) + ( vec4<f32>( nodeVar36.xyz, 1.0 ) * vec4<f32>( nodeVar36.w ) ) ) * vec4<f32>( ( object.nodeUniform7.z / 16.0 ) ) ) * vec4<f32>( ( object.nodeUniform11.x + object.nodeUniform11.y ) ) ), smoothstep( 0.0, 0.06, nodeVar20 ) );
}
}
// result
output.color = ( nodeVar14 * vec4<f32>( nodeVar13 ) );
return output;
}
