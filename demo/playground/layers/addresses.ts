import { changed, LAYER_FILE_ATTRIBUTES, type Attributes, type Tag } from '../design.ts';
import { addressOf } from '../files/store.ts';

/** A layer's attributes, with the addresses at which this tab has its files. */
export const addressed = (layer: Tag): Attributes =>
  changed(
    layer.attributes,
    Object.fromEntries(LAYER_FILE_ATTRIBUTES.map((name) => [name, addressOf(layer, name) ?? null])),
  );
