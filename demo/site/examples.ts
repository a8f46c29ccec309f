import 'flat-planet';
import { html, render } from 'lit';
import { find } from './dom.ts';
import { snippet } from './snippet.ts';

// Each example is written once, in a textarea, which may hold any markup. It is shown both live and as source.

/** The source, and the data file that has to go with it. */
function sourceOf(markup: string): HTMLElement {
  const source = Object.assign(document.createElement('div'), { className: 'source' });
  const [, file] = /\s(?:data|src)="(data\/[^"]+)"/.exec(markup) ?? [];
  render(
    html`${snippet(markup)}${
      file &&
      html`<p class="lead note">It reads <a href=${file} download>${file}</a>, which is in the download too.</p>`
    }`,
    source,
  );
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
        ${sourceOf(markup)}`,
      example,
    );
    holder.replaceWith(example);
  }
}
