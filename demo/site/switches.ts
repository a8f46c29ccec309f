import { follow } from './dom.ts';

// Two checkboxes that several pages have: one stops every planet, and one turns the examples' page white.

const still = document.querySelector<HTMLInputElement>('#still');
if (still) {
  follow(still, () => {
    for (const planet of document.querySelectorAll('flat-planet')) planet.paused = still.checked;
  });
}

const white = document.querySelector<HTMLInputElement>('#white');
if (white) {
  follow(white, () => {
    for (const card of document.querySelectorAll('.card')) card.classList.toggle('light', white.checked);
  });
}
