// Written by `npm run build` from the tables in spec/parameters.ts and spec/layer-parameters.ts.
import type { LayerInput, LayerValues } from '../../spec/layer-parameters.ts';
import type { Input, Values } from '../../spec/parameters.ts';

export interface PlanetProperties {
  /** A ready-made world to start from; any other attribute overrides its values. Choose a generated world, such as `ocean`, or a real one, such as `mars`. `luna` is the Earth's Moon, and `moon` is a generated one. `atlas` and `dots` are the Earth in flat colours. With `any`, `seed` picks the world. */
  get preset(): Values['preset'];
  set preset(value: Input<'preset'>);
  /** Image to wrap around the planet, in place of the generated surface. Its alpha channel is ignored. A video works too: it plays muted and looping while the planet animates. */
  get texture(): Values['texture'];
  set texture(value: Input<'texture'>);
  /** Raster map tiles in Web Mercator, drawn in place of the surface wherever they cover it. There is no default tile service. */
  get tiles(): Values['tiles'];
  set tiles(value: Input<'tiles'>);
  /** Highest zoom level that the `tiles` server offers. A `.pmtiles` file does not need it. */
  get tilesMaxLevel(): Values['tilesMaxLevel'];
  set tilesMaxLevel(value: Input<'tilesMaxLevel'>);
  /** Kind of surface to generate when there is no `texture`. `atlas` and `dots` draw the Earth's land, solid or dotted, over `sea-color` or over the texture. */
  get surface(): Values['surface'];
  set surface(value: Input<'surface'>);
  /** Random seed for the generated surface, clouds and rings. The same seed always gives the same world. */
  get seed(): Values['seed'];
  set seed(value: Input<'seed'>);
  /** Colours of the generated surface, from low to high, blended in Oklab. On a rocky world with `sea-level` or `glow`, the first two colour the seas (only the first, if there are fewer than four). Also the colour scale for countries in `data`. */
  get palette(): Values['palette'];
  set palette(value: Input<'palette'>);
  /** Speed of the surface animation: a gas giant's currents, a star's boiling, and the drifting bands of `jupiter`. Use 0 to freeze it. */
  get flow(): Values['flow'];
  set flow(value: Input<'flow'>);
  /** Number of light and dark bands on a gas giant, from pole to pole. */
  get bands(): Values['bands'];
  set bands(value: Input<'bands'>);
  /** How strongly a gas giant's bands swirl into each other. */
  get turbulence(): Values['turbulence'];
  set turbulence(value: Input<'turbulence'>);
  /** Number of storms on a gas giant: the first is large, and the rest are small ovals. On a star, the amount of sunspots. */
  get storms(): Values['storms'];
  set storms(value: Input<'storms'>);
  /** Density of craters on a rocky world. */
  get craters(): Values['craters'];
  set craters(value: Input<'craters'>);
  /** Approximate fraction of a rocky world that is covered by sea. */
  get seaLevel(): Values['seaLevel'];
  set seaLevel(value: Input<'seaLevel'>);
  /** Depth of the cracks in a rocky world's surface. */
  get cracks(): Values['cracks'];
  set cracks(value: Input<'cracks'>);
  /** How brightly a rocky world's seas and cracks glow, like lava. */
  get glow(): Values['glow'];
  set glow(value: Input<'glow'>);
  /** Width of the generated surface textures, in pixels. `auto` follows the planet's size on screen. A number also turns off the invented detail of a close view. */
  get surfaceResolution(): Values['surfaceResolution'];
  set surfaceResolution(value: Input<'surfaceResolution'>);
  /** How images wrap around the globe: `equirect` as a world map, or `tile` as a repeating pattern. `auto` picks `equirect` if `texture` is wider than 1.5:1, and `tile` otherwise. */
  get mapping(): Values['mapping'];
  set mapping(value: Input<'mapping'>);
  /** Longitude at the horizontal centre of your map images. Use 180 for maps that run from 0° to 360°. */
  get mapLongitude(): Values['mapLongitude'];
  set mapLongitude(value: Input<'mapLongitude'>);
  /** How many times the map images repeat around the globe. With a fractional value, the seam stays at the back. */
  get textureScale(): Values['textureScale'];
  set textureScale(value: Input<'textureScale'>);
  /** How much to correct the squeezing of a tiled texture near the poles: 0 is no correction. */
  get pinch(): Values['pinch'];
  set pinch(value: Input<'pinch'>);
  /** Image for the polar caps, laid flat over both poles. */
  get polarTexture(): Values['polarTexture'];
  set polarTexture(value: Input<'polarTexture'>);
  /** Colour of the polar caps. It also tints `polar-texture`. */
  get polarColor(): Values['polarColor'];
  set polarColor(value: Input<'polarColor'>);
  /** How far the polar caps reach from each pole, in degrees. Use 0 for no caps. */
  get polarSize(): Values['polarSize'];
  set polarSize(value: Input<'polarSize'>);
  /** Image of the lights that show on the night side, such as cities. */
  get nightMap(): Values['nightMap'];
  set nightMap(value: Input<'nightMap'>);
  /** Image of the clouds, in which white is cloud. It replaces the generated clouds. */
  get cloudMap(): Values['cloudMap'];
  set cloudMap(value: Input<'cloudMap'>);
  /** Image that marks the glossy parts of the surface, such as water, in white. */
  get specularMap(): Values['specularMap'];
  set specularMap(value: Input<'specularMap'>);
  /** How much of the planet is covered by generated clouds. */
  get clouds(): Values['clouds'];
  set clouds(value: Input<'clouds'>);
  /** Speed at which the clouds drift over the ground, in degrees per second. The default slows down under a low camera. */
  get cloudSpin(): Values['cloudSpin'];
  set cloudSpin(value: Input<'cloudSpin'>);
  /** Tangent-space normal map that shades the surface's slopes. Its red channel points east. */
  get normalMap(): Values['normalMap'];
  set normalMap(value: Input<'normalMap'>);
  /** Multiplier for the steepness of the slopes in the shading. A negative number inverts them. */
  get normalScale(): Values['normalScale'];
  set normalScale(value: Input<'normalScale'>);
  /** Direction of the green channel in `normal-map`: north for `opengl`, or south for `directx`. */
  get normalConvention(): Values['normalConvention'];
  set normalConvention(value: Input<'normalConvention'>);
  /** Image of the terrain's height, read from the red channel: white is high, black is low, and mid grey is the sphere's surface. A 16-bit PNG keeps its full precision. */
  get heightMap(): Values['heightMap'];
  set heightMap(value: Input<'heightMap'>);
  /** Height of the terrain from lowest to highest point, as a fraction of the planet's radius. Needs `height-map` or a rocky surface. */
  get relief(): Values['relief'];
  set relief(value: Input<'relief'>);
  /** How terrain is drawn. `flat` only shades the slopes. `shadows` adds cast shadows where the sun is low. `parallax` shifts the texture for a cheap impression of depth. `occlusion` lets mountains hide what is behind them and stand out from the planet's outline. */
  get reliefMode(): Values['reliefMode'];
  set reliefMode(value: Input<'reliefMode'>);
  /** Maximum number of ray-marching steps per pixel for `relief-mode="occlusion"`. More steps are more accurate, and slower. */
  get reliefSteps(): Values['reliefSteps'];
  set reliefSteps(value: Input<'reliefSteps'>);
  /** Sharpens the terrain in `relief-mode="occlusion"`, with up to three extra steps per pixel. */
  get reliefRefine(): Values['reliefRefine'];
  set reliefRefine(value: Input<'reliefRefine'>);
  /** Whether mountains cast shadows. Applies when `relief-mode` is `shadows` or `occlusion`. */
  get reliefShadows(): Values['reliefShadows'];
  set reliefShadows(value: Input<'reliefShadows'>);
  /** Tilt of the planet's axis on screen, in degrees. A positive angle leans the north pole to the right. */
  get tilt(): Values['tilt'];
  set tilt(value: Input<'tilt'>);
  /** How much the planet is squashed at the poles, as a fraction of its equatorial radius. 0 is a sphere, and Saturn is about 0.1. */
  get flattening(): Values['flattening'];
  set flattening(value: Input<'flattening'>);
  /** Latitude at the centre of the view. */
  get latitude(): Values['latitude'];
  set latitude(value: Input<'latitude'>);
  /** Longitude at the centre of the view when `time` is 0. Changing it later centres the new longitude at once. */
  get longitude(): Values['longitude'];
  set longitude(value: Input<'longitude'>);
  /** Rotation speed in degrees per second; the surface moves from left to right. Use 0 to stop it, or a negative number to reverse it. */
  get spin(): Values['spin'];
  set spin(value: Input<'spin'>);
  /** Animation time in seconds. Set it to jump to that moment. The property returns the current time as it runs. */
  get time(): Values['time'];
  set time(value: Input<'time'>);
  /** Pauses the animation. Pausing a planet that was playing also holds back updates to its live data. */
  get paused(): Values['paused'];
  set paused(value: Input<'paused'>);
  /** Shows the planet as a globe or as a flat map. `flat` chooses a map: `equal-earth` for the world, and `azimuthal` for a `place`, or for a `span="fit"` that is smaller than a hemisphere. Changing it unrolls the globe. */
  get projection(): Values['projection'];
  set projection(value: Input<'projection'>);
  /** How the planet is sized in the element. `contain` shows all of it, with its atmosphere, rings and moons. `cover` fills the element's longer side. `globe` fills the shorter side with the globe alone. */
  get fit(): Values['fit'];
  set fit(value: Input<'fit'>);
  /** Where the planet sits in the element, like CSS `object-position`. */
  get position(): Values['position'];
  set position(value: Input<'position'>);
  /** Place to centre the view on. It sets `latitude` and `longitude`, and makes `spin` default to 0. On `luna`, `mars` and `mercury`, name a surface feature such as a crater. The named features of the planet's layers count too, and win. */
  get place(): Values['place'];
  set place(value: Input<'place'>);
  /** Distance on the ground to show across the element's shorter side; it sets `zoom`. `fit` shows the whole of `place`, or all layers and markers if there is no `place`. */
  get span(): Values['span'];
  set span(value: Input<'span'>);
  /** Selector for the chapters of a scrolling story. When a chapter reaches the middle of the window or of its scroll container, the planet flies to that chapter's `data-place`, and applies its `data-span`, `data-altitude`, `data-pitch`, `data-heading` and `data-at`. */
  get follow(): Values['follow'];
  set follow(value: Input<'follow'>);
  /** Flies from marker to marker, and stays this long at each: 5 seconds if no value is given. The tour ends when the user or a script moves the planet. */
  get tour(): Values['tour'];
  set tour(value: Input<'tour'>);
  /** Magnification: 2 draws the planet twice as large. The property returns the current zoom, including changes by the user or `turnTo()`. */
  get zoom(): Values['zoom'];
  set zoom(value: Input<'zoom'>);
  /** Highest zoom that the user can reach with `controls="zoom"`. */
  get maxZoom(): Values['maxZoom'];
  set maxZoom(value: Input<'maxZoom'>);
  /** Height of the camera above the ground. It turns perspective on, takes the place of `zoom` and `span`, and makes `spin` default to 0. The property returns the current height in kilometres. */
  get altitude(): Values['altitude'];
  set altitude(value: Input<'altitude'>);
  /** Angle between the line of sight and the vertical at the place looked at, in degrees: 0 looks straight down, and 90 along the ground. The property returns the current angle. */
  get pitch(): Values['pitch'];
  set pitch(value: Input<'pitch'>);
  /** Compass direction that is up in the picture, in degrees: 0 is north, and 90 is east. The property returns the current direction. */
  get heading(): Values['heading'];
  set heading(value: Input<'heading'>);
  /** Angle of view across the element's height, in degrees. A smaller angle is a longer lens. Needs `altitude`. */
  get fov(): Values['fov'];
  set fov(value: Input<'fov'>);
  /** Horizontal direction of the sunlight, in degrees: 0 is from the viewer, 90 from the right, and 180 from behind the planet. */
  get lightAzimuth(): Values['lightAzimuth'];
  set lightAzimuth(value: Input<'lightAzimuth'>);
  /** Vertical direction of the sunlight, in degrees: 0 is level, 90 is from above, and -90 from below. */
  get lightElevation(): Values['lightElevation'];
  set lightElevation(value: Input<'lightElevation'>);
  /** Coordinates of the place where the sun is directly overhead. The light stays over that place as the globe turns. Overrides `light-azimuth` and `light-elevation`. */
  get sun(): Values['sun'];
  set sun(value: Input<'sun'>);
  /** Lights a real world, such as `earth` or `luna`, as it is at this date and time. Worlds other than `earth` also stop spinning and show the side that faces the Earth, with north up. */
  get date(): Values['date'];
  set date(value: Input<'date'>);
  /** Place on the Earth from which the world is seen on `date`. The world is tilted as it appears in the sky there. */
  get observer(): Values['observer'];
  set observer(value: Input<'observer'>);
  /** How the surface reflects light. `lambert` is matte. `lunar` is dusty, so a full disc is as bright at its edge as at its centre. `gas` darkens toward the edge. `soft` keeps the night side visible. */
  get shading(): Values['shading'];
  set shading(value: Input<'shading'>);
  /** Colour of the sunlight. */
  get lightColor(): Values['lightColor'];
  set lightColor(value: Input<'lightColor'>);
  /** Brightness of the sunlight. */
  get lightIntensity(): Values['lightIntensity'];
  set lightIntensity(value: Input<'lightIntensity'>);
  /** Brightness of the ambient light, which also reaches the night side. */
  get ambient(): Values['ambient'];
  set ambient(value: Input<'ambient'>);
  /** Shows the real stars behind the planet, over the page's background. A number sets their brightness. They move when the globe is dragged, but not when it spins. */
  get stars(): Values['stars'];
  set stars(value: Input<'stars'>);
  /** Strength of the sun and its glare, which show when the light comes from behind the planet; 1 if no value is given. With no `altitude`, the sun touches the planet's edge when the light is 15° from directly behind. */
  get glare(): Values['glare'];
  set glare(value: Input<'glare'>);
  /** How the atmosphere is drawn. `halo` is a soft glow around the planet. `physical` scatters sunlight through a shell of true thickness, coloured by `halo-color`. `auto` is `physical` on `earth`, `mars`, `venus` and `titan`, and with any `altitude`, and otherwise `halo`. */
  get atmosphere(): Values['atmosphere'];
  set atmosphere(value: Input<'atmosphere'>);
  /** Colour of the atmosphere. The spelling `halo-colour` works too. */
  get haloColor(): Values['haloColor'];
  set haloColor(value: Input<'haloColor'>);
  /** Density of the atmosphere. Higher values give a stronger glow and more haze. */
  get haloIntensity(): Values['haloIntensity'];
  set haloIntensity(value: Input<'haloIntensity'>);
  /** Thickness of the atmosphere, as a fraction of the planet's radius. Use 0 to remove both the glow around the planet and the haze over it. */
  get haloSize(): Values['haloSize'];
  set haloSize(value: Input<'haloSize'>);
  /** How much the atmosphere reddens the light where day meets night. */
  get haloAbsorption(): Values['haloAbsorption'];
  set haloAbsorption(value: Input<'haloAbsorption'>);
  /** Adds rings, with this inner and outer radius in multiples of the planet's radius. */
  get rings(): Values['rings'];
  set rings(value: Input<'rings'>);
  /** Image of a cross-section of the rings, which replaces the generated ones. The inner edge is at the left, or at the top if the image is taller than it is wide. */
  get ringTexture(): Values['ringTexture'];
  set ringTexture(value: Input<'ringTexture'>);
  /** Image of a cross-section of the rings, in which white is opaque. It replaces the alpha channel of `ring-texture`. */
  get ringOpacityMap(): Values['ringOpacityMap'];
  set ringOpacityMap(value: Input<'ringOpacityMap'>);
  /** Reads `ring-texture` and `ring-opacity-map` from the outer edge to the inner. */
  get ringReversed(): Values['ringReversed'];
  set ringReversed(value: Input<'ringReversed'>);
  /** Colour that tints the rings. */
  get ringColor(): Values['ringColor'];
  set ringColor(value: Input<'ringColor'>);
  /** Number of moons to generate from `seed`. With an `altitude`, setting it to 0 also takes the Earth out of the sky of `luna`. */
  get moons(): Values['moons'];
  set moons(value: Input<'moons'>);
  /** For a planet in the `moon` slot: its distance from the parent's centre, in multiples of the parent's radius. */
  get orbit(): Values['orbit'];
  set orbit(value: Input<'orbit'>);
  /** For a planet in the `moon` slot: its radius, as a fraction of the parent's radius. */
  get radius(): Values['radius'];
  set radius(value: Input<'radius'>);
  /** For a planet in the `moon` slot: the time that one orbit takes. Use 0 to hold it still, or a negative time to reverse it. */
  get period(): Values['period'];
  set period(value: Input<'period'>);
  /** For a planet in the `moon` slot: its position on the orbit when `time` is 0, in degrees. 0 is nearest the viewer, and 90 is on the right. */
  get phase(): Values['phase'];
  set phase(value: Input<'phase'>);
  /** For a planet in the `moon` slot: the angle between its orbit and the parent's equator. The moon crosses the equator northward at `phase` 0. */
  get inclination(): Values['inclination'];
  set inclination(value: Input<'inclination'>);
  /** Colour of the sea on the `atlas` and `dots` surfaces. If it is transparent, the page shows through, and so does the far side of the globe, faintly. */
  get seaColor(): Values['seaColor'];
  set seaColor(value: Input<'seaColor'>);
  /** Colour of the land on the `atlas` and `dots` surfaces. */
  get landColor(): Values['landColor'];
  set landColor(value: Input<'landColor'>);
  /** Colour of the borders between countries. Setting it draws the borders on any planet. */
  get borderColor(): Values['borderColor'];
  set borderColor(value: Input<'borderColor'>);
  /** Colour of the Earth's coasts, and of the shores of its lakes. Setting it draws them on any planet, over filled data and tiles. */
  get coastColor(): Values['coastColor'];
  set coastColor(value: Input<'coastColor'>);
  /** Draws lines of latitude and longitude, this many degrees apart. With no value they are 15° apart, or closer as you zoom in. */
  get graticule(): Values['graticule'];
  set graticule(value: Input<'graticule'>);
  /** Colour of the `graticule`. */
  get graticuleColor(): Values['graticuleColor'];
  set graticuleColor(value: Input<'graticuleColor'>);
  /** Distance between the dots of the `dots` surface, in degrees. */
  get dotSpacing(): Values['dotSpacing'];
  set dotSpacing(value: Input<'dotSpacing'>);
  /** Countries to highlight, as a comma-separated list of ISO codes or English names. */
  get highlight(): Values['highlight'];
  set highlight(value: Input<'highlight'>);
  /** Colour of the countries in `highlight`. */
  get highlightColor(): Values['highlightColor'];
  set highlightColor(value: Input<'highlightColor'>);
  /** Data file to draw on the planet: shorthand for one `<flat-planet-layer src>` with no legend. The property also accepts a GeoJSON object or an array of rows. */
  get data(): Values['data'];
  set data(value: Input<'data'>);
  /** Default colour of data features that have no colour of their own. */
  get dataColor(): Values['dataColor'];
  set dataColor(value: Input<'dataColor'>);
  /** Default diameter of data points that have no size of their own. */
  get pointSize(): Values['pointSize'];
  set pointSize(value: Input<'pointSize'>);
  /** Height of the longest arcs, as a fraction of the planet's radius. */
  get arcHeight(): Values['arcHeight'];
  set arcHeight(value: Input<'arcHeight'>);
  /** Speed of the light that travels along arcs. Use 0 for still arcs. */
  get arcFlow(): Values['arcFlow'];
  set arcFlow(value: Input<'arcFlow'>);
  /** Shows the names of countries, towns, seas and ranges, or of surface features on `luna`, `mars` and `mercury`, and those in small layers. More names appear as you zoom in. */
  get labels(): Values['labels'];
  set labels(value: Input<'labels'>);
  /** Hides any marker that would overlap an earlier marker. */
  get declutter(): Values['declutter'];
  set declutter(value: Input<'declutter'>);
  /** Accessible name of the list of data features that keyboard and screen reader users can step through. */
  get featuresLabel(): Values['featuresLabel'];
  set featuresLabel(value: Input<'featuresLabel'>);
  /** Message shown while a data file is loading. */
  get loadingLabel(): Values['loadingLabel'];
  set loadingLabel(value: Input<'loadingLabel'>);
  /** Message shown when `data` or the country outlines fail to load. Use an empty string to show nothing. */
  get failedLabel(): Values['failedLabel'];
  set failedLabel(value: Input<'failedLabel'>);
  /** Message shown while `tiles` are failing to load. */
  get tilesFailedLabel(): Values['tilesFailedLabel'];
  set tilesFailedLabel(value: Input<'tilesFailedLabel'>);
  /** Text alternative for screen readers, as on `<img>`. Use an empty string if the planet is decorative. */
  get alt(): Values['alt'];
  set alt(value: Input<'alt'>);
  /** Attribution for your maps and data, shown in a corner. Use `none` to hide it. */
  get credit(): Values['credit'];
  set credit(value: Input<'credit'>);
  /** Width of the element. Useful in editors that strip the `style` attribute. */
  get size(): Values['size'];
  set size(value: Input<'size'>);
  /** Image shown until the first frame is drawn, and when the browser has neither WebGPU nor WebGL2. */
  get poster(): Values['poster'];
  set poster(value: Input<'poster'>);
  /** When to start loading: `lazy` waits until the element is near the viewport, and `eager` starts at once. */
  get loading(): Values['loading'];
  set loading(value: Input<'loading'>);
  /** Lets the user turn the planet by dragging, clicking or with the arrow keys, and shows a pause button. `zoom` adds zooming by pinch, Ctrl or Cmd with the wheel, double click, the `+` and `-` keys, and two buttons. `pitch` lets the user change `pitch` and `heading`: by dragging with the right button or with Ctrl, with two fingers, or with Shift and the arrow keys. `projection` adds a button that switches between the globe and a flat map. Words can be combined, as in `zoom projection`. `pause` shows only the pause button. `none` removes the pause button, for a page that has its own. */
  get controls(): Values['controls'];
  set controls(value: Input<'controls'>);
  /** Accessible name of the pause button. */
  get pauseLabel(): Values['pauseLabel'];
  set pauseLabel(value: Input<'pauseLabel'>);
  /** Accessible name of the zoom-in button. */
  get zoomInLabel(): Values['zoomInLabel'];
  set zoomInLabel(value: Input<'zoomInLabel'>);
  /** Accessible name of the zoom-out button. */
  get zoomOutLabel(): Values['zoomOutLabel'];
  set zoomOutLabel(value: Input<'zoomOutLabel'>);
  /** Accessible name of the button that switches between the globe and a flat map. */
  get projectionLabel(): Values['projectionLabel'];
  set projectionLabel(value: Input<'projectionLabel'>);
  /** Rendering resolution. `auto` limits a moving planet to a pixel ratio of 2, and lowers it further if the device cannot keep up. `full` always draws every device pixel. */
  get quality(): Values['quality'];
  set quality(value: Input<'quality'>);
  /** Maximum frame rate while the planet is on screen. Use 0 for no limit. */
  get maxFps(): Values['maxFps'];
  set maxFps(value: Input<'maxFps'>);
  /** Frame rate while the planet is off screen. At 0, nothing is drawn and the animation waits. */
  get offscreenFps(): Values['offscreenFps'];
  set offscreenFps(value: Input<'offscreenFps'>);
  /** Graphics API to draw with. `auto` uses WebGPU where it works, and WebGL2 otherwise. */
  get backend(): Values['backend'];
  set backend(value: Input<'backend'>);
  /** Folder that holds the package's built-in maps and outlines. Set it if you serve the script apart from them. */
  get assets(): Values['assets'];
  set assets(value: Input<'assets'>);
  /** Whether cross-origin images are requested with credentials such as cookies, as on `<img>`. */
  get crossOrigin(): Values['crossOrigin'];
  set crossOrigin(value: Input<'crossOrigin'>);
}

