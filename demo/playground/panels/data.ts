import { html, nothing, type TemplateResult } from 'lit';
import { find } from '../../site/dom.ts';
import type { App } from '../app.ts';
import { withAttributes, withLayer } from '../design.ts';
import { cardView } from '../layers/card.ts';
import { pickView } from '../layers/fields.ts';
import type { Placeless } from '../layers/tables.ts';

const SAMPLE = 'data/life-expectancy.csv';

function goTo(title: HTMLElement): void {
  const { scrollY } = window;
  title.scrollIntoView();
  // Where the panel scrolls by itself, the page around it stays.
  if (getComputedStyle(find('#panel')).overflowY === 'auto') scrollTo({ top: scrollY });
  title.focus({ preventScroll: true });
}

/** Adds a layer, and takes the visitor to it. Says whether the file was used. */
export async function addTable({ editor, tables, prefer }: App, file: File, isInsisted = false): Promise<boolean> {
  prefer({ tab: 'Data' });
  const isUsed = await tables.use(file, undefined, isInsisted);
  if (!isUsed) document.querySelector('#refusal')?.scrollIntoView({ block: 'nearest' });
  else goTo(find(`#layer-${editor.design.layers.length} legend`));
  return isUsed;
}

export const fileOfCells = (cells: string): File => new File([cells], 'cells.csv', { type: 'text/csv' });

async function addSample(app: App): Promise<void> {
  const isUsed = await addTable(app, new File([await (await fetch(SAMPLE)).blob()], 'life-expectancy.csv'));
  if (!isUsed) return;
  app.editor.amend((design) => {
    const titled = withLayer(design, design.layers.length - 1, (layer) =>
      withAttributes(layer, { label: 'Life expectancy', unit: 'years' }),
    );
    return withAttributes(titled, { credit: design.attributes.get('credit') ?? 'Gapminder, CC BY 4.0' });
  });
}

function refusalView(app: App) {
  const { refusal, placeless } = app.tables;
  if (!refusal) return nothing;
  const insist = ({ file, old }: Placeless) => (old ? app.tables.use(file, old, true) : addTable(app, file, true));
  const button =
    placeless &&
    html`<button id="insist" type="button" @click=${() => insist(placeless)}>
      Use it anyway, and choose its places
    </button>`;
  return html`<p id="refusal" class="problem">${refusal}</p>
    ${button ?? nothing}`;
}

function adderView(app: App): TemplateResult {
  const { editor } = app;
  // Cells that are refused stay in the box, where they can be mended.
  async function addCells(): Promise<void> {
    const box = find<HTMLTextAreaElement>('#cells');
    if (await addTable(app, fileOfCells(box.value))) box.value = '';
  }
  const onInput = ({ inputType, target }: InputEvent) =>
    inputType === 'insertFromPaste' && (target as HTMLTextAreaElement).value.trim().includes('\n') && addCells();
  const sample = html`<button id="sample" type="button" @click=${() => addSample(app)}>Try an example</button>`;
  return html`<h2><label for="cells">${editor.design.layers.length ? 'Another table' : 'A table'}</label></h2>
    <p class="hint">
      Paste cells with their headings, or drop a file on the planet: CSV, Excel, GeoJSON, KML, KMZ, GPX or a zipped
      shapefile. It needs countries, states, towns or coordinates. Nothing is uploaded.
    </p>
    <textarea
      id="cells"
      rows="3"
      wrap="off"
      spellcheck="false"
      placeholder=${'Country\t2020\t2021\nKenya\t7\t9\nPeru\t5\t4'}
      @input=${onInput}
    ></textarea>
    <div class="actions">
      <button id="add-cells" type="button" @click=${addCells}>Add these cells</button>
      ${pickView('table-file', 'Choose a file', (file) => void addTable(app, file))}
      ${editor.design.layers.length ? nothing : sample}
    </div>
    ${refusalView(app)}`;
}

export function dataPanel(app: App): TemplateResult {
  const { editor, form, files } = app;
  const { layers } = editor.design;
  const hasPlainData = form.values.data || files.problemOf('data');
  return html`${layers.map((layer, index) => cardView(app, layer, index))}
  ${layers.length ? form.fields(['credit', 'alt', 'projection']) : nothing} ${adderView(app)}
  ${
    hasPlainData
      ? html`<h2>Data with no legend</h2>
          ${form.fields(['data', 'data-color', 'point-size'])}`
      : nothing
  }`;
}
