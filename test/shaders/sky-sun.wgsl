// Three.js r188 - Node System
// directives
// structs
// uniforms
struct objectStruct {
nodeUniform0 : vec2<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec3<f32>,
nodeUniform3 : vec4<f32>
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
varyings.nodeVarying0 = ( position.xy * object.nodeUniform0 );
// result
varyings.builtinClipSpace = vec4<f32>( ( ( ( ( position.xy * object.nodeUniform0 ) / object.nodeUniform0 ) * object.nodeUniform3.zw ) + object.nodeUniform3.xy ), 0.0, 1.0 );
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
nodeUniform0 : vec2<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec3<f32>,
nodeUniform3 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
// codes
@fragment
fn main( @location( 0 ) nodeVarying0 : vec2<f32> ) -> OutputStruct {
// flow
// code
let nodeConst0 = ( vec3<f32>( clamp( ( ( ( 1.0 - length( ( ( nodeVarying0 - object.nodeUniform1.xy ) / vec2<f32>( object.nodeUniform1.z ) ) ) ) * object.nodeUniform1.z ) + 0.5 ), 0.0, 1.0 ) ) * min( ( object.nodeUniform2 * vec3<f32>( 8.0 ) ), vec3<f32>( 1.0 ) ) );
// result
output.color = vec4<f32>( nodeConst0, max( nodeConst0.x, max( nodeConst0.y, nodeConst0.z ) ) );
return output;
}
