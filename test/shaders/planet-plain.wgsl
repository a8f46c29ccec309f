// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : vec2<f32>,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec2<f32>,
nodeUniform11 : f32,
nodeUniform12 : f32,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform16 : f32,
nodeUniform17 : vec2<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : vec2<f32>,
nodeUniform24 : vec3<f32>,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform27 : f32,
nodeUniform28 : vec3<f32>,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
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
let nodeConst0 = ( object.nodeUniform2 / vec2<f32>( object.nodeUniform3 ) );
let nodeConst1 = ( ( round( ( ( ( ( position.xy * object.nodeUniform1.zw ) + object.nodeUniform1.xy ) + vec2<f32>( 1.0 ) ) * nodeConst0 ) ) / nodeConst0 ) - vec2<f32>( 1.0 ) );
varyings.nodeVarying0 = ( ( nodeConst1 * object.nodeUniform2 ) + object.nodeUniform4 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform32.zw ) + object.nodeUniform32.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform15_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform15 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : vec2<f32>,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec2<f32>,
nodeUniform11 : f32,
nodeUniform12 : f32,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform16 : f32,
nodeUniform17 : vec2<f32>,
nodeUniform18 : vec3<f32>,
nodeUniform19 : vec3<f32>,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : vec2<f32>,
nodeUniform24 : vec3<f32>,
nodeUniform25 : f32,
nodeUniform26 : f32,
nodeUniform27 : f32,
nodeUniform28 : vec3<f32>,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
nodeUniform32 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : bool;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : vec2<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : vec3<f32>;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : vec3<f32>;
var<private> nodeVar10 : vec3<f32>;
var<private> nodeVar11 : vec2<f32>;
var<private> nodeVar12 : vec3<f32>;
var<private> nodeVar13 : vec2<f32>;
var<private> nodeVar14 : vec3<f32>;
var<private> nodeVar15 : vec2<f32>;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : vec3<f32>;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : vec2<f32>;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : vec2<f32>;
var<private> nodeVar24 : vec2<f32>;
var<private> nodeVar25 : vec2<f32>;
var<private> nodeVar26 : vec4<f32>;
var<private> nodeVar27 : vec4<f32>;
var<private> nodeVar28 : vec3<f32>;
var<private> nodeVar29 : vec3<f32>;
var<private> nodeVar30 : vec3<f32>;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : vec3<f32>;
var<private> nodeVar37 : vec3<f32>;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : f32;
var<private> nodeVar40 : vec3<f32>;
var<private> nodeVar41 : vec3<f32>;
var<private> nodeVar42 : vec3<f32>;
var<private> nodeVar43 : vec4<f32>;
var<private> nodeVar44 : vec3<f32>;
var<private> nodeVar45 : f32;
var<private> nodeVar46 : vec2<f32>;
var<private> nodeVar47 : vec3<f32>;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : vec2<f32>;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : f32;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : vec4<f32>;
var<private> nodeVar55 : vec4<f32>;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : vec3<f32>;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : f32;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : vec3<f32>;
var<private> nodeVar71 : vec3<f32>;
var<private> nodeVar72 : vec3<f32>;
var<private> nodeVar73 : vec3<f32>;
var<private> nodeVar74 : vec3<f32>;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : vec3<f32>;
var<private> nodeVar77 : vec3<f32>;
var<private> nodeVar78 : vec3<f32>;
// codes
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
return vec3<f32>( f32( ( nodeVar0 & 4290772992u ) ), f32( ( nodeVar0 & 4190208u ) ), f32( ( nodeVar0 & 4092u ) ) );
}
fn fn ( point : vec3<f32> ) -> f32 {
var nodeVar0 : vec3<u32>;
var nodeVar1 : vec3<f32>;
var nodeVar2 : vec3<f32>;
nodeVar0 = ( vec3<u32>( ( floor( point ) + vec3<f32>( 1048576.0 ) ) ) * vec3<u32>( 2376512323u, 3625334849u, 3407524639u ) );
nodeVar1 = fract( point );
nodeVar2 = ( ( ( nodeVar1 * nodeVar1 ) * nodeVar1 ) * ( ( nodeVar1 * ( ( nodeVar1 * vec3<f32>( 6.0 ) ) - vec3<f32>( 15.0 ) ) ) + vec3<f32>( 10.0 ) ) );
let nodeConst0 = ( vec3<f32>( 1.0 ) / ( vec3<f32>( 4194304.0, 4096.0, 4.0 ) * vec3<f32>( 1023.0 ) ) );
return ( mix( mix( mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 0.0, 0.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 0.0, 0.0 ) ) ), nodeVar2.x ), mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 1.0, 0.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 1.0, 0.0 ) ) ), nodeVar2.x ), nodeVar2.y ), mix( mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 0.0, 1.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 0.0, 1.0 ) ) ), nodeVar2.x ), mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 0.0, 1.0, 1.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3<f32>( 0.5 ) ), ( nodeVar1 - vec3<f32>( 1.0, 1.0, 1.0 ) ) ), nodeVar2.x ), nodeVar2.y ), nodeVar2.z ) * 3.0 );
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
nodeVar0 = ( ( object.nodeUniform0.xy * vec2<f32>( nodeVarying0.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeVarying0.y ) ) );
let nodeConst2 = max( ( ( ( object.nodeUniform5 * -0.5 ) + 1.0 ) - ( object.nodeUniform6 * 2.0 ) ), 0.0 );
nodeVar1 = ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) );
nodeVar2 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar3 = 0.0;
let nodeConst3 = max( ( ( ( object.nodeUniform5 * 0.5 ) + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst3 * nodeConst3 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar4 = nodeVar0;
} else {
nodeVar4 = normalize( nodeVar0 );
}
nodeVar2 = vec3<f32>( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar3 = 1.0;
if ( ( ! nodeVar1 ) ) {
let nodeConst4 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar3 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform6 * length( ( ( object.nodeUniform0.xy * vec2<f32>( nodeConst4.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeConst4.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar5 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar6 = ( object.nodeUniform7 * nodeVar2 );
nodeVar7 = sqrt( dot( nodeVar6.xz, nodeVar6.xz ) );
nodeVar8 = max( nodeVar7, 0.0001 );
nodeVar9 = normalize( vec3<f32>( ( nodeVar6.z + 1e-9 ), 0.0, ( - nodeVar6.x ) ) );
nodeVar10 = cross( nodeVar6, nodeVar9 );
nodeVar11 = fn( nodeVar6, nodeVar7, 1.0 );
let nodeConst5 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 1.0, 0.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 1.0, 0.0 ).y ) ) );
let nodeConst6 = max( nodeVar2.z, 0.0 );
let nodeConst7 = ( - ( nodeVar2.xy * vec2<f32>( inverseSqrt( max( ( nodeConst6 * nodeConst6 ), ( object.nodeUniform6 + object.nodeUniform5 ) ) ) ) ) );
nodeVar12 = ( object.nodeUniform7 * vec3<f32>( nodeConst5, dot( nodeConst5, nodeConst7 ) ) );
nodeVar13 = ( vec2<f32>( dot( nodeVar12, nodeVar9 ), dot( nodeVar12, nodeVar10 ) ) * vec2<f32>( object.nodeUniform6 ) );
let nodeConst8 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 0.0, 1.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 0.0, 1.0 ).y ) ) );
nodeVar14 = ( object.nodeUniform7 * vec3<f32>( nodeConst8, dot( nodeConst8, nodeConst7 ) ) );
nodeVar15 = ( vec2<f32>( dot( nodeVar14, nodeVar9 ), dot( nodeVar14, nodeVar10 ) ) * vec2<f32>( object.nodeUniform6 ) );
nodeVar16 = vec3<f32>( dot( object.nodeUniform8, nodeVar9 ), dot( object.nodeUniform8, nodeVar10 ), dot( object.nodeUniform8, nodeVar6 ) );
nodeVar17 = vec3<f32>( dot( object.nodeUniform9, nodeVar9 ), dot( object.nodeUniform9, nodeVar10 ), dot( object.nodeUniform9, nodeVar6 ) );
if ( ( object.nodeUniform12 > 0.0 ) ) {
nodeVar18 = clamp( ( ( - ( nodeVar11.y * object.nodeUniform10.y ) ) + 0.5 ), object.nodeUniform12, ( 1.0 - object.nodeUniform12 ) );
} else {
if ( ( object.nodeUniform13 > 0.0 ) ) {
nodeVar19 = pow( nodeVar8, ( - object.nodeUniform13 ) );
} else {
nodeVar19 = 1.0;
}
nodeVar18 = fract( ( ( - ( ( nodeVar11.y * nodeVar19 ) * object.nodeUniform10.y ) ) + 0.5 ) );
}
nodeVar20 = vec2<f32>( ( ( nodeVar11.x * object.nodeUniform10.x ) + object.nodeUniform11 ), nodeVar18 );
let nodeConst9 = max( nodeVar8, mix( 0.125, 0.01, object.nodeUniform14 ) );
nodeVar21 = ( 1.0 / nodeConst9 );
if ( ( object.nodeUniform13 > 0.0 ) ) {
nodeVar22 = pow( nodeConst9, ( - object.nodeUniform13 ) );
} else {
nodeVar22 = 1.0;
}
nodeVar23 = ( object.nodeUniform10 * vec2<f32>( nodeVar21, ( - ( nodeVar22 * ( ( ( ( object.nodeUniform13 * nodeVar11.y ) * nodeVar6.y ) * nodeVar21 ) + 1.0 ) ) ) ) );
nodeVar24 = ( nodeVar13 * nodeVar23 );
nodeVar25 = ( nodeVar15 * nodeVar23 );
nodeVar26 = textureSampleGrad( nodeUniform15, nodeUniform15_sampler, nodeVar20, nodeVar24, nodeVar25 );
nodeVar27 = nodeVar26;
nodeVar28 = nodeVar27.xyz;
nodeVar29 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar30 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar31 = ( ( 1.5707963267948966 - abs( nodeVar11.y ) ) / object.nodeUniform16 );
nodeVar32 = ( min( ( 0.45 / object.nodeUniform16 ), 1.0 ) * 0.3 );
nodeVar33 = clamp( log2( ( 0.0025 / object.nodeUniform6 ) ), 0.0, 4.0 );
if ( ( abs( ( nodeVar31 - 1.0 ) ) < ( nodeVar32 * 1.7 ) ) ) {
let nodeConst10 = vec2<f32>( ( ( nodeVar6.zx.x * object.nodeUniform17.x ) - ( nodeVar6.zx.y * object.nodeUniform17.y ) ), ( ( nodeVar6.zx.x * object.nodeUniform17.y ) + ( nodeVar6.zx.y * object.nodeUniform17.x ) ) );
nodeVar31 = ( nodeVar31 + ( clamp( fn( ( ( vec3<f32>( vec3<f32>( nodeConst10.y, nodeVar6.y, nodeConst10.x ).xz, nodeVar6.y ) / vec3<f32>( min( object.nodeUniform16, 0.45 ) ) ) * vec3<f32>( 2.2 ) ), ceil( ( ( nodeVar33 * 1.3 ) + 5.0 ) ), 0.68 ), -1.2, 1.2 ) * nodeVar32 ) );
}
let nodeConst11 = max( ( ( nodeVar32 * 0.38 ) * exp2( ( nodeVar33 * -0.8 ) ) ), ( object.nodeUniform6 / object.nodeUniform16 ) );
nodeVar34 = smoothstep( ( - nodeConst11 ), nodeConst11, ( 1.0 - nodeVar31 ) );
if ( ( nodeVar34 > 0.0 ) ) {
nodeVar28 = mix( nodeVar28, object.nodeUniform18, nodeVar34 );
}
nodeVar29 = normalize( mix( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar29, ( 1.0 - ( ( 1.0 - smoothstep( 0.6, 1.1, ( ( 1.5707963267948966 - abs( nodeVar11.y ) ) / object.nodeUniform16 ) ) ) * object.nodeUniform14 ) ) ) );
nodeVar30 = ( nodeVar30 * vec3<f32>( ( 1.0 - nodeVar34 ) ) );
if ( ( object.nodeUniform20 > 0.0 ) ) {
nodeVar35 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), object.nodeUniform20 );
} else {
nodeVar35 = 1.0;
}
nodeVar36 = ( object.nodeUniform19 * vec3<f32>( nodeVar35 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( object.nodeUniform21 * object.nodeUniform22 ) > 0.0 ) ) ) {
let nodeConst12 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar37 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst12 * nodeConst12 ) * ( min( object.nodeUniform21, 1.0 ) * 0.4 ) ) * object.nodeUniform22 ) * -2.0 ) ) ) );
} else {
nodeVar37 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar36 = ( nodeVar36 * nodeVar37 );
let nodeConst13 = dot( nodeVar29, nodeVar16 );
let nodeConst14 = clamp( ( nodeConst13 + object.nodeUniform23.x ), 0.0, ( object.nodeUniform23.x * 2.0 ) );
nodeVar38 = max( nodeConst13, ( ( nodeConst14 * nodeConst14 ) * object.nodeUniform23.y ) );
nodeVar39 = 1.0;
nodeVar40 = ( nodeVar36 * vec3<f32>( nodeVar39 ) );
nodeVar41 = ( ( ( ( nodeVar28 * vec3<f32>( nodeVar38 ) ) * nodeVar40 ) + ( nodeVar28 * object.nodeUniform24 ) ) + nodeVar30 );
if ( ( ( max( nodeVar41.x, max( nodeVar41.y, nodeVar41.z ) ) > 0.7 ) && ( object.nodeUniform25 > 1.01 ) ) ) {
nodeVar42 = max( ( nodeVar41 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst15 = ( object.nodeUniform25 - 0.7 );
nodeVar41 = ( min( nodeVar41, vec3<f32>( 0.7 ) ) + ( ( nodeVar42 * ( ( nodeVar42 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst15 * nodeConst15 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar42 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar5 = nodeVar41;
}
nodeVar43 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar44 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar45 = 1.0;
let nodeConst16 = max( ( ( object.nodeUniform26 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform21 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst16 * nodeConst16 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar46 = nodeVar0;
} else {
nodeVar46 = normalize( nodeVar0 );
}
nodeVar47 = ( object.nodeUniform7 * vec3<f32>( nodeVar46, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar48 = clamp( dot( nodeVar47, object.nodeUniform9 ), 0.0, 1.0 );
nodeVar49 = dot( nodeVar47, object.nodeUniform8 );
nodeVar50 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar51 = length( nodeVar0 );
nodeVar52 = clamp( ( ( nodeVar51 - 1.0 ) / max( ( object.nodeUniform26 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar50 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar52 ) ) );
let nodeConst17 = ( 1.0 - nodeVar52 );
nodeVar50.x = ( nodeVar50.x * ( ( nodeConst17 * nodeConst17 ) * nodeConst17 ) );
}
nodeVar53 = ( ( ( object.nodeUniform27 / ( ( nodeVar48 * nodeVar48 ) + ( object.nodeUniform27 * 0.4 ) ) ) * object.nodeUniform21 ) * nodeVar50.x );
nodeVar54 = ( vec4<f32>( object.nodeUniform28, 1.0 ) * vec4<f32>( nodeVar53 ) );
nodeVar55 = ( nodeVar54 * ( ( nodeVar54 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar53 > 0.25 ) ) {
nodeVar55 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar54 ) ) );
}
nodeVar56 = ( 1.0 - ( nodeVar55.w * 0.8 ) );
let nodeConst18 = ( 1.0 - nodeVar48 );
nodeVar57 = ( ( nodeConst18 * nodeConst18 ) * nodeConst18 );
nodeVar58 = ( nodeVar55.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar57 ), 0.8, nodeVar49 ) ) );
nodeVar59 = nodeVar49;
nodeVar60 = ( nodeVar50.y * mix( 0.22, 1.0, nodeVar57 ) );
nodeVar61 = ( - dot( object.nodeUniform8, object.nodeUniform9 ) );
if ( ( nodeVar61 > 0.0 ) ) {
nodeVar62 = ( ( ( ( nodeVar61 * nodeVar61 ) * nodeVar61 ) * nodeVar61 ) * nodeVar57 );
nodeVar63 = ( nodeVar53 * nodeVar50.y );
nodeVar64 = smoothstep( 0.86, 0.96, nodeVar61 );
nodeVar65 = ( nodeVar64 * smoothstep( 4.0, 14.0, ( object.nodeUniform26 / object.nodeUniform6 ) ) );
nodeVar66 = ( object.nodeUniform29 * nodeVar64 );
let nodeConst19 = ( ( max( ( ( ( 1.0 - ( nodeVar48 * nodeVar48 ) ) + ( ( 1.0 - ( nodeVar61 * nodeVar61 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar49 + ( nodeVar48 * nodeVar61 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar66 ) ) + 1.0 );
nodeVar67 = ( ( 1.0 / ( nodeConst19 * nodeConst19 ) ) * nodeVar62 );
nodeVar58 = ( nodeVar58 + ( nodeVar55.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar49 ) * nodeVar62 ) * max( smoothstep( 0.05, 1.0, nodeVar53 ), ( 1.0 - nodeVar50.x ) ) ) * 0.56 ) + ( nodeVar67 * 1.1 ) ) ) ) );
nodeVar58 = ( nodeVar58 + vec3<f32>( ( ( ( ( nodeVar63 / ( nodeVar63 + 0.6 ) ) * nodeVar67 ) * smoothstep( 0.1, 1.2, nodeVar53 ) ) * 2.4 ) ) );
nodeVar68 = ( length( nodeVar0 ) - 1.0 );
nodeVar69 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar68 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar65 );
nodeVar58 = ( nodeVar58 * vec3<f32>( ( nodeVar69 * mix( 1.0, ( sqrt( nodeVar67 ) + 0.16 ), nodeVar66 ) ) ) );
nodeVar56 = ( nodeVar56 * mix( 1.0, mix( 0.12, 0.05, nodeVar66 ), ( smoothstep( 0.1, 0.4, nodeVar57 ) * nodeVar65 ) ) );
nodeVar60 = ( nodeVar60 * ( ( nodeVar62 * ( ( ( min( nodeVar53, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar67 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar59 = ( nodeVar59 - ( nodeVar62 * 0.42 ) );
}
if ( ( nodeVar59 < 0.4 ) ) {
let nodeConst20 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar59 ) );
nodeVar70 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst20 * nodeConst20 ) * nodeVar60 ) * object.nodeUniform22 ) * -2.0 ) ) ) );
nodeVar58 = ( mix( nodeVar58, vec3<f32>( max( nodeVar58.x, max( nodeVar58.y, nodeVar58.z ) ), ( nodeVar58.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar70.z ) * nodeVar57 ) ) * nodeVar70 );
}
nodeVar71 = ( ( nodeVar58 * object.nodeUniform19 ) + ( nodeVar55.xyz * vec3<f32>( object.nodeUniform30 ) ) );
let nodeConst21 = ( object.nodeUniform25 * 4.0 );
if ( ( ( max( nodeVar71.x, max( nodeVar71.y, nodeVar71.z ) ) > 0.7 ) && ( nodeConst21 > 1.01 ) ) ) {
nodeVar72 = max( ( nodeVar71 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst22 = ( nodeConst21 - 0.7 );
nodeVar71 = ( min( nodeVar71, vec3<f32>( 0.7 ) ) + ( ( nodeVar72 * ( ( nodeVar72 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst22 * nodeConst22 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar72 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar44 = nodeVar71;
nodeVar45 = nodeVar56;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform31 < 1.0 ) ) ) {
nodeVar73 = clamp( nodeVar44, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar74 = min( ( nodeVar73 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar73, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar75 = max( nodeVar74.x, max( nodeVar74.y, nodeVar74.z ) );
nodeVar43 = ( vec4<f32>( ( nodeVar74 / vec3<f32>( max( nodeVar75, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar75 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar76 = ( ( nodeVar5 * vec3<f32>( nodeVar45 ) ) + nodeVar44 );
let nodeConst23 = ( nodeVar45 + max( nodeVar44.x, max( nodeVar44.y, nodeVar44.z ) ) );
if ( ( ( max( nodeVar76.x, max( nodeVar76.y, nodeVar76.z ) ) > 0.7 ) && ( nodeConst23 > 1.01 ) ) ) {
nodeVar77 = max( ( nodeVar76 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst24 = ( nodeConst23 - 0.7 );
nodeVar76 = ( min( nodeVar76, vec3<f32>( 0.7 ) ) + ( ( nodeVar77 * ( ( nodeVar77 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst24 * nodeConst24 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar77 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar78 = clamp( nodeVar76, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar43 = mix( nodeVar43, vec4<f32>( min( ( nodeVar78 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar78, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform31 ) );
}
// result
output.color = nodeVar43;
return output;
}
