import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { randomSeed } from '../../src/integrations/worlds.ts';
import { find } from '../site/dom.ts';
import type { App } from './app.ts';
import { keepView } from './export/actions.ts';
import { inputOf } from './fields.ts';
import { allPanel } from './panels/all.ts';
import { dataPanel } from './panels/data.ts';
import { exportPanel } from './panels/export.ts';
import { framePanel } from './panels/frame.ts';
import { lookPanel } from './panels/look.ts';
import { moonsPanel } from './panels/moons.ts';
import { placesPanel } from './panels/places.ts';
import { worldPanel } from './panels/world.ts';
import { FORMATS, type Format, type Tab } from './preferences.ts';
import { handoutOf, summaryOfCopies } from './take/handover.ts';

/** The parts of the page around the preview. */

const PANELS: Record<Tab, (app: App) => TemplateResult> = {
  World: worldPanel,
  Data: dataPanel,
  Places: placesPanel,
  Look: lookPanel,
  Moons: moonsPanel,
  Frame: framePanel,
  All: allPanel,
  Export: exportPanel,
};
const TABS = Object.keys(PANELS) as Tab[];

export function toolsView({ editor, form, preferences, prefer, say }: App): TemplateResult {
  const { paused, texture, surface, moons, clouds, projection } = form.values;
  const hasSeed = (!texture && surface !== 'atlas' && surface !== 'dots') || moons > 0 || clouds > 0;
  function reset(): void {
    editor.reset();
    say('Reset. Undo brings your design back.');
  }
  // A disabled button would drop the focus.
  return html`<button id="shuffle" type="button" ?hidden=${!hasSeed} @click=${() => editor.set('seed', randomSeed())}>
      Shuffle
    </button>
    <button id="flatten" class=${hasSeed ? 'roomy' : nothing} type="button" @click=${() => editor.toggleProjection()}>
      ${projection === 'globe' ? 'Flat' : 'Globe'}
    </button>
    <button id="pause" type="button" @click=${() => editor.set('paused', paused ? null : '')}>
      ${paused ? 'Play' : 'Pause'}
    </button>
    <label>
      <input
        id="white"
        type="checkbox"
        .checked=${live(preferences.isWhite)}
        @change=${(event: Event) => prefer({ isWhite: inputOf(event).checked })}
      />
      White<span class="roomy"> page</span>
    </label>
    <button id="undo" type="button" aria-disabled=${!editor.canUndo} @click=${() => editor.undo()}>Undo</button>
    <button id="redo" type="button" aria-disabled=${!editor.canRedo} @click=${() => editor.redo()}>Redo</button>
    <button id="reset" type="button" @click=${reset}>Reset</button>`;
}

export function tabsView({ preferences, prefer }: App): TemplateResult[] {
  function onKey({ key, altKey }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step || altKey) return;
    const tab = TABS.at((TABS.indexOf(preferences.tab) + step) % TABS.length) as Tab;
    prefer({ tab });
    find(`#tab-${tab}`).focus();
  }
  return TABS.map(
    (tab) =>
      html`<button
        id="tab-${tab}"
        type="button"
        role="tab"
        aria-controls="panel"
        aria-selected=${tab === preferences.tab}
        tabindex=${tab === preferences.tab ? 0 : -1}
        @click=${() => prefer({ tab })}
        @keydown=${onKey}
      >
        ${tab}
      </button>`,
  );
}

export const panelView = (app: App) => keyed(app.preferences.tab, PANELS[app.preferences.tab](app));

async function copy(app: App): Promise<void> {
  keepView(app);
  app.prefer({ tab: 'Export' });
  // Some browsers let a page copy only right after a click, so it does not wait without need.
  if (!app.editor.copies.demand()) {
    app.say('Preparing the tables…');
    await app.editor.copies.ready();
  }
  const { text, uploads, warnings, copies } = handoutOf(app.editor, app.preferences.format, app.preferences);
  try {
    await navigator.clipboard.writeText(text);
    const upload = uploads.length ? [`Upload with it: ${uploads.map(({ path }) => path).join(', ')}`] : [];
    const needsLibrary = app.editor.design.layers.length > 0 && uploads.some(({ path }) => path === 'dist/');
    const where = needsLibrary
      ? ['(dist/ is in the zip. Or tick “Load the library from this site”, and copy again.)']
      : [];
    app.say(['Copied.', ...warnings, ...upload, ...where, ...summaryOfCopies(copies)].join(' '));
  } catch {
    getSelection()?.selectAllChildren(find('#snippet code'));
    app.say('The browser would not copy it. It is selected, so copy it by hand.');
  }
}

export function takeView(app: App): TemplateResult {
  const { job, preferences, prefer } = app;
  const option = ([format, title]: [string, string]) =>
    html`<option value=${format} .selected=${live(format === preferences.format)}>as ${title}</option>`;
  function cancel(): void {
    job.cancel();
    find('#copy').focus();
  }
  const progress = html`<progress aria-label="Progress" value=${job.fraction ?? nothing}></progress>
    <button id="cancel" type="button" @click=${cancel}>Cancel</button>`;
  const copying = html`<button id="copy" class="primary" type="button" @click=${() => copy(app)}>Copy</button>
    <select
      id="format"
      aria-label="Format"
      @change=${(event: Event) => prefer({ format: inputOf(event).value as Format })}
    >
      ${Object.entries(FORMATS).map(option)}
    </select>`;
  return job.isRunning ? progress : copying;
}
