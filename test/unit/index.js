import { readdirSync } from 'node:fs';

// One process for all, since starting one takes longer than most files' tests.
for (const file of readdirSync(import.meta.dirname).filter((name) => name.endsWith('.test.js')))
  await import(`./${file}`);
