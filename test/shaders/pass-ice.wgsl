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
fn main( @location( 0 ) uv : vec2<f32>,
@location( 1 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
varyings.nodeVarying0 = uv;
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
nodeUniform0 : f32,
nodeUniform1 : vec3<f32>,
nodeUniform2 : f32
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : f32;
var<private> nodeVar2 : vec2<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : vec2<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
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
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
nodeVar0 = ( ( nodeVarying0 - vec2<f32>( 0.5 ) ) * vec2<f32>( 4.0, 2.0 ) );
nodeVar1 = sign( nodeVar0.x );
nodeVar2 = ( ( nodeVar0 - vec2<f32>( nodeVar1, 0.0 ) ) * vec2<f32>( ( sin( ( object.nodeUniform0 * 1.9 ) ) * 1.01 ) ) );
nodeVar3 = ( asin( min( length( nodeVar2 ), 1.0 ) ) / object.nodeUniform0 );
nodeVar4 = ( nodeVar2 / vec2<f32>( min( object.nodeUniform0, 0.45 ) ) );
nodeVar5 = ( object.nodeUniform1 + vec3<f32>( ( nodeVar1 * 31.0 ) ) );
nodeVar6 = fn( ( vec3<f32>( ( nodeVar4 * vec2<f32>( 1.3 ) ), 0.0 ) + nodeVar5 ), object.nodeUniform2, 0.66 );
nodeVar7 = ( nodeVar3 * ( ( fract( object.nodeUniform1.x ) * 2.5 ) + 1.5 ) );
let nodeConst0 = vec2<f32>( cos( nodeVar7 ), sin( nodeVar7 ) );
// result
output.color = vec4<f32>( vec2<f32>( nodeVar6, fn( ( vec3<f32>( ( ( vec2<f32>( ( ( nodeVar4.x * nodeConst0.x ) - ( nodeVar4.y * nodeConst0.y ) ), ( ( nodeVar4.x * nodeConst0.y ) + ( nodeVar4.y * nodeConst0.x ) ) ) + vec2<f32>( ( nodeVar6 * 0.12 ) ) ) * vec2<f32>( 2.6 ) ), ( nodeVar3 * 2.0 ) ) + nodeVar5 ), ( object.nodeUniform2 - 1.0 ), 0.62 ) ), 0.0, 1.0 );
return output;
}
