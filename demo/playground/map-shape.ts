import type { FlatPlanet } from 'flat-planet';
import { aspectRatioOf } from '../../src/spec/projections.ts';
import { hasOwnShape, valuesOfDesign, type Design } from './design.ts';

/** A flat map decides its own height: that of its picture, plus that of its legends. */

export interface MapShape {
  /** The picture's width over its height. */
  readonly ratio: number;
  /** The width in pixels that the map is meant to have, and its whole height at that width. */
  readonly width: number;
  readonly height: number;
  /** The whole height on a phone, where the legends take a larger share of it. */
  readonly narrowHeight: number;
}

/** Stands for the width of an article that the map spans. */
const ARTICLE_WIDTH = 800;
export const PHONE_WIDTH = 360;
const DEFAULT_WIDTH = 300;

/** Measures the preview while it is laid out at another width, free of the limits of its stage. */
export function measuredAt<T>(planet: FlatPlanet, width: string, measure: () => T): T {
  const { cssText } = planet.style;
  Object.assign(planet.style, { width, maxWidth: 'none', maxHeight: 'none', position: 'fixed' });
  const result = measure();
  planet.style.cssText = cssText;
  return result;
}

/** The shape of the map in the preview, or `undefined` if the design is a globe or has a box of a chosen shape. */
export function mapShapeOf(design: Design, planet: FlatPlanet): MapShape | undefined {
  if (!hasOwnShape(design)) return undefined;
  const { size } = valuesOfDesign(design);
  const width = !size ? DEFAULT_WIDTH : size.endsWith('px') ? parseFloat(size) : ARTICLE_WIDTH;
  const heightAt = (pixels: number) =>
    measuredAt(planet, `${pixels}px`, () => Math.ceil(planet.getBoundingClientRect().height));
  return {
    ratio: aspectRatioOf(planet.model.sceneSettings) ?? 1,
    width,
    height: heightAt(width),
    narrowHeight: heightAt(Math.min(width, PHONE_WIDTH)),
  };
}
