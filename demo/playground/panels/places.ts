import type { Place } from 'flat-planet';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { hasPlaces, mayBeEarth } from '../../../src/integrations/editing/worlds.ts';
import { find } from '../../site/dom.ts';
import type { App } from '../app.ts';
import { rounded, type Marker } from '../design.ts';
import { inputOf } from '../fields.ts';
import { digitsAt } from '../preview.ts';
import { searchView } from './place-search.ts';
import { chooseWorld } from './world.ts';

export function addMarker({ editor }: App, { latitude, longitude }: Place, name?: string): void {
  const number = editor.design.markers.length + 1;
  const digits = digitsAt(editor.preview.planet.zoom);
  const marker = {
    label: name ?? `Place ${number}`,
    latitude: Number(rounded(latitude, digits)),
    longitude: Number(rounded(longitude, digits)),
    hasArc: false,
  };
  editor.change((design) => ({ ...design, markers: [...design.markers, marker] }));
  const label = find<HTMLInputElement>(`#marker-${number}`);
  label.focus();
  label.select();
}

function markerView({ editor }: App, marker: Marker, index: number): TemplateResult {
  const number = index + 1;
  const edit = (changes: Partial<Marker>) =>
    editor.change(
      (design) => ({ ...design, markers: design.markers.with(index, { ...marker, ...changes }) }),
      `marker ${number} ${Object.keys(changes)}`,
    );
  const remove = () => editor.change((design) => ({ ...design, markers: design.markers.toSpliced(index, 1) }));
  const degrees = (axis: 'latitude' | 'longitude', limit: number) =>
    html`<input
      type="number"
      aria-label="Marker ${number}, ${axis}"
      title=${axis}
      min=${-limit}
      max=${limit}
      step="any"
      required
      .value=${String(marker[axis])}
      @change=${(event: Event) => inputOf(event).reportValidity() && edit({ [axis]: inputOf(event).valueAsNumber })}
    />`;
  const arc = html`<label>
    <input
      type="checkbox"
      .checked=${live(marker.hasArc)}
      @change=${(event: Event) => edit({ hasArc: inputOf(event).checked })}
    />
    Arc from the one before
  </label>`;
  return html`<li>
    <input
      id="marker-${number}"
      type="text"
      aria-label="Marker ${number}, label"
      .value=${live(marker.label)}
      @input=${(event: Event) => edit({ label: inputOf(event).value })}
    />
    ${degrees('latitude', 90)}${degrees('longitude', 180)}
    <button type="button" aria-label="Remove marker ${number}" @click=${remove}>×</button>
    ${index > 0 ? arc : nothing}
  </li>`;
}

export function placesPanel(app: App): TemplateResult {
  const { editor, form } = app;
  const { markers } = editor.design;
  const { values } = form;
  const isEarth = mayBeEarth(values);
  const toEarth = html`<button id="to-earth" type="button" @click=${() => chooseWorld(app, 'atlas')}>
    Use the Earth
  </button>`;
  return html`${searchView(app, (match) => addMarker(app, match, match.name))}
    ${form.fields([...((values.place || values.span) && values.altitude === null ? ['span'] : []), ...(hasPlaces(values) ? ['labels'] : [])])}
    ${form.fields(isEarth || values.highlight ? ['highlight', ...(values.highlight ? ['highlight-color'] : [])] : [])}
    <h2>Markers</h2>
    <p class="hint">Click the planet to put a marker there.</p>
    <ol class="markers">
      ${markers.map((marker, index) => markerView(app, marker, index))}
    </ol>
    <div class="actions">
      <button type="button" @click=${() => addMarker(app, editor.preview.planet.view)}>Add one at the centre</button>
      ${isEarth ? nothing : toEarth}
    </div>
    ${form.fields(markers.length > 0 ? ['data-color'] : [])}`;
}
