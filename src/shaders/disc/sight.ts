import { float, If, vec3 } from 'three/tsl';
import type { Bool } from '../nodes.ts';
import { isWithin, sphereNormal } from '../ball.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { extras } from './load-extras.ts';
import { peakRadius, valleyRadius, type Sight } from './shell.ts';
import { coverageAt } from './sphere.ts';

/** True for a ray that is so far inside the outline that ground fills its whole pixel. */
export const isInsideOutline = (ray: ViewRay): Bool => isWithin(ray.offset, valleyRadius.sub(ray.pixel.mul(2)));

export function sightThrough(ray: ViewRay, isInside: Bool, variant: Variant): Sight {
  const sight = { normal: vec3(0).toVar(), coverage: float(0).toVar() };
  const meetBall = () => {
    sight.normal.assign(sphereNormal(ray.offset));
    sight.coverage.assign(1);
    If(isInside.not(), () => {
      sight.coverage.assign(coverageAt(ray.offset.length().sub(1), ray));
    });
  };
  If(isWithin(ray.offset, peakRadius.add(ray.pixel)), () => {
    if (!variant.terrain || variant.horizon) return meetBall();
    if (variant.parallax) {
      meetBall();
      return extras.shiftOnce(ray, sight, variant);
    }
    If(planet.amplitude.greaterThan(0), () => extras.meetRelief(ray, isInside, sight, variant)).Else(meetBall);
  });
  return sight;
}
