import 'flat-planet';
import type {} from 'flat-planet/jsx';
import type {} from 'flat-planet/svelte';
import type {} from 'flat-planet/vue';
import { Planet } from 'flat-planet/three';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { SvelteHTMLElements } from 'svelte/elements';
import { PerspectiveCamera, Scene, WebGPURenderer } from 'three/webgpu';
import { createApp, h, ref, type GlobalComponents } from 'vue';

// Each framework turns its planet from blue to red when it hears the load event.

const ROWS = [
  { country: 'Algeria', sales: 9, staff: 1 },
  { country: 'Peru', sales: 1, staff: 9 },
];

function ReactPlanet() {
  const [color, setColor] = useState('blue');
  return <flat-planet size={64} palette={[color, color]} halo-size="0" paused={false} onload={() => setColor('red')} />;
}
createRoot(document.querySelector('#react') as Element).render(
  <StrictMode>
    <ReactPlanet />
    <section>
      <flat-planet id="layered" preset="atlas" size={64} latitude={28} longitude={3} zoom={6}>
        <flat-planet-layer data={ROWS} color-by="sales" palette="blue red" legend="none" />
      </flat-planet>
    </section>
  </StrictMode>,
);

const color = ref('blue');
createApp(() =>
  h('flat-planet', {
    size: 64,
    palette: [color.value, color.value],
    'halo-size': '0',
    onLoad: () => (color.value = 'red'),
  }),
).mount('#vue');

const renderer = new WebGPURenderer({ canvas: document.querySelector('#scene') as HTMLCanvasElement });
const planet = new Planet({ palette: 'red red' });
const camera = new PerspectiveCamera(30, 1);
planet.position.z = -5;
renderer.setSize(64, 64);
await planet.prepare(renderer, camera);
renderer.render(new Scene().add(planet), camera);
document.body.dataset.sceneDrawn = 'yes';

// The types must refuse what is wrong as well as take what is right.
type VueProps = InstanceType<GlobalComponents['flat-planet']>['$props'];
export const right: [VueProps, SvelteHTMLElements['flat-planet']] = [
  { tilt: 5, onViewChange: ({ detail }) => detail.latitude.toFixed() },
  { 'halo-color': 'red', onprogress: ({ detail }) => detail.fraction.toFixed() },
];
// @ts-expect-error
export const wrongInVue: VueProps = { tilt: true };
// @ts-expect-error
export const wrongInSvelte: SvelteHTMLElements['flat-planet'] = { tilt: true };
// @ts-expect-error
export const wrongInJsx = <flat-planet tilt={true} />;
// @ts-expect-error
export const wrongLayer = <flat-planet-layer colour-by="sales" opacity={true} />;
export const rightLayer: SvelteHTMLElements['flat-planet-layer'] = { 'size-by': 'mag', slider: true };
// @ts-expect-error
export const unheardInJsx = <flat-planet onLoad={() => {}} />;
export function typed(element = document.createElement('flat-planet')): number {
  element.tilt = '5deg';
  element.spin = null;
  return element.tilt;
}
