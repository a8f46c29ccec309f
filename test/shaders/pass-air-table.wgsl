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
nodeUniform21 : vec2<f32>,
nodeUniform22 : vec3<f32>,
nodeUniform23 : vec3<f32>,
nodeUniform24 : f32,
nodeUniform25 : f32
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
var<private> nodeVar90 : f32;
var<private> nodeVar91 : f32;
var<private> nodeVar92 : vec3<f32>;
var<private> nodeVar93 : vec3<f32>;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : f32;
var<private> nodeVar96 : vec3<f32>;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : vec3<f32>;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : f32;
var<private> nodeVar101 : vec4<f32>;
var<private> nodeVar102 : vec4<f32>;
var<private> nodeVar103 : f32;
var<private> nodeVar104 : f32;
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
var<private> nodeVar118 : vec4<f32>;
var<private> nodeVar119 : vec3<f32>;
var<private> nodeVar120 : f32;
var<private> nodeVar121 : vec3<f32>;
var<private> nodeVar122 : vec4<f32>;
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
let nodeConst9 = ( ( nodeVar27 * -0.62 ) + 1.0 );
let nodeConst10 = ( ( nodeVar27 * -0.97 ) + 1.0 );
nodeVar29 = ( ( object.nodeUniform6 * vec3<f32>( ( 0.15389999999999998 / ( nodeConst9 * nodeConst9 ) ) ) ) + ( object.nodeUniform11 * vec3<f32>( ( 0.01477500000000001 / ( nodeConst10 * nodeConst10 ) ) ) ) );
let nodeConst11 = abs( nodeVar26 );
nodeVar30 = ( nodeVar19 * inverseSqrt( ( ( ( nodeConst11 + object.nodeUniform1.y ) * nodeConst11 ) + object.nodeUniform1.z ) ) );
if ( ( nodeVar26 < 0.0 ) ) {
nodeVar30 = ( ( ( exp( min( ( - ( ( nodeVar18 - ( ( nodeVar26 * nodeVar26 ) * 0.5 ) ) * object.nodeUniform1.x ) ), 20.0 ) ) * inverseSqrt( object.nodeUniform1.z ) ) * 2.0 ) - nodeVar30 );
}
nodeVar31 = ( ( nodeVar20 + nodeVar30 ) + 1e-9 );
nodeVar32 = ( object.nodeUniform12 * vec3<f32>( nodeVar20 ) );
nodeVar33 = ( ( ( nodeVar28 + ( nodeVar29 * vec3<f32>( nodeVar21 ) ) ) * ( vec3<f32>( 1.0 ) - exp( ( - ( object.nodeUniform12 * vec3<f32>( nodeVar31 ) ) ) ) ) ) * vec3<f32>( ( nodeVar20 / nodeVar31 ) ) );
if ( ( ( nodeVar31 > 6.0 ) && ( nodeVar30 < ( nodeVar20 * 2000.0 ) ) ) ) {
let nodeConst12 = max( nodeVar27, 0.0 );
let nodeConst13 = ( ( ( nodeConst12 * nodeConst12 ) * nodeConst12 ) * nodeConst12 );
nodeVar33 = ( nodeVar33 * exp( ( - ( ( ( object.nodeUniform13 * vec3<f32>( ( min( nodeVar20, nodeVar30 ) * ( ( ( nodeConst13 * nodeConst13 ) * 1.1 ) + 0.12 ) ) ) ) + ( object.nodeUniform14 * vec3<f32>( ( min( ( nodeVar31 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3<f32>( min( ( ( nodeVar31 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar34 = ( ( 1.0 - smoothstep( ( object.nodeUniform15.y * 0.55 ), object.nodeUniform15.y, nodeVar23 ) ) * object.nodeUniform15.x );
if ( ( nodeVar34 > 0.0 ) ) {
nodeVar35 = nodeVar14;
nodeVar36 = length( nodeVar35.xy );
let nodeConst14 = vec3<f32>( ( nodeVar35.xy / vec2<f32>( ( nodeVar36 + 1e-9 ) ) ), 0.0 );
nodeVar37 = dot( ( ( nodeVar10 * vec3<f32>( nodeConst14.x ) ) + ( nodeVar11 * vec3<f32>( nodeConst14.z ) ) ), object.nodeUniform7 );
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
let nodeConst15 = abs( nodeVar45 );
nodeVar57 = inverseSqrt( ( ( nodeVar56 * nodeVar56 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst15 ) ) * vec4<f32>( nodeConst15 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar55, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar45 < 0.0 ) ) {
nodeVar58 = ( nodeVar54 - nodeVar57 );
} else {
nodeVar58 = nodeVar57;
}
nodeVar59 = nodeVar58;
nodeVar60 = ( nodeConst6 * 14.0 );
let nodeConst16 = max( nodeVar46, 0.0 );
nodeVar61 = min( sqrt( ( ( nodeConst16 * nodeConst16 ) + nodeVar60 ) ), nodeVar45 );
let nodeConst17 = min( nodeVar45, 0.0 );
nodeVar62 = max( nodeVar46, ( - sqrt( ( ( nodeConst17 * nodeConst17 ) + nodeVar60 ) ) ) );
nodeVar63 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar50 + min( ( nodeVar61 * nodeVar38 ), ( nodeVar62 * nodeVar38 ) ) ) ) );
nodeVar64 = ( nodeVar28 * object.nodeUniform12 );
nodeVar65 = ( nodeVar29 * object.nodeUniform12 );
nodeVar66 = ( object.nodeUniform18 * ( nodeVar29 / ( object.nodeUniform6 + object.nodeUniform11 ) ) );
nodeVar67 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar68 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar69 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar70 = vec3<f32>( 0.0, 0.0, 0.0 );
for ( var i : i32 = 0; i < i32( ( ceil( nodeVar63 ) + 1.0 ) ); i ++ ) {
nodeVar71 = mix( nodeVar61, nodeVar62, min( ( f32( i ) / nodeVar63 ), 1.0 ) );
nodeVar72 = ( vec4<f32>( ( nodeVar49 + ( ( nodeVar71 * nodeVar71 ) * 0.5 ) ) ) - object.nodeUniform16 );
nodeVar73 = ( exp( clamp( ( nodeVar72 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
let nodeConst18 = abs( nodeVar71 );
nodeVar74 = inverseSqrt( ( ( nodeVar73 * nodeVar73 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst18 ) ) * vec4<f32>( nodeConst18 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar72, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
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
let nodeConst19 = abs( nodeVar78 );
nodeVar81 = inverseSqrt( ( ( nodeVar80 * nodeVar80 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst19 ) ) * vec4<f32>( nodeConst19 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar79, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
if ( ( nodeVar78 < 0.0 ) ) {
nodeVar82 = ( vec4<f32>( ( nodeVar77 - ( ( nodeVar78 * nodeVar78 ) * 0.5 ) ) ) - object.nodeUniform16 );
nodeVar83 = ( exp( clamp( ( nodeVar82 * object.nodeUniform5 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar81 = ( ( inverseSqrt( ( ( nodeVar83 * nodeVar83 ) * ( ( ( ( ( object.nodeUniform17 * vec4<f32>( 0.85 ) ) + vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0 ) ) + ( object.nodeUniform17 * object.nodeUniform17 ) ) - ( ( min( nodeVar82, vec4<f32>( 0.0 ) ) * vec4<f32>( 0.0, 0.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) ) * vec4<f32>( 2.0 ) ) - nodeVar81 );
}
nodeVar84 = ( ( ( ( ( object.nodeUniform12 * ( ( object.nodeUniform10 * vec3<f32>( ( nodeVar81.x - nodeVar81.y ) ) ) + vec3<f32>( nodeVar81.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar81.w ) ) ) + ( object.nodeUniform14 * vec3<f32>( nodeVar81.z ) ) ) * object.nodeUniform19 ) + ( ( ( object.nodeUniform12 * ( ( object.nodeUniform10 * vec3<f32>( ( nodeVar76.x - nodeVar76.y ) ) ) + vec3<f32>( nodeVar76.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar76.w ) ) ) + ( object.nodeUniform14 * vec3<f32>( nodeVar76.z ) ) ) );
nodeVar85 = exp( ( - nodeVar84 ) );
nodeVar86 = max( ( nodeVar76 - nodeVar68 ), vec4<f32>( 0.0 ) );
nodeVar87 = ( nodeVar84 - nodeVar69 );
nodeVar67 = ( nodeVar67 + ( ( ( ( nodeVar64 * vec3<f32>( nodeVar86.x ) ) + ( nodeVar65 * vec3<f32>( nodeVar86.y ) ) ) + ( nodeVar66 * vec3<f32>( nodeVar86.w ) ) ) * ( ( nodeVar85 + nodeVar70 ) * inverseSqrt( ( ( ( nodeVar87 * nodeVar87 ) * vec3<f32>( 0.85 ) ) + vec3<f32>( 4.0 ) ) ) ) ) );
nodeVar68 = nodeVar76;
nodeVar69 = nodeVar84;
nodeVar70 = nodeVar85;
}
if ( ( i == 1 ) ) {
nodeVar88 = ( nodeVar49 * object.nodeUniform5.x );
let nodeConst20 = vec3<f32>( nodeVar35.xy, 0.0 );
nodeVar89 = dot( ( ( nodeVar10 * vec3<f32>( nodeConst20.x ) ) + ( nodeVar11 * vec3<f32>( nodeConst20.z ) ) ), vec3<f32>( 23.0, 31.0, 19.0 ) );
nodeVar67 = ( nodeVar67 * vec3<f32>( mix( 1.0, ( 1.0 - ( ( max( ( sin( ( ( nodeVar88 * 13.0 ) + sin( nodeVar89 ) ) ) * sin( ( ( nodeVar88 * 4.7 ) + ( nodeVar89 * 1.7 ) ) ) ), 0.0 ) * ( mix( 0.45, 0.06, smoothstep( 0.0, 0.2, nodeVar50 ) ) * ( 1.0 - smoothstep( 1.2, 3.0, nodeVar88 ) ) ) ) * ( 1.0 - smoothstep( 0.12, 0.3, ( object.nodeUniform0.w * object.nodeUniform5.x ) ) ) ) ), smoothstep( 0.1, 0.2, nodeVar35.z ) ) ) );
}
nodeVar39 = ( nodeVar39 + ( nodeVar67 * vec3<f32>( nodeVar42 ) ) );
nodeVar40 = ( nodeVar40 + ( ( ( object.nodeUniform12 * ( ( object.nodeUniform10 * vec3<f32>( ( nodeVar68.x - nodeVar68.y ) ) ) + vec3<f32>( nodeVar68.y ) ) ) + ( object.nodeUniform18 * vec3<f32>( nodeVar68.w ) ) ) * vec3<f32>( nodeVar42 ) ) );
}
}
if ( ( nodeVar35.z > 0.0 ) ) {
nodeVar90 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) / object.nodeUniform1.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar90 = 1.0;
}
nodeVar91 = nodeVar90;
nodeVar33 = mix( nodeVar33, ( nodeVar39 * vec3<f32>( nodeVar91 ) ), nodeVar34 );
nodeVar32 = mix( nodeVar32, ( nodeVar40 * vec3<f32>( nodeVar91 ) ), nodeVar34 );
}
nodeVar92 = exp( ( - nodeVar32 ) );
nodeVar93 = ( ( ( object.nodeUniform10 + object.nodeUniform6 ) + object.nodeUniform11 ) * ( vec3<f32>( 1.0 ) - nodeVar92 ) );
let nodeConst21 = ( 1.0 - nodeVar23 );
nodeVar94 = ( ( ( nodeConst21 * nodeConst21 ) * nodeConst21 ) * nodeConst21 );
let nodeConst22 = ( nodeVar26 - ( ( nodeVar27 * nodeVar94 ) * 0.07 ) );
let nodeConst23 = clamp( ( nodeConst22 + 0.1 ), 0.0, 0.2 );
nodeVar95 = max( nodeConst22, ( ( nodeConst23 * nodeConst23 ) * 2.5 ) );
nodeVar96 = object.nodeUniform20;
nodeVar97 = mix( object.nodeUniform21.x, 1.0, nodeVar94 );
nodeVar98 = ( ( ( ( nodeVar33 + ( nodeVar93 * ( ( object.nodeUniform22 * vec3<f32>( nodeVar95 ) ) + ( object.nodeUniform23 * vec3<f32>( ( ( nodeVar95 / ( nodeVar95 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar96 ) + ( nodeVar93 * vec3<f32>( ( object.nodeUniform24 * 0.5 ) ) ) ) * vec3<f32>( nodeVar97 ) );
nodeVar99 = ( object.nodeUniform15.z * object.nodeUniform25 );
if ( ( nodeVar99 > 0.0 ) ) {
nodeVar100 = ( 1.0 / object.nodeUniform5.x );
nodeVar101 = max( ( vec4<f32>( 0.28, 0.32, 0.5, 1.0 ) * vec4<f32>( nodeVar100 ) ), vec4<f32>( min( ( object.nodeUniform0.w * 0.4 ), nodeVar100 ) ) );
nodeVar102 = sqrt( ( nodeVar101 * vec4<f32>( 0.6366197723675814 ) ) );
nodeVar103 = ( ( dot( nodeVar14.xy, nodeVar14.xy ) - 1.0 ) * 0.5 );
nodeVar104 = sqrt( max( ( nodeVar103 * -2.0 ), 0.0 ) );
let nodeConst24 = ( vec4<f32>( 12.1, 11.3, 10.4, 0.0 ) * vec4<f32>( nodeVar100 ) );
nodeVar105 = ( vec4<f32>( max( nodeVar103, 0.0 ) ) - nodeConst24 );
let nodeConst25 = ( vec4<f32>( 1.0 ) / nodeVar101 );
nodeVar106 = ( exp( clamp( ( nodeVar105 * nodeConst25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
nodeVar107 = inverseSqrt( ( ( nodeVar106 * nodeVar106 ) * ( ( ( ( ( nodeVar102 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeVar104 ) ) * vec4<f32>( nodeVar104 ) ) + ( nodeVar102 * nodeVar102 ) ) - ( ( min( nodeVar105, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
nodeVar108 = ( vec4<f32>( ( nodeVar103 + ( ( nodeVar14.z * nodeVar14.z ) * 0.5 ) ) ) - nodeConst24 );
nodeVar109 = ( exp( clamp( ( nodeVar108 * nodeConst25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
let nodeConst26 = abs( nodeVar14.z );
nodeVar110 = inverseSqrt( ( ( nodeVar109 * nodeVar109 ) * ( ( ( ( ( nodeVar102 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst26 ) ) * vec4<f32>( nodeConst26 ) ) + ( nodeVar102 * nodeVar102 ) ) - ( ( min( nodeVar108, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
let nodeConst27 = min( ( nodeVar107 * vec4<f32>( 0.03571428571428571 ) ), vec4<f32>( 1.3 ) );
nodeVar111 = ( nodeConst27 * nodeConst27 );
if ( ( nodeVar14.z < 0.0 ) ) {
nodeVar112 = ( ( nodeVar107 * vec4<f32>( 2.0 ) ) - nodeVar110 );
} else {
nodeVar112 = nodeVar110;
}
nodeVar113 = max( ( nodeVar107 - nodeVar112 ), vec4<f32>( 0.0 ) );
nodeVar114 = ( nodeVar113 * nodeVar111 );
nodeVar115 = ( vec4<f32>( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) ) - nodeConst24 );
nodeVar116 = ( exp( clamp( ( nodeVar115 * nodeConst25 ), vec4<f32>( -12.0 ), vec4<f32>( 30.0 ) ) ) + vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) );
if ( ( nodeVar14.z > 0.0 ) ) {
nodeVar117 = nodeVar107;
} else {
let nodeConst28 = abs( nodeVar14.z );
nodeVar117 = inverseSqrt( ( ( nodeVar116 * nodeVar116 ) * ( ( ( ( ( nodeVar102 * vec4<f32>( 0.85 ) ) + vec4<f32>( nodeConst28 ) ) * vec4<f32>( nodeConst28 ) ) + ( nodeVar102 * nodeVar102 ) ) - ( ( min( nodeVar115, vec4<f32>( 0.0 ) ) * vec4<f32>( 1.0, 1.0, 1.0, 1.0 ) ) * vec4<f32>( 2.0 ) ) ) ) );
}
nodeVar118 = ( nodeVar117 * nodeVar111 );
let nodeConst29 = vec3<f32>( nodeVar14.xy, 0.0 );
nodeVar119 = ( ( nodeVar10 * vec3<f32>( nodeConst29.x ) ) + ( nodeVar11 * vec3<f32>( nodeConst29.z ) ) );
nodeVar98 = ( nodeVar98 + ( ( ( ( ( ( ( vec3<f32>( 0.001, 0.0021, 0.0007 ) * vec3<f32>( nodeVar114.x ) ) + ( vec3<f32>( 0.0019, 0.0013, 0.0003 ) * vec3<f32>( nodeVar114.y ) ) ) + ( vec3<f32>( 0.0005, 0.00025, 0.00015 ) * vec3<f32>( nodeVar114.z ) ) ) + ( ( ( ( vec3<f32>( 0.001, 0.0021, 0.0007 ) * vec3<f32>( nodeVar118.x ) ) + ( vec3<f32>( 0.0019, 0.0013, 0.0003 ) * vec3<f32>( nodeVar118.y ) ) ) + ( vec3<f32>( 0.0005, 0.00025, 0.00015 ) * vec3<f32>( nodeVar118.z ) ) ) * ( nodeVar92 * vec3<f32>( ( 1.0 - nodeVar4 ) ) ) ) ) * vec3<f32>( ( ( ( sin( ( ( nodeVar119.x * 31.0 ) + ( nodeVar119.y * 17.0 ) ) ) * sin( ( ( nodeVar119.z * 23.0 ) - ( nodeVar119.y * 41.0 ) ) ) ) * 0.14 ) + 1.0 ) ) ) + ( nodeVar93 * vec3<f32>( 0.004, 0.007, 0.013 ) ) ) * vec3<f32>( nodeVar99 ) ) );
}
nodeVar120 = ( nodeVar97 * object.nodeUniform21.y );
nodeVar121 = ( nodeVar92 * ( ( nodeVar32 * vec3<f32>( 0.4 ) ) + vec3<f32>( 1.0 ) ) );
nodeVar122 = vec4<f32>( nodeVar98, 1.0 );
if ( ( nodeVar0.x >= 96.0 ) ) {
nodeVar122 = vec4<f32>( mix( vec3<f32>( 1.0, 1.0, 1.0 ), min( nodeVar121, vec3<f32>( ( nodeVar121.y + 0.04 ) ) ), nodeVar120 ), 1.0 );
}
// result
output.color = nodeVar122;
return output;
}
