import type { Backend } from '../model/contract.ts';
import { messageOf, PlanetError } from '../model/failure.ts';
import { onAbort, Shared } from '../surface/shared.ts';
import { Stage } from './stage.ts';

/** Which back end a planet gets, and how the page recovers from losing one. */

/** A stage outlives its last planet for a while, so that a route change does not compile everything again. */
const LINGER_MS = 3000;
/** Losses in a row, with no frame between, after which a back end is left alone. */
const MAX_LOSSES = 5;
const FIRST_RETRY_MS = 50;
const FORGIVE_MS = 30_000;

const stages = new Shared<Promise<Stage>>();
const histories = {
  webgpu: { generation: 0, losses: 0, lastLoss: 0 },
  webgl2: { generation: 0, losses: 0, lastLoss: 0 },
};

async function openStage(backend: Backend, life: AbortSignal): Promise<Stage> {
  const history = histories[backend];
  if (performance.now() - history.lastLoss > FORGIVE_MS) history.losses = 0;
  if (history.losses >= MAX_LOSSES) throw new Error(`${backend} was lost ${MAX_LOSSES} times in a row`);
  if (history.losses > 0)
    await new Promise((resolve) => setTimeout(resolve, FIRST_RETRY_MS * 2 ** (history.losses - 1)));
  const stage = await Stage.open(backend, life);
  onAbort(stage.lost, () => {
    history.generation++;
    history.losses = stage.hasDrawn ? 1 : history.losses + 1;
    history.lastLoss = performance.now();
  });
  return stage;
}

async function joinStage(backend: Backend, until: AbortSignal): Promise<Stage> {
  const lease = new AbortController();
  onAbort(until, () => setTimeout(() => lease.abort(), LINGER_MS));
  try {
    return await stages.use(`${backend} ${histories[backend].generation}`, lease.signal, (life) =>
      openStage(backend, life),
    );
  } catch (cause) {
    // A refusal is not remembered, so a later planet asks again.
    lease.abort();
    throw cause;
  }
}

/** The first back end that works, of those that `choice` allows. */
export async function stageFor(choice: Backend | 'auto', until: AbortSignal): Promise<Stage> {
  const causes: string[] = [];
  for (const backend of choice === 'auto' ? (['webgpu', 'webgl2'] as const) : [choice]) {
    try {
      return await joinStage(backend, until);
    } catch (cause) {
      causes.push(messageOf(cause));
    }
  }
  throw new PlanetError('backend', `<flat-planet> cannot draw: ${causes.join('; ')}.`);
}
