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
var<private> nodeVar28 : f32;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : vec3<f32>;
var<private> nodeVar31 : vec3<f32>;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : vec3<f32>;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : vec3<f32>;
var<private> nodeVar40 : vec3<f32>;
var<private> nodeVar41 : f32;
var<private> nodeVar42 : f32;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : f32;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : vec4<f32>;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : vec4<f32>;
var<private> nodeVar55 : vec4<f32>;
var<private> nodeVar56 : vec4<f32>;
var<private> nodeVar57 : vec4<f32>;
var<private> nodeVar58 : vec4<f32>;
var<private> nodeVar59 : vec4<f32>;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : vec3<f32>;
var<private> nodeVar65 : vec3<f32>;
var<private> nodeVar66 : vec3<f32>;
var<private> nodeVar67 : vec3<f32>;
var<private> nodeVar68 : vec4<f32>;
var<private> nodeVar69 : vec3<f32>;
var<private> nodeVar70 : vec3<f32>;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : vec4<f32>;
var<private> nodeVar74 : vec4<f32>;
var<private> nodeVar75 : vec4<f32>;
var<private> nodeVar76 : vec4<f32>;
var<private> nodeVar77 : f32;
var<private> nodeVar78 : f32;
var<private> nodeVar79 : vec4<f32>;
var<private> nodeVar80 : vec4<f32>;
var<private> nodeVar81 : vec4<f32>;
var<private> nodeVar82 : vec4<f32>;
var<private> nodeVar83 : vec4<f32>;
var<private> nodeVar84 : vec3<f32>;
var<private> nodeVar85 : vec3<f32>;
var<private> nodeVar86 : vec4<f32>;
var<private> nodeVar87 : vec3<f32>;
var<private> nodeVar88 : f32;
var<private> nodeVar89 : f32;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : f32;
var<private> nodeVar93 : f32;
var<private> nodeVar94 : vec3<f32>;
var<private> nodeVar95 : f32;
var<private> nodeVar96 : vec3<f32>;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : vec4<f32>;
var<private> nodeVar100 : vec4<f32>;
var<private> nodeVar101 : f32;
var<private> nodeVar102 : f32;
var<private> nodeVar103 : vec4<f32>;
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
var<private> nodeVar117 : vec3<f32>;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : vec3<f32>;
var<private> nodeVar120 : vec4<f32>;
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
let nodeConst9 = abs( nodeVar26 );
nodeVar28 = ( nodeVar19 * inverseSqrt( ( ( ( nodeConst9 + object.nodeUniform1.y ) * nodeConst9 ) + object.nodeUniform1.z ) ) );
if ( ( nodeVar26 < 0.0 ) ) {
nodeVar28 = ( ( ( exp( min( ( - ( ( nodeVar18 - ( ( nodeVar26 * nodeVar26 ) * 0.5 ) ) * object.nodeUniform1.x ) ), 20.0 ) ) * inverseSqrt( object.nodeUniform1.z ) ) * 2.0 ) - nodeVar28 );
}
nodeVar29 = ( ( nodeVar20 + nodeVar28 ) + 1e-9 );
nodeVar30 = ( object.nodeUniform10 * vec3<f32>( nodeVar20 ) );
let nodeConst10 = ( object.nodeUniform11 * vec3<f32>( ( ( ( nodeVar27 * nodeVar27 ) + 1.0 ) * 0.1875 ) ) );
let nodeConst11 = ( ( nodeVar27 * -0.62 ) + 1.0 );
let nodeConst12 = ( ( nodeVar27 * -0.97 ) + 1.0 );
let nodeConst13 = ( ( object.nodeUniform6 * vec3<f32>( ( 0.15389999999999998 / ( nodeConst11 * nodeConst11 ) ) ) ) + ( object.nodeUniform12 * vec3<f32>( ( 0.01477500000000001 / ( nodeConst12 * nodeConst12 ) ) ) ) );
nodeVar31 = ( ( ( nodeConst10 + ( nodeConst13 * vec3<f32>( nodeVar21 ) ) ) * ( vec3<f32>( 1.0 ) - exp( ( - ( object.nodeUniform10 * vec3<f32>( nodeVar29 ) ) ) ) ) ) * vec3<f32>( ( nodeVar20 / nodeVar29 ) ) );
if ( ( ( nodeVar29 > 6.0 ) && ( nodeVar28 < ( nodeVar20 * 2000.0 ) ) ) ) {
let nodeConst14 = max( nodeVar27, 0.0 );
let nodeConst15 = ( ( ( nodeConst14 * nodeConst14 ) * nodeConst14 ) * nodeConst14 );
nodeVar31 = ( nodeVar31 * exp( ( - ( ( ( object.nodeUniform13 * vec3<f32>( ( min( nodeVar20, nodeVar28 ) * ( ( ( nodeConst15 * nodeConst15 ) * 1.1 ) + 0.12 ) ) ) ) + ( object.nodeUniform14 * vec3<f32>( ( min( ( nodeVar29 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3<f32>( min( ( ( nodeVar29 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar32 = nodeConst10;
nodeVar33 = nodeConst13;
nodeVar34 = ( ( 1.0 - smoothstep( ( object.nodeUniform15.y * 0.55 ), object.nodeUniform15.y, nodeVar23 ) ) * object.nodeUniform15.x );
if ( ( nodeVar34 > 0.0 ) ) {
nodeVar35 = nodeVar14;
nodeVar36 = length( nodeVar35.xy );
let nodeConst16 = vec3<f32>( ( nodeVar35.xy / vec2<f32>( ( nodeVar36 + 1e-9 ) ) ), 0.0 );
nodeVar37 = dot( ( ( nodeVar10 * vec3<f32>( nodeConst16.x ) ) + ( nodeVar11 * vec3<f32>( nodeConst16.z ) ) ), object.nodeUniform7 );
nodeVar38 = dot( ( ( nodeVar10 * vec3<f32>( vec3<f32>( 0.0, 0.0, 1.0 ).x ) ) + ( nodeVar11 * vec3<f32>( vec3<f32>( 0.0, 0.0, 1.0 ).z ) ) ), object.nodeUniform7 );
nodeVar39 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar40 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar41 = nodeVar4;
} else {
nodeVar41 = ( 1.0 - nodeVar4 );
}
nodeVar42 = nodeVar41;
if ( ( nodeVar42 > 0.0 ) ) {
if ( ( nodeVar35.z > 0.0 ) ) {
nodeVar43 = max( nodeVar36, 1.0 );
} else {
nodeVar43 = nodeVar36;
}
nodeVar44 = nodeVar43;
nodeVar45 = nodeVar35.z;
nodeVar46 = -10.0;
if ( ( i == 0 ) ) {
nodeVar47 = sqrt( ( ( dot( nodeVar13, nodeVar13 ) + 1e-12 ) / ( dot( nodeVar3.xy, nodeVar3.xy ) + 1e-12 ) ) );
nodeVar48 = ( clamp( ( nodeVar47 - 1.0 ), 0.0, ( nodeConst6 * 1.6 ) ) + 1.0 );
nodeVar44 = ( length( nodeVar3.xy ) * nodeVar48 );
nodeVar46 = ( nodeVar3.z * nodeVar48 );
nodeVar45 = ( nodeVar45 + ( nodeVar46 - ( nodeVar3.z * nodeVar47 ) ) );
}
nodeVar49 = ( ( ( nodeVar44 * nodeVar44 ) - 1.0 ) * 0.5 );
nodeVar50 = ( ( nodeVar37 * nodeVar44 ) - object.nodeUniform8 );
nodeVar51 = ( vec4<f32>( nodeVar49 ) - object.nodeUniform16 );
nodeVar52 = ( exp( clamp( ( nodeVar51 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar45 > 0.0 ) ) {
nodeVar53 = 2.0;
} else {
nodeVar53 = 0.0;
}
nodeVar54 = ( inverseSqrt( ( ( nodeVar52 * nodeVar52 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar51, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( nodeVar53 ) );
nodeVar55 = ( vec4<f32>( ( nodeVar49 + ( ( nodeVar45 * nodeVar45 ) * 0.5 ) ) ) - object.nodeUniform16 );
nodeVar56 = ( exp( clamp( ( nodeVar55 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst17 = abs( nodeVar45 );
nodeVar57 = inverseSqrt( ( ( nodeVar56 * nodeVar56 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst17 ) ) * vec4<f32>( nodeConst17 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar55, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar45 < 0.0 ) ) {
nodeVar58 = ( nodeVar54 - nodeVar57 );
} else {
nodeVar58 = nodeVar57;
}
nodeVar59 = nodeVar58;
nodeVar60 = ( nodeConst6 * 14.0 );
let nodeConst18 = max( nodeVar46, 0.0 );
nodeVar61 = min( sqrt( ( ( nodeConst18 * nodeConst18 ) + nodeVar60 ) ), nodeVar45 );
let nodeConst19 = min( nodeVar45, 0.0 );
nodeVar62 = max( nodeVar46, ( - sqrt( ( ( nodeConst19 * nodeConst19 ) + nodeVar60 ) ) ) );
nodeVar63 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar50 + min( ( nodeVar61 * nodeVar38 ), ( nodeVar62 * nodeVar38 ) ) ) ) );
nodeVar64 = ( nodeVar32 * object.nodeUniform10 );
nodeVar65 = ( nodeVar33 * object.nodeUniform10 );
nodeVar66 = ( object.nodeUniform18 * ( nodeVar33 / ( object.nodeUniform6 + object.nodeUniform12 ) ) );
nodeVar67 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar68 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar69 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar70 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < i32( ( ceil( nodeVar63 ) + 1.0 ) ); i ++ ) {
nodeVar71 = mix( nodeVar61, nodeVar62, min( ( f32( i ) / nodeVar63 ), 1.0 ) );
nodeVar72 = ( vec4<f32>( ( nodeVar49 + ( ( nodeVar71 * nodeVar71 ) * 0.5 ) ) ) - object.nodeUniform16 );
nodeVar73 = ( exp( clamp( ( nodeVar72 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst20 = abs( nodeVar71 );
nodeVar74 = inverseSqrt( ( ( nodeVar73 * nodeVar73 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst20 ) ) * vec4<f32>( nodeConst20 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar72, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar71 < 0.0 ) ) {
nodeVar75 = ( nodeVar54 - nodeVar74 );
} else {
nodeVar75 = nodeVar74;
}
nodeVar76 = ( nodeVar75 - nodeVar59 );
nodeVar77 = ( nodeVar49 + ( ( nodeVar71 * nodeVar71 ) * 0.5 ) );
nodeVar78 = ( nodeVar50 + ( nodeVar71 * nodeVar38 ) );
nodeVar79 = ( vec4<f32>( nodeVar77 ) - object.nodeUniform16 );
nodeVar80 = ( exp( clamp( ( nodeVar79 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst21 = abs( nodeVar78 );
nodeVar81 = inverseSqrt( ( ( nodeVar80 * nodeVar80 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst21 ) ) * vec4<f32>( nodeConst21 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar79, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar78 < 0.0 ) ) {
nodeVar82 = ( vec4<f32>( ( nodeVar77 - ( ( nodeVar78 * nodeVar78 ) * 0.5 ) ) ) - object.nodeUniform16 );
nodeVar83 = ( exp( clamp( ( nodeVar82 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar81 = ( ( inverseSqrt( ( ( nodeVar83 * nodeVar83 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar82, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar81 );
}
nodeVar84 = ( ( ( ( ( object.nodeUniform10 * ( ( object.nodeUniform11 * vec3<f32>( ( nodeVar81.x - nodeVar81.y ) ) ) + vec3<f32>( nodeVar81.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar81.w ) ) ) + ( object.nodeUniform14 * vec3<f32>( nodeVar81.z ) ) ) * object.nodeUniform19 ) + ( ( ( object.nodeUniform10 * ( ( object.nodeUniform11 * vec3<f32>( ( nodeVar76.x - nodeVar76.y ) ) ) + vec3<f32>( nodeVar76.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar76.w ) ) ) + ( object.nodeUniform14 * vec3<f32>( nodeVar76.z ) ) ) );
nodeVar85 = exp( ( - nodeVar84 ) );
nodeVar86 = max( ( nodeVar76 - nodeVar68 ), vec4<f32>( 0.0 ) );
nodeVar87 = ( nodeVar84 - nodeVar69 );
nodeVar67 = ( nodeVar67 + ( ( ( ( nodeVar64 * vec3<f32>( nodeVar86.x ) ) + ( nodeVar65 * vec3<f32>( nodeVar86.y ) ) ) + ( nodeVar66 * vec3<f32>( nodeVar86.w ) ) ) * ( ( nodeVar85 + nodeVar70 ) * inverseSqrt( ( ( ( nodeVar87 * nodeVar87 ) * vec3<f32>( 0.85 ) ) + vec3<f32>( 4.0 ) ) ) ) ) );
nodeVar68 = nodeVar76;
nodeVar69 = nodeVar84;
nodeVar70 = nodeVar85;
}
nodeVar39 = ( nodeVar39 + ( nodeVar67 * vec3<f32>( nodeVar42 ) ) );
nodeVar40 = ( nodeVar40 + ( ( ( object.nodeUniform10 * ( ( object.nodeUniform11 * vec3<f32>( ( nodeVar68.x - nodeVar68.y ) ) ) + vec3<f32>( nodeVar68.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar68.w ) ) ) * vec3<f32>( nodeVar42 ) ) );
}
}
if ( ( nodeVar35.z > 0.0 ) ) {
nodeVar88 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) / object.nodeUniform1.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar88 = 1.0;
}
nodeVar89 = nodeVar88;
nodeVar31 = mix( nodeVar31, ( nodeVar39 * vec3<f32>( nodeVar89 ) ), nodeVar34 );
nodeVar30 = mix( nodeVar30, ( nodeVar40 * vec3<f32>( nodeVar89 ) ), nodeVar34 );
}
nodeVar90 = exp( ( - nodeVar30 ) );
nodeVar91 = ( object.nodeUniform20 * ( vec3<f32>( 1.0 ) - nodeVar90 ) );
let nodeConst22 = ( 1.0 - nodeVar23 );
nodeVar92 = ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 );
let nodeConst23 = ( nodeVar26 - ( ( nodeVar27 * nodeVar92 ) * 0.07 ) );
let nodeConst24 = clamp( ( nodeConst23 + 0.1 ), 0.0, 0.2 );
nodeVar93 = max( nodeConst23, ( ( nodeConst24 * nodeConst24 ) * 2.5 ) );
nodeVar94 = object.nodeUniform21;
nodeVar95 = mix( object.nodeUniform22.x, 1.0, nodeVar92 );
nodeVar96 = ( ( ( ( nodeVar31 + ( nodeVar91 * ( ( object.nodeUniform23 * vec3<f32>( nodeVar93 ) ) + ( object.nodeUniform24 * vec3<f32>( ( ( nodeVar93 / ( nodeVar93 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar94 ) + ( nodeVar91 * vec3<f32>( ( object.nodeUniform25 * 0.5 ) ) ) ) * vec3<f32>( nodeVar95 ) );
nodeVar97 = ( object.nodeUniform15.z * object.nodeUniform26 );
if ( ( nodeVar97 > 0.0 ) ) {
nodeVar98 = ( 1.0 / object.nodeUniform5.x );
nodeVar99 = max( ( vec4<f32>( 0.42, 0.36, 0.5, 1.0 ) * vec4<f32>( nodeVar98 ) ), vec4<f32>( min( ( object.nodeUniform0.w * 0.4 ), nodeVar98 ) ) );
nodeVar100 = sqrt( ( nodeVar99 * vec4<f32>( 0.6366197723675814 ) ) );
nodeVar101 = ( ( dot( nodeVar14.xy, nodeVar14.xy ) - 1.0 ) * 0.5 );
nodeVar102 = sqrt( max( ( nodeVar101 * -2.0 ), 0.0 ) );
let nodeConst25 = ( vec4<f32>( 11.9, 11.4, 10.5, 0.0 ) * vec4<f32>( nodeVar98 ) );
nodeVar103 = ( vec4<f32>( max( nodeVar101, 0.0 ) ) - nodeConst25 );
let nodeConst26 = ( vec4<f32>( 1.0 ) / nodeVar99 );
nodeVar104 = ( exp( clamp( ( nodeVar103 * nodeConst26 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
nodeVar105 = inverseSqrt( ( ( nodeVar104 * nodeVar104 ) * ( ( ( ( ( nodeVar100 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeVar102 ) ) * vec4<f32>( nodeVar102 ) ) + ( nodeVar100 * nodeVar100 ) ) - ( ( min( nodeVar103, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
nodeVar106 = ( vec4<f32>( ( nodeVar101 + ( ( nodeVar14.z * nodeVar14.z ) * 0.5 ) ) ) - nodeConst25 );
nodeVar107 = ( exp( clamp( ( nodeVar106 * nodeConst26 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
let nodeConst27 = abs( nodeVar14.z );
nodeVar108 = inverseSqrt( ( ( nodeVar107 * nodeVar107 ) * ( ( ( ( ( nodeVar100 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst27 ) ) * vec4<f32>( nodeConst27 ) ) + ( nodeVar100 * nodeVar100 ) ) - ( ( min( nodeVar106, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
let nodeConst28 = min( ( nodeVar105 * vec4<f32>( 0.03571428571428571 ) ), vec4<f32>( 1.3 ) );
nodeVar109 = ( nodeConst28 * nodeConst28 );
if ( ( nodeVar14.z < 0.0 ) ) {
nodeVar110 = ( ( nodeVar105 * vec4<f32>( 2.0 ) ) - nodeVar108 );
} else {
nodeVar110 = nodeVar108;
}
nodeVar111 = max( ( nodeVar105 - nodeVar110 ), vec4<f32>( 0.0 ) );
nodeVar112 = ( nodeVar111 * nodeVar109 );
nodeVar113 = ( vec4<f32>( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) ) - nodeConst25 );
nodeVar114 = ( exp( clamp( ( nodeVar113 * nodeConst26 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
if ( ( nodeVar14.z > 0.0 ) ) {
nodeVar115 = nodeVar105;
} else {
let nodeConst29 = abs( nodeVar14.z );
nodeVar115 = inverseSqrt( ( ( nodeVar114 * nodeVar114 ) * ( ( ( ( ( nodeVar100 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst29 ) ) * vec4<f32>( nodeConst29 ) ) + ( nodeVar100 * nodeVar100 ) ) - ( ( min( nodeVar113, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
}
nodeVar116 = ( nodeVar115 * nodeVar109 );
let nodeConst30 = vec3<f32>( nodeVar14.xy, 0.0 );
nodeVar117 = ( ( nodeVar10 * vec3<f32>( nodeConst30.x ) ) + ( nodeVar11 * vec3<f32>( nodeConst30.z ) ) );
nodeVar96 = ( nodeVar96 + ( ( ( ( ( ( ( vec3<f32>( 0.0014, 0.0025, 0.0009 ) * vec3<f32>( nodeVar112.x ) ) + ( vec3<f32>( 0.0019, 0.0013, 0.0003 ) * vec3<f32>( nodeVar112.y ) ) ) + ( vec3<f32>( 0.0005, 0.00025, 0.00015 ) * vec3<f32>( nodeVar112.z ) ) ) + ( ( ( ( vec3<f32>( 0.0014, 0.0025, 0.0009 ) * vec3<f32>( nodeVar116.x ) ) + ( vec3<f32>( 0.0019, 0.0013, 0.0003 ) * vec3<f32>( nodeVar116.y ) ) ) + ( vec3<f32>( 0.0005, 0.00025, 0.00015 ) * vec3<f32>( nodeVar116.z ) ) ) * ( nodeVar90 * vec3<f32>( ( 1.0 - nodeVar4 ) ) ) ) ) * vec3<f32>( ( ( ( sin( ( ( nodeVar117.x * 31.0 ) + ( nodeVar117.y * 17.0 ) ) ) * sin( ( ( nodeVar117.z * 23.0 ) - ( nodeVar117.y * 41.0 ) ) ) ) * 0.35 ) + 1.0 ) ) ) + ( nodeVar91 * vec3<f32>( 0.004, 0.007, 0.013 ) ) ) * vec3<f32>( nodeVar97 ) ) );
}
nodeVar118 = ( nodeVar95 * object.nodeUniform22.y );
nodeVar119 = ( nodeVar90 * ( ( nodeVar30 * vec3<f32>( 0.4 ) ) + vec3<f32>( 1.0 ) ) );
nodeVar120 = vec4<f32>( nodeVar96, 1.0 );
if ( ( nodeVar0.x >= 96.0 ) ) {
nodeVar120 = vec4<f32>( mix( vec3<f32>( 1.0, 1.0, 1.0 ), min( nodeVar119, vec3<f32>( ( nodeVar119.y + 0.04 ) ) ), nodeVar118 ), 1.0 );
}
// result
output.color = nodeVar120;
return output;
}
