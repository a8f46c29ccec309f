import fc from 'fast-check';

/** Seeded, so that a failure comes again. */
export const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 3000 });
