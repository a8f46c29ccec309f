import { arc } from './arc/index.ts';
import { bar } from './bar/index.ts';
import { heat } from './heat/index.ts';
import { line } from './line/index.ts';
import type { Mark } from './mark.ts';
import { point } from './point/index.ts';
import { region } from './region/index.ts';

/** Every mark. A layer draws them in this order, and picks them in the opposite one. */
export const MARKS: readonly Mark[] = [region, heat, line, arc, bar, point];

/**
 * The marks of a layer whose `mark` attribute is `word`: the mark of that name, and the defaults for other geometry.
 */
export function marksFor(word: string, all = MARKS): { chosen: Mark | undefined; marks: Mark[] } {
  const chosen = all.find(({ name }) => name === word);
  const isUsed = (mark: Mark) => (mark.geometry === chosen?.geometry ? mark === chosen : mark.isDefault);
  return { chosen, marks: all.filter(isUsed) };
}
