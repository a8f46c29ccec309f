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
float nodeUniform5;
float nodeUniform6;
float nodeUniform7;
float nodeUniform8;
mat3 nodeUniform9;
vec2 nodeUniform10;
vec3 nodeUniform11;
vec3 nodeUniform12;
uint nodeUniform14;
vec2 nodeUniform15;
float nodeUniform16;
vec4 nodeUniform17;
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
gl_Position = vec4( ( ( nodeConst0 * nodeUniform17.zw ) + nodeUniform17.xy ), 0.0, 1.0 );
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
float nodeUniform5;
float nodeUniform6;
float nodeUniform7;
float nodeUniform8;
mat3 nodeUniform9;
vec2 nodeUniform10;
vec3 nodeUniform11;
vec3 nodeUniform12;
uint nodeUniform14;
vec2 nodeUniform15;
float nodeUniform16;
vec4 nodeUniform17;
};
uniform sampler2D nodeUniform13;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
vec4 nodeVar1;
vec3 nodeVar2;
float nodeVar3;
float nodeVar4;
vec2 nodeVar5;
vec3 nodeVar6;
vec3 nodeVar7;
float nodeVar8;
vec2 nodeVar9;
vec2 nodeVar10;
bool nodeVar11;
vec2 nodeVar12;
vec4 nodeVar13;
vec3 nodeVar14;
float nodeVar15;
vec3 nodeVar16;
float nodeVar17;
vec2 nodeVar18;
vec3 nodeVar19;
float nodeVar20;
float nodeVar21;
vec3 nodeVar22;
float nodeVar23;
float nodeVar24;
float nodeVar25;
vec2 nodeVar26;
vec3 nodeVar27;
vec3 nodeVar28;
vec3 nodeVar29;
float nodeVar30;
float nodeVar31;
float nodeVar32;
float nodeVar33;
float nodeVar34;
vec2 nodeVar35;
vec2 nodeVar36;
vec2 nodeVar37;
vec4 nodeVar38;
vec3 nodeVar39;
vec3 nodeVar40;
// codes
vec3 fn ( uint key ) {
uint nodeVar0;
nodeVar0 = ( ( key ^ ( key >> 15u ) ) * 739982445u );
nodeVar0 = ( nodeVar0 ^ ( nodeVar0 >> 13u ) );
return ( vec3( float( int( ( ( nodeVar0 >> 22u ) & 1023u ) ) ), float( int( ( ( nodeVar0 >> 12u ) & 1023u ) ) ), float( int( ( ( nodeVar0 >> 2u ) & 1023u ) ) ) ) / vec3( 1023.0 ) );
}
float fn ( vec3 point ) {
uvec3 nodeVar0;
vec3 nodeVar1;
vec3 nodeVar2;
nodeVar0 = ( uvec3( ( floor( point ) + vec3( 1048576.0 ) ) ) * uvec3( 2376512323u, 3625334849u, 3407524639u ) );
nodeVar1 = fract( point );
nodeVar2 = ( ( ( nodeVar1 * nodeVar1 ) * nodeVar1 ) * ( ( nodeVar1 * ( ( nodeVar1 * vec3( 6.0 ) ) - vec3( 15.0 ) ) ) + vec3( 10.0 ) ) );
return ( mix( mix( mix( dot( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 0.0, 0.0 ) ) ), dot( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 0.0, 0.0 ) ) ), nodeVar2.x ), mix( dot( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 1.0, 0.0 ) ) ), dot( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 1.0, 0.0 ) ) ), nodeVar2.x ), nodeVar2.y ), mix( mix( dot( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 0.0, 1.0 ) ) ), dot( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 0.0, 1.0 ) ) ), nodeVar2.x ), mix( dot( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 1.0, 1.0 ) ) ), dot( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 1.0, 1.0 ) ) ), nodeVar2.x ), nodeVar2.y ), nodeVar2.z ) * 3.0 );
}
float fn ( vec3 start, float octaves, float gain ) {
vec3 nodeVar0;
float nodeVar1;
float nodeVar2;
nodeVar0 = start;
nodeVar1 = 0.0;
nodeVar2 = 1.0;
for ( float i = 0.0; i < octaves; i += 1. ) {
nodeVar1 = ( nodeVar1 + ( fn( nodeVar0 ) * nodeVar2 ) );
nodeVar2 = ( nodeVar2 * gain );
nodeVar0 = ( vec3( dot( nodeVar0, vec3( 0.0, 1.62, 1.22 ) ), dot( nodeVar0, vec3( -1.62, 0.73, -0.97 ) ), dot( nodeVar0, vec3( -1.22, -0.97, 1.3 ) ) ) + vec3( 7.3 ) );
}
return nodeVar1;
}
vec3 fn ( vec3 color ) {
return mix( ( ( pow( color, vec3( 0.41666 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), ( color * vec3( 12.92 ) ), vec3( lessThanEqual( color, vec3( 0.0031308 ) ) ) );
}
vec3 fn ( vec3 cell ) {
uvec3 nodeVar0;
nodeVar0 = ( uvec3( ( cell + vec3( 1048576.0 ) ) ) * uvec3( 2376512323u, 3625334849u, 3407524639u ) );
return fn( ( ( nodeVar0.x ^ nodeVar0.y ) ^ nodeVar0.z ) );
}
void main() {
// flow
// code
nodeVar0 = ( nodeVarying0 + ( ( nodeUniform3.xy * vec2( dot( nodeVarying0, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
nodeVar1 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar2 = vec3( 0.0, 0.0, 0.0 );
nodeVar3 = 1.0;
float nodeConst1 = max( ( ( nodeUniform5 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform4 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst1 * nodeConst1 ) ) ) ) {
float nodeConst2 = max( ( 1.0 - ( nodeUniform7 + nodeUniform6 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) ) ) || ( nodeUniform8 < 1.0 ) ) ) {
nodeVar4 = clamp( ( ( length( nodeVar0 ) - 1.0 ) / max( ( nodeUniform5 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar5 = nodeVar0;
} else {
nodeVar5 = normalize( nodeVar0 );
}
nodeVar6 = ( nodeUniform9 * vec3( nodeVar5, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar7 = ( ( vec3( cos( nodeUniform10.x ), sin( nodeUniform10.x ), ( sin( ( nodeUniform10.x * 2.0 ) ) * 0.5 ) ) * vec3( 2.0 ) ) + nodeUniform11 );
nodeVar8 = fn( ( ( nodeVar6 * vec3( ( ( nodeVar4 * 0.5 ) + 2.2 ) ) ) + nodeVar7 ), 4.0, 0.62 );
float nodeConst3 = ( exp2( ( nodeVar8 * 1.1 ) ) * mix( 1.0, 0.6, ( nodeVar6.y * nodeVar6.y ) ) );
float nodeConst4 = ( 1.0 - nodeVar4 );
nodeVar9 = vec2( clamp( 0.7, 0.004, 0.996 ), 0.5 );
nodeVar11 = bool( nodeUniform14 );
if ( nodeVar11 ) {
nodeVar12 = nodeVar9;
nodeVar10 = vec2( nodeVar12.x, 1.0 - nodeVar12.y );
} else {
nodeVar10 = nodeVar9;
}
nodeVar13 = textureLod( nodeUniform13, nodeVar10, 0.0 );
nodeVar14 = fn( clamp( ( ( ( nodeUniform12 * vec3( ( ( exp( ( ( nodeVar4 * -4.2 ) / nodeConst3 ) ) * ( nodeConst4 * nodeConst4 ) ) * 0.5 ) ) ) + ( nodeVar13.xyz * vec3( ( exp( ( ( nodeVar4 * -22.0 ) / nodeConst3 ) ) * 0.5 ) ) ) ) * vec3( nodeUniform4 ) ), vec3( 0.0 ), vec3( 1.0 ) ) );
nodeVar15 = max( nodeVar14.x, max( nodeVar14.y, nodeVar14.z ) );
nodeVar1 = ( vec4( ( nodeVar14 / vec3( max( nodeVar15, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar15 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar16 = vec3( 0.0, 0.0, 0.0 );
nodeVar17 = 0.0;
float nodeConst5 = max( ( ( ( nodeUniform7 * 0.5 ) + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst5 * nodeConst5 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar18 = nodeVar0;
} else {
nodeVar18 = normalize( nodeVar0 );
}
nodeVar16 = vec3( nodeVar18, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar17 = 1.0;
float nodeConst6 = max( ( 1.0 - ( nodeUniform6 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst6 * nodeConst6 ) ) ) ) {
vec2 nodeConst7 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar17 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform6 * length( ( nodeConst7 + ( ( nodeUniform3.xy * vec2( dot( nodeConst7, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar17 > 0.0 ) ) {
vec3 nodeConst8 = ( nodeUniform9 * nodeVar16 );
vec2 nodeConst9 = vec2( ( ( nodeConst8.zx.x * nodeUniform15.x ) - ( nodeConst8.zx.y * nodeUniform15.y ) ), ( ( nodeConst8.zx.x * nodeUniform15.y ) + ( nodeConst8.zx.y * nodeUniform15.x ) ) );
nodeVar19 = vec3( nodeConst9.y, nodeConst8.y, nodeConst9.x );
nodeVar20 = max( nodeVar16.z, 0.0 );
nodeVar21 = ( nodeUniform6 / sqrt( max( nodeVar20, 0.12 ) ) );
nodeVar22 = vec3( cos( nodeUniform10.x ), sin( nodeUniform10.x ), ( sin( ( nodeUniform10.x * 2.0 ) ) * 0.5 ) );
nodeVar23 = fn( ( ( ( nodeVar19 * vec3( 6.0 ) ) + nodeUniform11 ) + ( nodeVar22 * vec3( 3.0 ) ) ), 3.0, 0.7 );
nodeVar24 = ( fn( ( ( nodeVar19 * vec3( 60.0 ) ) + ( nodeVar22 * vec3( -9.0 ) ) ), 2.0, 0.6 ) * ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar21 * 60.0 ) ) ) );
nodeVar25 = 0.0;
if ( ( ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar21 * 34.0 ) ) ) > 0.0 ) ) {
nodeVar26 = vec2( 4.0, 4.0 );
vec3 nodeConst10 = ( ( ( nodeVar19 * vec3( 34.0 ) ) + ( vec3( nodeVar24, nodeVar23, ( - nodeVar24 ) ) * vec3( 0.3 ) ) ) + nodeUniform11 );
nodeVar27 = floor( nodeConst10 );
nodeVar28 = fract( nodeConst10 );
for ( float i = 0.0; i < 27.0; i += 1. ) {
nodeVar29 = ( mod( floor( ( vec3( ( i + 0.5 ) ) / vec3( 1.0, 3.0, 9.0 ) ) ), vec3( 3.0 ) ) - vec3( 1.0 ) );
nodeVar30 = length( ( ( nodeVar29 + ( ( sin( ( ( fn( ( nodeVar27 + nodeVar29 ) ) * vec3( 6.283185307179586 ) ) + vec3( nodeUniform10.y ) ) ) * vec3( 0.38 ) ) + vec3( 0.5 ) ) ) - nodeVar28 ) );
nodeVar26 = vec2( min( nodeVar26.x, nodeVar30 ), min( nodeVar26.y, max( nodeVar26.x, nodeVar30 ) ) );
}
nodeVar25 = ( ( ( ( smoothstep( -0.04, 0.3, ( nodeVar26.y - nodeVar26.x ) ) * 0.6 ) - ( nodeVar26.x * 0.8 ) ) + 0.1 ) * ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar21 * 34.0 ) ) ) );
}
float nodeConst11 = ( ( abs( nodeVar19.y ) - 0.33 ) / 0.27 );
nodeVar31 = ( fn( ( ( nodeVar19 * vec3( 2.6, 4.0, 2.6 ) ) + nodeUniform11.yzx ) ) * exp( ( - ( nodeConst11 * nodeConst11 ) ) ) );
nodeVar32 = ( ( ( nodeVar31 + ( fn( ( ( nodeVar19 * vec3( 13.0 ) ) + nodeUniform11 ), 3.0, 0.45 ) * 0.24 ) ) + ( nodeVar24 * 0.03 ) ) - mix( 1.0, 0.1, sqrt( nodeUniform16 ) ) );
nodeVar33 = ( ( nodeVar21 * 2.0 ) + 0.012 );
nodeVar34 = smoothstep( ( - nodeVar33 ), nodeVar33, nodeVar32 );
nodeVar35 = vec2( clamp( ( ( ( ( mix( 0.3, 0.82, pow( nodeVar20, 0.75 ) ) + ( ( ( nodeVar25 * 0.2 ) + ( nodeVar23 * 0.06 ) ) + ( nodeVar24 * 0.035 ) ) ) + ( ( ( smoothstep( -0.45, -0.05, nodeVar32 ) * smoothstep( -0.1, 0.6, ( nodeVar23 + nodeVar24 ) ) ) * ( ( 1.0 - nodeVar20 ) + 0.2 ) ) * 0.26 ) ) * mix( 1.0, 0.42, nodeVar34 ) ) * mix( 1.0, 0.15, smoothstep( ( - nodeVar33 ), ( nodeVar33 * 2.0 ), ( nodeVar32 - 0.09 ) ) ) ), 0.004, 0.996 ), 0.5 );
nodeVar11 = bool( nodeUniform14 );
if ( nodeVar11 ) {
nodeVar37 = nodeVar35;
nodeVar36 = vec2( nodeVar37.x, 1.0 - nodeVar37.y );
} else {
nodeVar36 = nodeVar35;
}
nodeVar38 = textureLod( nodeUniform13, nodeVar36, 0.0 );
nodeVar39 = ( ( nodeVar38.xyz * vec3( nodeVar3 ) ) + nodeVar2 );
float nodeConst12 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar39.x, max( nodeVar39.y, nodeVar39.z ) ) > 0.7 ) && ( nodeConst12 > 1.01 ) ) ) {
nodeVar40 = ( max( ( nodeVar39 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst13 = ( ( nodeConst12 - 0.7 ) / 0.30000000000000004 );
nodeVar39 = ( min( nodeVar39, 0.7 ) + ( ( ( nodeVar40 * ( ( nodeVar40 / vec3( ( nodeConst13 * nodeConst13 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar40 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4( fn( clamp( nodeVar39, vec3( 0.0 ), vec3( 1.0 ) ) ), 1.0 ), ( nodeVar17 * nodeUniform8 ) );
}
// result
fragColor = nodeVar1;
}
