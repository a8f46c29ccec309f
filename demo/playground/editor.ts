import { isRealWorld } from '../../src/spec/real-worlds.ts';
import { AddressBar, isSameDesign, toQuery } from './address.ts';
import { EMPTY, FILE_ATTRIBUTES, unset, valuesOfDesign, withAttributes, type Changes, type Design } from './design.ts';
import { longitudeText, RATES, type Preview } from './preview.ts';
import { Copies } from './take/copies.ts';
import { UndoStack } from './undo.ts';
import { withWorld } from './world.ts';

const AIMED = ['latitude', 'longitude', 'zoom'];

/** The design and every change to it. The preview, the address and undo all follow from here. */
export class Editor extends EventTarget {
  readonly preview: Preview;
  readonly copies: Copies;
  readonly #steps: UndoStack<Design>;
  readonly #address = new AddressBar(
    (design) => this.copies.linked(design),
    (design) => this.#visit(design),
  );
  #lastFlat = 'flat';

  constructor(preview: Preview, design: Design) {
    super();
    this.preview = preview;
    this.#steps = new UndoStack(design);
    this.copies = new Copies(preview.layers, () => this.design);
    this.copies.addEventListener('change', () => this.#address.replace(this.design, true));
    preview.show(design, true);
  }

  get design(): Design {
    return this.#steps.present;
  }

  get canUndo(): boolean {
    return this.#steps.canUndo;
  }

  get canRedo(): boolean {
    return this.#steps.canRedo;
  }

  /** Makes a step. Quick changes of the same `subject` are one. */
  change(make: (design: Design) => Design, subject?: string): void {
    if (this.preview.isTurned) this.keepMoment();
    this.#commit(make(this.design), subject);
  }

  /** Sets one attribute as its field means it; `null` unsets. */
  set(name: string, text: string | null): void {
    if (name === 'preset') return this.choosePreset(text);
    if (text && FILE_ATTRIBUTES.includes(name)) this.preview.retry(text);
    // These start the preview again, which should be from where it is.
    const holdsMoment = [...RATES, 'longitude', 'paused'].includes(name);
    this.change((design) => {
      const before = holdsMoment ? this.preview.atMoment(design) : design;
      // An angle or a zoom that is typed takes over from a place and a span.
      const free = AIMED.includes(name) ? withAttributes(before, this.preview.aim) : before;
      const after = withAttributes(free, { [name]: text });
      return withAttributes(after, consequencesOf(name, free, after));
    }, name);
    // An address that failed may have been typed again.
    if (FILE_ATTRIBUTES.includes(name)) this.refresh();
  }

  /** Switches between the globe and the flat map that was last shown. */
  toggleProjection(): void {
    const { projection } = valuesOfDesign(this.design);
    if (projection !== 'globe') this.#lastFlat = projection;
    this.set('projection', projection === 'globe' ? this.#lastFlat : null);
  }

  choosePreset(preset: string | null): void {
    this.#replace(withWorld(this.design, preset));
  }

  reset(): void {
    this.#replace(EMPTY);
  }

  undo(): void {
    this.#steps.undo();
    this.#follow();
  }

  redo(): void {
    this.#steps.redo();
    this.#follow();
  }

  /** What was dragged into view is what the design starts with. */
  keepTurn(): void {
    if (this.preview.isTurned) this.#commit(this.preview.atMoment(this.design), 'view');
  }

  /** Makes the design start at the view on screen. It is no step, since nothing is seen to change. */
  keepMoment(): void {
    this.amend((design) => this.preview.atMoment(design));
  }

  /** Adds to the last step. */
  amend(make: (design: Design) => Design): void {
    this.#steps.amend(make(this.design));
    this.#follow();
  }

  /** Changes the design and all its earlier and later steps. */
  rewrite(change: (design: Design) => Design): void {
    this.#steps.rewrite(change, toQuery);
    this.#follow();
  }

  /** For a change outside the design, such as a file that has arrived or failed. */
  refresh(restarts = false): void {
    this.preview.show(this.design, restarts);
    this.dispatchEvent(new Event('change'));
  }

  #commit(design: Design, subject?: string): void {
    if (toQuery(design) === toQuery(this.design)) return;
    this.#address.replace(design, this.#steps.push(design, subject));
    this.refresh();
  }

  /** A change so large that Back should bring back what was before. */
  #replace(design: Design): void {
    if (toQuery(design) !== toQuery(this.design)) {
      this.#steps.push(design);
      this.#address.push(design);
    }
    this.refresh(true);
  }

  #follow(): void {
    this.#address.replace(this.design);
    this.refresh();
  }

  #visit(design: Design): void {
    const isSame = isSameDesign(design, this.design);
    if (!isSame) {
      this.#steps.push(design);
      this.refresh(true);
    }
    // Even for the same design, the fragment may bring a table that a cut link lacked.
    this.dispatchEvent(new Event('visit'));
    // Otherwise a link within the page has taken the place of the fragment.
    if (isSame) this.#address.replace(this.design);
  }
}

/** The attribute `longitude` is the centre at time 0, while a visitor means the centre on screen. */
function consequencesOf(name: string, before: Design, after: Design): Changes {
  const [was, is] = [valuesOfDesign(before), valuesOfDesign(after)];
  const text = after.attributes.get(name);
  const centred = (degrees: number) => ({ longitude: longitudeText(degrees + is.spin * is.time, is.textureScale) });
  if (name === 'place' && text) return unset(['latitude', 'longitude', 'time']);
  if (name === 'projection' && text === 'globe') return unset(['projection']);
  if (name === 'span' && text) return unset(['zoom']);
  if (name === 'longitude' && text !== undefined && is.spin * is.time !== 0) return centred(is.longitude);
  if (name === 'spin' && is.time !== 0 && is.spin !== was.spin) return centred(was.longitude - was.spin * was.time);
  // A date chooses the face of every real world but the Earth, unless a face is given.
  const choosesFace = name === 'date' && is.date && isRealWorld(is.preset) && is.preset !== 'earth';
  return choosesFace ? unset(['latitude', 'longitude', 'time']) : {};
}
