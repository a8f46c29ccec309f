import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { hasAtmosphereChoice } from '../../../src/integrations/editing/camera.ts';
import { TABLE_SIZE } from '../../../src/integrations/editing/new-file.ts';
import type { Values } from '../../../src/spec/parameters.ts';
import type { App } from '../app.ts';
import { SHAPES, unset, withAttributes, type Changes, type Design, type Shape } from '../design.ts';
import { inputOf } from '../fields.ts';
import { facingData, isSamePosition } from '../framing.ts';
import { horizonOf } from '../horizon.ts';

/** The ready-made framings are all of the globe. */
const UNFRAMED = unset(['fit', 'position', 'zoom', 'span', 'projection', 'altitude', 'pitch', 'heading', 'fov']);

type Framing = [Shape, (values: Values) => Changes];

const FRAMINGS: Record<string, Framing> = {
  'Whole planet': ['square', () => ({})],
  Horizon: ['banner', horizonOf],
  Corner: ['wide', () => ({ position: '175% -20%', zoom: '1.3' })],
};
const SHAPE_LABELS: Record<Shape, string> = {
  square: 'square',
  wide: 'wide, 16:9',
  banner: 'banner, 3:1',
  tall: 'tall, 9:16',
};
const POSITIONS = ['top', 'center', 'bottom'].flatMap((y) =>
  ['left', 'center', 'right'].map((x) => `${x} ${y}`.replace(/ center|center /, '')),
);

/** The width that a table brings suits a whole planet, while a wide framing spans its page. */
function sizeFor({ layers, attributes }: Design, shape: Shape): Changes {
  const isOwnSize = layers.length === 0 || (attributes.get('size') ?? TABLE_SIZE) !== TABLE_SIZE;
  return isOwnSize ? {} : { size: SHAPES[shape] > 1 ? null : TABLE_SIZE };
}

export function framePanel({ editor, form }: App): TemplateResult {
  function frame([shape, changesFor]: Framing): void {
    const changes = changesFor(form.values);
    editor.change((design) => ({
      ...withAttributes(design, { ...editor.preview.aim, ...UNFRAMED, ...changes, ...sizeFor(design, shape) }),
      shape,
    }));
    editor.amend((design) => facingData(design, editor.preview));
  }
  const reshape = (event: Event) => editor.change((design) => ({ ...design, shape: inputOf(event).value as Shape }));
  const { position, projection, altitude } = form.values;
  const anchor = (name: string) =>
    html`<input
      type="radio"
      name="anchor"
      aria-label=${name}
      .checked=${live(isSamePosition(name, position))}
      @change=${() => editor.set('position', name === 'center' ? null : name)}
    />`;
  const option = (shape: Shape) =>
    html`<option value=${shape} .selected=${live(shape === editor.design.shape)}>
      ${shape === 'square' && projection !== 'globe' ? 'the map’s own' : SHAPE_LABELS[shape]}
    </option>`;
  const camera = html`<h2>The camera</h2>
    <p class="hint">Or drag the planet with the right button, with Ctrl held, or with two fingers.</p>
    ${form.fields(['altitude', 'pitch', 'heading', ...(altitude === null ? [] : ['fov'])])}
    ${form.fields(hasAtmosphereChoice(form.values) ? ['atmosphere'] : [])}`;
  return html`<h2>The box</h2>
    ${form.fields(['projection'])}
    <div class="actions">
      ${Object.entries(FRAMINGS).map(
        ([title, framing]) => html`<button type="button" @click=${() => frame(framing)}>${title}</button>`,
      )}
    </div>
    <div class="field">
      <label for="shape">Shape</label>
      <div class="control">
        <select id="shape" @change=${reshape}>
          ${(Object.keys(SHAPES) as Shape[]).map(option)}
        </select>
      </div>
    </div>
    ${form.fields(altitude === null ? ['fit', 'zoom'] : [])}
    <div class="field">
      <span id="anchor">Line up at</span>
      <div class="anchors" role="radiogroup" aria-labelledby="anchor">${POSITIONS.map(anchor)}</div>
    </div>
    ${form.fields(['position'])}
    <h2>The face it starts with</h2>
    <p class="hint">Or drag the planet.</p>
    ${form.fields(['latitude', 'longitude'])} ${projection === 'globe' ? camera : nothing}
    <h2>On your page</h2>
    ${form.fields(['size', 'controls', 'alt'])}`;
}
