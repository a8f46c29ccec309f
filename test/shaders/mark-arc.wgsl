// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : mat3x3<f32>,
nodeUniform3 : vec3<f32>,
nodeUniform4 : vec4<f32>,
nodeUniform5 : vec3<f32>,
nodeUniform6 : vec4<f32>,
nodeUniform7 : vec2<f32>,
nodeUniform8 : vec2<f32>,
nodeUniform9 : vec4<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec2<f32>,
nodeUniform13 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : f32,
@location( 3 ) nodeVarying3 : f32,
@location( 4 ) nodeVarying4 : f32,
@location( 5 ) nodeVarying5 : vec3<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
var<private> nodeVar0 : f32;
var<private> nodeVar1 : f32;
// codes
@vertex
fn main( @builtin( instance_index ) instanceIndex : u32,
@location( 0 ) paint : vec4<f32>,
@location( 1 ) when : vec2<f32>,
@location( 2 ) start : vec4<f32>,
@location( 3 ) heading : vec4<f32>,
@location( 4 ) position : vec3<f32>,
@location( 5 ) size : f32 ) -> VaryingsStruct {
// flow
// code
if ( ( min( when.y, object.nodeUniform1.w ) > 0.0 ) ) {
if ( ( when.y > 0.0 ) ) {
nodeVar1 = ( object.nodeUniform1.z - when.y );
} else {
nodeVar1 = 1e30;
}
nodeVar0 = ( nodeVar1 / object.nodeUniform1.w );
} else {
nodeVar0 = 0.0;
}
let nodeConst0 = ( ( step( object.nodeUniform1.x, when.x ) * step( when.x, object.nodeUniform1.y ) ) * ( 1.0 - smoothstep( 0.67, 1.0, nodeVar0 ) ) );
varyings.nodeVarying0 = ( ( paint * object.nodeUniform0 ) * vec4<f32>( 1.0, 1.0, 1.0, nodeConst0 ) );
let nodeConst1 = ( position.x * start.w );
let nodeConst2 = ( nodeConst1 * nodeConst1 );
let nodeConst3 = ( start.xyz + ( ( heading.xyz * vec3<f32>( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst2 ) + -7.647163731819816e-13 ) * nodeConst2 ) + 1.6059043836821613e-10 ) * nodeConst2 ) + -2.505210838544172e-8 ) * nodeConst2 ) + 0.0000027557319223985893 ) * nodeConst2 ) + -0.0001984126984126984 ) * nodeConst2 ) + 0.008333333333333333 ) * nodeConst2 ) + -0.16666666666666666 ) * nodeConst2 ) + 1.0 ) * nodeConst1 ) ) ) - ( start.xyz * vec3<f32>( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 1.5619206968586225e-16 * nodeConst2 ) + -4.779477332387385e-14 ) * nodeConst2 ) + 1.1470745597729725e-11 ) * nodeConst2 ) + -2.08767569878681e-9 ) * nodeConst2 ) + 2.755731922398589e-7 ) * nodeConst2 ) + -0.0000248015873015873 ) * nodeConst2 ) + 0.001388888888888889 ) * nodeConst2 ) + -0.041666666666666664 ) * nodeConst2 ) + 0.5 ) * nodeConst2 ) ) ) ) );
let nodeConst4 = ( ( nodeConst3.y * nodeConst3.y ) * ( ( object.nodeUniform5.y * object.nodeUniform5.y ) - 1.0 ) );
let nodeConst5 = ( size * object.nodeUniform7.y );
let nodeConst6 = ( ( position.y * ( ( max( nodeConst5, 1.0 ) * 0.75 ) + 0.5 ) ) * sign( nodeConst0 ) );
let nodeConst7 = vec2<f32>( 0.0, nodeConst6 );
let nodeConst8 = ( position.x + 0.010416666666666666 );
let nodeConst9 = ( nodeConst8 * start.w );
let nodeConst10 = ( nodeConst9 * nodeConst9 );
let nodeConst11 = ( start.xyz + ( ( heading.xyz * vec3<f32>( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst10 ) + -7.647163731819816e-13 ) * nodeConst10 ) + 1.6059043836821613e-10 ) * nodeConst10 ) + -2.505210838544172e-8 ) * nodeConst10 ) + 0.0000027557319223985893 ) * nodeConst10 ) + -0.0001984126984126984 ) * nodeConst10 ) + 0.008333333333333333 ) * nodeConst10 ) + -0.16666666666666666 ) * nodeConst10 ) + 1.0 ) * nodeConst9 ) ) ) - ( start.xyz * vec3<f32>( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 1.5619206968586225e-16 * nodeConst10 ) + -4.779477332387385e-14 ) * nodeConst10 ) + 1.1470745597729725e-11 ) * nodeConst10 ) + -2.08767569878681e-9 ) * nodeConst10 ) + 2.755731922398589e-7 ) * nodeConst10 ) + -0.0000248015873015873 ) * nodeConst10 ) + 0.001388888888888889 ) * nodeConst10 ) + -0.041666666666666664 ) * nodeConst10 ) + 0.5 ) * nodeConst10 ) ) ) ) );
let nodeConst12 = ( ( nodeConst11.y * nodeConst11.y ) * ( ( object.nodeUniform5.y * object.nodeUniform5.y ) - 1.0 ) );
let nodeConst13 = ( position.x - 0.010416666666666666 );
let nodeConst14 = ( nodeConst13 * start.w );
let nodeConst15 = ( nodeConst14 * nodeConst14 );
let nodeConst16 = ( start.xyz + ( ( heading.xyz * vec3<f32>( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst15 ) + -7.647163731819816e-13 ) * nodeConst15 ) + 1.6059043836821613e-10 ) * nodeConst15 ) + -2.505210838544172e-8 ) * nodeConst15 ) + 0.0000027557319223985893 ) * nodeConst15 ) + -0.0001984126984126984 ) * nodeConst15 ) + 0.008333333333333333 ) * nodeConst15 ) + -0.16666666666666666 ) * nodeConst15 ) + 1.0 ) * nodeConst14 ) ) ) - ( start.xyz * vec3<f32>( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 1.5619206968586225e-16 * nodeConst15 ) + -4.779477332387385e-14 ) * nodeConst15 ) + 1.1470745597729725e-11 ) * nodeConst15 ) + -2.08767569878681e-9 ) * nodeConst15 ) + 2.755731922398589e-7 ) * nodeConst15 ) + -0.0000248015873015873 ) * nodeConst15 ) + 0.001388888888888889 ) * nodeConst15 ) + -0.041666666666666664 ) * nodeConst15 ) + 0.5 ) * nodeConst15 ) ) ) ) );
let nodeConst17 = ( ( nodeConst16.y * nodeConst16.y ) * ( ( object.nodeUniform5.y * object.nodeUniform5.y ) - 1.0 ) );
let nodeConst18 = normalize( ( ( ( ( ( ( object.nodeUniform2 * ( nodeConst11 - object.nodeUniform3 ) ).xy + object.nodeUniform4.xy ) + ( ( ( object.nodeUniform2 * ( nodeConst11 - object.nodeUniform3 ) ).xy + object.nodeUniform4.zw ) * vec2<f32>( ( ( ( - nodeConst12 ) / ( ( sqrt( ( nodeConst12 + 1.0 ) ) + nodeConst12 ) + 1.0 ) ) + ( ( ( ( nodeConst8 * ( 1.0 - nodeConst8 ) ) * 4.0 ) * heading.w ) * object.nodeUniform6.x ) ) ) ) ) / vec2<f32>( object.nodeUniform7.x ) ) - ( ( ( ( object.nodeUniform2 * ( nodeConst16 - object.nodeUniform3 ) ).xy + object.nodeUniform4.xy ) + ( ( ( object.nodeUniform2 * ( nodeConst16 - object.nodeUniform3 ) ).xy + object.nodeUniform4.zw ) * vec2<f32>( ( ( ( - nodeConst17 ) / ( ( sqrt( ( nodeConst17 + 1.0 ) ) + nodeConst17 ) + 1.0 ) ) + ( ( ( ( nodeConst13 * ( 1.0 - nodeConst13 ) ) * 4.0 ) * heading.w ) * object.nodeUniform6.x ) ) ) ) ) / vec2<f32>( object.nodeUniform7.x ) ) ) + vec2<f32>( 0.000001, 0.0 ) ) );
let nodeConst19 = ( ( ( ( ( ( ( object.nodeUniform2 * ( nodeConst3 - object.nodeUniform3 ) ).xy + object.nodeUniform4.xy ) + ( ( ( object.nodeUniform2 * ( nodeConst3 - object.nodeUniform3 ) ).xy + object.nodeUniform4.zw ) * vec2<f32>( ( ( ( - nodeConst4 ) / ( ( sqrt( ( nodeConst4 + 1.0 ) ) + nodeConst4 ) + 1.0 ) ) + ( ( ( ( position.x * ( 1.0 - position.x ) ) * 4.0 ) * heading.w ) * object.nodeUniform6.x ) ) ) ) ) / vec2<f32>( object.nodeUniform7.x ) ) + vec2<f32>( ( ( nodeConst7.x * nodeConst18.x ) - ( nodeConst7.y * nodeConst18.y ) ), ( ( nodeConst7.x * nodeConst18.y ) + ( nodeConst7.y * nodeConst18.x ) ) ) ) * vec2<f32>( object.nodeUniform7.x ) ) / object.nodeUniform8 );
varyings.nodeVarying1 = nodeConst19;
varyings.nodeVarying2 = nodeConst5;
varyings.nodeVarying3 = ( ( object.nodeUniform6.y + fract( ( f32( instanceIndex ) * 0.618034 ) ) ) - ( position.x / 1.55 ) );
varyings.nodeVarying4 = nodeConst6;
let nodeConst25 = ( position.x * start.w );
let nodeConst26 = ( nodeConst25 * nodeConst25 );
let nodeConst27 = ( start.xyz + ( ( heading.xyz * vec3<f32>( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 2.8114572543455206e-15 * nodeConst26 ) + -7.647163731819816e-13 ) * nodeConst26 ) + 1.6059043836821613e-10 ) * nodeConst26 ) + -2.505210838544172e-8 ) * nodeConst26 ) + 0.0000027557319223985893 ) * nodeConst26 ) + -0.0001984126984126984 ) * nodeConst26 ) + 0.008333333333333333 ) * nodeConst26 ) + -0.16666666666666666 ) * nodeConst26 ) + 1.0 ) * nodeConst25 ) ) ) - ( start.xyz * vec3<f32>( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( 1.5619206968586225e-16 * nodeConst26 ) + -4.779477332387385e-14 ) * nodeConst26 ) + 1.1470745597729725e-11 ) * nodeConst26 ) + -2.08767569878681e-9 ) * nodeConst26 ) + 2.755731922398589e-7 ) * nodeConst26 ) + -0.0000248015873015873 ) * nodeConst26 ) + 0.001388888888888889 ) * nodeConst26 ) + -0.041666666666666664 ) * nodeConst26 ) + 0.5 ) * nodeConst26 ) ) ) ) );
let nodeConst28 = ( ( nodeConst27.y * nodeConst27.y ) * ( ( object.nodeUniform5.y * object.nodeUniform5.y ) - 1.0 ) );
varyings.nodeVarying5 = ( nodeConst27 * vec3<f32>( ( ( ( ( - nodeConst28 ) / ( ( sqrt( ( nodeConst28 + 1.0 ) ) + nodeConst28 ) + 1.0 ) ) + ( ( ( ( position.x * ( 1.0 - position.x ) ) * 4.0 ) * heading.w ) * object.nodeUniform6.x ) ) + 1.0 ) ) );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst19 * object.nodeUniform13.zw ) + object.nodeUniform13.xy ), 0.0, 1.0 );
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
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : mat3x3<f32>,
nodeUniform3 : vec3<f32>,
nodeUniform4 : vec4<f32>,
nodeUniform5 : vec3<f32>,
nodeUniform6 : vec4<f32>,
nodeUniform7 : vec2<f32>,
nodeUniform8 : vec2<f32>,
nodeUniform9 : vec4<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec2<f32>,
nodeUniform13 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar2 : f32;
var<private> nodeVar3 : f32;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : f32,
@location( 3 ) nodeVarying3 : f32,
@location( 4 ) nodeVarying4 : f32,
@location( 5 ) nodeVarying5 : vec3<f32> ) -> OutputStruct {
// flow
// code
let nodeConst20 = abs( nodeVarying1 );
if ( ( max( nodeConst20.x, nodeConst20.y ) < 1.0 ) ) {
let nodeConst21 = ( fract( nodeVarying3 ) * 2.818181818181818 );
let nodeConst22 = max( ( 1.0 - nodeConst21 ), 0.0 );
let nodeConst23 = ( ( ( nodeConst22 * nodeConst22 ) * smoothstep( 0.0, 0.03, nodeConst21 ) ) * object.nodeUniform9.z );
let nodeConst24 = ( nodeVarying2 * ( ( nodeConst23 * object.nodeUniform9.w ) + 1.0 ) );
if ( ( dot( ( nodeVarying5 * object.nodeUniform10 ), object.nodeUniform11 ) > 0.0 ) ) {
nodeVar3 = 1.0;
} else {
let nodeConst29 = ( nodeVarying5 * object.nodeUniform10 );
let nodeConst30 = dot( ( nodeVarying5 * object.nodeUniform10 ), object.nodeUniform11 );
nodeVar3 = clamp( ( ( ( sqrt( max( ( dot( nodeConst29, nodeConst29 ) - ( nodeConst30 * nodeConst30 ) ), 0.0 ) ) - 1.0 ) / object.nodeUniform12.x ) + 0.5 ), 0.0, 1.0 );
}
nodeVar2 = ( nodeVarying0.w * ( ( ( clamp( ( ( ( max( nodeConst24, 1.0 ) * 0.5 ) + 0.5 ) - abs( nodeVarying4 ) ), 0.0, 1.0 ) * min( nodeConst24, 1.0 ) ) * mix( 1.0, mix( 0.55, 1.0, sqrt( nodeConst23 ) ), object.nodeUniform9.z ) ) * nodeVar3 ) );
} else {
nodeVar2 = 0.0;
}
// result
output.color = ( vec4<f32>( nodeVarying0.xyz, 1.0 ) * vec4<f32>( nodeVar2 ) );
return output;
}
