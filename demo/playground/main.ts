import type { FlatPlanet } from 'flat-planet';
import 'flat-planet';
import { render } from 'lit';
import { messageOf } from '../../src/core/problems.ts';
import { find } from '../site/dom.ts';
import { fromAddress } from './address.ts';
import type { App } from './app.ts';
import { LAYER_FILE_ATTRIBUTES } from './design.ts';
import { Editor } from './editor.ts';
import { Job } from './export/job.ts';
import { forgetOld } from './files/store.ts';
import { keepingFocus } from './focus.ts';
import { Form } from './form.ts';
import { acceptDrops, acceptPastes, bindUndoKeys, followPlanet } from './gestures.ts';
import { OwnFiles } from './files/own-files.ts';
import { Tables } from './layers/tables.ts';
import { addTable } from './panels/data.ts';
import './playground.css';
import { loadPreferences, savePreferences, type Preferences } from './preferences.ts';
import { Preview } from './preview.ts';
import { panelView, tabsView, takeView, toolsView } from './views.ts';

const planet = find<FlatPlanet>('flat-planet');
const panel = find('#panel');
const preferences = loadPreferences();
const editor = new Editor(new Preview(planet), fromAddress(location));
const files = new OwnFiles(editor, reveal, (file) => void addTable(app, file));
const tables = new Tables(editor, say, draw);
const app: App = {
  editor,
  files,
  tables,
  form: new Form(editor, files, draw),
  job: new Job(say, () => render(takeView(app), find('#take'))),
  preferences,
  prefer,
  say,
};

function draw(): void {
  render(toolsView(app), find('#tools'));
  render(tabsView(app), find('#tabs'));
  keepingFocus(panel, () => render(panelView(app), panel));
  render(takeView(app), find('#take'));
  panel.setAttribute('aria-labelledby', `tab-${preferences.tab}`);
  find('main').classList.toggle('with-table', editor.design.layers.length > 0);
  find('#stage').classList.toggle('light', preferences.isWhite);
}

function say(message: string): void {
  find('#message').textContent = message;
  draw();
}

/** What was said was about what the visitor did before. A job's message lasts as long as the job. */
function clearMessage(): void {
  if (!app.job.isRunning) find('#message').textContent = '';
}

function prefer(changes: Partial<Preferences>): void {
  const isNewTab = changes.tab && changes.tab !== preferences.tab;
  savePreferences(Object.assign(preferences, changes));
  clearMessage();
  draw();
  // On a phone the tabs scroll sideways.
  if (isNewTab) find('#tabs').scrollTo({ left: find(`#tab-${preferences.tab}`).offsetLeft - 120 });
  if (isNewTab) panel.firstElementChild?.scrollIntoView({ block: 'nearest' });
}

/** Brings an attribute's field, and so its problem, into view. */
function reveal(attribute: string): void {
  clearMessage();
  draw();
  const isShown = document.getElementById(attribute)?.checkVisibility();
  if (!isShown) prefer({ tab: attribute === 'data' ? 'Data' : attribute === 'poster' ? 'Export' : 'World' });
  find(`#${attribute}`).closest('.field')?.scrollIntoView({ block: 'nearest' });
}

editor.addEventListener('change', () => {
  clearMessage();
  draw();
});
editor.copies.addEventListener('change', draw);
editor.addEventListener('visit', () => void tables.restore().then(() => files.restore()));
// The values of a `date` are known only once its code has come.
planet.addEventListener('load', draw);
planet.addEventListener('error', ({ detail }) => {
  // A layer tells of its own files.
  if (!LAYER_FILE_ATTRIBUTES.includes(detail.attribute ?? '') && !files.takeError(detail)) say(detail.message);
});
followPlanet(app);
acceptDrops(app);
acceptPastes(app);
bindUndoKeys(app);

if (!location.search) preferences.tab = location.hash === '#table' ? 'Data' : 'World';
else if (editor.design.layers.length > 0 && preferences.tab === 'World') preferences.tab = 'Data';
draw();
tables
  .restore()
  .then(() => files.restore())
  .then(forgetOld)
  .catch((cause: unknown) => console.warn(messageOf(cause)));
