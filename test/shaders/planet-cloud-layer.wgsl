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
nodeUniform16 : u32,
nodeUniform17 : vec3<f32>,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : vec2<f32>,
nodeUniform22 : u32,
nodeUniform23 : vec3<f32>,
nodeUniform24 : f32,
nodeUniform25 : mat3x3<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : vec2<f32>,
nodeUniform32 : vec3<f32>,
nodeUniform33 : f32,
nodeUniform34 : f32,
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
@binding( 3 ) @group( 0 ) var nodeUniform15_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform15 : texture_2d<f32>;
@binding( 5 ) @group( 0 ) var nodeUniform21_sampler : sampler;
@binding( 6 ) @group( 0 ) var nodeUniform21 : texture_2d<f32>;
@binding( 7 ) @group( 0 ) var nodeUniform26_sampler : sampler;
@binding( 8 ) @group( 0 ) var nodeUniform26 : texture_2d<f32>;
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
nodeUniform16 : u32,
nodeUniform17 : vec3<f32>,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : vec2<f32>,
nodeUniform22 : u32,
nodeUniform23 : vec3<f32>,
nodeUniform24 : f32,
nodeUniform25 : mat3x3<f32>,
nodeUniform27 : vec3<f32>,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : vec2<f32>,
nodeUniform32 : vec3<f32>,
nodeUniform33 : f32,
nodeUniform34 : f32,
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
var<private> nodeVar29 : bool;
var<private> nodeVar30 : vec4<f32>;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : vec2<f32>;
var<private> nodeVar35 : vec2<f32>;
var<private> nodeVar36 : vec2<f32>;
var<private> nodeVar37 : vec2<f32>;
var<private> nodeVar38 : vec2<f32>;
var<private> nodeVar39 : bool;
var<private> nodeVar40 : vec2<f32>;
var<private> nodeVar41 : vec4<f32>;
var<private> nodeVar42 : bool;
var<private> nodeVar43 : vec4<f32>;
var<private> nodeVar44 : vec4<f32>;
var<private> nodeVar45 : vec4<f32>;
var<private> nodeVar46 : f32;
var<private> nodeVar47 : vec2<f32>;
var<private> nodeVar48 : vec2<f32>;
var<private> nodeVar49 : vec4<f32>;
var<private> nodeVar50 : vec4<f32>;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : vec4<f32>;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : vec3<f32>;
var<private> nodeVar57 : vec3<f32>;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : vec3<f32>;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : f32;
var<private> nodeVar63 : vec3<f32>;
var<private> nodeVar64 : vec4<f32>;
var<private> nodeVar65 : vec4<f32>;
var<private> nodeVar66 : f32;
var<private> nodeVar67 : vec3<f32>;
var<private> nodeVar68 : vec4<f32>;
var<private> nodeVar69 : vec4<f32>;
var<private> nodeVar70 : f32;
var<private> nodeVar71 : vec3<f32>;
var<private> nodeVar72 : vec3<f32>;
var<private> nodeVar73 : vec2<f32>;
var<private> nodeVar74 : vec4<f32>;
var<private> nodeVar75 : vec4<f32>;
var<private> nodeVar76 : vec3<f32>;
var<private> nodeVar77 : vec4<f32>;
var<private> nodeVar78 : vec4<f32>;
var<private> nodeVar79 : f32;
var<private> nodeVar80 : f32;
var<private> nodeVar81 : f32;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : f32;
var<private> nodeVar84 : f32;
var<private> nodeVar85 : vec3<f32>;
var<private> nodeVar86 : f32;
var<private> nodeVar87 : f32;
var<private> nodeVar88 : f32;
var<private> nodeVar89 : f32;
var<private> nodeVar90 : f32;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : vec2<f32>;
var<private> nodeVar93 : vec3<f32>;
var<private> nodeVar94 : vec2<f32>;
var<private> nodeVar95 : f32;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : f32;
var<private> nodeVar101 : f32;
var<private> nodeVar102 : f32;
var<private> nodeVar103 : f32;
var<private> nodeVar104 : f32;
var<private> nodeVar105 : f32;
var<private> nodeVar106 : f32;
var<private> nodeVar107 : vec2<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : f32;
var<private> nodeVar110 : vec4<f32>;
var<private> nodeVar111 : f32;
var<private> nodeVar112 : f32;
var<private> nodeVar113 : f32;
var<private> nodeVar114 : f32;
var<private> nodeVar115 : f32;
var<private> nodeVar116 : f32;
var<private> nodeVar117 : f32;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : vec3<f32>;
var<private> nodeVar120 : vec3<f32>;
var<private> nodeVar121 : f32;
var<private> nodeVar122 : f32;
var<private> nodeVar123 : vec3<f32>;
var<private> nodeVar124 : vec3<f32>;
var<private> nodeVar125 : vec3<f32>;
var<private> nodeVar126 : vec4<f32>;
var<private> nodeVar127 : vec3<f32>;
var<private> nodeVar128 : vec3<f32>;
var<private> nodeVar129 : f32;
var<private> nodeVar130 : f32;
var<private> nodeVar131 : vec3<f32>;
var<private> nodeVar132 : f32;
var<private> nodeVar133 : f32;
var<private> nodeVar134 : vec3<f32>;
var<private> nodeVar135 : vec4<f32>;
var<private> nodeVar136 : vec4<f32>;
var<private> nodeVar137 : f32;
var<private> nodeVar138 : vec3<f32>;
var<private> nodeVar139 : vec4<f32>;
var<private> nodeVar140 : vec4<f32>;
var<private> nodeVar141 : f32;
var<private> nodeVar142 : f32;
var<private> nodeVar143 : f32;
var<private> nodeVar144 : vec3<f32>;
var<private> nodeVar145 : vec4<f32>;
var<private> nodeVar146 : f32;
var<private> nodeVar147 : f32;
var<private> nodeVar148 : vec3<f32>;
var<private> nodeVar149 : vec3<f32>;
var<private> nodeVar150 : vec2<f32>;
var<private> nodeVar151 : vec4<f32>;
var<private> nodeVar152 : vec4<f32>;
var<private> nodeVar153 : vec3<f32>;
var<private> nodeVar154 : vec4<f32>;
var<private> nodeVar155 : vec4<f32>;
var<private> nodeVar156 : f32;
var<private> nodeVar157 : f32;
var<private> nodeVar158 : f32;
var<private> nodeVar159 : f32;
var<private> nodeVar160 : f32;
var<private> nodeVar161 : f32;
var<private> nodeVar162 : vec3<f32>;
var<private> nodeVar163 : f32;
var<private> nodeVar164 : f32;
var<private> nodeVar165 : f32;
var<private> nodeVar166 : f32;
var<private> nodeVar167 : f32;
var<private> nodeVar168 : vec3<f32>;
var<private> nodeVar169 : vec2<f32>;
var<private> nodeVar170 : vec3<f32>;
var<private> nodeVar171 : vec2<f32>;
var<private> nodeVar172 : f32;
var<private> nodeVar173 : f32;
var<private> nodeVar174 : f32;
var<private> nodeVar175 : f32;
var<private> nodeVar176 : f32;
var<private> nodeVar177 : f32;
var<private> nodeVar178 : f32;
var<private> nodeVar179 : f32;
var<private> nodeVar180 : f32;
var<private> nodeVar181 : f32;
var<private> nodeVar182 : f32;
var<private> nodeVar183 : vec2<f32>;
var<private> nodeVar184 : f32;
var<private> nodeVar185 : vec2<f32>;
var<private> nodeVar186 : vec4<f32>;
var<private> nodeVar187 : f32;
var<private> nodeVar188 : vec4<f32>;
var<private> nodeVar189 : f32;
var<private> nodeVar190 : f32;
var<private> nodeVar191 : f32;
var<private> nodeVar192 : f32;
var<private> nodeVar193 : f32;
var<private> nodeVar194 : f32;
var<private> nodeVar195 : f32;
var<private> nodeVar196 : f32;
var<private> nodeVar197 : f32;
var<private> nodeVar198 : vec2<f32>;
var<private> nodeVar199 : f32;
var<private> nodeVar200 : f32;
var<private> nodeVar201 : f32;
var<private> nodeVar202 : vec3<f32>;
var<private> nodeVar203 : vec3<f32>;
var<private> nodeVar204 : vec3<f32>;
var<private> nodeVar205 : vec3<f32>;
var<private> nodeVar206 : vec2<f32>;
var<private> nodeVar207 : f32;
var<private> nodeVar208 : f32;
var<private> nodeVar209 : vec4<f32>;
var<private> nodeVar210 : f32;
var<private> nodeVar211 : vec4<f32>;
var<private> nodeVar212 : f32;
var<private> nodeVar213 : f32;
var<private> nodeVar214 : vec2<f32>;
var<private> nodeVar215 : vec4<f32>;
var<private> nodeVar216 : f32;
var<private> nodeVar217 : vec4<f32>;
var<private> nodeVar218 : f32;
var<private> nodeVar219 : vec2<f32>;
var<private> nodeVar220 : vec4<f32>;
var<private> nodeVar221 : f32;
var<private> nodeVar222 : vec4<f32>;
var<private> nodeVar223 : f32;
var<private> nodeVar224 : f32;
var<private> nodeVar225 : vec3<f32>;
var<private> nodeVar226 : vec4<f32>;
var<private> nodeVar227 : vec4<f32>;
var<private> nodeVar228 : f32;
var<private> nodeVar229 : f32;
var<private> nodeVar230 : f32;
var<private> nodeVar231 : f32;
var<private> nodeVar232 : vec3<f32>;
var<private> nodeVar233 : vec3<f32>;
var<private> nodeVar234 : f32;
var<private> nodeVar235 : vec3<f32>;
var<private> nodeVar236 : vec4<f32>;
var<private> nodeVar237 : vec4<f32>;
var<private> nodeVar238 : vec4<f32>;
var<private> nodeVar239 : vec3<f32>;
var<private> nodeVar240 : f32;
var<private> nodeVar241 : vec2<f32>;
var<private> nodeVar242 : vec3<f32>;
var<private> nodeVar243 : f32;
var<private> nodeVar244 : f32;
var<private> nodeVar245 : vec2<f32>;
var<private> nodeVar246 : f32;
var<private> nodeVar247 : f32;
var<private> nodeVar248 : f32;
var<private> nodeVar249 : vec4<f32>;
var<private> nodeVar250 : vec4<f32>;
var<private> nodeVar251 : f32;
var<private> nodeVar252 : f32;
var<private> nodeVar253 : vec3<f32>;
var<private> nodeVar254 : f32;
var<private> nodeVar255 : f32;
var<private> nodeVar256 : f32;
var<private> nodeVar257 : f32;
var<private> nodeVar258 : f32;
var<private> nodeVar259 : f32;
var<private> nodeVar260 : f32;
var<private> nodeVar261 : f32;
var<private> nodeVar262 : f32;
var<private> nodeVar263 : f32;
var<private> nodeVar264 : f32;
var<private> nodeVar265 : f32;
var<private> nodeVar266 : f32;
var<private> nodeVar267 : vec3<f32>;
var<private> nodeVar268 : vec3<f32>;
var<private> nodeVar269 : vec3<f32>;
var<private> nodeVar270 : vec3<f32>;
var<private> nodeVar271 : vec3<f32>;
var<private> nodeVar272 : f32;
var<private> nodeVar273 : vec3<f32>;
var<private> nodeVar274 : vec3<f32>;
var<private> nodeVar275 : vec3<f32>;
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
nodeVar28 = ( 1.0 - smoothstep( -0.14, 0.1, nodeVar16.z ) );
if ( ( nodeVar28 > 0.0 ) ) {
nodeVar29 = bool( object.nodeUniform16 );
nodeVar30 = textureSampleGrad( nodeUniform15, nodeUniform15_sampler, nodeVar18, nodeVar20, nodeVar21 );
nodeVar27 = ( nodeVar27 + ( nodeVar30.xyz * vec3<f32>( nodeVar28 ) ) );
}
nodeVar31 = 0.0;
nodeVar32 = 1.0;
nodeVar33 = vec3<f32>( 1.0, 1.0, 1.0 );
if ( ( object.nodeUniform17.x < 1.0 ) ) {
let nodeConst9 = mix( 0.0001, object.nodeUniform12, object.nodeUniform19 );
nodeVar34 = vec2<f32>( ( ( nodeVar11.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeVar11.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst9, ( 1.0 - nodeConst9 ) ) );
nodeVar35 = ( object.nodeUniform10 * vec2<f32>( ( 1.0 / max( nodeVar8, 0.125 ) ), -1.0 ) );
nodeVar36 = ( nodeVar13 * nodeVar35 );
nodeVar37 = ( nodeVar15 * nodeVar35 );
nodeVar38 = ( ( nodeVar36 * nodeVar36 ) + ( nodeVar37 * nodeVar37 ) );
nodeVar39 = ( dot( nodeVar38, ( object.nodeUniform20 * object.nodeUniform20 ) ) < 2.1025 );
nodeVar40 = nodeVar34;
if ( nodeVar39 ) {
nodeVar42 = bool( object.nodeUniform22 );
nodeVar43 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, nodeVar40, 0.0 );
nodeVar41 = nodeVar43;
} else {
nodeVar42 = bool( object.nodeUniform22 );
nodeVar44 = textureSampleGrad( nodeUniform21, nodeUniform21_sampler, nodeVar40, nodeVar36, nodeVar37 );
nodeVar41 = nodeVar44;
}
nodeVar45 = nodeVar41;
nodeVar46 = ( nodeVar45.x * nodeVar45.w );
nodeVar47 = ( ( nodeVar16.xy * vec2<f32>( min( ( object.nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2<f32>( max( nodeVar16.z, 0.3 ) ) );
nodeVar48 = ( nodeVar34 + ( nodeVar47 * nodeVar35 ) );
if ( nodeVar39 ) {
nodeVar42 = bool( object.nodeUniform22 );
nodeVar50 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, nodeVar48, 0.0 );
nodeVar49 = nodeVar50;
} else {
nodeVar42 = bool( object.nodeUniform22 );
nodeVar51 = textureSampleGrad( nodeUniform21, nodeUniform21_sampler, nodeVar48, nodeVar36, nodeVar37 );
nodeVar49 = nodeVar51;
}
nodeVar52 = nodeVar49;
nodeVar53 = ( nodeVar52.x * nodeVar52.w );
nodeVar31 = ( ( nodeVar46 * ( 1.0 - object.nodeUniform17.x ) ) / max( ( 1.0 - ( nodeVar46 * object.nodeUniform17.x ) ), 0.0001 ) );
nodeVar32 = mix( ( 1.0 - ( nodeVar53 * 0.7 ) ), 1.0, object.nodeUniform17.x );
nodeVar33 = vec3<f32>( ( ( ( nodeVar46 - nodeVar53 ) * 0.36 ) + 1.0 ) );
}
nodeVar54 = 1.0;
nodeVar55 = dot( nodeVar6, object.nodeUniform23 );
if ( ( ( object.nodeUniform17.x > 0.0 ) && ( nodeVar55 > -0.1 ) ) ) {
let nodeConst10 = ( nodeVar6 - ( object.nodeUniform23 * vec3<f32>( nodeVar55 ) ) );
nodeVar56 = nodeConst10;
nodeVar57 = object.nodeUniform23;
nodeVar58 = ( 1.0 - dot( nodeConst10, nodeConst10 ) );
nodeVar59 = ( nodeVar56 + ( nodeVar57 * vec3<f32>( sqrt( max( ( nodeVar58 + ( 3.0 * 0.0003139224611520954 ) ), 0.0 ) ) ) ) );
nodeVar60 = dot( nodeVar13, nodeVar13 );
nodeVar61 = dot( nodeVar15, nodeVar15 );
nodeVar62 = ( sqrt( max( min( nodeVar60, nodeVar61 ), ( max( nodeVar60, nodeVar61 ) * 0.12 ) ) ) * 7645.2 );
nodeVar63 = ( nodeVar59 * vec3<f32>( 1.0, object.nodeUniform24, 1.0 ) );
let nodeConst11 = fn( nodeVar63, sqrt( dot( nodeVar63.xz, nodeVar63.xz ) ), sqrt( ( dot( nodeVar63.xz, nodeVar63.xz ) + ( nodeVar63.y * nodeVar63.y ) ) ) );
let nodeConst12 = mix( 0.0001, object.nodeUniform12, object.nodeUniform19 );
nodeVar42 = bool( object.nodeUniform22 );
nodeVar64 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, vec2<f32>( ( ( nodeConst11.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeConst11.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst12, ( 1.0 - nodeConst12 ) ) ), log2( ( max( nodeVar62, 57.0 ) / object.nodeUniform17.z ) ) );
nodeVar65 = nodeVar64;
nodeVar66 = ( nodeVar65.x * nodeVar65.w );
if ( ( nodeVar66 > 0.002 ) ) {
nodeVar67 = ( object.nodeUniform25 * nodeVar59 );
nodeVar68 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( ( vec2<f32>( nodeVar67.x, nodeVar67.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar67.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) / vec2<f32>( 7300.0 ) ), log2( ( 57.0 * 0.14027397260273972 ) ) );
nodeVar69 = ( ( nodeVar68 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar70 = ( ( smoothstep( 0.3, 0.9, nodeVar66 ) * ( object.nodeUniform17.y * 0.38095238095238093 ) ) + 0.9 );
nodeVar71 = ( nodeVar56 + ( nodeVar57 * vec3<f32>( sqrt( max( ( nodeVar58 + ( ( nodeVar70 + 0.7 ) * 0.0003139224611520954 ) ), 0.0 ) ) ) ) );
nodeVar72 = ( object.nodeUniform25 * nodeVar71 );
nodeVar73 = ( vec2<f32>( nodeVar72.x, nodeVar72.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar72.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar74 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( vec2<f32>( ( ( nodeVar73.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar73.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar73.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar73.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 3100.0 ) ), log2( ( max( nodeVar62, 4.0 ) * 0.3303225806451613 ) ) );
nodeVar75 = ( ( nodeVar74 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar76 = ( nodeVar71 * vec3<f32>( 1.0, object.nodeUniform24, 1.0 ) );
let nodeConst13 = fn( nodeVar76, sqrt( dot( nodeVar76.xz, nodeVar76.xz ) ), sqrt( ( dot( nodeVar76.xz, nodeVar76.xz ) + ( nodeVar76.y * nodeVar76.y ) ) ) );
nodeVar77 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, vec2<f32>( ( ( nodeConst13.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeConst13.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst12, ( 1.0 - nodeConst12 ) ) ), log2( ( nodeVar62 / object.nodeUniform17.z ) ) );
nodeVar78 = nodeVar77;
nodeVar79 = ( nodeVar78.x * nodeVar78.w );
nodeVar80 = smoothstep( 0.1, 0.5, nodeVar79 );
nodeVar81 = ( smoothstep( 0.04, 0.2, nodeVar66 ) * smoothstep( -0.5, 0.5, nodeVar69.z ) );
nodeVar82 = ( min( ( ( smoothstep( 0.0, 1.2, nodeVar69.w ) * 0.7 ) + nodeVar80 ), 1.0 ) * ( 1.0 - nodeVar81 ) );
nodeVar83 = ( smoothstep( -0.2, 0.9, ( - nodeVar69.w ) ) * ( 1.0 - nodeVar80 ) );
nodeVar84 = min( ( mix( mix( 2.0, 5.6, nodeVar82 ), 1.5, nodeVar81 ) * ( ( nodeVar83 * -0.5 ) + 1.0 ) ), max( ( object.nodeUniform17.y - nodeVar70 ), 0.1 ) );
nodeVar85 = vec3<f32>( ( ( ( nodeVar82 * -0.75 ) + 1.0 ) * ( ( nodeVar81 * -0.8 ) + 1.0 ) ), ( ( ( nodeVar82 * 0.8 ) + ( nodeVar81 * 0.2 ) ) + 0.25 ), ( nodeVar81 * 0.6 ) );
nodeVar86 = ( ( ( ( ( log( ( nodeVar79 + 0.003 ) ) * 0.5 ) + ( nodeVar79 * 2.8 ) ) + 0.65 ) + dot( nodeVar75.xyw, vec3<f32>( 0.22, 0.25, 0.3 ) ) ) - ( ( 1.0 - smoothstep( 0.002, 0.008, nodeVar66 ) ) * 3.0 ) );
nodeVar87 = ( ( mix( mix( 4.0, 11.0, nodeVar82 ), 5.0, nodeVar81 ) * ( ( nodeVar83 * -0.75 ) + 1.0 ) ) * mix( 5.0, 1.0, smoothstep( 0.03, 0.7, nodeVar62 ) ) );
nodeVar88 = ( smoothstep( -0.6, 1.2, ( ( nodeVar75.w * 0.5 ) + nodeVar69.x ) ) * smoothstep( 0.0, 0.12, nodeVar79 ) );
nodeVar89 = sqrt( max( ( nodeVar58 + ( ( nodeVar70 + nodeVar84 ) * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar90 = sqrt( max( ( nodeVar58 + ( nodeVar70 * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar91 = ( object.nodeUniform25 * ( nodeVar56 + ( nodeVar57 * vec3<f32>( nodeVar89 ) ) ) );
nodeVar92 = ( vec2<f32>( nodeVar91.x, nodeVar91.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar91.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar93 = ( object.nodeUniform25 * ( nodeVar56 + ( nodeVar57 * vec3<f32>( nodeVar90 ) ) ) );
nodeVar94 = ( vec2<f32>( nodeVar93.x, nodeVar93.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar93.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar95 = sqrt( ( 1.0 - nodeVar58 ) );
nodeVar96 = clamp( ( ( nodeVar84 * nodeVar95 ) / ( nodeVar62 * 2.0 ) ), 1.0, 3.0 );
nodeVar97 = ( 1.0 / nodeVar96 );
nodeVar98 = clamp( ( ( ( ( ( nodeVar89 - nodeVar90 ) * nodeVar95 ) * 6371.0 ) * nodeVar97 ) * 0.25 ), ( nodeVar62 * 0.85 ), ( nodeVar62 * 4.0 ) );
nodeVar99 = ( 1.0 - smoothstep( 1.0, 4.0, nodeVar96 ) );
nodeVar100 = ( ( nodeVar99 * nodeVar97 ) * 0.3 );
nodeVar101 = clamp( ( ( ( nodeVar70 + nodeVar84 ) - ( nodeVar58 * -3185.5 ) ) / nodeVar84 ), 0.0, 1.0 );
nodeVar102 = ( 1.0 / max( nodeVar89, 0.25 ) );
nodeVar103 = 0.0;
nodeVar104 = 0.0;
nodeVar105 = 0.0;
while ( ( ( nodeVar103 < 1.0 ) && ( nodeVar104 < 12.0 ) ) ) {
nodeVar106 = min( ( nodeVar103 + nodeVar97 ), 1.0 );
nodeVar107 = mix( nodeVar92, nodeVar94, ( nodeVar106 - nodeVar100 ) );
nodeVar108 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( nodeVar107 / vec2<f32>( 390.0 ) ), log2( ( nodeVar98 * 2.6256410256410256 ) ) );
nodeVar109 = ( dot( ( ( nodeVar108 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xyz, nodeVar85 ) + nodeVar86 );
if ( ( nodeVar98 < 0.4 ) ) {
nodeVar110 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( vec2<f32>( ( ( nodeVar107.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar107.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar107.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar107.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 27.0 ) ), log2( ( nodeVar98 * 37.925925925925924 ) ) );
nodeVar109 = ( nodeVar109 + ( dot( ( ( nodeVar110 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xy, vec2<f32>( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar98 ) ) ) );
}
nodeVar111 = min( ( nodeVar109 / ( ( max( nodeVar109, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
if ( ( nodeVar103 == 0.0 ) ) {
nodeVar112 = ( nodeVar111 - 1.0 );
} else {
nodeVar112 = nodeVar105;
}
nodeVar113 = nodeVar112;
nodeVar105 = ( ( nodeVar111 - 1.0 ) + ( nodeVar106 * nodeVar101 ) );
nodeVar114 = ( max( nodeVar113, 0.0 ) + max( nodeVar105, 0.0 ) );
nodeVar115 = ( nodeVar114 / ( ( abs( nodeVar113 ) + abs( nodeVar105 ) ) + 0.00001 ) );
nodeVar116 = ( ( ( ( nodeVar114 * nodeVar115 ) * ( nodeVar106 - nodeVar103 ) ) * nodeVar87 ) * nodeVar102 );
nodeVar104 = ( nodeVar104 + nodeVar116 );
nodeVar103 = nodeVar106;
}
let nodeConst14 = max( ( ( ( smoothstep( 0.0, 2.0, nodeVar98 ) * 0.3 ) + 0.06 ) + nodeVar105 ), 0.0 );
let nodeConst15 = max( ( nodeVar105 + 1.4 ), 0.0 );
nodeVar104 = ( nodeVar104 + ( ( ( ( ( nodeConst14 * nodeConst14 ) * 0.45 ) + ( ( ( nodeConst15 * nodeConst15 ) * nodeVar88 ) * 0.04 ) ) * sqrt( nodeVar102 ) ) * nodeVar101 ) );
nodeVar117 = mix( min( ( ( nodeVar104 / ( nodeVar104 + 0.9 ) ) * 1.075 ), 1.0 ), ( 1.0 - pow( ( ( nodeVar79 * -0.99 ) + 1.0 ), ( pow( max( nodeVar89, 0.05 ), -0.4 ) * ( ( ( nodeVar101 * nodeVar101 ) * nodeVar101 ) * nodeVar101 ) ) ) ), smoothstep( 2.0, 14.0, nodeVar98 ) );
let nodeConst16 = ( 1.0 - nodeVar117 );
nodeVar54 = ( ( ( ( 1.0 - ( nodeConst16 * nodeConst16 ) ) * object.nodeUniform17.x ) * -0.88 ) + 1.0 );
}
}
nodeVar32 = ( nodeVar32 * nodeVar54 );
if ( ( object.nodeUniform28 > 0.0 ) ) {
nodeVar118 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), object.nodeUniform28 );
} else {
nodeVar118 = 1.0;
}
nodeVar119 = ( object.nodeUniform27 * vec3<f32>( nodeVar118 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( object.nodeUniform29 * object.nodeUniform30 ) > 0.0 ) ) ) {
let nodeConst17 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar120 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst17 * nodeConst17 ) * ( min( object.nodeUniform29, 1.0 ) * 0.4 ) ) * object.nodeUniform30 ) * -2.0 ) ) ) );
} else {
nodeVar120 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar119 = ( nodeVar119 * nodeVar120 );
let nodeConst18 = dot( nodeVar26, nodeVar16 );
let nodeConst19 = clamp( ( nodeConst18 + object.nodeUniform31.x ), 0.0, ( object.nodeUniform31.x * 2.0 ) );
nodeVar121 = max( nodeConst18, ( ( nodeConst19 * nodeConst19 ) * object.nodeUniform31.y ) );
nodeVar122 = nodeVar32;
nodeVar123 = ( nodeVar119 * vec3<f32>( nodeVar122 ) );
let nodeConst20 = dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar16 );
let nodeConst21 = clamp( ( nodeConst20 + object.nodeUniform31.x ), 0.0, ( object.nodeUniform31.x * 2.0 ) );
nodeVar124 = mix( ( ( ( ( nodeVar25 * vec3<f32>( nodeVar121 ) ) * nodeVar123 ) + ( nodeVar25 * object.nodeUniform32 ) ) + nodeVar27 ), ( ( nodeVar119 * ( nodeVar33 * vec3<f32>( max( nodeConst20, ( ( nodeConst21 * nodeConst21 ) * object.nodeUniform31.y ) ) ) ) ) + vec3<f32>( object.nodeUniform33 ) ), nodeVar31 );
if ( ( ( max( nodeVar124.x, max( nodeVar124.y, nodeVar124.z ) ) > 0.7 ) && ( object.nodeUniform34 > 1.01 ) ) ) {
nodeVar125 = max( ( nodeVar124 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst22 = ( object.nodeUniform34 - 0.7 );
nodeVar124 = ( min( nodeVar124, vec3<f32>( 0.7 ) ) + ( ( nodeVar125 * ( ( nodeVar125 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst22 * nodeConst22 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar125 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar5 = nodeVar124;
}
nodeVar126 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
let nodeConst23 = max( ( ( object.nodeUniform17.y / 6371.0 ) + 1.0 ), 0.0 );
if ( ( ( object.nodeUniform17.x > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst23 * nodeConst23 ) ) ) ) {
let nodeConst24 = ( object.nodeUniform7 * vec3<f32>( nodeVar0, 0.0 ) );
nodeVar127 = nodeConst24;
nodeVar128 = ( object.nodeUniform7 * vec3<f32>( 0.0, 0.0, 1.0 ) );
nodeVar129 = ( 1.0 - dot( nodeConst24, nodeConst24 ) );
nodeVar130 = sqrt( max( ( nodeVar129 + ( 3.0 * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar131 = ( nodeVar127 + ( nodeVar128 * vec3<f32>( nodeVar130 ) ) );
nodeVar132 = ( object.nodeUniform6 * 6371.0 );
nodeVar133 = ( nodeVar132 * max( ( 0.3 / max( nodeVar130, 0.05 ) ), 1.0 ) );
nodeVar134 = ( nodeVar131 * vec3<f32>( 1.0, object.nodeUniform24, 1.0 ) );
let nodeConst25 = fn( nodeVar134, sqrt( dot( nodeVar134.xz, nodeVar134.xz ) ), sqrt( ( dot( nodeVar134.xz, nodeVar134.xz ) + ( nodeVar134.y * nodeVar134.y ) ) ) );
let nodeConst26 = mix( 0.0001, object.nodeUniform12, object.nodeUniform19 );
nodeVar42 = bool( object.nodeUniform22 );
nodeVar135 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, vec2<f32>( ( ( nodeConst25.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeConst25.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst26, ( 1.0 - nodeConst26 ) ) ), log2( ( max( nodeVar133, 57.0 ) / object.nodeUniform17.z ) ) );
nodeVar136 = nodeVar135;
nodeVar137 = ( nodeVar136.x * nodeVar136.w );
if ( ( nodeVar137 > 0.002 ) ) {
nodeVar138 = ( object.nodeUniform25 * nodeVar131 );
nodeVar139 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( ( vec2<f32>( nodeVar138.x, nodeVar138.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar138.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) / vec2<f32>( 7300.0 ) ), log2( ( 57.0 * 0.14027397260273972 ) ) );
nodeVar140 = ( ( nodeVar139 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar141 = 0.0;
nodeVar142 = ( ( ( nodeVar140.y * 0.55 ) + ( smoothstep( 0.0, 0.3, nodeVar137 ) * 1.2 ) ) - 0.6 );
if ( ( nodeVar142 > -1.0 ) ) {
nodeVar143 = sqrt( max( ( nodeVar129 + ( object.nodeUniform17.y * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar144 = ( object.nodeUniform25 * ( nodeVar127 + ( nodeVar128 * vec3<f32>( nodeVar143 ) ) ) );
nodeVar145 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( ( vec2<f32>( nodeVar144.x, nodeVar144.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar144.y ) + 1.0 ) ) * 9009.95460587899 ) ) ).yx / vec2<f32>( 930.0 ) ), log2( ( nodeVar133 * 1.1010752688172043 ) ) );
nodeVar146 = max( ( ( ( ( nodeVar145 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).w * 0.4 ) + nodeVar142 ), 0.0 );
nodeVar141 = ( ( 1.0 - exp( ( ( ( ( nodeVar146 * nodeVar146 ) / ( nodeVar146 + 1.2 ) ) * -0.25 ) * pow( max( nodeVar143, 0.05 ), -0.6 ) ) ) ) * ( ( smoothstep( 0.002, 0.08, nodeVar137 ) * smoothstep( 6.3, 10.5, object.nodeUniform17.y ) ) * smoothstep( 0.0, 4.2, ( object.nodeUniform17.y - ( nodeVar129 * -3185.5 ) ) ) ) );
}
nodeVar147 = ( ( smoothstep( 0.3, 0.9, nodeVar137 ) * ( object.nodeUniform17.y * 0.38095238095238093 ) ) + 0.9 );
nodeVar148 = ( nodeVar127 + ( nodeVar128 * vec3<f32>( sqrt( max( ( nodeVar129 + ( ( nodeVar147 + 0.7 ) * 0.0003139224611520954 ) ), 0.0 ) ) ) ) );
nodeVar149 = ( object.nodeUniform25 * nodeVar148 );
nodeVar150 = ( vec2<f32>( nodeVar149.x, nodeVar149.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar149.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar151 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( vec2<f32>( ( ( nodeVar150.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar150.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar150.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar150.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 3100.0 ) ), log2( ( max( nodeVar133, 4.0 ) * 0.3303225806451613 ) ) );
nodeVar152 = ( ( nodeVar151 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar153 = ( nodeVar148 * vec3<f32>( 1.0, object.nodeUniform24, 1.0 ) );
let nodeConst27 = fn( nodeVar153, sqrt( dot( nodeVar153.xz, nodeVar153.xz ) ), sqrt( ( dot( nodeVar153.xz, nodeVar153.xz ) + ( nodeVar153.y * nodeVar153.y ) ) ) );
nodeVar154 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, vec2<f32>( ( ( nodeConst27.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeConst27.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst26, ( 1.0 - nodeConst26 ) ) ), log2( ( nodeVar133 / object.nodeUniform17.z ) ) );
nodeVar155 = nodeVar154;
nodeVar156 = ( nodeVar155.x * nodeVar155.w );
nodeVar157 = smoothstep( 0.1, 0.5, nodeVar156 );
nodeVar158 = ( smoothstep( 0.04, 0.2, nodeVar137 ) * smoothstep( -0.5, 0.5, nodeVar140.z ) );
nodeVar159 = ( min( ( ( smoothstep( 0.0, 1.2, nodeVar140.w ) * 0.7 ) + nodeVar157 ), 1.0 ) * ( 1.0 - nodeVar158 ) );
nodeVar160 = ( smoothstep( -0.2, 0.9, ( - nodeVar140.w ) ) * ( 1.0 - nodeVar157 ) );
nodeVar161 = min( ( mix( mix( 2.0, 5.6, nodeVar159 ), 1.5, nodeVar158 ) * ( ( nodeVar160 * -0.5 ) + 1.0 ) ), max( ( object.nodeUniform17.y - nodeVar147 ), 0.1 ) );
nodeVar162 = vec3<f32>( ( ( ( nodeVar159 * -0.75 ) + 1.0 ) * ( ( nodeVar158 * -0.8 ) + 1.0 ) ), ( ( ( nodeVar159 * 0.8 ) + ( nodeVar158 * 0.2 ) ) + 0.25 ), ( nodeVar158 * 0.6 ) );
nodeVar163 = ( ( ( ( ( log( ( nodeVar156 + 0.003 ) ) * 0.5 ) + ( nodeVar156 * 2.8 ) ) + 0.65 ) + dot( nodeVar152.xyw, vec3<f32>( 0.22, 0.25, 0.3 ) ) ) - ( ( 1.0 - smoothstep( 0.002, 0.008, nodeVar137 ) ) * 3.0 ) );
nodeVar164 = ( ( mix( mix( 4.0, 11.0, nodeVar159 ), 5.0, nodeVar158 ) * ( ( nodeVar160 * -0.75 ) + 1.0 ) ) * mix( 5.0, 1.0, smoothstep( 0.03, 0.7, nodeVar133 ) ) );
nodeVar165 = ( smoothstep( -0.6, 1.2, ( ( nodeVar152.w * 0.5 ) + nodeVar140.x ) ) * smoothstep( 0.0, 0.12, nodeVar156 ) );
nodeVar166 = sqrt( max( ( nodeVar129 + ( ( nodeVar147 + nodeVar161 ) * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar167 = sqrt( max( ( nodeVar129 + ( nodeVar147 * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar168 = ( object.nodeUniform25 * ( nodeVar127 + ( nodeVar128 * vec3<f32>( nodeVar166 ) ) ) );
nodeVar169 = ( vec2<f32>( nodeVar168.x, nodeVar168.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar168.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar170 = ( object.nodeUniform25 * ( nodeVar127 + ( nodeVar128 * vec3<f32>( nodeVar167 ) ) ) );
nodeVar171 = ( vec2<f32>( nodeVar170.x, nodeVar170.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar170.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar172 = sqrt( ( 1.0 - nodeVar129 ) );
nodeVar173 = clamp( ( ( nodeVar161 * nodeVar172 ) / ( nodeVar132 * 2.0 ) ), 1.0, 12.0 );
nodeVar174 = ( 1.0 / nodeVar173 );
nodeVar175 = clamp( ( ( ( ( ( nodeVar166 - nodeVar167 ) * nodeVar172 ) * 6371.0 ) * nodeVar174 ) * 0.25 ), ( nodeVar132 * 0.85 ), ( nodeVar132 * 4.0 ) );
nodeVar176 = ( 1.0 - smoothstep( 1.0, 4.0, nodeVar173 ) );
nodeVar177 = ( ( nodeVar176 * nodeVar174 ) * 0.3 );
nodeVar178 = clamp( ( ( ( nodeVar147 + nodeVar161 ) - ( nodeVar129 * -3185.5 ) ) / nodeVar161 ), 0.0, 1.0 );
nodeVar179 = ( 1.0 / max( nodeVar166, 0.25 ) );
nodeVar180 = 0.0;
nodeVar181 = 0.0;
nodeVar182 = 0.0;
nodeVar183 = vec2<f32>( 0.000001, 0.000001 );
while ( ( ( nodeVar180 < 1.0 ) && ( nodeVar181 < 12.0 ) ) ) {
nodeVar184 = min( ( nodeVar180 + nodeVar174 ), 1.0 );
nodeVar185 = mix( nodeVar169, nodeVar171, ( nodeVar184 - nodeVar177 ) );
nodeVar186 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( nodeVar185 / vec2<f32>( 390.0 ) ), log2( ( nodeVar175 * 2.6256410256410256 ) ) );
nodeVar187 = ( dot( ( ( nodeVar186 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xyz, nodeVar162 ) + nodeVar163 );
if ( ( nodeVar175 < 0.4 ) ) {
nodeVar188 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( vec2<f32>( ( ( nodeVar185.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar185.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar185.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar185.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 27.0 ) ), log2( ( nodeVar175 * 37.925925925925924 ) ) );
nodeVar187 = ( nodeVar187 + ( dot( ( ( nodeVar188 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xy, vec2<f32>( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar175 ) ) ) );
}
nodeVar189 = min( ( nodeVar187 / ( ( max( nodeVar187, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
if ( ( nodeVar180 == 0.0 ) ) {
nodeVar190 = ( nodeVar189 - 1.0 );
} else {
nodeVar190 = nodeVar182;
}
nodeVar191 = nodeVar190;
nodeVar182 = ( ( nodeVar189 - 1.0 ) + ( nodeVar184 * nodeVar178 ) );
nodeVar192 = ( max( nodeVar191, 0.0 ) + max( nodeVar182, 0.0 ) );
nodeVar193 = ( nodeVar192 / ( ( abs( nodeVar191 ) + abs( nodeVar182 ) ) + 0.00001 ) );
nodeVar194 = ( ( ( ( nodeVar192 * nodeVar193 ) * ( nodeVar184 - nodeVar180 ) ) * nodeVar164 ) * nodeVar179 );
if ( ( nodeVar182 > nodeVar191 ) ) {
nodeVar195 = mix( nodeVar184, nodeVar180, nodeVar193 );
} else {
nodeVar195 = nodeVar180;
}
let nodeConst28 = ( nodeVar181 + 1.0 );
nodeVar183 = ( nodeVar183 + ( vec2<f32>( nodeVar195, 1.0 ) * vec2<f32>( ( nodeVar194 / ( ( nodeVar194 + 1.0 ) * ( nodeConst28 * nodeConst28 ) ) ) ) ) );
nodeVar181 = ( nodeVar181 + nodeVar194 );
nodeVar180 = nodeVar184;
}
let nodeConst29 = max( ( ( ( smoothstep( 0.0, 2.0, nodeVar175 ) * 0.3 ) + 0.06 ) + nodeVar182 ), 0.0 );
let nodeConst30 = max( ( nodeVar182 + 1.4 ), 0.0 );
nodeVar181 = ( nodeVar181 + ( ( ( ( ( nodeConst29 * nodeConst29 ) * 0.45 ) + ( ( ( nodeConst30 * nodeConst30 ) * nodeVar165 ) * 0.04 ) ) * sqrt( nodeVar179 ) ) * nodeVar178 ) );
nodeVar196 = ( nodeVar183.x / nodeVar183.y );
nodeVar197 = mix( min( ( ( nodeVar181 / ( nodeVar181 + 0.9 ) ) * 1.075 ), 1.0 ), ( 1.0 - pow( ( ( nodeVar156 * -0.99 ) + 1.0 ), ( pow( max( nodeVar166, 0.05 ), -0.4 ) * ( ( ( nodeVar178 * nodeVar178 ) * nodeVar178 ) * nodeVar178 ) ) ) ), smoothstep( 2.0, 14.0, nodeVar175 ) );
nodeVar198 = mix( nodeVar169, nodeVar171, mix( nodeVar196, 0.7, nodeVar176 ) );
nodeVar199 = mix( nodeVar197, 1.0, nodeVar141 );
if ( ( nodeVar199 > 0.002 ) ) {
nodeVar200 = dot( nodeVar148, object.nodeUniform23 );
nodeVar201 = ( ( ( max( nodeVar200, 0.0 ) * 0.9 ) + 0.06 ) * 0.6 );
if ( ( ( nodeVar197 > 0.04 ) && ( nodeVar200 > -0.08 ) ) ) {
nodeVar202 = ( object.nodeUniform23 - ( nodeVar148 * vec3<f32>( dot( nodeVar148, object.nodeUniform23 ) ) ) );
nodeVar203 = ( nodeVar148 + ( nodeVar202 * vec3<f32>( 0.002197457228064668 ) ) );
nodeVar204 = ( object.nodeUniform25 * nodeVar203 );
nodeVar205 = ( object.nodeUniform25 * nodeVar148 );
nodeVar206 = ( ( ( vec2<f32>( nodeVar204.x, nodeVar204.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar204.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) - ( vec2<f32>( nodeVar205.x, nodeVar205.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar205.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) ) / vec2<f32>( 14.0 ) );
nodeVar207 = ( nodeVar175 * 1.3 );
nodeVar208 = max( ( nodeVar207 * 3.0 ), min( ( ( nodeVar161 * 0.4 ) / max( nodeVar200, 0.05 ) ), 12.0 ) );
nodeVar209 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( nodeVar198 / vec2<f32>( 390.0 ) ), log2( ( nodeVar175 * 2.6256410256410256 ) ) );
nodeVar210 = ( dot( ( ( nodeVar209 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xyz, nodeVar162 ) + nodeVar163 );
if ( ( nodeVar175 < 0.4 ) ) {
nodeVar211 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( vec2<f32>( ( ( nodeVar198.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar198.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar198.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar198.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 27.0 ) ), log2( ( nodeVar175 * 37.925925925925924 ) ) );
nodeVar210 = ( nodeVar210 + ( dot( ( ( nodeVar211 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xy, vec2<f32>( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar175 ) ) ) );
}
nodeVar212 = min( ( nodeVar210 / ( ( max( nodeVar210, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
nodeVar213 = max( nodeVar212, 0.0 );
nodeVar214 = ( nodeVar198 + ( nodeVar206 * vec2<f32>( nodeVar207 ) ) );
nodeVar215 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( nodeVar214 / vec2<f32>( 390.0 ) ), log2( ( nodeVar175 * 2.6256410256410256 ) ) );
nodeVar216 = ( dot( ( ( nodeVar215 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xyz, nodeVar162 ) + nodeVar163 );
if ( ( nodeVar175 < 0.4 ) ) {
nodeVar217 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( vec2<f32>( ( ( nodeVar214.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar214.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar214.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar214.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 27.0 ) ), log2( ( nodeVar175 * 37.925925925925924 ) ) );
nodeVar216 = ( nodeVar216 + ( dot( ( ( nodeVar217 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xy, vec2<f32>( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar175 ) ) ) );
}
nodeVar218 = min( ( nodeVar216 / ( ( max( nodeVar216, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
nodeVar219 = ( nodeVar198 + ( nodeVar206 * vec2<f32>( nodeVar208 ) ) );
let nodeConst31 = max( nodeVar175, ( nodeVar208 * 0.3 ) );
nodeVar220 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( nodeVar219 / vec2<f32>( 390.0 ) ), log2( ( nodeConst31 * 2.6256410256410256 ) ) );
nodeVar221 = ( dot( ( ( nodeVar220 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xyz, nodeVar162 ) + nodeVar163 );
if ( ( nodeConst31 < 0.4 ) ) {
nodeVar222 = textureSampleLevel( nodeUniform26, nodeUniform26_sampler, ( vec2<f32>( ( ( nodeVar219.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar219.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar219.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar219.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 27.0 ) ), log2( ( nodeConst31 * 37.925925925925924 ) ) );
nodeVar221 = ( nodeVar221 + ( dot( ( ( nodeVar222 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xy, vec2<f32>( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeConst31 ) ) ) );
}
nodeVar223 = min( ( nodeVar221 / ( ( max( nodeVar221, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
nodeVar224 = ( ( ( nodeVar213 - max( nodeVar223, 0.0 ) ) * nodeVar161 ) / nodeVar208 );
nodeVar225 = ( nodeVar203 * vec3<f32>( 1.0, object.nodeUniform24, 1.0 ) );
let nodeConst32 = fn( nodeVar225, sqrt( dot( nodeVar225.xz, nodeVar225.xz ) ), sqrt( ( dot( nodeVar225.xz, nodeVar225.xz ) + ( nodeVar225.y * nodeVar225.y ) ) ) );
nodeVar226 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, vec2<f32>( ( ( nodeConst32.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeConst32.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst26, ( 1.0 - nodeConst26 ) ) ), log2( ( nodeVar175 / object.nodeUniform17.z ) ) );
nodeVar227 = nodeVar226;
nodeVar228 = ( nodeVar227.x * nodeVar227.w );
nodeVar229 = ( ( nodeVar156 - nodeVar228 ) * 0.5 );
nodeVar230 = ( ( ( ( ( ( ( nodeVar213 - max( nodeVar218, -0.14 ) ) * nodeVar161 ) / nodeVar207 ) * 0.6 ) + ( nodeVar224 * 0.9 ) ) * ( ( nodeVar175 * 0.8 ) + 1.0 ) ) + nodeVar229 );
nodeVar201 = mix( nodeVar201, ( mix( ( ( max( nodeVar200, 0.0 ) * 0.9 ) + 0.06 ), ( max( ( ( ( max( nodeVar200, 0.0 ) + 0.05 ) + ( nodeVar230 * 0.7 ) ) * inverseSqrt( ( ( ( nodeVar230 * nodeVar230 ) * 0.7 ) + 1.0 ) ) ), 0.0 ) * smoothstep( -0.2, 0.1, ( ( nodeVar224 + nodeVar229 ) + ( nodeVar200 * 0.7 ) ) ) ), mix( 0.3, 0.72, nodeVar197 ) ) * mix( 0.6, 1.02, min( ( nodeVar213 * 1.25 ), 1.0 ) ) ), smoothstep( 0.04, 0.12, nodeVar197 ) );
}
nodeVar231 = ( nodeVar141 / nodeVar199 );
let nodeConst33 = mix( ( ( ( 1.0 - ( nodeVar196 * nodeVar178 ) ) * nodeVar161 ) + nodeVar147 ), object.nodeUniform17.y, nodeVar231 );
let nodeConst34 = min( object.nodeUniform29, 1.0 );
nodeVar232 = ( exp( ( vec3<f32>( -0.04, -0.075, -0.15 ) * vec3<f32>( ( ( exp( ( nodeConst33 / -8.0 ) ) / ( max( nodeVar200, 0.0 ) + 0.035 ) ) * nodeConst34 ) ) ) ) * vec3<f32>( smoothstep( -0.01, 0.02, ( nodeVar200 + sqrt( ( nodeConst33 * 0.0003139224611520954 ) ) ) ) ) );
nodeVar233 = vec3<f32>( object.nodeUniform33 );
nodeVar234 = ( 1.0 - smoothstep( -0.14, 0.1, nodeVar200 ) );
if ( ( nodeVar234 > 0.0 ) ) {
nodeVar235 = ( nodeVar148 * vec3<f32>( 1.0, object.nodeUniform24, 1.0 ) );
let nodeConst35 = fn( nodeVar235, sqrt( dot( nodeVar235.xz, nodeVar235.xz ) ), sqrt( ( dot( nodeVar235.xz, nodeVar235.xz ) + ( nodeVar235.y * nodeVar235.y ) ) ) );
nodeVar29 = bool( object.nodeUniform16 );
nodeVar236 = textureSampleLevel( nodeUniform15, nodeUniform15_sampler, vec2<f32>( ( ( nodeConst35.x * object.nodeUniform10.x ) + object.nodeUniform11 ), clamp( ( ( - ( nodeConst35.y * object.nodeUniform10.y ) ) + 0.5 ), object.nodeUniform12, ( 1.0 - object.nodeUniform12 ) ) ), 1.3 );
nodeVar233 = ( nodeVar233 + ( nodeVar236.xyz * vec3<f32>( ( nodeVar234 * 0.55 ) ) ) );
}
nodeVar126 = ( vec4<f32>( ( ( ( ( nodeVar232 * vec3<f32>( mix( nodeVar201, ( ( ( max( nodeVar200, 0.0 ) * 0.9 ) + 0.06 ) * 0.9 ), nodeVar231 ) ) ) + ( mix( vec3<f32>( 0.04, 0.04, 0.04 ), ( ( object.nodeUniform35 * vec3<f32>( 0.11 ) ) + vec3<f32>( 0.03 ) ), nodeConst34 ) * vec3<f32>( smoothstep( -0.12, 0.35, nodeVar200 ) ) ) ) * object.nodeUniform27 ) + nodeVar233 ), 1.0 ) * vec4<f32>( ( nodeVar199 * object.nodeUniform17.x ) ) );
}
}
}
if ( ( nodeVar126.w > 0.0 ) ) {
nodeVar237 = ( nodeVar126 + ( ( vec4<f32>( nodeVar5, 1.0 ) * vec4<f32>( nodeVar3 ) ) * vec4<f32>( ( 1.0 - nodeVar126.w ) ) ) );
nodeVar5 = ( nodeVar237.xyz / vec3<f32>( nodeVar237.w ) );
nodeVar3 = nodeVar237.w;
}
nodeVar238 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar239 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar240 = 1.0;
let nodeConst36 = max( ( ( object.nodeUniform36 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform29 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst36 * nodeConst36 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar241 = nodeVar0;
} else {
nodeVar241 = normalize( nodeVar0 );
}
nodeVar242 = ( object.nodeUniform7 * vec3<f32>( nodeVar241, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar243 = clamp( dot( nodeVar242, object.nodeUniform9 ), 0.0, 1.0 );
nodeVar244 = dot( nodeVar242, object.nodeUniform8 );
nodeVar245 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar246 = length( nodeVar0 );
nodeVar247 = clamp( ( ( nodeVar246 - 1.0 ) / max( ( object.nodeUniform36 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar245 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar247 ) ) );
let nodeConst37 = ( 1.0 - nodeVar247 );
nodeVar245.x = ( nodeVar245.x * ( ( nodeConst37 * nodeConst37 ) * nodeConst37 ) );
}
nodeVar248 = ( ( ( object.nodeUniform37 / ( ( nodeVar243 * nodeVar243 ) + ( object.nodeUniform37 * 0.4 ) ) ) * object.nodeUniform29 ) * nodeVar245.x );
nodeVar249 = ( vec4<f32>( object.nodeUniform35, 1.0 ) * vec4<f32>( nodeVar248 ) );
nodeVar250 = ( nodeVar249 * ( ( nodeVar249 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar248 > 0.25 ) ) {
nodeVar250 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar249 ) ) );
}
nodeVar251 = ( 1.0 - ( nodeVar250.w * 0.8 ) );
let nodeConst38 = ( 1.0 - nodeVar243 );
nodeVar252 = ( ( nodeConst38 * nodeConst38 ) * nodeConst38 );
nodeVar253 = ( nodeVar250.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar252 ), 0.8, nodeVar244 ) ) );
nodeVar254 = nodeVar244;
nodeVar255 = ( nodeVar245.y * mix( 0.22, 1.0, nodeVar252 ) );
nodeVar256 = ( - dot( object.nodeUniform8, object.nodeUniform9 ) );
if ( ( nodeVar256 > 0.0 ) ) {
nodeVar257 = ( ( ( ( nodeVar256 * nodeVar256 ) * nodeVar256 ) * nodeVar256 ) * nodeVar252 );
nodeVar258 = ( nodeVar248 * nodeVar245.y );
nodeVar259 = smoothstep( 0.86, 0.96, nodeVar256 );
nodeVar260 = ( nodeVar259 * smoothstep( 4.0, 14.0, ( object.nodeUniform36 / object.nodeUniform6 ) ) );
nodeVar261 = ( object.nodeUniform38 * nodeVar259 );
let nodeConst39 = ( ( max( ( ( ( 1.0 - ( nodeVar243 * nodeVar243 ) ) + ( ( 1.0 - ( nodeVar256 * nodeVar256 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar244 + ( nodeVar243 * nodeVar256 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar261 ) ) + 1.0 );
nodeVar262 = ( ( 1.0 / ( nodeConst39 * nodeConst39 ) ) * nodeVar257 );
nodeVar253 = ( nodeVar253 + ( nodeVar250.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar244 ) * nodeVar257 ) * max( smoothstep( 0.05, 1.0, nodeVar248 ), ( 1.0 - nodeVar245.x ) ) ) * 0.56 ) + ( nodeVar262 * 1.1 ) ) ) ) );
nodeVar253 = ( nodeVar253 + vec3<f32>( ( ( ( ( nodeVar258 / ( nodeVar258 + 0.6 ) ) * nodeVar262 ) * smoothstep( 0.1, 1.2, nodeVar248 ) ) * 2.4 ) ) );
nodeVar263 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar264 = ( length( nodeVar0 ) - 1.0 );
let nodeConst40 = max( ( ( ( ( ( sin( ( nodeVar263 * 131.0 ) ) + ( sin( ( nodeVar263 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar263 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar263 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar265 = ( ( nodeConst40 * nodeConst40 ) * clamp( ( ( ( sin( ( nodeVar263 * 23.0 ) ) + sin( ( nodeVar263 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
let nodeConst41 = ( ( nodeVar264 / max( object.nodeUniform36, 0.0001 ) ) + ( sin( ( nodeVar263 * 41.0 ) ) * 0.004 ) );
let nodeConst42 = ( object.nodeUniform6 / max( object.nodeUniform36, 0.0001 ) );
let nodeConst43 = max( nodeConst42, 0.014 );
let nodeConst44 = ( ( nodeConst41 - 0.04 ) / nodeConst43 );
let nodeConst45 = max( nodeConst42, 0.014 );
let nodeConst46 = ( ( nodeConst41 - 0.095 ) / nodeConst45 );
let nodeConst47 = max( nodeConst42, 0.03 );
let nodeConst48 = ( ( nodeConst41 - 0.2 ) / nodeConst47 );
nodeVar266 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar265 * -2.6 ) ) ) * 0.04 ) * object.nodeUniform36 ) - nodeVar264 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst44 * nodeConst44 ) ) ) * 0.014 ) / nodeConst43 ) * clamp( ( ( ( sin( ( nodeVar263 * 53.0 ) ) + ( sin( ( nodeVar263 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst46 * nodeConst46 ) ) ) * 0.014 ) / nodeConst45 ) * clamp( ( ( ( sin( ( nodeVar263 * 29.0 ) ) + ( sin( ( nodeVar263 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst48 * nodeConst48 ) ) ) * 0.03 ) / nodeConst47 ) * clamp( ( ( ( sin( ( nodeVar263 * 7.0 ) ) + ( sin( ( nodeVar263 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar260 );
nodeVar253 = ( nodeVar253 * vec3<f32>( ( nodeVar266 * mix( 1.0, ( sqrt( nodeVar262 ) + 0.16 ), nodeVar261 ) ) ) );
nodeVar251 = ( nodeVar251 * mix( 1.0, mix( 0.12, 0.05, nodeVar261 ), ( smoothstep( 0.1, 0.4, nodeVar252 ) * nodeVar260 ) ) );
nodeVar255 = ( nodeVar255 * ( ( nodeVar257 * ( ( ( min( nodeVar248, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar262 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar254 = ( nodeVar254 - ( nodeVar257 * 0.42 ) );
}
if ( ( nodeVar254 < 0.4 ) ) {
let nodeConst49 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar254 ) );
nodeVar267 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst49 * nodeConst49 ) * nodeVar255 ) * object.nodeUniform30 ) * -2.0 ) ) ) );
nodeVar253 = ( mix( nodeVar253, vec3<f32>( max( nodeVar253.x, max( nodeVar253.y, nodeVar253.z ) ), ( nodeVar253.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar267.z ) * nodeVar252 ) ) * nodeVar267 );
}
nodeVar268 = ( ( nodeVar253 * object.nodeUniform27 ) + ( nodeVar250.xyz * vec3<f32>( object.nodeUniform33 ) ) );
let nodeConst50 = ( object.nodeUniform34 * 4.0 );
if ( ( ( max( nodeVar268.x, max( nodeVar268.y, nodeVar268.z ) ) > 0.7 ) && ( nodeConst50 > 1.01 ) ) ) {
nodeVar269 = max( ( nodeVar268 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst51 = ( nodeConst50 - 0.7 );
nodeVar268 = ( min( nodeVar268, vec3<f32>( 0.7 ) ) + ( ( nodeVar269 * ( ( nodeVar269 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst51 * nodeConst51 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar269 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar239 = nodeVar268;
nodeVar240 = nodeVar251;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform39 < 1.0 ) ) ) {
nodeVar270 = clamp( nodeVar239, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar271 = min( ( nodeVar270 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar270, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar272 = max( nodeVar271.x, max( nodeVar271.y, nodeVar271.z ) );
nodeVar238 = ( vec4<f32>( ( nodeVar271 / vec3<f32>( max( nodeVar272, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar272 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar273 = ( ( nodeVar5 * vec3<f32>( nodeVar240 ) ) + nodeVar239 );
let nodeConst52 = ( nodeVar240 + max( nodeVar239.x, max( nodeVar239.y, nodeVar239.z ) ) );
if ( ( ( max( nodeVar273.x, max( nodeVar273.y, nodeVar273.z ) ) > 0.7 ) && ( nodeConst52 > 1.01 ) ) ) {
nodeVar274 = max( ( nodeVar273 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst53 = ( nodeConst52 - 0.7 );
nodeVar273 = ( min( nodeVar273, vec3<f32>( 0.7 ) ) + ( ( nodeVar274 * ( ( nodeVar274 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst53 * nodeConst53 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar274 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar275 = clamp( nodeVar273, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar238 = mix( nodeVar238, vec4<f32>( min( ( nodeVar275 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar275, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform39 ) );
}
// result
output.color = nodeVar238;
return output;
}
