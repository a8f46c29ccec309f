// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec2<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec4<f32>,
nodeUniform3 : f32,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : vec2<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec4<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec4<f32>,
nodeUniform13 : vec4<f32>,
nodeUniform14 : vec4<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec3<f32>,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : vec3<f32>,
nodeUniform21 : vec3<f32>,
nodeUniform22 : vec3<f32>,
nodeUniform23 : vec4<f32>,
nodeUniform24 : vec4<f32>,
nodeUniform25 : vec4<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : vec3<f32>,
nodeUniform30 : vec3<f32>,
nodeUniform31 : vec4<f32>,
nodeUniform32 : vec4<f32>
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
var<private> nodeVar34 : vec3<f32>;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : vec4<f32>;
var<private> nodeVar38 : vec4<f32>;
var<private> nodeVar39 : vec4<f32>;
var<private> nodeVar40 : vec4<f32>;
var<private> nodeVar41 : vec4<f32>;
var<private> nodeVar42 : vec4<f32>;
var<private> nodeVar43 : vec4<f32>;
var<private> nodeVar44 : vec3<f32>;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : f32;
var<private> nodeVar47 : vec4<f32>;
var<private> nodeVar48 : vec4<f32>;
var<private> nodeVar49 : vec4<f32>;
var<private> nodeVar50 : vec4<f32>;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : vec4<f32>;
var<private> nodeVar53 : vec4<f32>;
var<private> nodeVar54 : vec3<f32>;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : vec4<f32>;
var<private> nodeVar58 : vec4<f32>;
var<private> nodeVar59 : vec4<f32>;
var<private> nodeVar60 : vec4<f32>;
var<private> nodeVar61 : vec4<f32>;
var<private> nodeVar62 : vec4<f32>;
var<private> nodeVar63 : vec4<f32>;
var<private> nodeVar64 : vec3<f32>;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : vec4<f32>;
var<private> nodeVar68 : vec4<f32>;
var<private> nodeVar69 : vec4<f32>;
var<private> nodeVar70 : vec4<f32>;
var<private> nodeVar71 : vec4<f32>;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : vec4<f32>;
var<private> nodeVar74 : vec3<f32>;
var<private> nodeVar75 : vec3<f32>;
// codes
@vertex
fn main( @location( 0 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( position.xy * object.nodeUniform0 );
varyings.nodeVarying0 = nodeConst0;
nodeVar34 = mix( object.nodeUniform21, object.nodeUniform22, 0.125 );
nodeVar35 = ( ( dot( nodeVar34.xy, nodeVar34.xy ) - 1.0 ) * 0.5 );
nodeVar36 = ( - nodeVar34.z );
nodeVar37 = ( vec4<f32>( nodeVar35 ) - object.nodeUniform23 );
nodeVar38 = ( exp( clamp( ( nodeVar37 * object.nodeUniform24 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar39 = ( vec4<f32>( ( nodeVar35 + ( ( nodeVar36 * nodeVar36 ) * 0.5 ) ) ) - object.nodeUniform23 );
nodeVar40 = ( exp( clamp( ( nodeVar39 * object.nodeUniform24 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst6 = abs( nodeVar36 );
nodeVar41 = inverseSqrt( ( ( nodeVar40 * nodeVar40 ) * ( ( ( ( ( object.nodeUniform25 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst6 ) ) * vec4<f32>( nodeConst6 ) ) + ( object.nodeUniform25 * object.nodeUniform25 ) ) - ( ( min( nodeVar39, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar36 < 0.0 ) ) {
nodeVar42 = ( ( inverseSqrt( ( ( nodeVar38 * nodeVar38 ) * ( ( ( ( ( object.nodeUniform25 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform25 * object.nodeUniform25 ) ) - ( ( min( nodeVar37, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar41 );
} else {
nodeVar42 = nodeVar41;
}
nodeVar43 = nodeVar42;
nodeVar44 = mix( object.nodeUniform21, object.nodeUniform22, 0.375 );
nodeVar45 = ( ( dot( nodeVar44.xy, nodeVar44.xy ) - 1.0 ) * 0.5 );
nodeVar46 = ( - nodeVar44.z );
nodeVar47 = ( vec4<f32>( nodeVar45 ) - object.nodeUniform23 );
nodeVar48 = ( exp( clamp( ( nodeVar47 * object.nodeUniform24 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar49 = ( vec4<f32>( ( nodeVar45 + ( ( nodeVar46 * nodeVar46 ) * 0.5 ) ) ) - object.nodeUniform23 );
nodeVar50 = ( exp( clamp( ( nodeVar49 * object.nodeUniform24 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst7 = abs( nodeVar46 );
nodeVar51 = inverseSqrt( ( ( nodeVar50 * nodeVar50 ) * ( ( ( ( ( object.nodeUniform25 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst7 ) ) * vec4<f32>( nodeConst7 ) ) + ( object.nodeUniform25 * object.nodeUniform25 ) ) - ( ( min( nodeVar49, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar46 < 0.0 ) ) {
nodeVar52 = ( ( inverseSqrt( ( ( nodeVar48 * nodeVar48 ) * ( ( ( ( ( object.nodeUniform25 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform25 * object.nodeUniform25 ) ) - ( ( min( nodeVar47, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar51 );
} else {
nodeVar52 = nodeVar51;
}
nodeVar53 = nodeVar52;
nodeVar54 = mix( object.nodeUniform21, object.nodeUniform22, 0.625 );
nodeVar55 = ( ( dot( nodeVar54.xy, nodeVar54.xy ) - 1.0 ) * 0.5 );
nodeVar56 = ( - nodeVar54.z );
nodeVar57 = ( vec4<f32>( nodeVar55 ) - object.nodeUniform23 );
nodeVar58 = ( exp( clamp( ( nodeVar57 * object.nodeUniform24 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar59 = ( vec4<f32>( ( nodeVar55 + ( ( nodeVar56 * nodeVar56 ) * 0.5 ) ) ) - object.nodeUniform23 );
nodeVar60 = ( exp( clamp( ( nodeVar59 * object.nodeUniform24 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst8 = abs( nodeVar56 );
nodeVar61 = inverseSqrt( ( ( nodeVar60 * nodeVar60 ) * ( ( ( ( ( object.nodeUniform25 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst8 ) ) * vec4<f32>( nodeConst8 ) ) + ( object.nodeUniform25 * object.nodeUniform25 ) ) - ( ( min( nodeVar59, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar56 < 0.0 ) ) {
nodeVar62 = ( ( inverseSqrt( ( ( nodeVar58 * nodeVar58 ) * ( ( ( ( ( object.nodeUniform25 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform25 * object.nodeUniform25 ) ) - ( ( min( nodeVar57, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar61 );
} else {
nodeVar62 = nodeVar61;
}
nodeVar63 = nodeVar62;
nodeVar64 = mix( object.nodeUniform21, object.nodeUniform22, 0.875 );
nodeVar65 = ( ( dot( nodeVar64.xy, nodeVar64.xy ) - 1.0 ) * 0.5 );
nodeVar66 = ( - nodeVar64.z );
nodeVar67 = ( vec4<f32>( nodeVar65 ) - object.nodeUniform23 );
nodeVar68 = ( exp( clamp( ( nodeVar67 * object.nodeUniform24 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar69 = ( vec4<f32>( ( nodeVar65 + ( ( nodeVar66 * nodeVar66 ) * 0.5 ) ) ) - object.nodeUniform23 );
nodeVar70 = ( exp( clamp( ( nodeVar69 * object.nodeUniform24 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst9 = abs( nodeVar66 );
nodeVar71 = inverseSqrt( ( ( nodeVar70 * nodeVar70 ) * ( ( ( ( ( object.nodeUniform25 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst9 ) ) * vec4<f32>( nodeConst9 ) ) + ( object.nodeUniform25 * object.nodeUniform25 ) ) - ( ( min( nodeVar69, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar66 < 0.0 ) ) {
nodeVar72 = ( ( inverseSqrt( ( ( nodeVar68 * nodeVar68 ) * ( ( ( ( ( object.nodeUniform25 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform25 * object.nodeUniform25 ) ) - ( ( min( nodeVar67, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar71 );
} else {
nodeVar72 = nodeVar71;
}
nodeVar73 = nodeVar72;
nodeVar74 = ( ( ( ( exp( ( - ( ( ( object.nodeUniform26 * ( ( object.nodeUniform27 * vec3<f32>( ( nodeVar43.x - nodeVar43.y ) ) ) + vec3<f32>( nodeVar43.y ) ) ) + ( object.nodeUniform28 * vec3<f32>( nodeVar43.w ) ) ) + ( object.nodeUniform29 * vec3<f32>( nodeVar43.z ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform26 * ( ( object.nodeUniform27 * vec3<f32>( ( nodeVar53.x - nodeVar53.y ) ) ) + vec3<f32>( nodeVar53.y ) ) ) + ( object.nodeUniform28 * vec3<f32>( nodeVar53.w ) ) ) + ( object.nodeUniform29 * vec3<f32>( nodeVar53.z ) ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform26 * ( ( object.nodeUniform27 * vec3<f32>( ( nodeVar63.x - nodeVar63.y ) ) ) + vec3<f32>( nodeVar63.y ) ) ) + ( object.nodeUniform28 * vec3<f32>( nodeVar63.w ) ) ) + ( object.nodeUniform29 * vec3<f32>( nodeVar63.z ) ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform26 * ( ( object.nodeUniform27 * vec3<f32>( ( nodeVar73.x - nodeVar73.y ) ) ) + vec3<f32>( nodeVar73.y ) ) ) + ( object.nodeUniform28 * vec3<f32>( nodeVar73.w ) ) ) + ( object.nodeUniform29 * vec3<f32>( nodeVar73.z ) ) ) ) ) ) / vec3<f32>( 4.0 ) );
nodeVar75 = vec3<f32>( nodeVar74.x, max( nodeVar74.y, mix( nodeVar74.z, nodeVar74.x, ( nodeVar74.x * 0.62 ) ) ), nodeVar74.z );
varyings.nodeVarying1 = ( ( mix( nodeVar75, vec3<f32>( max( nodeVar75.x, max( nodeVar75.y, nodeVar75.z ) ) ), 0.03 ) * object.nodeUniform30 ) * vec3<f32>( object.nodeUniform31.w ) );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( ( nodeConst0 / object.nodeUniform0 ) * object.nodeUniform32.zw ) + object.nodeUniform32.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform4_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform4 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec2<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec4<f32>,
nodeUniform3 : f32,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : vec2<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec4<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec4<f32>,
nodeUniform13 : vec4<f32>,
nodeUniform14 : vec4<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec3<f32>,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : vec3<f32>,
nodeUniform21 : vec3<f32>,
nodeUniform22 : vec3<f32>,
nodeUniform23 : vec4<f32>,
nodeUniform24 : vec4<f32>,
nodeUniform25 : vec4<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : vec3<f32>,
nodeUniform30 : vec3<f32>,
nodeUniform31 : vec4<f32>,
nodeUniform32 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : vec2<f32>;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : vec4<f32>;
var<private> nodeVar6 : vec3<f32>;
var<private> nodeVar7 : vec3<f32>;
var<private> nodeVar8 : vec2<f32>;
var<private> nodeVar9 : f32;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : f32;
var<private> nodeVar13 : vec3<f32>;
var<private> nodeVar14 : vec2<f32>;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : f32;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : vec2<f32>;
var<private> nodeVar22 : vec3<f32>;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : f32;
var<private> nodeVar25 : vec4<f32>;
var<private> nodeVar26 : vec4<f32>;
var<private> nodeVar27 : vec4<f32>;
var<private> nodeVar28 : vec4<f32>;
var<private> nodeVar29 : vec4<f32>;
var<private> nodeVar30 : vec4<f32>;
var<private> nodeVar31 : vec4<f32>;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar76 : vec3<f32>;
var<private> nodeVar77 : vec3<f32>;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32>,
@location( 1 ) nodeVarying1 : vec3<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = ( ( nodeVarying0 - object.nodeUniform1.xy ) * vec2<f32>( object.nodeUniform1.z ) );
nodeVar1 = ( nodeVar0 + ( object.nodeUniform2.zw * vec2<f32>( ( dot( nodeVar0, object.nodeUniform2.zw ) * object.nodeUniform3 ) ) ) );
nodeVar2 = inverseSqrt( ( dot( nodeVar1, nodeVar1 ) + 1.5 ) );
nodeVar3 = ( ( nodeVar1.y / ( ( abs( nodeVar1.x ) + abs( nodeVar1.y ) ) + 0.000001 ) ) * 0.25 );
if ( ( nodeVar1.x > 0.0 ) ) {
nodeVar4 = ( nodeVar3 + 0.25 );
} else {
nodeVar4 = ( ( - nodeVar3 ) + 0.75 );
}
nodeVar5 = textureSampleLevel( nodeUniform4, nodeUniform4_sampler, ( ( vec2<f32>( nodeVar4, inverseSqrt( ( nodeVar2 * 130.0 ) ) ) * ( ( vec2<f32>( 1024.0, 32.0 ) - vec2<f32>( 1.0 ) ) / vec2<f32>( 1024.0, 32.0 ) ) ) + ( vec2<f32>( 0.5, 0.5 ) / vec2<f32>( 1024.0, 32.0 ) ) ), 0.0 );
nodeVar6 = ( ( nodeVar5.xyz * nodeVar5.xyz ) * vec3<f32>( ( ( nodeVar2 * nodeVar2 ) * nodeVar2 ) ) );
nodeVar7 = ( ( vec3<f32>( nodeVar6.x, nodeVar6.x, nodeVar6.z ) * vec3<f32>( 4000.0 ) ) + vec3<f32>( ( ( nodeVar6.y * object.nodeUniform5 ) * 10000.0 ) ) );
nodeVar8 = ( nodeVar0 * vec2<f32>( object.nodeUniform6 ) );
let nodeConst1 = ( ( nodeVar8.x * object.nodeUniform7.y ) - ( nodeVar8.y * object.nodeUniform7.x ) );
if ( ( ( nodeConst1 * nodeConst1 ) < ( dot( object.nodeUniform7, object.nodeUniform7 ) * 81.0 ) ) ) {
nodeVar9 = ( length( ( nodeVar8 + ( object.nodeUniform7 * vec2<f32>( 0.48 ) ) ) ) / 3.0 );
let nodeConst2 = min( object.nodeUniform6, 1.0 );
let nodeConst3 = ( ( ( nodeConst2 * nodeConst2 ) * nodeConst2 ) * nodeConst2 );
nodeVar7 = ( nodeVar7 + ( ( vec3<f32>( 0.02, 0.016, 0.035 ) * vec3<f32>( nodeConst3 ) ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar9 ) ) * ( ( nodeVar9 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar10 = ( length( ( nodeVar8 + ( object.nodeUniform7 * vec2<f32>( 0.79 ) ) ) ) / 5.5 );
nodeVar7 = ( nodeVar7 + ( ( vec3<f32>( 0.008, 0.007, 0.014 ) * vec3<f32>( nodeConst3 ) ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar10 ) ) * ( ( nodeVar10 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar11 = ( length( ( nodeVar8 + ( object.nodeUniform7 * vec2<f32>( 1.38 ) ) ) ) / 2.2 );
nodeVar7 = ( nodeVar7 + ( ( vec3<f32>( 0.008, 0.03, 0.016 ) * vec3<f32>( nodeConst3 ) ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar11 ) ) * ( ( nodeVar11 * 0.5 ) + 0.6 ) ) ) ) );
nodeVar12 = ( length( ( nodeVar8 + ( object.nodeUniform7 * vec2<f32>( 1.83 ) ) ) ) / 9.0 );
nodeVar7 = ( nodeVar7 + ( ( vec3<f32>( 0.009, 0.005, 0.01 ) * vec3<f32>( nodeConst3 ) ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar12 ) ) * ( ( nodeVar12 * 0.5 ) + 0.6 ) ) ) ) );
}
nodeVar13 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar14 = ( nodeVarying0 - object.nodeUniform2.xy );
nodeVar15 = dot( nodeVar14, vec2<f32>( object.nodeUniform2.w, ( - object.nodeUniform2.z ) ) );
nodeVar16 = dot( nodeVar14, object.nodeUniform2.zw );
if ( ( ( abs( nodeVar15 ) < ( object.nodeUniform8.x + 1.0 ) ) && ( nodeVar16 > ( object.nodeUniform9.x - object.nodeUniform8.x ) ) ) ) {
nodeVar17 = ( nodeVar16 + ( ( ( nodeVar15 * nodeVar15 ) * object.nodeUniform8.z ) * 0.5 ) );
nodeVar18 = clamp( ( ( nodeVar17 - object.nodeUniform9.x ) / ( object.nodeUniform9.y - object.nodeUniform9.x ) ), -0.5, 1.5 );
nodeVar19 = log( ( object.nodeUniform9.w / object.nodeUniform9.z ) );
nodeVar20 = ( object.nodeUniform9.z * exp( ( nodeVar19 * nodeVar18 ) ) );
nodeVar21 = vec2<f32>( nodeVar15, ( nodeVar16 - nodeVar20 ) );
nodeVar22 = mix( object.nodeUniform10, object.nodeUniform11, nodeVar18 );
nodeVar23 = ( ( dot( nodeVar22.xy, nodeVar22.xy ) - 1.0 ) * 0.5 );
nodeVar24 = ( - nodeVar22.z );
nodeVar25 = ( vec4<f32>( nodeVar23 ) - object.nodeUniform12 );
nodeVar26 = ( exp( clamp( ( nodeVar25 * object.nodeUniform13 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar27 = ( vec4<f32>( ( nodeVar23 + ( ( nodeVar24 * nodeVar24 ) * 0.5 ) ) ) - object.nodeUniform12 );
nodeVar28 = ( exp( clamp( ( nodeVar27 * object.nodeUniform13 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst4 = abs( nodeVar24 );
nodeVar29 = inverseSqrt( ( ( nodeVar28 * nodeVar28 ) * ( ( ( ( ( object.nodeUniform14 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst4 ) ) * vec4<f32>( nodeConst4 ) ) + ( object.nodeUniform14 * object.nodeUniform14 ) ) - ( ( min( nodeVar27, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar24 < 0.0 ) ) {
nodeVar30 = ( ( inverseSqrt( ( ( nodeVar26 * nodeVar26 ) * ( ( ( ( ( object.nodeUniform14 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform14 * object.nodeUniform14 ) ) - ( ( min( nodeVar25, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar29 );
} else {
nodeVar30 = nodeVar29;
}
nodeVar31 = nodeVar30;
nodeVar32 = exp( ( - ( ( ( object.nodeUniform15 * ( ( object.nodeUniform16 * vec3<f32>( ( nodeVar31.x - nodeVar31.y ) ) ) + vec3<f32>( nodeVar31.y ) ) ) + ( object.nodeUniform17 * vec3<f32>( nodeVar31.w ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar31.z ) ) ) ) );
nodeVar33 = vec3<f32>( nodeVar32.x, max( nodeVar32.y, mix( nodeVar32.z, nodeVar32.x, ( nodeVar32.x * 0.62 ) ) ), nodeVar32.z );
let nodeConst5 = ( ( clamp( ( ( ( object.nodeUniform8.x - length( nodeVar21 ) ) / length( ( vec2<f32>( 1.0, ( ( ( nodeVar20 * nodeVar19 ) / ( object.nodeUniform9.x - object.nodeUniform9.y ) ) + 1.0 ) ) * normalize( ( nodeVar21 + vec2<f32>( 0.000001 ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 ) * clamp( ( ( nodeVar17 + object.nodeUniform8.y ) + 0.5 ), 0.0, 1.0 ) ) * clamp( ( ( distance( nodeVarying0, object.nodeUniform20.xy ) - object.nodeUniform20.z ) + 0.5 ), 0.0, 1.0 ) );
nodeVar13 = ( min( ( ( mix( nodeVar33, vec3<f32>( max( nodeVar33.x, max( nodeVar33.y, nodeVar33.z ) ) ), 0.03 ) * object.nodeUniform19 ) * vec3<f32>( 60.0 ) ), vec3<f32>( 4.0 ) ) * vec3<f32>( ( nodeConst5 * nodeConst5 ) ) );
}
nodeVar76 = ( ( nodeVar7 * nodeVarying1 ) + nodeVar13 );
nodeVar77 = clamp( ( ( ( nodeVar76 * inverseSqrt( ( ( ( nodeVar76 + vec3<f32>( 0.9 ) ) * nodeVar76 ) + vec3<f32>( 0.007 ) ) ) ) * vec3<f32>( 1.1 ) ) + vec3<f32>( ( ( fract( ( fract( dot( floor( ( nodeVarying0 + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
// result
output.color = vec4<f32>( nodeVar77, max( nodeVar77.x, max( nodeVar77.y, nodeVar77.z ) ) );
return output;
}
