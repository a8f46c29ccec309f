/** Compares plain data (primitives, arrays and plain objects) by value. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => key in b && isEqual(value, b[key as keyof object]))
  );
}

/** Makes a function that returns its previous argument while the new one is equal to it, so `===` detects a change. */
export function keepEqual<T>(): (value: T) => T {
  let kept: T;
  return (value) => (isEqual(value, kept) ? kept : (kept = value));
}
