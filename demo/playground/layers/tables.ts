import { messageOf } from '../../../src/core/problems.ts';
import { inEditorsWords } from '../../../src/embed/editing/advice.ts';
import { firstChoices, forFirstTable, readNewFile } from '../../../src/embed/editing/new-file.ts';
import { surveyOf } from '../../../src/embed/editing/survey.ts';
import { hasPlaces } from '../../../src/embed/editing/worlds.ts';
import { packedIn } from '../address.ts';
import {
  BARE,
  ownFilesOf,
  sized,
  valuesOfDesign,
  withAttributes,
  withFile,
  withLayer,
  type Design,
  type OwnFile,
  type Tag,
} from '../design.ts';
import type { Editor } from '../editor.ts';
import { add, contentOf, packIfSmall, restore, takePacked } from '../files/store.ts';
import { withWorld } from '../world.ts';
import { addressed, surveyIn, surveys } from './addresses.ts';

/** A planet that has no table yet is made ready for one. */
function readyForTable(design: Design): Design {
  if (design.layers.length > 0) return design;
  const earth = hasPlaces(valuesOfDesign(design)) ? design : withWorld(design, 'atlas');
  return withAttributes(
    earth,
    forFirstTable((name) => sized(earth).attributes.has(name)),
  );
}

const sourceOf = ({ files, attributes }: Tag) => files.get('src')?.id ?? attributes.get('src');

/** Changes a layer wherever it now stands: it may have been moved while a file was read. */
const withSame = (design: Design, layer: Tag, change: (layer: Tag) => Tag): Design =>
  withLayer(
    design,
    design.layers.findIndex((each) => sourceOf(each) === sourceOf(layer)),
    change,
  );

/** Makes layers of the visitor's tables. A file that cannot be read changes nothing. */
export class Tables {
  /** Why the last file was not used. */
  refusal: string | undefined;
  readonly #editor: Editor;
  readonly #say: (message: string) => void;
  /** By id, the files of which there is no report yet, and what else is to be said with it. */
  readonly #awaited = new Map<string, { isNew: boolean; more: string }>();
  readonly #unkept = new Set<string>();
  #isRestoring = true;

  constructor(editor: Editor, say: (message: string) => void, draw: () => void) {
    this.#editor = editor;
    this.#say = say;
    editor.addEventListener('change', () => surveys.keep(editor.design.layers.map(addressed), draw));
    editor.preview.layers.addEventListener('change', () => {
      this.#announce();
      draw();
    });
  }

  /** As a new layer, or as the file of an `old` one. Says whether it was used. */
  async use(file: File, old?: Tag): Promise<boolean> {
    this.refusal = undefined;
    this.#say(`Reading ${file.name}…`);
    const read = await readNewFile(file, (old ?? BARE).attributes).catch((cause: unknown) => this.#refuse(file, cause));
    if (!read) return false;
    const own = await this.#keep(file, old?.files.get('src'));
    const withThisFile = (layer: Tag): Tag => {
      const next = withFile(withAttributes(layer, read.changes), 'src', own);
      surveys.remember(addressed(next), read.survey);
      return next;
    };
    const before = this.#editor.design;
    this.#editor.change((design) =>
      old
        ? withSame(design, old, withThisFile)
        : { ...readyForTable(design), layers: [...design.layers, withThisFile(BARE)] },
    );
    const hadWorld = before.attributes.size + before.files.size > 0;
    const hasLostWorld = hadWorld && before.layers.length === 0 && !hasPlaces(valuesOfDesign(before));
    this.#awaited.set(own.id, {
      isNew: !old,
      more: hasLostWorld ? 'It is on the Earth. Undo brings your world back.' : '',
    });
    this.#say(`Reading ${file.name}…`);
    return true;
  }

  async useShapes(file: File, layer: Tag): Promise<void> {
    const isGood = await surveyOf(file)
      .then(({ table }) => table.facts.features ?? Promise.reject(new Error('it is neither GeoJSON nor TopoJSON.')))
      .catch((cause: unknown) => this.#refuse(file, cause));
    if (!isGood) return;
    const own = await this.#keep(file, layer.files.get('shapes'));
    this.#editor.change((design) => withSame(design, layer, (each) => withFile(each, 'shapes', own)));
  }

  /** Opens the files that the address brings or names. */
  async restore(): Promise<void> {
    const { hash } = location;
    const files = ownFilesOf(this.#editor.design.layers);
    for (const own of files) {
      const packed = packedIn(hash, own);
      // One that is still missing is asked for at its layer.
      if (packed) await takePacked(own, packed).catch(() => {});
      await restore([own]).catch(() => {});
      await packIfSmall(own);
    }
    this.#isRestoring = false;
    if (this.#editor.design.layers.length > 0) this.#editor.refresh();
  }

  refuse(why: string): void {
    this.#say((this.refusal = why));
  }

  problemOf({ files }: Tag): string | undefined {
    const all = [...files.values()];
    const missing = !this.#isRestoring && all.find((own) => !contentOf(own));
    if (missing)
      return `${missing.name} is not in this browser, and the link does not hold all of it. Choose it again.`;
    const unkept = all.find(({ id }) => this.#unkept.has(id));
    return unkept && `The browser would not store ${unkept.name}, so a reload may lose it.`;
  }

  async #keep(file: File, replaced: OwnFile | undefined): Promise<OwnFile> {
    const { design } = this.#editor;
    const { own, kept } = add(
      file,
      ownFilesOf([design, ...design.layers]).filter((other) => other !== replaced),
    );
    kept.catch(() => this.#unkept.add(own.id));
    await packIfSmall(own);
    return own;
  }

  #refuse({ name }: File, cause: unknown): undefined {
    this.refuse(`${name} was not used. ${inEditorsWords(messageOf(cause))}`);
  }

  #announce(): void {
    const { design, preview } = this.#editor;
    design.layers.forEach((layer, index) => {
      const [own, report] = [layer.files.get('src'), preview.layers.reportOf(index)];
      const awaited = own && this.#awaited.get(own.id);
      if (!own || !awaited) return;
      const { isNew, more } = awaited;
      if (preview.layers.failureOf(index))
        return this.#say(`${own.name} is not drawn yet: see why under its name. ${more}`);
      if (!report) return;
      this.#awaited.delete(own.id);
      const choices = isNew ? firstChoices(report, surveyIn(layer)) : {};
      this.#editor.amend((now) => withLayer(now, index, (old) => withAttributes(old, choices)));
      const chosen = choices['color-by'] ? `The colours show its first numbers, “${choices['color-by']}”.` : '';
      const title = layer.attributes.has('label') ? `Its title is still “${layer.attributes.get('label')}”.` : '';
      this.#say(
        [
          `${own.name} is read.`,
          report.skipped.length ? `Rows left out: ${report.skipped.length}.` : '',
          chosen,
          isNew ? '' : title,
          more,
        ]
          .filter(Boolean)
          .join(' '),
      );
    });
  }
}
