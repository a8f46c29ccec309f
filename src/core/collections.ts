/** How many times each value occurs, in order of first occurrence. */
export function countEach<T>(values: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Each distinct value with its count, most common first. Of equally common values, the earlier comes first. */
export const byFrequency = <T>(values: Iterable<T>): [value: T, count: number][] =>
  [...countEach(values)].sort((a, b) => b[1] - a[1]);

/** Divides items into groups, in order, whose sizes each add up to about `size`. */
export function inGroups<T>(items: readonly T[], sizeOf: (item: T) => number, size: number): T[][] {
  const groups: T[][] = [];
  let filled = size;
  for (const item of items) {
    if (filled >= size) {
      groups.push([]);
      filled = 0;
    }
    groups.at(-1)?.push(item);
    filled += sizeOf(item);
  }
  return groups;
}
