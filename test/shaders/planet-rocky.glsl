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
layout( std140 ) uniform object {
vec4 nodeUniform0;
vec2 nodeUniform1;
vec2 nodeUniform2;
vec4 nodeUniform3;
float nodeUniform4;
float nodeUniform5;
float nodeUniform6;
mat3 nodeUniform7;
vec3 nodeUniform8;
vec3 nodeUniform9;
vec3 nodeUniform10;
float nodeUniform11;
vec3 nodeUniform12;
float nodeUniform13;
float nodeUniform14;
vec3 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
float nodeUniform18;
float nodeUniform19;
float nodeUniform20;
float nodeUniform21;
float nodeUniform22;
float nodeUniform23;
float nodeUniform24;
vec4 nodeUniform25;
mat3 nodeUniform26;
vec2 nodeUniform28;
float nodeUniform29;
float nodeUniform30;
uint nodeUniform31;
float nodeUniform32;
uint nodeUniform34;
float nodeUniform35;
float nodeUniform36;
uint nodeUniform38;
uint nodeUniform40;
float nodeUniform41;
uint nodeUniform43;
uint nodeUniform45;
float nodeUniform46;
float nodeUniform47;
float nodeUniform48;
float nodeUniform49;
vec2 nodeUniform50;
vec4 nodeUniform51;
mat3 nodeUniform52;
float nodeUniform53;
float nodeUniform54;
float nodeUniform55;
uint nodeUniform57;
uint nodeUniform59;
float nodeUniform60;
vec3 nodeUniform61;
vec3 nodeUniform62;
vec4 nodeUniform63;
};
// varyings
out vec2 nodeVarying0;
// attributes
layout( location = 0 ) in vec3 position;
// vars
// codes
void main() {
// transforms
// flow
// code
vec2 nodeConst0 = ( ( position.xy * nodeUniform0.zw ) + nodeUniform0.xy );
nodeVarying0 = ( ( nodeConst0 * nodeUniform1 ) + nodeUniform2 );
// result
gl_Position = vec4( ( ( nodeConst0 * nodeUniform63.zw ) + nodeUniform63.xy ), 0.0, 1.0 );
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
vec4 nodeUniform0;
vec2 nodeUniform1;
vec2 nodeUniform2;
vec4 nodeUniform3;
float nodeUniform4;
float nodeUniform5;
float nodeUniform6;
mat3 nodeUniform7;
vec3 nodeUniform8;
vec3 nodeUniform9;
vec3 nodeUniform10;
float nodeUniform11;
vec3 nodeUniform12;
float nodeUniform13;
float nodeUniform14;
vec3 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
float nodeUniform18;
float nodeUniform19;
float nodeUniform20;
float nodeUniform21;
float nodeUniform22;
float nodeUniform23;
float nodeUniform24;
vec4 nodeUniform25;
mat3 nodeUniform26;
vec2 nodeUniform28;
float nodeUniform29;
float nodeUniform30;
uint nodeUniform31;
float nodeUniform32;
uint nodeUniform34;
float nodeUniform35;
float nodeUniform36;
uint nodeUniform38;
uint nodeUniform40;
float nodeUniform41;
uint nodeUniform43;
uint nodeUniform45;
float nodeUniform46;
float nodeUniform47;
float nodeUniform48;
float nodeUniform49;
vec2 nodeUniform50;
vec4 nodeUniform51;
mat3 nodeUniform52;
float nodeUniform53;
float nodeUniform54;
float nodeUniform55;
uint nodeUniform57;
uint nodeUniform59;
float nodeUniform60;
vec3 nodeUniform61;
vec3 nodeUniform62;
vec4 nodeUniform63;
};
uniform sampler2D nodeUniform27;
uniform sampler2D nodeUniform33;
uniform sampler2D nodeUniform37;
uniform sampler2D nodeUniform39;
uniform sampler2D nodeUniform42;
uniform sampler2D nodeUniform44;
uniform sampler2D nodeUniform56;
uniform sampler2D nodeUniform58;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
vec4 nodeVar1;
vec3 nodeVar2;
float nodeVar3;
vec2 nodeVar4;
vec3 nodeVar5;
float nodeVar6;
float nodeVar7;
vec2 nodeVar8;
float nodeVar9;
float nodeVar10;
float nodeVar11;
float nodeVar12;
vec4 nodeVar13;
vec4 nodeVar14;
float nodeVar15;
vec3 nodeVar16;
float nodeVar17;
float nodeVar18;
float nodeVar19;
float nodeVar20;
float nodeVar21;
float nodeVar22;
float nodeVar23;
float nodeVar24;
float nodeVar25;
float nodeVar26;
float nodeVar27;
float nodeVar28;
float nodeVar29;
float nodeVar30;
vec3 nodeVar31;
vec3 nodeVar32;
vec3 nodeVar33;
vec3 nodeVar34;
float nodeVar35;
vec3 nodeVar36;
float nodeVar37;
vec3 nodeVar38;
float nodeVar39;
bool nodeVar40;
float nodeVar41;
float nodeVar42;
float nodeVar43;
float nodeVar44;
vec3 nodeVar45;
vec3 nodeVar46;
float nodeVar47;
float nodeVar48;
float nodeVar49;
float nodeVar50;
float nodeVar51;
vec4 nodeVar52;
float nodeVar53;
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
vec3 nodeVar65;
vec2 nodeVar66;
vec2 nodeVar67;
float nodeVar68;
vec3 nodeVar69;
vec4 nodeVar70;
vec2 nodeVar71;
vec2 nodeVar72;
bool nodeVar73;
vec2 nodeVar74;
vec4 nodeVar75;
vec2 nodeVar76;
vec2 nodeVar77;
bool nodeVar78;
vec2 nodeVar79;
vec4 nodeVar80;
vec4 nodeVar81;
float nodeVar82;
float nodeVar83;
float nodeVar84;
float nodeVar85;
float nodeVar86;
float nodeVar87;
float nodeVar88;
float nodeVar89;
float nodeVar90;
vec3 nodeVar91;
float nodeVar92;
vec3 nodeVar93;
vec2 nodeVar94;
vec2 nodeVar95;
float nodeVar96;
vec3 nodeVar97;
vec4 nodeVar98;
vec2 nodeVar99;
vec2 nodeVar100;
vec2 nodeVar101;
vec4 nodeVar102;
vec2 nodeVar103;
vec2 nodeVar104;
vec2 nodeVar105;
vec4 nodeVar106;
vec4 nodeVar107;
float nodeVar108;
float nodeVar109;
float nodeVar110;
float nodeVar111;
vec2 nodeVar112;
vec3 nodeVar113;
vec3 nodeVar114;
vec2 nodeVar115;
vec2 nodeVar116;
float nodeVar117;
vec3 nodeVar118;
vec4 nodeVar119;
vec2 nodeVar120;
vec2 nodeVar121;
vec2 nodeVar122;
vec4 nodeVar123;
vec2 nodeVar124;
vec2 nodeVar125;
vec2 nodeVar126;
vec4 nodeVar127;
vec4 nodeVar128;
float nodeVar129;
vec3 nodeVar130;
vec3 nodeVar131;
vec3 nodeVar132;
float nodeVar133;
float nodeVar134;
vec3 nodeVar135;
vec3 nodeVar136;
vec2 nodeVar137;
vec2 nodeVar138;
vec2 nodeVar139;
vec3 nodeVar140;
vec3 nodeVar141;
vec2 nodeVar142;
vec2 nodeVar143;
vec2 nodeVar144;
vec2 nodeVar145;
vec2 nodeVar146;
float nodeVar147;
vec3 nodeVar148;
vec3 nodeVar149;
vec3 nodeVar150;
vec2 nodeVar151;
vec2 nodeVar152;
vec2 nodeVar153;
vec2 nodeVar154;
vec4 nodeVar155;
vec2 nodeVar156;
vec2 nodeVar157;
bool nodeVar158;
vec2 nodeVar159;
vec4 nodeVar160;
vec2 nodeVar161;
vec2 nodeVar162;
bool nodeVar163;
vec2 nodeVar164;
vec4 nodeVar165;
float nodeVar166;
float nodeVar167;
float nodeVar168;
float nodeVar169;
vec2 nodeVar170;
vec2 nodeVar171;
bool nodeVar172;
vec2 nodeVar173;
vec4 nodeVar174;
float nodeVar175;
vec2 nodeVar176;
vec2 nodeVar177;
bool nodeVar178;
vec2 nodeVar179;
vec4 nodeVar180;
vec4 nodeVar181;
vec3 nodeVar182;
vec4 nodeVar183;
vec2 nodeVar184;
vec2 nodeVar185;
vec2 nodeVar186;
vec4 nodeVar187;
vec2 nodeVar188;
vec2 nodeVar189;
vec2 nodeVar190;
vec4 nodeVar191;
vec3 nodeVar192;
float nodeVar193;
vec3 nodeVar194;
vec3 nodeVar195;
float nodeVar196;
vec3 nodeVar197;
float nodeVar198;
vec3 nodeVar199;
vec2 nodeVar200;
float nodeVar201;
vec3 nodeVar202;
vec3 nodeVar203;
vec3 nodeVar204;
vec2 nodeVar205;
vec2 nodeVar206;
vec2 nodeVar207;
vec2 nodeVar208;
float nodeVar209;
float nodeVar210;
vec3 nodeVar211;
float nodeVar212;
float nodeVar213;
vec2 nodeVar214;
vec2 nodeVar215;
vec2 nodeVar216;
vec2 nodeVar217;
vec4 nodeVar218;
vec2 nodeVar219;
vec2 nodeVar220;
bool nodeVar221;
vec2 nodeVar222;
vec4 nodeVar223;
vec2 nodeVar224;
vec2 nodeVar225;
bool nodeVar226;
vec2 nodeVar227;
vec4 nodeVar228;
float nodeVar229;
vec2 nodeVar230;
vec4 nodeVar231;
vec2 nodeVar232;
vec2 nodeVar233;
vec2 nodeVar234;
vec4 nodeVar235;
vec2 nodeVar236;
vec2 nodeVar237;
vec2 nodeVar238;
vec4 nodeVar239;
float nodeVar240;
vec2 nodeVar241;
vec2 nodeVar242;
vec2 nodeVar243;
vec2 nodeVar244;
vec4 nodeVar245;
vec4 nodeVar246;
vec2 nodeVar247;
vec2 nodeVar248;
vec2 nodeVar249;
vec4 nodeVar250;
vec4 nodeVar251;
vec2 nodeVar252;
vec2 nodeVar253;
vec2 nodeVar254;
vec4 nodeVar255;
vec4 nodeVar256;
vec2 nodeVar257;
vec2 nodeVar258;
vec2 nodeVar259;
vec4 nodeVar260;
vec4 nodeVar261;
vec2 nodeVar262;
vec2 nodeVar263;
vec2 nodeVar264;
vec4 nodeVar265;
vec4 nodeVar266;
float nodeVar267;
float nodeVar268;
float nodeVar269;
vec3 nodeVar270;
float nodeVar271;
vec3 nodeVar272;
vec3 nodeVar273;
vec2 nodeVar274;
vec2 nodeVar275;
float nodeVar276;
vec3 nodeVar277;
vec4 nodeVar278;
vec2 nodeVar279;
vec2 nodeVar280;
vec2 nodeVar281;
vec4 nodeVar282;
vec2 nodeVar283;
vec2 nodeVar284;
vec2 nodeVar285;
vec4 nodeVar286;
vec4 nodeVar287;
float nodeVar288;
float nodeVar289;
float nodeVar290;
float nodeVar291;
float nodeVar292;
float nodeVar293;
vec3 nodeVar294;
float nodeVar295;
float nodeVar296;
float nodeVar297;
float nodeVar298;
float nodeVar299;
float nodeVar300;
float nodeVar301;
float nodeVar302;
vec3 nodeVar303;
float nodeVar304;
vec3 nodeVar305;
vec2 nodeVar306;
vec2 nodeVar307;
float nodeVar308;
vec3 nodeVar309;
vec4 nodeVar310;
vec2 nodeVar311;
vec2 nodeVar312;
vec2 nodeVar313;
vec4 nodeVar314;
vec2 nodeVar315;
vec2 nodeVar316;
vec2 nodeVar317;
vec4 nodeVar318;
vec4 nodeVar319;
float nodeVar320;
float nodeVar321;
float nodeVar322;
vec3 nodeVar323;
vec3 nodeVar324;
vec3 nodeVar325;
vec3 nodeVar326;
vec3 nodeVar327;
vec3 nodeVar328;
// codes
vec3 fn ( vec3 color ) {
return mix( ( ( pow( color, vec3( 0.41666 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), ( color * vec3( 12.92 ) ), vec3( lessThanEqual( color, vec3( 0.0031308 ) ) ) );
}
vec2 fn ( vec3 direction, float width, float length ) {
vec2 nodeVar0;
vec2 nodeVar1;
vec2 nodeVar2;
float nodeVar3;
nodeVar0 = ( direction.xy / ( vec2( abs( direction.z ), length ) + vec2( ( width + 1e-9 ) ) ) );
nodeVar1 = ( nodeVar0 * nodeVar0 );
nodeVar2 = ( ( ( ( ( ( ( ( ( ( ( vec2( -0.02285464, -0.02285464 ) * nodeVar1 ) + vec2( 0.1038458, 0.1038458 ) ) * nodeVar1 ) + vec2( -0.23156273, -0.23156273 ) ) * nodeVar1 ) + vec2( 0.38658684, 0.38658684 ) ) * nodeVar1 ) + vec2( -0.66517027, -0.66517027 ) ) * nodeVar1 ) + vec2( 1.99995132, 1.99995132 ) ) * nodeVar0 );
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
void main() {
// flow
// code
nodeVar0 = ( nodeVarying0 + ( ( nodeUniform3.xy * vec2( dot( nodeVarying0, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
nodeVar1 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar2 = vec3( 0.0, 0.0, 0.0 );
nodeVar3 = 1.0;
float nodeConst1 = max( ( ( nodeUniform5 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform4 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst1 * nodeConst1 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar4 = nodeVar0;
} else {
nodeVar4 = normalize( nodeVar0 );
}
nodeVar5 = normalize( ( ( nodeUniform7 * vec3( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( nodeUniform3.w, 1.0, nodeUniform3.w ) ) );
nodeVar6 = clamp( dot( nodeVar5, nodeUniform8 ), 0.0, 1.0 );
nodeVar7 = dot( nodeVar5, nodeUniform9 );
nodeVar8 = vec2( 1.0, 1.0 );
float nodeConst2 = max( ( 1.0 - nodeUniform6 ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) ) ) ) {
nodeVar9 = length( nodeVar0 );
nodeVar10 = clamp( ( ( nodeVar9 - 1.0 ) / max( ( nodeUniform5 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar8 = exp( ( vec2( mix( -7.0, -3.8, nodeUniform10.y ), -14.0 ) * vec2( nodeVar10 ) ) );
float nodeConst3 = ( 1.0 - nodeVar10 );
nodeVar8.x = ( nodeVar8.x * ( ( ( nodeConst3 * nodeConst3 ) * nodeConst3 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar9 - 1.0 ) / nodeUniform6 ) + 0.5 ), 0.0, 1.0 ) * nodeUniform10.y ) ) ) );
}
nodeVar11 = ( nodeUniform11 / ( ( nodeVar6 * nodeVar6 ) + ( nodeUniform11 * 0.4 ) ) );
if ( ( nodeUniform10.y > 0.0 ) ) {
nodeVar11 = ( pow( max( ( 1.0 - nodeVar6 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar12 = ( ( nodeVar11 * nodeUniform4 ) * nodeVar8.x );
nodeVar13 = ( vec4( nodeUniform12, 1.0 ) * vec4( nodeVar12 ) );
nodeVar14 = ( nodeVar13 * ( ( nodeVar13 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeUniform10.y > 0.0 ) ) {
nodeVar14 = ( vec4( nodeUniform12, 1.0 ) * vec4( ( 1.0 - exp( ( - nodeVar12 ) ) ) ) );
} else {
if ( ( nodeVar12 > 0.25 ) ) {
nodeVar14 = ( vec4( 1.0 ) - exp( ( - nodeVar13 ) ) );
}
}
float nodeConst4 = ( 1.0 - nodeVar6 );
nodeVar15 = ( ( nodeConst4 * nodeConst4 ) * nodeConst4 );
nodeVar16 = ( nodeVar14.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar15 ), 0.8, nodeVar7 ) ) );
nodeVar17 = nodeVar7;
nodeVar18 = ( nodeVar8.y * mix( 0.22, 1.0, nodeVar15 ) );
nodeVar19 = ( - dot( nodeUniform9, nodeUniform8 ) );
nodeVar20 = ( 1.0 - ( nodeVar14.w * 0.8 ) );
if ( ( nodeUniform10.y > 0.0 ) ) {
nodeVar16 = ( nodeVar14.xyz * vec3( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar7 ) ) ) );
} else {
if ( ( nodeVar19 > 0.0 ) ) {
nodeVar21 = ( ( ( ( nodeVar19 * nodeVar19 ) * nodeVar19 ) * nodeVar19 ) * nodeVar15 );
nodeVar22 = ( nodeVar12 * nodeVar8.y );
nodeVar23 = smoothstep( 0.86, 0.96, nodeVar19 );
nodeVar24 = ( nodeVar23 * smoothstep( 4.0, 14.0, ( nodeUniform5 / nodeUniform6 ) ) );
nodeVar25 = ( nodeUniform13 * nodeVar23 );
float nodeConst5 = ( ( max( ( ( ( 1.0 - ( nodeVar6 * nodeVar6 ) ) + ( ( 1.0 - ( nodeVar19 * nodeVar19 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar7 + ( nodeVar6 * nodeVar19 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar25 ) ) + 1.0 );
nodeVar26 = ( ( 1.0 / ( nodeConst5 * nodeConst5 ) ) * nodeVar21 );
nodeVar16 = ( nodeVar16 + ( nodeVar14.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar7 ) * nodeVar21 ) * max( smoothstep( 0.05, 1.0, nodeVar12 ), ( 1.0 - nodeVar8.x ) ) ) * 0.56 ) + ( nodeVar26 * 1.1 ) ) ) ) );
nodeVar16 = ( nodeVar16 + vec3( ( ( ( ( nodeVar22 / ( nodeVar22 + 0.6 ) ) * nodeVar26 ) * smoothstep( 0.1, 1.2, nodeVar12 ) ) * 2.4 ) ) );
nodeVar27 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar28 = ( length( nodeVar0 ) - 1.0 );
float nodeConst6 = max( ( ( ( ( ( sin( ( nodeVar27 * 131.0 ) ) + ( sin( ( nodeVar27 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar27 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar27 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar29 = ( ( nodeConst6 * nodeConst6 ) * clamp( ( ( ( sin( ( nodeVar27 * 23.0 ) ) + sin( ( nodeVar27 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
float nodeConst7 = ( ( nodeVar28 / max( nodeUniform5, 0.0001 ) ) + ( sin( ( nodeVar27 * 41.0 ) ) * 0.004 ) );
float nodeConst8 = ( nodeUniform6 / max( nodeUniform5, 0.0001 ) );
float nodeConst9 = max( nodeConst8, 0.014 );
float nodeConst10 = ( ( nodeConst7 - 0.04 ) / nodeConst9 );
float nodeConst11 = max( nodeConst8, 0.014 );
float nodeConst12 = ( ( nodeConst7 - 0.095 ) / nodeConst11 );
float nodeConst13 = max( nodeConst8, 0.03 );
float nodeConst14 = ( ( nodeConst7 - 0.2 ) / nodeConst13 );
nodeVar30 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar29 * -2.6 ) ) ) * 0.04 ) * nodeUniform5 ) - nodeVar28 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst10 * nodeConst10 ) ) ) * 0.014 ) / nodeConst9 ) * clamp( ( ( ( sin( ( nodeVar27 * 53.0 ) ) + ( sin( ( nodeVar27 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst12 * nodeConst12 ) ) ) * 0.014 ) / nodeConst11 ) * clamp( ( ( ( sin( ( nodeVar27 * 29.0 ) ) + ( sin( ( nodeVar27 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst14 * nodeConst14 ) ) ) * 0.03 ) / nodeConst13 ) * clamp( ( ( ( sin( ( nodeVar27 * 7.0 ) ) + ( sin( ( nodeVar27 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar24 );
nodeVar16 = ( nodeVar16 * vec3( ( nodeVar30 * mix( 1.0, ( sqrt( nodeVar26 ) + 0.16 ), nodeVar25 ) ) ) );
nodeVar20 = ( nodeVar20 * mix( 1.0, mix( 0.12, 0.05, nodeVar25 ), ( smoothstep( 0.1, 0.4, nodeVar15 ) * nodeVar24 ) ) );
nodeVar18 = ( nodeVar18 * ( ( nodeVar21 * ( ( ( min( nodeVar12, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar26 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar17 = ( nodeVar17 - ( nodeVar21 * 0.42 ) );
}
}
if ( ( nodeVar17 < 0.4 ) ) {
float nodeConst15 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar17 ) );
nodeVar31 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst15 * nodeConst15 ) * nodeVar18 ) * nodeUniform14 ) * -2.0 ) ) ) );
nodeVar16 = ( mix( nodeVar16, vec3( max( nodeVar16.x, max( nodeVar16.y, nodeVar16.z ) ), ( nodeVar16.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar31.z ) * nodeVar15 ) ) * nodeVar31 );
}
nodeVar32 = ( ( nodeVar16 * nodeUniform15 ) + ( nodeVar14.xyz * vec3( nodeUniform16 ) ) );
float nodeConst16 = ( nodeUniform17 * 4.0 );
if ( ( ( max( nodeVar32.x, max( nodeVar32.y, nodeVar32.z ) ) > 0.7 ) && ( nodeConst16 > 1.01 ) ) ) {
nodeVar33 = ( max( ( nodeVar32 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst17 = ( ( nodeConst16 - 0.7 ) / 0.30000000000000004 );
nodeVar32 = ( min( nodeVar32, 0.7 ) + ( ( ( nodeVar33 * ( ( nodeVar33 / vec3( ( nodeConst17 * nodeConst17 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar33 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar2 = nodeVar32;
nodeVar3 = nodeVar20;
float nodeConst18 = max( ( 1.0 - ( nodeUniform18 + nodeUniform6 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst18 * nodeConst18 ) ) ) || ( nodeUniform19 < 1.0 ) ) ) {
nodeVar34 = fn( clamp( nodeVar2, vec3( 0.0 ), vec3( 1.0 ) ) );
nodeVar35 = max( nodeVar34.x, max( nodeVar34.y, nodeVar34.z ) );
nodeVar1 = ( vec4( ( nodeVar34 / vec3( max( nodeVar35, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar35 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar36 = vec3( 0.0, 0.0, 0.0 );
nodeVar37 = 0.0;
nodeVar38 = vec3( 0.0, 0.0, 0.0 );
float nodeConst19 = ( ( nodeUniform18 * 0.5 ) + 1.0 );
float nodeConst20 = max( ( nodeConst19 + nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst20 * nodeConst20 ) ) ) {
if ( ( ( nodeUniform18 * nodeUniform20 ) > 0.0 ) ) {
nodeVar39 = length( nodeVar0 );
float nodeConst21 = ( ( nodeUniform18 * -0.5 ) + 1.0 );
nodeVar40 = ( nodeVar39 > ( nodeConst21 - nodeUniform6 ) );
nodeVar41 = sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst19 * nodeConst19 ) ), 0.0 ) );
if ( nodeVar40 ) {
nodeVar42 = ( - nodeVar41 );
} else {
nodeVar42 = ( sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst21 * nodeConst21 ) ), 0.0 ) ) - 0.00001 );
}
nodeVar43 = nodeVar42;
nodeVar44 = ( nodeVar41 - nodeVar43 );
nodeVar45 = ( nodeUniform7 * vec3( nodeVar0, nodeVar41 ) );
nodeVar46 = ( ( nodeUniform7 * vec3( 0.0, 0.0, -1.0 ) ) * vec3( nodeVar44 ) );
nodeVar47 = ( nodeVar44 * nodeVar39 );
if ( nodeVar40 ) {
nodeVar48 = nodeUniform6;
} else {
nodeVar48 = 0.0;
}
nodeVar49 = nodeVar48;
nodeVar50 = clamp( ceil( ( nodeVar47 / nodeUniform21 ) ), 2.0, nodeUniform22 );
nodeVar51 = ( nodeUniform6 * 0.1 );
nodeVar52 = vec4( 1.0, 1.0, 1.0, 1.0 );
nodeVar53 = ( nodeUniform23 / ( ( nodeVar47 * ( nodeUniform24 + 1.0 ) ) + 0.000001 ) );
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
nodeVar63 = ( nodeVar45 + ( nodeVar46 * vec3( nodeVar62 ) ) );
nodeVar64 = sqrt( ( dot( nodeVar63.xz, nodeVar63.xz ) + ( nodeVar63.y * nodeVar63.y ) ) );
nodeVar65 = ( nodeVar63 * vec3( 1.0, nodeUniform3.w, 1.0 ) );
nodeVar66 = fn( nodeVar65, sqrt( dot( nodeVar65.xz, nodeVar65.xz ) ), sqrt( ( dot( nodeVar65.xz, nodeVar65.xz ) + ( nodeVar65.y * nodeVar65.y ) ) ) );
nodeVar67 = vec2( 0.0, 0.0 );
nodeVar68 = 0.0;
if ( ( nodeUniform25.z > 0.0 ) ) {
nodeVar69 = normalize( ( nodeUniform26 * nodeVar65 ) );
nodeVar67 = ( ( ( ( fn( nodeVar69, sqrt( dot( nodeVar69.xz, nodeVar69.xz ) ), sqrt( ( dot( nodeVar69.xz, nodeVar69.xz ) + ( nodeVar69.y * nodeVar69.y ) ) ) ) - nodeUniform25.xy ) / nodeUniform25.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst22 = min( nodeVar67, ( vec2( 1.0 ) - nodeVar67 ) );
nodeVar68 = smoothstep( 0.0, 0.03, min( nodeConst22.x, nodeConst22.y ) );
}
nodeVar70 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar68 < 1.0 ) ) {
nodeVar71 = vec2( ( ( nodeVar66.x * nodeUniform28.x ) + nodeUniform29 ), clamp( ( ( - ( nodeVar66.y * nodeUniform28.y ) ) + 0.5 ), nodeUniform30, ( 1.0 - nodeUniform30 ) ) );
nodeVar73 = bool( nodeUniform31 );
if ( nodeVar73 ) {
nodeVar74 = nodeVar71;
nodeVar72 = vec2( nodeVar74.x, 1.0 - nodeVar74.y );
} else {
nodeVar72 = nodeVar71;
}
nodeVar75 = textureLod( nodeUniform27, nodeVar72, nodeUniform32 );
nodeVar70 = nodeVar75;
}
if ( ( nodeVar68 > 0.0 ) ) {
nodeVar76 = nodeVar67;
nodeVar78 = bool( nodeUniform34 );
if ( nodeVar78 ) {
nodeVar79 = nodeVar76;
nodeVar77 = vec2( nodeVar79.x, 1.0 - nodeVar79.y );
} else {
nodeVar77 = nodeVar76;
}
nodeVar80 = textureLod( nodeUniform33, nodeVar77, nodeUniform35 );
nodeVar70 = mix( nodeVar70, nodeVar80, nodeVar68 );
}
nodeVar81 = nodeVar70;
nodeVar82 = ( nodeVar81.x - 0.5 );
float nodeConst23 = ( ( nodeVar82 * nodeUniform18 ) + 1.0 );
nodeVar52 = vec4( nodeVar63, nodeConst23 );
nodeVar56 = max( min( ( ( ( ( nodeVar64 - ( ( nodeVar81.w * nodeUniform18 ) + nodeConst21 ) ) - nodeVar49 ) * nodeVar64 ) / max( ( - dot( nodeVar63, nodeVar46 ) ), 1e-9 ) ), ( nodeVar53 * sqrt( dot( nodeVar63.xz, nodeVar63.xz ) ) ) ), 0.0 );
nodeVar83 = ( nodeVar64 - nodeConst23 );
if ( ( ( nodeVar83 < nodeVar60 ) && ( nodeVar60 > 0.0 ) ) ) {
nodeVar61 = nodeVar62;
nodeVar58 = nodeVar57;
nodeVar59 = nodeVar83;
}
nodeVar60 = min( nodeVar60, nodeVar83 );
nodeVar84 = floor( ( nodeVar56 * nodeVar50 ) );
if ( ( nodeVar84 > 0.0 ) ) {
nodeVar85 = 0.0;
} else {
nodeVar85 = nodeVar83;
}
nodeVar57 = nodeVar85;
nodeVar55 = ( nodeVar55 + ( nodeVar84 + 1.0 ) );
}
if ( ( nodeVar60 <= 0.0 ) ) {
nodeVar86 = ( nodeVar61 - nodeVar54 );
nodeVar87 = nodeVar61;
nodeVar61 = ( nodeVar61 - ( nodeVar54 * 0.5 ) );
if ( ( nodeUniform36 > 0.0 ) ) {
nodeVar88 = nodeVar59;
nodeVar89 = ( ( - sign( nodeVar58 ) ) + 4.0 );
while ( ( ( nodeVar89 > 0.0 ) && ( abs( nodeVar88 ) > nodeVar51 ) ) ) {
nodeVar90 = mix( nodeVar86, nodeVar87, ( nodeVar58 / max( ( nodeVar58 - nodeVar59 ), 1e-9 ) ) );
nodeVar91 = ( nodeVar45 + ( nodeVar46 * vec3( nodeVar90 ) ) );
nodeVar92 = sqrt( ( dot( nodeVar91.xz, nodeVar91.xz ) + ( nodeVar91.y * nodeVar91.y ) ) );
nodeVar93 = ( nodeVar91 * vec3( 1.0, nodeUniform3.w, 1.0 ) );
nodeVar94 = fn( nodeVar93, sqrt( dot( nodeVar93.xz, nodeVar93.xz ) ), sqrt( ( dot( nodeVar93.xz, nodeVar93.xz ) + ( nodeVar93.y * nodeVar93.y ) ) ) );
nodeVar95 = vec2( 0.0, 0.0 );
nodeVar96 = 0.0;
if ( ( nodeUniform25.z > 0.0 ) ) {
nodeVar97 = normalize( ( nodeUniform26 * nodeVar93 ) );
nodeVar95 = ( ( ( ( fn( nodeVar97, sqrt( dot( nodeVar97.xz, nodeVar97.xz ) ), sqrt( ( dot( nodeVar97.xz, nodeVar97.xz ) + ( nodeVar97.y * nodeVar97.y ) ) ) ) - nodeUniform25.xy ) / nodeUniform25.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst24 = min( nodeVar95, ( vec2( 1.0 ) - nodeVar95 ) );
nodeVar96 = smoothstep( 0.0, 0.03, min( nodeConst24.x, nodeConst24.y ) );
}
nodeVar98 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar96 < 1.0 ) ) {
nodeVar99 = vec2( ( ( nodeVar94.x * nodeUniform28.x ) + nodeUniform29 ), clamp( ( ( - ( nodeVar94.y * nodeUniform28.y ) ) + 0.5 ), nodeUniform30, ( 1.0 - nodeUniform30 ) ) );
nodeVar73 = bool( nodeUniform31 );
if ( nodeVar73 ) {
nodeVar101 = nodeVar99;
nodeVar100 = vec2( nodeVar101.x, 1.0 - nodeVar101.y );
} else {
nodeVar100 = nodeVar99;
}
nodeVar102 = textureLod( nodeUniform27, nodeVar100, nodeUniform32 );
nodeVar98 = nodeVar102;
}
if ( ( nodeVar96 > 0.0 ) ) {
nodeVar103 = nodeVar95;
nodeVar78 = bool( nodeUniform34 );
if ( nodeVar78 ) {
nodeVar105 = nodeVar103;
nodeVar104 = vec2( nodeVar105.x, 1.0 - nodeVar105.y );
} else {
nodeVar104 = nodeVar103;
}
nodeVar106 = textureLod( nodeUniform33, nodeVar104, nodeUniform35 );
nodeVar98 = mix( nodeVar98, nodeVar106, nodeVar96 );
}
nodeVar107 = nodeVar98;
nodeVar108 = ( nodeVar107.x - 0.5 );
float nodeConst25 = ( ( nodeVar108 * nodeUniform18 ) + 1.0 );
nodeVar52 = vec4( nodeVar91, nodeConst25 );
nodeVar88 = ( nodeVar92 - nodeConst25 );
if ( ( nodeVar88 <= 0.0 ) ) {
nodeVar87 = nodeVar90;
nodeVar59 = nodeVar88;
} else {
nodeVar86 = nodeVar90;
nodeVar58 = nodeVar88;
}
nodeVar89 = ( nodeVar89 - 1.0 );
}
if ( ( nodeVar58 > 0.0 ) ) {
nodeVar109 = mix( nodeVar86, nodeVar87, ( nodeVar58 / max( ( nodeVar58 - nodeVar59 ), 1e-9 ) ) );
} else {
nodeVar109 = nodeVar87;
}
nodeVar61 = nodeVar109;
}
}
nodeVar110 = sqrt( ( dot( nodeVar52.xyz.xz, nodeVar52.xyz.xz ) + ( nodeVar52.xyz.y * nodeVar52.xyz.y ) ) );
if ( ( ( abs( ( nodeVar110 - nodeVar52.w ) ) < nodeVar51 ) && ( ! nodeVar40 ) ) ) {
nodeVar38 = ( nodeVar52.xyz * vec3( ( nodeVar52.w / nodeVar110 ) ) );
}
nodeVar36 = normalize( vec3( nodeVar0, mix( nodeVar41, nodeVar43, nodeVar61 ) ) );
if ( nodeVar40 ) {
vec2 nodeConst26 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar111 = clamp( ( ( - ( nodeVar60 / ( nodeUniform6 * length( ( nodeConst26 + ( ( nodeUniform3.xy * vec2( dot( nodeConst26, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
} else {
nodeVar111 = 1.0;
}
nodeVar37 = nodeVar111;
} else {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar112 = nodeVar0;
} else {
nodeVar112 = normalize( nodeVar0 );
}
nodeVar36 = vec3( nodeVar112, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar37 = 1.0;
float nodeConst27 = max( ( 1.0 - ( nodeUniform6 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst27 * nodeConst27 ) ) ) ) {
vec2 nodeConst28 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar37 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform6 * length( ( nodeConst28 + ( ( nodeUniform3.xy * vec2( dot( nodeConst28, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
if ( ( nodeUniform18 > 0.0 ) ) {
nodeVar113 = ( nodeUniform7 * nodeVar36 );
nodeVar114 = ( nodeVar113 * vec3( 1.0, nodeUniform3.w, 1.0 ) );
nodeVar115 = fn( nodeVar114, sqrt( dot( nodeVar114.xz, nodeVar114.xz ) ), sqrt( ( dot( nodeVar114.xz, nodeVar114.xz ) + ( nodeVar114.y * nodeVar114.y ) ) ) );
nodeVar116 = vec2( 0.0, 0.0 );
nodeVar117 = 0.0;
if ( ( nodeUniform25.z > 0.0 ) ) {
nodeVar118 = normalize( ( nodeUniform26 * nodeVar114 ) );
nodeVar116 = ( ( ( ( fn( nodeVar118, sqrt( dot( nodeVar118.xz, nodeVar118.xz ) ), sqrt( ( dot( nodeVar118.xz, nodeVar118.xz ) + ( nodeVar118.y * nodeVar118.y ) ) ) ) - nodeUniform25.xy ) / nodeUniform25.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst29 = min( nodeVar116, ( vec2( 1.0 ) - nodeVar116 ) );
nodeVar117 = smoothstep( 0.0, 0.03, min( nodeConst29.x, nodeConst29.y ) );
}
nodeVar119 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar117 < 1.0 ) ) {
nodeVar120 = vec2( ( ( nodeVar115.x * nodeUniform28.x ) + nodeUniform29 ), clamp( ( ( - ( nodeVar115.y * nodeUniform28.y ) ) + 0.5 ), nodeUniform30, ( 1.0 - nodeUniform30 ) ) );
nodeVar73 = bool( nodeUniform31 );
if ( nodeVar73 ) {
nodeVar122 = nodeVar120;
nodeVar121 = vec2( nodeVar122.x, 1.0 - nodeVar122.y );
} else {
nodeVar121 = nodeVar120;
}
nodeVar123 = textureLod( nodeUniform27, nodeVar121, nodeUniform32 );
nodeVar119 = nodeVar123;
}
if ( ( nodeVar117 > 0.0 ) ) {
nodeVar124 = nodeVar116;
nodeVar78 = bool( nodeUniform34 );
if ( nodeVar78 ) {
nodeVar126 = nodeVar124;
nodeVar125 = vec2( nodeVar126.x, 1.0 - nodeVar126.y );
} else {
nodeVar125 = nodeVar124;
}
nodeVar127 = textureLod( nodeUniform33, nodeVar125, nodeUniform35 );
nodeVar119 = mix( nodeVar119, nodeVar127, nodeVar117 );
}
nodeVar128 = nodeVar119;
nodeVar129 = ( nodeVar128.x - 0.5 );
nodeVar36 = normalize( vec3( nodeVar0, ( nodeVar36.z + ( ( ( ( nodeVar129 * nodeUniform18 ) + 1.0 ) - 1.0 ) / max( nodeVar36.z, 0.55 ) ) ) ) );
}
}
}
if ( ( nodeVar37 > 0.0 ) ) {
nodeVar130 = ( nodeUniform7 * nodeVar36 );
nodeVar131 = nodeVar130;
nodeVar132 = nodeVar130;
if ( ( nodeUniform3.w < 1.0 ) ) {
nodeVar131 = normalize( ( nodeVar130 * vec3( 1.0, nodeUniform3.w, 1.0 ) ) );
nodeVar132 = normalize( ( nodeVar130 * vec3( nodeUniform3.w, 1.0, nodeUniform3.w ) ) );
}
nodeVar133 = sqrt( dot( nodeVar131.xz, nodeVar131.xz ) );
nodeVar134 = max( nodeVar133, 0.0001 );
nodeVar135 = normalize( vec3( ( nodeVar132.z + 1e-9 ), 0.0, ( - nodeVar132.x ) ) );
nodeVar136 = cross( nodeVar132, nodeVar135 );
nodeVar137 = fn( nodeVar131, nodeVar133, 1.0 );
vec2 nodeConst30 = ( vec2( 1.0, 0.0 ) + ( ( nodeUniform3.xy * vec2( dot( vec2( 1.0, 0.0 ), nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
float nodeConst31 = max( nodeVar36.z, 0.0 );
vec2 nodeConst32 = ( - ( nodeVar36.xy * vec2( inversesqrt( max( ( nodeConst31 * nodeConst31 ), ( nodeUniform6 + nodeUniform18 ) ) ) ) ) );
vec3 nodeConst33 = ( ( nodeUniform7 * vec3( nodeConst30, dot( nodeConst30, nodeConst32 ) ) ) * vec3( nodeUniform6 ) );
nodeVar138 = vec2( dot( nodeConst33, nodeVar135 ), dot( nodeConst33, nodeVar136 ) );
vec2 nodeConst34 = ( vec2( 0.0, 1.0 ) + ( ( nodeUniform3.xy * vec2( dot( vec2( 0.0, 1.0 ), nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
vec3 nodeConst35 = ( ( nodeUniform7 * vec3( nodeConst34, dot( nodeConst34, nodeConst32 ) ) ) * vec3( nodeUniform6 ) );
nodeVar139 = vec2( dot( nodeConst35, nodeVar135 ), dot( nodeConst35, nodeVar136 ) );
nodeVar140 = vec3( dot( nodeUniform9, nodeVar135 ), dot( nodeUniform9, nodeVar136 ), dot( nodeUniform9, nodeVar132 ) );
nodeVar141 = vec3( dot( nodeUniform8, nodeVar135 ), dot( nodeUniform8, nodeVar136 ), dot( nodeUniform8, nodeVar132 ) );
nodeVar142 = vec2( ( ( nodeVar137.x * nodeUniform28.x ) + nodeUniform29 ), clamp( ( ( - ( nodeVar137.y * nodeUniform28.y ) ) + 0.5 ), nodeUniform30, ( 1.0 - nodeUniform30 ) ) );
nodeVar143 = ( nodeUniform28 * vec2( ( 1.0 / max( nodeVar134, 0.125 ) ), -1.0 ) );
nodeVar144 = ( nodeVar138 * nodeVar143 );
nodeVar145 = ( nodeVar139 * nodeVar143 );
nodeVar146 = vec2( 0.0, 0.0 );
nodeVar147 = 0.0;
if ( ( nodeUniform25.z > 0.0 ) ) {
nodeVar148 = normalize( ( nodeUniform26 * nodeVar131 ) );
nodeVar146 = ( ( ( ( fn( nodeVar148, sqrt( dot( nodeVar148.xz, nodeVar148.xz ) ), sqrt( ( dot( nodeVar148.xz, nodeVar148.xz ) + ( nodeVar148.y * nodeVar148.y ) ) ) ) - nodeUniform25.xy ) / nodeUniform25.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst36 = min( nodeVar146, ( vec2( 1.0 ) - nodeVar146 ) );
nodeVar147 = smoothstep( 0.0, 0.03, min( nodeConst36.x, nodeConst36.y ) );
}
nodeVar149 = normalize( ( nodeUniform26 * nodeVar131 ) );
nodeVar150 = normalize( vec3( ( nodeVar149.z + 1e-9 ), 0.0, ( - nodeVar149.x ) ) );
nodeVar151 = vec2( dot( ( nodeUniform26 * nodeVar135 ), nodeVar150 ), ( - dot( ( nodeUniform26 * nodeVar136 ), nodeVar150 ) ) );
nodeVar152 = ( vec2( 1.0 ) / ( vec2( max( max( sqrt( dot( nodeVar149.xz, nodeVar149.xz ) ), 0.0001 ), 0.125 ), -1.0 ) * max( nodeUniform25.zw, 0.000001 ) ) );
nodeVar153 = ( vec2( ( ( nodeVar138.x * nodeVar151.x ) - ( nodeVar138.y * nodeVar151.y ) ), ( ( nodeVar138.x * nodeVar151.y ) + ( nodeVar138.y * nodeVar151.x ) ) ) * nodeVar152 );
nodeVar154 = ( vec2( ( ( nodeVar139.x * nodeVar151.x ) - ( nodeVar139.y * nodeVar151.y ) ), ( ( nodeVar139.x * nodeVar151.y ) + ( nodeVar139.y * nodeVar151.x ) ) ) * nodeVar152 );
nodeVar155 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar147 < 1.0 ) ) {
nodeVar156 = nodeVar142;
nodeVar158 = bool( nodeUniform38 );
if ( nodeVar158 ) {
nodeVar159 = nodeVar156;
nodeVar157 = vec2( nodeVar159.x, 1.0 - nodeVar159.y );
} else {
nodeVar157 = nodeVar156;
}
nodeVar160 = textureGrad( nodeUniform37, nodeVar157, nodeVar144, nodeVar145 );
nodeVar155 = nodeVar160;
}
if ( ( nodeVar147 > 0.0 ) ) {
nodeVar161 = nodeVar146;
nodeVar163 = bool( nodeUniform40 );
if ( nodeVar163 ) {
nodeVar164 = nodeVar161;
nodeVar162 = vec2( nodeVar164.x, 1.0 - nodeVar164.y );
} else {
nodeVar162 = nodeVar161;
}
nodeVar165 = textureGrad( nodeUniform39, nodeVar162, nodeVar153, nodeVar154 );
nodeVar155 = mix( nodeVar155, nodeVar165, nodeVar147 );
}
nodeVar166 = ( ( length( nodeVar138 ) + length( nodeVar139 ) ) * 0.6 );
nodeVar167 = smoothstep( 0.01, 0.06, nodeVar166 );
bool nodeConst37 = ( nodeUniform41 > 0.0 );
if ( nodeConst37 ) {
nodeVar168 = clamp( ( nodeVar155.y * mix( 1.0, 0.8, nodeVar167 ) ), 0.0, 1.0 );
} else {
nodeVar168 = smoothstep( ( - nodeVar166 ), nodeVar166, nodeVar155.y );
}
nodeVar169 = nodeVar168;
nodeVar170 = vec2( nodeVar155.x, 0.5 );
nodeVar172 = bool( nodeUniform43 );
if ( nodeVar172 ) {
nodeVar173 = nodeVar170;
nodeVar171 = vec2( nodeVar173.x, 1.0 - nodeVar173.y );
} else {
nodeVar171 = nodeVar170;
}
nodeVar174 = textureLod( nodeUniform42, nodeVar171, 0.0 );
if ( nodeConst37 ) {
nodeVar175 = ( 1.0 - smoothstep( 0.03, 0.22, ( ( ( nodeVar155.y - mix( 1.0, 0.6, nodeVar167 ) ) / 9.0 ) + 0.06 ) ) );
} else {
nodeVar175 = ( ( exp( ( max( nodeVar155.y, 0.0 ) * -30.0 ) ) * 0.72 ) + ( exp( ( max( nodeVar155.y, 0.0 ) * -4.0 ) ) * 0.2 ) );
}
nodeVar176 = vec2( nodeVar175, 0.5 );
nodeVar178 = bool( nodeUniform45 );
if ( nodeVar178 ) {
nodeVar179 = nodeVar176;
nodeVar177 = vec2( nodeVar179.x, 1.0 - nodeVar179.y );
} else {
nodeVar177 = nodeVar176;
}
nodeVar180 = textureLod( nodeUniform44, nodeVar177, 0.0 );
nodeVar181 = vec4( mix( nodeVar174.xyz, nodeVar180.xyz, nodeVar169 ), nodeVar169 );
nodeVar182 = nodeVar181.xyz;
nodeVar183 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar147 < 1.0 ) ) {
nodeVar184 = nodeVar142;
nodeVar73 = bool( nodeUniform31 );
if ( nodeVar73 ) {
nodeVar186 = nodeVar184;
nodeVar185 = vec2( nodeVar186.x, 1.0 - nodeVar186.y );
} else {
nodeVar185 = nodeVar184;
}
nodeVar187 = textureGrad( nodeUniform27, nodeVar185, nodeVar144, nodeVar145 );
nodeVar183 = vec4( ( nodeVar187.yz * nodeVar143 ), 0.0, 0.0 );
}
if ( ( nodeVar147 > 0.0 ) ) {
nodeVar188 = nodeVar146;
nodeVar78 = bool( nodeUniform34 );
if ( nodeVar78 ) {
nodeVar190 = nodeVar188;
nodeVar189 = vec2( nodeVar190.x, 1.0 - nodeVar190.y );
} else {
nodeVar189 = nodeVar188;
}
nodeVar191 = textureGrad( nodeUniform33, nodeVar189, nodeVar153, nodeVar154 );
vec2 nodeConst38 = ( nodeVar191.yz * nodeVar152 );
vec2 nodeConst39 = ( nodeVar151 * vec2( 1.0, -1.0 ) );
nodeVar183 = mix( nodeVar183, vec4( vec2( ( ( nodeConst38.x * nodeConst39.x ) - ( nodeConst38.y * nodeConst39.y ) ), ( ( nodeConst38.x * nodeConst39.y ) + ( nodeConst38.y * nodeConst39.x ) ) ), 0.0, 0.0 ), nodeVar147 );
}
nodeVar192 = normalize( vec3( ( - ( nodeVar183.xy * vec2( nodeUniform46 ) ) ), 1.0 ) );
nodeVar193 = 0.0;
nodeVar194 = vec3( 0.0, 0.0, 0.0 );
nodeVar193 = ( nodeVar181.w * nodeUniform47 );
float nodeConst40 = ( nodeVar181.w * nodeUniform48 );
nodeVar194 = ( ( nodeVar181.xyz * vec3( nodeConst40 ) ) * vec3( 1.15 ) );
nodeVar182 = ( nodeVar182 * vec3( ( 1.0 - ( nodeConst40 * 0.8 ) ) ) );
if ( ( ( nodeVar140.z < 0.4 ) && ( ( nodeUniform4 * nodeUniform14 ) > 0.0 ) ) ) {
float nodeConst41 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar140.z ) );
nodeVar195 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst41 * nodeConst41 ) * ( min( nodeUniform4, 1.0 ) * 0.4 ) ) * nodeUniform14 ) * -2.0 ) ) ) );
} else {
nodeVar195 = vec3( 1.0, 1.0, 1.0 );
}
if ( ( nodeUniform49 > 0.0 ) ) {
nodeVar196 = mix( 1.0, sqrt( max( nodeVar141.z, 0.0 ) ), nodeUniform49 );
} else {
nodeVar196 = 1.0;
}
nodeVar197 = ( ( nodeUniform15 * nodeVar195 ) * vec3( nodeVar196 ) );
float nodeConst42 = dot( nodeVar192, nodeVar140 );
float nodeConst43 = clamp( ( nodeConst42 + nodeUniform50.x ), 0.0, ( nodeUniform50.x * 2.0 ) );
nodeVar198 = max( nodeConst42, ( ( nodeConst43 * nodeConst43 ) * nodeUniform50.y ) );
if ( ( nodeUniform10.x > 0.0 ) ) {
float nodeConst44 = max( dot( nodeVar192, nodeVar140 ), 0.0 );
nodeVar198 = mix( nodeVar198, ( ( nodeConst44 * 2.0 ) / max( ( nodeConst44 + max( max( dot( nodeVar192, nodeVar141 ), ( nodeVar141.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar140, nodeVar141 ) ) ) );
} else {
if ( ( nodeUniform10.y > 0.0 ) ) {
nodeVar198 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar192, nodeVar140 ) ) );
}
}
nodeVar199 = ( nodeVar182 * vec3( nodeVar198 ) );
if ( ( nodeUniform10.y > 0.0 ) ) {
float nodeConst45 = ( max( ( 1.0 - nodeVar198 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar182.x, nodeVar182.y ), nodeVar182.z ) ) );
vec3 nodeConst46 = pow( max( nodeVar182, 0.0001 ), vec3( ( ( nodeConst45 * 3.5 ) + 1.0 ) ) );
nodeVar199 = ( ( nodeConst46 * vec3( ( dot( nodeVar182, vec3( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst46, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3( 0.48, 0.59, 0.78 ), vec3( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar182.x - nodeVar182.z ) ) ) * vec3( ( ( nodeConst45 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar182.x - nodeVar182.z ) ) ) ) ) * nodeUniform10.z ) ) ) + vec3( nodeVar198 ) ) );
}
nodeVar200 = vec2( 0.0, 0.0 );
nodeVar201 = 0.0;
if ( ( nodeUniform51.z > 0.0 ) ) {
nodeVar202 = normalize( ( nodeUniform52 * nodeVar131 ) );
nodeVar200 = ( ( ( ( fn( nodeVar202, sqrt( dot( nodeVar202.xz, nodeVar202.xz ) ), sqrt( ( dot( nodeVar202.xz, nodeVar202.xz ) + ( nodeVar202.y * nodeVar202.y ) ) ) ) - nodeUniform51.xy ) / nodeUniform51.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst47 = min( nodeVar200, ( vec2( 1.0 ) - nodeVar200 ) );
nodeVar201 = smoothstep( 0.0, 0.03, min( nodeConst47.x, nodeConst47.y ) );
}
nodeVar203 = normalize( ( nodeUniform52 * nodeVar131 ) );
nodeVar204 = normalize( vec3( ( nodeVar203.z + 1e-9 ), 0.0, ( - nodeVar203.x ) ) );
nodeVar205 = vec2( dot( ( nodeUniform52 * nodeVar135 ), nodeVar204 ), ( - dot( ( nodeUniform52 * nodeVar136 ), nodeVar204 ) ) );
nodeVar206 = ( vec2( 1.0 ) / ( vec2( max( max( sqrt( dot( nodeVar203.xz, nodeVar203.xz ) ), 0.0001 ), 0.125 ), -1.0 ) * max( nodeUniform51.zw, 0.000001 ) ) );
nodeVar207 = ( vec2( ( ( nodeVar138.x * nodeVar205.x ) - ( nodeVar138.y * nodeVar205.y ) ), ( ( nodeVar138.x * nodeVar205.y ) + ( nodeVar138.y * nodeVar205.x ) ) ) * nodeVar206 );
nodeVar208 = ( vec2( ( ( nodeVar139.x * nodeVar205.x ) - ( nodeVar139.y * nodeVar205.y ) ), ( ( nodeVar139.x * nodeVar205.y ) + ( nodeVar139.y * nodeVar205.x ) ) ) * nodeVar206 );
nodeVar209 = 0.0;
nodeVar210 = 1.0;
nodeVar211 = vec3( 1.0, 1.0, 1.0 );
nodeVar212 = 1.0;
nodeVar213 = ( nodeVar201 * ( 1.0 - smoothstep( 0.0008, 0.0019, nodeUniform53 ) ) );
if ( ( nodeVar213 < 1.0 ) ) {
float nodeConst48 = mix( 0.0001, nodeUniform30, nodeUniform55 );
nodeVar214 = vec2( ( ( nodeVar137.x * nodeUniform28.x ) + nodeUniform54 ), clamp( ( ( - ( nodeVar137.y * nodeUniform28.y ) ) + 0.5 ), nodeConst48, ( 1.0 - nodeConst48 ) ) );
nodeVar215 = ( nodeUniform28 * vec2( ( 1.0 / max( nodeVar134, 0.125 ) ), -1.0 ) );
nodeVar216 = ( nodeVar138 * nodeVar215 );
nodeVar217 = ( nodeVar139 * nodeVar215 );
nodeVar218 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar201 < 1.0 ) ) {
nodeVar219 = nodeVar214;
nodeVar221 = bool( nodeUniform57 );
if ( nodeVar221 ) {
nodeVar222 = nodeVar219;
nodeVar220 = vec2( nodeVar222.x, 1.0 - nodeVar222.y );
} else {
nodeVar220 = nodeVar219;
}
nodeVar223 = textureGrad( nodeUniform56, nodeVar220, nodeVar216, nodeVar217 );
nodeVar218 = nodeVar223;
}
if ( ( nodeVar201 > 0.0 ) ) {
nodeVar224 = nodeVar200;
nodeVar226 = bool( nodeUniform59 );
if ( nodeVar226 ) {
nodeVar227 = nodeVar224;
nodeVar225 = vec2( nodeVar227.x, 1.0 - nodeVar227.y );
} else {
nodeVar225 = nodeVar224;
}
nodeVar228 = textureGrad( nodeUniform58, nodeVar225, nodeVar207, nodeVar208 );
nodeVar218 = mix( nodeVar218, vec4( nodeVar228.xyz, 1.0 ), nodeVar201 );
}
nodeVar229 = ( nodeVar218.x * nodeVar218.w );
nodeVar230 = ( ( nodeVar140.xy * vec2( min( ( nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2( max( nodeVar140.z, 0.3 ) ) );
nodeVar231 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar201 < 1.0 ) ) {
nodeVar232 = ( nodeVar214 + ( nodeVar230 * nodeVar215 ) );
nodeVar221 = bool( nodeUniform57 );
if ( nodeVar221 ) {
nodeVar234 = nodeVar232;
nodeVar233 = vec2( nodeVar234.x, 1.0 - nodeVar234.y );
} else {
nodeVar233 = nodeVar232;
}
nodeVar235 = textureGrad( nodeUniform56, nodeVar233, nodeVar216, nodeVar217 );
nodeVar231 = nodeVar235;
}
if ( ( nodeVar201 > 0.0 ) ) {
nodeVar236 = ( nodeVar200 + ( vec2( ( ( nodeVar230.x * nodeVar205.x ) - ( nodeVar230.y * nodeVar205.y ) ), ( ( nodeVar230.x * nodeVar205.y ) + ( nodeVar230.y * nodeVar205.x ) ) ) * nodeVar206 ) );
nodeVar226 = bool( nodeUniform59 );
if ( nodeVar226 ) {
nodeVar238 = nodeVar236;
nodeVar237 = vec2( nodeVar238.x, 1.0 - nodeVar238.y );
} else {
nodeVar237 = nodeVar236;
}
nodeVar239 = textureGrad( nodeUniform58, nodeVar237, nodeVar207, nodeVar208 );
nodeVar231 = mix( nodeVar231, vec4( nodeVar239.xyz, 1.0 ), nodeVar201 );
}
nodeVar240 = ( nodeVar231.x * nodeVar231.w );
nodeVar209 = mix( nodeVar209, nodeVar229, 1.0 );
nodeVar210 = mix( nodeVar210, ( 1.0 - ( nodeVar240 * 0.7 ) ), 1.0 );
nodeVar211 = mix( nodeVar211, vec3( ( ( ( nodeVar229 - nodeVar240 ) * 0.36 ) + 1.0 ) ), 1.0 );
nodeVar212 = mix( nodeVar212, 1.0, 1.0 );
}
if ( ( nodeVar213 > 0.0 ) ) {
nodeVar241 = ( ( ( nodeVar140.xy / vec2( max( nodeVar140.z, 0.25 ) ) ) - ( ( nodeVar141.xy / vec2( max( nodeVar141.z, 0.3 ) ) ) * vec2( 0.6 ) ) ) * vec2( min( ( nodeUniform53 * 14.0 ), 0.0045 ) ) );
nodeVar242 = nodeVar200;
nodeVar226 = bool( nodeUniform59 );
if ( nodeVar226 ) {
nodeVar244 = nodeVar242;
nodeVar243 = vec2( nodeVar244.x, 1.0 - nodeVar244.y );
} else {
nodeVar243 = nodeVar242;
}
nodeVar245 = textureGrad( nodeUniform58, nodeVar243, nodeVar207, nodeVar208 );
nodeVar246 = nodeVar245;
vec2 nodeConst49 = ( nodeVar241 * vec2( 0.08 ) );
nodeVar247 = ( nodeVar200 + ( vec2( ( ( nodeConst49.x * nodeVar205.x ) - ( nodeConst49.y * nodeVar205.y ) ), ( ( nodeConst49.x * nodeVar205.y ) + ( nodeConst49.y * nodeVar205.x ) ) ) * nodeVar206 ) );
if ( nodeVar226 ) {
nodeVar249 = nodeVar247;
nodeVar248 = vec2( nodeVar249.x, 1.0 - nodeVar249.y );
} else {
nodeVar248 = nodeVar247;
}
nodeVar250 = textureGrad( nodeUniform58, nodeVar248, nodeVar207, nodeVar208 );
nodeVar251 = nodeVar250;
vec2 nodeConst50 = ( nodeVar241 * vec2( 0.7 ) );
nodeVar252 = ( nodeVar200 + ( vec2( ( ( nodeConst50.x * nodeVar205.x ) - ( nodeConst50.y * nodeVar205.y ) ), ( ( nodeConst50.x * nodeVar205.y ) + ( nodeConst50.y * nodeVar205.x ) ) ) * nodeVar206 ) );
if ( nodeVar226 ) {
nodeVar254 = nodeVar252;
nodeVar253 = vec2( nodeVar254.x, 1.0 - nodeVar254.y );
} else {
nodeVar253 = nodeVar252;
}
nodeVar255 = textureGrad( nodeUniform58, nodeVar253, nodeVar207, nodeVar208 );
nodeVar256 = nodeVar255;
vec2 nodeConst51 = ( nodeVar241 * vec2( 0.2 ) );
nodeVar257 = ( nodeVar200 + ( vec2( ( ( nodeConst51.x * nodeVar205.x ) - ( nodeConst51.y * nodeVar205.y ) ), ( ( nodeConst51.x * nodeVar205.y ) + ( nodeConst51.y * nodeVar205.x ) ) ) * nodeVar206 ) );
if ( nodeVar226 ) {
nodeVar259 = nodeVar257;
nodeVar258 = vec2( nodeVar259.x, 1.0 - nodeVar259.y );
} else {
nodeVar258 = nodeVar257;
}
nodeVar260 = textureGrad( nodeUniform58, nodeVar258, nodeVar207, nodeVar208 );
nodeVar261 = nodeVar260;
vec2 nodeConst52 = ( nodeVar241 * vec2( 0.4 ) );
nodeVar262 = ( nodeVar200 + ( vec2( ( ( nodeConst52.x * nodeVar205.x ) - ( nodeConst52.y * nodeVar205.y ) ), ( ( nodeConst52.x * nodeVar205.y ) + ( nodeConst52.y * nodeVar205.x ) ) ) * nodeVar206 ) );
if ( nodeVar226 ) {
nodeVar264 = nodeVar262;
nodeVar263 = vec2( nodeVar264.x, 1.0 - nodeVar264.y );
} else {
nodeVar263 = nodeVar262;
}
nodeVar265 = textureGrad( nodeUniform58, nodeVar263, nodeVar207, nodeVar208 );
nodeVar266 = nodeVar265;
nodeVar267 = ( 1.0 - pow( max( ( 1.0 - nodeVar246.z ), 0.0001 ), pow( max( nodeVar141.z, 0.1 ), -0.3 ) ) );
nodeVar268 = mix( ( 1.0 - pow( max( ( 1.0 - nodeVar246.x ), 0.0001 ), pow( max( nodeVar141.z, 0.1 ), -0.3 ) ) ), 1.0, nodeVar267 );
nodeVar209 = mix( nodeVar209, nodeVar268, nodeVar213 );
nodeVar210 = mix( nodeVar210, mix( 0.15, 1.0, ( ( 1.0 - max( max( max( ( smoothstep( -0.1, 0.12, ( ( nodeVar251.y - -0.08 ) - 0.08 ) ) * min( ( nodeVar251.x * 1.6 ), 1.0 ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar261.y - -0.08 ) - 0.2 ) ) * min( ( nodeVar261.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar266.y - -0.08 ) - 0.4 ) ) * min( ( nodeVar266.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar256.y - -0.08 ) - 0.7 ) ) * min( ( nodeVar256.x * 1.6 ), 1.0 ) ) ) ) * ( 1.0 - ( nodeVar256.z * 0.55 ) ) ) ), nodeVar213 );
float nodeConst53 = min( nodeUniform4, 1.0 );
float nodeConst54 = ( nodeVar246.y + 0.04 );
float nodeConst55 = ( 1.0 - clamp( nodeVar140.z, 0.0, 1.0 ) );
nodeVar211 = mix( nodeVar211, ( ( mix( mix( mix( vec3( 0.3, 0.3, 0.3 ), ( ( nodeUniform12 * vec3( 0.3 ) ) + vec3( 0.2 ) ), nodeConst53 ), vec3( mix( 0.82, 1.14, smoothstep( 0.15, 0.7, nodeVar246.y ) ) ), ( ( ( 1.0 - max( max( max( ( smoothstep( -0.1, 0.12, ( ( nodeVar251.y - nodeConst54 ) - 0.08 ) ) * min( ( nodeVar251.x * 1.6 ), 1.0 ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar261.y - nodeConst54 ) - 0.2 ) ) * min( ( nodeVar261.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar266.y - nodeConst54 ) - 0.4 ) ) * min( ( nodeVar266.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar256.y - nodeConst54 ) - 0.7 ) ) * min( ( nodeVar256.x * 1.6 ), 1.0 ) ) ) ) * ( 1.0 - ( nodeVar256.z * 0.55 ) ) ) * ( clamp( ( ( nodeVar246.y - nodeVar251.y ) * 4.0 ), -0.7, min( ( 1.0 - clamp( nodeVar140.z, 0.0, 1.0 ) ), 0.6 ) ) + 1.0 ) ) ), vec3( 1.08, 1.08, 1.08 ), ( nodeVar267 / max( nodeVar268, 0.0001 ) ) ) * vec3( 0.86 ) ) + ( ( nodeUniform12 * vec3( nodeConst53 ) ) * vec3( ( ( nodeConst55 * nodeConst55 ) * 0.3 ) ) ) ), nodeVar213 );
nodeVar212 = mix( nodeVar212, ( nodeVar246.w * 2.0 ), nodeVar213 );
}
vec3 nodeConst56 = normalize( ( ( nodeVar140 + nodeVar141 ) + vec3( 0.0, 0.0, 0.00001 ) ) );
nodeVar269 = ( max( dot( nodeVar192, nodeConst56 ), 0.0 ) + 0.000001 );
nodeVar270 = ( ( ( ( ( vec3( 0.66, 0.58, 0.38 ) * vec3( ( pow( nodeVar269, ( nodeVar212 * 260.0 ) ) * ( nodeVar212 * nodeVar212 ) ) ) ) + ( vec3( 0.045, 0.08, 0.115 ) * vec3( pow( nodeVar269, 40.0 ) ) ) ) * vec3( ( ( pow( max( ( 1.0 - max( dot( nodeVar141, nodeConst56 ), 0.0 ) ), 0.000001 ), 4.0 ) * 6.0 ) + 1.0 ) ) ) * vec3( smoothstep( 0.0, 0.2, dot( nodeVar192, nodeVar140 ) ) ) ) * vec3( nodeVar193 ) );
if ( ( dot( nodeVar199, nodeVar199 ) > 0.0 ) ) {
nodeVar271 = 1.0;
if ( ( ( nodeUniform60 * nodeUniform18 ) > 0.0 ) ) {
nodeVar272 = nodeVar38;
if ( ( dot( nodeVar38, nodeVar130 ) == 0.0 ) ) {
nodeVar273 = ( nodeVar130 * vec3( 1.0, nodeUniform3.w, 1.0 ) );
nodeVar274 = fn( nodeVar273, sqrt( dot( nodeVar273.xz, nodeVar273.xz ) ), sqrt( ( dot( nodeVar273.xz, nodeVar273.xz ) + ( nodeVar273.y * nodeVar273.y ) ) ) );
nodeVar275 = vec2( 0.0, 0.0 );
nodeVar276 = 0.0;
if ( ( nodeUniform25.z > 0.0 ) ) {
nodeVar277 = normalize( ( nodeUniform26 * nodeVar273 ) );
nodeVar275 = ( ( ( ( fn( nodeVar277, sqrt( dot( nodeVar277.xz, nodeVar277.xz ) ), sqrt( ( dot( nodeVar277.xz, nodeVar277.xz ) + ( nodeVar277.y * nodeVar277.y ) ) ) ) - nodeUniform25.xy ) / nodeUniform25.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst57 = min( nodeVar275, ( vec2( 1.0 ) - nodeVar275 ) );
nodeVar276 = smoothstep( 0.0, 0.03, min( nodeConst57.x, nodeConst57.y ) );
}
nodeVar278 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar276 < 1.0 ) ) {
nodeVar279 = vec2( ( ( nodeVar274.x * nodeUniform28.x ) + nodeUniform29 ), clamp( ( ( - ( nodeVar274.y * nodeUniform28.y ) ) + 0.5 ), nodeUniform30, ( 1.0 - nodeUniform30 ) ) );
nodeVar73 = bool( nodeUniform31 );
if ( nodeVar73 ) {
nodeVar281 = nodeVar279;
nodeVar280 = vec2( nodeVar281.x, 1.0 - nodeVar281.y );
} else {
nodeVar280 = nodeVar279;
}
nodeVar282 = textureLod( nodeUniform27, nodeVar280, nodeUniform32 );
nodeVar278 = nodeVar282;
}
if ( ( nodeVar276 > 0.0 ) ) {
nodeVar283 = nodeVar275;
nodeVar78 = bool( nodeUniform34 );
if ( nodeVar78 ) {
nodeVar285 = nodeVar283;
nodeVar284 = vec2( nodeVar285.x, 1.0 - nodeVar285.y );
} else {
nodeVar284 = nodeVar283;
}
nodeVar286 = textureLod( nodeUniform33, nodeVar284, nodeUniform35 );
nodeVar278 = mix( nodeVar278, nodeVar286, nodeVar276 );
}
nodeVar287 = nodeVar278;
nodeVar288 = ( nodeVar287.x - 0.5 );
nodeVar272 = ( nodeVar130 * vec3( ( ( nodeVar288 * nodeUniform18 ) + 1.0 ) ) );
}
nodeVar289 = dot( nodeVar272, nodeUniform61 );
nodeVar290 = ( sqrt( max( ( ( ( nodeVar289 * nodeVar289 ) + ( nodeConst19 * nodeConst19 ) ) - dot( nodeVar272, nodeVar272 ) ), 0.0 ) ) - nodeVar289 );
nodeVar291 = clamp( nodeVar290, nodeUniform6, ( sqrt( nodeUniform18 ) * 2.0 ) );
float nodeConst58 = dot( nodeVar130, nodeUniform61 );
nodeVar292 = ( nodeVar291 * sqrt( max( ( 1.0 - ( nodeConst58 * nodeConst58 ) ), 0.0 ) ) );
nodeVar293 = clamp( ceil( ( nodeVar292 / nodeUniform21 ) ), 2.0, min( nodeUniform22, max( ceil( ( nodeUniform22 * 0.5 ) ), 8.0 ) ) );
nodeVar294 = ( nodeUniform61 * vec3( nodeVar291 ) );
nodeVar295 = ( nodeUniform23 / ( ( nodeVar292 * ( nodeUniform24 + 1.0 ) ) + 0.000001 ) );
if ( ( nodeVar290 > nodeVar291 ) ) {
nodeVar296 = 1.001;
} else {
nodeVar296 = 0.999;
}
nodeVar297 = nodeVar296;
nodeVar298 = ( 0.98 / ( nodeVar293 * nodeVar293 ) );
nodeVar299 = 1.0;
nodeVar300 = ( ( ( nodeVar299 * nodeVar299 ) * nodeVar298 ) + 0.02 );
nodeVar301 = 0.0;
nodeVar302 = 1.0;
while ( ( ( nodeVar300 < nodeVar297 ) && ( nodeVar302 > 0.0 ) ) ) {
nodeVar303 = ( nodeVar272 + ( nodeVar294 * vec3( nodeVar300 ) ) );
nodeVar304 = sqrt( ( dot( nodeVar303.xz, nodeVar303.xz ) + ( nodeVar303.y * nodeVar303.y ) ) );
nodeVar305 = ( nodeVar303 * vec3( 1.0, nodeUniform3.w, 1.0 ) );
nodeVar306 = fn( nodeVar305, sqrt( dot( nodeVar305.xz, nodeVar305.xz ) ), sqrt( ( dot( nodeVar305.xz, nodeVar305.xz ) + ( nodeVar305.y * nodeVar305.y ) ) ) );
nodeVar307 = vec2( 0.0, 0.0 );
nodeVar308 = 0.0;
if ( ( nodeUniform25.z > 0.0 ) ) {
nodeVar309 = normalize( ( nodeUniform26 * nodeVar305 ) );
nodeVar307 = ( ( ( ( fn( nodeVar309, sqrt( dot( nodeVar309.xz, nodeVar309.xz ) ), sqrt( ( dot( nodeVar309.xz, nodeVar309.xz ) + ( nodeVar309.y * nodeVar309.y ) ) ) ) - nodeUniform25.xy ) / nodeUniform25.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst59 = min( nodeVar307, ( vec2( 1.0 ) - nodeVar307 ) );
nodeVar308 = smoothstep( 0.0, 0.03, min( nodeConst59.x, nodeConst59.y ) );
}
nodeVar310 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar308 < 1.0 ) ) {
nodeVar311 = vec2( ( ( nodeVar306.x * nodeUniform28.x ) + nodeUniform29 ), clamp( ( ( - ( nodeVar306.y * nodeUniform28.y ) ) + 0.5 ), nodeUniform30, ( 1.0 - nodeUniform30 ) ) );
nodeVar73 = bool( nodeUniform31 );
if ( nodeVar73 ) {
nodeVar313 = nodeVar311;
nodeVar312 = vec2( nodeVar313.x, 1.0 - nodeVar313.y );
} else {
nodeVar312 = nodeVar311;
}
nodeVar314 = textureLod( nodeUniform27, nodeVar312, nodeUniform32 );
nodeVar310 = nodeVar314;
}
if ( ( nodeVar308 > 0.0 ) ) {
nodeVar315 = nodeVar307;
nodeVar78 = bool( nodeUniform34 );
if ( nodeVar78 ) {
nodeVar317 = nodeVar315;
nodeVar316 = vec2( nodeVar317.x, 1.0 - nodeVar317.y );
} else {
nodeVar316 = nodeVar315;
}
nodeVar318 = textureLod( nodeUniform33, nodeVar316, nodeUniform35 );
nodeVar310 = mix( nodeVar310, nodeVar318, nodeVar308 );
}
nodeVar319 = nodeVar310;
nodeVar320 = ( nodeVar319.x - 0.5 );
float nodeConst21 = ( ( nodeUniform18 * -0.5 ) + 1.0 );
nodeVar301 = max( min( ( ( ( ( nodeVar304 - ( ( nodeVar319.w * nodeUniform18 ) + nodeConst21 ) ) - 0.0 ) * nodeVar304 ) / max( ( - dot( nodeVar303, nodeVar294 ) ), 1e-9 ) ), ( nodeVar295 * sqrt( dot( nodeVar303.xz, nodeVar303.xz ) ) ) ), 0.0 );
nodeVar302 = min( nodeVar302, ( ( ( nodeVar304 - ( ( nodeVar320 * nodeUniform18 ) + 1.0 ) ) / ( ( nodeVar300 * nodeVar291 ) * 0.09 ) ) + 1.0 ) );
nodeVar299 = ( max( nodeVar299, floor( sqrt( ( ( nodeVar301 / nodeVar298 ) + ( nodeVar299 * nodeVar299 ) ) ) ) ) + 1.0 );
nodeVar300 = ( ( ( nodeVar299 * nodeVar299 ) * nodeVar298 ) + 0.02 );
}
nodeVar271 = smoothstep( 0.0, 1.0, nodeVar302 );
}
nodeVar321 = mix( nodeVar271, 1.0, ( nodeUniform10.y * 0.75 ) );
nodeVar199 = ( nodeVar199 * vec3( nodeVar321 ) );
nodeVar270 = ( nodeVar270 * vec3( nodeVar321 ) );
}
float nodeConst60 = dot( vec3( 0.0, 0.0, 1.0 ), nodeVar140 );
float nodeConst61 = clamp( ( nodeConst60 + nodeUniform50.x ), 0.0, ( nodeUniform50.x * 2.0 ) );
nodeVar322 = max( nodeConst60, ( ( nodeConst61 * nodeConst61 ) * nodeUniform50.y ) );
if ( ( nodeUniform10.x > 0.0 ) ) {
float nodeConst62 = max( dot( vec3( 0.0, 0.0, 1.0 ), nodeVar140 ), 0.0 );
nodeVar322 = mix( nodeVar322, ( ( nodeConst62 * 2.0 ) / max( ( nodeConst62 + max( max( dot( vec3( 0.0, 0.0, 1.0 ), nodeVar141 ), ( nodeVar141.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar140, nodeVar141 ) ) ) );
} else {
if ( ( nodeUniform10.y > 0.0 ) ) {
nodeVar322 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( vec3( 0.0, 0.0, 1.0 ), nodeVar140 ) ) );
}
}
vec3 nodeConst63 = ( nodeVar197 * vec3( nodeVar210 ) );
nodeVar323 = mix( ( ( ( nodeVar199 * nodeConst63 ) + ( nodeVar182 * nodeUniform62 ) ) + nodeVar194 ), ( ( ( nodeVar197 * vec3( nodeVar322 ) ) * nodeVar211 ) + vec3( nodeUniform16 ) ), nodeVar209 );
if ( ( ( max( nodeVar323.x, max( nodeVar323.y, nodeVar323.z ) ) > 0.7 ) && ( nodeUniform17 > 1.01 ) ) ) {
nodeVar324 = ( max( ( nodeVar323 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst64 = ( ( nodeUniform17 - 0.7 ) / 0.30000000000000004 );
nodeVar323 = ( min( nodeVar323, 0.7 ) + ( ( ( nodeVar324 * ( ( nodeVar324 / vec3( ( nodeConst64 * nodeConst64 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar324 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar325 = nodeVar323;
nodeVar326 = ( ( nodeVar270 * nodeConst63 ) * vec3( ( 1.0 - nodeVar209 ) ) );
nodeVar327 = ( ( ( nodeVar325 + ( max( ( vec3( 1.0 ) - nodeVar325 ), 0.0 ) * ( nodeVar326 / ( nodeVar326 + vec3( 1.0 ) ) ) ) ) * vec3( nodeVar3 ) ) + nodeVar2 );
float nodeConst65 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar327.x, max( nodeVar327.y, nodeVar327.z ) ) > 0.7 ) && ( nodeConst65 > 1.01 ) ) ) {
nodeVar328 = ( max( ( nodeVar327 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst66 = ( ( nodeConst65 - 0.7 ) / 0.30000000000000004 );
nodeVar327 = ( min( nodeVar327, 0.7 ) + ( ( ( nodeVar328 * ( ( nodeVar328 / vec3( ( nodeConst66 * nodeConst66 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar328 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4( fn( clamp( nodeVar327, vec3( 0.0 ), vec3( 1.0 ) ) ), 1.0 ), ( nodeVar37 * nodeUniform19 ) );
}
// result
fragColor = nodeVar1;
}
