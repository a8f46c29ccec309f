import { dot, exp, Fn, If, mix as mixed, positionGeometry, varying, vec2, vec3 } from 'three/tsl';
import { Mesh, OneMinusSrcColorFactor, Vector2, Vector3, Vector4, type NodeMaterial } from 'three/webgpu';
import { clamp, mix, smoothstep } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import { linearColor } from '../../io/css-color.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { QUAD } from '../../render/planet/planet-mesh.ts';
import { createAirUniforms, type AirUniforms } from '../../shaders/air/uniforms.ts';
import { grain } from '../../shaders/disc/grain.ts';
import { flatMaterial, OVER } from '../../shaders/material.ts';
import { brightestChannel, references, WHITE, type Float, type Vec2, type Vec3 } from '../../shaders/nodes.ts';
import { CLEAR, shareAir, type Transmittance } from '../sky/air.ts';
import { asLight, box, createBoxUniforms, inClipSpace } from '../sky/quad.ts';
import { risingSunOf } from './refraction.ts';
import { GLARE_REACH } from './starburst-table.ts';
import { addGhosts, createStarburst, recordedInSrgb, starburstAt } from './starburst.ts';
import { sunSpotOf, type SunSpot } from '../sky/sun-spot.ts';
import { sunColorOf } from '../sky/sun.ts';
import { vantageOf } from '../sky/vantage.ts';

// The sun as a camera sees it: a disc that the air flattens, reddens and dims, in the glare that the lens makes of it.
// Lengths are in device pixels from the box's centre, with y up.

/** The sun's radius under a lens of 40°, as a share of the box's height. It sets the size of the glare. */
const USUAL_RADIUS = 0.0064;
/** How much brighter than white the disc is drawn. The true figure is 50,000, at which a rising sun would have no colour. */
const DISC_BRIGHTNESS = 60;
/** A sensor's colour filters let some of the other colours through, so that any bright light turns white. */
const CROSSTALK = 0.03;
/** The share of the sun's light that is taken to pass through rings. */
const THROUGH_RINGS = 0.3;
/** The parts of the disc's height at which the air is sampled for the colour of the glare. */
const SLICES = [0.125, 0.375, 0.625, 0.875];

/** Glare only adds light, so an orange glare must not cover the white of the air behind it. */
const SCREEN = { ...OVER, blendDst: OneMinusSrcColorFactor };

const createUniforms = () => ({
  ...createBoxUniforms(),
  ...createAirUniforms(),
  /** The disc's true centre (xy), and the direction away from the planet (zw). */
  disc: new Vector4(),
  /** The disc's radius (x), how far its centre is above the outline (y), and the outline's curvature (z). */
  shape: new Vector3(),
  /** For the bottom and the top of what shows: its height over the true centre (xy), and the air's lift of it (zw). */
  ends: new Vector4(),
  /** The eye in the ray spaces of the bottom and the top. */
  lowOrigin: new Vector3(),
  highOrigin: new Vector3(),
  /** The centre (xy) and radius (z) of a moon before the disc. */
  moon: new Vector3(),
  /** The glare's centre (xy), its units for each pixel (z), and the share of the disc's light that makes it (w). */
  glare: new Vector4(),
  /** The glare's unit, and its offset from the line of sight, as multiples of the usual unit. */
  glareScale: 1,
  fromMiddle: new Vector2(),
  starburst: WHITE,
  sharpness: 1,
  /** How much wider than high the glare of a flattened sun is, less 1. */
  flatness: 0,
  color: new Vector3(),
});

const sun = references(createUniforms());

const originAt = (share: Float | number): Vec3 => mixed(sun.lowOrigin, sun.highOrigin, share).toVar();

