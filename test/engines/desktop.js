import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export async function stop(child) {
  if (child.kill()) await once(child, 'exit');
}

/** A screen in memory and a home folder to throw away. `env` is what a browser needs to use them. */
export async function startDesktop() {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const display = await new Promise((resolve, reject) => {
    xvfb.stdout.once('data', resolve);
    xvfb.once('error', reject).once('exit', (code) => reject(new Error(`Xvfb ended with ${code}`)));
  });
  const home = mkdtempSync(join(tmpdir(), 'flat-planet-'));
  return {
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(display).trim()}`, LIBGL_ALWAYS_SOFTWARE: '1' },
    async close() {
      await stop(xvfb);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
