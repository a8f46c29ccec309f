/** The same work for each library: a turning globe in `box`. Each resolves when its library says that it is drawn. */

export const once = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

export const addScript = (src) =>
  once(document.head.appendChild(Object.assign(document.createElement('script'), { src })), 'load');

export const COBE_LOOK = {
  devicePixelRatio: 1,
  theta: 0,
  phi: 0,
  dark: 1,
  diffuse: 1.2,
  mapSamples: 16_000,
  mapBrightness: 6,
  baseColor: [1, 1, 1],
  markerColor: [1, 1, 1],
  glowColor: [1, 1, 1],
  markers: [],
};

function addTag(box, tag, attributes) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.style.cssText = 'width:100%;height:100%';
  return once(box.appendChild(element), 'load');
}

const ours = (folder) => async () => {
  await import(`./${folder}/flat-planet.js`);
  return (box, { index, spin, gas }) =>
    addTag(box, 'flat-planet', { spin, quality: 'full', ...(gas ? { seed: index } : { texture: 'earth.jpg' }) });
};

export const libraries = {
  'flat-planet': ours('dist'),
  /** Another build of ours, from `--against`. */
  earlier: ours('earlier'),

  async 'model-viewer'() {
    const { ModelViewerElement } = await import('./model-viewer.js');
    ModelViewerElement.minimumRenderScale = 1;
    return (box, { spin }) =>
      addTag(box, 'model-viewer', {
        src: 'earth.glb',
        'auto-rotate': '',
        'auto-rotate-delay': 0,
        'rotation-per-second': `${spin}deg`,
      });
  },

  async 'globe.gl'() {
    await addScript('globe.gl.js');
    return (box, { size, spin }) =>
      new Promise((resolve) => {
        const globe = new window.Globe(box, { animateIn: false })
          .width(size)
          .height(size)
          .globeImageUrl('earth.jpg')
          .onGlobeReady(resolve);
        Object.assign(globe.controls(), { autoRotate: true, autoRotateSpeed: spin / 6 });
      });
  },

  /** cobe takes no texture: it draws its own dotted map. */
  async cobe() {
    const { default: createGlobe } = await import('./cobe.js');
    return async (box, { size, spin }) => {
      const globe = createGlobe(box.appendChild(document.createElement('canvas')), {
        ...COBE_LOOK,
        width: size,
        height: size,
      });
      requestAnimationFrame(function turn(now) {
        globe.update({ phi: (now * spin * Math.PI) / 180_000 });
        requestAnimationFrame(turn);
      });
    };
  },
};
