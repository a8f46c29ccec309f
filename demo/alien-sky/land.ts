import {
  cameraPosition,
  color,
  dot,
  exp,
  max,
  mix,
  normalWorld,
  positionWorld,
  reflector,
  sin,
  smoothstep,
  vec2,
  vec3,
} from 'three/tsl';
import {
  BoxGeometry,
  CircleGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Group,
  LatheGeometry,
  Mesh,
  MeshBasicNodeMaterial,
  RingGeometry,
  Shape,
  Vector2,
  type BufferGeometry,
  type Node,
} from 'three/webgpu';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { smoothstep as ease } from '../../src/core/math.ts';
import { randomFor } from '../../src/core/random.ts';
import { fractal } from '../../src/shaders/noise.ts';
import { airGlow, SUN, toward } from './sky.ts';

const perlin = new ImprovedNoise();

/** Sharp crests from 0 to 1. */
function crests(x: number, y: number, z: number): number {
  let sum = 0;
  for (let scale = 1; scale <= 16; scale *= 2)
    sum += (1 - 1.8 * Math.abs(perlin.noise(x * scale, y * scale, z * scale + scale))) ** 2 / scale;
  return sum / 2;
}

/** As a cover painter does it: hot light on one side, cold shadow on the other, and mist that takes the sky's colour. */
function painted(albedo: Node<'vec3'>, roughness = 0): MeshBasicNodeMaterial {
  const normal = normalWorld.add(fractal(positionWorld.mul(vec3(0.22, 0.07, 0.22)), 3, 0.7).mul(roughness)).normalize();
  const sunlight = color('#ff8a3d')
    .mul(max(dot(normal, vec3(SUN)).sub(0.1), 0))
    .mul(2.6);
  const skylight = color('#3a4a9a').mul(normal.y.mul(0.3).add(0.45));
  const view = positionWorld.sub(cameraPosition);
  const low = exp(positionWorld.y.max(0).div(-70)).mul(0.8).add(0.45);
  const mist = exp(view.length().mul(low).div(-1250).pow2().negate()).oneMinus();
  const mistColor = airGlow(vec3(view.normalize().x, 0.075, view.normalize().z)).mul(0.8);
  return new MeshBasicNodeMaterial({ colorNode: mix(albedo.mul(sunlight.add(skylight)), mistColor, mist) });
}

function reshape(
  geometry: BufferGeometry,
  move: (x: number, y: number, z: number) => [number, number, number],
): BufferGeometry {
  const position = geometry.getAttribute('position');
  for (let index = 0; index < position.count; index++) {
    position.setXYZ(index, ...move(position.getX(index), position.getY(index), position.getZ(index)));
  }
  geometry.computeVertexNormals();
  return geometry;
}

const mountains = (): BufferGeometry =>
  reshape(new RingGeometry(330, 1700, 720, 110).rotateX(-Math.PI / 2), (x, _, z) => {
    const distance = Math.hypot(x, z);
    const range = ease(-0.35, 0.5, perlin.noise(x / 420, 3.3, z / 420));
    return [x, crests(x / 210, 0.5, z / 210) ** 2 * range * ease(330, 1300, distance) * 190 - 5, z];
  });

const spire = (height: number, width: number, seed: number): BufferGeometry =>
  reshape(new CylinderGeometry(1, 1, 1, 40, 90).translate(0, 0.5, 0), (x, y, z) => {
    const taper = 0.8 * (1 - y) ** 0.8 + 2.6 * Math.exp(-y * 13);
    const radius = width * taper * (0.45 + crests(x * 0.7 + seed, y * 2.2, z * 0.7));
    return [x * radius + perlin.noise(seed, y * 1.6, 0.5) * width * 1.1, y * height - 2, z * radius];
  });

function rocket(): Group {
  const outline = Array.from(
    { length: 25 },
    (_, step) => new Vector2(1.5 * Math.sin(Math.PI * (0.17 + (0.83 * step) / 24)) ** 0.85 || 0, 2.6 + step * 0.72),
  );
  const fin = new Shape().moveTo(1.1, 8).quadraticCurveTo(4.4, 5, 3.9, -0.4).quadraticCurveTo(3, 3, 0.8, 3.6);
  const stripe = smoothstep(0.55, 0.6, sin(positionWorld.y.mul(0.62).add(1)));
  const ship = new Group().add(
    new Mesh(new LatheGeometry(outline, 24), painted(vec3(mix(color('#fff6e6'), color('#e0301e'), stripe)))),
  );
  const finPaint = painted(color('#e0301e').rgb);
  for (const angle of [0.3, 2.4, 4.5])
    ship.add(new Mesh(new ExtrudeGeometry(fin, { depth: 0.2, bevelEnabled: false }).rotateY(angle), finPaint));
  ship.add(
    new Mesh(new BoxGeometry(0.5, 0.7, 0.2).translate(0, 13.5, 1.3), new MeshBasicNodeMaterial({ color: '#fff2a8' })),
  );
  return ship;
}

function lake(): Mesh {
  const mirror = reflector({ resolutionScale: 0.5 });
  const ripples = fractal(positionWorld.mul(vec3(0.06, 0, 0.3)), 2, 0.6);
  mirror.uvNode = (mirror.uvNode as Node<'vec2'>).add(vec2(0.0015, 0.007).mul(ripples));
  const grazing = exp(positionWorld.sub(cameraPosition).normalize().y.mul(4.5));
  const water = new Mesh(
    new CircleGeometry(1800, 48),
    new MeshBasicNodeMaterial({ colorNode: mirror.rgb.mul(grazing.mul(0.8)).add(color('#04060f')) }),
  );
  water.rotation.x = -Math.PI / 2;
  return water.add(mirror.target);
}

export function createLand(): Group {
  const strata = sin(positionWorld.y.mul(0.5).add(fractal(positionWorld.mul(0.03), 2, 0.5).mul(5)))
    .mul(0.12)
    .add(0.88);
  const rock = painted(vec3(color('#7d4a58').mul(strata)), 0.45);
  const land = new Group().add(new Mesh(mountains(), rock), lake());
  const place = (mesh: Mesh | Group, right: number, distance: number) =>
    land.add(mesh) && mesh.position.copy(toward(right, 0, distance));

  // A few frame the first view, and the rest stand all around.
  const framing = [
    [-36, 150, 84],
    [-31, 210, 62],
    [-41, 120, 40],
    [-27, 330, 50],
    [38, 170, 70],
    [33, 260, 48],
    [27, 480, 60],
    [-4, 640, 70],
    [-1, 700, 45],
  ] as const;
  framing.forEach(([right, distance, height], index) =>
    place(new Mesh(spire(height, height / 9, index * 3.7), rock), right, distance),
  );
  const random = randomFor('alien sky', 'spires');
  for (let right = 50; right < 312; right += random(3, 16)) {
    const height = random(30, 110);
    place(new Mesh(spire(height, height / random(7, 11), right), rock), right, random(190, 620));
  }

  const island = reshape(new RingGeometry(0, 30, 64, 24).rotateX(-Math.PI / 2), (x, _, z) => [
    x,
    Math.min(5 * crests(x / 26, 7.5, z / 26) + 2.2 - Math.hypot(x, z) / 4, 1.2 + 0.5 * crests(x / 5, 1.5, z / 5)),
    z,
  ]);
  const ship = rocket();
  place(new Mesh(island, rock), -13, 125);
  place(ship, -13, 125);
  ship.position.y = 1.6;
  return land;
}
