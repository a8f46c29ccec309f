import { problem, warn } from '../core/problems.ts';
import { shorten, unquote } from '../core/text.ts';
import type { Parameter } from './kinds.ts';

function inputToText(input: unknown, separator = ' '): string {
  try {
    // Bundlers import an image as an object with its URL in `src`, and `locate()` returns a place as an object.
    const { src, latitude, longitude } = input as Record<string, unknown>;
    if (input instanceof Date) return input.toISOString();
    if (latitude !== undefined) return `${latitude} ${longitude}`;
    return Array.isArray(input) ? input.join(separator) : String(src ?? input);
  } catch {
    // An object that cannot be converted to a string is treated like any other invalid value.
    return '[object]';
  }
}

/**
 * Parses an attribute's text or a property's value, and warns if it is invalid or ambiguous. `warned` holds the last
 * warning for each attribute, so that a framework which sets the value on every render causes only one warning.
 */
export function readInput(
  tag: string,
  attribute: string,
  parameter: Parameter<unknown>,
  input: unknown,
  warned: Record<string, string>,
): unknown {
  const { accepts, ambiguity, separator } = parameter;
  const text = inputToText(input, separator);
  const value = parameter.parse(unquote(text));
  const why = ambiguity?.(unquote(text)) ?? (value === undefined && `it takes ${accepts}`);
  // Ambiguous values are keyed by the reason, so a script that animates through many of them causes one warning.
  const warning = value === undefined ? text : why;
  if (why && warned[attribute] !== warning) {
    warned[attribute] = warning || '';
    const given = `${attribute}="${shorten(text)}"`;
    const outcome = value === undefined ? `ignores ${given}` : `reads ${given} as ${inputToText(value)}`;
    const code = value === undefined ? 'invalid-attribute' : 'ambiguous-attribute';
    warn(problem(code, `${tag} ${outcome}: ${why}.`.replace(/\?\.$/, '?'), { attribute }));
  }
  return value;
}
