// Written by `npm run build` from the tables in spec/parameters.ts and spec/layer-parameters.ts.
import type { LayerInput, LayerValues } from '../../spec/layer-parameters.ts';
import type { Input, Values } from '../../spec/parameters.ts';

export interface PlanetProperties {
  /** A world to start from: a generated one, or a real one by name. `moon` is generated, and `luna` is ours. `atlas` and `dots` are the Earth in flat colours. With `any` the seed picks the world. Any other attribute overrides it. */
  get preset(): Values['preset'];
  set preset(value: Input<'preset'>);
  /** The colour map; it replaces the generated surface. Its alpha is ignored. A video plays, muted and looping, while the clock runs. */
  get texture(): Values['texture'];
  set texture(value: Input<'texture'>);
  /** Raster tiles in Web Mercator. They replace the colour map where they reach. There is no default service. */
  get tiles(): Values['tiles'];
  set tiles(value: Input<'tiles'>);
  /** The deepest level that the server has. A `.pmtiles` file says its own. */
  get tilesMaxLevel(): Values['tilesMaxLevel'];
  set tilesMaxLevel(value: Input<'tilesMaxLevel'>);
  /** What is generated when there is no texture. `atlas` and `dots` are the Earth's land, on `sea-color` or on the texture. */
  get surface(): Values['surface'];
  set surface(value: Input<'surface'>);
  /** Picks one of endless worlds: the surface, its clouds and its rings. */
  get seed(): Values['seed'];
  set seed(value: Input<'seed'>);
  /** Low to high, blended in Oklab. A rocky world with seas or glow gives them the first two (one, of fewer than four). It also colours the countries' values in `data`. */
  get palette(): Values['palette'];
  set palette(value: Input<'palette'>);
  /** How fast the gas moves, a star boils, and the bands of `jupiter` slide; 0 freezes it. */
  get flow(): Values['flow'];
  set flow(value: Input<'flow'>);
  /** How many light and dark bands lie between the poles. */
  get bands(): Values['bands'];
  set bands(value: Input<'bands'>);
  /** How violently the bands mix. */
  get turbulence(): Values['turbulence'];
  set turbulence(value: Input<'turbulence'>);
  /** One great storm, then smaller ovals. On a star, how spotted it is. */
  get storms(): Values['storms'];
  set storms(value: Input<'storms'>);
  /** How densely a rocky world is cratered. */
  get craters(): Values['craters'];
  set craters(value: Input<'craters'>);
  /** Roughly the share of a rocky world that lies under its seas. */
  get seaLevel(): Values['seaLevel'];
  set seaLevel(value: Input<'seaLevel'>);
  /** How deeply fissures cut a rocky world. */
  get cracks(): Values['cracks'];
  set cracks(value: Input<'cracks'>);
  /** Melts a rocky world: its seas and cracks shine with their own light. */
  get glow(): Values['glow'];
  set glow(value: Input<'glow'>);
  /** The width of generated maps in texels; `auto` follows the size on screen. */
  get surfaceResolution(): Values['surfaceResolution'];
  set surfaceResolution(value: Input<'surfaceResolution'>);
  /** How maps lie on the globe. With `auto`, a colour map wider than 1.5:1 is `equirect` and any other a `tile`. */
  get mapping(): Values['mapping'];
  set mapping(value: Input<'mapping'>);
  /** The longitude at the middle of the maps; 180 for those that run from 0 to 360. */
  get mapLongitude(): Values['mapLongitude'];
  set mapLongitude(value: Input<'mapLongitude'>);
  /** How often the maps repeat. A fraction keeps its seam at the back. */
  get textureScale(): Values['textureScale'];
  set textureScale(value: Input<'textureScale'>);
  /** Restores the shape of a tile's texels toward the poles. */
  get pinch(): Values['pinch'];
  set pinch(value: Input<'pinch'>);
  /** An image laid flat over both poles. */
  get polarTexture(): Values['polarTexture'];
  set polarTexture(value: Input<'polarTexture'>);
  /** The colour of the polar patch; it tints `polar-texture`. */
  get polarColor(): Values['polarColor'];
  set polarColor(value: Input<'polarColor'>);
  /** How far the polar patch reaches from the pole; 0 is none. */
  get polarSize(): Values['polarSize'];
  set polarSize(value: Input<'polarSize'>);
  /** Light on the dark side. */
  get nightMap(): Values['nightMap'];
  set nightMap(value: Input<'nightMap'>);
  /** White is cloud. It replaces generated clouds. */
  get cloudMap(): Values['cloudMap'];
  set cloudMap(value: Input<'cloudMap'>);
  /** White is glossy. */
  get specularMap(): Values['specularMap'];
  set specularMap(value: Input<'specularMap'>);
  /** The cover of generated clouds. */
  get clouds(): Values['clouds'];
  set clouds(value: Input<'clouds'>);
  /** The clouds' drift over the ground. */
  get cloudSpin(): Values['cloudSpin'];
  set cloudSpin(value: Input<'cloudSpin'>);
  /** A tangent-space normal map whose red points east. */
  get normalMap(): Values['normalMap'];
  set normalMap(value: Input<'normalMap'>);
  /** The strength of the slopes. */
  get normalScale(): Values['normalScale'];
  set normalScale(value: Input<'normalScale'>);
  /** Green points north in `opengl` maps and south in `directx` maps. */
  get normalConvention(): Values['normalConvention'];
  set normalConvention(value: Input<'normalConvention'>);
  /** Heights in the red channel: white is high, and mid grey lies on the sphere. A PNG of 16 bits keeps them. */
  get heightMap(): Values['heightMap'];
  set heightMap(value: Input<'heightMap'>);
  /** Peak to valley as a share of the radius. It needs a height map or a rocky surface. */
  get relief(): Values['relief'];
  set relief(value: Input<'relief'>);
  /** `flat` only shades, `shadows` also casts them under a low sun, `parallax` shifts the ground by one sample, `occlusion` lets mountains hide and break the outline. */
  get reliefMode(): Values['reliefMode'];
  set reliefMode(value: Input<'reliefMode'>);
  /** The most steps that a ray takes through the relief. */
  get reliefSteps(): Values['reliefSteps'];
  set reliefSteps(value: Input<'reliefSteps'>);
  /** Sharpens each hit with up to three secant steps. */
  get reliefRefine(): Values['reliefRefine'];
  set reliefRefine(value: Input<'reliefRefine'>);
  /** Mountains cast shadows, in the modes `shadows` and `occlusion`. */
  get reliefShadows(): Values['reliefShadows'];
  set reliefShadows(value: Input<'reliefShadows'>);
  /** Roll in the screen plane; positive leans the north pole right. */
  get tilt(): Values['tilt'];
  set tilt(value: Input<'tilt'>);
  /** The polar radius is so much less than the equator's, as a share of it. */
  get flattening(): Values['flattening'];
  set flattening(value: Input<'flattening'>);
  /** The latitude at the disc's centre. */
  get latitude(): Values['latitude'];
  set latitude(value: Input<'latitude'>);
  /** The longitude at the disc's centre at time 0. A later change centres that longitude at once. */
  get longitude(): Values['longitude'];
  set longitude(value: Input<'longitude'>);
  /** Positive moves the surface left to right. */
  get spin(): Values['spin'];
  set spin(value: Input<'spin'>);
  /** The clock. The property reads the running clock. */
  get time(): Values['time'];
  set time(value: Input<'time'>);
  /** Stops the clock. Pausing a planet that was playing also holds its live data. */
  get paused(): Values['paused'];
  set paused(value: Input<'paused'>);
  /** `contain` shows all of the picture, `cover` fills the longer side, and `globe` fills the shorter with the globe alone. */
  get fit(): Values['fit'];
  set fit(value: Input<'fit'>);
  /** Where the picture lies in the box. */
  get position(): Values['position'];
  set position(value: Input<'position'>);
  /** Sets `latitude` and `longitude`, and makes `spin` default to 0. On `luna`, `mars` and `mercury` it is a named feature. */
  get place(): Values['place'];
  set place(value: Input<'place'>);
  /** The ground across the box's shorter side. `fit` shows the whole `place`, and with none all layers and markers. It sets `zoom`. */
  get span(): Values['span'];
  set span(value: Input<'span'>);
  /** The planet flies to whichever of these elements is at the middle of the window, or of the box that scrolls them, by its `data-place`, `data-span` and `data-at`. */
  get follow(): Values['follow'];
  set follow(value: Input<'follow'>);
  /** The time at each marker. It flies from one to the next, until a hand takes over. */
  get tour(): Values['tour'];
  set tour(value: Input<'tour'>);
  /** A factor on the radius. The property reads the zoom that a visitor or `turnTo()` has reached. */
  get zoom(): Values['zoom'];
  set zoom(value: Input<'zoom'>);
  /** How far a visitor may zoom in, with `controls="zoom"`. */
  get maxZoom(): Values['maxZoom'];
  set maxZoom(value: Input<'maxZoom'>);
  /** 0 is from the viewer, 90 from the right, 180 from behind. */
  get lightAzimuth(): Values['lightAzimuth'];
  set lightAzimuth(value: Input<'lightAzimuth'>);
  /** 90 is from the top. */
  get lightElevation(): Values['lightElevation'];
  set lightElevation(value: Input<'lightElevation'>);
  /** The place that has the sun overhead. The light stays over it however the globe turns, and wins over the two above. */
  get sun(): Values['sun'];
  set sun(value: Input<'sun'>);
  /** On a real preset, sets `sun`. On all but `earth` it also turns to the viewer the face that the Earth sees, north up and with no spin. */
  get date(): Values['date'];
  set date(value: Input<'date'>);
  /** With `date`, the body is turned as it stands in the sky of this place on the Earth, zenith up. */
  get observer(): Values['observer'];
  set observer(value: Input<'observer'>);
  /** `lunar` is dust, as bright at the limb as at the centre when full. `gas` is darker toward the limb. `soft` has no black side. */
  get shading(): Values['shading'];
  set shading(value: Input<'shading'>);
  /** The colour of the sun. */
  get lightColor(): Values['lightColor'];
  set lightColor(value: Input<'lightColor'>);
  /** The strength of the sun. */
  get lightIntensity(): Values['lightIntensity'];
  set lightIntensity(value: Input<'lightIntensity'>);
  /** Light that also reaches the night side. */
  get ambient(): Values['ambient'];
  set ambient(value: Input<'ambient'>);
  /** The real stars fill the box, over the page's background. They move when the globe is dragged, and not when it spins. */
  get stars(): Values['stars'];
  set stars(value: Input<'stars'>);
  /** Draws the sun and its glare when the light comes from behind. It touches the limb when that is 15° from straight behind. */
  get glare(): Values['glare'];
  set glare(value: Input<'glare'>);
  /** The colour of the air. `halo-colour` works too. */
  get haloColor(): Values['haloColor'];
  set haloColor(value: Input<'haloColor'>);
  /** How dense the air is. */
  get haloIntensity(): Values['haloIntensity'];
  set haloIntensity(value: Input<'haloIntensity'>);
  /** The halo's thickness as a share of the radius; 0 removes it and the haze over the disc. */
  get haloSize(): Values['haloSize'];
  set haloSize(value: Input<'haloSize'>);
  /** How far the air reddens toward the terminator. */
  get haloAbsorption(): Values['haloAbsorption'];
  set haloAbsorption(value: Input<'haloAbsorption'>);
  /** The inner and outer radius of the rings, in planet radii. */
  get rings(): Values['rings'];
  set rings(value: Input<'rings'>);
  /** A strip along the radius, with the inner edge at the left, or at the top if it is upright. It replaces the generated rings. */
  get ringTexture(): Values['ringTexture'];
  set ringTexture(value: Input<'ringTexture'>);
  /** A strip that is white where the rings are dense. It replaces the alpha of `ring-texture`. */
  get ringOpacityMap(): Values['ringOpacityMap'];
  set ringOpacityMap(value: Input<'ringOpacityMap'>);
  /** Your strips begin at the outer edge. */
  get ringReversed(): Values['ringReversed'];
  set ringReversed(value: Input<'ringReversed'>);
  /** Tints the rings. */
  get ringColor(): Values['ringColor'];
  set ringColor(value: Input<'ringColor'>);
  /** How many generated moons the seed adds. */
  get moons(): Values['moons'];
  set moons(value: Input<'moons'>);
  /** On a child in the `moon` slot: its distance from the centre, in the parent's radii. */
  get orbit(): Values['orbit'];
  set orbit(value: Input<'orbit'>);
  /** The moon's radius, in the parent's. */
  get radius(): Values['radius'];
  set radius(value: Input<'radius'>);
  /** The time of one orbit; 0 holds it still, and a negative one runs backward. */
  get period(): Values['period'];
  set period(value: Input<'period'>);
  /** Where it is at time 0: 0 is nearest the viewer, and 90 on the right. */
  get phase(): Values['phase'];
  set phase(value: Input<'phase'>);
  /** The orbit's angle to the parent's equator. It crosses northward at phase 0. */
  get inclination(): Values['inclination'];
  set inclination(value: Input<'inclination'>);
  /** The sea of `atlas` and `dots`. Where it is transparent the page shows, and the far side faintly. */
  get seaColor(): Values['seaColor'];
  set seaColor(value: Input<'seaColor'>);
  /** The land of `atlas` and `dots`. */
  get landColor(): Values['landColor'];
  set landColor(value: Input<'landColor'>);
  /** Borders between countries. Given on any other planet, it draws them there. */
  get borderColor(): Values['borderColor'];
  set borderColor(value: Input<'borderColor'>);
  /** Degrees between the dots of `dots`. */
  get dotSpacing(): Values['dotSpacing'];
  set dotSpacing(value: Input<'dotSpacing'>);
  /** Countries by ISO code or English name, parted by commas. */
  get highlight(): Values['highlight'];
  set highlight(value: Input<'highlight'>);
  /** The colour of those countries. */
  get highlightColor(): Values['highlightColor'];
  set highlightColor(value: Input<'highlightColor'>);
  /** One layer with no legend, read as `<flat-planet-layer>` reads its `src`. The property also takes a GeoJSON object or an array of rows. */
  get data(): Values['data'];
  set data(value: Input<'data'>);
  /** The colour of features that bring none. */
  get dataColor(): Values['dataColor'];
  set dataColor(value: Input<'dataColor'>);
  /** The diameter of points that bring none. */
  get pointSize(): Values['pointSize'];
  set pointSize(value: Input<'pointSize'>);
  /** How high the longest arcs rise, as a share of the radius. */
  get arcHeight(): Values['arcHeight'];
  set arcHeight(value: Input<'arcHeight'>);
  /** How fast light runs along arcs; 0 draws them still. */
  get arcFlow(): Values['arcFlow'];
  set arcFlow(value: Input<'arcFlow'>);
  /** The names of its countries and towns, or of its features. More come with zoom. */
  get labels(): Values['labels'];
  set labels(value: Input<'labels'>);
  /** Hides a marker that would cover an earlier one. */
  get declutter(): Values['declutter'];
  set declutter(value: Input<'declutter'>);
  /** The accessible name of the list of named features. */
  get featuresLabel(): Values['featuresLabel'];
  set featuresLabel(value: Input<'featuresLabel'>);
  /** What it says while a file of data is on its way. */
  get loadingLabel(): Values['loadingLabel'];
  set loadingLabel(value: Input<'loadingLabel'>);
  /** What it tells visitors when `data`, or the countries' outlines, could not be loaded. Empty text leaves it out. */
  get failedLabel(): Values['failedLabel'];
  set failedLabel(value: Input<'failedLabel'>);
  /** What it tells them while `tiles` are failing. */
  get tilesFailedLabel(): Values['tilesFailedLabel'];
  set tilesFailedLabel(value: Input<'tilesFailedLabel'>);
  /** The picture's accessible name; empty means decorative. */
  get alt(): Values['alt'];
  set alt(value: Input<'alt'>);
  /** A line of text in a corner, for the sources of your maps and data; `none` hides it. */
  get credit(): Values['credit'];
  set credit(value: Input<'credit'>);
  /** The width, for editors that strip `style`. */
  get size(): Values['size'];
  set size(value: Input<'size'>);
  /** An image shown until the first frame, and when nothing can draw. */
  get poster(): Values['poster'];
  set poster(value: Input<'poster'>);
  /** `lazy` starts near the viewport, `eager` at once. */
  get loading(): Values['loading'];
  set loading(value: Input<'loading'>);
  /** Present: visitors turn it by drag, click or arrow keys, and a pause button shows. `pause`: the button alone. `zoom`: also pinch, Ctrl or Cmd with the wheel, double click, `+`, `-` and two buttons. `none`: no pause button at all, for a page that has its own. */
  get controls(): Values['controls'];
  set controls(value: Input<'controls'>);
  /** The pause button's accessible name. */
  get pauseLabel(): Values['pauseLabel'];
  set pauseLabel(value: Input<'pauseLabel'>);
  /** The accessible name of the button that zooms in. */
  get zoomInLabel(): Values['zoomInLabel'];
  set zoomInLabel(value: Input<'zoomInLabel'>);
  /** The accessible name of the button that zooms out. */
  get zoomOutLabel(): Values['zoomOutLabel'];
  set zoomOutLabel(value: Input<'zoomOutLabel'>);
  /** With `auto`, a moving planet is drawn at a pixel ratio of 2 at most, and coarser on a device that cannot keep up. `full` always draws every pixel. */
  get quality(): Values['quality'];
  set quality(value: Input<'quality'>);
  /** Caps the frame rate on screen; 0 is no cap. */
  get maxFps(): Values['maxFps'];
  set maxFps(value: Input<'maxFps'>);
  /** The frame rate offscreen. At 0 the planet costs nothing there, and its clock stands. */
  get offscreenFps(): Values['offscreenFps'];
  set offscreenFps(value: Input<'offscreenFps'>);
  /** `auto` takes WebGPU where it works, else WebGL2. */
  get backend(): Values['backend'];
  set backend(value: Input<'backend'>);
  /** The folder that holds the package's own maps and outlines, for a script that was moved away from them. */
  get assets(): Values['assets'];
  set assets(value: Input<'assets'>);
  /** Whether maps from other origins are fetched with cookies, as on `<img>`. */
  get crossOrigin(): Values['crossOrigin'];
  set crossOrigin(value: Input<'crossOrigin'>);
}

