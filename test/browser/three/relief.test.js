import { expect } from 'chai';
import { calls } from '../support/spies.js';
import { parallax } from 'flat-planet/three';
import { uniform } from 'three/tsl';
import { DirectionalLight, MeshStandardNodeMaterial, OrthographicCamera, PerspectiveCamera, Scene } from 'three/webgpu';
import { createGlobe, createPlane } from '../../../demo/relief-lab/surfaces.ts';
import { toByte } from '../support/formulas.js';
import { openHost, textureOf } from '../support/host.js';
import { onEachBackend, set, show, UNLIT } from '../support/page.js';
import {
  canvasPixels,
  difference,
  differences,
  largest,
  look,
  mean,
  paintMap,
  plainMap,
  screenshot,
  within,
} from '../support/pixels.js';

// The figures in docs/maps.md are the ones that this file logs.

const SIZE = 256;
const AMPLITUDE = 0.15;
const wave = (turns) => Math.sin(2 * Math.PI * turns);
const stripes = (across, up) => (u, v) => [
  128 + 110 * wave(across * u),
  128 + 110 * wave(up * v),
  128 + 110 * wave((across * u + up * v) / 2),
];
const hills = (across, up) => (u, v) => 127.5 + 127 * wave(across * u) * wave(up * v);

const globeColor = await paintMap(1024, 512, stripes(16, 8));
const globeHills = await paintMap(1024, 512, hills(10, 5));
const globeSwell = await paintMap(1024, 512, hills(3, 1.5));
const planeColor = await paintMap(512, 512, stripes(10, 10));
const planeHills = await paintMap(512, 512, hills(4, 4));
const planeSwell = await paintMap(512, 512, hills(1, 1));
const level = await paintMap(16, 8, (u, v) => ((Math.floor(16 * u) + Math.floor(8 * v)) % 2 ? 127 : 128));
const white = await plainMap(255);

function report(what, figures) {
  console.log(
    `${what}: ${Object.entries(figures)
      .map(([name, figure]) => `${name} ${figure.toFixed(2)}`)
      .join(', ')}`,
  );
  return figures;
}

function expectOcclusionToWin({ flat, parallax, occlusion }) {
  expect(occlusion).to.be.at.most(flat / 3);
  expect(occlusion).to.be.below(parallax);
}

function expectRefinementToWin({ refined, unrefined }) {
  expect(refined).to.be.below(2);
  expect(unrefined).to.be.above(Math.max(3 * refined, 3));
}

