import { finish, heapMegabytes, measureFrames, nextFrame, query, sleep, timePicking } from './harness.js';
import { addScript, COBE_LOOK, once } from './libraries.js';
import { anyPlace } from './random.js';

// One 800 px globe with random points, and a tenth as many arcs. The clock starts when the library and the rows are there.

const SIZE = 800;
const count = Number(query.n);
const points = Array.from({ length: count }, anyPlace);
const arcs = Array.from({ length: count / 10 }, () => [anyPlace(), anyPlace()]);

const ours = (folder) => async () => {
  await import(`./${folder}/flat-planet.js`);
  const data = [
    ...points.map(([latitude, longitude]) => ({ latitude, longitude })),
    ...arcs.map(([from, to]) => ({
      from_latitude: from[0],
      from_longitude: from[1],
      to_latitude: to[0],
      to_longitude: to[1],
    })),
  ];
  const planet = Object.assign(document.createElement('flat-planet'), { preset: 'dots', quality: 'full', data });
  return (box) => once(box.appendChild(Object.assign(planet, { size: SIZE, pointSize: 2, spin: 20 })), 'load');
};

/** Each loads its library, and gives a function that resolves when the data is drawn. */
const libraries = {
  'flat-planet': ours('dist'),
  earlier: ours('earlier'),

  async 'globe.gl'() {
    await addScript('globe.gl.js');
    const pointsData = points.map(([lat, lng]) => ({ lat, lng }));
    const arcsData = arcs.map(([[startLat, startLng], [endLat, endLng]]) => ({ startLat, startLng, endLat, endLng }));
    return async (box) => {
      const globe = new window.Globe(box, { animateIn: false }).width(SIZE).height(SIZE);
      globe.pointsMerge(true).pointAltitude(0).pointsData(pointsData);
      globe.arcsTransitionDuration(0).arcDashLength(0.4).arcDashGap(0.6).arcDashAnimateTime(2000).arcsData(arcsData);
      Object.assign(globe.controls(), { autoRotate: true });
      while (globe.renderer().info.render.calls < arcs.length / 2) await nextFrame();
    };
  },

  /** Its arcs are still. */
  async cobe() {
    const { default: createGlobe } = await import('./cobe.js');
    const data = {
      markers: points.map((location) => ({ location, size: 0.003 })),
      arcs: arcs.map(([from, to]) => ({ from, to })),
    };
    return (box) => {
      const canvas = box.appendChild(document.createElement('canvas'));
      const globe = createGlobe(canvas, { ...COBE_LOOK, ...data, width: SIZE, height: SIZE });
      requestAnimationFrame(function turn(now) {
        globe.update({ phi: now / 3000 });
        requestAnimationFrame(turn);
      });
    };
  },
};

const show = await libraries[query.library]();

const heapBefore = heapMegabytes();
const start = performance.now();
await show(document.body.appendChild(document.createElement('div')));
await nextFrame();
await nextFrame();
const result = { shownMs: performance.now() - start };
await sleep(1000);
Object.assign(result, await measureFrames((elapsed) => elapsed < 2000));
const planet = document.querySelector('flat-planet');
await finish({ ...result, ...(planet && timePicking(planet)), heapMegabytes: heapMegabytes() - heapBefore });
