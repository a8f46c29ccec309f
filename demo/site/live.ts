import './examples.ts';
import { find } from './dom.ts';

// The layer is taken out until the service worker is there to answer its stream.

const layer = find('flat-planet-layer');
const { serviceWorker } = navigator;
if (!serviceWorker.controller) {
  layer.hidden = true;
  serviceWorker.addEventListener('controllerchange', () => (layer.hidden = false));
  void serviceWorker.register('orders-worker.js', { scope: location.pathname });
  void serviceWorker.ready.then(({ active }) => active?.postMessage('claim'));
}
