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
vec4 nodeUniform25;
vec3 nodeUniform26;
vec3 nodeUniform27;
vec3 nodeUniform28;
vec3 nodeUniform29;
vec3 nodeUniform30;
vec3 nodeUniform31;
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
vec4 nodeUniform25;
vec3 nodeUniform26;
vec3 nodeUniform27;
vec3 nodeUniform28;
vec3 nodeUniform29;
vec3 nodeUniform30;
vec3 nodeUniform31;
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
vec4 nodeVar74;
vec4 nodeVar75;
float nodeVar76;
vec4 nodeVar77;
vec4 nodeVar78;
vec4 nodeVar79;
vec4 nodeVar80;
vec4 nodeVar81;
vec4 nodeVar82;
float nodeVar83;
float nodeVar84;
float nodeVar85;
float nodeVar86;
vec3 nodeVar87;
vec3 nodeVar88;
vec3 nodeVar89;
vec3 nodeVar90;
vec4 nodeVar91;
vec3 nodeVar92;
vec3 nodeVar93;
float nodeVar94;
vec4 nodeVar95;
vec4 nodeVar96;
vec4 nodeVar97;
vec4 nodeVar98;
vec4 nodeVar99;
float nodeVar100;
float nodeVar101;
vec4 nodeVar102;
vec4 nodeVar103;
vec4 nodeVar104;
vec4 nodeVar105;
vec4 nodeVar106;
vec3 nodeVar107;
vec3 nodeVar108;
vec4 nodeVar109;
vec3 nodeVar110;
float nodeVar111;
float nodeVar112;
vec3 nodeVar113;
vec3 nodeVar114;
float nodeVar115;
float nodeVar116;
vec3 nodeVar117;
vec3 nodeVar118;
vec3 nodeVar119;
vec3 nodeVar120;
float nodeVar121;
vec3 nodeVar122;
vec3 nodeVar123;
float nodeVar124;
vec3 nodeVar125;
vec3 nodeVar126;
vec3 nodeVar127;
float nodeVar128;
vec3 nodeVar129;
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
float nodeConst17 = ( 1.0 / nodeUniform25.x );
nodeVar45 = clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst17 * 1.6 ) );
float nodeConst18 = max( nodeVar44.z, 0.0 );
nodeVar46 = inversesqrt( ( ( ( nodeConst18 + nodeUniform19.y ) * nodeConst18 ) + nodeUniform19.z ) );
nodeVar46 = ( nodeVar46 * exp( min( ( - ( nodeVar45 * nodeUniform19.x ) ), 20.0 ) ) );
if ( ( nodeVar3 < 1.0 ) ) {
nodeVar47 = max( ( length( nodeVar0 ) - 1.0 ), 0.0 );
nodeVar45 = mix( nodeVar47, nodeVar45, nodeVar3 );
nodeVar44 = mix( vec3( normalize( nodeVar0 ), 0.0 ), nodeVar44, nodeVar3 );
float nodeConst19 = clamp( ( ( 1.0 - ( ( nodeVar47 + ( nodeUniform6 * 0.5 ) ) / nodeUniform19.w ) ) * 2.0 ), 0.0, 1.0 );
nodeVar46 = mix( ( exp( min( ( - ( nodeVar47 * nodeUniform19.x ) ), 20.0 ) ) * ( ( inversesqrt( ( ( ( 0.0 + nodeUniform19.y ) * 0.0 ) + nodeUniform19.z ) ) * ( nodeConst19 * nodeConst19 ) ) * 2.0 ) ), nodeVar46, nodeVar3 );
}
nodeVar48 = max( nodeVar44.z, 0.0 );
nodeVar49 = dot( ( nodeUniform7 * nodeVar44 ), nodeUniform26 );
nodeVar50 = ( nodeVar49 - nodeUniform17 );
nodeVar51 = min( ( ( nodeUniform17 * ( ( nodeVar49 + nodeVar50 ) * 0.5 ) ) - dot( nodeUniform8, nodeUniform9 ) ), 1.0 );
nodeVar52 = ( nodeUniform27 * vec3( ( ( ( nodeVar51 * nodeVar51 ) + 1.0 ) * 0.1875 ) ) );
float nodeConst20 = ( ( nodeVar51 * -0.62 ) + 1.0 );
float nodeConst21 = ( ( nodeVar51 * -0.97 ) + 1.0 );
nodeVar53 = ( ( ( nodeUniform28 * vec3( ( 0.6155999999999999 / ( nodeConst20 * nodeConst20 ) ) ) ) + ( nodeUniform29 * vec3( ( 0.05910000000000004 / ( nodeConst21 * nodeConst21 ) ) ) ) ) * vec3( 0.25 ) );
float nodeConst22 = abs( nodeVar50 );
nodeVar54 = ( exp( min( ( - ( nodeVar45 * nodeUniform19.x ) ), 20.0 ) ) * inversesqrt( ( ( ( nodeConst22 + nodeUniform19.y ) * nodeConst22 ) + nodeUniform19.z ) ) );
if ( ( nodeVar50 < 0.0 ) ) {
nodeVar54 = ( ( ( exp( min( ( - ( ( nodeVar45 - ( ( nodeVar50 * nodeVar50 ) * 0.5 ) ) * nodeUniform19.x ) ), 20.0 ) ) * inversesqrt( nodeUniform19.z ) ) * 2.0 ) - nodeVar54 );
}
nodeVar55 = ( ( nodeVar46 + nodeVar54 ) + 1e-9 );
nodeVar56 = ( nodeUniform30 * vec3( nodeVar46 ) );
nodeVar57 = ( ( ( nodeVar52 + nodeVar53 ) * ( vec3( 1.0 ) - exp( ( - ( nodeUniform30 * vec3( nodeVar55 ) ) ) ) ) ) * vec3( ( nodeVar46 / nodeVar55 ) ) );
if ( ( nodeVar55 > 6.0 ) ) {
float nodeConst23 = max( nodeVar51, 0.0 );
float nodeConst24 = ( ( ( nodeConst23 * nodeConst23 ) * nodeConst23 ) * nodeConst23 );
nodeVar57 = ( nodeVar57 * exp( ( - ( ( ( nodeUniform18 * vec3( ( min( nodeVar46, nodeVar54 ) * ( ( ( nodeConst24 * nodeConst24 ) * 1.1 ) + 0.12 ) ) ) ) + ( nodeUniform31 * vec3( ( min( ( nodeVar55 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3( min( ( ( nodeVar55 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar58 = ( ( 1.0 - smoothstep( ( nodeUniform32.y * 0.55 ), nodeUniform32.y, nodeVar48 ) ) * nodeUniform32.x );
if ( ( nodeVar58 > 0.0 ) ) {
nodeVar59 = vec3( nodeVar0, 10.0 );
nodeVar60 = length( nodeVar59.xy );
nodeVar61 = dot( ( nodeUniform7 * vec3( ( nodeVar59.xy / vec2( ( nodeVar60 + 1e-9 ) ) ), 0.0 ) ), nodeUniform26 );
nodeVar62 = dot( ( nodeUniform7 * vec3( 0.0, 0.0, 1.0 ) ), nodeUniform26 );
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
nodeVar71 = ( clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst17 * 1.6 ) ) + 1.0 );
nodeVar68 = ( length( nodeVar2.xy ) * nodeVar71 );
nodeVar70 = ( nodeVar2.z * nodeVar71 );
nodeVar69 = ( nodeVar69 + ( nodeVar70 - ( nodeVar2.z * 1.0 ) ) );
}
nodeVar72 = ( ( ( nodeVar68 * nodeVar68 ) - 1.0 ) * 0.5 );
nodeVar73 = ( ( nodeVar61 * nodeVar68 ) - nodeUniform17 );
nodeVar74 = ( vec4( nodeVar72 ) - nodeUniform33 );
nodeVar75 = ( exp( clamp( ( nodeVar74 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar69 > 0.0 ) ) {
nodeVar76 = 2.0;
} else {
nodeVar76 = 0.0;
}
nodeVar77 = ( inversesqrt( ( ( nodeVar75 * nodeVar75 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar74, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( nodeVar76 ) );
nodeVar78 = ( vec4( ( nodeVar72 + ( ( nodeVar69 * nodeVar69 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar79 = ( exp( clamp( ( nodeVar78 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst25 = abs( nodeVar69 );
nodeVar80 = inversesqrt( ( ( nodeVar79 * nodeVar79 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst25 ) ) * vec4( nodeConst25 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar78, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar69 < 0.0 ) ) {
nodeVar81 = ( nodeVar77 - nodeVar80 );
} else {
nodeVar81 = nodeVar80;
}
nodeVar82 = nodeVar81;
nodeVar83 = ( nodeConst17 * 14.0 );
float nodeConst26 = max( nodeVar70, 0.0 );
nodeVar84 = min( sqrt( ( ( nodeConst26 * nodeConst26 ) + nodeVar83 ) ), nodeVar69 );
float nodeConst27 = min( nodeVar69, 0.0 );
nodeVar85 = max( nodeVar70, ( - sqrt( ( ( nodeConst27 * nodeConst27 ) + nodeVar83 ) ) ) );
nodeVar86 = mix( 12.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar73 + min( ( nodeVar84 * nodeVar62 ), ( nodeVar85 * nodeVar62 ) ) ) ) );
nodeVar87 = ( nodeVar52 * nodeUniform30 );
nodeVar88 = ( nodeVar53 * nodeUniform30 );
nodeVar89 = ( nodeUniform35 * vec3( ( nodeVar53.y / ( nodeUniform28.y + nodeUniform29.y ) ) ) );
nodeVar90 = vec3( 0.0, 0.0, 0.0 );
nodeVar91 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar92 = vec3( 0.0, 0.0, 0.0 );
nodeVar93 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < int( ( ceil( nodeVar86 ) + 1.0 ) ); i ++ ) {
nodeVar94 = mix( nodeVar84, nodeVar85, min( ( float( i ) / nodeVar86 ), 1.0 ) );
nodeVar95 = ( vec4( ( nodeVar72 + ( ( nodeVar94 * nodeVar94 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar96 = ( exp( clamp( ( nodeVar95 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst28 = abs( nodeVar94 );
nodeVar97 = inversesqrt( ( ( nodeVar96 * nodeVar96 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst28 ) ) * vec4( nodeConst28 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar95, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar94 < 0.0 ) ) {
nodeVar98 = ( nodeVar77 - nodeVar97 );
} else {
nodeVar98 = nodeVar97;
}
nodeVar99 = ( nodeVar98 - nodeVar82 );
nodeVar100 = ( nodeVar72 + ( ( nodeVar94 * nodeVar94 ) * 0.5 ) );
nodeVar101 = ( nodeVar73 + ( nodeVar94 * nodeVar62 ) );
nodeVar102 = ( vec4( nodeVar100 ) - nodeUniform33 );
nodeVar103 = ( exp( clamp( ( nodeVar102 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst29 = abs( nodeVar101 );
nodeVar104 = inversesqrt( ( ( nodeVar103 * nodeVar103 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst29 ) ) * vec4( nodeConst29 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar102, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar101 < 0.0 ) ) {
nodeVar105 = ( vec4( ( nodeVar100 - ( ( nodeVar101 * nodeVar101 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar106 = ( exp( clamp( ( nodeVar105 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar104 = ( ( inversesqrt( ( ( nodeVar106 * nodeVar106 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar105, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar104 );
}
nodeVar107 = ( ( ( ( ( nodeUniform30 * ( ( nodeUniform27 * vec3( ( nodeVar104.x - nodeVar104.y ) ) ) + vec3( nodeVar104.y ) ) ) + ( nodeUniform35 * vec3( nodeVar104.w ) ) ) + ( nodeUniform31 * vec3( nodeVar104.z ) ) ) * nodeUniform36 ) + ( ( ( nodeUniform30 * ( ( nodeUniform27 * vec3( ( nodeVar99.x - nodeVar99.y ) ) ) + vec3( nodeVar99.y ) ) ) + ( nodeUniform35 * vec3( nodeVar99.w ) ) ) + ( nodeUniform31 * vec3( nodeVar99.z ) ) ) );
nodeVar108 = exp( ( - nodeVar107 ) );
nodeVar109 = max( ( nodeVar99 - nodeVar91 ), 0.0 );
nodeVar110 = ( nodeVar107 - nodeVar92 );
nodeVar90 = ( nodeVar90 + ( ( ( ( nodeVar87 * vec3( nodeVar109.x ) ) + ( nodeVar88 * vec3( nodeVar109.y ) ) ) + ( nodeVar89 * vec3( nodeVar109.w ) ) ) * ( ( nodeVar108 + nodeVar93 ) * inversesqrt( ( ( ( nodeVar110 * nodeVar110 ) * vec3( 0.85 ) ) + vec3( 4.0 ) ) ) ) ) );
nodeVar91 = nodeVar99;
nodeVar92 = nodeVar107;
nodeVar93 = nodeVar108;
}
nodeVar63 = ( nodeVar63 + ( nodeVar90 * vec3( nodeVar66 ) ) );
nodeVar64 = ( nodeVar64 + ( ( ( nodeUniform30 * ( ( nodeUniform27 * vec3( ( nodeVar91.x - nodeVar91.y ) ) ) + vec3( nodeVar91.y ) ) ) + ( nodeUniform35 * vec3( nodeVar91.w ) ) ) * vec3( nodeVar66 ) ) );
}
}
if ( ( nodeVar59.z > 0.0 ) ) {
nodeVar111 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar0, nodeVar0 ) - 1.0 ) * 0.5 ) / nodeUniform19.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar111 = 1.0;
}
nodeVar112 = nodeVar111;
nodeVar57 = mix( nodeVar57, ( nodeVar63 * vec3( nodeVar112 ) ), nodeVar58 );
nodeVar56 = mix( nodeVar56, ( nodeVar64 * vec3( nodeVar112 ) ), nodeVar58 );
}
nodeVar113 = exp( ( - nodeVar56 ) );
nodeVar114 = ( ( ( nodeUniform27 + nodeUniform28 ) + nodeUniform29 ) * ( vec3( 1.0 ) - nodeVar113 ) );
float nodeConst30 = clamp( ( nodeVar50 + 0.1 ), 0.0, 0.2 );
nodeVar115 = max( nodeVar50, ( ( nodeConst30 * nodeConst30 ) * 2.5 ) );
float nodeConst31 = ( 1.0 - nodeVar48 );
nodeVar116 = mix( nodeUniform37, 1.0, ( ( ( nodeConst31 * nodeConst31 ) * nodeConst31 ) * nodeConst31 ) );
nodeVar117 = ( ( ( ( nodeVar57 + ( nodeVar114 * ( ( nodeUniform38 * vec3( nodeVar115 ) ) + ( ( nodeUniform21 * vec3( ( nodeVar115 / ( nodeVar115 + 0.35 ) ) ) ) * vec3( 0.6 ) ) ) ) ) * nodeUniform15 ) + ( nodeVar114 * vec3( ( nodeUniform39 * 0.5 ) ) ) ) * vec3( nodeVar116 ) );
nodeVar118 = nodeVar117;
float nodeConst32 = ( nodeUniform23 * 4.0 );
if ( ( ( max( nodeVar118.x, max( nodeVar118.y, nodeVar118.z ) ) > 0.7 ) && ( nodeConst32 > 1.01 ) ) ) {
nodeVar119 = max( ( nodeVar118 - vec3( 0.7 ) ), 0.0 );
float nodeConst33 = ( nodeConst32 - 0.7 );
nodeVar118 = ( min( nodeVar118, 0.7 ) + ( ( nodeVar119 * ( ( nodeVar119 * vec3( ( 0.30000000000000004 / ( nodeConst33 * nodeConst33 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar119 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar42 = nodeVar118;
nodeVar43 = mix( vec3( 1.0, 1.0, 1.0 ), ( nodeVar113 * ( ( nodeVar56 * vec3( 0.4 ) ) + vec3( 1.0 ) ) ), nodeVar116 );
if ( ( ( ! nodeVar1 ) || ( nodeUniform40 < 1.0 ) ) ) {
nodeVar120 = nodeVar42;
nodeVar121 = ( nodeUniform32.w * ( 1.0 - nodeUniform41 ) );
nodeVar122 = clamp( ( ( ( nodeVar120 * nodeVar120 ) * vec3( ( nodeVar121 + 1.0 ) ) ) / ( ( nodeVar120 + vec3( nodeVar121 ) ) + vec3( 1e-9 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar123 = min( ( nodeVar122 * vec3( 12.92 ) ), max( ( ( pow( nodeVar122, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar124 = max( nodeVar123.x, max( nodeVar123.y, nodeVar123.z ) );
nodeVar41 = ( vec4( ( nodeVar123 / vec3( max( nodeVar124, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar124 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar125 = ( ( nodeVar5 * nodeVar43 ) + nodeVar42 );
vec3 nodeConst34 = ( nodeVar43 + nodeVar42 );
float nodeConst35 = max( nodeConst34.x, max( nodeConst34.y, nodeConst34.z ) );
if ( ( ( max( nodeVar125.x, max( nodeVar125.y, nodeVar125.z ) ) > 0.7 ) && ( nodeConst35 > 1.01 ) ) ) {
nodeVar126 = max( ( nodeVar125 - vec3( 0.7 ) ), 0.0 );
float nodeConst36 = ( nodeConst35 - 0.7 );
nodeVar125 = ( min( nodeVar125, 0.7 ) + ( ( nodeVar126 * ( ( nodeVar126 * vec3( ( 0.30000000000000004 / ( nodeConst36 * nodeConst36 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar126 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar127 = nodeVar125;
nodeVar128 = ( nodeUniform32.w * ( 1.0 - nodeUniform41 ) );
nodeVar129 = clamp( ( ( ( nodeVar127 * nodeVar127 ) * vec3( ( nodeVar128 + 1.0 ) ) ) / ( ( nodeVar127 + vec3( nodeVar128 ) ) + vec3( 1e-9 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar41 = mix( nodeVar41, vec4( min( ( nodeVar129 * vec3( 12.92 ) ), max( ( ( pow( nodeVar129, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform40 ) );
}
// result
fragColor = nodeVar41;
}
