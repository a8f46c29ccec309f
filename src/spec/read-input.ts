import { problem, warn } from '../core/problems.ts';
import { shorten, unquote } from '../core/text.ts';
import type { Parameter } from './kinds.ts';

function textOf(input: unknown, separator = ' '): string {
  try {
    // A bundler imports an image as an object with its address in `src`, and `locate()` gives a place as an object.
    const { src, latitude, longitude } = input as Record<string, unknown>;
    if (input instanceof Date) return input.toISOString();
    if (latitude !== undefined) return `${latitude} ${longitude}`;
    return Array.isArray(input) ? input.join(separator) : String(src ?? input);
  } catch {
    // An object with no way to become text is a bad value like any other.
    return '[object]';
  }
}

/**
 * Reads what is given for a parameter as its attribute's text, and warns of what is bad or in doubt. `warned` has the
 * last warning for each attribute, so that a framework which sets it on each render is told once.
 */
export function readInput(
  tag: string,
  attribute: string,
  parameter: Parameter<unknown>,
  input: unknown,
  warned: Record<string, string>,
): unknown {
  const { accepts, ambiguity, separator } = parameter;
  const text = textOf(input, separator);
  const value = parameter.parse(unquote(text));
  const why = ambiguity?.(unquote(text)) ?? (value === undefined && `it takes ${accepts}`);
  // A script may sweep a value through many that are read in the same doubtful way.
  const warning = value === undefined ? text : why;
  if (why && warned[attribute] !== warning) {
    warned[attribute] = warning || '';
    const given = `${attribute}="${shorten(text)}"`;
    const outcome = value === undefined ? `ignores ${given}` : `reads ${given} as ${textOf(value)}`;
    const code = value === undefined ? 'invalid-attribute' : 'ambiguous-attribute';
    warn(problem(code, `${tag} ${outcome}: ${why}.`.replace(/\?\.$/, '?'), { attribute }));
  }
  return value;
}
