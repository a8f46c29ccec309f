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
vec2 nodeUniform8;
vec2 nodeUniform9;
vec3 nodeUniform10;
float nodeUniform11;
uint nodeUniform13;
float nodeUniform14;
float nodeUniform15;
float nodeUniform16;
vec3 nodeUniform17;
vec4 nodeUniform18;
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
gl_Position = vec4( ( ( nodeConst1 * nodeUniform18.zw ) + nodeUniform18.xy ), 0.0, 1.0 );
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
vec2 nodeUniform8;
vec2 nodeUniform9;
vec3 nodeUniform10;
float nodeUniform11;
uint nodeUniform13;
float nodeUniform14;
float nodeUniform15;
float nodeUniform16;
vec3 nodeUniform17;
vec4 nodeUniform18;
};
uniform sampler2D nodeUniform12;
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
float nodeVar10;
float nodeVar11;
float nodeVar12;
vec2 nodeVar13;
vec3 nodeVar14;
vec3 nodeVar15;
vec3 nodeVar16;
float nodeVar17;
float nodeVar18;
float nodeVar19;
float nodeVar20;
float nodeVar21;
vec2 nodeVar22;
vec2 nodeVar23;
bool nodeVar24;
vec2 nodeVar25;
vec4 nodeVar26;
vec4 nodeVar27;
vec3 nodeVar28;
float nodeVar29;
float nodeVar30;
vec2 nodeVar31;
vec3 nodeVar32;
vec3 nodeVar33;
float nodeVar34;
vec2 nodeVar35;
vec2 nodeVar36;
vec2 nodeVar37;
vec4 nodeVar38;
vec3 nodeVar39;
vec3 nodeVar40;
float nodeVar41;
vec3 nodeVar42;
vec3 nodeVar43;
vec3 nodeVar44;
// codes
vec3 fn ( uint key ) {
uint nodeVar0;
nodeVar0 = ( ( key ^ ( key >> 15u ) ) * 739982445u );
nodeVar0 = ( nodeVar0 ^ ( nodeVar0 >> 13u ) );
return vec3( float( ( nodeVar0 & 4290772992u ) ), float( ( nodeVar0 & 4190208u ) ), float( ( nodeVar0 & 4092u ) ) );
}
float fn ( vec3 point ) {
uvec3 nodeVar0;
vec3 nodeVar1;
vec3 nodeVar2;
nodeVar0 = ( uvec3( ( floor( point ) + vec3( 1048576.0 ) ) ) * uvec3( 2376512323u, 3625334849u, 3407524639u ) );
nodeVar1 = fract( point );
nodeVar2 = ( ( ( nodeVar1 * nodeVar1 ) * nodeVar1 ) * ( ( nodeVar1 * ( ( nodeVar1 * vec3( 6.0 ) ) - vec3( 15.0 ) ) ) + vec3( 10.0 ) ) );
vec3 nodeConst0 = ( vec3( 1.0 ) / ( vec3( 4194304.0, 4096.0, 4.0 ) * vec3( 1023.0 ) ) );
return ( mix( mix( mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 0.0, 0.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 0.0, 0.0 ) ) ), nodeVar2.x ), mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 1.0, 0.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 0u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 1.0, 0.0 ) ) ), nodeVar2.x ), nodeVar2.y ), mix( mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 0.0, 1.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 0u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 0.0, 1.0 ) ) ), nodeVar2.x ), mix( dot( ( ( fn( ( ( ( nodeVar0.x + 0u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 0.0, 1.0, 1.0 ) ) ), dot( ( ( fn( ( ( ( nodeVar0.x + 2376512323u ) ^ ( nodeVar0.y + 3625334849u ) ) ^ ( nodeVar0.z + 3407524639u ) ) ) * nodeConst0 ) - vec3( 0.5 ) ), ( nodeVar1 - vec3( 1.0, 1.0, 1.0 ) ) ), nodeVar2.x ), nodeVar2.y ), nodeVar2.z ) * 3.0 );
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
vec3 fn ( vec3 cell ) {
uvec3 nodeVar0;
nodeVar0 = ( uvec3( ( cell + vec3( 1048576.0 ) ) ) * uvec3( 2376512323u, 3625334849u, 3407524639u ) );
return ( fn( ( ( nodeVar0.x ^ nodeVar0.y ) ^ nodeVar0.z ) ) * ( vec3( 1.0 ) / ( vec3( 4194304.0, 4096.0, 4.0 ) * vec3( 1023.0 ) ) ) );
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
vec3 nodeConst5 = ( nodeUniform7 * nodeVar2 );
vec2 nodeConst6 = vec2( ( ( nodeConst5.zx.x * nodeUniform8.x ) - ( nodeConst5.zx.y * nodeUniform8.y ) ), ( ( nodeConst5.zx.x * nodeUniform8.y ) + ( nodeConst5.zx.y * nodeUniform8.x ) ) );
nodeVar6 = vec3( nodeConst6.y, nodeConst5.y, nodeConst6.x );
nodeVar7 = max( nodeVar2.z, 0.0 );
nodeVar8 = ( nodeUniform6 / sqrt( max( nodeVar7, 0.12 ) ) );
nodeVar9 = vec3( cos( nodeUniform9.x ), sin( nodeUniform9.x ), ( sin( ( nodeUniform9.x * 2.0 ) ) * 0.5 ) );
nodeVar10 = fn( ( ( ( nodeVar6 * vec3( 6.0 ) ) + nodeUniform10 ) + ( nodeVar9 * vec3( 3.0 ) ) ), 3.0, 0.7 );
nodeVar11 = ( fn( ( ( nodeVar6 * vec3( 60.0 ) ) + ( nodeVar9 * vec3( -9.0 ) ) ), 2.0, 0.6 ) * ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar8 * 60.0 ) ) ) );
nodeVar12 = 0.0;
if ( ( ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar8 * 34.0 ) ) ) > 0.0 ) ) {
nodeVar13 = vec2( 4.0, 4.0 );
vec3 nodeConst7 = ( ( ( nodeVar6 * vec3( 34.0 ) ) + ( vec3( nodeVar11, nodeVar10, ( - nodeVar11 ) ) * vec3( 0.3 ) ) ) + nodeUniform10 );
nodeVar14 = floor( nodeConst7 );
nodeVar15 = fract( nodeConst7 );
for ( float i = 0.0; i < 27.0; i += 1. ) {
nodeVar16 = ( mod( floor( ( vec3( ( i + 0.5 ) ) / vec3( 1.0, 3.0, 9.0 ) ) ), vec3( 3.0 ) ) - vec3( 1.0 ) );
nodeVar17 = length( ( ( nodeVar16 + ( ( sin( ( ( fn( ( nodeVar14 + nodeVar16 ) ) * vec3( 6.283185307179586 ) ) + vec3( nodeUniform9.y ) ) ) * vec3( 0.38 ) ) + vec3( 0.5 ) ) ) - nodeVar15 ) );
nodeVar13 = vec2( min( nodeVar13.x, nodeVar17 ), min( nodeVar13.y, max( nodeVar13.x, nodeVar17 ) ) );
}
nodeVar12 = ( ( ( ( smoothstep( -0.04, 0.3, ( nodeVar13.y - nodeVar13.x ) ) * 0.6 ) - ( nodeVar13.x * 0.8 ) ) + 0.1 ) * ( 1.0 - smoothstep( 0.2, 0.6, ( nodeVar8 * 34.0 ) ) ) );
}
float nodeConst8 = ( ( abs( nodeVar6.y ) - 0.33 ) / 0.27 );
nodeVar18 = ( fn( ( ( nodeVar6 * vec3( 2.6, 4.0, 2.6 ) ) + nodeUniform10.yzx ) ) * exp( ( - ( nodeConst8 * nodeConst8 ) ) ) );
nodeVar19 = ( ( ( nodeVar18 + ( fn( ( ( nodeVar6 * vec3( 13.0 ) ) + nodeUniform10 ), 3.0, 0.45 ) * 0.24 ) ) + ( nodeVar11 * 0.03 ) ) - mix( 1.0, 0.1, sqrt( nodeUniform11 ) ) );
nodeVar20 = ( ( nodeVar8 * 2.0 ) + 0.012 );
nodeVar21 = smoothstep( ( - nodeVar20 ), nodeVar20, nodeVar19 );
nodeVar22 = vec2( clamp( ( ( ( ( mix( 0.3, 0.82, pow( nodeVar7, 0.75 ) ) + ( ( ( nodeVar12 * 0.2 ) + ( nodeVar10 * 0.06 ) ) + ( nodeVar11 * 0.035 ) ) ) + ( ( ( smoothstep( -0.45, -0.05, nodeVar19 ) * smoothstep( -0.1, 0.6, ( nodeVar10 + nodeVar11 ) ) ) * ( ( 1.0 - nodeVar7 ) + 0.2 ) ) * 0.26 ) ) * mix( 1.0, 0.42, nodeVar21 ) ) * mix( 1.0, 0.15, smoothstep( ( - nodeVar20 ), ( nodeVar20 * 2.0 ), ( nodeVar19 - 0.09 ) ) ) ), 0.004, 0.996 ), 0.5 );
nodeVar24 = bool( nodeUniform13 );
if ( nodeVar24 ) {
nodeVar25 = nodeVar22;
nodeVar23 = vec2( nodeVar25.x, 1.0 - nodeVar25.y );
} else {
nodeVar23 = nodeVar22;
}
nodeVar26 = textureLod( nodeUniform12, nodeVar23, 0.0 );
nodeVar5 = nodeVar26.xyz;
}
nodeVar27 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar28 = vec3( 0.0, 0.0, 0.0 );
nodeVar29 = 1.0;
float nodeConst9 = max( ( ( nodeUniform15 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform14 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst9 * nodeConst9 ) ) ) ) {
if ( ( ( ! nodeVar1 ) || ( nodeUniform16 < 1.0 ) ) ) {
nodeVar30 = clamp( ( ( length( nodeVar0 ) - 1.0 ) / max( ( nodeUniform15 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar31 = nodeVar0;
} else {
nodeVar31 = normalize( nodeVar0 );
}
nodeVar32 = ( nodeUniform7 * vec3( nodeVar31, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar33 = ( ( vec3( cos( nodeUniform9.x ), sin( nodeUniform9.x ), ( sin( ( nodeUniform9.x * 2.0 ) ) * 0.5 ) ) * vec3( 2.0 ) ) + nodeUniform10 );
nodeVar34 = fn( ( ( nodeVar32 * vec3( ( ( nodeVar30 * 0.5 ) + 2.2 ) ) ) + nodeVar33 ), 4.0, 0.62 );
float nodeConst10 = ( exp2( ( nodeVar34 * 1.1 ) ) * mix( 1.0, 0.6, ( nodeVar32.y * nodeVar32.y ) ) );
float nodeConst11 = ( 1.0 - nodeVar30 );
nodeVar35 = vec2( clamp( 0.7, 0.004, 0.996 ), 0.5 );
nodeVar24 = bool( nodeUniform13 );
if ( nodeVar24 ) {
nodeVar37 = nodeVar35;
nodeVar36 = vec2( nodeVar37.x, 1.0 - nodeVar37.y );
} else {
nodeVar36 = nodeVar35;
}
nodeVar38 = textureLod( nodeUniform12, nodeVar36, 0.0 );
nodeVar39 = clamp( ( ( ( nodeUniform17 * vec3( ( ( exp( ( ( nodeVar30 * -4.2 ) / nodeConst10 ) ) * ( nodeConst11 * nodeConst11 ) ) * 0.5 ) ) ) + ( nodeVar38.xyz * vec3( ( exp( ( ( nodeVar30 * -22.0 ) / nodeConst10 ) ) * 0.5 ) ) ) ) * vec3( nodeUniform14 ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar40 = min( ( nodeVar39 * vec3( 12.92 ) ), max( ( ( pow( nodeVar39, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar41 = max( nodeVar40.x, max( nodeVar40.y, nodeVar40.z ) );
nodeVar27 = ( vec4( ( nodeVar40 / vec3( max( nodeVar41, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar41 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar42 = ( ( nodeVar5 * vec3( nodeVar29 ) ) + nodeVar28 );
float nodeConst12 = ( nodeVar29 + max( nodeVar28.x, max( nodeVar28.y, nodeVar28.z ) ) );
if ( ( ( max( nodeVar42.x, max( nodeVar42.y, nodeVar42.z ) ) > 0.7 ) && ( nodeConst12 > 1.01 ) ) ) {
nodeVar43 = max( ( nodeVar42 - vec3( 0.7 ) ), 0.0 );
float nodeConst13 = ( nodeConst12 - 0.7 );
nodeVar42 = ( min( nodeVar42, 0.7 ) + ( ( nodeVar43 * ( ( nodeVar43 * vec3( ( 0.30000000000000004 / ( nodeConst13 * nodeConst13 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar43 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar44 = clamp( nodeVar42, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar27 = mix( nodeVar27, vec4( min( ( nodeVar44 * vec3( 12.92 ) ), max( ( ( pow( nodeVar44, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform16 ) );
}
// result
fragColor = nodeVar27;
}
