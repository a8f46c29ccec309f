// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec4<f32>,
nodeUniform4 : f32,
nodeUniform6 : mat3x3<f32>,
nodeUniform7 : vec3<f32>,
nodeUniform8 : f32,
nodeUniform9 : vec3<f32>,
nodeUniform10 : f32,
nodeUniform11 : f32,
nodeUniform12 : vec3<f32>,
nodeUniform13 : f32,
nodeUniform14 : vec3<f32>,
nodeUniform15 : f32,
nodeUniform16 : f32,
nodeUniform17 : vec3<f32>,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : vec2<f32>,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform27 : u32,
nodeUniform28 : f32,
nodeUniform29 : vec3<f32>,
nodeUniform30 : vec2<f32>,
nodeUniform32 : vec4<f32>,
nodeUniform33 : vec2<f32>,
nodeUniform34 : vec3<f32>,
nodeUniform35 : vec3<f32>,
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
let nodeConst0 = ( ( position.xy * object.nodeUniform0.zw ) + object.nodeUniform0.xy );
varyings.nodeVarying0 = ( ( nodeConst0 * object.nodeUniform1 ) + object.nodeUniform2 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst0 * object.nodeUniform36.zw ) + object.nodeUniform36.xy ), 0.0, 1.0 );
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
@binding( 2 ) @group( 0 ) var nodeUniform26_sampler : sampler;
@binding( 3 ) @group( 0 ) var nodeUniform26 : texture_2d<f32>;
@binding( 4 ) @group( 0 ) var nodeUniform31_sampler : sampler;
@binding( 5 ) @group( 0 ) var nodeUniform31 : texture_2d<f32>;
struct nodeUniform5Struct {
value : array< vec4<f32>, 8 >
};
@binding( 1 ) @group( 0 )
var<uniform> nodeUniform5 : nodeUniform5Struct;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec4<f32>,
nodeUniform4 : f32,
nodeUniform6 : mat3x3<f32>,
nodeUniform7 : vec3<f32>,
nodeUniform8 : f32,
nodeUniform9 : vec3<f32>,
nodeUniform10 : f32,
nodeUniform11 : f32,
nodeUniform12 : vec3<f32>,
nodeUniform13 : f32,
nodeUniform14 : vec3<f32>,
nodeUniform15 : f32,
nodeUniform16 : f32,
nodeUniform17 : vec3<f32>,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : vec2<f32>,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform27 : u32,
nodeUniform28 : f32,
nodeUniform29 : vec3<f32>,
nodeUniform30 : vec2<f32>,
nodeUniform32 : vec4<f32>,
nodeUniform33 : vec2<f32>,
nodeUniform34 : vec3<f32>,
nodeUniform35 : vec3<f32>,
nodeUniform36 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : vec4<f32>;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : vec4<f32>;
var<private> nodeVar6 : vec2<f32>;
var<private> nodeVar7 : vec3<f32>;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : f32;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : vec2<f32>;
var<private> nodeVar13 : vec3<f32>;
var<private> nodeVar14 : f32;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : vec2<f32>;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : vec4<f32>;
var<private> nodeVar22 : vec4<f32>;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : vec3<f32>;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : vec3<f32>;
var<private> nodeVar38 : vec3<f32>;
var<private> nodeVar39 : vec3<f32>;
var<private> nodeVar40 : vec3<f32>;
var<private> nodeVar41 : f32;
var<private> nodeVar42 : vec3<f32>;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : vec2<f32>;
var<private> nodeVar45 : vec3<f32>;
var<private> nodeVar46 : vec3<f32>;
var<private> nodeVar47 : vec3<f32>;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : vec3<f32>;
var<private> nodeVar51 : vec3<f32>;
var<private> nodeVar52 : vec2<f32>;
var<private> nodeVar53 : vec2<f32>;
var<private> nodeVar54 : vec2<f32>;
var<private> nodeVar55 : vec3<f32>;
var<private> nodeVar56 : vec3<f32>;
var<private> nodeVar57 : vec2<f32>;
var<private> nodeVar58 : vec2<f32>;
var<private> nodeVar59 : vec2<f32>;
var<private> nodeVar60 : vec2<f32>;
var<private> nodeVar61 : vec2<f32>;
var<private> nodeVar62 : vec2<f32>;
var<private> nodeVar63 : vec2<f32>;
var<private> nodeVar64 : vec2<f32>;
var<private> nodeVar65 : bool;
var<private> nodeVar66 : vec4<f32>;
var<private> nodeVar67 : vec4<f32>;
var<private> nodeVar68 : vec4<f32>;
var<private> nodeVar69 : vec3<f32>;
var<private> nodeVar70 : vec3<f32>;
var<private> nodeVar71 : vec3<f32>;
var<private> nodeVar72 : vec3<f32>;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : vec3<f32>;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : f32;
var<private> nodeVar77 : f32;
var<private> nodeVar78 : f32;
var<private> nodeVar79 : vec4<f32>;
var<private> nodeVar80 : vec4<f32>;
var<private> nodeVar81 : f32;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : vec3<f32>;
var<private> nodeVar84 : f32;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : vec3<f32>;
var<private> nodeVar87 : vec3<f32>;
var<private> nodeVar88 : vec3<f32>;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : f32;
var<private> nodeVar92 : f32;
var<private> nodeVar93 : vec3<f32>;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : f32;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : vec3<f32>;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : f32;
var<private> nodeVar101 : vec4<f32>;
var<private> nodeVar102 : vec4<f32>;
var<private> nodeVar103 : vec4<f32>;
var<private> nodeVar104 : f32;
var<private> nodeVar105 : f32;
var<private> nodeVar106 : f32;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
// codes
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( ( ( pow( color, vec3<f32>( 0.41666 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), ( color * vec3<f32>( 12.92 ) ), vec3<f32>( ( color <= vec3<f32>( 0.0031308 ) ) ) );
}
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
nodeVar0 = ( nodeVarying0 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeVarying0, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
nodeVar1 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar2 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar3 = 1.0;
nodeVar4 = 1.0;
for ( var i : i32 = 0; i < i32( object.nodeUniform4 ); i ++ ) {
nodeVar5 = nodeUniform5.value[ i ];
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar6 = nodeVar0;
} else {
nodeVar6 = normalize( nodeVar0 );
}
nodeVar7 = ( nodeVar5.xyz - ( ( object.nodeUniform6 * vec3<f32>( nodeVar6, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) ) );
nodeVar8 = dot( nodeVar7, object.nodeUniform7 );
nodeVar9 = max( ( nodeVar8 * 0.022 ), object.nodeUniform8 );
if ( ( nodeVar8 > 0.0 ) ) {
let nodeConst1 = ( nodeVar5.w / nodeVar9 );
nodeVar10 = ( 1.0 - ( ( 1.0 - smoothstep( abs( ( nodeVar5.w - nodeVar9 ) ), ( nodeVar5.w + nodeVar9 ), length( ( nodeVar7 - ( object.nodeUniform7 * vec3<f32>( nodeVar8 ) ) ) ) ) ) * min( ( nodeConst1 * nodeConst1 ), 1.0 ) ) );
} else {
nodeVar10 = 1.0;
}
nodeVar4 = ( nodeVar4 * nodeVar10 );
}
nodeVar11 = mix( nodeVar4, 1.0, ( object.nodeUniform9.y * 0.75 ) );
let nodeConst2 = max( ( ( object.nodeUniform11 + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( ( object.nodeUniform10 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar12 = nodeVar0;
} else {
nodeVar12 = normalize( nodeVar0 );
}
nodeVar13 = normalize( ( ( object.nodeUniform6 * vec3<f32>( nodeVar12, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( object.nodeUniform3.w, 1.0, object.nodeUniform3.w ) ) );
nodeVar14 = clamp( dot( nodeVar13, object.nodeUniform12 ), 0.0, 1.0 );
nodeVar15 = dot( nodeVar13, object.nodeUniform7 );
nodeVar16 = vec2<f32>( 1.0, 1.0 );
let nodeConst3 = max( ( 1.0 - object.nodeUniform8 ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst3 * nodeConst3 ) ) ) ) {
nodeVar17 = length( nodeVar0 );
nodeVar18 = clamp( ( ( nodeVar17 - 1.0 ) / max( ( object.nodeUniform11 - object.nodeUniform8 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar16 = exp( ( vec2<f32>( mix( -7.0, -3.8, object.nodeUniform9.y ), -14.0 ) * vec2<f32>( nodeVar18 ) ) );
let nodeConst4 = ( 1.0 - nodeVar18 );
nodeVar16.x = ( nodeVar16.x * ( ( ( nodeConst4 * nodeConst4 ) * nodeConst4 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar17 - 1.0 ) / object.nodeUniform8 ) + 0.5 ), 0.0, 1.0 ) * object.nodeUniform9.y ) ) ) );
}
nodeVar19 = ( object.nodeUniform13 / ( ( nodeVar14 * nodeVar14 ) + ( object.nodeUniform13 * 0.4 ) ) );
if ( ( object.nodeUniform9.y > 0.0 ) ) {
nodeVar19 = ( pow( max( ( 1.0 - nodeVar14 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar20 = ( ( nodeVar19 * object.nodeUniform10 ) * nodeVar16.x );
nodeVar21 = ( vec4<f32>( object.nodeUniform14, 1.0 ) * vec4<f32>( nodeVar20 ) );
nodeVar22 = ( nodeVar21 * ( ( nodeVar21 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( object.nodeUniform9.y > 0.0 ) ) {
nodeVar22 = ( vec4<f32>( object.nodeUniform14, 1.0 ) * vec4<f32>( ( 1.0 - exp( ( - nodeVar20 ) ) ) ) );
} else {
if ( ( nodeVar20 > 0.25 ) ) {
nodeVar22 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar21 ) ) );
}
}
let nodeConst5 = ( 1.0 - nodeVar14 );
nodeVar23 = ( ( nodeConst5 * nodeConst5 ) * nodeConst5 );
nodeVar24 = ( nodeVar22.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar23 ), 0.8, nodeVar15 ) ) );
nodeVar25 = nodeVar15;
nodeVar26 = ( nodeVar16.y * mix( 0.22, 1.0, nodeVar23 ) );
nodeVar27 = ( - dot( object.nodeUniform7, object.nodeUniform12 ) );
nodeVar28 = ( 1.0 - ( nodeVar22.w * 0.8 ) );
if ( ( object.nodeUniform9.y > 0.0 ) ) {
nodeVar24 = ( nodeVar22.xyz * vec3<f32>( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar15 ) ) ) );
} else {
if ( ( nodeVar27 > 0.0 ) ) {
nodeVar29 = ( ( ( ( nodeVar27 * nodeVar27 ) * nodeVar27 ) * nodeVar27 ) * nodeVar23 );
nodeVar30 = ( nodeVar20 * nodeVar16.y );
nodeVar31 = smoothstep( 0.86, 0.96, nodeVar27 );
nodeVar32 = ( nodeVar31 * smoothstep( 4.0, 14.0, ( object.nodeUniform11 / object.nodeUniform8 ) ) );
nodeVar33 = ( object.nodeUniform15 * nodeVar31 );
let nodeConst6 = ( ( max( ( ( ( 1.0 - ( nodeVar14 * nodeVar14 ) ) + ( ( 1.0 - ( nodeVar27 * nodeVar27 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar15 + ( nodeVar14 * nodeVar27 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar33 ) ) + 1.0 );
nodeVar34 = ( ( 1.0 / ( nodeConst6 * nodeConst6 ) ) * nodeVar29 );
nodeVar24 = ( nodeVar24 + ( nodeVar22.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar15 ) * nodeVar29 ) * max( smoothstep( 0.05, 1.0, nodeVar20 ), ( 1.0 - nodeVar16.x ) ) ) * 0.56 ) + ( nodeVar34 * 1.1 ) ) ) ) );
nodeVar24 = ( nodeVar24 + vec3<f32>( ( ( ( ( nodeVar30 / ( nodeVar30 + 0.6 ) ) * nodeVar34 ) * smoothstep( 0.1, 1.2, nodeVar20 ) ) * 2.4 ) ) );
nodeVar35 = ( length( nodeVar0 ) - 1.0 );
nodeVar36 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar35 ) / ( object.nodeUniform8 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar32 );
nodeVar24 = ( nodeVar24 * vec3<f32>( ( nodeVar36 * mix( 1.0, ( sqrt( nodeVar34 ) + 0.16 ), nodeVar33 ) ) ) );
nodeVar28 = ( nodeVar28 * mix( 1.0, mix( 0.12, 0.05, nodeVar33 ), ( smoothstep( 0.1, 0.4, nodeVar23 ) * nodeVar32 ) ) );
nodeVar26 = ( nodeVar26 * ( ( nodeVar29 * ( ( ( min( nodeVar20, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar34 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar25 = ( nodeVar25 - ( nodeVar29 * 0.42 ) );
}
}
if ( ( nodeVar25 < 0.4 ) ) {
let nodeConst7 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar25 ) );
nodeVar37 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst7 * nodeConst7 ) * nodeVar26 ) * object.nodeUniform16 ) * -2.0 ) ) ) );
nodeVar24 = ( mix( nodeVar24, vec3<f32>( max( nodeVar24.x, max( nodeVar24.y, nodeVar24.z ) ), ( nodeVar24.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar37.z ) * nodeVar23 ) ) * nodeVar37 );
}
let nodeConst8 = ( object.nodeUniform17 * vec3<f32>( nodeVar11 ) );
nodeVar38 = ( ( nodeVar24 * nodeConst8 ) + ( nodeVar22.xyz * vec3<f32>( object.nodeUniform18 ) ) );
let nodeConst9 = ( object.nodeUniform19 * 4.0 );
if ( ( ( max( nodeVar38.x, max( nodeVar38.y, nodeVar38.z ) ) > 0.7 ) && ( nodeConst9 > 1.01 ) ) ) {
nodeVar39 = ( max( ( nodeVar38 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst10 = ( ( nodeConst9 - 0.7 ) / 0.30000000000000004 );
nodeVar38 = ( min( nodeVar38, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar39 * ( ( nodeVar39 / vec3<f32>( ( nodeConst10 * nodeConst10 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar39 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar2 = nodeVar38;
nodeVar3 = nodeVar28;
let nodeConst11 = max( ( 1.0 - ( object.nodeUniform20 + object.nodeUniform8 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst11 * nodeConst11 ) ) ) || ( object.nodeUniform21 < 1.0 ) ) ) {
nodeVar40 = fn( clamp( nodeVar2, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) );
nodeVar41 = max( nodeVar40.x, max( nodeVar40.y, nodeVar40.z ) );
nodeVar1 = ( vec4<f32>( ( nodeVar40 / vec3<f32>( max( nodeVar41, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar41 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform8 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar42 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar43 = 0.0;
let nodeConst12 = max( ( ( ( object.nodeUniform20 * 0.5 ) + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst12 * nodeConst12 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar44 = nodeVar0;
} else {
nodeVar44 = normalize( nodeVar0 );
}
nodeVar42 = vec3<f32>( nodeVar44, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar43 = 1.0;
let nodeConst13 = max( ( 1.0 - ( object.nodeUniform8 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst13 * nodeConst13 ) ) ) ) {
let nodeConst14 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar43 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform8 * length( ( nodeConst14 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeConst14, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar43 > 0.0 ) ) {
nodeVar45 = ( object.nodeUniform6 * nodeVar42 );
nodeVar46 = nodeVar45;
nodeVar47 = nodeVar45;
if ( ( object.nodeUniform3.w < 1.0 ) ) {
nodeVar46 = normalize( ( nodeVar45 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) ) );
nodeVar47 = normalize( ( nodeVar45 * vec3<f32>( object.nodeUniform3.w, 1.0, object.nodeUniform3.w ) ) );
}
nodeVar48 = sqrt( dot( nodeVar46.xz, nodeVar46.xz ) );
nodeVar49 = max( nodeVar48, 0.0001 );
nodeVar50 = normalize( vec3<f32>( ( nodeVar47.z + 1e-9 ), 0.0, ( - nodeVar47.x ) ) );
nodeVar51 = cross( nodeVar47, nodeVar50 );
nodeVar52 = fn( nodeVar46, nodeVar48, 1.0 );
let nodeConst15 = ( vec2<f32>( 1.0, 0.0 ) + ( ( object.nodeUniform3.xy * vec2<f32>( dot( vec2<f32>( 1.0, 0.0 ), object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
let nodeConst16 = max( nodeVar42.z, 0.0 );
let nodeConst17 = ( - ( nodeVar42.xy * vec2<f32>( inverseSqrt( max( ( nodeConst16 * nodeConst16 ), ( object.nodeUniform8 + object.nodeUniform20 ) ) ) ) ) );
let nodeConst18 = ( ( object.nodeUniform6 * vec3<f32>( nodeConst15, dot( nodeConst15, nodeConst17 ) ) ) * vec3<f32>( object.nodeUniform8 ) );
nodeVar53 = vec2<f32>( dot( nodeConst18, nodeVar50 ), dot( nodeConst18, nodeVar51 ) );
let nodeConst19 = ( vec2<f32>( 0.0, 1.0 ) + ( ( object.nodeUniform3.xy * vec2<f32>( dot( vec2<f32>( 0.0, 1.0 ), object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
let nodeConst20 = ( ( object.nodeUniform6 * vec3<f32>( nodeConst19, dot( nodeConst19, nodeConst17 ) ) ) * vec3<f32>( object.nodeUniform8 ) );
nodeVar54 = vec2<f32>( dot( nodeConst20, nodeVar50 ), dot( nodeConst20, nodeVar51 ) );
nodeVar55 = vec3<f32>( dot( object.nodeUniform7, nodeVar50 ), dot( object.nodeUniform7, nodeVar51 ), dot( object.nodeUniform7, nodeVar47 ) );
nodeVar56 = vec3<f32>( dot( object.nodeUniform12, nodeVar50 ), dot( object.nodeUniform12, nodeVar51 ), dot( object.nodeUniform12, nodeVar47 ) );
nodeVar57 = vec2<f32>( ( ( nodeVar52.x * object.nodeUniform22.x ) + object.nodeUniform23 ), clamp( ( ( - ( nodeVar52.y * object.nodeUniform22.y ) ) + 0.5 ), object.nodeUniform24, ( 1.0 - object.nodeUniform24 ) ) );
nodeVar58 = ( object.nodeUniform22 * vec2<f32>( ( 1.0 / max( nodeVar49, 0.125 ) ), -1.0 ) );
nodeVar59 = ( nodeVar53 * nodeVar58 );
nodeVar60 = ( nodeVar54 * nodeVar58 );
nodeVar61 = vec2<f32>( ( ( nodeVar52.x * object.nodeUniform22.x ) + ( object.nodeUniform23 - object.nodeUniform25 ) ), clamp( ( ( - ( nodeVar52.y * object.nodeUniform22.y ) ) + 0.5 ), object.nodeUniform24, ( 1.0 - object.nodeUniform24 ) ) );
nodeVar62 = ( object.nodeUniform22 * vec2<f32>( ( 1.0 / max( nodeVar49, 0.125 ) ), -1.0 ) );
nodeVar63 = ( nodeVar53 * nodeVar62 );
nodeVar64 = ( nodeVar54 * nodeVar62 );
nodeVar65 = bool( object.nodeUniform27 );
nodeVar66 = textureSampleGrad( nodeUniform26, nodeUniform26_sampler, nodeVar57, nodeVar59, nodeVar60 );
nodeVar67 = textureSampleGrad( nodeUniform26, nodeUniform26_sampler, nodeVar61, nodeVar63, nodeVar64 );
nodeVar68 = mix( nodeVar66, nodeVar67, smoothstep( -0.2, 0.2, sin( ( ( nodeVar52.y - -0.165 ) * 10.005072145190423 ) ) ) );
nodeVar69 = nodeVar68.xyz;
nodeVar70 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar71 = vec3<f32>( 0.0, 0.0, 0.0 );
let nodeConst8 = ( object.nodeUniform17 * vec3<f32>( nodeVar11 ) );
if ( ( ( nodeVar55.z < 0.4 ) && ( ( object.nodeUniform10 * object.nodeUniform16 ) > 0.0 ) ) ) {
let nodeConst21 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar55.z ) );
nodeVar72 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst21 * nodeConst21 ) * ( min( object.nodeUniform10, 1.0 ) * 0.4 ) ) * object.nodeUniform16 ) * -2.0 ) ) ) );
} else {
nodeVar72 = vec3<f32>( 1.0, 1.0, 1.0 );
}
if ( ( object.nodeUniform28 > 0.0 ) ) {
nodeVar73 = mix( 1.0, sqrt( max( nodeVar56.z, 0.0 ) ), object.nodeUniform28 );
} else {
nodeVar73 = 1.0;
}
nodeVar74 = ( ( nodeConst8 * nodeVar72 ) * vec3<f32>( nodeVar73 ) );
if ( ( object.nodeUniform29.y < 0.0 ) ) {
nodeVar75 = min( object.nodeUniform29.y, -0.0001 );
} else {
nodeVar75 = max( object.nodeUniform29.y, 0.0001 );
}
nodeVar76 = nodeVar75;
nodeVar77 = ( ( - nodeVar45.y ) / nodeVar76 );
let nodeConst22 = length( ( nodeVar45 + ( object.nodeUniform29 * vec3<f32>( nodeVar77 ) ) ) );
let nodeConst23 = ( object.nodeUniform30.y - object.nodeUniform30.x );
nodeVar78 = ( ( ( nodeConst22 - object.nodeUniform30.x ) / nodeConst23 ) - 0.5 );
let nodeConst24 = ( ( ( object.nodeUniform8 * 1.5 ) / abs( nodeVar76 ) ) + 0.012 );
let nodeConst25 = ( nodeConst24 / nodeConst23 );
nodeVar79 = textureSampleGrad( nodeUniform31, nodeUniform31_sampler, ( ( object.nodeUniform32.xy * vec2<f32>( nodeVar78 ) ) + vec2<f32>( 0.5 ) ), ( object.nodeUniform32.xy * vec2<f32>( nodeConst25 ) ), ( object.nodeUniform32.xy * vec2<f32>( nodeConst25 ) ) );
nodeVar80 = nodeVar79;
if ( ( nodeVar77 > 0.0 ) ) {
nodeVar81 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - vec4<f32>( nodeVar80.xyz, ( nodeVar80.w * ( clamp( ( ( ( object.nodeUniform30.y - nodeConst22 ) / nodeConst24 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( object.nodeUniform30.x - nodeConst22 ) / nodeConst24 ) + 0.5 ), 0.0, 1.0 ) ) ) ).w ), 0.00001 ), mix( 1.5, 1.0, abs( object.nodeUniform7.y ) ) ) ) * 0.9 ) );
} else {
nodeVar81 = 1.0;
}
nodeVar74 = ( nodeVar74 * vec3<f32>( mix( nodeVar81, 1.0, ( object.nodeUniform9.y * 0.75 ) ) ) );
let nodeConst26 = dot( nodeVar70, nodeVar55 );
let nodeConst27 = clamp( ( nodeConst26 + object.nodeUniform33.x ), 0.0, ( object.nodeUniform33.x * 2.0 ) );
nodeVar82 = max( nodeConst26, ( ( nodeConst27 * nodeConst27 ) * object.nodeUniform33.y ) );
if ( ( object.nodeUniform9.x > 0.0 ) ) {
let nodeConst28 = max( dot( nodeVar70, nodeVar55 ), 0.0 );
nodeVar82 = mix( nodeVar82, ( ( nodeConst28 * 2.0 ) / max( ( nodeConst28 + max( max( dot( nodeVar70, nodeVar56 ), ( nodeVar56.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar55, nodeVar56 ) ) ) );
} else {
if ( ( object.nodeUniform9.y > 0.0 ) ) {
nodeVar82 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar70, nodeVar55 ) ) );
}
}
nodeVar83 = ( nodeVar69 * vec3<f32>( nodeVar82 ) );
if ( ( object.nodeUniform9.y > 0.0 ) ) {
let nodeConst29 = ( max( ( 1.0 - nodeVar82 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar69.x, nodeVar69.y ), nodeVar69.z ) ) );
let nodeConst30 = pow( max( nodeVar69, vec3<f32>( 0.0001 ) ), vec3<f32>( ( ( nodeConst29 * 3.5 ) + 1.0 ) ) );
nodeVar83 = ( ( nodeConst30 * vec3<f32>( ( dot( nodeVar69, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst30, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3<f32>( 0.48, 0.59, 0.78 ), vec3<f32>( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar69.x - nodeVar69.z ) ) ) * vec3<f32>( ( ( nodeConst29 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar69.x - nodeVar69.z ) ) ) ) ) * object.nodeUniform9.z ) ) ) + vec3<f32>( nodeVar82 ) ) );
}
nodeVar84 = 0.0;
if ( ( nodeVar55.z < 0.2 ) ) {
let nodeConst31 = ( 1.0 - ( nodeVar45.y * nodeVar45.y ) );
if ( ( ( nodeVar45.y * object.nodeUniform7.y ) > 0.0 ) ) {
nodeVar85 = 1.0;
} else {
nodeVar85 = 0.3;
}
nodeVar84 = ( ( ( ( ( abs( nodeVar45.y ) * ( nodeConst31 * nodeConst31 ) ) * nodeVar85 ) * sqrt( abs( object.nodeUniform7.y ) ) ) * ( 1.0 - smoothstep( 0.0, 0.2, nodeVar55.z ) ) ) * 0.11 );
}
nodeVar86 = ( ( ( nodeVar83 * nodeVar74 ) + ( nodeVar69 * ( object.nodeUniform34 + ( ( object.nodeUniform35 * object.nodeUniform17 ) * vec3<f32>( nodeVar84 ) ) ) ) ) + nodeVar71 );
if ( ( ( max( nodeVar86.x, max( nodeVar86.y, nodeVar86.z ) ) > 0.7 ) && ( object.nodeUniform19 > 1.01 ) ) ) {
nodeVar87 = ( max( ( nodeVar86 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst32 = ( ( object.nodeUniform19 - 0.7 ) / 0.30000000000000004 );
nodeVar86 = ( min( nodeVar86, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar87 * ( ( nodeVar87 / vec3<f32>( ( nodeConst32 * nodeConst32 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar87 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar88 = ( ( nodeVar86 * vec3<f32>( nodeVar3 ) ) + nodeVar2 );
let nodeConst33 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar88.x, max( nodeVar88.y, nodeVar88.z ) ) > 0.7 ) && ( nodeConst33 > 1.01 ) ) ) {
nodeVar89 = ( max( ( nodeVar88 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst34 = ( ( nodeConst33 - 0.7 ) / 0.30000000000000004 );
nodeVar88 = ( min( nodeVar88, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar89 * ( ( nodeVar89 / vec3<f32>( ( nodeConst34 * nodeConst34 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar89 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4<f32>( fn( clamp( nodeVar88, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), 1.0 ), ( nodeVar43 * object.nodeUniform21 ) );
}
nodeVar90 = ( object.nodeUniform6 * vec3<f32>( 0.0, 0.0, 1.0 ) );
if ( ( object.nodeUniform12.y < 0.0 ) ) {
nodeVar91 = min( object.nodeUniform12.y, -0.0001 );
} else {
nodeVar91 = max( object.nodeUniform12.y, 0.0001 );
}
nodeVar92 = nodeVar91;
nodeVar93 = ( object.nodeUniform6 * vec3<f32>( nodeVar0, 0.0 ) );
if ( ( nodeVar90.y < 0.0 ) ) {
nodeVar94 = min( nodeVar90.y, -0.0001 );
} else {
nodeVar94 = max( nodeVar90.y, 0.0001 );
}
nodeVar95 = nodeVar94;
nodeVar96 = ( ( - nodeVar93.y ) / nodeVar95 );
nodeVar97 = ( nodeVar93 + ( nodeVar90 * vec3<f32>( nodeVar96 ) ) );
nodeVar98 = max( length( nodeVar97 ), 0.0001 );
nodeVar99 = ( max( ( length( vec2<f32>( nodeVar97.x, ( nodeVar97.z / nodeVar92 ) ) ) / nodeVar98 ), 1.0 ) * object.nodeUniform8 );
let nodeConst35 = ( object.nodeUniform30.y - object.nodeUniform30.x );
nodeVar100 = ( ( ( nodeVar98 - object.nodeUniform30.x ) / nodeConst35 ) - 0.5 );
let nodeConst36 = ( nodeVar99 / nodeConst35 );
nodeVar101 = textureSampleGrad( nodeUniform31, nodeUniform31_sampler, ( ( object.nodeUniform32.xy * vec2<f32>( nodeVar100 ) ) + vec2<f32>( 0.5 ) ), ( object.nodeUniform32.xy * vec2<f32>( nodeConst36 ) ), ( object.nodeUniform32.xy * vec2<f32>( nodeConst36 ) ) );
nodeVar102 = nodeVar101;
nodeVar103 = vec4<f32>( nodeVar102.xyz, ( nodeVar102.w * ( clamp( ( ( ( object.nodeUniform30.y - nodeVar98 ) / nodeVar99 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( object.nodeUniform30.x - nodeVar98 ) / nodeVar99 ) + 0.5 ), 0.0, 1.0 ) ) ) );
nodeVar104 = ( ( sqrt( abs( object.nodeUniform7.y ) ) * 0.45 ) + 0.6 );
nodeVar105 = mix( 0.75, 0.16, nodeVar103.w );
nodeVar106 = ( - dot( object.nodeUniform7, object.nodeUniform12 ) );
if ( ( nodeVar106 > 0.0 ) ) {
nodeVar104 = ( nodeVar104 * mix( 1.0, 0.3, nodeVar106 ) );
let nodeConst37 = ( 1.0 - nodeVar103.w );
let nodeConst38 = ( ( dot( ( nodeVar97 / vec3<f32>( nodeVar98 ) ), normalize( ( ( object.nodeUniform29 - ( nodeVar90 * vec3<f32>( dot( object.nodeUniform29, nodeVar90 ) ) ) ) + vec3<f32>( 0.000001 ) ) ) ) * 0.5 ) + 0.5 );
nodeVar105 = mix( nodeVar105, ( ( ( nodeConst37 * nodeConst37 ) * ( ( ( nodeConst38 * nodeConst38 ) * 10.0 ) + 3.5 ) ) + 0.02 ), ( ( ( nodeVar106 * nodeVar106 ) * nodeVar106 ) * nodeVar106 ) );
}
let nodeConst39 = min( dot( nodeVar97, object.nodeUniform29 ), 0.0 );
let nodeConst40 = ( ( nodeVar99 * 0.5 ) + ( nodeConst39 * -0.012 ) );
nodeVar107 = ( vec4<f32>( fn( clamp( ( ( nodeVar103.xyz * object.nodeUniform35 ) * ( ( ( object.nodeUniform17 * vec3<f32>( mix( nodeVar105, nodeVar104, smoothstep( -0.06, 0.06, ( object.nodeUniform29.y * sign( nodeVar95 ) ) ) ) ) ) * vec3<f32>( mix( smoothstep( ( - nodeConst40 ), nodeConst40, ( sqrt( max( ( dot( nodeVar97, nodeVar97 ) - ( nodeConst39 * nodeConst39 ) ), 0.0 ) ) - 1.0 ) ), 1.0, ( object.nodeUniform9.y * 0.75 ) ) ) ) + vec3<f32>( object.nodeUniform18 ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), 1.0 ) * vec4<f32>( ( ( 1.0 - pow( max( ( 1.0 - nodeVar103.w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar92 ) ) ) ) * smoothstep( 0.2, 2.0, ( ( abs( nodeVar92 ) * object.nodeUniform30.y ) / object.nodeUniform8 ) ) ) ) );
if ( ( nodeVar96 > 0.0 ) ) {
nodeVar108 = ( nodeVar107 + ( nodeVar1 * vec4<f32>( ( 1.0 - nodeVar107.w ) ) ) );
} else {
nodeVar108 = ( nodeVar1 + ( nodeVar107 * vec4<f32>( ( 1.0 - nodeVar1.w ) ) ) );
}
nodeVar1 = nodeVar108;
// result
output.color = nodeVar1;
return output;
}
