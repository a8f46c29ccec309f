import { dot, exp, float, If, max, mix, pow, select, smoothstep, vec2, vec3, vec4 } from 'three/tsl';
import { SUN_AT_LIMB } from '../../core/sun.ts';
import { brightestChannel, type Bool, type Float, type Vec2, type Vec3, type Vec4 } from '../nodes.ts';
import type { AirShader, Atmosphere } from '../air/air-shader.ts';
import { sphereNormal } from '../ball.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { softLight } from './light.ts';
import { roomForSilhouette, silhouette } from './silhouette.ts';
import { unflattened } from './sphere.ts';

// The classic halo: a soft glow around the planet, and a light haze over it. `../air/` has the physical air.

/** How strongly a long path through air takes out red, green and blue. */
const EXTINCTION = vec3(0.1, 1.25, 3.2);
/** The sine of the elevation above which sunlight is not reddened. */
const HIGH_SUN = 0.4;

/** The colour left in the light of a low sun. `depth` is how much of the atmosphere it crosses, from 0 to 1. */
function sunsetTint(sunHeight: Float, depth: Float): Vec3 {
  const path = smoothstep(-0.15, HIGH_SUN, sunHeight).oneMinus().pow2().mul(depth);
  return exp(EXTINCTION.mul(path.mul(planet.absorption).mul(-2)));
}

/** The reddening of sunlight on the ground, which sees the sun through less air than the limb does. */
const groundTint = (sunHeight: Float): Vec3 =>
  select(
    sunHeight.lessThan(HIGH_SUN).and(planet.haloDensity.mul(planet.absorption).greaterThan(0)),
    sunsetTint(sunHeight, planet.haloDensity.min(1).mul(0.4)),
    vec3(1),
  );

/** The optical depth along the view ray to the ground. It grows as the ray slants, up to a limit at the horizon. */
function depthAt(facing: Float, { soft }: Variant): Float {
  // Soft shading is used for brand colours, so it keeps the centre of the planet free of haze.
  const depth = soft
    ? pow(facing.oneMinus().max(1e-6), 3.6).mul(1.1)
    : planet.haloSpread.div(facing.pow2().add(planet.haloSpread.mul(0.4)));
  return depth.mul(planet.haloDensity);
}

/**
 * For a ray that passes above the ground: the share left of the optical depth (x), and of the low, reddening air (y).
 */
function aloft(point: Vec2, isInside: Bool, { soft }: Variant): Vec2 {
  const left = vec2(1).toVar();
  If(isInside.not(), () => {
    const distance = point.length().toVar();
    // The halo ends a pixel early, so that the canvas edge is clear at any size.
    const altitude = distance
      .sub(1)
      .div(max(planet.haloSize.sub(planet.pixel), 1e-4))
      .saturate()
      .toVar();
    left.assign(exp(vec2(soft ? -3.8 : -7, -14).mul(altitude)));
    // Fade out steeply, because encoding to sRGB brightens faint values again.
    left.x.mulAssign(altitude.oneMinus().pow3());
    // A globe in flat colours needs an outline, so its halo is broad, and fainter than its rim.
    if (soft) left.x.mulAssign(mix(1, 0.41, distance.sub(1).div(planet.pixel).add(0.5).saturate()));
  });
  return left;
}

/**
 * The colour that air of this optical depth scatters (rgb), and the share of light that it blocks (a). Thin air has the
 * halo's colour. In thick air each channel saturates in turn, which is why the horizon is pale.
 */
function scattered(depth: Float, { soft }: Variant): Vec4 {
  if (soft) return vec4(planet.haloColor, 1).mul(exp(depth.negate()).oneMinus()).toVar();
  const depths = vec4(planet.haloColor, 1).mul(depth).toVar();
  const taken = depths.mul(depths.mul(-0.46).add(1)).toVar();
  If(depth.greaterThan(0.25), () => {
    taken.assign(exp(depths.negate()).oneMinus());
  });
  return taken;
}

