import { Loop } from 'three/tsl';
import type { Bool } from './nodes.ts';

/** A while loop. three supports this form of `Loop`, but its types do not. */
export const While = Loop as unknown as (goesOn: Bool, body: () => void) => void;
