import { css } from 'lit';
import type { Legend } from './legend.ts';

/** Makes the planet's box a grid, with the picture in the middle and the legends at its sides. */
export const boxStyles = css`
  .box {
    display: grid;
    position: relative;
    width: 100%;
    height: 100%;
    grid-auto-rows: 0;
  }

  .frame {
    min-width: 0;
    min-height: 0;
  }

  /* Only layers are shown in the default slot, but an editor may have wrapped them in other elements. */
  .box > slot {
    display: contents;
    visibility: hidden;
  }

  .box > ::slotted(:is(p, div, span)) {
    display: contents;
  }
`;

/** The largest share of the box, in percent, that legends may take from the picture. */
const MOST = { rows: 56, columns: 44 };

export function layOut(frame: HTMLElement, legends: readonly Legend[]): void {
  const [top, bottom, left, right] = (['top', 'bottom', 'left', 'right'] as const).map((side) =>
    legends.filter((legend) => legend.side === side),
  ) as [Legend[], Legend[], Legend[], Legend[]];
  const middle = Math.max(left.length, right.length, 1);
  const [first, end] = [top.length + 1, top.length + 1 + middle];
  const band = `fit-content(${MOST.rows / (top.length + bottom.length || 1)}%) `;
  const side = `fit-content(${MOST.columns / (left.length > 0 && right.length > 0 ? 1.5 : 1)}%)`;
  const { style } = frame.closest<HTMLElement>('.box') as HTMLElement;
  style.gridTemplate = `${band.repeat(top.length)}${'minmax(0, 1fr) '.repeat(middle)}${band.repeat(bottom.length)} / ${side} minmax(0, 1fr) ${side}`;
  frame.style.gridArea = `${first} / 2 / ${end} / 3`;
  top.forEach((legend, index) => legend.place(`${index + 1} / 1 / span 1 / -1`));
  bottom.forEach((legend, index) => legend.place(`${end + index} / 1 / span 1 / -1`));
  for (const [column, all] of [
    [1, left],
    [3, right],
  ] as const)
    all.forEach((legend, index) =>
      legend.place(`${first + index} / ${column} / ${index === all.length - 1 ? end : 'span 1'}`),
    );
}
