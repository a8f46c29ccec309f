import { hasStates, stateFileOf, type IndexFile, type StateFile } from './files.ts';
import { States } from './states.ts';

/** Fetches the files that `files.ts` describes. */
export interface StateSource {
  /** Resolves to `undefined` for a country that has no states in the outlines. */
  states(country: string): Promise<States | undefined>;
  index(file: string): Promise<IndexFile>;
}

/** `open` fetches a file, passes it to `read`, and shares the result between layers. */
export const stateSourceOf = (open: <Json, T>(file: string, read: (json: Json) => T) => Promise<T>): StateSource => ({
  states: async (country) =>
    hasStates(country) ? open(stateFileOf(country), (file: StateFile) => new States(country, file)) : undefined,
  index: (name) => open(name, (file: IndexFile) => file),
});
