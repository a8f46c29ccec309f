import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { clamp } from '../../src/core/math.ts';
import { altitudeSlider } from '../../src/integrations/editing/camera.ts';
import {
  canPitch,
  controlsChoiceOf,
  controlsTextOf,
  type ControlsChoice,
} from '../../src/integrations/editing/controls.ts';
import { ASSET_SCHEME } from '../../src/spec/asset-names.ts';
import { parameters, USUAL_RINGS, type Values } from '../../src/spec/parameters.ts';
import { choiceLabelOf, choicesOf, labelOf, PROMPTS, sliderOf } from './attributes.ts';
import { FILE_ATTRIBUTES, propertyOf, rounded } from './design.ts';

/** The control that suits each kind of attribute. Each is one tab stop: sliders and swatches repeat their text box. */

export interface Field {
  readonly attribute: string;
  readonly id: string;
  /** What the visitor gave, if anything. */
  readonly text: string | undefined;
  /** The value in force. */
  readonly value: unknown;
  readonly problem: string | undefined;
  /** `null` unsets. */
  set(text: string | null): void;
  useFile?(file: File): void;
}

export const inputOf = (event: Event) => event.target as HTMLInputElement;

function textOf(value: unknown): string {
  if (typeof value === 'number') return rounded(value, 3);
  const text = Array.isArray(value) ? value.join(' ') : String(value ?? 'none');
  return text.startsWith(ASSET_SCHEME) ? 'this world’s own' : text;
}

const brush = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

