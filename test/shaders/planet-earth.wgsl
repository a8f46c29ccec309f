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
nodeUniform24 : f32,
nodeUniform26 : u32,
nodeUniform27 : f32,
nodeUniform28 : f32,
nodeUniform30 : u32,
nodeUniform31 : vec3<f32>,
nodeUniform32 : f32,
nodeUniform33 : f32,
nodeUniform34 : vec3<f32>,
nodeUniform35 : vec4<f32>,
nodeUniform36 : vec2<f32>,
nodeUniform37 : vec3<f32>,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : vec3<f32>,
nodeUniform41 : vec3<f32>,
nodeUniform42 : f32,
nodeUniform43 : f32,
nodeUniform45 : f32,
nodeUniform46 : vec3<f32>,
nodeUniform47 : vec3<f32>,
nodeUniform48 : vec3<f32>,
nodeUniform49 : vec3<f32>,
nodeUniform50 : vec3<f32>,
nodeUniform51 : vec3<f32>,
nodeUniform52 : vec2<f32>,
nodeUniform53 : vec3<f32>,
nodeUniform54 : f32,
nodeUniform55 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform55.zw ) + object.nodeUniform55.xy ), 0.0, 1.0 );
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
@binding( 5 ) @group( 0 ) var nodeUniform25_sampler : sampler;
@binding( 6 ) @group( 0 ) var nodeUniform25 : texture_2d<f32>;
@binding( 7 ) @group( 0 ) var nodeUniform29_sampler : sampler;
@binding( 8 ) @group( 0 ) var nodeUniform29 : texture_2d<f32>;
@binding( 9 ) @group( 0 ) var nodeUniform44_sampler : sampler;
@binding( 10 ) @group( 0 ) var nodeUniform44 : texture_2d<f32>;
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
nodeUniform24 : f32,
nodeUniform26 : u32,
nodeUniform27 : f32,
nodeUniform28 : f32,
nodeUniform30 : u32,
nodeUniform31 : vec3<f32>,
nodeUniform32 : f32,
nodeUniform33 : f32,
nodeUniform34 : vec3<f32>,
nodeUniform35 : vec4<f32>,
nodeUniform36 : vec2<f32>,
nodeUniform37 : vec3<f32>,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : vec3<f32>,
nodeUniform41 : vec3<f32>,
nodeUniform42 : f32,
nodeUniform43 : f32,
nodeUniform45 : f32,
nodeUniform46 : vec3<f32>,
nodeUniform47 : vec3<f32>,
nodeUniform48 : vec3<f32>,
nodeUniform49 : vec3<f32>,
nodeUniform50 : vec3<f32>,
nodeUniform51 : vec3<f32>,
nodeUniform52 : vec2<f32>,
nodeUniform53 : vec3<f32>,
nodeUniform54 : f32,
nodeUniform55 : vec4<f32>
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
var<private> nodeVar95 : bool;
var<private> nodeVar96 : vec4<f32>;
var<private> nodeVar97 : vec2<f32>;
var<private> nodeVar98 : vec2<f32>;
var<private> nodeVar99 : vec2<f32>;
var<private> nodeVar100 : vec2<f32>;
var<private> nodeVar101 : vec2<f32>;
var<private> nodeVar102 : bool;
var<private> nodeVar103 : vec2<f32>;
var<private> nodeVar104 : vec4<f32>;
var<private> nodeVar105 : bool;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : f32;
var<private> nodeVar110 : vec2<f32>;
var<private> nodeVar111 : vec2<f32>;
var<private> nodeVar112 : vec4<f32>;
var<private> nodeVar113 : vec4<f32>;
var<private> nodeVar114 : vec4<f32>;
var<private> nodeVar115 : vec4<f32>;
var<private> nodeVar116 : f32;
var<private> nodeVar117 : f32;
var<private> nodeVar118 : vec3<f32>;
var<private> nodeVar119 : f32;
var<private> nodeVar120 : vec3<f32>;
var<private> nodeVar121 : vec3<f32>;
var<private> nodeVar122 : f32;
var<private> nodeVar123 : f32;
var<private> nodeVar124 : f32;
var<private> nodeVar125 : vec3<f32>;
var<private> nodeVar126 : vec2<f32>;
var<private> nodeVar127 : vec4<f32>;
var<private> nodeVar128 : vec4<f32>;
var<private> nodeVar129 : f32;
var<private> nodeVar130 : vec3<f32>;
var<private> nodeVar131 : f32;
var<private> nodeVar132 : f32;
var<private> nodeVar133 : f32;
var<private> nodeVar134 : f32;
var<private> nodeVar135 : f32;
var<private> nodeVar136 : vec3<f32>;
var<private> nodeVar137 : f32;
var<private> nodeVar138 : f32;
var<private> nodeVar139 : f32;
var<private> nodeVar140 : f32;
var<private> nodeVar141 : f32;
var<private> nodeVar142 : f32;
var<private> nodeVar143 : f32;
var<private> nodeVar144 : f32;
var<private> nodeVar145 : vec3<f32>;
var<private> nodeVar146 : f32;
var<private> nodeVar147 : vec3<f32>;
var<private> nodeVar148 : vec2<f32>;
var<private> nodeVar149 : vec4<f32>;
var<private> nodeVar150 : vec4<f32>;
var<private> nodeVar151 : f32;
var<private> nodeVar152 : f32;
var<private> nodeVar153 : vec3<f32>;
var<private> nodeVar154 : f32;
var<private> nodeVar155 : vec3<f32>;
var<private> nodeVar156 : vec3<f32>;
var<private> nodeVar157 : vec3<f32>;
var<private> nodeVar158 : vec3<f32>;
var<private> nodeVar159 : vec2<f32>;
var<private> nodeVar160 : vec4<f32>;
var<private> nodeVar161 : vec4<f32>;
var<private> nodeVar162 : vec4<f32>;
var<private> nodeVar163 : vec4<f32>;
var<private> nodeVar164 : f32;
var<private> nodeVar165 : vec3<f32>;
var<private> nodeVar166 : vec4<f32>;
var<private> nodeVar167 : vec3<f32>;
var<private> nodeVar168 : vec3<f32>;
var<private> nodeVar169 : vec3<f32>;
var<private> nodeVar170 : f32;
var<private> nodeVar171 : f32;
var<private> nodeVar172 : f32;
var<private> nodeVar173 : f32;
var<private> nodeVar174 : f32;
var<private> nodeVar175 : f32;
var<private> nodeVar176 : vec3<f32>;
var<private> nodeVar177 : f32;
var<private> nodeVar178 : f32;
var<private> nodeVar179 : f32;
var<private> nodeVar180 : f32;
var<private> nodeVar181 : f32;
var<private> nodeVar182 : vec3<f32>;
var<private> nodeVar183 : vec3<f32>;
var<private> nodeVar184 : vec3<f32>;
var<private> nodeVar185 : vec3<f32>;
var<private> nodeVar186 : f32;
var<private> nodeVar187 : f32;
var<private> nodeVar188 : vec3<f32>;
var<private> nodeVar189 : f32;
var<private> nodeVar190 : vec3<f32>;
var<private> nodeVar191 : f32;
var<private> nodeVar192 : vec3<f32>;
var<private> nodeVar193 : vec3<f32>;
var<private> nodeVar194 : vec3<f32>;
var<private> nodeVar195 : vec3<f32>;
var<private> nodeVar196 : f32;
var<private> nodeVar197 : vec3<f32>;
var<private> nodeVar198 : vec3<f32>;
var<private> nodeVar199 : vec3<f32>;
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
nodeVar94 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar74.z ) ) * object.nodeUniform24 );
if ( ( nodeVar94 > 0.0 ) ) {
nodeVar95 = bool( object.nodeUniform26 );
nodeVar96 = textureSampleGrad( nodeUniform25, nodeUniform25_sampler, nodeVar76, nodeVar78, nodeVar79 );
nodeVar93 = ( nodeVar93 + ( nodeVar96.xyz * vec3<f32>( nodeVar94 ) ) );
}
let nodeConst16 = mix( 0.0001, object.nodeUniform14, object.nodeUniform28 );
nodeVar97 = vec2<f32>( ( ( nodeVar69.x * object.nodeUniform12.x ) + object.nodeUniform27 ), clamp( ( ( - ( nodeVar69.y * object.nodeUniform12.y ) ) + 0.5 ), nodeConst16, ( 1.0 - nodeConst16 ) ) );
nodeVar98 = ( object.nodeUniform12 * vec2<f32>( ( 1.0 / max( nodeVar66, 0.125 ) ), -1.0 ) );
nodeVar99 = ( nodeVar71 * nodeVar98 );
nodeVar100 = ( nodeVar73 * nodeVar98 );
nodeVar101 = ( ( nodeVar99 * nodeVar99 ) + ( nodeVar100 * nodeVar100 ) );
nodeVar102 = ( dot( nodeVar101, ( object.nodeUniform20 * object.nodeUniform20 ) ) < 2.1025 );
nodeVar103 = nodeVar97;
if ( nodeVar102 ) {
nodeVar105 = bool( object.nodeUniform30 );
nodeVar106 = textureSampleLevel( nodeUniform29, nodeUniform29_sampler, nodeVar103, 0.0 );
nodeVar104 = nodeVar106;
} else {
nodeVar105 = bool( object.nodeUniform30 );
nodeVar107 = textureSampleGrad( nodeUniform29, nodeUniform29_sampler, nodeVar103, nodeVar99, nodeVar100 );
nodeVar104 = nodeVar107;
}
nodeVar108 = nodeVar104;
nodeVar109 = ( nodeVar108.x * nodeVar108.w );
nodeVar110 = ( ( nodeVar74.xy * vec2<f32>( min( ( object.nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2<f32>( max( nodeVar74.z, 0.3 ) ) );
nodeVar111 = ( nodeVar97 + ( nodeVar110 * nodeVar98 ) );
if ( nodeVar102 ) {
nodeVar105 = bool( object.nodeUniform30 );
nodeVar113 = textureSampleLevel( nodeUniform29, nodeUniform29_sampler, nodeVar111, 0.0 );
nodeVar112 = nodeVar113;
} else {
nodeVar105 = bool( object.nodeUniform30 );
nodeVar114 = textureSampleGrad( nodeUniform29, nodeUniform29_sampler, nodeVar111, nodeVar99, nodeVar100 );
nodeVar112 = nodeVar114;
}
nodeVar115 = nodeVar112;
nodeVar116 = ( nodeVar115.x * nodeVar115.w );
if ( ( object.nodeUniform32 > 0.0 ) ) {
nodeVar117 = mix( 1.0, sqrt( max( nodeVar75.z, 0.0 ) ), object.nodeUniform32 );
} else {
nodeVar117 = 1.0;
}
nodeVar118 = ( object.nodeUniform31 * vec3<f32>( nodeVar117 ) );
nodeVar119 = ( nodeVar74.z - object.nodeUniform33 );
let nodeConst17 = max( nodeVar119, 0.0 );
nodeVar120 = clamp( ( vec3<f32>( 1.0 ) - ( object.nodeUniform34 * vec3<f32>( ( inverseSqrt( ( ( ( nodeConst17 + object.nodeUniform35.y ) * nodeConst17 ) + object.nodeUniform35.z ) ) * 0.15909090909090906 ) ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar121 = ( nodeVar120 * nodeVar120 );
nodeVar118 = ( nodeVar118 * ( ( nodeVar121 * nodeVar121 ) * vec3<f32>( clamp( ( ( nodeVar119 / 0.1 ) + 1.0 ), 0.0, 1.0 ) ) ) );
let nodeConst18 = dot( nodeVar91, nodeVar74 );
let nodeConst19 = clamp( ( nodeConst18 + object.nodeUniform36.x ), 0.0, ( object.nodeUniform36.x * 2.0 ) );
nodeVar122 = max( nodeConst18, ( ( nodeConst19 * nodeConst19 ) * object.nodeUniform36.y ) );
nodeVar123 = ( 1.0 - ( nodeVar116 * 0.7 ) );
let nodeConst20 = clamp( dot( nodeVar62, object.nodeUniform37 ), 0.0, 1.0 );
nodeVar124 = ( nodeConst20 * nodeConst20 );
let nodeConst21 = ( ( ( max( nodeConst15.w, ( ( ( 1.0 - nodeConst15.x ) / 6.0 ) - ( object.nodeUniform8.z * ( nodeVar66 * nodeVar66 ) ) ) ) * object.nodeUniform8.x ) + object.nodeUniform8.y ) / ( nodeVar66 + 0.000001 ) );
if ( ( ( nodeVar122 > 0.0 ) && ( ( ( ( nodeConst21 * nodeConst21 ) * ( 1.0 - nodeVar124 ) ) > nodeVar124 ) && ( ( object.nodeUniform38 * object.nodeUniform5 ) > 0.0 ) ) ) ) {
nodeVar125 = ( nodeVar62 * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) );
nodeVar126 = fn( nodeVar125, sqrt( dot( nodeVar125.xz, nodeVar125.xz ) ), sqrt( ( dot( nodeVar125.xz, nodeVar125.xz ) + ( nodeVar125.y * nodeVar125.y ) ) ) );
nodeVar127 = textureSampleLevel( nodeUniform11, nodeUniform11_sampler, vec2<f32>( ( ( nodeVar126.x * object.nodeUniform12.x ) + object.nodeUniform13 ), clamp( ( ( - ( nodeVar126.y * object.nodeUniform12.y ) ) + 0.5 ), object.nodeUniform14, ( 1.0 - object.nodeUniform14 ) ) ), object.nodeUniform15 );
nodeVar128 = nodeVar127;
nodeVar129 = ( nodeVar128.x - 0.5 );
nodeVar130 = ( nodeVar62 * vec3<f32>( ( ( nodeVar129 * object.nodeUniform5 ) + 1.0 ) ) );
nodeVar131 = dot( nodeVar130, object.nodeUniform37 );
nodeVar132 = ( sqrt( max( ( ( ( nodeVar131 * nodeVar131 ) + ( nodeConst4 * nodeConst4 ) ) - dot( nodeVar130, nodeVar130 ) ), 0.0 ) ) - nodeVar131 );
nodeVar133 = clamp( nodeVar132, object.nodeUniform6, ( sqrt( object.nodeUniform5 ) * 2.0 ) );
let nodeConst22 = dot( nodeVar62, object.nodeUniform37 );
nodeVar134 = ( nodeVar133 * sqrt( max( ( 1.0 - ( nodeConst22 * nodeConst22 ) ), 0.0 ) ) );
nodeVar135 = clamp( ceil( ( nodeVar134 / object.nodeUniform16 ) ), 2.0, min( object.nodeUniform17, max( ceil( ( object.nodeUniform17 * 0.5 ) ), 8.0 ) ) );
nodeVar136 = ( object.nodeUniform37 * vec3<f32>( nodeVar133 ) );
if ( ( nodeVar132 > nodeVar133 ) ) {
nodeVar137 = 1.001;
} else {
nodeVar137 = 0.999;
}
nodeVar138 = nodeVar137;
nodeVar139 = ( 0.98 / ( nodeVar135 * nodeVar135 ) );
nodeVar140 = 1.0;
nodeVar141 = ( ( ( nodeVar140 * nodeVar140 ) * nodeVar139 ) + 0.02 );
nodeVar142 = 1000000000.0;
nodeVar143 = 0.0;
nodeVar144 = ( nodeVar133 * -0.09 );
while ( ( ( nodeVar141 < nodeVar138 ) && ( nodeVar143 > nodeVar144 ) ) ) {
nodeVar145 = ( nodeVar130 + ( nodeVar136 * vec3<f32>( nodeVar141 ) ) );
nodeVar146 = sqrt( ( dot( nodeVar145.xz, nodeVar145.xz ) + ( nodeVar145.y * nodeVar145.y ) ) );
nodeVar147 = ( nodeVar145 * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) );
nodeVar148 = fn( nodeVar147, sqrt( dot( nodeVar147.xz, nodeVar147.xz ) ), sqrt( ( dot( nodeVar147.xz, nodeVar147.xz ) + ( nodeVar147.y * nodeVar147.y ) ) ) );
nodeVar149 = textureSampleLevel( nodeUniform11, nodeUniform11_sampler, vec2<f32>( ( ( nodeVar148.x * object.nodeUniform12.x ) + object.nodeUniform13 ), clamp( ( ( - ( nodeVar148.y * object.nodeUniform12.y ) ) + 0.5 ), object.nodeUniform14, ( 1.0 - object.nodeUniform14 ) ) ), object.nodeUniform15 );
nodeVar150 = nodeVar149;
nodeVar151 = ( nodeVar150.x - 0.5 );
let nodeConst23 = sqrt( dot( nodeVar147.xz, nodeVar147.xz ) );
nodeVar142 = ( ( ( ( ( max( nodeVar150.w, ( ( ( 1.0 - nodeVar150.x ) / 6.0 ) - ( object.nodeUniform8.z * ( nodeConst23 * nodeConst23 ) ) ) ) * object.nodeUniform8.x ) + object.nodeUniform8.y ) / ( nodeConst23 + 0.000001 ) ) * nodeVar134 ) - ( dot( nodeVar145, nodeVar136 ) / nodeVar146 ) );
nodeVar152 = ( nodeVar146 - ( ( nodeVar151 * object.nodeUniform5 ) + 1.0 ) );
nodeVar143 = min( nodeVar143, ( nodeVar152 / nodeVar141 ) );
nodeVar140 = ( max( nodeVar140, floor( sqrt( ( ( clamp( ( ( nodeVar152 - ( nodeVar143 * nodeVar141 ) ) / max( ( nodeVar142 + nodeVar143 ), 1e-9 ) ), 0.0, 1.0 ) / nodeVar139 ) + ( nodeVar140 * nodeVar140 ) ) ) ) ) + 1.0 );
nodeVar141 = ( ( ( nodeVar140 * nodeVar140 ) * nodeVar139 ) + 0.02 );
}
nodeVar123 = ( nodeVar123 * mix( smoothstep( 0.0, 1.0, ( 1.0 - ( nodeVar143 / nodeVar144 ) ) ), 1.0, object.nodeUniform39 ) );
}
nodeVar153 = ( nodeVar118 * vec3<f32>( nodeVar123 ) );
let nodeConst24 = ( nodeVar74.z - object.nodeUniform33 );
let nodeConst25 = clamp( ( nodeConst24 + 0.1 ), 0.0, 0.2 );
nodeVar154 = max( nodeConst24, ( ( nodeConst25 * nodeConst25 ) * 2.5 ) );
nodeVar155 = ( ( object.nodeUniform40 * vec3<f32>( ( nodeVar154 / ( nodeVar154 + 0.35 ) ) ) ) * object.nodeUniform31 );
let nodeConst26 = dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar74 );
let nodeConst27 = clamp( ( nodeConst26 + object.nodeUniform36.x ), 0.0, ( object.nodeUniform36.x * 2.0 ) );
nodeVar156 = mix( ( ( ( ( nodeVar90 * vec3<f32>( nodeVar122 ) ) * nodeVar153 ) + ( nodeVar90 * ( object.nodeUniform41 + nodeVar155 ) ) ) + nodeVar93 ), ( ( nodeVar118 * ( vec3<f32>( ( ( ( nodeVar109 - nodeVar116 ) * 0.36 ) + 1.0 ) ) * vec3<f32>( max( nodeConst26, ( ( nodeConst27 * nodeConst27 ) * object.nodeUniform36.y ) ) ) ) ) + ( nodeVar155 + vec3<f32>( object.nodeUniform42 ) ) ), nodeVar109 );
if ( ( ( max( nodeVar156.x, max( nodeVar156.y, nodeVar156.z ) ) > 0.7 ) && ( object.nodeUniform43 > 1.01 ) ) ) {
nodeVar157 = max( ( nodeVar156 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst28 = ( object.nodeUniform43 - 0.7 );
nodeVar156 = ( min( nodeVar156, vec3<f32>( 0.7 ) ) + ( ( nodeVar157 * ( ( nodeVar157 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst28 * nodeConst28 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar157 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar158 = normalize( ( ( nodeVar74 + nodeVar75 ) + vec3<f32>( 0.0, 0.0, 0.00001 ) ) );
if ( ( ( dot( nodeVar91, nodeVar158 ) > 0.8 ) && ( nodeVar92 > 0.0 ) ) ) {
nodeVar159 = nodeVar76;
if ( nodeVar81 ) {
nodeVar161 = textureSampleLevel( nodeUniform44, nodeUniform44_sampler, nodeVar159, 0.0 );
nodeVar160 = nodeVar161;
} else {
nodeVar162 = textureSampleGrad( nodeUniform44, nodeUniform44_sampler, nodeVar159, nodeVar78, nodeVar79 );
nodeVar160 = nodeVar162;
}
nodeVar163 = nodeVar160;
nodeVar164 = dot( nodeVar91, nodeVar158 );
let nodeConst29 = ( 1.0 - max( dot( nodeVar74, nodeVar158 ), 0.0 ) );
let nodeConst30 = ( nodeConst29 * nodeConst29 );
nodeVar165 = ( ( ( ( ( vec3<f32>( 0.66, 0.58, 0.38 ) * vec3<f32>( ( pow( nodeVar164, ( 1.0 * 260.0 ) ) * ( 1.0 * 1.0 ) ) ) ) + ( vec3<f32>( 0.045, 0.08, 0.115 ) * vec3<f32>( pow( nodeVar164, 40.0 ) ) ) ) * vec3<f32>( ( ( ( ( nodeConst30 * nodeConst30 ) * 6.0 ) + 1.0 ) * smoothstep( 0.0, 0.2, dot( nodeVar91, nodeVar74 ) ) ) ) ) * nodeVar153 ) * vec3<f32>( ( ( nodeVar92 * nodeVar163.x ) * ( 1.0 - nodeVar109 ) ) ) );
nodeVar156 = ( nodeVar156 + ( max( ( vec3<f32>( 1.0 ) - nodeVar156 ), vec3<f32>( 0.0 ) ) * ( nodeVar165 / ( nodeVar165 + vec3<f32>( 1.0 ) ) ) ) );
}
nodeVar61 = nodeVar156;
}
nodeVar166 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar167 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar168 = vec3<f32>( 1.0, 1.0, 1.0 );
let nodeConst31 = max( ( ( object.nodeUniform35.w + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform45 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst31 * nodeConst31 ) ) ) ) {
nodeVar169 = nodeVar2;
nodeVar170 = 0.0;
nodeVar171 = 1.0;
let nodeConst32 = max( nodeVar169.z, 0.0 );
nodeVar172 = ( inverseSqrt( ( ( ( nodeConst32 + object.nodeUniform35.y ) * nodeConst32 ) + object.nodeUniform35.z ) ) * nodeVar171 );
nodeVar173 = 1.0;
if ( ( nodeVar3 < 1.0 ) ) {
nodeVar174 = max( ( length( nodeVar0 ) - 1.0 ), 0.0 );
nodeVar173 = mix( exp( min( ( - ( nodeVar174 * object.nodeUniform35.x ) ), 20.0 ) ), 1.0, clamp( ( ( object.nodeUniform46.y - 0.2 ) * 3.0 ), 0.0, 1.0 ) );
nodeVar170 = mix( nodeVar174, nodeVar170, nodeVar3 );
nodeVar171 = exp( min( ( - ( nodeVar170 * object.nodeUniform35.x ) ), 20.0 ) );
nodeVar169 = mix( vec3<f32>( normalize( nodeVar0 ), 0.0 ), nodeVar169, nodeVar3 );
let nodeConst33 = clamp( ( ( 1.0 - ( ( nodeVar174 + ( object.nodeUniform6 * 0.5 ) ) / object.nodeUniform35.w ) ) * 1.3 ), 0.0, 1.0 );
nodeVar172 = mix( ( exp( min( ( - ( nodeVar174 * object.nodeUniform35.x ) ), 20.0 ) ) * ( ( inverseSqrt( ( ( ( 0.0 + object.nodeUniform35.y ) * 0.0 ) + object.nodeUniform35.z ) ) * ( nodeConst33 * nodeConst33 ) ) * 2.0 ) ), nodeVar172, nodeVar3 );
}
nodeVar175 = max( nodeVar169.z, 0.0 );
nodeVar176 = ( object.nodeUniform9 * nodeVar169 );
nodeVar177 = dot( nodeVar176, object.nodeUniform37 );
nodeVar178 = ( nodeVar177 - object.nodeUniform33 );
nodeVar179 = min( ( ( object.nodeUniform33 * ( ( nodeVar177 + nodeVar178 ) * 0.5 ) ) - dot( object.nodeUniform18, object.nodeUniform19 ) ), 1.0 );
let nodeConst34 = abs( nodeVar178 );
nodeVar180 = ( nodeVar171 * inverseSqrt( ( ( ( nodeConst34 + object.nodeUniform35.y ) * nodeConst34 ) + object.nodeUniform35.z ) ) );
if ( ( nodeVar178 < 0.0 ) ) {
nodeVar180 = ( ( ( exp( min( ( - ( ( nodeVar170 - ( ( nodeVar178 * nodeVar178 ) * 0.5 ) ) * object.nodeUniform35.x ) ), 20.0 ) ) * inverseSqrt( object.nodeUniform35.z ) ) * 2.0 ) - nodeVar180 );
}
nodeVar181 = ( ( nodeVar172 + nodeVar180 ) + 1e-9 );
nodeVar182 = ( object.nodeUniform47 * vec3<f32>( nodeVar172 ) );
let nodeConst35 = ( ( nodeVar179 * -0.62 ) + 1.0 );
let nodeConst36 = ( ( nodeVar179 * -0.97 ) + 1.0 );
nodeVar183 = ( ( ( ( object.nodeUniform48 * vec3<f32>( ( ( ( nodeVar179 * nodeVar179 ) + 1.0 ) * 0.1875 ) ) ) + ( ( ( object.nodeUniform46 * vec3<f32>( ( 0.15389999999999998 / ( nodeConst35 * nodeConst35 ) ) ) ) + ( object.nodeUniform49 * vec3<f32>( ( 0.01477500000000001 / ( nodeConst36 * nodeConst36 ) ) ) ) ) * vec3<f32>( nodeVar173 ) ) ) * ( vec3<f32>( 1.0 ) - exp( ( - ( object.nodeUniform47 * vec3<f32>( nodeVar181 ) ) ) ) ) ) * vec3<f32>( ( nodeVar172 / nodeVar181 ) ) );
if ( ( ( nodeVar181 > 6.0 ) && ( nodeVar180 < ( nodeVar172 * 2000.0 ) ) ) ) {
let nodeConst37 = max( nodeVar179, 0.0 );
let nodeConst38 = ( ( ( nodeConst37 * nodeConst37 ) * nodeConst37 ) * nodeConst37 );
nodeVar183 = ( nodeVar183 * exp( ( - ( ( ( object.nodeUniform34 * vec3<f32>( ( min( nodeVar172, nodeVar180 ) * ( ( ( nodeConst38 * nodeConst38 ) * 1.1 ) + 0.12 ) ) ) ) + ( object.nodeUniform50 * vec3<f32>( ( min( ( nodeVar181 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3<f32>( min( ( ( nodeVar181 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar184 = exp( ( - nodeVar182 ) );
nodeVar185 = ( object.nodeUniform51 * ( vec3<f32>( 1.0 ) - nodeVar184 ) );
let nodeConst39 = ( 1.0 - nodeVar175 );
nodeVar186 = ( ( ( nodeConst39 * nodeConst39 ) * nodeConst39 ) * nodeConst39 );
let nodeConst40 = ( nodeVar178 - ( ( nodeVar179 * nodeVar186 ) * 0.07 ) );
let nodeConst41 = clamp( ( nodeConst40 + 0.1 ), 0.0, 0.2 );
nodeVar187 = max( nodeConst40, ( ( nodeConst41 * nodeConst41 ) * 2.5 ) );
nodeVar188 = object.nodeUniform31;
nodeVar189 = mix( object.nodeUniform52.x, 1.0, nodeVar186 );
nodeVar190 = ( ( ( ( nodeVar183 + ( nodeVar185 * ( ( object.nodeUniform53 * vec3<f32>( nodeVar187 ) ) + ( object.nodeUniform40 * vec3<f32>( ( ( nodeVar187 / ( nodeVar187 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar188 ) + ( nodeVar185 * vec3<f32>( ( object.nodeUniform42 * 0.5 ) ) ) ) * vec3<f32>( nodeVar189 ) );
nodeVar191 = ( nodeVar189 * object.nodeUniform52.y );
nodeVar192 = nodeVar190;
let nodeConst42 = ( object.nodeUniform43 * 4.0 );
if ( ( ( max( nodeVar192.x, max( nodeVar192.y, nodeVar192.z ) ) > 0.7 ) && ( nodeConst42 > 1.01 ) ) ) {
nodeVar193 = max( ( nodeVar192 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst43 = ( nodeConst42 - 0.7 );
nodeVar192 = ( min( nodeVar192, vec3<f32>( 0.7 ) ) + ( ( nodeVar193 * ( ( nodeVar193 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst43 * nodeConst43 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar193 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar167 = nodeVar192;
nodeVar168 = mix( vec3<f32>( 1.0, 1.0, 1.0 ), nodeVar184, nodeVar191 );
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform54 < 1.0 ) ) ) {
nodeVar194 = clamp( nodeVar167, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar195 = min( ( nodeVar194 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar194, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar196 = max( nodeVar195.x, max( nodeVar195.y, nodeVar195.z ) );
nodeVar166 = ( vec4<f32>( ( nodeVar195 / vec3<f32>( max( nodeVar196, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar196 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar197 = ( ( nodeVar61 * nodeVar168 ) + nodeVar167 );
let nodeConst44 = ( nodeVar168 + nodeVar167 );
let nodeConst45 = max( nodeConst44.x, max( nodeConst44.y, nodeConst44.z ) );
if ( ( ( max( nodeVar197.x, max( nodeVar197.y, nodeVar197.z ) ) > 0.7 ) && ( nodeConst45 > 1.01 ) ) ) {
nodeVar198 = max( ( nodeVar197 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst46 = ( nodeConst45 - 0.7 );
nodeVar197 = ( min( nodeVar197, vec3<f32>( 0.7 ) ) + ( ( nodeVar198 * ( ( nodeVar198 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst46 * nodeConst46 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar198 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar199 = clamp( nodeVar197, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar166 = mix( nodeVar166, vec4<f32>( min( ( nodeVar199 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar199, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform54 ) );
}
// result
output.color = nodeVar166;
return output;
}
