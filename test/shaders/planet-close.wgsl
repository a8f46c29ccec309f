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
nodeUniform13 : f32,
nodeUniform14 : vec2<f32>,
nodeUniform15 : f32,
nodeUniform16 : f32,
nodeUniform17 : vec2<f32>,
nodeUniform19 : u32,
nodeUniform21 : f32,
nodeUniform22 : u32,
nodeUniform23 : f32,
nodeUniform24 : vec4<f32>,
nodeUniform26 : f32,
nodeUniform27 : f32,
nodeUniform28 : f32,
nodeUniform30 : u32,
nodeUniform32 : vec3<f32>,
nodeUniform33 : f32,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform36 : vec2<f32>,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : vec3<f32>,
nodeUniform41 : f32,
nodeUniform42 : f32,
nodeUniform43 : f32,
nodeUniform44 : vec3<f32>,
nodeUniform45 : f32,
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
@binding( 2 ) @group( 0 ) var nodeUniform12_sampler : sampler;
@binding( 3 ) @group( 0 ) var nodeUniform12 : texture_2d<f32>;
@binding( 4 ) @group( 0 ) var nodeUniform18_sampler : sampler;
@binding( 5 ) @group( 0 ) var nodeUniform18 : texture_2d<f32>;
@binding( 6 ) @group( 0 ) var nodeUniform20_sampler : sampler;
@binding( 7 ) @group( 0 ) var nodeUniform20 : texture_2d<f32>;
@binding( 8 ) @group( 0 ) var nodeUniform25_sampler : sampler;
@binding( 9 ) @group( 0 ) var nodeUniform25 : texture_2d<f32>;
@binding( 10 ) @group( 0 ) var nodeUniform29_sampler : sampler;
@binding( 11 ) @group( 0 ) var nodeUniform29 : texture_2d<f32>;
@binding( 12 ) @group( 0 ) var nodeUniform31_sampler : sampler;
@binding( 13 ) @group( 0 ) var nodeUniform31 : texture_2d<f32>;
struct nodeUniform11Struct {
value : array< vec4<f32>, 7 >
};
@binding( 1 ) @group( 0 )
var<uniform> nodeUniform11 : nodeUniform11Struct;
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
nodeUniform13 : f32,
nodeUniform14 : vec2<f32>,
nodeUniform15 : f32,
nodeUniform16 : f32,
nodeUniform17 : vec2<f32>,
nodeUniform19 : u32,
nodeUniform21 : f32,
nodeUniform22 : u32,
nodeUniform23 : f32,
nodeUniform24 : vec4<f32>,
nodeUniform26 : f32,
nodeUniform27 : f32,
nodeUniform28 : f32,
nodeUniform30 : u32,
nodeUniform32 : vec3<f32>,
nodeUniform33 : f32,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform36 : vec2<f32>,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : vec3<f32>,
nodeUniform41 : f32,
nodeUniform42 : f32,
nodeUniform43 : f32,
nodeUniform44 : vec3<f32>,
nodeUniform45 : f32,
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
var<private> nodeVar26 : vec4<f32>;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : vec4<f32>;
var<private> nodeVar31 : vec4<f32>;
var<private> nodeVar32 : vec4<f32>;
var<private> nodeVar33 : vec4<f32>;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : vec2<f32>;
var<private> nodeVar37 : vec2<f32>;
var<private> nodeVar38 : vec2<f32>;
var<private> nodeVar39 : vec2<f32>;
var<private> nodeVar40 : vec2<f32>;
var<private> nodeVar41 : bool;
var<private> nodeVar42 : vec2<f32>;
var<private> nodeVar43 : vec4<f32>;
var<private> nodeVar44 : bool;
var<private> nodeVar45 : vec4<f32>;
var<private> nodeVar46 : vec4<f32>;
var<private> nodeVar47 : vec4<f32>;
var<private> nodeVar48 : vec4<f32>;
var<private> nodeVar49 : bool;
var<private> nodeVar50 : vec4<f32>;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : vec3<f32>;
var<private> nodeVar53 : vec3<f32>;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : vec3<f32>;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : vec2<f32>;
var<private> nodeVar61 : vec2<f32>;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : vec2<f32>;
var<private> nodeVar64 : vec4<f32>;
var<private> nodeVar65 : vec4<f32>;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : vec3<f32>;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : vec3<f32>;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : vec4<f32>;
var<private> nodeVar75 : vec4<f32>;
var<private> nodeVar76 : vec3<f32>;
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
var<private> nodeVar87 : f32;
var<private> nodeVar88 : f32;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : f32;
var<private> nodeVar91 : f32;
var<private> nodeVar92 : f32;
var<private> nodeVar93 : f32;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : vec2<f32>;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : vec2<f32>;
var<private> nodeVar98 : vec4<f32>;
var<private> nodeVar99 : bool;
var<private> nodeVar100 : vec4<f32>;
var<private> nodeVar101 : vec4<f32>;
var<private> nodeVar102 : vec4<f32>;
var<private> nodeVar103 : vec3<f32>;
var<private> nodeVar104 : vec4<f32>;
var<private> nodeVar105 : f32;
var<private> nodeVar106 : vec3<f32>;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : vec4<f32>;
var<private> nodeVar110 : vec4<f32>;
var<private> nodeVar111 : vec4<f32>;
var<private> nodeVar112 : vec4<f32>;
var<private> nodeVar113 : f32;
var<private> nodeVar114 : f32;
var<private> nodeVar115 : vec4<f32>;
var<private> nodeVar116 : vec4<f32>;
var<private> nodeVar117 : vec4<f32>;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : f32;
var<private> nodeVar120 : f32;
var<private> nodeVar121 : f32;
var<private> nodeVar122 : f32;
var<private> nodeVar123 : f32;
var<private> nodeVar124 : vec3<f32>;
var<private> nodeVar125 : vec3<f32>;
var<private> nodeVar126 : f32;
var<private> nodeVar127 : f32;
var<private> nodeVar128 : vec4<f32>;
var<private> nodeVar129 : f32;
var<private> nodeVar130 : vec2<f32>;
var<private> nodeVar131 : f32;
var<private> nodeVar132 : f32;
var<private> nodeVar133 : f32;
var<private> nodeVar134 : f32;
var<private> nodeVar135 : f32;
var<private> nodeVar136 : f32;
var<private> nodeVar137 : vec4<f32>;
var<private> nodeVar138 : vec4<f32>;
var<private> nodeVar139 : vec4<f32>;
var<private> nodeVar140 : vec4<f32>;
var<private> nodeVar141 : vec3<f32>;
var<private> nodeVar142 : vec3<f32>;
var<private> nodeVar143 : vec3<f32>;
var<private> nodeVar144 : vec3<f32>;
var<private> nodeVar145 : f32;
var<private> nodeVar146 : f32;
var<private> nodeVar147 : f32;
var<private> nodeVar148 : f32;
var<private> nodeVar149 : vec3<f32>;
var<private> nodeVar150 : vec4<f32>;
var<private> nodeVar151 : vec3<f32>;
var<private> nodeVar152 : f32;
var<private> nodeVar153 : vec2<f32>;
var<private> nodeVar154 : vec3<f32>;
var<private> nodeVar155 : f32;
var<private> nodeVar156 : f32;
var<private> nodeVar157 : vec2<f32>;
var<private> nodeVar158 : f32;
var<private> nodeVar159 : f32;
var<private> nodeVar160 : f32;
var<private> nodeVar161 : vec4<f32>;
var<private> nodeVar162 : vec4<f32>;
var<private> nodeVar163 : f32;
var<private> nodeVar164 : f32;
var<private> nodeVar165 : vec3<f32>;
var<private> nodeVar166 : f32;
var<private> nodeVar167 : f32;
var<private> nodeVar168 : f32;
var<private> nodeVar169 : f32;
var<private> nodeVar170 : f32;
var<private> nodeVar171 : f32;
var<private> nodeVar172 : f32;
var<private> nodeVar173 : f32;
var<private> nodeVar174 : f32;
var<private> nodeVar175 : f32;
var<private> nodeVar176 : f32;
var<private> nodeVar177 : vec3<f32>;
var<private> nodeVar178 : vec3<f32>;
var<private> nodeVar179 : vec3<f32>;
var<private> nodeVar180 : vec3<f32>;
var<private> nodeVar181 : vec3<f32>;
var<private> nodeVar182 : f32;
var<private> nodeVar183 : vec3<f32>;
var<private> nodeVar184 : vec3<f32>;
var<private> nodeVar185 : vec3<f32>;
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
nodeVar21 = ( ( ( ( ( nodeVar19 * nodeVar19 ) * nodeVar19 ) / 3.0 ) + nodeVar19 ) * 2.0 );
} else {
nodeVar21 = log( ( nodeVar18 / object.nodeUniform10.x ) );
}
nodeVar22 = ( vec2<f32>( nodeVar11.x, ( nodeVar21 * object.nodeUniform10.y ) ) * vec2<f32>( 0.15915494309189535 ) );
nodeVar23 = ( nodeVar13 * vec2<f32>( nodeVar20 ) );
nodeVar24 = ( nodeVar15 * vec2<f32>( nodeVar20 ) );
nodeVar25 = ( sqrt( abs( ( ( nodeVar13.x * nodeVar15.y ) - ( nodeVar13.y * nodeVar15.x ) ) ) ) / object.nodeUniform10.z );
nodeVar26 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar27 = max( floor( ( ( log2( ( nodeVar8 / 2.1 ) ) / 2.321928094887362 ) + 3.0 ) ), 0.0 );
nodeVar28 = ( nodeVar8 * pow( 5.0, ( 2.0 - nodeVar27 ) ) );
for ( var i : i32 = i32( nodeVar27 ); i < 7; i ++ ) {
nodeVar29 = ( nodeVar25 / nodeVar28 );
if ( ( nodeVar29 > 10.0 ) ) {
break;
}
nodeVar30 = nodeUniform11.value[ i ];
nodeVar31 = textureSampleGrad( nodeUniform12, nodeUniform12_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar30.zw.x ) - ( nodeVar22.y * nodeVar30.zw.y ) ), ( ( nodeVar22.x * nodeVar30.zw.y ) + ( nodeVar22.y * nodeVar30.zw.x ) ) ) + nodeVar30.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar30.zw.x ) - ( nodeVar23.y * nodeVar30.zw.y ) ), ( ( nodeVar23.x * nodeVar30.zw.y ) + ( nodeVar23.y * nodeVar30.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar30.zw.x ) - ( nodeVar24.y * nodeVar30.zw.y ) ), ( ( nodeVar24.x * nodeVar30.zw.y ) + ( nodeVar24.y * nodeVar30.zw.x ) ) ) );
nodeVar32 = nodeVar31;
nodeVar33 = ( nodeVar32 - vec4<f32>( 0.5 ) );
nodeVar34 = pow( min( nodeVar28, 1.0 ), 0.125 );
let nodeConst9 = ( normalize( nodeVar30.zw ) * vec2<f32>( 1.0, -1.0 ) );
nodeVar26 = ( nodeVar26 + ( vec4<f32>( ( nodeVar33.x * ( ( nodeVar34 * nodeVar34 ) * nodeVar34 ) ), vec2<f32>( ( ( nodeVar33.yz.x * nodeConst9.x ) - ( nodeVar33.yz.y * nodeConst9.y ) ), ( ( nodeVar33.yz.x * nodeConst9.y ) + ( nodeVar33.yz.y * nodeConst9.x ) ) ), nodeVar33.w ) * vec4<f32>( ( nodeVar34 * ( ( 1.0 - smoothstep( 4.0, 10.0, nodeVar29 ) ) * ( 1.0 - smoothstep( 1.5, 2.1, nodeVar28 ) ) ) ) ) ) );
nodeVar28 = ( nodeVar28 / 5.0 );
}
nodeVar26 = ( nodeVar26 * ( vec4<f32>( 4.0, 1.0, 1.0, 4.0 ) * vec4<f32>( ( object.nodeUniform13 * 2.0 ) ) ) );
nodeVar35 = 0.0;
nodeVar36 = vec2<f32>( ( ( nodeVar11.x * object.nodeUniform14.x ) + object.nodeUniform15 ), clamp( ( ( - ( nodeVar11.y * object.nodeUniform14.y ) ) + 0.5 ), object.nodeUniform16, ( 1.0 - object.nodeUniform16 ) ) );
nodeVar37 = ( object.nodeUniform14 * vec2<f32>( ( 1.0 / max( nodeVar8, 0.125 ) ), -1.0 ) );
nodeVar36 = ( nodeVar36 + ( ( ( vec2<f32>( nodeVar26.x, nodeVar26.w ) * vec2<f32>( object.nodeUniform10.z ) ) * vec2<f32>( 1.3 ) ) * nodeVar37 ) );
nodeVar38 = ( nodeVar13 * nodeVar37 );
nodeVar39 = ( nodeVar15 * nodeVar37 );
nodeVar40 = ( ( nodeVar38 * nodeVar38 ) + ( nodeVar39 * nodeVar39 ) );
nodeVar41 = ( dot( nodeVar40, ( object.nodeUniform17 * object.nodeUniform17 ) ) < 2.1025 );
nodeVar42 = nodeVar36;
if ( nodeVar41 ) {
nodeVar44 = bool( object.nodeUniform19 );
nodeVar45 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, nodeVar42, 0.0 );
nodeVar43 = nodeVar45;
} else {
nodeVar44 = bool( object.nodeUniform19 );
nodeVar46 = textureSampleGrad( nodeUniform18, nodeUniform18_sampler, nodeVar42, nodeVar38, nodeVar39 );
nodeVar43 = nodeVar46;
}
nodeVar47 = nodeVar43;
nodeVar48 = nodeVar47;
let nodeConst10 = ( 1.0 - dot( nodeVar6, object.nodeUniform9 ) );
nodeVar49 = bool( object.nodeUniform22 );
nodeVar50 = textureSampleLevel( nodeUniform20, nodeUniform20_sampler, nodeVar36, ( ( ( ( ( nodeConst10 * nodeConst10 ) * nodeConst10 ) * nodeConst10 ) * 2.0 ) + object.nodeUniform21 ) );
nodeVar51 = nodeVar50;
nodeVar52 = nodeVar48.xyz;
let nodeConst11 = vec4<f32>( nodeVar51.x, ( nodeVar51.yz * nodeVar37 ), nodeVar51.w );
nodeVar53 = normalize( vec3<f32>( ( - ( nodeConst11.yz * vec2<f32>( object.nodeUniform23 ) ) ), 1.0 ) );
nodeVar54 = 0.0;
nodeVar55 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar56 = ( ( nodeVar26.x * 0.6 ) + ( nodeVar26.w * 0.7 ) );
nodeVar57 = ( 1.0 - smoothstep( 0.9, 2.2, ( nodeVar48.xyz.z / ( max( nodeVar48.xyz.x, nodeVar48.xyz.y ) + 0.002 ) ) ) );
nodeVar58 = 0.0007669903939428206;
nodeVar59 = 0.0;
nodeVar60 = ( ( nodeVar11 - object.nodeUniform24.xy ) * object.nodeUniform24.zw );
nodeVar61 = min( nodeVar60, ( vec2<f32>( 1.0 ) - nodeVar60 ) );
nodeVar62 = ( smoothstep( 0.0, 0.01, min( nodeVar61.x, nodeVar61.y ) ) * object.nodeUniform13 );
if ( ( nodeVar62 > 0.0 ) ) {
nodeVar63 = ( object.nodeUniform24.zw / vec2<f32>( nodeVar8, 1.0 ) );
let nodeConst12 = ( ( vec2<f32>( nodeVar26.w, nodeVar26.x ) * vec2<f32>( ( object.nodeUniform26 * 0.16 ) ) ) * nodeVar63 );
nodeVar64 = textureSampleGrad( nodeUniform25, nodeUniform25_sampler, ( nodeVar60 + nodeConst12 ), ( nodeVar13 * nodeVar63 ), ( nodeVar15 * nodeVar63 ) );
nodeVar57 = mix( nodeVar57, nodeVar64.x, nodeVar62 );
nodeVar58 = mix( nodeVar58, object.nodeUniform26, nodeVar62 );
if ( ( nodeVar57 < 1.0 ) ) {
nodeVar65 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( nodeVar60 + ( nodeConst12 * vec2<f32>( 4.0 ) ) ), log2( ( 0.0011 / object.nodeUniform26 ) ) );
let nodeConst13 = ( ( min( nodeVar65.x, 0.5 ) + ( nodeVar57 * 0.7 ) ) * ( ( nodeVar56 * 0.14 ) + 0.9 ) );
nodeVar59 = ( ( nodeConst13 * nodeConst13 ) * nodeVar62 );
}
}
nodeVar66 = ( clamp( ( ( - ( ( ( nodeVar57 - 0.5 ) + ( ( ( nodeVar56 * nodeVar57 ) * ( 1.0 - nodeVar57 ) ) * 0.3 ) ) * max( ( nodeVar58 / ( ( length( nodeVar13 ) + length( nodeVar15 ) ) * 0.6 ) ), 1.0 ) ) ) + 0.5 ), 0.0, 1.0 ) * ( 1.0 - ( smoothstep( 0.7, 1.0, clamp( ( ( ( ( min( nodeVar48.xyz.y, nodeVar48.xyz.z ) * 1.9 ) - ( max( nodeVar48.xyz.x, nodeVar48.xyz.z ) * 0.95 ) ) - 0.02 ) / 0.45 ), 0.0, 1.0 ) ) * smoothstep( 0.7, 0.8, abs( nodeVar6.y ) ) ) ) );
nodeVar67 = ( vec3<f32>( 0.004, 0.016, 0.046 ) + ( vec3<f32>( 0.012, 0.062, 0.058 ) * vec3<f32>( min( ( ( ( max( ( nodeVar48.xyz.y - max( ( nodeVar48.xyz.x * 2.0 ), 0.03 ) ), 0.0 ) * smoothstep( 1.0, 1.8, ( nodeVar48.xyz.z / ( max( nodeVar48.xyz.x, nodeVar48.xyz.y ) + 0.002 ) ) ) ) * 35.0 ) + nodeVar59 ), 2.5 ) ) ) );
nodeVar35 = nodeVar66;
if ( ( nodeVar35 < 1.0 ) ) {
nodeVar68 = ( ( nodeConst11.x - 0.502 ) * 12.756 );
nodeVar69 = ( length( nodeConst11.yz ) * 0.002 );
nodeVar70 = pow( clamp( ( ( clamp( nodeVar68, 0.0, ( ( nodeVar69 * 160.0 ) + 0.35 ) ) * 0.36 ) + ( nodeVar69 * 20.0 ) ), 0.0, 1.0 ), 0.75 );
nodeVar71 = smoothstep( 0.55, 0.75, ( ( nodeVar6.y * nodeVar6.y ) + ( nodeVar68 * 0.2 ) ) );
nodeVar72 = nodeVar48.xyz;
nodeVar73 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar48.xyz.z / ( mix( nodeVar48.xyz.x, nodeVar48.xyz.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar48.xyz.x, nodeVar48.xyz.y ) * nodeVar71 ) * 4.0 ) ) ) );
if ( ( nodeVar73 < 0.98 ) ) {
nodeVar74 = ( ( vec4<f32>( vec3<f32>( 0.085, 0.09, 0.045 ), 1.0 ) * vec4<f32>( 0.002 ) ) + ( vec4<f32>( nodeVar48.xyz, 1.0 ) * vec4<f32>( ( nodeVar73 * nodeVar73 ) ) ) );
nodeVar44 = bool( object.nodeUniform19 );
nodeVar75 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, ( nodeVar36 + ( ( vec2<f32>( 1.0, 0.0 ) * vec2<f32>( 0.0016873788666742055 ) ) * nodeVar37 ) ), 0.0 );
nodeVar76 = nodeVar75.xyz;
let nodeConst14 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar76.z / ( mix( nodeVar76.x, nodeVar76.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar76.x, nodeVar76.y ) * nodeVar71 ) * 4.0 ) ) ) );
nodeVar74 = ( nodeVar74 + ( vec4<f32>( nodeVar76, 1.0 ) * vec4<f32>( ( nodeConst14 * nodeConst14 ) ) ) );
nodeVar77 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, ( nodeVar36 + ( ( vec2<f32>( 0.3086717989436008, 0.9511686078382324 ) * vec2<f32>( 0.0016873788666742055 ) ) * nodeVar37 ) ), 0.0 );
nodeVar78 = nodeVar77.xyz;
let nodeConst15 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar78.z / ( mix( nodeVar78.x, nodeVar78.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar78.x, nodeVar78.y ) * nodeVar71 ) * 4.0 ) ) ) );
nodeVar74 = ( nodeVar74 + ( vec4<f32>( nodeVar78, 1.0 ) * vec4<f32>( ( nodeConst15 * nodeConst15 ) ) ) );
nodeVar79 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, ( nodeVar36 + ( ( vec2<f32>( -0.8094434410738426, 0.5871978505602151 ) * vec2<f32>( 0.0016873788666742055 ) ) * nodeVar37 ) ), 0.0 );
nodeVar80 = nodeVar79.xyz;
let nodeConst16 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar80.z / ( mix( nodeVar80.x, nodeVar80.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar80.x, nodeVar80.y ) * nodeVar71 ) * 4.0 ) ) ) );
nodeVar74 = ( nodeVar74 + ( vec4<f32>( nodeVar80, 1.0 ) * vec4<f32>( ( nodeConst16 * nodeConst16 ) ) ) );
nodeVar81 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, ( nodeVar36 + ( ( vec2<f32>( -0.8083765251423237, -0.5886657741017581 ) * vec2<f32>( 0.0016873788666742055 ) ) * nodeVar37 ) ), 0.0 );
nodeVar82 = nodeVar81.xyz;
let nodeConst17 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar82.z / ( mix( nodeVar82.x, nodeVar82.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar82.x, nodeVar82.y ) * nodeVar71 ) * 4.0 ) ) ) );
nodeVar74 = ( nodeVar74 + ( vec4<f32>( nodeVar82, 1.0 ) * vec4<f32>( ( nodeConst17 * nodeConst17 ) ) ) );
nodeVar83 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, ( nodeVar36 + ( ( vec2<f32>( 0.3103973685949265, -0.950606897497249 ) * vec2<f32>( 0.0016873788666742055 ) ) * nodeVar37 ) ), 0.0 );
nodeVar84 = nodeVar83.xyz;
let nodeConst18 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar84.z / ( mix( nodeVar84.x, nodeVar84.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar84.x, nodeVar84.y ) * nodeVar71 ) * 4.0 ) ) ) );
nodeVar74 = ( nodeVar74 + ( vec4<f32>( nodeVar84, 1.0 ) * vec4<f32>( ( nodeConst18 * nodeConst18 ) ) ) );
let nodeConst19 = ( nodeVar73 / 0.98 );
nodeVar72 = mix( ( nodeVar74.xyz / vec3<f32>( nodeVar74.w ) ), nodeVar48.xyz, ( ( ( nodeConst19 * nodeConst19 ) * nodeConst19 ) * nodeConst19 ) );
}
nodeVar44 = bool( object.nodeUniform19 );
nodeVar85 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, nodeVar36, 2.5 );
nodeVar86 = nodeVar85.xyz;
nodeVar87 = ( mix( clamp( ( ( ( ( min( nodeVar72.y, nodeVar72.z ) * 1.9 ) - ( max( nodeVar72.x, nodeVar72.z ) * 0.95 ) ) - 0.02 ) / 0.45 ), 0.0, 1.0 ), clamp( ( ( ( ( min( nodeVar86.y, nodeVar86.z ) * 1.9 ) - ( max( nodeVar86.x, nodeVar86.z ) * 0.95 ) ) - 0.02 ) / 0.45 ), 0.0, 1.0 ), ( nodeVar70 * 0.5 ) ) * nodeVar71 );
nodeVar88 = clamp( log( ( nodeVar86.x / ( nodeVar72.x + 0.003 ) ) ), 0.0, 0.7 );
nodeVar89 = mix( ( nodeVar72 * exp( mix( vec3<f32>( ( nodeVar88 * 0.7 ) ), vec3<f32>( -0.42, -0.16, -0.4 ), smoothstep( 0.24, 0.38, ( nodeVar88 * ( ( ( nodeVar26.w * -0.2 ) + ( nodeVar26.x * 0.15 ) ) + 1.0 ) ) ) ) ) ), vec3<f32>( 0.06, 0.075, 0.04 ), smoothstep( 0.0, 0.25, nodeVar87 ) );
nodeVar90 = ( nodeVar89.y / ( nodeVar89.x + 0.002 ) );
nodeVar91 = smoothstep( 0.12, 0.36, nodeVar89.x );
nodeVar92 = ( smoothstep( 0.6, 0.9, nodeVar90 ) * ( 1.0 - nodeVar91 ) );
nodeVar93 = ( ( nodeVar26.w * ( ( nodeVar70 * -0.7 ) + 1.0 ) ) - ( nodeVar26.x * ( ( nodeVar70 * 0.9 ) + 0.15 ) ) );
nodeVar94 = ( nodeVar87 + ( ( ( ( ( nodeVar26.x * nodeVar70 ) * 0.62 ) + ( nodeVar26.w * 0.05 ) ) * sqrt( ( nodeVar87 * ( ( nodeVar87 * -0.8 ) + 1.0 ) ) ) ) * 1.5 ) );
nodeVar67 = mix( mix( mix( ( mix( ( mix( nodeVar89, vec3<f32>( dot( nodeVar89, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ), 0.12 ) * vec3<f32>( 1.45 ) ), ( vec3<f32>( nodeVar89.x, mix( nodeVar89.y, ( sqrt( ( nodeVar89.x * nodeVar89.z ) ) * 1.13 ), 0.75 ), nodeVar89.z ) * vec3<f32>( 0.86 ) ), nodeVar91 ) * exp( ( mix( ( vec3<f32>( 0.05, 0.047, 0.038 ) * vec3<f32>( ( ( nodeVar70 * 4.0 ) + 1.0 ) ) ), vec3<f32>( 0.46, 0.31, 0.38 ), ( nodeVar92 * ( ( smoothstep( 1.5, 3.0, nodeVar90 ) * -0.5 ) + 1.0 ) ) ) * vec3<f32>( ( ( clamp( ( nodeVar93 * 1.8 ), -1.0, 1.0 ) * ( min( nodeVar70, 0.4 ) + 0.15 ) ) + ( nodeVar93 * 0.35 ) ) ) ) ) ), vec3<f32>( 0.21, 0.195, 0.145 ), ( smoothstep( 1.8, 2.3, ( ( min( nodeVar68, 1.7 ) + ( ( nodeVar26.x * nodeVar70 ) * 0.6 ) ) + ( nodeVar26.w * 0.06 ) ) ) * ( smoothstep( 0.04, 0.07, nodeVar89.x ) * nodeVar92 ) ) ), max( vec3<f32>( 0.8, 0.82, 0.85 ), nodeVar72 ), mix( smoothstep( 0.3, 0.62, nodeVar94 ), clamp( nodeVar94, 0.0, 1.0 ), smoothstep( 0.5, 3.0, nodeVar25 ) ) ), nodeVar67, nodeVar35 );
nodeVar95 = ( ( nodeVar26.yz * vec2<f32>( ( ( nodeVar70 * ( ( min( nodeVar25, 3.0 ) * 0.4 ) + 0.7 ) ) + 0.015 ) ) ) * vec2<f32>( ( smoothstep( -0.03, 0.1, nodeVar16.z ) * object.nodeUniform27 ) ) );
nodeVar53 = normalize( vec3<f32>( ( nodeVar53.xy - ( nodeVar95 / vec2<f32>( ( ( ( max( dot( nodeVar95, nodeVar17.xy ), 0.0 ) / max( nodeVar17.z, 0.05 ) ) * 1.5 ) + 1.0 ) ) ) ), nodeVar53.z ) );
}
nodeVar52 = mix( nodeVar52, nodeVar67, object.nodeUniform13 );
nodeVar53 = mix( nodeVar53, vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar35 );
nodeVar54 = nodeVar35;
nodeVar96 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar16.z ) ) * object.nodeUniform28 );
if ( ( nodeVar96 > 0.0 ) ) {
nodeVar97 = nodeVar36;
if ( nodeVar41 ) {
nodeVar99 = bool( object.nodeUniform30 );
nodeVar100 = textureSampleLevel( nodeUniform29, nodeUniform29_sampler, nodeVar97, 0.0 );
nodeVar98 = nodeVar100;
} else {
nodeVar99 = bool( object.nodeUniform30 );
nodeVar101 = textureSampleGrad( nodeUniform29, nodeUniform29_sampler, nodeVar97, nodeVar38, nodeVar39 );
nodeVar98 = nodeVar101;
}
nodeVar102 = nodeVar98;
nodeVar103 = nodeVar102.xyz;
nodeVar99 = bool( object.nodeUniform30 );
nodeVar104 = textureSampleLevel( nodeUniform29, nodeUniform29_sampler, nodeVar36, 2.0 );
nodeVar105 = nodeVar104.y;
nodeVar106 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( ( nodeVar105 + nodeVar103.y ) > 0.0001 ) ) {
nodeVar107 = nodeUniform11.value[ 2 ];
nodeVar108 = textureSampleGrad( nodeUniform31, nodeUniform31_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar107.zw.x ) - ( nodeVar22.y * nodeVar107.zw.y ) ), ( ( nodeVar22.x * nodeVar107.zw.y ) + ( nodeVar22.y * nodeVar107.zw.x ) ) ) + nodeVar107.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar107.zw.x ) - ( nodeVar23.y * nodeVar107.zw.y ) ), ( ( nodeVar23.x * nodeVar107.zw.y ) + ( nodeVar23.y * nodeVar107.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar107.zw.x ) - ( nodeVar24.y * nodeVar107.zw.y ) ), ( ( nodeVar24.x * nodeVar107.zw.y ) + ( nodeVar24.y * nodeVar107.zw.x ) ) ) );
nodeVar109 = nodeVar108;
nodeVar110 = nodeUniform11.value[ 3 ];
nodeVar111 = textureSampleGrad( nodeUniform31, nodeUniform31_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar110.zw.x ) - ( nodeVar22.y * nodeVar110.zw.y ) ), ( ( nodeVar22.x * nodeVar110.zw.y ) + ( nodeVar22.y * nodeVar110.zw.x ) ) ) + nodeVar110.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar110.zw.x ) - ( nodeVar23.y * nodeVar110.zw.y ) ), ( ( nodeVar23.x * nodeVar110.zw.y ) + ( nodeVar23.y * nodeVar110.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar110.zw.x ) - ( nodeVar24.y * nodeVar110.zw.y ) ), ( ( nodeVar24.x * nodeVar110.zw.y ) + ( nodeVar24.y * nodeVar110.zw.x ) ) ) );
nodeVar112 = nodeVar111;
nodeVar113 = ( nodeVar112.x / 0.03 );
nodeVar114 = ( nodeVar112.y / 0.2 );
if ( ( nodeVar25 < 0.2 ) ) {
nodeVar115 = nodeUniform11.value[ 4 ];
nodeVar116 = textureSampleGrad( nodeUniform31, nodeUniform31_sampler, ( vec2<f32>( ( ( nodeVar22.x * nodeVar115.zw.x ) - ( nodeVar22.y * nodeVar115.zw.y ) ), ( ( nodeVar22.x * nodeVar115.zw.y ) + ( nodeVar22.y * nodeVar115.zw.x ) ) ) + nodeVar115.xy ), vec2<f32>( ( ( nodeVar23.x * nodeVar115.zw.x ) - ( nodeVar23.y * nodeVar115.zw.y ) ), ( ( nodeVar23.x * nodeVar115.zw.y ) + ( nodeVar23.y * nodeVar115.zw.x ) ) ), vec2<f32>( ( ( nodeVar24.x * nodeVar115.zw.x ) - ( nodeVar24.y * nodeVar115.zw.y ) ), ( ( nodeVar24.x * nodeVar115.zw.y ) + ( nodeVar24.y * nodeVar115.zw.x ) ) ) );
nodeVar117 = nodeVar116;
nodeVar118 = mix( ( nodeVar117.y / 0.2 ), 1.0, smoothstep( 0.08, 0.2, nodeVar25 ) );
nodeVar113 = ( nodeVar113 * nodeVar118 );
nodeVar114 = ( nodeVar114 * nodeVar118 );
}
nodeVar119 = sqrt( nodeVar103.y );
let nodeConst20 = smoothstep( 0.3, 1.15, ( nodeVar119 * ( ( ( ( ( nodeVar109.w + ( nodeVar112.w * 0.6 ) ) - 0.8 ) * 1.5 ) + ( ( nodeVar109.y - 0.2 ) * 0.9 ) ) + 1.0 ) ) );
nodeVar120 = ( nodeConst20 * nodeConst20 );
nodeVar121 = ( ( nodeVar119 * ( ( nodeVar119 * 0.12 ) + 0.04 ) ) + ( sqrt( nodeVar105 ) * 0.022 ) );
let nodeConst21 = ( nodeVar109.y / 0.2 );
nodeVar122 = ( ( ( nodeVar120 * nodeVar114 ) * 1.1 ) + ( nodeVar121 * ( nodeVar113 + ( ( ( min( ( nodeVar109.x / 0.03 ), 6.0 ) * 0.3 ) + ( ( nodeConst21 * nodeConst21 ) * 0.06 ) ) * nodeVar114 ) ) ) );
nodeVar106 = ( ( mix( vec3<f32>( 1.0, 0.47, 0.13 ), vec3<f32>( 1.0, 0.86, 0.62 ), clamp( ( ( nodeVar112.z * nodeVar109.z ) + ( nodeVar122 * 0.35 ) ), 0.0, 1.0 ) ) * vec3<f32>( ( nodeVar122 * ( 1.0 - nodeVar35 ) ) ) ) + ( vec3<f32>( 1.0, 0.47, 0.13 ) * vec3<f32>( ( ( nodeVar103.y * 0.03 ) + ( nodeVar105 * 0.03 ) ) ) ) );
}
nodeVar55 = ( nodeVar55 + ( mix( nodeVar103, nodeVar106, object.nodeUniform13 ) * vec3<f32>( nodeVar96 ) ) );
}
if ( ( object.nodeUniform33 > 0.0 ) ) {
nodeVar123 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), object.nodeUniform33 );
} else {
nodeVar123 = 1.0;
}
nodeVar124 = ( object.nodeUniform32 * vec3<f32>( nodeVar123 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( object.nodeUniform34 * object.nodeUniform35 ) > 0.0 ) ) ) {
let nodeConst22 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar125 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst22 * nodeConst22 ) * ( min( object.nodeUniform34, 1.0 ) * 0.4 ) ) * object.nodeUniform35 ) * -2.0 ) ) ) );
} else {
nodeVar125 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar124 = ( nodeVar124 * nodeVar125 );
let nodeConst23 = dot( nodeVar53, nodeVar16 );
let nodeConst24 = clamp( ( nodeConst23 + object.nodeUniform36.x ), 0.0, ( object.nodeUniform36.x * 2.0 ) );
nodeVar126 = max( nodeConst23, ( ( nodeConst24 * nodeConst24 ) * object.nodeUniform36.y ) );
nodeVar127 = 1.0;
if ( ( ( nodeVar126 > 0.0 ) && ( ( object.nodeUniform37 > 0.0 ) && ( nodeVar16.z < 0.18 ) ) ) ) {
nodeVar128 = textureSampleLevel( nodeUniform20, nodeUniform20_sampler, nodeVar36, round( object.nodeUniform21 ) );
nodeVar129 = nodeVar128.x;
nodeVar130 = normalize( nodeVar16.xy );
nodeVar131 = ( object.nodeUniform37 * ( ( max( nodeVar16.z, 0.0 ) * -3.0 ) + 1.0 ) );
nodeVar132 = ( object.nodeUniform38 / nodeVar131 );
nodeVar133 = ( nodeVar131 * 0.07 );
nodeVar134 = ( nodeVar131 * 0.2 );
nodeVar135 = ( nodeVar131 * 0.48 );
nodeVar136 = ( nodeVar131 * 1.0 );
nodeVar137 = textureSampleLevel( nodeUniform20, nodeUniform20_sampler, ( nodeVar36 + ( ( nodeVar130 * vec2<f32>( nodeVar133 ) ) * nodeVar37 ) ), round( object.nodeUniform21 ) );
nodeVar138 = textureSampleLevel( nodeUniform20, nodeUniform20_sampler, ( nodeVar36 + ( ( nodeVar130 * vec2<f32>( nodeVar134 ) ) * nodeVar37 ) ), round( object.nodeUniform21 ) );
nodeVar139 = textureSampleLevel( nodeUniform20, nodeUniform20_sampler, ( nodeVar36 + ( ( nodeVar130 * vec2<f32>( nodeVar135 ) ) * nodeVar37 ) ), round( object.nodeUniform21 ) );
nodeVar140 = textureSampleLevel( nodeUniform20, nodeUniform20_sampler, ( nodeVar36 + ( ( nodeVar130 * vec2<f32>( nodeVar136 ) ) * nodeVar37 ) ), round( object.nodeUniform21 ) );
let nodeConst25 = min( object.nodeUniform34, 1.0 );
nodeVar127 = ( nodeVar127 * mix( mix( smoothstep( -1.0, 1.0, ( ( nodeVar16.z - max( max( max( ( ( ( ( nodeVar137.x - nodeVar129 ) * nodeVar132 ) * 14.285714285714285 ) - ( nodeVar133 * 0.5 ) ), ( ( ( ( nodeVar138.x - nodeVar129 ) * nodeVar132 ) * 5.0 ) - ( nodeVar134 * 0.5 ) ) ), ( ( ( ( nodeVar139.x - nodeVar129 ) * nodeVar132 ) * 2.0833333333333335 ) - ( nodeVar135 * 0.5 ) ) ), ( ( ( ( nodeVar140.x - nodeVar129 ) * nodeVar132 ) * 1.0 ) - ( nodeVar136 * 0.5 ) ) ) ) / ( ( nodeConst25 * 0.03 ) + 0.014 ) ) ), 1.0, max( smoothstep( 0.12, 0.18, nodeVar16.z ), ( ( nodeConst25 * smoothstep( -0.13, 0.0, nodeVar16.z ) ) * 0.3 ) ) ), 1.0, object.nodeUniform39 ) );
}
nodeVar141 = ( nodeVar124 * vec3<f32>( nodeVar127 ) );
nodeVar142 = ( ( ( ( nodeVar52 * vec3<f32>( nodeVar126 ) ) * nodeVar141 ) + ( nodeVar52 * object.nodeUniform40 ) ) + nodeVar55 );
if ( ( ( max( nodeVar142.x, max( nodeVar142.y, nodeVar142.z ) ) > 0.7 ) && ( object.nodeUniform41 > 1.01 ) ) ) {
nodeVar143 = max( ( nodeVar142 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst26 = ( object.nodeUniform41 - 0.7 );
nodeVar142 = ( min( nodeVar142, vec3<f32>( 0.7 ) ) + ( ( nodeVar143 * ( ( nodeVar143 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst26 * nodeConst26 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar143 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar144 = normalize( ( ( nodeVar16 + nodeVar17 ) + vec3<f32>( 0.0, 0.0, 0.00001 ) ) );
if ( ( ( dot( nodeVar53, nodeVar144 ) > 0.8 ) && ( nodeVar54 > 0.0 ) ) ) {
nodeVar145 = dot( nodeVar53, nodeVar144 );
nodeVar146 = ( exp( ( nodeVar26.w * 0.11 ) ) * 0.03 );
nodeVar147 = ( nodeVar144.z * nodeVar144.z );
nodeVar148 = ( 1.0 - clamp( dot( nodeVar16, nodeVar144 ), 0.0, 1.0 ) );
let nodeConst27 = ( 1.0 - max( dot( nodeVar16, nodeVar144 ), 0.0 ) );
let nodeConst28 = ( nodeConst27 * nodeConst27 );
nodeVar149 = ( ( mix( ( ( ( vec3<f32>( 0.66, 0.58, 0.38 ) * vec3<f32>( ( pow( nodeVar145, ( 1.0 * 260.0 ) ) * ( 1.0 * 1.0 ) ) ) ) + ( vec3<f32>( 0.045, 0.08, 0.115 ) * vec3<f32>( pow( nodeVar145, 40.0 ) ) ) ) * vec3<f32>( ( ( ( ( nodeConst28 * nodeConst28 ) * 6.0 ) + 1.0 ) * smoothstep( 0.0, 0.2, dot( nodeVar53, nodeVar16 ) ) ) ) ), ( vec3<f32>( 1.0, 0.97, 0.92 ) * vec3<f32>( ( ( ( ( exp( ( ( 1.0 - ( 1.0 / nodeVar147 ) ) / nodeVar146 ) ) / ( nodeVar146 * ( nodeVar147 * nodeVar147 ) ) ) * ( ( ( ( ( ( nodeVar148 * nodeVar148 ) * nodeVar148 ) * nodeVar148 ) * nodeVar148 ) * 0.98 ) + 0.02 ) ) * smoothstep( 0.0, 0.1, nodeVar16.z ) ) / ( max( nodeVar17.z, 0.2 ) * 4.0 ) ) ) ), object.nodeUniform13 ) * nodeVar141 ) * vec3<f32>( nodeVar54 ) );
nodeVar142 = ( nodeVar142 + ( max( ( vec3<f32>( 1.0 ) - nodeVar142 ), vec3<f32>( 0.0 ) ) * ( nodeVar149 / ( nodeVar149 + vec3<f32>( 1.0 ) ) ) ) );
}
nodeVar5 = nodeVar142;
}
nodeVar150 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar151 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar152 = 1.0;
let nodeConst29 = max( ( ( object.nodeUniform42 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform34 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst29 * nodeConst29 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar153 = nodeVar0;
} else {
nodeVar153 = normalize( nodeVar0 );
}
nodeVar154 = ( object.nodeUniform7 * vec3<f32>( nodeVar153, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar155 = clamp( dot( nodeVar154, object.nodeUniform9 ), 0.0, 1.0 );
nodeVar156 = dot( nodeVar154, object.nodeUniform8 );
nodeVar157 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar158 = length( nodeVar0 );
nodeVar159 = clamp( ( ( nodeVar158 - 1.0 ) / max( ( object.nodeUniform42 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar157 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar159 ) ) );
let nodeConst30 = ( 1.0 - nodeVar159 );
nodeVar157.x = ( nodeVar157.x * ( ( nodeConst30 * nodeConst30 ) * nodeConst30 ) );
}
nodeVar160 = ( ( ( object.nodeUniform43 / ( ( nodeVar155 * nodeVar155 ) + ( object.nodeUniform43 * 0.4 ) ) ) * object.nodeUniform34 ) * nodeVar157.x );
nodeVar161 = ( vec4<f32>( object.nodeUniform44, 1.0 ) * vec4<f32>( nodeVar160 ) );
nodeVar162 = ( nodeVar161 * ( ( nodeVar161 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar160 > 0.25 ) ) {
nodeVar162 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar161 ) ) );
}
nodeVar163 = ( 1.0 - ( nodeVar162.w * 0.8 ) );
let nodeConst31 = ( 1.0 - nodeVar155 );
nodeVar164 = ( ( nodeConst31 * nodeConst31 ) * nodeConst31 );
nodeVar165 = ( nodeVar162.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar164 ), 0.8, nodeVar156 ) ) );
nodeVar166 = nodeVar156;
nodeVar167 = ( nodeVar157.y * mix( 0.22, 1.0, nodeVar164 ) );
nodeVar168 = ( - dot( object.nodeUniform8, object.nodeUniform9 ) );
if ( ( nodeVar168 > 0.0 ) ) {
nodeVar169 = ( ( ( ( nodeVar168 * nodeVar168 ) * nodeVar168 ) * nodeVar168 ) * nodeVar164 );
nodeVar170 = ( nodeVar160 * nodeVar157.y );
nodeVar171 = smoothstep( 0.86, 0.96, nodeVar168 );
nodeVar172 = ( nodeVar171 * smoothstep( 4.0, 14.0, ( object.nodeUniform42 / object.nodeUniform6 ) ) );
nodeVar173 = ( object.nodeUniform45 * nodeVar171 );
let nodeConst32 = ( ( max( ( ( ( 1.0 - ( nodeVar155 * nodeVar155 ) ) + ( ( 1.0 - ( nodeVar168 * nodeVar168 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar156 + ( nodeVar155 * nodeVar168 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar173 ) ) + 1.0 );
nodeVar174 = ( ( 1.0 / ( nodeConst32 * nodeConst32 ) ) * nodeVar169 );
nodeVar165 = ( nodeVar165 + ( nodeVar162.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar156 ) * nodeVar169 ) * max( smoothstep( 0.05, 1.0, nodeVar160 ), ( 1.0 - nodeVar157.x ) ) ) * 0.56 ) + ( nodeVar174 * 1.1 ) ) ) ) );
nodeVar165 = ( nodeVar165 + vec3<f32>( ( ( ( ( nodeVar170 / ( nodeVar170 + 0.6 ) ) * nodeVar174 ) * smoothstep( 0.1, 1.2, nodeVar160 ) ) * 2.4 ) ) );
nodeVar175 = ( length( nodeVar0 ) - 1.0 );
nodeVar176 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar175 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar172 );
nodeVar165 = ( nodeVar165 * vec3<f32>( ( nodeVar176 * mix( 1.0, ( sqrt( nodeVar174 ) + 0.16 ), nodeVar173 ) ) ) );
nodeVar163 = ( nodeVar163 * mix( 1.0, mix( 0.12, 0.05, nodeVar173 ), ( smoothstep( 0.1, 0.4, nodeVar164 ) * nodeVar172 ) ) );
nodeVar167 = ( nodeVar167 * ( ( nodeVar169 * ( ( ( min( nodeVar160, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar174 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar166 = ( nodeVar166 - ( nodeVar169 * 0.42 ) );
}
if ( ( nodeVar166 < 0.4 ) ) {
let nodeConst33 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar166 ) );
nodeVar177 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst33 * nodeConst33 ) * nodeVar167 ) * object.nodeUniform35 ) * -2.0 ) ) ) );
nodeVar165 = ( mix( nodeVar165, vec3<f32>( max( nodeVar165.x, max( nodeVar165.y, nodeVar165.z ) ), ( nodeVar165.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar177.z ) * nodeVar164 ) ) * nodeVar177 );
}
nodeVar178 = ( ( nodeVar165 * object.nodeUniform32 ) + ( nodeVar162.xyz * vec3<f32>( object.nodeUniform46 ) ) );
let nodeConst34 = ( object.nodeUniform41 * 4.0 );
if ( ( ( max( nodeVar178.x, max( nodeVar178.y, nodeVar178.z ) ) > 0.7 ) && ( nodeConst34 > 1.01 ) ) ) {
nodeVar179 = max( ( nodeVar178 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst35 = ( nodeConst34 - 0.7 );
nodeVar178 = ( min( nodeVar178, vec3<f32>( 0.7 ) ) + ( ( nodeVar179 * ( ( nodeVar179 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst35 * nodeConst35 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar179 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar151 = nodeVar178;
nodeVar152 = nodeVar163;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform47 < 1.0 ) ) ) {
nodeVar180 = clamp( nodeVar151, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar181 = min( ( nodeVar180 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar180, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar182 = max( nodeVar181.x, max( nodeVar181.y, nodeVar181.z ) );
nodeVar150 = ( vec4<f32>( ( nodeVar181 / vec3<f32>( max( nodeVar182, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar182 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar183 = ( ( nodeVar5 * vec3<f32>( nodeVar152 ) ) + nodeVar151 );
let nodeConst36 = ( nodeVar152 + max( nodeVar151.x, max( nodeVar151.y, nodeVar151.z ) ) );
if ( ( ( max( nodeVar183.x, max( nodeVar183.y, nodeVar183.z ) ) > 0.7 ) && ( nodeConst36 > 1.01 ) ) ) {
nodeVar184 = max( ( nodeVar183 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst37 = ( nodeConst36 - 0.7 );
nodeVar183 = ( min( nodeVar183, vec3<f32>( 0.7 ) ) + ( ( nodeVar184 * ( ( nodeVar184 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst37 * nodeConst37 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar184 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar185 = clamp( nodeVar183, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar150 = mix( nodeVar150, vec4<f32>( min( ( nodeVar185 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar185, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform47 ) );
}
// result
output.color = nodeVar150;
return output;
}
