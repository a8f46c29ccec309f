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
nodeUniform7 : vec4<f32>,
nodeUniform8 : mat3x3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec4<f32>,
nodeUniform11 : vec2<f32>,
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
var<private> nodeVar1 : f32;
var<private> nodeVar2 : f32;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : f32;
var<private> nodeVar6 : f32;
// codes
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( pow( ( ( color * vec3<f32>( 0.9478672986 ) ) + vec3<f32>( 0.0521327014 ) ), vec3<f32>( 2.4 ) ), ( color * vec3<f32>( 0.0773993808 ) ), vec3<f32>( ( color <= vec3<f32>( 0.04045 ) ) ) );
}
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( ( ( pow( color, vec3<f32>( 0.41666 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), ( color * vec3<f32>( 12.92 ) ), vec3<f32>( ( color <= vec3<f32>( 0.0031308 ) ) ) );
}
@vertex
fn main( @builtin( vertex_index ) vertexIndex : u32,
@location( 0 ) paint : vec4<f32>,
@location( 1 ) start : vec3<f32>,
@location( 2 ) end : vec3<f32>,
@location( 3 ) when : vec2<f32>,
@location( 4 ) size : f32 ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( paint * object.nodeUniform0 );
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
if ( ( min( when.y, object.nodeUniform7.w ) > 0.0 ) ) {
if ( ( when.y > 0.0 ) ) {
nodeVar2 = ( object.nodeUniform7.z - when.y );
} else {
nodeVar2 = 1e30;
}
nodeVar1 = ( nodeVar2 / object.nodeUniform7.w );
} else {
nodeVar1 = 0.0;
}
let nodeConst10 = ( ( step( object.nodeUniform7.x, when.x ) * step( when.x, object.nodeUniform7.y ) ) * ( 1.0 - smoothstep( 0.67, 1.0, nodeVar1 ) ) );
varyings.nodeVarying0 = ( mix( nodeConst0, vec4<f32>( fn( clamp( ( ( mix( ( nodeConst1 * vec3<f32>( max( nodeConst6, 0.0 ) ) ), nodeVar0, object.nodeUniform3.y ) * object.nodeUniform4 ) + ( nodeConst1 * vec3<f32>( object.nodeUniform3.x ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), ( nodeConst0.w * mix( 0.4, 1.0, smoothstep( 0.0, 0.42, abs( dot( ( nodeConst5 * object.nodeUniform1 ), object.nodeUniform5 ) ) ) ) ) ), object.nodeUniform6 ) * vec4<f32>( 1.0, 1.0, 1.0, nodeConst10 ) );
let nodeConst11 = ( ( start.y * start.y ) * ( ( object.nodeUniform1.y * object.nodeUniform1.y ) - 1.0 ) );
let nodeConst12 = ( ( ( ( object.nodeUniform8 * ( start - object.nodeUniform9 ) ).xy + object.nodeUniform10.xy ) + ( ( ( object.nodeUniform8 * ( start - object.nodeUniform9 ) ).xy + object.nodeUniform10.zw ) * vec2<f32>( ( ( ( - nodeConst11 ) / ( ( sqrt( ( nodeConst11 + 1.0 ) ) + nodeConst11 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2<f32>( object.nodeUniform11.x ) );
let nodeConst13 = ( ( end.y * end.y ) * ( ( object.nodeUniform1.y * object.nodeUniform1.y ) - 1.0 ) );
let nodeConst14 = ( ( ( ( ( object.nodeUniform8 * ( end - object.nodeUniform9 ) ).xy + object.nodeUniform10.xy ) + ( ( ( object.nodeUniform8 * ( end - object.nodeUniform9 ) ).xy + object.nodeUniform10.zw ) * vec2<f32>( ( ( ( - nodeConst13 ) / ( ( sqrt( ( nodeConst13 + 1.0 ) ) + nodeConst13 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2<f32>( object.nodeUniform11.x ) ) - nodeConst12 );
if ( ( size > 0.0 ) ) {
nodeVar5 = ( ( size * object.nodeUniform11.y ) * object.nodeUniform12 );
} else {
nodeVar5 = 1.0;
}
let nodeConst15 = ( ( paint.w * object.nodeUniform0.w ) > 0.99 );
if ( ( ( nodeVar5 > 2.5 ) && nodeConst15 ) ) {
let nodeConst16 = ( ( max( nodeVar5, 1.0 ) * 0.5 ) + 0.5 );
nodeVar4 = nodeConst16;
} else {
nodeVar4 = 0.0;
}
let nodeConst16 = ( ( max( nodeVar5, 1.0 ) * 0.5 ) + 0.5 );
if ( ( ( size > 0.0 ) || nodeConst15 ) ) {
nodeVar6 = nodeConst2.y;
} else {
nodeVar6 = min( nodeConst2.y, 0.0 );
}
let nodeConst17 = ( vec2<f32>( ( ( ( length( nodeConst14 ) * 0.5 ) + nodeVar4 ) * nodeConst2.x ), ( nodeConst16 * nodeVar6 ) ) * vec2<f32>( sign( nodeConst10 ) ) );
let nodeConst18 = normalize( ( nodeConst14 + vec2<f32>( 0.000001, 0.0 ) ) );
let nodeConst19 = ( ( ( ( nodeConst12 + ( nodeConst14 * vec2<f32>( 0.5 ) ) ) + vec2<f32>( ( ( nodeConst17.x * nodeConst18.x ) - ( nodeConst17.y * nodeConst18.y ) ), ( ( nodeConst17.x * nodeConst18.y ) + ( nodeConst17.y * nodeConst18.x ) ) ) ) * vec2<f32>( object.nodeUniform11.x ) ) / object.nodeUniform13 );
varyings.nodeVarying1 = nodeConst19;
varyings.nodeVarying2 = nodeVar5;
varyings.nodeVarying3 = nodeConst17;
varyings.nodeVarying4 = ( length( nodeConst14 ) * 0.5 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst19 * object.nodeUniform14.zw ) + object.nodeUniform14.xy ), ( ( ( dot( ( nodeConst5 * object.nodeUniform1 ), object.nodeUniform5 ) * object.nodeUniform15 ) * -0.25 ) + 1.0 ), 1.0 );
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
var<private> nodeVar3 : f32;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : f32,
@location( 3 ) nodeVarying3 : vec2<f32>,
@location( 4 ) nodeVarying4 : f32 ) -> OutputStruct {
// flow
// code
let nodeConst20 = abs( nodeVarying1 );
if ( ( max( nodeConst20.x, nodeConst20.y ) < 1.0 ) ) {
nodeVar3 = ( nodeVarying0.w * ( clamp( ( ( ( max( nodeVarying2, 1.0 ) * 0.5 ) + 0.5 ) - abs( length( vec2<f32>( max( ( abs( nodeVarying3.x ) - nodeVarying4 ), 0.0 ), nodeVarying3.y ) ) ) ), 0.0, 1.0 ) * min( nodeVarying2, 1.0 ) ) );
} else {
nodeVar3 = 0.0;
}
// result
output.color = ( vec4<f32>( nodeVarying0.xyz, 1.0 ) * vec4<f32>( nodeVar3 ) );
return output;
}
