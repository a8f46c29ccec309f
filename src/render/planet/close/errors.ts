import { PlanetError } from '../../../core/errors.ts';
import { messageOf, problem } from '../../../core/problems.ts';

/** The failure of a swatch or of the coasts. It becomes only a warning, since the maps still show. */
export const detailError = (cause: unknown): PlanetError =>
  new PlanetError('map', problem('coarse-surface', messageOf(cause)));
