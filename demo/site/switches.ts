// Two checkboxes that several pages have: one stops every planet, and one turns the examples' page white.

document.querySelector<HTMLInputElement>('#still')?.addEventListener('change', ({ target }) => {
  for (const planet of document.querySelectorAll('flat-planet')) planet.paused = (target as HTMLInputElement).checked;
});

document.querySelector<HTMLInputElement>('#white')?.addEventListener('change', ({ target }) => {
  for (const card of document.querySelectorAll('.card'))
    card.classList.toggle('light', (target as HTMLInputElement).checked);
});
