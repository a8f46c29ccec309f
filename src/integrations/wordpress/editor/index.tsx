import { BlockControls, InspectorControls } from '@wordpress/block-editor';
import { registerBlockType } from '@wordpress/blocks';
import { ToolbarButton } from '@wordpress/components';
import type { FlatPlanet } from '../../../hosts/element/flat-planet.ts';
import { __ } from '../../editing/translate.ts';
import { readPlanet, type BlockAttributes } from './planet.ts';
import { Preview } from './preview.tsx';
import { Sidebar } from './sidebar.tsx';
import { transformsTo } from './transforms.ts';
import { useLayers } from './use-layers.ts';
import { WorldMenu } from './world-picker.tsx';
import * as React from 'react';

const BLOCK = 'flat-planet/planet';

interface EditProps {
  attributes: BlockAttributes;
  setAttributes(change: Partial<BlockAttributes>): void;
}

function Edit({ attributes, setAttributes }: EditProps) {
  const planet = React.useMemo(() => readPlanet(attributes, setAttributes), [attributes, setAttributes]);
  const [element, setElement] = React.useState<FlatPlanet>();
  const layers = useLayers(element, planet);
  const { align, height } = attributes;
  const isFlat = planet.settings.values.projection !== 'globe';
  const banner =
    align === 'wide' || align === 'full'
      ? { height, resize: (pixels: number) => setAttributes({ height: pixels }) }
      : undefined;
  return (
    <>
      <BlockControls group="other">
        <WorldMenu planet={planet} />
        <ToolbarButton onClick={() => planet.change({ projection: isFlat ? undefined : 'flat' })}>
          {isFlat ? __('Globe') : __('Flat map')}
        </ToolbarButton>
      </BlockControls>
      <InspectorControls>
        <Sidebar planet={planet} banner={banner} layers={layers} element={element} />
      </InspectorControls>
      <Preview
        texts={planet.texts}
        layers={layers}
        onDefined={setElement}
        align={align}
        bannerHeight={banner?.height}
      />
    </>
  );
}

// The block's other settings are in block.json, which WordPress passes to the editor.
registerBlockType(BLOCK, {
  edit: Edit,
  save: () => null,
  transforms: transformsTo(BLOCK),
  // New blocks get these through a variation. Attribute defaults could not be removed, and would alter converted
  // shortcodes.
  variations: [
    {
      name: 'new',
      isDefault: true,
      scope: ['inserter'],
      attributes: { preset: 'earth', controls: '', align: 'center' },
    },
  ],
});
