import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const { code } = await transformWithOxc(readFileSync(new URL(url), 'utf8'), url, { sourcemap: false });
  return { format: 'module', source: code, shortCircuit: true };
}
