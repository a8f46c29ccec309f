import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { conditionsOf } from '../../../src/integrations/editing/conditions.ts';
import { LAYER_LABELS, type Choice, type LayerField } from '../../../src/integrations/editing/layer-form.ts';
import type { Survey } from '../../../src/integrations/editing/survey.ts';
import { layerParameters } from '../../../src/spec/layer-parameters.ts';
import type { Tag } from '../design.ts';
import { inputOf } from '../fields.ts';

/** The controls of one layer. */

export interface LayerForm {
  /** What the ids of its controls begin with. */
  readonly id: string;
  readonly layer: Tag;
  /** `null` unsets. */
  set(attribute: string, text: string | null): void;
}

function listView(
  id: string,
  choices: readonly Choice[],
  chosen: string,
  choose: (value: string) => void,
  label?: string,
) {
  const option = ({ value, label: text }: Choice) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`;
  return html`<select id=${id} aria-label=${label ?? nothing} @change=${(event: Event) => choose(inputOf(event).value)}>
    ${choices.map(option)}
  </select>`;
}

function controlOf(form: LayerForm, field: LayerField, id: string): TemplateResult {
  const text = form.layer.attributes.get(field.attribute);
  const set = (value: string) => form.set(field.attribute, value || null);
  if (field.kind === 'list') return listView(id, field.choices, text ?? '', set);
  if (field.kind === 'switch') {
    const onChange = (event: Event) => form.set(field.attribute, inputOf(event).checked ? '' : null);
    const isOn = text !== undefined && layerParameters.slider.parse(text);
    return html`<input id=${id} type="checkbox" .checked=${live(Boolean(isOn))} @change=${onChange} />`;
  }
  return html`<input
    id=${id}
    type="text"
    autocomplete="off"
    placeholder=${field.prompt}
    aria-invalid=${field.attribute === 'color' && Boolean(text) && layerParameters.color.parse(text ?? '') === undefined}
    .value=${live(text ?? '')}
    @input=${(event: Event) => set(inputOf(event).value)}
  />`;
}

export function fieldsView(form: LayerForm, fields: readonly LayerField[]) {
  const view = (field: LayerField) => {
    const id = `${form.id}-${field.attribute}`;
    return html`<div class="field">
      <label for=${id}>${field.label ?? LAYER_LABELS[field.attribute]}</label>
      <div class="control">${controlOf(form, field, id)}</div>
    </div>`;
  };
  // Fields come and go as the file is read, and the one in use has to keep the focus.
  return repeat(fields, ({ attribute }) => attribute, view);
}

export function conditionsView({ id, layer, set }: LayerForm, survey: Survey | undefined): TemplateResult {
  const { rows, withAnother } = conditionsOf(layer.attributes.get('where') ?? '', survey);
  const keep = (where: string) => set('where', where || null);
  const rowView = (row: (typeof rows)[number], index: number) => {
    const [own, name] = [`${id}-where-${index + 1}`, `Condition ${index + 1}`];
    const setText = (text: string) => keep(row.withText(text));
    const typed = html`<input
      id="${own}-value"
      type="text"
      aria-label="${name}, value"
      .value=${row.text}
      @change=${(event: Event) => setText(inputOf(event).value)}
    />`;
    return html`<li>
      ${listView(`${own}-column`, row.headings, row.heading, (heading) => keep(row.withHeading(heading)), `${name}, column`)}
      ${listView(`${own}-sign`, row.operators, row.operator, (sign) => keep(row.withOperator(sign)), `${name}, comparison`)}
      ${row.values ? listView(`${own}-value`, row.values, row.text, setText, `${name}, value`) : typed}
      <button type="button" aria-label="Remove condition ${index + 1}" @click=${() => keep(row.without())}>×</button>
    </li>`;
  };
  return html`<ol class="conditions">
      ${rows.map(rowView)}
    </ol>
    <button id="${id}-where" type="button" ?hidden=${!withAnother} @click=${() => keep(withAnother ?? '')}>
      ${rows.length ? 'Add a condition' : 'Keep only some rows'}
    </button>`;
}

/** A button that opens the device's files. */
export function pickView(id: string, label: string, use: (file: File) => void): TemplateResult {
  function onPick(event: Event): void {
    const input = inputOf(event);
    for (const file of input.files ?? []) use(file);
    // Choosing the same file again would otherwise send no event.
    input.value = '';
  }
  return html`<label class="button pick">${label}<input id=${id} type="file" @change=${onPick} /></label>`;
}
