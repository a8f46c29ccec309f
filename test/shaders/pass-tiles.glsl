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
vec3 nodeUniform3;
mat3 nodeUniform4;
vec3 nodeUniform5;
vec3 nodeUniform6;
vec3 nodeUniform7;
vec4 nodeUniform8;
vec3 nodeUniform10;
uint nodeUniform11;
vec2 nodeUniform12;
vec3 nodeUniform14;
uint nodeUniform15;
uint nodeUniform17;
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
vec2 nodeConst0 = ( ( position.xy * nodeUniform1.zw ) + nodeUniform1.xy );
nodeVarying0 = nodeConst0;
// result
gl_Position = vec4( nodeConst0, 0.0, 1.0 );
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
vec3 nodeUniform3;
mat3 nodeUniform4;
vec3 nodeUniform5;
vec3 nodeUniform6;
vec3 nodeUniform7;
vec4 nodeUniform8;
vec3 nodeUniform10;
uint nodeUniform11;
vec2 nodeUniform12;
vec3 nodeUniform14;
uint nodeUniform15;
uint nodeUniform17;
};
uniform sampler2D nodeUniform9;
uniform sampler2D nodeUniform13;
uniform sampler2D nodeUniform16;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
float nodeVar1;
float nodeVar2;
vec3 nodeVar3;
vec3 nodeVar4;
vec3 nodeVar5;
float nodeVar6;
float nodeVar7;
float nodeVar8;
vec2 nodeVar9;
vec2 nodeVar10;
vec2 nodeVar11;
vec2 nodeVar12;
float nodeVar13;
vec4 nodeVar14;
vec2 nodeVar15;
vec2 nodeVar16;
bool nodeVar17;
vec2 nodeVar18;
vec4 nodeVar19;
vec4 nodeVar20;
vec2 nodeVar21;
vec2 nodeVar22;
bool nodeVar23;
vec2 nodeVar24;
vec4 nodeVar25;
vec4 nodeVar26;
float nodeVar27;
float nodeVar28;
vec2 nodeVar29;
vec2 nodeVar30;
bool nodeVar31;
vec2 nodeVar32;
vec4 nodeVar33;
vec2 nodeVar34;
vec2 nodeVar35;
vec2 nodeVar36;
vec4 nodeVar37;
vec2 nodeVar38;
vec2 nodeVar39;
vec2 nodeVar40;
vec4 nodeVar41;
vec2 nodeVar42;
vec2 nodeVar43;
vec2 nodeVar44;
vec4 nodeVar45;
vec2 nodeVar46;
vec2 nodeVar47;
vec2 nodeVar48;
vec4 nodeVar49;
vec2 nodeVar50;
vec2 nodeVar51;
vec2 nodeVar52;
vec4 nodeVar53;
vec2 nodeVar54;
vec2 nodeVar55;
vec2 nodeVar56;
vec4 nodeVar57;
vec2 nodeVar58;
vec2 nodeVar59;
vec2 nodeVar60;
vec4 nodeVar61;
vec2 nodeVar62;
vec2 nodeVar63;
vec2 nodeVar64;
vec4 nodeVar65;
vec2 nodeVar66;
vec2 nodeVar67;
vec2 nodeVar68;
vec4 nodeVar69;
vec2 nodeVar70;
vec2 nodeVar71;
vec2 nodeVar72;
vec4 nodeVar73;
vec2 nodeVar74;
vec2 nodeVar75;
vec2 nodeVar76;
vec4 nodeVar77;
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
nodeVar0 = ( ( ( nodeUniform0.xy * vec2( nodeVarying0.x ) ) + ( nodeUniform0.zw * vec2( nodeVarying0.y ) ) ) + nodeUniform2 );
nodeVar1 = ( ( dot( nodeUniform3.xy, nodeVar0 ) * 2.0 ) + dot( nodeVar0, nodeVar0 ) );
nodeVar2 = sqrt( max( ( ( nodeUniform3.z * nodeUniform3.z ) - nodeVar1 ), 0.0 ) );
if ( ( nodeVar2 > 0.0 ) ) {
nodeVar3 = vec3( nodeVar0, ( ( - nodeVar1 ) / ( nodeVar2 + nodeUniform3.z ) ) );
} else {
nodeVar3 = ( vec3( normalize( ( ( nodeUniform3.xy + nodeVar0 ) + vec2( 1e-9 ) ) ), 0.0 ) - nodeUniform3 );
}
nodeVar4 = ( nodeUniform4 * nodeVar3 );
nodeVar5 = ( nodeUniform5 + nodeVar4 );
nodeVar6 = ( ( ( nodeVar4.y - ( ( ( ( dot( nodeUniform5, nodeVar4 ) * 2.0 ) + dot( nodeVar4, nodeVar4 ) ) / ( length( nodeVar5 ) + length( nodeUniform5 ) ) ) * ( nodeUniform5.y / length( nodeUniform5 ) ) ) ) / length( nodeVar5 ) ) + nodeUniform6.z );
nodeVar7 = clamp( ( nodeVar6 / ( nodeUniform6.y - ( nodeUniform6.x * nodeVar6 ) ) ), -0.999999, 0.999999 );
if ( ( abs( nodeVar7 ) < 0.1 ) ) {
nodeVar8 = ( nodeVar7 * ( ( ( nodeVar7 * nodeVar7 ) * ( ( ( nodeVar7 * nodeVar7 ) / 5.0 ) + 0.3333333333333333 ) ) + 1.0 ) );
} else {
nodeVar8 = ( log( ( ( nodeVar7 + 1.0 ) / ( 1.0 - nodeVar7 ) ) ) * 0.5 );
}
nodeVar9 = ( vec2( fn( nodeVar5, sqrt( dot( nodeVar5.xz, nodeVar5.xz ) ), sqrt( ( dot( nodeVar5.xz, nodeVar5.xz ) + ( nodeVar5.y * nodeVar5.y ) ) ) ).x, ( - nodeVar8 ) ) / vec2( 6.283185307179586 ) );
nodeVar10 = vec2( nodeVar9.x, clamp( nodeVar9.y, nodeUniform7.x, ( nodeUniform7.x + 1.0 ) ) );
vec2 nodeConst1 = dFdx( nodeVar10 );
nodeVar11 = ( nodeConst1 - vec2( round( nodeConst1.x ), 0.0 ) );
vec2 nodeConst2 = dFdy( nodeVar10 );
nodeVar12 = ( nodeConst2 - vec2( round( nodeConst2.x ), 0.0 ) );
nodeVar9.x = ( nodeVar9.x - round( ( nodeVar9.x - ( ( nodeUniform8.x + nodeUniform8.z ) * 0.5 ) ) ) );
vec2 nodeConst3 = ( clamp( ( ( ( nodeUniform8.zw - nodeVar9 ) / vec2( nodeUniform7.y ) ) + vec2( 0.5 ) ), vec2( 0.0 ), vec2( 1.0 ) ) - clamp( ( ( ( nodeUniform8.xy - nodeVar9 ) / vec2( nodeUniform7.y ) ) + vec2( 0.5 ) ), vec2( 0.0 ), vec2( 1.0 ) ) );
nodeVar13 = ( nodeConst3.x * nodeConst3.y );
nodeVar14 = vec4( 0.0, 0.0, 0.0, 0.0 );
if ( ( nodeVar13 > 0.0 ) ) {
nodeVar15 = ( ( vec2( nodeVar9.x, nodeVar10.y ) * vec2( nodeUniform10.z ) ) + nodeUniform10.xy );
nodeVar17 = bool( nodeUniform11 );
if ( nodeVar17 ) {
nodeVar18 = nodeVar15;
nodeVar16 = vec2( nodeVar18.x, 1.0 - nodeVar18.y );
} else {
nodeVar16 = nodeVar15;
}
nodeVar19 = textureGrad( nodeUniform9, nodeVar16, ( nodeVar11 * vec2( nodeUniform10.z ) ), ( nodeVar12 * vec2( nodeUniform10.z ) ) );
nodeVar20 = nodeVar19;
nodeVar14 = ( ( vec4( nodeVar20.xyz, 1.0 ) * vec4( nodeVar20.w ) ) * vec4( nodeUniform12.x ) );
nodeVar21 = ( ( vec2( nodeVar9.x, nodeVar10.y ) * vec2( nodeUniform14.z ) ) + nodeUniform14.xy );
nodeVar23 = bool( nodeUniform15 );
if ( nodeVar23 ) {
nodeVar24 = nodeVar21;
nodeVar22 = vec2( nodeVar24.x, 1.0 - nodeVar24.y );
} else {
nodeVar22 = nodeVar21;
}
nodeVar25 = textureGrad( nodeUniform13, nodeVar22, ( nodeVar11 * vec2( nodeUniform14.z ) ), ( nodeVar12 * vec2( nodeUniform14.z ) ) );
nodeVar26 = nodeVar25;
nodeVar14 = ( nodeVar14 + ( ( vec4( nodeVar26.xyz, 1.0 ) * vec4( nodeVar26.w ) ) * vec4( nodeUniform12.y ) ) );
nodeVar27 = ( nodeVar9.y - nodeUniform7.x );
nodeVar28 = ( - min( nodeVar27, ( 1.0 - nodeVar27 ) ) );
if ( ( nodeVar28 > 0.0 ) ) {
float nodeConst4 = clamp( nodeVar27, 0.0, 1.0 );
nodeVar29 = vec2( 0.03125, nodeConst4 );
nodeVar31 = bool( nodeUniform17 );
if ( nodeVar31 ) {
nodeVar32 = nodeVar29;
nodeVar30 = vec2( nodeVar32.x, 1.0 - nodeVar32.y );
} else {
nodeVar30 = nodeVar29;
}
nodeVar33 = textureLod( nodeUniform16, nodeVar30, 1.0 );
nodeVar34 = vec2( 0.09375, nodeConst4 );
if ( nodeVar31 ) {
nodeVar36 = nodeVar34;
nodeVar35 = vec2( nodeVar36.x, 1.0 - nodeVar36.y );
} else {
nodeVar35 = nodeVar34;
}
nodeVar37 = textureLod( nodeUniform16, nodeVar35, 1.0 );
nodeVar38 = vec2( 0.15625, nodeConst4 );
if ( nodeVar31 ) {
nodeVar40 = nodeVar38;
nodeVar39 = vec2( nodeVar40.x, 1.0 - nodeVar40.y );
} else {
nodeVar39 = nodeVar38;
}
nodeVar41 = textureLod( nodeUniform16, nodeVar39, 1.0 );
nodeVar42 = vec2( 0.21875, nodeConst4 );
if ( nodeVar31 ) {
nodeVar44 = nodeVar42;
nodeVar43 = vec2( nodeVar44.x, 1.0 - nodeVar44.y );
} else {
nodeVar43 = nodeVar42;
}
nodeVar45 = textureLod( nodeUniform16, nodeVar43, 1.0 );
nodeVar46 = vec2( 0.28125, nodeConst4 );
if ( nodeVar31 ) {
nodeVar48 = nodeVar46;
nodeVar47 = vec2( nodeVar48.x, 1.0 - nodeVar48.y );
} else {
nodeVar47 = nodeVar46;
}
nodeVar49 = textureLod( nodeUniform16, nodeVar47, 1.0 );
nodeVar50 = vec2( 0.34375, nodeConst4 );
if ( nodeVar31 ) {
nodeVar52 = nodeVar50;
nodeVar51 = vec2( nodeVar52.x, 1.0 - nodeVar52.y );
} else {
nodeVar51 = nodeVar50;
}
nodeVar53 = textureLod( nodeUniform16, nodeVar51, 1.0 );
nodeVar54 = vec2( 0.40625, nodeConst4 );
if ( nodeVar31 ) {
nodeVar56 = nodeVar54;
nodeVar55 = vec2( nodeVar56.x, 1.0 - nodeVar56.y );
} else {
nodeVar55 = nodeVar54;
}
nodeVar57 = textureLod( nodeUniform16, nodeVar55, 1.0 );
nodeVar58 = vec2( 0.46875, nodeConst4 );
if ( nodeVar31 ) {
nodeVar60 = nodeVar58;
nodeVar59 = vec2( nodeVar60.x, 1.0 - nodeVar60.y );
} else {
nodeVar59 = nodeVar58;
}
nodeVar61 = textureLod( nodeUniform16, nodeVar59, 1.0 );
nodeVar62 = vec2( 0.53125, nodeConst4 );
if ( nodeVar31 ) {
nodeVar64 = nodeVar62;
nodeVar63 = vec2( nodeVar64.x, 1.0 - nodeVar64.y );
} else {
nodeVar63 = nodeVar62;
}
nodeVar65 = textureLod( nodeUniform16, nodeVar63, 1.0 );
nodeVar66 = vec2( 0.59375, nodeConst4 );
if ( nodeVar31 ) {
nodeVar68 = nodeVar66;
nodeVar67 = vec2( nodeVar68.x, 1.0 - nodeVar68.y );
} else {
nodeVar67 = nodeVar66;
}
nodeVar69 = textureLod( nodeUniform16, nodeVar67, 1.0 );
nodeVar70 = vec2( 0.65625, nodeConst4 );
if ( nodeVar31 ) {
nodeVar72 = nodeVar70;
nodeVar71 = vec2( nodeVar72.x, 1.0 - nodeVar72.y );
} else {
nodeVar71 = nodeVar70;
}
nodeVar73 = textureLod( nodeUniform16, nodeVar71, 1.0 );
nodeVar74 = vec2( 0.71875, nodeConst4 );
if ( nodeVar31 ) {
nodeVar76 = nodeVar74;
nodeVar75 = vec2( nodeVar76.x, 1.0 - nodeVar76.y );
} else {
nodeVar75 = nodeVar74;
}
nodeVar77 = textureLod( nodeUniform16, nodeVar75, 1.0 );
nodeVar78 = vec2( 0.78125, nodeConst4 );
if ( nodeVar31 ) {
nodeVar80 = nodeVar78;
nodeVar79 = vec2( nodeVar80.x, 1.0 - nodeVar80.y );
} else {
nodeVar79 = nodeVar78;
}
nodeVar81 = textureLod( nodeUniform16, nodeVar79, 1.0 );
nodeVar82 = vec2( 0.84375, nodeConst4 );
if ( nodeVar31 ) {
nodeVar84 = nodeVar82;
nodeVar83 = vec2( nodeVar84.x, 1.0 - nodeVar84.y );
} else {
nodeVar83 = nodeVar82;
}
nodeVar85 = textureLod( nodeUniform16, nodeVar83, 1.0 );
nodeVar86 = vec2( 0.90625, nodeConst4 );
if ( nodeVar31 ) {
nodeVar88 = nodeVar86;
nodeVar87 = vec2( nodeVar88.x, 1.0 - nodeVar88.y );
} else {
nodeVar87 = nodeVar86;
}
nodeVar89 = textureLod( nodeUniform16, nodeVar87, 1.0 );
nodeVar90 = vec2( 0.96875, nodeConst4 );
if ( nodeVar31 ) {
nodeVar92 = nodeVar90;
nodeVar91 = vec2( nodeVar92.x, 1.0 - nodeVar92.y );
} else {
nodeVar91 = nodeVar90;
}
nodeVar93 = textureLod( nodeUniform16, nodeVar91, 1.0 );
nodeVar14 = mix( nodeVar14, ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( ( vec4( nodeVar33.xyz, 1.0 ) * vec4( nodeVar33.w ) ) + ( vec4( nodeVar37.xyz, 1.0 ) * vec4( nodeVar37.w ) ) ) + ( vec4( nodeVar41.xyz, 1.0 ) * vec4( nodeVar41.w ) ) ) + ( vec4( nodeVar45.xyz, 1.0 ) * vec4( nodeVar45.w ) ) ) + ( vec4( nodeVar49.xyz, 1.0 ) * vec4( nodeVar49.w ) ) ) + ( vec4( nodeVar53.xyz, 1.0 ) * vec4( nodeVar53.w ) ) ) + ( vec4( nodeVar57.xyz, 1.0 ) * vec4( nodeVar57.w ) ) ) + ( vec4( nodeVar61.xyz, 1.0 ) * vec4( nodeVar61.w ) ) ) + ( vec4( nodeVar65.xyz, 1.0 ) * vec4( nodeVar65.w ) ) ) + ( vec4( nodeVar69.xyz, 1.0 ) * vec4( nodeVar69.w ) ) ) + ( vec4( nodeVar73.xyz, 1.0 ) * vec4( nodeVar73.w ) ) ) + ( vec4( nodeVar77.xyz, 1.0 ) * vec4( nodeVar77.w ) ) ) + ( vec4( nodeVar81.xyz, 1.0 ) * vec4( nodeVar81.w ) ) ) + ( vec4( nodeVar85.xyz, 1.0 ) * vec4( nodeVar85.w ) ) ) + ( vec4( nodeVar89.xyz, 1.0 ) * vec4( nodeVar89.w ) ) ) + ( vec4( nodeVar93.xyz, 1.0 ) * vec4( nodeVar93.w ) ) ) * vec4( ( nodeUniform7.z / 16.0 ) ) ) * vec4( ( nodeUniform12.x + nodeUniform12.y ) ) ), smoothstep( 0.0, 0.06, nodeVar28 ) );
}
}
// result
fragColor = ( nodeVar14 * vec4( nodeVar13 ) );
}
