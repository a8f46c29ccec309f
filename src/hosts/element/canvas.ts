/** What styles, screen readers and the keyboard are told of the picture. */
export function describeCanvas(
  canvas: HTMLCanvasElement,
  alt: string | null,
  hasPicture: boolean,
  isInteractive: boolean,
): void {
  // Something that takes the focus cannot be decorative.
  const name = alt || (isInteractive ? 'Planet' : null);
  canvas.part.add('canvas');
  canvas.classList.toggle('empty', !hasPicture);
  canvas.role = name && 'img';
  canvas.ariaLabel = name;
  canvas.ariaHidden = name ? null : 'true';
  if (isInteractive) canvas.tabIndex = 0;
  else canvas.removeAttribute('tabindex');
}

/** For listeners on the frame. The controls capture a pressed pointer, and its events then go to the frame itself. */
export const isOnPicture = ({ target, currentTarget }: Event): boolean =>
  target instanceof HTMLCanvasElement || target === currentTarget;
