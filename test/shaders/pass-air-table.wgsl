// Three.js r188 - Node System
// directives
// structs
// uniforms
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
varyings.nodeVarying0 = position.xy;
// result
varyings.builtinClipSpace = vec4<f32>( position.xy, 0.0, 1.0 );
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
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec3<f32>,
nodeUniform3 : vec3<f32>,
nodeUniform4 : f32,
nodeUniform5 : vec4<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform7 : vec3<f32>,
nodeUniform8 : f32,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec3<f32>,
nodeUniform13 : vec3<f32>,
nodeUniform14 : vec3<f32>,
nodeUniform15 : vec4<f32>,
nodeUniform16 : vec4<f32>,
nodeUniform17 : vec4<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : vec3<f32>,
nodeUniform21 : vec3<f32>,
nodeUniform22 : vec2<f32>,
nodeUniform23 : vec3<f32>,
nodeUniform24 : vec3<f32>,
nodeUniform25 : f32,
nodeUniform26 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : f32;
var<private> nodeVar2 : f32;
var<private> nodeVar3 : vec3<f32>;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : f32;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : vec3<f32>;
var<private> nodeVar10 : vec3<f32>;
var<private> nodeVar11 : vec3<f32>;
var<private> nodeVar12 : f32;
var<private> nodeVar13 : vec2<f32>;
var<private> nodeVar14 : vec3<f32>;
var<private> nodeVar15 : vec3<f32>;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : vec3<f32>;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : vec3<f32>;
var<private> nodeVar29 : vec3<f32>;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : vec3<f32>;
var<private> nodeVar35 : vec3<f32>;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : vec3<f32>;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : f32;
var<private> nodeVar40 : f32;
var<private> nodeVar41 : vec3<f32>;
var<private> nodeVar42 : vec3<f32>;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : f32;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : f32;
var<private> nodeVar53 : vec4<f32>;
var<private> nodeVar54 : vec4<f32>;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : vec4<f32>;
var<private> nodeVar57 : vec4<f32>;
var<private> nodeVar58 : vec4<f32>;
var<private> nodeVar59 : vec4<f32>;
var<private> nodeVar60 : vec4<f32>;
var<private> nodeVar61 : vec4<f32>;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : vec3<f32>;
var<private> nodeVar67 : vec3<f32>;
var<private> nodeVar68 : vec3<f32>;
var<private> nodeVar69 : vec3<f32>;
var<private> nodeVar70 : vec4<f32>;
var<private> nodeVar71 : vec3<f32>;
var<private> nodeVar72 : vec3<f32>;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : vec4<f32>;
var<private> nodeVar75 : vec4<f32>;
var<private> nodeVar76 : vec4<f32>;
var<private> nodeVar77 : vec4<f32>;
var<private> nodeVar78 : vec4<f32>;
var<private> nodeVar79 : f32;
var<private> nodeVar80 : f32;
var<private> nodeVar81 : vec4<f32>;
var<private> nodeVar82 : vec4<f32>;
var<private> nodeVar83 : vec4<f32>;
var<private> nodeVar84 : vec4<f32>;
var<private> nodeVar85 : vec4<f32>;
var<private> nodeVar86 : vec3<f32>;
var<private> nodeVar87 : vec3<f32>;
var<private> nodeVar88 : vec4<f32>;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : f32;
var<private> nodeVar91 : f32;
var<private> nodeVar92 : f32;
var<private> nodeVar93 : f32;
var<private> nodeVar94 : vec3<f32>;
var<private> nodeVar95 : vec3<f32>;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : vec3<f32>;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : vec3<f32>;
var<private> nodeVar101 : f32;
var<private> nodeVar102 : f32;
var<private> nodeVar103 : vec4<f32>;
var<private> nodeVar104 : vec4<f32>;
var<private> nodeVar105 : f32;
var<private> nodeVar106 : f32;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : vec4<f32>;
var<private> nodeVar110 : vec4<f32>;
var<private> nodeVar111 : vec4<f32>;
var<private> nodeVar112 : vec4<f32>;
var<private> nodeVar113 : vec4<f32>;
var<private> nodeVar114 : vec4<f32>;
var<private> nodeVar115 : vec4<f32>;
var<private> nodeVar116 : vec4<f32>;
var<private> nodeVar117 : vec4<f32>;
var<private> nodeVar118 : vec4<f32>;
var<private> nodeVar119 : vec4<f32>;
var<private> nodeVar120 : vec4<f32>;
var<private> nodeVar121 : vec3<f32>;
var<private> nodeVar122 : f32;
var<private> nodeVar123 : vec3<f32>;
var<private> nodeVar124 : vec4<f32>;
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = floor( ( ( ( nodeVarying0 * vec2<f32>( 0.5, -0.5 ) ) + vec2<f32>( 0.5 ) ) * vec2<f32>( 98.0, 256.0 ) ) );
nodeVar1 = 0.0;
nodeVar2 = 0.0;
nodeVar3 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar4 = 0.0;
if ( ( nodeVar0.y >= 160.0 ) ) {
let nodeConst0 = ( nodeVar0.y >= 208.0 );
if ( nodeConst0 ) {
let nodeConst1 = ( ( nodeVar0.y - 208.0 ) / 47.0 );
nodeVar5 = ( nodeConst1 * nodeConst1 );
} else {
let nodeConst2 = ( ( nodeVar0.y - 160.0 ) / 47.0 );
nodeVar5 = ( nodeConst2 * nodeConst2 );
}
nodeVar6 = min( nodeVar5, 0.9999 );
nodeVar3 = vec3<f32>( sqrt( ( 1.0 - ( nodeVar6 * nodeVar6 ) ) ), 0.0, nodeVar6 );
nodeVar4 = 1.0;
if ( nodeConst0 ) {
nodeVar7 = object.nodeUniform0.z;
} else {
nodeVar7 = 0.0;
}
nodeVar1 = ( nodeVar3.x * ( nodeVar7 + 1.0 ) );
nodeVar2 = sqrt( max( ( ( object.nodeUniform0.x * object.nodeUniform0.x ) - ( nodeVar1 * nodeVar1 ) ), 1e-8 ) );
} else {
if ( ( ( ( object.nodeUniform0.y * object.nodeUniform0.y ) * 0.5 ) > object.nodeUniform1.w ) ) {
let nodeConst3 = ( ( nodeVar0.y - 0.0 ) / 159.0 );
nodeVar1 = sqrt( ( ( ( ( nodeConst3 * nodeConst3 ) * object.nodeUniform1.w ) * 2.0 ) + 1.0 ) );
nodeVar2 = sqrt( max( ( ( object.nodeUniform0.x * object.nodeUniform0.x ) - ( nodeVar1 * nodeVar1 ) ), 1e-8 ) );
} else {
let nodeConst4 = ( ( nodeVar0.y - 0.0 ) / 159.0 );
nodeVar2 = mix( object.nodeUniform0.y, ( - object.nodeUniform0.x ), ( nodeConst4 * nodeConst4 ) );
nodeVar1 = sqrt( max( ( ( object.nodeUniform0.x * object.nodeUniform0.x ) - ( nodeVar2 * nodeVar2 ) ), 1e-8 ) );
}
}
let nodeConst5 = min( ( nodeVar0.x / 95.0 ), 1.0 );
nodeVar8 = ( ( ( nodeConst5 * nodeConst5 ) * -2.0 ) + 1.0 );
nodeVar9 = ( ( object.nodeUniform2 * vec3<f32>( nodeVar8 ) ) + ( cross( object.nodeUniform3, object.nodeUniform2 ) * vec3<f32>( sqrt( max( ( 1.0 - ( nodeVar8 * nodeVar8 ) ), 0.0 ) ) ) ) );
nodeVar10 = ( ( ( object.nodeUniform3 * vec3<f32>( nodeVar1 ) ) + ( nodeVar9 * vec3<f32>( nodeVar2 ) ) ) / vec3<f32>( object.nodeUniform0.x ) );
nodeVar11 = ( ( ( object.nodeUniform3 * vec3<f32>( nodeVar2 ) ) - ( nodeVar9 * vec3<f32>( nodeVar1 ) ) ) / vec3<f32>( object.nodeUniform0.x ) );
if ( ( nodeVar2 > 0.0 ) ) {
nodeVar12 = nodeVar1;
} else {
nodeVar12 = object.nodeUniform0.x;
}
nodeVar13 = vec2<f32>( nodeVar12, 0.0 );
nodeVar14 = vec3<f32>( nodeVar1, 0.0, nodeVar2 );
nodeVar15 = normalize( ( nodeVar11 * vec3<f32>( 1.0, object.nodeUniform4, 1.0 ) ) );
nodeVar16 = nodeVar3;
nodeVar17 = sqrt( ( ( dot( nodeVar13, nodeVar13 ) + 1e-12 ) / ( dot( nodeVar3.xy, nodeVar3.xy ) + 1e-12 ) ) );
let nodeConst6 = ( 1.0 / object.nodeUniform5.x );
nodeVar18 = clamp( ( nodeVar17 - 1.0 ), 0.0, ( nodeConst6 * 1.6 ) );
nodeVar19 = exp( min( ( - ( nodeVar18 * object.nodeUniform1.x ) ), 20.0 ) );
let nodeConst7 = max( nodeVar16.z, 0.0 );
nodeVar20 = ( inverseSqrt( ( ( ( nodeConst7 + object.nodeUniform1.y ) * nodeConst7 ) + object.nodeUniform1.z ) ) * nodeVar19 );
nodeVar21 = 1.0;
if ( ( nodeVar4 < 1.0 ) ) {
nodeVar22 = max( ( length( nodeVar13 ) - 1.0 ), 0.0 );
nodeVar21 = mix( exp( min( ( - ( nodeVar22 * object.nodeUniform1.x ) ), 20.0 ) ), 1.0, clamp( ( ( object.nodeUniform6.y - 0.2 ) * 3.0 ), 0.0, 1.0 ) );
nodeVar18 = mix( nodeVar22, nodeVar18, nodeVar4 );
nodeVar19 = exp( min( ( - ( nodeVar18 * object.nodeUniform1.x ) ), 20.0 ) );
nodeVar16 = mix( vec3<f32>( normalize( nodeVar13 ), 0.0 ), nodeVar16, nodeVar4 );
let nodeConst8 = clamp( ( ( 1.0 - ( ( nodeVar22 + ( object.nodeUniform0.w * 0.5 ) ) / object.nodeUniform1.w ) ) * 1.3 ), 0.0, 1.0 );
nodeVar20 = mix( ( exp( min( ( - ( nodeVar22 * object.nodeUniform1.x ) ), 20.0 ) ) * ( ( inverseSqrt( ( ( ( 0.0 + object.nodeUniform1.y ) * 0.0 ) + object.nodeUniform1.z ) ) * ( nodeConst8 * nodeConst8 ) ) * 2.0 ) ), nodeVar20, nodeVar4 );
}
nodeVar23 = max( nodeVar16.z, 0.0 );
nodeVar24 = ( ( nodeVar10 * vec3<f32>( nodeVar16.x ) ) + ( nodeVar11 * vec3<f32>( nodeVar16.z ) ) );
nodeVar25 = dot( nodeVar24, object.nodeUniform7 );
nodeVar26 = ( nodeVar25 - object.nodeUniform8 );
nodeVar27 = min( ( ( object.nodeUniform8 * ( ( nodeVar25 + nodeVar26 ) * 0.5 ) ) - dot( object.nodeUniform9, nodeVar15 ) ), 1.0 );
nodeVar28 = ( object.nodeUniform10 * vec3<f32>( ( ( ( nodeVar27 * nodeVar27 ) + 1.0 ) * 0.1875 ) ) );
nodeVar29 = vec3<f32>( 0.0, 0.0, 0.0 );
let nodeConst9 = ( ( nodeVar27 * -0.62 ) + 1.0 );
let nodeConst10 = ( ( nodeVar27 * -0.97 ) + 1.0 );
let nodeConst11 = ( ( object.nodeUniform6 * vec3<f32>( ( 0.15389999999999998 / ( nodeConst9 * nodeConst9 ) ) ) ) + ( object.nodeUniform11 * vec3<f32>( ( 0.01477500000000001 / ( nodeConst10 * nodeConst10 ) ) ) ) );
nodeVar29 = ( nodeVar28 + ( nodeConst11 * vec3<f32>( nodeVar21 ) ) );
let nodeConst12 = abs( nodeVar26 );
nodeVar30 = ( nodeVar19 * inverseSqrt( ( ( ( nodeConst12 + object.nodeUniform1.y ) * nodeConst12 ) + object.nodeUniform1.z ) ) );
if ( ( nodeVar26 < 0.0 ) ) {
nodeVar30 = ( ( ( exp( min( ( - ( ( nodeVar18 - ( ( nodeVar26 * nodeVar26 ) * 0.5 ) ) * object.nodeUniform1.x ) ), 20.0 ) ) * inverseSqrt( object.nodeUniform1.z ) ) * 2.0 ) - nodeVar30 );
}
nodeVar31 = ( ( nodeVar20 + nodeVar30 ) + 1e-9 );
nodeVar32 = ( object.nodeUniform12 * vec3<f32>( nodeVar20 ) );
nodeVar33 = ( ( nodeVar29 * ( vec3<f32>( 1.0 ) - exp( ( - ( object.nodeUniform12 * vec3<f32>( nodeVar31 ) ) ) ) ) ) * vec3<f32>( ( nodeVar20 / nodeVar31 ) ) );
if ( ( ( nodeVar31 > 6.0 ) && ( nodeVar30 < ( nodeVar20 * 2000.0 ) ) ) ) {
let nodeConst13 = max( nodeVar27, 0.0 );
let nodeConst14 = ( ( ( nodeConst13 * nodeConst13 ) * nodeConst13 ) * nodeConst13 );
nodeVar33 = ( nodeVar33 * exp( ( - ( ( ( object.nodeUniform13 * vec3<f32>( ( min( nodeVar20, nodeVar30 ) * ( ( ( nodeConst14 * nodeConst14 ) * 1.1 ) + 0.12 ) ) ) ) + ( object.nodeUniform14 * vec3<f32>( ( min( ( nodeVar31 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3<f32>( min( ( ( nodeVar31 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar34 = nodeVar28;
nodeVar35 = nodeConst11;
nodeVar36 = ( ( 1.0 - smoothstep( ( object.nodeUniform15.y * 0.55 ), object.nodeUniform15.y, nodeVar23 ) ) * object.nodeUniform15.x );
if ( ( nodeVar36 > 0.0 ) ) {
nodeVar37 = nodeVar14;
nodeVar38 = length( nodeVar37.xy );
let nodeConst15 = vec3<f32>( ( nodeVar37.xy / vec2<f32>( ( nodeVar38 + 1e-9 ) ) ), 0.0 );
nodeVar39 = dot( ( ( nodeVar10 * vec3<f32>( nodeConst15.x ) ) + ( nodeVar11 * vec3<f32>( nodeConst15.z ) ) ), object.nodeUniform7 );
nodeVar40 = dot( ( ( nodeVar10 * vec3<f32>( vec3<f32>( 0.0, 0.0, 1.0 ).x ) ) + ( nodeVar11 * vec3<f32>( vec3<f32>( 0.0, 0.0, 1.0 ).z ) ) ), object.nodeUniform7 );
nodeVar41 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar42 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar43 = nodeVar4;
} else {
nodeVar43 = ( 1.0 - nodeVar4 );
}
nodeVar44 = nodeVar43;
if ( ( nodeVar44 > 0.0 ) ) {
if ( ( nodeVar37.z > 0.0 ) ) {
nodeVar45 = max( nodeVar38, 1.0 );
} else {
nodeVar45 = nodeVar38;
}
nodeVar46 = nodeVar45;
nodeVar47 = nodeVar37.z;
nodeVar48 = -10.0;
if ( ( i == 0 ) ) {
nodeVar49 = sqrt( ( ( dot( nodeVar13, nodeVar13 ) + 1e-12 ) / ( dot( nodeVar3.xy, nodeVar3.xy ) + 1e-12 ) ) );
nodeVar50 = ( clamp( ( nodeVar49 - 1.0 ), 0.0, ( nodeConst6 * 1.6 ) ) + 1.0 );
nodeVar46 = ( length( nodeVar3.xy ) * nodeVar50 );
nodeVar48 = ( nodeVar3.z * nodeVar50 );
nodeVar47 = ( nodeVar47 + ( nodeVar48 - ( nodeVar3.z * nodeVar49 ) ) );
}
nodeVar51 = ( ( ( nodeVar46 * nodeVar46 ) - 1.0 ) * 0.5 );
nodeVar52 = ( ( nodeVar39 * nodeVar46 ) - object.nodeUniform8 );
nodeVar53 = ( vec4<f32>( nodeVar51 ) - object.nodeUniform16 );
nodeVar54 = ( exp( clamp( ( nodeVar53 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar47 > 0.0 ) ) {
nodeVar55 = 2.0;
} else {
nodeVar55 = 0.0;
}
nodeVar56 = ( inverseSqrt( ( ( nodeVar54 * nodeVar54 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar53, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( nodeVar55 ) );
nodeVar57 = ( vec4<f32>( ( nodeVar51 + ( ( nodeVar47 * nodeVar47 ) * 0.5 ) ) ) - object.nodeUniform16 );
nodeVar58 = ( exp( clamp( ( nodeVar57 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst16 = abs( nodeVar47 );
nodeVar59 = inverseSqrt( ( ( nodeVar58 * nodeVar58 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst16 ) ) * vec4<f32>( nodeConst16 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar57, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar47 < 0.0 ) ) {
nodeVar60 = ( nodeVar56 - nodeVar59 );
} else {
nodeVar60 = nodeVar59;
}
nodeVar61 = nodeVar60;
nodeVar62 = ( nodeConst6 * 14.0 );
let nodeConst17 = max( nodeVar48, 0.0 );
nodeVar63 = min( sqrt( ( ( nodeConst17 * nodeConst17 ) + nodeVar62 ) ), nodeVar47 );
let nodeConst18 = min( nodeVar47, 0.0 );
nodeVar64 = max( nodeVar48, ( - sqrt( ( ( nodeConst18 * nodeConst18 ) + nodeVar62 ) ) ) );
nodeVar65 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar52 + min( ( nodeVar63 * nodeVar40 ), ( nodeVar64 * nodeVar40 ) ) ) ) );
nodeVar66 = ( nodeVar34 * object.nodeUniform12 );
nodeVar67 = ( nodeVar35 * object.nodeUniform12 );
nodeVar68 = ( object.nodeUniform18 * ( nodeVar35 / ( object.nodeUniform6 + object.nodeUniform11 ) ) );
nodeVar69 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar70 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar71 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar72 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < i32( ( ceil( nodeVar65 ) + 1.0 ) ); i ++ ) {
nodeVar73 = mix( nodeVar63, nodeVar64, min( ( f32( i ) / nodeVar65 ), 1.0 ) );
nodeVar74 = ( vec4<f32>( ( nodeVar51 + ( ( nodeVar73 * nodeVar73 ) * 0.5 ) ) ) - object.nodeUniform16 );
nodeVar75 = ( exp( clamp( ( nodeVar74 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst19 = abs( nodeVar73 );
nodeVar76 = inverseSqrt( ( ( nodeVar75 * nodeVar75 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst19 ) ) * vec4<f32>( nodeConst19 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar74, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar73 < 0.0 ) ) {
nodeVar77 = ( nodeVar56 - nodeVar76 );
} else {
nodeVar77 = nodeVar76;
}
nodeVar78 = ( nodeVar77 - nodeVar61 );
nodeVar79 = ( nodeVar51 + ( ( nodeVar73 * nodeVar73 ) * 0.5 ) );
nodeVar80 = ( nodeVar52 + ( nodeVar73 * nodeVar40 ) );
nodeVar81 = ( vec4<f32>( nodeVar79 ) - object.nodeUniform16 );
nodeVar82 = ( exp( clamp( ( nodeVar81 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst20 = abs( nodeVar80 );
nodeVar83 = inverseSqrt( ( ( nodeVar82 * nodeVar82 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst20 ) ) * vec4<f32>( nodeConst20 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar81, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar80 < 0.0 ) ) {
nodeVar84 = ( vec4<f32>( ( nodeVar79 - ( ( nodeVar80 * nodeVar80 ) * 0.5 ) ) ) - object.nodeUniform16 );
nodeVar85 = ( exp( clamp( ( nodeVar84 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar83 = ( ( inverseSqrt( ( ( nodeVar85 * nodeVar85 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar84, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar83 );
}
nodeVar86 = ( ( ( ( ( object.nodeUniform12 * ( ( object.nodeUniform10 * vec3<f32>( ( nodeVar83.x - nodeVar83.y ) ) ) + vec3<f32>( nodeVar83.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar83.w ) ) ) + ( object.nodeUniform14 * vec3<f32>( nodeVar83.z ) ) ) * object.nodeUniform19 ) + ( ( ( object.nodeUniform12 * ( ( object.nodeUniform10 * vec3<f32>( ( nodeVar78.x - nodeVar78.y ) ) ) + vec3<f32>( nodeVar78.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar78.w ) ) ) + ( object.nodeUniform14 * vec3<f32>( nodeVar78.z ) ) ) );
nodeVar87 = exp( ( - nodeVar86 ) );
nodeVar88 = max( ( nodeVar78 - nodeVar70 ), vec4<f32>( 0.0 ) );
nodeVar89 = ( nodeVar86 - nodeVar71 );
nodeVar69 = ( nodeVar69 + ( ( ( ( nodeVar66 * vec3<f32>( nodeVar88.x ) ) + ( nodeVar67 * vec3<f32>( nodeVar88.y ) ) ) + ( nodeVar68 * vec3<f32>( nodeVar88.w ) ) ) * ( ( nodeVar87 + nodeVar72 ) * inverseSqrt( ( ( ( nodeVar89 * nodeVar89 ) * vec3<f32>( 0.85 ) ) + vec3<f32>( 4.0 ) ) ) ) ) );
nodeVar70 = nodeVar78;
nodeVar71 = nodeVar86;
nodeVar72 = nodeVar87;
}
if ( ( i == 1 ) ) {
nodeVar90 = ( nodeVar51 * object.nodeUniform5.x );
let nodeConst21 = vec3<f32>( nodeVar37.xy, 0.0 );
nodeVar91 = dot( ( ( nodeVar10 * vec3<f32>( nodeConst21.x ) ) + ( nodeVar11 * vec3<f32>( nodeConst21.z ) ) ), vec3<f32>( 23.0, 31.0, 19.0 ) );
nodeVar69 = ( nodeVar69 * vec3<f32>( mix( 1.0, ( 1.0 - ( ( max( ( sin( ( ( nodeVar90 * 13.0 ) + sin( nodeVar91 ) ) ) * sin( ( ( nodeVar90 * 4.7 ) + ( nodeVar91 * 1.7 ) ) ) ), 0.0 ) * ( mix( 0.45, 0.06, smoothstep( 0.0, 0.2, nodeVar52 ) ) * ( 1.0 - smoothstep( 1.2, 3.0, nodeVar90 ) ) ) ) * ( 1.0 - smoothstep( 0.12, 0.3, ( object.nodeUniform0.w * object.nodeUniform5.x ) ) ) ) ), smoothstep( 0.1, 0.2, nodeVar37.z ) ) ) );
}
nodeVar41 = ( nodeVar41 + ( nodeVar69 * vec3<f32>( nodeVar44 ) ) );
nodeVar42 = ( nodeVar42 + ( ( ( object.nodeUniform12 * ( ( object.nodeUniform10 * vec3<f32>( ( nodeVar70.x - nodeVar70.y ) ) ) + vec3<f32>( nodeVar70.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar70.w ) ) ) * vec3<f32>( nodeVar44 ) ) );
}
}
if ( ( nodeVar37.z > 0.0 ) ) {
nodeVar92 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) / object.nodeUniform1.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar92 = 1.0;
}
nodeVar93 = nodeVar92;
nodeVar33 = mix( nodeVar33, ( nodeVar41 * vec3<f32>( nodeVar93 ) ), nodeVar36 );
nodeVar32 = mix( nodeVar32, ( nodeVar42 * vec3<f32>( nodeVar93 ) ), nodeVar36 );
}
nodeVar94 = exp( ( - nodeVar32 ) );
nodeVar95 = ( object.nodeUniform20 * ( vec3<f32>( 1.0 ) - nodeVar94 ) );
let nodeConst22 = ( 1.0 - nodeVar23 );
nodeVar96 = ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 );
let nodeConst23 = ( nodeVar26 - ( ( nodeVar27 * nodeVar96 ) * 0.07 ) );
let nodeConst24 = clamp( ( nodeConst23 + 0.1 ), 0.0, 0.2 );
nodeVar97 = max( nodeConst23, ( ( nodeConst24 * nodeConst24 ) * 2.5 ) );
nodeVar98 = object.nodeUniform21;
nodeVar99 = mix( object.nodeUniform22.x, 1.0, nodeVar96 );
nodeVar100 = ( ( ( ( nodeVar33 + ( nodeVar95 * ( ( object.nodeUniform23 * vec3<f32>( nodeVar97 ) ) + ( object.nodeUniform24 * vec3<f32>( ( ( nodeVar97 / ( nodeVar97 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar98 ) + ( nodeVar95 * vec3<f32>( ( object.nodeUniform25 * 0.5 ) ) ) ) * vec3<f32>( nodeVar99 ) );
nodeVar101 = ( object.nodeUniform15.z * object.nodeUniform26 );
if ( ( nodeVar101 > 0.0 ) ) {
nodeVar102 = ( 1.0 / object.nodeUniform5.x );
nodeVar103 = max( ( vec4<f32>( 0.28, 0.32, 0.5, 1.0 ) * vec4<f32>( nodeVar102 ) ), vec4<f32>( min( ( object.nodeUniform0.w * 0.4 ), nodeVar102 ) ) );
nodeVar104 = sqrt( ( nodeVar103 * vec4<f32>( 0.6366197723675814 ) ) );
nodeVar105 = ( ( dot( nodeVar14.xy, nodeVar14.xy ) - 1.0 ) * 0.5 );
nodeVar106 = sqrt( max( ( nodeVar105 * -2.0 ), 0.0 ) );
let nodeConst25 = ( vec4<f32>( 12.1, 11.3, 10.4, 0.0 ) * vec4<f32>( nodeVar102 ) );
nodeVar107 = ( vec4<f32>( max( nodeVar105, 0.0 ) ) - nodeConst25 );
let nodeConst26 = ( vec4<f32>( 1.0 ) / nodeVar103 );
nodeVar108 = ( exp( clamp( ( nodeVar107 * nodeConst26 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
nodeVar109 = inverseSqrt( ( ( nodeVar108 * nodeVar108 ) * ( ( ( ( ( nodeVar104 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeVar106 ) ) * vec4<f32>( nodeVar106 ) ) + ( nodeVar104 * nodeVar104 ) ) - ( ( min( nodeVar107, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
nodeVar110 = ( vec4<f32>( ( nodeVar105 + ( ( nodeVar14.z * nodeVar14.z ) * 0.5 ) ) ) - nodeConst25 );
nodeVar111 = ( exp( clamp( ( nodeVar110 * nodeConst26 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
let nodeConst27 = abs( nodeVar14.z );
nodeVar112 = inverseSqrt( ( ( nodeVar111 * nodeVar111 ) * ( ( ( ( ( nodeVar104 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst27 ) ) * vec4<f32>( nodeConst27 ) ) + ( nodeVar104 * nodeVar104 ) ) - ( ( min( nodeVar110, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
let nodeConst28 = min( ( nodeVar109 * vec4<f32>( 0.03571428571428571 ) ), vec4<f32>( 1.3 ) );
nodeVar113 = ( nodeConst28 * nodeConst28 );
if ( ( nodeVar14.z < 0.0 ) ) {
nodeVar114 = ( ( nodeVar109 * vec4<f32>( 2.0 ) ) - nodeVar112 );
} else {
nodeVar114 = nodeVar112;
}
nodeVar115 = max( ( nodeVar109 - nodeVar114 ), vec4<f32>( 0.0 ) );
nodeVar116 = ( nodeVar115 * nodeVar113 );
nodeVar117 = ( vec4<f32>( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) ) - nodeConst25 );
nodeVar118 = ( exp( clamp( ( nodeVar117 * nodeConst26 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
if ( ( nodeVar14.z > 0.0 ) ) {
nodeVar119 = nodeVar109;
} else {
let nodeConst29 = abs( nodeVar14.z );
nodeVar119 = inverseSqrt( ( ( nodeVar118 * nodeVar118 ) * ( ( ( ( ( nodeVar104 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst29 ) ) * vec4<f32>( nodeConst29 ) ) + ( nodeVar104 * nodeVar104 ) ) - ( ( min( nodeVar117, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
}
nodeVar120 = ( nodeVar119 * nodeVar113 );
let nodeConst30 = vec3<f32>( nodeVar14.xy, 0.0 );
nodeVar121 = ( ( nodeVar10 * vec3<f32>( nodeConst30.x ) ) + ( nodeVar11 * vec3<f32>( nodeConst30.z ) ) );
nodeVar100 = ( nodeVar100 + ( ( ( ( ( ( ( vec3<f32>( 0.001, 0.0021, 0.0007 ) * vec3<f32>( nodeVar116.x ) ) + ( vec3<f32>( 0.0019, 0.0013, 0.0003 ) * vec3<f32>( nodeVar116.y ) ) ) + ( vec3<f32>( 0.0005, 0.00025, 0.00015 ) * vec3<f32>( nodeVar116.z ) ) ) + ( ( ( ( vec3<f32>( 0.001, 0.0021, 0.0007 ) * vec3<f32>( nodeVar120.x ) ) + ( vec3<f32>( 0.0019, 0.0013, 0.0003 ) * vec3<f32>( nodeVar120.y ) ) ) + ( vec3<f32>( 0.0005, 0.00025, 0.00015 ) * vec3<f32>( nodeVar120.z ) ) ) * ( nodeVar94 * vec3<f32>( ( 1.0 - nodeVar4 ) ) ) ) ) * vec3<f32>( ( ( ( sin( ( ( nodeVar121.x * 31.0 ) + ( nodeVar121.y * 17.0 ) ) ) * sin( ( ( nodeVar121.z * 23.0 ) - ( nodeVar121.y * 41.0 ) ) ) ) * 0.14 ) + 1.0 ) ) ) + ( nodeVar95 * vec3<f32>( 0.004, 0.007, 0.013 ) ) ) * vec3<f32>( nodeVar101 ) ) );
}
nodeVar122 = ( nodeVar99 * object.nodeUniform22.y );
nodeVar123 = ( nodeVar94 * ( ( nodeVar32 * vec3<f32>( 0.4 ) ) + vec3<f32>( 1.0 ) ) );
nodeVar124 = vec4<f32>( nodeVar100, 1.0 );
if ( ( nodeVar0.x >= 96.0 ) ) {
nodeVar124 = vec4<f32>( mix( vec3<f32>( 1.0, 1.0, 1.0 ), min( nodeVar123, vec3<f32>( ( nodeVar123.y + 0.04 ) ) ), nodeVar122 ), 1.0 );
}
// result
output.color = nodeVar124;
return output;
}
