import { html, nothing, render } from 'lit';
import { CONTENTS } from './docs-contents.ts';
import { find, fromAddress } from './dom.ts';
import { contentsOf, decorate } from './manual.ts';
import { decorateReference } from './reference.ts';

// Shows the files of docs/ themselves. The build has turned them into HTML.

const pages = import.meta.glob<string>('../../docs/*.md', { eager: true, import: 'default' });
const images = import.meta.glob<string>('../../docs/images/*', { eager: true, import: 'default', query: '?url' });

/** A template's content is inert, so its images are not fetched before their addresses are mended. */
function contentOf(name: string): DocumentFragment {
  const { content } = Object.assign(document.createElement('template'), {
    innerHTML: pages[`../../docs/${name}.md`] ?? '',
  });
  for (const image of content.querySelectorAll('img'))
    image.src = images[`../../docs/${image.getAttribute('src')}`] ?? '';
  return content;
}

const titleOf = (name: string): string => find('h1', contentOf(name)).textContent;
const asked = (fromAddress('page') || 'start').toLowerCase().replace(/\.md$/, '');
const current = Object.values(CONTENTS)
  .flat()
  .find((name) => name === asked);

const link = (name: string) =>
  html`<a href="docs.html?page=${name}" aria-current=${name === current ? 'page' : nothing}>${titleOf(name)}</a>`;
render(
  Object.entries(CONTENTS).map(([task, names]) => html`<b>${task}</b>${names.map(link)}`),
  find('.manual > nav'),
);
// On a phone the list is one row. scrollIntoView() would also move the place from which Tab starts.
find('.manual > nav').scrollLeft =
  (document.querySelector<HTMLElement>('.manual > nav [aria-current]')?.offsetLeft ?? 0) - innerWidth / 3;

const article = find('article');
const notFound = html`<h1>Page not found</h1>
  <p>The manual has no page called “${asked}”. Choose one from its list, or begin at ${link('start')}.</p>`;
if (current) article.append(contentOf(current));
else render(notFound, article);
decorate(article);
if (article.querySelectorAll('h2').length > 3) find('h1').after(contentsOf(article));
if (current === 'reference') decorateReference(article);
document.title = `${find('h1').textContent} · flat-planet`;
// After a reload or a Back the browser restores the place, which may be far from the heading that was linked to.
const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (visit?.type === 'navigate') document.getElementById(location.hash.slice(1))?.scrollIntoView();
