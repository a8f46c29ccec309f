import { textOf } from '../../../src/core/text.ts';
import { tableOfArrays } from '../../../src/data/formats/rows.ts';
import type { Survey } from '../../../src/embed/editing/survey.ts';
import { LAYER_FILE_ATTRIBUTES, withAttributes, type Tag } from '../design.ts';
import type { Small } from '../files/packing.ts';
import { smallOf } from '../files/store.ts';
import { surveyIn } from '../layers/addresses.ts';

/** Moves a layer's small files into its markup, so that there is nothing to host. */

export interface Carried extends Tag {
  /** Its `<table>`, with the headings first. */
  readonly rows?: readonly (readonly string[])[];
}

export const dataUrlOf = ({ base64 }: Small): string => `data:text/plain;base64,${base64}`;

export function smallIn({ files }: Tag, attribute: string): Small | undefined {
  const own = files.get(attribute);
  return own && smallOf(own);
}

/** `undefined` where a `<table>` would not be read as the file is. */
function rowsOf({ table: { facts, blocks } }: Survey): Carried['rows'] {
  const body = blocks.flatMap((block) => block());
  const hasOpenQuote = body.some((row) => row.length < facts.headings.length && textOf(row.at(-1)).includes('\n'));
  if (facts.features || hasOpenQuote) return undefined;
  const rows = [facts.headings, ...body.map((row) => row.map(textOf)).filter((row) => row.some(Boolean))];
  try {
    return tableOfArrays(rows).facts.firstNumber === 2 ? rows : undefined;
  } catch {
    return undefined;
  }
}

function withInline(layer: Carried, attribute: string): Carried {
  const small = smallIn(layer, attribute);
  if (!small) return layer;
  const text = small.text.trim();
  const isJson = /^(\{|\[\s*[{[\]])/.test(text);
  if (isJson && !text.includes('\ufffd')) return withAttributes(layer, { [attribute]: text });
  const survey = attribute === 'src' && !isJson ? surveyIn(layer) : undefined;
  const rows = survey && rowsOf(survey);
  if (!rows) return withAttributes(layer, { [attribute]: dataUrlOf(small) });
  // Left to itself, a table's numbers would be read by the language of the page that it lands in.
  const decimal = layer.attributes.get('decimal') ?? survey.decimal ?? null;
  return { ...withAttributes(layer, { src: null, columns: null, encoding: null, decimal }), rows };
}

export const carried = (layer: Tag): Carried => LAYER_FILE_ATTRIBUTES.reduce(withInline, layer);
