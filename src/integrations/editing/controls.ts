import type { Values } from '../../spec/parameters.ts';

/** The editors show `controls` as one choice of how much a visitor may steer, and a checkbox for the word `projection`. */

export interface ControlsChoice {
  /** `true` or `false` for the plain boolean, and otherwise the other words, such as `zoom`. */
  readonly steering: string;
  readonly flattens: boolean;
}

export function controlsChoiceOf(controls: Values['controls']): ControlsChoice {
  const words = String(controls).split(' ');
  const steering = words.filter((word) => word !== 'projection').join(' ') || 'true';
  return { steering, flattens: words.includes('projection') };
}

/** The attribute's text, or `null` to remove it. `false` cannot stand in a list of words, so `pause` takes its place. */
export function controlsTextOf({ steering, flattens }: ControlsChoice): string | null {
  if (steering === 'false' && !flattens) return null;
  const own = { true: '', false: 'pause' }[steering] ?? steering;
  return flattens ? `${own} projection`.trim() : own;
}
