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
vec2 nodeUniform9;
float nodeUniform10;
float nodeUniform11;
uint nodeUniform12;
float nodeUniform13;
vec3 nodeUniform14;
vec3 nodeUniform15;
uint nodeUniform17;
uint nodeUniform19;
uint nodeUniform21;
uint nodeUniform23;
vec2 nodeUniform24;
float nodeUniform25;
vec3 nodeUniform26;
float nodeUniform27;
float nodeUniform28;
float nodeUniform29;
vec2 nodeUniform30;
vec3 nodeUniform31;
float nodeUniform32;
float nodeUniform33;
float nodeUniform34;
vec3 nodeUniform35;
float nodeUniform36;
float nodeUniform37;
float nodeUniform38;
vec4 nodeUniform39;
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
gl_Position = vec4( ( ( nodeConst1 * nodeUniform39.zw ) + nodeUniform39.xy ), 0.0, 1.0 );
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
vec2 nodeUniform9;
float nodeUniform10;
float nodeUniform11;
uint nodeUniform12;
float nodeUniform13;
vec3 nodeUniform14;
vec3 nodeUniform15;
uint nodeUniform17;
uint nodeUniform19;
uint nodeUniform21;
uint nodeUniform23;
vec2 nodeUniform24;
float nodeUniform25;
vec3 nodeUniform26;
float nodeUniform27;
float nodeUniform28;
float nodeUniform29;
vec2 nodeUniform30;
vec3 nodeUniform31;
float nodeUniform32;
float nodeUniform33;
float nodeUniform34;
vec3 nodeUniform35;
float nodeUniform36;
float nodeUniform37;
float nodeUniform38;
vec4 nodeUniform39;
};
uniform sampler2D nodeUniform8;
uniform sampler2D nodeUniform16;
uniform sampler2D nodeUniform18;
uniform sampler2D nodeUniform20;
uniform sampler2D nodeUniform22;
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
vec2 nodeVar7;
vec2 nodeVar8;
vec2 nodeVar9;
bool nodeVar10;
vec2 nodeVar11;
vec4 nodeVar12;
vec4 nodeVar13;
float nodeVar14;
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
bool nodeVar34;
vec2 nodeVar35;
vec4 nodeVar36;
vec4 nodeVar37;
float nodeVar38;
float nodeVar39;
float nodeVar40;
vec2 nodeVar41;
vec2 nodeVar42;
bool nodeVar43;
vec2 nodeVar44;
vec4 nodeVar45;
vec2 nodeVar46;
vec2 nodeVar47;
bool nodeVar48;
vec2 nodeVar49;
vec4 nodeVar50;
vec4 nodeVar51;
vec3 nodeVar52;
vec2 nodeVar53;
vec2 nodeVar54;
bool nodeVar55;
vec2 nodeVar56;
vec4 nodeVar57;
vec3 nodeVar58;
vec3 nodeVar59;
float nodeVar60;
vec3 nodeVar61;
vec3 nodeVar62;
float nodeVar63;
float nodeVar64;
vec3 nodeVar65;
vec3 nodeVar66;
vec3 nodeVar67;
vec4 nodeVar68;
vec3 nodeVar69;
float nodeVar70;
vec2 nodeVar71;
vec3 nodeVar72;
float nodeVar73;
float nodeVar74;
vec2 nodeVar75;
float nodeVar76;
float nodeVar77;
float nodeVar78;
vec4 nodeVar79;
vec4 nodeVar80;
float nodeVar81;
float nodeVar82;
vec3 nodeVar83;
float nodeVar84;
float nodeVar85;
float nodeVar86;
float nodeVar87;
float nodeVar88;
float nodeVar89;
float nodeVar90;
float nodeVar91;
float nodeVar92;
float nodeVar93;
float nodeVar94;
vec3 nodeVar95;
vec3 nodeVar96;
vec3 nodeVar97;
vec3 nodeVar98;
vec3 nodeVar99;
float nodeVar100;
vec3 nodeVar101;
vec3 nodeVar102;
vec3 nodeVar103;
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
nodeVar5 = ( nodeUniform7 * nodeVar2 );
nodeVar6 = nodeVar5;
nodeVar7 = fn( nodeVar6, sqrt( dot( nodeVar6.xz, nodeVar6.xz ) ), sqrt( ( dot( nodeVar6.xz, nodeVar6.xz ) + ( nodeVar6.y * nodeVar6.y ) ) ) );
nodeVar8 = vec2( ( ( nodeVar7.x * nodeUniform9.x ) + nodeUniform10 ), clamp( ( ( - ( nodeVar7.y * nodeUniform9.y ) ) + 0.5 ), nodeUniform11, ( 1.0 - nodeUniform11 ) ) );
nodeVar10 = bool( nodeUniform12 );
if ( nodeVar10 ) {
nodeVar11 = nodeVar8;
nodeVar9 = vec2( nodeVar11.x, 1.0 - nodeVar11.y );
} else {
nodeVar9 = nodeVar8;
}
nodeVar12 = textureLod( nodeUniform8, nodeVar9, nodeUniform13 );
nodeVar13 = nodeVar12;
nodeVar14 = ( nodeVar13.x - 0.5 );
nodeVar2 = normalize( vec3( nodeVar0, ( nodeVar2.z + ( ( ( ( nodeVar14 * nodeUniform5 ) + 1.0 ) - 1.0 ) / max( nodeVar2.z, 0.55 ) ) ) ) );
}
nodeVar15 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar16 = ( nodeUniform7 * nodeVar2 );
nodeVar17 = sqrt( dot( nodeVar16.xz, nodeVar16.xz ) );
nodeVar18 = max( nodeVar17, 0.0001 );
nodeVar19 = normalize( vec3( ( nodeVar16.z + 1e-9 ), 0.0, ( - nodeVar16.x ) ) );
nodeVar20 = cross( nodeVar16, nodeVar19 );
nodeVar21 = fn( nodeVar16, nodeVar17, 1.0 );
vec2 nodeConst5 = ( ( nodeUniform0.xy * vec2( vec2( 1.0, 0.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 1.0, 0.0 ).y ) ) );
float nodeConst6 = max( nodeVar2.z, 0.0 );
vec2 nodeConst7 = ( - ( nodeVar2.xy * vec2( inversesqrt( max( ( nodeConst6 * nodeConst6 ), ( nodeUniform6 + nodeUniform5 ) ) ) ) ) );
nodeVar22 = ( nodeUniform7 * vec3( nodeConst5, dot( nodeConst5, nodeConst7 ) ) );
nodeVar23 = ( vec2( dot( nodeVar22, nodeVar19 ), dot( nodeVar22, nodeVar20 ) ) * vec2( nodeUniform6 ) );
vec2 nodeConst8 = ( ( nodeUniform0.xy * vec2( vec2( 0.0, 1.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 0.0, 1.0 ).y ) ) );
nodeVar24 = ( nodeUniform7 * vec3( nodeConst8, dot( nodeConst8, nodeConst7 ) ) );
nodeVar25 = ( vec2( dot( nodeVar24, nodeVar19 ), dot( nodeVar24, nodeVar20 ) ) * vec2( nodeUniform6 ) );
nodeVar26 = vec3( dot( nodeUniform14, nodeVar19 ), dot( nodeUniform14, nodeVar20 ), dot( nodeUniform14, nodeVar16 ) );
nodeVar27 = vec3( dot( nodeUniform15, nodeVar19 ), dot( nodeUniform15, nodeVar20 ), dot( nodeUniform15, nodeVar16 ) );
nodeVar28 = vec2( ( ( nodeVar21.x * nodeUniform9.x ) + nodeUniform10 ), clamp( ( ( - ( nodeVar21.y * nodeUniform9.y ) ) + 0.5 ), nodeUniform11, ( 1.0 - nodeUniform11 ) ) );
nodeVar29 = ( nodeUniform9 * vec2( ( 1.0 / max( nodeVar18, 0.125 ) ), -1.0 ) );
nodeVar30 = ( nodeVar23 * nodeVar29 );
nodeVar31 = ( nodeVar25 * nodeVar29 );
nodeVar32 = nodeVar28;
nodeVar34 = bool( nodeUniform17 );
if ( nodeVar34 ) {
nodeVar35 = nodeVar32;
nodeVar33 = vec2( nodeVar35.x, 1.0 - nodeVar35.y );
} else {
nodeVar33 = nodeVar32;
}
nodeVar36 = textureGrad( nodeUniform16, nodeVar33, nodeVar30, nodeVar31 );
nodeVar37 = nodeVar36;
nodeVar38 = ( ( length( nodeVar23 ) + length( nodeVar25 ) ) * 0.6 );
nodeVar39 = smoothstep( 0.01, 0.06, nodeVar38 );
nodeVar40 = clamp( ( nodeVar37.y * mix( 1.0, 0.8, nodeVar39 ) ), 0.0, 1.0 );
nodeVar41 = vec2( nodeVar37.x, 0.5 );
nodeVar43 = bool( nodeUniform19 );
if ( nodeVar43 ) {
nodeVar44 = nodeVar41;
nodeVar42 = vec2( nodeVar44.x, 1.0 - nodeVar44.y );
} else {
nodeVar42 = nodeVar41;
}
nodeVar45 = textureLod( nodeUniform18, nodeVar42, 0.0 );
nodeVar46 = vec2( ( 1.0 - smoothstep( 0.03, 0.22, ( ( ( nodeVar37.y - mix( 1.0, 0.6, nodeVar39 ) ) / 9.0 ) + 0.06 ) ) ), 0.5 );
nodeVar48 = bool( nodeUniform21 );
if ( nodeVar48 ) {
nodeVar49 = nodeVar46;
nodeVar47 = vec2( nodeVar49.x, 1.0 - nodeVar49.y );
} else {
nodeVar47 = nodeVar46;
}
nodeVar50 = textureLod( nodeUniform20, nodeVar47, 0.0 );
nodeVar51 = vec4( mix( nodeVar45.xyz, nodeVar50.xyz, nodeVar40 ), nodeVar40 );
nodeVar52 = nodeVar51.xyz;
nodeVar53 = nodeVar28;
nodeVar55 = bool( nodeUniform23 );
if ( nodeVar55 ) {
nodeVar56 = nodeVar53;
nodeVar54 = vec2( nodeVar56.x, 1.0 - nodeVar56.y );
} else {
nodeVar54 = nodeVar53;
}
nodeVar57 = textureGrad( nodeUniform22, nodeVar54, nodeVar30, nodeVar31 );
vec3 nodeConst9 = ( ( nodeVar57.xyz * vec3( 2.0 ) ) - vec3( 1.0 ) );
nodeVar58 = normalize( vec3( ( nodeConst9.xy * nodeUniform24 ), max( nodeConst9.z, 0.001 ) ) );
nodeVar59 = vec3( 0.0, 0.0, 0.0 );
float nodeConst10 = ( nodeVar51.w * nodeUniform25 );
nodeVar59 = ( ( nodeVar51.xyz * vec3( nodeConst10 ) ) * vec3( 1.15 ) );
nodeVar52 = ( nodeVar52 * vec3( ( 1.0 - ( nodeConst10 * 0.8 ) ) ) );
if ( ( nodeUniform27 > 0.0 ) ) {
nodeVar60 = mix( 1.0, sqrt( max( nodeVar27.z, 0.0 ) ), nodeUniform27 );
} else {
nodeVar60 = 1.0;
}
nodeVar61 = ( nodeUniform26 * vec3( nodeVar60 ) );
if ( ( ( nodeVar26.z < 0.4 ) && ( ( nodeUniform28 * nodeUniform29 ) > 0.0 ) ) ) {
float nodeConst11 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar26.z ) );
nodeVar62 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst11 * nodeConst11 ) * ( min( nodeUniform28, 1.0 ) * 0.4 ) ) * nodeUniform29 ) * -2.0 ) ) ) );
} else {
nodeVar62 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar61 = ( nodeVar61 * nodeVar62 );
float nodeConst12 = dot( nodeVar58, nodeVar26 );
float nodeConst13 = clamp( ( nodeConst12 + nodeUniform30.x ), 0.0, ( nodeUniform30.x * 2.0 ) );
nodeVar63 = max( nodeConst12, ( ( nodeConst13 * nodeConst13 ) * nodeUniform30.y ) );
nodeVar64 = 1.0;
nodeVar65 = ( nodeVar61 * vec3( nodeVar64 ) );
nodeVar66 = ( ( ( ( nodeVar52 * vec3( nodeVar63 ) ) * nodeVar65 ) + ( nodeVar52 * nodeUniform31 ) ) + nodeVar59 );
if ( ( ( max( nodeVar66.x, max( nodeVar66.y, nodeVar66.z ) ) > 0.7 ) && ( nodeUniform32 > 1.01 ) ) ) {
nodeVar67 = max( ( nodeVar66 - vec3( 0.7 ) ), 0.0 );
float nodeConst14 = ( nodeUniform32 - 0.7 );
nodeVar66 = ( min( nodeVar66, 0.7 ) + ( ( nodeVar67 * ( ( nodeVar67 * vec3( ( 0.30000000000000004 / ( nodeConst14 * nodeConst14 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar67 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar15 = nodeVar66;
}
nodeVar68 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar69 = vec3( 0.0, 0.0, 0.0 );
nodeVar70 = 1.0;
float nodeConst15 = max( ( ( nodeUniform33 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform28 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst15 * nodeConst15 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar71 = nodeVar0;
} else {
nodeVar71 = normalize( nodeVar0 );
}
nodeVar72 = ( nodeUniform7 * vec3( nodeVar71, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar73 = clamp( dot( nodeVar72, nodeUniform15 ), 0.0, 1.0 );
nodeVar74 = dot( nodeVar72, nodeUniform14 );
nodeVar75 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar76 = length( nodeVar0 );
nodeVar77 = clamp( ( ( nodeVar76 - 1.0 ) / max( ( nodeUniform33 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar75 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar77 ) ) );
float nodeConst16 = ( 1.0 - nodeVar77 );
nodeVar75.x = ( nodeVar75.x * ( ( nodeConst16 * nodeConst16 ) * nodeConst16 ) );
}
nodeVar78 = ( ( ( nodeUniform34 / ( ( nodeVar73 * nodeVar73 ) + ( nodeUniform34 * 0.4 ) ) ) * nodeUniform28 ) * nodeVar75.x );
nodeVar79 = ( vec4( nodeUniform35, 1.0 ) * vec4( nodeVar78 ) );
nodeVar80 = ( nodeVar79 * ( ( nodeVar79 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar78 > 0.25 ) ) {
nodeVar80 = ( vec4( 1.0 ) - exp( ( - nodeVar79 ) ) );
}
nodeVar81 = ( 1.0 - ( nodeVar80.w * 0.8 ) );
float nodeConst17 = ( 1.0 - nodeVar73 );
nodeVar82 = ( ( nodeConst17 * nodeConst17 ) * nodeConst17 );
nodeVar83 = ( nodeVar80.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar82 ), 0.8, nodeVar74 ) ) );
nodeVar84 = nodeVar74;
nodeVar85 = ( nodeVar75.y * mix( 0.22, 1.0, nodeVar82 ) );
nodeVar86 = ( - dot( nodeUniform14, nodeUniform15 ) );
if ( ( nodeVar86 > 0.0 ) ) {
nodeVar87 = ( ( ( ( nodeVar86 * nodeVar86 ) * nodeVar86 ) * nodeVar86 ) * nodeVar82 );
nodeVar88 = ( nodeVar78 * nodeVar75.y );
nodeVar89 = smoothstep( 0.86, 0.96, nodeVar86 );
nodeVar90 = ( nodeVar89 * smoothstep( 4.0, 14.0, ( nodeUniform33 / nodeUniform6 ) ) );
nodeVar91 = ( nodeUniform36 * nodeVar89 );
float nodeConst18 = ( ( max( ( ( ( 1.0 - ( nodeVar73 * nodeVar73 ) ) + ( ( 1.0 - ( nodeVar86 * nodeVar86 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar74 + ( nodeVar73 * nodeVar86 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar91 ) ) + 1.0 );
nodeVar92 = ( ( 1.0 / ( nodeConst18 * nodeConst18 ) ) * nodeVar87 );
nodeVar83 = ( nodeVar83 + ( nodeVar80.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar74 ) * nodeVar87 ) * max( smoothstep( 0.05, 1.0, nodeVar78 ), ( 1.0 - nodeVar75.x ) ) ) * 0.56 ) + ( nodeVar92 * 1.1 ) ) ) ) );
nodeVar83 = ( nodeVar83 + vec3( ( ( ( ( nodeVar88 / ( nodeVar88 + 0.6 ) ) * nodeVar92 ) * smoothstep( 0.1, 1.2, nodeVar78 ) ) * 2.4 ) ) );
nodeVar93 = ( length( nodeVar0 ) - 1.0 );
nodeVar94 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar93 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar90 );
nodeVar83 = ( nodeVar83 * vec3( ( nodeVar94 * mix( 1.0, ( sqrt( nodeVar92 ) + 0.16 ), nodeVar91 ) ) ) );
nodeVar81 = ( nodeVar81 * mix( 1.0, mix( 0.12, 0.05, nodeVar91 ), ( smoothstep( 0.1, 0.4, nodeVar82 ) * nodeVar90 ) ) );
nodeVar85 = ( nodeVar85 * ( ( nodeVar87 * ( ( ( min( nodeVar78, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar92 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar84 = ( nodeVar84 - ( nodeVar87 * 0.42 ) );
}
if ( ( nodeVar84 < 0.4 ) ) {
float nodeConst19 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar84 ) );
nodeVar95 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst19 * nodeConst19 ) * nodeVar85 ) * nodeUniform29 ) * -2.0 ) ) ) );
nodeVar83 = ( mix( nodeVar83, vec3( max( nodeVar83.x, max( nodeVar83.y, nodeVar83.z ) ), ( nodeVar83.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar95.z ) * nodeVar82 ) ) * nodeVar95 );
}
nodeVar96 = ( ( nodeVar83 * nodeUniform26 ) + ( nodeVar80.xyz * vec3( nodeUniform37 ) ) );
float nodeConst20 = ( nodeUniform32 * 4.0 );
if ( ( ( max( nodeVar96.x, max( nodeVar96.y, nodeVar96.z ) ) > 0.7 ) && ( nodeConst20 > 1.01 ) ) ) {
nodeVar97 = max( ( nodeVar96 - vec3( 0.7 ) ), 0.0 );
float nodeConst21 = ( nodeConst20 - 0.7 );
nodeVar96 = ( min( nodeVar96, 0.7 ) + ( ( nodeVar97 * ( ( nodeVar97 * vec3( ( 0.30000000000000004 / ( nodeConst21 * nodeConst21 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar97 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar69 = nodeVar96;
nodeVar70 = nodeVar81;
if ( ( ( ! nodeVar1 ) || ( nodeUniform38 < 1.0 ) ) ) {
nodeVar98 = clamp( nodeVar69, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar99 = min( ( nodeVar98 * vec3( 12.92 ) ), max( ( ( pow( nodeVar98, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar100 = max( nodeVar99.x, max( nodeVar99.y, nodeVar99.z ) );
nodeVar68 = ( vec4( ( nodeVar99 / vec3( max( nodeVar100, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar100 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar101 = ( ( nodeVar15 * vec3( nodeVar70 ) ) + nodeVar69 );
float nodeConst22 = ( nodeVar70 + max( nodeVar69.x, max( nodeVar69.y, nodeVar69.z ) ) );
if ( ( ( max( nodeVar101.x, max( nodeVar101.y, nodeVar101.z ) ) > 0.7 ) && ( nodeConst22 > 1.01 ) ) ) {
nodeVar102 = max( ( nodeVar101 - vec3( 0.7 ) ), 0.0 );
float nodeConst23 = ( nodeConst22 - 0.7 );
nodeVar101 = ( min( nodeVar101, 0.7 ) + ( ( nodeVar102 * ( ( nodeVar102 * vec3( ( 0.30000000000000004 / ( nodeConst23 * nodeConst23 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar102 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar103 = clamp( nodeVar101, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar68 = mix( nodeVar68, vec4( min( ( nodeVar103 * vec3( 12.92 ) ), max( ( ( pow( nodeVar103, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform38 ) );
}
// result
fragColor = nodeVar68;
}
