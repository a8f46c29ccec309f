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
float nodeUniform10;
vec2 nodeUniform12;
float nodeUniform13;
float nodeUniform14;
uint nodeUniform15;
float nodeUniform16;
float nodeUniform17;
float nodeUniform18;
vec3 nodeUniform19;
vec3 nodeUniform20;
vec2 nodeUniform21;
uint nodeUniform23;
float nodeUniform24;
float nodeUniform25;
uint nodeUniform27;
float nodeUniform28;
float nodeUniform29;
uint nodeUniform31;
vec3 nodeUniform32;
float nodeUniform33;
float nodeUniform34;
vec3 nodeUniform35;
vec4 nodeUniform36;
vec2 nodeUniform37;
vec3 nodeUniform38;
float nodeUniform39;
float nodeUniform40;
vec3 nodeUniform41;
vec3 nodeUniform42;
float nodeUniform43;
float nodeUniform44;
uint nodeUniform46;
float nodeUniform47;
vec3 nodeUniform48;
vec3 nodeUniform49;
vec3 nodeUniform50;
vec3 nodeUniform51;
vec3 nodeUniform52;
vec3 nodeUniform53;
vec2 nodeUniform54;
vec3 nodeUniform55;
float nodeUniform56;
vec4 nodeUniform57;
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
gl_Position = vec4( ( ( nodeConst1 * nodeUniform57.zw ) + nodeUniform57.xy ), 0.0, 1.0 );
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
float nodeUniform10;
vec2 nodeUniform12;
float nodeUniform13;
float nodeUniform14;
uint nodeUniform15;
float nodeUniform16;
float nodeUniform17;
float nodeUniform18;
vec3 nodeUniform19;
vec3 nodeUniform20;
vec2 nodeUniform21;
uint nodeUniform23;
float nodeUniform24;
float nodeUniform25;
uint nodeUniform27;
float nodeUniform28;
float nodeUniform29;
uint nodeUniform31;
vec3 nodeUniform32;
float nodeUniform33;
float nodeUniform34;
vec3 nodeUniform35;
vec4 nodeUniform36;
vec2 nodeUniform37;
vec3 nodeUniform38;
float nodeUniform39;
float nodeUniform40;
vec3 nodeUniform41;
vec3 nodeUniform42;
float nodeUniform43;
float nodeUniform44;
uint nodeUniform46;
float nodeUniform47;
vec3 nodeUniform48;
vec3 nodeUniform49;
vec3 nodeUniform50;
vec3 nodeUniform51;
vec3 nodeUniform52;
vec3 nodeUniform53;
vec2 nodeUniform54;
vec3 nodeUniform55;
float nodeUniform56;
vec4 nodeUniform57;
};
uniform sampler2D nodeUniform11;
uniform sampler2D nodeUniform22;
uniform sampler2D nodeUniform26;
uniform sampler2D nodeUniform30;
uniform sampler2D nodeUniform45;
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
vec2 nodeVar11;
bool nodeVar12;
vec2 nodeVar13;
vec4 nodeVar14;
vec4 nodeVar15;
float nodeVar16;
float nodeVar17;
float nodeVar18;
bool nodeVar19;
float nodeVar20;
float nodeVar21;
float nodeVar22;
float nodeVar23;
vec3 nodeVar24;
vec3 nodeVar25;
float nodeVar26;
float nodeVar27;
float nodeVar28;
float nodeVar29;
float nodeVar30;
float nodeVar31;
float nodeVar32;
float nodeVar33;
float nodeVar34;
float nodeVar35;
float nodeVar36;
float nodeVar37;
float nodeVar38;
float nodeVar39;
vec3 nodeVar40;
float nodeVar41;
vec3 nodeVar42;
vec2 nodeVar43;
vec2 nodeVar44;
vec2 nodeVar45;
vec2 nodeVar46;
vec4 nodeVar47;
vec4 nodeVar48;
float nodeVar49;
float nodeVar50;
float nodeVar51;
float nodeVar52;
float nodeVar53;
float nodeVar54;
float nodeVar55;
float nodeVar56;
float nodeVar57;
vec3 nodeVar58;
float nodeVar59;
vec3 nodeVar60;
vec2 nodeVar61;
vec2 nodeVar62;
vec2 nodeVar63;
vec2 nodeVar64;
vec4 nodeVar65;
vec4 nodeVar66;
float nodeVar67;
float nodeVar68;
float nodeVar69;
vec2 nodeVar70;
vec3 nodeVar71;
vec3 nodeVar72;
vec3 nodeVar73;
vec3 nodeVar74;
float nodeVar75;
float nodeVar76;
vec3 nodeVar77;
vec3 nodeVar78;
vec2 nodeVar79;
vec3 nodeVar80;
vec2 nodeVar81;
vec3 nodeVar82;
vec2 nodeVar83;
vec3 nodeVar84;
vec3 nodeVar85;
vec2 nodeVar86;
vec2 nodeVar87;
vec2 nodeVar88;
vec2 nodeVar89;
vec2 nodeVar90;
bool nodeVar91;
vec2 nodeVar92;
vec2 nodeVar93;
bool nodeVar94;
vec2 nodeVar95;
vec4 nodeVar96;
vec4 nodeVar97;
vec2 nodeVar98;
vec4 nodeVar99;
vec2 nodeVar100;
vec2 nodeVar101;
vec2 nodeVar102;
vec4 nodeVar103;
vec2 nodeVar104;
vec2 nodeVar105;
vec2 nodeVar106;
vec4 nodeVar107;
vec4 nodeVar108;
vec3 nodeVar109;
vec3 nodeVar110;
float nodeVar111;
vec3 nodeVar112;
float nodeVar113;
vec2 nodeVar114;
vec2 nodeVar115;
bool nodeVar116;
vec2 nodeVar117;
vec4 nodeVar118;
vec2 nodeVar119;
vec2 nodeVar120;
vec2 nodeVar121;
vec2 nodeVar122;
vec2 nodeVar123;
bool nodeVar124;
vec2 nodeVar125;
vec4 nodeVar126;
vec2 nodeVar127;
vec2 nodeVar128;
bool nodeVar129;
vec2 nodeVar130;
vec4 nodeVar131;
vec2 nodeVar132;
vec2 nodeVar133;
vec2 nodeVar134;
vec4 nodeVar135;
vec4 nodeVar136;
float nodeVar137;
vec2 nodeVar138;
vec2 nodeVar139;
vec4 nodeVar140;
vec2 nodeVar141;
vec2 nodeVar142;
vec2 nodeVar143;
vec4 nodeVar144;
vec2 nodeVar145;
vec2 nodeVar146;
vec2 nodeVar147;
vec4 nodeVar148;
vec4 nodeVar149;
float nodeVar150;
float nodeVar151;
vec3 nodeVar152;
float nodeVar153;
vec3 nodeVar154;
vec3 nodeVar155;
float nodeVar156;
float nodeVar157;
float nodeVar158;
vec3 nodeVar159;
vec2 nodeVar160;
vec2 nodeVar161;
vec2 nodeVar162;
vec2 nodeVar163;
vec4 nodeVar164;
vec4 nodeVar165;
float nodeVar166;
vec3 nodeVar167;
float nodeVar168;
float nodeVar169;
float nodeVar170;
float nodeVar171;
float nodeVar172;
vec3 nodeVar173;
float nodeVar174;
float nodeVar175;
float nodeVar176;
float nodeVar177;
float nodeVar178;
float nodeVar179;
float nodeVar180;
float nodeVar181;
vec3 nodeVar182;
float nodeVar183;
vec3 nodeVar184;
vec2 nodeVar185;
vec2 nodeVar186;
vec2 nodeVar187;
vec2 nodeVar188;
vec4 nodeVar189;
vec4 nodeVar190;
float nodeVar191;
float nodeVar192;
vec3 nodeVar193;
float nodeVar194;
vec3 nodeVar195;
vec3 nodeVar196;
vec3 nodeVar197;
vec3 nodeVar198;
vec2 nodeVar199;
vec4 nodeVar200;
vec2 nodeVar201;
vec2 nodeVar202;
bool nodeVar203;
vec2 nodeVar204;
vec4 nodeVar205;
vec2 nodeVar206;
vec2 nodeVar207;
vec2 nodeVar208;
vec4 nodeVar209;
vec4 nodeVar210;
float nodeVar211;
vec3 nodeVar212;
vec4 nodeVar213;
vec3 nodeVar214;
vec3 nodeVar215;
vec3 nodeVar216;
float nodeVar217;
float nodeVar218;
float nodeVar219;
float nodeVar220;
float nodeVar221;
float nodeVar222;
vec3 nodeVar223;
float nodeVar224;
float nodeVar225;
float nodeVar226;
float nodeVar227;
float nodeVar228;
vec3 nodeVar229;
vec3 nodeVar230;
vec3 nodeVar231;
vec3 nodeVar232;
float nodeVar233;
float nodeVar234;
vec3 nodeVar235;
float nodeVar236;
vec3 nodeVar237;
float nodeVar238;
vec3 nodeVar239;
vec3 nodeVar240;
vec3 nodeVar241;
vec3 nodeVar242;
float nodeVar243;
vec3 nodeVar244;
vec3 nodeVar245;
vec3 nodeVar246;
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
nodeVar5 = sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) );
nodeVar6 = 1000000.0;
nodeVar7 = 1000000.0;
for ( int i = 0; i < 4; i ++ ) {
nodeVar8 = ( ( nodeUniform9 * vec3( nodeVar0, nodeVar5 ) ) * vec3( 1.0, nodeUniform10, 1.0 ) );
nodeVar9 = fn( nodeVar8, sqrt( dot( nodeVar8.xz, nodeVar8.xz ) ), sqrt( ( dot( nodeVar8.xz, nodeVar8.xz ) + ( nodeVar8.y * nodeVar8.y ) ) ) );
nodeVar10 = vec2( ( ( nodeVar9.x * nodeUniform12.x ) + nodeUniform13 ), clamp( ( ( - ( nodeVar9.y * nodeUniform12.y ) ) + 0.5 ), nodeUniform14, ( 1.0 - nodeUniform14 ) ) );
nodeVar12 = bool( nodeUniform15 );
if ( nodeVar12 ) {
nodeVar13 = nodeVar10;
nodeVar11 = vec2( nodeVar13.x, 1.0 - nodeVar13.y );
} else {
nodeVar11 = nodeVar10;
}
nodeVar14 = textureLod( nodeUniform11, nodeVar11, nodeUniform16 );
nodeVar15 = nodeVar14;
nodeVar16 = ( nodeVar15.x - 0.5 );
float nodeConst6 = ( ( nodeVar16 * nodeUniform5 ) + 1.0 );
nodeVar17 = ( sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst6 * nodeConst6 ) ), 0.0 ) ) - nodeVar5 );
float nodeConst7 = sqrt( dot( nodeVar8.xz, nodeVar8.xz ) );
if ( ( ( ( ( ( max( nodeVar15.w, ( ( ( 1.0 - nodeVar15.x ) / 6.0 ) - ( nodeUniform8.z * ( nodeConst7 * nodeConst7 ) ) ) ) * nodeUniform8.x ) + nodeUniform8.y ) / ( nodeConst7 + 0.000001 ) ) * nodeVar4 ) > nodeVar5 ) ) {
break;
}
nodeVar6 = ( nodeVar6 * ( nodeVar17 / ( nodeVar7 - nodeVar17 ) ) );
if ( ( ( abs( nodeVar17 ) * nodeVar5 ) < ( nodeUniform6 * 0.1 ) ) ) {
nodeVar2 = normalize( vec3( nodeVar0, ( nodeVar5 + nodeVar6 ) ) );
nodeVar3 = 1.0;
break;
}
nodeVar5 = ( nodeVar5 + nodeVar6 );
nodeVar7 = nodeVar17;
}
}
if ( ( nodeVar3 == 0.0 ) ) {
nodeVar18 = length( nodeVar0 );
nodeVar19 = ( nodeVar18 > ( nodeConst2 - nodeUniform6 ) );
nodeVar20 = sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst4 * nodeConst4 ) ), 0.0 ) );
if ( nodeVar19 ) {
nodeVar21 = ( - nodeVar20 );
} else {
nodeVar21 = ( sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + ( nodeConst2 * nodeConst2 ) ), 0.0 ) ) - 0.00001 );
}
nodeVar22 = nodeVar21;
nodeVar23 = ( nodeVar20 - nodeVar22 );
nodeVar24 = ( nodeUniform9 * vec3( nodeVar0, nodeVar20 ) );
nodeVar25 = ( ( nodeUniform9 * vec3( 0.0, 0.0, -1.0 ) ) * vec3( nodeVar23 ) );
nodeVar26 = ( nodeVar23 * nodeVar18 );
if ( nodeVar19 ) {
nodeVar27 = ( ( nodeUniform6 * 0.5 ) / nodeUniform10 );
} else {
nodeVar27 = 0.0;
}
nodeVar28 = nodeVar27;
nodeVar29 = clamp( ceil( ( nodeVar26 / nodeUniform17 ) ), 2.0, nodeUniform18 );
nodeVar30 = ( nodeUniform6 * 0.1 );
nodeVar31 = ( 1.0 / nodeVar29 );
nodeVar32 = 1.0;
nodeVar33 = 1000000000.0;
nodeVar34 = 0.0;
nodeVar35 = 0.0;
nodeVar36 = 0.0;
nodeVar37 = 1000000000.0;
nodeVar38 = 0.0;
while ( ( ( nodeVar32 <= nodeVar29 ) && ( nodeVar37 > ( - nodeVar28 ) ) ) ) {
nodeVar39 = ( nodeVar32 * nodeVar31 );
nodeVar40 = ( nodeVar24 + ( nodeVar25 * vec3( nodeVar39 ) ) );
nodeVar41 = sqrt( ( dot( nodeVar40.xz, nodeVar40.xz ) + ( nodeVar40.y * nodeVar40.y ) ) );
nodeVar42 = ( nodeVar40 * vec3( 1.0, nodeUniform10, 1.0 ) );
nodeVar43 = fn( nodeVar42, sqrt( dot( nodeVar42.xz, nodeVar42.xz ) ), sqrt( ( dot( nodeVar42.xz, nodeVar42.xz ) + ( nodeVar42.y * nodeVar42.y ) ) ) );
nodeVar44 = vec2( ( ( nodeVar43.x * nodeUniform12.x ) + nodeUniform13 ), clamp( ( ( - ( nodeVar43.y * nodeUniform12.y ) ) + 0.5 ), nodeUniform14, ( 1.0 - nodeUniform14 ) ) );
nodeVar12 = bool( nodeUniform15 );
if ( nodeVar12 ) {
nodeVar46 = nodeVar44;
nodeVar45 = vec2( nodeVar46.x, 1.0 - nodeVar46.y );
} else {
nodeVar45 = nodeVar44;
}
nodeVar47 = textureLod( nodeUniform11, nodeVar45, nodeUniform16 );
nodeVar48 = nodeVar47;
nodeVar49 = ( nodeVar48.x - 0.5 );
float nodeConst8 = sqrt( dot( nodeVar42.xz, nodeVar42.xz ) );
nodeVar33 = ( ( ( ( ( max( nodeVar48.w, ( ( ( 1.0 - nodeVar48.x ) / 6.0 ) - ( nodeUniform8.z * ( nodeConst8 * nodeConst8 ) ) ) ) * nodeUniform8.x ) + nodeUniform8.y ) / ( nodeConst8 + 0.000001 ) ) * nodeVar26 ) - ( dot( nodeVar40, nodeVar25 ) / nodeVar41 ) );
nodeVar50 = ( nodeVar41 - ( ( nodeVar49 * nodeUniform5 ) + 1.0 ) );
if ( ( ( nodeVar50 < nodeVar37 ) && ( nodeVar37 > 0.0 ) ) ) {
nodeVar38 = nodeVar39;
nodeVar35 = nodeVar34;
nodeVar36 = nodeVar50;
}
nodeVar37 = min( nodeVar37, nodeVar50 );
nodeVar51 = floor( ( clamp( ( ( nodeVar50 - min( nodeVar37, nodeVar28 ) ) / max( nodeVar33, 1e-9 ) ), 0.0, 1.0 ) * nodeVar29 ) );
if ( ( nodeVar51 > 0.0 ) ) {
nodeVar52 = 0.0;
} else {
nodeVar52 = nodeVar50;
}
nodeVar34 = nodeVar52;
nodeVar32 = ( nodeVar32 + ( nodeVar51 + 1.0 ) );
}
if ( ( nodeVar37 <= 0.0 ) ) {
nodeVar53 = ( nodeVar38 - nodeVar31 );
nodeVar54 = nodeVar38;
nodeVar38 = ( nodeVar38 - ( nodeVar31 * 0.5 ) );
if ( ( nodeUniform7 > 0.0 ) ) {
nodeVar55 = nodeVar36;
nodeVar56 = ( ( - sign( nodeVar35 ) ) + 4.0 );
while ( ( ( nodeVar56 > 0.0 ) && ( abs( nodeVar55 ) > nodeVar30 ) ) ) {
nodeVar57 = mix( nodeVar53, nodeVar54, ( nodeVar35 / max( ( nodeVar35 - nodeVar36 ), 1e-9 ) ) );
nodeVar58 = ( nodeVar24 + ( nodeVar25 * vec3( nodeVar57 ) ) );
nodeVar59 = sqrt( ( dot( nodeVar58.xz, nodeVar58.xz ) + ( nodeVar58.y * nodeVar58.y ) ) );
nodeVar60 = ( nodeVar58 * vec3( 1.0, nodeUniform10, 1.0 ) );
nodeVar61 = fn( nodeVar60, sqrt( dot( nodeVar60.xz, nodeVar60.xz ) ), sqrt( ( dot( nodeVar60.xz, nodeVar60.xz ) + ( nodeVar60.y * nodeVar60.y ) ) ) );
nodeVar62 = vec2( ( ( nodeVar61.x * nodeUniform12.x ) + nodeUniform13 ), clamp( ( ( - ( nodeVar61.y * nodeUniform12.y ) ) + 0.5 ), nodeUniform14, ( 1.0 - nodeUniform14 ) ) );
nodeVar12 = bool( nodeUniform15 );
if ( nodeVar12 ) {
nodeVar64 = nodeVar62;
nodeVar63 = vec2( nodeVar64.x, 1.0 - nodeVar64.y );
} else {
nodeVar63 = nodeVar62;
}
nodeVar65 = textureLod( nodeUniform11, nodeVar63, nodeUniform16 );
nodeVar66 = nodeVar65;
nodeVar67 = ( nodeVar66.x - 0.5 );
nodeVar55 = ( nodeVar59 - ( ( nodeVar67 * nodeUniform5 ) + 1.0 ) );
if ( ( nodeVar55 <= 0.0 ) ) {
nodeVar54 = nodeVar57;
nodeVar36 = nodeVar55;
} else {
nodeVar53 = nodeVar57;
nodeVar35 = nodeVar55;
}
nodeVar56 = ( nodeVar56 - 1.0 );
}
if ( ( nodeVar35 > 0.0 ) ) {
nodeVar68 = mix( nodeVar53, nodeVar54, ( nodeVar35 / max( ( nodeVar35 - nodeVar36 ), 1e-9 ) ) );
} else {
nodeVar68 = nodeVar54;
}
nodeVar38 = nodeVar68;
}
}
nodeVar2 = normalize( vec3( nodeVar0, mix( nodeVar20, nodeVar22, nodeVar38 ) ) );
if ( nodeVar19 ) {
vec2 nodeConst9 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar69 = clamp( ( ( - ( nodeVar37 / ( nodeUniform6 * length( ( ( nodeUniform0.xy * vec2( nodeConst9.x ) ) + ( nodeUniform0.zw * vec2( nodeConst9.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
} else {
nodeVar69 = 1.0;
}
nodeVar3 = nodeVar69;
}
} else {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar70 = nodeVar0;
} else {
nodeVar70 = normalize( nodeVar0 );
}
nodeVar2 = vec3( nodeVar70, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar3 = 1.0;
if ( ( ! nodeVar1 ) ) {
vec2 nodeConst10 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar3 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform6 * length( ( ( nodeUniform0.xy * vec2( nodeConst10.x ) ) + ( nodeUniform0.zw * vec2( nodeConst10.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
}
nodeVar71 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar72 = ( nodeUniform9 * nodeVar2 );
nodeVar73 = normalize( ( nodeVar72 * vec3( 1.0, nodeUniform10, 1.0 ) ) );
nodeVar74 = normalize( ( nodeVar72 * vec3( nodeUniform10, 1.0, nodeUniform10 ) ) );
nodeVar75 = sqrt( dot( nodeVar73.xz, nodeVar73.xz ) );
nodeVar76 = max( nodeVar75, 0.0001 );
nodeVar77 = normalize( vec3( ( nodeVar74.z + 1e-9 ), 0.0, ( - nodeVar74.x ) ) );
nodeVar78 = cross( nodeVar74, nodeVar77 );
nodeVar79 = fn( nodeVar73, nodeVar75, 1.0 );
vec2 nodeConst11 = ( ( nodeUniform0.xy * vec2( vec2( 1.0, 0.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 1.0, 0.0 ).y ) ) );
float nodeConst12 = max( nodeVar2.z, 0.0 );
vec2 nodeConst13 = ( - ( nodeVar2.xy * vec2( inversesqrt( max( ( nodeConst12 * nodeConst12 ), ( nodeUniform6 + nodeUniform5 ) ) ) ) ) );
nodeVar80 = ( nodeUniform9 * vec3( nodeConst11, dot( nodeConst11, nodeConst13 ) ) );
nodeVar81 = ( vec2( dot( nodeVar80, nodeVar77 ), dot( nodeVar80, nodeVar78 ) ) * vec2( nodeUniform6 ) );
vec2 nodeConst14 = ( ( nodeUniform0.xy * vec2( vec2( 0.0, 1.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 0.0, 1.0 ).y ) ) );
nodeVar82 = ( nodeUniform9 * vec3( nodeConst14, dot( nodeConst14, nodeConst13 ) ) );
nodeVar83 = ( vec2( dot( nodeVar82, nodeVar77 ), dot( nodeVar82, nodeVar78 ) ) * vec2( nodeUniform6 ) );
nodeVar84 = vec3( dot( nodeUniform19, nodeVar77 ), dot( nodeUniform19, nodeVar78 ), dot( nodeUniform19, nodeVar74 ) );
nodeVar85 = vec3( dot( nodeUniform20, nodeVar77 ), dot( nodeUniform20, nodeVar78 ), dot( nodeUniform20, nodeVar74 ) );
nodeVar86 = vec2( ( ( nodeVar79.x * nodeUniform12.x ) + nodeUniform13 ), clamp( ( ( - ( nodeVar79.y * nodeUniform12.y ) ) + 0.5 ), nodeUniform14, ( 1.0 - nodeUniform14 ) ) );
nodeVar87 = ( nodeUniform12 * vec2( ( 1.0 / max( nodeVar76, 0.125 ) ), -1.0 ) );
nodeVar88 = ( nodeVar81 * nodeVar87 );
nodeVar89 = ( nodeVar83 * nodeVar87 );
nodeVar90 = ( ( nodeVar88 * nodeVar88 ) + ( nodeVar89 * nodeVar89 ) );
nodeVar91 = ( dot( nodeVar90, ( nodeUniform21 * nodeUniform21 ) ) < 2.1025 );
nodeVar92 = nodeVar86;
nodeVar94 = bool( nodeUniform23 );
if ( nodeVar94 ) {
nodeVar95 = nodeVar92;
nodeVar93 = vec2( nodeVar95.x, 1.0 - nodeVar95.y );
} else {
nodeVar93 = nodeVar92;
}
nodeVar96 = textureGrad( nodeUniform22, nodeVar93, nodeVar88, nodeVar89 );
nodeVar97 = nodeVar96;
nodeVar98 = nodeVar86;
if ( nodeVar91 ) {
nodeVar100 = nodeVar98;
nodeVar12 = bool( nodeUniform15 );
if ( nodeVar12 ) {
nodeVar102 = nodeVar100;
nodeVar101 = vec2( nodeVar102.x, 1.0 - nodeVar102.y );
} else {
nodeVar101 = nodeVar100;
}
nodeVar103 = textureLod( nodeUniform11, nodeVar101, 0.0 );
nodeVar99 = nodeVar103;
} else {
nodeVar104 = nodeVar98;
nodeVar12 = bool( nodeUniform15 );
if ( nodeVar12 ) {
nodeVar106 = nodeVar104;
nodeVar105 = vec2( nodeVar106.x, 1.0 - nodeVar106.y );
} else {
nodeVar105 = nodeVar104;
}
nodeVar107 = textureGrad( nodeUniform11, nodeVar105, nodeVar88, nodeVar89 );
nodeVar99 = nodeVar107;
}
nodeVar108 = nodeVar99;
nodeVar109 = nodeVar97.xyz;
vec4 nodeConst15 = vec4( nodeVar108.x, ( nodeVar108.yz * nodeVar87 ), nodeVar108.w );
nodeVar110 = normalize( vec3( ( - ( nodeConst15.yz * vec2( nodeUniform24 ) ) ), 1.0 ) );
nodeVar111 = 0.0;
nodeVar112 = vec3( 0.0, 0.0, 0.0 );
nodeVar111 = 1.0;
nodeVar113 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar84.z ) ) * nodeUniform25 );
if ( ( nodeVar113 > 0.0 ) ) {
nodeVar114 = nodeVar86;
nodeVar116 = bool( nodeUniform27 );
if ( nodeVar116 ) {
nodeVar117 = nodeVar114;
nodeVar115 = vec2( nodeVar117.x, 1.0 - nodeVar117.y );
} else {
nodeVar115 = nodeVar114;
}
nodeVar118 = textureGrad( nodeUniform26, nodeVar115, nodeVar88, nodeVar89 );
nodeVar112 = ( nodeVar112 + ( nodeVar118.xyz * vec3( nodeVar113 ) ) );
}
float nodeConst16 = mix( 0.0001, nodeUniform14, nodeUniform29 );
nodeVar119 = vec2( ( ( nodeVar79.x * nodeUniform12.x ) + nodeUniform28 ), clamp( ( ( - ( nodeVar79.y * nodeUniform12.y ) ) + 0.5 ), nodeConst16, ( 1.0 - nodeConst16 ) ) );
nodeVar120 = ( nodeUniform12 * vec2( ( 1.0 / max( nodeVar76, 0.125 ) ), -1.0 ) );
nodeVar121 = ( nodeVar81 * nodeVar120 );
nodeVar122 = ( nodeVar83 * nodeVar120 );
nodeVar123 = ( ( nodeVar121 * nodeVar121 ) + ( nodeVar122 * nodeVar122 ) );
nodeVar124 = ( dot( nodeVar123, ( nodeUniform21 * nodeUniform21 ) ) < 2.1025 );
nodeVar125 = nodeVar119;
if ( nodeVar124 ) {
nodeVar127 = nodeVar125;
nodeVar129 = bool( nodeUniform31 );
if ( nodeVar129 ) {
nodeVar130 = nodeVar127;
nodeVar128 = vec2( nodeVar130.x, 1.0 - nodeVar130.y );
} else {
nodeVar128 = nodeVar127;
}
nodeVar131 = textureLod( nodeUniform30, nodeVar128, 0.0 );
nodeVar126 = nodeVar131;
} else {
nodeVar132 = nodeVar125;
nodeVar129 = bool( nodeUniform31 );
if ( nodeVar129 ) {
nodeVar134 = nodeVar132;
nodeVar133 = vec2( nodeVar134.x, 1.0 - nodeVar134.y );
} else {
nodeVar133 = nodeVar132;
}
nodeVar135 = textureGrad( nodeUniform30, nodeVar133, nodeVar121, nodeVar122 );
nodeVar126 = nodeVar135;
}
nodeVar136 = nodeVar126;
nodeVar137 = ( nodeVar136.x * nodeVar136.w );
nodeVar138 = ( ( nodeVar84.xy * vec2( min( ( nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2( max( nodeVar84.z, 0.3 ) ) );
nodeVar139 = ( nodeVar119 + ( nodeVar138 * nodeVar120 ) );
if ( nodeVar124 ) {
nodeVar141 = nodeVar139;
nodeVar129 = bool( nodeUniform31 );
if ( nodeVar129 ) {
nodeVar143 = nodeVar141;
nodeVar142 = vec2( nodeVar143.x, 1.0 - nodeVar143.y );
} else {
nodeVar142 = nodeVar141;
}
nodeVar144 = textureLod( nodeUniform30, nodeVar142, 0.0 );
nodeVar140 = nodeVar144;
} else {
nodeVar145 = nodeVar139;
nodeVar129 = bool( nodeUniform31 );
if ( nodeVar129 ) {
nodeVar147 = nodeVar145;
nodeVar146 = vec2( nodeVar147.x, 1.0 - nodeVar147.y );
} else {
nodeVar146 = nodeVar145;
}
nodeVar148 = textureGrad( nodeUniform30, nodeVar146, nodeVar121, nodeVar122 );
nodeVar140 = nodeVar148;
}
nodeVar149 = nodeVar140;
nodeVar150 = ( nodeVar149.x * nodeVar149.w );
if ( ( nodeUniform33 > 0.0 ) ) {
nodeVar151 = mix( 1.0, sqrt( max( nodeVar85.z, 0.0 ) ), nodeUniform33 );
} else {
nodeVar151 = 1.0;
}
nodeVar152 = ( nodeUniform32 * vec3( nodeVar151 ) );
nodeVar153 = ( nodeVar84.z - nodeUniform34 );
float nodeConst17 = max( nodeVar153, 0.0 );
nodeVar154 = clamp( ( vec3( 1.0 ) - ( nodeUniform35 * vec3( ( inversesqrt( ( ( ( nodeConst17 + nodeUniform36.y ) * nodeConst17 ) + nodeUniform36.z ) ) * 0.15909090909090906 ) ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar155 = ( nodeVar154 * nodeVar154 );
nodeVar152 = ( nodeVar152 * ( ( nodeVar155 * nodeVar155 ) * vec3( clamp( ( ( nodeVar153 / 0.1 ) + 1.0 ), 0.0, 1.0 ) ) ) );
float nodeConst18 = dot( nodeVar110, nodeVar84 );
float nodeConst19 = clamp( ( nodeConst18 + nodeUniform37.x ), 0.0, ( nodeUniform37.x * 2.0 ) );
nodeVar156 = max( nodeConst18, ( ( nodeConst19 * nodeConst19 ) * nodeUniform37.y ) );
nodeVar157 = ( 1.0 - ( nodeVar150 * 0.7 ) );
float nodeConst20 = clamp( dot( nodeVar72, nodeUniform38 ), 0.0, 1.0 );
nodeVar158 = ( nodeConst20 * nodeConst20 );
float nodeConst21 = ( ( ( max( nodeConst15.w, ( ( ( 1.0 - nodeConst15.x ) / 6.0 ) - ( nodeUniform8.z * ( nodeVar76 * nodeVar76 ) ) ) ) * nodeUniform8.x ) + nodeUniform8.y ) / ( nodeVar76 + 0.000001 ) );
if ( ( ( nodeVar156 > 0.0 ) && ( ( ( ( nodeConst21 * nodeConst21 ) * ( 1.0 - nodeVar158 ) ) > nodeVar158 ) && ( ( nodeUniform39 * nodeUniform5 ) > 0.0 ) ) ) ) {
nodeVar159 = ( nodeVar72 * vec3( 1.0, nodeUniform10, 1.0 ) );
nodeVar160 = fn( nodeVar159, sqrt( dot( nodeVar159.xz, nodeVar159.xz ) ), sqrt( ( dot( nodeVar159.xz, nodeVar159.xz ) + ( nodeVar159.y * nodeVar159.y ) ) ) );
nodeVar161 = vec2( ( ( nodeVar160.x * nodeUniform12.x ) + nodeUniform13 ), clamp( ( ( - ( nodeVar160.y * nodeUniform12.y ) ) + 0.5 ), nodeUniform14, ( 1.0 - nodeUniform14 ) ) );
nodeVar12 = bool( nodeUniform15 );
if ( nodeVar12 ) {
nodeVar163 = nodeVar161;
nodeVar162 = vec2( nodeVar163.x, 1.0 - nodeVar163.y );
} else {
nodeVar162 = nodeVar161;
}
nodeVar164 = textureLod( nodeUniform11, nodeVar162, nodeUniform16 );
nodeVar165 = nodeVar164;
nodeVar166 = ( nodeVar165.x - 0.5 );
nodeVar167 = ( nodeVar72 * vec3( ( ( nodeVar166 * nodeUniform5 ) + 1.0 ) ) );
nodeVar168 = dot( nodeVar167, nodeUniform38 );
nodeVar169 = ( sqrt( max( ( ( ( nodeVar168 * nodeVar168 ) + ( nodeConst4 * nodeConst4 ) ) - dot( nodeVar167, nodeVar167 ) ), 0.0 ) ) - nodeVar168 );
nodeVar170 = clamp( nodeVar169, nodeUniform6, ( sqrt( nodeUniform5 ) * 2.0 ) );
float nodeConst22 = dot( nodeVar72, nodeUniform38 );
nodeVar171 = ( nodeVar170 * sqrt( max( ( 1.0 - ( nodeConst22 * nodeConst22 ) ), 0.0 ) ) );
nodeVar172 = clamp( ceil( ( nodeVar171 / nodeUniform17 ) ), 2.0, min( nodeUniform18, max( ceil( ( nodeUniform18 * 0.5 ) ), 8.0 ) ) );
nodeVar173 = ( nodeUniform38 * vec3( nodeVar170 ) );
if ( ( nodeVar169 > nodeVar170 ) ) {
nodeVar174 = 1.001;
} else {
nodeVar174 = 0.999;
}
nodeVar175 = nodeVar174;
nodeVar176 = ( 0.98 / ( nodeVar172 * nodeVar172 ) );
nodeVar177 = 1.0;
nodeVar178 = ( ( ( nodeVar177 * nodeVar177 ) * nodeVar176 ) + 0.02 );
nodeVar179 = 1000000000.0;
nodeVar180 = 0.0;
nodeVar181 = ( nodeVar170 * -0.09 );
while ( ( ( nodeVar178 < nodeVar175 ) && ( nodeVar180 > nodeVar181 ) ) ) {
nodeVar182 = ( nodeVar167 + ( nodeVar173 * vec3( nodeVar178 ) ) );
nodeVar183 = sqrt( ( dot( nodeVar182.xz, nodeVar182.xz ) + ( nodeVar182.y * nodeVar182.y ) ) );
nodeVar184 = ( nodeVar182 * vec3( 1.0, nodeUniform10, 1.0 ) );
nodeVar185 = fn( nodeVar184, sqrt( dot( nodeVar184.xz, nodeVar184.xz ) ), sqrt( ( dot( nodeVar184.xz, nodeVar184.xz ) + ( nodeVar184.y * nodeVar184.y ) ) ) );
nodeVar186 = vec2( ( ( nodeVar185.x * nodeUniform12.x ) + nodeUniform13 ), clamp( ( ( - ( nodeVar185.y * nodeUniform12.y ) ) + 0.5 ), nodeUniform14, ( 1.0 - nodeUniform14 ) ) );
if ( nodeVar12 ) {
nodeVar188 = nodeVar186;
nodeVar187 = vec2( nodeVar188.x, 1.0 - nodeVar188.y );
} else {
nodeVar187 = nodeVar186;
}
nodeVar189 = textureLod( nodeUniform11, nodeVar187, nodeUniform16 );
nodeVar190 = nodeVar189;
nodeVar191 = ( nodeVar190.x - 0.5 );
float nodeConst23 = sqrt( dot( nodeVar184.xz, nodeVar184.xz ) );
nodeVar179 = ( ( ( ( ( max( nodeVar190.w, ( ( ( 1.0 - nodeVar190.x ) / 6.0 ) - ( nodeUniform8.z * ( nodeConst23 * nodeConst23 ) ) ) ) * nodeUniform8.x ) + nodeUniform8.y ) / ( nodeConst23 + 0.000001 ) ) * nodeVar171 ) - ( dot( nodeVar182, nodeVar173 ) / nodeVar183 ) );
nodeVar192 = ( nodeVar183 - ( ( nodeVar191 * nodeUniform5 ) + 1.0 ) );
nodeVar180 = min( nodeVar180, ( nodeVar192 / nodeVar178 ) );
nodeVar177 = ( max( nodeVar177, floor( sqrt( ( ( clamp( ( ( nodeVar192 - ( nodeVar180 * nodeVar178 ) ) / max( ( nodeVar179 + nodeVar180 ), 1e-9 ) ), 0.0, 1.0 ) / nodeVar176 ) + ( nodeVar177 * nodeVar177 ) ) ) ) ) + 1.0 );
nodeVar178 = ( ( ( nodeVar177 * nodeVar177 ) * nodeVar176 ) + 0.02 );
}
nodeVar157 = ( nodeVar157 * mix( smoothstep( 0.0, 1.0, ( 1.0 - ( nodeVar180 / nodeVar181 ) ) ), 1.0, nodeUniform40 ) );
}
nodeVar193 = ( nodeVar152 * vec3( nodeVar157 ) );
float nodeConst24 = ( nodeVar84.z - nodeUniform34 );
float nodeConst25 = clamp( ( nodeConst24 + 0.1 ), 0.0, 0.2 );
nodeVar194 = max( nodeConst24, ( ( nodeConst25 * nodeConst25 ) * 2.5 ) );
nodeVar195 = ( ( nodeUniform41 * vec3( ( nodeVar194 / ( nodeVar194 + 0.35 ) ) ) ) * nodeUniform32 );
float nodeConst26 = dot( vec3( 0.0, 0.0, 1.0 ), nodeVar84 );
float nodeConst27 = clamp( ( nodeConst26 + nodeUniform37.x ), 0.0, ( nodeUniform37.x * 2.0 ) );
nodeVar196 = mix( ( ( ( ( nodeVar109 * vec3( nodeVar156 ) ) * nodeVar193 ) + ( nodeVar109 * ( nodeUniform42 + nodeVar195 ) ) ) + nodeVar112 ), ( ( nodeVar152 * ( vec3( ( ( ( nodeVar137 - nodeVar150 ) * 0.36 ) + 1.0 ) ) * vec3( max( nodeConst26, ( ( nodeConst27 * nodeConst27 ) * nodeUniform37.y ) ) ) ) ) + ( nodeVar195 + vec3( nodeUniform43 ) ) ), nodeVar137 );
if ( ( ( max( nodeVar196.x, max( nodeVar196.y, nodeVar196.z ) ) > 0.7 ) && ( nodeUniform44 > 1.01 ) ) ) {
nodeVar197 = max( ( nodeVar196 - vec3( 0.7 ) ), 0.0 );
float nodeConst28 = ( nodeUniform44 - 0.7 );
nodeVar196 = ( min( nodeVar196, 0.7 ) + ( ( nodeVar197 * ( ( nodeVar197 * vec3( ( 0.30000000000000004 / ( nodeConst28 * nodeConst28 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar197 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar198 = normalize( ( ( nodeVar84 + nodeVar85 ) + vec3( 0.0, 0.0, 0.00001 ) ) );
if ( ( ( dot( nodeVar110, nodeVar198 ) > 0.8 ) && ( nodeVar111 > 0.0 ) ) ) {
nodeVar199 = nodeVar86;
if ( nodeVar91 ) {
nodeVar201 = nodeVar199;
nodeVar203 = bool( nodeUniform46 );
if ( nodeVar203 ) {
nodeVar204 = nodeVar201;
nodeVar202 = vec2( nodeVar204.x, 1.0 - nodeVar204.y );
} else {
nodeVar202 = nodeVar201;
}
nodeVar205 = textureLod( nodeUniform45, nodeVar202, 0.0 );
nodeVar200 = nodeVar205;
} else {
nodeVar206 = nodeVar199;
nodeVar203 = bool( nodeUniform46 );
if ( nodeVar203 ) {
nodeVar208 = nodeVar206;
nodeVar207 = vec2( nodeVar208.x, 1.0 - nodeVar208.y );
} else {
nodeVar207 = nodeVar206;
}
nodeVar209 = textureGrad( nodeUniform45, nodeVar207, nodeVar88, nodeVar89 );
nodeVar200 = nodeVar209;
}
nodeVar210 = nodeVar200;
nodeVar211 = dot( nodeVar110, nodeVar198 );
float nodeConst29 = ( 1.0 - max( dot( nodeVar84, nodeVar198 ), 0.0 ) );
float nodeConst30 = ( nodeConst29 * nodeConst29 );
nodeVar212 = ( ( ( ( ( vec3( 0.66, 0.58, 0.38 ) * vec3( ( pow( nodeVar211, ( 1.0 * 260.0 ) ) * ( 1.0 * 1.0 ) ) ) ) + ( vec3( 0.045, 0.08, 0.115 ) * vec3( pow( nodeVar211, 40.0 ) ) ) ) * vec3( ( ( ( ( nodeConst30 * nodeConst30 ) * 6.0 ) + 1.0 ) * smoothstep( 0.0, 0.2, dot( nodeVar110, nodeVar84 ) ) ) ) ) * nodeVar193 ) * vec3( ( ( nodeVar111 * nodeVar210.x ) * ( 1.0 - nodeVar137 ) ) ) );
nodeVar196 = ( nodeVar196 + ( max( ( vec3( 1.0 ) - nodeVar196 ), 0.0 ) * ( nodeVar212 / ( nodeVar212 + vec3( 1.0 ) ) ) ) );
}
nodeVar71 = nodeVar196;
}
nodeVar213 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar214 = vec3( 0.0, 0.0, 0.0 );
nodeVar215 = vec3( 1.0, 1.0, 1.0 );
float nodeConst31 = max( ( ( nodeUniform36.w + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform47 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst31 * nodeConst31 ) ) ) ) {
nodeVar216 = nodeVar2;
nodeVar217 = 0.0;
nodeVar218 = 1.0;
float nodeConst32 = max( nodeVar216.z, 0.0 );
nodeVar219 = ( inversesqrt( ( ( ( nodeConst32 + nodeUniform36.y ) * nodeConst32 ) + nodeUniform36.z ) ) * nodeVar218 );
nodeVar220 = 1.0;
if ( ( nodeVar3 < 1.0 ) ) {
nodeVar221 = max( ( length( nodeVar0 ) - 1.0 ), 0.0 );
nodeVar220 = mix( exp( min( ( - ( nodeVar221 * nodeUniform36.x ) ), 20.0 ) ), 1.0, clamp( ( ( nodeUniform48.y - 0.2 ) * 3.0 ), 0.0, 1.0 ) );
nodeVar217 = mix( nodeVar221, nodeVar217, nodeVar3 );
nodeVar218 = exp( min( ( - ( nodeVar217 * nodeUniform36.x ) ), 20.0 ) );
nodeVar216 = mix( vec3( normalize( nodeVar0 ), 0.0 ), nodeVar216, nodeVar3 );
float nodeConst33 = clamp( ( ( 1.0 - ( ( nodeVar221 + ( nodeUniform6 * 0.5 ) ) / nodeUniform36.w ) ) * 1.3 ), 0.0, 1.0 );
nodeVar219 = mix( ( exp( min( ( - ( nodeVar221 * nodeUniform36.x ) ), 20.0 ) ) * ( ( inversesqrt( ( ( ( 0.0 + nodeUniform36.y ) * 0.0 ) + nodeUniform36.z ) ) * ( nodeConst33 * nodeConst33 ) ) * 2.0 ) ), nodeVar219, nodeVar3 );
}
nodeVar222 = max( nodeVar216.z, 0.0 );
nodeVar223 = ( nodeUniform9 * nodeVar216 );
nodeVar224 = dot( nodeVar223, nodeUniform38 );
nodeVar225 = ( nodeVar224 - nodeUniform34 );
nodeVar226 = min( ( ( nodeUniform34 * ( ( nodeVar224 + nodeVar225 ) * 0.5 ) ) - dot( nodeUniform19, nodeUniform20 ) ), 1.0 );
float nodeConst34 = abs( nodeVar225 );
nodeVar227 = ( nodeVar218 * inversesqrt( ( ( ( nodeConst34 + nodeUniform36.y ) * nodeConst34 ) + nodeUniform36.z ) ) );
if ( ( nodeVar225 < 0.0 ) ) {
nodeVar227 = ( ( ( exp( min( ( - ( ( nodeVar217 - ( ( nodeVar225 * nodeVar225 ) * 0.5 ) ) * nodeUniform36.x ) ), 20.0 ) ) * inversesqrt( nodeUniform36.z ) ) * 2.0 ) - nodeVar227 );
}
nodeVar228 = ( ( nodeVar219 + nodeVar227 ) + 1e-9 );
nodeVar229 = ( nodeUniform49 * vec3( nodeVar219 ) );
float nodeConst35 = ( ( nodeVar226 * -0.62 ) + 1.0 );
float nodeConst36 = ( ( nodeVar226 * -0.97 ) + 1.0 );
nodeVar230 = ( ( ( ( nodeUniform50 * vec3( ( ( ( nodeVar226 * nodeVar226 ) + 1.0 ) * 0.1875 ) ) ) + ( ( ( nodeUniform48 * vec3( ( 0.15389999999999998 / ( nodeConst35 * nodeConst35 ) ) ) ) + ( nodeUniform51 * vec3( ( 0.01477500000000001 / ( nodeConst36 * nodeConst36 ) ) ) ) ) * vec3( nodeVar220 ) ) ) * ( vec3( 1.0 ) - exp( ( - ( nodeUniform49 * vec3( nodeVar228 ) ) ) ) ) ) * vec3( ( nodeVar219 / nodeVar228 ) ) );
if ( ( ( nodeVar228 > 6.0 ) && ( nodeVar227 < ( nodeVar219 * 2000.0 ) ) ) ) {
float nodeConst37 = max( nodeVar226, 0.0 );
float nodeConst38 = ( ( ( nodeConst37 * nodeConst37 ) * nodeConst37 ) * nodeConst37 );
nodeVar230 = ( nodeVar230 * exp( ( - ( ( ( nodeUniform35 * vec3( ( min( nodeVar219, nodeVar227 ) * ( ( ( nodeConst38 * nodeConst38 ) * 1.1 ) + 0.12 ) ) ) ) + ( nodeUniform52 * vec3( ( min( ( nodeVar228 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3( min( ( ( nodeVar228 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar231 = exp( ( - nodeVar229 ) );
nodeVar232 = ( nodeUniform53 * ( vec3( 1.0 ) - nodeVar231 ) );
float nodeConst39 = ( 1.0 - nodeVar222 );
nodeVar233 = ( ( ( nodeConst39 * nodeConst39 ) * nodeConst39 ) * nodeConst39 );
float nodeConst40 = ( nodeVar225 - ( ( nodeVar226 * nodeVar233 ) * 0.07 ) );
float nodeConst41 = clamp( ( nodeConst40 + 0.1 ), 0.0, 0.2 );
nodeVar234 = max( nodeConst40, ( ( nodeConst41 * nodeConst41 ) * 2.5 ) );
nodeVar235 = nodeUniform32;
nodeVar236 = mix( nodeUniform54.x, 1.0, nodeVar233 );
nodeVar237 = ( ( ( ( nodeVar230 + ( nodeVar232 * ( ( nodeUniform55 * vec3( nodeVar234 ) ) + ( nodeUniform41 * vec3( ( ( nodeVar234 / ( nodeVar234 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar235 ) + ( nodeVar232 * vec3( ( nodeUniform43 * 0.5 ) ) ) ) * vec3( nodeVar236 ) );
nodeVar238 = ( nodeVar236 * nodeUniform54.y );
nodeVar239 = nodeVar237;
float nodeConst42 = ( nodeUniform44 * 4.0 );
if ( ( ( max( nodeVar239.x, max( nodeVar239.y, nodeVar239.z ) ) > 0.7 ) && ( nodeConst42 > 1.01 ) ) ) {
nodeVar240 = max( ( nodeVar239 - vec3( 0.7 ) ), 0.0 );
float nodeConst43 = ( nodeConst42 - 0.7 );
nodeVar239 = ( min( nodeVar239, 0.7 ) + ( ( nodeVar240 * ( ( nodeVar240 * vec3( ( 0.30000000000000004 / ( nodeConst43 * nodeConst43 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar240 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar214 = nodeVar239;
nodeVar215 = mix( vec3( 1.0, 1.0, 1.0 ), nodeVar231, nodeVar238 );
if ( ( ( ! nodeVar1 ) || ( nodeUniform56 < 1.0 ) ) ) {
nodeVar241 = clamp( nodeVar214, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar242 = min( ( nodeVar241 * vec3( 12.92 ) ), max( ( ( pow( nodeVar241, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar243 = max( nodeVar242.x, max( nodeVar242.y, nodeVar242.z ) );
nodeVar213 = ( vec4( ( nodeVar242 / vec3( max( nodeVar243, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar243 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar244 = ( ( nodeVar71 * nodeVar215 ) + nodeVar214 );
vec3 nodeConst44 = ( nodeVar215 + nodeVar214 );
float nodeConst45 = max( nodeConst44.x, max( nodeConst44.y, nodeConst44.z ) );
if ( ( ( max( nodeVar244.x, max( nodeVar244.y, nodeVar244.z ) ) > 0.7 ) && ( nodeConst45 > 1.01 ) ) ) {
nodeVar245 = max( ( nodeVar244 - vec3( 0.7 ) ), 0.0 );
float nodeConst46 = ( nodeConst45 - 0.7 );
nodeVar244 = ( min( nodeVar244, 0.7 ) + ( ( nodeVar245 * ( ( nodeVar245 * vec3( ( 0.30000000000000004 / ( nodeConst46 * nodeConst46 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar245 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar246 = clamp( nodeVar244, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar213 = mix( nodeVar213, vec4( min( ( nodeVar246 * vec3( 12.92 ) ), max( ( ( pow( nodeVar246, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform56 ) );
}
// result
fragColor = nodeVar213;
}
