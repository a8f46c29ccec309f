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
nodeUniform37 : f32,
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
nodeUniform37 : f32,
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
var<private> nodeVar47 : vec3<f32>;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : vec3<f32>;
var<private> nodeVar52 : vec3<f32>;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : vec3<f32>;
var<private> nodeVar56 : vec3<f32>;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : vec3<f32>;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : vec3<f32>;
var<private> nodeVar63 : vec3<f32>;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : f32;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : f32;
var<private> nodeVar73 : vec4<f32>;
var<private> nodeVar74 : vec4<f32>;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : vec4<f32>;
var<private> nodeVar77 : vec4<f32>;
var<private> nodeVar78 : vec4<f32>;
var<private> nodeVar79 : vec4<f32>;
var<private> nodeVar80 : vec4<f32>;
var<private> nodeVar81 : vec4<f32>;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : f32;
var<private> nodeVar84 : f32;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : vec3<f32>;
var<private> nodeVar87 : vec3<f32>;
var<private> nodeVar88 : vec3<f32>;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : vec4<f32>;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : vec3<f32>;
var<private> nodeVar93 : f32;
var<private> nodeVar94 : vec4<f32>;
var<private> nodeVar95 : vec4<f32>;
var<private> nodeVar96 : vec4<f32>;
var<private> nodeVar97 : vec4<f32>;
var<private> nodeVar98 : vec4<f32>;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : f32;
var<private> nodeVar101 : vec4<f32>;
var<private> nodeVar102 : vec4<f32>;
var<private> nodeVar103 : vec4<f32>;
var<private> nodeVar104 : vec4<f32>;
var<private> nodeVar105 : vec4<f32>;
var<private> nodeVar106 : vec3<f32>;
var<private> nodeVar107 : vec3<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : vec3<f32>;
var<private> nodeVar110 : f32;
var<private> nodeVar111 : f32;
var<private> nodeVar112 : vec3<f32>;
var<private> nodeVar113 : vec3<f32>;
var<private> nodeVar114 : f32;
var<private> nodeVar115 : f32;
var<private> nodeVar116 : vec3<f32>;
var<private> nodeVar117 : f32;
var<private> nodeVar118 : vec3<f32>;
var<private> nodeVar119 : vec3<f32>;
var<private> nodeVar120 : vec3<f32>;
var<private> nodeVar121 : vec3<f32>;
var<private> nodeVar122 : f32;
var<private> nodeVar123 : vec3<f32>;
var<private> nodeVar124 : vec3<f32>;
var<private> nodeVar125 : f32;
var<private> nodeVar126 : vec3<f32>;
var<private> nodeVar127 : vec3<f32>;
var<private> nodeVar128 : vec3<f32>;
var<private> nodeVar129 : f32;
var<private> nodeVar130 : vec3<f32>;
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
let nodeConst17 = max( nodeVar41.z, 0.0 );
nodeVar43 = inverseSqrt( ( ( ( nodeConst17 + object.nodeUniform19.y ) * nodeConst17 ) + object.nodeUniform19.z ) );
nodeVar43 = ( nodeVar43 * exp( min( ( - ( nodeVar42 * object.nodeUniform19.x ) ), 20.0 ) ) );
nodeVar44 = 1.0;
if ( ( nodeVar3 < 1.0 ) ) {
nodeVar45 = max( ( length( nodeVar0 ) - 1.0 ), 0.0 );
nodeVar44 = mix( exp( min( ( - ( nodeVar45 * object.nodeUniform19.x ) ), 20.0 ) ), 1.0, clamp( ( ( object.nodeUniform26.y - 0.2 ) * 3.0 ), 0.0, 1.0 ) );
nodeVar42 = mix( nodeVar45, nodeVar42, nodeVar3 );
nodeVar41 = mix( vec3<f32>( normalize( nodeVar0 ), 0.0 ), nodeVar41, nodeVar3 );
let nodeConst18 = clamp( ( ( 1.0 - ( ( nodeVar45 + ( object.nodeUniform6 * 0.5 ) ) / object.nodeUniform19.w ) ) * 2.0 ), 0.0, 1.0 );
nodeVar43 = mix( ( exp( min( ( - ( nodeVar45 * object.nodeUniform19.x ) ), 20.0 ) ) * ( ( inverseSqrt( ( ( ( 0.0 + object.nodeUniform19.y ) * 0.0 ) + object.nodeUniform19.z ) ) * ( nodeConst18 * nodeConst18 ) ) * 2.0 ) ), nodeVar43, nodeVar3 );
}
nodeVar46 = max( nodeVar41.z, 0.0 );
nodeVar47 = ( object.nodeUniform7 * nodeVar41 );
nodeVar48 = dot( nodeVar47, object.nodeUniform27 );
nodeVar49 = ( nodeVar48 - object.nodeUniform17 );
nodeVar50 = min( ( ( object.nodeUniform17 * ( ( nodeVar48 + nodeVar49 ) * 0.5 ) ) - dot( object.nodeUniform8, object.nodeUniform9 ) ), 1.0 );
nodeVar51 = ( object.nodeUniform28 * vec3<f32>( ( ( ( nodeVar50 * nodeVar50 ) + 1.0 ) * 0.1875 ) ) );
let nodeConst19 = ( ( nodeVar50 * -0.62 ) + 1.0 );
let nodeConst20 = ( ( nodeVar50 * -0.97 ) + 1.0 );
nodeVar52 = ( ( ( object.nodeUniform26 * vec3<f32>( ( 0.6155999999999999 / ( nodeConst19 * nodeConst19 ) ) ) ) + ( object.nodeUniform29 * vec3<f32>( ( 0.05910000000000004 / ( nodeConst20 * nodeConst20 ) ) ) ) ) * vec3<f32>( 0.25 ) );
let nodeConst21 = abs( nodeVar49 );
nodeVar53 = ( exp( min( ( - ( nodeVar42 * object.nodeUniform19.x ) ), 20.0 ) ) * inverseSqrt( ( ( ( nodeConst21 + object.nodeUniform19.y ) * nodeConst21 ) + object.nodeUniform19.z ) ) );
if ( ( nodeVar49 < 0.0 ) ) {
nodeVar53 = ( ( ( exp( min( ( - ( ( nodeVar42 - ( ( nodeVar49 * nodeVar49 ) * 0.5 ) ) * object.nodeUniform19.x ) ), 20.0 ) ) * inverseSqrt( object.nodeUniform19.z ) ) * 2.0 ) - nodeVar53 );
}
nodeVar54 = ( ( nodeVar43 + nodeVar53 ) + 1e-9 );
nodeVar55 = ( object.nodeUniform30 * vec3<f32>( nodeVar43 ) );
nodeVar56 = ( ( ( nodeVar51 + ( nodeVar52 * vec3<f32>( nodeVar44 ) ) ) * ( vec3<f32>( 1.0 ) - exp( ( - ( object.nodeUniform30 * vec3<f32>( nodeVar54 ) ) ) ) ) ) * vec3<f32>( ( nodeVar43 / nodeVar54 ) ) );
if ( ( nodeVar54 > 6.0 ) ) {
let nodeConst22 = max( nodeVar50, 0.0 );
let nodeConst23 = ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 );
nodeVar56 = ( nodeVar56 * exp( ( - ( ( ( object.nodeUniform18 * vec3<f32>( ( min( nodeVar43, nodeVar53 ) * ( ( ( nodeConst23 * nodeConst23 ) * 1.1 ) + 0.12 ) ) ) ) + ( object.nodeUniform31 * vec3<f32>( ( min( ( nodeVar54 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3<f32>( min( ( ( nodeVar54 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar57 = ( ( 1.0 - smoothstep( ( object.nodeUniform32.y * 0.55 ), object.nodeUniform32.y, nodeVar46 ) ) * object.nodeUniform32.x );
if ( ( nodeVar57 > 0.0 ) ) {
nodeVar58 = vec3<f32>( nodeVar0, 10.0 );
nodeVar59 = length( nodeVar58.xy );
nodeVar60 = dot( ( object.nodeUniform7 * vec3<f32>( ( nodeVar58.xy / vec2<f32>( ( nodeVar59 + 1e-9 ) ) ), 0.0 ) ), object.nodeUniform27 );
nodeVar61 = dot( ( object.nodeUniform7 * vec3<f32>( 0.0, 0.0, 1.0 ) ), object.nodeUniform27 );
nodeVar62 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar63 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar64 = nodeVar3;
} else {
nodeVar64 = ( 1.0 - nodeVar3 );
}
nodeVar65 = nodeVar64;
if ( ( nodeVar65 > 0.0 ) ) {
if ( ( nodeVar58.z > 0.0 ) ) {
nodeVar66 = max( nodeVar59, 1.0 );
} else {
nodeVar66 = nodeVar59;
}
nodeVar67 = nodeVar66;
nodeVar68 = nodeVar58.z;
nodeVar69 = -10.0;
if ( ( i == 0 ) ) {
nodeVar70 = ( clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst16 * 1.6 ) ) + 1.0 );
nodeVar67 = ( length( nodeVar2.xy ) * nodeVar70 );
nodeVar69 = ( nodeVar2.z * nodeVar70 );
nodeVar68 = ( nodeVar68 + ( nodeVar69 - ( nodeVar2.z * 1.0 ) ) );
}
nodeVar71 = ( ( ( nodeVar67 * nodeVar67 ) - 1.0 ) * 0.5 );
nodeVar72 = ( ( nodeVar60 * nodeVar67 ) - object.nodeUniform17 );
nodeVar73 = ( vec4<f32>( nodeVar71 ) - object.nodeUniform33 );
nodeVar74 = ( exp( clamp( ( nodeVar73 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar68 > 0.0 ) ) {
nodeVar75 = 2.0;
} else {
nodeVar75 = 0.0;
}
nodeVar76 = ( inverseSqrt( ( ( nodeVar74 * nodeVar74 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar73, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( nodeVar75 ) );
nodeVar77 = ( vec4<f32>( ( nodeVar71 + ( ( nodeVar68 * nodeVar68 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar78 = ( exp( clamp( ( nodeVar77 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst24 = abs( nodeVar68 );
nodeVar79 = inverseSqrt( ( ( nodeVar78 * nodeVar78 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst24 ) ) * vec4<f32>( nodeConst24 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar77, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar68 < 0.0 ) ) {
nodeVar80 = ( nodeVar76 - nodeVar79 );
} else {
nodeVar80 = nodeVar79;
}
nodeVar81 = nodeVar80;
nodeVar82 = ( nodeConst16 * 14.0 );
let nodeConst25 = max( nodeVar69, 0.0 );
nodeVar83 = min( sqrt( ( ( nodeConst25 * nodeConst25 ) + nodeVar82 ) ), nodeVar68 );
let nodeConst26 = min( nodeVar68, 0.0 );
nodeVar84 = max( nodeVar69, ( - sqrt( ( ( nodeConst26 * nodeConst26 ) + nodeVar82 ) ) ) );
nodeVar85 = mix( 12.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar72 + min( ( nodeVar83 * nodeVar61 ), ( nodeVar84 * nodeVar61 ) ) ) ) );
nodeVar86 = ( nodeVar51 * object.nodeUniform30 );
nodeVar87 = ( nodeVar52 * object.nodeUniform30 );
nodeVar88 = ( object.nodeUniform35 * vec3<f32>( ( nodeVar52.y / ( object.nodeUniform26.y + object.nodeUniform29.y ) ) ) );
nodeVar89 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar90 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar91 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar92 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < i32( ( ceil( nodeVar85 ) + 1.0 ) ); i ++ ) {
nodeVar93 = mix( nodeVar83, nodeVar84, min( ( f32( i ) / nodeVar85 ), 1.0 ) );
nodeVar94 = ( vec4<f32>( ( nodeVar71 + ( ( nodeVar93 * nodeVar93 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar95 = ( exp( clamp( ( nodeVar94 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst27 = abs( nodeVar93 );
nodeVar96 = inverseSqrt( ( ( nodeVar95 * nodeVar95 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst27 ) ) * vec4<f32>( nodeConst27 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar94, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar93 < 0.0 ) ) {
nodeVar97 = ( nodeVar76 - nodeVar96 );
} else {
nodeVar97 = nodeVar96;
}
nodeVar98 = ( nodeVar97 - nodeVar81 );
nodeVar99 = ( nodeVar71 + ( ( nodeVar93 * nodeVar93 ) * 0.5 ) );
nodeVar100 = ( nodeVar72 + ( nodeVar93 * nodeVar61 ) );
nodeVar101 = ( vec4<f32>( nodeVar99 ) - object.nodeUniform33 );
nodeVar102 = ( exp( clamp( ( nodeVar101 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst28 = abs( nodeVar100 );
nodeVar103 = inverseSqrt( ( ( nodeVar102 * nodeVar102 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst28 ) ) * vec4<f32>( nodeConst28 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar101, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar100 < 0.0 ) ) {
nodeVar104 = ( vec4<f32>( ( nodeVar99 - ( ( nodeVar100 * nodeVar100 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar105 = ( exp( clamp( ( nodeVar104 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar103 = ( ( inverseSqrt( ( ( nodeVar105 * nodeVar105 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar104, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar103 );
}
nodeVar106 = ( ( ( ( ( object.nodeUniform30 * ( ( object.nodeUniform28 * vec3<f32>( ( nodeVar103.x - nodeVar103.y ) ) ) + vec3<f32>( nodeVar103.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar103.w ) ) ) + ( object.nodeUniform31 * vec3<f32>( nodeVar103.z ) ) ) * object.nodeUniform36 ) + ( ( ( object.nodeUniform30 * ( ( object.nodeUniform28 * vec3<f32>( ( nodeVar98.x - nodeVar98.y ) ) ) + vec3<f32>( nodeVar98.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar98.w ) ) ) + ( object.nodeUniform31 * vec3<f32>( nodeVar98.z ) ) ) );
nodeVar107 = exp( ( - nodeVar106 ) );
nodeVar108 = max( ( nodeVar98 - nodeVar90 ), vec4<f32>( 0.0 ) );
nodeVar109 = ( nodeVar106 - nodeVar91 );
nodeVar89 = ( nodeVar89 + ( ( ( ( nodeVar86 * vec3<f32>( nodeVar108.x ) ) + ( nodeVar87 * vec3<f32>( nodeVar108.y ) ) ) + ( nodeVar88 * vec3<f32>( nodeVar108.w ) ) ) * ( ( nodeVar107 + nodeVar92 ) * inverseSqrt( ( ( ( nodeVar109 * nodeVar109 ) * vec3<f32>( 0.85 ) ) + vec3<f32>( 4.0 ) ) ) ) ) );
nodeVar90 = nodeVar98;
nodeVar91 = nodeVar106;
nodeVar92 = nodeVar107;
}
nodeVar62 = ( nodeVar62 + ( nodeVar89 * vec3<f32>( nodeVar65 ) ) );
nodeVar63 = ( nodeVar63 + ( ( ( object.nodeUniform30 * ( ( object.nodeUniform28 * vec3<f32>( ( nodeVar90.x - nodeVar90.y ) ) ) + vec3<f32>( nodeVar90.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar90.w ) ) ) * vec3<f32>( nodeVar65 ) ) );
}
}
if ( ( nodeVar58.z > 0.0 ) ) {
nodeVar110 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar0, nodeVar0 ) - 1.0 ) * 0.5 ) / object.nodeUniform19.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar110 = 1.0;
}
nodeVar111 = nodeVar110;
nodeVar56 = mix( nodeVar56, ( nodeVar62 * vec3<f32>( nodeVar111 ) ), nodeVar57 );
nodeVar55 = mix( nodeVar55, ( nodeVar63 * vec3<f32>( nodeVar111 ) ), nodeVar57 );
}
nodeVar112 = exp( ( - nodeVar55 ) );
nodeVar113 = ( ( ( object.nodeUniform28 + object.nodeUniform26 ) + object.nodeUniform29 ) * ( vec3<f32>( 1.0 ) - nodeVar112 ) );
let nodeConst29 = ( 1.0 - nodeVar46 );
nodeVar114 = ( ( ( nodeConst29 * nodeConst29 ) * nodeConst29 ) * nodeConst29 );
let nodeConst30 = ( nodeVar49 - ( ( nodeVar50 * nodeVar114 ) * 0.07 ) );
let nodeConst31 = clamp( ( nodeConst30 + 0.1 ), 0.0, 0.2 );
nodeVar115 = max( nodeConst30, ( ( nodeConst31 * nodeConst31 ) * 2.5 ) );
nodeVar116 = object.nodeUniform15;
nodeVar117 = mix( object.nodeUniform37, 1.0, nodeVar114 );
nodeVar118 = ( ( ( ( nodeVar56 + ( nodeVar113 * ( ( object.nodeUniform38 * vec3<f32>( nodeVar115 ) ) + ( ( object.nodeUniform21 * vec3<f32>( ( nodeVar115 / ( nodeVar115 + 0.35 ) ) ) ) * vec3<f32>( 0.6 ) ) ) ) ) * nodeVar116 ) + ( nodeVar113 * vec3<f32>( ( object.nodeUniform39 * 0.5 ) ) ) ) * vec3<f32>( nodeVar117 ) );
nodeVar119 = nodeVar118;
let nodeConst32 = ( object.nodeUniform23 * 4.0 );
if ( ( ( max( nodeVar119.x, max( nodeVar119.y, nodeVar119.z ) ) > 0.7 ) && ( nodeConst32 > 1.01 ) ) ) {
nodeVar120 = max( ( nodeVar119 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst33 = ( nodeConst32 - 0.7 );
nodeVar119 = ( min( nodeVar119, vec3<f32>( 0.7 ) ) + ( ( nodeVar120 * ( ( nodeVar120 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst33 * nodeConst33 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar120 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar39 = nodeVar119;
nodeVar40 = mix( vec3<f32>( 1.0, 1.0, 1.0 ), ( nodeVar112 * ( ( nodeVar55 * vec3<f32>( 0.4 ) ) + vec3<f32>( 1.0 ) ) ), nodeVar117 );
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform40 < 1.0 ) ) ) {
nodeVar121 = nodeVar39;
nodeVar122 = ( object.nodeUniform32.w * ( 1.0 - object.nodeUniform41 ) );
nodeVar123 = clamp( ( ( ( nodeVar121 * nodeVar121 ) * vec3<f32>( ( nodeVar122 + 1.0 ) ) ) / ( ( nodeVar121 + vec3<f32>( nodeVar122 ) ) + vec3<f32>( 1e-9 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar124 = min( ( nodeVar123 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar123, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar125 = max( nodeVar124.x, max( nodeVar124.y, nodeVar124.z ) );
nodeVar38 = ( vec4<f32>( ( nodeVar124 / vec3<f32>( max( nodeVar125, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar125 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar126 = ( ( nodeVar5 * nodeVar40 ) + nodeVar39 );
let nodeConst34 = ( nodeVar40 + nodeVar39 );
let nodeConst35 = max( nodeConst34.x, max( nodeConst34.y, nodeConst34.z ) );
if ( ( ( max( nodeVar126.x, max( nodeVar126.y, nodeVar126.z ) ) > 0.7 ) && ( nodeConst35 > 1.01 ) ) ) {
nodeVar127 = max( ( nodeVar126 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst36 = ( nodeConst35 - 0.7 );
nodeVar126 = ( min( nodeVar126, vec3<f32>( 0.7 ) ) + ( ( nodeVar127 * ( ( nodeVar127 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst36 * nodeConst36 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar127 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar128 = nodeVar126;
nodeVar129 = ( object.nodeUniform32.w * ( 1.0 - object.nodeUniform41 ) );
nodeVar130 = clamp( ( ( ( nodeVar128 * nodeVar128 ) * vec3<f32>( ( nodeVar129 + 1.0 ) ) ) / ( ( nodeVar128 + vec3<f32>( nodeVar129 ) ) + vec3<f32>( 1e-9 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar38 = mix( nodeVar38, vec4<f32>( min( ( nodeVar130 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar130, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform40 ) );
}
// result
output.color = nodeVar38;
return output;
}
