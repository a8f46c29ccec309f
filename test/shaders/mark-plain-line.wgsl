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
nodeUniform11 : f32,
nodeUniform12 : f32,
nodeUniform13 : vec2<f32>,
nodeUniform14 : vec4<f32>,
nodeUniform15 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : f32,
@location( 3 ) nodeVarying3 : vec2<f32>,
@location( 4 ) nodeVarying4 : f32,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
var<private> nodeVar0 : vec3<f32>;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : f32;
// codes
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( pow( ( ( color * vec3<f32>( 0.9478672986 ) ) + vec3<f32>( 0.0521327014 ) ), vec3<f32>( 2.4 ) ), ( color * vec3<f32>( 0.0773993808 ) ), vec3<f32>( ( color <= vec3<f32>( 0.04045 ) ) ) );
}
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( ( ( pow( color, vec3<f32>( 0.41666 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), ( color * vec3<f32>( 12.92 ) ), vec3<f32>( ( color <= vec3<f32>( 0.0031308 ) ) ) );
}
@vertex
fn main( @builtin( vertex_index ) vertexIndex : u32,
@location( 0 ) start : vec3<f32>,
@location( 1 ) end : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) * object.nodeUniform0 );
let nodeConst1 = fn( nodeConst0.xyz );
let nodeConst2 = ( ( vec2<f32>( f32( ( vertexIndex >> 1u ) ), f32( ( vertexIndex & 1u ) ) ) * vec2<f32>( 2.0 ) ) - vec2<f32>( 1.0 ) );
let nodeConst3 = mix( start, end, ( ( nodeConst2.x * 0.5 ) + 0.5 ) );
let nodeConst4 = ( ( nodeConst3.y * nodeConst3.y ) * ( ( object.nodeUniform1.y * object.nodeUniform1.y ) - 1.0 ) );
let nodeConst5 = ( nodeConst3 * vec3<f32>( ( ( ( ( - nodeConst4 ) / ( ( sqrt( ( nodeConst4 + 1.0 ) ) + nodeConst4 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) );
let nodeConst6 = dot( normalize( nodeConst5 ), object.nodeUniform2 );
let nodeConst7 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeConst6 ) );
let nodeConst8 = ( max( ( 1.0 - nodeConst7 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeConst1.x, nodeConst1.y ), nodeConst1.z ) ) );
if ( ( nodeConst8 > 0.0 ) ) {
let nodeConst9 = pow( max( nodeConst1, vec3<f32>( 0.0001 ) ), vec3<f32>( ( ( nodeConst8 * 3.5 ) + 1.0 ) ) );
nodeVar0 = ( ( nodeConst9 * vec3<f32>( ( dot( nodeConst1, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst9, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3<f32>( 0.48, 0.59, 0.78 ), vec3<f32>( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeConst1.x - nodeConst1.z ) ) ) * vec3<f32>( ( ( nodeConst8 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeConst1.x - nodeConst1.z ) ) ) ) ) * object.nodeUniform3.z ) ) ) + vec3<f32>( nodeConst7 ) ) );
} else {
nodeVar0 = ( nodeConst1 * vec3<f32>( nodeConst7 ) );
}
varyings.nodeVarying0 = ( mix( nodeConst0, vec4<f32>( fn( clamp( ( ( mix( ( nodeConst1 * vec3<f32>( max( nodeConst6, 0.0 ) ) ), nodeVar0, object.nodeUniform3.y ) * object.nodeUniform4 ) + ( nodeConst1 * vec3<f32>( object.nodeUniform3.x ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), ( nodeConst0.w * mix( 0.4, 1.0, smoothstep( 0.0, 0.42, abs( dot( ( nodeConst5 * object.nodeUniform1 ), object.nodeUniform5 ) ) ) ) ) ), object.nodeUniform6 ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
let nodeConst10 = ( ( start.y * start.y ) * ( ( object.nodeUniform1.y * object.nodeUniform1.y ) - 1.0 ) );
let nodeConst11 = ( ( ( ( object.nodeUniform7 * ( start - object.nodeUniform8 ) ).xy + object.nodeUniform9.xy ) + ( ( ( object.nodeUniform7 * ( start - object.nodeUniform8 ) ).xy + object.nodeUniform9.zw ) * vec2<f32>( ( ( ( - nodeConst10 ) / ( ( sqrt( ( nodeConst10 + 1.0 ) ) + nodeConst10 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2<f32>( object.nodeUniform10.x ) );
let nodeConst12 = ( ( end.y * end.y ) * ( ( object.nodeUniform1.y * object.nodeUniform1.y ) - 1.0 ) );
let nodeConst13 = ( ( ( ( ( object.nodeUniform7 * ( end - object.nodeUniform8 ) ).xy + object.nodeUniform9.xy ) + ( ( ( object.nodeUniform7 * ( end - object.nodeUniform8 ) ).xy + object.nodeUniform9.zw ) * vec2<f32>( ( ( ( - nodeConst12 ) / ( ( sqrt( ( nodeConst12 + 1.0 ) ) + nodeConst12 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2<f32>( object.nodeUniform10.x ) ) - nodeConst11 );
if ( ( object.nodeUniform11 > 0.0 ) ) {
nodeVar3 = ( ( object.nodeUniform11 * object.nodeUniform10.y ) * object.nodeUniform12 );
} else {
nodeVar3 = 1.0;
}
let nodeConst14 = ( ( vec4<f32>( 1.0, 1.0, 1.0, 1.0 ).w * object.nodeUniform0.w ) > 0.99 );
if ( ( ( nodeVar3 > 2.5 ) && nodeConst14 ) ) {
let nodeConst15 = ( ( max( nodeVar3, 1.0 ) * 0.5 ) + 0.5 );
nodeVar2 = nodeConst15;
} else {
nodeVar2 = 0.0;
}
let nodeConst15 = ( ( max( nodeVar3, 1.0 ) * 0.5 ) + 0.5 );
if ( ( ( object.nodeUniform11 > 0.0 ) || nodeConst14 ) ) {
nodeVar4 = nodeConst2.y;
} else {
nodeVar4 = min( nodeConst2.y, 0.0 );
}
let nodeConst16 = ( vec2<f32>( ( ( ( length( nodeConst13 ) * 0.5 ) + nodeVar2 ) * nodeConst2.x ), ( nodeConst15 * nodeVar4 ) ) * vec2<f32>( sign( 1.0 ) ) );
let nodeConst17 = normalize( ( nodeConst13 + vec2<f32>( 0.000001, 0.0 ) ) );
let nodeConst18 = ( ( ( ( nodeConst11 + ( nodeConst13 * vec2<f32>( 0.5 ) ) ) + vec2<f32>( ( ( nodeConst16.x * nodeConst17.x ) - ( nodeConst16.y * nodeConst17.y ) ), ( ( nodeConst16.x * nodeConst17.y ) + ( nodeConst16.y * nodeConst17.x ) ) ) ) * vec2<f32>( object.nodeUniform10.x ) ) / object.nodeUniform13 );
varyings.nodeVarying1 = nodeConst18;
varyings.nodeVarying2 = nodeVar3;
varyings.nodeVarying3 = nodeConst16;
varyings.nodeVarying4 = ( length( nodeConst13 ) * 0.5 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst18 * object.nodeUniform14.zw ) + object.nodeUniform14.xy ), ( ( ( dot( ( nodeConst5 * object.nodeUniform1 ), object.nodeUniform5 ) * object.nodeUniform15 ) * -0.25 ) + 1.0 ), 1.0 );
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
// vars
var<private> nodeVar1 : f32;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : f32,
@location( 3 ) nodeVarying3 : vec2<f32>,
@location( 4 ) nodeVarying4 : f32 ) -> OutputStruct {
// flow
// code
let nodeConst19 = abs( nodeVarying1 );
if ( ( max( nodeConst19.x, nodeConst19.y ) < 1.0 ) ) {
nodeVar1 = ( nodeVarying0.w * ( clamp( ( ( ( max( nodeVarying2, 1.0 ) * 0.5 ) + 0.5 ) - abs( length( vec2<f32>( max( ( abs( nodeVarying3.x ) - nodeVarying4 ), 0.0 ), nodeVarying3.y ) ) ) ), 0.0, 1.0 ) * min( nodeVarying2, 1.0 ) ) );
} else {
nodeVar1 = 0.0;
}
// result
output.color = ( vec4<f32>( nodeVarying0.xyz, 1.0 ) * vec4<f32>( nodeVar1 ) );
return output;
}
