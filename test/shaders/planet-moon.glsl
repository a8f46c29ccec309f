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
float nodeUniform7;
mat3 nodeUniform9;
float nodeUniform10;
vec3 nodeUniform11;
float nodeUniform12;
float nodeUniform13;
vec3 nodeUniform14;
vec3 nodeUniform15;
vec2 nodeUniform16;
vec3 nodeUniform17;
uint nodeUniform19;
vec3 nodeUniform20;
vec3 nodeUniform21;
vec2 nodeUniform22;
float nodeUniform23;
float nodeUniform24;
uint nodeUniform26;
uint nodeUniform28;
float nodeUniform29;
float nodeUniform30;
float nodeUniform31;
float nodeUniform32;
float nodeUniform33;
vec2 nodeUniform34;
float nodeUniform35;
float nodeUniform36;
vec3 nodeUniform37;
float nodeUniform38;
float nodeUniform39;
float nodeUniform40;
vec3 nodeUniform41;
float nodeUniform42;
float nodeUniform43;
float nodeUniform44;
vec4 nodeUniform45;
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
gl_Position = vec4( ( ( nodeConst1 * nodeUniform45.zw ) + nodeUniform45.xy ), 0.0, 1.0 );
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
float nodeUniform7;
mat3 nodeUniform9;
float nodeUniform10;
vec3 nodeUniform11;
float nodeUniform12;
float nodeUniform13;
vec3 nodeUniform14;
vec3 nodeUniform15;
vec2 nodeUniform16;
vec3 nodeUniform17;
uint nodeUniform19;
vec3 nodeUniform20;
vec3 nodeUniform21;
vec2 nodeUniform22;
float nodeUniform23;
float nodeUniform24;
uint nodeUniform26;
uint nodeUniform28;
float nodeUniform29;
float nodeUniform30;
float nodeUniform31;
float nodeUniform32;
float nodeUniform33;
vec2 nodeUniform34;
float nodeUniform35;
float nodeUniform36;
vec3 nodeUniform37;
float nodeUniform38;
float nodeUniform39;
float nodeUniform40;
vec3 nodeUniform41;
float nodeUniform42;
float nodeUniform43;
float nodeUniform44;
vec4 nodeUniform45;
};
uniform NodeBuffer_object_1 {
vec4 nodeUniform8[8];
};
uniform sampler2D nodeUniform18;
uniform sampler2D nodeUniform25;
uniform sampler2D nodeUniform27;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
bool nodeVar1;
float nodeVar2;
vec4 nodeVar3;
vec2 nodeVar4;
vec3 nodeVar5;
float nodeVar6;
float nodeVar7;
float nodeVar8;
float nodeVar9;
float nodeVar10;
vec2 nodeVar11;
vec3 nodeVar12;
float nodeVar13;
float nodeVar14;
float nodeVar15;
float nodeVar16;
float nodeVar17;
vec2 nodeVar18;
vec2 nodeVar19;
vec2 nodeVar20;
bool nodeVar21;
vec2 nodeVar22;
vec4 nodeVar23;
vec4 nodeVar24;
vec3 nodeVar25;
vec3 nodeVar26;
float nodeVar27;
vec2 nodeVar28;
vec3 nodeVar29;
vec3 nodeVar30;
float nodeVar31;
float nodeVar32;
vec3 nodeVar33;
vec3 nodeVar34;
vec2 nodeVar35;
vec3 nodeVar36;
vec2 nodeVar37;
vec3 nodeVar38;
vec2 nodeVar39;
vec3 nodeVar40;
vec3 nodeVar41;
vec2 nodeVar42;
vec2 nodeVar43;
vec2 nodeVar44;
vec2 nodeVar45;
vec2 nodeVar46;
vec2 nodeVar47;
bool nodeVar48;
vec2 nodeVar49;
vec4 nodeVar50;
vec4 nodeVar51;
vec2 nodeVar52;
vec2 nodeVar53;
bool nodeVar54;
vec2 nodeVar55;
vec4 nodeVar56;
vec4 nodeVar57;
vec3 nodeVar58;
vec3 nodeVar59;
vec3 nodeVar60;
float nodeVar61;
vec3 nodeVar62;
vec3 nodeVar63;
float nodeVar64;
float nodeVar65;
vec2 nodeVar66;
vec2 nodeVar67;
vec2 nodeVar68;
vec4 nodeVar69;
float nodeVar70;
vec2 nodeVar71;
float nodeVar72;
float nodeVar73;
float nodeVar74;
float nodeVar75;
float nodeVar76;
float nodeVar77;
vec2 nodeVar78;
vec2 nodeVar79;
vec2 nodeVar80;
vec4 nodeVar81;
vec2 nodeVar82;
vec2 nodeVar83;
vec2 nodeVar84;
vec4 nodeVar85;
vec2 nodeVar86;
vec2 nodeVar87;
vec2 nodeVar88;
vec4 nodeVar89;
vec2 nodeVar90;
vec2 nodeVar91;
vec2 nodeVar92;
vec4 nodeVar93;
vec3 nodeVar94;
vec3 nodeVar95;
vec3 nodeVar96;
vec4 nodeVar97;
vec3 nodeVar98;
float nodeVar99;
vec2 nodeVar100;
vec3 nodeVar101;
float nodeVar102;
float nodeVar103;
vec2 nodeVar104;
float nodeVar105;
float nodeVar106;
float nodeVar107;
vec4 nodeVar108;
vec4 nodeVar109;
float nodeVar110;
float nodeVar111;
vec3 nodeVar112;
float nodeVar113;
float nodeVar114;
float nodeVar115;
float nodeVar116;
float nodeVar117;
float nodeVar118;
float nodeVar119;
float nodeVar120;
float nodeVar121;
float nodeVar122;
float nodeVar123;
vec3 nodeVar124;
vec3 nodeVar125;
vec3 nodeVar126;
vec3 nodeVar127;
vec3 nodeVar128;
float nodeVar129;
vec3 nodeVar130;
vec3 nodeVar131;
vec3 nodeVar132;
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
nodeVar2 = 1.0;
for ( int i = 0; i < int( nodeUniform7 ); i ++ ) {
nodeVar3 = nodeUniform8[ i ];
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar4 = nodeVar0;
} else {
nodeVar4 = normalize( nodeVar0 );
}
vec3 nodeConst3 = ( ( nodeUniform9 * vec3( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( 1.0, nodeUniform10, 1.0 ) );
nodeVar5 = ( nodeVar3.xyz - nodeConst3 );
nodeVar6 = dot( nodeVar5, nodeUniform11 );
nodeVar7 = max( ( nodeVar6 * nodeUniform12 ), nodeUniform6 );
if ( ( nodeVar6 > 0.0 ) ) {
float nodeConst4 = ( nodeVar3.w / nodeVar7 );
nodeVar8 = ( 1.0 - ( ( 1.0 - smoothstep( abs( ( nodeVar3.w - nodeVar7 ) ), ( nodeVar3.w + nodeVar7 ), length( ( nodeVar5 - ( nodeUniform11 * vec3( nodeVar6 ) ) ) ) ) ) * min( ( nodeConst4 * nodeConst4 ), 1.0 ) ) );
} else {
nodeVar8 = 1.0;
}
nodeVar2 = ( nodeVar2 * nodeVar8 );
}
nodeVar9 = mix( nodeVar2, 1.0, nodeUniform13 );
nodeVar10 = 1.0;
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar11 = nodeVar0;
} else {
nodeVar11 = normalize( nodeVar0 );
}
vec3 nodeConst3 = ( ( nodeUniform9 * vec3( nodeVar11, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( 1.0, nodeUniform10, 1.0 ) );
nodeVar12 = ( nodeConst3 - nodeUniform14 );
float nodeConst5 = dot( nodeUniform11, nodeUniform15 );
if ( ( nodeConst5 < 0.0 ) ) {
nodeVar13 = min( nodeConst5, -0.0001 );
} else {
nodeVar13 = max( nodeConst5, 0.0001 );
}
nodeVar14 = nodeVar13;
nodeVar15 = ( ( - dot( nodeVar12, nodeUniform15 ) ) / nodeVar14 );
if ( ( min( nodeUniform16.y, nodeVar15 ) > 0.0 ) ) {
nodeVar16 = length( ( nodeVar12 + ( nodeUniform11 * vec3( nodeVar15 ) ) ) );
nodeVar17 = max( ( nodeVar15 * nodeUniform12 ), nodeUniform6 );
nodeVar18 = ( nodeUniform17.xy / vec2( ( nodeUniform16.y - nodeUniform16.x ) ) );
nodeVar19 = ( ( nodeVar18 * vec2( ( nodeVar16 - ( ( nodeUniform16.x + nodeUniform16.y ) * 0.5 ) ) ) ) + vec2( 0.5 ) );
nodeVar21 = bool( nodeUniform19 );
if ( nodeVar21 ) {
nodeVar22 = nodeVar19;
nodeVar20 = vec2( nodeVar22.x, 1.0 - nodeVar22.y );
} else {
nodeVar20 = nodeVar19;
}
nodeVar23 = textureGrad( nodeUniform18, nodeVar20, ( nodeVar18 * vec2( nodeVar17 ) ), ( nodeVar18 * vec2( nodeVar17 ) ) );
nodeVar24 = nodeVar23;
nodeVar10 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - ( ( nodeVar24.w * mix( 1.0, nodeVar24.x, nodeUniform17.z ) ) * ( clamp( ( ( ( nodeUniform16.y - nodeVar16 ) / nodeVar17 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( nodeUniform16.x - nodeVar16 ) / nodeVar17 ) + 0.5 ), 0.0, 1.0 ) ) ) ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar14 ) ) ) ) * 0.9 ) );
}
nodeVar25 = ( ( nodeUniform20 * vec3( nodeVar9 ) ) * vec3( mix( nodeVar10, 1.0, nodeUniform13 ) ) );
nodeVar26 = vec3( 0.0, 0.0, 0.0 );
nodeVar27 = 0.0;
float nodeConst6 = max( ( ( ( nodeUniform5 * 0.5 ) + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst6 * nodeConst6 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar28 = nodeVar0;
} else {
nodeVar28 = normalize( nodeVar0 );
}
nodeVar26 = vec3( nodeVar28, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar27 = 1.0;
if ( ( ! nodeVar1 ) ) {
vec2 nodeConst7 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar27 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform6 * length( ( ( nodeUniform0.xy * vec2( nodeConst7.x ) ) + ( nodeUniform0.zw * vec2( nodeConst7.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar29 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeVar27 > 0.0 ) ) {
nodeVar30 = ( nodeUniform9 * nodeVar26 );
nodeVar31 = sqrt( dot( nodeVar30.xz, nodeVar30.xz ) );
nodeVar32 = max( nodeVar31, 0.0001 );
nodeVar33 = normalize( vec3( ( nodeVar30.z + 1e-9 ), 0.0, ( - nodeVar30.x ) ) );
nodeVar34 = cross( nodeVar30, nodeVar33 );
nodeVar35 = fn( nodeVar30, nodeVar31, 1.0 );
vec2 nodeConst8 = ( ( nodeUniform0.xy * vec2( vec2( 1.0, 0.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 1.0, 0.0 ).y ) ) );
float nodeConst9 = max( nodeVar26.z, 0.0 );
vec2 nodeConst10 = ( - ( nodeVar26.xy * vec2( inversesqrt( max( ( nodeConst9 * nodeConst9 ), ( nodeUniform6 + nodeUniform5 ) ) ) ) ) );
nodeVar36 = ( nodeUniform9 * vec3( nodeConst8, dot( nodeConst8, nodeConst10 ) ) );
nodeVar37 = ( vec2( dot( nodeVar36, nodeVar33 ), dot( nodeVar36, nodeVar34 ) ) * vec2( nodeUniform6 ) );
vec2 nodeConst11 = ( ( nodeUniform0.xy * vec2( vec2( 0.0, 1.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 0.0, 1.0 ).y ) ) );
nodeVar38 = ( nodeUniform9 * vec3( nodeConst11, dot( nodeConst11, nodeConst10 ) ) );
nodeVar39 = ( vec2( dot( nodeVar38, nodeVar33 ), dot( nodeVar38, nodeVar34 ) ) * vec2( nodeUniform6 ) );
nodeVar40 = vec3( dot( nodeUniform11, nodeVar33 ), dot( nodeUniform11, nodeVar34 ), dot( nodeUniform11, nodeVar30 ) );
nodeVar41 = vec3( dot( nodeUniform21, nodeVar33 ), dot( nodeUniform21, nodeVar34 ), dot( nodeUniform21, nodeVar30 ) );
nodeVar42 = vec2( ( ( nodeVar35.x * nodeUniform22.x ) + nodeUniform23 ), clamp( ( ( - ( nodeVar35.y * nodeUniform22.y ) ) + 0.5 ), nodeUniform24, ( 1.0 - nodeUniform24 ) ) );
nodeVar43 = ( nodeUniform22 * vec2( ( 1.0 / max( nodeVar32, 0.125 ) ), -1.0 ) );
nodeVar44 = ( nodeVar37 * nodeVar43 );
nodeVar45 = ( nodeVar39 * nodeVar43 );
nodeVar46 = nodeVar42;
nodeVar48 = bool( nodeUniform26 );
if ( nodeVar48 ) {
nodeVar49 = nodeVar46;
nodeVar47 = vec2( nodeVar49.x, 1.0 - nodeVar49.y );
} else {
nodeVar47 = nodeVar46;
}
nodeVar50 = textureGrad( nodeUniform25, nodeVar47, nodeVar44, nodeVar45 );
nodeVar51 = nodeVar50;
nodeVar52 = nodeVar42;
nodeVar54 = bool( nodeUniform28 );
if ( nodeVar54 ) {
nodeVar55 = nodeVar52;
nodeVar53 = vec2( nodeVar55.x, 1.0 - nodeVar55.y );
} else {
nodeVar53 = nodeVar52;
}
float nodeConst12 = ( 1.0 - dot( nodeVar30, nodeUniform21 ) );
nodeVar56 = textureLod( nodeUniform27, nodeVar53, ( ( ( ( ( nodeConst12 * nodeConst12 ) * nodeConst12 ) * nodeConst12 ) * 2.0 ) + nodeUniform29 ) );
nodeVar57 = nodeVar56;
nodeVar58 = nodeVar51.xyz;
nodeVar59 = normalize( vec3( ( - ( vec4( nodeVar57.x, ( nodeVar57.yz * nodeVar43 ), nodeVar57.w ).yz * vec2( nodeUniform30 ) ) ), 1.0 ) );
nodeVar60 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeUniform31 > 0.0 ) ) {
nodeVar61 = mix( 1.0, sqrt( max( nodeVar41.z, 0.0 ) ), nodeUniform31 );
} else {
nodeVar61 = 1.0;
}
nodeVar62 = ( nodeVar25 * vec3( nodeVar61 ) );
if ( ( ( nodeVar40.z < 0.4 ) && ( ( nodeUniform32 * nodeUniform33 ) > 0.0 ) ) ) {
float nodeConst13 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar40.z ) );
nodeVar63 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst13 * nodeConst13 ) * ( min( nodeUniform32, 1.0 ) * 0.4 ) ) * nodeUniform33 ) * -2.0 ) ) ) );
} else {
nodeVar63 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar62 = ( nodeVar62 * nodeVar63 );
float nodeConst14 = dot( nodeVar59, nodeVar40 );
float nodeConst15 = clamp( ( nodeConst14 + nodeUniform34.x ), 0.0, ( nodeUniform34.x * 2.0 ) );
float nodeConst16 = max( dot( nodeVar59, nodeVar40 ), 0.0 );
nodeVar64 = mix( max( nodeConst14, ( ( nodeConst15 * nodeConst15 ) * nodeUniform34.y ) ), ( ( nodeConst16 * 2.0 ) / max( ( nodeConst16 + max( max( dot( nodeVar59, nodeVar41 ), ( nodeVar41.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar40, nodeVar41 ) ) ) );
nodeVar65 = 1.0;
if ( ( ( nodeVar64 > 0.0 ) && ( ( nodeUniform35 > 0.0 ) && ( nodeVar40.z < 0.18 ) ) ) ) {
nodeVar66 = nodeVar42;
if ( nodeVar54 ) {
nodeVar68 = nodeVar66;
nodeVar67 = vec2( nodeVar68.x, 1.0 - nodeVar68.y );
} else {
nodeVar67 = nodeVar66;
}
nodeVar69 = textureLod( nodeUniform27, nodeVar67, round( nodeUniform29 ) );
nodeVar70 = nodeVar69.x;
nodeVar71 = normalize( nodeVar40.xy );
nodeVar72 = ( nodeUniform35 * ( ( max( nodeVar40.z, 0.0 ) * -3.0 ) + 1.0 ) );
nodeVar73 = ( nodeUniform36 / nodeVar72 );
nodeVar74 = ( nodeVar72 * 0.07 );
nodeVar75 = ( nodeVar72 * 0.2 );
nodeVar76 = ( nodeVar72 * 0.48 );
nodeVar77 = ( nodeVar72 * 1.0 );
nodeVar78 = ( nodeVar42 + ( ( nodeVar71 * vec2( nodeVar74 ) ) * nodeVar43 ) );
if ( nodeVar54 ) {
nodeVar80 = nodeVar78;
nodeVar79 = vec2( nodeVar80.x, 1.0 - nodeVar80.y );
} else {
nodeVar79 = nodeVar78;
}
nodeVar81 = textureLod( nodeUniform27, nodeVar79, round( nodeUniform29 ) );
nodeVar82 = ( nodeVar42 + ( ( nodeVar71 * vec2( nodeVar75 ) ) * nodeVar43 ) );
if ( nodeVar54 ) {
nodeVar84 = nodeVar82;
nodeVar83 = vec2( nodeVar84.x, 1.0 - nodeVar84.y );
} else {
nodeVar83 = nodeVar82;
}
nodeVar85 = textureLod( nodeUniform27, nodeVar83, round( nodeUniform29 ) );
nodeVar86 = ( nodeVar42 + ( ( nodeVar71 * vec2( nodeVar76 ) ) * nodeVar43 ) );
if ( nodeVar54 ) {
nodeVar88 = nodeVar86;
nodeVar87 = vec2( nodeVar88.x, 1.0 - nodeVar88.y );
} else {
nodeVar87 = nodeVar86;
}
nodeVar89 = textureLod( nodeUniform27, nodeVar87, round( nodeUniform29 ) );
nodeVar90 = ( nodeVar42 + ( ( nodeVar71 * vec2( nodeVar77 ) ) * nodeVar43 ) );
if ( nodeVar54 ) {
nodeVar92 = nodeVar90;
nodeVar91 = vec2( nodeVar92.x, 1.0 - nodeVar92.y );
} else {
nodeVar91 = nodeVar90;
}
nodeVar93 = textureLod( nodeUniform27, nodeVar91, round( nodeUniform29 ) );
float nodeConst17 = min( nodeUniform32, 1.0 );
nodeVar65 = ( nodeVar65 * mix( mix( smoothstep( -1.0, 1.0, ( ( nodeVar40.z - max( max( max( ( ( ( ( nodeVar81.x - nodeVar70 ) * nodeVar73 ) * 14.285714285714285 ) - ( nodeVar74 * 0.5 ) ), ( ( ( ( nodeVar85.x - nodeVar70 ) * nodeVar73 ) * 5.0 ) - ( nodeVar75 * 0.5 ) ) ), ( ( ( ( nodeVar89.x - nodeVar70 ) * nodeVar73 ) * 2.0833333333333335 ) - ( nodeVar76 * 0.5 ) ) ), ( ( ( ( nodeVar93.x - nodeVar70 ) * nodeVar73 ) * 1.0 ) - ( nodeVar77 * 0.5 ) ) ) ) / ( ( nodeConst17 * 0.03 ) + 0.014 ) ) ), 1.0, max( smoothstep( 0.12, 0.18, nodeVar40.z ), ( ( nodeConst17 * smoothstep( -0.13, 0.0, nodeVar40.z ) ) * 0.3 ) ) ), 1.0, nodeUniform13 ) );
}
nodeVar94 = ( nodeVar62 * vec3( nodeVar65 ) );
nodeVar95 = ( ( ( ( nodeVar58 * vec3( nodeVar64 ) ) * nodeVar94 ) + ( nodeVar58 * nodeUniform37 ) ) + nodeVar60 );
if ( ( ( max( nodeVar95.x, max( nodeVar95.y, nodeVar95.z ) ) > 0.7 ) && ( nodeUniform38 > 1.01 ) ) ) {
nodeVar96 = max( ( nodeVar95 - vec3( 0.7 ) ), 0.0 );
float nodeConst18 = ( nodeUniform38 - 0.7 );
nodeVar95 = ( min( nodeVar95, 0.7 ) + ( ( nodeVar96 * ( ( nodeVar96 * vec3( ( 0.30000000000000004 / ( nodeConst18 * nodeConst18 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar96 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar29 = nodeVar95;
}
nodeVar97 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar98 = vec3( 0.0, 0.0, 0.0 );
nodeVar99 = 1.0;
float nodeConst19 = max( ( ( nodeUniform39 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform32 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst19 * nodeConst19 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar100 = nodeVar0;
} else {
nodeVar100 = normalize( nodeVar0 );
}
nodeVar101 = ( nodeUniform9 * vec3( nodeVar100, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar102 = clamp( dot( nodeVar101, nodeUniform21 ), 0.0, 1.0 );
nodeVar103 = dot( nodeVar101, nodeUniform11 );
nodeVar104 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar105 = length( nodeVar0 );
nodeVar106 = clamp( ( ( nodeVar105 - 1.0 ) / max( ( nodeUniform39 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar104 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar106 ) ) );
float nodeConst20 = ( 1.0 - nodeVar106 );
nodeVar104.x = ( nodeVar104.x * ( ( nodeConst20 * nodeConst20 ) * nodeConst20 ) );
}
nodeVar107 = ( ( ( nodeUniform40 / ( ( nodeVar102 * nodeVar102 ) + ( nodeUniform40 * 0.4 ) ) ) * nodeUniform32 ) * nodeVar104.x );
nodeVar108 = ( vec4( nodeUniform41, 1.0 ) * vec4( nodeVar107 ) );
nodeVar109 = ( nodeVar108 * ( ( nodeVar108 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar107 > 0.25 ) ) {
nodeVar109 = ( vec4( 1.0 ) - exp( ( - nodeVar108 ) ) );
}
nodeVar110 = ( 1.0 - ( nodeVar109.w * 0.8 ) );
float nodeConst21 = ( 1.0 - nodeVar102 );
nodeVar111 = ( ( nodeConst21 * nodeConst21 ) * nodeConst21 );
nodeVar112 = ( nodeVar109.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar111 ), 0.8, nodeVar103 ) ) );
nodeVar113 = nodeVar103;
nodeVar114 = ( nodeVar104.y * mix( 0.22, 1.0, nodeVar111 ) );
nodeVar115 = ( - dot( nodeUniform11, nodeUniform21 ) );
if ( ( nodeVar115 > 0.0 ) ) {
nodeVar116 = ( ( ( ( nodeVar115 * nodeVar115 ) * nodeVar115 ) * nodeVar115 ) * nodeVar111 );
nodeVar117 = ( nodeVar107 * nodeVar104.y );
nodeVar118 = smoothstep( 0.86, 0.96, nodeVar115 );
nodeVar119 = ( nodeVar118 * smoothstep( 4.0, 14.0, ( nodeUniform39 / nodeUniform6 ) ) );
nodeVar120 = ( nodeUniform42 * nodeVar118 );
float nodeConst22 = ( ( max( ( ( ( 1.0 - ( nodeVar102 * nodeVar102 ) ) + ( ( 1.0 - ( nodeVar115 * nodeVar115 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar103 + ( nodeVar102 * nodeVar115 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar120 ) ) + 1.0 );
nodeVar121 = ( ( 1.0 / ( nodeConst22 * nodeConst22 ) ) * nodeVar116 );
nodeVar112 = ( nodeVar112 + ( nodeVar109.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar103 ) * nodeVar116 ) * max( smoothstep( 0.05, 1.0, nodeVar107 ), ( 1.0 - nodeVar104.x ) ) ) * 0.56 ) + ( nodeVar121 * 1.1 ) ) ) ) );
nodeVar112 = ( nodeVar112 + vec3( ( ( ( ( nodeVar117 / ( nodeVar117 + 0.6 ) ) * nodeVar121 ) * smoothstep( 0.1, 1.2, nodeVar107 ) ) * 2.4 ) ) );
nodeVar122 = ( length( nodeVar0 ) - 1.0 );
nodeVar123 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar122 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar119 );
nodeVar112 = ( nodeVar112 * vec3( ( nodeVar123 * mix( 1.0, ( sqrt( nodeVar121 ) + 0.16 ), nodeVar120 ) ) ) );
nodeVar110 = ( nodeVar110 * mix( 1.0, mix( 0.12, 0.05, nodeVar120 ), ( smoothstep( 0.1, 0.4, nodeVar111 ) * nodeVar119 ) ) );
nodeVar114 = ( nodeVar114 * ( ( nodeVar116 * ( ( ( min( nodeVar107, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar121 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar113 = ( nodeVar113 - ( nodeVar116 * 0.42 ) );
}
if ( ( nodeVar113 < 0.4 ) ) {
float nodeConst23 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar113 ) );
nodeVar124 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst23 * nodeConst23 ) * nodeVar114 ) * nodeUniform33 ) * -2.0 ) ) ) );
nodeVar112 = ( mix( nodeVar112, vec3( max( nodeVar112.x, max( nodeVar112.y, nodeVar112.z ) ), ( nodeVar112.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar124.z ) * nodeVar111 ) ) * nodeVar124 );
}
nodeVar125 = ( ( nodeVar112 * nodeVar25 ) + ( nodeVar109.xyz * vec3( nodeUniform43 ) ) );
float nodeConst24 = ( nodeUniform38 * 4.0 );
if ( ( ( max( nodeVar125.x, max( nodeVar125.y, nodeVar125.z ) ) > 0.7 ) && ( nodeConst24 > 1.01 ) ) ) {
nodeVar126 = max( ( nodeVar125 - vec3( 0.7 ) ), 0.0 );
float nodeConst25 = ( nodeConst24 - 0.7 );
nodeVar125 = ( min( nodeVar125, 0.7 ) + ( ( nodeVar126 * ( ( nodeVar126 * vec3( ( 0.30000000000000004 / ( nodeConst25 * nodeConst25 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar126 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar98 = nodeVar125;
nodeVar99 = nodeVar110;
if ( ( ( ! nodeVar1 ) || ( nodeUniform44 < 1.0 ) ) ) {
nodeVar127 = clamp( nodeVar98, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar128 = min( ( nodeVar127 * vec3( 12.92 ) ), max( ( ( pow( nodeVar127, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar129 = max( nodeVar128.x, max( nodeVar128.y, nodeVar128.z ) );
nodeVar97 = ( vec4( ( nodeVar128 / vec3( max( nodeVar129, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar129 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar27 > 0.0 ) ) {
nodeVar130 = ( ( nodeVar29 * vec3( nodeVar99 ) ) + nodeVar98 );
float nodeConst26 = ( nodeVar99 + max( nodeVar98.x, max( nodeVar98.y, nodeVar98.z ) ) );
if ( ( ( max( nodeVar130.x, max( nodeVar130.y, nodeVar130.z ) ) > 0.7 ) && ( nodeConst26 > 1.01 ) ) ) {
nodeVar131 = max( ( nodeVar130 - vec3( 0.7 ) ), 0.0 );
float nodeConst27 = ( nodeConst26 - 0.7 );
nodeVar130 = ( min( nodeVar130, 0.7 ) + ( ( nodeVar131 * ( ( nodeVar131 * vec3( ( 0.30000000000000004 / ( nodeConst27 * nodeConst27 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar131 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar132 = clamp( nodeVar130, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar97 = mix( nodeVar97, vec4( min( ( nodeVar132 * vec3( 12.92 ) ), max( ( ( pow( nodeVar132, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar27 * nodeUniform44 ) );
}
// result
fragColor = nodeVar97;
}
