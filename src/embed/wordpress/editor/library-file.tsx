import { MediaUpload, MediaUploadCheck, type Attachment } from '@wordpress/block-editor';
import { Button } from '@wordpress/components';
import { MAP_NAMES, parameters, type FileName } from '../../../spec/parameters.ts';
import { Row, type Field } from './fields.tsx';
import type { Planet, Texts } from './planet.ts';
import * as React from 'react';

const TYPES: Partial<Record<FileName, string[]>> = {
  data: ['text/csv', 'application/geo+json'],
  texture: ['image', 'video'],
};

/** The Earth's clouds, mountains and cities should not lie over another surface. They come back when it is removed. */
function otherMaps({ texts, settings }: Planet, hasSurface: boolean): Texts {
  const maps = MAP_NAMES.filter((name) => name !== 'texture' && !parameters[name].isStrip);
  const changed = maps.filter((name) =>
    hasSurface ? settings.values[name] && !(name in texts) : texts[name] === 'none',
  );
  return Object.fromEntries(changed.map((name) => [name, hasSurface ? 'none' : undefined]));
}

export function LibraryFile({ planet, name, label, help }: Field<FileName>) {
  const url = planet.settings.given[name] ? planet.texts[name] : undefined;
  const set = (next?: string) =>
    planet.change({ [name]: next, ...(name === 'texture' && otherMaps(planet, Boolean(next))) });
  const onSelect = (file: Attachment) => set((name === 'poster' && file.sizes?.large?.url) || file.url);
  const chooser = (open?: () => void) => (
    <Button variant="secondary" aria-label={`Choose: ${label}`} title={url} disabled={!open} onClick={open}>
      <span>{url?.split('/').pop() || 'Choose or upload'}</span>
    </Button>
  );
  return (
    <div className="flat-planet-file">
      <strong>{label}</strong>
      <Row>
        <MediaUploadCheck fallback={chooser()}>
          <MediaUpload
            title={label}
            allowedTypes={TYPES[name] ?? ['image']}
            onSelect={onSelect}
            render={({ open }) => chooser(open)}
          />
        </MediaUploadCheck>
        {url && <Button icon="no-alt" label={`Remove: ${label}`} onClick={() => set()} />}
      </Row>
      {help && <p>{help}</p>}
    </div>
  );
}
