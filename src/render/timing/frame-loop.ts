import { quality } from './adaptive-quality.ts';
import { redrawStep } from './redraw-step.ts';

/** The page's one frame loop. While nothing is due it asks the browser for nothing. */

export interface Animated {
  /** When the next frame is wanted, on the clock of `performance.now()`; `Infinity` for never. */
  dueAt(): number;
  /** Advances, and queues whatever has to be drawn. */
  step(now: number): void;
}

/** Anything due this soon gets the coming frame: frames do not arrive on the millisecond. */
const EARLY_MS = 3;
/** Anything due later than this waits on a timer, so that a capped planet does not wake the page for every frame. */
const FRAME_MS = 18;

const wanting = new Set<Animated>();
const flushes = new Set<() => void>();
let frameRequest = 0;
let timer = 0;
let timerDue = Infinity;
let tickTime = 0;
let isTicking = false;
let nextDue = Infinity;

const stepIfDue = (client: Animated): void => {
  if (client.dueAt() <= tickTime + EARLY_MS) client.step(tickTime);
};
const flush = (draw: () => void): void => {
  flushes.delete(draw);
  draw();
};
const noteDue = (client: Animated): void => {
  const due = client.dueAt();
  if (due === Infinity) wanting.delete(client);
  nextDue = Math.min(nextDue, due);
};

function tick(now: number): void {
  frameRequest = 0;
  tickTime = now;
  isTicking = true;
  try {
    wanting.forEach(stepIfDue);
    flushNow();
  } finally {
    isTicking = false;
    nextDue = Infinity;
    wanting.forEach(noteDue);
    redrawStep.endFrame();
    quality.record(now, nextDue <= now + FRAME_MS);
    wakeAt(nextDue);
  }
}

function onTimer(): void {
  timerDue = Infinity;
  // A hidden tab gets no animation frames, and there only a caller that waits for its picture is ever due.
  if (document.hidden) tick(performance.now());
  else frameRequest ||= requestAnimationFrame(tick);
}

function wakeAt(due: number): void {
  if (document.hidden) {
    cancelAnimationFrame(frameRequest);
    frameRequest = 0;
  }
  if (frameRequest || due >= timerDue) return;
  clearTimeout(timer);
  const wait = due - performance.now() - FRAME_MS;
  timerDue = wait > 0 || document.hidden ? due : Infinity;
  if (timerDue < Infinity) timer = setTimeout(onTimer, Math.max(wait, 0));
  else frameRequest = requestAnimationFrame(tick);
}

/** To be called whenever `client.dueAt()` may have changed. */
export function reschedule(client: Animated): void {
  const due = client.dueAt();
  if (due < Infinity) {
    wanting.add(client);
    if (!isTicking) wakeAt(due);
  } else if (wanting.delete(client) && wanting.size === 0) {
    cancelAnimationFrame(frameRequest);
    clearTimeout(timer);
    frameRequest = 0;
    timerDue = Infinity;
    quality.record(0, false);
  }
}

/** Draws what has been queued. */
export const flushNow = (): void => flushes.forEach(flush);

/** Runs once in this frame, after every planet has stepped. */
export function afterSteps(draw: () => void): void {
  flushes.add(draw);
}
