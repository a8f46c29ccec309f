import { expect } from 'chai';
import { countOf } from '../support/spies.js';
import { Planet } from 'flat-planet/three';
import {
  Box3,
  BoxGeometry,
  Color,
  Mesh,
  MeshBasicNodeMaterial,
  OrthographicCamera,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
} from 'three/webgpu';
import { PlanetMesh } from '../../../dist/lib/render/planet/planet-mesh.js';
import { openHost } from '../support/host.js';
import { claim, frames, onEachBackend, rejection, show, until } from '../support/page.js';
import { difference, expectColor, landmarks, mean, paintMap, plainMap, screenshot, within } from '../support/pixels.js';
import { replace } from '../support/stand-ins.js';

const UNLIT = { ambient: 1, lightIntensity: 0, haloSize: 0, paused: true };
const [white, blue] = [await plainMap(255), await plainMap([0, 0, 255])];
const marked = (await paintMap(256, 128, landmarks)).url;

function cameraAt(distance, fov = 30) {
  const camera = new PerspectiveCamera(fov, 1, 0.5, 200);
  camera.position.z = distance;
  return camera;
}

function cube(color, position, options) {
  const mesh = new Mesh(new BoxGeometry(0.2, 0.2, 0.02), new MeshBasicNodeMaterial({ color, ...options }));
  mesh.position.set(...position);
  return mesh;
}

