import { css } from 'lit';
import { lettering } from '../common/lettering/styles.ts';

/** The page's own rules win over these. */
export const styles = css`
  ::slotted([slot='marker'][data-label]:not([data-label='false'])) {
    ${lettering}
    font-size: 13px;
    font-weight: 600;
  }

  ::slotted([slot='marker'])::after {
    content: var(--flat-planet-name, none);
  }
`;
