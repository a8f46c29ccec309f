// Three.js r188 - Node System
// directives
// structs
// uniforms
struct renderStruct {
cameraProjectionMatrix : mat4x4<f32>,
cameraViewMatrix : mat4x4<f32>,
cameraNear : f32
};
@binding( 0 ) @group( 0 )
var<uniform> render : renderStruct;
struct objectStruct {
nodeUniform2 : mat4x4<f32>,
nodeUniform3 : vec2<f32>,
nodeUniform4 : vec3<f32>,
nodeUniform5 : mat3x3<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform7 : vec4<f32>,
nodeUniform8 : f32,
nodeUniform9 : vec2<f32>,
nodeUniform11 : vec4<f32>,
nodeUniform12 : u32,
nodeUniform13 : vec3<f32>,
nodeUniform15 : f32,
nodeUniform16 : vec3<f32>,
nodeUniform17 : vec2<f32>,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform21 : u32,
nodeUniform22 : vec3<f32>,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : vec3<f32>,
nodeUniform27 : f32,
nodeUniform28 : vec2<f32>,
nodeUniform29 : vec3<f32>,
nodeUniform30 : vec3<f32>,
nodeUniform31 : f32,
nodeUniform32 : f32,
nodeUniform33 : f32,
nodeUniform34 : vec3<f32>,
nodeUniform35 : f32,
nodeUniform36 : f32,
nodeUniform37 : f32
};
@binding( 0 ) @group( 1 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec2<f32>,
@location( 1 ) nodeVarying1 : vec3<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
var<private> modelViewMatrix : mat4x4<f32>;
// codes
@vertex
fn main( @location( 0 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
modelViewMatrix = ( render.cameraViewMatrix * object.nodeUniform2 );
let nodeConst0 = ( position.xy * object.nodeUniform3 );
let nodeConst1 = ( ( modelViewMatrix * vec4<f32>( 0.0, 0.0, 0.0, 1.0 ) ) + vec4<f32>( vec2<f32>( ( ( nodeConst0.x * object.nodeUniform4.xy.x ) - ( nodeConst0.y * object.nodeUniform4.xy.y ) ), ( ( nodeConst0.x * object.nodeUniform4.xy.y ) + ( nodeConst0.y * object.nodeUniform4.xy.x ) ) ), 0.0, 0.0 ) );
varyings.nodeVarying1 = nodeConst1.xyz;
varyings.nodeVarying0 = nodeConst0;
// result
varyings.builtinClipSpace = ( render.cameraProjectionMatrix * nodeConst1 );
return varyings;
}
// Three.js r188 - Node System
// global
diagnostic( off, derivative_uniformity );
// directives
// structs
struct OutputStruct {
@location( 0 ) color: vec4<f32>,
@builtin( frag_depth ) depth : f32
};
var<private> output : OutputStruct;
// uniforms
@binding( 1 ) @group( 1 ) var nodeUniform10_sampler : sampler;
@binding( 2 ) @group( 1 ) var nodeUniform10 : texture_2d<f32>;
@binding( 3 ) @group( 1 ) var nodeUniform20_sampler : sampler;
@binding( 4 ) @group( 1 ) var nodeUniform20 : texture_2d<f32>;
struct renderStruct {
cameraProjectionMatrix : mat4x4<f32>,
cameraViewMatrix : mat4x4<f32>,
cameraNear : f32
};
@binding( 0 ) @group( 0 )
var<uniform> render : renderStruct;
struct objectStruct {
nodeUniform2 : mat4x4<f32>,
nodeUniform3 : vec2<f32>,
nodeUniform4 : vec3<f32>,
nodeUniform5 : mat3x3<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform7 : vec4<f32>,
nodeUniform8 : f32,
nodeUniform9 : vec2<f32>,
nodeUniform11 : vec4<f32>,
nodeUniform12 : u32,
nodeUniform13 : vec3<f32>,
nodeUniform15 : f32,
nodeUniform16 : vec3<f32>,
nodeUniform17 : vec2<f32>,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform21 : u32,
nodeUniform22 : vec3<f32>,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : vec3<f32>,
nodeUniform27 : f32,
nodeUniform28 : vec2<f32>,
nodeUniform29 : vec3<f32>,
nodeUniform30 : vec3<f32>,
nodeUniform31 : f32,
nodeUniform32 : f32,
nodeUniform33 : f32,
nodeUniform34 : vec3<f32>,
nodeUniform35 : f32,
nodeUniform36 : f32,
nodeUniform37 : f32
};
@binding( 0 ) @group( 1 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec3<f32>;
var<private> nodeVar1 : f32;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : vec3<f32>;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : f32;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : vec3<f32>;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : f32;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : bool;
var<private> nodeVar12 : vec4<f32>;
var<private> nodeVar13 : vec4<f32>;
var<private> nodeVar14 : vec4<f32>;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : vec2<f32>;
var<private> nodeVar17 : bool;
var<private> nodeVar18 : vec3<f32>;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : vec2<f32>;
var<private> nodeVar21 : vec3<f32>;
var<private> nodeVar22 : vec3<f32>;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : f32;
var<private> nodeVar25 : vec3<f32>;
var<private> nodeVar26 : vec3<f32>;
var<private> nodeVar27 : vec2<f32>;
var<private> nodeVar28 : vec3<f32>;
var<private> nodeVar29 : vec2<f32>;
var<private> nodeVar30 : vec3<f32>;
var<private> nodeVar31 : vec2<f32>;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : vec2<f32>;
var<private> nodeVar35 : vec2<f32>;
var<private> nodeVar36 : vec2<f32>;
var<private> nodeVar37 : vec2<f32>;
var<private> nodeVar38 : bool;
var<private> nodeVar39 : vec4<f32>;
var<private> nodeVar40 : vec4<f32>;
var<private> nodeVar41 : vec3<f32>;
var<private> nodeVar42 : vec3<f32>;
var<private> nodeVar43 : vec3<f32>;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : vec3<f32>;
var<private> nodeVar46 : vec3<f32>;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : vec4<f32>;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : vec3<f32>;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : vec3<f32>;
var<private> nodeVar60 : vec3<f32>;
var<private> nodeVar61 : vec4<f32>;
var<private> nodeVar62 : vec3<f32>;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : vec2<f32>;
var<private> nodeVar65 : vec3<f32>;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : f32;
var<private> nodeVar68 : vec2<f32>;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : vec4<f32>;
var<private> nodeVar74 : f32;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : vec3<f32>;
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
var<private> nodeVar87 : f32;
var<private> nodeVar88 : vec3<f32>;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : f32;
var<private> nodeVar93 : vec3<f32>;
var<private> nodeVar94 : vec3<f32>;
var<private> nodeVar95 : vec3<f32>;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : vec3<f32>;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : f32;
var<private> nodeVar101 : f32;
var<private> nodeVar102 : vec3<f32>;
var<private> nodeVar103 : f32;
var<private> nodeVar104 : f32;
var<private> nodeVar105 : f32;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : f32;
var<private> nodeVar110 : f32;
var<private> nodeVar111 : f32;
var<private> nodeVar112 : vec4<f32>;
var<private> nodeVar113 : vec4<f32>;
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
fn main( @location( 0 ) nodeVarying0 : vec2<f32>,
@location( 1 ) nodeVarying1 : vec3<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = ( object.nodeUniform5 * vec3<f32>( 0.0, 0.0, 1.0 ) );
if ( ( object.nodeUniform6.y < 0.0 ) ) {
nodeVar1 = min( object.nodeUniform6.y, -0.0001 );
} else {
nodeVar1 = max( object.nodeUniform6.y, 0.0001 );
}
nodeVar2 = nodeVar1;
let nodeConst2 = ( ( object.nodeUniform7.xy * vec2<f32>( nodeVarying0.x ) ) + ( object.nodeUniform7.zw * vec2<f32>( nodeVarying0.y ) ) );
nodeVar3 = ( object.nodeUniform5 * vec3<f32>( nodeConst2, 0.0 ) );
if ( ( nodeVar0.y < 0.0 ) ) {
nodeVar4 = min( nodeVar0.y, -0.0001 );
} else {
nodeVar4 = max( nodeVar0.y, 0.0001 );
}
nodeVar5 = nodeVar4;
nodeVar6 = ( ( - nodeVar3.y ) / nodeVar5 );
nodeVar7 = ( nodeVar3 + ( nodeVar0 * vec3<f32>( nodeVar6 ) ) );
nodeVar8 = max( length( nodeVar7 ), 0.0001 );
nodeVar9 = ( max( ( length( vec2<f32>( nodeVar7.x, ( nodeVar7.z / nodeVar2 ) ) ) / nodeVar8 ), 1.0 ) * object.nodeUniform8 );
let nodeConst3 = ( object.nodeUniform9.y - object.nodeUniform9.x );
nodeVar10 = ( ( ( nodeVar8 - object.nodeUniform9.x ) / nodeConst3 ) - 0.5 );
let nodeConst4 = ( nodeVar9 / nodeConst3 );
nodeVar11 = bool( object.nodeUniform12 );
nodeVar12 = textureSampleGrad( nodeUniform10, nodeUniform10_sampler, ( ( object.nodeUniform11.xy * vec2<f32>( nodeVar10 ) ) + vec2<f32>( 0.5 ) ), ( object.nodeUniform11.xy * vec2<f32>( nodeConst4 ) ), ( object.nodeUniform11.xy * vec2<f32>( nodeConst4 ) ) );
nodeVar13 = nodeVar12;
nodeVar14 = vec4<f32>( nodeVar13.xyz, ( nodeVar13.w * ( clamp( ( ( ( object.nodeUniform9.y - nodeVar8 ) / nodeVar9 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( object.nodeUniform9.x - nodeVar8 ) / nodeVar9 ) + 0.5 ), 0.0, 1.0 ) ) ) );
if ( ( ( ( ( 1.0 - pow( max( ( 1.0 - nodeVar14.w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar2 ) ) ) ) * smoothstep( 0.2, 2.0, ( ( abs( nodeVar2 ) * object.nodeUniform9.y ) / object.nodeUniform8 ) ) ) > 0.0 ) && ( length( nodeConst2 ) > 1.0 ) ) ) {
nodeVar15 = nodeVar6;
} else {
nodeVar15 = sqrt( max( ( ( - dot( nodeConst2, nodeConst2 ) ) + 1.0 ), 0.0 ) );
}
let nodeConst5 = ( render.cameraProjectionMatrix * vec4<f32>( nodeVarying1.xy, min( ( nodeVarying1.z + ( nodeVar15 * object.nodeUniform13.z ) ), ( render.cameraNear * -1.001 ) ), 1.0 ) );
output.depth = ( nodeConst5.z / nodeConst5.w );
nodeVar16 = ( ( object.nodeUniform7.xy * vec2<f32>( nodeVarying0.x ) ) + ( object.nodeUniform7.zw * vec2<f32>( nodeVarying0.y ) ) );
let nodeConst6 = max( ( ( ( object.nodeUniform15 * -0.5 ) + 1.0 ) - ( object.nodeUniform8 * 2.0 ) ), 0.0 );
nodeVar17 = ( dot( nodeVar16, nodeVar16 ) < ( nodeConst6 * nodeConst6 ) );
nodeVar18 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar19 = 0.0;
let nodeConst7 = max( ( ( ( object.nodeUniform15 * 0.5 ) + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( dot( nodeVar16, nodeVar16 ) < ( nodeConst7 * nodeConst7 ) ) ) {
if ( ( dot( nodeVar16, nodeVar16 ) < 1.0 ) ) {
nodeVar20 = nodeVar16;
} else {
nodeVar20 = normalize( nodeVar16 );
}
nodeVar18 = vec3<f32>( nodeVar20, sqrt( max( ( ( - dot( nodeVar16, nodeVar16 ) ) + 1.0 ), 0.0 ) ) );
nodeVar19 = 1.0;
if ( ( ! nodeVar17 ) ) {
let nodeConst8 = normalize( ( nodeVar16 + vec2<f32>( 1e-9 ) ) );
nodeVar19 = clamp( ( ( - ( ( length( nodeVar16 ) - 1.0 ) / ( object.nodeUniform8 * length( ( ( object.nodeUniform7.xy * vec2<f32>( nodeConst8.x ) ) + ( object.nodeUniform7.zw * vec2<f32>( nodeConst8.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar21 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( nodeVar19 > 0.0 ) ) {
nodeVar22 = ( object.nodeUniform5 * nodeVar18 );
nodeVar23 = sqrt( dot( nodeVar22.xz, nodeVar22.xz ) );
nodeVar24 = max( nodeVar23, 0.0001 );
nodeVar25 = normalize( vec3<f32>( ( nodeVar22.z + 1e-9 ), 0.0, ( - nodeVar22.x ) ) );
nodeVar26 = cross( nodeVar22, nodeVar25 );
nodeVar27 = fn( nodeVar22, nodeVar23, 1.0 );
let nodeConst9 = ( ( object.nodeUniform7.xy * vec2<f32>( vec2<f32>( 1.0, 0.0 ).x ) ) + ( object.nodeUniform7.zw * vec2<f32>( vec2<f32>( 1.0, 0.0 ).y ) ) );
let nodeConst10 = max( nodeVar18.z, 0.0 );
let nodeConst11 = ( - ( nodeVar18.xy * vec2<f32>( inverseSqrt( max( ( nodeConst10 * nodeConst10 ), ( object.nodeUniform8 + object.nodeUniform15 ) ) ) ) ) );
nodeVar28 = ( object.nodeUniform5 * vec3<f32>( nodeConst9, dot( nodeConst9, nodeConst11 ) ) );
nodeVar29 = ( vec2<f32>( dot( nodeVar28, nodeVar25 ), dot( nodeVar28, nodeVar26 ) ) * vec2<f32>( object.nodeUniform8 ) );
let nodeConst12 = ( ( object.nodeUniform7.xy * vec2<f32>( vec2<f32>( 0.0, 1.0 ).x ) ) + ( object.nodeUniform7.zw * vec2<f32>( vec2<f32>( 0.0, 1.0 ).y ) ) );
nodeVar30 = ( object.nodeUniform5 * vec3<f32>( nodeConst12, dot( nodeConst12, nodeConst11 ) ) );
nodeVar31 = ( vec2<f32>( dot( nodeVar30, nodeVar25 ), dot( nodeVar30, nodeVar26 ) ) * vec2<f32>( object.nodeUniform8 ) );
nodeVar32 = vec3<f32>( dot( object.nodeUniform16, nodeVar25 ), dot( object.nodeUniform16, nodeVar26 ), dot( object.nodeUniform16, nodeVar22 ) );
nodeVar33 = vec3<f32>( dot( object.nodeUniform6, nodeVar25 ), dot( object.nodeUniform6, nodeVar26 ), dot( object.nodeUniform6, nodeVar22 ) );
nodeVar34 = vec2<f32>( ( ( nodeVar27.x * object.nodeUniform17.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeVar27.y * object.nodeUniform17.y ) ) + 0.5 ), object.nodeUniform19, ( 1.0 - object.nodeUniform19 ) ) );
nodeVar35 = ( object.nodeUniform17 * vec2<f32>( ( 1.0 / max( nodeVar24, 0.125 ) ), -1.0 ) );
nodeVar36 = ( nodeVar29 * nodeVar35 );
nodeVar37 = ( nodeVar31 * nodeVar35 );
nodeVar38 = bool( object.nodeUniform21 );
nodeVar39 = textureSampleGrad( nodeUniform20, nodeUniform20_sampler, nodeVar34, nodeVar36, nodeVar37 );
nodeVar40 = nodeVar39;
nodeVar41 = nodeVar40.xyz;
nodeVar42 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar43 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( object.nodeUniform23 > 0.0 ) ) {
nodeVar44 = mix( 1.0, sqrt( max( nodeVar33.z, 0.0 ) ), object.nodeUniform23 );
} else {
nodeVar44 = 1.0;
}
nodeVar45 = ( object.nodeUniform22 * vec3<f32>( nodeVar44 ) );
if ( ( ( nodeVar32.z < 0.4 ) && ( ( object.nodeUniform24 * object.nodeUniform25 ) > 0.0 ) ) ) {
let nodeConst13 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar32.z ) );
nodeVar46 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst13 * nodeConst13 ) * ( min( object.nodeUniform24, 1.0 ) * 0.4 ) ) * object.nodeUniform25 ) * -2.0 ) ) ) );
} else {
nodeVar46 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar45 = ( nodeVar45 * nodeVar46 );
if ( ( object.nodeUniform26.y < 0.0 ) ) {
nodeVar47 = min( object.nodeUniform26.y, -0.0001 );
} else {
nodeVar47 = max( object.nodeUniform26.y, 0.0001 );
}
nodeVar48 = nodeVar47;
nodeVar49 = ( ( - nodeVar22.y ) / nodeVar48 );
let nodeConst14 = length( ( nodeVar22 + ( object.nodeUniform26 * vec3<f32>( nodeVar49 ) ) ) );
let nodeConst15 = ( object.nodeUniform9.y - object.nodeUniform9.x );
nodeVar50 = ( ( ( nodeConst14 - object.nodeUniform9.x ) / nodeConst15 ) - 0.5 );
let nodeConst16 = ( ( ( object.nodeUniform8 * 1.5 ) / abs( nodeVar48 ) ) + 0.012 );
let nodeConst17 = ( nodeConst16 / nodeConst15 );
nodeVar51 = textureSampleGrad( nodeUniform10, nodeUniform10_sampler, ( ( object.nodeUniform11.xy * vec2<f32>( nodeVar50 ) ) + vec2<f32>( 0.5 ) ), ( object.nodeUniform11.xy * vec2<f32>( nodeConst17 ) ), ( object.nodeUniform11.xy * vec2<f32>( nodeConst17 ) ) );
nodeVar52 = nodeVar51;
if ( ( nodeVar49 > 0.0 ) ) {
nodeVar53 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - vec4<f32>( nodeVar52.xyz, ( nodeVar52.w * ( clamp( ( ( ( object.nodeUniform9.y - nodeConst14 ) / nodeConst16 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( object.nodeUniform9.x - nodeConst14 ) / nodeConst16 ) + 0.5 ), 0.0, 1.0 ) ) ) ).w ), 0.00001 ), mix( 1.5, 1.0, abs( object.nodeUniform16.y ) ) ) ) * 0.9 ) );
} else {
nodeVar53 = 1.0;
}
nodeVar45 = ( nodeVar45 * vec3<f32>( mix( nodeVar53, 1.0, object.nodeUniform27 ) ) );
let nodeConst18 = dot( nodeVar42, nodeVar32 );
let nodeConst19 = clamp( ( nodeConst18 + object.nodeUniform28.x ), 0.0, ( object.nodeUniform28.x * 2.0 ) );
nodeVar54 = max( nodeConst18, ( ( nodeConst19 * nodeConst19 ) * object.nodeUniform28.y ) );
nodeVar55 = 1.0;
nodeVar56 = ( nodeVar45 * vec3<f32>( nodeVar55 ) );
nodeVar57 = 0.0;
if ( ( nodeVar32.z < 0.2 ) ) {
let nodeConst20 = ( 1.0 - ( nodeVar22.y * nodeVar22.y ) );
if ( ( ( nodeVar22.y * object.nodeUniform16.y ) > 0.0 ) ) {
nodeVar58 = 1.0;
} else {
nodeVar58 = 0.3;
}
nodeVar57 = ( ( ( ( ( abs( nodeVar22.y ) * ( nodeConst20 * nodeConst20 ) ) * nodeVar58 ) * sqrt( abs( object.nodeUniform16.y ) ) ) * ( 1.0 - smoothstep( 0.0, 0.2, nodeVar32.z ) ) ) * 0.11 );
}
nodeVar59 = ( ( ( ( nodeVar41 * vec3<f32>( nodeVar54 ) ) * nodeVar56 ) + ( nodeVar41 * ( object.nodeUniform29 + ( ( object.nodeUniform30 * object.nodeUniform22 ) * vec3<f32>( nodeVar57 ) ) ) ) ) + nodeVar43 );
if ( ( ( max( nodeVar59.x, max( nodeVar59.y, nodeVar59.z ) ) > 0.7 ) && ( object.nodeUniform31 > 1.01 ) ) ) {
nodeVar60 = max( ( nodeVar59 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst21 = ( object.nodeUniform31 - 0.7 );
nodeVar59 = ( min( nodeVar59, vec3<f32>( 0.7 ) ) + ( ( nodeVar60 * ( ( nodeVar60 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst21 * nodeConst21 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar60 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar21 = nodeVar59;
}
nodeVar61 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar62 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar63 = 1.0;
let nodeConst22 = max( ( ( object.nodeUniform32 + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( ( object.nodeUniform24 > 0.0 ) && ( dot( nodeVar16, nodeVar16 ) < ( nodeConst22 * nodeConst22 ) ) ) ) {
if ( ( dot( nodeVar16, nodeVar16 ) < 1.0 ) ) {
nodeVar64 = nodeVar16;
} else {
nodeVar64 = normalize( nodeVar16 );
}
nodeVar65 = ( object.nodeUniform5 * vec3<f32>( nodeVar64, sqrt( max( ( ( - dot( nodeVar16, nodeVar16 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar66 = clamp( dot( nodeVar65, object.nodeUniform6 ), 0.0, 1.0 );
nodeVar67 = dot( nodeVar65, object.nodeUniform16 );
nodeVar68 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar17 ) ) {
nodeVar69 = length( nodeVar16 );
nodeVar70 = clamp( ( ( nodeVar69 - 1.0 ) / max( ( object.nodeUniform32 - object.nodeUniform8 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar68 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar70 ) ) );
let nodeConst23 = ( 1.0 - nodeVar70 );
nodeVar68.x = ( nodeVar68.x * ( ( nodeConst23 * nodeConst23 ) * nodeConst23 ) );
}
nodeVar71 = ( ( ( object.nodeUniform33 / ( ( nodeVar66 * nodeVar66 ) + ( object.nodeUniform33 * 0.4 ) ) ) * object.nodeUniform24 ) * nodeVar68.x );
nodeVar72 = ( vec4<f32>( object.nodeUniform34, 1.0 ) * vec4<f32>( nodeVar71 ) );
nodeVar73 = ( nodeVar72 * ( ( nodeVar72 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar71 > 0.25 ) ) {
nodeVar73 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar72 ) ) );
}
nodeVar74 = ( 1.0 - ( nodeVar73.w * 0.8 ) );
let nodeConst24 = ( 1.0 - nodeVar66 );
nodeVar75 = ( ( nodeConst24 * nodeConst24 ) * nodeConst24 );
nodeVar76 = ( nodeVar73.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar75 ), 0.8, nodeVar67 ) ) );
nodeVar77 = nodeVar67;
nodeVar78 = ( nodeVar68.y * mix( 0.22, 1.0, nodeVar75 ) );
nodeVar79 = ( - dot( object.nodeUniform16, object.nodeUniform6 ) );
if ( ( nodeVar79 > 0.0 ) ) {
nodeVar80 = ( ( ( ( nodeVar79 * nodeVar79 ) * nodeVar79 ) * nodeVar79 ) * nodeVar75 );
nodeVar81 = ( nodeVar71 * nodeVar68.y );
nodeVar82 = smoothstep( 0.86, 0.96, nodeVar79 );
nodeVar83 = ( nodeVar82 * smoothstep( 4.0, 14.0, ( object.nodeUniform32 / object.nodeUniform8 ) ) );
nodeVar84 = ( object.nodeUniform35 * nodeVar82 );
let nodeConst25 = ( ( max( ( ( ( 1.0 - ( nodeVar66 * nodeVar66 ) ) + ( ( 1.0 - ( nodeVar79 * nodeVar79 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar67 + ( nodeVar66 * nodeVar79 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar84 ) ) + 1.0 );
nodeVar85 = ( ( 1.0 / ( nodeConst25 * nodeConst25 ) ) * nodeVar80 );
nodeVar76 = ( nodeVar76 + ( nodeVar73.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar67 ) * nodeVar80 ) * max( smoothstep( 0.05, 1.0, nodeVar71 ), ( 1.0 - nodeVar68.x ) ) ) * 0.56 ) + ( nodeVar85 * 1.1 ) ) ) ) );
nodeVar76 = ( nodeVar76 + vec3<f32>( ( ( ( ( nodeVar81 / ( nodeVar81 + 0.6 ) ) * nodeVar85 ) * smoothstep( 0.1, 1.2, nodeVar71 ) ) * 2.4 ) ) );
nodeVar86 = ( length( nodeVar16 ) - 1.0 );
nodeVar87 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar86 ) / ( object.nodeUniform8 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar83 );
nodeVar76 = ( nodeVar76 * vec3<f32>( ( nodeVar87 * mix( 1.0, ( sqrt( nodeVar85 ) + 0.16 ), nodeVar84 ) ) ) );
nodeVar74 = ( nodeVar74 * mix( 1.0, mix( 0.12, 0.05, nodeVar84 ), ( smoothstep( 0.1, 0.4, nodeVar75 ) * nodeVar83 ) ) );
nodeVar78 = ( nodeVar78 * ( ( nodeVar80 * ( ( ( min( nodeVar71, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar85 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar77 = ( nodeVar77 - ( nodeVar80 * 0.42 ) );
}
if ( ( nodeVar77 < 0.4 ) ) {
let nodeConst26 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar77 ) );
nodeVar88 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst26 * nodeConst26 ) * nodeVar78 ) * object.nodeUniform25 ) * -2.0 ) ) ) );
nodeVar76 = ( mix( nodeVar76, vec3<f32>( max( nodeVar76.x, max( nodeVar76.y, nodeVar76.z ) ), ( nodeVar76.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar88.z ) * nodeVar75 ) ) * nodeVar88 );
}
nodeVar89 = ( ( nodeVar76 * object.nodeUniform22 ) + ( nodeVar73.xyz * vec3<f32>( object.nodeUniform36 ) ) );
let nodeConst27 = ( object.nodeUniform31 * 4.0 );
if ( ( ( max( nodeVar89.x, max( nodeVar89.y, nodeVar89.z ) ) > 0.7 ) && ( nodeConst27 > 1.01 ) ) ) {
nodeVar90 = max( ( nodeVar89 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst28 = ( nodeConst27 - 0.7 );
nodeVar89 = ( min( nodeVar89, vec3<f32>( 0.7 ) ) + ( ( nodeVar90 * ( ( nodeVar90 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst28 * nodeConst28 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar90 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar62 = nodeVar89;
nodeVar63 = nodeVar74;
if ( ( ( ! nodeVar17 ) || ( object.nodeUniform37 < 1.0 ) ) ) {
nodeVar91 = nodeVar62;
nodeVar92 = max( nodeVar91.x, max( nodeVar91.y, nodeVar91.z ) );
nodeVar61 = ( vec4<f32>( ( nodeVar91 / vec3<f32>( max( nodeVar92, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar92 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform8 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar19 > 0.0 ) ) {
nodeVar93 = ( ( nodeVar21 * vec3<f32>( nodeVar63 ) ) + nodeVar62 );
let nodeConst29 = ( nodeVar63 + max( nodeVar62.x, max( nodeVar62.y, nodeVar62.z ) ) );
if ( ( ( max( nodeVar93.x, max( nodeVar93.y, nodeVar93.z ) ) > 0.7 ) && ( nodeConst29 > 1.01 ) ) ) {
nodeVar94 = max( ( nodeVar93 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst30 = ( nodeConst29 - 0.7 );
nodeVar93 = ( min( nodeVar93, vec3<f32>( 0.7 ) ) + ( ( nodeVar94 * ( ( nodeVar94 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst30 * nodeConst30 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar94 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar61 = mix( nodeVar61, vec4<f32>( nodeVar93, 1.0 ), ( nodeVar19 * object.nodeUniform37 ) );
}
nodeVar95 = ( object.nodeUniform5 * vec3<f32>( 0.0, 0.0, 1.0 ) );
if ( ( object.nodeUniform6.y < 0.0 ) ) {
nodeVar96 = min( object.nodeUniform6.y, -0.0001 );
} else {
nodeVar96 = max( object.nodeUniform6.y, 0.0001 );
}
nodeVar97 = nodeVar96;
nodeVar98 = ( object.nodeUniform5 * vec3<f32>( nodeVar16, 0.0 ) );
if ( ( nodeVar95.y < 0.0 ) ) {
nodeVar99 = min( nodeVar95.y, -0.0001 );
} else {
nodeVar99 = max( nodeVar95.y, 0.0001 );
}
nodeVar100 = nodeVar99;
nodeVar101 = ( ( - nodeVar98.y ) / nodeVar100 );
nodeVar102 = ( nodeVar98 + ( nodeVar95 * vec3<f32>( nodeVar101 ) ) );
nodeVar103 = max( length( nodeVar102 ), 0.0001 );
nodeVar104 = ( max( ( length( vec2<f32>( nodeVar102.x, ( nodeVar102.z / nodeVar97 ) ) ) / nodeVar103 ), 1.0 ) * object.nodeUniform8 );
let nodeConst31 = ( object.nodeUniform9.y - object.nodeUniform9.x );
nodeVar105 = ( ( ( nodeVar103 - object.nodeUniform9.x ) / nodeConst31 ) - 0.5 );
let nodeConst32 = ( nodeVar104 / nodeConst31 );
nodeVar106 = textureSampleGrad( nodeUniform10, nodeUniform10_sampler, ( ( object.nodeUniform11.xy * vec2<f32>( nodeVar105 ) ) + vec2<f32>( 0.5 ) ), ( object.nodeUniform11.xy * vec2<f32>( nodeConst32 ) ), ( object.nodeUniform11.xy * vec2<f32>( nodeConst32 ) ) );
nodeVar107 = nodeVar106;
nodeVar108 = vec4<f32>( nodeVar107.xyz, ( nodeVar107.w * ( clamp( ( ( ( object.nodeUniform9.y - nodeVar103 ) / nodeVar104 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( object.nodeUniform9.x - nodeVar103 ) / nodeVar104 ) + 0.5 ), 0.0, 1.0 ) ) ) );
nodeVar109 = ( ( sqrt( abs( object.nodeUniform16.y ) ) * 0.45 ) + 0.6 );
nodeVar110 = mix( 0.75, 0.16, nodeVar108.w );
nodeVar111 = ( - dot( object.nodeUniform16, object.nodeUniform6 ) );
if ( ( nodeVar111 > 0.0 ) ) {
nodeVar109 = ( nodeVar109 * mix( 1.0, 0.3, nodeVar111 ) );
let nodeConst33 = ( 1.0 - nodeVar108.w );
let nodeConst34 = ( ( dot( ( nodeVar102 / vec3<f32>( nodeVar103 ) ), normalize( ( ( object.nodeUniform26 - ( nodeVar95 * vec3<f32>( dot( object.nodeUniform26, nodeVar95 ) ) ) ) + vec3<f32>( 0.000001 ) ) ) ) * 0.5 ) + 0.5 );
nodeVar110 = mix( nodeVar110, ( ( ( nodeConst33 * nodeConst33 ) * ( ( ( nodeConst34 * nodeConst34 ) * 10.0 ) + 3.5 ) ) + 0.02 ), ( ( ( nodeVar111 * nodeVar111 ) * nodeVar111 ) * nodeVar111 ) );
}
let nodeConst35 = min( dot( nodeVar102, object.nodeUniform26 ), 0.0 );
let nodeConst36 = ( ( nodeVar104 * 0.5 ) + ( nodeConst35 * -0.012 ) );
nodeVar112 = ( vec4<f32>( ( ( nodeVar108.xyz * object.nodeUniform30 ) * ( ( ( object.nodeUniform22 * vec3<f32>( mix( nodeVar110, nodeVar109, smoothstep( -0.06, 0.06, ( object.nodeUniform26.y * sign( nodeVar100 ) ) ) ) ) ) * vec3<f32>( mix( smoothstep( ( - nodeConst36 ), nodeConst36, ( sqrt( max( ( dot( nodeVar102, nodeVar102 ) - ( nodeConst35 * nodeConst35 ) ), 0.0 ) ) - 1.0 ) ), 1.0, object.nodeUniform27 ) ) ) + vec3<f32>( object.nodeUniform36 ) ) ), 1.0 ) * vec4<f32>( ( ( 1.0 - pow( max( ( 1.0 - nodeVar108.w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar97 ) ) ) ) * smoothstep( 0.2, 2.0, ( ( abs( nodeVar97 ) * object.nodeUniform9.y ) / object.nodeUniform8 ) ) ) ) );
if ( ( nodeVar101 > 0.0 ) ) {
nodeVar113 = ( nodeVar112 + ( nodeVar61 * vec4<f32>( ( 1.0 - nodeVar112.w ) ) ) );
} else {
nodeVar113 = ( nodeVar61 + ( nodeVar112 * vec4<f32>( ( 1.0 - nodeVar61.w ) ) ) );
}
nodeVar61 = nodeVar113;
// result
output.color = nodeVar61;
return output;
}
