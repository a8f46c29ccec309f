import * as Cesium from '@cesium/engine';
import { ITALY } from './horizon-views.js';

// Our daytime horizon in CesiumJS, made to start as early as it can. run.js bundles only the code that this file uses.
// It has no widgets and no stars, and asks for its own Natural Earth II tiles without first reading their description.

const { toRadians } = Cesium.Math;

/** Gives two tests: whether air and ground with imagery have been drawn, and whether all tiles have been. */
export function showHorizon(box) {
  const imagery = new Cesium.UrlTemplateImageryProvider({
    url: `${Cesium.buildModuleUrl('Assets/Textures/NaturalEarthII')}/{z}/{x}/{reverseY}.jpg`,
    tilingScheme: new Cesium.GeographicTilingScheme(),
    maximumLevel: 2,
  });
  const { scene, camera } = new Cesium.CesiumWidget(box, {
    baseLayer: new Cesium.ImageryLayer(imagery),
    skyBox: false,
    creditContainer: document.createElement('div'),
  });

  const place = Cesium.Cartesian3.fromDegrees(ITALY.longitude, ITALY.latitude);
  const [radius, pitch] = [Cesium.Cartesian3.magnitude(place), toRadians(ITALY.pitch)];
  const range =
    Math.sqrt((radius + 1000 * ITALY.altitude) ** 2 - (radius * Math.sin(pitch)) ** 2) - radius * Math.cos(pitch);
  camera.lookAt(place, new Cesium.HeadingPitchRange(toRadians(ITALY.heading), pitch - Math.PI / 2, range));
  // Cesium's angle is across the longer side.
  camera.frustum.fov = 2 * Math.atan((Math.tan(toRadians(ITALY.fov) / 2) * box.clientWidth) / box.clientHeight);

  // No public member tells which tiles a frame has drawn. The coarsest imagery counts, as our coarsest maps do.
  const hasImagery = ({ data }) => data.imagery.some(({ readyImagery }) => readyImagery);
  let [isShown, isLoaded] = [false, false];
  scene.postRender.addEventListener(() => {
    isShown ||= scene.environmentState.isSkyAtmosphereVisible && scene.globe._surface._tilesToRender.some(hasImagery);
    isLoaded ||= isShown && scene.globe.tilesLoaded;
  });
  return { scene, isShown: () => isShown, isLoaded: () => isLoaded };
}
