import { css } from 'lit';
import { lettering } from '../common/lettering/styles.ts';

/** Default styles of labelled markers. The page's own rules override them. */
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
