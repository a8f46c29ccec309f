/** Calls `create` once for each object, and keeps the result for as long as that object lives. */
export function memoize<Key extends object, T>(create: (key: Key) => T): (key: Key) => T {
  const made = new WeakMap<Key, T>();
  return (key) => {
    if (!made.has(key)) made.set(key, create(key));
    return made.get(key) as T;
  };
}

/** Caches the last result of `create`, and calls it again only when an argument differs from the previous call's. */
export function memoizeLast<Inputs extends unknown[], T>(create: (...inputs: Inputs) => T): (...inputs: Inputs) => T {
  let last: { inputs: Inputs; value: T } | undefined;
  return (...inputs) => {
    if (last?.inputs.length !== inputs.length || inputs.some((input, index) => input !== last?.inputs[index]))
      last = { inputs, value: create(...inputs) };
    return last.value;
  };
}
