import { attribute, cross, dot, exp, exp2, Fn, mix as mixed, positionGeometry, select, varying, vec3 } from 'three/tsl';
import {
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Matrix3,
  Mesh,
  Vector2,
  Vector3,
  Vector4,
} from 'three/webgpu';
import { viewAxesOf } from '../../geo/pose.ts';
import { clamp, direction, mix } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import { unpackLine } from '../../core/packed-line.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { QUAD } from '../../render/planet/planet-mesh.ts';
import { writeRotation } from '../../shaders/camera-uniforms.ts';
import { flatMaterial } from '../../shaders/material.ts';
import { brightestChannel, references, type Float, type Vec3 } from '../../shaders/nodes.ts';
import { createAirUniforms } from '../../shaders/air/uniforms.ts';
import { astronomy } from '../../spec/dated.ts';
import { CLEAR, type Transmittance } from './air.ts';
import { asLight, box, createBoxUniforms, inClipSpace, UNDER } from './quad.ts';
import { focalLengthOf, vantageOf } from './vantage.ts';

/** The file that `assets/stars/cut.ts` writes. `unpackLine` decodes each string into one pair of numbers for each star. */
export interface StarFile {
  /** Right ascension and declination, at 20 points to a degree. */
  readonly places: string;
  /** Magnitude and colour index B−V, in tenths. */
  readonly looks: string;
}

/** Without perspective: the field of view across the box's longer side, in degrees. It is wide enough for whole constellations. */
const FIELD = 100;

/** Stars that are fainter than this magnitude show only in perspective. */
const NAKED_EYE = 6.05;

const createUniforms = () => ({
  ...createBoxUniforms(),
  /** The rotation to view space from equatorial coordinates, whose +y is the celestial pole. */
  toView: new Matrix3(),
  /** The projection's scale (x), the pixel ratio (y), the brightness (z), and how stereographic it is (w). */
  lens: new Vector4(),
  /** Where the line of sight meets the box. */
  middle: new Vector2(),
  /** The rotation and stretch from view space to the ball's body space, and the eye there. */
  toBall: new Matrix3(),
  eye: new Vector3(),
  ...createAirUniforms(),
});

const sky = references(createUniforms());

/** The share of a star's light that passes the planet's air. */
const throughAir = (seen: Vec3, transmittance: Transmittance): Vec3 =>
  Fn(() => {
    const onward = sky.toBall.mul(seen).normalize().toVar();
    const through = transmittance(vec3(cross(sky.eye, onward).length(), 0, dot(sky.eye, onward).negate()).toVar());
    // Until a flight has all its perspective, the stars' directions are not those of the planet's rays.
    return mixed(vec3(1), through, sky.lens.w.oneMinus().pow(8));
  })();

/**
 * Under a camera the stars are in true perspective. Without one they are projected stereographically, which keeps the
 * shapes of constellations even in the corners.
 */
function starMaterial(transmittance: Transmittance) {
  const look = attribute<'vec4'>('look', 'vec4');
  const seen = sky.toView.mul(attribute<'vec3'>('place', 'vec3'));
  const depth = sky.lens.w.sub(seen.z);
  const centre = seen.xy.mul(sky.lens.x).div(depth.max(1e-3)).add(sky.middle);
  const through = transmittance === CLEAR ? vec3(1) : throughAir(seen, transmittance);
  const dimming = brightestChannel(through).max(1e-4);
  // A screen shows far fewer magnitudes than the eye sees, so the range is compressed. Bright stars grow, as on film.
  const presence = select(look.w.greaterThan(NAKED_EYE), sky.lens.w.oneMinus(), 1);
  const flux = exp2(look.w.mul(-0.62)).mul(sky.lens.z).mul(presence).mul(dimming.pow(0.6)).mul(3.2);
  const sigma = flux.max(1).pow(0.45).mul(0.62).mul(sky.lens.y).max(0.55);
  const reach = select(depth.greaterThan(sky.lens.w.mul(0.48).add(0.02)), sigma.mul(3.2).add(0.5), 0) as Float;
  // A GPU rounds vertices, which would shift a star by where its canvas lies. Whole pixels are exact.
  const rounded = positionGeometry.xy.mul(reach).add(centre).add(box.halfBox).round().sub(box.halfBox);
  // Clip to the box, because on a shared canvas other planets lie next to it.
  const corner = rounded.clamp(box.halfBox.negate(), box.halfBox);
  const distance = varying(corner.sub(centre).div(sigma)).length();
  const color = varying(look.rgb.mul(through.div(dimming).add(1e-6).pow(vec3(0.4))).mul(flux.min(1.5)))
    .mul(exp(distance.pow2().mul(-0.5)))
    .min(1);
  return Object.assign(flatMaterial(inClipSpace(corner), asLight(color)), UNDER);
}

