import type { Place } from '../core/place.ts';
import {
  amount,
  angle,
  angleOrToggle,
  anyText,
  color,
  colors,
  controls,
  coordinate,
  count,
  dataSource,
  date,
  distance,
  factor,
  frameRate,
  keyword,
  length,
  list,
  map,
  optional,
  orBare,
  pixels,
  place,
  position,
  radii,
  resolution,
  seconds,
  strength,
  toggle,
  turnRate,
  url,
  type Parameter,
  type Radii,
  duration,
  span,
} from './kinds.ts';
import { palettes } from './palettes.ts';

export const USUAL_RINGS: Radii = [1.3, 2.2];
export const MAX_STORMS = 16;
export const MIN_ZOOM = 0.1;
export const MAX_ZOOM = 16_384;
/** In kilometres. */
export const MIN_ALTITUDE = 5;
export const MAX_ALTITUDE = 10_000_000;

/**
 * The attributes of `<flat-planet>`. The properties and their types, the manifest and the reference page are all
 * generated from this table and its comments.
 */
export const parameters = {
  /** A ready-made world to start from; any other attribute overrides its values. Choose a generated world, such as `ocean`, or a real one, such as `mars`. `luna` is the Earth's Moon, and `moon` is a generated one. `atlas` and `dots` are the Earth in flat colours. With `any`, `seed` picks the world. @group Surface */
  preset: optional(
    keyword(
      'gas-giant',
      'ringed-giant',
      'ice-giant',
      'moon',
      'desert',
      'ocean',
      'lava',
      'ice',
      'mercury',
      'venus',
      'earth',
      'luna',
      'mars',
      'jupiter',
      'saturn',
      'uranus',
      'neptune',
      'titan',
      'atlas',
      'dots',
      'any',
      'star',
    ),
  ),
  /** Image to wrap around the planet, in place of the generated surface. Its alpha channel is ignored. A video works too: it plays muted and looping while the planet animates. */
  texture: map('color'),
  /** Raster map tiles in Web Mercator, drawn in place of the surface wherever they cover it. There is no default tile service. @takes a URL template with {z}, {x} and {y} or {-y}, or the URL of a .pmtiles file */
  tiles: url('a URL'),
  /** Highest zoom level that the `tiles` server offers. A `.pmtiles` file does not need it. @default detected from the server's responses */
  tilesMaxLevel: optional(count(0, 0, 30)),
  /** Kind of surface to generate when there is no `texture`. `atlas` and `dots` draw the Earth's land, solid or dotted, over `sea-color` or over the texture. */
  surface: keyword('gas', 'rocky', 'atlas', 'dots', 'star'),
  /** Random seed for the generated surface, clouds and rings. The same seed always gives the same world. */
  seed: anyText('1'),
  /** Colours of the generated surface, from low to high, blended in Oklab. On a rocky world with `sea-level` or `glow`, the first two colour the seas (only the first, if there are fewer than four). Also the colour scale for countries in `data`. @default depends on the surface */
  palette: colors(palettes.gasGiant),
  /** Speed of the surface animation: a gas giant's currents, a star's boiling, and the drifting bands of `jupiter`. Use 0 to freeze it. */
  flow: amount(1, -100, 100),
  /** Number of light and dark bands on a gas giant, from pole to pole. */
  bands: count(14, 1, 40),
  /** How strongly a gas giant's bands swirl into each other. */
  turbulence: amount(1, 0, 3),
  /** Number of storms on a gas giant: the first is large, and the rest are small ovals. On a star, the amount of sunspots. */
  storms: count(7, 0, MAX_STORMS),
  /** Density of craters on a rocky world. */
  craters: amount(0.7, 0, 1),
  /** Approximate fraction of a rocky world that is covered by sea. */
  seaLevel: amount(0, 0, 1),
  /** Depth of the cracks in a rocky world's surface. */
  cracks: amount(0, 0, 1),
  /** How brightly a rocky world's seas and cracks glow, like lava. */
  glow: amount(0, 0, 1),
  /** Width of the generated surface textures, in pixels. `auto` follows the planet's size on screen. A number also turns off the invented detail of a close view. */
  surfaceResolution: resolution(32, 4096),
  /** How images wrap around the globe: `equirect` as a world map, or `tile` as a repeating pattern. `auto` picks `equirect` if `texture` is wider than 1.5:1, and `tile` otherwise. */
  mapping: keyword('auto', 'equirect', 'tile'),
  /** Longitude at the horizontal centre of your map images. Use 180 for maps that run from 0° to 360°. */
  mapLongitude: coordinate('longitude'),
  /** How many times the map images repeat around the globe. With a fractional value, the seam stays at the back. */
  textureScale: amount(1, 0.01, 100),
  /** How much to correct the squeezing of a tiled texture near the poles: 0 is no correction. @default 1 if there are polar caps, otherwise 0 */
  pinch: amount(0, 0, 1),
  /** Image for the polar caps, laid flat over both poles. */
  polarTexture: map('color'),
  /** Colour of the polar caps. It also tints `polar-texture`. */
  polarColor: color('#ffffff'),
  /** How far the polar caps reach from each pole, in degrees. Use 0 for no caps. @default 25 with `polar-texture`, otherwise 0 */
  polarSize: angle(0, 0, 90),
  /** Image of the lights that show on the night side, such as cities. */
  nightMap: map('color'),
  /** Image of the clouds, in which white is cloud. It replaces the generated clouds. */
  cloudMap: map('data'),
  /** Image that marks the glossy parts of the surface, such as water, in white. */
  specularMap: map('data', { isRed: true }),
  /** How much of the planet is covered by generated clouds. */
  clouds: amount(0, 0, 1),
  /** Speed at which the clouds drift over the ground, in degrees per second. The default slows down under a low camera. */
  cloudSpin: turnRate(0.8),

  /** Tangent-space normal map that shades the surface's slopes. Its red channel points east. @group Relief */
  normalMap: map('data'),
  /** Multiplier for the steepness of the slopes in the shading. A negative number inverts them. */
  normalScale: amount(1, -20, 20),
  /** Direction of the green channel in `normal-map`: north for `opengl`, or south for `directx`. */
  normalConvention: keyword('opengl', 'directx'),
  /** Image of the terrain's height, read from the red channel: white is high, black is low, and mid grey is the sphere's surface. A 16-bit PNG keeps its full precision. */
  heightMap: map('data', { isRed: true }),
  /** Height of the terrain from lowest to highest point, as a fraction of the planet's radius. Needs `height-map` or a rocky surface. */
  relief: amount(0.03, 0, 0.3),
  /** How terrain is drawn. `flat` only shades the slopes. `shadows` adds cast shadows where the sun is low. `parallax` shifts the texture for a cheap impression of depth. `occlusion` lets mountains hide what is behind them and stand out from the planet's outline. */
  reliefMode: { ...keyword('flat', 'shadows', 'parallax', 'occlusion'), default: 'occlusion' as const },
  /** Maximum number of ray-marching steps per pixel for `relief-mode="occlusion"`. More steps are more accurate, and slower. @default 32, or 20 for `earth` with its own relief and no `altitude` */
  reliefSteps: count(32, 4, 64),
  /** Sharpens the terrain in `relief-mode="occlusion"`, with up to three extra steps per pixel. */
  reliefRefine: toggle(true),
  /** Whether mountains cast shadows. Applies when `relief-mode` is `shadows` or `occlusion`. */
  reliefShadows: toggle(true),

  /** Tilt of the planet's axis on screen, in degrees. A positive angle leans the north pole to the right. @group Pose */
  tilt: angle(0),
  /** How much the planet is squashed at the poles, as a fraction of its equatorial radius. 0 is a sphere, and Saturn is about 0.1. */
  flattening: amount(0, 0, 0.3),
  /** Latitude at the centre of the view. @default 20 with rings, otherwise 0 */
  latitude: coordinate('latitude'),
  /** Longitude at the centre of the view when `time` is 0. Changing it later centres the new longitude at once. */
  longitude: coordinate('longitude'),
  /** Rotation speed in degrees per second; the surface moves from left to right. Use 0 to stop it, or a negative number to reverse it. @default 6, or 0 on a flat map */
  spin: turnRate(6),
  /** Animation time in seconds. Set it to jump to that moment. The property returns the current time as it runs. */
  time: seconds(),
  /** Pauses the animation. Pausing a planet that was playing also holds back updates to its live data. */
  paused: toggle(false),

  /** Shows the planet as a globe or as a flat map. `flat` chooses a map: `equal-earth` for the world, and `azimuthal` for a `place`, or for a `span="fit"` that is smaller than a hemisphere. Changing it unrolls the globe. @group Framing */
  projection: keyword('globe', 'flat', 'equal-earth', 'equirectangular', 'mercator', 'azimuthal'),
  /** How the planet is sized in the element. `contain` shows all of it, with its atmosphere, rings and moons. `cover` fills the element's longer side. `globe` fills the shorter side with the globe alone. */
  fit: keyword('contain', 'cover', 'globe'),
  /** Where the planet sits in the element, like CSS `object-position`. */
  position: position(),
  /** Place to centre the view on. It sets `latitude` and `longitude`, and makes `spin` default to 0. On `luna`, `mars` and `mercury`, name a surface feature such as a crater. The named features of the planet's layers count too, and win. @takes a country, region, town, airport, continent, sea, island, desert or range, or coordinates */
  place: list(),
  /** Distance on the ground to show across the element's shorter side; it sets `zoom`. `fit` shows the whole of `place`, or all layers and markers if there is no `place`. */
  span: optional(span()),
  /** Selector for the chapters of a scrolling story. When a chapter reaches the middle of the window or of its scroll container, the planet flies to that chapter's `data-place`, and applies its `data-span`, `data-altitude`, `data-pitch`, `data-heading` and `data-at`. @takes a CSS selector */
  follow: anyText(''),
  /** Flies from marker to marker, and stays this long at each: 5 seconds if no value is given. The tour ends when the user or a script moves the planet. */
  tour: optional(orBare(5, duration())),
  /** Magnification: 2 draws the planet twice as large. The property returns the current zoom, including changes by the user or `turnTo()`. */
  zoom: factor(1, MIN_ZOOM, MAX_ZOOM),
  /** Highest zoom that the user can reach with `controls="zoom"`. @default 8, or 16384 with `tiles`; with `altitude`, down to 5 km */
  maxZoom: factor(8, MIN_ZOOM, MAX_ZOOM),

  /** Height of the camera above the ground. It turns perspective on, takes the place of `zoom` and `span`, and makes `spin` default to 0. The property returns the current height in kilometres. @takes a distance in km or mi, from 5 km @default none: the view has no perspective @group Camera */
  altitude: optional(distance(MIN_ALTITUDE, MAX_ALTITUDE)),
  /** Angle between the line of sight and the vertical at the place looked at, in degrees: 0 looks straight down, and 90 along the ground. The property returns the current angle. */
  pitch: angle(0, 0, 90),
  /** Compass direction that is up in the picture, in degrees: 0 is north, and 90 is east. The property returns the current direction. */
  heading: angle(0),
  /** Angle of view across the element's height, in degrees. A smaller angle is a longer lens. Needs `altitude`. */
  fov: angle(40, 1, 120),

  /** Horizontal direction of the sunlight, in degrees: 0 is from the viewer, 90 from the right, and 180 from behind the planet. @group Light and air */
  lightAzimuth: angle(-36),
  /** Vertical direction of the sunlight, in degrees: 0 is level, 90 is from above, and -90 from below. */
  lightElevation: angle(18, -90, 90),
  /** Coordinates of the place where the sun is directly overhead. The light stays over that place as the globe turns. Overrides `light-azimuth` and `light-elevation`. */
  sun: optional(place()),
  /** Lights a real world, such as `earth` or `luna`, as it is at this date and time. Worlds other than `earth` also stop spinning and show the side that faces the Earth, with north up. */
  date: optional(date()),
  /** Place on the Earth from which the world is seen on `date`. The world is tilted as it appears in the sky there. @takes a town, a country or an airport, or coordinates */
  observer: list(),
  /** How the surface reflects light. `lambert` is matte. `lunar` is dusty, so a full disc is as bright at its edge as at its centre. `gas` darkens toward the edge. `soft` keeps the night side visible. */
  shading: keyword('lambert', 'lunar', 'gas', 'soft'),
  /** Colour of the sunlight. */
  lightColor: color('#ffffff'),
  /** Brightness of the sunlight. */
  lightIntensity: amount(1, 0, 10),
  /** Brightness of the ambient light, which also reaches the night side. */
  ambient: amount(0.008, 0, 10),
  /** Shows the real stars behind the planet, over the page's background. A number sets their brightness. They move when the globe is dragged, but not when it spins. @default none, or with an `altitude` as many as the exposure shows */
  stars: strength(4),
  /** Strength of the sun and its glare, which show when the light comes from behind the planet; 1 if no value is given. With no `altitude`, the sun touches the planet's edge when the light is 15° from directly behind. @default 0, or 1 with an `altitude` */
  glare: orBare(1, amount(0, 0, 1)),
  /** How the atmosphere is drawn. `halo` is a soft glow around the planet. `physical` scatters sunlight through a shell of true thickness, coloured by `halo-color`. `auto` is `physical` on `earth`, `mars`, `venus` and `titan`, and with any `altitude`, and otherwise `halo`. */
  atmosphere: keyword('auto', 'halo', 'physical'),
  /** Colour of the atmosphere. The spelling `halo-colour` works too. */
  haloColor: color('#a9c8f5'),
  /** Density of the atmosphere. Higher values give a stronger glow and more haze. */
  haloIntensity: amount(1, 0, 4),
  /** Thickness of the atmosphere, as a fraction of the planet's radius. Use 0 to remove both the glow around the planet and the haze over it. */
  haloSize: amount(0.08, 0, 1),
  /** How much the atmosphere reddens the light where day meets night. */
  haloAbsorption: amount(0.5, 0, 1),
  /** Adds rings, with this inner and outer radius in multiples of the planet's radius. @default 1.3 2.2 with `ring-texture` or `ring-opacity-map`, otherwise none */
  rings: radii(USUAL_RINGS, 8),
  /** Image of a cross-section of the rings, which replaces the generated ones. The inner edge is at the left, or at the top if the image is taller than it is wide. */
  ringTexture: map('color', { isStrip: true }),
  /** Image of a cross-section of the rings, in which white is opaque. It replaces the alpha channel of `ring-texture`. */
  ringOpacityMap: map('data', { isStrip: true }),
  /** Reads `ring-texture` and `ring-opacity-map` from the outer edge to the inner. */
  ringReversed: toggle(false),
  /** Colour that tints the rings. @default white with `ring-texture`, otherwise a pale tan */
  ringColor: color('#f0dfc2'),

  /** Number of moons to generate from `seed`. With an `altitude`, setting it to 0 also takes the Earth out of the sky of `luna`. @group Moons */
  moons: count(0, 0, 8),
  /** For a planet in the `moon` slot: its distance from the parent's centre, in multiples of the parent's radius. @default outside the rings and any earlier moons */
  orbit: optional(amount(2, 1, 100)),
  /** For a planet in the `moon` slot: its radius, as a fraction of the parent's radius. */
  radius: amount(0.15, 0.001, 1),
  /** For a planet in the `moon` slot: the time that one orbit takes. Use 0 to hold it still, or a negative time to reverse it. @default longer for wider orbits */
  period: optional(seconds()),
  /** For a planet in the `moon` slot: its position on the orbit when `time` is 0, in degrees. 0 is nearest the viewer, and 90 is on the right. */
  phase: angle(0),
  /** For a planet in the `moon` slot: the angle between its orbit and the parent's equator. The moon crosses the equator northward at `phase` 0. */
  inclination: angle(0, -180, 180),

  /** Colour of the sea on the `atlas` and `dots` surfaces. If it is transparent, the page shows through, and so does the far side of the globe, faintly. @group Data */
  seaColor: color('#102466'),
  /** Colour of the land on the `atlas` and `dots` surfaces. */
  landColor: color('#a9cdff'),
  /** Colour of the borders between countries. Setting it draws the borders on any planet. @default a faint line on `atlas`, otherwise none */
  borderColor: color('#0000'),
  /** Colour of the Earth's coasts, and of the shores of its lakes. Setting it draws them on any planet, over filled data and tiles. @default none */
  coastColor: color('#0000'),
  /** Draws lines of latitude and longitude, this many degrees apart. With no value they are 15° apart, or closer as you zoom in. */
  graticule: angleOrToggle(0.01, 90),
  /** Colour of the `graticule`. @default grey on `atlas` and `dots`, otherwise white with dark edges */
  graticuleColor: color('#9aa3b0a6'),
  /** Distance between the dots of the `dots` surface, in degrees. @default depends on the planet's size */
  dotSpacing: optional(angle(1.5, 0.3, 10)),
  /** Countries to highlight, as a comma-separated list of ISO codes or English names. */
  highlight: optional(list()),
  /** Colour of the countries in `highlight`. */
  highlightColor: color('#3df5c4'),
  /** Data file to draw on the planet: shorthand for one `<flat-planet-layer src>` with no legend. The property also accepts a GeoJSON object or an array of rows. */
  data: dataSource(),
  /** Default colour of data features that have no colour of their own. */
  dataColor: color('#ffb454'),
  /** Default diameter of data points that have no size of their own. */
  pointSize: pixels(6, 200),
  /** Height of the longest arcs, as a fraction of the planet's radius. */
  arcHeight: amount(0.16, 0, 2),
  /** Speed of the light that travels along arcs. Use 0 for still arcs. */
  arcFlow: amount(1, -20, 20),
  /** Shows the names of countries, towns, seas and ranges, or of surface features on `luna`, `mars` and `mercury`, and those in small layers. More names appear as you zoom in. */
  labels: toggle(false),
  /** Hides any marker that would overlap an earlier marker. */
  declutter: toggle(false),
  /** Accessible name of the list of data features that keyboard and screen reader users can step through. */
  featuresLabel: anyText('Places'),
  /** Message shown while a data file is loading. */
  loadingLabel: anyText('Loading…'),
  /** Message shown when `data` or the country outlines fail to load. Use an empty string to show nothing. */
  failedLabel: anyText('The data could not be loaded'),
  /** Message shown while `tiles` are failing to load. */
  tilesFailedLabel: anyText('Map tiles could not be loaded'),

  /** Text alternative for screen readers, as on `<img>`. Use an empty string if the planet is decorative. @default a description such as "The Moon, waxing gibbous" @group Page */
  alt: anyText('Planet'),
  /** Attribution for your maps and data, shown in a corner. Use `none` to hide it. @default the attribution that the tiles require; that of the built-in maps, shown on hover, focus or tap */
  credit: anyText(''),
  /** Width of the element. Useful in editors that strip the `style` attribute. */
  size: optional(length()),
  /** Image shown until the first frame is drawn, and when the browser has neither WebGPU nor WebGL2. */
  poster: url(),
  /** When to start loading: `lazy` waits until the element is near the viewport, and `eager` starts at once. */
  loading: keyword('lazy', 'eager'),
  /** Lets the user turn the planet by dragging, clicking or with the arrow keys, and shows a pause button. `zoom` adds zooming by pinch, Ctrl or Cmd with the wheel, double click, the `+` and `-` keys, and two buttons. `pitch` lets the user change `pitch` and `heading`: by dragging with the right button or with Ctrl, with two fingers, or with Shift and the arrow keys. `projection` adds a button that switches between the globe and a flat map. Words can be combined, as in `zoom projection`. `pause` shows only the pause button. `none` removes the pause button, for a page that has its own. @default a pause button on hover, focus and tap */
  controls: controls(),
  /** Accessible name of the pause button. */
  pauseLabel: anyText('Pause'),
  /** Accessible name of the zoom-in button. */
  zoomInLabel: anyText('Zoom in'),
  /** Accessible name of the zoom-out button. */
  zoomOutLabel: anyText('Zoom out'),
  /** Accessible name of the button that switches between the globe and a flat map. */
  projectionLabel: anyText('Flat map'),
  /** Rendering resolution. `auto` limits a moving planet to a pixel ratio of 2, and lowers it further if the device cannot keep up. `full` always draws every device pixel. */
  quality: keyword('auto', 'full'),
  /** Maximum frame rate while the planet is on screen. Use 0 for no limit. */
  maxFps: frameRate(),
  /** Frame rate while the planet is off screen. At 0, nothing is drawn and the animation waits. */
  offscreenFps: frameRate(),
  /** Graphics API to draw with. `auto` uses WebGPU where it works, and WebGL2 otherwise. */
  backend: keyword('auto', 'webgpu', 'webgl2'),
  /** Folder that holds the package's built-in maps and outlines. Set it if you serve the script apart from them. @default `assets/` beside the script */
  assets: url('the URL of a folder'),
  /** Whether cross-origin images are requested with credentials such as cookies, as on `<img>`. */
  crossOrigin: orBare('anonymous', keyword('anonymous', 'use-credentials')),
};

