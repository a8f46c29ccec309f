const MINUS = 45;
const POINT = 46;
const ZERO = 48;
/**
 * Powers of ten. These and integers of up to 15 digits are exact doubles, so dividing them rounds just as `Number()`
 * does.
 */
const POWERS = Array.from({ length: 16 }, (_, exponent) => Number(`1e${exponent}`));

/**
 * A fast path for cells that have only digits, a minus sign and a point. Returns `NaN` for anything else. `Number()`
 * gives the same values, but accounts for a sixth of the time to read a million rows.
 */
export function plainDecimal(cell: string): number {
  const start = cell.charCodeAt(0) === MINUS ? 1 : 0;
  let whole = 0;
  let point = -1;
  for (let at = start; at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) whole = 10 * whole + (code - ZERO);
    else if (code === POINT && point < 0) point = at;
    else return NaN;
  }
  const digits = cell.length - start - (point < 0 ? 0 : 1);
  if (digits === 0) return NaN;
  if (digits >= POWERS.length) return Number(cell);
  const value = point < 0 ? whole : whole / (POWERS[cell.length - point - 1] as number);
  return start ? 0 - value : value;
}
