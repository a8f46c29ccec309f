// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : mat3x3<f32>,
nodeUniform4 : vec3<f32>,
nodeUniform5 : vec4<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform7 : vec2<f32>,
nodeUniform8 : vec2<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : f32,
@location( 3 ) nodeVarying3 : f32,
@location( 4 ) nodeVarying4 : vec2<f32>,
@location( 5 ) nodeVarying5 : vec3<f32>,
@location( 6 ) nodeVarying6 : vec3<f32>,
@location( 7 ) nodeVarying7 : f32,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
var<private> nodeVar0 : f32;
var<private> nodeVar1 : f32;
// codes
@vertex
fn main( @location( 0 ) paint : vec4<f32>,
@location( 1 ) when : vec2<f32>,
@location( 2 ) place : vec3<f32>,
@location( 3 ) size : f32,
@location( 4 ) position : vec3<f32> ) -> VaryingsStruct {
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
let nodeConst1 = ( 2.25 * object.nodeUniform2.y );
let nodeConst2 = ( ( nodeConst1 + 0.5 ) * sign( nodeConst0 ) );
let nodeConst3 = ( ( place.y * place.y ) * ( ( object.nodeUniform6.y * object.nodeUniform6.y ) - 1.0 ) );
let nodeConst4 = ( ( place.y * place.y ) * ( ( object.nodeUniform6.y * object.nodeUniform6.y ) - 1.0 ) );
let nodeConst5 = ( place * vec3<f32>( ( ( ( ( - nodeConst4 ) / ( ( sqrt( ( nodeConst4 + 1.0 ) ) + nodeConst4 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) );
let nodeConst6 = ( ( ( size * object.nodeUniform2.y ) * object.nodeUniform2.x ) / max( length( ( object.nodeUniform3 * nodeConst5 ).xy ), 0.2 ) );
let nodeConst7 = ( ( place.y * place.y ) * ( ( object.nodeUniform6.y * object.nodeUniform6.y ) - 1.0 ) );
let nodeConst8 = ( ( ( ( ( object.nodeUniform3 * ( place - object.nodeUniform4 ) ).xy + object.nodeUniform5.xy ) + ( ( ( object.nodeUniform3 * ( place - object.nodeUniform4 ) ).xy + object.nodeUniform5.zw ) * vec2<f32>( ( ( ( - nodeConst3 ) / ( ( sqrt( ( nodeConst3 + 1.0 ) ) + nodeConst3 ) + 1.0 ) ) + nodeConst6 ) ) ) ) / vec2<f32>( object.nodeUniform2.x ) ) - ( ( ( ( object.nodeUniform3 * ( place - object.nodeUniform4 ) ).xy + object.nodeUniform5.xy ) + ( ( ( object.nodeUniform3 * ( place - object.nodeUniform4 ) ).xy + object.nodeUniform5.zw ) * vec2<f32>( ( ( ( - nodeConst7 ) / ( ( sqrt( ( nodeConst7 + 1.0 ) ) + nodeConst7 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2<f32>( object.nodeUniform2.x ) ) );
let nodeConst9 = vec2<f32>( mix( ( - nodeConst2 ), ( length( nodeConst8 ) + nodeConst2 ), position.x ), ( nodeConst2 * position.y ) );
varyings.nodeVarying1 = nodeConst9;
varyings.nodeVarying2 = length( nodeConst8 );
varyings.nodeVarying3 = nodeConst1;
let nodeConst13 = ( ( place.y * place.y ) * ( ( object.nodeUniform6.y * object.nodeUniform6.y ) - 1.0 ) );
let nodeConst14 = normalize( ( nodeConst8 + vec2<f32>( 0.000001, 0.0 ) ) );
let nodeConst15 = ( ( ( ( ( ( ( object.nodeUniform3 * ( place - object.nodeUniform4 ) ).xy + object.nodeUniform5.xy ) + ( ( ( object.nodeUniform3 * ( place - object.nodeUniform4 ) ).xy + object.nodeUniform5.zw ) * vec2<f32>( ( ( ( - nodeConst13 ) / ( ( sqrt( ( nodeConst13 + 1.0 ) ) + nodeConst13 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2<f32>( object.nodeUniform2.x ) ) + vec2<f32>( ( ( nodeConst9.x * nodeConst14.x ) - ( nodeConst9.y * nodeConst14.y ) ), ( ( nodeConst9.x * nodeConst14.y ) + ( nodeConst9.y * nodeConst14.x ) ) ) ) * vec2<f32>( object.nodeUniform2.x ) ) / object.nodeUniform8 );
varyings.nodeVarying4 = nodeConst15;
varyings.nodeVarying5 = nodeConst5;
let nodeConst17 = ( ( place.y * place.y ) * ( ( object.nodeUniform6.y * object.nodeUniform6.y ) - 1.0 ) );
varyings.nodeVarying6 = ( place * vec3<f32>( ( ( ( ( - nodeConst17 ) / ( ( sqrt( ( nodeConst17 + 1.0 ) ) + nodeConst17 ) + 1.0 ) ) + nodeConst6 ) + 1.0 ) ) );
varyings.nodeVarying7 = length( nodeConst8 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst15 * object.nodeUniform11.zw ) + object.nodeUniform11.xy ), 0.0, 1.0 );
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
nodeUniform2 : vec2<f32>,
nodeUniform3 : mat3x3<f32>,
nodeUniform4 : vec3<f32>,
nodeUniform5 : vec4<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform7 : vec2<f32>,
nodeUniform8 : vec2<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec4<f32>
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
@location( 4 ) nodeVarying4 : vec2<f32>,
@location( 5 ) nodeVarying5 : vec3<f32>,
@location( 6 ) nodeVarying6 : vec3<f32>,
@location( 7 ) nodeVarying7 : f32 ) -> OutputStruct {
// flow
// code
let nodeConst10 = clamp( nodeVarying1.x, 0.0, nodeVarying2 );
let nodeConst11 = ( length( vec2<f32>( ( nodeVarying1.x - nodeConst10 ), nodeVarying1.y ) ) - nodeVarying3 );
let nodeConst12 = vec4<f32>( ( nodeVarying0.xyz * vec3<f32>( mix( 1.0, 0.4, ( clamp( ( ( nodeConst11 + ( 0.7 * object.nodeUniform7.y ) ) + 0.5 ), 0.0, 1.0 ) * sign( 0.7 ) ) ) ) ), nodeVarying0.w );
let nodeConst16 = abs( nodeVarying4 );
if ( ( max( nodeConst16.x, nodeConst16.y ) < 1.0 ) ) {
let nodeConst18 = mix( nodeVarying5, nodeVarying6, ( nodeConst10 / max( nodeVarying7, 0.000001 ) ) );
if ( ( dot( ( nodeConst18 * object.nodeUniform9 ), object.nodeUniform10 ) > 0.0 ) ) {
nodeVar3 = 1.0;
} else {
let nodeConst19 = ( nodeConst18 * object.nodeUniform9 );
let nodeConst20 = dot( ( nodeConst18 * object.nodeUniform9 ), object.nodeUniform10 );
nodeVar3 = clamp( ( ( ( sqrt( max( ( dot( nodeConst19, nodeConst19 ) - ( nodeConst20 * nodeConst20 ) ), 0.0 ) ) - 1.0 ) / object.nodeUniform7.x ) + 0.5 ), 0.0, 1.0 );
}
nodeVar2 = ( nodeConst12.w * ( clamp( ( 0.5 - nodeConst11 ), 0.0, 1.0 ) * nodeVar3 ) );
} else {
nodeVar2 = 0.0;
}
// result
output.color = ( vec4<f32>( nodeConst12.xyz, 1.0 ) * vec4<f32>( nodeVar2 ) );
return output;
}
