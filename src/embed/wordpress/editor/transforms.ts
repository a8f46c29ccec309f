import { createBlock } from '@wordpress/blocks';
import { decodeEntities } from '@wordpress/html-entities';
import { next, type ShortcodeAttributes } from '@wordpress/shortcode';
import { attributeOf, names } from '../../../spec/parameters.ts';
import { toSaved, type Texts } from './planet.ts';

const TAG = 'flat_planet';

/** `undefined` where the block could lose something: an unknown word, or curly quotes, which only the server can pair. */
function textsOf({ named, numeric }: ShortcodeAttributes): Texts | undefined {
  const texts: Texts = {};
  for (const [key, html] of [...Object.entries(named), ...numeric.map((word) => [word, ''] as const)]) {
    const name = names.find((each) => attributeOf(each) === key.toLowerCase().replaceAll('_', '-'));
    const text = decodeEntities(html);
    if (!name || /^[“”„‟‘’‚«»‹›″′]/.test(text)) return undefined;
    texts[name] = text;
  }
  return texts;
}

function textsOfLoneShortcode(text = ''): Texts | undefined {
  const match = next(TAG, text);
  return match?.content === text.trim() ? textsOf(match.shortcode.attrs) : undefined;
}

/** A shortcode becomes the block when it is pasted, or by the Shortcode block's menu. */
export function transformsTo(block: string) {
  const create = (texts: Texts = {}) => createBlock(block, toSaved(texts));
  return {
    from: [
      {
        type: 'shortcode',
        tag: TAG,
        isMatch: (attributes: ShortcodeAttributes) => Boolean(textsOf(attributes)),
        transform: (attributes: ShortcodeAttributes) => create(textsOf(attributes)),
      },
      {
        type: 'block',
        blocks: ['core/shortcode'],
        isMatch: ({ text }: { text?: string }) => Boolean(textsOfLoneShortcode(text)),
        transform: ({ text }: { text?: string }) => create(textsOfLoneShortcode(text)),
      },
    ],
  };
}
