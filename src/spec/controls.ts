import type { Values } from './parameters.ts';

/** What the `controls` attribute lets the user do. Read these flags instead of comparing the attribute's keywords. */
export interface VisitorControls {
  readonly turns: boolean;
  readonly zooms: boolean;
  /** `on-demand` shows the button only on hover, on focus and after a tap. */
  readonly pauseButton: 'always' | 'on-demand' | 'never';
}

export const controlsOf = ({ controls }: Values): VisitorControls => ({
  turns: controls === true || controls === 'zoom',
  zooms: controls === 'zoom',
  pauseButton: controls === 'none' ? 'never' : controls ? 'always' : 'on-demand',
});
