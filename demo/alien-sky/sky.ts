import { Planet } from 'flat-planet/three';
import { color, dot, exp, floor, mix, positionLocal, smoothstep, vec3 } from 'three/tsl';
import {
  AdditiveBlending,
  BackSide,
  Group,
  Mesh,
  MeshBasicNodeMaterial,
  SphereGeometry,
  Vector3,
  type Node,
} from 'three/webgpu';
import { fractal, hash } from '../../src/shaders/noise.ts';

/** Degrees to the right of straight ahead, and above the horizon. */
export const toward = (right: number, up: number, distance = 1): Vector3 =>
  new Vector3().setFromSphericalCoords(distance, ((90 - up) * Math.PI) / 180, ((180 - right) * Math.PI) / 180);

export const SUN = toward(-102, 6);

/** The glow of the air in a direction: an airbrushed run from gold through rose and teal to night. */
export function airGlow(direction: Node<'vec3'>): Node<'vec3'> {
  const height = direction.y.max(0);
  const sunward = dot(direction, vec3(SUN)).mul(0.5).add(0.5);
  const gold = mix(color('#ff5a3c'), color('#ffb347'), sunward).mul(exp(height.mul(mix(-26, -11, sunward))));
  const rose = color('#b81e6e')
    .mul(exp(height.mul(-8.5)))
    .mul(0.55);
  const teal = color('#0b5470')
    .mul(smoothstep(0, 0.18, height))
    .mul(exp(height.mul(-3.4)))
    .mul(1.1);
  return vec3(gold.mul(0.85).add(rose).add(teal));
}

function starlight(direction: Node<'vec3'>): Node<'vec3'> {
  const field = (cells: number, size: number) => {
    const point = direction.mul(cells);
    const traits = hash(floor(point));
    const distance = point.sub(floor(point).add(traits.mul(0.6).add(0.2))).length();
    return mix(vec3(1, 0.8, 0.6), vec3(0.65, 0.8, 1), traits.y).mul(smoothstep(0, size, distance).oneMinus().pow2());
  };
  const milkyWay = exp(
    dot(direction, vec3(0.62, 0.42, 0.66))
      .pow2()
      .mul(-24),
  ).mul(fractal(direction.mul(5), 4, 0.65).mul(0.5).add(0.5).max(0).pow2());
  const stars = field(34, 0.1)
    .mul(4)
    .add(field(110, 0.2).mul(milkyWay.mul(2.5).add(0.35)));
  return stars.add(vec3(0.07, 0.035, 0.11).mul(milkyWay)).mul(smoothstep(0.04, 0.35, direction.y));
}

function dome(radius: number, settings: Partial<MeshBasicNodeMaterial>): Mesh {
  const material = Object.assign(
    new MeshBasicNodeMaterial({ side: BackSide, fog: false, depthWrite: false }),
    settings,
  );
  return new Mesh(new SphereGeometry(radius, 48, 24), material);
}

function hang(planet: Planet, right: number, up: number, distance: number, degreesAcross: number): Planet {
  planet.position.copy(toward(right, up, distance));
  planet.scale.setScalar(distance * Math.sin((degreesAcross * Math.PI) / 360));
  planet.sunDirection = SUN;
  return planet;
}

export function createSky(): { sky: Group; planets: Planet[] } {
  const giant = new Planet({
    palette: '#1c2450 #6b2450 #c8452e #ee9440 #f8d590 #fff4dc',
    seed: 'cover',
    rings: [1.3, 2.1],
    ringColor: '#cfa98c',
    tilt: -24,
    latitude: 13,
    longitude: 10,
    spin: 0.5,
    flow: 1.5,
    lightIntensity: 1.35,
    haloColor: '#ffb48a',
    haloSize: 0.05,
  });
  const planets = [
    hang(giant, 10, 18, 5000, 31),
    hang(
      new Planet({ preset: 'moon', spin: 1, lightIntensity: 2.4, lightColor: '#d8fff4', relief: 0.06 }),
      -21,
      25,
      3000,
      10,
    ),
    hang(new Planet({ preset: 'ice-giant', lightIntensity: 1.6, spin: 2 }), 105, 24, 5000, 12),
    hang(new Planet({ preset: 'lava', spin: 2 }), -150, 20, 4000, 7),
  ];

  const direction = positionLocal.normalize();
  const sunDisc = exp(
    dot(direction, vec3(SUN))
      .sub(1)
      .mul(vec3(900, 1500, 2600)),
  ).mul(3);
  // The air lies between us and the planets, so their night sides take on its colour.
  const air = dome(2000, { colorNode: airGlow(direction).add(sunDisc), transparent: true, blending: AdditiveBlending });
  air.renderOrder = 1;
  return { sky: new Group().add(dome(12_000, { colorNode: starlight(direction) }), air, ...planets), planets };
}
