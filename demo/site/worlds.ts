import 'flat-planet';
import { html, render } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { generatedPresets } from '../../src/model/presets.ts';
import { find, randomSeed } from './dom.ts';

// The invented worlds with their shuffle button, on the front page and in the gallery.

const grid = find('#worlds');

function show(seedOf: () => string | undefined): void {
  const worlds = [...Object.keys(generatedPresets), 'star', 'any'].map((preset) => {
    const seed = seedOf();
    return html`<a href="playground.html?${new URLSearchParams({ preset, ...(seed && { seed }) })}">
      <figure>
        <flat-planet preset=${preset} seed=${ifDefined(seed)} alt=""></flat-planet>
        <figcaption><code>${preset}</code>${seed && html`, seed <code>${seed}</code>`}</figcaption>
      </figure>
    </a>`;
  });
  render(worlds, grid);
}

show(() => undefined);
find('#shuffle').addEventListener('click', () => show(randomSeed));
