import { createBlock } from '@wordpress/blocks';
import { decodeEntities } from '@wordpress/html-entities';
import { next, type ShortcodeAttributes } from '@wordpress/shortcode';
import { attributeOf, names } from '../../../spec/parameters.ts';
import { LAYER_ATTRIBUTES, toSaved, type Texts } from './planet.ts';

const TAG = 'flat_planet';

const LAYER = 'layer-';

/**
 * Converts a shortcode's attributes to the block's. Returns `undefined` if that could lose something: an unknown name,
 * or curly quotes, which only the server can pair.
 */
function blockAttributesOf({ named, numeric }: ShortcodeAttributes): object | undefined {
  const [texts, layer] = [{} as Texts, new Map<string, string>()];
  for (const [key, html] of [...Object.entries(named), ...numeric.map((word) => [word, ''] as const)]) {
    const [attribute, text] = [key.toLowerCase().replaceAll('_', '-'), decodeEntities(html)];
    const name = names.find((each) => attributeOf(each) === attribute);
    const ofLayer = LAYER_ATTRIBUTES.find((each) => LAYER + each === attribute);
    if (/^[“”„‟‘’‚«»‹›″′]/.test(text)) return undefined;
    if (name) texts[name] = text;
    else if (ofLayer) layer.set(ofLayer, text);
    else return undefined;
  }
  return toSaved(texts, layer.size > 0 ? [layer] : undefined);
}

function blockAttributesOfLoneShortcode(text = ''): object | undefined {
  const match = next(TAG, text);
  return match?.content === text.trim() ? blockAttributesOf(match.shortcode.attrs) : undefined;
}

/** Converts a shortcode to the block when it is pasted, or from the Shortcode block's menu. */
export function transformsTo(block: string) {
  const create = (saved: object = {}) => createBlock(block, saved);
  return {
    from: [
      {
        type: 'shortcode',
        tag: TAG,
        isMatch: (attributes: ShortcodeAttributes) => Boolean(blockAttributesOf(attributes)),
        transform: (attributes: ShortcodeAttributes) => create(blockAttributesOf(attributes)),
      },
      {
        type: 'block',
        blocks: ['core/shortcode'],
        isMatch: ({ text }: { text?: string }) => Boolean(blockAttributesOfLoneShortcode(text)),
        transform: ({ text }: { text?: string }) => create(blockAttributesOfLoneShortcode(text)),
      },
    ],
  };
}
