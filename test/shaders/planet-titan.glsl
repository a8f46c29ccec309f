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
float nodeVar57;
float nodeVar58;
vec3 nodeVar59;
vec3 nodeVar60;
vec3 nodeVar61;
vec3 nodeVar62;
float nodeVar63;
vec3 nodeVar64;
float nodeVar65;
float nodeVar66;
float nodeVar67;
vec3 nodeVar68;
vec3 nodeVar69;
float nodeVar70;
float nodeVar71;
float nodeVar72;
float nodeVar73;
float nodeVar74;
float nodeVar75;
float nodeVar76;
float nodeVar77;
float nodeVar78;
vec4 nodeVar79;
vec4 nodeVar80;
float nodeVar81;
vec4 nodeVar82;
vec4 nodeVar83;
vec4 nodeVar84;
vec4 nodeVar85;
vec4 nodeVar86;
vec4 nodeVar87;
float nodeVar88;
float nodeVar89;
float nodeVar90;
float nodeVar91;
vec3 nodeVar92;
vec3 nodeVar93;
vec3 nodeVar94;
vec3 nodeVar95;
vec4 nodeVar96;
vec3 nodeVar97;
vec3 nodeVar98;
float nodeVar99;
vec4 nodeVar100;
vec4 nodeVar101;
vec4 nodeVar102;
vec4 nodeVar103;
vec4 nodeVar104;
float nodeVar105;
float nodeVar106;
vec4 nodeVar107;
vec4 nodeVar108;
vec4 nodeVar109;
vec4 nodeVar110;
vec4 nodeVar111;
vec3 nodeVar112;
vec3 nodeVar113;
vec4 nodeVar114;
vec3 nodeVar115;
float nodeVar116;
float nodeVar117;
vec3 nodeVar118;
vec3 nodeVar119;
float nodeVar120;
float nodeVar121;
vec3 nodeVar122;
float nodeVar123;
vec3 nodeVar124;
float nodeVar125;
vec3 nodeVar126;
vec3 nodeVar127;
vec3 nodeVar128;
vec3 nodeVar129;
float nodeVar130;
vec3 nodeVar131;
vec3 nodeVar132;
float nodeVar133;
vec3 nodeVar134;
vec3 nodeVar135;
vec3 nodeVar136;
float nodeVar137;
vec3 nodeVar138;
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
float nodeConst19 = abs( nodeVar55 );
nodeVar57 = ( nodeVar48 * inversesqrt( ( ( ( nodeConst19 + nodeUniform19.y ) * nodeConst19 ) + nodeUniform19.z ) ) );
if ( ( nodeVar55 < 0.0 ) ) {
nodeVar57 = ( ( ( exp( min( ( - ( ( nodeVar47 - ( ( nodeVar55 * nodeVar55 ) * 0.5 ) ) * nodeUniform19.x ) ), 20.0 ) ) * inversesqrt( nodeUniform19.z ) ) * 2.0 ) - nodeVar57 );
}
nodeVar58 = ( ( nodeVar49 + nodeVar57 ) + 1e-9 );
nodeVar59 = ( nodeUniform28 * vec3( nodeVar49 ) );
vec3 nodeConst20 = ( nodeUniform29 * vec3( ( ( ( nodeVar56 * nodeVar56 ) + 1.0 ) * 0.1875 ) ) );
float nodeConst21 = ( ( nodeVar56 * -0.62 ) + 1.0 );
float nodeConst22 = ( ( nodeVar56 * -0.97 ) + 1.0 );
vec3 nodeConst23 = ( ( nodeUniform26 * vec3( ( 0.15389999999999998 / ( nodeConst21 * nodeConst21 ) ) ) ) + ( nodeUniform30 * vec3( ( 0.01477500000000001 / ( nodeConst22 * nodeConst22 ) ) ) ) );
nodeVar60 = ( ( ( nodeConst20 + ( nodeConst23 * vec3( nodeVar50 ) ) ) * ( vec3( 1.0 ) - exp( ( - ( nodeUniform28 * vec3( nodeVar58 ) ) ) ) ) ) * vec3( ( nodeVar49 / nodeVar58 ) ) );
if ( ( ( nodeVar58 > 6.0 ) && ( nodeVar57 < ( nodeVar49 * 2000.0 ) ) ) ) {
float nodeConst24 = max( nodeVar56, 0.0 );
float nodeConst25 = ( ( ( nodeConst24 * nodeConst24 ) * nodeConst24 ) * nodeConst24 );
nodeVar60 = ( nodeVar60 * exp( ( - ( ( ( nodeUniform18 * vec3( ( min( nodeVar49, nodeVar57 ) * ( ( ( nodeConst25 * nodeConst25 ) * 1.1 ) + 0.12 ) ) ) ) + ( nodeUniform31 * vec3( ( min( ( nodeVar58 - 6.0 ), 40.0 ) * 0.4 ) ) ) ) * vec3( min( ( ( nodeVar58 - 6.0 ) * 0.1 ), 1.0 ) ) ) ) ) );
}
nodeVar61 = nodeConst20;
nodeVar62 = nodeConst23;
nodeVar63 = ( ( 1.0 - smoothstep( ( nodeUniform32.y * 0.55 ), nodeUniform32.y, nodeVar52 ) ) * nodeUniform32.x );
if ( ( nodeVar63 > 0.0 ) ) {
nodeVar64 = vec3( nodeVar0, 10.0 );
nodeVar65 = length( nodeVar64.xy );
nodeVar66 = dot( ( nodeUniform7 * vec3( ( nodeVar64.xy / vec2( ( nodeVar65 + 1e-9 ) ) ), 0.0 ) ), nodeUniform27 );
nodeVar67 = dot( ( nodeUniform7 * vec3( 0.0, 0.0, 1.0 ) ), nodeUniform27 );
nodeVar68 = vec3( 0.0, 0.0, 0.0 );
nodeVar69 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < 2; i ++ ) {
if ( ( i == 0 ) ) {
nodeVar70 = nodeVar3;
} else {
nodeVar70 = ( 1.0 - nodeVar3 );
}
nodeVar71 = nodeVar70;
if ( ( nodeVar71 > 0.0 ) ) {
if ( ( nodeVar64.z > 0.0 ) ) {
nodeVar72 = max( nodeVar65, 1.0 );
} else {
nodeVar72 = nodeVar65;
}
nodeVar73 = nodeVar72;
nodeVar74 = nodeVar64.z;
nodeVar75 = -10.0;
if ( ( i == 0 ) ) {
nodeVar76 = ( clamp( ( 1.0 - 1.0 ), 0.0, ( nodeConst16 * 1.6 ) ) + 1.0 );
nodeVar73 = ( length( nodeVar2.xy ) * nodeVar76 );
nodeVar75 = ( nodeVar2.z * nodeVar76 );
nodeVar74 = ( nodeVar74 + ( nodeVar75 - ( nodeVar2.z * 1.0 ) ) );
}
nodeVar77 = ( ( ( nodeVar73 * nodeVar73 ) - 1.0 ) * 0.5 );
nodeVar78 = ( ( nodeVar66 * nodeVar73 ) - nodeUniform17 );
nodeVar79 = ( vec4( nodeVar77 ) - nodeUniform33 );
nodeVar80 = ( exp( clamp( ( nodeVar79 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
if ( ( nodeVar74 > 0.0 ) ) {
nodeVar81 = 2.0;
} else {
nodeVar81 = 0.0;
}
nodeVar82 = ( inversesqrt( ( ( nodeVar80 * nodeVar80 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar79, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( nodeVar81 ) );
nodeVar83 = ( vec4( ( nodeVar77 + ( ( nodeVar74 * nodeVar74 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar84 = ( exp( clamp( ( nodeVar83 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst26 = abs( nodeVar74 );
nodeVar85 = inversesqrt( ( ( nodeVar84 * nodeVar84 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst26 ) ) * vec4( nodeConst26 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar83, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar74 < 0.0 ) ) {
nodeVar86 = ( nodeVar82 - nodeVar85 );
} else {
nodeVar86 = nodeVar85;
}
nodeVar87 = nodeVar86;
nodeVar88 = ( nodeConst16 * 14.0 );
float nodeConst27 = max( nodeVar75, 0.0 );
nodeVar89 = min( sqrt( ( ( nodeConst27 * nodeConst27 ) + nodeVar88 ) ), nodeVar74 );
float nodeConst28 = min( nodeVar74, 0.0 );
nodeVar90 = max( nodeVar75, ( - sqrt( ( ( nodeConst28 * nodeConst28 ) + nodeVar88 ) ) ) );
nodeVar91 = mix( 20.0, 4.0, smoothstep( 0.0, 0.25, ( nodeVar78 + min( ( nodeVar89 * nodeVar67 ), ( nodeVar90 * nodeVar67 ) ) ) ) );
nodeVar92 = ( nodeVar61 * nodeUniform28 );
nodeVar93 = ( nodeVar62 * nodeUniform28 );
nodeVar94 = ( nodeUniform35 * ( nodeVar62 / ( nodeUniform26 + nodeUniform30 ) ) );
nodeVar95 = vec3( 0.0, 0.0, 0.0 );
nodeVar96 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar97 = vec3( 0.0, 0.0, 0.0 );
nodeVar98 = vec3( 0.0, 0.0, 0.0 );
for ( int i = 0; i < int( ( ceil( nodeVar91 ) + 1.0 ) ); i ++ ) {
nodeVar99 = mix( nodeVar89, nodeVar90, min( ( float( i ) / nodeVar91 ), 1.0 ) );
nodeVar100 = ( vec4( ( nodeVar77 + ( ( nodeVar99 * nodeVar99 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar101 = ( exp( clamp( ( nodeVar100 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst29 = abs( nodeVar99 );
nodeVar102 = inversesqrt( ( ( nodeVar101 * nodeVar101 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst29 ) ) * vec4( nodeConst29 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar100, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar99 < 0.0 ) ) {
nodeVar103 = ( nodeVar82 - nodeVar102 );
} else {
nodeVar103 = nodeVar102;
}
nodeVar104 = ( nodeVar103 - nodeVar87 );
nodeVar105 = ( nodeVar77 + ( ( nodeVar99 * nodeVar99 ) * 0.5 ) );
nodeVar106 = ( nodeVar78 + ( nodeVar99 * nodeVar67 ) );
nodeVar107 = ( vec4( nodeVar105 ) - nodeUniform33 );
nodeVar108 = ( exp( clamp( ( nodeVar107 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst30 = abs( nodeVar106 );
nodeVar109 = inversesqrt( ( ( nodeVar108 * nodeVar108 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( nodeConst30 ) ) * vec4( nodeConst30 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar107, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar106 < 0.0 ) ) {
nodeVar110 = ( vec4( ( nodeVar105 - ( ( nodeVar106 * nodeVar106 ) * 0.5 ) ) ) - nodeUniform33 );
nodeVar111 = ( exp( clamp( ( nodeVar110 * nodeUniform25 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar109 = ( ( inversesqrt( ( ( nodeVar111 * nodeVar111 ) * ( ( ( ( ( nodeUniform34 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform34 * nodeUniform34 ) ) - ( ( min( nodeVar110, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar109 );
}
nodeVar112 = ( ( ( ( ( nodeUniform28 * ( ( nodeUniform29 * vec3( ( nodeVar109.x - nodeVar109.y ) ) ) + vec3( nodeVar109.y ) ) ) + ( nodeUniform35 * vec3( nodeVar109.w ) ) ) + ( nodeUniform31 * vec3( nodeVar109.z ) ) ) * nodeUniform36 ) + ( ( ( nodeUniform28 * ( ( nodeUniform29 * vec3( ( nodeVar104.x - nodeVar104.y ) ) ) + vec3( nodeVar104.y ) ) ) + ( nodeUniform35 * vec3( nodeVar104.w ) ) ) + ( nodeUniform31 * vec3( nodeVar104.z ) ) ) );
nodeVar113 = exp( ( - nodeVar112 ) );
nodeVar114 = max( ( nodeVar104 - nodeVar96 ), 0.0 );
nodeVar115 = ( nodeVar112 - nodeVar97 );
nodeVar95 = ( nodeVar95 + ( ( ( ( nodeVar92 * vec3( nodeVar114.x ) ) + ( nodeVar93 * vec3( nodeVar114.y ) ) ) + ( nodeVar94 * vec3( nodeVar114.w ) ) ) * ( ( nodeVar113 + nodeVar98 ) * inversesqrt( ( ( ( nodeVar115 * nodeVar115 ) * vec3( 0.85 ) ) + vec3( 4.0 ) ) ) ) ) );
nodeVar96 = nodeVar104;
nodeVar97 = nodeVar112;
nodeVar98 = nodeVar113;
}
nodeVar68 = ( nodeVar68 + ( nodeVar95 * vec3( nodeVar71 ) ) );
nodeVar69 = ( nodeVar69 + ( ( ( nodeUniform28 * ( ( nodeUniform29 * vec3( ( nodeVar96.x - nodeVar96.y ) ) ) + vec3( nodeVar96.y ) ) ) + ( nodeUniform35 * vec3( nodeVar96.w ) ) ) * vec3( nodeVar71 ) ) );
}
}
if ( ( nodeVar64.z > 0.0 ) ) {
nodeVar116 = clamp( ( ( 1.0 - ( ( ( dot( nodeVar0, nodeVar0 ) - 1.0 ) * 0.5 ) / nodeUniform19.w ) ) * 5.0 ), 0.0, 1.0 );
} else {
nodeVar116 = 1.0;
}
nodeVar117 = nodeVar116;
nodeVar60 = mix( nodeVar60, ( nodeVar68 * vec3( nodeVar117 ) ), nodeVar63 );
nodeVar59 = mix( nodeVar59, ( nodeVar69 * vec3( nodeVar117 ) ), nodeVar63 );
}
nodeVar118 = exp( ( - nodeVar59 ) );
nodeVar119 = ( nodeUniform37 * ( vec3( 1.0 ) - nodeVar118 ) );
float nodeConst31 = ( 1.0 - nodeVar52 );
nodeVar120 = ( ( ( nodeConst31 * nodeConst31 ) * nodeConst31 ) * nodeConst31 );
float nodeConst32 = ( nodeVar55 - ( ( nodeVar56 * nodeVar120 ) * 0.07 ) );
float nodeConst33 = clamp( ( nodeConst32 + 0.1 ), 0.0, 0.2 );
nodeVar121 = max( nodeConst32, ( ( nodeConst33 * nodeConst33 ) * 2.5 ) );
nodeVar122 = nodeUniform15;
nodeVar123 = mix( nodeUniform38.x, 1.0, nodeVar120 );
nodeVar124 = ( ( ( ( nodeVar60 + ( nodeVar119 * ( ( nodeUniform39 * vec3( nodeVar121 ) ) + ( nodeUniform21 * vec3( ( ( nodeVar121 / ( nodeVar121 + 0.35 ) ) * 0.6 ) ) ) ) ) ) * nodeVar122 ) + ( nodeVar119 * vec3( ( nodeUniform40 * 0.5 ) ) ) ) * vec3( nodeVar123 ) );
nodeVar125 = ( nodeVar123 * nodeUniform38.y );
nodeVar126 = ( nodeVar118 * ( ( nodeVar59 * vec3( 0.4 ) ) + vec3( 1.0 ) ) );
nodeVar127 = nodeVar124;
float nodeConst34 = ( nodeUniform23 * 4.0 );
if ( ( ( max( nodeVar127.x, max( nodeVar127.y, nodeVar127.z ) ) > 0.7 ) && ( nodeConst34 > 1.01 ) ) ) {
nodeVar128 = max( ( nodeVar127 - vec3( 0.7 ) ), 0.0 );
float nodeConst35 = ( nodeConst34 - 0.7 );
nodeVar127 = ( min( nodeVar127, 0.7 ) + ( ( nodeVar128 * ( ( nodeVar128 * vec3( ( 0.30000000000000004 / ( nodeConst35 * nodeConst35 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar128 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar44 = nodeVar127;
nodeVar45 = mix( vec3( 1.0, 1.0, 1.0 ), min( nodeVar126, ( nodeVar126.y + 0.04 ) ), nodeVar125 );
if ( ( ( ! nodeVar1 ) || ( nodeUniform41 < 1.0 ) ) ) {
nodeVar129 = nodeVar44;
nodeVar130 = ( nodeUniform32.w * ( 1.0 - nodeUniform42 ) );
nodeVar131 = clamp( ( ( ( nodeVar129 * nodeVar129 ) * vec3( ( nodeVar130 + 1.0 ) ) ) / ( ( nodeVar129 + vec3( nodeVar130 ) ) + vec3( 1e-9 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar132 = min( ( nodeVar131 * vec3( 12.92 ) ), max( ( ( pow( nodeVar131, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar133 = max( nodeVar132.x, max( nodeVar132.y, nodeVar132.z ) );
nodeVar43 = ( vec4( ( nodeVar132 / vec3( max( nodeVar133, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar133 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar134 = ( ( nodeVar5 * nodeVar45 ) + nodeVar44 );
vec3 nodeConst36 = ( nodeVar45 + nodeVar44 );
float nodeConst37 = max( nodeConst36.x, max( nodeConst36.y, nodeConst36.z ) );
if ( ( ( max( nodeVar134.x, max( nodeVar134.y, nodeVar134.z ) ) > 0.7 ) && ( nodeConst37 > 1.01 ) ) ) {
nodeVar135 = max( ( nodeVar134 - vec3( 0.7 ) ), 0.0 );
float nodeConst38 = ( nodeConst37 - 0.7 );
nodeVar134 = ( min( nodeVar134, 0.7 ) + ( ( nodeVar135 * ( ( nodeVar135 * vec3( ( 0.30000000000000004 / ( nodeConst38 * nodeConst38 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar135 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar136 = nodeVar134;
nodeVar137 = ( nodeUniform32.w * ( 1.0 - nodeUniform42 ) );
nodeVar138 = clamp( ( ( ( nodeVar136 * nodeVar136 ) * vec3( ( nodeVar137 + 1.0 ) ) ) / ( ( nodeVar136 + vec3( nodeVar137 ) ) + vec3( 1e-9 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar43 = mix( nodeVar43, vec4( min( ( nodeVar138 * vec3( 12.92 ) ), max( ( ( pow( nodeVar138, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform41 ) );
}
// result
fragColor = nodeVar43;
}