export const starMaterialFor = memoize(starMaterial);

/** A star's sRGB colour from its B−V index: pale blue for hot stars, through white, to orange. */
const tintOf = (index: number): number[] => [
  clamp(0.8 + 0.45 * index, 0.7, 1),
  clamp(0.97 - 0.17 * Math.abs(index - 0.45), 0.7, 1),
  clamp(1.14 - 0.36 * index, 0.55, 1),
];

export class StarMesh extends Mesh<InstancedBufferGeometry, ReturnType<typeof starMaterial>> {
  readonly uniforms = createUniforms();

  /** Without a file the mesh has one star, which is enough to compile the shader. */
  constructor(files: readonly StarFile[] = [{ places: ']]', looks: ']]' }]) {
    super(new InstancedBufferGeometry(), starMaterialFor(CLEAR));
    const positions = files.flatMap(({ places }) => unpackLine(places, 20));
    const looks = files.flatMap((file) => unpackLine(file.looks, 10));
    const [vectors, colors] = [new Float32Array(3 * positions.length), new Float32Array(4 * positions.length)];
    positions.forEach((place, star) => vectors.set(direction(place[0], place[1]), 3 * star));
    looks.forEach((look, star) => {
      colors.set(tintOf(look[1]), 4 * star);
      colors[4 * star + 3] = look[0];
    });
    this.geometry.setIndex(QUAD.index?.clone() ?? null).setAttribute('position', QUAD.getAttribute('position').clone());
    this.geometry.setAttribute('place', new InstancedBufferAttribute(vectors, 3));
    this.geometry.setAttribute('look', new InstancedBufferAttribute(colors, 4));
    this.geometry.instanceCount = vectors.length / 3;
    this.frustumCulled = false;
  }

  /** The stars stay still while the ground spins, so the spin is taken out of the longitude. */
  write(frame: FrameState, brightness: number): void {
    const { viewport, given, spun } = frame;
    const { longitude, width, height, pixelRatio, perspective } = viewport;
    const { toView, halfBox, lens, middle, toBall, eye } = this.uniforms;
    writeRotation(toView, viewAxesOf(viewport, longitude + spun)).transpose();
    const axes = astronomy()?.skyFor(given, Date.now())?.axes;
    if (axes) toView.multiply(writeRotation(toGround, axes).transpose());
    halfBox.set(width / 2, height / 2);
    const wideScale = Math.max(width, height) / 2 / Math.tan((FIELD * Math.PI) / 720);
    lens.set(mix(wideScale, focalLengthOf(frame), perspective), pixelRatio, brightness, 1 - perspective);
    middle.set(viewport.x - width / 2, height / 2 - viewport.y).multiplyScalar(perspective);
    toBall.copy(vantageOf(viewport).toBall);
    eye.copy(vantageOf(viewport).eye);
  }

  override dispose(): void {
    super.dispose();
    this.geometry.dispose();
  }
}

const toGround = new Matrix3();
