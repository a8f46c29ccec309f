// The parts of two packages that are used. Neither comes with types.

declare module 'shpjs' {
  export function parseShp(file: Uint8Array): (import('geojson').Geometry | null)[];
}

declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(event: 'openTag', listener: (name: string, attributes: () => Record<string, string>) => void): this;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (text: string) => void): this;
    write(xml: string): this;
    end(): void;
  }
  export const decode: Decode;
}
