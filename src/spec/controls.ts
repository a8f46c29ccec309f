import type { Values } from './parameters.ts';

/** What the `controls` attribute lets the user do. Read these flags instead of comparing the attribute's keywords. */
export interface VisitorControls {
  readonly turns: boolean;
  readonly zooms: boolean;
  /** True if the user can change the camera's pitch and heading. */
  readonly pitches: boolean;
  /** True if a button switches between the globe and a flat map. */
  readonly flattens: boolean;
  /** `on-demand` shows the button only on hover, on focus and after a tap. */
  readonly pauseButton: 'always' | 'on-demand' | 'never';
}

export function controlsOf({ controls }: Values): VisitorControls {
  const has = (word: string) => typeof controls === 'string' && controls.includes(word);
  return {
    turns: has('zoom') || has('pitch') || (controls !== false && !has('pause') && !has('none')),
    zooms: has('zoom'),
    pitches: has('pitch'),
    flattens: has('projection'),
    pauseButton: has('none') ? 'never' : controls ? 'always' : 'on-demand',
  };
}