/** The glow around the sun from forward scattering by dust and droplets. The sun is placed where `glare` draws it. */
function aureole(sunHeight: Float, facing: Float, fromBehind: Float, tightness: Float): Float {
  const sunOut = fromBehind
    .pow2()
    .oneMinus()
    .div(SUN_AT_LIMB ** 2);
  const across = sunHeight.add(facing.mul(fromBehind)).div(SUN_AT_LIMB);
  const squaredDistance = facing.pow2().oneMinus().add(sunOut).sub(across.mul(2)).max(0);
  return squaredDistance.mul(tightness).add(1).pow2().reciprocal();
}

function atmosphereAt(ray: ViewRay, isInside: Bool, sunlight: Vec3, variant: Variant): Atmosphere {
  const onBall = ray.toBody(sphereNormal(ray.offset));
  const normal = (variant.flattened ? unflattened(onBall) : onBall).toVar();
  const facing = dot(normal, ray.eye).saturate().toVar();
  const sunHeight = dot(normal, planet.light).toVar();
  const left = aloft(ray.offset, isInside, variant);
  const depth = depthAt(facing, variant).mul(left.x).toVar();
  const { rgb: color, a: veil } = scattered(depth, variant);
  const clarity = veil.mul(0.8).oneMinus().toVar();
  const litBy = (lit: Vec3) => ({ glow: lit.mul(sunlight).add(color.mul(planet.ambient)), clarity });
  if (variant.soft) return litBy(color.mul(softLight(sunHeight)));

  // Air high on the limb stays lit some way past the terminator; the haze over the ground does not.
  const onLimb = facing.oneMinus().pow3().toVar();
  const lit = color.mul(smoothstep(mix(-0.12, -0.34, onLimb), 0.8, sunHeight)).toVar();
  const sunset = { height: float(sunHeight).toVar(), path: left.y.mul(mix(0.22, 1, onLimb)).toVar() };
  const fromBehind = dot(planet.light, ray.eye).negate().toVar();
  If(fromBehind.greaterThan(0), () => {
    const backlight = fromBehind.pow4().mul(onLimb).toVar();
    const lowAir = depth.mul(left.y).toVar();
    const againstSun = smoothstep(0.86, 0.96, fromBehind).toVar();
    const darkened = againstSun.mul(roomForSilhouette()).toVar();
    // A zoomed view shows little of the limb, so the dawn's glow is narrowed to fade within it.
    const magnified = planet.magnified.mul(againstSun).toVar();
    const nearSun = aureole(sunHeight, facing, fromBehind, mix(9, 42, magnified))
      .mul(backlight)
      .toVar();
    const rim = smoothstep(-0.45, 0.3, sunHeight)
      .mul(backlight)
      .mul(smoothstep(0.05, 1, depth).max(left.x.oneMinus()));
    lit.addAssign(color.mul(rim.mul(0.56).add(nearSun.mul(1.1))));
    lit.addAssign(
      lowAir
        .div(lowAir.add(0.6))
        .mul(nearSun)
        .mul(smoothstep(0.1, 1.2, depth))
        .mul(2.4),
    );
    const exposed = mix(1, silhouette(ray.offset, variant.cloudMap), darkened).toVar();
    lit.mulAssign(exposed.mul(mix(1, nearSun.sqrt().add(0.16), magnified)));
    // Darken the ground only near the limb, so that city lights on the night side keep their brightness.
    clarity.mulAssign(mix(1, mix(0.12, 0.05, magnified), smoothstep(0.1, 0.4, onLimb).mul(darkened)));
    // Beside the sun, light has grazed the low air and is red. Further along the limb the sky's own blue takes over.
    const reddening = depth
      .min(2)
      .mul(1.7)
      .mul(smoothstep(0, 0.45, nearSun).max(1e-6).pow(0.7))
      .sub(0.9);
    sunset.path.mulAssign(backlight.mul(reddening).add(1));
    sunset.height.subAssign(backlight.mul(0.42));
  });
  If(sunset.height.lessThan(HIGH_SUN), () => {
    const tint = sunsetTint(sunset.height, sunset.path).toVar();
    // Shift reddened light toward amber, because pink would look like a fringe on a white page.
    const reddened = vec3(brightestChannel(lit), lit.gb.mul(vec2(1.05, 0.3)));
    lit.assign(mix(lit, reddened, tint.b.oneMinus().mul(onLimb)).mul(tint));
  });
  return litBy(lit);
}

export const airShader: AirShader = { atmosphereAt, sunColorAt: groundTint };
