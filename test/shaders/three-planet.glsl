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
float nodeUniform16;
vec3 nodeUniform17;
vec3 nodeUniform18;
float nodeUniform19;
vec3 nodeUniform20;
float nodeUniform21;
float nodeUniform22;
vec3 nodeUniform23;
float nodeUniform24;
float nodeUniform25;
float nodeUniform26;
float nodeUniform27;
vec2 nodeUniform28;
float nodeUniform29;
float nodeUniform30;
uint nodeUniform32;
float nodeUniform33;
vec3 nodeUniform34;
vec2 nodeUniform35;
vec3 nodeUniform36;
vec3 nodeUniform37;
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
float nodeUniform16;
vec3 nodeUniform17;
vec3 nodeUniform18;
float nodeUniform19;
vec3 nodeUniform20;
float nodeUniform21;
float nodeUniform22;
vec3 nodeUniform23;
float nodeUniform24;
float nodeUniform25;
float nodeUniform26;
float nodeUniform27;
vec2 nodeUniform28;
float nodeUniform29;
float nodeUniform30;
uint nodeUniform32;
float nodeUniform33;
vec3 nodeUniform34;
vec2 nodeUniform35;
vec3 nodeUniform36;
vec3 nodeUniform37;
};
uniform sampler2D nodeUniform10;
uniform sampler2D nodeUniform31;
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
vec4 nodeVar20;
vec3 nodeVar21;
float nodeVar22;
vec2 nodeVar23;
vec3 nodeVar24;
float nodeVar25;
float nodeVar26;
vec2 nodeVar27;
float nodeVar28;
float nodeVar29;
float nodeVar30;
float nodeVar31;
vec4 nodeVar32;
vec4 nodeVar33;
float nodeVar34;
vec3 nodeVar35;
float nodeVar36;
float nodeVar37;
float nodeVar38;
float nodeVar39;
float nodeVar40;
float nodeVar41;
float nodeVar42;
float nodeVar43;
float nodeVar44;
float nodeVar45;
float nodeVar46;
float nodeVar47;
vec3 nodeVar48;
vec3 nodeVar49;
vec3 nodeVar50;
vec3 nodeVar51;
float nodeVar52;
vec3 nodeVar53;
float nodeVar54;
vec2 nodeVar55;
vec3 nodeVar56;
vec3 nodeVar57;
vec3 nodeVar58;
float nodeVar59;
float nodeVar60;
vec3 nodeVar61;
vec3 nodeVar62;
vec2 nodeVar63;
vec2 nodeVar64;
vec2 nodeVar65;
vec3 nodeVar66;
vec3 nodeVar67;
vec2 nodeVar68;
vec2 nodeVar69;
vec2 nodeVar70;
vec2 nodeVar71;
vec2 nodeVar72;
vec2 nodeVar73;
bool nodeVar74;
vec2 nodeVar75;
vec4 nodeVar76;
vec4 nodeVar77;
vec3 nodeVar78;
vec3 nodeVar79;
vec3 nodeVar80;
vec3 nodeVar81;
float nodeVar82;
vec3 nodeVar83;
float nodeVar84;
float nodeVar85;
float nodeVar86;
float nodeVar87;
vec2 nodeVar88;
vec2 nodeVar89;
vec2 nodeVar90;
vec4 nodeVar91;
vec4 nodeVar92;
float nodeVar93;
float nodeVar94;
vec3 nodeVar95;
float nodeVar96;
float nodeVar97;
vec3 nodeVar98;
vec3 nodeVar99;
vec3 nodeVar100;
vec3 nodeVar101;
vec3 nodeVar102;
float nodeVar103;
float nodeVar104;
vec3 nodeVar105;
float nodeVar106;
float nodeVar107;
float nodeVar108;
vec3 nodeVar109;
float nodeVar110;
float nodeVar111;
float nodeVar112;
vec2 nodeVar113;
vec2 nodeVar114;
vec2 nodeVar115;
vec4 nodeVar116;
vec4 nodeVar117;
vec4 nodeVar118;
float nodeVar119;
float nodeVar120;
float nodeVar121;
vec4 nodeVar122;
vec4 nodeVar123;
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
vec2 nodeConst2 = ( nodeVarying0 + ( ( nodeUniform7.xy * vec2( dot( nodeVarying0, nodeUniform7.xy ) ) ) * vec2( nodeUniform7.z ) ) );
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
nodeVar19 = ( nodeVarying0 + ( ( nodeUniform7.xy * vec2( dot( nodeVarying0, nodeUniform7.xy ) ) ) * vec2( nodeUniform7.z ) ) );
nodeVar20 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar21 = vec3( 0.0, 0.0, 0.0 );
nodeVar22 = 1.0;
float nodeConst6 = max( ( ( nodeUniform16 + 1.0 ) + nodeUniform8 ), 0.0 );
if ( ( ( nodeUniform15 > 0.0 ) && ( dot( nodeVar19, nodeVar19 ) < ( nodeConst6 * nodeConst6 ) ) ) ) {
if ( ( dot( nodeVar19, nodeVar19 ) < 1.0 ) ) {
nodeVar23 = nodeVar19;
} else {
nodeVar23 = normalize( nodeVar19 );
}
nodeVar24 = normalize( ( ( nodeUniform5 * vec3( nodeVar23, sqrt( max( ( ( - dot( nodeVar19, nodeVar19 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( nodeUniform7.w, 1.0, nodeUniform7.w ) ) );
nodeVar25 = clamp( dot( nodeVar24, nodeUniform6 ), 0.0, 1.0 );
nodeVar26 = dot( nodeVar24, nodeUniform17 );
nodeVar27 = vec2( 1.0, 1.0 );
float nodeConst7 = max( ( 1.0 - nodeUniform8 ), 0.0 );
if ( ( ! ( dot( nodeVar19, nodeVar19 ) < ( nodeConst7 * nodeConst7 ) ) ) ) {
nodeVar28 = length( nodeVar19 );
nodeVar29 = clamp( ( ( nodeVar28 - 1.0 ) / max( ( nodeUniform16 - nodeUniform8 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar27 = exp( ( vec2( mix( -7.0, -3.8, nodeUniform18.y ), -14.0 ) * vec2( nodeVar29 ) ) );
float nodeConst8 = ( 1.0 - nodeVar29 );
nodeVar27.x = ( nodeVar27.x * ( ( ( nodeConst8 * nodeConst8 ) * nodeConst8 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar28 - 1.0 ) / nodeUniform8 ) + 0.5 ), 0.0, 1.0 ) * nodeUniform18.y ) ) ) );
}
nodeVar30 = ( nodeUniform19 / ( ( nodeVar25 * nodeVar25 ) + ( nodeUniform19 * 0.4 ) ) );
if ( ( nodeUniform18.y > 0.0 ) ) {
nodeVar30 = ( pow( max( ( 1.0 - nodeVar25 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar31 = ( ( nodeVar30 * nodeUniform15 ) * nodeVar27.x );
nodeVar32 = ( vec4( nodeUniform20, 1.0 ) * vec4( nodeVar31 ) );
nodeVar33 = ( nodeVar32 * ( ( nodeVar32 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeUniform18.y > 0.0 ) ) {
nodeVar33 = ( vec4( nodeUniform20, 1.0 ) * vec4( ( 1.0 - exp( ( - nodeVar31 ) ) ) ) );
} else {
if ( ( nodeVar31 > 0.25 ) ) {
nodeVar33 = ( vec4( 1.0 ) - exp( ( - nodeVar32 ) ) );
}
}
float nodeConst9 = ( 1.0 - nodeVar25 );
nodeVar34 = ( ( nodeConst9 * nodeConst9 ) * nodeConst9 );
nodeVar35 = ( nodeVar33.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar34 ), 0.8, nodeVar26 ) ) );
nodeVar36 = nodeVar26;
nodeVar37 = ( nodeVar27.y * mix( 0.22, 1.0, nodeVar34 ) );
nodeVar38 = ( - dot( nodeUniform17, nodeUniform6 ) );
nodeVar39 = ( 1.0 - ( nodeVar33.w * 0.8 ) );
if ( ( nodeUniform18.y > 0.0 ) ) {
nodeVar35 = ( nodeVar33.xyz * vec3( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar26 ) ) ) );
} else {
if ( ( nodeVar38 > 0.0 ) ) {
nodeVar40 = ( ( ( ( nodeVar38 * nodeVar38 ) * nodeVar38 ) * nodeVar38 ) * nodeVar34 );
nodeVar41 = ( nodeVar31 * nodeVar27.y );
nodeVar42 = smoothstep( 0.86, 0.96, nodeVar38 );
nodeVar43 = ( nodeVar42 * smoothstep( 4.0, 14.0, ( nodeUniform16 / nodeUniform8 ) ) );
nodeVar44 = ( nodeUniform21 * nodeVar42 );
float nodeConst10 = ( ( max( ( ( ( 1.0 - ( nodeVar25 * nodeVar25 ) ) + ( ( 1.0 - ( nodeVar38 * nodeVar38 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar26 + ( nodeVar25 * nodeVar38 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar44 ) ) + 1.0 );
nodeVar45 = ( ( 1.0 / ( nodeConst10 * nodeConst10 ) ) * nodeVar40 );
nodeVar35 = ( nodeVar35 + ( nodeVar33.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar26 ) * nodeVar40 ) * max( smoothstep( 0.05, 1.0, nodeVar31 ), ( 1.0 - nodeVar27.x ) ) ) * 0.56 ) + ( nodeVar45 * 1.1 ) ) ) ) );
nodeVar35 = ( nodeVar35 + vec3( ( ( ( ( nodeVar41 / ( nodeVar41 + 0.6 ) ) * nodeVar45 ) * smoothstep( 0.1, 1.2, nodeVar31 ) ) * 2.4 ) ) );
nodeVar46 = ( length( nodeVar19 ) - 1.0 );
nodeVar47 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar46 ) / ( nodeUniform8 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar43 );
nodeVar35 = ( nodeVar35 * vec3( ( nodeVar47 * mix( 1.0, ( sqrt( nodeVar45 ) + 0.16 ), nodeVar44 ) ) ) );
nodeVar39 = ( nodeVar39 * mix( 1.0, mix( 0.12, 0.05, nodeVar44 ), ( smoothstep( 0.1, 0.4, nodeVar34 ) * nodeVar43 ) ) );
nodeVar37 = ( nodeVar37 * ( ( nodeVar40 * ( ( ( min( nodeVar31, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar45 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar36 = ( nodeVar36 - ( nodeVar40 * 0.42 ) );
}
}
if ( ( nodeVar36 < 0.4 ) ) {
float nodeConst11 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar36 ) );
nodeVar48 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst11 * nodeConst11 ) * nodeVar37 ) * nodeUniform22 ) * -2.0 ) ) ) );
nodeVar35 = ( mix( nodeVar35, vec3( max( nodeVar35.x, max( nodeVar35.y, nodeVar35.z ) ), ( nodeVar35.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar48.z ) * nodeVar34 ) ) * nodeVar48 );
}
nodeVar49 = ( ( nodeVar35 * nodeUniform23 ) + ( nodeVar33.xyz * vec3( nodeUniform24 ) ) );
float nodeConst12 = ( nodeUniform25 * 4.0 );
if ( ( ( max( nodeVar49.x, max( nodeVar49.y, nodeVar49.z ) ) > 0.7 ) && ( nodeConst12 > 1.01 ) ) ) {
nodeVar50 = ( max( ( nodeVar49 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst13 = ( ( nodeConst12 - 0.7 ) / 0.30000000000000004 );
nodeVar49 = ( min( nodeVar49, 0.7 ) + ( ( ( nodeVar50 * ( ( nodeVar50 / vec3( ( nodeConst13 * nodeConst13 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar50 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar21 = nodeVar49;
nodeVar22 = nodeVar39;
float nodeConst14 = max( ( 1.0 - ( nodeUniform26 + nodeUniform8 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar19, nodeVar19 ) < ( nodeConst14 * nodeConst14 ) ) ) || ( nodeUniform27 < 1.0 ) ) ) {
nodeVar51 = nodeVar21;
nodeVar52 = max( nodeVar51.x, max( nodeVar51.y, nodeVar51.z ) );
nodeVar20 = ( vec4( ( nodeVar51 / vec3( max( nodeVar52, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar52 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform8 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar53 = vec3( 0.0, 0.0, 0.0 );
nodeVar54 = 0.0;
float nodeConst15 = max( ( ( ( nodeUniform26 * 0.5 ) + 1.0 ) + nodeUniform8 ), 0.0 );
if ( ( dot( nodeVar19, nodeVar19 ) < ( nodeConst15 * nodeConst15 ) ) ) {
if ( ( dot( nodeVar19, nodeVar19 ) < 1.0 ) ) {
nodeVar55 = nodeVar19;
} else {
nodeVar55 = normalize( nodeVar19 );
}
nodeVar53 = vec3( nodeVar55, sqrt( max( ( ( - dot( nodeVar19, nodeVar19 ) ) + 1.0 ), 0.0 ) ) );
nodeVar54 = 1.0;
float nodeConst16 = max( ( 1.0 - ( nodeUniform8 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar19, nodeVar19 ) < ( nodeConst16 * nodeConst16 ) ) ) ) {
vec2 nodeConst17 = normalize( ( nodeVar19 + vec2( 1e-9 ) ) );
nodeVar54 = clamp( ( ( - ( ( length( nodeVar19 ) - 1.0 ) / ( nodeUniform8 * length( ( nodeConst17 + ( ( nodeUniform7.xy * vec2( dot( nodeConst17, nodeUniform7.xy ) ) ) * vec2( nodeUniform7.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar54 > 0.0 ) ) {
nodeVar56 = ( nodeUniform5 * nodeVar53 );
nodeVar57 = nodeVar56;
nodeVar58 = nodeVar56;
if ( ( nodeUniform7.w < 1.0 ) ) {
nodeVar57 = normalize( ( nodeVar56 * vec3( 1.0, nodeUniform7.w, 1.0 ) ) );
nodeVar58 = normalize( ( nodeVar56 * vec3( nodeUniform7.w, 1.0, nodeUniform7.w ) ) );
}
nodeVar59 = sqrt( dot( nodeVar57.xz, nodeVar57.xz ) );
nodeVar60 = max( nodeVar59, 0.0001 );
nodeVar61 = normalize( vec3( ( nodeVar58.z + 1e-9 ), 0.0, ( - nodeVar58.x ) ) );
nodeVar62 = cross( nodeVar58, nodeVar61 );
nodeVar63 = fn( nodeVar57, nodeVar59, 1.0 );
vec2 nodeConst18 = ( vec2( 1.0, 0.0 ) + ( ( nodeUniform7.xy * vec2( dot( vec2( 1.0, 0.0 ), nodeUniform7.xy ) ) ) * vec2( nodeUniform7.z ) ) );
float nodeConst19 = max( nodeVar53.z, 0.0 );
vec2 nodeConst20 = ( - ( nodeVar53.xy * vec2( inversesqrt( max( ( nodeConst19 * nodeConst19 ), ( nodeUniform8 + nodeUniform26 ) ) ) ) ) );
vec3 nodeConst21 = ( ( nodeUniform5 * vec3( nodeConst18, dot( nodeConst18, nodeConst20 ) ) ) * vec3( nodeUniform8 ) );
nodeVar64 = vec2( dot( nodeConst21, nodeVar61 ), dot( nodeConst21, nodeVar62 ) );
vec2 nodeConst22 = ( vec2( 0.0, 1.0 ) + ( ( nodeUniform7.xy * vec2( dot( vec2( 0.0, 1.0 ), nodeUniform7.xy ) ) ) * vec2( nodeUniform7.z ) ) );
vec3 nodeConst23 = ( ( nodeUniform5 * vec3( nodeConst22, dot( nodeConst22, nodeConst20 ) ) ) * vec3( nodeUniform8 ) );
nodeVar65 = vec2( dot( nodeConst23, nodeVar61 ), dot( nodeConst23, nodeVar62 ) );
nodeVar66 = vec3( dot( nodeUniform17, nodeVar61 ), dot( nodeUniform17, nodeVar62 ), dot( nodeUniform17, nodeVar58 ) );
nodeVar67 = vec3( dot( nodeUniform6, nodeVar61 ), dot( nodeUniform6, nodeVar62 ), dot( nodeUniform6, nodeVar58 ) );
nodeVar68 = vec2( ( ( nodeVar63.x * nodeUniform28.x ) + nodeUniform29 ), clamp( ( ( - ( nodeVar63.y * nodeUniform28.y ) ) + 0.5 ), nodeUniform30, ( 1.0 - nodeUniform30 ) ) );
nodeVar69 = ( nodeUniform28 * vec2( ( 1.0 / max( nodeVar60, 0.125 ) ), -1.0 ) );
nodeVar70 = ( nodeVar64 * nodeVar69 );
nodeVar71 = ( nodeVar65 * nodeVar69 );
nodeVar72 = nodeVar68;
nodeVar74 = bool( nodeUniform32 );
if ( nodeVar74 ) {
nodeVar75 = nodeVar72;
nodeVar73 = vec2( nodeVar75.x, 1.0 - nodeVar75.y );
} else {
nodeVar73 = nodeVar72;
}
nodeVar76 = textureGrad( nodeUniform31, nodeVar73, nodeVar70, nodeVar71 );
nodeVar77 = nodeVar76;
nodeVar78 = nodeVar77.xyz;
nodeVar79 = vec3( 0.0, 0.0, 1.0 );
nodeVar80 = vec3( 0.0, 0.0, 0.0 );
if ( ( ( nodeVar66.z < 0.4 ) && ( ( nodeUniform15 * nodeUniform22 ) > 0.0 ) ) ) {
float nodeConst24 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar66.z ) );
nodeVar81 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst24 * nodeConst24 ) * ( min( nodeUniform15, 1.0 ) * 0.4 ) ) * nodeUniform22 ) * -2.0 ) ) ) );
} else {
nodeVar81 = vec3( 1.0, 1.0, 1.0 );
}
if ( ( nodeUniform33 > 0.0 ) ) {
nodeVar82 = mix( 1.0, sqrt( max( nodeVar67.z, 0.0 ) ), nodeUniform33 );
} else {
nodeVar82 = 1.0;
}
nodeVar83 = ( ( nodeUniform23 * nodeVar81 ) * vec3( nodeVar82 ) );
if ( ( nodeUniform34.y < 0.0 ) ) {
nodeVar84 = min( nodeUniform34.y, -0.0001 );
} else {
nodeVar84 = max( nodeUniform34.y, 0.0001 );
}
nodeVar85 = nodeVar84;
nodeVar86 = ( ( - nodeVar56.y ) / nodeVar85 );
float nodeConst25 = length( ( nodeVar56 + ( nodeUniform34 * vec3( nodeVar86 ) ) ) );
float nodeConst26 = ( nodeUniform9.y - nodeUniform9.x );
nodeVar87 = ( ( ( nodeConst25 - nodeUniform9.x ) / nodeConst26 ) - 0.5 );
nodeVar88 = ( ( nodeUniform11.xy * vec2( nodeVar87 ) ) + vec2( 0.5 ) );
if ( nodeVar13 ) {
nodeVar90 = nodeVar88;
nodeVar89 = vec2( nodeVar90.x, 1.0 - nodeVar90.y );
} else {
nodeVar89 = nodeVar88;
}
float nodeConst27 = ( ( ( nodeUniform8 * 1.5 ) / abs( nodeVar85 ) ) + 0.012 );
float nodeConst28 = ( nodeConst27 / nodeConst26 );
nodeVar91 = textureGrad( nodeUniform10, nodeVar89, ( nodeUniform11.xy * vec2( nodeConst28 ) ), ( nodeUniform11.xy * vec2( nodeConst28 ) ) );
nodeVar92 = nodeVar91;
if ( ( nodeVar86 > 0.0 ) ) {
nodeVar93 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - vec4( nodeVar92.xyz, ( nodeVar92.w * ( clamp( ( ( ( nodeUniform9.y - nodeConst25 ) / nodeConst27 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( nodeUniform9.x - nodeConst25 ) / nodeConst27 ) + 0.5 ), 0.0, 1.0 ) ) ) ).w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeUniform17.y ) ) ) ) * 0.9 ) );
} else {
nodeVar93 = 1.0;
}
nodeVar83 = ( nodeVar83 * vec3( mix( nodeVar93, 1.0, ( nodeUniform18.y * 0.75 ) ) ) );
float nodeConst29 = dot( nodeVar79, nodeVar66 );
float nodeConst30 = clamp( ( nodeConst29 + nodeUniform35.x ), 0.0, ( nodeUniform35.x * 2.0 ) );
nodeVar94 = max( nodeConst29, ( ( nodeConst30 * nodeConst30 ) * nodeUniform35.y ) );
if ( ( nodeUniform18.x > 0.0 ) ) {
float nodeConst31 = max( dot( nodeVar79, nodeVar66 ), 0.0 );
nodeVar94 = mix( nodeVar94, ( ( nodeConst31 * 2.0 ) / max( ( nodeConst31 + max( max( dot( nodeVar79, nodeVar67 ), ( nodeVar67.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar66, nodeVar67 ) ) ) );
} else {
if ( ( nodeUniform18.y > 0.0 ) ) {
nodeVar94 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar79, nodeVar66 ) ) );
}
}
nodeVar95 = ( nodeVar78 * vec3( nodeVar94 ) );
if ( ( nodeUniform18.y > 0.0 ) ) {
float nodeConst32 = ( max( ( 1.0 - nodeVar94 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar78.x, nodeVar78.y ), nodeVar78.z ) ) );
vec3 nodeConst33 = pow( max( nodeVar78, 0.0001 ), vec3( ( ( nodeConst32 * 3.5 ) + 1.0 ) ) );
nodeVar95 = ( ( nodeConst33 * vec3( ( dot( nodeVar78, vec3( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst33, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3( 0.48, 0.59, 0.78 ), vec3( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar78.x - nodeVar78.z ) ) ) * vec3( ( ( nodeConst32 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar78.x - nodeVar78.z ) ) ) ) ) * nodeUniform18.z ) ) ) + vec3( nodeVar94 ) ) );
}
nodeVar96 = 0.0;
if ( ( nodeVar66.z < 0.2 ) ) {
float nodeConst34 = ( 1.0 - ( nodeVar56.y * nodeVar56.y ) );
if ( ( ( nodeVar56.y * nodeUniform17.y ) > 0.0 ) ) {
nodeVar97 = 1.0;
} else {
nodeVar97 = 0.3;
}
nodeVar96 = ( ( ( ( ( abs( nodeVar56.y ) * ( nodeConst34 * nodeConst34 ) ) * nodeVar97 ) * sqrt( abs( nodeUniform17.y ) ) ) * ( 1.0 - smoothstep( 0.0, 0.2, nodeVar66.z ) ) ) * 0.11 );
}
nodeVar98 = ( ( ( nodeVar95 * nodeVar83 ) + ( nodeVar78 * ( nodeUniform36 + ( ( nodeUniform37 * nodeUniform23 ) * vec3( nodeVar96 ) ) ) ) ) + nodeVar80 );
if ( ( ( max( nodeVar98.x, max( nodeVar98.y, nodeVar98.z ) ) > 0.7 ) && ( nodeUniform25 > 1.01 ) ) ) {
nodeVar99 = ( max( ( nodeVar98 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst35 = ( ( nodeUniform25 - 0.7 ) / 0.30000000000000004 );
nodeVar98 = ( min( nodeVar98, 0.7 ) + ( ( ( nodeVar99 * ( ( nodeVar99 / vec3( ( nodeConst35 * nodeConst35 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar99 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar100 = ( ( nodeVar98 * vec3( nodeVar22 ) ) + nodeVar21 );
float nodeConst36 = ( nodeVar22 + max( nodeVar21.x, max( nodeVar21.y, nodeVar21.z ) ) );
if ( ( ( max( nodeVar100.x, max( nodeVar100.y, nodeVar100.z ) ) > 0.7 ) && ( nodeConst36 > 1.01 ) ) ) {
nodeVar101 = ( max( ( nodeVar100 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst37 = ( ( nodeConst36 - 0.7 ) / 0.30000000000000004 );
nodeVar100 = ( min( nodeVar100, 0.7 ) + ( ( ( nodeVar101 * ( ( nodeVar101 / vec3( ( nodeConst37 * nodeConst37 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar101 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar20 = mix( nodeVar20, vec4( nodeVar100, 1.0 ), ( nodeVar54 * nodeUniform27 ) );
}
nodeVar102 = ( nodeUniform5 * vec3( 0.0, 0.0, 1.0 ) );
if ( ( nodeUniform6.y < 0.0 ) ) {
nodeVar103 = min( nodeUniform6.y, -0.0001 );
} else {
nodeVar103 = max( nodeUniform6.y, 0.0001 );
}
nodeVar104 = nodeVar103;
nodeVar105 = ( nodeUniform5 * vec3( nodeVar19, 0.0 ) );
if ( ( nodeVar102.y < 0.0 ) ) {
nodeVar106 = min( nodeVar102.y, -0.0001 );
} else {
nodeVar106 = max( nodeVar102.y, 0.0001 );
}
nodeVar107 = nodeVar106;
nodeVar108 = ( ( - nodeVar105.y ) / nodeVar107 );
nodeVar109 = ( nodeVar105 + ( nodeVar102 * vec3( nodeVar108 ) ) );
nodeVar110 = max( length( nodeVar109 ), 0.0001 );
nodeVar111 = ( max( ( length( vec2( nodeVar109.x, ( nodeVar109.z / nodeVar104 ) ) ) / nodeVar110 ), 1.0 ) * nodeUniform8 );
float nodeConst38 = ( nodeUniform9.y - nodeUniform9.x );
nodeVar112 = ( ( ( nodeVar110 - nodeUniform9.x ) / nodeConst38 ) - 0.5 );
nodeVar113 = ( ( nodeUniform11.xy * vec2( nodeVar112 ) ) + vec2( 0.5 ) );
if ( nodeVar13 ) {
nodeVar115 = nodeVar113;
nodeVar114 = vec2( nodeVar115.x, 1.0 - nodeVar115.y );
} else {
nodeVar114 = nodeVar113;
}
float nodeConst39 = ( nodeVar111 / nodeConst38 );
nodeVar116 = textureGrad( nodeUniform10, nodeVar114, ( nodeUniform11.xy * vec2( nodeConst39 ) ), ( nodeUniform11.xy * vec2( nodeConst39 ) ) );
nodeVar117 = nodeVar116;
nodeVar118 = vec4( nodeVar117.xyz, ( nodeVar117.w * ( clamp( ( ( ( nodeUniform9.y - nodeVar110 ) / nodeVar111 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( nodeUniform9.x - nodeVar110 ) / nodeVar111 ) + 0.5 ), 0.0, 1.0 ) ) ) );
nodeVar119 = ( ( sqrt( abs( nodeUniform17.y ) ) * 0.45 ) + 0.6 );
nodeVar120 = mix( 0.75, 0.16, nodeVar118.w );
nodeVar121 = ( - dot( nodeUniform17, nodeUniform6 ) );
if ( ( nodeVar121 > 0.0 ) ) {
nodeVar119 = ( nodeVar119 * mix( 1.0, 0.3, nodeVar121 ) );
float nodeConst40 = ( 1.0 - nodeVar118.w );
float nodeConst41 = ( ( dot( ( nodeVar109 / vec3( nodeVar110 ) ), normalize( ( ( nodeUniform34 - ( nodeVar102 * vec3( dot( nodeUniform34, nodeVar102 ) ) ) ) + vec3( 0.000001 ) ) ) ) * 0.5 ) + 0.5 );
nodeVar120 = mix( nodeVar120, ( ( ( nodeConst40 * nodeConst40 ) * ( ( ( nodeConst41 * nodeConst41 ) * 10.0 ) + 3.5 ) ) + 0.02 ), ( ( ( nodeVar121 * nodeVar121 ) * nodeVar121 ) * nodeVar121 ) );
}
float nodeConst42 = min( dot( nodeVar109, nodeUniform34 ), 0.0 );
float nodeConst43 = ( ( nodeVar111 * 0.5 ) + ( nodeConst42 * -0.012 ) );
nodeVar122 = ( vec4( ( ( nodeVar118.xyz * nodeUniform37 ) * ( ( ( nodeUniform23 * vec3( mix( nodeVar120, nodeVar119, smoothstep( -0.06, 0.06, ( nodeUniform34.y * sign( nodeVar107 ) ) ) ) ) ) * vec3( mix( smoothstep( ( - nodeConst43 ), nodeConst43, ( sqrt( max( ( dot( nodeVar109, nodeVar109 ) - ( nodeConst42 * nodeConst42 ) ), 0.0 ) ) - 1.0 ) ), 1.0, ( nodeUniform18.y * 0.75 ) ) ) ) + vec3( nodeUniform24 ) ) ), 1.0 ) * vec4( ( ( 1.0 - pow( max( ( 1.0 - nodeVar118.w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar104 ) ) ) ) * smoothstep( 0.2, 2.0, ( ( abs( nodeVar104 ) * nodeUniform9.y ) / nodeUniform8 ) ) ) ) );
if ( ( nodeVar108 > 0.0 ) ) {
nodeVar123 = ( nodeVar122 + ( nodeVar20 * vec4( ( 1.0 - nodeVar122.w ) ) ) );
} else {
nodeVar123 = ( nodeVar20 + ( nodeVar122 * vec4( ( 1.0 - nodeVar20.w ) ) ) );
}
nodeVar20 = nodeVar123;
// result
fragColor = nodeVar20;
}
