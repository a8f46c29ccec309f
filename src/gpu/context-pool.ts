import { onAbort } from '../core/abort.ts';
import { PlanetError } from '../core/errors.ts';
import { messageOf, problem } from '../core/problems.ts';
import { GpuContext } from './gpu-context.ts';
import type { ContextKind } from './presenter.ts';
import { Backoff } from '../io/backoff.ts';
import { whyNoCode } from '../io/code.ts';
import { Shared } from '../io/shared.ts';
import { SILENCE_SECONDS, within } from '../io/watchdog.ts';
import type { BackendChoice, Tenant } from './client.ts';
import { loadWebGl2 } from './preload.ts';

// The page's GPU contexts: which back end a planet gets, and how soon a lost context is reopened.

/**
 * A context outlives its last planet by this long, so that navigating in a single-page app does not recompile shaders.
 */
const LINGER_MS = 3000;
/** A back end is given up after this many losses in quick succession. Each retry waits twice as long as the last. */
const MAX_LOSSES = 7;
const FIRST_RETRY_SECONDS = 0.04;
const FORGIVE_MS = 30_000;

/** No back end works, for a reason that may be temporary: the GPU kept getting lost, or code failed to download. */
export class MayRecover extends PlanetError {}

const contexts = new Shared<Promise<GpuContext>>();
const newHistory = () => ({ generation: 0, losses: new Backoff(FIRST_RETRY_SECONDS) });
const histories = { webgpu: newHistory(), webgl2: newHistory(), lent: newHistory() };

export function forgiveLosses(): void {
  for (const history of Object.values(histories)) history.losses = new Backoff(FIRST_RETRY_SECONDS);
}

async function openContext(kind: ContextKind, life: AbortSignal): Promise<GpuContext> {
  const history = histories[kind];
  const { losses } = history;
  if (performance.now() - losses.failedAt > FORGIVE_MS) losses.succeed();
  if (losses.failures >= MAX_LOSSES)
    throw new MayRecover('backend', problem('no-backend', `${kind} was lost ${MAX_LOSSES} times in a row`));
  if (losses.failures > 0) await new Promise((resolve) => setTimeout(resolve, losses.until - performance.now()));
  const gpu = await GpuContext.open(kind, life);
  onAbort(gpu.lost, () => {
    history.generation++;
    history.losses.fail();
  });
  return gpu;
}

async function joinContext(kind: ContextKind, until: AbortSignal): Promise<GpuContext> {
  until.throwIfAborted();
  const lease = new AbortController();
  onAbort(until, () => setTimeout(() => lease.abort(), LINGER_MS));
  try {
    return await contexts.use(`${kind} ${histories[kind].generation}`, lease.signal, (life) => openContext(kind, life));
  } catch (cause) {
    // Do not cache the failure, so that a later planet tries again.
    lease.abort();
    throw cause;
  }
}

/** How long WebGPU gets to open if WebGL2 is allowed as a fallback. It usually takes a tenth of a second. */
const PATIENCE_SECONDS = 4;
/** When WebGPU started to open, so that a later planet does not wait the full time again. */
let openingSince: number | undefined;

async function joinWebGpu(seconds: number, until: AbortSignal): Promise<GpuContext> {
  const attempt = new AbortController();
  onAbort(until, () => attempt.abort());
  const left = seconds - (performance.now() - (openingSince ??= performance.now())) / 1000;
  const joined = joinContext('webgpu', attempt.signal).finally(() => (openingSince = undefined));
  try {
    return await within(left, joined, () => new Error(`WebGPU did not answer for ${seconds} s`));
  } catch (cause) {
    attempt.abort();
    throw cause;
  }
}

async function joinWebGl2(planet: Tenant, until: AbortSignal): Promise<GpuContext> {
  const [{ placeOnWebGl2 }] = await loadWebGl2().catch((cause: unknown) => {
    throw new MayRecover('backend', problem('missing-code', `the code for WebGL2 did not load. ${whyNoCode(cause)}`));
  });
  return placeOnWebGl2(planet, until, joinContext);
}

/** Returns a context on the first back end that works, of those that `choice` allows. */
export async function contextFor(choice: BackendChoice, until: AbortSignal, planet: Tenant): Promise<GpuContext> {
  const causes: unknown[] = [];
  for (const backend of choice === 'auto' ? (['webgpu', 'webgl2'] as const) : [choice]) {
    try {
      const seconds = choice === 'auto' ? PATIENCE_SECONDS : SILENCE_SECONDS;
      return await (backend === 'webgpu' ? joinWebGpu(seconds, until) : joinWebGl2(planet, until));
    } catch (cause) {
      causes.push(cause);
    }
  }
  const Failure = causes.some((cause) => cause instanceof MayRecover) ? MayRecover : PlanetError;
  const message = `<flat-planet> cannot draw: ${causes.map(messageOf).join('; ').replace(/\.$/, '')}.`;
  throw new Failure('backend', problem('no-backend', message));
}