export interface LayerProperties {
  /** Data file to draw. Without it, the layer reads its `data` property or a child `<table>`. */
  get src(): LayerValues['src'];
  set src(value: LayerInput<'src'>);
  /** Column names for a file that has no header row. */
  get columns(): LayerValues['columns'];
  set columns(value: LayerInput<'columns'>);
  /** Character encoding of the file. */
  get encoding(): LayerValues['encoding'];
  set encoding(value: LayerInput<'encoding'>);
  /** Decimal separator, for numbers that could be read in two ways, such as `1,234`. */
  get decimal(): LayerValues['decimal'];
  set decimal(value: LayerInput<'decimal'>);
  /** Column that holds the latitudes. */
  get latitudeBy(): LayerValues['latitudeBy'];
  set latitudeBy(value: LayerInput<'latitudeBy'>);
  /** Column that holds the longitudes. */
  get longitudeBy(): LayerValues['longitudeBy'];
  set longitudeBy(value: LayerInput<'longitudeBy'>);
  /** Column that says where each row is: a country, a state, a town, a key into `shapes`, a coordinate pair or WKT geometry. */
  get placeBy(): LayerValues['placeBy'];
  set placeBy(value: LayerInput<'placeBy'>);
  /** Column that says where each arc starts: a country, a town, an airport or a coordinate pair. */
  get fromBy(): LayerValues['fromBy'];
  set fromBy(value: LayerInput<'fromBy'>);
  /** Column that says where each arc ends: a country, a town, an airport or a coordinate pair. */
  get toBy(): LayerValues['toBy'];
  set toBy(value: LayerInput<'toBy'>);
  /** Column that holds each feature's name, for tooltips and labels. */
  get nameBy(): LayerValues['nameBy'];
  set nameBy(value: LayerInput<'nameBy'>);
  /** Column that sets each feature's colour. It may hold numbers, categories or CSS colours. */
  get colorBy(): LayerValues['colorBy'];
  set colorBy(value: LayerInput<'colorBy'>);
  /** Numeric column that sets the size of points, the length of bars, the width of lines, or each row's weight in a heat map. */
  get sizeBy(): LayerValues['sizeBy'];
  set sizeBy(value: LayerInput<'sizeBy'>);
  /** Column that holds each row's year or date. */
  get timeBy(): LayerValues['timeBy'];
  set timeBy(value: LayerInput<'timeBy'>);
  /** Filter that keeps only the matching rows, such as `Sex = Both; Age >= 15`. If you give several values for one column, a row may match any of them. */
  get where(): LayerValues['where'];
  set where(value: LayerInput<'where'>);
  /** File of your own regions, such as counties. Rows are matched to these regions instead of to countries. A country's code, such as `DE`, says that the rows are that country's built-in states or provinces. */
  get shapes(): LayerValues['shapes'];
  set shapes(value: LayerInput<'shapes'>);
  /** Property of the features in `shapes` that rows are matched against. */
  get shapesBy(): LayerValues['shapesBy'];
  set shapesBy(value: LayerInput<'shapesBy'>);
  /** Time to show, for data that has years or dates. The property returns the time now shown, as a string. */
  get at(): LayerValues['at'];
  set at(value: LayerInput<'at'>);
  /** How rows are drawn. `auto` follows the geometry: points, lines or filled regions. `point` draws a circle on each place or region, and `bar` a bar whose length is set by `size-by`. `heat` draws a heat map. `arc` lifts two-point lines off the ground. */
  get mark(): LayerValues['mark'];
  set mark(value: LayerInput<'mark'>);
  /** Default colour of features that have no colour of their own. */
  get color(): LayerValues['color'];
  set color(value: LayerInput<'color'>);
  /** Opacity of everything that the layer draws. */
  get opacity(): LayerValues['opacity'];
  set opacity(value: LayerInput<'opacity'>);
  /** Colour of regions and points that have no value. */
  get missingColor(): LayerValues['missingColor'];
  set missingColor(value: LayerInput<'missingColor'>);
  /** Colours of the colour scale, from the lowest value to the highest, or one for each category in order. */
  get palette(): LayerValues['palette'];
  set palette(value: LayerInput<'palette'>);
  /** Type of colour scale. `auto` uses `category` for text and `linear` for numbers, or `log` or `quantile` if a linear scale would give most features the same colour. */
  get scale(): LayerValues['scale'];
  set scale(value: LayerInput<'scale'>);
  /** Values at the ends of the colour scale. Values outside this range get the nearest end's colour. */
  get domain(): LayerValues['domain'];
  set domain(value: LayerInput<'domain'>);
  /** Divides the colour scale into discrete classes instead of a smooth gradient. */
  get steps(): LayerValues['steps'];
  set steps(value: LayerInput<'steps'>);
  /** Smallest and largest diameter of points, length of bars or width of lines. A single number gives them all that size. */
  get sizeRange(): LayerValues['sizeRange'];
  set sizeRange(value: LayerInput<'sizeRange'>);
  /** Title of the legend. */
  get label(): LayerValues['label'];
  set label(value: LayerInput<'label'>);
  /** Unit shown after numbers in the legend and the tooltip. */
  get unit(): LayerValues['unit'];
  set unit(value: LayerInput<'unit'>);
  /** Title of the size legend, when size and colour show different columns. */
  get sizeLabel(): LayerValues['sizeLabel'];
  set sizeLabel(value: LayerInput<'sizeLabel'>);
  /** Unit shown after the values of `size-by`, when size and colour show different columns. */
  get sizeUnit(): LayerValues['sizeUnit'];
  set sizeUnit(value: LayerInput<'sizeUnit'>);
  /** Side of the planet on which the legend is placed. Use `none` to hide it. */
  get legend(): LayerValues['legend'];
  set legend(value: LayerInput<'legend'>);
  /** Template for a feature's tooltip and for its entry in the keyboard list, such as `{place}: {depth} km`. */
  get tooltip(): LayerValues['tooltip'];
  set tooltip(value: LayerInput<'tooltip'>);
  /** Shows the features' names on the globe. Where names would overlap, the larger feature wins, and then the earlier row. */
  get labels(): LayerValues['labels'];
  set labels(value: LayerInput<'labels'>);
  /** Legend text for features that have no value. */
  get missingLabel(): LayerValues['missingLabel'];
  set missingLabel(value: LayerInput<'missingLabel'>);
  /** Legend text for the remaining categories, when there are more categories than colours. */
  get otherLabel(): LayerValues['otherLabel'];
  set otherLabel(value: LayerInput<'otherLabel'>);
  /** Legend text for the low end of a heat map. */
  get lowLabel(): LayerValues['lowLabel'];
  set lowLabel(value: LayerInput<'lowLabel'>);
  /** Legend text for the high end of a heat map. */
  get highLabel(): LayerValues['highLabel'];
  set highLabel(value: LayerInput<'highLabel'>);
  /** Note shown in the legend when some rows could not be placed on the globe. Use an empty string to show nothing. */
  get unplacedLabel(): LayerValues['unplacedLabel'];
  set unplacedLabel(value: LayerInput<'unplacedLabel'>);
  /** Note shown in the legend while `refresh` or `stream` is failing and the data is out of date. */
  get staleLabel(): LayerValues['staleLabel'];
  set staleLabel(value: LayerInput<'staleLabel'>);
  /** Note shown in the legend when the file or the stream has failed and there is no data to draw. */
  get failedLabel(): LayerValues['failedLabel'];
  set failedLabel(value: LayerInput<'failedLabel'>);
  /** Adds a time slider with a play button to the legend. */
  get slider(): LayerValues['slider'];
  set slider(value: LayerInput<'slider'>);
  /** Plays through the data's times, and shows the time slider. If the user prefers reduced motion, it waits for the play button. */
  get playing(): LayerValues['playing'];
  set playing(value: LayerInput<'playing'>);
  /** How long it takes to play through all of the data's times once. */
  get duration(): LayerValues['duration'];
  set duration(value: LayerInput<'duration'>);
  /** Accessible name of the time slider. */
  get timeLabel(): LayerValues['timeLabel'];
  set timeLabel(value: LayerInput<'timeLabel'>);
  /** Accessible name of the time slider's play button. */
  get playLabel(): LayerValues['playLabel'];
  set playLabel(value: LayerInput<'playLabel'>);
  /** Fetches `src` again at this interval, which is at least one second. The interval grows while requests fail. */
  get refresh(): LayerValues['refresh'];
  set refresh(value: LayerInput<'refresh'>);
  /** Server-sent event stream whose events are added as rows. Each event is a JSON row or an array of rows. Add `#name` to the URL to read only the events of that name. */
  get stream(): LayerValues['stream'];
  set stream(value: LayerInput<'stream'>);
  /** How long a row from `stream` or `add()` stays visible before it fades out. */
  get lifetime(): LayerValues['lifetime'];
  set lifetime(value: LayerInput<'lifetime'>);
}
