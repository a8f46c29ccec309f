import { hasPicture, isAtlas, type PlanetSettings } from '../../spec/settings.ts';

/** `width` is in CSS pixels. */
interface Stroke {
  readonly width: number;
  readonly color: string;
}

const WIDTH = 0.75;

/** Any one colour would vanish somewhere on a photograph or a generated world, so there a light line has dark edges. */
const EDGED: readonly Stroke[] = [
  { width: 2.25, color: '#00000038' },
  { width: WIDTH, color: '#ffffff99' },
];

/** How the graticule's lines are drawn, from the bottom up. */
export function graticuleStrokesOf(settings: PlanetSettings): readonly Stroke[] {
  const isPlainGround = isAtlas(settings) && !hasPicture(settings);
  const hasOneColor = isPlainGround || settings.given.graticuleColor !== undefined;
  return hasOneColor ? [{ width: WIDTH, color: settings.values.graticuleColor }] : EDGED;
}
