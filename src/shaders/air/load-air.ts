import type { Variant } from '../variant.ts';
import type { AirShader } from './air-shader.ts';

// A planet downloads only the code for its own kind of air.

export type AirKind = 'halo' | 'physical' | 'layered';

const IMPORTS = {
  halo: () => import('../disc/atmosphere.ts'),
  physical: () => import('./scatter.ts'),
  layered: () => import('./layers.ts'),
};

const loaded: Partial<Record<AirKind, AirShader>> = {};

const kindOf = ({ physical, layered }: Variant): AirKind => (layered ? 'layered' : physical ? 'physical' : 'halo');

/** For a host that imports the shaders itself, and so never waits for them. */
export const provideAir = (shaders: Record<AirKind, AirShader>): void => void Object.assign(loaded, shaders);

export const loadAir = async (kind: AirKind): Promise<unknown> => (loaded[kind] = (await IMPORTS[kind]()).airShader);

/** The kind of air whose code has to be loaded before a variant is built, if any. Stars and flat maps have no air. */
export const lackingAirOf = (variant: Variant): AirKind | undefined =>
  variant.star || !variant.projection.isGlobe || loaded[kindOf(variant)] ? undefined : kindOf(variant);

/** It must not be asked for while `lackingAirOf()` names it. */
export const airShaderOf = (variant: Variant) => loaded[kindOf(variant)] as AirShader;
