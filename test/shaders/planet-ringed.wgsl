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
nodeUniform15 : vec2<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : f32,
nodeUniform20 : u32,
nodeUniform21 : vec3<f32>,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : vec3<f32>,
nodeUniform26 : vec2<f32>,
nodeUniform28 : vec4<f32>,
nodeUniform29 : vec2<f32>,
nodeUniform30 : vec3<f32>,
nodeUniform31 : vec3<f32>,
nodeUniform32 : f32,
nodeUniform33 : f32,
nodeUniform34 : f32,
nodeUniform35 : vec3<f32>,
nodeUniform36 : f32,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform39 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform39.zw ) + object.nodeUniform39.xy ), 0.0, 1.0 );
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
@binding( 2 ) @group( 0 ) var nodeUniform19_sampler : sampler;
@binding( 3 ) @group( 0 ) var nodeUniform19 : texture_2d<f32>;
@binding( 4 ) @group( 0 ) var nodeUniform27_sampler : sampler;
@binding( 5 ) @group( 0 ) var nodeUniform27 : texture_2d<f32>;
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
nodeUniform15 : vec2<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : f32,
nodeUniform20 : u32,
nodeUniform21 : vec3<f32>,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : vec3<f32>,
nodeUniform26 : vec2<f32>,
nodeUniform28 : vec4<f32>,
nodeUniform29 : vec2<f32>,
nodeUniform30 : vec3<f32>,
nodeUniform31 : vec3<f32>,
nodeUniform32 : f32,
nodeUniform33 : f32,
nodeUniform34 : f32,
nodeUniform35 : vec3<f32>,
nodeUniform36 : f32,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform39 : vec4<f32>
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
var<private> nodeVar10 : vec3<f32>;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : vec2<f32>;
var<private> nodeVar13 : vec3<f32>;
var<private> nodeVar14 : vec3<f32>;
var<private> nodeVar15 : vec3<f32>;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : vec3<f32>;
var<private> nodeVar20 : vec3<f32>;
var<private> nodeVar21 : vec2<f32>;
var<private> nodeVar22 : vec3<f32>;
var<private> nodeVar23 : vec2<f32>;
var<private> nodeVar24 : vec3<f32>;
var<private> nodeVar25 : vec2<f32>;
var<private> nodeVar26 : vec3<f32>;
var<private> nodeVar27 : vec3<f32>;
var<private> nodeVar28 : vec2<f32>;
var<private> nodeVar29 : vec2<f32>;
var<private> nodeVar30 : vec2<f32>;
var<private> nodeVar31 : vec2<f32>;
var<private> nodeVar32 : vec2<f32>;
var<private> nodeVar33 : vec2<f32>;
var<private> nodeVar34 : vec2<f32>;
var<private> nodeVar35 : vec2<f32>;
var<private> nodeVar36 : bool;
var<private> nodeVar37 : vec4<f32>;
var<private> nodeVar38 : vec4<f32>;
var<private> nodeVar39 : vec4<f32>;
var<private> nodeVar40 : vec3<f32>;
var<private> nodeVar41 : vec3<f32>;
var<private> nodeVar42 : vec3<f32>;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : vec3<f32>;
var<private> nodeVar45 : vec3<f32>;
var<private> nodeVar46 : f32;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : vec4<f32>;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : f32;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : vec3<f32>;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : vec3<f32>;
var<private> nodeVar59 : vec3<f32>;
var<private> nodeVar60 : vec4<f32>;
var<private> nodeVar61 : vec3<f32>;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : vec2<f32>;
var<private> nodeVar64 : vec3<f32>;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : vec2<f32>;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : vec4<f32>;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : f32;
var<private> nodeVar75 : vec3<f32>;
var<private> nodeVar76 : f32;
var<private> nodeVar77 : f32;
var<private> nodeVar78 : f32;
var<private> nodeVar79 : f32;
var<private> nodeVar80 : f32;
var<private> nodeVar81 : f32;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : f32;
var<private> nodeVar84 : f32;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : f32;
var<private> nodeVar87 : vec3<f32>;
var<private> nodeVar88 : vec3<f32>;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : f32;
var<private> nodeVar93 : vec3<f32>;
var<private> nodeVar94 : vec3<f32>;
var<private> nodeVar95 : vec3<f32>;
var<private> nodeVar96 : vec3<f32>;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : vec3<f32>;
var<private> nodeVar100 : f32;
var<private> nodeVar101 : f32;
var<private> nodeVar102 : f32;
var<private> nodeVar103 : vec3<f32>;
var<private> nodeVar104 : f32;
var<private> nodeVar105 : f32;
var<private> nodeVar106 : f32;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : vec4<f32>;
var<private> nodeVar110 : f32;
var<private> nodeVar111 : f32;
var<private> nodeVar112 : f32;
var<private> nodeVar113 : vec3<f32>;
var<private> nodeVar114 : vec4<f32>;
var<private> nodeVar115 : vec4<f32>;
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
nodeVar5 = ( nodeVar3.xyz - ( ( object.nodeUniform9 * vec3<f32>( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) ) );
nodeVar6 = dot( nodeVar5, object.nodeUniform11 );
nodeVar7 = max( ( nodeVar6 * object.nodeUniform12 ), object.nodeUniform6 );
if ( ( nodeVar6 > 0.0 ) ) {
let nodeConst3 = ( nodeVar3.w / nodeVar7 );
nodeVar8 = ( 1.0 - ( ( 1.0 - smoothstep( abs( ( nodeVar3.w - nodeVar7 ) ), ( nodeVar3.w + nodeVar7 ), length( ( nodeVar5 - ( object.nodeUniform11 * vec3<f32>( nodeVar6 ) ) ) ) ) ) * min( ( nodeConst3 * nodeConst3 ), 1.0 ) ) );
} else {
nodeVar8 = 1.0;
}
nodeVar2 = ( nodeVar2 * nodeVar8 );
}
nodeVar9 = mix( nodeVar2, 1.0, object.nodeUniform13 );
nodeVar10 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar11 = 0.0;
let nodeConst4 = max( ( ( ( object.nodeUniform5 * 0.5 ) + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst4 * nodeConst4 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar12 = nodeVar0;
} else {
nodeVar12 = normalize( nodeVar0 );
}
nodeVar10 = vec3<f32>( nodeVar12, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar11 = 1.0;
if ( ( ! nodeVar1 ) ) {
let nodeConst5 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar11 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform6 * length( ( ( object.nodeUniform0.xy * vec2<f32>( nodeConst5.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeConst5.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar13 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( nodeVar11 > 0.0 ) ) {
nodeVar14 = ( object.nodeUniform9 * nodeVar10 );
nodeVar15 = normalize( ( nodeVar14 * vec3<f32>( 1.0, object.nodeUniform10, 1.0 ) ) );
nodeVar16 = normalize( ( nodeVar14 * vec3<f32>( object.nodeUniform10, 1.0, object.nodeUniform10 ) ) );
nodeVar17 = sqrt( dot( nodeVar15.xz, nodeVar15.xz ) );
nodeVar18 = max( nodeVar17, 0.0001 );
nodeVar19 = normalize( vec3<f32>( ( nodeVar16.z + 1e-9 ), 0.0, ( - nodeVar16.x ) ) );
nodeVar20 = cross( nodeVar16, nodeVar19 );
nodeVar21 = fn( nodeVar15, nodeVar17, 1.0 );
let nodeConst6 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 1.0, 0.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 1.0, 0.0 ).y ) ) );
let nodeConst7 = max( nodeVar10.z, 0.0 );
let nodeConst8 = ( - ( nodeVar10.xy * vec2<f32>( inverseSqrt( max( ( nodeConst7 * nodeConst7 ), ( object.nodeUniform6 + object.nodeUniform5 ) ) ) ) ) );
nodeVar22 = ( object.nodeUniform9 * vec3<f32>( nodeConst6, dot( nodeConst6, nodeConst8 ) ) );
nodeVar23 = ( vec2<f32>( dot( nodeVar22, nodeVar19 ), dot( nodeVar22, nodeVar20 ) ) * vec2<f32>( object.nodeUniform6 ) );
let nodeConst9 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 0.0, 1.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 0.0, 1.0 ).y ) ) );
nodeVar24 = ( object.nodeUniform9 * vec3<f32>( nodeConst9, dot( nodeConst9, nodeConst8 ) ) );
nodeVar25 = ( vec2<f32>( dot( nodeVar24, nodeVar19 ), dot( nodeVar24, nodeVar20 ) ) * vec2<f32>( object.nodeUniform6 ) );
nodeVar26 = vec3<f32>( dot( object.nodeUniform11, nodeVar19 ), dot( object.nodeUniform11, nodeVar20 ), dot( object.nodeUniform11, nodeVar16 ) );
nodeVar27 = vec3<f32>( dot( object.nodeUniform14, nodeVar19 ), dot( object.nodeUniform14, nodeVar20 ), dot( object.nodeUniform14, nodeVar16 ) );
nodeVar28 = vec2<f32>( ( ( nodeVar21.x * object.nodeUniform15.x ) + object.nodeUniform16 ), clamp( ( ( - ( nodeVar21.y * object.nodeUniform15.y ) ) + 0.5 ), object.nodeUniform17, ( 1.0 - object.nodeUniform17 ) ) );
nodeVar29 = ( object.nodeUniform15 * vec2<f32>( ( 1.0 / max( nodeVar18, 0.125 ) ), -1.0 ) );
nodeVar30 = ( nodeVar23 * nodeVar29 );
nodeVar31 = ( nodeVar25 * nodeVar29 );
nodeVar32 = vec2<f32>( ( ( nodeVar21.x * object.nodeUniform15.x ) + ( object.nodeUniform16 - object.nodeUniform18 ) ), clamp( ( ( - ( nodeVar21.y * object.nodeUniform15.y ) ) + 0.5 ), object.nodeUniform17, ( 1.0 - object.nodeUniform17 ) ) );
nodeVar33 = ( object.nodeUniform15 * vec2<f32>( ( 1.0 / max( nodeVar18, 0.125 ) ), -1.0 ) );
nodeVar34 = ( nodeVar23 * nodeVar33 );
nodeVar35 = ( nodeVar25 * nodeVar33 );
nodeVar36 = bool( object.nodeUniform20 );
nodeVar37 = textureSampleGrad( nodeUniform19, nodeUniform19_sampler, nodeVar28, nodeVar30, nodeVar31 );
nodeVar38 = textureSampleGrad( nodeUniform19, nodeUniform19_sampler, nodeVar32, nodeVar34, nodeVar35 );
nodeVar39 = mix( nodeVar37, nodeVar38, smoothstep( -0.2, 0.2, sin( ( ( nodeVar21.y - -0.165 ) * 10.005072145190423 ) ) ) );
nodeVar40 = nodeVar39.xyz;
nodeVar41 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar42 = vec3<f32>( 0.0, 0.0, 0.0 );
let nodeConst10 = ( object.nodeUniform21 * vec3<f32>( nodeVar9 ) );
if ( ( object.nodeUniform22 > 0.0 ) ) {
nodeVar43 = mix( 1.0, sqrt( max( nodeVar27.z, 0.0 ) ), object.nodeUniform22 );
} else {
nodeVar43 = 1.0;
}
nodeVar44 = ( nodeConst10 * vec3<f32>( nodeVar43 ) );
if ( ( ( nodeVar26.z < 0.4 ) && ( ( object.nodeUniform23 * object.nodeUniform24 ) > 0.0 ) ) ) {
let nodeConst11 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar26.z ) );
nodeVar45 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst11 * nodeConst11 ) * ( min( object.nodeUniform23, 1.0 ) * 0.4 ) ) * object.nodeUniform24 ) * -2.0 ) ) ) );
} else {
nodeVar45 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar44 = ( nodeVar44 * nodeVar45 );
if ( ( object.nodeUniform25.y < 0.0 ) ) {
nodeVar46 = min( object.nodeUniform25.y, -0.0001 );
} else {
nodeVar46 = max( object.nodeUniform25.y, 0.0001 );
}
nodeVar47 = nodeVar46;
nodeVar48 = ( ( - nodeVar14.y ) / nodeVar47 );
let nodeConst12 = length( ( nodeVar14 + ( object.nodeUniform25 * vec3<f32>( nodeVar48 ) ) ) );
let nodeConst13 = ( object.nodeUniform26.y - object.nodeUniform26.x );
nodeVar49 = ( ( ( nodeConst12 - object.nodeUniform26.x ) / nodeConst13 ) - 0.5 );
let nodeConst14 = ( ( ( object.nodeUniform6 * 1.5 ) / abs( nodeVar47 ) ) + 0.012 );
let nodeConst15 = ( nodeConst14 / nodeConst13 );
nodeVar50 = textureSampleGrad( nodeUniform27, nodeUniform27_sampler, ( ( object.nodeUniform28.xy * vec2<f32>( nodeVar49 ) ) + vec2<f32>( 0.5 ) ), ( object.nodeUniform28.xy * vec2<f32>( nodeConst15 ) ), ( object.nodeUniform28.xy * vec2<f32>( nodeConst15 ) ) );
nodeVar51 = nodeVar50;
if ( ( nodeVar48 > 0.0 ) ) {
nodeVar52 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - vec4<f32>( nodeVar51.xyz, ( nodeVar51.w * ( clamp( ( ( ( object.nodeUniform26.y - nodeConst12 ) / nodeConst14 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( object.nodeUniform26.x - nodeConst12 ) / nodeConst14 ) + 0.5 ), 0.0, 1.0 ) ) ) ).w ), 0.00001 ), mix( 1.5, 1.0, abs( object.nodeUniform11.y ) ) ) ) * 0.9 ) );
} else {
nodeVar52 = 1.0;
}
nodeVar44 = ( nodeVar44 * vec3<f32>( mix( nodeVar52, 1.0, object.nodeUniform13 ) ) );
let nodeConst16 = dot( nodeVar41, nodeVar26 );
let nodeConst17 = clamp( ( nodeConst16 + object.nodeUniform29.x ), 0.0, ( object.nodeUniform29.x * 2.0 ) );
nodeVar53 = max( nodeConst16, ( ( nodeConst17 * nodeConst17 ) * object.nodeUniform29.y ) );
nodeVar54 = 1.0;
nodeVar55 = ( nodeVar44 * vec3<f32>( nodeVar54 ) );
nodeVar56 = 0.0;
if ( ( nodeVar26.z < 0.2 ) ) {
let nodeConst18 = ( 1.0 - ( nodeVar14.y * nodeVar14.y ) );
if ( ( ( nodeVar14.y * object.nodeUniform11.y ) > 0.0 ) ) {
nodeVar57 = 1.0;
} else {
nodeVar57 = 0.3;
}
nodeVar56 = ( ( ( ( ( abs( nodeVar14.y ) * ( nodeConst18 * nodeConst18 ) ) * nodeVar57 ) * sqrt( abs( object.nodeUniform11.y ) ) ) * ( 1.0 - smoothstep( 0.0, 0.2, nodeVar26.z ) ) ) * 0.11 );
}
nodeVar58 = ( ( ( ( nodeVar40 * vec3<f32>( nodeVar53 ) ) * nodeVar55 ) + ( nodeVar40 * ( object.nodeUniform30 + ( ( object.nodeUniform31 * object.nodeUniform21 ) * vec3<f32>( nodeVar56 ) ) ) ) ) + nodeVar42 );
if ( ( ( max( nodeVar58.x, max( nodeVar58.y, nodeVar58.z ) ) > 0.7 ) && ( object.nodeUniform32 > 1.01 ) ) ) {
nodeVar59 = max( ( nodeVar58 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst19 = ( object.nodeUniform32 - 0.7 );
nodeVar58 = ( min( nodeVar58, vec3<f32>( 0.7 ) ) + ( ( nodeVar59 * ( ( nodeVar59 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst19 * nodeConst19 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar59 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar13 = nodeVar58;
}
nodeVar60 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar61 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar62 = 1.0;
let nodeConst20 = max( ( ( object.nodeUniform33 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform23 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst20 * nodeConst20 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar63 = nodeVar0;
} else {
nodeVar63 = normalize( nodeVar0 );
}
nodeVar64 = normalize( ( ( object.nodeUniform9 * vec3<f32>( nodeVar63, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( object.nodeUniform10, 1.0, object.nodeUniform10 ) ) );
nodeVar65 = clamp( dot( nodeVar64, object.nodeUniform14 ), 0.0, 1.0 );
nodeVar66 = dot( nodeVar64, object.nodeUniform11 );
nodeVar67 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar68 = length( nodeVar0 );
nodeVar69 = clamp( ( ( nodeVar68 - 1.0 ) / max( ( object.nodeUniform33 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar67 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar69 ) ) );
let nodeConst21 = ( 1.0 - nodeVar69 );
nodeVar67.x = ( nodeVar67.x * ( ( nodeConst21 * nodeConst21 ) * nodeConst21 ) );
}
nodeVar70 = ( ( ( object.nodeUniform34 / ( ( nodeVar65 * nodeVar65 ) + ( object.nodeUniform34 * 0.4 ) ) ) * object.nodeUniform23 ) * nodeVar67.x );
nodeVar71 = ( vec4<f32>( object.nodeUniform35, 1.0 ) * vec4<f32>( nodeVar70 ) );
nodeVar72 = ( nodeVar71 * ( ( nodeVar71 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar70 > 0.25 ) ) {
nodeVar72 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar71 ) ) );
}
nodeVar73 = ( 1.0 - ( nodeVar72.w * 0.8 ) );
let nodeConst22 = ( 1.0 - nodeVar65 );
nodeVar74 = ( ( nodeConst22 * nodeConst22 ) * nodeConst22 );
nodeVar75 = ( nodeVar72.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar74 ), 0.8, nodeVar66 ) ) );
nodeVar76 = nodeVar66;
nodeVar77 = ( nodeVar67.y * mix( 0.22, 1.0, nodeVar74 ) );
nodeVar78 = ( - dot( object.nodeUniform11, object.nodeUniform14 ) );
if ( ( nodeVar78 > 0.0 ) ) {
nodeVar79 = ( ( ( ( nodeVar78 * nodeVar78 ) * nodeVar78 ) * nodeVar78 ) * nodeVar74 );
nodeVar80 = ( nodeVar70 * nodeVar67.y );
nodeVar81 = smoothstep( 0.86, 0.96, nodeVar78 );
nodeVar82 = ( nodeVar81 * smoothstep( 4.0, 14.0, ( object.nodeUniform33 / object.nodeUniform6 ) ) );
nodeVar83 = ( object.nodeUniform36 * nodeVar81 );
let nodeConst23 = ( ( max( ( ( ( 1.0 - ( nodeVar65 * nodeVar65 ) ) + ( ( 1.0 - ( nodeVar78 * nodeVar78 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar66 + ( nodeVar65 * nodeVar78 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar83 ) ) + 1.0 );
nodeVar84 = ( ( 1.0 / ( nodeConst23 * nodeConst23 ) ) * nodeVar79 );
nodeVar75 = ( nodeVar75 + ( nodeVar72.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar66 ) * nodeVar79 ) * max( smoothstep( 0.05, 1.0, nodeVar70 ), ( 1.0 - nodeVar67.x ) ) ) * 0.56 ) + ( nodeVar84 * 1.1 ) ) ) ) );
nodeVar75 = ( nodeVar75 + vec3<f32>( ( ( ( ( nodeVar80 / ( nodeVar80 + 0.6 ) ) * nodeVar84 ) * smoothstep( 0.1, 1.2, nodeVar70 ) ) * 2.4 ) ) );
nodeVar85 = ( length( nodeVar0 ) - 1.0 );
nodeVar86 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar85 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar82 );
nodeVar75 = ( nodeVar75 * vec3<f32>( ( nodeVar86 * mix( 1.0, ( sqrt( nodeVar84 ) + 0.16 ), nodeVar83 ) ) ) );
nodeVar73 = ( nodeVar73 * mix( 1.0, mix( 0.12, 0.05, nodeVar83 ), ( smoothstep( 0.1, 0.4, nodeVar74 ) * nodeVar82 ) ) );
nodeVar77 = ( nodeVar77 * ( ( nodeVar79 * ( ( ( min( nodeVar70, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar84 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar76 = ( nodeVar76 - ( nodeVar79 * 0.42 ) );
}
if ( ( nodeVar76 < 0.4 ) ) {
let nodeConst24 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar76 ) );
nodeVar87 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst24 * nodeConst24 ) * nodeVar77 ) * object.nodeUniform24 ) * -2.0 ) ) ) );
nodeVar75 = ( mix( nodeVar75, vec3<f32>( max( nodeVar75.x, max( nodeVar75.y, nodeVar75.z ) ), ( nodeVar75.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar87.z ) * nodeVar74 ) ) * nodeVar87 );
}
let nodeConst10 = ( object.nodeUniform21 * vec3<f32>( nodeVar9 ) );
nodeVar88 = ( ( nodeVar75 * nodeConst10 ) + ( nodeVar72.xyz * vec3<f32>( object.nodeUniform37 ) ) );
let nodeConst25 = ( object.nodeUniform32 * 4.0 );
if ( ( ( max( nodeVar88.x, max( nodeVar88.y, nodeVar88.z ) ) > 0.7 ) && ( nodeConst25 > 1.01 ) ) ) {
nodeVar89 = max( ( nodeVar88 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst26 = ( nodeConst25 - 0.7 );
nodeVar88 = ( min( nodeVar88, vec3<f32>( 0.7 ) ) + ( ( nodeVar89 * ( ( nodeVar89 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst26 * nodeConst26 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar89 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar61 = nodeVar88;
nodeVar62 = nodeVar73;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform38 < 1.0 ) ) ) {
nodeVar90 = clamp( nodeVar61, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar91 = min( ( nodeVar90 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar90, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar92 = max( nodeVar91.x, max( nodeVar91.y, nodeVar91.z ) );
nodeVar60 = ( vec4<f32>( ( nodeVar91 / vec3<f32>( max( nodeVar92, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar92 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar11 > 0.0 ) ) {
nodeVar93 = ( ( nodeVar13 * vec3<f32>( nodeVar62 ) ) + nodeVar61 );
let nodeConst27 = ( nodeVar62 + max( nodeVar61.x, max( nodeVar61.y, nodeVar61.z ) ) );
if ( ( ( max( nodeVar93.x, max( nodeVar93.y, nodeVar93.z ) ) > 0.7 ) && ( nodeConst27 > 1.01 ) ) ) {
nodeVar94 = max( ( nodeVar93 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst28 = ( nodeConst27 - 0.7 );
nodeVar93 = ( min( nodeVar93, vec3<f32>( 0.7 ) ) + ( ( nodeVar94 * ( ( nodeVar94 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst28 * nodeConst28 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar94 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar95 = clamp( nodeVar93, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar60 = mix( nodeVar60, vec4<f32>( min( ( nodeVar95 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar95, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar11 * object.nodeUniform38 ) );
}
nodeVar96 = ( object.nodeUniform9 * vec3<f32>( 0.0, 0.0, 1.0 ) );
if ( ( object.nodeUniform14.y < 0.0 ) ) {
nodeVar97 = min( object.nodeUniform14.y, -0.0001 );
} else {
nodeVar97 = max( object.nodeUniform14.y, 0.0001 );
}
nodeVar98 = nodeVar97;
nodeVar99 = ( object.nodeUniform9 * vec3<f32>( nodeVar0, 0.0 ) );
if ( ( nodeVar96.y < 0.0 ) ) {
nodeVar100 = min( nodeVar96.y, -0.0001 );
} else {
nodeVar100 = max( nodeVar96.y, 0.0001 );
}
nodeVar101 = nodeVar100;
nodeVar102 = ( ( - nodeVar99.y ) / nodeVar101 );
nodeVar103 = ( nodeVar99 + ( nodeVar96 * vec3<f32>( nodeVar102 ) ) );
nodeVar104 = max( length( nodeVar103 ), 0.0001 );
nodeVar105 = ( max( ( length( vec2<f32>( nodeVar103.x, ( nodeVar103.z / nodeVar98 ) ) ) / nodeVar104 ), 1.0 ) * object.nodeUniform6 );
let nodeConst29 = ( object.nodeUniform26.y - object.nodeUniform26.x );
nodeVar106 = ( ( ( nodeVar104 - object.nodeUniform26.x ) / nodeConst29 ) - 0.5 );
let nodeConst30 = ( nodeVar105 / nodeConst29 );
nodeVar107 = textureSampleGrad( nodeUniform27, nodeUniform27_sampler, ( ( object.nodeUniform28.xy * vec2<f32>( nodeVar106 ) ) + vec2<f32>( 0.5 ) ), ( object.nodeUniform28.xy * vec2<f32>( nodeConst30 ) ), ( object.nodeUniform28.xy * vec2<f32>( nodeConst30 ) ) );
nodeVar108 = nodeVar107;
nodeVar109 = vec4<f32>( nodeVar108.xyz, ( nodeVar108.w * ( clamp( ( ( ( object.nodeUniform26.y - nodeVar104 ) / nodeVar105 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( object.nodeUniform26.x - nodeVar104 ) / nodeVar105 ) + 0.5 ), 0.0, 1.0 ) ) ) );
nodeVar110 = ( ( sqrt( abs( object.nodeUniform11.y ) ) * 0.45 ) + 0.6 );
nodeVar111 = mix( 0.75, 0.16, nodeVar109.w );
nodeVar112 = ( - dot( object.nodeUniform11, object.nodeUniform14 ) );
if ( ( nodeVar112 > 0.0 ) ) {
nodeVar110 = ( nodeVar110 * mix( 1.0, 0.3, nodeVar112 ) );
let nodeConst31 = ( 1.0 - nodeVar109.w );
let nodeConst32 = ( ( dot( ( nodeVar103 / vec3<f32>( nodeVar104 ) ), normalize( ( ( object.nodeUniform25 - ( nodeVar96 * vec3<f32>( dot( object.nodeUniform25, nodeVar96 ) ) ) ) + vec3<f32>( 0.000001 ) ) ) ) * 0.5 ) + 0.5 );
nodeVar111 = mix( nodeVar111, ( ( ( nodeConst31 * nodeConst31 ) * ( ( ( nodeConst32 * nodeConst32 ) * 10.0 ) + 3.5 ) ) + 0.02 ), ( ( ( nodeVar112 * nodeVar112 ) * nodeVar112 ) * nodeVar112 ) );
}
let nodeConst33 = min( dot( nodeVar103, object.nodeUniform25 ), 0.0 );
let nodeConst34 = ( ( nodeVar105 * 0.5 ) + ( nodeConst33 * -0.012 ) );
nodeVar113 = clamp( ( ( nodeVar109.xyz * object.nodeUniform31 ) * ( ( ( object.nodeUniform21 * vec3<f32>( mix( nodeVar111, nodeVar110, smoothstep( -0.06, 0.06, ( object.nodeUniform25.y * sign( nodeVar101 ) ) ) ) ) ) * vec3<f32>( mix( smoothstep( ( - nodeConst34 ), nodeConst34, ( sqrt( max( ( dot( nodeVar103, nodeVar103 ) - ( nodeConst33 * nodeConst33 ) ), 0.0 ) ) - 1.0 ) ), 1.0, object.nodeUniform13 ) ) ) + vec3<f32>( object.nodeUniform37 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar114 = ( vec4<f32>( min( ( nodeVar113 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar113, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ) * vec4<f32>( ( ( 1.0 - pow( max( ( 1.0 - nodeVar109.w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar98 ) ) ) ) * smoothstep( 0.2, 2.0, ( ( abs( nodeVar98 ) * object.nodeUniform26.y ) / object.nodeUniform6 ) ) ) ) );
if ( ( nodeVar102 > 0.0 ) ) {
nodeVar115 = ( nodeVar114 + ( nodeVar60 * vec4<f32>( ( 1.0 - nodeVar114.w ) ) ) );
} else {
nodeVar115 = ( nodeVar60 + ( nodeVar114 * vec4<f32>( ( 1.0 - nodeVar60.w ) ) ) );
}
nodeVar60 = nodeVar115;
// result
output.color = nodeVar60;
return output;
}
