import { useBlockProps } from '@wordpress/block-editor';
import type { FlatPlanet } from '../../../element/flat-planet.ts';
import { attributeOf } from '../../../spec/parameters.ts';
import { entriesOf, type Texts } from './planet.ts';
import * as React from 'react';

const scripts = new WeakMap<Document, Promise<unknown>>();

/** The canvas may be an iframe, with a registry of its own. As the block's `script`, this would load on every page. */
function defineElement(canvas: Document): Promise<unknown> {
  const loading =
    scripts.get(canvas) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        scripts.delete(canvas);
        reject(new Error(`The preview could not load ${flatPlanetUrls.script}.`));
      };
      canvas.head.append(
        Object.assign(canvas.createElement('script'), { src: flatPlanetUrls.script, onload, onerror }),
      );
    });
  scripts.set(canvas, loading);
  return loading;
}

/** Touches only what has changed, since setting a URL again downloads it again. */
function setAttributes(planet: FlatPlanet, texts: Texts): void {
  const wanted = new Map(
    entriesOf(texts).flatMap(([name, text]) => (text === undefined ? [] : [[attributeOf(name), text]])),
  );
  // A click selects the block, and a drag would turn the planet without saving it.
  wanted.set('inert', '');
  for (const name of planet.getAttributeNames()) if (!wanted.has(name)) planet.removeAttribute(name);
  for (const [name, text] of wanted) if (planet.getAttribute(name) !== text) planet.setAttribute(name, text);
}

interface PreviewProps {
  texts: Texts;
  align: string | undefined;
  bannerHeight: number | undefined;
}

/** The markup of block.php, with the reason under it if the planet cannot be drawn as asked. */
export function Preview({ texts, align, bannerHeight }: PreviewProps) {
  const [planet, setPlanet] = React.useState<FlatPlanet | null>(null);
  const [failure, setFailure] = React.useState('');
  const isBanner = bannerHeight !== undefined;
  // A float is as wide as its content, so a share must be its own.
  const share = (align === 'left' || align === 'right') && /^[\d.]+%$/.test(texts.size ?? '') ? texts.size : undefined;
  const size = isBanner ? undefined : share ? '100%' : texts.size;

  React.useLayoutEffect(() => {
    if (!planet) return undefined;
    let isCurrent = true;
    const report = (message: string) => isCurrent && setFailure(message);
    const assets = texts.assets?.trim() || flatPlanetUrls.assets;
    setAttributes(planet, { ...texts, assets, size });
    defineElement(planet.ownerDocument)
      .then(() => planet.rendered())
      .then(
        () => report(''),
        ({ message }: Error) => report(message.replace(/^<flat-planet>/, 'The planet')),
      );
    return () => void (isCurrent = false);
  }, [planet, texts, size]);

  const blockProps = useBlockProps({
    // In a classic theme the editor aligns a wrapper, and leaves this class out.
    className: align ? `align${align}` : '',
    style: { width: share, '--flat-planet-height': isBanner ? `${bannerHeight}px` : undefined } as React.CSSProperties,
  });
  return (
    <div {...blockProps}>
      {React.createElement('flat-planet', { ref: setPlanet })}
      {failure && (
        <p className="flat-planet-failure" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
