// The part of @exodus/bytes that is used. tsconfig.json points here, because the package's own types bring in Node's globals.

export function getBOMEncoding(bytes: Uint8Array): string | null;
export function normalizeEncoding(label: string): string | null;
