import { abs, exp, min, positionGeometry, smoothstep, sRGBTransferOETF, varying, vec3 } from 'three/tsl';
import { Mesh, Vector3, Vector4, type NodeMaterial } from 'three/webgpu';
import { onBall } from '../../geo/globe.ts';
import { SUN_AT_LIMB } from '../../core/sun.ts';
import { clamp, smoothstep as ease } from '../../core/math.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { linearColor } from '../../io/css-color.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { QUAD } from '../../render/planet/planet-mesh.ts';
import { grain } from '../../shaders/disc/grain.ts';
import { flatMaterial, OVER } from '../../shaders/material.ts';
import { references, type Vec2, type Vec3 } from '../../shaders/nodes.ts';
import { moonsOf, orbitPositionOf, sunOf } from '../../model/moons.ts';
import { crescentGlow, glareAt } from './lens.ts';
import { asLight, box, createBoxUniforms, inClipSpace, UNDER } from './quad.ts';

/** The sun's radius in planet radii, at the scale that puts a sun 15° off axis on the limb. */
const SUN_RADIUS = 0.018;

/** Above this `light-intensity` the planet's crescent is overexposed, and has a glare of its own. */
const BRIGHT_EXPOSURE = 2;

const createUniforms = () => ({
  ...createBoxUniforms(),
  /** The sun's centre (xy) and radius (z), and the strength of its glare (w). */
  sun: new Vector4(),
  /** The distance from the sun's centre to the centre of its visible part, in sun radii. */
  rise: 0,
  color: new Vector3(),
  /** The planet's centre (xy) and radius (z). */
  planet: new Vector3(),
  /** The direction to the sun (xy), the crescent's width in planet radii (z), and the strength of its glow (w). */
  crescent: new Vector4(),
});

const lens = references(createUniforms());

function sunMaterial(colorAt: (offset: Vec2, pixel: Vec2) => Vec3, blending: object): NodeMaterial {
  const pixel = varying(positionGeometry.xy.mul(box.halfBox));
  const color = colorAt(pixel.sub(lens.sun.xy).div(lens.sun.z), pixel);
  return Object.assign(flatMaterial(inClipSpace(positionGeometry.xy.mul(box.halfBox)), asLight(color)), blending);
}

export const discMaterial = memoizeLast(() =>
  sunMaterial(
    (offset) => vec3(offset.length().oneMinus().mul(lens.sun.z).add(0.5).saturate()).mul(lens.color.mul(8).min(1)),
    UNDER,
  ),
);

/** The glare arises in the lens, so it lies over the planet. It fades out before the box's edge, which would show. */
export const glareMaterial = memoizeLast(() =>
  sunMaterial((offset, pixel) => {
    const room = box.halfBox.sub(abs(pixel)).div(min(box.halfBox.x, box.halfBox.y).mul(0.22));
    const inside = smoothstep(0, 1, room.x).mul(smoothstep(0, 1, room.y));
    const ofSun = lens.color.mul(glareAt(offset.sub(lens.crescent.xy.mul(lens.rise))));
    const ofPlanet = crescentGlow(pixel.sub(lens.planet.xy).div(lens.planet.z), lens.crescent.xy, lens.crescent.z);
    const light = exp(ofSun.mul(lens.sun.w).add(ofPlanet.mul(lens.crescent.w)).negate()).oneMinus();
    const encoded = (sRGBTransferOETF(light) as Vec3).mul(inside);
    return encoded.add(grain(pixel).mul(0.98 / 255)).saturate();
  }, OVER),
);

/** The share of the sun that is not hidden by a body whose edge is `gap` from the sun's centre. */
const shareBeside = (gap: number, radius: number): number => ease(-radius, radius, gap);

export class SunMesh extends Mesh<typeof QUAD, NodeMaterial> {
  readonly uniforms = createUniforms();

  constructor(material: NodeMaterial) {
    super(QUAD, material);
    this.frustumCulled = false;
  }

  /** Writes the uniforms for a frame. Returns false if the sun cannot be seen. */
  write(frame: FrameState): boolean {
    const { values, viewport, times } = frame;
    const { width, height, radius } = viewport;
    const [right, up, front] = sunOf(values, viewport);
    const [x, y] = [right / SUN_AT_LIMB, up / SUN_AT_LIMB];
    // In a close view the sun's size is limited by the box, which it would otherwise fill.
    const size = clamp(SUN_RADIUS * radius, 1.5, 0.011 * Math.max(width, height)) / radius;
    const altitude = Math.hypot(...onBall(x, y, viewport)) - 1;
    const shown = moonsOf(frame).reduce(
      (share, moon) => {
        const { centre, radius: own } = orbitPositionOf(moon, viewport, times.time);
        const hidden = 1 - shareBeside(Math.hypot(x - centre[0], y - centre[1]) - own, size);
        return share * (1 - hidden * Math.min((own / size) ** 2, 1));
      },
      shareBeside(altitude, size),
    );
    // A sun that is low in the atmosphere turns golden.
    const air =
      Math.min(values.haloIntensity, 1) * ease(0, 0.02, values.haloSize) * Math.min(4 * values.haloAbsorption, 1);
    const low = air * Math.exp(-Math.max(altitude, 0) / (0.6 * values.haloSize + size));
    const { halfBox, sun, color, planet, crescent } = this.uniforms;
    const strength = ease(0, 0.3, -front) * Math.min(values.lightIntensity, 1);
    halfBox.set(width / 2, height / 2);
    planet.set(viewport.x - width / 2, height / 2 - viewport.y, radius);
    sun.set(planet.x + x * radius, planet.y + y * radius, size * radius, values.glare * shown);
    this.uniforms.rise = clamp((1 - altitude / size) / 2, 0, 1);
    const away = Math.hypot(x, y) || 1;
    const overexposure = Math.max(values.lightIntensity - BRIGHT_EXPOSURE, 0);
    crescent.set(x / away, y / away, 1 + front, values.glare * strength * overexposure);
    color
      .set(...linearColor(values.lightColor))
      .multiply(tint.set(1, 0.94 - 0.3 * low, 0.86 - 0.55 * low))
      .multiplyScalar(strength);
    return strength > 0 && shown > 0;
  }
}

const tint = new Vector3();
