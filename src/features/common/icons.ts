/** SVG paths for a 12 by 12 viewBox. */
export const PAUSE_ICON = 'M1 0h3.5v12H1zM7.5 0H11v12H7.5z';
export const PLAY_ICON = 'M2 0l10 6-10 6z';
