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
nodeUniform8 : vec2<f32>,
nodeUniform9 : vec2<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : f32,
nodeUniform13 : u32,
nodeUniform14 : f32,
nodeUniform15 : f32,
nodeUniform16 : f32,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform18.zw ) + object.nodeUniform18.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform12_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform12 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : vec2<f32>,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec2<f32>,
nodeUniform9 : vec2<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : f32,
nodeUniform13 : u32,
nodeUniform14 : f32,
nodeUniform15 : f32,
nodeUniform16 : f32,
nodeUniform17 : vec3<f32>,
nodeUniform18 : vec4<f32>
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
var<private> nodeVar10 : f32;
var<private> nodeVar11 : f32;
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
var<private> nodeVar22 : bool;
var<private> nodeVar23 : vec4<f32>;
var<private> nodeVar24 : vec4<f32>;
var<private> nodeVar25 : vec3<f32>;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : vec2<f32>;
var<private> nodeVar29 : vec3<f32>;
var<private> nodeVar30 : vec3<f32>;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : vec4<f32>;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : vec3<f32>;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : vec3<f32>;
var<private> nodeVar37 : vec3<f32>;
var<private> nodeVar38 : vec3<f32>;
// codes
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
fn tsl_mod_vec3( x : vec3f, y : vec3f ) -> vec3f { return x - y * floor( x / y ); }
fn fn ( cell : vec3<f32> ) -> vec3<f32> {
var nodeVar0 : vec3<u32>;
nodeVar0 = ( vec3<u32>( ( cell + vec3<f32>( 1048576.0 ) ) ) * vec3<u32>( 2376512323u, 3625334849u, 3407524639u ) );
return ( fn( ( ( nodeVar0.x ^ nodeVar0.y ) ^ nodeVar0.z ) ) * ( vec3<f32>( 1.0 ) / ( vec3<f32>( 4194304.0, 4096.0, 4.0 ) * vec3<f32>( 1023.0 ) ) ) );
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
let nodeConst5 = ( object.nodeUniform7 * nodeVar2 );
let nodeConst6 = vec2<f32>( ( ( nodeConst5.zx.x * object.nodeUniform8.x ) - ( nodeConst5.zx.y * object.nodeUniform8.y ) ), ( ( nodeConst5.zx.x * object.nodeUniform8.y ) + ( nodeConst5.zx.y * object.nodeUniform8.x ) ) );
nodeVar6 = vec3<f32>( nodeConst6.y, nodeConst5.y, nodeConst6.x );
nodeVar7 = max( nodeVar2.z, 0.0 );
nodeVar8 = ( object.nodeUniform6 / sqrt( max( nodeVar7, 0.12 ) ) );
nodeVar9 = vec3<f32>( cos( object.nodeUniform9.x ), sin( object.nodeUniform9.x ), ( sin( ( object.nodeUniform9.x * 2.0 ) ) * 0.5 ) );
nodeVar10 = fn( ( ( ( nodeVar6 * vec3<f32>( 6.0 ) ) + object.nodeUniform10 ) + ( nodeVar9 * vec3<f32>( 3.0 ) ) ), 3.0, 0.7 );
nodeVar11 = ( fn( ( ( nodeVar6 * vec3<f32>( 60.0 ) ) + ( nodeVar9 * vec3<f32>( -9.0 ) ) ), 2.0, 0.6 ) * ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar8 * 60.0 ) ) ) );
nodeVar12 = 0.0;
if ( ( ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar8 * 34.0 ) ) ) > 0.0 ) ) {
nodeVar13 = vec2<f32>( 4.0, 4.0 );
let nodeConst7 = ( ( ( nodeVar6 * vec3<f32>( 34.0 ) ) + ( vec3<f32>( nodeVar11, nodeVar10, ( - nodeVar11 ) ) * vec3<f32>( 0.3 ) ) ) + object.nodeUniform10 );
nodeVar14 = floor( nodeConst7 );
nodeVar15 = fract( nodeConst7 );
for ( var i : f32 = 0.0; i < 27.0; i += 1. ) {
nodeVar16 = ( tsl_mod_vec3( floor( ( vec3<f32>( ( i + 0.5 ) ) / vec3<f32>( 1.0, 3.0, 9.0 ) ) ), vec3<f32>( 3.0 ) ) - vec3<f32>( 1.0 ) );
nodeVar17 = length( ( ( nodeVar16 + ( ( sin( ( ( fn( ( nodeVar14 + nodeVar16 ) ) * vec3<f32>( 6.283185307179586 ) ) + vec3<f32>( object.nodeUniform9.y ) ) ) * vec3<f32>( 0.38 ) ) + vec3<f32>( 0.5 ) ) ) - nodeVar15 ) );
nodeVar13 = vec2<f32>( min( nodeVar13.x, nodeVar17 ), min( nodeVar13.y, max( nodeVar13.x, nodeVar17 ) ) );
}
nodeVar12 = ( ( ( ( smoothstep( -0.04, 0.3, ( nodeVar13.y - nodeVar13.x ) ) * 0.6 ) - ( nodeVar13.x * 0.8 ) ) + 0.1 ) * ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar8 * 34.0 ) ) ) );
}
let nodeConst8 = ( ( abs( nodeVar6.y ) - 0.33 ) / 0.27 );
nodeVar18 = ( fn( ( ( nodeVar6 * vec3<f32>( 2.6, 4.0, 2.6 ) ) + object.nodeUniform10.yzx ) ) * exp( ( - ( nodeConst8 * nodeConst8 ) ) ) );
nodeVar19 = ( ( ( nodeVar18 + ( fn( ( ( nodeVar6 * vec3<f32>( 13.0 ) ) + object.nodeUniform10 ), 3.0, 0.45 ) * 0.24 ) ) + ( nodeVar11 * 0.03 ) ) - mix( 1.0, 0.1, sqrt( object.nodeUniform11 ) ) );
nodeVar20 = ( ( nodeVar8 * 2.0 ) + 0.012 );
nodeVar21 = smoothstep( ( - nodeVar20 ), nodeVar20, nodeVar19 );
nodeVar22 = bool( object.nodeUniform13 );
nodeVar23 = textureSampleLevel( nodeUniform12, nodeUniform12_sampler, vec2<f32>( clamp( ( ( ( ( mix( 0.3, 0.82, pow( nodeVar7, 0.75 ) ) + ( ( ( nodeVar12 * 0.2 ) + ( nodeVar10 * 0.06 ) ) + ( nodeVar11 * 0.035 ) ) ) + ( ( ( smoothstep( -0.45, -0.05, nodeVar19 ) * smoothstep( -0.1, 0.6, ( nodeVar10 + nodeVar11 ) ) ) * ( ( 1.0 - nodeVar7 ) + 0.2 ) ) * 0.26 ) ) * mix( 1.0, 0.42, nodeVar21 ) ) * mix( 1.0, 0.15, smoothstep( ( - nodeVar20 ), ( nodeVar20 * 2.0 ), ( nodeVar19 - 0.09 ) ) ) ), 0.004, 0.996 ), 0.5 ), 0.0 );
nodeVar5 = nodeVar23.xyz;
}
nodeVar24 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar25 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar26 = 1.0;
let nodeConst9 = max( ( ( object.nodeUniform15 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform14 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst9 * nodeConst9 ) ) ) ) {
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform16 < 1.0 ) ) ) {
nodeVar27 = clamp( ( ( length( nodeVar0 ) - 1.0 ) / max( ( object.nodeUniform15 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar28 = nodeVar0;
} else {
nodeVar28 = normalize( nodeVar0 );
}
nodeVar29 = ( object.nodeUniform7 * vec3<f32>( nodeVar28, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar30 = ( ( vec3<f32>( cos( object.nodeUniform9.x ), sin( object.nodeUniform9.x ), ( sin( ( object.nodeUniform9.x * 2.0 ) ) * 0.5 ) ) * vec3<f32>( 2.0 ) ) + object.nodeUniform10 );
nodeVar31 = fn( ( ( nodeVar29 * vec3<f32>( ( ( nodeVar27 * 0.5 ) + 2.2 ) ) ) + nodeVar30 ), 4.0, 0.62 );
let nodeConst10 = ( exp2( ( nodeVar31 * 1.1 ) ) * mix( 1.0, 0.6, ( nodeVar29.y * nodeVar29.y ) ) );
let nodeConst11 = ( 1.0 - nodeVar27 );
nodeVar22 = bool( object.nodeUniform13 );
nodeVar32 = textureSampleLevel( nodeUniform12, nodeUniform12_sampler, vec2<f32>( clamp( 0.7, 0.004, 0.996 ), 0.5 ), 0.0 );
nodeVar33 = clamp( ( ( ( object.nodeUniform17 * vec3<f32>( ( ( exp( ( ( nodeVar27 * -4.2 ) / nodeConst10 ) ) * ( nodeConst11 * nodeConst11 ) ) * 0.5 ) ) ) + ( nodeVar32.xyz * vec3<f32>( ( exp( ( ( nodeVar27 * -22.0 ) / nodeConst10 ) ) * 0.5 ) ) ) ) * vec3<f32>( object.nodeUniform14 ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar34 = min( ( nodeVar33 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar33, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar35 = max( nodeVar34.x, max( nodeVar34.y, nodeVar34.z ) );
nodeVar24 = ( vec4<f32>( ( nodeVar34 / vec3<f32>( max( nodeVar35, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar35 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar36 = ( ( nodeVar5 * vec3<f32>( nodeVar26 ) ) + nodeVar25 );
let nodeConst12 = ( nodeVar26 + max( nodeVar25.x, max( nodeVar25.y, nodeVar25.z ) ) );
if ( ( ( max( nodeVar36.x, max( nodeVar36.y, nodeVar36.z ) ) > 0.7 ) && ( nodeConst12 > 1.01 ) ) ) {
nodeVar37 = max( ( nodeVar36 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst13 = ( nodeConst12 - 0.7 );
nodeVar36 = ( min( nodeVar36, vec3<f32>( 0.7 ) ) + ( ( nodeVar37 * ( ( nodeVar37 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst13 * nodeConst13 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar37 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar38 = clamp( nodeVar36, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar24 = mix( nodeVar24, vec4<f32>( min( ( nodeVar38 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar38, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform16 ) );
}
// result
output.color = nodeVar24;
return output;
}
