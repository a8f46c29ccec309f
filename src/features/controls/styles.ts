import { css } from 'lit';

export const styles = css`
  .turnable {
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
  }

  .two-fingered {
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

  /* A small world map has little room in its corner. 24 px is the least that WCAG 2.5.8 allows. */
  @container (height < 200px) and (aspect-ratio > 1.5) {
    .turnable .buttons button {
      width: 24px;
      height: 24px;
    }
  }

  @media print {
    .turnable .buttons {
      display: none;
    }
  }

  [aria-disabled='true'] svg {
    opacity: 0.35;
  }
`;
