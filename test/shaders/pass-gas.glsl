#version 300 es
// Three.js r188 - Node System
// extensions
// precision
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
precision highp samplerCube;
precision highp sampler2DArray;
precision highp usampler2D;
precision highp usampler3D;
precision highp usamplerCube;
precision highp usampler2DArray;
precision highp isampler2D;
precision highp isampler3D;
precision highp isamplerCube;
precision highp isampler2DArray;
precision highp sampler2DShadow;
precision highp sampler2DArrayShadow;
precision highp samplerCubeShadow;
// structs
// uniforms
// varyings
out vec2 nodeVarying0;
// attributes
layout( location = 0 ) in vec2 uv;
layout( location = 1 ) in vec3 position;
// vars
// codes
void main() {
// transforms
// flow
// code
nodeVarying0 = uv;
// result
gl_Position = vec4( position.xy, 0.0, 1.0 );
gl_PointSize = 1.0;
}
#version 300 es
// Three.js r188 - Node System
// extensions
// precision
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
precision highp samplerCube;
precision highp sampler2DArray;
precision highp usampler2D;
precision highp usampler3D;
precision highp usamplerCube;
precision highp usampler2DArray;
precision highp isampler2D;
precision highp isampler3D;
precision highp isamplerCube;
precision highp isampler2DArray;
precision highp sampler2DShadow;
precision highp sampler2DArrayShadow;
precision highp samplerCubeShadow;
// structs
layout( location = 0 ) out vec4 fragColor;
// uniforms
layout( std140 ) uniform object {
mat3 nodeUniform0;
vec4 nodeUniform1;
uint nodeUniform3;
float nodeUniform4;
float nodeUniform5;
vec2 nodeUniform6;
vec3 nodeUniform8;
vec3 nodeUniform9;
uint nodeUniform10;
uint nodeUniform11;
uint nodeUniform12;
vec3 nodeUniform13;
uint nodeUniform15;
float nodeUniform16;
vec2 nodeUniform18;
uint nodeUniform19;
uint nodeUniform20;
uint nodeUniform21;
uint nodeUniform22;
uint nodeUniform23;
uint nodeUniform24;
uint nodeUniform25;
uint nodeUniform26;
uint nodeUniform27;
uint nodeUniform28;
uint nodeUniform29;
uint nodeUniform30;
uint nodeUniform31;
uint nodeUniform32;
uint nodeUniform33;
uint nodeUniform34;
uint nodeUniform35;
uint nodeUniform36;
vec3 nodeUniform37;
float nodeUniform38;
uint nodeUniform39;
uint nodeUniform40;
vec3 nodeUniform41;
};
uniform sampler2D nodeUniform2;
uniform sampler3D nodeUniform7;
uniform sampler2D nodeUniform14;
uniform NodeBuffer_object_4 {
vec4 nodeUniform17[16];
};
// varyings
in vec2 nodeVarying0;
// vars
vec3 nodeVar0;
vec4 nodeVar1;
vec2 nodeVar2;
vec2 nodeVar3;
bool nodeVar4;
vec2 nodeVar5;
vec4 nodeVar6;
float nodeVar7;
float nodeVar8;
vec3 nodeVar9;
vec3 nodeVar10;
vec3 nodeVar11;
bool nodeVar12;
vec3 nodeVar13;
vec4 nodeVar14;
vec4 nodeVar15;
float nodeVar16;
vec3 nodeVar17;
vec3 nodeVar18;
vec3 nodeVar19;
bool nodeVar20;
vec3 nodeVar21;
vec4 nodeVar22;
vec4 nodeVar23;
float nodeVar24;
vec3 nodeVar25;
vec3 nodeVar26;
vec3 nodeVar27;
bool nodeVar28;
vec3 nodeVar29;
vec4 nodeVar30;
vec4 nodeVar31;
vec3 nodeVar32;
vec3 nodeVar33;
vec2 nodeVar34;
vec2 nodeVar35;
vec2 nodeVar36;
vec4 nodeVar37;
vec2 nodeVar38;
vec2 nodeVar39;
bool nodeVar40;
vec2 nodeVar41;
vec4 nodeVar42;
vec2 nodeVar43;
vec2 nodeVar44;
float nodeVar45;
vec4 nodeVar46;
vec4 nodeVar47;
vec2 nodeVar48;
vec2 nodeVar49;
float nodeVar50;
float nodeVar51;
vec3 nodeVar52;
vec4 nodeVar53;
float nodeVar54;
float nodeVar55;
float nodeVar56;
float nodeVar57;
float nodeVar58;
float nodeVar59;
float nodeVar60;
float nodeVar61;
float nodeVar62;
vec3 nodeVar63;
float nodeVar64;
vec2 nodeVar65;
vec2 nodeVar66;
vec3 nodeVar67;
vec2 nodeVar68;
vec3 nodeVar69;
vec3 nodeVar70;
vec2 nodeVar71;
float nodeVar72;
float nodeVar73;
float nodeVar74;
vec2 nodeVar75;
vec2 nodeVar76;
float nodeVar77;
vec3 nodeVar78;
vec3 nodeVar79;
float nodeVar80;
float nodeVar81;
float nodeVar82;
float nodeVar83;
float nodeVar84;
vec2 nodeVar85;
vec2 nodeVar86;
vec2 nodeVar87;
vec4 nodeVar88;
vec4 nodeVar89;
float nodeVar90;
vec3 nodeVar91;
vec3 nodeVar92;
bool nodeVar93;
vec3 nodeVar94;
vec4 nodeVar95;
float nodeVar96;
vec3 nodeVar97;
vec3 nodeVar98;
bool nodeVar99;
vec3 nodeVar100;
vec4 nodeVar101;
float nodeVar102;
vec3 nodeVar103;
float nodeVar104;
vec2 nodeVar105;
vec2 nodeVar106;
vec2 nodeVar107;
vec4 nodeVar108;
vec4 nodeVar109;
float nodeVar110;
float nodeVar111;
float nodeVar112;
vec3 nodeVar113;
vec3 nodeVar114;
vec3 nodeVar115;
bool nodeVar116;
vec3 nodeVar117;
vec4 nodeVar118;
vec4 nodeVar119;
vec3 nodeVar120;
vec3 nodeVar121;
vec3 nodeVar122;
bool nodeVar123;
vec3 nodeVar124;
vec4 nodeVar125;
vec4 nodeVar126;
float nodeVar127;
vec2 nodeVar128;
vec2 nodeVar129;
vec2 nodeVar130;
vec4 nodeVar131;
vec4 nodeVar132;
float nodeVar133;
float nodeVar134;
float nodeVar135;
vec3 nodeVar136;
vec3 nodeVar137;
vec3 nodeVar138;
bool nodeVar139;
vec3 nodeVar140;
vec4 nodeVar141;
vec4 nodeVar142;
vec3 nodeVar143;
vec3 nodeVar144;
vec3 nodeVar145;
bool nodeVar146;
vec3 nodeVar147;
vec4 nodeVar148;
vec4 nodeVar149;
float nodeVar150;
vec2 nodeVar151;
vec2 nodeVar152;
vec2 nodeVar153;
vec4 nodeVar154;
vec4 nodeVar155;
float nodeVar156;
float nodeVar157;
float nodeVar158;
vec3 nodeVar159;
vec3 nodeVar160;
vec3 nodeVar161;
bool nodeVar162;
vec3 nodeVar163;
vec4 nodeVar164;
vec4 nodeVar165;
vec3 nodeVar166;
vec3 nodeVar167;
vec3 nodeVar168;
bool nodeVar169;
vec3 nodeVar170;
vec4 nodeVar171;
vec4 nodeVar172;
float nodeVar173;
vec2 nodeVar174;
vec2 nodeVar175;
vec2 nodeVar176;
vec4 nodeVar177;
vec4 nodeVar178;
float nodeVar179;
float nodeVar180;
float nodeVar181;
vec3 nodeVar182;
vec3 nodeVar183;
vec3 nodeVar184;
bool nodeVar185;
vec3 nodeVar186;
vec4 nodeVar187;
vec4 nodeVar188;
vec3 nodeVar189;
vec3 nodeVar190;
vec3 nodeVar191;
bool nodeVar192;
vec3 nodeVar193;
vec4 nodeVar194;
vec4 nodeVar195;
vec2 nodeVar196;
vec2 nodeVar197;
vec2 nodeVar198;
vec4 nodeVar199;
vec4 nodeVar200;
float nodeVar201;
float nodeVar202;
vec3 nodeVar203;
vec3 nodeVar204;
bool nodeVar205;
vec3 nodeVar206;
vec4 nodeVar207;
vec3 nodeVar208;
vec3 nodeVar209;
bool nodeVar210;
vec3 nodeVar211;
vec4 nodeVar212;
float nodeVar213;
float nodeVar214;
vec3 nodeVar215;
vec3 nodeVar216;
bool nodeVar217;
vec3 nodeVar218;
vec4 nodeVar219;
vec3 nodeVar220;
vec3 nodeVar221;
bool nodeVar222;
vec3 nodeVar223;
vec4 nodeVar224;
float nodeVar225;
vec3 nodeVar226;
vec3 nodeVar227;
bool nodeVar228;
vec3 nodeVar229;
vec4 nodeVar230;
vec3 nodeVar231;
vec3 nodeVar232;
bool nodeVar233;
vec3 nodeVar234;
vec4 nodeVar235;
float nodeVar236;
vec3 nodeVar237;
vec3 nodeVar238;
bool nodeVar239;
vec3 nodeVar240;
vec4 nodeVar241;
vec3 nodeVar242;
vec3 nodeVar243;
bool nodeVar244;
vec3 nodeVar245;
vec4 nodeVar246;
float nodeVar247;
vec2 nodeVar248;
vec2 nodeVar249;
vec2 nodeVar250;
vec4 nodeVar251;
vec3 nodeVar252;
float nodeVar253;
vec2 nodeVar254;
vec3 nodeVar255;
vec3 nodeVar256;
bool nodeVar257;
vec3 nodeVar258;
vec4 nodeVar259;
float nodeVar260;
vec3 nodeVar261;
vec3 nodeVar262;
bool nodeVar263;
vec3 nodeVar264;
vec4 nodeVar265;
float nodeVar266;
float nodeVar267;
vec2 nodeVar268;
vec2 nodeVar269;
vec2 nodeVar270;
vec4 nodeVar271;
vec3 nodeVar272;
float nodeVar273;
vec2 nodeVar274;
vec2 nodeVar275;
vec2 nodeVar276;
vec4 nodeVar277;
vec2 nodeVar278;
vec2 nodeVar279;
vec2 nodeVar280;
vec4 nodeVar281;
vec4 nodeVar282;
// codes
vec3 fn ( uint key ) {
uint nodeVar0;
nodeVar0 = ( ( key ^ ( key >> 15u ) ) * 739982445u );
nodeVar0 = ( nodeVar0 ^ ( nodeVar0 >> 13u ) );
return vec3( float( ( nodeVar0 & 4290772992u ) ), float( ( nodeVar0 & 4190208u ) ), float( ( nodeVar0 & 4092u ) ) );
}
vec3 fn ( vec3 cell ) {
uvec3 nodeVar0;
nodeVar0 = ( uvec3( ( cell + vec3( 1048576.0 ) ) ) * uvec3( 2376512323u, 3625334849u, 3407524639u ) );
return ( fn( ( ( nodeVar0.x ^ nodeVar0.y ) ^ nodeVar0.z ) ) * ( vec3( 1.0 ) / ( vec3( 4194304.0, 4096.0, 4.0 ) * vec3( 1023.0 ) ) ) );
}
void main() {
// flow
// code
vec2 nodeConst0 = ( ( ( ( nodeVarying0 - vec2( 0.5 ) ) * vec2( 1.0, -1.0 ) ) * nodeUniform1.zw ) + nodeUniform1.xy );
nodeVar0 = normalize( ( nodeUniform0 * vec3( ( sin( nodeConst0.x ) * cos( nodeConst0.y ) ), sin( nodeConst0.y ), ( cos( nodeConst0.x ) * cos( nodeConst0.y ) ) ) ) );
nodeVar1 = vec4( nodeVar0, 0.0 );
nodeVar2 = vec2( ( ( nodeVar0.y * 0.5 ) + 0.5 ), 0.5 );
nodeVar4 = bool( nodeUniform3 );
if ( nodeVar4 ) {
nodeVar5 = nodeVar2;
nodeVar3 = vec2( nodeVar5.x, 1.0 - nodeVar5.y );
} else {
nodeVar3 = nodeVar2;
}
nodeVar6 = textureLod( nodeUniform2, nodeVar3, 0.0 );
nodeVar7 = ( ( ( nodeVar6.z * 0.75 ) + 0.35 ) * sqrt( min( nodeUniform4, 1.2 ) ) );
nodeVar8 = ( ( 1.0 - smoothstep( 0.00045, 0.0009, nodeUniform5 ) ) * nodeVar7 );
if ( ( nodeVar8 > 0.0 ) ) {
for ( int i = 0; i < 3; i ++ ) {
vec2 nodeConst1 = vec2( ( ( nodeVar1.xyz.zx.x * nodeUniform6.x ) - ( nodeVar1.xyz.zx.y * nodeUniform6.y ) ), ( ( nodeVar1.xyz.zx.x * nodeUniform6.y ) + ( nodeVar1.xyz.zx.y * nodeUniform6.x ) ) );
nodeVar9 = vec3( nodeConst1.y, nodeVar1.xyz.y, nodeConst1.x );
vec3 nodeConst2 = ( ( ( nodeVar9 * vec3( 25.0 ) ) + nodeUniform8 ) + nodeUniform9 );
nodeVar10 = nodeConst2;
nodeVar12 = bool( nodeUniform10 );
if ( nodeVar12 ) {
nodeVar13 = nodeVar10;
nodeVar11 = vec3( nodeVar13.x, 1.0 - nodeVar13.y, nodeVar13.z );
} else {
nodeVar11 = nodeVar10;
}
nodeVar14 = textureLod( nodeUniform7, nodeVar11, 0.0 );
nodeVar15 = ( ( ( ( nodeVar14 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ) * vec4( nodeVar8 ) );
vec3 nodeConst3 = cross( nodeVar15.xyz, nodeVar9 );
vec2 nodeConst4 = ( nodeUniform6 * vec2( 1.0, -1.0 ) );
vec2 nodeConst5 = vec2( ( ( nodeConst3.zx.x * nodeConst4.x ) - ( nodeConst3.zx.y * nodeConst4.y ) ), ( ( nodeConst3.zx.x * nodeConst4.y ) + ( nodeConst3.zx.y * nodeConst4.x ) ) );
nodeVar1 = ( nodeVar1 + vec4( ( vec3( nodeConst5.y, nodeConst3.y, nodeConst5.x ) * vec3( 0.00045 ) ), ( ( nodeVar15.y * 0.032 ) + ( nodeVar15.w * 0.02 ) ) ) );
}
}
nodeVar16 = ( ( 1.0 - smoothstep( 0.00075, 0.0015, nodeUniform5 ) ) * nodeVar7 );
if ( ( nodeVar16 > 0.0 ) ) {
for ( int i = 0; i < 3; i ++ ) {
vec2 nodeConst6 = vec2( ( ( nodeVar1.xyz.zx.x * nodeUniform6.x ) - ( nodeVar1.xyz.zx.y * nodeUniform6.y ) ), ( ( nodeVar1.xyz.zx.x * nodeUniform6.y ) + ( nodeVar1.xyz.zx.y * nodeUniform6.x ) ) );
nodeVar17 = vec3( nodeConst6.y, nodeVar1.xyz.y, nodeConst6.x );
vec3 nodeConst7 = ( ( ( nodeVar17 * vec3( 11.0 ) ) + nodeUniform8 ) + nodeUniform9 );
nodeVar18 = nodeConst7;
nodeVar20 = bool( nodeUniform11 );
if ( nodeVar20 ) {
nodeVar21 = nodeVar18;
nodeVar19 = vec3( nodeVar21.x, 1.0 - nodeVar21.y, nodeVar21.z );
} else {
nodeVar19 = nodeVar18;
}
nodeVar22 = textureLod( nodeUniform7, nodeVar19, 0.0 );
nodeVar23 = ( ( ( ( nodeVar22 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ) * vec4( nodeVar16 ) );
vec3 nodeConst8 = cross( nodeVar23.xyz, nodeVar17 );
vec2 nodeConst9 = ( nodeUniform6 * vec2( 1.0, -1.0 ) );
vec2 nodeConst10 = vec2( ( ( nodeConst8.zx.x * nodeConst9.x ) - ( nodeConst8.zx.y * nodeConst9.y ) ), ( ( nodeConst8.zx.x * nodeConst9.y ) + ( nodeConst8.zx.y * nodeConst9.x ) ) );
nodeVar1 = ( nodeVar1 + vec4( ( vec3( nodeConst10.y, nodeConst8.y, nodeConst10.x ) * vec3( 0.0012 ) ), ( ( nodeVar23.y * 0.032 ) + ( nodeVar23.w * 0.02 ) ) ) );
}
}
nodeVar24 = ( ( 1.0 - smoothstep( 0.0011, 0.0022, nodeUniform5 ) ) * nodeVar7 );
if ( ( nodeVar24 > 0.0 ) ) {
for ( int i = 0; i < 3; i ++ ) {
vec2 nodeConst11 = vec2( ( ( nodeVar1.xyz.zx.x * nodeUniform6.x ) - ( nodeVar1.xyz.zx.y * nodeUniform6.y ) ), ( ( nodeVar1.xyz.zx.x * nodeUniform6.y ) + ( nodeVar1.xyz.zx.y * nodeUniform6.x ) ) );
nodeVar25 = vec3( nodeConst11.y, nodeVar1.xyz.y, nodeConst11.x );
vec3 nodeConst12 = ( ( ( nodeVar25 * vec3( 4.6 ) ) + nodeUniform8 ) + nodeUniform9 );
nodeVar26 = nodeConst12;
nodeVar28 = bool( nodeUniform12 );
if ( nodeVar28 ) {
nodeVar29 = nodeVar26;
nodeVar27 = vec3( nodeVar29.x, 1.0 - nodeVar29.y, nodeVar29.z );
} else {
nodeVar27 = nodeVar26;
}
nodeVar30 = textureLod( nodeUniform7, nodeVar27, 0.0 );
nodeVar31 = ( ( ( ( nodeVar30 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ) * vec4( nodeVar24 ) );
vec3 nodeConst13 = cross( nodeVar31.xyz, nodeVar25 );
vec2 nodeConst14 = ( nodeUniform6 * vec2( 1.0, -1.0 ) );
vec2 nodeConst15 = vec2( ( ( nodeConst13.zx.x * nodeConst14.x ) - ( nodeConst13.zx.y * nodeConst14.y ) ), ( ( nodeConst13.zx.x * nodeConst14.y ) + ( nodeConst13.zx.y * nodeConst14.x ) ) );
nodeVar1 = ( nodeVar1 + vec4( ( vec3( nodeConst15.y, nodeConst13.y, nodeConst15.x ) * vec3( 0.0026 ) ), ( ( nodeVar31.y * 0.032 ) + ( nodeVar31.w * 0.02 ) ) ) );
}
}
nodeVar32 = normalize( nodeVar1.xyz );
nodeVar33 = vec3( 0.0, 0.0, 0.0 );
if ( ( dot( nodeVar32, nodeUniform13 ) < ( ( nodeUniform5 * -4.0 ) - 0.12 ) ) ) {
nodeVar34 = vec2( ( ( nodeVar32.y * 0.5 ) + 0.5 ), 0.5 );
if ( nodeVar4 ) {
nodeVar36 = nodeVar34;
nodeVar35 = vec2( nodeVar36.x, 1.0 - nodeVar36.y );
} else {
nodeVar35 = nodeVar34;
}
nodeVar37 = textureLod( nodeUniform2, nodeVar35, 0.0 );
nodeVar38 = vec2( nodeVar37.x, 0.5 );
nodeVar40 = bool( nodeUniform15 );
if ( nodeVar40 ) {
nodeVar41 = nodeVar38;
nodeVar39 = vec2( nodeVar41.x, 1.0 - nodeVar41.y );
} else {
nodeVar39 = nodeVar38;
}
nodeVar42 = textureLod( nodeUniform14, nodeVar39, 0.0 );
nodeVar33 = nodeVar42.xyz;
} else {
nodeVar43 = vec2( atan( nodeVar32.x, nodeVar32.z ), atan( nodeVar32.y, length( nodeVar32.xz ) ) );
nodeVar44 = nodeVar43;
nodeVar45 = 0.0;
nodeVar46 = vec4( 3.0, 0.0, 1.0, 0.0 );
for ( int i = 0; i < int( nodeUniform16 ); i ++ ) {
nodeVar47 = nodeUniform17[ i ];
nodeVar48 = vec2( ( ( nodeVar47.z * 1.55 ) / cos( nodeVar47.y ) ), nodeVar47.z );
nodeVar49 = ( vec2( ( ( fract( ( ( ( nodeVar43.x - nodeVar47.x ) / 6.283185307179586 ) + 0.5 ) ) - 0.5 ) * 6.283185307179586 ), ( nodeVar43.y - nodeVar47.y ) ) / nodeVar48 );
vec2 nodeConst16 = ( ( nodeVar49 + vec2( 3.0, 0.0 ) ) / vec2( 2.6, 1.0 ) );
nodeVar45 = ( nodeVar45 + ( exp( ( - dot( nodeConst16, nodeConst16 ) ) ) * nodeVar47.w ) );
nodeVar50 = length( nodeVar49 );
if ( ( nodeVar50 < 3.0 ) ) {
float nodeConst17 = ( 1.0 - smoothstep( 0.6, 3.0, nodeVar50 ) );
nodeVar51 = ( nodeConst17 * nodeConst17 );
float nodeConst18 = ( ( ( nodeVar51 * nodeVar51 ) * sign( nodeVar47.y ) ) * 1.5 );
vec2 nodeConst19 = vec2( cos( nodeConst18 ), sin( nodeConst18 ) );
nodeVar44 = ( nodeVar44 + ( ( ( vec2( ( ( nodeVar49.x * nodeConst19.x ) - ( nodeVar49.y * nodeConst19.y ) ), ( ( nodeVar49.x * nodeConst19.y ) + ( nodeVar49.y * nodeConst19.x ) ) ) * vec2( ( 1.0 - ( nodeVar51 * 0.62 ) ) ) ) - nodeVar49 ) * nodeVar48 ) );
if ( ( nodeVar50 < length( nodeVar46.xy ) ) ) {
nodeVar46 = vec4( nodeVar49.x, ( nodeVar49.y * sign( nodeVar47.y ) ), nodeVar47.zw );
}
}
}
nodeVar52 = vec3( ( sin( nodeVar44.x ) * cos( nodeVar44.y ) ), sin( nodeVar44.y ), ( cos( nodeVar44.x ) * cos( nodeVar44.y ) ) );
nodeVar53 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar54 = floor( ( nodeVar44.y / 0.09239978392911156 ) );
nodeVar55 = ( ( nodeVar54 + 0.5 ) * 0.09239978392911156 );
nodeVar56 = smoothstep( 0.8, 1.05, abs( nodeVar55 ) );
if ( ( ( fract( ( ( nodeVar54 * 0.382 ) + nodeUniform8.x ) ) < 0.3 ) && ( abs( nodeVar55 ) > 0.3 ) ) ) {
nodeVar57 = ( sqrt( ( nodeUniform16 / 16.0 ) ) * 0.6 );
} else {
nodeVar57 = 0.0;
}
nodeVar58 = mix( nodeVar57, clamp( ( nodeUniform4 - 0.2 ), 0.0, 0.7 ), nodeVar56 );
if ( ( nodeVar58 > 0.0 ) ) {
nodeVar59 = mix( 1.55, 1.0, nodeVar56 );
nodeVar60 = max( floor( ( ( cos( nodeVar55 ) * 68.0 ) / ( nodeVar59 * nodeVar59 ) ) ), 1.0 );
nodeVar61 = ( atan( nodeUniform6.y, nodeUniform6.x ) + ( nodeVar54 * 2.4 ) );
nodeVar62 = floor( ( ( ( nodeVar44.x + nodeVar61 ) / 6.283185307179586 ) * nodeVar60 ) );
nodeVar63 = fn( ( floor( ( nodeUniform8 * vec3( 500.0 ) ) ) + vec3( floor( mod( ( nodeVar62 + 0.5 ), nodeVar60 ) ), nodeVar54, 0.0 ) ) );
if ( ( nodeVar63.x < nodeVar58 ) ) {
nodeVar64 = ( ( mix( ( nodeVar63.y * nodeVar63.y ), sqrt( nodeVar63.y ), nodeVar56 ) * 0.6 ) + 0.4 );
nodeVar65 = ( ( vec2( nodeVar63.z, fract( ( nodeVar63.z * 17.0 ) ) ) - vec2( 0.5 ) ) * vec2( ( 1.0 - nodeVar64 ) ) );
nodeVar66 = vec2( ( ( ( ( ( nodeVar62 + nodeVar65.x ) + 0.5 ) / nodeVar60 ) * 6.283185307179586 ) - nodeVar61 ), ( ( ( nodeVar65.y * mix( 0.3, 1.0, nodeVar56 ) ) * 0.09239978392911156 ) + nodeVar55 ) );
nodeVar67 = vec3( ( sin( nodeVar66.x ) * cos( nodeVar66.y ) ), sin( nodeVar66.y ), ( cos( nodeVar66.x ) * cos( nodeVar66.y ) ) );
nodeVar68 = ( ( vec2( nodeVar59, 1.0 ) * vec2( nodeVar64 ) ) * vec2( 0.04619989196455578 ) );
nodeVar69 = normalize( vec3( nodeVar67.z, 0.0, ( - nodeVar67.x ) ) );
nodeVar70 = cross( nodeVar67, nodeVar69 );
nodeVar71 = ( vec2( dot( nodeVar52, nodeVar69 ), dot( nodeVar52, nodeVar70 ) ) / nodeVar68 );
nodeVar72 = length( nodeVar71 );
nodeVar73 = ( 1.0 - smoothstep( 0.15, 1.0, nodeVar72 ) );
nodeVar74 = ( ( nodeVar73 * sign( nodeVar67.y ) ) * 3.2 );
vec2 nodeConst20 = vec2( cos( nodeVar74 ), sin( nodeVar74 ) );
nodeVar75 = vec2( ( ( nodeVar71.x * nodeConst20.x ) - ( nodeVar71.y * nodeConst20.y ) ), ( ( nodeVar71.x * nodeConst20.y ) + ( nodeVar71.y * nodeConst20.x ) ) );
nodeVar76 = ( ( nodeVar75 - nodeVar71 ) * nodeVar68 );
if ( ( fract( ( nodeVar63.z * 7.0 ) ) < 0.72 ) ) {
nodeVar77 = 0.4;
} else {
nodeVar77 = -0.2;
}
nodeVar53 = vec4( ( ( nodeVar69 * vec3( nodeVar76.x ) ) + ( nodeVar70 * vec3( nodeVar76.y ) ) ), ( ( ( ( ( 1.0 - smoothstep( mix( 0.3, 0.0, nodeVar56 ), mix( 0.62, 0.8, nodeVar56 ), nodeVar72 ) ) - ( sqrt( nodeVar73 ) * 0.3 ) ) * nodeVar77 ) * mix( 1.0, 0.36, nodeVar56 ) ) + ( ( ( nodeVar75.x * nodeVar73 ) * nodeVar56 ) * 0.3 ) ) );
}
}
nodeVar78 = normalize( ( nodeVar52 + nodeVar53.xyz ) );
nodeVar79 = nodeVar78;
nodeVar80 = 0.0;
nodeVar81 = 0.0;
nodeVar82 = 0.25;
nodeVar83 = 0.0;
nodeVar84 = 0.0;
nodeVar85 = vec2( ( ( nodeVar78.y * 0.5 ) + 0.5 ), 0.5 );
if ( nodeVar4 ) {
nodeVar87 = nodeVar85;
nodeVar86 = vec2( nodeVar87.x, 1.0 - nodeVar87.y );
} else {
nodeVar86 = nodeVar85;
}
nodeVar88 = textureLod( nodeUniform2, nodeVar86, 0.0 );
nodeVar89 = nodeVar88;
nodeVar90 = smoothstep( 0.72, 0.9, abs( nodeVar78.y ) );
vec2 nodeConst21 = vec2( ( ( nodeVar78.zx.x * nodeUniform18.x ) - ( nodeVar78.zx.y * nodeUniform18.y ) ), ( ( nodeVar78.zx.x * nodeUniform18.y ) + ( nodeVar78.zx.y * nodeUniform18.x ) ) );
vec3 nodeConst22 = ( ( vec3( nodeConst21.y, nodeVar78.y, nodeConst21.x ) * vec3( 0.22, 0.6, 0.22 ) ) + nodeUniform8.yzx );
nodeVar91 = nodeConst22;
nodeVar93 = bool( nodeUniform19 );
if ( nodeVar93 ) {
nodeVar94 = nodeVar91;
nodeVar92 = vec3( nodeVar94.x, 1.0 - nodeVar94.y, nodeVar94.z );
} else {
nodeVar92 = nodeVar91;
}
nodeVar95 = textureLod( nodeUniform7, nodeVar92, 0.0 );
nodeVar96 = ( ( smoothstep( -0.55, 0.45, ( ( ( nodeVar95 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w ) * 0.95 ) + 0.2 );
vec3 nodeConst23 = ( nodeUniform8 + vec3( 0.0, ( nodeVar78.y * 0.75 ), 0.5 ) );
nodeVar97 = nodeConst23;
nodeVar99 = bool( nodeUniform20 );
if ( nodeVar99 ) {
nodeVar100 = nodeVar97;
nodeVar98 = vec3( nodeVar100.x, 1.0 - nodeVar100.y, nodeVar100.z );
} else {
nodeVar98 = nodeVar97;
}
nodeVar101 = textureLod( nodeUniform7, nodeVar98, 0.0 );
nodeVar102 = min( max( ( smoothstep( -0.15, 0.55, ( ( ( ( nodeVar101 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w + ( ( ( ( nodeVar95 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w * 0.35 ) ) ) + max( ( nodeVar45 - 0.02 ), 0.0 ) ), ( nodeVar90 * 0.8 ) ), 1.0 );
nodeVar103 = vec3( 1.0, mix( 0.6, 1.0, nodeVar90 ), 1.0 );
nodeVar104 = ( ( 1.0 - smoothstep( 0.015, 0.05, ( nodeUniform5 * 2.9 ) ) ) * mix( 0.75, 1.0, nodeVar102 ) );
for ( int i = 0; i < 3; i ++ ) {
nodeVar105 = vec2( ( ( nodeVar79.y * 0.5 ) + 0.5 ), 0.5 );
if ( nodeVar4 ) {
nodeVar107 = nodeVar105;
nodeVar106 = vec2( nodeVar107.x, 1.0 - nodeVar107.y );
} else {
nodeVar106 = nodeVar105;
}
nodeVar108 = textureLod( nodeUniform2, nodeVar106, 0.0 );
nodeVar109 = nodeVar108;
nodeVar110 = ( ( nodeVar109.y * 2.0 ) - 1.0 );
nodeVar111 = ( ( min( ( ( ( nodeVar109.z + ( ( 1.0 - abs( nodeVar110 ) ) * 0.35 ) ) * nodeVar96 ) + nodeVar45 ), 1.15 ) * nodeUniform4 ) * nodeVar104 );
nodeVar112 = smoothstep( -0.7, 0.7, nodeVar110 );
if ( ( ( nodeVar112 * nodeVar104 ) > 0.0 ) ) {
vec2 nodeConst24 = vec2( ( ( nodeVar79.zx.x * nodeUniform6.x ) - ( nodeVar79.zx.y * nodeUniform6.y ) ), ( ( nodeVar79.zx.x * nodeUniform6.y ) + ( nodeVar79.zx.y * nodeUniform6.x ) ) );
nodeVar113 = vec3( nodeConst24.y, nodeVar79.y, nodeConst24.x );
vec3 nodeConst25 = ( ( ( ( nodeVar113 * vec3( 1.0, 1.3, 1.0 ) ) * vec3( 2.9 ) ) + nodeUniform8 ) + nodeUniform9 );
nodeVar114 = nodeConst25;
nodeVar116 = bool( nodeUniform21 );
if ( nodeVar116 ) {
nodeVar117 = nodeVar114;
nodeVar115 = vec3( nodeVar117.x, 1.0 - nodeVar117.y, nodeVar117.z );
} else {
nodeVar115 = nodeVar114;
}
nodeVar118 = textureLod( nodeUniform7, nodeVar115, 0.0 );
nodeVar119 = ( ( ( nodeVar118 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) );
vec3 nodeConst26 = cross( ( nodeVar119.xyz * vec3( 1.0, 1.3, 1.0 ) ), nodeVar113 );
vec2 nodeConst27 = ( nodeUniform6 * vec2( 1.0, -1.0 ) );
vec2 nodeConst28 = vec2( ( ( nodeConst26.zx.x * nodeConst27.x ) - ( nodeConst26.zx.y * nodeConst27.y ) ), ( ( nodeConst26.zx.x * nodeConst27.y ) + ( nodeConst26.zx.y * nodeConst27.x ) ) );
nodeVar79 = ( nodeVar79 + ( ( ( ( vec3( nodeConst28.y, nodeConst26.y, nodeConst28.x ) * nodeVar103 ) * vec3( nodeVar112 ) ) * vec3( nodeVar111 ) ) * vec3( 0.0036 ) ) );
float nodeConst29 = ( nodeVar112 * min( nodeVar111, 1.0 ) );
nodeVar83 = ( nodeVar83 + ( ( nodeVar119.w * nodeConst29 ) * ( ( nodeVar109.w * 0.5 ) + 0.6 ) ) );
nodeVar84 = ( nodeVar84 + ( ( nodeVar119.y * nodeConst29 ) * 1.70293863659264 ) );
}
float nodeConst30 = ( 1.0 - nodeVar112 );
if ( ( ( nodeConst30 * nodeVar104 ) > 0.0 ) ) {
vec2 nodeConst31 = vec2( ( ( nodeVar79.zx.x * nodeUniform18.x ) - ( nodeVar79.zx.y * nodeUniform18.y ) ), ( ( nodeVar79.zx.x * nodeUniform18.y ) + ( nodeVar79.zx.y * nodeUniform18.x ) ) );
nodeVar120 = vec3( nodeConst31.y, nodeVar79.y, nodeConst31.x );
vec3 nodeConst32 = ( ( ( ( nodeVar120 * vec3( 1.0, 1.3, 1.0 ) ) * vec3( 2.9 ) ) + nodeUniform8.zxy ) + nodeUniform9 );
nodeVar121 = nodeConst32;
nodeVar123 = bool( nodeUniform22 );
if ( nodeVar123 ) {
nodeVar124 = nodeVar121;
nodeVar122 = vec3( nodeVar124.x, 1.0 - nodeVar124.y, nodeVar124.z );
} else {
nodeVar122 = nodeVar121;
}
nodeVar125 = textureLod( nodeUniform7, nodeVar122, 0.0 );
nodeVar126 = ( ( ( nodeVar125 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) );
vec3 nodeConst33 = cross( ( nodeVar126.xyz * vec3( 1.0, 1.3, 1.0 ) ), nodeVar120 );
vec2 nodeConst34 = ( nodeUniform18 * vec2( 1.0, -1.0 ) );
vec2 nodeConst35 = vec2( ( ( nodeConst33.zx.x * nodeConst34.x ) - ( nodeConst33.zx.y * nodeConst34.y ) ), ( ( nodeConst33.zx.x * nodeConst34.y ) + ( nodeConst33.zx.y * nodeConst34.x ) ) );
nodeVar79 = ( nodeVar79 + ( ( ( ( vec3( nodeConst35.y, nodeConst33.y, nodeConst35.x ) * nodeVar103 ) * vec3( nodeConst30 ) ) * vec3( nodeVar111 ) ) * vec3( 0.0036 ) ) );
float nodeConst36 = ( nodeConst30 * min( nodeVar111, 1.0 ) );
nodeVar83 = ( nodeVar83 + ( ( nodeVar126.w * nodeConst36 ) * ( ( nodeVar109.w * 0.5 ) + 0.6 ) ) );
nodeVar84 = ( nodeVar84 + ( ( nodeVar126.y * nodeConst36 ) * 1.70293863659264 ) );
}
nodeVar79 = normalize( ( nodeVar79 + ( vec3( nodeVar79.z, 0.0, ( - nodeVar79.x ) ) * vec3( ( nodeVar110 * -0.003 ) ) ) ) );
nodeVar80 = ( nodeVar80 + ( nodeVar109.x * nodeVar82 ) );
nodeVar81 = ( nodeVar81 + nodeVar82 );
nodeVar82 = ( nodeVar82 * 1.3 );
}
nodeVar127 = ( ( 1.0 - smoothstep( 0.015, 0.05, ( nodeUniform5 * 1.35 ) ) ) * mix( 0.35, 1.0, nodeVar102 ) );
for ( int i = 0; i < 1; i ++ ) {
nodeVar128 = vec2( ( ( nodeVar79.y * 0.5 ) + 0.5 ), 0.5 );
if ( nodeVar4 ) {
nodeVar130 = nodeVar128;
nodeVar129 = vec2( nodeVar130.x, 1.0 - nodeVar130.y );
} else {
nodeVar129 = nodeVar128;
}
nodeVar131 = textureLod( nodeUniform2, nodeVar129, 0.0 );
nodeVar132 = nodeVar131;
nodeVar133 = ( ( nodeVar132.y * 2.0 ) - 1.0 );
nodeVar134 = ( ( min( ( ( ( nodeVar132.z + ( ( 1.0 - abs( nodeVar133 ) ) * 0.35 ) ) * nodeVar96 ) + nodeVar45 ), 1.15 ) * nodeUniform4 ) * nodeVar127 );
nodeVar135 = smoothstep( -0.7, 0.7, nodeVar133 );
if ( ( ( nodeVar135 * nodeVar127 ) > 0.0 ) ) {
vec2 nodeConst37 = vec2( ( ( nodeVar79.zx.x * nodeUniform6.x ) - ( nodeVar79.zx.y * nodeUniform6.y ) ), ( ( nodeVar79.zx.x * nodeUniform6.y ) + ( nodeVar79.zx.y * nodeUniform6.x ) ) );
nodeVar136 = vec3( nodeConst37.y, nodeVar79.y, nodeConst37.x );
vec3 nodeConst38 = ( ( ( ( nodeVar136 * vec3( 1.0, 1.3, 1.0 ) ) * vec3( 1.35 ) ) + nodeUniform8 ) + nodeUniform9 );
nodeVar137 = nodeConst38;
nodeVar139 = bool( nodeUniform23 );
if ( nodeVar139 ) {
nodeVar140 = nodeVar137;
nodeVar138 = vec3( nodeVar140.x, 1.0 - nodeVar140.y, nodeVar140.z );
} else {
nodeVar138 = nodeVar137;
}
nodeVar141 = textureLod( nodeUniform7, nodeVar138, 0.0 );
nodeVar142 = ( ( ( nodeVar141 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) );
vec3 nodeConst39 = cross( ( nodeVar142.xyz * vec3( 1.0, 1.3, 1.0 ) ), nodeVar136 );
vec2 nodeConst40 = ( nodeUniform6 * vec2( 1.0, -1.0 ) );
vec2 nodeConst41 = vec2( ( ( nodeConst39.zx.x * nodeConst40.x ) - ( nodeConst39.zx.y * nodeConst40.y ) ), ( ( nodeConst39.zx.x * nodeConst40.y ) + ( nodeConst39.zx.y * nodeConst40.x ) ) );
nodeVar79 = ( nodeVar79 + ( ( ( ( vec3( nodeConst41.y, nodeConst39.y, nodeConst41.x ) * nodeVar103 ) * vec3( nodeVar135 ) ) * vec3( nodeVar134 ) ) * vec3( 0.0125 ) ) );
float nodeConst42 = ( nodeVar135 * min( nodeVar134, 1.0 ) );
nodeVar83 = ( nodeVar83 + ( ( nodeVar142.w * nodeConst42 ) * ( ( nodeVar132.w * 0.5 ) + 0.6 ) ) );
nodeVar84 = ( nodeVar84 + ( ( nodeVar142.y * nodeConst42 ) * 1.161895003862225 ) );
}
float nodeConst43 = ( 1.0 - nodeVar135 );
if ( ( ( nodeConst43 * nodeVar127 ) > 0.0 ) ) {
vec2 nodeConst44 = vec2( ( ( nodeVar79.zx.x * nodeUniform18.x ) - ( nodeVar79.zx.y * nodeUniform18.y ) ), ( ( nodeVar79.zx.x * nodeUniform18.y ) + ( nodeVar79.zx.y * nodeUniform18.x ) ) );
nodeVar143 = vec3( nodeConst44.y, nodeVar79.y, nodeConst44.x );
vec3 nodeConst45 = ( ( ( ( nodeVar143 * vec3( 1.0, 1.3, 1.0 ) ) * vec3( 1.35 ) ) + nodeUniform8.zxy ) + nodeUniform9 );
nodeVar144 = nodeConst45;
nodeVar146 = bool( nodeUniform24 );
if ( nodeVar146 ) {
nodeVar147 = nodeVar144;
nodeVar145 = vec3( nodeVar147.x, 1.0 - nodeVar147.y, nodeVar147.z );
} else {
nodeVar145 = nodeVar144;
}
nodeVar148 = textureLod( nodeUniform7, nodeVar145, 0.0 );
nodeVar149 = ( ( ( nodeVar148 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) );
vec3 nodeConst46 = cross( ( nodeVar149.xyz * vec3( 1.0, 1.3, 1.0 ) ), nodeVar143 );
vec2 nodeConst47 = ( nodeUniform18 * vec2( 1.0, -1.0 ) );
vec2 nodeConst48 = vec2( ( ( nodeConst46.zx.x * nodeConst47.x ) - ( nodeConst46.zx.y * nodeConst47.y ) ), ( ( nodeConst46.zx.x * nodeConst47.y ) + ( nodeConst46.zx.y * nodeConst47.x ) ) );
nodeVar79 = ( nodeVar79 + ( ( ( ( vec3( nodeConst48.y, nodeConst46.y, nodeConst48.x ) * nodeVar103 ) * vec3( nodeConst43 ) ) * vec3( nodeVar134 ) ) * vec3( 0.0125 ) ) );
float nodeConst49 = ( nodeConst43 * min( nodeVar134, 1.0 ) );
nodeVar83 = ( nodeVar83 + ( ( nodeVar149.w * nodeConst49 ) * ( ( nodeVar132.w * 0.5 ) + 0.6 ) ) );
nodeVar84 = ( nodeVar84 + ( ( nodeVar149.y * nodeConst49 ) * 1.161895003862225 ) );
}
nodeVar79 = normalize( ( nodeVar79 + ( vec3( nodeVar79.z, 0.0, ( - nodeVar79.x ) ) * vec3( ( nodeVar133 * -0.013 ) ) ) ) );
nodeVar80 = ( nodeVar80 + ( nodeVar132.x * nodeVar82 ) );
nodeVar81 = ( nodeVar81 + nodeVar82 );
nodeVar82 = ( nodeVar82 * 1.3 );
}
nodeVar150 = ( ( 1.0 - smoothstep( 0.015, 0.05, ( nodeUniform5 * 0.72 ) ) ) * mix( 0.0, 1.0, nodeVar102 ) );
for ( int i = 0; i < 4; i ++ ) {
nodeVar151 = vec2( ( ( nodeVar79.y * 0.5 ) + 0.5 ), 0.5 );
if ( nodeVar4 ) {
nodeVar153 = nodeVar151;
nodeVar152 = vec2( nodeVar153.x, 1.0 - nodeVar153.y );
} else {
nodeVar152 = nodeVar151;
}
nodeVar154 = textureLod( nodeUniform2, nodeVar152, 0.0 );
nodeVar155 = nodeVar154;
nodeVar156 = ( ( nodeVar155.y * 2.0 ) - 1.0 );
nodeVar157 = ( ( min( ( ( ( nodeVar155.z + ( ( 1.0 - abs( nodeVar156 ) ) * 0.35 ) ) * nodeVar96 ) + nodeVar45 ), 1.15 ) * nodeUniform4 ) * nodeVar150 );
nodeVar158 = smoothstep( -0.7, 0.7, nodeVar156 );
if ( ( ( nodeVar158 * nodeVar150 ) > 0.0 ) ) {
vec2 nodeConst50 = vec2( ( ( nodeVar79.zx.x * nodeUniform6.x ) - ( nodeVar79.zx.y * nodeUniform6.y ) ), ( ( nodeVar79.zx.x * nodeUniform6.y ) + ( nodeVar79.zx.y * nodeUniform6.x ) ) );
nodeVar159 = vec3( nodeConst50.y, nodeVar79.y, nodeConst50.x );
vec3 nodeConst51 = ( ( ( ( nodeVar159 * vec3( 1.0, 1.3, 1.0 ) ) * vec3( 0.72 ) ) + nodeUniform8 ) + nodeUniform9 );
nodeVar160 = nodeConst51;
nodeVar162 = bool( nodeUniform25 );
if ( nodeVar162 ) {
nodeVar163 = nodeVar160;
nodeVar161 = vec3( nodeVar163.x, 1.0 - nodeVar163.y, nodeVar163.z );
} else {
nodeVar161 = nodeVar160;
}
nodeVar164 = textureLod( nodeUniform7, nodeVar161, 0.0 );
nodeVar165 = ( ( ( nodeVar164 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) );
vec3 nodeConst52 = cross( ( nodeVar165.xyz * vec3( 1.0, 1.3, 1.0 ) ), nodeVar159 );
vec2 nodeConst53 = ( nodeUniform6 * vec2( 1.0, -1.0 ) );
vec2 nodeConst54 = vec2( ( ( nodeConst52.zx.x * nodeConst53.x ) - ( nodeConst52.zx.y * nodeConst53.y ) ), ( ( nodeConst52.zx.x * nodeConst53.y ) + ( nodeConst52.zx.y * nodeConst53.x ) ) );
nodeVar79 = ( nodeVar79 + ( ( ( ( vec3( nodeConst54.y, nodeConst52.y, nodeConst54.x ) * nodeVar103 ) * vec3( nodeVar158 ) ) * vec3( nodeVar157 ) ) * vec3( 0.022 ) ) );
float nodeConst55 = ( nodeVar158 * min( nodeVar157, 1.0 ) );
nodeVar83 = ( nodeVar83 + ( ( nodeVar165.w * nodeConst55 ) * ( ( nodeVar155.w * 0.5 ) + 0.6 ) ) );
nodeVar84 = ( nodeVar84 + ( ( nodeVar165.y * nodeConst55 ) * 0.848528137423857 ) );
}
float nodeConst56 = ( 1.0 - nodeVar158 );
if ( ( ( nodeConst56 * nodeVar150 ) > 0.0 ) ) {
vec2 nodeConst57 = vec2( ( ( nodeVar79.zx.x * nodeUniform18.x ) - ( nodeVar79.zx.y * nodeUniform18.y ) ), ( ( nodeVar79.zx.x * nodeUniform18.y ) + ( nodeVar79.zx.y * nodeUniform18.x ) ) );
nodeVar166 = vec3( nodeConst57.y, nodeVar79.y, nodeConst57.x );
vec3 nodeConst58 = ( ( ( ( nodeVar166 * vec3( 1.0, 1.3, 1.0 ) ) * vec3( 0.72 ) ) + nodeUniform8.zxy ) + nodeUniform9 );
nodeVar167 = nodeConst58;
nodeVar169 = bool( nodeUniform26 );
if ( nodeVar169 ) {
nodeVar170 = nodeVar167;
nodeVar168 = vec3( nodeVar170.x, 1.0 - nodeVar170.y, nodeVar170.z );
} else {
nodeVar168 = nodeVar167;
}
nodeVar171 = textureLod( nodeUniform7, nodeVar168, 0.0 );
nodeVar172 = ( ( ( nodeVar171 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) );
vec3 nodeConst59 = cross( ( nodeVar172.xyz * vec3( 1.0, 1.3, 1.0 ) ), nodeVar166 );
vec2 nodeConst60 = ( nodeUniform18 * vec2( 1.0, -1.0 ) );
vec2 nodeConst61 = vec2( ( ( nodeConst59.zx.x * nodeConst60.x ) - ( nodeConst59.zx.y * nodeConst60.y ) ), ( ( nodeConst59.zx.x * nodeConst60.y ) + ( nodeConst59.zx.y * nodeConst60.x ) ) );
nodeVar79 = ( nodeVar79 + ( ( ( ( vec3( nodeConst61.y, nodeConst59.y, nodeConst61.x ) * nodeVar103 ) * vec3( nodeConst56 ) ) * vec3( nodeVar157 ) ) * vec3( 0.022 ) ) );
float nodeConst62 = ( nodeConst56 * min( nodeVar157, 1.0 ) );
nodeVar83 = ( nodeVar83 + ( ( nodeVar172.w * nodeConst62 ) * ( ( nodeVar155.w * 0.5 ) + 0.6 ) ) );
nodeVar84 = ( nodeVar84 + ( ( nodeVar172.y * nodeConst62 ) * 0.848528137423857 ) );
}
nodeVar79 = normalize( ( nodeVar79 + ( vec3( nodeVar79.z, 0.0, ( - nodeVar79.x ) ) * vec3( ( nodeVar156 * -0.008 ) ) ) ) );
nodeVar80 = ( nodeVar80 + ( nodeVar155.x * nodeVar82 ) );
nodeVar81 = ( nodeVar81 + nodeVar82 );
nodeVar82 = ( nodeVar82 * 1.3 );
}
nodeVar173 = ( ( 1.0 - smoothstep( 0.015, 0.05, ( nodeUniform5 * 0.3 ) ) ) * mix( 0.0, 1.0, nodeVar102 ) );
for ( int i = 0; i < 1; i ++ ) {
nodeVar174 = vec2( ( ( nodeVar79.y * 0.5 ) + 0.5 ), 0.5 );
if ( nodeVar4 ) {
nodeVar176 = nodeVar174;
nodeVar175 = vec2( nodeVar176.x, 1.0 - nodeVar176.y );
} else {
nodeVar175 = nodeVar174;
}
nodeVar177 = textureLod( nodeUniform2, nodeVar175, 0.0 );
nodeVar178 = nodeVar177;
nodeVar179 = ( ( nodeVar178.y * 2.0 ) - 1.0 );
nodeVar180 = ( ( min( ( ( ( nodeVar178.z + ( ( 1.0 - abs( nodeVar179 ) ) * 0.35 ) ) * nodeVar96 ) + nodeVar45 ), 1.15 ) * nodeUniform4 ) * nodeVar173 );
nodeVar181 = smoothstep( -0.7, 0.7, nodeVar179 );
if ( ( ( nodeVar181 * nodeVar173 ) > 0.0 ) ) {
vec2 nodeConst63 = vec2( ( ( nodeVar79.zx.x * nodeUniform6.x ) - ( nodeVar79.zx.y * nodeUniform6.y ) ), ( ( nodeVar79.zx.x * nodeUniform6.y ) + ( nodeVar79.zx.y * nodeUniform6.x ) ) );
nodeVar182 = vec3( nodeConst63.y, nodeVar79.y, nodeConst63.x );
vec3 nodeConst64 = ( ( ( ( nodeVar182 * vec3( 1.0, 1.3, 1.0 ) ) * vec3( 0.3 ) ) + nodeUniform8 ) + nodeUniform9 );
nodeVar183 = nodeConst64;
nodeVar185 = bool( nodeUniform27 );
if ( nodeVar185 ) {
nodeVar186 = nodeVar183;
nodeVar184 = vec3( nodeVar186.x, 1.0 - nodeVar186.y, nodeVar186.z );
} else {
nodeVar184 = nodeVar183;
}
nodeVar187 = textureLod( nodeUniform7, nodeVar184, 0.0 );
nodeVar188 = ( ( ( nodeVar187 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) );
vec3 nodeConst65 = cross( ( nodeVar188.xyz * vec3( 1.0, 1.3, 1.0 ) ), nodeVar182 );
vec2 nodeConst66 = ( nodeUniform6 * vec2( 1.0, -1.0 ) );
vec2 nodeConst67 = vec2( ( ( nodeConst65.zx.x * nodeConst66.x ) - ( nodeConst65.zx.y * nodeConst66.y ) ), ( ( nodeConst65.zx.x * nodeConst66.y ) + ( nodeConst65.zx.y * nodeConst66.x ) ) );
nodeVar79 = ( nodeVar79 + ( ( ( ( vec3( nodeConst67.y, nodeConst65.y, nodeConst67.x ) * nodeVar103 ) * vec3( nodeVar181 ) ) * vec3( nodeVar180 ) ) * vec3( 0.015 ) ) );
float nodeConst68 = ( nodeVar181 * min( nodeVar180, 1.0 ) );
nodeVar83 = ( nodeVar83 + ( ( nodeVar188.w * nodeConst68 ) * ( ( nodeVar178.w * 0.5 ) + 0.6 ) ) );
nodeVar84 = ( nodeVar84 + ( ( nodeVar188.y * nodeConst68 ) * 0.5477225575051661 ) );
}
float nodeConst69 = ( 1.0 - nodeVar181 );
if ( ( ( nodeConst69 * nodeVar173 ) > 0.0 ) ) {
vec2 nodeConst70 = vec2( ( ( nodeVar79.zx.x * nodeUniform18.x ) - ( nodeVar79.zx.y * nodeUniform18.y ) ), ( ( nodeVar79.zx.x * nodeUniform18.y ) + ( nodeVar79.zx.y * nodeUniform18.x ) ) );
nodeVar189 = vec3( nodeConst70.y, nodeVar79.y, nodeConst70.x );
vec3 nodeConst71 = ( ( ( ( nodeVar189 * vec3( 1.0, 1.3, 1.0 ) ) * vec3( 0.3 ) ) + nodeUniform8.zxy ) + nodeUniform9 );
nodeVar190 = nodeConst71;
nodeVar192 = bool( nodeUniform28 );
if ( nodeVar192 ) {
nodeVar193 = nodeVar190;
nodeVar191 = vec3( nodeVar193.x, 1.0 - nodeVar193.y, nodeVar193.z );
} else {
nodeVar191 = nodeVar190;
}
nodeVar194 = textureLod( nodeUniform7, nodeVar191, 0.0 );
nodeVar195 = ( ( ( nodeVar194 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) );
vec3 nodeConst72 = cross( ( nodeVar195.xyz * vec3( 1.0, 1.3, 1.0 ) ), nodeVar189 );
vec2 nodeConst73 = ( nodeUniform18 * vec2( 1.0, -1.0 ) );
vec2 nodeConst74 = vec2( ( ( nodeConst72.zx.x * nodeConst73.x ) - ( nodeConst72.zx.y * nodeConst73.y ) ), ( ( nodeConst72.zx.x * nodeConst73.y ) + ( nodeConst72.zx.y * nodeConst73.x ) ) );
nodeVar79 = ( nodeVar79 + ( ( ( ( vec3( nodeConst74.y, nodeConst72.y, nodeConst74.x ) * nodeVar103 ) * vec3( nodeConst69 ) ) * vec3( nodeVar180 ) ) * vec3( 0.015 ) ) );
float nodeConst75 = ( nodeConst69 * min( nodeVar180, 1.0 ) );
nodeVar83 = ( nodeVar83 + ( ( nodeVar195.w * nodeConst75 ) * ( ( nodeVar178.w * 0.5 ) + 0.6 ) ) );
nodeVar84 = ( nodeVar84 + ( ( nodeVar195.y * nodeConst75 ) * 0.5477225575051661 ) );
}
nodeVar79 = normalize( ( nodeVar79 + ( vec3( nodeVar79.z, 0.0, ( - nodeVar79.x ) ) * vec3( ( nodeVar179 * -0.02 ) ) ) ) );
nodeVar80 = ( nodeVar80 + ( nodeVar178.x * nodeVar82 ) );
nodeVar81 = ( nodeVar81 + nodeVar82 );
nodeVar82 = ( nodeVar82 * 1.3 );
}
nodeVar196 = vec2( ( ( nodeVar79.y * 0.5 ) + 0.5 ), 0.5 );
if ( nodeVar4 ) {
nodeVar198 = nodeVar196;
nodeVar197 = vec2( nodeVar198.x, 1.0 - nodeVar198.y );
} else {
nodeVar197 = nodeVar196;
}
nodeVar199 = textureLod( nodeUniform2, nodeVar197, 0.0 );
nodeVar200 = nodeVar199;
nodeVar201 = smoothstep( 0.3, 0.7, nodeVar200.y );
nodeVar202 = 0.0;
if ( ( nodeVar201 < 1.0 ) ) {
vec2 nodeConst76 = vec2( ( ( nodeVar79.zx.x * nodeUniform18.x ) - ( nodeVar79.zx.y * nodeUniform18.y ) ), ( ( nodeVar79.zx.x * nodeUniform18.y ) + ( nodeVar79.zx.y * nodeUniform18.x ) ) );
vec3 nodeConst77 = ( vec3( 1.0, 7.0, 1.0 ) * vec3( 0.27 ) );
vec3 nodeConst78 = ( ( vec3( nodeConst76.y, nodeVar79.y, nodeConst76.x ) * nodeConst77 ) + nodeUniform8 );
nodeVar203 = nodeConst78;
nodeVar205 = bool( nodeUniform29 );
if ( nodeVar205 ) {
nodeVar206 = nodeVar203;
nodeVar204 = vec3( nodeVar206.x, 1.0 - nodeVar206.y, nodeVar206.z );
} else {
nodeVar204 = nodeVar203;
}
nodeVar207 = textureLod( nodeUniform7, nodeVar204, 0.0 );
nodeVar202 = ( ( ( nodeVar207 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w;
}
if ( ( nodeVar201 > 0.0 ) ) {
vec2 nodeConst79 = vec2( ( ( nodeVar79.zx.x * nodeUniform6.x ) - ( nodeVar79.zx.y * nodeUniform6.y ) ), ( ( nodeVar79.zx.x * nodeUniform6.y ) + ( nodeVar79.zx.y * nodeUniform6.x ) ) );
vec3 nodeConst77 = ( vec3( 1.0, 7.0, 1.0 ) * vec3( 0.27 ) );
vec3 nodeConst80 = ( ( vec3( nodeConst79.y, nodeVar79.y, nodeConst79.x ) * nodeConst77 ) + nodeUniform8 );
nodeVar208 = nodeConst80;
nodeVar210 = bool( nodeUniform30 );
if ( nodeVar210 ) {
nodeVar211 = nodeVar208;
nodeVar209 = vec3( nodeVar211.x, 1.0 - nodeVar211.y, nodeVar211.z );
} else {
nodeVar209 = nodeVar208;
}
nodeVar212 = textureLod( nodeUniform7, nodeVar209, 0.0 );
nodeVar202 = mix( nodeVar202, ( ( ( nodeVar212 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w, nodeVar201 );
}
nodeVar213 = ( nodeVar202 * ( 1.0 - smoothstep( 0.015, 0.05, ( nodeUniform5 * 1.08 ) ) ) );
nodeVar214 = 0.0;
if ( ( nodeVar201 < 1.0 ) ) {
vec2 nodeConst81 = vec2( ( ( nodeVar79.zx.x * nodeUniform18.x ) - ( nodeVar79.zx.y * nodeUniform18.y ) ), ( ( nodeVar79.zx.x * nodeUniform18.y ) + ( nodeVar79.zx.y * nodeUniform18.x ) ) );
vec3 nodeConst82 = ( vec3( 1.0, 7.0, 1.0 ) * vec3( 0.75 ) );
vec3 nodeConst83 = ( ( vec3( nodeConst81.y, nodeVar79.y, nodeConst81.x ) * nodeConst82 ) + nodeUniform8 );
nodeVar215 = nodeConst83;
nodeVar217 = bool( nodeUniform31 );
if ( nodeVar217 ) {
nodeVar218 = nodeVar215;
nodeVar216 = vec3( nodeVar218.x, 1.0 - nodeVar218.y, nodeVar218.z );
} else {
nodeVar216 = nodeVar215;
}
nodeVar219 = textureLod( nodeUniform7, nodeVar216, 0.0 );
nodeVar214 = ( ( ( nodeVar219 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w;
}
if ( ( nodeVar201 > 0.0 ) ) {
vec2 nodeConst84 = vec2( ( ( nodeVar79.zx.x * nodeUniform6.x ) - ( nodeVar79.zx.y * nodeUniform6.y ) ), ( ( nodeVar79.zx.x * nodeUniform6.y ) + ( nodeVar79.zx.y * nodeUniform6.x ) ) );
vec3 nodeConst82 = ( vec3( 1.0, 7.0, 1.0 ) * vec3( 0.75 ) );
vec3 nodeConst85 = ( ( vec3( nodeConst84.y, nodeVar79.y, nodeConst84.x ) * nodeConst82 ) + nodeUniform8 );
nodeVar220 = nodeConst85;
nodeVar222 = bool( nodeUniform32 );
if ( nodeVar222 ) {
nodeVar223 = nodeVar220;
nodeVar221 = vec3( nodeVar223.x, 1.0 - nodeVar223.y, nodeVar223.z );
} else {
nodeVar221 = nodeVar220;
}
nodeVar224 = textureLod( nodeUniform7, nodeVar221, 0.0 );
nodeVar214 = mix( nodeVar214, ( ( ( nodeVar224 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w, nodeVar201 );
}
nodeVar225 = 0.0;
if ( ( nodeVar201 < 1.0 ) ) {
vec2 nodeConst86 = vec2( ( ( nodeVar79.zx.x * nodeUniform18.x ) - ( nodeVar79.zx.y * nodeUniform18.y ) ), ( ( nodeVar79.zx.x * nodeUniform18.y ) + ( nodeVar79.zx.y * nodeUniform18.x ) ) );
vec3 nodeConst87 = ( vec3( 1.0, 7.0, 1.0 ) * vec3( 1.8 ) );
vec3 nodeConst88 = ( ( vec3( nodeConst86.y, nodeVar79.y, nodeConst86.x ) * nodeConst87 ) + nodeUniform8 );
nodeVar226 = nodeConst88;
nodeVar228 = bool( nodeUniform33 );
if ( nodeVar228 ) {
nodeVar229 = nodeVar226;
nodeVar227 = vec3( nodeVar229.x, 1.0 - nodeVar229.y, nodeVar229.z );
} else {
nodeVar227 = nodeVar226;
}
nodeVar230 = textureLod( nodeUniform7, nodeVar227, 0.0 );
nodeVar225 = ( ( ( nodeVar230 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w;
}
if ( ( nodeVar201 > 0.0 ) ) {
vec2 nodeConst89 = vec2( ( ( nodeVar79.zx.x * nodeUniform6.x ) - ( nodeVar79.zx.y * nodeUniform6.y ) ), ( ( nodeVar79.zx.x * nodeUniform6.y ) + ( nodeVar79.zx.y * nodeUniform6.x ) ) );
vec3 nodeConst87 = ( vec3( 1.0, 7.0, 1.0 ) * vec3( 1.8 ) );
vec3 nodeConst90 = ( ( vec3( nodeConst89.y, nodeVar79.y, nodeConst89.x ) * nodeConst87 ) + nodeUniform8 );
nodeVar231 = nodeConst90;
nodeVar233 = bool( nodeUniform34 );
if ( nodeVar233 ) {
nodeVar234 = nodeVar231;
nodeVar232 = vec3( nodeVar234.x, 1.0 - nodeVar234.y, nodeVar234.z );
} else {
nodeVar232 = nodeVar231;
}
nodeVar235 = textureLod( nodeUniform7, nodeVar232, 0.0 );
nodeVar225 = mix( nodeVar225, ( ( ( nodeVar235 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w, nodeVar201 );
}
nodeVar236 = 0.0;
if ( ( nodeVar90 > 0.0 ) ) {
vec2 nodeConst91 = vec2( ( ( nodeVar79.zx.x * nodeUniform18.x ) - ( nodeVar79.zx.y * nodeUniform18.y ) ), ( ( nodeVar79.zx.x * nodeUniform18.y ) + ( nodeVar79.zx.y * nodeUniform18.x ) ) );
vec3 nodeConst92 = ( ( vec3( nodeConst91.y, nodeVar79.y, nodeConst91.x ) * vec3( 1.7 ) ) + nodeUniform8 );
nodeVar237 = nodeConst92;
nodeVar239 = bool( nodeUniform35 );
if ( nodeVar239 ) {
nodeVar240 = nodeVar237;
nodeVar238 = vec3( nodeVar240.x, 1.0 - nodeVar240.y, nodeVar240.z );
} else {
nodeVar238 = nodeVar237;
}
nodeVar241 = textureLod( nodeUniform7, nodeVar238, 0.0 );
nodeVar236 = ( ( ( ( nodeVar241 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w * ( 1.0 - smoothstep( 0.015, 0.05, ( nodeUniform5 * 2.0 ) ) ) );
}
vec3 nodeConst93 = mix( nodeVar78, nodeVar79, 0.35 );
vec2 nodeConst94 = vec2( ( ( nodeConst93.zx.x * nodeUniform6.x ) - ( nodeConst93.zx.y * nodeUniform6.y ) ), ( ( nodeConst93.zx.x * nodeUniform6.y ) + ( nodeConst93.zx.y * nodeUniform6.x ) ) );
vec3 nodeConst95 = ( ( vec3( nodeConst94.y, nodeConst93.y, nodeConst94.x ) * vec3( 5.0, 9.0, 5.0 ) ) + nodeUniform9 );
nodeVar242 = nodeConst95;
nodeVar244 = bool( nodeUniform36 );
if ( nodeVar244 ) {
nodeVar245 = nodeVar242;
nodeVar243 = vec3( nodeVar245.x, 1.0 - nodeVar245.y, nodeVar245.z );
} else {
nodeVar243 = nodeVar242;
}
nodeVar246 = textureLod( nodeUniform7, nodeVar243, 0.0 );
float nodeConst96 = ( ( ( ( nodeVar246 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w * ( 1.0 - smoothstep( 0.015, 0.05, ( nodeUniform5 * 7.0 ) ) ) );
nodeVar247 = ( ( ( ( ( ( nodeVar80 + ( ( nodeVar200.x * nodeVar82 ) * 2.0 ) ) / ( nodeVar81 + ( nodeVar82 * 2.0 ) ) ) + ( ( ( ( ( nodeVar213 * 0.08 ) + ( ( nodeVar214 * ( 1.0 - smoothstep( 0.015, 0.05, ( nodeUniform5 * 3.0 ) ) ) ) * 0.06 ) ) + ( ( nodeVar225 * ( 1.0 - smoothstep( 0.015, 0.05, ( nodeUniform5 * 7.2 ) ) ) ) * 0.06 ) ) * mix( 1.0, 0.35, nodeVar90 ) ) * ( ( nodeVar89.z * 0.7 ) + 0.5 ) ) ) + ( nodeVar83 * 0.022 ) ) + ( nodeConst96 * ( ( nodeVar89.z * 0.04 ) + 0.02 ) ) ) + ( ( nodeVar236 * nodeVar90 ) * 0.055 ) );
nodeVar248 = vec2( ( nodeVar247 + ( nodeVar53.w * ( 1.0 - smoothstep( 0.015, 0.05, ( nodeUniform5 * 1.2 ) ) ) ) ), 0.5 );
nodeVar40 = bool( nodeUniform15 );
if ( nodeVar40 ) {
nodeVar250 = nodeVar248;
nodeVar249 = vec2( nodeVar250.x, 1.0 - nodeVar250.y );
} else {
nodeVar249 = nodeVar248;
}
nodeVar251 = textureLod( nodeUniform14, nodeVar249, 0.0 );
nodeVar252 = nodeVar251.xyz;
nodeVar33 = ( mix( nodeVar252, ( nodeUniform37 * vec3( dot( nodeVar252, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ), ( clamp( ( ( nodeVar200.w + ( nodeVar213 * 0.2 ) ) - ( nodeVar83 * 0.06 ) ), 0.0, 1.0 ) * 0.85 ) ) * vec3( ( ( ( nodeVar84 * 0.045 ) + ( nodeConst96 * 0.03 ) ) + 1.0 ) ) );
if ( ( length( nodeVar46.xy ) < 1.6 ) ) {
nodeVar253 = length( nodeVar46.xy );
float nodeConst97 = ( nodeUniform38 + ( nodeVar253 * 3.4 ) );
vec2 nodeConst98 = vec2( cos( nodeConst97 ), sin( nodeConst97 ) );
nodeVar254 = vec2( ( ( nodeVar46.xy.x * nodeConst98.x ) - ( nodeVar46.xy.y * nodeConst98.y ) ), ( ( nodeVar46.xy.x * nodeConst98.y ) + ( nodeVar46.xy.y * nodeConst98.x ) ) );
float nodeConst99 = mix( 0.05, 0.13, nodeVar46.w );
vec3 nodeConst100 = ( ( vec3( ( nodeVar254 * vec2( nodeConst99 ) ), ( ( nodeVar253 * nodeConst99 ) * 2.2 ) ) + nodeUniform8 ) + vec3( ( nodeVar46.z * 40.0 ) ) );
nodeVar255 = nodeConst100;
nodeVar257 = bool( nodeUniform39 );
if ( nodeVar257 ) {
nodeVar258 = nodeVar255;
nodeVar256 = vec3( nodeVar258.x, 1.0 - nodeVar258.y, nodeVar258.z );
} else {
nodeVar256 = nodeVar255;
}
nodeVar259 = textureLod( nodeUniform7, nodeVar256, 0.0 );
nodeVar260 = ( ( ( nodeVar259 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w;
vec3 nodeConst101 = ( vec3( ( nodeVar254 * vec2( 0.36 ) ), ( nodeVar253 * 1.1 ) ) + nodeUniform8.yxz );
nodeVar261 = nodeConst101;
nodeVar263 = bool( nodeUniform40 );
if ( nodeVar263 ) {
nodeVar264 = nodeVar261;
nodeVar262 = vec3( nodeVar264.x, 1.0 - nodeVar264.y, nodeVar264.z );
} else {
nodeVar262 = nodeVar261;
}
nodeVar265 = textureLod( nodeUniform7, nodeVar262, 0.0 );
nodeVar266 = ( ( ( ( ( nodeVar265 * vec4( 2.0 ) ) - vec4( 1.0 ) ) * vec4( 2.0 ) ).w * nodeVar46.w ) * ( 1.0 - smoothstep( 0.015, 0.05, ( nodeUniform5 * 6.0 ) ) ) );
nodeVar267 = ( ( ( nodeVar253 + ( nodeVar260 * 0.1 ) ) + ( nodeVar266 * 0.04 ) ) + ( ( nodeVar247 - 0.5 ) * 0.15 ) );
nodeVar268 = vec2( ( ( nodeVar260 * 0.08 ) + 0.8 ), 0.5 );
if ( nodeVar40 ) {
nodeVar270 = nodeVar268;
nodeVar269 = vec2( nodeVar270.x, 1.0 - nodeVar270.y );
} else {
nodeVar269 = nodeVar268;
}
nodeVar271 = textureLod( nodeUniform14, nodeVar269, 0.0 );
nodeVar272 = nodeVar271.xyz;
nodeVar273 = ( ( nodeVar260 * 0.6 ) + ( nodeVar266 * 0.4 ) );
nodeVar274 = vec2( ( nodeVar247 * 0.8 ), 0.5 );
if ( nodeVar40 ) {
nodeVar276 = nodeVar274;
nodeVar275 = vec2( nodeVar276.x, 1.0 - nodeVar276.y );
} else {
nodeVar275 = nodeVar274;
}
nodeVar277 = textureLod( nodeUniform14, nodeVar275, 0.0 );
nodeVar278 = vec2( 0.62, 0.5 );
if ( nodeVar40 ) {
nodeVar280 = nodeVar278;
nodeVar279 = vec2( nodeVar280.x, 1.0 - nodeVar280.y );
} else {
nodeVar279 = nodeVar278;
}
nodeVar281 = textureLod( nodeUniform14, nodeVar279, 0.0 );
nodeVar282 = vec4( mix( mix( nodeVar272, nodeVar277.xyz, ( smoothstep( 0.45, 1.0, nodeVar267 ) * 0.8 ) ), mix( ( mix( nodeUniform41, nodeVar281.xyz, clamp( ( ( smoothstep( 0.15, 1.05, nodeVar267 ) * 0.3 ) + ( nodeVar273 * 0.25 ) ), 0.0, 1.0 ) ) * vec3( ( ( nodeVar273 * 0.3 ) + 1.0 ) ) ), nodeVar272, ( ( smoothstep( 0.82, 1.0, nodeVar267 ) * smoothstep( -0.7, 0.6, ( nodeVar273 + ( nodeVar46.y * -0.4 ) ) ) ) * 0.75 ) ), nodeVar46.w ), ( 1.0 - smoothstep( 0.92, 1.2, nodeVar267 ) ) );
nodeVar33 = mix( nodeVar33, nodeVar282.xyz, nodeVar282.w );
}
}
// result
fragColor = vec4( ( nodeVar33 * vec3( ( nodeVar1.w + 1.0 ) ) ), 1.0 );
}
