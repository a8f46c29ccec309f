import { Camera, Mesh, Scene, WebGPURenderer } from 'three/webgpu';
import { globe } from '../../../src/geo/globe.ts';
import { TextureShader } from '../../../src/gpu/texture-shader.ts';
import { ARC } from '../../../src/marks/arc/meshes.ts';
import { BAR } from '../../../src/marks/bar/meshes.ts';
import { createSharedUniforms, MarkMesh } from '../../../src/marks/mark-meshes.ts';
import { pageMaterial } from '../../../src/render/passes/material.ts';
import { AREA } from '../../../src/marks/primitives/areas.ts';
import { DOT } from '../../../src/marks/primitives/dots.ts';
import { LINE, PLAIN_LINE } from '../../../src/marks/primitives/lines.ts';
import { CameraSunMesh } from '../../../src/features/sun/camera-sun.ts';
import { transmittanceAlong } from '../../../src/shaders/air/columns.ts';
import { StarMesh } from '../../../src/features/sky/stars.ts';
import { discMaterial, glareMaterial, SunMesh } from '../../../src/features/sky/sun.ts';
import { tileShaderFor } from '../../../src/features/tiles/composite.ts';
import { eddyVolume } from '../../../src/render/planet/generated/eddies.ts';
import { PlanetMesh, QUAD } from '../../../src/render/planet/planet-mesh.ts';
import { airTableTexel } from '../../../src/shaders/air/layers.ts';
import { loadAir } from '../../../src/shaders/air/load-air.ts';
import { earthShader } from '../../../src/shaders/close/earth.ts';
import { closeShaders } from '../../../src/shaders/disc/close-ground.ts';
import { loadExtras } from '../../../src/shaders/disc/load-extras.ts';
import { provideCloudLayer } from '../../../src/shaders/disc/load-cloud-layer.ts';
import * as cloudLayer from '../../../src/shaders/clouds/layer.ts';
import { cloudPatternsTexel } from '../../../src/shaders/clouds/patterns.ts';
import { weatherTexel } from '../../../src/shaders/clouds/weather.ts';
import { cloudTexel } from '../../../src/shaders/generate/cloud-cover.ts';
import { cloudDecksTexel } from '../../../src/shaders/generate/cloud-decks.ts';
import { gasTexel } from '../../../src/shaders/generate/gas.ts';
import { iceTexel } from '../../../src/shaders/generate/ice.ts';
import { equalEarth } from '../../../src/geo/flat/cylindrical.ts';
import { loadShader } from '../../../src/shaders/projections.ts';
import { geologyTexel } from '../../../src/shaders/generate/rock.ts';
import { extremesTexel, steepnessTexel, terrainTexel, toneTexel } from '../../../src/shaders/generate/terrain.ts';
import { coreMaterial, visibleMaterial } from '../../../src/hosts/three/billboard.ts';

// A mesh for each shader that the package can build, and the text that three makes of it with no GPU.

provideCloudLayer(cloudLayer);
await Promise.all([loadExtras(), ...['halo', 'physical', 'layered'].map(loadAir)]);
closeShaders.set('earth', earthShader);
await Promise.all([loadShader({ isGlobe: false }), loadShader({ isGlobe: true })]);

const variantOf = (flags, projection = globe) => ({
  projection,
  ...Object.fromEntries(flags.split(' ').map((flag) => [flag, true])),
});
const planet = (flags, projection) => () => new PlanetMesh(pageMaterial(variantOf(flags, projection)));
const mark =
  (primitive, projection = globe) =>
  () =>
    new MarkMesh({ primitive, geometry: primitive.sample() }, createSharedUniforms(), primitive.material(projection));
const pass = (texel) => () => new TextureShader('data', () => ({}), texel).createQuad();

export const MESHES = {
  'planet-plain': planet('repeats polar'),
  'planet-cloud-layer': planet('cloudMap cloudLayer nightMap'),
  'planet-earth': planet('terrain heightMap cloudMap nightMap specularMap flattened physical'),
  'planet-titan': planet('physical layered'),
  'planet-close': () =>
    new PlanetMesh(pageMaterial({ ...variantOf('terrain heightMap horizon nightMap specularMap'), close: 'earth' })),
  'planet-atlas': planet('plain soft'),
  'planet-lava': planet('terrain rock seas lava parallax normalMap'),
  'planet-rocky': planet('terrain rock seas polar cloudMap detail'),
  'planet-ringed': planet('bands ringTexture eclipses flattened'),
  'planet-moon': planet('terrain horizon lunar eclipses moon'),
  'planet-star': planet('star'),
  'planet-tiles': planet('tiles'),
  'three-planet': () => new Mesh(QUAD, visibleMaterial(variantOf('ringTexture'))),
  'three-core': () => new Mesh(QUAD, coreMaterial()),
  'mark-dot': mark(DOT),
  'mark-line': mark(LINE),
  'mark-plain-line': mark(PLAIN_LINE),
  'mark-area': mark(AREA),
  'mark-arc': mark(ARC),
  'mark-bar': mark(BAR),
  'flat-planet': planet('plain soft', equalEarth),
  'flat-area': mark(AREA, equalEarth),
  'flat-plain-line': mark(PLAIN_LINE, equalEarth),
  'sky-stars': () => new StarMesh(),
  'sky-sun': () => new SunMesh(discMaterial()),
  'sky-glare': () => new SunMesh(glareMaterial()),
  'sky-camera-sun': () => new CameraSunMesh(transmittanceAlong),
  'pass-tiles': () => tileShaderFor(globe).createQuad(),
  'pass-air-table': pass(() => airTableTexel(false)),
  'pass-gas': pass(() => gasTexel(eddyVolume)),
  'pass-geology': pass(geologyTexel),
  'pass-terrain': pass(terrainTexel),
  'pass-extremes': pass(extremesTexel),
  'pass-steepness': pass(steepnessTexel),
  'pass-ice': pass(iceTexel),
  'pass-tone': pass(toneTexel),
  'pass-clouds': pass(cloudTexel),
  'pass-cloud-patterns': pass(cloudPatternsTexel),
  'pass-cloud-weather': pass(weatherTexel),
  'pass-cloud-decks': pass(cloudDecksTexel),
};

/** three numbers some names by the order in which it happened to make their nodes. */
const withoutIds = (code) => code.replace(/(NodeBuffer_|buffer|fn)\d+/g, '$1');
const withoutBlanks = (code) => code.replace(/^[ \t]+|[ \t]+$/gm, '').replace(/\n+/g, '\n');

/** `language` is wgsl or glsl. */
export function shaderTextOf(mesh, language) {
  const canvas = { width: 1, height: 1, style: {}, addEventListener() {} };
  const renderer = new WebGPURenderer({ canvas, forceWebGL: language === 'glsl' });
  Object.assign(renderer, { hasFeature: () => false, hasCompatibility: () => true, _bindings: undefined });
  renderer.backend.renderer = renderer;
  const builder = Object.assign(renderer.backend.createNodeBuilder(mesh, renderer), {
    camera: new Camera(),
    scene: new Scene(),
  });
  builder.build();
  return withoutBlanks(withoutIds(`${builder.vertexShader}\n${builder.fragmentShader}\n`));
}
