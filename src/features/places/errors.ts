import { PlanetError } from '../../core/errors.ts';
import { causedBy } from '../../core/problems.ts';

export const namesFailed = (cause: unknown, attribute?: string): PlanetError =>
  cause instanceof PlanetError
    ? cause
    : new PlanetError('place', causedBy(cause, '<flat-planet> could not load the names of places from', attribute));

/** Logs the error and sends the `error` event. Unlike a failed map, a failed name leaves the picture as it is. */
export function reportPlaceError(host: HTMLElement, detail: PlanetError): void {
  console.error(detail.message);
  host.dispatchEvent(new CustomEvent('error', { detail }));
}
