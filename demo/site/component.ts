import 'flat-planet';
import { html, render } from 'lit';
import reference from '../../docs/reference.md';
import { find, wrapTables } from './dom.ts';

// Each example is written once, as inert text, and shown both live and as source.
for (const script of document.querySelectorAll('script[type="text/html"]')) {
  const source = script.textContent.trim();
  const example = Object.assign(document.createElement('div'), { className: 'example' });
  example.classList.add(script.hasAttribute('data-wide') ? 'wide' : 'pair');
  render(
    html`<div class="card stage" .innerHTML=${source}></div>
      <pre><code>${source}</code></pre>`,
    example,
  );
  script.replaceWith(example);
}

for (const pin of document.querySelectorAll<HTMLElement>('.pin')) {
  pin.addEventListener('click', () =>
    pin.closest('flat-planet')?.turnTo(Number(pin.dataset.latitude), Number(pin.dataset.longitude)),
  );
}

// The part of the reference page that the build writes from custom-elements.json.
find('#reference').innerHTML = reference.slice(reference.indexOf('<!-- from'), reference.indexOf('<!-- end'));
wrapTables(find('#reference'));
