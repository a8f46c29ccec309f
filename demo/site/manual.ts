import { html, render } from 'lit';
import { codeBlock, type Language } from './code.ts';
import './manual.css';

// Turns the HTML of a Markdown file into a page of the manual.

/** As GitHub names a heading, so that links work in both places. */
const slugOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

/** Gives `target` an address, and makes the words of `label` a link to it. */
export function makeLinkable(target: Element, name: string, label = target): void {
  target.id = slugOf(name);
  const link = Object.assign(document.createElement('a'), { className: 'anchor', href: `#${target.id}` });
  link.append(...label.childNodes);
  label.append(link);
}

/** Lets a wide table scroll by itself, by keyboard too, and not widen the page. */
function wrapTable(table: Element, index: number): void {
  const scroller = Object.assign(document.createElement('div'), {
    className: 'scroller',
    tabIndex: 0,
    role: 'group',
    ariaLabel: `Table ${index + 1}`,
  });
  table.replaceWith(scroller);
  scroller.append(table);
}

export function decorate(root: Element): void {
  for (const link of root.querySelectorAll('a'))
    link.href = link.getAttribute('href')?.replace(/^([\w-]+)\.md/, 'docs.html?page=$1') ?? '';
  for (const heading of root.querySelectorAll('h2, h3')) makeLinkable(heading, heading.textContent);
  root.querySelectorAll('table').forEach(wrapTable);
  for (const code of root.querySelectorAll('pre > code')) {
    const language = (code.className.replace('language-', '') || 'text') as Language;
    code.parentElement?.replaceWith(codeBlock(code.textContent.trimEnd(), language));
  }
}

export function contentsOf(root: Element): HTMLElement {
  const contents = Object.assign(document.createElement('nav'), { className: 'contents', ariaLabel: 'Contents' });
  const headings = [...root.querySelectorAll('h2, h3')];
  render(
    headings.map(({ id, localName, textContent }) => html`<a class=${localName} href="#${id}">${textContent}</a>`),
    contents,
  );
  return contents;
}
