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
nodeUniform37 : vec3<f32>,
nodeUniform38 : vec2<f32>,
nodeUniform39 : vec3<f32>,
nodeUniform40 : f32,
nodeUniform41 : f32,
nodeUniform42 : f32,
nodeUniform43 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform43.zw ) + object.nodeUniform43.xy ), 0.0, 1.0 );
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
nodeUniform37 : vec3<f32>,
nodeUniform38 : vec2<f32>,
nodeUniform39 : vec3<f32>,
nodeUniform40 : f32,
nodeUniform41 : f32,
nodeUniform42 : f32,
nodeUniform43 : vec4<f32>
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
var<private> nodeVar31 : vec3<f32>;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : vec3<f32>;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : vec3<f32>;
var<private> nodeVar38 : vec3<f32>;
var<private> nodeVar39 : vec3<f32>;
var<private> nodeVar40 : vec4<f32>;
var<private> nodeVar41 : vec3<f32>;
var<private> nodeVar42 : vec3<f32>;
var<private> nodeVar43 : vec3<f32>;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : f32;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : vec3<f32>;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : f32;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : vec3<f32>;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : vec3<f32>;
var<private> nodeVar58 : vec3<f32>;
var<private> nodeVar59 : vec3<f32>;
var<private> nodeVar60 : vec3<f32>;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : vec3<f32>;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : vec3<f32>;
var<private> nodeVar67 : vec3<f32>;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : f32;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : f32;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : f32;
var<private> nodeVar77 : vec4<f32>;
var<private> nodeVar78 : vec4<f32>;
var<private> nodeVar79 : f32;
var<private> nodeVar80 : vec4<f32>;
var<private> nodeVar81 : vec4<f32>;
var<private> nodeVar82 : vec4<f32>;
var<private> nodeVar83 : vec4<f32>;
var<private> nodeVar84 : vec4<f32>;
var<private> nodeVar85 : vec4<f32>;
var<private> nodeVar86 : f32;
var<private> nodeVar87 : f32;
var<private> nodeVar88 : f32;
var<private> nodeVar89 : f32;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : vec3<f32>;
var<private> nodeVar93 : vec3<f32>;
var<private> nodeVar94 : vec4<f32>;
var<private> nodeVar95 : vec3<f32>;
var<private> nodeVar96 : vec3<f32>;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : vec4<f32>;
var<private> nodeVar99 : vec4<f32>;
var<private> nodeVar100 : vec4<f32>;
var<private> nodeVar101 : vec4<f32>;
var<private> nodeVar102 : vec4<f32>;
var<private> nodeVar103 : f32;
var<private> nodeVar104 : f32;
var<private> nodeVar105 : vec4<f32>;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : vec4<f32>;
var<private> nodeVar110 : vec3<f32>;
var<private> nodeVar111 : vec3<f32>;
var<private> nodeVar112 : vec4<f32>;
var<private> nodeVar113 : vec3<f32>;
var<private> nodeVar114 : f32;
var<private> nodeVar115 : f32;
var<private> nodeVar116 : vec3<f32>;
var<private> nodeVar117 : vec3<f32>;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : f32;
var<private> nodeVar120 : vec3<f32>;
var<private> nodeVar121 : f32;
var<private> nodeVar122 : vec3<f32>;
var<private> nodeVar123 : f32;
var<private> nodeVar124 : vec3<f32>;
var<private> nodeVar125 : vec3<f32>;
var<private> nodeVar126 : vec3<f32>;
var<private> nodeVar127 : vec3<f32>;
var<private> nodeVar128 : f32;
var<private> nodeVar129 : vec3<f32>;
var<private> nodeVar130 : vec3<f32>;
var<private> nodeVar131 : f32;
var<private> nodeVar132 : vec3<f32>;
var<private> nodeVar133 : vec3<f32>;
var<private> nodeVar134 : vec3<f32>;
var<private> nodeVar135 : f32;
var<private> nodeVar136 : vec3<f32>;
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
nodeVar31 = clamp( ( vec3<f32>( 1.0 ) - ( object.nodeUniform18 * vec3<f32>( ( inverseSqrt( ( ( ( nodeConst9 + object.nodeUniform19.y ) * nodeConst9 ) + object.nodeUniform19.z ) ) * 0.15909090909090906 ) ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar32 = ( nodeVar31 * nodeVar31 );
nodeVar29 = ( nodeVar29 * ( ( nodeVar32 * nodeVar32 ) * vec3<f32>( clamp( ( ( nodeVar30 / 0.1 ) + 1.0 ), 0.0, 1.0 ) ) ) );
let nodeConst10 = dot( nodeVar26, nodeVar16 );
let nodeConst11 = clamp( ( nodeConst10 + object.nodeUniform20.x ), 0.0, ( object.nodeUniform20.x * 2.0 ) );
nodeVar33 = max( nodeConst10, ( ( nodeConst11 * nodeConst11 ) * object.nodeUniform20.y ) );
nodeVar34 = 1.0;
nodeVar35 = ( nodeVar29 * vec3<f32>( nodeVar34 ) );
let nodeConst12 = ( nodeVar16.z - object.nodeUniform17 );
let nodeConst13 = clamp( ( nodeConst12 + 0.1 ), 0.0, 0.2 );
nodeVar36 = max( nodeConst12, ( ( nodeConst13 * nodeConst13 ) * 2.5 ) );
nodeVar37 = ( ( object.nodeUniform21 * vec3<f32>( ( nodeVar36 / ( nodeVar36 + 0.35 ) ) ) ) * object.nodeUniform15 );
nodeVar38 = ( ( ( ( nodeVar25 * vec3<f32>( nodeVar33 ) ) * nodeVar35 ) + ( nodeVar25 * ( object.nodeUniform22 + nodeVar37 ) ) ) + nodeVar27 );
if ( ( ( max( nodeVar38.x, max( nodeVar38.y, nodeVar38.z ) ) > 0.7 ) && ( object.nodeUniform23 > 1.01 ) ) ) {
nodeVar39 = max( ( nodeVar38 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst14 = ( object.nodeUniform23 - 0.7 );
nodeVar38 = ( min( nodeVar38, vec3<f32>( 0.7 ) ) + ( ( nodeVar39 * ( ( nodeVar39 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst14 * nodeConst14 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar39 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar5 = nodeVar38;
}
nodeVar40 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar41 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar42 = vec3<f32>( 1.0, 1.0, 1.0 );
let nodeConst15 = max( ( ( object.nodeUniform19.w + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform24 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst15 * nodeConst15 ) ) ) ) {
nodeVar43 = nodeVar2;
let nodeConst16 = ( 1.0 / object.nodeUniform25.x );
nodeVar44 = clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst16 * 1.6 ) );
nodeVar45 = exp( min( ( - ( nodeVar44 * object.nodeUniform19.x ) ), 20.0 ) );
let nodeConst17 = max( nodeVar43.z, 0.0 );
nodeVar46 = ( inverseSqrt( ( ( ( nodeConst17 + object.nodeUniform19.y ) * nodeConst17 ) + object.nodeUniform19.z ) ) * nodeVar45 );
nodeVar47 = 1.0;
if ( ( nodeVar3 < 1.0 ) ) {
nodeVar48 = max( ( length( nodeVar0 ) - 1.0 ), 0.0 );
nodeVar47 = mix( exp( min( ( - ( nodeVar48 * object.nodeUniform19.x ) ), 20.0 ) ), 1.0, clamp( ( ( object.nodeUniform26.y - 0.2 ) * 3.0 ), 0.0, 1.0 ) );
nodeVar44 = mix( nodeVar48, nodeVar44, nodeVar3 );
nodeVar45 = exp( min( ( - ( nodeVar44 * object.nodeUniform19.x ) ), 20.0 ) );
nodeVar43 = mix( vec3<f32>( normalize( nodeVar0 ), 0.0 ), nodeVar43, nodeVar3 );
let nodeConst18 = clamp( ( ( 1.0 - ( ( nodeVar48 + ( object.nodeUniform6 * 0.5 ) ) / object.nodeUniform19.w ) ) * 1.3 ), 0.0, 1.0 );
nodeVar46 = mix( ( exp( min( ( - ( nodeVar48 * object.nodeUniform19.x ) ), 20.0 ) ) * ( ( inverseSqrt( ( ( ( 0.0 + object.nodeUniform19.y ) * 0.0 ) + object.nodeUniform19.z ) ) * ( nodeConst18 * nodeConst18 ) ) * 2.0 ) ), nodeVar46, nodeVar3 );
}
nodeVar49 = max( nodeVar43.z, 0.0 );
nodeVar50 = ( object.nodeUniform7 * nodeVar43 );
nodeVar51 = dot( nodeVar50, object.nodeUniform27 );
nodeVar52 = ( nodeVar51 - object.nodeUniform17 );
nodeVar53 = min( ( ( object.nodeUniform17 * ( ( nodeVar51 + nodeVar52 ) * 0.5 ) ) - dot( object.nodeUniform8, object.nodeUniform9 ) ), 1.0 );
nodeVar54 = vec3<f32>( 0.0, 0.0, 0.0 );
let nodeConst19 = ( object.nodeUniform28 * vec3<f32>( ( ( ( nodeVar53 * nodeVar53 ) + 1.0 ) * 0.1875 ) ) );
let nodeConst20 = ( ( nodeVar53 * -0.62 ) + 1.0 );
let nodeConst21 = ( ( nodeVar53 * -0.97 ) + 1.0 );
let nodeConst22 = ( ( object.nodeUniform26 * vec3<f32>( ( 0.15389999999999998 / ( nodeConst20 * nodeConst20 ) ) ) ) + ( object.nodeUniform29 * vec3<f32>( ( 0.01477500000000001 / ( nodeConst21 * nodeConst21 ) ) ) ) );
nodeVar54 = ( nodeConst19 + ( nodeConst22 * vec3<f32>( nodeVar47 ) ) );
let nodeConst23 = abs( nodeVar52 );
nodeVar55 = ( nodeVar45 * inverseSqrt( ( ( ( nodeConst23 + object.nodeUniform19.y ) * nodeConst23 ) + object.nodeUniform19.z ) ) );
if ( ( nodeVar52 < 0.0 ) ) {
nodeVar55 = ( ( ( exp( min( ( - ( ( nodeVar44 - ( ( nodeVar52 * nodeVar52 ) * 0.5 ) ) * object.nodeUniform19.x ) ), 20.0 ) ) * inverseSqrt( object.nodeUniform19.z ) ) * 2.0 ) - nodeVar55 );
}
nodeVar56 = ( ( nodeVar46 + nodeVar55 ) + 1e-9 );
nodeVar57 = ( object.nodeUniform30 * vec3<f32>( nodeVar46 ) );
nodeVar58 = ( ( nodeVar54 * ( vec3<f32>( 1.0 ) - exp( ( - ( object.nodeUniform30 * vec3<f32>( nodeVar56 ) ) ) ) ) ) * vec3<f32>( ( nodeVar46 / nodeVar56 ) ) );
if ( ( ( nodeVar56 > 6.0 ) && ( nodeVar55 < ( nodeVar46 * 2000.0 ) ) ) ) {
let nodeConst24 = max( nodeVar53, 0.0 );
let nodeConst25 = ( ( ( nodeConst24 * nodeConst24 ) * nodeConst24 ) * nodeConst24 );
nodeVar58 = ( nodeVar58 * exp( ( - ( ( ( object.nodeUniform18 * vec3<f32>( ( min( nodeVar46, nodeVar55 ) * ( ( ( nodeConst25 * nodeConst25 ) * 1.1 ) + 0.12 ) ) ) ) + ( object.nodeUniform31 * vec3<f32>( ( min( ( nodeVar56 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3<f32>( min( ( ( nodeVar56 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar59 = nodeConst19;
nodeVar60 = nodeConst22;
nodeVar61 = ( ( 1.0 - smoothstep( ( object.nodeUniform32.y * 0.55 ), object.nodeUniform32.y, nodeVar49 ) ) * object.nodeUniform32.x );
if ( ( nodeVar61 > 0.0 ) ) {
nodeVar62 = vec3<f32>( nodeVar0, 10.0 );
nodeVar63 = length( nodeVar62.xy );
nodeVar64 = dot( ( object.nodeUniform7 * vec3<f32>( ( nodeVar62.xy / vec2<f32>( ( nodeVar63 + 1e-9 ) ) ), 0.0 ) ), object.nodeUniform27 );
nodeVar65 = dot( ( object.nodeUniform7 * vec3<f32>( 0.0, 0.0, 1.0 ) ), object.nodeUniform27 );
nodeVar66 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar67 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar68 = nodeVar3;
} else {
nodeVar68 = ( 1.0 - nodeVar3 );
}
nodeVar69 = nodeVar68;
if ( ( nodeVar69 > 0.0 ) ) {
if ( ( nodeVar62.z > 0.0 ) ) {
nodeVar70 = max( nodeVar63, 1.0 );
} else {
nodeVar70 = nodeVar63;
}
nodeVar71 = nodeVar70;
nodeVar72 = nodeVar62.z;
nodeVar73 = -10.0;
if ( ( i == 0 ) ) {
nodeVar74 = ( clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst16 * 1.6 ) ) + 1.0 );
nodeVar71 = ( length( nodeVar2.xy ) * nodeVar74 );
nodeVar73 = ( nodeVar2.z * nodeVar74 );
nodeVar72 = ( nodeVar72 + ( nodeVar73 - ( nodeVar2.z * 1.0 ) ) );
}
nodeVar75 = ( ( ( nodeVar71 * nodeVar71 ) - 1.0 ) * 0.5 );
nodeVar76 = ( ( nodeVar64 * nodeVar71 ) - object.nodeUniform17 );
nodeVar77 = ( vec4<f32>( nodeVar75 ) - object.nodeUniform33 );
nodeVar78 = ( exp( clamp( ( nodeVar77 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar72 > 0.0 ) ) {
nodeVar79 = 2.0;
} else {
nodeVar79 = 0.0;
}
nodeVar80 = ( inverseSqrt( ( ( nodeVar78 * nodeVar78 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar77, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( nodeVar79 ) );
nodeVar81 = ( vec4<f32>( ( nodeVar75 + ( ( nodeVar72 * nodeVar72 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar82 = ( exp( clamp( ( nodeVar81 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst26 = abs( nodeVar72 );
nodeVar83 = inverseSqrt( ( ( nodeVar82 * nodeVar82 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst26 ) ) * vec4<f32>( nodeConst26 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar81, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar72 < 0.0 ) ) {
nodeVar84 = ( nodeVar80 - nodeVar83 );
} else {
nodeVar84 = nodeVar83;
}
nodeVar85 = nodeVar84;
nodeVar86 = ( nodeConst16 * 14.0 );
let nodeConst27 = max( nodeVar73, 0.0 );
nodeVar87 = min( sqrt( ( ( nodeConst27 * nodeConst27 ) + nodeVar86 ) ), nodeVar72 );
let nodeConst28 = min( nodeVar72, 0.0 );
nodeVar88 = max( nodeVar73, ( - sqrt( ( ( nodeConst28 * nodeConst28 ) + nodeVar86 ) ) ) );
nodeVar89 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar76 + min( ( nodeVar87 * nodeVar65 ), ( nodeVar88 * nodeVar65 ) ) ) ) );
nodeVar90 = ( nodeVar59 * object.nodeUniform30 );
nodeVar91 = ( nodeVar60 * object.nodeUniform30 );
nodeVar92 = ( object.nodeUniform35 * ( nodeVar60 / ( object.nodeUniform26 + object.nodeUniform29 ) ) );
nodeVar93 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar94 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar95 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar96 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < i32( ( ceil( nodeVar89 ) + 1.0 ) ); i ++ ) {
nodeVar97 = mix( nodeVar87, nodeVar88, min( ( f32( i ) / nodeVar89 ), 1.0 ) );
nodeVar98 = ( vec4<f32>( ( nodeVar75 + ( ( nodeVar97 * nodeVar97 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar99 = ( exp( clamp( ( nodeVar98 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst29 = abs( nodeVar97 );
nodeVar100 = inverseSqrt( ( ( nodeVar99 * nodeVar99 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst29 ) ) * vec4<f32>( nodeConst29 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar98, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar97 < 0.0 ) ) {
nodeVar101 = ( nodeVar80 - nodeVar100 );
} else {
nodeVar101 = nodeVar100;
}
nodeVar102 = ( nodeVar101 - nodeVar85 );
nodeVar103 = ( nodeVar75 + ( ( nodeVar97 * nodeVar97 ) * 0.5 ) );
nodeVar104 = ( nodeVar76 + ( nodeVar97 * nodeVar65 ) );
nodeVar105 = ( vec4<f32>( nodeVar103 ) - object.nodeUniform33 );
nodeVar106 = ( exp( clamp( ( nodeVar105 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst30 = abs( nodeVar104 );
nodeVar107 = inverseSqrt( ( ( nodeVar106 * nodeVar106 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst30 ) ) * vec4<f32>( nodeConst30 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar105, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar104 < 0.0 ) ) {
nodeVar108 = ( vec4<f32>( ( nodeVar103 - ( ( nodeVar104 * nodeVar104 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar109 = ( exp( clamp( ( nodeVar108 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar107 = ( ( inverseSqrt( ( ( nodeVar109 * nodeVar109 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar108, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar107 );
}
nodeVar110 = ( ( ( ( ( object.nodeUniform30 * ( ( object.nodeUniform28 * vec3<f32>( ( nodeVar107.x - nodeVar107.y ) ) ) + vec3<f32>( nodeVar107.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar107.w ) ) ) + ( object.nodeUniform31 * vec3<f32>( nodeVar107.z ) ) ) * object.nodeUniform36 ) + ( ( ( object.nodeUniform30 * ( ( object.nodeUniform28 * vec3<f32>( ( nodeVar102.x - nodeVar102.y ) ) ) + vec3<f32>( nodeVar102.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar102.w ) ) ) + ( object.nodeUniform31 * vec3<f32>( nodeVar102.z ) ) ) );
nodeVar111 = exp( ( - nodeVar110 ) );
nodeVar112 = max( ( nodeVar102 - nodeVar94 ), vec4<f32>( 0.0 ) );
nodeVar113 = ( nodeVar110 - nodeVar95 );
nodeVar93 = ( nodeVar93 + ( ( ( ( nodeVar90 * vec3<f32>( nodeVar112.x ) ) + ( nodeVar91 * vec3<f32>( nodeVar112.y ) ) ) + ( nodeVar92 * vec3<f32>( nodeVar112.w ) ) ) * ( ( nodeVar111 + nodeVar96 ) * inverseSqrt( ( ( ( nodeVar113 * nodeVar113 ) * vec3<f32>( 0.85 ) ) + vec3<f32>( 4.0 ) ) ) ) ) );
nodeVar94 = nodeVar102;
nodeVar95 = nodeVar110;
nodeVar96 = nodeVar111;
}
nodeVar66 = ( nodeVar66 + ( nodeVar93 * vec3<f32>( nodeVar69 ) ) );
nodeVar67 = ( nodeVar67 + ( ( ( object.nodeUniform30 * ( ( object.nodeUniform28 * vec3<f32>( ( nodeVar94.x - nodeVar94.y ) ) ) + vec3<f32>( nodeVar94.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar94.w ) ) ) * vec3<f32>( nodeVar69 ) ) );
}
}
if ( ( nodeVar62.z > 0.0 ) ) {
nodeVar114 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar0, nodeVar0 ) - 1.0 ) * 0.5 ) / object.nodeUniform19.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar114 = 1.0;
}
nodeVar115 = nodeVar114;
nodeVar58 = mix( nodeVar58, ( nodeVar66 * vec3<f32>( nodeVar115 ) ), nodeVar61 );
nodeVar57 = mix( nodeVar57, ( nodeVar67 * vec3<f32>( nodeVar115 ) ), nodeVar61 );
}
nodeVar116 = exp( ( - nodeVar57 ) );
nodeVar117 = ( object.nodeUniform37 * ( vec3<f32>( 1.0 ) - nodeVar116 ) );
let nodeConst31 = ( 1.0 - nodeVar49 );
nodeVar118 = ( ( ( nodeConst31 * nodeConst31 ) * nodeConst31 ) * nodeConst31 );
let nodeConst32 = ( nodeVar52 - ( ( nodeVar53 * nodeVar118 ) * 0.07 ) );
let nodeConst33 = clamp( ( nodeConst32 + 0.1 ), 0.0, 0.2 );
nodeVar119 = max( nodeConst32, ( ( nodeConst33 * nodeConst33 ) * 2.5 ) );
nodeVar120 = object.nodeUniform15;
nodeVar121 = mix( object.nodeUniform38.x, 1.0, nodeVar118 );
nodeVar122 = ( ( ( ( nodeVar58 + ( nodeVar117 * ( ( object.nodeUniform39 * vec3<f32>( nodeVar119 ) ) + ( object.nodeUniform21 * vec3<f32>( ( ( nodeVar119 / ( nodeVar119 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar120 ) + ( nodeVar117 * vec3<f32>( ( object.nodeUniform40 * 0.5 ) ) ) ) * vec3<f32>( nodeVar121 ) );
nodeVar123 = ( nodeVar121 * object.nodeUniform38.y );
nodeVar124 = ( nodeVar116 * ( ( nodeVar57 * vec3<f32>( 0.4 ) ) + vec3<f32>( 1.0 ) ) );
nodeVar125 = nodeVar122;
let nodeConst34 = ( object.nodeUniform23 * 4.0 );
if ( ( ( max( nodeVar125.x, max( nodeVar125.y, nodeVar125.z ) ) > 0.7 ) && ( nodeConst34 > 1.01 ) ) ) {
nodeVar126 = max( ( nodeVar125 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst35 = ( nodeConst34 - 0.7 );
nodeVar125 = ( min( nodeVar125, vec3<f32>( 0.7 ) ) + ( ( nodeVar126 * ( ( nodeVar126 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst35 * nodeConst35 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar126 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar41 = nodeVar125;
nodeVar42 = mix( vec3<f32>( 1.0, 1.0, 1.0 ), min( nodeVar124, vec3<f32>( ( nodeVar124.y + 0.04 ) ) ), nodeVar123 );
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform41 < 1.0 ) ) ) {
nodeVar127 = nodeVar41;
nodeVar128 = ( object.nodeUniform32.w * ( 1.0 - object.nodeUniform42 ) );
nodeVar129 = clamp( ( ( ( nodeVar127 * nodeVar127 ) * vec3<f32>( ( nodeVar128 + 1.0 ) ) ) / ( ( nodeVar127 + vec3<f32>( nodeVar128 ) ) + vec3<f32>( 1e-9 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar130 = min( ( nodeVar129 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar129, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar131 = max( nodeVar130.x, max( nodeVar130.y, nodeVar130.z ) );
nodeVar40 = ( vec4<f32>( ( nodeVar130 / vec3<f32>( max( nodeVar131, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar131 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar132 = ( ( nodeVar5 * nodeVar42 ) + nodeVar41 );
let nodeConst36 = ( nodeVar42 + nodeVar41 );
let nodeConst37 = max( nodeConst36.x, max( nodeConst36.y, nodeConst36.z ) );
if ( ( ( max( nodeVar132.x, max( nodeVar132.y, nodeVar132.z ) ) > 0.7 ) && ( nodeConst37 > 1.01 ) ) ) {
nodeVar133 = max( ( nodeVar132 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst38 = ( nodeConst37 - 0.7 );
nodeVar132 = ( min( nodeVar132, vec3<f32>( 0.7 ) ) + ( ( nodeVar133 * ( ( nodeVar133 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst38 * nodeConst38 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar133 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar134 = nodeVar132;
nodeVar135 = ( object.nodeUniform32.w * ( 1.0 - object.nodeUniform42 ) );
nodeVar136 = clamp( ( ( ( nodeVar134 * nodeVar134 ) * vec3<f32>( ( nodeVar135 + 1.0 ) ) ) / ( ( nodeVar134 + vec3<f32>( nodeVar135 ) ) + vec3<f32>( 1e-9 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar40 = mix( nodeVar40, vec4<f32>( min( ( nodeVar136 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar136, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform41 ) );
}
// result
output.color = nodeVar40;
return output;
}