export interface LayerProperties {
  /** Its file. With none, the `data` property or a child `<table>` is read. */
  get src(): LayerValues['src'];
  set src(value: LayerInput<'src'>);
  /** Headings for a file that has none. */
  get columns(): LayerValues['columns'];
  set columns(value: LayerInput<'columns'>);
  /** How its bytes are read. */
  get encoding(): LayerValues['encoding'];
  set encoding(value: LayerInput<'encoding'>);
  /** The decimal mark of a number that could be read in two ways, such as `1,234`. */
  get decimal(): LayerValues['decimal'];
  set decimal(value: LayerInput<'decimal'>);
  /** The column of latitudes. */
  get latitudeBy(): LayerValues['latitudeBy'];
  set latitudeBy(value: LayerInput<'latitudeBy'>);
  /** The column of longitudes. */
  get longitudeBy(): LayerValues['longitudeBy'];
  set longitudeBy(value: LayerInput<'longitudeBy'>);
  /** The column of countries or towns, of keys to `shapes`, of coordinate pairs or of WKT. */
  get placeBy(): LayerValues['placeBy'];
  set placeBy(value: LayerInput<'placeBy'>);
  /** Where arcs begin: countries, towns, airports or coordinate pairs. */
  get fromBy(): LayerValues['fromBy'];
  set fromBy(value: LayerInput<'fromBy'>);
  /** Where they end. */
  get toBy(): LayerValues['toBy'];
  set toBy(value: LayerInput<'toBy'>);
  /** The column that names features. */
  get nameBy(): LayerValues['nameBy'];
  set nameBy(value: LayerInput<'nameBy'>);
  /** The numbers, categories or CSS colours that colour features. */
  get colorBy(): LayerValues['colorBy'];
  set colorBy(value: LayerInput<'colorBy'>);
  /** The numbers that size points, bars and lines, or weigh heat. */
  get sizeBy(): LayerValues['sizeBy'];
  set sizeBy(value: LayerInput<'sizeBy'>);
  /** The column of years or dates. */
  get timeBy(): LayerValues['timeBy'];
  set timeBy(value: LayerInput<'timeBy'>);
  /** Keeps only these rows. Two values for one column mean either. */
  get where(): LayerValues['where'];
  set where(value: LayerInput<'where'>);
  /** Your own regions, which rows are matched with in place of the countries. */
  get shapes(): LayerValues['shapes'];
  set shapes(value: LayerInput<'shapes'>);
  /** The property of `shapes` that is matched. */
  get shapesBy(): LayerValues['shapesBy'];
  set shapesBy(value: LayerInput<'shapesBy'>);
  /** The time that is shown. The property reads that time, as text. */
  get at(): LayerValues['at'];
  set at(value: LayerInput<'at'>);
  /** `auto` draws what the geometry is. `bar` rises by `size-by`, and `heat` is density. Regions get one `point` or `bar` each. `arc` lifts lines of two positions off the ground. */
  get mark(): LayerValues['mark'];
  set mark(value: LayerInput<'mark'>);
  /** For features that bring none. */
  get color(): LayerValues['color'];
  set color(value: LayerInput<'color'>);
  /** Of all that it draws. */
  get opacity(): LayerValues['opacity'];
  set opacity(value: LayerInput<'opacity'>);
  /** For regions and points with no value. */
  get missingColor(): LayerValues['missingColor'];
  set missingColor(value: LayerInput<'missingColor'>);
  /** From the least value to the greatest, or for the categories in order. */
  get palette(): LayerValues['palette'];
  set palette(value: LayerInput<'palette'>);
  /** `auto` takes `category` for text, and `log` or `quantile` where a linear scale would give most features one colour. */
  get scale(): LayerValues['scale'];
  set scale(value: LayerInput<'scale'>);
  /** The ends of the colour scale. Values beyond them take the end's colour. */
  get domain(): LayerValues['domain'];
  set domain(value: LayerInput<'domain'>);
  /** Classes in place of a smooth scale. */
  get steps(): LayerValues['steps'];
  set steps(value: LayerInput<'steps'>);
  /** The least and greatest diameter of points, length of bars or width of lines. One number is the size of all. */
  get sizeRange(): LayerValues['sizeRange'];
  set sizeRange(value: LayerInput<'sizeRange'>);
  /** The legend's title. */
  get label(): LayerValues['label'];
  set label(value: LayerInput<'label'>);
  /** What follows a number. */
  get unit(): LayerValues['unit'];
  set unit(value: LayerInput<'unit'>);
  /** The title of the sizes, where the colours show another column. */
  get sizeLabel(): LayerValues['sizeLabel'];
  set sizeLabel(value: LayerInput<'sizeLabel'>);
  /** Their unit. */
  get sizeUnit(): LayerValues['sizeUnit'];
  set sizeUnit(value: LayerInput<'sizeUnit'>);
  /** The side of the planet's box that the legend takes. */
  get legend(): LayerValues['legend'];
  set legend(value: LayerInput<'legend'>);
  /** What the tooltip and the keyboard's list say. */
  get tooltip(): LayerValues['tooltip'];
  set tooltip(value: LayerInput<'tooltip'>);
  /** Sets the names of its features on the globe. A larger mark's wins, and else an earlier row's. */
  get labels(): LayerValues['labels'];
  set labels(value: LayerInput<'labels'>);
  /** The legend's word for features with no value. */
  get missingLabel(): LayerValues['missingLabel'];
  set missingLabel(value: LayerInput<'missingLabel'>);
  /** Its word for the categories that the palette has no colour for. */
  get otherLabel(): LayerValues['otherLabel'];
  set otherLabel(value: LayerInput<'otherLabel'>);
  /** Its word for little heat. */
  get lowLabel(): LayerValues['lowLabel'];
  set lowLabel(value: LayerInput<'lowLabel'>);
  /** Its word for much heat. */
  get highLabel(): LayerValues['highLabel'];
  set highLabel(value: LayerInput<'highLabel'>);
  /** The legend's line when rows are missing from the globe. Empty text leaves it out. */
  get unplacedLabel(): LayerValues['unplacedLabel'];
  set unplacedLabel(value: LayerInput<'unplacedLabel'>);
  /** Its line while `refresh` or `stream` is failing, and old data is shown. */
  get staleLabel(): LayerValues['staleLabel'];
  set staleLabel(value: LayerInput<'staleLabel'>);
  /** Its line when there is nothing to show, because the file or the stream has failed. */
  get failedLabel(): LayerValues['failedLabel'];
  set failedLabel(value: LayerInput<'failedLabel'>);
  /** A time control in the legend. */
  get slider(): LayerValues['slider'];
  set slider(value: LayerInput<'slider'>);
  /** Runs through the times, and shows the control. For a visitor who prefers reduced motion it waits for its button. */
  get playing(): LayerValues['playing'];
  set playing(value: LayerInput<'playing'>);
  /** Of one pass. */
  get duration(): LayerValues['duration'];
  set duration(value: LayerInput<'duration'>);
  /** The slider's accessible name. */
  get timeLabel(): LayerValues['timeLabel'];
  set timeLabel(value: LayerInput<'timeLabel'>);
  /** The accessible name of its button. */
  get playLabel(): LayerValues['playLabel'];
  set playLabel(value: LayerInput<'playLabel'>);
  /** The time between fetches of `src`: at least a second, and longer while they fail. */
  get refresh(): LayerValues['refresh'];
  set refresh(value: LayerInput<'refresh'>);
  /** Server-sent events, each a JSON row or an array of rows, which are added. A `#name` after the URL picks the events of that name. */
  get stream(): LayerValues['stream'];
  set stream(value: LayerInput<'stream'>);
  /** For which an added row shows. It fades at the end. */
  get lifetime(): LayerValues['lifetime'];
  set lifetime(value: LayerInput<'lifetime'>);
}
