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
var<private> nodeVar54 : f32;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : vec3<f32>;
var<private> nodeVar57 : vec3<f32>;
var<private> nodeVar58 : vec3<f32>;
var<private> nodeVar59 : vec3<f32>;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : vec3<f32>;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : vec3<f32>;
var<private> nodeVar66 : vec3<f32>;
var<private> nodeVar67 : f32;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : f32;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : f32;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : vec4<f32>;
var<private> nodeVar77 : vec4<f32>;
var<private> nodeVar78 : f32;
var<private> nodeVar79 : vec4<f32>;
var<private> nodeVar80 : vec4<f32>;
var<private> nodeVar81 : vec4<f32>;
var<private> nodeVar82 : vec4<f32>;
var<private> nodeVar83 : vec4<f32>;
var<private> nodeVar84 : vec4<f32>;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : f32;
var<private> nodeVar87 : f32;
var<private> nodeVar88 : f32;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : vec3<f32>;
var<private> nodeVar93 : vec4<f32>;
var<private> nodeVar94 : vec3<f32>;
var<private> nodeVar95 : vec3<f32>;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : vec4<f32>;
var<private> nodeVar98 : vec4<f32>;
var<private> nodeVar99 : vec4<f32>;
var<private> nodeVar100 : vec4<f32>;
var<private> nodeVar101 : vec4<f32>;
var<private> nodeVar102 : f32;
var<private> nodeVar103 : f32;
var<private> nodeVar104 : vec4<f32>;
var<private> nodeVar105 : vec4<f32>;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : vec3<f32>;
var<private> nodeVar110 : vec3<f32>;
var<private> nodeVar111 : vec4<f32>;
var<private> nodeVar112 : vec3<f32>;
var<private> nodeVar113 : f32;
var<private> nodeVar114 : f32;
var<private> nodeVar115 : vec3<f32>;
var<private> nodeVar116 : vec3<f32>;
var<private> nodeVar117 : f32;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : vec3<f32>;
var<private> nodeVar120 : f32;
var<private> nodeVar121 : vec3<f32>;
var<private> nodeVar122 : f32;
var<private> nodeVar123 : vec3<f32>;
var<private> nodeVar124 : vec3<f32>;
var<private> nodeVar125 : vec3<f32>;
var<private> nodeVar126 : vec3<f32>;
var<private> nodeVar127 : f32;
var<private> nodeVar128 : vec3<f32>;
var<private> nodeVar129 : vec3<f32>;
var<private> nodeVar130 : f32;
var<private> nodeVar131 : vec3<f32>;
var<private> nodeVar132 : vec3<f32>;
var<private> nodeVar133 : vec3<f32>;
var<private> nodeVar134 : f32;
var<private> nodeVar135 : vec3<f32>;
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
let nodeConst19 = abs( nodeVar52 );
nodeVar54 = ( nodeVar45 * inverseSqrt( ( ( ( nodeConst19 + object.nodeUniform19.y ) * nodeConst19 ) + object.nodeUniform19.z ) ) );
if ( ( nodeVar52 < 0.0 ) ) {
nodeVar54 = ( ( ( exp( min( ( - ( ( nodeVar44 - ( ( nodeVar52 * nodeVar52 ) * 0.5 ) ) * object.nodeUniform19.x ) ), 20.0 ) ) * inverseSqrt( object.nodeUniform19.z ) ) * 2.0 ) - nodeVar54 );
}
nodeVar55 = ( ( nodeVar46 + nodeVar54 ) + 1e-9 );
nodeVar56 = ( object.nodeUniform28 * vec3<f32>( nodeVar46 ) );
let nodeConst20 = ( object.nodeUniform29 * vec3<f32>( ( ( ( nodeVar53 * nodeVar53 ) + 1.0 ) * 0.1875 ) ) );
let nodeConst21 = ( ( nodeVar53 * -0.62 ) + 1.0 );
let nodeConst22 = ( ( nodeVar53 * -0.97 ) + 1.0 );
let nodeConst23 = ( ( object.nodeUniform26 * vec3<f32>( ( 0.15389999999999998 / ( nodeConst21 * nodeConst21 ) ) ) ) + ( object.nodeUniform30 * vec3<f32>( ( 0.01477500000000001 / ( nodeConst22 * nodeConst22 ) ) ) ) );
nodeVar57 = ( ( ( nodeConst20 + ( nodeConst23 * vec3<f32>( nodeVar47 ) ) ) * ( vec3<f32>( 1.0 ) - exp( ( - ( object.nodeUniform28 * vec3<f32>( nodeVar55 ) ) ) ) ) ) * vec3<f32>( ( nodeVar46 / nodeVar55 ) ) );
if ( ( ( nodeVar55 > 6.0 ) && ( nodeVar54 < ( nodeVar46 * 2000.0 ) ) ) ) {
let nodeConst24 = max( nodeVar53, 0.0 );
let nodeConst25 = ( ( ( nodeConst24 * nodeConst24 ) * nodeConst24 ) * nodeConst24 );
nodeVar57 = ( nodeVar57 * exp( ( - ( ( ( object.nodeUniform18 * vec3<f32>( ( min( nodeVar46, nodeVar54 ) * ( ( ( nodeConst25 * nodeConst25 ) * 1.1 ) + 0.12 ) ) ) ) + ( object.nodeUniform31 * vec3<f32>( ( min( ( nodeVar55 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3<f32>( min( ( ( nodeVar55 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar58 = nodeConst20;
nodeVar59 = nodeConst23;
nodeVar60 = ( ( 1.0 - smoothstep( ( object.nodeUniform32.y * 0.55 ), object.nodeUniform32.y, nodeVar49 ) ) * object.nodeUniform32.x );
if ( ( nodeVar60 > 0.0 ) ) {
nodeVar61 = vec3<f32>( nodeVar0, 10.0 );
nodeVar62 = length( nodeVar61.xy );
nodeVar63 = dot( ( object.nodeUniform7 * vec3<f32>( ( nodeVar61.xy / vec2<f32>( ( nodeVar62 + 1e-9 ) ) ), 0.0 ) ), object.nodeUniform27 );
nodeVar64 = dot( ( object.nodeUniform7 * vec3<f32>( 0.0, 0.0, 1.0 ) ), object.nodeUniform27 );
nodeVar65 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar66 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar67 = nodeVar3;
} else {
nodeVar67 = ( 1.0 - nodeVar3 );
}
nodeVar68 = nodeVar67;
if ( ( nodeVar68 > 0.0 ) ) {
if ( ( nodeVar61.z > 0.0 ) ) {
nodeVar69 = max( nodeVar62, 1.0 );
} else {
nodeVar69 = nodeVar62;
}
nodeVar70 = nodeVar69;
nodeVar71 = nodeVar61.z;
nodeVar72 = -10.0;
if ( ( i == 0 ) ) {
nodeVar73 = ( clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst16 * 1.6 ) ) + 1.0 );
nodeVar70 = ( length( nodeVar2.xy ) * nodeVar73 );
nodeVar72 = ( nodeVar2.z * nodeVar73 );
nodeVar71 = ( nodeVar71 + ( nodeVar72 - ( nodeVar2.z * 1.0 ) ) );
}
nodeVar74 = ( ( ( nodeVar70 * nodeVar70 ) - 1.0 ) * 0.5 );
nodeVar75 = ( ( nodeVar63 * nodeVar70 ) - object.nodeUniform17 );
nodeVar76 = ( vec4<f32>( nodeVar74 ) - object.nodeUniform33 );
nodeVar77 = ( exp( clamp( ( nodeVar76 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar71 > 0.0 ) ) {
nodeVar78 = 2.0;
} else {
nodeVar78 = 0.0;
}
nodeVar79 = ( inverseSqrt( ( ( nodeVar77 * nodeVar77 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar76, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( nodeVar78 ) );
nodeVar80 = ( vec4<f32>( ( nodeVar74 + ( ( nodeVar71 * nodeVar71 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar81 = ( exp( clamp( ( nodeVar80 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst26 = abs( nodeVar71 );
nodeVar82 = inverseSqrt( ( ( nodeVar81 * nodeVar81 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst26 ) ) * vec4<f32>( nodeConst26 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar80, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar71 < 0.0 ) ) {
nodeVar83 = ( nodeVar79 - nodeVar82 );
} else {
nodeVar83 = nodeVar82;
}
nodeVar84 = nodeVar83;
nodeVar85 = ( nodeConst16 * 14.0 );
let nodeConst27 = max( nodeVar72, 0.0 );
nodeVar86 = min( sqrt( ( ( nodeConst27 * nodeConst27 ) + nodeVar85 ) ), nodeVar71 );
let nodeConst28 = min( nodeVar71, 0.0 );
nodeVar87 = max( nodeVar72, ( - sqrt( ( ( nodeConst28 * nodeConst28 ) + nodeVar85 ) ) ) );
nodeVar88 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar75 + min( ( nodeVar86 * nodeVar64 ), ( nodeVar87 * nodeVar64 ) ) ) ) );
nodeVar89 = ( nodeVar58 * object.nodeUniform28 );
nodeVar90 = ( nodeVar59 * object.nodeUniform28 );
nodeVar91 = ( object.nodeUniform35 * ( nodeVar59 / ( object.nodeUniform26 + object.nodeUniform30 ) ) );
nodeVar92 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar93 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar94 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar95 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < i32( ( ceil( nodeVar88 ) + 1.0 ) ); i ++ ) {
nodeVar96 = mix( nodeVar86, nodeVar87, min( ( f32( i ) / nodeVar88 ), 1.0 ) );
nodeVar97 = ( vec4<f32>( ( nodeVar74 + ( ( nodeVar96 * nodeVar96 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar98 = ( exp( clamp( ( nodeVar97 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst29 = abs( nodeVar96 );
nodeVar99 = inverseSqrt( ( ( nodeVar98 * nodeVar98 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst29 ) ) * vec4<f32>( nodeConst29 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar97, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar96 < 0.0 ) ) {
nodeVar100 = ( nodeVar79 - nodeVar99 );
} else {
nodeVar100 = nodeVar99;
}
nodeVar101 = ( nodeVar100 - nodeVar84 );
nodeVar102 = ( nodeVar74 + ( ( nodeVar96 * nodeVar96 ) * 0.5 ) );
nodeVar103 = ( nodeVar75 + ( nodeVar96 * nodeVar64 ) );
nodeVar104 = ( vec4<f32>( nodeVar102 ) - object.nodeUniform33 );
nodeVar105 = ( exp( clamp( ( nodeVar104 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst30 = abs( nodeVar103 );
nodeVar106 = inverseSqrt( ( ( nodeVar105 * nodeVar105 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst30 ) ) * vec4<f32>( nodeConst30 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar104, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar103 < 0.0 ) ) {
nodeVar107 = ( vec4<f32>( ( nodeVar102 - ( ( nodeVar103 * nodeVar103 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar108 = ( exp( clamp( ( nodeVar107 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar106 = ( ( inverseSqrt( ( ( nodeVar108 * nodeVar108 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar107, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar106 );
}
nodeVar109 = ( ( ( ( ( object.nodeUniform28 * ( ( object.nodeUniform29 * vec3<f32>( ( nodeVar106.x - nodeVar106.y ) ) ) + vec3<f32>( nodeVar106.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar106.w ) ) ) + ( object.nodeUniform31 * vec3<f32>( nodeVar106.z ) ) ) * object.nodeUniform36 ) + ( ( ( object.nodeUniform28 * ( ( object.nodeUniform29 * vec3<f32>( ( nodeVar101.x - nodeVar101.y ) ) ) + vec3<f32>( nodeVar101.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar101.w ) ) ) + ( object.nodeUniform31 * vec3<f32>( nodeVar101.z ) ) ) );
nodeVar110 = exp( ( - nodeVar109 ) );
nodeVar111 = max( ( nodeVar101 - nodeVar93 ), vec4<f32>( 0.0 ) );
nodeVar112 = ( nodeVar109 - nodeVar94 );
nodeVar92 = ( nodeVar92 + ( ( ( ( nodeVar89 * vec3<f32>( nodeVar111.x ) ) + ( nodeVar90 * vec3<f32>( nodeVar111.y ) ) ) + ( nodeVar91 * vec3<f32>( nodeVar111.w ) ) ) * ( ( nodeVar110 + nodeVar95 ) * inverseSqrt( ( ( ( nodeVar112 * nodeVar112 ) * vec3<f32>( 0.85 ) ) + vec3<f32>( 4.0 ) ) ) ) ) );
nodeVar93 = nodeVar101;
nodeVar94 = nodeVar109;
nodeVar95 = nodeVar110;
}
nodeVar65 = ( nodeVar65 + ( nodeVar92 * vec3<f32>( nodeVar68 ) ) );
nodeVar66 = ( nodeVar66 + ( ( ( object.nodeUniform28 * ( ( object.nodeUniform29 * vec3<f32>( ( nodeVar93.x - nodeVar93.y ) ) ) + vec3<f32>( nodeVar93.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar93.w ) ) ) * vec3<f32>( nodeVar68 ) ) );
}
}
if ( ( nodeVar61.z > 0.0 ) ) {
nodeVar113 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar0, nodeVar0 ) - 1.0 ) * 0.5 ) / object.nodeUniform19.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar113 = 1.0;
}
nodeVar114 = nodeVar113;
nodeVar57 = mix( nodeVar57, ( nodeVar65 * vec3<f32>( nodeVar114 ) ), nodeVar60 );
nodeVar56 = mix( nodeVar56, ( nodeVar66 * vec3<f32>( nodeVar114 ) ), nodeVar60 );
}
nodeVar115 = exp( ( - nodeVar56 ) );
nodeVar116 = ( object.nodeUniform37 * ( vec3<f32>( 1.0 ) - nodeVar115 ) );
let nodeConst31 = ( 1.0 - nodeVar49 );
nodeVar117 = ( ( ( nodeConst31 * nodeConst31 ) * nodeConst31 ) * nodeConst31 );
let nodeConst32 = ( nodeVar52 - ( ( nodeVar53 * nodeVar117 ) * 0.07 ) );
let nodeConst33 = clamp( ( nodeConst32 + 0.1 ), 0.0, 0.2 );
nodeVar118 = max( nodeConst32, ( ( nodeConst33 * nodeConst33 ) * 2.5 ) );
nodeVar119 = object.nodeUniform15;
nodeVar120 = mix( object.nodeUniform38.x, 1.0, nodeVar117 );
nodeVar121 = ( ( ( ( nodeVar57 + ( nodeVar116 * ( ( object.nodeUniform39 * vec3<f32>( nodeVar118 ) ) + ( object.nodeUniform21 * vec3<f32>( ( ( nodeVar118 / ( nodeVar118 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar119 ) + ( nodeVar116 * vec3<f32>( ( object.nodeUniform40 * 0.5 ) ) ) ) * vec3<f32>( nodeVar120 ) );
nodeVar122 = ( nodeVar120 * object.nodeUniform38.y );
nodeVar123 = ( nodeVar115 * ( ( nodeVar56 * vec3<f32>( 0.4 ) ) + vec3<f32>( 1.0 ) ) );
nodeVar124 = nodeVar121;
let nodeConst34 = ( object.nodeUniform23 * 4.0 );
if ( ( ( max( nodeVar124.x, max( nodeVar124.y, nodeVar124.z ) ) > 0.7 ) && ( nodeConst34 > 1.01 ) ) ) {
nodeVar125 = max( ( nodeVar124 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst35 = ( nodeConst34 - 0.7 );
nodeVar124 = ( min( nodeVar124, vec3<f32>( 0.7 ) ) + ( ( nodeVar125 * ( ( nodeVar125 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst35 * nodeConst35 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar125 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar41 = nodeVar124;
nodeVar42 = mix( vec3<f32>( 1.0, 1.0, 1.0 ), min( nodeVar123, vec3<f32>( ( nodeVar123.y + 0.04 ) ) ), nodeVar122 );
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform41 < 1.0 ) ) ) {
nodeVar126 = nodeVar41;
nodeVar127 = ( object.nodeUniform32.w * ( 1.0 - object.nodeUniform42 ) );
nodeVar128 = clamp( ( ( ( nodeVar126 * nodeVar126 ) * vec3<f32>( ( nodeVar127 + 1.0 ) ) ) / ( ( nodeVar126 + vec3<f32>( nodeVar127 ) ) + vec3<f32>( 1e-9 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar129 = min( ( nodeVar128 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar128, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar130 = max( nodeVar129.x, max( nodeVar129.y, nodeVar129.z ) );
nodeVar40 = ( vec4<f32>( ( nodeVar129 / vec3<f32>( max( nodeVar130, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar130 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar131 = ( ( nodeVar5 * nodeVar42 ) + nodeVar41 );
let nodeConst36 = ( nodeVar42 + nodeVar41 );
let nodeConst37 = max( nodeConst36.x, max( nodeConst36.y, nodeConst36.z ) );
if ( ( ( max( nodeVar131.x, max( nodeVar131.y, nodeVar131.z ) ) > 0.7 ) && ( nodeConst37 > 1.01 ) ) ) {
nodeVar132 = max( ( nodeVar131 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst38 = ( nodeConst37 - 0.7 );
nodeVar131 = ( min( nodeVar131, vec3<f32>( 0.7 ) ) + ( ( nodeVar132 * ( ( nodeVar132 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst38 * nodeConst38 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar132 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar133 = nodeVar131;
nodeVar134 = ( object.nodeUniform32.w * ( 1.0 - object.nodeUniform42 ) );
nodeVar135 = clamp( ( ( ( nodeVar133 * nodeVar133 ) * vec3<f32>( ( nodeVar134 + 1.0 ) ) ) / ( ( nodeVar133 + vec3<f32>( nodeVar134 ) ) + vec3<f32>( 1e-9 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar40 = mix( nodeVar40, vec4<f32>( min( ( nodeVar135 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar135, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform41 ) );
}
// result
output.color = nodeVar40;
return output;
}