onEachBackend('relief', (backend) => {
  let host;
  before(async () => (host = await openHost(backend, SIZE, SIZE)));
  after(() => host.renderer.dispose());

  describe('on the globe', () => {
    const GLOBE = {
      backend,
      ...UNLIT,
      size: SIZE,
      texture: globeColor.url,
      'height-map': globeHills.url,
      relief: AMPLITUDE,
    };
    const REACH = 1 + AMPLITUDE / 2;
    const INSIDE = within((1 - AMPLITUDE / 2) / REACH);
    const drawMesh = () => {
      const relief = {
        colorMap: textureOf(globeColor, true),
        heightMap: textureOf(globeHills),
        amplitude: uniform(AMPLITUDE),
      };
      const mesh = createGlobe(relief, false);
      mesh.rotation.set((25 * Math.PI) / 180, (-10 * Math.PI) / 180, 0);
      return host.draw(mesh, new OrthographicCamera(-REACH, REACH, REACH, -REACH, -2, 2));
    };
    const POSE = { latitude: 25, longitude: 10 };

    it('comes closest to a displaced mesh with occlusion', async () => {
      const mesh = drawMesh();
      const planet = await show({ ...GLOBE, ...POSE });
      const error = async (mode) => difference(await look(planet, { 'relief-mode': mode }), mesh, INSIDE);
      expectOcclusionToWin(
        report(`${backend} globe error`, {
          flat: await error('flat'),
          parallax: await error('parallax'),
          occlusion: await error('occlusion'),
        }),
      );
    });

    it('has the outline of the mesh, antialiased', async () => {
      const mesh = drawMesh();
      const planet = await show({ ...GLOBE, ...POSE });
      const isSolid = (picture, x, y) => picture.rgba(x, y)[3] > 127;
      const count = (picture, test) => picture.collect((x, y) => test(x, y)).filter(Boolean).length;
      const misses = (picture) =>
        (100 * count(mesh, (x, y) => isSolid(picture, x, y) !== isSolid(mesh, x, y))) /
        count(mesh, (x, y) => isSolid(mesh, x, y));
      const rugged = canvasPixels(planet);
      await set(planet, { 'relief-mode': 'flat' }).rendered();
      const figures = report(`${backend} outline, % of the mesh's pixels`, {
        flat: misses(canvasPixels(planet)),
        occlusion: misses(rugged),
      });
      expect(figures.occlusion).to.be.below(0.5);
      expect(figures.flat).to.be.above(2);
      expect(count(rugged, (x, y) => rugged.rgba(x, y)[3] % 255 !== 0)).to.be.within(2 * SIZE, 5 * SIZE);
    });

    it('needs only 4 steps on a smooth field, if it refines', async () => {
      const planet = await show({ ...GLOBE, ...POSE, 'height-map': globeSwell.url, 'relief-steps': 64 });
      const best = await screenshot(planet);
      const error = async (refine) =>
        difference(await look(planet, { 'relief-steps': 4, 'relief-refine': refine }), best, INSIDE);
      expectRefinementToWin(
        report(`${backend} globe, 4 steps against 64`, { refined: await error('on'), unrefined: await error('off') }),
      );
    });

    it('keeps the mean surface put as the amplitude grows', async () => {
      // The halo has no air in it, and only keeps the radius from changing with the relief.
      const planet = await show({
        ...GLOBE,
        'height-map': level.url,
        'halo-size': 0.15,
        'halo-intensity': 0,
        relief: 0,
      });
      const still = await screenshot(planet);
      expect(
        report(`${backend} level globe`, {
          moved: difference(await look(planet, { relief: 0.3 }), still, within(0.86)),
        }).moved,
      ).to.be.below(0.5);
    });

    it('equals flat bit for bit at zero amplitude, and below a pixel', async () => {
      for (const values of [{ relief: 0 }, { relief: 0.02, size: 40 }]) {
        const planet = await show({ ...GLOBE, ambient: 0.1, 'light-intensity': 1, ...values });
        const marched = await screenshot(planet);
        for (const mode of ['flat', 'parallax'])
          expect(largest(differences(marched, await look(planet, { 'relief-mode': mode })))).to.equal(0);
      }
    });

    it('builds no shader for another amplitude, step count, refinement or mode', async () => {
      const planet = await show({ ...GLOBE, size: 64 });
      const built = calls.shaders;
      for (const change of [
        { relief: 0 },
        { relief: 0.3 },
        { 'relief-steps': 5 },
        { 'relief-refine': 'off' },
        { 'relief-mode': 'flat' },
      ]) {
        await set(planet, change).rendered();
      }
      expect(calls.shaders).to.equal(built);
    });

    const LOW_SUN = {
      ...GLOBE,
      texture: white,
      ambient: 0,
      'light-intensity': 1,
      'light-azimuth': 75,
      'light-elevation': 0,
    };

    it('shades by the slope of the displaced surface', async () => {
      // At the centre the ground climbs eastward by 0.15 × 0.5 × 10 = 0.75, and so faces a light from the west.
      const ridges = await paintMap(1024, 512, (u) => 127.5 + 127.5 * wave(10 * u));
      const planet = await show({
        ...LOW_SUN,
        size: 255,
        'height-map': ridges.url,
        'relief-mode': 'flat',
        'light-azimuth': -80,
      });
      for (const scale of [1, 0.3]) {
        const facing = Math.cos((80 * Math.PI) / 180 - Math.atan(0.75 * scale));
        expect((await look(planet, { 'normal-scale': scale })).brightness(0, 0)).to.be.closeTo(toByte(facing), 3);
      }
    });

    it('casts shadows away from the light', async () => {
      const wall = await paintMap(512, 256, (u) => 60 + 190 * Math.exp(-(((u - 0.5) / 0.008) ** 2)));
      const planet = await show({ ...LOW_SUN, 'height-map': wall.url, 'light-azimuth': 65 });
      const shadowed = await screenshot(planet);
      const open = await look(planet, { 'relief-shadows': 'off' });
      expect(open.brightness(-0.17, 0)).to.be.above(100);
      expect(shadowed.brightness(-0.17, 0)).to.be.below(10);
      expect(shadowed.brightness(0.25, 0)).to.be.closeTo(open.brightness(0.25, 0), 1);
    });

    it('shows no terraces on a shallow 8-bit ramp in low light', async () => {
      // One step for every 16 texels, which is 12 px here.
      const ramp = await paintMap(1024, 512, (u) => Math.round(96 + 64 * u));
      const picture = await look(await show({ ...LOW_SUN, 'height-map': ramp.url }));
      const row = Array.from({ length: 70 }, (_, step) => picture.rgb(112 + step, SIZE / 2)[0]);
      const bends = row.slice(3, -3).map((value, index) => Math.abs(value - (row[index] + row[index + 6]) / 2));
      expect(mean(row)).to.be.above(100);
      expect(largest(bends)).to.be.at.most(2);
    });
  });

  describe('on a plane', () => {
    const camera = new PerspectiveCamera(22, 1, 0.1, 20);
    camera.up.set(0, 0, 1);
    camera.position.set(0.7, -1.9, 1.5);
    camera.lookAt(0, 0, 0);
    const planeOf = (mode, heights, options) =>
      createPlane(mode, {
        colorMap: textureOf(planeColor, true),
        heightMap: textureOf(heights),
        amplitude: uniform(AMPLITUDE),
        ...options,
      });
    const draw = (...values) => host.draw(planeOf(...values), camera);
    const INSIDE = within(0.9);

    it('comes closest to a displaced mesh with occlusion', () => {
      const mesh = draw('mesh', planeHills);
      expect(
        Math.min(...mesh.collect((x, y) => mesh.rgba(x, y)[3], INSIDE)),
        'the plane fills what is measured',
      ).to.equal(255);
      const error = (mode) => difference(draw(mode, planeHills), mesh, INSIDE);
      expectOcclusionToWin(
        report(`${backend} plane error`, {
          flat: error('flat'),
          parallax: error('parallax'),
          occlusion: error('occlusion'),
        }),
      );
    });

    it('needs only 4 steps on a smooth field, if it refines, and builds no shader for that', () => {
      const [steps, refine, amplitude] = [uniform(64), uniform(1), uniform(AMPLITUDE)];
      const plane = planeOf('occlusion', planeSwell, { steps, refine, amplitude });
      const best = host.draw(plane, camera);
      const built = calls.shaders;
      steps.value = 4;
      const refined = difference(host.draw(plane, camera), best, INSIDE);
      refine.value = 0;
      expectRefinementToWin(
        report(`${backend} plane, 4 steps against 64`, {
          refined,
          unrefined: difference(host.draw(plane, camera), best, INSIDE),
        }),
      );
      amplitude.value = 0;
      host.draw(plane, camera);
      expect(calls.shaders).to.equal(built);
    });

    it('keeps the mean surface put as the amplitude grows', () => {
      const moved = difference(draw('occlusion', level, { amplitude: uniform(0.3) }), draw('flat', level), INSIDE);
      expect(report(`${backend} level plane`, { moved }).moved).to.be.below(1);
    });

    it('equals flat bit for bit at zero amplitude, below a pixel, and past the fade distance', () => {
      const flat = draw('flat', planeHills);
      for (const options of [{ amplitude: uniform(0) }, { amplitude: uniform(0.001) }, { fadeDistance: 1.5 }]) {
        expect(largest(differences(draw('occlusion', planeHills, options), flat))).to.equal(0);
      }
      expect(difference(draw('occlusion', planeHills, { fadeDistance: 3.4 }), flat)).to.be.within(
        3,
        difference(draw('occlusion', planeHills), flat) - 3,
      );
    });

    it('takes a scene’s light in a standard material', () => {
      const relief = parallax({ heightMap: textureOf(planeHills), amplitude: AMPLITUDE, fadeDistance: 30 });
      const colorNode = relief.sample(textureOf(planeColor, true));
      const drawLit = (nodes) => {
        const plane = Object.assign(planeOf('flat', planeHills), { material: new MeshStandardNodeMaterial(nodes) });
        const light = new DirectionalLight('white', 3);
        light.position.set(1, 0, 1);
        return host.draw(new Scene().add(plane, light), camera);
      };
      const smooth = drawLit({ colorNode });
      expect(difference(smooth, draw('occlusion', planeHills), INSIDE)).to.be.below(
        difference(smooth, draw('flat', planeHills), INSIDE) / 2,
      );
      expect(difference(smooth, drawLit({ colorNode, normalNode: relief.normal }), INSIDE)).to.be.above(10);
    });

    it('gives the normal of the height map', async () => {
      const plane = planeOf('flat', planeHills);
      const slopes = await paintMap(512, 512, (u) => 127.5 + 127.5 * wave(4 * u));
      plane.material.colorNode = parallax({ heightMap: textureOf(slopes), amplitude: AMPLITUDE })
        .normal.mul(0.5)
        .add(0.5);
      const slope = AMPLITUDE * 0.5 * 4 * Math.PI;
      const [red, green] = host.draw(plane, new OrthographicCamera(-1, 1, 1, -1, -1, 1)).at(0, 0);
      expect(red).to.be.closeTo(toByte(0.5 - (0.5 * slope) / Math.hypot(slope, 1)), 8);
      expect(green).to.be.closeTo(toByte(0.5), 2);
    });
  });
});
