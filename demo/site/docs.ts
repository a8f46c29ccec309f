import { html, nothing, render } from 'lit';
import { find, wrapTables } from './dom.ts';

// Shows the files of docs/ themselves. The build has turned them into HTML.

const ORDER = [
  'start',
  'reference',
  'real-worlds',
  'data',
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
  for (const heading of content.querySelectorAll('h2, h3')) {
    heading.id = heading.textContent
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  }
  return content;
}

const titleOf = (name: string): string => find('h1', contentOf(name)).textContent;
const current = ORDER.find((name) => name === new URLSearchParams(location.search).get('page')) ?? 'start';

render(
  ORDER.map(
    (name) =>
      html`<a href="docs.html?page=${name}" aria-current=${name === current ? 'page' : nothing}>${titleOf(name)}</a>`,
  ),
  find('.manual > nav'),
);
find('article').append(contentOf(current));
wrapTables(find('article'));
document.title = `${titleOf(current)} · flat-planet`;
document.getElementById(location.hash.slice(1))?.scrollIntoView();
