import { withTimeout } from '../io/code.ts';
import type { BackendChoice } from './client.ts';
import { openDeviceEarly } from './device.ts';

/** Downloads the code for WebGL2. A page that draws with WebGPU never needs it. */
export const loadWebGl2 = () => withTimeout(Promise.all([import('./lending.ts'), import('./webgl2.ts')]));

/** Starts opening a back end while three is still being downloaded. */
export const preloadBackend = (choice: BackendChoice): Promise<unknown> =>
  choice === 'webgl2' ? loadWebGl2() : openDeviceEarly().catch(loadWebGl2);
