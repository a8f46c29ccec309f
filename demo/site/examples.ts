import 'flat-planet';
import { html, render } from 'lit';
import { find } from './dom.ts';
import { snippet } from './snippet.ts';

// Each example is written once, in a textarea, which may hold any markup. It is shown both live and as source.

const queryOf = ({ attributes }: Element): URLSearchParams =>
  new URLSearchParams(
    [...attributes].flatMap(({ name, value }) => (/^(style|slot)$/.test(name) ? [] : [[name, value]])),
  );

/** The address that opens an example's planet and its moons in the playground, in a box of that `shape`. */
function playgroundLink(markup: string, shape: string): string {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: markup });
  const query = queryOf(find('flat-planet', content));
  for (const moon of content.querySelectorAll('[slot=moon]')) query.append('moon', String(queryOf(moon)));
  query.append('shape', shape);
  return `playground.html?${query}`;
}

/** The source, the data file that has to go with it, and a link to the playground if there is a `shape` for that. */
function sourceOf(markup: string, shape?: string): HTMLElement {
  const source = Object.assign(document.createElement('div'), { className: 'source' });
  const [, file] = /\s(?:data|src)="(data\/[^"]+)"/.exec(markup) ?? [];
  const link =
    shape && html`<p class="note"><a href=${playgroundLink(markup, shape)}>Open it in the playground</a></p>`;
  const note =
    file && html`<p class="lead note">It reads <a href=${file} download>${file}</a>, which is in the download too.</p>`;
  render([link, snippet(markup), note], source);
  return source;
}

for (const holder of document.querySelectorAll<HTMLTextAreaElement>('.snippet')) {
  const markup = holder.defaultValue.trim();
  // Unlike innerHTML, this lets an example's own script run.
  const live = document.createRange().createContextualFragment(markup);
  if (holder.dataset.stage) {
    find(holder.dataset.stage).append(live);
    holder.replaceWith(sourceOf(markup));
  } else {
    const example = Object.assign(document.createElement('div'), {
      className: `example ${holder.dataset.layout ?? 'pair'}`,
    });
    render(
      html`<div class="card stage">${live}</div>
        ${sourceOf(markup, holder.dataset.playground)}`,
      example,
    );
    holder.replaceWith(example);
  }
}
