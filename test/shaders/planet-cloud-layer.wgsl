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
var<private> nodeVar87 : vec3<f32>;
var<private> nodeVar88 : f32;
var<private> nodeVar89 : f32;
var<private> nodeVar90 : f32;
var<private> nodeVar91 : f32;
var<private> nodeVar92 : vec2<f32>;
var<private> nodeVar93 : vec2<f32>;
var<private> nodeVar94 : f32;
var<private> nodeVar95 : f32;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : f32;
var<private> nodeVar100 : f32;
var<private> nodeVar101 : f32;
var<private> nodeVar102 : vec2<f32>;
var<private> nodeVar103 : f32;
var<private> nodeVar104 : f32;
var<private> nodeVar105 : vec2<f32>;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : f32;
var<private> nodeVar109 : vec4<f32>;
var<private> nodeVar110 : vec4<f32>;
var<private> nodeVar111 : f32;
var<private> nodeVar112 : f32;
var<private> nodeVar113 : f32;
var<private> nodeVar114 : f32;
var<private> nodeVar115 : f32;
var<private> nodeVar116 : f32;
var<private> nodeVar117 : f32;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : f32;
var<private> nodeVar120 : f32;
var<private> nodeVar121 : vec2<f32>;
var<private> nodeVar122 : f32;
var<private> nodeVar123 : f32;
var<private> nodeVar124 : vec4<f32>;
var<private> nodeVar125 : vec4<f32>;
var<private> nodeVar126 : f32;
var<private> nodeVar127 : vec4<f32>;
var<private> nodeVar128 : vec4<f32>;
var<private> nodeVar129 : f32;
var<private> nodeVar130 : f32;
var<private> nodeVar131 : f32;
var<private> nodeVar132 : vec2<f32>;
var<private> nodeVar133 : vec4<f32>;
var<private> nodeVar134 : vec4<f32>;
var<private> nodeVar135 : f32;
var<private> nodeVar136 : vec4<f32>;
var<private> nodeVar137 : vec4<f32>;
var<private> nodeVar138 : f32;
var<private> nodeVar139 : f32;
var<private> nodeVar140 : vec2<f32>;
var<private> nodeVar141 : vec4<f32>;
var<private> nodeVar142 : vec4<f32>;
var<private> nodeVar143 : f32;
var<private> nodeVar144 : vec4<f32>;
var<private> nodeVar145 : vec4<f32>;
var<private> nodeVar146 : f32;
var<private> nodeVar147 : f32;
var<private> nodeVar148 : f32;
var<private> nodeVar149 : f32;
var<private> nodeVar150 : vec4<f32>;
var<private> nodeVar151 : vec4<f32>;
var<private> nodeVar152 : f32;
var<private> nodeVar153 : f32;
var<private> nodeVar154 : f32;
var<private> nodeVar155 : vec2<f32>;
var<private> nodeVar156 : vec2<f32>;
var<private> nodeVar157 : vec4<f32>;
var<private> nodeVar158 : vec4<f32>;
var<private> nodeVar159 : f32;
var<private> nodeVar160 : f32;
var<private> nodeVar161 : f32;
var<private> nodeVar162 : f32;
var<private> nodeVar163 : vec3<f32>;
var<private> nodeVar164 : f32;
var<private> nodeVar165 : f32;
var<private> nodeVar166 : f32;
var<private> nodeVar167 : f32;
var<private> nodeVar168 : vec2<f32>;
var<private> nodeVar169 : vec4<f32>;
var<private> nodeVar170 : vec4<f32>;
var<private> nodeVar171 : f32;
var<private> nodeVar172 : vec4<f32>;
var<private> nodeVar173 : vec4<f32>;
var<private> nodeVar174 : f32;
var<private> nodeVar175 : f32;
var<private> nodeVar176 : f32;
var<private> nodeVar177 : vec2<f32>;
var<private> nodeVar178 : vec4<f32>;
var<private> nodeVar179 : vec4<f32>;
var<private> nodeVar180 : f32;
var<private> nodeVar181 : vec4<f32>;
var<private> nodeVar182 : vec4<f32>;
var<private> nodeVar183 : f32;
var<private> nodeVar184 : f32;
var<private> nodeVar185 : f32;
var<private> nodeVar186 : f32;
var<private> nodeVar187 : vec4<f32>;
var<private> nodeVar188 : vec4<f32>;
var<private> nodeVar189 : f32;
var<private> nodeVar190 : f32;
var<private> nodeVar191 : f32;
var<private> nodeVar192 : vec3<f32>;
var<private> nodeVar193 : f32;
var<private> nodeVar194 : vec4<f32>;
var<private> nodeVar195 : f32;
var<private> nodeVar196 : f32;
var<private> nodeVar197 : vec3<f32>;
var<private> nodeVar198 : vec3<f32>;
var<private> nodeVar199 : vec3<f32>;
var<private> nodeVar200 : f32;
var<private> nodeVar201 : vec3<f32>;
var<private> nodeVar202 : f32;
var<private> nodeVar203 : vec3<f32>;
var<private> nodeVar204 : f32;
var<private> nodeVar205 : vec2<f32>;
var<private> nodeVar206 : f32;
var<private> nodeVar207 : f32;
var<private> nodeVar208 : f32;
var<private> nodeVar209 : f32;
var<private> nodeVar210 : vec4<f32>;
var<private> nodeVar211 : vec4<f32>;
var<private> nodeVar212 : f32;
var<private> nodeVar213 : vec4<f32>;
var<private> nodeVar214 : vec4<f32>;
var<private> nodeVar215 : vec4<f32>;
var<private> nodeVar216 : vec4<f32>;
var<private> nodeVar217 : vec4<f32>;
var<private> nodeVar218 : vec4<f32>;
var<private> nodeVar219 : f32;
var<private> nodeVar220 : vec4<f32>;
var<private> nodeVar221 : vec2<f32>;
var<private> nodeVar222 : vec2<f32>;
var<private> nodeVar223 : vec4<f32>;
var<private> nodeVar224 : vec3<f32>;
var<private> nodeVar225 : f32;
var<private> nodeVar226 : vec2<f32>;
var<private> nodeVar227 : vec3<f32>;
var<private> nodeVar228 : f32;
var<private> nodeVar229 : f32;
var<private> nodeVar230 : vec2<f32>;
var<private> nodeVar231 : f32;
var<private> nodeVar232 : f32;
var<private> nodeVar233 : f32;
var<private> nodeVar234 : vec4<f32>;
var<private> nodeVar235 : vec4<f32>;
var<private> nodeVar236 : f32;
var<private> nodeVar237 : f32;
var<private> nodeVar238 : vec3<f32>;
var<private> nodeVar239 : f32;
var<private> nodeVar240 : f32;
var<private> nodeVar241 : f32;
var<private> nodeVar242 : f32;
var<private> nodeVar243 : f32;
var<private> nodeVar244 : f32;
var<private> nodeVar245 : f32;
var<private> nodeVar246 : f32;
var<private> nodeVar247 : f32;
var<private> nodeVar248 : f32;
var<private> nodeVar249 : f32;
var<private> nodeVar250 : f32;
var<private> nodeVar251 : f32;
var<private> nodeVar252 : vec3<f32>;
var<private> nodeVar253 : vec3<f32>;
var<private> nodeVar254 : vec3<f32>;
var<private> nodeVar255 : vec3<f32>;
var<private> nodeVar256 : vec3<f32>;
var<private> nodeVar257 : f32;
var<private> nodeVar258 : vec3<f32>;
var<private> nodeVar259 : vec3<f32>;
var<private> nodeVar260 : vec3<f32>;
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
nodeVar82 = ( ( ( max( nodeVar75, 0.0 ) * 0.9 ) + 0.06 ) * 0.6 );
if ( ( ( ( nodeVar79.x * 8.0 ) + -4.5 ) > -2.6 ) ) {
nodeVar83 = ( ( nodeVar79.x * 8.0 ) + -4.5 );
nodeVar84 = ( ( nodeVar79.y * 2.0 ) - 1.0 );
nodeVar85 = clamp( nodeVar84, 0.0, 1.0 );
nodeVar86 = clamp( ( - nodeVar84 ), 0.0, 1.0 );
nodeVar87 = vec3<f32>( ( ( nodeVar85 * -6.16 ) + ( ( nodeVar86 * -6.4399999999999995 ) + 7.0 ) ), ( ( nodeVar85 * 5.6000000000000005 ) + ( ( nodeVar86 * 2.45 ) + 1.75 ) ), ( nodeVar86 * 3.15 ) );
nodeVar88 = ( dot( nodeVar87, vec3<f32>( -0.5, -0.5, -0.5 ) ) + nodeVar83 );
nodeVar89 = ( ( clamp( ( nodeVar83 * 0.35 ), 0.0, 1.0 ) * ( object.nodeUniform17.y * 3.0 ) ) + 1.3 );
nodeVar90 = ( ( ( ( nodeVar85 * 3.4999999999999996 ) + ( ( nodeVar86 * -0.30000000000000004 ) + 2.1 ) ) * ( ( nodeVar79.z * -0.65 ) + 1.0 ) ) * object.nodeUniform17.y );
nodeVar91 = ( ( ( nodeVar85 * 6.0 ) + ( ( nodeVar86 * 1.0 ) + 4.0 ) ) * ( ( nodeVar79.z * -0.85 ) + 1.0 ) );
nodeVar92 = ( ( nodeVar73 * vec2<f32>( ( nodeVar89 - 2.5 ) ) ) + nodeVar66 );
nodeVar93 = ( nodeVar73 * vec2<f32>( nodeVar90 ) );
nodeVar94 = min( ( ( nodeVar83 + 2.8 ) * 0.20833333333333334 ), 1.0 );
nodeVar95 = ( nodeVar94 * ( 2.0 - max( nodeVar94, 0.0 ) ) );
nodeVar96 = max( nodeVar95, 0.05 );
nodeVar97 = clamp( ( ( nodeVar70 * 3.5 ) / ( ( nodeVar90 * max( ( ( nodeVar61 * ( ( nodeVar61 * -0.5 ) - 0.5 ) ) + 1.0 ), 0.0 ) ) + 0.0001 ) ), ( nodeVar96 * 0.0625 ), nodeVar96 );
let nodeConst17 = clamp( ( ( nodeVar71 * -1.6 ) + 1.0 ), 0.0, 1.0 );
nodeVar98 = ( ( nodeVar91 * ( ( ( nodeConst17 * nodeConst17 ) * 4.0 ) + 1.0 ) ) * min( nodeVar69, 4.0 ) );
nodeVar99 = nodeVar96;
nodeVar100 = 0.0;
nodeVar101 = -1.0;
nodeVar102 = vec2<f32>( 0.0, 0.000001 );
while ( ( ( nodeVar99 > 0.0 ) && ( nodeVar100 < 12.0 ) ) ) {
nodeVar103 = min( nodeVar97, nodeVar99 );
nodeVar104 = ( nodeVar99 - nodeVar103 );
nodeVar105 = ( ( nodeVar93 * vec2<f32>( nodeVar104 ) ) + nodeVar92 );
nodeVar106 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar105 * vec2<f32>( 23.102447707382023 ) ), ( nodeVar74 - -1.3926696862503893 ) );
nodeVar107 = nodeVar106;
nodeVar108 = ( dot( nodeVar107.xyz, nodeVar87 ) + nodeVar88 );
if ( ( nodeVar74 < -1.6 ) ) {
nodeVar109 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar105.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeVar74 - -5.245112497836532 ) );
nodeVar110 = nodeVar109;
nodeVar108 = ( nodeVar108 + ( dot( ( nodeVar110.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeVar74 ), 1.0 ) ) );
}
nodeVar111 = min( ( nodeVar108 * 0.20833333333333334 ), 1.0 );
nodeVar112 = ( nodeVar111 * ( 2.0 - max( nodeVar111, 0.0 ) ) );
if ( ( nodeVar99 == nodeVar96 ) ) {
nodeVar113 = min( ( nodeVar112 - nodeVar99 ), 0.0 );
} else {
nodeVar113 = nodeVar101;
}
nodeVar114 = nodeVar113;
nodeVar101 = ( nodeVar112 - nodeVar104 );
nodeVar115 = ( max( nodeVar114, 0.0 ) + max( nodeVar101, 0.0 ) );
nodeVar116 = ( ( nodeVar115 / ( ( abs( nodeVar114 ) + abs( nodeVar101 ) ) + 0.00001 ) ) * nodeVar103 );
nodeVar117 = ( ( nodeVar115 * nodeVar116 ) * nodeVar98 );
nodeVar118 = min( nodeVar117, ( 1.0 - nodeVar102.y ) );
nodeVar102 = ( nodeVar102 + ( vec2<f32>( ( ( nodeVar116 * 0.7 ) + nodeVar104 ), 1.0 ) * vec2<f32>( nodeVar118 ) ) );
nodeVar100 = ( nodeVar100 + nodeVar117 );
nodeVar99 = nodeVar104;
}
let nodeConst18 = max( ( max( ( ( nodeVar74 * 0.09 ) + 0.2 ), 0.06 ) + nodeVar101 ), 0.0 );
let nodeConst19 = max( ( nodeVar101 + 1.2 ), 0.0 );
nodeVar100 = ( nodeVar100 + ( ( ( ( nodeConst18 * nodeConst18 ) * 0.45 ) + ( ( ( nodeConst19 * nodeConst19 ) * nodeVar79.z ) * 0.06 ) ) * ( ( min( nodeVar69, 5.0 ) * 0.3 ) + 0.7 ) ) );
nodeVar119 = min( ( ( nodeVar100 / ( nodeVar100 + 0.9 ) ) * 1.075 ), 1.0 );
nodeVar120 = ( ( ( nodeVar102.x / nodeVar102.y ) * nodeVar90 ) + nodeVar89 );
nodeVar81 = ( nodeVar119 * min( ( ( nodeVar83 - -2.6 ) * 2.0 ), 1.0 ) );
if ( ( ( nodeVar81 > 0.2 ) && ( nodeVar75 > -0.07 ) ) ) {
nodeVar121 = ( ( nodeVar73 * vec2<f32>( ( nodeVar120 - 2.5 ) ) ) + nodeVar66 );
nodeVar122 = ( ( nodeVar71 * 1.3 ) + 0.04 );
let nodeConst20 = ( 1.0 - nodeVar75 );
nodeVar123 = max( ( nodeVar122 * 3.0 ), min( ( nodeVar90 * ( ( ( ( ( nodeConst20 * nodeConst20 ) * nodeConst20 ) * nodeConst20 ) * 2.5 ) + 0.4 ) ), 12.0 ) );
nodeVar124 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar121 * vec2<f32>( 23.102447707382023 ) ), ( nodeVar74 - -1.3926696862503893 ) );
nodeVar125 = nodeVar124;
nodeVar126 = ( dot( nodeVar125.xyz, nodeVar87 ) + nodeVar88 );
if ( ( nodeVar74 < -1.6 ) ) {
nodeVar127 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar121.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeVar74 - -5.245112497836532 ) );
nodeVar128 = nodeVar127;
nodeVar126 = ( nodeVar126 + ( dot( ( nodeVar128.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeVar74 ), 1.0 ) ) );
}
nodeVar129 = min( ( nodeVar126 * 0.20833333333333334 ), 1.0 );
nodeVar130 = ( nodeVar129 * ( 2.0 - max( nodeVar129, 0.0 ) ) );
nodeVar131 = max( nodeVar130, 0.0 );
nodeVar132 = ( ( nodeVar77 * vec2<f32>( nodeVar122 ) ) + nodeVar121 );
nodeVar133 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar132 * vec2<f32>( 23.102447707382023 ) ), ( nodeVar74 - -1.3926696862503893 ) );
nodeVar134 = nodeVar133;
nodeVar135 = ( dot( nodeVar134.xyz, nodeVar87 ) + nodeVar88 );
if ( ( nodeVar74 < -1.6 ) ) {
nodeVar136 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar132.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeVar74 - -5.245112497836532 ) );
nodeVar137 = nodeVar136;
nodeVar135 = ( nodeVar135 + ( dot( ( nodeVar137.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeVar74 ), 1.0 ) ) );
}
nodeVar138 = min( ( nodeVar135 * 0.20833333333333334 ), 1.0 );
nodeVar139 = ( nodeVar138 * ( 2.0 - max( nodeVar138, 0.0 ) ) );
nodeVar140 = ( ( nodeVar77 * vec2<f32>( nodeVar123 ) ) + nodeVar121 );
let nodeConst21 = ( nodeVar74 + 0.7 );
nodeVar141 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar140 * vec2<f32>( 23.102447707382023 ) ), ( nodeConst21 - -1.3926696862503893 ) );
nodeVar142 = nodeVar141;
nodeVar143 = ( dot( nodeVar142.xyz, nodeVar87 ) + nodeVar88 );
if ( ( nodeConst21 < -1.6 ) ) {
nodeVar144 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar140.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeConst21 - -5.245112497836532 ) );
nodeVar145 = nodeVar144;
nodeVar143 = ( nodeVar143 + ( dot( ( nodeVar145.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeConst21 ), 1.0 ) ) );
}
nodeVar146 = min( ( nodeVar143 * 0.20833333333333334 ), 1.0 );
nodeVar147 = ( nodeVar146 * ( 2.0 - max( nodeVar146, 0.0 ) ) );
nodeVar148 = ( nodeVar131 - max( nodeVar147, 0.0 ) );
nodeVar149 = ( ( nodeVar148 * nodeVar90 ) / nodeVar123 );
nodeVar150 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, ( ( ( ( nodeVar77 * vec2<f32>( 16.0 ) ) + nodeVar66 ) * vec2<f32>( 0.235, 0.47 ) ) + vec2<f32>( ( ( nodeVar68 * 0.25 ) + 0.5 ), 0.5 ) ), ( nodeVar74 - 4.226571460203289 ) );
nodeVar151 = nodeVar150;
nodeVar152 = ( ( ( nodeVar83 - ( ( nodeVar151.x * 8.0 ) + -4.5 ) ) * nodeVar131 ) * 0.32 );
nodeVar153 = ( ( ( ( ( ( ( nodeVar131 - max( nodeVar139, -0.14 ) ) * nodeVar90 ) / nodeVar122 ) * ( ( nodeVar131 * -0.35 ) + 0.5 ) ) + nodeVar149 ) * ( ( min( nodeVar70, 4.0 ) * 0.9 ) + 0.7 ) ) + nodeVar152 );
nodeVar82 = mix( nodeVar82, ( mix( ( ( max( nodeVar75, 0.0 ) * 0.9 ) + 0.06 ), ( max( ( ( ( max( nodeVar75, 0.0 ) + 0.05 ) + ( nodeVar153 * 0.7 ) ) * inverseSqrt( ( ( ( nodeVar153 * nodeVar153 ) * 0.7 ) + 1.0 ) ) ), 0.0 ) * clamp( ( ( ( ( nodeVar149 + nodeVar152 ) + ( nodeVar75 * 0.7 ) ) * 3.5 ) + 0.68 ), 0.0, 1.0 ) ), ( ( nodeVar119 * 0.42 ) + 0.3 ) ) * ( ( ( nodeVar131 * 0.27 ) + ( clamp( nodeVar148, -0.2, 0.2 ) * 0.4 ) ) + 0.6 ) ), min( ( ( nodeVar81 * 5.0 ) - 1.0 ), 1.0 ) );
}
}
if ( ( nodeVar81 < 0.95 ) ) {
nodeVar154 = 0.0;
if ( ( nodeVar75 > -0.03 ) ) {
let nodeConst22 = max( nodeVar75, 0.0 );
nodeVar155 = ( nodeVar77 * vec2<f32>( inverseSqrt( ( ( nodeConst22 * nodeConst22 ) + 0.0015696123057604772 ) ) ) );
nodeVar156 = ( ( ( nodeVar155 - nodeVar73 ) * vec2<f32>( 2.5 ) ) + nodeVar66 );
nodeVar157 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, ( ( nodeVar156 * vec2<f32>( 0.235, 0.47 ) ) + vec2<f32>( ( ( nodeVar68 * 0.25 ) + 0.5 ), 0.5 ) ), ( nodeVar74 - 4.226571460203289 ) );
nodeVar158 = nodeVar157;
if ( ( ( ( nodeVar158.x * 8.0 ) + -4.5 ) > -2.1 ) ) {
nodeVar159 = ( ( nodeVar158.x * 8.0 ) + -4.5 );
nodeVar160 = ( ( nodeVar158.y * 2.0 ) - 1.0 );
nodeVar161 = clamp( nodeVar160, 0.0, 1.0 );
nodeVar162 = clamp( ( - nodeVar160 ), 0.0, 1.0 );
nodeVar163 = vec3<f32>( ( ( nodeVar161 * -6.16 ) + ( ( nodeVar162 * -6.4399999999999995 ) + 7.0 ) ), ( ( nodeVar161 * 5.6000000000000005 ) + ( ( nodeVar162 * 2.45 ) + 1.75 ) ), ( nodeVar162 * 3.15 ) );
nodeVar164 = ( dot( nodeVar163, vec3<f32>( -0.5, -0.5, -0.5 ) ) + nodeVar159 );
nodeVar165 = ( ( clamp( ( nodeVar159 * 0.35 ), 0.0, 1.0 ) * ( object.nodeUniform17.y * 3.0 ) ) + 1.3 );
nodeVar166 = ( ( ( ( nodeVar161 * 3.4999999999999996 ) + ( ( nodeVar162 * -0.30000000000000004 ) + 2.1 ) ) * ( ( nodeVar158.z * -0.65 ) + 1.0 ) ) * object.nodeUniform17.y );
nodeVar167 = ( ( ( nodeVar161 * 6.0 ) + ( ( nodeVar162 * 1.0 ) + 4.0 ) ) * ( ( nodeVar158.z * -0.85 ) + 1.0 ) );
nodeVar168 = ( ( nodeVar155 * vec2<f32>( ( ( ( nodeVar166 * 0.0 ) + nodeVar165 ) - 2.5 ) ) ) + nodeVar156 );
let nodeConst23 = ( nodeVar74 + 0.3 );
nodeVar169 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar168 * vec2<f32>( 23.102447707382023 ) ), ( nodeConst23 - -1.3926696862503893 ) );
nodeVar170 = nodeVar169;
nodeVar171 = ( dot( nodeVar170.xyz, nodeVar163 ) + nodeVar164 );
if ( ( nodeConst23 < -1.6 ) ) {
nodeVar172 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar168.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeConst23 - -5.245112497836532 ) );
nodeVar173 = nodeVar172;
nodeVar171 = ( nodeVar171 + ( dot( ( nodeVar173.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeConst23 ), 1.0 ) ) );
}
nodeVar174 = min( ( nodeVar171 * 0.20833333333333334 ), 1.0 );
nodeVar175 = ( nodeVar174 * ( 2.0 - max( nodeVar174, 0.0 ) ) );
nodeVar176 = max( ( nodeVar175 - -0.08 ), 0.0 );
if ( ( nodeVar75 < 0.5 ) ) {
nodeVar177 = ( ( nodeVar155 * vec2<f32>( ( ( ( nodeVar166 * 0.3 ) + nodeVar165 ) - 2.5 ) ) ) + nodeVar156 );
nodeVar178 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar177 * vec2<f32>( 23.102447707382023 ) ), ( nodeConst23 - -1.3926696862503893 ) );
nodeVar179 = nodeVar178;
nodeVar180 = ( dot( nodeVar179.xyz, nodeVar163 ) + nodeVar164 );
if ( ( nodeConst23 < -1.6 ) ) {
nodeVar181 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar177.yx * vec2<f32>( 333.70202243996255 ) ), ( nodeConst23 - -5.245112497836532 ) );
nodeVar182 = nodeVar181;
nodeVar180 = ( nodeVar180 + ( dot( ( nodeVar182.xy - vec2<f32>( 0.5 ) ), ( vec2<f32>( 0.07, 0.32 ) * vec2<f32>( 7.0 ) ) ) * min( ( -1.6 - nodeConst23 ), 1.0 ) ) );
}
nodeVar183 = min( ( nodeVar180 * 0.20833333333333334 ), 1.0 );
nodeVar184 = ( nodeVar183 * ( 2.0 - max( nodeVar183, 0.0 ) ) );
nodeVar176 = ( nodeVar176 + ( max( ( nodeVar184 - 0.21999999999999997 ), 0.0 ) * min( ( ( nodeVar75 * -5.0 ) + 2.5 ), 1.0 ) ) );
}
nodeVar154 = min( ( nodeVar176 * ( ( ( nodeVar167 * nodeVar176 ) * 0.5 ) + 1.2 ) ), 1.0 );
}
}
nodeVar5 = ( nodeVar5 * ( vec3<f32>( 1.0 ) - ( ( vec3<f32>( 0.86, 0.82, 0.74 ) * vec3<f32>( clamp( ( ( nodeVar75 * 7.0 ) + 0.2 ), 0.0, 1.0 ) ) ) * vec3<f32>( ( nodeVar154 * nodeVar80 ) ) ) ) );
}
nodeVar185 = 0.0;
nodeVar186 = ( ( nodeVar79.w * 4.0 ) + -1.5 );
if ( ( nodeVar186 > -0.4 ) ) {
nodeVar187 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( ( ( nodeVar73 * vec2<f32>( ( 9.899999999999999 - 2.5 ) ) ) + nodeVar66 ).yx * vec2<f32>( 9.688123232127946 ) ), ( nodeVar74 - -0.13891309400460627 ) );
nodeVar188 = nodeVar187;
nodeVar189 = clamp( ( ( ( nodeVar188.w - 0.5 ) * 3.15 ) + nodeVar186 ), 0.0, ( ( nodeVar186 + 0.4 ) * 2.0 ) );
nodeVar190 = ( ( nodeVar189 * nodeVar189 ) * ( ( min( nodeVar69, 6.0 ) * 0.03 ) + 0.055 ) );
nodeVar185 = ( ( nodeVar190 / ( nodeVar190 + 1.0 ) ) * clamp( ( ( object.nodeUniform17.y * 2.0 ) - 1.0 ), 0.0, 1.0 ) );
}
nodeVar191 = mix( nodeVar81, 1.0, nodeVar185 );
if ( ( nodeVar191 > 0.012 ) ) {
nodeVar192 = vec3<f32>( object.nodeUniform28 );
nodeVar193 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar75 ) ) * object.nodeUniform15 );
if ( ( nodeVar193 > 0.0 ) ) {
let nodeConst24 = fn( nodeVar63, sqrt( dot( nodeVar63.xz, nodeVar63.xz ) ), sqrt( ( dot( nodeVar63.xz, nodeVar63.xz ) + ( nodeVar63.y * nodeVar63.y ) ) ) );
nodeVar194 = textureSampleLevel( nodeUniform16, nodeUniform16_sampler, vec2<f32>( ( ( nodeConst24.x * object.nodeUniform10.x ) + object.nodeUniform11 ), clamp( ( ( - ( nodeConst24.y * object.nodeUniform10.y ) ) + 0.5 ), object.nodeUniform12, ( 1.0 - object.nodeUniform12 ) ) ), 1.3 );
nodeVar192 = ( nodeVar192 + ( ( nodeVar194.xyz * vec3<f32>( 0.6, 0.42, 0.26 ) ) * vec3<f32>( nodeVar193 ) ) );
}
if ( ( nodeVar75 > -0.14 ) ) {
nodeVar195 = ( nodeVar185 / nodeVar191 );
nodeVar196 = mix( nodeVar82, ( ( ( max( nodeVar75, 0.0 ) * 0.9 ) + 0.06 ) * 0.8 ), nodeVar195 );
if ( ( ( nodeVar75 < 0.4 ) && ( ( object.nodeUniform24 * object.nodeUniform25 ) > 0.0 ) ) ) {
let nodeConst25 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar75 ) );
nodeVar197 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst25 * nodeConst25 ) * ( min( object.nodeUniform24, 1.0 ) * 0.4 ) ) * object.nodeUniform25 ) * -2.0 ) ) ) );
} else {
nodeVar197 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar192 = ( nodeVar192 + ( ( ( nodeVar197 * vec3<f32>( smoothstep( -0.045, 0.0, nodeVar75 ) ) ) * ( object.nodeUniform22 * vec3<f32>( nodeVar196 ) ) ) + ( ( object.nodeUniform22 * vec3<f32>( clamp( ( nodeVar75 * 0.1 ), 0.0, 0.04 ) ) ) * ( ( object.nodeUniform35 * vec3<f32>( 2.0 ) ) + vec3<f32>( 1.0 ) ) ) ) );
}
nodeVar198 = nodeVar192;
if ( ( ( max( nodeVar198.x, max( nodeVar198.y, nodeVar198.z ) ) > 0.7 ) && ( object.nodeUniform29 > 1.01 ) ) ) {
nodeVar199 = max( ( nodeVar198 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst26 = ( object.nodeUniform29 - 0.7 );
nodeVar198 = ( min( nodeVar198, vec3<f32>( 0.7 ) ) + ( ( nodeVar199 * ( ( nodeVar199 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst26 * nodeConst26 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar199 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar60 = ( vec4<f32>( nodeVar198, 1.0 ) * vec4<f32>( ( ( ( nodeVar191 - 0.012 ) * 1.0121457489878543 ) * nodeVar80 ) ) );
}
}
if ( ( nodeVar61 < 0.0015696123057604772 ) ) {
nodeVar200 = 0.0;
let nodeConst27 = max( ( 1.0 - object.nodeUniform6 ), 0.0 );
if ( ( ( dot( nodeVar0, nodeVar0 ) < 1.0050290664063768 ) && ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst27 * nodeConst27 ) ) ) ) ) {
nodeVar201 = ( object.nodeUniform7 * vec3<f32>( normalize( nodeVar0 ), 0.0 ) );
nodeVar202 = ( 1.0 - smoothstep( 0.0, 0.12, dot( nodeVar201, object.nodeUniform32 ) ) );
if ( ( nodeVar202 > 0.0 ) ) {
nodeVar203 = ( object.nodeUniform31 * nodeVar201 );
nodeVar204 = ( 1.0 / ( abs( nodeVar203.y ) + 1.0 ) );
nodeVar205 = ( nodeVar203.xz * vec2<f32>( nodeVar204 ) );
if ( ( nodeVar203.y < 0.0 ) ) {
nodeVar206 = -1.0;
} else {
nodeVar206 = 1.0;
}
nodeVar207 = nodeVar206;
nodeVar208 = ( object.nodeUniform6 * 6371.0 );
nodeVar209 = ( ( length( nodeVar0 ) - 1.0 ) * 6371.0 );
nodeVar210 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, ( ( nodeVar205 * vec2<f32>( 0.235, 0.47 ) ) + vec2<f32>( ( ( nodeVar207 * 0.25 ) + 0.5 ), 0.5 ) ), ( 7.78135971352466 - 4.226571460203289 ) );
nodeVar211 = nodeVar210;
nodeVar212 = smoothstep( -4.5, 0.0, ( ( nodeVar211.x * 8.0 ) + -4.5 ) );
nodeVar213 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar205 * vec2<f32>( 2.9064369696383836 ) ), ( log2( max( nodeVar208, 8.0 ) ) - 1.5980525001616 ) );
nodeVar214 = nodeVar213;
nodeVar215 = ( ( nodeVar214 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar216 = textureSampleLevel( nodeUniform34, nodeUniform34_sampler, ( nodeVar205 * vec2<f32>( 23.102447707382023 ) ), ( log2( nodeVar208 ) - -1.3926696862503893 ) );
nodeVar217 = nodeVar216;
nodeVar218 = ( ( nodeVar217 - vec4<f32>( 0.5 ) ) * vec4<f32>( 7.0 ) );
nodeVar219 = max( nodeVar208, 0.6 );
let nodeConst28 = max( ( ( ( ( nodeVar215.y * 0.3 ) + ( nodeVar215.x * 0.25 ) ) + ( ( nodeVar218.y * 0.22 ) + ( nodeVar218.x * 0.06 ) ) ) + 0.85 ), 0.0 );
let nodeConst29 = ( ( ( nodeVar209 - 12.0 ) + ( nodeVar215.y * 0.4 ) ) / nodeVar219 );
nodeVar200 = ( mix( clamp( ( ( ( ( 1.0 - exp( ( - ( ( nodeConst28 * nodeConst28 ) * nodeVar212 ) ) ) ) * 15.0 ) - nodeVar209 ) / max( nodeVar208, 0.3 ) ), 0.0, 1.0 ), 1.0, ( ( ( ( exp( ( - ( nodeConst29 * nodeConst29 ) ) ) * smoothstep( -0.3, 1.2, nodeVar215.w ) ) * nodeVar212 ) * 0.4 ) / nodeVar219 ) ) * nodeVar202 );
}
}
nodeVar60.w = mix( nodeVar60.w, 1.0, ( nodeVar200 * nodeConst16 ) );
}
if ( ( nodeVar60.w > 0.0 ) ) {
nodeVar220 = ( nodeVar60 + ( ( vec4<f32>( nodeVar5, 1.0 ) * vec4<f32>( nodeVar3 ) ) * vec4<f32>( ( 1.0 - nodeVar60.w ) ) ) );
nodeVar5 = ( nodeVar220.xyz / vec3<f32>( nodeVar220.w ) );
nodeVar222 = ( nodeVar0 / vec2<f32>( ( ( object.nodeUniform17.y * 0.0004661748548108616 ) + 1.0002040495997488 ) ) );
if ( ( dot( nodeVar222, nodeVar222 ) < 1.0 ) ) {
nodeVar221 = nodeVar222;
} else {
nodeVar221 = normalize( nodeVar222 );
}
nodeVar2 = normalize( mix( nodeVar2, vec3<f32>( nodeVar221, sqrt( max( ( ( - dot( nodeVar222, nodeVar222 ) ) + 1.0 ), 0.0 ) ) ), ( nodeVar60.w / nodeVar220.w ) ) );
nodeVar3 = nodeVar220.w;
}
nodeVar223 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar224 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar225 = 1.0;
let nodeConst30 = max( ( ( object.nodeUniform36 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform24 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst30 * nodeConst30 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar226 = nodeVar0;
} else {
nodeVar226 = normalize( nodeVar0 );
}
nodeVar227 = ( object.nodeUniform7 * vec3<f32>( nodeVar226, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar228 = clamp( dot( nodeVar227, object.nodeUniform9 ), 0.0, 1.0 );
nodeVar229 = dot( nodeVar227, object.nodeUniform8 );
nodeVar230 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar231 = length( nodeVar0 );
nodeVar232 = clamp( ( ( nodeVar231 - 1.0 ) / max( ( object.nodeUniform36 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar230 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar232 ) ) );
let nodeConst31 = ( 1.0 - nodeVar232 );
nodeVar230.x = ( nodeVar230.x * ( ( nodeConst31 * nodeConst31 ) * nodeConst31 ) );
}
nodeVar233 = ( ( ( object.nodeUniform37 / ( ( nodeVar228 * nodeVar228 ) + ( object.nodeUniform37 * 0.4 ) ) ) * object.nodeUniform24 ) * nodeVar230.x );
nodeVar234 = ( vec4<f32>( object.nodeUniform35, 1.0 ) * vec4<f32>( nodeVar233 ) );
nodeVar235 = ( nodeVar234 * ( ( nodeVar234 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar233 > 0.25 ) ) {
nodeVar235 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar234 ) ) );
}
nodeVar236 = ( 1.0 - ( nodeVar235.w * 0.8 ) );
let nodeConst32 = ( 1.0 - nodeVar228 );
nodeVar237 = ( ( nodeConst32 * nodeConst32 ) * nodeConst32 );
nodeVar238 = ( nodeVar235.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar237 ), 0.8, nodeVar229 ) ) );
nodeVar239 = nodeVar229;
nodeVar240 = ( nodeVar230.y * mix( 0.22, 1.0, nodeVar237 ) );
nodeVar241 = ( - dot( object.nodeUniform8, object.nodeUniform9 ) );
if ( ( nodeVar241 > 0.0 ) ) {
nodeVar242 = ( ( ( ( nodeVar241 * nodeVar241 ) * nodeVar241 ) * nodeVar241 ) * nodeVar237 );
nodeVar243 = ( nodeVar233 * nodeVar230.y );
nodeVar244 = smoothstep( 0.86, 0.96, nodeVar241 );
nodeVar245 = ( nodeVar244 * smoothstep( 4.0, 14.0, ( object.nodeUniform36 / object.nodeUniform6 ) ) );
nodeVar246 = ( object.nodeUniform38 * nodeVar244 );
let nodeConst33 = ( ( max( ( ( ( 1.0 - ( nodeVar228 * nodeVar228 ) ) + ( ( 1.0 - ( nodeVar241 * nodeVar241 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar229 + ( nodeVar228 * nodeVar241 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar246 ) ) + 1.0 );
nodeVar247 = ( ( 1.0 / ( nodeConst33 * nodeConst33 ) ) * nodeVar242 );
nodeVar238 = ( nodeVar238 + ( nodeVar235.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar229 ) * nodeVar242 ) * max( smoothstep( 0.05, 1.0, nodeVar233 ), ( 1.0 - nodeVar230.x ) ) ) * 0.56 ) + ( nodeVar247 * 1.1 ) ) ) ) );
nodeVar238 = ( nodeVar238 + vec3<f32>( ( ( ( ( nodeVar243 / ( nodeVar243 + 0.6 ) ) * nodeVar247 ) * smoothstep( 0.1, 1.2, nodeVar233 ) ) * 2.4 ) ) );
nodeVar248 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar249 = ( length( nodeVar0 ) - 1.0 );
let nodeConst34 = max( ( ( ( ( ( sin( ( nodeVar248 * 131.0 ) ) + ( sin( ( nodeVar248 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar248 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar248 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar250 = ( ( nodeConst34 * nodeConst34 ) * clamp( ( ( ( sin( ( nodeVar248 * 23.0 ) ) + sin( ( nodeVar248 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
let nodeConst35 = ( ( nodeVar249 / max( object.nodeUniform36, 0.0001 ) ) + ( sin( ( nodeVar248 * 41.0 ) ) * 0.004 ) );
let nodeConst36 = ( object.nodeUniform6 / max( object.nodeUniform36, 0.0001 ) );
let nodeConst37 = max( nodeConst36, 0.014 );
let nodeConst38 = ( ( nodeConst35 - 0.04 ) / nodeConst37 );
let nodeConst39 = max( nodeConst36, 0.014 );
let nodeConst40 = ( ( nodeConst35 - 0.095 ) / nodeConst39 );
let nodeConst41 = max( nodeConst36, 0.03 );
let nodeConst42 = ( ( nodeConst35 - 0.2 ) / nodeConst41 );
nodeVar251 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar250 * -2.6 ) ) ) * 0.04 ) * object.nodeUniform36 ) - nodeVar249 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst38 * nodeConst38 ) ) ) * 0.014 ) / nodeConst37 ) * clamp( ( ( ( sin( ( nodeVar248 * 53.0 ) ) + ( sin( ( nodeVar248 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst40 * nodeConst40 ) ) ) * 0.014 ) / nodeConst39 ) * clamp( ( ( ( sin( ( nodeVar248 * 29.0 ) ) + ( sin( ( nodeVar248 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst42 * nodeConst42 ) ) ) * 0.03 ) / nodeConst41 ) * clamp( ( ( ( sin( ( nodeVar248 * 7.0 ) ) + ( sin( ( nodeVar248 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar245 );
nodeVar238 = ( nodeVar238 * vec3<f32>( ( nodeVar251 * mix( 1.0, ( sqrt( nodeVar247 ) + 0.16 ), nodeVar246 ) ) ) );
nodeVar236 = ( nodeVar236 * mix( 1.0, mix( 0.12, 0.05, nodeVar246 ), ( smoothstep( 0.1, 0.4, nodeVar237 ) * nodeVar245 ) ) );
nodeVar240 = ( nodeVar240 * ( ( nodeVar242 * ( ( ( min( nodeVar233, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar247 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar239 = ( nodeVar239 - ( nodeVar242 * 0.42 ) );
}
if ( ( nodeVar239 < 0.4 ) ) {
let nodeConst43 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar239 ) );
nodeVar252 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst43 * nodeConst43 ) * nodeVar240 ) * object.nodeUniform25 ) * -2.0 ) ) ) );
nodeVar238 = ( mix( nodeVar238, vec3<f32>( max( nodeVar238.x, max( nodeVar238.y, nodeVar238.z ) ), ( nodeVar238.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar252.z ) * nodeVar237 ) ) * nodeVar252 );
}
nodeVar253 = ( ( nodeVar238 * object.nodeUniform22 ) + ( nodeVar235.xyz * vec3<f32>( object.nodeUniform28 ) ) );
let nodeConst44 = ( object.nodeUniform29 * 4.0 );
if ( ( ( max( nodeVar253.x, max( nodeVar253.y, nodeVar253.z ) ) > 0.7 ) && ( nodeConst44 > 1.01 ) ) ) {
nodeVar254 = max( ( nodeVar253 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst45 = ( nodeConst44 - 0.7 );
nodeVar253 = ( min( nodeVar253, vec3<f32>( 0.7 ) ) + ( ( nodeVar254 * ( ( nodeVar254 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst45 * nodeConst45 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar254 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar224 = nodeVar253;
nodeVar225 = nodeVar236;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform39 < 1.0 ) ) ) {
nodeVar255 = clamp( nodeVar224, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar256 = min( ( nodeVar255 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar255, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar257 = max( nodeVar256.x, max( nodeVar256.y, nodeVar256.z ) );
nodeVar223 = ( vec4<f32>( ( nodeVar256 / vec3<f32>( max( nodeVar257, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar257 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar258 = ( ( nodeVar5 * vec3<f32>( nodeVar225 ) ) + nodeVar224 );
let nodeConst46 = ( nodeVar225 + max( nodeVar224.x, max( nodeVar224.y, nodeVar224.z ) ) );
if ( ( ( max( nodeVar258.x, max( nodeVar258.y, nodeVar258.z ) ) > 0.7 ) && ( nodeConst46 > 1.01 ) ) ) {
nodeVar259 = max( ( nodeVar258 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst47 = ( nodeConst46 - 0.7 );
nodeVar258 = ( min( nodeVar258, vec3<f32>( 0.7 ) ) + ( ( nodeVar259 * ( ( nodeVar259 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst47 * nodeConst47 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar259 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar260 = clamp( nodeVar258, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar223 = mix( nodeVar223, vec4<f32>( min( ( nodeVar260 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar260, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform39 ) );
}
// result
output.color = nodeVar223;
return output;
}
