import type { Pause } from './tasks.ts';

/** Work that needs no DOM, and whose input and output are plain data, so that a worker can do it. */
export interface Job<Input, Output extends object> {
  /** The name by which a worker finds its own copy of the job. */
  readonly name: string;
  run(input: Input, pause: Pause): Promise<Output>;
}

/** Has a worker run a job. Resolves to `undefined` if there is no worker, or if the job has thrown. */
export type Workers = (name: string, input: unknown) => Promise<object | undefined>;

/** The means by which long work keeps the page responsive. */
export interface Pacing {
  readonly pause: Pause;
  readonly workers?: Workers | undefined;
}

/**
 * Runs a job on all the inputs side by side, and yields the outputs in order. Whatever the workers could not do runs on
 * this thread, so a job's error is thrown here as it would be without them.
 */
export async function* runAll<Input, Output extends object>(
  job: Job<Input, Output>,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  { pause, workers }: Pacing,
): AsyncGenerator<Output> {
  const attempts = [];
  for await (const input of inputs) {
    attempts.push({ input, output: workers?.(job.name, input) });
    await pause();
  }
  for (let attempt; (attempt = attempts.shift()); await pause())
    yield ((await attempt.output) as Output | undefined) ?? (await job.run(attempt.input, pause));
}
