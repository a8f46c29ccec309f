import type { App } from '../app.ts';
import { SHAPES } from '../design.ts';
import { backgroundOf } from '../preferences.ts';
import type { LoopOptions } from './loop.ts';
import { drawPoster, drawView } from './picture.ts';

/** What the Save buttons do. The encoders are downloaded when one is first pressed. */

/** A poster shows the first frame, so a design that has one keeps its start. */
export function keepView({ editor, form }: App): void {
  if (form.values.poster) editor.keepTurn();
  else editor.keepMoment();
}

export function savePicture({ editor, job, preferences: { pictureWidth } }: App): void {
  void job.run('picture', async () => {
    const height = Math.round(pictureWidth / SHAPES[editor.design.shape]);
    const canvas = await drawView(editor.preview.planet, pictureWidth, height);
    return new File([await canvas.convertToBlob()], 'planet.png', { type: 'image/png' });
  });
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
  return { planet: editor.preview.planet, width, height, seconds, background: backgroundOf(preferences) };
}

export function saveVideo(app: App): void {
  const options = loopOptions(app);
  void app.job.run('video', async (progress) => (await import('./video.ts')).makeVideo(options, progress));
}

export function saveGif(app: App): void {
  const options = loopOptions(app);
  void app.job.run('GIF', async (progress) => (await import('./gif.ts')).makeGif(options, progress));
}

export function saveZip(app: App): void {
  keepView(app);
  const { design } = app.editor;
  let absent: string[] = [];
  void app.job.run(
    'zip',
    async (progress) => {
      const zip = await (await import('./zip.ts')).makeZip(design, backgroundOf(app.preferences), progress);
      absent = zip.absent;
      return zip.file;
    },
    () =>
      'Upload all that is in it: a page opened from disk may not read maps or data.' +
      (absent.length ? ` It does not hold ${absent.join(', ')}.` : ''),
  );
}
