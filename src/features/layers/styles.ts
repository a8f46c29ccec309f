import { css } from 'lit';

/** The legend has the page's font and colour. */
export const legendStyles = css`
  :host {
    visibility: visible;
    min-width: 0;
    min-height: 0;
    overflow: auto;
    scrollbar-width: thin;
    font-size: clamp(11px, 0.8125em, 16px);
    line-height: 1.25;
    text-align: start;
  }

  [part='legend'] {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: start;
    align-self: center;
    gap: 0.4em 1.6em;
    padding: 0.3em 0.6em;
    min-width: 0;
    font-variant-numeric: tabular-nums;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }

  .key {
    min-width: 0;
  }

  .key:has(.scale) {
    flex: 1 1 14em;
    max-width: 27em;
  }

  [part='legend-title'] {
    font-weight: 600;
    margin-bottom: 0.3em;
    overflow-wrap: anywhere;
  }

  [part='legend-title'] > span:not(.item) {
    font-weight: normal;
    white-space: nowrap;
  }

  [part='legend'] > [part='legend-title'] {
    margin: 0;
  }

  [part='legend-note'] {
    font-size: max(11px, 0.92em);
    font-style: italic;
    overflow-wrap: anywhere;
  }

  :is(.top, .bottom) > [part='legend-note'] {
    flex: 1 1 100%;
    text-align: center;
  }

  :is(.left, .right) > [part='legend-note'] {
    max-width: 12em;
  }

  .items {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.2em 1em;
  }

  .item {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    overflow-wrap: anywhere;
  }

  i,
  .ramp {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    forced-color-adjust: none;
    /* The outline keeps a pale swatch visible on a white page, and a dark one on a black page. */
    box-shadow: 0 0 0 0.5px #8888;
  }

  .dot,
  .line {
    border-radius: 1em;
  }

  .line {
    width: 1.5em;
    height: 3px;
  }

  .scale {
    --towards: to right;
    flex: 1 1 max(13em, var(--length, 0px));
    direction: ltr;
  }

  .scale > div {
    padding: var(--overhang);
  }

  .ramp {
    width: auto;
    margin-top: 0.175em;
  }

  .ticks {
    position: relative;
    height: 1.6em;
  }

  .ticks > span {
    position: absolute;
    left: calc(100% * var(--place));
    translate: -50%;
    white-space: pre;
  }

  .ticks > span::before {
    content: '';
    display: block;
    width: 0;
    height: 0.3em;
    margin: auto;
    border-left: 1px solid;
  }

  .ticks > span > span {
    position: absolute;
  }

  :is(.top, .bottom) .staggered .ticks {
    height: 2.8em;
  }

  :is(.top, .bottom) .staggered .ticks > :nth-child(even)::before {
    height: 1.5em;
  }

  .ends {
    display: flex;
    justify-content: space-between;
    margin-top: 0.2em;
  }

  .circles {
    display: flex;
    direction: ltr;
  }

  .circles svg {
    flex: none;
    fill: none;
    stroke: currentColor;
  }

  .circles path {
    stroke-width: 0.6;
    opacity: 0.6;
  }

  .circles div {
    display: grid;
    align-items: start;
  }

  .circles span {
    grid-area: 1 / 1;
    line-height: 13px;
    white-space: pre;
  }

  .time {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 0 0.6em;
  }

  .time b {
    flex: none;
    font-size: 1.1em;
    font-weight: 600;
  }

  input {
    flex: 1 1 7em;
    width: 4em;
    max-width: clamp(24em, var(--steps) * 2px, 48em);
    height: 28px;
    margin: 0;
    font: inherit;
    color: inherit;
    background: linear-gradient(#8888, #8888) center / 100% 3px no-repeat;
    appearance: none;
    cursor: pointer;
    touch-action: pan-y;
  }

  input::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    border: 8px solid;
    border-radius: 50%;
    color: inherit;
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 0;
    height: 0;
    border: 8px solid;
    border-radius: 50%;
    color: inherit;
  }

  button {
    flex: none;
    width: 28px;
    height: 28px;
    padding: 8px;
    border: 1px solid #8888;
    border-radius: 50%;
    color: inherit;
    background: none;
    cursor: pointer;
  }

  button svg {
    display: block;
    fill: currentColor;
  }

  :focus-visible {
    outline: 2px solid;
    outline-offset: 1px;
  }

  /* Beside the picture there is height to spare, and little width. */
  :is(.left, .right)[part='legend'] {
    flex-flow: column;
    align-items: stretch;
    gap: 1em;
  }

  :is(.left, .right) :is(.key, .time, .scale) {
    flex: none;
    flex-wrap: wrap;
    justify-content: start;
  }

  :is(.left, .right) .items {
    flex-flow: column;
  }

  :is(.left, .right) input {
    flex-basis: 4em;
  }

  :is(.left, .right) .scale > div {
    --towards: to top;
    display: flex;
    height: 11em;
    padding: 0.6em 0;
  }

  :is(.left, .right) .ramp {
    width: 0.9em;
    height: auto;
    margin: 0;
  }

  :is(.left, .right) .ticks {
    display: grid;
    height: auto;
  }

  :is(.left, .right) .ticks > span {
    position: relative;
    grid-area: 1 / 1;
    align-self: start;
    inset: calc(100% - 100% * var(--place)) auto auto 0;
    translate: 0 -50%;
  }

  :is(.left, .right) .ticks > span::before {
    display: inline-block;
    width: 0.3em;
    height: 0;
    margin: 0 0.3em 0.3em 0;
    border: solid;
    border-width: 1px 0 0;
  }

  :is(.left, .right) .ticks > span > span {
    position: static;
  }

  :is(.left, .right) .ends {
    flex-flow: column-reverse;
    margin: 0 0.4em;
  }
`;
