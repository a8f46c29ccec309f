import { PanelBody, RangeControl, SelectControl, TextControl, ToggleControl } from '@wordpress/components';
import type { Parameter } from '../../../spec/kinds.ts';
import { readValue } from '../../../spec/complete.ts';
import { parameters, type Name, type Values } from '../../../spec/parameters.ts';
import { __, filled } from '../../editing/translate.ts';
import type { Planet } from './planet.ts';
import * as React from 'react';

/** WordPress 6.7 and later log a warning for each control that does not opt in to these styles. */
export const NO_MARGIN = { __nextHasNoMarginBottom: true };
export const CONTROL = { ...NO_MARGIN, __next40pxDefaultSize: true };

type NumberName = { [N in Name]: Values[N] extends number ? N : never }[Name];

export interface Field<N extends Name = Name> {
  planet: Planet;
  name: N;
  label: string;
  help?: React.ReactNode;
}

export function Panel({
  title,
  isOpen = false,
  children,
}: React.PropsWithChildren<{ title: string; isOpen?: boolean }>) {
  return (
    <PanelBody title={title} initialOpen={isOpen}>
      <div className="flat-planet-fields">{children}</div>
    </PanelBody>
  );
}

/** Lays out a control beside its button. */
export const Row = ({ children }: React.PropsWithChildren) => <div className="flat-planet-row">{children}</div>;

/** A slider for a numeric attribute. `within` narrows a wide range to its useful part. */
export function Slider({ planet, name, label, within }: Field<NumberName> & { within?: [number, number] }) {
  const { range = [0, 1], accepts }: Parameter<number> = parameters[name];
  const value = planet.settings.values[name];
  const [min, max] = within ?? range;
  return (
    <div className="flat-planet-slider">
      <RangeControl
        {...CONTROL}
        label={label}
        value={value}
        min={Math.min(min, value)}
        max={Math.max(max, value)}
        step={accepts.includes('whole') || max - min > 20 ? 1 : max - min < 0.5 ? 0.001 : 0.01}
        onChange={(number) => planet.change({ [name]: number?.toString() })}
      />
      {name in planet.texts && (
        <button
          type="button"
          aria-label={filled(__('Reset: %s'), label)}
          onClick={() => planet.change({ [name]: undefined })}
        >
          {__('Reset')}
        </button>
      )}
    </div>
  );
}

/** A toggle that sets the attribute to `on` or `off`. If `off` is not given, switching off removes the attribute. */
export function Switch({
  planet,
  name,
  isOn,
  on = '',
  off,
  ...words
}: Field & { isOn: boolean; on?: string; off?: string | undefined }) {
  const onChange = (isChecked: boolean) => planet.change({ [name]: isChecked ? on : off });
  return <ToggleControl {...NO_MARGIN} {...words} checked={isOn} onChange={onChange} />;
}

/** A dropdown for an attribute. `choices` maps each value to its label. */
export function Choice({ planet, name, label, choices }: Field & { choices: Record<string, string> }) {
  return (
    <SelectControl
      {...CONTROL}
      label={label}
      value={String(planet.settings.values[name])}
      options={Object.entries(choices).map(([value, text]) => ({ value, label: text }))}
      onChange={(text) => planet.change({ [name]: text === String(parameters[name].default) ? undefined : text })}
    />
  );
}

/**
 * A text field for an attribute, with an error below an invalid value. Clearing it removes the attribute, unless
 * `keepsEmpty` is set.
 */
export function Text({
  planet,
  name,
  label,
  help,
  keepsEmpty,
  placeholder,
}: Field & { keepsEmpty?: boolean; placeholder?: string }) {
  const { accepts, ambiguity }: Parameter<unknown> = parameters[name];
  const text = planet.texts[name];
  const isBad = text !== undefined && readValue(name, text) === undefined;
  const why = ambiguity?.(text ?? '') ?? (isBad && filled(__('it takes %s'), accepts));
  return (
    <TextControl
      {...CONTROL}
      label={label}
      value={text ?? ''}
      placeholder={placeholder}
      aria-invalid={isBad}
      help={
        why ? (
          <span className="flat-planet-invalid">{filled(isBad ? __('Ignored: %s.') : __('Unclear: %s.'), why)}</span>
        ) : (
          help
        )
      }
      onChange={(typed) => planet.change({ [name]: typed || keepsEmpty ? typed : undefined })}
    />
  );
}
