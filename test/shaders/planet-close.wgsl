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
var<private> nodeVar102 : vec2<f32>;
var<private> nodeVar103 : vec4<f32>;
var<private> nodeVar104 : bool;
var<private> nodeVar105 : vec4<f32>;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec3<f32>;
var<private> nodeVar109 : vec4<f32>;
var<private> nodeVar110 : f32;
var<private> nodeVar111 : vec3<f32>;
var<private> nodeVar112 : vec4<f32>;
var<private> nodeVar113 : vec4<f32>;
var<private> nodeVar114 : vec4<f32>;
var<private> nodeVar115 : vec4<f32>;
var<private> nodeVar116 : vec4<f32>;
var<private> nodeVar117 : vec4<f32>;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : f32;
var<private> nodeVar120 : vec4<f32>;
var<private> nodeVar121 : vec4<f32>;
var<private> nodeVar122 : vec4<f32>;
var<private> nodeVar123 : f32;
var<private> nodeVar124 : f32;
var<private> nodeVar125 : f32;
var<private> nodeVar126 : f32;
var<private> nodeVar127 : f32;
var<private> nodeVar128 : f32;
var<private> nodeVar129 : vec3<f32>;
var<private> nodeVar130 : vec3<f32>;
var<private> nodeVar131 : f32;
var<private> nodeVar132 : f32;
var<private> nodeVar133 : vec4<f32>;
var<private> nodeVar134 : f32;
var<private> nodeVar135 : vec2<f32>;
var<private> nodeVar136 : f32;
var<private> nodeVar137 : f32;
var<private> nodeVar138 : f32;
var<private> nodeVar139 : f32;
var<private> nodeVar140 : f32;
var<private> nodeVar141 : f32;
var<private> nodeVar142 : vec4<f32>;
var<private> nodeVar143 : vec4<f32>;
var<private> nodeVar144 : vec4<f32>;
var<private> nodeVar145 : vec4<f32>;
var<private> nodeVar146 : vec3<f32>;
var<private> nodeVar147 : vec3<f32>;
var<private> nodeVar148 : vec3<f32>;
var<private> nodeVar149 : vec3<f32>;
var<private> nodeVar150 : vec3<f32>;
var<private> nodeVar151 : vec4<f32>;
var<private> nodeVar152 : vec4<f32>;
var<private> nodeVar153 : vec4<f32>;
var<private> nodeVar154 : vec4<f32>;
var<private> nodeVar155 : vec4<f32>;
var<private> nodeVar156 : vec4<f32>;
var<private> nodeVar157 : f32;
var<private> nodeVar158 : f32;
var<private> nodeVar159 : f32;
var<private> nodeVar160 : f32;
var<private> nodeVar161 : vec3<f32>;
var<private> nodeVar162 : vec4<f32>;
var<private> nodeVar163 : vec3<f32>;
var<private> nodeVar164 : f32;
var<private> nodeVar165 : vec2<f32>;
var<private> nodeVar166 : vec3<f32>;
var<private> nodeVar167 : f32;
var<private> nodeVar168 : f32;
var<private> nodeVar169 : vec2<f32>;
var<private> nodeVar170 : f32;
var<private> nodeVar171 : f32;
var<private> nodeVar172 : f32;
var<private> nodeVar173 : vec4<f32>;
var<private> nodeVar174 : vec4<f32>;
var<private> nodeVar175 : f32;
var<private> nodeVar176 : f32;
var<private> nodeVar177 : vec3<f32>;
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
nodeVar97 = ( mix( ( nodeVar74 + vec3<f32>( ( dot( nodeVar74, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) * 0.35 ) ) ), ( vec3<f32>( nodeVar74.x, ( ( ( nodeVar74.x * 0.26 ) + ( nodeVar74.y * 0.25 ) ) + ( nodeVar74.z * 0.68 ) ), nodeVar74.z ) * vec3<f32>( 0.86 ) ), nodeVar92 ) * ( nodeConst21 * nodeConst21 ) );
if ( ( ( nodeVar70 > 0.4 ) || ( nodeVar89 > 0.0 ) ) ) {
nodeVar98 = clamp( ( ( nodeVar89 * 4.0 ) + 0.0 ), 0.0, 1.0 );
let nodeConst22 = max( ( ( nodeVar95 * vec3<f32>( 0.5 ) ) + vec3<f32>( 1.0 ) ), vec3<f32>( 0.3 ) );
nodeVar97 = mix( mix( nodeVar97, ( vec3<f32>( 0.06, 0.075, 0.04 ) * ( nodeConst22 * nodeConst22 ) ), nodeVar98 ), vec3<f32>( 0.23, 0.215, 0.16 ), ( ( clamp( ( ( ( ( min( nodeVar70, 1.6 ) + ( ( nodeVar32.x * nodeVar72 ) * 0.5 ) ) + ( nodeVar32.w * 0.12 ) ) * 0.8695652173913042 ) + -1.2608695652173911 ), 0.0, 1.0 ) * clamp( ( ( nodeVar70 * 2.5 ) + -1.0 ), 0.0, 1.0 ) ) * max( ( clamp( ( ( nodeVar88.x * 28.571428571428573 ) + -0.7142857142857144 ), 0.0, 1.0 ) * nodeVar93 ), nodeVar98 ) ) );
nodeVar99 = ( nodeVar89 + ( ( ( ( nodeVar32.x * nodeVar72 ) * 0.75 ) + ( nodeVar32.w * 0.14 ) ) * sqrt( ( nodeVar89 * ( ( nodeVar89 * -0.8 ) + 1.0 ) ) ) ) );
nodeVar97 = mix( nodeVar97, max( vec3<f32>( 0.8, 0.82, 0.85 ), nodeVar74 ), mix( clamp( ( ( nodeVar99 * 2.5 ) + -0.625 ), 0.0, 1.0 ), clamp( nodeVar99, 0.0, 1.0 ), clamp( ( ( nodeVar25 * 0.4 ) + -0.2 ), 0.0, 1.0 ) ) );
}
nodeVar60 = mix( nodeVar60, nodeVar97, nodeVar31 );
nodeVar100 = ( ( ( ( nodeVar72 * ( ( min( nodeVar25, 3.0 ) * 0.28 ) + 0.62 ) ) + 0.015 ) * clamp( ( ( nodeVar16.z * 9.090909090909092 ) + 0.18181818181818182 ), 0.0, 1.0 ) ) * object.nodeUniform28 );
nodeVar61 = normalize( vec3<f32>( ( nodeVar61.xy - ( nodeVar32.yz * vec2<f32>( ( nodeVar100 * ( 1.0 / ( ( max( max( ( dot( nodeVar32.yz, nodeVar17.xy ) / max( nodeVar17.z, 0.05 ) ), ( dot( nodeVar32.yz, nodeVar16.xy ) / max( dot( nodeVar61, nodeVar16 ), 0.04 ) ) ), 0.0 ) * nodeVar100 ) + 1.0 ) ) ) ) ) ), nodeVar61.z ) );
}
if ( ( nodeVar43 > 0.0 ) ) {
nodeVar60 = mix( nodeVar60, ( vec3<f32>( 0.004, 0.016, 0.046 ) + ( vec3<f32>( 0.012, 0.062, 0.058 ) * vec3<f32>( min( ( ( ( max( ( nodeVar56.xyz.y - max( ( nodeVar56.xyz.x * 2.0 ), 0.03 ) ), 0.0 ) * clamp( ( ( ( nodeVar56.xyz.z - nodeVar56.xyz.y ) * 33.333333333333336 ) + 0.0 ), 0.0, 1.0 ) ) * 35.0 ) + nodeVar65 ), 2.5 ) ) ) ), ( nodeVar43 * object.nodeUniform12 ) );
nodeVar61 = mix( nodeVar61, vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar43 );
}
nodeVar62 = nodeVar43;
nodeVar101 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar16.z ) ) * object.nodeUniform29 );
if ( ( nodeVar101 > 0.0 ) ) {
nodeVar102 = nodeVar44;
if ( nodeVar49 ) {
nodeVar104 = bool( object.nodeUniform31 );
nodeVar105 = textureSampleLevel( nodeUniform30, nodeUniform30_sampler, nodeVar102, 0.0 );
nodeVar103 = nodeVar105;
} else {
nodeVar104 = bool( object.nodeUniform31 );
nodeVar106 = textureSampleGrad( nodeUniform30, nodeUniform30_sampler, nodeVar102, nodeVar46, nodeVar47 );
nodeVar103 = nodeVar106;
}
nodeVar107 = nodeVar103;
nodeVar108 = nodeVar107.xyz;
nodeVar104 = bool( object.nodeUniform31 );
nodeVar109 = textureSampleLevel( nodeUniform30, nodeUniform30_sampler, nodeVar44, 2.0 );
nodeVar110 = nodeVar109.y;
nodeVar111 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( ( nodeVar110 + nodeVar108.y ) > 0.0001 ) ) {
nodeVar112 = nodeUniform16.value[ 2 ];
nodeVar113 = textureSampleGrad( nodeUniform32, nodeUniform32_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar112.zw.x ) - ( nodeVar22.y * nodeVar112.zw.y ) ), ( ( nodeVar22.x * nodeVar112.zw.y ) + ( nodeVar22.y * nodeVar112.zw.x ) ) ) + nodeVar112.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar112.zw.x ) - ( nodeVar23.y * nodeVar112.zw.y ) ), ( ( nodeVar23.x * nodeVar112.zw.y ) + ( nodeVar23.y * nodeVar112.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar112.zw.x ) - ( nodeVar24.y * nodeVar112.zw.y ) ), ( ( nodeVar24.x * nodeVar112.zw.y ) + ( nodeVar24.y * nodeVar112.zw.x ) ) ) );
nodeVar114 = nodeVar113;
nodeVar115 = nodeUniform16.value[ 3 ];
nodeVar116 = textureSampleGrad( nodeUniform32, nodeUniform32_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar115.zw.x ) - ( nodeVar22.y * nodeVar115.zw.y ) ), ( ( nodeVar22.x * nodeVar115.zw.y ) + ( nodeVar22.y * nodeVar115.zw.x ) ) ) + nodeVar115.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar115.zw.x ) - ( nodeVar23.y * nodeVar115.zw.y ) ), ( ( nodeVar23.x * nodeVar115.zw.y ) + ( nodeVar23.y * nodeVar115.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar115.zw.x ) - ( nodeVar24.y * nodeVar115.zw.y ) ), ( ( nodeVar24.x * nodeVar115.zw.y ) + ( nodeVar24.y * nodeVar115.zw.x ) ) ) );
nodeVar117 = nodeVar116;
nodeVar118 = ( nodeVar117.x / 0.03 );
nodeVar119 = ( nodeVar117.y / 0.2 );
if ( ( nodeVar25 < 0.2 ) ) {
nodeVar120 = nodeUniform16.value[ 4 ];
nodeVar121 = textureSampleGrad( nodeUniform32, nodeUniform32_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar120.zw.x ) - ( nodeVar22.y * nodeVar120.zw.y ) ), ( ( nodeVar22.x * nodeVar120.zw.y ) + ( nodeVar22.y * nodeVar120.zw.x ) ) ) + nodeVar120.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar120.zw.x ) - ( nodeVar23.y * nodeVar120.zw.y ) ), ( ( nodeVar23.x * nodeVar120.zw.y ) + ( nodeVar23.y * nodeVar120.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar120.zw.x ) - ( nodeVar24.y * nodeVar120.zw.y ) ), ( ( nodeVar24.x * nodeVar120.zw.y ) + ( nodeVar24.y * nodeVar120.zw.x ) ) ) );
nodeVar122 = nodeVar121;
nodeVar123 = mix( ( nodeVar122.y / 0.2 ), 1.0, clamp( ( ( nodeVar25 * 8.333333333333332 ) + -0.6666666666666666 ), 0.0, 1.0 ) );
nodeVar118 = ( nodeVar118 * nodeVar123 );
nodeVar119 = ( nodeVar119 * nodeVar123 );
}
nodeVar124 = sqrt( nodeVar108.y );
let nodeConst23 = ( ( ( ( nodeVar114.w + ( nodeVar117.w * 0.6 ) ) - 0.8 ) * 1.5 ) + ( ( nodeVar114.y - 0.2 ) * 0.9 ) );
let nodeConst24 = clamp( ( ( ( nodeVar124 * ( nodeConst23 + 1.0 ) ) * 1.4492753623188404 ) + -0.5217391304347826 ), 0.0, 1.0 );
nodeVar125 = ( nodeConst24 * nodeConst24 );
let nodeConst25 = clamp( ( ( ( ( nodeConst23 + nodeVar124 ) - 0.15 ) * 1.3333333333333333 ) + 0.3333333333333333 ), 0.0, 1.0 );
nodeVar126 = ( ( ( nodeVar124 * ( ( nodeVar124 * 0.12 ) + 0.06 ) ) + min( ( nodeVar110 * 0.5 ), 0.012 ) ) * ( ( ( nodeConst25 * nodeConst25 ) * 0.72 ) + 0.28 ) );
let nodeConst26 = ( nodeVar114.y / 0.2 );
nodeVar127 = ( ( ( nodeVar125 * nodeVar119 ) * 1.1 ) + ( nodeVar126 * ( nodeVar118 + ( ( ( min( ( nodeVar114.x / 0.03 ), 6.0 ) * 0.3 ) + ( ( nodeConst26 * nodeConst26 ) * 0.06 ) ) * nodeVar119 ) ) ) );
nodeVar111 = ( ( mix( vec3<f32>( 1.0, 0.47, 0.13 ), vec3<f32>( 0.88, 0.95, 0.86 ), clamp( ( ( ( ( nodeVar117.z + nodeVar114.z ) + ( nodeVar127 * 0.25 ) ) * 1.1111111111111112 ) + -0.9444444444444444 ), 0.0, 1.0 ) ) * vec3<f32>( ( nodeVar127 * ( 1.0 - nodeVar43 ) ) ) ) + ( vec3<f32>( 1.0, 0.47, 0.13 ) * vec3<f32>( ( ( nodeVar108.y * 0.03 ) + ( nodeVar110 * 0.03 ) ) ) ) );
}
nodeVar63 = ( nodeVar63 + ( mix( nodeVar108, nodeVar111, object.nodeUniform12 ) * vec3<f32>( nodeVar101 ) ) );
}
if ( ( object.nodeUniform34 > 0.0 ) ) {
nodeVar128 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), object.nodeUniform34 );
} else {
nodeVar128 = 1.0;
}
nodeVar129 = ( object.nodeUniform33 * vec3<f32>( nodeVar128 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( object.nodeUniform35 * object.nodeUniform36 ) > 0.0 ) ) ) {
let nodeConst27 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar130 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst27 * nodeConst27 ) * ( min( object.nodeUniform35, 1.0 ) * 0.4 ) ) * object.nodeUniform36 ) * -2.0 ) ) ) );
} else {
nodeVar130 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar129 = ( nodeVar129 * nodeVar130 );
let nodeConst28 = dot( nodeVar61, nodeVar16 );
let nodeConst29 = clamp( ( nodeConst28 + object.nodeUniform37.x ), 0.0, ( object.nodeUniform37.x * 2.0 ) );
nodeVar131 = max( nodeConst28, ( ( nodeConst29 * nodeConst29 ) * object.nodeUniform37.y ) );
nodeVar132 = 1.0;
if ( ( ( nodeVar131 > 0.0 ) && ( ( object.nodeUniform38 > 0.0 ) && ( nodeVar16.z < 0.18 ) ) ) ) {
nodeVar133 = textureSampleLevel( nodeUniform24, nodeUniform24_sampler, nodeVar44, round( object.nodeUniform25 ) );
nodeVar134 = nodeVar133.x;
nodeVar135 = normalize( nodeVar16.xy );
nodeVar136 = ( object.nodeUniform38 * ( ( max( nodeVar16.z, 0.0 ) * -3.0 ) + 1.0 ) );
nodeVar137 = ( object.nodeUniform39 / nodeVar136 );
nodeVar138 = ( nodeVar136 * 0.07 );
nodeVar139 = ( nodeVar136 * 0.2 );
nodeVar140 = ( nodeVar136 * 0.48 );
nodeVar141 = ( nodeVar136 * 1.0 );
nodeVar142 = textureSampleLevel( nodeUniform24, nodeUniform24_sampler, ( nodeVar44 + ( ( nodeVar135 * vec2<f32>( nodeVar138 ) ) * nodeVar45 ) ), round( object.nodeUniform25 ) );
nodeVar143 = textureSampleLevel( nodeUniform24, nodeUniform24_sampler, ( nodeVar44 + ( ( nodeVar135 * vec2<f32>( nodeVar139 ) ) * nodeVar45 ) ), round( object.nodeUniform25 ) );
nodeVar144 = textureSampleLevel( nodeUniform24, nodeUniform24_sampler, ( nodeVar44 + ( ( nodeVar135 * vec2<f32>( nodeVar140 ) ) * nodeVar45 ) ), round( object.nodeUniform25 ) );
nodeVar145 = textureSampleLevel( nodeUniform24, nodeUniform24_sampler, ( nodeVar44 + ( ( nodeVar135 * vec2<f32>( nodeVar141 ) ) * nodeVar45 ) ), round( object.nodeUniform25 ) );
let nodeConst30 = min( object.nodeUniform35, 1.0 );
nodeVar132 = ( nodeVar132 * mix( mix( smoothstep( -1.0, 1.0, ( ( nodeVar16.z - max( max( max( ( ( ( ( nodeVar142.x - nodeVar134 ) * nodeVar137 ) * 14.285714285714285 ) - ( nodeVar138 * 0.5 ) ), ( ( ( ( nodeVar143.x - nodeVar134 ) * nodeVar137 ) * 5.0 ) - ( nodeVar139 * 0.5 ) ) ), ( ( ( ( nodeVar144.x - nodeVar134 ) * nodeVar137 ) * 2.0833333333333335 ) - ( nodeVar140 * 0.5 ) ) ), ( ( ( ( nodeVar145.x - nodeVar134 ) * nodeVar137 ) * 1.0 ) - ( nodeVar141 * 0.5 ) ) ) ) / ( ( nodeConst30 * 0.03 ) + 0.014 ) ) ), 1.0, max( smoothstep( 0.12, 0.18, nodeVar16.z ), ( ( nodeConst30 * smoothstep( -0.13, 0.0, nodeVar16.z ) ) * 0.3 ) ) ), 1.0, object.nodeUniform40 ) );
}
nodeVar146 = ( nodeVar129 * vec3<f32>( nodeVar132 ) );
nodeVar147 = ( ( ( ( nodeVar60 * vec3<f32>( nodeVar131 ) ) * nodeVar146 ) + ( nodeVar60 * object.nodeUniform41 ) ) + nodeVar63 );
if ( ( ( max( nodeVar147.x, max( nodeVar147.y, nodeVar147.z ) ) > 0.7 ) && ( object.nodeUniform42 > 1.01 ) ) ) {
nodeVar148 = max( ( nodeVar147 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst31 = ( object.nodeUniform42 - 0.7 );
nodeVar147 = ( min( nodeVar147, vec3<f32>( 0.7 ) ) + ( ( nodeVar148 * ( ( nodeVar148 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst31 * nodeConst31 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar148 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar149 = normalize( ( ( nodeVar16 + nodeVar17 ) + vec3<f32>( 0.0, 0.0, 0.00001 ) ) );
if ( ( ( dot( nodeVar61, nodeVar149 ) > 0.8 ) && ( nodeVar62 > 0.0 ) ) ) {
nodeVar150 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( nodeVar149.z > 0.9 ) ) {
nodeVar151 = nodeUniform16.value[ 2 ];
nodeVar152 = textureSampleGrad( nodeUniform17, nodeUniform17_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar151.zw.x ) - ( nodeVar22.y * nodeVar151.zw.y ) ), ( ( nodeVar22.x * nodeVar151.zw.y ) + ( nodeVar22.y * nodeVar151.zw.x ) ) ) + nodeVar151.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar151.zw.x ) - ( nodeVar23.y * nodeVar151.zw.y ) ), ( ( nodeVar23.x * nodeVar151.zw.y ) + ( nodeVar23.y * nodeVar151.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar151.zw.x ) - ( nodeVar24.y * nodeVar151.zw.y ) ), ( ( nodeVar24.x * nodeVar151.zw.y ) + ( nodeVar24.y * nodeVar151.zw.x ) ) ) );
nodeVar153 = nodeVar152;
nodeVar154 = nodeUniform16.value[ 1 ];
nodeVar155 = textureSampleGrad( nodeUniform17, nodeUniform17_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar154.zw.x ) - ( nodeVar22.y * nodeVar154.zw.y ) ), ( ( nodeVar22.x * nodeVar154.zw.y ) + ( nodeVar22.y * nodeVar154.zw.x ) ) ) + nodeVar154.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar154.zw.x ) - ( nodeVar23.y * nodeVar154.zw.y ) ), ( ( nodeVar23.x * nodeVar154.zw.y ) + ( nodeVar23.y * nodeVar154.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar154.zw.x ) - ( nodeVar24.y * nodeVar154.zw.y ) ), ( ( nodeVar24.x * nodeVar154.zw.y ) + ( nodeVar24.y * nodeVar154.zw.x ) ) ) );
nodeVar156 = nodeVar155;
nodeVar157 = ( 1.0 / ( nodeVar149.z * nodeVar149.z ) );
nodeVar158 = ( 1.0 / ( max( ( ( ( nodeVar153.w + nodeVar156.w ) * 1.3 ) - 0.3 ), 0.3 ) * 0.03 ) );
nodeVar159 = ( 1.0 - clamp( dot( nodeVar16, nodeVar149 ), 0.0, 1.0 ) );
nodeVar150 = ( vec3<f32>( 0.95, 0.97, 0.95 ) * vec3<f32>( ( ( ( ( ( exp( ( ( 1.0 - nodeVar157 ) * nodeVar158 ) ) * nodeVar158 ) * ( nodeVar157 * nodeVar157 ) ) * ( ( ( ( ( ( nodeVar159 * nodeVar159 ) * nodeVar159 ) * nodeVar159 ) * nodeVar159 ) * 0.98 ) + 0.02 ) ) * clamp( ( ( nodeVar16.z * 10.0 ) + 0.0 ), 0.0, 1.0 ) ) / ( max( nodeVar17.z, 0.2 ) * 4.0 ) ) ) );
}
if ( ( object.nodeUniform12 < 1.0 ) ) {
nodeVar160 = dot( nodeVar61, nodeVar149 );
let nodeConst32 = ( 1.0 - max( dot( nodeVar16, nodeVar149 ), 0.0 ) );
let nodeConst33 = ( nodeConst32 * nodeConst32 );
nodeVar150 = mix( ( ( ( vec3<f32>( 0.66, 0.58, 0.38 ) * vec3<f32>( ( pow( nodeVar160, ( 1.0 * 260.0 ) ) * ( 1.0 * 1.0 ) ) ) ) + ( vec3<f32>( 0.045, 0.08, 0.115 ) * vec3<f32>( pow( nodeVar160, 40.0 ) ) ) ) * vec3<f32>( ( ( ( ( nodeConst33 * nodeConst33 ) * 6.0 ) + 1.0 ) * smoothstep( 0.0, 0.2, dot( nodeVar61, nodeVar16 ) ) ) ) ), nodeVar150, object.nodeUniform12 );
}
nodeVar161 = ( ( nodeVar150 * nodeVar146 ) * vec3<f32>( nodeVar62 ) );
nodeVar147 = ( nodeVar147 + ( max( ( vec3<f32>( 1.0 ) - nodeVar147 ), vec3<f32>( 0.0 ) ) * ( nodeVar161 / ( nodeVar161 + vec3<f32>( 1.0 ) ) ) ) );
}
nodeVar5 = nodeVar147;
}
nodeVar162 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar163 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar164 = 1.0;
let nodeConst34 = max( ( ( object.nodeUniform43 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform35 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst34 * nodeConst34 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar165 = nodeVar0;
} else {
nodeVar165 = normalize( nodeVar0 );
}
nodeVar166 = ( object.nodeUniform7 * vec3<f32>( nodeVar165, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar167 = clamp( dot( nodeVar166, object.nodeUniform9 ), 0.0, 1.0 );
nodeVar168 = dot( nodeVar166, object.nodeUniform8 );
nodeVar169 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar170 = length( nodeVar0 );
nodeVar171 = clamp( ( ( nodeVar170 - 1.0 ) / max( ( object.nodeUniform43 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar169 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar171 ) ) );
let nodeConst35 = ( 1.0 - nodeVar171 );
nodeVar169.x = ( nodeVar169.x * ( ( nodeConst35 * nodeConst35 ) * nodeConst35 ) );
}
nodeVar172 = ( ( ( object.nodeUniform44 / ( ( nodeVar167 * nodeVar167 ) + ( object.nodeUniform44 * 0.4 ) ) ) * object.nodeUniform35 ) * nodeVar169.x );
nodeVar173 = ( vec4<f32>( object.nodeUniform45, 1.0 ) * vec4<f32>( nodeVar172 ) );
nodeVar174 = ( nodeVar173 * ( ( nodeVar173 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar172 > 0.25 ) ) {
nodeVar174 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar173 ) ) );
}
nodeVar175 = ( 1.0 - ( nodeVar174.w * 0.8 ) );
let nodeConst36 = ( 1.0 - nodeVar167 );
nodeVar176 = ( ( nodeConst36 * nodeConst36 ) * nodeConst36 );
nodeVar177 = ( nodeVar174.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar176 ), 0.8, nodeVar168 ) ) );
nodeVar178 = nodeVar168;
nodeVar179 = ( nodeVar169.y * mix( 0.22, 1.0, nodeVar176 ) );
nodeVar180 = ( - dot( object.nodeUniform8, object.nodeUniform9 ) );
if ( ( nodeVar180 > 0.0 ) ) {
nodeVar181 = ( ( ( ( nodeVar180 * nodeVar180 ) * nodeVar180 ) * nodeVar180 ) * nodeVar176 );
nodeVar182 = ( nodeVar172 * nodeVar169.y );
nodeVar183 = smoothstep( 0.86, 0.96, nodeVar180 );
nodeVar184 = ( nodeVar183 * smoothstep( 4.0, 14.0, ( object.nodeUniform43 / object.nodeUniform6 ) ) );
nodeVar185 = ( object.nodeUniform46 * nodeVar183 );
let nodeConst37 = ( ( max( ( ( ( 1.0 - ( nodeVar167 * nodeVar167 ) ) + ( ( 1.0 - ( nodeVar180 * nodeVar180 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar168 + ( nodeVar167 * nodeVar180 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar185 ) ) + 1.0 );
nodeVar186 = ( ( 1.0 / ( nodeConst37 * nodeConst37 ) ) * nodeVar181 );
nodeVar177 = ( nodeVar177 + ( nodeVar174.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar168 ) * nodeVar181 ) * max( smoothstep( 0.05, 1.0, nodeVar172 ), ( 1.0 - nodeVar169.x ) ) ) * 0.56 ) + ( nodeVar186 * 1.1 ) ) ) ) );
nodeVar177 = ( nodeVar177 + vec3<f32>( ( ( ( ( nodeVar182 / ( nodeVar182 + 0.6 ) ) * nodeVar186 ) * smoothstep( 0.1, 1.2, nodeVar172 ) ) * 2.4 ) ) );
nodeVar187 = ( length( nodeVar0 ) - 1.0 );
nodeVar188 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar187 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar184 );
nodeVar177 = ( nodeVar177 * vec3<f32>( ( nodeVar188 * mix( 1.0, ( sqrt( nodeVar186 ) + 0.16 ), nodeVar185 ) ) ) );
nodeVar175 = ( nodeVar175 * mix( 1.0, mix( 0.12, 0.05, nodeVar185 ), ( smoothstep( 0.1, 0.4, nodeVar176 ) * nodeVar184 ) ) );
nodeVar179 = ( nodeVar179 * ( ( nodeVar181 * ( ( ( min( nodeVar172, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar186 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar178 = ( nodeVar178 - ( nodeVar181 * 0.42 ) );
}
if ( ( nodeVar178 < 0.4 ) ) {
let nodeConst38 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar178 ) );
nodeVar189 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst38 * nodeConst38 ) * nodeVar179 ) * object.nodeUniform36 ) * -2.0 ) ) ) );
nodeVar177 = ( mix( nodeVar177, vec3<f32>( max( nodeVar177.x, max( nodeVar177.y, nodeVar177.z ) ), ( nodeVar177.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar189.z ) * nodeVar176 ) ) * nodeVar189 );
}
nodeVar190 = ( ( nodeVar177 * object.nodeUniform33 ) + ( nodeVar174.xyz * vec3<f32>( object.nodeUniform15 ) ) );
let nodeConst39 = ( object.nodeUniform42 * 4.0 );
if ( ( ( max( nodeVar190.x, max( nodeVar190.y, nodeVar190.z ) ) > 0.7 ) && ( nodeConst39 > 1.01 ) ) ) {
nodeVar191 = max( ( nodeVar190 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst40 = ( nodeConst39 - 0.7 );
nodeVar190 = ( min( nodeVar190, vec3<f32>( 0.7 ) ) + ( ( nodeVar191 * ( ( nodeVar191 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst40 * nodeConst40 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar191 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar163 = nodeVar190;
nodeVar164 = nodeVar175;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform47 < 1.0 ) ) ) {
nodeVar192 = clamp( nodeVar163, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar193 = min( ( nodeVar192 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar192, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar194 = max( nodeVar193.x, max( nodeVar193.y, nodeVar193.z ) );
nodeVar162 = ( vec4<f32>( ( nodeVar193 / vec3<f32>( max( nodeVar194, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar194 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar195 = ( ( nodeVar5 * vec3<f32>( nodeVar164 ) ) + nodeVar163 );
let nodeConst41 = ( nodeVar164 + max( nodeVar163.x, max( nodeVar163.y, nodeVar163.z ) ) );
if ( ( ( max( nodeVar195.x, max( nodeVar195.y, nodeVar195.z ) ) > 0.7 ) && ( nodeConst41 > 1.01 ) ) ) {
nodeVar196 = max( ( nodeVar195 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst42 = ( nodeConst41 - 0.7 );
nodeVar195 = ( min( nodeVar195, vec3<f32>( 0.7 ) ) + ( ( nodeVar196 * ( ( nodeVar196 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst42 * nodeConst42 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar196 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar197 = clamp( nodeVar195, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar162 = mix( nodeVar162, vec4<f32>( min( ( nodeVar197 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar197, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform47 ) );
}
// result
output.color = nodeVar162;
return output;
}
