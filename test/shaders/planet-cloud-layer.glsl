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
mat3 nodeUniform7;
vec3 nodeUniform8;
vec3 nodeUniform9;
vec2 nodeUniform10;
float nodeUniform11;
float nodeUniform12;
uint nodeUniform14;
float nodeUniform15;
uint nodeUniform17;
vec3 nodeUniform18;
float nodeUniform19;
float nodeUniform20;
vec2 nodeUniform21;
uint nodeUniform23;
vec3 nodeUniform24;
float nodeUniform25;
mat3 nodeUniform26;
uint nodeUniform28;
vec3 nodeUniform29;
float nodeUniform30;
float nodeUniform31;
float nodeUniform32;
vec2 nodeUniform33;
vec3 nodeUniform34;
float nodeUniform35;
float nodeUniform36;
vec3 nodeUniform37;
float nodeUniform38;
float nodeUniform39;
float nodeUniform40;
float nodeUniform41;
vec4 nodeUniform42;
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
gl_Position = vec4( ( ( nodeConst1 * nodeUniform42.zw ) + nodeUniform42.xy ), 0.0, 1.0 );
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
mat3 nodeUniform7;
vec3 nodeUniform8;
vec3 nodeUniform9;
vec2 nodeUniform10;
float nodeUniform11;
float nodeUniform12;
uint nodeUniform14;
float nodeUniform15;
uint nodeUniform17;
vec3 nodeUniform18;
float nodeUniform19;
float nodeUniform20;
vec2 nodeUniform21;
uint nodeUniform23;
vec3 nodeUniform24;
float nodeUniform25;
mat3 nodeUniform26;
uint nodeUniform28;
vec3 nodeUniform29;
float nodeUniform30;
float nodeUniform31;
float nodeUniform32;
vec2 nodeUniform33;
vec3 nodeUniform34;
float nodeUniform35;
float nodeUniform36;
vec3 nodeUniform37;
float nodeUniform38;
float nodeUniform39;
float nodeUniform40;
float nodeUniform41;
vec4 nodeUniform42;
};
uniform sampler2D nodeUniform13;
uniform sampler2D nodeUniform16;
uniform sampler2D nodeUniform22;
uniform sampler2D nodeUniform27;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
bool nodeVar1;
vec3 nodeVar2;
float nodeVar3;
vec2 nodeVar4;
vec3 nodeVar5;
vec3 nodeVar6;
float nodeVar7;
float nodeVar8;
vec3 nodeVar9;
vec3 nodeVar10;
vec2 nodeVar11;
vec3 nodeVar12;
vec2 nodeVar13;
vec3 nodeVar14;
vec2 nodeVar15;
vec3 nodeVar16;
vec3 nodeVar17;
vec2 nodeVar18;
vec2 nodeVar19;
vec2 nodeVar20;
vec2 nodeVar21;
vec2 nodeVar22;
vec2 nodeVar23;
bool nodeVar24;
vec2 nodeVar25;
vec4 nodeVar26;
vec4 nodeVar27;
vec3 nodeVar28;
vec3 nodeVar29;
vec3 nodeVar30;
float nodeVar31;
vec2 nodeVar32;
vec2 nodeVar33;
bool nodeVar34;
vec2 nodeVar35;
vec4 nodeVar36;
float nodeVar37;
float nodeVar38;
vec3 nodeVar39;
vec2 nodeVar40;
vec2 nodeVar41;
vec2 nodeVar42;
vec2 nodeVar43;
vec2 nodeVar44;
bool nodeVar45;
vec2 nodeVar46;
vec4 nodeVar47;
vec2 nodeVar48;
vec2 nodeVar49;
bool nodeVar50;
vec2 nodeVar51;
vec4 nodeVar52;
vec2 nodeVar53;
vec2 nodeVar54;
vec2 nodeVar55;
vec4 nodeVar56;
vec4 nodeVar57;
float nodeVar58;
vec2 nodeVar59;
vec2 nodeVar60;
vec4 nodeVar61;
vec2 nodeVar62;
vec2 nodeVar63;
vec2 nodeVar64;
vec4 nodeVar65;
vec2 nodeVar66;
vec2 nodeVar67;
vec2 nodeVar68;
vec4 nodeVar69;
vec4 nodeVar70;
float nodeVar71;
float nodeVar72;
float nodeVar73;
vec3 nodeVar74;
vec3 nodeVar75;
float nodeVar76;
vec3 nodeVar77;
float nodeVar78;
float nodeVar79;
float nodeVar80;
vec3 nodeVar81;
vec2 nodeVar82;
vec2 nodeVar83;
vec2 nodeVar84;
vec4 nodeVar85;
vec4 nodeVar86;
float nodeVar87;
vec3 nodeVar88;
vec2 nodeVar89;
vec2 nodeVar90;
bool nodeVar91;
vec2 nodeVar92;
vec4 nodeVar93;
vec4 nodeVar94;
float nodeVar95;
vec3 nodeVar96;
vec3 nodeVar97;
vec2 nodeVar98;
vec2 nodeVar99;
vec2 nodeVar100;
vec2 nodeVar101;
vec4 nodeVar102;
vec4 nodeVar103;
vec3 nodeVar104;
vec2 nodeVar105;
vec2 nodeVar106;
vec2 nodeVar107;
vec4 nodeVar108;
vec4 nodeVar109;
float nodeVar110;
float nodeVar111;
float nodeVar112;
float nodeVar113;
float nodeVar114;
float nodeVar115;
vec3 nodeVar116;
float nodeVar117;
float nodeVar118;
float nodeVar119;
float nodeVar120;
float nodeVar121;
vec3 nodeVar122;
vec2 nodeVar123;
vec3 nodeVar124;
vec2 nodeVar125;
float nodeVar126;
float nodeVar127;
float nodeVar128;
float nodeVar129;
float nodeVar130;
float nodeVar131;
float nodeVar132;
float nodeVar133;
float nodeVar134;
float nodeVar135;
float nodeVar136;
float nodeVar137;
vec2 nodeVar138;
vec2 nodeVar139;
vec2 nodeVar140;
vec2 nodeVar141;
vec4 nodeVar142;
float nodeVar143;
vec2 nodeVar144;
vec2 nodeVar145;
vec2 nodeVar146;
vec4 nodeVar147;
float nodeVar148;
float nodeVar149;
float nodeVar150;
float nodeVar151;
float nodeVar152;
float nodeVar153;
float nodeVar154;
float nodeVar155;
vec3 nodeVar156;
vec3 nodeVar157;
float nodeVar158;
float nodeVar159;
vec3 nodeVar160;
vec3 nodeVar161;
vec3 nodeVar162;
vec4 nodeVar163;
vec3 nodeVar164;
vec3 nodeVar165;
float nodeVar166;
float nodeVar167;
vec3 nodeVar168;
float nodeVar169;
float nodeVar170;
vec3 nodeVar171;
vec2 nodeVar172;
vec2 nodeVar173;
vec2 nodeVar174;
vec4 nodeVar175;
vec4 nodeVar176;
float nodeVar177;
vec3 nodeVar178;
vec2 nodeVar179;
vec2 nodeVar180;
vec2 nodeVar181;
vec4 nodeVar182;
vec4 nodeVar183;
float nodeVar184;
float nodeVar185;
float nodeVar186;
vec3 nodeVar187;
vec2 nodeVar188;
vec2 nodeVar189;
vec2 nodeVar190;
vec4 nodeVar191;
float nodeVar192;
float nodeVar193;
vec3 nodeVar194;
vec3 nodeVar195;
vec2 nodeVar196;
vec2 nodeVar197;
vec2 nodeVar198;
vec2 nodeVar199;
vec4 nodeVar200;
vec4 nodeVar201;
vec3 nodeVar202;
vec2 nodeVar203;
vec2 nodeVar204;
vec2 nodeVar205;
vec4 nodeVar206;
vec4 nodeVar207;
float nodeVar208;
float nodeVar209;
float nodeVar210;
float nodeVar211;
float nodeVar212;
float nodeVar213;
vec3 nodeVar214;
float nodeVar215;
float nodeVar216;
float nodeVar217;
float nodeVar218;
float nodeVar219;
vec3 nodeVar220;
vec2 nodeVar221;
vec3 nodeVar222;
vec2 nodeVar223;
float nodeVar224;
float nodeVar225;
float nodeVar226;
float nodeVar227;
float nodeVar228;
float nodeVar229;
float nodeVar230;
float nodeVar231;
float nodeVar232;
float nodeVar233;
float nodeVar234;
vec2 nodeVar235;
float nodeVar236;
vec2 nodeVar237;
vec2 nodeVar238;
vec2 nodeVar239;
vec2 nodeVar240;
vec4 nodeVar241;
float nodeVar242;
vec2 nodeVar243;
vec2 nodeVar244;
vec2 nodeVar245;
vec4 nodeVar246;
float nodeVar247;
float nodeVar248;
float nodeVar249;
float nodeVar250;
float nodeVar251;
float nodeVar252;
float nodeVar253;
float nodeVar254;
float nodeVar255;
vec2 nodeVar256;
float nodeVar257;
float nodeVar258;
float nodeVar259;
vec3 nodeVar260;
vec3 nodeVar261;
vec3 nodeVar262;
vec3 nodeVar263;
vec2 nodeVar264;
float nodeVar265;
float nodeVar266;
vec2 nodeVar267;
vec2 nodeVar268;
vec2 nodeVar269;
vec4 nodeVar270;
float nodeVar271;
vec2 nodeVar272;
vec2 nodeVar273;
vec2 nodeVar274;
vec4 nodeVar275;
float nodeVar276;
float nodeVar277;
vec2 nodeVar278;
vec2 nodeVar279;
vec2 nodeVar280;
vec2 nodeVar281;
vec4 nodeVar282;
float nodeVar283;
vec2 nodeVar284;
vec2 nodeVar285;
vec2 nodeVar286;
vec4 nodeVar287;
float nodeVar288;
vec2 nodeVar289;
vec2 nodeVar290;
vec2 nodeVar291;
vec2 nodeVar292;
vec4 nodeVar293;
float nodeVar294;
vec2 nodeVar295;
vec2 nodeVar296;
vec2 nodeVar297;
vec4 nodeVar298;
float nodeVar299;
float nodeVar300;
vec3 nodeVar301;
vec2 nodeVar302;
vec2 nodeVar303;
vec2 nodeVar304;
vec4 nodeVar305;
vec4 nodeVar306;
float nodeVar307;
float nodeVar308;
float nodeVar309;
float nodeVar310;
vec3 nodeVar311;
vec3 nodeVar312;
float nodeVar313;
vec3 nodeVar314;
vec2 nodeVar315;
vec2 nodeVar316;
vec2 nodeVar317;
vec4 nodeVar318;
vec4 nodeVar319;
vec2 nodeVar320;
vec2 nodeVar321;
vec4 nodeVar322;
vec3 nodeVar323;
float nodeVar324;
vec2 nodeVar325;
vec3 nodeVar326;
float nodeVar327;
float nodeVar328;
vec2 nodeVar329;
float nodeVar330;
float nodeVar331;
float nodeVar332;
vec4 nodeVar333;
vec4 nodeVar334;
float nodeVar335;
float nodeVar336;
vec3 nodeVar337;
float nodeVar338;
float nodeVar339;
float nodeVar340;
float nodeVar341;
float nodeVar342;
float nodeVar343;
float nodeVar344;
float nodeVar345;
float nodeVar346;
float nodeVar347;
float nodeVar348;
float nodeVar349;
float nodeVar350;
vec3 nodeVar351;
vec3 nodeVar352;
vec3 nodeVar353;
vec3 nodeVar354;
vec3 nodeVar355;
float nodeVar356;
vec3 nodeVar357;
vec3 nodeVar358;
vec3 nodeVar359;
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
void main() {
// flow
// code
nodeVar0 = ( ( nodeUniform0.xy * vec2( nodeVarying0.x ) ) + ( nodeUniform0.zw * vec2( nodeVarying0.y ) ) );
float nodeConst2 = max( ( ( ( nodeUniform5 * -0.5 ) + 1.0 ) - ( nodeUniform6 * 2.0 ) ), 0.0 );
nodeVar1 = ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) );
nodeVar2 = vec3( 0.0, 0.0, 0.0 );
nodeVar3 = 0.0;
float nodeConst3 = max( ( ( ( nodeUniform5 * 0.5 ) + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst3 * nodeConst3 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar4 = nodeVar0;
} else {
nodeVar4 = normalize( nodeVar0 );
}
nodeVar2 = vec3( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar3 = 1.0;
if ( ( ! nodeVar1 ) ) {
vec2 nodeConst4 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar3 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform6 * length( ( ( nodeUniform0.xy * vec2( nodeConst4.x ) ) + ( nodeUniform0.zw * vec2( nodeConst4.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar5 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar6 = ( nodeUniform7 * nodeVar2 );
nodeVar7 = sqrt( dot( nodeVar6.xz, nodeVar6.xz ) );
nodeVar8 = max( nodeVar7, 0.0001 );
nodeVar9 = normalize( vec3( ( nodeVar6.z + 1e-9 ), 0.0, ( - nodeVar6.x ) ) );
nodeVar10 = cross( nodeVar6, nodeVar9 );
nodeVar11 = fn( nodeVar6, nodeVar7, 1.0 );
vec2 nodeConst5 = ( ( nodeUniform0.xy * vec2( vec2( 1.0, 0.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 1.0, 0.0 ).y ) ) );
float nodeConst6 = max( nodeVar2.z, 0.0 );
vec2 nodeConst7 = ( - ( nodeVar2.xy * vec2( inversesqrt( max( ( nodeConst6 * nodeConst6 ), ( nodeUniform6 + nodeUniform5 ) ) ) ) ) );
nodeVar12 = ( nodeUniform7 * vec3( nodeConst5, dot( nodeConst5, nodeConst7 ) ) );
nodeVar13 = ( vec2( dot( nodeVar12, nodeVar9 ), dot( nodeVar12, nodeVar10 ) ) * vec2( nodeUniform6 ) );
vec2 nodeConst8 = ( ( nodeUniform0.xy * vec2( vec2( 0.0, 1.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 0.0, 1.0 ).y ) ) );
nodeVar14 = ( nodeUniform7 * vec3( nodeConst8, dot( nodeConst8, nodeConst7 ) ) );
nodeVar15 = ( vec2( dot( nodeVar14, nodeVar9 ), dot( nodeVar14, nodeVar10 ) ) * vec2( nodeUniform6 ) );
nodeVar16 = vec3( dot( nodeUniform8, nodeVar9 ), dot( nodeUniform8, nodeVar10 ), dot( nodeUniform8, nodeVar6 ) );
nodeVar17 = vec3( dot( nodeUniform9, nodeVar9 ), dot( nodeUniform9, nodeVar10 ), dot( nodeUniform9, nodeVar6 ) );
nodeVar18 = vec2( ( ( nodeVar11.x * nodeUniform10.x ) + nodeUniform11 ), clamp( ( ( - ( nodeVar11.y * nodeUniform10.y ) ) + 0.5 ), nodeUniform12, ( 1.0 - nodeUniform12 ) ) );
nodeVar19 = ( nodeUniform10 * vec2( ( 1.0 / max( nodeVar8, 0.125 ) ), -1.0 ) );
nodeVar20 = ( nodeVar13 * nodeVar19 );
nodeVar21 = ( nodeVar15 * nodeVar19 );
nodeVar22 = nodeVar18;
nodeVar24 = bool( nodeUniform14 );
if ( nodeVar24 ) {
nodeVar25 = nodeVar22;
nodeVar23 = vec2( nodeVar25.x, 1.0 - nodeVar25.y );
} else {
nodeVar23 = nodeVar22;
}
nodeVar26 = textureGrad( nodeUniform13, nodeVar23, nodeVar20, nodeVar21 );
nodeVar27 = nodeVar26;
nodeVar28 = nodeVar27.xyz;
nodeVar29 = vec3( 0.0, 0.0, 1.0 );
nodeVar30 = vec3( 0.0, 0.0, 0.0 );
nodeVar31 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar16.z ) ) * nodeUniform15 );
if ( ( nodeVar31 > 0.0 ) ) {
nodeVar32 = nodeVar18;
nodeVar34 = bool( nodeUniform17 );
if ( nodeVar34 ) {
nodeVar35 = nodeVar32;
nodeVar33 = vec2( nodeVar35.x, 1.0 - nodeVar35.y );
} else {
nodeVar33 = nodeVar32;
}
nodeVar36 = textureGrad( nodeUniform16, nodeVar33, nodeVar20, nodeVar21 );
nodeVar30 = ( nodeVar30 + ( nodeVar36.xyz * vec3( nodeVar31 ) ) );
}
nodeVar37 = 0.0;
nodeVar38 = 1.0;
nodeVar39 = vec3( 1.0, 1.0, 1.0 );
if ( ( nodeUniform18.x < 1.0 ) ) {
float nodeConst9 = mix( 0.0001, nodeUniform12, nodeUniform20 );
nodeVar40 = vec2( ( ( nodeVar11.x * nodeUniform10.x ) + nodeUniform19 ), clamp( ( ( - ( nodeVar11.y * nodeUniform10.y ) ) + 0.5 ), nodeConst9, ( 1.0 - nodeConst9 ) ) );
nodeVar41 = ( nodeUniform10 * vec2( ( 1.0 / max( nodeVar8, 0.125 ) ), -1.0 ) );
nodeVar42 = ( nodeVar13 * nodeVar41 );
nodeVar43 = ( nodeVar15 * nodeVar41 );
nodeVar44 = ( ( nodeVar42 * nodeVar42 ) + ( nodeVar43 * nodeVar43 ) );
nodeVar45 = ( dot( nodeVar44, ( nodeUniform21 * nodeUniform21 ) ) < 2.1025 );
nodeVar46 = nodeVar40;
if ( nodeVar45 ) {
nodeVar48 = nodeVar46;
nodeVar50 = bool( nodeUniform23 );
if ( nodeVar50 ) {
nodeVar51 = nodeVar48;
nodeVar49 = vec2( nodeVar51.x, 1.0 - nodeVar51.y );
} else {
nodeVar49 = nodeVar48;
}
nodeVar52 = textureLod( nodeUniform22, nodeVar49, 0.0 );
nodeVar47 = nodeVar52;
} else {
nodeVar53 = nodeVar46;
nodeVar50 = bool( nodeUniform23 );
if ( nodeVar50 ) {
nodeVar55 = nodeVar53;
nodeVar54 = vec2( nodeVar55.x, 1.0 - nodeVar55.y );
} else {
nodeVar54 = nodeVar53;
}
nodeVar56 = textureGrad( nodeUniform22, nodeVar54, nodeVar42, nodeVar43 );
nodeVar47 = nodeVar56;
}
nodeVar57 = nodeVar47;
nodeVar58 = ( nodeVar57.x * nodeVar57.w );
nodeVar59 = ( ( nodeVar16.xy * vec2( min( ( nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2( max( nodeVar16.z, 0.3 ) ) );
nodeVar60 = ( nodeVar40 + ( nodeVar59 * nodeVar41 ) );
if ( nodeVar45 ) {
nodeVar62 = nodeVar60;
nodeVar50 = bool( nodeUniform23 );
if ( nodeVar50 ) {
nodeVar64 = nodeVar62;
nodeVar63 = vec2( nodeVar64.x, 1.0 - nodeVar64.y );
} else {
nodeVar63 = nodeVar62;
}
nodeVar65 = textureLod( nodeUniform22, nodeVar63, 0.0 );
nodeVar61 = nodeVar65;
} else {
nodeVar66 = nodeVar60;
nodeVar50 = bool( nodeUniform23 );
if ( nodeVar50 ) {
nodeVar68 = nodeVar66;
nodeVar67 = vec2( nodeVar68.x, 1.0 - nodeVar68.y );
} else {
nodeVar67 = nodeVar66;
}
nodeVar69 = textureGrad( nodeUniform22, nodeVar67, nodeVar42, nodeVar43 );
nodeVar61 = nodeVar69;
}
nodeVar70 = nodeVar61;
nodeVar71 = ( nodeVar70.x * nodeVar70.w );
nodeVar37 = ( ( nodeVar58 * ( 1.0 - nodeUniform18.x ) ) / max( ( 1.0 - ( nodeVar58 * nodeUniform18.x ) ), 0.0001 ) );
nodeVar38 = mix( ( 1.0 - ( nodeVar71 * 0.7 ) ), 1.0, nodeUniform18.x );
nodeVar39 = vec3( ( ( ( nodeVar58 - nodeVar71 ) * 0.36 ) + 1.0 ) );
}
nodeVar72 = 1.0;
nodeVar73 = dot( nodeVar6, nodeUniform24 );
if ( ( ( nodeUniform18.x > 0.0 ) && ( nodeVar73 > -0.1 ) ) ) {
vec3 nodeConst10 = ( nodeVar6 - ( nodeUniform24 * vec3( nodeVar73 ) ) );
nodeVar74 = nodeConst10;
nodeVar75 = nodeUniform24;
nodeVar76 = ( 1.0 - dot( nodeConst10, nodeConst10 ) );
nodeVar77 = ( nodeVar74 + ( nodeVar75 * vec3( sqrt( max( ( nodeVar76 + ( 3.0 * 0.0003139224611520954 ) ), 0.0 ) ) ) ) );
nodeVar78 = dot( nodeVar13, nodeVar13 );
nodeVar79 = dot( nodeVar15, nodeVar15 );
nodeVar80 = ( sqrt( max( min( nodeVar78, nodeVar79 ), ( max( nodeVar78, nodeVar79 ) * 0.12 ) ) ) * 7645.2 );
nodeVar81 = ( nodeVar77 * vec3( 1.0, nodeUniform25, 1.0 ) );
vec2 nodeConst11 = fn( nodeVar81, sqrt( dot( nodeVar81.xz, nodeVar81.xz ) ), sqrt( ( dot( nodeVar81.xz, nodeVar81.xz ) + ( nodeVar81.y * nodeVar81.y ) ) ) );
float nodeConst12 = mix( 0.0001, nodeUniform12, nodeUniform20 );
nodeVar82 = vec2( ( ( nodeConst11.x * nodeUniform10.x ) + nodeUniform19 ), clamp( ( ( - ( nodeConst11.y * nodeUniform10.y ) ) + 0.5 ), nodeConst12, ( 1.0 - nodeConst12 ) ) );
nodeVar50 = bool( nodeUniform23 );
if ( nodeVar50 ) {
nodeVar84 = nodeVar82;
nodeVar83 = vec2( nodeVar84.x, 1.0 - nodeVar84.y );
} else {
nodeVar83 = nodeVar82;
}
nodeVar85 = textureLod( nodeUniform22, nodeVar83, log2( ( max( nodeVar80, 57.0 ) / nodeUniform18.z ) ) );
nodeVar86 = nodeVar85;
nodeVar87 = ( nodeVar86.x * nodeVar86.w );
if ( ( nodeVar87 > 0.002 ) ) {
nodeVar88 = ( nodeUniform26 * nodeVar77 );
nodeVar89 = ( ( vec2( nodeVar88.x, nodeVar88.z ) * vec2( ( ( 1.0 / ( abs( nodeVar88.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) / vec2( 7300.0 ) );
nodeVar91 = bool( nodeUniform28 );
if ( nodeVar91 ) {
nodeVar92 = nodeVar89;
nodeVar90 = vec2( nodeVar92.x, 1.0 - nodeVar92.y );
} else {
nodeVar90 = nodeVar89;
}
nodeVar93 = textureLod( nodeUniform27, nodeVar90, log2( ( 57.0 * 0.14027397260273972 ) ) );
nodeVar94 = ( ( nodeVar93 - vec4( 0.5 ) ) * vec4( 7.0 ) );
nodeVar95 = ( ( smoothstep( 0.3, 0.9, nodeVar87 ) * ( nodeUniform18.y * 0.38095238095238093 ) ) + 0.9 );
nodeVar96 = ( nodeVar74 + ( nodeVar75 * vec3( sqrt( max( ( nodeVar76 + ( ( nodeVar95 + 0.7 ) * 0.0003139224611520954 ) ), 0.0 ) ) ) ) );
nodeVar97 = ( nodeUniform26 * nodeVar96 );
nodeVar98 = ( vec2( nodeVar97.x, nodeVar97.z ) * vec2( ( ( 1.0 / ( abs( nodeVar97.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar99 = ( vec2( ( ( nodeVar98.x * vec2( 0.8, 0.6 ).x ) - ( nodeVar98.y * vec2( 0.8, 0.6 ).y ) ), ( ( nodeVar98.x * vec2( 0.8, 0.6 ).y ) + ( nodeVar98.y * vec2( 0.8, 0.6 ).x ) ) ) / vec2( 3100.0 ) );
if ( nodeVar91 ) {
nodeVar101 = nodeVar99;
nodeVar100 = vec2( nodeVar101.x, 1.0 - nodeVar101.y );
} else {
nodeVar100 = nodeVar99;
}
nodeVar102 = textureLod( nodeUniform27, nodeVar100, log2( ( max( nodeVar80, 4.0 ) * 0.3303225806451613 ) ) );
nodeVar103 = ( ( nodeVar102 - vec4( 0.5 ) ) * vec4( 7.0 ) );
nodeVar104 = ( nodeVar96 * vec3( 1.0, nodeUniform25, 1.0 ) );
vec2 nodeConst13 = fn( nodeVar104, sqrt( dot( nodeVar104.xz, nodeVar104.xz ) ), sqrt( ( dot( nodeVar104.xz, nodeVar104.xz ) + ( nodeVar104.y * nodeVar104.y ) ) ) );
nodeVar105 = vec2( ( ( nodeConst13.x * nodeUniform10.x ) + nodeUniform19 ), clamp( ( ( - ( nodeConst13.y * nodeUniform10.y ) ) + 0.5 ), nodeConst12, ( 1.0 - nodeConst12 ) ) );
if ( nodeVar50 ) {
nodeVar107 = nodeVar105;
nodeVar106 = vec2( nodeVar107.x, 1.0 - nodeVar107.y );
} else {
nodeVar106 = nodeVar105;
}
nodeVar108 = textureLod( nodeUniform22, nodeVar106, log2( ( nodeVar80 / nodeUniform18.z ) ) );
nodeVar109 = nodeVar108;
nodeVar110 = ( nodeVar109.x * nodeVar109.w );
nodeVar111 = smoothstep( 0.1, 0.5, nodeVar110 );
nodeVar112 = ( smoothstep( 0.04, 0.2, nodeVar87 ) * smoothstep( -0.5, 0.5, nodeVar94.z ) );
nodeVar113 = ( min( ( ( smoothstep( 0.0, 1.2, nodeVar94.w ) * 0.7 ) + nodeVar111 ), 1.0 ) * ( 1.0 - nodeVar112 ) );
nodeVar114 = ( smoothstep( -0.2, 0.9, ( - nodeVar94.w ) ) * ( 1.0 - nodeVar111 ) );
nodeVar115 = min( ( mix( mix( 2.0, 5.6, nodeVar113 ), 1.5, nodeVar112 ) * ( ( nodeVar114 * -0.5 ) + 1.0 ) ), max( ( nodeUniform18.y - nodeVar95 ), 0.1 ) );
nodeVar116 = vec3( ( ( ( nodeVar113 * -0.75 ) + 1.0 ) * ( ( nodeVar112 * -0.8 ) + 1.0 ) ), ( ( ( nodeVar113 * 0.8 ) + ( nodeVar112 * 0.2 ) ) + 0.25 ), ( nodeVar112 * 0.6 ) );
nodeVar117 = ( ( ( ( ( log( ( nodeVar110 + 0.003 ) ) * 0.5 ) + ( nodeVar110 * 2.8 ) ) + 0.65 ) + dot( nodeVar103.xyw, vec3( 0.22, 0.25, 0.3 ) ) ) - ( ( 1.0 - smoothstep( 0.002, 0.008, nodeVar87 ) ) * 3.0 ) );
nodeVar118 = ( ( mix( mix( 4.0, 11.0, nodeVar113 ), 5.0, nodeVar112 ) * ( ( nodeVar114 * -0.75 ) + 1.0 ) ) * mix( 5.0, 1.0, smoothstep( 0.03, 0.7, nodeVar80 ) ) );
nodeVar119 = ( smoothstep( -0.6, 1.2, ( ( nodeVar103.w * 0.5 ) + nodeVar94.x ) ) * smoothstep( 0.0, 0.12, nodeVar110 ) );
nodeVar120 = sqrt( max( ( nodeVar76 + ( ( nodeVar95 + nodeVar115 ) * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar121 = sqrt( max( ( nodeVar76 + ( nodeVar95 * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar122 = ( nodeUniform26 * ( nodeVar74 + ( nodeVar75 * vec3( nodeVar120 ) ) ) );
nodeVar123 = ( vec2( nodeVar122.x, nodeVar122.z ) * vec2( ( ( 1.0 / ( abs( nodeVar122.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar124 = ( nodeUniform26 * ( nodeVar74 + ( nodeVar75 * vec3( nodeVar121 ) ) ) );
nodeVar125 = ( vec2( nodeVar124.x, nodeVar124.z ) * vec2( ( ( 1.0 / ( abs( nodeVar124.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar126 = sqrt( ( 1.0 - nodeVar76 ) );
nodeVar127 = clamp( ( ( nodeVar115 * nodeVar126 ) / ( nodeVar80 * 2.0 ) ), 1.0, 3.0 );
nodeVar128 = ( 1.0 / nodeVar127 );
nodeVar129 = clamp( ( ( ( ( ( nodeVar120 - nodeVar121 ) * nodeVar126 ) * 6371.0 ) * nodeVar128 ) * 0.25 ), ( nodeVar80 * 0.85 ), ( nodeVar80 * 4.0 ) );
nodeVar130 = ( 1.0 - smoothstep( 1.0, 4.0, nodeVar127 ) );
nodeVar131 = ( ( nodeVar130 * nodeVar128 ) * 0.3 );
nodeVar132 = clamp( ( ( ( nodeVar95 + nodeVar115 ) - ( nodeVar76 * -3185.5 ) ) / nodeVar115 ), 0.0, 1.0 );
nodeVar133 = ( 1.0 / max( nodeVar120, 0.25 ) );
nodeVar134 = 0.0;
nodeVar135 = 0.0;
nodeVar136 = 0.0;
while ( ( ( nodeVar134 < 1.0 ) && ( nodeVar135 < 12.0 ) ) ) {
nodeVar137 = min( ( nodeVar134 + nodeVar128 ), 1.0 );
nodeVar138 = mix( nodeVar123, nodeVar125, ( nodeVar137 - nodeVar131 ) );
nodeVar139 = ( nodeVar138 / vec2( 390.0 ) );
if ( nodeVar91 ) {
nodeVar141 = nodeVar139;
nodeVar140 = vec2( nodeVar141.x, 1.0 - nodeVar141.y );
} else {
nodeVar140 = nodeVar139;
}
nodeVar142 = textureLod( nodeUniform27, nodeVar140, log2( ( nodeVar129 * 2.6256410256410256 ) ) );
nodeVar143 = ( dot( ( ( nodeVar142 - vec4( 0.5 ) ) * vec4( 7.0 ) ).xyz, nodeVar116 ) + nodeVar117 );
if ( ( nodeVar129 < 0.4 ) ) {
nodeVar144 = ( vec2( ( ( nodeVar138.x * vec2( 0.8, 0.6 ).x ) - ( nodeVar138.y * vec2( 0.8, 0.6 ).y ) ), ( ( nodeVar138.x * vec2( 0.8, 0.6 ).y ) + ( nodeVar138.y * vec2( 0.8, 0.6 ).x ) ) ) / vec2( 27.0 ) );
if ( nodeVar91 ) {
nodeVar146 = nodeVar144;
nodeVar145 = vec2( nodeVar146.x, 1.0 - nodeVar146.y );
} else {
nodeVar145 = nodeVar144;
}
nodeVar147 = textureLod( nodeUniform27, nodeVar145, log2( ( nodeVar129 * 37.925925925925924 ) ) );
nodeVar143 = ( nodeVar143 + ( dot( ( ( nodeVar147 - vec4( 0.5 ) ) * vec4( 7.0 ) ).xy, vec2( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar129 ) ) ) );
}
nodeVar148 = min( ( nodeVar143 / ( ( max( nodeVar143, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
if ( ( nodeVar134 == 0.0 ) ) {
nodeVar149 = ( nodeVar148 - 1.0 );
} else {
nodeVar149 = nodeVar136;
}
nodeVar150 = nodeVar149;
nodeVar136 = ( ( nodeVar148 - 1.0 ) + ( nodeVar137 * nodeVar132 ) );
nodeVar151 = ( max( nodeVar150, 0.0 ) + max( nodeVar136, 0.0 ) );
nodeVar152 = ( nodeVar151 / ( ( abs( nodeVar150 ) + abs( nodeVar136 ) ) + 0.00001 ) );
nodeVar153 = ( ( ( ( nodeVar151 * nodeVar152 ) * ( nodeVar137 - nodeVar134 ) ) * nodeVar118 ) * nodeVar133 );
nodeVar135 = ( nodeVar135 + nodeVar153 );
nodeVar134 = nodeVar137;
}
float nodeConst14 = max( ( ( ( smoothstep( 0.0, 2.0, nodeVar129 ) * 0.3 ) + 0.06 ) + nodeVar136 ), 0.0 );
float nodeConst15 = max( ( nodeVar136 + 1.4 ), 0.0 );
nodeVar135 = ( nodeVar135 + ( ( ( ( ( nodeConst14 * nodeConst14 ) * 0.45 ) + ( ( ( nodeConst15 * nodeConst15 ) * nodeVar119 ) * 0.04 ) ) * sqrt( nodeVar133 ) ) * nodeVar132 ) );
nodeVar154 = mix( min( ( ( nodeVar135 / ( nodeVar135 + 0.9 ) ) * 1.075 ), 1.0 ), ( 1.0 - pow( ( ( nodeVar110 * -0.99 ) + 1.0 ), ( pow( max( nodeVar120, 0.05 ), -0.4 ) * ( ( ( nodeVar132 * nodeVar132 ) * nodeVar132 ) * nodeVar132 ) ) ) ), smoothstep( 2.0, 14.0, nodeVar129 ) );
float nodeConst16 = ( 1.0 - nodeVar154 );
nodeVar72 = ( ( ( ( 1.0 - ( nodeConst16 * nodeConst16 ) ) * nodeUniform18.x ) * -0.88 ) + 1.0 );
}
}
nodeVar38 = ( nodeVar38 * nodeVar72 );
if ( ( nodeUniform30 > 0.0 ) ) {
nodeVar155 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), nodeUniform30 );
} else {
nodeVar155 = 1.0;
}
nodeVar156 = ( nodeUniform29 * vec3( nodeVar155 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( nodeUniform31 * nodeUniform32 ) > 0.0 ) ) ) {
float nodeConst17 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar157 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst17 * nodeConst17 ) * ( min( nodeUniform31, 1.0 ) * 0.4 ) ) * nodeUniform32 ) * -2.0 ) ) ) );
} else {
nodeVar157 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar156 = ( nodeVar156 * nodeVar157 );
float nodeConst18 = dot( nodeVar29, nodeVar16 );
float nodeConst19 = clamp( ( nodeConst18 + nodeUniform33.x ), 0.0, ( nodeUniform33.x * 2.0 ) );
nodeVar158 = max( nodeConst18, ( ( nodeConst19 * nodeConst19 ) * nodeUniform33.y ) );
nodeVar159 = nodeVar38;
nodeVar160 = ( nodeVar156 * vec3( nodeVar159 ) );
float nodeConst20 = dot( vec3( 0.0, 0.0, 1.0 ), nodeVar16 );
float nodeConst21 = clamp( ( nodeConst20 + nodeUniform33.x ), 0.0, ( nodeUniform33.x * 2.0 ) );
nodeVar161 = mix( ( ( ( ( nodeVar28 * vec3( nodeVar158 ) ) * nodeVar160 ) + ( nodeVar28 * nodeUniform34 ) ) + nodeVar30 ), ( ( nodeVar156 * ( nodeVar39 * vec3( max( nodeConst20, ( ( nodeConst21 * nodeConst21 ) * nodeUniform33.y ) ) ) ) ) + vec3( nodeUniform35 ) ), nodeVar37 );
if ( ( ( max( nodeVar161.x, max( nodeVar161.y, nodeVar161.z ) ) > 0.7 ) && ( nodeUniform36 > 1.01 ) ) ) {
nodeVar162 = max( ( nodeVar161 - vec3( 0.7 ) ), 0.0 );
float nodeConst22 = ( nodeUniform36 - 0.7 );
nodeVar161 = ( min( nodeVar161, 0.7 ) + ( ( nodeVar162 * ( ( nodeVar162 * vec3( ( 0.30000000000000004 / ( nodeConst22 * nodeConst22 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar162 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar5 = nodeVar161;
}
nodeVar163 = vec4( 0.0, 0.0, 0.0, 0.0 );
float nodeConst23 = max( ( ( nodeUniform18.y / 6371.0 ) + 1.0 ), 0.0 );
if ( ( ( nodeUniform18.x > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst23 * nodeConst23 ) ) ) ) {
vec3 nodeConst24 = ( nodeUniform7 * vec3( nodeVar0, 0.0 ) );
nodeVar164 = nodeConst24;
nodeVar165 = ( nodeUniform7 * vec3( 0.0, 0.0, 1.0 ) );
nodeVar166 = ( 1.0 - dot( nodeConst24, nodeConst24 ) );
nodeVar167 = sqrt( max( ( nodeVar166 + ( 3.0 * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar168 = ( nodeVar164 + ( nodeVar165 * vec3( nodeVar167 ) ) );
nodeVar169 = ( nodeUniform6 * 6371.0 );
nodeVar170 = ( nodeVar169 * max( ( 0.3 / max( nodeVar167, 0.05 ) ), 1.0 ) );
nodeVar171 = ( nodeVar168 * vec3( 1.0, nodeUniform25, 1.0 ) );
vec2 nodeConst25 = fn( nodeVar171, sqrt( dot( nodeVar171.xz, nodeVar171.xz ) ), sqrt( ( dot( nodeVar171.xz, nodeVar171.xz ) + ( nodeVar171.y * nodeVar171.y ) ) ) );
float nodeConst26 = mix( 0.0001, nodeUniform12, nodeUniform20 );
nodeVar172 = vec2( ( ( nodeConst25.x * nodeUniform10.x ) + nodeUniform19 ), clamp( ( ( - ( nodeConst25.y * nodeUniform10.y ) ) + 0.5 ), nodeConst26, ( 1.0 - nodeConst26 ) ) );
nodeVar50 = bool( nodeUniform23 );
if ( nodeVar50 ) {
nodeVar174 = nodeVar172;
nodeVar173 = vec2( nodeVar174.x, 1.0 - nodeVar174.y );
} else {
nodeVar173 = nodeVar172;
}
nodeVar175 = textureLod( nodeUniform22, nodeVar173, log2( ( max( nodeVar170, 57.0 ) / nodeUniform18.z ) ) );
nodeVar176 = nodeVar175;
nodeVar177 = ( nodeVar176.x * nodeVar176.w );
if ( ( nodeVar177 > 0.002 ) ) {
nodeVar178 = ( nodeUniform26 * nodeVar168 );
nodeVar179 = ( ( vec2( nodeVar178.x, nodeVar178.z ) * vec2( ( ( 1.0 / ( abs( nodeVar178.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) / vec2( 7300.0 ) );
nodeVar91 = bool( nodeUniform28 );
if ( nodeVar91 ) {
nodeVar181 = nodeVar179;
nodeVar180 = vec2( nodeVar181.x, 1.0 - nodeVar181.y );
} else {
nodeVar180 = nodeVar179;
}
nodeVar182 = textureLod( nodeUniform27, nodeVar180, log2( ( 57.0 * 0.14027397260273972 ) ) );
nodeVar183 = ( ( nodeVar182 - vec4( 0.5 ) ) * vec4( 7.0 ) );
nodeVar184 = 0.0;
nodeVar185 = ( ( ( nodeVar183.y * 0.55 ) + ( smoothstep( 0.0, 0.3, nodeVar177 ) * 1.2 ) ) - 0.6 );
if ( ( nodeVar185 > -1.0 ) ) {
nodeVar186 = sqrt( max( ( nodeVar166 + ( nodeUniform18.y * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar187 = ( nodeUniform26 * ( nodeVar164 + ( nodeVar165 * vec3( nodeVar186 ) ) ) );
nodeVar188 = ( ( vec2( nodeVar187.x, nodeVar187.z ) * vec2( ( ( 1.0 / ( abs( nodeVar187.y ) + 1.0 ) ) * 9009.95460587899 ) ) ).yx / vec2( 930.0 ) );
if ( nodeVar91 ) {
nodeVar190 = nodeVar188;
nodeVar189 = vec2( nodeVar190.x, 1.0 - nodeVar190.y );
} else {
nodeVar189 = nodeVar188;
}
nodeVar191 = textureLod( nodeUniform27, nodeVar189, log2( ( nodeVar170 * 1.1010752688172043 ) ) );
nodeVar192 = max( ( ( ( ( nodeVar191 - vec4( 0.5 ) ) * vec4( 7.0 ) ).w * 0.4 ) + nodeVar185 ), 0.0 );
nodeVar184 = ( ( 1.0 - exp( ( ( ( ( nodeVar192 * nodeVar192 ) / ( nodeVar192 + 1.2 ) ) * -0.25 ) * pow( max( nodeVar186, 0.05 ), -0.6 ) ) ) ) * ( ( smoothstep( 0.002, 0.08, nodeVar177 ) * smoothstep( 6.3, 10.5, nodeUniform18.y ) ) * smoothstep( 0.0, 4.2, ( nodeUniform18.y - ( nodeVar166 * -3185.5 ) ) ) ) );
}
nodeVar193 = ( ( smoothstep( 0.3, 0.9, nodeVar177 ) * ( nodeUniform18.y * 0.38095238095238093 ) ) + 0.9 );
nodeVar194 = ( nodeVar164 + ( nodeVar165 * vec3( sqrt( max( ( nodeVar166 + ( ( nodeVar193 + 0.7 ) * 0.0003139224611520954 ) ), 0.0 ) ) ) ) );
nodeVar195 = ( nodeUniform26 * nodeVar194 );
nodeVar196 = ( vec2( nodeVar195.x, nodeVar195.z ) * vec2( ( ( 1.0 / ( abs( nodeVar195.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar197 = ( vec2( ( ( nodeVar196.x * vec2( 0.8, 0.6 ).x ) - ( nodeVar196.y * vec2( 0.8, 0.6 ).y ) ), ( ( nodeVar196.x * vec2( 0.8, 0.6 ).y ) + ( nodeVar196.y * vec2( 0.8, 0.6 ).x ) ) ) / vec2( 3100.0 ) );
if ( nodeVar91 ) {
nodeVar199 = nodeVar197;
nodeVar198 = vec2( nodeVar199.x, 1.0 - nodeVar199.y );
} else {
nodeVar198 = nodeVar197;
}
nodeVar200 = textureLod( nodeUniform27, nodeVar198, log2( ( max( nodeVar170, 4.0 ) * 0.3303225806451613 ) ) );
nodeVar201 = ( ( nodeVar200 - vec4( 0.5 ) ) * vec4( 7.0 ) );
nodeVar202 = ( nodeVar194 * vec3( 1.0, nodeUniform25, 1.0 ) );
vec2 nodeConst27 = fn( nodeVar202, sqrt( dot( nodeVar202.xz, nodeVar202.xz ) ), sqrt( ( dot( nodeVar202.xz, nodeVar202.xz ) + ( nodeVar202.y * nodeVar202.y ) ) ) );
nodeVar203 = vec2( ( ( nodeConst27.x * nodeUniform10.x ) + nodeUniform19 ), clamp( ( ( - ( nodeConst27.y * nodeUniform10.y ) ) + 0.5 ), nodeConst26, ( 1.0 - nodeConst26 ) ) );
if ( nodeVar50 ) {
nodeVar205 = nodeVar203;
nodeVar204 = vec2( nodeVar205.x, 1.0 - nodeVar205.y );
} else {
nodeVar204 = nodeVar203;
}
nodeVar206 = textureLod( nodeUniform22, nodeVar204, log2( ( nodeVar170 / nodeUniform18.z ) ) );
nodeVar207 = nodeVar206;
nodeVar208 = ( nodeVar207.x * nodeVar207.w );
nodeVar209 = smoothstep( 0.1, 0.5, nodeVar208 );
nodeVar210 = ( smoothstep( 0.04, 0.2, nodeVar177 ) * smoothstep( -0.5, 0.5, nodeVar183.z ) );
nodeVar211 = ( min( ( ( smoothstep( 0.0, 1.2, nodeVar183.w ) * 0.7 ) + nodeVar209 ), 1.0 ) * ( 1.0 - nodeVar210 ) );
nodeVar212 = ( smoothstep( -0.2, 0.9, ( - nodeVar183.w ) ) * ( 1.0 - nodeVar209 ) );
nodeVar213 = min( ( mix( mix( 2.0, 5.6, nodeVar211 ), 1.5, nodeVar210 ) * ( ( nodeVar212 * -0.5 ) + 1.0 ) ), max( ( nodeUniform18.y - nodeVar193 ), 0.1 ) );
nodeVar214 = vec3( ( ( ( nodeVar211 * -0.75 ) + 1.0 ) * ( ( nodeVar210 * -0.8 ) + 1.0 ) ), ( ( ( nodeVar211 * 0.8 ) + ( nodeVar210 * 0.2 ) ) + 0.25 ), ( nodeVar210 * 0.6 ) );
nodeVar215 = ( ( ( ( ( log( ( nodeVar208 + 0.003 ) ) * 0.5 ) + ( nodeVar208 * 2.8 ) ) + 0.65 ) + dot( nodeVar201.xyw, vec3( 0.22, 0.25, 0.3 ) ) ) - ( ( 1.0 - smoothstep( 0.002, 0.008, nodeVar177 ) ) * 3.0 ) );
nodeVar216 = ( ( mix( mix( 4.0, 11.0, nodeVar211 ), 5.0, nodeVar210 ) * ( ( nodeVar212 * -0.75 ) + 1.0 ) ) * mix( 5.0, 1.0, smoothstep( 0.03, 0.7, nodeVar170 ) ) );
nodeVar217 = ( smoothstep( -0.6, 1.2, ( ( nodeVar201.w * 0.5 ) + nodeVar183.x ) ) * smoothstep( 0.0, 0.12, nodeVar208 ) );
nodeVar218 = sqrt( max( ( nodeVar166 + ( ( nodeVar193 + nodeVar213 ) * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar219 = sqrt( max( ( nodeVar166 + ( nodeVar193 * 0.0003139224611520954 ) ), 0.0 ) );
nodeVar220 = ( nodeUniform26 * ( nodeVar164 + ( nodeVar165 * vec3( nodeVar218 ) ) ) );
nodeVar221 = ( vec2( nodeVar220.x, nodeVar220.z ) * vec2( ( ( 1.0 / ( abs( nodeVar220.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar222 = ( nodeUniform26 * ( nodeVar164 + ( nodeVar165 * vec3( nodeVar219 ) ) ) );
nodeVar223 = ( vec2( nodeVar222.x, nodeVar222.z ) * vec2( ( ( 1.0 / ( abs( nodeVar222.y ) + 1.0 ) ) * 9009.95460587899 ) ) );
nodeVar224 = sqrt( ( 1.0 - nodeVar166 ) );
nodeVar225 = clamp( ( ( nodeVar213 * nodeVar224 ) / ( nodeVar169 * 2.0 ) ), 1.0, 12.0 );
nodeVar226 = ( 1.0 / nodeVar225 );
nodeVar227 = clamp( ( ( ( ( ( nodeVar218 - nodeVar219 ) * nodeVar224 ) * 6371.0 ) * nodeVar226 ) * 0.25 ), ( nodeVar169 * 0.85 ), ( nodeVar169 * 4.0 ) );
nodeVar228 = ( 1.0 - smoothstep( 1.0, 4.0, nodeVar225 ) );
nodeVar229 = ( ( nodeVar228 * nodeVar226 ) * 0.3 );
nodeVar230 = clamp( ( ( ( nodeVar193 + nodeVar213 ) - ( nodeVar166 * -3185.5 ) ) / nodeVar213 ), 0.0, 1.0 );
nodeVar231 = ( 1.0 / max( nodeVar218, 0.25 ) );
nodeVar232 = 0.0;
nodeVar233 = 0.0;
nodeVar234 = 0.0;
nodeVar235 = vec2( 0.000001, 0.000001 );
while ( ( ( nodeVar232 < 1.0 ) && ( nodeVar233 < 12.0 ) ) ) {
nodeVar236 = min( ( nodeVar232 + nodeVar226 ), 1.0 );
nodeVar237 = mix( nodeVar221, nodeVar223, ( nodeVar236 - nodeVar229 ) );
nodeVar238 = ( nodeVar237 / vec2( 390.0 ) );
if ( nodeVar91 ) {
nodeVar240 = nodeVar238;
nodeVar239 = vec2( nodeVar240.x, 1.0 - nodeVar240.y );
} else {
nodeVar239 = nodeVar238;
}
nodeVar241 = textureLod( nodeUniform27, nodeVar239, log2( ( nodeVar227 * 2.6256410256410256 ) ) );
nodeVar242 = ( dot( ( ( nodeVar241 - vec4( 0.5 ) ) * vec4( 7.0 ) ).xyz, nodeVar214 ) + nodeVar215 );
if ( ( nodeVar227 < 0.4 ) ) {
nodeVar243 = ( vec2( ( ( nodeVar237.x * vec2( 0.8, 0.6 ).x ) - ( nodeVar237.y * vec2( 0.8, 0.6 ).y ) ), ( ( nodeVar237.x * vec2( 0.8, 0.6 ).y ) + ( nodeVar237.y * vec2( 0.8, 0.6 ).x ) ) ) / vec2( 27.0 ) );
if ( nodeVar91 ) {
nodeVar245 = nodeVar243;
nodeVar244 = vec2( nodeVar245.x, 1.0 - nodeVar245.y );
} else {
nodeVar244 = nodeVar243;
}
nodeVar246 = textureLod( nodeUniform27, nodeVar244, log2( ( nodeVar227 * 37.925925925925924 ) ) );
nodeVar242 = ( nodeVar242 + ( dot( ( ( nodeVar246 - vec4( 0.5 ) ) * vec4( 7.0 ) ).xy, vec2( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar227 ) ) ) );
}
nodeVar247 = min( ( nodeVar242 / ( ( max( nodeVar242, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
if ( ( nodeVar232 == 0.0 ) ) {
nodeVar248 = ( nodeVar247 - 1.0 );
} else {
nodeVar248 = nodeVar234;
}
nodeVar249 = nodeVar248;
nodeVar234 = ( ( nodeVar247 - 1.0 ) + ( nodeVar236 * nodeVar230 ) );
nodeVar250 = ( max( nodeVar249, 0.0 ) + max( nodeVar234, 0.0 ) );
nodeVar251 = ( nodeVar250 / ( ( abs( nodeVar249 ) + abs( nodeVar234 ) ) + 0.00001 ) );
nodeVar252 = ( ( ( ( nodeVar250 * nodeVar251 ) * ( nodeVar236 - nodeVar232 ) ) * nodeVar216 ) * nodeVar231 );
if ( ( nodeVar234 > nodeVar249 ) ) {
nodeVar253 = mix( nodeVar236, nodeVar232, nodeVar251 );
} else {
nodeVar253 = nodeVar232;
}
float nodeConst28 = ( nodeVar233 + 1.0 );
nodeVar235 = ( nodeVar235 + ( vec2( nodeVar253, 1.0 ) * vec2( ( nodeVar252 / ( ( nodeVar252 + 1.0 ) * ( nodeConst28 * nodeConst28 ) ) ) ) ) );
nodeVar233 = ( nodeVar233 + nodeVar252 );
nodeVar232 = nodeVar236;
}
float nodeConst29 = max( ( ( ( smoothstep( 0.0, 2.0, nodeVar227 ) * 0.3 ) + 0.06 ) + nodeVar234 ), 0.0 );
float nodeConst30 = max( ( nodeVar234 + 1.4 ), 0.0 );
nodeVar233 = ( nodeVar233 + ( ( ( ( ( nodeConst29 * nodeConst29 ) * 0.45 ) + ( ( ( nodeConst30 * nodeConst30 ) * nodeVar217 ) * 0.04 ) ) * sqrt( nodeVar231 ) ) * nodeVar230 ) );
nodeVar254 = ( nodeVar235.x / nodeVar235.y );
nodeVar255 = mix( min( ( ( nodeVar233 / ( nodeVar233 + 0.9 ) ) * 1.075 ), 1.0 ), ( 1.0 - pow( ( ( nodeVar208 * -0.99 ) + 1.0 ), ( pow( max( nodeVar218, 0.05 ), -0.4 ) * ( ( ( nodeVar230 * nodeVar230 ) * nodeVar230 ) * nodeVar230 ) ) ) ), smoothstep( 2.0, 14.0, nodeVar227 ) );
nodeVar256 = mix( nodeVar221, nodeVar223, mix( nodeVar254, 0.7, nodeVar228 ) );
nodeVar257 = mix( nodeVar255, 1.0, nodeVar184 );
if ( ( nodeVar257 > 0.002 ) ) {
nodeVar258 = dot( nodeVar194, nodeUniform24 );
nodeVar259 = ( ( ( max( nodeVar258, 0.0 ) * 0.9 ) + 0.06 ) * 0.6 );
if ( ( ( nodeVar255 > 0.04 ) && ( nodeVar258 > -0.08 ) ) ) {
nodeVar260 = ( nodeUniform24 - ( nodeVar194 * vec3( dot( nodeVar194, nodeUniform24 ) ) ) );
nodeVar261 = ( nodeVar194 + ( nodeVar260 * vec3( 0.002197457228064668 ) ) );
nodeVar262 = ( nodeUniform26 * nodeVar261 );
nodeVar263 = ( nodeUniform26 * nodeVar194 );
nodeVar264 = ( ( ( vec2( nodeVar262.x, nodeVar262.z ) * vec2( ( ( 1.0 / ( abs( nodeVar262.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) - ( vec2( nodeVar263.x, nodeVar263.z ) * vec2( ( ( 1.0 / ( abs( nodeVar263.y ) + 1.0 ) ) * 9009.95460587899 ) ) ) ) / vec2( 14.0 ) );
nodeVar265 = ( nodeVar227 * 1.3 );
nodeVar266 = max( ( nodeVar265 * 3.0 ), min( ( ( nodeVar213 * 0.4 ) / max( nodeVar258, 0.05 ) ), 12.0 ) );
nodeVar267 = ( nodeVar256 / vec2( 390.0 ) );
if ( nodeVar91 ) {
nodeVar269 = nodeVar267;
nodeVar268 = vec2( nodeVar269.x, 1.0 - nodeVar269.y );
} else {
nodeVar268 = nodeVar267;
}
nodeVar270 = textureLod( nodeUniform27, nodeVar268, log2( ( nodeVar227 * 2.6256410256410256 ) ) );
nodeVar271 = ( dot( ( ( nodeVar270 - vec4( 0.5 ) ) * vec4( 7.0 ) ).xyz, nodeVar214 ) + nodeVar215 );
if ( ( nodeVar227 < 0.4 ) ) {
nodeVar272 = ( vec2( ( ( nodeVar256.x * vec2( 0.8, 0.6 ).x ) - ( nodeVar256.y * vec2( 0.8, 0.6 ).y ) ), ( ( nodeVar256.x * vec2( 0.8, 0.6 ).y ) + ( nodeVar256.y * vec2( 0.8, 0.6 ).x ) ) ) / vec2( 27.0 ) );
if ( nodeVar91 ) {
nodeVar274 = nodeVar272;
nodeVar273 = vec2( nodeVar274.x, 1.0 - nodeVar274.y );
} else {
nodeVar273 = nodeVar272;
}
nodeVar275 = textureLod( nodeUniform27, nodeVar273, log2( ( nodeVar227 * 37.925925925925924 ) ) );
nodeVar271 = ( nodeVar271 + ( dot( ( ( nodeVar275 - vec4( 0.5 ) ) * vec4( 7.0 ) ).xy, vec2( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar227 ) ) ) );
}
nodeVar276 = min( ( nodeVar271 / ( ( max( nodeVar271, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
nodeVar277 = max( nodeVar276, 0.0 );
nodeVar278 = ( nodeVar256 + ( nodeVar264 * vec2( nodeVar265 ) ) );
nodeVar279 = ( nodeVar278 / vec2( 390.0 ) );
if ( nodeVar91 ) {
nodeVar281 = nodeVar279;
nodeVar280 = vec2( nodeVar281.x, 1.0 - nodeVar281.y );
} else {
nodeVar280 = nodeVar279;
}
nodeVar282 = textureLod( nodeUniform27, nodeVar280, log2( ( nodeVar227 * 2.6256410256410256 ) ) );
nodeVar283 = ( dot( ( ( nodeVar282 - vec4( 0.5 ) ) * vec4( 7.0 ) ).xyz, nodeVar214 ) + nodeVar215 );
if ( ( nodeVar227 < 0.4 ) ) {
nodeVar284 = ( vec2( ( ( nodeVar278.x * vec2( 0.8, 0.6 ).x ) - ( nodeVar278.y * vec2( 0.8, 0.6 ).y ) ), ( ( nodeVar278.x * vec2( 0.8, 0.6 ).y ) + ( nodeVar278.y * vec2( 0.8, 0.6 ).x ) ) ) / vec2( 27.0 ) );
if ( nodeVar91 ) {
nodeVar286 = nodeVar284;
nodeVar285 = vec2( nodeVar286.x, 1.0 - nodeVar286.y );
} else {
nodeVar285 = nodeVar284;
}
nodeVar287 = textureLod( nodeUniform27, nodeVar285, log2( ( nodeVar227 * 37.925925925925924 ) ) );
nodeVar283 = ( nodeVar283 + ( dot( ( ( nodeVar287 - vec4( 0.5 ) ) * vec4( 7.0 ) ).xy, vec2( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeVar227 ) ) ) );
}
nodeVar288 = min( ( nodeVar283 / ( ( max( nodeVar283, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
nodeVar289 = ( nodeVar256 + ( nodeVar264 * vec2( nodeVar266 ) ) );
nodeVar290 = ( nodeVar289 / vec2( 390.0 ) );
if ( nodeVar91 ) {
nodeVar292 = nodeVar290;
nodeVar291 = vec2( nodeVar292.x, 1.0 - nodeVar292.y );
} else {
nodeVar291 = nodeVar290;
}
float nodeConst31 = max( nodeVar227, ( nodeVar266 * 0.3 ) );
nodeVar293 = textureLod( nodeUniform27, nodeVar291, log2( ( nodeConst31 * 2.6256410256410256 ) ) );
nodeVar294 = ( dot( ( ( nodeVar293 - vec4( 0.5 ) ) * vec4( 7.0 ) ).xyz, nodeVar214 ) + nodeVar215 );
if ( ( nodeConst31 < 0.4 ) ) {
nodeVar295 = ( vec2( ( ( nodeVar289.x * vec2( 0.8, 0.6 ).x ) - ( nodeVar289.y * vec2( 0.8, 0.6 ).y ) ), ( ( nodeVar289.x * vec2( 0.8, 0.6 ).y ) + ( nodeVar289.y * vec2( 0.8, 0.6 ).x ) ) ) / vec2( 27.0 ) );
if ( nodeVar91 ) {
nodeVar297 = nodeVar295;
nodeVar296 = vec2( nodeVar297.x, 1.0 - nodeVar297.y );
} else {
nodeVar296 = nodeVar295;
}
nodeVar298 = textureLod( nodeUniform27, nodeVar296, log2( ( nodeConst31 * 37.925925925925924 ) ) );
nodeVar294 = ( nodeVar294 + ( dot( ( ( nodeVar298 - vec4( 0.5 ) ) * vec4( 7.0 ) ).xy, vec2( 0.05, 0.36 ) ) * ( 1.0 - smoothstep( 0.15, 0.4, nodeConst31 ) ) ) );
}
nodeVar299 = min( ( nodeVar294 / ( ( max( nodeVar294, 0.0 ) * 0.8 ) + 2.1 ) ), 1.0 );
nodeVar300 = ( ( ( nodeVar277 - max( nodeVar299, 0.0 ) ) * nodeVar213 ) / nodeVar266 );
nodeVar301 = ( nodeVar261 * vec3( 1.0, nodeUniform25, 1.0 ) );
vec2 nodeConst32 = fn( nodeVar301, sqrt( dot( nodeVar301.xz, nodeVar301.xz ) ), sqrt( ( dot( nodeVar301.xz, nodeVar301.xz ) + ( nodeVar301.y * nodeVar301.y ) ) ) );
nodeVar302 = vec2( ( ( nodeConst32.x * nodeUniform10.x ) + nodeUniform19 ), clamp( ( ( - ( nodeConst32.y * nodeUniform10.y ) ) + 0.5 ), nodeConst26, ( 1.0 - nodeConst26 ) ) );
if ( nodeVar50 ) {
nodeVar304 = nodeVar302;
nodeVar303 = vec2( nodeVar304.x, 1.0 - nodeVar304.y );
} else {
nodeVar303 = nodeVar302;
}
nodeVar305 = textureLod( nodeUniform22, nodeVar303, log2( ( nodeVar227 / nodeUniform18.z ) ) );
nodeVar306 = nodeVar305;
nodeVar307 = ( nodeVar306.x * nodeVar306.w );
nodeVar308 = ( ( nodeVar208 - nodeVar307 ) * 0.5 );
nodeVar309 = ( ( ( ( ( ( ( nodeVar277 - max( nodeVar288, -0.14 ) ) * nodeVar213 ) / nodeVar265 ) * 0.6 ) + ( nodeVar300 * 0.9 ) ) * ( ( nodeVar227 * 0.8 ) + 1.0 ) ) + nodeVar308 );
nodeVar259 = mix( nodeVar259, ( mix( ( ( max( nodeVar258, 0.0 ) * 0.9 ) + 0.06 ), ( max( ( ( ( max( nodeVar258, 0.0 ) + 0.05 ) + ( nodeVar309 * 0.7 ) ) * inversesqrt( ( ( ( nodeVar309 * nodeVar309 ) * 0.7 ) + 1.0 ) ) ), 0.0 ) * smoothstep( -0.2, 0.1, ( ( nodeVar300 + nodeVar308 ) + ( nodeVar258 * 0.7 ) ) ) ), mix( 0.3, 0.72, nodeVar255 ) ) * mix( 0.6, 1.02, min( ( nodeVar277 * 1.25 ), 1.0 ) ) ), smoothstep( 0.04, 0.12, nodeVar255 ) );
}
nodeVar310 = ( nodeVar184 / nodeVar257 );
float nodeConst33 = mix( ( ( ( 1.0 - ( nodeVar254 * nodeVar230 ) ) * nodeVar213 ) + nodeVar193 ), nodeUniform18.y, nodeVar310 );
float nodeConst34 = min( nodeUniform31, 1.0 );
nodeVar311 = ( exp( ( vec3( -0.04, -0.075, -0.15 ) * vec3( ( ( exp( ( nodeConst33 / -8.0 ) ) / ( max( nodeVar258, 0.0 ) + 0.035 ) ) * nodeConst34 ) ) ) ) * vec3( smoothstep( -0.01, 0.02, ( nodeVar258 + sqrt( ( nodeConst33 * 0.0003139224611520954 ) ) ) ) ) );
nodeVar312 = vec3( nodeUniform35 );
nodeVar313 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar258 ) ) * nodeUniform15 );
if ( ( nodeVar313 > 0.0 ) ) {
nodeVar314 = ( nodeVar194 * vec3( 1.0, nodeUniform25, 1.0 ) );
vec2 nodeConst35 = fn( nodeVar314, sqrt( dot( nodeVar314.xz, nodeVar314.xz ) ), sqrt( ( dot( nodeVar314.xz, nodeVar314.xz ) + ( nodeVar314.y * nodeVar314.y ) ) ) );
nodeVar315 = vec2( ( ( nodeConst35.x * nodeUniform10.x ) + nodeUniform11 ), clamp( ( ( - ( nodeConst35.y * nodeUniform10.y ) ) + 0.5 ), nodeUniform12, ( 1.0 - nodeUniform12 ) ) );
nodeVar34 = bool( nodeUniform17 );
if ( nodeVar34 ) {
nodeVar317 = nodeVar315;
nodeVar316 = vec2( nodeVar317.x, 1.0 - nodeVar317.y );
} else {
nodeVar316 = nodeVar315;
}
nodeVar318 = textureLod( nodeUniform16, nodeVar316, 1.3 );
nodeVar312 = ( nodeVar312 + ( nodeVar318.xyz * vec3( ( nodeVar313 * 0.55 ) ) ) );
}
nodeVar163 = ( vec4( ( ( ( ( nodeVar311 * vec3( mix( nodeVar259, ( ( ( max( nodeVar258, 0.0 ) * 0.9 ) + 0.06 ) * 0.9 ), nodeVar310 ) ) ) + ( mix( vec3( 0.04, 0.04, 0.04 ), ( ( nodeUniform37 * vec3( 0.11 ) ) + vec3( 0.03 ) ), nodeConst34 ) * vec3( smoothstep( -0.12, 0.35, nodeVar258 ) ) ) ) * nodeUniform29 ) + nodeVar312 ), 1.0 ) * vec4( ( nodeVar257 * nodeUniform18.x ) ) );
}
}
}
if ( ( nodeVar163.w > 0.0 ) ) {
nodeVar319 = ( nodeVar163 + ( ( vec4( nodeVar5, 1.0 ) * vec4( nodeVar3 ) ) * vec4( ( 1.0 - nodeVar163.w ) ) ) );
nodeVar5 = ( nodeVar319.xyz / vec3( nodeVar319.w ) );
nodeVar321 = ( nodeVar0 / vec2( ( ( nodeUniform18.y * 0.00006278449223041909 ) + 1.0 ) ) );
if ( ( dot( nodeVar321, nodeVar321 ) < 1.0 ) ) {
nodeVar320 = nodeVar321;
} else {
nodeVar320 = normalize( nodeVar321 );
}
nodeVar2 = normalize( mix( nodeVar2, vec3( nodeVar320, sqrt( max( ( ( - dot( nodeVar321, nodeVar321 ) ) + 1.0 ), 0.0 ) ) ), ( nodeVar163.w / nodeVar319.w ) ) );
nodeVar3 = nodeVar319.w;
}
nodeVar322 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar323 = vec3( 0.0, 0.0, 0.0 );
nodeVar324 = 1.0;
float nodeConst36 = max( ( ( nodeUniform38 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform31 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst36 * nodeConst36 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar325 = nodeVar0;
} else {
nodeVar325 = normalize( nodeVar0 );
}
nodeVar326 = ( nodeUniform7 * vec3( nodeVar325, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar327 = clamp( dot( nodeVar326, nodeUniform9 ), 0.0, 1.0 );
nodeVar328 = dot( nodeVar326, nodeUniform8 );
nodeVar329 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar330 = length( nodeVar0 );
nodeVar331 = clamp( ( ( nodeVar330 - 1.0 ) / max( ( nodeUniform38 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar329 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar331 ) ) );
float nodeConst37 = ( 1.0 - nodeVar331 );
nodeVar329.x = ( nodeVar329.x * ( ( nodeConst37 * nodeConst37 ) * nodeConst37 ) );
}
nodeVar332 = ( ( ( nodeUniform39 / ( ( nodeVar327 * nodeVar327 ) + ( nodeUniform39 * 0.4 ) ) ) * nodeUniform31 ) * nodeVar329.x );
nodeVar333 = ( vec4( nodeUniform37, 1.0 ) * vec4( nodeVar332 ) );
nodeVar334 = ( nodeVar333 * ( ( nodeVar333 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar332 > 0.25 ) ) {
nodeVar334 = ( vec4( 1.0 ) - exp( ( - nodeVar333 ) ) );
}
nodeVar335 = ( 1.0 - ( nodeVar334.w * 0.8 ) );
float nodeConst38 = ( 1.0 - nodeVar327 );
nodeVar336 = ( ( nodeConst38 * nodeConst38 ) * nodeConst38 );
nodeVar337 = ( nodeVar334.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar336 ), 0.8, nodeVar328 ) ) );
nodeVar338 = nodeVar328;
nodeVar339 = ( nodeVar329.y * mix( 0.22, 1.0, nodeVar336 ) );
nodeVar340 = ( - dot( nodeUniform8, nodeUniform9 ) );
if ( ( nodeVar340 > 0.0 ) ) {
nodeVar341 = ( ( ( ( nodeVar340 * nodeVar340 ) * nodeVar340 ) * nodeVar340 ) * nodeVar336 );
nodeVar342 = ( nodeVar332 * nodeVar329.y );
nodeVar343 = smoothstep( 0.86, 0.96, nodeVar340 );
nodeVar344 = ( nodeVar343 * smoothstep( 4.0, 14.0, ( nodeUniform38 / nodeUniform6 ) ) );
nodeVar345 = ( nodeUniform40 * nodeVar343 );
float nodeConst39 = ( ( max( ( ( ( 1.0 - ( nodeVar327 * nodeVar327 ) ) + ( ( 1.0 - ( nodeVar340 * nodeVar340 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar328 + ( nodeVar327 * nodeVar340 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar345 ) ) + 1.0 );
nodeVar346 = ( ( 1.0 / ( nodeConst39 * nodeConst39 ) ) * nodeVar341 );
nodeVar337 = ( nodeVar337 + ( nodeVar334.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar328 ) * nodeVar341 ) * max( smoothstep( 0.05, 1.0, nodeVar332 ), ( 1.0 - nodeVar329.x ) ) ) * 0.56 ) + ( nodeVar346 * 1.1 ) ) ) ) );
nodeVar337 = ( nodeVar337 + vec3( ( ( ( ( nodeVar342 / ( nodeVar342 + 0.6 ) ) * nodeVar346 ) * smoothstep( 0.1, 1.2, nodeVar332 ) ) * 2.4 ) ) );
nodeVar347 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar348 = ( length( nodeVar0 ) - 1.0 );
float nodeConst40 = max( ( ( ( ( ( sin( ( nodeVar347 * 131.0 ) ) + ( sin( ( nodeVar347 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar347 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar347 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar349 = ( ( nodeConst40 * nodeConst40 ) * clamp( ( ( ( sin( ( nodeVar347 * 23.0 ) ) + sin( ( nodeVar347 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
float nodeConst41 = ( ( nodeVar348 / max( nodeUniform38, 0.0001 ) ) + ( sin( ( nodeVar347 * 41.0 ) ) * 0.004 ) );
float nodeConst42 = ( nodeUniform6 / max( nodeUniform38, 0.0001 ) );
float nodeConst43 = max( nodeConst42, 0.014 );
float nodeConst44 = ( ( nodeConst41 - 0.04 ) / nodeConst43 );
float nodeConst45 = max( nodeConst42, 0.014 );
float nodeConst46 = ( ( nodeConst41 - 0.095 ) / nodeConst45 );
float nodeConst47 = max( nodeConst42, 0.03 );
float nodeConst48 = ( ( nodeConst41 - 0.2 ) / nodeConst47 );
nodeVar350 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar349 * -2.6 ) ) ) * 0.04 ) * nodeUniform38 ) - nodeVar348 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst44 * nodeConst44 ) ) ) * 0.014 ) / nodeConst43 ) * clamp( ( ( ( sin( ( nodeVar347 * 53.0 ) ) + ( sin( ( nodeVar347 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst46 * nodeConst46 ) ) ) * 0.014 ) / nodeConst45 ) * clamp( ( ( ( sin( ( nodeVar347 * 29.0 ) ) + ( sin( ( nodeVar347 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst48 * nodeConst48 ) ) ) * 0.03 ) / nodeConst47 ) * clamp( ( ( ( sin( ( nodeVar347 * 7.0 ) ) + ( sin( ( nodeVar347 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar344 );
nodeVar337 = ( nodeVar337 * vec3( ( nodeVar350 * mix( 1.0, ( sqrt( nodeVar346 ) + 0.16 ), nodeVar345 ) ) ) );
nodeVar335 = ( nodeVar335 * mix( 1.0, mix( 0.12, 0.05, nodeVar345 ), ( smoothstep( 0.1, 0.4, nodeVar336 ) * nodeVar344 ) ) );
nodeVar339 = ( nodeVar339 * ( ( nodeVar341 * ( ( ( min( nodeVar332, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar346 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar338 = ( nodeVar338 - ( nodeVar341 * 0.42 ) );
}
if ( ( nodeVar338 < 0.4 ) ) {
float nodeConst49 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar338 ) );
nodeVar351 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst49 * nodeConst49 ) * nodeVar339 ) * nodeUniform32 ) * -2.0 ) ) ) );
nodeVar337 = ( mix( nodeVar337, vec3( max( nodeVar337.x, max( nodeVar337.y, nodeVar337.z ) ), ( nodeVar337.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar351.z ) * nodeVar336 ) ) * nodeVar351 );
}
nodeVar352 = ( ( nodeVar337 * nodeUniform29 ) + ( nodeVar334.xyz * vec3( nodeUniform35 ) ) );
float nodeConst50 = ( nodeUniform36 * 4.0 );
if ( ( ( max( nodeVar352.x, max( nodeVar352.y, nodeVar352.z ) ) > 0.7 ) && ( nodeConst50 > 1.01 ) ) ) {
nodeVar353 = max( ( nodeVar352 - vec3( 0.7 ) ), 0.0 );
float nodeConst51 = ( nodeConst50 - 0.7 );
nodeVar352 = ( min( nodeVar352, 0.7 ) + ( ( nodeVar353 * ( ( nodeVar353 * vec3( ( 0.30000000000000004 / ( nodeConst51 * nodeConst51 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar353 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar323 = nodeVar352;
nodeVar324 = nodeVar335;
if ( ( ( ! nodeVar1 ) || ( nodeUniform41 < 1.0 ) ) ) {
nodeVar354 = clamp( nodeVar323, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar355 = min( ( nodeVar354 * vec3( 12.92 ) ), max( ( ( pow( nodeVar354, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar356 = max( nodeVar355.x, max( nodeVar355.y, nodeVar355.z ) );
nodeVar322 = ( vec4( ( nodeVar355 / vec3( max( nodeVar356, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar356 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar357 = ( ( nodeVar5 * vec3( nodeVar324 ) ) + nodeVar323 );
float nodeConst52 = ( nodeVar324 + max( nodeVar323.x, max( nodeVar323.y, nodeVar323.z ) ) );
if ( ( ( max( nodeVar357.x, max( nodeVar357.y, nodeVar357.z ) ) > 0.7 ) && ( nodeConst52 > 1.01 ) ) ) {
nodeVar358 = max( ( nodeVar357 - vec3( 0.7 ) ), 0.0 );
float nodeConst53 = ( nodeConst52 - 0.7 );
nodeVar357 = ( min( nodeVar357, 0.7 ) + ( ( nodeVar358 * ( ( nodeVar358 * vec3( ( 0.30000000000000004 / ( nodeConst53 * nodeConst53 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar358 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar359 = clamp( nodeVar357, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar322 = mix( nodeVar322, vec4( min( ( nodeVar359 * vec3( 12.92 ) ), max( ( ( pow( nodeVar359, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform41 ) );
}
// result
fragColor = nodeVar322;
}
