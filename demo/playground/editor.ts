import { isRealWorld } from '../../src/spec/real-worlds.ts';
import { AddressBar, toQuery } from './address.ts';
import { groupOf } from './attributes.ts';
import { EMPTY, FILE_ATTRIBUTES, unset, valuesOfDesign, withAttributes, type Changes, type Design } from './design.ts';
import { longitudeText, RATES, type Preview } from './preview.ts';
import { UndoStack } from './undo.ts';

/** A preset replaces these. Framing, moons, places and the page's settings stay. */
const WORLD_GROUPS = ['Surface', 'Relief', 'Pose', 'Light and air'];
const isOfWorld = (name: string): boolean =>
  name !== 'paused' && (WORLD_GROUPS.includes(groupOf(name)) || ['sea-color', 'land-color', 'poster'].includes(name));

/** The design and every change to it. The preview, the address and undo all follow from here. */
export class Editor extends EventTarget {
  readonly preview: Preview;
  readonly #steps: UndoStack<Design>;
  readonly #address = new AddressBar((design) => this.#visit(design));

  constructor(preview: Preview, design: Design) {
    super();
    this.preview = preview;
    this.#steps = new UndoStack(design);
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
      const before = holdsMoment ? withAttributes(design, this.preview.moment) : design;
      const after = withAttributes(before, { [name]: text });
      return withAttributes(after, consequencesOf(name, before, after));
    }, name);
    // An address that failed may have been typed again.
    if (FILE_ATTRIBUTES.includes(name)) this.refresh();
  }

  choosePreset(preset: string | null): void {
    const { attributes, files } = this.design;
    const rest = withAttributes(this.design, unset([...attributes.keys(), ...files.keys()].filter(isOfWorld)));
    this.#replace(preset ? { ...rest, attributes: new Map([['preset', preset], ...rest.attributes]) } : rest);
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
    if (this.preview.isTurned) this.#commit(withAttributes(this.design, this.preview.moment), 'view');
  }

  /** Makes the design start at the view on screen. It is no step, since nothing is seen to change. */
  keepMoment(): void {
    this.#steps.amend(withAttributes(this.design, this.preview.moment));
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
    if (toQuery(design) === toQuery(this.design)) return;
    this.#steps.push(design);
    this.refresh(true);
    this.dispatchEvent(new Event('visit'));
  }
}

/** The attribute `longitude` is the centre at time 0, while a visitor means the centre on screen. */
function consequencesOf(name: string, before: Design, after: Design): Changes {
  const [was, is] = [valuesOfDesign(before), valuesOfDesign(after)];
  const text = after.attributes.get(name);
  const centred = (degrees: number) => ({ longitude: longitudeText(degrees + is.spin * is.time, is.textureScale) });
  if (name === 'longitude' && text !== undefined && is.spin * is.time !== 0) return centred(is.longitude);
  if (name === 'spin' && is.time !== 0 && is.spin !== was.spin) return centred(was.longitude - was.spin * was.time);
  // A date chooses the face of every real world but the Earth, unless a face is given.
  const choosesFace = name === 'date' && is.date && isRealWorld(is.preset) && is.preset !== 'earth';
  return choosesFace ? unset(['latitude', 'longitude', 'time']) : {};
}
