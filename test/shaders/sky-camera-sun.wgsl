// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec2<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform3 : f32,
nodeUniform4 : f32,
nodeUniform5 : vec2<f32>,
nodeUniform6 : vec4<f32>,
nodeUniform7 : vec3<f32>,
nodeUniform8 : vec4<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec4<f32>,
nodeUniform12 : vec4<f32>,
nodeUniform13 : vec4<f32>,
nodeUniform14 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec3<f32>,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : vec3<f32>,
nodeUniform21 : vec3<f32>,
nodeUniform22 : vec4<f32>,
nodeUniform23 : vec4<f32>,
nodeUniform24 : vec4<f32>,
nodeUniform25 : vec3<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : vec3<f32>,
nodeUniform30 : vec4<f32>,
nodeUniform31 : vec4<f32>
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
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : vec4<f32>;
var<private> nodeVar37 : vec4<f32>;
var<private> nodeVar38 : vec4<f32>;
var<private> nodeVar39 : vec4<f32>;
var<private> nodeVar40 : vec4<f32>;
var<private> nodeVar41 : vec4<f32>;
var<private> nodeVar42 : vec4<f32>;
var<private> nodeVar43 : vec3<f32>;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : vec4<f32>;
var<private> nodeVar47 : vec4<f32>;
var<private> nodeVar48 : vec4<f32>;
var<private> nodeVar49 : vec4<f32>;
var<private> nodeVar50 : vec4<f32>;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : vec4<f32>;
var<private> nodeVar53 : vec3<f32>;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : vec4<f32>;
var<private> nodeVar57 : vec4<f32>;
var<private> nodeVar58 : vec4<f32>;
var<private> nodeVar59 : vec4<f32>;
var<private> nodeVar60 : vec4<f32>;
var<private> nodeVar61 : vec4<f32>;
var<private> nodeVar62 : vec4<f32>;
var<private> nodeVar63 : vec3<f32>;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : vec4<f32>;
var<private> nodeVar67 : vec4<f32>;
var<private> nodeVar68 : vec4<f32>;
var<private> nodeVar69 : vec4<f32>;
var<private> nodeVar70 : vec4<f32>;
var<private> nodeVar71 : vec4<f32>;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : vec3<f32>;
var<private> nodeVar74 : vec3<f32>;
// codes
@vertex
fn main( @location( 0 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( position.xy * object.nodeUniform0 );
varyings.nodeVarying0 = nodeConst0;
nodeVar33 = mix( object.nodeUniform20, object.nodeUniform21, 0.125 );
nodeVar34 = ( ( dot( nodeVar33.xy, nodeVar33.xy ) - 1.0 ) * 0.5 );
nodeVar35 = ( - nodeVar33.z );
nodeVar36 = ( vec4<f32>( nodeVar34 ) - object.nodeUniform22 );
nodeVar37 = ( exp( clamp( ( nodeVar36 * object.nodeUniform23 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar38 = ( vec4<f32>( ( nodeVar34 + ( ( nodeVar35 * nodeVar35 ) * 0.5 ) ) ) - object.nodeUniform22 );
nodeVar39 = ( exp( clamp( ( nodeVar38 * object.nodeUniform23 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst6 = abs( nodeVar35 );
nodeVar40 = inverseSqrt( ( ( nodeVar39 * nodeVar39 ) * ( ( ( ( ( object.nodeUniform24 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst6 ) ) * vec4<f32>( nodeConst6 ) ) + ( object.nodeUniform24 * object.nodeUniform24 ) ) - ( ( min( nodeVar38, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar35 < 0.0 ) ) {
nodeVar41 = ( ( inverseSqrt( ( ( nodeVar37 * nodeVar37 ) * ( ( ( ( ( object.nodeUniform24 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform24 * object.nodeUniform24 ) ) - ( ( min( nodeVar36, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar40 );
} else {
nodeVar41 = nodeVar40;
}
nodeVar42 = nodeVar41;
nodeVar43 = mix( object.nodeUniform20, object.nodeUniform21, 0.375 );
nodeVar44 = ( ( dot( nodeVar43.xy, nodeVar43.xy ) - 1.0 ) * 0.5 );
nodeVar45 = ( - nodeVar43.z );
nodeVar46 = ( vec4<f32>( nodeVar44 ) - object.nodeUniform22 );
nodeVar47 = ( exp( clamp( ( nodeVar46 * object.nodeUniform23 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar48 = ( vec4<f32>( ( nodeVar44 + ( ( nodeVar45 * nodeVar45 ) * 0.5 ) ) ) - object.nodeUniform22 );
nodeVar49 = ( exp( clamp( ( nodeVar48 * object.nodeUniform23 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst7 = abs( nodeVar45 );
nodeVar50 = inverseSqrt( ( ( nodeVar49 * nodeVar49 ) * ( ( ( ( ( object.nodeUniform24 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst7 ) ) * vec4<f32>( nodeConst7 ) ) + ( object.nodeUniform24 * object.nodeUniform24 ) ) - ( ( min( nodeVar48, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar45 < 0.0 ) ) {
nodeVar51 = ( ( inverseSqrt( ( ( nodeVar47 * nodeVar47 ) * ( ( ( ( ( object.nodeUniform24 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform24 * object.nodeUniform24 ) ) - ( ( min( nodeVar46, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar50 );
} else {
nodeVar51 = nodeVar50;
}
nodeVar52 = nodeVar51;
nodeVar53 = mix( object.nodeUniform20, object.nodeUniform21, 0.625 );
nodeVar54 = ( ( dot( nodeVar53.xy, nodeVar53.xy ) - 1.0 ) * 0.5 );
nodeVar55 = ( - nodeVar53.z );
nodeVar56 = ( vec4<f32>( nodeVar54 ) - object.nodeUniform22 );
nodeVar57 = ( exp( clamp( ( nodeVar56 * object.nodeUniform23 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar58 = ( vec4<f32>( ( nodeVar54 + ( ( nodeVar55 * nodeVar55 ) * 0.5 ) ) ) - object.nodeUniform22 );
nodeVar59 = ( exp( clamp( ( nodeVar58 * object.nodeUniform23 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst8 = abs( nodeVar55 );
nodeVar60 = inverseSqrt( ( ( nodeVar59 * nodeVar59 ) * ( ( ( ( ( object.nodeUniform24 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst8 ) ) * vec4<f32>( nodeConst8 ) ) + ( object.nodeUniform24 * object.nodeUniform24 ) ) - ( ( min( nodeVar58, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar55 < 0.0 ) ) {
nodeVar61 = ( ( inverseSqrt( ( ( nodeVar57 * nodeVar57 ) * ( ( ( ( ( object.nodeUniform24 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform24 * object.nodeUniform24 ) ) - ( ( min( nodeVar56, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar60 );
} else {
nodeVar61 = nodeVar60;
}
nodeVar62 = nodeVar61;
nodeVar63 = mix( object.nodeUniform20, object.nodeUniform21, 0.875 );
nodeVar64 = ( ( dot( nodeVar63.xy, nodeVar63.xy ) - 1.0 ) * 0.5 );
nodeVar65 = ( - nodeVar63.z );
nodeVar66 = ( vec4<f32>( nodeVar64 ) - object.nodeUniform22 );
nodeVar67 = ( exp( clamp( ( nodeVar66 * object.nodeUniform23 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar68 = ( vec4<f32>( ( nodeVar64 + ( ( nodeVar65 * nodeVar65 ) * 0.5 ) ) ) - object.nodeUniform22 );
nodeVar69 = ( exp( clamp( ( nodeVar68 * object.nodeUniform23 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst9 = abs( nodeVar65 );
nodeVar70 = inverseSqrt( ( ( nodeVar69 * nodeVar69 ) * ( ( ( ( ( object.nodeUniform24 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst9 ) ) * vec4<f32>( nodeConst9 ) ) + ( object.nodeUniform24 * object.nodeUniform24 ) ) - ( ( min( nodeVar68, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar65 < 0.0 ) ) {
nodeVar71 = ( ( inverseSqrt( ( ( nodeVar67 * nodeVar67 ) * ( ( ( ( ( object.nodeUniform24 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform24 * object.nodeUniform24 ) ) - ( ( min( nodeVar66, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar70 );
} else {
nodeVar71 = nodeVar70;
}
nodeVar72 = nodeVar71;
nodeVar73 = ( ( ( ( exp( ( - ( ( ( object.nodeUniform25 * ( ( object.nodeUniform26 * vec3<f32>( ( nodeVar42.x - nodeVar42.y ) ) ) + vec3<f32>( nodeVar42.y ) ) ) + ( object.nodeUniform27 * vec3<f32>( nodeVar42.w ) ) ) + ( object.nodeUniform28 * vec3<f32>( nodeVar42.z ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform25 * ( ( object.nodeUniform26 * vec3<f32>( ( nodeVar52.x - nodeVar52.y ) ) ) + vec3<f32>( nodeVar52.y ) ) ) + ( object.nodeUniform27 * vec3<f32>( nodeVar52.w ) ) ) + ( object.nodeUniform28 * vec3<f32>( nodeVar52.z ) ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform25 * ( ( object.nodeUniform26 * vec3<f32>( ( nodeVar62.x - nodeVar62.y ) ) ) + vec3<f32>( nodeVar62.y ) ) ) + ( object.nodeUniform27 * vec3<f32>( nodeVar62.w ) ) ) + ( object.nodeUniform28 * vec3<f32>( nodeVar62.z ) ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform25 * ( ( object.nodeUniform26 * vec3<f32>( ( nodeVar72.x - nodeVar72.y ) ) ) + vec3<f32>( nodeVar72.y ) ) ) + ( object.nodeUniform27 * vec3<f32>( nodeVar72.w ) ) ) + ( object.nodeUniform28 * vec3<f32>( nodeVar72.z ) ) ) ) ) ) / vec3<f32>( 4.0 ) );
nodeVar74 = vec3<f32>( nodeVar73.x, max( nodeVar73.y, mix( nodeVar73.z, nodeVar73.x, ( nodeVar73.x * 0.62 ) ) ), nodeVar73.z );
varyings.nodeVarying1 = ( ( mix( nodeVar74, vec3<f32>( max( nodeVar74.x, max( nodeVar74.y, nodeVar74.z ) ) ), 0.03 ) * object.nodeUniform29 ) * vec3<f32>( object.nodeUniform30.w ) );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( ( nodeConst0 / object.nodeUniform0 ) * object.nodeUniform31.zw ) + object.nodeUniform31.xy ), 0.0, 1.0 );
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
nodeUniform4 : f32,
nodeUniform5 : vec2<f32>,
nodeUniform6 : vec4<f32>,
nodeUniform7 : vec3<f32>,
nodeUniform8 : vec4<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec4<f32>,
nodeUniform12 : vec4<f32>,
nodeUniform13 : vec4<f32>,
nodeUniform14 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec3<f32>,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : vec3<f32>,
nodeUniform21 : vec3<f32>,
nodeUniform22 : vec4<f32>,
nodeUniform23 : vec4<f32>,
nodeUniform24 : vec4<f32>,
nodeUniform25 : vec3<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : vec3<f32>,
nodeUniform30 : vec4<f32>,
nodeUniform31 : vec4<f32>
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
var<private> nodeVar7 : vec2<f32>;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : f32;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : vec3<f32>;
var<private> nodeVar13 : vec2<f32>;
var<private> nodeVar14 : f32;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : f32;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : vec2<f32>;
var<private> nodeVar21 : vec3<f32>;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : vec4<f32>;
var<private> nodeVar25 : vec4<f32>;
var<private> nodeVar26 : vec4<f32>;
var<private> nodeVar27 : vec4<f32>;
var<private> nodeVar28 : vec4<f32>;
var<private> nodeVar29 : vec4<f32>;
var<private> nodeVar30 : vec4<f32>;
var<private> nodeVar31 : vec3<f32>;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar75 : vec3<f32>;
var<private> nodeVar76 : vec3<f32>;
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
nodeVar7 = ( nodeVar0 * vec2<f32>( object.nodeUniform4 ) );
let nodeConst1 = ( ( nodeVar7.x * object.nodeUniform5.y ) - ( nodeVar7.y * object.nodeUniform5.x ) );
if ( ( ( nodeConst1 * nodeConst1 ) < ( dot( object.nodeUniform5, object.nodeUniform5 ) * 42.25 ) ) ) {
nodeVar8 = ( length( ( nodeVar7 + ( object.nodeUniform5 * vec2<f32>( 0.48 ) ) ) ) / 2.2 );
let nodeConst2 = min( object.nodeUniform4, 1.0 );
let nodeConst3 = ( ( ( nodeConst2 * nodeConst2 ) * nodeConst2 ) * nodeConst2 );
nodeVar6 = ( nodeVar6 + ( ( vec3<f32>( 0.004, 0.005, 0.022 ) * vec3<f32>( nodeConst3 ) ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar8 ) ) * ( ( nodeVar8 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar9 = ( length( ( nodeVar7 + ( object.nodeUniform5 * vec2<f32>( 0.79 ) ) ) ) / 3.8 );
nodeVar6 = ( nodeVar6 + ( ( vec3<f32>( 0.002, 0.003, 0.011 ) * vec3<f32>( nodeConst3 ) ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar9 ) ) * ( ( nodeVar9 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar10 = ( length( ( nodeVar7 + ( object.nodeUniform5 * vec2<f32>( 1.38 ) ) ) ) / 1.7 );
nodeVar6 = ( nodeVar6 + ( ( vec3<f32>( 0.004, 0.016, 0.008 ) * vec3<f32>( nodeConst3 ) ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar10 ) ) * ( ( nodeVar10 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar11 = ( length( ( nodeVar7 + ( object.nodeUniform5 * vec2<f32>( 1.83 ) ) ) ) / 6.5 );
nodeVar6 = ( nodeVar6 + ( ( vec3<f32>( 0.005, 0.003, 0.008 ) * vec3<f32>( nodeConst3 ) ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar11 ) ) * ( ( nodeVar11 * 0.5 ) + 0.6 ) ) ) ) );
}
nodeVar12 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar13 = ( nodeVarying0 - object.nodeUniform6.xy );
nodeVar14 = dot( nodeVar13, vec2<f32>( object.nodeUniform6.w, ( - object.nodeUniform6.z ) ) );
nodeVar15 = dot( nodeVar13, object.nodeUniform6.zw );
if ( ( ( abs( nodeVar14 ) < ( object.nodeUniform7.x + 1.0 ) ) && ( nodeVar15 > ( object.nodeUniform8.x - object.nodeUniform7.x ) ) ) ) {
nodeVar16 = ( nodeVar15 + ( ( ( nodeVar14 * nodeVar14 ) * object.nodeUniform7.z ) * 0.5 ) );
nodeVar17 = clamp( ( ( nodeVar16 - object.nodeUniform8.x ) / ( object.nodeUniform8.y - object.nodeUniform8.x ) ), -0.5, 1.5 );
nodeVar18 = log( ( object.nodeUniform8.w / object.nodeUniform8.z ) );
nodeVar19 = ( object.nodeUniform8.z * exp( ( nodeVar18 * nodeVar17 ) ) );
nodeVar20 = vec2<f32>( nodeVar14, ( nodeVar15 - nodeVar19 ) );
nodeVar21 = mix( object.nodeUniform9, object.nodeUniform10, nodeVar17 );
nodeVar22 = ( ( dot( nodeVar21.xy, nodeVar21.xy ) - 1.0 ) * 0.5 );
nodeVar23 = ( - nodeVar21.z );
nodeVar24 = ( vec4<f32>( nodeVar22 ) - object.nodeUniform11 );
nodeVar25 = ( exp( clamp( ( nodeVar24 * object.nodeUniform12 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar26 = ( vec4<f32>( ( nodeVar22 + ( ( nodeVar23 * nodeVar23 ) * 0.5 ) ) ) - object.nodeUniform11 );
nodeVar27 = ( exp( clamp( ( nodeVar26 * object.nodeUniform12 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst4 = abs( nodeVar23 );
nodeVar28 = inverseSqrt( ( ( nodeVar27 * nodeVar27 ) * ( ( ( ( ( object.nodeUniform13 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst4 ) ) * vec4<f32>( nodeConst4 ) ) + ( object.nodeUniform13 * object.nodeUniform13 ) ) - ( ( min( nodeVar26, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar23 < 0.0 ) ) {
nodeVar29 = ( ( inverseSqrt( ( ( nodeVar25 * nodeVar25 ) * ( ( ( ( ( object.nodeUniform13 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform13 * object.nodeUniform13 ) ) - ( ( min( nodeVar24, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar28 );
} else {
nodeVar29 = nodeVar28;
}
nodeVar30 = nodeVar29;
nodeVar31 = exp( ( - ( ( ( object.nodeUniform14 * ( ( object.nodeUniform15 * vec3<f32>( ( nodeVar30.x - nodeVar30.y ) ) ) + vec3<f32>( nodeVar30.y ) ) ) + ( object.nodeUniform16 * vec3<f32>( nodeVar30.w ) ) ) + ( object.nodeUniform17 * vec3<f32>( nodeVar30.z ) ) ) ) );
nodeVar32 = vec3<f32>( nodeVar31.x, max( nodeVar31.y, mix( nodeVar31.z, nodeVar31.x, ( nodeVar31.x * 0.62 ) ) ), nodeVar31.z );
let nodeConst5 = ( ( clamp( ( ( ( object.nodeUniform7.x - length( nodeVar20 ) ) / length( ( vec2<f32>( 1.0, ( ( ( nodeVar19 * nodeVar18 ) / ( object.nodeUniform8.x - object.nodeUniform8.y ) ) + 1.0 ) ) * normalize( ( nodeVar20 + vec2<f32>( 0.000001 ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 ) * clamp( ( ( nodeVar16 + object.nodeUniform7.y ) + 0.5 ), 0.0, 1.0 ) ) * clamp( ( ( distance( nodeVarying0, object.nodeUniform19.xy ) - object.nodeUniform19.z ) + 0.5 ), 0.0, 1.0 ) );
nodeVar12 = ( min( ( ( mix( nodeVar32, vec3<f32>( max( nodeVar32.x, max( nodeVar32.y, nodeVar32.z ) ) ), 0.03 ) * object.nodeUniform18 ) * vec3<f32>( 60.0 ) ), vec3<f32>( 4.0 ) ) * vec3<f32>( ( nodeConst5 * nodeConst5 ) ) );
}
nodeVar75 = ( ( nodeVar6 * nodeVarying1 ) + nodeVar12 );
nodeVar76 = clamp( ( ( ( nodeVar75 * inverseSqrt( ( ( ( nodeVar75 + vec3<f32>( 0.9 ) ) * nodeVar75 ) + vec3<f32>( 0.007 ) ) ) ) * vec3<f32>( 1.1 ) ) + vec3<f32>( ( ( fract( ( fract( dot( floor( ( nodeVarying0 + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
// result
output.color = vec4<f32>( nodeVar76, max( nodeVar76.x, max( nodeVar76.y, nodeVar76.z ) ) );
return output;
}
