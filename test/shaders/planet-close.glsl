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
uint nodeUniform13;
float nodeUniform14;
vec2 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
vec2 nodeUniform18;
uint nodeUniform20;
uint nodeUniform22;
float nodeUniform23;
float nodeUniform24;
vec4 nodeUniform25;
float nodeUniform27;
uint nodeUniform28;
float nodeUniform29;
float nodeUniform30;
uint nodeUniform32;
uint nodeUniform34;
vec3 nodeUniform35;
float nodeUniform36;
float nodeUniform37;
float nodeUniform38;
vec2 nodeUniform39;
float nodeUniform40;
float nodeUniform41;
float nodeUniform42;
vec3 nodeUniform43;
float nodeUniform44;
float nodeUniform45;
float nodeUniform46;
vec3 nodeUniform47;
float nodeUniform48;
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
uint nodeUniform13;
float nodeUniform14;
vec2 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
vec2 nodeUniform18;
uint nodeUniform20;
uint nodeUniform22;
float nodeUniform23;
float nodeUniform24;
vec4 nodeUniform25;
float nodeUniform27;
uint nodeUniform28;
float nodeUniform29;
float nodeUniform30;
uint nodeUniform32;
uint nodeUniform34;
vec3 nodeUniform35;
float nodeUniform36;
float nodeUniform37;
float nodeUniform38;
vec2 nodeUniform39;
float nodeUniform40;
float nodeUniform41;
float nodeUniform42;
vec3 nodeUniform43;
float nodeUniform44;
float nodeUniform45;
float nodeUniform46;
vec3 nodeUniform47;
float nodeUniform48;
float nodeUniform49;
float nodeUniform50;
vec4 nodeUniform51;
};
uniform NodeBuffer_object_1 {
vec4 nodeUniform11[7];
};
uniform sampler2D nodeUniform12;
uniform sampler2D nodeUniform19;
uniform sampler2D nodeUniform21;
uniform sampler2D nodeUniform26;
uniform sampler2D nodeUniform31;
uniform sampler2D nodeUniform33;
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
vec4 nodeVar26;
float nodeVar27;
float nodeVar28;
float nodeVar29;
vec4 nodeVar30;
vec2 nodeVar31;
vec2 nodeVar32;
bool nodeVar33;
vec2 nodeVar34;
vec4 nodeVar35;
vec4 nodeVar36;
vec4 nodeVar37;
float nodeVar38;
float nodeVar39;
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
vec4 nodeVar58;
vec2 nodeVar59;
vec2 nodeVar60;
bool nodeVar61;
vec2 nodeVar62;
vec4 nodeVar63;
vec4 nodeVar64;
vec3 nodeVar65;
vec3 nodeVar66;
float nodeVar67;
vec3 nodeVar68;
float nodeVar69;
float nodeVar70;
float nodeVar71;
float nodeVar72;
vec2 nodeVar73;
vec2 nodeVar74;
float nodeVar75;
vec2 nodeVar76;
vec2 nodeVar77;
vec2 nodeVar78;
bool nodeVar79;
vec2 nodeVar80;
vec4 nodeVar81;
vec2 nodeVar82;
vec2 nodeVar83;
vec2 nodeVar84;
vec4 nodeVar85;
float nodeVar86;
vec3 nodeVar87;
float nodeVar88;
float nodeVar89;
float nodeVar90;
float nodeVar91;
vec3 nodeVar92;
float nodeVar93;
vec4 nodeVar94;
vec2 nodeVar95;
vec2 nodeVar96;
vec2 nodeVar97;
vec4 nodeVar98;
vec3 nodeVar99;
vec2 nodeVar100;
vec2 nodeVar101;
vec2 nodeVar102;
vec4 nodeVar103;
vec3 nodeVar104;
vec2 nodeVar105;
vec2 nodeVar106;
vec2 nodeVar107;
vec4 nodeVar108;
vec3 nodeVar109;
vec2 nodeVar110;
vec2 nodeVar111;
vec2 nodeVar112;
vec4 nodeVar113;
vec3 nodeVar114;
vec2 nodeVar115;
vec2 nodeVar116;
vec2 nodeVar117;
vec4 nodeVar118;
vec3 nodeVar119;
vec2 nodeVar120;
vec2 nodeVar121;
vec2 nodeVar122;
vec4 nodeVar123;
vec3 nodeVar124;
float nodeVar125;
float nodeVar126;
vec3 nodeVar127;
float nodeVar128;
float nodeVar129;
float nodeVar130;
float nodeVar131;
float nodeVar132;
vec2 nodeVar133;
float nodeVar134;
vec2 nodeVar135;
vec4 nodeVar136;
vec2 nodeVar137;
vec2 nodeVar138;
bool nodeVar139;
vec2 nodeVar140;
vec4 nodeVar141;
vec2 nodeVar142;
vec2 nodeVar143;
vec2 nodeVar144;
vec4 nodeVar145;
vec4 nodeVar146;
vec3 nodeVar147;
vec2 nodeVar148;
vec2 nodeVar149;
vec2 nodeVar150;
vec4 nodeVar151;
float nodeVar152;
vec3 nodeVar153;
vec4 nodeVar154;
vec2 nodeVar155;
vec2 nodeVar156;
bool nodeVar157;
vec2 nodeVar158;
vec4 nodeVar159;
vec4 nodeVar160;
vec4 nodeVar161;
vec2 nodeVar162;
vec2 nodeVar163;
vec2 nodeVar164;
vec4 nodeVar165;
vec4 nodeVar166;
float nodeVar167;
float nodeVar168;
vec4 nodeVar169;
vec2 nodeVar170;
vec2 nodeVar171;
vec2 nodeVar172;
vec4 nodeVar173;
vec4 nodeVar174;
float nodeVar175;
float nodeVar176;
float nodeVar177;
float nodeVar178;
float nodeVar179;
float nodeVar180;
vec3 nodeVar181;
vec3 nodeVar182;
float nodeVar183;
float nodeVar184;
vec2 nodeVar185;
vec2 nodeVar186;
vec2 nodeVar187;
vec4 nodeVar188;
float nodeVar189;
vec2 nodeVar190;
float nodeVar191;
float nodeVar192;
float nodeVar193;
float nodeVar194;
float nodeVar195;
float nodeVar196;
vec2 nodeVar197;
vec2 nodeVar198;
vec2 nodeVar199;
vec4 nodeVar200;
vec2 nodeVar201;
vec2 nodeVar202;
vec2 nodeVar203;
vec4 nodeVar204;
vec2 nodeVar205;
vec2 nodeVar206;
vec2 nodeVar207;
vec4 nodeVar208;
vec2 nodeVar209;
vec2 nodeVar210;
vec2 nodeVar211;
vec4 nodeVar212;
vec3 nodeVar213;
vec3 nodeVar214;
vec3 nodeVar215;
vec3 nodeVar216;
float nodeVar217;
float nodeVar218;
float nodeVar219;
float nodeVar220;
vec3 nodeVar221;
vec4 nodeVar222;
vec3 nodeVar223;
float nodeVar224;
vec2 nodeVar225;
vec3 nodeVar226;
float nodeVar227;
float nodeVar228;
vec2 nodeVar229;
float nodeVar230;
float nodeVar231;
float nodeVar232;
vec4 nodeVar233;
vec4 nodeVar234;
float nodeVar235;
float nodeVar236;
vec3 nodeVar237;
float nodeVar238;
float nodeVar239;
float nodeVar240;
float nodeVar241;
float nodeVar242;
float nodeVar243;
float nodeVar244;
float nodeVar245;
float nodeVar246;
float nodeVar247;
float nodeVar248;
vec3 nodeVar249;
vec3 nodeVar250;
vec3 nodeVar251;
vec3 nodeVar252;
vec3 nodeVar253;
float nodeVar254;
vec3 nodeVar255;
vec3 nodeVar256;
vec3 nodeVar257;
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
nodeVar21 = ( ( ( ( ( nodeVar19 * nodeVar19 ) * nodeVar19 ) / 3.0 ) + nodeVar19 ) * 2.0 );
} else {
nodeVar21 = log( ( nodeVar18 / nodeUniform10.x ) );
}
nodeVar22 = ( vec2( nodeVar11.x, ( nodeVar21 * nodeUniform10.y ) ) * vec2( 0.15915494309189535 ) );
nodeVar23 = ( nodeVar13 * vec2( nodeVar20 ) );
nodeVar24 = ( nodeVar15 * vec2( nodeVar20 ) );
nodeVar25 = ( sqrt( abs( ( ( nodeVar13.x * nodeVar15.y ) - ( nodeVar13.y * nodeVar15.x ) ) ) ) / nodeUniform10.z );
nodeVar26 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar27 = max( floor( ( ( log2( ( nodeVar8 / 2.1 ) ) / 2.321928094887362 ) + 3.0 ) ), 0.0 );
nodeVar28 = ( nodeVar8 * pow( 5.0, ( 2.0 - nodeVar27 ) ) );
for ( int i = int( nodeVar27 ); i < 7; i ++ ) {
nodeVar29 = ( nodeVar25 / nodeVar28 );
if ( ( nodeVar29 > 10.0 ) ) {
break;
}
nodeVar30 = nodeUniform11[ i ];
nodeVar31 = ( vec2( ( ( nodeVar22.x * nodeVar30.zw.x ) - ( nodeVar22.y * nodeVar30.zw.y ) ), ( ( nodeVar22.x * nodeVar30.zw.y ) + ( nodeVar22.y * nodeVar30.zw.x ) ) ) + nodeVar30.xy );
nodeVar33 = bool( nodeUniform13 );
if ( nodeVar33 ) {
nodeVar34 = nodeVar31;
nodeVar32 = vec2( nodeVar34.x, 1.0 - nodeVar34.y );
} else {
nodeVar32 = nodeVar31;
}
nodeVar35 = textureGrad( nodeUniform12, nodeVar32, vec2( ( ( nodeVar23.x * nodeVar30.zw.x ) - ( nodeVar23.y * nodeVar30.zw.y ) ), ( ( nodeVar23.x * nodeVar30.zw.y ) + ( nodeVar23.y * nodeVar30.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar30.zw.x ) - ( nodeVar24.y * nodeVar30.zw.y ) ), ( ( nodeVar24.x * nodeVar30.zw.y ) + ( nodeVar24.y * nodeVar30.zw.x ) ) ) );
nodeVar36 = nodeVar35;
nodeVar37 = ( nodeVar36 - vec4( 0.5 ) );
nodeVar38 = pow( min( nodeVar28, 1.0 ), 0.125 );
vec2 nodeConst9 = ( normalize( nodeVar30.zw ) * vec2( 1.0, -1.0 ) );
nodeVar26 = ( nodeVar26 + ( vec4( ( nodeVar37.x * ( ( nodeVar38 * nodeVar38 ) * nodeVar38 ) ), vec2( ( ( nodeVar37.yz.x * nodeConst9.x ) - ( nodeVar37.yz.y * nodeConst9.y ) ), ( ( nodeVar37.yz.x * nodeConst9.y ) + ( nodeVar37.yz.y * nodeConst9.x ) ) ), nodeVar37.w ) * vec4( ( nodeVar38 * ( ( 1.0 - smoothstep( 4.0, 10.0, nodeVar29 ) ) * ( 1.0 - smoothstep( 1.5, 2.1, nodeVar28 ) ) ) ) ) ) );
nodeVar28 = ( nodeVar28 / 5.0 );
}
nodeVar26 = ( nodeVar26 * ( vec4( 4.0, 1.0, 1.0, 4.0 ) * vec4( ( nodeUniform14 * 2.0 ) ) ) );
nodeVar39 = 0.0;
nodeVar40 = vec2( ( ( nodeVar11.x * nodeUniform15.x ) + nodeUniform16 ), clamp( ( ( - ( nodeVar11.y * nodeUniform15.y ) ) + 0.5 ), nodeUniform17, ( 1.0 - nodeUniform17 ) ) );
nodeVar41 = ( nodeUniform15 * vec2( ( 1.0 / max( nodeVar8, 0.125 ) ), -1.0 ) );
nodeVar40 = ( nodeVar40 + ( ( ( vec2( nodeVar26.x, nodeVar26.w ) * vec2( nodeUniform10.z ) ) * vec2( 1.3 ) ) * nodeVar41 ) );
nodeVar42 = ( nodeVar13 * nodeVar41 );
nodeVar43 = ( nodeVar15 * nodeVar41 );
nodeVar44 = ( ( nodeVar42 * nodeVar42 ) + ( nodeVar43 * nodeVar43 ) );
nodeVar45 = ( dot( nodeVar44, ( nodeUniform18 * nodeUniform18 ) ) < 2.1025 );
nodeVar46 = nodeVar40;
if ( nodeVar45 ) {
nodeVar48 = nodeVar46;
nodeVar50 = bool( nodeUniform20 );
if ( nodeVar50 ) {
nodeVar51 = nodeVar48;
nodeVar49 = vec2( nodeVar51.x, 1.0 - nodeVar51.y );
} else {
nodeVar49 = nodeVar48;
}
nodeVar52 = textureLod( nodeUniform19, nodeVar49, 0.0 );
nodeVar47 = nodeVar52;
} else {
nodeVar53 = nodeVar46;
nodeVar50 = bool( nodeUniform20 );
if ( nodeVar50 ) {
nodeVar55 = nodeVar53;
nodeVar54 = vec2( nodeVar55.x, 1.0 - nodeVar55.y );
} else {
nodeVar54 = nodeVar53;
}
nodeVar56 = textureGrad( nodeUniform19, nodeVar54, nodeVar42, nodeVar43 );
nodeVar47 = nodeVar56;
}
nodeVar57 = nodeVar47;
nodeVar58 = nodeVar57;
nodeVar59 = nodeVar40;
nodeVar61 = bool( nodeUniform22 );
if ( nodeVar61 ) {
nodeVar62 = nodeVar59;
nodeVar60 = vec2( nodeVar62.x, 1.0 - nodeVar62.y );
} else {
nodeVar60 = nodeVar59;
}
float nodeConst10 = ( 1.0 - dot( nodeVar6, nodeUniform9 ) );
nodeVar63 = textureLod( nodeUniform21, nodeVar60, ( ( ( ( ( nodeConst10 * nodeConst10 ) * nodeConst10 ) * nodeConst10 ) * 2.0 ) + nodeUniform23 ) );
nodeVar64 = nodeVar63;
nodeVar65 = nodeVar58.xyz;
vec4 nodeConst11 = vec4( nodeVar64.x, ( nodeVar64.yz * nodeVar41 ), nodeVar64.w );
nodeVar66 = normalize( vec3( ( - ( nodeConst11.yz * vec2( nodeUniform24 ) ) ), 1.0 ) );
nodeVar67 = 0.0;
nodeVar68 = vec3( 0.0, 0.0, 0.0 );
nodeVar69 = ( ( nodeVar26.x * 0.6 ) + ( nodeVar26.w * 0.7 ) );
nodeVar70 = ( 1.0 - smoothstep( 0.9, 2.2, ( nodeVar58.xyz.z / ( max( nodeVar58.xyz.x, nodeVar58.xyz.y ) + 0.002 ) ) ) );
nodeVar71 = 0.0007669903939428206;
nodeVar72 = 0.0;
nodeVar73 = ( ( nodeVar11 - nodeUniform25.xy ) * nodeUniform25.zw );
nodeVar74 = min( nodeVar73, ( vec2( 1.0 ) - nodeVar73 ) );
nodeVar75 = ( smoothstep( 0.0, 0.01, min( nodeVar74.x, nodeVar74.y ) ) * nodeUniform14 );
if ( ( nodeVar75 > 0.0 ) ) {
nodeVar76 = ( nodeUniform25.zw / vec2( nodeVar8, 1.0 ) );
vec2 nodeConst12 = ( ( vec2( nodeVar26.w, nodeVar26.x ) * vec2( ( nodeUniform27 * 0.16 ) ) ) * nodeVar76 );
nodeVar77 = ( nodeVar73 + nodeConst12 );
nodeVar79 = bool( nodeUniform28 );
if ( nodeVar79 ) {
nodeVar80 = nodeVar77;
nodeVar78 = vec2( nodeVar80.x, 1.0 - nodeVar80.y );
} else {
nodeVar78 = nodeVar77;
}
nodeVar81 = textureGrad( nodeUniform26, nodeVar78, ( nodeVar13 * nodeVar76 ), ( nodeVar15 * nodeVar76 ) );
nodeVar70 = mix( nodeVar70, nodeVar81.x, nodeVar75 );
nodeVar71 = mix( nodeVar71, nodeUniform27, nodeVar75 );
if ( ( nodeVar70 < 1.0 ) ) {
nodeVar82 = ( nodeVar73 + ( nodeConst12 * vec2( 4.0 ) ) );
if ( nodeVar79 ) {
nodeVar84 = nodeVar82;
nodeVar83 = vec2( nodeVar84.x, 1.0 - nodeVar84.y );
} else {
nodeVar83 = nodeVar82;
}
nodeVar85 = textureLod( nodeUniform26, nodeVar83, log2( ( 0.0011 / nodeUniform27 ) ) );
float nodeConst13 = ( ( min( nodeVar85.x, 0.5 ) + ( nodeVar70 * 0.7 ) ) * ( ( nodeVar69 * 0.14 ) + 0.9 ) );
nodeVar72 = ( ( nodeConst13 * nodeConst13 ) * nodeVar75 );
}
}
nodeVar86 = ( clamp( ( ( - ( ( ( nodeVar70 - 0.5 ) + ( ( ( nodeVar69 * nodeVar70 ) * ( 1.0 - nodeVar70 ) ) * 0.3 ) ) * max( ( nodeVar71 / ( ( length( nodeVar13 ) + length( nodeVar15 ) ) * 0.6 ) ), 1.0 ) ) ) + 0.5 ), 0.0, 1.0 ) * ( 1.0 - ( smoothstep( 0.7, 1.0, clamp( ( ( ( ( min( nodeVar58.xyz.y, nodeVar58.xyz.z ) * 1.9 ) - ( max( nodeVar58.xyz.x, nodeVar58.xyz.z ) * 0.95 ) ) - 0.02 ) / 0.45 ), 0.0, 1.0 ) ) * smoothstep( 0.7, 0.8, abs( nodeVar6.y ) ) ) ) );
nodeVar87 = ( vec3( 0.004, 0.016, 0.046 ) + ( vec3( 0.012, 0.062, 0.058 ) * vec3( min( ( ( ( max( ( nodeVar58.xyz.y - max( ( nodeVar58.xyz.x * 2.0 ), 0.03 ) ), 0.0 ) * smoothstep( 1.0, 1.8, ( nodeVar58.xyz.z / ( max( nodeVar58.xyz.x, nodeVar58.xyz.y ) + 0.002 ) ) ) ) * 35.0 ) + nodeVar72 ), 2.5 ) ) ) );
nodeVar39 = nodeVar86;
if ( ( nodeVar39 < 1.0 ) ) {
nodeVar88 = ( ( nodeConst11.x - 0.502 ) * 12.756 );
nodeVar89 = ( length( nodeConst11.yz ) * 0.002 );
nodeVar90 = pow( clamp( ( ( clamp( nodeVar88, 0.0, ( ( nodeVar89 * 160.0 ) + 0.35 ) ) * 0.36 ) + ( nodeVar89 * 20.0 ) ), 0.0, 1.0 ), 0.75 );
nodeVar91 = smoothstep( 0.55, 0.75, ( ( nodeVar6.y * nodeVar6.y ) + ( nodeVar88 * 0.2 ) ) );
nodeVar92 = nodeVar58.xyz;
nodeVar93 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar58.xyz.z / ( mix( nodeVar58.xyz.x, nodeVar58.xyz.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar58.xyz.x, nodeVar58.xyz.y ) * nodeVar91 ) * 4.0 ) ) ) );
if ( ( nodeVar93 < 0.98 ) ) {
nodeVar94 = ( ( vec4( vec3( 0.085, 0.09, 0.045 ), 1.0 ) * vec4( 0.002 ) ) + ( vec4( nodeVar58.xyz, 1.0 ) * vec4( ( nodeVar93 * nodeVar93 ) ) ) );
nodeVar95 = ( nodeVar40 + ( ( vec2( 1.0, 0.0 ) * vec2( 0.0016873788666742055 ) ) * nodeVar41 ) );
nodeVar50 = bool( nodeUniform20 );
if ( nodeVar50 ) {
nodeVar97 = nodeVar95;
nodeVar96 = vec2( nodeVar97.x, 1.0 - nodeVar97.y );
} else {
nodeVar96 = nodeVar95;
}
nodeVar98 = textureLod( nodeUniform19, nodeVar96, 0.0 );
nodeVar99 = nodeVar98.xyz;
float nodeConst14 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar99.z / ( mix( nodeVar99.x, nodeVar99.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar99.x, nodeVar99.y ) * nodeVar91 ) * 4.0 ) ) ) );
nodeVar94 = ( nodeVar94 + ( vec4( nodeVar99, 1.0 ) * vec4( ( nodeConst14 * nodeConst14 ) ) ) );
nodeVar100 = ( nodeVar40 + ( ( vec2( 0.3086717989436008, 0.9511686078382324 ) * vec2( 0.0016873788666742055 ) ) * nodeVar41 ) );
if ( nodeVar50 ) {
nodeVar102 = nodeVar100;
nodeVar101 = vec2( nodeVar102.x, 1.0 - nodeVar102.y );
} else {
nodeVar101 = nodeVar100;
}
nodeVar103 = textureLod( nodeUniform19, nodeVar101, 0.0 );
nodeVar104 = nodeVar103.xyz;
float nodeConst15 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar104.z / ( mix( nodeVar104.x, nodeVar104.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar104.x, nodeVar104.y ) * nodeVar91 ) * 4.0 ) ) ) );
nodeVar94 = ( nodeVar94 + ( vec4( nodeVar104, 1.0 ) * vec4( ( nodeConst15 * nodeConst15 ) ) ) );
nodeVar105 = ( nodeVar40 + ( ( vec2( -0.8094434410738426, 0.5871978505602151 ) * vec2( 0.0016873788666742055 ) ) * nodeVar41 ) );
if ( nodeVar50 ) {
nodeVar107 = nodeVar105;
nodeVar106 = vec2( nodeVar107.x, 1.0 - nodeVar107.y );
} else {
nodeVar106 = nodeVar105;
}
nodeVar108 = textureLod( nodeUniform19, nodeVar106, 0.0 );
nodeVar109 = nodeVar108.xyz;
float nodeConst16 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar109.z / ( mix( nodeVar109.x, nodeVar109.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar109.x, nodeVar109.y ) * nodeVar91 ) * 4.0 ) ) ) );
nodeVar94 = ( nodeVar94 + ( vec4( nodeVar109, 1.0 ) * vec4( ( nodeConst16 * nodeConst16 ) ) ) );
nodeVar110 = ( nodeVar40 + ( ( vec2( -0.8083765251423237, -0.5886657741017581 ) * vec2( 0.0016873788666742055 ) ) * nodeVar41 ) );
if ( nodeVar50 ) {
nodeVar112 = nodeVar110;
nodeVar111 = vec2( nodeVar112.x, 1.0 - nodeVar112.y );
} else {
nodeVar111 = nodeVar110;
}
nodeVar113 = textureLod( nodeUniform19, nodeVar111, 0.0 );
nodeVar114 = nodeVar113.xyz;
float nodeConst17 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar114.z / ( mix( nodeVar114.x, nodeVar114.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar114.x, nodeVar114.y ) * nodeVar91 ) * 4.0 ) ) ) );
nodeVar94 = ( nodeVar94 + ( vec4( nodeVar114, 1.0 ) * vec4( ( nodeConst17 * nodeConst17 ) ) ) );
nodeVar115 = ( nodeVar40 + ( ( vec2( 0.3103973685949265, -0.950606897497249 ) * vec2( 0.0016873788666742055 ) ) * nodeVar41 ) );
if ( nodeVar50 ) {
nodeVar117 = nodeVar115;
nodeVar116 = vec2( nodeVar117.x, 1.0 - nodeVar117.y );
} else {
nodeVar116 = nodeVar115;
}
nodeVar118 = textureLod( nodeUniform19, nodeVar116, 0.0 );
nodeVar119 = nodeVar118.xyz;
float nodeConst18 = ( 1.0 - smoothstep( 0.5, 1.05, ( ( nodeVar119.z / ( mix( nodeVar119.x, nodeVar119.y, 0.3 ) + 0.002 ) ) - ( ( min( nodeVar119.x, nodeVar119.y ) * nodeVar91 ) * 4.0 ) ) ) );
nodeVar94 = ( nodeVar94 + ( vec4( nodeVar119, 1.0 ) * vec4( ( nodeConst18 * nodeConst18 ) ) ) );
float nodeConst19 = ( nodeVar93 / 0.98 );
nodeVar92 = mix( ( nodeVar94.xyz / vec3( nodeVar94.w ) ), nodeVar58.xyz, ( ( ( nodeConst19 * nodeConst19 ) * nodeConst19 ) * nodeConst19 ) );
}
nodeVar120 = nodeVar40;
nodeVar50 = bool( nodeUniform20 );
if ( nodeVar50 ) {
nodeVar122 = nodeVar120;
nodeVar121 = vec2( nodeVar122.x, 1.0 - nodeVar122.y );
} else {
nodeVar121 = nodeVar120;
}
nodeVar123 = textureLod( nodeUniform19, nodeVar121, 2.5 );
nodeVar124 = nodeVar123.xyz;
nodeVar125 = ( mix( clamp( ( ( ( ( min( nodeVar92.y, nodeVar92.z ) * 1.9 ) - ( max( nodeVar92.x, nodeVar92.z ) * 0.95 ) ) - 0.02 ) / 0.45 ), 0.0, 1.0 ), clamp( ( ( ( ( min( nodeVar124.y, nodeVar124.z ) * 1.9 ) - ( max( nodeVar124.x, nodeVar124.z ) * 0.95 ) ) - 0.02 ) / 0.45 ), 0.0, 1.0 ), ( nodeVar90 * 0.5 ) ) * nodeVar91 );
nodeVar126 = clamp( log( ( nodeVar124.x / ( nodeVar92.x + 0.003 ) ) ), 0.0, 0.7 );
nodeVar127 = mix( ( nodeVar92 * exp( mix( vec3( ( nodeVar126 * 0.7 ) ), vec3( -0.42, -0.16, -0.4 ), smoothstep( 0.24, 0.38, ( nodeVar126 * ( ( ( nodeVar26.w * -0.2 ) + ( nodeVar26.x * 0.15 ) ) + 1.0 ) ) ) ) ) ), vec3( 0.06, 0.075, 0.04 ), smoothstep( 0.0, 0.25, nodeVar125 ) );
nodeVar128 = ( nodeVar127.y / ( nodeVar127.x + 0.002 ) );
nodeVar129 = smoothstep( 0.12, 0.36, nodeVar127.x );
nodeVar130 = ( smoothstep( 0.6, 0.9, nodeVar128 ) * ( 1.0 - nodeVar129 ) );
nodeVar131 = ( ( nodeVar26.w * ( ( nodeVar90 * -0.7 ) + 1.0 ) ) - ( nodeVar26.x * ( ( nodeVar90 * 0.9 ) + 0.15 ) ) );
nodeVar132 = ( nodeVar125 + ( ( ( ( ( nodeVar26.x * nodeVar90 ) * 0.62 ) + ( nodeVar26.w * 0.05 ) ) * sqrt( ( nodeVar125 * ( ( nodeVar125 * -0.8 ) + 1.0 ) ) ) ) * 1.5 ) );
nodeVar87 = mix( mix( mix( ( mix( ( mix( nodeVar127, vec3( dot( nodeVar127, vec3( 0.2126, 0.7152, 0.0722 ) ) ), 0.12 ) * vec3( 1.45 ) ), ( vec3( nodeVar127.x, mix( nodeVar127.y, ( sqrt( ( nodeVar127.x * nodeVar127.z ) ) * 1.13 ), 0.75 ), nodeVar127.z ) * vec3( 0.86 ) ), nodeVar129 ) * exp( ( mix( ( vec3( 0.05, 0.047, 0.038 ) * vec3( ( ( nodeVar90 * 4.0 ) + 1.0 ) ) ), vec3( 0.46, 0.31, 0.38 ), ( nodeVar130 * ( ( smoothstep( 1.5, 3.0, nodeVar128 ) * -0.5 ) + 1.0 ) ) ) * vec3( ( ( clamp( ( nodeVar131 * 1.8 ), -1.0, 1.0 ) * ( min( nodeVar90, 0.4 ) + 0.15 ) ) + ( nodeVar131 * 0.35 ) ) ) ) ) ), vec3( 0.21, 0.195, 0.145 ), ( smoothstep( 1.8, 2.3, ( ( min( nodeVar88, 1.7 ) + ( ( nodeVar26.x * nodeVar90 ) * 0.6 ) ) + ( nodeVar26.w * 0.06 ) ) ) * ( smoothstep( 0.04, 0.07, nodeVar127.x ) * nodeVar130 ) ) ), max( vec3( 0.8, 0.82, 0.85 ), nodeVar92 ), mix( smoothstep( 0.3, 0.62, nodeVar132 ), clamp( nodeVar132, 0.0, 1.0 ), smoothstep( 0.5, 3.0, nodeVar25 ) ) ), nodeVar87, nodeVar39 );
nodeVar133 = ( ( nodeVar26.yz * vec2( ( ( nodeVar90 * ( ( min( nodeVar25, 3.0 ) * 0.4 ) + 0.7 ) ) + 0.015 ) ) ) * vec2( ( smoothstep( -0.03, 0.1, nodeVar16.z ) * nodeUniform29 ) ) );
nodeVar66 = normalize( vec3( ( nodeVar66.xy - ( nodeVar133 / vec2( ( ( ( max( dot( nodeVar133, nodeVar17.xy ), 0.0 ) / max( nodeVar17.z, 0.05 ) ) * 1.5 ) + 1.0 ) ) ) ), nodeVar66.z ) );
}
nodeVar65 = mix( nodeVar65, nodeVar87, nodeUniform14 );
nodeVar66 = mix( nodeVar66, vec3( 0.0, 0.0, 1.0 ), nodeVar39 );
nodeVar67 = nodeVar39;
nodeVar134 = ( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar16.z ) ) * nodeUniform30 );
if ( ( nodeVar134 > 0.0 ) ) {
nodeVar135 = nodeVar40;
if ( nodeVar45 ) {
nodeVar137 = nodeVar135;
nodeVar139 = bool( nodeUniform32 );
if ( nodeVar139 ) {
nodeVar140 = nodeVar137;
nodeVar138 = vec2( nodeVar140.x, 1.0 - nodeVar140.y );
} else {
nodeVar138 = nodeVar137;
}
nodeVar141 = textureLod( nodeUniform31, nodeVar138, 0.0 );
nodeVar136 = nodeVar141;
} else {
nodeVar142 = nodeVar135;
nodeVar139 = bool( nodeUniform32 );
if ( nodeVar139 ) {
nodeVar144 = nodeVar142;
nodeVar143 = vec2( nodeVar144.x, 1.0 - nodeVar144.y );
} else {
nodeVar143 = nodeVar142;
}
nodeVar145 = textureGrad( nodeUniform31, nodeVar143, nodeVar42, nodeVar43 );
nodeVar136 = nodeVar145;
}
nodeVar146 = nodeVar136;
nodeVar147 = nodeVar146.xyz;
nodeVar148 = nodeVar40;
nodeVar139 = bool( nodeUniform32 );
if ( nodeVar139 ) {
nodeVar150 = nodeVar148;
nodeVar149 = vec2( nodeVar150.x, 1.0 - nodeVar150.y );
} else {
nodeVar149 = nodeVar148;
}
nodeVar151 = textureLod( nodeUniform31, nodeVar149, 2.0 );
nodeVar152 = nodeVar151.y;
nodeVar153 = vec3( 0.0, 0.0, 0.0 );
if ( ( ( nodeVar152 + nodeVar147.y ) > 0.0001 ) ) {
nodeVar154 = nodeUniform11[ 2 ];
nodeVar155 = ( vec2( ( ( nodeVar22.x * nodeVar154.zw.x ) - ( nodeVar22.y * nodeVar154.zw.y ) ), ( ( nodeVar22.x * nodeVar154.zw.y ) + ( nodeVar22.y * nodeVar154.zw.x ) ) ) + nodeVar154.xy );
nodeVar157 = bool( nodeUniform34 );
if ( nodeVar157 ) {
nodeVar158 = nodeVar155;
nodeVar156 = vec2( nodeVar158.x, 1.0 - nodeVar158.y );
} else {
nodeVar156 = nodeVar155;
}
nodeVar159 = textureGrad( nodeUniform33, nodeVar156, vec2( ( ( nodeVar23.x * nodeVar154.zw.x ) - ( nodeVar23.y * nodeVar154.zw.y ) ), ( ( nodeVar23.x * nodeVar154.zw.y ) + ( nodeVar23.y * nodeVar154.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar154.zw.x ) - ( nodeVar24.y * nodeVar154.zw.y ) ), ( ( nodeVar24.x * nodeVar154.zw.y ) + ( nodeVar24.y * nodeVar154.zw.x ) ) ) );
nodeVar160 = nodeVar159;
nodeVar161 = nodeUniform11[ 3 ];
nodeVar162 = ( vec2( ( ( nodeVar22.x * nodeVar161.zw.x ) - ( nodeVar22.y * nodeVar161.zw.y ) ), ( ( nodeVar22.x * nodeVar161.zw.y ) + ( nodeVar22.y * nodeVar161.zw.x ) ) ) + nodeVar161.xy );
if ( nodeVar157 ) {
nodeVar164 = nodeVar162;
nodeVar163 = vec2( nodeVar164.x, 1.0 - nodeVar164.y );
} else {
nodeVar163 = nodeVar162;
}
nodeVar165 = textureGrad( nodeUniform33, nodeVar163, vec2( ( ( nodeVar23.x * nodeVar161.zw.x ) - ( nodeVar23.y * nodeVar161.zw.y ) ), ( ( nodeVar23.x * nodeVar161.zw.y ) + ( nodeVar23.y * nodeVar161.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar161.zw.x ) - ( nodeVar24.y * nodeVar161.zw.y ) ), ( ( nodeVar24.x * nodeVar161.zw.y ) + ( nodeVar24.y * nodeVar161.zw.x ) ) ) );
nodeVar166 = nodeVar165;
nodeVar167 = ( nodeVar166.x / 0.03 );
nodeVar168 = ( nodeVar166.y / 0.2 );
if ( ( nodeVar25 < 0.2 ) ) {
nodeVar169 = nodeUniform11[ 4 ];
nodeVar170 = ( vec2( ( ( nodeVar22.x * nodeVar169.zw.x ) - ( nodeVar22.y * nodeVar169.zw.y ) ), ( ( nodeVar22.x * nodeVar169.zw.y ) + ( nodeVar22.y * nodeVar169.zw.x ) ) ) + nodeVar169.xy );
if ( nodeVar157 ) {
nodeVar172 = nodeVar170;
nodeVar171 = vec2( nodeVar172.x, 1.0 - nodeVar172.y );
} else {
nodeVar171 = nodeVar170;
}
nodeVar173 = textureGrad( nodeUniform33, nodeVar171, vec2( ( ( nodeVar23.x * nodeVar169.zw.x ) - ( nodeVar23.y * nodeVar169.zw.y ) ), ( ( nodeVar23.x * nodeVar169.zw.y ) + ( nodeVar23.y * nodeVar169.zw.x ) ) ), vec2( ( ( nodeVar24.x * nodeVar169.zw.x ) - ( nodeVar24.y * nodeVar169.zw.y ) ), ( ( nodeVar24.x * nodeVar169.zw.y ) + ( nodeVar24.y * nodeVar169.zw.x ) ) ) );
nodeVar174 = nodeVar173;
nodeVar175 = mix( ( nodeVar174.y / 0.2 ), 1.0, smoothstep( 0.08, 0.2, nodeVar25 ) );
nodeVar167 = ( nodeVar167 * nodeVar175 );
nodeVar168 = ( nodeVar168 * nodeVar175 );
}
nodeVar176 = sqrt( nodeVar147.y );
float nodeConst20 = smoothstep( 0.3, 1.15, ( nodeVar176 * ( ( ( ( ( nodeVar160.w + ( nodeVar166.w * 0.6 ) ) - 0.8 ) * 1.5 ) + ( ( nodeVar160.y - 0.2 ) * 0.9 ) ) + 1.0 ) ) );
nodeVar177 = ( nodeConst20 * nodeConst20 );
nodeVar178 = ( ( nodeVar176 * ( ( nodeVar176 * 0.12 ) + 0.04 ) ) + ( sqrt( nodeVar152 ) * 0.022 ) );
float nodeConst21 = ( nodeVar160.y / 0.2 );
nodeVar179 = ( ( ( nodeVar177 * nodeVar168 ) * 1.1 ) + ( nodeVar178 * ( nodeVar167 + ( ( ( min( ( nodeVar160.x / 0.03 ), 6.0 ) * 0.3 ) + ( ( nodeConst21 * nodeConst21 ) * 0.06 ) ) * nodeVar168 ) ) ) );
nodeVar153 = ( ( mix( vec3( 1.0, 0.47, 0.13 ), vec3( 1.0, 0.86, 0.62 ), clamp( ( ( nodeVar166.z * nodeVar160.z ) + ( nodeVar179 * 0.35 ) ), 0.0, 1.0 ) ) * vec3( ( nodeVar179 * ( 1.0 - nodeVar39 ) ) ) ) + ( vec3( 1.0, 0.47, 0.13 ) * vec3( ( ( nodeVar147.y * 0.03 ) + ( nodeVar152 * 0.03 ) ) ) ) );
}
nodeVar68 = ( nodeVar68 + ( mix( nodeVar147, nodeVar153, nodeUniform14 ) * vec3( nodeVar134 ) ) );
}
if ( ( nodeUniform36 > 0.0 ) ) {
nodeVar180 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), nodeUniform36 );
} else {
nodeVar180 = 1.0;
}
nodeVar181 = ( nodeUniform35 * vec3( nodeVar180 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( nodeUniform37 * nodeUniform38 ) > 0.0 ) ) ) {
float nodeConst22 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar182 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst22 * nodeConst22 ) * ( min( nodeUniform37, 1.0 ) * 0.4 ) ) * nodeUniform38 ) * -2.0 ) ) ) );
} else {
nodeVar182 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar181 = ( nodeVar181 * nodeVar182 );
float nodeConst23 = dot( nodeVar66, nodeVar16 );
float nodeConst24 = clamp( ( nodeConst23 + nodeUniform39.x ), 0.0, ( nodeUniform39.x * 2.0 ) );
nodeVar183 = max( nodeConst23, ( ( nodeConst24 * nodeConst24 ) * nodeUniform39.y ) );
nodeVar184 = 1.0;
if ( ( ( nodeVar183 > 0.0 ) && ( ( nodeUniform40 > 0.0 ) && ( nodeVar16.z < 0.18 ) ) ) ) {
nodeVar185 = nodeVar40;
if ( nodeVar61 ) {
nodeVar187 = nodeVar185;
nodeVar186 = vec2( nodeVar187.x, 1.0 - nodeVar187.y );
} else {
nodeVar186 = nodeVar185;
}
nodeVar188 = textureLod( nodeUniform21, nodeVar186, round( nodeUniform23 ) );
nodeVar189 = nodeVar188.x;
nodeVar190 = normalize( nodeVar16.xy );
nodeVar191 = ( nodeUniform40 * ( ( max( nodeVar16.z, 0.0 ) * -3.0 ) + 1.0 ) );
nodeVar192 = ( nodeUniform41 / nodeVar191 );
nodeVar193 = ( nodeVar191 * 0.07 );
nodeVar194 = ( nodeVar191 * 0.2 );
nodeVar195 = ( nodeVar191 * 0.48 );
nodeVar196 = ( nodeVar191 * 1.0 );
nodeVar197 = ( nodeVar40 + ( ( nodeVar190 * vec2( nodeVar193 ) ) * nodeVar41 ) );
if ( nodeVar61 ) {
nodeVar199 = nodeVar197;
nodeVar198 = vec2( nodeVar199.x, 1.0 - nodeVar199.y );
} else {
nodeVar198 = nodeVar197;
}
nodeVar200 = textureLod( nodeUniform21, nodeVar198, round( nodeUniform23 ) );
nodeVar201 = ( nodeVar40 + ( ( nodeVar190 * vec2( nodeVar194 ) ) * nodeVar41 ) );
if ( nodeVar61 ) {
nodeVar203 = nodeVar201;
nodeVar202 = vec2( nodeVar203.x, 1.0 - nodeVar203.y );
} else {
nodeVar202 = nodeVar201;
}
nodeVar204 = textureLod( nodeUniform21, nodeVar202, round( nodeUniform23 ) );
nodeVar205 = ( nodeVar40 + ( ( nodeVar190 * vec2( nodeVar195 ) ) * nodeVar41 ) );
if ( nodeVar61 ) {
nodeVar207 = nodeVar205;
nodeVar206 = vec2( nodeVar207.x, 1.0 - nodeVar207.y );
} else {
nodeVar206 = nodeVar205;
}
nodeVar208 = textureLod( nodeUniform21, nodeVar206, round( nodeUniform23 ) );
nodeVar209 = ( nodeVar40 + ( ( nodeVar190 * vec2( nodeVar196 ) ) * nodeVar41 ) );
if ( nodeVar61 ) {
nodeVar211 = nodeVar209;
nodeVar210 = vec2( nodeVar211.x, 1.0 - nodeVar211.y );
} else {
nodeVar210 = nodeVar209;
}
nodeVar212 = textureLod( nodeUniform21, nodeVar210, round( nodeUniform23 ) );
float nodeConst25 = min( nodeUniform37, 1.0 );
nodeVar184 = ( nodeVar184 * mix( mix( smoothstep( -1.0, 1.0, ( ( nodeVar16.z - max( max( max( ( ( ( ( nodeVar200.x - nodeVar189 ) * nodeVar192 ) * 14.285714285714285 ) - ( nodeVar193 * 0.5 ) ), ( ( ( ( nodeVar204.x - nodeVar189 ) * nodeVar192 ) * 5.0 ) - ( nodeVar194 * 0.5 ) ) ), ( ( ( ( nodeVar208.x - nodeVar189 ) * nodeVar192 ) * 2.0833333333333335 ) - ( nodeVar195 * 0.5 ) ) ), ( ( ( ( nodeVar212.x - nodeVar189 ) * nodeVar192 ) * 1.0 ) - ( nodeVar196 * 0.5 ) ) ) ) / ( ( nodeConst25 * 0.03 ) + 0.014 ) ) ), 1.0, max( smoothstep( 0.12, 0.18, nodeVar16.z ), ( ( nodeConst25 * smoothstep( -0.13, 0.0, nodeVar16.z ) ) * 0.3 ) ) ), 1.0, nodeUniform42 ) );
}
nodeVar213 = ( nodeVar181 * vec3( nodeVar184 ) );
nodeVar214 = ( ( ( ( nodeVar65 * vec3( nodeVar183 ) ) * nodeVar213 ) + ( nodeVar65 * nodeUniform43 ) ) + nodeVar68 );
if ( ( ( max( nodeVar214.x, max( nodeVar214.y, nodeVar214.z ) ) > 0.7 ) && ( nodeUniform44 > 1.01 ) ) ) {
nodeVar215 = max( ( nodeVar214 - vec3( 0.7 ) ), 0.0 );
float nodeConst26 = ( nodeUniform44 - 0.7 );
nodeVar214 = ( min( nodeVar214, 0.7 ) + ( ( nodeVar215 * ( ( nodeVar215 * vec3( ( 0.30000000000000004 / ( nodeConst26 * nodeConst26 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar215 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar216 = normalize( ( ( nodeVar16 + nodeVar17 ) + vec3( 0.0, 0.0, 0.00001 ) ) );
if ( ( ( dot( nodeVar66, nodeVar216 ) > 0.8 ) && ( nodeVar67 > 0.0 ) ) ) {
nodeVar217 = dot( nodeVar66, nodeVar216 );
nodeVar218 = ( exp( ( nodeVar26.w * 0.11 ) ) * 0.03 );
nodeVar219 = ( nodeVar216.z * nodeVar216.z );
nodeVar220 = ( 1.0 - clamp( dot( nodeVar16, nodeVar216 ), 0.0, 1.0 ) );
float nodeConst27 = ( 1.0 - max( dot( nodeVar16, nodeVar216 ), 0.0 ) );
float nodeConst28 = ( nodeConst27 * nodeConst27 );
nodeVar221 = ( ( mix( ( ( ( vec3( 0.66, 0.58, 0.38 ) * vec3( ( pow( nodeVar217, ( 1.0 * 260.0 ) ) * ( 1.0 * 1.0 ) ) ) ) + ( vec3( 0.045, 0.08, 0.115 ) * vec3( pow( nodeVar217, 40.0 ) ) ) ) * vec3( ( ( ( ( nodeConst28 * nodeConst28 ) * 6.0 ) + 1.0 ) * smoothstep( 0.0, 0.2, dot( nodeVar66, nodeVar16 ) ) ) ) ), ( vec3( 1.0, 0.97, 0.92 ) * vec3( ( ( ( ( exp( ( ( 1.0 - ( 1.0 / nodeVar219 ) ) / nodeVar218 ) ) / ( nodeVar218 * ( nodeVar219 * nodeVar219 ) ) ) * ( ( ( ( ( ( nodeVar220 * nodeVar220 ) * nodeVar220 ) * nodeVar220 ) * nodeVar220 ) * 0.98 ) + 0.02 ) ) * smoothstep( 0.0, 0.1, nodeVar16.z ) ) / ( max( nodeVar17.z, 0.2 ) * 4.0 ) ) ) ), nodeUniform14 ) * nodeVar213 ) * vec3( nodeVar67 ) );
nodeVar214 = ( nodeVar214 + ( max( ( vec3( 1.0 ) - nodeVar214 ), 0.0 ) * ( nodeVar221 / ( nodeVar221 + vec3( 1.0 ) ) ) ) );
}
nodeVar5 = nodeVar214;
}
nodeVar222 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar223 = vec3( 0.0, 0.0, 0.0 );
nodeVar224 = 1.0;
float nodeConst29 = max( ( ( nodeUniform45 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform37 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst29 * nodeConst29 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar225 = nodeVar0;
} else {
nodeVar225 = normalize( nodeVar0 );
}
nodeVar226 = ( nodeUniform7 * vec3( nodeVar225, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar227 = clamp( dot( nodeVar226, nodeUniform9 ), 0.0, 1.0 );
nodeVar228 = dot( nodeVar226, nodeUniform8 );
nodeVar229 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar230 = length( nodeVar0 );
nodeVar231 = clamp( ( ( nodeVar230 - 1.0 ) / max( ( nodeUniform45 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar229 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar231 ) ) );
float nodeConst30 = ( 1.0 - nodeVar231 );
nodeVar229.x = ( nodeVar229.x * ( ( nodeConst30 * nodeConst30 ) * nodeConst30 ) );
}
nodeVar232 = ( ( ( nodeUniform46 / ( ( nodeVar227 * nodeVar227 ) + ( nodeUniform46 * 0.4 ) ) ) * nodeUniform37 ) * nodeVar229.x );
nodeVar233 = ( vec4( nodeUniform47, 1.0 ) * vec4( nodeVar232 ) );
nodeVar234 = ( nodeVar233 * ( ( nodeVar233 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar232 > 0.25 ) ) {
nodeVar234 = ( vec4( 1.0 ) - exp( ( - nodeVar233 ) ) );
}
nodeVar235 = ( 1.0 - ( nodeVar234.w * 0.8 ) );
float nodeConst31 = ( 1.0 - nodeVar227 );
nodeVar236 = ( ( nodeConst31 * nodeConst31 ) * nodeConst31 );
nodeVar237 = ( nodeVar234.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar236 ), 0.8, nodeVar228 ) ) );
nodeVar238 = nodeVar228;
nodeVar239 = ( nodeVar229.y * mix( 0.22, 1.0, nodeVar236 ) );
nodeVar240 = ( - dot( nodeUniform8, nodeUniform9 ) );
if ( ( nodeVar240 > 0.0 ) ) {
nodeVar241 = ( ( ( ( nodeVar240 * nodeVar240 ) * nodeVar240 ) * nodeVar240 ) * nodeVar236 );
nodeVar242 = ( nodeVar232 * nodeVar229.y );
nodeVar243 = smoothstep( 0.86, 0.96, nodeVar240 );
nodeVar244 = ( nodeVar243 * smoothstep( 4.0, 14.0, ( nodeUniform45 / nodeUniform6 ) ) );
nodeVar245 = ( nodeUniform48 * nodeVar243 );
float nodeConst32 = ( ( max( ( ( ( 1.0 - ( nodeVar227 * nodeVar227 ) ) + ( ( 1.0 - ( nodeVar240 * nodeVar240 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar228 + ( nodeVar227 * nodeVar240 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar245 ) ) + 1.0 );
nodeVar246 = ( ( 1.0 / ( nodeConst32 * nodeConst32 ) ) * nodeVar241 );
nodeVar237 = ( nodeVar237 + ( nodeVar234.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar228 ) * nodeVar241 ) * max( smoothstep( 0.05, 1.0, nodeVar232 ), ( 1.0 - nodeVar229.x ) ) ) * 0.56 ) + ( nodeVar246 * 1.1 ) ) ) ) );
nodeVar237 = ( nodeVar237 + vec3( ( ( ( ( nodeVar242 / ( nodeVar242 + 0.6 ) ) * nodeVar246 ) * smoothstep( 0.1, 1.2, nodeVar232 ) ) * 2.4 ) ) );
nodeVar247 = ( length( nodeVar0 ) - 1.0 );
nodeVar248 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar247 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar244 );
nodeVar237 = ( nodeVar237 * vec3( ( nodeVar248 * mix( 1.0, ( sqrt( nodeVar246 ) + 0.16 ), nodeVar245 ) ) ) );
nodeVar235 = ( nodeVar235 * mix( 1.0, mix( 0.12, 0.05, nodeVar245 ), ( smoothstep( 0.1, 0.4, nodeVar236 ) * nodeVar244 ) ) );
nodeVar239 = ( nodeVar239 * ( ( nodeVar241 * ( ( ( min( nodeVar232, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar246 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar238 = ( nodeVar238 - ( nodeVar241 * 0.42 ) );
}
if ( ( nodeVar238 < 0.4 ) ) {
float nodeConst33 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar238 ) );
nodeVar249 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst33 * nodeConst33 ) * nodeVar239 ) * nodeUniform38 ) * -2.0 ) ) ) );
nodeVar237 = ( mix( nodeVar237, vec3( max( nodeVar237.x, max( nodeVar237.y, nodeVar237.z ) ), ( nodeVar237.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar249.z ) * nodeVar236 ) ) * nodeVar249 );
}
nodeVar250 = ( ( nodeVar237 * nodeUniform35 ) + ( nodeVar234.xyz * vec3( nodeUniform49 ) ) );
float nodeConst34 = ( nodeUniform44 * 4.0 );
if ( ( ( max( nodeVar250.x, max( nodeVar250.y, nodeVar250.z ) ) > 0.7 ) && ( nodeConst34 > 1.01 ) ) ) {
nodeVar251 = max( ( nodeVar250 - vec3( 0.7 ) ), 0.0 );
float nodeConst35 = ( nodeConst34 - 0.7 );
nodeVar250 = ( min( nodeVar250, 0.7 ) + ( ( nodeVar251 * ( ( nodeVar251 * vec3( ( 0.30000000000000004 / ( nodeConst35 * nodeConst35 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar251 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar223 = nodeVar250;
nodeVar224 = nodeVar235;
if ( ( ( ! nodeVar1 ) || ( nodeUniform50 < 1.0 ) ) ) {
nodeVar252 = clamp( nodeVar223, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar253 = min( ( nodeVar252 * vec3( 12.92 ) ), max( ( ( pow( nodeVar252, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar254 = max( nodeVar253.x, max( nodeVar253.y, nodeVar253.z ) );
nodeVar222 = ( vec4( ( nodeVar253 / vec3( max( nodeVar254, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar254 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar255 = ( ( nodeVar5 * vec3( nodeVar224 ) ) + nodeVar223 );
float nodeConst36 = ( nodeVar224 + max( nodeVar223.x, max( nodeVar223.y, nodeVar223.z ) ) );
if ( ( ( max( nodeVar255.x, max( nodeVar255.y, nodeVar255.z ) ) > 0.7 ) && ( nodeConst36 > 1.01 ) ) ) {
nodeVar256 = max( ( nodeVar255 - vec3( 0.7 ) ), 0.0 );
float nodeConst37 = ( nodeConst36 - 0.7 );
nodeVar255 = ( min( nodeVar255, 0.7 ) + ( ( nodeVar256 * ( ( nodeVar256 * vec3( ( 0.30000000000000004 / ( nodeConst37 * nodeConst37 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar256 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar257 = clamp( nodeVar255, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar222 = mix( nodeVar222, vec4( min( ( nodeVar257 * vec3( 12.92 ) ), max( ( ( pow( nodeVar257, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform50 ) );
}
// result
fragColor = nodeVar222;
}
