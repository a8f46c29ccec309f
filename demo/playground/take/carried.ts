import { LAYER_FILE_ATTRIBUTES, withAttributes, type Tag } from '../design.ts';
import type { Small } from '../files/packing.ts';
import { smallOf } from '../files/store.ts';
import type { LayerCopy } from './layer-copy.ts';

/** Moves a layer's small files into its markup, so that there is nothing to host. */

export interface Carried extends Tag {
  /** What its `<table>` could hold in place of `src`. */
  readonly cells?: LayerCopy['cells'];
  /** Its `<table>`, with the headings first. */
  readonly rows?: readonly (readonly string[])[];
}

export const dataUrlOf = ({ base64 }: Small): string => `data:text/plain;base64,${base64}`;

export function smallIn({ files }: Tag, attribute: string): Small | undefined {
  const own = files.get(attribute);
  return own && smallOf(own);
}

function withInline(layer: Carried, attribute: string): Carried {
  const small = smallIn(layer, attribute);
  if (!small) return layer;
  if (attribute === 'src' && layer.cells)
    return { ...withAttributes(layer, { ...layer.cells.changes, src: null }), rows: layer.cells.rows };
  const text = small.text.trim();
  const isJson = /^(\{|\[\s*[{[\]])/.test(text) && !text.includes('\ufffd');
  return withAttributes(layer, { [attribute]: isJson ? text : dataUrlOf(small) });
}

export const carried = (layer: Tag): Carried => LAYER_FILE_ATTRIBUTES.reduce(withInline, layer);