/** A canvas gives most colours back as hex. The rest, such as tokens, get a grey swatch. */
function hexOf(color: string): string {
  brush.fillStyle = '#808080';
  brush.fillStyle = color.replace(/^(#[\da-f]{6})[\da-f]{2}$/i, '$1');
  return brush.fillStyle.startsWith('#') ? brush.fillStyle : '#808080';
}

function swatches(field: Field): TemplateResult {
  const colors = [field.value as string | string[]].flat();
  const swatch = (color: string, index: number) =>
    html`<input
      type="color"
      tabindex="-1"
      aria-label="${labelOf(field.attribute)}, swatch ${index + 1}"
      .value=${live(hexOf(color))}
      @input=${(event: Event) => field.set(colors.with(index, inputOf(event).value).join(' '))}
    />`;
  return html`<span class="swatches">${colors.map(swatch)}</span>`;
}

function textBox(field: Field, onKey?: (event: KeyboardEvent) => void): TemplateResult {
  const onInput = (event: Event) => field.set(inputOf(event).value || null);
  // Each letter of an address would be a request. Until Enter only the box has it, so `live` would wipe it.
  const waitsForEnter = FILE_ATTRIBUTES.includes(field.attribute);
  const prompt = waitsForEnter ? 'a file or its address' : PROMPTS[field.attribute];
  return html`<input
    id=${field.id}
    type="text"
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    aria-invalid=${Boolean(field.problem)}
    aria-describedby=${field.problem ? `${field.id}-problem` : nothing}
    placeholder=${(!field.value && prompt) || textOf(field.value)}
    .value=${waitsForEnter ? (field.text ?? '') : live(field.text ?? '')}
    @input=${waitsForEnter ? nothing : onInput}
    @change=${waitsForEnter ? onInput : nothing}
    @keydown=${onKey ?? nothing}
  />`;
}

interface Slider {
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** These two are for a slider whose positions are not the attribute's own numbers. */
  positionOf?(value: number | null): number;
  textAt?(position: number): string;
}

function number(field: Field, slider: Slider): TemplateResult {
  const { min, max, step, positionOf = (own) => own ?? min, textAt = (position) => rounded(position, 3) } = slider;
  const value = positionOf(field.value === null ? null : Number(field.value));
  function onKey(event: KeyboardEvent): void {
    const steps = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    if (!steps) return;
    event.preventDefault();
    field.set(textAt(clamp(value + steps * step, Math.min(min, value), Math.max(max, value))));
  }
  return html`<input
      type="range"
      tabindex="-1"
      aria-label="${labelOf(field.attribute)} slider"
      min=${min}
      max=${max}
      step=${step}
      .value=${live(String(value))}
      @input=${(event: Event) => field.set(textAt(inputOf(event).valueAsNumber))}
    />${textBox(field, onKey)}`;
}

function select(field: Field, choices: readonly string[]): TemplateResult {
  const { attribute, value } = field;
  const inForce = String(value ?? '');
  const option = (choice: string) =>
    html`<option value=${choice} .selected=${live(choice === inForce)}>
      ${choice ? choiceLabelOf(attribute, choice) : 'none'}
    </option>`;
  const isOptional = parameters[propertyOf(attribute)].default === null;
  return html`<select id=${field.id} @change=${(event: Event) => field.set(inputOf(event).value || null)}>
    ${(isOptional ? ['', ...choices] : choices).map(option)}
  </select>`;
}

const STEERINGS = ['false', 'true', 'pause', 'zoom', 'none'];

function controls(field: Field): TemplateResult {
  const choice = controlsChoiceOf(field.value as Values['controls']);
  const change = (changes: Partial<ControlsChoice>) => field.set(controlsTextOf({ ...choice, ...changes }));
  const steering = { ...field, value: choice.steering, set: (text: string | null) => change({ steering: text ?? '' }) };
  const extra = (word: string, name: 'pitches' | 'flattens', label: string) =>
    html`<label class="below">
      <input
        id="${field.id}-${word}"
        type="checkbox"
        .checked=${live(choice[name])}
        @change=${(event: Event) => change({ [name]: inputOf(event).checked })}
      />
      ${label}
    </label>`;
  return html`${select(steering, [...new Set([...STEERINGS, choice.steering])])}
  ${canPitch(choice) ? extra('pitch', 'pitches', 'look toward the horizon') : nothing}
  ${extra('projection', 'flattens', 'switch between globe and map')}`;
}

function checkbox(field: Field): TemplateResult {
  const isOnByDefault = parameters[propertyOf(field.attribute)].default;
  const [on, off] = isOnByDefault ? [null, 'false'] : ['', null];
  const onChange = (event: Event) => field.set(inputOf(event).checked ? on : off);
  return html`<input id=${field.id} type="checkbox" .checked=${live(Boolean(field.value))} @change=${onChange} />`;
}

function rings(field: Field): TemplateResult {
  const onChange = (event: Event) => field.set(inputOf(event).checked ? USUAL_RINGS.join(' ') : 'none');
  const isOn = Boolean(field.value);
  return html`<input type="checkbox" aria-label="Has rings" .checked=${live(isOn)} @change=${onChange} />
    ${textBox(field)}`;
}

function graticule(field: Field): TemplateResult {
  const onChange = (event: Event) => field.set(inputOf(event).checked ? '' : null);
  return html`<input
      type="checkbox"
      aria-label="Has grid lines"
      .checked=${live(Boolean(field.value))}
      @change=${onChange}
    />
    ${textBox({ ...field, value: undefined })}`;
}

function file(field: Field): TemplateResult {
  const { attribute, text } = field;
  function onPick(event: Event): void {
    const input = inputOf(event);
    for (const chosen of input.files ?? []) field.useFile?.(chosen);
    // Choosing the same file again would otherwise send no event.
    input.value = '';
  }
  const accept = attribute === 'data' ? '.csv,.tsv,.txt,.json,.geojson,.xlsx,.zip,.kmz' : 'image/*,video/*';
  const label = labelOf(attribute);
  const remove = html`<button type="button" aria-label="Remove: ${label}" @click=${() => field.set(null)}>×</button>`;
  return html`${textBox(field)}${text ? remove : nothing}
    <label class="button pick">
      Choose<input type="file" accept=${accept} aria-label="Choose a file: ${label}" @change=${onPick} />
    </label>`;
}

function controlOf(field: Field): TemplateResult {
  const { attribute } = field;
  const { type, accepts } = parameters[propertyOf(attribute)];
  const [choices, slider] = [choicesOf(attribute), sliderOf(attribute)];
  if (attribute === 'controls') return controls(field);
  if (attribute === 'graticule') return graticule(field);
  if (attribute === 'altitude') return number(field, altitudeSlider);
  if (choices) return select(field, choices);
  if (slider) return number(field, slider);
  if (type === 'boolean') return checkbox(field);
  if (attribute === 'rings') return rings(field);
  if (FILE_ATTRIBUTES.includes(attribute)) return file(field);
  return accepts.includes('CSS colour') ? html`${swatches(field)}${textBox(field)}` : textBox(field);
}

/** With a `hint` it goes by the attribute's own name. */
export const fieldView = (field: Field, hint?: unknown): TemplateResult =>
  html`<div class="field" data-drop=${FILE_ATTRIBUTES.includes(field.attribute) ? field.attribute : nothing}>
    <label for=${field.id}>${hint ? html`<code>${field.attribute}</code>` : labelOf(field.attribute)}</label>
    <div class="control">${controlOf(field)}</div>
    ${field.problem ? html`<p id="${field.id}-problem" class="problem" role="alert">${field.problem}</p>` : nothing}
    ${hint ? html`<p class="hint">${hint}</p>` : nothing}
  </div>`;
