import { html, nothing, render } from 'lit';
import { find, fromAddress } from './dom.ts';
import { contentsOf, decorate } from './manual.ts';
import { decorateReference } from './reference.ts';

// Shows the files of docs/ themselves. The build has turned them into HTML.

const ORDER = [
  'start',
  'reference',
  'playground',
  'real-worlds',
  'sky',
  'data',
  'scales',
  'places',
  'close-up',
  'own-worlds',
  'framing',
  'maps',
  'embedding',
  'wordpress',
  'three',
  'performance',
  'browsers',
  'architecture',
];
const pages = import.meta.glob<string>('../../docs/*.md', { eager: true, import: 'default' });
const images = import.meta.glob<string>('../../docs/images/*', { eager: true, import: 'default', query: '?url' });

/** A template's content is inert, so its images are not fetched before their addresses are mended. */
function contentOf(name: string): DocumentFragment {
  const { content } = Object.assign(document.createElement('template'), {
    innerHTML: pages[`../../docs/${name}.md`] ?? '',
  });
  for (const image of content.querySelectorAll('img'))
    image.src = images[`../../docs/${image.getAttribute('src')}`] ?? '';
  for (const link of content.querySelectorAll('a')) {
    link.href = link.getAttribute('href')?.replace(/^([\w-]+)\.md/, 'docs.html?page=$1') ?? '';
  }
  return content;
}

const titleOf = (name: string): string => find('h1', contentOf(name)).textContent;
const current = ORDER.find((name) => name === fromAddress('page')) ?? 'start';

render(
  ORDER.map(
    (name) =>
      html`<a href="docs.html?page=${name}" aria-current=${name === current ? 'page' : nothing}>${titleOf(name)}</a>`,
  ),
  find('.manual > nav'),
);
// On a phone the list is one row. scrollIntoView() would also move the place from which Tab starts.
find('.manual > nav').scrollLeft = find('.manual > nav [aria-current]').offsetLeft - innerWidth / 3;

const article = find('article');
article.append(contentOf(current));
decorate(article);
if (article.querySelectorAll('h2').length > 3) find('h1').after(contentsOf(article));
if (current === 'reference') decorateReference(article);
document.title = `${titleOf(current)} · flat-planet`;
document.getElementById(location.hash.slice(1))?.scrollIntoView();
