import 'flat-planet';
import { html, render } from 'lit';

// Each example is written once, as inert text, and shown both live and as source.
for (const script of document.querySelectorAll<HTMLElement>('script[type="text/html"]')) {
  const source = script.textContent.trim();
  const example = Object.assign(document.createElement('div'), { className: 'example' });
  example.classList.add(script.dataset.layout ?? 'pair');
  render(
    html`<div class="card stage" .innerHTML=${source}></div>
      <pre><code>${source}</code></pre>`,
    example,
  );
  script.replaceWith(example);
}
