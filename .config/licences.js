import { readdirSync, readFileSync } from 'node:fs';

// Minifiers strip the notices that the licences of bundled code ask us to keep. These plugins put them back.

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

/** One has its licence only at the top of its code, and the other only in its repository. */
const NO_LICENCE_FILE = {
  'astronomy-engine': (folder) => /@preserve(.*?)\*\//s.exec(readFileSync(`${folder}/esm/astronomy.js`, 'utf8'))[1],
  pmtiles: () => readFileSync('.config/pmtiles-licence.txt', 'utf8'),
};

function packageAt(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each));
  const read = file ? () => readFileSync(`${folder}/${file}`, 'utf8') : NO_LICENCE_FILE[name];
  if (!read) throw new Error(`${name} has no licence file.`);
  const text = read(folder).replaceAll('\r', '').trim();
  return { name, version, license, text };
}

function packagesIn({ modules }) {
  const bundled = Object.keys(modules).filter((id) => modules[id].renderedLength > 0);
  const folders = bundled.flatMap((id) => /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  return [...new Set(folders)].sort().map(packageAt);
}

const noticesOf = (packages) =>
  packages.map(({ name, version, license, text }) => `${name} ${version} (${license})\n\n${text}\n`).join('\n----\n\n');

/** For the top of a file: the whole notices if it may be used alone, and else whose code it has and where they are. */
export function bannerFor(chunk, isAlone) {
  const own = packageAt('.');
  const packages = packagesIn(chunk);
  if (isAlone) return `/*!\n${noticesOf([own, ...packages]).replaceAll('*/', '* /')}*/`;
  const names = [own, ...packages].map(({ name, license }) => `${name} (${name === own.name ? 'MIT' : license})`);
  return `/*! ${names.join(', ')}${packages.length ? `. See ${NOTICES_FILE}` : ''} */`;
}

/** Writes the notices of all the code in a build beside it. Builds that share a folder share one of these. */
export function thirdPartyNotices() {
  const packages = new Map();
  return {
    name: 'third-party-notices',
    generateBundle(_, files) {
      const chunks = Object.values(files).filter(({ type }) => type === 'chunk');
      for (const each of chunks.flatMap(packagesIn)) packages.set(each.name, each);
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source: noticesOf([...packages.values()]) });
    },
  };
}
