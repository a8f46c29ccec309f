import { html, nothing, type TemplateResult } from 'lit';
import { shorten } from '../../../src/core/text.ts';
import { changesOf, LAYER_LABELS, layerFormOf } from '../../../src/integrations/editing/layer-form.ts';
import { countryIn } from '../../../src/spec/layer-parameters.ts';
import { find } from '../../site/dom.ts';
import type { App } from '../app.ts';
import { withAttributes, withLayer, type Changes, type Tag } from '../design.ts';
import { addressed } from './addresses.ts';
import { conditionsView, fieldsView, pickView } from './fields.ts';
import { reportView } from './report.ts';

/** All that is said of one layer, and all that can be chosen for it. */

const nameOf = ({ files, attributes }: Tag, attribute: string): string | undefined =>
  files.get(attribute)?.name ?? (attributes.has(attribute) ? shorten(attributes.get(attribute) ?? '', 60) : undefined);

function orderView({ editor, say }: App, index: number, name: string): TemplateResult {
  const { length } = editor.design.layers;
  function move(step: number, word: string): void {
    const to = index + step;
    if (to < 0 || to >= length) return;
    editor.change((design) => {
      const [moved, other] = [design.layers[index], design.layers[to]] as [Tag, Tag];
      return { ...design, layers: design.layers.with(to, moved).with(index, other) };
    });
    find(`#layer-${to + 1}-${word}`).focus();
    say(`${name} is layer ${to + 1} of ${length}. Later layers lie over earlier ones.`);
  }
  function remove(): void {
    editor.change((design) => ({ ...design, layers: design.layers.toSpliced(index, 1) }));
    say(`${name} is removed. Undo brings it back.`);
  }
  const mover = (step: number, word: string) =>
    html`<button
      id="layer-${index + 1}-${word}"
      type="button"
      aria-label="Move ${word}"
      aria-disabled=${index + step < 0 || index + step >= length}
      @click=${() => move(step, word)}
    >
      ${step < 0 ? '↑' : '↓'}
    </button>`;
  return html`${length > 1 ? [mover(-1, 'earlier'), mover(1, 'later')] : nothing}
    <button id="layer-${index + 1}-remove" type="button" @click=${remove}>Remove</button>`;
}

export function cardView(app: App, layer: Tag, index: number): TemplateResult {
  const { editor, tables } = app;
  const id = `layer-${index + 1}`;
  const apply = (changes: Changes, subject?: string) =>
    editor.change((design) => withLayer(design, index, (own) => withAttributes(own, changes)), subject);
  const set = (attribute: string, text: string | null) =>
    apply(changesOf(layer.attributes, attribute, text), `${id} ${attribute}`);
  const form = { id, layer, set };
  const [name = 'No file', shapes] = [
    nameOf(layer, 'src'),
    countryIn(layer.attributes.get('shapes')) ? undefined : nameOf(layer, 'shapes'),
  ];
  const state = editor.preview.layers.stateOf(index);
  const { survey } = state;
  const fields = layerFormOf({ ...state, attributes: addressed(layer) });
  const problem = tables.problemOf(layer);
  const removeShapes = html`<span class="hint">${shapes}</span>
    <button type="button" aria-label="Remove your own regions" @click=${() => set('shapes', null)}>×</button>`;
  return html`<fieldset id=${id} class="layer">
    <legend tabindex="-1">${name}</legend>
    ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing} ${reportView(state, id, name, apply)}
    <div class="actions">
      ${pickView(`${id}-src`, 'Replace file', (file) => void tables.use(file, layer))} ${orderView(app, index, name)}
    </div>
    ${fieldsView(form, fields.columns)} ${conditionsView(form, survey)} ${fieldsView(form, fields.look)}
    ${fieldsView(form, fields.legend)}
    ${editor.copies.of(layer)?.accounts.map((account) => html`<p class="hint leaving">${account}</p>`)}
    <details>
      <summary>More about the file</summary>
      ${fieldsView(form, fields.reading)}
      <div class="field">
        <span>${LAYER_LABELS.shapes}</span>
        <div class="control">
          ${shapes ? removeShapes : nothing}
          ${pickView(`${id}-shapes-file`, 'Choose GeoJSON or a zipped shapefile', (file) => void tables.useShapes(file, layer))}
        </div>
      </div>
    </details>
  </fieldset>`;
}
