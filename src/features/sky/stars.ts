import { attribute, exp, exp2, positionGeometry, select, varying } from 'three/tsl';
import { InstancedBufferAttribute, InstancedBufferGeometry, Matrix3, Mesh, Vector3 } from 'three/webgpu';
import { axesOf } from '../../geo/pose.ts';
import { clamp, direction } from '../../core/math.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { unpackLine } from '../../core/packed-line.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { QUAD } from '../../render/planet/planet-mesh.ts';
import { writeRotation } from '../../shaders/camera-uniforms.ts';
import { flatMaterial } from '../../shaders/material.ts';
import { references, type Float } from '../../shaders/nodes.ts';
import { astronomy } from '../../spec/dated.ts';
import { asLight, box, createBoxUniforms, inClipSpace, UNDER } from './quad.ts';

/** The file that `assets/stars/cut.ts` writes. `unpackLine` decodes each string into one pair of numbers for each star. */
export interface StarFile {
  /** Right ascension and declination, at 20 points to a degree. */
  readonly places: string;
  /** Magnitude and colour index B−V, in tenths. */
  readonly looks: string;
}

/** The field of view across the box's longer side, in degrees. It is wide enough for whole constellations. */
const FIELD = 100;

const createUniforms = () => ({
  ...createBoxUniforms(),
  /** The rotation to view space from equatorial coordinates, whose +y is the celestial pole. */
  toView: new Matrix3(),
  /** The projection's scale (x), the pixel ratio (y), and the brightness (z). */
  lens: new Vector3(),
});

const sky = references(createUniforms());

/** Projects the stars stereographically, which keeps the shapes of constellations even in the corners. */
function starMaterial() {
  const look = attribute<'vec4'>('look', 'vec4');
  const seen = sky.toView.mul(attribute<'vec3'>('place', 'vec3'));
  const centre = seen.xy.mul(sky.lens.x).div(seen.z.oneMinus().max(1e-3));
  // A screen shows far fewer magnitudes than the eye sees, so the range is compressed. Bright stars grow, as on film.
  const flux = exp2(look.w.mul(-0.62)).mul(sky.lens.z).mul(3.2);
  const sigma = flux.max(1).pow(0.45).mul(0.62).mul(sky.lens.y).max(0.55);
  const reach = select(seen.z.lessThan(0.5), sigma.mul(3.2), 0) as Float;
  // Clip to the box, because on a shared canvas other planets lie next to it.
  const corner = positionGeometry.xy.mul(reach).add(centre).clamp(box.halfBox.negate(), box.halfBox);
  const distance = varying(corner.sub(centre).div(sigma)).length();
  const color = varying(look.rgb.mul(flux.min(1.5)))
    .mul(exp(distance.pow2().mul(-0.5)))
    .min(1);
  return Object.assign(flatMaterial(inClipSpace(corner), asLight(color)), UNDER);
}

const material = memoizeLast(starMaterial);

/** A star's sRGB colour from its B−V index: pale blue for hot stars, through white, to orange. */
const tintOf = (index: number): number[] => [
  clamp(0.8 + 0.45 * index, 0.7, 1),
  clamp(0.97 - 0.17 * Math.abs(index - 0.45), 0.7, 1),
  clamp(1.14 - 0.36 * index, 0.55, 1),
];

export class StarMesh extends Mesh<InstancedBufferGeometry, ReturnType<typeof starMaterial>> {
  readonly uniforms = createUniforms();

  /** Without a file the mesh has one star, which is enough to compile the shader. */
  constructor({ places, looks }: StarFile = { places: ']]', looks: ']]' }) {
    super(new InstancedBufferGeometry(), material());
    const vectors = unpackLine(places, 20).flatMap((place) => direction(...place));
    const colors = unpackLine(looks, 10).flatMap(([magnitude, index]) => [...tintOf(index), magnitude]);
    this.geometry.setIndex(QUAD.index?.clone() ?? null).setAttribute('position', QUAD.getAttribute('position').clone());
    this.geometry.setAttribute('place', new InstancedBufferAttribute(Float32Array.from(vectors), 3));
    this.geometry.setAttribute('look', new InstancedBufferAttribute(Float32Array.from(colors), 4));
    this.geometry.instanceCount = vectors.length / 3;
    this.frustumCulled = false;
  }

  /** The stars stay still while the ground spins, so the spin is taken out of the longitude. */
  write({ viewport, values, given, spun }: FrameState): void {
    const { tilt, latitude, longitude, width, height, pixelRatio } = viewport;
    const { toView, halfBox, lens } = this.uniforms;
    writeRotation(toView, axesOf(tilt, latitude, longitude + spun)).transpose();
    const axes = astronomy()?.skyFor(given, Date.now())?.axes;
    if (axes) toView.multiply(writeRotation(toGround, axes).transpose());
    halfBox.set(width / 2, height / 2);
    lens.set(Math.max(width, height) / 2 / Math.tan((FIELD * Math.PI) / 720), pixelRatio, values.stars);
  }

  override dispose(): void {
    super.dispose();
    this.geometry.dispose();
  }
}

const toGround = new Matrix3();
