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
nodeUniform10 : vec2<f32>,
nodeUniform11 : f32,
nodeUniform12 : f32,
nodeUniform14 : u32,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec4<f32>,
nodeUniform20 : vec2<f32>,
nodeUniform21 : vec3<f32>,
nodeUniform22 : vec3<f32>,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : vec4<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : vec3<f32>,
nodeUniform30 : vec3<f32>,
nodeUniform31 : vec3<f32>,
nodeUniform32 : vec4<f32>,
nodeUniform33 : vec4<f32>,
nodeUniform34 : vec4<f32>,
nodeUniform35 : vec3<f32>,
nodeUniform36 : vec3<f32>,
nodeUniform37 : vec2<f32>,
nodeUniform38 : vec3<f32>,
nodeUniform39 : f32,
nodeUniform40 : f32,
nodeUniform41 : f32,
nodeUniform42 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform42.zw ) + object.nodeUniform42.xy ), 0.0, 1.0 );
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
nodeUniform10 : vec2<f32>,
nodeUniform11 : f32,
nodeUniform12 : f32,
nodeUniform14 : u32,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec4<f32>,
nodeUniform20 : vec2<f32>,
nodeUniform21 : vec3<f32>,
nodeUniform22 : vec3<f32>,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : vec4<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : vec3<f32>,
nodeUniform30 : vec3<f32>,
nodeUniform31 : vec3<f32>,
nodeUniform32 : vec4<f32>,
nodeUniform33 : vec4<f32>,
nodeUniform34 : vec4<f32>,
nodeUniform35 : vec3<f32>,
nodeUniform36 : vec3<f32>,
nodeUniform37 : vec2<f32>,
nodeUniform38 : vec3<f32>,
nodeUniform39 : f32,
nodeUniform40 : f32,
nodeUniform41 : f32,
nodeUniform42 : vec4<f32>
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
var<private> nodeVar18 : vec2<f32>;
var<private> nodeVar19 : vec2<f32>;
var<private> nodeVar20 : vec2<f32>;
var<private> nodeVar21 : vec2<f32>;
var<private> nodeVar22 : bool;
var<private> nodeVar23 : vec4<f32>;
var<private> nodeVar24 : vec4<f32>;
var<private> nodeVar25 : vec3<f32>;
var<private> nodeVar26 : vec3<f32>;
var<private> nodeVar27 : vec3<f32>;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : vec3<f32>;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : vec3<f32>;
var<private> nodeVar36 : vec3<f32>;
var<private> nodeVar37 : vec3<f32>;
var<private> nodeVar38 : vec4<f32>;
var<private> nodeVar39 : vec3<f32>;
var<private> nodeVar40 : vec3<f32>;
var<private> nodeVar41 : vec3<f32>;
var<private> nodeVar42 : f32;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : f32;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : vec3<f32>;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : vec3<f32>;
var<private> nodeVar53 : vec3<f32>;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : vec3<f32>;
var<private> nodeVar57 : vec3<f32>;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : vec3<f32>;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : vec3<f32>;
var<private> nodeVar64 : vec3<f32>;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : f32;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : f32;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : vec4<f32>;
var<private> nodeVar75 : vec4<f32>;
var<private> nodeVar76 : f32;
var<private> nodeVar77 : vec4<f32>;
var<private> nodeVar78 : vec4<f32>;
var<private> nodeVar79 : vec4<f32>;
var<private> nodeVar80 : vec4<f32>;
var<private> nodeVar81 : vec4<f32>;
var<private> nodeVar82 : vec4<f32>;
var<private> nodeVar83 : f32;
var<private> nodeVar84 : f32;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : f32;
var<private> nodeVar87 : vec3<f32>;
var<private> nodeVar88 : vec3<f32>;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : vec4<f32>;
var<private> nodeVar92 : vec3<f32>;
var<private> nodeVar93 : vec3<f32>;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : vec4<f32>;
var<private> nodeVar96 : vec4<f32>;
var<private> nodeVar97 : vec4<f32>;
var<private> nodeVar98 : vec4<f32>;
var<private> nodeVar99 : vec4<f32>;
var<private> nodeVar100 : f32;
var<private> nodeVar101 : f32;
var<private> nodeVar102 : vec4<f32>;
var<private> nodeVar103 : vec4<f32>;
var<private> nodeVar104 : vec4<f32>;
var<private> nodeVar105 : vec4<f32>;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : vec3<f32>;
var<private> nodeVar108 : vec3<f32>;
var<private> nodeVar109 : vec4<f32>;
var<private> nodeVar110 : vec3<f32>;
var<private> nodeVar111 : f32;
var<private> nodeVar112 : f32;
var<private> nodeVar113 : vec3<f32>;
var<private> nodeVar114 : vec3<f32>;
var<private> nodeVar115 : f32;
var<private> nodeVar116 : f32;
var<private> nodeVar117 : vec3<f32>;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : vec3<f32>;
var<private> nodeVar120 : f32;
var<private> nodeVar121 : vec3<f32>;
var<private> nodeVar122 : vec3<f32>;
var<private> nodeVar123 : vec3<f32>;
var<private> nodeVar124 : vec3<f32>;
var<private> nodeVar125 : f32;
var<private> nodeVar126 : vec3<f32>;
var<private> nodeVar127 : vec3<f32>;
var<private> nodeVar128 : f32;
var<private> nodeVar129 : vec3<f32>;
var<private> nodeVar130 : vec3<f32>;
var<private> nodeVar131 : vec3<f32>;
var<private> nodeVar132 : f32;
var<private> nodeVar133 : vec3<f32>;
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
nodeVar18 = vec2<f32>( ( ( nodeVar11.x * object.nodeUniform10.x ) + object.nodeUniform11 ), clamp( ( ( - ( nodeVar11.y * object.nodeUniform10.y ) ) + 0.5 ), object.nodeUniform12, ( 1.0 - object.nodeUniform12 ) ) );
nodeVar19 = ( object.nodeUniform10 * vec2<f32>( ( 1.0 / max( nodeVar8, 0.125 ) ), -1.0 ) );
nodeVar20 = ( nodeVar13 * nodeVar19 );
nodeVar21 = ( nodeVar15 * nodeVar19 );
nodeVar22 = bool( object.nodeUniform14 );
nodeVar23 = textureSampleGrad( nodeUniform13, nodeUniform13_sampler, nodeVar18, nodeVar20, nodeVar21 );
nodeVar24 = nodeVar23;
nodeVar25 = nodeVar24.xyz;
nodeVar26 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar27 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( object.nodeUniform16 > 0.0 ) ) {
nodeVar28 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), object.nodeUniform16 );
} else {
nodeVar28 = 1.0;
}
nodeVar29 = ( object.nodeUniform15 * vec3<f32>( nodeVar28 ) );
nodeVar30 = ( nodeVar16.z - object.nodeUniform17 );
let nodeConst9 = max( nodeVar30, 0.0 );
nodeVar29 = ( nodeVar29 * ( exp( ( object.nodeUniform18 * vec3<f32>( ( inverseSqrt( ( ( ( nodeConst9 + object.nodeUniform19.y ) * nodeConst9 ) + object.nodeUniform19.z ) ) * -0.7 ) ) ) ) * vec3<f32>( clamp( ( ( nodeVar30 / 0.1 ) + 1.0 ), 0.0, 1.0 ) ) ) );
let nodeConst10 = dot( nodeVar26, nodeVar16 );
let nodeConst11 = clamp( ( nodeConst10 + object.nodeUniform20.x ), 0.0, ( object.nodeUniform20.x * 2.0 ) );
nodeVar31 = max( nodeConst10, ( ( nodeConst11 * nodeConst11 ) * object.nodeUniform20.y ) );
nodeVar32 = 1.0;
nodeVar33 = ( nodeVar29 * vec3<f32>( nodeVar32 ) );
let nodeConst12 = ( nodeVar16.z - object.nodeUniform17 );
let nodeConst13 = clamp( ( nodeConst12 + 0.1 ), 0.0, 0.2 );
nodeVar34 = max( nodeConst12, ( ( nodeConst13 * nodeConst13 ) * 2.5 ) );
nodeVar35 = ( ( object.nodeUniform21 * vec3<f32>( ( nodeVar34 / ( nodeVar34 + 0.35 ) ) ) ) * object.nodeUniform15 );
nodeVar36 = ( ( ( ( nodeVar25 * vec3<f32>( nodeVar31 ) ) * nodeVar33 ) + ( nodeVar25 * ( object.nodeUniform22 + nodeVar35 ) ) ) + nodeVar27 );
if ( ( ( max( nodeVar36.x, max( nodeVar36.y, nodeVar36.z ) ) > 0.7 ) && ( object.nodeUniform23 > 1.01 ) ) ) {
nodeVar37 = max( ( nodeVar36 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst14 = ( object.nodeUniform23 - 0.7 );
nodeVar36 = ( min( nodeVar36, vec3<f32>( 0.7 ) ) + ( ( nodeVar37 * ( ( nodeVar37 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst14 * nodeConst14 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar37 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar5 = nodeVar36;
}
nodeVar38 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar39 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar40 = vec3<f32>( 1.0, 1.0, 1.0 );
let nodeConst15 = max( ( ( object.nodeUniform19.w + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform24 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst15 * nodeConst15 ) ) ) ) {
nodeVar41 = nodeVar2;
let nodeConst16 = ( 1.0 / object.nodeUniform25.x );
nodeVar42 = clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst16 * 1.6 ) );
nodeVar43 = exp( min( ( - ( nodeVar42 * object.nodeUniform19.x ) ), 20.0 ) );
let nodeConst17 = max( nodeVar41.z, 0.0 );
nodeVar44 = ( inverseSqrt( ( ( ( nodeConst17 + object.nodeUniform19.y ) * nodeConst17 ) + object.nodeUniform19.z ) ) * nodeVar43 );
nodeVar45 = 1.0;
if ( ( nodeVar3 < 1.0 ) ) {
nodeVar46 = max( ( length( nodeVar0 ) - 1.0 ), 0.0 );
nodeVar45 = mix( exp( min( ( - ( nodeVar46 * object.nodeUniform19.x ) ), 20.0 ) ), 1.0, clamp( ( ( object.nodeUniform26.y - 0.2 ) * 3.0 ), 0.0, 1.0 ) );
nodeVar42 = mix( nodeVar46, nodeVar42, nodeVar3 );
nodeVar43 = exp( min( ( - ( nodeVar42 * object.nodeUniform19.x ) ), 20.0 ) );
nodeVar41 = mix( vec3<f32>( normalize( nodeVar0 ), 0.0 ), nodeVar41, nodeVar3 );
let nodeConst18 = clamp( ( ( 1.0 - ( ( nodeVar46 + ( object.nodeUniform6 * 0.5 ) ) / object.nodeUniform19.w ) ) * 1.3 ), 0.0, 1.0 );
nodeVar44 = mix( ( exp( min( ( - ( nodeVar46 * object.nodeUniform19.x ) ), 20.0 ) ) * ( ( inverseSqrt( ( ( ( 0.0 + object.nodeUniform19.y ) * 0.0 ) + object.nodeUniform19.z ) ) * ( nodeConst18 * nodeConst18 ) ) * 2.0 ) ), nodeVar44, nodeVar3 );
}
nodeVar47 = max( nodeVar41.z, 0.0 );
nodeVar48 = ( object.nodeUniform7 * nodeVar41 );
nodeVar49 = dot( nodeVar48, object.nodeUniform27 );
nodeVar50 = ( nodeVar49 - object.nodeUniform17 );
nodeVar51 = min( ( ( object.nodeUniform17 * ( ( nodeVar49 + nodeVar50 ) * 0.5 ) ) - dot( object.nodeUniform8, object.nodeUniform9 ) ), 1.0 );
nodeVar52 = ( object.nodeUniform28 * vec3<f32>( ( ( ( nodeVar51 * nodeVar51 ) + 1.0 ) * 0.1875 ) ) );
let nodeConst19 = ( ( nodeVar51 * -0.62 ) + 1.0 );
let nodeConst20 = ( ( nodeVar51 * -0.97 ) + 1.0 );
nodeVar53 = ( ( object.nodeUniform26 * vec3<f32>( ( 0.15389999999999998 / ( nodeConst19 * nodeConst19 ) ) ) ) + ( object.nodeUniform29 * vec3<f32>( ( 0.01477500000000001 / ( nodeConst20 * nodeConst20 ) ) ) ) );
let nodeConst21 = abs( nodeVar50 );
nodeVar54 = ( nodeVar43 * inverseSqrt( ( ( ( nodeConst21 + object.nodeUniform19.y ) * nodeConst21 ) + object.nodeUniform19.z ) ) );
if ( ( nodeVar50 < 0.0 ) ) {
nodeVar54 = ( ( ( exp( min( ( - ( ( nodeVar42 - ( ( nodeVar50 * nodeVar50 ) * 0.5 ) ) * object.nodeUniform19.x ) ), 20.0 ) ) * inverseSqrt( object.nodeUniform19.z ) ) * 2.0 ) - nodeVar54 );
}
nodeVar55 = ( ( nodeVar44 + nodeVar54 ) + 1e-9 );
nodeVar56 = ( object.nodeUniform30 * vec3<f32>( nodeVar44 ) );
nodeVar57 = ( ( ( nodeVar52 + ( nodeVar53 * vec3<f32>( nodeVar45 ) ) ) * ( vec3<f32>( 1.0 ) - exp( ( - ( object.nodeUniform30 * vec3<f32>( nodeVar55 ) ) ) ) ) ) * vec3<f32>( ( nodeVar44 / nodeVar55 ) ) );
if ( ( ( nodeVar55 > 6.0 ) && ( nodeVar54 < ( nodeVar44 * 2000.0 ) ) ) ) {
let nodeConst22 = max( nodeVar51, 0.0 );
let nodeConst23 = ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 );
nodeVar57 = ( nodeVar57 * exp( ( - ( ( ( object.nodeUniform18 * vec3<f32>( ( min( nodeVar44, nodeVar54 ) * ( ( ( nodeConst23 * nodeConst23 ) * 1.1 ) + 0.12 ) ) ) ) + ( object.nodeUniform31 * vec3<f32>( ( min( ( nodeVar55 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3<f32>( min( ( ( nodeVar55 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar58 = ( ( 1.0 - smoothstep( ( object.nodeUniform32.y * 0.55 ), object.nodeUniform32.y, nodeVar47 ) ) * object.nodeUniform32.x );
if ( ( nodeVar58 > 0.0 ) ) {
nodeVar59 = vec3<f32>( nodeVar0, 10.0 );
nodeVar60 = length( nodeVar59.xy );
nodeVar61 = dot( ( object.nodeUniform7 * vec3<f32>( ( nodeVar59.xy / vec2<f32>( ( nodeVar60 + 1e-9 ) ) ), 0.0 ) ), object.nodeUniform27 );
nodeVar62 = dot( ( object.nodeUniform7 * vec3<f32>( 0.0, 0.0, 1.0 ) ), object.nodeUniform27 );
nodeVar63 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar64 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar65 = nodeVar3;
} else {
nodeVar65 = ( 1.0 - nodeVar3 );
}
nodeVar66 = nodeVar65;
if ( ( nodeVar66 > 0.0 ) ) {
if ( ( nodeVar59.z > 0.0 ) ) {
nodeVar67 = max( nodeVar60, 1.0 );
} else {
nodeVar67 = nodeVar60;
}
nodeVar68 = nodeVar67;
nodeVar69 = nodeVar59.z;
nodeVar70 = -10.0;
if ( ( i == 0 ) ) {
nodeVar71 = ( clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst16 * 1.6 ) ) + 1.0 );
nodeVar68 = ( length( nodeVar2.xy ) * nodeVar71 );
nodeVar70 = ( nodeVar2.z * nodeVar71 );
nodeVar69 = ( nodeVar69 + ( nodeVar70 - ( nodeVar2.z * 1.0 ) ) );
}
nodeVar72 = ( ( ( nodeVar68 * nodeVar68 ) - 1.0 ) * 0.5 );
nodeVar73 = ( ( nodeVar61 * nodeVar68 ) - object.nodeUniform17 );
nodeVar74 = ( vec4<f32>( nodeVar72 ) - object.nodeUniform33 );
nodeVar75 = ( exp( clamp( ( nodeVar74 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar69 > 0.0 ) ) {
nodeVar76 = 2.0;
} else {
nodeVar76 = 0.0;
}
nodeVar77 = ( inverseSqrt( ( ( nodeVar75 * nodeVar75 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar74, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( nodeVar76 ) );
nodeVar78 = ( vec4<f32>( ( nodeVar72 + ( ( nodeVar69 * nodeVar69 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar79 = ( exp( clamp( ( nodeVar78 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst24 = abs( nodeVar69 );
nodeVar80 = inverseSqrt( ( ( nodeVar79 * nodeVar79 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst24 ) ) * vec4<f32>( nodeConst24 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar78, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar69 < 0.0 ) ) {
nodeVar81 = ( nodeVar77 - nodeVar80 );
} else {
nodeVar81 = nodeVar80;
}
nodeVar82 = nodeVar81;
nodeVar83 = ( nodeConst16 * 14.0 );
let nodeConst25 = max( nodeVar70, 0.0 );
nodeVar84 = min( sqrt( ( ( nodeConst25 * nodeConst25 ) + nodeVar83 ) ), nodeVar69 );
let nodeConst26 = min( nodeVar69, 0.0 );
nodeVar85 = max( nodeVar70, ( - sqrt( ( ( nodeConst26 * nodeConst26 ) + nodeVar83 ) ) ) );
nodeVar86 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar73 + min( ( nodeVar84 * nodeVar62 ), ( nodeVar85 * nodeVar62 ) ) ) ) );
nodeVar87 = ( nodeVar52 * object.nodeUniform30 );
nodeVar88 = ( nodeVar53 * object.nodeUniform30 );
nodeVar89 = ( object.nodeUniform35 * ( nodeVar53 / ( object.nodeUniform26 + object.nodeUniform29 ) ) );
nodeVar90 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar91 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar92 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar93 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < i32( ( ceil( nodeVar86 ) + 1.0 ) ); i ++ ) {
nodeVar94 = mix( nodeVar84, nodeVar85, min( ( f32( i ) / nodeVar86 ), 1.0 ) );
nodeVar95 = ( vec4<f32>( ( nodeVar72 + ( ( nodeVar94 * nodeVar94 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar96 = ( exp( clamp( ( nodeVar95 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst27 = abs( nodeVar94 );
nodeVar97 = inverseSqrt( ( ( nodeVar96 * nodeVar96 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst27 ) ) * vec4<f32>( nodeConst27 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar95, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar94 < 0.0 ) ) {
nodeVar98 = ( nodeVar77 - nodeVar97 );
} else {
nodeVar98 = nodeVar97;
}
nodeVar99 = ( nodeVar98 - nodeVar82 );
nodeVar100 = ( nodeVar72 + ( ( nodeVar94 * nodeVar94 ) * 0.5 ) );
nodeVar101 = ( nodeVar73 + ( nodeVar94 * nodeVar62 ) );
nodeVar102 = ( vec4<f32>( nodeVar100 ) - object.nodeUniform33 );
nodeVar103 = ( exp( clamp( ( nodeVar102 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst28 = abs( nodeVar101 );
nodeVar104 = inverseSqrt( ( ( nodeVar103 * nodeVar103 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst28 ) ) * vec4<f32>( nodeConst28 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar102, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar101 < 0.0 ) ) {
nodeVar105 = ( vec4<f32>( ( nodeVar100 - ( ( nodeVar101 * nodeVar101 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar106 = ( exp( clamp( ( nodeVar105 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar104 = ( ( inverseSqrt( ( ( nodeVar106 * nodeVar106 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar105, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar104 );
}
nodeVar107 = ( ( ( ( ( object.nodeUniform30 * ( ( object.nodeUniform28 * vec3<f32>( ( nodeVar104.x - nodeVar104.y ) ) ) + vec3<f32>( nodeVar104.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar104.w ) ) ) + ( object.nodeUniform31 * vec3<f32>( nodeVar104.z ) ) ) * object.nodeUniform36 ) + ( ( ( object.nodeUniform30 * ( ( object.nodeUniform28 * vec3<f32>( ( nodeVar99.x - nodeVar99.y ) ) ) + vec3<f32>( nodeVar99.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar99.w ) ) ) + ( object.nodeUniform31 * vec3<f32>( nodeVar99.z ) ) ) );
nodeVar108 = exp( ( - nodeVar107 ) );
nodeVar109 = max( ( nodeVar99 - nodeVar91 ), vec4<f32>( 0.0 ) );
nodeVar110 = ( nodeVar107 - nodeVar92 );
nodeVar90 = ( nodeVar90 + ( ( ( ( nodeVar87 * vec3<f32>( nodeVar109.x ) ) + ( nodeVar88 * vec3<f32>( nodeVar109.y ) ) ) + ( nodeVar89 * vec3<f32>( nodeVar109.w ) ) ) * ( ( nodeVar108 + nodeVar93 ) * inverseSqrt( ( ( ( nodeVar110 * nodeVar110 ) * vec3<f32>( 0.85 ) ) + vec3<f32>( 4.0 ) ) ) ) ) );
nodeVar91 = nodeVar99;
nodeVar92 = nodeVar107;
nodeVar93 = nodeVar108;
}
nodeVar63 = ( nodeVar63 + ( nodeVar90 * vec3<f32>( nodeVar66 ) ) );
nodeVar64 = ( nodeVar64 + ( ( ( object.nodeUniform30 * ( ( object.nodeUniform28 * vec3<f32>( ( nodeVar91.x - nodeVar91.y ) ) ) + vec3<f32>( nodeVar91.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar91.w ) ) ) * vec3<f32>( nodeVar66 ) ) );
}
}
if ( ( nodeVar59.z > 0.0 ) ) {
nodeVar111 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar0, nodeVar0 ) - 1.0 ) * 0.5 ) / object.nodeUniform19.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar111 = 1.0;
}
nodeVar112 = nodeVar111;
nodeVar57 = mix( nodeVar57, ( nodeVar63 * vec3<f32>( nodeVar112 ) ), nodeVar58 );
nodeVar56 = mix( nodeVar56, ( nodeVar64 * vec3<f32>( nodeVar112 ) ), nodeVar58 );
}
nodeVar113 = exp( ( - nodeVar56 ) );
nodeVar114 = ( ( ( object.nodeUniform28 + object.nodeUniform26 ) + object.nodeUniform29 ) * ( vec3<f32>( 1.0 ) - nodeVar113 ) );
let nodeConst29 = ( 1.0 - nodeVar47 );
nodeVar115 = ( ( ( nodeConst29 * nodeConst29 ) * nodeConst29 ) * nodeConst29 );
let nodeConst30 = ( nodeVar50 - ( ( nodeVar51 * nodeVar115 ) * 0.07 ) );
let nodeConst31 = clamp( ( nodeConst30 + 0.1 ), 0.0, 0.2 );
nodeVar116 = max( nodeConst30, ( ( nodeConst31 * nodeConst31 ) * 2.5 ) );
nodeVar117 = object.nodeUniform15;
nodeVar118 = mix( object.nodeUniform37.x, 1.0, nodeVar115 );
nodeVar119 = ( ( ( ( nodeVar57 + ( nodeVar114 * ( ( object.nodeUniform38 * vec3<f32>( nodeVar116 ) ) + ( object.nodeUniform21 * vec3<f32>( ( ( nodeVar116 / ( nodeVar116 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar117 ) + ( nodeVar114 * vec3<f32>( ( object.nodeUniform39 * 0.5 ) ) ) ) * vec3<f32>( nodeVar118 ) );
nodeVar120 = ( nodeVar118 * object.nodeUniform37.y );
nodeVar121 = ( nodeVar113 * ( ( nodeVar56 * vec3<f32>( 0.4 ) ) + vec3<f32>( 1.0 ) ) );
nodeVar122 = nodeVar119;
let nodeConst32 = ( object.nodeUniform23 * 4.0 );
if ( ( ( max( nodeVar122.x, max( nodeVar122.y, nodeVar122.z ) ) > 0.7 ) && ( nodeConst32 > 1.01 ) ) ) {
nodeVar123 = max( ( nodeVar122 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst33 = ( nodeConst32 - 0.7 );
nodeVar122 = ( min( nodeVar122, vec3<f32>( 0.7 ) ) + ( ( nodeVar123 * ( ( nodeVar123 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst33 * nodeConst33 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar123 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar39 = nodeVar122;
nodeVar40 = mix( vec3<f32>( 1.0, 1.0, 1.0 ), min( nodeVar121, vec3<f32>( ( nodeVar121.y + 0.04 ) ) ), nodeVar120 );
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform40 < 1.0 ) ) ) {
nodeVar124 = nodeVar39;
nodeVar125 = ( object.nodeUniform32.w * ( 1.0 - object.nodeUniform41 ) );
nodeVar126 = clamp( ( ( ( nodeVar124 * nodeVar124 ) * vec3<f32>( ( nodeVar125 + 1.0 ) ) ) / ( ( nodeVar124 + vec3<f32>( nodeVar125 ) ) + vec3<f32>( 1e-9 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar127 = min( ( nodeVar126 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar126, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar128 = max( nodeVar127.x, max( nodeVar127.y, nodeVar127.z ) );
nodeVar38 = ( vec4<f32>( ( nodeVar127 / vec3<f32>( max( nodeVar128, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar128 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar129 = ( ( nodeVar5 * nodeVar40 ) + nodeVar39 );
let nodeConst34 = ( nodeVar40 + nodeVar39 );
let nodeConst35 = max( nodeConst34.x, max( nodeConst34.y, nodeConst34.z ) );
if ( ( ( max( nodeVar129.x, max( nodeVar129.y, nodeVar129.z ) ) > 0.7 ) && ( nodeConst35 > 1.01 ) ) ) {
nodeVar130 = max( ( nodeVar129 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst36 = ( nodeConst35 - 0.7 );
nodeVar129 = ( min( nodeVar129, vec3<f32>( 0.7 ) ) + ( ( nodeVar130 * ( ( nodeVar130 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst36 * nodeConst36 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar130 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar131 = nodeVar129;
nodeVar132 = ( object.nodeUniform32.w * ( 1.0 - object.nodeUniform41 ) );
nodeVar133 = clamp( ( ( ( nodeVar131 * nodeVar131 ) * vec3<f32>( ( nodeVar132 + 1.0 ) ) ) / ( ( nodeVar131 + vec3<f32>( nodeVar132 ) ) + vec3<f32>( 1e-9 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar38 = mix( nodeVar38, vec4<f32>( min( ( nodeVar133 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar133, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform40 ) );
}
// result
output.color = nodeVar38;
return output;
}
