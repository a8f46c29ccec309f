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
vec2 nodeVar140;
vec4 nodeVar141;
vec2 nodeVar142;
vec2 nodeVar143;
bool nodeVar144;
vec2 nodeVar145;
vec4 nodeVar146;
vec2 nodeVar147;
vec2 nodeVar148;
vec2 nodeVar149;
vec4 nodeVar150;
vec4 nodeVar151;
vec3 nodeVar152;
vec2 nodeVar153;
vec2 nodeVar154;
vec2 nodeVar155;
vec4 nodeVar156;
float nodeVar157;
vec3 nodeVar158;
vec4 nodeVar159;
vec2 nodeVar160;
vec2 nodeVar161;
bool nodeVar162;
vec2 nodeVar163;
vec4 nodeVar164;
vec4 nodeVar165;
vec4 nodeVar166;
vec2 nodeVar167;
vec2 nodeVar168;
vec2 nodeVar169;
vec4 nodeVar170;
vec4 nodeVar171;
float nodeVar172;
float nodeVar173;
vec4 nodeVar174;
vec2 nodeVar175;
vec2 nodeVar176;
vec2 nodeVar177;
vec4 nodeVar178;
vec4 nodeVar179;
float nodeVar180;
float nodeVar181;
float nodeVar182;
float nodeVar183;
float nodeVar184;
float nodeVar185;
vec3 nodeVar186;
vec3 nodeVar187;
float nodeVar188;
float nodeVar189;
vec2 nodeVar190;
vec2 nodeVar191;
vec2 nodeVar192;
vec4 nodeVar193;
float nodeVar194;
vec2 nodeVar195;
float nodeVar196;
float nodeVar197;
float nodeVar198;
float nodeVar199;
float nodeVar200;
float nodeVar201;
vec2 nodeVar202;
vec2 nodeVar203;
vec2 nodeVar204;
vec4 nodeVar205;
vec2 nodeVar206;
vec2 nodeVar207;
vec2 nodeVar208;
vec4 nodeVar209;
vec2 nodeVar210;
vec2 nodeVar211;
vec2 nodeVar212;
vec4 nodeVar213;
vec2 nodeVar214;
vec2 nodeVar215;
vec2 nodeVar216;
vec4 nodeVar217;
vec3 nodeVar218;
vec3 nodeVar219;
vec3 nodeVar220;
vec3 nodeVar221;
vec3 nodeVar222;
vec4 nodeVar223;
vec2 nodeVar224;
vec2 nodeVar225;
vec2 nodeVar226;
vec4 nodeVar227;
vec4 nodeVar228;
vec4 nodeVar229;
vec2 nodeVar230;
vec2 nodeVar231;
vec2 nodeVar232;
vec4 nodeVar233;
vec4 nodeVar234;
float nodeVar235;
float nodeVar236;
float nodeVar237;
float nodeVar238;
vec3 nodeVar239;
vec4 nodeVar240;
vec3 nodeVar241;
float nodeVar242;
vec2 nodeVar243;
vec3 nodeVar244;
float nodeVar245;
float nodeVar246;
vec2 nodeVar247;
float nodeVar248;
float nodeVar249;
float nodeVar250;
vec4 nodeVar251;
vec4 nodeVar252;
float nodeVar253;
float nodeVar254;
vec3 nodeVar255;
float nodeVar256;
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
vec3 nodeVar267;
vec3 nodeVar268;
vec3 nodeVar269;
vec3 nodeVar270;
vec3 nodeVar271;
float nodeVar272;
vec3 nodeVar273;
vec3 nodeVar274;
vec3 nodeVar275;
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
nodeVar135 = ( mix( ( nodeVar94 + vec3( ( dot( nodeVar94, vec3( 0.2126, 0.7152, 0.0722 ) ) * 0.35 ) ) ), ( vec3( nodeVar94.x, ( ( ( nodeVar94.x * 0.26 ) + ( nodeVar94.y * 0.25 ) ) + ( nodeVar94.z * 0.68 ) ), nodeVar94.z ) * vec3( 0.86 ) ), nodeVar130 ) * ( nodeConst21 * nodeConst21 ) );
if ( ( ( nodeVar90 > 0.4 ) || ( nodeVar127 > 0.0 ) ) ) {
nodeVar136 = clamp( ( ( nodeVar127 * 4.0 ) + 0.0 ), 0.0, 1.0 );
vec3 nodeConst22 = max( ( ( nodeVar133 * vec3( 0.5 ) ) + vec3( 1.0 ) ), 0.3 );
nodeVar135 = mix( mix( nodeVar135, ( vec3( 0.06, 0.075, 0.04 ) * ( nodeConst22 * nodeConst22 ) ), nodeVar136 ), vec3( 0.23, 0.215, 0.16 ), ( ( clamp( ( ( ( ( min( nodeVar90, 1.6 ) + ( ( nodeVar36.x * nodeVar92 ) * 0.5 ) ) + ( nodeVar36.w * 0.12 ) ) * 0.8695652173913042 ) + -1.2608695652173911 ), 0.0, 1.0 ) * clamp( ( ( nodeVar90 * 2.5 ) + -1.0 ), 0.0, 1.0 ) ) * max( ( clamp( ( ( nodeVar126.x * 28.571428571428573 ) + -0.7142857142857144 ), 0.0, 1.0 ) * nodeVar131 ), nodeVar136 ) ) );
nodeVar137 = ( nodeVar127 + ( ( ( ( nodeVar36.x * nodeVar92 ) * 0.75 ) + ( nodeVar36.w * 0.14 ) ) * sqrt( ( nodeVar127 * ( ( nodeVar127 * -0.8 ) + 1.0 ) ) ) ) );
nodeVar135 = mix( nodeVar135, max( vec3( 0.8, 0.82, 0.85 ), nodeVar94 ), mix( clamp( ( ( nodeVar137 * 2.5 ) + -0.625 ), 0.0, 1.0 ), clamp( nodeVar137, 0.0, 1.0 ), clamp( ( ( nodeVar25 * 0.4 ) + -0.2 ), 0.0, 1.0 ) ) );
}
nodeVar77 = mix( nodeVar77, nodeVar135, nodeVar35 );
nodeVar138 = ( ( ( ( nodeVar92 * ( ( min( nodeVar25, 3.0 ) * 0.28 ) + 0.62 ) ) + 0.015 ) * clamp( ( ( nodeVar16.z * 9.090909090909092 ) + 0.18181818181818182 ), 0.0, 1.0 ) ) * nodeUniform30 );
nodeVar78 = normalize( vec3( ( nodeVar78.xy - ( nodeVar36.yz * vec2( ( nodeVar138 * ( 1.0 / ( ( max( max( ( dot( nodeVar36.yz, nodeVar17.xy ) / max( nodeVar17.z, 0.05 ) ), ( dot( nodeVar36.yz, nodeVar16.xy ) / max( dot( nodeVar78, nodeVar16 ), 0.04 ) ) ), 0.0 ) * nodeVar138 ) + 1.0 ) ) ) ) ) ), nodeVar78.z ) );
}
if ( ( nodeVar51 > 0.0 ) ) {
nodeVar77 = mix( nodeVar77, ( vec3( 0.004, 0.016, 0.046 ) + ( vec3( 0.012, 0.062, 0.058 ) * vec3( min( ( ( ( max( ( nodeVar70.xyz.y - max( ( nodeVar70.xyz.x * 2.0 ), 0.03 ) ), 0.0 ) * clamp( ( ( ( nodeVar70.xyz.z - nodeVar70.xyz.y ) * 33.333333333333336 ) + 0.0 ), 0.0, 1.0 ) ) * 35.0 ) + nodeVar82 ), 2.5 ) ) ) ), ( nodeVar51 * nodeUniform12 ) );
nodeVar78 = mix( nodeVar78, vec3( 0.0, 0.0, 1.0 ), nodeVar51 );
}
nodeVar79 = nodeVar51;
nodeVar139 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar16.z ) ) * nodeUniform31 );
if ( ( nodeVar139 > 0.0 ) ) {
nodeVar140 = nodeVar52;
if ( nodeVar57 ) {
nodeVar142 = nodeVar140;
nodeVar144 = bool( nodeUniform33 );
if ( nodeVar144 ) {
nodeVar145 = nodeVar142;
nodeVar143 = vec2( nodeVar145.x, 1.0 - nodeVar145.y );
} else {
nodeVar143 = nodeVar142;
}
nodeVar146 = textureLod( nodeUniform32, nodeVar143, 0.0 );
nodeVar141 = nodeVar146;
} else {
nodeVar147 = nodeVar140;
nodeVar144 = bool( nodeUniform33 );
if ( nodeVar144 ) {
nodeVar149 = nodeVar147;
nodeVar148 = vec2( nodeVar149.x, 1.0 - nodeVar149.y );
} else {
nodeVar148 = nodeVar147;
}
nodeVar150 = textureGrad( nodeUniform32, nodeVar148, nodeVar54, nodeVar55 );
nodeVar141 = nodeVar150;
}
nodeVar151 = nodeVar141;
nodeVar152 = nodeVar151.xyz;
nodeVar153 = nodeVar52;
nodeVar144 = bool( nodeUniform33 );
if ( nodeVar144 ) {
nodeVar155 = nodeVar153;
nodeVar154 = vec2( nodeVar155.x, 1.0 - nodeVar155.y );
} else {
nodeVar154 = nodeVar153;
}
nodeVar156 = textureLod( nodeUniform32, nodeVar154, 2.0 );
nodeVar157 = nodeVar156.y;
nodeVar158 = vec3( 0.0, 0.0, 0.0 );
if ( ( ( nodeVar157 + nodeVar152.y ) > 0.0001 ) ) {
nodeVar159 = nodeUniform17[ 2 ];
nodeVar160 = ( vec2( ( ( nodeVar22.x * nodeVar159.zw.x ) - ( nodeVar22.y * nodeVar159.zw.y ) ), ( ( nodeVar22.x * nodeVar159.zw.y ) + ( nodeVar22.y * nodeVar159.zw.x ) ) ) + nodeVar159.xy );
nodeVar162 = bool( nodeUniform35 );
if ( nodeVar162 ) {
nodeVar163 = nodeVar160;
nodeVar161 = vec2( nodeVar163.x, 1.0 - nodeVar163.y );
} else {
nodeVar161 = nodeVar160;
}
nodeVar164 = textureGrad( nodeUniform34, nodeVar161, vec2( ( ( nodeVar23.x * nodeVar159.zw.x ) - ( nodeVar23.y * nodeVar159.zw.y ) ), ( ( nodeVar23.x * nodeVar159.zw.y ) + ( nodeVar23.y * nodeVar159.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar159.zw.x ) - ( nodeVar24.y * nodeVar159.zw.y ) ), ( ( nodeVar24.x * nodeVar159.zw.y ) + ( nodeVar24.y * nodeVar159.zw.x ) ) ) );
nodeVar165 = nodeVar164;
nodeVar166 = nodeUniform17[ 3 ];
nodeVar167 = ( vec2( ( ( nodeVar22.x * nodeVar166.zw.x ) - ( nodeVar22.y * nodeVar166.zw.y ) ), ( ( nodeVar22.x * nodeVar166.zw.y ) + ( nodeVar22.y * nodeVar166.zw.x ) ) ) + nodeVar166.xy );
if ( nodeVar162 ) {
nodeVar169 = nodeVar167;
nodeVar168 = vec2( nodeVar169.x, 1.0 - nodeVar169.y );
} else {
nodeVar168 = nodeVar167;
}
nodeVar170 = textureGrad( nodeUniform34, nodeVar168, vec2( ( ( nodeVar23.x * nodeVar166.zw.x ) - ( nodeVar23.y * nodeVar166.zw.y ) ), ( ( nodeVar23.x * nodeVar166.zw.y ) + ( nodeVar23.y * nodeVar166.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar166.zw.x ) - ( nodeVar24.y * nodeVar166.zw.y ) ), ( ( nodeVar24.x * nodeVar166.zw.y ) + ( nodeVar24.y * nodeVar166.zw.x ) ) ) );
nodeVar171 = nodeVar170;
nodeVar172 = ( nodeVar171.x / 0.03 );
nodeVar173 = ( nodeVar171.y / 0.2 );
if ( ( nodeVar25 < 0.2 ) ) {
nodeVar174 = nodeUniform17[ 4 ];
nodeVar175 = ( vec2( ( ( nodeVar22.x * nodeVar174.zw.x ) - ( nodeVar22.y * nodeVar174.zw.y ) ), ( ( nodeVar22.x * nodeVar174.zw.y ) + ( nodeVar22.y * nodeVar174.zw.x ) ) ) + nodeVar174.xy );
if ( nodeVar162 ) {
nodeVar177 = nodeVar175;
nodeVar176 = vec2( nodeVar177.x, 1.0 - nodeVar177.y );
} else {
nodeVar176 = nodeVar175;
}
nodeVar178 = textureGrad( nodeUniform34, nodeVar176, vec2( ( ( nodeVar23.x * nodeVar174.zw.x ) - ( nodeVar23.y * nodeVar174.zw.y ) ), ( ( nodeVar23.x * nodeVar174.zw.y ) + ( nodeVar23.y * nodeVar174.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar174.zw.x ) - ( nodeVar24.y * nodeVar174.zw.y ) ), ( ( nodeVar24.x * nodeVar174.zw.y ) + ( nodeVar24.y * nodeVar174.zw.x ) ) ) );
nodeVar179 = nodeVar178;
nodeVar180 = mix( ( nodeVar179.y / 0.2 ), 1.0, clamp( ( ( nodeVar25 * 8.333333333333332 ) + -0.6666666666666666 ), 0.0, 1.0 ) );
nodeVar172 = ( nodeVar172 * nodeVar180 );
nodeVar173 = ( nodeVar173 * nodeVar180 );
}
nodeVar181 = sqrt( nodeVar152.y );
float nodeConst23 = ( ( ( ( nodeVar165.w + ( nodeVar171.w * 0.6 ) ) - 0.8 ) * 1.5 ) + ( ( nodeVar165.y - 0.2 ) * 0.9 ) );
float nodeConst24 = clamp( ( ( ( nodeVar181 * ( nodeConst23 + 1.0 ) ) * 1.4492753623188404 ) + -0.5217391304347826 ), 0.0, 1.0 );
nodeVar182 = ( nodeConst24 * nodeConst24 );
float nodeConst25 = clamp( ( ( ( ( nodeConst23 + nodeVar181 ) - 0.15 ) * 1.3333333333333333 ) + 0.3333333333333333 ), 0.0, 1.0 );
nodeVar183 = ( ( ( nodeVar181 * ( ( nodeVar181 * 0.12 ) + 0.06 ) ) + min( ( nodeVar157 * 0.5 ), 0.012 ) ) * ( ( ( nodeConst25 * nodeConst25 ) * 0.72 ) + 0.28 ) );
float nodeConst26 = ( nodeVar165.y / 0.2 );
nodeVar184 = ( ( ( nodeVar182 * nodeVar173 ) * 1.1 ) + ( nodeVar183 * ( nodeVar172 + ( ( ( min( ( nodeVar165.x / 0.03 ), 6.0 ) * 0.3 ) + ( ( nodeConst26 * nodeConst26 ) * 0.06 ) ) * nodeVar173 ) ) ) );
nodeVar158 = ( ( mix( vec3( 1.0, 0.47, 0.13 ), vec3( 0.88, 0.95, 0.86 ), clamp( ( ( ( ( nodeVar171.z + nodeVar165.z ) + ( nodeVar184 * 0.25 ) ) * 1.1111111111111112 ) + -0.9444444444444444 ), 0.0, 1.0 ) ) * vec3( ( nodeVar184 * ( 1.0 - nodeVar51 ) ) ) ) + ( vec3( 1.0, 0.47, 0.13 ) * vec3( ( ( nodeVar152.y * 0.03 ) + ( nodeVar157 * 0.03 ) ) ) ) );
}
nodeVar80 = ( nodeVar80 + ( mix( nodeVar152, nodeVar158, nodeUniform12 ) * vec3( nodeVar139 ) ) );
}
if ( ( nodeUniform37 > 0.0 ) ) {
nodeVar185 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), nodeUniform37 );
} else {
nodeVar185 = 1.0;
}
nodeVar186 = ( nodeUniform36 * vec3( nodeVar185 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( nodeUniform38 * nodeUniform39 ) > 0.0 ) ) ) {
float nodeConst27 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar187 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst27 * nodeConst27 ) * ( min( nodeUniform38, 1.0 ) * 0.4 ) ) * nodeUniform39 ) * -2.0 ) ) ) );
} else {
nodeVar187 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar186 = ( nodeVar186 * nodeVar187 );
float nodeConst28 = dot( nodeVar78, nodeVar16 );
float nodeConst29 = clamp( ( nodeConst28 + nodeUniform40.x ), 0.0, ( nodeUniform40.x * 2.0 ) );
nodeVar188 = max( nodeConst28, ( ( nodeConst29 * nodeConst29 ) * nodeUniform40.y ) );
nodeVar189 = 1.0;
if ( ( ( nodeVar188 > 0.0 ) && ( ( nodeUniform41 > 0.0 ) && ( nodeVar16.z < 0.18 ) ) ) ) {
nodeVar190 = nodeVar52;
if ( nodeVar73 ) {
nodeVar192 = nodeVar190;
nodeVar191 = vec2( nodeVar192.x, 1.0 - nodeVar192.y );
} else {
nodeVar191 = nodeVar190;
}
nodeVar193 = textureLod( nodeUniform26, nodeVar191, round( nodeUniform28 ) );
nodeVar194 = nodeVar193.x;
nodeVar195 = normalize( nodeVar16.xy );
nodeVar196 = ( nodeUniform41 * ( ( max( nodeVar16.z, 0.0 ) * -3.0 ) + 1.0 ) );
nodeVar197 = ( nodeUniform42 / nodeVar196 );
nodeVar198 = ( nodeVar196 * 0.07 );
nodeVar199 = ( nodeVar196 * 0.2 );
nodeVar200 = ( nodeVar196 * 0.48 );
nodeVar201 = ( nodeVar196 * 1.0 );
nodeVar202 = ( nodeVar52 + ( ( nodeVar195 * vec2( nodeVar198 ) ) * nodeVar53 ) );
if ( nodeVar73 ) {
nodeVar204 = nodeVar202;
nodeVar203 = vec2( nodeVar204.x, 1.0 - nodeVar204.y );
} else {
nodeVar203 = nodeVar202;
}
nodeVar205 = textureLod( nodeUniform26, nodeVar203, round( nodeUniform28 ) );
nodeVar206 = ( nodeVar52 + ( ( nodeVar195 * vec2( nodeVar199 ) ) * nodeVar53 ) );
if ( nodeVar73 ) {
nodeVar208 = nodeVar206;
nodeVar207 = vec2( nodeVar208.x, 1.0 - nodeVar208.y );
} else {
nodeVar207 = nodeVar206;
}
nodeVar209 = textureLod( nodeUniform26, nodeVar207, round( nodeUniform28 ) );
nodeVar210 = ( nodeVar52 + ( ( nodeVar195 * vec2( nodeVar200 ) ) * nodeVar53 ) );
if ( nodeVar73 ) {
nodeVar212 = nodeVar210;
nodeVar211 = vec2( nodeVar212.x, 1.0 - nodeVar212.y );
} else {
nodeVar211 = nodeVar210;
}
nodeVar213 = textureLod( nodeUniform26, nodeVar211, round( nodeUniform28 ) );
nodeVar214 = ( nodeVar52 + ( ( nodeVar195 * vec2( nodeVar201 ) ) * nodeVar53 ) );
if ( nodeVar73 ) {
nodeVar216 = nodeVar214;
nodeVar215 = vec2( nodeVar216.x, 1.0 - nodeVar216.y );
} else {
nodeVar215 = nodeVar214;
}
nodeVar217 = textureLod( nodeUniform26, nodeVar215, round( nodeUniform28 ) );
float nodeConst30 = min( nodeUniform38, 1.0 );
nodeVar189 = ( nodeVar189 * mix( mix( smoothstep( -1.0, 1.0, ( ( nodeVar16.z - max( max( max( ( ( ( ( nodeVar205.x - nodeVar194 ) * nodeVar197 ) * 14.285714285714285 ) - ( nodeVar198 * 0.5 ) ), ( ( ( ( nodeVar209.x - nodeVar194 ) * nodeVar197 ) * 5.0 ) - ( nodeVar199 * 0.5 ) ) ), ( ( ( ( nodeVar213.x - nodeVar194 ) * nodeVar197 ) * 2.0833333333333335 ) - ( nodeVar200 * 0.5 ) ) ), ( ( ( ( nodeVar217.x - nodeVar194 ) * nodeVar197 ) * 1.0 ) - ( nodeVar201 * 0.5 ) ) ) ) / ( ( nodeConst30 * 0.03 ) + 0.014 ) ) ), 1.0, max( smoothstep( 0.12, 0.18, nodeVar16.z ), ( ( nodeConst30 * smoothstep( -0.13, 0.0, nodeVar16.z ) ) * 0.3 ) ) ), 1.0, nodeUniform43 ) );
}
nodeVar218 = ( nodeVar186 * vec3( nodeVar189 ) );
nodeVar219 = ( ( ( ( nodeVar77 * vec3( nodeVar188 ) ) * nodeVar218 ) + ( nodeVar77 * nodeUniform44 ) ) + nodeVar80 );
if ( ( ( max( nodeVar219.x, max( nodeVar219.y, nodeVar219.z ) ) > 0.7 ) && ( nodeUniform45 > 1.01 ) ) ) {
nodeVar220 = max( ( nodeVar219 - vec3( 0.7 ) ), 0.0 );
float nodeConst31 = ( nodeUniform45 - 0.7 );
nodeVar219 = ( min( nodeVar219, 0.7 ) + ( ( nodeVar220 * ( ( nodeVar220 * vec3( ( 0.30000000000000004 / ( nodeConst31 * nodeConst31 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar220 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar221 = normalize( ( ( nodeVar16 + nodeVar17 ) + vec3( 0.0, 0.0, 0.00001 ) ) );
if ( ( ( dot( nodeVar78, nodeVar221 ) > 0.8 ) && ( nodeVar79 > 0.0 ) ) ) {
nodeVar222 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeVar221.z > 0.9 ) ) {
nodeVar223 = nodeUniform17[ 2 ];
nodeVar224 = ( vec2( ( ( nodeVar22.x * nodeVar223.zw.x ) - ( nodeVar22.y * nodeVar223.zw.y ) ), ( ( nodeVar22.x * nodeVar223.zw.y ) + ( nodeVar22.y * nodeVar223.zw.x ) ) ) + nodeVar223.xy );
nodeVar45 = bool( nodeUniform19 );
if ( nodeVar45 ) {
nodeVar226 = nodeVar224;
nodeVar225 = vec2( nodeVar226.x, 1.0 - nodeVar226.y );
} else {
nodeVar225 = nodeVar224;
}
nodeVar227 = textureGrad( nodeUniform18, nodeVar225, vec2( ( ( nodeVar23.x * nodeVar223.zw.x ) - ( nodeVar23.y * nodeVar223.zw.y ) ), ( ( nodeVar23.x * nodeVar223.zw.y ) + ( nodeVar23.y * nodeVar223.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar223.zw.x ) - ( nodeVar24.y * nodeVar223.zw.y ) ), ( ( nodeVar24.x * nodeVar223.zw.y ) + ( nodeVar24.y * nodeVar223.zw.x ) ) ) );
nodeVar228 = nodeVar227;
nodeVar229 = nodeUniform17[ 1 ];
nodeVar230 = ( vec2( ( ( nodeVar22.x * nodeVar229.zw.x ) - ( nodeVar22.y * nodeVar229.zw.y ) ), ( ( nodeVar22.x * nodeVar229.zw.y ) + ( nodeVar22.y * nodeVar229.zw.x ) ) ) + nodeVar229.xy );
if ( nodeVar45 ) {
nodeVar232 = nodeVar230;
nodeVar231 = vec2( nodeVar232.x, 1.0 - nodeVar232.y );
} else {
nodeVar231 = nodeVar230;
}
nodeVar233 = textureGrad( nodeUniform18, nodeVar231, vec2( ( ( nodeVar23.x * nodeVar229.zw.x ) - ( nodeVar23.y * nodeVar229.zw.y ) ), ( ( nodeVar23.x * nodeVar229.zw.y ) + ( nodeVar23.y * nodeVar229.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar229.zw.x ) - ( nodeVar24.y * nodeVar229.zw.y ) ), ( ( nodeVar24.x * nodeVar229.zw.y ) + ( nodeVar24.y * nodeVar229.zw.x ) ) ) );
nodeVar234 = nodeVar233;
nodeVar235 = ( 1.0 / ( nodeVar221.z * nodeVar221.z ) );
nodeVar236 = ( 1.0 / ( max( ( ( ( nodeVar228.w + nodeVar234.w ) * 1.3 ) - 0.3 ), 0.3 ) * 0.03 ) );
nodeVar237 = ( 1.0 - clamp( dot( nodeVar16, nodeVar221 ), 0.0, 1.0 ) );
nodeVar222 = ( vec3( 0.95, 0.97, 0.95 ) * vec3( ( ( ( ( ( exp( ( ( 1.0 - nodeVar235 ) * nodeVar236 ) ) * nodeVar236 ) * ( nodeVar235 * nodeVar235 ) ) * ( ( ( ( ( ( nodeVar237 * nodeVar237 ) * nodeVar237 ) * nodeVar237 ) * nodeVar237 ) * 0.98 ) + 0.02 ) ) * clamp( ( ( nodeVar16.z * 10.0 ) + 0.0 ), 0.0, 1.0 ) ) / ( max( nodeVar17.z, 0.2 ) * 4.0 ) ) ) );
}
if ( ( nodeUniform12 < 1.0 ) ) {
nodeVar238 = dot( nodeVar78, nodeVar221 );
float nodeConst32 = ( 1.0 - max( dot( nodeVar16, nodeVar221 ), 0.0 ) );
float nodeConst33 = ( nodeConst32 * nodeConst32 );
nodeVar222 = mix( ( ( ( vec3( 0.66, 0.58, 0.38 ) * vec3( ( pow( nodeVar238, ( 1.0 * 260.0 ) ) * ( 1.0 * 1.0 ) ) ) ) + ( vec3( 0.045, 0.08, 0.115 ) * vec3( pow( nodeVar238, 40.0 ) ) ) ) * vec3( ( ( ( ( nodeConst33 * nodeConst33 ) * 6.0 ) + 1.0 ) * smoothstep( 0.0, 0.2, dot( nodeVar78, nodeVar16 ) ) ) ) ), nodeVar222, nodeUniform12 );
}
nodeVar239 = ( ( nodeVar222 * nodeVar218 ) * vec3( nodeVar79 ) );
nodeVar219 = ( nodeVar219 + ( max( ( vec3( 1.0 ) - nodeVar219 ), 0.0 ) * ( nodeVar239 / ( nodeVar239 + vec3( 1.0 ) ) ) ) );
}
nodeVar5 = nodeVar219;
}
nodeVar240 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar241 = vec3( 0.0, 0.0, 0.0 );
nodeVar242 = 1.0;
float nodeConst34 = max( ( ( nodeUniform46 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform38 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst34 * nodeConst34 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar243 = nodeVar0;
} else {
nodeVar243 = normalize( nodeVar0 );
}
nodeVar244 = ( nodeUniform7 * vec3( nodeVar243, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar245 = clamp( dot( nodeVar244, nodeUniform9 ), 0.0, 1.0 );
nodeVar246 = dot( nodeVar244, nodeUniform8 );
nodeVar247 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar248 = length( nodeVar0 );
nodeVar249 = clamp( ( ( nodeVar248 - 1.0 ) / max( ( nodeUniform46 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar247 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar249 ) ) );
float nodeConst35 = ( 1.0 - nodeVar249 );
nodeVar247.x = ( nodeVar247.x * ( ( nodeConst35 * nodeConst35 ) * nodeConst35 ) );
}
nodeVar250 = ( ( ( nodeUniform47 / ( ( nodeVar245 * nodeVar245 ) + ( nodeUniform47 * 0.4 ) ) ) * nodeUniform38 ) * nodeVar247.x );
nodeVar251 = ( vec4( nodeUniform48, 1.0 ) * vec4( nodeVar250 ) );
nodeVar252 = ( nodeVar251 * ( ( nodeVar251 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar250 > 0.25 ) ) {
nodeVar252 = ( vec4( 1.0 ) - exp( ( - nodeVar251 ) ) );
}
nodeVar253 = ( 1.0 - ( nodeVar252.w * 0.8 ) );
float nodeConst36 = ( 1.0 - nodeVar245 );
nodeVar254 = ( ( nodeConst36 * nodeConst36 ) * nodeConst36 );
nodeVar255 = ( nodeVar252.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar254 ), 0.8, nodeVar246 ) ) );
nodeVar256 = nodeVar246;
nodeVar257 = ( nodeVar247.y * mix( 0.22, 1.0, nodeVar254 ) );
nodeVar258 = ( - dot( nodeUniform8, nodeUniform9 ) );
if ( ( nodeVar258 > 0.0 ) ) {
nodeVar259 = ( ( ( ( nodeVar258 * nodeVar258 ) * nodeVar258 ) * nodeVar258 ) * nodeVar254 );
nodeVar260 = ( nodeVar250 * nodeVar247.y );
nodeVar261 = smoothstep( 0.86, 0.96, nodeVar258 );
nodeVar262 = ( nodeVar261 * smoothstep( 4.0, 14.0, ( nodeUniform46 / nodeUniform6 ) ) );
nodeVar263 = ( nodeUniform49 * nodeVar261 );
float nodeConst37 = ( ( max( ( ( ( 1.0 - ( nodeVar245 * nodeVar245 ) ) + ( ( 1.0 - ( nodeVar258 * nodeVar258 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar246 + ( nodeVar245 * nodeVar258 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar263 ) ) + 1.0 );
nodeVar264 = ( ( 1.0 / ( nodeConst37 * nodeConst37 ) ) * nodeVar259 );
nodeVar255 = ( nodeVar255 + ( nodeVar252.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar246 ) * nodeVar259 ) * max( smoothstep( 0.05, 1.0, nodeVar250 ), ( 1.0 - nodeVar247.x ) ) ) * 0.56 ) + ( nodeVar264 * 1.1 ) ) ) ) );
nodeVar255 = ( nodeVar255 + vec3( ( ( ( ( nodeVar260 / ( nodeVar260 + 0.6 ) ) * nodeVar264 ) * smoothstep( 0.1, 1.2, nodeVar250 ) ) * 2.4 ) ) );
nodeVar265 = ( length( nodeVar0 ) - 1.0 );
nodeVar266 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar265 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar262 );
nodeVar255 = ( nodeVar255 * vec3( ( nodeVar266 * mix( 1.0, ( sqrt( nodeVar264 ) + 0.16 ), nodeVar263 ) ) ) );
nodeVar253 = ( nodeVar253 * mix( 1.0, mix( 0.12, 0.05, nodeVar263 ), ( smoothstep( 0.1, 0.4, nodeVar254 ) * nodeVar262 ) ) );
nodeVar257 = ( nodeVar257 * ( ( nodeVar259 * ( ( ( min( nodeVar250, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar264 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar256 = ( nodeVar256 - ( nodeVar259 * 0.42 ) );
}
if ( ( nodeVar256 < 0.4 ) ) {
float nodeConst38 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar256 ) );
nodeVar267 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst38 * nodeConst38 ) * nodeVar257 ) * nodeUniform39 ) * -2.0 ) ) ) );
nodeVar255 = ( mix( nodeVar255, vec3( max( nodeVar255.x, max( nodeVar255.y, nodeVar255.z ) ), ( nodeVar255.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar267.z ) * nodeVar254 ) ) * nodeVar267 );
}
nodeVar268 = ( ( nodeVar255 * nodeUniform36 ) + ( nodeVar252.xyz * vec3( nodeUniform16 ) ) );
float nodeConst39 = ( nodeUniform45 * 4.0 );
if ( ( ( max( nodeVar268.x, max( nodeVar268.y, nodeVar268.z ) ) > 0.7 ) && ( nodeConst39 > 1.01 ) ) ) {
nodeVar269 = max( ( nodeVar268 - vec3( 0.7 ) ), 0.0 );
float nodeConst40 = ( nodeConst39 - 0.7 );
nodeVar268 = ( min( nodeVar268, 0.7 ) + ( ( nodeVar269 * ( ( nodeVar269 * vec3( ( 0.30000000000000004 / ( nodeConst40 * nodeConst40 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar269 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar241 = nodeVar268;
nodeVar242 = nodeVar253;
if ( ( ( ! nodeVar1 ) || ( nodeUniform50 < 1.0 ) ) ) {
nodeVar270 = clamp( nodeVar241, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar271 = min( ( nodeVar270 * vec3( 12.92 ) ), max( ( ( pow( nodeVar270, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar272 = max( nodeVar271.x, max( nodeVar271.y, nodeVar271.z ) );
nodeVar240 = ( vec4( ( nodeVar271 / vec3( max( nodeVar272, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar272 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar273 = ( ( nodeVar5 * vec3( nodeVar242 ) ) + nodeVar241 );
float nodeConst41 = ( nodeVar242 + max( nodeVar241.x, max( nodeVar241.y, nodeVar241.z ) ) );
if ( ( ( max( nodeVar273.x, max( nodeVar273.y, nodeVar273.z ) ) > 0.7 ) && ( nodeConst41 > 1.01 ) ) ) {
nodeVar274 = max( ( nodeVar273 - vec3( 0.7 ) ), 0.0 );
float nodeConst42 = ( nodeConst41 - 0.7 );
nodeVar273 = ( min( nodeVar273, 0.7 ) + ( ( nodeVar274 * ( ( nodeVar274 * vec3( ( 0.30000000000000004 / ( nodeConst42 * nodeConst42 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar274 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar275 = clamp( nodeVar273, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar240 = mix( nodeVar240, vec4( min( ( nodeVar275 * vec3( 12.92 ) ), max( ( ( pow( nodeVar275, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform50 ) );
}
// result
fragColor = nodeVar240;
}
