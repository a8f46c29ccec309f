import type { PlanetError } from '../../core/errors.ts';

/** A name that fails leaves the picture as it is. */
export function reportPlaceError(host: HTMLElement, detail: PlanetError): void {
  console.error(detail.message);
  host.dispatchEvent(new CustomEvent('error', { detail }));
}
