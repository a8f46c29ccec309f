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
nodeUniform7 : f32,
nodeUniform8 : vec3<f32>,
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : vec4<f32>,
nodeUniform11 : mat3x3<f32>,
nodeUniform13 : vec2<f32>,
nodeUniform14 : f32,
nodeUniform15 : f32,
nodeUniform16 : f32,
nodeUniform17 : u32,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : vec3<f32>,
nodeUniform24 : vec3<f32>,
nodeUniform25 : vec2<f32>,
nodeUniform27 : u32,
nodeUniform30 : u32,
nodeUniform32 : u32,
nodeUniform33 : f32,
nodeUniform34 : f32,
nodeUniform35 : vec2<f32>,
nodeUniform36 : f32,
nodeUniform38 : vec3<f32>,
nodeUniform39 : f32,
nodeUniform40 : vec3<f32>,
nodeUniform41 : vec4<f32>,
nodeUniform42 : mat3x3<f32>,
nodeUniform43 : f32,
nodeUniform44 : f32,
nodeUniform45 : f32,
nodeUniform47 : u32,
nodeUniform49 : vec3<f32>,
nodeUniform50 : f32,
nodeUniform51 : vec3<f32>,
nodeUniform52 : f32,
nodeUniform53 : f32,
nodeUniform54 : vec2<f32>,
nodeUniform55 : vec3<f32>,
nodeUniform56 : f32,
nodeUniform57 : f32,
nodeUniform58 : vec3<f32>,
nodeUniform59 : f32,
nodeUniform60 : f32,
nodeUniform61 : f32,
nodeUniform62 : f32,
nodeUniform63 : f32,
nodeUniform64 : f32,
nodeUniform65 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst1 * object.nodeUniform65.zw ) + object.nodeUniform65.xy ), 0.0, 1.0 );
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
@binding( 3 ) @group( 0 ) var nodeUniform18_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform18 : texture_2d<f32>;
@binding( 5 ) @group( 0 ) var nodeUniform26_sampler : sampler;
@binding( 6 ) @group( 0 ) var nodeUniform26 : texture_2d<f32>;
@binding( 7 ) @group( 0 ) var nodeUniform28_sampler : sampler;
@binding( 8 ) @group( 0 ) var nodeUniform28 : texture_2d<f32>;
@binding( 9 ) @group( 0 ) var nodeUniform29_sampler : sampler;
@binding( 10 ) @group( 0 ) var nodeUniform29 : texture_2d<f32>;
@binding( 11 ) @group( 0 ) var nodeUniform31_sampler : sampler;
@binding( 12 ) @group( 0 ) var nodeUniform31 : texture_2d<f32>;
@binding( 13 ) @group( 0 ) var nodeUniform37_sampler : sampler;
@binding( 14 ) @group( 0 ) var nodeUniform37 : texture_2d<f32>;
@binding( 15 ) @group( 0 ) var nodeUniform46_sampler : sampler;
@binding( 16 ) @group( 0 ) var nodeUniform46 : texture_2d<f32>;
@binding( 17 ) @group( 0 ) var nodeUniform48_sampler : sampler;
@binding( 18 ) @group( 0 ) var nodeUniform48 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec4<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : f32,
nodeUniform4 : vec2<f32>,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : f32,
nodeUniform8 : vec3<f32>,
nodeUniform9 : mat3x3<f32>,
nodeUniform10 : vec4<f32>,
nodeUniform11 : mat3x3<f32>,
nodeUniform13 : vec2<f32>,
nodeUniform14 : f32,
nodeUniform15 : f32,
nodeUniform16 : f32,
nodeUniform17 : u32,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : vec3<f32>,
nodeUniform24 : vec3<f32>,
nodeUniform25 : vec2<f32>,
nodeUniform27 : u32,
nodeUniform30 : u32,
nodeUniform32 : u32,
nodeUniform33 : f32,
nodeUniform34 : f32,
nodeUniform35 : vec2<f32>,
nodeUniform36 : f32,
nodeUniform38 : vec3<f32>,
nodeUniform39 : f32,
nodeUniform40 : vec3<f32>,
nodeUniform41 : vec4<f32>,
nodeUniform42 : mat3x3<f32>,
nodeUniform43 : f32,
nodeUniform44 : f32,
nodeUniform45 : f32,
nodeUniform47 : u32,
nodeUniform49 : vec3<f32>,
nodeUniform50 : f32,
nodeUniform51 : vec3<f32>,
nodeUniform52 : f32,
nodeUniform53 : f32,
nodeUniform54 : vec2<f32>,
nodeUniform55 : vec3<f32>,
nodeUniform56 : f32,
nodeUniform57 : f32,
nodeUniform58 : vec3<f32>,
nodeUniform59 : f32,
nodeUniform60 : f32,
nodeUniform61 : f32,
nodeUniform62 : f32,
nodeUniform63 : f32,
nodeUniform64 : f32,
nodeUniform65 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : bool;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : f32;
var<private> nodeVar5 : f32;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : vec3<f32>;
var<private> nodeVar9 : vec2<f32>;
var<private> nodeVar10 : vec2<f32>;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : vec3<f32>;
var<private> nodeVar13 : vec4<f32>;
var<private> nodeVar14 : bool;
var<private> nodeVar15 : vec4<f32>;
var<private> nodeVar16 : vec4<f32>;
var<private> nodeVar17 : vec4<f32>;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : bool;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : f32;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : vec3<f32>;
var<private> nodeVar27 : vec3<f32>;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : f32;
var<private> nodeVar32 : f32;
var<private> nodeVar33 : f32;
var<private> nodeVar34 : f32;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : f32;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : f32;
var<private> nodeVar39 : f32;
var<private> nodeVar40 : f32;
var<private> nodeVar41 : f32;
var<private> nodeVar42 : vec3<f32>;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : vec3<f32>;
var<private> nodeVar45 : vec2<f32>;
var<private> nodeVar46 : vec2<f32>;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : vec3<f32>;
var<private> nodeVar49 : vec4<f32>;
var<private> nodeVar50 : vec4<f32>;
var<private> nodeVar51 : vec4<f32>;
var<private> nodeVar52 : vec4<f32>;
var<private> nodeVar53 : f32;
var<private> nodeVar54 : f32;
var<private> nodeVar55 : f32;
var<private> nodeVar56 : f32;
var<private> nodeVar57 : f32;
var<private> nodeVar58 : f32;
var<private> nodeVar59 : f32;
var<private> nodeVar60 : f32;
var<private> nodeVar61 : f32;
var<private> nodeVar62 : vec3<f32>;
var<private> nodeVar63 : f32;
var<private> nodeVar64 : vec3<f32>;
var<private> nodeVar65 : vec2<f32>;
var<private> nodeVar66 : vec2<f32>;
var<private> nodeVar67 : f32;
var<private> nodeVar68 : vec3<f32>;
var<private> nodeVar69 : vec4<f32>;
var<private> nodeVar70 : vec4<f32>;
var<private> nodeVar71 : vec4<f32>;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : f32;
var<private> nodeVar74 : f32;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : vec2<f32>;
var<private> nodeVar77 : vec3<f32>;
var<private> nodeVar78 : vec3<f32>;
var<private> nodeVar79 : f32;
var<private> nodeVar80 : f32;
var<private> nodeVar81 : vec3<f32>;
var<private> nodeVar82 : vec3<f32>;
var<private> nodeVar83 : vec2<f32>;
var<private> nodeVar84 : vec3<f32>;
var<private> nodeVar85 : vec2<f32>;
var<private> nodeVar86 : vec3<f32>;
var<private> nodeVar87 : vec2<f32>;
var<private> nodeVar88 : vec3<f32>;
var<private> nodeVar89 : vec3<f32>;
var<private> nodeVar90 : vec2<f32>;
var<private> nodeVar91 : vec2<f32>;
var<private> nodeVar92 : vec2<f32>;
var<private> nodeVar93 : vec2<f32>;
var<private> nodeVar94 : vec2<f32>;
var<private> nodeVar95 : bool;
var<private> nodeVar96 : vec2<f32>;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : vec3<f32>;
var<private> nodeVar99 : vec3<f32>;
var<private> nodeVar100 : vec3<f32>;
var<private> nodeVar101 : vec2<f32>;
var<private> nodeVar102 : vec2<f32>;
var<private> nodeVar103 : vec2<f32>;
var<private> nodeVar104 : vec2<f32>;
var<private> nodeVar105 : vec4<f32>;
var<private> nodeVar106 : bool;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : vec4<f32>;
var<private> nodeVar110 : vec2<f32>;
var<private> nodeVar111 : vec4<f32>;
var<private> nodeVar112 : vec4<f32>;
var<private> nodeVar113 : vec4<f32>;
var<private> nodeVar114 : vec4<f32>;
var<private> nodeVar115 : vec4<f32>;
var<private> nodeVar116 : vec4<f32>;
var<private> nodeVar117 : f32;
var<private> nodeVar118 : f32;
var<private> nodeVar119 : bool;
var<private> nodeVar120 : vec4<f32>;
var<private> nodeVar121 : bool;
var<private> nodeVar122 : vec4<f32>;
var<private> nodeVar123 : vec4<f32>;
var<private> nodeVar124 : vec3<f32>;
var<private> nodeVar125 : vec3<f32>;
var<private> nodeVar126 : f32;
var<private> nodeVar127 : vec3<f32>;
var<private> nodeVar128 : vec4<f32>;
var<private> nodeVar129 : f32;
var<private> nodeVar130 : vec2<f32>;
var<private> nodeVar131 : f32;
var<private> nodeVar132 : vec2<f32>;
var<private> nodeVar133 : vec4<f32>;
var<private> nodeVar134 : vec2<f32>;
var<private> nodeVar135 : vec3<f32>;
var<private> nodeVar136 : f32;
var<private> nodeVar137 : f32;
var<private> nodeVar138 : f32;
var<private> nodeVar139 : f32;
var<private> nodeVar140 : f32;
var<private> nodeVar141 : vec2<f32>;
var<private> nodeVar142 : f32;
var<private> nodeVar143 : vec3<f32>;
var<private> nodeVar144 : vec3<f32>;
var<private> nodeVar145 : vec3<f32>;
var<private> nodeVar146 : vec2<f32>;
var<private> nodeVar147 : vec2<f32>;
var<private> nodeVar148 : vec2<f32>;
var<private> nodeVar149 : vec2<f32>;
var<private> nodeVar150 : f32;
var<private> nodeVar151 : f32;
var<private> nodeVar152 : vec3<f32>;
var<private> nodeVar153 : f32;
var<private> nodeVar154 : f32;
var<private> nodeVar155 : vec2<f32>;
var<private> nodeVar156 : vec2<f32>;
var<private> nodeVar157 : vec2<f32>;
var<private> nodeVar158 : vec2<f32>;
var<private> nodeVar159 : vec2<f32>;
var<private> nodeVar160 : bool;
var<private> nodeVar161 : vec4<f32>;
var<private> nodeVar162 : vec2<f32>;
var<private> nodeVar163 : vec4<f32>;
var<private> nodeVar164 : bool;
var<private> nodeVar165 : vec4<f32>;
var<private> nodeVar166 : vec4<f32>;
var<private> nodeVar167 : vec4<f32>;
var<private> nodeVar168 : vec4<f32>;
var<private> nodeVar169 : f32;
var<private> nodeVar170 : vec2<f32>;
var<private> nodeVar171 : vec4<f32>;
var<private> nodeVar172 : vec2<f32>;
var<private> nodeVar173 : vec4<f32>;
var<private> nodeVar174 : vec4<f32>;
var<private> nodeVar175 : vec4<f32>;
var<private> nodeVar176 : vec4<f32>;
var<private> nodeVar177 : vec4<f32>;
var<private> nodeVar178 : f32;
var<private> nodeVar179 : vec2<f32>;
var<private> nodeVar180 : vec4<f32>;
var<private> nodeVar181 : vec4<f32>;
var<private> nodeVar182 : vec4<f32>;
var<private> nodeVar183 : vec4<f32>;
var<private> nodeVar184 : vec4<f32>;
var<private> nodeVar185 : vec4<f32>;
var<private> nodeVar186 : vec4<f32>;
var<private> nodeVar187 : vec4<f32>;
var<private> nodeVar188 : vec4<f32>;
var<private> nodeVar189 : vec4<f32>;
var<private> nodeVar190 : f32;
var<private> nodeVar191 : f32;
var<private> nodeVar192 : f32;
var<private> nodeVar193 : vec3<f32>;
var<private> nodeVar194 : vec3<f32>;
var<private> nodeVar195 : f32;
var<private> nodeVar196 : f32;
var<private> nodeVar197 : f32;
var<private> nodeVar198 : vec3<f32>;
var<private> nodeVar199 : vec2<f32>;
var<private> nodeVar200 : vec2<f32>;
var<private> nodeVar201 : f32;
var<private> nodeVar202 : vec3<f32>;
var<private> nodeVar203 : vec4<f32>;
var<private> nodeVar204 : vec4<f32>;
var<private> nodeVar205 : vec4<f32>;
var<private> nodeVar206 : vec4<f32>;
var<private> nodeVar207 : f32;
var<private> nodeVar208 : vec3<f32>;
var<private> nodeVar209 : f32;
var<private> nodeVar210 : f32;
var<private> nodeVar211 : f32;
var<private> nodeVar212 : f32;
var<private> nodeVar213 : f32;
var<private> nodeVar214 : vec3<f32>;
var<private> nodeVar215 : f32;
var<private> nodeVar216 : f32;
var<private> nodeVar217 : f32;
var<private> nodeVar218 : f32;
var<private> nodeVar219 : f32;
var<private> nodeVar220 : f32;
var<private> nodeVar221 : f32;
var<private> nodeVar222 : f32;
var<private> nodeVar223 : vec3<f32>;
var<private> nodeVar224 : f32;
var<private> nodeVar225 : vec3<f32>;
var<private> nodeVar226 : vec2<f32>;
var<private> nodeVar227 : vec2<f32>;
var<private> nodeVar228 : f32;
var<private> nodeVar229 : vec3<f32>;
var<private> nodeVar230 : vec4<f32>;
var<private> nodeVar231 : vec4<f32>;
var<private> nodeVar232 : vec4<f32>;
var<private> nodeVar233 : vec4<f32>;
var<private> nodeVar234 : f32;
var<private> nodeVar235 : f32;
var<private> nodeVar236 : vec3<f32>;
var<private> nodeVar237 : vec3<f32>;
var<private> nodeVar238 : vec3<f32>;
var<private> nodeVar239 : vec3<f32>;
var<private> nodeVar240 : f32;
var<private> nodeVar241 : vec3<f32>;
var<private> nodeVar242 : vec4<f32>;
var<private> nodeVar243 : vec3<f32>;
var<private> nodeVar244 : f32;
var<private> nodeVar245 : vec2<f32>;
var<private> nodeVar246 : vec3<f32>;
var<private> nodeVar247 : f32;
var<private> nodeVar248 : f32;
var<private> nodeVar249 : vec2<f32>;
var<private> nodeVar250 : f32;
var<private> nodeVar251 : f32;
var<private> nodeVar252 : f32;
var<private> nodeVar253 : vec4<f32>;
var<private> nodeVar254 : vec4<f32>;
var<private> nodeVar255 : f32;
var<private> nodeVar256 : f32;
var<private> nodeVar257 : vec3<f32>;
var<private> nodeVar258 : f32;
var<private> nodeVar259 : f32;
var<private> nodeVar260 : f32;
var<private> nodeVar261 : f32;
var<private> nodeVar262 : f32;
var<private> nodeVar263 : f32;
var<private> nodeVar264 : f32;
var<private> nodeVar265 : f32;
var<private> nodeVar266 : f32;
var<private> nodeVar267 : f32;
var<private> nodeVar268 : f32;
var<private> nodeVar269 : f32;
var<private> nodeVar270 : f32;
var<private> nodeVar271 : vec3<f32>;
var<private> nodeVar272 : vec3<f32>;
var<private> nodeVar273 : vec3<f32>;
var<private> nodeVar274 : vec3<f32>;
var<private> nodeVar275 : vec3<f32>;
var<private> nodeVar276 : f32;
var<private> nodeVar277 : vec3<f32>;
var<private> nodeVar278 : vec3<f32>;
var<private> nodeVar279 : vec3<f32>;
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
nodeVar0 = ( ( object.nodeUniform0.xy * vec2<f32>( nodeVarying0.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeVarying0.y ) ) );
let nodeConst2 = ( ( object.nodeUniform5 * -0.5 ) + 1.0 );
let nodeConst3 = max( ( nodeConst2 - ( object.nodeUniform6 * 2.0 ) ), 0.0 );
nodeVar1 = ( dot( nodeVar0, nodeVar0 ) < ( nodeConst3 * nodeConst3 ) );
nodeVar2 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar3 = 0.0;
let nodeConst4 = ( ( object.nodeUniform5 * 0.5 ) + 1.0 );
let nodeConst5 = max( ( nodeConst4 + object.nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst5 * nodeConst5 ) ) ) {
if ( ( object.nodeUniform5 > 0.0 ) ) {
if ( ( nodeVar1 && ( ( object.nodeUniform7 * object.nodeUniform8.x ) > 0.0 ) ) ) {
nodeVar4 = length( nodeVar0 );
let nodeConst6 = ( ( object.nodeUniform5 * -0.04999999999999999 ) + 1.0 );
nodeVar5 = sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst6 * nodeConst6 ) ), 0.0 ) );
nodeVar6 = 1000000.0;
nodeVar7 = 1000000.0;
for ( var i : i32 = 0; i < 4; i ++ ) {
nodeVar8 = ( object.nodeUniform9 * vec3<f32>( nodeVar0, nodeVar5 ) );
nodeVar9 = fn( nodeVar8, sqrt( dot( nodeVar8.xz, nodeVar8.xz ) ), sqrt( ( dot( nodeVar8.xz, nodeVar8.xz ) + ( nodeVar8.y * nodeVar8.y ) ) ) );
nodeVar10 = vec2<f32>( 0.0, 0.0 );
nodeVar11 = 0.0;
if ( ( object.nodeUniform10.z > 0.0 ) ) {
nodeVar12 = normalize( ( object.nodeUniform11 * nodeVar8 ) );
nodeVar10 = ( ( ( ( fn( nodeVar12, sqrt( dot( nodeVar12.xz, nodeVar12.xz ) ), sqrt( ( dot( nodeVar12.xz, nodeVar12.xz ) + ( nodeVar12.y * nodeVar12.y ) ) ) ) - object.nodeUniform10.xy ) / object.nodeUniform10.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst7 = min( nodeVar10, ( vec2<f32>( 1.0 ) - nodeVar10 ) );
nodeVar11 = smoothstep( 0.0, 0.03, min( nodeConst7.x, nodeConst7.y ) );
}
nodeVar13 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar11 < 1.0 ) ) {
nodeVar14 = bool( object.nodeUniform17 );
nodeVar15 = textureSampleLevel( nodeUniform12, nodeUniform12_sampler, vec2<f32>( ( ( nodeVar9.x * object.nodeUniform13.x ) + object.nodeUniform14 ), clamp( ( ( - ( nodeVar9.y * object.nodeUniform13.y ) ) + 0.5 ), object.nodeUniform15, ( 1.0 - object.nodeUniform15 ) ) ), object.nodeUniform16 );
nodeVar13 = nodeVar15;
}
if ( ( nodeVar11 > 0.0 ) ) {
nodeVar16 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, nodeVar10, object.nodeUniform19 );
nodeVar13 = mix( nodeVar13, nodeVar16, nodeVar11 );
}
nodeVar17 = nodeVar13;
nodeVar18 = ( nodeVar17.x - 0.5 );
let nodeConst8 = ( ( nodeVar18 * object.nodeUniform5 ) + 1.0 );
nodeVar19 = ( sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst8 * nodeConst8 ) ), 0.0 ) ) - nodeVar5 );
let nodeConst9 = sqrt( dot( nodeVar8.xz, nodeVar8.xz ) );
if ( ( ( ( ( ( max( nodeVar17.w, ( ( ( 1.0 - nodeVar17.x ) / 6.0 ) - ( object.nodeUniform8.z * ( nodeConst9 * nodeConst9 ) ) ) ) * object.nodeUniform8.x ) + object.nodeUniform8.y ) / ( nodeConst9 + 0.000001 ) ) * nodeVar4 ) > nodeVar5 ) ) {
break;
}
nodeVar6 = ( nodeVar6 * ( nodeVar19 / ( nodeVar7 - nodeVar19 ) ) );
if ( ( ( abs( nodeVar19 ) * nodeVar5 ) < ( object.nodeUniform6 * 0.1 ) ) ) {
nodeVar2 = normalize( vec3<f32>( nodeVar0, ( nodeVar5 + nodeVar6 ) ) );
nodeVar3 = 1.0;
break;
}
nodeVar5 = ( nodeVar5 + nodeVar6 );
nodeVar7 = nodeVar19;
}
}
if ( ( nodeVar3 == 0.0 ) ) {
nodeVar20 = length( nodeVar0 );
nodeVar21 = ( nodeVar20 > ( nodeConst2 - object.nodeUniform6 ) );
nodeVar22 = sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst4 * nodeConst4 ) ), 0.0 ) );
if ( nodeVar21 ) {
nodeVar23 = ( - nodeVar22 );
} else {
nodeVar23 = ( sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst2 * nodeConst2 ) ), 0.0 ) ) - 0.00001 );
}
nodeVar24 = nodeVar23;
nodeVar25 = ( nodeVar22 - nodeVar24 );
nodeVar26 = ( object.nodeUniform9 * vec3<f32>( nodeVar0, nodeVar22 ) );
nodeVar27 = ( ( object.nodeUniform9 * vec3<f32>( 0.0, 0.0, -1.0 ) ) * vec3<f32>( nodeVar25 ) );
nodeVar28 = ( nodeVar25 * nodeVar20 );
if ( nodeVar21 ) {
nodeVar29 = ( ( object.nodeUniform6 * 0.5 ) / object.nodeUniform20 );
} else {
nodeVar29 = 0.0;
}
nodeVar30 = nodeVar29;
nodeVar31 = clamp( ceil( ( nodeVar28 / object.nodeUniform21 ) ), 2.0, object.nodeUniform22 );
nodeVar32 = ( object.nodeUniform6 * 0.1 );
nodeVar33 = ( 1.0 / nodeVar31 );
nodeVar34 = 1.0;
nodeVar35 = 1000000000.0;
nodeVar36 = 0.0;
nodeVar37 = 0.0;
nodeVar38 = 0.0;
nodeVar39 = 1000000000.0;
nodeVar40 = 0.0;
while ( ( ( nodeVar34 <= nodeVar31 ) && ( nodeVar39 > ( - nodeVar30 ) ) ) ) {
nodeVar41 = ( nodeVar34 * nodeVar33 );
nodeVar42 = ( nodeVar26 + ( nodeVar27 * vec3<f32>( nodeVar41 ) ) );
nodeVar43 = sqrt( ( dot( nodeVar42.xz, nodeVar42.xz ) + ( nodeVar42.y * nodeVar42.y ) ) );
nodeVar44 = nodeVar42;
nodeVar45 = fn( nodeVar44, sqrt( dot( nodeVar44.xz, nodeVar44.xz ) ), sqrt( ( dot( nodeVar44.xz, nodeVar44.xz ) + ( nodeVar44.y * nodeVar44.y ) ) ) );
nodeVar46 = vec2<f32>( 0.0, 0.0 );
nodeVar47 = 0.0;
if ( ( object.nodeUniform10.z > 0.0 ) ) {
nodeVar48 = normalize( ( object.nodeUniform11 * nodeVar44 ) );
nodeVar46 = ( ( ( ( fn( nodeVar48, sqrt( dot( nodeVar48.xz, nodeVar48.xz ) ), sqrt( ( dot( nodeVar48.xz, nodeVar48.xz ) + ( nodeVar48.y * nodeVar48.y ) ) ) ) - object.nodeUniform10.xy ) / object.nodeUniform10.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst10 = min( nodeVar46, ( vec2<f32>( 1.0 ) - nodeVar46 ) );
nodeVar47 = smoothstep( 0.0, 0.03, min( nodeConst10.x, nodeConst10.y ) );
}
nodeVar49 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar47 < 1.0 ) ) {
nodeVar14 = bool( object.nodeUniform17 );
nodeVar50 = textureSampleLevel( nodeUniform12, nodeUniform12_sampler, vec2<f32>( ( ( nodeVar45.x * object.nodeUniform13.x ) + object.nodeUniform14 ), clamp( ( ( - ( nodeVar45.y * object.nodeUniform13.y ) ) + 0.5 ), object.nodeUniform15, ( 1.0 - object.nodeUniform15 ) ) ), object.nodeUniform16 );
nodeVar49 = nodeVar50;
}
if ( ( nodeVar47 > 0.0 ) ) {
nodeVar51 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, nodeVar46, object.nodeUniform19 );
nodeVar49 = mix( nodeVar49, nodeVar51, nodeVar47 );
}
nodeVar52 = nodeVar49;
nodeVar53 = ( nodeVar52.x - 0.5 );
let nodeConst11 = sqrt( dot( nodeVar44.xz, nodeVar44.xz ) );
nodeVar35 = ( ( ( ( ( max( nodeVar52.w, ( ( ( 1.0 - nodeVar52.x ) / 6.0 ) - ( object.nodeUniform8.z * ( nodeConst11 * nodeConst11 ) ) ) ) * object.nodeUniform8.x ) + object.nodeUniform8.y ) / ( nodeConst11 + 0.000001 ) ) * nodeVar28 ) - ( dot( nodeVar42, nodeVar27 ) / nodeVar43 ) );
nodeVar54 = ( nodeVar43 - ( ( nodeVar53 * object.nodeUniform5 ) + 1.0 ) );
if ( ( ( nodeVar54 < nodeVar39 ) && ( nodeVar39 > 0.0 ) ) ) {
nodeVar40 = nodeVar41;
nodeVar37 = nodeVar36;
nodeVar38 = nodeVar54;
}
nodeVar39 = min( nodeVar39, nodeVar54 );
nodeVar55 = floor( ( clamp( ( ( nodeVar54 - min( nodeVar39, nodeVar30 ) ) / max( nodeVar35, 1e-9 ) ), 0.0, 1.0 ) * nodeVar31 ) );
if ( ( nodeVar55 > 0.0 ) ) {
nodeVar56 = 0.0;
} else {
nodeVar56 = nodeVar54;
}
nodeVar36 = nodeVar56;
nodeVar34 = ( nodeVar34 + ( nodeVar55 + 1.0 ) );
}
if ( ( nodeVar39 <= 0.0 ) ) {
nodeVar57 = ( nodeVar40 - nodeVar33 );
nodeVar58 = nodeVar40;
nodeVar40 = ( nodeVar40 - ( nodeVar33 * 0.5 ) );
if ( ( object.nodeUniform7 > 0.0 ) ) {
nodeVar59 = nodeVar38;
nodeVar60 = ( ( - sign( nodeVar37 ) ) + 4.0 );
while ( ( ( nodeVar60 > 0.0 ) && ( abs( nodeVar59 ) > nodeVar32 ) ) ) {
nodeVar61 = mix( nodeVar57, nodeVar58, ( nodeVar37 / max( ( nodeVar37 - nodeVar38 ), 1e-9 ) ) );
nodeVar62 = ( nodeVar26 + ( nodeVar27 * vec3<f32>( nodeVar61 ) ) );
nodeVar63 = sqrt( ( dot( nodeVar62.xz, nodeVar62.xz ) + ( nodeVar62.y * nodeVar62.y ) ) );
nodeVar64 = nodeVar62;
nodeVar65 = fn( nodeVar64, sqrt( dot( nodeVar64.xz, nodeVar64.xz ) ), sqrt( ( dot( nodeVar64.xz, nodeVar64.xz ) + ( nodeVar64.y * nodeVar64.y ) ) ) );
nodeVar66 = vec2<f32>( 0.0, 0.0 );
nodeVar67 = 0.0;
if ( ( object.nodeUniform10.z > 0.0 ) ) {
nodeVar68 = normalize( ( object.nodeUniform11 * nodeVar64 ) );
nodeVar66 = ( ( ( ( fn( nodeVar68, sqrt( dot( nodeVar68.xz, nodeVar68.xz ) ), sqrt( ( dot( nodeVar68.xz, nodeVar68.xz ) + ( nodeVar68.y * nodeVar68.y ) ) ) ) - object.nodeUniform10.xy ) / object.nodeUniform10.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst12 = min( nodeVar66, ( vec2<f32>( 1.0 ) - nodeVar66 ) );
nodeVar67 = smoothstep( 0.0, 0.03, min( nodeConst12.x, nodeConst12.y ) );
}
nodeVar69 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar67 < 1.0 ) ) {
nodeVar14 = bool( object.nodeUniform17 );
nodeVar70 = textureSampleLevel( nodeUniform12, nodeUniform12_sampler, vec2<f32>( ( ( nodeVar65.x * object.nodeUniform13.x ) + object.nodeUniform14 ), clamp( ( ( - ( nodeVar65.y * object.nodeUniform13.y ) ) + 0.5 ), object.nodeUniform15, ( 1.0 - object.nodeUniform15 ) ) ), object.nodeUniform16 );
nodeVar69 = nodeVar70;
}
if ( ( nodeVar67 > 0.0 ) ) {
nodeVar71 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, nodeVar66, object.nodeUniform19 );
nodeVar69 = mix( nodeVar69, nodeVar71, nodeVar67 );
}
nodeVar72 = nodeVar69;
nodeVar73 = ( nodeVar72.x - 0.5 );
nodeVar59 = ( nodeVar63 - ( ( nodeVar73 * object.nodeUniform5 ) + 1.0 ) );
if ( ( nodeVar59 <= 0.0 ) ) {
nodeVar58 = nodeVar61;
nodeVar38 = nodeVar59;
} else {
nodeVar57 = nodeVar61;
nodeVar37 = nodeVar59;
}
nodeVar60 = ( nodeVar60 - 1.0 );
}
if ( ( nodeVar37 > 0.0 ) ) {
nodeVar74 = mix( nodeVar57, nodeVar58, ( nodeVar37 / max( ( nodeVar37 - nodeVar38 ), 1e-9 ) ) );
} else {
nodeVar74 = nodeVar58;
}
nodeVar40 = nodeVar74;
}
}
nodeVar2 = normalize( vec3<f32>( nodeVar0, mix( nodeVar22, nodeVar24, nodeVar40 ) ) );
if ( nodeVar21 ) {
let nodeConst13 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar75 = clamp( ( ( - ( nodeVar39 / ( object.nodeUniform6 * length( ( ( object.nodeUniform0.xy * vec2<f32>( nodeConst13.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeConst13.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
} else {
nodeVar75 = 1.0;
}
nodeVar3 = nodeVar75;
}
} else {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar76 = nodeVar0;
} else {
nodeVar76 = normalize( nodeVar0 );
}
nodeVar2 = vec3<f32>( nodeVar76, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar3 = 1.0;
if ( ( ! nodeVar1 ) ) {
let nodeConst14 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar3 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform6 * length( ( ( object.nodeUniform0.xy * vec2<f32>( nodeConst14.x ) ) + ( object.nodeUniform0.zw * vec2<f32>( nodeConst14.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
}
nodeVar77 = vec3<f32>( 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar78 = ( object.nodeUniform9 * nodeVar2 );
nodeVar79 = sqrt( dot( nodeVar78.xz, nodeVar78.xz ) );
nodeVar80 = max( nodeVar79, 0.0001 );
nodeVar81 = normalize( vec3<f32>( ( nodeVar78.z + 1e-9 ), 0.0, ( - nodeVar78.x ) ) );
nodeVar82 = cross( nodeVar78, nodeVar81 );
nodeVar83 = fn( nodeVar78, nodeVar79, 1.0 );
let nodeConst15 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 1.0, 0.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 1.0, 0.0 ).y ) ) );
let nodeConst16 = max( nodeVar2.z, 0.0 );
let nodeConst17 = ( - ( nodeVar2.xy * vec2<f32>( inverseSqrt( max( ( nodeConst16 * nodeConst16 ), ( object.nodeUniform6 + object.nodeUniform5 ) ) ) ) ) );
nodeVar84 = ( object.nodeUniform9 * vec3<f32>( nodeConst15, dot( nodeConst15, nodeConst17 ) ) );
nodeVar85 = ( vec2<f32>( dot( nodeVar84, nodeVar81 ), dot( nodeVar84, nodeVar82 ) ) * vec2<f32>( object.nodeUniform6 ) );
let nodeConst18 = ( ( object.nodeUniform0.xy * vec2<f32>( vec2<f32>( 0.0, 1.0 ).x ) ) + ( object.nodeUniform0.zw * vec2<f32>( vec2<f32>( 0.0, 1.0 ).y ) ) );
nodeVar86 = ( object.nodeUniform9 * vec3<f32>( nodeConst18, dot( nodeConst18, nodeConst17 ) ) );
nodeVar87 = ( vec2<f32>( dot( nodeVar86, nodeVar81 ), dot( nodeVar86, nodeVar82 ) ) * vec2<f32>( object.nodeUniform6 ) );
nodeVar88 = vec3<f32>( dot( object.nodeUniform23, nodeVar81 ), dot( object.nodeUniform23, nodeVar82 ), dot( object.nodeUniform23, nodeVar78 ) );
nodeVar89 = vec3<f32>( dot( object.nodeUniform24, nodeVar81 ), dot( object.nodeUniform24, nodeVar82 ), dot( object.nodeUniform24, nodeVar78 ) );
nodeVar90 = vec2<f32>( ( ( nodeVar83.x * object.nodeUniform13.x ) + object.nodeUniform14 ), clamp( ( ( - ( nodeVar83.y * object.nodeUniform13.y ) ) + 0.5 ), object.nodeUniform15, ( 1.0 - object.nodeUniform15 ) ) );
nodeVar91 = ( object.nodeUniform13 * vec2<f32>( ( 1.0 / max( nodeVar80, 0.125 ) ), -1.0 ) );
nodeVar92 = ( nodeVar85 * nodeVar91 );
nodeVar93 = ( nodeVar87 * nodeVar91 );
nodeVar94 = ( ( nodeVar92 * nodeVar92 ) + ( nodeVar93 * nodeVar93 ) );
nodeVar95 = ( dot( nodeVar94, ( object.nodeUniform25 * object.nodeUniform25 ) ) < 2.1025 );
nodeVar96 = vec2<f32>( 0.0, 0.0 );
nodeVar97 = 0.0;
if ( ( object.nodeUniform10.z > 0.0 ) ) {
nodeVar98 = normalize( ( object.nodeUniform11 * nodeVar78 ) );
nodeVar96 = ( ( ( ( fn( nodeVar98, sqrt( dot( nodeVar98.xz, nodeVar98.xz ) ), sqrt( ( dot( nodeVar98.xz, nodeVar98.xz ) + ( nodeVar98.y * nodeVar98.y ) ) ) ) - object.nodeUniform10.xy ) / object.nodeUniform10.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst19 = min( nodeVar96, ( vec2<f32>( 1.0 ) - nodeVar96 ) );
nodeVar97 = smoothstep( 0.0, 0.03, min( nodeConst19.x, nodeConst19.y ) );
}
nodeVar99 = normalize( ( object.nodeUniform11 * nodeVar78 ) );
nodeVar100 = normalize( vec3<f32>( ( nodeVar99.z + 1e-9 ), 0.0, ( - nodeVar99.x ) ) );
nodeVar101 = vec2<f32>( dot( ( object.nodeUniform11 * nodeVar81 ), nodeVar100 ), ( - dot( ( object.nodeUniform11 * nodeVar82 ), nodeVar100 ) ) );
nodeVar102 = ( vec2<f32>( 1.0 ) / ( vec2<f32>( max( max( sqrt( dot( nodeVar99.xz, nodeVar99.xz ) ), 0.0001 ), 0.125 ), -1.0 ) * max( object.nodeUniform10.zw, vec2<f32>( 0.000001 ) ) ) );
nodeVar103 = ( vec2<f32>( ( ( nodeVar85.x * nodeVar101.x ) - ( nodeVar85.y * nodeVar101.y ) ), ( ( nodeVar85.x * nodeVar101.y ) + ( nodeVar85.y * nodeVar101.x ) ) ) * nodeVar102 );
nodeVar104 = ( vec2<f32>( ( ( nodeVar87.x * nodeVar101.x ) - ( nodeVar87.y * nodeVar101.y ) ), ( ( nodeVar87.x * nodeVar101.y ) + ( nodeVar87.y * nodeVar101.x ) ) ) * nodeVar102 );
nodeVar105 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar97 < 1.0 ) ) {
nodeVar106 = bool( object.nodeUniform27 );
nodeVar107 = textureSampleGrad( nodeUniform26, nodeUniform26_sampler, nodeVar90, nodeVar92, nodeVar93 );
nodeVar105 = nodeVar107;
}
if ( ( nodeVar97 > 0.0 ) ) {
nodeVar108 = textureSampleGrad( nodeUniform28, nodeUniform28_sampler, nodeVar96, nodeVar103, nodeVar104 );
nodeVar105 = mix( nodeVar105, nodeVar108, nodeVar97 );
}
nodeVar109 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar97 < 1.0 ) ) {
nodeVar110 = nodeVar90;
if ( nodeVar95 ) {
nodeVar14 = bool( object.nodeUniform17 );
nodeVar112 = textureSampleLevel( nodeUniform12, nodeUniform12_sampler, nodeVar110, 0.0 );
nodeVar111 = nodeVar112;
} else {
nodeVar14 = bool( object.nodeUniform17 );
nodeVar113 = textureSampleGrad( nodeUniform12, nodeUniform12_sampler, nodeVar110, nodeVar92, nodeVar93 );
nodeVar111 = nodeVar113;
}
nodeVar114 = nodeVar111;
nodeVar109 = vec4<f32>( nodeVar114.x, ( nodeVar114.yz * nodeVar91 ), nodeVar114.w );
}
if ( ( nodeVar97 > 0.0 ) ) {
nodeVar115 = textureSampleGrad( nodeUniform18, nodeUniform18_sampler, nodeVar96, nodeVar103, nodeVar104 );
nodeVar116 = nodeVar115;
let nodeConst20 = ( nodeVar116.yz * nodeVar102 );
let nodeConst21 = ( nodeVar101 * vec2<f32>( 1.0, -1.0 ) );
nodeVar109 = mix( nodeVar109, vec4<f32>( nodeVar116.x, vec2<f32>( ( ( nodeConst20.x * nodeConst21.x ) - ( nodeConst20.y * nodeConst21.y ) ), ( ( nodeConst20.x * nodeConst21.y ) + ( nodeConst20.y * nodeConst21.x ) ) ), nodeVar116.w ), nodeVar97 );
}
nodeVar117 = ( ( length( nodeVar85 ) + length( nodeVar87 ) ) * 0.6 );
nodeVar118 = smoothstep( ( - nodeVar117 ), nodeVar117, nodeVar105.y );
nodeVar119 = bool( object.nodeUniform30 );
nodeVar120 = textureSampleLevel( nodeUniform29, nodeUniform29_sampler, vec2<f32>( nodeVar105.x, 0.5 ), 0.0 );
nodeVar121 = bool( object.nodeUniform32 );
nodeVar122 = textureSampleLevel( nodeUniform31, nodeUniform31_sampler, vec2<f32>( ( ( exp( ( max( nodeVar105.y, 0.0 ) * -30.0 ) ) * 0.72 ) + ( exp( ( max( nodeVar105.y, 0.0 ) * -4.0 ) ) * 0.2 ) ), 0.5 ), 0.0 );
nodeVar123 = vec4<f32>( mix( nodeVar120.xyz, nodeVar122.xyz, nodeVar118 ), nodeVar118 );
nodeVar124 = nodeVar123.xyz;
nodeVar125 = normalize( vec3<f32>( ( - ( nodeVar109.yz * vec2<f32>( object.nodeUniform33 ) ) ), 1.0 ) );
nodeVar126 = 0.0;
nodeVar127 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar126 = nodeVar123.w;
nodeVar128 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar129 = ( ( 1.5707963267948966 - abs( nodeVar83.y ) ) / object.nodeUniform34 );
if ( ( nodeVar129 < 1.9 ) ) {
let nodeConst22 = vec2<f32>( ( ( nodeVar78.zx.x * object.nodeUniform35.x ) - ( nodeVar78.zx.y * object.nodeUniform35.y ) ), ( ( nodeVar78.zx.x * object.nodeUniform35.y ) + ( nodeVar78.zx.y * object.nodeUniform35.x ) ) );
nodeVar130 = vec3<f32>( nodeConst22.y, nodeVar78.y, nodeConst22.x ).xz;
nodeVar131 = sign( nodeVar78.y );
nodeVar132 = vec2<f32>( 0.0, 0.0 );
if ( ( object.nodeUniform36 > 0.0 ) ) {
nodeVar133 = textureSampleLevel( nodeUniform37, nodeUniform37_sampler, ( ( ( ( nodeVar130 / vec2<f32>( ( sin( ( object.nodeUniform34 * 1.9 ) ) * 1.01 ) ) ) + vec2<f32>( nodeVar131, 0.0 ) ) * vec2<f32>( 0.25, 0.5 ) ) + vec2<f32>( 0.5 ) ), 0.0 );
nodeVar132 = nodeVar133.xy;
} else {
nodeVar134 = ( nodeVar130 / vec2<f32>( min( object.nodeUniform34, 0.45 ) ) );
nodeVar135 = ( object.nodeUniform38 + vec3<f32>( ( nodeVar131 * 31.0 ) ) );
nodeVar136 = fn( ( vec3<f32>( ( nodeVar134 * vec2<f32>( 1.3 ) ), 0.0 ) + nodeVar135 ), object.nodeUniform39, 0.66 );
nodeVar137 = ( nodeVar129 * ( ( fract( object.nodeUniform38.x ) * 2.5 ) + 1.5 ) );
let nodeConst23 = vec2<f32>( cos( nodeVar137 ), sin( nodeVar137 ) );
nodeVar132 = vec2<f32>( nodeVar136, fn( ( vec3<f32>( ( ( vec2<f32>( ( ( nodeVar134.x * nodeConst23.x ) - ( nodeVar134.y * nodeConst23.y ) ), ( ( nodeVar134.x * nodeConst23.y ) + ( nodeVar134.y * nodeConst23.x ) ) ) + vec2<f32>( ( nodeVar136 * 0.12 ) ) ) * vec2<f32>( 2.6 ) ), ( nodeVar129 * 2.0 ) ) + nodeVar135 ), ( object.nodeUniform39 - 1.0 ), 0.62 ) );
}
nodeVar138 = ( ( ( 1.0 - nodeVar129 ) + ( ( ( nodeVar132.x * 0.34 ) + ( nodeVar132.y * 0.16 ) ) * ( min( object.nodeUniform34, 0.45 ) / object.nodeUniform34 ) ) ) + ( ( nodeVar105.x - 0.4 ) * 0.3 ) );
nodeVar139 = ( smoothstep( 0.05, 0.6, ( - nodeVar132.y ) ) * ( ( smoothstep( 0.0, 0.9, nodeVar129 ) * 0.5 ) + 0.2 ) );
let nodeConst24 = smoothstep( -0.55, 0.1, nodeVar138 );
nodeVar128 = vec4<f32>( ( object.nodeUniform40 * mix( vec3<f32>( 1.0, 1.0, 1.0 ), vec3<f32>( 0.6, 0.68, 0.78 ), nodeVar139 ) ), ( max( ( ( ( nodeConst24 * nodeConst24 ) * smoothstep( -0.5, 0.7, nodeVar132.y ) ) * 0.4 ), smoothstep( -0.08, 0.16, nodeVar138 ) ) * ( 1.0 - ( nodeVar139 * 0.55 ) ) ) );
}
nodeVar140 = nodeVar128.w;
if ( ( nodeVar140 > 0.0 ) ) {
nodeVar124 = mix( nodeVar124, nodeVar128.xyz, nodeVar140 );
}
nodeVar126 = ( nodeVar126 * ( 1.0 - nodeVar140 ) );
nodeVar127 = ( nodeVar127 * vec3<f32>( ( 1.0 - nodeVar140 ) ) );
nodeVar141 = vec2<f32>( 0.0, 0.0 );
nodeVar142 = 0.0;
if ( ( object.nodeUniform41.z > 0.0 ) ) {
nodeVar143 = normalize( ( object.nodeUniform42 * nodeVar78 ) );
nodeVar141 = ( ( ( ( fn( nodeVar143, sqrt( dot( nodeVar143.xz, nodeVar143.xz ) ), sqrt( ( dot( nodeVar143.xz, nodeVar143.xz ) + ( nodeVar143.y * nodeVar143.y ) ) ) ) - object.nodeUniform41.xy ) / object.nodeUniform41.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst25 = min( nodeVar141, ( vec2<f32>( 1.0 ) - nodeVar141 ) );
nodeVar142 = smoothstep( 0.0, 0.03, min( nodeConst25.x, nodeConst25.y ) );
}
nodeVar144 = normalize( ( object.nodeUniform42 * nodeVar78 ) );
nodeVar145 = normalize( vec3<f32>( ( nodeVar144.z + 1e-9 ), 0.0, ( - nodeVar144.x ) ) );
nodeVar146 = vec2<f32>( dot( ( object.nodeUniform42 * nodeVar81 ), nodeVar145 ), ( - dot( ( object.nodeUniform42 * nodeVar82 ), nodeVar145 ) ) );
nodeVar147 = ( vec2<f32>( 1.0 ) / ( vec2<f32>( max( max( sqrt( dot( nodeVar144.xz, nodeVar144.xz ) ), 0.0001 ), 0.125 ), -1.0 ) * max( object.nodeUniform41.zw, vec2<f32>( 0.000001 ) ) ) );
nodeVar148 = ( vec2<f32>( ( ( nodeVar85.x * nodeVar146.x ) - ( nodeVar85.y * nodeVar146.y ) ), ( ( nodeVar85.x * nodeVar146.y ) + ( nodeVar85.y * nodeVar146.x ) ) ) * nodeVar147 );
nodeVar149 = ( vec2<f32>( ( ( nodeVar87.x * nodeVar146.x ) - ( nodeVar87.y * nodeVar146.y ) ), ( ( nodeVar87.x * nodeVar146.y ) + ( nodeVar87.y * nodeVar146.x ) ) ) * nodeVar147 );
nodeVar150 = 0.0;
nodeVar151 = 1.0;
nodeVar152 = vec3<f32>( 1.0, 1.0, 1.0 );
nodeVar153 = 1.0;
nodeVar154 = ( nodeVar142 * ( 1.0 - smoothstep( 0.0008, 0.0019, object.nodeUniform43 ) ) );
if ( ( nodeVar154 < 1.0 ) ) {
let nodeConst26 = mix( 0.0001, object.nodeUniform15, object.nodeUniform45 );
nodeVar155 = vec2<f32>( ( ( nodeVar83.x * object.nodeUniform13.x ) + object.nodeUniform44 ), clamp( ( ( - ( nodeVar83.y * object.nodeUniform13.y ) ) + 0.5 ), nodeConst26, ( 1.0 - nodeConst26 ) ) );
nodeVar156 = ( object.nodeUniform13 * vec2<f32>( ( 1.0 / max( nodeVar80, 0.125 ) ), -1.0 ) );
nodeVar157 = ( nodeVar85 * nodeVar156 );
nodeVar158 = ( nodeVar87 * nodeVar156 );
nodeVar159 = ( ( nodeVar157 * nodeVar157 ) + ( nodeVar158 * nodeVar158 ) );
nodeVar160 = ( dot( nodeVar159, ( object.nodeUniform25 * object.nodeUniform25 ) ) < 2.1025 );
nodeVar161 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar142 < 1.0 ) ) {
nodeVar162 = nodeVar155;
if ( nodeVar160 ) {
nodeVar164 = bool( object.nodeUniform47 );
nodeVar165 = textureSampleLevel( nodeUniform46, nodeUniform46_sampler, nodeVar162, 0.0 );
nodeVar163 = nodeVar165;
} else {
nodeVar164 = bool( object.nodeUniform47 );
nodeVar166 = textureSampleGrad( nodeUniform46, nodeUniform46_sampler, nodeVar162, nodeVar157, nodeVar158 );
nodeVar163 = nodeVar166;
}
nodeVar167 = nodeVar163;
nodeVar161 = nodeVar167;
}
if ( ( nodeVar142 > 0.0 ) ) {
nodeVar168 = textureSampleGrad( nodeUniform48, nodeUniform48_sampler, nodeVar141, nodeVar148, nodeVar149 );
nodeVar161 = mix( nodeVar161, vec4<f32>( nodeVar168.xyz, 1.0 ), nodeVar142 );
}
nodeVar169 = ( nodeVar161.x * nodeVar161.w );
nodeVar170 = ( ( nodeVar88.xy * vec2<f32>( min( ( object.nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2<f32>( max( nodeVar88.z, 0.3 ) ) );
nodeVar171 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar142 < 1.0 ) ) {
nodeVar172 = ( nodeVar155 + ( nodeVar170 * nodeVar156 ) );
if ( nodeVar160 ) {
nodeVar164 = bool( object.nodeUniform47 );
nodeVar174 = textureSampleLevel( nodeUniform46, nodeUniform46_sampler, nodeVar172, 0.0 );
nodeVar173 = nodeVar174;
} else {
nodeVar164 = bool( object.nodeUniform47 );
nodeVar175 = textureSampleGrad( nodeUniform46, nodeUniform46_sampler, nodeVar172, nodeVar157, nodeVar158 );
nodeVar173 = nodeVar175;
}
nodeVar176 = nodeVar173;
nodeVar171 = nodeVar176;
}
if ( ( nodeVar142 > 0.0 ) ) {
nodeVar177 = textureSampleGrad( nodeUniform48, nodeUniform48_sampler, ( nodeVar141 + ( vec2<f32>( ( ( nodeVar170.x * nodeVar146.x ) - ( nodeVar170.y * nodeVar146.y ) ), ( ( nodeVar170.x * nodeVar146.y ) + ( nodeVar170.y * nodeVar146.x ) ) ) * nodeVar147 ) ), nodeVar148, nodeVar149 );
nodeVar171 = mix( nodeVar171, vec4<f32>( nodeVar177.xyz, 1.0 ), nodeVar142 );
}
nodeVar178 = ( nodeVar171.x * nodeVar171.w );
nodeVar150 = mix( nodeVar150, nodeVar169, 1.0 );
nodeVar151 = mix( nodeVar151, ( 1.0 - ( nodeVar178 * 0.7 ) ), 1.0 );
nodeVar152 = mix( nodeVar152, vec3<f32>( ( ( ( nodeVar169 - nodeVar178 ) * 0.36 ) + 1.0 ) ), 1.0 );
nodeVar153 = mix( nodeVar153, 1.0, 1.0 );
}
if ( ( nodeVar154 > 0.0 ) ) {
nodeVar179 = ( ( ( nodeVar88.xy / vec2<f32>( max( nodeVar88.z, 0.25 ) ) ) - ( ( nodeVar89.xy / vec2<f32>( max( nodeVar89.z, 0.3 ) ) ) * vec2<f32>( 0.6 ) ) ) * vec2<f32>( min( ( object.nodeUniform43 * 14.0 ), 0.0045 ) ) );
nodeVar180 = textureSampleGrad( nodeUniform48, nodeUniform48_sampler, nodeVar141, nodeVar148, nodeVar149 );
nodeVar181 = nodeVar180;
let nodeConst27 = ( nodeVar179 * vec2<f32>( 0.08 ) );
nodeVar182 = textureSampleGrad( nodeUniform48, nodeUniform48_sampler, ( nodeVar141 + ( vec2<f32>( ( ( nodeConst27.x * nodeVar146.x ) - ( nodeConst27.y * nodeVar146.y ) ), ( ( nodeConst27.x * nodeVar146.y ) + ( nodeConst27.y * nodeVar146.x ) ) ) * nodeVar147 ) ), nodeVar148, nodeVar149 );
nodeVar183 = nodeVar182;
let nodeConst28 = ( nodeVar179 * vec2<f32>( 0.7 ) );
nodeVar184 = textureSampleGrad( nodeUniform48, nodeUniform48_sampler, ( nodeVar141 + ( vec2<f32>( ( ( nodeConst28.x * nodeVar146.x ) - ( nodeConst28.y * nodeVar146.y ) ), ( ( nodeConst28.x * nodeVar146.y ) + ( nodeConst28.y * nodeVar146.x ) ) ) * nodeVar147 ) ), nodeVar148, nodeVar149 );
nodeVar185 = nodeVar184;
let nodeConst29 = ( nodeVar179 * vec2<f32>( 0.2 ) );
nodeVar186 = textureSampleGrad( nodeUniform48, nodeUniform48_sampler, ( nodeVar141 + ( vec2<f32>( ( ( nodeConst29.x * nodeVar146.x ) - ( nodeConst29.y * nodeVar146.y ) ), ( ( nodeConst29.x * nodeVar146.y ) + ( nodeConst29.y * nodeVar146.x ) ) ) * nodeVar147 ) ), nodeVar148, nodeVar149 );
nodeVar187 = nodeVar186;
let nodeConst30 = ( nodeVar179 * vec2<f32>( 0.4 ) );
nodeVar188 = textureSampleGrad( nodeUniform48, nodeUniform48_sampler, ( nodeVar141 + ( vec2<f32>( ( ( nodeConst30.x * nodeVar146.x ) - ( nodeConst30.y * nodeVar146.y ) ), ( ( nodeConst30.x * nodeVar146.y ) + ( nodeConst30.y * nodeVar146.x ) ) ) * nodeVar147 ) ), nodeVar148, nodeVar149 );
nodeVar189 = nodeVar188;
nodeVar190 = ( 1.0 - pow( max( ( 1.0 - nodeVar181.z ), 0.0001 ), pow( max( nodeVar89.z, 0.1 ), -0.3 ) ) );
nodeVar191 = mix( ( 1.0 - pow( max( ( 1.0 - nodeVar181.x ), 0.0001 ), pow( max( nodeVar89.z, 0.1 ), -0.3 ) ) ), 1.0, nodeVar190 );
nodeVar150 = mix( nodeVar150, nodeVar191, nodeVar154 );
nodeVar151 = mix( nodeVar151, mix( 0.15, 1.0, ( ( 1.0 - max( max( max( ( smoothstep( -0.1, 0.12, ( ( nodeVar183.y - -0.08 ) - 0.08 ) ) * min( ( nodeVar183.x * 1.6 ), 1.0 ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar187.y - -0.08 ) - 0.2 ) ) * min( ( nodeVar187.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar189.y - -0.08 ) - 0.4 ) ) * min( ( nodeVar189.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar185.y - -0.08 ) - 0.7 ) ) * min( ( nodeVar185.x * 1.6 ), 1.0 ) ) ) ) * ( 1.0 - ( nodeVar185.z * 0.55 ) ) ) ), nodeVar154 );
let nodeConst31 = min( object.nodeUniform50, 1.0 );
let nodeConst32 = ( nodeVar181.y + 0.04 );
let nodeConst33 = ( 1.0 - clamp( nodeVar88.z, 0.0, 1.0 ) );
nodeVar152 = mix( nodeVar152, ( ( mix( mix( mix( vec3<f32>( 0.3, 0.3, 0.3 ), ( ( object.nodeUniform49 * vec3<f32>( 0.3 ) ) + vec3<f32>( 0.2 ) ), nodeConst31 ), vec3<f32>( mix( 0.82, 1.14, smoothstep( 0.15, 0.7, nodeVar181.y ) ) ), ( ( ( 1.0 - max( max( max( ( smoothstep( -0.1, 0.12, ( ( nodeVar183.y - nodeConst32 ) - 0.08 ) ) * min( ( nodeVar183.x * 1.6 ), 1.0 ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar187.y - nodeConst32 ) - 0.2 ) ) * min( ( nodeVar187.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar189.y - nodeConst32 ) - 0.4 ) ) * min( ( nodeVar189.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar185.y - nodeConst32 ) - 0.7 ) ) * min( ( nodeVar185.x * 1.6 ), 1.0 ) ) ) ) * ( 1.0 - ( nodeVar185.z * 0.55 ) ) ) * ( clamp( ( ( nodeVar181.y - nodeVar183.y ) * 4.0 ), -0.7, min( ( 1.0 - clamp( nodeVar88.z, 0.0, 1.0 ) ), 0.6 ) ) + 1.0 ) ) ), vec3<f32>( 1.08, 1.08, 1.08 ), ( nodeVar190 / max( nodeVar191, 0.0001 ) ) ) * vec3<f32>( 0.86 ) ) + ( ( object.nodeUniform49 * vec3<f32>( nodeConst31 ) ) * vec3<f32>( ( ( nodeConst33 * nodeConst33 ) * 0.3 ) ) ) ), nodeVar154 );
nodeVar153 = mix( nodeVar153, ( nodeVar181.w * 2.0 ), nodeVar154 );
}
if ( ( object.nodeUniform52 > 0.0 ) ) {
nodeVar192 = mix( 1.0, sqrt( max( nodeVar89.z, 0.0 ) ), object.nodeUniform52 );
} else {
nodeVar192 = 1.0;
}
nodeVar193 = ( object.nodeUniform51 * vec3<f32>( nodeVar192 ) );
if ( ( ( nodeVar88.z < 0.4 ) && ( ( object.nodeUniform50 * object.nodeUniform53 ) > 0.0 ) ) ) {
let nodeConst34 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar88.z ) );
nodeVar194 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst34 * nodeConst34 ) * ( min( object.nodeUniform50, 1.0 ) * 0.4 ) ) * object.nodeUniform53 ) * -2.0 ) ) ) );
} else {
nodeVar194 = vec3<f32>( 1.0, 1.0, 1.0 );
}
nodeVar193 = ( nodeVar193 * nodeVar194 );
let nodeConst35 = dot( nodeVar125, nodeVar88 );
let nodeConst36 = clamp( ( nodeConst35 + object.nodeUniform54.x ), 0.0, ( object.nodeUniform54.x * 2.0 ) );
nodeVar195 = max( nodeConst35, ( ( nodeConst36 * nodeConst36 ) * object.nodeUniform54.y ) );
nodeVar196 = nodeVar151;
let nodeConst37 = clamp( dot( nodeVar78, object.nodeUniform55 ), 0.0, 1.0 );
nodeVar197 = ( nodeConst37 * nodeConst37 );
let nodeConst38 = ( ( ( max( nodeVar109.w, ( ( ( 1.0 - nodeVar109.x ) / 6.0 ) - ( object.nodeUniform8.z * ( nodeVar80 * nodeVar80 ) ) ) ) * object.nodeUniform8.x ) + object.nodeUniform8.y ) / ( nodeVar80 + 0.000001 ) );
if ( ( ( nodeVar195 > 0.0 ) && ( ( ( ( nodeConst38 * nodeConst38 ) * ( 1.0 - nodeVar197 ) ) > nodeVar197 ) && ( ( object.nodeUniform56 * object.nodeUniform5 ) > 0.0 ) ) ) ) {
nodeVar198 = nodeVar78;
nodeVar199 = fn( nodeVar198, sqrt( dot( nodeVar198.xz, nodeVar198.xz ) ), sqrt( ( dot( nodeVar198.xz, nodeVar198.xz ) + ( nodeVar198.y * nodeVar198.y ) ) ) );
nodeVar200 = vec2<f32>( 0.0, 0.0 );
nodeVar201 = 0.0;
if ( ( object.nodeUniform10.z > 0.0 ) ) {
nodeVar202 = normalize( ( object.nodeUniform11 * nodeVar198 ) );
nodeVar200 = ( ( ( ( fn( nodeVar202, sqrt( dot( nodeVar202.xz, nodeVar202.xz ) ), sqrt( ( dot( nodeVar202.xz, nodeVar202.xz ) + ( nodeVar202.y * nodeVar202.y ) ) ) ) - object.nodeUniform10.xy ) / object.nodeUniform10.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst39 = min( nodeVar200, ( vec2<f32>( 1.0 ) - nodeVar200 ) );
nodeVar201 = smoothstep( 0.0, 0.03, min( nodeConst39.x, nodeConst39.y ) );
}
nodeVar203 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar201 < 1.0 ) ) {
nodeVar14 = bool( object.nodeUniform17 );
nodeVar204 = textureSampleLevel( nodeUniform12, nodeUniform12_sampler, vec2<f32>( ( ( nodeVar199.x * object.nodeUniform13.x ) + object.nodeUniform14 ), clamp( ( ( - ( nodeVar199.y * object.nodeUniform13.y ) ) + 0.5 ), object.nodeUniform15, ( 1.0 - object.nodeUniform15 ) ) ), object.nodeUniform16 );
nodeVar203 = nodeVar204;
}
if ( ( nodeVar201 > 0.0 ) ) {
nodeVar205 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, nodeVar200, object.nodeUniform19 );
nodeVar203 = mix( nodeVar203, nodeVar205, nodeVar201 );
}
nodeVar206 = nodeVar203;
nodeVar207 = ( nodeVar206.x - 0.5 );
nodeVar208 = ( nodeVar78 * vec3<f32>( ( ( nodeVar207 * object.nodeUniform5 ) + 1.0 ) ) );
nodeVar209 = dot( nodeVar208, object.nodeUniform55 );
nodeVar210 = ( sqrt( max( ( ( ( nodeVar209 * nodeVar209 ) + ( nodeConst4 * nodeConst4 ) ) - dot( nodeVar208, nodeVar208 ) ), 0.0 ) ) - nodeVar209 );
nodeVar211 = clamp( nodeVar210, object.nodeUniform6, ( sqrt( object.nodeUniform5 ) * 2.0 ) );
let nodeConst40 = dot( nodeVar78, object.nodeUniform55 );
nodeVar212 = ( nodeVar211 * sqrt( max( ( 1.0 - ( nodeConst40 * nodeConst40 ) ), 0.0 ) ) );
nodeVar213 = clamp( ceil( ( nodeVar212 / object.nodeUniform21 ) ), 2.0, min( object.nodeUniform22, max( ceil( ( object.nodeUniform22 * 0.5 ) ), 8.0 ) ) );
nodeVar214 = ( object.nodeUniform55 * vec3<f32>( nodeVar211 ) );
if ( ( nodeVar210 > nodeVar211 ) ) {
nodeVar215 = 1.001;
} else {
nodeVar215 = 0.999;
}
nodeVar216 = nodeVar215;
nodeVar217 = ( 0.98 / ( nodeVar213 * nodeVar213 ) );
nodeVar218 = 1.0;
nodeVar219 = ( ( ( nodeVar218 * nodeVar218 ) * nodeVar217 ) + 0.02 );
nodeVar220 = 1000000000.0;
nodeVar221 = 0.0;
nodeVar222 = ( nodeVar211 * -0.09 );
while ( ( ( nodeVar219 < nodeVar216 ) && ( nodeVar221 > nodeVar222 ) ) ) {
nodeVar223 = ( nodeVar208 + ( nodeVar214 * vec3<f32>( nodeVar219 ) ) );
nodeVar224 = sqrt( ( dot( nodeVar223.xz, nodeVar223.xz ) + ( nodeVar223.y * nodeVar223.y ) ) );
nodeVar225 = nodeVar223;
nodeVar226 = fn( nodeVar225, sqrt( dot( nodeVar225.xz, nodeVar225.xz ) ), sqrt( ( dot( nodeVar225.xz, nodeVar225.xz ) + ( nodeVar225.y * nodeVar225.y ) ) ) );
nodeVar227 = vec2<f32>( 0.0, 0.0 );
nodeVar228 = 0.0;
if ( ( object.nodeUniform10.z > 0.0 ) ) {
nodeVar229 = normalize( ( object.nodeUniform11 * nodeVar225 ) );
nodeVar227 = ( ( ( ( fn( nodeVar229, sqrt( dot( nodeVar229.xz, nodeVar229.xz ) ), sqrt( ( dot( nodeVar229.xz, nodeVar229.xz ) + ( nodeVar229.y * nodeVar229.y ) ) ) ) - object.nodeUniform10.xy ) / object.nodeUniform10.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst41 = min( nodeVar227, ( vec2<f32>( 1.0 ) - nodeVar227 ) );
nodeVar228 = smoothstep( 0.0, 0.03, min( nodeConst41.x, nodeConst41.y ) );
}
nodeVar230 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar228 < 1.0 ) ) {
nodeVar14 = bool( object.nodeUniform17 );
nodeVar231 = textureSampleLevel( nodeUniform12, nodeUniform12_sampler, vec2<f32>( ( ( nodeVar226.x * object.nodeUniform13.x ) + object.nodeUniform14 ), clamp( ( ( - ( nodeVar226.y * object.nodeUniform13.y ) ) + 0.5 ), object.nodeUniform15, ( 1.0 - object.nodeUniform15 ) ) ), object.nodeUniform16 );
nodeVar230 = nodeVar231;
}
if ( ( nodeVar228 > 0.0 ) ) {
nodeVar232 = textureSampleLevel( nodeUniform18, nodeUniform18_sampler, nodeVar227, object.nodeUniform19 );
nodeVar230 = mix( nodeVar230, nodeVar232, nodeVar228 );
}
nodeVar233 = nodeVar230;
nodeVar234 = ( nodeVar233.x - 0.5 );
let nodeConst42 = sqrt( dot( nodeVar225.xz, nodeVar225.xz ) );
nodeVar220 = ( ( ( ( ( max( nodeVar233.w, ( ( ( 1.0 - nodeVar233.x ) / 6.0 ) - ( object.nodeUniform8.z * ( nodeConst42 * nodeConst42 ) ) ) ) * object.nodeUniform8.x ) + object.nodeUniform8.y ) / ( nodeConst42 + 0.000001 ) ) * nodeVar212 ) - ( dot( nodeVar223, nodeVar214 ) / nodeVar224 ) );
nodeVar235 = ( nodeVar224 - ( ( nodeVar234 * object.nodeUniform5 ) + 1.0 ) );
nodeVar221 = min( nodeVar221, ( nodeVar235 / nodeVar219 ) );
nodeVar218 = ( max( nodeVar218, floor( sqrt( ( ( clamp( ( ( nodeVar235 - ( nodeVar221 * nodeVar219 ) ) / max( ( nodeVar220 + nodeVar221 ), 1e-9 ) ), 0.0, 1.0 ) / nodeVar217 ) + ( nodeVar218 * nodeVar218 ) ) ) ) ) + 1.0 );
nodeVar219 = ( ( ( nodeVar218 * nodeVar218 ) * nodeVar217 ) + 0.02 );
}
nodeVar196 = ( nodeVar196 * mix( smoothstep( 0.0, 1.0, ( 1.0 - ( nodeVar221 / nodeVar222 ) ) ), 1.0, object.nodeUniform57 ) );
}
nodeVar236 = ( nodeVar193 * vec3<f32>( nodeVar196 ) );
let nodeConst43 = dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar88 );
let nodeConst44 = clamp( ( nodeConst43 + object.nodeUniform54.x ), 0.0, ( object.nodeUniform54.x * 2.0 ) );
nodeVar237 = mix( ( ( ( ( nodeVar124 * vec3<f32>( nodeVar195 ) ) * nodeVar236 ) + ( nodeVar124 * object.nodeUniform58 ) ) + nodeVar127 ), ( ( nodeVar193 * ( nodeVar152 * vec3<f32>( max( nodeConst43, ( ( nodeConst44 * nodeConst44 ) * object.nodeUniform54.y ) ) ) ) ) + vec3<f32>( object.nodeUniform59 ) ), nodeVar150 );
if ( ( ( max( nodeVar237.x, max( nodeVar237.y, nodeVar237.z ) ) > 0.7 ) && ( object.nodeUniform60 > 1.01 ) ) ) {
nodeVar238 = max( ( nodeVar237 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst45 = ( object.nodeUniform60 - 0.7 );
nodeVar237 = ( min( nodeVar237, vec3<f32>( 0.7 ) ) + ( ( nodeVar238 * ( ( nodeVar238 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst45 * nodeConst45 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar238 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar239 = normalize( ( ( nodeVar88 + nodeVar89 ) + vec3<f32>( 0.0, 0.0, 0.00001 ) ) );
if ( ( ( dot( nodeVar125, nodeVar239 ) > 0.8 ) && ( nodeVar126 > 0.0 ) ) ) {
nodeVar240 = dot( nodeVar125, nodeVar239 );
let nodeConst46 = ( 1.0 - max( dot( nodeVar88, nodeVar239 ), 0.0 ) );
let nodeConst47 = ( nodeConst46 * nodeConst46 );
nodeVar241 = ( ( ( ( ( vec3<f32>( 0.66, 0.58, 0.38 ) * vec3<f32>( ( pow( nodeVar240, ( nodeVar153 * 260.0 ) ) * ( nodeVar153 * nodeVar153 ) ) ) ) + ( vec3<f32>( 0.045, 0.08, 0.115 ) * vec3<f32>( pow( nodeVar240, 40.0 ) ) ) ) * vec3<f32>( ( ( ( ( nodeConst47 * nodeConst47 ) * 6.0 ) + 1.0 ) * smoothstep( 0.0, 0.2, dot( nodeVar125, nodeVar88 ) ) ) ) ) * nodeVar236 ) * vec3<f32>( ( nodeVar126 * ( 1.0 - nodeVar150 ) ) ) );
nodeVar237 = ( nodeVar237 + ( max( ( vec3<f32>( 1.0 ) - nodeVar237 ), vec3<f32>( 0.0 ) ) * ( nodeVar241 / ( nodeVar241 + vec3<f32>( 1.0 ) ) ) ) );
}
nodeVar77 = nodeVar237;
}
nodeVar242 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar243 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar244 = 1.0;
let nodeConst48 = max( ( ( object.nodeUniform61 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform50 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst48 * nodeConst48 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar245 = nodeVar0;
} else {
nodeVar245 = normalize( nodeVar0 );
}
nodeVar246 = ( object.nodeUniform9 * vec3<f32>( nodeVar245, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar247 = clamp( dot( nodeVar246, object.nodeUniform24 ), 0.0, 1.0 );
nodeVar248 = dot( nodeVar246, object.nodeUniform23 );
nodeVar249 = vec2<f32>( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar250 = length( nodeVar0 );
nodeVar251 = clamp( ( ( nodeVar250 - 1.0 ) / max( ( object.nodeUniform61 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar249 = exp( ( vec2<f32>( -7.0, -14.0 ) * vec2<f32>( nodeVar251 ) ) );
let nodeConst49 = ( 1.0 - nodeVar251 );
nodeVar249.x = ( nodeVar249.x * ( ( nodeConst49 * nodeConst49 ) * nodeConst49 ) );
}
nodeVar252 = ( ( ( object.nodeUniform62 / ( ( nodeVar247 * nodeVar247 ) + ( object.nodeUniform62 * 0.4 ) ) ) * object.nodeUniform50 ) * nodeVar249.x );
nodeVar253 = ( vec4<f32>( object.nodeUniform49, 1.0 ) * vec4<f32>( nodeVar252 ) );
nodeVar254 = ( nodeVar253 * ( ( nodeVar253 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( nodeVar252 > 0.25 ) ) {
nodeVar254 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar253 ) ) );
}
nodeVar255 = ( 1.0 - ( nodeVar254.w * 0.8 ) );
let nodeConst50 = ( 1.0 - nodeVar247 );
nodeVar256 = ( ( nodeConst50 * nodeConst50 ) * nodeConst50 );
nodeVar257 = ( nodeVar254.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar256 ), 0.8, nodeVar248 ) ) );
nodeVar258 = nodeVar248;
nodeVar259 = ( nodeVar249.y * mix( 0.22, 1.0, nodeVar256 ) );
nodeVar260 = ( - dot( object.nodeUniform23, object.nodeUniform24 ) );
if ( ( nodeVar260 > 0.0 ) ) {
nodeVar261 = ( ( ( ( nodeVar260 * nodeVar260 ) * nodeVar260 ) * nodeVar260 ) * nodeVar256 );
nodeVar262 = ( nodeVar252 * nodeVar249.y );
nodeVar263 = smoothstep( 0.86, 0.96, nodeVar260 );
nodeVar264 = ( nodeVar263 * smoothstep( 4.0, 14.0, ( object.nodeUniform61 / object.nodeUniform6 ) ) );
nodeVar265 = ( object.nodeUniform63 * nodeVar263 );
let nodeConst51 = ( ( max( ( ( ( 1.0 - ( nodeVar247 * nodeVar247 ) ) + ( ( 1.0 - ( nodeVar260 * nodeVar260 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar248 + ( nodeVar247 * nodeVar260 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar265 ) ) + 1.0 );
nodeVar266 = ( ( 1.0 / ( nodeConst51 * nodeConst51 ) ) * nodeVar261 );
nodeVar257 = ( nodeVar257 + ( nodeVar254.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar248 ) * nodeVar261 ) * max( smoothstep( 0.05, 1.0, nodeVar252 ), ( 1.0 - nodeVar249.x ) ) ) * 0.56 ) + ( nodeVar266 * 1.1 ) ) ) ) );
nodeVar257 = ( nodeVar257 + vec3<f32>( ( ( ( ( nodeVar262 / ( nodeVar262 + 0.6 ) ) * nodeVar266 ) * smoothstep( 0.1, 1.2, nodeVar252 ) ) * 2.4 ) ) );
nodeVar267 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar268 = ( length( nodeVar0 ) - 1.0 );
let nodeConst52 = max( ( ( ( ( ( sin( ( nodeVar267 * 131.0 ) ) + ( sin( ( nodeVar267 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar267 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar267 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar269 = ( ( nodeConst52 * nodeConst52 ) * clamp( ( ( ( sin( ( nodeVar267 * 23.0 ) ) + sin( ( nodeVar267 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
let nodeConst53 = ( ( nodeVar268 / max( object.nodeUniform61, 0.0001 ) ) + ( sin( ( nodeVar267 * 41.0 ) ) * 0.004 ) );
let nodeConst54 = ( object.nodeUniform6 / max( object.nodeUniform61, 0.0001 ) );
let nodeConst55 = max( nodeConst54, 0.014 );
let nodeConst56 = ( ( nodeConst53 - 0.04 ) / nodeConst55 );
let nodeConst57 = max( nodeConst54, 0.014 );
let nodeConst58 = ( ( nodeConst53 - 0.095 ) / nodeConst57 );
let nodeConst59 = max( nodeConst54, 0.03 );
let nodeConst60 = ( ( nodeConst53 - 0.2 ) / nodeConst59 );
nodeVar270 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar269 * -2.6 ) ) ) * 0.04 ) * object.nodeUniform61 ) - nodeVar268 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst56 * nodeConst56 ) ) ) * 0.014 ) / nodeConst55 ) * clamp( ( ( ( sin( ( nodeVar267 * 53.0 ) ) + ( sin( ( nodeVar267 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst58 * nodeConst58 ) ) ) * 0.014 ) / nodeConst57 ) * clamp( ( ( ( sin( ( nodeVar267 * 29.0 ) ) + ( sin( ( nodeVar267 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst60 * nodeConst60 ) ) ) * 0.03 ) / nodeConst59 ) * clamp( ( ( ( sin( ( nodeVar267 * 7.0 ) ) + ( sin( ( nodeVar267 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar264 );
nodeVar257 = ( nodeVar257 * vec3<f32>( ( nodeVar270 * mix( 1.0, ( sqrt( nodeVar266 ) + 0.16 ), nodeVar265 ) ) ) );
nodeVar255 = ( nodeVar255 * mix( 1.0, mix( 0.12, 0.05, nodeVar265 ), ( smoothstep( 0.1, 0.4, nodeVar256 ) * nodeVar264 ) ) );
nodeVar259 = ( nodeVar259 * ( ( nodeVar261 * ( ( ( min( nodeVar252, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar266 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar258 = ( nodeVar258 - ( nodeVar261 * 0.42 ) );
}
if ( ( nodeVar258 < 0.4 ) ) {
let nodeConst61 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar258 ) );
nodeVar271 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst61 * nodeConst61 ) * nodeVar259 ) * object.nodeUniform53 ) * -2.0 ) ) ) );
nodeVar257 = ( mix( nodeVar257, vec3<f32>( max( nodeVar257.x, max( nodeVar257.y, nodeVar257.z ) ), ( nodeVar257.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar271.z ) * nodeVar256 ) ) * nodeVar271 );
}
nodeVar272 = ( ( nodeVar257 * object.nodeUniform51 ) + ( nodeVar254.xyz * vec3<f32>( object.nodeUniform59 ) ) );
let nodeConst62 = ( object.nodeUniform60 * 4.0 );
if ( ( ( max( nodeVar272.x, max( nodeVar272.y, nodeVar272.z ) ) > 0.7 ) && ( nodeConst62 > 1.01 ) ) ) {
nodeVar273 = max( ( nodeVar272 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst63 = ( nodeConst62 - 0.7 );
nodeVar272 = ( min( nodeVar272, vec3<f32>( 0.7 ) ) + ( ( nodeVar273 * ( ( nodeVar273 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst63 * nodeConst63 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar273 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar243 = nodeVar272;
nodeVar244 = nodeVar255;
if ( ( ( ! nodeVar1 ) || ( object.nodeUniform64 < 1.0 ) ) ) {
nodeVar274 = clamp( nodeVar243, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar275 = min( ( nodeVar274 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar274, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) );
nodeVar276 = max( nodeVar275.x, max( nodeVar275.y, nodeVar275.z ) );
nodeVar242 = ( vec4<f32>( ( nodeVar275 / vec3<f32>( max( nodeVar276, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar276 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar277 = ( ( nodeVar77 * vec3<f32>( nodeVar244 ) ) + nodeVar243 );
let nodeConst64 = ( nodeVar244 + max( nodeVar243.x, max( nodeVar243.y, nodeVar243.z ) ) );
if ( ( ( max( nodeVar277.x, max( nodeVar277.y, nodeVar277.z ) ) > 0.7 ) && ( nodeConst64 > 1.01 ) ) ) {
nodeVar278 = max( ( nodeVar277 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) );
let nodeConst65 = ( nodeConst64 - 0.7 );
nodeVar277 = ( min( nodeVar277, vec3<f32>( 0.7 ) ) + ( ( nodeVar278 * ( ( nodeVar278 * vec3<f32>( ( 0.30000000000000004 / ( nodeConst65 * nodeConst65 ) ) ) ) + vec3<f32>( 1.0 ) ) ) / ( ( nodeVar278 / vec3<f32>( 0.30000000000000004 ) ) + vec3<f32>( 1.0 ) ) ) );
}
nodeVar279 = clamp( nodeVar277, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) );
nodeVar242 = mix( nodeVar242, vec4<f32>( min( ( nodeVar279 * vec3<f32>( 12.92 ) ), max( ( ( pow( nodeVar279, vec3<f32>( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), vec3<f32>( 0.04045 ) ) ), 1.0 ), ( nodeVar3 * object.nodeUniform64 ) );
}
// result
output.color = nodeVar242;
return output;
}
