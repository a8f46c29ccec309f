import { html, type TemplateResult } from 'lit';
import { attributeOf, MAP_NAMES } from '../../../src/model/parameters.ts';
import { generatedPresets } from '../../../src/model/presets.ts';
import { realWorlds } from '../../../src/model/real-worlds.ts';
import type { App } from '../app.ts';
import { choiceLabelOf } from '../attributes.ts';

const pictures = import.meta.glob<string>('../pictures/*.webp', {
  eager: true,
  import: 'default',
  query: '?no-inline',
});

const GROUPS = {
  'Invented worlds': [...Object.keys(generatedPresets), 'star', 'any'],
  'Real worlds, and globes for data': [...Object.keys(realWorlds), 'atlas', 'dots'],
};
/** The other maps get a field once they are in use. */
const MAIN_MAPS = ['texture', 'height-map', 'normal-map'];

function picture({ editor, say }: App, preset: string, isChosen: boolean): TemplateResult {
  function choose(): void {
    const before = editor.design.files.size;
    editor.choosePreset(preset);
    say(editor.design.files.size < before ? 'This world replaces your maps. Undo brings them back.' : '');
  }
  return html`<button type="button" value=${preset} aria-pressed=${isChosen} @click=${choose}>
    <img src=${pictures[`../pictures/${preset}.webp`] ?? ''} alt="" width="176" height="176" draggable="false" />
    <span>${choiceLabelOf('preset', preset)}</span>
  </button>`;
}

export function worldPanel(app: App): TemplateResult {
  const { attributes, files } = app.editor.design;
  const { preset } = app.form.values;
  const maps = MAP_NAMES.map(attributeOf).filter(
    (name) => !MAIN_MAPS.includes(name) && (attributes.has(name) || files.has(name) || app.files.problemOf(name)),
  );
  return html`${Object.entries(GROUPS).map(
      ([title, presets]) =>
        html`<h2>${title}</h2>
          <div class="presets">${presets.map((name) => picture(app, name, name === preset))}</div>`,
    )}
    <h2>Your own maps</h2>
    <p class="hint">Drop several on the planet, and their names say which is which. They stay on this device.</p>
    ${app.form.fields([...MAIN_MAPS, ...maps])}`;
}
