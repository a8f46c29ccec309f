import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

// Installs the dependencies if they are missing or older than the lockfile. It imports none of them.

const stamp = 'node_modules/.package-lock.json';
if (!existsSync(stamp) || statSync(stamp).mtimeMs < statSync('package-lock.json').mtimeMs - 2000) {
  execSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit' });
}
