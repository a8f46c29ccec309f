import { css } from 'lit';
import { buttonStyles } from './button-styles.ts';

export const styles = css`
  :host {
    display: block;
    /*
     * A width that contains a percentage lets the frame decide how much room to ask of a grid track, a float or a
     * dialog.
     */
    width: calc(300px + 0%);
    max-width: 100%;
    min-width: 0;
    min-height: 0;
    aspect-ratio: 1;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  .box > slot {
    display: none;
  }

  .frame {
    position: relative;
    /* A marker may hang out of the box, and must not widen the page. */
    contain: layout;
    container-type: size;
    /* Like an image, the frame asks for its size, but can shrink to nothing. */
    display: grid;
    grid-template-columns: minmax(0, 300px);
    grid-template-rows: minmax(0, 1fr);
    grid-auto-columns: minmax(0, 1fr);
    width: 100%;
    height: 100%;
  }

  canvas,
  .likeness,
  .likeness > svg,
  ::slotted([slot='likeness']),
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

  /*
   * The two columns together are as wide as the frame. Each positioned box is a layer for the browser to lay out and
   * paint, which adds up on a page of hundreds of planets. So the parts that every planet shows are not positioned.
   */
  canvas,
  .buttons[role]:not(:has(button)) {
    position: static;
    grid-area: 1 / 1 / 2 / 3;
  }

  /* Browsers paint a broken-image icon on a canvas whose GPU is lost. */
  canvas.empty {
    opacity: 0;
  }

  .likeness,
  .poster {
    forced-color-adjust: none;
    overflow: clip;
    pointer-events: none;
  }

  /* An empty box would still cost the browser time in every frame that it paints. */
  .likeness:empty {
    display: none;
  }

  .box {
    display: contents;
  }

  [part='legend-note'] {
    position: absolute;
    inset: 0 0 auto;
    width: fit-content;
    margin: auto;
    padding: 4px 8px;
    border-radius: 6px;
    font:
      clamp(10px, 6cqw, 13px) / 1.3 system-ui,
      sans-serif;
    text-align: center;
    white-space: pre-line;
    color: #fff;
    background: #14161cd9;
    pointer-events: none;
  }

  /* The note would cover a globe this small. Screen readers still announce it. */
  @container (width < 100px) {
    [part='legend-note'] {
      max-height: 100%;
      overflow: clip;
      opacity: 0;
    }
  }

  .poster slot:not([name]) {
    font-size: 0;
  }

  /* The focus ring uses the page's text colour, which is sure to be visible on the page. */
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

  /*
   * A moon has no width, so it starts no renderer of its own. It stays in the layout, so that its colours follow the
   * theme.
   */
  ::slotted([slot='moon']) {
    position: absolute !important;
    max-width: 0 !important;
    visibility: hidden !important;
  }

  ${buttonStyles}
`;
