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
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : vec2<f32>;
var<private> nodeVar2 : vec2<f32>;
var<private> nodeVar3 : vec2<f32>;
var<private> nodeVar4 : vec2<f32>;
var<private> nodeVar5 : f32;
var<private> nodeVar6 : vec2<f32>;
// codes
fn fn ( key : u32 ) -> vec3<f32> {
var nodeVar0 : u32;
nodeVar0 = ( ( key ^ ( key >> 15u ) ) * 739982445u );
nodeVar0 = ( nodeVar0 ^ ( nodeVar0 >> 13u ) );
return vec3<f32>( f32( ( nodeVar0 & 4290772992u ) ), f32( ( nodeVar0 & 4190208u ) ), f32( ( nodeVar0 & 4092u ) ) );
}
fn fn ( cell : vec3<f32> ) -> vec3<f32> {
var nodeVar0 : vec3<u32>;
nodeVar0 = ( vec3<u32>( ( cell + vec3<f32>( 1048576.0 ) ) ) * vec3<u32>( 2376512323u, 3625334849u, 3407524639u ) );
return ( fn( ( ( nodeVar0.x ^ nodeVar0.y ) ^ nodeVar0.z ) ) * ( vec3<f32>( 1.0 ) / ( vec3<f32>( 4194304.0, 4096.0, 4.0 ) * vec3<f32>( 1023.0 ) ) ) );
}
fn fn ( point : vec2<f32>, count : vec2<f32>, salt : f32 ) -> f32 {
var nodeVar0 : vec2<f32>;
var nodeVar1 : vec2<f32>;
var nodeVar2 : vec2<f32>;
nodeVar0 = floor( ( point * count ) );
nodeVar1 = fract( ( point * count ) );
nodeVar2 = ( ( ( nodeVar1 * nodeVar1 ) * nodeVar1 ) * ( ( nodeVar1 * ( ( nodeVar1 * vec2<f32>( 6.0 ) ) - vec2<f32>( 15.0 ) ) ) + vec2<f32>( 10.0 ) ) );
let nodeConst0 = ( nodeVar0 + vec2<f32>( 0.0, 0.0 ) );
let nodeConst1 = ( nodeVar0 + vec2<f32>( 1.0, 0.0 ) );
let nodeConst2 = ( nodeVar0 + vec2<f32>( 0.0, 1.0 ) );
let nodeConst3 = ( nodeVar0 + vec2<f32>( 1.0, 1.0 ) );
return ( mix( mix( dot( ( fn( vec3<f32>( ( nodeConst0 - ( floor( ( ( nodeConst0 + vec2<f32>( 0.5 ) ) / count ) ) * count ) ), salt ) ).xy - vec2<f32>( 0.5 ) ), ( nodeVar1 - vec2<f32>( 0.0, 0.0 ) ) ), dot( ( fn( vec3<f32>( ( nodeConst1 - ( floor( ( ( nodeConst1 + vec2<f32>( 0.5 ) ) / count ) ) * count ) ), salt ) ).xy - vec2<f32>( 0.5 ) ), ( nodeVar1 - vec2<f32>( 1.0, 0.0 ) ) ), nodeVar2.x ), mix( dot( ( fn( vec3<f32>( ( nodeConst2 - ( floor( ( ( nodeConst2 + vec2<f32>( 0.5 ) ) / count ) ) * count ) ), salt ) ).xy - vec2<f32>( 0.5 ) ), ( nodeVar1 - vec2<f32>( 0.0, 1.0 ) ) ), dot( ( fn( vec3<f32>( ( nodeConst3 - ( floor( ( ( nodeConst3 + vec2<f32>( 0.5 ) ) / count ) ) * count ) ), salt ) ).xy - vec2<f32>( 0.5 ) ), ( nodeVar1 - vec2<f32>( 1.0, 1.0 ) ) ), nodeVar2.x ), nodeVar2.y ) * 3.0 );
}
fn fn ( point : vec2<f32>, first : vec2<f32>, octaves : f32, gain : f32, salt : f32 ) -> f32 {
var nodeVar0 : vec2<f32>;
var nodeVar1 : f32;
var nodeVar2 : f32;
nodeVar0 = first;
nodeVar1 = 0.0;
nodeVar2 = 1.0;
for ( var i : f32 = 0.0; i < octaves; i += 1. ) {
nodeVar1 = ( nodeVar1 + ( fn( point, nodeVar0, ( salt + i ) ) * nodeVar2 ) );
nodeVar2 = ( nodeVar2 * gain );
nodeVar0 = ( ( nodeVar0 * vec2<f32>( 2.0 ) ) + vec2<f32>( 1.0 ) );
}
return nodeVar1;
}
fn fn ( point : vec2<f32>, count : vec2<f32>, salt : f32 ) -> vec2<f32> {
var nodeVar0 : vec2<f32>;
var nodeVar1 : vec2<f32>;
var nodeVar2 : vec2<f32>;
var nodeVar3 : vec2<f32>;
var nodeVar4 : vec3<f32>;
var nodeVar5 : vec2<f32>;
var nodeVar6 : f32;
nodeVar0 = floor( ( point * count ) );
nodeVar1 = fract( ( point * count ) );
nodeVar2 = vec2<f32>( 4.0, 4.0 );
for ( var i : f32 = 0.0; i < 9.0; i += 1. ) {
let nodeConst0 = floor( ( ( i + 0.5 ) / 3.0 ) );
nodeVar3 = ( vec2<f32>( ( i - ( nodeConst0 * 3.0 ) ), nodeConst0 ) - vec2<f32>( 1.0 ) );
let nodeConst1 = ( nodeVar0 + nodeVar3 );
nodeVar4 = fn( vec3<f32>( ( nodeConst1 - ( floor( ( ( nodeConst1 + vec2<f32>( 0.5 ) ) / count ) ) * count ) ), salt ) );
nodeVar5 = ( ( nodeVar3 + nodeVar4.xy ) - nodeVar1 );
nodeVar6 = ( dot( nodeVar5, nodeVar5 ) + ( nodeVar4.z * 0.35 ) );
nodeVar2 = vec2<f32>( min( nodeVar2.x, nodeVar6 ), min( nodeVar2.y, max( nodeVar2.x, nodeVar6 ) ) );
}
return vec2<f32>( ( 0.34 - nodeVar2.x ), ( nodeVar2.y - nodeVar2.x ) );
}
fn fn ( point : vec2<f32>, first : vec2<f32>, octaves : f32, gain : f32, salt : f32 ) -> f32 {
var nodeVar0 : vec2<f32>;
var nodeVar1 : f32;
var nodeVar2 : f32;
nodeVar0 = first;
nodeVar1 = 0.0;
nodeVar2 = 1.0;
for ( var i : f32 = 0.0; i < octaves; i += 1. ) {
nodeVar1 = ( nodeVar1 + ( ( fn( point, nodeVar0, ( salt + i ) ).x * 2.0 ) * nodeVar2 ) );
nodeVar2 = ( nodeVar2 * gain );
nodeVar0 = ( ( nodeVar0 * vec2<f32>( 2.0 ) ) + vec2<f32>( 1.0 ) );
}
return nodeVar1;
}
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = nodeVarying0;
nodeVar1 = vec2<f32>( fn( nodeVar0, vec2<f32>( 23.0, 23.0 ), 3.0, 0.6, 30.0 ), fn( nodeVar0, vec2<f32>( 23.0, 23.0 ), 3.0, 0.6, 40.0 ) );
nodeVar2 = vec2<f32>( fn( nodeVar0, vec2<f32>( 3.0, 3.0 ), 3.0, 0.4, 10.0 ), fn( nodeVar0, vec2<f32>( 3.0, 3.0 ), 3.0, 0.4, 20.0 ) );
nodeVar3 = ( nodeVar0 + ( nodeVar1 * vec2<f32>( 0.004 ) ) );
nodeVar4 = ( nodeVar0 + ( nodeVar2 * vec2<f32>( 0.022 ) ) );
nodeVar5 = smoothstep( -0.4, 0.4, fn( nodeVar0, vec2<f32>( 7.0, 7.0 ), 62.0 ) );
nodeVar6 = ( nodeVar0 + ( nodeVar2 * vec2<f32>( 0.022 ) ) );
// result
output.color = ( ( ( vec4<f32>( ( ( ( ( fn( nodeVar3, vec2<f32>( 151.0, 151.0 ), 2.0, 0.9, 70.0 ) * mix( 1.15, 0.7, nodeVar5 ) ) + ( fn( nodeVar3, vec2<f32>( 31.0, 31.0 ), 2.0, 1.2, 75.0 ) * mix( 0.25, 0.65, nodeVar5 ) ) ) + ( fn( nodeVar0, vec2<f32>( 9.0, 9.0 ), 2.0, 0.9, 78.0 ) * 0.35 ) ) + mix( ( ( 0.6 - smoothstep( 0.0, 0.4, fn( ( ( nodeVar0 + ( nodeVar1 * vec2<f32>( 0.016 ) ) ) + ( nodeVar2 * vec2<f32>( 0.02 ) ) ), vec2<f32>( 11.0, 11.0 ), 50.0 ).y ) ) * 0.47 ), ( fn( vec2<f32>( nodeVar4.x, ( nodeVar4.y + ( nodeVar4.x * 1.0 ) ) ), vec2<f32>( 7.0, 61.0 ), 60.0 ) * 0.94 ), smoothstep( -0.05, 0.3, fn( nodeVar0, vec2<f32>( 3.0, 3.0 ), 61.0 ) ) ) ), ( fn( nodeVar3, vec2<f32>( 7.0, 7.0 ), 6.0, 0.64, 80.0 ) + ( fn( nodeVar0, vec2<f32>( 3.0, 3.0 ), 2.0, 1.0, 90.0 ) * 0.7 ) ), ( ( ( ( smoothstep( 0.0, 0.45, fn( ( nodeVar0 + ( nodeVar1 * vec2<f32>( 0.009 ) ) ), vec2<f32>( 29.0, 29.0 ), 100.0 ).y ) - 0.45 ) * mix( 0.15, 0.75, smoothstep( -0.3, 0.4, fn( nodeVar0, vec2<f32>( 4.0, 4.0 ), 101.0 ) ) ) ) + ( fn( nodeVar3, vec2<f32>( 63.0, 63.0 ), 3.0, 0.75, 102.0 ) * 0.55 ) ) + ( ( fn( nodeVar0, vec2<f32>( 5.0, 5.0 ), 3.0, 0.8, 106.0 ) + ( fn( vec2<f32>( nodeVar6.x, ( nodeVar6.y + ( nodeVar6.x * -1.0 ) ) ), vec2<f32>( 11.0, 97.0 ), 109.0 ) * smoothstep( 0.0, 0.4, fn( nodeVar0, vec2<f32>( 5.0, 5.0 ), 110.0 ) ) ) ) * 0.6 ) ), ( ( fn( ( ( nodeVar0 + ( nodeVar2 * vec2<f32>( 0.07 ) ) ) + ( nodeVar1 * vec2<f32>( 0.0035 ) ) ), vec2<f32>( 4.0, 17.0 ), 5.0, 0.72, 120.0 ) * 0.8 ) + ( fn( nodeVar3, vec2<f32>( 5.0, 5.0 ), 6.0, 0.68, 130.0 ) * 0.7 ) ) ) - vec4<f32>( -0.231, -0.212, -0.065, 0.008 ) ) / ( vec4<f32>( 0.617, 0.521, 0.419, 0.373 ) * vec4<f32>( 7.0 ) ) ) + vec4<f32>( 0.5 ) );
return output;
}
