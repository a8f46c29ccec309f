import { html, type TemplateResult } from 'lit';
import { DATA_GLOBES, INVENTED_WORLDS, REAL_WORLDS } from '../../../src/embed/worlds.ts';
import { attributeOf, MAP_NAMES } from '../../../src/spec/parameters.ts';
import type { App } from '../app.ts';
import { choiceLabelOf } from '../attributes.ts';
import { FILE_ATTRIBUTES, type Design } from '../design.ts';

const pictures = import.meta.glob<string>('../../../src/embed/thumbnails/*.webp', {
  eager: true,
  import: 'default',
  query: '?no-inline',
});

const GROUPS = {
  'Invented worlds': INVENTED_WORLDS,
  'Real worlds, and globes for data': [...REAL_WORLDS, ...DATA_GLOBES],
};
/** The other maps get a field once they are in use. */
const MAIN_MAPS = ['texture', 'height-map', 'normal-map'];

const fileCount = ({ attributes, files }: Design): number =>
  files.size + FILE_ATTRIBUTES.filter((name) => attributes.has(name)).length;

function picture({ editor, say }: App, preset: string, isChosen: boolean, isTabStop: boolean): TemplateResult {
  function choose(): void {
    const before = fileCount(editor.design);
    editor.choosePreset(preset);
    say(fileCount(editor.design) < before ? 'This world replaces your maps. Undo brings them back.' : '');
  }
  return html`<button
    type="button"
    value=${preset}
    aria-pressed=${isChosen}
    tabindex=${isTabStop ? 0 : -1}
    @click=${choose}
  >
    <img
      src=${pictures[`../../../src/embed/thumbnails/${preset}.webp`] ?? ''}
      alt=""
      width="144"
      height="144"
      draggable="false"
    />
    <span>${choiceLabelOf('preset', preset)}</span>
  </button>`;
}

function moveFocus(event: KeyboardEvent): void {
  const { previousElementSibling: before, nextElementSibling: after } = event.target as Element;
  const next = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after }[event.key];
  if (!next || event.altKey) return;
  event.preventDefault();
  (next as HTMLElement).focus();
}

/** A group is one tab stop, within which the arrow keys move. */
function groupView(app: App, title: string, presets: readonly string[], chosen: string): TemplateResult {
  const tabStop = presets.includes(chosen) ? chosen : presets[0];
  return html`<h2>${title}</h2>
    <div class="presets" role="toolbar" aria-label=${title} @keydown=${moveFocus}>
      ${presets.map((name) => picture(app, name, name === chosen, name === tabStop))}
    </div>`;
}

export function worldPanel(app: App): TemplateResult {
  const { attributes, files } = app.editor.design;
  const { preset } = app.form.values;
  const maps = MAP_NAMES.map(attributeOf).filter(
    (name) => !MAIN_MAPS.includes(name) && (attributes.has(name) || files.has(name) || app.files.problemOf(name)),
  );
  return html`${Object.entries(GROUPS).map(([title, presets]) => groupView(app, title, presets, preset ?? ''))}
    <h2>Your own maps</h2>
    <p class="hint">Drop several on the planet, and their names say which is which. They stay on this device.</p>
    ${app.form.fields([...MAIN_MAPS, ...maps])}`;
}
