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
@binding( 1 ) @group( 0 ) var nodeUniform7_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform7 : texture_2d<f32>;
@binding( 3 ) @group( 0 ) var nodeUniform10_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform10 : texture_2d<f32>;
@binding( 5 ) @group( 0 ) var nodeUniform12_sampler : sampler;
@binding( 6 ) @group( 0 ) var nodeUniform12 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : mat3x3<f32>,
nodeUniform1 : f32,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : f32,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform8 : vec4<f32>,
nodeUniform9 : u32,
nodeUniform11 : u32,
nodeUniform13 : u32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : f32;
var<private> nodeVar1 : f32;
var<private> nodeVar2 : vec2<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : vec3<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : vec2<f32>;
var<private> nodeVar9 : bool;
var<private> nodeVar10 : vec4<f32>;
var<private> nodeVar11 : vec4<f32>;
var<private> nodeVar12 : f32;
var<private> nodeVar13 : vec4<f32>;
var<private> nodeVar14 : vec4<f32>;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : vec2<f32>;
var<private> nodeVar19 : bool;
var<private> nodeVar20 : vec4<f32>;
var<private> nodeVar21 : vec4<f32>;
var<private> nodeVar22 : vec4<f32>;
var<private> nodeVar23 : vec4<f32>;
var<private> nodeVar24 : vec4<f32>;
var<private> nodeVar25 : vec4<f32>;
var<private> nodeVar26 : bool;
var<private> nodeVar27 : vec4<f32>;
var<private> nodeVar28 : vec4<f32>;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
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
if ( ( nodeVarying0.x < 0.5 ) ) {
nodeVar0 = -1.0;
} else {
nodeVar0 = 1.0;
}
nodeVar1 = nodeVar0;
nodeVar2 = ( vec2<f32>( ( ( ( nodeVarying0.x * 2.0 ) - ( nodeVar1 * 0.5 ) ) - 1.0 ), ( nodeVarying0.y - 0.5 ) ) / vec2<f32>( 0.47 ) );
nodeVar3 = dot( nodeVar2, nodeVar2 );
nodeVar4 = ( transpose( object.nodeUniform0 ) * ( vec3<f32>( ( nodeVar2.x * 2.0 ), ( ( 1.0 - nodeVar3 ) * nodeVar1 ), ( nodeVar2.y * 2.0 ) ) / vec3<f32>( ( nodeVar3 + 1.0 ) ) ) );
nodeVar5 = ( nodeVar4 * vec3<f32>( 1.0, object.nodeUniform1, 1.0 ) );
let nodeConst0 = fn( nodeVar5, sqrt( dot( nodeVar5.xz, nodeVar5.xz ) ), sqrt( ( dot( nodeVar5.xz, nodeVar5.xz ) + ( nodeVar5.y * nodeVar5.y ) ) ) );
let nodeConst1 = mix( vec2<f32>( 0.15915494309189535, 0.3183098861837907 ), object.nodeUniform2, object.nodeUniform3 );
let nodeConst2 = mix( 0.0001, object.nodeUniform5, object.nodeUniform3 );
if ( ( nodeConst2 > 0.0 ) ) {
nodeVar6 = clamp( ( ( - ( nodeConst0.y * nodeConst1.y ) ) + 0.5 ), nodeConst2, ( 1.0 - nodeConst2 ) );
} else {
let nodeConst3 = ( object.nodeUniform6 * object.nodeUniform3 );
if ( ( nodeConst3 > 0.0 ) ) {
nodeVar7 = pow( max( sqrt( dot( nodeVar4.xz, nodeVar4.xz ) ), 0.0001 ), ( - nodeConst3 ) );
} else {
nodeVar7 = 1.0;
}
nodeVar6 = fract( ( ( - ( ( nodeConst0.y * nodeVar7 ) * nodeConst1.y ) ) + 0.5 ) );
}
nodeVar8 = vec2<f32>( ( ( nodeConst0.x * nodeConst1.x ) + object.nodeUniform4 ), nodeVar6 );
nodeVar9 = bool( object.nodeUniform9 );
nodeVar10 = textureSampleLevel( nodeUniform7, nodeUniform7_sampler, nodeVar8, log2( ( 14.0 / object.nodeUniform8.z ) ) );
nodeVar11 = nodeVar10;
nodeVar12 = ( nodeVar11.x * nodeVar11.w );
nodeVar13 = textureSampleLevel( nodeUniform7, nodeUniform7_sampler, nodeVar8, log2( ( 57.0 / object.nodeUniform8.z ) ) );
nodeVar14 = nodeVar13;
nodeVar15 = ( nodeVar14.x * nodeVar14.w );
nodeVar16 = ( object.nodeUniform0 * nodeVar4 );
nodeVar17 = ( 1.0 / ( abs( nodeVar16.y ) + 1.0 ) );
nodeVar18 = ( nodeVar16.xz * vec2<f32>( nodeVar17 ) );
nodeVar19 = bool( object.nodeUniform11 );
nodeVar20 = textureSampleLevel( nodeUniform10, nodeUniform10_sampler, ( nodeVar18 * vec2<f32>( 1.2342403569697245 ) ), ( 5.832890014164741 - 2.833680748654742 ) );
nodeVar21 = nodeVar20;
nodeVar22 = ( ( nodeVar21 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar23 = textureSampleLevel( nodeUniform10, nodeUniform10_sampler, ( vec2<f32>( ( ( nodeVar18.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar18.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar18.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar18.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) * vec2<f32>( 2.9064369696383836 ) ), ( 2.807354922057604 - 1.5980525001616 ) );
nodeVar24 = nodeVar23;
nodeVar25 = ( ( nodeVar24 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar26 = bool( object.nodeUniform13 );
nodeVar27 = textureSampleLevel( nodeUniform12, nodeUniform12_sampler, nodeVar8, 1.5 );
nodeVar28 = nodeVar27;
nodeVar29 = ( ( smoothstep( 0.0, 0.4, ( ( nodeVar28.y - max( ( nodeVar28.x * 0.75 ), nodeVar28.z ) ) / ( nodeVar28.y + 0.005 ) ) ) * object.nodeUniform8.w ) * smoothstep( -0.9, 1.4, ( ( nodeVar25.y * 0.7 ) + ( nodeVar22.x * 0.6 ) ) ) );
nodeVar30 = ( nodeVar15 + nodeVar29 );
nodeVar31 = ( smoothstep( 0.03, 0.16, nodeVar15 ) * smoothstep( -0.3, 0.3, ( nodeVar22.z + ( nodeVar25.y * 0.3 ) ) ) );
// result
output.color = vec4<f32>( ( ( ( ( ( ( ( log( ( ( nodeVar12 + nodeVar29 ) + 0.003 ) ) * 0.5 ) + ( nodeVar12 * 2.3 ) ) + 0.6 ) + dot( nodeVar25.xyw, vec3<f32>( 0.24, 0.25, 0.33 ) ) ) - ( ( 1.0 - smoothstep( 0.002, 0.008, nodeVar30 ) ) * 5.0 ) ) - -4.5 ) / 8.0 ), ( ( ( ( min( ( smoothstep( -0.5, 0.9, ( nodeVar22.w + ( nodeVar25.y * 0.7 ) ) ) + smoothstep( 0.06, 0.35, nodeVar12 ) ), 1.0 ) * ( 1.0 - nodeVar31 ) ) - nodeVar31 ) * 0.5 ) + 0.5 ), ( smoothstep( -0.8, 1.0, ( ( ( nodeVar25.w * 0.4 ) + ( nodeVar25.z * 0.3 ) ) - nodeVar22.w ) ) * ( ( nodeVar12 * -0.25 ) + 1.0 ) ), ( ( smoothstep( 0.002, 0.03, nodeVar30 ) * ( ( ( ( ( nodeVar22.y * 0.45 ) + ( nodeVar25.y * 0.25 ) ) + ( smoothstep( 0.0, 0.8, nodeVar15 ) * 1.6 ) ) - 0.05 ) - -1.5 ) ) / 4.0 ) );
return output;
}
