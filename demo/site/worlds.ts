import 'flat-planet';
import { html, render } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { INVENTED_WORLDS, randomSeed } from '../../src/integrations/worlds.ts';
import { find, fromAddress, keepInAddress } from './dom.ts';

// The invented worlds with their shuffle button, on the front page and in the gallery.

const grid = find('#worlds');

function show(seeds: readonly string[]): void {
  const worlds = INVENTED_WORLDS.map((preset, index) => {
    const seed = seeds[index] || undefined;
    return html`<a href="playground.html?${new URLSearchParams({ preset, ...(seed && { seed }) })}">
      <figure>
        <flat-planet preset=${preset} seed=${ifDefined(seed)} alt=""></flat-planet>
        <figcaption><code>${preset}</code>${seed && html`, seed <code>${seed}</code>`}</figcaption>
      </figure>
    </a>`;
  });
  render(worlds, grid);
}

show(fromAddress('seeds')?.split('-') ?? []);
find('#shuffle').addEventListener('click', () => {
  const seeds = INVENTED_WORLDS.map(randomSeed);
  keepInAddress('seeds', seeds.join('-'));
  show(seeds);
});
