import { ADVANTAGE } from './canvas-contexts.ts';
import type { CanvasSlot } from './canvas-slot.ts';
import type { Tenant } from './client.ts';
import type { GpuContext } from './gpu-context.ts';
import type { ContextKind } from './presenter.ts';

// A WebGL2 context draws to one canvas only, and copying from that canvas may read every pixel back from the GPU. So a
// page has two contexts. One is shared, and its planets are copied. The other lends its canvas to a single planet: the
// first to arrive, until a larger one starts to move.

/** How long a planet must stay ahead to get the canvas. A move rebuilds its maps and its shader. */
const PATIENCE_MS = 1000;

/** The planets on either context, and whether each has drawn a frame there. */
const planets = new Map<Tenant, boolean>();
/** The planet that has the lent canvas. */
let borrower: Tenant | undefined;
/** The planet that gets the canvas if it is still ahead when the timer fires. */
let challenger: Tenant | undefined;
/** The context that each reconnecting planet was sent to. */
const destinations = new WeakMap<Tenant, ContextKind>();

const workloadOf = (planet: Tenant | undefined): number => planet?.client.workload() ?? 0;

/** A planet that has failed stays where it is, since it would report the failure again. */
const canMove = (planet: Tenant | undefined): boolean =>
  !planet || (!planet.hasFailed && planet.client.canRestart(planets.get(planet) ?? false));

/** A canvas that has been in another document loses its context when that document is closed. */
const mayBorrow = ({ client }: Tenant): boolean => client.slot.canvas.ownerDocument === document;

const isAhead = (planet: Tenant): boolean =>
  planet !== borrower &&
  planets.has(planet) &&
  (workloadOf(planet) > ADVANTAGE * workloadOf(borrower) || (!borrower && planets.size === 1));

/** A new planet has nothing to rebuild, so it does not wait. It takes an idle canvas even before it is visible. */
function borrowsAtOnce(planet: Tenant): boolean {
  if (!mayBorrow(planet) || !canMove(borrower)) return false;
  if (!borrower || isAhead(planet)) return true;
  return (
    workloadOf(borrower) === 0 && planet.client.expectedWorkload() > ADVANTAGE * borrower.client.expectedWorkload()
  );
}

function move(planet: Tenant, kind: ContextKind): void {
  destinations.set(planet, kind);
  planet.move(planets.get(planet) ?? false);
}

function reviewChallenger(): void {
  const planet = challenger as Tenant;
  challenger = undefined;
  if (isAhead(planet) && canMove(planet) && canMove(borrower)) move(planet, 'lent');
}

function consider(planet: Tenant): void {
  if (planet === challenger || !isAhead(planet) || !mayBorrow(planet)) return;
  if (!challenger) setTimeout(reviewChallenger, PATIENCE_MS);
  if (!challenger || !isAhead(challenger) || workloadOf(planet) > workloadOf(challenger)) challenger = planet;
}

/** Leaves the planet a copy of its last picture, unless it has already given up the canvas. */
function takeBack(canvas: HTMLCanvasElement, slot: CanvasSlot): void {
  if (canvas.ownerDocument !== document) document.adoptNode(canvas);
  queueMicrotask(() => {
    if (slot.canvas !== canvas) return;
    const copy = Object.assign(document.createElement('canvas'), { width: canvas.width, height: canvas.height });
    copy.getContext('2d')?.drawImage(canvas, 0, 0);
    slot.claim(copy);
  });
}

function enter(planet: Tenant, until: AbortSignal): void {
  planets.set(planet, false);
  planet.onShown = () => {
    if (until.aborted) return;
    planets.set(planet, true);
    consider(planet);
  };
  until.addEventListener('abort', () => {
    planets.delete(planet);
    if (borrower === planet) borrower = undefined;
    if (planets.size === 1) planets.forEach((_, last) => consider(last));
  });
  const kind = destinations.get(planet);
  destinations.delete(planet);
  if (kind ? kind !== 'lent' : !borrowsAtOnce(planet)) return;
  if (borrower) move(borrower, 'webgl2');
  borrower = planet;
}

/** Chooses one of the two WebGL2 contexts for a planet, which stays there until `until` aborts. */
export async function placeOnWebGl2(
  planet: Tenant,
  until: AbortSignal,
  join: (kind: ContextKind, until: AbortSignal) => Promise<GpuContext>,
): Promise<GpuContext> {
  until.throwIfAborted();
  const { slot } = planet.client;
  if (!slot.isOffscreen) enter(planet, until);
  // The shared context may still work where the browser refuses a second one.
  const gpu = planet === borrower && (await join('lent', until).catch(() => undefined));
  if (!gpu) return join('webgl2', until);
  until.addEventListener('abort', () => takeBack(gpu.renderer.domElement, slot));
  return gpu;
}
