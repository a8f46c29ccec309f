import { geoAzimuthalEqualArea, geoEqualEarth, geoEquirectangular, geoMercator } from 'd3-geo';

export const FLAT_MAPS = {
  'equal-earth': geoEqualEarth,
  equirectangular: geoEquirectangular,
  mercator: geoMercator,
  azimuthal: geoAzimuthalEqualArea,
};

/** d3-geo's version of a view in a box. At a zoom of 1 it shows the whole map. */
export function d3MapOf({ projection, latitude = 0, longitude = 0, zoom = 1 }, { width, height }) {
  const map = FLAT_MAPS[projection]().precision(0.02).fitSize([width, height], { type: 'Sphere' });
  map.scale(map.scale() * zoom).translate([width / 2, height / 2]);
  if (projection === 'azimuthal') return map.rotate([-longitude, -latitude]);
  return map.rotate([-longitude, 0]).center([0, zoom === 1 ? 0 : latitude]);
}
