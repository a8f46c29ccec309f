import { onAbort } from '../core/abort.ts';
import { messageOf, PlanetError } from '../core/errors.ts';
import { GpuContext } from '../gpu/gpu-context.ts';
import type { ContextKind } from '../gpu/presenter.ts';
import { Shared } from '../io/shared.ts';
import type { Backend } from '../spec/parameters.ts';
import type { Borrower } from './lending.ts';

/** Which back end a planet gets, and how the page recovers from losing one. */

/** A context outlives its last planet for a while, so that a route change does not compile everything again. */
const LINGER_MS = 3000;
/** After so many losses in quick succession a back end is left alone. Each retry waits twice as long as the last. */
const MAX_LOSSES = 7;
const FIRST_RETRY_MS = 40;
const FORGIVE_MS = 30_000;

/** Nothing can draw, and the reason is a GPU that kept getting lost. */
export class GivenUp extends PlanetError {}

const contexts = new Shared<Promise<GpuContext>>();
const histories = {
  webgpu: { generation: 0, losses: 0, lastLoss: 0 },
  webgl2: { generation: 0, losses: 0, lastLoss: 0 },
  lent: { generation: 0, losses: 0, lastLoss: 0 },
};

export function forgiveLosses(): void {
  histories.webgpu.losses = histories.webgl2.losses = histories.lent.losses = 0;
}

async function openContext(kind: ContextKind, life: AbortSignal): Promise<GpuContext> {
  const history = histories[kind];
  if (performance.now() - history.lastLoss > FORGIVE_MS) history.losses = 0;
  if (history.losses >= MAX_LOSSES) throw new GivenUp('backend', `${kind} was lost ${MAX_LOSSES} times in a row`);
  if (history.losses > 0)
    await new Promise((resolve) => setTimeout(resolve, FIRST_RETRY_MS * 2 ** (history.losses - 1)));
  const gpu = await GpuContext.open(kind, life);
  onAbort(gpu.lost, () => {
    history.generation++;
    history.losses++;
    history.lastLoss = performance.now();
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
    // A refusal is not remembered, so a later planet asks again.
    lease.abort();
    throw cause;
  }
}

/** The first back end that works, of those that `choice` allows. */
export async function contextFor(choice: Backend | 'auto', until: AbortSignal, planet: Borrower): Promise<GpuContext> {
  const causes: unknown[] = [];
  for (const backend of choice === 'auto' ? (['webgpu', 'webgl2'] as const) : [choice]) {
    try {
      return await (backend === 'webgpu'
        ? joinContext(backend, until)
        : (await import('./lending.ts')).placeOnWebGl2(planet, until, joinContext));
    } catch (cause) {
      causes.push(cause);
    }
  }
  const Failure = causes.some((cause) => cause instanceof GivenUp) ? GivenUp : PlanetError;
  throw new Failure('backend', `<flat-planet> cannot draw: ${causes.map(messageOf).join('; ')}.`);
}
