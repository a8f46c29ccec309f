// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : vec2<f32>,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : f32,
nodeUniform8 : vec3<f32>,
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : f32,
nodeUniform12 : vec2<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform15 : f32,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : vec2<f32>,
nodeUniform22 : u32,
nodeUniform23 : f32,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform28 : vec3<f32>,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
nodeUniform32 : vec2<f32>,
nodeUniform33 : vec3<f32>,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform36 : vec3<f32>,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform40 : f32,
nodeUniform41 : f32,
nodeUniform42 : vec3<f32>,
nodeUniform43 : f32,
nodeUniform44 : f32,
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
let nodeConst0 = ( object.nodeUniform2 / vec2<f32>( object.nodeUniform3 ) );
let nodeConst1 = ( ( round( ( ( ( ( position.xy * object.nodeUniform1.zw ) + object.nodeUniform1.xy ) + vec2<f32>( 1.0 ) ) * nodeConst0 ) ) / nodeConst0 ) - vec2<f32>( 1.0 ) );
varyings.nodeVarying0 = ( ( nodeConst1 * object.nodeUniform2 ) + object.nodeUniform4 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform45.zw ) + object.nodeUniform45.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform11_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform11 : texture_2d<f32>;
@binding( 3 ) @group( 0 ) var nodeUniform21_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform21 : texture_2d<f32>;
@binding( 5 ) @group( 0 ) var nodeUniform24_sampler : sampler;
@binding( 6 ) @group( 0 ) var nodeUniform24 : texture_2d<f32>;
@binding( 7 ) @group( 0 ) var nodeUniform27_sampler : sampler;
@binding( 8 ) @group( 0 ) var nodeUniform27 : texture_2d<f32>;
@binding( 9 ) @group( 0 ) var nodeUniform39_sampler : sampler;
@binding( 10 ) @group( 0 ) var nodeUniform39 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : vec2<f32>,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : f32,
nodeUniform8 : vec3<f32>,
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : f32,
nodeUniform12 : vec2<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform15 : f32,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : vec2<f32>,
nodeUniform22 : u32,
nodeUniform23 : f32,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform28 : vec3<f32>,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
nodeUniform32 : vec2<f32>,
nodeUniform33 : vec3<f32>,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform36 : vec3<f32>,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform40 : f32,
nodeUniform41 : f32,
nodeUniform42 : vec3<f32>,
nodeUniform43 : f32,
nodeUniform44 : f32,
nodeUniform45 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : bool;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : f32;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : vec3<f32>;
var<private> nodeVar9 : vec2<f32>;
var<private> nodeVar10 : vec4<f32>;
var<private> nodeVar11 : vec4<f32>;
var<private> nodeVar12 : f32;
var<private> nodeVar13 : f32;
var<private> nodeVar14 : f32;
var<private> nodeVar15 : bool;
var<private> nodeVar16 : f32;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : vec3<f32>;
var<private> nodeVar21 : vec3<f32>;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : f32;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : vec3<f32>;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : vec3<f32>;
var<private> nodeVar39 : vec2<f32>;
var<private> nodeVar40 : vec4<f32>;
var<private> nodeVar41 : vec4<f32>;
var<private> nodeVar42 : f32;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : f32;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : vec3<f32>;
var<private> nodeVar52 : f32;
var<private> nodeVar53 : vec3<f32>;
var<private> nodeVar54 : vec2<f32>;
var<private> nodeVar55 : vec4<f32>;
var<private> nodeVar56 : vec4<f32>;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : vec2<f32>;
var<private> nodeVar61 : vec3<f32>;
var<private> nodeVar62 : vec3<f32>;
var<private> nodeVar63 : vec3<f32>;
var<private> nodeVar64 : vec3<f32>;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : vec3<f32>;
var<private> nodeVar68 : vec3<f32>;
var<private> nodeVar69 : vec2<f32>;
var<private> nodeVar70 : vec3<f32>;
var<private> nodeVar71 : vec2<f32>;
var<private> nodeVar72 : vec3<f32>;
var<private> nodeVar73 : vec2<f32>;
var<private> nodeVar74 : vec3<f32>;
var<private> nodeVar75 : vec3<f32>;
var<private> nodeVar76 : vec2<f32>;
var<private> nodeVar77 : vec2<f32>;
var<private> nodeVar78 : vec2<f32>;
var<private> nodeVar79 : vec2<f32>;
var<private> nodeVar80 : vec2<f32>;
var<private> nodeVar81 : bool;
var<private> nodeVar82 : bool;
var<private> nodeVar83 : vec4<f32>;
var<private> nodeVar84 : vec4<f32>;
var<private> nodeVar85 : vec2<f32>;
var<private> nodeVar86 : vec4<f32>;
var<private> nodeVar87 : vec4<f32>;
var<private> nodeVar88 : vec4<f32>;
var<private> nodeVar89 : vec4<f32>;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : f32;
var<private> nodeVar93 : vec3<f32>;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : vec4<f32>;
var<private> nodeVar96 : vec2<f32>;
var<private> nodeVar97 : vec2<f32>;
var<private> nodeVar98 : vec2<f32>;
var<private> nodeVar99 : vec2<f32>;
var<private> nodeVar100 : vec2<f32>;
var<private> nodeVar101 : bool;
var<private> nodeVar102 : vec2<f32>;
var<private> nodeVar103 : vec4<f32>;
var<private> nodeVar104 : vec4<f32>;
var<private> nodeVar105 : vec4<f32>;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : f32;
var<private> nodeVar108 : vec2<f32>;
var<private> nodeVar109 : vec2<f32>;
var<private> nodeVar110 : vec4<f32>;
var<private> nodeVar111 : vec4<f32>;
var<private> nodeVar112 : vec4<f32>;
var<private> nodeVar113 : vec4<f32>;
var<private> nodeVar114 : f32;
var<private> nodeVar115 : f32;
var<private> nodeVar116 : vec3<f32>;
var<private> nodeVar117 : vec3<f32>;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : f32;
var<private> nodeVar120 : f32;
var<private> nodeVar121 : vec3<f32>;
var<private> nodeVar122 : vec2<f32>;
var<private> nodeVar123 : vec4<f32>;
var<private> nodeVar124 : vec4<f32>;
var<private> nodeVar125 : f32;
var<private> nodeVar126 : vec3<f32>;
var<private> nodeVar127 : f32;
var<private> nodeVar128 : f32;
var<private> nodeVar129 : f32;
var<private> nodeVar130 : f32;
var<private> nodeVar131 : f32;
var<private> nodeVar132 : vec3<f32>;
var<private> nodeVar133 : f32;
var<private> nodeVar134 : f32;
var<private> nodeVar135 : f32;
var<private> nodeVar136 : f32;
var<private> nodeVar137 : f32;
var<private> nodeVar138 : f32;
var<private> nodeVar139 : f32;
var<private> nodeVar140 : f32;
var<private> nodeVar141 : vec3<f32>;
var<private> nodeVar142 : f32;
var<private> nodeVar143 : vec3<f32>;
var<private> nodeVar144 : vec2<f32>;
var<private> nodeVar145 : vec4<f32>;
var<private> nodeVar146 : vec4<f32>;
var<private> nodeVar147 : f32;
var<private> nodeVar148 : f32;
var<private> nodeVar149 : vec3<f32>;
var<private> nodeVar150 : vec3<f32>;
var<private> nodeVar151 : vec3<f32>;
var<private> nodeVar152 : vec3<f32>;
var<private> nodeVar153 : vec2<f32>;
var<private> nodeVar154 : vec4<f32>;
var<private> nodeVar155 : vec4<f32>;
var<private> nodeVar156 : vec4<f32>;
var<private> nodeVar157 : vec4<f32>;
var<private> nodeVar158 : f32;
var<private> nodeVar159 : vec3<f32>;
var<private> nodeVar160 : vec4<f32>;
var<private> nodeVar161 : vec3<f32>;
var<private> nodeVar162 : f32;
var<private> nodeVar163 : vec2<f32>;
var<private> nodeVar164 : vec3<f32>;
var<private> nodeVar165 : f32;
var<private> nodeVar166 : f32;
var<private> nodeVar167 : vec2<f32>;
var<private> nodeVar168 : f32;
var<private> nodeVar169 : f32;
var<private> nodeVar170 : f32;
var<private> nodeVar171 : vec4<f32>;
var<private> nodeVar172 : vec4<f32>;
var<private> nodeVar173 : f32;
var<private> nodeVar174 : f32;
var<private> nodeVar175 : vec3<f32>;
var<private> nodeVar176 : f32;
var<private> nodeVar177 : f32;
var<private> nodeVar178 : f32;
var<private> nodeVar179 : f32;
var<private> nodeVar180 : f32;
var<private> nodeVar181 : f32;
var<private> nodeVar182 : f32;
var<private> nodeVar183 : f32;
var<private> nodeVar184 : f32;
var<private> nodeVar185 : f32;
var<private> nodeVar186 : f32;
var<private> nodeVar187 : f32;
var<private> nodeVar188 : f32;
var<private> nodeVar189 : vec3<f32>;
var<private> nodeVar190 : vec3<f32>;
var<private> nodeVar191 : vec3<f32>;
var<private> nodeVar192 : vec3<f32>;
var<private> nodeVar193 : vec3<f32>;
var<private> nodeVar194 : f32;
var<private> nodeVar195 : vec3<f32>;
var<private> nodeVar196 : vec3<f32>;
var<private> nodeVar197 : vec3<f32>;
// codes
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
nodeVar0 = ( ( object.nodeUniform0.xy * vec2<f32>( nodeVarying0.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeVarying0.y ) ) );
let nodeConst2 = ( ( object.nodeUniform5 * -0.5 ) + 1.0 );
let nodeConst3 = max( ( nodeConst2 - ( object.nodeUniform6 * 2.0 ) ), 0.0 );
nodeVar1 = ( dot( nodeVar0, nodeVar0 ) < ( nodeConst3 * nodeConst3 ) );
nodeVar2 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar3 = 0.0;
let nodeConst4 = ( ( object.nodeUniform5 * 0.5 ) + 1.0 );
let nodeConst5 = max( ( nodeConst4 + object.nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst5 * nodeConst5 ) ) ) {
if ( ( object.nodeUniform5 > 0.0 ) ) {
if ( ( nodeVar1 && ( ( object.nodeUniform7 * object.nodeUniform8.x ) > 0.0 ) ) ) {
nodeVar4 = length( nodeVar0 );
nodeVar5 = sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) );
nodeVar6 = 1000000.0;
nodeVar7 = 1000000.0;
for ( var i : i32 = 0; i < 4; i ++ ) {
nodeVar8 = ( ( object.nodeUniform9 * vec3<f32>( nodeVar0, nodeVar5 ) ) * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) );
nodeVar9 = fn( nodeVar8, sqrt( dot( nodeVar8.xz, nodeVar8.xz ) ), sqrt( ( dot( nodeVar8.xz, nodeVar8.xz ) + ( nodeVar8.y * nodeVar8.y ) ) ) );
nodeVar10 = textureSampleLevel( nodeUniform11, nodeUniform11_sampler, vec2<f32>( ( ( nodeVar9.x * object.nodeUniform12.x ) + object.nodeUniform13 ), clamp( ( ( - ( nodeVar9.y * object.nodeUniform12.y ) ) + 0.5 ), object.nodeUniform14, ( 1.0 - object.nodeUniform14 ) ) ), object.nodeUniform15 );
nodeVar11 = nodeVar10;
nodeVar12 = ( nodeVar11.x - 0.5 );
let nodeConst6 = ( ( nodeVar12 * object.nodeUniform5 ) + 1.0 );
nodeVar13 = ( sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst6 * nodeConst6 ) ), 0.0 ) ) - nodeVar5 );
let nodeConst7 = sqrt( dot( nodeVar8.xz, nodeVar8.xz ) );
if ( ( ( ( ( ( max( nodeVar11.w, ( ( ( 1.0 - nodeVar11.x ) / 6.0 ) - ( object.nodeUniform8.z * ( nodeConst7 * nodeConst7 ) ) ) ) * object.nodeUniform8.x ) + object.nodeUniform8.y ) / ( nodeConst7 + 0.000001 ) ) * nodeVar4 ) > nodeVar5 ) ) {
break;
}
nodeVar6 = ( nodeVar6 * ( nodeVar13 / ( nodeVar7 - nodeVar13 ) ) );
if ( ( ( abs( nodeVar13 ) * nodeVar5 ) < ( object.nodeUniform6 * 0.1 ) ) ) {
nodeVar2 = normalize( vec3<f32>( nodeVar0, ( nodeVar5 + nodeVar6 ) ) );
nodeVar3 = 1.0;
break;
}
nodeVar5 = ( nodeVar5 + nodeVar6 );
nodeVar7 = nodeVar13;
}
}
if ( ( nodeVar3 == 0.0 ) ) {
nodeVar14 = length( nodeVar0 );
nodeVar15 = ( nodeVar14 > ( nodeConst2 - object.nodeUniform6 ) );
nodeVar16 = sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst4 * nodeConst4 ) ), 0.0 ) );
if ( nodeVar15 ) {
nodeVar17 = ( - nodeVar16 );
} else {
nodeVar17 = ( sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst2 * nodeConst2 ) ), 0.0 ) ) - 0.00001 );
}
nodeVar18 = nodeVar17;
nodeVar19 = ( nodeVar16 - nodeVar18 );
nodeVar20 = ( object.nodeUniform9 * vec3<f32>( nodeVar0, nodeVar16 ) );
nodeVar21 = ( ( object.nodeUniform9 * vec3<f32>( 0.0, 0.0, -1.0 ) ) * vec3<f32>( nodeVar19 ) );
nodeVar22 = ( nodeVar19 * nodeVar14 );
if ( nodeVar15 ) {
nodeVar23 = ( ( object.nodeUniform6 * 0.5 ) / object.nodeUniform10 );
} else {
nodeVar23 = 0.0;
}
nodeVar24 = nodeVar23;
nodeVar25 = clamp( ceil( ( nodeVar22 / object.nodeUniform16 ) ), 2.0, object.nodeUniform17 );
nodeVar26 = ( object.nodeUniform6 * 0.1 );
nodeVar27 = ( 1.0 / nodeVar25 );
nodeVar28 = 1.0;
nodeVar29 = 1000000000.0;
nodeVar30 = 0.0;
nodeVar31 = 0.0;
nodeVar32 = 0.0;
nodeVar33 = 1000000000.0;
nodeVar34 = 0.0;
while ( ( ( nodeVar28 <= nodeVar25 ) && ( nodeVar33 > ( - nodeVar24 ) ) ) ) {
nodeVar35 = ( nodeVar28 * nodeVar27 );
nodeVar36 = ( nodeVar20 + ( nodeVar21 * vec3<f32>( nodeVar35 ) ) );
nodeVar37 = sqrt( ( dot( nodeVar36.xz, nodeVar36.xz ) + ( nodeVar36.y * nodeVar36.y ) ) );
nodeVar38 = ( nodeVar36 * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) );
nodeVar39 = fn( nodeVar38, sqrt( dot( nodeVar38.xz, nodeVar38.xz ) ), sqrt( ( dot( nodeVar38.xz, nodeVar38.xz ) + ( nodeVar38.y * nodeVar38.y ) ) ) );
nodeVar40 = textureSampleLevel( nodeUniform11, nodeUniform11_sampler, vec2<f32>( ( ( nodeVar39.x * object.nodeUniform12.x ) + object.nodeUniform13 ), clamp( ( ( - ( nodeVar39.y * object.nodeUniform12.y ) ) + 0.5 ), object.nodeUniform14, ( 1.0 - object.nodeUniform14 ) ) ), object.nodeUniform15 );
nodeVar41 = nodeVar40;
nodeVar42 = ( nodeVar41.x - 0.5 );
let nodeConst8 = sqrt( dot( nodeVar38.xz, nodeVar38.xz ) );
nodeVar29 = ( ( ( ( ( max( nodeVar41.w, ( ( ( 1.0 - nodeVar41.x ) / 6.0 ) - ( object.nodeUniform8.z * ( nodeConst8 * nodeConst8 ) ) ) ) * object.nodeUniform8.x ) + object.nodeUniform8.y ) / ( nodeConst8 + 0.000001 ) ) * nodeVar22 ) - ( dot( nodeVar36, nodeVar21 ) / nodeVar37 ) );
nodeVar43 = ( nodeVar37 - ( ( nodeVar42 * object.nodeUniform5 ) + 1.0 ) );
if ( ( ( nodeVar43 < nodeVar33 ) && ( nodeVar33 > 0.0 ) ) ) {
nodeVar34 = nodeVar35;
nodeVar31 = nodeVar30;
nodeVar32 = nodeVar43;
}
nodeVar33 = min( nodeVar33, nodeVar43 );
nodeVar44 = floor( ( clamp( ( ( nodeVar43 - min( nodeVar33, nodeVar24 ) ) / max( nodeVar29, 1e-9 ) ), 0.0, 1.0 ) * nodeVar25 ) );
if ( ( nodeVar44 > 0.0 ) ) {
nodeVar45 = 0.0;
} else {
nodeVar45 = nodeVar43;
}
nodeVar30 = nodeVar45;
nodeVar28 = ( nodeVar28 + ( nodeVar44 + 1.0 ) );
}
if ( ( nodeVar33 <= 0.0 ) ) {
nodeVar46 = ( nodeVar34 - nodeVar27 );
nodeVar47 = nodeVar34;
nodeVar34 = ( nodeVar34 - ( nodeVar27 * 0.5 ) );
if ( ( object.nodeUniform7 > 0.0 ) ) {
nodeVar48 = nodeVar32;
nodeVar49 = ( ( - sign( nodeVar31 ) ) + 4.0 );
while ( ( ( nodeVar49 > 0.0 ) && ( abs( nodeVar48 ) > nodeVar26 ) ) ) {
nodeVar50 = mix( nodeVar46, nodeVar47, ( nodeVar31 / max( ( nodeVar31 - nodeVar32 ), 1e-9 ) ) );
nodeVar51 = ( nodeVar20 + ( nodeVar21 * vec3<f32>( nodeVar50 ) ) );
nodeVar52 = sqrt( ( dot( nodeVar51.xz, nodeVar51.xz ) + ( nodeVar51.y * nodeVar51.y ) ) );
nodeVar53 = ( nodeVar51 * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) );
nodeVar54 = fn( nodeVar53, sqrt( dot( nodeVar53.xz, nodeVar53.xz ) ), sqrt( ( dot( nodeVar53.xz, nodeVar53.xz ) + ( nodeVar53.y * nodeVar53.y ) ) ) );
nodeVar55 = textureSampleLevel( nodeUniform11, nodeUniform11_sampler, vec2<f32>( ( ( nodeVar54.x * object.nodeUniform12.x ) + object.nodeUniform13 ), clamp( ( ( - ( nodeVar54.y * object.nodeUniform12.y ) ) + 0.5 ), object.nodeUniform14, ( 1.0 - object.nodeUniform14 ) ) ), object.nodeUniform15 );
nodeVar56 = nodeVar55;
nodeVar57 = ( nodeVar56.x - 0.5 );
nodeVar48 = ( nodeVar52 - ( ( nodeVar57 * object.nodeUniform5 ) + 1.0 ) );
if ( ( nodeVar48 <= 0.0 ) ) {
nodeVar47 = nodeVar50;
nodeVar32 = nodeVar48;
} else {
nodeVar46 = nodeVar50;
nodeVar31 = nodeVar48;
}
nodeVar49 = ( nodeVar49 - 1.0 );
}
if ( ( nodeVar31 > 0.0 ) ) {
nodeVar58 = mix( nodeVar46, nodeVar47, ( nodeVar31 / max( ( nodeVar31 - nodeVar32 ), 1e-9 ) ) );
} else {
nodeVar58 = nodeVar47;
}
nodeVar34 = nodeVar58;
}
}
nodeVar2 = normalize( vec3<f32>( nodeVar0, mix( nodeVar16, nodeVar18, nodeVar34 ) ) );
if ( nodeVar15 ) {
let nodeConst9 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar59 = clamp( ( ( - ( nodeVar33 / ( object.nodeUniform6 * length( ( ( object.nodeUniform0.xy * vec2<f32>( nodeConst9.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeConst9.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
} else {
nodeVar59 = 1.0;
}
nodeVar3 = nodeVar59;
}
} else {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar60 = nodeVar0;
} else {
nodeVar60 = normalize( nodeVar0 );
}
nodeVar2 = vec3<f32>( nodeVar60, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar3 = 1.0;
if ( ( ! nodeVar1 ) ) {
let nodeConst10 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar3 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform6 * length( ( ( object.nodeUniform0.xy * vec2<f32>( nodeConst10.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeConst10.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
}
nodeVar61 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar62 = ( object.nodeUniform9 * nodeVar2 );
nodeVar63 = normalize( ( nodeVar62 * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) ) );
nodeVar64 = normalize( ( nodeVar62 * vec3<f32>( object.nodeUniform10, 1.0, object.nodeUniform10 ) ) );
nodeVar65 = sqrt( dot( nodeVar63.xz, nodeVar63.xz ) );
nodeVar66 = max( nodeVar65, 0.0001 );
nodeVar67 = normalize( vec3<f32>( ( nodeVar64.z + 1e-9 ), 0.0, ( - nodeVar64.x ) ) );
nodeVar68 = cross( nodeVar64, nodeVar67 );
nodeVar69 = fn( nodeVar63, nodeVar65, 1.0 );
let nodeConst11 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 1.0, 0.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 1.0, 0.0 ).y ) ) );
let nodeConst12 = max( nodeVar2.z, 0.0 );
let nodeConst13 = ( - ( nodeVar2.xy * vec2<f32>( inverseSqrt( max( ( nodeConst12 * nodeConst12 ), ( object.nodeUniform6 + object.nodeUniform5 ) ) ) ) ) );
nodeVar70 = ( object.nodeUniform9 * vec3<f32>( nodeConst11, dot( nodeConst11, nodeConst13 ) ) );
nodeVar71 = ( vec2<f32>( dot( nodeVar70, nodeVar67 ), dot( nodeVar70, nodeVar68 ) ) * vec2<f32>( object.nodeUniform6 ) );
let nodeConst14 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 0.0, 1.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 0.0, 1.0 ).y ) ) );
nodeVar72 = ( object.nodeUniform9 * vec3<f32>( nodeConst14, dot( nodeConst14, nodeConst13 ) ) );
nodeVar73 = ( vec2<f32>( dot( nodeVar72, nodeVar67 ), dot( nodeVar72, nodeVar68 ) ) * vec2<f32>( object.nodeUniform6 ) );
nodeVar74 = vec3<f32>( dot( object.nodeUniform18, nodeVar67 ), dot( object.nodeUniform18, nodeVar68 ), dot( object.nodeUniform18, nodeVar64 ) );
nodeVar75 = vec3<f32>( dot( object.nodeUniform19, nodeVar67 ), dot( object.nodeUniform19, nodeVar68 ), dot( object.nodeUniform19, nodeVar64 ) );
nodeVar76 = vec2<f32>( ( ( nodeVar69.x * object.nodeUniform12.x ) + object.nodeUniform13 ), clamp( ( ( - ( nodeVar69.y * object.nodeUniform12.y ) ) + 0.5 ), object.nodeUniform14, ( 1.0 - object.nodeUniform14 ) ) );
nodeVar77 = ( object.nodeUniform12 * vec2<f32>( ( 1.0 / max( nodeVar66, 0.125 ) ), -1.0 ) );
nodeVar78 = ( nodeVar71 * nodeVar77 );
nodeVar79 = ( nodeVar73 * nodeVar77 );
nodeVar80 = ( ( nodeVar78 * nodeVar78 ) + ( nodeVar79 * nodeVar79 ) );
nodeVar81 = ( dot( nodeVar80, ( object.nodeUniform20 * object.nodeUniform20 ) ) < 2.1025 );
nodeVar82 = bool( object.nodeUniform22 );
nodeVar83 = textureSampleGrad( nodeUniform21, nodeUniform21_sampler, nodeVar76, nodeVar78, nodeVar79 );
nodeVar84 = nodeVar83;
nodeVar85 = nodeVar76;
if ( nodeVar81 ) {
nodeVar87 = textureSampleLevel( nodeUniform11, nodeUniform11_sampler, nodeVar85, 0.0 );
nodeVar86 = nodeVar87;
} else {
nodeVar88 = textureSampleGrad( nodeUniform11, nodeUniform11_sampler, nodeVar85, nodeVar78, nodeVar79 );
nodeVar86 = nodeVar88;
}
nodeVar89 = nodeVar86;
nodeVar90 = nodeVar84.xyz;
let nodeConst15 = vec4<f32>( nodeVar89.x, ( nodeVar89.yz * nodeVar77 ), nodeVar89.w );
nodeVar91 = normalize( vec3<f32>( ( - ( nodeConst15.yz * vec2<f32>( object.nodeUniform23 ) ) ), 1.0 ) );
nodeVar92 = 0.0;
nodeVar93 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar92 = 1.0;
nodeVar94 = ( 1.0 - smoothstep( -0.14, 0.1, nodeVar74.z ) );
if ( ( nodeVar94 > 0.0 ) ) {
nodeVar95 = textureSampleGrad( nodeUniform24, nodeUniform24_sampler, nodeVar76, nodeVar78, nodeVar79 );
nodeVar93 = ( nodeVar93 + ( nodeVar95.xyz * vec3<f32>( nodeVar94 ) ) );
}
let nodeConst16 = mix( 0.0001, object.nodeUniform14, object.nodeUniform26 );
nodeVar96 = vec2<f32>( ( ( nodeVar69.x * object.nodeUniform12.x ) + object.nodeUniform25 ), clamp( ( ( - ( nodeVar69.y * object.nodeUniform12.y ) ) + 0.5 ), nodeConst16, ( 1.0 - nodeConst16 ) ) );
nodeVar97 = ( object.nodeUniform12 * vec2<f32>( ( 1.0 / max( nodeVar66, 0.125 ) ), -1.0 ) );
nodeVar98 = ( nodeVar71 * nodeVar97 );
nodeVar99 = ( nodeVar73 * nodeVar97 );
nodeVar100 = ( ( nodeVar98 * nodeVar98 ) + ( nodeVar99 * nodeVar99 ) );
nodeVar101 = ( dot( nodeVar100, ( object.nodeUniform20 * object.nodeUniform20 ) ) < 2.1025 );
nodeVar102 = nodeVar96;
if ( nodeVar101 ) {
nodeVar104 = textureSampleLevel( nodeUniform27, nodeUniform27_sampler, nodeVar102, 0.0 );
nodeVar103 = nodeVar104;
} else {
nodeVar105 = textureSampleGrad( nodeUniform27, nodeUniform27_sampler, nodeVar102, nodeVar98, nodeVar99 );
nodeVar103 = nodeVar105;
}
nodeVar106 = nodeVar103;
nodeVar107 = ( nodeVar106.x * nodeVar106.w );
nodeVar108 = ( ( nodeVar74.xy * vec2<f32>( min( ( object.nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2<f32>( max( nodeVar74.z, 0.3 ) ) );
nodeVar109 = ( nodeVar96 + ( nodeVar108 * nodeVar97 ) );
if ( nodeVar101 ) {
nodeVar111 = textureSampleLevel( nodeUniform27, nodeUniform27_sampler, nodeVar109, 0.0 );
nodeVar110 = nodeVar111;
} else {
nodeVar112 = textureSampleGrad( nodeUniform27, nodeUniform27_sampler, nodeVar109, nodeVar98, nodeVar99 );
nodeVar110 = nodeVar112;
}
nodeVar113 = nodeVar110;
nodeVar114 = ( nodeVar113.x * nodeVar113.w );
if ( ( object.nodeUniform29 > 0.0 ) ) {
nodeVar115 = mix( 1.0, sqrt( max( nodeVar75.z, 0.0 ) ), object.nodeUniform29 );
} else {
nodeVar115 = 1.0;
}
nodeVar116 = ( object.nodeUniform28 * vec3<f32>( nodeVar115 ) );
if ( ( ( nodeVar74.z < 0.4 ) && ( ( object.nodeUniform30 * object.nodeUniform31 ) > 0.0 ) ) ) {
let nodeConst17 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar74.z ) );
nodeVar117 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst17 * nodeConst17 ) * ( min( object.nodeUniform30, 1.0 ) * 0.4 ) ) * object.nodeUniform31 ) * -2.0 ) ) ) );
} else {
nodeVar117 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar116 = ( nodeVar116 * nodeVar117 );
let nodeConst18 = dot( nodeVar91, nodeVar74 );
let nodeConst19 = clamp( ( nodeConst18 + object.nodeUniform32.x ), 0.0, ( object.nodeUniform32.x * 2.0 ) );
nodeVar118 = max( nodeConst18, ( ( nodeConst19 * nodeConst19 ) * object.nodeUniform32.y ) );
nodeVar119 = ( 1.0 - ( nodeVar114 * 0.7 ) );
let nodeConst20 = clamp( dot( nodeVar62, object.nodeUniform33 ), 0.0, 1.0 );
nodeVar120 = ( nodeConst20 * nodeConst20 );
let nodeConst21 = ( ( ( max( nodeConst15.w, ( ( ( 1.0 - nodeConst15.x ) / 6.0 ) - ( object.nodeUniform8.z * ( nodeVar66 * nodeVar66 ) ) ) ) * object.nodeUniform8.x ) + object.nodeUniform8.y ) / ( nodeVar66 + 0.000001 ) );
if ( ( ( nodeVar118 > 0.0 ) && ( ( ( ( nodeConst21 * nodeConst21 ) * ( 1.0 - nodeVar120 ) ) > nodeVar120 ) && ( ( object.nodeUniform34 * object.nodeUniform5 ) > 0.0 ) ) ) ) {
nodeVar121 = ( nodeVar62 * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) );
nodeVar122 = fn( nodeVar121, sqrt( dot( nodeVar121.xz, nodeVar121.xz ) ), sqrt( ( dot( nodeVar121.xz, nodeVar121.xz ) + ( nodeVar121.y * nodeVar121.y ) ) ) );
nodeVar123 = textureSampleLevel( nodeUniform11, nodeUniform11_sampler, vec2<f32>( ( ( nodeVar122.x * object.nodeUniform12.x ) + object.nodeUniform13 ), clamp( ( ( - ( nodeVar122.y * object.nodeUniform12.y ) ) + 0.5 ), object.nodeUniform14, ( 1.0 - object.nodeUniform14 ) ) ), object.nodeUniform15 );
nodeVar124 = nodeVar123;
nodeVar125 = ( nodeVar124.x - 0.5 );
nodeVar126 = ( nodeVar62 * vec3<f32>( ( ( nodeVar125 * object.nodeUniform5 ) + 1.0 ) ) );
nodeVar127 = dot( nodeVar126, object.nodeUniform33 );
nodeVar128 = ( sqrt( max( ( ( ( nodeVar127 * nodeVar127 ) + ( nodeConst4 * nodeConst4 ) ) - dot( nodeVar126, nodeVar126 ) ), 0.0 ) ) - nodeVar127 );
nodeVar129 = clamp( nodeVar128, object.nodeUniform6, ( sqrt( object.nodeUniform5 ) * 2.0 ) );
let nodeConst22 = dot( nodeVar62, object.nodeUniform33 );
nodeVar130 = ( nodeVar129 * sqrt( max( ( 1.0 - ( nodeConst22 * nodeConst22 ) ), 0.0 ) ) );
nodeVar131 = clamp( ceil( ( nodeVar130 / object.nodeUniform16 ) ), 2.0, min( object.nodeUniform17, max( ceil( ( object.nodeUniform17 * 0.5 ) ), 8.0 ) ) );
nodeVar132 = ( object.nodeUniform33 * vec3<f32>( nodeVar129 ) );
if ( ( nodeVar128 > nodeVar129 ) ) {
nodeVar133 = 1.001;
} else {
nodeVar133 = 0.999;
}
nodeVar134 = nodeVar133;
nodeVar135 = ( 0.98 / ( nodeVar131 * nodeVar131 ) );
nodeVar136 = 1.0;
nodeVar137 = ( ( ( nodeVar136 * nodeVar136 ) * nodeVar135 ) + 0.02 );
nodeVar138 = 1000000000.0;
nodeVar139 = 0.0;
nodeVar140 = ( nodeVar129 * -0.09 );
while ( ( ( nodeVar137 < nodeVar134 ) && ( nodeVar139 > nodeVar140 ) ) ) {
nodeVar141 = ( nodeVar126 + ( nodeVar132 * vec3<f32>( nodeVar137 ) ) );
nodeVar142 = sqrt( ( dot( nodeVar141.xz, nodeVar141.xz ) + ( nodeVar141.y * nodeVar141.y ) ) );
nodeVar143 = ( nodeVar141 * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) );
nodeVar144 = fn( nodeVar143, sqrt( dot( nodeVar143.xz, nodeVar143.xz ) ), sqrt( ( dot( nodeVar143.xz, nodeVar143.xz ) + ( nodeVar143.y * nodeVar143.y ) ) ) );
nodeVar145 = textureSampleLevel( nodeUniform11, nodeUniform11_sampler, vec2<f32>( ( ( nodeVar144.x * object.nodeUniform12.x ) + object.nodeUniform13 ), clamp( ( ( - ( nodeVar144.y * object.nodeUniform12.y ) ) + 0.5 ), object.nodeUniform14, ( 1.0 - object.nodeUniform14 ) ) ), object.nodeUniform15 );
nodeVar146 = nodeVar145;
nodeVar147 = ( nodeVar146.x - 0.5 );
let nodeConst23 = sqrt( dot( nodeVar143.xz, nodeVar143.xz ) );
nodeVar138 = ( ( ( ( ( max( nodeVar146.w, ( ( ( 1.0 - nodeVar146.x ) / 6.0 ) - ( object.nodeUniform8.z * ( nodeConst23 * nodeConst23 ) ) ) ) * object.nodeUniform8.x ) + object.nodeUniform8.y ) / ( nodeConst23 + 0.000001 ) ) * nodeVar130 ) - ( dot( nodeVar141, nodeVar132 ) / nodeVar142 ) );
nodeVar148 = ( nodeVar142 - ( ( nodeVar147 * object.nodeUniform5 ) + 1.0 ) );
nodeVar139 = min( nodeVar139, ( nodeVar148 / nodeVar137 ) );
nodeVar136 = ( max( nodeVar136, floor( sqrt( ( ( clamp( ( ( nodeVar148 - ( nodeVar139 * nodeVar137 ) ) / max( ( nodeVar138 + nodeVar139 ), 1e-9 ) ), 0.0, 1.0 ) / nodeVar135 ) + ( nodeVar136 * nodeVar136 ) ) ) ) ) + 1.0 );
nodeVar137 = ( ( ( nodeVar136 * nodeVar136 ) * nodeVar135 ) + 0.02 );
}
nodeVar119 = ( nodeVar119 * mix( smoothstep( 0.0, 1.0, ( 1.0 - ( nodeVar139 / nodeVar140 ) ) ), 1.0, object.nodeUniform35 ) );
}
nodeVar149 = ( nodeVar116 * vec3<f32>( nodeVar119 ) );
let nodeConst24 = dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar74 );
let nodeConst25 = clamp( ( nodeConst24 + object.nodeUniform32.x ), 0.0, ( object.nodeUniform32.x * 2.0 ) );
nodeVar150 = mix( ( ( ( ( nodeVar90 * vec3<f32>( nodeVar118 ) ) * nodeVar149 ) + ( nodeVar90 * object.nodeUniform36 ) ) + nodeVar93 ), ( ( nodeVar116 * ( vec3<f32>( ( ( ( nodeVar107 - nodeVar114 ) * 0.36 ) + 1.0 ) ) * vec3<f32>( max( nodeConst24, ( ( nodeConst25 * nodeConst25 ) * object.nodeUniform32.y ) ) ) ) ) + vec3<f32>( object.nodeUniform37 ) ), nodeVar107 );
if ( ( ( max( nodeVar150.x, max( nodeVar150.y, nodeVar150.z ) ) > 0.7 ) && ( object.nodeUniform38 > 1.01 ) ) ) {
nodeVar151 = max( ( nodeVar150 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst26 = ( object.nodeUniform38 - 0.7 );
nodeVar150 = ( min( nodeVar150, vec3<f32>( 0.7 ) ) + ( ( nodeVar151 * ( ( nodeVar151 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst26 * nodeConst26 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar151 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar152 = normalize( ( ( nodeVar74 + nodeVar75 ) + vec3<f32>( 0.0, 0.0, 0.00001 ) ) );
if ( ( ( dot( nodeVar91, nodeVar152 ) > 0.8 ) && ( nodeVar92 > 0.0 ) ) ) {
nodeVar153 = nodeVar76;
if ( nodeVar81 ) {
nodeVar155 = textureSampleLevel( nodeUniform39, nodeUniform39_sampler, nodeVar153, 0.0 );
nodeVar154 = nodeVar155;
} else {
nodeVar156 = textureSampleGrad( nodeUniform39, nodeUniform39_sampler, nodeVar153, nodeVar78, nodeVar79 );
nodeVar154 = nodeVar156;
}
nodeVar157 = nodeVar154;
nodeVar158 = dot( nodeVar91, nodeVar152 );
let nodeConst27 = ( 1.0 - max( dot( nodeVar74, nodeVar152 ), 0.0 ) );
let nodeConst28 = ( nodeConst27 * nodeConst27 );
nodeVar159 = ( ( ( ( ( vec3<f32>( 0.66, 0.58, 0.38 ) * vec3<f32>( ( pow( nodeVar158, ( 1.0 * 260.0 ) ) * ( 1.0 * 1.0 ) ) ) ) + ( vec3<f32>( 0.045, 0.08, 0.115 ) * vec3<f32>( pow( nodeVar158, 40.0 ) ) ) ) * vec3<f32>( ( ( ( ( nodeConst28 * nodeConst28 ) * 6.0 ) + 1.0 ) * smoothstep( 0.0, 0.2, dot( nodeVar91, nodeVar74 ) ) ) ) ) * nodeVar149 ) * vec3<f32>( ( ( nodeVar92 * nodeVar157.x ) * ( 1.0 - nodeVar107 ) ) ) );
nodeVar150 = ( nodeVar150 + ( max( ( vec3<f32>( 1.0 ) - nodeVar150 ), vec3<f32>( 0.0 ) ) * ( nodeVar159 / ( nodeVar159 + vec3<f32>( 1.0 ) ) ) ) );
}
nodeVar61 = nodeVar150;
}
nodeVar160 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar161 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar162 = 1.0;
let nodeConst29 = max( ( ( object.nodeUniform40 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform30 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst29 * nodeConst29 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar163 = nodeVar0;
} else {
nodeVar163 = normalize( nodeVar0 );
}
nodeVar164 = normalize( ( ( object.nodeUniform9 * vec3<f32>( nodeVar163, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( object.nodeUniform10, 1.0, object.nodeUniform10 ) ) );
nodeVar165 = clamp( dot( nodeVar164, object.nodeUniform19 ), 0.0, 1.0 );
nodeVar166 = dot( nodeVar164, object.nodeUniform18 );
nodeVar167 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar168 = length( nodeVar0 );
nodeVar169 = clamp( ( ( nodeVar168 - 1.0 ) / max( ( object.nodeUniform40 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar167 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar169 ) ) );
let nodeConst30 = ( 1.0 - nodeVar169 );
nodeVar167.x = ( nodeVar167.x * ( ( nodeConst30 * nodeConst30 ) * nodeConst30 ) );
}
nodeVar170 = ( ( ( object.nodeUniform41 / ( ( nodeVar165 * nodeVar165 ) + ( object.nodeUniform41 * 0.4 ) ) ) * object.nodeUniform30 ) * nodeVar167.x );
nodeVar171 = ( vec4<f32>( object.nodeUniform42, 1.0 ) * vec4<f32>( nodeVar170 ) );
nodeVar172 = ( nodeVar171 * ( ( nodeVar171 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar170 > 0.25 ) ) {
nodeVar172 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar171 ) ) );
}
nodeVar173 = ( 1.0 - ( nodeVar172.w * 0.8 ) );
let nodeConst31 = ( 1.0 - nodeVar165 );
nodeVar174 = ( ( nodeConst31 * nodeConst31 ) * nodeConst31 );
nodeVar175 = ( nodeVar172.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar174 ), 0.8, nodeVar166 ) ) );
nodeVar176 = nodeVar166;
nodeVar177 = ( nodeVar167.y * mix( 0.22, 1.0, nodeVar174 ) );
nodeVar178 = ( - dot( object.nodeUniform18, object.nodeUniform19 ) );
if ( ( nodeVar178 > 0.0 ) ) {
nodeVar179 = ( ( ( ( nodeVar178 * nodeVar178 ) * nodeVar178 ) * nodeVar178 ) * nodeVar174 );
nodeVar180 = ( nodeVar170 * nodeVar167.y );
nodeVar181 = smoothstep( 0.86, 0.96, nodeVar178 );
nodeVar182 = ( nodeVar181 * smoothstep( 4.0, 14.0, ( object.nodeUniform40 / object.nodeUniform6 ) ) );
nodeVar183 = ( object.nodeUniform43 * nodeVar181 );
let nodeConst32 = ( ( max( ( ( ( 1.0 - ( nodeVar165 * nodeVar165 ) ) + ( ( 1.0 - ( nodeVar178 * nodeVar178 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar166 + ( nodeVar165 * nodeVar178 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar183 ) ) + 1.0 );
nodeVar184 = ( ( 1.0 / ( nodeConst32 * nodeConst32 ) ) * nodeVar179 );
nodeVar175 = ( nodeVar175 + ( nodeVar172.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar166 ) * nodeVar179 ) * max( smoothstep( 0.05, 1.0, nodeVar170 ), ( 1.0 - nodeVar167.x ) ) ) * 0.56 ) + ( nodeVar184 * 1.1 ) ) ) ) );
nodeVar175 = ( nodeVar175 + vec3<f32>( ( ( ( ( nodeVar180 / ( nodeVar180 + 0.6 ) ) * nodeVar184 ) * smoothstep( 0.1, 1.2, nodeVar170 ) ) * 2.4 ) ) );
nodeVar185 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar186 = ( length( nodeVar0 ) - 1.0 );
let nodeConst33 = max( ( ( ( ( ( sin( ( nodeVar185 * 131.0 ) ) + ( sin( ( nodeVar185 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar185 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar185 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar187 = ( ( nodeConst33 * nodeConst33 ) * clamp( ( ( ( sin( ( nodeVar185 * 23.0 ) ) + sin( ( nodeVar185 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
let nodeConst34 = ( ( nodeVar186 / max( object.nodeUniform40, 0.0001 ) ) + ( sin( ( nodeVar185 * 41.0 ) ) * 0.004 ) );
let nodeConst35 = ( object.nodeUniform6 / max( object.nodeUniform40, 0.0001 ) );
let nodeConst36 = max( nodeConst35, 0.014 );
let nodeConst37 = ( ( nodeConst34 - 0.04 ) / nodeConst36 );
let nodeConst38 = max( nodeConst35, 0.014 );
let nodeConst39 = ( ( nodeConst34 - 0.095 ) / nodeConst38 );
let nodeConst40 = max( nodeConst35, 0.03 );
let nodeConst41 = ( ( nodeConst34 - 0.2 ) / nodeConst40 );
nodeVar188 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar187 * -2.6 ) ) ) * 0.04 ) * object.nodeUniform40 ) - nodeVar186 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst37 * nodeConst37 ) ) ) * 0.014 ) / nodeConst36 ) * clamp( ( ( ( sin( ( nodeVar185 * 53.0 ) ) + ( sin( ( nodeVar185 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst39 * nodeConst39 ) ) ) * 0.014 ) / nodeConst38 ) * clamp( ( ( ( sin( ( nodeVar185 * 29.0 ) ) + ( sin( ( nodeVar185 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst41 * nodeConst41 ) ) ) * 0.03 ) / nodeConst40 ) * clamp( ( ( ( sin( ( nodeVar185 * 7.0 ) ) + ( sin( ( nodeVar185 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar182 );
nodeVar175 = ( nodeVar175 * vec3<f32>( ( nodeVar188 * mix( 1.0, ( sqrt( nodeVar184 ) + 0.16 ), nodeVar183 ) ) ) );
nodeVar173 = ( nodeVar173 * mix( 1.0, mix( 0.12, 0.05, nodeVar183 ), ( smoothstep( 0.1, 0.4, nodeVar174 ) * nodeVar182 ) ) );
nodeVar177 = ( nodeVar177 * ( ( nodeVar179 * ( ( ( min( nodeVar170, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar184 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar176 = ( nodeVar176 - ( nodeVar179 * 0.42 ) );
}
if ( ( nodeVar176 < 0.4 ) ) {
let nodeConst42 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar176 ) );
nodeVar189 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst42 * nodeConst42 ) * nodeVar177 ) * object.nodeUniform31 ) * -2.0 ) ) ) );
nodeVar175 = ( mix( nodeVar175, vec3<f32>( max( nodeVar175.x, max( nodeVar175.y, nodeVar175.z ) ), ( nodeVar175.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar189.z ) * nodeVar174 ) ) * nodeVar189 );
}
nodeVar190 = ( ( nodeVar175 * object.nodeUniform28 ) + ( nodeVar172.xyz * vec3<f32>( object.nodeUniform37 ) ) );
let nodeConst43 = ( object.nodeUniform38 * 4.0 );
if ( ( ( max( nodeVar190.x, max( nodeVar190.y, nodeVar190.z ) ) > 0.7 ) && ( nodeConst43 > 1.01 ) ) ) {
nodeVar191 = max( ( nodeVar190 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst44 = ( nodeConst43 - 0.7 );
nodeVar190 = ( min( nodeVar190, vec3<f32>( 0.7 ) ) + ( ( nodeVar191 * ( ( nodeVar191 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst44 * nodeConst44 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar191 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar161 = nodeVar190;
nodeVar162 = nodeVar173;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform44 < 1.0 ) ) ) {
nodeVar192 = clamp( nodeVar161, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar193 = min( ( nodeVar192 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar192, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar194 = max( nodeVar193.x, max( nodeVar193.y, nodeVar193.z ) );
nodeVar160 = ( vec4<f32>( ( nodeVar193 / vec3<f32>( max( nodeVar194, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar194 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar195 = ( ( nodeVar61 * vec3<f32>( nodeVar162 ) ) + nodeVar161 );
let nodeConst45 = ( nodeVar162 + max( nodeVar161.x, max( nodeVar161.y, nodeVar161.z ) ) );
if ( ( ( max( nodeVar195.x, max( nodeVar195.y, nodeVar195.z ) ) > 0.7 ) && ( nodeConst45 > 1.01 ) ) ) {
nodeVar196 = max( ( nodeVar195 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst46 = ( nodeConst45 - 0.7 );
nodeVar195 = ( min( nodeVar195, vec3<f32>( 0.7 ) ) + ( ( nodeVar196 * ( ( nodeVar196 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst46 * nodeConst46 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar196 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar197 = clamp( nodeVar195, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar160 = mix( nodeVar160, vec4<f32>( min( ( nodeVar197 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar197, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform44 ) );
}
// result
output.color = nodeVar160;
return output;
}
