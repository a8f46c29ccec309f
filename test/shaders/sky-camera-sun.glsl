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
vec2 nodeUniform0;
vec4 nodeUniform1;
vec2 nodeUniform2;
vec4 nodeUniform3;
vec3 nodeUniform4;
vec4 nodeUniform5;
vec3 nodeUniform6;
vec3 nodeUniform7;
vec4 nodeUniform8;
vec4 nodeUniform9;
vec4 nodeUniform10;
vec3 nodeUniform11;
vec3 nodeUniform12;
vec3 nodeUniform13;
vec3 nodeUniform14;
vec3 nodeUniform15;
vec3 nodeUniform16;
vec3 nodeUniform17;
vec3 nodeUniform18;
vec4 nodeUniform19;
vec4 nodeUniform20;
vec4 nodeUniform21;
vec3 nodeUniform22;
vec3 nodeUniform23;
vec3 nodeUniform24;
vec3 nodeUniform25;
vec3 nodeUniform26;
vec4 nodeUniform27;
vec4 nodeUniform28;
};
// varyings
out vec2 nodeVarying0;
out vec3 nodeVarying1;
// attributes
layout( location = 0 ) in vec3 position;
// vars
vec3 nodeVar34;
float nodeVar35;
float nodeVar36;
vec4 nodeVar37;
vec4 nodeVar38;
vec4 nodeVar39;
vec4 nodeVar40;
vec4 nodeVar41;
vec4 nodeVar42;
vec4 nodeVar43;
vec3 nodeVar44;
float nodeVar45;
float nodeVar46;
vec4 nodeVar47;
vec4 nodeVar48;
vec4 nodeVar49;
vec4 nodeVar50;
vec4 nodeVar51;
vec4 nodeVar52;
vec4 nodeVar53;
vec3 nodeVar54;
float nodeVar55;
float nodeVar56;
vec4 nodeVar57;
vec4 nodeVar58;
vec4 nodeVar59;
vec4 nodeVar60;
vec4 nodeVar61;
vec4 nodeVar62;
vec4 nodeVar63;
vec3 nodeVar64;
float nodeVar65;
float nodeVar66;
vec4 nodeVar67;
vec4 nodeVar68;
vec4 nodeVar69;
vec4 nodeVar70;
vec4 nodeVar71;
vec4 nodeVar72;
vec4 nodeVar73;
vec3 nodeVar74;
// codes
void main() {
// transforms
// flow
// code
vec2 nodeConst0 = ( position.xy * nodeUniform0 );
nodeVarying0 = nodeConst0;
nodeVar34 = mix( nodeUniform17, nodeUniform18, 0.125 );
nodeVar35 = ( ( dot( nodeVar34.xy, nodeVar34.xy ) - 1.0 ) * 0.5 );
nodeVar36 = ( - nodeVar34.z );
nodeVar37 = ( vec4( nodeVar35 ) - nodeUniform19 );
nodeVar38 = ( exp( clamp( ( nodeVar37 * nodeUniform20 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar39 = ( vec4( ( nodeVar35 + ( ( nodeVar36 * nodeVar36 ) * 0.5 ) ) ) - nodeUniform19 );
nodeVar40 = ( exp( clamp( ( nodeVar39 * nodeUniform20 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst10 = abs( nodeVar36 );
nodeVar41 = inversesqrt( ( ( nodeVar40 * nodeVar40 ) * ( ( ( ( ( nodeUniform21 * vec4( 0.85 ) ) + vec4( nodeConst10 ) ) * vec4( nodeConst10 ) ) + ( nodeUniform21 * nodeUniform21 ) ) - ( ( min( nodeVar39, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar36 < 0.0 ) ) {
nodeVar42 = ( ( inversesqrt( ( ( nodeVar38 * nodeVar38 ) * ( ( ( ( ( nodeUniform21 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform21 * nodeUniform21 ) ) - ( ( min( nodeVar37, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar41 );
} else {
nodeVar42 = nodeVar41;
}
nodeVar43 = nodeVar42;
nodeVar44 = mix( nodeUniform17, nodeUniform18, 0.375 );
nodeVar45 = ( ( dot( nodeVar44.xy, nodeVar44.xy ) - 1.0 ) * 0.5 );
nodeVar46 = ( - nodeVar44.z );
nodeVar47 = ( vec4( nodeVar45 ) - nodeUniform19 );
nodeVar48 = ( exp( clamp( ( nodeVar47 * nodeUniform20 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar49 = ( vec4( ( nodeVar45 + ( ( nodeVar46 * nodeVar46 ) * 0.5 ) ) ) - nodeUniform19 );
nodeVar50 = ( exp( clamp( ( nodeVar49 * nodeUniform20 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst11 = abs( nodeVar46 );
nodeVar51 = inversesqrt( ( ( nodeVar50 * nodeVar50 ) * ( ( ( ( ( nodeUniform21 * vec4( 0.85 ) ) + vec4( nodeConst11 ) ) * vec4( nodeConst11 ) ) + ( nodeUniform21 * nodeUniform21 ) ) - ( ( min( nodeVar49, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar46 < 0.0 ) ) {
nodeVar52 = ( ( inversesqrt( ( ( nodeVar48 * nodeVar48 ) * ( ( ( ( ( nodeUniform21 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform21 * nodeUniform21 ) ) - ( ( min( nodeVar47, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar51 );
} else {
nodeVar52 = nodeVar51;
}
nodeVar53 = nodeVar52;
nodeVar54 = mix( nodeUniform17, nodeUniform18, 0.625 );
nodeVar55 = ( ( dot( nodeVar54.xy, nodeVar54.xy ) - 1.0 ) * 0.5 );
nodeVar56 = ( - nodeVar54.z );
nodeVar57 = ( vec4( nodeVar55 ) - nodeUniform19 );
nodeVar58 = ( exp( clamp( ( nodeVar57 * nodeUniform20 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar59 = ( vec4( ( nodeVar55 + ( ( nodeVar56 * nodeVar56 ) * 0.5 ) ) ) - nodeUniform19 );
nodeVar60 = ( exp( clamp( ( nodeVar59 * nodeUniform20 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst12 = abs( nodeVar56 );
nodeVar61 = inversesqrt( ( ( nodeVar60 * nodeVar60 ) * ( ( ( ( ( nodeUniform21 * vec4( 0.85 ) ) + vec4( nodeConst12 ) ) * vec4( nodeConst12 ) ) + ( nodeUniform21 * nodeUniform21 ) ) - ( ( min( nodeVar59, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar56 < 0.0 ) ) {
nodeVar62 = ( ( inversesqrt( ( ( nodeVar58 * nodeVar58 ) * ( ( ( ( ( nodeUniform21 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform21 * nodeUniform21 ) ) - ( ( min( nodeVar57, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar61 );
} else {
nodeVar62 = nodeVar61;
}
nodeVar63 = nodeVar62;
nodeVar64 = mix( nodeUniform17, nodeUniform18, 0.875 );
nodeVar65 = ( ( dot( nodeVar64.xy, nodeVar64.xy ) - 1.0 ) * 0.5 );
nodeVar66 = ( - nodeVar64.z );
nodeVar67 = ( vec4( nodeVar65 ) - nodeUniform19 );
nodeVar68 = ( exp( clamp( ( nodeVar67 * nodeUniform20 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar69 = ( vec4( ( nodeVar65 + ( ( nodeVar66 * nodeVar66 ) * 0.5 ) ) ) - nodeUniform19 );
nodeVar70 = ( exp( clamp( ( nodeVar69 * nodeUniform20 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst13 = abs( nodeVar66 );
nodeVar71 = inversesqrt( ( ( nodeVar70 * nodeVar70 ) * ( ( ( ( ( nodeUniform21 * vec4( 0.85 ) ) + vec4( nodeConst13 ) ) * vec4( nodeConst13 ) ) + ( nodeUniform21 * nodeUniform21 ) ) - ( ( min( nodeVar69, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar66 < 0.0 ) ) {
nodeVar72 = ( ( inversesqrt( ( ( nodeVar68 * nodeVar68 ) * ( ( ( ( ( nodeUniform21 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform21 * nodeUniform21 ) ) - ( ( min( nodeVar67, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar71 );
} else {
nodeVar72 = nodeVar71;
}
nodeVar73 = nodeVar72;
nodeVar74 = ( ( ( ( exp( ( - ( ( ( nodeUniform22 * ( ( nodeUniform23 * vec3( ( nodeVar43.x - nodeVar43.y ) ) ) + vec3( nodeVar43.y ) ) ) + ( nodeUniform24 * vec3( nodeVar43.w ) ) ) + ( nodeUniform25 * vec3( nodeVar43.z ) ) ) ) ) + exp( ( - ( ( ( nodeUniform22 * ( ( nodeUniform23 * vec3( ( nodeVar53.x - nodeVar53.y ) ) ) + vec3( nodeVar53.y ) ) ) + ( nodeUniform24 * vec3( nodeVar53.w ) ) ) + ( nodeUniform25 * vec3( nodeVar53.z ) ) ) ) ) ) + exp( ( - ( ( ( nodeUniform22 * ( ( nodeUniform23 * vec3( ( nodeVar63.x - nodeVar63.y ) ) ) + vec3( nodeVar63.y ) ) ) + ( nodeUniform24 * vec3( nodeVar63.w ) ) ) + ( nodeUniform25 * vec3( nodeVar63.z ) ) ) ) ) ) + exp( ( - ( ( ( nodeUniform22 * ( ( nodeUniform23 * vec3( ( nodeVar73.x - nodeVar73.y ) ) ) + vec3( nodeVar73.y ) ) ) + ( nodeUniform24 * vec3( nodeVar73.w ) ) ) + ( nodeUniform25 * vec3( nodeVar73.z ) ) ) ) ) ) / vec3( 4.0 ) );
nodeVarying1 = ( ( mix( nodeVar74, vec3( max( nodeVar74.x, max( nodeVar74.y, nodeVar74.z ) ) ), 0.03 ) * nodeUniform26 ) * vec3( nodeUniform27.w ) );
// result
gl_Position = vec4( ( ( ( nodeConst0 / nodeUniform0 ) * nodeUniform28.zw ) + nodeUniform28.xy ), 0.0, 1.0 );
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
vec2 nodeUniform0;
vec4 nodeUniform1;
vec2 nodeUniform2;
vec4 nodeUniform3;
vec3 nodeUniform4;
vec4 nodeUniform5;
vec3 nodeUniform6;
vec3 nodeUniform7;
vec4 nodeUniform8;
vec4 nodeUniform9;
vec4 nodeUniform10;
vec3 nodeUniform11;
vec3 nodeUniform12;
vec3 nodeUniform13;
vec3 nodeUniform14;
vec3 nodeUniform15;
vec3 nodeUniform16;
vec3 nodeUniform17;
vec3 nodeUniform18;
vec4 nodeUniform19;
vec4 nodeUniform20;
vec4 nodeUniform21;
vec3 nodeUniform22;
vec3 nodeUniform23;
vec3 nodeUniform24;
vec3 nodeUniform25;
vec3 nodeUniform26;
vec4 nodeUniform27;
vec4 nodeUniform28;
};
// varyings
in vec2 nodeVarying0;
in vec3 nodeVarying1;
// vars
vec2 nodeVar0;
vec2 nodeVar1;
float nodeVar2;
float nodeVar3;
float nodeVar4;
float nodeVar5;
float nodeVar6;
float nodeVar7;
float nodeVar8;
float nodeVar9;
float nodeVar10;
float nodeVar11;
float nodeVar12;
float nodeVar13;
float nodeVar14;
vec3 nodeVar15;
vec2 nodeVar16;
float nodeVar17;
float nodeVar18;
float nodeVar19;
float nodeVar20;
float nodeVar21;
float nodeVar22;
vec2 nodeVar23;
vec3 nodeVar24;
float nodeVar25;
float nodeVar26;
vec4 nodeVar27;
vec4 nodeVar28;
vec4 nodeVar29;
vec4 nodeVar30;
vec4 nodeVar31;
vec4 nodeVar32;
vec4 nodeVar33;
vec3 nodeVar75;
// codes
vec3 fn ( vec3 color ) {
return mix( ( ( pow( color, vec3( 0.41666 ) ) * vec3( 1.055 ) ) - vec3( 0.055 ) ), ( color * vec3( 12.92 ) ), vec3( lessThanEqual( color, vec3( 0.0031308 ) ) ) );
}
void main() {
// flow
// code
nodeVar0 = ( ( nodeVarying0 - nodeUniform1.xy ) / vec2( nodeUniform1.z ) );
nodeVar1 = ( ( nodeUniform1.xy - nodeUniform2 ) / vec2( nodeUniform1.z ) );
nodeVar2 = dot( nodeVar0, nodeVar0 );
nodeVar3 = sqrt( nodeVar2 );
nodeVar4 = atan( nodeVar0.y, ( nodeVar0.x + 0.000001 ) );
nodeVar5 = ( length( ( nodeVar0 + ( nodeVar1 * vec2( 0.48 ) ) ) ) / 2.2 );
nodeVar6 = ( length( ( nodeVar0 + ( nodeVar1 * vec2( 0.79 ) ) ) ) / 3.8 );
nodeVar7 = ( length( ( nodeVar0 + ( nodeVar1 * vec2( 1.38 ) ) ) ) / 1.7 );
nodeVar8 = ( length( ( nodeVar0 + ( nodeVar1 * vec2( 1.83 ) ) ) ) / 6.5 );
nodeVar9 = ( ( nodeVar4 - 0.17 ) * 2.228169203286535 );
nodeVar10 = round( nodeVar9 );
nodeVar11 = ( ( ( nodeVar9 - nodeVar10 ) + ( sin( ( ( nodeVar10 * 1.7951958020513104 ) + 4.0 ) ) * 0.035 ) ) * 0.4487989505128276 );
nodeVar12 = ( ( nodeVar3 * 0.008 ) + 0.36 );
nodeVar13 = max( nodeVar12, ( ( 1.0 / nodeUniform1.z ) * 0.6 ) );
nodeVar14 = ( ( ( ( sin( ( ( nodeVar10 * 2.6927937030769655 ) + 6.0 ) ) * 7.0 ) + ( sin( ( ( nodeVar10 * 2.243994752564138 ) + 5.0 ) ) * 5.0 ) ) + ( sin( ( ( nodeVar10 * 0.4487989505128276 ) + 1.0 ) ) * 3.0 ) ) + 20.0 );
nodeVar15 = vec3( 0.0, 0.0, 0.0 );
nodeVar16 = ( nodeVarying0 - nodeUniform3.xy );
nodeVar17 = dot( nodeVar16, vec2( nodeUniform3.w, ( - nodeUniform3.z ) ) );
nodeVar18 = dot( nodeVar16, nodeUniform3.zw );
if ( ( ( abs( nodeVar17 ) < ( nodeUniform4.x + 1.0 ) ) && ( nodeVar18 > ( nodeUniform5.x - nodeUniform4.x ) ) ) ) {
nodeVar19 = ( nodeVar18 + ( ( ( nodeVar17 * nodeVar17 ) * nodeUniform4.z ) * 0.5 ) );
nodeVar20 = clamp( ( ( nodeVar19 - nodeUniform5.x ) / ( nodeUniform5.y - nodeUniform5.x ) ), -0.5, 1.5 );
nodeVar21 = log( ( nodeUniform5.w / nodeUniform5.z ) );
nodeVar22 = ( nodeUniform5.z * exp( ( nodeVar21 * nodeVar20 ) ) );
nodeVar23 = vec2( nodeVar17, ( nodeVar18 - nodeVar22 ) );
nodeVar24 = mix( nodeUniform6, nodeUniform7, nodeVar20 );
nodeVar25 = ( ( dot( nodeVar24.xy, nodeVar24.xy ) - 1.0 ) * 0.5 );
nodeVar26 = ( - nodeVar24.z );
nodeVar27 = ( vec4( nodeVar25 ) - nodeUniform8 );
nodeVar28 = ( exp( clamp( ( nodeVar27 * nodeUniform9 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
nodeVar29 = ( vec4( ( nodeVar25 + ( ( nodeVar26 * nodeVar26 ) * 0.5 ) ) ) - nodeUniform8 );
nodeVar30 = ( exp( clamp( ( nodeVar29 * nodeUniform9 ), vec4( -12.0 ), vec4( 30.0 ) ) ) + vec4( 0.0, 0.0, 1.0, 1.0 ) );
float nodeConst1 = abs( nodeVar26 );
nodeVar31 = inversesqrt( ( ( nodeVar30 * nodeVar30 ) * ( ( ( ( ( nodeUniform10 * vec4( 0.85 ) ) + vec4( nodeConst1 ) ) * vec4( nodeConst1 ) ) + ( nodeUniform10 * nodeUniform10 ) ) - ( ( min( nodeVar29, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) );
if ( ( nodeVar26 < 0.0 ) ) {
nodeVar32 = ( ( inversesqrt( ( ( nodeVar28 * nodeVar28 ) * ( ( ( ( ( nodeUniform10 * vec4( 0.85 ) ) + vec4( 0.0 ) ) * vec4( 0.0 ) ) + ( nodeUniform10 * nodeUniform10 ) ) - ( ( min( nodeVar27, 0.0 ) * vec4( 0.0, 0.0, 1.0, 1.0 ) ) * vec4( 2.0 ) ) ) ) ) * vec4( 2.0 ) ) - nodeVar31 );
} else {
nodeVar32 = nodeVar31;
}
nodeVar33 = nodeVar32;
vec3 nodeConst2 = exp( ( - ( ( ( nodeUniform11 * ( ( nodeUniform12 * vec3( ( nodeVar33.x - nodeVar33.y ) ) ) + vec3( nodeVar33.y ) ) ) + ( nodeUniform13 * vec3( nodeVar33.w ) ) ) + ( nodeUniform14 * vec3( nodeVar33.z ) ) ) ) );
float nodeConst3 = ( ( clamp( ( ( ( nodeUniform4.x - length( nodeVar23 ) ) / length( ( vec2( 1.0, ( ( ( nodeVar22 * nodeVar21 ) / ( nodeUniform5.x - nodeUniform5.y ) ) + 1.0 ) ) * normalize( ( nodeVar23 + vec2( 0.000001 ) ) ) ) ) ) + 0.5 ), 0.0, 1.0 ) * clamp( ( ( nodeVar19 + nodeUniform4.y ) + 0.5 ), 0.0, 1.0 ) ) * clamp( ( ( distance( nodeVarying0, nodeUniform16.xy ) - nodeUniform16.z ) + 0.5 ), 0.0, 1.0 ) );
nodeVar15 = ( min( ( ( mix( nodeConst2, vec3( max( nodeConst2.x, max( nodeConst2.y, nodeConst2.z ) ) ), 0.03 ) * nodeUniform15 ) * vec3( 60.0 ) ), 4.0 ) * vec3( ( nodeConst3 * nodeConst3 ) ) );
}
float nodeConst4 = ( ( ( ( ( ( sin( ( ( nodeVar4 * 7.0 ) + 49.0 ) ) + sin( ( ( nodeVar4 * 17.0 ) + 289.0 ) ) ) + sin( ( ( nodeVar4 * 29.0 ) + 841.0 ) ) ) + sin( ( ( nodeVar4 * 47.0 ) + 2209.0 ) ) ) + sin( ( ( nodeVar4 * 73.0 ) + 5329.0 ) ) ) * 0.12 ) + 0.75 );
float nodeConst5 = ( nodeVar4 * 3.0 );
float nodeConst6 = ( ( ( ( ( ( sin( ( ( nodeConst5 * 7.0 ) + 49.0 ) ) + sin( ( ( nodeConst5 * 17.0 ) + 289.0 ) ) ) + sin( ( ( nodeConst5 * 29.0 ) + 841.0 ) ) ) + sin( ( ( nodeConst5 * 47.0 ) + 2209.0 ) ) ) + sin( ( ( nodeConst5 * 73.0 ) + 5329.0 ) ) ) * 0.12 ) + 0.75 );
float nodeConst7 = ( ( nodeVar11 * nodeVar3 ) / nodeVar13 );
float nodeConst8 = ( nodeVar11 / 0.05 );
float nodeConst9 = min( ( nodeUniform1.z / nodeUniform4.x ), 1.0 );
nodeVar75 = clamp( ( fn( ( vec3( 1.0 ) - exp( ( - ( ( ( ( ( ( ( ( pow( vec3( ( nodeVar2 + 1.5 ) ), vec3( -1.62, -1.62, -1.58 ) ) * vec3( ( ( ( ( ( ( nodeConst4 * nodeConst4 ) * nodeConst4 ) + ( ( nodeConst6 * nodeConst6 ) * nodeConst6 ) ) - 1.0 ) * ( smoothstep( 1.0, 22.0, nodeVar3 ) * 0.3 ) ) + 1.0 ) ) ) * vec3( 2300.0 ) ) + ( exp( ( vec3( nodeVar3 ) / vec3( -15.0, -15.0, -17.0 ) ) ) * vec3( 0.07 ) ) ) + ( ( ( ( sin( ( ( vec3( 0.5, 0.58, 0.68 ) * vec3( nodeVar3 ) ) + vec3( nodeVar10 ) ) ) * vec3( 0.07 ) ) + vec3( 1.0 ) ) * vec3( ( ( ( ( ( exp( ( - ( nodeConst7 * nodeConst7 ) ) ) * ( nodeVar12 / nodeVar13 ) ) + ( exp( ( - ( nodeConst8 * nodeConst8 ) ) ) * 0.16 ) ) * exp( ( - ( nodeVar3 / nodeVar14 ) ) ) ) * 560.0 ) / ( ( nodeVar3 * nodeVar3 ) + 6.0 ) ) ) ) * vec3( ( nodeConst9 * nodeConst9 ) ) ) ) * vec3( ( 1.0 - smoothstep( 39.0, 130.0, nodeVar3 ) ) ) ) + ( ( ( ( vec3( 0.004, 0.005, 0.022 ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar5 ) ) * ( ( nodeVar5 * 0.5 ) + 0.6 ) ) ) ) + ( vec3( 0.002, 0.003, 0.011 ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar6 ) ) * ( ( nodeVar6 * 0.5 ) + 0.6 ) ) ) ) ) + ( vec3( 0.004, 0.016, 0.008 ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar7 ) ) * ( ( nodeVar7 * 0.5 ) + 0.6 ) ) ) ) ) + ( vec3( 0.005, 0.003, 0.008 ) * vec3( ( ( 1.0 - smoothstep( 0.8, 1.0, nodeVar8 ) ) * ( ( nodeVar8 * 0.5 ) + 0.6 ) ) ) ) ) ) * nodeVarying1 ) + nodeVar15 ) ) ) ) ) + vec3( ( ( fract( ( fract( dot( floor( ( nodeVarying0 + vec2( 0.25 ) ) ), vec2( 0.06711056, 0.00583715 ) ) ) * 52.9829189 ) ) - 0.5 ) * 0.0038431372549019606 ) ) ), vec3( 0.0 ), vec3( 1.0 ) );
// result
fragColor = vec4( nodeVar75, max( nodeVar75.x, max( nodeVar75.y, nodeVar75.z ) ) );
}
