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
nodeUniform11 : u32,
nodeUniform12 : vec3<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : f32,
nodeUniform19 : vec3<f32>,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform22.zw ) + object.nodeUniform22.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform10_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform10 : texture_2d<f32>;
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
nodeUniform11 : u32,
nodeUniform12 : vec3<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : f32,
nodeUniform19 : vec3<f32>,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : vec4<f32>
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
var<private> nodeVar8 : vec3<f32>;
var<private> nodeVar9 : vec3<f32>;
var<private> nodeVar10 : vec3<f32>;
var<private> nodeVar11 : vec3<f32>;
var<private> nodeVar12 : bool;
var<private> nodeVar13 : vec4<f32>;
var<private> nodeVar14 : vec4<f32>;
var<private> nodeVar15 : vec3<f32>;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : vec3<f32>;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : vec3<f32>;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : vec3<f32>;
var<private> nodeVar23 : vec3<f32>;
var<private> nodeVar24 : vec3<f32>;
var<private> nodeVar25 : vec3<f32>;
var<private> nodeVar26 : vec4<f32>;
var<private> nodeVar27 : vec3<f32>;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : vec2<f32>;
var<private> nodeVar30 : vec3<f32>;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : vec2<f32>;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : vec4<f32>;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : vec3<f32>;
var<private> nodeVar40 : vec3<f32>;
var<private> nodeVar41 : vec3<f32>;
var<private> nodeVar42 : vec3<f32>;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : vec3<f32>;
var<private> nodeVar45 : vec3<f32>;
var<private> nodeVar46 : vec3<f32>;
// codes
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
nodeVar8 = normalize( vec3<f32>( ( nodeVar6.z + 1e-9 ), 0.0, ( - nodeVar6.x ) ) );
nodeVar9 = cross( nodeVar6, nodeVar8 );
nodeVar10 = vec3<f32>( dot( object.nodeUniform8, nodeVar8 ), dot( object.nodeUniform8, nodeVar9 ), dot( object.nodeUniform8, nodeVar6 ) );
nodeVar11 = vec3<f32>( dot( object.nodeUniform9, nodeVar8 ), dot( object.nodeUniform9, nodeVar9 ), dot( object.nodeUniform9, nodeVar6 ) );
nodeVar12 = bool( object.nodeUniform11 );
nodeVar13 = textureSampleLevel( nodeUniform10, nodeUniform10_sampler, vec2<f32>( 0.5, 0.5 ), 0.0 );
nodeVar14 = nodeVar13;
nodeVar15 = nodeVar14.xyz;
nodeVar16 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar17 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( object.nodeUniform13 > 0.0 ) ) {
nodeVar18 = mix( 1.0, sqrt( max( nodeVar11.z, 0.0 ) ), object.nodeUniform13 );
} else {
nodeVar18 = 1.0;
}
nodeVar19 = ( object.nodeUniform12 * vec3<f32>( nodeVar18 ) );
nodeVar20 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar16, nodeVar10 ) ) );
nodeVar21 = 1.0;
nodeVar22 = ( nodeVar19 * vec3<f32>( nodeVar21 ) );
let nodeConst5 = ( max( ( 1.0 - nodeVar20 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar15.x, nodeVar15.y ), nodeVar15.z ) ) );
if ( ( nodeConst5 > 0.0 ) ) {
let nodeConst6 = pow( max( nodeVar15, vec3<f32>( 0.0001 ) ), vec3<f32>( ( ( nodeConst5 * 3.5 ) + 1.0 ) ) );
nodeVar23 = ( ( nodeConst6 * vec3<f32>( ( dot( nodeVar15, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst6, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3<f32>( 0.48, 0.59, 0.78 ), vec3<f32>( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar15.x - nodeVar15.z ) ) ) * vec3<f32>( ( ( nodeConst5 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar15.x - nodeVar15.z ) ) ) ) ) * object.nodeUniform14 ) ) ) + vec3<f32>( nodeVar20 ) ) );
} else {
nodeVar23 = ( nodeVar15 * vec3<f32>( nodeVar20 ) );
}
nodeVar24 = ( ( ( nodeVar23 * nodeVar22 ) + ( nodeVar15 * object.nodeUniform15 ) ) + nodeVar17 );
if ( ( ( max( nodeVar24.x, max( nodeVar24.y, nodeVar24.z ) ) > 0.7 ) && ( object.nodeUniform16 > 1.01 ) ) ) {
nodeVar25 = max( ( nodeVar24 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst7 = ( object.nodeUniform16 - 0.7 );
nodeVar24 = ( min( nodeVar24, vec3<f32>( 0.7 ) ) + ( ( nodeVar25 * ( ( nodeVar25 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst7 * nodeConst7 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar25 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar5 = nodeVar24;
}
nodeVar26 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar27 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar28 = 1.0;
let nodeConst8 = max( ( ( object.nodeUniform18 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform17 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst8 * nodeConst8 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar29 = nodeVar0;
} else {
nodeVar29 = normalize( nodeVar0 );
}
nodeVar30 = ( object.nodeUniform7 * vec3<f32>( nodeVar29, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar31 = clamp( dot( nodeVar30, object.nodeUniform9 ), 0.0, 1.0 );
nodeVar32 = dot( nodeVar30, object.nodeUniform8 );
nodeVar33 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar34 = length( nodeVar0 );
nodeVar35 = clamp( ( ( nodeVar34 - 1.0 ) / max( ( object.nodeUniform18 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar33 = exp( ( vec2<f32>( -3.8, -14.0 ) * vec2<f32>( nodeVar35 ) ) );
let nodeConst9 = ( 1.0 - nodeVar35 );
nodeVar33.x = ( nodeVar33.x * ( ( nodeConst9 * nodeConst9 ) * nodeConst9 ) );
nodeVar33.x = ( nodeVar33.x * mix( 1.0, 0.41, clamp( ( ( ( nodeVar34 - 1.0 ) / object.nodeUniform6 ) + 0.5 ), 0.0, 1.0 ) ) );
}
nodeVar36 = ( ( ( pow( max( ( 1.0 - nodeVar31 ), 0.000001 ), 3.6 ) * 1.1 ) * object.nodeUniform17 ) * nodeVar33.x );
nodeVar37 = ( vec4<f32>( object.nodeUniform19, 1.0 ) * vec4<f32>( ( 1.0 - exp( ( - nodeVar36 ) ) ) ) );
nodeVar38 = ( 1.0 - ( nodeVar37.w * 0.8 ) );
nodeVar39 = ( ( ( nodeVar37.xyz * vec3<f32>( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar32 ) ) ) ) * object.nodeUniform12 ) + ( nodeVar37.xyz * vec3<f32>( object.nodeUniform20 ) ) );
let nodeConst10 = ( object.nodeUniform16 * 4.0 );
if ( ( ( max( nodeVar39.x, max( nodeVar39.y, nodeVar39.z ) ) > 0.7 ) && ( nodeConst10 > 1.01 ) ) ) {
nodeVar40 = max( ( nodeVar39 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst11 = ( nodeConst10 - 0.7 );
nodeVar39 = ( min( nodeVar39, vec3<f32>( 0.7 ) ) + ( ( nodeVar40 * ( ( nodeVar40 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst11 * nodeConst11 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar40 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar27 = nodeVar39;
nodeVar28 = nodeVar38;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform21 < 1.0 ) ) ) {
nodeVar41 = clamp( nodeVar27, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar42 = min( ( nodeVar41 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar41, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar43 = max( nodeVar42.x, max( nodeVar42.y, nodeVar42.z ) );
nodeVar26 = ( vec4<f32>( ( nodeVar42 / vec3<f32>( max( nodeVar43, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar43 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar44 = ( ( nodeVar5 * vec3<f32>( nodeVar28 ) ) + nodeVar27 );
let nodeConst12 = ( nodeVar28 + max( nodeVar27.x, max( nodeVar27.y, nodeVar27.z ) ) );
if ( ( ( max( nodeVar44.x, max( nodeVar44.y, nodeVar44.z ) ) > 0.7 ) && ( nodeConst12 > 1.01 ) ) ) {
nodeVar45 = max( ( nodeVar44 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst13 = ( nodeConst12 - 0.7 );
nodeVar44 = ( min( nodeVar44, vec3<f32>( 0.7 ) ) + ( ( nodeVar45 * ( ( nodeVar45 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst13 * nodeConst13 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar45 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar46 = clamp( nodeVar44, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar26 = mix( nodeVar26, vec4<f32>( min( ( nodeVar46 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar46, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform21 ) );
}
// result
output.color = nodeVar26;
return output;
}
