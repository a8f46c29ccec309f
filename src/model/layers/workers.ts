/// <reference types="vite/client" />
import { withTimeout } from '../../io/code.ts';
import { WorkerPool } from '../../io/worker-pool.ts';

/**
 * The page's workers for large files. Their code is bundled as a text and started from a blob, so they work from any
 * origin and through any bundler.
 */
export const workerPool = new WorkerPool(
  async () => (await withTimeout(import('../../data/worker.ts?worker&inline'))).default,
);
