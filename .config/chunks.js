import { resolve } from 'node:path';

/**
 * Left alone, the bundler makes a chunk of whatever two others share, and each such import costs a slow link a round
 * trip. So each of these chunks takes all that it imports and that no earlier one has.
 */
const ROOTS = {
  'head-start': 'src/render/head-start.ts',
  download: 'src/surface/download.ts',
  'planet-renderer': 'src/render/planet-renderer.ts',
};

function importsOf(root, modules) {
  const ids = new Set([resolve(root)]);
  for (const id of ids) for (const imported of modules.getModuleInfo(id)?.importedIds ?? []) ids.add(imported);
  return ids;
}

export function chunkGroups() {
  let owners;
  function name(id, modules) {
    owners ??= [[null, 'src/index.ts'], ...Object.entries(ROOTS)].map(([chunk, root]) => [chunk, importsOf(root, modules)]);
    // three's index imports its WebGL2 back end too.
    return id.includes('/webgl-fallback/') ? null : owners.find(([, ids]) => ids.has(id))?.[0];
  }
  return { includeDependenciesRecursively: false, groups: [{ name }] };
}
