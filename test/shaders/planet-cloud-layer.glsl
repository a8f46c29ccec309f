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
vec4 nodeUniform18;
float nodeUniform19;
float nodeUniform20;
vec2 nodeUniform21;
uint nodeUniform23;
vec3 nodeUniform24;
float nodeUniform25;
float nodeUniform26;
float nodeUniform27;
vec2 nodeUniform28;
vec3 nodeUniform29;
float nodeUniform30;
float nodeUniform31;
float nodeUniform32;
mat3 nodeUniform33;
vec3 nodeUniform34;
uint nodeUniform36;
uint nodeUniform38;
vec3 nodeUniform39;
float nodeUniform40;
float nodeUniform41;
float nodeUniform42;
float nodeUniform43;
vec4 nodeUniform44;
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
gl_Position = vec4( ( ( nodeConst1 * nodeUniform44.zw ) + nodeUniform44.xy ), 0.0, 1.0 );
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
vec4 nodeUniform18;
float nodeUniform19;
float nodeUniform20;
vec2 nodeUniform21;
uint nodeUniform23;
vec3 nodeUniform24;
float nodeUniform25;
float nodeUniform26;
float nodeUniform27;
vec2 nodeUniform28;
vec3 nodeUniform29;
float nodeUniform30;
float nodeUniform31;
float nodeUniform32;
mat3 nodeUniform33;
vec3 nodeUniform34;
uint nodeUniform36;
uint nodeUniform38;
vec3 nodeUniform39;
float nodeUniform40;
float nodeUniform41;
float nodeUniform42;
float nodeUniform43;
vec4 nodeUniform44;
};
uniform sampler2D nodeUniform13;
uniform sampler2D nodeUniform16;
uniform sampler2D nodeUniform22;
uniform sampler2D nodeUniform35;
uniform sampler2D nodeUniform37;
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
vec3 nodeVar73;
vec3 nodeVar74;
float nodeVar75;
float nodeVar76;
vec3 nodeVar77;
vec3 nodeVar78;
vec3 nodeVar79;
vec4 nodeVar80;
float nodeVar81;
float nodeVar82;
vec3 nodeVar83;
vec3 nodeVar84;
float nodeVar85;
vec2 nodeVar86;
float nodeVar87;
float nodeVar88;
float nodeVar89;
float nodeVar90;
float nodeVar91;
vec3 nodeVar92;
vec2 nodeVar93;
float nodeVar94;
float nodeVar95;
vec3 nodeVar96;
vec2 nodeVar97;
vec2 nodeVar98;
vec2 nodeVar99;
bool nodeVar100;
vec2 nodeVar101;
vec4 nodeVar102;
vec4 nodeVar103;
float nodeVar104;
float nodeVar105;
float nodeVar106;
float nodeVar107;
float nodeVar108;
float nodeVar109;
float nodeVar110;
float nodeVar111;
vec3 nodeVar112;
float nodeVar113;
float nodeVar114;
float nodeVar115;
float nodeVar116;
vec2 nodeVar117;
vec2 nodeVar118;
float nodeVar119;
float nodeVar120;
float nodeVar121;
float nodeVar122;
float nodeVar123;
float nodeVar124;
float nodeVar125;
float nodeVar126;
vec2 nodeVar127;
float nodeVar128;
float nodeVar129;
vec2 nodeVar130;
vec2 nodeVar131;
vec2 nodeVar132;
bool nodeVar133;
vec2 nodeVar134;
vec4 nodeVar135;
vec4 nodeVar136;
float nodeVar137;
vec2 nodeVar138;
vec2 nodeVar139;
vec2 nodeVar140;
vec4 nodeVar141;
vec4 nodeVar142;
float nodeVar143;
float nodeVar144;
float nodeVar145;
float nodeVar146;
float nodeVar147;
float nodeVar148;
float nodeVar149;
float nodeVar150;
float nodeVar151;
float nodeVar152;
float nodeVar153;
float nodeVar154;
vec2 nodeVar155;
float nodeVar156;
float nodeVar157;
vec2 nodeVar158;
vec2 nodeVar159;
vec2 nodeVar160;
vec4 nodeVar161;
vec4 nodeVar162;
float nodeVar163;
vec2 nodeVar164;
vec2 nodeVar165;
vec2 nodeVar166;
vec4 nodeVar167;
vec4 nodeVar168;
float nodeVar169;
float nodeVar170;
float nodeVar171;
vec2 nodeVar172;
vec2 nodeVar173;
vec2 nodeVar174;
vec2 nodeVar175;
vec4 nodeVar176;
vec4 nodeVar177;
float nodeVar178;
vec2 nodeVar179;
vec2 nodeVar180;
vec2 nodeVar181;
vec4 nodeVar182;
vec4 nodeVar183;
float nodeVar184;
float nodeVar185;
vec2 nodeVar186;
vec2 nodeVar187;
vec2 nodeVar188;
vec2 nodeVar189;
vec4 nodeVar190;
vec4 nodeVar191;
float nodeVar192;
vec2 nodeVar193;
vec2 nodeVar194;
vec2 nodeVar195;
vec4 nodeVar196;
vec4 nodeVar197;
float nodeVar198;
float nodeVar199;
float nodeVar200;
float nodeVar201;
vec2 nodeVar202;
vec2 nodeVar203;
vec2 nodeVar204;
vec4 nodeVar205;
vec4 nodeVar206;
float nodeVar207;
float nodeVar208;
float nodeVar209;
vec2 nodeVar210;
vec2 nodeVar211;
vec2 nodeVar212;
vec4 nodeVar213;
vec4 nodeVar214;
float nodeVar215;
vec2 nodeVar216;
vec2 nodeVar217;
vec2 nodeVar218;
vec2 nodeVar219;
vec2 nodeVar220;
vec4 nodeVar221;
vec4 nodeVar222;
float nodeVar223;
float nodeVar224;
float nodeVar225;
float nodeVar226;
vec3 nodeVar227;
float nodeVar228;
float nodeVar229;
float nodeVar230;
float nodeVar231;
vec2 nodeVar232;
vec2 nodeVar233;
vec2 nodeVar234;
vec2 nodeVar235;
vec4 nodeVar236;
vec4 nodeVar237;
float nodeVar238;
vec2 nodeVar239;
vec2 nodeVar240;
vec2 nodeVar241;
vec4 nodeVar242;
vec4 nodeVar243;
float nodeVar244;
float nodeVar245;
float nodeVar246;
vec2 nodeVar247;
vec2 nodeVar248;
vec2 nodeVar249;
vec2 nodeVar250;
vec4 nodeVar251;
vec4 nodeVar252;
float nodeVar253;
vec2 nodeVar254;
vec2 nodeVar255;
vec2 nodeVar256;
vec4 nodeVar257;
vec4 nodeVar258;
float nodeVar259;
float nodeVar260;
float nodeVar261;
float nodeVar262;
vec2 nodeVar263;
vec2 nodeVar264;
vec2 nodeVar265;
vec4 nodeVar266;
vec4 nodeVar267;
float nodeVar268;
float nodeVar269;
float nodeVar270;
vec3 nodeVar271;
float nodeVar272;
vec2 nodeVar273;
vec2 nodeVar274;
vec2 nodeVar275;
vec4 nodeVar276;
float nodeVar277;
float nodeVar278;
vec3 nodeVar279;
vec3 nodeVar280;
vec3 nodeVar281;
float nodeVar282;
vec3 nodeVar283;
float nodeVar284;
vec3 nodeVar285;
float nodeVar286;
vec2 nodeVar287;
float nodeVar288;
float nodeVar289;
float nodeVar290;
float nodeVar291;
vec2 nodeVar292;
vec2 nodeVar293;
vec2 nodeVar294;
vec4 nodeVar295;
vec4 nodeVar296;
float nodeVar297;
vec2 nodeVar298;
vec2 nodeVar299;
vec2 nodeVar300;
vec4 nodeVar301;
vec4 nodeVar302;
vec4 nodeVar303;
vec2 nodeVar304;
vec2 nodeVar305;
vec2 nodeVar306;
vec4 nodeVar307;
vec4 nodeVar308;
vec4 nodeVar309;
float nodeVar310;
vec4 nodeVar311;
vec2 nodeVar312;
vec2 nodeVar313;
vec4 nodeVar314;
vec3 nodeVar315;
float nodeVar316;
vec2 nodeVar317;
vec3 nodeVar318;
float nodeVar319;
float nodeVar320;
vec2 nodeVar321;
float nodeVar322;
float nodeVar323;
float nodeVar324;
vec4 nodeVar325;
vec4 nodeVar326;
float nodeVar327;
float nodeVar328;
vec3 nodeVar329;
float nodeVar330;
float nodeVar331;
float nodeVar332;
float nodeVar333;
float nodeVar334;
float nodeVar335;
float nodeVar336;
float nodeVar337;
float nodeVar338;
float nodeVar339;
float nodeVar340;
float nodeVar341;
float nodeVar342;
vec3 nodeVar343;
vec3 nodeVar344;
vec3 nodeVar345;
vec3 nodeVar346;
vec3 nodeVar347;
float nodeVar348;
vec3 nodeVar349;
vec3 nodeVar350;
vec3 nodeVar351;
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
if ( ( nodeUniform25 > 0.0 ) ) {
nodeVar72 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), nodeUniform25 );
} else {
nodeVar72 = 1.0;
}
nodeVar73 = ( nodeUniform24 * vec3( nodeVar72 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( nodeUniform26 * nodeUniform27 ) > 0.0 ) ) ) {
float nodeConst10 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar74 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst10 * nodeConst10 ) * ( min( nodeUniform26, 1.0 ) * 0.4 ) ) * nodeUniform27 ) * -2.0 ) ) ) );
} else {
nodeVar74 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar73 = ( nodeVar73 * nodeVar74 );
float nodeConst11 = dot( nodeVar29, nodeVar16 );
float nodeConst12 = clamp( ( nodeConst11 + nodeUniform28.x ), 0.0, ( nodeUniform28.x * 2.0 ) );
nodeVar75 = max( nodeConst11, ( ( nodeConst12 * nodeConst12 ) * nodeUniform28.y ) );
nodeVar76 = nodeVar38;
nodeVar77 = ( nodeVar73 * vec3( nodeVar76 ) );
float nodeConst13 = dot( vec3( 0.0, 0.0, 1.0 ), nodeVar16 );
float nodeConst14 = clamp( ( nodeConst13 + nodeUniform28.x ), 0.0, ( nodeUniform28.x * 2.0 ) );
nodeVar78 = mix( ( ( ( ( nodeVar28 * vec3( nodeVar75 ) ) * nodeVar77 ) + ( nodeVar28 * nodeUniform29 ) ) + nodeVar30 ), ( ( nodeVar73 * ( nodeVar39 * vec3( max( nodeConst13, ( ( nodeConst14 * nodeConst14 ) * nodeUniform28.y ) ) ) ) ) + vec3( nodeUniform30 ) ), nodeVar37 );
if ( ( ( max( nodeVar78.x, max( nodeVar78.y, nodeVar78.z ) ) > 0.7 ) && ( nodeUniform31 > 1.01 ) ) ) {
nodeVar79 = max( ( nodeVar78 - vec3( 0.7 ) ), 0.0 );
float nodeConst15 = ( nodeUniform31 - 0.7 );
nodeVar78 = ( min( nodeVar78, 0.7 ) + ( ( nodeVar79 * ( ( nodeVar79 * vec3( ( 0.30000000000000004 / ( nodeConst15 * nodeConst15 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar79 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar5 = nodeVar78;
}
nodeVar80 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar81 = ( 1.0007848061528803 - dot( nodeVar0, nodeVar0 ) );
float nodeConst16 = ( nodeUniform18.x * ( 1.0 - nodeUniform32 ) );
if ( ( ( nodeConst16 > 0.0 ) && ( nodeVar81 > 0.0 ) ) ) {
nodeVar82 = inversesqrt( nodeVar81 );
nodeVar83 = ( nodeUniform7 * vec3( nodeVar0, ( nodeVar81 * nodeVar82 ) ) );
nodeVar84 = ( nodeUniform33 * nodeVar83 );
nodeVar85 = ( 1.0 / ( abs( nodeVar84.y ) + 1.0 ) );
nodeVar86 = ( nodeVar84.xz * vec2( nodeVar85 ) );
if ( ( nodeVar84.y < 0.0 ) ) {
nodeVar87 = -1.0;
} else {
nodeVar87 = 1.0;
}
nodeVar88 = nodeVar87;
nodeVar89 = min( nodeVar82, 30.0 );
nodeVar90 = ( nodeUniform6 * 6371.0 );
nodeVar91 = ( max( ( min( nodeVar89, 16.0 ) * 0.24 ), 0.85 ) * nodeVar90 );
nodeVar92 = ( nodeUniform33 * ( nodeUniform7 * vec3( 0.0, 0.0, 1.0 ) ) );
nodeVar93 = ( ( ( nodeVar92.xz - ( nodeVar86 * vec2( ( nodeVar92.y * nodeVar88 ) ) ) ) * vec2( ( nodeVar85 * 0.0001569612305760477 ) ) ) * vec2( nodeVar89 ) );
nodeVar94 = log2( nodeVar91 );
nodeVar95 = dot( nodeVar83, nodeUniform34 );
nodeVar96 = ( nodeUniform33 * nodeUniform34 );
nodeVar97 = ( ( nodeVar96.xz - ( nodeVar86 * vec2( ( nodeVar96.y * nodeVar88 ) ) ) ) * vec2( ( nodeVar85 * 0.0001569612305760477 ) ) );
nodeVar98 = ( ( nodeVar86 * vec2( 0.235, 0.47 ) ) + vec2( ( ( nodeVar88 * 0.25 ) + 0.5 ), 0.5 ) );
nodeVar100 = bool( nodeUniform36 );
if ( nodeVar100 ) {
nodeVar101 = nodeVar98;
nodeVar99 = vec2( nodeVar101.x, 1.0 - nodeVar101.y );
} else {
nodeVar99 = nodeVar98;
}
nodeVar102 = textureLod( nodeUniform35, nodeVar99, ( nodeVar94 - 4.226571460203289 ) );
nodeVar103 = nodeVar102;
nodeVar104 = ( min( ( nodeVar81 * 1274.2 ), 1.0 ) * nodeConst16 );
nodeVar105 = 0.0;
nodeVar106 = 2.5;
nodeVar107 = ( ( ( max( nodeVar95, 0.0 ) * 0.9 ) + 0.06 ) * 0.6 );
if ( ( ( ( nodeVar103.x * 8.0 ) + -4.5 ) > -2.6 ) ) {
nodeVar108 = ( ( nodeVar103.x * 8.0 ) + -4.5 );
nodeVar109 = ( ( nodeVar103.y * 2.0 ) - 1.0 );
nodeVar110 = clamp( nodeVar109, 0.0, 1.0 );
nodeVar111 = clamp( ( - nodeVar109 ), 0.0, 1.0 );
nodeVar112 = vec3( ( ( nodeVar110 * -6.16 ) + ( ( nodeVar111 * -6.4399999999999995 ) + 7.0 ) ), ( ( nodeVar110 * 5.6000000000000005 ) + ( ( nodeVar111 * 2.45 ) + 1.75 ) ), ( nodeVar111 * 3.15 ) );
nodeVar113 = ( dot( nodeVar112, vec3( -0.5, -0.5, -0.5 ) ) + nodeVar108 );
nodeVar114 = ( ( clamp( ( nodeVar108 * 0.35 ), 0.0, 1.0 ) * ( nodeUniform18.y * 3.0 ) ) + 1.3 );
nodeVar115 = ( ( ( ( nodeVar110 * 3.4999999999999996 ) + ( ( nodeVar111 * -0.30000000000000004 ) + 2.1 ) ) * ( ( nodeVar103.z * -0.65 ) + 1.0 ) ) * nodeUniform18.y );
nodeVar116 = ( ( ( nodeVar110 * 6.0 ) + ( ( nodeVar111 * 1.0 ) + 4.0 ) ) * ( ( nodeVar103.z * -0.85 ) + 1.0 ) );
nodeVar117 = ( ( nodeVar93 * vec2( ( nodeVar114 - 2.5 ) ) ) + nodeVar86 );
nodeVar118 = ( nodeVar93 * vec2( nodeVar115 ) );
nodeVar119 = min( ( ( nodeVar108 + 2.8 ) * 0.20833333333333334 ), 1.0 );
nodeVar120 = ( nodeVar119 * ( 2.0 - max( nodeVar119, 0.0 ) ) );
nodeVar121 = max( nodeVar120, 0.05 );
nodeVar122 = clamp( ( ( nodeVar90 * 3.5 ) / ( ( nodeVar115 * max( ( ( nodeVar81 * ( ( nodeVar81 * -0.5 ) - 0.5 ) ) + 1.0 ), 0.0 ) ) + 0.0001 ) ), ( nodeVar121 * 0.0625 ), nodeVar121 );
float nodeConst17 = clamp( ( ( nodeVar91 * -1.6 ) + 1.0 ), 0.0, 1.0 );
nodeVar123 = ( ( nodeVar116 * ( ( ( nodeConst17 * nodeConst17 ) * 4.0 ) + 1.0 ) ) * min( nodeVar89, 4.0 ) );
nodeVar124 = nodeVar121;
nodeVar125 = 0.0;
nodeVar126 = -1.0;
nodeVar127 = vec2( 0.0, 0.000001 );
while ( ( ( nodeVar124 > 0.0 ) && ( nodeVar125 < 12.0 ) ) ) {
nodeVar128 = min( nodeVar122, nodeVar124 );
nodeVar129 = ( nodeVar124 - nodeVar128 );
nodeVar130 = ( ( nodeVar118 * vec2( nodeVar129 ) ) + nodeVar117 );
nodeVar131 = ( nodeVar130 * vec2( 23.102447707382023 ) );
nodeVar133 = bool( nodeUniform38 );
if ( nodeVar133 ) {
nodeVar134 = nodeVar131;
nodeVar132 = vec2( nodeVar134.x, 1.0 - nodeVar134.y );
} else {
nodeVar132 = nodeVar131;
}
nodeVar135 = textureLod( nodeUniform37, nodeVar132, ( nodeVar94 - -1.3926696862503893 ) );
nodeVar136 = nodeVar135;
nodeVar137 = ( dot( nodeVar136.xyz, nodeVar112 ) + nodeVar113 );
if ( ( nodeVar94 < -1.6 ) ) {
nodeVar138 = ( nodeVar130.yx * vec2( 333.70202243996255 ) );
if ( nodeVar133 ) {
nodeVar140 = nodeVar138;
nodeVar139 = vec2( nodeVar140.x, 1.0 - nodeVar140.y );
} else {
nodeVar139 = nodeVar138;
}
nodeVar141 = textureLod( nodeUniform37, nodeVar139, ( nodeVar94 - -5.245112497836532 ) );
nodeVar142 = nodeVar141;
nodeVar137 = ( nodeVar137 + ( dot( ( nodeVar142.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeVar94 ), 1.0 ) ) );
}
nodeVar143 = min( ( nodeVar137 * 0.20833333333333334 ), 1.0 );
nodeVar144 = ( nodeVar143 * ( 2.0 - max( nodeVar143, 0.0 ) ) );
if ( ( nodeVar124 == nodeVar121 ) ) {
nodeVar145 = min( ( nodeVar144 - nodeVar124 ), 0.0 );
} else {
nodeVar145 = nodeVar126;
}
nodeVar146 = nodeVar145;
nodeVar126 = ( nodeVar144 - nodeVar129 );
nodeVar147 = ( max( nodeVar146, 0.0 ) + max( nodeVar126, 0.0 ) );
nodeVar148 = ( ( nodeVar147 / ( ( abs( nodeVar146 ) + abs( nodeVar126 ) ) + 0.00001 ) ) * nodeVar128 );
nodeVar149 = ( ( nodeVar147 * nodeVar148 ) * nodeVar123 );
nodeVar150 = min( nodeVar149, ( 1.0 - nodeVar127.y ) );
nodeVar127 = ( nodeVar127 + ( vec2( ( ( nodeVar148 * 0.7 ) + nodeVar129 ), 1.0 ) * vec2( nodeVar150 ) ) );
nodeVar125 = ( nodeVar125 + nodeVar149 );
nodeVar124 = nodeVar129;
}
float nodeConst18 = max( ( max( ( ( nodeVar94 * 0.09 ) + 0.2 ), 0.06 ) + nodeVar126 ), 0.0 );
float nodeConst19 = max( ( nodeVar126 + 1.2 ), 0.0 );
nodeVar125 = ( nodeVar125 + ( ( ( ( nodeConst18 * nodeConst18 ) * 0.45 ) + ( ( ( nodeConst19 * nodeConst19 ) * nodeVar103.z ) * 0.06 ) ) * ( ( min( nodeVar89, 5.0 ) * 0.3 ) + 0.7 ) ) );
nodeVar151 = min( ( ( nodeVar125 / ( nodeVar125 + 0.9 ) ) * 1.075 ), 1.0 );
nodeVar152 = ( ( ( nodeVar127.x / nodeVar127.y ) * nodeVar115 ) + nodeVar114 );
nodeVar105 = ( nodeVar151 * min( ( ( nodeVar108 - -2.6 ) * 2.0 ), 1.0 ) );
nodeVar106 = nodeVar152;
if ( ( ( nodeVar105 > 0.2 ) && ( nodeVar95 > -0.07 ) ) ) {
nodeVar153 = ( nodeVar103.z * clamp( ( nodeVar108 + 0.3 ), 0.0, 1.0 ) );
nodeVar154 = ( ( nodeVar153 * 2.6 ) + nodeVar94 );
nodeVar155 = ( ( nodeVar93 * vec2( ( nodeVar152 - 2.5 ) ) ) + nodeVar86 );
nodeVar156 = ( ( exp2( nodeVar154 ) * 1.3 ) + 0.04 );
float nodeConst20 = ( 1.0 - nodeVar95 );
nodeVar157 = max( ( nodeVar156 * 3.0 ), min( ( nodeVar115 * ( ( ( ( ( nodeConst20 * nodeConst20 ) * nodeConst20 ) * nodeConst20 ) * 3.5 ) + 0.4 ) ), 16.0 ) );
nodeVar158 = ( nodeVar155 * vec2( 23.102447707382023 ) );
nodeVar133 = bool( nodeUniform38 );
if ( nodeVar133 ) {
nodeVar160 = nodeVar158;
nodeVar159 = vec2( nodeVar160.x, 1.0 - nodeVar160.y );
} else {
nodeVar159 = nodeVar158;
}
nodeVar161 = textureLod( nodeUniform37, nodeVar159, ( nodeVar154 - -1.3926696862503893 ) );
nodeVar162 = nodeVar161;
nodeVar163 = ( dot( nodeVar162.xyz, nodeVar112 ) + nodeVar113 );
if ( ( nodeVar154 < -1.6 ) ) {
nodeVar164 = ( nodeVar155.yx * vec2( 333.70202243996255 ) );
if ( nodeVar133 ) {
nodeVar166 = nodeVar164;
nodeVar165 = vec2( nodeVar166.x, 1.0 - nodeVar166.y );
} else {
nodeVar165 = nodeVar164;
}
nodeVar167 = textureLod( nodeUniform37, nodeVar165, ( nodeVar154 - -5.245112497836532 ) );
nodeVar168 = nodeVar167;
nodeVar163 = ( nodeVar163 + ( dot( ( nodeVar168.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeVar154 ), 1.0 ) ) );
}
nodeVar169 = min( ( nodeVar163 * 0.20833333333333334 ), 1.0 );
nodeVar170 = ( nodeVar169 * ( 2.0 - max( nodeVar169, 0.0 ) ) );
nodeVar171 = max( nodeVar170, 0.0 );
nodeVar172 = ( ( nodeVar97 * vec2( nodeVar156 ) ) + nodeVar155 );
nodeVar173 = ( nodeVar172 * vec2( 23.102447707382023 ) );
if ( nodeVar133 ) {
nodeVar175 = nodeVar173;
nodeVar174 = vec2( nodeVar175.x, 1.0 - nodeVar175.y );
} else {
nodeVar174 = nodeVar173;
}
nodeVar176 = textureLod( nodeUniform37, nodeVar174, ( nodeVar154 - -1.3926696862503893 ) );
nodeVar177 = nodeVar176;
nodeVar178 = ( dot( nodeVar177.xyz, nodeVar112 ) + nodeVar113 );
if ( ( nodeVar154 < -1.6 ) ) {
nodeVar179 = ( nodeVar172.yx * vec2( 333.70202243996255 ) );
if ( nodeVar133 ) {
nodeVar181 = nodeVar179;
nodeVar180 = vec2( nodeVar181.x, 1.0 - nodeVar181.y );
} else {
nodeVar180 = nodeVar179;
}
nodeVar182 = textureLod( nodeUniform37, nodeVar180, ( nodeVar154 - -5.245112497836532 ) );
nodeVar183 = nodeVar182;
nodeVar178 = ( nodeVar178 + ( dot( ( nodeVar183.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeVar154 ), 1.0 ) ) );
}
nodeVar184 = min( ( nodeVar178 * 0.20833333333333334 ), 1.0 );
nodeVar185 = ( nodeVar184 * ( 2.0 - max( nodeVar184, 0.0 ) ) );
nodeVar186 = ( ( nodeVar97 * vec2( nodeVar157 ) ) + nodeVar155 );
nodeVar187 = ( nodeVar186 * vec2( 23.102447707382023 ) );
if ( nodeVar133 ) {
nodeVar189 = nodeVar187;
nodeVar188 = vec2( nodeVar189.x, 1.0 - nodeVar189.y );
} else {
nodeVar188 = nodeVar187;
}
float nodeConst21 = ( nodeVar154 + 0.7 );
nodeVar190 = textureLod( nodeUniform37, nodeVar188, ( nodeConst21 - -1.3926696862503893 ) );
nodeVar191 = nodeVar190;
nodeVar192 = ( dot( nodeVar191.xyz, nodeVar112 ) + nodeVar113 );
if ( ( nodeConst21 < -1.6 ) ) {
nodeVar193 = ( nodeVar186.yx * vec2( 333.70202243996255 ) );
if ( nodeVar133 ) {
nodeVar195 = nodeVar193;
nodeVar194 = vec2( nodeVar195.x, 1.0 - nodeVar195.y );
} else {
nodeVar194 = nodeVar193;
}
nodeVar196 = textureLod( nodeUniform37, nodeVar194, ( nodeConst21 - -5.245112497836532 ) );
nodeVar197 = nodeVar196;
nodeVar192 = ( nodeVar192 + ( dot( ( nodeVar197.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeConst21 ), 1.0 ) ) );
}
nodeVar198 = min( ( nodeVar192 * 0.20833333333333334 ), 1.0 );
nodeVar199 = ( nodeVar198 * ( 2.0 - max( nodeVar198, 0.0 ) ) );
nodeVar200 = ( nodeVar171 - max( nodeVar199, 0.0 ) );
nodeVar201 = ( ( nodeVar200 * nodeVar115 ) / nodeVar157 );
nodeVar202 = ( ( ( ( nodeVar97 * vec2( 16.0 ) ) + nodeVar86 ) * vec2( 0.235, 0.47 ) ) + vec2( ( ( nodeVar88 * 0.25 ) + 0.5 ), 0.5 ) );
if ( nodeVar100 ) {
nodeVar204 = nodeVar202;
nodeVar203 = vec2( nodeVar204.x, 1.0 - nodeVar204.y );
} else {
nodeVar203 = nodeVar202;
}
nodeVar205 = textureLod( nodeUniform35, nodeVar203, ( nodeVar154 - 4.226571460203289 ) );
nodeVar206 = nodeVar205;
nodeVar207 = ( ( ( nodeVar108 - ( ( nodeVar206.x * 8.0 ) + -4.5 ) ) * nodeVar171 ) * 0.32 );
nodeVar208 = ( ( ( ( ( ( ( nodeVar171 - max( nodeVar185, -0.14 ) ) * nodeVar115 ) / nodeVar156 ) * ( ( nodeVar171 * -0.35 ) + 0.5 ) ) + nodeVar201 ) * ( ( min( nodeVar90, 4.0 ) * 0.9 ) + 0.7 ) ) + nodeVar207 );
nodeVar209 = clamp( ( ( ( ( nodeVar201 + nodeVar207 ) + ( nodeVar95 * 0.7 ) ) * 3.5 ) + 0.68 ), 0.0, 1.0 );
if ( ( nodeVar95 < 0.25 ) ) {
nodeVar210 = ( ( ( ( nodeVar97 * vec2( 45.0 ) ) + nodeVar86 ) * vec2( 0.235, 0.47 ) ) + vec2( ( ( nodeVar88 * 0.25 ) + 0.5 ), 0.5 ) );
if ( nodeVar100 ) {
nodeVar212 = nodeVar210;
nodeVar211 = vec2( nodeVar212.x, 1.0 - nodeVar212.y );
} else {
nodeVar211 = nodeVar210;
}
nodeVar213 = textureLod( nodeUniform35, nodeVar211, ( nodeVar154 - 4.226571460203289 ) );
nodeVar214 = nodeVar213;
nodeVar209 = ( nodeVar209 * ( 1.0 - ( clamp( ( ( ( max( ( ( nodeVar214.x * 8.0 ) + -4.5 ), 0.0 ) - ( max( nodeVar108, 0.0 ) * 0.7 ) ) - ( nodeVar171 * 0.7 ) ) * 2.5 ), 0.0, 1.0 ) * min( ( ( nodeVar95 * -8.0 ) + 2.0 ), 1.0 ) ) ) );
}
nodeVar107 = mix( nodeVar107, ( mix( ( ( max( nodeVar95, 0.0 ) * 0.9 ) + 0.06 ), ( max( ( ( ( max( nodeVar95, 0.0 ) + 0.05 ) + ( nodeVar208 * 0.7 ) ) * inversesqrt( ( ( ( nodeVar208 * nodeVar208 ) * 0.7 ) + 1.0 ) ) ), 0.0 ) * nodeVar209 ), ( ( nodeVar151 * 0.42 ) + 0.3 ) ) * ( ( ( nodeVar171 * 0.27 ) + ( clamp( nodeVar200, -0.2, 0.2 ) * 0.4 ) ) + 0.6 ) ), min( ( ( nodeVar105 * 5.0 ) - 1.0 ), 1.0 ) );
}
}
if ( ( nodeVar105 < 0.95 ) ) {
nodeVar215 = 0.0;
if ( ( nodeVar95 > -0.03 ) ) {
float nodeConst22 = max( nodeVar95, 0.0 );
nodeVar216 = ( nodeVar97 * vec2( inversesqrt( ( ( nodeConst22 * nodeConst22 ) + 0.0015696123057604772 ) ) ) );
nodeVar217 = ( ( ( nodeVar216 - nodeVar93 ) * vec2( 2.5 ) ) + nodeVar86 );
nodeVar218 = ( ( nodeVar217 * vec2( 0.235, 0.47 ) ) + vec2( ( ( nodeVar88 * 0.25 ) + 0.5 ), 0.5 ) );
if ( nodeVar100 ) {
nodeVar220 = nodeVar218;
nodeVar219 = vec2( nodeVar220.x, 1.0 - nodeVar220.y );
} else {
nodeVar219 = nodeVar218;
}
nodeVar221 = textureLod( nodeUniform35, nodeVar219, ( nodeVar94 - 4.226571460203289 ) );
nodeVar222 = nodeVar221;
if ( ( ( ( nodeVar222.x * 8.0 ) + -4.5 ) > -2.1 ) ) {
nodeVar223 = ( ( nodeVar222.x * 8.0 ) + -4.5 );
nodeVar224 = ( ( nodeVar222.y * 2.0 ) - 1.0 );
nodeVar225 = clamp( nodeVar224, 0.0, 1.0 );
nodeVar226 = clamp( ( - nodeVar224 ), 0.0, 1.0 );
nodeVar227 = vec3( ( ( nodeVar225 * -6.16 ) + ( ( nodeVar226 * -6.4399999999999995 ) + 7.0 ) ), ( ( nodeVar225 * 5.6000000000000005 ) + ( ( nodeVar226 * 2.45 ) + 1.75 ) ), ( nodeVar226 * 3.15 ) );
nodeVar228 = ( dot( nodeVar227, vec3( -0.5, -0.5, -0.5 ) ) + nodeVar223 );
nodeVar229 = ( ( clamp( ( nodeVar223 * 0.35 ), 0.0, 1.0 ) * ( nodeUniform18.y * 3.0 ) ) + 1.3 );
nodeVar230 = ( ( ( ( nodeVar225 * 3.4999999999999996 ) + ( ( nodeVar226 * -0.30000000000000004 ) + 2.1 ) ) * ( ( nodeVar222.z * -0.65 ) + 1.0 ) ) * nodeUniform18.y );
nodeVar231 = ( ( ( nodeVar225 * 6.0 ) + ( ( nodeVar226 * 1.0 ) + 4.0 ) ) * ( ( nodeVar222.z * -0.85 ) + 1.0 ) );
nodeVar232 = ( ( nodeVar216 * vec2( ( ( ( nodeVar230 * 0.0 ) + nodeVar229 ) - 2.5 ) ) ) + nodeVar217 );
nodeVar233 = ( nodeVar232 * vec2( 23.102447707382023 ) );
nodeVar133 = bool( nodeUniform38 );
if ( nodeVar133 ) {
nodeVar235 = nodeVar233;
nodeVar234 = vec2( nodeVar235.x, 1.0 - nodeVar235.y );
} else {
nodeVar234 = nodeVar233;
}
float nodeConst23 = ( nodeVar94 + 0.3 );
nodeVar236 = textureLod( nodeUniform37, nodeVar234, ( nodeConst23 - -1.3926696862503893 ) );
nodeVar237 = nodeVar236;
nodeVar238 = ( dot( nodeVar237.xyz, nodeVar227 ) + nodeVar228 );
if ( ( nodeConst23 < -1.6 ) ) {
nodeVar239 = ( nodeVar232.yx * vec2( 333.70202243996255 ) );
if ( nodeVar133 ) {
nodeVar241 = nodeVar239;
nodeVar240 = vec2( nodeVar241.x, 1.0 - nodeVar241.y );
} else {
nodeVar240 = nodeVar239;
}
nodeVar242 = textureLod( nodeUniform37, nodeVar240, ( nodeConst23 - -5.245112497836532 ) );
nodeVar243 = nodeVar242;
nodeVar238 = ( nodeVar238 + ( dot( ( nodeVar243.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeConst23 ), 1.0 ) ) );
}
nodeVar244 = min( ( nodeVar238 * 0.20833333333333334 ), 1.0 );
nodeVar245 = ( nodeVar244 * ( 2.0 - max( nodeVar244, 0.0 ) ) );
nodeVar246 = max( ( nodeVar245 - -0.08 ), 0.0 );
if ( ( nodeVar95 < 0.5 ) ) {
nodeVar247 = ( ( nodeVar216 * vec2( ( ( ( nodeVar230 * 0.3 ) + nodeVar229 ) - 2.5 ) ) ) + nodeVar217 );
nodeVar248 = ( nodeVar247 * vec2( 23.102447707382023 ) );
if ( nodeVar133 ) {
nodeVar250 = nodeVar248;
nodeVar249 = vec2( nodeVar250.x, 1.0 - nodeVar250.y );
} else {
nodeVar249 = nodeVar248;
}
nodeVar251 = textureLod( nodeUniform37, nodeVar249, ( nodeConst23 - -1.3926696862503893 ) );
nodeVar252 = nodeVar251;
nodeVar253 = ( dot( nodeVar252.xyz, nodeVar227 ) + nodeVar228 );
if ( ( nodeConst23 < -1.6 ) ) {
nodeVar254 = ( nodeVar247.yx * vec2( 333.70202243996255 ) );
if ( nodeVar133 ) {
nodeVar256 = nodeVar254;
nodeVar255 = vec2( nodeVar256.x, 1.0 - nodeVar256.y );
} else {
nodeVar255 = nodeVar254;
}
nodeVar257 = textureLod( nodeUniform37, nodeVar255, ( nodeConst23 - -5.245112497836532 ) );
nodeVar258 = nodeVar257;
nodeVar253 = ( nodeVar253 + ( dot( ( nodeVar258.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeConst23 ), 1.0 ) ) );
}
nodeVar259 = min( ( nodeVar253 * 0.20833333333333334 ), 1.0 );
nodeVar260 = ( nodeVar259 * ( 2.0 - max( nodeVar259, 0.0 ) ) );
nodeVar246 = ( nodeVar246 + ( max( ( nodeVar260 - 0.21999999999999997 ), 0.0 ) * min( ( ( nodeVar95 * -5.0 ) + 2.5 ), 1.0 ) ) );
}
nodeVar215 = min( ( nodeVar246 * ( ( ( nodeVar231 * nodeVar246 ) * 0.5 ) + 1.2 ) ), 1.0 );
}
}
nodeVar5 = ( nodeVar5 * ( vec3( 1.0 ) - ( ( vec3( 0.86, 0.82, 0.74 ) * vec3( clamp( ( ( nodeVar95 * 7.0 ) + 0.2 ), 0.0, 1.0 ) ) ) * vec3( ( nodeVar215 * nodeVar104 ) ) ) ) );
}
nodeVar261 = 0.0;
nodeVar262 = ( ( nodeVar103.w * 4.0 ) + -1.5 );
if ( ( nodeVar262 > -0.4 ) ) {
nodeVar263 = ( ( ( nodeVar93 * vec2( ( 9.899999999999999 - 2.5 ) ) ) + nodeVar86 ).yx * vec2( 9.688123232127946 ) );
nodeVar133 = bool( nodeUniform38 );
if ( nodeVar133 ) {
nodeVar265 = nodeVar263;
nodeVar264 = vec2( nodeVar265.x, 1.0 - nodeVar265.y );
} else {
nodeVar264 = nodeVar263;
}
nodeVar266 = textureLod( nodeUniform37, nodeVar264, ( nodeVar94 - -0.13891309400460627 ) );
nodeVar267 = nodeVar266;
nodeVar268 = clamp( ( ( ( nodeVar267.w - 0.5 ) * 3.15 ) + nodeVar262 ), 0.0, ( ( nodeVar262 + 0.4 ) * 2.0 ) );
nodeVar269 = ( ( nodeVar268 * nodeVar268 ) * ( ( min( nodeVar89, 6.0 ) * 0.03 ) + 0.055 ) );
nodeVar261 = ( ( nodeVar269 / ( nodeVar269 + 1.0 ) ) * clamp( ( ( nodeUniform18.y * 2.0 ) - 1.0 ), 0.0, 1.0 ) );
}
nodeVar270 = mix( nodeVar105, 1.0, nodeVar261 );
if ( ( nodeVar270 > 0.012 ) ) {
nodeVar271 = ( vec3( 0.8, 0.95, 1.2 ) * vec3( ( ( ( nodeVar106 * 0.2 ) + 0.1 ) * nodeUniform30 ) ) );
nodeVar272 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar95 ) ) * nodeUniform15 );
if ( ( nodeVar272 > 0.0 ) ) {
vec2 nodeConst24 = fn( nodeVar83, sqrt( dot( nodeVar83.xz, nodeVar83.xz ) ), sqrt( ( dot( nodeVar83.xz, nodeVar83.xz ) + ( nodeVar83.y * nodeVar83.y ) ) ) );
nodeVar273 = vec2( ( ( nodeConst24.x * nodeUniform10.x ) + nodeUniform11 ), clamp( ( ( - ( nodeConst24.y * nodeUniform10.y ) ) + 0.5 ), nodeUniform12, ( 1.0 - nodeUniform12 ) ) );
nodeVar34 = bool( nodeUniform17 );
if ( nodeVar34 ) {
nodeVar275 = nodeVar273;
nodeVar274 = vec2( nodeVar275.x, 1.0 - nodeVar275.y );
} else {
nodeVar274 = nodeVar273;
}
nodeVar276 = textureLod( nodeUniform16, nodeVar274, 1.3 );
nodeVar271 = ( nodeVar271 + ( ( nodeVar276.xyz * vec3( 0.6, 0.42, 0.26 ) ) * vec3( nodeVar272 ) ) );
}
if ( ( nodeVar95 > -0.14 ) ) {
nodeVar277 = ( nodeVar261 / nodeVar270 );
nodeVar278 = mix( nodeVar107, ( ( ( max( nodeVar95, 0.0 ) * 0.9 ) + 0.06 ) * 0.8 ), nodeVar277 );
if ( ( ( nodeVar95 < 0.4 ) && ( ( nodeUniform26 * nodeUniform27 ) > 0.0 ) ) ) {
float nodeConst25 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar95 ) );
nodeVar279 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst25 * nodeConst25 ) * ( min( nodeUniform26, 1.0 ) * 0.4 ) ) * nodeUniform27 ) * -2.0 ) ) ) );
} else {
nodeVar279 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar271 = ( nodeVar271 + ( ( ( nodeVar279 * vec3( smoothstep( -0.045, 0.0, nodeVar95 ) ) ) * ( nodeUniform24 * vec3( nodeVar278 ) ) ) + ( ( nodeUniform24 * vec3( clamp( ( nodeVar95 * 0.1 ), 0.0, 0.04 ) ) ) * ( ( nodeUniform39 * vec3( 2.0 ) ) + vec3( 1.0 ) ) ) ) );
}
nodeVar280 = nodeVar271;
if ( ( ( max( nodeVar280.x, max( nodeVar280.y, nodeVar280.z ) ) > 0.7 ) && ( nodeUniform31 > 1.01 ) ) ) {
nodeVar281 = max( ( nodeVar280 - vec3( 0.7 ) ), 0.0 );
float nodeConst26 = ( nodeUniform31 - 0.7 );
nodeVar280 = ( min( nodeVar280, 0.7 ) + ( ( nodeVar281 * ( ( nodeVar281 * vec3( ( 0.30000000000000004 / ( nodeConst26 * nodeConst26 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar281 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar80 = ( vec4( nodeVar280, 1.0 ) * vec4( ( ( ( nodeVar270 - 0.012 ) * 1.0121457489878543 ) * nodeVar104 ) ) );
}
}
if ( ( nodeVar81 < 0.0015696123057604772 ) ) {
nodeVar282 = 0.0;
float nodeConst27 = max( ( 1.0 - nodeUniform6 ), 0.0 );
if ( ( ( dot( nodeVar0, nodeVar0 ) < 1.0050290664063768 ) && ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst27 * nodeConst27 ) ) ) ) ) {
nodeVar283 = ( nodeUniform7 * vec3( normalize( nodeVar0 ), 0.0 ) );
nodeVar284 = ( 1.0 - smoothstep( 0.0, 0.12, dot( nodeVar283, nodeUniform34 ) ) );
if ( ( nodeVar284 > 0.0 ) ) {
nodeVar285 = ( nodeUniform33 * nodeVar283 );
nodeVar286 = ( 1.0 / ( abs( nodeVar285.y ) + 1.0 ) );
nodeVar287 = ( nodeVar285.xz * vec2( nodeVar286 ) );
if ( ( nodeVar285.y < 0.0 ) ) {
nodeVar288 = -1.0;
} else {
nodeVar288 = 1.0;
}
nodeVar289 = nodeVar288;
nodeVar290 = ( nodeUniform6 * 6371.0 );
nodeVar291 = ( ( length( nodeVar0 ) - 1.0 ) * 6371.0 );
nodeVar292 = ( ( nodeVar287 * vec2( 0.235, 0.47 ) ) + vec2( ( ( nodeVar289 * 0.25 ) + 0.5 ), 0.5 ) );
nodeVar100 = bool( nodeUniform36 );
if ( nodeVar100 ) {
nodeVar294 = nodeVar292;
nodeVar293 = vec2( nodeVar294.x, 1.0 - nodeVar294.y );
} else {
nodeVar293 = nodeVar292;
}
nodeVar295 = textureLod( nodeUniform35, nodeVar293, ( 7.78135971352466 - 4.226571460203289 ) );
nodeVar296 = nodeVar295;
nodeVar297 = max( smoothstep( -4.5, 0.0, ( ( nodeVar296.x * 8.0 ) + -4.5 ) ), ( sign( nodeUniform18.w ) * 0.55 ) );
nodeVar298 = ( nodeVar287 * vec2( 2.9064369696383836 ) );
nodeVar133 = bool( nodeUniform38 );
if ( nodeVar133 ) {
nodeVar300 = nodeVar298;
nodeVar299 = vec2( nodeVar300.x, 1.0 - nodeVar300.y );
} else {
nodeVar299 = nodeVar298;
}
nodeVar301 = textureLod( nodeUniform37, nodeVar299, ( log2( max( nodeVar290, 8.0 ) ) - 1.5980525001616 ) );
nodeVar302 = nodeVar301;
nodeVar303 = ( ( nodeVar302 - vec4( 0.5 ) ) * vec4( 7.0 ) );
nodeVar304 = ( nodeVar287 * vec2( 23.102447707382023 ) );
if ( nodeVar133 ) {
nodeVar306 = nodeVar304;
nodeVar305 = vec2( nodeVar306.x, 1.0 - nodeVar306.y );
} else {
nodeVar305 = nodeVar304;
}
nodeVar307 = textureLod( nodeUniform37, nodeVar305, ( log2( nodeVar290 ) - -1.3926696862503893 ) );
nodeVar308 = nodeVar307;
nodeVar309 = ( ( nodeVar308 - vec4( 0.5 ) ) * vec4( 7.0 ) );
nodeVar310 = max( nodeVar290, 0.6 );
float nodeConst28 = max( ( ( ( ( nodeVar303.y * 0.3 ) + ( nodeVar303.x * 0.25 ) ) + ( ( nodeVar309.y * 0.22 ) + ( nodeVar309.x * 0.06 ) ) ) + 0.85 ), 0.0 );
float nodeConst29 = ( ( ( nodeVar291 - 12.0 ) + ( nodeVar303.y * 0.4 ) ) / nodeVar310 );
nodeVar282 = ( mix( clamp( ( ( ( ( 1.0 - exp( ( - ( ( nodeConst28 * nodeConst28 ) * nodeVar297 ) ) ) ) * 15.0 ) - nodeVar291 ) / max( nodeVar290, 0.3 ) ), 0.0, 1.0 ), 1.0, ( ( ( ( exp( ( - ( nodeConst29 * nodeConst29 ) ) ) * smoothstep( -0.3, 1.2, nodeVar303.w ) ) * nodeVar297 ) * 0.4 ) / nodeVar310 ) ) * nodeVar284 );
}
}
nodeVar80.w = mix( nodeVar80.w, 1.0, ( nodeVar282 * nodeConst16 ) );
}
if ( ( nodeVar80.w > 0.0 ) ) {
nodeVar311 = ( nodeVar80 + ( ( vec4( nodeVar5, 1.0 ) * vec4( nodeVar3 ) ) * vec4( ( 1.0 - nodeVar80.w ) ) ) );
nodeVar5 = ( nodeVar311.xyz / vec3( nodeVar311.w ) );
nodeVar313 = ( nodeVar0 / vec2( ( ( nodeUniform18.y * 0.0004661748548108616 ) + 1.0002040495997488 ) ) );
if ( ( dot( nodeVar313, nodeVar313 ) < 1.0 ) ) {
nodeVar312 = nodeVar313;
} else {
nodeVar312 = normalize( nodeVar313 );
}
nodeVar2 = normalize( mix( nodeVar2, vec3( nodeVar312, sqrt( max( ( ( - dot( nodeVar313, nodeVar313 ) ) + 1.0 ), 0.0 ) ) ), ( nodeVar80.w / nodeVar311.w ) ) );
nodeVar3 = nodeVar311.w;
}
nodeVar314 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar315 = vec3( 0.0, 0.0, 0.0 );
nodeVar316 = 1.0;
float nodeConst30 = max( ( ( nodeUniform40 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform26 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst30 * nodeConst30 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar317 = nodeVar0;
} else {
nodeVar317 = normalize( nodeVar0 );
}
nodeVar318 = ( nodeUniform7 * vec3( nodeVar317, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar319 = clamp( dot( nodeVar318, nodeUniform9 ), 0.0, 1.0 );
nodeVar320 = dot( nodeVar318, nodeUniform8 );
nodeVar321 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar322 = length( nodeVar0 );
nodeVar323 = clamp( ( ( nodeVar322 - 1.0 ) / max( ( nodeUniform40 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar321 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar323 ) ) );
float nodeConst31 = ( 1.0 - nodeVar323 );
nodeVar321.x = ( nodeVar321.x * ( ( nodeConst31 * nodeConst31 ) * nodeConst31 ) );
}
nodeVar324 = ( ( ( nodeUniform41 / ( ( nodeVar319 * nodeVar319 ) + ( nodeUniform41 * 0.4 ) ) ) * nodeUniform26 ) * nodeVar321.x );
nodeVar325 = ( vec4( nodeUniform39, 1.0 ) * vec4( nodeVar324 ) );
nodeVar326 = ( nodeVar325 * ( ( nodeVar325 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar324 > 0.25 ) ) {
nodeVar326 = ( vec4( 1.0 ) - exp( ( - nodeVar325 ) ) );
}
nodeVar327 = ( 1.0 - ( nodeVar326.w * 0.8 ) );
float nodeConst32 = ( 1.0 - nodeVar319 );
nodeVar328 = ( ( nodeConst32 * nodeConst32 ) * nodeConst32 );
nodeVar329 = ( nodeVar326.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar328 ), 0.8, nodeVar320 ) ) );
nodeVar330 = nodeVar320;
nodeVar331 = ( nodeVar321.y * mix( 0.22, 1.0, nodeVar328 ) );
nodeVar332 = ( - dot( nodeUniform8, nodeUniform9 ) );
if ( ( nodeVar332 > 0.0 ) ) {
nodeVar333 = ( ( ( ( nodeVar332 * nodeVar332 ) * nodeVar332 ) * nodeVar332 ) * nodeVar328 );
nodeVar334 = ( nodeVar324 * nodeVar321.y );
nodeVar335 = smoothstep( 0.86, 0.96, nodeVar332 );
nodeVar336 = ( nodeVar335 * smoothstep( 4.0, 14.0, ( nodeUniform40 / nodeUniform6 ) ) );
nodeVar337 = ( nodeUniform42 * nodeVar335 );
float nodeConst33 = ( ( max( ( ( ( 1.0 - ( nodeVar319 * nodeVar319 ) ) + ( ( 1.0 - ( nodeVar332 * nodeVar332 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar320 + ( nodeVar319 * nodeVar332 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar337 ) ) + 1.0 );
nodeVar338 = ( ( 1.0 / ( nodeConst33 * nodeConst33 ) ) * nodeVar333 );
nodeVar329 = ( nodeVar329 + ( nodeVar326.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar320 ) * nodeVar333 ) * max( smoothstep( 0.05, 1.0, nodeVar324 ), ( 1.0 - nodeVar321.x ) ) ) * 0.56 ) + ( nodeVar338 * 1.1 ) ) ) ) );
nodeVar329 = ( nodeVar329 + vec3( ( ( ( ( nodeVar334 / ( nodeVar334 + 0.6 ) ) * nodeVar338 ) * smoothstep( 0.1, 1.2, nodeVar324 ) ) * 2.4 ) ) );
nodeVar339 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar340 = ( length( nodeVar0 ) - 1.0 );
float nodeConst34 = max( ( ( ( ( ( sin( ( nodeVar339 * 131.0 ) ) + ( sin( ( nodeVar339 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar339 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar339 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar341 = ( ( nodeConst34 * nodeConst34 ) * clamp( ( ( ( sin( ( nodeVar339 * 23.0 ) ) + sin( ( nodeVar339 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
float nodeConst35 = ( ( nodeVar340 / max( nodeUniform40, 0.0001 ) ) + ( sin( ( nodeVar339 * 41.0 ) ) * 0.004 ) );
float nodeConst36 = ( nodeUniform6 / max( nodeUniform40, 0.0001 ) );
float nodeConst37 = max( nodeConst36, 0.014 );
float nodeConst38 = ( ( nodeConst35 - 0.04 ) / nodeConst37 );
float nodeConst39 = max( nodeConst36, 0.014 );
float nodeConst40 = ( ( nodeConst35 - 0.095 ) / nodeConst39 );
float nodeConst41 = max( nodeConst36, 0.03 );
float nodeConst42 = ( ( nodeConst35 - 0.2 ) / nodeConst41 );
nodeVar342 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar341 * -2.6 ) ) ) * 0.04 ) * nodeUniform40 ) - nodeVar340 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst38 * nodeConst38 ) ) ) * 0.014 ) / nodeConst37 ) * clamp( ( ( ( sin( ( nodeVar339 * 53.0 ) ) + ( sin( ( nodeVar339 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst40 * nodeConst40 ) ) ) * 0.014 ) / nodeConst39 ) * clamp( ( ( ( sin( ( nodeVar339 * 29.0 ) ) + ( sin( ( nodeVar339 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst42 * nodeConst42 ) ) ) * 0.03 ) / nodeConst41 ) * clamp( ( ( ( sin( ( nodeVar339 * 7.0 ) ) + ( sin( ( nodeVar339 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar336 );
nodeVar329 = ( nodeVar329 * vec3( ( nodeVar342 * mix( 1.0, ( sqrt( nodeVar338 ) + 0.16 ), nodeVar337 ) ) ) );
nodeVar327 = ( nodeVar327 * mix( 1.0, mix( 0.12, 0.05, nodeVar337 ), ( smoothstep( 0.1, 0.4, nodeVar328 ) * nodeVar336 ) ) );
nodeVar331 = ( nodeVar331 * ( ( nodeVar333 * ( ( ( min( nodeVar324, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar338 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar330 = ( nodeVar330 - ( nodeVar333 * 0.42 ) );
}
if ( ( nodeVar330 < 0.4 ) ) {
float nodeConst43 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar330 ) );
nodeVar343 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst43 * nodeConst43 ) * nodeVar331 ) * nodeUniform27 ) * -2.0 ) ) ) );
nodeVar329 = ( mix( nodeVar329, vec3( max( nodeVar329.x, max( nodeVar329.y, nodeVar329.z ) ), ( nodeVar329.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar343.z ) * nodeVar328 ) ) * nodeVar343 );
}
nodeVar344 = ( ( nodeVar329 * nodeUniform24 ) + ( nodeVar326.xyz * vec3( nodeUniform30 ) ) );
float nodeConst44 = ( nodeUniform31 * 4.0 );
if ( ( ( max( nodeVar344.x, max( nodeVar344.y, nodeVar344.z ) ) > 0.7 ) && ( nodeConst44 > 1.01 ) ) ) {
nodeVar345 = max( ( nodeVar344 - vec3( 0.7 ) ), 0.0 );
float nodeConst45 = ( nodeConst44 - 0.7 );
nodeVar344 = ( min( nodeVar344, 0.7 ) + ( ( nodeVar345 * ( ( nodeVar345 * vec3( ( 0.30000000000000004 / ( nodeConst45 * nodeConst45 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar345 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar315 = nodeVar344;
nodeVar316 = nodeVar327;
if ( ( ( ! nodeVar1 ) || ( nodeUniform43 < 1.0 ) ) ) {
nodeVar346 = clamp( nodeVar315, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar347 = min( ( nodeVar346 * vec3( 12.92 ) ), max( ( ( pow( nodeVar346, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar348 = max( nodeVar347.x, max( nodeVar347.y, nodeVar347.z ) );
nodeVar314 = ( vec4( ( nodeVar347 / vec3( max( nodeVar348, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar348 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar349 = ( ( nodeVar5 * vec3( nodeVar316 ) ) + nodeVar315 );
float nodeConst46 = ( nodeVar316 + max( nodeVar315.x, max( nodeVar315.y, nodeVar315.z ) ) );
if ( ( ( max( nodeVar349.x, max( nodeVar349.y, nodeVar349.z ) ) > 0.7 ) && ( nodeConst46 > 1.01 ) ) ) {
nodeVar350 = max( ( nodeVar349 - vec3( 0.7 ) ), 0.0 );
float nodeConst47 = ( nodeConst46 - 0.7 );
nodeVar349 = ( min( nodeVar349, 0.7 ) + ( ( nodeVar350 * ( ( nodeVar350 * vec3( ( 0.30000000000000004 / ( nodeConst47 * nodeConst47 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar350 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar351 = clamp( nodeVar349, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar314 = mix( nodeVar314, vec4( min( ( nodeVar351 * vec3( 12.92 ) ), max( ( ( pow( nodeVar351, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform43 ) );
}
// result
fragColor = nodeVar314;
}
