import { isSlanted, type Viewport } from '../../geo/viewport.ts';
import { BESIDE, CENTRED, LabelPlacer, rectAround, type Label, type Rect, type Side } from '../../core/label-placer.ts';
import { RADIANS_PER_DEGREE, smoothstep } from '../../core/math.ts';
import type { Candidate } from '../../data/labels/candidates.ts';
import { create } from '../common/dom.ts';
import { inscriptionOf, type Inscription } from '../common/lettering/inscription.ts';
import { LabelSpots, LIMB, type SpotOfCandidate } from './label-spots.ts';

/** While the globe moves, a label that has been pushed out stays hidden this long, so that it does not flicker. */
const REST_MS = 900;
/**
 * A label that found no room tries again after one to two times this long, so that hundreds do not try in every frame.
 */
const RETRY_MS = 80;
const GAP = 3;
const UNDER: readonly Side[] = [
  [0, 1],
  [0, -1],
];
const SHIFTED = [...CENTRED, ...UNDER];
/** A region's label may move farther, but by at most this share of the region's size, so that it stays on the region. */
const SHIFTED_FAR: readonly Side[] = [...SHIFTED, [0, 2], [0, -2]];
const MOST_SHIFT = 0.2;
/** Under a camera, an area's label moves off its middle only where the ground's `facing` is above this. */
const LEAST_SHIFTED = 0.5;

interface Lettered extends Label {
  readonly element: HTMLElement;
  restsUntil: number;
  isTried: boolean;
  opacity?: number;
  rect?: Rect;
}

/** Stores the size of a label's element, and returns true if it has changed. */
function measure(label: Lettered): boolean {
  const { width, height, element } = label;
  [label.width, label.height] = [element.offsetWidth, element.offsetHeight];
  return label.width !== width || label.height !== height;
}

/** The width of a spot's area in CSS pixels. */
const acrossOf = ({ candidate, radius, depth }: SpotOfCandidate): number => (candidate.across ?? 0) * radius * depth;

/** The positions that a label of this height may take on its area. */
function shiftsOf(
  { candidate: { region }, radius, facing }: SpotOfCandidate,
  height: number,
  viewport: Viewport,
): readonly Side[] {
  // Where a camera looks along the ground, the next line up may be on another sea or country.
  if (!region) return facing > LEAST_SHIFTED || !isSlanted(viewport) ? SHIFTED : CENTRED;
  const most = MOST_SHIFT * region.extent * RADIANS_PER_DEGREE * radius * facing;
  return SHIFTED_FAR.filter(([, y]) => Math.abs(y) * (GAP + height / 2) <= most);
}

/** The labels over one picture, as DOM text. It positions them in every frame, the most important first. */
export class LabelSheet {
  readonly element = create('div', { className: 'labels', ariaHidden: 'true' });
  readonly spots = new LabelSpots();
  readonly #labels = new Map<Candidate, Lettered>();
  readonly #sizes: ResizeObserver;
  readonly #ofElement = new WeakMap<Element, Lettered>();

  /** `onResize` is called when a label changes size, as when a web font arrives or the page restyles it. */
  constructor(onResize: () => void) {
    this.#sizes = new ResizeObserver((entries) => {
      // The observer also reports each new label, which has been measured already. Arranging again for it would create
      // more labels during this callback, which the browser reports as a "ResizeObserver loop" error.
      const changed = entries.filter(({ target }) => measure(this.#ofElement.get(target) as Lettered));
      if (changed.length > 0) onResize();
    });
  }

