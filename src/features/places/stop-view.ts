import { problem, warnOnce } from '../../core/problems.ts';
import { shorten } from '../../core/text.ts';
import type { FlightOptions } from '../host.ts';
import { readValue } from '../../spec/complete.ts';
import { parameters, type Values } from '../../spec/parameters.ts';

// How a story's chapter or a tour's marker asks to be seen.

export const VIEW_NAMES = ['span', 'altitude', 'pitch', 'heading'] as const;

/** The text of `data-span`, `data-altitude`, `data-pitch` and `data-heading`. */
export type StopView = { readonly [Name in (typeof VIEW_NAMES)[number]]?: string | undefined };

function read<Name extends keyof StopView>(view: StopView, name: Name): Values[Name] | undefined {
  const text = view[name];
  const value = text ? readValue(name, text) : undefined;
  if (text && value === undefined) {
    const message = `<flat-planet> ignores the ${name} "${shorten(text)}": it takes ${parameters[name].accepts}.`;
    warnOnce(problem('invalid-attribute', message, { attribute: name }));
  }
  return value;
}

/**
 * The end of the flight to a stop. What the stop leaves out comes from the planet's own attributes, so the view is the
 * same whichever stop came before. A span takes the place of the planet's own altitude, and keeps its perspective.
 */
export function flightTo(view: StopView, own: Values, ownSpan: Values['span'] = null): FlightOptions {
  const [span, altitude] = [read(view, 'span'), read(view, 'altitude')];
  return {
    span: span ?? ownSpan,
    zoom: own.zoom,
    altitude: altitude !== undefined ? altitude : span && own.altitude !== null ? undefined : own.altitude,
    pitch: read(view, 'pitch') ?? own.pitch,
    heading: read(view, 'heading') ?? own.heading,
  };
}
