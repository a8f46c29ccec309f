import { unpackLine } from '../../../core/packed-line.ts';
import { coordinatesOf } from '../../geometry/coordinates.ts';
import { shapeOfRings, type Shape } from '../../geometry/shapes.ts';
import { regionOfShapes, type Region, type StateFacts } from '../region.ts';
import type { StateEntry, StateFile } from './files.ts';
import { keyOfKind, partsOfCode, spellingsOf, stateKeyOf } from './keys.ts';

/** One way to divide one country: looks up its states by name or by code. */
export class Level {
  readonly entries: readonly StateEntry[];
  readonly states: States;
  readonly #byKey = new Map<string, number[]>();
  readonly #shapes: (readonly Shape[] | undefined)[] = [];

  constructor(states: States, entries: readonly StateEntry[]) {
    this.states = states;
    this.entries = entries;
    entries.forEach(({ keys }, index) => {
      for (const key of keys.split('|')) this.#byKey.set(key, [...(this.#byKey.get(key) ?? []), index]);
    });
  }

  /** The indices of the states that a text can mean. Usually there is one or none. */
  find(text: string): readonly number[] {
    const [country, rest = ''] = partsOfCode(text) ?? [];
    const [whole = [], ...parts] = (country === this.states.country ? [rest] : spellingsOf(text)).map((spelling) => {
      const { core, whole, kind } = stateKeyOf(spelling.replace(/^(\d+)\.0$/, '$1'));
      const key = [kind && keyOfKind(core, kind), whole, core].find((each) => each && this.#byKey.has(each));
      return this.#byKey.get(key ?? '') ?? [];
    });
    // Each part of a name that is given twice must mean the same state, so "Bayern (ohne München)" is not Bavaria.
    const agree = parts.length > 0 && parts.every((part) => part.length === 1 && part[0] === parts[0]?.[0]);
    return whole.length === 0 && agree ? (parts[0] as number[]) : whole;
  }

  /** The city and the province around it, if both have a name with this core. */
  namesakesOf(core: string): number[] {
    return (['city', 'area'] as const).flatMap((kind) => this.#byKey.get(keyOfKind(core, kind)) ?? []);
  }

  /** The state as a region that goes by `name`. Its shapes are decoded once, and keep their triangles. */
  regionOf(index: number, name: string): Region {
    const {
      code,
      polygons,
      remote = 0,
      distance = 0,
      land,
      isOptional = false,
      ...names
    } = this.entries[index] as StateEntry;
    const { country, language, margin, grid } = this.states;
    const shapes = (this.#shapes[index] ??= this.states.shapesOf(polygons));
    const state: StateFacts = {
      code,
      country,
      land: land ?? country,
      margin,
      grid,
      mainShapes: shapes.slice(0, shapes.length - remote),
      distance,
      isOptional,
      local: names.local && name === names.name ? { language, name: names.local } : undefined,
    };
    return regionOfShapes(shapes, name, state);
  }
}

/** The states of one country. */
export class States {
  readonly country: string;
  readonly language: string;
  readonly levels: readonly Level[];
  readonly margin: readonly Shape[];
  readonly grid: number;

  constructor(country: string, { grid, language, levels, margin }: StateFile) {
    this.country = country;
    this.language = language;
    this.grid = grid;
    this.levels = levels.map((entries) => new Level(this, entries));
    this.margin = this.shapesOf(margin);
  }

  shapesOf(polygons: StateEntry['polygons']): Shape[] {
    return polygons.map((rings) => shapeOfRings(rings.map((ring) => coordinatesOf(unpackLine(ring, this.grid)))));
  }
}
