import { asBytes } from './archive-files.js';
import { zipSync } from './fflate.js';
import { INPUTS } from './inputs.js';

// A worker, so that the page that is measured does not have to collect its garbage.
onmessage = async ({ data: { input, n } }) => {
  const towns = input === 'towns' && (await (await fetch('towns.txt')).text()).split('\n');
  const files = Object.entries(INPUTS[input](Number(n), towns));
  const blobOf = (content) => new Blob([typeof content === 'string' ? content : zipSync(asBytes(content))]);
  postMessage(Object.fromEntries(files.map(([name, content]) => [name, blobOf(content)])));
};
