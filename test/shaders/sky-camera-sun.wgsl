// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec2<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform3 : f32,
nodeUniform4 : vec2<f32>,
nodeUniform5 : vec4<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform7 : vec4<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec4<f32>,
nodeUniform11 : vec4<f32>,
nodeUniform12 : vec4<f32>,
nodeUniform13 : vec3<f32>,
nodeUniform14 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec3<f32>,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : vec3<f32>,
nodeUniform21 : vec4<f32>,
nodeUniform22 : vec4<f32>,
nodeUniform23 : vec4<f32>,
nodeUniform24 : vec3<f32>,
nodeUniform25 : vec3<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : vec4<f32>,
nodeUniform30 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec2<f32>,
@location( 1 ) nodeVarying1 : vec3<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : vec4<f32>;
var<private> nodeVar36 : vec4<f32>;
var<private> nodeVar37 : vec4<f32>;
var<private> nodeVar38 : vec4<f32>;
var<private> nodeVar39 : vec4<f32>;
var<private> nodeVar40 : vec4<f32>;
var<private> nodeVar41 : vec4<f32>;
var<private> nodeVar42 : vec3<f32>;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : vec4<f32>;
var<private> nodeVar46 : vec4<f32>;
var<private> nodeVar47 : vec4<f32>;
var<private> nodeVar48 : vec4<f32>;
var<private> nodeVar49 : vec4<f32>;
var<private> nodeVar50 : vec4<f32>;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : vec3<f32>;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : vec4<f32>;
var<private> nodeVar56 : vec4<f32>;
var<private> nodeVar57 : vec4<f32>;
var<private> nodeVar58 : vec4<f32>;
var<private> nodeVar59 : vec4<f32>;
var<private> nodeVar60 : vec4<f32>;
var<private> nodeVar61 : vec4<f32>;
var<private> nodeVar62 : vec3<f32>;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : vec4<f32>;
var<private> nodeVar66 : vec4<f32>;
var<private> nodeVar67 : vec4<f32>;
var<private> nodeVar68 : vec4<f32>;
var<private> nodeVar69 : vec4<f32>;
var<private> nodeVar70 : vec4<f32>;
var<private> nodeVar71 : vec4<f32>;
var<private> nodeVar72 : vec3<f32>;
var<private> nodeVar73 : vec3<f32>;
// codes
@vertex
fn main( @location( 0 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( position.xy * object.nodeUniform0 );
varyings.nodeVarying0 = nodeConst0;
nodeVar32 = mix( object.nodeUniform19, object.nodeUniform20, 0.125 );
nodeVar33 = ( ( dot( nodeVar32.xy, nodeVar32.xy ) - 1.0 ) * 0.5 );
nodeVar34 = ( - nodeVar32.z );
nodeVar35 = ( vec4<f32>( nodeVar33 ) - object.nodeUniform21 );
nodeVar36 = ( exp( clamp( ( nodeVar35 * object.nodeUniform22 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar37 = ( vec4<f32>( ( nodeVar33 + ( ( nodeVar34 * nodeVar34 ) * 0.5 ) ) ) - object.nodeUniform21 );
nodeVar38 = ( exp( clamp( ( nodeVar37 * object.nodeUniform22 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst4 = abs( nodeVar34 );
nodeVar39 = inverseSqrt( ( ( nodeVar38 * nodeVar38 ) * ( ( ( ( ( object.nodeUniform23 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst4 ) ) * vec4<f32>( nodeConst4 ) ) + ( object.nodeUniform23 * object.nodeUniform23 ) ) - ( ( min( nodeVar37, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar34 < 0.0 ) ) {
nodeVar40 = ( ( inverseSqrt( ( ( nodeVar36 * nodeVar36 ) * ( ( ( ( ( object.nodeUniform23 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform23 * object.nodeUniform23 ) ) - ( ( min( nodeVar35, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar39 );
} else {
nodeVar40 = nodeVar39;
}
nodeVar41 = nodeVar40;
nodeVar42 = mix( object.nodeUniform19, object.nodeUniform20, 0.375 );
nodeVar43 = ( ( dot( nodeVar42.xy, nodeVar42.xy ) - 1.0 ) * 0.5 );
nodeVar44 = ( - nodeVar42.z );
nodeVar45 = ( vec4<f32>( nodeVar43 ) - object.nodeUniform21 );
nodeVar46 = ( exp( clamp( ( nodeVar45 * object.nodeUniform22 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar47 = ( vec4<f32>( ( nodeVar43 + ( ( nodeVar44 * nodeVar44 ) * 0.5 ) ) ) - object.nodeUniform21 );
nodeVar48 = ( exp( clamp( ( nodeVar47 * object.nodeUniform22 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst5 = abs( nodeVar44 );
nodeVar49 = inverseSqrt( ( ( nodeVar48 * nodeVar48 ) * ( ( ( ( ( object.nodeUniform23 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst5 ) ) * vec4<f32>( nodeConst5 ) ) + ( object.nodeUniform23 * object.nodeUniform23 ) ) - ( ( min( nodeVar47, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar44 < 0.0 ) ) {
nodeVar50 = ( ( inverseSqrt( ( ( nodeVar46 * nodeVar46 ) * ( ( ( ( ( object.nodeUniform23 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform23 * object.nodeUniform23 ) ) - ( ( min( nodeVar45, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar49 );
} else {
nodeVar50 = nodeVar49;
}
nodeVar51 = nodeVar50;
nodeVar52 = mix( object.nodeUniform19, object.nodeUniform20, 0.625 );
nodeVar53 = ( ( dot( nodeVar52.xy, nodeVar52.xy ) - 1.0 ) * 0.5 );
nodeVar54 = ( - nodeVar52.z );
nodeVar55 = ( vec4<f32>( nodeVar53 ) - object.nodeUniform21 );
nodeVar56 = ( exp( clamp( ( nodeVar55 * object.nodeUniform22 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar57 = ( vec4<f32>( ( nodeVar53 + ( ( nodeVar54 * nodeVar54 ) * 0.5 ) ) ) - object.nodeUniform21 );
nodeVar58 = ( exp( clamp( ( nodeVar57 * object.nodeUniform22 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst6 = abs( nodeVar54 );
nodeVar59 = inverseSqrt( ( ( nodeVar58 * nodeVar58 ) * ( ( ( ( ( object.nodeUniform23 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst6 ) ) * vec4<f32>( nodeConst6 ) ) + ( object.nodeUniform23 * object.nodeUniform23 ) ) - ( ( min( nodeVar57, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar54 < 0.0 ) ) {
nodeVar60 = ( ( inverseSqrt( ( ( nodeVar56 * nodeVar56 ) * ( ( ( ( ( object.nodeUniform23 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform23 * object.nodeUniform23 ) ) - ( ( min( nodeVar55, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar59 );
} else {
nodeVar60 = nodeVar59;
}
nodeVar61 = nodeVar60;
nodeVar62 = mix( object.nodeUniform19, object.nodeUniform20, 0.875 );
nodeVar63 = ( ( dot( nodeVar62.xy, nodeVar62.xy ) - 1.0 ) * 0.5 );
nodeVar64 = ( - nodeVar62.z );
nodeVar65 = ( vec4<f32>( nodeVar63 ) - object.nodeUniform21 );
nodeVar66 = ( exp( clamp( ( nodeVar65 * object.nodeUniform22 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar67 = ( vec4<f32>( ( nodeVar63 + ( ( nodeVar64 * nodeVar64 ) * 0.5 ) ) ) - object.nodeUniform21 );
nodeVar68 = ( exp( clamp( ( nodeVar67 * object.nodeUniform22 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst7 = abs( nodeVar64 );
nodeVar69 = inverseSqrt( ( ( nodeVar68 * nodeVar68 ) * ( ( ( ( ( object.nodeUniform23 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst7 ) ) * vec4<f32>( nodeConst7 ) ) + ( object.nodeUniform23 * object.nodeUniform23 ) ) - ( ( min( nodeVar67, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar64 < 0.0 ) ) {
nodeVar70 = ( ( inverseSqrt( ( ( nodeVar66 * nodeVar66 ) * ( ( ( ( ( object.nodeUniform23 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform23 * object.nodeUniform23 ) ) - ( ( min( nodeVar65, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar69 );
} else {
nodeVar70 = nodeVar69;
}
nodeVar71 = nodeVar70;
nodeVar72 = ( ( ( ( exp( ( - ( ( ( object.nodeUniform24 * ( ( object.nodeUniform25 * vec3<f32>( ( nodeVar41.x - nodeVar41.y ) ) ) + vec3<f32>( nodeVar41.y ) ) ) + ( object.nodeUniform26 * vec3<f32>( nodeVar41.w ) ) ) + ( object.nodeUniform27 * vec3<f32>( nodeVar41.z ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform24 * ( ( object.nodeUniform25 * vec3<f32>( ( nodeVar51.x - nodeVar51.y ) ) ) + vec3<f32>( nodeVar51.y ) ) ) + ( object.nodeUniform26 * vec3<f32>( nodeVar51.w ) ) ) + ( object.nodeUniform27 * vec3<f32>( nodeVar51.z ) ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform24 * ( ( object.nodeUniform25 * vec3<f32>( ( nodeVar61.x - nodeVar61.y ) ) ) + vec3<f32>( nodeVar61.y ) ) ) + ( object.nodeUniform26 * vec3<f32>( nodeVar61.w ) ) ) + ( object.nodeUniform27 * vec3<f32>( nodeVar61.z ) ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform24 * ( ( object.nodeUniform25 * vec3<f32>( ( nodeVar71.x - nodeVar71.y ) ) ) + vec3<f32>( nodeVar71.y ) ) ) + ( object.nodeUniform26 * vec3<f32>( nodeVar71.w ) ) ) + ( object.nodeUniform27 * vec3<f32>( nodeVar71.z ) ) ) ) ) ) / vec3<f32>( 4.0 ) );
nodeVar73 = vec3<f32>( nodeVar72.x, max( nodeVar72.y, mix( nodeVar72.z, nodeVar72.x, ( nodeVar72.x * 0.62 ) ) ), nodeVar72.z );
varyings.nodeVarying1 = ( ( mix( nodeVar73, vec3<f32>( max( nodeVar73.x, max( nodeVar73.y, nodeVar73.z ) ) ), 0.03 ) * object.nodeUniform28 ) * vec3<f32>( object.nodeUniform29.w ) );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( ( nodeConst0 / object.nodeUniform0 ) * object.nodeUniform30.zw ) + object.nodeUniform30.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform2_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform2 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec2<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform3 : f32,
nodeUniform4 : vec2<f32>,
nodeUniform5 : vec4<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform7 : vec4<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec4<f32>,
nodeUniform11 : vec4<f32>,
nodeUniform12 : vec4<f32>,
nodeUniform13 : vec3<f32>,
nodeUniform14 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec3<f32>,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : vec3<f32>,
nodeUniform21 : vec4<f32>,
nodeUniform22 : vec4<f32>,
nodeUniform23 : vec4<f32>,
nodeUniform24 : vec3<f32>,
nodeUniform25 : vec3<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : vec4<f32>,
nodeUniform30 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : f32;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : vec4<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : vec3<f32>;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : f32;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : vec3<f32>;
var<private> nodeVar12 : vec2<f32>;
var<private> nodeVar13 : f32;
var<private> nodeVar14 : f32;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : f32;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : vec2<f32>;
var<private> nodeVar20 : vec3<f32>;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : vec4<f32>;
var<private> nodeVar24 : vec4<f32>;
var<private> nodeVar25 : vec4<f32>;
var<private> nodeVar26 : vec4<f32>;
var<private> nodeVar27 : vec4<f32>;
var<private> nodeVar28 : vec4<f32>;
var<private> nodeVar29 : vec4<f32>;
var<private> nodeVar30 : vec3<f32>;
var<private> nodeVar31 : vec3<f32>;
var<private> nodeVar74 : vec3<f32>;
var<private> nodeVar75 : vec3<f32>;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32>,
@location( 1 ) nodeVarying1 : vec3<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = ( ( nodeVarying0 - object.nodeUniform1.xy ) * vec2<f32>( object.nodeUniform1.z ) );
nodeVar1 = inverseSqrt( ( dot( nodeVar0, nodeVar0 ) + 1.5 ) );
nodeVar2 = ( ( nodeVar0.y / ( ( abs( nodeVar0.x ) + abs( nodeVar0.y ) ) + 0.000001 ) ) * 0.25 );
if ( ( nodeVar0.x > 0.0 ) ) {
nodeVar3 = ( nodeVar2 + 0.25 );
} else {
nodeVar3 = ( ( - nodeVar2 ) + 0.75 );
}
nodeVar4 = textureSampleLevel( nodeUniform2, nodeUniform2_sampler, ( ( vec2<f32>( nodeVar3, inverseSqrt( ( nodeVar1 * 130.0 ) ) ) * ( ( vec2<f32>( 1024.0, 32.0 ) - vec2<f32>( 1.0 ) ) / vec2<f32>( 1024.0, 32.0 ) ) ) + ( vec2<f32>( 0.5, 0.5 ) / vec2<f32>( 1024.0, 32.0 ) ) ), 0.0 );
nodeVar5 = ( ( nodeVar4.xyz * nodeVar4.xyz ) * vec3<f32>( ( ( nodeVar1 * nodeVar1 ) * nodeVar1 ) ) );
nodeVar6 = ( ( vec3<f32>( nodeVar5.x, nodeVar5.x, nodeVar5.z ) * vec3<f32>( 4000.0 ) ) + vec3<f32>( ( ( nodeVar5.y * object.nodeUniform3 ) * 10000.0 ) ) );
let nodeConst1 = ( ( nodeVar0.x * object.nodeUniform4.y ) - ( nodeVar0.y * object.nodeUniform4.x ) );
if ( ( ( nodeConst1 * nodeConst1 ) < ( dot( object.nodeUniform4, object.nodeUniform4 ) * 42.25 ) ) ) {
nodeVar7 = ( length( ( nodeVar0 + ( object.nodeUniform4 * vec2<f32>( 0.48 ) ) ) ) / 2.2 );
nodeVar6 = ( nodeVar6 + ( vec3<f32>( 0.004, 0.005, 0.022 ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar7 ) ) * ( ( nodeVar7 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar8 = ( length( ( nodeVar0 + ( object.nodeUniform4 * vec2<f32>( 0.79 ) ) ) ) / 3.8 );
nodeVar6 = ( nodeVar6 + ( vec3<f32>( 0.002, 0.003, 0.011 ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar8 ) ) * ( ( nodeVar8 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar9 = ( length( ( nodeVar0 + ( object.nodeUniform4 * vec2<f32>( 1.38 ) ) ) ) / 1.7 );
nodeVar6 = ( nodeVar6 + ( vec3<f32>( 0.004, 0.016, 0.008 ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar9 ) ) * ( ( nodeVar9 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar10 = ( length( ( nodeVar0 + ( object.nodeUniform4 * vec2<f32>( 1.83 ) ) ) ) / 6.5 );
nodeVar6 = ( nodeVar6 + ( vec3<f32>( 0.005, 0.003, 0.008 ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar10 ) ) * ( ( nodeVar10 * 0.5 ) + 0.6 ) ) ) ) );
}
nodeVar11 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar12 = ( nodeVarying0 - object.nodeUniform5.xy );
nodeVar13 = dot( nodeVar12, vec2<f32>( object.nodeUniform5.w, ( - object.nodeUniform5.z ) ) );
nodeVar14 = dot( nodeVar12, object.nodeUniform5.zw );
if ( ( ( abs( nodeVar13 ) < ( object.nodeUniform6.x + 1.0 ) ) && ( nodeVar14 > ( object.nodeUniform7.x - object.nodeUniform6.x ) ) ) ) {
nodeVar15 = ( nodeVar14 + ( ( ( nodeVar13 * nodeVar13 ) * object.nodeUniform6.z ) * 0.5 ) );
nodeVar16 = clamp( ( ( nodeVar15 - object.nodeUniform7.x ) / ( object.nodeUniform7.y - object.nodeUniform7.x ) ), -0.5, 1.5 );
nodeVar17 = log( ( object.nodeUniform7.w / object.nodeUniform7.z ) );
nodeVar18 = ( object.nodeUniform7.z * exp( ( nodeVar17 * nodeVar16 ) ) );
nodeVar19 = vec2<f32>( nodeVar13, ( nodeVar14 - nodeVar18 ) );
nodeVar20 = mix( object.nodeUniform8, object.nodeUniform9, nodeVar16 );
nodeVar21 = ( ( dot( nodeVar20.xy, nodeVar20.xy ) - 1.0 ) * 0.5 );
nodeVar22 = ( - nodeVar20.z );
nodeVar23 = ( vec4<f32>( nodeVar21 ) - object.nodeUniform10 );
nodeVar24 = ( exp( clamp( ( nodeVar23 * object.nodeUniform11 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar25 = ( vec4<f32>( ( nodeVar21 + ( ( nodeVar22 * nodeVar22 ) * 0.5 ) ) ) - object.nodeUniform10 );
nodeVar26 = ( exp( clamp( ( nodeVar25 * object.nodeUniform11 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst2 = abs( nodeVar22 );
nodeVar27 = inverseSqrt( ( ( nodeVar26 * nodeVar26 ) * ( ( ( ( ( object.nodeUniform12 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst2 ) ) * vec4<f32>( nodeConst2 ) ) + ( object.nodeUniform12 * object.nodeUniform12 ) ) - ( ( min( nodeVar25, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar22 < 0.0 ) ) {
nodeVar28 = ( ( inverseSqrt( ( ( nodeVar24 * nodeVar24 ) * ( ( ( ( ( object.nodeUniform12 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform12 * object.nodeUniform12 ) ) - ( ( min( nodeVar23, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar27 );
} else {
nodeVar28 = nodeVar27;
}
nodeVar29 = nodeVar28;
nodeVar30 = exp( ( - ( ( ( object.nodeUniform13 * ( ( object.nodeUniform14 * vec3<f32>( ( nodeVar29.x - nodeVar29.y ) ) ) + vec3<f32>( nodeVar29.y ) ) ) + ( object.nodeUniform15 * vec3<f32>( nodeVar29.w ) ) ) + ( object.nodeUniform16 * vec3<f32>( nodeVar29.z ) ) ) ) );
nodeVar31 = vec3<f32>( nodeVar30.x, max( nodeVar30.y, mix( nodeVar30.z, nodeVar30.x, ( nodeVar30.x * 0.62 ) ) ), nodeVar30.z );
let nodeConst3 = ( ( clamp( ( ( ( object.nodeUniform6.x - length( nodeVar19 ) ) / length( ( vec2<f32>( 1.0, ( ( ( nodeVar18 * nodeVar17 ) / ( object.nodeUniform7.x - object.nodeUniform7.y ) ) + 1.0 ) ) * normalize( ( nodeVar19 + vec2<f32>( 0.000001 ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 ) * clamp( ( ( nodeVar15 + object.nodeUniform6.y ) + 0.5 ), 0.0, 1.0 ) ) * clamp( ( ( distance( nodeVarying0, object.nodeUniform18.xy ) - object.nodeUniform18.z ) + 0.5 ), 0.0, 1.0 ) );
nodeVar11 = ( min( ( ( mix( nodeVar31, vec3<f32>( max( nodeVar31.x, max( nodeVar31.y, nodeVar31.z ) ) ), 0.03 ) * object.nodeUniform17 ) * vec3<f32>( 60.0 ) ), vec3<f32>( 4.0 ) ) * vec3<f32>( ( nodeConst3 * nodeConst3 ) ) );
}
nodeVar74 = ( ( nodeVar6 * nodeVarying1 ) + nodeVar11 );
nodeVar75 = clamp( ( ( ( nodeVar74 * inverseSqrt( ( ( ( nodeVar74 + vec3<f32>( 0.9 ) ) * nodeVar74 ) + vec3<f32>( 0.007 ) ) ) ) * vec3<f32>( 1.1 ) ) + vec3<f32>( ( ( fract( ( fract( dot( floor( ( nodeVarying0 + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
// result
output.color = vec4<f32>( nodeVar75, max( nodeVar75.x, max( nodeVar75.y, nodeVar75.z ) ) );
return output;
}
