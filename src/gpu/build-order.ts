import { nextTask } from '../core/tasks.ts';

// The driver takes longest over the shaders that draw into textures, so their code should reach it first.

let building: Promise<unknown> = Promise.resolve();

/** Holds back the building of other shaders until `built` has settled. */
export function buildFirst(built: Promise<unknown>): void {
  building = Promise.allSettled([building, built]).then(() => {});
}

/** Waits for the code of pending texture shaders. */
export async function afterTextureShaders(): Promise<void> {
  const earlier = building;
  await earlier;
  await nextTask();
  if (building !== earlier) await building.then(nextTask);
}
