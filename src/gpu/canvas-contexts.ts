/**
 * How many planets may have a WebGPU canvas of their own: 8 of 12, 4 of 24, 1 of 100. Each animated WebGPU canvas costs
 * the browser about a millisecond a frame, and a copy from the shared canvas a tenth of that.
 */
export const contextsFor = (planets: number): number => Math.min(Math.floor(100 / planets), 8);

/** A planet takes a context from another only if it is this many times larger, so that two never keep swapping. */
export const ADVANTAGE = 1.25;

/** Assigns the page's WebGPU canvas contexts to the largest moving planets, whose copies would cost the most. */
export class CanvasContexts<Route> {
  /** The routes that have a context, oldest first. */
  #owners: Route[] = [];
  readonly #weightOf: (route: Route) => number;

  /** `weightOf` returns the pixels that a route draws in each frame, which is 0 for a still planet. */
  constructor(weightOf: (route: Route) => number) {
    this.#weightOf = weightOf;
  }

  /**
   * True if a route should have a context in this frame. A still route gets only a spare context, and only when it is
   * new.
   */
  isDue(route: Route, isNew: boolean, limit: number): boolean {
    const owners = this.#owners;
    const own = owners.indexOf(route);
    const weight = this.#weightOf(route);
    if (own < 0 && !isNew && weight === 0) return false;
    let ahead = 0;
    for (let index = 0; index < owners.length; index++) {
      const other = this.#weightOf(owners[index] as Route);
      if (own < 0 ? other * ADVANTAGE >= weight : other > weight || (other === weight && index < own)) ahead++;
    }
    return ahead < limit;
  }

  /** Gives a route a context, and returns the routes that now have to give theirs up. */
  grant(route: Route, limit: number): Route[] {
    this.#owners.push(route);
    return this.#owners.filter((owner) => !this.isDue(owner, false, limit));
  }

  release(route: Route): void {
    this.#owners = this.#owners.filter((owner) => owner !== route);
  }
}