function discAt(pixel: Vec2, transmittance: Transmittance): Vec3 {
  const light = vec3(0).toVar();
  const { x: radius, y: gap, z: curvature } = sun.shape;
  const offset = pixel.sub(sun.disc.xy).toVar();
  const across = dot(offset, vec2(sun.disc.w, sun.disc.z.negate())).toVar();
  const up = dot(offset, sun.disc.zw).toVar();
  If(
    across
      .abs()
      .lessThan(radius.add(1))
      .and(up.greaterThan(sun.ends.x.sub(radius))),
    () => {
      const level = up.add(across.pow2().mul(curvature).mul(0.5)).toVar();
      const share = level.sub(sun.ends.x).div(sun.ends.y.sub(sun.ends.x)).clamp(-0.5, 1.5).toVar();
      // The air's density falls exponentially, and so does the angle by which it bends a ray.
      const rate = sun.ends.w.div(sun.ends.z).log().toVar();
      const lift = sun.ends.z.mul(exp(rate.mul(share))).toVar();
      const onDisc = vec2(across, up.sub(lift)).toVar();
      const squeeze = lift.mul(rate).div(sun.ends.x.sub(sun.ends.y)).add(1);
      const edge = vec2(1, squeeze).mul(onDisc.add(1e-6).normalize()).length();
      const inside = radius.sub(onDisc.length()).div(edge).add(0.5).saturate();
      const overLimb = level.add(gap).add(0.5).saturate();
      const besideMoon = pixel.distance(sun.moon.xy).sub(sun.moon.z).add(0.5).saturate();
      // Coverage is applied after the clipping, or the edge of so bright a disc would be jagged.
      const clipped = recorded(transmittance(originAt(share)))
        .mul(sun.color)
        .mul(DISC_BRIGHTNESS)
        .min(4);
      light.assign(clipped.mul(inside.mul(overLimb).mul(besideMoon).pow2()));
    },
  );
  return light;
}

/** Three colours are too few for the ozone's broad band, and would turn a low sun pink where a camera has it golden. */
function recorded(light: Vec3): Vec3 {
  const { r: red, g: green, b: blue } = light.toVar();
  const golden = vec3(red, green.max(mixed(blue, red, red.mul(0.62))), blue).toVar();
  return mixed(golden, vec3(brightestChannel(golden)), CROSSTALK);
}

export const cameraSunMaterialFor = memoize((transmittance: Transmittance): NodeMaterial => {
  const corner = positionGeometry.xy.mul(box.halfBox);
  const meanColor = Fn(() => {
    const sum = SLICES.map((share) => transmittance(originAt(share))).reduce((all, slice) => all.add(slice));
    return recorded(sum.div(SLICES.length)).mul(sun.color).mul(sun.glare.w);
  })();
  const [pixel, glareColor] = [varying(corner), varying(meanColor)];
  const color = Fn(() => {
    const { xy: centre, z: perUnit } = sun.glare;
    const offset = pixel.sub(centre).mul(perUnit).toVar();
    const squeezed = offset.add(sun.disc.zw.mul(dot(offset, sun.disc.zw).mul(sun.flatness))).toVar();
    const glare = starburstAt(sun.starburst, squeezed, sun.sharpness).toVar();
    addGhosts(glare, offset.mul(sun.glareScale).toVar(), sun.fromMiddle, sun.glareScale.min(1).pow4());
    const light = glare.mul(glareColor).add(discAt(pixel, transmittance)).toVar();
    return asLight(
      recordedInSrgb(light)
        .add(grain(pixel).mul(0.98 / 255))
        .saturate()
        .toVar(),
    );
  })();
  return Object.assign(flatMaterial(inClipSpace(corner), color), SCREEN);
});

const glareUnitOf = ({ radius }: SunSpot, { viewport }: FrameState): number =>
  Math.sqrt(radius * viewport.radius * USUAL_RADIUS * viewport.height);

/** From 0 to 1: how near the sun is to the box. `margin` widens the box by that many of its heights. */
export function nearnessOfSun(frame: FrameState, margin = 0): number {
  const { width, height, x, y, radius } = frame.viewport;
  const spot = sunSpotOf(frame);
  const beyond = (at: number, side: number) => Math.max(-at, at - side, 0);
  const distance = Math.hypot(beyond(x + spot.centre.x * radius, width), beyond(y - spot.centre.y * radius, height));
  const reach = 0.5 * GLARE_REACH * glareUnitOf(spot, frame);
  return smoothstep(0.02, 0.1, -spot.toSun.z) * (1 - smoothstep(0, reach, distance - margin * height));
}

