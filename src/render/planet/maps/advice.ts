import { problem, warnOnce } from '../../../core/problems.ts';
import { shorten } from '../../../core/text.ts';
import { aspectOf, EQUIRECT_ASPECT } from '../../../gpu/sampling.ts';
import { isDated } from '../../../spec/dated.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';
import type { Ground } from '../ground.ts';

/** A texture whose aspect ratio is this close to 1 was surely meant as a tile. */
const SQUARE_TOLERANCE = 0.1;

export function adviseOnDate({ given }: PlanetSettings): void {
  if (given.date && !isDated(given))
    warnOnce(
      problem('no-effect', '<flat-planet> ignores its date: only a real preset, such as earth, has one.', {
        attribute: 'date',
      }),
    );
}

/** Warns if the author's texture has loaded, but is probably not shown as they intended. */
export function advise({ values, given, source }: PlanetSettings, picture: Ground): void {
  const subject = source ? 'its source' : `texture="${shorten(values.texture ?? '')}"`;
  const aspect = aspectOf(picture.color);
  if (values.mapping === 'auto' && aspect <= EQUIRECT_ASPECT && Math.abs(aspect - 1) > SQUARE_TOLERANCE) {
    warnOnce(
      problem(
        'ambiguous-mapping',
        `<flat-planet> takes ${subject} for a tile, which covers one hemisphere, as it is no wider than ${EQUIRECT_ASPECT}:1. Set mapping="equirect" if it shows the whole globe, or mapping="tile" if this is right.`,
        { attribute: 'mapping', fix: { mapping: 'equirect' } },
      ),
    );
  }
  if (given.palette && !values.data)
    warnOnce(
      problem(
        'no-effect',
        `<flat-planet> ignores its palette: that colours generated surfaces, and ${subject} replaces them.`,
        { attribute: 'palette' },
      ),
    );
}
