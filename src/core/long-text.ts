/**
 * A text in the pieces in which it was downloaded. Joining the pieces of a large file would stall the page, and would
 * hold it in memory twice.
 */
export class LongText {
  readonly length: number;
  readonly #pieces: readonly string[];
  readonly #starts: readonly number[];

  constructor(pieces: readonly string[]) {
    let length = 0;
    this.#pieces = pieces;
    this.#starts = pieces.map((piece) => (length += piece.length) - piece.length);
    this.length = length;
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
