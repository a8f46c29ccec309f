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
float nodeVar28;
float nodeVar29;
vec3 nodeVar30;
vec3 nodeVar31;
vec3 nodeVar32;
vec3 nodeVar33;
float nodeVar34;
vec3 nodeVar35;
float nodeVar36;
float nodeVar37;
float nodeVar38;
vec3 nodeVar39;
vec3 nodeVar40;
float nodeVar41;
float nodeVar42;
float nodeVar43;
float nodeVar44;
float nodeVar45;
float nodeVar46;
float nodeVar47;
float nodeVar48;
float nodeVar49;
float nodeVar50;
vec4 nodeVar51;
vec4 nodeVar52;
float nodeVar53;
vec4 nodeVar54;
vec4 nodeVar55;
vec4 nodeVar56;
vec4 nodeVar57;
vec4 nodeVar58;
vec4 nodeVar59;
float nodeVar60;
float nodeVar61;
float nodeVar62;
float nodeVar63;
vec3 nodeVar64;
vec3 nodeVar65;
vec3 nodeVar66;
vec3 nodeVar67;
vec4 nodeVar68;
vec3 nodeVar69;
vec3 nodeVar70;
float nodeVar71;
vec4 nodeVar72;
vec4 nodeVar73;
vec4 nodeVar74;
vec4 nodeVar75;
vec4 nodeVar76;
float nodeVar77;
float nodeVar78;
vec4 nodeVar79;
vec4 nodeVar80;
vec4 nodeVar81;
vec4 nodeVar82;
vec4 nodeVar83;
vec3 nodeVar84;
vec3 nodeVar85;
vec4 nodeVar86;
vec3 nodeVar87;
float nodeVar88;
float nodeVar89;
vec3 nodeVar90;
vec3 nodeVar91;
float nodeVar92;
float nodeVar93;
vec3 nodeVar94;
float nodeVar95;
vec3 nodeVar96;
float nodeVar97;
float nodeVar98;
vec4 nodeVar99;
vec4 nodeVar100;
float nodeVar101;
float nodeVar102;
vec4 nodeVar103;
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
vec3 nodeVar117;
float nodeVar118;
vec3 nodeVar119;
vec4 nodeVar120;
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
float nodeConst9 = abs( nodeVar26 );
nodeVar28 = ( nodeVar19 * inversesqrt( ( ( ( nodeConst9 + nodeUniform1.y ) * nodeConst9 ) + nodeUniform1.z ) ) );
if ( ( nodeVar26 < 0.0 ) ) {
nodeVar28 = ( ( ( exp( min( ( - ( ( nodeVar18 - ( ( nodeVar26 * nodeVar26 ) * 0.5 ) ) * nodeUniform1.x ) ), 20.0 ) ) * inversesqrt( nodeUniform1.z ) ) * 2.0 ) - nodeVar28 );
}
nodeVar29 = ( ( nodeVar20 + nodeVar28 ) + 1e-9 );
nodeVar30 = ( nodeUniform10 * vec3( nodeVar20 ) );
vec3 nodeConst10 = ( nodeUniform11 * vec3( ( ( ( nodeVar27 * nodeVar27 ) + 1.0 ) * 0.1875 ) ) );
float nodeConst11 = ( ( nodeVar27 * -0.62 ) + 1.0 );
float nodeConst12 = ( ( nodeVar27 * -0.97 ) + 1.0 );
vec3 nodeConst13 = ( ( nodeUniform6 * vec3( ( 0.15389999999999998 / ( nodeConst11 * nodeConst11 ) ) ) ) + ( nodeUniform12 * vec3( ( 0.01477500000000001 / ( nodeConst12 * nodeConst12 ) ) ) ) );
nodeVar31 = ( ( ( nodeConst10 + ( nodeConst13 * vec3( nodeVar21 ) ) ) * ( vec3( 1.0 ) - exp( ( - ( nodeUniform10 * vec3( nodeVar29 ) ) ) ) ) ) * vec3( ( nodeVar20 / nodeVar29 ) ) );
if ( ( ( nodeVar29 > 6.0 ) && ( nodeVar28 < ( nodeVar20 * 2000.0 ) ) ) ) {
float nodeConst14 = max( nodeVar27, 0.0 );
float nodeConst15 = ( ( ( nodeConst14 * nodeConst14 ) * nodeConst14 ) * nodeConst14 );
nodeVar31 = ( nodeVar31 * exp( ( - ( ( ( nodeUniform13 * vec3( ( min( nodeVar20, nodeVar28 ) * ( ( ( nodeConst15 * nodeConst15 ) * 1.1 ) + 0.12 ) ) ) ) + ( nodeUniform14 * vec3( ( min( ( nodeVar29 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3( min( ( ( nodeVar29 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar32 = nodeConst10;
nodeVar33 = nodeConst13;
nodeVar34 = ( ( 1.0 - smoothstep( ( nodeUniform15.y * 0.55 ), nodeUniform15.y, nodeVar23 ) ) * nodeUniform15.x );
if ( ( nodeVar34 > 0.0 ) ) {
nodeVar35 = nodeVar14;
nodeVar36 = length( nodeVar35.xy );
vec3 nodeConst16 = vec3( ( nodeVar35.xy / vec2( ( nodeVar36 + 1e-9 ) ) ), 0.0 );
nodeVar37 = dot( ( ( nodeVar10 * vec3( nodeConst16.x ) ) + ( nodeVar11 * vec3( nodeConst16.z ) ) ), nodeUniform7 );
nodeVar38 = dot( ( ( nodeVar10 * vec3( vec3( 0.0, 0.0, 1.0 ).x ) ) + ( nodeVar11 * vec3( vec3( 0.0, 0.0, 1.0 ).z ) ) ), nodeUniform7 );
nodeVar39 = vec3( 0.0, 0.0, 0.0 );
nodeVar40 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar41 = nodeVar4;
} else {
nodeVar41 = ( 1.0 - nodeVar4 );
}
nodeVar42 = nodeVar41;
if ( ( nodeVar42 > 0.0 ) ) {
if ( ( nodeVar35.z > 0.0 ) ) {
nodeVar43 = max( nodeVar36, 1.0 );
} else {
nodeVar43 = nodeVar36;
}
nodeVar44 = nodeVar43;
nodeVar45 = nodeVar35.z;
nodeVar46 = -10.0;
if ( ( i == 0 ) ) {
nodeVar47 = sqrt( ( ( dot( nodeVar13, nodeVar13 ) + 1e-12 ) / ( dot( nodeVar3.xy, nodeVar3.xy ) + 1e-12 ) ) );
nodeVar48 = ( clamp( ( nodeVar47 - 1.0 ), 0.0, ( nodeConst6 * 1.6 ) ) + 1.0 );
nodeVar44 = ( length( nodeVar3.xy ) * nodeVar48 );
nodeVar46 = ( nodeVar3.z * nodeVar48 );
nodeVar45 = ( nodeVar45 + ( nodeVar46 - ( nodeVar3.z * nodeVar47 ) ) );
}
nodeVar49 = ( ( ( nodeVar44 * nodeVar44 ) - 1.0 ) * 0.5 );
nodeVar50 = ( ( nodeVar37 * nodeVar44 ) - nodeUniform8 );
nodeVar51 = ( vec4( nodeVar49 ) - nodeUniform16 );
nodeVar52 = ( exp( clamp( ( nodeVar51 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar45 > 0.0 ) ) {
nodeVar53 = 2.0;
} else {
nodeVar53 = 0.0;
}
nodeVar54 = ( inversesqrt( ( ( nodeVar52 * nodeVar52 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar51, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( nodeVar53 ) );
nodeVar55 = ( vec4( ( nodeVar49 + ( ( nodeVar45 * nodeVar45 ) * 0.5 ) ) ) - nodeUniform16 );
nodeVar56 = ( exp( clamp( ( nodeVar55 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst17 = abs( nodeVar45 );
nodeVar57 = inversesqrt( ( ( nodeVar56 * nodeVar56 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst17 ) ) * vec4( nodeConst17 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar55, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar45 < 0.0 ) ) {
nodeVar58 = ( nodeVar54 - nodeVar57 );
} else {
nodeVar58 = nodeVar57;
}
nodeVar59 = nodeVar58;
nodeVar60 = ( nodeConst6 * 14.0 );
float nodeConst18 = max( nodeVar46, 0.0 );
nodeVar61 = min( sqrt( ( ( nodeConst18 * nodeConst18 ) + nodeVar60 ) ), nodeVar45 );
float nodeConst19 = min( nodeVar45, 0.0 );
nodeVar62 = max( nodeVar46, ( - sqrt( ( ( nodeConst19 * nodeConst19 ) + nodeVar60 ) ) ) );
nodeVar63 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar50 + min( ( nodeVar61 * nodeVar38 ), ( nodeVar62 * nodeVar38 ) ) ) ) );
nodeVar64 = ( nodeVar32 * nodeUniform10 );
nodeVar65 = ( nodeVar33 * nodeUniform10 );
nodeVar66 = ( nodeUniform18 * ( nodeVar33 / ( nodeUniform6 + nodeUniform12 ) ) );
nodeVar67 = vec3( 0.0, 0.0, 0.0 );
nodeVar68 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar69 = vec3( 0.0, 0.0, 0.0 );
nodeVar70 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < int( ( ceil( nodeVar63 ) + 1.0 ) ); i ++ ) {
nodeVar71 = mix( nodeVar61, nodeVar62, min( ( float( i ) / nodeVar63 ), 1.0 ) );
nodeVar72 = ( vec4( ( nodeVar49 + ( ( nodeVar71 * nodeVar71 ) * 0.5 ) ) ) - nodeUniform16 );
nodeVar73 = ( exp( clamp( ( nodeVar72 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst20 = abs( nodeVar71 );
nodeVar74 = inversesqrt( ( ( nodeVar73 * nodeVar73 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst20 ) ) * vec4( nodeConst20 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar72, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar71 < 0.0 ) ) {
nodeVar75 = ( nodeVar54 - nodeVar74 );
} else {
nodeVar75 = nodeVar74;
}
nodeVar76 = ( nodeVar75 - nodeVar59 );
nodeVar77 = ( nodeVar49 + ( ( nodeVar71 * nodeVar71 ) * 0.5 ) );
nodeVar78 = ( nodeVar50 + ( nodeVar71 * nodeVar38 ) );
nodeVar79 = ( vec4( nodeVar77 ) - nodeUniform16 );
nodeVar80 = ( exp( clamp( ( nodeVar79 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst21 = abs( nodeVar78 );
nodeVar81 = inversesqrt( ( ( nodeVar80 * nodeVar80 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst21 ) ) * vec4( nodeConst21 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar79, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar78 < 0.0 ) ) {
nodeVar82 = ( vec4( ( nodeVar77 - ( ( nodeVar78 * nodeVar78 ) * 0.5 ) ) ) - nodeUniform16 );
nodeVar83 = ( exp( clamp( ( nodeVar82 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar81 = ( ( inversesqrt( ( ( nodeVar83 * nodeVar83 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar82, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar81 );
}
nodeVar84 = ( ( ( ( ( nodeUniform10 * ( ( nodeUniform11 * vec3( ( nodeVar81.x - nodeVar81.y ) ) ) + vec3( nodeVar81.y ) ) ) + ( nodeUniform18 * vec3( nodeVar81.w ) ) ) + ( nodeUniform14 * vec3( nodeVar81.z ) ) ) * nodeUniform19 ) + ( ( ( nodeUniform10 * ( ( nodeUniform11 * vec3( ( nodeVar76.x - nodeVar76.y ) ) ) + vec3( nodeVar76.y ) ) ) + ( nodeUniform18 * vec3( nodeVar76.w ) ) ) + ( nodeUniform14 * vec3( nodeVar76.z ) ) ) );
nodeVar85 = exp( ( - nodeVar84 ) );
nodeVar86 = max( ( nodeVar76 - nodeVar68 ), 0.0 );
nodeVar87 = ( nodeVar84 - nodeVar69 );
nodeVar67 = ( nodeVar67 + ( ( ( ( nodeVar64 * vec3( nodeVar86.x ) ) + ( nodeVar65 * vec3( nodeVar86.y ) ) ) + ( nodeVar66 * vec3( nodeVar86.w ) ) ) * ( ( nodeVar85 + nodeVar70 ) * inversesqrt( ( ( ( nodeVar87 * nodeVar87 ) * vec3( 0.85 ) ) + vec3( 4.0 ) ) ) ) ) );
nodeVar68 = nodeVar76;
nodeVar69 = nodeVar84;
nodeVar70 = nodeVar85;
}
nodeVar39 = ( nodeVar39 + ( nodeVar67 * vec3( nodeVar42 ) ) );
nodeVar40 = ( nodeVar40 + ( ( ( nodeUniform10 * ( ( nodeUniform11 * vec3( ( nodeVar68.x - nodeVar68.y ) ) ) + vec3( nodeVar68.y ) ) ) + ( nodeUniform18 * vec3( nodeVar68.w ) ) ) * vec3( nodeVar42 ) ) );
}
}
if ( ( nodeVar35.z > 0.0 ) ) {
nodeVar88 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) / nodeUniform1.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar88 = 1.0;
}
nodeVar89 = nodeVar88;
nodeVar31 = mix( nodeVar31, ( nodeVar39 * vec3( nodeVar89 ) ), nodeVar34 );
nodeVar30 = mix( nodeVar30, ( nodeVar40 * vec3( nodeVar89 ) ), nodeVar34 );
}
nodeVar90 = exp( ( - nodeVar30 ) );
nodeVar91 = ( nodeUniform20 * ( vec3( 1.0 ) - nodeVar90 ) );
float nodeConst22 = ( 1.0 - nodeVar23 );
nodeVar92 = ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 );
float nodeConst23 = ( nodeVar26 - ( ( nodeVar27 * nodeVar92 ) * 0.07 ) );
float nodeConst24 = clamp( ( nodeConst23 + 0.1 ), 0.0, 0.2 );
nodeVar93 = max( nodeConst23, ( ( nodeConst24 * nodeConst24 ) * 2.5 ) );
nodeVar94 = nodeUniform21;
nodeVar95 = mix( nodeUniform22.x, 1.0, nodeVar92 );
nodeVar96 = ( ( ( ( nodeVar31 + ( nodeVar91 * ( ( nodeUniform23 * vec3( nodeVar93 ) ) + ( nodeUniform24 * vec3( ( ( nodeVar93 / ( nodeVar93 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar94 ) + ( nodeVar91 * vec3( ( nodeUniform25 * 0.5 ) ) ) ) * vec3( nodeVar95 ) );
nodeVar97 = ( nodeUniform15.z * nodeUniform26 );
if ( ( nodeVar97 > 0.0 ) ) {
nodeVar98 = ( 1.0 / nodeUniform5.x );
nodeVar99 = max( ( vec4( 0.42, 0.36, 0.5, 1.0 ) * vec4( nodeVar98 ) ), min( ( nodeUniform0.w * 0.4 ), nodeVar98 ) );
nodeVar100 = sqrt( ( nodeVar99 * vec4( 0.6366197723675814 ) ) );
nodeVar101 = ( ( dot( nodeVar14.xy, nodeVar14.xy ) - 1.0 ) * 0.5 );
nodeVar102 = sqrt( max( ( nodeVar101 * -2.0 ), 0.0 ) );
vec4 nodeConst25 = ( vec4( 11.9, 11.4, 10.5, 0.0 ) * vec4( nodeVar98 ) );
nodeVar103 = ( vec4( max( nodeVar101, 0.0 ) ) - nodeConst25 );
vec4 nodeConst26 = ( vec4( 1.0 ) / nodeVar99 );
nodeVar104 = ( exp( clamp( ( nodeVar103 * nodeConst26 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
nodeVar105 = inversesqrt( ( ( nodeVar104 * nodeVar104 ) * ( ( ( ( ( nodeVar100 * vec4( 0.85 ) ) + vec4( nodeVar102 ) ) * vec4( nodeVar102 ) ) + ( nodeVar100 * nodeVar100 ) ) - ( ( min( nodeVar103, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
nodeVar106 = ( vec4( ( nodeVar101 + ( ( nodeVar14.z * nodeVar14.z ) * 0.5 ) ) ) - nodeConst25 );
nodeVar107 = ( exp( clamp( ( nodeVar106 * nodeConst26 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
float nodeConst27 = abs( nodeVar14.z );
nodeVar108 = inversesqrt( ( ( nodeVar107 * nodeVar107 ) * ( ( ( ( ( nodeVar100 * vec4( 0.85 ) ) + vec4( nodeConst27 ) ) * vec4( nodeConst27 ) ) + ( nodeVar100 * nodeVar100 ) ) - ( ( min( nodeVar106, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
vec4 nodeConst28 = min( ( nodeVar105 * vec4( 0.03571428571428571 ) ), 1.3 );
nodeVar109 = ( nodeConst28 * nodeConst28 );
if ( ( nodeVar14.z < 0.0 ) ) {
nodeVar110 = ( ( nodeVar105 * vec4( 2.0 ) ) - nodeVar108 );
} else {
nodeVar110 = nodeVar108;
}
nodeVar111 = max( ( nodeVar105 - nodeVar110 ), 0.0 );
nodeVar112 = ( nodeVar111 * nodeVar109 );
nodeVar113 = ( vec4( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) ) - nodeConst25 );
nodeVar114 = ( exp( clamp( ( nodeVar113 * nodeConst26 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
if ( ( nodeVar14.z > 0.0 ) ) {
nodeVar115 = nodeVar105;
} else {
float nodeConst29 = abs( nodeVar14.z );
nodeVar115 = inversesqrt( ( ( nodeVar114 * nodeVar114 ) * ( ( ( ( ( nodeVar100 * vec4( 0.85 ) ) + vec4( nodeConst29 ) ) * vec4( nodeConst29 ) ) + ( nodeVar100 * nodeVar100 ) ) - ( ( min( nodeVar113, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
}
nodeVar116 = ( nodeVar115 * nodeVar109 );
vec3 nodeConst30 = vec3( nodeVar14.xy, 0.0 );
nodeVar117 = ( ( nodeVar10 * vec3( nodeConst30.x ) ) + ( nodeVar11 * vec3( nodeConst30.z ) ) );
nodeVar96 = ( nodeVar96 + ( ( ( ( ( ( ( vec3( 0.0014, 0.0025, 0.0009 ) * vec3( nodeVar112.x ) ) + ( vec3( 0.0019, 0.0013, 0.0003 ) * vec3( nodeVar112.y ) ) ) + ( vec3( 0.0005, 0.00025, 0.00015 ) * vec3( nodeVar112.z ) ) ) + ( ( ( ( vec3( 0.0014, 0.0025, 0.0009 ) * vec3( nodeVar116.x ) ) + ( vec3( 0.0019, 0.0013, 0.0003 ) * vec3( nodeVar116.y ) ) ) + ( vec3( 0.0005, 0.00025, 0.00015 ) * vec3( nodeVar116.z ) ) ) * ( nodeVar90 * vec3( ( 1.0 - nodeVar4 ) ) ) ) ) * vec3( ( ( ( sin( ( ( nodeVar117.x * 31.0 ) + ( nodeVar117.y * 17.0 ) ) ) * sin( ( ( nodeVar117.z * 23.0 ) - ( nodeVar117.y * 41.0 ) ) ) ) * 0.35 ) + 1.0 ) ) ) + ( nodeVar91 * vec3( 0.004, 0.007, 0.013 ) ) ) * vec3( nodeVar97 ) ) );
}
nodeVar118 = ( nodeVar95 * nodeUniform22.y );
nodeVar119 = ( nodeVar90 * ( ( nodeVar30 * vec3( 0.4 ) ) + vec3( 1.0 ) ) );
nodeVar120 = vec4( nodeVar96, 1.0 );
if ( ( nodeVar0.x >= 96.0 ) ) {
nodeVar120 = vec4( mix( vec3( 1.0, 1.0, 1.0 ), min( nodeVar119, ( nodeVar119.y + 0.04 ) ), nodeVar118 ), 1.0 );
}
// result
fragColor = nodeVar120;
}
