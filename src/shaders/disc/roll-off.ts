import { float, If, max, min, vec3 } from 'three/tsl';
import { brightestChannel, type Float, type Vec3 } from '../nodes.ts';

/** Light up to this level, which is 218 of 255 in sRGB, is not tone mapped. */
const KNEE = 0.7;

/** Tone mapping (Reinhard, 2002): compresses light above the knee so that `white` becomes 1. */
export function rolledOff(light: Vec3, white: Float): Vec3 {
  const shown = vec3(light).toVar();
  If(brightestChannel(shown).greaterThan(KNEE).and(white.greaterThan(1.01)), () => {
    const over = max(shown.sub(KNEE), 0).toVar();
    const toWhite = float(1 - KNEE).div(white.sub(KNEE).pow2());
    const compressed = over.mul(over.mul(toWhite).add(1)).div(over.div(1 - KNEE).add(1));
    shown.assign(min(shown, KNEE).add(compressed));
  });
  return shown;
}

/** Adds light that has no upper bound, such as the sun's on water, into what room is left below 1. */
export const withHighlight = (light: Vec3, added: Vec3): Vec3 =>
  light.add(
    light
      .oneMinus()
      .max(0)
      .mul(added.div(added.add(1))),
  );
