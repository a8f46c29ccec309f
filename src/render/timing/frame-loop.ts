import { quality } from './adaptive-quality.ts';
import { redrawStep } from './redraw-step.ts';

// The one frame loop that all planets on a page share. While no frame is due, it requests none from the browser.

export interface Animated {
  /** When the next frame is wanted, on the clock of `performance.now()`; `Infinity` for never. */
  dueAt(): number;
  /** Advances the animation, and queues whatever has to be drawn. */
  step(now: number): void;
}

/** A client that is due within this time joins the current frame, because frames never arrive exactly on time. */
const EARLY_MS = 3;
/**
 * A client that is due later than this waits on a timer, so that a capped planet does not wake the page for every
 * frame.
 */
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
  // A hidden tab gets no animation frames. A planet is due there only if a script is waiting for its picture.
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

/** Call this whenever `client.dueAt()` may have changed. */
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

/** Draws the queued frames now, without waiting for the end of the tick. */
export const flushNow = (): void => flushes.forEach(flush);

/** Runs `draw` once in this frame, after every planet has stepped. */
export function afterSteps(draw: () => void): void {
  flushes.add(draw);
}
