import { MediaUpload, MediaUploadCheck, type Attachment } from '@wordpress/block-editor';
import { Button } from '@wordpress/components';
import { MAP_NAMES, parameters, type FileName } from '../../../spec/parameters.ts';
import { __, filled } from '../../editing/translate.ts';
import { Row, type Field } from './fields.tsx';
import type { Planet, Texts } from './planet.ts';
import * as React from 'react';

export const SHAPE_TYPES = ['application/geo+json', 'application/zip', 'application/vnd.google-earth.kmz'];
const XML_TYPES = ['application/vnd.google-earth.kml+xml', 'application/gpx+xml'];
const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
export const DATA_TYPES = [
  'text/csv',
  'text/tab-separated-values',
  'text/plain',
  WORKBOOK_TYPE,
  ...XML_TYPES,
  ...SHAPE_TYPES,
];

const TYPES: Partial<Record<FileName, string[]>> = {
  data: DATA_TYPES,
  texture: ['image', 'video'],
};

/**
 * Turns off the preset's other maps under a custom texture, such as the Earth's clouds, and restores them when it is
 * removed.
 */
function otherMaps({ texts, settings }: Planet, hasSurface: boolean): Texts {
  const maps = MAP_NAMES.filter((name) => name !== 'texture' && !parameters[name].isStrip);
  const changed = maps.filter((name) =>
    hasSurface ? settings.values[name] && !(name in texts) : texts[name] === 'none',
  );
  return Object.fromEntries(changed.map((name) => [name, hasSurface ? 'none' : undefined]));
}

interface FileButtonProps {
  label: string;
  help?: React.ReactNode;
  types: readonly string[];
  url?: string | undefined;
  onSelect(file: Attachment): void;
  onRemove?(): void;
}

export function FileButton({ label, help, types, url, onSelect, onRemove }: FileButtonProps) {
  const chooser = (open?: () => void) => (
    <Button
      variant="secondary"
      aria-label={filled(__('Choose: %s'), label)}
      title={url}
      disabled={!open}
      onClick={open}
    >
      <span>{url?.split('/').pop() || __('Choose or upload')}</span>
    </Button>
  );
  return (
    <div className="flat-planet-file">
      <strong>{label}</strong>
      <Row>
        <MediaUploadCheck fallback={chooser()}>
          <MediaUpload title={label} allowedTypes={types} onSelect={onSelect} render={({ open }) => chooser(open)} />
        </MediaUploadCheck>
        {url && onRemove && <Button icon="no-alt" label={filled(__('Remove: %s'), label)} onClick={onRemove} />}
      </Row>
      {help && <p>{help}</p>}
    </div>
  );
}

export function LibraryFile({ planet, name, label, help }: Field<FileName>) {
  const set = (next?: string) =>
    planet.change({ [name]: next, ...(name === 'texture' && otherMaps(planet, Boolean(next))) });
  return (
    <FileButton
      label={label}
      help={help}
      types={TYPES[name] ?? ['image']}
      url={planet.settings.given[name] ? planet.texts[name] : undefined}
      onSelect={(file) => set((name === 'poster' && file.sizes?.large?.url) || file.url)}
      onRemove={() => set()}
    />
  );
}
