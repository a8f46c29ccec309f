// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : f32,
nodeUniform5 : vec4<f32>,
nodeUniform6 : vec2<f32>,
nodeUniform7 : f32,
nodeUniform8 : f32,
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec2<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform16 : u32,
nodeUniform17 : f32,
nodeUniform18 : vec3<f32>,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : vec2<f32>,
nodeUniform23 : vec3<f32>,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform27 : vec3<f32>,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
nodeUniform32 : vec4<f32>
};
@binding( 2 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec2<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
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
varyings.nodeVarying0 = ( ( nodeConst1 * vec2<f32>( 0.5, -0.5 ) ) + vec2<f32>( 0.5 ) );
varyings.nodeVarying1 = ( ( nodeConst1 * object.nodeUniform2 ) + object.nodeUniform6 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform32.zw ) + object.nodeUniform32.xy ), 0.0, 1.0 );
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
@binding( 0 ) @group( 0 ) var nodeUniform0_sampler : sampler;
@binding( 1 ) @group( 0 ) var nodeUniform0 : texture_2d<f32>;
@binding( 3 ) @group( 0 ) var nodeUniform15_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform15 : texture_2d<f32>;
struct objectStruct {
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : f32,
nodeUniform5 : vec4<f32>,
nodeUniform6 : vec2<f32>,
nodeUniform7 : f32,
nodeUniform8 : f32,
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec2<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform16 : u32,
nodeUniform17 : f32,
nodeUniform18 : vec3<f32>,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : vec2<f32>,
nodeUniform23 : vec3<f32>,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform27 : vec3<f32>,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
nodeUniform32 : vec4<f32>
};
@binding( 2 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec4<f32>;
var<private> nodeVar1 : f32;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : vec2<f32>;
var<private> nodeVar4 : bool;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : vec2<f32>;
var<private> nodeVar8 : vec3<f32>;
var<private> nodeVar9 : vec3<f32>;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : vec3<f32>;
var<private> nodeVar13 : vec3<f32>;
var<private> nodeVar14 : vec2<f32>;
var<private> nodeVar15 : vec3<f32>;
var<private> nodeVar16 : vec2<f32>;
var<private> nodeVar17 : vec3<f32>;
var<private> nodeVar18 : vec2<f32>;
var<private> nodeVar19 : vec3<f32>;
var<private> nodeVar20 : vec3<f32>;
var<private> nodeVar21 : vec2<f32>;
var<private> nodeVar22 : vec2<f32>;
var<private> nodeVar23 : vec2<f32>;
var<private> nodeVar24 : vec2<f32>;
var<private> nodeVar25 : bool;
var<private> nodeVar26 : vec4<f32>;
var<private> nodeVar27 : vec4<f32>;
var<private> nodeVar28 : vec3<f32>;
var<private> nodeVar29 : vec3<f32>;
var<private> nodeVar30 : vec3<f32>;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : vec3<f32>;
var<private> nodeVar37 : vec3<f32>;
var<private> nodeVar38 : vec3<f32>;
var<private> nodeVar39 : vec4<f32>;
var<private> nodeVar40 : vec3<f32>;
var<private> nodeVar41 : f32;
var<private> nodeVar42 : vec2<f32>;
var<private> nodeVar43 : vec3<f32>;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : vec2<f32>;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : vec4<f32>;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : f32;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : vec3<f32>;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : vec3<f32>;
var<private> nodeVar67 : vec3<f32>;
var<private> nodeVar68 : vec3<f32>;
var<private> nodeVar69 : vec3<f32>;
var<private> nodeVar70 : vec3<f32>;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : vec3<f32>;
var<private> nodeVar73 : vec3<f32>;
var<private> nodeVar74 : vec3<f32>;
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
@location( 1 ) nodeVarying1 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = textureSampleLevel( nodeUniform0, nodeUniform0_sampler, nodeVarying0, 0.0 );
nodeVar1 = ( min( ( nodeVar0.w * 1.012 ), 1.0 ) * object.nodeUniform4 );
nodeVar2 = ( nodeVar0.xyz / vec3<f32>( max( nodeVar0.w, 0.001 ) ) );
nodeVar3 = ( ( object.nodeUniform5.xy * vec2<f32>( nodeVarying1.x ) ) + ( object.nodeUniform5.zw * vec2<f32>( nodeVarying1.y ) ) );
let nodeConst2 = max( ( ( ( object.nodeUniform7 * -0.5 ) + 1.0 ) - ( object.nodeUniform8 * 2.0 ) ), 0.0 );
nodeVar4 = ( dot( nodeVar3, nodeVar3 ) < ( nodeConst2 * nodeConst2 ) );
nodeVar5 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar6 = 0.0;
let nodeConst3 = max( ( ( ( object.nodeUniform7 * 0.5 ) + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( dot( nodeVar3, nodeVar3 ) < ( nodeConst3 * nodeConst3 ) ) ) {
if ( ( dot( nodeVar3, nodeVar3 ) < 1.0 ) ) {
nodeVar7 = nodeVar3;
} else {
nodeVar7 = normalize( nodeVar3 );
}
nodeVar5 = vec3<f32>( nodeVar7, sqrt( max( ( ( - dot( nodeVar3, nodeVar3 ) ) + 1.0 ), 0.0 ) ) );
nodeVar6 = 1.0;
if ( ( ! nodeVar4 ) ) {
let nodeConst4 = normalize( ( nodeVar3 + vec2<f32>( 1e-9 ) ) );
nodeVar6 = clamp( ( ( - ( ( length( nodeVar3 ) - 1.0 ) / ( object.nodeUniform8 * length( ( ( object.nodeUniform5.xy * vec2<f32>( nodeConst4.x ) ) + ( object.nodeUniform5.zw * vec2<f32>( nodeConst4.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar8 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( nodeVar6 > 0.0 ) ) {
nodeVar9 = ( object.nodeUniform9 * nodeVar5 );
nodeVar10 = sqrt( dot( nodeVar9.xz, nodeVar9.xz ) );
nodeVar11 = max( nodeVar10, 0.0001 );
nodeVar12 = normalize( vec3<f32>( ( nodeVar9.z + 1e-9 ), 0.0, ( - nodeVar9.x ) ) );
nodeVar13 = cross( nodeVar9, nodeVar12 );
nodeVar14 = fn( nodeVar9, nodeVar10, 1.0 );
let nodeConst5 = ( ( object.nodeUniform5.xy * vec2<f32>( vec2<f32>( 1.0, 0.0 ).x ) ) + ( object.nodeUniform5.zw * vec2<f32>( vec2<f32>( 1.0, 0.0 ).y ) ) );
let nodeConst6 = max( nodeVar5.z, 0.0 );
let nodeConst7 = ( - ( nodeVar5.xy * vec2<f32>( inverseSqrt( max( ( nodeConst6 * nodeConst6 ), ( object.nodeUniform8 + object.nodeUniform7 ) ) ) ) ) );
nodeVar15 = ( object.nodeUniform9 * vec3<f32>( nodeConst5, dot( nodeConst5, nodeConst7 ) ) );
nodeVar16 = ( vec2<f32>( dot( nodeVar15, nodeVar12 ), dot( nodeVar15, nodeVar13 ) ) * vec2<f32>( object.nodeUniform8 ) );
let nodeConst8 = ( ( object.nodeUniform5.xy * vec2<f32>( vec2<f32>( 0.0, 1.0 ).x ) ) + ( object.nodeUniform5.zw * vec2<f32>( vec2<f32>( 0.0, 1.0 ).y ) ) );
nodeVar17 = ( object.nodeUniform9 * vec3<f32>( nodeConst8, dot( nodeConst8, nodeConst7 ) ) );
nodeVar18 = ( vec2<f32>( dot( nodeVar17, nodeVar12 ), dot( nodeVar17, nodeVar13 ) ) * vec2<f32>( object.nodeUniform8 ) );
nodeVar19 = vec3<f32>( dot( object.nodeUniform10, nodeVar12 ), dot( object.nodeUniform10, nodeVar13 ), dot( object.nodeUniform10, nodeVar9 ) );
nodeVar20 = vec3<f32>( dot( object.nodeUniform11, nodeVar12 ), dot( object.nodeUniform11, nodeVar13 ), dot( object.nodeUniform11, nodeVar9 ) );
nodeVar21 = vec2<f32>( ( ( nodeVar14.x * object.nodeUniform12.x ) + object.nodeUniform13 ), clamp( ( ( - ( nodeVar14.y * object.nodeUniform12.y ) ) + 0.5 ), object.nodeUniform14, ( 1.0 - object.nodeUniform14 ) ) );
nodeVar22 = ( object.nodeUniform12 * vec2<f32>( ( 1.0 / max( nodeVar11, 0.125 ) ), -1.0 ) );
nodeVar23 = ( nodeVar16 * nodeVar22 );
nodeVar24 = ( nodeVar18 * nodeVar22 );
nodeVar25 = bool( object.nodeUniform16 );
nodeVar26 = textureSampleGrad( nodeUniform15, nodeUniform15_sampler, nodeVar21, nodeVar23, nodeVar24 );
nodeVar27 = nodeVar26;
nodeVar28 = nodeVar27.xyz;
nodeVar29 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar30 = vec3<f32>( 0.0, 0.0, 0.0 );
let nodeConst9 = mix( nodeVar1, 1.0, object.nodeUniform17 );
nodeVar28 = mix( nodeVar28, nodeVar2, nodeConst9 );
nodeVar30 = ( nodeVar30 * vec3<f32>( ( 1.0 - nodeConst9 ) ) );
if ( ( object.nodeUniform19 > 0.0 ) ) {
nodeVar31 = mix( 1.0, sqrt( max( nodeVar20.z, 0.0 ) ), object.nodeUniform19 );
} else {
nodeVar31 = 1.0;
}
nodeVar32 = ( object.nodeUniform18 * vec3<f32>( nodeVar31 ) );
if ( ( ( nodeVar19.z < 0.4 ) && ( ( object.nodeUniform20 * object.nodeUniform21 ) > 0.0 ) ) ) {
let nodeConst10 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar19.z ) );
nodeVar33 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst10 * nodeConst10 ) * ( min( object.nodeUniform20, 1.0 ) * 0.4 ) ) * object.nodeUniform21 ) * -2.0 ) ) ) );
} else {
nodeVar33 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar32 = ( nodeVar32 * nodeVar33 );
let nodeConst11 = dot( nodeVar29, nodeVar19 );
let nodeConst12 = clamp( ( nodeConst11 + object.nodeUniform22.x ), 0.0, ( object.nodeUniform22.x * 2.0 ) );
nodeVar34 = max( nodeConst11, ( ( nodeConst12 * nodeConst12 ) * object.nodeUniform22.y ) );
nodeVar35 = 1.0;
nodeVar36 = ( nodeVar32 * vec3<f32>( nodeVar35 ) );
nodeVar37 = ( ( ( ( nodeVar28 * vec3<f32>( nodeVar34 ) ) * nodeVar36 ) + ( nodeVar28 * object.nodeUniform23 ) ) + nodeVar30 );
if ( ( ( max( nodeVar37.x, max( nodeVar37.y, nodeVar37.z ) ) > 0.7 ) && ( object.nodeUniform24 > 1.01 ) ) ) {
nodeVar38 = max( ( nodeVar37 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst13 = ( object.nodeUniform24 - 0.7 );
nodeVar37 = ( min( nodeVar37, vec3<f32>( 0.7 ) ) + ( ( nodeVar38 * ( ( nodeVar38 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst13 * nodeConst13 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar38 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar8 = nodeVar37;
}
nodeVar39 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar40 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar41 = 1.0;
let nodeConst14 = max( ( ( object.nodeUniform25 + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( ( object.nodeUniform20 > 0.0 ) && ( dot( nodeVar3, nodeVar3 ) < ( nodeConst14 * nodeConst14 ) ) ) ) {
if ( ( dot( nodeVar3, nodeVar3 ) < 1.0 ) ) {
nodeVar42 = nodeVar3;
} else {
nodeVar42 = normalize( nodeVar3 );
}
nodeVar43 = ( object.nodeUniform9 * vec3<f32>( nodeVar42, sqrt( max( ( ( - dot( nodeVar3, nodeVar3 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar44 = clamp( dot( nodeVar43, object.nodeUniform11 ), 0.0, 1.0 );
nodeVar45 = dot( nodeVar43, object.nodeUniform10 );
nodeVar46 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar4 ) ) {
nodeVar47 = length( nodeVar3 );
nodeVar48 = clamp( ( ( nodeVar47 - 1.0 ) / max( ( object.nodeUniform25 - object.nodeUniform8 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar46 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar48 ) ) );
let nodeConst15 = ( 1.0 - nodeVar48 );
nodeVar46.x = ( nodeVar46.x * ( ( nodeConst15 * nodeConst15 ) * nodeConst15 ) );
}
nodeVar49 = ( ( ( object.nodeUniform26 / ( ( nodeVar44 * nodeVar44 ) + ( object.nodeUniform26 * 0.4 ) ) ) * object.nodeUniform20 ) * nodeVar46.x );
nodeVar50 = ( vec4<f32>( object.nodeUniform27, 1.0 ) * vec4<f32>( nodeVar49 ) );
nodeVar51 = ( nodeVar50 * ( ( nodeVar50 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar49 > 0.25 ) ) {
nodeVar51 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar50 ) ) );
}
nodeVar52 = ( 1.0 - ( nodeVar51.w * 0.8 ) );
let nodeConst16 = ( 1.0 - nodeVar44 );
nodeVar53 = ( ( nodeConst16 * nodeConst16 ) * nodeConst16 );
nodeVar54 = ( nodeVar51.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar53 ), 0.8, nodeVar45 ) ) );
nodeVar55 = nodeVar45;
nodeVar56 = ( nodeVar46.y * mix( 0.22, 1.0, nodeVar53 ) );
nodeVar57 = ( - dot( object.nodeUniform10, object.nodeUniform11 ) );
if ( ( nodeVar57 > 0.0 ) ) {
nodeVar58 = ( ( ( ( nodeVar57 * nodeVar57 ) * nodeVar57 ) * nodeVar57 ) * nodeVar53 );
nodeVar59 = ( nodeVar49 * nodeVar46.y );
nodeVar60 = smoothstep( 0.86, 0.96, nodeVar57 );
nodeVar61 = ( nodeVar60 * smoothstep( 4.0, 14.0, ( object.nodeUniform25 / object.nodeUniform8 ) ) );
nodeVar62 = ( object.nodeUniform28 * nodeVar60 );
let nodeConst17 = ( ( max( ( ( ( 1.0 - ( nodeVar44 * nodeVar44 ) ) + ( ( 1.0 - ( nodeVar57 * nodeVar57 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar45 + ( nodeVar44 * nodeVar57 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar62 ) ) + 1.0 );
nodeVar63 = ( ( 1.0 / ( nodeConst17 * nodeConst17 ) ) * nodeVar58 );
nodeVar54 = ( nodeVar54 + ( nodeVar51.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar45 ) * nodeVar58 ) * max( smoothstep( 0.05, 1.0, nodeVar49 ), ( 1.0 - nodeVar46.x ) ) ) * 0.56 ) + ( nodeVar63 * 1.1 ) ) ) ) );
nodeVar54 = ( nodeVar54 + vec3<f32>( ( ( ( ( nodeVar59 / ( nodeVar59 + 0.6 ) ) * nodeVar63 ) * smoothstep( 0.1, 1.2, nodeVar49 ) ) * 2.4 ) ) );
nodeVar64 = ( length( nodeVar3 ) - 1.0 );
nodeVar65 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar64 ) / ( object.nodeUniform8 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar61 );
nodeVar54 = ( nodeVar54 * vec3<f32>( ( nodeVar65 * mix( 1.0, ( sqrt( nodeVar63 ) + 0.16 ), nodeVar62 ) ) ) );
nodeVar52 = ( nodeVar52 * mix( 1.0, mix( 0.12, 0.05, nodeVar62 ), ( smoothstep( 0.1, 0.4, nodeVar53 ) * nodeVar61 ) ) );
nodeVar56 = ( nodeVar56 * ( ( nodeVar58 * ( ( ( min( nodeVar49, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar63 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar55 = ( nodeVar55 - ( nodeVar58 * 0.42 ) );
}
if ( ( nodeVar55 < 0.4 ) ) {
let nodeConst18 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar55 ) );
nodeVar66 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst18 * nodeConst18 ) * nodeVar56 ) * object.nodeUniform21 ) * -2.0 ) ) ) );
nodeVar54 = ( mix( nodeVar54, vec3<f32>( max( nodeVar54.x, max( nodeVar54.y, nodeVar54.z ) ), ( nodeVar54.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar66.z ) * nodeVar53 ) ) * nodeVar66 );
}
nodeVar67 = ( ( nodeVar54 * object.nodeUniform18 ) + ( nodeVar51.xyz * vec3<f32>( object.nodeUniform29 ) ) );
let nodeConst19 = ( object.nodeUniform24 * 4.0 );
if ( ( ( max( nodeVar67.x, max( nodeVar67.y, nodeVar67.z ) ) > 0.7 ) && ( nodeConst19 > 1.01 ) ) ) {
nodeVar68 = max( ( nodeVar67 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst20 = ( nodeConst19 - 0.7 );
nodeVar67 = ( min( nodeVar67, vec3<f32>( 0.7 ) ) + ( ( nodeVar68 * ( ( nodeVar68 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst20 * nodeConst20 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar68 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar40 = nodeVar67;
nodeVar41 = nodeVar52;
if ( ( ( ! nodeVar4 ) || ( object.nodeUniform30 < 1.0 ) ) ) {
nodeVar69 = clamp( nodeVar40, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar70 = min( ( nodeVar69 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar69, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar71 = max( nodeVar70.x, max( nodeVar70.y, nodeVar70.z ) );
nodeVar39 = ( vec4<f32>( ( nodeVar70 / vec3<f32>( max( nodeVar71, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar71 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying1 / vec2<f32>( object.nodeUniform8 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar39 = ( nodeVar39 * vec4<f32>( ( 1.0 - object.nodeUniform17 ) ) );
if ( ( nodeVar6 > 0.0 ) ) {
nodeVar72 = ( ( nodeVar8 * vec3<f32>( nodeVar41 ) ) + nodeVar40 );
let nodeConst21 = ( nodeVar41 + max( nodeVar40.x, max( nodeVar40.y, nodeVar40.z ) ) );
if ( ( ( max( nodeVar72.x, max( nodeVar72.y, nodeVar72.z ) ) > 0.7 ) && ( nodeConst21 > 1.01 ) ) ) {
nodeVar73 = max( ( nodeVar72 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst22 = ( nodeConst21 - 0.7 );
nodeVar72 = ( min( nodeVar72, vec3<f32>( 0.7 ) ) + ( ( nodeVar73 * ( ( nodeVar73 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst22 * nodeConst22 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar73 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
let nodeConst9 = mix( nodeVar1, 1.0, object.nodeUniform17 );
nodeVar74 = clamp( mix( nodeVar72, nodeVar2, ( ( object.nodeUniform31 * nodeConst9 ) * smoothstep( 0.2, 0.6, nodeVar5.z ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar39 = mix( nodeVar39, vec4<f32>( min( ( nodeVar74 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar74, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar6 * mix( mix( object.nodeUniform30, 1.0, nodeVar1 ), nodeVar1, object.nodeUniform17 ) ) );
}
// result
output.color = nodeVar39;
return output;
}
