import { Button, SelectControl, TextControl, ToggleControl } from '@wordpress/components';
import { layerParameters } from '../../../spec/layer-parameters.ts';
import { adviceOn, leftOut, summaryOf } from '../../editing/advice.ts';
import type { Changes } from '../../editing/attribute-writer.ts';
import { conditionsOf } from '../../editing/conditions.ts';
import { LAYER_LABELS, type LayerField } from '../../editing/layer-form.ts';
import { __, filled } from '../../editing/translate.ts';
import { CONTROL, NO_MARGIN, Row } from './fields.tsx';
import type { ShownLayer } from './use-layers.ts';
import * as React from 'react';

export interface LayerProps {
  layer: ShownLayer;
  /** Sets one of the layer's attributes. `undefined` removes it. */
  set(attribute: string, text: string | undefined): void;
}

function FieldOfLayer({ layer, set, field }: LayerProps & { field: LayerField }) {
  const { attribute } = field;
  const [label, text] = [field.label ?? LAYER_LABELS[attribute], layer.attributes.get(attribute)];
  if (field.kind === 'switch') {
    const isOn = text !== undefined && layerParameters.slider.parse(text) === true;
    return (
      <ToggleControl
        {...NO_MARGIN}
        label={label}
        checked={isOn}
        onChange={(is) => set(attribute, is ? '' : undefined)}
      />
    );
  }
  const shared = {
    ...CONTROL,
    label,
    value: text ?? '',
    onChange: (value: string) => set(attribute, value || undefined),
  };
  return field.kind === 'list' ? (
    <SelectControl {...shared} options={field.choices} />
  ) : (
    <TextControl {...shared} placeholder={field.prompt} />
  );
}

export const Fields = ({ fields, ...props }: LayerProps & { fields: readonly LayerField[] }) =>
  fields.map((field) => <FieldOfLayer key={field.attribute} {...props} field={field} />);

export function Conditions({ layer, set }: LayerProps) {
  const { rows, withAnother } = conditionsOf(layer.attributes.get('where') ?? '', layer.survey);
  const keep = (where: string) => set('where', where || undefined);
  return (
    <>
      {rows.map((row, index) => {
        const value = { ...CONTROL, label: __('Value'), onChange: (text: string) => keep(row.withText(text)) };
        return (
          <div key={index} className="flat-planet-fields flat-planet-condition">
            <Row>
              <SelectControl
                {...CONTROL}
                label={__('Only rows where')}
                value={row.heading}
                options={row.headings}
                onChange={(heading) => keep(row.withHeading(heading))}
              />
              <Button icon="no-alt" label={filled(__('Remove: %s'), row.heading)} onClick={() => keep(row.without())} />
            </Row>
            <SelectControl
              {...CONTROL}
              label={__('Comparison')}
              value={row.operator}
              options={row.operators}
              onChange={(operator) => keep(row.withOperator(operator))}
            />
            {row.values ? (
              <SelectControl {...value} value={row.text} options={row.values} />
            ) : (
              <TypedValue {...value} text={row.text} />
            )}
          </div>
        );
      })}
      {withAnother && (
        <Button variant="secondary" onClick={() => keep(withAnother)}>
          {rows.length > 0 ? __('Add a condition') : __('Keep only some rows')}
        </Button>
      )}
    </>
  );
}

/**
 * A text field for a condition's value. It keeps its own state, because the condition trims the spaces that are being
 * typed.
 */
function TypedValue({ text, label, onChange }: { text: string; label: string; onChange(text: string): void }) {
  const [typed, setTyped] = React.useState(text);
  function type(next: string): void {
    setTyped(next);
    onChange(next.trim());
  }
  return <TextControl {...CONTROL} label={label} value={typed.trim() === text ? typed : text} onChange={type} />;
}

/** Shows how a layer read its file, or why it cannot draw it. */
export function Report({ layer, apply }: { layer: ShownLayer; apply(changes: Changes): void }) {
  const { report, survey } = layer;
  const { rows = [], more = '' } = report ? leftOut(report, survey) : {};
  return (
    <div className="flat-planet-report">
      {report && <p role="status">{summaryOf(report)}</p>}
      {adviceOn(layer).map(({ text, isFailure, fix }, index) => (
        <React.Fragment key={index}>
          <p className={isFailure ? 'flat-planet-invalid' : undefined}>{text}</p>
          {fix && (
            <Button variant="secondary" onClick={() => apply(fix.changes)}>
              {fix.label}
            </Button>
          )}
        </React.Fragment>
      ))}
      {rows.length > 0 && (
        <ul tabIndex={0} aria-label={__('Rows that are left out')}>
          {rows.map(({ row, reason, cells }, index) => (
            <li key={index}>
              {filled(__('Row %1$s: %2$s'), row, reason)}
              <code>{cells}</code>
            </li>
          ))}
        </ul>
      )}
      {more && <p>{more}</p>}
    </div>
  );
}
