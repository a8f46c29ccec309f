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
vec2 nodeUniform21;
vec3 nodeUniform22;
vec3 nodeUniform23;
float nodeUniform24;
float nodeUniform25;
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
float nodeVar90;
float nodeVar91;
vec3 nodeVar92;
vec3 nodeVar93;
float nodeVar94;
float nodeVar95;
vec3 nodeVar96;
float nodeVar97;
vec3 nodeVar98;
float nodeVar99;
float nodeVar100;
vec4 nodeVar101;
vec4 nodeVar102;
float nodeVar103;
float nodeVar104;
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
vec4 nodeVar118;
vec3 nodeVar119;
float nodeVar120;
vec3 nodeVar121;
vec4 nodeVar122;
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
float nodeConst9 = ( ( nodeVar27 * -0.62 ) + 1.0 );
float nodeConst10 = ( ( nodeVar27 * -0.97 ) + 1.0 );
nodeVar29 = ( ( nodeUniform6 * vec3( ( 0.15389999999999998 / ( nodeConst9 * nodeConst9 ) ) ) ) + ( nodeUniform11 * vec3( ( 0.01477500000000001 / ( nodeConst10 * nodeConst10 ) ) ) ) );
float nodeConst11 = abs( nodeVar26 );
nodeVar30 = ( nodeVar19 * inversesqrt( ( ( ( nodeConst11 + nodeUniform1.y ) * nodeConst11 ) + nodeUniform1.z ) ) );
if ( ( nodeVar26 < 0.0 ) ) {
nodeVar30 = ( ( ( exp( min( ( - ( ( nodeVar18 - ( ( nodeVar26 * nodeVar26 ) * 0.5 ) ) * nodeUniform1.x ) ), 20.0 ) ) * inversesqrt( nodeUniform1.z ) ) * 2.0 ) - nodeVar30 );
}
nodeVar31 = ( ( nodeVar20 + nodeVar30 ) + 1e-9 );
nodeVar32 = ( nodeUniform12 * vec3( nodeVar20 ) );
nodeVar33 = ( ( ( nodeVar28 + ( nodeVar29 * vec3( nodeVar21 ) ) ) * ( vec3( 1.0 ) - exp( ( - ( nodeUniform12 * vec3( nodeVar31 ) ) ) ) ) ) * vec3( ( nodeVar20 / nodeVar31 ) ) );
if ( ( ( nodeVar31 > 6.0 ) && ( nodeVar30 < ( nodeVar20 * 2000.0 ) ) ) ) {
float nodeConst12 = max( nodeVar27, 0.0 );
float nodeConst13 = ( ( ( nodeConst12 * nodeConst12 ) * nodeConst12 ) * nodeConst12 );
nodeVar33 = ( nodeVar33 * exp( ( - ( ( ( nodeUniform13 * vec3( ( min( nodeVar20, nodeVar30 ) * ( ( ( nodeConst13 * nodeConst13 ) * 1.1 ) + 0.12 ) ) ) ) + ( nodeUniform14 * vec3( ( min( ( nodeVar31 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3( min( ( ( nodeVar31 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar34 = ( ( 1.0 - smoothstep( ( nodeUniform15.y * 0.55 ), nodeUniform15.y, nodeVar23 ) ) * nodeUniform15.x );
if ( ( nodeVar34 > 0.0 ) ) {
nodeVar35 = nodeVar14;
nodeVar36 = length( nodeVar35.xy );
vec3 nodeConst14 = vec3( ( nodeVar35.xy / vec2( ( nodeVar36 + 1e-9 ) ) ), 0.0 );
nodeVar37 = dot( ( ( nodeVar10 * vec3( nodeConst14.x ) ) + ( nodeVar11 * vec3( nodeConst14.z ) ) ), nodeUniform7 );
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
float nodeConst15 = abs( nodeVar45 );
nodeVar57 = inversesqrt( ( ( nodeVar56 * nodeVar56 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst15 ) ) * vec4( nodeConst15 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar55, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar45 < 0.0 ) ) {
nodeVar58 = ( nodeVar54 - nodeVar57 );
} else {
nodeVar58 = nodeVar57;
}
nodeVar59 = nodeVar58;
nodeVar60 = ( nodeConst6 * 14.0 );
float nodeConst16 = max( nodeVar46, 0.0 );
nodeVar61 = min( sqrt( ( ( nodeConst16 * nodeConst16 ) + nodeVar60 ) ), nodeVar45 );
float nodeConst17 = min( nodeVar45, 0.0 );
nodeVar62 = max( nodeVar46, ( - sqrt( ( ( nodeConst17 * nodeConst17 ) + nodeVar60 ) ) ) );
nodeVar63 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar50 + min( ( nodeVar61 * nodeVar38 ), ( nodeVar62 * nodeVar38 ) ) ) ) );
nodeVar64 = ( nodeVar28 * nodeUniform12 );
nodeVar65 = ( nodeVar29 * nodeUniform12 );
nodeVar66 = ( nodeUniform18 * ( nodeVar29 / ( nodeUniform6 + nodeUniform11 ) ) );
nodeVar67 = vec3( 0.0, 0.0, 0.0 );
nodeVar68 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar69 = vec3( 0.0, 0.0, 0.0 );
nodeVar70 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < int( ( ceil( nodeVar63 ) + 1.0 ) ); i ++ ) {
nodeVar71 = mix( nodeVar61, nodeVar62, min( ( float( i ) / nodeVar63 ), 1.0 ) );
nodeVar72 = ( vec4( ( nodeVar49 + ( ( nodeVar71 * nodeVar71 ) * 0.5 ) ) ) - nodeUniform16 );
nodeVar73 = ( exp( clamp( ( nodeVar72 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst18 = abs( nodeVar71 );
nodeVar74 = inversesqrt( ( ( nodeVar73 * nodeVar73 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst18 ) ) * vec4( nodeConst18 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar72, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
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
float nodeConst19 = abs( nodeVar78 );
nodeVar81 = inversesqrt( ( ( nodeVar80 * nodeVar80 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( nodeConst19 ) ) * vec4( nodeConst19 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar79, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar78 < 0.0 ) ) {
nodeVar82 = ( vec4( ( nodeVar77 - ( ( nodeVar78 * nodeVar78 ) * 0.5 ) ) ) - nodeUniform16 );
nodeVar83 = ( exp( clamp( ( nodeVar82 * nodeUniform5 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar81 = ( ( inversesqrt( ( ( nodeVar83 * nodeVar83 ) * ( ( ( ( ( nodeUniform17 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform17 * nodeUniform17 ) ) - ( ( min( nodeVar82, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar81 );
}
nodeVar84 = ( ( ( ( ( nodeUniform12 * ( ( nodeUniform10 * vec3( ( nodeVar81.x - nodeVar81.y ) ) ) + vec3( nodeVar81.y ) ) ) + ( nodeUniform18 * vec3( nodeVar81.w ) ) ) + ( nodeUniform14 * vec3( nodeVar81.z ) ) ) * nodeUniform19 ) + ( ( ( nodeUniform12 * ( ( nodeUniform10 * vec3( ( nodeVar76.x - nodeVar76.y ) ) ) + vec3( nodeVar76.y ) ) ) + ( nodeUniform18 * vec3( nodeVar76.w ) ) ) + ( nodeUniform14 * vec3( nodeVar76.z ) ) ) );
nodeVar85 = exp( ( - nodeVar84 ) );
nodeVar86 = max( ( nodeVar76 - nodeVar68 ), 0.0 );
nodeVar87 = ( nodeVar84 - nodeVar69 );
nodeVar67 = ( nodeVar67 + ( ( ( ( nodeVar64 * vec3( nodeVar86.x ) ) + ( nodeVar65 * vec3( nodeVar86.y ) ) ) + ( nodeVar66 * vec3( nodeVar86.w ) ) ) * ( ( nodeVar85 + nodeVar70 ) * inversesqrt( ( ( ( nodeVar87 * nodeVar87 ) * vec3( 0.85 ) ) + vec3( 4.0 ) ) ) ) ) );
nodeVar68 = nodeVar76;
nodeVar69 = nodeVar84;
nodeVar70 = nodeVar85;
}
if ( ( i == 1 ) ) {
nodeVar88 = ( nodeVar49 * nodeUniform5.x );
vec3 nodeConst20 = vec3( nodeVar35.xy, 0.0 );
nodeVar89 = dot( ( ( nodeVar10 * vec3( nodeConst20.x ) ) + ( nodeVar11 * vec3( nodeConst20.z ) ) ), vec3( 23.0, 31.0, 19.0 ) );
nodeVar67 = ( nodeVar67 * vec3( mix( 1.0, ( 1.0 - ( ( max( ( sin( ( ( nodeVar88 * 13.0 ) + sin( nodeVar89 ) ) ) * sin( ( ( nodeVar88 * 4.7 ) + ( nodeVar89 * 1.7 ) ) ) ), 0.0 ) * ( mix( 0.45, 0.06, smoothstep( 0.0, 0.2, nodeVar50 ) ) * ( 1.0 - smoothstep( 1.2, 3.0, nodeVar88 ) ) ) ) * ( 1.0 - smoothstep( 0.12, 0.3, ( nodeUniform0.w * nodeUniform5.x ) ) ) ) ), smoothstep( 0.1, 0.2, nodeVar35.z ) ) ) );
}
nodeVar39 = ( nodeVar39 + ( nodeVar67 * vec3( nodeVar42 ) ) );
nodeVar40 = ( nodeVar40 + ( ( ( nodeUniform12 * ( ( nodeUniform10 * vec3( ( nodeVar68.x - nodeVar68.y ) ) ) + vec3( nodeVar68.y ) ) ) + ( nodeUniform18 * vec3( nodeVar68.w ) ) ) * vec3( nodeVar42 ) ) );
}
}
if ( ( nodeVar35.z > 0.0 ) ) {
nodeVar90 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) / nodeUniform1.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar90 = 1.0;
}
nodeVar91 = nodeVar90;
nodeVar33 = mix( nodeVar33, ( nodeVar39 * vec3( nodeVar91 ) ), nodeVar34 );
nodeVar32 = mix( nodeVar32, ( nodeVar40 * vec3( nodeVar91 ) ), nodeVar34 );
}
nodeVar92 = exp( ( - nodeVar32 ) );
nodeVar93 = ( ( ( nodeUniform10 + nodeUniform6 ) + nodeUniform11 ) * ( vec3( 1.0 ) - nodeVar92 ) );
float nodeConst21 = ( 1.0 - nodeVar23 );
nodeVar94 = ( ( ( nodeConst21 * nodeConst21 ) * nodeConst21 ) * nodeConst21 );
float nodeConst22 = ( nodeVar26 - ( ( nodeVar27 * nodeVar94 ) * 0.07 ) );
float nodeConst23 = clamp( ( nodeConst22 + 0.1 ), 0.0, 0.2 );
nodeVar95 = max( nodeConst22, ( ( nodeConst23 * nodeConst23 ) * 2.5 ) );
nodeVar96 = nodeUniform20;
nodeVar97 = mix( nodeUniform21.x, 1.0, nodeVar94 );
nodeVar98 = ( ( ( ( nodeVar33 + ( nodeVar93 * ( ( nodeUniform22 * vec3( nodeVar95 ) ) + ( nodeUniform23 * vec3( ( ( nodeVar95 / ( nodeVar95 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar96 ) + ( nodeVar93 * vec3( ( nodeUniform24 * 0.5 ) ) ) ) * vec3( nodeVar97 ) );
nodeVar99 = ( nodeUniform15.z * nodeUniform25 );
if ( ( nodeVar99 > 0.0 ) ) {
nodeVar100 = ( 1.0 / nodeUniform5.x );
nodeVar101 = max( ( vec4( 0.28, 0.32, 0.5, 1.0 ) * vec4( nodeVar100 ) ), min( ( nodeUniform0.w * 0.4 ), nodeVar100 ) );
nodeVar102 = sqrt( ( nodeVar101 * vec4( 0.6366197723675814 ) ) );
nodeVar103 = ( ( dot( nodeVar14.xy, nodeVar14.xy ) - 1.0 ) * 0.5 );
nodeVar104 = sqrt( max( ( nodeVar103 * -2.0 ), 0.0 ) );
vec4 nodeConst24 = ( vec4( 12.1, 11.3, 10.4, 0.0 ) * vec4( nodeVar100 ) );
nodeVar105 = ( vec4( max( nodeVar103, 0.0 ) ) - nodeConst24 );
vec4 nodeConst25 = ( vec4( 1.0 ) / nodeVar101 );
nodeVar106 = ( exp( clamp( ( nodeVar105 * nodeConst25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
nodeVar107 = inversesqrt( ( ( nodeVar106 * nodeVar106 ) * ( ( ( ( ( nodeVar102 * vec4( 0.85 ) ) + vec4( nodeVar104 ) ) * vec4( nodeVar104 ) ) + ( nodeVar102 * nodeVar102 ) ) - ( ( min( nodeVar105, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
nodeVar108 = ( vec4( ( nodeVar103 + ( ( nodeVar14.z * nodeVar14.z ) * 0.5 ) ) ) - nodeConst24 );
nodeVar109 = ( exp( clamp( ( nodeVar108 * nodeConst25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
float nodeConst26 = abs( nodeVar14.z );
nodeVar110 = inversesqrt( ( ( nodeVar109 * nodeVar109 ) * ( ( ( ( ( nodeVar102 * vec4( 0.85 ) ) + vec4( nodeConst26 ) ) * vec4( nodeConst26 ) ) + ( nodeVar102 * nodeVar102 ) ) - ( ( min( nodeVar108, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
vec4 nodeConst27 = min( ( nodeVar107 * vec4( 0.03571428571428571 ) ), 1.3 );
nodeVar111 = ( nodeConst27 * nodeConst27 );
if ( ( nodeVar14.z < 0.0 ) ) {
nodeVar112 = ( ( nodeVar107 * vec4( 2.0 ) ) - nodeVar110 );
} else {
nodeVar112 = nodeVar110;
}
nodeVar113 = max( ( nodeVar107 - nodeVar112 ), 0.0 );
nodeVar114 = ( nodeVar113 * nodeVar111 );
nodeVar115 = ( vec4( ( ( dot( nodeVar13, nodeVar13 ) - 1.0 ) * 0.5 ) ) - nodeConst24 );
nodeVar116 = ( exp( clamp( ( nodeVar115 * nodeConst25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 1.0, 1.0, 1.0, 1.0 ) );
if ( ( nodeVar14.z > 0.0 ) ) {
nodeVar117 = nodeVar107;
} else {
float nodeConst28 = abs( nodeVar14.z );
nodeVar117 = inversesqrt( ( ( nodeVar116 * nodeVar116 ) * ( ( ( ( ( nodeVar102 * vec4( 0.85 ) ) + vec4( nodeConst28 ) ) * vec4( nodeConst28 ) ) + ( nodeVar102 * nodeVar102 ) ) - ( ( min( nodeVar115, 0.0 ) * vec4( 1.0, 1.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
}
nodeVar118 = ( nodeVar117 * nodeVar111 );
vec3 nodeConst29 = vec3( nodeVar14.xy, 0.0 );
nodeVar119 = ( ( nodeVar10 * vec3( nodeConst29.x ) ) + ( nodeVar11 * vec3( nodeConst29.z ) ) );
nodeVar98 = ( nodeVar98 + ( ( ( ( ( ( ( vec3( 0.001, 0.0021, 0.0007 ) * vec3( nodeVar114.x ) ) + ( vec3( 0.0019, 0.0013, 0.0003 ) * vec3( nodeVar114.y ) ) ) + ( vec3( 0.0005, 0.00025, 0.00015 ) * vec3( nodeVar114.z ) ) ) + ( ( ( ( vec3( 0.001, 0.0021, 0.0007 ) * vec3( nodeVar118.x ) ) + ( vec3( 0.0019, 0.0013, 0.0003 ) * vec3( nodeVar118.y ) ) ) + ( vec3( 0.0005, 0.00025, 0.00015 ) * vec3( nodeVar118.z ) ) ) * ( nodeVar92 * vec3( ( 1.0 - nodeVar4 ) ) ) ) ) * vec3( ( ( ( sin( ( ( nodeVar119.x * 31.0 ) + ( nodeVar119.y * 17.0 ) ) ) * sin( ( ( nodeVar119.z * 23.0 ) - ( nodeVar119.y * 41.0 ) ) ) ) * 0.14 ) + 1.0 ) ) ) + ( nodeVar93 * vec3( 0.004, 0.007, 0.013 ) ) ) * vec3( nodeVar99 ) ) );
}
nodeVar120 = ( nodeVar97 * nodeUniform21.y );
nodeVar121 = ( nodeVar92 * ( ( nodeVar32 * vec3( 0.4 ) ) + vec3( 1.0 ) ) );
nodeVar122 = vec4( nodeVar98, 1.0 );
if ( ( nodeVar0.x >= 96.0 ) ) {
nodeVar122 = vec4( mix( vec3( 1.0, 1.0, 1.0 ), min( nodeVar121, ( nodeVar121.y + 0.04 ) ), nodeVar120 ), 1.0 );
}
// result
fragColor = nodeVar122;
}
