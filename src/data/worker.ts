import type { Job } from '../core/jobs.ts';
import type { JobMessage } from '../io/worker-pool.ts';
import { surveyJob } from './formats/json-blocks.ts';
import { topologyJob } from './formats/topojson.ts';
import { triangulateJob } from './geometry/tessellation.ts';
import { scanJob } from './read/scan.ts';

// The script of a worker. It answers each message with the job's output, or with nothing if the job has thrown.

const JOBS: readonly Job<never, object>[] = [surveyJob, scanJob, topologyJob, triangulateJob];

/** The buffers of an output's typed arrays, which are handed over and not copied. Lists hold only small ones. */
function buffersOf(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return value && typeof value === 'object' && !Array.isArray(value) ? Object.values(value).flatMap(buffersOf) : [];
}

onmessage = async ({ data: { name, input } }: MessageEvent<JobMessage>) => {
  try {
    const output = await JOBS.find((job) => job.name === name)?.run(input as never, async () => {});
    postMessage(output, { transfer: buffersOf(output) as ArrayBuffer[] });
  } catch {
    postMessage(undefined);
  }
};
