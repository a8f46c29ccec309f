import { abs, float, Fn, If, max, mix, select, smoothstep, vec2, vec3, vec4 } from 'three/tsl';
import { SEA_HEIGHT } from '../disc/paint.ts';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { closeness, fractal, noise, rank, ridges, swerve } from '../noise.ts';
import { fissures, lineae } from './cracks.ts';
import { basinsAt, craterField, rayedCraters } from './craters.ts';
import { texelDirection } from './equirect.ts';
import { addBanks, addValleys, addWind } from './erosion.ts';
import { octavesFrom, rock, type Geology, type Grain, type Land } from './rock-inputs.ts';

export const HEIGHT_STEP = 1 / 256;

const hasSeas = rock.seaLevel.greaterThan(0);

function landAt(direction: Vec3): Land {
  const push = swerve(direction.mul(1.6).add(rock.origin), 2).mul(mix(0.2, 0.06, rock.craters));
  const warped = direction.add(push).toVar();
  const continents = fractal(warped.mul(1.25).add(rock.origin), octavesFrom(1.25), 0.57).toVar();
  const elevation = rank(continents, 0.33).toVar();
  const inland = elevation.sub(rock.seaLevel).div(max(rock.seaLevel.oneMinus(), 0.05)).toVar();
  const ashore = select(hasSeas, smoothstep(0, 0.3, inland), 1).toVar();
  const rubble = fractal(direction.mul(14).add(rock.origin), octavesFrom(14), 0.62).toVar();
  const province = fractal(warped.mul(2.4).add(rock.origin.zyx), octavesFrom(2.4), 0.6).toVar();
  const uneven = direction
    .add(vec3(rubble, province, continents).mul(0.005))
    .normalize()
    .toVar();
  return { direction, warped, uneven, elevation, inland, ashore, rubble, province };
}

/** Dry basins are floored with smooth dark lava. `plains` is 1 on such a floor. */
function floodingOf({ direction, elevation, rubble }: Land): { basins: Vec2; plains: Float } {
  const basins = vec2(0).toVar();
  If(rock.craters.greaterThan(0).and(hasSeas.not()), () => {
    const found = basinsAt(direction.add(rubble.mul(0.014)), rock.origin);
    basins.assign(found.sub(vec2(0.42, 0)).mul(rock.craters.pow2()));
  });
  // Where there is weather to wear craters away, it blurs the shores.
  const shore = mix(0.42, 0.11, rock.craters);
  // The shore keeps to the basins' rims, and frays among the hills between them.
  const level = elevation.sub(0.36).sub(basins.x.mul(0.17)).add(rubble.mul(rock.craters).mul(0.05));
  return { basins, plains: select(hasSeas, 0, smoothstep(shore.negate(), shore, level).oneMinus()).toVar() };
}

/** Mountain chains. Worlds that keep their craters have no plates to raise them. */
function rangesOf({ warped, ashore }: Land, plains: Float): Float {
  const belts = smoothstep(-0.35, 0.4, noise(warped.mul(1.9).add(rock.origin.yzx)));
  const crests = ridges(warped.mul(4.2).add(rock.origin), octavesFrom(4.2));
  return crests.mul(belts).mul(ashore).mul(plains.oneMinus()).mul(rock.craters.mul(0.8).oneMinus()).toVar();
}

function heightOf({ elevation, inland, ashore, rubble }: Land, plains: Float, ranges: Float): Float {
  const base = select(hasSeas, inland.max(0).mul(0.12).add(SEA_HEIGHT), max(elevation, 0.28).mul(0.2).add(0.36));
  return base.add(ranges.mul(0.42)).add(rubble.mul(0.032).mul(ashore).mul(plains.mul(0.85).oneMinus()));
}

function dryTone({ elevation, rubble, province }: Land, basins: Vec2, plains: Float, ranges: Float): Float {
  const highlands = elevation.mul(0.16).add(0.43);
  const flows = basins.y.mul(rubble.mul(0.14).add(0.27));
  const floors = elevation.mul(0.25).add(0.1).add(flows).sub(basins.x.mul(0.03));
  return mix(highlands, floors, plains)
    .add(province.mul(mix(0.2, 0.12, plains)))
    .add(ranges.mul(0.22));
}

/** Land is lush by the sea and on the equator, and driest in the subtropics. */
function wetTone({ direction, inland, province }: Land, ranges: Float): Float {
  const subtropics = abs(direction.y).sub(0.42).div(0.2).pow2().negate().exp();
  const lowlands = inland.mul(0.22).add(subtropics.mul(0.2)).add(province.mul(0.3)).add(0.08).clamp(0.02, 0.66);
  return lowlands.add(ranges.pow3().mul(0.62));
}

