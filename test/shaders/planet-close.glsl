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
vec3 nodeUniform10;
vec4 nodeUniform11;
float nodeUniform12;
uint nodeUniform14;
vec2 nodeUniform15;
float nodeUniform16;
uint nodeUniform19;
vec2 nodeUniform20;
float nodeUniform21;
float nodeUniform22;
vec2 nodeUniform23;
uint nodeUniform25;
uint nodeUniform27;
float nodeUniform28;
float nodeUniform29;
float nodeUniform30;
float nodeUniform31;
uint nodeUniform33;
uint nodeUniform35;
vec3 nodeUniform36;
float nodeUniform37;
float nodeUniform38;
float nodeUniform39;
vec2 nodeUniform40;
float nodeUniform41;
float nodeUniform42;
float nodeUniform43;
vec3 nodeUniform44;
float nodeUniform45;
float nodeUniform46;
float nodeUniform47;
vec3 nodeUniform48;
float nodeUniform49;
float nodeUniform50;
vec4 nodeUniform51;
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
gl_Position = vec4( ( ( nodeConst1 * nodeUniform51.zw ) + nodeUniform51.xy ), 0.0, 1.0 );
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
vec3 nodeUniform10;
vec4 nodeUniform11;
float nodeUniform12;
uint nodeUniform14;
vec2 nodeUniform15;
float nodeUniform16;
uint nodeUniform19;
vec2 nodeUniform20;
float nodeUniform21;
float nodeUniform22;
vec2 nodeUniform23;
uint nodeUniform25;
uint nodeUniform27;
float nodeUniform28;
float nodeUniform29;
float nodeUniform30;
float nodeUniform31;
uint nodeUniform33;
uint nodeUniform35;
vec3 nodeUniform36;
float nodeUniform37;
float nodeUniform38;
float nodeUniform39;
vec2 nodeUniform40;
float nodeUniform41;
float nodeUniform42;
float nodeUniform43;
vec3 nodeUniform44;
float nodeUniform45;
float nodeUniform46;
float nodeUniform47;
vec3 nodeUniform48;
float nodeUniform49;
float nodeUniform50;
vec4 nodeUniform51;
};
uniform sampler2D nodeUniform13;
uniform NodeBuffer_object_2 {
vec4 nodeUniform17[7];
};
uniform sampler2D nodeUniform18;
uniform sampler2D nodeUniform24;
uniform sampler2D nodeUniform26;
uniform sampler2D nodeUniform32;
uniform sampler2D nodeUniform34;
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
float nodeVar18;
float nodeVar19;
float nodeVar20;
float nodeVar21;
vec2 nodeVar22;
vec2 nodeVar23;
vec2 nodeVar24;
float nodeVar25;
vec2 nodeVar26;
vec2 nodeVar27;
float nodeVar28;
vec2 nodeVar29;
vec2 nodeVar30;
bool nodeVar31;
vec2 nodeVar32;
vec4 nodeVar33;
float nodeVar34;
float nodeVar35;
vec4 nodeVar36;
int nodeVar37;
float nodeVar38;
float nodeVar39;
float nodeVar40;
vec2 nodeVar41;
vec4 nodeVar42;
vec2 nodeVar43;
vec2 nodeVar44;
bool nodeVar45;
vec2 nodeVar46;
vec4 nodeVar47;
vec4 nodeVar48;
vec4 nodeVar49;
vec2 nodeVar50;
float nodeVar51;
vec2 nodeVar52;
vec2 nodeVar53;
vec2 nodeVar54;
vec2 nodeVar55;
vec2 nodeVar56;
bool nodeVar57;
vec2 nodeVar58;
vec4 nodeVar59;
vec2 nodeVar60;
vec2 nodeVar61;
bool nodeVar62;
vec2 nodeVar63;
vec4 nodeVar64;
vec2 nodeVar65;
vec2 nodeVar66;
vec2 nodeVar67;
vec4 nodeVar68;
vec4 nodeVar69;
vec4 nodeVar70;
vec2 nodeVar71;
vec2 nodeVar72;
bool nodeVar73;
vec2 nodeVar74;
vec4 nodeVar75;
vec4 nodeVar76;
vec3 nodeVar77;
vec3 nodeVar78;
float nodeVar79;
vec3 nodeVar80;
float nodeVar81;
float nodeVar82;
vec2 nodeVar83;
vec2 nodeVar84;
vec2 nodeVar85;
vec2 nodeVar86;
vec4 nodeVar87;
float nodeVar88;
float nodeVar89;
float nodeVar90;
float nodeVar91;
float nodeVar92;
float nodeVar93;
vec3 nodeVar94;
float nodeVar95;
vec4 nodeVar96;
vec2 nodeVar97;
vec2 nodeVar98;
vec2 nodeVar99;
vec4 nodeVar100;
vec3 nodeVar101;
vec2 nodeVar102;
vec2 nodeVar103;
vec2 nodeVar104;
vec4 nodeVar105;
vec3 nodeVar106;
vec2 nodeVar107;
vec2 nodeVar108;
vec2 nodeVar109;
vec4 nodeVar110;
vec3 nodeVar111;
vec2 nodeVar112;
vec2 nodeVar113;
vec2 nodeVar114;
vec4 nodeVar115;
vec3 nodeVar116;
vec2 nodeVar117;
vec2 nodeVar118;
vec2 nodeVar119;
vec4 nodeVar120;
vec3 nodeVar121;
vec2 nodeVar122;
vec2 nodeVar123;
vec2 nodeVar124;
vec4 nodeVar125;
vec3 nodeVar126;
float nodeVar127;
float nodeVar128;
float nodeVar129;
float nodeVar130;
float nodeVar131;
float nodeVar132;
vec3 nodeVar133;
float nodeVar134;
vec3 nodeVar135;
float nodeVar136;
float nodeVar137;
float nodeVar138;
float nodeVar139;
float nodeVar140;
vec2 nodeVar141;
vec4 nodeVar142;
vec2 nodeVar143;
vec2 nodeVar144;
bool nodeVar145;
vec2 nodeVar146;
vec4 nodeVar147;
vec2 nodeVar148;
vec2 nodeVar149;
vec2 nodeVar150;
vec4 nodeVar151;
vec4 nodeVar152;
vec3 nodeVar153;
vec2 nodeVar154;
vec2 nodeVar155;
vec2 nodeVar156;
vec4 nodeVar157;
float nodeVar158;
vec3 nodeVar159;
vec4 nodeVar160;
vec2 nodeVar161;
vec2 nodeVar162;
bool nodeVar163;
vec2 nodeVar164;
vec4 nodeVar165;
vec4 nodeVar166;
vec4 nodeVar167;
vec2 nodeVar168;
vec2 nodeVar169;
vec2 nodeVar170;
vec4 nodeVar171;
vec4 nodeVar172;
float nodeVar173;
float nodeVar174;
vec4 nodeVar175;
vec2 nodeVar176;
vec2 nodeVar177;
vec2 nodeVar178;
vec4 nodeVar179;
vec4 nodeVar180;
float nodeVar181;
float nodeVar182;
float nodeVar183;
float nodeVar184;
float nodeVar185;
float nodeVar186;
vec3 nodeVar187;
vec3 nodeVar188;
float nodeVar189;
float nodeVar190;
vec2 nodeVar191;
vec2 nodeVar192;
vec2 nodeVar193;
vec4 nodeVar194;
float nodeVar195;
vec2 nodeVar196;
float nodeVar197;
float nodeVar198;
float nodeVar199;
float nodeVar200;
float nodeVar201;
float nodeVar202;
vec2 nodeVar203;
vec2 nodeVar204;
vec2 nodeVar205;
vec4 nodeVar206;
vec2 nodeVar207;
vec2 nodeVar208;
vec2 nodeVar209;
vec4 nodeVar210;
vec2 nodeVar211;
vec2 nodeVar212;
vec2 nodeVar213;
vec4 nodeVar214;
vec2 nodeVar215;
vec2 nodeVar216;
vec2 nodeVar217;
vec4 nodeVar218;
vec3 nodeVar219;
vec3 nodeVar220;
vec3 nodeVar221;
vec3 nodeVar222;
vec3 nodeVar223;
vec4 nodeVar224;
vec2 nodeVar225;
vec2 nodeVar226;
vec2 nodeVar227;
vec4 nodeVar228;
vec4 nodeVar229;
vec4 nodeVar230;
vec2 nodeVar231;
vec2 nodeVar232;
vec2 nodeVar233;
vec4 nodeVar234;
vec4 nodeVar235;
float nodeVar236;
float nodeVar237;
float nodeVar238;
float nodeVar239;
vec3 nodeVar240;
vec4 nodeVar241;
vec3 nodeVar242;
float nodeVar243;
vec2 nodeVar244;
vec3 nodeVar245;
float nodeVar246;
float nodeVar247;
vec2 nodeVar248;
float nodeVar249;
float nodeVar250;
float nodeVar251;
vec4 nodeVar252;
vec4 nodeVar253;
float nodeVar254;
float nodeVar255;
vec3 nodeVar256;
float nodeVar257;
float nodeVar258;
float nodeVar259;
float nodeVar260;
float nodeVar261;
float nodeVar262;
float nodeVar263;
float nodeVar264;
float nodeVar265;
float nodeVar266;
float nodeVar267;
vec3 nodeVar268;
vec3 nodeVar269;
vec3 nodeVar270;
vec3 nodeVar271;
vec3 nodeVar272;
float nodeVar273;
vec3 nodeVar274;
vec3 nodeVar275;
vec3 nodeVar276;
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
nodeVar18 = ( max( ( ( nodeVar6.y * nodeUniform10.y ) + 1.0 ), 1e-7 ) / nodeVar8 );
nodeVar19 = ( ( nodeVar18 - nodeUniform10.x ) / ( nodeVar18 + nodeUniform10.x ) );
nodeVar20 = ( 0.15915494309189535 / nodeVar8 );
if ( ( abs( nodeVar19 ) < 0.02 ) ) {
nodeVar21 = ( ( ( ( nodeVar19 * nodeVar19 ) * nodeVar19 ) * 0.6666666666666666 ) + ( nodeVar19 * 2.0 ) );
} else {
nodeVar21 = log( ( nodeVar18 / nodeUniform10.x ) );
}
nodeVar22 = ( vec2( nodeVar11.x, ( nodeVar21 * nodeUniform10.y ) ) * vec2( 0.15915494309189535 ) );
nodeVar23 = ( nodeVar13 * vec2( nodeVar20 ) );
nodeVar24 = ( nodeVar15 * vec2( nodeVar20 ) );
nodeVar25 = ( sqrt( abs( ( ( nodeVar13.x * nodeVar15.y ) - ( nodeVar13.y * nodeVar15.x ) ) ) ) / nodeUniform10.z );
nodeVar26 = ( ( nodeVar11 - nodeUniform11.xy ) * nodeUniform11.zw );
nodeVar27 = abs( ( nodeVar26 - vec2( 0.5 ) ) );
nodeVar28 = ( clamp( ( ( max( nodeVar27.x, nodeVar27.y ) * -99.99999999999991 ) + 49.99999999999996 ), 0.0, 1.0 ) * nodeUniform12 );
nodeVar29 = nodeVar26;
nodeVar31 = bool( nodeUniform14 );
if ( nodeVar31 ) {
nodeVar32 = nodeVar29;
nodeVar30 = vec2( nodeVar32.x, 1.0 - nodeVar32.y );
} else {
nodeVar30 = nodeVar29;
}
nodeVar33 = textureLod( nodeUniform13, nodeVar30, nodeUniform15.y );
nodeVar34 = nodeVar33.x;
nodeVar35 = ( clamp( ( ( ( nodeVar16.z + ( nodeUniform16 * 2.0 ) ) * 10.0 ) + 2.1999999999999997 ), 0.0, 1.0 ) * nodeUniform12 );
nodeVar36 = vec4( 0.0, 0.0, 0.0, 0.0 );
float nodeConst9 = ( nodeVar35 * sign( ( nodeVar34 + ( 1.0 - nodeVar28 ) ) ) );
if ( ( nodeConst9 > 0.0 ) ) {
nodeVar37 = 2;
nodeVar38 = nodeVar8;
if ( ( nodeVar38 < 0.42000000000000004 ) ) {
nodeVar37 = ( nodeVar37 - 1 );
nodeVar38 = ( nodeVar38 * 5.0 );
}
if ( ( nodeVar38 < 0.42000000000000004 ) ) {
nodeVar37 = ( nodeVar37 - 1 );
nodeVar38 = ( nodeVar38 * 5.0 );
}
nodeVar39 = ( nodeVar25 / ( nodeVar38 * 9.0 ) );
nodeVar40 = clamp( ( ( nodeVar38 * -1.6666666666666665 ) + 3.4999999999999996 ), 0.0, 1.0 );
nodeVar41 = vec2( nodeConst9 );
for ( int i = nodeVar37; i < 7; i ++ ) {
if ( ( nodeVar39 > 1.0 ) ) {
break;
}
nodeVar42 = nodeUniform17[ i ];
nodeVar43 = ( vec2( ( ( nodeVar22.x * nodeVar42.zw.x ) - ( nodeVar22.y * nodeVar42.zw.y ) ), ( ( nodeVar22.x * nodeVar42.zw.y ) + ( nodeVar22.y * nodeVar42.zw.x ) ) ) + nodeVar42.xy );
nodeVar45 = bool( nodeUniform19 );
if ( nodeVar45 ) {
nodeVar46 = nodeVar43;
nodeVar44 = vec2( nodeVar46.x, 1.0 - nodeVar46.y );
} else {
nodeVar44 = nodeVar43;
}
nodeVar47 = textureGrad( nodeUniform18, nodeVar44, vec2( ( ( nodeVar23.x * nodeVar42.zw.x ) - ( nodeVar23.y * nodeVar42.zw.y ) ), ( ( nodeVar23.x * nodeVar42.zw.y ) + ( nodeVar23.y * nodeVar42.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar42.zw.x ) - ( nodeVar24.y * nodeVar42.zw.y ) ), ( ( nodeVar24.x * nodeVar42.zw.y ) + ( nodeVar24.y * nodeVar42.zw.x ) ) ) );
nodeVar48 = nodeVar47;
nodeVar49 = ( nodeVar48 - vec4( 0.5 ) );
nodeVar50 = ( nodeVar41 * vec2( ( clamp( ( ( nodeVar39 * -1.6666666666666667 ) + 1.6666666666666667 ), 0.0, 1.0 ) * nodeVar40 ) ) );
vec2 nodeConst10 = normalize( ( nodeVar42.zw * vec2( 1.0, -1.0 ) ) );
nodeVar36 = ( nodeVar36 + vec4( ( nodeVar49.x * nodeVar50.y ), ( vec3( vec2( ( ( nodeVar49.yz.x * nodeConst10.x ) - ( nodeVar49.yz.y * nodeConst10.y ) ), ( ( nodeVar49.yz.x * nodeConst10.y ) + ( nodeVar49.yz.y * nodeConst10.x ) ) ), nodeVar49.w ) * vec3( nodeVar50.x ) ) ) );
nodeVar41 = ( nodeVar41 * ( ( vec2( -0.18000000000000005, -0.55 ) * vec2( nodeVar40 ) ) + vec2( 1.0 ) ) );
nodeVar40 = 1.0;
nodeVar39 = ( nodeVar39 * 5.0 );
}
nodeVar36 = ( nodeVar36 * vec4( 8.0, 2.0, 2.0, 8.0 ) );
}
nodeVar51 = 0.0;
nodeVar52 = vec2( ( ( nodeVar11.x * nodeUniform20.x ) + nodeUniform21 ), clamp( ( ( - ( nodeVar11.y * nodeUniform20.y ) ) + 0.5 ), nodeUniform22, ( 1.0 - nodeUniform22 ) ) );
nodeVar53 = ( nodeUniform20 * vec2( ( 1.0 / max( nodeVar8, 0.125 ) ), -1.0 ) );
nodeVar52 = ( nodeVar52 + ( ( vec2( nodeVar36.x, nodeVar36.w ) * vec2( ( nodeUniform10.z * 1.3 ) ) ) * nodeVar53 ) );
nodeVar54 = ( nodeVar13 * nodeVar53 );
nodeVar55 = ( nodeVar15 * nodeVar53 );
nodeVar56 = ( ( nodeVar54 * nodeVar54 ) + ( nodeVar55 * nodeVar55 ) );
nodeVar57 = ( dot( nodeVar56, ( nodeUniform23 * nodeUniform23 ) ) < 2.1025 );
nodeVar58 = nodeVar52;
if ( nodeVar57 ) {
nodeVar60 = nodeVar58;
nodeVar62 = bool( nodeUniform25 );
if ( nodeVar62 ) {
nodeVar63 = nodeVar60;
nodeVar61 = vec2( nodeVar63.x, 1.0 - nodeVar63.y );
} else {
nodeVar61 = nodeVar60;
}
nodeVar64 = textureLod( nodeUniform24, nodeVar61, 0.0 );
nodeVar59 = nodeVar64;
} else {
nodeVar65 = nodeVar58;
nodeVar62 = bool( nodeUniform25 );
if ( nodeVar62 ) {
nodeVar67 = nodeVar65;
nodeVar66 = vec2( nodeVar67.x, 1.0 - nodeVar67.y );
} else {
nodeVar66 = nodeVar65;
}
nodeVar68 = textureGrad( nodeUniform24, nodeVar66, nodeVar54, nodeVar55 );
nodeVar59 = nodeVar68;
}
nodeVar69 = nodeVar59;
nodeVar70 = nodeVar69;
nodeVar71 = nodeVar52;
nodeVar73 = bool( nodeUniform27 );
if ( nodeVar73 ) {
nodeVar74 = nodeVar71;
nodeVar72 = vec2( nodeVar74.x, 1.0 - nodeVar74.y );
} else {
nodeVar72 = nodeVar71;
}
float nodeConst11 = ( 1.0 - dot( nodeVar6, nodeUniform9 ) );
nodeVar75 = textureLod( nodeUniform26, nodeVar72, ( ( ( ( ( nodeConst11 * nodeConst11 ) * nodeConst11 ) * nodeConst11 ) * 2.0 ) + nodeUniform28 ) );
nodeVar76 = nodeVar75;
nodeVar77 = nodeVar70.xyz;
vec4 nodeConst12 = vec4( nodeVar76.x, ( nodeVar76.yz * nodeVar53 ), nodeVar76.w );
nodeVar78 = normalize( vec3( ( - ( nodeConst12.yz * vec2( nodeUniform29 ) ) ), 1.0 ) );
nodeVar79 = 0.0;
nodeVar80 = vec3( 0.0, 0.0, 0.0 );
nodeVar81 = ( 1.0 - nodeVar34 );
nodeVar82 = 0.0;
if ( ( ( ( nodeVar34 * nodeVar81 ) + ( 1.0 - nodeVar28 ) ) > 0.0 ) ) {
nodeVar83 = ( nodeUniform11.zw / vec2( nodeVar8, 1.0 ) );
nodeVar84 = ( nodeVar26 + ( ( vec2( nodeVar36.w, nodeVar36.x ) * vec2( ( nodeUniform15.x * 0.16 ) ) ) * nodeVar83 ) );
if ( nodeVar31 ) {
nodeVar86 = nodeVar84;
nodeVar85 = vec2( nodeVar86.x, 1.0 - nodeVar86.y );
} else {
nodeVar85 = nodeVar84;
}
nodeVar87 = textureGrad( nodeUniform13, nodeVar85, ( nodeVar13 * nodeVar83 ), ( nodeVar15 * nodeVar83 ) );
nodeVar88 = mix( clamp( ( ( ( nodeVar70.xyz.z / ( max( nodeVar70.xyz.x, nodeVar70.xyz.y ) + 0.002 ) ) * -0.9090909090909091 ) + 1.909090909090909 ), 0.0, 1.0 ), nodeVar87.x, nodeVar28 );
nodeVar89 = ( ( nodeVar36.x * 0.6 ) + ( nodeVar36.w * 0.7 ) );
nodeVar81 = clamp( ( ( - ( ( ( nodeVar88 - 0.5 ) + ( ( ( nodeVar89 * nodeVar88 ) * ( 1.0 - nodeVar88 ) ) * 0.3 ) ) * max( ( mix( 0.0007669903939428206, nodeUniform15.x, nodeVar28 ) / ( ( nodeVar25 * nodeUniform10.z ) * 1.5 ) ), 1.0 ) ) ) + 0.5 ), 0.0, 1.0 );
float nodeConst13 = ( ( min( nodeVar34, 0.5 ) + ( nodeVar88 * 0.7 ) ) * ( ( nodeVar89 * 0.14 ) + 0.9 ) );
nodeVar82 = ( ( nodeConst13 * nodeConst13 ) * nodeVar28 );
}
nodeVar81 = ( nodeVar81 * clamp( ( ( ( nodeVar70.xyz.x * clamp( ( ( abs( nodeVar6.y ) * 9.999999999999991 ) + -6.999999999999994 ), 0.0, 1.0 ) ) * -5.000000000000001 ) + 3.0000000000000004 ), 0.0, 1.0 ) );
nodeVar51 = nodeVar81;
if ( ( ( nodeVar51 < 1.0 ) && ( nodeVar35 > 0.0 ) ) ) {
nodeVar90 = ( ( nodeConst12.x - 0.502 ) * 12.756 );
nodeVar91 = ( length( nodeConst12.yz ) * 0.002 );
float nodeConst14 = ( 1.0 - clamp( ( ( clamp( nodeVar90, 0.0, ( ( nodeVar91 * 160.0 ) + 0.35 ) ) * 0.3 ) + ( nodeVar91 * 17.0 ) ), 0.0, 1.0 ) );
nodeVar92 = ( ( 1.0 - ( nodeConst14 * nodeConst14 ) ) * ( ( ( clamp( ( ( nodeVar70.xyz.z * 4.0 ) + -2.0 ), 0.0, 1.0 ) * clamp( ( ( abs( nodeVar6.y ) * 16.666666666666682 ) + -13.333333333333346 ), 0.0, 1.0 ) ) * -0.97 ) + 1.0 ) );
nodeVar93 = clamp( ( ( ( ( nodeVar6.y * nodeVar6.y ) + ( nodeVar90 * 0.2 ) ) * 5.000000000000001 ) + -2.750000000000001 ), 0.0, 1.0 );
nodeVar94 = nodeVar70.xyz;
nodeVar95 = clamp( ( ( ( ( nodeVar70.xyz.z / ( mix( nodeVar70.xyz.x, nodeVar70.xyz.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar70.xyz.x, nodeVar70.xyz.y ) * nodeVar93 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
if ( ( nodeVar95 < 0.9 ) ) {
nodeVar96 = ( ( vec4( vec3( 0.045, 0.06, 0.028 ), 1.0 ) * vec4( 0.002 ) ) + ( vec4( nodeVar70.xyz, 1.0 ) * vec4( ( nodeVar95 * nodeVar95 ) ) ) );
nodeVar97 = ( nodeVar52 + ( ( vec2( 1.0, 0.0 ) * vec2( 0.0016873788666742055 ) ) * nodeVar53 ) );
nodeVar62 = bool( nodeUniform25 );
if ( nodeVar62 ) {
nodeVar99 = nodeVar97;
nodeVar98 = vec2( nodeVar99.x, 1.0 - nodeVar99.y );
} else {
nodeVar98 = nodeVar97;
}
nodeVar100 = textureLod( nodeUniform24, nodeVar98, 0.0 );
nodeVar101 = nodeVar100.xyz;
float nodeConst15 = clamp( ( ( ( ( nodeVar101.z / ( mix( nodeVar101.x, nodeVar101.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar101.x, nodeVar101.y ) * nodeVar93 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
nodeVar96 = ( nodeVar96 + ( vec4( nodeVar101, 1.0 ) * vec4( ( nodeConst15 * nodeConst15 ) ) ) );
nodeVar102 = ( nodeVar52 + ( ( vec2( 0.3086717989436008, 0.9511686078382324 ) * vec2( 0.0016873788666742055 ) ) * nodeVar53 ) );
if ( nodeVar62 ) {
nodeVar104 = nodeVar102;
nodeVar103 = vec2( nodeVar104.x, 1.0 - nodeVar104.y );
} else {
nodeVar103 = nodeVar102;
}
nodeVar105 = textureLod( nodeUniform24, nodeVar103, 0.0 );
nodeVar106 = nodeVar105.xyz;
float nodeConst16 = clamp( ( ( ( ( nodeVar106.z / ( mix( nodeVar106.x, nodeVar106.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar106.x, nodeVar106.y ) * nodeVar93 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
nodeVar96 = ( nodeVar96 + ( vec4( nodeVar106, 1.0 ) * vec4( ( nodeConst16 * nodeConst16 ) ) ) );
nodeVar107 = ( nodeVar52 + ( ( vec2( -0.8094434410738426, 0.5871978505602151 ) * vec2( 0.0016873788666742055 ) ) * nodeVar53 ) );
if ( nodeVar62 ) {
nodeVar109 = nodeVar107;
nodeVar108 = vec2( nodeVar109.x, 1.0 - nodeVar109.y );
} else {
nodeVar108 = nodeVar107;
}
nodeVar110 = textureLod( nodeUniform24, nodeVar108, 0.0 );
nodeVar111 = nodeVar110.xyz;
float nodeConst17 = clamp( ( ( ( ( nodeVar111.z / ( mix( nodeVar111.x, nodeVar111.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar111.x, nodeVar111.y ) * nodeVar93 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
nodeVar96 = ( nodeVar96 + ( vec4( nodeVar111, 1.0 ) * vec4( ( nodeConst17 * nodeConst17 ) ) ) );
nodeVar112 = ( nodeVar52 + ( ( vec2( -0.8083765251423237, -0.5886657741017581 ) * vec2( 0.0016873788666742055 ) ) * nodeVar53 ) );
if ( nodeVar62 ) {
nodeVar114 = nodeVar112;
nodeVar113 = vec2( nodeVar114.x, 1.0 - nodeVar114.y );
} else {
nodeVar113 = nodeVar112;
}
nodeVar115 = textureLod( nodeUniform24, nodeVar113, 0.0 );
nodeVar116 = nodeVar115.xyz;
float nodeConst18 = clamp( ( ( ( ( nodeVar116.z / ( mix( nodeVar116.x, nodeVar116.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar116.x, nodeVar116.y ) * nodeVar93 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
nodeVar96 = ( nodeVar96 + ( vec4( nodeVar116, 1.0 ) * vec4( ( nodeConst18 * nodeConst18 ) ) ) );
nodeVar117 = ( nodeVar52 + ( ( vec2( 0.3103973685949265, -0.950606897497249 ) * vec2( 0.0016873788666742055 ) ) * nodeVar53 ) );
if ( nodeVar62 ) {
nodeVar119 = nodeVar117;
nodeVar118 = vec2( nodeVar119.x, 1.0 - nodeVar119.y );
} else {
nodeVar118 = nodeVar117;
}
nodeVar120 = textureLod( nodeUniform24, nodeVar118, 0.0 );
nodeVar121 = nodeVar120.xyz;
float nodeConst19 = clamp( ( ( ( ( nodeVar121.z / ( mix( nodeVar121.x, nodeVar121.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar121.x, nodeVar121.y ) * nodeVar93 ) * 4.0 ) ) * -2.2222222222222223 ) + 2.2222222222222223 ), 0.0, 1.0 );
nodeVar96 = ( nodeVar96 + ( vec4( nodeVar121, 1.0 ) * vec4( ( nodeConst19 * nodeConst19 ) ) ) );
float nodeConst20 = ( nodeVar95 / 0.9 );
nodeVar94 = mix( ( nodeVar96.xyz / vec3( nodeVar96.w ) ), nodeVar70.xyz, ( ( ( nodeConst20 * nodeConst20 ) * nodeConst20 ) * nodeConst20 ) );
}
nodeVar122 = nodeVar52;
nodeVar62 = bool( nodeUniform25 );
if ( nodeVar62 ) {
nodeVar124 = nodeVar122;
nodeVar123 = vec2( nodeVar124.x, 1.0 - nodeVar124.y );
} else {
nodeVar123 = nodeVar122;
}
nodeVar125 = textureLod( nodeUniform24, nodeVar123, 2.5 );
nodeVar126 = nodeVar125.xyz;
nodeVar127 = ( mix( clamp( ( ( ( ( min( nodeVar94.y, nodeVar94.z ) * 1.9 ) - ( max( nodeVar94.x, nodeVar94.z ) * 0.95 ) ) - 0.02 ) / 0.45 ), 0.0, 1.0 ), clamp( ( ( ( ( min( nodeVar126.y, nodeVar126.z ) * 1.9 ) - ( max( nodeVar126.x, nodeVar126.z ) * 0.95 ) ) - 0.02 ) / 0.45 ), 0.0, 1.0 ), ( nodeVar92 * 0.5 ) ) * nodeVar93 );
nodeVar128 = ( 1.0 / ( nodeVar94.x + 0.003 ) );
nodeVar129 = ( nodeVar94.y * nodeVar128 );
nodeVar130 = clamp( ( ( nodeVar94.x * 5.555555555555555 ) + -1.1111111111111112 ), 0.0, 1.0 );
nodeVar131 = ( clamp( ( ( nodeVar129 * 2.5 ) + -1.25 ), 0.0, 1.0 ) * ( 1.0 - nodeVar130 ) );
nodeVar132 = ( ( nodeVar36.w * ( ( nodeVar92 * -0.8 ) + 1.0 ) ) - ( nodeVar36.x * ( ( nodeVar92 * 0.9 ) + 0.15 ) ) );
nodeVar133 = ( mix( vec3( ( ( nodeVar92 * 0.17 ) + 0.055 ) ), vec3( 0.46, 0.31, 0.38 ), ( nodeVar131 * clamp( ( ( nodeVar129 * -0.3333333333333333 ) + 1.5 ), 0.0, 1.0 ) ) ) * vec3( ( ( clamp( ( nodeVar132 * 1.8 ), -1.0, 1.0 ) * ( ( nodeVar92 * 0.5 ) + 0.08 ) ) + ( nodeVar132 * 0.33 ) ) ) );
nodeVar134 = clamp( ( ( nodeVar126.x * nodeVar128 ) - 1.0 ), 0.0, 1.0 );
vec3 nodeConst21 = max( ( ( ( nodeVar133 + mix( vec3( ( nodeVar134 * 0.6 ) ), vec3( -0.38, -0.15, -0.36 ), clamp( ( ( ( nodeVar134 * ( ( ( nodeVar36.w * -0.2 ) + ( nodeVar36.x * 0.15 ) ) + 1.0 ) ) * 6.249999999999999 ) + -1.8749999999999996 ), 0.0, 1.0 ) ) ) * vec3( 0.5 ) ) + vec3( 1.0 ) ), 0.3 );
nodeVar135 = ( mix( ( ( nodeVar94 * vec3( 1.3 ) ) + vec3( ( dot( nodeVar94, vec3( 0.2126, 0.7152, 0.0722 ) ) * 0.17 ) ) ), ( vec3( nodeVar94.x, ( ( ( nodeVar94.x * 0.26 ) + ( nodeVar94.y * 0.25 ) ) + ( nodeVar94.z * 0.68 ) ), nodeVar94.z ) * vec3( 0.86 ) ), nodeVar130 ) * ( nodeConst21 * nodeConst21 ) );
if ( ( ( nodeVar90 > 0.4 ) || ( nodeVar127 > 0.0 ) ) ) {
nodeVar136 = clamp( ( ( nodeVar127 * 4.0 ) + 0.0 ), 0.0, 1.0 );
vec3 nodeConst22 = max( ( ( nodeVar133 * vec3( 0.5 ) ) + vec3( 1.0 ) ), 0.3 );
nodeVar135 = mix( mix( nodeVar135, ( vec3( 0.06, 0.075, 0.04 ) * ( nodeConst22 * nodeConst22 ) ), nodeVar136 ), vec3( 0.23, 0.215, 0.16 ), ( ( clamp( ( ( ( ( min( nodeVar90, 1.6 ) + ( ( nodeVar36.x * nodeVar92 ) * 0.5 ) ) + ( nodeVar36.w * 0.12 ) ) * 0.8695652173913042 ) + -1.2608695652173911 ), 0.0, 1.0 ) * clamp( ( ( nodeVar90 * 2.5 ) + -1.0 ), 0.0, 1.0 ) ) * max( ( clamp( ( ( nodeVar126.x * 28.571428571428573 ) + -0.7142857142857144 ), 0.0, 1.0 ) * nodeVar131 ), nodeVar136 ) ) );
nodeVar137 = ( nodeVar127 + ( ( ( ( nodeVar36.x * nodeVar92 ) * 0.75 ) + ( nodeVar36.w * 0.14 ) ) * sqrt( ( nodeVar127 * ( ( nodeVar127 * -0.8 ) + 1.0 ) ) ) ) );
nodeVar135 = mix( nodeVar135, max( vec3( 0.8, 0.82, 0.85 ), nodeVar94 ), mix( clamp( ( ( nodeVar137 * 2.5 ) + -0.625 ), 0.0, 1.0 ), clamp( nodeVar137, 0.0, 1.0 ), clamp( ( ( nodeVar25 * 0.4 ) + -0.2 ), 0.0, 1.0 ) ) );
}
nodeVar77 = mix( nodeVar77, nodeVar135, nodeVar35 );
nodeVar138 = ( ( ( ( nodeVar92 * ( ( min( nodeVar25, 3.0 ) * 0.4 ) + 0.75 ) ) + 0.015 ) * clamp( ( ( nodeVar16.z * 9.090909090909092 ) + 0.18181818181818182 ), 0.0, 1.0 ) ) * nodeUniform30 );
nodeVar139 = max( nodeVar17.z, 0.05 );
nodeVar78 = normalize( vec3( ( nodeVar78.xy - ( nodeVar36.yz * vec2( ( nodeVar138 * ( nodeVar139 / ( ( max( ( dot( nodeVar36.yz, nodeVar17.xy ) * nodeVar138 ), 0.0 ) * 0.9 ) + nodeVar139 ) ) ) ) ) ), nodeVar78.z ) );
}
if ( ( nodeVar51 > 0.0 ) ) {
nodeVar77 = mix( nodeVar77, ( vec3( 0.004, 0.016, 0.046 ) + ( vec3( 0.012, 0.062, 0.058 ) * vec3( min( ( ( ( max( ( nodeVar70.xyz.y - max( ( nodeVar70.xyz.x * 2.0 ), 0.03 ) ), 0.0 ) * clamp( ( ( ( nodeVar70.xyz.z - nodeVar70.xyz.y ) * 33.333333333333336 ) + 0.0 ), 0.0, 1.0 ) ) * 35.0 ) + nodeVar82 ), 2.5 ) ) ) ), ( nodeVar51 * nodeUniform12 ) );
nodeVar78 = mix( nodeVar78, vec3( 0.0, 0.0, 1.0 ), nodeVar51 );
}
nodeVar79 = nodeVar51;
nodeVar140 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar16.z ) ) * nodeUniform31 );
if ( ( nodeVar140 > 0.0 ) ) {
nodeVar141 = nodeVar52;
if ( nodeVar57 ) {
nodeVar143 = nodeVar141;
nodeVar145 = bool( nodeUniform33 );
if ( nodeVar145 ) {
nodeVar146 = nodeVar143;
nodeVar144 = vec2( nodeVar146.x, 1.0 - nodeVar146.y );
} else {
nodeVar144 = nodeVar143;
}
nodeVar147 = textureLod( nodeUniform32, nodeVar144, 0.0 );
nodeVar142 = nodeVar147;
} else {
nodeVar148 = nodeVar141;
nodeVar145 = bool( nodeUniform33 );
if ( nodeVar145 ) {
nodeVar150 = nodeVar148;
nodeVar149 = vec2( nodeVar150.x, 1.0 - nodeVar150.y );
} else {
nodeVar149 = nodeVar148;
}
nodeVar151 = textureGrad( nodeUniform32, nodeVar149, nodeVar54, nodeVar55 );
nodeVar142 = nodeVar151;
}
nodeVar152 = nodeVar142;
nodeVar153 = nodeVar152.xyz;
nodeVar154 = nodeVar52;
nodeVar145 = bool( nodeUniform33 );
if ( nodeVar145 ) {
nodeVar156 = nodeVar154;
nodeVar155 = vec2( nodeVar156.x, 1.0 - nodeVar156.y );
} else {
nodeVar155 = nodeVar154;
}
nodeVar157 = textureLod( nodeUniform32, nodeVar155, 2.0 );
nodeVar158 = nodeVar157.y;
nodeVar159 = vec3( 0.0, 0.0, 0.0 );
if ( ( ( nodeVar158 + nodeVar153.y ) > 0.0001 ) ) {
nodeVar160 = nodeUniform17[ 2 ];
nodeVar161 = ( vec2( ( ( nodeVar22.x * nodeVar160.zw.x ) - ( nodeVar22.y * nodeVar160.zw.y ) ), ( ( nodeVar22.x * nodeVar160.zw.y ) + ( nodeVar22.y * nodeVar160.zw.x ) ) ) + nodeVar160.xy );
nodeVar163 = bool( nodeUniform35 );
if ( nodeVar163 ) {
nodeVar164 = nodeVar161;
nodeVar162 = vec2( nodeVar164.x, 1.0 - nodeVar164.y );
} else {
nodeVar162 = nodeVar161;
}
nodeVar165 = textureGrad( nodeUniform34, nodeVar162, vec2( ( ( nodeVar23.x * nodeVar160.zw.x ) - ( nodeVar23.y * nodeVar160.zw.y ) ), ( ( nodeVar23.x * nodeVar160.zw.y ) + ( nodeVar23.y * nodeVar160.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar160.zw.x ) - ( nodeVar24.y * nodeVar160.zw.y ) ), ( ( nodeVar24.x * nodeVar160.zw.y ) + ( nodeVar24.y * nodeVar160.zw.x ) ) ) );
nodeVar166 = nodeVar165;
nodeVar167 = nodeUniform17[ 3 ];
nodeVar168 = ( vec2( ( ( nodeVar22.x * nodeVar167.zw.x ) - ( nodeVar22.y * nodeVar167.zw.y ) ), ( ( nodeVar22.x * nodeVar167.zw.y ) + ( nodeVar22.y * nodeVar167.zw.x ) ) ) + nodeVar167.xy );
if ( nodeVar163 ) {
nodeVar170 = nodeVar168;
nodeVar169 = vec2( nodeVar170.x, 1.0 - nodeVar170.y );
} else {
nodeVar169 = nodeVar168;
}
nodeVar171 = textureGrad( nodeUniform34, nodeVar169, vec2( ( ( nodeVar23.x * nodeVar167.zw.x ) - ( nodeVar23.y * nodeVar167.zw.y ) ), ( ( nodeVar23.x * nodeVar167.zw.y ) + ( nodeVar23.y * nodeVar167.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar167.zw.x ) - ( nodeVar24.y * nodeVar167.zw.y ) ), ( ( nodeVar24.x * nodeVar167.zw.y ) + ( nodeVar24.y * nodeVar167.zw.x ) ) ) );
nodeVar172 = nodeVar171;
nodeVar173 = ( nodeVar172.x / 0.03 );
nodeVar174 = ( nodeVar172.y / 0.2 );
if ( ( nodeVar25 < 0.2 ) ) {
nodeVar175 = nodeUniform17[ 4 ];
nodeVar176 = ( vec2( ( ( nodeVar22.x * nodeVar175.zw.x ) - ( nodeVar22.y * nodeVar175.zw.y ) ), ( ( nodeVar22.x * nodeVar175.zw.y ) + ( nodeVar22.y * nodeVar175.zw.x ) ) ) + nodeVar175.xy );
if ( nodeVar163 ) {
nodeVar178 = nodeVar176;
nodeVar177 = vec2( nodeVar178.x, 1.0 - nodeVar178.y );
} else {
nodeVar177 = nodeVar176;
}
nodeVar179 = textureGrad( nodeUniform34, nodeVar177, vec2( ( ( nodeVar23.x * nodeVar175.zw.x ) - ( nodeVar23.y * nodeVar175.zw.y ) ), ( ( nodeVar23.x * nodeVar175.zw.y ) + ( nodeVar23.y * nodeVar175.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar175.zw.x ) - ( nodeVar24.y * nodeVar175.zw.y ) ), ( ( nodeVar24.x * nodeVar175.zw.y ) + ( nodeVar24.y * nodeVar175.zw.x ) ) ) );
nodeVar180 = nodeVar179;
nodeVar181 = mix( ( nodeVar180.y / 0.2 ), 1.0, clamp( ( ( nodeVar25 * 8.333333333333332 ) + -0.6666666666666666 ), 0.0, 1.0 ) );
nodeVar173 = ( nodeVar173 * nodeVar181 );
nodeVar174 = ( nodeVar174 * nodeVar181 );
}
nodeVar182 = sqrt( nodeVar153.y );
float nodeConst23 = ( ( ( ( nodeVar166.w + ( nodeVar172.w * 0.6 ) ) - 0.8 ) * 1.5 ) + ( ( nodeVar166.y - 0.2 ) * 0.9 ) );
float nodeConst24 = clamp( ( ( ( nodeVar182 * ( nodeConst23 + 1.0 ) ) * 1.4492753623188404 ) + -0.5217391304347826 ), 0.0, 1.0 );
nodeVar183 = ( nodeConst24 * nodeConst24 );
float nodeConst25 = clamp( ( ( ( ( nodeConst23 + nodeVar182 ) - 0.15 ) * 1.3333333333333333 ) + 0.3333333333333333 ), 0.0, 1.0 );
nodeVar184 = ( ( ( nodeVar182 * ( ( nodeVar182 * 0.12 ) + 0.06 ) ) + min( ( nodeVar158 * 0.5 ), 0.012 ) ) * ( ( ( nodeConst25 * nodeConst25 ) * 0.72 ) + 0.28 ) );
float nodeConst26 = ( nodeVar166.y / 0.2 );
nodeVar185 = ( ( ( nodeVar183 * nodeVar174 ) * 1.1 ) + ( nodeVar184 * ( nodeVar173 + ( ( ( min( ( nodeVar166.x / 0.03 ), 6.0 ) * 0.3 ) + ( ( nodeConst26 * nodeConst26 ) * 0.06 ) ) * nodeVar174 ) ) ) );
nodeVar159 = ( ( mix( vec3( 1.0, 0.47, 0.13 ), vec3( 1.0, 0.86, 0.62 ), clamp( ( ( nodeVar172.z * nodeVar166.z ) + ( nodeVar185 * 0.35 ) ), 0.0, 1.0 ) ) * vec3( ( nodeVar185 * ( 1.0 - nodeVar51 ) ) ) ) + ( vec3( 1.0, 0.47, 0.13 ) * vec3( ( ( nodeVar153.y * 0.03 ) + ( nodeVar158 * 0.03 ) ) ) ) );
}
nodeVar80 = ( nodeVar80 + ( mix( nodeVar153, nodeVar159, nodeUniform12 ) * vec3( nodeVar140 ) ) );
}
if ( ( nodeUniform37 > 0.0 ) ) {
nodeVar186 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), nodeUniform37 );
} else {
nodeVar186 = 1.0;
}
nodeVar187 = ( nodeUniform36 * vec3( nodeVar186 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( nodeUniform38 * nodeUniform39 ) > 0.0 ) ) ) {
float nodeConst27 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar188 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst27 * nodeConst27 ) * ( min( nodeUniform38, 1.0 ) * 0.4 ) ) * nodeUniform39 ) * -2.0 ) ) ) );
} else {
nodeVar188 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar187 = ( nodeVar187 * nodeVar188 );
float nodeConst28 = dot( nodeVar78, nodeVar16 );
float nodeConst29 = clamp( ( nodeConst28 + nodeUniform40.x ), 0.0, ( nodeUniform40.x * 2.0 ) );
nodeVar189 = max( nodeConst28, ( ( nodeConst29 * nodeConst29 ) * nodeUniform40.y ) );
nodeVar190 = 1.0;
if ( ( ( nodeVar189 > 0.0 ) && ( ( nodeUniform41 > 0.0 ) && ( nodeVar16.z < 0.18 ) ) ) ) {
nodeVar191 = nodeVar52;
if ( nodeVar73 ) {
nodeVar193 = nodeVar191;
nodeVar192 = vec2( nodeVar193.x, 1.0 - nodeVar193.y );
} else {
nodeVar192 = nodeVar191;
}
nodeVar194 = textureLod( nodeUniform26, nodeVar192, round( nodeUniform28 ) );
nodeVar195 = nodeVar194.x;
nodeVar196 = normalize( nodeVar16.xy );
nodeVar197 = ( nodeUniform41 * ( ( max( nodeVar16.z, 0.0 ) * -3.0 ) + 1.0 ) );
nodeVar198 = ( nodeUniform42 / nodeVar197 );
nodeVar199 = ( nodeVar197 * 0.07 );
nodeVar200 = ( nodeVar197 * 0.2 );
nodeVar201 = ( nodeVar197 * 0.48 );
nodeVar202 = ( nodeVar197 * 1.0 );
nodeVar203 = ( nodeVar52 + ( ( nodeVar196 * vec2( nodeVar199 ) ) * nodeVar53 ) );
if ( nodeVar73 ) {
nodeVar205 = nodeVar203;
nodeVar204 = vec2( nodeVar205.x, 1.0 - nodeVar205.y );
} else {
nodeVar204 = nodeVar203;
}
nodeVar206 = textureLod( nodeUniform26, nodeVar204, round( nodeUniform28 ) );
nodeVar207 = ( nodeVar52 + ( ( nodeVar196 * vec2( nodeVar200 ) ) * nodeVar53 ) );
if ( nodeVar73 ) {
nodeVar209 = nodeVar207;
nodeVar208 = vec2( nodeVar209.x, 1.0 - nodeVar209.y );
} else {
nodeVar208 = nodeVar207;
}
nodeVar210 = textureLod( nodeUniform26, nodeVar208, round( nodeUniform28 ) );
nodeVar211 = ( nodeVar52 + ( ( nodeVar196 * vec2( nodeVar201 ) ) * nodeVar53 ) );
if ( nodeVar73 ) {
nodeVar213 = nodeVar211;
nodeVar212 = vec2( nodeVar213.x, 1.0 - nodeVar213.y );
} else {
nodeVar212 = nodeVar211;
}
nodeVar214 = textureLod( nodeUniform26, nodeVar212, round( nodeUniform28 ) );
nodeVar215 = ( nodeVar52 + ( ( nodeVar196 * vec2( nodeVar202 ) ) * nodeVar53 ) );
if ( nodeVar73 ) {
nodeVar217 = nodeVar215;
nodeVar216 = vec2( nodeVar217.x, 1.0 - nodeVar217.y );
} else {
nodeVar216 = nodeVar215;
}
nodeVar218 = textureLod( nodeUniform26, nodeVar216, round( nodeUniform28 ) );
float nodeConst30 = min( nodeUniform38, 1.0 );
nodeVar190 = ( nodeVar190 * mix( mix( smoothstep( -1.0, 1.0, ( ( nodeVar16.z - max( max( max( ( ( ( ( nodeVar206.x - nodeVar195 ) * nodeVar198 ) * 14.285714285714285 ) - ( nodeVar199 * 0.5 ) ), ( ( ( ( nodeVar210.x - nodeVar195 ) * nodeVar198 ) * 5.0 ) - ( nodeVar200 * 0.5 ) ) ), ( ( ( ( nodeVar214.x - nodeVar195 ) * nodeVar198 ) * 2.0833333333333335 ) - ( nodeVar201 * 0.5 ) ) ), ( ( ( ( nodeVar218.x - nodeVar195 ) * nodeVar198 ) * 1.0 ) - ( nodeVar202 * 0.5 ) ) ) ) / ( ( nodeConst30 * 0.03 ) + 0.014 ) ) ), 1.0, max( smoothstep( 0.12, 0.18, nodeVar16.z ), ( ( nodeConst30 * smoothstep( -0.13, 0.0, nodeVar16.z ) ) * 0.3 ) ) ), 1.0, nodeUniform43 ) );
}
nodeVar219 = ( nodeVar187 * vec3( nodeVar190 ) );
nodeVar220 = ( ( ( ( nodeVar77 * vec3( nodeVar189 ) ) * nodeVar219 ) + ( nodeVar77 * nodeUniform44 ) ) + nodeVar80 );
if ( ( ( max( nodeVar220.x, max( nodeVar220.y, nodeVar220.z ) ) > 0.7 ) && ( nodeUniform45 > 1.01 ) ) ) {
nodeVar221 = max( ( nodeVar220 - vec3( 0.7 ) ), 0.0 );
float nodeConst31 = ( nodeUniform45 - 0.7 );
nodeVar220 = ( min( nodeVar220, 0.7 ) + ( ( nodeVar221 * ( ( nodeVar221 * vec3( ( 0.30000000000000004 / ( nodeConst31 * nodeConst31 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar221 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar222 = normalize( ( ( nodeVar16 + nodeVar17 ) + vec3( 0.0, 0.0, 0.00001 ) ) );
if ( ( ( dot( nodeVar78, nodeVar222 ) > 0.8 ) && ( nodeVar79 > 0.0 ) ) ) {
nodeVar223 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeVar222.z > 0.9 ) ) {
nodeVar224 = nodeUniform17[ 2 ];
nodeVar225 = ( vec2( ( ( nodeVar22.x * nodeVar224.zw.x ) - ( nodeVar22.y * nodeVar224.zw.y ) ), ( ( nodeVar22.x * nodeVar224.zw.y ) + ( nodeVar22.y * nodeVar224.zw.x ) ) ) + nodeVar224.xy );
nodeVar45 = bool( nodeUniform19 );
if ( nodeVar45 ) {
nodeVar227 = nodeVar225;
nodeVar226 = vec2( nodeVar227.x, 1.0 - nodeVar227.y );
} else {
nodeVar226 = nodeVar225;
}
nodeVar228 = textureGrad( nodeUniform18, nodeVar226, vec2( ( ( nodeVar23.x * nodeVar224.zw.x ) - ( nodeVar23.y * nodeVar224.zw.y ) ), ( ( nodeVar23.x * nodeVar224.zw.y ) + ( nodeVar23.y * nodeVar224.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar224.zw.x ) - ( nodeVar24.y * nodeVar224.zw.y ) ), ( ( nodeVar24.x * nodeVar224.zw.y ) + ( nodeVar24.y * nodeVar224.zw.x ) ) ) );
nodeVar229 = nodeVar228;
nodeVar230 = nodeUniform17[ 1 ];
nodeVar231 = ( vec2( ( ( nodeVar22.x * nodeVar230.zw.x ) - ( nodeVar22.y * nodeVar230.zw.y ) ), ( ( nodeVar22.x * nodeVar230.zw.y ) + ( nodeVar22.y * nodeVar230.zw.x ) ) ) + nodeVar230.xy );
if ( nodeVar45 ) {
nodeVar233 = nodeVar231;
nodeVar232 = vec2( nodeVar233.x, 1.0 - nodeVar233.y );
} else {
nodeVar232 = nodeVar231;
}
nodeVar234 = textureGrad( nodeUniform18, nodeVar232, vec2( ( ( nodeVar23.x * nodeVar230.zw.x ) - ( nodeVar23.y * nodeVar230.zw.y ) ), ( ( nodeVar23.x * nodeVar230.zw.y ) + ( nodeVar23.y * nodeVar230.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar230.zw.x ) - ( nodeVar24.y * nodeVar230.zw.y ) ), ( ( nodeVar24.x * nodeVar230.zw.y ) + ( nodeVar24.y * nodeVar230.zw.x ) ) ) );
nodeVar235 = nodeVar234;
nodeVar236 = ( 1.0 / ( nodeVar222.z * nodeVar222.z ) );
nodeVar237 = ( 1.0 / ( ( ( ( nodeVar229.w + nodeVar235.w ) * 0.7 ) + 0.3 ) * 0.03 ) );
nodeVar238 = ( 1.0 - clamp( dot( nodeVar16, nodeVar222 ), 0.0, 1.0 ) );
nodeVar223 = ( vec3( 0.84, 1.0, 0.98 ) * vec3( ( ( ( ( ( exp( ( ( 1.0 - nodeVar236 ) * nodeVar237 ) ) * nodeVar237 ) * ( nodeVar236 * nodeVar236 ) ) * ( ( ( ( ( ( nodeVar238 * nodeVar238 ) * nodeVar238 ) * nodeVar238 ) * nodeVar238 ) * 0.98 ) + 0.02 ) ) * clamp( ( ( nodeVar16.z * 10.0 ) + 0.0 ), 0.0, 1.0 ) ) / ( max( nodeVar17.z, 0.2 ) * 4.0 ) ) ) );
}
if ( ( nodeUniform12 < 1.0 ) ) {
nodeVar239 = dot( nodeVar78, nodeVar222 );
float nodeConst32 = ( 1.0 - max( dot( nodeVar16, nodeVar222 ), 0.0 ) );
float nodeConst33 = ( nodeConst32 * nodeConst32 );
nodeVar223 = mix( ( ( ( vec3( 0.66, 0.58, 0.38 ) * vec3( ( pow( nodeVar239, ( 1.0 * 260.0 ) ) * ( 1.0 * 1.0 ) ) ) ) + ( vec3( 0.045, 0.08, 0.115 ) * vec3( pow( nodeVar239, 40.0 ) ) ) ) * vec3( ( ( ( ( nodeConst33 * nodeConst33 ) * 6.0 ) + 1.0 ) * smoothstep( 0.0, 0.2, dot( nodeVar78, nodeVar16 ) ) ) ) ), nodeVar223, nodeUniform12 );
}
nodeVar240 = ( ( nodeVar223 * nodeVar219 ) * vec3( nodeVar79 ) );
nodeVar220 = ( nodeVar220 + ( max( ( vec3( 1.0 ) - nodeVar220 ), 0.0 ) * ( nodeVar240 / ( nodeVar240 + vec3( 1.0 ) ) ) ) );
}
nodeVar5 = nodeVar220;
}
nodeVar241 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar242 = vec3( 0.0, 0.0, 0.0 );
nodeVar243 = 1.0;
float nodeConst34 = max( ( ( nodeUniform46 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform38 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst34 * nodeConst34 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar244 = nodeVar0;
} else {
nodeVar244 = normalize( nodeVar0 );
}
nodeVar245 = ( nodeUniform7 * vec3( nodeVar244, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar246 = clamp( dot( nodeVar245, nodeUniform9 ), 0.0, 1.0 );
nodeVar247 = dot( nodeVar245, nodeUniform8 );
nodeVar248 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar249 = length( nodeVar0 );
nodeVar250 = clamp( ( ( nodeVar249 - 1.0 ) / max( ( nodeUniform46 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar248 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar250 ) ) );
float nodeConst35 = ( 1.0 - nodeVar250 );
nodeVar248.x = ( nodeVar248.x * ( ( nodeConst35 * nodeConst35 ) * nodeConst35 ) );
}
nodeVar251 = ( ( ( nodeUniform47 / ( ( nodeVar246 * nodeVar246 ) + ( nodeUniform47 * 0.4 ) ) ) * nodeUniform38 ) * nodeVar248.x );
nodeVar252 = ( vec4( nodeUniform48, 1.0 ) * vec4( nodeVar251 ) );
nodeVar253 = ( nodeVar252 * ( ( nodeVar252 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar251 > 0.25 ) ) {
nodeVar253 = ( vec4( 1.0 ) - exp( ( - nodeVar252 ) ) );
}
nodeVar254 = ( 1.0 - ( nodeVar253.w * 0.8 ) );
float nodeConst36 = ( 1.0 - nodeVar246 );
nodeVar255 = ( ( nodeConst36 * nodeConst36 ) * nodeConst36 );
nodeVar256 = ( nodeVar253.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar255 ), 0.8, nodeVar247 ) ) );
nodeVar257 = nodeVar247;
nodeVar258 = ( nodeVar248.y * mix( 0.22, 1.0, nodeVar255 ) );
nodeVar259 = ( - dot( nodeUniform8, nodeUniform9 ) );
if ( ( nodeVar259 > 0.0 ) ) {
nodeVar260 = ( ( ( ( nodeVar259 * nodeVar259 ) * nodeVar259 ) * nodeVar259 ) * nodeVar255 );
nodeVar261 = ( nodeVar251 * nodeVar248.y );
nodeVar262 = smoothstep( 0.86, 0.96, nodeVar259 );
nodeVar263 = ( nodeVar262 * smoothstep( 4.0, 14.0, ( nodeUniform46 / nodeUniform6 ) ) );
nodeVar264 = ( nodeUniform49 * nodeVar262 );
float nodeConst37 = ( ( max( ( ( ( 1.0 - ( nodeVar246 * nodeVar246 ) ) + ( ( 1.0 - ( nodeVar259 * nodeVar259 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar247 + ( nodeVar246 * nodeVar259 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar264 ) ) + 1.0 );
nodeVar265 = ( ( 1.0 / ( nodeConst37 * nodeConst37 ) ) * nodeVar260 );
nodeVar256 = ( nodeVar256 + ( nodeVar253.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar247 ) * nodeVar260 ) * max( smoothstep( 0.05, 1.0, nodeVar251 ), ( 1.0 - nodeVar248.x ) ) ) * 0.56 ) + ( nodeVar265 * 1.1 ) ) ) ) );
nodeVar256 = ( nodeVar256 + vec3( ( ( ( ( nodeVar261 / ( nodeVar261 + 0.6 ) ) * nodeVar265 ) * smoothstep( 0.1, 1.2, nodeVar251 ) ) * 2.4 ) ) );
nodeVar266 = ( length( nodeVar0 ) - 1.0 );
nodeVar267 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar266 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar263 );
nodeVar256 = ( nodeVar256 * vec3( ( nodeVar267 * mix( 1.0, ( sqrt( nodeVar265 ) + 0.16 ), nodeVar264 ) ) ) );
nodeVar254 = ( nodeVar254 * mix( 1.0, mix( 0.12, 0.05, nodeVar264 ), ( smoothstep( 0.1, 0.4, nodeVar255 ) * nodeVar263 ) ) );
nodeVar258 = ( nodeVar258 * ( ( nodeVar260 * ( ( ( min( nodeVar251, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar265 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar257 = ( nodeVar257 - ( nodeVar260 * 0.42 ) );
}
if ( ( nodeVar257 < 0.4 ) ) {
float nodeConst38 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar257 ) );
nodeVar268 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst38 * nodeConst38 ) * nodeVar258 ) * nodeUniform39 ) * -2.0 ) ) ) );
nodeVar256 = ( mix( nodeVar256, vec3( max( nodeVar256.x, max( nodeVar256.y, nodeVar256.z ) ), ( nodeVar256.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar268.z ) * nodeVar255 ) ) * nodeVar268 );
}
nodeVar269 = ( ( nodeVar256 * nodeUniform36 ) + ( nodeVar253.xyz * vec3( nodeUniform16 ) ) );
float nodeConst39 = ( nodeUniform45 * 4.0 );
if ( ( ( max( nodeVar269.x, max( nodeVar269.y, nodeVar269.z ) ) > 0.7 ) && ( nodeConst39 > 1.01 ) ) ) {
nodeVar270 = max( ( nodeVar269 - vec3( 0.7 ) ), 0.0 );
float nodeConst40 = ( nodeConst39 - 0.7 );
nodeVar269 = ( min( nodeVar269, 0.7 ) + ( ( nodeVar270 * ( ( nodeVar270 * vec3( ( 0.30000000000000004 / ( nodeConst40 * nodeConst40 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar270 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar242 = nodeVar269;
nodeVar243 = nodeVar254;
if ( ( ( ! nodeVar1 ) || ( nodeUniform50 < 1.0 ) ) ) {
nodeVar271 = clamp( nodeVar242, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar272 = min( ( nodeVar271 * vec3( 12.92 ) ), max( ( ( pow( nodeVar271, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar273 = max( nodeVar272.x, max( nodeVar272.y, nodeVar272.z ) );
nodeVar241 = ( vec4( ( nodeVar272 / vec3( max( nodeVar273, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar273 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar274 = ( ( nodeVar5 * vec3( nodeVar243 ) ) + nodeVar242 );
float nodeConst41 = ( nodeVar243 + max( nodeVar242.x, max( nodeVar242.y, nodeVar242.z ) ) );
if ( ( ( max( nodeVar274.x, max( nodeVar274.y, nodeVar274.z ) ) > 0.7 ) && ( nodeConst41 > 1.01 ) ) ) {
nodeVar275 = max( ( nodeVar274 - vec3( 0.7 ) ), 0.0 );
float nodeConst42 = ( nodeConst41 - 0.7 );
nodeVar274 = ( min( nodeVar274, 0.7 ) + ( ( nodeVar275 * ( ( nodeVar275 * vec3( ( 0.30000000000000004 / ( nodeConst42 * nodeConst42 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar275 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar276 = clamp( nodeVar274, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar241 = mix( nodeVar241, vec4( min( ( nodeVar276 * vec3( 12.92 ) ), max( ( ( pow( nodeVar276, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform50 ) );
}
// result
fragColor = nodeVar241;
}
