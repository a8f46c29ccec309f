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
vec3 nodeUniform8;
vec3 nodeUniform9;
vec2 nodeUniform10;
float nodeUniform11;
float nodeUniform12;
float nodeUniform13;
float nodeUniform14;
uint nodeUniform16;
float nodeUniform17;
vec2 nodeUniform18;
vec3 nodeUniform19;
vec3 nodeUniform20;
float nodeUniform21;
float nodeUniform22;
float nodeUniform23;
vec2 nodeUniform24;
vec3 nodeUniform25;
float nodeUniform26;
float nodeUniform27;
float nodeUniform28;
vec3 nodeUniform29;
float nodeUniform30;
float nodeUniform31;
float nodeUniform32;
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
vec2 nodeConst0 = ( nodeUniform2 / vec2( nodeUniform3 ) );
vec2 nodeConst1 = ( ( round( ( ( ( ( position.xy * nodeUniform1.zw ) + nodeUniform1.xy ) + vec2( 1.0 ) ) * nodeConst0 ) ) / nodeConst0 ) - vec2( 1.0 ) );
nodeVarying0 = ( ( nodeConst1 * nodeUniform2 ) + nodeUniform4 );
// result
gl_Position = vec4( ( ( nodeConst1 * nodeUniform33.zw ) + nodeUniform33.xy ), 0.0, 1.0 );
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
vec3 nodeUniform8;
vec3 nodeUniform9;
vec2 nodeUniform10;
float nodeUniform11;
float nodeUniform12;
float nodeUniform13;
float nodeUniform14;
uint nodeUniform16;
float nodeUniform17;
vec2 nodeUniform18;
vec3 nodeUniform19;
vec3 nodeUniform20;
float nodeUniform21;
float nodeUniform22;
float nodeUniform23;
vec2 nodeUniform24;
vec3 nodeUniform25;
float nodeUniform26;
float nodeUniform27;
float nodeUniform28;
vec3 nodeUniform29;
float nodeUniform30;
float nodeUniform31;
float nodeUniform32;
vec4 nodeUniform33;
};
uniform sampler2D nodeUniform15;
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
vec3 nodeVar10;
vec2 nodeVar11;
vec3 nodeVar12;
vec2 nodeVar13;
vec3 nodeVar14;
vec2 nodeVar15;
vec3 nodeVar16;
vec3 nodeVar17;
float nodeVar18;
float nodeVar19;
vec2 nodeVar20;
float nodeVar21;
float nodeVar22;
vec2 nodeVar23;
vec2 nodeVar24;
vec2 nodeVar25;
vec2 nodeVar26;
vec2 nodeVar27;
bool nodeVar28;
vec2 nodeVar29;
vec4 nodeVar30;
vec4 nodeVar31;
vec3 nodeVar32;
vec3 nodeVar33;
vec3 nodeVar34;
float nodeVar35;
float nodeVar36;
float nodeVar37;
float nodeVar38;
float nodeVar39;
vec3 nodeVar40;
vec3 nodeVar41;
float nodeVar42;
float nodeVar43;
vec3 nodeVar44;
vec3 nodeVar45;
vec3 nodeVar46;
vec4 nodeVar47;
vec3 nodeVar48;
float nodeVar49;
vec2 nodeVar50;
vec3 nodeVar51;
float nodeVar52;
float nodeVar53;
vec2 nodeVar54;
float nodeVar55;
float nodeVar56;
float nodeVar57;
vec4 nodeVar58;
vec4 nodeVar59;
float nodeVar60;
float nodeVar61;
vec3 nodeVar62;
float nodeVar63;
float nodeVar64;
float nodeVar65;
float nodeVar66;
float nodeVar67;
float nodeVar68;
float nodeVar69;
float nodeVar70;
float nodeVar71;
float nodeVar72;
float nodeVar73;
vec3 nodeVar74;
vec3 nodeVar75;
vec3 nodeVar76;
vec3 nodeVar77;
vec3 nodeVar78;
float nodeVar79;
vec3 nodeVar80;
vec3 nodeVar81;
vec3 nodeVar82;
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
nodeVar6 = ( nodeUniform7 * nodeVar2 );
nodeVar7 = sqrt( dot( nodeVar6.xz, nodeVar6.xz ) );
nodeVar8 = max( nodeVar7, 0.0001 );
nodeVar9 = normalize( vec3( ( nodeVar6.z + 1e-9 ), 0.0, ( - nodeVar6.x ) ) );
nodeVar10 = cross( nodeVar6, nodeVar9 );
nodeVar11 = fn( nodeVar6, nodeVar7, 1.0 );
vec2 nodeConst5 = ( ( nodeUniform0.xy * vec2( vec2( 1.0, 0.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 1.0, 0.0 ).y ) ) );
float nodeConst6 = max( nodeVar2.z, 0.0 );
vec2 nodeConst7 = ( - ( nodeVar2.xy * vec2( inversesqrt( max( ( nodeConst6 * nodeConst6 ), ( nodeUniform6 + nodeUniform5 ) ) ) ) ) );
nodeVar12 = ( nodeUniform7 * vec3( nodeConst5, dot( nodeConst5, nodeConst7 ) ) );
nodeVar13 = ( vec2( dot( nodeVar12, nodeVar9 ), dot( nodeVar12, nodeVar10 ) ) * vec2( nodeUniform6 ) );
vec2 nodeConst8 = ( ( nodeUniform0.xy * vec2( vec2( 0.0, 1.0 ).x ) ) + ( nodeUniform0.zw * vec2( vec2( 0.0, 1.0 ).y ) ) );
nodeVar14 = ( nodeUniform7 * vec3( nodeConst8, dot( nodeConst8, nodeConst7 ) ) );
nodeVar15 = ( vec2( dot( nodeVar14, nodeVar9 ), dot( nodeVar14, nodeVar10 ) ) * vec2( nodeUniform6 ) );
nodeVar16 = vec3( dot( nodeUniform8, nodeVar9 ), dot( nodeUniform8, nodeVar10 ), dot( nodeUniform8, nodeVar6 ) );
nodeVar17 = vec3( dot( nodeUniform9, nodeVar9 ), dot( nodeUniform9, nodeVar10 ), dot( nodeUniform9, nodeVar6 ) );
if ( ( nodeUniform12 > 0.0 ) ) {
nodeVar18 = clamp( ( ( - ( nodeVar11.y * nodeUniform10.y ) ) + 0.5 ), nodeUniform12, ( 1.0 - nodeUniform12 ) );
} else {
if ( ( nodeUniform13 > 0.0 ) ) {
nodeVar19 = pow( nodeVar8, ( - nodeUniform13 ) );
} else {
nodeVar19 = 1.0;
}
nodeVar18 = fract( ( ( - ( ( nodeVar11.y * nodeVar19 ) * nodeUniform10.y ) ) + 0.5 ) );
}
nodeVar20 = vec2( ( ( nodeVar11.x * nodeUniform10.x ) + nodeUniform11 ), nodeVar18 );
float nodeConst9 = max( nodeVar8, mix( 0.125, 0.01, nodeUniform14 ) );
nodeVar21 = ( 1.0 / nodeConst9 );
if ( ( nodeUniform13 > 0.0 ) ) {
nodeVar22 = pow( nodeConst9, ( - nodeUniform13 ) );
} else {
nodeVar22 = 1.0;
}
nodeVar23 = ( nodeUniform10 * vec2( nodeVar21, ( - ( nodeVar22 * ( ( ( ( nodeUniform13 * nodeVar11.y ) * nodeVar6.y ) * nodeVar21 ) + 1.0 ) ) ) ) );
nodeVar24 = ( nodeVar13 * nodeVar23 );
nodeVar25 = ( nodeVar15 * nodeVar23 );
nodeVar26 = nodeVar20;
nodeVar28 = bool( nodeUniform16 );
if ( nodeVar28 ) {
nodeVar29 = nodeVar26;
nodeVar27 = vec2( nodeVar29.x, 1.0 - nodeVar29.y );
} else {
nodeVar27 = nodeVar26;
}
nodeVar30 = textureGrad( nodeUniform15, nodeVar27, nodeVar24, nodeVar25 );
nodeVar31 = nodeVar30;
nodeVar32 = nodeVar31.xyz;
nodeVar33 = vec3( 0.0, 0.0, 1.0 );
nodeVar34 = vec3( 0.0, 0.0, 0.0 );
nodeVar35 = ( ( 1.5707963267948966 - abs( nodeVar11.y ) ) / nodeUniform17 );
nodeVar36 = ( min( ( 0.45 / nodeUniform17 ), 1.0 ) * 0.3 );
nodeVar37 = clamp( log2( ( 0.0025 / nodeUniform6 ) ), 0.0, 4.0 );
if ( ( abs( ( nodeVar35 - 1.0 ) ) < ( nodeVar36 * 1.7 ) ) ) {
vec2 nodeConst10 = vec2( ( ( nodeVar6.zx.x * nodeUniform18.x ) - ( nodeVar6.zx.y * nodeUniform18.y ) ), ( ( nodeVar6.zx.x * nodeUniform18.y ) + ( nodeVar6.zx.y * nodeUniform18.x ) ) );
nodeVar35 = ( nodeVar35 + ( clamp( fn( ( ( vec3( vec3( nodeConst10.y, nodeVar6.y, nodeConst10.x ).xz, nodeVar6.y ) / vec3( min( nodeUniform17, 0.45 ) ) ) * vec3( 2.2 ) ), ceil( ( ( nodeVar37 * 1.3 ) + 5.0 ) ), 0.68 ), -1.2, 1.2 ) * nodeVar36 ) );
}
float nodeConst11 = max( ( ( nodeVar36 * 0.38 ) * exp2( ( nodeVar37 * -0.8 ) ) ), ( nodeUniform6 / nodeUniform17 ) );
nodeVar38 = smoothstep( ( - nodeConst11 ), nodeConst11, ( 1.0 - nodeVar35 ) );
if ( ( nodeVar38 > 0.0 ) ) {
nodeVar32 = mix( nodeVar32, nodeUniform19, nodeVar38 );
}
nodeVar33 = normalize( mix( vec3( 0.0, 0.0, 1.0 ), nodeVar33, ( 1.0 - ( ( 1.0 - smoothstep( 0.6, 1.1, ( ( 1.5707963267948966 - abs( nodeVar11.y ) ) / nodeUniform17 ) ) ) * nodeUniform14 ) ) ) );
nodeVar34 = ( nodeVar34 * vec3( ( 1.0 - nodeVar38 ) ) );
if ( ( nodeUniform21 > 0.0 ) ) {
nodeVar39 = mix( 1.0, sqrt( max( nodeVar17.z, 0.0 ) ), nodeUniform21 );
} else {
nodeVar39 = 1.0;
}
nodeVar40 = ( nodeUniform20 * vec3( nodeVar39 ) );
if ( ( ( nodeVar16.z < 0.4 ) && ( ( nodeUniform22 * nodeUniform23 ) > 0.0 ) ) ) {
float nodeConst12 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar16.z ) );
nodeVar41 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst12 * nodeConst12 ) * ( min( nodeUniform22, 1.0 ) * 0.4 ) ) * nodeUniform23 ) * -2.0 ) ) ) );
} else {
nodeVar41 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar40 = ( nodeVar40 * nodeVar41 );
float nodeConst13 = dot( nodeVar33, nodeVar16 );
float nodeConst14 = clamp( ( nodeConst13 + nodeUniform24.x ), 0.0, ( nodeUniform24.x * 2.0 ) );
nodeVar42 = max( nodeConst13, ( ( nodeConst14 * nodeConst14 ) * nodeUniform24.y ) );
nodeVar43 = 1.0;
nodeVar44 = ( nodeVar40 * vec3( nodeVar43 ) );
nodeVar45 = ( ( ( ( nodeVar32 * vec3( nodeVar42 ) ) * nodeVar44 ) + ( nodeVar32 * nodeUniform25 ) ) + nodeVar34 );
if ( ( ( max( nodeVar45.x, max( nodeVar45.y, nodeVar45.z ) ) > 0.7 ) && ( nodeUniform26 > 1.01 ) ) ) {
nodeVar46 = max( ( nodeVar45 - vec3( 0.7 ) ), 0.0 );
float nodeConst15 = ( nodeUniform26 - 0.7 );
nodeVar45 = ( min( nodeVar45, 0.7 ) + ( ( nodeVar46 * ( ( nodeVar46 * vec3( ( 0.30000000000000004 / ( nodeConst15 * nodeConst15 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar46 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar5 = nodeVar45;
}
nodeVar47 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar48 = vec3( 0.0, 0.0, 0.0 );
nodeVar49 = 1.0;
float nodeConst16 = max( ( ( nodeUniform27 + 1.0 ) + nodeUniform6 ), 0.0 );
if ( ( ( nodeUniform22 > 0.0 ) && ( dot( nodeVar0, nodeVar0 ) < ( nodeConst16 * nodeConst16 ) ) ) ) {
if ( ( dot( nodeVar0, nodeVar0 ) < 1.0 ) ) {
nodeVar50 = nodeVar0;
} else {
nodeVar50 = normalize( nodeVar0 );
}
nodeVar51 = ( nodeUniform7 * vec3( nodeVar50, sqrt( max( ( ( - dot( nodeVar0, nodeVar0 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar52 = clamp( dot( nodeVar51, nodeUniform9 ), 0.0, 1.0 );
nodeVar53 = dot( nodeVar51, nodeUniform8 );
nodeVar54 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar1 ) ) {
nodeVar55 = length( nodeVar0 );
nodeVar56 = clamp( ( ( nodeVar55 - 1.0 ) / max( ( nodeUniform27 - nodeUniform6 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar54 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar56 ) ) );
float nodeConst17 = ( 1.0 - nodeVar56 );
nodeVar54.x = ( nodeVar54.x * ( ( nodeConst17 * nodeConst17 ) * nodeConst17 ) );
}
nodeVar57 = ( ( ( nodeUniform28 / ( ( nodeVar52 * nodeVar52 ) + ( nodeUniform28 * 0.4 ) ) ) * nodeUniform22 ) * nodeVar54.x );
nodeVar58 = ( vec4( nodeUniform29, 1.0 ) * vec4( nodeVar57 ) );
nodeVar59 = ( nodeVar58 * ( ( nodeVar58 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar57 > 0.25 ) ) {
nodeVar59 = ( vec4( 1.0 ) - exp( ( - nodeVar58 ) ) );
}
nodeVar60 = ( 1.0 - ( nodeVar59.w * 0.8 ) );
float nodeConst18 = ( 1.0 - nodeVar52 );
nodeVar61 = ( ( nodeConst18 * nodeConst18 ) * nodeConst18 );
nodeVar62 = ( nodeVar59.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar61 ), 0.8, nodeVar53 ) ) );
nodeVar63 = nodeVar53;
nodeVar64 = ( nodeVar54.y * mix( 0.22, 1.0, nodeVar61 ) );
nodeVar65 = ( - dot( nodeUniform8, nodeUniform9 ) );
if ( ( nodeVar65 > 0.0 ) ) {
nodeVar66 = ( ( ( ( nodeVar65 * nodeVar65 ) * nodeVar65 ) * nodeVar65 ) * nodeVar61 );
nodeVar67 = ( nodeVar57 * nodeVar54.y );
nodeVar68 = smoothstep( 0.86, 0.96, nodeVar65 );
nodeVar69 = ( nodeVar68 * smoothstep( 4.0, 14.0, ( nodeUniform27 / nodeUniform6 ) ) );
nodeVar70 = ( nodeUniform30 * nodeVar68 );
float nodeConst19 = ( ( max( ( ( ( 1.0 - ( nodeVar52 * nodeVar52 ) ) + ( ( 1.0 - ( nodeVar65 * nodeVar65 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar53 + ( nodeVar52 * nodeVar65 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar70 ) ) + 1.0 );
nodeVar71 = ( ( 1.0 / ( nodeConst19 * nodeConst19 ) ) * nodeVar66 );
nodeVar62 = ( nodeVar62 + ( nodeVar59.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar53 ) * nodeVar66 ) * max( smoothstep( 0.05, 1.0, nodeVar57 ), ( 1.0 - nodeVar54.x ) ) ) * 0.56 ) + ( nodeVar71 * 1.1 ) ) ) ) );
nodeVar62 = ( nodeVar62 + vec3( ( ( ( ( nodeVar67 / ( nodeVar67 + 0.6 ) ) * nodeVar71 ) * smoothstep( 0.1, 1.2, nodeVar57 ) ) * 2.4 ) ) );
nodeVar72 = ( length( nodeVar0 ) - 1.0 );
nodeVar73 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar72 ) / ( nodeUniform6 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar69 );
nodeVar62 = ( nodeVar62 * vec3( ( nodeVar73 * mix( 1.0, ( sqrt( nodeVar71 ) + 0.16 ), nodeVar70 ) ) ) );
nodeVar60 = ( nodeVar60 * mix( 1.0, mix( 0.12, 0.05, nodeVar70 ), ( smoothstep( 0.1, 0.4, nodeVar61 ) * nodeVar69 ) ) );
nodeVar64 = ( nodeVar64 * ( ( nodeVar66 * ( ( ( min( nodeVar57, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar71 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar63 = ( nodeVar63 - ( nodeVar66 * 0.42 ) );
}
if ( ( nodeVar63 < 0.4 ) ) {
float nodeConst20 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar63 ) );
nodeVar74 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst20 * nodeConst20 ) * nodeVar64 ) * nodeUniform23 ) * -2.0 ) ) ) );
nodeVar62 = ( mix( nodeVar62, vec3( max( nodeVar62.x, max( nodeVar62.y, nodeVar62.z ) ), ( nodeVar62.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar74.z ) * nodeVar61 ) ) * nodeVar74 );
}
nodeVar75 = ( ( nodeVar62 * nodeUniform20 ) + ( nodeVar59.xyz * vec3( nodeUniform31 ) ) );
float nodeConst21 = ( nodeUniform26 * 4.0 );
if ( ( ( max( nodeVar75.x, max( nodeVar75.y, nodeVar75.z ) ) > 0.7 ) && ( nodeConst21 > 1.01 ) ) ) {
nodeVar76 = max( ( nodeVar75 - vec3( 0.7 ) ), 0.0 );
float nodeConst22 = ( nodeConst21 - 0.7 );
nodeVar75 = ( min( nodeVar75, 0.7 ) + ( ( nodeVar76 * ( ( nodeVar76 * vec3( ( 0.30000000000000004 / ( nodeConst22 * nodeConst22 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar76 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar48 = nodeVar75;
nodeVar49 = nodeVar60;
if ( ( ( ! nodeVar1 ) || ( nodeUniform32 < 1.0 ) ) ) {
nodeVar77 = clamp( nodeVar48, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar78 = min( ( nodeVar77 * vec3( 12.92 ) ), max( ( ( pow( nodeVar77, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar79 = max( nodeVar78.x, max( nodeVar78.y, nodeVar78.z ) );
nodeVar47 = ( vec4( ( nodeVar78 / vec3( max( nodeVar79, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar79 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying0 / vec2( nodeUniform6 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
if ( ( nodeVar3 > 0.0 ) ) {
nodeVar80 = ( ( nodeVar5 * vec3( nodeVar49 ) ) + nodeVar48 );
float nodeConst23 = ( nodeVar49 + max( nodeVar48.x, max( nodeVar48.y, nodeVar48.z ) ) );
if ( ( ( max( nodeVar80.x, max( nodeVar80.y, nodeVar80.z ) ) > 0.7 ) && ( nodeConst23 > 1.01 ) ) ) {
nodeVar81 = max( ( nodeVar80 - vec3( 0.7 ) ), 0.0 );
float nodeConst24 = ( nodeConst23 - 0.7 );
nodeVar80 = ( min( nodeVar80, 0.7 ) + ( ( nodeVar81 * ( ( nodeVar81 * vec3( ( 0.30000000000000004 / ( nodeConst24 * nodeConst24 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar81 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar82 = clamp( nodeVar80, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar47 = mix( nodeVar47, vec4( min( ( nodeVar82 * vec3( 12.92 ) ), max( ( ( pow( nodeVar82, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar3 * nodeUniform32 ) );
}
// result
fragColor = nodeVar47;
}