export type Name = keyof typeof parameters;
export type Values = { readonly [N in Name]: (typeof parameters)[N] extends Parameter<infer T> ? T : never };
/** What a property can be set to: a value, the attribute's text, or `null` or `undefined` for the default. */
export type Input<N extends Name> =
  | Values[N]
  | string
  | number
  | null
  | undefined
  | (N extends FileName ? URL | { readonly src: string } : never)
  | (N extends 'date' ? Date : never)
  | (N extends 'highlight' ? readonly string[] : never)
  | (N extends 'sun' ? Place : never);

export type Backend = Exclude<Values['backend'], 'auto'>;

export const names = Object.keys(parameters) as Name[];

type NameWith<Trait extends string> = {
  [N in Name]: (typeof parameters)[N] extends Record<Trait, unknown> ? N : never;
}[Name];
const namesWith = <Trait extends string>(trait: Trait) =>
  names.filter((name) => trait in parameters[name]) as NameWith<Trait>[];

export const FILE_NAMES = namesWith('isFile');
export const MAP_NAMES = namesWith('use');
export const COLOR_NAMES = namesWith('isColor');
export type FileName = NameWith<'isFile'>;
export type MapName = NameWith<'use'>;
export type ColorName = NameWith<'isColor'>;

export const attributeOf = (name: string): string =>
  name === 'crossOrigin' ? 'crossorigin' : name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

const OTHER_SPELLINGS: Partial<Record<Name, string[]>> = { haloColor: ['halo-colour'] };

/**
 * The attribute names that set a parameter, in order of priority. Server-side rendering writes `haloSize` as
 * `halosize`.
 */
export const spellingsOf = (name: Name): string[] => [
  attributeOf(name),
  ...(OTHER_SPELLINGS[name] ?? []),
  name.toLowerCase(),
];
