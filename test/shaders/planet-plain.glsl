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
mat3 nodeUniform7;
vec3 nodeUniform8;
vec3 nodeUniform9;
vec3 nodeUniform10;
float nodeUniform11;
vec3 nodeUniform12;
float nodeUniform13;
float nodeUniform14;
vec3 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
float nodeUniform18;
float nodeUniform19;
vec2 nodeUniform20;
float nodeUniform21;
float nodeUniform22;
float nodeUniform23;
float nodeUniform24;
uint nodeUniform26;
float nodeUniform27;
vec2 nodeUniform28;
vec3 nodeUniform29;
float nodeUniform30;
vec2 nodeUniform31;
vec3 nodeUniform32;
vec4 nodeUniform33;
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
gl_Position = vec4( ( ( nodeConst0 * nodeUniform33.zw ) + nodeUniform33.xy ), 0.0, 1.0 );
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
mat3 nodeUniform7;
vec3 nodeUniform8;
vec3 nodeUniform9;
vec3 nodeUniform10;
float nodeUniform11;
vec3 nodeUniform12;
float nodeUniform13;
float nodeUniform14;
vec3 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
float nodeUniform18;
float nodeUniform19;
vec2 nodeUniform20;
float nodeUniform21;
float nodeUniform22;
float nodeUniform23;
float nodeUniform24;
uint nodeUniform26;
float nodeUniform27;
vec2 nodeUniform28;
vec3 nodeUniform29;
float nodeUniform30;
vec2 nodeUniform31;
vec3 nodeUniform32;
vec4 nodeUniform33;
};
uniform sampler2D nodeUniform25;
// varyings
in vec2 nodeVarying0;
// vars
vec2 nodeVar0;
vec4 nodeVar1;
vec3 nodeVar2;
float nodeVar3;
vec2 nodeVar4;
vec3 nodeVar5;
float nodeVar6;
float nodeVar7;
vec2 nodeVar8;
float nodeVar9;
float nodeVar10;
float nodeVar11;
float nodeVar12;
vec4 nodeVar13;
vec4 nodeVar14;
float nodeVar15;
vec3 nodeVar16;
float nodeVar17;
float nodeVar18;
float nodeVar19;
float nodeVar20;
float nodeVar21;
float nodeVar22;
float nodeVar23;
float nodeVar24;
float nodeVar25;
float nodeVar26;
float nodeVar27;
float nodeVar28;
vec3 nodeVar29;
vec3 nodeVar30;
vec3 nodeVar31;
vec3 nodeVar32;
float nodeVar33;
vec3 nodeVar34;
float nodeVar35;
vec2 nodeVar36;
vec3 nodeVar37;
vec3 nodeVar38;
vec3 nodeVar39;
float nodeVar40;
float nodeVar41;
vec3 nodeVar42;
vec3 nodeVar43;
vec2 nodeVar44;
vec2 nodeVar45;
vec2 nodeVar46;
vec3 nodeVar47;
vec3 nodeVar48;
float nodeVar49;
float nodeVar50;
vec2 nodeVar51;
float nodeVar52;
float nodeVar53;
vec2 nodeVar54;
vec2 nodeVar55;
vec2 nodeVar56;
vec2 nodeVar57;
vec2 nodeVar58;
bool nodeVar59;
vec2 nodeVar60;
vec4 nodeVar61;
vec4 nodeVar62;
vec3 nodeVar63;
vec3 nodeVar64;
vec3 nodeVar65;
float nodeVar66;
float nodeVar67;
float nodeVar68;
float nodeVar69;
vec3 nodeVar70;
float nodeVar71;
vec3 nodeVar72;
float nodeVar73;
vec3 nodeVar74;
vec3 nodeVar75;
vec3 nodeVar76;
vec3 nodeVar77;
vec3 nodeVar78;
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
void main() {
// flow
// code
nodeVar0 = ( nodeVarying0 + ( ( nodeUniform3.xy * vec2( dot( nodeVarying0, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
nodeVar1 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar2 = vec3( 0.0, 0.0, 0.0 );
nodeVar3 = 1.0;
float nodeConst1 = max( ( ( nodeUniform5 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform4 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst1 * nodeConst1 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar4 = nodeVar0;
} else {
nodeVar4 = normalize( nodeVar0 );
}
nodeVar5 = normalize( ( ( nodeUniform7 * vec3( nodeVar4, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( nodeUniform3.w, 1.0, nodeUniform3.w ) ) );
nodeVar6 = clamp( dot( nodeVar5, nodeUniform8 ), 0.0, 1.0 );
nodeVar7 = dot( nodeVar5, nodeUniform9 );
nodeVar8 = vec2( 1.0, 1.0 );
float nodeConst2 = max( ( 1.0 - nodeUniform6 ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst2 * nodeConst2 ) ) ) ) {
nodeVar9 = length( nodeVar0 );
nodeVar10 = clamp( ( ( nodeVar9 - 1.0 ) / max( ( nodeUniform5 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar8 = exp( ( vec2( mix( -7.0, -3.8, nodeUniform10.y ), -14.0 ) * vec2( nodeVar10 ) ) );
float nodeConst3 = ( 1.0 - nodeVar10 );
nodeVar8.x = ( nodeVar8.x * ( ( ( nodeConst3 * nodeConst3 ) * nodeConst3 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar9 - 1.0 ) / nodeUniform6 ) + 0.5 ), 0.0, 1.0 ) * nodeUniform10.y ) ) ) );
}
nodeVar11 = ( nodeUniform11 / ( ( nodeVar6 * nodeVar6 ) + ( nodeUniform11 * 0.4 ) ) );
if ( ( nodeUniform10.y > 0.0 ) ) {
nodeVar11 = ( pow( max( ( 1.0 - nodeVar6 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar12 = ( ( nodeVar11 * nodeUniform4 ) * nodeVar8.x );
nodeVar13 = ( vec4( nodeUniform12, 1.0 ) * vec4( nodeVar12 ) );
nodeVar14 = ( nodeVar13 * ( ( nodeVar13 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeUniform10.y > 0.0 ) ) {
nodeVar14 = ( vec4( nodeUniform12, 1.0 ) * vec4( ( 1.0 - exp( ( - nodeVar12 ) ) ) ) );
} else {
if ( ( nodeVar12 > 0.25 ) ) {
nodeVar14 = ( vec4( 1.0 ) - exp( ( - nodeVar13 ) ) );
}
}
float nodeConst4 = ( 1.0 - nodeVar6 );
nodeVar15 = ( ( nodeConst4 * nodeConst4 ) * nodeConst4 );
nodeVar16 = ( nodeVar14.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar15 ), 0.8, nodeVar7 ) ) );
nodeVar17 = nodeVar7;
nodeVar18 = ( nodeVar8.y * mix( 0.22, 1.0, nodeVar15 ) );
nodeVar19 = ( - dot( nodeUniform9, nodeUniform8 ) );
nodeVar20 = ( 1.0 - ( nodeVar14.w * 0.8 ) );
if ( ( nodeUniform10.y > 0.0 ) ) {
nodeVar16 = ( nodeVar14.xyz * vec3( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar7 ) ) ) );
} else {
if ( ( nodeVar19 > 0.0 ) ) {
nodeVar21 = ( ( ( ( nodeVar19 * nodeVar19 ) * nodeVar19 ) * nodeVar19 ) * nodeVar15 );
nodeVar22 = ( nodeVar12 * nodeVar8.y );
nodeVar23 = smoothstep( 0.86, 0.96, nodeVar19 );
nodeVar24 = ( nodeVar23 * smoothstep( 4.0, 14.0, ( nodeUniform5 / nodeUniform6 ) ) );
nodeVar25 = ( nodeUniform13 * nodeVar23 );
float nodeConst5 = ( ( max( ( ( ( 1.0 - ( nodeVar6 * nodeVar6 ) ) + ( ( 1.0 - ( nodeVar19 * nodeVar19 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar7 + ( nodeVar6 * nodeVar19 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar25 ) ) + 1.0 );
nodeVar26 = ( ( 1.0 / ( nodeConst5 * nodeConst5 ) ) * nodeVar21 );
nodeVar16 = ( nodeVar16 + ( nodeVar14.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar7 ) * nodeVar21 ) * max( smoothstep( 0.05, 1.0, nodeVar12 ), ( 1.0 - nodeVar8.x ) ) ) * 0.56 ) + ( nodeVar26 * 1.1 ) ) ) ) );
nodeVar16 = ( nodeVar16 + vec3( ( ( ( ( nodeVar22 / ( nodeVar22 + 0.6 ) ) * nodeVar26 ) * smoothstep( 0.1, 1.2, nodeVar12 ) ) * 2.4 ) ) );
nodeVar27 = ( length( nodeVar0 ) - 1.0 );
nodeVar28 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar27 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar24 );
nodeVar16 = ( nodeVar16 * vec3( ( nodeVar28 * mix( 1.0, ( sqrt( nodeVar26 ) + 0.16 ), nodeVar25 ) ) ) );
nodeVar20 = ( nodeVar20 * mix( 1.0, mix( 0.12, 0.05, nodeVar25 ), ( smoothstep( 0.1, 0.4, nodeVar15 ) * nodeVar24 ) ) );
nodeVar18 = ( nodeVar18 * ( ( nodeVar21 * ( ( ( min( nodeVar12, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar26 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar17 = ( nodeVar17 - ( nodeVar21 * 0.42 ) );
}
}
if ( ( nodeVar17 < 0.4 ) ) {
float nodeConst6 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar17 ) );
nodeVar29 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst6 * nodeConst6 ) * nodeVar18 ) * nodeUniform14 ) * -2.0 ) ) ) );
nodeVar16 = ( mix( nodeVar16, vec3( max( nodeVar16.x, max( nodeVar16.y, nodeVar16.z ) ), ( nodeVar16.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar29.z ) * nodeVar15 ) ) * nodeVar29 );
}
nodeVar30 = ( ( nodeVar16 * nodeUniform15 ) + ( nodeVar14.xyz * vec3( nodeUniform16 ) ) );
float nodeConst7 = ( nodeUniform17 * 4.0 );
if ( ( ( max( nodeVar30.x, max( nodeVar30.y, nodeVar30.z ) ) > 0.7 ) && ( nodeConst7 > 1.01 ) ) ) {
nodeVar31 = ( max( ( nodeVar30 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst8 = ( ( nodeConst7 - 0.7 ) / 0.30000000000000004 );
nodeVar30 = ( min( nodeVar30, 0.7 ) + ( ( ( nodeVar31 * ( ( nodeVar31 / vec3( ( nodeConst8 * nodeConst8 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar31 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar2 = nodeVar30;
nodeVar3 = nodeVar20;
float nodeConst9 = max( ( 1.0 - ( nodeUniform18 + nodeUniform6 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst9 * nodeConst9 ) ) ) || ( nodeUniform19 < 1.0 ) ) ) {
nodeVar32 = fn( clamp( nodeVar2, vec3( 0.0 ), vec3( 1.0 ) ) );
nodeVar33 = max( nodeVar32.x, max( nodeVar32.y, nodeVar32.z ) );
nodeVar1 = ( vec4( ( nodeVar32 / vec3( max( nodeVar33, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar33 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar34 = vec3( 0.0, 0.0, 0.0 );
nodeVar35 = 0.0;
float nodeConst10 = max( ( ( ( nodeUniform18 * 0.5 ) + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( dot( nodeVar0, nodeVar0 ) < ( nodeConst10 * nodeConst10 ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar36 = nodeVar0;
} else {
nodeVar36 = normalize( nodeVar0 );
}
nodeVar34 = vec3( nodeVar36, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) );
nodeVar35 = 1.0;
float nodeConst11 = max( ( 1.0 - ( nodeUniform6 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar0, nodeVar0 ) < ( nodeConst11 * nodeConst11 ) ) ) ) {
vec2 nodeConst12 = normalize( ( nodeVar0 + vec2( 1e-9 ) ) );
nodeVar35 = clamp( ( ( - ( ( length( nodeVar0 ) - 1.0 ) / ( nodeUniform6 * length( ( nodeConst12 + ( ( nodeUniform3.xy * vec2( dot( nodeConst12, nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar35 > 0.0 ) ) {
nodeVar37 = ( nodeUniform7 * nodeVar34 );
nodeVar38 = nodeVar37;
nodeVar39 = nodeVar37;
if ( ( nodeUniform3.w < 1.0 ) ) {
nodeVar38 = normalize( ( nodeVar37 * vec3( 1.0, nodeUniform3.w, 1.0 ) ) );
nodeVar39 = normalize( ( nodeVar37 * vec3( nodeUniform3.w, 1.0, nodeUniform3.w ) ) );
}
nodeVar40 = sqrt( dot( nodeVar38.xz, nodeVar38.xz ) );
nodeVar41 = max( nodeVar40, 0.0001 );
nodeVar42 = normalize( vec3( ( nodeVar39.z + 1e-9 ), 0.0, ( - nodeVar39.x ) ) );
nodeVar43 = cross( nodeVar39, nodeVar42 );
nodeVar44 = fn( nodeVar38, nodeVar40, 1.0 );
vec2 nodeConst13 = ( vec2( 1.0, 0.0 ) + ( ( nodeUniform3.xy * vec2( dot( vec2( 1.0, 0.0 ), nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
float nodeConst14 = max( nodeVar34.z, 0.0 );
vec2 nodeConst15 = ( - ( nodeVar34.xy * vec2( inversesqrt( max( ( nodeConst14 * nodeConst14 ), ( nodeUniform6 + nodeUniform18 ) ) ) ) ) );
vec3 nodeConst16 = ( ( nodeUniform7 * vec3( nodeConst13, dot( nodeConst13, nodeConst15 ) ) ) * vec3( nodeUniform6 ) );
nodeVar45 = vec2( dot( nodeConst16, nodeVar42 ), dot( nodeConst16, nodeVar43 ) );
vec2 nodeConst17 = ( vec2( 0.0, 1.0 ) + ( ( nodeUniform3.xy * vec2( dot( vec2( 0.0, 1.0 ), nodeUniform3.xy ) ) ) * vec2( nodeUniform3.z ) ) );
vec3 nodeConst18 = ( ( nodeUniform7 * vec3( nodeConst17, dot( nodeConst17, nodeConst15 ) ) ) * vec3( nodeUniform6 ) );
nodeVar46 = vec2( dot( nodeConst18, nodeVar42 ), dot( nodeConst18, nodeVar43 ) );
nodeVar47 = vec3( dot( nodeUniform9, nodeVar42 ), dot( nodeUniform9, nodeVar43 ), dot( nodeUniform9, nodeVar39 ) );
nodeVar48 = vec3( dot( nodeUniform8, nodeVar42 ), dot( nodeUniform8, nodeVar43 ), dot( nodeUniform8, nodeVar39 ) );
if ( ( nodeUniform22 > 0.0 ) ) {
nodeVar49 = clamp( ( ( - ( nodeVar44.y * nodeUniform20.y ) ) + 0.5 ), nodeUniform22, ( 1.0 - nodeUniform22 ) );
} else {
if ( ( nodeUniform23 > 0.0 ) ) {
nodeVar50 = pow( nodeVar41, ( - nodeUniform23 ) );
} else {
nodeVar50 = 1.0;
}
nodeVar49 = fract( ( ( - ( ( nodeVar44.y * nodeVar50 ) * nodeUniform20.y ) ) + 0.5 ) );
}
nodeVar51 = vec2( ( ( nodeVar44.x * nodeUniform20.x ) + nodeUniform21 ), nodeVar49 );
float nodeConst19 = max( nodeVar41, mix( 0.125, 0.01, nodeUniform24 ) );
nodeVar52 = ( 1.0 / nodeConst19 );
if ( ( nodeUniform23 > 0.0 ) ) {
nodeVar53 = pow( nodeConst19, ( - nodeUniform23 ) );
} else {
nodeVar53 = 1.0;
}
nodeVar54 = ( nodeUniform20 * vec2( nodeVar52, ( - ( nodeVar53 * ( ( ( ( nodeUniform23 * nodeVar44.y ) * nodeVar38.y ) * nodeVar52 ) + 1.0 ) ) ) ) );
nodeVar55 = ( nodeVar45 * nodeVar54 );
nodeVar56 = ( nodeVar46 * nodeVar54 );
nodeVar57 = nodeVar51;
nodeVar59 = bool( nodeUniform26 );
if ( nodeVar59 ) {
nodeVar60 = nodeVar57;
nodeVar58 = vec2( nodeVar60.x, 1.0 - nodeVar60.y );
} else {
nodeVar58 = nodeVar57;
}
nodeVar61 = textureGrad( nodeUniform25, nodeVar58, nodeVar55, nodeVar56 );
nodeVar62 = nodeVar61;
nodeVar63 = nodeVar62.xyz;
nodeVar64 = vec3( 0.0, 0.0, 1.0 );
nodeVar65 = vec3( 0.0, 0.0, 0.0 );
nodeVar66 = ( ( 1.5707963267948966 - abs( nodeVar44.y ) ) / nodeUniform27 );
nodeVar67 = ( min( ( 0.45 / nodeUniform27 ), 1.0 ) * 0.3 );
nodeVar68 = clamp( log2( ( 0.0025 / nodeUniform6 ) ), 0.0, 4.0 );
if ( ( abs( ( nodeVar66 - 1.0 ) ) < ( nodeVar67 * 1.7 ) ) ) {
vec2 nodeConst20 = vec2( ( ( nodeVar38.zx.x * nodeUniform28.x ) - ( nodeVar38.zx.y * nodeUniform28.y ) ), ( ( nodeVar38.zx.x * nodeUniform28.y ) + ( nodeVar38.zx.y * nodeUniform28.x ) ) );
nodeVar66 = ( nodeVar66 + ( clamp( fn( ( ( vec3( vec3( nodeConst20.y, nodeVar38.y, nodeConst20.x ).xz, nodeVar38.y ) / vec3( min( nodeUniform27, 0.45 ) ) ) * vec3( 2.2 ) ), ceil( ( ( nodeVar68 * 1.3 ) + 5.0 ) ), 0.68 ), -1.2, 1.2 ) * nodeVar67 ) );
}
float nodeConst21 = max( ( ( nodeVar67 * 0.38 ) * exp2( ( nodeVar68 * -0.8 ) ) ), ( nodeUniform6 / nodeUniform27 ) );
nodeVar69 = smoothstep( ( - nodeConst21 ), nodeConst21, ( 1.0 - nodeVar66 ) );
if ( ( nodeVar69 > 0.0 ) ) {
nodeVar63 = mix( nodeVar63, nodeUniform29, nodeVar69 );
}
nodeVar64 = normalize( mix( vec3( 0.0, 0.0, 1.0 ), nodeVar64, ( 1.0 - ( ( 1.0 - smoothstep( 0.6, 1.1, ( ( 1.5707963267948966 - abs( nodeVar44.y ) ) / nodeUniform27 ) ) ) * nodeUniform24 ) ) ) );
nodeVar65 = ( nodeVar65 * vec3( ( 1.0 - nodeVar69 ) ) );
if ( ( ( nodeVar47.z < 0.4 ) && ( ( nodeUniform4 * nodeUniform14 ) > 0.0 ) ) ) {
float nodeConst22 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar47.z ) );
nodeVar70 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst22 * nodeConst22 ) * ( min( nodeUniform4, 1.0 ) * 0.4 ) ) * nodeUniform14 ) * -2.0 ) ) ) );
} else {
nodeVar70 = vec3( 1.0, 1.0, 1.0 );
}
if ( ( nodeUniform30 > 0.0 ) ) {
nodeVar71 = mix( 1.0, sqrt( max( nodeVar48.z, 0.0 ) ), nodeUniform30 );
} else {
nodeVar71 = 1.0;
}
nodeVar72 = ( ( nodeUniform15 * nodeVar70 ) * vec3( nodeVar71 ) );
float nodeConst23 = dot( nodeVar64, nodeVar47 );
float nodeConst24 = clamp( ( nodeConst23 + nodeUniform31.x ), 0.0, ( nodeUniform31.x * 2.0 ) );
nodeVar73 = max( nodeConst23, ( ( nodeConst24 * nodeConst24 ) * nodeUniform31.y ) );
if ( ( nodeUniform10.x > 0.0 ) ) {
float nodeConst25 = max( dot( nodeVar64, nodeVar47 ), 0.0 );
nodeVar73 = mix( nodeVar73, ( ( nodeConst25 * 2.0 ) / max( ( nodeConst25 + max( max( dot( nodeVar64, nodeVar48 ), ( nodeVar48.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar47, nodeVar48 ) ) ) );
} else {
if ( ( nodeUniform10.y > 0.0 ) ) {
nodeVar73 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar64, nodeVar47 ) ) );
}
}
nodeVar74 = ( nodeVar63 * vec3( nodeVar73 ) );
if ( ( nodeUniform10.y > 0.0 ) ) {
float nodeConst26 = ( max( ( 1.0 - nodeVar73 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar63.x, nodeVar63.y ), nodeVar63.z ) ) );
vec3 nodeConst27 = pow( max( nodeVar63, 0.0001 ), vec3( ( ( nodeConst26 * 3.5 ) + 1.0 ) ) );
nodeVar74 = ( ( nodeConst27 * vec3( ( dot( nodeVar63, vec3( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst27, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3( 0.48, 0.59, 0.78 ), vec3( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar63.x - nodeVar63.z ) ) ) * vec3( ( ( nodeConst26 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar63.x - nodeVar63.z ) ) ) ) ) * nodeUniform10.z ) ) ) + vec3( nodeVar73 ) ) );
}
nodeVar75 = ( ( ( nodeVar74 * nodeVar72 ) + ( nodeVar63 * nodeUniform32 ) ) + nodeVar65 );
if ( ( ( max( nodeVar75.x, max( nodeVar75.y, nodeVar75.z ) ) > 0.7 ) && ( nodeUniform17 > 1.01 ) ) ) {
nodeVar76 = ( max( ( nodeVar75 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst28 = ( ( nodeUniform17 - 0.7 ) / 0.30000000000000004 );
nodeVar75 = ( min( nodeVar75, 0.7 ) + ( ( ( nodeVar76 * ( ( nodeVar76 / vec3( ( nodeConst28 * nodeConst28 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar76 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar77 = ( ( nodeVar75 * vec3( nodeVar3 ) ) + nodeVar2 );
float nodeConst29 = ( nodeVar3 + max( nodeVar2.x, max( nodeVar2.y, nodeVar2.z ) ) );
if ( ( ( max( nodeVar77.x, max( nodeVar77.y, nodeVar77.z ) ) > 0.7 ) && ( nodeConst29 > 1.01 ) ) ) {
nodeVar78 = ( max( ( nodeVar77 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst30 = ( ( nodeConst29 - 0.7 ) / 0.30000000000000004 );
nodeVar77 = ( min( nodeVar77, 0.7 ) + ( ( ( nodeVar78 * ( ( nodeVar78 / vec3( ( nodeConst30 * nodeConst30 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar78 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar1 = mix( nodeVar1, vec4( fn( clamp( nodeVar77, vec3( 0.0 ), vec3( 1.0 ) ) ), 1.0 ), ( nodeVar35 * nodeUniform19 ) );
}
// result
fragColor = nodeVar1;
}
