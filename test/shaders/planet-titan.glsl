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
vec3 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
vec3 nodeUniform18;
vec4 nodeUniform19;
vec2 nodeUniform20;
vec3 nodeUniform21;
vec3 nodeUniform22;
float nodeUniform23;
float nodeUniform24;
vec3 nodeUniform25;
vec3 nodeUniform26;
vec3 nodeUniform27;
vec3 nodeUniform28;
vec3 nodeUniform29;
vec3 nodeUniform30;
vec4 nodeUniform31;
vec4 nodeUniform32;
vec4 nodeUniform33;
vec4 nodeUniform34;
vec3 nodeUniform35;
vec3 nodeUniform36;
float nodeUniform37;
vec3 nodeUniform38;
float nodeUniform39;
float nodeUniform40;
float nodeUniform41;
vec4 nodeUniform42;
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
gl_Position = vec4( ( ( nodeConst1 * nodeUniform42.zw ) + nodeUniform42.xy ), 0.0, 1.0 );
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
vec3 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
vec3 nodeUniform18;
vec4 nodeUniform19;
vec2 nodeUniform20;
vec3 nodeUniform21;
vec3 nodeUniform22;
float nodeUniform23;
float nodeUniform24;
vec3 nodeUniform25;
vec3 nodeUniform26;
vec3 nodeUniform27;
vec3 nodeUniform28;
vec3 nodeUniform29;
vec3 nodeUniform30;
vec4 nodeUniform31;
vec4 nodeUniform32;
vec4 nodeUniform33;
vec4 nodeUniform34;
vec3 nodeUniform35;
vec3 nodeUniform36;
float nodeUniform37;
vec3 nodeUniform38;
float nodeUniform39;
float nodeUniform40;
float nodeUniform41;
vec4 nodeUniform42;
};
uniform sampler2D nodeUniform13;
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
vec3 nodeVar32;
float nodeVar33;
float nodeVar34;
float nodeVar35;
vec3 nodeVar36;
float nodeVar37;
vec3 nodeVar38;
vec3 nodeVar39;
vec3 nodeVar40;
vec4 nodeVar41;
vec3 nodeVar42;
vec3 nodeVar43;
vec3 nodeVar44;
float nodeVar45;
float nodeVar46;
float nodeVar47;
float nodeVar48;
float nodeVar49;
float nodeVar50;
float nodeVar51;
vec3 nodeVar52;
vec3 nodeVar53;
float nodeVar54;
float nodeVar55;
vec3 nodeVar56;
vec3 nodeVar57;
float nodeVar58;
vec3 nodeVar59;
float nodeVar60;
float nodeVar61;
float nodeVar62;
vec3 nodeVar63;
vec3 nodeVar64;
float nodeVar65;
float nodeVar66;
float nodeVar67;
float nodeVar68;
float nodeVar69;
float nodeVar70;
float nodeVar71;
float nodeVar72;
float nodeVar73;
float nodeVar74;
float nodeVar75;
vec4 nodeVar76;
vec4 nodeVar77;
vec4 nodeVar78;
vec4 nodeVar79;
vec4 nodeVar80;
vec4 nodeVar81;
vec4 nodeVar82;
vec4 nodeVar83;
float nodeVar84;
float nodeVar85;
float nodeVar86;
float nodeVar87;
vec3 nodeVar88;
vec3 nodeVar89;
vec3 nodeVar90;
vec3 nodeVar91;
vec4 nodeVar92;
vec3 nodeVar93;
vec3 nodeVar94;
float nodeVar95;
vec4 nodeVar96;
vec4 nodeVar97;
vec4 nodeVar98;
vec4 nodeVar99;
vec4 nodeVar100;
float nodeVar101;
float nodeVar102;
vec4 nodeVar103;
vec4 nodeVar104;
vec4 nodeVar105;
vec4 nodeVar106;
vec4 nodeVar107;
vec3 nodeVar108;
vec3 nodeVar109;
vec4 nodeVar110;
vec3 nodeVar111;
float nodeVar112;
float nodeVar113;
vec3 nodeVar114;
vec3 nodeVar115;
float nodeVar116;
float nodeVar117;
vec3 nodeVar118;
vec3 nodeVar119;
vec3 nodeVar120;
vec3 nodeVar121;
float nodeVar122;
vec3 nodeVar123;
vec3 nodeVar124;
float nodeVar125;
vec3 nodeVar126;
vec3 nodeVar127;
vec3 nodeVar128;
float nodeVar129;
vec3 nodeVar130;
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
if ( ( nodeUniform16 > 0.0 ) ) {
nodeVar31 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), nodeUniform16 );
} else {
nodeVar31 = 1.0;
}
nodeVar32 = ( nodeUniform15 * vec3( nodeVar31 ) );
nodeVar33 = ( nodeVar16.z - nodeUniform17 );
float nodeConst9 = max( nodeVar33, 0.0 );
float nodeConst10 = min( nodeVar33, 0.0 );
nodeVar32 = ( nodeVar32 * exp( ( nodeUniform18 * vec3( ( ( inversesqrt( ( ( ( nodeConst9 + nodeUniform19.y ) * nodeConst9 ) + nodeUniform19.z ) ) + ( ( nodeConst10 * nodeConst10 ) * 2000.0 ) ) * -0.7 ) ) ) ) );
float nodeConst11 = dot( nodeVar29, nodeVar16 );
float nodeConst12 = clamp( ( nodeConst11 + nodeUniform20.x ), 0.0, ( nodeUniform20.x * 2.0 ) );
nodeVar34 = max( nodeConst11, ( ( nodeConst12 * nodeConst12 ) * nodeUniform20.y ) );
nodeVar35 = 1.0;
nodeVar36 = ( nodeVar32 * vec3( nodeVar35 ) );
float nodeConst13 = ( nodeVar16.z - nodeUniform17 );
float nodeConst14 = clamp( ( nodeConst13 + 0.1 ), 0.0, 0.2 );
nodeVar37 = max( nodeConst13, ( ( nodeConst14 * nodeConst14 ) * 2.5 ) );
nodeVar38 = ( ( nodeUniform21 * vec3( ( nodeVar37 / ( nodeVar37 + 0.35 ) ) ) ) * nodeUniform15 );
nodeVar39 = ( ( ( ( nodeVar28 * vec3( nodeVar34 ) ) * nodeVar36 ) + ( nodeVar28 * ( nodeUniform22 + nodeVar38 ) ) ) + nodeVar30 );
if ( ( ( max( nodeVar39.x, max( nodeVar39.y, nodeVar39.z ) ) > 0.7 ) && ( nodeUniform23 > 1.01 ) ) ) {
nodeVar40 = max( ( nodeVar39 - vec3( 0.7 ) ), 0.0 );
float nodeConst15 = ( nodeUniform23 - 0.7 );
nodeVar39 = ( min( nodeVar39, 0.7 ) + ( ( nodeVar40 * ( ( nodeVar40 * vec3( ( 0.30000000000000004 / ( nodeConst15 * nodeConst15 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar40 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar5 = nodeVar39;
}
nodeVar41 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar42 = vec3( 0.0, 0.0, 0.0 );
nodeVar43 = vec3( 1.0, 1.0, 1.0 );
float nodeConst16 = max( ( ( nodeUniform19.w + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform24 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst16 * nodeConst16 ) ) ) ) {
nodeVar44 = nodeVar2;
nodeVar45 = 0.0;
float nodeConst17 = max( nodeVar44.z, 0.0 );
nodeVar46 = inversesqrt( ( ( ( nodeConst17 + nodeUniform19.y ) * nodeConst17 ) + nodeUniform19.z ) );
if ( ( nodeVar3 < 1.0 ) ) {
nodeVar47 = max( ( length( nodeVar0 ) - 1.0 ), 0.0 );
nodeVar45 = ( nodeVar47 * ( 1.0 - nodeVar3 ) );
nodeVar44 = mix( vec3( normalize( nodeVar0 ), 0.0 ), nodeVar44, nodeVar3 );
float nodeConst18 = clamp( ( ( 1.0 - ( ( nodeVar47 + ( nodeUniform6 * 0.5 ) ) / nodeUniform19.w ) ) * 2.0 ), 0.0, 1.0 );
nodeVar46 = mix( ( exp( min( ( - ( nodeVar47 * nodeUniform19.x ) ), 20.0 ) ) * ( ( inversesqrt( ( ( ( 0.0 + nodeUniform19.y ) * 0.0 ) + nodeUniform19.z ) ) * ( nodeConst18 * nodeConst18 ) ) * 2.0 ) ), nodeVar46, nodeVar3 );
}
nodeVar48 = max( nodeVar44.z, 0.0 );
nodeVar49 = dot( ( nodeUniform7 * nodeVar44 ), nodeUniform25 );
nodeVar50 = ( nodeVar49 - nodeUniform17 );
nodeVar51 = min( ( ( nodeUniform17 * ( ( nodeVar49 + nodeVar50 ) * 0.5 ) ) - dot( nodeUniform8, nodeUniform9 ) ), 1.0 );
nodeVar52 = ( nodeUniform26 * vec3( ( ( ( nodeVar51 * nodeVar51 ) + 1.0 ) * 0.1875 ) ) );
float nodeConst19 = ( ( nodeVar51 * -0.62 ) + 1.0 );
float nodeConst20 = ( ( nodeVar51 * -0.97 ) + 1.0 );
nodeVar53 = ( ( ( nodeUniform27 * vec3( ( 0.6155999999999999 / ( nodeConst19 * nodeConst19 ) ) ) ) + ( nodeUniform28 * vec3( ( 0.05910000000000004 / ( nodeConst20 * nodeConst20 ) ) ) ) ) * vec3( 0.25 ) );
float nodeConst21 = abs( nodeVar50 );
nodeVar54 = ( exp( min( ( - ( nodeVar45 * nodeUniform19.x ) ), 20.0 ) ) * inversesqrt( ( ( ( nodeConst21 + nodeUniform19.y ) * nodeConst21 ) + nodeUniform19.z ) ) );
if ( ( nodeVar50 < 0.0 ) ) {
nodeVar54 = ( ( ( exp( min( ( - ( ( nodeVar45 - ( ( nodeVar50 * nodeVar50 ) * 0.5 ) ) * nodeUniform19.x ) ), 20.0 ) ) * inversesqrt( nodeUniform19.z ) ) * 2.0 ) - nodeVar54 );
}
nodeVar55 = ( ( nodeVar46 + nodeVar54 ) + 1e-9 );
nodeVar56 = ( nodeUniform29 * vec3( nodeVar46 ) );
nodeVar57 = ( ( ( nodeVar52 + nodeVar53 ) * ( vec3( 1.0 ) - exp( ( - ( nodeUniform29 * vec3( nodeVar55 ) ) ) ) ) ) * vec3( ( nodeVar46 / nodeVar55 ) ) );
if ( ( nodeVar55 > 6.0 ) ) {
float nodeConst22 = max( nodeVar51, 0.0 );
float nodeConst23 = ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 );
nodeVar57 = ( nodeVar57 * exp( ( - ( ( ( nodeUniform18 * vec3( ( min( nodeVar46, nodeVar54 ) * ( ( ( nodeConst23 * nodeConst23 ) * 1.1 ) + 0.12 ) ) ) ) + ( nodeUniform30 * vec3( ( min( ( nodeVar55 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3( min( ( ( nodeVar55 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar58 = ( ( 1.0 - smoothstep( ( nodeUniform31.y * 0.55 ), nodeUniform31.y, nodeVar48 ) ) * nodeUniform31.x );
if ( ( nodeVar58 > 0.0 ) ) {
nodeVar59 = vec3( nodeVar0, 10.0 );
nodeVar60 = length( nodeVar59.xy );
nodeVar61 = dot( ( nodeUniform7 * vec3( ( nodeVar59.xy / vec2( ( nodeVar60 + 1e-9 ) ) ), 0.0 ) ), nodeUniform25 );
nodeVar62 = dot( ( nodeUniform7 * vec3( 0.0, 0.0, 1.0 ) ), nodeUniform25 );
nodeVar63 = vec3( 0.0, 0.0, 0.0 );
nodeVar64 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar65 = nodeVar3;
} else {
nodeVar65 = ( 1.0 - nodeVar3 );
}
nodeVar66 = nodeVar65;
if ( ( nodeVar66 > 0.0 ) ) {
if ( ( nodeVar59.z > 0.0 ) ) {
nodeVar67 = max( nodeVar60, 1.0 );
} else {
nodeVar67 = nodeVar60;
}
nodeVar68 = nodeVar67;
nodeVar69 = nodeVar59.z;
nodeVar70 = -10.0;
if ( ( i == 0 ) ) {
nodeVar71 = ( length( nodeVar2.xy ) + 1e-9 );
nodeVar72 = 1.0;
float nodeConst24 = ( 1.0 / nodeUniform32.x );
nodeVar73 = clamp( nodeVar72, 1.0, ( ( nodeConst24 * 1.6 ) + 1.0 ) );
nodeVar68 = ( nodeVar71 * nodeVar73 );
nodeVar70 = ( nodeVar2.z * nodeVar73 );
nodeVar69 = ( nodeVar69 + ( nodeVar70 - ( nodeVar2.z * nodeVar72 ) ) );
}
nodeVar74 = ( ( ( nodeVar68 * nodeVar68 ) - 1.0 ) * 0.5 );
nodeVar75 = ( ( nodeVar61 * nodeVar68 ) - nodeUniform17 );
nodeVar76 = ( vec4( nodeVar74 ) - nodeUniform33 );
nodeVar77 = ( exp( clamp( ( nodeVar76 * nodeUniform32 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar78 = ( inversesqrt( ( ( nodeVar77 * nodeVar77 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar76, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) );
nodeVar79 = ( vec4( ( nodeVar74 + ( ( nodeVar69 * nodeVar69 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar80 = ( exp( clamp( ( nodeVar79 * nodeUniform32 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst25 = abs( nodeVar69 );
nodeVar81 = inversesqrt( ( ( nodeVar80 * nodeVar80 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst25 ) ) * vec4( nodeConst25 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar79, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar69 < 0.0 ) ) {
nodeVar82 = ( nodeVar78 - nodeVar81 );
} else {
nodeVar82 = nodeVar81;
}
nodeVar83 = nodeVar82;
float nodeConst24 = ( 1.0 / nodeUniform32.x );
nodeVar84 = ( nodeConst24 * 14.0 );
float nodeConst26 = max( nodeVar70, 0.0 );
nodeVar85 = min( sqrt( ( ( nodeConst26 * nodeConst26 ) + nodeVar84 ) ), nodeVar69 );
float nodeConst27 = min( nodeVar69, 0.0 );
nodeVar86 = max( nodeVar70, ( - sqrt( ( ( nodeConst27 * nodeConst27 ) + nodeVar84 ) ) ) );
nodeVar87 = mix( 12.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar75 + min( ( nodeVar85 * nodeVar62 ), ( nodeVar86 * nodeVar62 ) ) ) ) );
nodeVar88 = ( nodeVar52 * nodeUniform29 );
nodeVar89 = ( nodeVar53 * nodeUniform29 );
nodeVar90 = ( nodeUniform35 * vec3( ( nodeVar53.y / ( nodeUniform27.y + nodeUniform28.y ) ) ) );
nodeVar91 = vec3( 0.0, 0.0, 0.0 );
nodeVar92 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar93 = vec3( 0.0, 0.0, 0.0 );
nodeVar94 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < int( ( ceil( nodeVar87 ) + 1.0 ) ); i ++ ) {
nodeVar95 = mix( nodeVar85, nodeVar86, min( ( float( i ) / nodeVar87 ), 1.0 ) );
nodeVar96 = ( vec4( ( nodeVar74 + ( ( nodeVar95 * nodeVar95 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar97 = ( exp( clamp( ( nodeVar96 * nodeUniform32 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst28 = abs( nodeVar95 );
nodeVar98 = inversesqrt( ( ( nodeVar97 * nodeVar97 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst28 ) ) * vec4( nodeConst28 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar96, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar95 < 0.0 ) ) {
nodeVar99 = ( nodeVar78 - nodeVar98 );
} else {
nodeVar99 = nodeVar98;
}
nodeVar100 = ( nodeVar99 - nodeVar83 );
nodeVar101 = ( nodeVar74 + ( ( nodeVar95 * nodeVar95 ) * 0.5 ) );
nodeVar102 = ( nodeVar75 + ( nodeVar95 * nodeVar62 ) );
nodeVar103 = ( vec4( nodeVar101 ) - nodeUniform33 );
nodeVar104 = ( exp( clamp( ( nodeVar103 * nodeUniform32 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst29 = abs( nodeVar102 );
nodeVar105 = inversesqrt( ( ( nodeVar104 * nodeVar104 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst29 ) ) * vec4( nodeConst29 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar103, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar102 < 0.0 ) ) {
nodeVar106 = ( vec4( ( nodeVar101 - ( ( nodeVar102 * nodeVar102 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar107 = ( exp( clamp( ( nodeVar106 * nodeUniform32 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar105 = ( ( inversesqrt( ( ( nodeVar107 * nodeVar107 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar106, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar105 );
}
nodeVar108 = ( ( ( ( ( nodeUniform29 * ( ( nodeUniform26 * vec3( ( nodeVar105.x - nodeVar105.y ) ) ) + vec3( nodeVar105.y ) ) ) + ( nodeUniform35 * vec3( nodeVar105.w ) ) ) + ( nodeUniform30 * vec3( nodeVar105.z ) ) ) * nodeUniform36 ) + ( ( ( nodeUniform29 * ( ( nodeUniform26 * vec3( ( nodeVar100.x - nodeVar100.y ) ) ) + vec3( nodeVar100.y ) ) ) + ( nodeUniform35 * vec3( nodeVar100.w ) ) ) + ( nodeUniform30 * vec3( nodeVar100.z ) ) ) );
nodeVar109 = exp( ( - nodeVar108 ) );
nodeVar110 = max( ( nodeVar100 - nodeVar92 ), 0.0 );
nodeVar111 = ( nodeVar108 - nodeVar93 );
nodeVar91 = ( nodeVar91 + ( ( ( ( nodeVar88 * vec3( nodeVar110.x ) ) + ( nodeVar89 * vec3( nodeVar110.y ) ) ) + ( nodeVar90 * vec3( nodeVar110.w ) ) ) * ( ( nodeVar109 + nodeVar94 ) * inversesqrt( ( ( ( nodeVar111 * nodeVar111 ) * vec3( 0.85 ) ) + vec3( 4.0 ) ) ) ) ) );
nodeVar92 = nodeVar100;
nodeVar93 = nodeVar108;
nodeVar94 = nodeVar109;
}
nodeVar63 = ( nodeVar63 + ( nodeVar91 * vec3( nodeVar66 ) ) );
nodeVar64 = ( nodeVar64 + ( ( ( nodeUniform29 * ( ( nodeUniform26 * vec3( ( nodeVar92.x - nodeVar92.y ) ) ) + vec3( nodeVar92.y ) ) ) + ( nodeUniform35 * vec3( nodeVar92.w ) ) ) * vec3( nodeVar66 ) ) );
}
}
if ( ( nodeVar59.z > 0.0 ) ) {
nodeVar112 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar0, nodeVar0 ) - 1.0 ) * 0.5 ) / nodeUniform19.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar112 = 1.0;
}
nodeVar113 = nodeVar112;
nodeVar57 = mix( nodeVar57, ( nodeVar63 * vec3( nodeVar113 ) ), nodeVar58 );
nodeVar56 = mix( nodeVar56, ( nodeVar64 * vec3( nodeVar113 ) ), nodeVar58 );
}
nodeVar114 = exp( ( - nodeVar56 ) );
nodeVar115 = ( ( ( nodeUniform26 + nodeUniform27 ) + nodeUniform28 ) * ( vec3( 1.0 ) - nodeVar114 ) );
float nodeConst30 = clamp( ( nodeVar50 + 0.1 ), 0.0, 0.2 );
nodeVar116 = max( nodeVar50, ( ( nodeConst30 * nodeConst30 ) * 2.5 ) );
float nodeConst31 = ( 1.0 - nodeVar48 );
nodeVar117 = mix( nodeUniform37, 1.0, ( ( nodeConst31 * nodeConst31 ) * nodeConst31 ) );
nodeVar118 = ( ( ( ( nodeVar57 + ( nodeVar115 * ( ( nodeUniform38 * vec3( nodeVar116 ) ) + ( ( nodeUniform21 * vec3( ( nodeVar116 / ( nodeVar116 + 0.35 ) ) ) ) * vec3( 0.6 ) ) ) ) ) * nodeUniform15 ) + ( nodeVar115 * vec3( ( nodeUniform39 * 0.5 ) ) ) ) * vec3( nodeVar117 ) );
nodeVar119 = nodeVar118;
float nodeConst32 = ( nodeUniform23 * 4.0 );
if ( ( ( max( nodeVar119.x, max( nodeVar119.y, nodeVar119.z ) ) > 0.7 ) && ( nodeConst32 > 1.01 ) ) ) {
nodeVar120 = max( ( nodeVar119 - vec3( 0.7 ) ), 0.0 );
float nodeConst33 = ( nodeConst32 - 0.7 );
nodeVar119 = ( min( nodeVar119, 0.7 ) + ( ( nodeVar120 * ( ( nodeVar120 * vec3( ( 0.30000000000000004 / ( nodeConst33 * nodeConst33 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar120 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar42 = nodeVar119;
nodeVar43 = mix( vec3( 1.0, 1.0, 1.0 ), ( nodeVar114 * ( ( nodeVar56 * vec3( 0.4 ) ) + vec3( 1.0 ) ) ), nodeVar117 );
if ( ( ( ! nodeVar1 ) || ( nodeUniform40 < 1.0 ) ) ) {
nodeVar121 = nodeVar42;
nodeVar122 = ( nodeUniform31.w * ( 1.0 - nodeUniform41 ) );
nodeVar123 = clamp( ( ( ( nodeVar121 * nodeVar121 ) * vec3( ( nodeVar122 + 1.0 ) ) ) / ( ( nodeVar121 + vec3( nodeVar122 ) ) + vec3( 1e-9 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar124 = min( ( nodeVar123 * vec3( 12.92 ) ), max( ( ( pow( nodeVar123, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar125 = max( nodeVar124.x, max( nodeVar124.y, nodeVar124.z ) );
nodeVar41 = ( vec4( ( nodeVar124 / vec3( max( nodeVar125, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar125 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar126 = ( ( nodeVar5 * nodeVar43 ) + nodeVar42 );
vec3 nodeConst34 = ( nodeVar43 + nodeVar42 );
float nodeConst35 = max( nodeConst34.x, max( nodeConst34.y, nodeConst34.z ) );
if ( ( ( max( nodeVar126.x, max( nodeVar126.y, nodeVar126.z ) ) > 0.7 ) && ( nodeConst35 > 1.01 ) ) ) {
nodeVar127 = max( ( nodeVar126 - vec3( 0.7 ) ), 0.0 );
float nodeConst36 = ( nodeConst35 - 0.7 );
nodeVar126 = ( min( nodeVar126, 0.7 ) + ( ( nodeVar127 * ( ( nodeVar127 * vec3( ( 0.30000000000000004 / ( nodeConst36 * nodeConst36 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar127 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar128 = nodeVar126;
nodeVar129 = ( nodeUniform31.w * ( 1.0 - nodeUniform41 ) );
nodeVar130 = clamp( ( ( ( nodeVar128 * nodeVar128 ) * vec3( ( nodeVar129 + 1.0 ) ) ) / ( ( nodeVar128 + vec3( nodeVar129 ) ) + vec3( 1e-9 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar41 = mix( nodeVar41, vec4( min( ( nodeVar130 * vec3( 12.92 ) ), max( ( ( pow( nodeVar130, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform40 ) );
}
// result
fragColor = nodeVar41;
}
