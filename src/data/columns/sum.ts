/** A spreadsheet's own sum. */
export const isSum = (text: string): boolean =>
  /^((grand |sub-?)?total[es]?|sum(me|a)?|(ins)?gesamt(summe|ergebnis)?|totaal)\W*$/i.test(text);
