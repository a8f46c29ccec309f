/** True for the label of a spreadsheet's totals row, such as "Grand total", in several languages. */
export const isSum = (text: string): boolean =>
  /^((grand |sub-?)?total[es]?|sum(me|a)?|(ins)?gesamt(summe|ergebnis)?|totaal)\W*$/i.test(text);
