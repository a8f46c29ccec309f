import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { MAX_CANVAS_SIDE } from '../../../src/core/limits.ts';
import { isRealWorld } from '../../../src/spec/real-worlds.ts';
import { hasPicture, isAtlas, isRockyWorld } from '../../../src/spec/settings.ts';
import { codeBlock } from '../../site/code.ts';
import { find } from '../../site/dom.ts';
import type { App } from '../app.ts';
import { ownFilesOf } from '../design.ts';
import { saveGif, saveMap, savePicture, savePoster, saveVideo, saveZip } from '../export/actions.ts';
import { download } from '../export/job.ts';
import { inputOf } from '../fields.ts';
import { handoutOf, OWN_LIBRARY } from '../take/handover.ts';
import type { Upload } from '../take/uploads.ts';

/** The colours of a long table would be tens of thousands of elements. */
const MOST_COLOURED = 20_000;

/** The page has one Copy button, which first makes the code start at the view on screen. */
function codeView(text: string, isHtml: boolean): HTMLElement {
  const block = codeBlock(text, isHtml && text.length < MOST_COLOURED ? 'html' : 'text');
  find('button', block).remove();
  return block;
}

function folderField({ preferences, prefer }: App, name: 'library' | 'files', label: string): TemplateResult {
  return html`<div class="field">
    <label for="${name}-folder">${label}</label>
    <div class="control">
      <input
        id="${name}-folder"
        type="text"
        spellcheck="false"
        autocapitalize="off"
        placeholder="beside the page"
        .value=${live(preferences[name])}
        @input=${(event: Event) => prefer({ [name]: inputOf(event).value })}
      />
    </div>
  </div>`;
}

async function useOwnLibrary({ prefer }: App, isUsed: boolean): Promise<void> {
  prefer({ library: isUsed ? OWN_LIBRARY : 'dist/' });
  const response = await fetch(`${OWN_LIBRARY}embed.html`, { method: 'HEAD' }).catch(() => undefined);
  if (response?.headers.get('access-control-allow-origin') === '*') prefer({ sendsCors: true });
}

function uploadView({ path, what, content }: Upload): TemplateResult {
  const save = content
    ? html`<button type="button" aria-label="Save ${content.name}" @click=${() => download(content)}>Save</button>`
    : nothing;
  return html`<li><code>${path}</code> <span class="hint">${what}</span>${save}</li>`;
}

function numberField(
  { preferences, prefer }: App,
  name: 'pictureWidth' | 'mapWidth' | 'loopWidth' | 'loopSeconds',
  unit: string,
  [min, max]: [number, number],
): TemplateResult {
  const onInput = (event: Event) => inputOf(event).validity.valid && prefer({ [name]: inputOf(event).valueAsNumber });
  return html`<label>
    <input
      name=${name}
      type="number"
      required
      min=${min}
      max=${max}
      .value=${String(preferences[name])}
      @input=${onInput}
    />
    ${unit}
  </label>`;
}

/** Each submit button saves its own kind of file, once the browser has found the numbers valid. */
function saveForm(app: App, fields: TemplateResult[], actions: Record<string, (app: App) => void>): TemplateResult {
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    actions[(event.submitter as HTMLButtonElement).value]?.(app);
  }
  const button = (kind: string) => html`<button value=${kind} aria-disabled=${app.job.isRunning}>Save ${kind}</button>`;
  return html`<form class="actions" @submit=${onSubmit}>
    ${fields}<span class="control">${Object.keys(actions).map(button)}</span>
  </form>`;
}

/** An invented world's surface as textures. Only rocky worlds, and those with a height map, have relief. */
function mapsView(app: App) {
  const { values } = app.form;
  const settings = { ...app.editor.preview.planet.model.settings, values };
  if (hasPicture(settings) || isAtlas(settings) || isRealWorld(values.preset) || values.tiles) return nothing;
  const relief = { heights: () => saveMap(app, 'height'), normals: () => saveMap(app, 'normal') };
  return html`<h2>Maps for Blender or a game</h2>
    <p class="hint">The whole surface with no light or clouds, as PNGs that are twice as wide as high.</p>
    ${saveForm(app, [numberField(app, 'mapWidth', 'px wide', [16, MAX_CANVAS_SIDE])], {
      colours: () => saveMap(app, 'color'),
      ...((isRockyWorld(settings) || values.heightMap) && relief),
    })}`;
}

export function exportPanel(app: App): TemplateResult {
  const { editor, preferences, job } = app;
  const { format } = preferences;
  const isReady = editor.copies.demand() && !(app.tables.isRestoring && ownFilesOf(editor.design.layers).length > 0);
  const { text, uploads, warnings, copies } = handoutOf(editor, format, preferences);
  const accounts = copies.flatMap((copy) => copy.accounts);
  const notes = isReady
    ? [
        warnings.map((warning) => html`<p class="problem">${warning}</p>`),
        accounts.map((account) => html`<p class="note leaving">${account}</p>`),
      ]
    : html`<p class="hint">Preparing the tables…</p>`;
  const isHtml = format === 'html' || format === 'iframe';
  const ownLibrary = html`<p>
    <label>
      <input
        id="own-library"
        type="checkbox"
        .checked=${live(preferences.library === OWN_LIBRARY)}
        @change=${(event: Event) => useOwnLibrary(app, inputOf(event).checked)}
      />
      Load the library from this site
    </label>
  </p>`;
  const folders = [
    isHtml ? folderField(app, 'library', 'The library') : nothing,
    isHtml ? ownLibrary : nothing,
    uploads.some(({ content }) => content) ? folderField(app, 'files', 'Your own files') : nothing,
  ];
  const plugin = html`<a class="button" href="dist/flat-planet-wordpress.zip" download>Save the plugin</a>`;
  const uploading = html`<h2>Where will the files be?</h2>
    <p class="hint">Name each folder as your page reaches it, or by its whole address.</p>
    ${folders}
    <h2>What to upload</h2>
    <ul id="uploads">
      ${uploads.length ? uploads.map(uploadView) : html`<li>Nothing.</li>`}
    </ul>`;
  return html`<div id="snippet">${guard([text, isReady], () => (isReady ? codeView(text, isHtml) : nothing))}</div>
    ${notes} ${format === 'link' ? nothing : uploading}
    <div class="actions">
      <button id="zip" type="button" aria-disabled=${job.isRunning} @click=${() => saveZip(app)}>
        Save a zip with a working page
      </button>
      ${format === 'shortcode' ? plugin : nothing}
    </div>
    <h2>Picture</h2>
    <p class="hint">A PNG is the view on screen. A poster is the planet alone, and shows while your page loads.</p>
    ${saveForm(app, [numberField(app, 'pictureWidth', 'px wide', [16, MAX_CANVAS_SIDE])], {
      PNG: savePicture,
      poster: savePoster,
    })}
    ${app.form.fields(['poster'])}
    <h2>Loop</h2>
    <p class="hint">One whole turn, pass of a slider or month of the Moon, on the preview’s background.</p>
    ${saveForm(
      app,
      [numberField(app, 'loopWidth', 'px wide', [16, 1920]), numberField(app, 'loopSeconds', 'seconds', [1, 60])],
      { video: saveVideo, GIF: saveGif },
    )}
    ${mapsView(app)}`;
}