onEachBackend('Planet', (backend) => {
  let host;
  let scene;
  before(async () => (host = await openHost(backend, 160, 160)));
  beforeEach(() => (scene = Object.assign(new Scene(), { background: new Color('black') })));
  afterEach(() => scene.children.forEach((child) => child.dispose()));
  after(() => host.renderer.dispose());

  async function place(options, camera, position = [0, 0, 0]) {
    const planet = new Planet(options);
    planet.position.set(...position);
    scene.add(planet);
    await planet.prepare(host.renderer, camera);
    return planet;
  }

  it('asks for maps by its distance when it is behind the camera, and gives large ones up', async () => {
    const widths = [];
    replace(
      window,
      'createImageBitmap',
      (decode, file, options) => (widths.push(options.resizeWidth), decode(file, options)),
    );
    const camera = new PerspectiveCamera(50);
    const planet = await place({ texture: '/demo/public/maps/earth-day.jpg' }, camera, [0, 0, 10]);
    planet.position.z = -1.3;
    await planet.prepare(host.renderer, camera);
    planet.position.z = -10;
    await until(() => (host.draw(scene, camera), widths.length === 3));
    expect(widths).to.eql([256, undefined, 256]);
  });

  it('ignores the element’s camera', () => {
    const planet = new Planet({ preset: 'ocean', altitude: '420 km', pitch: 70, heading: 140, fov: 20 });
    expect(planet.values).to.eql(new Planet({ preset: 'ocean' }).values);
  });

  it('has moons that orbit, take its clock, and leave with the option', async () => {
    const camera = new OrthographicCamera(-2, 2, 2, -2, 0.1, 20);
    camera.position.z = 10;
    const planet = await place({ ...UNLIT, texture: blue, moons: 1, latitude: 90 }, camera);
    const moon = planet.children.find((child) => child instanceof Planet);
    const redAt = ({ x, y }) => host.draw(scene, camera).at(x / 2, y / 2)[0];
    await until(() => redAt(moon.position) > 30);
    const before = moon.position.clone();
    expect(before.length()).to.be.within(1.3, 1.6);
    planet.time = 8;
    expect(redAt(before)).to.equal(0);
    expect(redAt(moon.position)).to.be.above(30);
    expect(planet.clone().children).to.have.length(planet.children.length);
    planet.moons = 0;
    expect(redAt(moon.position)).to.equal(0);
  });

  it('writes its uniforms once in a frame', async () => {
    const camera = new PerspectiveCamera(50);
    await place({ texture: white }, camera, [0, 0, -5]);
    let writes = 0;
    replace(PlanetMesh.prototype, 'write', (write, ...values) => (writes++, write(...values)));
    for (let frame = 0; frame < 3; frame++) host.draw(scene, camera);
    expect(writes).to.equal(3);
  });

  for (const preset of ['gas-giant', 'moon']) {
    it(`looks as the element does with the ${preset} preset`, async () => {
      const reach = preset === 'moon' ? 1.02 : 1.08;
      const camera = new OrthographicCamera(-reach, reach, reach, -reach, 1, 10);
      camera.position.z = 5;
      await place({ preset, time: 9, paused: true, surfaceResolution: 192 }, camera);
      const element = await screenshot(await show({ backend, preset, time: 9, size: 160, 'surface-resolution': 192 }));
      expect(difference(host.draw(scene, camera), element)).to.be.below(1);
    });
  }

  it('takes properties, layers, children and bounds as any object does', async () => {
    const camera = cameraAt(5);
    const planet = await place({ ...UNLIT, texture: white }, camera);
    planet.ambient = '0';
    expect([planet.ambient, planet.values.ambient, planet.spin]).to.eql([0, 0, 6]);
    planet.ambient = 1;
    planet.layers.set(1);
    expectColor(host.draw(scene, camera).at(0, 0), [0, 0, 0]);
    camera.layers.set(1);
    expectColor(host.draw(scene, camera).at(0, 0), [255, 255, 255]);

    expect(new Box3().setFromObject(planet).getSize(new Vector3()).toArray()).to.eql([2, 2, 2]);
    planet.add(Object.assign(new Planet(), { name: 'moon' }));
    expect(planet.clone().children.map(({ name }) => name)).to.eql(planet.children.map(({ name }) => name));
  });

  it('flows as it is rendered', async () => {
    const camera = cameraAt(5);
    const planet = await place({ spin: 0, flow: 40, turbulence: 2, surfaceResolution: 256 }, camera);
    const before = host.draw(scene, camera);
    for (let frame = 0; frame < 30 && planet.values.time < 0.1; frame++)
      await frames(1).then(() => host.draw(scene, camera));
    expect(difference(before, host.draw(scene, camera), within(0.6))).to.be.above(2);
  });

  it('stays round at the edge of a wide view, and shrinks with distance', async () => {
    const camera = cameraAt(10, 100);
    const planet = await place({ ...UNLIT, texture: white }, camera, [8.5, 8, 0]);
    planet.scale.setScalar(2);
    const extent = () => {
      const picture = host.draw(scene, camera);
      const lit = picture.collect((x, y) => [x, y]).filter(([x, y]) => picture.rgb(x, y)[0] > 180);
      const span = (axis) =>
        Math.max(...lit.map((point) => point[axis])) - Math.min(...lit.map((point) => point[axis])) + 1;
      return { width: span(0), height: span(1), area: lit.length };
    };
    const { width, height, area } = extent();
    expect(width).to.be.closeTo((160 * 2) / 10 / Math.tan((50 * Math.PI) / 180), 1.5);
    expect(height).to.be.closeTo(width, 1);
    expect(area / ((Math.PI * width * height) / 4)).to.be.closeTo(1, 0.07);
    planet.position.z = -10;
    expect(extent().width).to.be.closeTo(width / 2, 1.5);
  });

  it('sorts against another planet', async () => {
    const camera = cameraAt(12);
    await place({ ...UNLIT, texture: blue }, camera, [0.6, 0, 3]);
    await place({ ...UNLIT, texture: white }, camera, [-0.6, 0, 0]);
    const picture = host.draw(scene, camera);
    expectColor(picture.at(0, 0), [0, 0, 255]);
    expectColor(picture.at(-0.35, 0), [255, 255, 255]);
  });

  it('keeps its axis in the world when the camera rolls', async () => {
    const camera = cameraAt(5);
    const planet = await place({ ...UNLIT, texture: marked, tilt: 40 }, camera);
    const tilted = host.draw(scene, camera);
    expect(tilted.meanBrightness(within(0.5))).to.be.above(50);
    planet.set({ tilt: null });
    camera.rotation.z = (40 * Math.PI) / 180;
    expect(difference(host.draw(scene, camera), tilted)).to.be.below(0.5);
  });

  it('shows the phase that its sun gives from wherever it is seen', async () => {
    const camera = cameraAt(5);
    const planet = await place({ texture: white, ambient: 0, haloSize: 0 }, camera);
    planet.sunDirection = new Vector3(3, 0, 0);
    const half = host.draw(scene, camera);
    expect([half.brightness(-0.4, 0), half.brightness(0.4, 0) > 150]).to.eql([0, true]);
    camera.position.set(5, 0, 0);
    camera.lookAt(0, 0, 0);
    expect(mean(host.draw(scene, camera).at(0, 0))).to.be.above(253);
  });

  it('is hit by rays as a ball', async () => {
    const camera = cameraAt(5);
    const planet = await place({ texture: white }, camera);
    const raycaster = new Raycaster();
    raycaster.setFromCamera(new Vector2(0, 0), camera);
    expect(raycaster.intersectObject(scene).map(({ object, distance }) => [object, distance])).to.eql([[planet, 4]]);
    raycaster.setFromCamera(new Vector2(0.7, 0.7), camera);
    expect(raycaster.intersectObject(scene)).to.have.length(0);
  });

  it('frees what it holds when disposed', async () => {
    const camera = cameraAt(5);
    const cycle = async (seed) => {
      const planet = await place({ seed, rings: true, clouds: 0.3, heightMap: marked, surfaceResolution: 64 }, camera);
      host.draw(scene, camera);
      const gpu = host.renderer.backend.device ?? host.renderer.backend.gl;
      const held = countOf('Texture', gpu);
      planet.removeFromParent().dispose();
      return { held, left: [countOf('Texture', gpu), countOf('Buffer', gpu)] };
    };
    const [first, second] = [await cycle(1), await cycle(2)];
    expect(second.left).to.eql(first.left);
    expect(second.held).to.be.at.least(second.left[0] + 6);
  });

  it('reports a map that fails, and a parameter that does not exist', async () => {
    const error = await rejection(
      place({ texture: '/trouble/missing', colour: 'red', surfaceResolution: 32 }, cameraAt(5)),
    );
    expect(error).to.include({ attribute: 'texture', url: '/trouble/missing' });
    expect(claim('error')).to.have.length(1);
    expect(claim('warn').join()).to.include('colour');
  });
});

