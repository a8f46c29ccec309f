// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec4<f32>,
nodeUniform4 : f32,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : f32,
nodeUniform12 : vec3<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform26 : vec2<f32>,
nodeUniform27 : f32,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform32 : u32,
nodeUniform34 : vec2<f32>,
nodeUniform37 : f32,
nodeUniform38 : vec2<f32>,
nodeUniform39 : f32,
nodeUniform40 : f32,
nodeUniform42 : f32,
nodeUniform43 : vec3<f32>,
nodeUniform44 : vec3<f32>,
nodeUniform45 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec2<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
// codes
@vertex
fn main( @location( 0 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( ( position.xy * object.nodeUniform0.zw ) + object.nodeUniform0.xy );
varyings.nodeVarying0 = ( ( nodeConst0 * object.nodeUniform1 ) + object.nodeUniform2 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst0 * object.nodeUniform45.zw ) + object.nodeUniform45.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform25_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform25 : texture_2d<f32>;
@binding( 3 ) @group( 0 ) var nodeUniform31_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform31 : texture_2d<f32>;
@binding( 5 ) @group( 0 ) var nodeUniform33_sampler : sampler;
@binding( 6 ) @group( 0 ) var nodeUniform33 : texture_2d<f32>;
@binding( 7 ) @group( 0 ) var nodeUniform35_sampler : sampler;
@binding( 8 ) @group( 0 ) var nodeUniform35 : texture_2d<f32>;
@binding( 9 ) @group( 0 ) var nodeUniform36_sampler : sampler;
@binding( 10 ) @group( 0 ) var nodeUniform36 : texture_2d<f32>;
@binding( 11 ) @group( 0 ) var nodeUniform41_sampler : sampler;
@binding( 12 ) @group( 0 ) var nodeUniform41 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec4<f32>,
nodeUniform4 : f32,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : f32,
nodeUniform12 : vec3<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform26 : vec2<f32>,
nodeUniform27 : f32,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform32 : u32,
nodeUniform34 : vec2<f32>,
nodeUniform37 : f32,
nodeUniform38 : vec2<f32>,
nodeUniform39 : f32,
nodeUniform40 : f32,
nodeUniform42 : f32,
nodeUniform43 : vec3<f32>,
nodeUniform44 : vec3<f32>,
nodeUniform45 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : vec4<f32>;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : vec2<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : vec2<f32>;
var<private> nodeVar9 : f32;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : f32;
var<private> nodeVar13 : vec4<f32>;
var<private> nodeVar14 : vec4<f32>;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : f32;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : vec3<f32>;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : vec3<f32>;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : vec3<f32>;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : vec3<f32>;
var<private> nodeVar39 : f32;
var<private> nodeVar40 : bool;
var<private> nodeVar41 : f32;
var<private> nodeVar42 : f32;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : vec3<f32>;
var<private> nodeVar46 : vec3<f32>;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : vec4<f32>;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : vec3<f32>;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : vec3<f32>;
var<private> nodeVar66 : vec2<f32>;
var<private> nodeVar67 : vec4<f32>;
var<private> nodeVar68 : vec4<f32>;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : f32;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : f32;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : f32;
var<private> nodeVar77 : f32;
var<private> nodeVar78 : vec3<f32>;
var<private> nodeVar79 : f32;
var<private> nodeVar80 : vec3<f32>;
var<private> nodeVar81 : vec2<f32>;
var<private> nodeVar82 : vec4<f32>;
var<private> nodeVar83 : vec4<f32>;
var<private> nodeVar84 : f32;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : f32;
var<private> nodeVar87 : f32;
var<private> nodeVar88 : vec2<f32>;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : vec2<f32>;
var<private> nodeVar92 : vec4<f32>;
var<private> nodeVar93 : vec4<f32>;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : vec3<f32>;
var<private> nodeVar96 : vec3<f32>;
var<private> nodeVar97 : vec3<f32>;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : vec3<f32>;
var<private> nodeVar101 : vec3<f32>;
var<private> nodeVar102 : vec2<f32>;
var<private> nodeVar103 : vec2<f32>;
var<private> nodeVar104 : vec2<f32>;
var<private> nodeVar105 : vec3<f32>;
var<private> nodeVar106 : vec3<f32>;
var<private> nodeVar107 : vec2<f32>;
var<private> nodeVar108 : vec2<f32>;
var<private> nodeVar109 : vec2<f32>;
var<private> nodeVar110 : vec2<f32>;
var<private> nodeVar111 : bool;
var<private> nodeVar112 : vec4<f32>;
var<private> nodeVar113 : vec4<f32>;
var<private> nodeVar114 : vec3<f32>;
var<private> nodeVar115 : vec4<f32>;
var<private> nodeVar116 : vec3<f32>;
var<private> nodeVar117 : f32;
var<private> nodeVar118 : vec3<f32>;
var<private> nodeVar119 : vec4<f32>;
var<private> nodeVar120 : vec4<f32>;
var<private> nodeVar121 : vec3<f32>;
var<private> nodeVar122 : f32;
var<private> nodeVar123 : vec3<f32>;
var<private> nodeVar124 : f32;
var<private> nodeVar125 : vec3<f32>;
var<private> nodeVar126 : vec2<f32>;
var<private> nodeVar127 : vec2<f32>;
var<private> nodeVar128 : vec2<f32>;
var<private> nodeVar129 : vec2<f32>;
var<private> nodeVar130 : vec4<f32>;
var<private> nodeVar131 : vec4<f32>;
var<private> nodeVar132 : f32;
var<private> nodeVar133 : vec2<f32>;
var<private> nodeVar134 : vec4<f32>;
var<private> nodeVar135 : vec4<f32>;
var<private> nodeVar136 : f32;
var<private> nodeVar137 : f32;
var<private> nodeVar138 : vec3<f32>;
var<private> nodeVar139 : f32;
var<private> nodeVar140 : vec3<f32>;
var<private> nodeVar141 : vec3<f32>;
var<private> nodeVar142 : vec2<f32>;
var<private> nodeVar143 : vec4<f32>;
var<private> nodeVar144 : vec4<f32>;
var<private> nodeVar145 : f32;
var<private> nodeVar146 : f32;
var<private> nodeVar147 : f32;
var<private> nodeVar148 : f32;
var<private> nodeVar149 : f32;
var<private> nodeVar150 : f32;
var<private> nodeVar151 : vec3<f32>;
var<private> nodeVar152 : f32;
var<private> nodeVar153 : f32;
var<private> nodeVar154 : f32;
var<private> nodeVar155 : f32;
var<private> nodeVar156 : f32;
var<private> nodeVar157 : f32;
var<private> nodeVar158 : f32;
var<private> nodeVar159 : f32;
var<private> nodeVar160 : vec3<f32>;
var<private> nodeVar161 : f32;
var<private> nodeVar162 : vec3<f32>;
var<private> nodeVar163 : vec2<f32>;
var<private> nodeVar164 : vec4<f32>;
var<private> nodeVar165 : vec4<f32>;
var<private> nodeVar166 : f32;
var<private> nodeVar167 : f32;
var<private> nodeVar168 : f32;
var<private> nodeVar169 : vec3<f32>;
var<private> nodeVar170 : vec3<f32>;
var<private> nodeVar171 : vec3<f32>;
var<private> nodeVar172 : vec3<f32>;
var<private> nodeVar173 : vec3<f32>;
var<private> nodeVar174 : vec3<f32>;
// codes
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( ( ( pow( color, vec3<f32>( 0.41666 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), ( color * vec3<f32>( 12.92 ) ), vec3<f32>( ( color <= vec3<f32>( 0.0031308 ) ) ) );
}
fn fn ( direction : vec3<f32>, width : f32, length : f32 ) -> vec2<f32> {
var nodeVar0 : vec2<f32>;
var nodeVar1 : vec2<f32>;
var nodeVar2 : vec2<f32>;
var nodeVar3 : f32;
nodeVar0 = ( direction.xy / ( vec2<f32>( abs( direction.z ), length ) + vec2<f32>( ( width + 1e-9 ) ) ) );
nodeVar1 = ( nodeVar0 * nodeVar0 );
nodeVar2 = ( ( ( ( ( ( ( ( ( ( ( vec2<f32>( -0.02285464, -0.02285464 ) * nodeVar1 ) + vec2<f32>( 0.1038458, 0.1038458 ) ) * nodeVar1 ) + vec2<f32>( -0.23156273, -0.23156273 ) ) * nodeVar1 ) + vec2<f32>( 0.38658684, 0.38658684 ) ) * nodeVar1 ) + vec2<f32>( -0.66517027, -0.66517027 ) ) * nodeVar1 ) + vec2<f32>( 1.99995132, 1.99995132 ) ) * nodeVar0 );
if ( ( direction.z < 0.0 ) ) {
if ( ( direction.x < 0.0 ) ) {
nodeVar3 = -3.141592653589793;
} else {
nodeVar3 = 3.141592653589793;
}
nodeVar2.x = ( nodeVar3 - nodeVar2.x );
}
return nodeVar2;
}
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = ( nodeVarying0 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeVarying0, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
nodeVar1 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar2 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar3 = 1.0;
let nodeConst1 = max( ( ( object.nodeUniform5 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform4 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst1 * nodeConst1 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar4 = nodeVar0;
} else {
nodeVar4 = normalize( nodeVar0 );
}
nodeVar5 = normalize( ( ( object.nodeUniform7 * vec3<f32>( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( object.nodeUniform3.w, 1.0, object.nodeUniform3.w ) ) );
nodeVar6 = clamp( dot( nodeVar5, object.nodeUniform8 ), 0.0, 1.0 );
nodeVar7 = dot( nodeVar5, object.nodeUniform9 );
nodeVar8 = vec2<f32>( 1.0, 1.0 );
let nodeConst2 = max( ( 1.0 - object.nodeUniform6 ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) ) ) ) {
nodeVar9 = length( nodeVar0 );
nodeVar10 = clamp( ( ( nodeVar9 - 1.0 ) / max( ( object.nodeUniform5 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar8 = exp( ( vec2<f32>( mix( -7.0, -3.8, object.nodeUniform10.y ), -14.0 ) * vec2<f32>( nodeVar10 ) ) );
let nodeConst3 = ( 1.0 - nodeVar10 );
nodeVar8.x = ( nodeVar8.x * ( ( ( nodeConst3 * nodeConst3 ) * nodeConst3 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar9 - 1.0 ) / object.nodeUniform6 ) + 0.5 ), 0.0, 1.0 ) * object.nodeUniform10.y ) ) ) );
}
nodeVar11 = ( object.nodeUniform11 / ( ( nodeVar6 * nodeVar6 ) + ( object.nodeUniform11 * 0.4 ) ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar11 = ( pow( max( ( 1.0 - nodeVar6 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar12 = ( ( nodeVar11 * object.nodeUniform4 ) * nodeVar8.x );
nodeVar13 = ( vec4<f32>( object.nodeUniform12, 1.0 ) * vec4<f32>( nodeVar12 ) );
nodeVar14 = ( nodeVar13 * ( ( nodeVar13 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar14 = ( vec4<f32>( object.nodeUniform12, 1.0 ) * vec4<f32>( ( 1.0 - exp( ( - nodeVar12 ) ) ) ) );
} else {
if ( ( nodeVar12 > 0.25 ) ) {
nodeVar14 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar13 ) ) );
}
}
let nodeConst4 = ( 1.0 - nodeVar6 );
nodeVar15 = ( ( nodeConst4 * nodeConst4 ) * nodeConst4 );
nodeVar16 = ( nodeVar14.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar15 ), 0.8, nodeVar7 ) ) );
nodeVar17 = nodeVar7;
nodeVar18 = ( nodeVar8.y * mix( 0.22, 1.0, nodeVar15 ) );
nodeVar19 = ( - dot( object.nodeUniform9, object.nodeUniform8 ) );
nodeVar20 = ( 1.0 - ( nodeVar14.w * 0.8 ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar16 = ( nodeVar14.xyz * vec3<f32>( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar7 ) ) ) );
} else {
if ( ( nodeVar19 > 0.0 ) ) {
nodeVar21 = ( ( ( ( nodeVar19 * nodeVar19 ) * nodeVar19 ) * nodeVar19 ) * nodeVar15 );
nodeVar22 = ( nodeVar12 * nodeVar8.y );
nodeVar23 = smoothstep( 0.86, 0.96, nodeVar19 );
nodeVar24 = ( nodeVar23 * smoothstep( 4.0, 14.0, ( object.nodeUniform5 / object.nodeUniform6 ) ) );
nodeVar25 = ( object.nodeUniform13 * nodeVar23 );
let nodeConst5 = ( ( max( ( ( ( 1.0 - ( nodeVar6 * nodeVar6 ) ) + ( ( 1.0 - ( nodeVar19 * nodeVar19 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar7 + ( nodeVar6 * nodeVar19 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar25 ) ) + 1.0 );
nodeVar26 = ( ( 1.0 / ( nodeConst5 * nodeConst5 ) ) * nodeVar21 );
nodeVar16 = ( nodeVar16 + ( nodeVar14.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar7 ) * nodeVar21 ) * max( smoothstep( 0.05, 1.0, nodeVar12 ), ( 1.0 - nodeVar8.x ) ) ) * 0.56 ) + ( nodeVar26 * 1.1 ) ) ) ) );
nodeVar16 = ( nodeVar16 + vec3<f32>( ( ( ( ( nodeVar22 / ( nodeVar22 + 0.6 ) ) * nodeVar26 ) * smoothstep( 0.1, 1.2, nodeVar12 ) ) * 2.4 ) ) );
nodeVar27 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar28 = ( length( nodeVar0 ) - 1.0 );
let nodeConst6 = max( ( ( ( ( ( sin( ( nodeVar27 * 131.0 ) ) + ( sin( ( nodeVar27 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar27 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar27 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar29 = ( ( nodeConst6 * nodeConst6 ) * clamp( ( ( ( sin( ( nodeVar27 * 23.0 ) ) + sin( ( nodeVar27 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
let nodeConst7 = ( ( nodeVar28 / max( object.nodeUniform5, 0.0001 ) ) + ( sin( ( nodeVar27 * 41.0 ) ) * 0.004 ) );
let nodeConst8 = ( object.nodeUniform6 / max( object.nodeUniform5, 0.0001 ) );
let nodeConst9 = max( nodeConst8, 0.014 );
let nodeConst10 = ( ( nodeConst7 - 0.04 ) / nodeConst9 );
let nodeConst11 = max( nodeConst8, 0.014 );
let nodeConst12 = ( ( nodeConst7 - 0.095 ) / nodeConst11 );
let nodeConst13 = max( nodeConst8, 0.03 );
let nodeConst14 = ( ( nodeConst7 - 0.2 ) / nodeConst13 );
nodeVar30 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar29 * -2.6 ) ) ) * 0.04 ) * object.nodeUniform5 ) - nodeVar28 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst10 * nodeConst10 ) ) ) * 0.014 ) / nodeConst9 ) * clamp( ( ( ( sin( ( nodeVar27 * 53.0 ) ) + ( sin( ( nodeVar27 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst12 * nodeConst12 ) ) ) * 0.014 ) / nodeConst11 ) * clamp( ( ( ( sin( ( nodeVar27 * 29.0 ) ) + ( sin( ( nodeVar27 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst14 * nodeConst14 ) ) ) * 0.03 ) / nodeConst13 ) * clamp( ( ( ( sin( ( nodeVar27 * 7.0 ) ) + ( sin( ( nodeVar27 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar24 );
nodeVar16 = ( nodeVar16 * vec3<f32>( ( nodeVar30 * mix( 1.0, ( sqrt( nodeVar26 ) + 0.16 ), nodeVar25 ) ) ) );
nodeVar20 = ( nodeVar20 * mix( 1.0, mix( 0.12, 0.05, nodeVar25 ), ( smoothstep( 0.1, 0.4, nodeVar15 ) * nodeVar24 ) ) );
nodeVar18 = ( nodeVar18 * ( ( nodeVar21 * ( ( ( min( nodeVar12, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar26 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar17 = ( nodeVar17 - ( nodeVar21 * 0.42 ) );
}
}
if ( ( nodeVar17 < 0.4 ) ) {
let nodeConst15 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar17 ) );
nodeVar31 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst15 * nodeConst15 ) * nodeVar18 ) * object.nodeUniform14 ) * -2.0 ) ) ) );
nodeVar16 = ( mix( nodeVar16, vec3<f32>( max( nodeVar16.x, max( nodeVar16.y, nodeVar16.z ) ), ( nodeVar16.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar31.z ) * nodeVar15 ) ) * nodeVar31 );
}
nodeVar32 = ( ( nodeVar16 * object.nodeUniform15 ) + ( nodeVar14.xyz * vec3<f32>( object.nodeUniform16 ) ) );
let nodeConst16 = ( object.nodeUniform17 * 4.0 );
if ( ( ( max( nodeVar32.x, max( nodeVar32.y, nodeVar32.z ) ) > 0.7 ) && ( nodeConst16 > 1.01 ) ) ) {
nodeVar33 = ( max( ( nodeVar32 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst17 = ( ( nodeConst16 - 0.7 ) / 0.30000000000000004 );
nodeVar32 = ( min( nodeVar32, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar33 * ( ( nodeVar33 / vec3<f32>( ( nodeConst17 * nodeConst17 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar33 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar2 = nodeVar32;
nodeVar3 = nodeVar20;
let nodeConst18 = max( ( 1.0 - ( object.nodeUniform18 + object.nodeUniform6 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst18 * nodeConst18 ) ) ) || ( object.nodeUniform19 < 1.0 ) ) ) {
nodeVar34 = fn( clamp( nodeVar2, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) );
nodeVar35 = max( nodeVar34.x, max( nodeVar34.y, nodeVar34.z ) );
nodeVar1 = ( vec4<f32>( ( nodeVar34 / vec3<f32>( max( nodeVar35, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar35 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar36 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar37 = 0.0;
nodeVar38 = vec3<f32>( 0.0, 0.0, 0.0 );
let nodeConst19 = ( ( object.nodeUniform18 * 0.5 ) + 1.0 );
let nodeConst20 = max( ( nodeConst19 + object.nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst20 * nodeConst20 ) ) ) {
if ( ( ( object.nodeUniform18 * object.nodeUniform20 ) > 0.0 ) ) {
nodeVar39 = length( nodeVar0 );
let nodeConst21 = ( ( object.nodeUniform18 * -0.5 ) + 1.0 );
nodeVar40 = ( nodeVar39 > ( nodeConst21 - object.nodeUniform6 ) );
nodeVar41 = sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst19 * nodeConst19 ) ), 0.0 ) );
if ( nodeVar40 ) {
nodeVar42 = ( - nodeVar41 );
} else {
nodeVar42 = ( sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst21 * nodeConst21 ) ), 0.0 ) ) - 0.00001 );
}
nodeVar43 = nodeVar42;
nodeVar44 = ( nodeVar41 - nodeVar43 );
nodeVar45 = ( object.nodeUniform7 * vec3<f32>( nodeVar0, nodeVar41 ) );
nodeVar46 = ( ( object.nodeUniform7 * vec3<f32>( 0.0, 0.0, -1.0 ) ) * vec3<f32>( nodeVar44 ) );
nodeVar47 = ( nodeVar44 * nodeVar39 );
if ( nodeVar40 ) {
nodeVar48 = object.nodeUniform6;
} else {
nodeVar48 = 0.0;
}
nodeVar49 = nodeVar48;
nodeVar50 = clamp( ceil( ( nodeVar47 / object.nodeUniform21 ) ), 2.0, object.nodeUniform22 );
nodeVar51 = ( object.nodeUniform6 * 0.1 );
nodeVar52 = vec4<f32>( 1.0, 1.0, 1.0, 1.0 );
nodeVar53 = ( object.nodeUniform23 / ( ( nodeVar47 * ( object.nodeUniform24 + 1.0 ) ) + 0.000001 ) );
nodeVar54 = ( 1.0 / nodeVar50 );
nodeVar55 = 1.0;
nodeVar56 = 0.0;
nodeVar57 = 0.0;
nodeVar58 = 0.0;
nodeVar59 = 0.0;
nodeVar60 = 1000000000.0;
nodeVar61 = 0.0;
while ( ( ( nodeVar55 <= nodeVar50 ) && ( nodeVar60 > ( - ( nodeVar49 * 0.5 ) ) ) ) ) {
nodeVar62 = ( nodeVar55 * nodeVar54 );
nodeVar63 = ( nodeVar45 + ( nodeVar46 * vec3<f32>( nodeVar62 ) ) );
nodeVar64 = sqrt( ( dot( nodeVar63.xz, nodeVar63.xz ) + ( nodeVar63.y * nodeVar63.y ) ) );
nodeVar65 = ( nodeVar63 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar66 = fn( nodeVar65, sqrt( dot( nodeVar65.xz, nodeVar65.xz ) ), sqrt( ( dot( nodeVar65.xz, nodeVar65.xz ) + ( nodeVar65.y * nodeVar65.y ) ) ) );
nodeVar67 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, vec2<f32>( ( ( nodeVar66.x * object.nodeUniform26.x ) + object.nodeUniform27 ), clamp( ( ( - ( nodeVar66.y * object.nodeUniform26.y ) ) + 0.5 ), object.nodeUniform28, ( 1.0 - object.nodeUniform28 ) ) ), object.nodeUniform29 );
nodeVar68 = nodeVar67;
nodeVar69 = ( nodeVar68.x - 0.5 );
let nodeConst22 = ( ( nodeVar69 * object.nodeUniform18 ) + 1.0 );
nodeVar52 = vec4<f32>( nodeVar63, nodeConst22 );
nodeVar56 = max( min( ( ( ( ( nodeVar64 - ( ( nodeVar68.w * object.nodeUniform18 ) + nodeConst21 ) ) - nodeVar49 ) * nodeVar64 ) / max( ( - dot( nodeVar63, nodeVar46 ) ), 1e-9 ) ), ( nodeVar53 * sqrt( dot( nodeVar63.xz, nodeVar63.xz ) ) ) ), 0.0 );
nodeVar70 = ( nodeVar64 - nodeConst22 );
if ( ( ( nodeVar70 < nodeVar60 ) && ( nodeVar60 > 0.0 ) ) ) {
nodeVar61 = nodeVar62;
nodeVar58 = nodeVar57;
nodeVar59 = nodeVar70;
}
nodeVar60 = min( nodeVar60, nodeVar70 );
nodeVar71 = floor( ( nodeVar56 * nodeVar50 ) );
if ( ( nodeVar71 > 0.0 ) ) {
nodeVar72 = 0.0;
} else {
nodeVar72 = nodeVar70;
}
nodeVar57 = nodeVar72;
nodeVar55 = ( nodeVar55 + ( nodeVar71 + 1.0 ) );
}
if ( ( nodeVar60 <= 0.0 ) ) {
nodeVar73 = ( nodeVar61 - nodeVar54 );
nodeVar74 = nodeVar61;
nodeVar61 = ( nodeVar61 - ( nodeVar54 * 0.5 ) );
if ( ( object.nodeUniform30 > 0.0 ) ) {
nodeVar75 = nodeVar59;
nodeVar76 = ( ( - sign( nodeVar58 ) ) + 4.0 );
while ( ( ( nodeVar76 > 0.0 ) && ( abs( nodeVar75 ) > nodeVar51 ) ) ) {
nodeVar77 = mix( nodeVar73, nodeVar74, ( nodeVar58 / max( ( nodeVar58 - nodeVar59 ), 1e-9 ) ) );
nodeVar78 = ( nodeVar45 + ( nodeVar46 * vec3<f32>( nodeVar77 ) ) );
nodeVar79 = sqrt( ( dot( nodeVar78.xz, nodeVar78.xz ) + ( nodeVar78.y * nodeVar78.y ) ) );
nodeVar80 = ( nodeVar78 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar81 = fn( nodeVar80, sqrt( dot( nodeVar80.xz, nodeVar80.xz ) ), sqrt( ( dot( nodeVar80.xz, nodeVar80.xz ) + ( nodeVar80.y * nodeVar80.y ) ) ) );
nodeVar82 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, vec2<f32>( ( ( nodeVar81.x * object.nodeUniform26.x ) + object.nodeUniform27 ), clamp( ( ( - ( nodeVar81.y * object.nodeUniform26.y ) ) + 0.5 ), object.nodeUniform28, ( 1.0 - object.nodeUniform28 ) ) ), object.nodeUniform29 );
nodeVar83 = nodeVar82;
nodeVar84 = ( nodeVar83.x - 0.5 );
let nodeConst23 = ( ( nodeVar84 * object.nodeUniform18 ) + 1.0 );
nodeVar52 = vec4<f32>( nodeVar78, nodeConst23 );
nodeVar75 = ( nodeVar79 - nodeConst23 );
if ( ( nodeVar75 <= 0.0 ) ) {
nodeVar74 = nodeVar77;
nodeVar59 = nodeVar75;
} else {
nodeVar73 = nodeVar77;
nodeVar58 = nodeVar75;
}
nodeVar76 = ( nodeVar76 - 1.0 );
}
if ( ( nodeVar58 > 0.0 ) ) {
nodeVar85 = mix( nodeVar73, nodeVar74, ( nodeVar58 / max( ( nodeVar58 - nodeVar59 ), 1e-9 ) ) );
} else {
nodeVar85 = nodeVar74;
}
nodeVar61 = nodeVar85;
}
}
nodeVar86 = sqrt( ( dot( nodeVar52.xyz.xz, nodeVar52.xyz.xz ) + ( nodeVar52.xyz.y * nodeVar52.xyz.y ) ) );
if ( ( ( abs( ( nodeVar86 - nodeVar52.w ) ) < nodeVar51 ) && ( ! nodeVar40 ) ) ) {
nodeVar38 = ( nodeVar52.xyz * vec3<f32>( ( nodeVar52.w / nodeVar86 ) ) );
}
nodeVar36 = normalize( vec3<f32>( nodeVar0, mix( nodeVar41, nodeVar43, nodeVar61 ) ) );
if ( nodeVar40 ) {
let nodeConst24 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar87 = clamp( ( ( - ( nodeVar60 / ( object.nodeUniform6 * length( ( nodeConst24 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeConst24, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
} else {
nodeVar87 = 1.0;
}
nodeVar37 = nodeVar87;
} else {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar88 = nodeVar0;
} else {
nodeVar88 = normalize( nodeVar0 );
}
nodeVar36 = vec3<f32>( nodeVar88, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar37 = 1.0;
let nodeConst25 = max( ( 1.0 - ( object.nodeUniform6 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst25 * nodeConst25 ) ) ) ) {
let nodeConst26 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar37 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform6 * length( ( nodeConst26 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeConst26, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
if ( ( object.nodeUniform18 > 0.0 ) ) {
nodeVar89 = ( object.nodeUniform7 * nodeVar36 );
nodeVar90 = ( nodeVar89 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar91 = fn( nodeVar90, sqrt( dot( nodeVar90.xz, nodeVar90.xz ) ), sqrt( ( dot( nodeVar90.xz, nodeVar90.xz ) + ( nodeVar90.y * nodeVar90.y ) ) ) );
nodeVar92 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, vec2<f32>( ( ( nodeVar91.x * object.nodeUniform26.x ) + object.nodeUniform27 ), clamp( ( ( - ( nodeVar91.y * object.nodeUniform26.y ) ) + 0.5 ), object.nodeUniform28, ( 1.0 - object.nodeUniform28 ) ) ), object.nodeUniform29 );
nodeVar93 = nodeVar92;
nodeVar94 = ( nodeVar93.x - 0.5 );
nodeVar36 = normalize( vec3<f32>( nodeVar0, ( nodeVar36.z + ( ( ( ( nodeVar94 * object.nodeUniform18 ) + 1.0 ) - 1.0 ) / max( nodeVar36.z, 0.55 ) ) ) ) );
}
}
}
if ( ( nodeVar37 > 0.0 ) ) {
nodeVar95 = ( object.nodeUniform7 * nodeVar36 );
nodeVar96 = nodeVar95;
nodeVar97 = nodeVar95;
if ( ( object.nodeUniform3.w < 1.0 ) ) {
nodeVar96 = normalize( ( nodeVar95 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) ) );
nodeVar97 = normalize( ( nodeVar95 * vec3<f32>( object.nodeUniform3.w, 1.0, object.nodeUniform3.w ) ) );
}
nodeVar98 = sqrt( dot( nodeVar96.xz, nodeVar96.xz ) );
nodeVar99 = max( nodeVar98, 0.0001 );
nodeVar100 = normalize( vec3<f32>( ( nodeVar97.z + 1e-9 ), 0.0, ( - nodeVar97.x ) ) );
nodeVar101 = cross( nodeVar97, nodeVar100 );
nodeVar102 = fn( nodeVar96, nodeVar98, 1.0 );
let nodeConst27 = ( vec2<f32>( 1.0, 0.0 ) + ( ( object.nodeUniform3.xy * vec2<f32>( dot( vec2<f32>( 1.0, 0.0 ), object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
let nodeConst28 = max( nodeVar36.z, 0.0 );
let nodeConst29 = ( - ( nodeVar36.xy * vec2<f32>( inverseSqrt( max( ( nodeConst28 * nodeConst28 ), ( object.nodeUniform6 + object.nodeUniform18 ) ) ) ) ) );
let nodeConst30 = ( ( object.nodeUniform7 * vec3<f32>( nodeConst27, dot( nodeConst27, nodeConst29 ) ) ) * vec3<f32>( object.nodeUniform6 ) );
nodeVar103 = vec2<f32>( dot( nodeConst30, nodeVar100 ), dot( nodeConst30, nodeVar101 ) );
let nodeConst31 = ( vec2<f32>( 0.0, 1.0 ) + ( ( object.nodeUniform3.xy * vec2<f32>( dot( vec2<f32>( 0.0, 1.0 ), object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
let nodeConst32 = ( ( object.nodeUniform7 * vec3<f32>( nodeConst31, dot( nodeConst31, nodeConst29 ) ) ) * vec3<f32>( object.nodeUniform6 ) );
nodeVar104 = vec2<f32>( dot( nodeConst32, nodeVar100 ), dot( nodeConst32, nodeVar101 ) );
nodeVar105 = vec3<f32>( dot( object.nodeUniform9, nodeVar100 ), dot( object.nodeUniform9, nodeVar101 ), dot( object.nodeUniform9, nodeVar97 ) );
nodeVar106 = vec3<f32>( dot( object.nodeUniform8, nodeVar100 ), dot( object.nodeUniform8, nodeVar101 ), dot( object.nodeUniform8, nodeVar97 ) );
nodeVar107 = vec2<f32>( ( ( nodeVar102.x * object.nodeUniform26.x ) + object.nodeUniform27 ), clamp( ( ( - ( nodeVar102.y * object.nodeUniform26.y ) ) + 0.5 ), object.nodeUniform28, ( 1.0 - object.nodeUniform28 ) ) );
nodeVar108 = ( object.nodeUniform26 * vec2<f32>( ( 1.0 / max( nodeVar99, 0.125 ) ), -1.0 ) );
nodeVar109 = ( nodeVar103 * nodeVar108 );
nodeVar110 = ( nodeVar104 * nodeVar108 );
nodeVar111 = bool( object.nodeUniform32 );
nodeVar112 = textureSampleGrad( nodeUniform31, nodeUniform31_sampler, nodeVar107, nodeVar109, nodeVar110 );
nodeVar113 = nodeVar112;
nodeVar114 = nodeVar113.xyz;
nodeVar115 = textureSampleGrad( nodeUniform33, nodeUniform33_sampler, nodeVar107, nodeVar109, nodeVar110 );
let nodeConst33 = ( ( nodeVar115.xyz * vec3<f32>( 2.0 ) ) - vec3<f32>( 1.0 ) );
nodeVar116 = normalize( vec3<f32>( ( nodeConst33.xy * object.nodeUniform34 ), max( nodeConst33.z, 0.001 ) ) );
nodeVar117 = 0.0;
nodeVar118 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar119 = textureSampleGrad( nodeUniform35, nodeUniform35_sampler, nodeVar107, nodeVar109, nodeVar110 );
nodeVar117 = nodeVar119.x;
nodeVar120 = textureSampleGrad( nodeUniform36, nodeUniform36_sampler, nodeVar107, nodeVar109, nodeVar110 );
nodeVar118 = ( nodeVar118 + ( nodeVar120.xyz * vec3<f32>( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar105.z ) ) ) ) );
if ( ( ( nodeVar105.z < 0.4 ) && ( ( object.nodeUniform4 * object.nodeUniform14 ) > 0.0 ) ) ) {
let nodeConst34 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar105.z ) );
nodeVar121 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst34 * nodeConst34 ) * ( min( object.nodeUniform4, 1.0 ) * 0.4 ) ) * object.nodeUniform14 ) * -2.0 ) ) ) );
} else {
nodeVar121 = vec3<f32>( 1.0, 1.0, 1.0 );
}
if ( ( object.nodeUniform37 > 0.0 ) ) {
nodeVar122 = mix( 1.0, sqrt( max( nodeVar106.z, 0.0 ) ), object.nodeUniform37 );
} else {
nodeVar122 = 1.0;
}
nodeVar123 = ( ( object.nodeUniform15 * nodeVar121 ) * vec3<f32>( nodeVar122 ) );
let nodeConst35 = dot( nodeVar116, nodeVar105 );
let nodeConst36 = clamp( ( nodeConst35 + object.nodeUniform38.x ), 0.0, ( object.nodeUniform38.x * 2.0 ) );
nodeVar124 = max( nodeConst35, ( ( nodeConst36 * nodeConst36 ) * object.nodeUniform38.y ) );
if ( ( object.nodeUniform10.x > 0.0 ) ) {
let nodeConst37 = max( dot( nodeVar116, nodeVar105 ), 0.0 );
nodeVar124 = mix( nodeVar124, ( ( nodeConst37 * 2.0 ) / max( ( nodeConst37 + max( max( dot( nodeVar116, nodeVar106 ), ( nodeVar106.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar105, nodeVar106 ) ) ) );
} else {
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar124 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar116, nodeVar105 ) ) );
}
}
nodeVar125 = ( nodeVar114 * vec3<f32>( nodeVar124 ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
let nodeConst38 = ( max( ( 1.0 - nodeVar124 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar114.x, nodeVar114.y ), nodeVar114.z ) ) );
let nodeConst39 = pow( max( nodeVar114, vec3<f32>( 0.0001 ) ), vec3<f32>( ( ( nodeConst38 * 3.5 ) + 1.0 ) ) );
nodeVar125 = ( ( nodeConst39 * vec3<f32>( ( dot( nodeVar114, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst39, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3<f32>( 0.48, 0.59, 0.78 ), vec3<f32>( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar114.x - nodeVar114.z ) ) ) * vec3<f32>( ( ( nodeConst38 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar114.x - nodeVar114.z ) ) ) ) ) * object.nodeUniform10.z ) ) ) + vec3<f32>( nodeVar124 ) ) );
}
let nodeConst40 = mix( 0.0001, object.nodeUniform28, object.nodeUniform40 );
nodeVar126 = vec2<f32>( ( ( nodeVar102.x * object.nodeUniform26.x ) + object.nodeUniform39 ), clamp( ( ( - ( nodeVar102.y * object.nodeUniform26.y ) ) + 0.5 ), nodeConst40, ( 1.0 - nodeConst40 ) ) );
nodeVar127 = ( object.nodeUniform26 * vec2<f32>( ( 1.0 / max( nodeVar99, 0.125 ) ), -1.0 ) );
nodeVar128 = ( nodeVar103 * nodeVar127 );
nodeVar129 = ( nodeVar104 * nodeVar127 );
nodeVar130 = textureSampleGrad( nodeUniform41, nodeUniform41_sampler, nodeVar126, nodeVar128, nodeVar129 );
nodeVar131 = nodeVar130;
nodeVar132 = ( nodeVar131.x * nodeVar131.w );
nodeVar133 = ( ( nodeVar105.xy * vec2<f32>( min( ( object.nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2<f32>( max( nodeVar105.z, 0.3 ) ) );
nodeVar134 = textureSampleGrad( nodeUniform41, nodeUniform41_sampler, ( nodeVar126 + ( nodeVar133 * nodeVar127 ) ), nodeVar128, nodeVar129 );
nodeVar135 = nodeVar134;
nodeVar136 = ( nodeVar135.x * nodeVar135.w );
let nodeConst41 = normalize( ( ( nodeVar105 + nodeVar106 ) + vec3<f32>( 0.0, 0.0, 0.00001 ) ) );
nodeVar137 = ( max( dot( nodeVar116, nodeConst41 ), 0.0 ) + 0.000001 );
nodeVar138 = ( ( ( ( ( vec3<f32>( 0.66, 0.58, 0.38 ) * vec3<f32>( ( pow( nodeVar137, ( 1.0 * 260.0 ) ) * ( 1.0 * 1.0 ) ) ) ) + ( vec3<f32>( 0.045, 0.08, 0.115 ) * vec3<f32>( pow( nodeVar137, 40.0 ) ) ) ) * vec3<f32>( ( ( pow( max( ( 1.0 - max( dot( nodeVar106, nodeConst41 ), 0.0 ) ), 0.000001 ), 4.0 ) * 6.0 ) + 1.0 ) ) ) * vec3<f32>( smoothstep( 0.0, 0.2, dot( nodeVar116, nodeVar105 ) ) ) ) * vec3<f32>( nodeVar117 ) );
if ( ( dot( nodeVar125, nodeVar125 ) > 0.0 ) ) {
nodeVar139 = 1.0;
if ( ( ( object.nodeUniform42 * object.nodeUniform18 ) > 0.0 ) ) {
nodeVar140 = nodeVar38;
if ( ( dot( nodeVar38, nodeVar95 ) == 0.0 ) ) {
nodeVar141 = ( nodeVar95 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar142 = fn( nodeVar141, sqrt( dot( nodeVar141.xz, nodeVar141.xz ) ), sqrt( ( dot( nodeVar141.xz, nodeVar141.xz ) + ( nodeVar141.y * nodeVar141.y ) ) ) );
nodeVar143 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, vec2<f32>( ( ( nodeVar142.x * object.nodeUniform26.x ) + object.nodeUniform27 ), clamp( ( ( - ( nodeVar142.y * object.nodeUniform26.y ) ) + 0.5 ), object.nodeUniform28, ( 1.0 - object.nodeUniform28 ) ) ), object.nodeUniform29 );
nodeVar144 = nodeVar143;
nodeVar145 = ( nodeVar144.x - 0.5 );
nodeVar140 = ( nodeVar95 * vec3<f32>( ( ( nodeVar145 * object.nodeUniform18 ) + 1.0 ) ) );
}
nodeVar146 = dot( nodeVar140, object.nodeUniform43 );
nodeVar147 = ( sqrt( max( ( ( ( nodeVar146 * nodeVar146 ) + ( nodeConst19 * nodeConst19 ) ) - dot( nodeVar140, nodeVar140 ) ), 0.0 ) ) - nodeVar146 );
nodeVar148 = clamp( nodeVar147, object.nodeUniform6, ( sqrt( object.nodeUniform18 ) * 2.0 ) );
let nodeConst42 = dot( nodeVar95, object.nodeUniform43 );
nodeVar149 = ( nodeVar148 * sqrt( max( ( 1.0 - ( nodeConst42 * nodeConst42 ) ), 0.0 ) ) );
nodeVar150 = clamp( ceil( ( nodeVar149 / object.nodeUniform21 ) ), 2.0, min( object.nodeUniform22, max( ceil( ( object.nodeUniform22 * 0.5 ) ), 8.0 ) ) );
nodeVar151 = ( object.nodeUniform43 * vec3<f32>( nodeVar148 ) );
nodeVar152 = ( object.nodeUniform23 / ( ( nodeVar149 * ( object.nodeUniform24 + 1.0 ) ) + 0.000001 ) );
if ( ( nodeVar147 > nodeVar148 ) ) {
nodeVar153 = 1.001;
} else {
nodeVar153 = 0.999;
}
nodeVar154 = nodeVar153;
nodeVar155 = ( 0.98 / ( nodeVar150 * nodeVar150 ) );
nodeVar156 = 1.0;
nodeVar157 = ( ( ( nodeVar156 * nodeVar156 ) * nodeVar155 ) + 0.02 );
nodeVar158 = 0.0;
nodeVar159 = 1.0;
while ( ( ( nodeVar157 < nodeVar154 ) && ( nodeVar159 > 0.0 ) ) ) {
nodeVar160 = ( nodeVar140 + ( nodeVar151 * vec3<f32>( nodeVar157 ) ) );
nodeVar161 = sqrt( ( dot( nodeVar160.xz, nodeVar160.xz ) + ( nodeVar160.y * nodeVar160.y ) ) );
nodeVar162 = ( nodeVar160 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar163 = fn( nodeVar162, sqrt( dot( nodeVar162.xz, nodeVar162.xz ) ), sqrt( ( dot( nodeVar162.xz, nodeVar162.xz ) + ( nodeVar162.y * nodeVar162.y ) ) ) );
nodeVar164 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, vec2<f32>( ( ( nodeVar163.x * object.nodeUniform26.x ) + object.nodeUniform27 ), clamp( ( ( - ( nodeVar163.y * object.nodeUniform26.y ) ) + 0.5 ), object.nodeUniform28, ( 1.0 - object.nodeUniform28 ) ) ), object.nodeUniform29 );
nodeVar165 = nodeVar164;
nodeVar166 = ( nodeVar165.x - 0.5 );
let nodeConst21 = ( ( object.nodeUniform18 * -0.5 ) + 1.0 );
nodeVar158 = max( min( ( ( ( ( nodeVar161 - ( ( nodeVar165.w * object.nodeUniform18 ) + nodeConst21 ) ) - 0.0 ) * nodeVar161 ) / max( ( - dot( nodeVar160, nodeVar151 ) ), 1e-9 ) ), ( nodeVar152 * sqrt( dot( nodeVar160.xz, nodeVar160.xz ) ) ) ), 0.0 );
nodeVar159 = min( nodeVar159, ( ( ( nodeVar161 - ( ( nodeVar166 * object.nodeUniform18 ) + 1.0 ) ) / ( ( nodeVar157 * nodeVar148 ) * 0.09 ) ) + 1.0 ) );
nodeVar156 = ( max( nodeVar156, floor( sqrt( ( ( nodeVar158 / nodeVar155 ) + ( nodeVar156 * nodeVar156 ) ) ) ) ) + 1.0 );
nodeVar157 = ( ( ( nodeVar156 * nodeVar156 ) * nodeVar155 ) + 0.02 );
}
nodeVar139 = smoothstep( 0.0, 1.0, nodeVar159 );
}
nodeVar167 = mix( nodeVar139, 1.0, ( object.nodeUniform10.y * 0.75 ) );
nodeVar125 = ( nodeVar125 * vec3<f32>( nodeVar167 ) );
nodeVar138 = ( nodeVar138 * vec3<f32>( nodeVar167 ) );
}
let nodeConst43 = dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar105 );
let nodeConst44 = clamp( ( nodeConst43 + object.nodeUniform38.x ), 0.0, ( object.nodeUniform38.x * 2.0 ) );
nodeVar168 = max( nodeConst43, ( ( nodeConst44 * nodeConst44 ) * object.nodeUniform38.y ) );
if ( ( object.nodeUniform10.x > 0.0 ) ) {
let nodeConst45 = max( dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar105 ), 0.0 );
nodeVar168 = mix( nodeVar168, ( ( nodeConst45 * 2.0 ) / max( ( nodeConst45 + max( max( dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar106 ), ( nodeVar106.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar105, nodeVar106 ) ) ) );
} else {
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar168 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar105 ) ) );
}
}
let nodeConst46 = ( nodeVar123 * vec3<f32>( ( 1.0 - ( nodeVar136 * 0.7 ) ) ) );
nodeVar169 = mix( ( ( ( nodeVar125 * nodeConst46 ) + ( nodeVar114 * object.nodeUniform44 ) ) + nodeVar118 ), ( ( ( nodeVar123 * vec3<f32>( nodeVar168 ) ) * vec3<f32>( ( ( ( nodeVar132 - nodeVar136 ) * 0.36 ) + 1.0 ) ) ) + vec3<f32>( object.nodeUniform16 ) ), nodeVar132 );
if ( ( ( max( nodeVar169.x, max( nodeVar169.y, nodeVar169.z ) ) > 0.7 ) && ( object.nodeUniform17 > 1.01 ) ) ) {
nodeVar170 = ( max( ( nodeVar169 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst47 = ( ( object.nodeUniform17 - 0.7 ) / 0.30000000000000004 );
nodeVar169 = ( min( nodeVar169, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar170 * ( ( nodeVar170 / vec3<f32>( ( nodeConst47 * nodeConst47 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar170 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar171 = nodeVar169;
nodeVar172 = ( ( nodeVar138 * nodeConst46 ) * vec3<f32>( ( 1.0 - nodeVar132 ) ) );
nodeVar173 = ( ( ( nodeVar171 + ( max( ( vec3<f32>( 1.0 ) - nodeVar171 ), vec3<f32>( 0.0 ) ) * ( nodeVar172 / ( nodeVar172 + vec3<f32>( 1.0 ) ) ) ) ) * vec3<f32>( nodeVar3 ) ) + nodeVar2 );
let nodeConst48 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar173.x, max( nodeVar173.y, nodeVar173.z ) ) > 0.7 ) && ( nodeConst48 > 1.01 ) ) ) {
nodeVar174 = ( max( ( nodeVar173 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst49 = ( ( nodeConst48 - 0.7 ) / 0.30000000000000004 );
nodeVar173 = ( min( nodeVar173, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar174 * ( ( nodeVar174 / vec3<f32>( ( nodeConst49 * nodeConst49 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar174 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4<f32>( fn( clamp( nodeVar173, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), 1.0 ), ( nodeVar37 * object.nodeUniform19 ) );
}
// result
output.color = nodeVar1;
return output;
}
