import { css } from 'lit';

/** Text with a halo, which is legible on any map. On a light map the frame's `pale` class swaps the two colours. */
export const lettering = css`
  --halo: var(--flat-planet-halo, #0b1020b3);
  color: var(--flat-planet-ink, #fff);
  line-height: 1.2;
  text-shadow:
    1px 0 1px var(--halo),
    -1px 0 1px var(--halo),
    0 1px 1px var(--halo),
    0 -1px 1px var(--halo),
    1px 1px 1px var(--halo),
    -1px 1px 1px var(--halo),
    1px -1px 1px var(--halo),
    -1px -1px 1px var(--halo);
`;
