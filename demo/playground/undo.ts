/** Changes of one thing that follow each other faster than this are one step, as a drag of a slider is. */
const MERGE_MS = 1000;

export class UndoStack<T> {
  #states: T[];
  #index = 0;
  #last: { subject: string | undefined; at: number } | undefined;

  constructor(initial: T) {
    this.#states = [initial];
  }

  get present(): T {
    return this.#states[this.#index] as T;
  }

  get canUndo(): boolean {
    return this.#index > 0;
  }

  get canRedo(): boolean {
    return this.#index < this.#states.length - 1;
  }

  /** Says whether it was merged into the step before, which had the same `subject`. */
  push(state: T, subject?: string): boolean {
    const at = performance.now();
    const merges = subject !== undefined && subject === this.#last?.subject && at - this.#last.at < MERGE_MS;
    if (!merges) this.#index++;
    this.#states = [...this.#states.slice(0, this.#index), state];
    this.#last = { subject, at };
    return merges;
  }

  /** Changes the present without making a step. */
  amend(state: T): void {
    this.#states[this.#index] = state;
  }

  /** Changes every state, and drops the steps that then change nothing. */
  rewrite(change: (state: T) => T, keyOf: (state: T) => string): void {
    const states = this.#states.map(change);
    const keys = states.map(keyOf);
    const isStep = (_: T, index: number) => keys[index] !== keys[index - 1];
    this.#index = states.slice(0, this.#index + 1).filter(isStep).length - 1;
    this.#states = states.filter(isStep);
  }

  undo(): void {
    if (this.canUndo) this.#index--;
    this.#last = undefined;
  }

  redo(): void {
    if (this.canRedo) this.#index++;
    this.#last = undefined;
  }
}
