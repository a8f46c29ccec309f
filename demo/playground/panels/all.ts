import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { App } from '../app.ts';
import { described, labelOf } from '../attributes.ts';
import { inputOf } from '../fields.ts';

/** A description from the manifest, which has code between backticks. */
const hintOf = (attribute: string) =>
  described
    .find(({ name }) => name === attribute)
    ?.description.split('`')
    .map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

export function allPanel({ form, preferences: { filter }, prefer }: App): TemplateResult {
  const words = filter.trim().toLowerCase();
  const found = described.filter(({ name, description }) =>
    `${name} ${labelOf(name)} ${description}`.toLowerCase().includes(words),
  );
  const groupView = (title: string) => {
    const names = found.filter(({ group }) => group === title).map(({ name }) => name);
    return html`<details ?open=${words !== ''} ?hidden=${names.length === 0}>
      <summary>${title}</summary>
      ${form.fields(names, hintOf)}
    </details>`;
  };
  return html`<input
      id="filter"
      type="text"
      aria-label="Find an attribute"
      placeholder="Find an attribute"
      .value=${live(filter)}
      @input=${(event: Event) => prefer({ filter: inputOf(event).value })}
    />
    ${[...new Set(described.map(({ group }) => group))].map(groupView)}
    ${found.length ? nothing : html`<p class="hint">No attribute has those words.</p>`}`;
}
