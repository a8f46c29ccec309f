import { css } from 'lit';

/**
 * The round buttons in the planet's corner. Any planet may get a pause button, so these styles come with the element.
 */
export const buttonStyles = css`
  .buttons {
    position: absolute;
    inset: auto min(4px, 2cqmin) min(4px, 2cqmin) auto;
    display: grid;
    gap: min(4px, 2cqmin);
  }

  .buttons:not([role], :has(button)) {
    display: none;
  }

  /* While the corner stands in for the pause button, it needs a size for a screen reader's cursor to land on. */
  .buttons[role] {
    min-width: 32px;
    min-height: 32px;
    pointer-events: none;
  }

  .buttons[role]:not(:has(button)) {
    place-self: end right;
    margin: min(4px, 2cqmin);
  }

  .buttons button {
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

  .buttons button:hover {
    background: #343844;
  }

  .buttons svg {
    width: min(12px, 16cqmin);
    height: min(12px, 16cqmin);
    fill: #fff;
  }

  .frame:not(:hover, :has(:focus-visible)) .on-demand {
    opacity: 0;
  }

  /* On a touch screen :hover stays on whatever was last tapped, so it is ignored there. */
  @media (hover: none) and (pointer: coarse) {
    .frame:not(:has(:focus-visible)) .on-demand {
      opacity: 0;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    [part='pause-button'] {
      transition: opacity 0.15s;
    }
  }

  @media (forced-colors: active) {
    .buttons svg {
      fill: ButtonText;
    }
  }
`;
