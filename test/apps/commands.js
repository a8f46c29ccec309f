import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const tool = (name) => resolve('node_modules/.bin', name);
// npm's own variables would make an inner npm act on this project.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_local_prefix|config_ignore_scripts|package|lifecycle)|NODE_TEST)/.test(name),
  ),
);

export function run(cwd, command, ...values) {
  const { status, stdout, stderr } = spawnSync(command, values, { cwd, env, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${values.join(' ')}\n${stdout}\n${stderr}`);
  return { stdout, stderr };
}

/** npm 11 remarks on any `prepare` script from outside a registry, and a git URL cannot be built without one. */
const PREPARE_NOTICE =
  /^npm warn install-scripts( 1 package has .*| +flat-planet@\S+ \(prepare: npm run build\)| Run .*|)$/;

/** Makes `app` a project with these dependencies, and gives npm's warnings about adding `source` to them. */
export function install(app, dependencies, source) {
  writeFileSync(join(app, 'package.json'), JSON.stringify({ private: true, type: 'module', dependencies }));
  const { stderr } = run(app, 'npm', 'install', '--prefer-offline', '--no-audit', '--loglevel=warn', source);
  return stderr.split('\n').filter((line) => line.startsWith('npm warn') && !PREPARE_NOTICE.test(line));
}
