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
nodeUniform4 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec3<f32>;
var<private> nodeVar1 : vec3<f32>;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : vec3<f32>;
var<private> nodeVar5 : f32;
var<private> nodeVar6 : vec3<f32>;
var<private> nodeVar7 : vec3<f32>;
var<private> nodeVar8 : vec3<f32>;
var<private> nodeVar9 : vec3<f32>;
var<private> nodeVar10 : vec3<f32>;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : vec3<f32>;
var<private> nodeVar13 : f32;
var<private> nodeVar14 : vec3<f32>;
var<private> nodeVar15 : vec3<f32>;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : vec3<f32>;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : f32;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : vec2<f32>;
var<private> nodeVar27 : vec3<f32>;
var<private> nodeVar28 : vec3<f32>;
var<private> nodeVar29 : vec3<f32>;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : f32;
var<private> nodeVar40 : f32;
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
fn tsl_mod_float( x : f32, y : f32 ) -> f32 { return x - y * floor( x / y ); }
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
fn tsl_mod_vec3( x : vec3f, y : vec3f ) -> vec3f { return x - y * floor( x / y ); }
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
let nodeConst0 = ( ( ( ( nodeVarying0 - vec2<f32>( 0.5 ) ) * vec2<f32>( 1.0, -1.0 ) ) * object.nodeUniform1.zw ) + object.nodeUniform1.xy );
nodeVar0 = normalize( ( object.nodeUniform0 * vec3<f32>( ( sin( nodeConst0.x ) * cos( nodeConst0.y ) ), sin( nodeConst0.y ), ( cos( nodeConst0.x ) * cos( nodeConst0.y ) ) ) ) );
nodeVar1 = nodeVar0;
for ( var i : f32 = 0.0; i < 9.0; i += 1. ) {
nodeVar2 = fn( ( floor( object.nodeUniform2 ) + vec3<f32>( ( i * 53.0 ) ) ) );
nodeVar3 = ( ( tsl_mod_float( i, 2.0 ) * 2.0 ) - 1.0 );
let nodeConst1 = ( ( i + nodeVar2.x ) * 0.6981317007977318 );
nodeVar4 = normalize( vec3<f32>( sin( nodeConst1 ), ( ( ( nodeVar2.y * 1.1 ) + 0.35 ) * nodeVar3 ), cos( nodeConst1 ) ) );
nodeVar5 = ( ( exp( ( - ( length( ( nodeVar1 - nodeVar4 ) ) / ( ( nodeVar2.z * 0.09 ) + 0.09 ) ) ) ) * nodeVar3 ) * ( 1.0 * -4.4 ) );
nodeVar1 = ( mix( ( nodeVar4 * vec3<f32>( dot( nodeVar4, nodeVar1 ) ) ), nodeVar1, cos( nodeVar5 ) ) + ( cross( nodeVar4, nodeVar1 ) * vec3<f32>( sin( nodeVar5 ) ) ) );
}
let nodeConst2 = ( ( nodeVar1 * vec3<f32>( 2.6 ) ) + object.nodeUniform2 );
nodeVar6 = vec3<f32>( fn( ( nodeConst2 + vec3<f32>( 11.7 ) ), 4.0, 0.5 ), fn( ( nodeConst2 + vec3<f32>( 23.1 ) ), 4.0, 0.5 ), fn( ( nodeConst2 + vec3<f32>( 37.9 ) ), 4.0, 0.5 ) );
nodeVar7 = ( nodeVar1 + ( nodeVar6 * vec3<f32>( 0.1 ) ) );
nodeVar8 = ( ( mix( nodeVar0, nodeVar7, 0.55 ) * vec3<f32>( 11.0 ) ) + object.nodeUniform2 );
nodeVar9 = nodeVar1;
for ( var i : f32 = 0.0; i < 9.0; i += 1. ) {
nodeVar10 = fn( ( floor( object.nodeUniform2 ) + vec3<f32>( ( i * 53.0 ) ) ) );
nodeVar11 = ( ( tsl_mod_float( i, 2.0 ) * 2.0 ) - 1.0 );
let nodeConst3 = ( ( i + nodeVar10.x ) * 0.6981317007977318 );
nodeVar12 = normalize( vec3<f32>( sin( nodeConst3 ), ( ( ( nodeVar10.y * 1.1 ) + 0.35 ) * nodeVar11 ), cos( nodeConst3 ) ) );
nodeVar13 = ( ( exp( ( - ( length( ( nodeVar9 - nodeVar12 ) ) / ( ( nodeVar10.z * 0.09 ) + 0.09 ) ) ) ) * nodeVar11 ) * ( 0.6 * -4.4 ) );
nodeVar9 = ( mix( ( nodeVar12 * vec3<f32>( dot( nodeVar12, nodeVar9 ) ) ), nodeVar9, cos( nodeVar13 ) ) + ( cross( nodeVar12, nodeVar9 ) * vec3<f32>( sin( nodeVar13 ) ) ) );
}
nodeVar14 = ( nodeVar9 + ( nodeVar6 * vec3<f32>( 0.045 ) ) );
let nodeConst4 = ( cos( ( nodeVar14.y * 4.5 ) ) * 1.1 );
let nodeConst5 = vec2<f32>( cos( nodeConst4 ), sin( nodeConst4 ) );
let nodeConst6 = vec2<f32>( ( ( nodeVar14.zx.x * nodeConst5.x ) - ( nodeVar14.zx.y * nodeConst5.y ) ), ( ( nodeVar14.zx.x * nodeConst5.y ) + ( nodeVar14.zx.y * nodeConst5.x ) ) );
nodeVar15 = vec3<f32>( nodeConst6.y, nodeVar14.y, nodeConst6.x );
nodeVar16 = mix( nodeVar0, nodeVar7, 0.15 );
nodeVar17 = ( ( fn( ( ( nodeVar7 * vec3<f32>( 2.0, 3.6, 2.0 ) ) + object.nodeUniform2 ), 4.0, 0.55 ) + ( fn( nodeVar8 ) * 0.43 ) ) + ( cos( ( asin( abs( nodeVar0.y ) ) * 6.0 ) ) * 0.09 ) );
nodeVar18 = ( fn( ( ( nodeVar15 * vec3<f32>( 4.5, 17.0, 4.5 ) ) + object.nodeUniform2 ), clamp( ceil( log2( ( 0.026470588235294117 / object.nodeUniform3 ) ) ), 1.0, 4.0 ), 0.74 ) * ( 1.0 - smoothstep( 0.25, 0.55, ( object.nodeUniform3 * 17.0 ) ) ) );
nodeVar19 = ( fn( ( nodeVar8 * vec3<f32>( 3.0 ) ), clamp( ceil( log2( ( 0.013636363636363637 / object.nodeUniform3 ) ) ), 1.0, 5.0 ), 0.8 ) * ( 1.0 - smoothstep( 0.25, 0.55, ( object.nodeUniform3 * 33.0 ) ) ) );
nodeVar20 = ( ( nodeVar16 * vec3<f32>( 70.0 ) ) + object.nodeUniform2 );
nodeVar21 = 0.0;
nodeVar22 = 1.0;
for ( var i : f32 = 0.0; i < clamp( ceil( log2( ( 0.0064285714285714285 / object.nodeUniform3 ) ) ), 1.0, 6.0 ); i += 1. ) {
nodeVar21 = ( nodeVar21 + ( ( ( abs( fn( nodeVar20 ) ) * 2.0 ) - 0.45 ) * nodeVar22 ) );
nodeVar22 = ( nodeVar22 * 0.7 );
nodeVar20 = ( vec3<f32>( dot( nodeVar20, vec3<f32>( 0.0, 1.62, 1.22 ) ), dot( nodeVar20, vec3<f32>( -1.62, 0.73, -0.97 ) ), dot( nodeVar20, vec3<f32>( -1.22, -0.97, 1.3 ) ) ) + vec3<f32>( 7.3 ) );
}
nodeVar23 = ( nodeVar21 * ( 1.0 - smoothstep( 0.25, 0.55, ( object.nodeUniform3 * 150.0 ) ) ) );
nodeVar24 = fn( ( ( nodeVar16 * vec3<f32>( 290.0 ) ) + object.nodeUniform2 ), clamp( ceil( log2( ( 0.0015517241379310344 / object.nodeUniform3 ) ) ), 1.0, 4.0 ), 0.75 );
nodeVar25 = smoothstep( -0.35, 0.3, fn( ( ( nodeVar16 * vec3<f32>( 7.0 ) ) + object.nodeUniform2 ) ) );
nodeVar26 = vec2<f32>( 4.0, 4.0 );
let nodeConst7 = ( ( ( nodeVar16 * vec3<f32>( 210.0 ) ) + object.nodeUniform2 ) + vec3<f32>( ( nodeVar24 * 0.22 ) ) );
nodeVar27 = floor( nodeConst7 );
nodeVar28 = fract( nodeConst7 );
for ( var i : f32 = 0.0; i < 27.0; i += 1. ) {
nodeVar29 = ( tsl_mod_vec3( floor( ( vec3<f32>( ( i + 0.5 ) ) / vec3<f32>( 1.0, 3.0, 9.0 ) ) ), vec3<f32>( 3.0 ) ) - vec3<f32>( 1.0 ) );
nodeVar30 = length( ( ( nodeVar29 + fn( ( nodeVar27 + nodeVar29 ) ) ) - nodeVar28 ) );
nodeVar26 = vec2<f32>( min( nodeVar26.x, nodeVar30 ), min( nodeVar26.y, max( nodeVar26.x, nodeVar30 ) ) );
}
nodeVar31 = ( ( ( ( ( ( ( 1.0 / ( exp( ( ( ( nodeVar17 + ( nodeVar18 * 0.4 ) ) + ( nodeVar19 * 0.09 ) ) * -4.473684210526316 ) ) + 1.0 ) ) - ( 1.0 - ( object.nodeUniform4 * 1.2 ) ) ) - 0.24 ) * 2.2 ) + ( ( ( ( smoothstep( 0.0, 0.35, ( nodeVar26.y - nodeVar26.x ) ) - nodeVar26.x ) - 0.1 ) * ( ( smoothstep( -0.3, 0.4, fn( ( ( nodeVar16 * vec3<f32>( 13.0 ) ) + object.nodeUniform2 ) ) ) * 0.85 ) + 0.15 ) ) * 0.2 ) ) + ( nodeVar24 * 0.1 ) ) + ( nodeVar23 * 0.07 ) );
nodeVar32 = smoothstep( -0.3, 0.5, fn( ( ( nodeVar16 * vec3<f32>( 31.0 ) ) + object.nodeUniform2 ) ) );
let nodeConst8 = smoothstep( 0.0, 0.12, object.nodeUniform4 );
let nodeConst9 = ( smoothstep( -0.5, 0.3, ( ( fn( ( ( nodeVar16 * vec3<f32>( 19.0 ) ) + object.nodeUniform2 ) ) * 0.7 ) + ( ( 1.0 / ( exp( ( ( ( nodeVar17 + ( nodeVar18 * 0.3 ) ) + ( nodeVar19 * 0.16 ) ) * -4.473684210526316 ) ) + 1.0 ) ) - ( 1.0 - ( object.nodeUniform4 * 1.2 ) ) ) ) ) * nodeConst8 );
nodeVar33 = ( ( ( ( ( ( fn( ( ( nodeVar16 * vec3<f32>( 760.0 ) ) + object.nodeUniform2 ) ) * ( 1.0 - smoothstep( 0.25, 0.55, ( object.nodeUniform3 * 400.0 ) ) ) ) * mix( 0.75, 0.4, nodeVar32 ) ) + ( nodeVar24 * mix( 0.15, 0.5, nodeVar32 ) ) ) + ( mix( ( 1.0 - smoothstep( 0.0, 0.3, abs( fn( ( ( nodeVar16 * vec3<f32>( 75.0 ) ) + object.nodeUniform2 ) ) ) ) ), ( fn( ( ( nodeVar15 * vec3<f32>( 14.0, 170.0, 14.0 ) ) + object.nodeUniform2 ) ) + 0.4 ), smoothstep( -0.25, 0.15, fn( ( ( nodeVar16 * vec3<f32>( 9.0 ) ) + object.nodeUniform2 ) ) ) ) * 0.55 ) ) + ( nodeConst9 * 1.05 ) ) - 1.42 );
nodeVar34 = ( ( ( min( ( ( 1.0 / ( exp( ( ( nodeVar17 + ( nodeVar18 * 0.36 ) ) * -4.473684210526316 ) ) + 1.0 ) ) - ( 1.0 - ( object.nodeUniform4 * 1.2 ) ) ), 0.4 ) + ( ( ( nodeVar19 * 0.16 ) + ( nodeVar23 * 0.12 ) ) + ( nodeVar24 * 0.012 ) ) ) + ( nodeVar25 * 0.35 ) ) - 0.66 );
nodeVar35 = ( ( 1.0 / ( exp( ( ( nodeVar17 + ( nodeVar18 * 0.4 ) ) * -4.473684210526316 ) ) + 1.0 ) ) - ( 1.0 - ( object.nodeUniform4 * 1.2 ) ) );
nodeVar36 = ( fn( ( ( ( nodeVar15 * vec3<f32>( 20.0, 70.0, 20.0 ) ) + vec3<f32>( ( nodeVar19 * 0.3 ) ) ) + object.nodeUniform2 ), clamp( ceil( log2( ( 0.0064285714285714285 / object.nodeUniform3 ) ) ), 1.0, 4.0 ), 0.75 ) + ( nodeVar24 * 0.12 ) );
nodeVar37 = ( fn( ( ( ( nodeVar15 * vec3<f32>( 22.0, 60.0, 22.0 ) ) + vec3<f32>( ( nodeVar19 * 0.4 ) ) ) + object.nodeUniform2.yzx ), clamp( ceil( log2( ( 0.007500000000000001 / object.nodeUniform3 ) ) ), 1.0, 4.0 ), 0.62 ) + ( nodeVar24 * 0.04 ) );
nodeVar38 = ( ( ( nodeVar18 * 0.4 ) + ( nodeVar19 * 0.17 ) ) + ( nodeVar23 * 0.14 ) );
nodeVar39 = ( ( 1.0 / ( exp( ( ( nodeVar17 + nodeVar38 ) * -4.473684210526316 ) ) + 1.0 ) ) - ( 1.0 - ( object.nodeUniform4 * 1.2 ) ) );
let nodeConst10 = smoothstep( -0.35, 0.3, nodeVar39 );
nodeVar40 = clamp( ( ( pow( smoothstep( -0.02, 0.64, nodeVar39 ), 1.6 ) * ( ( nodeVar38 * 0.7 ) + 0.88 ) ) + ( ( ( ( nodeConst10 * nodeConst10 ) * smoothstep( -0.14, 0.35, nodeVar38 ) ) * 0.16 ) * nodeConst8 ) ), 0.0, 1.0 );
let nodeConst11 = ( nodeVar31 * 1.35 );
let nodeConst12 = vec2<f32>( ( max( nodeConst11, 0.0 ) / ( max( nodeConst11, 0.0 ) + 0.5 ) ), ( smoothstep( 0.0, 0.35, nodeVar31 ) * ( ( ( nodeVar31 * 0.14 ) + ( nodeVar24 * 0.02 ) ) + 0.07 ) ) );
let nodeConst13 = ( nodeVar33 * mix( 0.3, 1.3, nodeVar32 ) );
let nodeConst14 = vec2<f32>( ( ( max( nodeConst13, 0.0 ) / ( max( nodeConst13, 0.0 ) + 0.5 ) ) + ( ( smoothstep( -0.7, 0.1, nodeVar33 ) * nodeConst9 ) * 0.02 ) ), ( sqrt( clamp( nodeVar33, 0.0, 1.0 ) ) * mix( 0.12, 0.36, nodeVar32 ) ) );
let nodeConst15 = vec2<f32>( mix( nodeConst12.x, 1.0, nodeConst14.x ), max( nodeConst12.y, nodeConst14.y ) );
let nodeConst16 = ( nodeVar34 * 22.0 );
let nodeConst17 = vec2<f32>( ( max( nodeConst16, 0.0 ) / ( max( nodeConst16, 0.0 ) + 0.5 ) ), sqrt( clamp( ( nodeVar34 * 2.2 ), 0.0, 1.0 ) ) );
let nodeConst18 = smoothstep( 0.0, 0.85, ( ( fn( ( ( ( nodeVar16 * vec3<f32>( 8.0 ) ) + object.nodeUniform2 ) + vec3<f32>( 31.0 ) ) ) * 0.8 ) + nodeVar35 ) );
let nodeConst19 = smoothstep( -0.1, 1.7, ( ( nodeVar36 * 0.7 ) + nodeConst18 ) );
// result
output.color = mix( vec4<f32>( nodeVar40, ( nodeVar40 * 0.4 ), 0.0, 0.5 ), vec4<f32>( vec2<f32>( mix( nodeConst15.x, 1.0, nodeConst17.x ), max( nodeConst15.y, nodeConst17.y ) ), ( max( ( ( ( nodeConst19 * nodeConst19 ) * nodeConst18 ) * 0.65 ), ( smoothstep( 0.66, 0.92, ( ( ( min( nodeVar35, 0.4 ) + ( nodeVar19 * 0.2 ) ) + ( nodeVar25 * 0.35 ) ) + ( nodeVar36 * 0.07 ) ) ) * 0.85 ) ) * nodeConst8 ), clamp( ( ( ( nodeVar37 * -0.2 ) + ( ( ( 1.0 - smoothstep( 0.0, 0.14, abs( ( nodeVar37 + 0.25 ) ) ) ) * smoothstep( -0.3, 0.4, fn( ( ( nodeVar16 * vec3<f32>( 27.0 ) ) + object.nodeUniform2 ) ) ) ) * 0.3 ) ) + 0.48 ), 0.0, 1.0 ) ), ( 1.0 - smoothstep( 0.0008, 0.0019, object.nodeUniform3 ) ) );
return output;
}
