import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    /* A width with a percentage in it may shrink in a grid track. The intrinsic one serves a float or dialog. */
    width: max(300px, 0%);
    contain-intrinsic-width: 300px;
    contain: size;
    max-width: 100%;
    min-width: 0;
    min-height: 0;
    aspect-ratio: 1;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  .frame {
    position: relative;
    /* A marker may hang out of the box, and must not widen the page. */
    contain: layout;
    container-type: size;
    width: 100%;
    height: 100%;
  }

  canvas,
  .poster,
  .framed,
  .poster img,
  ::slotted([slot='poster']) {
    position: absolute;
    inset: 0;
    width: 100% !important;
    height: 100% !important;
    margin: 0 !important;
    /* Keeps the last frame round while a resize is under way. */
    object-fit: contain;
  }

  /* Browsers paint their own sign on a canvas whose GPU is gone. */
  canvas.empty {
    opacity: 0;
  }

  .poster {
    overflow: hidden;
    pointer-events: none;
  }

  .poster slot:not([name]) {
    font-size: 0;
  }

  .disc {
    position: absolute;
    border-radius: 50%;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  .turnable {
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
  }

  .zoomable {
    touch-action: pan-y;
  }

  .turnable canvas {
    cursor: grab;
    border-radius: 8px;
  }

  .turnable:active,
  .turnable canvas:active {
    cursor: grabbing;
  }

  /* The page's text colour is one that shows on the page. */
  :focus-visible,
  .focused {
    outline: 2px solid currentColor;
    outline-offset: 2px;
  }

  canvas:focus-visible {
    outline-offset: -2px;
  }

  ::slotted([slot='marker']) {
    position: absolute !important;
    inset: 0 auto auto 0 !important;
    margin: 0 !important;
    width: max-content;
    visibility: hidden;
    will-change: translate;
  }

  .buttons {
    position: absolute;
    inset: auto min(4px, 2cqmin) min(4px, 2cqmin) auto;
    display: grid;
    gap: min(4px, 2cqmin);
  }

  .zoomable button {
    width: min(32px, 28cqmin);
    height: min(32px, 28cqmin);
  }

  [aria-disabled='true'] svg {
    opacity: 0.35;
  }

  button {
    display: grid;
    place-items: center;
    width: min(32px, 38cqmin);
    height: min(32px, 38cqmin);
    padding: 0;
    border: 1px solid #fff6;
    border-radius: 50%;
    background: #14161cd9;
    color: inherit;
    cursor: pointer;
  }

  button:hover {
    background: #343844;
  }

  svg {
    width: min(12px, 16cqmin);
    height: min(12px, 16cqmin);
    fill: #fff;
  }

  @media (forced-colors: active) {
    svg {
      fill: ButtonText;
    }
  }

  select {
    position: absolute;
    inset: 50%;
    width: 1px;
    height: 1px;
    opacity: 0;
    pointer-events: none;
  }

  [part='tooltip'] {
    position: absolute;
    inset: 0 auto auto 0;
    max-width: min(320px, 90cqw);
    padding: 4px 8px;
    font:
      13px / 1.3 system-ui,
      sans-serif;
    color: #fff;
    background: #14161cd9;
    border-radius: 6px;
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  [data-value]:not([data-value=''])::after {
    content: ': ' attr(data-value);
  }

  .notice {
    position: absolute;
    inset: auto 0 0;
    margin: 0;
    padding: 4px 8px;
    font:
      min(13px, 7cqmin) / 1.3 system-ui,
      sans-serif;
    text-align: center;
    color: #fff;
    background: #14161cd9;
    border-radius: 6px;
  }

  .probes {
    height: 0;
    visibility: hidden;
    forced-color-adjust: none;
  }

  .probes i {
    transition: color 1ms;
    transition-behavior: allow-discrete;
  }
`;
