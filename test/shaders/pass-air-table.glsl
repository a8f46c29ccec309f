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
vec3 nodeVar29;
float nodeVar30;
float nodeVar31;
vec3 nodeVar32;
vec3 nodeVar33;
vec3 nodeVar34;
vec3 nodeVar35;
float nodeVar36;
vec3 nodeVar37;
float nodeVar38;
float nodeVar39;
float nodeVar40;
vec3 nodeVar41;
vec3 nodeVar42;
float nodeVar43;
float nodeVar44;
float nodeVar45;
float nodeVar46;
float nodeVar47;
float nodeVar48;
float nodeVar49;
float nodeVar50;
float nodeVar51;
float nodeVar52;
vec4 nodeVar53;
vec4 nodeVar54;
float nodeVar55;
vec4 nodeVar56;
vec4 nodeVar57;
vec4 nodeVar58;
vec4 nodeVar59;
vec4 nodeVar60;
vec4 nodeVar61;
float nodeVar62;
float nodeVar63;
float nodeVar64;
float nodeVar65;
vec3 nodeVar66;
vec3 nodeVar67;
vec3 nodeVar68;
vec3 nodeVar69;
vec4 nodeVar70;
vec3 nodeVar71;
vec3 nodeVar72;
float nodeVar73;
vec4 nodeVar74;
vec4 nodeVar75;
vec4 nodeVar76;
vec4 nodeVar77;
vec4 nodeVar78;
float nodeVar79;
float nodeVar80;
vec4 nodeVar81;
vec4 nodeVar82;
vec4 nodeVar83;
vec4 nodeVar84;
vec4 nodeVar85;
vec3 nodeVar86;
vec3 nodeVar87;
vec4 nodeVar88;
vec3 nodeVar89;
float nodeVar90;
float nodeVar91;
float nodeVar92;
float nodeVar93;
vec3 nodeVar94;
vec3 nodeVar95;
float nodeVar96;
float nodeVar97;
vec3 nodeVar98;
float nodeVar99;
vec3 nodeVar100;
float nodeVar101;
float nodeVar102;
vec4 nodeVar103;
vec4 nodeVar104;
float nodeVar105;
float nodeVar106;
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
vec4 nodeVar118;
vec4 nodeVar119;
vec4 nodeVar120;
vec3 nodeVar121;
float nodeVar122;
vec3 nodeVar123;
vec4 nodeVar124;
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
nodeVar28 = ( nodeUniform10 * vec3( ( ( ( nodeVar27 * nodeVar27 ) + 1.0 ) * 0.1875 ) ) );
nodeVar29 = vec3( 0.0, 0.0, 0.0 );
float nodeConst9 = ( ( nodeVar27 * -0.62 ) + 1.0 );
float nodeConst10 = ( ( nodeVar27 * -0.97 ) + 1.0 );
vec3 nodeConst11 = ( ( nodeUniform6 * vec3( ( 0.15389999999999998 / ( nodeConst9 * nodeConst9 ) ) ) ) + ( nodeUniform11 * vec3( ( 0.01477500000000001 / ( nodeConst10 * nodeConst10 ) ) ) ) );
nodeVar29 = ( nodeVar28 + ( nodeConst11 * vec3( nodeVar21 ) ) );
float nodeConst12 = abs( nodeVar26 );
nodeVar30 = ( nodeVar19 * inversesqrt( ( ( ( nodeConst12 + nodeUniform1.y ) * nodeConst12 ) + nodeUniform1.z ) ) );
if ( ( nodeVar26 < 0.0 ) ) {
nodeVar30 = ( ( ( exp( min( ( - ( ( nodeVar18 - ( ( nodeVar26 * nodeVar26 ) * 0.5 ) ) * nodeUniform1.x ) ), 20.0 ) ) * inversesqrt( nodeUniform1.z ) ) * 2.0 ) - nodeVar30 );
}
nodeVar31 = ( ( nodeVar20 + nodeVar30 ) + 1e-9 );
nodeVar32 = ( nodeUniform12 * vec3( nodeVar20 ) );
nodeVar33 = ( ( nodeVar29 * ( vec3( 1.0 ) - exp( ( - ( nodeUniform12 * vec3( nodeVar31 ) ) ) ) ) ) * vec3( ( nodeVar20 / nodeVar31 ) ) );
if ( ( ( nodeVar31 > 6.0 ) && ( nodeVar30 < ( nodeVar20 * 2000.0 ) ) ) ) {
float nodeConst13 = max( nodeVar27, 0.0 );
float nodeConst14 = ( ( ( nodeConst13 * nodeConst13 ) * nodeConst13 ) * nodeConst13 );
nodeVar33 = ( nodeVar33 * exp( ( - ( ( ( nodeUniform13 * vec3( ( min( nodeVar20, nodeVar30 ) * ( ( ( nodeConst14 * nodeConst14 ) * 1.1 ) + 0.12 ) ) ) ) + ( nodeUniform14 * vec3( ( min( ( nodeVar31 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3( min( ( ( nodeVar31 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar34 = nodeVar28;
nodeVar35 = nodeConst11;
nodeVar36 = ( ( 1.0 - smoothstep( ( nodeUniform15.y * 0.55 ), nodeUniform15.y, nodeVar23 ) ) * nodeUniform15.x );
if ( ( nodeVar36 > 0.0 ) ) {
nodeVar37 = nodeVar14;
nodeVar38 = length( nodeVar37.xy );
vec3 nodeConst15 = vec3( ( nodeVar37.xy / vec2( ( nodeVar38 + 1e-9 ) ) ), 0.0 );
nodeVar39 = dot( ( ( nodeVar10 * vec3( nodeConst15.x ) ) + ( nodeVar11 * vec3( nodeConst15.z ) ) ), nodeUniform7 );
nodeVar40 = dot( ( ( nodeVar10 * vec3( vec3( 0.0, 0.0, 1.0 ).x ) ) + ( nodeVar11 * vec3( vec3( 0.0, 0.0, 1.0 ).z ) ) ), nodeUniform7 );
nodeVar41 = vec3( 0.0, 0.0, 0.0 );
nodeVar42 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar43 = nodeVar4;
} else {
nodeVar43 = ( 1.0 - nodeVar4 );
}
nodeVar44 = nodeVar43;
if ( ( nodeVar44 > 0.0 ) ) {
if ( ( nodeVar37.z > 0.0 ) ) {
nodeVar45 = max( nodeVar38, 1.0 );
} else {
nodeVar45 = nodeVar38;
}
nodeVar46 = nodeVar45;
nodeVar47 = nodeVar37.z;
nodeVar48 = -10.0;
if ( ( i == 0 ) ) {
nodeVar49 = sqrt( ( ( dot( nodeVar13, nodeVar13 ) + 1e-12 ) / ( dot( nodeVar3.xy, nodeVar3.xy ) + 1e-12 ) ) );
nodeVar50 = ( clamp( ( nodeVar49 - 1.0 ), 0.0, ( nodeConst6 * 1.6 ) ) + 1.0 );
nodeVar46 = ( length( nodeVar3.xy ) * nodeVar50 );
nodeVar48 = ( nodeVar3.z * nodeVar50 );
nodeVar47 = ( nodeVar47 + ( nodeVar48 - ( nodeVar3.z * nodeVar49 ) ) );
}
nodeVar51 = ( ( ( nodeVar46 * nodeVar46 ) - 1.0 ) * 0.5 );
nodeVar52 = ( ( nodeVar39 * nodeVar46 ) - nodeUniform8 );
nodeVar53 = ( vec4( nodeVar51 ) - nodeUniform16 );
nodeVar54 = ( exp( clamp( ( nodeVar53 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar47 > 0.0 ) ) {
nodeVar55 = 2.0;
} else {
nodeVar55 = 0.0;
}
nodeVar56 = ( inversesqrt( ( ( nodeVar54 * nodeVar54 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar53, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( nodeVar55 ) );
nodeVar57 = ( vec4( ( nodeVar51 + ( ( nodeVar47 * nodeVar47 ) * 0.5 ) ) ) - nodeUniform16 );
nodeVar58 = ( exp( clamp( ( nodeVar57 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst16 = abs( nodeVar47 );
nodeVar59 = inversesqrt( ( ( nodeVar58 * nodeVar58 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst16 ) ) * vec4( nodeConst16 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar57, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar47 < 0.0 ) ) {
nodeVar60 = ( nodeVar56 - nodeVar59 );
} else {
nodeVar60 = nodeVar59;
}
nodeVar61 = nodeVar60;
nodeVar62 = ( nodeConst6 * 14.0 );
float nodeConst17 = max( nodeVar48, 0.0 );
nodeVar63 = min( sqrt( ( ( nodeConst17 * nodeConst17 ) + nodeVar62 ) ), nodeVar47 );
float nodeConst18 = min( nodeVar47, 0.0 );
nodeVar64 = max( nodeVar48, ( - sqrt( ( ( nodeConst18 * nodeConst18 ) + nodeVar62 ) ) ) );
nodeVar65 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar52 + min( ( nodeVar63 * nodeVar40 ), ( nodeVar64 * nodeVar40 ) ) ) ) );
nodeVar66 = ( nodeVar34 * nodeUniform12 );
nodeVar67 = ( nodeVar35 * nodeUniform12 );
nodeVar68 = ( nodeUniform18 * ( nodeVar35 / ( nodeUniform6 + nodeUniform11 ) ) );
nodeVar69 = vec3( 0.0, 0.0, 0.0 );
nodeVar70 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar71 = vec3( 0.0, 0.0, 0.0 );
nodeVar72 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < int( ( ceil( nodeVar65 ) + 1.0 ) ); i ++ ) {
nodeVar73 = mix( nodeVar63, nodeVar64, min( ( float( i ) / nodeVar65 ), 1.0 ) );
nodeVar74 = ( vec4( ( nodeVar51 + ( ( nodeVar73 * nodeVar73 ) * 0.5 ) ) ) - nodeUniform16 );
nodeVar75 = ( exp( clamp( ( nodeVar74 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst19 = abs( nodeVar73 );
nodeVar76 = inversesqrt( ( ( nodeVar75 * nodeVar75 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst19 ) ) * vec4( nodeConst19 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar74, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar73 < 0.0 ) ) {
nodeVar77 = ( nodeVar56 - nodeVar76 );
} else {
nodeVar77 = nodeVar76;
}
nodeVar78 = ( nodeVar77 - nodeVar61 );
nodeVar79 = ( nodeVar51 + ( ( nodeVar73 * nodeVar73 ) * 0.5 ) );
nodeVar80 = ( nodeVar52 + ( nodeVar73 * nodeVar40 ) );
nodeVar81 = ( vec4( nodeVar79 ) - nodeUniform16 );
nodeVar82 = ( exp( clamp( ( nodeVar81 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst20 = abs( nodeVar80 );
nodeVar83 = inversesqrt( ( ( nodeVar82 * nodeVar82 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst20 ) ) * vec4( nodeConst20 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar81, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar80 < 0.0 ) ) {
nodeVar84 = ( vec4( ( nodeVar79 - ( ( nodeVar80 * nodeVar80 ) * 0.5 ) ) ) - nodeUniform16 );
nodeVar85 = ( exp( clamp( ( nodeVar84 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar83 = ( ( inversesqrt( ( ( nodeVar85 * nodeVar85 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar84, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar83 );
}
nodeVar86 = ( ( ( ( ( nodeUniform12 * ( ( nodeUniform10 * vec3( ( nodeVar83.x - nodeVar83.y ) ) ) + vec3( nodeVar83.y ) ) ) + ( nodeUniform18 * vec3( nodeVar83.w ) ) ) + ( nodeUniform14 * vec3( nodeVar83.z ) ) ) * nodeUniform19 ) + ( ( ( nodeUniform12 * ( ( nodeUniform10 * vec3( ( nodeVar78.x - nodeVar78.y ) ) ) + vec3( nodeVar78.y ) ) ) + ( nodeUniform18 * vec3( nodeVar78.w ) ) ) + ( nodeUniform14 * vec3( nodeVar78.z ) ) ) );
nodeVar87 = exp( ( - nodeVar86 ) );
nodeVar88 = max( ( nodeVar78 - nodeVar70 ), 0.0 );
nodeVar89 = ( nodeVar86 - nodeVar71 );
nodeVar69 = ( nodeVar69 + ( ( ( ( nodeVar66 * vec3( nodeVar88.x ) ) + ( nodeVar67 * vec3( nodeVar88.y ) ) ) + ( nodeVar68 * vec3( nodeVar88.w ) ) ) * ( ( nodeVar87 + nodeVar72 ) * inversesqrt( ( ( ( nodeVar89 * nodeVar89 ) * vec3( 0.85 ) ) + vec3( 4.0 ) ) ) ) ) );
nodeVar70 = nodeVar78;
nodeVar71 = nodeVar86;
nodeVar72 = nodeVar87;
}
if ( ( i == 1 ) ) {
nodeVar90 = ( nodeVar51 * nodeUniform5.x );
vec3 nodeConst21 = vec3( nodeVar37.xy, 0.0 );
nodeVar91 = dot( ( ( nodeVar10 * vec3( nodeConst21.x ) ) + ( nodeVar11 * vec3( nodeConst21.z ) ) ), vec3( 23.0, 31.0, 19.0 ) );
nodeVar69 = ( nodeVar69 * vec3( mix( 1.0, ( 1.0 - ( ( max( ( sin( ( ( nodeVar90 * 13.0 ) + sin( nodeVar91 ) ) ) * sin( ( ( nodeVar90 * 4.7 ) + ( nodeVar91 * 1.7 ) ) ) ), 0.0 ) * ( mix( 0.45, 0.06, smoothstep( 0.0, 0.2, nodeVar52 ) ) * ( 1.0 - smoothstep( 1.2, 3.0, nodeVar90 ) ) ) ) * ( 1.0 - smoothstep( 0.12, 0.3, ( nodeUniform0.w * nodeUniform5.x ) ) ) ) ), smoothstep( 0.1, 0.2, nodeVar37.z ) ) ) );
}
nodeVar41 = ( nodeVar41 + ( nodeVar69 * vec3( nodeVar44 ) ) );
nodeVar42 = ( nodeVar42 + ( ( ( nodeUniform12 * ( ( nodeUniform10 * vec3( ( nodeVar70.x - nodeVar70.y ) ) ) + vec3( nodeVar70.y ) ) ) + ( nodeUniform18 * vec3( nodeVar70.w ) ) ) * vec3( nodeVar44 ) ) );
}
}
if ( ( nodeVar37.z > 0.0 ) ) {
nodeVar92 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) / nodeUniform1.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar92 = 1.0;
}
nodeVar93 = nodeVar92;
nodeVar33 = mix( nodeVar33, ( nodeVar41 * vec3( nodeVar93 ) ), nodeVar36 );
nodeVar32 = mix( nodeVar32, ( nodeVar42 * vec3( nodeVar93 ) ), nodeVar36 );
}
nodeVar94 = exp( ( - nodeVar32 ) );
nodeVar95 = ( nodeUniform20 * ( vec3( 1.0 ) - nodeVar94 ) );
float nodeConst22 = ( 1.0 - nodeVar23 );
nodeVar96 = ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 );
float nodeConst23 = ( nodeVar26 - ( ( nodeVar27 * nodeVar96 ) * 0.07 ) );
float nodeConst24 = clamp( ( nodeConst23 + 0.1 ), 0.0, 0.2 );
nodeVar97 = max( nodeConst23, ( ( nodeConst24 * nodeConst24 ) * 2.5 ) );
nodeVar98 = nodeUniform21;
nodeVar99 = mix( nodeUniform22.x, 1.0, nodeVar96 );
nodeVar100 = ( ( ( ( nodeVar33 + ( nodeVar95 * ( ( nodeUniform23 * vec3( nodeVar97 ) ) + ( nodeUniform24 * vec3( ( ( nodeVar97 / ( nodeVar97 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar98 ) + ( nodeVar95 * vec3( ( nodeUniform25 * 0.5 ) ) ) ) * vec3( nodeVar99 ) );
nodeVar101 = ( nodeUniform15.z * nodeUniform26 );
if ( ( nodeVar101 > 0.0 ) ) {
nodeVar102 = ( 1.0 / nodeUniform5.x );
nodeVar103 = max( ( vec4( 0.28, 0.32, 0.5, 1.0 ) * vec4( nodeVar102 ) ), min( ( nodeUniform0.w * 0.4 ), nodeVar102 ) );
nodeVar104 = sqrt( ( nodeVar103 * vec4( 0.6366197723675814 ) ) );
nodeVar105 = ( ( dot( nodeVar14.xy, nodeVar14.xy ) - 1.0 ) * 0.5 );
nodeVar106 = sqrt( max( ( nodeVar105 * -2.0 ), 0.0 ) );
vec4 nodeConst25 = ( vec4( 12.1, 11.3, 10.4, 0.0 ) * vec4( nodeVar102 ) );
nodeVar107 = ( vec4( max( nodeVar105, 0.0 ) ) - nodeConst25 );
vec4 nodeConst26 = ( vec4( 1.0 ) / nodeVar103 );
nodeVar108 = ( exp( clamp( ( nodeVar107 * nodeConst26 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
nodeVar109 = inversesqrt( ( ( nodeVar108 * nodeVar108 ) * ( ( ( ( ( nodeVar104 * vec4( 0.85 ) ) + vec4( nodeVar106 ) ) * vec4( nodeVar106 ) ) + ( nodeVar104 * nodeVar104 ) ) - ( ( min( nodeVar107, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
nodeVar110 = ( vec4( ( nodeVar105 + ( ( nodeVar14.z * nodeVar14.z ) * 0.5 ) ) ) - nodeConst25 );
nodeVar111 = ( exp( clamp( ( nodeVar110 * nodeConst26 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
float nodeConst27 = abs( nodeVar14.z );
nodeVar112 = inversesqrt( ( ( nodeVar111 * nodeVar111 ) * ( ( ( ( ( nodeVar104 * vec4( 0.85 ) ) + vec4( nodeConst27 ) ) * vec4( nodeConst27 ) ) + ( nodeVar104 * nodeVar104 ) ) - ( ( min( nodeVar110, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
vec4 nodeConst28 = min( ( nodeVar109 * vec4( 0.03571428571428571 ) ), 1.3 );
nodeVar113 = ( nodeConst28 * nodeConst28 );
if ( ( nodeVar14.z < 0.0 ) ) {
nodeVar114 = ( ( nodeVar109 * vec4( 2.0 ) ) - nodeVar112 );
} else {
nodeVar114 = nodeVar112;
}
nodeVar115 = max( ( nodeVar109 - nodeVar114 ), 0.0 );
nodeVar116 = ( nodeVar115 * nodeVar113 );
nodeVar117 = ( vec4( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) ) - nodeConst25 );
nodeVar118 = ( exp( clamp( ( nodeVar117 * nodeConst26 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
if ( ( nodeVar14.z > 0.0 ) ) {
nodeVar119 = nodeVar109;
} else {
float nodeConst29 = abs( nodeVar14.z );
nodeVar119 = inversesqrt( ( ( nodeVar118 * nodeVar118 ) * ( ( ( ( ( nodeVar104 * vec4( 0.85 ) ) + vec4( nodeConst29 ) ) * vec4( nodeConst29 ) ) + ( nodeVar104 * nodeVar104 ) ) - ( ( min( nodeVar117, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
}
nodeVar120 = ( nodeVar119 * nodeVar113 );
vec3 nodeConst30 = vec3( nodeVar14.xy, 0.0 );
nodeVar121 = ( ( nodeVar10 * vec3( nodeConst30.x ) ) + ( nodeVar11 * vec3( nodeConst30.z ) ) );
nodeVar100 = ( nodeVar100 + ( ( ( ( ( ( ( vec3( 0.001, 0.0021, 0.0007 ) * vec3( nodeVar116.x ) ) + ( vec3( 0.0019, 0.0013, 0.0003 ) * vec3( nodeVar116.y ) ) ) + ( vec3( 0.0005, 0.00025, 0.00015 ) * vec3( nodeVar116.z ) ) ) + ( ( ( ( vec3( 0.001, 0.0021, 0.0007 ) * vec3( nodeVar120.x ) ) + ( vec3( 0.0019, 0.0013, 0.0003 ) * vec3( nodeVar120.y ) ) ) + ( vec3( 0.0005, 0.00025, 0.00015 ) * vec3( nodeVar120.z ) ) ) * ( nodeVar94 * vec3( ( 1.0 - nodeVar4 ) ) ) ) ) * vec3( ( ( ( sin( ( ( nodeVar121.x * 31.0 ) + ( nodeVar121.y * 17.0 ) ) ) * sin( ( ( nodeVar121.z * 23.0 ) - ( nodeVar121.y * 41.0 ) ) ) ) * 0.14 ) + 1.0 ) ) ) + ( nodeVar95 * vec3( 0.004, 0.007, 0.013 ) ) ) * vec3( nodeVar101 ) ) );
}
nodeVar122 = ( nodeVar99 * nodeUniform22.y );
nodeVar123 = ( nodeVar94 * ( ( nodeVar32 * vec3( 0.4 ) ) + vec3( 1.0 ) ) );
nodeVar124 = vec4( nodeVar100, 1.0 );
if ( ( nodeVar0.x >= 96.0 ) ) {
nodeVar124 = vec4( mix( vec3( 1.0, 1.0, 1.0 ), min( nodeVar123, ( nodeVar123.y + 0.04 ) ), nodeVar122 ), 1.0 );
}
// result
fragColor = nodeVar124;
}
