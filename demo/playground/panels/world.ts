import { html, type TemplateResult } from 'lit';
import { pictureOf, WORLD_GROUPS, WORLD_LABELS } from '../../../src/integrations/editing/worlds.ts';
import { attributeOf, MAP_NAMES } from '../../../src/spec/parameters.ts';
import type { PresetName } from '../../../src/spec/presets.ts';
import { find } from '../../site/dom.ts';
import type { App } from '../app.ts';
import { FILE_ATTRIBUTES, type Design } from '../design.ts';

/** The other maps get a field once they are in use. */
const MAIN_MAPS = ['texture', 'height-map', 'normal-map'];

const fileCount = ({ attributes, files }: Design): number =>
  files.size + FILE_ATTRIBUTES.filter((name) => attributes.has(name)).length;

export function chooseWorld({ editor, say }: App, preset: PresetName): void {
  const before = fileCount(editor.design);
  if (preset === editor.design.attributes.get('preset')) return;
  editor.choosePreset(preset);
  say(fileCount(editor.design) < before ? 'This world replaces your maps. Undo brings them back.' : '');
}

const picture = (app: App, preset: PresetName, isChosen: boolean, isTabStop: boolean): TemplateResult =>
  html`<button
    type="button"
    value=${preset}
    aria-pressed=${isChosen}
    tabindex=${isTabStop ? 0 : -1}
    @click=${() => chooseWorld(app, preset)}
  >
    <img src=${pictureOf(preset)} alt="" width="144" height="144" draggable="false" />
    <span>${WORLD_LABELS[preset]}</span>
  </button>`;

function moveFocus(event: KeyboardEvent): void {
  const { previousElementSibling: before, nextElementSibling: after } = event.target as Element;
  const next = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after }[event.key];
  if (!next || event.altKey) return;
  event.preventDefault();
  (next as HTMLElement).focus();
}

/** A group is one tab stop, within which the arrow keys move. */
function groupView(app: App, title: string, presets: readonly PresetName[], chosen: string): TemplateResult {
  const tabStop = presets.find((preset) => preset === chosen) ?? presets[0];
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
  function toTable(): void {
    app.prefer({ tab: 'Data' });
    find('#cells').focus();
  }
  return html`<p><button id="to-table" type="button" @click=${toTable}>Put a table on a map</button></p>
    ${app.form.fields(['projection'])}
    ${WORLD_GROUPS.map(({ title, presets }) => groupView(app, title, presets, preset ?? ''))}
    <h2>Your own maps</h2>
    <p class="hint">Drop several on the planet, and their names say which is which. They stay on this device.</p>
    ${app.form.fields([...MAIN_MAPS, ...maps])}`;
}
