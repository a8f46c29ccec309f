import { smoothstep, vec2 } from 'three/tsl';
import { Vector2, Vector3, Vector4 } from 'three/webgpu';
import { MAX_STORMS } from '../../spec/parameters.ts';
import { references, WHITE, type Float, type Vec3, type Vec4 } from '../nodes.ts';
import { createRegionUniforms } from './equirect.ts';

export const createGasUniforms = () => ({
  ...createRegionUniforms(),
  /** A lookup by the sine of latitude: tone (r), jet speed (g), turbulence (b) and haze (a). */
  climate: WHITE,
  palette: WHITE,
  stormColor: new Vector3(),
  /** The hue that haze gives the clouds, at a luminance of 1. */
  hazeColor: new Vector3(),
  /** For each storm: its longitude, latitude and radius, and 1 if it is the great storm. */
  storms: Array.from({ length: MAX_STORMS }, () => new Vector4()),
  stormCount: 0,
  turbulence: 0,
  /** The offset into the eddy volume that the seed selects. */
  origin: new Vector3(),
  // Time enters only through these four uniforms. Each is wrapped on the CPU, so precision never degrades.
  eastward: new Vector2(1, 0),
  westward: new Vector2(1, 0),
  churn: new Vector3(),
  stormTurn: 0,
  /** The direction of the viewer; zero to draw the far side too. */
  facing: new Vector3(),
});

export const gas = references(createGasUniforms());

/** Samples the eddy volume: its gradient (xyz) and stream function (w), each within about ±1. */
export type Eddies = (point: Vec3) => Vec4;

export const climateAt = (point: Vec3): Vec4 => gas.climate.level(vec2(point.y.mul(0.5).add(0.5), 0.5));
export const colorOf = (tone: Float): Vec3 => gas.palette.level(vec2(tone, 0.5)).rgb;
/** 1 for detail of this frequency that the map can hold, and 0 for detail that would only shimmer. */
export const resolved = (frequency: number): Float => smoothstep(0.015, 0.05, gas.texel.mul(frequency)).oneMinus();
