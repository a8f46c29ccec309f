import { html, type TemplateResult } from 'lit';
import { orbitOf } from '../../../src/spec/settings.ts';
import type { App } from '../app.ts';
import { changed, rounded, valuesOf, type Attributes } from '../design.ts';

const MOON_FIELDS = ['preset', 'radius', 'orbit', 'period', 'phase', 'inclination'];

function addMoon({ editor, form }: App): void {
  editor.change((design) => {
    const index = design.moons.length;
    const moon = new Map([['preset', form.values.preset === 'earth' && index === 0 ? 'luna' : 'moon']]);
    const orbit = rounded(orbitOf(form.values, valuesOf(moon), index));
    // Beside the planet, where it is seen at once, and the next on the other side.
    const place = { orbit, period: String(30 + 10 * index), phase: index % 2 ? '-70' : '70' };
    return { ...design, moons: [...design.moons, changed(moon, place)] };
  });
}

function moonView({ editor, form }: App, moon: Attributes, index: number): TemplateResult {
  const remove = () => editor.change((design) => ({ ...design, moons: design.moons.toSpliced(index, 1) }));
  return html`<fieldset>
    <legend>Moon ${index + 1}</legend>
    ${form.moonFields(moon, index, MOON_FIELDS)}
    <button type="button" @click=${remove}>Remove moon ${index + 1}</button>
  </fieldset>`;
}

export const moonsPanel = (app: App): TemplateResult =>
  html`<h2>Moons from the seed</h2>
    ${app.form.fields(['moons'])}
    <h2>Moons of your own</h2>
    <p class="hint">Any world can be a moon. Sizes and distances are in the planet’s radii.</p>
    ${app.editor.design.moons.map((moon, index) => moonView(app, moon, index))}
    <button id="add-moon" type="button" @click=${() => addMoon(app)}>Add a moon</button>`;
