import reference from '../../docs/reference.md';
import { find, wrapTables } from './dom.ts';
import './examples.ts';

for (const pin of document.querySelectorAll<HTMLElement>('.pin')) {
  pin.addEventListener('click', () =>
    pin.closest('flat-planet')?.turnTo(Number(pin.dataset.latitude), Number(pin.dataset.longitude)),
  );
}

// The part of the reference page that the build writes from custom-elements.json.
find('#reference').innerHTML = reference.slice(reference.indexOf('<!-- from'), reference.indexOf('<!-- end'));
wrapTables(find('#reference'));
