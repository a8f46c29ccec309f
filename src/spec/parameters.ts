import type { Place } from '../core/place.ts';
import {
  amount,
  angle,
  anyText,
  color,
  colors,
  controls,
  coordinate,
  count,
  dataSource,
  date,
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

/**
 * Every parameter, described once. The attributes, the properties and their types, the manifest and the reference
 * page all follow from this table and its comments.
 */
export const parameters = {
  /** A world to start from: a generated one, or a real one by name. `moon` is generated, and `luna` is ours. `atlas` and `dots` are the Earth in flat colours. With `any` the seed picks the world. Any other attribute overrides it. @group Surface */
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
      'atlas',
      'dots',
      'any',
      'star',
    ),
  ),
  /** The colour map; it replaces the generated surface. Its alpha is ignored. A video plays, muted and looping, while the clock runs. */
  texture: map('color'),
  /** Raster tiles in Web Mercator. They replace the colour map where they reach. There is no default service. @takes a template with {z}, {x} and {y} or {-y}, or the URL of a .pmtiles file */
  tiles: url('a URL'),
  /** The deepest level that the server has. A `.pmtiles` file says its own. @default found from its answers */
  tilesMaxLevel: optional(count(0, 0, 30)),
  /** What is generated when there is no texture. `atlas` and `dots` are the Earth's land, on `sea-color` or on the texture. */
  surface: keyword('gas', 'rocky', 'atlas', 'dots', 'star'),
  /** Picks one of endless worlds: the surface, its clouds and its rings. */
  seed: anyText('1'),
  /** Low to high, blended in Oklab. A rocky world with seas or glow gives them the first two (one, of fewer than four). It also colours the countries' values in `data`. @default suits the surface */
  palette: colors(palettes.gasGiant),
  /** How fast the gas moves, a star boils, and the bands of `jupiter` slide; 0 freezes it. */
  flow: amount(1, -100, 100),
  /** How many light and dark bands lie between the poles. */
  bands: count(14, 1, 40),
  /** How violently the bands mix. */
  turbulence: amount(1, 0, 3),
  /** One great storm, then smaller ovals. On a star, how spotted it is. */
  storms: count(7, 0, MAX_STORMS),
  /** How densely a rocky world is cratered. */
  craters: amount(0.7, 0, 1),
  /** Roughly the share of a rocky world that lies under its seas. */
  seaLevel: amount(0, 0, 1),
  /** How deeply fissures cut a rocky world. */
  cracks: amount(0, 0, 1),
  /** Melts a rocky world: its seas and cracks shine with their own light. */
  glow: amount(0, 0, 1),
  /** The width of generated maps in texels; `auto` follows the size on screen. */
  surfaceResolution: resolution(32, 4096),
  /** How maps lie on the globe. With `auto`, a colour map wider than 1.5:1 is `equirect` and any other a `tile`. */
  mapping: keyword('auto', 'equirect', 'tile'),
  /** The longitude at the middle of the maps; 180 for those that run from 0 to 360. */
  mapLongitude: coordinate('longitude'),
  /** How often the maps repeat. A fraction keeps its seam at the back. */
  textureScale: amount(1, 0.01, 100),
  /** Restores the shape of a tile's texels toward the poles. @default 1 under a polar patch, else 0 */
  pinch: amount(0, 0, 1),
  /** An image laid flat over both poles. */
  polarTexture: map('color'),
  /** The colour of the polar patch; it tints `polar-texture`. */
  polarColor: color('#ffffff'),
  /** How far the polar patch reaches from the pole; 0 is none. @default 25 with `polar-texture`, else 0 */
  polarSize: angle(0, 0, 90),
  /** Light on the dark side. */
  nightMap: map('color'),
  /** White is cloud. It replaces generated clouds. */
  cloudMap: map('data'),
  /** White is glossy. */
  specularMap: map('data', { isRed: true }),
  /** The cover of generated clouds. */
  clouds: amount(0, 0, 1),
  /** The clouds' drift over the ground. */
  cloudSpin: turnRate(0.8),

  /** A tangent-space normal map whose red points east. @group Relief */
  normalMap: map('data'),
  /** The strength of the slopes. */
  normalScale: amount(1, -20, 20),
  /** Green points north in `opengl` maps and south in `directx` maps. */
  normalConvention: keyword('opengl', 'directx'),
  /** Heights in the red channel: white is high, and mid grey lies on the sphere. A PNG of 16 bits keeps them. */
  heightMap: map('data', { isRed: true }),
  /** Peak to valley as a share of the radius. It needs a height map or a rocky surface. */
  relief: amount(0.03, 0, 0.3),
  /** `flat` only shades, `shadows` also casts them under a low sun, `parallax` shifts the ground by one sample, `occlusion` lets mountains hide and break the outline. */
  reliefMode: { ...keyword('flat', 'shadows', 'parallax', 'occlusion'), default: 'occlusion' as const },
  /** The most steps that a ray takes through the relief. */
  reliefSteps: count(32, 4, 64),
  /** Sharpens each hit with up to three secant steps. */
  reliefRefine: toggle(true),
  /** Mountains cast shadows, in the modes `shadows` and `occlusion`. */
  reliefShadows: toggle(true),

  /** Roll in the screen plane; positive leans the north pole right. @group Pose */
  tilt: angle(0),
  /** The polar radius is so much less than the equator's, as a share of it. */
  flattening: amount(0, 0, 0.3),
  /** The latitude at the disc's centre. @default 20 with rings, else 0 */
  latitude: coordinate('latitude'),
  /** The longitude at the disc's centre at time 0. A later change centres that longitude at once. */
  longitude: coordinate('longitude'),
  /** Positive moves the surface left to right. */
  spin: turnRate(6),
  /** The clock. The property reads the running clock. */
  time: seconds(),
  /** Stops the clock. Pausing a planet that was playing also holds its live data. */
  paused: toggle(false),

  /** `contain` shows all of the picture, `cover` fills the longer side, and `globe` fills the shorter with the globe alone. @group Framing */
  fit: keyword('contain', 'cover', 'globe'),
  /** Where the picture lies in the box. */
  position: position(),
  /** Sets `latitude` and `longitude`, and makes `spin` default to 0. On `luna`, `mars` and `mercury` it is a named feature. @takes a country, region, town or airport, or coordinates */
  place: list(),
  /** The ground across the box's shorter side. `fit` shows the whole `place`, and with none all layers and markers. It sets `zoom`. */
  span: optional(span()),
  /** The planet flies to whichever of these elements is at the middle of the window, or of the box that scrolls them, by its `data-place`, `data-span` and `data-at`. @takes a CSS selector */
  follow: anyText(''),
  /** The time at each marker. It flies from one to the next, until a hand takes over. */
  tour: optional(orBare(5, duration())),
  /** A factor on the radius. The property reads the zoom that a visitor or `turnTo()` has reached. */
  zoom: factor(1, MIN_ZOOM, MAX_ZOOM),
  /** How far a visitor may zoom in, with `controls="zoom"`. @default 8, and with `tiles` 16384 */
  maxZoom: factor(8, MIN_ZOOM, MAX_ZOOM),

  /** 0 is from the viewer, 90 from the right, 180 from behind. @group Light and air */
  lightAzimuth: angle(-36),
  /** 90 is from the top. */
  lightElevation: angle(18, -90, 90),
  /** The place that has the sun overhead. The light stays over it however the globe turns, and wins over the two above. */
  sun: optional(place()),
  /** On a real preset, sets `sun`. On all but `earth` it also turns to the viewer the face that the Earth sees, north up and with no spin. */
  date: optional(date()),
  /** With `date`, the body is turned as it stands in the sky of this place on the Earth, zenith up. @takes a town, a country or an airport, or coordinates */
  observer: list(),
  /** `lunar` is dust, as bright at the limb as at the centre when full. `gas` is darker toward the limb. `soft` has no black side. */
  shading: keyword('lambert', 'lunar', 'gas', 'soft'),
  /** The colour of the sun. */
  lightColor: color('#ffffff'),
  /** The strength of the sun. */
  lightIntensity: amount(1, 0, 10),
  /** Light that also reaches the night side. */
  ambient: amount(0.008, 0, 10),
  /** The real stars fill the box, over the page's background. They move when the globe is dragged, and not when it spins. */
  stars: strength(4),
  /** Draws the sun and its glare when the light comes from behind. It touches the limb when that is 15° from straight behind. */
  glare: orBare(1, amount(0, 0, 1)),
  /** The colour of the air. `halo-colour` works too. */
  haloColor: color('#a9c8f5'),
  /** How dense the air is. */
  haloIntensity: amount(1, 0, 4),
  /** The halo's thickness as a share of the radius; 0 removes it and the haze over the disc. */
  haloSize: amount(0.08, 0, 1),
  /** How far the air reddens toward the terminator. */
  haloAbsorption: amount(0.5, 0, 1),
  /** The inner and outer radius of the rings, in planet radii. @default 1.3 2.2 with a strip, else none */
  rings: radii(USUAL_RINGS, 8),
  /** A strip along the radius, with the inner edge at the left, or at the top if it is upright. It replaces the generated rings. */
  ringTexture: map('color', { isStrip: true }),
  /** A strip that is white where the rings are dense. It replaces the alpha of `ring-texture`. */
  ringOpacityMap: map('data', { isStrip: true }),
  /** Your strips begin at the outer edge. */
  ringReversed: toggle(false),
  /** Tints the rings. @default white with `ring-texture`, else a pale tan */
  ringColor: color('#f0dfc2'),

  /** How many generated moons the seed adds. @group Moons */
  moons: count(0, 0, 8),
  /** On a child in the `moon` slot: its distance from the centre, in the parent's radii. @default outside the rings and the moons before it */
  orbit: optional(amount(2, 1, 100)),
  /** The moon's radius, in the parent's. */
  radius: amount(0.15, 0.001, 1),
  /** The time of one orbit; 0 holds it still, and a negative one runs backward. @default longer farther out */
  period: optional(seconds()),
  /** Where it is at time 0: 0 is nearest the viewer, and 90 on the right. */
  phase: angle(0),
  /** The orbit's angle to the parent's equator. It crosses northward at phase 0. */
  inclination: angle(0, -180, 180),

  /** The sea of `atlas` and `dots`. Where it is transparent the page shows, and the far side faintly. @group Data */
  seaColor: color('#102466'),
  /** The land of `atlas` and `dots`. */
  landColor: color('#a9cdff'),
  /** Borders between countries. Given on any other planet, it draws them there. @default a faint line on `atlas`, else none */
  borderColor: color('#0000'),
  /** Degrees between the dots of `dots`. @default suits the size */
  dotSpacing: optional(angle(1.5, 0.3, 10)),
  /** Countries by ISO code or English name, parted by commas. */
  highlight: optional(list()),
  /** The colour of those countries. */
  highlightColor: color('#3df5c4'),
  /** One layer with no legend, read as `<flat-planet-layer>` reads its `src`. The property also takes a GeoJSON object or an array of rows. */
  data: dataSource(),
  /** The colour of features that bring none. */
  dataColor: color('#ffb454'),
  /** The diameter of points that bring none. */
  pointSize: pixels(6, 200),
  /** How high the longest arcs rise, as a share of the radius. */
  arcHeight: amount(0.16, 0, 2),
  /** How fast light runs along arcs; 0 draws them still. */
  arcFlow: amount(1, -20, 20),
  /** The names of its countries and towns, or of its features. More come with zoom. */
  labels: toggle(false),
  /** Hides a marker that would cover an earlier one. */
  declutter: toggle(false),
  /** The accessible name of the list of named features. */
  featuresLabel: anyText('Places'),
  /** What it says while a file of data is on its way. */
  loadingLabel: anyText('Loading…'),
  /** What it tells visitors when `data`, or the countries' outlines, could not be loaded. Empty text leaves it out. */
  failedLabel: anyText('The data could not be loaded'),
  /** What it tells them while `tiles` are failing. */
  tilesFailedLabel: anyText('Map tiles could not be loaded'),

  /** The picture's accessible name; empty means decorative. @default what is shown, such as "The Moon, waxing gibbous" @group Page */
  alt: anyText('Planet'),
  /** A line of text in a corner, for the sources of your maps and data; `none` hides it. @default what the tiles ask for; what the package's own maps ask for, shown on hover, focus or a tap */
  credit: anyText(''),
  /** The width, for editors that strip `style`. */
  size: optional(length()),
  /** An image shown until the first frame, and when nothing can draw. */
  poster: url(),
  /** `lazy` starts near the viewport, `eager` at once. */
  loading: keyword('lazy', 'eager'),
  /** Present: visitors turn it by drag, click or arrow keys, and a pause button shows. `pause`: the button alone. `zoom`: also pinch, Ctrl or Cmd with the wheel, double click, `+`, `-` and two buttons. `none`: no pause button at all, for a page that has its own. @default a pause button on hover, focus and tap */
  controls: controls(),
  /** The pause button's accessible name. */
  pauseLabel: anyText('Pause'),
  /** The accessible name of the button that zooms in. */
  zoomInLabel: anyText('Zoom in'),
  /** The accessible name of the button that zooms out. */
  zoomOutLabel: anyText('Zoom out'),
  /** With `auto`, a moving planet is drawn at a pixel ratio of 2 at most, and coarser on a device that cannot keep up. `full` always draws every pixel. */
  quality: keyword('auto', 'full'),
  /** Caps the frame rate on screen; 0 is no cap. */
  maxFps: frameRate(),
  /** The frame rate offscreen. At 0 the planet costs nothing there, and its clock stands. */
  offscreenFps: frameRate(),
  /** `auto` takes WebGPU where it works, else WebGL2. */
  backend: keyword('auto', 'webgpu', 'webgl2'),
  /** The folder that holds the package's own maps and outlines, for a script that was moved away from them. @default `assets/` beside the script */
  assets: url('the URL of a folder'),
  /** Whether maps from other origins are fetched with cookies, as on `<img>`. */
  crossOrigin: orBare('anonymous', keyword('anonymous', 'use-credentials')),
};

export type Name = keyof typeof parameters;
export type Values = { readonly [N in Name]: (typeof parameters)[N] extends Parameter<infer T> ? T : never };
/** What a property takes: a value, its text, or nothing to go back to the default. */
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

/** The attributes that set a parameter; the first that is present wins. A server writes `haloSize` as `halosize`. */
export const spellingsOf = (name: Name): string[] => [
  attributeOf(name),
  ...(OTHER_SPELLINGS[name] ?? []),
  name.toLowerCase(),
];
