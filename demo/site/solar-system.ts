import 'flat-planet';
import { clamp } from '../../src/core/math.ts';
import { find, fromAddress, keepInAddress } from './dom.ts';
import { snippetOf } from './snippet.ts';

const DAY_MS = 86_400_000;
const days = find<HTMLInputElement>('#days');
const moment = find<HTMLInputElement>('#moment');
const refusal = find('#refusal');
const earliest = Date.parse(`${moment.min}Z`);
const latest = Date.parse(`${moment.max}Z`);

/** `null` follows the real clock. */
let shown: string | null = null;
/** The time at the middle of the slider: the date that was last typed, or `null` for now. */
let origin: number | null = null;

function show(time: number | null, isTyped = false): void {
  const date = new Date(time ?? Date.now());
  const minute = date.toISOString().slice(0, 16);
  shown = time === null ? null : `${minute}Z`;
  if (!isTyped) moment.value = minute;
  days.ariaValueText = date.toUTCString();
  refusal.textContent = '';
  for (const planet of document.querySelectorAll('flat-planet')) planet.setAttribute('date', shown ?? 'now');
  for (const section of document.querySelectorAll('section'))
    find('.own-snippet', section).replaceChildren(snippetOf(find('flat-planet', section)));
}

/** Shows a time, and lets the slider step from there. A time that cannot be shown changes nothing, and is explained. */
function startFrom(time: number | null, isTyped = false): void {
  if (time !== null && !(time >= earliest && time <= latest)) {
    const [first, last] = [earliest, latest].map((each) => new Date(each).getUTCFullYear());
    refusal.textContent = `Choose a date from ${first} to ${last}. The worlds still show ${shown?.slice(0, 10) ?? 'today'}.`;
    return;
  }
  origin = time;
  days.valueAsNumber = 0;
  show(time, isTyped);
  find('#origin').textContent = `Days from ${shown?.slice(0, 10) ?? 'now'}`;
}

const keep = () => keepInAddress('date', shown);

days.addEventListener('input', () =>
  show(clamp((origin ?? Date.now()) + days.valueAsNumber * DAY_MS, earliest, latest)),
);
moment.addEventListener('input', () => moment.value && startFrom(moment.valueAsNumber, true));
for (const field of [days, moment]) field.addEventListener('change', keep);
find('#now').addEventListener('click', () => (startFrom(null), keep()));

startFrom(null);
const kept = fromAddress('date');
if (kept) startFrom(Date.parse(kept));
