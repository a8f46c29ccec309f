// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform1 : vec4<f32>,
nodeUniform2 : f32,
nodeUniform3 : vec2<f32>,
nodeUniform4 : vec2<f32>,
nodeUniform5 : vec4<f32>,
nodeUniform6 : f32,
nodeUniform7 : f32,
nodeUniform8 : f32,
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec3<f32>,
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
nodeUniform22 : f32,
nodeUniform23 : vec2<f32>,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform27 : u32,
nodeUniform28 : f32,
nodeUniform29 : vec2<f32>,
nodeUniform30 : vec3<f32>,
nodeUniform31 : f32,
nodeUniform32 : vec4<f32>
};
@binding( 2 ) @group( 0 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec2<f32>,
@location( 1 ) nodeVarying1 : vec2<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
// codes
@vertex
fn main( @location( 0 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
let nodeConst0 = ( ( position.xy * object.nodeUniform1.zw ) + object.nodeUniform1.xy );
varyings.nodeVarying0 = ( ( nodeConst0 * vec2<f32>( 0.5, -0.5 ) ) + vec2<f32>( 0.5 ) );
varyings.nodeVarying1 = ( ( nodeConst0 * object.nodeUniform3 ) + object.nodeUniform4 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst0 * object.nodeUniform32.zw ) + object.nodeUniform32.xy ), 0.0, 1.0 );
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
@binding( 0 ) @group( 0 ) var nodeUniform0_sampler : sampler;
@binding( 1 ) @group( 0 ) var nodeUniform0 : texture_2d<f32>;
@binding( 3 ) @group( 0 ) var nodeUniform26_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform26 : texture_2d<f32>;
struct objectStruct {
nodeUniform1 : vec4<f32>,
nodeUniform2 : f32,
nodeUniform3 : vec2<f32>,
nodeUniform4 : vec2<f32>,
nodeUniform5 : vec4<f32>,
nodeUniform6 : f32,
nodeUniform7 : f32,
nodeUniform8 : f32,
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : vec3<f32>,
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
nodeUniform22 : f32,
nodeUniform23 : vec2<f32>,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform27 : u32,
nodeUniform28 : f32,
nodeUniform29 : vec2<f32>,
nodeUniform30 : vec3<f32>,
nodeUniform31 : f32,
nodeUniform32 : vec4<f32>
};
@binding( 2 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec4<f32>;
var<private> nodeVar1 : f32;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : vec2<f32>;
var<private> nodeVar4 : vec4<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : vec2<f32>;
var<private> nodeVar8 : vec3<f32>;
var<private> nodeVar9 : f32;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : vec2<f32>;
var<private> nodeVar12 : f32;
var<private> nodeVar13 : f32;
var<private> nodeVar14 : f32;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : vec4<f32>;
var<private> nodeVar17 : vec4<f32>;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : vec3<f32>;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : f32;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : vec3<f32>;
var<private> nodeVar35 : vec3<f32>;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : vec3<f32>;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : vec2<f32>;
var<private> nodeVar40 : vec3<f32>;
var<private> nodeVar41 : vec3<f32>;
var<private> nodeVar42 : vec3<f32>;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : vec3<f32>;
var<private> nodeVar46 : vec3<f32>;
var<private> nodeVar47 : vec2<f32>;
var<private> nodeVar48 : vec2<f32>;
var<private> nodeVar49 : vec2<f32>;
var<private> nodeVar50 : vec3<f32>;
var<private> nodeVar51 : vec3<f32>;
var<private> nodeVar52 : vec2<f32>;
var<private> nodeVar53 : vec2<f32>;
var<private> nodeVar54 : vec2<f32>;
var<private> nodeVar55 : vec2<f32>;
var<private> nodeVar56 : bool;
var<private> nodeVar57 : vec4<f32>;
var<private> nodeVar58 : vec4<f32>;
var<private> nodeVar59 : vec3<f32>;
var<private> nodeVar60 : vec3<f32>;
var<private> nodeVar61 : vec3<f32>;
var<private> nodeVar62 : vec3<f32>;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : vec3<f32>;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : vec3<f32>;
var<private> nodeVar67 : vec3<f32>;
var<private> nodeVar68 : vec3<f32>;
var<private> nodeVar69 : vec3<f32>;
var<private> nodeVar70 : vec3<f32>;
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
fn main( @location( 0 ) nodeVarying0 : vec2<f32>,
@location( 1 ) nodeVarying1 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = textureSampleLevel( nodeUniform0, nodeUniform0_sampler, nodeVarying0, 0.0 );
nodeVar1 = ( min( ( nodeVar0.w * 1.012 ), 1.0 ) * object.nodeUniform2 );
nodeVar2 = ( nodeVar0.xyz / vec3<f32>( max( nodeVar0.w, 0.001 ) ) );
nodeVar3 = ( nodeVarying1 + ( ( object.nodeUniform5.xy * vec2<f32>( dot( nodeVarying1, object.nodeUniform5.xy ) ) ) * vec2<f32>( object.nodeUniform5.z ) ) );
nodeVar4 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar5 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar6 = 1.0;
let nodeConst1 = max( ( ( object.nodeUniform7 + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( ( object.nodeUniform6 > 0.0 ) && ( dot( nodeVar3, nodeVar3 ) < ( nodeConst1 * nodeConst1 ) ) ) ) {
if ( ( dot( nodeVar3, nodeVar3 ) < 1.0 ) ) {
nodeVar7 = nodeVar3;
} else {
nodeVar7 = normalize( nodeVar3 );
}
nodeVar8 = normalize( ( ( object.nodeUniform9 * vec3<f32>( nodeVar7, sqrt( max( ( ( - dot( nodeVar3, nodeVar3 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( object.nodeUniform5.w, 1.0, object.nodeUniform5.w ) ) );
nodeVar9 = clamp( dot( nodeVar8, object.nodeUniform10 ), 0.0, 1.0 );
nodeVar10 = dot( nodeVar8, object.nodeUniform11 );
nodeVar11 = vec2<f32>( 1.0, 1.0 );
let nodeConst2 = max( ( 1.0 - object.nodeUniform8 ), 0.0 );
if ( ( ! ( dot( nodeVar3, nodeVar3 ) < ( nodeConst2 * nodeConst2 ) ) ) ) {
nodeVar12 = length( nodeVar3 );
nodeVar13 = clamp( ( ( nodeVar12 - 1.0 ) / max( ( object.nodeUniform7 - object.nodeUniform8 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar11 = exp( ( vec2<f32>( mix( -7.0, -3.8, object.nodeUniform12.y ), -14.0 ) * vec2<f32>( nodeVar13 ) ) );
let nodeConst3 = ( 1.0 - nodeVar13 );
nodeVar11.x = ( nodeVar11.x * ( ( ( nodeConst3 * nodeConst3 ) * nodeConst3 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar12 - 1.0 ) / object.nodeUniform8 ) + 0.5 ), 0.0, 1.0 ) * object.nodeUniform12.y ) ) ) );
}
nodeVar14 = ( object.nodeUniform13 / ( ( nodeVar9 * nodeVar9 ) + ( object.nodeUniform13 * 0.4 ) ) );
if ( ( object.nodeUniform12.y > 0.0 ) ) {
nodeVar14 = ( pow( max( ( 1.0 - nodeVar9 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar15 = ( ( nodeVar14 * object.nodeUniform6 ) * nodeVar11.x );
nodeVar16 = ( vec4<f32>( object.nodeUniform14, 1.0 ) * vec4<f32>( nodeVar15 ) );
nodeVar17 = ( nodeVar16 * ( ( nodeVar16 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( object.nodeUniform12.y > 0.0 ) ) {
nodeVar17 = ( vec4<f32>( object.nodeUniform14, 1.0 ) * vec4<f32>( ( 1.0 - exp( ( - nodeVar15 ) ) ) ) );
} else {
if ( ( nodeVar15 > 0.25 ) ) {
nodeVar17 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar16 ) ) );
}
}
let nodeConst4 = ( 1.0 - nodeVar9 );
nodeVar18 = ( ( nodeConst4 * nodeConst4 ) * nodeConst4 );
nodeVar19 = ( nodeVar17.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar18 ), 0.8, nodeVar10 ) ) );
nodeVar20 = nodeVar10;
nodeVar21 = ( nodeVar11.y * mix( 0.22, 1.0, nodeVar18 ) );
nodeVar22 = ( - dot( object.nodeUniform11, object.nodeUniform10 ) );
nodeVar23 = ( 1.0 - ( nodeVar17.w * 0.8 ) );
if ( ( object.nodeUniform12.y > 0.0 ) ) {
nodeVar19 = ( nodeVar17.xyz * vec3<f32>( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar10 ) ) ) );
} else {
if ( ( nodeVar22 > 0.0 ) ) {
nodeVar24 = ( ( ( ( nodeVar22 * nodeVar22 ) * nodeVar22 ) * nodeVar22 ) * nodeVar18 );
nodeVar25 = ( nodeVar15 * nodeVar11.y );
nodeVar26 = smoothstep( 0.86, 0.96, nodeVar22 );
nodeVar27 = ( nodeVar26 * smoothstep( 4.0, 14.0, ( object.nodeUniform7 / object.nodeUniform8 ) ) );
nodeVar28 = ( object.nodeUniform15 * nodeVar26 );
let nodeConst5 = ( ( max( ( ( ( 1.0 - ( nodeVar9 * nodeVar9 ) ) + ( ( 1.0 - ( nodeVar22 * nodeVar22 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar10 + ( nodeVar9 * nodeVar22 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar28 ) ) + 1.0 );
nodeVar29 = ( ( 1.0 / ( nodeConst5 * nodeConst5 ) ) * nodeVar24 );
nodeVar19 = ( nodeVar19 + ( nodeVar17.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar10 ) * nodeVar24 ) * max( smoothstep( 0.05, 1.0, nodeVar15 ), ( 1.0 - nodeVar11.x ) ) ) * 0.56 ) + ( nodeVar29 * 1.1 ) ) ) ) );
nodeVar19 = ( nodeVar19 + vec3<f32>( ( ( ( ( nodeVar25 / ( nodeVar25 + 0.6 ) ) * nodeVar29 ) * smoothstep( 0.1, 1.2, nodeVar15 ) ) * 2.4 ) ) );
nodeVar30 = ( length( nodeVar3 ) - 1.0 );
nodeVar31 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar30 ) / ( object.nodeUniform8 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar27 );
nodeVar19 = ( nodeVar19 * vec3<f32>( ( nodeVar31 * mix( 1.0, ( sqrt( nodeVar29 ) + 0.16 ), nodeVar28 ) ) ) );
nodeVar23 = ( nodeVar23 * mix( 1.0, mix( 0.12, 0.05, nodeVar28 ), ( smoothstep( 0.1, 0.4, nodeVar18 ) * nodeVar27 ) ) );
nodeVar21 = ( nodeVar21 * ( ( nodeVar24 * ( ( ( min( nodeVar15, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar29 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar20 = ( nodeVar20 - ( nodeVar24 * 0.42 ) );
}
}
if ( ( nodeVar20 < 0.4 ) ) {
let nodeConst6 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar20 ) );
nodeVar32 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst6 * nodeConst6 ) * nodeVar21 ) * object.nodeUniform16 ) * -2.0 ) ) ) );
nodeVar19 = ( mix( nodeVar19, vec3<f32>( max( nodeVar19.x, max( nodeVar19.y, nodeVar19.z ) ), ( nodeVar19.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar32.z ) * nodeVar18 ) ) * nodeVar32 );
}
nodeVar33 = ( ( nodeVar19 * object.nodeUniform17 ) + ( nodeVar17.xyz * vec3<f32>( object.nodeUniform18 ) ) );
let nodeConst7 = ( object.nodeUniform19 * 4.0 );
if ( ( ( max( nodeVar33.x, max( nodeVar33.y, nodeVar33.z ) ) > 0.7 ) && ( nodeConst7 > 1.01 ) ) ) {
nodeVar34 = ( max( ( nodeVar33 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst8 = ( ( nodeConst7 - 0.7 ) / 0.30000000000000004 );
nodeVar33 = ( min( nodeVar33, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar34 * ( ( nodeVar34 / vec3<f32>( ( nodeConst8 * nodeConst8 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar34 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar5 = nodeVar33;
nodeVar6 = nodeVar23;
let nodeConst9 = max( ( 1.0 - ( object.nodeUniform20 + object.nodeUniform8 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar3, nodeVar3 ) < ( nodeConst9 * nodeConst9 ) ) ) || ( object.nodeUniform21 < 1.0 ) ) ) {
nodeVar35 = fn( clamp( nodeVar5, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) );
nodeVar36 = max( nodeVar35.x, max( nodeVar35.y, nodeVar35.z ) );
nodeVar4 = ( vec4<f32>( ( nodeVar35 / vec3<f32>( max( nodeVar36, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar36 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying1 / vec2<f32>( object.nodeUniform8 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar4 = ( nodeVar4 * vec4<f32>( ( 1.0 - object.nodeUniform22 ) ) );
nodeVar37 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar38 = 0.0;
let nodeConst10 = max( ( ( ( object.nodeUniform20 * 0.5 ) + 1.0 ) + object.nodeUniform8 ), 0.0 );
if ( ( dot( nodeVar3, nodeVar3 ) < ( nodeConst10 * nodeConst10 ) ) ) {
if ( ( dot( nodeVar3, nodeVar3 ) < 1.0 ) ) {
nodeVar39 = nodeVar3;
} else {
nodeVar39 = normalize( nodeVar3 );
}
nodeVar37 = vec3<f32>( nodeVar39, sqrt( max( ( ( - dot( nodeVar3, nodeVar3 ) ) + 1.0 ), 0.0 ) ) );
nodeVar38 = 1.0;
let nodeConst11 = max( ( 1.0 - ( object.nodeUniform8 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar3, nodeVar3 ) < ( nodeConst11 * nodeConst11 ) ) ) ) {
let nodeConst12 = normalize( ( nodeVar3 + vec2<f32>( 1e-9 ) ) );
nodeVar38 = clamp( ( ( - ( ( length( nodeVar3 ) - 1.0 ) / ( object.nodeUniform8 * length( ( nodeConst12 + ( ( object.nodeUniform5.xy * vec2<f32>( dot( nodeConst12, object.nodeUniform5.xy ) ) ) * vec2<f32>( object.nodeUniform5.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar38 > 0.0 ) ) {
nodeVar40 = ( object.nodeUniform9 * nodeVar37 );
nodeVar41 = nodeVar40;
nodeVar42 = nodeVar40;
if ( ( object.nodeUniform5.w < 1.0 ) ) {
nodeVar41 = normalize( ( nodeVar40 * vec3<f32>( 1.0, object.nodeUniform5.w, 1.0 ) ) );
nodeVar42 = normalize( ( nodeVar40 * vec3<f32>( object.nodeUniform5.w, 1.0, object.nodeUniform5.w ) ) );
}
nodeVar43 = sqrt( dot( nodeVar41.xz, nodeVar41.xz ) );
nodeVar44 = max( nodeVar43, 0.0001 );
nodeVar45 = normalize( vec3<f32>( ( nodeVar42.z + 1e-9 ), 0.0, ( - nodeVar42.x ) ) );
nodeVar46 = cross( nodeVar42, nodeVar45 );
nodeVar47 = fn( nodeVar41, nodeVar43, 1.0 );
let nodeConst13 = ( vec2<f32>( 1.0, 0.0 ) + ( ( object.nodeUniform5.xy * vec2<f32>( dot( vec2<f32>( 1.0, 0.0 ), object.nodeUniform5.xy ) ) ) * vec2<f32>( object.nodeUniform5.z ) ) );
let nodeConst14 = max( nodeVar37.z, 0.0 );
let nodeConst15 = ( - ( nodeVar37.xy * vec2<f32>( inverseSqrt( max( ( nodeConst14 * nodeConst14 ), ( object.nodeUniform8 + object.nodeUniform20 ) ) ) ) ) );
let nodeConst16 = ( ( object.nodeUniform9 * vec3<f32>( nodeConst13, dot( nodeConst13, nodeConst15 ) ) ) * vec3<f32>( object.nodeUniform8 ) );
nodeVar48 = vec2<f32>( dot( nodeConst16, nodeVar45 ), dot( nodeConst16, nodeVar46 ) );
let nodeConst17 = ( vec2<f32>( 0.0, 1.0 ) + ( ( object.nodeUniform5.xy * vec2<f32>( dot( vec2<f32>( 0.0, 1.0 ), object.nodeUniform5.xy ) ) ) * vec2<f32>( object.nodeUniform5.z ) ) );
let nodeConst18 = ( ( object.nodeUniform9 * vec3<f32>( nodeConst17, dot( nodeConst17, nodeConst15 ) ) ) * vec3<f32>( object.nodeUniform8 ) );
nodeVar49 = vec2<f32>( dot( nodeConst18, nodeVar45 ), dot( nodeConst18, nodeVar46 ) );
nodeVar50 = vec3<f32>( dot( object.nodeUniform11, nodeVar45 ), dot( object.nodeUniform11, nodeVar46 ), dot( object.nodeUniform11, nodeVar42 ) );
nodeVar51 = vec3<f32>( dot( object.nodeUniform10, nodeVar45 ), dot( object.nodeUniform10, nodeVar46 ), dot( object.nodeUniform10, nodeVar42 ) );
nodeVar52 = vec2<f32>( ( ( nodeVar47.x * object.nodeUniform23.x ) + object.nodeUniform24 ), clamp( ( ( - ( nodeVar47.y * object.nodeUniform23.y ) ) + 0.5 ), object.nodeUniform25, ( 1.0 - object.nodeUniform25 ) ) );
nodeVar53 = ( object.nodeUniform23 * vec2<f32>( ( 1.0 / max( nodeVar44, 0.125 ) ), -1.0 ) );
nodeVar54 = ( nodeVar48 * nodeVar53 );
nodeVar55 = ( nodeVar49 * nodeVar53 );
nodeVar56 = bool( object.nodeUniform27 );
nodeVar57 = textureSampleGrad( nodeUniform26, nodeUniform26_sampler, nodeVar52, nodeVar54, nodeVar55 );
nodeVar58 = nodeVar57;
nodeVar59 = nodeVar58.xyz;
nodeVar60 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar61 = vec3<f32>( 0.0, 0.0, 0.0 );
let nodeConst19 = mix( nodeVar1, 1.0, object.nodeUniform22 );
nodeVar59 = mix( nodeVar59, nodeVar2, nodeConst19 );
nodeVar61 = ( nodeVar61 * vec3<f32>( ( 1.0 - nodeConst19 ) ) );
if ( ( ( nodeVar50.z < 0.4 ) && ( ( object.nodeUniform6 * object.nodeUniform16 ) > 0.0 ) ) ) {
let nodeConst20 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar50.z ) );
nodeVar62 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst20 * nodeConst20 ) * ( min( object.nodeUniform6, 1.0 ) * 0.4 ) ) * object.nodeUniform16 ) * -2.0 ) ) ) );
} else {
nodeVar62 = vec3<f32>( 1.0, 1.0, 1.0 );
}
if ( ( object.nodeUniform28 > 0.0 ) ) {
nodeVar63 = mix( 1.0, sqrt( max( nodeVar51.z, 0.0 ) ), object.nodeUniform28 );
} else {
nodeVar63 = 1.0;
}
nodeVar64 = ( ( object.nodeUniform17 * nodeVar62 ) * vec3<f32>( nodeVar63 ) );
let nodeConst21 = dot( nodeVar60, nodeVar50 );
let nodeConst22 = clamp( ( nodeConst21 + object.nodeUniform29.x ), 0.0, ( object.nodeUniform29.x * 2.0 ) );
nodeVar65 = max( nodeConst21, ( ( nodeConst22 * nodeConst22 ) * object.nodeUniform29.y ) );
if ( ( object.nodeUniform12.x > 0.0 ) ) {
let nodeConst23 = max( dot( nodeVar60, nodeVar50 ), 0.0 );
nodeVar65 = mix( nodeVar65, ( ( nodeConst23 * 2.0 ) / max( ( nodeConst23 + max( max( dot( nodeVar60, nodeVar51 ), ( nodeVar51.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar50, nodeVar51 ) ) ) );
} else {
if ( ( object.nodeUniform12.y > 0.0 ) ) {
nodeVar65 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar60, nodeVar50 ) ) );
}
}
nodeVar66 = ( nodeVar59 * vec3<f32>( nodeVar65 ) );
if ( ( object.nodeUniform12.y > 0.0 ) ) {
let nodeConst24 = ( max( ( 1.0 - nodeVar65 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar59.x, nodeVar59.y ), nodeVar59.z ) ) );
let nodeConst25 = pow( max( nodeVar59, vec3<f32>( 0.0001 ) ), vec3<f32>( ( ( nodeConst24 * 3.5 ) + 1.0 ) ) );
nodeVar66 = ( ( nodeConst25 * vec3<f32>( ( dot( nodeVar59, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst25, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3<f32>( 0.48, 0.59, 0.78 ), vec3<f32>( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar59.x - nodeVar59.z ) ) ) * vec3<f32>( ( ( nodeConst24 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar59.x - nodeVar59.z ) ) ) ) ) * object.nodeUniform12.z ) ) ) + vec3<f32>( nodeVar65 ) ) );
}
nodeVar67 = ( ( ( nodeVar66 * nodeVar64 ) + ( nodeVar59 * object.nodeUniform30 ) ) + nodeVar61 );
if ( ( ( max( nodeVar67.x, max( nodeVar67.y, nodeVar67.z ) ) > 0.7 ) && ( object.nodeUniform19 > 1.01 ) ) ) {
nodeVar68 = ( max( ( nodeVar67 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst26 = ( ( object.nodeUniform19 - 0.7 ) / 0.30000000000000004 );
nodeVar67 = ( min( nodeVar67, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar68 * ( ( nodeVar68 / vec3<f32>( ( nodeConst26 * nodeConst26 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar68 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar69 = ( ( nodeVar67 * vec3<f32>( nodeVar6 ) ) + nodeVar5 );
let nodeConst27 = ( nodeVar6 + max( nodeVar5.x, max( nodeVar5.y, nodeVar5.z ) ) );
if ( ( ( max( nodeVar69.x, max( nodeVar69.y, nodeVar69.z ) ) > 0.7 ) && ( nodeConst27 > 1.01 ) ) ) {
nodeVar70 = ( max( ( nodeVar69 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst28 = ( ( nodeConst27 - 0.7 ) / 0.30000000000000004 );
nodeVar69 = ( min( nodeVar69, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar70 * ( ( nodeVar70 / vec3<f32>( ( nodeConst28 * nodeConst28 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar70 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar4 = mix( nodeVar4, vec4<f32>( fn( clamp( mix( nodeVar69, nodeVar2, ( ( object.nodeUniform31 * nodeConst19 ) * smoothstep( 0.2, 0.6, nodeVar37.z ) ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), 1.0 ), ( nodeVar38 * mix( mix( object.nodeUniform21, 1.0, nodeVar1 ), nodeVar1, object.nodeUniform22 ) ) );
}
// result
output.color = nodeVar4;
return output;
}
