import {
  cross,
  dFdx,
  dFdy,
  dot,
  float,
  Fn,
  If,
  int,
  max,
  min,
  normalViewGeometry,
  positionView,
  positionViewDirection,
  smoothstep,
  texture,
  textureSize,
  uv,
  vec2,
} from 'three/tsl';
import type { Node, Texture } from 'three/webgpu';
import type { Float, Vec2, Vec3, Vec4 } from '../../shaders/nodes.ts';
import { march } from '../../shaders/disc/march.ts';
import { requireOwnTexture } from './own-three.ts';

// Parallax occlusion mapping for any flat surface, with the planet's ray march. It needs UVs, but no tangents.

export interface ParallaxOptions {
  /** Heights in the red channel. 0.5 lies on the surface. */
  heightMap: Texture;
  /** Peak to valley, in world units. */
  amplitude: Node<'float'> | number;
  /** How the relief is traced. The default is `occlusion`. */
  mode?: 'flat' | 'parallax' | 'occlusion';
  /** The steps of the ray march, from 4 to 64. The default is 32. */
  steps?: Node<'float'> | number;
  /** Whether three secant steps refine the hit: 1 or `true` (the default), 0 or `false`. */
  refine?: Node<'float'> | boolean;
  /** The relief is gone at this distance from the camera, and whole at half of it. By default it only fades below a pixel. */
  fadeDistance?: Node<'float'> | number;
  /** The texture coordinates to start from. The default is the mesh's own. */
  uv?: Node<'vec2'>;
}

export interface Parallax {
  /** The texture coordinates of the point that is visible at this pixel. */
  uv: Node<'vec2'>;
  /**
   * Reads a map at `uv`. The mip level comes from the flat surface, or else each ridge would have a blurred outline.
   */
  sample(map: Texture): Node<'vec4'>;
  /** The height map's normal at `uv`, in view space, for `material.normalNode`. */
  normal: Node<'vec3'>;
}

/** Keeps a ray that skims the surface from running across the whole map. */
const SHALLOWEST_VIEW = 0.06;

const asFloat = (value: Float | number | boolean): Float => (typeof value === 'object' ? value : float(Number(value)));

/** How u and v grow for each unit of view space along the surface. */
function uvGradients(flatUv: Vec2): [Vec3, Vec3] {
  const acrossY = cross(dFdy(positionView), normalViewGeometry);
  const acrossX = cross(normalViewGeometry, dFdx(positionView));
  const area = dot(dFdx(positionView), acrossY);
  const gradientOf = (value: Float) =>
    acrossY
      .mul(dFdx(value))
      .add(acrossX.mul(dFdy(value)))
      .div(area);
  return [gradientOf(flatUv.x), gradientOf(flatUv.y)];
}

function visibleAmplitude(amplitude: Float, fadeDistance: Float | undefined): Float {
  const pixel = min(dFdx(positionView).length(), dFdy(positionView).length());
  const resolved = amplitude.mul(smoothstep(0.5, 1.5, amplitude.div(pixel)));
  return fadeDistance ? resolved.mul(smoothstep(0.5, 1, positionView.length().div(fadeDistance)).oneMinus()) : resolved;
}

/** Gives a flat surface relief. Pass uniforms for values that will change, so that changing them compiles no shader. */
export function parallax(options: ParallaxOptions): Parallax {
  const { heightMap, mode = 'occlusion', steps = 32, refine = true, fadeDistance, uv: flatUv = uv() } = options;
  requireOwnTexture(heightMap);
  const amplitude = asFloat(options.amplitude);
  const [alongU, alongV] = uvGradients(flatUv);
  const read = (map: Texture, at: Vec2, dx = dFdx(flatUv), dy = dFdy(flatUv)): Vec4 => texture(map, at).grad(dx, dy);

  const seenUv = Fn(() => {
    // Derivatives are taken here, before any branch.
    const [dx, dy] = [dFdx(flatUv).toVar(), dFdy(flatUv).toVar()];
    const depth = visibleAmplitude(amplitude, fadeDistance === undefined ? undefined : asFloat(fadeDistance)).toVar();
    const toEye = positionViewDirection;
    const steepness = max(dot(toEye, normalViewGeometry), SHALLOWEST_VIEW);
    // How far the ray moves over the map from the lowest ground up to the highest.
    const sweep = vec2(dot(alongU, toEye), dot(alongV, toEye)).mul(depth).div(steepness).toVar();
    const result = vec2(flatUv).toVar();
    if (mode === 'flat') return result;

    const uvAtHeight = (height: Float) => result.add(sweep.mul(height.sub(0.5)));
    const heightAt = (at: Vec2) => read(heightMap, at, dx, dy).r;
    If(depth.greaterThan(0), () => {
      const gapAt = (t: Float) => t.oneMinus().sub(heightAt(uvAtHeight(t.oneMinus())));
      const count = asFloat(steps).round().clamp(4, 64).toVar();
      result.assign(
        uvAtHeight(mode === 'parallax' ? heightAt(result) : march(gapAt, count, asFloat(refine)).t.oneMinus()),
      );
    });
    return result;
  })().toVar();

  const texel = vec2(textureSize(texture(heightMap), int(0)) as unknown as Vec2).reciprocal();
  const slopeAlong = (step: Vec2) =>
    read(heightMap, seenUv.add(step))
      .r.sub(read(heightMap, seenUv.sub(step)).r)
      .div(step.length().mul(2));
  const rise = alongU.mul(slopeAlong(vec2(texel.x, 0))).add(alongV.mul(slopeAlong(vec2(0, texel.y))));
  return {
    uv: seenUv,
    sample: (map) => read(map, seenUv),
    normal: normalViewGeometry.sub(rise.mul(amplitude)).normalize(),
  };
}
