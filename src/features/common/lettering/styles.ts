import { css } from 'lit';

/** Letters in a halo, which can be read on any map. The frame's class swaps the two where the map is light. */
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
