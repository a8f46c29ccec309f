import type { FlatPlanet } from 'flat-planet';
import type { MapKind } from '../../../src/spec/settings.ts';
import type { App } from '../app.ts';
import { hasOwnShape, SHAPES } from '../design.ts';
import { mapShapeOf } from '../map-shape.ts';
import { colorsOf } from '../preferences.ts';
import { publishedBy, summaryOfCopies } from '../take/handover.ts';
import type { LoopOptions } from './loop.ts';
import { drawPicture, drawPoster, fileOf, ownHeightOf } from './picture.ts';

/** What the Save buttons do. The encoders are downloaded when one is first pressed. */

/** A poster shows the first frame, so a design that has one keeps its start. */
export function keepView({ editor, form }: App): void {
  if (form.values.poster) editor.keepTurn();
  else editor.keepMoment();
}

/** The height of a picture of the design that is `width` pixels wide. */
const heightFor = async ({ editor: { design, preview } }: App, width: number): Promise<number> =>
  hasOwnShape(design) ? ownHeightOf(preview.planet, width) : Math.round(width / SHAPES[design.shape]);

export function savePicture(app: App): void {
  const { editor, job, preferences } = app;
  if (editor.preview.isTurned) editor.keepMoment();
  const { pictureWidth: width } = preferences;
  const { background } = colorsOf(preferences);
  void job.run('picture', async () =>
    drawPicture(editor.preview.planet, width, await heightFor(app, width), background),
  );
}

export function savePoster({ editor, files, job, preferences }: App): void {
  editor.keepMoment();
  void job.run(
    'poster',
    () => drawPoster(editor.preview.planet, preferences.pictureWidth),
    (file) => {
      files.use('poster', file);
      return 'It is now this planet’s poster, so upload it too. Save it again after a change.';
    },
  );
}

/** The file's name says which map it is, so it goes to the right field when it is dropped on the playground. */
export function saveMap({ editor, job, preferences }: App, map: MapKind): void {
  const { planet } = editor.preview;
  const height = Math.round(preferences.mapWidth / 2);
  void job.run('map', async () => fileOf(await planet.toBlob({ map, width: 2 * height, height }), `planet-${map}.png`));
}

async function loopOptions(app: App): Promise<LoopOptions> {
  const { editor, preferences } = app;
  if (editor.preview.isTurned) editor.keepMoment();
  const { loopWidth: width, loopSeconds: seconds } = preferences;
  const height = await heightFor(app, width);
  return { planet: editor.preview.planet, width, height, seconds, background: colorsOf(preferences).background };
}

export function saveVideo(app: App): void {
  void app.job.run('video', async (progress) => {
    const [options, { makeVideo }] = await Promise.all([loopOptions(app), import('./video.ts')]);
    return makeVideo(options, progress);
  });
}

export function saveGif(app: App): void {
  void app.job.run('GIF', async (progress) => {
    const [options, { makeGif }] = await Promise.all([loopOptions(app), import('./gif.ts')]);
    return makeGif(options, progress);
  });
}

/** Where the box cuts the planet off, as `place-items`: that edge belongs at the edge of the page. */
function placingOf(planet: FlatPlanet): string {
  const { x, y, width, height } = planet.getBoundingClientRect();
  const shares = Array.from({ length: 21 }, (_, index) => index / 20);
  const cutsRow = (top: number) => shares.some((share) => planet.locate(x + share * width, top));
  const cutsColumn = (left: number) => shares.some((share) => planet.locate(left, y + share * height));
  const side = (start: boolean, end: boolean) => (start === end ? 'center' : start ? 'start' : 'end');
  return `${side(cutsRow(y + 0.5), cutsRow(y + height - 0.5))} ${side(cutsColumn(x + 0.5), cutsColumn(x + width - 0.5))}`;
}

export function saveZip(app: App): void {
  keepView(app);
  const { editor } = app;
  const map = mapShapeOf(editor.design, editor.preview.planet);
  const placing = map ? 'center' : placingOf(editor.preview.planet);
  let remarks: string[] = [];
  void app.job.run(
    'zip',
    async (progress) => {
      const [{ makeZip }] = await Promise.all([import('./zip.ts'), editor.copies.ready()]);
      const { design, copies, warnings } = publishedBy(editor);
      const { file, absent } = await makeZip(design, colorsOf(app.preferences), { placing, map }, progress);
      const lacks = absent.length ? [`It does not hold ${absent.join(', ')}.`] : [];
      remarks = [...lacks, ...warnings, ...summaryOfCopies(copies)];
      return file;
    },
    () => ['Upload all that is in it: a page opened from disk may not read maps or data.', ...remarks].join(' '),
  );
}
