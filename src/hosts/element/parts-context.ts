import type { CameraRig } from '../../model/rig.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { DataController } from '../../features/data/data-controller.ts';
import type { LayerSet } from '../../features/layers/layer-set.ts';
import type { MarkerController } from '../../features/markers/markers.ts';
import type { SizeController } from './page/size.ts';
import type { VisibilityController } from './page/visibility.ts';
import type { RendererController } from './picture/renderer.ts';
import type { SteeringOptions } from '../../model/steering.ts';
import type { ViewportController } from './viewport-controller.ts';

/** What the parts have from their element. */
export interface PartsContext {
  readonly frame: HTMLElement;
  readonly rig: CameraRig;
  readonly size: SizeController;
  readonly view: ViewportController;
  readonly renderer: RendererController;
  readonly visibility: VisibilityController;
  readonly steering: SteeringOptions;
  settings(): PlanetSettings;
  /** With its moons. */
  wholeSettings(): PlanetSettings;
  /** With the colours that they have on the page. */
  themed(): PlanetSettings;

  /** Whether its picture is needed, or soon will be. */
  isExpected(): boolean;
  /** Whether the picture shows, or a likeness that will stay. */
  showsGlobe(): boolean;
  refreshValues(isNewWorld?: boolean): void;
}

/** What they have from each other, once its code is there. */
export interface Parts {
  readonly markers: MarkerController | undefined;
  readonly data: DataController | undefined;
  readonly layers: LayerSet | undefined;
  readonly controls: object | undefined;
  readonly pause: { readonly reducesMotion: boolean };
  readonly credit: object | undefined;
  /** Whether no part that is needed is still on its way. */
  readonly hasAllCode: boolean;
}

export interface TurnOptions {
  /** In milliseconds. */
  duration?: number;
  /** The zoom to end at. */
  zoom?: number;
  /** In place of `zoom`: kilometres, or what the attribute takes. */
  span?: number | string;
}
