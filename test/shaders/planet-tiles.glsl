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
vec4 nodeUniform1;
uint nodeUniform2;
float nodeUniform3;
vec2 nodeUniform4;
vec2 nodeUniform5;
vec4 nodeUniform6;
float nodeUniform7;
float nodeUniform8;
float nodeUniform9;
mat3 nodeUniform10;
vec3 nodeUniform11;
vec3 nodeUniform12;
vec3 nodeUniform13;
float nodeUniform14;
vec3 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
vec3 nodeUniform18;
float nodeUniform19;
float nodeUniform20;
float nodeUniform21;
float nodeUniform22;
float nodeUniform23;
vec2 nodeUniform24;
float nodeUniform25;
float nodeUniform26;
uint nodeUniform28;
float nodeUniform29;
vec2 nodeUniform30;
vec3 nodeUniform31;
float nodeUniform32;
vec4 nodeUniform33;
};
// varyings
out vec2 nodeVarying0;
out vec2 nodeVarying1;
// attributes
layout( location = 0 ) in vec3 position;
// vars
// codes
void main() {
// transforms
// flow
// code
vec2 nodeConst0 = ( ( position.xy * nodeUniform1.zw ) + nodeUniform1.xy );
nodeVarying0 = ( ( nodeConst0 * vec2( 0.5, -0.5 ) ) + vec2( 0.5 ) );
nodeVarying1 = ( ( nodeConst0 * nodeUniform4 ) + nodeUniform5 );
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
vec4 nodeUniform1;
uint nodeUniform2;
float nodeUniform3;
vec2 nodeUniform4;
vec2 nodeUniform5;
vec4 nodeUniform6;
float nodeUniform7;
float nodeUniform8;
float nodeUniform9;
mat3 nodeUniform10;
vec3 nodeUniform11;
vec3 nodeUniform12;
vec3 nodeUniform13;
float nodeUniform14;
vec3 nodeUniform15;
float nodeUniform16;
float nodeUniform17;
vec3 nodeUniform18;
float nodeUniform19;
float nodeUniform20;
float nodeUniform21;
float nodeUniform22;
float nodeUniform23;
vec2 nodeUniform24;
float nodeUniform25;
float nodeUniform26;
uint nodeUniform28;
float nodeUniform29;
vec2 nodeUniform30;
vec3 nodeUniform31;
float nodeUniform32;
vec4 nodeUniform33;
};
uniform sampler2D nodeUniform0;
uniform sampler2D nodeUniform27;
// varyings
in vec2 nodeVarying0;
in vec2 nodeVarying1;
// vars
vec2 nodeVar0;
vec2 nodeVar1;
bool nodeVar2;
vec2 nodeVar3;
vec4 nodeVar4;
float nodeVar5;
vec3 nodeVar6;
vec2 nodeVar7;
vec4 nodeVar8;
vec3 nodeVar9;
float nodeVar10;
vec2 nodeVar11;
vec3 nodeVar12;
float nodeVar13;
float nodeVar14;
vec2 nodeVar15;
float nodeVar16;
float nodeVar17;
float nodeVar18;
float nodeVar19;
vec4 nodeVar20;
vec4 nodeVar21;
float nodeVar22;
vec3 nodeVar23;
float nodeVar24;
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
vec3 nodeVar36;
vec3 nodeVar37;
vec3 nodeVar38;
vec3 nodeVar39;
float nodeVar40;
vec3 nodeVar41;
float nodeVar42;
vec2 nodeVar43;
vec3 nodeVar44;
vec3 nodeVar45;
vec3 nodeVar46;
float nodeVar47;
float nodeVar48;
vec3 nodeVar49;
vec3 nodeVar50;
vec2 nodeVar51;
vec2 nodeVar52;
vec2 nodeVar53;
vec3 nodeVar54;
vec3 nodeVar55;
vec2 nodeVar56;
vec2 nodeVar57;
vec2 nodeVar58;
vec2 nodeVar59;
vec2 nodeVar60;
vec2 nodeVar61;
bool nodeVar62;
vec2 nodeVar63;
vec4 nodeVar64;
vec4 nodeVar65;
vec3 nodeVar66;
vec3 nodeVar67;
vec3 nodeVar68;
vec3 nodeVar69;
float nodeVar70;
vec3 nodeVar71;
float nodeVar72;
vec3 nodeVar73;
vec3 nodeVar74;
vec3 nodeVar75;
vec3 nodeVar76;
vec3 nodeVar77;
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
nodeVar0 = nodeVarying0;
nodeVar2 = bool( nodeUniform2 );
if ( nodeVar2 ) {
nodeVar3 = nodeVar0;
nodeVar1 = vec2( nodeVar3.x, 1.0 - nodeVar3.y );
} else {
nodeVar1 = nodeVar0;
}
nodeVar4 = textureLod( nodeUniform0, nodeVar1, 0.0 );
nodeVar5 = ( min( ( nodeVar4.w * 1.012 ), 1.0 ) * nodeUniform3 );
nodeVar6 = ( nodeVar4.xyz / vec3( max( nodeVar4.w, 0.001 ) ) );
nodeVar7 = ( nodeVarying1 + ( ( nodeUniform6.xy * vec2( dot( nodeVarying1, nodeUniform6.xy ) ) ) * vec2( nodeUniform6.z ) ) );
nodeVar8 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar9 = vec3( 0.0, 0.0, 0.0 );
nodeVar10 = 1.0;
float nodeConst1 = max( ( ( nodeUniform8 + 1.0 ) + nodeUniform9 ), 0.0 );
if ( ( ( nodeUniform7 > 0.0 ) && ( dot( nodeVar7, nodeVar7 ) < ( nodeConst1 * nodeConst1 ) ) ) ) {
if ( ( dot( nodeVar7, nodeVar7 ) < 1.0 ) ) {
nodeVar11 = nodeVar7;
} else {
nodeVar11 = normalize( nodeVar7 );
}
nodeVar12 = normalize( ( ( nodeUniform10 * vec3( nodeVar11, sqrt( max( ( ( - dot( nodeVar7, nodeVar7 ) ) + 1.0 ), 0.0 ) ) ) ) * vec3( nodeUniform6.w, 1.0, nodeUniform6.w ) ) );
nodeVar13 = clamp( dot( nodeVar12, nodeUniform11 ), 0.0, 1.0 );
nodeVar14 = dot( nodeVar12, nodeUniform12 );
nodeVar15 = vec2( 1.0, 1.0 );
float nodeConst2 = max( ( 1.0 - nodeUniform9 ), 0.0 );
if ( ( ! ( dot( nodeVar7, nodeVar7 ) < ( nodeConst2 * nodeConst2 ) ) ) ) {
nodeVar16 = length( nodeVar7 );
nodeVar17 = clamp( ( ( nodeVar16 - 1.0 ) / max( ( nodeUniform8 - nodeUniform9 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar15 = exp( ( vec2( mix( -7.0, -3.8, nodeUniform13.y ), -14.0 ) * vec2( nodeVar17 ) ) );
float nodeConst3 = ( 1.0 - nodeVar17 );
nodeVar15.x = ( nodeVar15.x * ( ( ( nodeConst3 * nodeConst3 ) * nodeConst3 ) * mix( 1.0, 0.41, ( clamp( ( ( ( nodeVar16 - 1.0 ) / nodeUniform9 ) + 0.5 ), 0.0, 1.0 ) * nodeUniform13.y ) ) ) );
}
nodeVar18 = ( nodeUniform14 / ( ( nodeVar13 * nodeVar13 ) + ( nodeUniform14 * 0.4 ) ) );
if ( ( nodeUniform13.y > 0.0 ) ) {
nodeVar18 = ( pow( max( ( 1.0 - nodeVar13 ), 0.000001 ), 3.6 ) * 1.1 );
}
nodeVar19 = ( ( nodeVar18 * nodeUniform7 ) * nodeVar15.x );
nodeVar20 = ( vec4( nodeUniform15, 1.0 ) * vec4( nodeVar19 ) );
nodeVar21 = ( nodeVar20 * ( ( nodeVar20 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeUniform13.y > 0.0 ) ) {
nodeVar21 = ( vec4( nodeUniform15, 1.0 ) * vec4( ( 1.0 - exp( ( - nodeVar19 ) ) ) ) );
} else {
if ( ( nodeVar19 > 0.25 ) ) {
nodeVar21 = ( vec4( 1.0 ) - exp( ( - nodeVar20 ) ) );
}
}
float nodeConst4 = ( 1.0 - nodeVar13 );
nodeVar22 = ( ( nodeConst4 * nodeConst4 ) * nodeConst4 );
nodeVar23 = ( nodeVar21.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar22 ), 0.8, nodeVar14 ) ) );
nodeVar24 = nodeVar14;
nodeVar25 = ( nodeVar15.y * mix( 0.22, 1.0, nodeVar22 ) );
nodeVar26 = ( - dot( nodeUniform12, nodeUniform11 ) );
nodeVar27 = ( 1.0 - ( nodeVar21.w * 0.8 ) );
if ( ( nodeUniform13.y > 0.0 ) ) {
nodeVar23 = ( nodeVar21.xyz * vec3( mix( 0.42, 1.0, smoothstep( -0.75, 0.95, nodeVar14 ) ) ) );
} else {
if ( ( nodeVar26 > 0.0 ) ) {
nodeVar28 = ( ( ( ( nodeVar26 * nodeVar26 ) * nodeVar26 ) * nodeVar26 ) * nodeVar22 );
nodeVar29 = ( nodeVar19 * nodeVar15.y );
nodeVar30 = smoothstep( 0.86, 0.96, nodeVar26 );
nodeVar31 = ( nodeVar30 * smoothstep( 4.0, 14.0, ( nodeUniform8 / nodeUniform9 ) ) );
nodeVar32 = ( nodeUniform16 * nodeVar30 );
float nodeConst5 = ( ( max( ( ( ( 1.0 - ( nodeVar13 * nodeVar13 ) ) + ( ( 1.0 - ( nodeVar26 * nodeVar26 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar14 + ( nodeVar13 * nodeVar26 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar32 ) ) + 1.0 );
nodeVar33 = ( ( 1.0 / ( nodeConst5 * nodeConst5 ) ) * nodeVar28 );
nodeVar23 = ( nodeVar23 + ( nodeVar21.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar14 ) * nodeVar28 ) * max( smoothstep( 0.05, 1.0, nodeVar19 ), ( 1.0 - nodeVar15.x ) ) ) * 0.56 ) + ( nodeVar33 * 1.1 ) ) ) ) );
nodeVar23 = ( nodeVar23 + vec3( ( ( ( ( nodeVar29 / ( nodeVar29 + 0.6 ) ) * nodeVar33 ) * smoothstep( 0.1, 1.2, nodeVar19 ) ) * 2.4 ) ) );
nodeVar34 = ( length( nodeVar7 ) - 1.0 );
nodeVar35 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar34 ) / ( nodeUniform9 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar31 );
nodeVar23 = ( nodeVar23 * vec3( ( nodeVar35 * mix( 1.0, ( sqrt( nodeVar33 ) + 0.16 ), nodeVar32 ) ) ) );
nodeVar27 = ( nodeVar27 * mix( 1.0, mix( 0.12, 0.05, nodeVar32 ), ( smoothstep( 0.1, 0.4, nodeVar22 ) * nodeVar31 ) ) );
nodeVar25 = ( nodeVar25 * ( ( nodeVar28 * ( ( ( min( nodeVar19, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar33 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar24 = ( nodeVar24 - ( nodeVar28 * 0.42 ) );
}
}
if ( ( nodeVar24 < 0.4 ) ) {
float nodeConst6 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar24 ) );
nodeVar36 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst6 * nodeConst6 ) * nodeVar25 ) * nodeUniform17 ) * -2.0 ) ) ) );
nodeVar23 = ( mix( nodeVar23, vec3( max( nodeVar23.x, max( nodeVar23.y, nodeVar23.z ) ), ( nodeVar23.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar36.z ) * nodeVar22 ) ) * nodeVar36 );
}
nodeVar37 = ( ( nodeVar23 * nodeUniform18 ) + ( nodeVar21.xyz * vec3( nodeUniform19 ) ) );
float nodeConst7 = ( nodeUniform20 * 4.0 );
if ( ( ( max( nodeVar37.x, max( nodeVar37.y, nodeVar37.z ) ) > 0.7 ) && ( nodeConst7 > 1.01 ) ) ) {
nodeVar38 = ( max( ( nodeVar37 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst8 = ( ( nodeConst7 - 0.7 ) / 0.30000000000000004 );
nodeVar37 = ( min( nodeVar37, 0.7 ) + ( ( ( nodeVar38 * ( ( nodeVar38 / vec3( ( nodeConst8 * nodeConst8 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar38 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar9 = nodeVar37;
nodeVar10 = nodeVar27;
float nodeConst9 = max( ( 1.0 - ( nodeUniform21 + nodeUniform9 ) ), 0.0 );
if ( ( ( ! ( dot( nodeVar7, nodeVar7 ) < ( nodeConst9 * nodeConst9 ) ) ) || ( nodeUniform22 < 1.0 ) ) ) {
nodeVar39 = fn( clamp( nodeVar9, vec3( 0.0 ), vec3( 1.0 ) ) );
nodeVar40 = max( nodeVar39.x, max( nodeVar39.y, nodeVar39.z ) );
nodeVar8 = ( vec4( ( nodeVar39 / vec3( max( nodeVar40, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar40 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying1 / vec2( nodeUniform9 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar8 = ( nodeVar8 * vec4( ( 1.0 - nodeUniform23 ) ) );
nodeVar41 = vec3( 0.0, 0.0, 0.0 );
nodeVar42 = 0.0;
float nodeConst10 = max( ( ( ( nodeUniform21 * 0.5 ) + 1.0 ) + nodeUniform9 ), 0.0 );
if ( ( dot( nodeVar7, nodeVar7 ) < ( nodeConst10 * nodeConst10 ) ) ) {
if ( ( dot( nodeVar7, nodeVar7 ) < 1.0 ) ) {
nodeVar43 = nodeVar7;
} else {
nodeVar43 = normalize( nodeVar7 );
}
nodeVar41 = vec3( nodeVar43, sqrt( max( ( ( - dot( nodeVar7, nodeVar7 ) ) + 1.0 ), 0.0 ) ) );
nodeVar42 = 1.0;
float nodeConst11 = max( ( 1.0 - ( nodeUniform9 * 2.0 ) ), 0.0 );
if ( ( ! ( dot( nodeVar7, nodeVar7 ) < ( nodeConst11 * nodeConst11 ) ) ) ) {
vec2 nodeConst12 = normalize( ( nodeVar7 + vec2( 1e-9 ) ) );
nodeVar42 = clamp( ( ( - ( ( length( nodeVar7 ) - 1.0 ) / ( nodeUniform9 * length( ( nodeConst12 + ( ( nodeUniform6.xy * vec2( dot( nodeConst12, nodeUniform6.xy ) ) ) * vec2( nodeUniform6.z ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
if ( ( nodeVar42 > 0.0 ) ) {
nodeVar44 = ( nodeUniform10 * nodeVar41 );
nodeVar45 = nodeVar44;
nodeVar46 = nodeVar44;
if ( ( nodeUniform6.w < 1.0 ) ) {
nodeVar45 = normalize( ( nodeVar44 * vec3( 1.0, nodeUniform6.w, 1.0 ) ) );
nodeVar46 = normalize( ( nodeVar44 * vec3( nodeUniform6.w, 1.0, nodeUniform6.w ) ) );
}
nodeVar47 = sqrt( dot( nodeVar45.xz, nodeVar45.xz ) );
nodeVar48 = max( nodeVar47, 0.0001 );
nodeVar49 = normalize( vec3( ( nodeVar46.z + 1e-9 ), 0.0, ( - nodeVar46.x ) ) );
nodeVar50 = cross( nodeVar46, nodeVar49 );
nodeVar51 = fn( nodeVar45, nodeVar47, 1.0 );
vec2 nodeConst13 = ( vec2( 1.0, 0.0 ) + ( ( nodeUniform6.xy * vec2( dot( vec2( 1.0, 0.0 ), nodeUniform6.xy ) ) ) * vec2( nodeUniform6.z ) ) );
float nodeConst14 = max( nodeVar41.z, 0.0 );
vec2 nodeConst15 = ( - ( nodeVar41.xy * vec2( inversesqrt( max( ( nodeConst14 * nodeConst14 ), ( nodeUniform9 + nodeUniform21 ) ) ) ) ) );
vec3 nodeConst16 = ( ( nodeUniform10 * vec3( nodeConst13, dot( nodeConst13, nodeConst15 ) ) ) * vec3( nodeUniform9 ) );
nodeVar52 = vec2( dot( nodeConst16, nodeVar49 ), dot( nodeConst16, nodeVar50 ) );
vec2 nodeConst17 = ( vec2( 0.0, 1.0 ) + ( ( nodeUniform6.xy * vec2( dot( vec2( 0.0, 1.0 ), nodeUniform6.xy ) ) ) * vec2( nodeUniform6.z ) ) );
vec3 nodeConst18 = ( ( nodeUniform10 * vec3( nodeConst17, dot( nodeConst17, nodeConst15 ) ) ) * vec3( nodeUniform9 ) );
nodeVar53 = vec2( dot( nodeConst18, nodeVar49 ), dot( nodeConst18, nodeVar50 ) );
nodeVar54 = vec3( dot( nodeUniform12, nodeVar49 ), dot( nodeUniform12, nodeVar50 ), dot( nodeUniform12, nodeVar46 ) );
nodeVar55 = vec3( dot( nodeUniform11, nodeVar49 ), dot( nodeUniform11, nodeVar50 ), dot( nodeUniform11, nodeVar46 ) );
nodeVar56 = vec2( ( ( nodeVar51.x * nodeUniform24.x ) + nodeUniform25 ), clamp( ( ( - ( nodeVar51.y * nodeUniform24.y ) ) + 0.5 ), nodeUniform26, ( 1.0 - nodeUniform26 ) ) );
nodeVar57 = ( nodeUniform24 * vec2( ( 1.0 / max( nodeVar48, 0.125 ) ), -1.0 ) );
nodeVar58 = ( nodeVar52 * nodeVar57 );
nodeVar59 = ( nodeVar53 * nodeVar57 );
nodeVar60 = nodeVar56;
nodeVar62 = bool( nodeUniform28 );
if ( nodeVar62 ) {
nodeVar63 = nodeVar60;
nodeVar61 = vec2( nodeVar63.x, 1.0 - nodeVar63.y );
} else {
nodeVar61 = nodeVar60;
}
nodeVar64 = textureGrad( nodeUniform27, nodeVar61, nodeVar58, nodeVar59 );
nodeVar65 = nodeVar64;
nodeVar66 = nodeVar65.xyz;
nodeVar67 = vec3( 0.0, 0.0, 1.0 );
nodeVar68 = vec3( 0.0, 0.0, 0.0 );
float nodeConst19 = mix( nodeVar5, 1.0, nodeUniform23 );
nodeVar66 = mix( nodeVar66, nodeVar6, nodeConst19 );
nodeVar68 = ( nodeVar68 * vec3( ( 1.0 - nodeConst19 ) ) );
if ( ( ( nodeVar54.z < 0.4 ) && ( ( nodeUniform7 * nodeUniform17 ) > 0.0 ) ) ) {
float nodeConst20 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar54.z ) );
nodeVar69 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst20 * nodeConst20 ) * ( min( nodeUniform7, 1.0 ) * 0.4 ) ) * nodeUniform17 ) * -2.0 ) ) ) );
} else {
nodeVar69 = vec3( 1.0, 1.0, 1.0 );
}
if ( ( nodeUniform29 > 0.0 ) ) {
nodeVar70 = mix( 1.0, sqrt( max( nodeVar55.z, 0.0 ) ), nodeUniform29 );
} else {
nodeVar70 = 1.0;
}
nodeVar71 = ( ( nodeUniform18 * nodeVar69 ) * vec3( nodeVar70 ) );
float nodeConst21 = dot( nodeVar67, nodeVar54 );
float nodeConst22 = clamp( ( nodeConst21 + nodeUniform30.x ), 0.0, ( nodeUniform30.x * 2.0 ) );
nodeVar72 = max( nodeConst21, ( ( nodeConst22 * nodeConst22 ) * nodeUniform30.y ) );
if ( ( nodeUniform13.x > 0.0 ) ) {
float nodeConst23 = max( dot( nodeVar67, nodeVar54 ), 0.0 );
nodeVar72 = mix( nodeVar72, ( ( nodeConst23 * 2.0 ) / max( ( nodeConst23 + max( max( dot( nodeVar67, nodeVar55 ), ( nodeVar55.z * 0.5 ) ), 0.0 ) ), 0.0001 ) ), mix( 0.45, 1.0, smoothstep( 0.0, 1.0, dot( nodeVar54, nodeVar55 ) ) ) );
} else {
if ( ( nodeUniform13.y > 0.0 ) ) {
nodeVar72 = mix( 0.42, 1.0, smoothstep( -0.75, 0.95, dot( nodeVar67, nodeVar54 ) ) );
}
}
nodeVar73 = ( nodeVar66 * vec3( nodeVar72 ) );
if ( ( nodeUniform13.y > 0.0 ) ) {
float nodeConst24 = ( max( ( 1.0 - nodeVar72 ), 0.0 ) * smoothstep( 0.15, 0.6, min( min( nodeVar66.x, nodeVar66.y ), nodeVar66.z ) ) );
vec3 nodeConst25 = pow( max( nodeVar66, 0.0001 ), vec3( ( ( nodeConst24 * 3.5 ) + 1.0 ) ) );
nodeVar73 = ( ( nodeConst25 * vec3( ( dot( nodeVar66, vec3( 0.2126, 0.7152, 0.0722 ) ) / dot( nodeConst25, vec3( 0.2126, 0.7152, 0.0722 ) ) ) ) ) * ( ( mix( vec3( 0.48, 0.59, 0.78 ), vec3( 0.6, 0.6, 0.6 ), smoothstep( 0.02, 0.15, ( nodeVar66.x - nodeVar66.z ) ) ) * vec3( ( ( nodeConst24 * ( 1.0 - smoothstep( 0.1, 0.25, abs( ( nodeVar66.x - nodeVar66.z ) ) ) ) ) * nodeUniform13.z ) ) ) + vec3( nodeVar72 ) ) );
}
nodeVar74 = ( ( ( nodeVar73 * nodeVar71 ) + ( nodeVar66 * nodeUniform31 ) ) + nodeVar68 );
if ( ( ( max( nodeVar74.x, max( nodeVar74.y, nodeVar74.z ) ) > 0.7 ) && ( nodeUniform20 > 1.01 ) ) ) {
nodeVar75 = ( max( ( nodeVar74 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst26 = ( ( nodeUniform20 - 0.7 ) / 0.30000000000000004 );
nodeVar74 = ( min( nodeVar74, 0.7 ) + ( ( ( nodeVar75 * ( ( nodeVar75 / vec3( ( nodeConst26 * nodeConst26 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar75 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar76 = ( ( nodeVar74 * vec3( nodeVar10 ) ) + nodeVar9 );
float nodeConst27 = ( nodeVar10 + max( nodeVar9.x, max( nodeVar9.y, nodeVar9.z ) ) );
if ( ( ( max( nodeVar76.x, max( nodeVar76.y, nodeVar76.z ) ) > 0.7 ) && ( nodeConst27 > 1.01 ) ) ) {
nodeVar77 = ( max( ( nodeVar76 - vec3( 0.7 ) ), 0.0 ) / vec3( 0.30000000000000004 ) );
float nodeConst28 = ( ( nodeConst27 - 0.7 ) / 0.30000000000000004 );
nodeVar76 = ( min( nodeVar76, 0.7 ) + ( ( ( nodeVar77 * ( ( nodeVar77 / vec3( ( nodeConst28 * nodeConst28 ) ) ) + vec3( 1.0 ) ) ) / ( nodeVar77 + vec3( 1.0 ) ) ) * vec3( 0.30000000000000004 ) ) );
}
nodeVar8 = mix( nodeVar8, vec4( fn( clamp( mix( nodeVar76, nodeVar6, ( ( nodeUniform32 * nodeConst19 ) * smoothstep( 0.2, 0.6, nodeVar41.z ) ) ), vec3( 0.0 ), vec3( 1.0 ) ) ), 1.0 ), ( nodeVar42 * mix( mix( nodeUniform22, 1.0, nodeVar5 ), nodeVar5, nodeUniform23 ) ) );
}
// result
fragColor = nodeVar8;
}
