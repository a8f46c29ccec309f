import type { App } from './app.ts';
import { labelOf } from './attributes.ts';
import { roleOf } from './file-roles.ts';
import { addMarker } from './panels/places.ts';

/** What a visitor does outside the fields: on the planet, with dropped files, and by keyboard. */

/** A view that has not changed for this long has come to rest. */
const REST_MS = 300;

export function followPlanet(app: App): void {
  const { editor, form, preferences } = app;
  const { planet } = editor.preview;
  let restTimer: number | undefined;
  planet.addEventListener('view-change', () => {
    clearTimeout(restTimer);
    restTimer = window.setTimeout(() => editor.keepTurn(), REST_MS);
  });
  planet.addEventListener('click', (event) => {
    // The planet's own pause button sets the property, of which no event tells.
    if (planet.paused !== form.values.paused) return editor.set('paused', planet.paused ? '' : null);
    const isOnButton = event.composedPath().some((node) => node instanceof HTMLButtonElement);
    const place = planet.locate(event.clientX, event.clientY);
    if (preferences.tab !== 'Places' || !place || isOnButton || event.detail > 1) return;
    const name = planet.featureAt(event.clientX, event.clientY)?.properties.name;
    addMarker(app, place, typeof name === 'string' ? name : undefined);
  });
}

const fieldUnder = ({ target }: Event) =>
  target instanceof Element ? target.closest<HTMLElement>('[data-drop]') : null;

/** A file that is dropped on a field goes there, and any other where its name says. */
export function acceptDrops({ files, prefer, say }: App): void {
  let marked: Element | null = null;
  function mark(element: Element | null): void {
    marked?.classList.remove('dropping');
    (marked = element)?.classList.add('dropping');
  }
  document.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    mark(fieldUnder(event) ?? document.querySelector('#stage'));
  });
  document.addEventListener('dragleave', () => mark(null));
  document.addEventListener('drop', (event) => {
    mark(null);
    const dropped = [...(event.dataTransfer?.files ?? [])];
    if (dropped.length === 0) return;
    event.preventDefault();
    const target = dropped.length === 1 ? fieldUnder(event)?.dataset.drop : undefined;
    const taken = new Set<string>();
    const outcomes = dropped.map((file) => {
      const attribute = target ?? roleOf(file.name);
      if (taken.has(attribute)) return `${file.name} was left out: drop it on its own field.`;
      taken.add(attribute);
      files.use(attribute, file);
      return `${labelOf(attribute)}: ${file.name}.`;
    });
    if (!target) prefer({ tab: taken.size === 1 && taken.has('data') ? 'Places' : 'World' });
    say(outcomes.join(' '));
  });
}

export function bindUndoKeys({ editor }: App): void {
  document.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    // A text box has an undo of its own.
    const isTyping = (event.target as Element).matches('input[type=text], input[type=number]');
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  });
}
