import { abs, exp, min, positionGeometry, smoothstep, sRGBTransferOETF, varying, vec3 } from 'three/tsl';
import { Mesh, Vector3, Vector4, type NodeMaterial } from 'three/webgpu';
import type { Point } from '../../geo/viewport.ts';
import { clamp, smoothstep as ease } from '../../core/math.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { linearColor } from '../../io/css-color.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { QUAD } from '../../render/planet/planet-mesh.ts';
import { grain } from '../../shaders/disc/grain.ts';
import { flatMaterial, OVER } from '../../shaders/material.ts';
import { references, type Vec2, type Vec3 } from '../../shaders/nodes.ts';
import { primaryPosition } from '../../model/moons.ts';
import { sightingOf } from '../moons/sighting.ts';
import { crescentGlow, glareAt } from './lens.ts';
import { asLight, box, createBoxUniforms, inClipSpace, UNDER } from './quad.ts';
import { shareBeside, sunSpotOf } from './sun-spot.ts';
import { vantageOf } from './vantage.ts';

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

/** The sun's colour, which turns golden when it is low in a halo. */
export function sunColorOf({ values }: FrameState, height: number, radius: number): Vector3 {
  const air =
    Math.min(values.haloIntensity, 1) * ease(0, 0.02, values.haloSize) * Math.min(4 * values.haloAbsorption, 1);
  const low = air * Math.exp(-Math.max(height, 0) / (0.6 * values.haloSize + radius));
  return new Vector3(1, 0.94 - 0.3 * low, 0.86 - 0.55 * low).multiply(new Vector3(...linearColor(values.lightColor)));
}

/** The sun of an orthographic view. It fades out as a flight gains perspective, and `CameraSunMesh` takes over. */
export class SunMesh extends Mesh<typeof QUAD, NodeMaterial> {
  readonly uniforms = createUniforms();

  constructor(material: NodeMaterial) {
    super(QUAD, material);
    this.frustumCulled = false;
  }

  /** Writes the uniforms for a frame. Returns false if the sun cannot be seen. */
  write(frame: FrameState): boolean {
    const { values, viewport } = frame;
    const { width, height, radius, perspective } = viewport;
    const { centre, radius: size, toSun, gap, pastMoons } = sunSpotOf(frame);
    const vantage = vantageOf(viewport);
    const altitude = perspective ? gap : vantage.passageAt(centre.x, centre.y).height;
    const shown = pastMoons * shareBeside(altitude, size);
    const { halfBox, sun, color, planet, crescent } = this.uniforms;
    const strength = ease(0, 0.3, -toSun.z) * Math.min(values.lightIntensity, 1) * (1 - perspective);
    const fromBox = ({ x, y }: Point) =>
      [viewport.x - width / 2 + x * radius, height / 2 - viewport.y + y * radius] as const;
    const outline = sightingOf(primaryPosition(viewport), vantage);
    halfBox.set(width / 2, height / 2);
    planet.set(...fromBox(outline ?? centre), (outline?.minor ?? 1) * radius);
    sun.set(...fromBox(centre), size * radius, values.glare * shown);
    this.uniforms.rise = clamp((1 - altitude / size) / 2, 0, 1);
    const away = Math.hypot(toSun.x, toSun.y) || 1;
    const overexposure = outline ? Math.max(values.lightIntensity - BRIGHT_EXPOSURE, 0) : 0;
    crescent.set(toSun.x / away, toSun.y / away, 1 + toSun.z, values.glare * strength * overexposure);
    color.copy(sunColorOf(frame, altitude, size)).multiplyScalar(strength);
    return strength > 0 && shown > 0;
  }
}