function grainAt(direction: Vec3): Grain {
  const [close, grit, crazing] = [closeness(rock.texel).toVar(), float(0).toVar(), float(0).toVar()];
  If(close.greaterThan(0), () => {
    grit.assign(fractal(direction.mul(70).add(rock.origin), octavesFrom(70), 0.74).mul(close));
    If(rock.cracks.greaterThan(0), () => {
      crazing.assign(fissures(direction.mul(17), rock.origin.yxz, rock.texel.mul(17)).mul(close).mul(rock.cracks));
    });
  });
  return { close, grit, crazing };
}

function addCraters({ height, tone }: Geology, { uneven, ashore }: Land, plains: Float): void {
  const old = craterField(uneven, rock.craters, plains, rock.origin, rock.texel);
  const young = rayedCraters(uneven, rock.craters, rock.origin);
  height.addAssign(old.x.add(young.x).mul(ashore));
  tone.addAssign(old.y.mul(0.2).add(young.y.mul(0.36)));
}

function addLava({ height, depth }: Geology, { direction, warped, ashore, province }: Land, grain: Grain): void {
  const crack = fissures(mix(direction, warped, 0.5), rock.origin.zxy, rock.texel)
    .mul(rock.cracks)
    .toVar();
  height.subAssign(crack.mul(0.03).mul(ashore));
  // Rafts of cooling crust float on the lava.
  const rafts = ridges(warped.mul(11).add(rock.origin), 5).pow3().mul(1.15).sub(0.1);
  const lava = max(depth.mul(2).min(rafts.mul(0.17).add(province.mul(0.035))), crack.mul(0.24).sub(0.1)).toVar();
  // The lava's skin breaks into plates, with hotter lava between them.
  const skin = grain.crazing.mul(0.1).add(grain.grit.mul(0.035)).sub(grain.close.mul(0.018));
  depth.assign(lava.add(skin.mul(smoothstep(-0.1, -0.02, lava))));
}

function addCracks({ height, tone }: Geology, { uneven, warped, ashore }: Land, { close, grit, crazing }: Grain): void {
  const crack = lineae(mix(uneven, warped, 0.2).normalize(), rock.origin, rock.texel)
    .mul(rock.cracks)
    .toVar();
  // From close by, a crack is a bundle of grooves.
  const grooves = crack
    .mul(17)
    .add(grit.mul(1.5))
    .sin()
    .mul(smoothstep(0, 0.15, crack))
    .mul(close)
    .toVar();
  height.subAssign(crack.mul(0.03).add(grooves.mul(0.0022)).add(crazing.mul(0.003)).mul(ashore));
  tone.mulAssign(crack.mul(0.9).add(grooves.mul(0.05)).add(crazing.mul(0.16)).oneMinus());
}

/**
 * A rocky world's texel: coarse height (r), tone (g), depth below the sea (b), and the rest of the height (a). The
 * height is split because one half float is too coarse to take slopes from.
 */
export const geologyTexel = (): Vec4 =>
  Fn(() => {
    const land = landAt(texelDirection().toVar());
    const { basins, plains } = floodingOf(land);
    const ranges = rangesOf(land, plains);
    const tone = select(hasSeas, wetTone(land, ranges), dryTone(land, basins, plains, ranges));
    const geology = {
      height: heightOf(land, plains, ranges).toVar(),
      tone: tone.add(land.rubble.mul(0.07)).toVar(),
      depth: select(hasSeas, rock.seaLevel.mul(1.01).sub(land.elevation), -1).toVar(),
    };
    If(rock.craters.greaterThan(0), () => addCraters(geology, land, plains));

    const grain = grainAt(land.direction);
    geology.tone.addAssign(grain.grit.mul(mix(0.05, 0.015, rock.craters)));
    geology.height.addAssign(grain.grit.mul(0.004).mul(rock.craters.oneMinus()).mul(land.ashore));
    If(rock.isMolten.greaterThan(0), () => addLava(geology, land, grain)).ElseIf(rock.cracks.greaterThan(0), () =>
      addCracks(geology, land, grain),
    );

    If(hasSeas.and(rock.isMolten.equal(0)).and(grain.close.greaterThan(0)), () => {
      addValleys(geology, land, ranges, grain);
      addWind(geology, land, grain);
      addBanks(geology, land, grain);
    });

    const steps = geology.height.saturate().div(HEIGHT_STEP).toVar();
    return vec4(steps.floor().mul(HEIGHT_STEP), geology.tone, geology.depth, steps.fract());
  })();
