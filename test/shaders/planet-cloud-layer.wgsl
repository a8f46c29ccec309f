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
nodeUniform14 : u32,
nodeUniform15 : f32,
nodeUniform17 : vec4<f32>,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : vec2<f32>,
nodeUniform22 : vec3<f32>,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : vec2<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : mat3x3<f32>,
nodeUniform32 : vec3<f32>,
nodeUniform35 : vec3<f32>,
nodeUniform36 : f32,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform40.zw ) + object.nodeUniform40.xy ), 0.0, 1.0 );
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
@binding( 3 ) @group( 0 ) var nodeUniform16_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform16 : texture_2d<f32>;
@binding( 5 ) @group( 0 ) var nodeUniform21_sampler : sampler;
@binding( 6 ) @group( 0 ) var nodeUniform21 : texture_2d<f32>;
@binding( 7 ) @group( 0 ) var nodeUniform33_sampler : sampler;
@binding( 8 ) @group( 0 ) var nodeUniform33 : texture_2d<f32>;
@binding( 9 ) @group( 0 ) var nodeUniform34_sampler : sampler;
@binding( 10 ) @group( 0 ) var nodeUniform34 : texture_2d<f32>;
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
nodeUniform14 : u32,
nodeUniform15 : f32,
nodeUniform17 : vec4<f32>,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : vec2<f32>,
nodeUniform22 : vec3<f32>,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : f32,
nodeUniform26 : vec2<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : mat3x3<f32>,
nodeUniform32 : vec3<f32>,
nodeUniform35 : vec3<f32>,
nodeUniform36 : f32,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform39 : f32,
nodeUniform40 : vec4<f32>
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
var<private> nodeVar18 : vec2<f32>;
var<private> nodeVar19 : vec2<f32>;
var<private> nodeVar20 : vec2<f32>;
var<private> nodeVar21 : vec2<f32>;
var<private> nodeVar22 : bool;
var<private> nodeVar23 : vec4<f32>;
var<private> nodeVar24 : vec4<f32>;
var<private> nodeVar25 : vec3<f32>;
var<private> nodeVar26 : vec3<f32>;
var<private> nodeVar27 : vec3<f32>;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : vec4<f32>;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : vec2<f32>;
var<private> nodeVar34 : vec2<f32>;
var<private> nodeVar35 : vec2<f32>;
var<private> nodeVar36 : vec2<f32>;
var<private> nodeVar37 : vec2<f32>;
var<private> nodeVar38 : bool;
var<private> nodeVar39 : vec2<f32>;
var<private> nodeVar40 : vec4<f32>;
var<private> nodeVar41 : vec4<f32>;
var<private> nodeVar42 : vec4<f32>;
var<private> nodeVar43 : vec4<f32>;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : vec2<f32>;
var<private> nodeVar46 : vec2<f32>;
var<private> nodeVar47 : vec4<f32>;
var<private> nodeVar48 : vec4<f32>;
var<private> nodeVar49 : vec4<f32>;
var<private> nodeVar50 : vec4<f32>;
var<private> nodeVar51 : f32;
var<private> nodeVar52 : f32;
var<private> nodeVar53 : vec3<f32>;
var<private> nodeVar54 : vec3<f32>;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : vec3<f32>;
var<private> nodeVar58 : vec3<f32>;
var<private> nodeVar59 : vec3<f32>;
var<private> nodeVar60 : vec4<f32>;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : vec3<f32>;
var<private> nodeVar64 : vec3<f32>;
var<private> nodeVar65 : f32;
var<private> nodeVar66 : vec2<f32>;
var<private> nodeVar67 : f32;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : f32;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : f32;
var<private> nodeVar72 : vec3<f32>;
var<private> nodeVar73 : vec2<f32>;
var<private> nodeVar74 : f32;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : vec3<f32>;
var<private> nodeVar77 : vec2<f32>;
var<private> nodeVar78 : vec4<f32>;
var<private> nodeVar79 : vec4<f32>;
var<private> nodeVar80 : f32;
var<private> nodeVar81 : f32;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : f32;
var<private> nodeVar84 : f32;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : f32;
var<private> nodeVar87 : f32;
var<private> nodeVar88 : vec3<f32>;
var<private> nodeVar89 : f32;
var<private> nodeVar90 : f32;
var<private> nodeVar91 : f32;
var<private> nodeVar92 : f32;
var<private> nodeVar93 : vec2<f32>;
var<private> nodeVar94 : vec2<f32>;
var<private> nodeVar95 : f32;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : f32;
var<private> nodeVar101 : f32;
var<private> nodeVar102 : f32;
var<private> nodeVar103 : vec2<f32>;
var<private> nodeVar104 : f32;
var<private> nodeVar105 : f32;
var<private> nodeVar106 : vec2<f32>;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : f32;
var<private> nodeVar110 : vec4<f32>;
var<private> nodeVar111 : vec4<f32>;
var<private> nodeVar112 : f32;
var<private> nodeVar113 : f32;
var<private> nodeVar114 : f32;
var<private> nodeVar115 : f32;
var<private> nodeVar116 : f32;
var<private> nodeVar117 : f32;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : f32;
var<private> nodeVar120 : f32;
var<private> nodeVar121 : f32;
var<private> nodeVar122 : f32;
var<private> nodeVar123 : f32;
var<private> nodeVar124 : vec2<f32>;
var<private> nodeVar125 : f32;
var<private> nodeVar126 : f32;
var<private> nodeVar127 : vec4<f32>;
var<private> nodeVar128 : vec4<f32>;
var<private> nodeVar129 : f32;
var<private> nodeVar130 : vec4<f32>;
var<private> nodeVar131 : vec4<f32>;
var<private> nodeVar132 : f32;
var<private> nodeVar133 : f32;
var<private> nodeVar134 : f32;
var<private> nodeVar135 : vec2<f32>;
var<private> nodeVar136 : vec4<f32>;
var<private> nodeVar137 : vec4<f32>;
var<private> nodeVar138 : f32;
var<private> nodeVar139 : vec4<f32>;
var<private> nodeVar140 : vec4<f32>;
var<private> nodeVar141 : f32;
var<private> nodeVar142 : f32;
var<private> nodeVar143 : vec2<f32>;
var<private> nodeVar144 : vec4<f32>;
var<private> nodeVar145 : vec4<f32>;
var<private> nodeVar146 : f32;
var<private> nodeVar147 : vec4<f32>;
var<private> nodeVar148 : vec4<f32>;
var<private> nodeVar149 : f32;
var<private> nodeVar150 : f32;
var<private> nodeVar151 : f32;
var<private> nodeVar152 : f32;
var<private> nodeVar153 : vec4<f32>;
var<private> nodeVar154 : vec4<f32>;
var<private> nodeVar155 : f32;
var<private> nodeVar156 : f32;
var<private> nodeVar157 : f32;
var<private> nodeVar158 : vec4<f32>;
var<private> nodeVar159 : vec4<f32>;
var<private> nodeVar160 : f32;
var<private> nodeVar161 : vec2<f32>;
var<private> nodeVar162 : vec2<f32>;
var<private> nodeVar163 : vec4<f32>;
var<private> nodeVar164 : vec4<f32>;
var<private> nodeVar165 : f32;
var<private> nodeVar166 : f32;
var<private> nodeVar167 : f32;
var<private> nodeVar168 : f32;
var<private> nodeVar169 : vec3<f32>;
var<private> nodeVar170 : f32;
var<private> nodeVar171 : f32;
var<private> nodeVar172 : f32;
var<private> nodeVar173 : f32;
var<private> nodeVar174 : vec2<f32>;
var<private> nodeVar175 : vec4<f32>;
var<private> nodeVar176 : vec4<f32>;
var<private> nodeVar177 : f32;
var<private> nodeVar178 : vec4<f32>;
var<private> nodeVar179 : vec4<f32>;
var<private> nodeVar180 : f32;
var<private> nodeVar181 : f32;
var<private> nodeVar182 : f32;
var<private> nodeVar183 : vec2<f32>;
var<private> nodeVar184 : vec4<f32>;
var<private> nodeVar185 : vec4<f32>;
var<private> nodeVar186 : f32;
var<private> nodeVar187 : vec4<f32>;
var<private> nodeVar188 : vec4<f32>;
var<private> nodeVar189 : f32;
var<private> nodeVar190 : f32;
var<private> nodeVar191 : f32;
var<private> nodeVar192 : f32;
var<private> nodeVar193 : vec4<f32>;
var<private> nodeVar194 : vec4<f32>;
var<private> nodeVar195 : f32;
var<private> nodeVar196 : f32;
var<private> nodeVar197 : f32;
var<private> nodeVar198 : vec3<f32>;
var<private> nodeVar199 : f32;
var<private> nodeVar200 : vec4<f32>;
var<private> nodeVar201 : f32;
var<private> nodeVar202 : f32;
var<private> nodeVar203 : vec3<f32>;
var<private> nodeVar204 : vec3<f32>;
var<private> nodeVar205 : vec3<f32>;
var<private> nodeVar206 : f32;
var<private> nodeVar207 : vec3<f32>;
var<private> nodeVar208 : f32;
var<private> nodeVar209 : vec3<f32>;
var<private> nodeVar210 : f32;
var<private> nodeVar211 : vec2<f32>;
var<private> nodeVar212 : f32;
var<private> nodeVar213 : f32;
var<private> nodeVar214 : f32;
var<private> nodeVar215 : f32;
var<private> nodeVar216 : vec4<f32>;
var<private> nodeVar217 : vec4<f32>;
var<private> nodeVar218 : f32;
var<private> nodeVar219 : vec4<f32>;
var<private> nodeVar220 : vec4<f32>;
var<private> nodeVar221 : vec4<f32>;
var<private> nodeVar222 : vec4<f32>;
var<private> nodeVar223 : vec4<f32>;
var<private> nodeVar224 : vec4<f32>;
var<private> nodeVar225 : f32;
var<private> nodeVar226 : vec4<f32>;
var<private> nodeVar227 : vec2<f32>;
var<private> nodeVar228 : vec2<f32>;
var<private> nodeVar229 : vec4<f32>;
var<private> nodeVar230 : vec3<f32>;
var<private> nodeVar231 : f32;
var<private> nodeVar232 : vec2<f32>;
var<private> nodeVar233 : vec3<f32>;
var<private> nodeVar234 : f32;
var<private> nodeVar235 : f32;
var<private> nodeVar236 : vec2<f32>;
var<private> nodeVar237 : f32;
var<private> nodeVar238 : f32;
var<private> nodeVar239 : f32;
var<private> nodeVar240 : vec4<f32>;
var<private> nodeVar241 : vec4<f32>;
var<private> nodeVar242 : f32;
var<private> nodeVar243 : f32;
var<private> nodeVar244 : vec3<f32>;
var<private> nodeVar245 : f32;
var<private> nodeVar246 : f32;
var<private> nodeVar247 : f32;
var<private> nodeVar248 : f32;
var<private> nodeVar249 : f32;
var<private> nodeVar250 : f32;
var<private> nodeVar251 : f32;
var<private> nodeVar252 : f32;
var<private> nodeVar253 : f32;
var<private> nodeVar254 : f32;
var<private> nodeVar255 : f32;
var<private> nodeVar256 : f32;
var<private> nodeVar257 : f32;
var<private> nodeVar258 : vec3<f32>;
var<private> nodeVar259 : vec3<f32>;
var<private> nodeVar260 : vec3<f32>;
var<private> nodeVar261 : vec3<f32>;
var<private> nodeVar262 : vec3<f32>;
var<private> nodeVar263 : f32;
var<private> nodeVar264 : vec3<f32>;
var<private> nodeVar265 : vec3<f32>;
var<private> nodeVar266 : vec3<f32>;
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
nodeVar18 = vec2<f32>( ( ( nodeVar11.x * object.nodeUniform10.x ) + object.nodeUniform11 ), clamp( ( ( - ( nodeVar11.y * object.nodeUniform10.y ) ) + 0.5 ), object.nodeUniform12, ( 1.0 - object.nodeUniform12 ) ) );
nodeVar19 = ( object.nodeUniform10 * vec2<f32>( ( 1.0 / max( nodeVar8, 0.125 ) ), -1.0 ) );
nodeVar20 = ( nodeVar13 * nodeVar19 );
nodeVar21 = ( nodeVar15 * nodeVar19 );
nodeVar22 = bool( object.nodeUniform14 );
nodeVar23 = textureSampleGrad( nodeUniform13, nodeUniform13_sampler, nodeVar18, nodeVar20, nodeVar21 );
nodeVar24 = nodeVar23;
nodeVar25 = nodeVar24.xyz;
nodeVar26 = vec3<f32>( 0.0, 0.0, 1.0 );
nodeVar27 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar28 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar16.z ) ) * object.nodeUniform15 );
if ( ( nodeVar28 > 0.0 ) ) {
nodeVar29 = textureSampleGrad( nodeUniform16, nodeUniform16_sampler, nodeVar18, nodeVar20, nodeVar21 );
nodeVar27 = ( nodeVar27 + ( nodeVar29.xyz * vec3<f32>( nodeVar28 ) ) );
}
nodeVar30 = 0.0;
nodeVar31 = 1.0;
nodeVar32 = vec3<f32>( 1.0, 1.0, 1.0 );
if ( ( object.nodeUniform17.x < 1.0 ) ) {
let nodeConst9 = mix( 0.0001, object.nodeUniform12, object.nodeUniform19 );
nodeVar33 = vec2<f32>( ( ( nodeVar11.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeVar11.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst9, ( 1.0 - nodeConst9 ) ) );
nodeVar34 = ( object.nodeUniform10 * vec2<f32>( ( 1.0 / max( nodeVar8, 0.125 ) ), -1.0 ) );
nodeVar35 = ( nodeVar13 * nodeVar34 );
nodeVar36 = ( nodeVar15 * nodeVar34 );
nodeVar37 = ( ( nodeVar35 * nodeVar35 ) + ( nodeVar36 * nodeVar36 ) );
nodeVar38 = ( dot( nodeVar37, ( object.nodeUniform20 * object.nodeUniform20 ) ) < 2.1025 );
nodeVar39 = nodeVar33;
if ( nodeVar38 ) {
nodeVar41 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, nodeVar39, 0.0 );
nodeVar40 = nodeVar41;
} else {
nodeVar42 = textureSampleGrad( nodeUniform21, nodeUniform21_sampler, nodeVar39, nodeVar35, nodeVar36 );
nodeVar40 = nodeVar42;
}
nodeVar43 = nodeVar40;
nodeVar44 = ( nodeVar43.x * nodeVar43.w );
nodeVar45 = ( ( nodeVar16.xy * vec2<f32>( min( ( object.nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2<f32>( max( nodeVar16.z, 0.3 ) ) );
nodeVar46 = ( nodeVar33 + ( nodeVar45 * nodeVar34 ) );
if ( nodeVar38 ) {
nodeVar48 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, nodeVar46, 0.0 );
nodeVar47 = nodeVar48;
} else {
nodeVar49 = textureSampleGrad( nodeUniform21, nodeUniform21_sampler, nodeVar46, nodeVar35, nodeVar36 );
nodeVar47 = nodeVar49;
}
nodeVar50 = nodeVar47;
nodeVar51 = ( nodeVar50.x * nodeVar50.w );
nodeVar30 = ( ( nodeVar44 * ( 1.0 - object.nodeUniform17.x ) ) / max( ( 1.0 - ( nodeVar44 * object.nodeUniform17.x ) ), 0.0001 ) );
nodeVar31 = mix( ( 1.0 - ( nodeVar51 * 0.7 ) ), 1.0, object.nodeUniform17.x );
nodeVar32 = vec3<f32>( ( ( ( nodeVar44 - nodeVar51 ) * 0.36 ) + 1.0 ) );
}
if ( ( object.nodeUniform23 > 0.0 ) ) {
nodeVar52 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), object.nodeUniform23 );
} else {
nodeVar52 = 1.0;
}
nodeVar53 = ( object.nodeUniform22 * vec3<f32>( nodeVar52 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( object.nodeUniform24 * object.nodeUniform25 ) > 0.0 ) ) ) {
let nodeConst10 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar54 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst10 * nodeConst10 ) * ( min( object.nodeUniform24, 1.0 ) * 0.4 ) ) * object.nodeUniform25 ) * -2.0 ) ) ) );
} else {
nodeVar54 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar53 = ( nodeVar53 * nodeVar54 );
let nodeConst11 = dot( nodeVar26, nodeVar16 );
let nodeConst12 = clamp( ( nodeConst11 + object.nodeUniform26.x ), 0.0, ( object.nodeUniform26.x * 2.0 ) );
nodeVar55 = max( nodeConst11, ( ( nodeConst12 * nodeConst12 ) * object.nodeUniform26.y ) );
nodeVar56 = nodeVar31;
nodeVar57 = ( nodeVar53 * vec3<f32>( nodeVar56 ) );
let nodeConst13 = dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar16 );
let nodeConst14 = clamp( ( nodeConst13 + object.nodeUniform26.x ), 0.0, ( object.nodeUniform26.x * 2.0 ) );
nodeVar58 = mix( ( ( ( ( nodeVar25 * vec3<f32>( nodeVar55 ) ) * nodeVar57 ) + ( nodeVar25 * object.nodeUniform27 ) ) + nodeVar27 ), ( ( nodeVar53 * ( nodeVar32 * vec3<f32>( max( nodeConst13, ( ( nodeConst14 * nodeConst14 ) * object.nodeUniform26.y ) ) ) ) ) + vec3<f32>( object.nodeUniform28 ) ), nodeVar30 );
if ( ( ( max( nodeVar58.x, max( nodeVar58.y, nodeVar58.z ) ) > 0.7 ) && ( object.nodeUniform29 > 1.01 ) ) ) {
nodeVar59 = max( ( nodeVar58 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst15 = ( object.nodeUniform29 - 0.7 );
nodeVar58 = ( min( nodeVar58, vec3<f32>( 0.7 ) ) + ( ( nodeVar59 * ( ( nodeVar59 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst15 * nodeConst15 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar59 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar5 = nodeVar58;
}
nodeVar60 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar61 = ( 1.0007848061528803 - dot( nodeVar0, nodeVar0 ) );
let nodeConst16 = ( object.nodeUniform17.x * ( 1.0 - object.nodeUniform30 ) );
if ( ( ( nodeConst16 > 0.0 ) && ( nodeVar61 > 0.0 ) ) ) {
nodeVar62 = inverseSqrt( nodeVar61 );
nodeVar63 = ( object.nodeUniform7 * vec3<f32>( nodeVar0, ( nodeVar61 * nodeVar62 ) ) );
nodeVar64 = ( object.nodeUniform31 * nodeVar63 );
nodeVar65 = ( 1.0 / ( abs( nodeVar64.y ) + 1.0 ) );
nodeVar66 = ( nodeVar64.xz * vec2<f32>( nodeVar65 ) );
if ( ( nodeVar64.y < 0.0 ) ) {
nodeVar67 = -1.0;
} else {
nodeVar67 = 1.0;
}
nodeVar68 = nodeVar67;
nodeVar69 = min( nodeVar62, 30.0 );
nodeVar70 = ( object.nodeUniform6 * 6371.0 );
nodeVar71 = ( max( ( min( nodeVar69, 16.0 ) * 0.24 ), 0.85 ) * nodeVar70 );
nodeVar72 = ( object.nodeUniform31 * ( object.nodeUniform7 * vec3<f32>( 0.0, 0.0, 1.0 ) ) );
nodeVar73 = ( ( ( nodeVar72.xz - ( nodeVar66 * vec2<f32>( ( nodeVar72.y * nodeVar68 ) ) ) ) * vec2<f32>( ( nodeVar65 * 0.0001569612305760477 ) ) ) * vec2<f32>( nodeVar69 ) );
nodeVar74 = log2( nodeVar71 );
nodeVar75 = dot( nodeVar63, object.nodeUniform32 );
nodeVar76 = ( object.nodeUniform31 * object.nodeUniform32 );
nodeVar77 = ( ( nodeVar76.xz - ( nodeVar66 * vec2<f32>( ( nodeVar76.y * nodeVar68 ) ) ) ) * vec2<f32>( ( nodeVar65 * 0.0001569612305760477 ) ) );
nodeVar78 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, ( ( nodeVar66 * vec2<f32>( 0.235, 0.47 ) ) + vec2<f32>( ( ( nodeVar68 * 0.25 ) + 0.5 ), 0.5 ) ), ( nodeVar74 - 4.226571460203289 ) );
nodeVar79 = nodeVar78;
nodeVar80 = ( min( ( nodeVar61 * 1274.2 ), 1.0 ) * nodeConst16 );
nodeVar81 = 0.0;
nodeVar82 = 2.5;
nodeVar83 = ( ( ( max( nodeVar75, 0.0 ) * 0.9 ) + 0.06 ) * 0.6 );
if ( ( ( ( nodeVar79.x * 8.0 ) + -4.5 ) > -2.6 ) ) {
nodeVar84 = ( ( nodeVar79.x * 8.0 ) + -4.5 );
nodeVar85 = ( ( nodeVar79.y * 2.0 ) - 1.0 );
nodeVar86 = clamp( nodeVar85, 0.0, 1.0 );
nodeVar87 = clamp( ( - nodeVar85 ), 0.0, 1.0 );
nodeVar88 = vec3<f32>( ( ( nodeVar86 * -6.16 ) + ( ( nodeVar87 * -6.4399999999999995 ) + 7.0 ) ), ( ( nodeVar86 * 5.6000000000000005 ) + ( ( nodeVar87 * 2.45 ) + 1.75 ) ), ( nodeVar87 * 3.15 ) );
nodeVar89 = ( dot( nodeVar88, vec3<f32>( -0.5, -0.5, -0.5 ) ) + nodeVar84 );
nodeVar90 = ( ( clamp( ( nodeVar84 * 0.35 ), 0.0, 1.0 ) * ( object.nodeUniform17.y * 3.0 ) ) + 1.3 );
nodeVar91 = ( ( ( ( nodeVar86 * 3.4999999999999996 ) + ( ( nodeVar87 * -0.30000000000000004 ) + 2.1 ) ) * ( ( nodeVar79.z * -0.65 ) + 1.0 ) ) * object.nodeUniform17.y );
nodeVar92 = ( ( ( nodeVar86 * 6.0 ) + ( ( nodeVar87 * 1.0 ) + 4.0 ) ) * ( ( nodeVar79.z * -0.85 ) + 1.0 ) );
nodeVar93 = ( ( nodeVar73 * vec2<f32>( ( nodeVar90 - 2.5 ) ) ) + nodeVar66 );
nodeVar94 = ( nodeVar73 * vec2<f32>( nodeVar91 ) );
nodeVar95 = min( ( ( nodeVar84 + 2.8 ) * 0.20833333333333334 ), 1.0 );
nodeVar96 = ( nodeVar95 * ( 2.0 - max( nodeVar95, 0.0 ) ) );
nodeVar97 = max( nodeVar96, 0.05 );
nodeVar98 = clamp( ( ( nodeVar70 * 3.5 ) / ( ( nodeVar91 * max( ( ( nodeVar61 * ( ( nodeVar61 * -0.5 ) - 0.5 ) ) + 1.0 ), 0.0 ) ) + 0.0001 ) ), ( nodeVar97 * 0.0625 ), nodeVar97 );
let nodeConst17 = clamp( ( ( nodeVar71 * -1.6 ) + 1.0 ), 0.0, 1.0 );
nodeVar99 = ( ( nodeVar92 * ( ( ( nodeConst17 * nodeConst17 ) * 4.0 ) + 1.0 ) ) * min( nodeVar69, 4.0 ) );
nodeVar100 = nodeVar97;
nodeVar101 = 0.0;
nodeVar102 = -1.0;
nodeVar103 = vec2<f32>( 0.0, 0.000001 );
while ( ( ( nodeVar100 > 0.0 ) && ( nodeVar101 < 12.0 ) ) ) {
nodeVar104 = min( nodeVar98, nodeVar100 );
nodeVar105 = ( nodeVar100 - nodeVar104 );
nodeVar106 = ( ( nodeVar94 * vec2<f32>( nodeVar105 ) ) + nodeVar93 );
nodeVar107 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar106 * vec2<f32>( 23.102447707382023 ) ), ( nodeVar74 - -1.3926696862503893 ) );
nodeVar108 = nodeVar107;
nodeVar109 = ( dot( nodeVar108.xyz, nodeVar88 ) + nodeVar89 );
if ( ( nodeVar74 < -1.6 ) ) {
nodeVar110 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar106.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeVar74 - -5.245112497836532 ) );
nodeVar111 = nodeVar110;
nodeVar109 = ( nodeVar109 + ( dot( ( nodeVar111.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeVar74 ), 1.0 ) ) );
}
nodeVar112 = min( ( nodeVar109 * 0.20833333333333334 ), 1.0 );
nodeVar113 = ( nodeVar112 * ( 2.0 - max( nodeVar112, 0.0 ) ) );
if ( ( nodeVar100 == nodeVar97 ) ) {
nodeVar114 = min( ( nodeVar113 - nodeVar100 ), 0.0 );
} else {
nodeVar114 = nodeVar102;
}
nodeVar115 = nodeVar114;
nodeVar102 = ( nodeVar113 - nodeVar105 );
nodeVar116 = ( max( nodeVar115, 0.0 ) + max( nodeVar102, 0.0 ) );
nodeVar117 = ( ( nodeVar116 / ( ( abs( nodeVar115 ) + abs( nodeVar102 ) ) + 0.00001 ) ) * nodeVar104 );
nodeVar118 = ( ( nodeVar116 * nodeVar117 ) * nodeVar99 );
nodeVar119 = min( nodeVar118, ( 1.0 - nodeVar103.y ) );
nodeVar103 = ( nodeVar103 + ( vec2<f32>( ( ( nodeVar117 * 0.7 ) + nodeVar105 ), 1.0 ) * vec2<f32>( nodeVar119 ) ) );
nodeVar101 = ( nodeVar101 + nodeVar118 );
nodeVar100 = nodeVar105;
}
let nodeConst18 = max( ( max( ( ( nodeVar74 * 0.09 ) + 0.2 ), 0.06 ) + nodeVar102 ), 0.0 );
let nodeConst19 = max( ( nodeVar102 + 1.2 ), 0.0 );
nodeVar101 = ( nodeVar101 + ( ( ( ( nodeConst18 * nodeConst18 ) * 0.45 ) + ( ( ( nodeConst19 * nodeConst19 ) * nodeVar79.z ) * 0.06 ) ) * ( ( min( nodeVar69, 5.0 ) * 0.3 ) + 0.7 ) ) );
nodeVar120 = min( ( ( nodeVar101 / ( nodeVar101 + 0.9 ) ) * 1.075 ), 1.0 );
nodeVar121 = ( ( ( nodeVar103.x / nodeVar103.y ) * nodeVar91 ) + nodeVar90 );
nodeVar81 = ( nodeVar120 * min( ( ( nodeVar84 - -2.6 ) * 2.0 ), 1.0 ) );
nodeVar82 = nodeVar121;
if ( ( ( nodeVar81 > 0.2 ) && ( nodeVar75 > -0.07 ) ) ) {
nodeVar122 = ( nodeVar79.z * clamp( ( nodeVar84 + 0.3 ), 0.0, 1.0 ) );
nodeVar123 = ( ( nodeVar122 * 2.6 ) + nodeVar74 );
nodeVar124 = ( ( nodeVar73 * vec2<f32>( ( nodeVar121 - 2.5 ) ) ) + nodeVar66 );
nodeVar125 = ( ( exp2( nodeVar123 ) * 1.3 ) + 0.04 );
let nodeConst20 = ( 1.0 - nodeVar75 );
nodeVar126 = max( ( nodeVar125 * 3.0 ), min( ( nodeVar91 * ( ( ( ( ( nodeConst20 * nodeConst20 ) * nodeConst20 ) * nodeConst20 ) * 3.5 ) + 0.4 ) ), 16.0 ) );
nodeVar127 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar124 * vec2<f32>( 23.102447707382023 ) ), ( nodeVar123 - -1.3926696862503893 ) );
nodeVar128 = nodeVar127;
nodeVar129 = ( dot( nodeVar128.xyz, nodeVar88 ) + nodeVar89 );
if ( ( nodeVar123 < -1.6 ) ) {
nodeVar130 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar124.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeVar123 - -5.245112497836532 ) );
nodeVar131 = nodeVar130;
nodeVar129 = ( nodeVar129 + ( dot( ( nodeVar131.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeVar123 ), 1.0 ) ) );
}
nodeVar132 = min( ( nodeVar129 * 0.20833333333333334 ), 1.0 );
nodeVar133 = ( nodeVar132 * ( 2.0 - max( nodeVar132, 0.0 ) ) );
nodeVar134 = max( nodeVar133, 0.0 );
nodeVar135 = ( ( nodeVar77 * vec2<f32>( nodeVar125 ) ) + nodeVar124 );
nodeVar136 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar135 * vec2<f32>( 23.102447707382023 ) ), ( nodeVar123 - -1.3926696862503893 ) );
nodeVar137 = nodeVar136;
nodeVar138 = ( dot( nodeVar137.xyz, nodeVar88 ) + nodeVar89 );
if ( ( nodeVar123 < -1.6 ) ) {
nodeVar139 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar135.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeVar123 - -5.245112497836532 ) );
nodeVar140 = nodeVar139;
nodeVar138 = ( nodeVar138 + ( dot( ( nodeVar140.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeVar123 ), 1.0 ) ) );
}
nodeVar141 = min( ( nodeVar138 * 0.20833333333333334 ), 1.0 );
nodeVar142 = ( nodeVar141 * ( 2.0 - max( nodeVar141, 0.0 ) ) );
nodeVar143 = ( ( nodeVar77 * vec2<f32>( nodeVar126 ) ) + nodeVar124 );
let nodeConst21 = ( nodeVar123 + 0.7 );
nodeVar144 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar143 * vec2<f32>( 23.102447707382023 ) ), ( nodeConst21 - -1.3926696862503893 ) );
nodeVar145 = nodeVar144;
nodeVar146 = ( dot( nodeVar145.xyz, nodeVar88 ) + nodeVar89 );
if ( ( nodeConst21 < -1.6 ) ) {
nodeVar147 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar143.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeConst21 - -5.245112497836532 ) );
nodeVar148 = nodeVar147;
nodeVar146 = ( nodeVar146 + ( dot( ( nodeVar148.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeConst21 ), 1.0 ) ) );
}
nodeVar149 = min( ( nodeVar146 * 0.20833333333333334 ), 1.0 );
nodeVar150 = ( nodeVar149 * ( 2.0 - max( nodeVar149, 0.0 ) ) );
nodeVar151 = ( nodeVar134 - max( nodeVar150, 0.0 ) );
nodeVar152 = ( ( nodeVar151 * nodeVar91 ) / nodeVar126 );
nodeVar153 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, ( ( ( ( nodeVar77 * vec2<f32>( 16.0 ) ) + nodeVar66 ) * vec2<f32>( 0.235, 0.47 ) ) + vec2<f32>( ( ( nodeVar68 * 0.25 ) + 0.5 ), 0.5 ) ), ( nodeVar123 - 4.226571460203289 ) );
nodeVar154 = nodeVar153;
nodeVar155 = ( ( ( nodeVar84 - ( ( nodeVar154.x * 8.0 ) + -4.5 ) ) * nodeVar134 ) * 0.32 );
nodeVar156 = ( ( ( ( ( ( ( nodeVar134 - max( nodeVar142, -0.14 ) ) * nodeVar91 ) / nodeVar125 ) * ( ( nodeVar134 * -0.35 ) + 0.5 ) ) + nodeVar152 ) * ( ( min( nodeVar70, 4.0 ) * 0.9 ) + 0.7 ) ) + nodeVar155 );
nodeVar157 = clamp( ( ( ( ( nodeVar152 + nodeVar155 ) + ( nodeVar75 * 0.7 ) ) * 3.5 ) + 0.68 ), 0.0, 1.0 );
if ( ( nodeVar75 < 0.25 ) ) {
nodeVar158 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, ( ( ( ( nodeVar77 * vec2<f32>( 45.0 ) ) + nodeVar66 ) * vec2<f32>( 0.235, 0.47 ) ) + vec2<f32>( ( ( nodeVar68 * 0.25 ) + 0.5 ), 0.5 ) ), ( nodeVar123 - 4.226571460203289 ) );
nodeVar159 = nodeVar158;
nodeVar157 = ( nodeVar157 * ( 1.0 - ( clamp( ( ( ( max( ( ( nodeVar159.x * 8.0 ) + -4.5 ), 0.0 ) - ( max( nodeVar84, 0.0 ) * 0.7 ) ) - ( nodeVar134 * 0.7 ) ) * 2.5 ), 0.0, 1.0 ) * min( ( ( nodeVar75 * -8.0 ) + 2.0 ), 1.0 ) ) ) );
}
nodeVar83 = mix( nodeVar83, ( mix( ( ( max( nodeVar75, 0.0 ) * 0.9 ) + 0.06 ), ( max( ( ( ( max( nodeVar75, 0.0 ) + 0.05 ) + ( nodeVar156 * 0.7 ) ) * inverseSqrt( ( ( ( nodeVar156 * nodeVar156 ) * 0.7 ) + 1.0 ) ) ), 0.0 ) * nodeVar157 ), ( ( nodeVar120 * 0.42 ) + 0.3 ) ) * ( ( ( nodeVar134 * 0.27 ) + ( clamp( nodeVar151, -0.2, 0.2 ) * 0.4 ) ) + 0.6 ) ), min( ( ( nodeVar81 * 5.0 ) - 1.0 ), 1.0 ) );
}
}
if ( ( nodeVar81 < 0.95 ) ) {
nodeVar160 = 0.0;
if ( ( nodeVar75 > -0.03 ) ) {
let nodeConst22 = max( nodeVar75, 0.0 );
nodeVar161 = ( nodeVar77 * vec2<f32>( inverseSqrt( ( ( nodeConst22 * nodeConst22 ) + 0.0015696123057604772 ) ) ) );
nodeVar162 = ( ( ( nodeVar161 - nodeVar73 ) * vec2<f32>( 2.5 ) ) + nodeVar66 );
nodeVar163 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, ( ( nodeVar162 * vec2<f32>( 0.235, 0.47 ) ) + vec2<f32>( ( ( nodeVar68 * 0.25 ) + 0.5 ), 0.5 ) ), ( nodeVar74 - 4.226571460203289 ) );
nodeVar164 = nodeVar163;
if ( ( ( ( nodeVar164.x * 8.0 ) + -4.5 ) > -2.1 ) ) {
nodeVar165 = ( ( nodeVar164.x * 8.0 ) + -4.5 );
nodeVar166 = ( ( nodeVar164.y * 2.0 ) - 1.0 );
nodeVar167 = clamp( nodeVar166, 0.0, 1.0 );
nodeVar168 = clamp( ( - nodeVar166 ), 0.0, 1.0 );
nodeVar169 = vec3<f32>( ( ( nodeVar167 * -6.16 ) + ( ( nodeVar168 * -6.4399999999999995 ) + 7.0 ) ), ( ( nodeVar167 * 5.6000000000000005 ) + ( ( nodeVar168 * 2.45 ) + 1.75 ) ), ( nodeVar168 * 3.15 ) );
nodeVar170 = ( dot( nodeVar169, vec3<f32>( -0.5, -0.5, -0.5 ) ) + nodeVar165 );
nodeVar171 = ( ( clamp( ( nodeVar165 * 0.35 ), 0.0, 1.0 ) * ( object.nodeUniform17.y * 3.0 ) ) + 1.3 );
nodeVar172 = ( ( ( ( nodeVar167 * 3.4999999999999996 ) + ( ( nodeVar168 * -0.30000000000000004 ) + 2.1 ) ) * ( ( nodeVar164.z * -0.65 ) + 1.0 ) ) * object.nodeUniform17.y );
nodeVar173 = ( ( ( nodeVar167 * 6.0 ) + ( ( nodeVar168 * 1.0 ) + 4.0 ) ) * ( ( nodeVar164.z * -0.85 ) + 1.0 ) );
nodeVar174 = ( ( nodeVar161 * vec2<f32>( ( ( ( nodeVar172 * 0.0 ) + nodeVar171 ) - 2.5 ) ) ) + nodeVar162 );
let nodeConst23 = ( nodeVar74 + 0.3 );
nodeVar175 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar174 * vec2<f32>( 23.102447707382023 ) ), ( nodeConst23 - -1.3926696862503893 ) );
nodeVar176 = nodeVar175;
nodeVar177 = ( dot( nodeVar176.xyz, nodeVar169 ) + nodeVar170 );
if ( ( nodeConst23 < -1.6 ) ) {
nodeVar178 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar174.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeConst23 - -5.245112497836532 ) );
nodeVar179 = nodeVar178;
nodeVar177 = ( nodeVar177 + ( dot( ( nodeVar179.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeConst23 ), 1.0 ) ) );
}
nodeVar180 = min( ( nodeVar177 * 0.20833333333333334 ), 1.0 );
nodeVar181 = ( nodeVar180 * ( 2.0 - max( nodeVar180, 0.0 ) ) );
nodeVar182 = max( ( nodeVar181 - -0.08 ), 0.0 );
if ( ( nodeVar75 < 0.5 ) ) {
nodeVar183 = ( ( nodeVar161 * vec2<f32>( ( ( ( nodeVar172 * 0.3 ) + nodeVar171 ) - 2.5 ) ) ) + nodeVar162 );
nodeVar184 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar183 * vec2<f32>( 23.102447707382023 ) ), ( nodeConst23 - -1.3926696862503893 ) );
nodeVar185 = nodeVar184;
nodeVar186 = ( dot( nodeVar185.xyz, nodeVar169 ) + nodeVar170 );
if ( ( nodeConst23 < -1.6 ) ) {
nodeVar187 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar183.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeConst23 - -5.245112497836532 ) );
nodeVar188 = nodeVar187;
nodeVar186 = ( nodeVar186 + ( dot( ( nodeVar188.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeConst23 ), 1.0 ) ) );
}
nodeVar189 = min( ( nodeVar186 * 0.20833333333333334 ), 1.0 );
nodeVar190 = ( nodeVar189 * ( 2.0 - max( nodeVar189, 0.0 ) ) );
nodeVar182 = ( nodeVar182 + ( max( ( nodeVar190 - 0.21999999999999997 ), 0.0 ) * min( ( ( nodeVar75 * -5.0 ) + 2.5 ), 1.0 ) ) );
}
nodeVar160 = min( ( nodeVar182 * ( ( ( nodeVar173 * nodeVar182 ) * 0.5 ) + 1.2 ) ), 1.0 );
}
}
nodeVar5 = ( nodeVar5 * ( vec3<f32>( 1.0 ) - ( ( vec3<f32>( 0.86, 0.82, 0.74 ) * vec3<f32>( clamp( ( ( nodeVar75 * 7.0 ) + 0.2 ), 0.0, 1.0 ) ) ) * vec3<f32>( ( nodeVar160 * nodeVar80 ) ) ) ) );
}
nodeVar191 = 0.0;
nodeVar192 = ( ( nodeVar79.w * 4.0 ) + -1.5 );
if ( ( nodeVar192 > -0.4 ) ) {
nodeVar193 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( ( ( nodeVar73 * vec2<f32>( ( 9.899999999999999 - 2.5 ) ) ) + nodeVar66 ).yx * vec2<f32>( 9.688123232127946 ) ), ( nodeVar74 - -0.13891309400460627 ) );
nodeVar194 = nodeVar193;
nodeVar195 = clamp( ( ( ( nodeVar194.w - 0.5 ) * 3.15 ) + nodeVar192 ), 0.0, ( ( nodeVar192 + 0.4 ) * 2.0 ) );
nodeVar196 = ( ( nodeVar195 * nodeVar195 ) * ( ( min( nodeVar69, 6.0 ) * 0.03 ) + 0.055 ) );
nodeVar191 = ( ( nodeVar196 / ( nodeVar196 + 1.0 ) ) * clamp( ( ( object.nodeUniform17.y * 2.0 ) - 1.0 ), 0.0, 1.0 ) );
}
nodeVar197 = mix( nodeVar81, 1.0, nodeVar191 );
if ( ( nodeVar197 > 0.012 ) ) {
nodeVar198 = ( vec3<f32>( 0.8, 0.95, 1.2 ) * vec3<f32>( ( ( ( nodeVar82 * 0.2 ) + 0.1 ) * object.nodeUniform28 ) ) );
nodeVar199 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar75 ) ) * object.nodeUniform15 );
if ( ( nodeVar199 > 0.0 ) ) {
let nodeConst24 = fn( nodeVar63, sqrt( dot( nodeVar63.xz, nodeVar63.xz ) ), sqrt( ( dot( nodeVar63.xz, nodeVar63.xz ) + ( nodeVar63.y * nodeVar63.y ) ) ) );
nodeVar200 = textureSampleLevel( nodeUniform16, nodeUniform16_sampler, vec2<f32>( ( ( nodeConst24.x * object.nodeUniform10.x ) + object.nodeUniform11 ), clamp( ( ( - ( nodeConst24.y * object.nodeUniform10.y ) ) + 0.5 ), object.nodeUniform12, ( 1.0 - object.nodeUniform12 ) ) ), 1.3 );
nodeVar198 = ( nodeVar198 + ( ( nodeVar200.xyz * vec3<f32>( 0.6, 0.42, 0.26 ) ) * vec3<f32>( nodeVar199 ) ) );
}
if ( ( nodeVar75 > -0.14 ) ) {
nodeVar201 = ( nodeVar191 / nodeVar197 );
nodeVar202 = mix( nodeVar83, ( ( ( max( nodeVar75, 0.0 ) * 0.9 ) + 0.06 ) * 0.8 ), nodeVar201 );
if ( ( ( nodeVar75 < 0.4 ) && ( ( object.nodeUniform24 * object.nodeUniform25 ) > 0.0 ) ) ) {
let nodeConst25 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar75 ) );
nodeVar203 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst25 * nodeConst25 ) * ( min( object.nodeUniform24, 1.0 ) * 0.4 ) ) * object.nodeUniform25 ) * -2.0 ) ) ) );
} else {
nodeVar203 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar198 = ( nodeVar198 + ( ( ( nodeVar203 * vec3<f32>( smoothstep( -0.045, 0.0, nodeVar75 ) ) ) * ( object.nodeUniform22 * vec3<f32>( nodeVar202 ) ) ) + ( ( object.nodeUniform22 * vec3<f32>( clamp( ( nodeVar75 * 0.1 ), 0.0, 0.04 ) ) ) * ( ( object.nodeUniform35 * vec3<f32>( 2.0 ) ) + vec3<f32>( 1.0 ) ) ) ) );
}
nodeVar204 = nodeVar198;
if ( ( ( max( nodeVar204.x, max( nodeVar204.y, nodeVar204.z ) ) > 0.7 ) && ( object.nodeUniform29 > 1.01 ) ) ) {
nodeVar205 = max( ( nodeVar204 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst26 = ( object.nodeUniform29 - 0.7 );
nodeVar204 = ( min( nodeVar204, vec3<f32>( 0.7 ) ) + ( ( nodeVar205 * ( ( nodeVar205 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst26 * nodeConst26 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar205 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar60 = ( vec4<f32>( nodeVar204, 1.0 ) * vec4<f32>( ( ( ( nodeVar197 - 0.012 ) * 1.0121457489878543 ) * nodeVar80 ) ) );
}
}
if ( ( nodeVar61 < 0.0015696123057604772 ) ) {
nodeVar206 = 0.0;
let nodeConst27 = max( ( 1.0 - object.nodeUniform6 ), 0.0 );
if ( ( ( dot( nodeVar0, nodeVar0 ) < 1.0050290664063768 ) && ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst27 * nodeConst27 ) ) ) ) ) {
nodeVar207 = ( object.nodeUniform7 * vec3<f32>( normalize( nodeVar0 ), 0.0 ) );
nodeVar208 = ( 1.0 - smoothstep( 0.0, 0.12, dot( nodeVar207, object.nodeUniform32 ) ) );
if ( ( nodeVar208 > 0.0 ) ) {
nodeVar209 = ( object.nodeUniform31 * nodeVar207 );
nodeVar210 = ( 1.0 / ( abs( nodeVar209.y ) + 1.0 ) );
nodeVar211 = ( nodeVar209.xz * vec2<f32>( nodeVar210 ) );
if ( ( nodeVar209.y < 0.0 ) ) {
nodeVar212 = -1.0;
} else {
nodeVar212 = 1.0;
}
nodeVar213 = nodeVar212;
nodeVar214 = ( object.nodeUniform6 * 6371.0 );
nodeVar215 = ( ( length( nodeVar0 ) - 1.0 ) * 6371.0 );
nodeVar216 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, ( ( nodeVar211 * vec2<f32>( 0.235, 0.47 ) ) + vec2<f32>( ( ( nodeVar213 * 0.25 ) + 0.5 ), 0.5 ) ), ( 7.78135971352466 - 4.226571460203289 ) );
nodeVar217 = nodeVar216;
nodeVar218 = max( smoothstep( -4.5, 0.0, ( ( nodeVar217.x * 8.0 ) + -4.5 ) ), ( sign( object.nodeUniform17.w ) * 0.55 ) );
nodeVar219 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar211 * vec2<f32>( 2.9064369696383836 ) ), ( log2( max( nodeVar214, 8.0 ) ) - 1.5980525001616 ) );
nodeVar220 = nodeVar219;
nodeVar221 = ( ( nodeVar220 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar222 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar211 * vec2<f32>( 23.102447707382023 ) ), ( log2( nodeVar214 ) - -1.3926696862503893 ) );
nodeVar223 = nodeVar222;
nodeVar224 = ( ( nodeVar223 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar225 = max( nodeVar214, 0.6 );
let nodeConst28 = max( ( ( ( ( nodeVar221.y * 0.3 ) + ( nodeVar221.x * 0.25 ) ) + ( ( nodeVar224.y * 0.22 ) + ( nodeVar224.x * 0.06 ) ) ) + 0.85 ), 0.0 );
let nodeConst29 = ( ( ( nodeVar215 - 12.0 ) + ( nodeVar221.y * 0.4 ) ) / nodeVar225 );
nodeVar206 = ( mix( clamp( ( ( ( ( 1.0 - exp( ( - ( ( nodeConst28 * nodeConst28 ) * nodeVar218 ) ) ) ) * 15.0 ) - nodeVar215 ) / max( nodeVar214, 0.3 ) ), 0.0, 1.0 ), 1.0, ( ( ( ( exp( ( - ( nodeConst29 * nodeConst29 ) ) ) * smoothstep( -0.3, 1.2, nodeVar221.w ) ) * nodeVar218 ) * 0.4 ) / nodeVar225 ) ) * nodeVar208 );
}
}
nodeVar60.w = mix( nodeVar60.w, 1.0, ( nodeVar206 * nodeConst16 ) );
}
if ( ( nodeVar60.w > 0.0 ) ) {
nodeVar226 = ( nodeVar60 + ( ( vec4<f32>( nodeVar5, 1.0 ) * vec4<f32>( nodeVar3 ) ) * vec4<f32>( ( 1.0 - nodeVar60.w ) ) ) );
nodeVar5 = ( nodeVar226.xyz / vec3<f32>( nodeVar226.w ) );
nodeVar228 = ( nodeVar0 / vec2<f32>( ( ( object.nodeUniform17.y * 0.0004661748548108616 ) + 1.0002040495997488 ) ) );
if ( ( dot( nodeVar228, nodeVar228 ) < 1.0 ) ) {
nodeVar227 = nodeVar228;
} else {
nodeVar227 = normalize( nodeVar228 );
}
nodeVar2 = normalize( mix( nodeVar2, vec3<f32>( nodeVar227, sqrt( max( ( ( - dot( nodeVar228, nodeVar228 ) ) + 1.0 ), 0.0 ) ) ), ( nodeVar60.w / nodeVar226.w ) ) );
nodeVar3 = nodeVar226.w;
}
nodeVar229 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar230 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar231 = 1.0;
let nodeConst30 = max( ( ( object.nodeUniform36 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform24 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst30 * nodeConst30 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar232 = nodeVar0;
} else {
nodeVar232 = normalize( nodeVar0 );
}
nodeVar233 = ( object.nodeUniform7 * vec3<f32>( nodeVar232, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar234 = clamp( dot( nodeVar233, object.nodeUniform9 ), 0.0, 1.0 );
nodeVar235 = dot( nodeVar233, object.nodeUniform8 );
nodeVar236 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar237 = length( nodeVar0 );
nodeVar238 = clamp( ( ( nodeVar237 - 1.0 ) / max( ( object.nodeUniform36 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar236 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar238 ) ) );
let nodeConst31 = ( 1.0 - nodeVar238 );
nodeVar236.x = ( nodeVar236.x * ( ( nodeConst31 * nodeConst31 ) * nodeConst31 ) );
}
nodeVar239 = ( ( ( object.nodeUniform37 / ( ( nodeVar234 * nodeVar234 ) + ( object.nodeUniform37 * 0.4 ) ) ) * object.nodeUniform24 ) * nodeVar236.x );
nodeVar240 = ( vec4<f32>( object.nodeUniform35, 1.0 ) * vec4<f32>( nodeVar239 ) );
nodeVar241 = ( nodeVar240 * ( ( nodeVar240 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar239 > 0.25 ) ) {
nodeVar241 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar240 ) ) );
}
nodeVar242 = ( 1.0 - ( nodeVar241.w * 0.8 ) );
let nodeConst32 = ( 1.0 - nodeVar234 );
nodeVar243 = ( ( nodeConst32 * nodeConst32 ) * nodeConst32 );
nodeVar244 = ( nodeVar241.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar243 ), 0.8, nodeVar235 ) ) );
nodeVar245 = nodeVar235;
nodeVar246 = ( nodeVar236.y * mix( 0.22, 1.0, nodeVar243 ) );
nodeVar247 = ( - dot( object.nodeUniform8, object.nodeUniform9 ) );
if ( ( nodeVar247 > 0.0 ) ) {
nodeVar248 = ( ( ( ( nodeVar247 * nodeVar247 ) * nodeVar247 ) * nodeVar247 ) * nodeVar243 );
nodeVar249 = ( nodeVar239 * nodeVar236.y );
nodeVar250 = smoothstep( 0.86, 0.96, nodeVar247 );
nodeVar251 = ( nodeVar250 * smoothstep( 4.0, 14.0, ( object.nodeUniform36 / object.nodeUniform6 ) ) );
nodeVar252 = ( object.nodeUniform38 * nodeVar250 );
let nodeConst33 = ( ( max( ( ( ( 1.0 - ( nodeVar234 * nodeVar234 ) ) + ( ( 1.0 - ( nodeVar247 * nodeVar247 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar235 + ( nodeVar234 * nodeVar247 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar252 ) ) + 1.0 );
nodeVar253 = ( ( 1.0 / ( nodeConst33 * nodeConst33 ) ) * nodeVar248 );
nodeVar244 = ( nodeVar244 + ( nodeVar241.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar235 ) * nodeVar248 ) * max( smoothstep( 0.05, 1.0, nodeVar239 ), ( 1.0 - nodeVar236.x ) ) ) * 0.56 ) + ( nodeVar253 * 1.1 ) ) ) ) );
nodeVar244 = ( nodeVar244 + vec3<f32>( ( ( ( ( nodeVar249 / ( nodeVar249 + 0.6 ) ) * nodeVar253 ) * smoothstep( 0.1, 1.2, nodeVar239 ) ) * 2.4 ) ) );
nodeVar254 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar255 = ( length( nodeVar0 ) - 1.0 );
let nodeConst34 = max( ( ( ( ( ( sin( ( nodeVar254 * 131.0 ) ) + ( sin( ( nodeVar254 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar254 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar254 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar256 = ( ( nodeConst34 * nodeConst34 ) * clamp( ( ( ( sin( ( nodeVar254 * 23.0 ) ) + sin( ( nodeVar254 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
let nodeConst35 = ( ( nodeVar255 / max( object.nodeUniform36, 0.0001 ) ) + ( sin( ( nodeVar254 * 41.0 ) ) * 0.004 ) );
let nodeConst36 = ( object.nodeUniform6 / max( object.nodeUniform36, 0.0001 ) );
let nodeConst37 = max( nodeConst36, 0.014 );
let nodeConst38 = ( ( nodeConst35 - 0.04 ) / nodeConst37 );
let nodeConst39 = max( nodeConst36, 0.014 );
let nodeConst40 = ( ( nodeConst35 - 0.095 ) / nodeConst39 );
let nodeConst41 = max( nodeConst36, 0.03 );
let nodeConst42 = ( ( nodeConst35 - 0.2 ) / nodeConst41 );
nodeVar257 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar256 * -2.6 ) ) ) * 0.04 ) * object.nodeUniform36 ) - nodeVar255 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst38 * nodeConst38 ) ) ) * 0.014 ) / nodeConst37 ) * clamp( ( ( ( sin( ( nodeVar254 * 53.0 ) ) + ( sin( ( nodeVar254 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst40 * nodeConst40 ) ) ) * 0.014 ) / nodeConst39 ) * clamp( ( ( ( sin( ( nodeVar254 * 29.0 ) ) + ( sin( ( nodeVar254 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst42 * nodeConst42 ) ) ) * 0.03 ) / nodeConst41 ) * clamp( ( ( ( sin( ( nodeVar254 * 7.0 ) ) + ( sin( ( nodeVar254 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar251 );
nodeVar244 = ( nodeVar244 * vec3<f32>( ( nodeVar257 * mix( 1.0, ( sqrt( nodeVar253 ) + 0.16 ), nodeVar252 ) ) ) );
nodeVar242 = ( nodeVar242 * mix( 1.0, mix( 0.12, 0.05, nodeVar252 ), ( smoothstep( 0.1, 0.4, nodeVar243 ) * nodeVar251 ) ) );
nodeVar246 = ( nodeVar246 * ( ( nodeVar248 * ( ( ( min( nodeVar239, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar253 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar245 = ( nodeVar245 - ( nodeVar248 * 0.42 ) );
}
if ( ( nodeVar245 < 0.4 ) ) {
let nodeConst43 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar245 ) );
nodeVar258 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst43 * nodeConst43 ) * nodeVar246 ) * object.nodeUniform25 ) * -2.0 ) ) ) );
nodeVar244 = ( mix( nodeVar244, vec3<f32>( max( nodeVar244.x, max( nodeVar244.y, nodeVar244.z ) ), ( nodeVar244.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar258.z ) * nodeVar243 ) ) * nodeVar258 );
}
nodeVar259 = ( ( nodeVar244 * object.nodeUniform22 ) + ( nodeVar241.xyz * vec3<f32>( object.nodeUniform28 ) ) );
let nodeConst44 = ( object.nodeUniform29 * 4.0 );
if ( ( ( max( nodeVar259.x, max( nodeVar259.y, nodeVar259.z ) ) > 0.7 ) && ( nodeConst44 > 1.01 ) ) ) {
nodeVar260 = max( ( nodeVar259 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst45 = ( nodeConst44 - 0.7 );
nodeVar259 = ( min( nodeVar259, vec3<f32>( 0.7 ) ) + ( ( nodeVar260 * ( ( nodeVar260 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst45 * nodeConst45 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar260 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar230 = nodeVar259;
nodeVar231 = nodeVar242;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform39 < 1.0 ) ) ) {
nodeVar261 = clamp( nodeVar230, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar262 = min( ( nodeVar261 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar261, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar263 = max( nodeVar262.x, max( nodeVar262.y, nodeVar262.z ) );
nodeVar229 = ( vec4<f32>( ( nodeVar262 / vec3<f32>( max( nodeVar263, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar263 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar264 = ( ( nodeVar5 * vec3<f32>( nodeVar231 ) ) + nodeVar230 );
let nodeConst46 = ( nodeVar231 + max( nodeVar230.x, max( nodeVar230.y, nodeVar230.z ) ) );
if ( ( ( max( nodeVar264.x, max( nodeVar264.y, nodeVar264.z ) ) > 0.7 ) && ( nodeConst46 > 1.01 ) ) ) {
nodeVar265 = max( ( nodeVar264 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst47 = ( nodeConst46 - 0.7 );
nodeVar264 = ( min( nodeVar264, vec3<f32>( 0.7 ) ) + ( ( nodeVar265 * ( ( nodeVar265 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst47 * nodeConst47 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar265 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar266 = clamp( nodeVar264, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar229 = mix( nodeVar229, vec4<f32>( min( ( nodeVar266 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar266, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform39 ) );
}
// result
output.color = nodeVar229;
return output;
}
