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
@binding( 1 ) @group( 0 ) var nodeUniform2_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform2 : texture_2d<f32>;
@binding( 3 ) @group( 0 ) var nodeUniform6_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform6 : texture_3d<f32>;
@binding( 5 ) @group( 0 ) var nodeUniform10_sampler : sampler;
@binding( 6 ) @group( 0 ) var nodeUniform10 : texture_2d<f32>;
struct nodeUniform12Struct {
value : array< vec4<f32>, 16 >
};
@binding( 7 ) @group( 0 )
var<uniform> nodeUniform12 : nodeUniform12Struct;
struct objectStruct {
nodeUniform0 : mat3x3<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform3 : f32,
nodeUniform4 : f32,
nodeUniform5 : vec2<f32>,
nodeUniform7 : vec3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform11 : f32,
nodeUniform13 : vec2<f32>,
nodeUniform14 : vec3<f32>,
nodeUniform15 : f32,
nodeUniform16 : vec3<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec3<f32>;
var<private> nodeVar1 : vec4<f32>;
var<private> nodeVar2 : vec4<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : vec4<f32>;
var<private> nodeVar7 : vec4<f32>;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : vec3<f32>;
var<private> nodeVar10 : vec4<f32>;
var<private> nodeVar11 : vec4<f32>;
var<private> nodeVar12 : f32;
var<private> nodeVar13 : vec3<f32>;
var<private> nodeVar14 : vec4<f32>;
var<private> nodeVar15 : vec4<f32>;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : vec3<f32>;
var<private> nodeVar18 : vec4<f32>;
var<private> nodeVar19 : vec4<f32>;
var<private> nodeVar20 : vec2<f32>;
var<private> nodeVar21 : vec2<f32>;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : vec4<f32>;
var<private> nodeVar24 : vec4<f32>;
var<private> nodeVar25 : vec2<f32>;
var<private> nodeVar26 : vec2<f32>;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : vec3<f32>;
var<private> nodeVar30 : vec4<f32>;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : f32;
var<private> nodeVar40 : vec3<f32>;
var<private> nodeVar41 : f32;
var<private> nodeVar42 : vec2<f32>;
var<private> nodeVar43 : vec2<f32>;
var<private> nodeVar44 : vec3<f32>;
var<private> nodeVar45 : vec2<f32>;
var<private> nodeVar46 : vec3<f32>;
var<private> nodeVar47 : vec3<f32>;
var<private> nodeVar48 : vec2<f32>;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : vec2<f32>;
var<private> nodeVar53 : vec2<f32>;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : vec3<f32>;
var<private> nodeVar56 : vec3<f32>;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : vec4<f32>;
var<private> nodeVar63 : vec4<f32>;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : vec4<f32>;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : vec4<f32>;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : vec3<f32>;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : vec4<f32>;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : f32;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : vec3<f32>;
var<private> nodeVar77 : vec4<f32>;
var<private> nodeVar78 : vec4<f32>;
var<private> nodeVar79 : vec3<f32>;
var<private> nodeVar80 : vec4<f32>;
var<private> nodeVar81 : vec4<f32>;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : vec4<f32>;
var<private> nodeVar84 : vec4<f32>;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : f32;
var<private> nodeVar87 : f32;
var<private> nodeVar88 : vec3<f32>;
var<private> nodeVar89 : vec4<f32>;
var<private> nodeVar90 : vec4<f32>;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : vec4<f32>;
var<private> nodeVar93 : vec4<f32>;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : vec4<f32>;
var<private> nodeVar96 : vec4<f32>;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : vec3<f32>;
var<private> nodeVar101 : vec4<f32>;
var<private> nodeVar102 : vec4<f32>;
var<private> nodeVar103 : vec3<f32>;
var<private> nodeVar104 : vec4<f32>;
var<private> nodeVar105 : vec4<f32>;
var<private> nodeVar106 : f32;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : f32;
var<private> nodeVar110 : f32;
var<private> nodeVar111 : f32;
var<private> nodeVar112 : vec3<f32>;
var<private> nodeVar113 : vec4<f32>;
var<private> nodeVar114 : vec4<f32>;
var<private> nodeVar115 : vec3<f32>;
var<private> nodeVar116 : vec4<f32>;
var<private> nodeVar117 : vec4<f32>;
var<private> nodeVar118 : vec4<f32>;
var<private> nodeVar119 : vec4<f32>;
var<private> nodeVar120 : f32;
var<private> nodeVar121 : f32;
var<private> nodeVar122 : vec4<f32>;
var<private> nodeVar123 : vec4<f32>;
var<private> nodeVar124 : f32;
var<private> nodeVar125 : f32;
var<private> nodeVar126 : vec4<f32>;
var<private> nodeVar127 : vec4<f32>;
var<private> nodeVar128 : f32;
var<private> nodeVar129 : vec4<f32>;
var<private> nodeVar130 : vec4<f32>;
var<private> nodeVar131 : f32;
var<private> nodeVar132 : vec4<f32>;
var<private> nodeVar133 : vec4<f32>;
var<private> nodeVar134 : f32;
var<private> nodeVar135 : vec4<f32>;
var<private> nodeVar136 : vec3<f32>;
var<private> nodeVar137 : f32;
var<private> nodeVar138 : vec2<f32>;
var<private> nodeVar139 : vec4<f32>;
var<private> nodeVar140 : f32;
var<private> nodeVar141 : vec4<f32>;
var<private> nodeVar142 : f32;
var<private> nodeVar143 : f32;
var<private> nodeVar144 : vec4<f32>;
var<private> nodeVar145 : vec3<f32>;
var<private> nodeVar146 : f32;
var<private> nodeVar147 : vec4<f32>;
var<private> nodeVar148 : vec4<f32>;
var<private> nodeVar149 : vec4<f32>;
// codes
fn tsl_mod_float( x : f32, y : f32 ) -> f32 { return x - y * floor( x / y ); }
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
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
let nodeConst0 = ( ( ( ( nodeVarying0 - vec2<f32>( 0.5 ) ) * vec2<f32>( 1.0, -1.0 ) ) * object.nodeUniform1.zw ) + object.nodeUniform1.xy );
nodeVar0 = normalize( ( object.nodeUniform0 * vec3<f32>( ( sin( nodeConst0.x ) * cos( nodeConst0.y ) ), sin( nodeConst0.y ), ( cos( nodeConst0.x ) * cos( nodeConst0.y ) ) ) ) );
nodeVar1 = vec4<f32>( nodeVar0, 0.0 );
nodeVar2 = textureSampleLevel( nodeUniform2, nodeUniform2_sampler, vec2<f32>( ( ( nodeVar0.y * 0.5 ) + 0.5 ), 0.5 ), 0.0 );
nodeVar3 = ( ( ( nodeVar2.z * 0.75 ) + 0.35 ) * sqrt( min( object.nodeUniform3, 1.2 ) ) );
nodeVar4 = ( ( 1.0 - smoothstep( 0.00045, 0.0009, object.nodeUniform4 ) ) * nodeVar3 );
if ( ( nodeVar4 > 0.0 ) ) {
for ( var i : i32 = 0; i < 3; i ++ ) {
let nodeConst1 = vec2<f32>( ( ( nodeVar1.xyz.zx.x * object.nodeUniform5.x ) - ( nodeVar1.xyz.zx.y * object.nodeUniform5.y ) ), ( ( nodeVar1.xyz.zx.x * object.nodeUniform5.y ) + ( nodeVar1.xyz.zx.y * object.nodeUniform5.x ) ) );
nodeVar5 = vec3<f32>( nodeConst1.y, nodeVar1.xyz.y, nodeConst1.x );
let nodeConst2 = ( ( ( nodeVar5 * vec3<f32>( 25.0 ) ) + object.nodeUniform7 ) + object.nodeUniform8 );
nodeVar6 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst2, 0.0 );
nodeVar7 = ( ( ( ( nodeVar6 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ) * vec4<f32>( nodeVar4 ) );
let nodeConst3 = cross( nodeVar7.xyz, nodeVar5 );
let nodeConst4 = ( object.nodeUniform5 * vec2<f32>( 1.0, -1.0 ) );
let nodeConst5 = vec2<f32>( ( ( nodeConst3.zx.x * nodeConst4.x ) - ( nodeConst3.zx.y * nodeConst4.y ) ), ( ( nodeConst3.zx.x * nodeConst4.y ) + ( nodeConst3.zx.y * nodeConst4.x ) ) );
nodeVar1 = ( nodeVar1 + vec4<f32>( ( vec3<f32>( nodeConst5.y, nodeConst3.y, nodeConst5.x ) * vec3<f32>( 0.00045 ) ), ( ( nodeVar7.y * 0.032 ) + ( nodeVar7.w * 0.02 ) ) ) );
}
}
nodeVar8 = ( ( 1.0 - smoothstep( 0.00075, 0.0015, object.nodeUniform4 ) ) * nodeVar3 );
if ( ( nodeVar8 > 0.0 ) ) {
for ( var i : i32 = 0; i < 3; i ++ ) {
let nodeConst6 = vec2<f32>( ( ( nodeVar1.xyz.zx.x * object.nodeUniform5.x ) - ( nodeVar1.xyz.zx.y * object.nodeUniform5.y ) ), ( ( nodeVar1.xyz.zx.x * object.nodeUniform5.y ) + ( nodeVar1.xyz.zx.y * object.nodeUniform5.x ) ) );
nodeVar9 = vec3<f32>( nodeConst6.y, nodeVar1.xyz.y, nodeConst6.x );
let nodeConst7 = ( ( ( nodeVar9 * vec3<f32>( 11.0 ) ) + object.nodeUniform7 ) + object.nodeUniform8 );
nodeVar10 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst7, 0.0 );
nodeVar11 = ( ( ( ( nodeVar10 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ) * vec4<f32>( nodeVar8 ) );
let nodeConst8 = cross( nodeVar11.xyz, nodeVar9 );
let nodeConst9 = ( object.nodeUniform5 * vec2<f32>( 1.0, -1.0 ) );
let nodeConst10 = vec2<f32>( ( ( nodeConst8.zx.x * nodeConst9.x ) - ( nodeConst8.zx.y * nodeConst9.y ) ), ( ( nodeConst8.zx.x * nodeConst9.y ) + ( nodeConst8.zx.y * nodeConst9.x ) ) );
nodeVar1 = ( nodeVar1 + vec4<f32>( ( vec3<f32>( nodeConst10.y, nodeConst8.y, nodeConst10.x ) * vec3<f32>( 0.0012 ) ), ( ( nodeVar11.y * 0.032 ) + ( nodeVar11.w * 0.02 ) ) ) );
}
}
nodeVar12 = ( ( 1.0 - smoothstep( 0.0011, 0.0022, object.nodeUniform4 ) ) * nodeVar3 );
if ( ( nodeVar12 > 0.0 ) ) {
for ( var i : i32 = 0; i < 3; i ++ ) {
let nodeConst11 = vec2<f32>( ( ( nodeVar1.xyz.zx.x * object.nodeUniform5.x ) - ( nodeVar1.xyz.zx.y * object.nodeUniform5.y ) ), ( ( nodeVar1.xyz.zx.x * object.nodeUniform5.y ) + ( nodeVar1.xyz.zx.y * object.nodeUniform5.x ) ) );
nodeVar13 = vec3<f32>( nodeConst11.y, nodeVar1.xyz.y, nodeConst11.x );
let nodeConst12 = ( ( ( nodeVar13 * vec3<f32>( 4.6 ) ) + object.nodeUniform7 ) + object.nodeUniform8 );
nodeVar14 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst12, 0.0 );
nodeVar15 = ( ( ( ( nodeVar14 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ) * vec4<f32>( nodeVar12 ) );
let nodeConst13 = cross( nodeVar15.xyz, nodeVar13 );
let nodeConst14 = ( object.nodeUniform5 * vec2<f32>( 1.0, -1.0 ) );
let nodeConst15 = vec2<f32>( ( ( nodeConst13.zx.x * nodeConst14.x ) - ( nodeConst13.zx.y * nodeConst14.y ) ), ( ( nodeConst13.zx.x * nodeConst14.y ) + ( nodeConst13.zx.y * nodeConst14.x ) ) );
nodeVar1 = ( nodeVar1 + vec4<f32>( ( vec3<f32>( nodeConst15.y, nodeConst13.y, nodeConst15.x ) * vec3<f32>( 0.0026 ) ), ( ( nodeVar15.y * 0.032 ) + ( nodeVar15.w * 0.02 ) ) ) );
}
}
nodeVar16 = normalize( nodeVar1.xyz );
nodeVar17 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( dot( nodeVar16, object.nodeUniform9 ) < ( ( object.nodeUniform4 * -4.0 ) - 0.12 ) ) ) {
nodeVar18 = textureSampleLevel( nodeUniform2, nodeUniform2_sampler, vec2<f32>( ( ( nodeVar16.y * 0.5 ) + 0.5 ), 0.5 ), 0.0 );
nodeVar19 = textureSampleLevel( nodeUniform10, nodeUniform10_sampler, vec2<f32>( nodeVar18.x, 0.5 ), 0.0 );
nodeVar17 = nodeVar19.xyz;
} else {
nodeVar20 = vec2<f32>( atan2( nodeVar16.x, nodeVar16.z ), atan2( nodeVar16.y, length( nodeVar16.xz ) ) );
nodeVar21 = nodeVar20;
nodeVar22 = 0.0;
nodeVar23 = vec4<f32>( 3.0, 0.0, 1.0, 0.0 );
for ( var i : i32 = 0; i < i32( object.nodeUniform11 ); i ++ ) {
nodeVar24 = nodeUniform12.value[ i ];
nodeVar25 = vec2<f32>( ( ( nodeVar24.z * 1.55 ) / cos( nodeVar24.y ) ), nodeVar24.z );
nodeVar26 = ( vec2<f32>( ( ( fract( ( ( ( nodeVar20.x - nodeVar24.x ) / 6.283185307179586 ) + 0.5 ) ) - 0.5 ) * 6.283185307179586 ), ( nodeVar20.y - nodeVar24.y ) ) / nodeVar25 );
let nodeConst16 = ( ( nodeVar26 + vec2<f32>( 3.0, 0.0 ) ) / vec2<f32>( 2.6, 1.0 ) );
nodeVar22 = ( nodeVar22 + ( exp( ( - dot( nodeConst16, nodeConst16 ) ) ) * nodeVar24.w ) );
nodeVar27 = length( nodeVar26 );
if ( ( nodeVar27 < 3.0 ) ) {
let nodeConst17 = ( 1.0 - smoothstep( 0.6, 3.0, nodeVar27 ) );
nodeVar28 = ( nodeConst17 * nodeConst17 );
let nodeConst18 = ( ( ( nodeVar28 * nodeVar28 ) * sign( nodeVar24.y ) ) * 1.5 );
let nodeConst19 = vec2<f32>( cos( nodeConst18 ), sin( nodeConst18 ) );
nodeVar21 = ( nodeVar21 + ( ( ( vec2<f32>( ( ( nodeVar26.x * nodeConst19.x ) - ( nodeVar26.y * nodeConst19.y ) ), ( ( nodeVar26.x * nodeConst19.y ) + ( nodeVar26.y * nodeConst19.x ) ) ) * vec2<f32>( ( 1.0 - ( nodeVar28 * 0.62 ) ) ) ) - nodeVar26 ) * nodeVar25 ) );
if ( ( nodeVar27 < length( nodeVar23.xy ) ) ) {
nodeVar23 = vec4<f32>( nodeVar26.x, ( nodeVar26.y * sign( nodeVar24.y ) ), nodeVar24.zw );
}
}
}
nodeVar29 = vec3<f32>( ( sin( nodeVar21.x ) * cos( nodeVar21.y ) ), sin( nodeVar21.y ), ( cos( nodeVar21.x ) * cos( nodeVar21.y ) ) );
nodeVar30 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar31 = floor( ( nodeVar21.y / 0.09239978392911156 ) );
nodeVar32 = ( ( nodeVar31 + 0.5 ) * 0.09239978392911156 );
nodeVar33 = smoothstep( 0.8, 1.05, abs( nodeVar32 ) );
if ( ( ( fract( ( ( nodeVar31 * 0.382 ) + object.nodeUniform7.x ) ) < 0.3 ) && ( abs( nodeVar32 ) > 0.3 ) ) ) {
nodeVar34 = ( sqrt( ( object.nodeUniform11 / 16.0 ) ) * 0.6 );
} else {
nodeVar34 = 0.0;
}
nodeVar35 = mix( nodeVar34, clamp( ( object.nodeUniform3 - 0.2 ), 0.0, 0.7 ), nodeVar33 );
if ( ( nodeVar35 > 0.0 ) ) {
nodeVar36 = mix( 1.55, 1.0, nodeVar33 );
nodeVar37 = max( floor( ( ( cos( nodeVar32 ) * 68.0 ) / ( nodeVar36 * nodeVar36 ) ) ), 1.0 );
nodeVar38 = ( atan2( object.nodeUniform5.y, object.nodeUniform5.x ) + ( nodeVar31 * 2.4 ) );
nodeVar39 = floor( ( ( ( nodeVar21.x + nodeVar38 ) / 6.283185307179586 ) * nodeVar37 ) );
nodeVar40 = fn( ( floor( ( object.nodeUniform7 * vec3<f32>( 500.0 ) ) ) + vec3<f32>( floor( tsl_mod_float( ( nodeVar39 + 0.5 ), nodeVar37 ) ), nodeVar31, 0.0 ) ) );
if ( ( nodeVar40.x < nodeVar35 ) ) {
nodeVar41 = ( ( mix( ( nodeVar40.y * nodeVar40.y ), sqrt( nodeVar40.y ), nodeVar33 ) * 0.6 ) + 0.4 );
nodeVar42 = ( ( vec2<f32>( nodeVar40.z, fract( ( nodeVar40.z * 17.0 ) ) ) - vec2<f32>( 0.5 ) ) * vec2<f32>( ( 1.0 - nodeVar41 ) ) );
nodeVar43 = vec2<f32>( ( ( ( ( ( nodeVar39 + nodeVar42.x ) + 0.5 ) / nodeVar37 ) * 6.283185307179586 ) - nodeVar38 ), ( ( ( nodeVar42.y * mix( 0.3, 1.0, nodeVar33 ) ) * 0.09239978392911156 ) + nodeVar32 ) );
nodeVar44 = vec3<f32>( ( sin( nodeVar43.x ) * cos( nodeVar43.y ) ), sin( nodeVar43.y ), ( cos( nodeVar43.x ) * cos( nodeVar43.y ) ) );
nodeVar45 = ( ( vec2<f32>( nodeVar36, 1.0 ) * vec2<f32>( nodeVar41 ) ) * vec2<f32>( 0.04619989196455578 ) );
nodeVar46 = normalize( vec3<f32>( nodeVar44.z, 0.0, ( - nodeVar44.x ) ) );
nodeVar47 = cross( nodeVar44, nodeVar46 );
nodeVar48 = ( vec2<f32>( dot( nodeVar29, nodeVar46 ), dot( nodeVar29, nodeVar47 ) ) / nodeVar45 );
nodeVar49 = length( nodeVar48 );
nodeVar50 = ( 1.0 - smoothstep( 0.15, 1.0, nodeVar49 ) );
nodeVar51 = ( ( nodeVar50 * sign( nodeVar44.y ) ) * 3.2 );
let nodeConst20 = vec2<f32>( cos( nodeVar51 ), sin( nodeVar51 ) );
nodeVar52 = vec2<f32>( ( ( nodeVar48.x * nodeConst20.x ) - ( nodeVar48.y * nodeConst20.y ) ), ( ( nodeVar48.x * nodeConst20.y ) + ( nodeVar48.y * nodeConst20.x ) ) );
nodeVar53 = ( ( nodeVar52 - nodeVar48 ) * nodeVar45 );
if ( ( fract( ( nodeVar40.z * 7.0 ) ) < 0.72 ) ) {
nodeVar54 = 0.4;
} else {
nodeVar54 = -0.2;
}
nodeVar30 = vec4<f32>( ( ( nodeVar46 * vec3<f32>( nodeVar53.x ) ) + ( nodeVar47 * vec3<f32>( nodeVar53.y ) ) ), ( ( ( ( ( 1.0 - smoothstep( mix( 0.3, 0.0, nodeVar33 ), mix( 0.62, 0.8, nodeVar33 ), nodeVar49 ) ) - ( sqrt( nodeVar50 ) * 0.3 ) ) * nodeVar54 ) * mix( 1.0, 0.36, nodeVar33 ) ) + ( ( ( nodeVar52.x * nodeVar50 ) * nodeVar33 ) * 0.3 ) ) );
}
}
nodeVar55 = normalize( ( nodeVar29 + nodeVar30.xyz ) );
nodeVar56 = nodeVar55;
nodeVar57 = 0.0;
nodeVar58 = 0.0;
nodeVar59 = 0.25;
nodeVar60 = 0.0;
nodeVar61 = 0.0;
nodeVar62 = textureSampleLevel( nodeUniform2, nodeUniform2_sampler, vec2<f32>( ( ( nodeVar55.y * 0.5 ) + 0.5 ), 0.5 ), 0.0 );
nodeVar63 = nodeVar62;
nodeVar64 = smoothstep( 0.72, 0.9, abs( nodeVar55.y ) );
let nodeConst21 = vec2<f32>( ( ( nodeVar55.zx.x * object.nodeUniform13.x ) - ( nodeVar55.zx.y * object.nodeUniform13.y ) ), ( ( nodeVar55.zx.x * object.nodeUniform13.y ) + ( nodeVar55.zx.y * object.nodeUniform13.x ) ) );
let nodeConst22 = ( ( vec3<f32>( nodeConst21.y, nodeVar55.y, nodeConst21.x ) * vec3<f32>( 0.22, 0.6, 0.22 ) ) + object.nodeUniform7.yzx );
nodeVar65 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst22, 0.0 );
nodeVar66 = ( ( smoothstep( -0.55, 0.45, ( ( ( nodeVar65 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w ) * 0.95 ) + 0.2 );
let nodeConst23 = ( object.nodeUniform7 + vec3<f32>( 0.0, ( nodeVar55.y * 0.75 ), 0.5 ) );
nodeVar67 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst23, 0.0 );
nodeVar68 = min( max( ( smoothstep( -0.15, 0.55, ( ( ( ( nodeVar67 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w + ( ( ( ( nodeVar65 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w * 0.35 ) ) ) + max( ( nodeVar22 - 0.02 ), 0.0 ) ), ( nodeVar64 * 0.8 ) ), 1.0 );
nodeVar69 = vec3<f32>( 1.0, mix( 0.6, 1.0, nodeVar64 ), 1.0 );
nodeVar70 = ( ( 1.0 - smoothstep( 0.015, 0.05, ( object.nodeUniform4 * 2.9 ) ) ) * mix( 0.75, 1.0, nodeVar68 ) );
for ( var i : i32 = 0; i < 3; i ++ ) {
nodeVar71 = textureSampleLevel( nodeUniform2, nodeUniform2_sampler, vec2<f32>( ( ( nodeVar56.y * 0.5 ) + 0.5 ), 0.5 ), 0.0 );
nodeVar72 = nodeVar71;
nodeVar73 = ( ( nodeVar72.y * 2.0 ) - 1.0 );
nodeVar74 = ( ( min( ( ( ( nodeVar72.z + ( ( 1.0 - abs( nodeVar73 ) ) * 0.35 ) ) * nodeVar66 ) + nodeVar22 ), 1.15 ) * object.nodeUniform3 ) * nodeVar70 );
nodeVar75 = smoothstep( -0.7, 0.7, nodeVar73 );
if ( ( ( nodeVar75 * nodeVar70 ) > 0.0 ) ) {
let nodeConst24 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform5.x ) - ( nodeVar56.zx.y * object.nodeUniform5.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform5.y ) + ( nodeVar56.zx.y * object.nodeUniform5.x ) ) );
nodeVar76 = vec3<f32>( nodeConst24.y, nodeVar56.y, nodeConst24.x );
let nodeConst25 = ( ( ( ( nodeVar76 * vec3<f32>( 1.0, 1.3, 1.0 ) ) * vec3<f32>( 2.9 ) ) + object.nodeUniform7 ) + object.nodeUniform8 );
nodeVar77 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst25, 0.0 );
nodeVar78 = ( ( ( nodeVar77 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) );
let nodeConst26 = cross( ( nodeVar78.xyz * vec3<f32>( 1.0, 1.3, 1.0 ) ), nodeVar76 );
let nodeConst27 = ( object.nodeUniform5 * vec2<f32>( 1.0, -1.0 ) );
let nodeConst28 = vec2<f32>( ( ( nodeConst26.zx.x * nodeConst27.x ) - ( nodeConst26.zx.y * nodeConst27.y ) ), ( ( nodeConst26.zx.x * nodeConst27.y ) + ( nodeConst26.zx.y * nodeConst27.x ) ) );
nodeVar56 = ( nodeVar56 + ( ( ( ( vec3<f32>( nodeConst28.y, nodeConst26.y, nodeConst28.x ) * nodeVar69 ) * vec3<f32>( nodeVar75 ) ) * vec3<f32>( nodeVar74 ) ) * vec3<f32>( 0.0036 ) ) );
let nodeConst29 = ( nodeVar75 * min( nodeVar74, 1.0 ) );
nodeVar60 = ( nodeVar60 + ( ( nodeVar78.w * nodeConst29 ) * ( ( nodeVar72.w * 0.5 ) + 0.6 ) ) );
nodeVar61 = ( nodeVar61 + ( ( nodeVar78.y * nodeConst29 ) * 1.70293863659264 ) );
}
let nodeConst30 = ( 1.0 - nodeVar75 );
if ( ( ( nodeConst30 * nodeVar70 ) > 0.0 ) ) {
let nodeConst31 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform13.x ) - ( nodeVar56.zx.y * object.nodeUniform13.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform13.y ) + ( nodeVar56.zx.y * object.nodeUniform13.x ) ) );
nodeVar79 = vec3<f32>( nodeConst31.y, nodeVar56.y, nodeConst31.x );
let nodeConst32 = ( ( ( ( nodeVar79 * vec3<f32>( 1.0, 1.3, 1.0 ) ) * vec3<f32>( 2.9 ) ) + object.nodeUniform7.zxy ) + object.nodeUniform8 );
nodeVar80 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst32, 0.0 );
nodeVar81 = ( ( ( nodeVar80 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) );
let nodeConst33 = cross( ( nodeVar81.xyz * vec3<f32>( 1.0, 1.3, 1.0 ) ), nodeVar79 );
let nodeConst34 = ( object.nodeUniform13 * vec2<f32>( 1.0, -1.0 ) );
let nodeConst35 = vec2<f32>( ( ( nodeConst33.zx.x * nodeConst34.x ) - ( nodeConst33.zx.y * nodeConst34.y ) ), ( ( nodeConst33.zx.x * nodeConst34.y ) + ( nodeConst33.zx.y * nodeConst34.x ) ) );
nodeVar56 = ( nodeVar56 + ( ( ( ( vec3<f32>( nodeConst35.y, nodeConst33.y, nodeConst35.x ) * nodeVar69 ) * vec3<f32>( nodeConst30 ) ) * vec3<f32>( nodeVar74 ) ) * vec3<f32>( 0.0036 ) ) );
let nodeConst36 = ( nodeConst30 * min( nodeVar74, 1.0 ) );
nodeVar60 = ( nodeVar60 + ( ( nodeVar81.w * nodeConst36 ) * ( ( nodeVar72.w * 0.5 ) + 0.6 ) ) );
nodeVar61 = ( nodeVar61 + ( ( nodeVar81.y * nodeConst36 ) * 1.70293863659264 ) );
}
nodeVar56 = normalize( ( nodeVar56 + ( vec3<f32>( nodeVar56.z, 0.0, ( - nodeVar56.x ) ) * vec3<f32>( ( nodeVar73 * -0.003 ) ) ) ) );
nodeVar57 = ( nodeVar57 + ( nodeVar72.x * nodeVar59 ) );
nodeVar58 = ( nodeVar58 + nodeVar59 );
nodeVar59 = ( nodeVar59 * 1.3 );
}
nodeVar82 = ( ( 1.0 - smoothstep( 0.015, 0.05, ( object.nodeUniform4 * 1.35 ) ) ) * mix( 0.35, 1.0, nodeVar68 ) );
for ( var i : i32 = 0; i < 1; i ++ ) {
nodeVar83 = textureSampleLevel( nodeUniform2, nodeUniform2_sampler, vec2<f32>( ( ( nodeVar56.y * 0.5 ) + 0.5 ), 0.5 ), 0.0 );
nodeVar84 = nodeVar83;
nodeVar85 = ( ( nodeVar84.y * 2.0 ) - 1.0 );
nodeVar86 = ( ( min( ( ( ( nodeVar84.z + ( ( 1.0 - abs( nodeVar85 ) ) * 0.35 ) ) * nodeVar66 ) + nodeVar22 ), 1.15 ) * object.nodeUniform3 ) * nodeVar82 );
nodeVar87 = smoothstep( -0.7, 0.7, nodeVar85 );
if ( ( ( nodeVar87 * nodeVar82 ) > 0.0 ) ) {
let nodeConst37 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform5.x ) - ( nodeVar56.zx.y * object.nodeUniform5.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform5.y ) + ( nodeVar56.zx.y * object.nodeUniform5.x ) ) );
nodeVar88 = vec3<f32>( nodeConst37.y, nodeVar56.y, nodeConst37.x );
let nodeConst38 = ( ( ( ( nodeVar88 * vec3<f32>( 1.0, 1.3, 1.0 ) ) * vec3<f32>( 1.35 ) ) + object.nodeUniform7 ) + object.nodeUniform8 );
nodeVar89 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst38, 0.0 );
nodeVar90 = ( ( ( nodeVar89 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) );
let nodeConst39 = cross( ( nodeVar90.xyz * vec3<f32>( 1.0, 1.3, 1.0 ) ), nodeVar88 );
let nodeConst40 = ( object.nodeUniform5 * vec2<f32>( 1.0, -1.0 ) );
let nodeConst41 = vec2<f32>( ( ( nodeConst39.zx.x * nodeConst40.x ) - ( nodeConst39.zx.y * nodeConst40.y ) ), ( ( nodeConst39.zx.x * nodeConst40.y ) + ( nodeConst39.zx.y * nodeConst40.x ) ) );
nodeVar56 = ( nodeVar56 + ( ( ( ( vec3<f32>( nodeConst41.y, nodeConst39.y, nodeConst41.x ) * nodeVar69 ) * vec3<f32>( nodeVar87 ) ) * vec3<f32>( nodeVar86 ) ) * vec3<f32>( 0.0125 ) ) );
let nodeConst42 = ( nodeVar87 * min( nodeVar86, 1.0 ) );
nodeVar60 = ( nodeVar60 + ( ( nodeVar90.w * nodeConst42 ) * ( ( nodeVar84.w * 0.5 ) + 0.6 ) ) );
nodeVar61 = ( nodeVar61 + ( ( nodeVar90.y * nodeConst42 ) * 1.161895003862225 ) );
}
let nodeConst43 = ( 1.0 - nodeVar87 );
if ( ( ( nodeConst43 * nodeVar82 ) > 0.0 ) ) {
let nodeConst44 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform13.x ) - ( nodeVar56.zx.y * object.nodeUniform13.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform13.y ) + ( nodeVar56.zx.y * object.nodeUniform13.x ) ) );
nodeVar91 = vec3<f32>( nodeConst44.y, nodeVar56.y, nodeConst44.x );
let nodeConst45 = ( ( ( ( nodeVar91 * vec3<f32>( 1.0, 1.3, 1.0 ) ) * vec3<f32>( 1.35 ) ) + object.nodeUniform7.zxy ) + object.nodeUniform8 );
nodeVar92 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst45, 0.0 );
nodeVar93 = ( ( ( nodeVar92 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) );
let nodeConst46 = cross( ( nodeVar93.xyz * vec3<f32>( 1.0, 1.3, 1.0 ) ), nodeVar91 );
let nodeConst47 = ( object.nodeUniform13 * vec2<f32>( 1.0, -1.0 ) );
let nodeConst48 = vec2<f32>( ( ( nodeConst46.zx.x * nodeConst47.x ) - ( nodeConst46.zx.y * nodeConst47.y ) ), ( ( nodeConst46.zx.x * nodeConst47.y ) + ( nodeConst46.zx.y * nodeConst47.x ) ) );
nodeVar56 = ( nodeVar56 + ( ( ( ( vec3<f32>( nodeConst48.y, nodeConst46.y, nodeConst48.x ) * nodeVar69 ) * vec3<f32>( nodeConst43 ) ) * vec3<f32>( nodeVar86 ) ) * vec3<f32>( 0.0125 ) ) );
let nodeConst49 = ( nodeConst43 * min( nodeVar86, 1.0 ) );
nodeVar60 = ( nodeVar60 + ( ( nodeVar93.w * nodeConst49 ) * ( ( nodeVar84.w * 0.5 ) + 0.6 ) ) );
nodeVar61 = ( nodeVar61 + ( ( nodeVar93.y * nodeConst49 ) * 1.161895003862225 ) );
}
nodeVar56 = normalize( ( nodeVar56 + ( vec3<f32>( nodeVar56.z, 0.0, ( - nodeVar56.x ) ) * vec3<f32>( ( nodeVar85 * -0.013 ) ) ) ) );
nodeVar57 = ( nodeVar57 + ( nodeVar84.x * nodeVar59 ) );
nodeVar58 = ( nodeVar58 + nodeVar59 );
nodeVar59 = ( nodeVar59 * 1.3 );
}
nodeVar94 = ( ( 1.0 - smoothstep( 0.015, 0.05, ( object.nodeUniform4 * 0.72 ) ) ) * mix( 0.0, 1.0, nodeVar68 ) );
for ( var i : i32 = 0; i < 4; i ++ ) {
nodeVar95 = textureSampleLevel( nodeUniform2, nodeUniform2_sampler, vec2<f32>( ( ( nodeVar56.y * 0.5 ) + 0.5 ), 0.5 ), 0.0 );
nodeVar96 = nodeVar95;
nodeVar97 = ( ( nodeVar96.y * 2.0 ) - 1.0 );
nodeVar98 = ( ( min( ( ( ( nodeVar96.z + ( ( 1.0 - abs( nodeVar97 ) ) * 0.35 ) ) * nodeVar66 ) + nodeVar22 ), 1.15 ) * object.nodeUniform3 ) * nodeVar94 );
nodeVar99 = smoothstep( -0.7, 0.7, nodeVar97 );
if ( ( ( nodeVar99 * nodeVar94 ) > 0.0 ) ) {
let nodeConst50 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform5.x ) - ( nodeVar56.zx.y * object.nodeUniform5.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform5.y ) + ( nodeVar56.zx.y * object.nodeUniform5.x ) ) );
nodeVar100 = vec3<f32>( nodeConst50.y, nodeVar56.y, nodeConst50.x );
let nodeConst51 = ( ( ( ( nodeVar100 * vec3<f32>( 1.0, 1.3, 1.0 ) ) * vec3<f32>( 0.72 ) ) + object.nodeUniform7 ) + object.nodeUniform8 );
nodeVar101 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst51, 0.0 );
nodeVar102 = ( ( ( nodeVar101 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) );
let nodeConst52 = cross( ( nodeVar102.xyz * vec3<f32>( 1.0, 1.3, 1.0 ) ), nodeVar100 );
let nodeConst53 = ( object.nodeUniform5 * vec2<f32>( 1.0, -1.0 ) );
let nodeConst54 = vec2<f32>( ( ( nodeConst52.zx.x * nodeConst53.x ) - ( nodeConst52.zx.y * nodeConst53.y ) ), ( ( nodeConst52.zx.x * nodeConst53.y ) + ( nodeConst52.zx.y * nodeConst53.x ) ) );
nodeVar56 = ( nodeVar56 + ( ( ( ( vec3<f32>( nodeConst54.y, nodeConst52.y, nodeConst54.x ) * nodeVar69 ) * vec3<f32>( nodeVar99 ) ) * vec3<f32>( nodeVar98 ) ) * vec3<f32>( 0.022 ) ) );
let nodeConst55 = ( nodeVar99 * min( nodeVar98, 1.0 ) );
nodeVar60 = ( nodeVar60 + ( ( nodeVar102.w * nodeConst55 ) * ( ( nodeVar96.w * 0.5 ) + 0.6 ) ) );
nodeVar61 = ( nodeVar61 + ( ( nodeVar102.y * nodeConst55 ) * 0.848528137423857 ) );
}
let nodeConst56 = ( 1.0 - nodeVar99 );
if ( ( ( nodeConst56 * nodeVar94 ) > 0.0 ) ) {
let nodeConst57 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform13.x ) - ( nodeVar56.zx.y * object.nodeUniform13.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform13.y ) + ( nodeVar56.zx.y * object.nodeUniform13.x ) ) );
nodeVar103 = vec3<f32>( nodeConst57.y, nodeVar56.y, nodeConst57.x );
let nodeConst58 = ( ( ( ( nodeVar103 * vec3<f32>( 1.0, 1.3, 1.0 ) ) * vec3<f32>( 0.72 ) ) + object.nodeUniform7.zxy ) + object.nodeUniform8 );
nodeVar104 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst58, 0.0 );
nodeVar105 = ( ( ( nodeVar104 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) );
let nodeConst59 = cross( ( nodeVar105.xyz * vec3<f32>( 1.0, 1.3, 1.0 ) ), nodeVar103 );
let nodeConst60 = ( object.nodeUniform13 * vec2<f32>( 1.0, -1.0 ) );
let nodeConst61 = vec2<f32>( ( ( nodeConst59.zx.x * nodeConst60.x ) - ( nodeConst59.zx.y * nodeConst60.y ) ), ( ( nodeConst59.zx.x * nodeConst60.y ) + ( nodeConst59.zx.y * nodeConst60.x ) ) );
nodeVar56 = ( nodeVar56 + ( ( ( ( vec3<f32>( nodeConst61.y, nodeConst59.y, nodeConst61.x ) * nodeVar69 ) * vec3<f32>( nodeConst56 ) ) * vec3<f32>( nodeVar98 ) ) * vec3<f32>( 0.022 ) ) );
let nodeConst62 = ( nodeConst56 * min( nodeVar98, 1.0 ) );
nodeVar60 = ( nodeVar60 + ( ( nodeVar105.w * nodeConst62 ) * ( ( nodeVar96.w * 0.5 ) + 0.6 ) ) );
nodeVar61 = ( nodeVar61 + ( ( nodeVar105.y * nodeConst62 ) * 0.848528137423857 ) );
}
nodeVar56 = normalize( ( nodeVar56 + ( vec3<f32>( nodeVar56.z, 0.0, ( - nodeVar56.x ) ) * vec3<f32>( ( nodeVar97 * -0.008 ) ) ) ) );
nodeVar57 = ( nodeVar57 + ( nodeVar96.x * nodeVar59 ) );
nodeVar58 = ( nodeVar58 + nodeVar59 );
nodeVar59 = ( nodeVar59 * 1.3 );
}
nodeVar106 = ( ( 1.0 - smoothstep( 0.015, 0.05, ( object.nodeUniform4 * 0.3 ) ) ) * mix( 0.0, 1.0, nodeVar68 ) );
for ( var i : i32 = 0; i < 1; i ++ ) {
nodeVar107 = textureSampleLevel( nodeUniform2, nodeUniform2_sampler, vec2<f32>( ( ( nodeVar56.y * 0.5 ) + 0.5 ), 0.5 ), 0.0 );
nodeVar108 = nodeVar107;
nodeVar109 = ( ( nodeVar108.y * 2.0 ) - 1.0 );
nodeVar110 = ( ( min( ( ( ( nodeVar108.z + ( ( 1.0 - abs( nodeVar109 ) ) * 0.35 ) ) * nodeVar66 ) + nodeVar22 ), 1.15 ) * object.nodeUniform3 ) * nodeVar106 );
nodeVar111 = smoothstep( -0.7, 0.7, nodeVar109 );
if ( ( ( nodeVar111 * nodeVar106 ) > 0.0 ) ) {
let nodeConst63 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform5.x ) - ( nodeVar56.zx.y * object.nodeUniform5.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform5.y ) + ( nodeVar56.zx.y * object.nodeUniform5.x ) ) );
nodeVar112 = vec3<f32>( nodeConst63.y, nodeVar56.y, nodeConst63.x );
let nodeConst64 = ( ( ( ( nodeVar112 * vec3<f32>( 1.0, 1.3, 1.0 ) ) * vec3<f32>( 0.3 ) ) + object.nodeUniform7 ) + object.nodeUniform8 );
nodeVar113 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst64, 0.0 );
nodeVar114 = ( ( ( nodeVar113 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) );
let nodeConst65 = cross( ( nodeVar114.xyz * vec3<f32>( 1.0, 1.3, 1.0 ) ), nodeVar112 );
let nodeConst66 = ( object.nodeUniform5 * vec2<f32>( 1.0, -1.0 ) );
let nodeConst67 = vec2<f32>( ( ( nodeConst65.zx.x * nodeConst66.x ) - ( nodeConst65.zx.y * nodeConst66.y ) ), ( ( nodeConst65.zx.x * nodeConst66.y ) + ( nodeConst65.zx.y * nodeConst66.x ) ) );
nodeVar56 = ( nodeVar56 + ( ( ( ( vec3<f32>( nodeConst67.y, nodeConst65.y, nodeConst67.x ) * nodeVar69 ) * vec3<f32>( nodeVar111 ) ) * vec3<f32>( nodeVar110 ) ) * vec3<f32>( 0.015 ) ) );
let nodeConst68 = ( nodeVar111 * min( nodeVar110, 1.0 ) );
nodeVar60 = ( nodeVar60 + ( ( nodeVar114.w * nodeConst68 ) * ( ( nodeVar108.w * 0.5 ) + 0.6 ) ) );
nodeVar61 = ( nodeVar61 + ( ( nodeVar114.y * nodeConst68 ) * 0.5477225575051661 ) );
}
let nodeConst69 = ( 1.0 - nodeVar111 );
if ( ( ( nodeConst69 * nodeVar106 ) > 0.0 ) ) {
let nodeConst70 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform13.x ) - ( nodeVar56.zx.y * object.nodeUniform13.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform13.y ) + ( nodeVar56.zx.y * object.nodeUniform13.x ) ) );
nodeVar115 = vec3<f32>( nodeConst70.y, nodeVar56.y, nodeConst70.x );
let nodeConst71 = ( ( ( ( nodeVar115 * vec3<f32>( 1.0, 1.3, 1.0 ) ) * vec3<f32>( 0.3 ) ) + object.nodeUniform7.zxy ) + object.nodeUniform8 );
nodeVar116 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst71, 0.0 );
nodeVar117 = ( ( ( nodeVar116 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) );
let nodeConst72 = cross( ( nodeVar117.xyz * vec3<f32>( 1.0, 1.3, 1.0 ) ), nodeVar115 );
let nodeConst73 = ( object.nodeUniform13 * vec2<f32>( 1.0, -1.0 ) );
let nodeConst74 = vec2<f32>( ( ( nodeConst72.zx.x * nodeConst73.x ) - ( nodeConst72.zx.y * nodeConst73.y ) ), ( ( nodeConst72.zx.x * nodeConst73.y ) + ( nodeConst72.zx.y * nodeConst73.x ) ) );
nodeVar56 = ( nodeVar56 + ( ( ( ( vec3<f32>( nodeConst74.y, nodeConst72.y, nodeConst74.x ) * nodeVar69 ) * vec3<f32>( nodeConst69 ) ) * vec3<f32>( nodeVar110 ) ) * vec3<f32>( 0.015 ) ) );
let nodeConst75 = ( nodeConst69 * min( nodeVar110, 1.0 ) );
nodeVar60 = ( nodeVar60 + ( ( nodeVar117.w * nodeConst75 ) * ( ( nodeVar108.w * 0.5 ) + 0.6 ) ) );
nodeVar61 = ( nodeVar61 + ( ( nodeVar117.y * nodeConst75 ) * 0.5477225575051661 ) );
}
nodeVar56 = normalize( ( nodeVar56 + ( vec3<f32>( nodeVar56.z, 0.0, ( - nodeVar56.x ) ) * vec3<f32>( ( nodeVar109 * -0.02 ) ) ) ) );
nodeVar57 = ( nodeVar57 + ( nodeVar108.x * nodeVar59 ) );
nodeVar58 = ( nodeVar58 + nodeVar59 );
nodeVar59 = ( nodeVar59 * 1.3 );
}
nodeVar118 = textureSampleLevel( nodeUniform2, nodeUniform2_sampler, vec2<f32>( ( ( nodeVar56.y * 0.5 ) + 0.5 ), 0.5 ), 0.0 );
nodeVar119 = nodeVar118;
nodeVar120 = smoothstep( 0.3, 0.7, nodeVar119.y );
nodeVar121 = 0.0;
if ( ( nodeVar120 < 1.0 ) ) {
let nodeConst76 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform13.x ) - ( nodeVar56.zx.y * object.nodeUniform13.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform13.y ) + ( nodeVar56.zx.y * object.nodeUniform13.x ) ) );
let nodeConst77 = ( vec3<f32>( 1.0, 7.0, 1.0 ) * vec3<f32>( 0.27 ) );
let nodeConst78 = ( ( vec3<f32>( nodeConst76.y, nodeVar56.y, nodeConst76.x ) * nodeConst77 ) + object.nodeUniform7 );
nodeVar122 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst78, 0.0 );
nodeVar121 = ( ( ( nodeVar122 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w;
}
if ( ( nodeVar120 > 0.0 ) ) {
let nodeConst79 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform5.x ) - ( nodeVar56.zx.y * object.nodeUniform5.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform5.y ) + ( nodeVar56.zx.y * object.nodeUniform5.x ) ) );
let nodeConst77 = ( vec3<f32>( 1.0, 7.0, 1.0 ) * vec3<f32>( 0.27 ) );
let nodeConst80 = ( ( vec3<f32>( nodeConst79.y, nodeVar56.y, nodeConst79.x ) * nodeConst77 ) + object.nodeUniform7 );
nodeVar123 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst80, 0.0 );
nodeVar121 = mix( nodeVar121, ( ( ( nodeVar123 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w, nodeVar120 );
}
nodeVar124 = ( nodeVar121 * ( 1.0 - smoothstep( 0.015, 0.05, ( object.nodeUniform4 * 1.08 ) ) ) );
nodeVar125 = 0.0;
if ( ( nodeVar120 < 1.0 ) ) {
let nodeConst81 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform13.x ) - ( nodeVar56.zx.y * object.nodeUniform13.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform13.y ) + ( nodeVar56.zx.y * object.nodeUniform13.x ) ) );
let nodeConst82 = ( vec3<f32>( 1.0, 7.0, 1.0 ) * vec3<f32>( 0.75 ) );
let nodeConst83 = ( ( vec3<f32>( nodeConst81.y, nodeVar56.y, nodeConst81.x ) * nodeConst82 ) + object.nodeUniform7 );
nodeVar126 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst83, 0.0 );
nodeVar125 = ( ( ( nodeVar126 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w;
}
if ( ( nodeVar120 > 0.0 ) ) {
let nodeConst84 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform5.x ) - ( nodeVar56.zx.y * object.nodeUniform5.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform5.y ) + ( nodeVar56.zx.y * object.nodeUniform5.x ) ) );
let nodeConst82 = ( vec3<f32>( 1.0, 7.0, 1.0 ) * vec3<f32>( 0.75 ) );
let nodeConst85 = ( ( vec3<f32>( nodeConst84.y, nodeVar56.y, nodeConst84.x ) * nodeConst82 ) + object.nodeUniform7 );
nodeVar127 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst85, 0.0 );
nodeVar125 = mix( nodeVar125, ( ( ( nodeVar127 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w, nodeVar120 );
}
nodeVar128 = 0.0;
if ( ( nodeVar120 < 1.0 ) ) {
let nodeConst86 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform13.x ) - ( nodeVar56.zx.y * object.nodeUniform13.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform13.y ) + ( nodeVar56.zx.y * object.nodeUniform13.x ) ) );
let nodeConst87 = ( vec3<f32>( 1.0, 7.0, 1.0 ) * vec3<f32>( 1.8 ) );
let nodeConst88 = ( ( vec3<f32>( nodeConst86.y, nodeVar56.y, nodeConst86.x ) * nodeConst87 ) + object.nodeUniform7 );
nodeVar129 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst88, 0.0 );
nodeVar128 = ( ( ( nodeVar129 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w;
}
if ( ( nodeVar120 > 0.0 ) ) {
let nodeConst89 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform5.x ) - ( nodeVar56.zx.y * object.nodeUniform5.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform5.y ) + ( nodeVar56.zx.y * object.nodeUniform5.x ) ) );
let nodeConst87 = ( vec3<f32>( 1.0, 7.0, 1.0 ) * vec3<f32>( 1.8 ) );
let nodeConst90 = ( ( vec3<f32>( nodeConst89.y, nodeVar56.y, nodeConst89.x ) * nodeConst87 ) + object.nodeUniform7 );
nodeVar130 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst90, 0.0 );
nodeVar128 = mix( nodeVar128, ( ( ( nodeVar130 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w, nodeVar120 );
}
nodeVar131 = 0.0;
if ( ( nodeVar64 > 0.0 ) ) {
let nodeConst91 = vec2<f32>( ( ( nodeVar56.zx.x * object.nodeUniform13.x ) - ( nodeVar56.zx.y * object.nodeUniform13.y ) ), ( ( nodeVar56.zx.x * object.nodeUniform13.y ) + ( nodeVar56.zx.y * object.nodeUniform13.x ) ) );
let nodeConst92 = ( ( vec3<f32>( nodeConst91.y, nodeVar56.y, nodeConst91.x ) * vec3<f32>( 1.7 ) ) + object.nodeUniform7 );
nodeVar132 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst92, 0.0 );
nodeVar131 = ( ( ( ( nodeVar132 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w * ( 1.0 - smoothstep( 0.015, 0.05, ( object.nodeUniform4 * 2.0 ) ) ) );
}
let nodeConst93 = mix( nodeVar55, nodeVar56, 0.35 );
let nodeConst94 = vec2<f32>( ( ( nodeConst93.zx.x * object.nodeUniform5.x ) - ( nodeConst93.zx.y * object.nodeUniform5.y ) ), ( ( nodeConst93.zx.x * object.nodeUniform5.y ) + ( nodeConst93.zx.y * object.nodeUniform5.x ) ) );
let nodeConst95 = ( ( vec3<f32>( nodeConst94.y, nodeConst93.y, nodeConst94.x ) * vec3<f32>( 5.0, 9.0, 5.0 ) ) + object.nodeUniform8 );
nodeVar133 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst95, 0.0 );
let nodeConst96 = ( ( ( ( nodeVar133 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w * ( 1.0 - smoothstep( 0.015, 0.05, ( object.nodeUniform4 * 7.0 ) ) ) );
nodeVar134 = ( ( ( ( ( ( nodeVar57 + ( ( nodeVar119.x * nodeVar59 ) * 2.0 ) ) / ( nodeVar58 + ( nodeVar59 * 2.0 ) ) ) + ( ( ( ( ( nodeVar124 * 0.08 ) + ( ( nodeVar125 * ( 1.0 - smoothstep( 0.015, 0.05, ( object.nodeUniform4 * 3.0 ) ) ) ) * 0.06 ) ) + ( ( nodeVar128 * ( 1.0 - smoothstep( 0.015, 0.05, ( object.nodeUniform4 * 7.2 ) ) ) ) * 0.06 ) ) * mix( 1.0, 0.35, nodeVar64 ) ) * ( ( nodeVar63.z * 0.7 ) + 0.5 ) ) ) + ( nodeVar60 * 0.022 ) ) + ( nodeConst96 * ( ( nodeVar63.z * 0.04 ) + 0.02 ) ) ) + ( ( nodeVar131 * nodeVar64 ) * 0.055 ) );
nodeVar135 = textureSampleLevel( nodeUniform10, nodeUniform10_sampler, vec2<f32>( ( nodeVar134 + ( nodeVar30.w * ( 1.0 - smoothstep( 0.015, 0.05, ( object.nodeUniform4 * 1.2 ) ) ) ) ), 0.5 ), 0.0 );
nodeVar136 = nodeVar135.xyz;
nodeVar17 = ( mix( nodeVar136, ( object.nodeUniform14 * vec3<f32>( dot( nodeVar136, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ), ( clamp( ( ( nodeVar119.w + ( nodeVar124 * 0.2 ) ) - ( nodeVar60 * 0.06 ) ), 0.0, 1.0 ) * 0.85 ) ) * vec3<f32>( ( ( ( nodeVar61 * 0.045 ) + ( nodeConst96 * 0.03 ) ) + 1.0 ) ) );
if ( ( length( nodeVar23.xy ) < 1.6 ) ) {
nodeVar137 = length( nodeVar23.xy );
let nodeConst97 = ( object.nodeUniform15 + ( nodeVar137 * 3.4 ) );
let nodeConst98 = vec2<f32>( cos( nodeConst97 ), sin( nodeConst97 ) );
nodeVar138 = vec2<f32>( ( ( nodeVar23.xy.x * nodeConst98.x ) - ( nodeVar23.xy.y * nodeConst98.y ) ), ( ( nodeVar23.xy.x * nodeConst98.y ) + ( nodeVar23.xy.y * nodeConst98.x ) ) );
let nodeConst99 = mix( 0.05, 0.13, nodeVar23.w );
let nodeConst100 = ( ( vec3<f32>( ( nodeVar138 * vec2<f32>( nodeConst99 ) ), ( ( nodeVar137 * nodeConst99 ) * 2.2 ) ) + object.nodeUniform7 ) + vec3<f32>( ( nodeVar23.z * 40.0 ) ) );
nodeVar139 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst100, 0.0 );
nodeVar140 = ( ( ( nodeVar139 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w;
let nodeConst101 = ( vec3<f32>( ( nodeVar138 * vec2<f32>( 0.36 ) ), ( nodeVar137 * 1.1 ) ) + object.nodeUniform7.yxz );
nodeVar141 = textureSampleLevel( nodeUniform6, nodeUniform6_sampler, nodeConst101, 0.0 );
nodeVar142 = ( ( ( ( ( nodeVar141 * vec4<f32>( 2.0 ) ) - vec4<f32>( 1.0 ) ) * vec4<f32>( 2.0 ) ).w * nodeVar23.w ) * ( 1.0 - smoothstep( 0.015, 0.05, ( object.nodeUniform4 * 6.0 ) ) ) );
nodeVar143 = ( ( ( nodeVar137 + ( nodeVar140 * 0.1 ) ) + ( nodeVar142 * 0.04 ) ) + ( ( nodeVar134 - 0.5 ) * 0.15 ) );
nodeVar144 = textureSampleLevel( nodeUniform10, nodeUniform10_sampler, vec2<f32>( ( ( nodeVar140 * 0.08 ) + 0.8 ), 0.5 ), 0.0 );
nodeVar145 = nodeVar144.xyz;
nodeVar146 = ( ( nodeVar140 * 0.6 ) + ( nodeVar142 * 0.4 ) );
nodeVar147 = textureSampleLevel( nodeUniform10, nodeUniform10_sampler, vec2<f32>( ( nodeVar134 * 0.8 ), 0.5 ), 0.0 );
nodeVar148 = textureSampleLevel( nodeUniform10, nodeUniform10_sampler, vec2<f32>( 0.62, 0.5 ), 0.0 );
nodeVar149 = vec4<f32>( mix( mix( nodeVar145, nodeVar147.xyz, ( smoothstep( 0.45, 1.0, nodeVar143 ) * 0.8 ) ), mix( ( mix( object.nodeUniform16, nodeVar148.xyz, clamp( ( ( smoothstep( 0.15, 1.05, nodeVar143 ) * 0.3 ) + ( nodeVar146 * 0.25 ) ), 0.0, 1.0 ) ) * vec3<f32>( ( ( nodeVar146 * 0.3 ) + 1.0 ) ) ), nodeVar145, ( ( smoothstep( 0.82, 1.0, nodeVar143 ) * smoothstep( -0.7, 0.6, ( nodeVar146 + ( nodeVar23.y * -0.4 ) ) ) ) * 0.75 ) ), nodeVar23.w ), ( 1.0 - smoothstep( 0.92, 1.2, nodeVar143 ) ) );
nodeVar17 = mix( nodeVar17, nodeVar149.xyz, nodeVar149.w );
}
}
// result
output.color = vec4<f32>( ( nodeVar17 * vec3<f32>( ( nodeVar1.w + 1.0 ) ) ), 1.0 );
return output;
}
