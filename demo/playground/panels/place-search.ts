import { html, type TemplateResult } from 'lit';
import { messageOf } from '../../../src/core/problems.ts';
import { listOf, type Found } from '../../../src/integrations/editing/matches.ts';
import { find } from '../../site/dom.ts';
import type { App } from '../app.ts';
import { unset, withAttributes } from '../design.ts';

/** Finds a place by its name, to turn to it or to mark it. */

let found: { name: string; matches: readonly Found[] } = { name: '', matches: [] };

async function search({ editor, say }: App, event: Event): Promise<void> {
  event.preventDefault();
  const name = find<HTMLInputElement>('#place-search').value.trim();
  if (!name) return;
  try {
    found = { name, matches: listOf(name, await editor.preview.planet.find(name)) };
    say(
      found.matches[0]
        ? `Found ${found.matches[0].title}.`
        : `No place is called ${name}. Try a larger one nearby, or coordinates.`,
    );
    document.querySelector<HTMLElement>('#matches button')?.focus();
  } catch (cause) {
    say(messageOf(cause));
  }
}

const goTo = ({ editor }: App, { aim }: Found): void =>
  editor.change((design) =>
    withAttributes(design, { ...unset(['latitude', 'longitude', 'zoom', 'time']), spin: '0', ...aim }),
  );

export function searchView(app: App, mark: (match: Found) => void): TemplateResult {
  const matchView = (match: Found) =>
    html`<li>
      <span>${match.title}</span>
      <button type="button" aria-label="Go to ${match.title}" @click=${() => goTo(app, match)}>Go</button>
      <button type="button" aria-label="Mark ${match.title}" @click=${() => mark(match)}>Mark</button>
    </li>`;
  return html`<h2><label for="place-search">Find a place</label></h2>
    <form class="control" role="search" @submit=${(event: Event) => search(app, event)}>
      <input
        id="place-search"
        type="text"
        enterkeyhint="search"
        autocomplete="off"
        placeholder="a town or a country"
        .value=${found.name}
      />
      <button>Find</button>
    </form>
    <ul id="matches">
      ${found.matches.map(matchView)}
    </ul>`;
}
