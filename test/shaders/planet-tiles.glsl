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
vec2 nodeUniform2;
float nodeUniform3;
uint nodeUniform4;
float nodeUniform5;
vec4 nodeUniform6;
vec2 nodeUniform7;
float nodeUniform8;
float nodeUniform9;
mat3 nodeUniform10;
vec3 nodeUniform11;
vec3 nodeUniform12;
vec2 nodeUniform13;
float nodeUniform14;
float nodeUniform15;
uint nodeUniform17;
float nodeUniform18;
vec3 nodeUniform19;
float nodeUniform20;
float nodeUniform21;
float nodeUniform22;
vec2 nodeUniform23;
vec3 nodeUniform24;
float nodeUniform25;
float nodeUniform26;
float nodeUniform27;
vec3 nodeUniform28;
float nodeUniform29;
float nodeUniform30;
float nodeUniform31;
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
vec2 nodeConst0 = ( nodeUniform2 / vec2( nodeUniform3 ) );
vec2 nodeConst1 = ( ( round( ( ( ( ( position.xy * nodeUniform1.zw ) + nodeUniform1.xy ) + vec2( 1.0 ) ) * nodeConst0 ) ) / nodeConst0 ) - vec2( 1.0 ) );
nodeVarying0 = ( ( nodeConst1 * vec2( 0.5, -0.5 ) ) + vec2( 0.5 ) );
nodeVarying1 = ( ( nodeConst1 * nodeUniform2 ) + nodeUniform7 );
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
vec4 nodeUniform1;
vec2 nodeUniform2;
float nodeUniform3;
uint nodeUniform4;
float nodeUniform5;
vec4 nodeUniform6;
vec2 nodeUniform7;
float nodeUniform8;
float nodeUniform9;
mat3 nodeUniform10;
vec3 nodeUniform11;
vec3 nodeUniform12;
vec2 nodeUniform13;
float nodeUniform14;
float nodeUniform15;
uint nodeUniform17;
float nodeUniform18;
vec3 nodeUniform19;
float nodeUniform20;
float nodeUniform21;
float nodeUniform22;
vec2 nodeUniform23;
vec3 nodeUniform24;
float nodeUniform25;
float nodeUniform26;
float nodeUniform27;
vec3 nodeUniform28;
float nodeUniform29;
float nodeUniform30;
float nodeUniform31;
float nodeUniform32;
vec4 nodeUniform33;
};
uniform sampler2D nodeUniform0;
uniform sampler2D nodeUniform16;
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
bool nodeVar8;
vec3 nodeVar9;
float nodeVar10;
vec2 nodeVar11;
vec3 nodeVar12;
vec3 nodeVar13;
float nodeVar14;
float nodeVar15;
vec3 nodeVar16;
vec3 nodeVar17;
vec2 nodeVar18;
vec3 nodeVar19;
vec2 nodeVar20;
vec3 nodeVar21;
vec2 nodeVar22;
vec3 nodeVar23;
vec3 nodeVar24;
vec2 nodeVar25;
vec2 nodeVar26;
vec2 nodeVar27;
vec2 nodeVar28;
vec2 nodeVar29;
vec2 nodeVar30;
bool nodeVar31;
vec2 nodeVar32;
vec4 nodeVar33;
vec4 nodeVar34;
vec3 nodeVar35;
vec3 nodeVar36;
vec3 nodeVar37;
float nodeVar38;
vec3 nodeVar39;
vec3 nodeVar40;
float nodeVar41;
float nodeVar42;
vec3 nodeVar43;
vec3 nodeVar44;
vec3 nodeVar45;
vec4 nodeVar46;
vec3 nodeVar47;
float nodeVar48;
vec2 nodeVar49;
vec3 nodeVar50;
float nodeVar51;
float nodeVar52;
vec2 nodeVar53;
float nodeVar54;
float nodeVar55;
float nodeVar56;
vec4 nodeVar57;
vec4 nodeVar58;
float nodeVar59;
float nodeVar60;
vec3 nodeVar61;
float nodeVar62;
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
vec3 nodeVar73;
vec3 nodeVar74;
vec3 nodeVar75;
vec3 nodeVar76;
vec3 nodeVar77;
float nodeVar78;
vec3 nodeVar79;
vec3 nodeVar80;
vec3 nodeVar81;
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
nodeVar0 = nodeVarying0;
nodeVar2 = bool( nodeUniform4 );
if ( nodeVar2 ) {
nodeVar3 = nodeVar0;
nodeVar1 = vec2( nodeVar3.x, 1.0 - nodeVar3.y );
} else {
nodeVar1 = nodeVar0;
}
nodeVar4 = textureLod( nodeUniform0, nodeVar1, 0.0 );
nodeVar5 = ( min( ( nodeVar4.w * 1.012 ), 1.0 ) * nodeUniform5 );
nodeVar6 = ( nodeVar4.xyz / vec3( max( nodeVar4.w, 0.001 ) ) );
nodeVar7 = ( ( nodeUniform6.xy * vec2( nodeVarying1.x ) ) + ( nodeUniform6.zw * vec2( nodeVarying1.y ) ) );
float nodeConst2 = max( ( ( ( nodeUniform8 * -0.5 ) + 1.0 ) - ( nodeUniform9 * 2.0 ) ), 0.0 );
nodeVar8 = ( dot( nodeVar7, nodeVar7 ) < ( nodeConst2 * nodeConst2 ) );
nodeVar9 = vec3( 0.0, 0.0, 0.0 );
nodeVar10 = 0.0;
float nodeConst3 = max( ( ( ( nodeUniform8 * 0.5 ) + 1.0 ) + nodeUniform9 ), 0.0 );
if ( ( dot( nodeVar7, nodeVar7 ) < ( nodeConst3 * nodeConst3 ) ) ) {
if ( ( dot( nodeVar7, nodeVar7 ) < 1.0 ) ) {
nodeVar11 = nodeVar7;
} else {
nodeVar11 = normalize( nodeVar7 );
}
nodeVar9 = vec3( nodeVar11, sqrt( max( ( ( - dot( nodeVar7, nodeVar7 ) ) + 1.0 ), 0.0 ) ) );
nodeVar10 = 1.0;
if ( ( ! nodeVar8 ) ) {
vec2 nodeConst4 = normalize( ( nodeVar7 + vec2( 1e-9 ) ) );
nodeVar10 = clamp( ( ( - ( ( length( nodeVar7 ) - 1.0 ) / ( nodeUniform9 * length( ( ( nodeUniform6.xy * vec2( nodeConst4.x ) ) + ( nodeUniform6.zw * vec2( nodeConst4.y ) ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 );
}
}
nodeVar12 = vec3( 0.0, 0.0, 0.0 );
if ( ( nodeVar10 > 0.0 ) ) {
nodeVar13 = ( nodeUniform10 * nodeVar9 );
nodeVar14 = sqrt( dot( nodeVar13.xz, nodeVar13.xz ) );
nodeVar15 = max( nodeVar14, 0.0001 );
nodeVar16 = normalize( vec3( ( nodeVar13.z + 1e-9 ), 0.0, ( - nodeVar13.x ) ) );
nodeVar17 = cross( nodeVar13, nodeVar16 );
nodeVar18 = fn( nodeVar13, nodeVar14, 1.0 );
vec2 nodeConst5 = ( ( nodeUniform6.xy * vec2( vec2( 1.0, 0.0 ).x ) ) + ( nodeUniform6.zw * vec2( vec2( 1.0, 0.0 ).y ) ) );
float nodeConst6 = max( nodeVar9.z, 0.0 );
vec2 nodeConst7 = ( - ( nodeVar9.xy * vec2( inversesqrt( max( ( nodeConst6 * nodeConst6 ), ( nodeUniform9 + nodeUniform8 ) ) ) ) ) );
nodeVar19 = ( nodeUniform10 * vec3( nodeConst5, dot( nodeConst5, nodeConst7 ) ) );
nodeVar20 = ( vec2( dot( nodeVar19, nodeVar16 ), dot( nodeVar19, nodeVar17 ) ) * vec2( nodeUniform9 ) );
vec2 nodeConst8 = ( ( nodeUniform6.xy * vec2( vec2( 0.0, 1.0 ).x ) ) + ( nodeUniform6.zw * vec2( vec2( 0.0, 1.0 ).y ) ) );
nodeVar21 = ( nodeUniform10 * vec3( nodeConst8, dot( nodeConst8, nodeConst7 ) ) );
nodeVar22 = ( vec2( dot( nodeVar21, nodeVar16 ), dot( nodeVar21, nodeVar17 ) ) * vec2( nodeUniform9 ) );
nodeVar23 = vec3( dot( nodeUniform11, nodeVar16 ), dot( nodeUniform11, nodeVar17 ), dot( nodeUniform11, nodeVar13 ) );
nodeVar24 = vec3( dot( nodeUniform12, nodeVar16 ), dot( nodeUniform12, nodeVar17 ), dot( nodeUniform12, nodeVar13 ) );
nodeVar25 = vec2( ( ( nodeVar18.x * nodeUniform13.x ) + nodeUniform14 ), clamp( ( ( - ( nodeVar18.y * nodeUniform13.y ) ) + 0.5 ), nodeUniform15, ( 1.0 - nodeUniform15 ) ) );
nodeVar26 = ( nodeUniform13 * vec2( ( 1.0 / max( nodeVar15, 0.125 ) ), -1.0 ) );
nodeVar27 = ( nodeVar20 * nodeVar26 );
nodeVar28 = ( nodeVar22 * nodeVar26 );
nodeVar29 = nodeVar25;
nodeVar31 = bool( nodeUniform17 );
if ( nodeVar31 ) {
nodeVar32 = nodeVar29;
nodeVar30 = vec2( nodeVar32.x, 1.0 - nodeVar32.y );
} else {
nodeVar30 = nodeVar29;
}
nodeVar33 = textureGrad( nodeUniform16, nodeVar30, nodeVar27, nodeVar28 );
nodeVar34 = nodeVar33;
nodeVar35 = nodeVar34.xyz;
nodeVar36 = vec3( 0.0, 0.0, 1.0 );
nodeVar37 = vec3( 0.0, 0.0, 0.0 );
float nodeConst9 = mix( nodeVar5, 1.0, nodeUniform18 );
nodeVar35 = mix( nodeVar35, nodeVar6, nodeConst9 );
nodeVar37 = ( nodeVar37 * vec3( ( 1.0 - nodeConst9 ) ) );
if ( ( nodeUniform20 > 0.0 ) ) {
nodeVar38 = mix( 1.0, sqrt( max( nodeVar24.z, 0.0 ) ), nodeUniform20 );
} else {
nodeVar38 = 1.0;
}
nodeVar39 = ( nodeUniform19 * vec3( nodeVar38 ) );
if ( ( ( nodeVar23.z < 0.4 ) && ( ( nodeUniform21 * nodeUniform22 ) > 0.0 ) ) ) {
float nodeConst10 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar23.z ) );
nodeVar40 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst10 * nodeConst10 ) * ( min( nodeUniform21, 1.0 ) * 0.4 ) ) * nodeUniform22 ) * -2.0 ) ) ) );
} else {
nodeVar40 = vec3( 1.0, 1.0, 1.0 );
}
nodeVar39 = ( nodeVar39 * nodeVar40 );
float nodeConst11 = dot( nodeVar36, nodeVar23 );
float nodeConst12 = clamp( ( nodeConst11 + nodeUniform23.x ), 0.0, ( nodeUniform23.x * 2.0 ) );
nodeVar41 = max( nodeConst11, ( ( nodeConst12 * nodeConst12 ) * nodeUniform23.y ) );
nodeVar42 = 1.0;
nodeVar43 = ( nodeVar39 * vec3( nodeVar42 ) );
nodeVar44 = ( ( ( ( nodeVar35 * vec3( nodeVar41 ) ) * nodeVar43 ) + ( nodeVar35 * nodeUniform24 ) ) + nodeVar37 );
if ( ( ( max( nodeVar44.x, max( nodeVar44.y, nodeVar44.z ) ) > 0.7 ) && ( nodeUniform25 > 1.01 ) ) ) {
nodeVar45 = max( ( nodeVar44 - vec3( 0.7 ) ), 0.0 );
float nodeConst13 = ( nodeUniform25 - 0.7 );
nodeVar44 = ( min( nodeVar44, 0.7 ) + ( ( nodeVar45 * ( ( nodeVar45 * vec3( ( 0.30000000000000004 / ( nodeConst13 * nodeConst13 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar45 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar12 = nodeVar44;
}
nodeVar46 = vec4( 0.0, 0.0, 0.0, 0.0 );
nodeVar47 = vec3( 0.0, 0.0, 0.0 );
nodeVar48 = 1.0;
float nodeConst14 = max( ( ( nodeUniform26 + 1.0 ) + nodeUniform9 ), 0.0 );
if ( ( ( nodeUniform21 > 0.0 ) && ( dot( nodeVar7, nodeVar7 ) < ( nodeConst14 * nodeConst14 ) ) ) ) {
if ( ( dot( nodeVar7, nodeVar7 ) < 1.0 ) ) {
nodeVar49 = nodeVar7;
} else {
nodeVar49 = normalize( nodeVar7 );
}
nodeVar50 = ( nodeUniform10 * vec3( nodeVar49, sqrt( max( ( ( - dot( nodeVar7, nodeVar7 ) ) + 1.0 ), 0.0 ) ) ) );
nodeVar51 = clamp( dot( nodeVar50, nodeUniform12 ), 0.0, 1.0 );
nodeVar52 = dot( nodeVar50, nodeUniform11 );
nodeVar53 = vec2( 1.0, 1.0 );
if ( ( ! nodeVar8 ) ) {
nodeVar54 = length( nodeVar7 );
nodeVar55 = clamp( ( ( nodeVar54 - 1.0 ) / max( ( nodeUniform26 - nodeUniform9 ), 0.0001 ) ), 0.0, 1.0 );
nodeVar53 = exp( ( vec2( -7.0, -14.0 ) * vec2( nodeVar55 ) ) );
float nodeConst15 = ( 1.0 - nodeVar55 );
nodeVar53.x = ( nodeVar53.x * ( ( nodeConst15 * nodeConst15 ) * nodeConst15 ) );
}
nodeVar56 = ( ( ( nodeUniform27 / ( ( nodeVar51 * nodeVar51 ) + ( nodeUniform27 * 0.4 ) ) ) * nodeUniform21 ) * nodeVar53.x );
nodeVar57 = ( vec4( nodeUniform28, 1.0 ) * vec4( nodeVar56 ) );
nodeVar58 = ( nodeVar57 * ( ( nodeVar57 * vec4( -0.46 ) ) + vec4( 1.0 ) ) );
if ( ( nodeVar56 > 0.25 ) ) {
nodeVar58 = ( vec4( 1.0 ) - exp( ( - nodeVar57 ) ) );
}
nodeVar59 = ( 1.0 - ( nodeVar58.w * 0.8 ) );
float nodeConst16 = ( 1.0 - nodeVar51 );
nodeVar60 = ( ( nodeConst16 * nodeConst16 ) * nodeConst16 );
nodeVar61 = ( nodeVar58.xyz * vec3( smoothstep( mix( -0.12, -0.34, nodeVar60 ), 0.8, nodeVar52 ) ) );
nodeVar62 = nodeVar52;
nodeVar63 = ( nodeVar53.y * mix( 0.22, 1.0, nodeVar60 ) );
nodeVar64 = ( - dot( nodeUniform11, nodeUniform12 ) );
if ( ( nodeVar64 > 0.0 ) ) {
nodeVar65 = ( ( ( ( nodeVar64 * nodeVar64 ) * nodeVar64 ) * nodeVar64 ) * nodeVar60 );
nodeVar66 = ( nodeVar56 * nodeVar53.y );
nodeVar67 = smoothstep( 0.86, 0.96, nodeVar64 );
nodeVar68 = ( nodeVar67 * smoothstep( 4.0, 14.0, ( nodeUniform26 / nodeUniform9 ) ) );
nodeVar69 = ( nodeUniform29 * nodeVar67 );
float nodeConst17 = ( ( max( ( ( ( 1.0 - ( nodeVar51 * nodeVar51 ) ) + ( ( 1.0 - ( nodeVar64 * nodeVar64 ) ) / 0.06698729810778066 ) ) - ( ( ( nodeVar52 + ( nodeVar51 * nodeVar64 ) ) / 0.25881904510252074 ) * 2.0 ) ), 0.0 ) * mix( 9.0, 42.0, nodeVar69 ) ) + 1.0 );
nodeVar70 = ( ( 1.0 / ( nodeConst17 * nodeConst17 ) ) * nodeVar65 );
nodeVar61 = ( nodeVar61 + ( nodeVar58.xyz * vec3( ( ( ( ( smoothstep( -0.45, 0.3, nodeVar52 ) * nodeVar65 ) * max( smoothstep( 0.05, 1.0, nodeVar56 ), ( 1.0 - nodeVar53.x ) ) ) * 0.56 ) + ( nodeVar70 * 1.1 ) ) ) ) );
nodeVar61 = ( nodeVar61 + vec3( ( ( ( ( nodeVar66 / ( nodeVar66 + 0.6 ) ) * nodeVar70 ) * smoothstep( 0.1, 1.2, nodeVar56 ) ) * 2.4 ) ) );
nodeVar71 = ( length( nodeVar7 ) - 1.0 );
nodeVar72 = mix( 1.0, ( 1.0 - ( clamp( ( ( 0.0 - nodeVar71 ) / ( nodeUniform9 * 2.0 ) ), 0.0, 1.0 ) * 0.96 ) ), nodeVar68 );
nodeVar61 = ( nodeVar61 * vec3( ( nodeVar72 * mix( 1.0, ( sqrt( nodeVar70 ) + 0.16 ), nodeVar69 ) ) ) );
nodeVar59 = ( nodeVar59 * mix( 1.0, mix( 0.12, 0.05, nodeVar69 ), ( smoothstep( 0.1, 0.4, nodeVar60 ) * nodeVar68 ) ) );
nodeVar63 = ( nodeVar63 * ( ( nodeVar65 * ( ( ( min( nodeVar56, 2.0 ) * 1.7 ) * pow( max( smoothstep( 0.0, 0.45, nodeVar70 ), 0.000001 ), 0.7 ) ) - 0.9 ) ) + 1.0 ) );
nodeVar62 = ( nodeVar62 - ( nodeVar65 * 0.42 ) );
}
if ( ( nodeVar62 < 0.4 ) ) {
float nodeConst18 = ( 1.0 - smoothstep( -0.15, 0.4, nodeVar62 ) );
nodeVar73 = exp( ( vec3( 0.1, 1.25, 3.2 ) * vec3( ( ( ( ( nodeConst18 * nodeConst18 ) * nodeVar63 ) * nodeUniform22 ) * -2.0 ) ) ) );
nodeVar61 = ( mix( nodeVar61, vec3( max( nodeVar61.x, max( nodeVar61.y, nodeVar61.z ) ), ( nodeVar61.yz * vec2( 1.05, 0.3 ) ) ), ( ( 1.0 - nodeVar73.z ) * nodeVar60 ) ) * nodeVar73 );
}
nodeVar74 = ( ( nodeVar61 * nodeUniform19 ) + ( nodeVar58.xyz * vec3( nodeUniform30 ) ) );
float nodeConst19 = ( nodeUniform25 * 4.0 );
if ( ( ( max( nodeVar74.x, max( nodeVar74.y, nodeVar74.z ) ) > 0.7 ) && ( nodeConst19 > 1.01 ) ) ) {
nodeVar75 = max( ( nodeVar74 - vec3( 0.7 ) ), 0.0 );
float nodeConst20 = ( nodeConst19 - 0.7 );
nodeVar74 = ( min( nodeVar74, 0.7 ) + ( ( nodeVar75 * ( ( nodeVar75 * vec3( ( 0.30000000000000004 / ( nodeConst20 * nodeConst20 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar75 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
nodeVar47 = nodeVar74;
nodeVar48 = nodeVar59;
if ( ( ( ! nodeVar8 ) || ( nodeUniform31 < 1.0 ) ) ) {
nodeVar76 = clamp( nodeVar47, vec3( 0.0 ), vec3( 1.0 ) );
nodeVar77 = min( ( nodeVar76 * vec3( 12.92 ) ), max( ( ( pow( nodeVar76, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) );
nodeVar78 = max( nodeVar77.x, max( nodeVar77.y, nodeVar77.z ) );
nodeVar46 = ( vec4( ( nodeVar77 / vec3( max( nodeVar78, 0.000001 ) ) ), 1.0 ) * vec4( clamp( ( nodeVar78 + ( ( fract( ( fract( dot( floor( ( ( nodeVarying1 / vec2( nodeUniform9 ) ) + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ), 0.0, 1.0 ) ) );
}
}
nodeVar46 = ( nodeVar46 * vec4( ( 1.0 - nodeUniform18 ) ) );
if ( ( nodeVar10 > 0.0 ) ) {
nodeVar79 = ( ( nodeVar12 * vec3( nodeVar48 ) ) + nodeVar47 );
float nodeConst21 = ( nodeVar48 + max( nodeVar47.x, max( nodeVar47.y, nodeVar47.z ) ) );
if ( ( ( max( nodeVar79.x, max( nodeVar79.y, nodeVar79.z ) ) > 0.7 ) && ( nodeConst21 > 1.01 ) ) ) {
nodeVar80 = max( ( nodeVar79 - vec3( 0.7 ) ), 0.0 );
float nodeConst22 = ( nodeConst21 - 0.7 );
nodeVar79 = ( min( nodeVar79, 0.7 ) + ( ( nodeVar80 * ( ( nodeVar80 * vec3( ( 0.30000000000000004 / ( nodeConst22 * nodeConst22 ) ) ) ) + vec3( 1.0 ) ) ) / ( ( nodeVar80 / vec3( 0.30000000000000004 ) ) + vec3( 1.0 ) ) ) );
}
float nodeConst9 = mix( nodeVar5, 1.0, nodeUniform18 );
nodeVar81 = clamp( mix( nodeVar79, nodeVar6, ( ( nodeUniform32 * nodeConst9 ) * smoothstep( 0.2, 0.6, nodeVar9.z ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
nodeVar46 = mix( nodeVar46, vec4( min( ( nodeVar81 * vec3( 12.92 ) ), max( ( ( pow( nodeVar81, vec3( 0.4166666666666667, 0.4166666666666667, 0.4166666666666667 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), 0.04045 ) ), 1.0 ), ( nodeVar10 * mix( mix( nodeUniform31, 1.0, nodeVar5 ), nodeVar5, nodeUniform18 ) ) );
}
// result
fragColor = nodeVar46;
}