  /**
   * Positions the labels, and returns true if any is waiting to try again. Leave out `now` for a still picture, in
   * which nothing fades or waits.
   */
  arrange(
    candidates: readonly Candidate[],
    viewport: Viewport | undefined,
    taken: readonly Rect[],
    now?: number,
  ): boolean {
    // While the planet unrolls, the labels that show are carried along, and new ones wait until it has come to rest.
    const isUnrolling = viewport !== undefined && viewport.flatness % 1 > 0;
    const tried = isUnrolling ? candidates.filter((candidate) => this.#labels.get(candidate)?.side) : candidates;
    const inView = viewport ? this.spots.inView(tried, viewport, now) : [];
    for (const label of this.#labels.values()) label.isTried = false;
    this.#letter(inView.map(({ candidate }) => candidate));
    const placer = new LabelPlacer(viewport ?? { width: 0, height: 0 }, taken);
    let isWaiting = viewport !== undefined && this.spots.isWaiting;
    const small = inView.filter(
      (spot) => spot.candidate.isKeptClear && acrossOf(spot) < 2 * (this.#labels.get(spot.candidate) as Lettered).width,
    );
    const keptClear = new Map(small.map((spot) => [spot, rectAround(spot, acrossOf(spot))]));
    placer.taken.push(...keptClear.values());
    for (const spot of inView) {
      const { candidate, depth } = spot;
      const label = this.#labels.get(candidate) as Lettered;
      const { side: before, element, width, height } = label;
      label.isTried = true;
      const rests = !before && now !== undefined && now < label.restsUntil;
      isWaiting ||= rests;
      const across = acrossOf(spot);
      const isOnIt = across > (before === CENTRED[0] ? 1 : 1.15) * width;
      const own = candidate.mark ? rectAround(spot, candidate.mark) : undefined;
      const mayShow =
        width > 0 &&
        !rests &&
        (before || depth > (LIMB[0] + LIMB[1]) / 2) &&
        !(own && candidate.hasDot && !placer.isFree(own));
      const gap = candidate.mayShift
        ? GAP
        : (candidate.mark ?? Math.min(across, width)) / 2 + (candidate.mark ? GAP : 0);
      const beside = candidate.mark || candidate.isKeptClear ? BESIDE : UNDER;
      const sides = candidate.mayShift ? shiftsOf(spot, height, viewport as Viewport) : isOnIt ? CENTRED : beside;
      const rect = mayShow ? placer.place(label, spot, gap, sides, keptClear.get(spot)) : undefined;
      if (!rect) {
        this.#hide(label);
        if (now !== undefined && !rests) label.restsUntil = now + (before ? REST_MS : RETRY_MS * (1 + Math.random()));
        continue;
      }
      if (own) placer.taken.push(own);
      label.rect = rect;
      const { style } = element;
      style.translate = `${rect.left.toFixed(1)}px ${rect.top.toFixed(1)}px`;
      const opacity = Math.round(40 * smoothstep(...LIMB, depth)) / 40;
      if (opacity !== label.opacity) style.opacity = String((label.opacity = opacity));
      if (label.side === before) continue;
      element.className = now === undefined ? 'shown' : 'shown fades';
      style.setProperty('--x', `${((100 * (spot.x - rect.left)) / width).toFixed(1)}%`);
      style.setProperty('--y', `${((100 * (spot.y - rect.top)) / height).toFixed(1)}%`);
    }
    const hasSpares = (!isUnrolling && this.#labels.size > 2 * inView.length + 50) || candidates.length === 0;
    for (const [candidate, label] of this.#labels) {
      if (!label.isTried) this.#hide(label);
      if (label.isTried || !hasSpares) continue;
      this.#labels.delete(candidate);
      this.#sizes.unobserve(label.element);
      label.element.remove();
    }
    return isWaiting;
  }

  /** The visible labels, as they look now. */
  inscriptions(): Inscription[] {
    return [...this.#labels.values()].flatMap(({ side, element, rect }) =>
      side && rect ? inscriptionOf(element, { x: rect.left + rect.width / 2, y: rect.top + rect.height / 2 }) : [],
    );
  }

  dispose(): void {
    this.#sizes.disconnect();
    this.element.remove();
  }

  #hide(label: Lettered): void {
    label.side = undefined;

    if (label.element.className) label.element.className = '';
  }

  /** Creates the elements of new labels, and then measures them all in one layout. */
  #letter(candidates: readonly Candidate[]): void {
    const fresh = candidates
      .filter((candidate) => !this.#labels.has(candidate))
      .map((candidate) => {
        const element = create('span', { dir: 'auto', textContent: candidate.text() });
        const label = { element, width: 0, height: 0, restsUntil: 0, isTried: true };
        element.setAttribute('part', `label ${candidate.kind}`);
        if (candidate.hasDot) element.append(create('i'));
        this.#labels.set(candidate, label);
        this.#ofElement.set(element, label);
        this.#sizes.observe(this.element.appendChild(element), { box: 'border-box' });
        return label;
      });
    fresh.forEach(measure);
  }
}
