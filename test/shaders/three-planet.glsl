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
layout( std140 ) uniform render {
mat4 cameraProjectionMatrix;
mat4 cameraViewMatrix;
float cameraNear;
};
layout( std140 ) uniform object {
mat4 nodeUniform2;
vec2 nodeUniform3;
vec3 nodeUniform4;
mat3 nodeUniform5;
vec3 nodeUniform6;
vec4 nodeUniform7;
float nodeUniform8;
vec2 nodeUniform9;
vec4 nodeUniform11;
uint nodeUniform12;
vec3 nodeUniform13;
float nodeUniform15;
vec3 nodeUniform16;
vec2 nodeUniform17;
float nodeUniform18;
float nodeUniform19;
uint nodeUniform21;
vec3 nodeUniform22;
float nodeUniform23;
float nodeUniform24;
float nodeUniform25;
vec3 nodeUniform26;
float nodeUniform27;
vec2 nodeUniform28;
vec3 nodeUniform29;
vec3 nodeUniform30;
float nodeUniform31;
float nodeUniform32;
float nodeUniform33;
vec3 nodeUniform34;
float nodeUniform35;
float nodeUniform36;
float nodeUniform37;
};
// varyings
out vec2 nodeVarying0;
out vec3 nodeVarying1;
// attributes
layout( location = 0 ) in vec3 position;
// vars
mat4 modelViewMatrix;
// codes
void main() {
// transforms
// flow
// code
modelViewMatrix = ( cameraViewMatrix * nodeUniform2 );
vec2 nodeConst0 = ( position.xy * nodeUniform3 );
vec4 nodeConst1 = ( ( modelViewMatrix * vec4( 0.0, 0.0, 0.0, 1.0 ) ) + vec4( vec2( ( ( nodeConst0.x * nodeUniform4.xy.x ) - ( nodeConst0.y * nodeUniform4.xy.y ) ), ( ( nodeConst0.x * nodeUniform4.xy.y ) + ( nodeConst0.y * nodeUniform4.xy.x ) ) ), 0.0, 0.0 ) );
nodeVarying1 = nodeConst1.xyz;
nodeVarying0 = nodeConst0;
// result
gl_Position = ( cameraProjectionMatrix * nodeConst1 );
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
layout( std140 ) uniform render {
mat4 cameraProjectionMatrix;
mat4 cameraViewMatrix;
float cameraNear;
};
layout( std140 ) uniform object {
mat4 nodeUniform2;
vec2 nodeUniform3;
vec3 nodeUniform4;
mat3 nodeUniform5;
vec3 nodeUniform6;
vec4 nodeUniform7;
float nodeUniform8;
vec2 nodeUniform9;
vec4 nodeUniform11;
uint nodeUniform12;
vec3 nodeUniform13;
float nodeUniform15;
vec3 nodeUniform16;
vec2 nodeUniform17;
float nodeUniform18;
float nodeUniform19;
uint nodeUniform21;
vec3 nodeUniform22;
float nodeUniform23;
float nodeUniform24;
float nodeUniform25;
vec3 nodeUniform26;
float nodeUniform27;
vec2 nodeUniform28;
vec3 nodeUniform29;
vec3 nodeUniform30;
float nodeUniform31;
float nodeUniform32;
float nodeUniform33;
vec3 nodeUniform34;
float nodeUniform35;
float nodeUniform36;
float nodeUniform37;
};
uniform sampler2D nodeUniform10;
uniform sampler2D nodeUniform20;
// varyings
in vec2 nodeVarying0;
in vec3 nodeVarying1;
// vars
vec3 nodeVar0;
float nodeVar1;
float nodeVar2;
vec3 nodeVar3;
float nodeVar4;
float nodeVar5;
float nodeVar6;
vec3 nodeVar7;
float nodeVar8;
float nodeVar9;
float nodeVar10;
vec2 nodeVar11;
vec2 nodeVar12;
bool nodeVar13;
vec2 nodeVar14;
vec4 nodeVar15;
vec4 nodeVar16;
vec4 nodeVar17;
float nodeVar18;
vec2 nodeVar19;
bool nodeVar20;
vec3 nodeVar21;
float nodeVar22;
vec2 nodeVar23;
vec3 nodeVar24;
vec3 nodeVar25;
float nodeVar26;
float nodeVar27;
vec3 nodeVar28;
vec3 nodeVar29;
vec2 nodeVar30;
vec3 nodeVar31;
vec2 nodeVar32;
vec3 nodeVar33;
vec2 nodeVar34;
vec3 nodeVar35;
vec3 nodeVar36;
vec2 nodeVar37;
vec2 nodeVar38;
vec2 nodeVar39;
vec2 nodeVar40;
vec2 nodeVar41;
vec2 nodeVar42;
bool nodeVar43;
vec2 nodeVar44;
vec4 nodeVar45;
vec4 nodeVar46;
vec3 nodeVar47;
vec3 nodeVar48;
vec3 nodeVar49;
float nodeVar50;
vec3 nodeVar51;
vec3 nodeVar52;
float nodeVar53;
float nodeVar54;
float nodeVar55;
float nodeVar56;
vec2 nodeVar57;
vec2 nodeVar58;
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
float nodeVar101;
vec3 nodeVar102;
vec3 nodeVar103;
vec3 nodeVar104;
float nodeVar105;
float nodeVar106;
vec3 nodeVar107;
float nodeVar108;
float nodeVar109;
float nodeVar110;
vec3 nodeVar111;
float nodeVar112;
float nodeVar113;
float nodeVar114;
vec2 nodeVar115;
vec2 nodeVar116;
vec2 nodeVar117;
vec4 nodeVar118;
vec4 nodeVar119;
vec4 nodeVar120;
float nodeVar121;
float nodeVar122;
float nodeVar123;
vec4 nodeVar124;
vec4 nodeVar125;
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
nodeVar0 = ( nodeUniform5 * vec3( 0.0, 0.0, 1.0 ) );
if ( ( nodeUniform6.y < 0.0 ) ) {
nodeVar1 = min( nodeUniform6.y, -0.0001 );
} else {
nodeVar1 = max( nodeUniform6.y, 0.0001 );
}
nodeVar2 = nodeVar1;
vec2 nodeConst2 = ( ( nodeUniform7.xy * vec2( nodeVarying0.x ) ) + ( nodeUniform7.zw * vec2( nodeVarying0.y ) ) );
nodeVar3 = ( nodeUniform5 * vec3( nodeConst2, 0.0 ) );
if ( ( nodeVar0.y < 0.0 ) ) {
nodeVar4 = min( nodeVar0.y, -0.0001 );
} else {
nodeVar4 = max( nodeVar0.y, 0.0001 );
}
nodeVar5 = nodeVar4;
nodeVar6 = ( ( - nodeVar3.y ) / nodeVar5 );
nodeVar7 = ( nodeVar3 + ( nodeVar0 * vec3( nodeVar6 ) ) );
nodeVar8 = max( length( nodeVar7 ), 0.0001 );
nodeVar9 = ( max( ( length( vec2( nodeVar7.x, ( nodeVar7.z / nodeVar2 ) ) ) / nodeVar8 ), 1.0 ) * nodeUniform8 );
float nodeConst3 = ( nodeUniform9.y - nodeUniform9.x );
nodeVar10 = ( ( ( nodeVar8 - nodeUniform9.x ) / nodeConst3 ) - 0.5 );
nodeVar11 = ( ( nodeUniform11.xy * vec2( nodeVar10 ) ) + vec2( 0.5 ) );
nodeVar13 = bool( nodeUniform12 );
if ( nodeVar13 ) {
nodeVar14 = nodeVar11;
nodeVar12 = vec2( nodeVar14.x, 1.0 - nodeVar14.y );
} else {
nodeVar12 = nodeVar11;
}
float nodeConst4 = ( nodeVar9 / nodeConst3 );
nodeVar15 = textureGrad( nodeUniform10, nodeVar12, ( nodeUniform11.xy * vec2( nodeConst4 ) ), ( nodeUniform11.xy * vec2( nodeConst4 ) ) );
nodeVar16 = nodeVar15;
nodeVar17 = vec4( nodeVar16.xyz, ( nodeVar16.w * ( clamp( ( ( ( nodeUniform9.y - nodeVar8 ) / nodeVar9 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( nodeUniform9.x - nodeVar8 ) / nodeVar9 ) + 0.5 ), 0.0, 1.0 ) ) ) );
if ( ( ( ( ( 1.0 - pow( max( ( 1.0 - nodeVar17.w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar2 ) ) ) ) * smoothstep( 0.2, 2.0, ( ( abs( nodeVar2 ) * nodeUniform9.y ) / nodeUniform8 ) ) ) > 0.0 ) && ( length( nodeConst2 ) > 1.0 ) ) ) {
nodeVar18 = nodeVar6;
} else {
nodeVar18 = sqrt( max( ( ( - dot( nodeConst2, nodeConst2 ) ) + 1.0 ), 0.0 ) );
}
vec4 nodeConst5 = ( cameraProjectionMatrix * vec4( nodeVarying1.xy, min( ( nodeVarying1.z + ( nodeVar18 * nodeUniform13.z ) ), ( cameraNear * -1.001 ) ), 1.0 ) );
gl_FragDepth = ( ( ( nodeConst5.z / nodeConst5.w ) * 0.5 ) + 0.5 );
nodeVar19 = ( ( nodeUniform7.xy * vec2( nodeVarying0.x ) ) + ( nodeUniform7.zw * vec2( nodeVarying0.y ) ) );
float nodeConst6 = max( ( ( ( nodeUniform15 * -0.5 ) + 1.0 ) - ( nodeUniform8 * 2.0 ) ), 0.0 );
nodeVar20 = ( dot( nodeVar19, nodeVar19 ) < ( nodeConst6 * nodeConst6 ) );
nodeVar21 = vec3( 0.0, 0.0, 0.0 );
nodeVar22 = 0.0;
float nodeConst7 = max( ( ( ( nodeUniform15 * 0.5 ) + 1.0 ) + nodeUniform8 ), 0.0 );
if ( ( dot( nodeVar19, nodeVar19 ) < ( nodeConst7 * nodeConst7 ) ) ) {
if ( ( dot( nodeVar19, nodeVar19 ) < 1.0 ) ) {
nodeVar23 = nodeVar19;
} else {
nodeVar23 = normalize( nodeVar19 );
}
nodeVar21 = vec3( nodeVar23, sqrt( max( ( ( - dot( nodeVar19, nodeVar19 ) ) + 1.0 ), 0.0 ) ) );
nodeVar22 = 1.0;
if ( ( ! nodeVar20 ) ) {
vec2 nodeConst8 = normalize( ( nodeVar19 + vec2( 1e-9 ) ) );
nodeVar22 = clamp( ( ( - ( ( length( nodeVar19 ) - 1.0 ) / ( nodeUniform8 * length( ( ( nodeUniform7.xy * vec2( nodeConst8.x ) ) + ( nodeUniform7.zw * vec2( nodeConst8.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar24 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeVar22 > 0.0 ) ) {
nodeVar25 = ( nodeUniform5 * nodeVar21 );
nodeVar26 = sqrt( dot( nodeVar25.xz, nodeVar25.xz ) );
nodeVar27 = max( nodeVar26, 0.0001 );
nodeVar28 = normalize( vec3( ( nodeVar25.z + 1e-9 ), 0.0, ( - nodeVar25.x ) ) );
nodeVar29 = cross( nodeVar25, nodeVar28 );
nodeVar30 = fn( nodeVar25, nodeVar26, 1.0 );
vec2 nodeConst9 = ( ( nodeUniform7.xy * vec2( vec2( 1.0, 0.0 ).x ) ) + ( nodeUniform7.zw * vec2( vec2( 1.0, 0.0 ).y ) ) );
float nodeConst10 = max( nodeVar21.z, 0.0 );
vec2 nodeConst11 = ( - ( nodeVar21.xy * vec2( inversesqrt( max( ( nodeConst10 * nodeConst10 ), ( nodeUniform8 + nodeUniform15 ) ) ) ) ) );
nodeVar31 = ( nodeUniform5 * vec3( nodeConst9, dot( nodeConst9, nodeConst11 ) ) );
nodeVar32 = ( vec2( dot( nodeVar31, nodeVar28 ), dot( nodeVar31, nodeVar29 ) ) * vec2( nodeUniform8 ) );
vec2 nodeConst12 = ( ( nodeUniform7.xy * vec2( vec2( 0.0, 1.0 ).x ) ) + ( nodeUniform7.zw * vec2( vec2( 0.0, 1.0 ).y ) ) );
nodeVar33 = ( nodeUniform5 * vec3( nodeConst12, dot( nodeConst12, nodeConst11 ) ) );
nodeVar34 = ( vec2( dot( nodeVar33, nodeVar28 ), dot( nodeVar33, nodeVar29 ) ) * vec2( nodeUniform8 ) );
nodeVar35 = vec3( dot( nodeUniform16, nodeVar28 ), dot( nodeUniform16, nodeVar29 ), dot( nodeUniform16, nodeVar25 ) );
nodeVar36 = vec3( dot( nodeUniform6, nodeVar28 ), dot( nodeUniform6, nodeVar29 ), dot( nodeUniform6, nodeVar25 ) );
nodeVar37 = vec2( ( ( nodeVar30.x * nodeUniform17.x ) + nodeUniform18 ), clamp( ( ( - ( nodeVar30.y * nodeUniform17.y ) ) + 0.5 ), nodeUniform19, ( 1.0 - nodeUniform19 ) ) );
nodeVar38 = ( nodeUniform17 * vec2( ( 1.0 / max( nodeVar27, 0.125 ) ), -1.0 ) );
nodeVar39 = ( nodeVar32 * nodeVar38 );
nodeVar40 = ( nodeVar34 * nodeVar38 );
nodeVar41 = nodeVar37;
nodeVar43 = bool( nodeUniform21 );
if ( nodeVar43 ) {
nodeVar44 = nodeVar41;
nodeVar42 = vec2( nodeVar44.x, 1.0 - nodeVar44.y );
} else {
nodeVar42 = nodeVar41;
}
nodeVar45 = textureGrad( nodeUniform20, nodeVar42, nodeVar39, nodeVar40 );
nodeVar46 = nodeVar45;
nodeVar47 = nodeVar46.xyz;
nodeVar48 = vec3( 0.0, 0.0, 1.0 );
nodeVar49 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeUniform23 > 0.0 ) ) {
nodeVar50 = mix( 1.0, sqrt( max( nodeVar36.z, 0.0 ) ), nodeUniform23 );
} else {
nodeVar50 = 1.0;
}
nodeVar51 = ( nodeUniform22 * vec3( nodeVar50 ) );
if ( ( ( nodeVar35.z < 0.4 ) && ( ( nodeUniform24 * nodeUniform25 ) > 0.0 ) ) ) {
float nodeConst13 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar35.z ) );
nodeVar52 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst13 * nodeConst13 ) * ( min( nodeUniform24, 1.0 ) * 0.4 ) ) * nodeUniform25 ) * -2.0 ) ) ) );
} else {
nodeVar52 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar51 = ( nodeVar51 * nodeVar52 );
if ( ( nodeUniform26.y < 0.0 ) ) {
nodeVar53 = min( nodeUniform26.y, -0.0001 );
} else {
nodeVar53 = max( nodeUniform26.y, 0.0001 );
}
nodeVar54 = nodeVar53;
nodeVar55 = ( ( - nodeVar25.y ) / nodeVar54 );
float nodeConst14 = length( ( nodeVar25 + ( nodeUniform26 * vec3( nodeVar55 ) ) ) );
float nodeConst15 = ( nodeUniform9.y - nodeUniform9.x );
nodeVar56 = ( ( ( nodeConst14 - nodeUniform9.x ) / nodeConst15 ) - 0.5 );
nodeVar57 = ( ( nodeUniform11.xy * vec2( nodeVar56 ) ) + vec2( 0.5 ) );
if ( nodeVar13 ) {
nodeVar59 = nodeVar57;
nodeVar58 = vec2( nodeVar59.x, 1.0 - nodeVar59.y );
} else {
nodeVar58 = nodeVar57;
}
float nodeConst16 = ( ( ( nodeUniform8 * 1.5 ) / abs( nodeVar54 ) ) + 0.012 );
float nodeConst17 = ( nodeConst16 / nodeConst15 );
nodeVar60 = textureGrad( nodeUniform10, nodeVar58, ( nodeUniform11.xy * vec2( nodeConst17 ) ), ( nodeUniform11.xy * vec2( nodeConst17 ) ) );
nodeVar61 = nodeVar60;
if ( ( nodeVar55 > 0.0 ) ) {
nodeVar62 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - vec4( nodeVar61.xyz, ( nodeVar61.w * ( clamp( ( ( ( nodeUniform9.y - nodeConst14 ) / nodeConst16 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( nodeUniform9.x - nodeConst14 ) / nodeConst16 ) + 0.5 ), 0.0, 1.0 ) ) ) ).w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeUniform16.y ) ) ) ) * 0.9 ) );
} else {
nodeVar62 = 1.0;
}
nodeVar51 = ( nodeVar51 * vec3( mix( nodeVar62, 1.0, nodeUniform27 ) ) );
float nodeConst18 = dot( nodeVar48, nodeVar35 );
float nodeConst19 = clamp( ( nodeConst18 + nodeUniform28.x ), 0.0, ( nodeUniform28.x * 2.0 ) );
nodeVar63 = max( nodeConst18, ( ( nodeConst19 * nodeConst19 ) * nodeUniform28.y ) );
nodeVar64 = 1.0;
nodeVar65 = ( nodeVar51 * vec3( nodeVar64 ) );
nodeVar66 = 0.0;
if ( ( nodeVar35.z < 0.2 ) ) {
float nodeConst20 = ( 1.0 - ( nodeVar25.y * nodeVar25.y ) );
if ( ( ( nodeVar25.y * nodeUniform16.y ) > 0.0 ) ) {
nodeVar67 = 1.0;
} else {
nodeVar67 = 0.3;
}
nodeVar66 = ( ( ( ( ( abs( nodeVar25.y ) * ( nodeConst20 * nodeConst20 ) ) * nodeVar67 ) * sqrt( abs( nodeUniform16.y ) ) ) * ( 1.0 - smoothstep( 0.0, 0.2, nodeVar35.z ) ) ) * 0.11 );
}
nodeVar68 = ( ( ( ( nodeVar47 * vec3( nodeVar63 ) ) * nodeVar65 ) + ( nodeVar47 * ( nodeUniform29 + ( ( nodeUniform30 * nodeUniform22 ) * vec3( nodeVar66 ) ) ) ) ) + nodeVar49 );
if ( ( ( max( nodeVar68.x, max( nodeVar68.y, nodeVar68.z ) ) > 0.7 ) && ( nodeUniform31 > 1.01 ) ) ) {
nodeVar69 = max( ( nodeVar68 - vec3( 0.7 ) ), 0.0 );
float nodeConst21 = ( nodeUniform31 - 0.7 );
nodeVar68 = ( min( nodeVar68, 0.7 ) + ( ( nodeVar69 * ( ( nodeVar69 * vec3( ( 0.30000000000000004 / ( nodeConst21 * nodeConst21 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar69 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar24 = nodeVar68;
}
nodeVar70 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar71 = vec3( 0.0, 0.0, 0.0 );
nodeVar72 = 1.0;
float nodeConst22 = max( ( ( nodeUniform32 + 1.0 ) + nodeUniform8 ), 0.0 );
if ( ( ( nodeUniform24 > 0.0 ) && ( dot( nodeVar19, nodeVar19 ) < ( nodeConst22 * nodeConst22 ) ) ) ) {
if ( ( dot( nodeVar19, nodeVar19 ) < 1.0 ) ) {
nodeVar73 = nodeVar19;
} else {
nodeVar73 = normalize( nodeVar19 );
}
nodeVar74 = ( nodeUniform5 * vec3( nodeVar73, sqrt( max( ( ( - dot( nodeVar19, nodeVar19 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar75 = clamp( dot( nodeVar74, nodeUniform6 ), 0.0, 1.0 );
nodeVar76 = dot( nodeVar74, nodeUniform16 );
nodeVar77 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar20 ) ) {
nodeVar78 = length( nodeVar19 );
nodeVar79 = clamp( ( ( nodeVar78 - 1.0 ) / max( ( nodeUniform32 - nodeUniform8 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar77 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar79 ) ) );
float nodeConst23 = ( 1.0 - nodeVar79 );
nodeVar77.x = ( nodeVar77.x * ( ( nodeConst23 * nodeConst23 ) * nodeConst23 ) );
}
nodeVar80 = ( ( ( nodeUniform33 / ( ( nodeVar75 * nodeVar75 ) + ( nodeUniform33 * 0.4 ) ) ) * nodeUniform24 ) * nodeVar77.x );
nodeVar81 = ( vec4( nodeUniform34, 1.0 ) * vec4( nodeVar80 ) );
nodeVar82 = ( nodeVar81 * ( ( nodeVar81 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar80 > 0.25 ) ) {
nodeVar82 = ( vec4( 1.0 ) - exp( ( - nodeVar81 ) ) );
}
nodeVar83 = ( 1.0 - ( nodeVar82.w * 0.8 ) );
float nodeConst24 = ( 1.0 - nodeVar75 );
nodeVar84 = ( ( nodeConst24 * nodeConst24 ) * nodeConst24 );
nodeVar85 = ( nodeVar82.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar84 ), 0.8, nodeVar76 ) ) );
nodeVar86 = nodeVar76;
nodeVar87 = ( nodeVar77.y * mix( 0.22, 1.0, nodeVar84 ) );
nodeVar88 = ( - dot( nodeUniform16, nodeUniform6 ) );
if ( ( nodeVar88 > 0.0 ) ) {
nodeVar89 = ( ( ( ( nodeVar88 * nodeVar88 ) * nodeVar88 ) * nodeVar88 ) * nodeVar84 );
nodeVar90 = ( nodeVar80 * nodeVar77.y );
nodeVar91 = smoothstep( 0.86, 0.96, nodeVar88 );
nodeVar92 = ( nodeVar91 * smoothstep( 4.0, 14.0, ( nodeUniform32 / nodeUniform8 ) ) );
nodeVar93 = ( nodeUniform35 * nodeVar91 );
float nodeConst25 = ( ( max( ( ( ( 1.0 - ( nodeVar75 * nodeVar75 ) ) + ( ( 1.0 - ( nodeVar88 * nodeVar88 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar76 + ( nodeVar75 * nodeVar88 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar93 ) ) + 1.0 );
nodeVar94 = ( ( 1.0 / ( nodeConst25 * nodeConst25 ) ) * nodeVar89 );
nodeVar85 = ( nodeVar85 + ( nodeVar82.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar76 ) * nodeVar89 ) * max( smoothstep( 0.05, 1.0, nodeVar80 ), ( 1.0 - nodeVar77.x ) ) ) * 0.56 ) + ( nodeVar94 * 1.1 ) ) ) ) );
nodeVar85 = ( nodeVar85 + vec3( ( ( ( ( nodeVar90 / ( nodeVar90 + 0.6 ) ) * nodeVar94 ) * smoothstep( 0.1, 1.2, nodeVar80 ) ) * 2.4 ) ) );
nodeVar95 = ( length( nodeVar19 ) - 1.0 );
nodeVar96 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar95 ) / ( nodeUniform8 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar92 );
nodeVar85 = ( nodeVar85 * vec3( ( nodeVar96 * mix( 1.0, ( sqrt( nodeVar94 ) + 0.16 ), nodeVar93 ) ) ) );
nodeVar83 = ( nodeVar83 * mix( 1.0, mix( 0.12, 0.05, nodeVar93 ), ( smoothstep( 0.1, 0.4, nodeVar84 ) * nodeVar92 ) ) );
nodeVar87 = ( nodeVar87 * ( ( nodeVar89 * ( ( ( min( nodeVar80, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar94 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar86 = ( nodeVar86 - ( nodeVar89 * 0.42 ) );
}
if ( ( nodeVar86 < 0.4 ) ) {
float nodeConst26 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar86 ) );
nodeVar97 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst26 * nodeConst26 ) * nodeVar87 ) * nodeUniform25 ) * -2.0 ) ) ) );
nodeVar85 = ( mix( nodeVar85, vec3( max( nodeVar85.x, max( nodeVar85.y, nodeVar85.z ) ), ( nodeVar85.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar97.z ) * nodeVar84 ) ) * nodeVar97 );
}
nodeVar98 = ( ( nodeVar85 * nodeUniform22 ) + ( nodeVar82.xyz * vec3( nodeUniform36 ) ) );
float nodeConst27 = ( nodeUniform31 * 4.0 );
if ( ( ( max( nodeVar98.x, max( nodeVar98.y, nodeVar98.z ) ) > 0.7 ) && ( nodeConst27 > 1.01 ) ) ) {
nodeVar99 = max( ( nodeVar98 - vec3( 0.7 ) ), 0.0 );
float nodeConst28 = ( nodeConst27 - 0.7 );
nodeVar98 = ( min( nodeVar98, 0.7 ) + ( ( nodeVar99 * ( ( nodeVar99 * vec3( ( 0.30000000000000004 / ( nodeConst28 * nodeConst28 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar99 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar71 = nodeVar98;
nodeVar72 = nodeVar83;
if ( ( ( ! nodeVar20 ) || ( nodeUniform37 < 1.0 ) ) ) {
nodeVar100 = nodeVar71;
nodeVar101 = max( nodeVar100.x, max( nodeVar100.y, nodeVar100.z ) );
nodeVar70 = ( vec4( ( nodeVar100 / vec3( max( nodeVar101, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar101 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform8 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar22 > 0.0 ) ) {
nodeVar102 = ( ( nodeVar24 * vec3( nodeVar72 ) ) + nodeVar71 );
float nodeConst29 = ( nodeVar72 + max( nodeVar71.x, max( nodeVar71.y, nodeVar71.z ) ) );
if ( ( ( max( nodeVar102.x, max( nodeVar102.y, nodeVar102.z ) ) > 0.7 ) && ( nodeConst29 > 1.01 ) ) ) {
nodeVar103 = max( ( nodeVar102 - vec3( 0.7 ) ), 0.0 );
float nodeConst30 = ( nodeConst29 - 0.7 );
nodeVar102 = ( min( nodeVar102, 0.7 ) + ( ( nodeVar103 * ( ( nodeVar103 * vec3( ( 0.30000000000000004 / ( nodeConst30 * nodeConst30 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar103 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar70 = mix( nodeVar70, vec4( nodeVar102, 1.0 ), ( nodeVar22 * nodeUniform37 ) );
}
nodeVar104 = ( nodeUniform5 * vec3( 0.0, 0.0, 1.0 ) );
if ( ( nodeUniform6.y < 0.0 ) ) {
nodeVar105 = min( nodeUniform6.y, -0.0001 );
} else {
nodeVar105 = max( nodeUniform6.y, 0.0001 );
}
nodeVar106 = nodeVar105;
nodeVar107 = ( nodeUniform5 * vec3( nodeVar19, 0.0 ) );
if ( ( nodeVar104.y < 0.0 ) ) {
nodeVar108 = min( nodeVar104.y, -0.0001 );
} else {
nodeVar108 = max( nodeVar104.y, 0.0001 );
}
nodeVar109 = nodeVar108;
nodeVar110 = ( ( - nodeVar107.y ) / nodeVar109 );
nodeVar111 = ( nodeVar107 + ( nodeVar104 * vec3( nodeVar110 ) ) );
nodeVar112 = max( length( nodeVar111 ), 0.0001 );
nodeVar113 = ( max( ( length( vec2( nodeVar111.x, ( nodeVar111.z / nodeVar106 ) ) ) / nodeVar112 ), 1.0 ) * nodeUniform8 );
float nodeConst31 = ( nodeUniform9.y - nodeUniform9.x );
nodeVar114 = ( ( ( nodeVar112 - nodeUniform9.x ) / nodeConst31 ) - 0.5 );
nodeVar115 = ( ( nodeUniform11.xy * vec2( nodeVar114 ) ) + vec2( 0.5 ) );
if ( nodeVar13 ) {
nodeVar117 = nodeVar115;
nodeVar116 = vec2( nodeVar117.x, 1.0 - nodeVar117.y );
} else {
nodeVar116 = nodeVar115;
}
float nodeConst32 = ( nodeVar113 / nodeConst31 );
nodeVar118 = textureGrad( nodeUniform10, nodeVar116, ( nodeUniform11.xy * vec2( nodeConst32 ) ), ( nodeUniform11.xy * vec2( nodeConst32 ) ) );
nodeVar119 = nodeVar118;
nodeVar120 = vec4( nodeVar119.xyz, ( nodeVar119.w * ( clamp( ( ( ( nodeUniform9.y - nodeVar112 ) / nodeVar113 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( nodeUniform9.x - nodeVar112 ) / nodeVar113 ) + 0.5 ), 0.0, 1.0 ) ) ) );
nodeVar121 = ( ( sqrt( abs( nodeUniform16.y ) ) * 0.45 ) + 0.6 );
nodeVar122 = mix( 0.75, 0.16, nodeVar120.w );
nodeVar123 = ( - dot( nodeUniform16, nodeUniform6 ) );
if ( ( nodeVar123 > 0.0 ) ) {
nodeVar121 = ( nodeVar121 * mix( 1.0, 0.3, nodeVar123 ) );
float nodeConst33 = ( 1.0 - nodeVar120.w );
float nodeConst34 = ( ( dot( ( nodeVar111 / vec3( nodeVar112 ) ), normalize( ( ( nodeUniform26 - ( nodeVar104 * vec3( dot( nodeUniform26, nodeVar104 ) ) ) ) + vec3( 0.000001 ) ) ) ) * 0.5 ) + 0.5 );
nodeVar122 = mix( nodeVar122, ( ( ( nodeConst33 * nodeConst33 ) * ( ( ( nodeConst34 * nodeConst34 ) * 10.0 ) + 3.5 ) ) + 0.02 ), ( ( ( nodeVar123 * nodeVar123 ) * nodeVar123 ) * nodeVar123 ) );
}
float nodeConst35 = min( dot( nodeVar111, nodeUniform26 ), 0.0 );
float nodeConst36 = ( ( nodeVar113 * 0.5 ) + ( nodeConst35 * -0.012 ) );
nodeVar124 = ( vec4( ( ( nodeVar120.xyz * nodeUniform30 ) * ( ( ( nodeUniform22 * vec3( mix( nodeVar122, nodeVar121, smoothstep( -0.06, 0.06, ( nodeUniform26.y * sign( nodeVar109 ) ) ) ) ) ) * vec3( mix( smoothstep( ( - nodeConst36 ), nodeConst36, ( sqrt( max( ( dot( nodeVar111, nodeVar111 ) - ( nodeConst35 * nodeConst35 ) ), 0.0 ) ) - 1.0 ) ), 1.0, nodeUniform27 ) ) ) + vec3( nodeUniform36 ) ) ), 1.0 ) * vec4( ( ( 1.0 - pow( max( ( 1.0 - nodeVar120.w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar106 ) ) ) ) * smoothstep( 0.2, 2.0, ( ( abs( nodeVar106 ) * nodeUniform9.y ) / nodeUniform8 ) ) ) ) );
if ( ( nodeVar110 > 0.0 ) ) {
nodeVar125 = ( nodeVar124 + ( nodeVar70 * vec4( ( 1.0 - nodeVar124.w ) ) ) );
} else {
nodeVar125 = ( nodeVar70 + ( nodeVar124 * vec4( ( 1.0 - nodeVar70.w ) ) ) );
}
nodeVar70 = nodeVar125;
// result
fragColor = nodeVar70;
}
