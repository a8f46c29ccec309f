import { follow, prefersStillness, REDUCED_MOTION } from './dom.ts';

// Two checkboxes that several pages have: one stops every planet, and one turns the examples' page white.

function connectPauseAll(box: HTMLInputElement): void {
  const reason = Object.assign(document.createElement('span'), {
    className: 'lead small',
    hidden: true,
    textContent: '(your device asks for reduced motion)',
  });
  box.parentElement?.append(reason);

  function pause(): void {
    for (const planet of document.querySelectorAll('flat-planet')) planet.paused = box.checked && !box.disabled;
  }

  /** Under reduced motion every planet stands still, and only its own button can start it. */
  function showPreference(isReduced: boolean): void {
    box.checked = box.disabled = isReduced;
    reason.hidden = !isReduced;
    pause();
  }

  if (prefersStillness()) showPreference(true);
  matchMedia(REDUCED_MOTION).addEventListener('change', ({ matches }) => showPreference(matches));
  follow(box, pause);
}

const still = document.querySelector<HTMLInputElement>('#still');
if (still) connectPauseAll(still);

const white = document.querySelector<HTMLInputElement>('#white');
if (white) {
  follow(white, () => {
    for (const card of document.querySelectorAll('.card')) card.classList.toggle('light', white.checked);
  });
}
