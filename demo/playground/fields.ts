import type { FlatPlanet } from 'flat-planet';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import manifest from '../../custom-elements.json';
import { attributeOf, MAP_NAMES, parameters, type Name } from '../../src/model/parameters.ts';
import { readValue } from '../../src/model/settings.ts';
import type { Attributes } from './snippets.ts';

/** A control for each attribute in the manifest. */

interface Field {
  name: string;
  fieldName: Name;
  description: string;
  group?: string;
}

export interface Editor {
  readonly planet: FlatPlanet;
  readonly attributes: Attributes;
  /** The names of the visitor's own files, by their addresses. */
  readonly fileNames: ReadonlyMap<string, string>;
  /** `null` unsets. */
  set(name: string, value: string | null): void;
  useFile(name: string, file: File): void;
}

const fields = (manifest.modules[0]?.declarations[0]?.attributes ?? []) as Field[];

export const attributeNames = fields.map(({ name }) => name);
export const mapNames = [...MAP_NAMES, 'poster' as const].map(attributeOf);

/** Where what a value may be is far wider than what looks good, the slider spans the latter. Typing reaches the rest. */
const SLIDER_RANGES: Partial<Record<Name, readonly [number, number]>> = {
  flow: [0, 8],
  textureScale: [0.2, 4],
  cloudSpin: [-10, 10],
  normalScale: [0, 4],
  tilt: [-180, 180],
  longitude: [-180, 180],
  spin: [-60, 60],
  time: [0, 600],
  lightAzimuth: [-180, 180],
  lightIntensity: [0, 3],
  ambient: [0, 1],
  haloSize: [0, 0.5],
  zoom: [0.1, 8],
  maxZoom: [1, 16],
  maxFps: [0, 120],
  offscreenFps: [0, 60],
};

const inputOf = (event: Event) => event.target as HTMLInputElement;
const textOf = (value: unknown): string => (Array.isArray(value) ? value.join(' ') : String(value ?? 'none'));

function choicesOf(type: string): string[] | undefined {
  const words = [...type.matchAll(/'(.+?)'/g)].map(([, word = '']) => word);
  if (type.startsWith('boolean')) return ['on', 'off', ...words];
  return type.startsWith("'") ? words : undefined;
}

const brush = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

/** A canvas gives most colours back as hex. The rest, such as tokens, get a grey swatch. */
function hexOf(color: string): string {
  brush.fillStyle = '#808080';
  brush.fillStyle = color;
  return brush.fillStyle.startsWith('#') ? brush.fillStyle : '#808080';
}

function swatches({ name }: Field, colors: readonly string[], editor: Editor): TemplateResult {
  const swatch = (color: string, index: number) =>
    html`<input
      type="color"
      aria-label="${name}, colour ${index + 1}"
      .value=${live(hexOf(color))}
      @input=${(event: Event) => editor.set(name, colors.with(index, inputOf(event).value).join(' '))}
    />`;
  return html`<span class="swatches">${colors.map(swatch)}</span>`;
}

/** A quicker way than typing, for the kinds of value that have one. */
function helperFor(field: Field, editor: Editor): TemplateResult | typeof nothing {
  const { name, fieldName } = field;
  const { range, accepts } = parameters[fieldName];
  const value = editor.planet[fieldName];
  if (range) {
    const [min, max] = SLIDER_RANGES[fieldName] ?? range;
    return html`<input
      type="range"
      aria-label="${name} slider"
      min=${min}
      max=${max}
      step=${max - min > 14 ? 1 : max - min > 0.6 ? 0.01 : 0.002}
      .value=${live(String(value))}
      @input=${(event: Event) => editor.set(name, inputOf(event).value)}
    />`;
  }
  if (accepts.includes('CSS colour')) return swatches(field, [value as string | string[]].flat(), editor);
  if (!mapNames.includes(name)) return nothing;
  const onPick = (event: Event) => [...(inputOf(event).files ?? [])].forEach((file) => editor.useFile(name, file));
  return html`<input type="file" accept="image/*" aria-label="${name} file" @change=${onPick} />`;
}

function controlFor(field: Field, editor: Editor): TemplateResult {
  const { name, fieldName, description } = field;
  const parameter = parameters[fieldName];
  const given = editor.attributes.get(name);
  const inForce = editor.planet[fieldName];
  const onInput = (event: Event) => editor.set(name, inputOf(event).value || null);
  const label = html`<label for=${name} title=${description}>${name}</label>`;

  const choices = choicesOf(parameter.type);
  if (choices) {
    const shown = typeof inForce === 'boolean' ? (inForce ? 'on' : 'off') : textOf(inForce);
    const option = (choice: string) =>
      html`<option .selected=${live(given !== undefined && choice === shown)}>${choice}</option>`;
    return html`<div class="field">
      ${label}<select id=${name} @change=${onInput}>
        <option value="" .selected=${live(given === undefined)}>
          ${given === undefined ? `(${shown})` : '(unset)'}
        </option>
        ${choices.map(option)}
      </select>
    </div>`;
  }
  const isBad = given !== undefined && readValue(fieldName, given) === undefined;
  // Each letter of an address would be a request.
  const waitsForEnter = mapNames.includes(name);
  return html`<div class="field">
    ${label}
    <input
      id=${name}
      type="text"
      spellcheck="false"
      autocapitalize="off"
      aria-invalid=${isBad}
      placeholder=${textOf(typeof inForce === 'number' ? Number(inForce.toFixed(3)) : inForce)}
      .value=${live(editor.fileNames.get(given ?? '') ?? given ?? '')}
      @input=${waitsForEnter ? nothing : onInput}
      @change=${waitsForEnter ? onInput : nothing}
    />
    ${helperFor(field, editor)}${isBad ? html`<small>It takes ${parameter.accepts}.</small>` : nothing}
  </div>`;
}

export function fieldsFor(editor: Editor): TemplateResult[] {
  const groups = [...new Set(fields.flatMap(({ group }) => group ?? []))];
  return groups.map(
    (title) =>
      html`<details ?open=${title !== 'Page'}>
        <summary>${title}</summary>
        ${fields.filter(({ group }) => group === title).map((field) => controlFor(field, editor))}
      </details>`,
  );
}
