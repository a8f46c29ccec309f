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
var<private> nodeVar29 : f32;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : vec3<f32>;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : vec3<f32>;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : vec3<f32>;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : f32;
var<private> nodeVar40 : vec3<f32>;
var<private> nodeVar41 : vec3<f32>;
var<private> nodeVar42 : f32;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : f32;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : vec4<f32>;
var<private> nodeVar53 : vec4<f32>;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : vec4<f32>;
var<private> nodeVar56 : vec4<f32>;
var<private> nodeVar57 : vec4<f32>;
var<private> nodeVar58 : vec4<f32>;
var<private> nodeVar59 : vec4<f32>;
var<private> nodeVar60 : vec4<f32>;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : vec3<f32>;
var<private> nodeVar66 : vec3<f32>;
var<private> nodeVar67 : vec3<f32>;
var<private> nodeVar68 : vec3<f32>;
var<private> nodeVar69 : vec4<f32>;
var<private> nodeVar70 : vec3<f32>;
var<private> nodeVar71 : vec3<f32>;
var<private> nodeVar72 : f32;
var<private> nodeVar73 : vec4<f32>;
var<private> nodeVar74 : vec4<f32>;
var<private> nodeVar75 : vec4<f32>;
var<private> nodeVar76 : vec4<f32>;
var<private> nodeVar77 : vec4<f32>;
var<private> nodeVar78 : f32;
var<private> nodeVar79 : f32;
var<private> nodeVar80 : vec4<f32>;
var<private> nodeVar81 : vec4<f32>;
var<private> nodeVar82 : vec4<f32>;
var<private> nodeVar83 : vec4<f32>;
var<private> nodeVar84 : vec4<f32>;
var<private> nodeVar85 : vec3<f32>;
var<private> nodeVar86 : vec3<f32>;
var<private> nodeVar87 : vec4<f32>;
var<private> nodeVar88 : vec3<f32>;
var<private> nodeVar89 : f32;
var<private> nodeVar90 : f32;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : vec3<f32>;
var<private> nodeVar93 : f32;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : vec3<f32>;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : vec3<f32>;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : vec4<f32>;
var<private> nodeVar101 : vec4<f32>;
var<private> nodeVar102 : f32;
var<private> nodeVar103 : f32;
var<private> nodeVar104 : vec4<f32>;
var<private> nodeVar105 : vec4<f32>;
var<private> nodeVar106 : vec4<f32>;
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
var<private> nodeVar118 : vec3<f32>;
var<private> nodeVar119 : f32;
var<private> nodeVar120 : vec3<f32>;
var<private> nodeVar121 : vec4<f32>;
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
nodeVar28 = vec3<f32>( 0.0, 0.0, 0.0 );
let nodeConst9 = ( object.nodeUniform10 * vec3<f32>( ( ( ( nodeVar27 * nodeVar27 ) + 1.0 ) * 0.1875 ) ) );
let nodeConst10 = ( ( nodeVar27 * -0.62 ) + 1.0 );
let nodeConst11 = ( ( nodeVar27 * -0.97 ) + 1.0 );
let nodeConst12 = ( ( object.nodeUniform6 * vec3<f32>( ( 0.15389999999999998 / ( nodeConst10 * nodeConst10 ) ) ) ) + ( object.nodeUniform11 * vec3<f32>( ( 0.01477500000000001 / ( nodeConst11 * nodeConst11 ) ) ) ) );
nodeVar28 = ( nodeConst9 + ( nodeConst12 * vec3<f32>( nodeVar21 ) ) );
let nodeConst13 = abs( nodeVar26 );
nodeVar29 = ( nodeVar19 * inverseSqrt( ( ( ( nodeConst13 + object.nodeUniform1.y ) * nodeConst13 ) + object.nodeUniform1.z ) ) );
if ( ( nodeVar26 < 0.0 ) ) {
nodeVar29 = ( ( ( exp( min( ( - ( ( nodeVar18 - ( ( nodeVar26 * nodeVar26 ) * 0.5 ) ) * object.nodeUniform1.x ) ), 20.0 ) ) * inverseSqrt( object.nodeUniform1.z ) ) * 2.0 ) - nodeVar29 );
}
nodeVar30 = ( ( nodeVar20 + nodeVar29 ) + 1e-9 );
nodeVar31 = ( object.nodeUniform12 * vec3<f32>( nodeVar20 ) );
nodeVar32 = ( ( nodeVar28 * ( vec3<f32>( 1.0 ) - exp( ( - ( object.nodeUniform12 * vec3<f32>( nodeVar30 ) ) ) ) ) ) * vec3<f32>( ( nodeVar20 / nodeVar30 ) ) );
if ( ( ( nodeVar30 > 6.0 ) && ( nodeVar29 < ( nodeVar20 * 2000.0 ) ) ) ) {
let nodeConst14 = max( nodeVar27, 0.0 );
let nodeConst15 = ( ( ( nodeConst14 * nodeConst14 ) * nodeConst14 ) * nodeConst14 );
nodeVar32 = ( nodeVar32 * exp( ( - ( ( ( object.nodeUniform13 * vec3<f32>( ( min( nodeVar20, nodeVar29 ) * ( ( ( nodeConst15 * nodeConst15 ) * 1.1 ) + 0.12 ) ) ) ) + ( object.nodeUniform14 * vec3<f32>( ( min( ( nodeVar30 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3<f32>( min( ( ( nodeVar30 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar33 = nodeConst9;
nodeVar34 = nodeConst12;
nodeVar35 = ( ( 1.0 - smoothstep( ( object.nodeUniform15.y * 0.55 ), object.nodeUniform15.y, nodeVar23 ) ) * object.nodeUniform15.x );
if ( ( nodeVar35 > 0.0 ) ) {
nodeVar36 = nodeVar14;
nodeVar37 = length( nodeVar36.xy );
let nodeConst16 = vec3<f32>( ( nodeVar36.xy / vec2<f32>( ( nodeVar37 + 1e-9 ) ) ), 0.0 );
nodeVar38 = dot( ( ( nodeVar10 * vec3<f32>( nodeConst16.x ) ) + ( nodeVar11 * vec3<f32>( nodeConst16.z ) ) ), object.nodeUniform7 );
nodeVar39 = dot( ( ( nodeVar10 * vec3<f32>( vec3<f32>( 0.0, 0.0, 1.0 ).x ) ) + ( nodeVar11 * vec3<f32>( vec3<f32>( 0.0, 0.0, 1.0 ).z ) ) ), object.nodeUniform7 );
nodeVar40 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar41 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar42 = nodeVar4;
} else {
nodeVar42 = ( 1.0 - nodeVar4 );
}
nodeVar43 = nodeVar42;
if ( ( nodeVar43 > 0.0 ) ) {
if ( ( nodeVar36.z > 0.0 ) ) {
nodeVar44 = max( nodeVar37, 1.0 );
} else {
nodeVar44 = nodeVar37;
}
nodeVar45 = nodeVar44;
nodeVar46 = nodeVar36.z;
nodeVar47 = -10.0;
if ( ( i == 0 ) ) {
nodeVar48 = sqrt( ( ( dot( nodeVar13, nodeVar13 ) + 1e-12 ) / ( dot( nodeVar3.xy, nodeVar3.xy ) + 1e-12 ) ) );
nodeVar49 = ( clamp( ( nodeVar48 - 1.0 ), 0.0, ( nodeConst6 * 1.6 ) ) + 1.0 );
nodeVar45 = ( length( nodeVar3.xy ) * nodeVar49 );
nodeVar47 = ( nodeVar3.z * nodeVar49 );
nodeVar46 = ( nodeVar46 + ( nodeVar47 - ( nodeVar3.z * nodeVar48 ) ) );
}
nodeVar50 = ( ( ( nodeVar45 * nodeVar45 ) - 1.0 ) * 0.5 );
nodeVar51 = ( ( nodeVar38 * nodeVar45 ) - object.nodeUniform8 );
nodeVar52 = ( vec4<f32>( nodeVar50 ) - object.nodeUniform16 );
nodeVar53 = ( exp( clamp( ( nodeVar52 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar46 > 0.0 ) ) {
nodeVar54 = 2.0;
} else {
nodeVar54 = 0.0;
}
nodeVar55 = ( inverseSqrt( ( ( nodeVar53 * nodeVar53 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar52, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( nodeVar54 ) );
nodeVar56 = ( vec4<f32>( ( nodeVar50 + ( ( nodeVar46 * nodeVar46 ) * 0.5 ) ) ) - object.nodeUniform16 );
nodeVar57 = ( exp( clamp( ( nodeVar56 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst17 = abs( nodeVar46 );
nodeVar58 = inverseSqrt( ( ( nodeVar57 * nodeVar57 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst17 ) ) * vec4<f32>( nodeConst17 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar56, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar46 < 0.0 ) ) {
nodeVar59 = ( nodeVar55 - nodeVar58 );
} else {
nodeVar59 = nodeVar58;
}
nodeVar60 = nodeVar59;
nodeVar61 = ( nodeConst6 * 14.0 );
let nodeConst18 = max( nodeVar47, 0.0 );
nodeVar62 = min( sqrt( ( ( nodeConst18 * nodeConst18 ) + nodeVar61 ) ), nodeVar46 );
let nodeConst19 = min( nodeVar46, 0.0 );
nodeVar63 = max( nodeVar47, ( - sqrt( ( ( nodeConst19 * nodeConst19 ) + nodeVar61 ) ) ) );
nodeVar64 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar51 + min( ( nodeVar62 * nodeVar39 ), ( nodeVar63 * nodeVar39 ) ) ) ) );
nodeVar65 = ( nodeVar33 * object.nodeUniform12 );
nodeVar66 = ( nodeVar34 * object.nodeUniform12 );
nodeVar67 = ( object.nodeUniform18 * ( nodeVar34 / ( object.nodeUniform6 + object.nodeUniform11 ) ) );
nodeVar68 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar69 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar70 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar71 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < i32( ( ceil( nodeVar64 ) + 1.0 ) ); i ++ ) {
nodeVar72 = mix( nodeVar62, nodeVar63, min( ( f32( i ) / nodeVar64 ), 1.0 ) );
nodeVar73 = ( vec4<f32>( ( nodeVar50 + ( ( nodeVar72 * nodeVar72 ) * 0.5 ) ) ) - object.nodeUniform16 );
nodeVar74 = ( exp( clamp( ( nodeVar73 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst20 = abs( nodeVar72 );
nodeVar75 = inverseSqrt( ( ( nodeVar74 * nodeVar74 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst20 ) ) * vec4<f32>( nodeConst20 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar73, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar72 < 0.0 ) ) {
nodeVar76 = ( nodeVar55 - nodeVar75 );
} else {
nodeVar76 = nodeVar75;
}
nodeVar77 = ( nodeVar76 - nodeVar60 );
nodeVar78 = ( nodeVar50 + ( ( nodeVar72 * nodeVar72 ) * 0.5 ) );
nodeVar79 = ( nodeVar51 + ( nodeVar72 * nodeVar39 ) );
nodeVar80 = ( vec4<f32>( nodeVar78 ) - object.nodeUniform16 );
nodeVar81 = ( exp( clamp( ( nodeVar80 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst21 = abs( nodeVar79 );
nodeVar82 = inverseSqrt( ( ( nodeVar81 * nodeVar81 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst21 ) ) * vec4<f32>( nodeConst21 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar80, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar79 < 0.0 ) ) {
nodeVar83 = ( vec4<f32>( ( nodeVar78 - ( ( nodeVar79 * nodeVar79 ) * 0.5 ) ) ) - object.nodeUniform16 );
nodeVar84 = ( exp( clamp( ( nodeVar83 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar82 = ( ( inverseSqrt( ( ( nodeVar84 * nodeVar84 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar83, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar82 );
}
nodeVar85 = ( ( ( ( ( object.nodeUniform12 * ( ( object.nodeUniform10 * vec3<f32>( ( nodeVar82.x - nodeVar82.y ) ) ) + vec3<f32>( nodeVar82.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar82.w ) ) ) + ( object.nodeUniform14 * vec3<f32>( nodeVar82.z ) ) ) * object.nodeUniform19 ) + ( ( ( object.nodeUniform12 * ( ( object.nodeUniform10 * vec3<f32>( ( nodeVar77.x - nodeVar77.y ) ) ) + vec3<f32>( nodeVar77.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar77.w ) ) ) + ( object.nodeUniform14 * vec3<f32>( nodeVar77.z ) ) ) );
nodeVar86 = exp( ( - nodeVar85 ) );
nodeVar87 = max( ( nodeVar77 - nodeVar69 ), vec4<f32>( 0.0 ) );
nodeVar88 = ( nodeVar85 - nodeVar70 );
nodeVar68 = ( nodeVar68 + ( ( ( ( nodeVar65 * vec3<f32>( nodeVar87.x ) ) + ( nodeVar66 * vec3<f32>( nodeVar87.y ) ) ) + ( nodeVar67 * vec3<f32>( nodeVar87.w ) ) ) * ( ( nodeVar86 + nodeVar71 ) * inverseSqrt( ( ( ( nodeVar88 * nodeVar88 ) * vec3<f32>( 0.85 ) ) + vec3<f32>( 4.0 ) ) ) ) ) );
nodeVar69 = nodeVar77;
nodeVar70 = nodeVar85;
nodeVar71 = nodeVar86;
}
nodeVar40 = ( nodeVar40 + ( nodeVar68 * vec3<f32>( nodeVar43 ) ) );
nodeVar41 = ( nodeVar41 + ( ( ( object.nodeUniform12 * ( ( object.nodeUniform10 * vec3<f32>( ( nodeVar69.x - nodeVar69.y ) ) ) + vec3<f32>( nodeVar69.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar69.w ) ) ) * vec3<f32>( nodeVar43 ) ) );
}
}
if ( ( nodeVar36.z > 0.0 ) ) {
nodeVar89 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) / object.nodeUniform1.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar89 = 1.0;
}
nodeVar90 = nodeVar89;
nodeVar32 = mix( nodeVar32, ( nodeVar40 * vec3<f32>( nodeVar90 ) ), nodeVar35 );
nodeVar31 = mix( nodeVar31, ( nodeVar41 * vec3<f32>( nodeVar90 ) ), nodeVar35 );
}
nodeVar91 = exp( ( - nodeVar31 ) );
nodeVar92 = ( object.nodeUniform20 * ( vec3<f32>( 1.0 ) - nodeVar91 ) );
let nodeConst22 = ( 1.0 - nodeVar23 );
nodeVar93 = ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 );
let nodeConst23 = ( nodeVar26 - ( ( nodeVar27 * nodeVar93 ) * 0.07 ) );
let nodeConst24 = clamp( ( nodeConst23 + 0.1 ), 0.0, 0.2 );
nodeVar94 = max( nodeConst23, ( ( nodeConst24 * nodeConst24 ) * 2.5 ) );
nodeVar95 = object.nodeUniform21;
nodeVar96 = mix( object.nodeUniform22.x, 1.0, nodeVar93 );
nodeVar97 = ( ( ( ( nodeVar32 + ( nodeVar92 * ( ( object.nodeUniform23 * vec3<f32>( nodeVar94 ) ) + ( object.nodeUniform24 * vec3<f32>( ( ( nodeVar94 / ( nodeVar94 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar95 ) + ( nodeVar92 * vec3<f32>( ( object.nodeUniform25 * 0.5 ) ) ) ) * vec3<f32>( nodeVar96 ) );
nodeVar98 = ( object.nodeUniform15.z * object.nodeUniform26 );
if ( ( nodeVar98 > 0.0 ) ) {
nodeVar99 = ( 1.0 / object.nodeUniform5.x );
nodeVar100 = max( ( vec4<f32>( 0.42, 0.36, 0.5, 1.0 ) * vec4<f32>( nodeVar99 ) ), vec4<f32>( min( ( object.nodeUniform0.w * 0.4 ), nodeVar99 ) ) );
nodeVar101 = sqrt( ( nodeVar100 * vec4<f32>( 0.6366197723675814 ) ) );
nodeVar102 = ( ( dot( nodeVar14.xy, nodeVar14.xy ) - 1.0 ) * 0.5 );
nodeVar103 = sqrt( max( ( nodeVar102 * -2.0 ), 0.0 ) );
let nodeConst25 = ( vec4<f32>( 11.9, 11.4, 10.5, 0.0 ) * vec4<f32>( nodeVar99 ) );
nodeVar104 = ( vec4<f32>( max( nodeVar102, 0.0 ) ) - nodeConst25 );
let nodeConst26 = ( vec4<f32>( 1.0 ) / nodeVar100 );
nodeVar105 = ( exp( clamp( ( nodeVar104 * nodeConst26 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
nodeVar106 = inverseSqrt( ( ( nodeVar105 * nodeVar105 ) * ( ( ( ( ( nodeVar101 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeVar103 ) ) * vec4<f32>( nodeVar103 ) ) + ( nodeVar101 * nodeVar101 ) ) - ( ( min( nodeVar104, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
nodeVar107 = ( vec4<f32>( ( nodeVar102 + ( ( nodeVar14.z * nodeVar14.z ) * 0.5 ) ) ) - nodeConst25 );
nodeVar108 = ( exp( clamp( ( nodeVar107 * nodeConst26 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
let nodeConst27 = abs( nodeVar14.z );
nodeVar109 = inverseSqrt( ( ( nodeVar108 * nodeVar108 ) * ( ( ( ( ( nodeVar101 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst27 ) ) * vec4<f32>( nodeConst27 ) ) + ( nodeVar101 * nodeVar101 ) ) - ( ( min( nodeVar107, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
let nodeConst28 = min( ( nodeVar106 * vec4<f32>( 0.03571428571428571 ) ), vec4<f32>( 1.3 ) );
nodeVar110 = ( nodeConst28 * nodeConst28 );
if ( ( nodeVar14.z < 0.0 ) ) {
nodeVar111 = ( ( nodeVar106 * vec4<f32>( 2.0 ) ) - nodeVar109 );
} else {
nodeVar111 = nodeVar109;
}
nodeVar112 = max( ( nodeVar106 - nodeVar111 ), vec4<f32>( 0.0 ) );
nodeVar113 = ( nodeVar112 * nodeVar110 );
nodeVar114 = ( vec4<f32>( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) ) - nodeConst25 );
nodeVar115 = ( exp( clamp( ( nodeVar114 * nodeConst26 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
if ( ( nodeVar14.z > 0.0 ) ) {
nodeVar116 = nodeVar106;
} else {
let nodeConst29 = abs( nodeVar14.z );
nodeVar116 = inverseSqrt( ( ( nodeVar115 * nodeVar115 ) * ( ( ( ( ( nodeVar101 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst29 ) ) * vec4<f32>( nodeConst29 ) ) + ( nodeVar101 * nodeVar101 ) ) - ( ( min( nodeVar114, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
}
nodeVar117 = ( nodeVar116 * nodeVar110 );
let nodeConst30 = vec3<f32>( nodeVar14.xy, 0.0 );
nodeVar118 = ( ( nodeVar10 * vec3<f32>( nodeConst30.x ) ) + ( nodeVar11 * vec3<f32>( nodeConst30.z ) ) );
nodeVar97 = ( nodeVar97 + ( ( ( ( ( ( ( vec3<f32>( 0.0014, 0.0025, 0.0009 ) * vec3<f32>( nodeVar113.x ) ) + ( vec3<f32>( 0.0019, 0.0013, 0.0003 ) * vec3<f32>( nodeVar113.y ) ) ) + ( vec3<f32>( 0.0005, 0.00025, 0.00015 ) * vec3<f32>( nodeVar113.z ) ) ) + ( ( ( ( vec3<f32>( 0.0014, 0.0025, 0.0009 ) * vec3<f32>( nodeVar117.x ) ) + ( vec3<f32>( 0.0019, 0.0013, 0.0003 ) * vec3<f32>( nodeVar117.y ) ) ) + ( vec3<f32>( 0.0005, 0.00025, 0.00015 ) * vec3<f32>( nodeVar117.z ) ) ) * ( nodeVar91 * vec3<f32>( ( 1.0 - nodeVar4 ) ) ) ) ) * vec3<f32>( ( ( ( sin( ( ( nodeVar118.x * 31.0 ) + ( nodeVar118.y * 17.0 ) ) ) * sin( ( ( nodeVar118.z * 23.0 ) - ( nodeVar118.y * 41.0 ) ) ) ) * 0.35 ) + 1.0 ) ) ) + ( nodeVar92 * vec3<f32>( 0.004, 0.007, 0.013 ) ) ) * vec3<f32>( nodeVar98 ) ) );
}
nodeVar119 = ( nodeVar96 * object.nodeUniform22.y );
nodeVar120 = ( nodeVar91 * ( ( nodeVar31 * vec3<f32>( 0.4 ) ) + vec3<f32>( 1.0 ) ) );
nodeVar121 = vec4<f32>( nodeVar97, 1.0 );
if ( ( nodeVar0.x >= 96.0 ) ) {
nodeVar121 = vec4<f32>( mix( vec3<f32>( 1.0, 1.0, 1.0 ), min( nodeVar120, vec3<f32>( ( nodeVar120.y + 0.04 ) ) ), nodeVar119 ), 1.0 );
}
// result
output.color = nodeVar121;
return output;
}
