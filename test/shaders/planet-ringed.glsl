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
vec2 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
float nodeUniform18;
uint nodeUniform20;
vec3 nodeUniform21;
float nodeUniform22;
float nodeUniform23;
float nodeUniform24;
vec3 nodeUniform25;
vec2 nodeUniform26;
vec4 nodeUniform28;
uint nodeUniform29;
vec2 nodeUniform30;
vec3 nodeUniform31;
vec3 nodeUniform32;
float nodeUniform33;
float nodeUniform34;
float nodeUniform35;
vec3 nodeUniform36;
float nodeUniform37;
float nodeUniform38;
float nodeUniform39;
vec4 nodeUniform40;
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
gl_Position = vec4( ( ( nodeConst1 * nodeUniform40.zw ) + nodeUniform40.xy ), 0.0, 1.0 );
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
vec2 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
float nodeUniform18;
uint nodeUniform20;
vec3 nodeUniform21;
float nodeUniform22;
float nodeUniform23;
float nodeUniform24;
vec3 nodeUniform25;
vec2 nodeUniform26;
vec4 nodeUniform28;
uint nodeUniform29;
vec2 nodeUniform30;
vec3 nodeUniform31;
vec3 nodeUniform32;
float nodeUniform33;
float nodeUniform34;
float nodeUniform35;
vec3 nodeUniform36;
float nodeUniform37;
float nodeUniform38;
float nodeUniform39;
vec4 nodeUniform40;
};
uniform NodeBuffer_object_1 {
vec4 nodeUniform8[8];
};
uniform sampler2D nodeUniform19;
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
vec3 nodeVar10;
float nodeVar11;
vec2 nodeVar12;
vec3 nodeVar13;
vec3 nodeVar14;
vec3 nodeVar15;
vec3 nodeVar16;
float nodeVar17;
float nodeVar18;
vec3 nodeVar19;
vec3 nodeVar20;
vec2 nodeVar21;
vec3 nodeVar22;
vec2 nodeVar23;
vec3 nodeVar24;
vec2 nodeVar25;
vec3 nodeVar26;
vec3 nodeVar27;
vec2 nodeVar28;
vec2 nodeVar29;
vec2 nodeVar30;
vec2 nodeVar31;
vec2 nodeVar32;
vec2 nodeVar33;
vec2 nodeVar34;
vec2 nodeVar35;
vec2 nodeVar36;
vec2 nodeVar37;
bool nodeVar38;
vec2 nodeVar39;
vec4 nodeVar40;
vec2 nodeVar41;
vec2 nodeVar42;
vec2 nodeVar43;
vec4 nodeVar44;
vec4 nodeVar45;
vec3 nodeVar46;
vec3 nodeVar47;
vec3 nodeVar48;
float nodeVar49;
vec3 nodeVar50;
vec3 nodeVar51;
float nodeVar52;
float nodeVar53;
float nodeVar54;
float nodeVar55;
vec2 nodeVar56;
vec2 nodeVar57;
bool nodeVar58;
vec2 nodeVar59;
vec4 nodeVar60;
vec4 nodeVar61;
float nodeVar62;
float nodeVar63;
float nodeVar64;
vec3 nodeVar65;
float nodeVar66;
float nodeVar67;
vec3 nodeVar68;
vec3 nodeVar69;
vec4 nodeVar70;
vec3 nodeVar71;
float nodeVar72;
vec2 nodeVar73;
vec3 nodeVar74;
float nodeVar75;
float nodeVar76;
vec2 nodeVar77;
float nodeVar78;
float nodeVar79;
float nodeVar80;
vec4 nodeVar81;
vec4 nodeVar82;
float nodeVar83;
float nodeVar84;
vec3 nodeVar85;
float nodeVar86;
float nodeVar87;
float nodeVar88;
float nodeVar89;
float nodeVar90;
float nodeVar91;
float nodeVar92;
float nodeVar93;
float nodeVar94;
float nodeVar95;
float nodeVar96;
vec3 nodeVar97;
vec3 nodeVar98;
vec3 nodeVar99;
vec3 nodeVar100;
vec3 nodeVar101;
float nodeVar102;
vec3 nodeVar103;
vec3 nodeVar104;
vec3 nodeVar105;
vec3 nodeVar106;
float nodeVar107;
float nodeVar108;
vec3 nodeVar109;
float nodeVar110;
float nodeVar111;
float nodeVar112;
vec3 nodeVar113;
float nodeVar114;
float nodeVar115;
float nodeVar116;
vec2 nodeVar117;
vec2 nodeVar118;
vec2 nodeVar119;
vec4 nodeVar120;
vec4 nodeVar121;
vec4 nodeVar122;
float nodeVar123;
float nodeVar124;
float nodeVar125;
vec3 nodeVar126;
vec4 nodeVar127;
vec4 nodeVar128;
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
nodeVar5 = ( nodeVar3.xyz - ( ( nodeUniform9 * vec3( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( 1.0, nodeUniform10, 1.0 ) ) );
nodeVar6 = dot( nodeVar5, nodeUniform11 );
nodeVar7 = max( ( nodeVar6 * nodeUniform12 ), nodeUniform6 );
if ( ( nodeVar6 > 0.0 ) ) {
float nodeConst3 = ( nodeVar3.w / nodeVar7 );
nodeVar8 = ( 1.0 - ( ( 1.0 - smoothstep( abs( ( nodeVar3.w - nodeVar7 ) ), ( nodeVar3.w + nodeVar7 ), length( ( nodeVar5 - ( nodeUniform11 * vec3( nodeVar6 ) ) ) ) ) ) * min( ( nodeConst3 * nodeConst3 ), 1.0 ) ) );
} else {
nodeVar8 = 1.0;
}
nodeVar2 = ( nodeVar2 * nodeVar8 );
}
nodeVar9 = mix( nodeVar2, 1.0, nodeUniform13 );
nodeVar10 = vec3( 0.0, 0.0, 0.0 );
nodeVar11 = 0.0;
float nodeConst4 = max( ( ( ( nodeUniform5 * 0.5 ) + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst4 * nodeConst4 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar12 = nodeVar0;
} else {
nodeVar12 = normalize( nodeVar0 );
}
nodeVar10 = vec3( nodeVar12, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar11 = 1.0;
if ( ( ! nodeVar1 ) ) {
vec2 nodeConst5 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar11 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform6 * length( ( ( nodeUniform0.xy * vec2( nodeConst5.x ) ) + ( nodeUniform0.zw * vec2( nodeConst5.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar13 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeVar11 > 0.0 ) ) {
nodeVar14 = ( nodeUniform9 * nodeVar10 );
nodeVar15 = normalize( ( nodeVar14 * vec3( 1.0, nodeUniform10, 1.0 ) ) );
nodeVar16 = normalize( ( nodeVar14 * vec3( nodeUniform10, 1.0, nodeUniform10 ) ) );
nodeVar17 = sqrt( dot( nodeVar15.xz, nodeVar15.xz ) );
nodeVar18 = max( nodeVar17, 0.0001 );
nodeVar19 = normalize( vec3( ( nodeVar16.z + 1e-9 ), 0.0, ( - nodeVar16.x ) ) );
nodeVar20 = cross( nodeVar16, nodeVar19 );
nodeVar21 = fn( nodeVar15, nodeVar17, 1.0 );
vec2 nodeConst6 = ( ( nodeUniform0.xy * vec2( vec2( 1.0, 0.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 1.0, 0.0 ).y ) ) );
float nodeConst7 = max( nodeVar10.z, 0.0 );
vec2 nodeConst8 = ( - ( nodeVar10.xy * vec2( inversesqrt( max( ( nodeConst7 * nodeConst7 ), ( nodeUniform6 + nodeUniform5 ) ) ) ) ) );
nodeVar22 = ( nodeUniform9 * vec3( nodeConst6, dot( nodeConst6, nodeConst8 ) ) );
nodeVar23 = ( vec2( dot( nodeVar22, nodeVar19 ), dot( nodeVar22, nodeVar20 ) ) * vec2( nodeUniform6 ) );
vec2 nodeConst9 = ( ( nodeUniform0.xy * vec2( vec2( 0.0, 1.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 0.0, 1.0 ).y ) ) );
nodeVar24 = ( nodeUniform9 * vec3( nodeConst9, dot( nodeConst9, nodeConst8 ) ) );
nodeVar25 = ( vec2( dot( nodeVar24, nodeVar19 ), dot( nodeVar24, nodeVar20 ) ) * vec2( nodeUniform6 ) );
nodeVar26 = vec3( dot( nodeUniform11, nodeVar19 ), dot( nodeUniform11, nodeVar20 ), dot( nodeUniform11, nodeVar16 ) );
nodeVar27 = vec3( dot( nodeUniform14, nodeVar19 ), dot( nodeUniform14, nodeVar20 ), dot( nodeUniform14, nodeVar16 ) );
nodeVar28 = vec2( ( ( nodeVar21.x * nodeUniform15.x ) + nodeUniform16 ), clamp( ( ( - ( nodeVar21.y * nodeUniform15.y ) ) + 0.5 ), nodeUniform17, ( 1.0 - nodeUniform17 ) ) );
nodeVar29 = ( nodeUniform15 * vec2( ( 1.0 / max( nodeVar18, 0.125 ) ), -1.0 ) );
nodeVar30 = ( nodeVar23 * nodeVar29 );
nodeVar31 = ( nodeVar25 * nodeVar29 );
nodeVar32 = vec2( ( ( nodeVar21.x * nodeUniform15.x ) + ( nodeUniform16 - nodeUniform18 ) ), clamp( ( ( - ( nodeVar21.y * nodeUniform15.y ) ) + 0.5 ), nodeUniform17, ( 1.0 - nodeUniform17 ) ) );
nodeVar33 = ( nodeUniform15 * vec2( ( 1.0 / max( nodeVar18, 0.125 ) ), -1.0 ) );
nodeVar34 = ( nodeVar23 * nodeVar33 );
nodeVar35 = ( nodeVar25 * nodeVar33 );
nodeVar36 = nodeVar28;
nodeVar38 = bool( nodeUniform20 );
if ( nodeVar38 ) {
nodeVar39 = nodeVar36;
nodeVar37 = vec2( nodeVar39.x, 1.0 - nodeVar39.y );
} else {
nodeVar37 = nodeVar36;
}
nodeVar40 = textureGrad( nodeUniform19, nodeVar37, nodeVar30, nodeVar31 );
nodeVar41 = nodeVar32;
if ( nodeVar38 ) {
nodeVar43 = nodeVar41;
nodeVar42 = vec2( nodeVar43.x, 1.0 - nodeVar43.y );
} else {
nodeVar42 = nodeVar41;
}
nodeVar44 = textureGrad( nodeUniform19, nodeVar42, nodeVar34, nodeVar35 );
nodeVar45 = mix( nodeVar40, nodeVar44, smoothstep( -0.2, 0.2, sin( ( ( nodeVar21.y - -0.165 ) * 10.005072145190423 ) ) ) );
nodeVar46 = nodeVar45.xyz;
nodeVar47 = vec3( 0.0, 0.0, 1.0 );
nodeVar48 = vec3( 0.0, 0.0, 0.0 );
vec3 nodeConst10 = ( nodeUniform21 * vec3( nodeVar9 ) );
if ( ( nodeUniform22 > 0.0 ) ) {
nodeVar49 = mix( 1.0, sqrt( max( nodeVar27.z, 0.0 ) ), nodeUniform22 );
} else {
nodeVar49 = 1.0;
}
nodeVar50 = ( nodeConst10 * vec3( nodeVar49 ) );
if ( ( ( nodeVar26.z < 0.4 ) && ( ( nodeUniform23 * nodeUniform24 ) > 0.0 ) ) ) {
float nodeConst11 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar26.z ) );
nodeVar51 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst11 * nodeConst11 ) * ( min( nodeUniform23, 1.0 ) * 0.4 ) ) * nodeUniform24 ) * -2.0 ) ) ) );
} else {
nodeVar51 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar50 = ( nodeVar50 * nodeVar51 );
if ( ( nodeUniform25.y < 0.0 ) ) {
nodeVar52 = min( nodeUniform25.y, -0.0001 );
} else {
nodeVar52 = max( nodeUniform25.y, 0.0001 );
}
nodeVar53 = nodeVar52;
nodeVar54 = ( ( - nodeVar14.y ) / nodeVar53 );
float nodeConst12 = length( ( nodeVar14 + ( nodeUniform25 * vec3( nodeVar54 ) ) ) );
float nodeConst13 = ( nodeUniform26.y - nodeUniform26.x );
nodeVar55 = ( ( ( nodeConst12 - nodeUniform26.x ) / nodeConst13 ) - 0.5 );
nodeVar56 = ( ( nodeUniform28.xy * vec2( nodeVar55 ) ) + vec2( 0.5 ) );
nodeVar58 = bool( nodeUniform29 );
if ( nodeVar58 ) {
nodeVar59 = nodeVar56;
nodeVar57 = vec2( nodeVar59.x, 1.0 - nodeVar59.y );
} else {
nodeVar57 = nodeVar56;
}
float nodeConst14 = ( ( ( nodeUniform6 * 1.5 ) / abs( nodeVar53 ) ) + 0.012 );
float nodeConst15 = ( nodeConst14 / nodeConst13 );
nodeVar60 = textureGrad( nodeUniform27, nodeVar57, ( nodeUniform28.xy * vec2( nodeConst15 ) ), ( nodeUniform28.xy * vec2( nodeConst15 ) ) );
nodeVar61 = nodeVar60;
if ( ( nodeVar54 > 0.0 ) ) {
nodeVar62 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - vec4( nodeVar61.xyz, ( nodeVar61.w * ( clamp( ( ( ( nodeUniform26.y - nodeConst12 ) / nodeConst14 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( nodeUniform26.x - nodeConst12 ) / nodeConst14 ) + 0.5 ), 0.0, 1.0 ) ) ) ).w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeUniform11.y ) ) ) ) * 0.9 ) );
} else {
nodeVar62 = 1.0;
}
nodeVar50 = ( nodeVar50 * vec3( mix( nodeVar62, 1.0, nodeUniform13 ) ) );
float nodeConst16 = dot( nodeVar47, nodeVar26 );
float nodeConst17 = clamp( ( nodeConst16 + nodeUniform30.x ), 0.0, ( nodeUniform30.x * 2.0 ) );
nodeVar63 = max( nodeConst16, ( ( nodeConst17 * nodeConst17 ) * nodeUniform30.y ) );
nodeVar64 = 1.0;
nodeVar65 = ( nodeVar50 * vec3( nodeVar64 ) );
nodeVar66 = 0.0;
if ( ( nodeVar26.z < 0.2 ) ) {
float nodeConst18 = ( 1.0 - ( nodeVar14.y * nodeVar14.y ) );
if ( ( ( nodeVar14.y * nodeUniform11.y ) > 0.0 ) ) {
nodeVar67 = 1.0;
} else {
nodeVar67 = 0.3;
}
nodeVar66 = ( ( ( ( ( abs( nodeVar14.y ) * ( nodeConst18 * nodeConst18 ) ) * nodeVar67 ) * sqrt( abs( nodeUniform11.y ) ) ) * ( 1.0 - smoothstep( 0.0, 0.2, nodeVar26.z ) ) ) * 0.11 );
}
nodeVar68 = ( ( ( ( nodeVar46 * vec3( nodeVar63 ) ) * nodeVar65 ) + ( nodeVar46 * ( nodeUniform31 + ( ( nodeUniform32 * nodeUniform21 ) * vec3( nodeVar66 ) ) ) ) ) + nodeVar48 );
if ( ( ( max( nodeVar68.x, max( nodeVar68.y, nodeVar68.z ) ) > 0.7 ) && ( nodeUniform33 > 1.01 ) ) ) {
nodeVar69 = max( ( nodeVar68 - vec3( 0.7 ) ), 0.0 );
float nodeConst19 = ( nodeUniform33 - 0.7 );
nodeVar68 = ( min( nodeVar68, 0.7 ) + ( ( nodeVar69 * ( ( nodeVar69 * vec3( ( 0.30000000000000004 / ( nodeConst19 * nodeConst19 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar69 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar13 = nodeVar68;
}
nodeVar70 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar71 = vec3( 0.0, 0.0, 0.0 );
nodeVar72 = 1.0;
float nodeConst20 = max( ( ( nodeUniform34 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform23 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst20 * nodeConst20 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar73 = nodeVar0;
} else {
nodeVar73 = normalize( nodeVar0 );
}
nodeVar74 = normalize( ( ( nodeUniform9 * vec3( nodeVar73, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( nodeUniform10, 1.0, nodeUniform10 ) ) );
nodeVar75 = clamp( dot( nodeVar74, nodeUniform14 ), 0.0, 1.0 );
nodeVar76 = dot( nodeVar74, nodeUniform11 );
nodeVar77 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar78 = length( nodeVar0 );
nodeVar79 = clamp( ( ( nodeVar78 - 1.0 ) / max( ( nodeUniform34 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar77 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar79 ) ) );
float nodeConst21 = ( 1.0 - nodeVar79 );
nodeVar77.x = ( nodeVar77.x * ( ( nodeConst21 * nodeConst21 ) * nodeConst21 ) );
}
nodeVar80 = ( ( ( nodeUniform35 / ( ( nodeVar75 * nodeVar75 ) + ( nodeUniform35 * 0.4 ) ) ) * nodeUniform23 ) * nodeVar77.x );
nodeVar81 = ( vec4( nodeUniform36, 1.0 ) * vec4( nodeVar80 ) );
nodeVar82 = ( nodeVar81 * ( ( nodeVar81 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar80 > 0.25 ) ) {
nodeVar82 = ( vec4( 1.0 ) - exp( ( - nodeVar81 ) ) );
}
nodeVar83 = ( 1.0 - ( nodeVar82.w * 0.8 ) );
float nodeConst22 = ( 1.0 - nodeVar75 );
nodeVar84 = ( ( nodeConst22 * nodeConst22 ) * nodeConst22 );
nodeVar85 = ( nodeVar82.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar84 ), 0.8, nodeVar76 ) ) );
nodeVar86 = nodeVar76;
nodeVar87 = ( nodeVar77.y * mix( 0.22, 1.0, nodeVar84 ) );
nodeVar88 = ( - dot( nodeUniform11, nodeUniform14 ) );
if ( ( nodeVar88 > 0.0 ) ) {
nodeVar89 = ( ( ( ( nodeVar88 * nodeVar88 ) * nodeVar88 ) * nodeVar88 ) * nodeVar84 );
nodeVar90 = ( nodeVar80 * nodeVar77.y );
nodeVar91 = smoothstep( 0.86, 0.96, nodeVar88 );
nodeVar92 = ( nodeVar91 * smoothstep( 4.0, 14.0, ( nodeUniform34 / nodeUniform6 ) ) );
nodeVar93 = ( nodeUniform37 * nodeVar91 );
float nodeConst23 = ( ( max( ( ( ( 1.0 - ( nodeVar75 * nodeVar75 ) ) + ( ( 1.0 - ( nodeVar88 * nodeVar88 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar76 + ( nodeVar75 * nodeVar88 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar93 ) ) + 1.0 );
nodeVar94 = ( ( 1.0 / ( nodeConst23 * nodeConst23 ) ) * nodeVar89 );
nodeVar85 = ( nodeVar85 + ( nodeVar82.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar76 ) * nodeVar89 ) * max( smoothstep( 0.05, 1.0, nodeVar80 ), ( 1.0 - nodeVar77.x ) ) ) * 0.56 ) + ( nodeVar94 * 1.1 ) ) ) ) );
nodeVar85 = ( nodeVar85 + vec3( ( ( ( ( nodeVar90 / ( nodeVar90 + 0.6 ) ) * nodeVar94 ) * smoothstep( 0.1, 1.2, nodeVar80 ) ) * 2.4 ) ) );
nodeVar95 = ( length( nodeVar0 ) - 1.0 );
nodeVar96 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar95 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar92 );
nodeVar85 = ( nodeVar85 * vec3( ( nodeVar96 * mix( 1.0, ( sqrt( nodeVar94 ) + 0.16 ), nodeVar93 ) ) ) );
nodeVar83 = ( nodeVar83 * mix( 1.0, mix( 0.12, 0.05, nodeVar93 ), ( smoothstep( 0.1, 0.4, nodeVar84 ) * nodeVar92 ) ) );
nodeVar87 = ( nodeVar87 * ( ( nodeVar89 * ( ( ( min( nodeVar80, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar94 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar86 = ( nodeVar86 - ( nodeVar89 * 0.42 ) );
}
if ( ( nodeVar86 < 0.4 ) ) {
float nodeConst24 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar86 ) );
nodeVar97 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst24 * nodeConst24 ) * nodeVar87 ) * nodeUniform24 ) * -2.0 ) ) ) );
nodeVar85 = ( mix( nodeVar85, vec3( max( nodeVar85.x, max( nodeVar85.y, nodeVar85.z ) ), ( nodeVar85.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar97.z ) * nodeVar84 ) ) * nodeVar97 );
}
vec3 nodeConst10 = ( nodeUniform21 * vec3( nodeVar9 ) );
nodeVar98 = ( ( nodeVar85 * nodeConst10 ) + ( nodeVar82.xyz * vec3( nodeUniform38 ) ) );
float nodeConst25 = ( nodeUniform33 * 4.0 );
if ( ( ( max( nodeVar98.x, max( nodeVar98.y, nodeVar98.z ) ) > 0.7 ) && ( nodeConst25 > 1.01 ) ) ) {
nodeVar99 = max( ( nodeVar98 - vec3( 0.7 ) ), 0.0 );
float nodeConst26 = ( nodeConst25 - 0.7 );
nodeVar98 = ( min( nodeVar98, 0.7 ) + ( ( nodeVar99 * ( ( nodeVar99 * vec3( ( 0.30000000000000004 / ( nodeConst26 * nodeConst26 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar99 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar71 = nodeVar98;
nodeVar72 = nodeVar83;
if ( ( ( ! nodeVar1 ) || ( nodeUniform39 < 1.0 ) ) ) {
nodeVar100 = clamp( nodeVar71, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar101 = min( ( nodeVar100 * vec3( 12.92 ) ), max( ( ( pow( nodeVar100, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar102 = max( nodeVar101.x, max( nodeVar101.y, nodeVar101.z ) );
nodeVar70 = ( vec4( ( nodeVar101 / vec3( max( nodeVar102, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar102 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar11 > 0.0 ) ) {
nodeVar103 = ( ( nodeVar13 * vec3( nodeVar72 ) ) + nodeVar71 );
float nodeConst27 = ( nodeVar72 + max( nodeVar71.x, max( nodeVar71.y, nodeVar71.z ) ) );
if ( ( ( max( nodeVar103.x, max( nodeVar103.y, nodeVar103.z ) ) > 0.7 ) && ( nodeConst27 > 1.01 ) ) ) {
nodeVar104 = max( ( nodeVar103 - vec3( 0.7 ) ), 0.0 );
float nodeConst28 = ( nodeConst27 - 0.7 );
nodeVar103 = ( min( nodeVar103, 0.7 ) + ( ( nodeVar104 * ( ( nodeVar104 * vec3( ( 0.30000000000000004 / ( nodeConst28 * nodeConst28 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar104 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar105 = clamp( nodeVar103, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar70 = mix( nodeVar70, vec4( min( ( nodeVar105 * vec3( 12.92 ) ), max( ( ( pow( nodeVar105, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar11 * nodeUniform39 ) );
}
nodeVar106 = ( nodeUniform9 * vec3( 0.0, 0.0, 1.0 ) );
if ( ( nodeUniform14.y < 0.0 ) ) {
nodeVar107 = min( nodeUniform14.y, -0.0001 );
} else {
nodeVar107 = max( nodeUniform14.y, 0.0001 );
}
nodeVar108 = nodeVar107;
nodeVar109 = ( nodeUniform9 * vec3( nodeVar0, 0.0 ) );
if ( ( nodeVar106.y < 0.0 ) ) {
nodeVar110 = min( nodeVar106.y, -0.0001 );
} else {
nodeVar110 = max( nodeVar106.y, 0.0001 );
}
nodeVar111 = nodeVar110;
nodeVar112 = ( ( - nodeVar109.y ) / nodeVar111 );
nodeVar113 = ( nodeVar109 + ( nodeVar106 * vec3( nodeVar112 ) ) );
nodeVar114 = max( length( nodeVar113 ), 0.0001 );
nodeVar115 = ( max( ( length( vec2( nodeVar113.x, ( nodeVar113.z / nodeVar108 ) ) ) / nodeVar114 ), 1.0 ) * nodeUniform6 );
float nodeConst29 = ( nodeUniform26.y - nodeUniform26.x );
nodeVar116 = ( ( ( nodeVar114 - nodeUniform26.x ) / nodeConst29 ) - 0.5 );
nodeVar117 = ( ( nodeUniform28.xy * vec2( nodeVar116 ) ) + vec2( 0.5 ) );
nodeVar58 = bool( nodeUniform29 );
if ( nodeVar58 ) {
nodeVar119 = nodeVar117;
nodeVar118 = vec2( nodeVar119.x, 1.0 - nodeVar119.y );
} else {
nodeVar118 = nodeVar117;
}
float nodeConst30 = ( nodeVar115 / nodeConst29 );
nodeVar120 = textureGrad( nodeUniform27, nodeVar118, ( nodeUniform28.xy * vec2( nodeConst30 ) ), ( nodeUniform28.xy * vec2( nodeConst30 ) ) );
nodeVar121 = nodeVar120;
nodeVar122 = vec4( nodeVar121.xyz, ( nodeVar121.w * ( clamp( ( ( ( nodeUniform26.y - nodeVar114 ) / nodeVar115 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( nodeUniform26.x - nodeVar114 ) / nodeVar115 ) + 0.5 ), 0.0, 1.0 ) ) ) );
nodeVar123 = ( ( sqrt( abs( nodeUniform11.y ) ) * 0.45 ) + 0.6 );
nodeVar124 = mix( 0.75, 0.16, nodeVar122.w );
nodeVar125 = ( - dot( nodeUniform11, nodeUniform14 ) );
if ( ( nodeVar125 > 0.0 ) ) {
nodeVar123 = ( nodeVar123 * mix( 1.0, 0.3, nodeVar125 ) );
float nodeConst31 = ( 1.0 - nodeVar122.w );
float nodeConst32 = ( ( dot( ( nodeVar113 / vec3( nodeVar114 ) ), normalize( ( ( nodeUniform25 - ( nodeVar106 * vec3( dot( nodeUniform25, nodeVar106 ) ) ) ) + vec3( 0.000001 ) ) ) ) * 0.5 ) + 0.5 );
nodeVar124 = mix( nodeVar124, ( ( ( nodeConst31 * nodeConst31 ) * ( ( ( nodeConst32 * nodeConst32 ) * 10.0 ) + 3.5 ) ) + 0.02 ), ( ( ( nodeVar125 * nodeVar125 ) * nodeVar125 ) * nodeVar125 ) );
}
float nodeConst33 = min( dot( nodeVar113, nodeUniform25 ), 0.0 );
float nodeConst34 = ( ( nodeVar115 * 0.5 ) + ( nodeConst33 * -0.012 ) );
nodeVar126 = clamp( ( ( nodeVar122.xyz * nodeUniform32 ) * ( ( ( nodeUniform21 * vec3( mix( nodeVar124, nodeVar123, smoothstep( -0.06, 0.06, ( nodeUniform25.y * sign( nodeVar111 ) ) ) ) ) ) * vec3( mix( smoothstep( ( - nodeConst34 ), nodeConst34, ( sqrt( max( ( dot( nodeVar113, nodeVar113 ) - ( nodeConst33 * nodeConst33 ) ), 0.0 ) ) - 1.0 ) ), 1.0, nodeUniform13 ) ) ) + vec3( nodeUniform38 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar127 = ( vec4( min( ( nodeVar126 * vec3( 12.92 ) ), max( ( ( pow( nodeVar126, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ) * vec4( ( ( 1.0 - pow( max( ( 1.0 - nodeVar122.w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar108 ) ) ) ) * smoothstep( 0.2, 2.0, ( ( abs( nodeVar108 ) * nodeUniform26.y ) / nodeUniform6 ) ) ) ) );
if ( ( nodeVar112 > 0.0 ) ) {
nodeVar128 = ( nodeVar127 + ( nodeVar70 * vec4( ( 1.0 - nodeVar127.w ) ) ) );
} else {
nodeVar128 = ( nodeVar70 + ( nodeVar127 * vec4( ( 1.0 - nodeVar70.w ) ) ) );
}
nodeVar70 = nodeVar128;
// result
fragColor = nodeVar70;
}
