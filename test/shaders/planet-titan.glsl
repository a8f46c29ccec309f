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
vec2 nodeUniform37;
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
vec2 nodeUniform37;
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
vec3 nodeVar51;
float nodeVar52;
float nodeVar53;
float nodeVar54;
vec3 nodeVar55;
vec3 nodeVar56;
float nodeVar57;
float nodeVar58;
vec3 nodeVar59;
vec3 nodeVar60;
float nodeVar61;
vec3 nodeVar62;
float nodeVar63;
float nodeVar64;
float nodeVar65;
vec3 nodeVar66;
vec3 nodeVar67;
float nodeVar68;
float nodeVar69;
float nodeVar70;
float nodeVar71;
float nodeVar72;
float nodeVar73;
float nodeVar74;
float nodeVar75;
float nodeVar76;
vec4 nodeVar77;
vec4 nodeVar78;
float nodeVar79;
vec4 nodeVar80;
vec4 nodeVar81;
vec4 nodeVar82;
vec4 nodeVar83;
vec4 nodeVar84;
vec4 nodeVar85;
float nodeVar86;
float nodeVar87;
float nodeVar88;
float nodeVar89;
vec3 nodeVar90;
vec3 nodeVar91;
vec3 nodeVar92;
vec3 nodeVar93;
vec4 nodeVar94;
vec3 nodeVar95;
vec3 nodeVar96;
float nodeVar97;
vec4 nodeVar98;
vec4 nodeVar99;
vec4 nodeVar100;
vec4 nodeVar101;
vec4 nodeVar102;
float nodeVar103;
float nodeVar104;
vec4 nodeVar105;
vec4 nodeVar106;
vec4 nodeVar107;
vec4 nodeVar108;
vec4 nodeVar109;
vec3 nodeVar110;
vec3 nodeVar111;
vec4 nodeVar112;
vec3 nodeVar113;
float nodeVar114;
float nodeVar115;
vec3 nodeVar116;
vec3 nodeVar117;
float nodeVar118;
float nodeVar119;
vec3 nodeVar120;
float nodeVar121;
vec3 nodeVar122;
float nodeVar123;
vec3 nodeVar124;
vec3 nodeVar125;
vec3 nodeVar126;
vec3 nodeVar127;
float nodeVar128;
vec3 nodeVar129;
vec3 nodeVar130;
float nodeVar131;
vec3 nodeVar132;
vec3 nodeVar133;
vec3 nodeVar134;
float nodeVar135;
vec3 nodeVar136;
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
nodeVar32 = ( nodeVar32 * ( exp( ( nodeUniform18 * vec3( ( inversesqrt( ( ( ( nodeConst9 + nodeUniform19.y ) * nodeConst9 ) + nodeUniform19.z ) ) * -0.7 ) ) ) ) * vec3( clamp( ( ( nodeVar33 / 0.1 ) + 1.0 ), 0.0, 1.0 ) ) ) );
float nodeConst10 = dot( nodeVar29, nodeVar16 );
float nodeConst11 = clamp( ( nodeConst10 + nodeUniform20.x ), 0.0, ( nodeUniform20.x * 2.0 ) );
nodeVar34 = max( nodeConst10, ( ( nodeConst11 * nodeConst11 ) * nodeUniform20.y ) );
nodeVar35 = 1.0;
nodeVar36 = ( nodeVar32 * vec3( nodeVar35 ) );
float nodeConst12 = ( nodeVar16.z - nodeUniform17 );
float nodeConst13 = clamp( ( nodeConst12 + 0.1 ), 0.0, 0.2 );
nodeVar37 = max( nodeConst12, ( ( nodeConst13 * nodeConst13 ) * 2.5 ) );
nodeVar38 = ( ( nodeUniform21 * vec3( ( nodeVar37 / ( nodeVar37 + 0.35 ) ) ) ) * nodeUniform15 );
nodeVar39 = ( ( ( ( nodeVar28 * vec3( nodeVar34 ) ) * nodeVar36 ) + ( nodeVar28 * ( nodeUniform22 + nodeVar38 ) ) ) + nodeVar30 );
if ( ( ( max( nodeVar39.x, max( nodeVar39.y, nodeVar39.z ) ) > 0.7 ) && ( nodeUniform23 > 1.01 ) ) ) {
nodeVar40 = max( ( nodeVar39 - vec3( 0.7 ) ), 0.0 );
float nodeConst14 = ( nodeUniform23 - 0.7 );
nodeVar39 = ( min( nodeVar39, 0.7 ) + ( ( nodeVar40 * ( ( nodeVar40 * vec3( ( 0.30000000000000004 / ( nodeConst14 * nodeConst14 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar40 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar5 = nodeVar39;
}
nodeVar41 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar42 = vec3( 0.0, 0.0, 0.0 );
nodeVar43 = vec3( 1.0, 1.0, 1.0 );
float nodeConst15 = max( ( ( nodeUniform19.w + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform24 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst15 * nodeConst15 ) ) ) ) {
nodeVar44 = nodeVar2;
float nodeConst16 = ( 1.0 / nodeUniform25.x );
nodeVar45 = clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst16 * 1.6 ) );
nodeVar46 = exp( min( ( - ( nodeVar45 * nodeUniform19.x ) ), 20.0 ) );
float nodeConst17 = max( nodeVar44.z, 0.0 );
nodeVar47 = ( inversesqrt( ( ( ( nodeConst17 + nodeUniform19.y ) * nodeConst17 ) + nodeUniform19.z ) ) * nodeVar46 );
nodeVar48 = 1.0;
if ( ( nodeVar3 < 1.0 ) ) {
nodeVar49 = max( ( length( nodeVar0 ) - 1.0 ), 0.0 );
nodeVar48 = mix( exp( min( ( - ( nodeVar49 * nodeUniform19.x ) ), 20.0 ) ), 1.0, clamp( ( ( nodeUniform26.y - 0.2 ) * 3.0 ), 0.0, 1.0 ) );
nodeVar45 = mix( nodeVar49, nodeVar45, nodeVar3 );
nodeVar46 = exp( min( ( - ( nodeVar45 * nodeUniform19.x ) ), 20.0 ) );
nodeVar44 = mix( vec3( normalize( nodeVar0 ), 0.0 ), nodeVar44, nodeVar3 );
float nodeConst18 = clamp( ( ( 1.0 - ( ( nodeVar49 + ( nodeUniform6 * 0.5 ) ) / nodeUniform19.w ) ) * 1.3 ), 0.0, 1.0 );
nodeVar47 = mix( ( exp( min( ( - ( nodeVar49 * nodeUniform19.x ) ), 20.0 ) ) * ( ( inversesqrt( ( ( ( 0.0 + nodeUniform19.y ) * 0.0 ) + nodeUniform19.z ) ) * ( nodeConst18 * nodeConst18 ) ) * 2.0 ) ), nodeVar47, nodeVar3 );
}
nodeVar50 = max( nodeVar44.z, 0.0 );
nodeVar51 = ( nodeUniform7 * nodeVar44 );
nodeVar52 = dot( nodeVar51, nodeUniform27 );
nodeVar53 = ( nodeVar52 - nodeUniform17 );
nodeVar54 = min( ( ( nodeUniform17 * ( ( nodeVar52 + nodeVar53 ) * 0.5 ) ) - dot( nodeUniform8, nodeUniform9 ) ), 1.0 );
nodeVar55 = ( nodeUniform28 * vec3( ( ( ( nodeVar54 * nodeVar54 ) + 1.0 ) * 0.1875 ) ) );
float nodeConst19 = ( ( nodeVar54 * -0.62 ) + 1.0 );
float nodeConst20 = ( ( nodeVar54 * -0.97 ) + 1.0 );
nodeVar56 = ( ( nodeUniform26 * vec3( ( 0.15389999999999998 / ( nodeConst19 * nodeConst19 ) ) ) ) + ( nodeUniform29 * vec3( ( 0.01477500000000001 / ( nodeConst20 * nodeConst20 ) ) ) ) );
float nodeConst21 = abs( nodeVar53 );
nodeVar57 = ( nodeVar46 * inversesqrt( ( ( ( nodeConst21 + nodeUniform19.y ) * nodeConst21 ) + nodeUniform19.z ) ) );
if ( ( nodeVar53 < 0.0 ) ) {
nodeVar57 = ( ( ( exp( min( ( - ( ( nodeVar45 - ( ( nodeVar53 * nodeVar53 ) * 0.5 ) ) * nodeUniform19.x ) ), 20.0 ) ) * inversesqrt( nodeUniform19.z ) ) * 2.0 ) - nodeVar57 );
}
nodeVar58 = ( ( nodeVar47 + nodeVar57 ) + 1e-9 );
nodeVar59 = ( nodeUniform30 * vec3( nodeVar47 ) );
nodeVar60 = ( ( ( nodeVar55 + ( nodeVar56 * vec3( nodeVar48 ) ) ) * ( vec3( 1.0 ) - exp( ( - ( nodeUniform30 * vec3( nodeVar58 ) ) ) ) ) ) * vec3( ( nodeVar47 / nodeVar58 ) ) );
if ( ( ( nodeVar58 > 6.0 ) && ( nodeVar57 < ( nodeVar47 * 2000.0 ) ) ) ) {
float nodeConst22 = max( nodeVar54, 0.0 );
float nodeConst23 = ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 );
nodeVar60 = ( nodeVar60 * exp( ( - ( ( ( nodeUniform18 * vec3( ( min( nodeVar47, nodeVar57 ) * ( ( ( nodeConst23 * nodeConst23 ) * 1.1 ) + 0.12 ) ) ) ) + ( nodeUniform31 * vec3( ( min( ( nodeVar58 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3( min( ( ( nodeVar58 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar61 = ( ( 1.0 - smoothstep( ( nodeUniform32.y * 0.55 ), nodeUniform32.y, nodeVar50 ) ) * nodeUniform32.x );
if ( ( nodeVar61 > 0.0 ) ) {
nodeVar62 = vec3( nodeVar0, 10.0 );
nodeVar63 = length( nodeVar62.xy );
nodeVar64 = dot( ( nodeUniform7 * vec3( ( nodeVar62.xy / vec2( ( nodeVar63 + 1e-9 ) ) ), 0.0 ) ), nodeUniform27 );
nodeVar65 = dot( ( nodeUniform7 * vec3( 0.0, 0.0, 1.0 ) ), nodeUniform27 );
nodeVar66 = vec3( 0.0, 0.0, 0.0 );
nodeVar67 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar68 = nodeVar3;
} else {
nodeVar68 = ( 1.0 - nodeVar3 );
}
nodeVar69 = nodeVar68;
if ( ( nodeVar69 > 0.0 ) ) {
if ( ( nodeVar62.z > 0.0 ) ) {
nodeVar70 = max( nodeVar63, 1.0 );
} else {
nodeVar70 = nodeVar63;
}
nodeVar71 = nodeVar70;
nodeVar72 = nodeVar62.z;
nodeVar73 = -10.0;
if ( ( i == 0 ) ) {
nodeVar74 = ( clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst16 * 1.6 ) ) + 1.0 );
nodeVar71 = ( length( nodeVar2.xy ) * nodeVar74 );
nodeVar73 = ( nodeVar2.z * nodeVar74 );
nodeVar72 = ( nodeVar72 + ( nodeVar73 - ( nodeVar2.z * 1.0 ) ) );
}
nodeVar75 = ( ( ( nodeVar71 * nodeVar71 ) - 1.0 ) * 0.5 );
nodeVar76 = ( ( nodeVar64 * nodeVar71 ) - nodeUniform17 );
nodeVar77 = ( vec4( nodeVar75 ) - nodeUniform33 );
nodeVar78 = ( exp( clamp( ( nodeVar77 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar72 > 0.0 ) ) {
nodeVar79 = 2.0;
} else {
nodeVar79 = 0.0;
}
nodeVar80 = ( inversesqrt( ( ( nodeVar78 * nodeVar78 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar77, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( nodeVar79 ) );
nodeVar81 = ( vec4( ( nodeVar75 + ( ( nodeVar72 * nodeVar72 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar82 = ( exp( clamp( ( nodeVar81 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst24 = abs( nodeVar72 );
nodeVar83 = inversesqrt( ( ( nodeVar82 * nodeVar82 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst24 ) ) * vec4( nodeConst24 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar81, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar72 < 0.0 ) ) {
nodeVar84 = ( nodeVar80 - nodeVar83 );
} else {
nodeVar84 = nodeVar83;
}
nodeVar85 = nodeVar84;
nodeVar86 = ( nodeConst16 * 14.0 );
float nodeConst25 = max( nodeVar73, 0.0 );
nodeVar87 = min( sqrt( ( ( nodeConst25 * nodeConst25 ) + nodeVar86 ) ), nodeVar72 );
float nodeConst26 = min( nodeVar72, 0.0 );
nodeVar88 = max( nodeVar73, ( - sqrt( ( ( nodeConst26 * nodeConst26 ) + nodeVar86 ) ) ) );
nodeVar89 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar76 + min( ( nodeVar87 * nodeVar65 ), ( nodeVar88 * nodeVar65 ) ) ) ) );
nodeVar90 = ( nodeVar55 * nodeUniform30 );
nodeVar91 = ( nodeVar56 * nodeUniform30 );
nodeVar92 = ( nodeUniform35 * ( nodeVar56 / ( nodeUniform26 + nodeUniform29 ) ) );
nodeVar93 = vec3( 0.0, 0.0, 0.0 );
nodeVar94 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar95 = vec3( 0.0, 0.0, 0.0 );
nodeVar96 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < int( ( ceil( nodeVar89 ) + 1.0 ) ); i ++ ) {
nodeVar97 = mix( nodeVar87, nodeVar88, min( ( float( i ) / nodeVar89 ), 1.0 ) );
nodeVar98 = ( vec4( ( nodeVar75 + ( ( nodeVar97 * nodeVar97 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar99 = ( exp( clamp( ( nodeVar98 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst27 = abs( nodeVar97 );
nodeVar100 = inversesqrt( ( ( nodeVar99 * nodeVar99 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst27 ) ) * vec4( nodeConst27 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar98, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar97 < 0.0 ) ) {
nodeVar101 = ( nodeVar80 - nodeVar100 );
} else {
nodeVar101 = nodeVar100;
}
nodeVar102 = ( nodeVar101 - nodeVar85 );
nodeVar103 = ( nodeVar75 + ( ( nodeVar97 * nodeVar97 ) * 0.5 ) );
nodeVar104 = ( nodeVar76 + ( nodeVar97 * nodeVar65 ) );
nodeVar105 = ( vec4( nodeVar103 ) - nodeUniform33 );
nodeVar106 = ( exp( clamp( ( nodeVar105 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst28 = abs( nodeVar104 );
nodeVar107 = inversesqrt( ( ( nodeVar106 * nodeVar106 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst28 ) ) * vec4( nodeConst28 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar105, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar104 < 0.0 ) ) {
nodeVar108 = ( vec4( ( nodeVar103 - ( ( nodeVar104 * nodeVar104 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar109 = ( exp( clamp( ( nodeVar108 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar107 = ( ( inversesqrt( ( ( nodeVar109 * nodeVar109 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar108, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar107 );
}
nodeVar110 = ( ( ( ( ( nodeUniform30 * ( ( nodeUniform28 * vec3( ( nodeVar107.x - nodeVar107.y ) ) ) + vec3( nodeVar107.y ) ) ) + ( nodeUniform35 * vec3( nodeVar107.w ) ) ) + ( nodeUniform31 * vec3( nodeVar107.z ) ) ) * nodeUniform36 ) + ( ( ( nodeUniform30 * ( ( nodeUniform28 * vec3( ( nodeVar102.x - nodeVar102.y ) ) ) + vec3( nodeVar102.y ) ) ) + ( nodeUniform35 * vec3( nodeVar102.w ) ) ) + ( nodeUniform31 * vec3( nodeVar102.z ) ) ) );
nodeVar111 = exp( ( - nodeVar110 ) );
nodeVar112 = max( ( nodeVar102 - nodeVar94 ), 0.0 );
nodeVar113 = ( nodeVar110 - nodeVar95 );
nodeVar93 = ( nodeVar93 + ( ( ( ( nodeVar90 * vec3( nodeVar112.x ) ) + ( nodeVar91 * vec3( nodeVar112.y ) ) ) + ( nodeVar92 * vec3( nodeVar112.w ) ) ) * ( ( nodeVar111 + nodeVar96 ) * inversesqrt( ( ( ( nodeVar113 * nodeVar113 ) * vec3( 0.85 ) ) + vec3( 4.0 ) ) ) ) ) );
nodeVar94 = nodeVar102;
nodeVar95 = nodeVar110;
nodeVar96 = nodeVar111;
}
nodeVar66 = ( nodeVar66 + ( nodeVar93 * vec3( nodeVar69 ) ) );
nodeVar67 = ( nodeVar67 + ( ( ( nodeUniform30 * ( ( nodeUniform28 * vec3( ( nodeVar94.x - nodeVar94.y ) ) ) + vec3( nodeVar94.y ) ) ) + ( nodeUniform35 * vec3( nodeVar94.w ) ) ) * vec3( nodeVar69 ) ) );
}
}
if ( ( nodeVar62.z > 0.0 ) ) {
nodeVar114 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar0, nodeVar0 ) - 1.0 ) * 0.5 ) / nodeUniform19.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar114 = 1.0;
}
nodeVar115 = nodeVar114;
nodeVar60 = mix( nodeVar60, ( nodeVar66 * vec3( nodeVar115 ) ), nodeVar61 );
nodeVar59 = mix( nodeVar59, ( nodeVar67 * vec3( nodeVar115 ) ), nodeVar61 );
}
nodeVar116 = exp( ( - nodeVar59 ) );
nodeVar117 = ( ( ( nodeUniform28 + nodeUniform26 ) + nodeUniform29 ) * ( vec3( 1.0 ) - nodeVar116 ) );
float nodeConst29 = ( 1.0 - nodeVar50 );
nodeVar118 = ( ( ( nodeConst29 * nodeConst29 ) * nodeConst29 ) * nodeConst29 );
float nodeConst30 = ( nodeVar53 - ( ( nodeVar54 * nodeVar118 ) * 0.07 ) );
float nodeConst31 = clamp( ( nodeConst30 + 0.1 ), 0.0, 0.2 );
nodeVar119 = max( nodeConst30, ( ( nodeConst31 * nodeConst31 ) * 2.5 ) );
nodeVar120 = nodeUniform15;
nodeVar121 = mix( nodeUniform37.x, 1.0, nodeVar118 );
nodeVar122 = ( ( ( ( nodeVar60 + ( nodeVar117 * ( ( nodeUniform38 * vec3( nodeVar119 ) ) + ( nodeUniform21 * vec3( ( ( nodeVar119 / ( nodeVar119 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar120 ) + ( nodeVar117 * vec3( ( nodeUniform39 * 0.5 ) ) ) ) * vec3( nodeVar121 ) );
nodeVar123 = ( nodeVar121 * nodeUniform37.y );
nodeVar124 = ( nodeVar116 * ( ( nodeVar59 * vec3( 0.4 ) ) + vec3( 1.0 ) ) );
nodeVar125 = nodeVar122;
float nodeConst32 = ( nodeUniform23 * 4.0 );
if ( ( ( max( nodeVar125.x, max( nodeVar125.y, nodeVar125.z ) ) > 0.7 ) && ( nodeConst32 > 1.01 ) ) ) {
nodeVar126 = max( ( nodeVar125 - vec3( 0.7 ) ), 0.0 );
float nodeConst33 = ( nodeConst32 - 0.7 );
nodeVar125 = ( min( nodeVar125, 0.7 ) + ( ( nodeVar126 * ( ( nodeVar126 * vec3( ( 0.30000000000000004 / ( nodeConst33 * nodeConst33 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar126 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar42 = nodeVar125;
nodeVar43 = mix( vec3( 1.0, 1.0, 1.0 ), min( nodeVar124, ( nodeVar124.y + 0.04 ) ), nodeVar123 );
if ( ( ( ! nodeVar1 ) || ( nodeUniform40 < 1.0 ) ) ) {
nodeVar127 = nodeVar42;
nodeVar128 = ( nodeUniform32.w * ( 1.0 - nodeUniform41 ) );
nodeVar129 = clamp( ( ( ( nodeVar127 * nodeVar127 ) * vec3( ( nodeVar128 + 1.0 ) ) ) / ( ( nodeVar127 + vec3( nodeVar128 ) ) + vec3( 1e-9 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar130 = min( ( nodeVar129 * vec3( 12.92 ) ), max( ( ( pow( nodeVar129, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar131 = max( nodeVar130.x, max( nodeVar130.y, nodeVar130.z ) );
nodeVar41 = ( vec4( ( nodeVar130 / vec3( max( nodeVar131, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar131 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar132 = ( ( nodeVar5 * nodeVar43 ) + nodeVar42 );
vec3 nodeConst34 = ( nodeVar43 + nodeVar42 );
float nodeConst35 = max( nodeConst34.x, max( nodeConst34.y, nodeConst34.z ) );
if ( ( ( max( nodeVar132.x, max( nodeVar132.y, nodeVar132.z ) ) > 0.7 ) && ( nodeConst35 > 1.01 ) ) ) {
nodeVar133 = max( ( nodeVar132 - vec3( 0.7 ) ), 0.0 );
float nodeConst36 = ( nodeConst35 - 0.7 );
nodeVar132 = ( min( nodeVar132, 0.7 ) + ( ( nodeVar133 * ( ( nodeVar133 * vec3( ( 0.30000000000000004 / ( nodeConst36 * nodeConst36 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar133 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar134 = nodeVar132;
nodeVar135 = ( nodeUniform32.w * ( 1.0 - nodeUniform41 ) );
nodeVar136 = clamp( ( ( ( nodeVar134 * nodeVar134 ) * vec3( ( nodeVar135 + 1.0 ) ) ) / ( ( nodeVar134 + vec3( nodeVar135 ) ) + vec3( 1e-9 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar41 = mix( nodeVar41, vec4( min( ( nodeVar136 * vec3( 12.92 ) ), max( ( ( pow( nodeVar136, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform40 ) );
}
// result
fragColor = nodeVar41;
}
