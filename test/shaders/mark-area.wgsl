// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec3<f32>,
nodeUniform2 : vec3<f32>,
nodeUniform3 : vec3<f32>,
nodeUniform4 : vec3<f32>,
nodeUniform5 : vec3<f32>,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec4<f32>,
nodeUniform10 : vec2<f32>,
nodeUniform11 : vec2<f32>,
nodeUniform12 : vec3<f32>,
nodeUniform13 : vec3<f32>,
nodeUniform14 : vec2<f32>,
nodeUniform15 : vec4<f32>,
nodeUniform16 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : vec3<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
var<private> nodeVar0 : vec3<f32>;
// codes
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( pow( ( ( color * vec3<f32>( 0.9478672986 ) ) + vec3<f32>( 0.0521327014 ) ), vec3<f32>( 2.4 ) ), ( color * vec3<f32>( 0.0773993808 ) ), vec3<f32>( ( color <= vec3<f32>( 0.04045 ) ) ) );
}
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( ( ( pow( color, vec3<f32>( 0.41666 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), ( color * vec3<f32>( 12.92 ) ), vec3<f32>( ( color <= vec3<f32>( 0.0031308 ) ) ) );
}
@vertex
fn main( @location( 0 ) paint : vec4<f32>,
@location( 1 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( paint * object.nodeUniform0 );
let nodeConst1 = fn( nodeConst0.xyz );
let nodeConst2 = ( ( position.y * position.y ) * ( ( object.nodeUniform1.y * object.nodeUniform1.y ) - 1.0 ) );
let nodeConst3 = ( position * vec3<f32>( ( ( ( ( - nodeConst2 ) / ( ( sqrt( ( nodeConst2 + 1.0 ) ) + nodeConst2 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) );
let nodeConst4 = dot( normalize( nodeConst3 ), object.nodeUniform2 );
let nodeConst5 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeConst4 ) );
let nodeConst6 = ( max( ( 1.0 - nodeConst5 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeConst1.x, nodeConst1.y ), nodeConst1.z ) ) );
if ( ( nodeConst6 > 0.0 ) ) {
let nodeConst7 = pow( max( nodeConst1, vec3<f32>( 0.0001 ) ), vec3<f32>( ( ( nodeConst6 * 3.5 ) + 1.0 ) ) );
nodeVar0 = ( ( nodeConst7 * vec3<f32>( ( dot( nodeConst1, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst7, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3<f32>( 0.48, 0.59, 0.78 ), vec3<f32>( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeConst1.x - nodeConst1.z ) ) ) * vec3<f32>( ( ( nodeConst6 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeConst1.x - nodeConst1.z ) ) ) ) ) * object.nodeUniform3.z ) ) ) + vec3<f32>( nodeConst5 ) ) );
} else {
nodeVar0 = ( nodeConst1 * vec3<f32>( nodeConst5 ) );
}
varyings.nodeVarying0 = mix( nodeConst0, vec4<f32>( fn( clamp( ( ( mix( ( nodeConst1 * vec3<f32>( max( nodeConst4, 0.0 ) ) ), nodeVar0, object.nodeUniform3.y ) * object.nodeUniform4 ) + ( nodeConst1 * vec3<f32>( object.nodeUniform3.x ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), ( nodeConst0.w * mix( 0.4, 1.0, smoothstep( 0.0, 0.42, abs( dot( ( nodeConst3 * object.nodeUniform1 ), object.nodeUniform5 ) ) ) ) ) ), object.nodeUniform6 );
let nodeConst8 = ( ( position.y * position.y ) * ( ( object.nodeUniform1.y * object.nodeUniform1.y ) - 1.0 ) );
let nodeConst9 = ( ( ( ( ( ( object.nodeUniform7 * ( position - object.nodeUniform8 ) ).xy + object.nodeUniform9.xy ) + ( ( ( object.nodeUniform7 * ( position - object.nodeUniform8 ) ).xy + object.nodeUniform9.zw ) * vec2<f32>( ( ( ( - nodeConst8 ) / ( ( sqrt( ( nodeConst8 + 1.0 ) ) + nodeConst8 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2<f32>( object.nodeUniform10.x ) ) * vec2<f32>( object.nodeUniform10.x ) ) / object.nodeUniform11 );
varyings.nodeVarying1 = nodeConst9;
varyings.nodeVarying2 = nodeConst3;
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst9 * object.nodeUniform15.zw ) + object.nodeUniform15.xy ), ( ( ( dot( ( nodeConst3 * object.nodeUniform1 ), object.nodeUniform5 ) * object.nodeUniform16 ) * -0.25 ) + 1.0 ), 1.0 );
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
nodeUniform1 : vec3<f32>,
nodeUniform2 : vec3<f32>,
nodeUniform3 : vec3<f32>,
nodeUniform4 : vec3<f32>,
nodeUniform5 : vec3<f32>,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec4<f32>,
nodeUniform10 : vec2<f32>,
nodeUniform11 : vec2<f32>,
nodeUniform12 : vec3<f32>,
nodeUniform13 : vec3<f32>,
nodeUniform14 : vec2<f32>,
nodeUniform15 : vec4<f32>,
nodeUniform16 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar1 : f32;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : vec3<f32> ) -> OutputStruct {
// flow
// code
let nodeConst10 = abs( nodeVarying1 );
if ( ( max( nodeConst10.x, nodeConst10.y ) < 1.0 ) ) {
let nodeConst11 = ( nodeVarying2 * object.nodeUniform12 );
let nodeConst12 = dot( ( nodeVarying2 * object.nodeUniform12 ), object.nodeUniform13 );
nodeVar1 = ( nodeVarying0.w * ( 1.0 - clamp( ( ( ( sqrt( max( ( dot( nodeConst11, nodeConst11 ) - ( nodeConst12 * nodeConst12 ) ), 0.0 ) ) - 1.0 ) / object.nodeUniform14.x ) + 0.5 ), 0.0, 1.0 ) ) );
} else {
nodeVar1 = 0.0;
}
// result
output.color = ( vec4<f32>( nodeVarying0.xyz, 1.0 ) * vec4<f32>( nodeVar1 ) );
return output;
}
