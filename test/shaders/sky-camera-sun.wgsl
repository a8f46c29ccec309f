// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec2<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec4<f32>,
nodeUniform4 : vec3<f32>,
nodeUniform5 : vec4<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform7 : vec3<f32>,
nodeUniform8 : vec4<f32>,
nodeUniform9 : vec4<f32>,
nodeUniform10 : vec4<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec3<f32>,
nodeUniform13 : vec3<f32>,
nodeUniform14 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec3<f32>,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec4<f32>,
nodeUniform20 : vec4<f32>,
nodeUniform21 : vec4<f32>,
nodeUniform22 : vec3<f32>,
nodeUniform23 : vec3<f32>,
nodeUniform24 : vec3<f32>,
nodeUniform25 : vec3<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : vec4<f32>,
nodeUniform28 : vec4<f32>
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
var<private> nodeVar36 : vec3<f32>;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : vec4<f32>;
var<private> nodeVar40 : vec4<f32>;
var<private> nodeVar41 : vec4<f32>;
var<private> nodeVar42 : vec4<f32>;
var<private> nodeVar43 : vec4<f32>;
var<private> nodeVar44 : vec4<f32>;
var<private> nodeVar45 : vec4<f32>;
var<private> nodeVar46 : vec3<f32>;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : vec4<f32>;
var<private> nodeVar50 : vec4<f32>;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : vec4<f32>;
var<private> nodeVar53 : vec4<f32>;
var<private> nodeVar54 : vec4<f32>;
var<private> nodeVar55 : vec4<f32>;
var<private> nodeVar56 : vec3<f32>;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : vec4<f32>;
var<private> nodeVar60 : vec4<f32>;
var<private> nodeVar61 : vec4<f32>;
var<private> nodeVar62 : vec4<f32>;
var<private> nodeVar63 : vec4<f32>;
var<private> nodeVar64 : vec4<f32>;
var<private> nodeVar65 : vec4<f32>;
var<private> nodeVar66 : vec3<f32>;
var<private> nodeVar67 : f32;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : vec4<f32>;
var<private> nodeVar70 : vec4<f32>;
var<private> nodeVar71 : vec4<f32>;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : vec4<f32>;
var<private> nodeVar74 : vec4<f32>;
var<private> nodeVar75 : vec4<f32>;
var<private> nodeVar76 : vec3<f32>;
var<private> nodeVar77 : vec3<f32>;
// codes
@vertex
fn main( @location( 0 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( position.xy * object.nodeUniform0 );
varyings.nodeVarying0 = nodeConst0;
nodeVar36 = mix( object.nodeUniform17, object.nodeUniform18, 0.125 );
nodeVar37 = ( ( dot( nodeVar36.xy, nodeVar36.xy ) - 1.0 ) * 0.5 );
nodeVar38 = ( - nodeVar36.z );
nodeVar39 = ( vec4<f32>( nodeVar37 ) - object.nodeUniform19 );
nodeVar40 = ( exp( clamp( ( nodeVar39 * object.nodeUniform20 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar41 = ( vec4<f32>( ( nodeVar37 + ( ( nodeVar38 * nodeVar38 ) * 0.5 ) ) ) - object.nodeUniform19 );
nodeVar42 = ( exp( clamp( ( nodeVar41 * object.nodeUniform20 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst9 = abs( nodeVar38 );
nodeVar43 = inverseSqrt( ( ( nodeVar42 * nodeVar42 ) * ( ( ( ( ( object.nodeUniform21 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst9 ) ) * vec4<f32>( nodeConst9 ) ) + ( object.nodeUniform21 * object.nodeUniform21 ) ) - ( ( min( nodeVar41, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar38 < 0.0 ) ) {
nodeVar44 = ( ( inverseSqrt( ( ( nodeVar40 * nodeVar40 ) * ( ( ( ( ( object.nodeUniform21 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform21 * object.nodeUniform21 ) ) - ( ( min( nodeVar39, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar43 );
} else {
nodeVar44 = nodeVar43;
}
nodeVar45 = nodeVar44;
nodeVar46 = mix( object.nodeUniform17, object.nodeUniform18, 0.375 );
nodeVar47 = ( ( dot( nodeVar46.xy, nodeVar46.xy ) - 1.0 ) * 0.5 );
nodeVar48 = ( - nodeVar46.z );
nodeVar49 = ( vec4<f32>( nodeVar47 ) - object.nodeUniform19 );
nodeVar50 = ( exp( clamp( ( nodeVar49 * object.nodeUniform20 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar51 = ( vec4<f32>( ( nodeVar47 + ( ( nodeVar48 * nodeVar48 ) * 0.5 ) ) ) - object.nodeUniform19 );
nodeVar52 = ( exp( clamp( ( nodeVar51 * object.nodeUniform20 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst10 = abs( nodeVar48 );
nodeVar53 = inverseSqrt( ( ( nodeVar52 * nodeVar52 ) * ( ( ( ( ( object.nodeUniform21 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst10 ) ) * vec4<f32>( nodeConst10 ) ) + ( object.nodeUniform21 * object.nodeUniform21 ) ) - ( ( min( nodeVar51, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar48 < 0.0 ) ) {
nodeVar54 = ( ( inverseSqrt( ( ( nodeVar50 * nodeVar50 ) * ( ( ( ( ( object.nodeUniform21 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform21 * object.nodeUniform21 ) ) - ( ( min( nodeVar49, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar53 );
} else {
nodeVar54 = nodeVar53;
}
nodeVar55 = nodeVar54;
nodeVar56 = mix( object.nodeUniform17, object.nodeUniform18, 0.625 );
nodeVar57 = ( ( dot( nodeVar56.xy, nodeVar56.xy ) - 1.0 ) * 0.5 );
nodeVar58 = ( - nodeVar56.z );
nodeVar59 = ( vec4<f32>( nodeVar57 ) - object.nodeUniform19 );
nodeVar60 = ( exp( clamp( ( nodeVar59 * object.nodeUniform20 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar61 = ( vec4<f32>( ( nodeVar57 + ( ( nodeVar58 * nodeVar58 ) * 0.5 ) ) ) - object.nodeUniform19 );
nodeVar62 = ( exp( clamp( ( nodeVar61 * object.nodeUniform20 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst11 = abs( nodeVar58 );
nodeVar63 = inverseSqrt( ( ( nodeVar62 * nodeVar62 ) * ( ( ( ( ( object.nodeUniform21 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst11 ) ) * vec4<f32>( nodeConst11 ) ) + ( object.nodeUniform21 * object.nodeUniform21 ) ) - ( ( min( nodeVar61, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar58 < 0.0 ) ) {
nodeVar64 = ( ( inverseSqrt( ( ( nodeVar60 * nodeVar60 ) * ( ( ( ( ( object.nodeUniform21 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform21 * object.nodeUniform21 ) ) - ( ( min( nodeVar59, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar63 );
} else {
nodeVar64 = nodeVar63;
}
nodeVar65 = nodeVar64;
nodeVar66 = mix( object.nodeUniform17, object.nodeUniform18, 0.875 );
nodeVar67 = ( ( dot( nodeVar66.xy, nodeVar66.xy ) - 1.0 ) * 0.5 );
nodeVar68 = ( - nodeVar66.z );
nodeVar69 = ( vec4<f32>( nodeVar67 ) - object.nodeUniform19 );
nodeVar70 = ( exp( clamp( ( nodeVar69 * object.nodeUniform20 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar71 = ( vec4<f32>( ( nodeVar67 + ( ( nodeVar68 * nodeVar68 ) * 0.5 ) ) ) - object.nodeUniform19 );
nodeVar72 = ( exp( clamp( ( nodeVar71 * object.nodeUniform20 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst12 = abs( nodeVar68 );
nodeVar73 = inverseSqrt( ( ( nodeVar72 * nodeVar72 ) * ( ( ( ( ( object.nodeUniform21 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst12 ) ) * vec4<f32>( nodeConst12 ) ) + ( object.nodeUniform21 * object.nodeUniform21 ) ) - ( ( min( nodeVar71, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar68 < 0.0 ) ) {
nodeVar74 = ( ( inverseSqrt( ( ( nodeVar70 * nodeVar70 ) * ( ( ( ( ( object.nodeUniform21 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform21 * object.nodeUniform21 ) ) - ( ( min( nodeVar69, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar73 );
} else {
nodeVar74 = nodeVar73;
}
nodeVar75 = nodeVar74;
nodeVar76 = ( ( ( ( exp( ( - ( ( ( object.nodeUniform22 * ( ( object.nodeUniform23 * vec3<f32>( ( nodeVar45.x - nodeVar45.y ) ) ) + vec3<f32>( nodeVar45.y ) ) ) + ( object.nodeUniform24 * vec3<f32>( nodeVar45.w ) ) ) + ( object.nodeUniform25 * vec3<f32>( nodeVar45.z ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform22 * ( ( object.nodeUniform23 * vec3<f32>( ( nodeVar55.x - nodeVar55.y ) ) ) + vec3<f32>( nodeVar55.y ) ) ) + ( object.nodeUniform24 * vec3<f32>( nodeVar55.w ) ) ) + ( object.nodeUniform25 * vec3<f32>( nodeVar55.z ) ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform22 * ( ( object.nodeUniform23 * vec3<f32>( ( nodeVar65.x - nodeVar65.y ) ) ) + vec3<f32>( nodeVar65.y ) ) ) + ( object.nodeUniform24 * vec3<f32>( nodeVar65.w ) ) ) + ( object.nodeUniform25 * vec3<f32>( nodeVar65.z ) ) ) ) ) ) + exp( ( - ( ( ( object.nodeUniform22 * ( ( object.nodeUniform23 * vec3<f32>( ( nodeVar75.x - nodeVar75.y ) ) ) + vec3<f32>( nodeVar75.y ) ) ) + ( object.nodeUniform24 * vec3<f32>( nodeVar75.w ) ) ) + ( object.nodeUniform25 * vec3<f32>( nodeVar75.z ) ) ) ) ) ) / vec3<f32>( 4.0 ) );
nodeVar77 = vec3<f32>( nodeVar76.x, max( nodeVar76.y, mix( nodeVar76.z, nodeVar76.x, ( nodeVar76.x * 0.62 ) ) ), nodeVar76.z );
varyings.nodeVarying1 = ( ( mix( nodeVar77, vec3<f32>( max( nodeVar77.x, max( nodeVar77.y, nodeVar77.z ) ) ), 0.03 ) * object.nodeUniform26 ) * vec3<f32>( object.nodeUniform27.w ) );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( ( nodeConst0 / object.nodeUniform0 ) * object.nodeUniform28.zw ) + object.nodeUniform28.xy ), 0.0, 1.0 );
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
struct objectStruct {
nodeUniform0 : vec2<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec4<f32>,
nodeUniform4 : vec3<f32>,
nodeUniform5 : vec4<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform7 : vec3<f32>,
nodeUniform8 : vec4<f32>,
nodeUniform9 : vec4<f32>,
nodeUniform10 : vec4<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec3<f32>,
nodeUniform13 : vec3<f32>,
nodeUniform14 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : vec3<f32>,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec4<f32>,
nodeUniform20 : vec4<f32>,
nodeUniform21 : vec4<f32>,
nodeUniform22 : vec3<f32>,
nodeUniform23 : vec3<f32>,
nodeUniform24 : vec3<f32>,
nodeUniform25 : vec3<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : vec4<f32>,
nodeUniform28 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : vec2<f32>;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : f32;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : f32;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : f32;
var<private> nodeVar13 : f32;
var<private> nodeVar14 : f32;
var<private> nodeVar15 : vec3<f32>;
var<private> nodeVar16 : vec2<f32>;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : vec2<f32>;
var<private> nodeVar24 : vec3<f32>;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : vec4<f32>;
var<private> nodeVar28 : vec4<f32>;
var<private> nodeVar29 : vec4<f32>;
var<private> nodeVar30 : vec4<f32>;
var<private> nodeVar31 : vec4<f32>;
var<private> nodeVar32 : vec4<f32>;
var<private> nodeVar33 : vec4<f32>;
var<private> nodeVar34 : vec3<f32>;
var<private> nodeVar35 : vec3<f32>;
var<private> nodeVar78 : vec3<f32>;
// codes
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( ( ( pow( color, vec3<f32>( 0.41666 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), ( color * vec3<f32>( 12.92 ) ), vec3<f32>( ( color <= vec3<f32>( 0.0031308 ) ) ) );
}
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32>,
@location( 1 ) nodeVarying1 : vec3<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = ( ( nodeVarying0 - object.nodeUniform1.xy ) / vec2<f32>( object.nodeUniform1.z ) );
nodeVar1 = ( ( object.nodeUniform1.xy - object.nodeUniform2 ) / vec2<f32>( object.nodeUniform1.z ) );
nodeVar2 = dot( nodeVar0, nodeVar0 );
nodeVar3 = sqrt( nodeVar2 );
nodeVar4 = atan2( nodeVar0.y, ( nodeVar0.x + 0.000001 ) );
nodeVar5 = ( length( ( nodeVar0 + ( nodeVar1 * vec2<f32>( 0.48 ) ) ) ) / 2.2 );
nodeVar6 = ( length( ( nodeVar0 + ( nodeVar1 * vec2<f32>( 0.79 ) ) ) ) / 3.8 );
nodeVar7 = ( length( ( nodeVar0 + ( nodeVar1 * vec2<f32>( 1.38 ) ) ) ) / 1.7 );
nodeVar8 = ( length( ( nodeVar0 + ( nodeVar1 * vec2<f32>( 1.83 ) ) ) ) / 6.5 );
nodeVar9 = ( ( nodeVar4 - 0.17 ) * 2.228169203286535 );
nodeVar10 = round( nodeVar9 );
nodeVar11 = ( ( ( nodeVar9 - nodeVar10 ) + ( sin( ( ( nodeVar10 * 1.7951958020513104 ) + 4.0 ) ) * 0.035 ) ) * 0.4487989505128276 );
nodeVar12 = ( ( nodeVar3 * 0.008 ) + 0.36 );
nodeVar13 = max( nodeVar12, ( ( 1.0 / object.nodeUniform1.z ) * 0.6 ) );
nodeVar14 = ( ( ( ( sin( ( ( nodeVar10 * 2.6927937030769655 ) + 6.0 ) ) * 7.0 ) + ( sin( ( ( nodeVar10 * 2.243994752564138 ) + 5.0 ) ) * 5.0 ) ) + ( sin( ( ( nodeVar10 * 0.4487989505128276 ) + 1.0 ) ) * 3.0 ) ) + 20.0 );
nodeVar15 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar16 = ( nodeVarying0 - object.nodeUniform3.xy );
nodeVar17 = dot( nodeVar16, vec2<f32>( object.nodeUniform3.w, ( - object.nodeUniform3.z ) ) );
nodeVar18 = dot( nodeVar16, object.nodeUniform3.zw );
if ( ( ( abs( nodeVar17 ) < ( object.nodeUniform4.x + 1.0 ) ) && ( nodeVar18 > ( object.nodeUniform5.x - object.nodeUniform4.x ) ) ) ) {
nodeVar19 = ( nodeVar18 + ( ( ( nodeVar17 * nodeVar17 ) * object.nodeUniform4.z ) * 0.5 ) );
nodeVar20 = clamp( ( ( nodeVar19 - object.nodeUniform5.x ) / ( object.nodeUniform5.y - object.nodeUniform5.x ) ), -0.5, 1.5 );
nodeVar21 = log( ( object.nodeUniform5.w / object.nodeUniform5.z ) );
nodeVar22 = ( object.nodeUniform5.z * exp( ( nodeVar21 * nodeVar20 ) ) );
nodeVar23 = vec2<f32>( nodeVar17, ( nodeVar18 - nodeVar22 ) );
nodeVar24 = mix( object.nodeUniform6, object.nodeUniform7, nodeVar20 );
nodeVar25 = ( ( dot( nodeVar24.xy, nodeVar24.xy ) - 1.0 ) * 0.5 );
nodeVar26 = ( - nodeVar24.z );
nodeVar27 = ( vec4<f32>( nodeVar25 ) - object.nodeUniform8 );
nodeVar28 = ( exp( clamp( ( nodeVar27 * object.nodeUniform9 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar29 = ( vec4<f32>( ( nodeVar25 + ( ( nodeVar26 * nodeVar26 ) * 0.5 ) ) ) - object.nodeUniform8 );
nodeVar30 = ( exp( clamp( ( nodeVar29 * object.nodeUniform9 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst1 = abs( nodeVar26 );
nodeVar31 = inverseSqrt( ( ( nodeVar30 * nodeVar30 ) * ( ( ( ( ( object.nodeUniform10 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst1 ) ) * vec4<f32>( nodeConst1 ) ) + ( object.nodeUniform10 * object.nodeUniform10 ) ) - ( ( min( nodeVar29, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar26 < 0.0 ) ) {
nodeVar32 = ( ( inverseSqrt( ( ( nodeVar28 * nodeVar28 ) * ( ( ( ( ( object.nodeUniform10 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform10 * object.nodeUniform10 ) ) - ( ( min( nodeVar27, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar31 );
} else {
nodeVar32 = nodeVar31;
}
nodeVar33 = nodeVar32;
nodeVar34 = exp( ( - ( ( ( object.nodeUniform11 * ( ( object.nodeUniform12 * vec3<f32>( ( nodeVar33.x - nodeVar33.y ) ) ) + vec3<f32>( nodeVar33.y ) ) ) + ( object.nodeUniform13 * vec3<f32>( nodeVar33.w ) ) ) + ( object.nodeUniform14 * vec3<f32>( nodeVar33.z ) ) ) ) );
nodeVar35 = vec3<f32>( nodeVar34.x, max( nodeVar34.y, mix( nodeVar34.z, nodeVar34.x, ( nodeVar34.x * 0.62 ) ) ), nodeVar34.z );
let nodeConst2 = ( ( clamp( ( ( ( object.nodeUniform4.x - length( nodeVar23 ) ) / length( ( vec2<f32>( 1.0, ( ( ( nodeVar22 * nodeVar21 ) / ( object.nodeUniform5.x - object.nodeUniform5.y ) ) + 1.0 ) ) * normalize( ( nodeVar23 + vec2<f32>( 0.000001 ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 ) * clamp( ( ( nodeVar19 + object.nodeUniform4.y ) + 0.5 ), 0.0, 1.0 ) ) * clamp( ( ( distance( nodeVarying0, object.nodeUniform16.xy ) - object.nodeUniform16.z ) + 0.5 ), 0.0, 1.0 ) );
nodeVar15 = ( min( ( ( mix( nodeVar35, vec3<f32>( max( nodeVar35.x, max( nodeVar35.y, nodeVar35.z ) ) ), 0.03 ) * object.nodeUniform15 ) * vec3<f32>( 60.0 ) ), vec3<f32>( 4.0 ) ) * vec3<f32>( ( nodeConst2 * nodeConst2 ) ) );
}
let nodeConst3 = ( ( ( ( ( ( sin( ( ( nodeVar4 * 7.0 ) + 49.0 ) ) + sin( ( ( nodeVar4 * 17.0 ) + 289.0 ) ) ) + sin( ( ( nodeVar4 * 29.0 ) + 841.0 ) ) ) + sin( ( ( nodeVar4 * 47.0 ) + 2209.0 ) ) ) + sin( ( ( nodeVar4 * 73.0 ) + 5329.0 ) ) ) * 0.12 ) + 0.75 );
let nodeConst4 = ( nodeVar4 * 3.0 );
let nodeConst5 = ( ( ( ( ( ( sin( ( ( nodeConst4 * 7.0 ) + 49.0 ) ) + sin( ( ( nodeConst4 * 17.0 ) + 289.0 ) ) ) + sin( ( ( nodeConst4 * 29.0 ) + 841.0 ) ) ) + sin( ( ( nodeConst4 * 47.0 ) + 2209.0 ) ) ) + sin( ( ( nodeConst4 * 73.0 ) + 5329.0 ) ) ) * 0.12 ) + 0.75 );
let nodeConst6 = ( ( nodeVar11 * nodeVar3 ) / nodeVar13 );
let nodeConst7 = ( nodeVar11 / 0.05 );
let nodeConst8 = min( ( object.nodeUniform1.z / object.nodeUniform4.x ), 1.0 );
nodeVar78 = clamp( ( fn( ( vec3<f32>( 1.0 ) - exp( ( - ( ( ( ( ( ( ( ( pow( vec3<f32>( ( nodeVar2 + 1.5 ) ), vec3<f32>( -1.62, -1.62, -1.58 ) ) * vec3<f32>( ( ( ( ( ( ( nodeConst3 * nodeConst3 ) * nodeConst3 ) + ( ( nodeConst5 * nodeConst5 ) * nodeConst5 ) ) - 1.0 ) * ( smoothstep( 1.0, 22.0, nodeVar3 ) * 0.3 ) ) + 1.0 ) ) ) * vec3<f32>( 2300.0 ) ) + ( exp( ( vec3<f32>( nodeVar3 ) / vec3<f32>( -15.0, -15.0, -17.0 ) ) ) * vec3<f32>( 0.07 ) ) ) + ( ( ( ( sin( ( ( vec3<f32>( 0.5, 0.58, 0.68 ) * vec3<f32>( nodeVar3 ) ) + vec3<f32>( nodeVar10 ) ) ) * vec3<f32>( 0.07 ) ) + vec3<f32>( 1.0 ) ) * vec3<f32>( ( ( ( ( ( exp( ( - ( nodeConst6 * nodeConst6 ) ) ) * ( nodeVar12 / nodeVar13 ) ) + ( exp( ( - ( nodeConst7 * nodeConst7 ) ) ) * 0.16 ) ) * exp( ( - ( nodeVar3 / nodeVar14 ) ) ) ) * 560.0 ) / ( ( nodeVar3 * nodeVar3 ) + 6.0 ) ) ) ) * vec3<f32>( ( nodeConst8 * nodeConst8 ) ) ) ) * vec3<f32>( ( 1.0 - smoothstep( 39.0, 130.0, nodeVar3 ) ) ) ) + ( ( ( ( vec3<f32>( 0.004, 0.005, 0.022 ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar5 ) ) * ( ( nodeVar5 * 0.5 ) + 0.6 ) ) ) ) + ( vec3<f32>( 0.002, 0.003, 0.011 ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar6 ) ) * ( ( nodeVar6 * 0.5 ) + 0.6 ) ) ) ) ) + ( vec3<f32>( 0.004, 0.016, 0.008 ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar7 ) ) * ( ( nodeVar7 * 0.5 ) + 0.6 ) ) ) ) ) + ( vec3<f32>( 0.005, 0.003, 0.008 ) * vec3<f32>( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar8 ) ) * ( ( nodeVar8 * 0.5 ) + 0.6 ) ) ) ) ) ) * nodeVarying1 ) + nodeVar15 ) ) ) ) ) + vec3<f32>( ( ( fract( ( fract( dot( floor( ( nodeVarying0 + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
// result
output.color = vec4<f32>( nodeVar78, max( nodeVar78.x, max( nodeVar78.y, nodeVar78.z ) ) );
return output;
}
