// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform2 : f32,
nodeUniform3 : vec2<f32>,
nodeUniform4 : vec4<f32>,
nodeUniform6 : u32,
nodeUniform7 : f32,
nodeUniform8 : vec3<f32>,
nodeUniform9 : f32,
nodeUniform10 : vec4<f32>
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
let nodeConst0 = ( object.nodeUniform1 / vec2<f32>( object.nodeUniform2 ) );
let nodeConst1 = ( ( round( ( ( ( ( position.xy * object.nodeUniform0.zw ) + object.nodeUniform0.xy ) + vec2<f32>( 1.0 ) ) * nodeConst0 ) ) / nodeConst0 ) - vec2<f32>( 1.0 ) );
varyings.nodeVarying0 = ( ( nodeConst1 * object.nodeUniform1 ) + object.nodeUniform3 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform10.zw ) + object.nodeUniform10.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform5_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform5 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform2 : f32,
nodeUniform3 : vec2<f32>,
nodeUniform4 : vec4<f32>,
nodeUniform6 : u32,
nodeUniform7 : f32,
nodeUniform8 : vec3<f32>,
nodeUniform9 : f32,
nodeUniform10 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec3<f32>;
var<private> nodeVar1 : vec3<f32>;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : vec4<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : bool;
var<private> nodeVar8 : vec4<f32>;
var<private> nodeVar9 : vec4<f32>;
var<private> nodeVar10 : vec3<f32>;
var<private> nodeVar11 : vec3<f32>;
var<private> nodeVar12 : vec3<f32>;
var<private> nodeVar13 : f32;
var<private> nodeVar14 : vec3<f32>;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
let nodeConst2 = ( nodeVarying0.y + object.nodeUniform4.z );
let nodeConst3 = clamp( nodeConst2, -1.3173627591574133, 1.3173627591574133 );
let nodeConst4 = ( nodeConst3 / 1.340264 );
let nodeConst5 = ( nodeConst4 * nodeConst4 );
let nodeConst6 = ( nodeConst4 * nodeConst4 );
let nodeConst7 = ( nodeConst4 - ( ( ( nodeConst4 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst5 ) + 0.000893 ) * nodeConst5 ) + 0.0 ) * nodeConst5 ) + -0.081106 ) * nodeConst5 ) + 1.340264 ) ) - nodeConst3 ) / ( ( ( ( ( ( ( ( 0.034164 * nodeConst6 ) + 0.0062510000000000005 ) * nodeConst6 ) + 0.0 ) * nodeConst6 ) + -0.24331799999999998 ) * nodeConst6 ) + 1.340264 ) ) );
let nodeConst8 = ( nodeConst7 * nodeConst7 );
let nodeConst9 = ( nodeConst7 * nodeConst7 );
let nodeConst10 = ( nodeConst7 - ( ( ( nodeConst7 * ( ( ( ( ( ( ( ( 0.003796 * nodeConst8 ) + 0.000893 ) * nodeConst8 ) + 0.0 ) * nodeConst8 ) + -0.081106 ) * nodeConst8 ) + 1.340264 ) ) - nodeConst3 ) / ( ( ( ( ( ( ( ( 0.034164 * nodeConst9 ) + 0.0062510000000000005 ) * nodeConst9 ) + 0.0 ) * nodeConst9 ) + -0.24331799999999998 ) * nodeConst9 ) + 1.340264 ) ) );
let nodeConst11 = ( nodeConst10 * nodeConst10 );
let nodeConst12 = clamp( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst11 ) + -7.647163731819816e-13 ) * nodeConst11 ) + 1.6059043836821613e-10 ) * nodeConst11 ) + -2.505210838544172e-8 ) * nodeConst11 ) + 0.0000027557319223985893 ) * nodeConst11 ) + -0.0001984126984126984 ) * nodeConst11 ) + 0.008333333333333333 ) * nodeConst11 ) + -0.16666666666666666 ) * nodeConst11 ) + 1.0 ) * nodeConst10 ) / 0.8660254037844386 ), -1.0, 1.0 );
let nodeConst13 = sqrt( max( ( 1.0 - ( nodeConst12 * nodeConst12 ) ), 1e-12 ) );
let nodeConst14 = ( nodeConst12 * 0.8660254037844386 );
let nodeConst15 = ( nodeConst10 * nodeConst10 );
let nodeConst16 = ( sqrt( max( ( 1.0 - ( nodeConst14 * nodeConst14 ) ), 1e-12 ) ) / ( ( ( ( ( ( ( ( ( 0.034164 * nodeConst15 ) + 0.0062510000000000005 ) * nodeConst15 ) + 0.0 ) * nodeConst15 ) + -0.24331799999999998 ) * nodeConst15 ) + 1.340264 ) * 0.8660254037844386 ) );
let nodeConst17 = ( nodeVarying0.y / ( ( ( nodeConst13 / nodeConst16 ) + object.nodeUniform4.w ) * 0.5 ) );
let nodeConst18 = mix( vec2<f32>( ( ( nodeConst12 * object.nodeUniform4.xy.y ) - ( nodeConst13 * object.nodeUniform4.xy.x ) ), ( 1.0 - ( ( nodeConst12 * object.nodeUniform4.xy.x ) + ( nodeConst13 * object.nodeUniform4.xy.y ) ) ) ), vec2<f32>( ( nodeConst17 - ( ( ( nodeConst17 * nodeConst17 ) * nodeConst17 ) / 6.0 ) ), ( ( nodeConst17 * nodeConst17 ) / 2.0 ) ), step( abs( nodeConst17 ), ( object.nodeUniform4.xy.y * 0.02 ) ) );
let nodeConst19 = mix( nodeConst13, ( ( object.nodeUniform4.xy.y * ( 1.0 - nodeConst18.y ) ) - ( object.nodeUniform4.xy.x * nodeConst18.x ) ), step( abs( nodeConst17 ), ( object.nodeUniform4.xy.y * 0.02 ) ) );
let nodeConst20 = clamp( ( nodeVarying0.x / nodeConst16 ), -6.283185307179586, 6.283185307179586 );
let nodeConst21 = ( nodeConst20 * nodeConst20 );
let nodeConst22 = ( nodeConst19 * ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 1.5619206968586225e-16 * nodeConst21 ) + -4.779477332387385e-14 ) * nodeConst21 ) + 1.1470745597729725e-11 ) * nodeConst21 ) + -2.08767569878681e-9 ) * nodeConst21 ) + 2.755731922398589e-7 ) * nodeConst21 ) + -0.0000248015873015873 ) * nodeConst21 ) + 0.001388888888888889 ) * nodeConst21 ) + -0.041666666666666664 ) * nodeConst21 ) + 0.5 ) * nodeConst21 ) );
let nodeConst23 = ( vec3<f32>( ( nodeConst19 * ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst21 ) + -7.647163731819816e-13 ) * nodeConst21 ) + 1.6059043836821613e-10 ) * nodeConst21 ) + -2.505210838544172e-8 ) * nodeConst21 ) + 0.0000027557319223985893 ) * nodeConst21 ) + -0.0001984126984126984 ) * nodeConst21 ) + 0.008333333333333333 ) * nodeConst21 ) + -0.16666666666666666 ) * nodeConst21 ) + 1.0 ) * nodeConst20 ) ), ( nodeConst18.x + ( nodeConst22 * object.nodeUniform4.xy.x ) ), ( - ( nodeConst18.y + ( nodeConst22 * object.nodeUniform4.xy.y ) ) ) ) + vec3<f32>( 0.0, 0.0, 1.0 ) );
nodeVar0 = normalize( vec3<f32>( nodeConst23.x, ( ( nodeConst23.y * object.nodeUniform4.xy.y ) + ( nodeConst23.z * object.nodeUniform4.xy.x ) ), ( ( nodeConst23.z * object.nodeUniform4.xy.y ) - ( nodeConst23.y * object.nodeUniform4.xy.x ) ) ) );
nodeVar1 = normalize( vec3<f32>( ( nodeVar0.z + 1e-9 ), 0.0, ( - nodeVar0.x ) ) );
nodeVar2 = cross( nodeVar0, nodeVar1 );
let nodeConst24 = ( ( nodeConst16 * 3.141592653589793 ) - abs( nodeVarying0.x ) );
let nodeConst25 = ( 1.3173627591574133 - abs( nodeConst2 ) );
nodeVar3 = ( clamp( ( ( nodeConst24 / max( length( vec2<f32>( dpdx( nodeConst24 ), - dpdy( nodeConst24 ) ) ), 1e-12 ) ) + 0.5 ), 0.0, 1.0 ) * clamp( ( ( nodeConst25 / max( length( vec2<f32>( dpdx( nodeConst25 ), - dpdy( nodeConst25 ) ) ), 1e-12 ) ) + 0.5 ), 0.0, 1.0 ) );
nodeVar4 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar5 = ( ( ( nodeVar1 * vec3<f32>( vec3<f32>( 0.0, 0.0, 1.0 ).x ) ) + ( nodeVar2 * vec3<f32>( vec3<f32>( 0.0, 0.0, 1.0 ).y ) ) ) + ( nodeVar0 * vec3<f32>( vec3<f32>( 0.0, 0.0, 1.0 ).z ) ) );
nodeVar6 = sqrt( dot( nodeVar5.xz, nodeVar5.xz ) );
nodeVar7 = bool( object.nodeUniform6 );
nodeVar8 = textureSampleLevel( nodeUniform5, nodeUniform5_sampler, vec2<f32>( 0.5, 0.5 ), 0.0 );
nodeVar9 = nodeVar8;
nodeVar10 = nodeVar9.xyz;
nodeVar11 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar12 = vec3<f32>( 0.0, 0.0, 0.0 );
let nodeConst26 = smoothstep( -0.2, 0.08, ( dot( nodeVar5, object.nodeUniform8 ) + ( 1.0 - dot( object.nodeUniform8, object.nodeUniform8 ) ) ) );
nodeVar13 = mix( max( mix( 0.035, 0.25, 1.0 ), min( object.nodeUniform7, 1.0 ) ), 1.0, ( nodeConst26 * nodeConst26 ) );
nodeVar14 = clamp( ( ( ( nodeVar10 * vec3<f32>( max( ( dot( nodeVar11, vec3<f32>( -0.5, 0.5, 0.7071067811865476 ) ) / vec3<f32>( -0.5, 0.5, 0.7071067811865476 ).z ), 0.15 ) ) ) * vec3<f32>( nodeVar13 ) ) + nodeVar12 ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar4 = ( vec4<f32>( min( ( nodeVar14 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar14, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ) * vec4<f32>( ( nodeVar3 * object.nodeUniform9 ) ) );
}
// result
output.color = nodeVar4;
return output;
}
