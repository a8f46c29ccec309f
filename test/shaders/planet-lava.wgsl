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
nodeUniform9 : vec2<f32>,
nodeUniform10 : f32,
nodeUniform11 : f32,
nodeUniform12 : f32,
nodeUniform13 : u32,
nodeUniform14 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform17 : u32,
nodeUniform21 : vec2<f32>,
nodeUniform22 : f32,
nodeUniform23 : vec3<f32>,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform27 : vec2<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
nodeUniform32 : vec3<f32>,
nodeUniform33 : f32,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform36 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform36.zw ) + object.nodeUniform36.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform8_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform8 : texture_2d<f32>;
@binding( 3 ) @group( 0 ) var nodeUniform16_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform16 : texture_2d<f32>;
@binding( 5 ) @group( 0 ) var nodeUniform18_sampler : sampler;
@binding( 6 ) @group( 0 ) var nodeUniform18 : texture_2d<f32>;
@binding( 7 ) @group( 0 ) var nodeUniform19_sampler : sampler;
@binding( 8 ) @group( 0 ) var nodeUniform19 : texture_2d<f32>;
@binding( 9 ) @group( 0 ) var nodeUniform20_sampler : sampler;
@binding( 10 ) @group( 0 ) var nodeUniform20 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : vec2<f32>,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform9 : vec2<f32>,
nodeUniform10 : f32,
nodeUniform11 : f32,
nodeUniform12 : f32,
nodeUniform13 : u32,
nodeUniform14 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform17 : u32,
nodeUniform21 : vec2<f32>,
nodeUniform22 : f32,
nodeUniform23 : vec3<f32>,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform27 : vec2<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
nodeUniform32 : vec3<f32>,
nodeUniform33 : f32,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform36 : vec4<f32>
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
var<private> nodeVar7 : vec2<f32>;
var<private> nodeVar8 : bool;
var<private> nodeVar9 : vec4<f32>;
var<private> nodeVar10 : vec4<f32>;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : vec3<f32>;
var<private> nodeVar13 : vec3<f32>;
var<private> nodeVar14 : f32;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : vec3<f32>;
var<private> nodeVar18 : vec2<f32>;
var<private> nodeVar19 : vec3<f32>;
var<private> nodeVar20 : vec2<f32>;
var<private> nodeVar21 : vec3<f32>;
var<private> nodeVar22 : vec2<f32>;
var<private> nodeVar23 : vec3<f32>;
var<private> nodeVar24 : vec3<f32>;
var<private> nodeVar25 : vec2<f32>;
var<private> nodeVar26 : vec2<f32>;
var<private> nodeVar27 : vec2<f32>;
var<private> nodeVar28 : vec2<f32>;
var<private> nodeVar29 : bool;
var<private> nodeVar30 : vec4<f32>;
var<private> nodeVar31 : vec4<f32>;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : vec4<f32>;
var<private> nodeVar36 : vec4<f32>;
var<private> nodeVar37 : vec4<f32>;
var<private> nodeVar38 : vec3<f32>;
var<private> nodeVar39 : vec4<f32>;
var<private> nodeVar40 : vec3<f32>;
var<private> nodeVar41 : vec3<f32>;
var<private> nodeVar42 : f32;
var<private> nodeVar43 : vec3<f32>;
var<private> nodeVar44 : vec3<f32>;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : f32;
var<private> nodeVar47 : vec3<f32>;
var<private> nodeVar48 : vec3<f32>;
var<private> nodeVar49 : vec3<f32>;
var<private> nodeVar50 : vec4<f32>;
var<private> nodeVar51 : vec3<f32>;
var<private> nodeVar52 : f32;
var<private> nodeVar53 : vec2<f32>;
var<private> nodeVar54 : vec3<f32>;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : vec2<f32>;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : vec4<f32>;
var<private> nodeVar62 : vec4<f32>;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : vec3<f32>;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : f32;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : f32;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : f32;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : f32;
var<private> nodeVar77 : vec3<f32>;
var<private> nodeVar78 : vec3<f32>;
var<private> nodeVar79 : vec3<f32>;
var<private> nodeVar80 : vec3<f32>;
var<private> nodeVar81 : vec3<f32>;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : vec3<f32>;
var<private> nodeVar84 : vec3<f32>;
var<private> nodeVar85 : vec3<f32>;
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
nodeVar5 = ( object.nodeUniform7 * nodeVar2 );
nodeVar6 = nodeVar5;
nodeVar7 = fn( nodeVar6, sqrt( dot( nodeVar6.xz, nodeVar6.xz ) ), sqrt( ( dot( nodeVar6.xz, nodeVar6.xz ) + ( nodeVar6.y * nodeVar6.y ) ) ) );
nodeVar8 = bool( object.nodeUniform13 );
nodeVar9 = textureSampleLevel( nodeUniform8, nodeUniform8_sampler, vec2<f32>( ( ( nodeVar7.x * object.nodeUniform9.x ) + object.nodeUniform10 ), clamp( ( ( - ( nodeVar7.y * object.nodeUniform9.y ) ) + 0.5 ), object.nodeUniform11, ( 1.0 - object.nodeUniform11 ) ) ), object.nodeUniform12 );
nodeVar10 = nodeVar9;
nodeVar11 = ( nodeVar10.x - 0.5 );
nodeVar2 = normalize( vec3<f32>( nodeVar0, ( nodeVar2.z + ( ( ( ( nodeVar11 * object.nodeUniform5 ) + 1.0 ) - 1.0 ) / max( nodeVar2.z, 0.55 ) ) ) ) );
}
nodeVar12 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar13 = ( object.nodeUniform7 * nodeVar2 );
nodeVar14 = sqrt( dot( nodeVar13.xz, nodeVar13.xz ) );
nodeVar15 = max( nodeVar14, 0.0001 );
nodeVar16 = normalize( vec3<f32>( ( nodeVar13.z + 1e-9 ), 0.0, ( - nodeVar13.x ) ) );
nodeVar17 = cross( nodeVar13, nodeVar16 );
nodeVar18 = fn( nodeVar13, nodeVar14, 1.0 );
let nodeConst5 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 1.0, 0.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 1.0, 0.0 ).y ) ) );
let nodeConst6 = max( nodeVar2.z, 0.0 );
let nodeConst7 = ( - ( nodeVar2.xy * vec2<f32>( inverseSqrt( max( ( nodeConst6 * nodeConst6 ), ( object.nodeUniform6 + object.nodeUniform5 ) ) ) ) ) );
nodeVar19 = ( object.nodeUniform7 * vec3<f32>( nodeConst5, dot( nodeConst5, nodeConst7 ) ) );
nodeVar20 = ( vec2<f32>( dot( nodeVar19, nodeVar16 ), dot( nodeVar19, nodeVar17 ) ) * vec2<f32>( object.nodeUniform6 ) );
let nodeConst8 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 0.0, 1.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 0.0, 1.0 ).y ) ) );
nodeVar21 = ( object.nodeUniform7 * vec3<f32>( nodeConst8, dot( nodeConst8, nodeConst7 ) ) );
nodeVar22 = ( vec2<f32>( dot( nodeVar21, nodeVar16 ), dot( nodeVar21, nodeVar17 ) ) * vec2<f32>( object.nodeUniform6 ) );
nodeVar23 = vec3<f32>( dot( object.nodeUniform14, nodeVar16 ), dot( object.nodeUniform14, nodeVar17 ), dot( object.nodeUniform14, nodeVar13 ) );
nodeVar24 = vec3<f32>( dot( object.nodeUniform15, nodeVar16 ), dot( object.nodeUniform15, nodeVar17 ), dot( object.nodeUniform15, nodeVar13 ) );
nodeVar25 = vec2<f32>( ( ( nodeVar18.x * object.nodeUniform9.x ) + object.nodeUniform10 ), clamp( ( ( - ( nodeVar18.y * object.nodeUniform9.y ) ) + 0.5 ), object.nodeUniform11, ( 1.0 - object.nodeUniform11 ) ) );
nodeVar26 = ( object.nodeUniform9 * vec2<f32>( ( 1.0 / max( nodeVar15, 0.125 ) ), -1.0 ) );
nodeVar27 = ( nodeVar20 * nodeVar26 );
nodeVar28 = ( nodeVar22 * nodeVar26 );
nodeVar29 = bool( object.nodeUniform17 );
nodeVar30 = textureSampleGrad( nodeUniform16, nodeUniform16_sampler, nodeVar25, nodeVar27, nodeVar28 );
nodeVar31 = nodeVar30;
nodeVar32 = ( ( length( nodeVar20 ) + length( nodeVar22 ) ) * 0.6 );
nodeVar33 = smoothstep( 0.01, 0.06, nodeVar32 );
nodeVar34 = clamp( ( nodeVar31.y * mix( 1.0, 0.8, nodeVar33 ) ), 0.0, 1.0 );
nodeVar35 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, vec2<f32>( nodeVar31.x, 0.5 ), 0.0 );
nodeVar36 = textureSampleLevel( nodeUniform19, nodeUniform19_sampler, vec2<f32>( ( 1.0 - smoothstep( 0.03, 0.22, ( ( ( nodeVar31.y - mix( 1.0, 0.6, nodeVar33 ) ) / 9.0 ) + 0.06 ) ) ), 0.5 ), 0.0 );
nodeVar37 = vec4<f32>( mix( nodeVar35.xyz, nodeVar36.xyz, nodeVar34 ), nodeVar34 );
nodeVar38 = nodeVar37.xyz;
nodeVar39 = textureSampleGrad( nodeUniform20, nodeUniform20_sampler, nodeVar25, nodeVar27, nodeVar28 );
let nodeConst9 = ( ( nodeVar39.xyz * vec3<f32>( 2.0 ) ) - vec3<f32>( 1.0 ) );
nodeVar40 = normalize( vec3<f32>( ( nodeConst9.xy * object.nodeUniform21 ), max( nodeConst9.z, 0.001 ) ) );
nodeVar41 = vec3<f32>( 0.0, 0.0, 0.0 );
let nodeConst10 = ( nodeVar37.w * object.nodeUniform22 );
nodeVar41 = ( ( nodeVar37.xyz * vec3<f32>( nodeConst10 ) ) * vec3<f32>( 1.15 ) );
nodeVar38 = ( nodeVar38 * vec3<f32>( ( 1.0 - ( nodeConst10 * 0.8 ) ) ) );
if ( ( object.nodeUniform24 > 0.0 ) ) {
nodeVar42 = mix( 1.0, sqrt( max( nodeVar24.z, 0.0 ) ), object.nodeUniform24 );
} else {
nodeVar42 = 1.0;
}
nodeVar43 = ( object.nodeUniform23 * vec3<f32>( nodeVar42 ) );
if ( ( ( nodeVar23.z < 0.4 ) && ( ( object.nodeUniform25 * object.nodeUniform26 ) > 0.0 ) ) ) {
let nodeConst11 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar23.z ) );
nodeVar44 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst11 * nodeConst11 ) * ( min( object.nodeUniform25, 1.0 ) * 0.4 ) ) * object.nodeUniform26 ) * -2.0 ) ) ) );
} else {
nodeVar44 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar43 = ( nodeVar43 * nodeVar44 );
let nodeConst12 = dot( nodeVar40, nodeVar23 );
let nodeConst13 = clamp( ( nodeConst12 + object.nodeUniform27.x ), 0.0, ( object.nodeUniform27.x * 2.0 ) );
nodeVar45 = max( nodeConst12, ( ( nodeConst13 * nodeConst13 ) * object.nodeUniform27.y ) );
nodeVar46 = 1.0;
nodeVar47 = ( nodeVar43 * vec3<f32>( nodeVar46 ) );
nodeVar48 = ( ( ( ( nodeVar38 * vec3<f32>( nodeVar45 ) ) * nodeVar47 ) + ( nodeVar38 * object.nodeUniform28 ) ) + nodeVar41 );
if ( ( ( max( nodeVar48.x, max( nodeVar48.y, nodeVar48.z ) ) > 0.7 ) && ( object.nodeUniform29 > 1.01 ) ) ) {
nodeVar49 = max( ( nodeVar48 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst14 = ( object.nodeUniform29 - 0.7 );
nodeVar48 = ( min( nodeVar48, vec3<f32>( 0.7 ) ) + ( ( nodeVar49 * ( ( nodeVar49 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst14 * nodeConst14 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar49 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar12 = nodeVar48;
}
nodeVar50 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar51 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar52 = 1.0;
let nodeConst15 = max( ( ( object.nodeUniform30 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform25 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst15 * nodeConst15 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar53 = nodeVar0;
} else {
nodeVar53 = normalize( nodeVar0 );
}
nodeVar54 = ( object.nodeUniform7 * vec3<f32>( nodeVar53, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar55 = clamp( dot( nodeVar54, object.nodeUniform15 ), 0.0, 1.0 );
nodeVar56 = dot( nodeVar54, object.nodeUniform14 );
nodeVar57 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar58 = length( nodeVar0 );
nodeVar59 = clamp( ( ( nodeVar58 - 1.0 ) / max( ( object.nodeUniform30 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar57 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar59 ) ) );
let nodeConst16 = ( 1.0 - nodeVar59 );
nodeVar57.x = ( nodeVar57.x * ( ( nodeConst16 * nodeConst16 ) * nodeConst16 ) );
}
nodeVar60 = ( ( ( object.nodeUniform31 / ( ( nodeVar55 * nodeVar55 ) + ( object.nodeUniform31 * 0.4 ) ) ) * object.nodeUniform25 ) * nodeVar57.x );
nodeVar61 = ( vec4<f32>( object.nodeUniform32, 1.0 ) * vec4<f32>( nodeVar60 ) );
nodeVar62 = ( nodeVar61 * ( ( nodeVar61 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar60 > 0.25 ) ) {
nodeVar62 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar61 ) ) );
}
nodeVar63 = ( 1.0 - ( nodeVar62.w * 0.8 ) );
let nodeConst17 = ( 1.0 - nodeVar55 );
nodeVar64 = ( ( nodeConst17 * nodeConst17 ) * nodeConst17 );
nodeVar65 = ( nodeVar62.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar64 ), 0.8, nodeVar56 ) ) );
nodeVar66 = nodeVar56;
nodeVar67 = ( nodeVar57.y * mix( 0.22, 1.0, nodeVar64 ) );
nodeVar68 = ( - dot( object.nodeUniform14, object.nodeUniform15 ) );
if ( ( nodeVar68 > 0.0 ) ) {
nodeVar69 = ( ( ( ( nodeVar68 * nodeVar68 ) * nodeVar68 ) * nodeVar68 ) * nodeVar64 );
nodeVar70 = ( nodeVar60 * nodeVar57.y );
nodeVar71 = smoothstep( 0.86, 0.96, nodeVar68 );
nodeVar72 = ( nodeVar71 * smoothstep( 4.0, 14.0, ( object.nodeUniform30 / object.nodeUniform6 ) ) );
nodeVar73 = ( object.nodeUniform33 * nodeVar71 );
let nodeConst18 = ( ( max( ( ( ( 1.0 - ( nodeVar55 * nodeVar55 ) ) + ( ( 1.0 - ( nodeVar68 * nodeVar68 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar56 + ( nodeVar55 * nodeVar68 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar73 ) ) + 1.0 );
nodeVar74 = ( ( 1.0 / ( nodeConst18 * nodeConst18 ) ) * nodeVar69 );
nodeVar65 = ( nodeVar65 + ( nodeVar62.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar56 ) * nodeVar69 ) * max( smoothstep( 0.05, 1.0, nodeVar60 ), ( 1.0 - nodeVar57.x ) ) ) * 0.56 ) + ( nodeVar74 * 1.1 ) ) ) ) );
nodeVar65 = ( nodeVar65 + vec3<f32>( ( ( ( ( nodeVar70 / ( nodeVar70 + 0.6 ) ) * nodeVar74 ) * smoothstep( 0.1, 1.2, nodeVar60 ) ) * 2.4 ) ) );
nodeVar75 = ( length( nodeVar0 ) - 1.0 );
nodeVar76 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar75 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar72 );
nodeVar65 = ( nodeVar65 * vec3<f32>( ( nodeVar76 * mix( 1.0, ( sqrt( nodeVar74 ) + 0.16 ), nodeVar73 ) ) ) );
nodeVar63 = ( nodeVar63 * mix( 1.0, mix( 0.12, 0.05, nodeVar73 ), ( smoothstep( 0.1, 0.4, nodeVar64 ) * nodeVar72 ) ) );
nodeVar67 = ( nodeVar67 * ( ( nodeVar69 * ( ( ( min( nodeVar60, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar74 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar66 = ( nodeVar66 - ( nodeVar69 * 0.42 ) );
}
if ( ( nodeVar66 < 0.4 ) ) {
let nodeConst19 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar66 ) );
nodeVar77 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst19 * nodeConst19 ) * nodeVar67 ) * object.nodeUniform26 ) * -2.0 ) ) ) );
nodeVar65 = ( mix( nodeVar65, vec3<f32>( max( nodeVar65.x, max( nodeVar65.y, nodeVar65.z ) ), ( nodeVar65.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar77.z ) * nodeVar64 ) ) * nodeVar77 );
}
nodeVar78 = ( ( nodeVar65 * object.nodeUniform23 ) + ( nodeVar62.xyz * vec3<f32>( object.nodeUniform34 ) ) );
let nodeConst20 = ( object.nodeUniform29 * 4.0 );
if ( ( ( max( nodeVar78.x, max( nodeVar78.y, nodeVar78.z ) ) > 0.7 ) && ( nodeConst20 > 1.01 ) ) ) {
nodeVar79 = max( ( nodeVar78 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst21 = ( nodeConst20 - 0.7 );
nodeVar78 = ( min( nodeVar78, vec3<f32>( 0.7 ) ) + ( ( nodeVar79 * ( ( nodeVar79 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst21 * nodeConst21 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar79 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar51 = nodeVar78;
nodeVar52 = nodeVar63;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform35 < 1.0 ) ) ) {
nodeVar80 = clamp( nodeVar51, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar81 = min( ( nodeVar80 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar80, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar82 = max( nodeVar81.x, max( nodeVar81.y, nodeVar81.z ) );
nodeVar50 = ( vec4<f32>( ( nodeVar81 / vec3<f32>( max( nodeVar82, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar82 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar83 = ( ( nodeVar12 * vec3<f32>( nodeVar52 ) ) + nodeVar51 );
let nodeConst22 = ( nodeVar52 + max( nodeVar51.x, max( nodeVar51.y, nodeVar51.z ) ) );
if ( ( ( max( nodeVar83.x, max( nodeVar83.y, nodeVar83.z ) ) > 0.7 ) && ( nodeConst22 > 1.01 ) ) ) {
nodeVar84 = max( ( nodeVar83 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst23 = ( nodeConst22 - 0.7 );
nodeVar83 = ( min( nodeVar83, vec3<f32>( 0.7 ) ) + ( ( nodeVar84 * ( ( nodeVar84 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst23 * nodeConst23 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar84 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar85 = clamp( nodeVar83, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar50 = mix( nodeVar50, vec4<f32>( min( ( nodeVar85 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar85, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform35 ) );
}
// result
output.color = nodeVar50;
return output;
}
