import { finish, measureFrames, nextFrame, query, sleep, watchTasks } from './harness.js';
import { random } from './random.js';

// A globe with points, arcs, labels and markers unrolls, rolls up and unrolls again. The first time includes compiling.

await import('./dist/flat-planet.js');
const planet = Object.assign(document.createElement('flat-planet'), {
  preset: query.preset,
  quality: 'full',
  size: 1000,
  spin: 0,
  labels: true,
  controls: 'projection',
});
const place = () => [360 * random() - 180, 140 * random() - 70];
const rows = (count, rowOf) => Array.from({ length: count }, () => rowOf(...place(), ...place()));
const layerOf = (data) => Object.assign(document.createElement('flat-planet-layer'), { data });
planet.innerHTML = rows(50, (x, y) => `<b slot="marker" data-latitude="${y}" data-longitude="${x}">x</b>`).join('');
planet.append(
  layerOf(['FR', 'BR', 'CN', 'US', 'RU', 'IN', 'MT', 'AU'].map((country, value) => ({ country, value }))),
  layerOf(rows(Number(query.n), (lon, lat) => ({ lon, lat }))),
  layerOf(rows(query.n / 100, (from_lon, from_lat, to_lon, to_lat) => ({ from_lon, from_lat, to_lon, to_lat }))),
);
await document.body.appendChild(planet).rendered();
await sleep(500);

const changes = [];
for (const projection of ['equal-earth', 'globe', 'equal-earth']) {
  const [longestTask, start] = [watchTasks(), performance.now()];
  const isMoving = () => planet.model.drawnViewport.flatness % 1 > 0;
  planet.projection = projection;
  while (!isMoving()) await nextFrame();
  const [waitMs, drawnBefore] = [performance.now() - start, planet.stats.frames];
  const { frames, fps, scriptMs } = await measureFrames(isMoving);
  const drawnFps = (fps * (planet.stats.frames - drawnBefore)) / frames;
  await planet.rendered();
  changes.push({ projection, waitMs, fps: drawnFps, scriptMs, longestTaskMs: longestTask() });
}
await finish({ changes });
