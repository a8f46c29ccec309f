import { css } from 'lit';

export const styles = css`
  /* With no GPU the land is drawn from the countries' outlines, which are finer than the SVG fallback's own coasts. */
  .outlined .land {
    display: none;
  }

  [role='listbox'] {
    position: absolute;
    inset: 50%;
    width: 1px;
    height: 1px;
    contain: strict;
    overflow: clip;
    white-space: nowrap;
    opacity: 0;
    pointer-events: none;
  }

  /* A white ring between two dark lines is visible on any map. */
  [part='focus-ring'] {
    position: absolute;
    inset: -11px auto auto -11px;
    box-sizing: border-box;
    width: 22px;
    height: 22px;
    border: 2px solid #fff;
    border-radius: 50%;
    box-shadow:
      0 0 0 1.5px #14161c,
      inset 0 0 0 1.5px #14161c;
    forced-color-adjust: none;
    pointer-events: none;
  }

  .frame.on-link canvas {
    cursor: pointer;
  }

  [part='tooltip'],
  [part='loading']:not(:empty) {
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
    white-space: pre-line;
    pointer-events: none;
  }

  [part='loading'] {
    position: absolute;
  }

  /* The status appears after a delay, so that a file which loads quickly shows none. */
  [part='loading']:not(:empty) {
    left: 50%;
    width: max-content;
    translate: -50%;
    animation: wait 0.4s;
  }

  /* The status would cover a globe this small. Screen readers still announce it. */
  @container (max-height: 120px) {
    [part='loading'] {
      opacity: 0;
    }
  }

  .pale {
    --flat-planet-ink: #1b2130;
    --flat-planet-halo: #fff;
  }

  .pale-sea {
    --flat-planet-sea-ink: #2b5a94;
    --flat-planet-sea-halo: #fff9;
  }

  @keyframes wait {
    from,
    to {
      opacity: 0;
    }
  }
`;
