// Three.js r188 - Node System
// directives
// structs
// uniforms
struct renderStruct {
cameraProjectionMatrix : mat4x4<f32>,
cameraViewMatrix : mat4x4<f32>,
cameraNear : f32
};
@binding( 0 ) @group( 0 )
var<uniform> render : renderStruct;
struct objectStruct {
nodeUniform2 : mat4x4<f32>,
nodeUniform3 : vec2<f32>,
nodeUniform4 : vec3<f32>,
nodeUniform5 : vec4<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform8 : f32,
nodeUniform9 : f32
};
@binding( 0 ) @group( 1 )
var<uniform> object : objectStruct;
// varyings
struct VaryingsStruct {
@location( 0 ) nodeVarying0 : vec2<f32>,
@location( 1 ) nodeVarying1 : vec3<f32>,
@builtin( position ) builtinClipSpace : vec4<f32>
};
var<private> varyings : VaryingsStruct;
// vars
var<private> modelViewMatrix : mat4x4<f32>;
// codes
@vertex
fn main( @location( 0 ) position : vec3<f32> ) -> VaryingsStruct {
// flow
// code
modelViewMatrix = ( render.cameraViewMatrix * object.nodeUniform2 );
let nodeConst0 = ( position.xy * object.nodeUniform3 );
let nodeConst1 = ( ( modelViewMatrix * vec4<f32>( 0.0, 0.0, 0.0, 1.0 ) ) + vec4<f32>( vec2<f32>( ( ( nodeConst0.x * object.nodeUniform4.xy.x ) - ( nodeConst0.y * object.nodeUniform4.xy.y ) ), ( ( nodeConst0.x * object.nodeUniform4.xy.y ) + ( nodeConst0.y * object.nodeUniform4.xy.x ) ) ), 0.0, 0.0 ) );
varyings.nodeVarying1 = nodeConst1.xyz;
varyings.nodeVarying0 = nodeConst0;
// result
varyings.builtinClipSpace = ( render.cameraProjectionMatrix * nodeConst1 );
return varyings;
}
// Three.js r188 - Node System
// global
diagnostic( off, derivative_uniformity );
// directives
// structs
struct OutputStruct {
@location( 0 ) color: vec4<f32>,
@builtin( frag_depth ) depth : f32
};
var<private> output : OutputStruct;
// uniforms
struct renderStruct {
cameraProjectionMatrix : mat4x4<f32>,
cameraViewMatrix : mat4x4<f32>,
cameraNear : f32
};
@binding( 0 ) @group( 0 )
var<uniform> render : renderStruct;
struct objectStruct {
nodeUniform2 : mat4x4<f32>,
nodeUniform3 : vec2<f32>,
nodeUniform4 : vec3<f32>,
nodeUniform5 : vec4<f32>,
nodeUniform6 : vec3<f32>,
nodeUniform8 : f32,
nodeUniform9 : f32
};
@binding( 0 ) @group( 1 )
var<uniform> object : objectStruct;
// vars
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32>,
@location( 1 ) nodeVarying1 : vec3<f32> ) -> OutputStruct {
// flow
// code
let nodeConst2 = ( ( object.nodeUniform5.xy * vec2<f32>( nodeVarying0.x ) ) + ( object.nodeUniform5.zw * vec2<f32>( nodeVarying0.y ) ) );
let nodeConst3 = ( render.cameraProjectionMatrix * vec4<f32>( nodeVarying1.xy, min( ( nodeVarying1.z + ( ( sqrt( max( ( ( - dot( nodeConst2, nodeConst2 ) ) + 1.0 ), 0.0 ) ) - 0.02 ) * object.nodeUniform6.z ) ), ( render.cameraNear * -1.001 ) ), 1.0 ) );
output.depth = ( nodeConst3.z / nodeConst3.w );
if ( ( length( nodeConst2 ) > ( 1.0 - ( ( object.nodeUniform8 * 0.5 ) + object.nodeUniform9 ) ) ) ) {
discard;
}
// result
output.color = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
return output;
}
