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
float nodeUniform10;
float nodeUniform11;
vec3 nodeUniform12;
float nodeUniform13;
vec3 nodeUniform14;
float nodeUniform15;
float nodeUniform16;
vec3 nodeUniform17;
float nodeUniform18;
float nodeUniform19;
float nodeUniform20;
float nodeUniform21;
vec2 nodeUniform22;
float nodeUniform23;
float nodeUniform24;
float nodeUniform25;
uint nodeUniform27;
float nodeUniform28;
vec3 nodeUniform29;
vec2 nodeUniform30;
vec4 nodeUniform32;
uint nodeUniform33;
vec2 nodeUniform34;
vec3 nodeUniform35;
vec3 nodeUniform36;
vec4 nodeUniform37;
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
gl_Position = vec4( ( ( nodeConst0 * nodeUniform37.zw ) + nodeUniform37.xy ), 0.0, 1.0 );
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
float nodeUniform10;
float nodeUniform11;
vec3 nodeUniform12;
float nodeUniform13;
vec3 nodeUniform14;
float nodeUniform15;
float nodeUniform16;
vec3 nodeUniform17;
float nodeUniform18;
float nodeUniform19;
float nodeUniform20;
float nodeUniform21;
vec2 nodeUniform22;
float nodeUniform23;
float nodeUniform24;
float nodeUniform25;
uint nodeUniform27;
float nodeUniform28;
vec3 nodeUniform29;
vec2 nodeUniform30;
vec4 nodeUniform32;
uint nodeUniform33;
vec2 nodeUniform34;
vec3 nodeUniform35;
vec3 nodeUniform36;
vec4 nodeUniform37;
};
uniform NodeBuffer_object_1 {
vec4 nodeUniform5[8];
};
uniform sampler2D nodeUniform26;
uniform sampler2D nodeUniform31;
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
vec2 nodeVar12;
vec3 nodeVar13;
float nodeVar14;
float nodeVar15;
vec2 nodeVar16;
float nodeVar17;
float nodeVar18;
float nodeVar19;
float nodeVar20;
vec4 nodeVar21;
vec4 nodeVar22;
float nodeVar23;
vec3 nodeVar24;
float nodeVar25;
float nodeVar26;
float nodeVar27;
float nodeVar28;
float nodeVar29;
float nodeVar30;
float nodeVar31;
float nodeVar32;
float nodeVar33;
float nodeVar34;
float nodeVar35;
float nodeVar36;
vec3 nodeVar37;
vec3 nodeVar38;
vec3 nodeVar39;
vec3 nodeVar40;
float nodeVar41;
vec3 nodeVar42;
float nodeVar43;
vec2 nodeVar44;
vec3 nodeVar45;
vec3 nodeVar46;
vec3 nodeVar47;
float nodeVar48;
float nodeVar49;
vec3 nodeVar50;
vec3 nodeVar51;
vec2 nodeVar52;
vec2 nodeVar53;
vec2 nodeVar54;
vec3 nodeVar55;
vec3 nodeVar56;
vec2 nodeVar57;
vec2 nodeVar58;
vec2 nodeVar59;
vec2 nodeVar60;
vec2 nodeVar61;
vec2 nodeVar62;
vec2 nodeVar63;
vec2 nodeVar64;
vec2 nodeVar65;
vec2 nodeVar66;
bool nodeVar67;
vec2 nodeVar68;
vec4 nodeVar69;
vec2 nodeVar70;
vec2 nodeVar71;
vec2 nodeVar72;
vec4 nodeVar73;
vec4 nodeVar74;
vec3 nodeVar75;
vec3 nodeVar76;
vec3 nodeVar77;
vec3 nodeVar78;
float nodeVar79;
vec3 nodeVar80;
float nodeVar81;
float nodeVar82;
float nodeVar83;
float nodeVar84;
vec2 nodeVar85;
vec2 nodeVar86;
bool nodeVar87;
vec2 nodeVar88;
vec4 nodeVar89;
vec4 nodeVar90;
float nodeVar91;
float nodeVar92;
vec3 nodeVar93;
float nodeVar94;
float nodeVar95;
vec3 nodeVar96;
vec3 nodeVar97;
vec3 nodeVar98;
vec3 nodeVar99;
vec3 nodeVar100;
float nodeVar101;
float nodeVar102;
vec3 nodeVar103;
float nodeVar104;
float nodeVar105;
float nodeVar106;
vec3 nodeVar107;
float nodeVar108;
float nodeVar109;
float nodeVar110;
vec2 nodeVar111;
vec2 nodeVar112;
vec2 nodeVar113;
vec4 nodeVar114;
vec4 nodeVar115;
vec4 nodeVar116;
float nodeVar117;
float nodeVar118;
float nodeVar119;
vec4 nodeVar120;
vec4 nodeVar121;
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
nodeVar7 = ( nodeVar5.xyz - ( ( nodeUniform6 * vec3( nodeVar6, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( 1.0, nodeUniform3.w, 1.0 ) ) );
nodeVar8 = dot( nodeVar7, nodeUniform7 );
nodeVar9 = max( ( nodeVar8 * 0.022 ), nodeUniform8 );
if ( ( nodeVar8 > 0.0 ) ) {
float nodeConst1 = ( nodeVar5.w / nodeVar9 );
nodeVar10 = ( 1.0 - ( ( 1.0 - smoothstep( abs( ( nodeVar5.w - nodeVar9 ) ), ( nodeVar5.w + nodeVar9 ), length( ( nodeVar7 - ( nodeUniform7 * vec3( nodeVar8 ) ) ) ) ) ) * min( ( nodeConst1 * nodeConst1 ), 1.0 ) ) );
} else {
nodeVar10 = 1.0;
}
nodeVar4 = ( nodeVar4 * nodeVar10 );
}
nodeVar11 = mix( nodeVar4, 1.0, ( nodeUniform9.y * 0.75 ) );
float nodeConst2 = max( ( ( nodeUniform11 + 1.0 ) + nodeUniform8 ), 0.0 );
if ( ( ( nodeUniform10 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar12 = nodeVar0;
} else {
nodeVar12 = normalize( nodeVar0 );
}
nodeVar13 = normalize( ( ( nodeUniform6 * vec3( nodeVar12, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( nodeUniform3.w, 1.0, nodeUniform3.w ) ) );
nodeVar14 = clamp( dot( nodeVar13, nodeUniform12 ), 0.0, 1.0 );
nodeVar15 = dot( nodeVar13, nodeUniform7 );
nodeVar16 = vec2( 1.0, 1.0 );
float nodeConst3 = max( ( 1.0 - nodeUniform8 ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst3 * nodeConst3 ) ) ) ) {
nodeVar17 = length( nodeVar0 );
nodeVar18 = clamp( ( ( nodeVar17 - 1.0 ) / max( ( nodeUniform11 - nodeUniform8 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar16 = exp( ( vec2( mix( -7.0, -3.8, nodeUniform9.y ), -14.0 ) * vec2( nodeVar18 ) ) );
float nodeConst4 = ( 1.0 - nodeVar18 );
nodeVar16.x = ( nodeVar16.x * ( ( ( nodeConst4 * nodeConst4 ) * nodeConst4 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar17 - 1.0 ) / nodeUniform8 ) + 0.5 ), 0.0, 1.0 ) * nodeUniform9.y ) ) ) );
}
nodeVar19 = ( nodeUniform13 / ( ( nodeVar14 * nodeVar14 ) + ( nodeUniform13 * 0.4 ) ) );
if ( ( nodeUniform9.y > 0.0 ) ) {
nodeVar19 = ( pow( max( ( 1.0 - nodeVar14 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar20 = ( ( nodeVar19 * nodeUniform10 ) * nodeVar16.x );
nodeVar21 = ( vec4( nodeUniform14, 1.0 ) * vec4( nodeVar20 ) );
nodeVar22 = ( nodeVar21 * ( ( nodeVar21 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeUniform9.y > 0.0 ) ) {
nodeVar22 = ( vec4( nodeUniform14, 1.0 ) * vec4( ( 1.0 - exp( ( - nodeVar20 ) ) ) ) );
} else {
if ( ( nodeVar20 > 0.25 ) ) {
nodeVar22 = ( vec4( 1.0 ) - exp( ( - nodeVar21 ) ) );
}
}
float nodeConst5 = ( 1.0 - nodeVar14 );
nodeVar23 = ( ( nodeConst5 * nodeConst5 ) * nodeConst5 );
nodeVar24 = ( nodeVar22.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar23 ), 0.8, nodeVar15 ) ) );
nodeVar25 = nodeVar15;
nodeVar26 = ( nodeVar16.y * mix( 0.22, 1.0, nodeVar23 ) );
nodeVar27 = ( - dot( nodeUniform7, nodeUniform12 ) );
nodeVar28 = ( 1.0 - ( nodeVar22.w * 0.8 ) );
if ( ( nodeUniform9.y > 0.0 ) ) {
nodeVar24 = ( nodeVar22.xyz * vec3( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar15 ) ) ) );
} else {
if ( ( nodeVar27 > 0.0 ) ) {
nodeVar29 = ( ( ( ( nodeVar27 * nodeVar27 ) * nodeVar27 ) * nodeVar27 ) * nodeVar23 );
nodeVar30 = ( nodeVar20 * nodeVar16.y );
nodeVar31 = smoothstep( 0.86, 0.96, nodeVar27 );
nodeVar32 = ( nodeVar31 * smoothstep( 4.0, 14.0, ( nodeUniform11 / nodeUniform8 ) ) );
nodeVar33 = ( nodeUniform15 * nodeVar31 );
float nodeConst6 = ( ( max( ( ( ( 1.0 - ( nodeVar14 * nodeVar14 ) ) + ( ( 1.0 - ( nodeVar27 * nodeVar27 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar15 + ( nodeVar14 * nodeVar27 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar33 ) ) + 1.0 );
nodeVar34 = ( ( 1.0 / ( nodeConst6 * nodeConst6 ) ) * nodeVar29 );
nodeVar24 = ( nodeVar24 + ( nodeVar22.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar15 ) * nodeVar29 ) * max( smoothstep( 0.05, 1.0, nodeVar20 ), ( 1.0 - nodeVar16.x ) ) ) * 0.56 ) + ( nodeVar34 * 1.1 ) ) ) ) );
nodeVar24 = ( nodeVar24 + vec3( ( ( ( ( nodeVar30 / ( nodeVar30 + 0.6 ) ) * nodeVar34 ) * smoothstep( 0.1, 1.2, nodeVar20 ) ) * 2.4 ) ) );
nodeVar35 = ( length( nodeVar0 ) - 1.0 );
nodeVar36 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar35 ) / ( nodeUniform8 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar32 );
nodeVar24 = ( nodeVar24 * vec3( ( nodeVar36 * mix( 1.0, ( sqrt( nodeVar34 ) + 0.16 ), nodeVar33 ) ) ) );
nodeVar28 = ( nodeVar28 * mix( 1.0, mix( 0.12, 0.05, nodeVar33 ), ( smoothstep( 0.1, 0.4, nodeVar23 ) * nodeVar32 ) ) );
nodeVar26 = ( nodeVar26 * ( ( nodeVar29 * ( ( ( min( nodeVar20, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar34 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar25 = ( nodeVar25 - ( nodeVar29 * 0.42 ) );
}
}
if ( ( nodeVar25 < 0.4 ) ) {
float nodeConst7 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar25 ) );
nodeVar37 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst7 * nodeConst7 ) * nodeVar26 ) * nodeUniform16 ) * -2.0 ) ) ) );
nodeVar24 = ( mix( nodeVar24, vec3( max( nodeVar24.x, max( nodeVar24.y, nodeVar24.z ) ), ( nodeVar24.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar37.z ) * nodeVar23 ) ) * nodeVar37 );
}
vec3 nodeConst8 = ( nodeUniform17 * vec3( nodeVar11 ) );
nodeVar38 = ( ( nodeVar24 * nodeConst8 ) + ( nodeVar22.xyz * vec3( nodeUniform18 ) ) );
float nodeConst9 = ( nodeUniform19 * 4.0 );
if ( ( ( max( nodeVar38.x, max( nodeVar38.y, nodeVar38.z ) ) > 0.7 ) && ( nodeConst9 > 1.01 ) ) ) {
nodeVar39 = ( max( ( nodeVar38 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst10 = ( ( nodeConst9 - 0.7 ) / 0.30000000000000004 );
nodeVar38 = ( min( nodeVar38, 0.7 ) + ( ( ( nodeVar39 * ( ( nodeVar39 / vec3( ( nodeConst10 * nodeConst10 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar39 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar2 = nodeVar38;
nodeVar3 = nodeVar28;
float nodeConst11 = max( ( 1.0 - ( nodeUniform20 + nodeUniform8 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst11 * nodeConst11 ) ) ) || ( nodeUniform21 < 1.0 ) ) ) {
nodeVar40 = fn( clamp( nodeVar2, vec3( 0.0 ), vec3( 1.0 ) ) );
nodeVar41 = max( nodeVar40.x, max( nodeVar40.y, nodeVar40.z ) );
nodeVar1 = ( vec4( ( nodeVar40 / vec3( max( nodeVar41, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar41 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform8 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar42 = vec3( 0.0, 0.0, 0.0 );
nodeVar43 = 0.0;
float nodeConst12 = max( ( ( ( nodeUniform20 * 0.5 ) + 1.0 ) + nodeUniform8 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst12 * nodeConst12 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar44 = nodeVar0;
} else {
nodeVar44 = normalize( nodeVar0 );
}
nodeVar42 = vec3( nodeVar44, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar43 = 1.0;
float nodeConst13 = max( ( 1.0 - ( nodeUniform8 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst13 * nodeConst13 ) ) ) ) {
vec2 nodeConst14 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar43 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform8 * length( ( nodeConst14 + ( ( nodeUniform3.xy * vec2( dot( nodeConst14, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar43 > 0.0 ) ) {
nodeVar45 = ( nodeUniform6 * nodeVar42 );
nodeVar46 = nodeVar45;
nodeVar47 = nodeVar45;
if ( ( nodeUniform3.w < 1.0 ) ) {
nodeVar46 = normalize( ( nodeVar45 * vec3( 1.0, nodeUniform3.w, 1.0 ) ) );
nodeVar47 = normalize( ( nodeVar45 * vec3( nodeUniform3.w, 1.0, nodeUniform3.w ) ) );
}
nodeVar48 = sqrt( dot( nodeVar46.xz, nodeVar46.xz ) );
nodeVar49 = max( nodeVar48, 0.0001 );
nodeVar50 = normalize( vec3( ( nodeVar47.z + 1e-9 ), 0.0, ( - nodeVar47.x ) ) );
nodeVar51 = cross( nodeVar47, nodeVar50 );
nodeVar52 = fn( nodeVar46, nodeVar48, 1.0 );
vec2 nodeConst15 = ( vec2( 1.0, 0.0 ) + ( ( nodeUniform3.xy * vec2( dot( vec2( 1.0, 0.0 ), nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
float nodeConst16 = max( nodeVar42.z, 0.0 );
vec2 nodeConst17 = ( - ( nodeVar42.xy * vec2( inversesqrt( max( ( nodeConst16 * nodeConst16 ), ( nodeUniform8 + nodeUniform20 ) ) ) ) ) );
vec3 nodeConst18 = ( ( nodeUniform6 * vec3( nodeConst15, dot( nodeConst15, nodeConst17 ) ) ) * vec3( nodeUniform8 ) );
nodeVar53 = vec2( dot( nodeConst18, nodeVar50 ), dot( nodeConst18, nodeVar51 ) );
vec2 nodeConst19 = ( vec2( 0.0, 1.0 ) + ( ( nodeUniform3.xy * vec2( dot( vec2( 0.0, 1.0 ), nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
vec3 nodeConst20 = ( ( nodeUniform6 * vec3( nodeConst19, dot( nodeConst19, nodeConst17 ) ) ) * vec3( nodeUniform8 ) );
nodeVar54 = vec2( dot( nodeConst20, nodeVar50 ), dot( nodeConst20, nodeVar51 ) );
nodeVar55 = vec3( dot( nodeUniform7, nodeVar50 ), dot( nodeUniform7, nodeVar51 ), dot( nodeUniform7, nodeVar47 ) );
nodeVar56 = vec3( dot( nodeUniform12, nodeVar50 ), dot( nodeUniform12, nodeVar51 ), dot( nodeUniform12, nodeVar47 ) );
nodeVar57 = vec2( ( ( nodeVar52.x * nodeUniform22.x ) + nodeUniform23 ), clamp( ( ( - ( nodeVar52.y * nodeUniform22.y ) ) + 0.5 ), nodeUniform24, ( 1.0 - nodeUniform24 ) ) );
nodeVar58 = ( nodeUniform22 * vec2( ( 1.0 / max( nodeVar49, 0.125 ) ), -1.0 ) );
nodeVar59 = ( nodeVar53 * nodeVar58 );
nodeVar60 = ( nodeVar54 * nodeVar58 );
nodeVar61 = vec2( ( ( nodeVar52.x * nodeUniform22.x ) + ( nodeUniform23 - nodeUniform25 ) ), clamp( ( ( - ( nodeVar52.y * nodeUniform22.y ) ) + 0.5 ), nodeUniform24, ( 1.0 - nodeUniform24 ) ) );
nodeVar62 = ( nodeUniform22 * vec2( ( 1.0 / max( nodeVar49, 0.125 ) ), -1.0 ) );
nodeVar63 = ( nodeVar53 * nodeVar62 );
nodeVar64 = ( nodeVar54 * nodeVar62 );
nodeVar65 = nodeVar57;
nodeVar67 = bool( nodeUniform27 );
if ( nodeVar67 ) {
nodeVar68 = nodeVar65;
nodeVar66 = vec2( nodeVar68.x, 1.0 - nodeVar68.y );
} else {
nodeVar66 = nodeVar65;
}
nodeVar69 = textureGrad( nodeUniform26, nodeVar66, nodeVar59, nodeVar60 );
nodeVar70 = nodeVar61;
if ( nodeVar67 ) {
nodeVar72 = nodeVar70;
nodeVar71 = vec2( nodeVar72.x, 1.0 - nodeVar72.y );
} else {
nodeVar71 = nodeVar70;
}
nodeVar73 = textureGrad( nodeUniform26, nodeVar71, nodeVar63, nodeVar64 );
nodeVar74 = mix( nodeVar69, nodeVar73, smoothstep( -0.2, 0.2, sin( ( ( nodeVar52.y - -0.165 ) * 10.005072145190423 ) ) ) );
nodeVar75 = nodeVar74.xyz;
nodeVar76 = vec3( 0.0, 0.0, 1.0 );
nodeVar77 = vec3( 0.0, 0.0, 0.0 );
vec3 nodeConst8 = ( nodeUniform17 * vec3( nodeVar11 ) );
if ( ( ( nodeVar55.z < 0.4 ) && ( ( nodeUniform10 * nodeUniform16 ) > 0.0 ) ) ) {
float nodeConst21 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar55.z ) );
nodeVar78 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst21 * nodeConst21 ) * ( min( nodeUniform10, 1.0 ) * 0.4 ) ) * nodeUniform16 ) * -2.0 ) ) ) );
} else {
nodeVar78 = vec3( 1.0, 1.0, 1.0 );
}
if ( ( nodeUniform28 > 0.0 ) ) {
nodeVar79 = mix( 1.0, sqrt( max( nodeVar56.z, 0.0 ) ), nodeUniform28 );
} else {
nodeVar79 = 1.0;
}
nodeVar80 = ( ( nodeConst8 * nodeVar78 ) * vec3( nodeVar79 ) );
if ( ( nodeUniform29.y < 0.0 ) ) {
nodeVar81 = min( nodeUniform29.y, -0.0001 );
} else {
nodeVar81 = max( nodeUniform29.y, 0.0001 );
}
nodeVar82 = nodeVar81;
nodeVar83 = ( ( - nodeVar45.y ) / nodeVar82 );
float nodeConst22 = length( ( nodeVar45 + ( nodeUniform29 * vec3( nodeVar83 ) ) ) );
float nodeConst23 = ( nodeUniform30.y - nodeUniform30.x );
nodeVar84 = ( ( ( nodeConst22 - nodeUniform30.x ) / nodeConst23 ) - 0.5 );
nodeVar85 = ( ( nodeUniform32.xy * vec2( nodeVar84 ) ) + vec2( 0.5 ) );
nodeVar87 = bool( nodeUniform33 );
if ( nodeVar87 ) {
nodeVar88 = nodeVar85;
nodeVar86 = vec2( nodeVar88.x, 1.0 - nodeVar88.y );
} else {
nodeVar86 = nodeVar85;
}
float nodeConst24 = ( ( ( nodeUniform8 * 1.5 ) / abs( nodeVar82 ) ) + 0.012 );
float nodeConst25 = ( nodeConst24 / nodeConst23 );
nodeVar89 = textureGrad( nodeUniform31, nodeVar86, ( nodeUniform32.xy * vec2( nodeConst25 ) ), ( nodeUniform32.xy * vec2( nodeConst25 ) ) );
nodeVar90 = nodeVar89;
if ( ( nodeVar83 > 0.0 ) ) {
nodeVar91 = ( 1.0 - ( ( 1.0 - pow( max( ( 1.0 - vec4( nodeVar90.xyz, ( nodeVar90.w * ( clamp( ( ( ( nodeUniform30.y - nodeConst22 ) / nodeConst24 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( nodeUniform30.x - nodeConst22 ) / nodeConst24 ) + 0.5 ), 0.0, 1.0 ) ) ) ).w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeUniform7.y ) ) ) ) * 0.9 ) );
} else {
nodeVar91 = 1.0;
}
nodeVar80 = ( nodeVar80 * vec3( mix( nodeVar91, 1.0, ( nodeUniform9.y * 0.75 ) ) ) );
float nodeConst26 = dot( nodeVar76, nodeVar55 );
float nodeConst27 = clamp( ( nodeConst26 + nodeUniform34.x ), 0.0, ( nodeUniform34.x * 2.0 ) );
nodeVar92 = max( nodeConst26, ( ( nodeConst27 * nodeConst27 ) * nodeUniform34.y ) );
if ( ( nodeUniform9.x > 0.0 ) ) {
float nodeConst28 = max( dot( nodeVar76, nodeVar55 ), 0.0 );
nodeVar92 = mix( nodeVar92, ( ( nodeConst28 * 2.0 ) / max( ( nodeConst28 + max( max( dot( nodeVar76, nodeVar56 ), ( nodeVar56.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar55, nodeVar56 ) ) ) );
} else {
if ( ( nodeUniform9.y > 0.0 ) ) {
nodeVar92 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar76, nodeVar55 ) ) );
}
}
nodeVar93 = ( nodeVar75 * vec3( nodeVar92 ) );
if ( ( nodeUniform9.y > 0.0 ) ) {
float nodeConst29 = ( max( ( 1.0 - nodeVar92 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar75.x, nodeVar75.y ), nodeVar75.z ) ) );
vec3 nodeConst30 = pow( max( nodeVar75, 0.0001 ), vec3( ( ( nodeConst29 * 3.5 ) + 1.0 ) ) );
nodeVar93 = ( ( nodeConst30 * vec3( ( dot( nodeVar75, vec3( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst30, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3( 0.48, 0.59, 0.78 ), vec3( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar75.x - nodeVar75.z ) ) ) * vec3( ( ( nodeConst29 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar75.x - nodeVar75.z ) ) ) ) ) * nodeUniform9.z ) ) ) + vec3( nodeVar92 ) ) );
}
nodeVar94 = 0.0;
if ( ( nodeVar55.z < 0.2 ) ) {
float nodeConst31 = ( 1.0 - ( nodeVar45.y * nodeVar45.y ) );
if ( ( ( nodeVar45.y * nodeUniform7.y ) > 0.0 ) ) {
nodeVar95 = 1.0;
} else {
nodeVar95 = 0.3;
}
nodeVar94 = ( ( ( ( ( abs( nodeVar45.y ) * ( nodeConst31 * nodeConst31 ) ) * nodeVar95 ) * sqrt( abs( nodeUniform7.y ) ) ) * ( 1.0 - smoothstep( 0.0, 0.2, nodeVar55.z ) ) ) * 0.11 );
}
nodeVar96 = ( ( ( nodeVar93 * nodeVar80 ) + ( nodeVar75 * ( nodeUniform35 + ( ( nodeUniform36 * nodeUniform17 ) * vec3( nodeVar94 ) ) ) ) ) + nodeVar77 );
if ( ( ( max( nodeVar96.x, max( nodeVar96.y, nodeVar96.z ) ) > 0.7 ) && ( nodeUniform19 > 1.01 ) ) ) {
nodeVar97 = ( max( ( nodeVar96 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst32 = ( ( nodeUniform19 - 0.7 ) / 0.30000000000000004 );
nodeVar96 = ( min( nodeVar96, 0.7 ) + ( ( ( nodeVar97 * ( ( nodeVar97 / vec3( ( nodeConst32 * nodeConst32 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar97 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar98 = ( ( nodeVar96 * vec3( nodeVar3 ) ) + nodeVar2 );
float nodeConst33 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar98.x, max( nodeVar98.y, nodeVar98.z ) ) > 0.7 ) && ( nodeConst33 > 1.01 ) ) ) {
nodeVar99 = ( max( ( nodeVar98 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst34 = ( ( nodeConst33 - 0.7 ) / 0.30000000000000004 );
nodeVar98 = ( min( nodeVar98, 0.7 ) + ( ( ( nodeVar99 * ( ( nodeVar99 / vec3( ( nodeConst34 * nodeConst34 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar99 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4( fn( clamp( nodeVar98, vec3( 0.0 ), vec3( 1.0 ) ) ), 1.0 ), ( nodeVar43 * nodeUniform21 ) );
}
nodeVar100 = ( nodeUniform6 * vec3( 0.0, 0.0, 1.0 ) );
if ( ( nodeUniform12.y < 0.0 ) ) {
nodeVar101 = min( nodeUniform12.y, -0.0001 );
} else {
nodeVar101 = max( nodeUniform12.y, 0.0001 );
}
nodeVar102 = nodeVar101;
nodeVar103 = ( nodeUniform6 * vec3( nodeVar0, 0.0 ) );
if ( ( nodeVar100.y < 0.0 ) ) {
nodeVar104 = min( nodeVar100.y, -0.0001 );
} else {
nodeVar104 = max( nodeVar100.y, 0.0001 );
}
nodeVar105 = nodeVar104;
nodeVar106 = ( ( - nodeVar103.y ) / nodeVar105 );
nodeVar107 = ( nodeVar103 + ( nodeVar100 * vec3( nodeVar106 ) ) );
nodeVar108 = max( length( nodeVar107 ), 0.0001 );
nodeVar109 = ( max( ( length( vec2( nodeVar107.x, ( nodeVar107.z / nodeVar102 ) ) ) / nodeVar108 ), 1.0 ) * nodeUniform8 );
float nodeConst35 = ( nodeUniform30.y - nodeUniform30.x );
nodeVar110 = ( ( ( nodeVar108 - nodeUniform30.x ) / nodeConst35 ) - 0.5 );
nodeVar111 = ( ( nodeUniform32.xy * vec2( nodeVar110 ) ) + vec2( 0.5 ) );
nodeVar87 = bool( nodeUniform33 );
if ( nodeVar87 ) {
nodeVar113 = nodeVar111;
nodeVar112 = vec2( nodeVar113.x, 1.0 - nodeVar113.y );
} else {
nodeVar112 = nodeVar111;
}
float nodeConst36 = ( nodeVar109 / nodeConst35 );
nodeVar114 = textureGrad( nodeUniform31, nodeVar112, ( nodeUniform32.xy * vec2( nodeConst36 ) ), ( nodeUniform32.xy * vec2( nodeConst36 ) ) );
nodeVar115 = nodeVar114;
nodeVar116 = vec4( nodeVar115.xyz, ( nodeVar115.w * ( clamp( ( ( ( nodeUniform30.y - nodeVar108 ) / nodeVar109 ) + 0.5 ), 0.0, 1.0 ) - clamp( ( ( ( nodeUniform30.x - nodeVar108 ) / nodeVar109 ) + 0.5 ), 0.0, 1.0 ) ) ) );
nodeVar117 = ( ( sqrt( abs( nodeUniform7.y ) ) * 0.45 ) + 0.6 );
nodeVar118 = mix( 0.75, 0.16, nodeVar116.w );
nodeVar119 = ( - dot( nodeUniform7, nodeUniform12 ) );
if ( ( nodeVar119 > 0.0 ) ) {
nodeVar117 = ( nodeVar117 * mix( 1.0, 0.3, nodeVar119 ) );
float nodeConst37 = ( 1.0 - nodeVar116.w );
float nodeConst38 = ( ( dot( ( nodeVar107 / vec3( nodeVar108 ) ), normalize( ( ( nodeUniform29 - ( nodeVar100 * vec3( dot( nodeUniform29, nodeVar100 ) ) ) ) + vec3( 0.000001 ) ) ) ) * 0.5 ) + 0.5 );
nodeVar118 = mix( nodeVar118, ( ( ( nodeConst37 * nodeConst37 ) * ( ( ( nodeConst38 * nodeConst38 ) * 10.0 ) + 3.5 ) ) + 0.02 ), ( ( ( nodeVar119 * nodeVar119 ) * nodeVar119 ) * nodeVar119 ) );
}
float nodeConst39 = min( dot( nodeVar107, nodeUniform29 ), 0.0 );
float nodeConst40 = ( ( nodeVar109 * 0.5 ) + ( nodeConst39 * -0.012 ) );
nodeVar120 = ( vec4( fn( clamp( ( ( nodeVar116.xyz * nodeUniform36 ) * ( ( ( nodeUniform17 * vec3( mix( nodeVar118, nodeVar117, smoothstep( -0.06, 0.06, ( nodeUniform29.y * sign( nodeVar105 ) ) ) ) ) ) * vec3( mix( smoothstep( ( - nodeConst40 ), nodeConst40, ( sqrt( max( ( dot( nodeVar107, nodeVar107 ) - ( nodeConst39 * nodeConst39 ) ), 0.0 ) ) - 1.0 ) ), 1.0, ( nodeUniform9.y * 0.75 ) ) ) ) + vec3( nodeUniform18 ) ) ), vec3( 0.0 ), vec3( 1.0 ) ) ), 1.0 ) * vec4( ( ( 1.0 - pow( max( ( 1.0 - nodeVar116.w ), 0.00001 ), mix( 1.5, 1.0, abs( nodeVar102 ) ) ) ) * smoothstep( 0.2, 2.0, ( ( abs( nodeVar102 ) * nodeUniform30.y ) / nodeUniform8 ) ) ) ) );
if ( ( nodeVar106 > 0.0 ) ) {
nodeVar121 = ( nodeVar120 + ( nodeVar1 * vec4( ( 1.0 - nodeVar120.w ) ) ) );
} else {
nodeVar121 = ( nodeVar1 + ( nodeVar120 * vec4( ( 1.0 - nodeVar1.w ) ) ) );
}
nodeVar1 = nodeVar121;
// result
fragColor = nodeVar1;
}
