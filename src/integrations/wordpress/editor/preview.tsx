import type { Problem } from '../../../core/problems.ts';
import { useBlockProps } from '@wordpress/block-editor';
import type { FlatPlanet } from '../../../hosts/element/flat-planet.ts';
import { attributeOf } from '../../../spec/parameters.ts';
import { sentenceOf } from '../../editing/advice.ts';
import { setAttributes, type Attributes } from '../../editing/attribute-writer.ts';
import { LAYER_FILE_ATTRIBUTES } from '../../editing/layer-preview.ts';
import { __, filled } from '../../editing/translate.ts';
import { entriesOf, type Texts } from './planet.ts';
import type { Layers, ShownLayer } from './use-layers.ts';
import * as React from 'react';

const scripts = new WeakMap<Document, Promise<unknown>>();

/**
 * Loads the element's script into the editor canvas, which may be an iframe with its own registry. Declaring it as the
 * block's `script` would load it on every page.
 */
function defineElement(canvas: Document): Promise<unknown> {
  const loading =
    scripts.get(canvas) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        scripts.delete(canvas);
        reject(new Error(filled(__('The preview could not load %s.'), flatPlanetSite.script)));
      };
      canvas.head.append(
        Object.assign(canvas.createElement('script'), { src: flatPlanetSite.script, onload, onerror }),
      );
    });
  scripts.set(canvas, loading);
  return loading;
}

function attributesOf(texts: Texts): Attributes {
  const own = entriesOf(texts).flatMap(([name, text]) =>
    text === undefined ? [] : [[attributeOf(name), text] as const],
  );
  // Make the preview inert: a click should select the block, and a drag would turn the planet without saving that.
  return new Map([...Object.entries(flatPlanetSite.planetWords), ...own, ['inert', '']]);
}

const failureOf = ({ attributes, failure }: ShownLayer): string | undefined =>
  failure && filled(__('%1$s is not drawn. %2$s'), attributes.get('src')?.split('/').pop() ?? '', sentenceOf(failure));

interface PreviewProps {
  texts: Texts;
  layers: Layers;
  /** Called with the element once its class is defined. */
  onDefined(element: FlatPlanet): void;
  align: string | undefined;
  bannerHeight: number | undefined;
}

/** Renders the same markup as block.php, with an error below it if the planet cannot be drawn. */
export function Preview({ texts, layers, onDefined, align, bannerHeight }: PreviewProps) {
  const [planet, setPlanet] = React.useState<FlatPlanet | null>(null);
  const [failure, setFailure] = React.useState('');
  const isBanner = bannerHeight !== undefined;
  // A float shrinks to its content, so a percentage width has to go on the floated wrapper.
  const share = (align === 'left' || align === 'right') && /^[\d.]+%$/.test(texts.size ?? '') ? texts.size : undefined;
  const size = isBanner ? undefined : share ? '100%' : texts.size;

  React.useLayoutEffect(() => {
    if (!planet) return undefined;
    let isCurrent = true;
    const report = (message: string) => isCurrent && setFailure(message);
    const assets = texts.assets?.trim() || flatPlanetSite.assets;
    setAttributes(planet, attributesOf({ ...texts, assets, size }));
    defineElement(planet.ownerDocument)
      .then(() => {
        if (isCurrent) onDefined(planet);
        return planet.rendered();
      })
      .then(
        () => report(''),
        // Ignore errors about a layer's file, which are reported separately.
        ({ message, attribute = '' }: Problem) => report(LAYER_FILE_ATTRIBUTES.includes(attribute) ? '' : message),
      );
    return () => void (isCurrent = false);
  }, [planet, texts, size, onDefined]);

  const blockProps = useBlockProps({
    // Add the alignment class here, because in a classic theme the editor puts it only on a wrapper.
    className: align ? `align${align}` : '',
    style: { width: share, '--flat-planet-height': isBanner ? `${bannerHeight}px` : undefined } as React.CSSProperties,
  });
  return (
    <div {...blockProps}>
      {React.createElement('flat-planet', { ref: setPlanet })}
      {[failure, ...layers.all.map(failureOf)].filter(Boolean).map((message, index) => (
        <p key={index} className="flat-planet-failure" role="alert">
          {message}
        </p>
      ))}
    </div>
  );
}
