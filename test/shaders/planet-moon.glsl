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
vec2 nodeUniform1;
vec2 nodeUniform2;
vec4 nodeUniform3;
float nodeUniform4;
mat3 nodeUniform6;
vec3 nodeUniform7;
float nodeUniform8;
vec3 nodeUniform9;
vec3 nodeUniform10;
vec3 nodeUniform11;
vec2 nodeUniform12;
vec3 nodeUniform13;
uint nodeUniform15;
vec3 nodeUniform16;
float nodeUniform17;
float nodeUniform18;
vec3 nodeUniform19;
float nodeUniform20;
vec3 nodeUniform21;
float nodeUniform22;
float nodeUniform23;
float nodeUniform24;
float nodeUniform25;
float nodeUniform26;
float nodeUniform27;
vec2 nodeUniform28;
float nodeUniform29;
float nodeUniform30;
uint nodeUniform32;
uint nodeUniform34;
float nodeUniform35;
float nodeUniform36;
float nodeUniform37;
vec2 nodeUniform38;
float nodeUniform39;
float nodeUniform40;
vec3 nodeUniform41;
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
vec2 nodeConst0 = ( ( position.xy * nodeUniform0.zw ) + nodeUniform0.xy );
nodeVarying0 = ( ( nodeConst0 * nodeUniform1 ) + nodeUniform2 );
// result
gl_Position = vec4( ( ( nodeConst0 * nodeUniform42.zw ) + nodeUniform42.xy ), 0.0, 1.0 );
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
vec2 nodeUniform1;
vec2 nodeUniform2;
vec4 nodeUniform3;
float nodeUniform4;
mat3 nodeUniform6;
vec3 nodeUniform7;
float nodeUniform8;
vec3 nodeUniform9;
vec3 nodeUniform10;
vec3 nodeUniform11;
vec2 nodeUniform12;
vec3 nodeUniform13;
uint nodeUniform15;
vec3 nodeUniform16;
float nodeUniform17;
float nodeUniform18;
vec3 nodeUniform19;
float nodeUniform20;
vec3 nodeUniform21;
float nodeUniform22;
float nodeUniform23;
float nodeUniform24;
float nodeUniform25;
float nodeUniform26;
float nodeUniform27;
vec2 nodeUniform28;
float nodeUniform29;
float nodeUniform30;
uint nodeUniform32;
uint nodeUniform34;
float nodeUniform35;
float nodeUniform36;
float nodeUniform37;
vec2 nodeUniform38;
float nodeUniform39;
float nodeUniform40;
vec3 nodeUniform41;
vec4 nodeUniform42;
};
uniform NodeBuffer_object_1 {
vec4 nodeUniform5[8];
};
uniform sampler2D nodeUniform14;
uniform sampler2D nodeUniform31;
uniform sampler2D nodeUniform33;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
vec4 nodeVar1;
vec3 nodeVar2;
float nodeVar3;
float nodeVar4;
vec4 nodeVar5;
vec2 nodeVar6;
vec3 nodeVar7;
float nodeVar8;
float nodeVar9;
float nodeVar10;
float nodeVar11;
float nodeVar12;
vec2 nodeVar13;
vec3 nodeVar14;
float nodeVar15;
float nodeVar16;
float nodeVar17;
float nodeVar18;
float nodeVar19;
vec2 nodeVar20;
vec2 nodeVar21;
vec2 nodeVar22;
bool nodeVar23;
vec2 nodeVar24;
vec4 nodeVar25;
vec4 nodeVar26;
vec3 nodeVar27;
vec2 nodeVar28;
vec3 nodeVar29;
float nodeVar30;
float nodeVar31;
vec2 nodeVar32;
float nodeVar33;
float nodeVar34;
float nodeVar35;
float nodeVar36;
vec4 nodeVar37;
vec4 nodeVar38;
float nodeVar39;
vec3 nodeVar40;
float nodeVar41;
float nodeVar42;
float nodeVar43;
float nodeVar44;
float nodeVar45;
float nodeVar46;
float nodeVar47;
float nodeVar48;
float nodeVar49;
float nodeVar50;
float nodeVar51;
float nodeVar52;
vec3 nodeVar53;
vec3 nodeVar54;
vec3 nodeVar55;
vec3 nodeVar56;
float nodeVar57;
vec3 nodeVar58;
float nodeVar59;
vec2 nodeVar60;
vec3 nodeVar61;
vec3 nodeVar62;
vec3 nodeVar63;
float nodeVar64;
float nodeVar65;
vec3 nodeVar66;
vec3 nodeVar67;
vec2 nodeVar68;
vec2 nodeVar69;
vec2 nodeVar70;
vec3 nodeVar71;
vec3 nodeVar72;
vec2 nodeVar73;
vec2 nodeVar74;
vec2 nodeVar75;
vec2 nodeVar76;
vec2 nodeVar77;
vec2 nodeVar78;
bool nodeVar79;
vec2 nodeVar80;
vec4 nodeVar81;
vec4 nodeVar82;
vec3 nodeVar83;
vec2 nodeVar84;
vec2 nodeVar85;
bool nodeVar86;
vec2 nodeVar87;
vec4 nodeVar88;
vec3 nodeVar89;
vec3 nodeVar90;
vec3 nodeVar91;
float nodeVar92;
vec3 nodeVar93;
float nodeVar94;
vec3 nodeVar95;
vec2 nodeVar96;
vec2 nodeVar97;
vec2 nodeVar98;
vec4 nodeVar99;
float nodeVar100;
vec2 nodeVar101;
float nodeVar102;
float nodeVar103;
float nodeVar104;
float nodeVar105;
float nodeVar106;
float nodeVar107;
vec2 nodeVar108;
vec2 nodeVar109;
vec2 nodeVar110;
vec4 nodeVar111;
vec2 nodeVar112;
vec2 nodeVar113;
vec2 nodeVar114;
vec4 nodeVar115;
vec2 nodeVar116;
vec2 nodeVar117;
vec2 nodeVar118;
vec4 nodeVar119;
vec2 nodeVar120;
vec2 nodeVar121;
vec2 nodeVar122;
vec4 nodeVar123;
float nodeVar124;
vec3 nodeVar125;
vec3 nodeVar126;
vec3 nodeVar127;
vec3 nodeVar128;
// codes
vec3 fn ( vec3 color ) {
return mix( ( ( pow( color, vec3( 0.41666 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), ( color * vec3( 12.92 ) ), vec3( lessThanEqual( color, vec3( 0.0031308 ) ) ) );
}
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
nodeVar0 = ( nodeVarying0 + ( ( nodeUniform3.xy * vec2( dot( nodeVarying0, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
nodeVar1 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar2 = vec3( 0.0, 0.0, 0.0 );
nodeVar3 = 1.0;
nodeVar4 = 1.0;
for ( int i = 0; i < int( nodeUniform4 ); i ++ ) {
nodeVar5 = nodeUniform5[ i ];
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar6 = nodeVar0;
} else {
nodeVar6 = normalize( nodeVar0 );
}
vec3 nodeConst1 = ( ( nodeUniform6 * vec3( nodeVar6, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( 1.0, nodeUniform3.w, 1.0 ) );
nodeVar7 = ( nodeVar5.xyz - nodeConst1 );
nodeVar8 = dot( nodeVar7, nodeUniform7 );
nodeVar9 = max( ( nodeVar8 * 0.022 ), nodeUniform8 );
if ( ( nodeVar8 > 0.0 ) ) {
float nodeConst2 = ( nodeVar5.w / nodeVar9 );
nodeVar10 = ( 1.0 - ( ( 1.0 - smoothstep( abs( ( nodeVar5.w - nodeVar9 ) ), ( nodeVar5.w + nodeVar9 ), length( ( nodeVar7 - ( nodeUniform7 * vec3( nodeVar8 ) ) ) ) ) ) * min( ( nodeConst2 * nodeConst2 ), 1.0 ) ) );
} else {
nodeVar10 = 1.0;
}
nodeVar4 = ( nodeVar4 * nodeVar10 );
}
nodeVar11 = mix( nodeVar4, 1.0, ( nodeUniform9.y * 0.75 ) );
nodeVar12 = 1.0;
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar13 = nodeVar0;
} else {
nodeVar13 = normalize( nodeVar0 );
}
vec3 nodeConst1 = ( ( nodeUniform6 * vec3( nodeVar13, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( 1.0, nodeUniform3.w, 1.0 ) );
nodeVar14 = ( nodeConst1 - nodeUniform10 );
float nodeConst3 = dot( nodeUniform7, nodeUniform11 );
if ( ( nodeConst3 < 0.0 ) ) {
nodeVar15 = min( nodeConst3, -0.0001 );
} else {
nodeVar15 = max( nodeConst3, 0.0001 );
}
nodeVar16 = nodeVar15;
nodeVar17 = ( ( - dot( nodeVar14, nodeUniform11 ) ) / nodeVar16 );
if ( ( min( nodeUniform12.y, nodeVar17 ) > 0.0 ) ) {
nodeVar18 = length( ( nodeVar14 + ( nodeUniform7 * vec3( nodeVar17 ) ) ) );
nodeVar19 = max( ( nodeVar17 * 0.022 ), nodeUniform8 );
nodeVar20 = ( nodeUniform13.xy / vec2( ( nodeUniform12.y - nodeUniform12.x ) ) );
nodeVar21 = ( ( nodeVar20 * vec2( ( nodeVar18 - ( ( nodeUniform12.x + nodeUniform12.y ) * 0.5 ) ) ) ) + vec2( 0.5 ) );
nodeVar23 = bool( nodeUniform15 );
if ( nodeVar23 ) {
nodeVar24 = nodeVar21;
nodeVar22 = vec2( nodeVar24.x, 1.0 - nodeVar24.y );
} else {
nodeVar22 = nodeVar21;
}
nodeVar25 = textureGrad( nodeUniform14, nodeVar22, ( nodeVar20 * vec2( nodeVar19 ) ), ( nodeVar20 * vec2( nodeVar19 ) ) );
nodeVar26 = nodeVar25;
nodeVar12 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - ( ( nodeVar26.w * mix( 1.0, nodeVar26.x, nodeUniform13.z ) ) * ( clamp( ( ( ( nodeUniform12.y - nodeVar18 ) / nodeVar19 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( nodeUniform12.x - nodeVar18 ) / nodeVar19 ) + 0.5 ), 0.0, 1.0 ) ) ) ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar16 ) ) ) ) * 0.9 ) );
}
nodeVar27 = ( ( nodeUniform16 * vec3( nodeVar11 ) ) * vec3( mix( nodeVar12, 1.0, ( nodeUniform9.y * 0.75 ) ) ) );
float nodeConst4 = max( ( ( nodeUniform18 + 1.0 ) + nodeUniform8 ), 0.0 );
if ( ( ( nodeUniform17 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst4 * nodeConst4 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar28 = nodeVar0;
} else {
nodeVar28 = normalize( nodeVar0 );
}
nodeVar29 = normalize( ( ( nodeUniform6 * vec3( nodeVar28, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( nodeUniform3.w, 1.0, nodeUniform3.w ) ) );
nodeVar30 = clamp( dot( nodeVar29, nodeUniform19 ), 0.0, 1.0 );
nodeVar31 = dot( nodeVar29, nodeUniform7 );
nodeVar32 = vec2( 1.0, 1.0 );
float nodeConst5 = max( ( 1.0 - nodeUniform8 ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst5 * nodeConst5 ) ) ) ) {
nodeVar33 = length( nodeVar0 );
nodeVar34 = clamp( ( ( nodeVar33 - 1.0 ) / max( ( nodeUniform18 - nodeUniform8 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar32 = exp( ( vec2( mix( -7.0, -3.8, nodeUniform9.y ), -14.0 ) * vec2( nodeVar34 ) ) );
float nodeConst6 = ( 1.0 - nodeVar34 );
nodeVar32.x = ( nodeVar32.x * ( ( ( nodeConst6 * nodeConst6 ) * nodeConst6 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar33 - 1.0 ) / nodeUniform8 ) + 0.5 ), 0.0, 1.0 ) * nodeUniform9.y ) ) ) );
}
nodeVar35 = ( nodeUniform20 / ( ( nodeVar30 * nodeVar30 ) + ( nodeUniform20 * 0.4 ) ) );
if ( ( nodeUniform9.y > 0.0 ) ) {
nodeVar35 = ( pow( max( ( 1.0 - nodeVar30 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar36 = ( ( nodeVar35 * nodeUniform17 ) * nodeVar32.x );
nodeVar37 = ( vec4( nodeUniform21, 1.0 ) * vec4( nodeVar36 ) );
nodeVar38 = ( nodeVar37 * ( ( nodeVar37 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeUniform9.y > 0.0 ) ) {
nodeVar38 = ( vec4( nodeUniform21, 1.0 ) * vec4( ( 1.0 - exp( ( - nodeVar36 ) ) ) ) );
} else {
if ( ( nodeVar36 > 0.25 ) ) {
nodeVar38 = ( vec4( 1.0 ) - exp( ( - nodeVar37 ) ) );
}
}
float nodeConst7 = ( 1.0 - nodeVar30 );
nodeVar39 = ( ( nodeConst7 * nodeConst7 ) * nodeConst7 );
nodeVar40 = ( nodeVar38.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar39 ), 0.8, nodeVar31 ) ) );
nodeVar41 = nodeVar31;
nodeVar42 = ( nodeVar32.y * mix( 0.22, 1.0, nodeVar39 ) );
nodeVar43 = ( - dot( nodeUniform7, nodeUniform19 ) );
nodeVar44 = ( 1.0 - ( nodeVar38.w * 0.8 ) );
if ( ( nodeUniform9.y > 0.0 ) ) {
nodeVar40 = ( nodeVar38.xyz * vec3( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar31 ) ) ) );
} else {
if ( ( nodeVar43 > 0.0 ) ) {
nodeVar45 = ( ( ( ( nodeVar43 * nodeVar43 ) * nodeVar43 ) * nodeVar43 ) * nodeVar39 );
nodeVar46 = ( nodeVar36 * nodeVar32.y );
nodeVar47 = smoothstep( 0.86, 0.96, nodeVar43 );
nodeVar48 = ( nodeVar47 * smoothstep( 4.0, 14.0, ( nodeUniform18 / nodeUniform8 ) ) );
nodeVar49 = ( nodeUniform22 * nodeVar47 );
float nodeConst8 = ( ( max( ( ( ( 1.0 - ( nodeVar30 * nodeVar30 ) ) + ( ( 1.0 - ( nodeVar43 * nodeVar43 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar31 + ( nodeVar30 * nodeVar43 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar49 ) ) + 1.0 );
nodeVar50 = ( ( 1.0 / ( nodeConst8 * nodeConst8 ) ) * nodeVar45 );
nodeVar40 = ( nodeVar40 + ( nodeVar38.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar31 ) * nodeVar45 ) * max( smoothstep( 0.05, 1.0, nodeVar36 ), ( 1.0 - nodeVar32.x ) ) ) * 0.56 ) + ( nodeVar50 * 1.1 ) ) ) ) );
nodeVar40 = ( nodeVar40 + vec3( ( ( ( ( nodeVar46 / ( nodeVar46 + 0.6 ) ) * nodeVar50 ) * smoothstep( 0.1, 1.2, nodeVar36 ) ) * 2.4 ) ) );
nodeVar51 = ( length( nodeVar0 ) - 1.0 );
nodeVar52 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar51 ) / ( nodeUniform8 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar48 );
nodeVar40 = ( nodeVar40 * vec3( ( nodeVar52 * mix( 1.0, ( sqrt( nodeVar50 ) + 0.16 ), nodeVar49 ) ) ) );
nodeVar44 = ( nodeVar44 * mix( 1.0, mix( 0.12, 0.05, nodeVar49 ), ( smoothstep( 0.1, 0.4, nodeVar39 ) * nodeVar48 ) ) );
nodeVar42 = ( nodeVar42 * ( ( nodeVar45 * ( ( ( min( nodeVar36, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar50 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar41 = ( nodeVar41 - ( nodeVar45 * 0.42 ) );
}
}
if ( ( nodeVar41 < 0.4 ) ) {
float nodeConst9 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar41 ) );
nodeVar53 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst9 * nodeConst9 ) * nodeVar42 ) * nodeUniform23 ) * -2.0 ) ) ) );
nodeVar40 = ( mix( nodeVar40, vec3( max( nodeVar40.x, max( nodeVar40.y, nodeVar40.z ) ), ( nodeVar40.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar53.z ) * nodeVar39 ) ) * nodeVar53 );
}
nodeVar54 = ( ( nodeVar40 * nodeVar27 ) + ( nodeVar38.xyz * vec3( nodeUniform24 ) ) );
float nodeConst10 = ( nodeUniform25 * 4.0 );
if ( ( ( max( nodeVar54.x, max( nodeVar54.y, nodeVar54.z ) ) > 0.7 ) && ( nodeConst10 > 1.01 ) ) ) {
nodeVar55 = ( max( ( nodeVar54 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst11 = ( ( nodeConst10 - 0.7 ) / 0.30000000000000004 );
nodeVar54 = ( min( nodeVar54, 0.7 ) + ( ( ( nodeVar55 * ( ( nodeVar55 / vec3( ( nodeConst11 * nodeConst11 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar55 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar2 = nodeVar54;
nodeVar3 = nodeVar44;
float nodeConst12 = max( ( 1.0 - ( nodeUniform26 + nodeUniform8 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst12 * nodeConst12 ) ) ) || ( nodeUniform27 < 1.0 ) ) ) {
nodeVar56 = fn( clamp( nodeVar2, vec3( 0.0 ), vec3( 1.0 ) ) );
nodeVar57 = max( nodeVar56.x, max( nodeVar56.y, nodeVar56.z ) );
nodeVar1 = ( vec4( ( nodeVar56 / vec3( max( nodeVar57, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar57 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform8 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar58 = vec3( 0.0, 0.0, 0.0 );
nodeVar59 = 0.0;
float nodeConst13 = max( ( ( ( nodeUniform26 * 0.5 ) + 1.0 ) + nodeUniform8 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst13 * nodeConst13 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar60 = nodeVar0;
} else {
nodeVar60 = normalize( nodeVar0 );
}
nodeVar58 = vec3( nodeVar60, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar59 = 1.0;
float nodeConst14 = max( ( 1.0 - ( nodeUniform8 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst14 * nodeConst14 ) ) ) ) {
vec2 nodeConst15 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar59 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform8 * length( ( nodeConst15 + ( ( nodeUniform3.xy * vec2( dot( nodeConst15, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar59 > 0.0 ) ) {
nodeVar61 = ( nodeUniform6 * nodeVar58 );
nodeVar62 = nodeVar61;
nodeVar63 = nodeVar61;
if ( ( nodeUniform3.w < 1.0 ) ) {
nodeVar62 = normalize( ( nodeVar61 * vec3( 1.0, nodeUniform3.w, 1.0 ) ) );
nodeVar63 = normalize( ( nodeVar61 * vec3( nodeUniform3.w, 1.0, nodeUniform3.w ) ) );
}
nodeVar64 = sqrt( dot( nodeVar62.xz, nodeVar62.xz ) );
nodeVar65 = max( nodeVar64, 0.0001 );
nodeVar66 = normalize( vec3( ( nodeVar63.z + 1e-9 ), 0.0, ( - nodeVar63.x ) ) );
nodeVar67 = cross( nodeVar63, nodeVar66 );
nodeVar68 = fn( nodeVar62, nodeVar64, 1.0 );
vec2 nodeConst16 = ( vec2( 1.0, 0.0 ) + ( ( nodeUniform3.xy * vec2( dot( vec2( 1.0, 0.0 ), nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
float nodeConst17 = max( nodeVar58.z, 0.0 );
vec2 nodeConst18 = ( - ( nodeVar58.xy * vec2( inversesqrt( max( ( nodeConst17 * nodeConst17 ), ( nodeUniform8 + nodeUniform26 ) ) ) ) ) );
vec3 nodeConst19 = ( ( nodeUniform6 * vec3( nodeConst16, dot( nodeConst16, nodeConst18 ) ) ) * vec3( nodeUniform8 ) );
nodeVar69 = vec2( dot( nodeConst19, nodeVar66 ), dot( nodeConst19, nodeVar67 ) );
vec2 nodeConst20 = ( vec2( 0.0, 1.0 ) + ( ( nodeUniform3.xy * vec2( dot( vec2( 0.0, 1.0 ), nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
vec3 nodeConst21 = ( ( nodeUniform6 * vec3( nodeConst20, dot( nodeConst20, nodeConst18 ) ) ) * vec3( nodeUniform8 ) );
nodeVar70 = vec2( dot( nodeConst21, nodeVar66 ), dot( nodeConst21, nodeVar67 ) );
nodeVar71 = vec3( dot( nodeUniform7, nodeVar66 ), dot( nodeUniform7, nodeVar67 ), dot( nodeUniform7, nodeVar63 ) );
nodeVar72 = vec3( dot( nodeUniform19, nodeVar66 ), dot( nodeUniform19, nodeVar67 ), dot( nodeUniform19, nodeVar63 ) );
nodeVar73 = vec2( ( ( nodeVar68.x * nodeUniform28.x ) + nodeUniform29 ), clamp( ( ( - ( nodeVar68.y * nodeUniform28.y ) ) + 0.5 ), nodeUniform30, ( 1.0 - nodeUniform30 ) ) );
nodeVar74 = ( nodeUniform28 * vec2( ( 1.0 / max( nodeVar65, 0.125 ) ), -1.0 ) );
nodeVar75 = ( nodeVar69 * nodeVar74 );
nodeVar76 = ( nodeVar70 * nodeVar74 );
nodeVar77 = nodeVar73;
nodeVar79 = bool( nodeUniform32 );
if ( nodeVar79 ) {
nodeVar80 = nodeVar77;
nodeVar78 = vec2( nodeVar80.x, 1.0 - nodeVar80.y );
} else {
nodeVar78 = nodeVar77;
}
nodeVar81 = textureGrad( nodeUniform31, nodeVar78, nodeVar75, nodeVar76 );
nodeVar82 = nodeVar81;
nodeVar83 = nodeVar82.xyz;
nodeVar84 = nodeVar73;
nodeVar86 = bool( nodeUniform34 );
if ( nodeVar86 ) {
nodeVar87 = nodeVar84;
nodeVar85 = vec2( nodeVar87.x, 1.0 - nodeVar87.y );
} else {
nodeVar85 = nodeVar84;
}
float nodeConst22 = ( 1.0 - dot( nodeVar63, nodeUniform19 ) );
nodeVar88 = textureLod( nodeUniform33, nodeVar85, ( ( ( ( ( nodeConst22 * nodeConst22 ) * nodeConst22 ) * nodeConst22 ) * 2.0 ) + nodeUniform35 ) );
nodeVar89 = normalize( vec3( ( - ( vec4( ( nodeVar88.yz * nodeVar74 ), 0.0, 0.0 ).xy * vec2( nodeUniform36 ) ) ), 1.0 ) );
nodeVar90 = vec3( 0.0, 0.0, 0.0 );
if ( ( ( nodeVar71.z < 0.4 ) && ( ( nodeUniform17 * nodeUniform23 ) > 0.0 ) ) ) {
float nodeConst23 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar71.z ) );
nodeVar91 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst23 * nodeConst23 ) * ( min( nodeUniform17, 1.0 ) * 0.4 ) ) * nodeUniform23 ) * -2.0 ) ) ) );
} else {
nodeVar91 = vec3( 1.0, 1.0, 1.0 );
}
if ( ( nodeUniform37 > 0.0 ) ) {
nodeVar92 = mix( 1.0, sqrt( max( nodeVar72.z, 0.0 ) ), nodeUniform37 );
} else {
nodeVar92 = 1.0;
}
nodeVar93 = ( ( nodeVar27 * nodeVar91 ) * vec3( nodeVar92 ) );
float nodeConst24 = dot( nodeVar89, nodeVar71 );
float nodeConst25 = clamp( ( nodeConst24 + nodeUniform38.x ), 0.0, ( nodeUniform38.x * 2.0 ) );
nodeVar94 = max( nodeConst24, ( ( nodeConst25 * nodeConst25 ) * nodeUniform38.y ) );
if ( ( nodeUniform9.x > 0.0 ) ) {
float nodeConst26 = max( dot( nodeVar89, nodeVar71 ), 0.0 );
nodeVar94 = mix( nodeVar94, ( ( nodeConst26 * 2.0 ) / max( ( nodeConst26 + max( max( dot( nodeVar89, nodeVar72 ), ( nodeVar72.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar71, nodeVar72 ) ) ) );
} else {
if ( ( nodeUniform9.y > 0.0 ) ) {
nodeVar94 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar89, nodeVar71 ) ) );
}
}
nodeVar95 = ( nodeVar83 * vec3( nodeVar94 ) );
if ( ( nodeUniform9.y > 0.0 ) ) {
float nodeConst27 = ( max( ( 1.0 - nodeVar94 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar83.x, nodeVar83.y ), nodeVar83.z ) ) );
vec3 nodeConst28 = pow( max( nodeVar83, 0.0001 ), vec3( ( ( nodeConst27 * 3.5 ) + 1.0 ) ) );
nodeVar95 = ( ( nodeConst28 * vec3( ( dot( nodeVar83, vec3( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst28, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3( 0.48, 0.59, 0.78 ), vec3( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar83.x - nodeVar83.z ) ) ) * vec3( ( ( nodeConst27 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar83.x - nodeVar83.z ) ) ) ) ) * nodeUniform9.z ) ) ) + vec3( nodeVar94 ) ) );
}
if ( ( ( dot( nodeVar95, nodeVar95 ) > 0.0 ) && ( ( nodeUniform39 > 0.0 ) && ( nodeVar71.z < 0.18 ) ) ) ) {
nodeVar96 = nodeVar73;
if ( nodeVar86 ) {
nodeVar98 = nodeVar96;
nodeVar97 = vec2( nodeVar98.x, 1.0 - nodeVar98.y );
} else {
nodeVar97 = nodeVar96;
}
nodeVar99 = textureLod( nodeUniform33, nodeVar97, round( nodeUniform35 ) );
nodeVar100 = nodeVar99.x;
nodeVar101 = normalize( nodeVar71.xy );
nodeVar102 = ( nodeUniform39 * ( ( max( nodeVar71.z, 0.0 ) * -3.0 ) + 1.0 ) );
nodeVar103 = ( nodeUniform40 / nodeVar102 );
nodeVar104 = ( nodeVar102 * 0.07 );
nodeVar105 = ( nodeVar102 * 0.2 );
nodeVar106 = ( nodeVar102 * 0.48 );
nodeVar107 = ( nodeVar102 * 1.0 );
nodeVar108 = ( nodeVar73 + ( ( nodeVar101 * vec2( nodeVar104 ) ) * nodeVar74 ) );
if ( nodeVar86 ) {
nodeVar110 = nodeVar108;
nodeVar109 = vec2( nodeVar110.x, 1.0 - nodeVar110.y );
} else {
nodeVar109 = nodeVar108;
}
nodeVar111 = textureLod( nodeUniform33, nodeVar109, round( nodeUniform35 ) );
nodeVar112 = ( nodeVar73 + ( ( nodeVar101 * vec2( nodeVar105 ) ) * nodeVar74 ) );
if ( nodeVar86 ) {
nodeVar114 = nodeVar112;
nodeVar113 = vec2( nodeVar114.x, 1.0 - nodeVar114.y );
} else {
nodeVar113 = nodeVar112;
}
nodeVar115 = textureLod( nodeUniform33, nodeVar113, round( nodeUniform35 ) );
nodeVar116 = ( nodeVar73 + ( ( nodeVar101 * vec2( nodeVar106 ) ) * nodeVar74 ) );
if ( nodeVar86 ) {
nodeVar118 = nodeVar116;
nodeVar117 = vec2( nodeVar118.x, 1.0 - nodeVar118.y );
} else {
nodeVar117 = nodeVar116;
}
nodeVar119 = textureLod( nodeUniform33, nodeVar117, round( nodeUniform35 ) );
nodeVar120 = ( nodeVar73 + ( ( nodeVar101 * vec2( nodeVar107 ) ) * nodeVar74 ) );
if ( nodeVar86 ) {
nodeVar122 = nodeVar120;
nodeVar121 = vec2( nodeVar122.x, 1.0 - nodeVar122.y );
} else {
nodeVar121 = nodeVar120;
}
nodeVar123 = textureLod( nodeUniform33, nodeVar121, round( nodeUniform35 ) );
float nodeConst29 = min( nodeUniform17, 1.0 );
nodeVar124 = mix( mix( smoothstep( -1.0, 1.0, ( ( nodeVar71.z - max( max( max( ( ( ( ( nodeVar111.x - nodeVar100 ) * nodeVar103 ) * 14.285714285714285 ) - ( nodeVar104 * 0.5 ) ), ( ( ( ( nodeVar115.x - nodeVar100 ) * nodeVar103 ) * 5.0 ) - ( nodeVar105 * 0.5 ) ) ), ( ( ( ( nodeVar119.x - nodeVar100 ) * nodeVar103 ) * 2.0833333333333335 ) - ( nodeVar106 * 0.5 ) ) ), ( ( ( ( nodeVar123.x - nodeVar100 ) * nodeVar103 ) * 1.0 ) - ( nodeVar107 * 0.5 ) ) ) ) / ( ( nodeConst29 * 0.03 ) + 0.014 ) ) ), 1.0, max( smoothstep( 0.12, 0.18, nodeVar71.z ), ( ( nodeConst29 * smoothstep( -0.13, 0.0, nodeVar71.z ) ) * 0.3 ) ) ), 1.0, ( nodeUniform9.y * 0.75 ) );
nodeVar95 = ( nodeVar95 * vec3( nodeVar124 ) );
}
nodeVar125 = ( ( ( nodeVar95 * nodeVar93 ) + ( nodeVar83 * nodeUniform41 ) ) + nodeVar90 );
if ( ( ( max( nodeVar125.x, max( nodeVar125.y, nodeVar125.z ) ) > 0.7 ) && ( nodeUniform25 > 1.01 ) ) ) {
nodeVar126 = ( max( ( nodeVar125 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst30 = ( ( nodeUniform25 - 0.7 ) / 0.30000000000000004 );
nodeVar125 = ( min( nodeVar125, 0.7 ) + ( ( ( nodeVar126 * ( ( nodeVar126 / vec3( ( nodeConst30 * nodeConst30 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar126 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar127 = ( ( nodeVar125 * vec3( nodeVar3 ) ) + nodeVar2 );
float nodeConst31 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar127.x, max( nodeVar127.y, nodeVar127.z ) ) > 0.7 ) && ( nodeConst31 > 1.01 ) ) ) {
nodeVar128 = ( max( ( nodeVar127 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst32 = ( ( nodeConst31 - 0.7 ) / 0.30000000000000004 );
nodeVar127 = ( min( nodeVar127, 0.7 ) + ( ( ( nodeVar128 * ( ( nodeVar128 / vec3( ( nodeConst32 * nodeConst32 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar128 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4( fn( clamp( nodeVar127, vec3( 0.0 ), vec3( 1.0 ) ) ), 1.0 ), ( nodeVar59 * nodeUniform27 ) );
}
// result
fragColor = nodeVar1;
}
