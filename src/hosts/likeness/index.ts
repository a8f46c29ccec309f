import { anyWorld } from '../../spec/any-world.ts';
import { cameraOf } from '../../geo/camera.ts';
import { provideColorCheck } from '../../core/css.ts';
import { randomFor } from '../../core/random.ts';
import { ParameterStore } from '../../model/parameter-store.ts';
import { names, spellingsOf } from '../../spec/parameters.ts';
import { drawCameraLikeness } from './camera/draw.ts';
import { isColor } from './color-check.ts';
import { drawLikeness, needsCamera } from './draw.ts';
import { drawFlatLikeness } from './flat/draw.ts';
import * as land from './land.ts';
import type { SvgNode } from './svg.ts';

provideColorCheck(isColor);

let likenesses = 0;

const escape = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Cuts numbers to four decimals, which is a tenth of a pixel on the largest planet. */
const shorten = (text: string): string => text.replace(/(\.\d{4})\d+/g, '$1');

function markup([tag, attributes, ...children]: SvgNode): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(shorten(String(value)))}"`);
  return `<${tag}${pairs.join('')}${children.length ? `>${children.map(markup).join('')}</${tag}>` : '/>'}`;
}

/**
 * The picture that `<flat-planet>` shows until its first frame, as SVG markup to put inside the tag. It needs no DOM.
 * `attributes` are the tag's attributes, by attribute name or property name. Unknown names are ignored.
 */
export function likeness(attributes: Readonly<Record<string, unknown>> = {}): string {
  const store = new ParameterStore(() => anyWorld);
  const given = new Map(Object.entries(attributes).map(([name, value]) => [name.toLowerCase(), value]));
  for (const name of names) store.set(name, given.get(spellingsOf(name).find((each) => given.has(each)) ?? ''));
  const { settings, values } = store;
  const camera = cameraOf(values);
  const draw = (id: string, coasts?: typeof land) => {
    if (needsCamera(settings, camera)) return drawCameraLikeness(settings, camera, id, coasts);
    if (values.projection !== 'globe') return drawFlatLikeness(settings, camera, id);
    return drawLikeness(settings, camera, id, coasts?.drawLand);
  };
  // Each SVG needs ids of its own: ids are page-wide, and a gradient inside a hidden SVG does not paint for another.
  const hash = randomFor(JSON.stringify(draw('')), String(given.get('id') ?? ++likenesses))(0, 2 ** 32);
  const [tag, root, ...children] = draw(`fp${Math.floor(hash).toString(16)}`, land);
  // Without `display: block`, a small SVG would sit on the baseline of the page's text.
  const standalone = { xmlns: 'http://www.w3.org/2000/svg', slot: 'likeness', display: 'block' };
  return markup([tag, { ...standalone, ...root }, ...children]);
}
