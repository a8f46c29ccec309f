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
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec4<f32>,
nodeUniform12 : f32,
nodeUniform14 : vec2<f32>,
nodeUniform15 : f32,
nodeUniform18 : vec2<f32>,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : vec2<f32>,
nodeUniform23 : u32,
nodeUniform25 : f32,
nodeUniform26 : u32,
nodeUniform27 : f32,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform31 : u32,
nodeUniform33 : vec3<f32>,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform36 : f32,
nodeUniform37 : vec2<f32>,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : f32,
nodeUniform41 : vec3<f32>,
nodeUniform42 : f32,
nodeUniform43 : f32,
nodeUniform44 : f32,
nodeUniform45 : vec3<f32>,
nodeUniform46 : f32,
nodeUniform47 : f32,
nodeUniform48 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform48.zw ) + object.nodeUniform48.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform13_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform13 : texture_2d<f32>;
@binding( 4 ) @group( 0 ) var nodeUniform17_sampler : sampler;
@binding( 5 ) @group( 0 ) var nodeUniform17 : texture_2d<f32>;
@binding( 6 ) @group( 0 ) var nodeUniform22_sampler : sampler;
@binding( 7 ) @group( 0 ) var nodeUniform22 : texture_2d<f32>;
@binding( 8 ) @group( 0 ) var nodeUniform24_sampler : sampler;
@binding( 9 ) @group( 0 ) var nodeUniform24 : texture_2d<f32>;
@binding( 10 ) @group( 0 ) var nodeUniform30_sampler : sampler;
@binding( 11 ) @group( 0 ) var nodeUniform30 : texture_2d<f32>;
@binding( 12 ) @group( 0 ) var nodeUniform32_sampler : sampler;
@binding( 13 ) @group( 0 ) var nodeUniform32 : texture_2d<f32>;
struct nodeUniform16Struct {
value : array< vec4<f32>, 7 >
};
@binding( 3 ) @group( 0 )
var<uniform> nodeUniform16 : nodeUniform16Struct;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : vec2<f32>,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec4<f32>,
nodeUniform12 : f32,
nodeUniform14 : vec2<f32>,
nodeUniform15 : f32,
nodeUniform18 : vec2<f32>,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : vec2<f32>,
nodeUniform23 : u32,
nodeUniform25 : f32,
nodeUniform26 : u32,
nodeUniform27 : f32,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform31 : u32,
nodeUniform33 : vec3<f32>,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform36 : f32,
nodeUniform37 : vec2<f32>,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : f32,
nodeUniform41 : vec3<f32>,
nodeUniform42 : f32,
nodeUniform43 : f32,
nodeUniform44 : f32,
nodeUniform45 : vec3<f32>,
nodeUniform46 : f32,
nodeUniform47 : f32,
nodeUniform48 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : bool;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : vec2<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : vec3<f32>;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : vec3<f32>;
var<private> nodeVar10 : vec3<f32>;
var<private> nodeVar11 : vec2<f32>;
var<private> nodeVar12 : vec3<f32>;
var<private> nodeVar13 : vec2<f32>;
var<private> nodeVar14 : vec3<f32>;
var<private> nodeVar15 : vec2<f32>;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : vec3<f32>;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : vec2<f32>;
var<private> nodeVar23 : vec2<f32>;
var<private> nodeVar24 : vec2<f32>;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : vec2<f32>;
var<private> nodeVar27 : vec2<f32>;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : vec4<f32>;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : vec4<f32>;
var<private> nodeVar33 : i32;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : vec2<f32>;
var<private> nodeVar38 : vec4<f32>;
var<private> nodeVar39 : vec4<f32>;
var<private> nodeVar40 : vec4<f32>;
var<private> nodeVar41 : vec4<f32>;
var<private> nodeVar42 : vec2<f32>;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : vec2<f32>;
var<private> nodeVar45 : vec2<f32>;
var<private> nodeVar46 : vec2<f32>;
var<private> nodeVar47 : vec2<f32>;
var<private> nodeVar48 : vec2<f32>;
var<private> nodeVar49 : bool;
var<private> nodeVar50 : vec2<f32>;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : bool;
var<private> nodeVar53 : vec4<f32>;
var<private> nodeVar54 : vec4<f32>;
var<private> nodeVar55 : vec4<f32>;
var<private> nodeVar56 : vec4<f32>;
var<private> nodeVar57 : bool;
var<private> nodeVar58 : vec4<f32>;
var<private> nodeVar59 : vec4<f32>;
var<private> nodeVar60 : vec3<f32>;
var<private> nodeVar61 : vec3<f32>;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : vec3<f32>;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : vec2<f32>;
var<private> nodeVar67 : vec4<f32>;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : f32;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : vec3<f32>;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : vec4<f32>;
var<private> nodeVar77 : vec4<f32>;
var<private> nodeVar78 : vec3<f32>;
var<private> nodeVar79 : vec4<f32>;
var<private> nodeVar80 : vec3<f32>;
var<private> nodeVar81 : vec4<f32>;
var<private> nodeVar82 : vec3<f32>;
var<private> nodeVar83 : vec4<f32>;
var<private> nodeVar84 : vec3<f32>;
var<private> nodeVar85 : vec4<f32>;
var<private> nodeVar86 : vec3<f32>;
var<private> nodeVar87 : vec4<f32>;
var<private> nodeVar88 : vec3<f32>;
var<private> nodeVar89 : f32;
var<private> nodeVar90 : f32;
var<private> nodeVar91 : f32;
var<private> nodeVar92 : f32;
var<private> nodeVar93 : f32;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : vec3<f32>;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : vec3<f32>;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : f32;
var<private> nodeVar101 : f32;
var<private> nodeVar102 : f32;
var<private> nodeVar103 : vec2<f32>;
var<private> nodeVar104 : vec4<f32>;
var<private> nodeVar105 : bool;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : vec3<f32>;
var<private> nodeVar110 : vec4<f32>;
var<private> nodeVar111 : f32;
var<private> nodeVar112 : vec3<f32>;
var<private> nodeVar113 : vec4<f32>;
var<private> nodeVar114 : vec4<f32>;
var<private> nodeVar115 : vec4<f32>;
var<private> nodeVar116 : vec4<f32>;
var<private> nodeVar117 : vec4<f32>;
var<private> nodeVar118 : vec4<f32>;
var<private> nodeVar119 : f32;
var<private> nodeVar120 : f32;
var<private> nodeVar121 : vec4<f32>;
var<private> nodeVar122 : vec4<f32>;
var<private> nodeVar123 : vec4<f32>;
var<private> nodeVar124 : f32;
var<private> nodeVar125 : f32;
var<private> nodeVar126 : f32;
var<private> nodeVar127 : f32;
var<private> nodeVar128 : f32;
var<private> nodeVar129 : f32;
var<private> nodeVar130 : vec3<f32>;
var<private> nodeVar131 : vec3<f32>;
var<private> nodeVar132 : f32;
var<private> nodeVar133 : f32;
var<private> nodeVar134 : vec4<f32>;
var<private> nodeVar135 : f32;
var<private> nodeVar136 : vec2<f32>;
var<private> nodeVar137 : f32;
var<private> nodeVar138 : f32;
var<private> nodeVar139 : f32;
var<private> nodeVar140 : f32;
var<private> nodeVar141 : f32;
var<private> nodeVar142 : f32;
var<private> nodeVar143 : vec4<f32>;
var<private> nodeVar144 : vec4<f32>;
var<private> nodeVar145 : vec4<f32>;
var<private> nodeVar146 : vec4<f32>;
var<private> nodeVar147 : vec3<f32>;
var<private> nodeVar148 : vec3<f32>;
var<private> nodeVar149 : vec3<f32>;
var<private> nodeVar150 : vec3<f32>;
var<private> nodeVar151 : vec3<f32>;
var<private> nodeVar152 : vec4<f32>;
var<private> nodeVar153 : vec4<f32>;
var<private> nodeVar154 : vec4<f32>;
var<private> nodeVar155 : vec4<f32>;
var<private> nodeVar156 : vec4<f32>;
var<private> nodeVar157 : vec4<f32>;
var<private> nodeVar158 : f32;
var<private> nodeVar159 : f32;
var<private> nodeVar160 : f32;
var<private> nodeVar161 : f32;
var<private> nodeVar162 : vec3<f32>;
var<private> nodeVar163 : vec4<f32>;
var<private> nodeVar164 : vec3<f32>;
var<private> nodeVar165 : f32;
var<private> nodeVar166 : vec2<f32>;
var<private> nodeVar167 : vec3<f32>;
var<private> nodeVar168 : f32;
var<private> nodeVar169 : f32;
var<private> nodeVar170 : vec2<f32>;
var<private> nodeVar171 : f32;
var<private> nodeVar172 : f32;
var<private> nodeVar173 : f32;
var<private> nodeVar174 : vec4<f32>;
var<private> nodeVar175 : vec4<f32>;
var<private> nodeVar176 : f32;
var<private> nodeVar177 : f32;
var<private> nodeVar178 : vec3<f32>;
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
var<private> nodeVar189 : f32;
var<private> nodeVar190 : vec3<f32>;
var<private> nodeVar191 : vec3<f32>;
var<private> nodeVar192 : vec3<f32>;
var<private> nodeVar193 : vec3<f32>;
var<private> nodeVar194 : vec3<f32>;
var<private> nodeVar195 : f32;
var<private> nodeVar196 : vec3<f32>;
var<private> nodeVar197 : vec3<f32>;
var<private> nodeVar198 : vec3<f32>;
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
let nodeConst2 = max( ( ( ( object.nodeUniform5 * -0.5 ) + 1.0 ) - ( object.nodeUniform6 * 2.0 ) ), 0.0 );
nodeVar1 = ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) );
nodeVar2 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar3 = 0.0;
let nodeConst3 = max( ( ( ( object.nodeUniform5 * 0.5 ) + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst3 * nodeConst3 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar4 = nodeVar0;
} else {
nodeVar4 = normalize( nodeVar0 );
}
nodeVar2 = vec3<f32>( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar3 = 1.0;
if ( ( ! nodeVar1 ) ) {
let nodeConst4 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar3 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform6 * length( ( ( object.nodeUniform0.xy * vec2<f32>( nodeConst4.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeConst4.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar5 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar6 = ( object.nodeUniform7 * nodeVar2 );
nodeVar7 = sqrt( dot( nodeVar6.xz, nodeVar6.xz ) );
nodeVar8 = max( nodeVar7, 0.0001 );
nodeVar9 = normalize( vec3<f32>( ( nodeVar6.z + 1e-9 ), 0.0, ( - nodeVar6.x ) ) );
nodeVar10 = cross( nodeVar6, nodeVar9 );
nodeVar11 = fn( nodeVar6, nodeVar7, 1.0 );
let nodeConst5 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 1.0, 0.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 1.0, 0.0 ).y ) ) );
let nodeConst6 = max( nodeVar2.z, 0.0 );
let nodeConst7 = ( - ( nodeVar2.xy * vec2<f32>( inverseSqrt( max( ( nodeConst6 * nodeConst6 ), ( object.nodeUniform6 + object.nodeUniform5 ) ) ) ) ) );
nodeVar12 = ( object.nodeUniform7 * vec3<f32>( nodeConst5, dot( nodeConst5, nodeConst7 ) ) );
nodeVar13 = ( vec2<f32>( dot( nodeVar12, nodeVar9 ), dot( nodeVar12, nodeVar10 ) ) * vec2<f32>( object.nodeUniform6 ) );
let nodeConst8 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 0.0, 1.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 0.0, 1.0 ).y ) ) );
nodeVar14 = ( object.nodeUniform7 * vec3<f32>( nodeConst8, dot( nodeConst8, nodeConst7 ) ) );
nodeVar15 = ( vec2<f32>( dot( nodeVar14, nodeVar9 ), dot( nodeVar14, nodeVar10 ) ) * vec2<f32>( object.nodeUniform6 ) );
nodeVar16 = vec3<f32>( dot( object.nodeUniform8, nodeVar9 ), dot( object.nodeUniform8, nodeVar10 ), dot( object.nodeUniform8, nodeVar6 ) );
nodeVar17 = vec3<f32>( dot( object.nodeUniform9, nodeVar9 ), dot( object.nodeUniform9, nodeVar10 ), dot( object.nodeUniform9, nodeVar6 ) );
nodeVar18 = ( max( ( ( nodeVar6.y * object.nodeUniform10.y ) + 1.0 ), 1e-7 ) / nodeVar8 );
nodeVar19 = ( ( nodeVar18 - object.nodeUniform10.x ) / ( nodeVar18 + object.nodeUniform10.x ) );
nodeVar20 = ( 0.15915494309189535 / nodeVar8 );
if ( ( abs( nodeVar19 ) < 0.02 ) ) {
nodeVar21 = ( ( ( ( nodeVar19 * nodeVar19 ) * nodeVar19 ) * 0.6666666666666666 ) + ( nodeVar19 * 2.0 ) );
} else {
nodeVar21 = log( ( nodeVar18 / object.nodeUniform10.x ) );
}
nodeVar22 = ( vec2<f32>( nodeVar11.x, ( nodeVar21 * object.nodeUniform10.y ) ) * vec2<f32>( 0.15915494309189535 ) );
nodeVar23 = ( nodeVar13 * vec2<f32>( nodeVar20 ) );
nodeVar24 = ( nodeVar15 * vec2<f32>( nodeVar20 ) );
nodeVar25 = ( sqrt( abs( ( ( nodeVar13.x * nodeVar15.y ) - ( nodeVar13.y * nodeVar15.x ) ) ) ) / object.nodeUniform10.z );
nodeVar26 = ( ( nodeVar11 - object.nodeUniform11.xy ) * object.nodeUniform11.zw );
nodeVar27 = abs( ( nodeVar26 - vec2<f32>( 0.5 ) ) );
nodeVar28 = ( clamp( ( ( max( nodeVar27.x, nodeVar27.y ) * -99.99999999999991 ) + 49.99999999999996 ), 0.0, 1.0 ) * object.nodeUniform12 );
nodeVar29 = textureSampleLevel( nodeUniform13, nodeUniform13_sampler, nodeVar26, object.nodeUniform14.y );
nodeVar30 = nodeVar29.x;
nodeVar31 = ( clamp( ( ( ( nodeVar16.z + ( object.nodeUniform15 * 2.0 ) ) * 10.0 ) + 2.1999999999999997 ), 0.0, 1.0 ) * object.nodeUniform12 );
nodeVar32 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
let nodeConst9 = ( nodeVar31 * sign( ( nodeVar30 + ( 1.0 - nodeVar28 ) ) ) );
if ( ( nodeConst9 > 0.0 ) ) {
nodeVar33 = 2;
nodeVar34 = nodeVar8;
if ( ( nodeVar34 < 0.42000000000000004 ) ) {
nodeVar33 = ( nodeVar33 - 1 );
nodeVar34 = ( nodeVar34 * 5.0 );
}
if ( ( nodeVar34 < 0.42000000000000004 ) ) {
nodeVar33 = ( nodeVar33 - 1 );
nodeVar34 = ( nodeVar34 * 5.0 );
}
nodeVar35 = ( nodeVar25 / ( nodeVar34 * 9.0 ) );
nodeVar36 = clamp( ( ( nodeVar34 * -1.6666666666666665 ) + 3.4999999999999996 ), 0.0, 1.0 );
nodeVar37 = vec2<f32>( nodeConst9 );
for ( var i : i32 = nodeVar33; i < 7; i ++ ) {
if ( ( nodeVar35 > 1.0 ) ) {
break;
}
nodeVar38 = nodeUniform16.value[ i ];
nodeVar39 = textureSampleGrad( nodeUniform17, nodeUniform17_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar38.zw.x ) - ( nodeVar22.y * nodeVar38.zw.y ) ), ( ( nodeVar22.x * nodeVar38.zw.y ) + ( nodeVar22.y * nodeVar38.zw.x ) ) ) + nodeVar38.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar38.zw.x ) - ( nodeVar23.y * nodeVar38.zw.y ) ), ( ( nodeVar23.x * nodeVar38.zw.y ) + ( nodeVar23.y * nodeVar38.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar38.zw.x ) - ( nodeVar24.y * nodeVar38.zw.y ) ), ( ( nodeVar24.x * nodeVar38.zw.y ) + ( nodeVar24.y * nodeVar38.zw.x ) ) ) );
nodeVar40 = nodeVar39;
nodeVar41 = ( nodeVar40 - vec4<f32>( 0.5 ) );
nodeVar42 = ( nodeVar37 * vec2<f32>( ( clamp( ( ( nodeVar35 * -1.6666666666666667 ) + 1.6666666666666667 ), 0.0, 1.0 ) * nodeVar36 ) ) );
let nodeConst10 = normalize( ( nodeVar38.zw * vec2<f32>( 1.0, -1.0 ) ) );
nodeVar32 = ( nodeVar32 + vec4<f32>( ( nodeVar41.x * nodeVar42.y ), ( vec3<f32>( vec2<f32>( ( ( nodeVar41.yz.x * nodeConst10.x ) - ( nodeVar41.yz.y * nodeConst10.y ) ), ( ( nodeVar41.yz.x * nodeConst10.y ) + ( nodeVar41.yz.y * nodeConst10.x ) ) ), nodeVar41.w ) * vec3<f32>( nodeVar42.x ) ) ) );
nodeVar37 = ( nodeVar37 * ( ( vec2<f32>( -0.18000000000000005, -0.55 ) * vec2<f32>( nodeVar36 ) ) + vec2<f32>( 1.0 ) ) );
nodeVar36 = 1.0;
nodeVar35 = ( nodeVar35 * 5.0 );
}
nodeVar32 = ( nodeVar32 * vec4<f32>( 8.0, 2.0, 2.0, 8.0 ) );
}
nodeVar43 = 0.0;
nodeVar44 = vec2<f32>( ( ( nodeVar11.x * object.nodeUniform18.x ) + object.nodeUniform19 ), clamp( ( ( - ( nodeVar11.y * object.nodeUniform18.y ) ) + 0.5 ), object.nodeUniform20, ( 1.0 - object.nodeUniform20 ) ) );
nodeVar45 = ( object.nodeUniform18 * vec2<f32>( ( 1.0 / max( nodeVar8, 0.125 ) ), -1.0 ) );
nodeVar44 = ( nodeVar44 + ( ( vec2<f32>( nodeVar32.x, nodeVar32.w ) * vec2<f32>( ( object.nodeUniform10.z * 1.3 ) ) ) * nodeVar45 ) );
nodeVar46 = ( nodeVar13 * nodeVar45 );
nodeVar47 = ( nodeVar15 * nodeVar45 );
nodeVar48 = ( ( nodeVar46 * nodeVar46 ) + ( nodeVar47 * nodeVar47 ) );
nodeVar49 = ( dot( nodeVar48, ( object.nodeUniform21 * object.nodeUniform21 ) ) < 2.1025 );
nodeVar50 = nodeVar44;
if ( nodeVar49 ) {
nodeVar52 = bool( object.nodeUniform23 );
nodeVar53 = textureSampleLevel( nodeUniform22, nodeUniform22_sampler, nodeVar50, 0.0 );
nodeVar51 = nodeVar53;
} else {
nodeVar52 = bool( object.nodeUniform23 );
nodeVar54 = textureSampleGrad( nodeUniform22, nodeUniform22_sampler, nodeVar50, nodeVar46, nodeVar47 );
nodeVar51 = nodeVar54;
}
nodeVar55 = nodeVar51;
nodeVar56 = nodeVar55;
let nodeConst11 = ( 1.0 - dot( nodeVar6, object.nodeUniform9 ) );
nodeVar57 = bool( object.nodeUniform26 );
nodeVar58 = textureSampleLevel( nodeUniform24, nodeUniform24_sampler, nodeVar44, ( ( ( ( ( nodeConst11 * nodeConst11 ) * nodeConst11 ) * nodeConst11 ) * 2.0 ) + object.nodeUniform25 ) );
nodeVar59 = nodeVar58;
nodeVar60 = nodeVar56.xyz;
let nodeConst12 = vec4<f32>( nodeVar59.x, ( nodeVar59.yz * nodeVar45 ), nodeVar59.w );
nodeVar61 = normalize( vec3<f32>( ( - ( nodeConst12.yz * vec2<f32>( object.nodeUniform27 ) ) ), 1.0 ) );
nodeVar62 = 0.0;
nodeVar63 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar64 = ( 1.0 - nodeVar30 );
nodeVar65 = 0.0;
if ( ( ( ( nodeVar30 * nodeVar64 ) + ( 1.0 - nodeVar28 ) ) > 0.0 ) ) {
nodeVar66 = ( object.nodeUniform11.zw / vec2<f32>( nodeVar8, 1.0 ) );
nodeVar67 = textureSampleGrad( nodeUniform13, nodeUniform13_sampler, ( nodeVar26 + ( ( vec2<f32>( nodeVar32.w, nodeVar32.x ) * vec2<f32>( ( object.nodeUniform14.x * 0.16 ) ) ) * nodeVar66 ) ), ( nodeVar13 * nodeVar66 ), ( nodeVar15 * nodeVar66 ) );
nodeVar68 = mix( clamp( ( ( ( nodeVar56.xyz.z / ( max( nodeVar56.xyz.x, nodeVar56.xyz.y ) + 0.002 ) ) * -0.9090909090909091 ) + 1.909090909090909 ), 0.0, 1.0 ), nodeVar67.x, nodeVar28 );
nodeVar69 = ( ( nodeVar32.x * 0.6 ) + ( nodeVar32.w * 0.7 ) );
nodeVar64 = clamp( ( ( - ( ( ( nodeVar68 - 0.5 ) + ( ( ( nodeVar69 * nodeVar68 ) * ( 1.0 - nodeVar68 ) ) * 0.3 ) ) * max( ( mix( 0.0007669903939428206, object.nodeUniform14.x, nodeVar28 ) / ( ( nodeVar25 * object.nodeUniform10.z ) * 1.5 ) ), 1.0 ) ) ) + 0.5 ), 0.0, 1.0 );
let nodeConst13 = ( ( min( nodeVar30, 0.5 ) + ( nodeVar68 * 0.7 ) ) * ( ( nodeVar69 * 0.14 ) + 0.9 ) );
nodeVar65 = ( ( nodeConst13 * nodeConst13 ) * nodeVar28 );
}
nodeVar64 = ( nodeVar64 * clamp( ( ( ( nodeVar56.xyz.x * clamp( ( ( abs( nodeVar6.y ) * 9.999999999999991 ) + -6.999999999999994 ), 0.0, 1.0 ) ) * -5.000000000000001 ) + 3.0000000000000004 ), 0.0, 1.0 ) );
nodeVar43 = nodeVar64;
if ( ( ( nodeVar43 < 1.0 ) && ( nodeVar31 > 0.0 ) ) ) {
nodeVar70 = ( ( nodeConst12.x - 0.502 ) * 12.756 );
nodeVar71 = ( length( nodeConst12.yz ) * 0.002 );
let nodeConst14 = ( 1.0 - clamp( ( ( clamp( nodeVar70, 0.0, ( ( nodeVar71 * 160.0 ) + 0.35 ) ) * 0.3 ) + ( nodeVar71 * 17.0 ) ), 0.0, 1.0 ) );
nodeVar72 = ( ( 1.0 - ( nodeConst14 * nodeConst14 ) ) * ( ( ( clamp( ( ( nodeVar56.xyz.z * 4.0 ) + -2.0 ), 0.0, 1.0 ) * clamp( ( ( abs( nodeVar6.y ) * 16.666666666666682 ) + -13.333333333333346 ), 0.0, 1.0 ) ) * -0.97 ) + 1.0 ) );
nodeVar73 = clamp( ( ( ( ( nodeVar6.y * nodeVar6.y ) + ( nodeVar70 * 0.2 ) ) * 5.000000000000001 ) + -2.750000000000001 ), 0.0, 1.0 );
nodeVar74 = nodeVar56.xyz;
nodeVar75 = clamp( ( ( ( ( nodeVar56.xyz.z / ( mix( nodeVar56.xyz.x, nodeVar56.xyz.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar56.xyz.x, nodeVar56.xyz.y ) * nodeVar73 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
if ( ( nodeVar75 < 0.9 ) ) {
nodeVar76 = ( ( vec4<f32>( vec3<f32>( 0.045, 0.06, 0.028 ), 1.0 ) * vec4<f32>( 0.002 ) ) + ( vec4<f32>( nodeVar56.xyz, 1.0 ) * vec4<f32>( ( nodeVar75 * nodeVar75 ) ) ) );
nodeVar52 = bool( object.nodeUniform23 );
nodeVar77 = textureSampleLevel( nodeUniform22, nodeUniform22_sampler, ( nodeVar44 + ( ( vec2<f32>( 1.0, 0.0 ) * vec2<f32>( 0.0016873788666742055 ) ) * nodeVar45 ) ), 0.0 );
nodeVar78 = nodeVar77.xyz;
let nodeConst15 = clamp( ( ( ( ( nodeVar78.z / ( mix( nodeVar78.x, nodeVar78.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar78.x, nodeVar78.y ) * nodeVar73 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
nodeVar76 = ( nodeVar76 + ( vec4<f32>( nodeVar78, 1.0 ) * vec4<f32>( ( nodeConst15 * nodeConst15 ) ) ) );
nodeVar79 = textureSampleLevel( nodeUniform22, nodeUniform22_sampler, ( nodeVar44 + ( ( vec2<f32>( 0.3086717989436008, 0.9511686078382324 ) * vec2<f32>( 0.0016873788666742055 ) ) * nodeVar45 ) ), 0.0 );
nodeVar80 = nodeVar79.xyz;
let nodeConst16 = clamp( ( ( ( ( nodeVar80.z / ( mix( nodeVar80.x, nodeVar80.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar80.x, nodeVar80.y ) * nodeVar73 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
nodeVar76 = ( nodeVar76 + ( vec4<f32>( nodeVar80, 1.0 ) * vec4<f32>( ( nodeConst16 * nodeConst16 ) ) ) );
nodeVar81 = textureSampleLevel( nodeUniform22, nodeUniform22_sampler, ( nodeVar44 + ( ( vec2<f32>( -0.8094434410738426, 0.5871978505602151 ) * vec2<f32>( 0.0016873788666742055 ) ) * nodeVar45 ) ), 0.0 );
nodeVar82 = nodeVar81.xyz;
let nodeConst17 = clamp( ( ( ( ( nodeVar82.z / ( mix( nodeVar82.x, nodeVar82.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar82.x, nodeVar82.y ) * nodeVar73 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
nodeVar76 = ( nodeVar76 + ( vec4<f32>( nodeVar82, 1.0 ) * vec4<f32>( ( nodeConst17 * nodeConst17 ) ) ) );
nodeVar83 = textureSampleLevel( nodeUniform22, nodeUniform22_sampler, ( nodeVar44 + ( ( vec2<f32>( -0.8083765251423237, -0.5886657741017581 ) * vec2<f32>( 0.0016873788666742055 ) ) * nodeVar45 ) ), 0.0 );
nodeVar84 = nodeVar83.xyz;
let nodeConst18 = clamp( ( ( ( ( nodeVar84.z / ( mix( nodeVar84.x, nodeVar84.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar84.x, nodeVar84.y ) * nodeVar73 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
nodeVar76 = ( nodeVar76 + ( vec4<f32>( nodeVar84, 1.0 ) * vec4<f32>( ( nodeConst18 * nodeConst18 ) ) ) );
nodeVar85 = textureSampleLevel( nodeUniform22, nodeUniform22_sampler, ( nodeVar44 + ( ( vec2<f32>( 0.3103973685949265, -0.950606897497249 ) * vec2<f32>( 0.0016873788666742055 ) ) * nodeVar45 ) ), 0.0 );
nodeVar86 = nodeVar85.xyz;
let nodeConst19 = clamp( ( ( ( ( nodeVar86.z / ( mix( nodeVar86.x, nodeVar86.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar86.x, nodeVar86.y ) * nodeVar73 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
nodeVar76 = ( nodeVar76 + ( vec4<f32>( nodeVar86, 1.0 ) * vec4<f32>( ( nodeConst19 * nodeConst19 ) ) ) );
let nodeConst20 = ( nodeVar75 / 0.9 );
nodeVar74 = mix( ( nodeVar76.xyz / vec3<f32>( nodeVar76.w ) ), nodeVar56.xyz, ( ( ( nodeConst20 * nodeConst20 ) * nodeConst20 ) * nodeConst20 ) );
}
nodeVar52 = bool( object.nodeUniform23 );
nodeVar87 = textureSampleLevel( nodeUniform22, nodeUniform22_sampler, nodeVar44, 2.5 );
nodeVar88 = nodeVar87.xyz;
nodeVar89 = ( mix( clamp( ( ( ( ( min( nodeVar74.y, nodeVar74.z ) * 1.9 ) - ( max( nodeVar74.x, nodeVar74.z ) * 0.95 ) ) - 0.02 ) / 0.45 ), 0.0, 1.0 ), clamp( ( ( ( ( min( nodeVar88.y, nodeVar88.z ) * 1.9 ) - ( max( nodeVar88.x, nodeVar88.z ) * 0.95 ) ) - 0.02 ) / 0.45 ), 0.0, 1.0 ), ( nodeVar72 * 0.5 ) ) * nodeVar73 );
nodeVar90 = ( 1.0 / ( nodeVar74.x + 0.003 ) );
nodeVar91 = ( nodeVar74.y * nodeVar90 );
nodeVar92 = clamp( ( ( nodeVar74.x * 5.555555555555555 ) + -1.1111111111111112 ), 0.0, 1.0 );
nodeVar93 = ( clamp( ( ( nodeVar91 * 2.5 ) + -1.25 ), 0.0, 1.0 ) * ( 1.0 - nodeVar92 ) );
nodeVar94 = ( ( nodeVar32.w * ( ( nodeVar72 * -0.8 ) + 1.0 ) ) - ( nodeVar32.x * ( ( nodeVar72 * 0.9 ) + 0.15 ) ) );
nodeVar95 = ( mix( vec3<f32>( ( ( nodeVar72 * 0.17 ) + 0.055 ) ), vec3<f32>( 0.46, 0.31, 0.38 ), ( nodeVar93 * clamp( ( ( nodeVar91 * -0.3333333333333333 ) + 1.5 ), 0.0, 1.0 ) ) ) * vec3<f32>( ( ( clamp( ( nodeVar94 * 1.8 ), -1.0, 1.0 ) * ( ( nodeVar72 * 0.5 ) + 0.08 ) ) + ( nodeVar94 * 0.33 ) ) ) );
nodeVar96 = clamp( ( ( nodeVar88.x * nodeVar90 ) - 1.0 ), 0.0, 1.0 );
let nodeConst21 = max( ( ( ( nodeVar95 + mix( vec3<f32>( ( nodeVar96 * 0.6 ) ), vec3<f32>( -0.38, -0.15, -0.36 ), clamp( ( ( ( nodeVar96 * ( ( ( nodeVar32.w * -0.2 ) + ( nodeVar32.x * 0.15 ) ) + 1.0 ) ) * 6.249999999999999 ) + -1.8749999999999996 ), 0.0, 1.0 ) ) ) * vec3<f32>( 0.5 ) ) + vec3<f32>( 1.0 ) ), vec3<f32>( 0.3 ) );
nodeVar97 = ( mix( ( ( nodeVar74 * vec3<f32>( 1.3 ) ) + vec3<f32>( ( dot( nodeVar74, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) * 0.17 ) ) ), ( vec3<f32>( nodeVar74.x, ( ( ( nodeVar74.x * 0.26 ) + ( nodeVar74.y * 0.25 ) ) + ( nodeVar74.z * 0.68 ) ), nodeVar74.z ) * vec3<f32>( 0.86 ) ), nodeVar92 ) * ( nodeConst21 * nodeConst21 ) );
if ( ( ( nodeVar70 > 0.4 ) || ( nodeVar89 > 0.0 ) ) ) {
nodeVar98 = clamp( ( ( nodeVar89 * 4.0 ) + 0.0 ), 0.0, 1.0 );
let nodeConst22 = max( ( ( nodeVar95 * vec3<f32>( 0.5 ) ) + vec3<f32>( 1.0 ) ), vec3<f32>( 0.3 ) );
nodeVar97 = mix( mix( nodeVar97, ( vec3<f32>( 0.06, 0.075, 0.04 ) * ( nodeConst22 * nodeConst22 ) ), nodeVar98 ), vec3<f32>( 0.23, 0.215, 0.16 ), ( ( clamp( ( ( ( ( min( nodeVar70, 1.6 ) + ( ( nodeVar32.x * nodeVar72 ) * 0.5 ) ) + ( nodeVar32.w * 0.12 ) ) * 0.8695652173913042 ) + -1.2608695652173911 ), 0.0, 1.0 ) * clamp( ( ( nodeVar70 * 2.5 ) + -1.0 ), 0.0, 1.0 ) ) * max( ( clamp( ( ( nodeVar88.x * 28.571428571428573 ) + -0.7142857142857144 ), 0.0, 1.0 ) * nodeVar93 ), nodeVar98 ) ) );
nodeVar99 = ( nodeVar89 + ( ( ( ( nodeVar32.x * nodeVar72 ) * 0.75 ) + ( nodeVar32.w * 0.14 ) ) * sqrt( ( nodeVar89 * ( ( nodeVar89 * -0.8 ) + 1.0 ) ) ) ) );
nodeVar97 = mix( nodeVar97, max( vec3<f32>( 0.8, 0.82, 0.85 ), nodeVar74 ), mix( clamp( ( ( nodeVar99 * 2.5 ) + -0.625 ), 0.0, 1.0 ), clamp( nodeVar99, 0.0, 1.0 ), clamp( ( ( nodeVar25 * 0.4 ) + -0.2 ), 0.0, 1.0 ) ) );
}
nodeVar60 = mix( nodeVar60, nodeVar97, nodeVar31 );
nodeVar100 = ( ( ( ( nodeVar72 * ( ( min( nodeVar25, 3.0 ) * 0.4 ) + 0.75 ) ) + 0.015 ) * clamp( ( ( nodeVar16.z * 9.090909090909092 ) + 0.18181818181818182 ), 0.0, 1.0 ) ) * object.nodeUniform28 );
nodeVar101 = max( nodeVar17.z, 0.05 );
nodeVar61 = normalize( vec3<f32>( ( nodeVar61.xy - ( nodeVar32.yz * vec2<f32>( ( nodeVar100 * ( nodeVar101 / ( ( max( ( dot( nodeVar32.yz, nodeVar17.xy ) * nodeVar100 ), 0.0 ) * 0.9 ) + nodeVar101 ) ) ) ) ) ), nodeVar61.z ) );
}
if ( ( nodeVar43 > 0.0 ) ) {
nodeVar60 = mix( nodeVar60, ( vec3<f32>( 0.004, 0.016, 0.046 ) + ( vec3<f32>( 0.012, 0.062, 0.058 ) * vec3<f32>( min( ( ( ( max( ( nodeVar56.xyz.y - max( ( nodeVar56.xyz.x * 2.0 ), 0.03 ) ), 0.0 ) * clamp( ( ( ( nodeVar56.xyz.z - nodeVar56.xyz.y ) * 33.333333333333336 ) + 0.0 ), 0.0, 1.0 ) ) * 35.0 ) + nodeVar65 ), 2.5 ) ) ) ), ( nodeVar43 * object.nodeUniform12 ) );
nodeVar61 = mix( nodeVar61, vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar43 );
}
nodeVar62 = nodeVar43;
nodeVar102 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar16.z ) ) * object.nodeUniform29 );
if ( ( nodeVar102 > 0.0 ) ) {
nodeVar103 = nodeVar44;
if ( nodeVar49 ) {
nodeVar105 = bool( object.nodeUniform31 );
nodeVar106 = textureSampleLevel( nodeUniform30, nodeUniform30_sampler, nodeVar103, 0.0 );
nodeVar104 = nodeVar106;
} else {
nodeVar105 = bool( object.nodeUniform31 );
nodeVar107 = textureSampleGrad( nodeUniform30, nodeUniform30_sampler, nodeVar103, nodeVar46, nodeVar47 );
nodeVar104 = nodeVar107;
}
nodeVar108 = nodeVar104;
nodeVar109 = nodeVar108.xyz;
nodeVar105 = bool( object.nodeUniform31 );
nodeVar110 = textureSampleLevel( nodeUniform30, nodeUniform30_sampler, nodeVar44, 2.0 );
nodeVar111 = nodeVar110.y;
nodeVar112 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( ( nodeVar111 + nodeVar109.y ) > 0.0001 ) ) {
nodeVar113 = nodeUniform16.value[ 2 ];
nodeVar114 = textureSampleGrad( nodeUniform32, nodeUniform32_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar113.zw.x ) - ( nodeVar22.y * nodeVar113.zw.y ) ), ( ( nodeVar22.x * nodeVar113.zw.y ) + ( nodeVar22.y * nodeVar113.zw.x ) ) ) + nodeVar113.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar113.zw.x ) - ( nodeVar23.y * nodeVar113.zw.y ) ), ( ( nodeVar23.x * nodeVar113.zw.y ) + ( nodeVar23.y * nodeVar113.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar113.zw.x ) - ( nodeVar24.y * nodeVar113.zw.y ) ), ( ( nodeVar24.x * nodeVar113.zw.y ) + ( nodeVar24.y * nodeVar113.zw.x ) ) ) );
nodeVar115 = nodeVar114;
nodeVar116 = nodeUniform16.value[ 3 ];
nodeVar117 = textureSampleGrad( nodeUniform32, nodeUniform32_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar116.zw.x ) - ( nodeVar22.y * nodeVar116.zw.y ) ), ( ( nodeVar22.x * nodeVar116.zw.y ) + ( nodeVar22.y * nodeVar116.zw.x ) ) ) + nodeVar116.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar116.zw.x ) - ( nodeVar23.y * nodeVar116.zw.y ) ), ( ( nodeVar23.x * nodeVar116.zw.y ) + ( nodeVar23.y * nodeVar116.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar116.zw.x ) - ( nodeVar24.y * nodeVar116.zw.y ) ), ( ( nodeVar24.x * nodeVar116.zw.y ) + ( nodeVar24.y * nodeVar116.zw.x ) ) ) );
nodeVar118 = nodeVar117;
nodeVar119 = ( nodeVar118.x / 0.03 );
nodeVar120 = ( nodeVar118.y / 0.2 );
if ( ( nodeVar25 < 0.2 ) ) {
nodeVar121 = nodeUniform16.value[ 4 ];
nodeVar122 = textureSampleGrad( nodeUniform32, nodeUniform32_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar121.zw.x ) - ( nodeVar22.y * nodeVar121.zw.y ) ), ( ( nodeVar22.x * nodeVar121.zw.y ) + ( nodeVar22.y * nodeVar121.zw.x ) ) ) + nodeVar121.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar121.zw.x ) - ( nodeVar23.y * nodeVar121.zw.y ) ), ( ( nodeVar23.x * nodeVar121.zw.y ) + ( nodeVar23.y * nodeVar121.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar121.zw.x ) - ( nodeVar24.y * nodeVar121.zw.y ) ), ( ( nodeVar24.x * nodeVar121.zw.y ) + ( nodeVar24.y * nodeVar121.zw.x ) ) ) );
nodeVar123 = nodeVar122;
nodeVar124 = mix( ( nodeVar123.y / 0.2 ), 1.0, clamp( ( ( nodeVar25 * 8.333333333333332 ) + -0.6666666666666666 ), 0.0, 1.0 ) );
nodeVar119 = ( nodeVar119 * nodeVar124 );
nodeVar120 = ( nodeVar120 * nodeVar124 );
}
nodeVar125 = sqrt( nodeVar109.y );
let nodeConst23 = ( ( ( ( nodeVar115.w + ( nodeVar118.w * 0.6 ) ) - 0.8 ) * 1.5 ) + ( ( nodeVar115.y - 0.2 ) * 0.9 ) );
let nodeConst24 = clamp( ( ( ( nodeVar125 * ( nodeConst23 + 1.0 ) ) * 1.4492753623188404 ) + -0.5217391304347826 ), 0.0, 1.0 );
nodeVar126 = ( nodeConst24 * nodeConst24 );
let nodeConst25 = clamp( ( ( ( ( nodeConst23 + nodeVar125 ) - 0.15 ) * 1.3333333333333333 ) + 0.3333333333333333 ), 0.0, 1.0 );
nodeVar127 = ( ( ( nodeVar125 * ( ( nodeVar125 * 0.12 ) + 0.06 ) ) + min( ( nodeVar111 * 0.5 ), 0.012 ) ) * ( ( ( nodeConst25 * nodeConst25 ) * 0.72 ) + 0.28 ) );
let nodeConst26 = ( nodeVar115.y / 0.2 );
nodeVar128 = ( ( ( nodeVar126 * nodeVar120 ) * 1.1 ) + ( nodeVar127 * ( nodeVar119 + ( ( ( min( ( nodeVar115.x / 0.03 ), 6.0 ) * 0.3 ) + ( ( nodeConst26 * nodeConst26 ) * 0.06 ) ) * nodeVar120 ) ) ) );
nodeVar112 = ( ( mix( vec3<f32>( 1.0, 0.47, 0.13 ), vec3<f32>( 1.0, 0.86, 0.62 ), clamp( ( ( nodeVar118.z * nodeVar115.z ) + ( nodeVar128 * 0.35 ) ), 0.0, 1.0 ) ) * vec3<f32>( ( nodeVar128 * ( 1.0 - nodeVar43 ) ) ) ) + ( vec3<f32>( 1.0, 0.47, 0.13 ) * vec3<f32>( ( ( nodeVar109.y * 0.03 ) + ( nodeVar111 * 0.03 ) ) ) ) );
}
nodeVar63 = ( nodeVar63 + ( mix( nodeVar109, nodeVar112, object.nodeUniform12 ) * vec3<f32>( nodeVar102 ) ) );
}
if ( ( object.nodeUniform34 > 0.0 ) ) {
nodeVar129 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), object.nodeUniform34 );
} else {
nodeVar129 = 1.0;
}
nodeVar130 = ( object.nodeUniform33 * vec3<f32>( nodeVar129 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( object.nodeUniform35 * object.nodeUniform36 ) > 0.0 ) ) ) {
let nodeConst27 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar131 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst27 * nodeConst27 ) * ( min( object.nodeUniform35, 1.0 ) * 0.4 ) ) * object.nodeUniform36 ) * -2.0 ) ) ) );
} else {
nodeVar131 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar130 = ( nodeVar130 * nodeVar131 );
let nodeConst28 = dot( nodeVar61, nodeVar16 );
let nodeConst29 = clamp( ( nodeConst28 + object.nodeUniform37.x ), 0.0, ( object.nodeUniform37.x * 2.0 ) );
nodeVar132 = max( nodeConst28, ( ( nodeConst29 * nodeConst29 ) * object.nodeUniform37.y ) );
nodeVar133 = 1.0;
if ( ( ( nodeVar132 > 0.0 ) && ( ( object.nodeUniform38 > 0.0 ) && ( nodeVar16.z < 0.18 ) ) ) ) {
nodeVar134 = textureSampleLevel( nodeUniform24, nodeUniform24_sampler, nodeVar44, round( object.nodeUniform25 ) );
nodeVar135 = nodeVar134.x;
nodeVar136 = normalize( nodeVar16.xy );
nodeVar137 = ( object.nodeUniform38 * ( ( max( nodeVar16.z, 0.0 ) * -3.0 ) + 1.0 ) );
nodeVar138 = ( object.nodeUniform39 / nodeVar137 );
nodeVar139 = ( nodeVar137 * 0.07 );
nodeVar140 = ( nodeVar137 * 0.2 );
nodeVar141 = ( nodeVar137 * 0.48 );
nodeVar142 = ( nodeVar137 * 1.0 );
nodeVar143 = textureSampleLevel( nodeUniform24, nodeUniform24_sampler, ( nodeVar44 + ( ( nodeVar136 * vec2<f32>( nodeVar139 ) ) * nodeVar45 ) ), round( object.nodeUniform25 ) );
nodeVar144 = textureSampleLevel( nodeUniform24, nodeUniform24_sampler, ( nodeVar44 + ( ( nodeVar136 * vec2<f32>( nodeVar140 ) ) * nodeVar45 ) ), round( object.nodeUniform25 ) );
nodeVar145 = textureSampleLevel( nodeUniform24, nodeUniform24_sampler, ( nodeVar44 + ( ( nodeVar136 * vec2<f32>( nodeVar141 ) ) * nodeVar45 ) ), round( object.nodeUniform25 ) );
nodeVar146 = textureSampleLevel( nodeUniform24, nodeUniform24_sampler, ( nodeVar44 + ( ( nodeVar136 * vec2<f32>( nodeVar142 ) ) * nodeVar45 ) ), round( object.nodeUniform25 ) );
let nodeConst30 = min( object.nodeUniform35, 1.0 );
nodeVar133 = ( nodeVar133 * mix( mix( smoothstep( -1.0, 1.0, ( ( nodeVar16.z - max( max( max( ( ( ( ( nodeVar143.x - nodeVar135 ) * nodeVar138 ) * 14.285714285714285 ) - ( nodeVar139 * 0.5 ) ), ( ( ( ( nodeVar144.x - nodeVar135 ) * nodeVar138 ) * 5.0 ) - ( nodeVar140 * 0.5 ) ) ), ( ( ( ( nodeVar145.x - nodeVar135 ) * nodeVar138 ) * 2.0833333333333335 ) - ( nodeVar141 * 0.5 ) ) ), ( ( ( ( nodeVar146.x - nodeVar135 ) * nodeVar138 ) * 1.0 ) - ( nodeVar142 * 0.5 ) ) ) ) / ( ( nodeConst30 * 0.03 ) + 0.014 ) ) ), 1.0, max( smoothstep( 0.12, 0.18, nodeVar16.z ), ( ( nodeConst30 * smoothstep( -0.13, 0.0, nodeVar16.z ) ) * 0.3 ) ) ), 1.0, object.nodeUniform40 ) );
}
nodeVar147 = ( nodeVar130 * vec3<f32>( nodeVar133 ) );
nodeVar148 = ( ( ( ( nodeVar60 * vec3<f32>( nodeVar132 ) ) * nodeVar147 ) + ( nodeVar60 * object.nodeUniform41 ) ) + nodeVar63 );
if ( ( ( max( nodeVar148.x, max( nodeVar148.y, nodeVar148.z ) ) > 0.7 ) && ( object.nodeUniform42 > 1.01 ) ) ) {
nodeVar149 = max( ( nodeVar148 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst31 = ( object.nodeUniform42 - 0.7 );
nodeVar148 = ( min( nodeVar148, vec3<f32>( 0.7 ) ) + ( ( nodeVar149 * ( ( nodeVar149 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst31 * nodeConst31 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar149 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar150 = normalize( ( ( nodeVar16 + nodeVar17 ) + vec3<f32>( 0.0, 0.0, 0.00001 ) ) );
if ( ( ( dot( nodeVar61, nodeVar150 ) > 0.8 ) && ( nodeVar62 > 0.0 ) ) ) {
nodeVar151 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( nodeVar150.z > 0.9 ) ) {
nodeVar152 = nodeUniform16.value[ 2 ];
nodeVar153 = textureSampleGrad( nodeUniform17, nodeUniform17_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar152.zw.x ) - ( nodeVar22.y * nodeVar152.zw.y ) ), ( ( nodeVar22.x * nodeVar152.zw.y ) + ( nodeVar22.y * nodeVar152.zw.x ) ) ) + nodeVar152.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar152.zw.x ) - ( nodeVar23.y * nodeVar152.zw.y ) ), ( ( nodeVar23.x * nodeVar152.zw.y ) + ( nodeVar23.y * nodeVar152.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar152.zw.x ) - ( nodeVar24.y * nodeVar152.zw.y ) ), ( ( nodeVar24.x * nodeVar152.zw.y ) + ( nodeVar24.y * nodeVar152.zw.x ) ) ) );
nodeVar154 = nodeVar153;
nodeVar155 = nodeUniform16.value[ 1 ];
nodeVar156 = textureSampleGrad( nodeUniform17, nodeUniform17_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar155.zw.x ) - ( nodeVar22.y * nodeVar155.zw.y ) ), ( ( nodeVar22.x * nodeVar155.zw.y ) + ( nodeVar22.y * nodeVar155.zw.x ) ) ) + nodeVar155.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar155.zw.x ) - ( nodeVar23.y * nodeVar155.zw.y ) ), ( ( nodeVar23.x * nodeVar155.zw.y ) + ( nodeVar23.y * nodeVar155.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar155.zw.x ) - ( nodeVar24.y * nodeVar155.zw.y ) ), ( ( nodeVar24.x * nodeVar155.zw.y ) + ( nodeVar24.y * nodeVar155.zw.x ) ) ) );
nodeVar157 = nodeVar156;
nodeVar158 = ( 1.0 / ( nodeVar150.z * nodeVar150.z ) );
nodeVar159 = ( 1.0 / ( ( ( ( nodeVar154.w + nodeVar157.w ) * 0.7 ) + 0.3 ) * 0.03 ) );
nodeVar160 = ( 1.0 - clamp( dot( nodeVar16, nodeVar150 ), 0.0, 1.0 ) );
nodeVar151 = ( vec3<f32>( 0.84, 1.0, 0.98 ) * vec3<f32>( ( ( ( ( ( exp( ( ( 1.0 - nodeVar158 ) * nodeVar159 ) ) * nodeVar159 ) * ( nodeVar158 * nodeVar158 ) ) * ( ( ( ( ( ( nodeVar160 * nodeVar160 ) * nodeVar160 ) * nodeVar160 ) * nodeVar160 ) * 0.98 ) + 0.02 ) ) * clamp( ( ( nodeVar16.z * 10.0 ) + 0.0 ), 0.0, 1.0 ) ) / ( max( nodeVar17.z, 0.2 ) * 4.0 ) ) ) );
}
if ( ( object.nodeUniform12 < 1.0 ) ) {
nodeVar161 = dot( nodeVar61, nodeVar150 );
let nodeConst32 = ( 1.0 - max( dot( nodeVar16, nodeVar150 ), 0.0 ) );
let nodeConst33 = ( nodeConst32 * nodeConst32 );
nodeVar151 = mix( ( ( ( vec3<f32>( 0.66, 0.58, 0.38 ) * vec3<f32>( ( pow( nodeVar161, ( 1.0 * 260.0 ) ) * ( 1.0 * 1.0 ) ) ) ) + ( vec3<f32>( 0.045, 0.08, 0.115 ) * vec3<f32>( pow( nodeVar161, 40.0 ) ) ) ) * vec3<f32>( ( ( ( ( nodeConst33 * nodeConst33 ) * 6.0 ) + 1.0 ) * smoothstep( 0.0, 0.2, dot( nodeVar61, nodeVar16 ) ) ) ) ), nodeVar151, object.nodeUniform12 );
}
nodeVar162 = ( ( nodeVar151 * nodeVar147 ) * vec3<f32>( nodeVar62 ) );
nodeVar148 = ( nodeVar148 + ( max( ( vec3<f32>( 1.0 ) - nodeVar148 ), vec3<f32>( 0.0 ) ) * ( nodeVar162 / ( nodeVar162 + vec3<f32>( 1.0 ) ) ) ) );
}
nodeVar5 = nodeVar148;
}
nodeVar163 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar164 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar165 = 1.0;
let nodeConst34 = max( ( ( object.nodeUniform43 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform35 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst34 * nodeConst34 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar166 = nodeVar0;
} else {
nodeVar166 = normalize( nodeVar0 );
}
nodeVar167 = ( object.nodeUniform7 * vec3<f32>( nodeVar166, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar168 = clamp( dot( nodeVar167, object.nodeUniform9 ), 0.0, 1.0 );
nodeVar169 = dot( nodeVar167, object.nodeUniform8 );
nodeVar170 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar171 = length( nodeVar0 );
nodeVar172 = clamp( ( ( nodeVar171 - 1.0 ) / max( ( object.nodeUniform43 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar170 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar172 ) ) );
let nodeConst35 = ( 1.0 - nodeVar172 );
nodeVar170.x = ( nodeVar170.x * ( ( nodeConst35 * nodeConst35 ) * nodeConst35 ) );
}
nodeVar173 = ( ( ( object.nodeUniform44 / ( ( nodeVar168 * nodeVar168 ) + ( object.nodeUniform44 * 0.4 ) ) ) * object.nodeUniform35 ) * nodeVar170.x );
nodeVar174 = ( vec4<f32>( object.nodeUniform45, 1.0 ) * vec4<f32>( nodeVar173 ) );
nodeVar175 = ( nodeVar174 * ( ( nodeVar174 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar173 > 0.25 ) ) {
nodeVar175 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar174 ) ) );
}
nodeVar176 = ( 1.0 - ( nodeVar175.w * 0.8 ) );
let nodeConst36 = ( 1.0 - nodeVar168 );
nodeVar177 = ( ( nodeConst36 * nodeConst36 ) * nodeConst36 );
nodeVar178 = ( nodeVar175.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar177 ), 0.8, nodeVar169 ) ) );
nodeVar179 = nodeVar169;
nodeVar180 = ( nodeVar170.y * mix( 0.22, 1.0, nodeVar177 ) );
nodeVar181 = ( - dot( object.nodeUniform8, object.nodeUniform9 ) );
if ( ( nodeVar181 > 0.0 ) ) {
nodeVar182 = ( ( ( ( nodeVar181 * nodeVar181 ) * nodeVar181 ) * nodeVar181 ) * nodeVar177 );
nodeVar183 = ( nodeVar173 * nodeVar170.y );
nodeVar184 = smoothstep( 0.86, 0.96, nodeVar181 );
nodeVar185 = ( nodeVar184 * smoothstep( 4.0, 14.0, ( object.nodeUniform43 / object.nodeUniform6 ) ) );
nodeVar186 = ( object.nodeUniform46 * nodeVar184 );
let nodeConst37 = ( ( max( ( ( ( 1.0 - ( nodeVar168 * nodeVar168 ) ) + ( ( 1.0 - ( nodeVar181 * nodeVar181 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar169 + ( nodeVar168 * nodeVar181 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar186 ) ) + 1.0 );
nodeVar187 = ( ( 1.0 / ( nodeConst37 * nodeConst37 ) ) * nodeVar182 );
nodeVar178 = ( nodeVar178 + ( nodeVar175.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar169 ) * nodeVar182 ) * max( smoothstep( 0.05, 1.0, nodeVar173 ), ( 1.0 - nodeVar170.x ) ) ) * 0.56 ) + ( nodeVar187 * 1.1 ) ) ) ) );
nodeVar178 = ( nodeVar178 + vec3<f32>( ( ( ( ( nodeVar183 / ( nodeVar183 + 0.6 ) ) * nodeVar187 ) * smoothstep( 0.1, 1.2, nodeVar173 ) ) * 2.4 ) ) );
nodeVar188 = ( length( nodeVar0 ) - 1.0 );
nodeVar189 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar188 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar185 );
nodeVar178 = ( nodeVar178 * vec3<f32>( ( nodeVar189 * mix( 1.0, ( sqrt( nodeVar187 ) + 0.16 ), nodeVar186 ) ) ) );
nodeVar176 = ( nodeVar176 * mix( 1.0, mix( 0.12, 0.05, nodeVar186 ), ( smoothstep( 0.1, 0.4, nodeVar177 ) * nodeVar185 ) ) );
nodeVar180 = ( nodeVar180 * ( ( nodeVar182 * ( ( ( min( nodeVar173, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar187 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar179 = ( nodeVar179 - ( nodeVar182 * 0.42 ) );
}
if ( ( nodeVar179 < 0.4 ) ) {
let nodeConst38 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar179 ) );
nodeVar190 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst38 * nodeConst38 ) * nodeVar180 ) * object.nodeUniform36 ) * -2.0 ) ) ) );
nodeVar178 = ( mix( nodeVar178, vec3<f32>( max( nodeVar178.x, max( nodeVar178.y, nodeVar178.z ) ), ( nodeVar178.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar190.z ) * nodeVar177 ) ) * nodeVar190 );
}
nodeVar191 = ( ( nodeVar178 * object.nodeUniform33 ) + ( nodeVar175.xyz * vec3<f32>( object.nodeUniform15 ) ) );
let nodeConst39 = ( object.nodeUniform42 * 4.0 );
if ( ( ( max( nodeVar191.x, max( nodeVar191.y, nodeVar191.z ) ) > 0.7 ) && ( nodeConst39 > 1.01 ) ) ) {
nodeVar192 = max( ( nodeVar191 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst40 = ( nodeConst39 - 0.7 );
nodeVar191 = ( min( nodeVar191, vec3<f32>( 0.7 ) ) + ( ( nodeVar192 * ( ( nodeVar192 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst40 * nodeConst40 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar192 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar164 = nodeVar191;
nodeVar165 = nodeVar176;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform47 < 1.0 ) ) ) {
nodeVar193 = clamp( nodeVar164, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar194 = min( ( nodeVar193 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar193, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar195 = max( nodeVar194.x, max( nodeVar194.y, nodeVar194.z ) );
nodeVar163 = ( vec4<f32>( ( nodeVar194 / vec3<f32>( max( nodeVar195, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar195 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar196 = ( ( nodeVar5 * vec3<f32>( nodeVar165 ) ) + nodeVar164 );
let nodeConst41 = ( nodeVar165 + max( nodeVar164.x, max( nodeVar164.y, nodeVar164.z ) ) );
if ( ( ( max( nodeVar196.x, max( nodeVar196.y, nodeVar196.z ) ) > 0.7 ) && ( nodeConst41 > 1.01 ) ) ) {
nodeVar197 = max( ( nodeVar196 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst42 = ( nodeConst41 - 0.7 );
nodeVar196 = ( min( nodeVar196, vec3<f32>( 0.7 ) ) + ( ( nodeVar197 * ( ( nodeVar197 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst42 * nodeConst42 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar197 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar198 = clamp( nodeVar196, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar163 = mix( nodeVar163, vec4<f32>( min( ( nodeVar198 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar198, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform47 ) );
}
// result
output.color = nodeVar163;
return output;
}
