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
vec2 nodeUniform26;
float nodeUniform27;
float nodeUniform28;
uint nodeUniform29;
float nodeUniform30;
float nodeUniform31;
uint nodeUniform33;
uint nodeUniform35;
vec2 nodeUniform36;
uint nodeUniform38;
uint nodeUniform40;
float nodeUniform41;
vec2 nodeUniform42;
float nodeUniform43;
float nodeUniform44;
uint nodeUniform46;
float nodeUniform47;
vec3 nodeUniform48;
vec3 nodeUniform49;
vec4 nodeUniform50;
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
gl_Position = vec4( ( ( nodeConst0 * nodeUniform50.zw ) + nodeUniform50.xy ), 0.0, 1.0 );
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
vec2 nodeUniform26;
float nodeUniform27;
float nodeUniform28;
uint nodeUniform29;
float nodeUniform30;
float nodeUniform31;
uint nodeUniform33;
uint nodeUniform35;
vec2 nodeUniform36;
uint nodeUniform38;
uint nodeUniform40;
float nodeUniform41;
vec2 nodeUniform42;
float nodeUniform43;
float nodeUniform44;
uint nodeUniform46;
float nodeUniform47;
vec3 nodeUniform48;
vec3 nodeUniform49;
vec4 nodeUniform50;
};
uniform sampler2D nodeUniform25;
uniform sampler2D nodeUniform32;
uniform sampler2D nodeUniform34;
uniform sampler2D nodeUniform37;
uniform sampler2D nodeUniform39;
uniform sampler2D nodeUniform45;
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
vec2 nodeVar68;
bool nodeVar69;
vec2 nodeVar70;
vec4 nodeVar71;
vec4 nodeVar72;
float nodeVar73;
float nodeVar74;
float nodeVar75;
float nodeVar76;
float nodeVar77;
float nodeVar78;
float nodeVar79;
float nodeVar80;
float nodeVar81;
vec3 nodeVar82;
float nodeVar83;
vec3 nodeVar84;
vec2 nodeVar85;
vec2 nodeVar86;
vec2 nodeVar87;
vec2 nodeVar88;
vec4 nodeVar89;
vec4 nodeVar90;
float nodeVar91;
float nodeVar92;
float nodeVar93;
float nodeVar94;
vec2 nodeVar95;
vec3 nodeVar96;
vec3 nodeVar97;
vec2 nodeVar98;
vec2 nodeVar99;
vec2 nodeVar100;
vec2 nodeVar101;
vec4 nodeVar102;
vec4 nodeVar103;
float nodeVar104;
vec3 nodeVar105;
vec3 nodeVar106;
vec3 nodeVar107;
float nodeVar108;
float nodeVar109;
vec3 nodeVar110;
vec3 nodeVar111;
vec2 nodeVar112;
vec2 nodeVar113;
vec2 nodeVar114;
vec3 nodeVar115;
vec3 nodeVar116;
vec2 nodeVar117;
vec2 nodeVar118;
vec2 nodeVar119;
vec2 nodeVar120;
vec2 nodeVar121;
vec2 nodeVar122;
bool nodeVar123;
vec2 nodeVar124;
vec4 nodeVar125;
vec4 nodeVar126;
vec3 nodeVar127;
vec2 nodeVar128;
vec2 nodeVar129;
bool nodeVar130;
vec2 nodeVar131;
vec4 nodeVar132;
vec3 nodeVar133;
float nodeVar134;
vec3 nodeVar135;
vec2 nodeVar136;
vec2 nodeVar137;
bool nodeVar138;
vec2 nodeVar139;
vec4 nodeVar140;
vec2 nodeVar141;
vec2 nodeVar142;
bool nodeVar143;
vec2 nodeVar144;
vec4 nodeVar145;
vec3 nodeVar146;
float nodeVar147;
vec3 nodeVar148;
float nodeVar149;
vec3 nodeVar150;
vec2 nodeVar151;
vec2 nodeVar152;
vec2 nodeVar153;
vec2 nodeVar154;
vec2 nodeVar155;
vec2 nodeVar156;
bool nodeVar157;
vec2 nodeVar158;
vec4 nodeVar159;
vec4 nodeVar160;
float nodeVar161;
vec2 nodeVar162;
vec2 nodeVar163;
vec2 nodeVar164;
vec2 nodeVar165;
vec4 nodeVar166;
vec4 nodeVar167;
float nodeVar168;
float nodeVar169;
vec3 nodeVar170;
float nodeVar171;
vec3 nodeVar172;
vec3 nodeVar173;
vec2 nodeVar174;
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
float nodeVar187;
float nodeVar188;
float nodeVar189;
float nodeVar190;
float nodeVar191;
float nodeVar192;
float nodeVar193;
float nodeVar194;
vec3 nodeVar195;
float nodeVar196;
vec3 nodeVar197;
vec2 nodeVar198;
vec2 nodeVar199;
vec2 nodeVar200;
vec2 nodeVar201;
vec4 nodeVar202;
vec4 nodeVar203;
float nodeVar204;
float nodeVar205;
float nodeVar206;
vec3 nodeVar207;
vec3 nodeVar208;
vec3 nodeVar209;
vec3 nodeVar210;
vec3 nodeVar211;
vec3 nodeVar212;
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
nodeVar67 = vec2( ( ( nodeVar66.x * nodeUniform26.x ) + nodeUniform27 ), clamp( ( ( - ( nodeVar66.y * nodeUniform26.y ) ) + 0.5 ), nodeUniform28, ( 1.0 - nodeUniform28 ) ) );
nodeVar69 = bool( nodeUniform29 );
if ( nodeVar69 ) {
nodeVar70 = nodeVar67;
nodeVar68 = vec2( nodeVar70.x, 1.0 - nodeVar70.y );
} else {
nodeVar68 = nodeVar67;
}
nodeVar71 = textureLod( nodeUniform25, nodeVar68, nodeUniform30 );
nodeVar72 = nodeVar71;
nodeVar73 = ( nodeVar72.x - 0.5 );
float nodeConst22 = ( ( nodeVar73 * nodeUniform18 ) + 1.0 );
nodeVar52 = vec4( nodeVar63, nodeConst22 );
nodeVar56 = max( min( ( ( ( ( nodeVar64 - ( ( nodeVar72.w * nodeUniform18 ) + nodeConst21 ) ) - nodeVar49 ) * nodeVar64 ) / max( ( - dot( nodeVar63, nodeVar46 ) ), 1e-9 ) ), ( nodeVar53 * sqrt( dot( nodeVar63.xz, nodeVar63.xz ) ) ) ), 0.0 );
nodeVar74 = ( nodeVar64 - nodeConst22 );
if ( ( ( nodeVar74 < nodeVar60 ) && ( nodeVar60 > 0.0 ) ) ) {
nodeVar61 = nodeVar62;
nodeVar58 = nodeVar57;
nodeVar59 = nodeVar74;
}
nodeVar60 = min( nodeVar60, nodeVar74 );
nodeVar75 = floor( ( nodeVar56 * nodeVar50 ) );
if ( ( nodeVar75 > 0.0 ) ) {
nodeVar76 = 0.0;
} else {
nodeVar76 = nodeVar74;
}
nodeVar57 = nodeVar76;
nodeVar55 = ( nodeVar55 + ( nodeVar75 + 1.0 ) );
}
if ( ( nodeVar60 <= 0.0 ) ) {
nodeVar77 = ( nodeVar61 - nodeVar54 );
nodeVar78 = nodeVar61;
nodeVar61 = ( nodeVar61 - ( nodeVar54 * 0.5 ) );
if ( ( nodeUniform31 > 0.0 ) ) {
nodeVar79 = nodeVar59;
nodeVar80 = ( ( - sign( nodeVar58 ) ) + 4.0 );
while ( ( ( nodeVar80 > 0.0 ) && ( abs( nodeVar79 ) > nodeVar51 ) ) ) {
nodeVar81 = mix( nodeVar77, nodeVar78, ( nodeVar58 / max( ( nodeVar58 - nodeVar59 ), 1e-9 ) ) );
nodeVar82 = ( nodeVar45 + ( nodeVar46 * vec3( nodeVar81 ) ) );
nodeVar83 = sqrt( ( dot( nodeVar82.xz, nodeVar82.xz ) + ( nodeVar82.y * nodeVar82.y ) ) );
nodeVar84 = ( nodeVar82 * vec3( 1.0, nodeUniform3.w, 1.0 ) );
nodeVar85 = fn( nodeVar84, sqrt( dot( nodeVar84.xz, nodeVar84.xz ) ), sqrt( ( dot( nodeVar84.xz, nodeVar84.xz ) + ( nodeVar84.y * nodeVar84.y ) ) ) );
nodeVar86 = vec2( ( ( nodeVar85.x * nodeUniform26.x ) + nodeUniform27 ), clamp( ( ( - ( nodeVar85.y * nodeUniform26.y ) ) + 0.5 ), nodeUniform28, ( 1.0 - nodeUniform28 ) ) );
nodeVar69 = bool( nodeUniform29 );
if ( nodeVar69 ) {
nodeVar88 = nodeVar86;
nodeVar87 = vec2( nodeVar88.x, 1.0 - nodeVar88.y );
} else {
nodeVar87 = nodeVar86;
}
nodeVar89 = textureLod( nodeUniform25, nodeVar87, nodeUniform30 );
nodeVar90 = nodeVar89;
nodeVar91 = ( nodeVar90.x - 0.5 );
float nodeConst23 = ( ( nodeVar91 * nodeUniform18 ) + 1.0 );
nodeVar52 = vec4( nodeVar82, nodeConst23 );
nodeVar79 = ( nodeVar83 - nodeConst23 );
if ( ( nodeVar79 <= 0.0 ) ) {
nodeVar78 = nodeVar81;
nodeVar59 = nodeVar79;
} else {
nodeVar77 = nodeVar81;
nodeVar58 = nodeVar79;
}
nodeVar80 = ( nodeVar80 - 1.0 );
}
if ( ( nodeVar58 > 0.0 ) ) {
nodeVar92 = mix( nodeVar77, nodeVar78, ( nodeVar58 / max( ( nodeVar58 - nodeVar59 ), 1e-9 ) ) );
} else {
nodeVar92 = nodeVar78;
}
nodeVar61 = nodeVar92;
}
}
nodeVar93 = sqrt( ( dot( nodeVar52.xyz.xz, nodeVar52.xyz.xz ) + ( nodeVar52.xyz.y * nodeVar52.xyz.y ) ) );
if ( ( ( abs( ( nodeVar93 - nodeVar52.w ) ) < nodeVar51 ) && ( ! nodeVar40 ) ) ) {
nodeVar38 = ( nodeVar52.xyz * vec3( ( nodeVar52.w / nodeVar93 ) ) );
}
nodeVar36 = normalize( vec3( nodeVar0, mix( nodeVar41, nodeVar43, nodeVar61 ) ) );
if ( nodeVar40 ) {
vec2 nodeConst24 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar94 = clamp( ( ( - ( nodeVar60 / ( nodeUniform6 * length( ( nodeConst24 + ( ( nodeUniform3.xy * vec2( dot( nodeConst24, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
} else {
nodeVar94 = 1.0;
}
nodeVar37 = nodeVar94;
} else {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar95 = nodeVar0;
} else {
nodeVar95 = normalize( nodeVar0 );
}
nodeVar36 = vec3( nodeVar95, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar37 = 1.0;
float nodeConst25 = max( ( 1.0 - ( nodeUniform6 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst25 * nodeConst25 ) ) ) ) {
vec2 nodeConst26 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar37 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform6 * length( ( nodeConst26 + ( ( nodeUniform3.xy * vec2( dot( nodeConst26, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
if ( ( nodeUniform18 > 0.0 ) ) {
nodeVar96 = ( nodeUniform7 * nodeVar36 );
nodeVar97 = ( nodeVar96 * vec3( 1.0, nodeUniform3.w, 1.0 ) );
nodeVar98 = fn( nodeVar97, sqrt( dot( nodeVar97.xz, nodeVar97.xz ) ), sqrt( ( dot( nodeVar97.xz, nodeVar97.xz ) + ( nodeVar97.y * nodeVar97.y ) ) ) );
nodeVar99 = vec2( ( ( nodeVar98.x * nodeUniform26.x ) + nodeUniform27 ), clamp( ( ( - ( nodeVar98.y * nodeUniform26.y ) ) + 0.5 ), nodeUniform28, ( 1.0 - nodeUniform28 ) ) );
nodeVar69 = bool( nodeUniform29 );
if ( nodeVar69 ) {
nodeVar101 = nodeVar99;
nodeVar100 = vec2( nodeVar101.x, 1.0 - nodeVar101.y );
} else {
nodeVar100 = nodeVar99;
}
nodeVar102 = textureLod( nodeUniform25, nodeVar100, nodeUniform30 );
nodeVar103 = nodeVar102;
nodeVar104 = ( nodeVar103.x - 0.5 );
nodeVar36 = normalize( vec3( nodeVar0, ( nodeVar36.z + ( ( ( ( nodeVar104 * nodeUniform18 ) + 1.0 ) - 1.0 ) / max( nodeVar36.z, 0.55 ) ) ) ) );
}
}
}
if ( ( nodeVar37 > 0.0 ) ) {
nodeVar105 = ( nodeUniform7 * nodeVar36 );
nodeVar106 = nodeVar105;
nodeVar107 = nodeVar105;
if ( ( nodeUniform3.w < 1.0 ) ) {
nodeVar106 = normalize( ( nodeVar105 * vec3( 1.0, nodeUniform3.w, 1.0 ) ) );
nodeVar107 = normalize( ( nodeVar105 * vec3( nodeUniform3.w, 1.0, nodeUniform3.w ) ) );
}
nodeVar108 = sqrt( dot( nodeVar106.xz, nodeVar106.xz ) );
nodeVar109 = max( nodeVar108, 0.0001 );
nodeVar110 = normalize( vec3( ( nodeVar107.z + 1e-9 ), 0.0, ( - nodeVar107.x ) ) );
nodeVar111 = cross( nodeVar107, nodeVar110 );
nodeVar112 = fn( nodeVar106, nodeVar108, 1.0 );
vec2 nodeConst27 = ( vec2( 1.0, 0.0 ) + ( ( nodeUniform3.xy * vec2( dot( vec2( 1.0, 0.0 ), nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
float nodeConst28 = max( nodeVar36.z, 0.0 );
vec2 nodeConst29 = ( - ( nodeVar36.xy * vec2( inversesqrt( max( ( nodeConst28 * nodeConst28 ), ( nodeUniform6 + nodeUniform18 ) ) ) ) ) );
vec3 nodeConst30 = ( ( nodeUniform7 * vec3( nodeConst27, dot( nodeConst27, nodeConst29 ) ) ) * vec3( nodeUniform6 ) );
nodeVar113 = vec2( dot( nodeConst30, nodeVar110 ), dot( nodeConst30, nodeVar111 ) );
vec2 nodeConst31 = ( vec2( 0.0, 1.0 ) + ( ( nodeUniform3.xy * vec2( dot( vec2( 0.0, 1.0 ), nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
vec3 nodeConst32 = ( ( nodeUniform7 * vec3( nodeConst31, dot( nodeConst31, nodeConst29 ) ) ) * vec3( nodeUniform6 ) );
nodeVar114 = vec2( dot( nodeConst32, nodeVar110 ), dot( nodeConst32, nodeVar111 ) );
nodeVar115 = vec3( dot( nodeUniform9, nodeVar110 ), dot( nodeUniform9, nodeVar111 ), dot( nodeUniform9, nodeVar107 ) );
nodeVar116 = vec3( dot( nodeUniform8, nodeVar110 ), dot( nodeUniform8, nodeVar111 ), dot( nodeUniform8, nodeVar107 ) );
nodeVar117 = vec2( ( ( nodeVar112.x * nodeUniform26.x ) + nodeUniform27 ), clamp( ( ( - ( nodeVar112.y * nodeUniform26.y ) ) + 0.5 ), nodeUniform28, ( 1.0 - nodeUniform28 ) ) );
nodeVar118 = ( nodeUniform26 * vec2( ( 1.0 / max( nodeVar109, 0.125 ) ), -1.0 ) );
nodeVar119 = ( nodeVar113 * nodeVar118 );
nodeVar120 = ( nodeVar114 * nodeVar118 );
nodeVar121 = nodeVar117;
nodeVar123 = bool( nodeUniform33 );
if ( nodeVar123 ) {
nodeVar124 = nodeVar121;
nodeVar122 = vec2( nodeVar124.x, 1.0 - nodeVar124.y );
} else {
nodeVar122 = nodeVar121;
}
nodeVar125 = textureGrad( nodeUniform32, nodeVar122, nodeVar119, nodeVar120 );
nodeVar126 = nodeVar125;
nodeVar127 = nodeVar126.xyz;
nodeVar128 = nodeVar117;
nodeVar130 = bool( nodeUniform35 );
if ( nodeVar130 ) {
nodeVar131 = nodeVar128;
nodeVar129 = vec2( nodeVar131.x, 1.0 - nodeVar131.y );
} else {
nodeVar129 = nodeVar128;
}
nodeVar132 = textureGrad( nodeUniform34, nodeVar129, nodeVar119, nodeVar120 );
vec3 nodeConst33 = ( ( nodeVar132.xyz * vec3( 2.0 ) ) - vec3( 1.0 ) );
nodeVar133 = normalize( vec3( ( nodeConst33.xy * nodeUniform36 ), max( nodeConst33.z, 0.001 ) ) );
nodeVar134 = 0.0;
nodeVar135 = vec3( 0.0, 0.0, 0.0 );
nodeVar136 = nodeVar117;
nodeVar138 = bool( nodeUniform38 );
if ( nodeVar138 ) {
nodeVar139 = nodeVar136;
nodeVar137 = vec2( nodeVar139.x, 1.0 - nodeVar139.y );
} else {
nodeVar137 = nodeVar136;
}
nodeVar140 = textureGrad( nodeUniform37, nodeVar137, nodeVar119, nodeVar120 );
nodeVar134 = nodeVar140.x;
nodeVar141 = nodeVar117;
nodeVar143 = bool( nodeUniform40 );
if ( nodeVar143 ) {
nodeVar144 = nodeVar141;
nodeVar142 = vec2( nodeVar144.x, 1.0 - nodeVar144.y );
} else {
nodeVar142 = nodeVar141;
}
nodeVar145 = textureGrad( nodeUniform39, nodeVar142, nodeVar119, nodeVar120 );
nodeVar135 = ( nodeVar135 + ( nodeVar145.xyz * vec3( ( 1.0 - smoothstep( -0.14, 0.1, nodeVar115.z ) ) ) ) );
if ( ( ( nodeVar115.z < 0.4 ) && ( ( nodeUniform4 * nodeUniform14 ) > 0.0 ) ) ) {
float nodeConst34 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar115.z ) );
nodeVar146 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst34 * nodeConst34 ) * ( min( nodeUniform4, 1.0 ) * 0.4 ) ) * nodeUniform14 ) * -2.0 ) ) ) );
} else {
nodeVar146 = vec3( 1.0, 1.0, 1.0 );
}
if ( ( nodeUniform41 > 0.0 ) ) {
nodeVar147 = mix( 1.0, sqrt( max( nodeVar116.z, 0.0 ) ), nodeUniform41 );
} else {
nodeVar147 = 1.0;
}
nodeVar148 = ( ( nodeUniform15 * nodeVar146 ) * vec3( nodeVar147 ) );
float nodeConst35 = dot( nodeVar133, nodeVar115 );
float nodeConst36 = clamp( ( nodeConst35 + nodeUniform42.x ), 0.0, ( nodeUniform42.x * 2.0 ) );
nodeVar149 = max( nodeConst35, ( ( nodeConst36 * nodeConst36 ) * nodeUniform42.y ) );
if ( ( nodeUniform10.x > 0.0 ) ) {
float nodeConst37 = max( dot( nodeVar133, nodeVar115 ), 0.0 );
nodeVar149 = mix( nodeVar149, ( ( nodeConst37 * 2.0 ) / max( ( nodeConst37 + max( max( dot( nodeVar133, nodeVar116 ), ( nodeVar116.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar115, nodeVar116 ) ) ) );
} else {
if ( ( nodeUniform10.y > 0.0 ) ) {
nodeVar149 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar133, nodeVar115 ) ) );
}
}
nodeVar150 = ( nodeVar127 * vec3( nodeVar149 ) );
if ( ( nodeUniform10.y > 0.0 ) ) {
float nodeConst38 = ( max( ( 1.0 - nodeVar149 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar127.x, nodeVar127.y ), nodeVar127.z ) ) );
vec3 nodeConst39 = pow( max( nodeVar127, 0.0001 ), vec3( ( ( nodeConst38 * 3.5 ) + 1.0 ) ) );
nodeVar150 = ( ( nodeConst39 * vec3( ( dot( nodeVar127, vec3( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst39, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3( 0.48, 0.59, 0.78 ), vec3( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar127.x - nodeVar127.z ) ) ) * vec3( ( ( nodeConst38 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar127.x - nodeVar127.z ) ) ) ) ) * nodeUniform10.z ) ) ) + vec3( nodeVar149 ) ) );
}
float nodeConst40 = mix( 0.0001, nodeUniform28, nodeUniform44 );
nodeVar151 = vec2( ( ( nodeVar112.x * nodeUniform26.x ) + nodeUniform43 ), clamp( ( ( - ( nodeVar112.y * nodeUniform26.y ) ) + 0.5 ), nodeConst40, ( 1.0 - nodeConst40 ) ) );
nodeVar152 = ( nodeUniform26 * vec2( ( 1.0 / max( nodeVar109, 0.125 ) ), -1.0 ) );
nodeVar153 = ( nodeVar113 * nodeVar152 );
nodeVar154 = ( nodeVar114 * nodeVar152 );
nodeVar155 = nodeVar151;
nodeVar157 = bool( nodeUniform46 );
if ( nodeVar157 ) {
nodeVar158 = nodeVar155;
nodeVar156 = vec2( nodeVar158.x, 1.0 - nodeVar158.y );
} else {
nodeVar156 = nodeVar155;
}
nodeVar159 = textureGrad( nodeUniform45, nodeVar156, nodeVar153, nodeVar154 );
nodeVar160 = nodeVar159;
nodeVar161 = ( nodeVar160.x * nodeVar160.w );
nodeVar162 = ( ( nodeVar115.xy * vec2( min( ( nodeUniform6 * 4.0 ), 0.009 ) ) ) / vec2( max( nodeVar115.z, 0.3 ) ) );
nodeVar163 = ( nodeVar151 + ( nodeVar162 * nodeVar152 ) );
if ( nodeVar157 ) {
nodeVar165 = nodeVar163;
nodeVar164 = vec2( nodeVar165.x, 1.0 - nodeVar165.y );
} else {
nodeVar164 = nodeVar163;
}
nodeVar166 = textureGrad( nodeUniform45, nodeVar164, nodeVar153, nodeVar154 );
nodeVar167 = nodeVar166;
nodeVar168 = ( nodeVar167.x * nodeVar167.w );
vec3 nodeConst41 = normalize( ( ( nodeVar115 + nodeVar116 ) + vec3( 0.0, 0.0, 0.00001 ) ) );
nodeVar169 = ( max( dot( nodeVar133, nodeConst41 ), 0.0 ) + 0.000001 );
nodeVar170 = ( ( ( ( ( vec3( 0.66, 0.58, 0.38 ) * vec3( ( pow( nodeVar169, ( 1.0 * 260.0 ) ) * ( 1.0 * 1.0 ) ) ) ) + ( vec3( 0.045, 0.08, 0.115 ) * vec3( pow( nodeVar169, 40.0 ) ) ) ) * vec3( ( ( pow( max( ( 1.0 - max( dot( nodeVar116, nodeConst41 ), 0.0 ) ), 0.000001 ), 4.0 ) * 6.0 ) + 1.0 ) ) ) * vec3( smoothstep( 0.0, 0.2, dot( nodeVar133, nodeVar115 ) ) ) ) * vec3( nodeVar134 ) );
if ( ( dot( nodeVar150, nodeVar150 ) > 0.0 ) ) {
nodeVar171 = 1.0;
if ( ( ( nodeUniform47 * nodeUniform18 ) > 0.0 ) ) {
nodeVar172 = nodeVar38;
if ( ( dot( nodeVar38, nodeVar105 ) == 0.0 ) ) {
nodeVar173 = ( nodeVar105 * vec3( 1.0, nodeUniform3.w, 1.0 ) );
nodeVar174 = fn( nodeVar173, sqrt( dot( nodeVar173.xz, nodeVar173.xz ) ), sqrt( ( dot( nodeVar173.xz, nodeVar173.xz ) + ( nodeVar173.y * nodeVar173.y ) ) ) );
nodeVar175 = vec2( ( ( nodeVar174.x * nodeUniform26.x ) + nodeUniform27 ), clamp( ( ( - ( nodeVar174.y * nodeUniform26.y ) ) + 0.5 ), nodeUniform28, ( 1.0 - nodeUniform28 ) ) );
nodeVar69 = bool( nodeUniform29 );
if ( nodeVar69 ) {
nodeVar177 = nodeVar175;
nodeVar176 = vec2( nodeVar177.x, 1.0 - nodeVar177.y );
} else {
nodeVar176 = nodeVar175;
}
nodeVar178 = textureLod( nodeUniform25, nodeVar176, nodeUniform30 );
nodeVar179 = nodeVar178;
nodeVar180 = ( nodeVar179.x - 0.5 );
nodeVar172 = ( nodeVar105 * vec3( ( ( nodeVar180 * nodeUniform18 ) + 1.0 ) ) );
}
nodeVar181 = dot( nodeVar172, nodeUniform48 );
nodeVar182 = ( sqrt( max( ( ( ( nodeVar181 * nodeVar181 ) + ( nodeConst19 * nodeConst19 ) ) - dot( nodeVar172, nodeVar172 ) ), 0.0 ) ) - nodeVar181 );
nodeVar183 = clamp( nodeVar182, nodeUniform6, ( sqrt( nodeUniform18 ) * 2.0 ) );
float nodeConst42 = dot( nodeVar105, nodeUniform48 );
nodeVar184 = ( nodeVar183 * sqrt( max( ( 1.0 - ( nodeConst42 * nodeConst42 ) ), 0.0 ) ) );
nodeVar185 = clamp( ceil( ( nodeVar184 / nodeUniform21 ) ), 2.0, min( nodeUniform22, max( ceil( ( nodeUniform22 * 0.5 ) ), 8.0 ) ) );
nodeVar186 = ( nodeUniform48 * vec3( nodeVar183 ) );
nodeVar187 = ( nodeUniform23 / ( ( nodeVar184 * ( nodeUniform24 + 1.0 ) ) + 0.000001 ) );
if ( ( nodeVar182 > nodeVar183 ) ) {
nodeVar188 = 1.001;
} else {
nodeVar188 = 0.999;
}
nodeVar189 = nodeVar188;
nodeVar190 = ( 0.98 / ( nodeVar185 * nodeVar185 ) );
nodeVar191 = 1.0;
nodeVar192 = ( ( ( nodeVar191 * nodeVar191 ) * nodeVar190 ) + 0.02 );
nodeVar193 = 0.0;
nodeVar194 = 1.0;
while ( ( ( nodeVar192 < nodeVar189 ) && ( nodeVar194 > 0.0 ) ) ) {
nodeVar195 = ( nodeVar172 + ( nodeVar186 * vec3( nodeVar192 ) ) );
nodeVar196 = sqrt( ( dot( nodeVar195.xz, nodeVar195.xz ) + ( nodeVar195.y * nodeVar195.y ) ) );
nodeVar197 = ( nodeVar195 * vec3( 1.0, nodeUniform3.w, 1.0 ) );
nodeVar198 = fn( nodeVar197, sqrt( dot( nodeVar197.xz, nodeVar197.xz ) ), sqrt( ( dot( nodeVar197.xz, nodeVar197.xz ) + ( nodeVar197.y * nodeVar197.y ) ) ) );
nodeVar199 = vec2( ( ( nodeVar198.x * nodeUniform26.x ) + nodeUniform27 ), clamp( ( ( - ( nodeVar198.y * nodeUniform26.y ) ) + 0.5 ), nodeUniform28, ( 1.0 - nodeUniform28 ) ) );
nodeVar69 = bool( nodeUniform29 );
if ( nodeVar69 ) {
nodeVar201 = nodeVar199;
nodeVar200 = vec2( nodeVar201.x, 1.0 - nodeVar201.y );
} else {
nodeVar200 = nodeVar199;
}
nodeVar202 = textureLod( nodeUniform25, nodeVar200, nodeUniform30 );
nodeVar203 = nodeVar202;
nodeVar204 = ( nodeVar203.x - 0.5 );
float nodeConst21 = ( ( nodeUniform18 * -0.5 ) + 1.0 );
nodeVar193 = max( min( ( ( ( ( nodeVar196 - ( ( nodeVar203.w * nodeUniform18 ) + nodeConst21 ) ) - 0.0 ) * nodeVar196 ) / max( ( - dot( nodeVar195, nodeVar186 ) ), 1e-9 ) ), ( nodeVar187 * sqrt( dot( nodeVar195.xz, nodeVar195.xz ) ) ) ), 0.0 );
nodeVar194 = min( nodeVar194, ( ( ( nodeVar196 - ( ( nodeVar204 * nodeUniform18 ) + 1.0 ) ) / ( ( nodeVar192 * nodeVar183 ) * 0.09 ) ) + 1.0 ) );
nodeVar191 = ( max( nodeVar191, floor( sqrt( ( ( nodeVar193 / nodeVar190 ) + ( nodeVar191 * nodeVar191 ) ) ) ) ) + 1.0 );
nodeVar192 = ( ( ( nodeVar191 * nodeVar191 ) * nodeVar190 ) + 0.02 );
}
nodeVar171 = smoothstep( 0.0, 1.0, nodeVar194 );
}
nodeVar205 = mix( nodeVar171, 1.0, ( nodeUniform10.y * 0.75 ) );
nodeVar150 = ( nodeVar150 * vec3( nodeVar205 ) );
nodeVar170 = ( nodeVar170 * vec3( nodeVar205 ) );
}
float nodeConst43 = dot( vec3( 0.0, 0.0, 1.0 ), nodeVar115 );
float nodeConst44 = clamp( ( nodeConst43 + nodeUniform42.x ), 0.0, ( nodeUniform42.x * 2.0 ) );
nodeVar206 = max( nodeConst43, ( ( nodeConst44 * nodeConst44 ) * nodeUniform42.y ) );
if ( ( nodeUniform10.x > 0.0 ) ) {
float nodeConst45 = max( dot( vec3( 0.0, 0.0, 1.0 ), nodeVar115 ), 0.0 );
nodeVar206 = mix( nodeVar206, ( ( nodeConst45 * 2.0 ) / max( ( nodeConst45 + max( max( dot( vec3( 0.0, 0.0, 1.0 ), nodeVar116 ), ( nodeVar116.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar115, nodeVar116 ) ) ) );
} else {
if ( ( nodeUniform10.y > 0.0 ) ) {
nodeVar206 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( vec3( 0.0, 0.0, 1.0 ), nodeVar115 ) ) );
}
}
vec3 nodeConst46 = ( nodeVar148 * vec3( ( 1.0 - ( nodeVar168 * 0.7 ) ) ) );
nodeVar207 = mix( ( ( ( nodeVar150 * nodeConst46 ) + ( nodeVar127 * nodeUniform49 ) ) + nodeVar135 ), ( ( ( nodeVar148 * vec3( nodeVar206 ) ) * vec3( ( ( ( nodeVar161 - nodeVar168 ) * 0.36 ) + 1.0 ) ) ) + vec3( nodeUniform16 ) ), nodeVar161 );
if ( ( ( max( nodeVar207.x, max( nodeVar207.y, nodeVar207.z ) ) > 0.7 ) && ( nodeUniform17 > 1.01 ) ) ) {
nodeVar208 = ( max( ( nodeVar207 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst47 = ( ( nodeUniform17 - 0.7 ) / 0.30000000000000004 );
nodeVar207 = ( min( nodeVar207, 0.7 ) + ( ( ( nodeVar208 * ( ( nodeVar208 / vec3( ( nodeConst47 * nodeConst47 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar208 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar209 = nodeVar207;
nodeVar210 = ( ( nodeVar170 * nodeConst46 ) * vec3( ( 1.0 - nodeVar161 ) ) );
nodeVar211 = ( ( ( nodeVar209 + ( max( ( vec3( 1.0 ) - nodeVar209 ), 0.0 ) * ( nodeVar210 / ( nodeVar210 + vec3( 1.0 ) ) ) ) ) * vec3( nodeVar3 ) ) + nodeVar2 );
float nodeConst48 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar211.x, max( nodeVar211.y, nodeVar211.z ) ) > 0.7 ) && ( nodeConst48 > 1.01 ) ) ) {
nodeVar212 = ( max( ( nodeVar211 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst49 = ( ( nodeConst48 - 0.7 ) / 0.30000000000000004 );
nodeVar211 = ( min( nodeVar211, 0.7 ) + ( ( ( nodeVar212 * ( ( nodeVar212 / vec3( ( nodeConst49 * nodeConst49 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar212 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4( fn( clamp( nodeVar211, vec3( 0.0 ), vec3( 1.0 ) ) ), 1.0 ), ( nodeVar37 * nodeUniform19 ) );
}
// result
fragColor = nodeVar1;
}
