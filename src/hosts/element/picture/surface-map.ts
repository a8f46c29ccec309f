import { useFlatMaps } from '../../../geo/projections.ts';
import { withTimeout } from '../../../io/code.ts';
import type { CameraRig } from '../../../model/rig.ts';
import type { PlanetState } from '../../../render/contract.ts';
import { parameters } from '../../../spec/parameters.ts';
import { isRockyWorld, type MapKind, type PlanetSettings } from '../../../spec/settings.ts';

const USUAL_SIZE = { width: 2048, height: 1024, pixelRatio: 1 };

/** The whole surface, with nothing over it and no light on it. */
const BARE_MAP = {
  projection: 'equirectangular',
  fit: 'contain',
  position: parameters.position.default,
  span: null,
  sun: null,
  clouds: 0,
  cloudMap: null,
  highlight: null,
  graticule: false,
  borderColor: '#0000',
  coastColor: '#0000',
} as const;

function hasMap(settings: PlanetSettings, map: MapKind): boolean {
  const { heightMap, normalMap } = settings.values;
  return map === 'color' || isRockyWorld(settings) || heightMap !== null || (map === 'normal' && normalMap !== null);
}

/** What to draw for `toBlob({ map })`. It also centres the camera of `rig`. */
export async function surfaceMapState(state: PlanetState, map: MapKind, rig: CameraRig): Promise<PlanetState> {
  const { settings } = state;
  if (!['color', 'height', 'normal'].includes(map))
    throw new TypeError('<flat-planet> toBlob() takes as its map color, height or normal.');
  if (!hasMap(settings, map)) throw new RangeError(`<flat-planet> has no ${map} map, since this world has no relief.`);
  useFlatMaps((await withTimeout(import('../../../geo/flat/index.ts'))).flatMapOf);
  rig.camera = { latitude: 0, longitude: 0, zoom: 1 };
  const values = { ...settings.values, ...BARE_MAP, ...(map !== 'color' && { tiles: null }) };
  const files = { ...settings.files, cloudMap: undefined };
  const { borderColor: _border, coastColor: _coast, ...given } = settings.given;
  return { ...state, ...USUAL_SIZE, settings: { ...settings, values, given, files, children: [], exportedMap: map } };
}
