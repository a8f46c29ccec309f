import { Vector3 } from 'three/webgpu';
import { references, type Float, type Vec3 } from '../nodes.ts';
import { octavesHeld } from '../noise.ts';
import { createRegionUniforms } from './equirect.ts';

export const createRockUniforms = () => ({
  ...createRegionUniforms(),
  /** The offset into the noise that the seed selects. */
  origin: new Vector3(),
  craters: 0,
  seaLevel: 0,
  cracks: 0,
  isMolten: 0,
});

export const rock = references(createRockUniforms());

export const octavesFrom = (frequency: number): Float => octavesHeld(frequency, rock.texel, 13);

/** The noises that all of a world's features are shaped from, at one place. */
export interface Land {
  direction: Vec3;
  /** The direction, warped by noise so that coasts and mountain ranges wind. */
  warped: Vec3;
  /** The direction, warped just enough to make craters and cracks irregular. */
  uneven: Vec3;
  /** The elevation, as the share of the planet's surface that lies lower. */
  elevation: Float;
  /** 0 at the coast, and 1 on the highest land. */
  inland: Float;
  /** 0 under the sea, and 1 from a little way inland. */
  ashore: Float;
  rubble: Float;
  province: Float;
}

/** Detail that only a close view shows: mottled ground (`grit`), and hairline cracks (`crazing`). */
export interface Grain {
  close: Float;
  grit: Float;
  crazing: Float;
}

/** Shader variables that each stage of generating a rocky world modifies in turn. */
export interface Geology {
  height: Float;
  tone: Float;
  depth: Float;
}
