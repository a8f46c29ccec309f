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
vec4 nodeUniform1;
vec2 nodeUniform2;
float nodeUniform3;
vec2 nodeUniform4;
float nodeUniform5;
float nodeUniform6;
float nodeUniform7;
vec3 nodeUniform8;
mat3 nodeUniform9;
vec4 nodeUniform10;
mat3 nodeUniform11;
vec2 nodeUniform13;
float nodeUniform14;
float nodeUniform15;
uint nodeUniform16;
float nodeUniform17;
uint nodeUniform19;
float nodeUniform20;
float nodeUniform21;
float nodeUniform22;
float nodeUniform23;
vec3 nodeUniform24;
vec3 nodeUniform25;
vec2 nodeUniform26;
uint nodeUniform28;
uint nodeUniform30;
uint nodeUniform32;
uint nodeUniform34;
float nodeUniform35;
float nodeUniform36;
vec2 nodeUniform37;
float nodeUniform38;
uint nodeUniform40;
vec3 nodeUniform41;
float nodeUniform42;
vec3 nodeUniform43;
vec4 nodeUniform44;
mat3 nodeUniform45;
float nodeUniform46;
float nodeUniform47;
float nodeUniform48;
uint nodeUniform50;
uint nodeUniform52;
vec3 nodeUniform53;
float nodeUniform54;
vec3 nodeUniform55;
float nodeUniform56;
float nodeUniform57;
vec2 nodeUniform58;
vec3 nodeUniform59;
float nodeUniform60;
float nodeUniform61;
vec3 nodeUniform62;
float nodeUniform63;
float nodeUniform64;
float nodeUniform65;
float nodeUniform66;
float nodeUniform67;
float nodeUniform68;
vec4 nodeUniform69;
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
vec2 nodeConst0 = ( nodeUniform2 / vec2( nodeUniform3 ) );
vec2 nodeConst1 = ( ( round( ( ( ( ( position.xy * nodeUniform1.zw ) + nodeUniform1.xy ) + vec2( 1.0 ) ) * nodeConst0 ) ) / nodeConst0 ) - vec2( 1.0 ) );
nodeVarying0 = ( ( nodeConst1 * nodeUniform2 ) + nodeUniform4 );
// result
gl_Position = vec4( ( ( nodeConst1 * nodeUniform69.zw ) + nodeUniform69.xy ), 0.0, 1.0 );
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
vec4 nodeUniform1;
vec2 nodeUniform2;
float nodeUniform3;
vec2 nodeUniform4;
float nodeUniform5;
float nodeUniform6;
float nodeUniform7;
vec3 nodeUniform8;
mat3 nodeUniform9;
vec4 nodeUniform10;
mat3 nodeUniform11;
vec2 nodeUniform13;
float nodeUniform14;
float nodeUniform15;
uint nodeUniform16;
float nodeUniform17;
uint nodeUniform19;
float nodeUniform20;
float nodeUniform21;
float nodeUniform22;
float nodeUniform23;
vec3 nodeUniform24;
vec3 nodeUniform25;
vec2 nodeUniform26;
uint nodeUniform28;
uint nodeUniform30;
uint nodeUniform32;
uint nodeUniform34;
float nodeUniform35;
float nodeUniform36;
vec2 nodeUniform37;
float nodeUniform38;
uint nodeUniform40;
vec3 nodeUniform41;
float nodeUniform42;
vec3 nodeUniform43;
vec4 nodeUniform44;
mat3 nodeUniform45;
float nodeUniform46;
float nodeUniform47;
float nodeUniform48;
uint nodeUniform50;
uint nodeUniform52;
vec3 nodeUniform53;
float nodeUniform54;
vec3 nodeUniform55;
float nodeUniform56;
float nodeUniform57;
vec2 nodeUniform58;
vec3 nodeUniform59;
float nodeUniform60;
float nodeUniform61;
vec3 nodeUniform62;
float nodeUniform63;
float nodeUniform64;
float nodeUniform65;
float nodeUniform66;
float nodeUniform67;
float nodeUniform68;
vec4 nodeUniform69;
};
uniform sampler2D nodeUniform12;
uniform sampler2D nodeUniform18;
uniform sampler2D nodeUniform27;
uniform sampler2D nodeUniform29;
uniform sampler2D nodeUniform31;
uniform sampler2D nodeUniform33;
uniform sampler2D nodeUniform39;
uniform sampler2D nodeUniform49;
uniform sampler2D nodeUniform51;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
bool nodeVar1;
vec3 nodeVar2;
float nodeVar3;
float nodeVar4;
float nodeVar5;
float nodeVar6;
float nodeVar7;
vec3 nodeVar8;
vec2 nodeVar9;
vec2 nodeVar10;
float nodeVar11;
vec3 nodeVar12;
vec4 nodeVar13;
vec2 nodeVar14;
vec2 nodeVar15;
bool nodeVar16;
vec2 nodeVar17;
vec4 nodeVar18;
vec2 nodeVar19;
vec2 nodeVar20;
bool nodeVar21;
vec2 nodeVar22;
vec4 nodeVar23;
vec4 nodeVar24;
float nodeVar25;
float nodeVar26;
float nodeVar27;
bool nodeVar28;
float nodeVar29;
float nodeVar30;
float nodeVar31;
float nodeVar32;
vec3 nodeVar33;
vec3 nodeVar34;
float nodeVar35;
float nodeVar36;
float nodeVar37;
float nodeVar38;
float nodeVar39;
float nodeVar40;
float nodeVar41;
float nodeVar42;
float nodeVar43;
float nodeVar44;
float nodeVar45;
float nodeVar46;
float nodeVar47;
float nodeVar48;
vec3 nodeVar49;
float nodeVar50;
vec3 nodeVar51;
vec2 nodeVar52;
vec2 nodeVar53;
float nodeVar54;
vec3 nodeVar55;
vec4 nodeVar56;
vec2 nodeVar57;
vec2 nodeVar58;
vec2 nodeVar59;
vec4 nodeVar60;
vec2 nodeVar61;
vec2 nodeVar62;
vec2 nodeVar63;
vec4 nodeVar64;
vec4 nodeVar65;
float nodeVar66;
float nodeVar67;
float nodeVar68;
float nodeVar69;
float nodeVar70;
float nodeVar71;
float nodeVar72;
float nodeVar73;
float nodeVar74;
vec3 nodeVar75;
float nodeVar76;
vec3 nodeVar77;
vec2 nodeVar78;
vec2 nodeVar79;
float nodeVar80;
vec3 nodeVar81;
vec4 nodeVar82;
vec2 nodeVar83;
vec2 nodeVar84;
vec2 nodeVar85;
vec4 nodeVar86;
vec2 nodeVar87;
vec2 nodeVar88;
vec2 nodeVar89;
vec4 nodeVar90;
vec4 nodeVar91;
float nodeVar92;
float nodeVar93;
float nodeVar94;
vec2 nodeVar95;
vec3 nodeVar96;
vec3 nodeVar97;
float nodeVar98;
float nodeVar99;
vec3 nodeVar100;
vec3 nodeVar101;
vec2 nodeVar102;
vec3 nodeVar103;
vec2 nodeVar104;
vec3 nodeVar105;
vec2 nodeVar106;
vec3 nodeVar107;
vec3 nodeVar108;
vec2 nodeVar109;
vec2 nodeVar110;
vec2 nodeVar111;
vec2 nodeVar112;
vec2 nodeVar113;
bool nodeVar114;
vec2 nodeVar115;
float nodeVar116;
vec3 nodeVar117;
vec3 nodeVar118;
vec3 nodeVar119;
vec2 nodeVar120;
vec2 nodeVar121;
vec2 nodeVar122;
vec2 nodeVar123;
vec4 nodeVar124;
vec2 nodeVar125;
vec2 nodeVar126;
bool nodeVar127;
vec2 nodeVar128;
vec4 nodeVar129;
vec2 nodeVar130;
vec2 nodeVar131;
bool nodeVar132;
vec2 nodeVar133;
vec4 nodeVar134;
vec4 nodeVar135;
vec2 nodeVar136;
vec4 nodeVar137;
vec2 nodeVar138;
vec2 nodeVar139;
vec2 nodeVar140;
vec4 nodeVar141;
vec2 nodeVar142;
vec2 nodeVar143;
vec2 nodeVar144;
vec4 nodeVar145;
vec4 nodeVar146;
vec2 nodeVar147;
vec2 nodeVar148;
vec2 nodeVar149;
vec4 nodeVar150;
vec4 nodeVar151;
float nodeVar152;
float nodeVar153;
vec2 nodeVar154;
vec2 nodeVar155;
bool nodeVar156;
vec2 nodeVar157;
vec4 nodeVar158;
vec2 nodeVar159;
vec2 nodeVar160;
bool nodeVar161;
vec2 nodeVar162;
vec4 nodeVar163;
vec4 nodeVar164;
vec3 nodeVar165;
vec3 nodeVar166;
float nodeVar167;
vec3 nodeVar168;
vec4 nodeVar169;
float nodeVar170;
vec2 nodeVar171;
float nodeVar172;
vec2 nodeVar173;
vec2 nodeVar174;
vec2 nodeVar175;
bool nodeVar176;
vec2 nodeVar177;
vec4 nodeVar178;
vec2 nodeVar179;
vec3 nodeVar180;
float nodeVar181;
float nodeVar182;
float nodeVar183;
float nodeVar184;
float nodeVar185;
vec2 nodeVar186;
float nodeVar187;
vec3 nodeVar188;
vec3 nodeVar189;
vec3 nodeVar190;
vec2 nodeVar191;
vec2 nodeVar192;
vec2 nodeVar193;
vec2 nodeVar194;
float nodeVar195;
float nodeVar196;
vec3 nodeVar197;
float nodeVar198;
float nodeVar199;
vec2 nodeVar200;
vec2 nodeVar201;
vec2 nodeVar202;
vec2 nodeVar203;
vec2 nodeVar204;
bool nodeVar205;
vec4 nodeVar206;
vec2 nodeVar207;
vec4 nodeVar208;
vec2 nodeVar209;
vec2 nodeVar210;
bool nodeVar211;
vec2 nodeVar212;
vec4 nodeVar213;
vec2 nodeVar214;
vec2 nodeVar215;
vec2 nodeVar216;
vec4 nodeVar217;
vec4 nodeVar218;
vec2 nodeVar219;
vec2 nodeVar220;
bool nodeVar221;
vec2 nodeVar222;
vec4 nodeVar223;
float nodeVar224;
vec2 nodeVar225;
vec4 nodeVar226;
vec2 nodeVar227;
vec4 nodeVar228;
vec2 nodeVar229;
vec2 nodeVar230;
vec2 nodeVar231;
vec4 nodeVar232;
vec2 nodeVar233;
vec2 nodeVar234;
vec2 nodeVar235;
vec4 nodeVar236;
vec4 nodeVar237;
vec2 nodeVar238;
vec2 nodeVar239;
vec2 nodeVar240;
vec4 nodeVar241;
float nodeVar242;
vec2 nodeVar243;
vec2 nodeVar244;
vec2 nodeVar245;
vec2 nodeVar246;
vec4 nodeVar247;
vec4 nodeVar248;
vec2 nodeVar249;
vec2 nodeVar250;
vec2 nodeVar251;
vec4 nodeVar252;
vec4 nodeVar253;
vec2 nodeVar254;
vec2 nodeVar255;
vec2 nodeVar256;
vec4 nodeVar257;
vec4 nodeVar258;
vec2 nodeVar259;
vec2 nodeVar260;
vec2 nodeVar261;
vec4 nodeVar262;
vec4 nodeVar263;
vec2 nodeVar264;
vec2 nodeVar265;
vec2 nodeVar266;
vec4 nodeVar267;
vec4 nodeVar268;
float nodeVar269;
float nodeVar270;
float nodeVar271;
vec3 nodeVar272;
vec3 nodeVar273;
float nodeVar274;
float nodeVar275;
float nodeVar276;
vec3 nodeVar277;
vec2 nodeVar278;
vec2 nodeVar279;
float nodeVar280;
vec3 nodeVar281;
vec4 nodeVar282;
vec2 nodeVar283;
vec2 nodeVar284;
vec2 nodeVar285;
vec4 nodeVar286;
vec2 nodeVar287;
vec2 nodeVar288;
vec2 nodeVar289;
vec4 nodeVar290;
vec4 nodeVar291;
float nodeVar292;
vec3 nodeVar293;
float nodeVar294;
float nodeVar295;
float nodeVar296;
float nodeVar297;
float nodeVar298;
vec3 nodeVar299;
float nodeVar300;
float nodeVar301;
float nodeVar302;
float nodeVar303;
float nodeVar304;
float nodeVar305;
float nodeVar306;
float nodeVar307;
vec3 nodeVar308;
float nodeVar309;
vec3 nodeVar310;
vec2 nodeVar311;
vec2 nodeVar312;
float nodeVar313;
vec3 nodeVar314;
vec4 nodeVar315;
vec2 nodeVar316;
vec2 nodeVar317;
vec2 nodeVar318;
vec4 nodeVar319;
vec2 nodeVar320;
vec2 nodeVar321;
vec2 nodeVar322;
vec4 nodeVar323;
vec4 nodeVar324;
float nodeVar325;
float nodeVar326;
vec3 nodeVar327;
vec3 nodeVar328;
vec3 nodeVar329;
vec3 nodeVar330;
float nodeVar331;
vec3 nodeVar332;
vec4 nodeVar333;
vec3 nodeVar334;
float nodeVar335;
vec2 nodeVar336;
vec3 nodeVar337;
float nodeVar338;
float nodeVar339;
vec2 nodeVar340;
float nodeVar341;
float nodeVar342;
float nodeVar343;
vec4 nodeVar344;
vec4 nodeVar345;
float nodeVar346;
float nodeVar347;
vec3 nodeVar348;
float nodeVar349;
float nodeVar350;
float nodeVar351;
float nodeVar352;
float nodeVar353;
float nodeVar354;
float nodeVar355;
float nodeVar356;
float nodeVar357;
float nodeVar358;
float nodeVar359;
float nodeVar360;
float nodeVar361;
vec3 nodeVar362;
vec3 nodeVar363;
vec3 nodeVar364;
vec3 nodeVar365;
vec3 nodeVar366;
float nodeVar367;
vec3 nodeVar368;
vec3 nodeVar369;
vec3 nodeVar370;
// codes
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
vec3 fn ( uint key ) {
uint nodeVar0;
nodeVar0 = ( ( key ^ ( key >> 15u ) ) * 739982445u );
nodeVar0 = ( nodeVar0 ^ ( nodeVar0 >> 13u ) );
return vec3( float( ( nodeVar0 & 4290772992u ) ), float( ( nodeVar0 & 4190208u ) ), float( ( nodeVar0 & 4092u ) ) );
}
float fn ( vec3 point ) {
uvec3 nodeVar0;
vec3 nodeVar1;
vec3 nodeVar2;
nodeVar0 = ( uvec3( ( floor( point ) + vec3( 1048576.0 ) ) ) * uvec3( 2376512323u, 3625334849u, 3407524639u ) );
nodeVar1 = fract( point );
nodeVar2 = ( ( ( nodeVar1 * nodeVar1 ) * nodeVar1 ) * ( ( nodeVar1 * ( ( nodeVar1 * vec3( 6.0 ) ) - vec3( 15.0 ) ) ) + vec3( 10.0 ) ) );
vec3 nodeConst0 = ( vec3( 1.0 ) / ( vec3( 4194304.0, 4096.0, 4.0 ) * vec3( 1023.0 ) ) );
return ( mix( mix( mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 0.0, 0.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 0.0, 0.0 ) ) ), nodeVar2.x ), mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 1.0, 0.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 1.0, 0.0 ) ) ), nodeVar2.x ), nodeVar2.y ), mix( mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 0.0, 1.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 0.0, 1.0 ) ) ), nodeVar2.x ), mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 1.0, 1.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 1.0, 1.0 ) ) ), nodeVar2.x ), nodeVar2.y ), nodeVar2.z ) * 3.0 );
}
float fn ( vec3 start, float octaves, float gain ) {
vec3 nodeVar0;
float nodeVar1;
float nodeVar2;
nodeVar0 = start;
nodeVar1 = 0.0;
nodeVar2 = 1.0;
for ( float i = 0.0; i < octaves; i += 1. ) {
nodeVar1 = ( nodeVar1 + ( fn( nodeVar0 ) * nodeVar2 ) );
nodeVar2 = ( nodeVar2 * gain );
nodeVar0 = ( vec3( dot( nodeVar0, vec3( 0.0, 1.62, 1.22 ) ), dot( nodeVar0, vec3( -1.62, 0.73, -0.97 ) ), dot( nodeVar0, vec3( -1.22, -0.97, 1.3 ) ) ) + vec3( 7.3 ) );
}
return nodeVar1;
}
void main() {
// flow
// code
nodeVar0 = ( ( nodeUniform0.xy * vec2( nodeVarying0.x ) ) + ( nodeUniform0.zw * vec2( nodeVarying0.y ) ) );
float nodeConst2 = ( ( nodeUniform5 * -0.5 ) + 1.0 );
float nodeConst3 = max( ( nodeConst2 - ( nodeUniform6 * 2.0 ) ), 0.0 );
nodeVar1 = ( dot( nodeVar0, nodeVar0 ) < ( nodeConst3 * nodeConst3 ) );
nodeVar2 = vec3( 0.0, 0.0, 0.0 );
nodeVar3 = 0.0;
float nodeConst4 = ( ( nodeUniform5 * 0.5 ) + 1.0 );
float nodeConst5 = max( ( nodeConst4 + nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst5 * nodeConst5 ) ) ) {
if ( ( nodeUniform5 > 0.0 ) ) {
if ( ( nodeVar1 && ( ( nodeUniform7 * nodeUniform8.x ) > 0.0 ) ) ) {
nodeVar4 = length( nodeVar0 );
float nodeConst6 = ( ( nodeUniform5 * -0.04999999999999999 ) + 1.0 );
nodeVar5 = sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst6 * nodeConst6 ) ), 0.0 ) );
nodeVar6 = 1000000.0;
nodeVar7 = 1000000.0;
for ( int i = 0; i < 4; i ++ ) {
nodeVar8 = ( nodeUniform9 * vec3( nodeVar0, nodeVar5 ) );
nodeVar9 = fn( nodeVar8, sqrt( dot( nodeVar8.xz, nodeVar8.xz ) ), sqrt( ( dot( nodeVar8.xz, nodeVar8.xz ) + ( nodeVar8.y * nodeVar8.y ) ) ) );
nodeVar10 = vec2( 0.0, 0.0 );
nodeVar11 = 0.0;
if ( ( nodeUniform10.z > 0.0 ) ) {
nodeVar12 = normalize( ( nodeUniform11 * nodeVar8 ) );
nodeVar10 = ( ( ( ( fn( nodeVar12, sqrt( dot( nodeVar12.xz, nodeVar12.xz ) ), sqrt( ( dot( nodeVar12.xz, nodeVar12.xz ) + ( nodeVar12.y * nodeVar12.y ) ) ) ) - nodeUniform10.xy ) / nodeUniform10.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst7 = min( nodeVar10, ( vec2( 1.0 ) - nodeVar10 ) );
nodeVar11 = smoothstep( 0.0, 0.03, min( nodeConst7.x, nodeConst7.y ) );
}
nodeVar13 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar11 < 1.0 ) ) {
nodeVar14 = vec2( ( ( nodeVar9.x * nodeUniform13.x ) + nodeUniform14 ), clamp( ( ( - ( nodeVar9.y * nodeUniform13.y ) ) + 0.5 ), nodeUniform15, ( 1.0 - nodeUniform15 ) ) );
nodeVar16 = bool( nodeUniform16 );
if ( nodeVar16 ) {
nodeVar17 = nodeVar14;
nodeVar15 = vec2( nodeVar17.x, 1.0 - nodeVar17.y );
} else {
nodeVar15 = nodeVar14;
}
nodeVar18 = textureLod( nodeUniform12, nodeVar15, nodeUniform17 );
nodeVar13 = nodeVar18;
}
if ( ( nodeVar11 > 0.0 ) ) {
nodeVar19 = nodeVar10;
nodeVar21 = bool( nodeUniform19 );
if ( nodeVar21 ) {
nodeVar22 = nodeVar19;
nodeVar20 = vec2( nodeVar22.x, 1.0 - nodeVar22.y );
} else {
nodeVar20 = nodeVar19;
}
nodeVar23 = textureLod( nodeUniform18, nodeVar20, nodeUniform20 );
nodeVar13 = mix( nodeVar13, nodeVar23, nodeVar11 );
}
nodeVar24 = nodeVar13;
nodeVar25 = ( nodeVar24.x - 0.5 );
float nodeConst8 = ( ( nodeVar25 * nodeUniform5 ) + 1.0 );
nodeVar26 = ( sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst8 * nodeConst8 ) ), 0.0 ) ) - nodeVar5 );
float nodeConst9 = sqrt( dot( nodeVar8.xz, nodeVar8.xz ) );
if ( ( ( ( ( ( max( nodeVar24.w, ( ( ( 1.0 - nodeVar24.x ) / 6.0 ) - ( nodeUniform8.z * ( nodeConst9 * nodeConst9 ) ) ) ) * nodeUniform8.x ) + nodeUniform8.y ) / ( nodeConst9 + 0.000001 ) ) * nodeVar4 ) > nodeVar5 ) ) {
break;
}
nodeVar6 = ( nodeVar6 * ( nodeVar26 / ( nodeVar7 - nodeVar26 ) ) );
if ( ( ( abs( nodeVar26 ) * nodeVar5 ) < ( nodeUniform6 * 0.1 ) ) ) {
nodeVar2 = normalize( vec3( nodeVar0, ( nodeVar5 + nodeVar6 ) ) );
nodeVar3 = 1.0;
break;
}
nodeVar5 = ( nodeVar5 + nodeVar6 );
nodeVar7 = nodeVar26;
}
}
if ( ( nodeVar3 == 0.0 ) ) {
nodeVar27 = length( nodeVar0 );
nodeVar28 = ( nodeVar27 > ( nodeConst2 - nodeUniform6 ) );
nodeVar29 = sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst4 * nodeConst4 ) ), 0.0 ) );
if ( nodeVar28 ) {
nodeVar30 = ( - nodeVar29 );
} else {
nodeVar30 = ( sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst2 * nodeConst2 ) ), 0.0 ) ) - 0.00001 );
}
nodeVar31 = nodeVar30;
nodeVar32 = ( nodeVar29 - nodeVar31 );
nodeVar33 = ( nodeUniform9 * vec3( nodeVar0, nodeVar29 ) );
nodeVar34 = ( ( nodeUniform9 * vec3( 0.0, 0.0, -1.0 ) ) * vec3( nodeVar32 ) );
nodeVar35 = ( nodeVar32 * nodeVar27 );
if ( nodeVar28 ) {
nodeVar36 = ( ( nodeUniform6 * 0.5 ) / nodeUniform21 );
} else {
nodeVar36 = 0.0;
}
nodeVar37 = nodeVar36;
nodeVar38 = clamp( ceil( ( nodeVar35 / nodeUniform22 ) ), 2.0, nodeUniform23 );
nodeVar39 = ( nodeUniform6 * 0.1 );
nodeVar40 = ( 1.0 / nodeVar38 );
nodeVar41 = 1.0;
nodeVar42 = 1000000000.0;
nodeVar43 = 0.0;
nodeVar44 = 0.0;
nodeVar45 = 0.0;
nodeVar46 = 1000000000.0;
nodeVar47 = 0.0;
while ( ( ( nodeVar41 <= nodeVar38 ) && ( nodeVar46 > ( - nodeVar37 ) ) ) ) {
nodeVar48 = ( nodeVar41 * nodeVar40 );
nodeVar49 = ( nodeVar33 + ( nodeVar34 * vec3( nodeVar48 ) ) );
nodeVar50 = sqrt( ( dot( nodeVar49.xz, nodeVar49.xz ) + ( nodeVar49.y * nodeVar49.y ) ) );
nodeVar51 = nodeVar49;
nodeVar52 = fn( nodeVar51, sqrt( dot( nodeVar51.xz, nodeVar51.xz ) ), sqrt( ( dot( nodeVar51.xz, nodeVar51.xz ) + ( nodeVar51.y * nodeVar51.y ) ) ) );
nodeVar53 = vec2( 0.0, 0.0 );
nodeVar54 = 0.0;
if ( ( nodeUniform10.z > 0.0 ) ) {
nodeVar55 = normalize( ( nodeUniform11 * nodeVar51 ) );
nodeVar53 = ( ( ( ( fn( nodeVar55, sqrt( dot( nodeVar55.xz, nodeVar55.xz ) ), sqrt( ( dot( nodeVar55.xz, nodeVar55.xz ) + ( nodeVar55.y * nodeVar55.y ) ) ) ) - nodeUniform10.xy ) / nodeUniform10.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst10 = min( nodeVar53, ( vec2( 1.0 ) - nodeVar53 ) );
nodeVar54 = smoothstep( 0.0, 0.03, min( nodeConst10.x, nodeConst10.y ) );
}
nodeVar56 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar54 < 1.0 ) ) {
nodeVar57 = vec2( ( ( nodeVar52.x * nodeUniform13.x ) + nodeUniform14 ), clamp( ( ( - ( nodeVar52.y * nodeUniform13.y ) ) + 0.5 ), nodeUniform15, ( 1.0 - nodeUniform15 ) ) );
nodeVar16 = bool( nodeUniform16 );
if ( nodeVar16 ) {
nodeVar59 = nodeVar57;
nodeVar58 = vec2( nodeVar59.x, 1.0 - nodeVar59.y );
} else {
nodeVar58 = nodeVar57;
}
nodeVar60 = textureLod( nodeUniform12, nodeVar58, nodeUniform17 );
nodeVar56 = nodeVar60;
}
if ( ( nodeVar54 > 0.0 ) ) {
nodeVar61 = nodeVar53;
nodeVar21 = bool( nodeUniform19 );
if ( nodeVar21 ) {
nodeVar63 = nodeVar61;
nodeVar62 = vec2( nodeVar63.x, 1.0 - nodeVar63.y );
} else {
nodeVar62 = nodeVar61;
}
nodeVar64 = textureLod( nodeUniform18, nodeVar62, nodeUniform20 );
nodeVar56 = mix( nodeVar56, nodeVar64, nodeVar54 );
}
nodeVar65 = nodeVar56;
nodeVar66 = ( nodeVar65.x - 0.5 );
float nodeConst11 = sqrt( dot( nodeVar51.xz, nodeVar51.xz ) );
nodeVar42 = ( ( ( ( ( max( nodeVar65.w, ( ( ( 1.0 - nodeVar65.x ) / 6.0 ) - ( nodeUniform8.z * ( nodeConst11 * nodeConst11 ) ) ) ) * nodeUniform8.x ) + nodeUniform8.y ) / ( nodeConst11 + 0.000001 ) ) * nodeVar35 ) - ( dot( nodeVar49, nodeVar34 ) / nodeVar50 ) );
nodeVar67 = ( nodeVar50 - ( ( nodeVar66 * nodeUniform5 ) + 1.0 ) );
if ( ( ( nodeVar67 < nodeVar46 ) && ( nodeVar46 > 0.0 ) ) ) {
nodeVar47 = nodeVar48;
nodeVar44 = nodeVar43;
nodeVar45 = nodeVar67;
}
nodeVar46 = min( nodeVar46, nodeVar67 );
nodeVar68 = floor( ( clamp( ( ( nodeVar67 - min( nodeVar46, nodeVar37 ) ) / max( nodeVar42, 1e-9 ) ), 0.0, 1.0 ) * nodeVar38 ) );
if ( ( nodeVar68 > 0.0 ) ) {
nodeVar69 = 0.0;
} else {
nodeVar69 = nodeVar67;
}
nodeVar43 = nodeVar69;
nodeVar41 = ( nodeVar41 + ( nodeVar68 + 1.0 ) );
}
if ( ( nodeVar46 <= 0.0 ) ) {
nodeVar70 = ( nodeVar47 - nodeVar40 );
nodeVar71 = nodeVar47;
nodeVar47 = ( nodeVar47 - ( nodeVar40 * 0.5 ) );
if ( ( nodeUniform7 > 0.0 ) ) {
nodeVar72 = nodeVar45;
nodeVar73 = ( ( - sign( nodeVar44 ) ) + 4.0 );
while ( ( ( nodeVar73 > 0.0 ) && ( abs( nodeVar72 ) > nodeVar39 ) ) ) {
nodeVar74 = mix( nodeVar70, nodeVar71, ( nodeVar44 / max( ( nodeVar44 - nodeVar45 ), 1e-9 ) ) );
nodeVar75 = ( nodeVar33 + ( nodeVar34 * vec3( nodeVar74 ) ) );
nodeVar76 = sqrt( ( dot( nodeVar75.xz, nodeVar75.xz ) + ( nodeVar75.y * nodeVar75.y ) ) );
nodeVar77 = nodeVar75;
nodeVar78 = fn( nodeVar77, sqrt( dot( nodeVar77.xz, nodeVar77.xz ) ), sqrt( ( dot( nodeVar77.xz, nodeVar77.xz ) + ( nodeVar77.y * nodeVar77.y ) ) ) );
nodeVar79 = vec2( 0.0, 0.0 );
nodeVar80 = 0.0;
if ( ( nodeUniform10.z > 0.0 ) ) {
nodeVar81 = normalize( ( nodeUniform11 * nodeVar77 ) );
nodeVar79 = ( ( ( ( fn( nodeVar81, sqrt( dot( nodeVar81.xz, nodeVar81.xz ) ), sqrt( ( dot( nodeVar81.xz, nodeVar81.xz ) + ( nodeVar81.y * nodeVar81.y ) ) ) ) - nodeUniform10.xy ) / nodeUniform10.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst12 = min( nodeVar79, ( vec2( 1.0 ) - nodeVar79 ) );
nodeVar80 = smoothstep( 0.0, 0.03, min( nodeConst12.x, nodeConst12.y ) );
}
nodeVar82 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar80 < 1.0 ) ) {
nodeVar83 = vec2( ( ( nodeVar78.x * nodeUniform13.x ) + nodeUniform14 ), clamp( ( ( - ( nodeVar78.y * nodeUniform13.y ) ) + 0.5 ), nodeUniform15, ( 1.0 - nodeUniform15 ) ) );
nodeVar16 = bool( nodeUniform16 );
if ( nodeVar16 ) {
nodeVar85 = nodeVar83;
nodeVar84 = vec2( nodeVar85.x, 1.0 - nodeVar85.y );
} else {
nodeVar84 = nodeVar83;
}
nodeVar86 = textureLod( nodeUniform12, nodeVar84, nodeUniform17 );
nodeVar82 = nodeVar86;
}
if ( ( nodeVar80 > 0.0 ) ) {
nodeVar87 = nodeVar79;
nodeVar21 = bool( nodeUniform19 );
if ( nodeVar21 ) {
nodeVar89 = nodeVar87;
nodeVar88 = vec2( nodeVar89.x, 1.0 - nodeVar89.y );
} else {
nodeVar88 = nodeVar87;
}
nodeVar90 = textureLod( nodeUniform18, nodeVar88, nodeUniform20 );
nodeVar82 = mix( nodeVar82, nodeVar90, nodeVar80 );
}
nodeVar91 = nodeVar82;
nodeVar92 = ( nodeVar91.x - 0.5 );
nodeVar72 = ( nodeVar76 - ( ( nodeVar92 * nodeUniform5 ) + 1.0 ) );
if ( ( nodeVar72 <= 0.0 ) ) {
nodeVar71 = nodeVar74;
nodeVar45 = nodeVar72;
} else {
nodeVar70 = nodeVar74;
nodeVar44 = nodeVar72;
}
nodeVar73 = ( nodeVar73 - 1.0 );
}
if ( ( nodeVar44 > 0.0 ) ) {
nodeVar93 = mix( nodeVar70, nodeVar71, ( nodeVar44 / max( ( nodeVar44 - nodeVar45 ), 1e-9 ) ) );
} else {
nodeVar93 = nodeVar71;
}
nodeVar47 = nodeVar93;
}
}
nodeVar2 = normalize( vec3( nodeVar0, mix( nodeVar29, nodeVar31, nodeVar47 ) ) );
if ( nodeVar28 ) {
vec2 nodeConst13 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar94 = clamp( ( ( - ( nodeVar46 / ( nodeUniform6 * length( ( ( nodeUniform0.xy * vec2( nodeConst13.x ) ) + ( nodeUniform0.zw * vec2( nodeConst13.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
} else {
nodeVar94 = 1.0;
}
nodeVar3 = nodeVar94;
}
} else {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar95 = nodeVar0;
} else {
nodeVar95 = normalize( nodeVar0 );
}
nodeVar2 = vec3( nodeVar95, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar3 = 1.0;
if ( ( ! nodeVar1 ) ) {
vec2 nodeConst14 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar3 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform6 * length( ( ( nodeUniform0.xy * vec2( nodeConst14.x ) ) + ( nodeUniform0.zw * vec2( nodeConst14.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
}
nodeVar96 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar97 = ( nodeUniform9 * nodeVar2 );
nodeVar98 = sqrt( dot( nodeVar97.xz, nodeVar97.xz ) );
nodeVar99 = max( nodeVar98, 0.0001 );
nodeVar100 = normalize( vec3( ( nodeVar97.z + 1e-9 ), 0.0, ( - nodeVar97.x ) ) );
nodeVar101 = cross( nodeVar97, nodeVar100 );
nodeVar102 = fn( nodeVar97, nodeVar98, 1.0 );
vec2 nodeConst15 = ( ( nodeUniform0.xy * vec2( vec2( 1.0, 0.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 1.0, 0.0 ).y ) ) );
float nodeConst16 = max( nodeVar2.z, 0.0 );
vec2 nodeConst17 = ( - ( nodeVar2.xy * vec2( inversesqrt( max( ( nodeConst16 * nodeConst16 ), ( nodeUniform6 + nodeUniform5 ) ) ) ) ) );
nodeVar103 = ( nodeUniform9 * vec3( nodeConst15, dot( nodeConst15, nodeConst17 ) ) );
nodeVar104 = ( vec2( dot( nodeVar103, nodeVar100 ), dot( nodeVar103, nodeVar101 ) ) * vec2( nodeUniform6 ) );
vec2 nodeConst18 = ( ( nodeUniform0.xy * vec2( vec2( 0.0, 1.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 0.0, 1.0 ).y ) ) );
nodeVar105 = ( nodeUniform9 * vec3( nodeConst18, dot( nodeConst18, nodeConst17 ) ) );
nodeVar106 = ( vec2( dot( nodeVar105, nodeVar100 ), dot( nodeVar105, nodeVar101 ) ) * vec2( nodeUniform6 ) );
nodeVar107 = vec3( dot( nodeUniform24, nodeVar100 ), dot( nodeUniform24, nodeVar101 ), dot( nodeUniform24, nodeVar97 ) );
nodeVar108 = vec3( dot( nodeUniform25, nodeVar100 ), dot( nodeUniform25, nodeVar101 ), dot( nodeUniform25, nodeVar97 ) );
nodeVar109 = vec2( ( ( nodeVar102.x * nodeUniform13.x ) + nodeUniform14 ), clamp( ( ( - ( nodeVar102.y * nodeUniform13.y ) ) + 0.5 ), nodeUniform15, ( 1.0 - nodeUniform15 ) ) );
nodeVar110 = ( nodeUniform13 * vec2( ( 1.0 / max( nodeVar99, 0.125 ) ), -1.0 ) );
nodeVar111 = ( nodeVar104 * nodeVar110 );
nodeVar112 = ( nodeVar106 * nodeVar110 );
nodeVar113 = ( ( nodeVar111 * nodeVar111 ) + ( nodeVar112 * nodeVar112 ) );
nodeVar114 = ( dot( nodeVar113, ( nodeUniform26 * nodeUniform26 ) ) < 2.1025 );
nodeVar115 = vec2( 0.0, 0.0 );
nodeVar116 = 0.0;
if ( ( nodeUniform10.z > 0.0 ) ) {
nodeVar117 = normalize( ( nodeUniform11 * nodeVar97 ) );
nodeVar115 = ( ( ( ( fn( nodeVar117, sqrt( dot( nodeVar117.xz, nodeVar117.xz ) ), sqrt( ( dot( nodeVar117.xz, nodeVar117.xz ) + ( nodeVar117.y * nodeVar117.y ) ) ) ) - nodeUniform10.xy ) / nodeUniform10.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst19 = min( nodeVar115, ( vec2( 1.0 ) - nodeVar115 ) );
nodeVar116 = smoothstep( 0.0, 0.03, min( nodeConst19.x, nodeConst19.y ) );
}
nodeVar118 = normalize( ( nodeUniform11 * nodeVar97 ) );
nodeVar119 = normalize( vec3( ( nodeVar118.z + 1e-9 ), 0.0, ( - nodeVar118.x ) ) );
nodeVar120 = vec2( dot( ( nodeUniform11 * nodeVar100 ), nodeVar119 ), ( - dot( ( nodeUniform11 * nodeVar101 ), nodeVar119 ) ) );
nodeVar121 = ( vec2( 1.0 ) / ( vec2( max( max( sqrt( dot( nodeVar118.xz, nodeVar118.xz ) ), 0.0001 ), 0.125 ), -1.0 ) * max( nodeUniform10.zw, 0.000001 ) ) );
nodeVar122 = ( vec2( ( ( nodeVar104.x * nodeVar120.x ) - ( nodeVar104.y * nodeVar120.y ) ), ( ( nodeVar104.x * nodeVar120.y ) + ( nodeVar104.y * nodeVar120.x ) ) ) * nodeVar121 );
nodeVar123 = ( vec2( ( ( nodeVar106.x * nodeVar120.x ) - ( nodeVar106.y * nodeVar120.y ) ), ( ( nodeVar106.x * nodeVar120.y ) + ( nodeVar106.y * nodeVar120.x ) ) ) * nodeVar121 );
nodeVar124 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar116 < 1.0 ) ) {
nodeVar125 = nodeVar109;
nodeVar127 = bool( nodeUniform28 );
if ( nodeVar127 ) {
nodeVar128 = nodeVar125;
nodeVar126 = vec2( nodeVar128.x, 1.0 - nodeVar128.y );
} else {
nodeVar126 = nodeVar125;
}
nodeVar129 = textureGrad( nodeUniform27, nodeVar126, nodeVar111, nodeVar112 );
nodeVar124 = nodeVar129;
}
if ( ( nodeVar116 > 0.0 ) ) {
nodeVar130 = nodeVar115;
nodeVar132 = bool( nodeUniform30 );
if ( nodeVar132 ) {
nodeVar133 = nodeVar130;
nodeVar131 = vec2( nodeVar133.x, 1.0 - nodeVar133.y );
} else {
nodeVar131 = nodeVar130;
}
nodeVar134 = textureGrad( nodeUniform29, nodeVar131, nodeVar122, nodeVar123 );
nodeVar124 = mix( nodeVar124, nodeVar134, nodeVar116 );
}
nodeVar135 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar116 < 1.0 ) ) {
nodeVar136 = nodeVar109;
if ( nodeVar114 ) {
nodeVar138 = nodeVar136;
nodeVar16 = bool( nodeUniform16 );
if ( nodeVar16 ) {
nodeVar140 = nodeVar138;
nodeVar139 = vec2( nodeVar140.x, 1.0 - nodeVar140.y );
} else {
nodeVar139 = nodeVar138;
}
nodeVar141 = textureLod( nodeUniform12, nodeVar139, 0.0 );
nodeVar137 = nodeVar141;
} else {
nodeVar142 = nodeVar136;
nodeVar16 = bool( nodeUniform16 );
if ( nodeVar16 ) {
nodeVar144 = nodeVar142;
nodeVar143 = vec2( nodeVar144.x, 1.0 - nodeVar144.y );
} else {
nodeVar143 = nodeVar142;
}
nodeVar145 = textureGrad( nodeUniform12, nodeVar143, nodeVar111, nodeVar112 );
nodeVar137 = nodeVar145;
}
nodeVar146 = nodeVar137;
nodeVar135 = vec4( nodeVar146.x, ( nodeVar146.yz * nodeVar110 ), nodeVar146.w );
}
if ( ( nodeVar116 > 0.0 ) ) {
nodeVar147 = nodeVar115;
nodeVar21 = bool( nodeUniform19 );
if ( nodeVar21 ) {
nodeVar149 = nodeVar147;
nodeVar148 = vec2( nodeVar149.x, 1.0 - nodeVar149.y );
} else {
nodeVar148 = nodeVar147;
}
nodeVar150 = textureGrad( nodeUniform18, nodeVar148, nodeVar122, nodeVar123 );
nodeVar151 = nodeVar150;
vec2 nodeConst20 = ( nodeVar151.yz * nodeVar121 );
vec2 nodeConst21 = ( nodeVar120 * vec2( 1.0, -1.0 ) );
nodeVar135 = mix( nodeVar135, vec4( nodeVar151.x, vec2( ( ( nodeConst20.x * nodeConst21.x ) - ( nodeConst20.y * nodeConst21.y ) ), ( ( nodeConst20.x * nodeConst21.y ) + ( nodeConst20.y * nodeConst21.x ) ) ), nodeVar151.w ), nodeVar116 );
}
nodeVar152 = ( ( length( nodeVar104 ) + length( nodeVar106 ) ) * 0.6 );
nodeVar153 = smoothstep( ( - nodeVar152 ), nodeVar152, nodeVar124.y );
nodeVar154 = vec2( nodeVar124.x, 0.5 );
nodeVar156 = bool( nodeUniform32 );
if ( nodeVar156 ) {
nodeVar157 = nodeVar154;
nodeVar155 = vec2( nodeVar157.x, 1.0 - nodeVar157.y );
} else {
nodeVar155 = nodeVar154;
}
nodeVar158 = textureLod( nodeUniform31, nodeVar155, 0.0 );
nodeVar159 = vec2( ( ( exp( ( max( nodeVar124.y, 0.0 ) * -30.0 ) ) * 0.72 ) + ( exp( ( max( nodeVar124.y, 0.0 ) * -4.0 ) ) * 0.2 ) ), 0.5 );
nodeVar161 = bool( nodeUniform34 );
if ( nodeVar161 ) {
nodeVar162 = nodeVar159;
nodeVar160 = vec2( nodeVar162.x, 1.0 - nodeVar162.y );
} else {
nodeVar160 = nodeVar159;
}
nodeVar163 = textureLod( nodeUniform33, nodeVar160, 0.0 );
nodeVar164 = vec4( mix( nodeVar158.xyz, nodeVar163.xyz, nodeVar153 ), nodeVar153 );
nodeVar165 = nodeVar164.xyz;
nodeVar166 = normalize( vec3( ( - ( nodeVar135.yz * vec2( nodeUniform35 ) ) ), 1.0 ) );
nodeVar167 = 0.0;
nodeVar168 = vec3( 0.0, 0.0, 0.0 );
nodeVar167 = nodeVar164.w;
nodeVar169 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar170 = ( ( 1.5707963267948966 - abs( nodeVar102.y ) ) / nodeUniform36 );
if ( ( nodeVar170 < 1.9 ) ) {
vec2 nodeConst22 = vec2( ( ( nodeVar97.zx.x * nodeUniform37.x ) - ( nodeVar97.zx.y * nodeUniform37.y ) ), ( ( nodeVar97.zx.x * nodeUniform37.y ) + ( nodeVar97.zx.y * nodeUniform37.x ) ) );
nodeVar171 = vec3( nodeConst22.y, nodeVar97.y, nodeConst22.x ).xz;
nodeVar172 = sign( nodeVar97.y );
nodeVar173 = vec2( 0.0, 0.0 );
if ( ( nodeUniform38 > 0.0 ) ) {
nodeVar174 = ( ( ( ( nodeVar171 / vec2( ( sin( ( nodeUniform36 * 1.9 ) ) * 1.01 ) ) ) + vec2( nodeVar172, 0.0 ) ) * vec2( 0.25, 0.5 ) ) + vec2( 0.5 ) );
nodeVar176 = bool( nodeUniform40 );
if ( nodeVar176 ) {
nodeVar177 = nodeVar174;
nodeVar175 = vec2( nodeVar177.x, 1.0 - nodeVar177.y );
} else {
nodeVar175 = nodeVar174;
}
nodeVar178 = textureLod( nodeUniform39, nodeVar175, 0.0 );
nodeVar173 = nodeVar178.xy;
} else {
nodeVar179 = ( nodeVar171 / vec2( min( nodeUniform36, 0.45 ) ) );
nodeVar180 = ( nodeUniform41 + vec3( ( nodeVar172 * 31.0 ) ) );
nodeVar181 = fn( ( vec3( ( nodeVar179 * vec2( 1.3 ) ), 0.0 ) + nodeVar180 ), nodeUniform42, 0.66 );
nodeVar182 = ( nodeVar170 * ( ( fract( nodeUniform41.x ) * 2.5 ) + 1.5 ) );
vec2 nodeConst23 = vec2( cos( nodeVar182 ), sin( nodeVar182 ) );
nodeVar173 = vec2( nodeVar181, fn( ( vec3( ( ( vec2( ( ( nodeVar179.x * nodeConst23.x ) - ( nodeVar179.y * nodeConst23.y ) ), ( ( nodeVar179.x * nodeConst23.y ) + ( nodeVar179.y * nodeConst23.x ) ) ) + vec2( ( nodeVar181 * 0.12 ) ) ) * vec2( 2.6 ) ), ( nodeVar170 * 2.0 ) ) + nodeVar180 ), ( nodeUniform42 - 1.0 ), 0.62 ) );
}
nodeVar183 = ( ( ( 1.0 - nodeVar170 ) + ( ( ( nodeVar173.x * 0.34 ) + ( nodeVar173.y * 0.16 ) ) * ( min( nodeUniform36, 0.45 ) / nodeUniform36 ) ) ) + ( ( nodeVar124.x - 0.4 ) * 0.3 ) );
nodeVar184 = ( smoothstep( 0.05, 0.6, ( - nodeVar173.y ) ) * ( ( smoothstep( 0.0, 0.9, nodeVar170 ) * 0.5 ) + 0.2 ) );
float nodeConst24 = smoothstep( -0.55, 0.1, nodeVar183 );
nodeVar169 = vec4( ( nodeUniform43 * mix( vec3( 1.0, 1.0, 1.0 ), vec3( 0.6, 0.68, 0.78 ), nodeVar184 ) ), ( max( ( ( ( nodeConst24 * nodeConst24 ) * smoothstep( -0.5, 0.7, nodeVar173.y ) ) * 0.4 ), smoothstep( -0.08, 0.16, nodeVar183 ) ) * ( 1.0 - ( nodeVar184 * 0.55 ) ) ) );
}
nodeVar185 = nodeVar169.w;
if ( ( nodeVar185 > 0.0 ) ) {
nodeVar165 = mix( nodeVar165, nodeVar169.xyz, nodeVar185 );
}
nodeVar167 = ( nodeVar167 * ( 1.0 - nodeVar185 ) );
nodeVar168 = ( nodeVar168 * vec3( ( 1.0 - nodeVar185 ) ) );
nodeVar186 = vec2( 0.0, 0.0 );
nodeVar187 = 0.0;
if ( ( nodeUniform44.z > 0.0 ) ) {
nodeVar188 = normalize( ( nodeUniform45 * nodeVar97 ) );
nodeVar186 = ( ( ( ( fn( nodeVar188, sqrt( dot( nodeVar188.xz, nodeVar188.xz ) ), sqrt( ( dot( nodeVar188.xz, nodeVar188.xz ) + ( nodeVar188.y * nodeVar188.y ) ) ) ) - nodeUniform44.xy ) / nodeUniform44.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst25 = min( nodeVar186, ( vec2( 1.0 ) - nodeVar186 ) );
nodeVar187 = smoothstep( 0.0, 0.03, min( nodeConst25.x, nodeConst25.y ) );
}
nodeVar189 = normalize( ( nodeUniform45 * nodeVar97 ) );
nodeVar190 = normalize( vec3( ( nodeVar189.z + 1e-9 ), 0.0, ( - nodeVar189.x ) ) );
nodeVar191 = vec2( dot( ( nodeUniform45 * nodeVar100 ), nodeVar190 ), ( - dot( ( nodeUniform45 * nodeVar101 ), nodeVar190 ) ) );
nodeVar192 = ( vec2( 1.0 ) / ( vec2( max( max( sqrt( dot( nodeVar189.xz, nodeVar189.xz ) ), 0.0001 ), 0.125 ), -1.0 ) * max( nodeUniform44.zw, 0.000001 ) ) );
nodeVar193 = ( vec2( ( ( nodeVar104.x * nodeVar191.x ) - ( nodeVar104.y * nodeVar191.y ) ), ( ( nodeVar104.x * nodeVar191.y ) + ( nodeVar104.y * nodeVar191.x ) ) ) * nodeVar192 );
nodeVar194 = ( vec2( ( ( nodeVar106.x * nodeVar191.x ) - ( nodeVar106.y * nodeVar191.y ) ), ( ( nodeVar106.x * nodeVar191.y ) + ( nodeVar106.y * nodeVar191.x ) ) ) * nodeVar192 );
nodeVar195 = 0.0;
nodeVar196 = 1.0;
nodeVar197 = vec3( 1.0, 1.0, 1.0 );
nodeVar198 = 1.0;
nodeVar199 = ( nodeVar187 * ( 1.0 - smoothstep( 0.0008, 0.0019, nodeUniform46 ) ) );
if ( ( nodeVar199 < 1.0 ) ) {
float nodeConst26 = mix( 0.0001, nodeUniform15, nodeUniform48 );
nodeVar200 = vec2( ( ( nodeVar102.x * nodeUniform13.x ) + nodeUniform47 ), clamp( ( ( - ( nodeVar102.y * nodeUniform13.y ) ) + 0.5 ), nodeConst26, ( 1.0 - nodeConst26 ) ) );
nodeVar201 = ( nodeUniform13 * vec2( ( 1.0 / max( nodeVar99, 0.125 ) ), -1.0 ) );
nodeVar202 = ( nodeVar104 * nodeVar201 );
nodeVar203 = ( nodeVar106 * nodeVar201 );
nodeVar204 = ( ( nodeVar202 * nodeVar202 ) + ( nodeVar203 * nodeVar203 ) );
nodeVar205 = ( dot( nodeVar204, ( nodeUniform26 * nodeUniform26 ) ) < 2.1025 );
nodeVar206 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar187 < 1.0 ) ) {
nodeVar207 = nodeVar200;
if ( nodeVar205 ) {
nodeVar209 = nodeVar207;
nodeVar211 = bool( nodeUniform50 );
if ( nodeVar211 ) {
nodeVar212 = nodeVar209;
nodeVar210 = vec2( nodeVar212.x, 1.0 - nodeVar212.y );
} else {
nodeVar210 = nodeVar209;
}
nodeVar213 = textureLod( nodeUniform49, nodeVar210, 0.0 );
nodeVar208 = nodeVar213;
} else {
nodeVar214 = nodeVar207;
nodeVar211 = bool( nodeUniform50 );
if ( nodeVar211 ) {
nodeVar216 = nodeVar214;
nodeVar215 = vec2( nodeVar216.x, 1.0 - nodeVar216.y );
} else {
nodeVar215 = nodeVar214;
}
nodeVar217 = textureGrad( nodeUniform49, nodeVar215, nodeVar202, nodeVar203 );
nodeVar208 = nodeVar217;
}
nodeVar218 = nodeVar208;
nodeVar206 = nodeVar218;
}
if ( ( nodeVar187 > 0.0 ) ) {
nodeVar219 = nodeVar186;
nodeVar221 = bool( nodeUniform52 );
if ( nodeVar221 ) {
nodeVar222 = nodeVar219;
nodeVar220 = vec2( nodeVar222.x, 1.0 - nodeVar222.y );
} else {
nodeVar220 = nodeVar219;
}
nodeVar223 = textureGrad( nodeUniform51, nodeVar220, nodeVar193, nodeVar194 );
nodeVar206 = mix( nodeVar206, vec4( nodeVar223.xyz, 1.0 ), nodeVar187 );
}
nodeVar224 = ( nodeVar206.x * nodeVar206.w );
nodeVar225 = ( ( nodeVar107.xy * vec2( min( ( nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2( max( nodeVar107.z, 0.3 ) ) );
nodeVar226 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar187 < 1.0 ) ) {
nodeVar227 = ( nodeVar200 + ( nodeVar225 * nodeVar201 ) );
if ( nodeVar205 ) {
nodeVar229 = nodeVar227;
nodeVar211 = bool( nodeUniform50 );
if ( nodeVar211 ) {
nodeVar231 = nodeVar229;
nodeVar230 = vec2( nodeVar231.x, 1.0 - nodeVar231.y );
} else {
nodeVar230 = nodeVar229;
}
nodeVar232 = textureLod( nodeUniform49, nodeVar230, 0.0 );
nodeVar228 = nodeVar232;
} else {
nodeVar233 = nodeVar227;
nodeVar211 = bool( nodeUniform50 );
if ( nodeVar211 ) {
nodeVar235 = nodeVar233;
nodeVar234 = vec2( nodeVar235.x, 1.0 - nodeVar235.y );
} else {
nodeVar234 = nodeVar233;
}
nodeVar236 = textureGrad( nodeUniform49, nodeVar234, nodeVar202, nodeVar203 );
nodeVar228 = nodeVar236;
}
nodeVar237 = nodeVar228;
nodeVar226 = nodeVar237;
}
if ( ( nodeVar187 > 0.0 ) ) {
nodeVar238 = ( nodeVar186 + ( vec2( ( ( nodeVar225.x * nodeVar191.x ) - ( nodeVar225.y * nodeVar191.y ) ), ( ( nodeVar225.x * nodeVar191.y ) + ( nodeVar225.y * nodeVar191.x ) ) ) * nodeVar192 ) );
nodeVar221 = bool( nodeUniform52 );
if ( nodeVar221 ) {
nodeVar240 = nodeVar238;
nodeVar239 = vec2( nodeVar240.x, 1.0 - nodeVar240.y );
} else {
nodeVar239 = nodeVar238;
}
nodeVar241 = textureGrad( nodeUniform51, nodeVar239, nodeVar193, nodeVar194 );
nodeVar226 = mix( nodeVar226, vec4( nodeVar241.xyz, 1.0 ), nodeVar187 );
}
nodeVar242 = ( nodeVar226.x * nodeVar226.w );
nodeVar195 = mix( nodeVar195, nodeVar224, 1.0 );
nodeVar196 = mix( nodeVar196, ( 1.0 - ( nodeVar242 * 0.7 ) ), 1.0 );
nodeVar197 = mix( nodeVar197, vec3( ( ( ( nodeVar224 - nodeVar242 ) * 0.36 ) + 1.0 ) ), 1.0 );
nodeVar198 = mix( nodeVar198, 1.0, 1.0 );
}
if ( ( nodeVar199 > 0.0 ) ) {
nodeVar243 = ( ( ( nodeVar107.xy / vec2( max( nodeVar107.z, 0.25 ) ) ) - ( ( nodeVar108.xy / vec2( max( nodeVar108.z, 0.3 ) ) ) * vec2( 0.6 ) ) ) * vec2( min( ( nodeUniform46 * 14.0 ), 0.0045 ) ) );
nodeVar244 = nodeVar186;
nodeVar221 = bool( nodeUniform52 );
if ( nodeVar221 ) {
nodeVar246 = nodeVar244;
nodeVar245 = vec2( nodeVar246.x, 1.0 - nodeVar246.y );
} else {
nodeVar245 = nodeVar244;
}
nodeVar247 = textureGrad( nodeUniform51, nodeVar245, nodeVar193, nodeVar194 );
nodeVar248 = nodeVar247;
vec2 nodeConst27 = ( nodeVar243 * vec2( 0.08 ) );
nodeVar249 = ( nodeVar186 + ( vec2( ( ( nodeConst27.x * nodeVar191.x ) - ( nodeConst27.y * nodeVar191.y ) ), ( ( nodeConst27.x * nodeVar191.y ) + ( nodeConst27.y * nodeVar191.x ) ) ) * nodeVar192 ) );
if ( nodeVar221 ) {
nodeVar251 = nodeVar249;
nodeVar250 = vec2( nodeVar251.x, 1.0 - nodeVar251.y );
} else {
nodeVar250 = nodeVar249;
}
nodeVar252 = textureGrad( nodeUniform51, nodeVar250, nodeVar193, nodeVar194 );
nodeVar253 = nodeVar252;
vec2 nodeConst28 = ( nodeVar243 * vec2( 0.7 ) );
nodeVar254 = ( nodeVar186 + ( vec2( ( ( nodeConst28.x * nodeVar191.x ) - ( nodeConst28.y * nodeVar191.y ) ), ( ( nodeConst28.x * nodeVar191.y ) + ( nodeConst28.y * nodeVar191.x ) ) ) * nodeVar192 ) );
if ( nodeVar221 ) {
nodeVar256 = nodeVar254;
nodeVar255 = vec2( nodeVar256.x, 1.0 - nodeVar256.y );
} else {
nodeVar255 = nodeVar254;
}
nodeVar257 = textureGrad( nodeUniform51, nodeVar255, nodeVar193, nodeVar194 );
nodeVar258 = nodeVar257;
vec2 nodeConst29 = ( nodeVar243 * vec2( 0.2 ) );
nodeVar259 = ( nodeVar186 + ( vec2( ( ( nodeConst29.x * nodeVar191.x ) - ( nodeConst29.y * nodeVar191.y ) ), ( ( nodeConst29.x * nodeVar191.y ) + ( nodeConst29.y * nodeVar191.x ) ) ) * nodeVar192 ) );
if ( nodeVar221 ) {
nodeVar261 = nodeVar259;
nodeVar260 = vec2( nodeVar261.x, 1.0 - nodeVar261.y );
} else {
nodeVar260 = nodeVar259;
}
nodeVar262 = textureGrad( nodeUniform51, nodeVar260, nodeVar193, nodeVar194 );
nodeVar263 = nodeVar262;
vec2 nodeConst30 = ( nodeVar243 * vec2( 0.4 ) );
nodeVar264 = ( nodeVar186 + ( vec2( ( ( nodeConst30.x * nodeVar191.x ) - ( nodeConst30.y * nodeVar191.y ) ), ( ( nodeConst30.x * nodeVar191.y ) + ( nodeConst30.y * nodeVar191.x ) ) ) * nodeVar192 ) );
if ( nodeVar221 ) {
nodeVar266 = nodeVar264;
nodeVar265 = vec2( nodeVar266.x, 1.0 - nodeVar266.y );
} else {
nodeVar265 = nodeVar264;
}
nodeVar267 = textureGrad( nodeUniform51, nodeVar265, nodeVar193, nodeVar194 );
nodeVar268 = nodeVar267;
nodeVar269 = ( 1.0 - pow( max( ( 1.0 - nodeVar248.z ), 0.0001 ), pow( max( nodeVar108.z, 0.1 ), -0.3 ) ) );
nodeVar270 = mix( ( 1.0 - pow( max( ( 1.0 - nodeVar248.x ), 0.0001 ), pow( max( nodeVar108.z, 0.1 ), -0.3 ) ) ), 1.0, nodeVar269 );
nodeVar195 = mix( nodeVar195, nodeVar270, nodeVar199 );
nodeVar196 = mix( nodeVar196, mix( 0.15, 1.0, ( ( 1.0 - max( max( max( ( smoothstep( -0.1, 0.12, ( ( nodeVar253.y - -0.08 ) - 0.08 ) ) * min( ( nodeVar253.x * 1.6 ), 1.0 ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar263.y - -0.08 ) - 0.2 ) ) * min( ( nodeVar263.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar268.y - -0.08 ) - 0.4 ) ) * min( ( nodeVar268.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar258.y - -0.08 ) - 0.7 ) ) * min( ( nodeVar258.x * 1.6 ), 1.0 ) ) ) ) * ( 1.0 - ( nodeVar258.z * 0.55 ) ) ) ), nodeVar199 );
float nodeConst31 = min( nodeUniform54, 1.0 );
float nodeConst32 = ( nodeVar248.y + 0.04 );
float nodeConst33 = ( 1.0 - clamp( nodeVar107.z, 0.0, 1.0 ) );
nodeVar197 = mix( nodeVar197, ( ( mix( mix( mix( vec3( 0.3, 0.3, 0.3 ), ( ( nodeUniform53 * vec3( 0.3 ) ) + vec3( 0.2 ) ), nodeConst31 ), vec3( mix( 0.82, 1.14, smoothstep( 0.15, 0.7, nodeVar248.y ) ) ), ( ( ( 1.0 - max( max( max( ( smoothstep( -0.1, 0.12, ( ( nodeVar253.y - nodeConst32 ) - 0.08 ) ) * min( ( nodeVar253.x * 1.6 ), 1.0 ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar263.y - nodeConst32 ) - 0.2 ) ) * min( ( nodeVar263.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar268.y - nodeConst32 ) - 0.4 ) ) * min( ( nodeVar268.x * 1.6 ), 1.0 ) ) ), ( smoothstep( -0.1, 0.12, ( ( nodeVar258.y - nodeConst32 ) - 0.7 ) ) * min( ( nodeVar258.x * 1.6 ), 1.0 ) ) ) ) * ( 1.0 - ( nodeVar258.z * 0.55 ) ) ) * ( clamp( ( ( nodeVar248.y - nodeVar253.y ) * 4.0 ), -0.7, min( ( 1.0 - clamp( nodeVar107.z, 0.0, 1.0 ) ), 0.6 ) ) + 1.0 ) ) ), vec3( 1.08, 1.08, 1.08 ), ( nodeVar269 / max( nodeVar270, 0.0001 ) ) ) * vec3( 0.86 ) ) + ( ( nodeUniform53 * vec3( nodeConst31 ) ) * vec3( ( ( nodeConst33 * nodeConst33 ) * 0.3 ) ) ) ), nodeVar199 );
nodeVar198 = mix( nodeVar198, ( nodeVar248.w * 2.0 ), nodeVar199 );
}
if ( ( nodeUniform56 > 0.0 ) ) {
nodeVar271 = mix( 1.0, sqrt( max( nodeVar108.z, 0.0 ) ), nodeUniform56 );
} else {
nodeVar271 = 1.0;
}
nodeVar272 = ( nodeUniform55 * vec3( nodeVar271 ) );
if ( ( ( nodeVar107.z < 0.4 ) && ( ( nodeUniform54 * nodeUniform57 ) > 0.0 ) ) ) {
float nodeConst34 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar107.z ) );
nodeVar273 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst34 * nodeConst34 ) * ( min( nodeUniform54, 1.0 ) * 0.4 ) ) * nodeUniform57 ) * -2.0 ) ) ) );
} else {
nodeVar273 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar272 = ( nodeVar272 * nodeVar273 );
float nodeConst35 = dot( nodeVar166, nodeVar107 );
float nodeConst36 = clamp( ( nodeConst35 + nodeUniform58.x ), 0.0, ( nodeUniform58.x * 2.0 ) );
nodeVar274 = max( nodeConst35, ( ( nodeConst36 * nodeConst36 ) * nodeUniform58.y ) );
nodeVar275 = nodeVar196;
float nodeConst37 = clamp( dot( nodeVar97, nodeUniform59 ), 0.0, 1.0 );
nodeVar276 = ( nodeConst37 * nodeConst37 );
float nodeConst38 = ( ( ( max( nodeVar135.w, ( ( ( 1.0 - nodeVar135.x ) / 6.0 ) - ( nodeUniform8.z * ( nodeVar99 * nodeVar99 ) ) ) ) * nodeUniform8.x ) + nodeUniform8.y ) / ( nodeVar99 + 0.000001 ) );
if ( ( ( nodeVar274 > 0.0 ) && ( ( ( ( nodeConst38 * nodeConst38 ) * ( 1.0 - nodeVar276 ) ) > nodeVar276 ) && ( ( nodeUniform60 * nodeUniform5 ) > 0.0 ) ) ) ) {
nodeVar277 = nodeVar97;
nodeVar278 = fn( nodeVar277, sqrt( dot( nodeVar277.xz, nodeVar277.xz ) ), sqrt( ( dot( nodeVar277.xz, nodeVar277.xz ) + ( nodeVar277.y * nodeVar277.y ) ) ) );
nodeVar279 = vec2( 0.0, 0.0 );
nodeVar280 = 0.0;
if ( ( nodeUniform10.z > 0.0 ) ) {
nodeVar281 = normalize( ( nodeUniform11 * nodeVar277 ) );
nodeVar279 = ( ( ( ( fn( nodeVar281, sqrt( dot( nodeVar281.xz, nodeVar281.xz ) ), sqrt( ( dot( nodeVar281.xz, nodeVar281.xz ) + ( nodeVar281.y * nodeVar281.y ) ) ) ) - nodeUniform10.xy ) / nodeUniform10.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst39 = min( nodeVar279, ( vec2( 1.0 ) - nodeVar279 ) );
nodeVar280 = smoothstep( 0.0, 0.03, min( nodeConst39.x, nodeConst39.y ) );
}
nodeVar282 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar280 < 1.0 ) ) {
nodeVar283 = vec2( ( ( nodeVar278.x * nodeUniform13.x ) + nodeUniform14 ), clamp( ( ( - ( nodeVar278.y * nodeUniform13.y ) ) + 0.5 ), nodeUniform15, ( 1.0 - nodeUniform15 ) ) );
nodeVar16 = bool( nodeUniform16 );
if ( nodeVar16 ) {
nodeVar285 = nodeVar283;
nodeVar284 = vec2( nodeVar285.x, 1.0 - nodeVar285.y );
} else {
nodeVar284 = nodeVar283;
}
nodeVar286 = textureLod( nodeUniform12, nodeVar284, nodeUniform17 );
nodeVar282 = nodeVar286;
}
if ( ( nodeVar280 > 0.0 ) ) {
nodeVar287 = nodeVar279;
nodeVar21 = bool( nodeUniform19 );
if ( nodeVar21 ) {
nodeVar289 = nodeVar287;
nodeVar288 = vec2( nodeVar289.x, 1.0 - nodeVar289.y );
} else {
nodeVar288 = nodeVar287;
}
nodeVar290 = textureLod( nodeUniform18, nodeVar288, nodeUniform20 );
nodeVar282 = mix( nodeVar282, nodeVar290, nodeVar280 );
}
nodeVar291 = nodeVar282;
nodeVar292 = ( nodeVar291.x - 0.5 );
nodeVar293 = ( nodeVar97 * vec3( ( ( nodeVar292 * nodeUniform5 ) + 1.0 ) ) );
nodeVar294 = dot( nodeVar293, nodeUniform59 );
nodeVar295 = ( sqrt( max( ( ( ( nodeVar294 * nodeVar294 ) + ( nodeConst4 * nodeConst4 ) ) - dot( nodeVar293, nodeVar293 ) ), 0.0 ) ) - nodeVar294 );
nodeVar296 = clamp( nodeVar295, nodeUniform6, ( sqrt( nodeUniform5 ) * 2.0 ) );
float nodeConst40 = dot( nodeVar97, nodeUniform59 );
nodeVar297 = ( nodeVar296 * sqrt( max( ( 1.0 - ( nodeConst40 * nodeConst40 ) ), 0.0 ) ) );
nodeVar298 = clamp( ceil( ( nodeVar297 / nodeUniform22 ) ), 2.0, min( nodeUniform23, max( ceil( ( nodeUniform23 * 0.5 ) ), 8.0 ) ) );
nodeVar299 = ( nodeUniform59 * vec3( nodeVar296 ) );
if ( ( nodeVar295 > nodeVar296 ) ) {
nodeVar300 = 1.001;
} else {
nodeVar300 = 0.999;
}
nodeVar301 = nodeVar300;
nodeVar302 = ( 0.98 / ( nodeVar298 * nodeVar298 ) );
nodeVar303 = 1.0;
nodeVar304 = ( ( ( nodeVar303 * nodeVar303 ) * nodeVar302 ) + 0.02 );
nodeVar305 = 1000000000.0;
nodeVar306 = 0.0;
nodeVar307 = ( nodeVar296 * -0.09 );
while ( ( ( nodeVar304 < nodeVar301 ) && ( nodeVar306 > nodeVar307 ) ) ) {
nodeVar308 = ( nodeVar293 + ( nodeVar299 * vec3( nodeVar304 ) ) );
nodeVar309 = sqrt( ( dot( nodeVar308.xz, nodeVar308.xz ) + ( nodeVar308.y * nodeVar308.y ) ) );
nodeVar310 = nodeVar308;
nodeVar311 = fn( nodeVar310, sqrt( dot( nodeVar310.xz, nodeVar310.xz ) ), sqrt( ( dot( nodeVar310.xz, nodeVar310.xz ) + ( nodeVar310.y * nodeVar310.y ) ) ) );
nodeVar312 = vec2( 0.0, 0.0 );
nodeVar313 = 0.0;
if ( ( nodeUniform10.z > 0.0 ) ) {
nodeVar314 = normalize( ( nodeUniform11 * nodeVar310 ) );
nodeVar312 = ( ( ( ( fn( nodeVar314, sqrt( dot( nodeVar314.xz, nodeVar314.xz ) ), sqrt( ( dot( nodeVar314.xz, nodeVar314.xz ) + ( nodeVar314.y * nodeVar314.y ) ) ) ) - nodeUniform10.xy ) / nodeUniform10.zw ) * vec2( 1.0, -1.0 ) ) + vec2( 0.5 ) );
vec2 nodeConst41 = min( nodeVar312, ( vec2( 1.0 ) - nodeVar312 ) );
nodeVar313 = smoothstep( 0.0, 0.03, min( nodeConst41.x, nodeConst41.y ) );
}
nodeVar315 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar313 < 1.0 ) ) {
nodeVar316 = vec2( ( ( nodeVar311.x * nodeUniform13.x ) + nodeUniform14 ), clamp( ( ( - ( nodeVar311.y * nodeUniform13.y ) ) + 0.5 ), nodeUniform15, ( 1.0 - nodeUniform15 ) ) );
nodeVar16 = bool( nodeUniform16 );
if ( nodeVar16 ) {
nodeVar318 = nodeVar316;
nodeVar317 = vec2( nodeVar318.x, 1.0 - nodeVar318.y );
} else {
nodeVar317 = nodeVar316;
}
nodeVar319 = textureLod( nodeUniform12, nodeVar317, nodeUniform17 );
nodeVar315 = nodeVar319;
}
if ( ( nodeVar313 > 0.0 ) ) {
nodeVar320 = nodeVar312;
nodeVar21 = bool( nodeUniform19 );
if ( nodeVar21 ) {
nodeVar322 = nodeVar320;
nodeVar321 = vec2( nodeVar322.x, 1.0 - nodeVar322.y );
} else {
nodeVar321 = nodeVar320;
}
nodeVar323 = textureLod( nodeUniform18, nodeVar321, nodeUniform20 );
nodeVar315 = mix( nodeVar315, nodeVar323, nodeVar313 );
}
nodeVar324 = nodeVar315;
nodeVar325 = ( nodeVar324.x - 0.5 );
float nodeConst42 = sqrt( dot( nodeVar310.xz, nodeVar310.xz ) );
nodeVar305 = ( ( ( ( ( max( nodeVar324.w, ( ( ( 1.0 - nodeVar324.x ) / 6.0 ) - ( nodeUniform8.z * ( nodeConst42 * nodeConst42 ) ) ) ) * nodeUniform8.x ) + nodeUniform8.y ) / ( nodeConst42 + 0.000001 ) ) * nodeVar297 ) - ( dot( nodeVar308, nodeVar299 ) / nodeVar309 ) );
nodeVar326 = ( nodeVar309 - ( ( nodeVar325 * nodeUniform5 ) + 1.0 ) );
nodeVar306 = min( nodeVar306, ( nodeVar326 / nodeVar304 ) );
nodeVar303 = ( max( nodeVar303, floor( sqrt( ( ( clamp( ( ( nodeVar326 - ( nodeVar306 * nodeVar304 ) ) / max( ( nodeVar305 + nodeVar306 ), 1e-9 ) ), 0.0, 1.0 ) / nodeVar302 ) + ( nodeVar303 * nodeVar303 ) ) ) ) ) + 1.0 );
nodeVar304 = ( ( ( nodeVar303 * nodeVar303 ) * nodeVar302 ) + 0.02 );
}
nodeVar275 = ( nodeVar275 * mix( smoothstep( 0.0, 1.0, ( 1.0 - ( nodeVar306 / nodeVar307 ) ) ), 1.0, nodeUniform61 ) );
}
nodeVar327 = ( nodeVar272 * vec3( nodeVar275 ) );
float nodeConst43 = dot( vec3( 0.0, 0.0, 1.0 ), nodeVar107 );
float nodeConst44 = clamp( ( nodeConst43 + nodeUniform58.x ), 0.0, ( nodeUniform58.x * 2.0 ) );
nodeVar328 = mix( ( ( ( ( nodeVar165 * vec3( nodeVar274 ) ) * nodeVar327 ) + ( nodeVar165 * nodeUniform62 ) ) + nodeVar168 ), ( ( nodeVar272 * ( nodeVar197 * vec3( max( nodeConst43, ( ( nodeConst44 * nodeConst44 ) * nodeUniform58.y ) ) ) ) ) + vec3( nodeUniform63 ) ), nodeVar195 );
if ( ( ( max( nodeVar328.x, max( nodeVar328.y, nodeVar328.z ) ) > 0.7 ) && ( nodeUniform64 > 1.01 ) ) ) {
nodeVar329 = max( ( nodeVar328 - vec3( 0.7 ) ), 0.0 );
float nodeConst45 = ( nodeUniform64 - 0.7 );
nodeVar328 = ( min( nodeVar328, 0.7 ) + ( ( nodeVar329 * ( ( nodeVar329 * vec3( ( 0.30000000000000004 / ( nodeConst45 * nodeConst45 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar329 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar330 = normalize( ( ( nodeVar107 + nodeVar108 ) + vec3( 0.0, 0.0, 0.00001 ) ) );
if ( ( ( dot( nodeVar166, nodeVar330 ) > 0.8 ) && ( nodeVar167 > 0.0 ) ) ) {
nodeVar331 = dot( nodeVar166, nodeVar330 );
float nodeConst46 = ( 1.0 - max( dot( nodeVar107, nodeVar330 ), 0.0 ) );
float nodeConst47 = ( nodeConst46 * nodeConst46 );
nodeVar332 = ( ( ( ( ( vec3( 0.66, 0.58, 0.38 ) * vec3( ( pow( nodeVar331, ( nodeVar198 * 260.0 ) ) * ( nodeVar198 * nodeVar198 ) ) ) ) + ( vec3( 0.045, 0.08, 0.115 ) * vec3( pow( nodeVar331, 40.0 ) ) ) ) * vec3( ( ( ( ( nodeConst47 * nodeConst47 ) * 6.0 ) + 1.0 ) * smoothstep( 0.0, 0.2, dot( nodeVar166, nodeVar107 ) ) ) ) ) * nodeVar327 ) * vec3( ( nodeVar167 * ( 1.0 - nodeVar195 ) ) ) );
nodeVar328 = ( nodeVar328 + ( max( ( vec3( 1.0 ) - nodeVar328 ), 0.0 ) * ( nodeVar332 / ( nodeVar332 + vec3( 1.0 ) ) ) ) );
}
nodeVar96 = nodeVar328;
}
nodeVar333 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar334 = vec3( 0.0, 0.0, 0.0 );
nodeVar335 = 1.0;
float nodeConst48 = max( ( ( nodeUniform65 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform54 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst48 * nodeConst48 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar336 = nodeVar0;
} else {
nodeVar336 = normalize( nodeVar0 );
}
nodeVar337 = ( nodeUniform9 * vec3( nodeVar336, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar338 = clamp( dot( nodeVar337, nodeUniform25 ), 0.0, 1.0 );
nodeVar339 = dot( nodeVar337, nodeUniform24 );
nodeVar340 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar341 = length( nodeVar0 );
nodeVar342 = clamp( ( ( nodeVar341 - 1.0 ) / max( ( nodeUniform65 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar340 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar342 ) ) );
float nodeConst49 = ( 1.0 - nodeVar342 );
nodeVar340.x = ( nodeVar340.x * ( ( nodeConst49 * nodeConst49 ) * nodeConst49 ) );
}
nodeVar343 = ( ( ( nodeUniform66 / ( ( nodeVar338 * nodeVar338 ) + ( nodeUniform66 * 0.4 ) ) ) * nodeUniform54 ) * nodeVar340.x );
nodeVar344 = ( vec4( nodeUniform53, 1.0 ) * vec4( nodeVar343 ) );
nodeVar345 = ( nodeVar344 * ( ( nodeVar344 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar343 > 0.25 ) ) {
nodeVar345 = ( vec4( 1.0 ) - exp( ( - nodeVar344 ) ) );
}
nodeVar346 = ( 1.0 - ( nodeVar345.w * 0.8 ) );
float nodeConst50 = ( 1.0 - nodeVar338 );
nodeVar347 = ( ( nodeConst50 * nodeConst50 ) * nodeConst50 );
nodeVar348 = ( nodeVar345.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar347 ), 0.8, nodeVar339 ) ) );
nodeVar349 = nodeVar339;
nodeVar350 = ( nodeVar340.y * mix( 0.22, 1.0, nodeVar347 ) );
nodeVar351 = ( - dot( nodeUniform24, nodeUniform25 ) );
if ( ( nodeVar351 > 0.0 ) ) {
nodeVar352 = ( ( ( ( nodeVar351 * nodeVar351 ) * nodeVar351 ) * nodeVar351 ) * nodeVar347 );
nodeVar353 = ( nodeVar343 * nodeVar340.y );
nodeVar354 = smoothstep( 0.86, 0.96, nodeVar351 );
nodeVar355 = ( nodeVar354 * smoothstep( 4.0, 14.0, ( nodeUniform65 / nodeUniform6 ) ) );
nodeVar356 = ( nodeUniform67 * nodeVar354 );
float nodeConst51 = ( ( max( ( ( ( 1.0 - ( nodeVar338 * nodeVar338 ) ) + ( ( 1.0 - ( nodeVar351 * nodeVar351 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar339 + ( nodeVar338 * nodeVar351 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar356 ) ) + 1.0 );
nodeVar357 = ( ( 1.0 / ( nodeConst51 * nodeConst51 ) ) * nodeVar352 );
nodeVar348 = ( nodeVar348 + ( nodeVar345.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar339 ) * nodeVar352 ) * max( smoothstep( 0.05, 1.0, nodeVar343 ), ( 1.0 - nodeVar340.x ) ) ) * 0.56 ) + ( nodeVar357 * 1.1 ) ) ) ) );
nodeVar348 = ( nodeVar348 + vec3( ( ( ( ( nodeVar353 / ( nodeVar353 + 0.6 ) ) * nodeVar357 ) * smoothstep( 0.1, 1.2, nodeVar343 ) ) * 2.4 ) ) );
nodeVar358 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar359 = ( length( nodeVar0 ) - 1.0 );
float nodeConst52 = max( ( ( ( ( ( sin( ( nodeVar358 * 131.0 ) ) + ( sin( ( nodeVar358 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar358 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar358 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar360 = ( ( nodeConst52 * nodeConst52 ) * clamp( ( ( ( sin( ( nodeVar358 * 23.0 ) ) + sin( ( nodeVar358 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
float nodeConst53 = ( ( nodeVar359 / max( nodeUniform65, 0.0001 ) ) + ( sin( ( nodeVar358 * 41.0 ) ) * 0.004 ) );
float nodeConst54 = ( nodeUniform6 / max( nodeUniform65, 0.0001 ) );
float nodeConst55 = max( nodeConst54, 0.014 );
float nodeConst56 = ( ( nodeConst53 - 0.04 ) / nodeConst55 );
float nodeConst57 = max( nodeConst54, 0.014 );
float nodeConst58 = ( ( nodeConst53 - 0.095 ) / nodeConst57 );
float nodeConst59 = max( nodeConst54, 0.03 );
float nodeConst60 = ( ( nodeConst53 - 0.2 ) / nodeConst59 );
nodeVar361 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar360 * -2.6 ) ) ) * 0.04 ) * nodeUniform65 ) - nodeVar359 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst56 * nodeConst56 ) ) ) * 0.014 ) / nodeConst55 ) * clamp( ( ( ( sin( ( nodeVar358 * 53.0 ) ) + ( sin( ( nodeVar358 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst58 * nodeConst58 ) ) ) * 0.014 ) / nodeConst57 ) * clamp( ( ( ( sin( ( nodeVar358 * 29.0 ) ) + ( sin( ( nodeVar358 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst60 * nodeConst60 ) ) ) * 0.03 ) / nodeConst59 ) * clamp( ( ( ( sin( ( nodeVar358 * 7.0 ) ) + ( sin( ( nodeVar358 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar355 );
nodeVar348 = ( nodeVar348 * vec3( ( nodeVar361 * mix( 1.0, ( sqrt( nodeVar357 ) + 0.16 ), nodeVar356 ) ) ) );
nodeVar346 = ( nodeVar346 * mix( 1.0, mix( 0.12, 0.05, nodeVar356 ), ( smoothstep( 0.1, 0.4, nodeVar347 ) * nodeVar355 ) ) );
nodeVar350 = ( nodeVar350 * ( ( nodeVar352 * ( ( ( min( nodeVar343, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar357 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar349 = ( nodeVar349 - ( nodeVar352 * 0.42 ) );
}
if ( ( nodeVar349 < 0.4 ) ) {
float nodeConst61 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar349 ) );
nodeVar362 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst61 * nodeConst61 ) * nodeVar350 ) * nodeUniform57 ) * -2.0 ) ) ) );
nodeVar348 = ( mix( nodeVar348, vec3( max( nodeVar348.x, max( nodeVar348.y, nodeVar348.z ) ), ( nodeVar348.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar362.z ) * nodeVar347 ) ) * nodeVar362 );
}
nodeVar363 = ( ( nodeVar348 * nodeUniform55 ) + ( nodeVar345.xyz * vec3( nodeUniform63 ) ) );
float nodeConst62 = ( nodeUniform64 * 4.0 );
if ( ( ( max( nodeVar363.x, max( nodeVar363.y, nodeVar363.z ) ) > 0.7 ) && ( nodeConst62 > 1.01 ) ) ) {
nodeVar364 = max( ( nodeVar363 - vec3( 0.7 ) ), 0.0 );
float nodeConst63 = ( nodeConst62 - 0.7 );
nodeVar363 = ( min( nodeVar363, 0.7 ) + ( ( nodeVar364 * ( ( nodeVar364 * vec3( ( 0.30000000000000004 / ( nodeConst63 * nodeConst63 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar364 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar334 = nodeVar363;
nodeVar335 = nodeVar346;
if ( ( ( ! nodeVar1 ) || ( nodeUniform68 < 1.0 ) ) ) {
nodeVar365 = clamp( nodeVar334, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar366 = min( ( nodeVar365 * vec3( 12.92 ) ), max( ( ( pow( nodeVar365, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar367 = max( nodeVar366.x, max( nodeVar366.y, nodeVar366.z ) );
nodeVar333 = ( vec4( ( nodeVar366 / vec3( max( nodeVar367, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar367 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar368 = ( ( nodeVar96 * vec3( nodeVar335 ) ) + nodeVar334 );
float nodeConst64 = ( nodeVar335 + max( nodeVar334.x, max( nodeVar334.y, nodeVar334.z ) ) );
if ( ( ( max( nodeVar368.x, max( nodeVar368.y, nodeVar368.z ) ) > 0.7 ) && ( nodeConst64 > 1.01 ) ) ) {
nodeVar369 = max( ( nodeVar368 - vec3( 0.7 ) ), 0.0 );
float nodeConst65 = ( nodeConst64 - 0.7 );
nodeVar368 = ( min( nodeVar368, 0.7 ) + ( ( nodeVar369 * ( ( nodeVar369 * vec3( ( 0.30000000000000004 / ( nodeConst65 * nodeConst65 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar369 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar370 = clamp( nodeVar368, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar333 = mix( nodeVar333, vec4( min( ( nodeVar370 * vec3( 12.92 ) ), max( ( ( pow( nodeVar370, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform68 ) );
}
// result
fragColor = nodeVar333;
}
