import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';

/** Runs the lint of imports on a tree of these files, and returns its exit code and the lines that it prints. */
async function check(test, files) {
  const root = mkdtempSync(join(tmpdir(), 'imports-'));
  test.after(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  const run = promisify(execFile)(process.execPath, ['.config/check-imports.js', root]);
  const { code = 0, stderr } = await run.catch((error) => error);
  return { code, lines: stderr.split('\n').filter(Boolean) };
}

describe('the lint of imports', () => {
  it('accepts imports that point down, with three behind a dynamic import', async (test) => {
    const files = {
      'index.ts': `import './hosts/a.ts';`,
      'hosts/a.ts': `import 'lit'; import type { B } from '../render/b.ts'; import('../render/b.ts');`,
      'render/b.ts': `import 'three/webgpu'; export * from '../core/c.ts';`,
      'assets/maps/cut.ts': `import '../../render/b.ts';`,
      'core/c.ts': '',
    };
    assert.deepEqual(await check(test, files), { code: 0, lines: [] });
  });

  it('refuses each kind of fault, through dynamic imports and type imports too', async (test) => {
    const files = {
      'index.ts': `export * from './render/eager.ts';`,
      'render/eager.ts': `import 'three/tsl';`,
      'core/up.ts': `export const load = () => import('../spec/build.ts');`,
      'spec/build.ts': `import '../../.config/build.js';`,
      'data/a.ts': `export const load = () => import('./b.ts');`,
      'data/b.ts': `import './a.ts';`,
      'geo/a.ts': `export type B = typeof import('./b.ts');`,
      'geo/b.ts': `import type { B } from './a.ts';`,
      'model/a.ts': `import type { Mesh } from 'three'; import '@lit/reactive-element';`,
      'io/a.ts': `import '../assets/maps/cut.ts';`,
      'other/a.ts': '',
    };
    assert.deepEqual(await check(test, files), {
      code: 1,
      lines: [
        'core/up.ts imports spec/build.ts, which is above it.',
        'Cycle: data/a.ts > data/b.ts > data/a.ts',
        'Cycle: geo/a.ts > geo/b.ts > geo/a.ts',
        'io/a.ts imports assets/maps/cut.ts, which is above it.',
        'model/a.ts imports three, but has to run without three and the DOM.',
        'model/a.ts imports @lit/reactive-element, but has to run without three and the DOM.',
        'other/a.ts is in a folder that has no place in the order.',
        'spec/build.ts imports ../.config/build.js, which is above it.',
        'three may load only through a dynamic import: index.ts > render/eager.ts > three/tsl',
      ],
    });
  });
});
