import { ADVANTAGE } from '../gpu/canvas-contexts.ts';
import type { GpuContext } from '../gpu/gpu-context.ts';
import type { ContextKind } from '../gpu/presenter.ts';
import type { PlanetSettings } from '../spec/settings.ts';
import type { Connection } from './connection.ts';
import type { PlanetHost, PlanetState } from './contract.ts';
import type { Scene } from './scene.ts';
import type { Schedule } from './timing/schedule.ts';

/**
 * A WebGL2 context draws to one canvas only, and a copy from the atlas may read every pixel back. So a second context
 * lends its canvas to one planet: the first to come, until a larger one moves. A page never has more than these two.
 */

/** A planet that may be given the canvas. */
export interface Borrower {
  readonly host: PlanetHost;
  readonly connection: Connection<Scene>;
  readonly schedule: Schedule;
  state(): PlanetState;
  /** Set from here, and called after each of its frames. */
  onShown?(): void;
  /** What it showed when it was sent to the other context, until its first frame there. */
  movedWith?: PlanetSettings | undefined;
}

/** A planet stands while its maps and shader are made again on the other context, which a short turn is not worth. */
const PATIENCE_MS = 1000;

/** The planets on either context, and whether each has drawn there. */
const planets = new Map<Borrower, boolean>();
let owner: Borrower | undefined;
/** The planet that is next, if it is still ahead when the timer fires. */
let challenger: Borrower | undefined;
/** The context that each was sent to, while it reconnects. */
const sent = new WeakMap<Borrower, ContextKind>();

/** The pixels that it will probably draw in each frame once it is seen. */
function guessFor(planet: Borrower): number {
  const { width, height, settings, reducesMotion } = planet.state();
  const stands = settings.values.paused || settings.values.spin === 0 || reducesMotion;
  return stands || planet.schedule.activity === 'dormant' ? 0 : width * height;
}

/** The pixels that it draws in each frame. Before it can draw, that is a guess. */
function weightOf(planet: Borrower | undefined): number {
  if (!planet) return 0;
  const { schedule, connection } = planet;
  if (!connection.scene?.isReady) return schedule.activity === 'running' ? guessFor(planet) : 0;
  const { width, height } = planet.state();
  return schedule.isLive(connection.scene) ? width * height : 0;
}

/** Starting again would report a failure twice, lose the map that stands in for it, or stand for a whole download. */
function canMove(planet: Borrower | undefined): boolean {
  if (!planet) return true;
  const { state, scene } = planet.connection;
  return !('error' in state) && !scene?.maps.failure && !(planets.get(planet) && scene?.status.isPending);
}

/** A canvas that has been in another document loses its context when that document goes. */
const mayBorrow = ({ host }: Borrower): boolean => host.canvas.ownerDocument === document;

const isAhead = (planet: Borrower): boolean =>
  planet !== owner &&
  planets.has(planet) &&
  (weightOf(planet) > ADVANTAGE * weightOf(owner) || (!owner && planets.size === 1));

/** A newcomer has nothing to make again, so it does not wait. It takes an idle canvas even before it is seen. */
function borrowsAtOnce(planet: Borrower): boolean {
  if (!mayBorrow(planet) || !canMove(owner)) return false;
  return !owner || isAhead(planet) || (weightOf(owner) === 0 && guessFor(planet) > ADVANTAGE * guessFor(owner));
}

function move(planet: Borrower, kind: ContextKind): void {
  if (planets.get(planet)) planet.movedWith = planet.state().settings;
  sent.set(planet, kind);
  planet.connection.open('webgl2');
}

function review(): void {
  const planet = challenger as Borrower;
  challenger = undefined;
  if (isAhead(planet) && canMove(planet) && canMove(owner)) move(planet, 'lent');
}

function consider(planet: Borrower): void {
  if (planet === challenger || !isAhead(planet) || !mayBorrow(planet)) return;
  if (!challenger) setTimeout(review, PATIENCE_MS);
  if (!challenger || !isAhead(challenger) || weightOf(planet) > weightOf(challenger)) challenger = planet;
}

/** The planet is left with a copy of its last picture, unless it has dropped the canvas by itself. */
function takeBack(canvas: HTMLCanvasElement, host: PlanetHost): void {
  if (canvas.ownerDocument !== document) document.adoptNode(canvas);
  queueMicrotask(() => {
    if (host.canvas !== canvas) return;
    const copy = Object.assign(document.createElement('canvas'), { width: canvas.width, height: canvas.height });
    copy.getContext('2d')?.drawImage(canvas, 0, 0);
    host.takeCanvas(copy);
  });
}

function enter(planet: Borrower, until: AbortSignal): void {
  planets.set(planet, false);
  planet.onShown = () => {
    if (until.aborted) return;
    planets.set(planet, true);
    consider(planet);
  };
  until.addEventListener('abort', () => {
    planets.delete(planet);
    if (owner === planet) owner = undefined;
    if (planets.size === 1) planets.forEach((_, last) => consider(last));
  });
  const kind = sent.get(planet);
  sent.delete(planet);
  if (kind ? kind !== 'lent' : !borrowsAtOnce(planet)) return;
  if (owner) move(owner, 'webgl2');
  owner = planet;
}

/** The WebGL2 context that a planet belongs on, until `until` aborts. */
export async function placeOnWebGl2(
  planet: Borrower,
  until: AbortSignal,
  join: (kind: ContextKind, until: AbortSignal) => Promise<GpuContext>,
): Promise<GpuContext> {
  until.throwIfAborted();
  if (!planet.host.isSnapshot) enter(planet, until);
  // The atlas may still work where a second context is refused.
  const gpu = planet === owner && (await join('lent', until).catch(() => undefined));
  if (!gpu) return join('webgl2', until);
  until.addEventListener('abort', () => takeBack(gpu.renderer.domElement, planet.host));
  return gpu;
}
