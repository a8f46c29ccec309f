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
nodeUniform7 : f32,
nodeUniform8 : f32,
nodeUniform9 : vec2<f32>,
nodeUniform10 : vec4<f32>,
nodeUniform11 : f32,
nodeUniform12 : f32,
nodeUniform13 : vec2<f32>,
nodeUniform14 : mat3x3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec4<f32>,
nodeUniform17 : vec2<f32>,
nodeUniform18 : f32,
nodeUniform19 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : vec2<f32>,
@location( 3 ) nodeVarying3 : f32,
@location( 4 ) nodeVarying4 : vec2<f32>,
@location( 5 ) nodeVarying5 : f32,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
var<private> nodeVar0 : vec3<f32>;
var<private> nodeVar1 : f32;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : f32;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : f32;
// codes
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( pow( ( ( color * vec3<f32>( 0.9478672986 ) ) + vec3<f32>( 0.0521327014 ) ), vec3<f32>( 2.4 ) ), ( color * vec3<f32>( 0.0773993808 ) ), vec3<f32>( ( color <= vec3<f32>( 0.04045 ) ) ) );
}
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( ( ( pow( color, vec3<f32>( 0.41666 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), ( color * vec3<f32>( 12.92 ) ), vec3<f32>( ( color <= vec3<f32>( 0.0031308 ) ) ) );
}
@vertex
fn main( @location( 0 ) paint : vec4<f32>,
@location( 1 ) place : vec3<f32>,
@location( 2 ) size : f32,
@location( 3 ) when : vec2<f32>,
@location( 4 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( paint * object.nodeUniform0 );
let nodeConst1 = fn( nodeConst0.xyz );
let nodeConst2 = ( ( place.y * place.y ) * ( ( object.nodeUniform1.y * object.nodeUniform1.y ) - 1.0 ) );
let nodeConst3 = ( place * vec3<f32>( ( ( ( ( - nodeConst2 ) / ( ( sqrt( ( nodeConst2 + 1.0 ) ) + nodeConst2 ) + 1.0 ) ) + 0.0 ) + 1.0 ) ) );
let nodeConst4 = dot( normalize( nodeConst3 ), object.nodeUniform2 );
let nodeConst5 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeConst4 ) );
let nodeConst6 = ( max( ( 1.0 - nodeConst5 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeConst1.x, nodeConst1.y ), nodeConst1.z ) ) );
if ( ( nodeConst6 > 0.0 ) ) {
let nodeConst7 = pow( max( nodeConst1, vec3<f32>( 0.0001 ) ), vec3<f32>( ( ( nodeConst6 * 3.5 ) + 1.0 ) ) );
nodeVar0 = ( ( nodeConst7 * vec3<f32>( ( dot( nodeConst1, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst7, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3<f32>( 0.48, 0.59, 0.78 ), vec3<f32>( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeConst1.x - nodeConst1.z ) ) ) * vec3<f32>( ( ( nodeConst6 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeConst1.x - nodeConst1.z ) ) ) ) ) * object.nodeUniform3.z ) ) ) + vec3<f32>( nodeConst5 ) ) );
} else {
nodeVar0 = ( nodeConst1 * vec3<f32>( nodeConst5 ) );
}
let nodeConst8 = mix( nodeConst0, vec4<f32>( fn( clamp( ( ( mix( ( nodeConst1 * vec3<f32>( max( nodeConst4, 0.0 ) ) ), nodeVar0, object.nodeUniform3.y ) * object.nodeUniform4 ) + ( nodeConst1 * vec3<f32>( object.nodeUniform3.x ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), ( nodeConst0.w * mix( 0.4, 1.0, smoothstep( 0.0, 0.42, abs( dot( ( nodeConst3 * object.nodeUniform1 ), object.nodeUniform5 ) ) ) ) ) ), object.nodeUniform6 );
let nodeConst9 = ( object.nodeUniform7 > 0.0 );
if ( nodeConst9 ) {
let nodeConst10 = ( dot( ( nodeConst3 * object.nodeUniform1 ), object.nodeUniform5 ) * object.nodeUniform8 );
nodeVar1 = max( nodeConst10, 0.0 );
} else {
nodeVar1 = 1.0;
}
if ( nodeConst9 ) {
nodeVar2 = ( object.nodeUniform7 / object.nodeUniform9.x );
} else {
nodeVar2 = ( ( size * object.nodeUniform9.y ) * 0.5 );
}
let nodeConst11 = ( vec2<f32>( nodeVar1, 1.0 ) * vec2<f32>( nodeVar2 ) );
let nodeConst12 = max( nodeConst11, vec2<f32>( 0.8 ) );
if ( nodeConst9 ) {
nodeVar3 = 0.34;
} else {
nodeVar3 = 0.06;
}
let nodeConst10 = ( dot( ( nodeConst3 * object.nodeUniform1 ), object.nodeUniform5 ) * object.nodeUniform8 );
if ( ( min( when.y, object.nodeUniform10.w ) > 0.0 ) ) {
if ( ( when.y > 0.0 ) ) {
nodeVar5 = ( object.nodeUniform10.z - when.y );
} else {
nodeVar5 = 1e30;
}
nodeVar4 = ( nodeVar5 / object.nodeUniform10.w );
} else {
nodeVar4 = 0.0;
}
let nodeConst13 = ( ( ( ( nodeConst11.x * nodeConst11.y ) / ( nodeConst12.x * nodeConst12.y ) ) * smoothstep( 0.0, nodeVar3, nodeConst10 ) ) * ( ( step( object.nodeUniform10.x, when.x ) * step( when.x, object.nodeUniform10.y ) ) * ( 1.0 - smoothstep( 0.67, 1.0, nodeVar4 ) ) ) );
varyings.nodeVarying0 = vec4<f32>( nodeConst8.xyz, ( nodeConst8.w * nodeConst13 ) );
if ( ( object.nodeUniform11 > 0.0 ) ) {
nodeVar6 = 2.6;
} else {
nodeVar6 = 1.0;
}
if ( ( when.y > 0.0 ) ) {
nodeVar8 = ( object.nodeUniform10.z - when.y );
} else {
nodeVar8 = 1e30;
}
let nodeConst14 = clamp( ( nodeVar8 / 1.4 ), 0.0, 1.0 );
if ( ( nodeConst14 < 1.0 ) ) {
nodeVar7 = ( 16.0 * object.nodeUniform9.y );
} else {
nodeVar7 = 0.0;
}
if ( ( ( nodeConst13 * paint.w ) > 0.0 ) ) {
nodeVar9 = 1.0;
} else {
nodeVar9 = 0.0;
}
let nodeConst15 = ( ( position.xy * ( ( ( nodeConst12 * vec2<f32>( nodeVar6 ) ) + vec2<f32>( nodeVar7 ) ) + vec2<f32>( 0.75 ) ) ) * vec2<f32>( nodeVar9 ) );
varyings.nodeVarying1 = ( nodeConst15 / nodeConst12 );
varyings.nodeVarying2 = nodeConst12;
varyings.nodeVarying3 = ( ( smoothstep( 1.2, 3.0, ( nodeVar2 / object.nodeUniform9.y ) ) * object.nodeUniform12 ) * 0.8 );
let nodeConst20 = ( ( place.y * place.y ) * ( ( object.nodeUniform1.y * object.nodeUniform1.y ) - 1.0 ) );
let nodeConst21 = normalize( ( ( ( object.nodeUniform14 * nodeConst3 ).xy / vec2<f32>( object.nodeUniform9.x ) ) + vec2<f32>( 0.000001, 0.0 ) ) );
let nodeConst22 = ( ( ( ( ( ( ( object.nodeUniform14 * ( place - object.nodeUniform15 ) ).xy + object.nodeUniform16.xy ) + ( ( ( object.nodeUniform14 * ( place - object.nodeUniform15 ) ).xy + object.nodeUniform16.zw ) * vec2<f32>( ( ( ( - nodeConst20 ) / ( ( sqrt( ( nodeConst20 + 1.0 ) ) + nodeConst20 ) + 1.0 ) ) + 0.0 ) ) ) ) / vec2<f32>( object.nodeUniform9.x ) ) + vec2<f32>( ( ( nodeConst15.x * nodeConst21.x ) - ( nodeConst15.y * nodeConst21.y ) ), ( ( nodeConst15.x * nodeConst21.y ) + ( nodeConst15.y * nodeConst21.x ) ) ) ) * vec2<f32>( object.nodeUniform9.x ) ) / object.nodeUniform17 );
varyings.nodeVarying4 = nodeConst22;
varyings.nodeVarying5 = nodeConst14;
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst22 * object.nodeUniform19.zw ) + object.nodeUniform19.xy ), 0.0, 1.0 );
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
nodeUniform7 : f32,
nodeUniform8 : f32,
nodeUniform9 : vec2<f32>,
nodeUniform10 : vec4<f32>,
nodeUniform11 : f32,
nodeUniform12 : f32,
nodeUniform13 : vec2<f32>,
nodeUniform14 : mat3x3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec4<f32>,
nodeUniform17 : vec2<f32>,
nodeUniform18 : f32,
nodeUniform19 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar10 : f32;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec4<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@location( 2 ) nodeVarying2 : vec2<f32>,
@location( 3 ) nodeVarying3 : f32,
@location( 4 ) nodeVarying4 : vec2<f32>,
@location( 5 ) nodeVarying5 : f32 ) -> OutputStruct {
// flow
// code
let nodeConst16 = max( length( nodeVarying1 ), 0.0001 );
let nodeConst17 = ( ( ( nodeConst16 - 1.0 ) * nodeConst16 ) / max( length( ( nodeVarying1 / nodeVarying2 ) ), 0.000001 ) );
let nodeConst18 = ( 1.0 - smoothstep( -0.7, 0.7, nodeConst17 ) );
let nodeConst19 = mix( nodeVarying0, vec4<f32>( ( nodeVarying0.xyz * vec3<f32>( mix( 1.0, 0.4, ( clamp( ( ( nodeConst17 + ( nodeVarying3 * object.nodeUniform13.y ) ) + 0.5 ), 0.0, 1.0 ) * sign( nodeVarying3 ) ) ) ) ), nodeVarying0.w ), sign( nodeConst18 ) );
let nodeConst23 = abs( nodeVarying4 );
if ( ( max( nodeConst23.x, nodeConst23.y ) < 1.0 ) ) {
let nodeConst24 = ( 1.0 - smoothstep( 0.4, 2.6, nodeConst16 ) );
let nodeConst25 = ( 1.75 * object.nodeUniform13.y );
let nodeConst26 = ( 1.0 - nodeVarying5 );
nodeVar10 = ( nodeConst19.w * mix( max( ( ( nodeConst24 * nodeConst24 ) * object.nodeUniform18 ), ( ( clamp( ( ( ( max( nodeConst25, 1.0 ) * 0.5 ) + 0.5 ) - abs( ( nodeConst17 - ( ( ( 1.0 - ( nodeConst26 * nodeConst26 ) ) * 14.0 ) * object.nodeUniform13.y ) ) ) ), 0.0, 1.0 ) * min( nodeConst25, 1.0 ) ) * ( 1.0 - nodeVarying5 ) ) ), 1.0, nodeConst18 ) );
} else {
nodeVar10 = 0.0;
}
// result
output.color = ( vec4<f32>( nodeConst19.xyz, 1.0 ) * vec4<f32>( nodeVar10 ) );
return output;
}
