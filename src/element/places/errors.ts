import { messageOf, PlanetError } from '../../core/errors.ts';

export const namesFailed = (cause: unknown, attribute?: string): PlanetError =>
  cause instanceof PlanetError
    ? cause
    : new PlanetError('place', `<flat-planet> could not load the names of places from ${messageOf(cause)}`, attribute);

/** A name that fails leaves the picture as it is. */
export function reportPlaceError(host: HTMLElement, detail: PlanetError): void {
  console.error(detail.message);
  host.dispatchEvent(new CustomEvent('error', { detail }));
}
