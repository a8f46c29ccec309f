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
nodeUniform17 : vec3<f32>,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : vec2<f32>,
nodeUniform22 : vec3<f32>,
nodeUniform23 : f32,
nodeUniform24 : mat3x3<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : f32,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform30 : vec2<f32>,
nodeUniform31 : vec3<f32>,
nodeUniform32 : f32,
nodeUniform33 : f32,
nodeUniform34 : vec3<f32>,
nodeUniform35 : f32,
nodeUniform36 : f32,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform39 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform39.zw ) + object.nodeUniform39.xy ), 0.0, 1.0 );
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
@binding( 7 ) @group( 0 ) var nodeUniform25_sampler : sampler;
@binding( 8 ) @group( 0 ) var nodeUniform25 : texture_2d<f32>;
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
nodeUniform17 : vec3<f32>,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : vec2<f32>,
nodeUniform22 : vec3<f32>,
nodeUniform23 : f32,
nodeUniform24 : mat3x3<f32>,
nodeUniform26 : vec3<f32>,
nodeUniform27 : f32,
nodeUniform28 : f32,
nodeUniform29 : f32,
nodeUniform30 : vec2<f32>,
nodeUniform31 : vec3<f32>,
nodeUniform32 : f32,
nodeUniform33 : f32,
nodeUniform34 : vec3<f32>,
nodeUniform35 : f32,
nodeUniform36 : f32,
nodeUniform37 : f32,
nodeUniform38 : f32,
nodeUniform39 : vec4<f32>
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
var<private> nodeVar53 : f32;
var<private> nodeVar54 : vec3<f32>;
var<private> nodeVar55 : vec3<f32>;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : vec3<f32>;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : vec3<f32>;
var<private> nodeVar62 : vec4<f32>;
var<private> nodeVar63 : vec4<f32>;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : vec3<f32>;
var<private> nodeVar66 : vec4<f32>;
var<private> nodeVar67 : vec4<f32>;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : vec3<f32>;
var<private> nodeVar70 : vec3<f32>;
var<private> nodeVar71 : vec2<f32>;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : vec4<f32>;
var<private> nodeVar74 : vec3<f32>;
var<private> nodeVar75 : vec4<f32>;
var<private> nodeVar76 : vec4<f32>;
var<private> nodeVar77 : f32;
var<private> nodeVar78 : f32;
var<private> nodeVar79 : f32;
var<private> nodeVar80 : f32;
var<private> nodeVar81 : f32;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : vec3<f32>;
var<private> nodeVar84 : f32;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : f32;
var<private> nodeVar87 : f32;
var<private> nodeVar88 : f32;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : vec2<f32>;
var<private> nodeVar91 : vec3<f32>;
var<private> nodeVar92 : vec2<f32>;
var<private> nodeVar93 : f32;
var<private> nodeVar94 : f32;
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
var<private> nodeVar105 : vec2<f32>;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : f32;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : f32;
var<private> nodeVar110 : f32;
var<private> nodeVar111 : f32;
var<private> nodeVar112 : f32;
var<private> nodeVar113 : f32;
var<private> nodeVar114 : f32;
var<private> nodeVar115 : f32;
var<private> nodeVar116 : f32;
var<private> nodeVar117 : vec3<f32>;
var<private> nodeVar118 : vec3<f32>;
var<private> nodeVar119 : f32;
var<private> nodeVar120 : f32;
var<private> nodeVar121 : vec3<f32>;
var<private> nodeVar122 : vec3<f32>;
var<private> nodeVar123 : vec3<f32>;
var<private> nodeVar124 : vec4<f32>;
var<private> nodeVar125 : vec3<f32>;
var<private> nodeVar126 : vec3<f32>;
var<private> nodeVar127 : f32;
var<private> nodeVar128 : f32;
var<private> nodeVar129 : vec3<f32>;
var<private> nodeVar130 : f32;
var<private> nodeVar131 : f32;
var<private> nodeVar132 : vec3<f32>;
var<private> nodeVar133 : vec4<f32>;
var<private> nodeVar134 : vec4<f32>;
var<private> nodeVar135 : f32;
var<private> nodeVar136 : vec3<f32>;
var<private> nodeVar137 : vec4<f32>;
var<private> nodeVar138 : vec4<f32>;
var<private> nodeVar139 : f32;
var<private> nodeVar140 : f32;
var<private> nodeVar141 : f32;
var<private> nodeVar142 : vec3<f32>;
var<private> nodeVar143 : vec4<f32>;
var<private> nodeVar144 : f32;
var<private> nodeVar145 : f32;
var<private> nodeVar146 : vec3<f32>;
var<private> nodeVar147 : vec3<f32>;
var<private> nodeVar148 : vec2<f32>;
var<private> nodeVar149 : vec4<f32>;
var<private> nodeVar150 : vec4<f32>;
var<private> nodeVar151 : vec3<f32>;
var<private> nodeVar152 : vec4<f32>;
var<private> nodeVar153 : vec4<f32>;
var<private> nodeVar154 : f32;
var<private> nodeVar155 : f32;
var<private> nodeVar156 : f32;
var<private> nodeVar157 : f32;
var<private> nodeVar158 : f32;
var<private> nodeVar159 : f32;
var<private> nodeVar160 : vec3<f32>;
var<private> nodeVar161 : f32;
var<private> nodeVar162 : f32;
var<private> nodeVar163 : f32;
var<private> nodeVar164 : f32;
var<private> nodeVar165 : f32;
var<private> nodeVar166 : vec3<f32>;
var<private> nodeVar167 : vec2<f32>;
var<private> nodeVar168 : vec3<f32>;
var<private> nodeVar169 : vec2<f32>;
var<private> nodeVar170 : f32;
var<private> nodeVar171 : f32;
var<private> nodeVar172 : f32;
var<private> nodeVar173 : f32;
var<private> nodeVar174 : f32;
var<private> nodeVar175 : f32;
var<private> nodeVar176 : f32;
var<private> nodeVar177 : f32;
var<private> nodeVar178 : f32;
var<private> nodeVar179 : f32;
var<private> nodeVar180 : f32;
var<private> nodeVar181 : vec2<f32>;
var<private> nodeVar182 : f32;
var<private> nodeVar183 : vec2<f32>;
var<private> nodeVar184 : vec4<f32>;
var<private> nodeVar185 : f32;
var<private> nodeVar186 : vec4<f32>;
var<private> nodeVar187 : f32;
var<private> nodeVar188 : f32;
var<private> nodeVar189 : f32;
var<private> nodeVar190 : f32;
var<private> nodeVar191 : f32;
var<private> nodeVar192 : f32;
var<private> nodeVar193 : f32;
var<private> nodeVar194 : f32;
var<private> nodeVar195 : f32;
var<private> nodeVar196 : vec2<f32>;
var<private> nodeVar197 : f32;
var<private> nodeVar198 : f32;
var<private> nodeVar199 : f32;
var<private> nodeVar200 : vec3<f32>;
var<private> nodeVar201 : vec3<f32>;
var<private> nodeVar202 : vec3<f32>;
var<private> nodeVar203 : vec3<f32>;
var<private> nodeVar204 : vec2<f32>;
var<private> nodeVar205 : f32;
var<private> nodeVar206 : f32;
var<private> nodeVar207 : vec4<f32>;
var<private> nodeVar208 : f32;
var<private> nodeVar209 : vec4<f32>;
var<private> nodeVar210 : f32;
var<private> nodeVar211 : f32;
var<private> nodeVar212 : vec2<f32>;
var<private> nodeVar213 : vec4<f32>;
var<private> nodeVar214 : f32;
var<private> nodeVar215 : vec4<f32>;
var<private> nodeVar216 : f32;
var<private> nodeVar217 : vec2<f32>;
var<private> nodeVar218 : vec4<f32>;
var<private> nodeVar219 : f32;
var<private> nodeVar220 : vec4<f32>;
var<private> nodeVar221 : f32;
var<private> nodeVar222 : f32;
var<private> nodeVar223 : vec3<f32>;
var<private> nodeVar224 : vec4<f32>;
var<private> nodeVar225 : vec4<f32>;
var<private> nodeVar226 : f32;
var<private> nodeVar227 : f32;
var<private> nodeVar228 : f32;
var<private> nodeVar229 : f32;
var<private> nodeVar230 : vec3<f32>;
var<private> nodeVar231 : vec3<f32>;
var<private> nodeVar232 : f32;
var<private> nodeVar233 : vec3<f32>;
var<private> nodeVar234 : vec4<f32>;
var<private> nodeVar235 : vec4<f32>;
var<private> nodeVar236 : vec2<f32>;
var<private> nodeVar237 : vec2<f32>;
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
nodeVar52 = 1.0;
nodeVar53 = dot( nodeVar6, object.nodeUniform22 );
if ( ( ( object.nodeUniform17.x > 0.0 ) && ( nodeVar53 > -0.1 ) ) ) {
let nodeConst10 = ( nodeVar6 - ( object.nodeUniform22 * vec3<f32>( nodeVar53 ) ) );
nodeVar54 = nodeConst10;
nodeVar55 = object.nodeUniform22;
nodeVar56 = ( 1.0 - dot( nodeConst10, nodeConst10 ) );
nodeVar57 = ( nodeVar54 + ( nodeVar55 * vec3<f32>( sqrt( max( ( nodeVar56 + ( 3.0 * 0.0003139224611520954 ) ), 0.0 ) ) ) ) );
nodeVar58 = dot( nodeVar13, nodeVar13 );
nodeVar59 = dot( nodeVar15, nodeVar15 );
nodeVar60 = ( sqrt( max( min( nodeVar58, nodeVar59 ), ( max( nodeVar58, nodeVar59 ) * 0.12 ) ) ) * 7645.2 );
nodeVar61 = ( nodeVar57 * vec3<f32>( 1.0, object.nodeUniform23, 1.0 ) );
let nodeConst11 = fn( nodeVar61, sqrt( dot( nodeVar61.xz, nodeVar61.xz ) ), sqrt( ( dot( nodeVar61.xz, nodeVar61.xz ) + ( nodeVar61.y * nodeVar61.y ) ) ) );
let nodeConst12 = mix( 0.0001, object.nodeUniform12, object.nodeUniform19 );
nodeVar62 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, vec2<f32>( ( ( nodeConst11.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeConst11.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst12, ( 1.0 - nodeConst12 ) ) ), log2( ( max( nodeVar60, 57.0 ) / object.nodeUniform17.z ) ) );
nodeVar63 = nodeVar62;
nodeVar64 = ( nodeVar63.x * nodeVar63.w );
if ( ( nodeVar64 > 0.002 ) ) {
nodeVar65 = ( object.nodeUniform24 * nodeVar57 );
nodeVar66 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( ( vec2<f32>( nodeVar65.x, nodeVar65.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar65.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) / vec2<f32>( 7300.0 ) ), log2( ( 57.0 * 0.14027397260273972 ) ) );
nodeVar67 = ( ( nodeVar66 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar68 = ( ( smoothstep( 0.3, 0.9, nodeVar64 ) * ( object.nodeUniform17.y * 0.38095238095238093 ) ) + 0.9 );
nodeVar69 = ( nodeVar54 + ( nodeVar55 * vec3<f32>( sqrt( max( ( nodeVar56 + ( ( nodeVar68 + 0.7 ) * 0.0003139224611520954 ) ), 0.0 ) ) ) ) );
nodeVar70 = ( object.nodeUniform24 * nodeVar69 );
nodeVar71 = ( vec2<f32>( nodeVar70.x, nodeVar70.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar70.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar72 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( vec2<f32>( ( ( nodeVar71.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar71.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar71.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar71.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 3100.0 ) ), log2( ( max( nodeVar60, 4.0 ) * 0.3303225806451613 ) ) );
nodeVar73 = ( ( nodeVar72 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar74 = ( nodeVar69 * vec3<f32>( 1.0, object.nodeUniform23, 1.0 ) );
let nodeConst13 = fn( nodeVar74, sqrt( dot( nodeVar74.xz, nodeVar74.xz ) ), sqrt( ( dot( nodeVar74.xz, nodeVar74.xz ) + ( nodeVar74.y * nodeVar74.y ) ) ) );
nodeVar75 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, vec2<f32>( ( ( nodeConst13.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeConst13.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst12, ( 1.0 - nodeConst12 ) ) ), log2( ( nodeVar60 / object.nodeUniform17.z ) ) );
nodeVar76 = nodeVar75;
nodeVar77 = ( nodeVar76.x * nodeVar76.w );
nodeVar78 = smoothstep( 0.1, 0.5, nodeVar77 );
nodeVar79 = ( smoothstep( 0.04, 0.2, nodeVar64 ) * smoothstep( -0.5, 0.5, nodeVar67.z ) );
nodeVar80 = ( min( ( ( smoothstep( 0.0, 1.2, nodeVar67.w ) * 0.7 ) + nodeVar78 ), 1.0 ) * ( 1.0 - nodeVar79 ) );
nodeVar81 = ( smoothstep( -0.2, 0.9, ( - nodeVar67.w ) ) * ( 1.0 - nodeVar78 ) );
nodeVar82 = min( ( mix( mix( 2.0, 5.6, nodeVar80 ), 1.5, nodeVar79 ) * ( ( nodeVar81 * -0.5 ) + 1.0 ) ), max( ( object.nodeUniform17.y - nodeVar68 ), 0.1 ) );
nodeVar83 = vec3<f32>( ( ( ( nodeVar80 * -0.75 ) + 1.0 ) * ( ( nodeVar79 * -0.8 ) + 1.0 ) ), ( ( ( nodeVar80 * 0.8 ) + ( nodeVar79 * 0.2 ) ) + 0.25 ), ( nodeVar79 * 0.6 ) );
nodeVar84 = ( ( ( ( ( log( ( nodeVar77 + 0.003 ) ) * 0.5 ) + ( nodeVar77 * 2.8 ) ) + 0.65 ) + dot( nodeVar73.xyw, vec3<f32>( 0.22, 0.25, 0.3 ) ) ) - ( ( 1.0 - smoothstep( 0.002, 0.008, nodeVar64 ) ) * 3.0 ) );
nodeVar85 = ( ( mix( mix( 4.0, 11.0, nodeVar80 ), 5.0, nodeVar79 ) * ( ( nodeVar81 * -0.75 ) + 1.0 ) ) * mix( 5.0, 1.0, smoothstep( 0.03, 0.7, nodeVar60 ) ) );
nodeVar86 = ( smoothstep( -0.6, 1.2, ( ( nodeVar73.w * 0.5 ) + nodeVar67.x ) ) * smoothstep( 0.0, 0.12, nodeVar77 ) );
nodeVar87 = sqrt( max( ( nodeVar56 + ( ( nodeVar68 + nodeVar82 ) * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar88 = sqrt( max( ( nodeVar56 + ( nodeVar68 * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar89 = ( object.nodeUniform24 * ( nodeVar54 + ( nodeVar55 * vec3<f32>( nodeVar87 ) ) ) );
nodeVar90 = ( vec2<f32>( nodeVar89.x, nodeVar89.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar89.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar91 = ( object.nodeUniform24 * ( nodeVar54 + ( nodeVar55 * vec3<f32>( nodeVar88 ) ) ) );
nodeVar92 = ( vec2<f32>( nodeVar91.x, nodeVar91.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar91.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar93 = sqrt( ( 1.0 - nodeVar56 ) );
nodeVar94 = clamp( ( ( nodeVar82 * nodeVar93 ) / ( nodeVar60 * 2.0 ) ), 1.0, 3.0 );
nodeVar95 = ( 1.0 / nodeVar94 );
nodeVar96 = clamp( ( ( ( ( ( nodeVar87 - nodeVar88 ) * nodeVar93 ) * 6371.0 ) * nodeVar95 ) * 0.25 ), ( nodeVar60 * 0.85 ), ( nodeVar60 * 4.0 ) );
nodeVar97 = ( 1.0 - smoothstep( 1.0, 4.0, nodeVar94 ) );
nodeVar98 = ( ( nodeVar97 * nodeVar95 ) * 0.3 );
nodeVar99 = clamp( ( ( ( nodeVar68 + nodeVar82 ) - ( nodeVar56 * -3185.5 ) ) / nodeVar82 ), 0.0, 1.0 );
nodeVar100 = ( 1.0 / max( nodeVar87, 0.25 ) );
nodeVar101 = 0.0;
nodeVar102 = 0.0;
nodeVar103 = 0.0;
while ( ( ( nodeVar101 < 1.0 ) && ( nodeVar102 < 12.0 ) ) ) {
nodeVar104 = min( ( nodeVar101 + nodeVar95 ), 1.0 );
nodeVar105 = mix( nodeVar90, nodeVar92, ( nodeVar104 - nodeVar98 ) );
nodeVar106 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( nodeVar105 / vec2<f32>( 390.0 ) ), log2( ( nodeVar96 * 2.6256410256410256 ) ) );
nodeVar107 = ( dot( ( ( nodeVar106 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xyz, nodeVar83 ) + nodeVar84 );
if ( ( nodeVar96 < 0.4 ) ) {
nodeVar108 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( vec2<f32>( ( ( nodeVar105.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar105.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar105.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar105.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 27.0 ) ), log2( ( nodeVar96 * 37.925925925925924 ) ) );
nodeVar107 = ( nodeVar107 + ( dot( ( ( nodeVar108 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xy, vec2<f32>( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar96 ) ) ) );
}
nodeVar109 = min( ( nodeVar107 / ( ( max( nodeVar107, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
if ( ( nodeVar101 == 0.0 ) ) {
nodeVar110 = ( nodeVar109 - 1.0 );
} else {
nodeVar110 = nodeVar103;
}
nodeVar111 = nodeVar110;
nodeVar103 = ( ( nodeVar109 - 1.0 ) + ( nodeVar104 * nodeVar99 ) );
nodeVar112 = ( max( nodeVar111, 0.0 ) + max( nodeVar103, 0.0 ) );
nodeVar113 = ( nodeVar112 / ( ( abs( nodeVar111 ) + abs( nodeVar103 ) ) + 0.00001 ) );
nodeVar114 = ( ( ( ( nodeVar112 * nodeVar113 ) * ( nodeVar104 - nodeVar101 ) ) * nodeVar85 ) * nodeVar100 );
nodeVar102 = ( nodeVar102 + nodeVar114 );
nodeVar101 = nodeVar104;
}
let nodeConst14 = max( ( ( ( smoothstep( 0.0, 2.0, nodeVar96 ) * 0.3 ) + 0.06 ) + nodeVar103 ), 0.0 );
let nodeConst15 = max( ( nodeVar103 + 1.4 ), 0.0 );
nodeVar102 = ( nodeVar102 + ( ( ( ( ( nodeConst14 * nodeConst14 ) * 0.45 ) + ( ( ( nodeConst15 * nodeConst15 ) * nodeVar86 ) * 0.04 ) ) * sqrt( nodeVar100 ) ) * nodeVar99 ) );
nodeVar115 = mix( min( ( ( nodeVar102 / ( nodeVar102 + 0.9 ) ) * 1.075 ), 1.0 ), ( 1.0 - pow( ( ( nodeVar77 * -0.99 ) + 1.0 ), ( pow( max( nodeVar87, 0.05 ), -0.4 ) * ( ( ( nodeVar99 * nodeVar99 ) * nodeVar99 ) * nodeVar99 ) ) ) ), smoothstep( 2.0, 14.0, nodeVar96 ) );
let nodeConst16 = ( 1.0 - nodeVar115 );
nodeVar52 = ( ( ( ( 1.0 - ( nodeConst16 * nodeConst16 ) ) * object.nodeUniform17.x ) * -0.88 ) + 1.0 );
}
}
nodeVar31 = ( nodeVar31 * nodeVar52 );
if ( ( object.nodeUniform27 > 0.0 ) ) {
nodeVar116 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), object.nodeUniform27 );
} else {
nodeVar116 = 1.0;
}
nodeVar117 = ( object.nodeUniform26 * vec3<f32>( nodeVar116 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( object.nodeUniform28 * object.nodeUniform29 ) > 0.0 ) ) ) {
let nodeConst17 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar118 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst17 * nodeConst17 ) * ( min( object.nodeUniform28, 1.0 ) * 0.4 ) ) * object.nodeUniform29 ) * -2.0 ) ) ) );
} else {
nodeVar118 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar117 = ( nodeVar117 * nodeVar118 );
let nodeConst18 = dot( nodeVar26, nodeVar16 );
let nodeConst19 = clamp( ( nodeConst18 + object.nodeUniform30.x ), 0.0, ( object.nodeUniform30.x * 2.0 ) );
nodeVar119 = max( nodeConst18, ( ( nodeConst19 * nodeConst19 ) * object.nodeUniform30.y ) );
nodeVar120 = nodeVar31;
nodeVar121 = ( nodeVar117 * vec3<f32>( nodeVar120 ) );
let nodeConst20 = dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar16 );
let nodeConst21 = clamp( ( nodeConst20 + object.nodeUniform30.x ), 0.0, ( object.nodeUniform30.x * 2.0 ) );
nodeVar122 = mix( ( ( ( ( nodeVar25 * vec3<f32>( nodeVar119 ) ) * nodeVar121 ) + ( nodeVar25 * object.nodeUniform31 ) ) + nodeVar27 ), ( ( nodeVar117 * ( nodeVar32 * vec3<f32>( max( nodeConst20, ( ( nodeConst21 * nodeConst21 ) * object.nodeUniform30.y ) ) ) ) ) + vec3<f32>( object.nodeUniform32 ) ), nodeVar30 );
if ( ( ( max( nodeVar122.x, max( nodeVar122.y, nodeVar122.z ) ) > 0.7 ) && ( object.nodeUniform33 > 1.01 ) ) ) {
nodeVar123 = max( ( nodeVar122 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst22 = ( object.nodeUniform33 - 0.7 );
nodeVar122 = ( min( nodeVar122, vec3<f32>( 0.7 ) ) + ( ( nodeVar123 * ( ( nodeVar123 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst22 * nodeConst22 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar123 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar5 = nodeVar122;
}
nodeVar124 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
let nodeConst23 = max( ( ( object.nodeUniform17.y / 6371.0 ) + 1.0 ), 0.0 );
if ( ( ( object.nodeUniform17.x > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst23 * nodeConst23 ) ) ) ) {
let nodeConst24 = ( object.nodeUniform7 * vec3<f32>( nodeVar0, 0.0 ) );
nodeVar125 = nodeConst24;
nodeVar126 = ( object.nodeUniform7 * vec3<f32>( 0.0, 0.0, 1.0 ) );
nodeVar127 = ( 1.0 - dot( nodeConst24, nodeConst24 ) );
nodeVar128 = sqrt( max( ( nodeVar127 + ( 3.0 * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar129 = ( nodeVar125 + ( nodeVar126 * vec3<f32>( nodeVar128 ) ) );
nodeVar130 = ( object.nodeUniform6 * 6371.0 );
nodeVar131 = ( nodeVar130 * max( ( 0.3 / max( nodeVar128, 0.05 ) ), 1.0 ) );
nodeVar132 = ( nodeVar129 * vec3<f32>( 1.0, object.nodeUniform23, 1.0 ) );
let nodeConst25 = fn( nodeVar132, sqrt( dot( nodeVar132.xz, nodeVar132.xz ) ), sqrt( ( dot( nodeVar132.xz, nodeVar132.xz ) + ( nodeVar132.y * nodeVar132.y ) ) ) );
let nodeConst26 = mix( 0.0001, object.nodeUniform12, object.nodeUniform19 );
nodeVar133 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, vec2<f32>( ( ( nodeConst25.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeConst25.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst26, ( 1.0 - nodeConst26 ) ) ), log2( ( max( nodeVar131, 57.0 ) / object.nodeUniform17.z ) ) );
nodeVar134 = nodeVar133;
nodeVar135 = ( nodeVar134.x * nodeVar134.w );
if ( ( nodeVar135 > 0.002 ) ) {
nodeVar136 = ( object.nodeUniform24 * nodeVar129 );
nodeVar137 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( ( vec2<f32>( nodeVar136.x, nodeVar136.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar136.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) / vec2<f32>( 7300.0 ) ), log2( ( 57.0 * 0.14027397260273972 ) ) );
nodeVar138 = ( ( nodeVar137 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar139 = 0.0;
nodeVar140 = ( ( ( nodeVar138.y * 0.55 ) + ( smoothstep( 0.0, 0.3, nodeVar135 ) * 1.2 ) ) - 0.6 );
if ( ( nodeVar140 > -1.0 ) ) {
nodeVar141 = sqrt( max( ( nodeVar127 + ( object.nodeUniform17.y * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar142 = ( object.nodeUniform24 * ( nodeVar125 + ( nodeVar126 * vec3<f32>( nodeVar141 ) ) ) );
nodeVar143 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( ( vec2<f32>( nodeVar142.x, nodeVar142.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar142.y ) + 1.0 ) ) * 9009.95460587899 ) ) ).yx / vec2<f32>( 930.0 ) ), log2( ( nodeVar131 * 1.1010752688172043 ) ) );
nodeVar144 = max( ( ( ( ( nodeVar143 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).w * 0.4 ) + nodeVar140 ), 0.0 );
nodeVar139 = ( ( 1.0 - exp( ( ( ( ( nodeVar144 * nodeVar144 ) / ( nodeVar144 + 1.2 ) ) * -0.25 ) * pow( max( nodeVar141, 0.05 ), -0.6 ) ) ) ) * ( ( smoothstep( 0.002, 0.08, nodeVar135 ) * smoothstep( 6.3, 10.5, object.nodeUniform17.y ) ) * smoothstep( 0.0, 4.2, ( object.nodeUniform17.y - ( nodeVar127 * -3185.5 ) ) ) ) );
}
nodeVar145 = ( ( smoothstep( 0.3, 0.9, nodeVar135 ) * ( object.nodeUniform17.y * 0.38095238095238093 ) ) + 0.9 );
nodeVar146 = ( nodeVar125 + ( nodeVar126 * vec3<f32>( sqrt( max( ( nodeVar127 + ( ( nodeVar145 + 0.7 ) * 0.0003139224611520954 ) ), 0.0 ) ) ) ) );
nodeVar147 = ( object.nodeUniform24 * nodeVar146 );
nodeVar148 = ( vec2<f32>( nodeVar147.x, nodeVar147.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar147.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar149 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( vec2<f32>( ( ( nodeVar148.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar148.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar148.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar148.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 3100.0 ) ), log2( ( max( nodeVar131, 4.0 ) * 0.3303225806451613 ) ) );
nodeVar150 = ( ( nodeVar149 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar151 = ( nodeVar146 * vec3<f32>( 1.0, object.nodeUniform23, 1.0 ) );
let nodeConst27 = fn( nodeVar151, sqrt( dot( nodeVar151.xz, nodeVar151.xz ) ), sqrt( ( dot( nodeVar151.xz, nodeVar151.xz ) + ( nodeVar151.y * nodeVar151.y ) ) ) );
nodeVar152 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, vec2<f32>( ( ( nodeConst27.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeConst27.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst26, ( 1.0 - nodeConst26 ) ) ), log2( ( nodeVar131 / object.nodeUniform17.z ) ) );
nodeVar153 = nodeVar152;
nodeVar154 = ( nodeVar153.x * nodeVar153.w );
nodeVar155 = smoothstep( 0.1, 0.5, nodeVar154 );
nodeVar156 = ( smoothstep( 0.04, 0.2, nodeVar135 ) * smoothstep( -0.5, 0.5, nodeVar138.z ) );
nodeVar157 = ( min( ( ( smoothstep( 0.0, 1.2, nodeVar138.w ) * 0.7 ) + nodeVar155 ), 1.0 ) * ( 1.0 - nodeVar156 ) );
nodeVar158 = ( smoothstep( -0.2, 0.9, ( - nodeVar138.w ) ) * ( 1.0 - nodeVar155 ) );
nodeVar159 = min( ( mix( mix( 2.0, 5.6, nodeVar157 ), 1.5, nodeVar156 ) * ( ( nodeVar158 * -0.5 ) + 1.0 ) ), max( ( object.nodeUniform17.y - nodeVar145 ), 0.1 ) );
nodeVar160 = vec3<f32>( ( ( ( nodeVar157 * -0.75 ) + 1.0 ) * ( ( nodeVar156 * -0.8 ) + 1.0 ) ), ( ( ( nodeVar157 * 0.8 ) + ( nodeVar156 * 0.2 ) ) + 0.25 ), ( nodeVar156 * 0.6 ) );
nodeVar161 = ( ( ( ( ( log( ( nodeVar154 + 0.003 ) ) * 0.5 ) + ( nodeVar154 * 2.8 ) ) + 0.65 ) + dot( nodeVar150.xyw, vec3<f32>( 0.22, 0.25, 0.3 ) ) ) - ( ( 1.0 - smoothstep( 0.002, 0.008, nodeVar135 ) ) * 3.0 ) );
nodeVar162 = ( ( mix( mix( 4.0, 11.0, nodeVar157 ), 5.0, nodeVar156 ) * ( ( nodeVar158 * -0.75 ) + 1.0 ) ) * mix( 5.0, 1.0, smoothstep( 0.03, 0.7, nodeVar131 ) ) );
nodeVar163 = ( smoothstep( -0.6, 1.2, ( ( nodeVar150.w * 0.5 ) + nodeVar138.x ) ) * smoothstep( 0.0, 0.12, nodeVar154 ) );
nodeVar164 = sqrt( max( ( nodeVar127 + ( ( nodeVar145 + nodeVar159 ) * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar165 = sqrt( max( ( nodeVar127 + ( nodeVar145 * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar166 = ( object.nodeUniform24 * ( nodeVar125 + ( nodeVar126 * vec3<f32>( nodeVar164 ) ) ) );
nodeVar167 = ( vec2<f32>( nodeVar166.x, nodeVar166.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar166.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar168 = ( object.nodeUniform24 * ( nodeVar125 + ( nodeVar126 * vec3<f32>( nodeVar165 ) ) ) );
nodeVar169 = ( vec2<f32>( nodeVar168.x, nodeVar168.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar168.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar170 = sqrt( ( 1.0 - nodeVar127 ) );
nodeVar171 = clamp( ( ( nodeVar159 * nodeVar170 ) / ( nodeVar130 * 2.0 ) ), 1.0, 12.0 );
nodeVar172 = ( 1.0 / nodeVar171 );
nodeVar173 = clamp( ( ( ( ( ( nodeVar164 - nodeVar165 ) * nodeVar170 ) * 6371.0 ) * nodeVar172 ) * 0.25 ), ( nodeVar130 * 0.85 ), ( nodeVar130 * 4.0 ) );
nodeVar174 = ( 1.0 - smoothstep( 1.0, 4.0, nodeVar171 ) );
nodeVar175 = ( ( nodeVar174 * nodeVar172 ) * 0.3 );
nodeVar176 = clamp( ( ( ( nodeVar145 + nodeVar159 ) - ( nodeVar127 * -3185.5 ) ) / nodeVar159 ), 0.0, 1.0 );
nodeVar177 = ( 1.0 / max( nodeVar164, 0.25 ) );
nodeVar178 = 0.0;
nodeVar179 = 0.0;
nodeVar180 = 0.0;
nodeVar181 = vec2<f32>( 0.000001, 0.000001 );
while ( ( ( nodeVar178 < 1.0 ) && ( nodeVar179 < 12.0 ) ) ) {
nodeVar182 = min( ( nodeVar178 + nodeVar172 ), 1.0 );
nodeVar183 = mix( nodeVar167, nodeVar169, ( nodeVar182 - nodeVar175 ) );
nodeVar184 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( nodeVar183 / vec2<f32>( 390.0 ) ), log2( ( nodeVar173 * 2.6256410256410256 ) ) );
nodeVar185 = ( dot( ( ( nodeVar184 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xyz, nodeVar160 ) + nodeVar161 );
if ( ( nodeVar173 < 0.4 ) ) {
nodeVar186 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( vec2<f32>( ( ( nodeVar183.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar183.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar183.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar183.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 27.0 ) ), log2( ( nodeVar173 * 37.925925925925924 ) ) );
nodeVar185 = ( nodeVar185 + ( dot( ( ( nodeVar186 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xy, vec2<f32>( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar173 ) ) ) );
}
nodeVar187 = min( ( nodeVar185 / ( ( max( nodeVar185, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
if ( ( nodeVar178 == 0.0 ) ) {
nodeVar188 = ( nodeVar187 - 1.0 );
} else {
nodeVar188 = nodeVar180;
}
nodeVar189 = nodeVar188;
nodeVar180 = ( ( nodeVar187 - 1.0 ) + ( nodeVar182 * nodeVar176 ) );
nodeVar190 = ( max( nodeVar189, 0.0 ) + max( nodeVar180, 0.0 ) );
nodeVar191 = ( nodeVar190 / ( ( abs( nodeVar189 ) + abs( nodeVar180 ) ) + 0.00001 ) );
nodeVar192 = ( ( ( ( nodeVar190 * nodeVar191 ) * ( nodeVar182 - nodeVar178 ) ) * nodeVar162 ) * nodeVar177 );
if ( ( nodeVar180 > nodeVar189 ) ) {
nodeVar193 = mix( nodeVar182, nodeVar178, nodeVar191 );
} else {
nodeVar193 = nodeVar178;
}
let nodeConst28 = ( nodeVar179 + 1.0 );
nodeVar181 = ( nodeVar181 + ( vec2<f32>( nodeVar193, 1.0 ) * vec2<f32>( ( nodeVar192 / ( ( nodeVar192 + 1.0 ) * ( nodeConst28 * nodeConst28 ) ) ) ) ) );
nodeVar179 = ( nodeVar179 + nodeVar192 );
nodeVar178 = nodeVar182;
}
let nodeConst29 = max( ( ( ( smoothstep( 0.0, 2.0, nodeVar173 ) * 0.3 ) + 0.06 ) + nodeVar180 ), 0.0 );
let nodeConst30 = max( ( nodeVar180 + 1.4 ), 0.0 );
nodeVar179 = ( nodeVar179 + ( ( ( ( ( nodeConst29 * nodeConst29 ) * 0.45 ) + ( ( ( nodeConst30 * nodeConst30 ) * nodeVar163 ) * 0.04 ) ) * sqrt( nodeVar177 ) ) * nodeVar176 ) );
nodeVar194 = ( nodeVar181.x / nodeVar181.y );
nodeVar195 = mix( min( ( ( nodeVar179 / ( nodeVar179 + 0.9 ) ) * 1.075 ), 1.0 ), ( 1.0 - pow( ( ( nodeVar154 * -0.99 ) + 1.0 ), ( pow( max( nodeVar164, 0.05 ), -0.4 ) * ( ( ( nodeVar176 * nodeVar176 ) * nodeVar176 ) * nodeVar176 ) ) ) ), smoothstep( 2.0, 14.0, nodeVar173 ) );
nodeVar196 = mix( nodeVar167, nodeVar169, mix( nodeVar194, 0.7, nodeVar174 ) );
nodeVar197 = mix( nodeVar195, 1.0, nodeVar139 );
if ( ( nodeVar197 > 0.002 ) ) {
nodeVar198 = dot( nodeVar146, object.nodeUniform22 );
nodeVar199 = ( ( ( max( nodeVar198, 0.0 ) * 0.9 ) + 0.06 ) * 0.6 );
if ( ( ( nodeVar195 > 0.04 ) && ( nodeVar198 > -0.08 ) ) ) {
nodeVar200 = ( object.nodeUniform22 - ( nodeVar146 * vec3<f32>( dot( nodeVar146, object.nodeUniform22 ) ) ) );
nodeVar201 = ( nodeVar146 + ( nodeVar200 * vec3<f32>( 0.002197457228064668 ) ) );
nodeVar202 = ( object.nodeUniform24 * nodeVar201 );
nodeVar203 = ( object.nodeUniform24 * nodeVar146 );
nodeVar204 = ( ( ( vec2<f32>( nodeVar202.x, nodeVar202.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar202.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) - ( vec2<f32>( nodeVar203.x, nodeVar203.z ) * vec2<f32>( ( ( 1.0 / ( abs( nodeVar203.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) ) / vec2<f32>( 14.0 ) );
nodeVar205 = ( nodeVar173 * 1.3 );
nodeVar206 = max( ( nodeVar205 * 3.0 ), min( ( ( nodeVar159 * 0.4 ) / max( nodeVar198, 0.05 ) ), 12.0 ) );
nodeVar207 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( nodeVar196 / vec2<f32>( 390.0 ) ), log2( ( nodeVar173 * 2.6256410256410256 ) ) );
nodeVar208 = ( dot( ( ( nodeVar207 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xyz, nodeVar160 ) + nodeVar161 );
if ( ( nodeVar173 < 0.4 ) ) {
nodeVar209 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( vec2<f32>( ( ( nodeVar196.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar196.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar196.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar196.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 27.0 ) ), log2( ( nodeVar173 * 37.925925925925924 ) ) );
nodeVar208 = ( nodeVar208 + ( dot( ( ( nodeVar209 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xy, vec2<f32>( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar173 ) ) ) );
}
nodeVar210 = min( ( nodeVar208 / ( ( max( nodeVar208, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
nodeVar211 = max( nodeVar210, 0.0 );
nodeVar212 = ( nodeVar196 + ( nodeVar204 * vec2<f32>( nodeVar205 ) ) );
nodeVar213 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( nodeVar212 / vec2<f32>( 390.0 ) ), log2( ( nodeVar173 * 2.6256410256410256 ) ) );
nodeVar214 = ( dot( ( ( nodeVar213 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xyz, nodeVar160 ) + nodeVar161 );
if ( ( nodeVar173 < 0.4 ) ) {
nodeVar215 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( vec2<f32>( ( ( nodeVar212.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar212.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar212.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar212.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 27.0 ) ), log2( ( nodeVar173 * 37.925925925925924 ) ) );
nodeVar214 = ( nodeVar214 + ( dot( ( ( nodeVar215 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xy, vec2<f32>( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar173 ) ) ) );
}
nodeVar216 = min( ( nodeVar214 / ( ( max( nodeVar214, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
nodeVar217 = ( nodeVar196 + ( nodeVar204 * vec2<f32>( nodeVar206 ) ) );
let nodeConst31 = max( nodeVar173, ( nodeVar206 * 0.3 ) );
nodeVar218 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( nodeVar217 / vec2<f32>( 390.0 ) ), log2( ( nodeConst31 * 2.6256410256410256 ) ) );
nodeVar219 = ( dot( ( ( nodeVar218 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xyz, nodeVar160 ) + nodeVar161 );
if ( ( nodeConst31 < 0.4 ) ) {
nodeVar220 = textureSampleLevel( nodeUniform25, nodeUniform25_sampler, ( vec2<f32>( ( ( nodeVar217.x * vec2<f32>( 0.8, 0.6 ).x ) - ( nodeVar217.y * vec2<f32>( 0.8, 0.6 ).y ) ), ( ( nodeVar217.x * vec2<f32>( 0.8, 0.6 ).y ) + ( nodeVar217.y * vec2<f32>( 0.8, 0.6 ).x ) ) ) / vec2<f32>( 27.0 ) ), log2( ( nodeConst31 * 37.925925925925924 ) ) );
nodeVar219 = ( nodeVar219 + ( dot( ( ( nodeVar220 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) ).xy, vec2<f32>( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeConst31 ) ) ) );
}
nodeVar221 = min( ( nodeVar219 / ( ( max( nodeVar219, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
nodeVar222 = ( ( ( nodeVar211 - max( nodeVar221, 0.0 ) ) * nodeVar159 ) / nodeVar206 );
nodeVar223 = ( nodeVar201 * vec3<f32>( 1.0, object.nodeUniform23, 1.0 ) );
let nodeConst32 = fn( nodeVar223, sqrt( dot( nodeVar223.xz, nodeVar223.xz ) ), sqrt( ( dot( nodeVar223.xz, nodeVar223.xz ) + ( nodeVar223.y * nodeVar223.y ) ) ) );
nodeVar224 = textureSampleLevel( nodeUniform21, nodeUniform21_sampler, vec2<f32>( ( ( nodeConst32.x * object.nodeUniform10.x ) + object.nodeUniform18 ), clamp( ( ( - ( nodeConst32.y * object.nodeUniform10.y ) ) + 0.5 ), nodeConst26, ( 1.0 - nodeConst26 ) ) ), log2( ( nodeVar173 / object.nodeUniform17.z ) ) );
nodeVar225 = nodeVar224;
nodeVar226 = ( nodeVar225.x * nodeVar225.w );
nodeVar227 = ( ( nodeVar154 - nodeVar226 ) * 0.5 );
nodeVar228 = ( ( ( ( ( ( ( nodeVar211 - max( nodeVar216, -0.14 ) ) * nodeVar159 ) / nodeVar205 ) * 0.6 ) + ( nodeVar222 * 0.9 ) ) * ( ( nodeVar173 * 0.8 ) + 1.0 ) ) + nodeVar227 );
nodeVar199 = mix( nodeVar199, ( mix( ( ( max( nodeVar198, 0.0 ) * 0.9 ) + 0.06 ), ( max( ( ( ( max( nodeVar198, 0.0 ) + 0.05 ) + ( nodeVar228 * 0.7 ) ) * inverseSqrt( ( ( ( nodeVar228 * nodeVar228 ) * 0.7 ) + 1.0 ) ) ), 0.0 ) * smoothstep( -0.2, 0.1, ( ( nodeVar222 + nodeVar227 ) + ( nodeVar198 * 0.7 ) ) ) ), mix( 0.3, 0.72, nodeVar195 ) ) * mix( 0.6, 1.02, min( ( nodeVar211 * 1.25 ), 1.0 ) ) ), smoothstep( 0.04, 0.12, nodeVar195 ) );
}
nodeVar229 = ( nodeVar139 / nodeVar197 );
let nodeConst33 = mix( ( ( ( 1.0 - ( nodeVar194 * nodeVar176 ) ) * nodeVar159 ) + nodeVar145 ), object.nodeUniform17.y, nodeVar229 );
let nodeConst34 = min( object.nodeUniform28, 1.0 );
nodeVar230 = ( exp( ( vec3<f32>( -0.04, -0.075, -0.15 ) * vec3<f32>( ( ( exp( ( nodeConst33 / -8.0 ) ) / ( max( nodeVar198, 0.0 ) + 0.035 ) ) * nodeConst34 ) ) ) ) * vec3<f32>( smoothstep( -0.01, 0.02, ( nodeVar198 + sqrt( ( nodeConst33 * 0.0003139224611520954 ) ) ) ) ) );
nodeVar231 = vec3<f32>( object.nodeUniform32 );
nodeVar232 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar198 ) ) * object.nodeUniform15 );
if ( ( nodeVar232 > 0.0 ) ) {
nodeVar233 = ( nodeVar146 * vec3<f32>( 1.0, object.nodeUniform23, 1.0 ) );
let nodeConst35 = fn( nodeVar233, sqrt( dot( nodeVar233.xz, nodeVar233.xz ) ), sqrt( ( dot( nodeVar233.xz, nodeVar233.xz ) + ( nodeVar233.y * nodeVar233.y ) ) ) );
nodeVar234 = textureSampleLevel( nodeUniform16, nodeUniform16_sampler, vec2<f32>( ( ( nodeConst35.x * object.nodeUniform10.x ) + object.nodeUniform11 ), clamp( ( ( - ( nodeConst35.y * object.nodeUniform10.y ) ) + 0.5 ), object.nodeUniform12, ( 1.0 - object.nodeUniform12 ) ) ), 1.3 );
nodeVar231 = ( nodeVar231 + ( nodeVar234.xyz * vec3<f32>( ( nodeVar232 * 0.55 ) ) ) );
}
nodeVar124 = ( vec4<f32>( ( ( ( ( nodeVar230 * vec3<f32>( mix( nodeVar199, ( ( ( max( nodeVar198, 0.0 ) * 0.9 ) + 0.06 ) * 0.9 ), nodeVar229 ) ) ) + ( mix( vec3<f32>( 0.04, 0.04, 0.04 ), ( ( object.nodeUniform34 * vec3<f32>( 0.11 ) ) + vec3<f32>( 0.03 ) ), nodeConst34 ) * vec3<f32>( smoothstep( -0.12, 0.35, nodeVar198 ) ) ) ) * object.nodeUniform26 ) + nodeVar231 ), 1.0 ) * vec4<f32>( ( nodeVar197 * object.nodeUniform17.x ) ) );
}
}
}
if ( ( nodeVar124.w > 0.0 ) ) {
nodeVar235 = ( nodeVar124 + ( ( vec4<f32>( nodeVar5, 1.0 ) * vec4<f32>( nodeVar3 ) ) * vec4<f32>( ( 1.0 - nodeVar124.w ) ) ) );
nodeVar5 = ( nodeVar235.xyz / vec3<f32>( nodeVar235.w ) );
nodeVar237 = ( nodeVar0 / vec2<f32>( ( ( object.nodeUniform17.y * 0.00006278449223041909 ) + 1.0 ) ) );
if ( ( dot( nodeVar237, nodeVar237 ) < 1.0 ) ) {
nodeVar236 = nodeVar237;
} else {
nodeVar236 = normalize( nodeVar237 );
}
nodeVar2 = normalize( mix( nodeVar2, vec3<f32>( nodeVar236, sqrt( max( ( ( - dot( nodeVar237, nodeVar237 ) ) + 1.0 ), 0.0 ) ) ), ( nodeVar124.w / nodeVar235.w ) ) );
nodeVar3 = nodeVar235.w;
}
nodeVar238 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar239 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar240 = 1.0;
let nodeConst36 = max( ( ( object.nodeUniform35 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform28 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst36 * nodeConst36 ) ) ) ) {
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
nodeVar247 = clamp( ( ( nodeVar246 - 1.0 ) / max( ( object.nodeUniform35 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar245 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar247 ) ) );
let nodeConst37 = ( 1.0 - nodeVar247 );
nodeVar245.x = ( nodeVar245.x * ( ( nodeConst37 * nodeConst37 ) * nodeConst37 ) );
}
nodeVar248 = ( ( ( object.nodeUniform36 / ( ( nodeVar243 * nodeVar243 ) + ( object.nodeUniform36 * 0.4 ) ) ) * object.nodeUniform28 ) * nodeVar245.x );
nodeVar249 = ( vec4<f32>( object.nodeUniform34, 1.0 ) * vec4<f32>( nodeVar248 ) );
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
nodeVar260 = ( nodeVar259 * smoothstep( 4.0, 14.0, ( object.nodeUniform35 / object.nodeUniform6 ) ) );
nodeVar261 = ( object.nodeUniform37 * nodeVar259 );
let nodeConst39 = ( ( max( ( ( ( 1.0 - ( nodeVar243 * nodeVar243 ) ) + ( ( 1.0 - ( nodeVar256 * nodeVar256 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar244 + ( nodeVar243 * nodeVar256 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar261 ) ) + 1.0 );
nodeVar262 = ( ( 1.0 / ( nodeConst39 * nodeConst39 ) ) * nodeVar257 );
nodeVar253 = ( nodeVar253 + ( nodeVar250.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar244 ) * nodeVar257 ) * max( smoothstep( 0.05, 1.0, nodeVar248 ), ( 1.0 - nodeVar245.x ) ) ) * 0.56 ) + ( nodeVar262 * 1.1 ) ) ) ) );
nodeVar253 = ( nodeVar253 + vec3<f32>( ( ( ( ( nodeVar258 / ( nodeVar258 + 0.6 ) ) * nodeVar262 ) * smoothstep( 0.1, 1.2, nodeVar248 ) ) * 2.4 ) ) );
nodeVar263 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar264 = ( length( nodeVar0 ) - 1.0 );
let nodeConst40 = max( ( ( ( ( ( sin( ( nodeVar263 * 131.0 ) ) + ( sin( ( nodeVar263 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar263 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar263 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar265 = ( ( nodeConst40 * nodeConst40 ) * clamp( ( ( ( sin( ( nodeVar263 * 23.0 ) ) + sin( ( nodeVar263 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
let nodeConst41 = ( ( nodeVar264 / max( object.nodeUniform35, 0.0001 ) ) + ( sin( ( nodeVar263 * 41.0 ) ) * 0.004 ) );
let nodeConst42 = ( object.nodeUniform6 / max( object.nodeUniform35, 0.0001 ) );
let nodeConst43 = max( nodeConst42, 0.014 );
let nodeConst44 = ( ( nodeConst41 - 0.04 ) / nodeConst43 );
let nodeConst45 = max( nodeConst42, 0.014 );
let nodeConst46 = ( ( nodeConst41 - 0.095 ) / nodeConst45 );
let nodeConst47 = max( nodeConst42, 0.03 );
let nodeConst48 = ( ( nodeConst41 - 0.2 ) / nodeConst47 );
nodeVar266 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar265 * -2.6 ) ) ) * 0.04 ) * object.nodeUniform35 ) - nodeVar264 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst44 * nodeConst44 ) ) ) * 0.014 ) / nodeConst43 ) * clamp( ( ( ( sin( ( nodeVar263 * 53.0 ) ) + ( sin( ( nodeVar263 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst46 * nodeConst46 ) ) ) * 0.014 ) / nodeConst45 ) * clamp( ( ( ( sin( ( nodeVar263 * 29.0 ) ) + ( sin( ( nodeVar263 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst48 * nodeConst48 ) ) ) * 0.03 ) / nodeConst47 ) * clamp( ( ( ( sin( ( nodeVar263 * 7.0 ) ) + ( sin( ( nodeVar263 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar260 );
nodeVar253 = ( nodeVar253 * vec3<f32>( ( nodeVar266 * mix( 1.0, ( sqrt( nodeVar262 ) + 0.16 ), nodeVar261 ) ) ) );
nodeVar251 = ( nodeVar251 * mix( 1.0, mix( 0.12, 0.05, nodeVar261 ), ( smoothstep( 0.1, 0.4, nodeVar252 ) * nodeVar260 ) ) );
nodeVar255 = ( nodeVar255 * ( ( nodeVar257 * ( ( ( min( nodeVar248, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar262 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar254 = ( nodeVar254 - ( nodeVar257 * 0.42 ) );
}
if ( ( nodeVar254 < 0.4 ) ) {
let nodeConst49 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar254 ) );
nodeVar267 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst49 * nodeConst49 ) * nodeVar255 ) * object.nodeUniform29 ) * -2.0 ) ) ) );
nodeVar253 = ( mix( nodeVar253, vec3<f32>( max( nodeVar253.x, max( nodeVar253.y, nodeVar253.z ) ), ( nodeVar253.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar267.z ) * nodeVar252 ) ) * nodeVar267 );
}
nodeVar268 = ( ( nodeVar253 * object.nodeUniform26 ) + ( nodeVar250.xyz * vec3<f32>( object.nodeUniform32 ) ) );
let nodeConst50 = ( object.nodeUniform33 * 4.0 );
if ( ( ( max( nodeVar268.x, max( nodeVar268.y, nodeVar268.z ) ) > 0.7 ) && ( nodeConst50 > 1.01 ) ) ) {
nodeVar269 = max( ( nodeVar268 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst51 = ( nodeConst50 - 0.7 );
nodeVar268 = ( min( nodeVar268, vec3<f32>( 0.7 ) ) + ( ( nodeVar269 * ( ( nodeVar269 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst51 * nodeConst51 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar269 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar239 = nodeVar268;
nodeVar240 = nodeVar251;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform38 < 1.0 ) ) ) {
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
nodeVar238 = mix( nodeVar238, vec4<f32>( min( ( nodeVar275 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar275, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform38 ) );
}
// result
output.color = nodeVar238;
return output;
}
