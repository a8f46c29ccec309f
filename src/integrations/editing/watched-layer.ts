import { messageOf, type Problem } from '../../core/problems.ts';
import type { MarkReading } from '../../data/channels.ts';
import type { Dataset } from '../../data/dataset.ts';
import type { LayerReport } from '../../data/report.ts';
import type { Table } from '../../data/table.ts';
import type { FlatPlanetLayer } from '../../hosts/element/flat-planet-layer.ts';
import { setAttributes, type Attributes } from './attribute-writer.ts';
import { surveyOf, type Survey } from './survey.ts';

/** The state of a layer's file, as an editor sees it. */
export interface LayerState {
  /** False until the layer has drawn its file with its current attributes, or has failed. */
  readonly isSettled: boolean;
  /** The file's columns. Available once the file is parsed, even if its rows cannot be drawn. */
  readonly survey?: Survey | undefined;
  readonly report?: LayerReport | undefined;
  /** The mark that the author had chosen when `report` was made. */
  readonly mark?: MarkReading | undefined;
  /** The rows as they are drawn. Available only while `isSettled` is true. */
  readonly dataset?: Dataset | undefined;
  readonly failure?: Problem | undefined;
  /** Problems found while parsing the file. The report includes them too. */
  readonly fileProblems?: readonly Problem[] | undefined;
}

/** The underlying cause of an error, whose message lacks the tag name and file URL at its start. */
export function causeOf({ code, message, values, fix, cause = message }: Problem & { cause?: unknown }): Problem {
  // The element may be in another frame, so `instanceof` would not recognise its errors.
  const own = cause as Partial<Problem>;
  return { code, values, fix, attribute: own.attribute, message: own.message ?? messageOf(cause) };
}

/**
 * Tracks one layer element in an editor's preview. The editor's dropdowns come from the table that the element has
 * parsed.
 */
export class WatchedLayer {
  readonly element: FlatPlanetLayer;
  attributes: Attributes = new Map();
  state: LayerState = { isSettled: false };
  /** True if the user has moved the time slider since `at` was last set. */
  isTouched = false;
  readonly #onChange: () => void;
  #table: Table | undefined;
  #survey: Survey | undefined;
  #error: Problem | undefined;
  #failure: Problem | undefined;

  constructor(element: FlatPlanetLayer, onChange: () => void) {
    this.element = element;
    this.#onChange = onChange;
  }

  write(attributes: Attributes): void {
    const names = setAttributes(this.element, attributes);
    this.attributes = attributes;
    if (names.includes('at')) this.isTouched = false;
    if (names.length > 0) this.state = { ...this.state, isSettled: false, dataset: undefined };
  }

  /** Updates `state` from the element. Call it after each update of the planet. */
  check(): void {
    const { model, planet, report } = this.element;
    const loader = model.outcome?.loader;
    if (!loader || planet?.isUpdatePending) return;
    const { opened, isPending, drawing, resources } = loader;
    if (opened?.table !== this.#table) void this.#surveyAnew(opened?.table);
    const error = resources.find(({ failure }) => failure)?.failure;
    if (error !== this.#error) [this.#error, this.#failure] = [error, error && causeOf(error)];
    const isSettled = !isPending && (!opened || this.#survey !== undefined);
    const state: LayerState = {
      isSettled,
      survey: this.#survey,
      report: error ? undefined : (report ?? undefined),
      mark: drawing?.dataset.options.mark,
      dataset: isSettled && !error ? drawing?.dataset : undefined,
      failure: this.#failure,
      fileProblems: opened?.notes,
    };
    if (Object.entries(state).every(([name, value]) => this.state[name as keyof LayerState] === value)) return;
    this.state = state;
    this.#onChange();
  }

  async #surveyAnew(table: Table | undefined): Promise<void> {
    [this.#table, this.#survey] = [table, undefined];
    if (!table) return;
    const survey = await surveyOf(table);
    if (table !== this.#table) return;
    this.#survey = survey;
    this.check();
  }
}
