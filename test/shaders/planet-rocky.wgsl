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
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : f32,
nodeUniform12 : vec3<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : vec4<f32>,
nodeUniform26 : mat3x3<f32>,
nodeUniform28 : vec2<f32>,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
nodeUniform32 : u32,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform37 : u32,
nodeUniform39 : f32,
nodeUniform42 : f32,
nodeUniform43 : f32,
nodeUniform44 : f32,
nodeUniform45 : f32,
nodeUniform46 : vec2<f32>,
nodeUniform47 : vec4<f32>,
nodeUniform48 : mat3x3<f32>,
nodeUniform49 : f32,
nodeUniform50 : f32,
nodeUniform51 : f32,
nodeUniform53 : u32,
nodeUniform55 : f32,
nodeUniform56 : vec3<f32>,
nodeUniform57 : vec3<f32>,
nodeUniform58 : vec4<f32>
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
varyings.builtinClipSpace = vec4<f32>( ( ( nodeConst0 * object.nodeUniform58.zw ) + object.nodeUniform58.xy ), 0.0, 1.0 );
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
@binding( 1 ) @group( 0 ) var nodeUniform27_sampler : sampler;
@binding( 2 ) @group( 0 ) var nodeUniform27 : texture_2d<f32>;
@binding( 3 ) @group( 0 ) var nodeUniform33_sampler : sampler;
@binding( 4 ) @group( 0 ) var nodeUniform33 : texture_2d<f32>;
@binding( 5 ) @group( 0 ) var nodeUniform36_sampler : sampler;
@binding( 6 ) @group( 0 ) var nodeUniform36 : texture_2d<f32>;
@binding( 7 ) @group( 0 ) var nodeUniform38_sampler : sampler;
@binding( 8 ) @group( 0 ) var nodeUniform38 : texture_2d<f32>;
@binding( 9 ) @group( 0 ) var nodeUniform40_sampler : sampler;
@binding( 10 ) @group( 0 ) var nodeUniform40 : texture_2d<f32>;
@binding( 11 ) @group( 0 ) var nodeUniform41_sampler : sampler;
@binding( 12 ) @group( 0 ) var nodeUniform41 : texture_2d<f32>;
@binding( 13 ) @group( 0 ) var nodeUniform52_sampler : sampler;
@binding( 14 ) @group( 0 ) var nodeUniform52 : texture_2d<f32>;
@binding( 15 ) @group( 0 ) var nodeUniform54_sampler : sampler;
@binding( 16 ) @group( 0 ) var nodeUniform54 : texture_2d<f32>;
struct objectStruct {
nodeUniform0 : vec4<f32>,
nodeUniform1 : vec2<f32>,
nodeUniform2 : vec2<f32>,
nodeUniform3 : vec4<f32>,
nodeUniform4 : f32,
nodeUniform5 : f32,
nodeUniform6 : f32,
nodeUniform7 : mat3x3<f32>,
nodeUniform8 : vec3<f32>,
nodeUniform9 : vec3<f32>,
nodeUniform10 : vec3<f32>,
nodeUniform11 : f32,
nodeUniform12 : vec3<f32>,
nodeUniform13 : f32,
nodeUniform14 : f32,
nodeUniform15 : vec3<f32>,
nodeUniform16 : f32,
nodeUniform17 : f32,
nodeUniform18 : f32,
nodeUniform19 : f32,
nodeUniform20 : f32,
nodeUniform21 : f32,
nodeUniform22 : f32,
nodeUniform23 : f32,
nodeUniform24 : f32,
nodeUniform25 : vec4<f32>,
nodeUniform26 : mat3x3<f32>,
nodeUniform28 : vec2<f32>,
nodeUniform29 : f32,
nodeUniform30 : f32,
nodeUniform31 : f32,
nodeUniform32 : u32,
nodeUniform34 : f32,
nodeUniform35 : f32,
nodeUniform37 : u32,
nodeUniform39 : f32,
nodeUniform42 : f32,
nodeUniform43 : f32,
nodeUniform44 : f32,
nodeUniform45 : f32,
nodeUniform46 : vec2<f32>,
nodeUniform47 : vec4<f32>,
nodeUniform48 : mat3x3<f32>,
nodeUniform49 : f32,
nodeUniform50 : f32,
nodeUniform51 : f32,
nodeUniform53 : u32,
nodeUniform55 : f32,
nodeUniform56 : vec3<f32>,
nodeUniform57 : vec3<f32>,
nodeUniform58 : vec4<f32>
};
@binding( 0 ) @group( 0 )
var<uniform> object : objectStruct;
// vars
var<private> nodeVar0 : vec2<f32>;
var<private> nodeVar1 : vec4<f32>;
var<private> nodeVar2 : vec3<f32>;
var<private> nodeVar3 : f32;
var<private> nodeVar4 : vec2<f32>;
var<private> nodeVar5 : vec3<f32>;
var<private> nodeVar6 : f32;
var<private> nodeVar7 : f32;
var<private> nodeVar8 : vec2<f32>;
var<private> nodeVar9 : f32;
var<private> nodeVar10 : f32;
var<private> nodeVar11 : f32;
var<private> nodeVar12 : f32;
var<private> nodeVar13 : vec4<f32>;
var<private> nodeVar14 : vec4<f32>;
var<private> nodeVar15 : f32;
var<private> nodeVar16 : vec3<f32>;
var<private> nodeVar17 : f32;
var<private> nodeVar18 : f32;
var<private> nodeVar19 : f32;
var<private> nodeVar20 : f32;
var<private> nodeVar21 : f32;
var<private> nodeVar22 : f32;
var<private> nodeVar23 : f32;
var<private> nodeVar24 : f32;
var<private> nodeVar25 : f32;
var<private> nodeVar26 : f32;
var<private> nodeVar27 : f32;
var<private> nodeVar28 : f32;
var<private> nodeVar29 : f32;
var<private> nodeVar30 : f32;
var<private> nodeVar31 : vec3<f32>;
var<private> nodeVar32 : vec3<f32>;
var<private> nodeVar33 : vec3<f32>;
var<private> nodeVar34 : vec3<f32>;
var<private> nodeVar35 : f32;
var<private> nodeVar36 : vec3<f32>;
var<private> nodeVar37 : f32;
var<private> nodeVar38 : vec3<f32>;
var<private> nodeVar39 : f32;
var<private> nodeVar40 : bool;
var<private> nodeVar41 : f32;
var<private> nodeVar42 : f32;
var<private> nodeVar43 : f32;
var<private> nodeVar44 : f32;
var<private> nodeVar45 : vec3<f32>;
var<private> nodeVar46 : vec3<f32>;
var<private> nodeVar47 : f32;
var<private> nodeVar48 : f32;
var<private> nodeVar49 : f32;
var<private> nodeVar50 : f32;
var<private> nodeVar51 : f32;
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
var<private> nodeVar62 : f32;
var<private> nodeVar63 : vec3<f32>;
var<private> nodeVar64 : f32;
var<private> nodeVar65 : vec3<f32>;
var<private> nodeVar66 : vec2<f32>;
var<private> nodeVar67 : vec2<f32>;
var<private> nodeVar68 : f32;
var<private> nodeVar69 : vec3<f32>;
var<private> nodeVar70 : vec4<f32>;
var<private> nodeVar71 : bool;
var<private> nodeVar72 : vec4<f32>;
var<private> nodeVar73 : vec4<f32>;
var<private> nodeVar74 : vec4<f32>;
var<private> nodeVar75 : f32;
var<private> nodeVar76 : f32;
var<private> nodeVar77 : f32;
var<private> nodeVar78 : f32;
var<private> nodeVar79 : f32;
var<private> nodeVar80 : f32;
var<private> nodeVar81 : f32;
var<private> nodeVar82 : f32;
var<private> nodeVar83 : f32;
var<private> nodeVar84 : vec3<f32>;
var<private> nodeVar85 : f32;
var<private> nodeVar86 : vec3<f32>;
var<private> nodeVar87 : vec2<f32>;
var<private> nodeVar88 : vec2<f32>;
var<private> nodeVar89 : f32;
var<private> nodeVar90 : vec3<f32>;
var<private> nodeVar91 : vec4<f32>;
var<private> nodeVar92 : vec4<f32>;
var<private> nodeVar93 : vec4<f32>;
var<private> nodeVar94 : vec4<f32>;
var<private> nodeVar95 : f32;
var<private> nodeVar96 : f32;
var<private> nodeVar97 : f32;
var<private> nodeVar98 : f32;
var<private> nodeVar99 : vec2<f32>;
var<private> nodeVar100 : vec3<f32>;
var<private> nodeVar101 : vec3<f32>;
var<private> nodeVar102 : vec2<f32>;
var<private> nodeVar103 : vec2<f32>;
var<private> nodeVar104 : f32;
var<private> nodeVar105 : vec3<f32>;
var<private> nodeVar106 : vec4<f32>;
var<private> nodeVar107 : vec4<f32>;
var<private> nodeVar108 : vec4<f32>;
var<private> nodeVar109 : vec4<f32>;
var<private> nodeVar110 : f32;
var<private> nodeVar111 : vec3<f32>;
var<private> nodeVar112 : vec3<f32>;
var<private> nodeVar113 : vec3<f32>;
var<private> nodeVar114 : f32;
var<private> nodeVar115 : f32;
var<private> nodeVar116 : vec3<f32>;
var<private> nodeVar117 : vec3<f32>;
var<private> nodeVar118 : vec2<f32>;
var<private> nodeVar119 : vec2<f32>;
var<private> nodeVar120 : vec2<f32>;
var<private> nodeVar121 : vec3<f32>;
var<private> nodeVar122 : vec3<f32>;
var<private> nodeVar123 : vec2<f32>;
var<private> nodeVar124 : vec2<f32>;
var<private> nodeVar125 : vec2<f32>;
var<private> nodeVar126 : vec2<f32>;
var<private> nodeVar127 : vec2<f32>;
var<private> nodeVar128 : f32;
var<private> nodeVar129 : vec3<f32>;
var<private> nodeVar130 : vec3<f32>;
var<private> nodeVar131 : vec3<f32>;
var<private> nodeVar132 : vec2<f32>;
var<private> nodeVar133 : vec2<f32>;
var<private> nodeVar134 : vec2<f32>;
var<private> nodeVar135 : vec2<f32>;
var<private> nodeVar136 : vec4<f32>;
var<private> nodeVar137 : bool;
var<private> nodeVar138 : vec4<f32>;
var<private> nodeVar139 : vec4<f32>;
var<private> nodeVar140 : f32;
var<private> nodeVar141 : f32;
var<private> nodeVar142 : f32;
var<private> nodeVar143 : f32;
var<private> nodeVar144 : vec4<f32>;
var<private> nodeVar145 : f32;
var<private> nodeVar146 : vec4<f32>;
var<private> nodeVar147 : vec4<f32>;
var<private> nodeVar148 : vec3<f32>;
var<private> nodeVar149 : vec4<f32>;
var<private> nodeVar150 : vec4<f32>;
var<private> nodeVar151 : vec4<f32>;
var<private> nodeVar152 : vec3<f32>;
var<private> nodeVar153 : f32;
var<private> nodeVar154 : vec3<f32>;
var<private> nodeVar155 : vec3<f32>;
var<private> nodeVar156 : f32;
var<private> nodeVar157 : vec3<f32>;
var<private> nodeVar158 : f32;
var<private> nodeVar159 : vec3<f32>;
var<private> nodeVar160 : vec2<f32>;
var<private> nodeVar161 : f32;
var<private> nodeVar162 : vec3<f32>;
var<private> nodeVar163 : vec3<f32>;
var<private> nodeVar164 : vec3<f32>;
var<private> nodeVar165 : vec2<f32>;
var<private> nodeVar166 : vec2<f32>;
var<private> nodeVar167 : vec2<f32>;
var<private> nodeVar168 : vec2<f32>;
var<private> nodeVar169 : f32;
var<private> nodeVar170 : f32;
var<private> nodeVar171 : vec3<f32>;
var<private> nodeVar172 : f32;
var<private> nodeVar173 : f32;
var<private> nodeVar174 : vec2<f32>;
var<private> nodeVar175 : vec2<f32>;
var<private> nodeVar176 : vec2<f32>;
var<private> nodeVar177 : vec2<f32>;
var<private> nodeVar178 : vec4<f32>;
var<private> nodeVar179 : bool;
var<private> nodeVar180 : vec4<f32>;
var<private> nodeVar181 : vec4<f32>;
var<private> nodeVar182 : f32;
var<private> nodeVar183 : vec2<f32>;
var<private> nodeVar184 : vec4<f32>;
var<private> nodeVar185 : vec4<f32>;
var<private> nodeVar186 : vec4<f32>;
var<private> nodeVar187 : f32;
var<private> nodeVar188 : vec2<f32>;
var<private> nodeVar189 : vec4<f32>;
var<private> nodeVar190 : vec4<f32>;
var<private> nodeVar191 : vec4<f32>;
var<private> nodeVar192 : vec4<f32>;
var<private> nodeVar193 : vec4<f32>;
var<private> nodeVar194 : vec4<f32>;
var<private> nodeVar195 : vec4<f32>;
var<private> nodeVar196 : vec4<f32>;
var<private> nodeVar197 : vec4<f32>;
var<private> nodeVar198 : vec4<f32>;
var<private> nodeVar199 : f32;
var<private> nodeVar200 : f32;
var<private> nodeVar201 : f32;
var<private> nodeVar202 : vec3<f32>;
var<private> nodeVar203 : f32;
var<private> nodeVar204 : vec3<f32>;
var<private> nodeVar205 : vec3<f32>;
var<private> nodeVar206 : vec2<f32>;
var<private> nodeVar207 : vec2<f32>;
var<private> nodeVar208 : f32;
var<private> nodeVar209 : vec3<f32>;
var<private> nodeVar210 : vec4<f32>;
var<private> nodeVar211 : vec4<f32>;
var<private> nodeVar212 : vec4<f32>;
var<private> nodeVar213 : vec4<f32>;
var<private> nodeVar214 : f32;
var<private> nodeVar215 : f32;
var<private> nodeVar216 : f32;
var<private> nodeVar217 : f32;
var<private> nodeVar218 : f32;
var<private> nodeVar219 : f32;
var<private> nodeVar220 : vec3<f32>;
var<private> nodeVar221 : f32;
var<private> nodeVar222 : f32;
var<private> nodeVar223 : f32;
var<private> nodeVar224 : f32;
var<private> nodeVar225 : f32;
var<private> nodeVar226 : f32;
var<private> nodeVar227 : f32;
var<private> nodeVar228 : f32;
var<private> nodeVar229 : vec3<f32>;
var<private> nodeVar230 : f32;
var<private> nodeVar231 : vec3<f32>;
var<private> nodeVar232 : vec2<f32>;
var<private> nodeVar233 : vec2<f32>;
var<private> nodeVar234 : f32;
var<private> nodeVar235 : vec3<f32>;
var<private> nodeVar236 : vec4<f32>;
var<private> nodeVar237 : vec4<f32>;
var<private> nodeVar238 : vec4<f32>;
var<private> nodeVar239 : vec4<f32>;
var<private> nodeVar240 : f32;
var<private> nodeVar241 : f32;
var<private> nodeVar242 : f32;
var<private> nodeVar243 : vec3<f32>;
var<private> nodeVar244 : vec3<f32>;
var<private> nodeVar245 : vec3<f32>;
var<private> nodeVar246 : vec3<f32>;
var<private> nodeVar247 : vec3<f32>;
var<private> nodeVar248 : vec3<f32>;
// codes
fn fn ( color : vec3<f32> ) -> vec3<f32> {
return mix( ( ( pow( color, vec3<f32>( 0.41666 ) ) * vec3<f32>( 1.055 ) ) - vec3<f32>( 0.055 ) ), ( color * vec3<f32>( 12.92 ) ), vec3<f32>( ( color <= vec3<f32>( 0.0031308 ) ) ) );
}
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
nodeVar0 = ( nodeVarying0 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeVarying0, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
nodeVar1 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
nodeVar2 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar3 = 1.0;
let nodeConst1 = max( ( ( object.nodeUniform5 + 1.0 ) + object.nodeUniform6 ), 0.0 );
if ( ( ( object.nodeUniform4 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst1 * nodeConst1 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar4 = nodeVar0;
} else {
nodeVar4 = normalize( nodeVar0 );
}
nodeVar5 = normalize( ( ( object.nodeUniform7 * vec3<f32>( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3<f32>( object.nodeUniform3.w, 1.0, object.nodeUniform3.w ) ) );
nodeVar6 = clamp( dot( nodeVar5, object.nodeUniform8 ), 0.0, 1.0 );
nodeVar7 = dot( nodeVar5, object.nodeUniform9 );
nodeVar8 = vec2<f32>( 1.0, 1.0 );
let nodeConst2 = max( ( 1.0 - object.nodeUniform6 ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) ) ) ) {
nodeVar9 = length( nodeVar0 );
nodeVar10 = clamp( ( ( nodeVar9 - 1.0 ) / max( ( object.nodeUniform5 - object.nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar8 = exp( ( vec2<f32>( mix( -7.0, -3.8, object.nodeUniform10.y ), -14.0 ) * vec2<f32>( nodeVar10 ) ) );
let nodeConst3 = ( 1.0 - nodeVar10 );
nodeVar8.x = ( nodeVar8.x * ( ( ( nodeConst3 * nodeConst3 ) * nodeConst3 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar9 - 1.0 ) / object.nodeUniform6 ) + 0.5 ), 0.0, 1.0 ) * object.nodeUniform10.y ) ) ) );
}
nodeVar11 = ( object.nodeUniform11 / ( ( nodeVar6 * nodeVar6 ) + ( object.nodeUniform11 * 0.4 ) ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar11 = ( pow( max( ( 1.0 - nodeVar6 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar12 = ( ( nodeVar11 * object.nodeUniform4 ) * nodeVar8.x );
nodeVar13 = ( vec4<f32>( object.nodeUniform12, 1.0 ) * vec4<f32>( nodeVar12 ) );
nodeVar14 = ( nodeVar13 * ( ( nodeVar13 * vec4<f32>( -0.46 ) ) + vec4<f32>( 1.0 ) ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar14 = ( vec4<f32>( object.nodeUniform12, 1.0 ) * vec4<f32>( ( 1.0 - exp( ( - nodeVar12 ) ) ) ) );
} else {
if ( ( nodeVar12 > 0.25 ) ) {
nodeVar14 = ( vec4<f32>( 1.0 ) - exp( ( - nodeVar13 ) ) );
}
}
let nodeConst4 = ( 1.0 - nodeVar6 );
nodeVar15 = ( ( nodeConst4 * nodeConst4 ) * nodeConst4 );
nodeVar16 = ( nodeVar14.xyz * vec3<f32>( smoothstep( mix( -0.12, -0.34, nodeVar15 ), 0.8, nodeVar7 ) ) );
nodeVar17 = nodeVar7;
nodeVar18 = ( nodeVar8.y * mix( 0.22, 1.0, nodeVar15 ) );
nodeVar19 = ( - dot( object.nodeUniform9, object.nodeUniform8 ) );
nodeVar20 = ( 1.0 - ( nodeVar14.w * 0.8 ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar16 = ( nodeVar14.xyz * vec3<f32>( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar7 ) ) ) );
} else {
if ( ( nodeVar19 > 0.0 ) ) {
nodeVar21 = ( ( ( ( nodeVar19 * nodeVar19 ) * nodeVar19 ) * nodeVar19 ) * nodeVar15 );
nodeVar22 = ( nodeVar12 * nodeVar8.y );
nodeVar23 = smoothstep( 0.86, 0.96, nodeVar19 );
nodeVar24 = ( nodeVar23 * smoothstep( 4.0, 14.0, ( object.nodeUniform5 / object.nodeUniform6 ) ) );
nodeVar25 = ( object.nodeUniform13 * nodeVar23 );
let nodeConst5 = ( ( max( ( ( ( 1.0 - ( nodeVar6 * nodeVar6 ) ) + ( ( 1.0 - ( nodeVar19 * nodeVar19 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar7 + ( nodeVar6 * nodeVar19 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar25 ) ) + 1.0 );
nodeVar26 = ( ( 1.0 / ( nodeConst5 * nodeConst5 ) ) * nodeVar21 );
nodeVar16 = ( nodeVar16 + ( nodeVar14.xyz * vec3<f32>( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar7 ) * nodeVar21 ) * max( smoothstep( 0.05, 1.0, nodeVar12 ), ( 1.0 - nodeVar8.x ) ) ) * 0.56 ) + ( nodeVar26 * 1.1 ) ) ) ) );
nodeVar16 = ( nodeVar16 + vec3<f32>( ( ( ( ( nodeVar22 / ( nodeVar22 + 0.6 ) ) * nodeVar26 ) * smoothstep( 0.1, 1.2, nodeVar12 ) ) * 2.4 ) ) );
nodeVar27 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar28 = ( length( nodeVar0 ) - 1.0 );
let nodeConst6 = max( ( ( ( ( ( sin( ( nodeVar27 * 131.0 ) ) + ( sin( ( nodeVar27 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar27 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar27 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar29 = ( ( nodeConst6 * nodeConst6 ) * clamp( ( ( ( sin( ( nodeVar27 * 23.0 ) ) + sin( ( nodeVar27 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
let nodeConst7 = ( ( nodeVar28 / max( object.nodeUniform5, 0.0001 ) ) + ( sin( ( nodeVar27 * 41.0 ) ) * 0.004 ) );
let nodeConst8 = ( object.nodeUniform6 / max( object.nodeUniform5, 0.0001 ) );
let nodeConst9 = max( nodeConst8, 0.014 );
let nodeConst10 = ( ( nodeConst7 - 0.04 ) / nodeConst9 );
let nodeConst11 = max( nodeConst8, 0.014 );
let nodeConst12 = ( ( nodeConst7 - 0.095 ) / nodeConst11 );
let nodeConst13 = max( nodeConst8, 0.03 );
let nodeConst14 = ( ( nodeConst7 - 0.2 ) / nodeConst13 );
nodeVar30 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar29 * -2.6 ) ) ) * 0.04 ) * object.nodeUniform5 ) - nodeVar28 ) / ( object.nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst10 * nodeConst10 ) ) ) * 0.014 ) / nodeConst9 ) * clamp( ( ( ( sin( ( nodeVar27 * 53.0 ) ) + ( sin( ( nodeVar27 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst12 * nodeConst12 ) ) ) * 0.014 ) / nodeConst11 ) * clamp( ( ( ( sin( ( nodeVar27 * 29.0 ) ) + ( sin( ( nodeVar27 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst14 * nodeConst14 ) ) ) * 0.03 ) / nodeConst13 ) * clamp( ( ( ( sin( ( nodeVar27 * 7.0 ) ) + ( sin( ( nodeVar27 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar24 );
nodeVar16 = ( nodeVar16 * vec3<f32>( ( nodeVar30 * mix( 1.0, ( sqrt( nodeVar26 ) + 0.16 ), nodeVar25 ) ) ) );
nodeVar20 = ( nodeVar20 * mix( 1.0, mix( 0.12, 0.05, nodeVar25 ), ( smoothstep( 0.1, 0.4, nodeVar15 ) * nodeVar24 ) ) );
nodeVar18 = ( nodeVar18 * ( ( nodeVar21 * ( ( ( min( nodeVar12, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar26 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar17 = ( nodeVar17 - ( nodeVar21 * 0.42 ) );
}
}
if ( ( nodeVar17 < 0.4 ) ) {
let nodeConst15 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar17 ) );
nodeVar31 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst15 * nodeConst15 ) * nodeVar18 ) * object.nodeUniform14 ) * -2.0 ) ) ) );
nodeVar16 = ( mix( nodeVar16, vec3<f32>( max( nodeVar16.x, max( nodeVar16.y, nodeVar16.z ) ), ( nodeVar16.yz * vec2<f32>( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar31.z ) * nodeVar15 ) ) * nodeVar31 );
}
nodeVar32 = ( ( nodeVar16 * object.nodeUniform15 ) + ( nodeVar14.xyz * vec3<f32>( object.nodeUniform16 ) ) );
let nodeConst16 = ( object.nodeUniform17 * 4.0 );
if ( ( ( max( nodeVar32.x, max( nodeVar32.y, nodeVar32.z ) ) > 0.7 ) && ( nodeConst16 > 1.01 ) ) ) {
nodeVar33 = ( max( ( nodeVar32 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst17 = ( ( nodeConst16 - 0.7 ) / 0.30000000000000004 );
nodeVar32 = ( min( nodeVar32, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar33 * ( ( nodeVar33 / vec3<f32>( ( nodeConst17 * nodeConst17 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar33 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar2 = nodeVar32;
nodeVar3 = nodeVar20;
let nodeConst18 = max( ( 1.0 - ( object.nodeUniform18 + object.nodeUniform6 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst18 * nodeConst18 ) ) ) || ( object.nodeUniform19 < 1.0 ) ) ) {
nodeVar34 = fn( clamp( nodeVar2, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) );
nodeVar35 = max( nodeVar34.x, max( nodeVar34.y, nodeVar34.z ) );
nodeVar1 = ( vec4<f32>( ( nodeVar34 / vec3<f32>( max( nodeVar35, 0.000001 ) ) ), 1.0 ) * vec4<f32>( clamp( ( nodeVar35 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2<f32>( object.nodeUniform6 ) ) + vec2<f32>( 0.25 ) ) ), vec2<f32>( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar36 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar37 = 0.0;
nodeVar38 = vec3<f32>( 0.0, 0.0, 0.0 );
let nodeConst19 = ( ( object.nodeUniform18 * 0.5 ) + 1.0 );
let nodeConst20 = max( ( nodeConst19 + object.nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst20 * nodeConst20 ) ) ) {
if ( ( ( object.nodeUniform18 * object.nodeUniform20 ) > 0.0 ) ) {
nodeVar39 = length( nodeVar0 );
let nodeConst21 = ( ( object.nodeUniform18 * -0.5 ) + 1.0 );
nodeVar40 = ( nodeVar39 > ( nodeConst21 - object.nodeUniform6 ) );
nodeVar41 = sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst19 * nodeConst19 ) ), 0.0 ) );
if ( nodeVar40 ) {
nodeVar42 = ( - nodeVar41 );
} else {
nodeVar42 = ( sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst21 * nodeConst21 ) ), 0.0 ) ) - 0.00001 );
}
nodeVar43 = nodeVar42;
nodeVar44 = ( nodeVar41 - nodeVar43 );
nodeVar45 = ( object.nodeUniform7 * vec3<f32>( nodeVar0, nodeVar41 ) );
nodeVar46 = ( ( object.nodeUniform7 * vec3<f32>( 0.0, 0.0, -1.0 ) ) * vec3<f32>( nodeVar44 ) );
nodeVar47 = ( nodeVar44 * nodeVar39 );
if ( nodeVar40 ) {
nodeVar48 = object.nodeUniform6;
} else {
nodeVar48 = 0.0;
}
nodeVar49 = nodeVar48;
nodeVar50 = clamp( ceil( ( nodeVar47 / object.nodeUniform21 ) ), 2.0, object.nodeUniform22 );
nodeVar51 = ( object.nodeUniform6 * 0.1 );
nodeVar52 = vec4<f32>( 1.0, 1.0, 1.0, 1.0 );
nodeVar53 = ( object.nodeUniform23 / ( ( nodeVar47 * ( object.nodeUniform24 + 1.0 ) ) + 0.000001 ) );
nodeVar54 = ( 1.0 / nodeVar50 );
nodeVar55 = 1.0;
nodeVar56 = 0.0;
nodeVar57 = 0.0;
nodeVar58 = 0.0;
nodeVar59 = 0.0;
nodeVar60 = 1000000000.0;
nodeVar61 = 0.0;
while ( ( ( nodeVar55 <= nodeVar50 ) && ( nodeVar60 > ( - ( nodeVar49 * 0.5 ) ) ) ) ) {
nodeVar62 = ( nodeVar55 * nodeVar54 );
nodeVar63 = ( nodeVar45 + ( nodeVar46 * vec3<f32>( nodeVar62 ) ) );
nodeVar64 = sqrt( ( dot( nodeVar63.xz, nodeVar63.xz ) + ( nodeVar63.y * nodeVar63.y ) ) );
nodeVar65 = ( nodeVar63 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar66 = fn( nodeVar65, sqrt( dot( nodeVar65.xz, nodeVar65.xz ) ), sqrt( ( dot( nodeVar65.xz, nodeVar65.xz ) + ( nodeVar65.y * nodeVar65.y ) ) ) );
nodeVar67 = vec2<f32>( 0.0, 0.0 );
nodeVar68 = 0.0;
if ( ( object.nodeUniform25.z > 0.0 ) ) {
nodeVar69 = normalize( ( object.nodeUniform26 * nodeVar65 ) );
nodeVar67 = ( ( ( ( fn( nodeVar69, sqrt( dot( nodeVar69.xz, nodeVar69.xz ) ), sqrt( ( dot( nodeVar69.xz, nodeVar69.xz ) + ( nodeVar69.y * nodeVar69.y ) ) ) ) - object.nodeUniform25.xy ) / object.nodeUniform25.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst22 = min( nodeVar67, ( vec2<f32>( 1.0 ) - nodeVar67 ) );
nodeVar68 = smoothstep( 0.0, 0.03, min( nodeConst22.x, nodeConst22.y ) );
}
nodeVar70 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar68 < 1.0 ) ) {
nodeVar71 = bool( object.nodeUniform32 );
nodeVar72 = textureSampleLevel( nodeUniform27, nodeUniform27_sampler, vec2<f32>( ( ( nodeVar66.x * object.nodeUniform28.x ) + object.nodeUniform29 ), clamp( ( ( - ( nodeVar66.y * object.nodeUniform28.y ) ) + 0.5 ), object.nodeUniform30, ( 1.0 - object.nodeUniform30 ) ) ), object.nodeUniform31 );
nodeVar70 = nodeVar72;
}
if ( ( nodeVar68 > 0.0 ) ) {
nodeVar73 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, nodeVar67, object.nodeUniform34 );
nodeVar70 = mix( nodeVar70, nodeVar73, nodeVar68 );
}
nodeVar74 = nodeVar70;
nodeVar75 = ( nodeVar74.x - 0.5 );
let nodeConst23 = ( ( nodeVar75 * object.nodeUniform18 ) + 1.0 );
nodeVar52 = vec4<f32>( nodeVar63, nodeConst23 );
nodeVar56 = max( min( ( ( ( ( nodeVar64 - ( ( nodeVar74.w * object.nodeUniform18 ) + nodeConst21 ) ) - nodeVar49 ) * nodeVar64 ) / max( ( - dot( nodeVar63, nodeVar46 ) ), 1e-9 ) ), ( nodeVar53 * sqrt( dot( nodeVar63.xz, nodeVar63.xz ) ) ) ), 0.0 );
nodeVar76 = ( nodeVar64 - nodeConst23 );
if ( ( ( nodeVar76 < nodeVar60 ) && ( nodeVar60 > 0.0 ) ) ) {
nodeVar61 = nodeVar62;
nodeVar58 = nodeVar57;
nodeVar59 = nodeVar76;
}
nodeVar60 = min( nodeVar60, nodeVar76 );
nodeVar77 = floor( ( nodeVar56 * nodeVar50 ) );
if ( ( nodeVar77 > 0.0 ) ) {
nodeVar78 = 0.0;
} else {
nodeVar78 = nodeVar76;
}
nodeVar57 = nodeVar78;
nodeVar55 = ( nodeVar55 + ( nodeVar77 + 1.0 ) );
}
if ( ( nodeVar60 <= 0.0 ) ) {
nodeVar79 = ( nodeVar61 - nodeVar54 );
nodeVar80 = nodeVar61;
nodeVar61 = ( nodeVar61 - ( nodeVar54 * 0.5 ) );
if ( ( object.nodeUniform35 > 0.0 ) ) {
nodeVar81 = nodeVar59;
nodeVar82 = ( ( - sign( nodeVar58 ) ) + 4.0 );
while ( ( ( nodeVar82 > 0.0 ) && ( abs( nodeVar81 ) > nodeVar51 ) ) ) {
nodeVar83 = mix( nodeVar79, nodeVar80, ( nodeVar58 / max( ( nodeVar58 - nodeVar59 ), 1e-9 ) ) );
nodeVar84 = ( nodeVar45 + ( nodeVar46 * vec3<f32>( nodeVar83 ) ) );
nodeVar85 = sqrt( ( dot( nodeVar84.xz, nodeVar84.xz ) + ( nodeVar84.y * nodeVar84.y ) ) );
nodeVar86 = ( nodeVar84 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar87 = fn( nodeVar86, sqrt( dot( nodeVar86.xz, nodeVar86.xz ) ), sqrt( ( dot( nodeVar86.xz, nodeVar86.xz ) + ( nodeVar86.y * nodeVar86.y ) ) ) );
nodeVar88 = vec2<f32>( 0.0, 0.0 );
nodeVar89 = 0.0;
if ( ( object.nodeUniform25.z > 0.0 ) ) {
nodeVar90 = normalize( ( object.nodeUniform26 * nodeVar86 ) );
nodeVar88 = ( ( ( ( fn( nodeVar90, sqrt( dot( nodeVar90.xz, nodeVar90.xz ) ), sqrt( ( dot( nodeVar90.xz, nodeVar90.xz ) + ( nodeVar90.y * nodeVar90.y ) ) ) ) - object.nodeUniform25.xy ) / object.nodeUniform25.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst24 = min( nodeVar88, ( vec2<f32>( 1.0 ) - nodeVar88 ) );
nodeVar89 = smoothstep( 0.0, 0.03, min( nodeConst24.x, nodeConst24.y ) );
}
nodeVar91 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar89 < 1.0 ) ) {
nodeVar71 = bool( object.nodeUniform32 );
nodeVar92 = textureSampleLevel( nodeUniform27, nodeUniform27_sampler, vec2<f32>( ( ( nodeVar87.x * object.nodeUniform28.x ) + object.nodeUniform29 ), clamp( ( ( - ( nodeVar87.y * object.nodeUniform28.y ) ) + 0.5 ), object.nodeUniform30, ( 1.0 - object.nodeUniform30 ) ) ), object.nodeUniform31 );
nodeVar91 = nodeVar92;
}
if ( ( nodeVar89 > 0.0 ) ) {
nodeVar93 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, nodeVar88, object.nodeUniform34 );
nodeVar91 = mix( nodeVar91, nodeVar93, nodeVar89 );
}
nodeVar94 = nodeVar91;
nodeVar95 = ( nodeVar94.x - 0.5 );
let nodeConst25 = ( ( nodeVar95 * object.nodeUniform18 ) + 1.0 );
nodeVar52 = vec4<f32>( nodeVar84, nodeConst25 );
nodeVar81 = ( nodeVar85 - nodeConst25 );
if ( ( nodeVar81 <= 0.0 ) ) {
nodeVar80 = nodeVar83;
nodeVar59 = nodeVar81;
} else {
nodeVar79 = nodeVar83;
nodeVar58 = nodeVar81;
}
nodeVar82 = ( nodeVar82 - 1.0 );
}
if ( ( nodeVar58 > 0.0 ) ) {
nodeVar96 = mix( nodeVar79, nodeVar80, ( nodeVar58 / max( ( nodeVar58 - nodeVar59 ), 1e-9 ) ) );
} else {
nodeVar96 = nodeVar80;
}
nodeVar61 = nodeVar96;
}
}
nodeVar97 = sqrt( ( dot( nodeVar52.xyz.xz, nodeVar52.xyz.xz ) + ( nodeVar52.xyz.y * nodeVar52.xyz.y ) ) );
if ( ( ( abs( ( nodeVar97 - nodeVar52.w ) ) < nodeVar51 ) && ( ! nodeVar40 ) ) ) {
nodeVar38 = ( nodeVar52.xyz * vec3<f32>( ( nodeVar52.w / nodeVar97 ) ) );
}
nodeVar36 = normalize( vec3<f32>( nodeVar0, mix( nodeVar41, nodeVar43, nodeVar61 ) ) );
if ( nodeVar40 ) {
let nodeConst26 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar98 = clamp( ( ( - ( nodeVar60 / ( object.nodeUniform6 * length( ( nodeConst26 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeConst26, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
} else {
nodeVar98 = 1.0;
}
nodeVar37 = nodeVar98;
} else {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar99 = nodeVar0;
} else {
nodeVar99 = normalize( nodeVar0 );
}
nodeVar36 = vec3<f32>( nodeVar99, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar37 = 1.0;
let nodeConst27 = max( ( 1.0 - ( object.nodeUniform6 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst27 * nodeConst27 ) ) ) ) {
let nodeConst28 = normalize( ( nodeVar0 + vec2<f32>( 1e-9 ) ) );
nodeVar37 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( object.nodeUniform6 * length( ( nodeConst28 + ( ( object.nodeUniform3.xy * vec2<f32>( dot( nodeConst28, object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
if ( ( object.nodeUniform18 > 0.0 ) ) {
nodeVar100 = ( object.nodeUniform7 * nodeVar36 );
nodeVar101 = ( nodeVar100 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar102 = fn( nodeVar101, sqrt( dot( nodeVar101.xz, nodeVar101.xz ) ), sqrt( ( dot( nodeVar101.xz, nodeVar101.xz ) + ( nodeVar101.y * nodeVar101.y ) ) ) );
nodeVar103 = vec2<f32>( 0.0, 0.0 );
nodeVar104 = 0.0;
if ( ( object.nodeUniform25.z > 0.0 ) ) {
nodeVar105 = normalize( ( object.nodeUniform26 * nodeVar101 ) );
nodeVar103 = ( ( ( ( fn( nodeVar105, sqrt( dot( nodeVar105.xz, nodeVar105.xz ) ), sqrt( ( dot( nodeVar105.xz, nodeVar105.xz ) + ( nodeVar105.y * nodeVar105.y ) ) ) ) - object.nodeUniform25.xy ) / object.nodeUniform25.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst29 = min( nodeVar103, ( vec2<f32>( 1.0 ) - nodeVar103 ) );
nodeVar104 = smoothstep( 0.0, 0.03, min( nodeConst29.x, nodeConst29.y ) );
}
nodeVar106 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar104 < 1.0 ) ) {
nodeVar71 = bool( object.nodeUniform32 );
nodeVar107 = textureSampleLevel( nodeUniform27, nodeUniform27_sampler, vec2<f32>( ( ( nodeVar102.x * object.nodeUniform28.x ) + object.nodeUniform29 ), clamp( ( ( - ( nodeVar102.y * object.nodeUniform28.y ) ) + 0.5 ), object.nodeUniform30, ( 1.0 - object.nodeUniform30 ) ) ), object.nodeUniform31 );
nodeVar106 = nodeVar107;
}
if ( ( nodeVar104 > 0.0 ) ) {
nodeVar108 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, nodeVar103, object.nodeUniform34 );
nodeVar106 = mix( nodeVar106, nodeVar108, nodeVar104 );
}
nodeVar109 = nodeVar106;
nodeVar110 = ( nodeVar109.x - 0.5 );
nodeVar36 = normalize( vec3<f32>( nodeVar0, ( nodeVar36.z + ( ( ( ( nodeVar110 * object.nodeUniform18 ) + 1.0 ) - 1.0 ) / max( nodeVar36.z, 0.55 ) ) ) ) );
}
}
}
if ( ( nodeVar37 > 0.0 ) ) {
nodeVar111 = ( object.nodeUniform7 * nodeVar36 );
nodeVar112 = nodeVar111;
nodeVar113 = nodeVar111;
if ( ( object.nodeUniform3.w < 1.0 ) ) {
nodeVar112 = normalize( ( nodeVar111 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) ) );
nodeVar113 = normalize( ( nodeVar111 * vec3<f32>( object.nodeUniform3.w, 1.0, object.nodeUniform3.w ) ) );
}
nodeVar114 = sqrt( dot( nodeVar112.xz, nodeVar112.xz ) );
nodeVar115 = max( nodeVar114, 0.0001 );
nodeVar116 = normalize( vec3<f32>( ( nodeVar113.z + 1e-9 ), 0.0, ( - nodeVar113.x ) ) );
nodeVar117 = cross( nodeVar113, nodeVar116 );
nodeVar118 = fn( nodeVar112, nodeVar114, 1.0 );
let nodeConst30 = ( vec2<f32>( 1.0, 0.0 ) + ( ( object.nodeUniform3.xy * vec2<f32>( dot( vec2<f32>( 1.0, 0.0 ), object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
let nodeConst31 = max( nodeVar36.z, 0.0 );
let nodeConst32 = ( - ( nodeVar36.xy * vec2<f32>( inverseSqrt( max( ( nodeConst31 * nodeConst31 ), ( object.nodeUniform6 + object.nodeUniform18 ) ) ) ) ) );
let nodeConst33 = ( ( object.nodeUniform7 * vec3<f32>( nodeConst30, dot( nodeConst30, nodeConst32 ) ) ) * vec3<f32>( object.nodeUniform6 ) );
nodeVar119 = vec2<f32>( dot( nodeConst33, nodeVar116 ), dot( nodeConst33, nodeVar117 ) );
let nodeConst34 = ( vec2<f32>( 0.0, 1.0 ) + ( ( object.nodeUniform3.xy * vec2<f32>( dot( vec2<f32>( 0.0, 1.0 ), object.nodeUniform3.xy ) ) ) * vec2<f32>( object.nodeUniform3.z ) ) );
let nodeConst35 = ( ( object.nodeUniform7 * vec3<f32>( nodeConst34, dot( nodeConst34, nodeConst32 ) ) ) * vec3<f32>( object.nodeUniform6 ) );
nodeVar120 = vec2<f32>( dot( nodeConst35, nodeVar116 ), dot( nodeConst35, nodeVar117 ) );
nodeVar121 = vec3<f32>( dot( object.nodeUniform9, nodeVar116 ), dot( object.nodeUniform9, nodeVar117 ), dot( object.nodeUniform9, nodeVar113 ) );
nodeVar122 = vec3<f32>( dot( object.nodeUniform8, nodeVar116 ), dot( object.nodeUniform8, nodeVar117 ), dot( object.nodeUniform8, nodeVar113 ) );
nodeVar123 = vec2<f32>( ( ( nodeVar118.x * object.nodeUniform28.x ) + object.nodeUniform29 ), clamp( ( ( - ( nodeVar118.y * object.nodeUniform28.y ) ) + 0.5 ), object.nodeUniform30, ( 1.0 - object.nodeUniform30 ) ) );
nodeVar124 = ( object.nodeUniform28 * vec2<f32>( ( 1.0 / max( nodeVar115, 0.125 ) ), -1.0 ) );
nodeVar125 = ( nodeVar119 * nodeVar124 );
nodeVar126 = ( nodeVar120 * nodeVar124 );
nodeVar127 = vec2<f32>( 0.0, 0.0 );
nodeVar128 = 0.0;
if ( ( object.nodeUniform25.z > 0.0 ) ) {
nodeVar129 = normalize( ( object.nodeUniform26 * nodeVar112 ) );
nodeVar127 = ( ( ( ( fn( nodeVar129, sqrt( dot( nodeVar129.xz, nodeVar129.xz ) ), sqrt( ( dot( nodeVar129.xz, nodeVar129.xz ) + ( nodeVar129.y * nodeVar129.y ) ) ) ) - object.nodeUniform25.xy ) / object.nodeUniform25.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst36 = min( nodeVar127, ( vec2<f32>( 1.0 ) - nodeVar127 ) );
nodeVar128 = smoothstep( 0.0, 0.03, min( nodeConst36.x, nodeConst36.y ) );
}
nodeVar130 = normalize( ( object.nodeUniform26 * nodeVar112 ) );
nodeVar131 = normalize( vec3<f32>( ( nodeVar130.z + 1e-9 ), 0.0, ( - nodeVar130.x ) ) );
nodeVar132 = vec2<f32>( dot( ( object.nodeUniform26 * nodeVar116 ), nodeVar131 ), ( - dot( ( object.nodeUniform26 * nodeVar117 ), nodeVar131 ) ) );
nodeVar133 = ( vec2<f32>( 1.0 ) / ( vec2<f32>( max( max( sqrt( dot( nodeVar130.xz, nodeVar130.xz ) ), 0.0001 ), 0.125 ), -1.0 ) * max( object.nodeUniform25.zw, vec2<f32>( 0.000001 ) ) ) );
nodeVar134 = ( vec2<f32>( ( ( nodeVar119.x * nodeVar132.x ) - ( nodeVar119.y * nodeVar132.y ) ), ( ( nodeVar119.x * nodeVar132.y ) + ( nodeVar119.y * nodeVar132.x ) ) ) * nodeVar133 );
nodeVar135 = ( vec2<f32>( ( ( nodeVar120.x * nodeVar132.x ) - ( nodeVar120.y * nodeVar132.y ) ), ( ( nodeVar120.x * nodeVar132.y ) + ( nodeVar120.y * nodeVar132.x ) ) ) * nodeVar133 );
nodeVar136 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar128 < 1.0 ) ) {
nodeVar137 = bool( object.nodeUniform37 );
nodeVar138 = textureSampleGrad( nodeUniform36, nodeUniform36_sampler, nodeVar123, nodeVar125, nodeVar126 );
nodeVar136 = nodeVar138;
}
if ( ( nodeVar128 > 0.0 ) ) {
nodeVar139 = textureSampleGrad( nodeUniform38, nodeUniform38_sampler, nodeVar127, nodeVar134, nodeVar135 );
nodeVar136 = mix( nodeVar136, nodeVar139, nodeVar128 );
}
nodeVar140 = ( ( length( nodeVar119 ) + length( nodeVar120 ) ) * 0.6 );
nodeVar141 = smoothstep( 0.01, 0.06, nodeVar140 );
let nodeConst37 = ( object.nodeUniform39 > 0.0 );
if ( nodeConst37 ) {
nodeVar142 = clamp( ( nodeVar136.y * mix( 1.0, 0.8, nodeVar141 ) ), 0.0, 1.0 );
} else {
nodeVar142 = smoothstep( ( - nodeVar140 ), nodeVar140, nodeVar136.y );
}
nodeVar143 = nodeVar142;
nodeVar144 = textureSampleLevel( nodeUniform40, nodeUniform40_sampler, vec2<f32>( nodeVar136.x, 0.5 ), 0.0 );
if ( nodeConst37 ) {
nodeVar145 = ( 1.0 - smoothstep( 0.03, 0.22, ( ( ( nodeVar136.y - mix( 1.0, 0.6, nodeVar141 ) ) / 9.0 ) + 0.06 ) ) );
} else {
nodeVar145 = ( ( exp( ( max( nodeVar136.y, 0.0 ) * -30.0 ) ) * 0.72 ) + ( exp( ( max( nodeVar136.y, 0.0 ) * -4.0 ) ) * 0.2 ) );
}
nodeVar146 = textureSampleLevel( nodeUniform41, nodeUniform41_sampler, vec2<f32>( nodeVar145, 0.5 ), 0.0 );
nodeVar147 = vec4<f32>( mix( nodeVar144.xyz, nodeVar146.xyz, nodeVar143 ), nodeVar143 );
nodeVar148 = nodeVar147.xyz;
nodeVar149 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar128 < 1.0 ) ) {
nodeVar71 = bool( object.nodeUniform32 );
nodeVar150 = textureSampleGrad( nodeUniform27, nodeUniform27_sampler, nodeVar123, nodeVar125, nodeVar126 );
nodeVar149 = vec4<f32>( ( nodeVar150.yz * nodeVar124 ), 0.0, 0.0 );
}
if ( ( nodeVar128 > 0.0 ) ) {
nodeVar151 = textureSampleGrad( nodeUniform33, nodeUniform33_sampler, nodeVar127, nodeVar134, nodeVar135 );
let nodeConst38 = ( nodeVar151.yz * nodeVar133 );
let nodeConst39 = ( nodeVar132 * vec2<f32>( 1.0, -1.0 ) );
nodeVar149 = mix( nodeVar149, vec4<f32>( vec2<f32>( ( ( nodeConst38.x * nodeConst39.x ) - ( nodeConst38.y * nodeConst39.y ) ), ( ( nodeConst38.x * nodeConst39.y ) + ( nodeConst38.y * nodeConst39.x ) ) ), 0.0, 0.0 ), nodeVar128 );
}
nodeVar152 = normalize( vec3<f32>( ( - ( nodeVar149.xy * vec2<f32>( object.nodeUniform42 ) ) ), 1.0 ) );
nodeVar153 = 0.0;
nodeVar154 = vec3<f32>( 0.0, 0.0, 0.0 );
nodeVar153 = ( nodeVar147.w * object.nodeUniform43 );
let nodeConst40 = ( nodeVar147.w * object.nodeUniform44 );
nodeVar154 = ( ( nodeVar147.xyz * vec3<f32>( nodeConst40 ) ) * vec3<f32>( 1.15 ) );
nodeVar148 = ( nodeVar148 * vec3<f32>( ( 1.0 - ( nodeConst40 * 0.8 ) ) ) );
if ( ( ( nodeVar121.z < 0.4 ) && ( ( object.nodeUniform4 * object.nodeUniform14 ) > 0.0 ) ) ) {
let nodeConst41 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar121.z ) );
nodeVar155 = exp( ( vec3<f32>( 0.1, 1.25, 3.2 ) * vec3<f32>( ( ( ( ( nodeConst41 * nodeConst41 ) * ( min( object.nodeUniform4, 1.0 ) * 0.4 ) ) * object.nodeUniform14 ) * -2.0 ) ) ) );
} else {
nodeVar155 = vec3<f32>( 1.0, 1.0, 1.0 );
}
if ( ( object.nodeUniform45 > 0.0 ) ) {
nodeVar156 = mix( 1.0, sqrt( max( nodeVar122.z, 0.0 ) ), object.nodeUniform45 );
} else {
nodeVar156 = 1.0;
}
nodeVar157 = ( ( object.nodeUniform15 * nodeVar155 ) * vec3<f32>( nodeVar156 ) );
let nodeConst42 = dot( nodeVar152, nodeVar121 );
let nodeConst43 = clamp( ( nodeConst42 + object.nodeUniform46.x ), 0.0, ( object.nodeUniform46.x * 2.0 ) );
nodeVar158 = max( nodeConst42, ( ( nodeConst43 * nodeConst43 ) * object.nodeUniform46.y ) );
if ( ( object.nodeUniform10.x > 0.0 ) ) {
let nodeConst44 = max( dot( nodeVar152, nodeVar121 ), 0.0 );
nodeVar158 = mix( nodeVar158, ( ( nodeConst44 * 2.0 ) / max( ( nodeConst44 + max( max( dot( nodeVar152, nodeVar122 ), ( nodeVar122.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar121, nodeVar122 ) ) ) );
} else {
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar158 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar152, nodeVar121 ) ) );
}
}
nodeVar159 = ( nodeVar148 * vec3<f32>( nodeVar158 ) );
if ( ( object.nodeUniform10.y > 0.0 ) ) {
let nodeConst45 = ( max( ( 1.0 - nodeVar158 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar148.x, nodeVar148.y ), nodeVar148.z ) ) );
let nodeConst46 = pow( max( nodeVar148, vec3<f32>( 0.0001 ) ), vec3<f32>( ( ( nodeConst45 * 3.5 ) + 1.0 ) ) );
nodeVar159 = ( ( nodeConst46 * vec3<f32>( ( dot( nodeVar148, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst46, vec3<f32>( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3<f32>( 0.48, 0.59, 0.78 ), vec3<f32>( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar148.x - nodeVar148.z ) ) ) * vec3<f32>( ( ( nodeConst45 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar148.x - nodeVar148.z ) ) ) ) ) * object.nodeUniform10.z ) ) ) + vec3<f32>( nodeVar158 ) ) );
}
nodeVar160 = vec2<f32>( 0.0, 0.0 );
nodeVar161 = 0.0;
if ( ( object.nodeUniform47.z > 0.0 ) ) {
nodeVar162 = normalize( ( object.nodeUniform48 * nodeVar112 ) );
nodeVar160 = ( ( ( ( fn( nodeVar162, sqrt( dot( nodeVar162.xz, nodeVar162.xz ) ), sqrt( ( dot( nodeVar162.xz, nodeVar162.xz ) + ( nodeVar162.y * nodeVar162.y ) ) ) ) - object.nodeUniform47.xy ) / object.nodeUniform47.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst47 = min( nodeVar160, ( vec2<f32>( 1.0 ) - nodeVar160 ) );
nodeVar161 = smoothstep( 0.0, 0.03, min( nodeConst47.x, nodeConst47.y ) );
}
nodeVar163 = normalize( ( object.nodeUniform48 * nodeVar112 ) );
nodeVar164 = normalize( vec3<f32>( ( nodeVar163.z + 1e-9 ), 0.0, ( - nodeVar163.x ) ) );
nodeVar165 = vec2<f32>( dot( ( object.nodeUniform48 * nodeVar116 ), nodeVar164 ), ( - dot( ( object.nodeUniform48 * nodeVar117 ), nodeVar164 ) ) );
nodeVar166 = ( vec2<f32>( 1.0 ) / ( vec2<f32>( max( max( sqrt( dot( nodeVar163.xz, nodeVar163.xz ) ), 0.0001 ), 0.125 ), -1.0 ) * max( object.nodeUniform47.zw, vec2<f32>( 0.000001 ) ) ) );
nodeVar167 = ( vec2<f32>( ( ( nodeVar119.x * nodeVar165.x ) - ( nodeVar119.y * nodeVar165.y ) ), ( ( nodeVar119.x * nodeVar165.y ) + ( nodeVar119.y * nodeVar165.x ) ) ) * nodeVar166 );
nodeVar168 = ( vec2<f32>( ( ( nodeVar120.x * nodeVar165.x ) - ( nodeVar120.y * nodeVar165.y ) ), ( ( nodeVar120.x * nodeVar165.y ) + ( nodeVar120.y * nodeVar165.x ) ) ) * nodeVar166 );
nodeVar169 = 0.0;
nodeVar170 = 1.0;
nodeVar171 = vec3<f32>( 1.0, 1.0, 1.0 );
nodeVar172 = 1.0;
nodeVar173 = ( nodeVar161 * ( 1.0 - smoothstep( 0.0008, 0.0019, object.nodeUniform49 ) ) );
if ( ( nodeVar173 < 1.0 ) ) {
let nodeConst48 = mix( 0.0001, object.nodeUniform30, object.nodeUniform51 );
nodeVar174 = vec2<f32>( ( ( nodeVar118.x * object.nodeUniform28.x ) + object.nodeUniform50 ), clamp( ( ( - ( nodeVar118.y * object.nodeUniform28.y ) ) + 0.5 ), nodeConst48, ( 1.0 - nodeConst48 ) ) );
nodeVar175 = ( object.nodeUniform28 * vec2<f32>( ( 1.0 / max( nodeVar115, 0.125 ) ), -1.0 ) );
nodeVar176 = ( nodeVar119 * nodeVar175 );
nodeVar177 = ( nodeVar120 * nodeVar175 );
nodeVar178 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar161 < 1.0 ) ) {
nodeVar179 = bool( object.nodeUniform53 );
nodeVar180 = textureSampleGrad( nodeUniform52, nodeUniform52_sampler, nodeVar174, nodeVar176, nodeVar177 );
nodeVar178 = nodeVar180;
}
if ( ( nodeVar161 > 0.0 ) ) {
nodeVar181 = textureSampleGrad( nodeUniform54, nodeUniform54_sampler, nodeVar160, nodeVar167, nodeVar168 );
nodeVar178 = mix( nodeVar178, vec4<f32>( nodeVar181.xyz, 1.0 ), nodeVar161 );
}
nodeVar182 = ( nodeVar178.x * nodeVar178.w );
nodeVar183 = ( ( nodeVar121.xy * vec2<f32>( min( ( object.nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2<f32>( max( nodeVar121.z, 0.3 ) ) );
nodeVar184 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar161 < 1.0 ) ) {
nodeVar179 = bool( object.nodeUniform53 );
nodeVar185 = textureSampleGrad( nodeUniform52, nodeUniform52_sampler, ( nodeVar174 + ( nodeVar183 * nodeVar175 ) ), nodeVar176, nodeVar177 );
nodeVar184 = nodeVar185;
}
if ( ( nodeVar161 > 0.0 ) ) {
nodeVar186 = textureSampleGrad( nodeUniform54, nodeUniform54_sampler, ( nodeVar160 + ( vec2<f32>( ( ( nodeVar183.x * nodeVar165.x ) - ( nodeVar183.y * nodeVar165.y ) ), ( ( nodeVar183.x * nodeVar165.y ) + ( nodeVar183.y * nodeVar165.x ) ) ) * nodeVar166 ) ), nodeVar167, nodeVar168 );
nodeVar184 = mix( nodeVar184, vec4<f32>( nodeVar186.xyz, 1.0 ), nodeVar161 );
}
nodeVar187 = ( nodeVar184.x * nodeVar184.w );
nodeVar169 = mix( nodeVar169, nodeVar182, 1.0 );
nodeVar170 = mix( nodeVar170, ( 1.0 - ( nodeVar187 * 0.7 ) ), 1.0 );
nodeVar171 = mix( nodeVar171, vec3<f32>( ( ( ( nodeVar182 - nodeVar187 ) * 0.36 ) + 1.0 ) ), 1.0 );
nodeVar172 = mix( nodeVar172, 1.0, 1.0 );
}
if ( ( nodeVar173 > 0.0 ) ) {
nodeVar188 = ( ( ( nodeVar121.xy / vec2<f32>( max( nodeVar121.z, 0.25 ) ) ) - ( ( nodeVar122.xy / vec2<f32>( max( nodeVar122.z, 0.3 ) ) ) * vec2<f32>( 0.6 ) ) ) * vec2<f32>( min( ( object.nodeUniform49 * 14.0 ), 0.0045 ) ) );
nodeVar189 = textureSampleGrad( nodeUniform54, nodeUniform54_sampler, nodeVar160, nodeVar167, nodeVar168 );
nodeVar190 = nodeVar189;
let nodeConst49 = ( nodeVar188 * vec2<f32>( 0.08 ) );
nodeVar191 = textureSampleGrad( nodeUniform54, nodeUniform54_sampler, ( nodeVar160 + ( vec2<f32>( ( ( nodeConst49.x * nodeVar165.x ) - ( nodeConst49.y * nodeVar165.y ) ), ( ( nodeConst49.x * nodeVar165.y ) + ( nodeConst49.y * nodeVar165.x ) ) ) * nodeVar166 ) ), nodeVar167, nodeVar168 );
nodeVar192 = nodeVar191;
let nodeConst50 = ( nodeVar188 * vec2<f32>( 0.7 ) );
nodeVar193 = textureSampleGrad( nodeUniform54, nodeUniform54_sampler, ( nodeVar160 + ( vec2<f32>( ( ( nodeConst50.x * nodeVar165.x ) - ( nodeConst50.y * nodeVar165.y ) ), ( ( nodeConst50.x * nodeVar165.y ) + ( nodeConst50.y * nodeVar165.x ) ) ) * nodeVar166 ) ), nodeVar167, nodeVar168 );
nodeVar194 = nodeVar193;
let nodeConst51 = ( nodeVar188 * vec2<f32>( 0.2 ) );
nodeVar195 = textureSampleGrad( nodeUniform54, nodeUniform54_sampler, ( nodeVar160 + ( vec2<f32>( ( ( nodeConst51.x * nodeVar165.x ) - ( nodeConst51.y * nodeVar165.y ) ), ( ( nodeConst51.x * nodeVar165.y ) + ( nodeConst51.y * nodeVar165.x ) ) ) * nodeVar166 ) ), nodeVar167, nodeVar168 );
nodeVar196 = nodeVar195;
let nodeConst52 = ( nodeVar188 * vec2<f32>( 0.4 ) );
nodeVar197 = textureSampleGrad( nodeUniform54, nodeUniform54_sampler, ( nodeVar160 + ( vec2<f32>( ( ( nodeConst52.x * nodeVar165.x ) - ( nodeConst52.y * nodeVar165.y ) ), ( ( nodeConst52.x * nodeVar165.y ) + ( nodeConst52.y * nodeVar165.x ) ) ) * nodeVar166 ) ), nodeVar167, nodeVar168 );
nodeVar198 = nodeVar197;
nodeVar199 = ( 1.0 - pow( max( ( 1.0 - nodeVar190.z ), 0.0001 ), pow( max( nodeVar122.z, 0.1 ), -0.3 ) ) );
nodeVar200 = mix( ( 1.0 - pow( max( ( 1.0 - nodeVar190.x ), 0.0001 ), pow( max( nodeVar122.z, 0.1 ), -0.3 ) ) ), 1.0, nodeVar199 );
nodeVar169 = mix( nodeVar169, nodeVar200, nodeVar173 );
nodeVar170 = mix( nodeVar170, mix( 0.15, 1.0, ( ( 1.0 - max( max( max( ( smoothstep( -0.1, 0.12, ( ( nodeVar192.y - -0.08 ) - 0.08 ) ) * min( ( nodeVar192.x * 1.6 ), 1.0 ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar196.y - -0.08 ) - 0.2 ) ) * min( ( nodeVar196.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar198.y - -0.08 ) - 0.4 ) ) * min( ( nodeVar198.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar194.y - -0.08 ) - 0.7 ) ) * min( ( nodeVar194.x * 1.6 ), 1.0 ) ) ) ) * ( 1.0 - ( nodeVar194.z * 0.55 ) ) ) ), nodeVar173 );
let nodeConst53 = min( object.nodeUniform4, 1.0 );
let nodeConst54 = ( nodeVar190.y + 0.04 );
let nodeConst55 = ( 1.0 - clamp( nodeVar121.z, 0.0, 1.0 ) );
nodeVar171 = mix( nodeVar171, ( ( mix( mix( mix( vec3<f32>( 0.3, 0.3, 0.3 ), ( ( object.nodeUniform12 * vec3<f32>( 0.3 ) ) + vec3<f32>( 0.2 ) ), nodeConst53 ), vec3<f32>( mix( 0.82, 1.14, smoothstep( 0.15, 0.7, nodeVar190.y ) ) ), ( ( ( 1.0 - max( max( max( ( smoothstep( -0.1, 0.12, ( ( nodeVar192.y - nodeConst54 ) - 0.08 ) ) * min( ( nodeVar192.x * 1.6 ), 1.0 ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar196.y - nodeConst54 ) - 0.2 ) ) * min( ( nodeVar196.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar198.y - nodeConst54 ) - 0.4 ) ) * min( ( nodeVar198.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar194.y - nodeConst54 ) - 0.7 ) ) * min( ( nodeVar194.x * 1.6 ), 1.0 ) ) ) ) * ( 1.0 - ( nodeVar194.z * 0.55 ) ) ) * ( clamp( ( ( nodeVar190.y - nodeVar192.y ) * 4.0 ), -0.7, min( ( 1.0 - clamp( nodeVar121.z, 0.0, 1.0 ) ), 0.6 ) ) + 1.0 ) ) ), vec3<f32>( 1.08, 1.08, 1.08 ), ( nodeVar199 / max( nodeVar200, 0.0001 ) ) ) * vec3<f32>( 0.86 ) ) + ( ( object.nodeUniform12 * vec3<f32>( nodeConst53 ) ) * vec3<f32>( ( ( nodeConst55 * nodeConst55 ) * 0.3 ) ) ) ), nodeVar173 );
nodeVar172 = mix( nodeVar172, ( nodeVar190.w * 2.0 ), nodeVar173 );
}
let nodeConst56 = normalize( ( ( nodeVar121 + nodeVar122 ) + vec3<f32>( 0.0, 0.0, 0.00001 ) ) );
nodeVar201 = ( max( dot( nodeVar152, nodeConst56 ), 0.0 ) + 0.000001 );
nodeVar202 = ( ( ( ( ( vec3<f32>( 0.66, 0.58, 0.38 ) * vec3<f32>( ( pow( nodeVar201, ( nodeVar172 * 260.0 ) ) * ( nodeVar172 * nodeVar172 ) ) ) ) + ( vec3<f32>( 0.045, 0.08, 0.115 ) * vec3<f32>( pow( nodeVar201, 40.0 ) ) ) ) * vec3<f32>( ( ( pow( max( ( 1.0 - max( dot( nodeVar122, nodeConst56 ), 0.0 ) ), 0.000001 ), 4.0 ) * 6.0 ) + 1.0 ) ) ) * vec3<f32>( smoothstep( 0.0, 0.2, dot( nodeVar152, nodeVar121 ) ) ) ) * vec3<f32>( nodeVar153 ) );
if ( ( dot( nodeVar159, nodeVar159 ) > 0.0 ) ) {
nodeVar203 = 1.0;
if ( ( ( object.nodeUniform55 * object.nodeUniform18 ) > 0.0 ) ) {
nodeVar204 = nodeVar38;
if ( ( dot( nodeVar38, nodeVar111 ) == 0.0 ) ) {
nodeVar205 = ( nodeVar111 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar206 = fn( nodeVar205, sqrt( dot( nodeVar205.xz, nodeVar205.xz ) ), sqrt( ( dot( nodeVar205.xz, nodeVar205.xz ) + ( nodeVar205.y * nodeVar205.y ) ) ) );
nodeVar207 = vec2<f32>( 0.0, 0.0 );
nodeVar208 = 0.0;
if ( ( object.nodeUniform25.z > 0.0 ) ) {
nodeVar209 = normalize( ( object.nodeUniform26 * nodeVar205 ) );
nodeVar207 = ( ( ( ( fn( nodeVar209, sqrt( dot( nodeVar209.xz, nodeVar209.xz ) ), sqrt( ( dot( nodeVar209.xz, nodeVar209.xz ) + ( nodeVar209.y * nodeVar209.y ) ) ) ) - object.nodeUniform25.xy ) / object.nodeUniform25.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst57 = min( nodeVar207, ( vec2<f32>( 1.0 ) - nodeVar207 ) );
nodeVar208 = smoothstep( 0.0, 0.03, min( nodeConst57.x, nodeConst57.y ) );
}
nodeVar210 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar208 < 1.0 ) ) {
nodeVar71 = bool( object.nodeUniform32 );
nodeVar211 = textureSampleLevel( nodeUniform27, nodeUniform27_sampler, vec2<f32>( ( ( nodeVar206.x * object.nodeUniform28.x ) + object.nodeUniform29 ), clamp( ( ( - ( nodeVar206.y * object.nodeUniform28.y ) ) + 0.5 ), object.nodeUniform30, ( 1.0 - object.nodeUniform30 ) ) ), object.nodeUniform31 );
nodeVar210 = nodeVar211;
}
if ( ( nodeVar208 > 0.0 ) ) {
nodeVar212 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, nodeVar207, object.nodeUniform34 );
nodeVar210 = mix( nodeVar210, nodeVar212, nodeVar208 );
}
nodeVar213 = nodeVar210;
nodeVar214 = ( nodeVar213.x - 0.5 );
nodeVar204 = ( nodeVar111 * vec3<f32>( ( ( nodeVar214 * object.nodeUniform18 ) + 1.0 ) ) );
}
nodeVar215 = dot( nodeVar204, object.nodeUniform56 );
nodeVar216 = ( sqrt( max( ( ( ( nodeVar215 * nodeVar215 ) + ( nodeConst19 * nodeConst19 ) ) - dot( nodeVar204, nodeVar204 ) ), 0.0 ) ) - nodeVar215 );
nodeVar217 = clamp( nodeVar216, object.nodeUniform6, ( sqrt( object.nodeUniform18 ) * 2.0 ) );
let nodeConst58 = dot( nodeVar111, object.nodeUniform56 );
nodeVar218 = ( nodeVar217 * sqrt( max( ( 1.0 - ( nodeConst58 * nodeConst58 ) ), 0.0 ) ) );
nodeVar219 = clamp( ceil( ( nodeVar218 / object.nodeUniform21 ) ), 2.0, min( object.nodeUniform22, max( ceil( ( object.nodeUniform22 * 0.5 ) ), 8.0 ) ) );
nodeVar220 = ( object.nodeUniform56 * vec3<f32>( nodeVar217 ) );
nodeVar221 = ( object.nodeUniform23 / ( ( nodeVar218 * ( object.nodeUniform24 + 1.0 ) ) + 0.000001 ) );
if ( ( nodeVar216 > nodeVar217 ) ) {
nodeVar222 = 1.001;
} else {
nodeVar222 = 0.999;
}
nodeVar223 = nodeVar222;
nodeVar224 = ( 0.98 / ( nodeVar219 * nodeVar219 ) );
nodeVar225 = 1.0;
nodeVar226 = ( ( ( nodeVar225 * nodeVar225 ) * nodeVar224 ) + 0.02 );
nodeVar227 = 0.0;
nodeVar228 = 1.0;
while ( ( ( nodeVar226 < nodeVar223 ) && ( nodeVar228 > 0.0 ) ) ) {
nodeVar229 = ( nodeVar204 + ( nodeVar220 * vec3<f32>( nodeVar226 ) ) );
nodeVar230 = sqrt( ( dot( nodeVar229.xz, nodeVar229.xz ) + ( nodeVar229.y * nodeVar229.y ) ) );
nodeVar231 = ( nodeVar229 * vec3<f32>( 1.0, object.nodeUniform3.w, 1.0 ) );
nodeVar232 = fn( nodeVar231, sqrt( dot( nodeVar231.xz, nodeVar231.xz ) ), sqrt( ( dot( nodeVar231.xz, nodeVar231.xz ) + ( nodeVar231.y * nodeVar231.y ) ) ) );
nodeVar233 = vec2<f32>( 0.0, 0.0 );
nodeVar234 = 0.0;
if ( ( object.nodeUniform25.z > 0.0 ) ) {
nodeVar235 = normalize( ( object.nodeUniform26 * nodeVar231 ) );
nodeVar233 = ( ( ( ( fn( nodeVar235, sqrt( dot( nodeVar235.xz, nodeVar235.xz ) ), sqrt( ( dot( nodeVar235.xz, nodeVar235.xz ) + ( nodeVar235.y * nodeVar235.y ) ) ) ) - object.nodeUniform25.xy ) / object.nodeUniform25.zw ) * vec2<f32>( 1.0, -1.0 ) ) + vec2<f32>( 0.5 ) );
let nodeConst59 = min( nodeVar233, ( vec2<f32>( 1.0 ) - nodeVar233 ) );
nodeVar234 = smoothstep( 0.0, 0.03, min( nodeConst59.x, nodeConst59.y ) );
}
nodeVar236 = vec4<f32>( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar234 < 1.0 ) ) {
nodeVar71 = bool( object.nodeUniform32 );
nodeVar237 = textureSampleLevel( nodeUniform27, nodeUniform27_sampler, vec2<f32>( ( ( nodeVar232.x * object.nodeUniform28.x ) + object.nodeUniform29 ), clamp( ( ( - ( nodeVar232.y * object.nodeUniform28.y ) ) + 0.5 ), object.nodeUniform30, ( 1.0 - object.nodeUniform30 ) ) ), object.nodeUniform31 );
nodeVar236 = nodeVar237;
}
if ( ( nodeVar234 > 0.0 ) ) {
nodeVar238 = textureSampleLevel( nodeUniform33, nodeUniform33_sampler, nodeVar233, object.nodeUniform34 );
nodeVar236 = mix( nodeVar236, nodeVar238, nodeVar234 );
}
nodeVar239 = nodeVar236;
nodeVar240 = ( nodeVar239.x - 0.5 );
let nodeConst21 = ( ( object.nodeUniform18 * -0.5 ) + 1.0 );
nodeVar227 = max( min( ( ( ( ( nodeVar230 - ( ( nodeVar239.w * object.nodeUniform18 ) + nodeConst21 ) ) - 0.0 ) * nodeVar230 ) / max( ( - dot( nodeVar229, nodeVar220 ) ), 1e-9 ) ), ( nodeVar221 * sqrt( dot( nodeVar229.xz, nodeVar229.xz ) ) ) ), 0.0 );
nodeVar228 = min( nodeVar228, ( ( ( nodeVar230 - ( ( nodeVar240 * object.nodeUniform18 ) + 1.0 ) ) / ( ( nodeVar226 * nodeVar217 ) * 0.09 ) ) + 1.0 ) );
nodeVar225 = ( max( nodeVar225, floor( sqrt( ( ( nodeVar227 / nodeVar224 ) + ( nodeVar225 * nodeVar225 ) ) ) ) ) + 1.0 );
nodeVar226 = ( ( ( nodeVar225 * nodeVar225 ) * nodeVar224 ) + 0.02 );
}
nodeVar203 = smoothstep( 0.0, 1.0, nodeVar228 );
}
nodeVar241 = mix( nodeVar203, 1.0, ( object.nodeUniform10.y * 0.75 ) );
nodeVar159 = ( nodeVar159 * vec3<f32>( nodeVar241 ) );
nodeVar202 = ( nodeVar202 * vec3<f32>( nodeVar241 ) );
}
let nodeConst60 = dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar121 );
let nodeConst61 = clamp( ( nodeConst60 + object.nodeUniform46.x ), 0.0, ( object.nodeUniform46.x * 2.0 ) );
nodeVar242 = max( nodeConst60, ( ( nodeConst61 * nodeConst61 ) * object.nodeUniform46.y ) );
if ( ( object.nodeUniform10.x > 0.0 ) ) {
let nodeConst62 = max( dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar121 ), 0.0 );
nodeVar242 = mix( nodeVar242, ( ( nodeConst62 * 2.0 ) / max( ( nodeConst62 + max( max( dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar122 ), ( nodeVar122.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar121, nodeVar122 ) ) ) );
} else {
if ( ( object.nodeUniform10.y > 0.0 ) ) {
nodeVar242 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( vec3<f32>( 0.0, 0.0, 1.0 ), nodeVar121 ) ) );
}
}
let nodeConst63 = ( nodeVar157 * vec3<f32>( nodeVar170 ) );
nodeVar243 = mix( ( ( ( nodeVar159 * nodeConst63 ) + ( nodeVar148 * object.nodeUniform57 ) ) + nodeVar154 ), ( ( ( nodeVar157 * vec3<f32>( nodeVar242 ) ) * nodeVar171 ) + vec3<f32>( object.nodeUniform16 ) ), nodeVar169 );
if ( ( ( max( nodeVar243.x, max( nodeVar243.y, nodeVar243.z ) ) > 0.7 ) && ( object.nodeUniform17 > 1.01 ) ) ) {
nodeVar244 = ( max( ( nodeVar243 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst64 = ( ( object.nodeUniform17 - 0.7 ) / 0.30000000000000004 );
nodeVar243 = ( min( nodeVar243, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar244 * ( ( nodeVar244 / vec3<f32>( ( nodeConst64 * nodeConst64 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar244 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar245 = nodeVar243;
nodeVar246 = ( ( nodeVar202 * nodeConst63 ) * vec3<f32>( ( 1.0 - nodeVar169 ) ) );
nodeVar247 = ( ( ( nodeVar245 + ( max( ( vec3<f32>( 1.0 ) - nodeVar245 ), vec3<f32>( 0.0 ) ) * ( nodeVar246 / ( nodeVar246 + vec3<f32>( 1.0 ) ) ) ) ) * vec3<f32>( nodeVar3 ) ) + nodeVar2 );
let nodeConst65 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar247.x, max( nodeVar247.y, nodeVar247.z ) ) > 0.7 ) && ( nodeConst65 > 1.01 ) ) ) {
nodeVar248 = ( max( ( nodeVar247 - vec3<f32>( 0.7 ) ), vec3<f32>( 0.0 ) ) / vec3<f32>( 0.30000000000000004 ) );
let nodeConst66 = ( ( nodeConst65 - 0.7 ) / 0.30000000000000004 );
nodeVar247 = ( min( nodeVar247, vec3<f32>( 0.7 ) ) + ( ( ( nodeVar248 * ( ( nodeVar248 / vec3<f32>( ( nodeConst66 * nodeConst66 ) ) ) + vec3<f32>( 1.0 ) ) ) / ( nodeVar248 + vec3<f32>( 1.0 ) ) ) * vec3<f32>( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4<f32>( fn( clamp( nodeVar247, vec3<f32>( 0.0 ), vec3<f32>( 1.0 ) ) ), 1.0 ), ( nodeVar37 * object.nodeUniform19 ) );
}
// result
output.color = nodeVar1;
return output;
}
