import { css } from 'lit';
import { lettering } from '../common/lettering/styles.ts';

export const styles = css`
  .labels {
    position: absolute;
    inset: 0;
    overflow: clip;
    pointer-events: none;
    -webkit-user-select: none;
    user-select: none;
    forced-color-adjust: none;
  }

  .labels > span {
    ${lettering}
    position: absolute;
    inset: 0 auto auto 0;
    width: max-content;
    max-width: 11em;
    font-size: 12px;
    font-weight: 500;
    text-align: center;
    visibility: hidden;
  }

  .labels > .shown {
    visibility: inherit;
    will-change: translate, opacity;
  }

  .labels > .fades {
    animation: label 0.25s;
  }

  @keyframes label {
    from {
      opacity: 0;
    }
  }

  .labels > [part~='country'] {
    max-width: 9.5em;
    font-size: 10.5px;
    font-weight: 600;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .labels > :is([part~='capital'], [part~='data']) {
    font-weight: 600;
  }

  .labels > [part~='area'] {
    font-style: italic;
    letter-spacing: 0.04em;
  }

  .labels > :is([part~='water'], [part~='land'], [part~='continent']) {
    min-width: min-content;
    word-break: keep-all;
    max-width: 6.5em;
    font-size: 11px;
    font-weight: 400;
  }

  /* The sea may be dark where the land is light, so its labels have colours of their own. */
  .labels > [part~='water'] {
    --halo: var(--flat-planet-sea-halo, #0b1f4d99);
    color: var(--flat-planet-sea-ink, #cfe3ff);
  }

  .labels > :is([part~='ocean'], [part~='continent']) {
    width: min-content;
    font-size: 10.5px;
    letter-spacing: 0.14em;
  }

  .labels > [part~='continent'] {
    font-weight: 400;
    text-transform: uppercase;
  }

  .labels i {
    position: absolute;
    left: calc(var(--x) - 2.5px);
    top: calc(var(--y) - 2.5px);
    width: 5px;
    height: 5px;
    border-radius: 50%;
    background: currentColor;
    box-shadow: 0 0 0 1px var(--halo);
  }
`;
