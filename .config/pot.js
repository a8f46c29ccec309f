import { readdirSync, readFileSync } from 'node:fs';
import { po } from 'gettext-parser';

// Gathers the texts of the WordPress plugin for its translators.

const CALL = /\b__\(\s*'((?:[^'\\]|\\.)*)'/g;

const textsIn = (path) =>
  [...readFileSync(path, 'utf8').matchAll(CALL)].map(([, text]) => text.replace(/\\(.)/g, '$1'));

/** `modules` are the sources of the editor's script. WordPress finds a script's translations by the name it is shipped under. */
export function potOf(folder, modules) {
  const translations = {};
  function add(reference, msgid, msgctxt = '') {
    const entry = ((translations[msgctxt] ??= {})[msgid] ??= {
      msgid,
      ...(msgctxt && { msgctxt }),
      msgstr: [''],
      comments: {},
    });
    const references = new Set([...(entry.comments.reference?.split('\n') ?? []), reference]);
    entry.comments = { reference: [...references].join('\n'), ...(/%(\d\$)?s/.test(msgid) && { flag: 'php-format' }) };
  }

  const header = readFileSync(`${folder}/flat-planet.php`, 'utf8');
  for (const [, text] of header.matchAll(/\* (?:Plugin Name|Description): (.+)/g)) add('flat-planet.php', text);
  const { title, description, keywords } = JSON.parse(readFileSync(`${folder}/block.json`, 'utf8'));
  add('block.json', title, 'block title');
  add('block.json', description, 'block description');
  for (const keyword of keywords) add('block.json', keyword, 'block keyword');
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.php')))
    for (const text of textsIn(`${folder}/${name}`)) add(name, text);
  for (const path of modules.filter((id) => /src.integrations.+\.tsx?$/.test(id)).sort())
    for (const text of textsIn(path)) add('editor.min.js:1', text);

  const headers = {
    'Project-Id-Version': 'Flat Planet',
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
    'X-Domain': 'flat-planet',
  };
  return po.compile({ charset: 'utf-8', headers, translations });
}
