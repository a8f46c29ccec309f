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
nodeVarying0 = position.xy;
// result
gl_Position = vec4( position.xy, 0.0, 1.0 );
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
vec3 nodeUniform2;
vec3 nodeUniform3;
float nodeUniform4;
vec4 nodeUniform5;
vec3 nodeUniform6;
vec3 nodeUniform7;
float nodeUniform8;
vec3 nodeUniform9;
vec3 nodeUniform10;
vec3 nodeUniform11;
vec3 nodeUniform12;
vec3 nodeUniform13;
vec3 nodeUniform14;
vec4 nodeUniform15;
vec4 nodeUniform16;
vec4 nodeUniform17;
vec3 nodeUniform18;
vec3 nodeUniform19;
vec3 nodeUniform20;
vec3 nodeUniform21;
vec2 nodeUniform22;
vec3 nodeUniform23;
vec3 nodeUniform24;
float nodeUniform25;
float nodeUniform26;
};
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
float nodeVar1;
float nodeVar2;
vec3 nodeVar3;
float nodeVar4;
float nodeVar5;
float nodeVar6;
float nodeVar7;
float nodeVar8;
vec3 nodeVar9;
vec3 nodeVar10;
vec3 nodeVar11;
float nodeVar12;
vec2 nodeVar13;
vec3 nodeVar14;
vec3 nodeVar15;
vec3 nodeVar16;
float nodeVar17;
float nodeVar18;
float nodeVar19;
float nodeVar20;
float nodeVar21;
float nodeVar22;
float nodeVar23;
vec3 nodeVar24;
float nodeVar25;
float nodeVar26;
float nodeVar27;
vec3 nodeVar28;
float nodeVar29;
float nodeVar30;
vec3 nodeVar31;
vec3 nodeVar32;
vec3 nodeVar33;
vec3 nodeVar34;
float nodeVar35;
vec3 nodeVar36;
float nodeVar37;
float nodeVar38;
float nodeVar39;
vec3 nodeVar40;
vec3 nodeVar41;
float nodeVar42;
float nodeVar43;
float nodeVar44;
float nodeVar45;
float nodeVar46;
float nodeVar47;
float nodeVar48;
float nodeVar49;
float nodeVar50;
float nodeVar51;
vec4 nodeVar52;
vec4 nodeVar53;
float nodeVar54;
vec4 nodeVar55;
vec4 nodeVar56;
vec4 nodeVar57;
vec4 nodeVar58;
vec4 nodeVar59;
vec4 nodeVar60;
float nodeVar61;
float nodeVar62;
float nodeVar63;
float nodeVar64;
vec3 nodeVar65;
vec3 nodeVar66;
vec3 nodeVar67;
vec3 nodeVar68;
vec4 nodeVar69;
vec3 nodeVar70;
vec3 nodeVar71;
float nodeVar72;
vec4 nodeVar73;
vec4 nodeVar74;
vec4 nodeVar75;
vec4 nodeVar76;
vec4 nodeVar77;
float nodeVar78;
float nodeVar79;
vec4 nodeVar80;
vec4 nodeVar81;
vec4 nodeVar82;
vec4 nodeVar83;
vec4 nodeVar84;
vec3 nodeVar85;
vec3 nodeVar86;
vec4 nodeVar87;
vec3 nodeVar88;
float nodeVar89;
float nodeVar90;
vec3 nodeVar91;
vec3 nodeVar92;
float nodeVar93;
float nodeVar94;
vec3 nodeVar95;
float nodeVar96;
vec3 nodeVar97;
float nodeVar98;
float nodeVar99;
vec4 nodeVar100;
vec4 nodeVar101;
float nodeVar102;
float nodeVar103;
vec4 nodeVar104;
vec4 nodeVar105;
vec4 nodeVar106;
vec4 nodeVar107;
vec4 nodeVar108;
vec4 nodeVar109;
vec4 nodeVar110;
vec4 nodeVar111;
vec4 nodeVar112;
vec4 nodeVar113;
vec4 nodeVar114;
vec4 nodeVar115;
vec4 nodeVar116;
vec4 nodeVar117;
vec3 nodeVar118;
float nodeVar119;
vec3 nodeVar120;
vec4 nodeVar121;
// codes
void main() {
// flow
// code
nodeVar0 = floor( ( ( ( nodeVarying0 * vec2( 0.5, -0.5 ) ) + vec2( 0.5 ) ) * vec2( 98.0, 256.0 ) ) );
nodeVar1 = 0.0;
nodeVar2 = 0.0;
nodeVar3 = vec3( 0.0, 0.0, 0.0 );
nodeVar4 = 0.0;
if ( ( nodeVar0.y >= 160.0 ) ) {
bool nodeConst0 = ( nodeVar0.y >= 208.0 );
if ( nodeConst0 ) {
float nodeConst1 = ( ( nodeVar0.y - 208.0 ) / 47.0 );
nodeVar5 = ( nodeConst1 * nodeConst1 );
} else {
float nodeConst2 = ( ( nodeVar0.y - 160.0 ) / 47.0 );
nodeVar5 = ( nodeConst2 * nodeConst2 );
}
nodeVar6 = min( nodeVar5, 0.9999 );
nodeVar3 = vec3( sqrt( ( 1.0 - ( nodeVar6 * nodeVar6 ) ) ), 0.0, nodeVar6 );
nodeVar4 = 1.0;
if ( nodeConst0 ) {
nodeVar7 = nodeUniform0.z;
} else {
nodeVar7 = 0.0;
}
nodeVar1 = ( nodeVar3.x * ( nodeVar7 + 1.0 ) );
nodeVar2 = sqrt( max( ( ( nodeUniform0.x * nodeUniform0.x ) - ( nodeVar1 * nodeVar1 ) ), 1e-8 ) );
} else {
if ( ( ( ( nodeUniform0.y * nodeUniform0.y ) * 0.5 ) > nodeUniform1.w ) ) {
float nodeConst3 = ( ( nodeVar0.y - 0.0 ) / 159.0 );
nodeVar1 = sqrt( ( ( ( ( nodeConst3 * nodeConst3 ) * nodeUniform1.w ) * 2.0 ) + 1.0 ) );
nodeVar2 = sqrt( max( ( ( nodeUniform0.x * nodeUniform0.x ) - ( nodeVar1 * nodeVar1 ) ), 1e-8 ) );
} else {
float nodeConst4 = ( ( nodeVar0.y - 0.0 ) / 159.0 );
nodeVar2 = mix( nodeUniform0.y, ( - nodeUniform0.x ), ( nodeConst4 * nodeConst4 ) );
nodeVar1 = sqrt( max( ( ( nodeUniform0.x * nodeUniform0.x ) - ( nodeVar2 * nodeVar2 ) ), 1e-8 ) );
}
}
float nodeConst5 = min( ( nodeVar0.x / 95.0 ), 1.0 );
nodeVar8 = ( ( ( nodeConst5 * nodeConst5 ) * -2.0 ) + 1.0 );
nodeVar9 = ( ( nodeUniform2 * vec3( nodeVar8 ) ) + ( cross( nodeUniform3, nodeUniform2 ) * vec3( sqrt( max( ( 1.0 - ( nodeVar8 * nodeVar8 ) ), 0.0 ) ) ) ) );
nodeVar10 = ( ( ( nodeUniform3 * vec3( nodeVar1 ) ) + ( nodeVar9 * vec3( nodeVar2 ) ) ) / vec3( nodeUniform0.x ) );
nodeVar11 = ( ( ( nodeUniform3 * vec3( nodeVar2 ) ) - ( nodeVar9 * vec3( nodeVar1 ) ) ) / vec3( nodeUniform0.x ) );
if ( ( nodeVar2 > 0.0 ) ) {
nodeVar12 = nodeVar1;
} else {
nodeVar12 = nodeUniform0.x;
}
nodeVar13 = vec2( nodeVar12, 0.0 );
nodeVar14 = vec3( nodeVar1, 0.0, nodeVar2 );
nodeVar15 = normalize( ( nodeVar11 * vec3( 1.0, nodeUniform4, 1.0 ) ) );
nodeVar16 = nodeVar3;
nodeVar17 = sqrt( ( ( dot( nodeVar13, nodeVar13 ) + 1e-12 ) / ( dot( nodeVar3.xy, nodeVar3.xy ) + 1e-12 ) ) );
float nodeConst6 = ( 1.0 / nodeUniform5.x );
nodeVar18 = clamp( ( nodeVar17 - 1.0 ), 0.0, ( nodeConst6 * 1.6 ) );
nodeVar19 = exp( min( ( - ( nodeVar18 * nodeUniform1.x ) ), 20.0 ) );
float nodeConst7 = max( nodeVar16.z, 0.0 );
nodeVar20 = ( inversesqrt( ( ( ( nodeConst7 + nodeUniform1.y ) * nodeConst7 ) + nodeUniform1.z ) ) * nodeVar19 );
nodeVar21 = 1.0;
if ( ( nodeVar4 < 1.0 ) ) {
nodeVar22 = max( ( length( nodeVar13 ) - 1.0 ), 0.0 );
nodeVar21 = mix( exp( min( ( - ( nodeVar22 * nodeUniform1.x ) ), 20.0 ) ), 1.0, clamp( ( ( nodeUniform6.y - 0.2 ) * 3.0 ), 0.0, 1.0 ) );
nodeVar18 = mix( nodeVar22, nodeVar18, nodeVar4 );
nodeVar19 = exp( min( ( - ( nodeVar18 * nodeUniform1.x ) ), 20.0 ) );
nodeVar16 = mix( vec3( normalize( nodeVar13 ), 0.0 ), nodeVar16, nodeVar4 );
float nodeConst8 = clamp( ( ( 1.0 - ( ( nodeVar22 + ( nodeUniform0.w * 0.5 ) ) / nodeUniform1.w ) ) * 1.3 ), 0.0, 1.0 );
nodeVar20 = mix( ( exp( min( ( - ( nodeVar22 * nodeUniform1.x ) ), 20.0 ) ) * ( ( inversesqrt( ( ( ( 0.0 + nodeUniform1.y ) * 0.0 ) + nodeUniform1.z ) ) * ( nodeConst8 * nodeConst8 ) ) * 2.0 ) ), nodeVar20, nodeVar4 );
}
nodeVar23 = max( nodeVar16.z, 0.0 );
nodeVar24 = ( ( nodeVar10 * vec3( nodeVar16.x ) ) + ( nodeVar11 * vec3( nodeVar16.z ) ) );
nodeVar25 = dot( nodeVar24, nodeUniform7 );
nodeVar26 = ( nodeVar25 - nodeUniform8 );
nodeVar27 = min( ( ( nodeUniform8 * ( ( nodeVar25 + nodeVar26 ) * 0.5 ) ) - dot( nodeUniform9, nodeVar15 ) ), 1.0 );
nodeVar28 = vec3( 0.0, 0.0, 0.0 );
vec3 nodeConst9 = ( nodeUniform10 * vec3( ( ( ( nodeVar27 * nodeVar27 ) + 1.0 ) * 0.1875 ) ) );
float nodeConst10 = ( ( nodeVar27 * -0.62 ) + 1.0 );
float nodeConst11 = ( ( nodeVar27 * -0.97 ) + 1.0 );
vec3 nodeConst12 = ( ( nodeUniform6 * vec3( ( 0.15389999999999998 / ( nodeConst10 * nodeConst10 ) ) ) ) + ( nodeUniform11 * vec3( ( 0.01477500000000001 / ( nodeConst11 * nodeConst11 ) ) ) ) );
nodeVar28 = ( nodeConst9 + ( nodeConst12 * vec3( nodeVar21 ) ) );
float nodeConst13 = abs( nodeVar26 );
nodeVar29 = ( nodeVar19 * inversesqrt( ( ( ( nodeConst13 + nodeUniform1.y ) * nodeConst13 ) + nodeUniform1.z ) ) );
if ( ( nodeVar26 < 0.0 ) ) {
nodeVar29 = ( ( ( exp( min( ( - ( ( nodeVar18 - ( ( nodeVar26 * nodeVar26 ) * 0.5 ) ) * nodeUniform1.x ) ), 20.0 ) ) * inversesqrt( nodeUniform1.z ) ) * 2.0 ) - nodeVar29 );
}
nodeVar30 = ( ( nodeVar20 + nodeVar29 ) + 1e-9 );
nodeVar31 = ( nodeUniform12 * vec3( nodeVar20 ) );
nodeVar32 = ( ( nodeVar28 * ( vec3( 1.0 ) - exp( ( - ( nodeUniform12 * vec3( nodeVar30 ) ) ) ) ) ) * vec3( ( nodeVar20 / nodeVar30 ) ) );
if ( ( ( nodeVar30 > 6.0 ) && ( nodeVar29 < ( nodeVar20 * 2000.0 ) ) ) ) {
float nodeConst14 = max( nodeVar27, 0.0 );
float nodeConst15 = ( ( ( nodeConst14 * nodeConst14 ) * nodeConst14 ) * nodeConst14 );
nodeVar32 = ( nodeVar32 * exp( ( - ( ( ( nodeUniform13 * vec3( ( min( nodeVar20, nodeVar29 ) * ( ( ( nodeConst15 * nodeConst15 ) * 1.1 ) + 0.12 ) ) ) ) + ( nodeUniform14 * vec3( ( min( ( nodeVar30 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3( min( ( ( nodeVar30 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar33 = nodeConst9;
nodeVar34 = nodeConst12;
nodeVar35 = ( ( 1.0 - smoothstep( ( nodeUniform15.y * 0.55 ), nodeUniform15.y, nodeVar23 ) ) * nodeUniform15.x );
if ( ( nodeVar35 > 0.0 ) ) {
nodeVar36 = nodeVar14;
nodeVar37 = length( nodeVar36.xy );
vec3 nodeConst16 = vec3( ( nodeVar36.xy / vec2( ( nodeVar37 + 1e-9 ) ) ), 0.0 );
nodeVar38 = dot( ( ( nodeVar10 * vec3( nodeConst16.x ) ) + ( nodeVar11 * vec3( nodeConst16.z ) ) ), nodeUniform7 );
nodeVar39 = dot( ( ( nodeVar10 * vec3( vec3( 0.0, 0.0, 1.0 ).x ) ) + ( nodeVar11 * vec3( vec3( 0.0, 0.0, 1.0 ).z ) ) ), nodeUniform7 );
nodeVar40 = vec3( 0.0, 0.0, 0.0 );
nodeVar41 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar42 = nodeVar4;
} else {
nodeVar42 = ( 1.0 - nodeVar4 );
}
nodeVar43 = nodeVar42;
if ( ( nodeVar43 > 0.0 ) ) {
if ( ( nodeVar36.z > 0.0 ) ) {
nodeVar44 = max( nodeVar37, 1.0 );
} else {
nodeVar44 = nodeVar37;
}
nodeVar45 = nodeVar44;
nodeVar46 = nodeVar36.z;
nodeVar47 = -10.0;
if ( ( i == 0 ) ) {
nodeVar48 = sqrt( ( ( dot( nodeVar13, nodeVar13 ) + 1e-12 ) / ( dot( nodeVar3.xy, nodeVar3.xy ) + 1e-12 ) ) );
nodeVar49 = ( clamp( ( nodeVar48 - 1.0 ), 0.0, ( nodeConst6 * 1.6 ) ) + 1.0 );
nodeVar45 = ( length( nodeVar3.xy ) * nodeVar49 );
nodeVar47 = ( nodeVar3.z * nodeVar49 );
nodeVar46 = ( nodeVar46 + ( nodeVar47 - ( nodeVar3.z * nodeVar48 ) ) );
}
nodeVar50 = ( ( ( nodeVar45 * nodeVar45 ) - 1.0 ) * 0.5 );
nodeVar51 = ( ( nodeVar38 * nodeVar45 ) - nodeUniform8 );
nodeVar52 = ( vec4( nodeVar50 ) - nodeUniform16 );
nodeVar53 = ( exp( clamp( ( nodeVar52 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar46 > 0.0 ) ) {
nodeVar54 = 2.0;
} else {
nodeVar54 = 0.0;
}
nodeVar55 = ( inversesqrt( ( ( nodeVar53 * nodeVar53 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar52, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( nodeVar54 ) );
nodeVar56 = ( vec4( ( nodeVar50 + ( ( nodeVar46 * nodeVar46 ) * 0.5 ) ) ) - nodeUniform16 );
nodeVar57 = ( exp( clamp( ( nodeVar56 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst17 = abs( nodeVar46 );
nodeVar58 = inversesqrt( ( ( nodeVar57 * nodeVar57 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst17 ) ) * vec4( nodeConst17 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar56, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar46 < 0.0 ) ) {
nodeVar59 = ( nodeVar55 - nodeVar58 );
} else {
nodeVar59 = nodeVar58;
}
nodeVar60 = nodeVar59;
nodeVar61 = ( nodeConst6 * 14.0 );
float nodeConst18 = max( nodeVar47, 0.0 );
nodeVar62 = min( sqrt( ( ( nodeConst18 * nodeConst18 ) + nodeVar61 ) ), nodeVar46 );
float nodeConst19 = min( nodeVar46, 0.0 );
nodeVar63 = max( nodeVar47, ( - sqrt( ( ( nodeConst19 * nodeConst19 ) + nodeVar61 ) ) ) );
nodeVar64 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar51 + min( ( nodeVar62 * nodeVar39 ), ( nodeVar63 * nodeVar39 ) ) ) ) );
nodeVar65 = ( nodeVar33 * nodeUniform12 );
nodeVar66 = ( nodeVar34 * nodeUniform12 );
nodeVar67 = ( nodeUniform18 * ( nodeVar34 / ( nodeUniform6 + nodeUniform11 ) ) );
nodeVar68 = vec3( 0.0, 0.0, 0.0 );
nodeVar69 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar70 = vec3( 0.0, 0.0, 0.0 );
nodeVar71 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < int( ( ceil( nodeVar64 ) + 1.0 ) ); i ++ ) {
nodeVar72 = mix( nodeVar62, nodeVar63, min( ( float( i ) / nodeVar64 ), 1.0 ) );
nodeVar73 = ( vec4( ( nodeVar50 + ( ( nodeVar72 * nodeVar72 ) * 0.5 ) ) ) - nodeUniform16 );
nodeVar74 = ( exp( clamp( ( nodeVar73 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst20 = abs( nodeVar72 );
nodeVar75 = inversesqrt( ( ( nodeVar74 * nodeVar74 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst20 ) ) * vec4( nodeConst20 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar73, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar72 < 0.0 ) ) {
nodeVar76 = ( nodeVar55 - nodeVar75 );
} else {
nodeVar76 = nodeVar75;
}
nodeVar77 = ( nodeVar76 - nodeVar60 );
nodeVar78 = ( nodeVar50 + ( ( nodeVar72 * nodeVar72 ) * 0.5 ) );
nodeVar79 = ( nodeVar51 + ( nodeVar72 * nodeVar39 ) );
nodeVar80 = ( vec4( nodeVar78 ) - nodeUniform16 );
nodeVar81 = ( exp( clamp( ( nodeVar80 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst21 = abs( nodeVar79 );
nodeVar82 = inversesqrt( ( ( nodeVar81 * nodeVar81 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst21 ) ) * vec4( nodeConst21 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar80, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar79 < 0.0 ) ) {
nodeVar83 = ( vec4( ( nodeVar78 - ( ( nodeVar79 * nodeVar79 ) * 0.5 ) ) ) - nodeUniform16 );
nodeVar84 = ( exp( clamp( ( nodeVar83 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar82 = ( ( inversesqrt( ( ( nodeVar84 * nodeVar84 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar83, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar82 );
}
nodeVar85 = ( ( ( ( ( nodeUniform12 * ( ( nodeUniform10 * vec3( ( nodeVar82.x - nodeVar82.y ) ) ) + vec3( nodeVar82.y ) ) ) + ( nodeUniform18 * vec3( nodeVar82.w ) ) ) + ( nodeUniform14 * vec3( nodeVar82.z ) ) ) * nodeUniform19 ) + ( ( ( nodeUniform12 * ( ( nodeUniform10 * vec3( ( nodeVar77.x - nodeVar77.y ) ) ) + vec3( nodeVar77.y ) ) ) + ( nodeUniform18 * vec3( nodeVar77.w ) ) ) + ( nodeUniform14 * vec3( nodeVar77.z ) ) ) );
nodeVar86 = exp( ( - nodeVar85 ) );
nodeVar87 = max( ( nodeVar77 - nodeVar69 ), 0.0 );
nodeVar88 = ( nodeVar85 - nodeVar70 );
nodeVar68 = ( nodeVar68 + ( ( ( ( nodeVar65 * vec3( nodeVar87.x ) ) + ( nodeVar66 * vec3( nodeVar87.y ) ) ) + ( nodeVar67 * vec3( nodeVar87.w ) ) ) * ( ( nodeVar86 + nodeVar71 ) * inversesqrt( ( ( ( nodeVar88 * nodeVar88 ) * vec3( 0.85 ) ) + vec3( 4.0 ) ) ) ) ) );
nodeVar69 = nodeVar77;
nodeVar70 = nodeVar85;
nodeVar71 = nodeVar86;
}
nodeVar40 = ( nodeVar40 + ( nodeVar68 * vec3( nodeVar43 ) ) );
nodeVar41 = ( nodeVar41 + ( ( ( nodeUniform12 * ( ( nodeUniform10 * vec3( ( nodeVar69.x - nodeVar69.y ) ) ) + vec3( nodeVar69.y ) ) ) + ( nodeUniform18 * vec3( nodeVar69.w ) ) ) * vec3( nodeVar43 ) ) );
}
}
if ( ( nodeVar36.z > 0.0 ) ) {
nodeVar89 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) / nodeUniform1.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar89 = 1.0;
}
nodeVar90 = nodeVar89;
nodeVar32 = mix( nodeVar32, ( nodeVar40 * vec3( nodeVar90 ) ), nodeVar35 );
nodeVar31 = mix( nodeVar31, ( nodeVar41 * vec3( nodeVar90 ) ), nodeVar35 );
}
nodeVar91 = exp( ( - nodeVar31 ) );
nodeVar92 = ( nodeUniform20 * ( vec3( 1.0 ) - nodeVar91 ) );
float nodeConst22 = ( 1.0 - nodeVar23 );
nodeVar93 = ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 );
float nodeConst23 = ( nodeVar26 - ( ( nodeVar27 * nodeVar93 ) * 0.07 ) );
float nodeConst24 = clamp( ( nodeConst23 + 0.1 ), 0.0, 0.2 );
nodeVar94 = max( nodeConst23, ( ( nodeConst24 * nodeConst24 ) * 2.5 ) );
nodeVar95 = nodeUniform21;
nodeVar96 = mix( nodeUniform22.x, 1.0, nodeVar93 );
nodeVar97 = ( ( ( ( nodeVar32 + ( nodeVar92 * ( ( nodeUniform23 * vec3( nodeVar94 ) ) + ( nodeUniform24 * vec3( ( ( nodeVar94 / ( nodeVar94 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar95 ) + ( nodeVar92 * vec3( ( nodeUniform25 * 0.5 ) ) ) ) * vec3( nodeVar96 ) );
nodeVar98 = ( nodeUniform15.z * nodeUniform26 );
if ( ( nodeVar98 > 0.0 ) ) {
nodeVar99 = ( 1.0 / nodeUniform5.x );
nodeVar100 = max( ( vec4( 0.42, 0.36, 0.5, 1.0 ) * vec4( nodeVar99 ) ), min( ( nodeUniform0.w * 0.4 ), nodeVar99 ) );
nodeVar101 = sqrt( ( nodeVar100 * vec4( 0.6366197723675814 ) ) );
nodeVar102 = ( ( dot( nodeVar14.xy, nodeVar14.xy ) - 1.0 ) * 0.5 );
nodeVar103 = sqrt( max( ( nodeVar102 * -2.0 ), 0.0 ) );
vec4 nodeConst25 = ( vec4( 11.9, 11.4, 10.5, 0.0 ) * vec4( nodeVar99 ) );
nodeVar104 = ( vec4( max( nodeVar102, 0.0 ) ) - nodeConst25 );
vec4 nodeConst26 = ( vec4( 1.0 ) / nodeVar100 );
nodeVar105 = ( exp( clamp( ( nodeVar104 * nodeConst26 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
nodeVar106 = inversesqrt( ( ( nodeVar105 * nodeVar105 ) * ( ( ( ( ( nodeVar101 * vec4( 0.85 ) ) + vec4( nodeVar103 ) ) * vec4( nodeVar103 ) ) + ( nodeVar101 * nodeVar101 ) ) - ( ( min( nodeVar104, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
nodeVar107 = ( vec4( ( nodeVar102 + ( ( nodeVar14.z * nodeVar14.z ) * 0.5 ) ) ) - nodeConst25 );
nodeVar108 = ( exp( clamp( ( nodeVar107 * nodeConst26 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
float nodeConst27 = abs( nodeVar14.z );
nodeVar109 = inversesqrt( ( ( nodeVar108 * nodeVar108 ) * ( ( ( ( ( nodeVar101 * vec4( 0.85 ) ) + vec4( nodeConst27 ) ) * vec4( nodeConst27 ) ) + ( nodeVar101 * nodeVar101 ) ) - ( ( min( nodeVar107, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
vec4 nodeConst28 = min( ( nodeVar106 * vec4( 0.03571428571428571 ) ), 1.3 );
nodeVar110 = ( nodeConst28 * nodeConst28 );
if ( ( nodeVar14.z < 0.0 ) ) {
nodeVar111 = ( ( nodeVar106 * vec4( 2.0 ) ) - nodeVar109 );
} else {
nodeVar111 = nodeVar109;
}
nodeVar112 = max( ( nodeVar106 - nodeVar111 ), 0.0 );
nodeVar113 = ( nodeVar112 * nodeVar110 );
nodeVar114 = ( vec4( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) ) - nodeConst25 );
nodeVar115 = ( exp( clamp( ( nodeVar114 * nodeConst26 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
if ( ( nodeVar14.z > 0.0 ) ) {
nodeVar116 = nodeVar106;
} else {
float nodeConst29 = abs( nodeVar14.z );
nodeVar116 = inversesqrt( ( ( nodeVar115 * nodeVar115 ) * ( ( ( ( ( nodeVar101 * vec4( 0.85 ) ) + vec4( nodeConst29 ) ) * vec4( nodeConst29 ) ) + ( nodeVar101 * nodeVar101 ) ) - ( ( min( nodeVar114, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
}
nodeVar117 = ( nodeVar116 * nodeVar110 );
vec3 nodeConst30 = vec3( nodeVar14.xy, 0.0 );
nodeVar118 = ( ( nodeVar10 * vec3( nodeConst30.x ) ) + ( nodeVar11 * vec3( nodeConst30.z ) ) );
nodeVar97 = ( nodeVar97 + ( ( ( ( ( ( ( vec3( 0.0014, 0.0025, 0.0009 ) * vec3( nodeVar113.x ) ) + ( vec3( 0.0019, 0.0013, 0.0003 ) * vec3( nodeVar113.y ) ) ) + ( vec3( 0.0005, 0.00025, 0.00015 ) * vec3( nodeVar113.z ) ) ) + ( ( ( ( vec3( 0.0014, 0.0025, 0.0009 ) * vec3( nodeVar117.x ) ) + ( vec3( 0.0019, 0.0013, 0.0003 ) * vec3( nodeVar117.y ) ) ) + ( vec3( 0.0005, 0.00025, 0.00015 ) * vec3( nodeVar117.z ) ) ) * ( nodeVar91 * vec3( ( 1.0 - nodeVar4 ) ) ) ) ) * vec3( ( ( ( sin( ( ( nodeVar118.x * 31.0 ) + ( nodeVar118.y * 17.0 ) ) ) * sin( ( ( nodeVar118.z * 23.0 ) - ( nodeVar118.y * 41.0 ) ) ) ) * 0.35 ) + 1.0 ) ) ) + ( nodeVar92 * vec3( 0.004, 0.007, 0.013 ) ) ) * vec3( nodeVar98 ) ) );
}
nodeVar119 = ( nodeVar96 * nodeUniform22.y );
nodeVar120 = ( nodeVar91 * ( ( nodeVar31 * vec3( 0.4 ) ) + vec3( 1.0 ) ) );
nodeVar121 = vec4( nodeVar97, 1.0 );
if ( ( nodeVar0.x >= 96.0 ) ) {
nodeVar121 = vec4( mix( vec3( 1.0, 1.0, 1.0 ), min( nodeVar120, ( nodeVar120.y + 0.04 ) ), nodeVar119 ), 1.0 );
}
// result
fragColor = nodeVar121;
}
