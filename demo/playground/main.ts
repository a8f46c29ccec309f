import type { FlatPlanet } from 'flat-planet';
import 'flat-planet';
import { render } from 'lit';
import { messageOf } from '../../src/core/errors.ts';
import { find } from '../site/dom.ts';
import { fromAddress } from './address.ts';
import type { App } from './app.ts';
import { Editor } from './editor.ts';
import { Job } from './export/job.ts';
import { forgetOld } from './file-store.ts';
import { Form } from './form.ts';
import { acceptDrops, bindUndoKeys, followPlanet } from './gestures.ts';
import { OwnFiles } from './own-files.ts';
import './playground.css';
import { loadPreferences, savePreferences, type Preferences } from './preferences.ts';
import { Preview } from './preview.ts';
import { panelView, tabsView, takeView, toolsView } from './views.ts';

const planet = find<FlatPlanet>('flat-planet');
const panel = find('#panel');
const preferences = loadPreferences();
const editor = new Editor(new Preview(planet), fromAddress(location));
const files = new OwnFiles(editor, reveal);
const app: App = {
  editor,
  files,
  form: new Form(editor, files, draw),
  job: new Job(say, () => render(takeView(app), find('#take'))),
  preferences,
  prefer,
  say,
};

function draw(): void {
  render(toolsView(app), find('#tools'));
  render(tabsView(app), find('#tabs'));
  render(panelView(app), panel);
  render(takeView(app), find('#take'));
  panel.setAttribute('aria-labelledby', `tab-${preferences.tab}`);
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
  if (isNewTab) clearMessage();
  draw();
  if (isNewTab) panel.firstElementChild?.scrollIntoView({ block: 'nearest' });
}

/** Brings an attribute's field, and so its problem, into view. */
function reveal(attribute: string): void {
  clearMessage();
  draw();
  const isShown = document.getElementById(attribute)?.checkVisibility();
  if (!isShown) prefer({ tab: attribute === 'data' ? 'Places' : attribute === 'poster' ? 'Export' : 'World' });
  find(`#${attribute}`).closest('.field')?.scrollIntoView({ block: 'nearest' });
}

editor.addEventListener('change', () => {
  clearMessage();
  draw();
});
editor.addEventListener('visit', () => void files.restore());
// The values of a `date` are known only once its code has come.
planet.addEventListener('load', draw);
planet.addEventListener('error', ({ detail }) => files.takeError(detail) || say(detail.message));
followPlanet(app);
acceptDrops(app);
bindUndoKeys(app);

if (!location.search) preferences.tab = 'World';
draw();
files
  .restore()
  .then(forgetOld)
  .catch((cause: unknown) => console.warn(messageOf(cause)));
