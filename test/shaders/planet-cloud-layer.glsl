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
vec3 nodeVar111;
float nodeVar112;
float nodeVar113;
float nodeVar114;
float nodeVar115;
vec2 nodeVar116;
vec2 nodeVar117;
float nodeVar118;
float nodeVar119;
float nodeVar120;
float nodeVar121;
float nodeVar122;
float nodeVar123;
float nodeVar124;
float nodeVar125;
vec2 nodeVar126;
float nodeVar127;
float nodeVar128;
vec2 nodeVar129;
vec2 nodeVar130;
vec2 nodeVar131;
bool nodeVar132;
vec2 nodeVar133;
vec4 nodeVar134;
vec4 nodeVar135;
float nodeVar136;
vec2 nodeVar137;
vec2 nodeVar138;
vec2 nodeVar139;
vec4 nodeVar140;
vec4 nodeVar141;
float nodeVar142;
float nodeVar143;
float nodeVar144;
float nodeVar145;
float nodeVar146;
float nodeVar147;
float nodeVar148;
float nodeVar149;
float nodeVar150;
float nodeVar151;
vec2 nodeVar152;
float nodeVar153;
float nodeVar154;
vec2 nodeVar155;
vec2 nodeVar156;
vec2 nodeVar157;
vec4 nodeVar158;
vec4 nodeVar159;
float nodeVar160;
vec2 nodeVar161;
vec2 nodeVar162;
vec2 nodeVar163;
vec4 nodeVar164;
vec4 nodeVar165;
float nodeVar166;
float nodeVar167;
float nodeVar168;
vec2 nodeVar169;
vec2 nodeVar170;
vec2 nodeVar171;
vec2 nodeVar172;
vec4 nodeVar173;
vec4 nodeVar174;
float nodeVar175;
vec2 nodeVar176;
vec2 nodeVar177;
vec2 nodeVar178;
vec4 nodeVar179;
vec4 nodeVar180;
float nodeVar181;
float nodeVar182;
vec2 nodeVar183;
vec2 nodeVar184;
vec2 nodeVar185;
vec2 nodeVar186;
vec4 nodeVar187;
vec4 nodeVar188;
float nodeVar189;
vec2 nodeVar190;
vec2 nodeVar191;
vec2 nodeVar192;
vec4 nodeVar193;
vec4 nodeVar194;
float nodeVar195;
float nodeVar196;
float nodeVar197;
float nodeVar198;
vec2 nodeVar199;
vec2 nodeVar200;
vec2 nodeVar201;
vec4 nodeVar202;
vec4 nodeVar203;
float nodeVar204;
float nodeVar205;
float nodeVar206;
vec2 nodeVar207;
vec2 nodeVar208;
vec2 nodeVar209;
vec2 nodeVar210;
vec2 nodeVar211;
vec4 nodeVar212;
vec4 nodeVar213;
float nodeVar214;
float nodeVar215;
float nodeVar216;
float nodeVar217;
vec3 nodeVar218;
float nodeVar219;
float nodeVar220;
float nodeVar221;
float nodeVar222;
vec2 nodeVar223;
vec2 nodeVar224;
vec2 nodeVar225;
vec2 nodeVar226;
vec4 nodeVar227;
vec4 nodeVar228;
float nodeVar229;
vec2 nodeVar230;
vec2 nodeVar231;
vec2 nodeVar232;
vec4 nodeVar233;
vec4 nodeVar234;
float nodeVar235;
float nodeVar236;
float nodeVar237;
vec2 nodeVar238;
vec2 nodeVar239;
vec2 nodeVar240;
vec2 nodeVar241;
vec4 nodeVar242;
vec4 nodeVar243;
float nodeVar244;
vec2 nodeVar245;
vec2 nodeVar246;
vec2 nodeVar247;
vec4 nodeVar248;
vec4 nodeVar249;
float nodeVar250;
float nodeVar251;
float nodeVar252;
float nodeVar253;
vec2 nodeVar254;
vec2 nodeVar255;
vec2 nodeVar256;
vec4 nodeVar257;
vec4 nodeVar258;
float nodeVar259;
float nodeVar260;
float nodeVar261;
vec3 nodeVar262;
float nodeVar263;
vec2 nodeVar264;
vec2 nodeVar265;
vec2 nodeVar266;
vec4 nodeVar267;
float nodeVar268;
float nodeVar269;
vec3 nodeVar270;
vec3 nodeVar271;
vec3 nodeVar272;
float nodeVar273;
vec3 nodeVar274;
float nodeVar275;
vec3 nodeVar276;
float nodeVar277;
vec2 nodeVar278;
float nodeVar279;
float nodeVar280;
float nodeVar281;
float nodeVar282;
vec2 nodeVar283;
vec2 nodeVar284;
vec2 nodeVar285;
vec4 nodeVar286;
vec4 nodeVar287;
float nodeVar288;
vec2 nodeVar289;
vec2 nodeVar290;
vec2 nodeVar291;
vec4 nodeVar292;
vec4 nodeVar293;
vec4 nodeVar294;
vec2 nodeVar295;
vec2 nodeVar296;
vec2 nodeVar297;
vec4 nodeVar298;
vec4 nodeVar299;
vec4 nodeVar300;
float nodeVar301;
vec4 nodeVar302;
vec2 nodeVar303;
vec2 nodeVar304;
vec4 nodeVar305;
vec3 nodeVar306;
float nodeVar307;
vec2 nodeVar308;
vec3 nodeVar309;
float nodeVar310;
float nodeVar311;
vec2 nodeVar312;
float nodeVar313;
float nodeVar314;
float nodeVar315;
vec4 nodeVar316;
vec4 nodeVar317;
float nodeVar318;
float nodeVar319;
vec3 nodeVar320;
float nodeVar321;
float nodeVar322;
float nodeVar323;
float nodeVar324;
float nodeVar325;
float nodeVar326;
float nodeVar327;
float nodeVar328;
float nodeVar329;
float nodeVar330;
float nodeVar331;
float nodeVar332;
float nodeVar333;
vec3 nodeVar334;
vec3 nodeVar335;
vec3 nodeVar336;
vec3 nodeVar337;
vec3 nodeVar338;
float nodeVar339;
vec3 nodeVar340;
vec3 nodeVar341;
vec3 nodeVar342;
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
nodeVar106 = ( ( ( max( nodeVar95, 0.0 ) * 0.9 ) + 0.06 ) * 0.6 );
if ( ( ( ( nodeVar103.x * 8.0 ) + -4.5 ) > -2.6 ) ) {
nodeVar107 = ( ( nodeVar103.x * 8.0 ) + -4.5 );
nodeVar108 = ( ( nodeVar103.y * 2.0 ) - 1.0 );
nodeVar109 = clamp( nodeVar108, 0.0, 1.0 );
nodeVar110 = clamp( ( - nodeVar108 ), 0.0, 1.0 );
nodeVar111 = vec3( ( ( nodeVar109 * -6.16 ) + ( ( nodeVar110 * -6.4399999999999995 ) + 7.0 ) ), ( ( nodeVar109 * 5.6000000000000005 ) + ( ( nodeVar110 * 2.45 ) + 1.75 ) ), ( nodeVar110 * 3.15 ) );
nodeVar112 = ( dot( nodeVar111, vec3( -0.5, -0.5, -0.5 ) ) + nodeVar107 );
nodeVar113 = ( ( clamp( ( nodeVar107 * 0.35 ), 0.0, 1.0 ) * ( nodeUniform18.y * 3.0 ) ) + 1.3 );
nodeVar114 = ( ( ( ( nodeVar109 * 3.4999999999999996 ) + ( ( nodeVar110 * -0.30000000000000004 ) + 2.1 ) ) * ( ( nodeVar103.z * -0.65 ) + 1.0 ) ) * nodeUniform18.y );
nodeVar115 = ( ( ( nodeVar109 * 6.0 ) + ( ( nodeVar110 * 1.0 ) + 4.0 ) ) * ( ( nodeVar103.z * -0.85 ) + 1.0 ) );
nodeVar116 = ( ( nodeVar93 * vec2( ( nodeVar113 - 2.5 ) ) ) + nodeVar86 );
nodeVar117 = ( nodeVar93 * vec2( nodeVar114 ) );
nodeVar118 = min( ( ( nodeVar107 + 2.8 ) * 0.20833333333333334 ), 1.0 );
nodeVar119 = ( nodeVar118 * ( 2.0 - max( nodeVar118, 0.0 ) ) );
nodeVar120 = max( nodeVar119, 0.05 );
nodeVar121 = clamp( ( ( nodeVar90 * 3.5 ) / ( ( nodeVar114 * max( ( ( nodeVar81 * ( ( nodeVar81 * -0.5 ) - 0.5 ) ) + 1.0 ), 0.0 ) ) + 0.0001 ) ), ( nodeVar120 * 0.0625 ), nodeVar120 );
float nodeConst17 = clamp( ( ( nodeVar91 * -1.6 ) + 1.0 ), 0.0, 1.0 );
nodeVar122 = ( ( nodeVar115 * ( ( ( nodeConst17 * nodeConst17 ) * 4.0 ) + 1.0 ) ) * min( nodeVar89, 4.0 ) );
nodeVar123 = nodeVar120;
nodeVar124 = 0.0;
nodeVar125 = -1.0;
nodeVar126 = vec2( 0.0, 0.000001 );
while ( ( ( nodeVar123 > 0.0 ) && ( nodeVar124 < 12.0 ) ) ) {
nodeVar127 = min( nodeVar121, nodeVar123 );
nodeVar128 = ( nodeVar123 - nodeVar127 );
nodeVar129 = ( ( nodeVar117 * vec2( nodeVar128 ) ) + nodeVar116 );
nodeVar130 = ( nodeVar129 * vec2( 23.102447707382023 ) );
nodeVar132 = bool( nodeUniform38 );
if ( nodeVar132 ) {
nodeVar133 = nodeVar130;
nodeVar131 = vec2( nodeVar133.x, 1.0 - nodeVar133.y );
} else {
nodeVar131 = nodeVar130;
}
nodeVar134 = textureLod( nodeUniform37, nodeVar131, ( nodeVar94 - -1.3926696862503893 ) );
nodeVar135 = nodeVar134;
nodeVar136 = ( dot( nodeVar135.xyz, nodeVar111 ) + nodeVar112 );
if ( ( nodeVar94 < -1.6 ) ) {
nodeVar137 = ( nodeVar129.yx * vec2( 333.70202243996255 ) );
if ( nodeVar132 ) {
nodeVar139 = nodeVar137;
nodeVar138 = vec2( nodeVar139.x, 1.0 - nodeVar139.y );
} else {
nodeVar138 = nodeVar137;
}
nodeVar140 = textureLod( nodeUniform37, nodeVar138, ( nodeVar94 - -5.245112497836532 ) );
nodeVar141 = nodeVar140;
nodeVar136 = ( nodeVar136 + ( dot( ( nodeVar141.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeVar94 ), 1.0 ) ) );
}
nodeVar142 = min( ( nodeVar136 * 0.20833333333333334 ), 1.0 );
nodeVar143 = ( nodeVar142 * ( 2.0 - max( nodeVar142, 0.0 ) ) );
if ( ( nodeVar123 == nodeVar120 ) ) {
nodeVar144 = min( ( nodeVar143 - nodeVar123 ), 0.0 );
} else {
nodeVar144 = nodeVar125;
}
nodeVar145 = nodeVar144;
nodeVar125 = ( nodeVar143 - nodeVar128 );
nodeVar146 = ( max( nodeVar145, 0.0 ) + max( nodeVar125, 0.0 ) );
nodeVar147 = ( ( nodeVar146 / ( ( abs( nodeVar145 ) + abs( nodeVar125 ) ) + 0.00001 ) ) * nodeVar127 );
nodeVar148 = ( ( nodeVar146 * nodeVar147 ) * nodeVar122 );
nodeVar149 = min( nodeVar148, ( 1.0 - nodeVar126.y ) );
nodeVar126 = ( nodeVar126 + ( vec2( ( ( nodeVar147 * 0.7 ) + nodeVar128 ), 1.0 ) * vec2( nodeVar149 ) ) );
nodeVar124 = ( nodeVar124 + nodeVar148 );
nodeVar123 = nodeVar128;
}
float nodeConst18 = max( ( max( ( ( nodeVar94 * 0.09 ) + 0.2 ), 0.06 ) + nodeVar125 ), 0.0 );
float nodeConst19 = max( ( nodeVar125 + 1.2 ), 0.0 );
nodeVar124 = ( nodeVar124 + ( ( ( ( nodeConst18 * nodeConst18 ) * 0.45 ) + ( ( ( nodeConst19 * nodeConst19 ) * nodeVar103.z ) * 0.06 ) ) * ( ( min( nodeVar89, 5.0 ) * 0.3 ) + 0.7 ) ) );
nodeVar150 = min( ( ( nodeVar124 / ( nodeVar124 + 0.9 ) ) * 1.075 ), 1.0 );
nodeVar151 = ( ( ( nodeVar126.x / nodeVar126.y ) * nodeVar114 ) + nodeVar113 );
nodeVar105 = ( nodeVar150 * min( ( ( nodeVar107 - -2.6 ) * 2.0 ), 1.0 ) );
if ( ( ( nodeVar105 > 0.2 ) && ( nodeVar95 > -0.07 ) ) ) {
nodeVar152 = ( ( nodeVar93 * vec2( ( nodeVar151 - 2.5 ) ) ) + nodeVar86 );
nodeVar153 = ( ( nodeVar91 * 1.3 ) + 0.04 );
float nodeConst20 = ( 1.0 - nodeVar95 );
nodeVar154 = max( ( nodeVar153 * 3.0 ), min( ( nodeVar114 * ( ( ( ( ( nodeConst20 * nodeConst20 ) * nodeConst20 ) * nodeConst20 ) * 2.5 ) + 0.4 ) ), 12.0 ) );
nodeVar155 = ( nodeVar152 * vec2( 23.102447707382023 ) );
nodeVar132 = bool( nodeUniform38 );
if ( nodeVar132 ) {
nodeVar157 = nodeVar155;
nodeVar156 = vec2( nodeVar157.x, 1.0 - nodeVar157.y );
} else {
nodeVar156 = nodeVar155;
}
nodeVar158 = textureLod( nodeUniform37, nodeVar156, ( nodeVar94 - -1.3926696862503893 ) );
nodeVar159 = nodeVar158;
nodeVar160 = ( dot( nodeVar159.xyz, nodeVar111 ) + nodeVar112 );
if ( ( nodeVar94 < -1.6 ) ) {
nodeVar161 = ( nodeVar152.yx * vec2( 333.70202243996255 ) );
if ( nodeVar132 ) {
nodeVar163 = nodeVar161;
nodeVar162 = vec2( nodeVar163.x, 1.0 - nodeVar163.y );
} else {
nodeVar162 = nodeVar161;
}
nodeVar164 = textureLod( nodeUniform37, nodeVar162, ( nodeVar94 - -5.245112497836532 ) );
nodeVar165 = nodeVar164;
nodeVar160 = ( nodeVar160 + ( dot( ( nodeVar165.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeVar94 ), 1.0 ) ) );
}
nodeVar166 = min( ( nodeVar160 * 0.20833333333333334 ), 1.0 );
nodeVar167 = ( nodeVar166 * ( 2.0 - max( nodeVar166, 0.0 ) ) );
nodeVar168 = max( nodeVar167, 0.0 );
nodeVar169 = ( ( nodeVar97 * vec2( nodeVar153 ) ) + nodeVar152 );
nodeVar170 = ( nodeVar169 * vec2( 23.102447707382023 ) );
if ( nodeVar132 ) {
nodeVar172 = nodeVar170;
nodeVar171 = vec2( nodeVar172.x, 1.0 - nodeVar172.y );
} else {
nodeVar171 = nodeVar170;
}
nodeVar173 = textureLod( nodeUniform37, nodeVar171, ( nodeVar94 - -1.3926696862503893 ) );
nodeVar174 = nodeVar173;
nodeVar175 = ( dot( nodeVar174.xyz, nodeVar111 ) + nodeVar112 );
if ( ( nodeVar94 < -1.6 ) ) {
nodeVar176 = ( nodeVar169.yx * vec2( 333.70202243996255 ) );
if ( nodeVar132 ) {
nodeVar178 = nodeVar176;
nodeVar177 = vec2( nodeVar178.x, 1.0 - nodeVar178.y );
} else {
nodeVar177 = nodeVar176;
}
nodeVar179 = textureLod( nodeUniform37, nodeVar177, ( nodeVar94 - -5.245112497836532 ) );
nodeVar180 = nodeVar179;
nodeVar175 = ( nodeVar175 + ( dot( ( nodeVar180.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeVar94 ), 1.0 ) ) );
}
nodeVar181 = min( ( nodeVar175 * 0.20833333333333334 ), 1.0 );
nodeVar182 = ( nodeVar181 * ( 2.0 - max( nodeVar181, 0.0 ) ) );
nodeVar183 = ( ( nodeVar97 * vec2( nodeVar154 ) ) + nodeVar152 );
nodeVar184 = ( nodeVar183 * vec2( 23.102447707382023 ) );
if ( nodeVar132 ) {
nodeVar186 = nodeVar184;
nodeVar185 = vec2( nodeVar186.x, 1.0 - nodeVar186.y );
} else {
nodeVar185 = nodeVar184;
}
float nodeConst21 = ( nodeVar94 + 0.7 );
nodeVar187 = textureLod( nodeUniform37, nodeVar185, ( nodeConst21 - -1.3926696862503893 ) );
nodeVar188 = nodeVar187;
nodeVar189 = ( dot( nodeVar188.xyz, nodeVar111 ) + nodeVar112 );
if ( ( nodeConst21 < -1.6 ) ) {
nodeVar190 = ( nodeVar183.yx * vec2( 333.70202243996255 ) );
if ( nodeVar132 ) {
nodeVar192 = nodeVar190;
nodeVar191 = vec2( nodeVar192.x, 1.0 - nodeVar192.y );
} else {
nodeVar191 = nodeVar190;
}
nodeVar193 = textureLod( nodeUniform37, nodeVar191, ( nodeConst21 - -5.245112497836532 ) );
nodeVar194 = nodeVar193;
nodeVar189 = ( nodeVar189 + ( dot( ( nodeVar194.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeConst21 ), 1.0 ) ) );
}
nodeVar195 = min( ( nodeVar189 * 0.20833333333333334 ), 1.0 );
nodeVar196 = ( nodeVar195 * ( 2.0 - max( nodeVar195, 0.0 ) ) );
nodeVar197 = ( nodeVar168 - max( nodeVar196, 0.0 ) );
nodeVar198 = ( ( nodeVar197 * nodeVar114 ) / nodeVar154 );
nodeVar199 = ( ( ( ( nodeVar97 * vec2( 16.0 ) ) + nodeVar86 ) * vec2( 0.235, 0.47 ) ) + vec2( ( ( nodeVar88 * 0.25 ) + 0.5 ), 0.5 ) );
if ( nodeVar100 ) {
nodeVar201 = nodeVar199;
nodeVar200 = vec2( nodeVar201.x, 1.0 - nodeVar201.y );
} else {
nodeVar200 = nodeVar199;
}
nodeVar202 = textureLod( nodeUniform35, nodeVar200, ( nodeVar94 - 4.226571460203289 ) );
nodeVar203 = nodeVar202;
nodeVar204 = ( ( ( nodeVar107 - ( ( nodeVar203.x * 8.0 ) + -4.5 ) ) * nodeVar168 ) * 0.32 );
nodeVar205 = ( ( ( ( ( ( ( nodeVar168 - max( nodeVar182, -0.14 ) ) * nodeVar114 ) / nodeVar153 ) * ( ( nodeVar168 * -0.35 ) + 0.5 ) ) + nodeVar198 ) * ( ( min( nodeVar90, 4.0 ) * 0.9 ) + 0.7 ) ) + nodeVar204 );
nodeVar106 = mix( nodeVar106, ( mix( ( ( max( nodeVar95, 0.0 ) * 0.9 ) + 0.06 ), ( max( ( ( ( max( nodeVar95, 0.0 ) + 0.05 ) + ( nodeVar205 * 0.7 ) ) * inversesqrt( ( ( ( nodeVar205 * nodeVar205 ) * 0.7 ) + 1.0 ) ) ), 0.0 ) * clamp( ( ( ( ( nodeVar198 + nodeVar204 ) + ( nodeVar95 * 0.7 ) ) * 3.5 ) + 0.68 ), 0.0, 1.0 ) ), ( ( nodeVar150 * 0.42 ) + 0.3 ) ) * ( ( ( nodeVar168 * 0.27 ) + ( clamp( nodeVar197, -0.2, 0.2 ) * 0.4 ) ) + 0.6 ) ), min( ( ( nodeVar105 * 5.0 ) - 1.0 ), 1.0 ) );
}
}
if ( ( nodeVar105 < 0.95 ) ) {
nodeVar206 = 0.0;
if ( ( nodeVar95 > -0.03 ) ) {
float nodeConst22 = max( nodeVar95, 0.0 );
nodeVar207 = ( nodeVar97 * vec2( inversesqrt( ( ( nodeConst22 * nodeConst22 ) + 0.0015696123057604772 ) ) ) );
nodeVar208 = ( ( ( nodeVar207 - nodeVar93 ) * vec2( 2.5 ) ) + nodeVar86 );
nodeVar209 = ( ( nodeVar208 * vec2( 0.235, 0.47 ) ) + vec2( ( ( nodeVar88 * 0.25 ) + 0.5 ), 0.5 ) );
if ( nodeVar100 ) {
nodeVar211 = nodeVar209;
nodeVar210 = vec2( nodeVar211.x, 1.0 - nodeVar211.y );
} else {
nodeVar210 = nodeVar209;
}
nodeVar212 = textureLod( nodeUniform35, nodeVar210, ( nodeVar94 - 4.226571460203289 ) );
nodeVar213 = nodeVar212;
if ( ( ( ( nodeVar213.x * 8.0 ) + -4.5 ) > -2.1 ) ) {
nodeVar214 = ( ( nodeVar213.x * 8.0 ) + -4.5 );
nodeVar215 = ( ( nodeVar213.y * 2.0 ) - 1.0 );
nodeVar216 = clamp( nodeVar215, 0.0, 1.0 );
nodeVar217 = clamp( ( - nodeVar215 ), 0.0, 1.0 );
nodeVar218 = vec3( ( ( nodeVar216 * -6.16 ) + ( ( nodeVar217 * -6.4399999999999995 ) + 7.0 ) ), ( ( nodeVar216 * 5.6000000000000005 ) + ( ( nodeVar217 * 2.45 ) + 1.75 ) ), ( nodeVar217 * 3.15 ) );
nodeVar219 = ( dot( nodeVar218, vec3( -0.5, -0.5, -0.5 ) ) + nodeVar214 );
nodeVar220 = ( ( clamp( ( nodeVar214 * 0.35 ), 0.0, 1.0 ) * ( nodeUniform18.y * 3.0 ) ) + 1.3 );
nodeVar221 = ( ( ( ( nodeVar216 * 3.4999999999999996 ) + ( ( nodeVar217 * -0.30000000000000004 ) + 2.1 ) ) * ( ( nodeVar213.z * -0.65 ) + 1.0 ) ) * nodeUniform18.y );
nodeVar222 = ( ( ( nodeVar216 * 6.0 ) + ( ( nodeVar217 * 1.0 ) + 4.0 ) ) * ( ( nodeVar213.z * -0.85 ) + 1.0 ) );
nodeVar223 = ( ( nodeVar207 * vec2( ( ( ( nodeVar221 * 0.0 ) + nodeVar220 ) - 2.5 ) ) ) + nodeVar208 );
nodeVar224 = ( nodeVar223 * vec2( 23.102447707382023 ) );
nodeVar132 = bool( nodeUniform38 );
if ( nodeVar132 ) {
nodeVar226 = nodeVar224;
nodeVar225 = vec2( nodeVar226.x, 1.0 - nodeVar226.y );
} else {
nodeVar225 = nodeVar224;
}
float nodeConst23 = ( nodeVar94 + 0.3 );
nodeVar227 = textureLod( nodeUniform37, nodeVar225, ( nodeConst23 - -1.3926696862503893 ) );
nodeVar228 = nodeVar227;
nodeVar229 = ( dot( nodeVar228.xyz, nodeVar218 ) + nodeVar219 );
if ( ( nodeConst23 < -1.6 ) ) {
nodeVar230 = ( nodeVar223.yx * vec2( 333.70202243996255 ) );
if ( nodeVar132 ) {
nodeVar232 = nodeVar230;
nodeVar231 = vec2( nodeVar232.x, 1.0 - nodeVar232.y );
} else {
nodeVar231 = nodeVar230;
}
nodeVar233 = textureLod( nodeUniform37, nodeVar231, ( nodeConst23 - -5.245112497836532 ) );
nodeVar234 = nodeVar233;
nodeVar229 = ( nodeVar229 + ( dot( ( nodeVar234.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeConst23 ), 1.0 ) ) );
}
nodeVar235 = min( ( nodeVar229 * 0.20833333333333334 ), 1.0 );
nodeVar236 = ( nodeVar235 * ( 2.0 - max( nodeVar235, 0.0 ) ) );
nodeVar237 = max( ( nodeVar236 - -0.08 ), 0.0 );
if ( ( nodeVar95 < 0.5 ) ) {
nodeVar238 = ( ( nodeVar207 * vec2( ( ( ( nodeVar221 * 0.3 ) + nodeVar220 ) - 2.5 ) ) ) + nodeVar208 );
nodeVar239 = ( nodeVar238 * vec2( 23.102447707382023 ) );
if ( nodeVar132 ) {
nodeVar241 = nodeVar239;
nodeVar240 = vec2( nodeVar241.x, 1.0 - nodeVar241.y );
} else {
nodeVar240 = nodeVar239;
}
nodeVar242 = textureLod( nodeUniform37, nodeVar240, ( nodeConst23 - -1.3926696862503893 ) );
nodeVar243 = nodeVar242;
nodeVar244 = ( dot( nodeVar243.xyz, nodeVar218 ) + nodeVar219 );
if ( ( nodeConst23 < -1.6 ) ) {
nodeVar245 = ( nodeVar238.yx * vec2( 333.70202243996255 ) );
if ( nodeVar132 ) {
nodeVar247 = nodeVar245;
nodeVar246 = vec2( nodeVar247.x, 1.0 - nodeVar247.y );
} else {
nodeVar246 = nodeVar245;
}
nodeVar248 = textureLod( nodeUniform37, nodeVar246, ( nodeConst23 - -5.245112497836532 ) );
nodeVar249 = nodeVar248;
nodeVar244 = ( nodeVar244 + ( dot( ( nodeVar249.xy - vec2( 0.5 ) ), ( vec2( 0.07, 0.32 ) * vec2( 7.0 ) ) ) * min( ( -1.6 - nodeConst23 ), 1.0 ) ) );
}
nodeVar250 = min( ( nodeVar244 * 0.20833333333333334 ), 1.0 );
nodeVar251 = ( nodeVar250 * ( 2.0 - max( nodeVar250, 0.0 ) ) );
nodeVar237 = ( nodeVar237 + ( max( ( nodeVar251 - 0.21999999999999997 ), 0.0 ) * min( ( ( nodeVar95 * -5.0 ) + 2.5 ), 1.0 ) ) );
}
nodeVar206 = min( ( nodeVar237 * ( ( ( nodeVar222 * nodeVar237 ) * 0.5 ) + 1.2 ) ), 1.0 );
}
}
nodeVar5 = ( nodeVar5 * ( vec3( 1.0 ) - ( ( vec3( 0.86, 0.82, 0.74 ) * vec3( clamp( ( ( nodeVar95 * 7.0 ) + 0.2 ), 0.0, 1.0 ) ) ) * vec3( ( nodeVar206 * nodeVar104 ) ) ) ) );
}
nodeVar252 = 0.0;
nodeVar253 = ( ( nodeVar103.w * 4.0 ) + -1.5 );
if ( ( nodeVar253 > -0.4 ) ) {
nodeVar254 = ( ( ( nodeVar93 * vec2( ( 9.899999999999999 - 2.5 ) ) ) + nodeVar86 ).yx * vec2( 9.688123232127946 ) );
nodeVar132 = bool( nodeUniform38 );
if ( nodeVar132 ) {
nodeVar256 = nodeVar254;
nodeVar255 = vec2( nodeVar256.x, 1.0 - nodeVar256.y );
} else {
nodeVar255 = nodeVar254;
}
nodeVar257 = textureLod( nodeUniform37, nodeVar255, ( nodeVar94 - -0.13891309400460627 ) );
nodeVar258 = nodeVar257;
nodeVar259 = clamp( ( ( ( nodeVar258.w - 0.5 ) * 3.15 ) + nodeVar253 ), 0.0, ( ( nodeVar253 + 0.4 ) * 2.0 ) );
nodeVar260 = ( ( nodeVar259 * nodeVar259 ) * ( ( min( nodeVar89, 6.0 ) * 0.03 ) + 0.055 ) );
nodeVar252 = ( ( nodeVar260 / ( nodeVar260 + 1.0 ) ) * clamp( ( ( nodeUniform18.y * 2.0 ) - 1.0 ), 0.0, 1.0 ) );
}
nodeVar261 = mix( nodeVar105, 1.0, nodeVar252 );
if ( ( nodeVar261 > 0.012 ) ) {
nodeVar262 = vec3( nodeUniform30 );
nodeVar263 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar95 ) ) * nodeUniform15 );
if ( ( nodeVar263 > 0.0 ) ) {
vec2 nodeConst24 = fn( nodeVar83, sqrt( dot( nodeVar83.xz, nodeVar83.xz ) ), sqrt( ( dot( nodeVar83.xz, nodeVar83.xz ) + ( nodeVar83.y * nodeVar83.y ) ) ) );
nodeVar264 = vec2( ( ( nodeConst24.x * nodeUniform10.x ) + nodeUniform11 ), clamp( ( ( - ( nodeConst24.y * nodeUniform10.y ) ) + 0.5 ), nodeUniform12, ( 1.0 - nodeUniform12 ) ) );
nodeVar34 = bool( nodeUniform17 );
if ( nodeVar34 ) {
nodeVar266 = nodeVar264;
nodeVar265 = vec2( nodeVar266.x, 1.0 - nodeVar266.y );
} else {
nodeVar265 = nodeVar264;
}
nodeVar267 = textureLod( nodeUniform16, nodeVar265, 1.3 );
nodeVar262 = ( nodeVar262 + ( ( nodeVar267.xyz * vec3( 0.6, 0.42, 0.26 ) ) * vec3( nodeVar263 ) ) );
}
if ( ( nodeVar95 > -0.14 ) ) {
nodeVar268 = ( nodeVar252 / nodeVar261 );
nodeVar269 = mix( nodeVar106, ( ( ( max( nodeVar95, 0.0 ) * 0.9 ) + 0.06 ) * 0.8 ), nodeVar268 );
if ( ( ( nodeVar95 < 0.4 ) && ( ( nodeUniform26 * nodeUniform27 ) > 0.0 ) ) ) {
float nodeConst25 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar95 ) );
nodeVar270 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst25 * nodeConst25 ) * ( min( nodeUniform26, 1.0 ) * 0.4 ) ) * nodeUniform27 ) * -2.0 ) ) ) );
} else {
nodeVar270 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar262 = ( nodeVar262 + ( ( ( nodeVar270 * vec3( smoothstep( -0.045, 0.0, nodeVar95 ) ) ) * ( nodeUniform24 * vec3( nodeVar269 ) ) ) + ( ( nodeUniform24 * vec3( clamp( ( nodeVar95 * 0.1 ), 0.0, 0.04 ) ) ) * ( ( nodeUniform39 * vec3( 2.0 ) ) + vec3( 1.0 ) ) ) ) );
}
nodeVar271 = nodeVar262;
if ( ( ( max( nodeVar271.x, max( nodeVar271.y, nodeVar271.z ) ) > 0.7 ) && ( nodeUniform31 > 1.01 ) ) ) {
nodeVar272 = max( ( nodeVar271 - vec3( 0.7 ) ), 0.0 );
float nodeConst26 = ( nodeUniform31 - 0.7 );
nodeVar271 = ( min( nodeVar271, 0.7 ) + ( ( nodeVar272 * ( ( nodeVar272 * vec3( ( 0.30000000000000004 / ( nodeConst26 * nodeConst26 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar272 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar80 = ( vec4( nodeVar271, 1.0 ) * vec4( ( ( ( nodeVar261 - 0.012 ) * 1.0121457489878543 ) * nodeVar104 ) ) );
}
}
if ( ( nodeVar81 < 0.0015696123057604772 ) ) {
nodeVar273 = 0.0;
float nodeConst27 = max( ( 1.0 - nodeUniform6 ), 0.0 );
if ( ( ( dot( nodeVar0, nodeVar0 ) < 1.0050290664063768 ) && ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst27 * nodeConst27 ) ) ) ) ) {
nodeVar274 = ( nodeUniform7 * vec3( normalize( nodeVar0 ), 0.0 ) );
nodeVar275 = ( 1.0 - smoothstep( 0.0, 0.12, dot( nodeVar274, nodeUniform34 ) ) );
if ( ( nodeVar275 > 0.0 ) ) {
nodeVar276 = ( nodeUniform33 * nodeVar274 );
nodeVar277 = ( 1.0 / ( abs( nodeVar276.y ) + 1.0 ) );
nodeVar278 = ( nodeVar276.xz * vec2( nodeVar277 ) );
if ( ( nodeVar276.y < 0.0 ) ) {
nodeVar279 = -1.0;
} else {
nodeVar279 = 1.0;
}
nodeVar280 = nodeVar279;
nodeVar281 = ( nodeUniform6 * 6371.0 );
nodeVar282 = ( ( length( nodeVar0 ) - 1.0 ) * 6371.0 );
nodeVar283 = ( ( nodeVar278 * vec2( 0.235, 0.47 ) ) + vec2( ( ( nodeVar280 * 0.25 ) + 0.5 ), 0.5 ) );
nodeVar100 = bool( nodeUniform36 );
if ( nodeVar100 ) {
nodeVar285 = nodeVar283;
nodeVar284 = vec2( nodeVar285.x, 1.0 - nodeVar285.y );
} else {
nodeVar284 = nodeVar283;
}
nodeVar286 = textureLod( nodeUniform35, nodeVar284, ( 7.78135971352466 - 4.226571460203289 ) );
nodeVar287 = nodeVar286;
nodeVar288 = smoothstep( -4.5, 0.0, ( ( nodeVar287.x * 8.0 ) + -4.5 ) );
nodeVar289 = ( nodeVar278 * vec2( 2.9064369696383836 ) );
nodeVar132 = bool( nodeUniform38 );
if ( nodeVar132 ) {
nodeVar291 = nodeVar289;
nodeVar290 = vec2( nodeVar291.x, 1.0 - nodeVar291.y );
} else {
nodeVar290 = nodeVar289;
}
nodeVar292 = textureLod( nodeUniform37, nodeVar290, ( log2( max( nodeVar281, 8.0 ) ) - 1.5980525001616 ) );
nodeVar293 = nodeVar292;
nodeVar294 = ( ( nodeVar293 - vec4( 0.5 ) ) * vec4( 7.0 ) );
nodeVar295 = ( nodeVar278 * vec2( 23.102447707382023 ) );
if ( nodeVar132 ) {
nodeVar297 = nodeVar295;
nodeVar296 = vec2( nodeVar297.x, 1.0 - nodeVar297.y );
} else {
nodeVar296 = nodeVar295;
}
nodeVar298 = textureLod( nodeUniform37, nodeVar296, ( log2( nodeVar281 ) - -1.3926696862503893 ) );
nodeVar299 = nodeVar298;
nodeVar300 = ( ( nodeVar299 - vec4( 0.5 ) ) * vec4( 7.0 ) );
nodeVar301 = max( nodeVar281, 0.6 );
float nodeConst28 = max( ( ( ( ( nodeVar294.y * 0.3 ) + ( nodeVar294.x * 0.25 ) ) + ( ( nodeVar300.y * 0.22 ) + ( nodeVar300.x * 0.06 ) ) ) + 0.85 ), 0.0 );
float nodeConst29 = ( ( ( nodeVar282 - 12.0 ) + ( nodeVar294.y * 0.4 ) ) / nodeVar301 );
nodeVar273 = ( mix( clamp( ( ( ( ( 1.0 - exp( ( - ( ( nodeConst28 * nodeConst28 ) * nodeVar288 ) ) ) ) * 15.0 ) - nodeVar282 ) / max( nodeVar281, 0.3 ) ), 0.0, 1.0 ), 1.0, ( ( ( ( exp( ( - ( nodeConst29 * nodeConst29 ) ) ) * smoothstep( -0.3, 1.2, nodeVar294.w ) ) * nodeVar288 ) * 0.4 ) / nodeVar301 ) ) * nodeVar275 );
}
}
nodeVar80.w = mix( nodeVar80.w, 1.0, ( nodeVar273 * nodeConst16 ) );
}
if ( ( nodeVar80.w > 0.0 ) ) {
nodeVar302 = ( nodeVar80 + ( ( vec4( nodeVar5, 1.0 ) * vec4( nodeVar3 ) ) * vec4( ( 1.0 - nodeVar80.w ) ) ) );
nodeVar5 = ( nodeVar302.xyz / vec3( nodeVar302.w ) );
nodeVar304 = ( nodeVar0 / vec2( ( ( nodeUniform18.y * 0.0004661748548108616 ) + 1.0002040495997488 ) ) );
if ( ( dot( nodeVar304, nodeVar304 ) < 1.0 ) ) {
nodeVar303 = nodeVar304;
} else {
nodeVar303 = normalize( nodeVar304 );
}
nodeVar2 = normalize( mix( nodeVar2, vec3( nodeVar303, sqrt( max( ( ( - dot( nodeVar304, nodeVar304 ) ) + 1.0 ), 0.0 ) ) ), ( nodeVar80.w / nodeVar302.w ) ) );
nodeVar3 = nodeVar302.w;
}
nodeVar305 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar306 = vec3( 0.0, 0.0, 0.0 );
nodeVar307 = 1.0;
float nodeConst30 = max( ( ( nodeUniform40 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform26 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst30 * nodeConst30 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar308 = nodeVar0;
} else {
nodeVar308 = normalize( nodeVar0 );
}
nodeVar309 = ( nodeUniform7 * vec3( nodeVar308, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar310 = clamp( dot( nodeVar309, nodeUniform9 ), 0.0, 1.0 );
nodeVar311 = dot( nodeVar309, nodeUniform8 );
nodeVar312 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar313 = length( nodeVar0 );
nodeVar314 = clamp( ( ( nodeVar313 - 1.0 ) / max( ( nodeUniform40 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar312 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar314 ) ) );
float nodeConst31 = ( 1.0 - nodeVar314 );
nodeVar312.x = ( nodeVar312.x * ( ( nodeConst31 * nodeConst31 ) * nodeConst31 ) );
}
nodeVar315 = ( ( ( nodeUniform41 / ( ( nodeVar310 * nodeVar310 ) + ( nodeUniform41 * 0.4 ) ) ) * nodeUniform26 ) * nodeVar312.x );
nodeVar316 = ( vec4( nodeUniform39, 1.0 ) * vec4( nodeVar315 ) );
nodeVar317 = ( nodeVar316 * ( ( nodeVar316 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar315 > 0.25 ) ) {
nodeVar317 = ( vec4( 1.0 ) - exp( ( - nodeVar316 ) ) );
}
nodeVar318 = ( 1.0 - ( nodeVar317.w * 0.8 ) );
float nodeConst32 = ( 1.0 - nodeVar310 );
nodeVar319 = ( ( nodeConst32 * nodeConst32 ) * nodeConst32 );
nodeVar320 = ( nodeVar317.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar319 ), 0.8, nodeVar311 ) ) );
nodeVar321 = nodeVar311;
nodeVar322 = ( nodeVar312.y * mix( 0.22, 1.0, nodeVar319 ) );
nodeVar323 = ( - dot( nodeUniform8, nodeUniform9 ) );
if ( ( nodeVar323 > 0.0 ) ) {
nodeVar324 = ( ( ( ( nodeVar323 * nodeVar323 ) * nodeVar323 ) * nodeVar323 ) * nodeVar319 );
nodeVar325 = ( nodeVar315 * nodeVar312.y );
nodeVar326 = smoothstep( 0.86, 0.96, nodeVar323 );
nodeVar327 = ( nodeVar326 * smoothstep( 4.0, 14.0, ( nodeUniform40 / nodeUniform6 ) ) );
nodeVar328 = ( nodeUniform42 * nodeVar326 );
float nodeConst33 = ( ( max( ( ( ( 1.0 - ( nodeVar310 * nodeVar310 ) ) + ( ( 1.0 - ( nodeVar323 * nodeVar323 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar311 + ( nodeVar310 * nodeVar323 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar328 ) ) + 1.0 );
nodeVar329 = ( ( 1.0 / ( nodeConst33 * nodeConst33 ) ) * nodeVar324 );
nodeVar320 = ( nodeVar320 + ( nodeVar317.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar311 ) * nodeVar324 ) * max( smoothstep( 0.05, 1.0, nodeVar315 ), ( 1.0 - nodeVar312.x ) ) ) * 0.56 ) + ( nodeVar329 * 1.1 ) ) ) ) );
nodeVar320 = ( nodeVar320 + vec3( ( ( ( ( nodeVar325 / ( nodeVar325 + 0.6 ) ) * nodeVar329 ) * smoothstep( 0.1, 1.2, nodeVar315 ) ) * 2.4 ) ) );
nodeVar330 = ( nodeVar0.x + ( nodeVar0.y * 0.6 ) );
nodeVar331 = ( length( nodeVar0 ) - 1.0 );
float nodeConst34 = max( ( ( ( ( ( sin( ( nodeVar330 * 131.0 ) ) + ( sin( ( nodeVar330 * 307.0 ) ) * 0.7 ) ) + ( sin( ( nodeVar330 * 719.0 ) ) * 0.45 ) ) + ( sin( ( nodeVar330 * 1531.0 ) ) * 0.25 ) ) * 0.3 ) + 0.5 ), 0.0 );
nodeVar332 = ( ( nodeConst34 * nodeConst34 ) * clamp( ( ( ( sin( ( nodeVar330 * 23.0 ) ) + sin( ( nodeVar330 * 37.0 ) ) ) * 0.35 ) + 0.4 ), 0.0, 1.0 ) );
float nodeConst35 = ( ( nodeVar331 / max( nodeUniform40, 0.0001 ) ) + ( sin( ( nodeVar330 * 41.0 ) ) * 0.004 ) );
float nodeConst36 = ( nodeUniform6 / max( nodeUniform40, 0.0001 ) );
float nodeConst37 = max( nodeConst36, 0.014 );
float nodeConst38 = ( ( nodeConst35 - 0.04 ) / nodeConst37 );
float nodeConst39 = max( nodeConst36, 0.014 );
float nodeConst40 = ( ( nodeConst35 - 0.095 ) / nodeConst39 );
float nodeConst41 = max( nodeConst36, 0.03 );
float nodeConst42 = ( ( nodeConst35 - 0.2 ) / nodeConst41 );
nodeVar333 = mix( 1.0, ( ( 1.0 - ( clamp( ( ( ( ( ( 1.0 - exp( ( nodeVar332 * -2.6 ) ) ) * 0.04 ) * nodeUniform40 ) - nodeVar331 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ) * ( 1.0 - ( ( ( ( ( ( exp( ( - ( nodeConst38 * nodeConst38 ) ) ) * 0.014 ) / nodeConst37 ) * clamp( ( ( ( sin( ( nodeVar330 * 53.0 ) ) + ( sin( ( nodeVar330 * 143.10000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.6 ) + ( ( ( ( exp( ( - ( nodeConst40 * nodeConst40 ) ) ) * 0.014 ) / nodeConst39 ) * clamp( ( ( ( sin( ( nodeVar330 * 29.0 ) ) + ( sin( ( nodeVar330 * 78.30000000000001 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.4 ) ) + ( ( ( ( exp( ( - ( nodeConst42 * nodeConst42 ) ) ) * 0.03 ) / nodeConst41 ) * clamp( ( ( ( sin( ( nodeVar330 * 7.0 ) ) + ( sin( ( nodeVar330 * 18.900000000000002 ) ) * 0.5 ) ) * 0.6 ) + 0.35 ), 0.0, 1.0 ) ) * 0.3 ) ) ) ), nodeVar327 );
nodeVar320 = ( nodeVar320 * vec3( ( nodeVar333 * mix( 1.0, ( sqrt( nodeVar329 ) + 0.16 ), nodeVar328 ) ) ) );
nodeVar318 = ( nodeVar318 * mix( 1.0, mix( 0.12, 0.05, nodeVar328 ), ( smoothstep( 0.1, 0.4, nodeVar319 ) * nodeVar327 ) ) );
nodeVar322 = ( nodeVar322 * ( ( nodeVar324 * ( ( ( min( nodeVar315, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar329 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar321 = ( nodeVar321 - ( nodeVar324 * 0.42 ) );
}
if ( ( nodeVar321 < 0.4 ) ) {
float nodeConst43 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar321 ) );
nodeVar334 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst43 * nodeConst43 ) * nodeVar322 ) * nodeUniform27 ) * -2.0 ) ) ) );
nodeVar320 = ( mix( nodeVar320, vec3( max( nodeVar320.x, max( nodeVar320.y, nodeVar320.z ) ), ( nodeVar320.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar334.z ) * nodeVar319 ) ) * nodeVar334 );
}
nodeVar335 = ( ( nodeVar320 * nodeUniform24 ) + ( nodeVar317.xyz * vec3( nodeUniform30 ) ) );
float nodeConst44 = ( nodeUniform31 * 4.0 );
if ( ( ( max( nodeVar335.x, max( nodeVar335.y, nodeVar335.z ) ) > 0.7 ) && ( nodeConst44 > 1.01 ) ) ) {
nodeVar336 = max( ( nodeVar335 - vec3( 0.7 ) ), 0.0 );
float nodeConst45 = ( nodeConst44 - 0.7 );
nodeVar335 = ( min( nodeVar335, 0.7 ) + ( ( nodeVar336 * ( ( nodeVar336 * vec3( ( 0.30000000000000004 / ( nodeConst45 * nodeConst45 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar336 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar306 = nodeVar335;
nodeVar307 = nodeVar318;
if ( ( ( ! nodeVar1 ) || ( nodeUniform43 < 1.0 ) ) ) {
nodeVar337 = clamp( nodeVar306, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar338 = min( ( nodeVar337 * vec3( 12.92 ) ), max( ( ( pow( nodeVar337, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar339 = max( nodeVar338.x, max( nodeVar338.y, nodeVar338.z ) );
nodeVar305 = ( vec4( ( nodeVar338 / vec3( max( nodeVar339, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar339 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar340 = ( ( nodeVar5 * vec3( nodeVar307 ) ) + nodeVar306 );
float nodeConst46 = ( nodeVar307 + max( nodeVar306.x, max( nodeVar306.y, nodeVar306.z ) ) );
if ( ( ( max( nodeVar340.x, max( nodeVar340.y, nodeVar340.z ) ) > 0.7 ) && ( nodeConst46 > 1.01 ) ) ) {
nodeVar341 = max( ( nodeVar340 - vec3( 0.7 ) ), 0.0 );
float nodeConst47 = ( nodeConst46 - 0.7 );
nodeVar340 = ( min( nodeVar340, 0.7 ) + ( ( nodeVar341 * ( ( nodeVar341 * vec3( ( 0.30000000000000004 / ( nodeConst47 * nodeConst47 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar341 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar342 = clamp( nodeVar340, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar305 = mix( nodeVar305, vec4( min( ( nodeVar342 * vec3( 12.92 ) ), max( ( ( pow( nodeVar342, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform43 ) );
}
// result
fragColor = nodeVar305;
}
