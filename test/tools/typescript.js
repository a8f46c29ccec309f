import { register } from 'node:module';

// `node --import ./test/tools/typescript.js` lets Node 20 import the sources.
register('./typescript-hooks.js', import.meta.url);
