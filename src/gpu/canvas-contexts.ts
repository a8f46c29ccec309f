/**
 * Each animated WebGPU canvas costs the browser about a millisecond a frame, and a copy from the atlas a tenth of that.
 * So only a few planets get a context, and fewer as a crowd needs the time: 8 of 12, 4 of 24, 1 of 100.
 */
export const contextsFor = (planets: number): number => Math.min(Math.floor(100 / planets), 8);

/** A planet takes a context from another only when it is this much larger, so that two never trade it back and forth. */
export const ADVANTAGE = 1.25;

/** Shares out the page's WebGPU contexts. They go to the largest moving planets, whose copies would cost most. */
export class CanvasContexts<Route> {
  /** Oldest first. */
  #owners: Route[] = [];
  readonly #weightOf: (route: Route) => number;

  /** `weightOf` gives the pixels that a route draws in each frame: 0 for one that is still. */
  constructor(weightOf: (route: Route) => number) {
    this.#weightOf = weightOf;
  }

  /** Whether a route should have a context in this frame. A still one takes only a spare one, and only when it is new. */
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

  /** Returns the owners that now have to give theirs up. */
  grant(route: Route, limit: number): Route[] {
    this.#owners.push(route);
    return this.#owners.filter((owner) => !this.isDue(owner, false, limit));
  }

  release(route: Route): void {
    this.#owners = this.#owners.filter((owner) => owner !== route);
  }
}
