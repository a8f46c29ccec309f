import { PlanetError } from '../../core/errors.ts';
import { causedBy, ProblemError, type Problem } from '../../core/problems.ts';
import { shorten } from '../../core/text.ts';
import type { Drawing } from '../../data/drawing.ts';
import { notesOf } from '../../data/report.ts';
import type { FileReference } from '../../spec/settings.ts';
import type { LayerRequest } from './request.ts';

// The errors and warnings that a layer reports to its author.

function namesOf({ origin, file }: LayerRequest): { tag: string; attribute: string; file: string } {
  const [tag, attribute] =
    origin === 'layer' ? ['<flat-planet-layer>', file?.text ? 'src' : 'data'] : ['<flat-planet>', 'data'];
  return { tag, attribute, file: file?.text ? `${attribute}="${shorten(file.text, 200)}"` : 'its data' };
}

function withHint(message: string, problems: readonly Problem[], { origin }: LayerRequest): string {
  const needsLayer = origin === 'data' && problems.some(({ attribute }) => attribute);
  return needsLayer
    ? `${message} Those attributes are on <flat-planet-layer src="…">, which takes the place of data.`
    : message;
}

export function errorOf(request: LayerRequest, cause: unknown, notes: readonly Problem[] = []): PlanetError {
  const { tag, attribute, file } = namesOf(request);
  const failure = causedBy(cause, `${tag} could not load ${file}:`, attribute);
  const text = [failure, ...notes].map(({ message }) => message).join(' ');
  const message = withHint(text, cause instanceof ProblemError ? [cause, ...notes] : notes, request);
  return new PlanetError('data', { ...failure, message }, request.file?.text || undefined);
}

export const shapesErrorOf = ({ text }: FileReference, cause: unknown): PlanetError =>
  new PlanetError(
    'data',
    causedBy(cause, `<flat-planet-layer> could not load shapes="${shorten(text, 200)}":`, 'shapes'),
    text,
  );

/**
 * Summarises a drawing's skipped rows and notes, if it has any. Two warnings with the same `key` need to be shown only
 * once.
 */
export function warningOf(request: LayerRequest, drawing: Drawing): { key: string; message: string } | undefined {
  const notes = notesOf(drawing);
  const text = [drawing.dataset.skipSummary, ...notes.map(({ message }) => message)].filter(Boolean).join(' ');
  if (!text || request.origin === 'markers') return undefined;
  const { tag, file } = namesOf(request);
  // A stream's counts change all the time, so its warnings are compared by their codes alone.
  const codes = [...drawing.dataset.skipProblems, ...notes].map(({ code }) => code);
  return {
    key: `${file} ${request.added ? codes.sort() : text}`,
    message: withHint(`${tag} has read ${file}. ${text}`, notes, request),
  };
}
