import page from '../../docs/reference.md';
import { find } from './dom.ts';
import './examples.ts';
import { decorate } from './manual.ts';
import { decorateReference } from './reference.ts';

// The part of the reference page that the build writes from custom-elements.json.
const reference = find('#reference');
reference.innerHTML = page.slice(page.indexOf('<!-- from'), page.indexOf('<!-- end'));
decorate(reference);
decorateReference(reference);
// A link to another part of the reference has to leave this page.
for (const link of reference.querySelectorAll<HTMLAnchorElement>('a[href^="#"]'))
  if (!document.getElementById(link.hash.slice(1))) link.href = `docs.html?page=reference${link.hash}`;
