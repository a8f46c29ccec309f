import 'flat-planet';
import { find, fromAddress, keepInAddress } from './dom.ts';
import { snippetOf } from './snippet.ts';

const DAY_MS = 86_400_000;
const days = find<HTMLInputElement>('#days');
const moment = find<HTMLInputElement>('#moment');

/** `null` follows the real clock. */
let shown: string | null = null;

function show(time: number | null, typed = false): void {
  const date = new Date(time ?? Date.now());
  const minute = date.toISOString().slice(0, 16);
  shown = time === null ? null : `${minute}Z`;
  if (!typed) moment.value = minute;
  days.valueAsNumber = (date.getTime() - Date.now()) / DAY_MS;
  days.ariaValueText = date.toUTCString();
  for (const planet of document.querySelectorAll('flat-planet')) planet.setAttribute('date', shown ?? 'now');
  for (const section of document.querySelectorAll('section'))
    find('.own-snippet', section).replaceChildren(snippetOf(find('flat-planet', section)));
}

const keep = () => keepInAddress('date', shown);

days.addEventListener('input', () => show(Date.now() + days.valueAsNumber * DAY_MS));
moment.addEventListener('input', () => moment.value && moment.validity.valid && show(moment.valueAsNumber, true));
for (const field of [days, moment]) field.addEventListener('change', keep);
find('#now').addEventListener('click', () => (show(null), keep()));

const kept = Date.parse(fromAddress('date') ?? '');
show(kept >= Date.parse(`${moment.min}Z`) && kept <= Date.parse(`${moment.max}Z`) ? kept : null);
