import 'flat-planet';
import { html, render } from 'lit';
import { find, fromAddress, keepInAddress } from './dom.ts';
import { snippetOf } from './snippet.ts';

// The gallery's wall of avatars, around one that follows a text field.

const WORDS =
  `amber basil cedar delta ember fjord ginger harbour indigo juniper kestrel lagoon maple nectar onyx pepper quartz
  raven saffron thistle umber velvet willow xenon yarrow zephyr acorn birch clover dune echo fern garnet heron iris jasper`.split(
    /\s+/,
  );

const field = find<HTMLInputElement>('#name');

function show(): void {
  const seed = field.value;
  const pick = (word: string) => () => ((field.value = word), show(), keep());
  render(
    html`<flat-planet preset="any" seed=${seed} alt="The world of ${seed}"></flat-planet>${WORDS.map(
        (word) =>
          html`<button type="button" title=${word} @click=${pick(word)}>
            <flat-planet preset="any" seed=${word} spin="0" flow="0" cloud-spin="0" alt=${word}></flat-planet>
          </button>`,
      )}`,
    find('#wall'),
  );
  find('#avatar-snippet').replaceChildren(snippetOf(find('#wall > flat-planet')));
}

const keep = () => keepInAddress('name', field.value);

field.value = fromAddress('name') ?? field.value;
field.addEventListener('input', () => (show(), keep()));
show();
