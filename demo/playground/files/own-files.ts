import type { PlanetError } from 'flat-planet';
import { messageOf } from '../../../src/core/problems.ts';
import {
  FILE_ATTRIBUTES,
  ownFilesOf,
  valuesOfDesign,
  withAttributes,
  withFile,
  type Design,
  type OwnFile,
} from '../design.ts';
import type { Editor } from '../editor.ts';
import { isDirectX, whyNoMap, whyNoPicture } from './roles.ts';
import { addressOf, contentOf, keep, open, restore, urlOf } from './store.ts';
import { hasHost } from './paths.ts';

/** Puts the visitor's files into the design, and knows what is wrong with any file of it. */
export class OwnFiles {
  readonly #editor: Editor;
  /** Hears of an attribute whose field has something new to say. */
  readonly #onProblem: (attribute: string) => void;
  readonly #addTable: (file: File) => void;
  /** For each file, the design before it came. One that cannot be read must not cost the map that it replaced. */
  readonly #before = new Map<string, Design>();
  /** By attribute: why the last file was refused, and what the attribute has held since. */
  readonly #refusals = new Map<string, { why: string; held: string | undefined }>();
  readonly #unkept = new Set<string>();

  constructor(editor: Editor, onProblem: (attribute: string) => void, addTable: (file: File) => void) {
    this.#addTable = addTable;
    this.#editor = editor;
    this.#onProblem = onProblem;
  }

  /** `isGuess` is true if the file was dropped on no field, so that only its name chose the attribute. */
  use(attribute: string, file: File, isGuess = false): void {
    // Only a layer's file is trimmed before it is handed out.
    if (attribute === 'data') return this.#addTable(file);
    const why = whyNoPicture(file);
    if (why) return this.#tell(attribute, file.name, why);
    const others = withAttributes(this.#editor.design, { [attribute]: null });
    const own = open(file, ownFilesOf([others, ...others.layers]));
    this.#refusals.delete(attribute);
    this.#editor.change((design) => {
      this.#before.set(own.id, design);
      const convention = { 'normal-convention': isDirectX(file.name) ? 'directx' : null };
      return withFile(attribute === 'normal-map' ? withAttributes(design, convention) : design, attribute, own);
    });
    keep(own).catch(() => {
      this.#unkept.add(own.id);
      this.#onProblem(attribute);
    });
    if (attribute === 'poster' || (isGuess && attribute !== 'ring-texture')) void this.#look(attribute, own);
  }

  /** Refuses a photo that was taken for a map, and a poster that cannot be read, of which the preview would not tell. */
  async #look(attribute: string, own: OwnFile): Promise<void> {
    const image = Object.assign(new Image(), { src: urlOf(own) });
    const isRead = await image.decode().then(
      () => true,
      () => false,
    );
    const why =
      attribute === 'poster'
        ? !isRead && 'it is not an image that this browser reads.'
        : isRead && whyNoMap(image, valuesOfDesign(this.#editor.design));
    if (why) this.#refuse(attribute, own, why);
  }

  /** Opens the files that the design names, and tells of those that this device does not have. */
  async restore(): Promise<void> {
    const { files } = this.#editor.design;
    if (files.size === 0) return;
    await restore(files.values()).catch((cause: unknown) => console.warn(messageOf(cause)));
    this.#editor.refresh();
    const [missing] = [...files].find(([, own]) => !contentOf(own)) ?? [];
    if (missing) this.#onProblem(missing);
  }

  /** Says whether the error was about a file of the design. */
  takeError(error: PlanetError): boolean {
    const { attribute = '', url } = error;
    const { design, preview } = this.#editor;
    if (!FILE_ATTRIBUTES.includes(attribute) || !url || url !== addressOf(design, attribute)) return false;
    const cause = preview.noteFailure(error);
    const own = design.files.get(attribute);
    if (own) this.#refuse(attribute, own, cause);
    else {
      this.#editor.refresh();
      this.#onProblem(attribute);
    }
    return true;
  }

  problemOf(attribute: string): string | undefined {
    const { design, preview } = this.#editor;
    const refusal = this.#refusals.get(attribute);
    if (refusal && refusal.held === addressOf(design, attribute)) return refusal.why;
    const own = design.files.get(attribute);
    if (own && !contentOf(own)) return `${own.name} is not in this browser. Choose it again.`;
    if (own && this.#unkept.has(own.id)) return `The browser would not store ${own.name}, so a reload will lose it.`;
    const cause = preview.failureOf(design, attribute);
    if (!cause) return undefined;
    return hasHost(design.attributes.get(attribute) ?? '')
      ? `The preview could not load it: ${cause}`
      : `The preview goes without it, since from here ${cause} Your page gets the address as typed.`;
  }

  #refuse(attribute: string, own: OwnFile, cause: string): void {
    const before = this.#before.get(own.id);
    const earlier = before?.files.get(attribute);
    const names = attribute === 'normal-map' ? [attribute, 'normal-convention'] : [attribute];
    const texts = Object.fromEntries(names.map((name) => [name, before?.attributes.get(name) ?? null]));
    this.#editor.rewrite((design) => {
      if (design.files.get(attribute)?.id !== own.id) return design;
      const back = withAttributes(design, texts);
      return earlier ? withFile(back, attribute, earlier) : back;
    });
    this.#tell(attribute, own.name, cause);
  }

  #tell(attribute: string, name: string, cause: string): void {
    const held = addressOf(this.#editor.design, attribute);
    this.#refusals.set(attribute, { why: `${name} was not used: ${cause}`, held });
    this.#onProblem(attribute);
  }
}
