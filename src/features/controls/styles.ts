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

  .zoomable .buttons button {
    width: min(32px, 28cqmin);
    height: min(32px, 28cqmin);
  }

  [aria-disabled='true'] svg {
    opacity: 0.35;
  }
`;