/** The share of the sun's light that passes the rings. It changes gradually, so that the glare never jumps. */
function pastRings({ values: { rings }, viewport }: FrameState, { centre }: SunSpot): number {
  const { eye } = vantageOf(viewport);
  const { onward } = vantageOf(viewport).rayAt(centre.x, centre.y);
  const distance = -eye.y / onward.y;
  const radius = onward.multiplyScalar(distance).add(eye).length();
  if (!rings || !(distance > 0 && radius < rings[1])) return 1;
  return mix(1, THROUGH_RINGS, smoothstep(0, 0.1, Math.min(radius - rings[0], rings[1] - radius)));
}

export class CameraSunMesh extends Mesh<typeof QUAD, NodeMaterial> {
  readonly uniforms = createUniforms();

  constructor(transmittance = CLEAR) {
    super(QUAD, cameraSunMaterialFor(transmittance));
    this.frustumCulled = false;
  }

  /**
   * Writes the uniforms for a frame. `air` has the planet's uniforms if its air is physical. Returns false if the sun
   * cannot be seen.
   */
  write(frame: FrameState, strength: number, air: AirUniforms | undefined): boolean {
    const { values, viewport } = frame;
    const { width, height, radius: scale } = viewport;
    const nearness = nearnessOfSun(frame);
    const spot = sunSpotOf(frame);
    const rising = nearness > 0 ? risingSunOf(spot, vantageOf(viewport), air) : undefined;
    if (!rising) return false;

    const { centre, upward, radius, gap, limbRadius, moon } = spot;
    const { low, high, share } = rising;
    const { uniforms } = this;
    const middle = new Vector2(viewport.x - width / 2, height / 2 - viewport.y);
    const inBox = (point: Vector2) => point.clone().multiplyScalar(scale).add(middle).toArray();
    shareAir(uniforms, air);
    uniforms.halfBox.set(width / 2, height / 2);
    uniforms.disc.set(...inBox(centre), upward.x, upward.y);
    uniforms.shape.set(radius * scale, gap * scale, 1 / (limbRadius * scale));
    uniforms.ends.set(low.level, high.level, low.lift, high.lift).multiplyScalar(scale);
    uniforms.lowOrigin.copy(low.origin);
    uniforms.highOrigin.copy(high.origin);
    uniforms.moon.set(...inBox(moon?.centre ?? centre), moon ? moon.radius * scale : -1);
    const glareCentre = centre.clone().addScaledVector(upward, mix(low.level, high.level, 0.5));
    const unit = glareUnitOf(spot, frame);
    uniforms.glareScale = unit / (USUAL_RADIUS * height);
    uniforms.fromMiddle.copy(glareCentre).multiplyScalar(scale / (USUAL_RADIUS * height));
    uniforms.flatness = 0.8 * Math.max(1 - (high.level - low.level) / (2 * radius), 0);
    uniforms.sharpness = Math.min(unit / (radius * scale), 1) ** 2;
    if (uniforms.starburst === WHITE) uniforms.starburst = createStarburst();
    uniforms.glare.set(...inBox(glareCentre), 1 / unit, share * spot.pastMoons * nearness);
    if (air) uniforms.color.set(...linearColor(values.lightColor));
    else uniforms.color.copy(sunColorOf(frame, vantageOf(viewport).passageAt(centre.x, centre.y).height, 1e-6));
    uniforms.color.multiplyScalar(strength * pastRings(frame, spot) * clamp(values.lightIntensity, 0, 1));
    return true;
  }

  override dispose(): void {
    super.dispose();
    if (this.uniforms.starburst !== WHITE) this.uniforms.starburst.dispose();
  }
}
