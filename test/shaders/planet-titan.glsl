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
vec3 nodeUniform37;
vec2 nodeUniform38;
vec3 nodeUniform39;
float nodeUniform40;
float nodeUniform41;
float nodeUniform42;
vec4 nodeUniform43;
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
gl_Position = vec4( ( ( nodeConst1 * nodeUniform43.zw ) + nodeUniform43.xy ), 0.0, 1.0 );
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
vec3 nodeUniform37;
vec2 nodeUniform38;
vec3 nodeUniform39;
float nodeUniform40;
float nodeUniform41;
float nodeUniform42;
vec4 nodeUniform43;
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
vec3 nodeVar34;
vec3 nodeVar35;
float nodeVar36;
float nodeVar37;
vec3 nodeVar38;
float nodeVar39;
vec3 nodeVar40;
vec3 nodeVar41;
vec3 nodeVar42;
vec4 nodeVar43;
vec3 nodeVar44;
vec3 nodeVar45;
vec3 nodeVar46;
float nodeVar47;
float nodeVar48;
float nodeVar49;
float nodeVar50;
float nodeVar51;
float nodeVar52;
vec3 nodeVar53;
float nodeVar54;
float nodeVar55;
float nodeVar56;
vec3 nodeVar57;
vec3 nodeVar58;
float nodeVar59;
float nodeVar60;
vec3 nodeVar61;
vec3 nodeVar62;
vec3 nodeVar63;
vec3 nodeVar64;
float nodeVar65;
vec3 nodeVar66;
float nodeVar67;
float nodeVar68;
float nodeVar69;
vec3 nodeVar70;
vec3 nodeVar71;
float nodeVar72;
float nodeVar73;
float nodeVar74;
float nodeVar75;
float nodeVar76;
float nodeVar77;
float nodeVar78;
float nodeVar79;
float nodeVar80;
vec4 nodeVar81;
vec4 nodeVar82;
float nodeVar83;
vec4 nodeVar84;
vec4 nodeVar85;
vec4 nodeVar86;
vec4 nodeVar87;
vec4 nodeVar88;
vec4 nodeVar89;
float nodeVar90;
float nodeVar91;
float nodeVar92;
float nodeVar93;
vec3 nodeVar94;
vec3 nodeVar95;
vec3 nodeVar96;
vec3 nodeVar97;
vec4 nodeVar98;
vec3 nodeVar99;
vec3 nodeVar100;
float nodeVar101;
vec4 nodeVar102;
vec4 nodeVar103;
vec4 nodeVar104;
vec4 nodeVar105;
vec4 nodeVar106;
float nodeVar107;
float nodeVar108;
vec4 nodeVar109;
vec4 nodeVar110;
vec4 nodeVar111;
vec4 nodeVar112;
vec4 nodeVar113;
vec3 nodeVar114;
vec3 nodeVar115;
vec4 nodeVar116;
vec3 nodeVar117;
float nodeVar118;
float nodeVar119;
vec3 nodeVar120;
vec3 nodeVar121;
float nodeVar122;
float nodeVar123;
vec3 nodeVar124;
float nodeVar125;
vec3 nodeVar126;
float nodeVar127;
vec3 nodeVar128;
vec3 nodeVar129;
vec3 nodeVar130;
vec3 nodeVar131;
float nodeVar132;
vec3 nodeVar133;
vec3 nodeVar134;
float nodeVar135;
vec3 nodeVar136;
vec3 nodeVar137;
vec3 nodeVar138;
float nodeVar139;
vec3 nodeVar140;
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
nodeVar34 = clamp( ( vec3( 1.0 ) - ( nodeUniform18 * vec3( ( inversesqrt( ( ( ( nodeConst9 + nodeUniform19.y ) * nodeConst9 ) + nodeUniform19.z ) ) * 0.15909090909090906 ) ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar35 = ( nodeVar34 * nodeVar34 );
nodeVar32 = ( nodeVar32 * ( ( nodeVar35 * nodeVar35 ) * vec3( clamp( ( ( nodeVar33 / 0.1 ) + 1.0 ), 0.0, 1.0 ) ) ) );
float nodeConst10 = dot( nodeVar29, nodeVar16 );
float nodeConst11 = clamp( ( nodeConst10 + nodeUniform20.x ), 0.0, ( nodeUniform20.x * 2.0 ) );
nodeVar36 = max( nodeConst10, ( ( nodeConst11 * nodeConst11 ) * nodeUniform20.y ) );
nodeVar37 = 1.0;
nodeVar38 = ( nodeVar32 * vec3( nodeVar37 ) );
float nodeConst12 = ( nodeVar16.z - nodeUniform17 );
float nodeConst13 = clamp( ( nodeConst12 + 0.1 ), 0.0, 0.2 );
nodeVar39 = max( nodeConst12, ( ( nodeConst13 * nodeConst13 ) * 2.5 ) );
nodeVar40 = ( ( nodeUniform21 * vec3( ( nodeVar39 / ( nodeVar39 + 0.35 ) ) ) ) * nodeUniform15 );
nodeVar41 = ( ( ( ( nodeVar28 * vec3( nodeVar36 ) ) * nodeVar38 ) + ( nodeVar28 * ( nodeUniform22 + nodeVar40 ) ) ) + nodeVar30 );
if ( ( ( max( nodeVar41.x, max( nodeVar41.y, nodeVar41.z ) ) > 0.7 ) && ( nodeUniform23 > 1.01 ) ) ) {
nodeVar42 = max( ( nodeVar41 - vec3( 0.7 ) ), 0.0 );
float nodeConst14 = ( nodeUniform23 - 0.7 );
nodeVar41 = ( min( nodeVar41, 0.7 ) + ( ( nodeVar42 * ( ( nodeVar42 * vec3( ( 0.30000000000000004 / ( nodeConst14 * nodeConst14 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar42 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar5 = nodeVar41;
}
nodeVar43 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar44 = vec3( 0.0, 0.0, 0.0 );
nodeVar45 = vec3( 1.0, 1.0, 1.0 );
float nodeConst15 = max( ( ( nodeUniform19.w + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform24 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst15 * nodeConst15 ) ) ) ) {
nodeVar46 = nodeVar2;
float nodeConst16 = ( 1.0 / nodeUniform25.x );
nodeVar47 = clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst16 * 1.6 ) );
nodeVar48 = exp( min( ( - ( nodeVar47 * nodeUniform19.x ) ), 20.0 ) );
float nodeConst17 = max( nodeVar46.z, 0.0 );
nodeVar49 = ( inversesqrt( ( ( ( nodeConst17 + nodeUniform19.y ) * nodeConst17 ) + nodeUniform19.z ) ) * nodeVar48 );
nodeVar50 = 1.0;
if ( ( nodeVar3 < 1.0 ) ) {
nodeVar51 = max( ( length( nodeVar0 ) - 1.0 ), 0.0 );
nodeVar50 = mix( exp( min( ( - ( nodeVar51 * nodeUniform19.x ) ), 20.0 ) ), 1.0, clamp( ( ( nodeUniform26.y - 0.2 ) * 3.0 ), 0.0, 1.0 ) );
nodeVar47 = mix( nodeVar51, nodeVar47, nodeVar3 );
nodeVar48 = exp( min( ( - ( nodeVar47 * nodeUniform19.x ) ), 20.0 ) );
nodeVar46 = mix( vec3( normalize( nodeVar0 ), 0.0 ), nodeVar46, nodeVar3 );
float nodeConst18 = clamp( ( ( 1.0 - ( ( nodeVar51 + ( nodeUniform6 * 0.5 ) ) / nodeUniform19.w ) ) * 1.3 ), 0.0, 1.0 );
nodeVar49 = mix( ( exp( min( ( - ( nodeVar51 * nodeUniform19.x ) ), 20.0 ) ) * ( ( inversesqrt( ( ( ( 0.0 + nodeUniform19.y ) * 0.0 ) + nodeUniform19.z ) ) * ( nodeConst18 * nodeConst18 ) ) * 2.0 ) ), nodeVar49, nodeVar3 );
}
nodeVar52 = max( nodeVar46.z, 0.0 );
nodeVar53 = ( nodeUniform7 * nodeVar46 );
nodeVar54 = dot( nodeVar53, nodeUniform27 );
nodeVar55 = ( nodeVar54 - nodeUniform17 );
nodeVar56 = min( ( ( nodeUniform17 * ( ( nodeVar54 + nodeVar55 ) * 0.5 ) ) - dot( nodeUniform8, nodeUniform9 ) ), 1.0 );
nodeVar57 = ( nodeUniform28 * vec3( ( ( ( nodeVar56 * nodeVar56 ) + 1.0 ) * 0.1875 ) ) );
nodeVar58 = vec3( 0.0, 0.0, 0.0 );
float nodeConst19 = ( ( nodeVar56 * -0.62 ) + 1.0 );
float nodeConst20 = ( ( nodeVar56 * -0.97 ) + 1.0 );
vec3 nodeConst21 = ( ( nodeUniform26 * vec3( ( 0.15389999999999998 / ( nodeConst19 * nodeConst19 ) ) ) ) + ( nodeUniform29 * vec3( ( 0.01477500000000001 / ( nodeConst20 * nodeConst20 ) ) ) ) );
nodeVar58 = ( nodeVar57 + ( nodeConst21 * vec3( nodeVar50 ) ) );
float nodeConst22 = abs( nodeVar55 );
nodeVar59 = ( nodeVar48 * inversesqrt( ( ( ( nodeConst22 + nodeUniform19.y ) * nodeConst22 ) + nodeUniform19.z ) ) );
if ( ( nodeVar55 < 0.0 ) ) {
nodeVar59 = ( ( ( exp( min( ( - ( ( nodeVar47 - ( ( nodeVar55 * nodeVar55 ) * 0.5 ) ) * nodeUniform19.x ) ), 20.0 ) ) * inversesqrt( nodeUniform19.z ) ) * 2.0 ) - nodeVar59 );
}
nodeVar60 = ( ( nodeVar49 + nodeVar59 ) + 1e-9 );
nodeVar61 = ( nodeUniform30 * vec3( nodeVar49 ) );
nodeVar62 = ( ( nodeVar58 * ( vec3( 1.0 ) - exp( ( - ( nodeUniform30 * vec3( nodeVar60 ) ) ) ) ) ) * vec3( ( nodeVar49 / nodeVar60 ) ) );
if ( ( ( nodeVar60 > 6.0 ) && ( nodeVar59 < ( nodeVar49 * 2000.0 ) ) ) ) {
float nodeConst23 = max( nodeVar56, 0.0 );
float nodeConst24 = ( ( ( nodeConst23 * nodeConst23 ) * nodeConst23 ) * nodeConst23 );
nodeVar62 = ( nodeVar62 * exp( ( - ( ( ( nodeUniform18 * vec3( ( min( nodeVar49, nodeVar59 ) * ( ( ( nodeConst24 * nodeConst24 ) * 1.1 ) + 0.12 ) ) ) ) + ( nodeUniform31 * vec3( ( min( ( nodeVar60 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3( min( ( ( nodeVar60 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar63 = nodeVar57;
nodeVar64 = nodeConst21;
nodeVar65 = ( ( 1.0 - smoothstep( ( nodeUniform32.y * 0.55 ), nodeUniform32.y, nodeVar52 ) ) * nodeUniform32.x );
if ( ( nodeVar65 > 0.0 ) ) {
nodeVar66 = vec3( nodeVar0, 10.0 );
nodeVar67 = length( nodeVar66.xy );
nodeVar68 = dot( ( nodeUniform7 * vec3( ( nodeVar66.xy / vec2( ( nodeVar67 + 1e-9 ) ) ), 0.0 ) ), nodeUniform27 );
nodeVar69 = dot( ( nodeUniform7 * vec3( 0.0, 0.0, 1.0 ) ), nodeUniform27 );
nodeVar70 = vec3( 0.0, 0.0, 0.0 );
nodeVar71 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar72 = nodeVar3;
} else {
nodeVar72 = ( 1.0 - nodeVar3 );
}
nodeVar73 = nodeVar72;
if ( ( nodeVar73 > 0.0 ) ) {
if ( ( nodeVar66.z > 0.0 ) ) {
nodeVar74 = max( nodeVar67, 1.0 );
} else {
nodeVar74 = nodeVar67;
}
nodeVar75 = nodeVar74;
nodeVar76 = nodeVar66.z;
nodeVar77 = -10.0;
if ( ( i == 0 ) ) {
nodeVar78 = ( clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst16 * 1.6 ) ) + 1.0 );
nodeVar75 = ( length( nodeVar2.xy ) * nodeVar78 );
nodeVar77 = ( nodeVar2.z * nodeVar78 );
nodeVar76 = ( nodeVar76 + ( nodeVar77 - ( nodeVar2.z * 1.0 ) ) );
}
nodeVar79 = ( ( ( nodeVar75 * nodeVar75 ) - 1.0 ) * 0.5 );
nodeVar80 = ( ( nodeVar68 * nodeVar75 ) - nodeUniform17 );
nodeVar81 = ( vec4( nodeVar79 ) - nodeUniform33 );
nodeVar82 = ( exp( clamp( ( nodeVar81 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar76 > 0.0 ) ) {
nodeVar83 = 2.0;
} else {
nodeVar83 = 0.0;
}
nodeVar84 = ( inversesqrt( ( ( nodeVar82 * nodeVar82 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar81, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( nodeVar83 ) );
nodeVar85 = ( vec4( ( nodeVar79 + ( ( nodeVar76 * nodeVar76 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar86 = ( exp( clamp( ( nodeVar85 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst25 = abs( nodeVar76 );
nodeVar87 = inversesqrt( ( ( nodeVar86 * nodeVar86 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst25 ) ) * vec4( nodeConst25 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar85, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar76 < 0.0 ) ) {
nodeVar88 = ( nodeVar84 - nodeVar87 );
} else {
nodeVar88 = nodeVar87;
}
nodeVar89 = nodeVar88;
nodeVar90 = ( nodeConst16 * 14.0 );
float nodeConst26 = max( nodeVar77, 0.0 );
nodeVar91 = min( sqrt( ( ( nodeConst26 * nodeConst26 ) + nodeVar90 ) ), nodeVar76 );
float nodeConst27 = min( nodeVar76, 0.0 );
nodeVar92 = max( nodeVar77, ( - sqrt( ( ( nodeConst27 * nodeConst27 ) + nodeVar90 ) ) ) );
nodeVar93 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar80 + min( ( nodeVar91 * nodeVar69 ), ( nodeVar92 * nodeVar69 ) ) ) ) );
nodeVar94 = ( nodeVar63 * nodeUniform30 );
nodeVar95 = ( nodeVar64 * nodeUniform30 );
nodeVar96 = ( nodeUniform35 * ( nodeVar64 / ( nodeUniform26 + nodeUniform29 ) ) );
nodeVar97 = vec3( 0.0, 0.0, 0.0 );
nodeVar98 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar99 = vec3( 0.0, 0.0, 0.0 );
nodeVar100 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < int( ( ceil( nodeVar93 ) + 1.0 ) ); i ++ ) {
nodeVar101 = mix( nodeVar91, nodeVar92, min( ( float( i ) / nodeVar93 ), 1.0 ) );
nodeVar102 = ( vec4( ( nodeVar79 + ( ( nodeVar101 * nodeVar101 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar103 = ( exp( clamp( ( nodeVar102 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst28 = abs( nodeVar101 );
nodeVar104 = inversesqrt( ( ( nodeVar103 * nodeVar103 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst28 ) ) * vec4( nodeConst28 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar102, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar101 < 0.0 ) ) {
nodeVar105 = ( nodeVar84 - nodeVar104 );
} else {
nodeVar105 = nodeVar104;
}
nodeVar106 = ( nodeVar105 - nodeVar89 );
nodeVar107 = ( nodeVar79 + ( ( nodeVar101 * nodeVar101 ) * 0.5 ) );
nodeVar108 = ( nodeVar80 + ( nodeVar101 * nodeVar69 ) );
nodeVar109 = ( vec4( nodeVar107 ) - nodeUniform33 );
nodeVar110 = ( exp( clamp( ( nodeVar109 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst29 = abs( nodeVar108 );
nodeVar111 = inversesqrt( ( ( nodeVar110 * nodeVar110 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst29 ) ) * vec4( nodeConst29 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar109, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar108 < 0.0 ) ) {
nodeVar112 = ( vec4( ( nodeVar107 - ( ( nodeVar108 * nodeVar108 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar113 = ( exp( clamp( ( nodeVar112 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar111 = ( ( inversesqrt( ( ( nodeVar113 * nodeVar113 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar112, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar111 );
}
nodeVar114 = ( ( ( ( ( nodeUniform30 * ( ( nodeUniform28 * vec3( ( nodeVar111.x - nodeVar111.y ) ) ) + vec3( nodeVar111.y ) ) ) + ( nodeUniform35 * vec3( nodeVar111.w ) ) ) + ( nodeUniform31 * vec3( nodeVar111.z ) ) ) * nodeUniform36 ) + ( ( ( nodeUniform30 * ( ( nodeUniform28 * vec3( ( nodeVar106.x - nodeVar106.y ) ) ) + vec3( nodeVar106.y ) ) ) + ( nodeUniform35 * vec3( nodeVar106.w ) ) ) + ( nodeUniform31 * vec3( nodeVar106.z ) ) ) );
nodeVar115 = exp( ( - nodeVar114 ) );
nodeVar116 = max( ( nodeVar106 - nodeVar98 ), 0.0 );
nodeVar117 = ( nodeVar114 - nodeVar99 );
nodeVar97 = ( nodeVar97 + ( ( ( ( nodeVar94 * vec3( nodeVar116.x ) ) + ( nodeVar95 * vec3( nodeVar116.y ) ) ) + ( nodeVar96 * vec3( nodeVar116.w ) ) ) * ( ( nodeVar115 + nodeVar100 ) * inversesqrt( ( ( ( nodeVar117 * nodeVar117 ) * vec3( 0.85 ) ) + vec3( 4.0 ) ) ) ) ) );
nodeVar98 = nodeVar106;
nodeVar99 = nodeVar114;
nodeVar100 = nodeVar115;
}
nodeVar70 = ( nodeVar70 + ( nodeVar97 * vec3( nodeVar73 ) ) );
nodeVar71 = ( nodeVar71 + ( ( ( nodeUniform30 * ( ( nodeUniform28 * vec3( ( nodeVar98.x - nodeVar98.y ) ) ) + vec3( nodeVar98.y ) ) ) + ( nodeUniform35 * vec3( nodeVar98.w ) ) ) * vec3( nodeVar73 ) ) );
}
}
if ( ( nodeVar66.z > 0.0 ) ) {
nodeVar118 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar0, nodeVar0 ) - 1.0 ) * 0.5 ) / nodeUniform19.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar118 = 1.0;
}
nodeVar119 = nodeVar118;
nodeVar62 = mix( nodeVar62, ( nodeVar70 * vec3( nodeVar119 ) ), nodeVar65 );
nodeVar61 = mix( nodeVar61, ( nodeVar71 * vec3( nodeVar119 ) ), nodeVar65 );
}
nodeVar120 = exp( ( - nodeVar61 ) );
nodeVar121 = ( nodeUniform37 * ( vec3( 1.0 ) - nodeVar120 ) );
float nodeConst30 = ( 1.0 - nodeVar52 );
nodeVar122 = ( ( ( nodeConst30 * nodeConst30 ) * nodeConst30 ) * nodeConst30 );
float nodeConst31 = ( nodeVar55 - ( ( nodeVar56 * nodeVar122 ) * 0.07 ) );
float nodeConst32 = clamp( ( nodeConst31 + 0.1 ), 0.0, 0.2 );
nodeVar123 = max( nodeConst31, ( ( nodeConst32 * nodeConst32 ) * 2.5 ) );
nodeVar124 = nodeUniform15;
nodeVar125 = mix( nodeUniform38.x, 1.0, nodeVar122 );
nodeVar126 = ( ( ( ( nodeVar62 + ( nodeVar121 * ( ( nodeUniform39 * vec3( nodeVar123 ) ) + ( nodeUniform21 * vec3( ( ( nodeVar123 / ( nodeVar123 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar124 ) + ( nodeVar121 * vec3( ( nodeUniform40 * 0.5 ) ) ) ) * vec3( nodeVar125 ) );
nodeVar127 = ( nodeVar125 * nodeUniform38.y );
nodeVar128 = ( nodeVar120 * ( ( nodeVar61 * vec3( 0.4 ) ) + vec3( 1.0 ) ) );
nodeVar129 = nodeVar126;
float nodeConst33 = ( nodeUniform23 * 4.0 );
if ( ( ( max( nodeVar129.x, max( nodeVar129.y, nodeVar129.z ) ) > 0.7 ) && ( nodeConst33 > 1.01 ) ) ) {
nodeVar130 = max( ( nodeVar129 - vec3( 0.7 ) ), 0.0 );
float nodeConst34 = ( nodeConst33 - 0.7 );
nodeVar129 = ( min( nodeVar129, 0.7 ) + ( ( nodeVar130 * ( ( nodeVar130 * vec3( ( 0.30000000000000004 / ( nodeConst34 * nodeConst34 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar130 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar44 = nodeVar129;
nodeVar45 = mix( vec3( 1.0, 1.0, 1.0 ), min( nodeVar128, ( nodeVar128.y + 0.04 ) ), nodeVar127 );
if ( ( ( ! nodeVar1 ) || ( nodeUniform41 < 1.0 ) ) ) {
nodeVar131 = nodeVar44;
nodeVar132 = ( nodeUniform32.w * ( 1.0 - nodeUniform42 ) );
nodeVar133 = clamp( ( ( ( nodeVar131 * nodeVar131 ) * vec3( ( nodeVar132 + 1.0 ) ) ) / ( ( nodeVar131 + vec3( nodeVar132 ) ) + vec3( 1e-9 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar134 = min( ( nodeVar133 * vec3( 12.92 ) ), max( ( ( pow( nodeVar133, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar135 = max( nodeVar134.x, max( nodeVar134.y, nodeVar134.z ) );
nodeVar43 = ( vec4( ( nodeVar134 / vec3( max( nodeVar135, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar135 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar136 = ( ( nodeVar5 * nodeVar45 ) + nodeVar44 );
vec3 nodeConst35 = ( nodeVar45 + nodeVar44 );
float nodeConst36 = max( nodeConst35.x, max( nodeConst35.y, nodeConst35.z ) );
if ( ( ( max( nodeVar136.x, max( nodeVar136.y, nodeVar136.z ) ) > 0.7 ) && ( nodeConst36 > 1.01 ) ) ) {
nodeVar137 = max( ( nodeVar136 - vec3( 0.7 ) ), 0.0 );
float nodeConst37 = ( nodeConst36 - 0.7 );
nodeVar136 = ( min( nodeVar136, 0.7 ) + ( ( nodeVar137 * ( ( nodeVar137 * vec3( ( 0.30000000000000004 / ( nodeConst37 * nodeConst37 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar137 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar138 = nodeVar136;
nodeVar139 = ( nodeUniform32.w * ( 1.0 - nodeUniform42 ) );
nodeVar140 = clamp( ( ( ( nodeVar138 * nodeVar138 ) * vec3( ( nodeVar139 + 1.0 ) ) ) / ( ( nodeVar138 + vec3( nodeVar139 ) ) + vec3( 1e-9 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar43 = mix( nodeVar43, vec4( min( ( nodeVar140 * vec3( 12.92 ) ), max( ( ( pow( nodeVar140, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform41 ) );
}
// result
fragColor = nodeVar43;
}
