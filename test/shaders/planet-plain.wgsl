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
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : f32,
nodeUniform12 : vec3<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : vec2<f32>,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform26 : f32,
nodeUniform27 : vec2<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : f32,
nodeUniform30 : vec2<f32>,
nodeUniform31 : vec3<f32>,
nodeUniform32 : vec4<f32>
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
@binding( 1 ) @group( 0 ) var nodeUniform25_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform25 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec4<f32>,
nodeUniform4 : f32,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : f32,
nodeUniform12 : vec3<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : vec2<f32>,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform26 : f32,
nodeUniform27 : vec2<f32>,
nodeUniform28 : vec3<f32>,
nodeUniform29 : f32,
nodeUniform30 : vec2<f32>,
nodeUniform31 : vec3<f32>,
nodeUniform32 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : vec4<f32>;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : vec2<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : vec2<f32>;
var<private> nodeVar9 : f32;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : f32;
var<private> nodeVar13 : vec4<f32>;
var<private> nodeVar14 : vec4<f32>;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : f32;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : vec3<f32>;
var<private> nodeVar30 : vec3<f32>;
var<private> nodeVar31 : vec3<f32>;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : vec3<f32>;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : vec2<f32>;
var<private> nodeVar37 : vec3<f32>;
var<private> nodeVar38 : vec3<f32>;
var<private> nodeVar39 : vec3<f32>;
var<private> nodeVar40 : f32;
var<private> nodeVar41 : f32;
var<private> nodeVar42 : vec3<f32>;
var<private> nodeVar43 : vec3<f32>;
var<private> nodeVar44 : vec2<f32>;
var<private> nodeVar45 : vec2<f32>;
var<private> nodeVar46 : vec2<f32>;
var<private> nodeVar47 : vec3<f32>;
var<private> nodeVar48 : vec3<f32>;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : vec2<f32>;
var<private> nodeVar52 : f32;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : vec2<f32>;
var<private> nodeVar55 : vec2<f32>;
var<private> nodeVar56 : vec2<f32>;
var<private> nodeVar57 : vec4<f32>;
var<private> nodeVar58 : vec4<f32>;
var<private> nodeVar59 : vec3<f32>;
var<private> nodeVar60 : vec3<f32>;
var<private> nodeVar61 : vec3<f32>;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : vec3<f32>;
var<private> nodeVar67 : f32;
var<private> nodeVar68 : vec3<f32>;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : vec3<f32>;
var<private> nodeVar71 : vec3<f32>;
var<private> nodeVar72 : vec3<f32>;
var<private> nodeVar73 : vec3<f32>;
var<private> nodeVar74 : vec3<f32>;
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
fn fn ( key : u32 ) -> vec3<f32> {
var nodeVar0 : u32;
nodeVar0 = ( ( key ^ ( key >> 15u ) ) * 739982445u );
nodeVar0 = ( nodeVar0 ^ ( nodeVar0 >> 13u ) );
return ( vec3<f32>( f32( i32( ( ( nodeVar0 >> 22u ) & 1023u ) ) ), f32( i32( ( ( nodeVar0 >> 12u ) & 1023u ) ) ), f32( i32( ( ( nodeVar0 >> 2u ) & 1023u ) ) ) ) / vec3<f32>( 1023.0 ) );
}
fn fn ( point : vec3<f32> ) -> f32 {
var nodeVar0 : vec3<u32>;
var nodeVar1 : vec3<f32>;
var nodeVar2 : vec3<f32>;
nodeVar0 = ( vec3<u32>( ( floor( point ) + vec3<f32>( 1048576.0 ) ) ) * vec3<u32>( 2376512323u, 3625334849u, 3407524639u ) );
nodeVar1 = fract( point );
nodeVar2 = ( ( ( nodeVar1 * nodeVar1 ) * nodeVar1 ) * ( ( nodeVar1 * ( ( nodeVar1 * vec3<f32>( 6.0 ) ) - vec3<f32>( 15.0 ) ) ) + vec3<f32>( 10.0 ) ) );
return ( mix( mix( mix( dot( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 0.0, 0.0 ) ) ), dot( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 0.0, 0.0 ) ) ), nodeVar2.x ), mix( dot( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 1.0, 0.0 ) ) ), dot( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 1.0, 0.0 ) ) ), nodeVar2.x ), nodeVar2.y ), mix( mix( dot( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 0.0, 1.0 ) ) ), dot( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 0.0, 1.0 ) ) ), nodeVar2.x ), mix( dot( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 1.0, 1.0 ) ) ), dot( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 1.0, 1.0 ) ) ), nodeVar2.x ), nodeVar2.y ), nodeVar2.z ) * 3.0 );
}
fn fn ( start : vec3<f32>, octaves : f32, gain : f32 ) -> f32 {
var nodeVar0 : vec3<f32>;
var nodeVar1 : f32;
var nodeVar2 : f32;
nodeVar0 = start;
nodeVar1 = 0.0;
nodeVar2 = 1.0;
for ( var i : f32 = 0.0; i < octaves; i += 1. ) {
nodeVar1 = ( nodeVar1 + ( fn( nodeVar0 ) * nodeVar2 ) );
nodeVar2 = ( nodeVar2 * gain );
nodeVar0 = ( vec3<f32>( dot( nodeVar0, vec3<f32>( 0.0, 1.62, 1.22 ) ), dot( nodeVar0, vec3<f32>( -1.62, 0.73, -0.97 ) ), dot( nodeVar0, vec3<f32>( -1.22, -0.97, 1.3 ) ) ) + vec3<f32>( 7.3 ) );
}
return nodeVar1;
}
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = ( nodeVarying0 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeVarying0, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
nodeVar1 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar2 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar3 = 1.0;
let nodeConst1 = max( ( ( object.nodeUniform5 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform4 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst1 * nodeConst1 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar4 = nodeVar0;
} else {
nodeVar4 = normalize( nodeVar0 );
}
nodeVar5 = normalize( ( ( object.nodeUniform7 * vec3<f32>( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( object.nodeUniform3.w, 1.0, object.nodeUniform3.w ) ) );
nodeVar6 = clamp( dot( nodeVar5, object.nodeUniform8 ), 0.0, 1.0 );
nodeVar7 = dot( nodeVar5, object.nodeUniform9 );
nodeVar8 = vec2<f32>( 1.0, 1.0 );
let nodeConst2 = max( ( 1.0 - object.nodeUniform6 ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) ) ) ) {
nodeVar9 = length( nodeVar0 );
nodeVar10 = clamp( ( ( nodeVar9 - 1.0 ) / max( ( object.nodeUniform5 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar8 = exp( ( vec2<f32>( mix( -7.0, -3.8, object.nodeUniform10.y ), -14.0 ) * vec2<f32>( nodeVar10 ) ) );
let nodeConst3 = ( 1.0 - nodeVar10 );
nodeVar8.x = ( nodeVar8.x * ( ( ( nodeConst3 * nodeConst3 ) * nodeConst3 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar9 - 1.0 ) / object.nodeUniform6 ) + 0.5 ), 0.0, 1.0 ) * object.nodeUniform10.y ) ) ) );
}
nodeVar11 = ( object.nodeUniform11 / ( ( nodeVar6 * nodeVar6 ) + ( object.nodeUniform11 * 0.4 ) ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar11 = ( pow( max( ( 1.0 - nodeVar6 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar12 = ( ( nodeVar11 * object.nodeUniform4 ) * nodeVar8.x );
nodeVar13 = ( vec4<f32>( object.nodeUniform12, 1.0 ) * vec4<f32>( nodeVar12 ) );
nodeVar14 = ( nodeVar13 * ( ( nodeVar13 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar14 = ( vec4<f32>( object.nodeUniform12, 1.0 ) * vec4<f32>( ( 1.0 - exp( ( - nodeVar12 ) ) ) ) );
} else {
if ( ( nodeVar12 > 0.25 ) ) {
nodeVar14 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar13 ) ) );
}
}
let nodeConst4 = ( 1.0 - nodeVar6 );
nodeVar15 = ( ( nodeConst4 * nodeConst4 ) * nodeConst4 );
nodeVar16 = ( nodeVar14.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar15 ), 0.8, nodeVar7 ) ) );
nodeVar17 = nodeVar7;
nodeVar18 = ( nodeVar8.y * mix( 0.22, 1.0, nodeVar15 ) );
nodeVar19 = ( - dot( object.nodeUniform9, object.nodeUniform8 ) );
nodeVar20 = ( 1.0 - ( nodeVar14.w * 0.8 ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar16 = ( nodeVar14.xyz * vec3<f32>( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar7 ) ) ) );
} else {
if ( ( nodeVar19 > 0.0 ) ) {
nodeVar21 = ( ( ( ( nodeVar19 * nodeVar19 ) * nodeVar19 ) * nodeVar19 ) * nodeVar15 );
nodeVar22 = ( nodeVar12 * nodeVar8.y );
nodeVar23 = smoothstep( 0.86, 0.96, nodeVar19 );
nodeVar24 = ( nodeVar23 * smoothstep( 4.0, 14.0, ( object.nodeUniform5 / object.nodeUniform6 ) ) );
nodeVar25 = ( object.nodeUniform13 * nodeVar23 );
let nodeConst5 = ( ( max( ( ( ( 1.0 - ( nodeVar6 * nodeVar6 ) ) + ( ( 1.0 - ( nodeVar19 * nodeVar19 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar7 + ( nodeVar6 * nodeVar19 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar25 ) ) + 1.0 );
nodeVar26 = ( ( 1.0 / ( nodeConst5 * nodeConst5 ) ) * nodeVar21 );
nodeVar16 = ( nodeVar16 + ( nodeVar14.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar7 ) * nodeVar21 ) * max( smoothstep( 0.05, 1.0, nodeVar12 ), ( 1.0 - nodeVar8.x ) ) ) * 0.56 ) + ( nodeVar26 * 1.1 ) ) ) ) );
nodeVar16 = ( nodeVar16 + vec3<f32>( ( ( ( ( nodeVar22 / ( nodeVar22 + 0.6 ) ) * nodeVar26 ) * smoothstep( 0.1, 1.2, nodeVar12 ) ) * 2.4 ) ) );
nodeVar27 = ( length( nodeVar0 ) - 1.0 );
nodeVar28 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar27 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar24 );
nodeVar16 = ( nodeVar16 * vec3<f32>( ( nodeVar28 * mix( 1.0, ( sqrt( nodeVar26 ) + 0.16 ), nodeVar25 ) ) ) );
nodeVar20 = ( nodeVar20 * mix( 1.0, mix( 0.12, 0.05, nodeVar25 ), ( smoothstep( 0.1, 0.4, nodeVar15 ) * nodeVar24 ) ) );
nodeVar18 = ( nodeVar18 * ( ( nodeVar21 * ( ( ( min( nodeVar12, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar26 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar17 = ( nodeVar17 - ( nodeVar21 * 0.42 ) );
}
}
if ( ( nodeVar17 < 0.4 ) ) {
let nodeConst6 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar17 ) );
nodeVar29 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst6 * nodeConst6 ) * nodeVar18 ) * object.nodeUniform14 ) * -2.0 ) ) ) );
nodeVar16 = ( mix( nodeVar16, vec3<f32>( max( nodeVar16.x, max( nodeVar16.y, nodeVar16.z ) ), ( nodeVar16.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar29.z ) * nodeVar15 ) ) * nodeVar29 );
}
nodeVar30 = ( ( nodeVar16 * object.nodeUniform15 ) + ( nodeVar14.xyz * vec3<f32>( object.nodeUniform16 ) ) );
let nodeConst7 = ( object.nodeUniform17 * 4.0 );
if ( ( ( max( nodeVar30.x, max( nodeVar30.y, nodeVar30.z ) ) > 0.7 ) && ( nodeConst7 > 1.01 ) ) ) {
nodeVar31 = ( max( ( nodeVar30 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst8 = ( ( nodeConst7 - 0.7 ) / 0.30000000000000004 );
nodeVar30 = ( min( nodeVar30, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar31 * ( ( nodeVar31 / vec3<f32>( ( nodeConst8 * nodeConst8 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar31 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar2 = nodeVar30;
nodeVar3 = nodeVar20;
let nodeConst9 = max( ( 1.0 - ( object.nodeUniform18 + object.nodeUniform6 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst9 * nodeConst9 ) ) ) || ( object.nodeUniform19 < 1.0 ) ) ) {
nodeVar32 = fn( clamp( nodeVar2, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) );
nodeVar33 = max( nodeVar32.x, max( nodeVar32.y, nodeVar32.z ) );
nodeVar1 = ( vec4<f32>( ( nodeVar32 / vec3<f32>( max( nodeVar33, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar33 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar34 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar35 = 0.0;
let nodeConst10 = max( ( ( ( object.nodeUniform18 * 0.5 ) + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst10 * nodeConst10 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar36 = nodeVar0;
} else {
nodeVar36 = normalize( nodeVar0 );
}
nodeVar34 = vec3<f32>( nodeVar36, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar35 = 1.0;
let nodeConst11 = max( ( 1.0 - ( object.nodeUniform6 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst11 * nodeConst11 ) ) ) ) {
let nodeConst12 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar35 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform6 * length( ( nodeConst12 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeConst12, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar35 > 0.0 ) ) {
nodeVar37 = ( object.nodeUniform7 * nodeVar34 );
nodeVar38 = nodeVar37;
nodeVar39 = nodeVar37;
if ( ( object.nodeUniform3.w < 1.0 ) ) {
nodeVar38 = normalize( ( nodeVar37 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) ) );
nodeVar39 = normalize( ( nodeVar37 * vec3<f32>( object.nodeUniform3.w, 1.0, object.nodeUniform3.w ) ) );
}
nodeVar40 = sqrt( dot( nodeVar38.xz, nodeVar38.xz ) );
nodeVar41 = max( nodeVar40, 0.0001 );
nodeVar42 = normalize( vec3<f32>( ( nodeVar39.z + 1e-9 ), 0.0, ( - nodeVar39.x ) ) );
nodeVar43 = cross( nodeVar39, nodeVar42 );
nodeVar44 = fn( nodeVar38, nodeVar40, 1.0 );
let nodeConst13 = ( vec2<f32>( 1.0, 0.0 ) + ( ( object.nodeUniform3.xy * vec2<f32>( dot( vec2<f32>( 1.0, 0.0 ), object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
let nodeConst14 = max( nodeVar34.z, 0.0 );
let nodeConst15 = ( - ( nodeVar34.xy * vec2<f32>( inverseSqrt( max( ( nodeConst14 * nodeConst14 ), ( object.nodeUniform6 + object.nodeUniform18 ) ) ) ) ) );
let nodeConst16 = ( ( object.nodeUniform7 * vec3<f32>( nodeConst13, dot( nodeConst13, nodeConst15 ) ) ) * vec3<f32>( object.nodeUniform6 ) );
nodeVar45 = vec2<f32>( dot( nodeConst16, nodeVar42 ), dot( nodeConst16, nodeVar43 ) );
let nodeConst17 = ( vec2<f32>( 0.0, 1.0 ) + ( ( object.nodeUniform3.xy * vec2<f32>( dot( vec2<f32>( 0.0, 1.0 ), object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
let nodeConst18 = ( ( object.nodeUniform7 * vec3<f32>( nodeConst17, dot( nodeConst17, nodeConst15 ) ) ) * vec3<f32>( object.nodeUniform6 ) );
nodeVar46 = vec2<f32>( dot( nodeConst18, nodeVar42 ), dot( nodeConst18, nodeVar43 ) );
nodeVar47 = vec3<f32>( dot( object.nodeUniform9, nodeVar42 ), dot( object.nodeUniform9, nodeVar43 ), dot( object.nodeUniform9, nodeVar39 ) );
nodeVar48 = vec3<f32>( dot( object.nodeUniform8, nodeVar42 ), dot( object.nodeUniform8, nodeVar43 ), dot( object.nodeUniform8, nodeVar39 ) );
if ( ( object.nodeUniform22 > 0.0 ) ) {
nodeVar49 = clamp( ( ( - ( nodeVar44.y * object.nodeUniform20.y ) ) + 0.5 ), object.nodeUniform22, ( 1.0 - object.nodeUniform22 ) );
} else {
if ( ( object.nodeUniform23 > 0.0 ) ) {
nodeVar50 = pow( nodeVar41, ( - object.nodeUniform23 ) );
} else {
nodeVar50 = 1.0;
}
nodeVar49 = fract( ( ( - ( ( nodeVar44.y * nodeVar50 ) * object.nodeUniform20.y ) ) + 0.5 ) );
}
nodeVar51 = vec2<f32>( ( ( nodeVar44.x * object.nodeUniform20.x ) + object.nodeUniform21 ), nodeVar49 );
let nodeConst19 = max( nodeVar41, mix( 0.125, 0.01, object.nodeUniform24 ) );
nodeVar52 = ( 1.0 / nodeConst19 );
if ( ( object.nodeUniform23 > 0.0 ) ) {
nodeVar53 = pow( nodeConst19, ( - object.nodeUniform23 ) );
} else {
nodeVar53 = 1.0;
}
nodeVar54 = ( object.nodeUniform20 * vec2<f32>( nodeVar52, ( - ( nodeVar53 * ( ( ( ( object.nodeUniform23 * nodeVar44.y ) * nodeVar38.y ) * nodeVar52 ) + 1.0 ) ) ) ) );
nodeVar55 = ( nodeVar45 * nodeVar54 );
nodeVar56 = ( nodeVar46 * nodeVar54 );
nodeVar57 = textureSampleGrad( nodeUniform25, nodeUniform25_sampler, nodeVar51, nodeVar55, nodeVar56 );
nodeVar58 = nodeVar57;
nodeVar59 = nodeVar58.xyz;
nodeVar60 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar61 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar62 = ( ( 1.5707963267948966 - abs( nodeVar44.y ) ) / object.nodeUniform26 );
nodeVar63 = ( min( ( 0.45 / object.nodeUniform26 ), 1.0 ) * 0.3 );
nodeVar64 = clamp( log2( ( 0.0025 / object.nodeUniform6 ) ), 0.0, 4.0 );
if ( ( abs( ( nodeVar62 - 1.0 ) ) < ( nodeVar63 * 1.7 ) ) ) {
let nodeConst20 = vec2<f32>( ( ( nodeVar38.zx.x * object.nodeUniform27.x ) - ( nodeVar38.zx.y * object.nodeUniform27.y ) ), ( ( nodeVar38.zx.x * object.nodeUniform27.y ) + ( nodeVar38.zx.y * object.nodeUniform27.x ) ) );
nodeVar62 = ( nodeVar62 + ( clamp( fn( ( ( vec3<f32>( vec3<f32>( nodeConst20.y, nodeVar38.y, nodeConst20.x ).xz, nodeVar38.y ) / vec3<f32>( min( object.nodeUniform26, 0.45 ) ) ) * vec3<f32>( 2.2 ) ), ceil( ( ( nodeVar64 * 1.3 ) + 5.0 ) ), 0.68 ), -1.2, 1.2 ) * nodeVar63 ) );
}
let nodeConst21 = max( ( ( nodeVar63 * 0.38 ) * exp2( ( nodeVar64 * -0.8 ) ) ), ( object.nodeUniform6 / object.nodeUniform26 ) );
nodeVar65 = smoothstep( ( - nodeConst21 ), nodeConst21, ( 1.0 - nodeVar62 ) );
if ( ( nodeVar65 > 0.0 ) ) {
nodeVar59 = mix( nodeVar59, object.nodeUniform28, nodeVar65 );
}
nodeVar60 = normalize( mix( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar60, ( 1.0 - ( ( 1.0 - smoothstep( 0.6, 1.1, ( ( 1.5707963267948966 - abs( nodeVar44.y ) ) / object.nodeUniform26 ) ) ) * object.nodeUniform24 ) ) ) );
nodeVar61 = ( nodeVar61 * vec3<f32>( ( 1.0 - nodeVar65 ) ) );
if ( ( ( nodeVar47.z < 0.4 ) && ( ( object.nodeUniform4 * object.nodeUniform14 ) > 0.0 ) ) ) {
let nodeConst22 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar47.z ) );
nodeVar66 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst22 * nodeConst22 ) * ( min( object.nodeUniform4, 1.0 ) * 0.4 ) ) * object.nodeUniform14 ) * -2.0 ) ) ) );
} else {
nodeVar66 = vec3<f32>( 1.0, 1.0, 1.0 );
}
if ( ( object.nodeUniform29 > 0.0 ) ) {
nodeVar67 = mix( 1.0, sqrt( max( nodeVar48.z, 0.0 ) ), object.nodeUniform29 );
} else {
nodeVar67 = 1.0;
}
nodeVar68 = ( ( object.nodeUniform15 * nodeVar66 ) * vec3<f32>( nodeVar67 ) );
let nodeConst23 = dot( nodeVar60, nodeVar47 );
let nodeConst24 = clamp( ( nodeConst23 + object.nodeUniform30.x ), 0.0, ( object.nodeUniform30.x * 2.0 ) );
nodeVar69 = max( nodeConst23, ( ( nodeConst24 * nodeConst24 ) * object.nodeUniform30.y ) );
if ( ( object.nodeUniform10.x > 0.0 ) ) {
let nodeConst25 = max( dot( nodeVar60, nodeVar47 ), 0.0 );
nodeVar69 = mix( nodeVar69, ( ( nodeConst25 * 2.0 ) / max( ( nodeConst25 + max( max( dot( nodeVar60, nodeVar48 ), ( nodeVar48.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar47, nodeVar48 ) ) ) );
} else {
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar69 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar60, nodeVar47 ) ) );
}
}
nodeVar70 = ( nodeVar59 * vec3<f32>( nodeVar69 ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
let nodeConst26 = ( max( ( 1.0 - nodeVar69 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar59.x, nodeVar59.y ), nodeVar59.z ) ) );
let nodeConst27 = pow( max( nodeVar59, vec3<f32>( 0.0001 ) ), vec3<f32>( ( ( nodeConst26 * 3.5 ) + 1.0 ) ) );
nodeVar70 = ( ( nodeConst27 * vec3<f32>( ( dot( nodeVar59, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst27, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3<f32>( 0.48, 0.59, 0.78 ), vec3<f32>( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar59.x - nodeVar59.z ) ) ) * vec3<f32>( ( ( nodeConst26 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar59.x - nodeVar59.z ) ) ) ) ) * object.nodeUniform10.z ) ) ) + vec3<f32>( nodeVar69 ) ) );
}
nodeVar71 = ( ( ( nodeVar70 * nodeVar68 ) + ( nodeVar59 * object.nodeUniform31 ) ) + nodeVar61 );
if ( ( ( max( nodeVar71.x, max( nodeVar71.y, nodeVar71.z ) ) > 0.7 ) && ( object.nodeUniform17 > 1.01 ) ) ) {
nodeVar72 = ( max( ( nodeVar71 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst28 = ( ( object.nodeUniform17 - 0.7 ) / 0.30000000000000004 );
nodeVar71 = ( min( nodeVar71, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar72 * ( ( nodeVar72 / vec3<f32>( ( nodeConst28 * nodeConst28 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar72 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar73 = ( ( nodeVar71 * vec3<f32>( nodeVar3 ) ) + nodeVar2 );
let nodeConst29 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar73.x, max( nodeVar73.y, nodeVar73.z ) ) > 0.7 ) && ( nodeConst29 > 1.01 ) ) ) {
nodeVar74 = ( max( ( nodeVar73 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst30 = ( ( nodeConst29 - 0.7 ) / 0.30000000000000004 );
nodeVar73 = ( min( nodeVar73, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar74 * ( ( nodeVar74 / vec3<f32>( ( nodeConst30 * nodeConst30 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar74 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4<f32>( fn( clamp( nodeVar73, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), 1.0 ), ( nodeVar35 * object.nodeUniform19 ) );
}
// result
output.color = nodeVar1;
return output;
}
