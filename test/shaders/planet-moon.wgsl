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
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : f32,
nodeUniform11 : vec3<f32>,
nodeUniform12 : f32,
nodeUniform13 : f32,
nodeUniform14 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec2<f32>,
nodeUniform17 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : vec3<f32>,
nodeUniform21 : vec2<f32>,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform25 : u32,
nodeUniform27 : f32,
nodeUniform28 : u32,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
nodeUniform32 : f32,
nodeUniform33 : vec2<f32>,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform36 : vec3<f32>,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : vec3<f32>,
nodeUniform41 : f32,
nodeUniform42 : f32,
nodeUniform43 : f32,
nodeUniform44 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform44.zw ) + object.nodeUniform44.xy ), 0.0, 1.0 );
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
@binding( 2 ) @group( 0 ) var nodeUniform18_sampler : sampler;
@binding( 3 ) @group( 0 ) var nodeUniform18 : texture_2d<f32>;
@binding( 4 ) @group( 0 ) var nodeUniform24_sampler : sampler;
@binding( 5 ) @group( 0 ) var nodeUniform24 : texture_2d<f32>;
@binding( 6 ) @group( 0 ) var nodeUniform26_sampler : sampler;
@binding( 7 ) @group( 0 ) var nodeUniform26 : texture_2d<f32>;
struct nodeUniform8Struct {
value : array< vec4<f32>, 8 >
};
@binding( 1 ) @group( 0 )
var<uniform> nodeUniform8 : nodeUniform8Struct;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : vec2<f32>,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : f32,
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : f32,
nodeUniform11 : vec3<f32>,
nodeUniform12 : f32,
nodeUniform13 : f32,
nodeUniform14 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec2<f32>,
nodeUniform17 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : vec3<f32>,
nodeUniform21 : vec2<f32>,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform25 : u32,
nodeUniform27 : f32,
nodeUniform28 : u32,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
nodeUniform32 : f32,
nodeUniform33 : vec2<f32>,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform36 : vec3<f32>,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : vec3<f32>,
nodeUniform41 : f32,
nodeUniform42 : f32,
nodeUniform43 : f32,
nodeUniform44 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : bool;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : vec4<f32>;
var<private> nodeVar4 : vec2<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : f32;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : vec2<f32>;
var<private> nodeVar12 : vec3<f32>;
var<private> nodeVar13 : f32;
var<private> nodeVar14 : f32;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : f32;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : vec2<f32>;
var<private> nodeVar19 : vec4<f32>;
var<private> nodeVar20 : vec4<f32>;
var<private> nodeVar21 : vec3<f32>;
var<private> nodeVar22 : vec3<f32>;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : vec2<f32>;
var<private> nodeVar25 : vec3<f32>;
var<private> nodeVar26 : vec3<f32>;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : vec3<f32>;
var<private> nodeVar30 : vec3<f32>;
var<private> nodeVar31 : vec2<f32>;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : vec2<f32>;
var<private> nodeVar34 : vec3<f32>;
var<private> nodeVar35 : vec2<f32>;
var<private> nodeVar36 : vec3<f32>;
var<private> nodeVar37 : vec3<f32>;
var<private> nodeVar38 : vec2<f32>;
var<private> nodeVar39 : vec2<f32>;
var<private> nodeVar40 : vec2<f32>;
var<private> nodeVar41 : vec2<f32>;
var<private> nodeVar42 : bool;
var<private> nodeVar43 : vec4<f32>;
var<private> nodeVar44 : vec4<f32>;
var<private> nodeVar45 : bool;
var<private> nodeVar46 : vec4<f32>;
var<private> nodeVar47 : vec4<f32>;
var<private> nodeVar48 : vec3<f32>;
var<private> nodeVar49 : vec3<f32>;
var<private> nodeVar50 : vec3<f32>;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : vec3<f32>;
var<private> nodeVar53 : vec3<f32>;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : vec4<f32>;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : vec2<f32>;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : vec4<f32>;
var<private> nodeVar66 : vec4<f32>;
var<private> nodeVar67 : vec4<f32>;
var<private> nodeVar68 : vec4<f32>;
var<private> nodeVar69 : vec3<f32>;
var<private> nodeVar70 : vec3<f32>;
var<private> nodeVar71 : vec3<f32>;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : vec3<f32>;
var<private> nodeVar74 : f32;
var<private> nodeVar75 : vec2<f32>;
var<private> nodeVar76 : vec3<f32>;
var<private> nodeVar77 : f32;
var<private> nodeVar78 : f32;
var<private> nodeVar79 : vec2<f32>;
var<private> nodeVar80 : f32;
var<private> nodeVar81 : f32;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : vec4<f32>;
var<private> nodeVar84 : vec4<f32>;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : f32;
var<private> nodeVar87 : vec3<f32>;
var<private> nodeVar88 : f32;
var<private> nodeVar89 : f32;
var<private> nodeVar90 : f32;
var<private> nodeVar91 : f32;
var<private> nodeVar92 : f32;
var<private> nodeVar93 : f32;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : f32;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : vec3<f32>;
var<private> nodeVar100 : vec3<f32>;
var<private> nodeVar101 : vec3<f32>;
var<private> nodeVar102 : vec3<f32>;
var<private> nodeVar103 : vec3<f32>;
var<private> nodeVar104 : f32;
var<private> nodeVar105 : vec3<f32>;
var<private> nodeVar106 : vec3<f32>;
var<private> nodeVar107 : vec3<f32>;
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
nodeVar2 = 1.0;
for ( var i : i32 = 0; i < i32( object.nodeUniform7 ); i ++ ) {
nodeVar3 = nodeUniform8.value[ i ];
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar4 = nodeVar0;
} else {
nodeVar4 = normalize( nodeVar0 );
}
let nodeConst3 = ( ( object.nodeUniform9 * vec3<f32>( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) );
nodeVar5 = ( nodeVar3.xyz - nodeConst3 );
nodeVar6 = dot( nodeVar5, object.nodeUniform11 );
nodeVar7 = max( ( nodeVar6 * object.nodeUniform12 ), object.nodeUniform6 );
if ( ( nodeVar6 > 0.0 ) ) {
let nodeConst4 = ( nodeVar3.w / nodeVar7 );
nodeVar8 = ( 1.0 - ( ( 1.0 - smoothstep( abs( ( nodeVar3.w - nodeVar7 ) ), ( nodeVar3.w + nodeVar7 ), length( ( nodeVar5 - ( object.nodeUniform11 * vec3<f32>( nodeVar6 ) ) ) ) ) ) * min( ( nodeConst4 * nodeConst4 ), 1.0 ) ) );
} else {
nodeVar8 = 1.0;
}
nodeVar2 = ( nodeVar2 * nodeVar8 );
}
nodeVar9 = mix( nodeVar2, 1.0, object.nodeUniform13 );
nodeVar10 = 1.0;
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar11 = nodeVar0;
} else {
nodeVar11 = normalize( nodeVar0 );
}
let nodeConst3 = ( ( object.nodeUniform9 * vec3<f32>( nodeVar11, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) );
nodeVar12 = ( nodeConst3 - object.nodeUniform14 );
let nodeConst5 = dot( object.nodeUniform11, object.nodeUniform15 );
if ( ( nodeConst5 < 0.0 ) ) {
nodeVar13 = min( nodeConst5, -0.0001 );
} else {
nodeVar13 = max( nodeConst5, 0.0001 );
}
nodeVar14 = nodeVar13;
nodeVar15 = ( ( - dot( nodeVar12, object.nodeUniform15 ) ) / nodeVar14 );
if ( ( min( object.nodeUniform16.y, nodeVar15 ) > 0.0 ) ) {
nodeVar16 = length( ( nodeVar12 + ( object.nodeUniform11 * vec3<f32>( nodeVar15 ) ) ) );
nodeVar17 = max( ( nodeVar15 * object.nodeUniform12 ), object.nodeUniform6 );
nodeVar18 = ( object.nodeUniform17.xy / vec2<f32>( ( object.nodeUniform16.y - object.nodeUniform16.x ) ) );
nodeVar19 = textureSampleGrad( nodeUniform18, nodeUniform18_sampler, ( ( nodeVar18 * vec2<f32>( ( nodeVar16 - ( ( object.nodeUniform16.x + object.nodeUniform16.y ) * 0.5 ) ) ) ) + vec2<f32>( 0.5 ) ), ( nodeVar18 * vec2<f32>( nodeVar17 ) ), ( nodeVar18 * vec2<f32>( nodeVar17 ) ) );
nodeVar20 = nodeVar19;
nodeVar10 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - ( ( nodeVar20.w * mix( 1.0, nodeVar20.x, object.nodeUniform17.z ) ) * ( clamp( ( ( ( object.nodeUniform16.y - nodeVar16 ) / nodeVar17 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( object.nodeUniform16.x - nodeVar16 ) / nodeVar17 ) + 0.5 ), 0.0, 1.0 ) ) ) ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar14 ) ) ) ) * 0.9 ) );
}
nodeVar21 = ( ( object.nodeUniform19 * vec3<f32>( nodeVar9 ) ) * vec3<f32>( mix( nodeVar10, 1.0, object.nodeUniform13 ) ) );
nodeVar22 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar23 = 0.0;
let nodeConst6 = max( ( ( ( object.nodeUniform5 * 0.5 ) + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst6 * nodeConst6 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar24 = nodeVar0;
} else {
nodeVar24 = normalize( nodeVar0 );
}
nodeVar22 = vec3<f32>( nodeVar24, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar23 = 1.0;
if ( ( ! nodeVar1 ) ) {
let nodeConst7 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar23 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform6 * length( ( ( object.nodeUniform0.xy * vec2<f32>( nodeConst7.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeConst7.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar25 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( nodeVar23 > 0.0 ) ) {
nodeVar26 = ( object.nodeUniform9 * nodeVar22 );
nodeVar27 = sqrt( dot( nodeVar26.xz, nodeVar26.xz ) );
nodeVar28 = max( nodeVar27, 0.0001 );
nodeVar29 = normalize( vec3<f32>( ( nodeVar26.z + 1e-9 ), 0.0, ( - nodeVar26.x ) ) );
nodeVar30 = cross( nodeVar26, nodeVar29 );
nodeVar31 = fn( nodeVar26, nodeVar27, 1.0 );
let nodeConst8 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 1.0, 0.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 1.0, 0.0 ).y ) ) );
let nodeConst9 = max( nodeVar22.z, 0.0 );
let nodeConst10 = ( - ( nodeVar22.xy * vec2<f32>( inverseSqrt( max( ( nodeConst9 * nodeConst9 ), ( object.nodeUniform6 + object.nodeUniform5 ) ) ) ) ) );
nodeVar32 = ( object.nodeUniform9 * vec3<f32>( nodeConst8, dot( nodeConst8, nodeConst10 ) ) );
nodeVar33 = ( vec2<f32>( dot( nodeVar32, nodeVar29 ), dot( nodeVar32, nodeVar30 ) ) * vec2<f32>( object.nodeUniform6 ) );
let nodeConst11 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 0.0, 1.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 0.0, 1.0 ).y ) ) );
nodeVar34 = ( object.nodeUniform9 * vec3<f32>( nodeConst11, dot( nodeConst11, nodeConst10 ) ) );
nodeVar35 = ( vec2<f32>( dot( nodeVar34, nodeVar29 ), dot( nodeVar34, nodeVar30 ) ) * vec2<f32>( object.nodeUniform6 ) );
nodeVar36 = vec3<f32>( dot( object.nodeUniform11, nodeVar29 ), dot( object.nodeUniform11, nodeVar30 ), dot( object.nodeUniform11, nodeVar26 ) );
nodeVar37 = vec3<f32>( dot( object.nodeUniform20, nodeVar29 ), dot( object.nodeUniform20, nodeVar30 ), dot( object.nodeUniform20, nodeVar26 ) );
nodeVar38 = vec2<f32>( ( ( nodeVar31.x * object.nodeUniform21.x ) + object.nodeUniform22 ), clamp( ( ( - ( nodeVar31.y * object.nodeUniform21.y ) ) + 0.5 ), object.nodeUniform23, ( 1.0 - object.nodeUniform23 ) ) );
nodeVar39 = ( object.nodeUniform21 * vec2<f32>( ( 1.0 / max( nodeVar28, 0.125 ) ), -1.0 ) );
nodeVar40 = ( nodeVar33 * nodeVar39 );
nodeVar41 = ( nodeVar35 * nodeVar39 );
nodeVar42 = bool( object.nodeUniform25 );
nodeVar43 = textureSampleGrad( nodeUniform24, nodeUniform24_sampler, nodeVar38, nodeVar40, nodeVar41 );
nodeVar44 = nodeVar43;
let nodeConst12 = ( 1.0 - dot( nodeVar26, object.nodeUniform20 ) );
nodeVar45 = bool( object.nodeUniform28 );
nodeVar46 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, nodeVar38, ( ( ( ( ( nodeConst12 * nodeConst12 ) * nodeConst12 ) * nodeConst12 ) * 2.0 ) + object.nodeUniform27 ) );
nodeVar47 = nodeVar46;
nodeVar48 = nodeVar44.xyz;
nodeVar49 = normalize( vec3<f32>( ( - ( vec4<f32>( nodeVar47.x, ( nodeVar47.yz * nodeVar39 ), nodeVar47.w ).yz * vec2<f32>( object.nodeUniform29 ) ) ), 1.0 ) );
nodeVar50 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( object.nodeUniform30 > 0.0 ) ) {
nodeVar51 = mix( 1.0, sqrt( max( nodeVar37.z, 0.0 ) ), object.nodeUniform30 );
} else {
nodeVar51 = 1.0;
}
nodeVar52 = ( nodeVar21 * vec3<f32>( nodeVar51 ) );
if ( ( ( nodeVar36.z < 0.4 ) && ( ( object.nodeUniform31 * object.nodeUniform32 ) > 0.0 ) ) ) {
let nodeConst13 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar36.z ) );
nodeVar53 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst13 * nodeConst13 ) * ( min( object.nodeUniform31, 1.0 ) * 0.4 ) ) * object.nodeUniform32 ) * -2.0 ) ) ) );
} else {
nodeVar53 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar52 = ( nodeVar52 * nodeVar53 );
let nodeConst14 = dot( nodeVar49, nodeVar36 );
let nodeConst15 = clamp( ( nodeConst14 + object.nodeUniform33.x ), 0.0, ( object.nodeUniform33.x * 2.0 ) );
let nodeConst16 = max( dot( nodeVar49, nodeVar36 ), 0.0 );
nodeVar54 = mix( max( nodeConst14, ( ( nodeConst15 * nodeConst15 ) * object.nodeUniform33.y ) ), ( ( nodeConst16 * 2.0 ) / max( ( nodeConst16 + max( max( dot( nodeVar49, nodeVar37 ), ( nodeVar37.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar36, nodeVar37 ) ) ) );
nodeVar55 = 1.0;
if ( ( ( nodeVar54 > 0.0 ) && ( ( object.nodeUniform34 > 0.0 ) && ( nodeVar36.z < 0.18 ) ) ) ) {
nodeVar56 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, nodeVar38, round( object.nodeUniform27 ) );
nodeVar57 = nodeVar56.x;
nodeVar58 = normalize( nodeVar36.xy );
nodeVar59 = ( object.nodeUniform34 * ( ( max( nodeVar36.z, 0.0 ) * -3.0 ) + 1.0 ) );
nodeVar60 = ( object.nodeUniform35 / nodeVar59 );
nodeVar61 = ( nodeVar59 * 0.07 );
nodeVar62 = ( nodeVar59 * 0.2 );
nodeVar63 = ( nodeVar59 * 0.48 );
nodeVar64 = ( nodeVar59 * 1.0 );
nodeVar65 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( nodeVar38 + ( ( nodeVar58 * vec2<f32>( nodeVar61 ) ) * nodeVar39 ) ), round( object.nodeUniform27 ) );
nodeVar66 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( nodeVar38 + ( ( nodeVar58 * vec2<f32>( nodeVar62 ) ) * nodeVar39 ) ), round( object.nodeUniform27 ) );
nodeVar67 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( nodeVar38 + ( ( nodeVar58 * vec2<f32>( nodeVar63 ) ) * nodeVar39 ) ), round( object.nodeUniform27 ) );
nodeVar68 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( nodeVar38 + ( ( nodeVar58 * vec2<f32>( nodeVar64 ) ) * nodeVar39 ) ), round( object.nodeUniform27 ) );
let nodeConst17 = min( object.nodeUniform31, 1.0 );
nodeVar55 = ( nodeVar55 * mix( mix( smoothstep( -1.0, 1.0, ( ( nodeVar36.z - max( max( max( ( ( ( ( nodeVar65.x - nodeVar57 ) * nodeVar60 ) * 14.285714285714285 ) - ( nodeVar61 * 0.5 ) ), ( ( ( ( nodeVar66.x - nodeVar57 ) * nodeVar60 ) * 5.0 ) - ( nodeVar62 * 0.5 ) ) ), ( ( ( ( nodeVar67.x - nodeVar57 ) * nodeVar60 ) * 2.0833333333333335 ) - ( nodeVar63 * 0.5 ) ) ), ( ( ( ( nodeVar68.x - nodeVar57 ) * nodeVar60 ) * 1.0 ) - ( nodeVar64 * 0.5 ) ) ) ) / ( ( nodeConst17 * 0.03 ) + 0.014 ) ) ), 1.0, max( smoothstep( 0.12, 0.18, nodeVar36.z ), ( ( nodeConst17 * smoothstep( -0.13, 0.0, nodeVar36.z ) ) * 0.3 ) ) ), 1.0, object.nodeUniform13 ) );
}
nodeVar69 = ( nodeVar52 * vec3<f32>( nodeVar55 ) );
nodeVar70 = ( ( ( ( nodeVar48 * vec3<f32>( nodeVar54 ) ) * nodeVar69 ) + ( nodeVar48 * object.nodeUniform36 ) ) + nodeVar50 );
if ( ( ( max( nodeVar70.x, max( nodeVar70.y, nodeVar70.z ) ) > 0.7 ) && ( object.nodeUniform37 > 1.01 ) ) ) {
nodeVar71 = max( ( nodeVar70 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst18 = ( object.nodeUniform37 - 0.7 );
nodeVar70 = ( min( nodeVar70, vec3<f32>( 0.7 ) ) + ( ( nodeVar71 * ( ( nodeVar71 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst18 * nodeConst18 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar71 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar25 = nodeVar70;
}
nodeVar72 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar73 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar74 = 1.0;
let nodeConst19 = max( ( ( object.nodeUniform38 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform31 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst19 * nodeConst19 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar75 = nodeVar0;
} else {
nodeVar75 = normalize( nodeVar0 );
}
nodeVar76 = ( object.nodeUniform9 * vec3<f32>( nodeVar75, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar77 = clamp( dot( nodeVar76, object.nodeUniform20 ), 0.0, 1.0 );
nodeVar78 = dot( nodeVar76, object.nodeUniform11 );
nodeVar79 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar80 = length( nodeVar0 );
nodeVar81 = clamp( ( ( nodeVar80 - 1.0 ) / max( ( object.nodeUniform38 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar79 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar81 ) ) );
let nodeConst20 = ( 1.0 - nodeVar81 );
nodeVar79.x = ( nodeVar79.x * ( ( nodeConst20 * nodeConst20 ) * nodeConst20 ) );
}
nodeVar82 = ( ( ( object.nodeUniform39 / ( ( nodeVar77 * nodeVar77 ) + ( object.nodeUniform39 * 0.4 ) ) ) * object.nodeUniform31 ) * nodeVar79.x );
nodeVar83 = ( vec4<f32>( object.nodeUniform40, 1.0 ) * vec4<f32>( nodeVar82 ) );
nodeVar84 = ( nodeVar83 * ( ( nodeVar83 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar82 > 0.25 ) ) {
nodeVar84 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar83 ) ) );
}
nodeVar85 = ( 1.0 - ( nodeVar84.w * 0.8 ) );
let nodeConst21 = ( 1.0 - nodeVar77 );
nodeVar86 = ( ( nodeConst21 * nodeConst21 ) * nodeConst21 );
nodeVar87 = ( nodeVar84.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar86 ), 0.8, nodeVar78 ) ) );
nodeVar88 = nodeVar78;
nodeVar89 = ( nodeVar79.y * mix( 0.22, 1.0, nodeVar86 ) );
nodeVar90 = ( - dot( object.nodeUniform11, object.nodeUniform20 ) );
if ( ( nodeVar90 > 0.0 ) ) {
nodeVar91 = ( ( ( ( nodeVar90 * nodeVar90 ) * nodeVar90 ) * nodeVar90 ) * nodeVar86 );
nodeVar92 = ( nodeVar82 * nodeVar79.y );
nodeVar93 = smoothstep( 0.86, 0.96, nodeVar90 );
nodeVar94 = ( nodeVar93 * smoothstep( 4.0, 14.0, ( object.nodeUniform38 / object.nodeUniform6 ) ) );
nodeVar95 = ( object.nodeUniform41 * nodeVar93 );
let nodeConst22 = ( ( max( ( ( ( 1.0 - ( nodeVar77 * nodeVar77 ) ) + ( ( 1.0 - ( nodeVar90 * nodeVar90 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar78 + ( nodeVar77 * nodeVar90 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar95 ) ) + 1.0 );
nodeVar96 = ( ( 1.0 / ( nodeConst22 * nodeConst22 ) ) * nodeVar91 );
nodeVar87 = ( nodeVar87 + ( nodeVar84.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar78 ) * nodeVar91 ) * max( smoothstep( 0.05, 1.0, nodeVar82 ), ( 1.0 - nodeVar79.x ) ) ) * 0.56 ) + ( nodeVar96 * 1.1 ) ) ) ) );
nodeVar87 = ( nodeVar87 + vec3<f32>( ( ( ( ( nodeVar92 / ( nodeVar92 + 0.6 ) ) * nodeVar96 ) * smoothstep( 0.1, 1.2, nodeVar82 ) ) * 2.4 ) ) );
nodeVar97 = ( length( nodeVar0 ) - 1.0 );
nodeVar98 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar97 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar94 );
nodeVar87 = ( nodeVar87 * vec3<f32>( ( nodeVar98 * mix( 1.0, ( sqrt( nodeVar96 ) + 0.16 ), nodeVar95 ) ) ) );
nodeVar85 = ( nodeVar85 * mix( 1.0, mix( 0.12, 0.05, nodeVar95 ), ( smoothstep( 0.1, 0.4, nodeVar86 ) * nodeVar94 ) ) );
nodeVar89 = ( nodeVar89 * ( ( nodeVar91 * ( ( ( min( nodeVar82, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar96 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar88 = ( nodeVar88 - ( nodeVar91 * 0.42 ) );
}
if ( ( nodeVar88 < 0.4 ) ) {
let nodeConst23 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar88 ) );
nodeVar99 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst23 * nodeConst23 ) * nodeVar89 ) * object.nodeUniform32 ) * -2.0 ) ) ) );
nodeVar87 = ( mix( nodeVar87, vec3<f32>( max( nodeVar87.x, max( nodeVar87.y, nodeVar87.z ) ), ( nodeVar87.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar99.z ) * nodeVar86 ) ) * nodeVar99 );
}
nodeVar100 = ( ( nodeVar87 * nodeVar21 ) + ( nodeVar84.xyz * vec3<f32>( object.nodeUniform42 ) ) );
let nodeConst24 = ( object.nodeUniform37 * 4.0 );
if ( ( ( max( nodeVar100.x, max( nodeVar100.y, nodeVar100.z ) ) > 0.7 ) && ( nodeConst24 > 1.01 ) ) ) {
nodeVar101 = max( ( nodeVar100 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst25 = ( nodeConst24 - 0.7 );
nodeVar100 = ( min( nodeVar100, vec3<f32>( 0.7 ) ) + ( ( nodeVar101 * ( ( nodeVar101 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst25 * nodeConst25 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar101 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar73 = nodeVar100;
nodeVar74 = nodeVar85;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform43 < 1.0 ) ) ) {
nodeVar102 = clamp( nodeVar73, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar103 = min( ( nodeVar102 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar102, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar104 = max( nodeVar103.x, max( nodeVar103.y, nodeVar103.z ) );
nodeVar72 = ( vec4<f32>( ( nodeVar103 / vec3<f32>( max( nodeVar104, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar104 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar23 > 0.0 ) ) {
nodeVar105 = ( ( nodeVar25 * vec3<f32>( nodeVar74 ) ) + nodeVar73 );
let nodeConst26 = ( nodeVar74 + max( nodeVar73.x, max( nodeVar73.y, nodeVar73.z ) ) );
if ( ( ( max( nodeVar105.x, max( nodeVar105.y, nodeVar105.z ) ) > 0.7 ) && ( nodeConst26 > 1.01 ) ) ) {
nodeVar106 = max( ( nodeVar105 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst27 = ( nodeConst26 - 0.7 );
nodeVar105 = ( min( nodeVar105, vec3<f32>( 0.7 ) ) + ( ( nodeVar106 * ( ( nodeVar106 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst27 * nodeConst27 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar106 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar107 = clamp( nodeVar105, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar72 = mix( nodeVar72, vec4<f32>( min( ( nodeVar107 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar107, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar23 * object.nodeUniform43 ) );
}
// result
output.color = nodeVar72;
return output;
}
