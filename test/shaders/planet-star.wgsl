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
nodeUniform7 : f32,
nodeUniform8 : f32,
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : vec2<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec3<f32>,
nodeUniform14 : u32,
nodeUniform15 : vec2<f32>,
nodeUniform16 : f32,
nodeUniform17 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst0 * object.nodeUniform17.zw ) + object.nodeUniform17.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform13_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform13 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec4<f32>,
nodeUniform4 : f32,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : f32,
nodeUniform8 : f32,
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : vec2<f32>,
nodeUniform11 : vec3<f32>,
nodeUniform12 : vec3<f32>,
nodeUniform14 : u32,
nodeUniform15 : vec2<f32>,
nodeUniform16 : f32,
nodeUniform17 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : vec4<f32>;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : vec2<f32>;
var<private> nodeVar6 : vec3<f32>;
var<private> nodeVar7 : vec3<f32>;
var<private> nodeVar8 : f32;
var<private> nodeVar9 : bool;
var<private> nodeVar10 : vec4<f32>;
var<private> nodeVar11 : vec3<f32>;
var<private> nodeVar12 : f32;
var<private> nodeVar13 : vec3<f32>;
var<private> nodeVar14 : f32;
var<private> nodeVar15 : vec2<f32>;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : vec3<f32>;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : vec2<f32>;
var<private> nodeVar24 : vec3<f32>;
var<private> nodeVar25 : vec3<f32>;
var<private> nodeVar26 : vec3<f32>;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : vec4<f32>;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : vec3<f32>;
// codes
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
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( ( ( pow( color, vec3<f32>( 0.41666 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), ( color * vec3<f32>( 12.92 ) ), vec3<f32>( ( color <= vec3<f32>( 0.0031308 ) ) ) );
}
fn tsl_mod_vec3( x : vec3f, y : vec3f ) -> vec3f { return x - y * floor( x / y ); }
fn fn ( cell : vec3<f32> ) -> vec3<f32> {
var nodeVar0 : vec3<u32>;
nodeVar0 = ( vec3<u32>( ( cell + vec3<f32>( 1048576.0 ) ) ) * vec3<u32>( 2376512323u, 3625334849u, 3407524639u ) );
return fn( ( ( nodeVar0.x ^ nodeVar0.y ) ^ nodeVar0.z ) );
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
let nodeConst2 = max( ( 1.0 - ( object.nodeUniform7 + object.nodeUniform6 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) ) ) || ( object.nodeUniform8 < 1.0 ) ) ) {
nodeVar4 = clamp( ( ( length( nodeVar0 ) - 1.0 ) / max( ( object.nodeUniform5 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar5 = nodeVar0;
} else {
nodeVar5 = normalize( nodeVar0 );
}
nodeVar6 = ( object.nodeUniform9 * vec3<f32>( nodeVar5, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar7 = ( ( vec3<f32>( cos( object.nodeUniform10.x ), sin( object.nodeUniform10.x ), ( sin( ( object.nodeUniform10.x * 2.0 ) ) * 0.5 ) ) * vec3<f32>( 2.0 ) ) + object.nodeUniform11 );
nodeVar8 = fn( ( ( nodeVar6 * vec3<f32>( ( ( nodeVar4 * 0.5 ) + 2.2 ) ) ) + nodeVar7 ), 4.0, 0.62 );
let nodeConst3 = ( exp2( ( nodeVar8 * 1.1 ) ) * mix( 1.0, 0.6, ( nodeVar6.y * nodeVar6.y ) ) );
let nodeConst4 = ( 1.0 - nodeVar4 );
nodeVar9 = bool( object.nodeUniform14 );
nodeVar10 = textureSampleLevel( nodeUniform13, nodeUniform13_sampler, vec2<f32>( clamp( 0.7, 0.004, 0.996 ), 0.5 ), 0.0 );
nodeVar11 = fn( clamp( ( ( ( object.nodeUniform12 * vec3<f32>( ( ( exp( ( ( nodeVar4 * -4.2 ) / nodeConst3 ) ) * ( nodeConst4 * nodeConst4 ) ) * 0.5 ) ) ) + ( nodeVar10.xyz * vec3<f32>( ( exp( ( ( nodeVar4 * -22.0 ) / nodeConst3 ) ) * 0.5 ) ) ) ) * vec3<f32>( object.nodeUniform4 ) ), vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) );
nodeVar12 = max( nodeVar11.x, max( nodeVar11.y, nodeVar11.z ) );
nodeVar1 = ( vec4<f32>( ( nodeVar11 / vec3<f32>( max( nodeVar12, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar12 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar13 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar14 = 0.0;
let nodeConst5 = max( ( ( ( object.nodeUniform7 * 0.5 ) + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst5 * nodeConst5 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar15 = nodeVar0;
} else {
nodeVar15 = normalize( nodeVar0 );
}
nodeVar13 = vec3<f32>( nodeVar15, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar14 = 1.0;
let nodeConst6 = max( ( 1.0 - ( object.nodeUniform6 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst6 * nodeConst6 ) ) ) ) {
let nodeConst7 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar14 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform6 * length( ( nodeConst7 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeConst7, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar14 > 0.0 ) ) {
let nodeConst8 = ( object.nodeUniform9 * nodeVar13 );
let nodeConst9 = vec2<f32>( ( ( nodeConst8.zx.x * object.nodeUniform15.x ) - ( nodeConst8.zx.y * object.nodeUniform15.y ) ), ( ( nodeConst8.zx.x * object.nodeUniform15.y ) + ( nodeConst8.zx.y * object.nodeUniform15.x ) ) );
nodeVar16 = vec3<f32>( nodeConst9.y, nodeConst8.y, nodeConst9.x );
nodeVar17 = max( nodeVar13.z, 0.0 );
nodeVar18 = ( object.nodeUniform6 / sqrt( max( nodeVar17, 0.12 ) ) );
nodeVar19 = vec3<f32>( cos( object.nodeUniform10.x ), sin( object.nodeUniform10.x ), ( sin( ( object.nodeUniform10.x * 2.0 ) ) * 0.5 ) );
nodeVar20 = fn( ( ( ( nodeVar16 * vec3<f32>( 6.0 ) ) + object.nodeUniform11 ) + ( nodeVar19 * vec3<f32>( 3.0 ) ) ), 3.0, 0.7 );
nodeVar21 = ( fn( ( ( nodeVar16 * vec3<f32>( 60.0 ) ) + ( nodeVar19 * vec3<f32>( -9.0 ) ) ), 2.0, 0.6 ) * ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar18 * 60.0 ) ) ) );
nodeVar22 = 0.0;
if ( ( ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar18 * 34.0 ) ) ) > 0.0 ) ) {
nodeVar23 = vec2<f32>( 4.0, 4.0 );
let nodeConst10 = ( ( ( nodeVar16 * vec3<f32>( 34.0 ) ) + ( vec3<f32>( nodeVar21, nodeVar20, ( - nodeVar21 ) ) * vec3<f32>( 0.3 ) ) ) + object.nodeUniform11 );
nodeVar24 = floor( nodeConst10 );
nodeVar25 = fract( nodeConst10 );
for ( var i : f32 = 0.0; i < 27.0; i += 1. ) {
nodeVar26 = ( tsl_mod_vec3( floor( ( vec3<f32>( ( i + 0.5 ) ) / vec3<f32>( 1.0, 3.0, 9.0 ) ) ), vec3<f32>( 3.0 ) ) - vec3<f32>( 1.0 ) );
nodeVar27 = length( ( ( nodeVar26 + ( ( sin( ( ( fn( ( nodeVar24 + nodeVar26 ) ) * vec3<f32>( 6.283185307179586 ) ) + vec3<f32>( object.nodeUniform10.y ) ) ) * vec3<f32>( 0.38 ) ) + vec3<f32>( 0.5 ) ) ) - nodeVar25 ) );
nodeVar23 = vec2<f32>( min( nodeVar23.x, nodeVar27 ), min( nodeVar23.y, max( nodeVar23.x, nodeVar27 ) ) );
}
nodeVar22 = ( ( ( ( smoothstep( -0.04, 0.3, ( nodeVar23.y - nodeVar23.x ) ) * 0.6 ) - ( nodeVar23.x * 0.8 ) ) + 0.1 ) * ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar18 * 34.0 ) ) ) );
}
let nodeConst11 = ( ( abs( nodeVar16.y ) - 0.33 ) / 0.27 );
nodeVar28 = ( fn( ( ( nodeVar16 * vec3<f32>( 2.6, 4.0, 2.6 ) ) + object.nodeUniform11.yzx ) ) * exp( ( - ( nodeConst11 * nodeConst11 ) ) ) );
nodeVar29 = ( ( ( nodeVar28 + ( fn( ( ( nodeVar16 * vec3<f32>( 13.0 ) ) + object.nodeUniform11 ), 3.0, 0.45 ) * 0.24 ) ) + ( nodeVar21 * 0.03 ) ) - mix( 1.0, 0.1, sqrt( object.nodeUniform16 ) ) );
nodeVar30 = ( ( nodeVar18 * 2.0 ) + 0.012 );
nodeVar31 = smoothstep( ( - nodeVar30 ), nodeVar30, nodeVar29 );
nodeVar9 = bool( object.nodeUniform14 );
nodeVar32 = textureSampleLevel( nodeUniform13, nodeUniform13_sampler, vec2<f32>( clamp( ( ( ( ( mix( 0.3, 0.82, pow( nodeVar17, 0.75 ) ) + ( ( ( nodeVar22 * 0.2 ) + ( nodeVar20 * 0.06 ) ) + ( nodeVar21 * 0.035 ) ) ) + ( ( ( smoothstep( -0.45, -0.05, nodeVar29 ) * smoothstep( -0.1, 0.6, ( nodeVar20 + nodeVar21 ) ) ) * ( ( 1.0 - nodeVar17 ) + 0.2 ) ) * 0.26 ) ) * mix( 1.0, 0.42, nodeVar31 ) ) * mix( 1.0, 0.15, smoothstep( ( - nodeVar30 ), ( nodeVar30 * 2.0 ), ( nodeVar29 - 0.09 ) ) ) ), 0.004, 0.996 ), 0.5 ), 0.0 );
nodeVar33 = ( ( nodeVar32.xyz * vec3<f32>( nodeVar3 ) ) + nodeVar2 );
let nodeConst12 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar33.x, max( nodeVar33.y, nodeVar33.z ) ) > 0.7 ) && ( nodeConst12 > 1.01 ) ) ) {
nodeVar34 = ( max( ( nodeVar33 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst13 = ( ( nodeConst12 - 0.7 ) / 0.30000000000000004 );
nodeVar33 = ( min( nodeVar33, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar34 * ( ( nodeVar34 / vec3<f32>( ( nodeConst13 * nodeConst13 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar34 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4<f32>( fn( clamp( nodeVar33, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), 1.0 ), ( nodeVar14 * object.nodeUniform8 ) );
}
// result
output.color = nodeVar1;
return output;
}
