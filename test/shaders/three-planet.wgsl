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
nodeUniform16 : f32,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : f32,
nodeUniform20 : vec3<f32>,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : vec3<f32>,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform27 : f32,
nodeUniform28 : vec2<f32>,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform32 : u32,
nodeUniform33 : f32,
nodeUniform34 : vec3<f32>,
nodeUniform35 : vec2<f32>,
nodeUniform36 : vec3<f32>,
nodeUniform37 : vec3<f32>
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
@binding( 3 ) @group( 1 ) var nodeUniform31_sampler : sampler;
@binding( 4 ) @group( 1 ) var nodeUniform31 : texture_2d<f32>;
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
nodeUniform16 : f32,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : f32,
nodeUniform20 : vec3<f32>,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : vec3<f32>,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform27 : f32,
nodeUniform28 : vec2<f32>,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform32 : u32,
nodeUniform33 : f32,
nodeUniform34 : vec3<f32>,
nodeUniform35 : vec2<f32>,
nodeUniform36 : vec3<f32>,
nodeUniform37 : vec3<f32>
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
var<private> nodeVar17 : vec4<f32>;
var<private> nodeVar18 : vec3<f32>;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : vec2<f32>;
var<private> nodeVar21 : vec3<f32>;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : vec2<f32>;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : vec4<f32>;
var<private> nodeVar30 : vec4<f32>;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : f32;
var<private> nodeVar40 : f32;
var<private> nodeVar41 : f32;
var<private> nodeVar42 : f32;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : vec3<f32>;
var<private> nodeVar46 : vec3<f32>;
var<private> nodeVar47 : vec3<f32>;
var<private> nodeVar48 : vec3<f32>;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : vec3<f32>;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : vec2<f32>;
var<private> nodeVar53 : vec3<f32>;
var<private> nodeVar54 : vec3<f32>;
var<private> nodeVar55 : vec3<f32>;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : vec3<f32>;
var<private> nodeVar59 : vec3<f32>;
var<private> nodeVar60 : vec2<f32>;
var<private> nodeVar61 : vec2<f32>;
var<private> nodeVar62 : vec2<f32>;
var<private> nodeVar63 : vec3<f32>;
var<private> nodeVar64 : vec3<f32>;
var<private> nodeVar65 : vec2<f32>;
var<private> nodeVar66 : vec2<f32>;
var<private> nodeVar67 : vec2<f32>;
var<private> nodeVar68 : vec2<f32>;
var<private> nodeVar69 : bool;
var<private> nodeVar70 : vec4<f32>;
var<private> nodeVar71 : vec4<f32>;
var<private> nodeVar72 : vec3<f32>;
var<private> nodeVar73 : vec3<f32>;
var<private> nodeVar74 : vec3<f32>;
var<private> nodeVar75 : vec3<f32>;
var<private> nodeVar76 : f32;
var<private> nodeVar77 : vec3<f32>;
var<private> nodeVar78 : f32;
var<private> nodeVar79 : f32;
var<private> nodeVar80 : f32;
var<private> nodeVar81 : f32;
var<private> nodeVar82 : vec4<f32>;
var<private> nodeVar83 : vec4<f32>;
var<private> nodeVar84 : f32;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : vec3<f32>;
var<private> nodeVar87 : f32;
var<private> nodeVar88 : f32;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : vec3<f32>;
var<private> nodeVar93 : vec3<f32>;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : f32;
var<private> nodeVar96 : vec3<f32>;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : vec3<f32>;
var<private> nodeVar101 : f32;
var<private> nodeVar102 : f32;
var<private> nodeVar103 : f32;
var<private> nodeVar104 : vec4<f32>;
var<private> nodeVar105 : vec4<f32>;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : f32;
var<private> nodeVar108 : f32;
var<private> nodeVar109 : f32;
var<private> nodeVar110 : vec4<f32>;
var<private> nodeVar111 : vec4<f32>;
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
let nodeConst2 = ( nodeVarying0 + ( ( object.nodeUniform7.xy * vec2<f32>( dot( nodeVarying0, object.nodeUniform7.xy ) ) ) * vec2<f32>( object.nodeUniform7.z ) ) );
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
nodeVar16 = ( nodeVarying0 + ( ( object.nodeUniform7.xy * vec2<f32>( dot( nodeVarying0, object.nodeUniform7.xy ) ) ) * vec2<f32>( object.nodeUniform7.z ) ) );
nodeVar17 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar18 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar19 = 1.0;
let nodeConst6 = max( ( ( object.nodeUniform16 + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( ( object.nodeUniform15 > 0.0 ) && ( dot( nodeVar16, nodeVar16 ) < ( nodeConst6 * nodeConst6 ) ) ) ) {
if ( ( dot( nodeVar16, nodeVar16 ) < 1.0 ) ) {
nodeVar20 = nodeVar16;
} else {
nodeVar20 = normalize( nodeVar16 );
}
nodeVar21 = normalize( ( ( object.nodeUniform5 * vec3<f32>( nodeVar20, sqrt( max( ( ( - dot( nodeVar16, nodeVar16 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( object.nodeUniform7.w, 1.0, object.nodeUniform7.w ) ) );
nodeVar22 = clamp( dot( nodeVar21, object.nodeUniform6 ), 0.0, 1.0 );
nodeVar23 = dot( nodeVar21, object.nodeUniform17 );
nodeVar24 = vec2<f32>( 1.0, 1.0 );
let nodeConst7 = max( ( 1.0 - object.nodeUniform8 ), 0.0 );
if ( ( ! ( dot( nodeVar16, nodeVar16 ) < ( nodeConst7 * nodeConst7 ) ) ) ) {
nodeVar25 = length( nodeVar16 );
nodeVar26 = clamp( ( ( nodeVar25 - 1.0 ) / max( ( object.nodeUniform16 - object.nodeUniform8 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar24 = exp( ( vec2<f32>( mix( -7.0, -3.8, object.nodeUniform18.y ), -14.0 ) * vec2<f32>( nodeVar26 ) ) );
let nodeConst8 = ( 1.0 - nodeVar26 );
nodeVar24.x = ( nodeVar24.x * ( ( ( nodeConst8 * nodeConst8 ) * nodeConst8 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar25 - 1.0 ) / object.nodeUniform8 ) + 0.5 ), 0.0, 1.0 ) * object.nodeUniform18.y ) ) ) );
}
nodeVar27 = ( object.nodeUniform19 / ( ( nodeVar22 * nodeVar22 ) + ( object.nodeUniform19 * 0.4 ) ) );
if ( ( object.nodeUniform18.y > 0.0 ) ) {
nodeVar27 = ( pow( max( ( 1.0 - nodeVar22 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar28 = ( ( nodeVar27 * object.nodeUniform15 ) * nodeVar24.x );
nodeVar29 = ( vec4<f32>( object.nodeUniform20, 1.0 ) * vec4<f32>( nodeVar28 ) );
nodeVar30 = ( nodeVar29 * ( ( nodeVar29 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( object.nodeUniform18.y > 0.0 ) ) {
nodeVar30 = ( vec4<f32>( object.nodeUniform20, 1.0 ) * vec4<f32>( ( 1.0 - exp( ( - nodeVar28 ) ) ) ) );
} else {
if ( ( nodeVar28 > 0.25 ) ) {
nodeVar30 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar29 ) ) );
}
}
let nodeConst9 = ( 1.0 - nodeVar22 );
nodeVar31 = ( ( nodeConst9 * nodeConst9 ) * nodeConst9 );
nodeVar32 = ( nodeVar30.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar31 ), 0.8, nodeVar23 ) ) );
nodeVar33 = nodeVar23;
nodeVar34 = ( nodeVar24.y * mix( 0.22, 1.0, nodeVar31 ) );
nodeVar35 = ( - dot( object.nodeUniform17, object.nodeUniform6 ) );
nodeVar36 = ( 1.0 - ( nodeVar30.w * 0.8 ) );
if ( ( object.nodeUniform18.y > 0.0 ) ) {
nodeVar32 = ( nodeVar30.xyz * vec3<f32>( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar23 ) ) ) );
} else {
if ( ( nodeVar35 > 0.0 ) ) {
nodeVar37 = ( ( ( ( nodeVar35 * nodeVar35 ) * nodeVar35 ) * nodeVar35 ) * nodeVar31 );
nodeVar38 = ( nodeVar28 * nodeVar24.y );
nodeVar39 = smoothstep( 0.86, 0.96, nodeVar35 );
nodeVar40 = ( nodeVar39 * smoothstep( 4.0, 14.0, ( object.nodeUniform16 / object.nodeUniform8 ) ) );
nodeVar41 = ( object.nodeUniform21 * nodeVar39 );
let nodeConst10 = ( ( max( ( ( ( 1.0 - ( nodeVar22 * nodeVar22 ) ) + ( ( 1.0 - ( nodeVar35 * nodeVar35 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar23 + ( nodeVar22 * nodeVar35 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar41 ) ) + 1.0 );
nodeVar42 = ( ( 1.0 / ( nodeConst10 * nodeConst10 ) ) * nodeVar37 );
nodeVar32 = ( nodeVar32 + ( nodeVar30.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar23 ) * nodeVar37 ) * max( smoothstep( 0.05, 1.0, nodeVar28 ), ( 1.0 - nodeVar24.x ) ) ) * 0.56 ) + ( nodeVar42 * 1.1 ) ) ) ) );
nodeVar32 = ( nodeVar32 + vec3<f32>( ( ( ( ( nodeVar38 / ( nodeVar38 + 0.6 ) ) * nodeVar42 ) * smoothstep( 0.1, 1.2, nodeVar28 ) ) * 2.4 ) ) );
nodeVar43 = ( length( nodeVar16 ) - 1.0 );
nodeVar44 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar43 ) / ( object.nodeUniform8 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar40 );
nodeVar32 = ( nodeVar32 * vec3<f32>( ( nodeVar44 * mix( 1.0, ( sqrt( nodeVar42 ) + 0.16 ), nodeVar41 ) ) ) );
nodeVar36 = ( nodeVar36 * mix( 1.0, mix( 0.12, 0.05, nodeVar41 ), ( smoothstep( 0.1, 0.4, nodeVar31 ) * nodeVar40 ) ) );
nodeVar34 = ( nodeVar34 * ( ( nodeVar37 * ( ( ( min( nodeVar28, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar42 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar33 = ( nodeVar33 - ( nodeVar37 * 0.42 ) );
}
}
if ( ( nodeVar33 < 0.4 ) ) {
let nodeConst11 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar33 ) );
nodeVar45 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst11 * nodeConst11 ) * nodeVar34 ) * object.nodeUniform22 ) * -2.0 ) ) ) );
nodeVar32 = ( mix( nodeVar32, vec3<f32>( max( nodeVar32.x, max( nodeVar32.y, nodeVar32.z ) ), ( nodeVar32.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar45.z ) * nodeVar31 ) ) * nodeVar45 );
}
nodeVar46 = ( ( nodeVar32 * object.nodeUniform23 ) + ( nodeVar30.xyz * vec3<f32>( object.nodeUniform24 ) ) );
let nodeConst12 = ( object.nodeUniform25 * 4.0 );
if ( ( ( max( nodeVar46.x, max( nodeVar46.y, nodeVar46.z ) ) > 0.7 ) && ( nodeConst12 > 1.01 ) ) ) {
nodeVar47 = ( max( ( nodeVar46 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst13 = ( ( nodeConst12 - 0.7 ) / 0.30000000000000004 );
nodeVar46 = ( min( nodeVar46, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar47 * ( ( nodeVar47 / vec3<f32>( ( nodeConst13 * nodeConst13 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar47 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar18 = nodeVar46;
nodeVar19 = nodeVar36;
let nodeConst14 = max( ( 1.0 - ( object.nodeUniform26 + object.nodeUniform8 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar16, nodeVar16 ) < ( nodeConst14 * nodeConst14 ) ) ) || ( object.nodeUniform27 < 1.0 ) ) ) {
nodeVar48 = nodeVar18;
nodeVar49 = max( nodeVar48.x, max( nodeVar48.y, nodeVar48.z ) );
nodeVar17 = ( vec4<f32>( ( nodeVar48 / vec3<f32>( max( nodeVar49, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar49 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform8 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar50 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar51 = 0.0;
let nodeConst15 = max( ( ( ( object.nodeUniform26 * 0.5 ) + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( dot( nodeVar16, nodeVar16 ) < ( nodeConst15 * nodeConst15 ) ) ) {
if ( ( dot( nodeVar16, nodeVar16 ) < 1.0 ) ) {
nodeVar52 = nodeVar16;
} else {
nodeVar52 = normalize( nodeVar16 );
}
nodeVar50 = vec3<f32>( nodeVar52, sqrt( max( ( ( - dot( nodeVar16, nodeVar16 ) ) + 1.0 ), 0.0 ) ) );
nodeVar51 = 1.0;
let nodeConst16 = max( ( 1.0 - ( object.nodeUniform8 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar16, nodeVar16 ) < ( nodeConst16 * nodeConst16 ) ) ) ) {
let nodeConst17 = normalize( ( nodeVar16 + vec2<f32>( 1e-9 ) ) );
nodeVar51 = clamp( ( ( - ( ( length( nodeVar16 ) - 1.0 ) / ( object.nodeUniform8 * length( ( nodeConst17 + ( ( object.nodeUniform7.xy * vec2<f32>( dot( nodeConst17, object.nodeUniform7.xy ) ) ) * vec2<f32>( object.nodeUniform7.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar51 > 0.0 ) ) {
nodeVar53 = ( object.nodeUniform5 * nodeVar50 );
nodeVar54 = nodeVar53;
nodeVar55 = nodeVar53;
if ( ( object.nodeUniform7.w < 1.0 ) ) {
nodeVar54 = normalize( ( nodeVar53 * vec3<f32>( 1.0, object.nodeUniform7.w, 1.0 ) ) );
nodeVar55 = normalize( ( nodeVar53 * vec3<f32>( object.nodeUniform7.w, 1.0, object.nodeUniform7.w ) ) );
}
nodeVar56 = sqrt( dot( nodeVar54.xz, nodeVar54.xz ) );
nodeVar57 = max( nodeVar56, 0.0001 );
nodeVar58 = normalize( vec3<f32>( ( nodeVar55.z + 1e-9 ), 0.0, ( - nodeVar55.x ) ) );
nodeVar59 = cross( nodeVar55, nodeVar58 );
nodeVar60 = fn( nodeVar54, nodeVar56, 1.0 );
let nodeConst18 = ( vec2<f32>( 1.0, 0.0 ) + ( ( object.nodeUniform7.xy * vec2<f32>( dot( vec2<f32>( 1.0, 0.0 ), object.nodeUniform7.xy ) ) ) * vec2<f32>( object.nodeUniform7.z ) ) );
let nodeConst19 = max( nodeVar50.z, 0.0 );
let nodeConst20 = ( - ( nodeVar50.xy * vec2<f32>( inverseSqrt( max( ( nodeConst19 * nodeConst19 ), ( object.nodeUniform8 + object.nodeUniform26 ) ) ) ) ) );
let nodeConst21 = ( ( object.nodeUniform5 * vec3<f32>( nodeConst18, dot( nodeConst18, nodeConst20 ) ) ) * vec3<f32>( object.nodeUniform8 ) );
nodeVar61 = vec2<f32>( dot( nodeConst21, nodeVar58 ), dot( nodeConst21, nodeVar59 ) );
let nodeConst22 = ( vec2<f32>( 0.0, 1.0 ) + ( ( object.nodeUniform7.xy * vec2<f32>( dot( vec2<f32>( 0.0, 1.0 ), object.nodeUniform7.xy ) ) ) * vec2<f32>( object.nodeUniform7.z ) ) );
let nodeConst23 = ( ( object.nodeUniform5 * vec3<f32>( nodeConst22, dot( nodeConst22, nodeConst20 ) ) ) * vec3<f32>( object.nodeUniform8 ) );
nodeVar62 = vec2<f32>( dot( nodeConst23, nodeVar58 ), dot( nodeConst23, nodeVar59 ) );
nodeVar63 = vec3<f32>( dot( object.nodeUniform17, nodeVar58 ), dot( object.nodeUniform17, nodeVar59 ), dot( object.nodeUniform17, nodeVar55 ) );
nodeVar64 = vec3<f32>( dot( object.nodeUniform6, nodeVar58 ), dot( object.nodeUniform6, nodeVar59 ), dot( object.nodeUniform6, nodeVar55 ) );
nodeVar65 = vec2<f32>( ( ( nodeVar60.x * object.nodeUniform28.x ) + object.nodeUniform29 ), clamp( ( ( - ( nodeVar60.y * object.nodeUniform28.y ) ) + 0.5 ), object.nodeUniform30, ( 1.0 - object.nodeUniform30 ) ) );
nodeVar66 = ( object.nodeUniform28 * vec2<f32>( ( 1.0 / max( nodeVar57, 0.125 ) ), -1.0 ) );
nodeVar67 = ( nodeVar61 * nodeVar66 );
nodeVar68 = ( nodeVar62 * nodeVar66 );
nodeVar69 = bool( object.nodeUniform32 );
nodeVar70 = textureSampleGrad( nodeUniform31, nodeUniform31_sampler, nodeVar65, nodeVar67, nodeVar68 );
nodeVar71 = nodeVar70;
nodeVar72 = nodeVar71.xyz;
nodeVar73 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar74 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( ( nodeVar63.z < 0.4 ) && ( ( object.nodeUniform15 * object.nodeUniform22 ) > 0.0 ) ) ) {
let nodeConst24 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar63.z ) );
nodeVar75 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst24 * nodeConst24 ) * ( min( object.nodeUniform15, 1.0 ) * 0.4 ) ) * object.nodeUniform22 ) * -2.0 ) ) ) );
} else {
nodeVar75 = vec3<f32>( 1.0, 1.0, 1.0 );
}
if ( ( object.nodeUniform33 > 0.0 ) ) {
nodeVar76 = mix( 1.0, sqrt( max( nodeVar64.z, 0.0 ) ), object.nodeUniform33 );
} else {
nodeVar76 = 1.0;
}
nodeVar77 = ( ( object.nodeUniform23 * nodeVar75 ) * vec3<f32>( nodeVar76 ) );
if ( ( object.nodeUniform34.y < 0.0 ) ) {
nodeVar78 = min( object.nodeUniform34.y, -0.0001 );
} else {
nodeVar78 = max( object.nodeUniform34.y, 0.0001 );
}
nodeVar79 = nodeVar78;
nodeVar80 = ( ( - nodeVar53.y ) / nodeVar79 );
let nodeConst25 = length( ( nodeVar53 + ( object.nodeUniform34 * vec3<f32>( nodeVar80 ) ) ) );
let nodeConst26 = ( object.nodeUniform9.y - object.nodeUniform9.x );
nodeVar81 = ( ( ( nodeConst25 - object.nodeUniform9.x ) / nodeConst26 ) - 0.5 );
let nodeConst27 = ( ( ( object.nodeUniform8 * 1.5 ) / abs( nodeVar79 ) ) + 0.012 );
let nodeConst28 = ( nodeConst27 / nodeConst26 );
nodeVar82 = textureSampleGrad( nodeUniform10, nodeUniform10_sampler, ( ( object.nodeUniform11.xy * vec2<f32>( nodeVar81 ) ) + vec2<f32>( 0.5 ) ), ( object.nodeUniform11.xy * vec2<f32>( nodeConst28 ) ), ( object.nodeUniform11.xy * vec2<f32>( nodeConst28 ) ) );
nodeVar83 = nodeVar82;
if ( ( nodeVar80 > 0.0 ) ) {
nodeVar84 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - vec4<f32>( nodeVar83.xyz, ( nodeVar83.w * ( clamp( ( ( ( object.nodeUniform9.y - nodeConst25 ) / nodeConst27 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( object.nodeUniform9.x - nodeConst25 ) / nodeConst27 ) + 0.5 ), 0.0, 1.0 ) ) ) ).w ), 0.00001 ), mix( 1.5, 1.0, abs( object.nodeUniform17.y ) ) ) ) * 0.9 ) );
} else {
nodeVar84 = 1.0;
}
nodeVar77 = ( nodeVar77 * vec3<f32>( mix( nodeVar84, 1.0, ( object.nodeUniform18.y * 0.75 ) ) ) );
let nodeConst29 = dot( nodeVar73, nodeVar63 );
let nodeConst30 = clamp( ( nodeConst29 + object.nodeUniform35.x ), 0.0, ( object.nodeUniform35.x * 2.0 ) );
nodeVar85 = max( nodeConst29, ( ( nodeConst30 * nodeConst30 ) * object.nodeUniform35.y ) );
if ( ( object.nodeUniform18.x > 0.0 ) ) {
let nodeConst31 = max( dot( nodeVar73, nodeVar63 ), 0.0 );
nodeVar85 = mix( nodeVar85, ( ( nodeConst31 * 2.0 ) / max( ( nodeConst31 + max( max( dot( nodeVar73, nodeVar64 ), ( nodeVar64.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar63, nodeVar64 ) ) ) );
} else {
if ( ( object.nodeUniform18.y > 0.0 ) ) {
nodeVar85 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar73, nodeVar63 ) ) );
}
}
nodeVar86 = ( nodeVar72 * vec3<f32>( nodeVar85 ) );
if ( ( object.nodeUniform18.y > 0.0 ) ) {
let nodeConst32 = ( max( ( 1.0 - nodeVar85 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar72.x, nodeVar72.y ), nodeVar72.z ) ) );
let nodeConst33 = pow( max( nodeVar72, vec3<f32>( 0.0001 ) ), vec3<f32>( ( ( nodeConst32 * 3.5 ) + 1.0 ) ) );
nodeVar86 = ( ( nodeConst33 * vec3<f32>( ( dot( nodeVar72, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst33, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3<f32>( 0.48, 0.59, 0.78 ), vec3<f32>( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar72.x - nodeVar72.z ) ) ) * vec3<f32>( ( ( nodeConst32 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar72.x - nodeVar72.z ) ) ) ) ) * object.nodeUniform18.z ) ) ) + vec3<f32>( nodeVar85 ) ) );
}
nodeVar87 = 0.0;
if ( ( nodeVar63.z < 0.2 ) ) {
let nodeConst34 = ( 1.0 - ( nodeVar53.y * nodeVar53.y ) );
if ( ( ( nodeVar53.y * object.nodeUniform17.y ) > 0.0 ) ) {
nodeVar88 = 1.0;
} else {
nodeVar88 = 0.3;
}
nodeVar87 = ( ( ( ( ( abs( nodeVar53.y ) * ( nodeConst34 * nodeConst34 ) ) * nodeVar88 ) * sqrt( abs( object.nodeUniform17.y ) ) ) * ( 1.0 - smoothstep( 0.0, 0.2, nodeVar63.z ) ) ) * 0.11 );
}
nodeVar89 = ( ( ( nodeVar86 * nodeVar77 ) + ( nodeVar72 * ( object.nodeUniform36 + ( ( object.nodeUniform37 * object.nodeUniform23 ) * vec3<f32>( nodeVar87 ) ) ) ) ) + nodeVar74 );
if ( ( ( max( nodeVar89.x, max( nodeVar89.y, nodeVar89.z ) ) > 0.7 ) && ( object.nodeUniform25 > 1.01 ) ) ) {
nodeVar90 = ( max( ( nodeVar89 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst35 = ( ( object.nodeUniform25 - 0.7 ) / 0.30000000000000004 );
nodeVar89 = ( min( nodeVar89, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar90 * ( ( nodeVar90 / vec3<f32>( ( nodeConst35 * nodeConst35 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar90 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar91 = ( ( nodeVar89 * vec3<f32>( nodeVar19 ) ) + nodeVar18 );
let nodeConst36 = ( nodeVar19 + max( nodeVar18.x, max( nodeVar18.y, nodeVar18.z ) ) );
if ( ( ( max( nodeVar91.x, max( nodeVar91.y, nodeVar91.z ) ) > 0.7 ) && ( nodeConst36 > 1.01 ) ) ) {
nodeVar92 = ( max( ( nodeVar91 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst37 = ( ( nodeConst36 - 0.7 ) / 0.30000000000000004 );
nodeVar91 = ( min( nodeVar91, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar92 * ( ( nodeVar92 / vec3<f32>( ( nodeConst37 * nodeConst37 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar92 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar17 = mix( nodeVar17, vec4<f32>( nodeVar91, 1.0 ), ( nodeVar51 * object.nodeUniform27 ) );
}
nodeVar93 = ( object.nodeUniform5 * vec3<f32>( 0.0, 0.0, 1.0 ) );
if ( ( object.nodeUniform6.y < 0.0 ) ) {
nodeVar94 = min( object.nodeUniform6.y, -0.0001 );
} else {
nodeVar94 = max( object.nodeUniform6.y, 0.0001 );
}
nodeVar95 = nodeVar94;
nodeVar96 = ( object.nodeUniform5 * vec3<f32>( nodeVar16, 0.0 ) );
if ( ( nodeVar93.y < 0.0 ) ) {
nodeVar97 = min( nodeVar93.y, -0.0001 );
} else {
nodeVar97 = max( nodeVar93.y, 0.0001 );
}
nodeVar98 = nodeVar97;
nodeVar99 = ( ( - nodeVar96.y ) / nodeVar98 );
nodeVar100 = ( nodeVar96 + ( nodeVar93 * vec3<f32>( nodeVar99 ) ) );
nodeVar101 = max( length( nodeVar100 ), 0.0001 );
nodeVar102 = ( max( ( length( vec2<f32>( nodeVar100.x, ( nodeVar100.z / nodeVar95 ) ) ) / nodeVar101 ), 1.0 ) * object.nodeUniform8 );
let nodeConst38 = ( object.nodeUniform9.y - object.nodeUniform9.x );
nodeVar103 = ( ( ( nodeVar101 - object.nodeUniform9.x ) / nodeConst38 ) - 0.5 );
let nodeConst39 = ( nodeVar102 / nodeConst38 );
nodeVar104 = textureSampleGrad( nodeUniform10, nodeUniform10_sampler, ( ( object.nodeUniform11.xy * vec2<f32>( nodeVar103 ) ) + vec2<f32>( 0.5 ) ), ( object.nodeUniform11.xy * vec2<f32>( nodeConst39 ) ), ( object.nodeUniform11.xy * vec2<f32>( nodeConst39 ) ) );
nodeVar105 = nodeVar104;
nodeVar106 = vec4<f32>( nodeVar105.xyz, ( nodeVar105.w * ( clamp( ( ( ( object.nodeUniform9.y - nodeVar101 ) / nodeVar102 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( object.nodeUniform9.x - nodeVar101 ) / nodeVar102 ) + 0.5 ), 0.0, 1.0 ) ) ) );
nodeVar107 = ( ( sqrt( abs( object.nodeUniform17.y ) ) * 0.45 ) + 0.6 );
nodeVar108 = mix( 0.75, 0.16, nodeVar106.w );
nodeVar109 = ( - dot( object.nodeUniform17, object.nodeUniform6 ) );
if ( ( nodeVar109 > 0.0 ) ) {
nodeVar107 = ( nodeVar107 * mix( 1.0, 0.3, nodeVar109 ) );
let nodeConst40 = ( 1.0 - nodeVar106.w );
let nodeConst41 = ( ( dot( ( nodeVar100 / vec3<f32>( nodeVar101 ) ), normalize( ( ( object.nodeUniform34 - ( nodeVar93 * vec3<f32>( dot( object.nodeUniform34, nodeVar93 ) ) ) ) + vec3<f32>( 0.000001 ) ) ) ) * 0.5 ) + 0.5 );
nodeVar108 = mix( nodeVar108, ( ( ( nodeConst40 * nodeConst40 ) * ( ( ( nodeConst41 * nodeConst41 ) * 10.0 ) + 3.5 ) ) + 0.02 ), ( ( ( nodeVar109 * nodeVar109 ) * nodeVar109 ) * nodeVar109 ) );
}
let nodeConst42 = min( dot( nodeVar100, object.nodeUniform34 ), 0.0 );
let nodeConst43 = ( ( nodeVar102 * 0.5 ) + ( nodeConst42 * -0.012 ) );
nodeVar110 = ( vec4<f32>( ( ( nodeVar106.xyz * object.nodeUniform37 ) * ( ( ( object.nodeUniform23 * vec3<f32>( mix( nodeVar108, nodeVar107, smoothstep( -0.06, 0.06, ( object.nodeUniform34.y * sign( nodeVar98 ) ) ) ) ) ) * vec3<f32>( mix( smoothstep( ( - nodeConst43 ), nodeConst43, ( sqrt( max( ( dot( nodeVar100, nodeVar100 ) - ( nodeConst42 * nodeConst42 ) ), 0.0 ) ) - 1.0 ) ), 1.0, ( object.nodeUniform18.y * 0.75 ) ) ) ) + vec3<f32>( object.nodeUniform24 ) ) ), 1.0 ) * vec4<f32>( ( ( 1.0 - pow( max( ( 1.0 - nodeVar106.w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar95 ) ) ) ) * smoothstep( 0.2, 2.0, ( ( abs( nodeVar95 ) * object.nodeUniform9.y ) / object.nodeUniform8 ) ) ) ) );
if ( ( nodeVar99 > 0.0 ) ) {
nodeVar111 = ( nodeVar110 + ( nodeVar17 * vec4<f32>( ( 1.0 - nodeVar110.w ) ) ) );
} else {
nodeVar111 = ( nodeVar17 + ( nodeVar110 * vec4<f32>( ( 1.0 - nodeVar17.w ) ) ) );
}
nodeVar17 = nodeVar111;
// result
output.color = nodeVar17;
return output;
}
