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
struct objectStruct {
nodeUniform0 : mat3x3<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec3<f32>,
nodeUniform3 : f32,
nodeUniform4 : f32,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec3<f32>;
var<private> nodeVar1 : vec3<f32>;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : f32;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : vec3<f32>;
var<private> nodeVar10 : vec2<f32>;
var<private> nodeVar11 : vec2<f32>;
var<private> nodeVar12 : vec3<f32>;
var<private> nodeVar13 : f32;
var<private> nodeVar14 : f32;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : f32;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : vec2<f32>;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : vec2<f32>;
var<private> nodeVar28 : vec2<f32>;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : vec3<f32>;
var<private> nodeVar31 : vec3<f32>;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : vec3<f32>;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : f32;
var<private> nodeVar40 : f32;
var<private> nodeVar41 : vec3<f32>;
var<private> nodeVar42 : f32;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : vec3<f32>;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : vec3<f32>;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : f32;
// codes
fn fn ( key : u32 ) -> vec3<f32> {
var nodeVar0 : u32;
nodeVar0 = ( ( key ^ ( key >> 15u ) ) * 739982445u );
nodeVar0 = ( nodeVar0 ^ ( nodeVar0 >> 13u ) );
return vec3<f32>( f32( ( nodeVar0 & 4290772992u ) ), f32( ( nodeVar0 & 4190208u ) ), f32( ( nodeVar0 & 4092u ) ) );
}
fn fn ( point : vec3<f32> ) -> f32 {
var nodeVar0 : vec3<u32>;
var nodeVar1 : vec3<f32>;
var nodeVar2 : vec3<f32>;
nodeVar0 = ( vec3<u32>( ( floor( point ) + vec3<f32>( 1048576.0 ) ) ) * vec3<u32>( 2376512323u, 3625334849u, 3407524639u ) );
nodeVar1 = fract( point );
nodeVar2 = ( ( ( nodeVar1 * nodeVar1 ) * nodeVar1 ) * ( ( nodeVar1 * ( ( nodeVar1 * vec3<f32>( 6.0 ) ) - vec3<f32>( 15.0 ) ) ) + vec3<f32>( 10.0 ) ) );
let nodeConst0 = ( vec3<f32>( 1.0 ) / ( vec3<f32>( 4194304.0, 4096.0, 4.0 ) * vec3<f32>( 1023.0 ) ) );
return ( mix( mix( mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 0.0, 0.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 0.0, 0.0 ) ) ), nodeVar2.x ), mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 1.0, 0.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 1.0, 0.0 ) ) ), nodeVar2.x ), nodeVar2.y ), mix( mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 0.0, 1.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 0.0, 1.0 ) ) ), nodeVar2.x ), mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 1.0, 1.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 1.0, 1.0 ) ) ), nodeVar2.x ), nodeVar2.y ), nodeVar2.z ) * 3.0 );
}
fn fn ( start : vec3<f32>, octaves : f32, gain : f32 ) -> f32 {
var nodeVar0 : vec3<f32>;
var nodeVar1 : f32;
var nodeVar2 : f32;
nodeVar0 = start;
nodeVar1 = 0.0;
nodeVar2 = 1.0;
for ( var i : f32 = 0.0; i < octaves; i += 1. ) {
nodeVar1 = ( nodeVar1 + ( fn( nodeVar0 ) * nodeVar2 ) );
nodeVar2 = ( nodeVar2 * gain );
nodeVar0 = ( vec3<f32>( dot( nodeVar0, vec3<f32>( 0.0, 1.62, 1.22 ) ), dot( nodeVar0, vec3<f32>( -1.62, 0.73, -0.97 ) ), dot( nodeVar0, vec3<f32>( -1.22, -0.97, 1.3 ) ) ) + vec3<f32>( 7.3 ) );
}
return nodeVar1;
}
fn fn ( cell : vec3<f32> ) -> vec3<f32> {
var nodeVar0 : vec3<u32>;
nodeVar0 = ( vec3<u32>( ( cell + vec3<f32>( 1048576.0 ) ) ) * vec3<u32>( 2376512323u, 3625334849u, 3407524639u ) );
return ( fn( ( ( nodeVar0.x ^ nodeVar0.y ) ^ nodeVar0.z ) ) * ( vec3<f32>( 1.0 ) / ( vec3<f32>( 4194304.0, 4096.0, 4.0 ) * vec3<f32>( 1023.0 ) ) ) );
}
fn fn ( start : vec3<f32>, octaves : f32 ) -> f32 {
var nodeVar0 : vec3<f32>;
var nodeVar1 : f32;
var nodeVar2 : f32;
var nodeVar3 : f32;
nodeVar0 = start;
nodeVar1 = 0.0;
nodeVar2 = 0.55;
for ( var i : f32 = 0.0; i < octaves; i += 1. ) {
let nodeConst0 = max( ( 1.0 - ( abs( fn( nodeVar0 ) ) * 1.3 ) ), 0.0 );
nodeVar3 = ( nodeConst0 * nodeConst0 );
nodeVar1 = ( nodeVar1 + ( nodeVar3 * nodeVar2 ) );
nodeVar2 = ( nodeVar2 * ( ( nodeVar3 * 0.45 ) + 0.28 ) );
nodeVar0 = ( vec3<f32>( dot( nodeVar0, vec3<f32>( 0.0, 1.62, 1.22 ) ), dot( nodeVar0, vec3<f32>( -1.62, 0.73, -0.97 ) ), dot( nodeVar0, vec3<f32>( -1.22, -0.97, 1.3 ) ) ) + vec3<f32>( 7.3 ) );
}
return nodeVar1;
}
fn fn ( distance : f32, complex : f32 ) -> f32 {
let nodeConst0 = ( complex * 0.55 );
let nodeConst1 = clamp( ( ( distance - nodeConst0 ) / ( 1.0 - nodeConst0 ) ), 0.0, 1.0 );
let nodeConst2 = clamp( ( ( 2.2 - distance ) / 1.2000000000000002 ), 0.0, 1.0 );
return mix( ( ( ( ( nodeConst1 * nodeConst1 ) * 1.3 ) - 1.0 ) + ( ( exp( ( ( distance * distance ) * -55.0 ) ) * complex ) * 0.5 ) ), ( ( ( ( nodeConst2 * nodeConst2 ) * nodeConst2 ) * nodeConst2 ) * 0.3 ), smoothstep( 0.92, 1.04, distance ) );
}
fn tsl_mod_vec3( x : vec3f, y : vec3f ) -> vec3f { return x - y * floor( x / y ); }
fn fn ( direction : vec3<f32>, frequency : f32, density : f32, origin : vec3<f32> ) -> vec2<f32> {
var nodeVar0 : vec3<f32>;
var nodeVar1 : vec3<f32>;
var nodeVar2 : vec2<f32>;
var nodeVar3 : vec3<f32>;
var nodeVar4 : vec3<f32>;
var nodeVar5 : vec3<f32>;
var nodeVar6 : vec3<f32>;
var nodeVar7 : f32;
var nodeVar8 : f32;
var nodeVar9 : f32;
var nodeVar10 : f32;
nodeVar0 = ( direction * vec3<f32>( frequency ) );
nodeVar1 = floor( nodeVar0 );
nodeVar2 = vec2<f32>( 0.0, 0.0 );
for ( var i : f32 = 0.0; i < 27.0; i += 1. ) {
nodeVar3 = ( nodeVar1 + ( tsl_mod_vec3( floor( ( vec3<f32>( ( i + 0.5 ) ) / vec3<f32>( 1.0, 3.0, 9.0 ) ) ), vec3<f32>( 3.0 ) ) - vec3<f32>( 1.0 ) ) );
nodeVar4 = ( nodeVar3 + fn( ( nodeVar3 + origin ) ) );
nodeVar5 = ( nodeVar4 - nodeVar0 );
if ( ( dot( nodeVar5, nodeVar5 ) < 1.0 ) ) {
nodeVar6 = fn( ( ( nodeVar3 + origin ) + vec3<f32>( 517.0 ) ) );
nodeVar7 = ( length( nodeVar4 ) - frequency );
nodeVar8 = ( ( sqrt( max( ( 1.0 - ( nodeVar7 * nodeVar7 ) ), 0.0001 ) ) * ( ( ( nodeVar6.y * nodeVar6.y ) * 0.58 ) + 0.34 ) ) / 2.2 );
nodeVar9 = ( length( ( ( normalize( nodeVar4 ) * vec3<f32>( frequency ) ) - nodeVar0 ) ) / nodeVar8 );
if ( ( ( nodeVar6.x < density ) && ( nodeVar9 < 2.2 ) ) ) {
nodeVar10 = ( nodeVar6.z * nodeVar6.z );
let nodeConst0 = smoothstep( 0.015, 0.05, ( nodeVar8 / frequency ) );
let nodeConst1 = ( nodeVar9 - 0.9 );
let nodeConst2 = ( 1.0 - smoothstep( 0.7, 2.2, nodeVar9 ) );
nodeVar2 = ( nodeVar2 + vec2<f32>( ( ( fn( nodeVar9, nodeConst0 ) * nodeVar8 ) * ( ( nodeVar10 * 0.72 ) + 0.28 ) ), ( ( ( ( exp( ( ( nodeConst1 * nodeConst1 ) * -14.0 ) ) * 0.3 ) - ( ( ( 1.0 - smoothstep( 0.5, 0.8, nodeVar9 ) ) * nodeConst0 ) * 0.25 ) ) * ( nodeVar10 + 0.35 ) ) + ( ( ( ( nodeConst2 * nodeConst2 ) * ( ( ( nodeVar10 * nodeVar10 ) * nodeVar10 ) * nodeVar10 ) ) * ( 1.0 - nodeConst0 ) ) * ( ( ( ( ( ( nodeVar10 * nodeVar10 ) * nodeVar10 ) * nodeVar10 ) * density ) * 1.6 ) + 0.7 ) ) ) ) );
}
}
}
return nodeVar2;
}
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
let nodeConst0 = ( ( ( ( nodeVarying0 - vec2<f32>( 0.5 ) ) * vec2<f32>( 1.0, -1.0 ) ) * object.nodeUniform1.zw ) + object.nodeUniform1.xy );
nodeVar0 = normalize( ( object.nodeUniform0 * vec3<f32>( ( sin( nodeConst0.x ) * cos( nodeConst0.y ) ), sin( nodeConst0.y ), ( cos( nodeConst0.x ) * cos( nodeConst0.y ) ) ) ) );
let nodeConst1 = ( ( nodeVar0 * vec3<f32>( 1.6 ) ) + object.nodeUniform2 );
nodeVar1 = ( nodeVar0 + ( vec3<f32>( fn( ( nodeConst1 + vec3<f32>( 11.7 ) ), 2.0, 0.5 ), fn( ( nodeConst1 + vec3<f32>( 23.1 ) ), 2.0, 0.5 ), fn( ( nodeConst1 + vec3<f32>( 37.9 ) ), 2.0, 0.5 ) ) * vec3<f32>( mix( 0.2, 0.06, object.nodeUniform3 ) ) ) );
nodeVar2 = fn( ( ( nodeVar1 * vec3<f32>( 1.25 ) ) + object.nodeUniform2 ), clamp( ceil( log2( ( 0.36 / object.nodeUniform4 ) ) ), 1.0, 13.0 ), 0.57 );
nodeVar3 = ( 1.0 / ( exp( ( nodeVar2 * -5.151515151515151 ) ) + 1.0 ) );
nodeVar4 = ( ( nodeVar3 - object.nodeUniform5 ) / max( ( 1.0 - object.nodeUniform5 ), 0.05 ) );
let nodeConst2 = ( object.nodeUniform5 > 0.0 );
if ( nodeConst2 ) {
nodeVar5 = smoothstep( 0.0, 0.3, nodeVar4 );
} else {
nodeVar5 = 1.0;
}
nodeVar6 = nodeVar5;
nodeVar7 = fn( ( ( nodeVar0 * vec3<f32>( 14.0 ) ) + object.nodeUniform2 ), clamp( ceil( log2( ( 0.03214285714285715 / object.nodeUniform4 ) ) ), 1.0, 13.0 ), 0.62 );
nodeVar8 = fn( ( ( nodeVar1 * vec3<f32>( 2.4 ) ) + object.nodeUniform2.zyx ), clamp( ceil( log2( ( 0.1875 / object.nodeUniform4 ) ) ), 1.0, 13.0 ), 0.6 );
nodeVar9 = normalize( ( nodeVar0 + ( vec3<f32>( nodeVar7, nodeVar8, nodeVar2 ) * vec3<f32>( 0.005 ) ) ) );
nodeVar10 = vec2<f32>( 0.0, 0.0 );
if ( ( ( object.nodeUniform3 > 0.0 ) && ( ! nodeConst2 ) ) ) {
nodeVar11 = vec2<f32>( 0.0, 0.0 );
for ( var i : f32 = 0.0; i < 90.0; i += 1. ) {
nodeVar12 = fn( ( floor( object.nodeUniform2 ) + vec3<f32>( ( i * 71.0 ) ) ) );
nodeVar13 = ( ( ( i + 0.5 ) * 0.022222222222222223 ) - 1.0 );
let nodeConst3 = fract( ( nodeVar12.x * 31.0 ) );
let nodeConst4 = sqrt( ( 1.0 - ( nodeVar13 * nodeVar13 ) ) );
nodeVar14 = ( ( ( ( nodeConst3 * nodeConst3 ) * 0.2 ) + 0.07 ) - distance( ( nodeVar0 + vec3<f32>( ( nodeVar7 * 0.014 ) ) ), normalize( ( vec3<f32>( ( sin( ( i * 2.4 ) ) * nodeConst4 ), nodeVar13, ( cos( ( i * 2.4 ) ) * nodeConst4 ) ) + ( ( nodeVar12 - vec3<f32>( 0.5 ) ) * vec3<f32>( 0.3 ) ) ) ) ) );
let nodeConst5 = ( ( nodeVar14 + 0.008 ) / 0.011 );
nodeVar11 = ( mix( nodeVar11, vec2<f32>( 1.0, ( ( fract( ( nodeVar12.y * 23.0 ) ) - 0.4 ) - ( exp( ( max( nodeVar14, 0.0 ) * -22.0 ) ) * 0.45 ) ) ), smoothstep( -0.008, 0.008, nodeVar14 ) ) + vec2<f32>( 0.0, ( exp( ( - ( nodeConst5 * nodeConst5 ) ) ) * 0.5 ) ) );
}
nodeVar10 = ( ( nodeVar11 - vec2<f32>( 0.42, 0.0 ) ) * vec2<f32>( ( object.nodeUniform3 * object.nodeUniform3 ) ) );
}
if ( nodeConst2 ) {
nodeVar15 = 0.0;
} else {
let nodeConst6 = mix( 0.42, 0.11, object.nodeUniform3 );
nodeVar15 = ( 1.0 - smoothstep( ( - nodeConst6 ), nodeConst6, ( ( ( nodeVar3 - 0.36 ) - ( nodeVar10.x * 0.17 ) ) + ( ( nodeVar7 * object.nodeUniform3 ) * 0.05 ) ) ) );
}
nodeVar16 = nodeVar15;
nodeVar17 = ( ( ( ( fn( ( ( nodeVar1 * vec3<f32>( 4.2 ) ) + object.nodeUniform2 ), clamp( ceil( log2( ( 0.10714285714285714 / object.nodeUniform4 ) ) ), 1.0, 13.0 ) ) * smoothstep( -0.35, 0.4, fn( ( ( nodeVar1 * vec3<f32>( 1.9 ) ) + object.nodeUniform2.yzx ) ) ) ) * nodeVar6 ) * ( 1.0 - nodeVar16 ) ) * ( 1.0 - ( object.nodeUniform3 * 0.8 ) ) );
if ( nodeConst2 ) {
nodeVar18 = ( ( max( nodeVar4, 0.0 ) * 0.12 ) + 0.45 );
} else {
nodeVar18 = ( ( max( nodeVar3, 0.28 ) * 0.2 ) + 0.36 );
}
nodeVar19 = ( ( nodeVar18 + ( nodeVar17 * 0.42 ) ) + ( ( ( nodeVar7 * 0.032 ) * nodeVar6 ) * ( 1.0 - ( nodeVar16 * 0.85 ) ) ) );
if ( nodeConst2 ) {
let nodeConst7 = ( ( abs( nodeVar0.y ) - 0.42 ) / 0.2 );
nodeVar20 = ( clamp( ( ( ( ( nodeVar4 * 0.22 ) + ( exp( ( - ( nodeConst7 * nodeConst7 ) ) ) * 0.2 ) ) + ( nodeVar8 * 0.3 ) ) + 0.08 ), 0.02, 0.66 ) + ( ( ( nodeVar17 * nodeVar17 ) * nodeVar17 ) * 0.62 ) );
} else {
nodeVar20 = ( ( mix( ( ( nodeVar3 * 0.16 ) + 0.43 ), ( ( ( ( nodeVar3 * 0.25 ) + 0.1 ) + ( nodeVar10.y * ( ( nodeVar7 * 0.14 ) + 0.27 ) ) ) - ( nodeVar10.x * 0.03 ) ), nodeVar16 ) + ( nodeVar8 * mix( 0.2, 0.12, nodeVar16 ) ) ) + ( nodeVar17 * 0.22 ) );
}
nodeVar21 = ( nodeVar20 + ( nodeVar7 * 0.07 ) );
if ( nodeConst2 ) {
nodeVar22 = ( ( object.nodeUniform5 * 1.01 ) - nodeVar3 );
} else {
nodeVar22 = -1.0;
}
nodeVar23 = nodeVar22;
if ( ( object.nodeUniform3 > 0.0 ) ) {
nodeVar24 = vec2<f32>( 0.0, 0.0 );
nodeVar25 = 2.3;
nodeVar26 = min( ceil( log2( ( 0.11304347826086958 / object.nodeUniform4 ) ) ), 11.0 );
for ( var i : f32 = 0.0; i < nodeVar26; i += 1. ) {
nodeVar27 = fn( nodeVar9, nodeVar25, ( object.nodeUniform3 * ( ( i * 0.07 ) + 0.4 ) ), ( floor( object.nodeUniform2 ) + vec3<f32>( ( i * 211.0 ) ) ) );
let nodeConst8 = mix( 1.0, ( ( i * 0.09 ) + 0.1 ), nodeVar16 );
nodeVar24 = ( nodeVar24 + vec2<f32>( ( ( ( nodeVar27.x * pow( nodeVar25, -0.72 ) ) * 2.3 ) * nodeConst8 ), ( nodeVar27.y * mix( nodeConst8, mix( 1.0, 0.75, nodeVar16 ), smoothstep( 1.0, 3.0, i ) ) ) ) );
nodeVar25 = ( nodeVar25 * 2.0 );
}
nodeVar28 = vec2<f32>( 0.0, 0.0 );
nodeVar29 = ( ( fn( ( ( nodeVar9 * vec3<f32>( 22.0 ) ) + object.nodeUniform2 ), 3.0, 0.6 ) * 0.45 ) + 0.75 );
for ( var i : f32 = 0.0; i < round( ( ( object.nodeUniform3 * object.nodeUniform3 ) * 6.0 ) ); i += 1. ) {
nodeVar30 = fn( ( floor( object.nodeUniform2 ) + vec3<f32>( ( i * 37.0 ) ) ) );
let nodeConst9 = ( ( ( i * 2.4 ) + nodeVar30.x ) - 0.7 );
nodeVar31 = normalize( vec3<f32>( sin( nodeConst9 ), ( ( nodeVar30.y * 1.8 ) - 0.9 ), cos( nodeConst9 ) ) );
nodeVar32 = ( ( nodeVar30.z * 0.024 ) + 0.022 );
nodeVar33 = ( length( ( nodeVar9 - nodeVar31 ) ) / nodeVar32 );
nodeVar34 = normalize( ( ( nodeVar9 - ( nodeVar31 * vec3<f32>( dot( nodeVar9, nodeVar31 ) ) ) ) + vec3<f32>( 0.000001 ) ) );
nodeVar35 = fn( ( ( ( nodeVar34 * vec3<f32>( 5.0 ) ) + ( nodeVar9 * vec3<f32>( 2.5 ) ) ) + ( nodeVar30 * vec3<f32>( 50.0 ) ) ), 2.0, 0.8 );
nodeVar28 = ( nodeVar28 + vec2<f32>( ( ( fn( nodeVar33, 0.8 ) * nodeVar32 ) * 4.0 ), ( ( ( ( ( ( smoothstep( -0.1, 0.7, nodeVar35 ) * exp( ( - ( nodeVar33 / ( ( max( nodeVar35, 0.0 ) * 13.0 ) + 4.0 ) ) ) ) ) + ( ( smoothstep( 0.3, 0.75, fn( ( ( ( nodeVar34 * vec3<f32>( 9.0 ) ) + ( nodeVar9 * vec3<f32>( 1.5 ) ) ) + ( nodeVar30 * vec3<f32>( 70.0 ) ) ) ) ) * exp( ( nodeVar33 / -22.0 ) ) ) * 0.34 ) ) * smoothstep( 1.0, 2.5, nodeVar33 ) ) * 1.1 ) + ( exp( ( nodeVar33 * -0.45 ) ) * 1.4 ) ) * nodeVar29 ) ) );
}
nodeVar19 = ( nodeVar19 + ( ( nodeVar24.x + nodeVar28.x ) * nodeVar6 ) );
nodeVar21 = ( nodeVar21 + ( ( nodeVar24.y * 0.2 ) + ( nodeVar28.y * 0.36 ) ) );
}
nodeVar36 = ( 1.0 - smoothstep( 0.0008, 0.0019, object.nodeUniform4 ) );
nodeVar37 = 0.0;
nodeVar38 = 0.0;
if ( ( nodeVar36 > 0.0 ) ) {
nodeVar37 = ( fn( ( ( nodeVar0 * vec3<f32>( 70.0 ) ) + object.nodeUniform2 ), clamp( ceil( log2( ( 0.0064285714285714285 / object.nodeUniform4 ) ) ), 1.0, 13.0 ), 0.74 ) * nodeVar36 );
if ( ( object.nodeUniform6 > 0.0 ) ) {
nodeVar39 = 0.0;
for ( var i : f32 = 0.0; i < 3.0; i += 1. ) {
nodeVar40 = ( exp2( ( i * 1.25 ) ) * 1.7 );
nodeVar41 = ( ( ( nodeVar0 * vec3<f32>( 17.0 ) ) * vec3<f32>( nodeVar40 ) ) + object.nodeUniform2.yxz );
nodeVar42 = ( smoothstep( -0.35, 0.55, fn( ( ( nodeVar41 * vec3<f32>( 0.7 ) ) + vec3<f32>( 19.0 ) ) ) ) * ( ( i * 0.02 ) + 0.05 ) );
let nodeConst10 = ( object.nodeUniform4 * 17.0 );
nodeVar43 = max( nodeVar42, ( ( nodeConst10 * nodeVar40 ) * 1.4 ) );
nodeVar39 = max( nodeVar39, ( ( ( 1.0 - smoothstep( 0.0, nodeVar43, abs( fn( nodeVar41, ( ( ( - i ) + ceil( ( ( 1.0 - smoothstep( 0.0008, 0.0019, nodeConst10 ) ) * 3.0 ) ) ) + 5.0 ), 0.42 ) ) ) ) * ( nodeVar42 / nodeVar43 ) ) * ( ( i * -0.24 ) + 1.0 ) ) );
}
nodeVar38 = ( ( nodeVar39 * nodeVar36 ) * object.nodeUniform6 );
}
}
nodeVar21 = ( nodeVar21 + ( nodeVar37 * mix( 0.05, 0.015, object.nodeUniform3 ) ) );
nodeVar19 = ( nodeVar19 + ( ( ( nodeVar37 * 0.004 ) * ( 1.0 - object.nodeUniform3 ) ) * nodeVar6 ) );
if ( ( object.nodeUniform7 > 0.0 ) ) {
nodeVar44 = 0.0;
for ( var i : f32 = 0.0; i < 3.0; i += 1. ) {
nodeVar45 = ( exp2( ( i * 1.25 ) ) * 1.7 );
nodeVar46 = ( ( mix( nodeVar0, nodeVar1, 0.5 ) * vec3<f32>( nodeVar45 ) ) + object.nodeUniform2.zxy );
nodeVar47 = ( smoothstep( -0.35, 0.55, fn( ( ( nodeVar46 * vec3<f32>( 0.7 ) ) + vec3<f32>( 19.0 ) ) ) ) * ( ( i * 0.02 ) + 0.05 ) );
nodeVar48 = max( nodeVar47, ( ( object.nodeUniform4 * nodeVar45 ) * 1.4 ) );
nodeVar44 = max( nodeVar44, ( ( ( 1.0 - smoothstep( 0.0, nodeVar48, abs( fn( nodeVar46, ( ( ( - i ) + ceil( ( ( 1.0 - smoothstep( 0.0008, 0.0019, object.nodeUniform4 ) ) * 3.0 ) ) ) + 5.0 ), 0.42 ) ) ) ) * ( nodeVar47 / nodeVar48 ) ) * ( ( i * -0.24 ) + 1.0 ) ) );
}
nodeVar49 = ( nodeVar44 * object.nodeUniform6 );
nodeVar19 = ( nodeVar19 - ( ( nodeVar49 * 0.03 ) * nodeVar6 ) );
let nodeConst11 = fn( ( ( nodeVar1 * vec3<f32>( 11.0 ) ) + object.nodeUniform2 ), 5.0 );
nodeVar50 = max( min( ( nodeVar23 * 2.0 ), ( ( ( ( ( ( nodeConst11 * nodeConst11 ) * nodeConst11 ) * 1.15 ) - 0.1 ) * 0.17 ) + ( nodeVar8 * 0.035 ) ) ), ( ( nodeVar49 * 0.24 ) - 0.1 ) );
nodeVar23 = ( nodeVar50 + ( ( ( ( nodeVar38 * 0.1 ) + ( nodeVar37 * 0.035 ) ) - ( nodeVar36 * 0.018 ) ) * smoothstep( -0.1, -0.02, nodeVar50 ) ) );
} else {
if ( ( object.nodeUniform6 > 0.0 ) ) {
nodeVar51 = 1.0;
for ( var i : f32 = 0.0; i < 90.0; i += 1. ) {
nodeVar52 = ( ( fn( ( ( floor( object.nodeUniform2 ) + vec3<f32>( ( i * 29.0 ) ) ) + vec3<f32>( 0.0 ) ) ) * vec3<f32>( 2.0 ) ) - vec3<f32>( 1.0 ) );
let nodeConst12 = ( ( ( nodeVar52.y * nodeVar52.y ) * nodeVar52.y ) * nodeVar52.y );
let nodeConst13 = normalize( mix( nodeVar9, nodeVar1, 0.2 ) );
let nodeConst14 = ( ( ( ( nodeConst12 * nodeConst12 ) * 0.022 ) + 0.0055 ) * smoothstep( -0.1, 0.6, dot( nodeConst13, normalize( ( ( fn( ( ( floor( object.nodeUniform2 ) + vec3<f32>( ( i * 29.0 ) ) ) + vec3<f32>( 802.0 ) ) ) * vec3<f32>( 2.0 ) ) - vec3<f32>( 1.0 ) ) ) ) ) );
nodeVar53 = max( nodeConst14, object.nodeUniform4 );
nodeVar51 = ( nodeVar51 * ( 1.0 - ( ( ( 1.0 - smoothstep( 0.0, nodeVar53, abs( ( dot( nodeConst13, normalize( ( ( fn( ( ( floor( object.nodeUniform2 ) + vec3<f32>( ( i * 29.0 ) ) ) + vec3<f32>( 401.0 ) ) ) * vec3<f32>( 2.0 ) ) - vec3<f32>( 1.0 ) ) ) ) - ( nodeVar52.x * 0.7 ) ) ) ) ) * ( nodeConst14 / nodeVar53 ) ) * ( ( nodeVar52.z * 0.25 ) + 0.7 ) ) ) );
}
nodeVar54 = ( ( 1.0 - nodeVar51 ) * object.nodeUniform6 );
nodeVar55 = ( ( sin( ( ( nodeVar54 * 17.0 ) + ( nodeVar37 * 1.5 ) ) ) * smoothstep( 0.0, 0.15, nodeVar54 ) ) * nodeVar36 );
nodeVar19 = ( nodeVar19 - ( ( ( ( nodeVar54 * 0.03 ) + ( nodeVar55 * 0.0022 ) ) + ( nodeVar38 * 0.003 ) ) * nodeVar6 ) );
nodeVar21 = ( nodeVar21 * ( 1.0 - ( ( ( nodeVar54 * 0.9 ) + ( nodeVar55 * 0.05 ) ) + ( nodeVar38 * 0.16 ) ) ) );
}
}
if ( ( ( nodeConst2 && ( object.nodeUniform7 == 0.0 ) ) && ( nodeVar36 > 0.0 ) ) ) {
nodeVar56 = ( ( ( fn( ( ( nodeVar9 * vec3<f32>( 38.0 ) ) + object.nodeUniform2.zxy ), clamp( ceil( log2( ( 0.011842105263157895 / object.nodeUniform4 ) ) ), 1.0, 13.0 ) ) - 0.5 ) * ( ( ( smoothstep( -0.5, 0.5, ( ( nodeVar7 * 0.5 ) + nodeVar8 ) ) * 0.55 ) + ( nodeVar17 * 0.7 ) ) + 0.45 ) ) * nodeVar36 );
nodeVar19 = mix( ( nodeVar19 + ( nodeVar56 * 0.055 ) ), 0.45, ( smoothstep( -0.03, -0.002, nodeVar23 ) * nodeVar36 ) );
nodeVar21 = ( nodeVar21 + ( nodeVar56 * 0.2 ) );
nodeVar19 = ( nodeVar19 + ( ( nodeVar7 * nodeVar36 ) * 0.005 ) );
nodeVar23 = mix( nodeVar23, mix( ( nodeVar23 * ( ( nodeVar37 * 0.3 ) + 0.55 ) ), ( ( nodeVar23 * 1.6 ) + 0.07 ), smoothstep( 0.0, 0.006, ( ( nodeVar23 - ( ( smoothstep( -0.1, 0.6, ( ( nodeVar7 * 0.5 ) - ( nodeVar8 * 0.6 ) ) ) * 0.06 ) - 0.008 ) ) + ( nodeVar37 * 0.002 ) ) ) ), ( ( smoothstep( 0.0, 0.001, nodeVar23 ) * ( 1.0 - smoothstep( 0.1, 0.3, nodeVar23 ) ) ) * nodeVar36 ) );
}
nodeVar57 = ( clamp( nodeVar19, 0.0, 1.0 ) / 0.00390625 );
// result
output.color = vec4<f32>( ( floor( nodeVar57 ) * 0.00390625 ), nodeVar21, nodeVar23, fract( nodeVar57 ) );
return output;
}
