import type { FlatPlanet } from 'flat-planet';
import type { App } from '../app.ts';
import { SHAPES } from '../design.ts';
import { colorsOf } from '../preferences.ts';
import { publishedBy, summaryOfCopies } from '../take/handover.ts';
import type { LoopOptions } from './loop.ts';
import { drawPicture, drawPoster } from './picture.ts';

/** What the Save buttons do. The encoders are downloaded when one is first pressed. */

/** A poster shows the first frame, so a design that has one keeps its start. */
export function keepView({ editor, form }: App): void {
  if (form.values.poster) editor.keepTurn();
  else editor.keepMoment();
}

export function savePicture({ editor, job, preferences }: App): void {
  if (editor.preview.isTurned) editor.keepMoment();
  const { pictureWidth: width } = preferences;
  const height = Math.round(width / SHAPES[editor.design.shape]);
  void job.run('picture', () => drawPicture(editor.preview.planet, width, height, colorsOf(preferences).background));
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

function loopOptions({ editor, preferences }: App): LoopOptions {
  if (editor.preview.isTurned) editor.keepMoment();
  const { loopWidth: width, loopSeconds: seconds } = preferences;
  const height = Math.round(width / SHAPES[editor.design.shape]);
  return { planet: editor.preview.planet, width, height, seconds, background: colorsOf(preferences).background };
}

export function saveVideo(app: App): void {
  const options = loopOptions(app);
  void app.job.run('video', async (progress) => (await import('./video.ts')).makeVideo(options, progress));
}

export function saveGif(app: App): void {
  const options = loopOptions(app);
  void app.job.run('GIF', async (progress) => (await import('./gif.ts')).makeGif(options, progress));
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
  const placing = placingOf(editor.preview.planet);
  let remarks: string[] = [];
  void app.job.run(
    'zip',
    async (progress) => {
      const [{ makeZip }] = await Promise.all([import('./zip.ts'), editor.copies.ready()]);
      const { design, copies, warnings } = publishedBy(editor);
      const { file, absent } = await makeZip(design, colorsOf(app.preferences), placing, progress);
      const lacks = absent.length ? [`It does not hold ${absent.join(', ')}.`] : [];
      remarks = [...lacks, ...warnings, ...summaryOfCopies(copies)];
      return file;
    },
    () => ['Upload all that is in it: a page opened from disk may not read maps or data.', ...remarks].join(' '),
  );
}
