import type { App } from './app.ts';
import { labelOf } from './attributes.ts';
import { roleOf } from './files/roles.ts';
import { addTable, fileOfCells } from './panels/data.ts';
import { addMarker } from './panels/places.ts';

/** What a visitor does outside the fields: on the planet, with dropped files and pasted cells, and by keyboard. */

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
  editor.preview.layers.addEventListener('seek', () => editor.keepTurn());
  // The planet's own button would change only the preview, and not the design.
  function onProjectionButton(event: Event): void {
    if (!event.composedPath().some((node) => node instanceof Element && node.part.contains('projection-button')))
      return;
    event.stopPropagation();
    editor.toggleProjection();
  }
  planet.addEventListener('click', onProjectionButton, { capture: true });
  planet.addEventListener('click', (event) => {
    if (event.target !== planet) return;
    // The planet's own pause button sets the property, of which no event tells.
    if (planet.paused !== form.values.paused) return editor.set('paused', planet.paused ? '' : null);
    const isOnButton = event.composedPath().some((node) => node instanceof HTMLButtonElement);
    const place = planet.locate(event.clientX, event.clientY);
    if (preferences.tab !== 'Places' || !place || isOnButton || event.detail > 1) return;
    // This click adds a marker, and must not also turn the globe.
    event.preventDefault();
    const name = planet.featureAt(event.clientX, event.clientY)?.properties.name;
    addMarker(app, place, typeof name === 'string' ? name : undefined);
  });
}

const fieldUnder = ({ target }: Event) =>
  target instanceof Element ? target.closest<HTMLElement>('[data-drop]') : null;

const isTextBox = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('input[type=text], input[type=number], textarea');

async function useFiles(app: App, all: readonly File[], target: string | undefined): Promise<void> {
  const tables = target ? [] : all.filter((file) => roleOf(file) === 'src');
  const taken = new Set<string>();
  const outcomes = all
    .filter((file) => !tables.includes(file))
    .map((file) => {
      const attribute = target ?? roleOf(file);
      if (taken.has(attribute)) return `${file.name} was left out: drop it on its own field.`;
      taken.add(attribute);
      app.files.use(attribute, file, !target);
      return `${labelOf(attribute)}: ${file.name}.`;
    });
  if (outcomes.length > 0 && !target) app.prefer({ tab: 'World' });
  if (outcomes.length > 0) app.say(outcomes.join(' '));
  const refusals = [];
  for (const file of tables) if (!(await addTable(app, file))) refusals.push(app.tables.refusal);
  // The news of a good file must not cover that of a bad one.
  if (tables.length > 1 && refusals.length > 0) app.tables.refuse(refusals.join(' '));
}

/** A file that is dropped on a field goes there, and any other where its name says. */
export function acceptDrops(app: App): void {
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
    void useFiles(app, dropped, dropped.length === 1 ? fieldUnder(event)?.dataset.drop : undefined);
  });
}

/** Cells that are pasted outside a text box are a table. */
export function acceptPastes(app: App): void {
  document.addEventListener('paste', (event) => {
    if (isTextBox(event.target) || !event.clipboardData) return;
    // A spreadsheet offers a picture of its cells too.
    const cells = event.clipboardData.getData('text/plain');
    if (cells.trim().includes('\n')) void addTable(app, fileOfCells(cells));
    else void useFiles(app, [...event.clipboardData.files], undefined);
  });
}

export function bindUndoKeys({ editor }: App): void {
  document.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    // A text box has an undo of its own.
    if (!(event.ctrlKey || event.metaKey) || isTextBox(event.target) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  });
}
