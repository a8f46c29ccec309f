import { INPUTS } from './inputs.js';

// A worker, so that the page that is measured does not have to collect its garbage.
onmessage = async ({ data: { input, n } }) => {
  const towns = input === 'towns' && (await (await fetch('towns.txt')).text()).split('\n');
  const texts = Object.entries(INPUTS[input](Number(n), towns));
  postMessage(Object.fromEntries(texts.map(([name, text]) => [name, new Blob([text])])));
};