// Last, because a renderer with reversed depth changes a camera that three shares between all renderers.
describe('Planet in a depth buffer', () => {
  const hosts = [
    ['webgpu', {}],
    ['webgl2', {}],
    ['webgpu', { logarithmicDepthBuffer: true }],
    ['webgl2', { logarithmicDepthBuffer: true }],
    ['webgpu', { reversedDepthBuffer: true }],
  ];
  for (const [backend, options] of hosts) {
    it(`sorts as a ball on ${backend} with ${JSON.stringify(options)}`, async () => {
      const { renderer, draw } = await openHost(backend, 160, 160, options);
      const camera = cameraAt(20, 9);
      const planet = new Planet({ ...UNLIT, texture: blue, haloSize: 0.5, haloIntensity: 0.01 });
      const scene = new Scene().add(planet);
      await planet.prepare(renderer, camera);
      const glass = { transparent: true, opacity: 0.99 };
      scene.add(cube('red', [0, 0, 1.1]), cube('lime', [0.45, 0, 0.5]), cube('lime', [0, 0.5, -3]));
      // Drawn after the planet: one inside it, and one behind its halo.
      const late = [cube('lime', [-0.45, 0, 0.5], glass), cube('red', [0, -1.3, -1], glass)];
      scene.add(...late.map((mesh) => Object.assign(mesh, { renderOrder: 1 })));
      const picture = draw(scene, camera);
      expectColor(picture.at(0, 0), [255, 0, 0]);
      for (const [x, y] of [
        [0.29, 0],
        [-0.29, 0],
        [0, 0.28],
      ])
        expectColor(picture.at(x, y), [0, 0, 255], 12);
      expect(picture.at(0, -0.79)[0]).to.be.above(240);
      planet.dispose();
      await renderer.dispose();
    });
  }
});
