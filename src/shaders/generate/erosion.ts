import { mix, smoothstep } from 'three/tsl';
import { SEA_HEIGHT } from '../disc/paint.ts';
import type { Float } from '../nodes.ts';
import { ridges } from '../noise.ts';
import { octavesFrom, rock, type Geology, type Grain, type Land } from './rock-inputs.ts';

// Erosion by water and wind, for close views of a rocky world. None of it moves a coastline.

/** Rain cuts the land into ridges, which are bare, and valleys, which are green. */
export function addValleys({ height, tone, depth }: Geology, land: Land, ranges: Float, { close }: Grain): void {
  const hills = ridges(land.uneven.mul(38).add(rock.origin.zxy), octavesFrom(38)).sub(0.5);
  const rugged = smoothstep(-0.5, 0.5, land.rubble.mul(0.5).add(land.province))
    .mul(0.55)
    .add(ranges.mul(0.7))
    .add(0.45);
  const cut = hills.mul(rugged).mul(close).toVar();
  // The shore is level, or the water on its slope would catch the sun's glint and draw a bright line.
  const shore = smoothstep(-0.03, -0.002, depth).mul(close);
  height.assign(mix(height.add(cut.mul(0.055)), SEA_HEIGHT, shore));
  tone.addAssign(cut.mul(0.2));
}

/** Wind ruffles the sea unevenly. These slopes are so slight that they show only in the sun's glint. */
export function addWind({ height }: Geology, { rubble }: Land, { close }: Grain): void {
  height.addAssign(rubble.mul(close).mul(0.005));
}

/** Most coasts drop off steeply. Here and there lies a shallow bank, with a sharp edge. */
export function addBanks({ depth }: Geology, { province, rubble }: Land, { close, grit }: Grain): void {
  const edge = smoothstep(-0.1, 0.6, rubble.mul(0.5).sub(province.mul(0.6)))
    .mul(0.06)
    .sub(0.008);
  const beyond = smoothstep(0, 0.006, depth.sub(edge).add(grit.mul(0.002)));
  const floor = mix(depth.mul(grit.mul(0.3).add(0.55)), depth.mul(1.6).add(0.07), beyond);
  const offshore = smoothstep(0, 0.001, depth).mul(smoothstep(0.1, 0.3, depth).oneMinus());
  depth.assign(mix(depth, floor, offshore.mul(close)));
}
