import type { Dataset } from '../../../src/data/dataset.ts';
import { sentenceOf } from '../../../src/integrations/editing/advice.ts';
import { forFirstDrawing } from '../../../src/integrations/editing/flat-maps.ts';
import { firstChoices, forFirstTable, tryNewFile } from '../../../src/integrations/editing/new-file.ts';
import { hasPlaces } from '../../../src/integrations/editing/worlds.ts';
import { bodyOf } from '../../../src/spec/real-worlds.ts';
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
import { restoreOrigin, withOrigins } from '../files/origins.ts';
import { contentOf, keep, open, release, restore, takePacked, urlOf } from '../files/store.ts';
import { facingData, isCropped } from '../framing.ts';
import { withWorld } from '../world.ts';
import { addressed } from './addresses.ts';

/** A planet that has no table yet is made ready for one. */
function readyForTable(design: Design): Design {
  if (design.layers.length > 0) return design;
  const earth = hasPlaces(valuesOfDesign(design)) ? design : withWorld(design, 'atlas');
  const { span, ...rest } = forFirstTable((name) => sized(earth).attributes.has(name));
  // Fitting the data would shrink a horizon to a ball. It is turned to the data once that is drawn.
  return withAttributes(earth, span && !isCropped(valuesOfDesign(earth)) ? { span, ...rest } : rest);
}

function withFirstDrawing(design: Design, dataset: Dataset | undefined): Design {
  const { planet, layer } = forFirstDrawing(dataset, valuesOfDesign(design), (name) => design.attributes.has(name));
  return withLayer(withAttributes(design, planet), 0, (own) => withAttributes(own, layer));
}

const sourceOf = ({ files, attributes }: Tag) => files.get('src')?.id ?? attributes.get('src');

/** Changes a layer wherever it now stands: it may have been moved while a file was read. */
const withSame = (design: Design, layer: Tag, change: (layer: Tag) => Tag): Design =>
  withLayer(
    design,
    design.layers.findIndex((each) => sourceOf(each) === sourceOf(layer)),
    change,
  );

/** A table that was refused for having no places, and the layer whose file it was to replace. */
export interface Placeless {
  readonly file: File;
  readonly old: Tag | undefined;
}

/** Makes layers of the visitor's tables. A file that cannot be read, or has no places, changes nothing. */
export class Tables {
  /** Why the last file was not used. */
  refusal: string | undefined;
  placeless: Placeless | undefined;
  /** True until the files that the first address names have been looked for. */
  isRestoring = true;
  readonly #editor: Editor;
  readonly #say: (message: string) => void;
  /** By id, the files of which there is no report yet, and what else is to be said with it. */
  readonly #awaited = new Map<string, { isNew: boolean; more: string }>();
  readonly #unkept = new Set<string>();

  constructor(editor: Editor, say: (message: string) => void, draw: () => void) {
    this.#editor = editor;
    this.#say = say;
    editor.preview.layers.addEventListener('change', () => {
      this.#announce();
      draw();
    });
  }

  /** As a new layer, or as the file of an `old` one. Says whether it was used. */
  async use(file: File, old?: Tag, isInsisted = false): Promise<boolean> {
    this.refusal = this.placeless = undefined;
    this.#say(`Reading ${file.name}…`);
    const own = this.#open(file, old?.files.get('src'));
    const outcome = await tryNewFile(this.#editor.preview.layers, {
      name: file.name,
      src: urlOf(own) as string,
      layer: old && addressed(old),
      isOnEarth: bodyOf(valuesOfDesign(this.#editor.design).preset) === 'earth',
      isInsisted,
    });
    if ('refusal' in outcome) {
      release(own);
      this.placeless = outcome.canInsist ? { file, old } : undefined;
      this.refuse(outcome.refusal);
      return false;
    }
    this.#keep(own);
    const withThisFile = (layer: Tag): Tag => withFile(withAttributes(layer, outcome.changes), 'src', own);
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
    this.#announce();
    return true;
  }

  async useShapes(file: File, layer: Tag): Promise<void> {
    const own = this.#open(file, layer.files.get('shapes'));
    const trial = this.#editor.preview.layers.startTrial();
    const { failure } = await trial.read(new Map([['shapes', urlOf(own) as string]])).finally(() => trial.discard());
    if (failure) {
      release(own);
      this.placeless = undefined;
      return this.refuse(`${file.name} was not used. ${sentenceOf(failure)}`);
    }
    this.#keep(own);
    this.#editor.change((design) => withSame(design, layer, (each) => withFile(each, 'shapes', own)));
  }

  /** Opens the files that the address brings or names. A link that was made here leads back to the whole table. */
  async restore(): Promise<void> {
    const { hash } = location;
    const missing = ownFilesOf(this.#editor.design.layers).filter((own) => !contentOf(own));
    // A file that is still missing after this is asked for at its layer.
    for (const own of missing) {
      if (await restoreOrigin(own).catch(() => false)) continue;
      await restore([own]).catch(() => {});
      const packed = !contentOf(own) && packedIn(hash, own);
      if (packed)
        await takePacked(own, packed).then(
          () => this.#keep(own),
          () => {},
        );
    }
    this.isRestoring = false;
    if (missing.length > 0) this.#editor.rewrite(withOrigins);
  }

  refuse(why: string): void {
    this.#say((this.refusal = why));
  }

  problemOf({ files }: Tag): string | undefined {
    const all = [...files.values()];
    const missing = !this.isRestoring && all.find((own) => !contentOf(own));
    if (missing)
      return `${missing.name} is not in this browser, and the link does not hold all of it. Choose it again.`;
    const unkept = all.find(({ id }) => this.#unkept.has(id));
    return unkept && `The browser would not store ${unkept.name}, so a reload may lose it.`;
  }

  #open(file: File, replaced: OwnFile | undefined): OwnFile {
    const { design } = this.#editor;
    return open(
      file,
      ownFilesOf([design, ...design.layers]).filter((other) => other !== replaced),
    );
  }

  #keep(own: OwnFile): void {
    keep(own).catch(() => this.#unkept.add(own.id));
  }

  #announce(): void {
    const { design, preview } = this.#editor;
    design.layers.forEach((layer, index) => {
      const own = layer.files.get('src');
      const { isSettled, failure, report, survey, dataset } = preview.layers.stateOf(index);
      const awaited = own && this.#awaited.get(own.id);
      if (!own || !awaited || !isSettled) return;
      const { isNew, more } = awaited;
      if (failure) return this.#say(`${own.name} is not drawn yet: see why under its name. ${more}`);
      if (!report) return;
      this.#awaited.delete(own.id);
      if (isNew && design.layers.length === 1 && isCropped(valuesOfDesign(design)))
        this.#editor.amend((now) => facingData(now, preview));
      if (isNew && design.layers.length === 1) this.#editor.amend((now) => withFirstDrawing(now, dataset));
      const choices = isNew ? firstChoices(report, survey) : {};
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
