import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    /* A width that depends on the container may shrink in a grid track. The intrinsic one serves a float or dialog. */
    width: min(300px, 100%);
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
    width: 100%;
    height: 100%;
  }

  canvas,
  .poster,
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
    pointer-events: none;
  }

  .disc {
    position: absolute;
    inset: 0;
    margin: auto;
    border-radius: 50%;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  canvas[tabindex] {
    cursor: grab;
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
    border-radius: 8px;
  }

  canvas[tabindex]:active {
    cursor: grabbing;
  }

  /* The page's text colour is one that shows on the page. */
  :focus-visible {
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

  button {
    position: absolute;
    inset: auto 4px 4px auto;
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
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
    width: 12px;
    height: 12px;
    fill: #fff;
  }

  @media (forced-colors: active) {
    svg {
      fill: ButtonText;
    }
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
