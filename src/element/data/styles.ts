import { css } from 'lit';

export const styles = css`
  select {
    position: absolute;
    inset: 50%;
    width: 1px;
    height: 1px;
    opacity: 0;
    pointer-events: none;
  }

  [part='tooltip'] {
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
    pointer-events: none;
  }

  [data-value]:not([data-value=''])::after {
    content: ': ' attr(data-value);
  }
`;
