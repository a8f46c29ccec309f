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
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : vec3<f32>;
var<private> nodeVar50 : vec3<f32>;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : f32;
var<private> nodeVar53 : vec3<f32>;
var<private> nodeVar54 : vec3<f32>;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : vec3<f32>;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : vec3<f32>;
var<private> nodeVar61 : vec3<f32>;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : f32;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : vec4<f32>;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : vec4<f32>;
var<private> nodeVar75 : vec4<f32>;
var<private> nodeVar76 : vec4<f32>;
var<private> nodeVar77 : vec4<f32>;
var<private> nodeVar78 : vec4<f32>;
var<private> nodeVar79 : vec4<f32>;
var<private> nodeVar80 : f32;
var<private> nodeVar81 : f32;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : f32;
var<private> nodeVar84 : vec3<f32>;
var<private> nodeVar85 : vec3<f32>;
var<private> nodeVar86 : vec3<f32>;
var<private> nodeVar87 : vec3<f32>;
var<private> nodeVar88 : vec4<f32>;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : f32;
var<private> nodeVar92 : vec4<f32>;
var<private> nodeVar93 : vec4<f32>;
var<private> nodeVar94 : vec4<f32>;
var<private> nodeVar95 : vec4<f32>;
var<private> nodeVar96 : vec4<f32>;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : vec4<f32>;
var<private> nodeVar100 : vec4<f32>;
var<private> nodeVar101 : vec4<f32>;
var<private> nodeVar102 : vec4<f32>;
var<private> nodeVar103 : vec4<f32>;
var<private> nodeVar104 : vec3<f32>;
var<private> nodeVar105 : vec3<f32>;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : vec3<f32>;
var<private> nodeVar108 : f32;
var<private> nodeVar109 : f32;
var<private> nodeVar110 : vec3<f32>;
var<private> nodeVar111 : vec3<f32>;
var<private> nodeVar112 : f32;
var<private> nodeVar113 : f32;
var<private> nodeVar114 : vec3<f32>;
var<private> nodeVar115 : vec3<f32>;
var<private> nodeVar116 : vec3<f32>;
var<private> nodeVar117 : vec3<f32>;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : vec3<f32>;
var<private> nodeVar120 : vec3<f32>;
var<private> nodeVar121 : f32;
var<private> nodeVar122 : vec3<f32>;
var<private> nodeVar123 : vec3<f32>;
var<private> nodeVar124 : vec3<f32>;
var<private> nodeVar125 : f32;
var<private> nodeVar126 : vec3<f32>;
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
let nodeConst10 = min( nodeVar30, 0.0 );
nodeVar29 = ( nodeVar29 * exp( ( object.nodeUniform18 * vec3<f32>( ( ( inverseSqrt( ( ( ( nodeConst9 + object.nodeUniform19.y ) * nodeConst9 ) + object.nodeUniform19.z ) ) + ( ( nodeConst10 * nodeConst10 ) * 2000.0 ) ) * -0.7 ) ) ) ) );
let nodeConst11 = dot( nodeVar26, nodeVar16 );
let nodeConst12 = clamp( ( nodeConst11 + object.nodeUniform20.x ), 0.0, ( object.nodeUniform20.x * 2.0 ) );
nodeVar31 = max( nodeConst11, ( ( nodeConst12 * nodeConst12 ) * object.nodeUniform20.y ) );
nodeVar32 = 1.0;
nodeVar33 = ( nodeVar29 * vec3<f32>( nodeVar32 ) );
let nodeConst13 = ( nodeVar16.z - object.nodeUniform17 );
let nodeConst14 = clamp( ( nodeConst13 + 0.1 ), 0.0, 0.2 );
nodeVar34 = max( nodeConst13, ( ( nodeConst14 * nodeConst14 ) * 2.5 ) );
nodeVar35 = ( ( object.nodeUniform21 * vec3<f32>( ( nodeVar34 / ( nodeVar34 + 0.35 ) ) ) ) * object.nodeUniform15 );
nodeVar36 = ( ( ( ( nodeVar25 * vec3<f32>( nodeVar31 ) ) * nodeVar33 ) + ( nodeVar25 * ( object.nodeUniform22 + nodeVar35 ) ) ) + nodeVar27 );
if ( ( ( max( nodeVar36.x, max( nodeVar36.y, nodeVar36.z ) ) > 0.7 ) && ( object.nodeUniform23 > 1.01 ) ) ) {
nodeVar37 = max( ( nodeVar36 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst15 = ( object.nodeUniform23 - 0.7 );
nodeVar36 = ( min( nodeVar36, vec3<f32>( 0.7 ) ) + ( ( nodeVar37 * ( ( nodeVar37 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst15 * nodeConst15 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar37 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar5 = nodeVar36;
}
nodeVar38 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar39 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar40 = vec3<f32>( 1.0, 1.0, 1.0 );
let nodeConst16 = max( ( ( object.nodeUniform19.w + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform24 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst16 * nodeConst16 ) ) ) ) {
nodeVar41 = nodeVar2;
let nodeConst17 = ( 1.0 / object.nodeUniform25.x );
nodeVar42 = clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst17 * 1.6 ) );
let nodeConst18 = max( nodeVar41.z, 0.0 );
nodeVar43 = inverseSqrt( ( ( ( nodeConst18 + object.nodeUniform19.y ) * nodeConst18 ) + object.nodeUniform19.z ) );
nodeVar43 = ( nodeVar43 * exp( min( ( - ( nodeVar42 * object.nodeUniform19.x ) ), 20.0 ) ) );
if ( ( nodeVar3 < 1.0 ) ) {
nodeVar44 = max( ( length( nodeVar0 ) - 1.0 ), 0.0 );
nodeVar42 = mix( nodeVar44, nodeVar42, nodeVar3 );
nodeVar41 = mix( vec3<f32>( normalize( nodeVar0 ), 0.0 ), nodeVar41, nodeVar3 );
let nodeConst19 = clamp( ( ( 1.0 - ( ( nodeVar44 + ( object.nodeUniform6 * 0.5 ) ) / object.nodeUniform19.w ) ) * 2.0 ), 0.0, 1.0 );
nodeVar43 = mix( ( exp( min( ( - ( nodeVar44 * object.nodeUniform19.x ) ), 20.0 ) ) * ( ( inverseSqrt( ( ( ( 0.0 + object.nodeUniform19.y ) * 0.0 ) + object.nodeUniform19.z ) ) * ( nodeConst19 * nodeConst19 ) ) * 2.0 ) ), nodeVar43, nodeVar3 );
}
nodeVar45 = max( nodeVar41.z, 0.0 );
nodeVar46 = dot( ( object.nodeUniform7 * nodeVar41 ), object.nodeUniform26 );
nodeVar47 = ( nodeVar46 - object.nodeUniform17 );
nodeVar48 = min( ( ( object.nodeUniform17 * ( ( nodeVar46 + nodeVar47 ) * 0.5 ) ) - dot( object.nodeUniform8, object.nodeUniform9 ) ), 1.0 );
nodeVar49 = ( object.nodeUniform27 * vec3<f32>( ( ( ( nodeVar48 * nodeVar48 ) + 1.0 ) * 0.1875 ) ) );
let nodeConst20 = ( ( nodeVar48 * -0.62 ) + 1.0 );
let nodeConst21 = ( ( nodeVar48 * -0.97 ) + 1.0 );
nodeVar50 = ( ( ( object.nodeUniform28 * vec3<f32>( ( 0.6155999999999999 / ( nodeConst20 * nodeConst20 ) ) ) ) + ( object.nodeUniform29 * vec3<f32>( ( 0.05910000000000004 / ( nodeConst21 * nodeConst21 ) ) ) ) ) * vec3<f32>( 0.25 ) );
let nodeConst22 = abs( nodeVar47 );
nodeVar51 = ( exp( min( ( - ( nodeVar42 * object.nodeUniform19.x ) ), 20.0 ) ) * inverseSqrt( ( ( ( nodeConst22 + object.nodeUniform19.y ) * nodeConst22 ) + object.nodeUniform19.z ) ) );
if ( ( nodeVar47 < 0.0 ) ) {
nodeVar51 = ( ( ( exp( min( ( - ( ( nodeVar42 - ( ( nodeVar47 * nodeVar47 ) * 0.5 ) ) * object.nodeUniform19.x ) ), 20.0 ) ) * inverseSqrt( object.nodeUniform19.z ) ) * 2.0 ) - nodeVar51 );
}
nodeVar52 = ( ( nodeVar43 + nodeVar51 ) + 1e-9 );
nodeVar53 = ( object.nodeUniform30 * vec3<f32>( nodeVar43 ) );
nodeVar54 = ( ( ( nodeVar49 + nodeVar50 ) * ( vec3<f32>( 1.0 ) - exp( ( - ( object.nodeUniform30 * vec3<f32>( nodeVar52 ) ) ) ) ) ) * vec3<f32>( ( nodeVar43 / nodeVar52 ) ) );
if ( ( nodeVar52 > 6.0 ) ) {
let nodeConst23 = max( nodeVar48, 0.0 );
let nodeConst24 = ( ( ( nodeConst23 * nodeConst23 ) * nodeConst23 ) * nodeConst23 );
nodeVar54 = ( nodeVar54 * exp( ( - ( ( ( object.nodeUniform18 * vec3<f32>( ( min( nodeVar43, nodeVar51 ) * ( ( ( nodeConst24 * nodeConst24 ) * 1.1 ) + 0.12 ) ) ) ) + ( object.nodeUniform31 * vec3<f32>( ( min( ( nodeVar52 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3<f32>( min( ( ( nodeVar52 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar55 = ( ( 1.0 - smoothstep( ( object.nodeUniform32.y * 0.55 ), object.nodeUniform32.y, nodeVar45 ) ) * object.nodeUniform32.x );
if ( ( nodeVar55 > 0.0 ) ) {
nodeVar56 = vec3<f32>( nodeVar0, 10.0 );
nodeVar57 = length( nodeVar56.xy );
nodeVar58 = dot( ( object.nodeUniform7 * vec3<f32>( ( nodeVar56.xy / vec2<f32>( ( nodeVar57 + 1e-9 ) ) ), 0.0 ) ), object.nodeUniform26 );
nodeVar59 = dot( ( object.nodeUniform7 * vec3<f32>( 0.0, 0.0, 1.0 ) ), object.nodeUniform26 );
nodeVar60 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar61 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar62 = nodeVar3;
} else {
nodeVar62 = ( 1.0 - nodeVar3 );
}
nodeVar63 = nodeVar62;
if ( ( nodeVar63 > 0.0 ) ) {
if ( ( nodeVar56.z > 0.0 ) ) {
nodeVar64 = max( nodeVar57, 1.0 );
} else {
nodeVar64 = nodeVar57;
}
nodeVar65 = nodeVar64;
nodeVar66 = nodeVar56.z;
nodeVar67 = -10.0;
if ( ( i == 0 ) ) {
nodeVar68 = ( clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst17 * 1.6 ) ) + 1.0 );
nodeVar65 = ( length( nodeVar2.xy ) * nodeVar68 );
nodeVar67 = ( nodeVar2.z * nodeVar68 );
nodeVar66 = ( nodeVar66 + ( nodeVar67 - ( nodeVar2.z * 1.0 ) ) );
}
nodeVar69 = ( ( ( nodeVar65 * nodeVar65 ) - 1.0 ) * 0.5 );
nodeVar70 = ( ( nodeVar58 * nodeVar65 ) - object.nodeUniform17 );
nodeVar71 = ( vec4<f32>( nodeVar69 ) - object.nodeUniform33 );
nodeVar72 = ( exp( clamp( ( nodeVar71 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar66 > 0.0 ) ) {
nodeVar73 = 2.0;
} else {
nodeVar73 = 0.0;
}
nodeVar74 = ( inverseSqrt( ( ( nodeVar72 * nodeVar72 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar71, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( nodeVar73 ) );
nodeVar75 = ( vec4<f32>( ( nodeVar69 + ( ( nodeVar66 * nodeVar66 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar76 = ( exp( clamp( ( nodeVar75 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst25 = abs( nodeVar66 );
nodeVar77 = inverseSqrt( ( ( nodeVar76 * nodeVar76 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst25 ) ) * vec4<f32>( nodeConst25 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar75, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar66 < 0.0 ) ) {
nodeVar78 = ( nodeVar74 - nodeVar77 );
} else {
nodeVar78 = nodeVar77;
}
nodeVar79 = nodeVar78;
nodeVar80 = ( nodeConst17 * 14.0 );
let nodeConst26 = max( nodeVar67, 0.0 );
nodeVar81 = min( sqrt( ( ( nodeConst26 * nodeConst26 ) + nodeVar80 ) ), nodeVar66 );
let nodeConst27 = min( nodeVar66, 0.0 );
nodeVar82 = max( nodeVar67, ( - sqrt( ( ( nodeConst27 * nodeConst27 ) + nodeVar80 ) ) ) );
nodeVar83 = mix( 12.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar70 + min( ( nodeVar81 * nodeVar59 ), ( nodeVar82 * nodeVar59 ) ) ) ) );
nodeVar84 = ( nodeVar49 * object.nodeUniform30 );
nodeVar85 = ( nodeVar50 * object.nodeUniform30 );
nodeVar86 = ( object.nodeUniform35 * vec3<f32>( ( nodeVar50.y / ( object.nodeUniform28.y + object.nodeUniform29.y ) ) ) );
nodeVar87 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar88 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar89 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar90 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < i32( ( ceil( nodeVar83 ) + 1.0 ) ); i ++ ) {
nodeVar91 = mix( nodeVar81, nodeVar82, min( ( f32( i ) / nodeVar83 ), 1.0 ) );
nodeVar92 = ( vec4<f32>( ( nodeVar69 + ( ( nodeVar91 * nodeVar91 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar93 = ( exp( clamp( ( nodeVar92 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst28 = abs( nodeVar91 );
nodeVar94 = inverseSqrt( ( ( nodeVar93 * nodeVar93 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst28 ) ) * vec4<f32>( nodeConst28 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar92, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar91 < 0.0 ) ) {
nodeVar95 = ( nodeVar74 - nodeVar94 );
} else {
nodeVar95 = nodeVar94;
}
nodeVar96 = ( nodeVar95 - nodeVar79 );
nodeVar97 = ( nodeVar69 + ( ( nodeVar91 * nodeVar91 ) * 0.5 ) );
nodeVar98 = ( nodeVar70 + ( nodeVar91 * nodeVar59 ) );
nodeVar99 = ( vec4<f32>( nodeVar97 ) - object.nodeUniform33 );
nodeVar100 = ( exp( clamp( ( nodeVar99 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst29 = abs( nodeVar98 );
nodeVar101 = inverseSqrt( ( ( nodeVar100 * nodeVar100 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst29 ) ) * vec4<f32>( nodeConst29 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar99, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar98 < 0.0 ) ) {
nodeVar102 = ( vec4<f32>( ( nodeVar97 - ( ( nodeVar98 * nodeVar98 ) * 0.5 ) ) ) - object.nodeUniform33 );
nodeVar103 = ( exp( clamp( ( nodeVar102 * object.nodeUniform25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar101 = ( ( inverseSqrt( ( ( nodeVar103 * nodeVar103 ) * ( ( ( ( ( object.nodeUniform34 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform34 * object.nodeUniform34 ) ) - ( ( min( nodeVar102, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar101 );
}
nodeVar104 = ( ( ( ( ( object.nodeUniform30 * ( ( object.nodeUniform27 * vec3<f32>( ( nodeVar101.x - nodeVar101.y ) ) ) + vec3<f32>( nodeVar101.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar101.w ) ) ) + ( object.nodeUniform31 * vec3<f32>( nodeVar101.z ) ) ) * object.nodeUniform36 ) + ( ( ( object.nodeUniform30 * ( ( object.nodeUniform27 * vec3<f32>( ( nodeVar96.x - nodeVar96.y ) ) ) + vec3<f32>( nodeVar96.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar96.w ) ) ) + ( object.nodeUniform31 * vec3<f32>( nodeVar96.z ) ) ) );
nodeVar105 = exp( ( - nodeVar104 ) );
nodeVar106 = max( ( nodeVar96 - nodeVar88 ), vec4<f32>( 0.0 ) );
nodeVar107 = ( nodeVar104 - nodeVar89 );
nodeVar87 = ( nodeVar87 + ( ( ( ( nodeVar84 * vec3<f32>( nodeVar106.x ) ) + ( nodeVar85 * vec3<f32>( nodeVar106.y ) ) ) + ( nodeVar86 * vec3<f32>( nodeVar106.w ) ) ) * ( ( nodeVar105 + nodeVar90 ) * inverseSqrt( ( ( ( nodeVar107 * nodeVar107 ) * vec3<f32>( 0.85 ) ) + vec3<f32>( 4.0 ) ) ) ) ) );
nodeVar88 = nodeVar96;
nodeVar89 = nodeVar104;
nodeVar90 = nodeVar105;
}
nodeVar60 = ( nodeVar60 + ( nodeVar87 * vec3<f32>( nodeVar63 ) ) );
nodeVar61 = ( nodeVar61 + ( ( ( object.nodeUniform30 * ( ( object.nodeUniform27 * vec3<f32>( ( nodeVar88.x - nodeVar88.y ) ) ) + vec3<f32>( nodeVar88.y ) ) ) + ( object.nodeUniform35 * vec3<f32>( nodeVar88.w ) ) ) * vec3<f32>( nodeVar63 ) ) );
}
}
if ( ( nodeVar56.z > 0.0 ) ) {
nodeVar108 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar0, nodeVar0 ) - 1.0 ) * 0.5 ) / object.nodeUniform19.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar108 = 1.0;
}
nodeVar109 = nodeVar108;
nodeVar54 = mix( nodeVar54, ( nodeVar60 * vec3<f32>( nodeVar109 ) ), nodeVar55 );
nodeVar53 = mix( nodeVar53, ( nodeVar61 * vec3<f32>( nodeVar109 ) ), nodeVar55 );
}
nodeVar110 = exp( ( - nodeVar53 ) );
nodeVar111 = ( ( ( object.nodeUniform27 + object.nodeUniform28 ) + object.nodeUniform29 ) * ( vec3<f32>( 1.0 ) - nodeVar110 ) );
let nodeConst30 = clamp( ( nodeVar47 + 0.1 ), 0.0, 0.2 );
nodeVar112 = max( nodeVar47, ( ( nodeConst30 * nodeConst30 ) * 2.5 ) );
let nodeConst31 = ( 1.0 - nodeVar45 );
nodeVar113 = mix( object.nodeUniform37, 1.0, ( ( ( nodeConst31 * nodeConst31 ) * nodeConst31 ) * nodeConst31 ) );
nodeVar114 = ( ( ( ( nodeVar54 + ( nodeVar111 * ( ( object.nodeUniform38 * vec3<f32>( nodeVar112 ) ) + ( ( object.nodeUniform21 * vec3<f32>( ( nodeVar112 / ( nodeVar112 + 0.35 ) ) ) ) * vec3<f32>( 0.6 ) ) ) ) ) * object.nodeUniform15 ) + ( nodeVar111 * vec3<f32>( ( object.nodeUniform39 * 0.5 ) ) ) ) * vec3<f32>( nodeVar113 ) );
nodeVar115 = nodeVar114;
let nodeConst32 = ( object.nodeUniform23 * 4.0 );
if ( ( ( max( nodeVar115.x, max( nodeVar115.y, nodeVar115.z ) ) > 0.7 ) && ( nodeConst32 > 1.01 ) ) ) {
nodeVar116 = max( ( nodeVar115 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst33 = ( nodeConst32 - 0.7 );
nodeVar115 = ( min( nodeVar115, vec3<f32>( 0.7 ) ) + ( ( nodeVar116 * ( ( nodeVar116 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst33 * nodeConst33 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar116 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar39 = nodeVar115;
nodeVar40 = mix( vec3<f32>( 1.0, 1.0, 1.0 ), ( nodeVar110 * ( ( nodeVar53 * vec3<f32>( 0.4 ) ) + vec3<f32>( 1.0 ) ) ), nodeVar113 );
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform40 < 1.0 ) ) ) {
nodeVar117 = nodeVar39;
nodeVar118 = ( object.nodeUniform32.w * ( 1.0 - object.nodeUniform41 ) );
nodeVar119 = clamp( ( ( ( nodeVar117 * nodeVar117 ) * vec3<f32>( ( nodeVar118 + 1.0 ) ) ) / ( ( nodeVar117 + vec3<f32>( nodeVar118 ) ) + vec3<f32>( 1e-9 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar120 = min( ( nodeVar119 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar119, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar121 = max( nodeVar120.x, max( nodeVar120.y, nodeVar120.z ) );
nodeVar38 = ( vec4<f32>( ( nodeVar120 / vec3<f32>( max( nodeVar121, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar121 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar122 = ( ( nodeVar5 * nodeVar40 ) + nodeVar39 );
let nodeConst34 = ( nodeVar40 + nodeVar39 );
let nodeConst35 = max( nodeConst34.x, max( nodeConst34.y, nodeConst34.z ) );
if ( ( ( max( nodeVar122.x, max( nodeVar122.y, nodeVar122.z ) ) > 0.7 ) && ( nodeConst35 > 1.01 ) ) ) {
nodeVar123 = max( ( nodeVar122 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst36 = ( nodeConst35 - 0.7 );
nodeVar122 = ( min( nodeVar122, vec3<f32>( 0.7 ) ) + ( ( nodeVar123 * ( ( nodeVar123 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst36 * nodeConst36 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar123 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar124 = nodeVar122;
nodeVar125 = ( object.nodeUniform32.w * ( 1.0 - object.nodeUniform41 ) );
nodeVar126 = clamp( ( ( ( nodeVar124 * nodeVar124 ) * vec3<f32>( ( nodeVar125 + 1.0 ) ) ) / ( ( nodeVar124 + vec3<f32>( nodeVar125 ) ) + vec3<f32>( 1e-9 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar38 = mix( nodeVar38, vec4<f32>( min( ( nodeVar126 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar126, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform40 ) );
}
// result
output.color = nodeVar38;
return output;
}
