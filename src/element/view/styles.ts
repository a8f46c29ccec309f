import { css } from 'lit';

export const styles = css`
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

  button svg {
    width: min(12px, 16cqmin);
    height: min(12px, 16cqmin);
    fill: #fff;
  }

  @media (forced-colors: active) {
    button svg {
      fill: ButtonText;
    }
  }
`;
