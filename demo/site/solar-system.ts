import 'flat-planet';
import { find } from './dom.ts';

const DAY_MS = 86_400_000;
const days = find<HTMLInputElement>('#days');
const moment = find<HTMLInputElement>('#moment');

/** `null` follows the real clock. */
function show(time: number | null, typed = false): void {
  const date = new Date(time ?? Date.now());
  if (!typed) moment.value = date.toISOString().slice(0, 16);
  days.valueAsNumber = (date.getTime() - Date.now()) / DAY_MS;
  days.ariaValueText = date.toUTCString();
  for (const planet of document.querySelectorAll('flat-planet')) planet.date = time === null ? 'now' : date;
}

days.addEventListener('input', () => show(Date.now() + days.valueAsNumber * DAY_MS));
moment.addEventListener('input', () => moment.value && moment.validity.valid && show(moment.valueAsNumber, true));
find('#now').addEventListener('click', () => show(null));
show(null);
