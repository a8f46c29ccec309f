import type { Values } from '../../spec/parameters.ts';

/** The editors show `controls` as one choice of how much a visitor may steer, and checkboxes for the words `pitch` and `projection`. */

export interface ControlsChoice {
  /** `true` or `false` for the plain boolean, and otherwise the other words, such as `zoom`. */
  readonly steering: string;
  readonly pitches: boolean;
  readonly flattens: boolean;
}

export function controlsChoiceOf(controls: Values['controls']): ControlsChoice {
  const words = String(controls).split(' ');
  const steering = words.filter((word) => word !== 'projection' && word !== 'pitch').join(' ') || 'true';
  return { steering, pitches: words.includes('pitch'), flattens: words.includes('projection') };
}

/** True if the choice lets a visitor drag the planet, which the word `pitch` implies. */
export const canPitch = ({ steering }: ControlsChoice): boolean => !['false', 'pause', 'none'].includes(steering);

/** The attribute's text, or `null` to remove it. `false` cannot stand in a list of words, so `pause` takes its place. */
export function controlsTextOf(choice: ControlsChoice): string | null {
  const { steering, pitches, flattens } = choice;
  if (steering === 'false' && !flattens) return null;
  const own = { true: '', false: 'pause' }[steering] ?? steering;
  return [own, pitches && canPitch(choice) && 'pitch', flattens && 'projection'].filter(Boolean).join(' ');
}
