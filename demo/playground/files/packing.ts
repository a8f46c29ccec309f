/** A file that is small enough to travel in a link or a page. */

export const SMALL_BYTES = 64_000;

export interface Small {
  readonly base64: string;
  /** As UTF-8. */
  readonly text: string;
  /** Deflated, in letters that an address can hold. */
  readonly packed: string;
}

const base64Of = (bytes: ArrayBuffer): string =>
  btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));

const through = (blob: Blob, stream: GenericTransformStream) =>
  new Response(blob.stream().pipeThrough(stream)).arrayBuffer();

export async function pack(file: Blob): Promise<Small> {
  const deflated = await through(file, new CompressionStream('deflate'));
  return {
    base64: base64Of(await file.arrayBuffer()),
    text: await file.text(),
    packed: base64Of(deflated).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''),
  };
}

/** Rejects where a link has been cut short, which the checksum shows. */
export async function unpack(packed: string): Promise<ArrayBuffer> {
  if (packed.length > 2 * SMALL_BYTES) throw new RangeError('The link holds more than a small table.');
  const letters = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  return through(
    new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]),
    new DecompressionStream('deflate'),
  );
}
