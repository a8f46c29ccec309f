import { Button } from '@wordpress/components';
import { slicer } from '../../../core/tasks.ts';
import { listed } from '../../../data/errors.ts';
import { __, filled } from '../../editing/translate.ts';
import { trimTable } from '../../editing/trimming/trimmed-table.ts';
import { usedColumnsOf, usedRowsOf } from '../../editing/trimming/used.ts';
import type { ShownLayer } from './use-layers.ts';
import * as React from 'react';

/** Warns the author that unused sheets, columns and rows of a layer's file are public, and offers a copy without them. */
export function Publicity({ layer: { dataset, attributes } }: { layer: ShownLayer }) {
  const [outcome, setOutcome] = React.useState('');
  const tooltip = attributes.get('tooltip') ?? '';
  const unused = React.useMemo(() => {
    if (!dataset) return undefined;
    const used = usedColumnsOf(dataset, tooltip);
    const headings = dataset.columns.all.filter((column) => !used.includes(column)).map(({ heading }) => heading);
    const parts = dataset.table.facts.otherParts ?? [];
    return { headings, parts, rows: dataset.rows - usedRowsOf(dataset).size };
  }, [dataset, tooltip]);
  if (!dataset || !unused || unused.headings.length + unused.parts.length + unused.rows === 0) return null;

  const saveCopy = async () => {
    const copy = await trimTable({ dataset, tooltip, pause: slicer() });
    // The author will choose the copy like any other file, so it must read correctly without extra attributes.
    const { where: _, ...needed } = copy?.settings ?? {};
    if (!copy || Object.keys(needed).length > 0)
      return setOutcome(__('A copy would be read in another way. Delete those columns and rows from the file itself.'));
    const name = (attributes.get('src') ?? '').replace(/^.*\/|\.\w+(#.*)?$/g, '');
    const href = URL.createObjectURL(new Blob([copy.text]));
    Object.assign(document.createElement('a'), { href, download: `${name}-trimmed.${copy.format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    setOutcome(__('Choose the copy as the data file, and delete the whole file from the media library.'));
  };
  return (
    <div className="flat-planet-report flat-planet-publicity">
      <p>
        <strong>{__('Visitors can read all of this file, including what the globe does not show.')}</strong>{' '}
        {unused.parts.length > 0 && filled(__('Sheets or layers that are not shown: %s.'), listed(unused.parts))}{' '}
        {unused.headings.length > 0 && filled(__('Columns that are not shown: %s.'), listed(unused.headings))}{' '}
        {unused.rows > 0 && filled(__('Rows that are not shown: %s.'), unused.rows.toLocaleString())}
      </p>
      <Button variant="secondary" onClick={() => void saveCopy()}>
        {__('Save a copy without them')}
      </Button>
      <p role="status">{outcome}</p>
    </div>
  );
}
