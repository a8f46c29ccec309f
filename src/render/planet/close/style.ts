import { cos, smoothstep } from '../../../core/math.ts';
import { realWorlds } from '../../../spec/real-worlds.ts';
import { hasAltitude } from '../../../spec/settings.ts';
import { followsView, type FrameState } from '../frame-state.ts';

/** The kinds of ground that detail is invented for. The last four are generated worlds. */
export type CloseStyle = 'earth' | 'luna' | 'mars' | 'mercury' | 'airless' | 'dusty' | 'rainy' | 'cloudy';

/** The planet's radius, in pixels, at which a texel of each world's maps is about two pixels wide. */
const BLURRED_FROM = { earth: 1200, luna: 1000, mars: 700, mercury: 600 };
const GENERATED_FROM = 1500;
/** The detail fades in while the radius grows by this factor. */
const FADE = 1.5;

const GROUND_MAPS = ['heightMap', 'normalMap', 'nightMap', 'specularMap'] as const;

/** Nothing is invented over an author's own maps, or over tiles. */
export function closeStyleOf(frame: FrameState): CloseStyle | undefined {
  const { values, source, viewport } = frame;
  if (source || values.tiles || !followsView(frame) || !viewport.projection.isGlobe) return undefined;
  const world = (Object.keys(BLURRED_FROM) as (keyof typeof BLURRED_FROM)[]).find(
    (name) => values.texture === realWorlds[name].texture,
  );
  const own: Partial<typeof values> = world ? realWorlds[world] : {};
  if (GROUND_MAPS.some((name) => values[name] && values[name] !== own[name])) return undefined;
  if (world) return values.mapLongitude === 0 && values.mapping !== 'tile' ? world : undefined;
  // A generated world bakes its own detail, which is enough unless there is a horizon.
  if (values.texture || !hasAltitude(frame)) return undefined;
  if (values.surface !== 'rocky') return values.surface === 'gas' ? 'cloudy' : undefined;
  return values.craters > 0.5 ? 'airless' : values.seaLevel > 0 && !values.glow ? 'rainy' : 'dusty';
}

/** From 0 to 1: how much of the invented detail shows. A whole planet has none, however large it is. */
export function closenessOf({ viewport, crop }: FrameState, style: CloseStyle): number {
  const { radius, pitch, perspective, width, height } = viewport;
  if (!crop && 2 * radius <= Math.hypot(width, height) && !perspective) return 0;
  // Under a pitched camera the foreground is nearer than the place looked at.
  const nearest = radius * (1 + 2 * perspective * (1 - cos(pitch)) ** 2);
  const from = (BLURRED_FROM as Partial<Record<CloseStyle, number>>)[style] ?? GENERATED_FROM;
  return smoothstep(from, FADE * from, nearest);
}
