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
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec2<f32>,
nodeUniform13 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : vec3<f32>,
nodeUniform19 : f32,
nodeUniform20 : vec3<f32>,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform27 : vec2<f32>,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform31 : u32,
nodeUniform33 : f32,
nodeUniform34 : u32,
nodeUniform35 : f32,
nodeUniform36 : f32,
nodeUniform37 : vec2<f32>,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : vec3<f32>,
nodeUniform41 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst0 * object.nodeUniform41.zw ) + object.nodeUniform41.xy ), 0.0, 1.0 );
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
@binding( 2 ) @group( 0 ) var nodeUniform14_sampler : sampler;
@binding( 3 ) @group( 0 ) var nodeUniform14 : texture_2d<f32>;
@binding( 4 ) @group( 0 ) var nodeUniform30_sampler : sampler;
@binding( 5 ) @group( 0 ) var nodeUniform30 : texture_2d<f32>;
@binding( 6 ) @group( 0 ) var nodeUniform32_sampler : sampler;
@binding( 7 ) @group( 0 ) var nodeUniform32 : texture_2d<f32>;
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
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec2<f32>,
nodeUniform13 : vec3<f32>,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : vec3<f32>,
nodeUniform19 : f32,
nodeUniform20 : vec3<f32>,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform27 : vec2<f32>,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform31 : u32,
nodeUniform33 : f32,
nodeUniform34 : u32,
nodeUniform35 : f32,
nodeUniform36 : f32,
nodeUniform37 : vec2<f32>,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : vec3<f32>,
nodeUniform41 : vec4<f32>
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
var<private> nodeVar12 : f32;
var<private> nodeVar13 : vec2<f32>;
var<private> nodeVar14 : vec3<f32>;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : f32;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : vec2<f32>;
var<private> nodeVar21 : vec4<f32>;
var<private> nodeVar22 : vec4<f32>;
var<private> nodeVar23 : vec3<f32>;
var<private> nodeVar24 : vec2<f32>;
var<private> nodeVar25 : vec3<f32>;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : vec2<f32>;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : vec4<f32>;
var<private> nodeVar34 : vec4<f32>;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : vec3<f32>;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : f32;
var<private> nodeVar40 : f32;
var<private> nodeVar41 : f32;
var<private> nodeVar42 : f32;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : f32;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : vec3<f32>;
var<private> nodeVar50 : vec3<f32>;
var<private> nodeVar51 : vec3<f32>;
var<private> nodeVar52 : vec3<f32>;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : vec3<f32>;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : vec2<f32>;
var<private> nodeVar57 : vec3<f32>;
var<private> nodeVar58 : vec3<f32>;
var<private> nodeVar59 : vec3<f32>;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : vec3<f32>;
var<private> nodeVar63 : vec3<f32>;
var<private> nodeVar64 : vec2<f32>;
var<private> nodeVar65 : vec2<f32>;
var<private> nodeVar66 : vec2<f32>;
var<private> nodeVar67 : vec3<f32>;
var<private> nodeVar68 : vec3<f32>;
var<private> nodeVar69 : vec2<f32>;
var<private> nodeVar70 : vec2<f32>;
var<private> nodeVar71 : vec2<f32>;
var<private> nodeVar72 : vec2<f32>;
var<private> nodeVar73 : bool;
var<private> nodeVar74 : vec4<f32>;
var<private> nodeVar75 : vec4<f32>;
var<private> nodeVar76 : vec3<f32>;
var<private> nodeVar77 : bool;
var<private> nodeVar78 : vec4<f32>;
var<private> nodeVar79 : vec3<f32>;
var<private> nodeVar80 : vec3<f32>;
var<private> nodeVar81 : vec3<f32>;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : vec3<f32>;
var<private> nodeVar84 : f32;
var<private> nodeVar85 : vec3<f32>;
var<private> nodeVar86 : vec4<f32>;
var<private> nodeVar87 : f32;
var<private> nodeVar88 : vec2<f32>;
var<private> nodeVar89 : f32;
var<private> nodeVar90 : f32;
var<private> nodeVar91 : f32;
var<private> nodeVar92 : f32;
var<private> nodeVar93 : f32;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : vec4<f32>;
var<private> nodeVar96 : vec4<f32>;
var<private> nodeVar97 : vec4<f32>;
var<private> nodeVar98 : vec4<f32>;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : vec3<f32>;
var<private> nodeVar101 : vec3<f32>;
var<private> nodeVar102 : vec3<f32>;
var<private> nodeVar103 : vec3<f32>;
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
let nodeConst1 = ( ( object.nodeUniform6 * vec3<f32>( nodeVar6, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar7 = ( nodeVar5.xyz - nodeConst1 );
nodeVar8 = dot( nodeVar7, object.nodeUniform7 );
nodeVar9 = max( ( nodeVar8 * 0.022 ), object.nodeUniform8 );
if ( ( nodeVar8 > 0.0 ) ) {
let nodeConst2 = ( nodeVar5.w / nodeVar9 );
nodeVar10 = ( 1.0 - ( ( 1.0 - smoothstep( abs( ( nodeVar5.w - nodeVar9 ) ), ( nodeVar5.w + nodeVar9 ), length( ( nodeVar7 - ( object.nodeUniform7 * vec3<f32>( nodeVar8 ) ) ) ) ) ) * min( ( nodeConst2 * nodeConst2 ), 1.0 ) ) );
} else {
nodeVar10 = 1.0;
}
nodeVar4 = ( nodeVar4 * nodeVar10 );
}
nodeVar11 = mix( nodeVar4, 1.0, ( object.nodeUniform9.y * 0.75 ) );
nodeVar12 = 1.0;
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar13 = nodeVar0;
} else {
nodeVar13 = normalize( nodeVar0 );
}
let nodeConst1 = ( ( object.nodeUniform6 * vec3<f32>( nodeVar13, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar14 = ( nodeConst1 - object.nodeUniform10 );
let nodeConst3 = dot( object.nodeUniform7, object.nodeUniform11 );
if ( ( nodeConst3 < 0.0 ) ) {
nodeVar15 = min( nodeConst3, -0.0001 );
} else {
nodeVar15 = max( nodeConst3, 0.0001 );
}
nodeVar16 = nodeVar15;
nodeVar17 = ( ( - dot( nodeVar14, object.nodeUniform11 ) ) / nodeVar16 );
if ( ( min( object.nodeUniform12.y, nodeVar17 ) > 0.0 ) ) {
nodeVar18 = length( ( nodeVar14 + ( object.nodeUniform7 * vec3<f32>( nodeVar17 ) ) ) );
nodeVar19 = max( ( nodeVar17 * 0.022 ), object.nodeUniform8 );
nodeVar20 = ( object.nodeUniform13.xy / vec2<f32>( ( object.nodeUniform12.y - object.nodeUniform12.x ) ) );
nodeVar21 = textureSampleGrad( nodeUniform14, nodeUniform14_sampler, ( ( nodeVar20 * vec2<f32>( ( nodeVar18 - ( ( object.nodeUniform12.x + object.nodeUniform12.y ) * 0.5 ) ) ) ) + vec2<f32>( 0.5 ) ), ( nodeVar20 * vec2<f32>( nodeVar19 ) ), ( nodeVar20 * vec2<f32>( nodeVar19 ) ) );
nodeVar22 = nodeVar21;
nodeVar12 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - ( ( nodeVar22.w * mix( 1.0, nodeVar22.x, object.nodeUniform13.z ) ) * ( clamp( ( ( ( object.nodeUniform12.y - nodeVar18 ) / nodeVar19 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( object.nodeUniform12.x - nodeVar18 ) / nodeVar19 ) + 0.5 ), 0.0, 1.0 ) ) ) ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar16 ) ) ) ) * 0.9 ) );
}
nodeVar23 = ( ( object.nodeUniform15 * vec3<f32>( nodeVar11 ) ) * vec3<f32>( mix( nodeVar12, 1.0, ( object.nodeUniform9.y * 0.75 ) ) ) );
let nodeConst4 = max( ( ( object.nodeUniform17 + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( ( object.nodeUniform16 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst4 * nodeConst4 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar24 = nodeVar0;
} else {
nodeVar24 = normalize( nodeVar0 );
}
nodeVar25 = normalize( ( ( object.nodeUniform6 * vec3<f32>( nodeVar24, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( object.nodeUniform3.w, 1.0, object.nodeUniform3.w ) ) );
nodeVar26 = clamp( dot( nodeVar25, object.nodeUniform18 ), 0.0, 1.0 );
nodeVar27 = dot( nodeVar25, object.nodeUniform7 );
nodeVar28 = vec2<f32>( 1.0, 1.0 );
let nodeConst5 = max( ( 1.0 - object.nodeUniform8 ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst5 * nodeConst5 ) ) ) ) {
nodeVar29 = length( nodeVar0 );
nodeVar30 = clamp( ( ( nodeVar29 - 1.0 ) / max( ( object.nodeUniform17 - object.nodeUniform8 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar28 = exp( ( vec2<f32>( mix( -7.0, -3.8, object.nodeUniform9.y ), -14.0 ) * vec2<f32>( nodeVar30 ) ) );
let nodeConst6 = ( 1.0 - nodeVar30 );
nodeVar28.x = ( nodeVar28.x * ( ( ( nodeConst6 * nodeConst6 ) * nodeConst6 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar29 - 1.0 ) / object.nodeUniform8 ) + 0.5 ), 0.0, 1.0 ) * object.nodeUniform9.y ) ) ) );
}
nodeVar31 = ( object.nodeUniform19 / ( ( nodeVar26 * nodeVar26 ) + ( object.nodeUniform19 * 0.4 ) ) );
if ( ( object.nodeUniform9.y > 0.0 ) ) {
nodeVar31 = ( pow( max( ( 1.0 - nodeVar26 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar32 = ( ( nodeVar31 * object.nodeUniform16 ) * nodeVar28.x );
nodeVar33 = ( vec4<f32>( object.nodeUniform20, 1.0 ) * vec4<f32>( nodeVar32 ) );
nodeVar34 = ( nodeVar33 * ( ( nodeVar33 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( object.nodeUniform9.y > 0.0 ) ) {
nodeVar34 = ( vec4<f32>( object.nodeUniform20, 1.0 ) * vec4<f32>( ( 1.0 - exp( ( - nodeVar32 ) ) ) ) );
} else {
if ( ( nodeVar32 > 0.25 ) ) {
nodeVar34 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar33 ) ) );
}
}
let nodeConst7 = ( 1.0 - nodeVar26 );
nodeVar35 = ( ( nodeConst7 * nodeConst7 ) * nodeConst7 );
nodeVar36 = ( nodeVar34.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar35 ), 0.8, nodeVar27 ) ) );
nodeVar37 = nodeVar27;
nodeVar38 = ( nodeVar28.y * mix( 0.22, 1.0, nodeVar35 ) );
nodeVar39 = ( - dot( object.nodeUniform7, object.nodeUniform18 ) );
nodeVar40 = ( 1.0 - ( nodeVar34.w * 0.8 ) );
if ( ( object.nodeUniform9.y > 0.0 ) ) {
nodeVar36 = ( nodeVar34.xyz * vec3<f32>( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar27 ) ) ) );
} else {
if ( ( nodeVar39 > 0.0 ) ) {
nodeVar41 = ( ( ( ( nodeVar39 * nodeVar39 ) * nodeVar39 ) * nodeVar39 ) * nodeVar35 );
nodeVar42 = ( nodeVar32 * nodeVar28.y );
nodeVar43 = smoothstep( 0.86, 0.96, nodeVar39 );
nodeVar44 = ( nodeVar43 * smoothstep( 4.0, 14.0, ( object.nodeUniform17 / object.nodeUniform8 ) ) );
nodeVar45 = ( object.nodeUniform21 * nodeVar43 );
let nodeConst8 = ( ( max( ( ( ( 1.0 - ( nodeVar26 * nodeVar26 ) ) + ( ( 1.0 - ( nodeVar39 * nodeVar39 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar27 + ( nodeVar26 * nodeVar39 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar45 ) ) + 1.0 );
nodeVar46 = ( ( 1.0 / ( nodeConst8 * nodeConst8 ) ) * nodeVar41 );
nodeVar36 = ( nodeVar36 + ( nodeVar34.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar27 ) * nodeVar41 ) * max( smoothstep( 0.05, 1.0, nodeVar32 ), ( 1.0 - nodeVar28.x ) ) ) * 0.56 ) + ( nodeVar46 * 1.1 ) ) ) ) );
nodeVar36 = ( nodeVar36 + vec3<f32>( ( ( ( ( nodeVar42 / ( nodeVar42 + 0.6 ) ) * nodeVar46 ) * smoothstep( 0.1, 1.2, nodeVar32 ) ) * 2.4 ) ) );
nodeVar47 = ( length( nodeVar0 ) - 1.0 );
nodeVar48 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar47 ) / ( object.nodeUniform8 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar44 );
nodeVar36 = ( nodeVar36 * vec3<f32>( ( nodeVar48 * mix( 1.0, ( sqrt( nodeVar46 ) + 0.16 ), nodeVar45 ) ) ) );
nodeVar40 = ( nodeVar40 * mix( 1.0, mix( 0.12, 0.05, nodeVar45 ), ( smoothstep( 0.1, 0.4, nodeVar35 ) * nodeVar44 ) ) );
nodeVar38 = ( nodeVar38 * ( ( nodeVar41 * ( ( ( min( nodeVar32, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar46 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar37 = ( nodeVar37 - ( nodeVar41 * 0.42 ) );
}
}
if ( ( nodeVar37 < 0.4 ) ) {
let nodeConst9 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar37 ) );
nodeVar49 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst9 * nodeConst9 ) * nodeVar38 ) * object.nodeUniform22 ) * -2.0 ) ) ) );
nodeVar36 = ( mix( nodeVar36, vec3<f32>( max( nodeVar36.x, max( nodeVar36.y, nodeVar36.z ) ), ( nodeVar36.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar49.z ) * nodeVar35 ) ) * nodeVar49 );
}
nodeVar50 = ( ( nodeVar36 * nodeVar23 ) + ( nodeVar34.xyz * vec3<f32>( object.nodeUniform23 ) ) );
let nodeConst10 = ( object.nodeUniform24 * 4.0 );
if ( ( ( max( nodeVar50.x, max( nodeVar50.y, nodeVar50.z ) ) > 0.7 ) && ( nodeConst10 > 1.01 ) ) ) {
nodeVar51 = ( max( ( nodeVar50 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst11 = ( ( nodeConst10 - 0.7 ) / 0.30000000000000004 );
nodeVar50 = ( min( nodeVar50, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar51 * ( ( nodeVar51 / vec3<f32>( ( nodeConst11 * nodeConst11 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar51 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar2 = nodeVar50;
nodeVar3 = nodeVar40;
let nodeConst12 = max( ( 1.0 - ( object.nodeUniform25 + object.nodeUniform8 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst12 * nodeConst12 ) ) ) || ( object.nodeUniform26 < 1.0 ) ) ) {
nodeVar52 = fn( clamp( nodeVar2, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) );
nodeVar53 = max( nodeVar52.x, max( nodeVar52.y, nodeVar52.z ) );
nodeVar1 = ( vec4<f32>( ( nodeVar52 / vec3<f32>( max( nodeVar53, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar53 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform8 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar54 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar55 = 0.0;
let nodeConst13 = max( ( ( ( object.nodeUniform25 * 0.5 ) + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst13 * nodeConst13 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar56 = nodeVar0;
} else {
nodeVar56 = normalize( nodeVar0 );
}
nodeVar54 = vec3<f32>( nodeVar56, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar55 = 1.0;
let nodeConst14 = max( ( 1.0 - ( object.nodeUniform8 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst14 * nodeConst14 ) ) ) ) {
let nodeConst15 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar55 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform8 * length( ( nodeConst15 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeConst15, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar55 > 0.0 ) ) {
nodeVar57 = ( object.nodeUniform6 * nodeVar54 );
nodeVar58 = nodeVar57;
nodeVar59 = nodeVar57;
if ( ( object.nodeUniform3.w < 1.0 ) ) {
nodeVar58 = normalize( ( nodeVar57 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) ) );
nodeVar59 = normalize( ( nodeVar57 * vec3<f32>( object.nodeUniform3.w, 1.0, object.nodeUniform3.w ) ) );
}
nodeVar60 = sqrt( dot( nodeVar58.xz, nodeVar58.xz ) );
nodeVar61 = max( nodeVar60, 0.0001 );
nodeVar62 = normalize( vec3<f32>( ( nodeVar59.z + 1e-9 ), 0.0, ( - nodeVar59.x ) ) );
nodeVar63 = cross( nodeVar59, nodeVar62 );
nodeVar64 = fn( nodeVar58, nodeVar60, 1.0 );
let nodeConst16 = ( vec2<f32>( 1.0, 0.0 ) + ( ( object.nodeUniform3.xy * vec2<f32>( dot( vec2<f32>( 1.0, 0.0 ), object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
let nodeConst17 = max( nodeVar54.z, 0.0 );
let nodeConst18 = ( - ( nodeVar54.xy * vec2<f32>( inverseSqrt( max( ( nodeConst17 * nodeConst17 ), ( object.nodeUniform8 + object.nodeUniform25 ) ) ) ) ) );
let nodeConst19 = ( ( object.nodeUniform6 * vec3<f32>( nodeConst16, dot( nodeConst16, nodeConst18 ) ) ) * vec3<f32>( object.nodeUniform8 ) );
nodeVar65 = vec2<f32>( dot( nodeConst19, nodeVar62 ), dot( nodeConst19, nodeVar63 ) );
let nodeConst20 = ( vec2<f32>( 0.0, 1.0 ) + ( ( object.nodeUniform3.xy * vec2<f32>( dot( vec2<f32>( 0.0, 1.0 ), object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
let nodeConst21 = ( ( object.nodeUniform6 * vec3<f32>( nodeConst20, dot( nodeConst20, nodeConst18 ) ) ) * vec3<f32>( object.nodeUniform8 ) );
nodeVar66 = vec2<f32>( dot( nodeConst21, nodeVar62 ), dot( nodeConst21, nodeVar63 ) );
nodeVar67 = vec3<f32>( dot( object.nodeUniform7, nodeVar62 ), dot( object.nodeUniform7, nodeVar63 ), dot( object.nodeUniform7, nodeVar59 ) );
nodeVar68 = vec3<f32>( dot( object.nodeUniform18, nodeVar62 ), dot( object.nodeUniform18, nodeVar63 ), dot( object.nodeUniform18, nodeVar59 ) );
nodeVar69 = vec2<f32>( ( ( nodeVar64.x * object.nodeUniform27.x ) + object.nodeUniform28 ), clamp( ( ( - ( nodeVar64.y * object.nodeUniform27.y ) ) + 0.5 ), object.nodeUniform29, ( 1.0 - object.nodeUniform29 ) ) );
nodeVar70 = ( object.nodeUniform27 * vec2<f32>( ( 1.0 / max( nodeVar61, 0.125 ) ), -1.0 ) );
nodeVar71 = ( nodeVar65 * nodeVar70 );
nodeVar72 = ( nodeVar66 * nodeVar70 );
nodeVar73 = bool( object.nodeUniform31 );
nodeVar74 = textureSampleGrad( nodeUniform30, nodeUniform30_sampler, nodeVar69, nodeVar71, nodeVar72 );
nodeVar75 = nodeVar74;
nodeVar76 = nodeVar75.xyz;
let nodeConst22 = ( 1.0 - dot( nodeVar59, object.nodeUniform18 ) );
nodeVar77 = bool( object.nodeUniform34 );
nodeVar78 = textureSampleLevel( nodeUniform32, nodeUniform32_sampler, nodeVar69, ( ( ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 ) * 2.0 ) + object.nodeUniform33 ) );
nodeVar79 = normalize( vec3<f32>( ( - ( vec4<f32>( ( nodeVar78.yz * nodeVar70 ), 0.0, 0.0 ).xy * vec2<f32>( object.nodeUniform35 ) ) ), 1.0 ) );
nodeVar80 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( ( nodeVar67.z < 0.4 ) && ( ( object.nodeUniform16 * object.nodeUniform22 ) > 0.0 ) ) ) {
let nodeConst23 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar67.z ) );
nodeVar81 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst23 * nodeConst23 ) * ( min( object.nodeUniform16, 1.0 ) * 0.4 ) ) * object.nodeUniform22 ) * -2.0 ) ) ) );
} else {
nodeVar81 = vec3<f32>( 1.0, 1.0, 1.0 );
}
if ( ( object.nodeUniform36 > 0.0 ) ) {
nodeVar82 = mix( 1.0, sqrt( max( nodeVar68.z, 0.0 ) ), object.nodeUniform36 );
} else {
nodeVar82 = 1.0;
}
nodeVar83 = ( ( nodeVar23 * nodeVar81 ) * vec3<f32>( nodeVar82 ) );
let nodeConst24 = dot( nodeVar79, nodeVar67 );
let nodeConst25 = clamp( ( nodeConst24 + object.nodeUniform37.x ), 0.0, ( object.nodeUniform37.x * 2.0 ) );
nodeVar84 = max( nodeConst24, ( ( nodeConst25 * nodeConst25 ) * object.nodeUniform37.y ) );
if ( ( object.nodeUniform9.x > 0.0 ) ) {
let nodeConst26 = max( dot( nodeVar79, nodeVar67 ), 0.0 );
nodeVar84 = mix( nodeVar84, ( ( nodeConst26 * 2.0 ) / max( ( nodeConst26 + max( max( dot( nodeVar79, nodeVar68 ), ( nodeVar68.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar67, nodeVar68 ) ) ) );
} else {
if ( ( object.nodeUniform9.y > 0.0 ) ) {
nodeVar84 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar79, nodeVar67 ) ) );
}
}
nodeVar85 = ( nodeVar76 * vec3<f32>( nodeVar84 ) );
if ( ( object.nodeUniform9.y > 0.0 ) ) {
let nodeConst27 = ( max( ( 1.0 - nodeVar84 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar76.x, nodeVar76.y ), nodeVar76.z ) ) );
let nodeConst28 = pow( max( nodeVar76, vec3<f32>( 0.0001 ) ), vec3<f32>( ( ( nodeConst27 * 3.5 ) + 1.0 ) ) );
nodeVar85 = ( ( nodeConst28 * vec3<f32>( ( dot( nodeVar76, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst28, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3<f32>( 0.48, 0.59, 0.78 ), vec3<f32>( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar76.x - nodeVar76.z ) ) ) * vec3<f32>( ( ( nodeConst27 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar76.x - nodeVar76.z ) ) ) ) ) * object.nodeUniform9.z ) ) ) + vec3<f32>( nodeVar84 ) ) );
}
if ( ( ( dot( nodeVar85, nodeVar85 ) > 0.0 ) && ( ( object.nodeUniform38 > 0.0 ) && ( nodeVar67.z < 0.18 ) ) ) ) {
nodeVar86 = textureSampleLevel( nodeUniform32, nodeUniform32_sampler, nodeVar69, round( object.nodeUniform33 ) );
nodeVar87 = nodeVar86.x;
nodeVar88 = normalize( nodeVar67.xy );
nodeVar89 = ( object.nodeUniform38 * ( ( max( nodeVar67.z, 0.0 ) * -3.0 ) + 1.0 ) );
nodeVar90 = ( object.nodeUniform39 / nodeVar89 );
nodeVar91 = ( nodeVar89 * 0.07 );
nodeVar92 = ( nodeVar89 * 0.2 );
nodeVar93 = ( nodeVar89 * 0.48 );
nodeVar94 = ( nodeVar89 * 1.0 );
nodeVar95 = textureSampleLevel( nodeUniform32, nodeUniform32_sampler, ( nodeVar69 + ( ( nodeVar88 * vec2<f32>( nodeVar91 ) ) * nodeVar70 ) ), round( object.nodeUniform33 ) );
nodeVar96 = textureSampleLevel( nodeUniform32, nodeUniform32_sampler, ( nodeVar69 + ( ( nodeVar88 * vec2<f32>( nodeVar92 ) ) * nodeVar70 ) ), round( object.nodeUniform33 ) );
nodeVar97 = textureSampleLevel( nodeUniform32, nodeUniform32_sampler, ( nodeVar69 + ( ( nodeVar88 * vec2<f32>( nodeVar93 ) ) * nodeVar70 ) ), round( object.nodeUniform33 ) );
nodeVar98 = textureSampleLevel( nodeUniform32, nodeUniform32_sampler, ( nodeVar69 + ( ( nodeVar88 * vec2<f32>( nodeVar94 ) ) * nodeVar70 ) ), round( object.nodeUniform33 ) );
let nodeConst29 = min( object.nodeUniform16, 1.0 );
nodeVar99 = mix( mix( smoothstep( -1.0, 1.0, ( ( nodeVar67.z - max( max( max( ( ( ( ( nodeVar95.x - nodeVar87 ) * nodeVar90 ) * 14.285714285714285 ) - ( nodeVar91 * 0.5 ) ), ( ( ( ( nodeVar96.x - nodeVar87 ) * nodeVar90 ) * 5.0 ) - ( nodeVar92 * 0.5 ) ) ), ( ( ( ( nodeVar97.x - nodeVar87 ) * nodeVar90 ) * 2.0833333333333335 ) - ( nodeVar93 * 0.5 ) ) ), ( ( ( ( nodeVar98.x - nodeVar87 ) * nodeVar90 ) * 1.0 ) - ( nodeVar94 * 0.5 ) ) ) ) / ( ( nodeConst29 * 0.03 ) + 0.014 ) ) ), 1.0, max( smoothstep( 0.12, 0.18, nodeVar67.z ), ( ( nodeConst29 * smoothstep( -0.13, 0.0, nodeVar67.z ) ) * 0.3 ) ) ), 1.0, ( object.nodeUniform9.y * 0.75 ) );
nodeVar85 = ( nodeVar85 * vec3<f32>( nodeVar99 ) );
}
nodeVar100 = ( ( ( nodeVar85 * nodeVar83 ) + ( nodeVar76 * object.nodeUniform40 ) ) + nodeVar80 );
if ( ( ( max( nodeVar100.x, max( nodeVar100.y, nodeVar100.z ) ) > 0.7 ) && ( object.nodeUniform24 > 1.01 ) ) ) {
nodeVar101 = ( max( ( nodeVar100 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst30 = ( ( object.nodeUniform24 - 0.7 ) / 0.30000000000000004 );
nodeVar100 = ( min( nodeVar100, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar101 * ( ( nodeVar101 / vec3<f32>( ( nodeConst30 * nodeConst30 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar101 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar102 = ( ( nodeVar100 * vec3<f32>( nodeVar3 ) ) + nodeVar2 );
let nodeConst31 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar102.x, max( nodeVar102.y, nodeVar102.z ) ) > 0.7 ) && ( nodeConst31 > 1.01 ) ) ) {
nodeVar103 = ( max( ( nodeVar102 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst32 = ( ( nodeConst31 - 0.7 ) / 0.30000000000000004 );
nodeVar102 = ( min( nodeVar102, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar103 * ( ( nodeVar103 / vec3<f32>( ( nodeConst32 * nodeConst32 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar103 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4<f32>( fn( clamp( nodeVar102, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), 1.0 ), ( nodeVar55 * object.nodeUniform26 ) );
}
// result
output.color = nodeVar1;
return output;
}
