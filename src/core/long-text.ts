/**
 * A text in the pieces in which it is downloaded. Joining the pieces of a large file would stall the page, and would hold
 * it in memory twice. Its beginning can be read while the rest is still arriving.
 */
export class LongText {
  /** The length so far. */
  length = 0;
  /** Resolves once the whole text is there, and rejects if it never will be. */
  readonly whole: Promise<unknown>;
  readonly #pieces: string[] = [];
  readonly #starts: number[] = [];
  readonly #onGrown: (() => void)[] = [];

  /** `source` is the whole text, or a function that appends its pieces as they arrive. */
  constructor(source: string | ((append: (piece: string) => void) => Promise<unknown>)) {
    const append = (piece: string) => {
      this.#pieces.push(piece);
      this.#starts.push(this.length);
      this.length += piece.length;
      for (const resume of this.#onGrown.splice(0)) resume();
    };
    this.whole = typeof source === 'string' ? Promise.resolve(append(source)) : source(append);
    // A failure is for the text's readers to handle, and there may be none left.
    this.whole.catch(() => {});
  }

  /** Waits until the text has a length, or has ended. Resolves to whether it has that length. */
  async reaches(length: number): Promise<boolean> {
    while (this.length < length)
      if (await Promise.race([this.whole.then(() => true), new Promise<void>((resume) => this.#onGrown.push(resume))]))
        break;
    return this.length >= length;
  }

  slice(from: number, to = this.length): string {
    let text = '';
    for (let index = this.#pieceAt(from); (this.#starts[index] as number) < to; index++) {
      const start = this.#starts[index] as number;
      text += (this.#pieces[index] as string).slice(Math.max(from - start, 0), to - start);
    }
    return text;
  }

  has(character: string): boolean {
    return this.#pieces.some((piece) => piece.includes(character));
  }

  equals(other: LongText | undefined): boolean {
    return (
      other?.length === this.length &&
      this.#starts.every((start, index) => this.#pieces[index] === other.slice(start, this.#starts[index + 1]))
    );
  }

  #pieceAt(position: number): number {
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#starts[middle] as number) <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
