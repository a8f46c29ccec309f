import { abs, float, Fn, If, max, mix, select, smoothstep, uv, vec2, vec3, vec4 } from 'three/tsl';
import { Vector3 } from 'three/webgpu';
import { references, WHITE, type Float, type Vec3, type Vec4 } from '../nodes.ts';
import { fractal, noise, rank, ridges, swerve } from '../noise.ts';
import { craterField, rayedCraters } from './craters.ts';
import { directionOf, texelAngles } from './equirect.ts';

export const createRockUniforms = () => ({
  /** The seed's place in the noise. */
  origin: new Vector3(),
  /** The angle that one texel spans. */
  texel: 0,
  craters: 0,
  seaLevel: 0,
  cracks: 0,
  isMolten: 0,
  /** What `geologyTexel` drew, for `rockColorTexel` to paint. */
  geology: WHITE,
  landPalette: WHITE,
  seaPalette: WHITE,
});

const rock = references(createRockUniforms());

/** As many octaves above `frequency` as the map can hold. */
const octavesFrom = (frequency: number): Float =>
  float(0.45 / frequency)
    .div(rock.texel)
    .log2()
    .ceil()
    .clamp(1, 10);

/** 1 along a net of fissures and 0 between them. They are never thinner than a texel, only fainter. */
function fissures(point: Vec3): Float {
  const net = (frequency: number, width: number) => {
    const at = point.mul(frequency).add(rock.origin.zxy).toVar();
    const open = smoothstep(-0.35, 0.55, noise(at.mul(0.7).add(19)))
      .mul(width)
      .toVar();
    const drawn = max(open, rock.texel.mul(frequency * 1.4)).toVar();
    return smoothstep(0, drawn, abs(fractal(at, 4, 0.36)))
      .oneMinus()
      .mul(open.div(drawn));
  };
  return max(net(1.7, 0.05), max(net(4.1, 0.07).mul(0.8), net(9.5, 0.09).mul(0.5)));
}

/** Height, tone, and depth below the sea (negative on land), in a half-float texel. */
export const geologyTexel = (): Vec4 =>
  Fn(() => {
    const direction = directionOf(texelAngles()).toVar();
    const warped = direction.add(swerve(direction.mul(1.6).add(rock.origin), 3).mul(0.17)).toVar();
    const continents = fractal(warped.mul(1.25).add(rock.origin), octavesFrom(1.25), 0.54).toVar();
    const elevation = rank(continents, 0.33).toVar();
    const hasSeas = rock.seaLevel.greaterThan(0);
    const inland = elevation.sub(rock.seaLevel).div(max(rock.seaLevel.oneMinus(), 0.05)).toVar();
    const ashore = select(hasSeas, smoothstep(0, 0.3, inland), 1).toVar();

    // Dry basins are floored with smooth dark lava.
    const plains = select(hasSeas, 0, smoothstep(0.2, 0.36, elevation).oneMinus()).toVar();
    const belts = smoothstep(-0.15, 0.5, noise(warped.mul(1.9).add(rock.origin.yzx)));
    const ranges = ridges(warped.mul(4.2).add(rock.origin), octavesFrom(4.2))
      .mul(belts)
      .mul(ashore)
      .mul(plains.oneMinus())
      .toVar();
    // Worlds that keep their craters have no plates to raise mountain chains.
    ranges.mulAssign(rock.craters.mul(0.8).oneMinus());
    const rubble = fractal(direction.mul(14).add(rock.origin), octavesFrom(14), 0.62).toVar();
    const province = fractal(warped.mul(2.4).add(rock.origin.zyx), octavesFrom(2.4), 0.6).toVar();

    const base = select(hasSeas, inland.max(0).mul(0.12).add(0.45), max(elevation, 0.28).mul(0.2).add(0.36));
    const height = base
      .add(ranges.mul(0.42))
      .add(rubble.mul(0.022).mul(ashore).mul(plains.mul(0.85).oneMinus()))
      .toVar();

    const dryTone = mix(elevation.mul(0.2).add(0.42), elevation.mul(0.3).add(0.09), plains).add(
      province.mul(mix(0.15, 0.08, plains)),
    );
    // Land is lush by the sea and on the equator, and driest in the subtropics.
    const subtropics = abs(direction.y).sub(0.42).div(0.2).pow2().negate().exp();
    const wetTone = inland.mul(0.22).add(subtropics.mul(0.2)).add(province.mul(0.3)).add(0.08).clamp(0.02, 0.66);
    const tone = select(hasSeas, wetTone.add(ranges.pow2().mul(0.85)), dryTone.add(ranges.mul(0.22)))
      .add(rubble.mul(0.045))
      .toVar();

    If(rock.craters.greaterThan(0), () => {
      const uneven = direction
        .add(vec3(rubble, province, continents).mul(0.004))
        .normalize()
        .toVar();
      const old = craterField(uneven, rock.craters, plains, rock.origin, rock.texel);
      const young = rayedCraters(uneven, rock.craters, rock.origin);
      height.addAssign(old.x.add(young.x).mul(ashore));
      tone.addAssign(old.y.mul(0.2).add(young.y.mul(0.24)));
    });

    const depth = select(hasSeas, rock.seaLevel.mul(1.01).sub(elevation), -1).toVar();
    If(rock.cracks.greaterThan(0), () => {
      const crack = fissures(warped).mul(rock.cracks).toVar();
      height.subAssign(crack.mul(0.035).mul(ashore));
      tone.subAssign(crack.mul(0.55));
      If(rock.isMolten.greaterThan(0), () => {
        depth.assign(max(depth, crack.mul(0.2).sub(0.07)));
      });
    });
    If(rock.isMolten.greaterThan(0).and(depth.greaterThan(0)), () => {
      // Rafts of cooling crust float on the lava.
      depth.mulAssign(ridges(warped.mul(13).add(rock.origin), 4).pow2().mul(1.7).add(0.12));
    });
    return vec4(height.saturate(), tone, depth, 1);
  })();

/** Linear colour, with the share of sea in alpha. */
export const rockColorTexel = (): Vec4 =>
  Fn(() => {
    const { y: tone, z: depth } = rock.geology.level(uv()).toVar();
    const shore = mix(rock.texel.mul(1.2), float(0.03), rock.isMolten);
    const sea = smoothstep(shore.negate(), shore, depth).toVar();
    const shallowness = select(
      rock.isMolten.greaterThan(0),
      smoothstep(0, 0.2, depth).oneMinus(),
      depth.max(0).mul(-30).exp().mul(0.72).add(depth.max(0).mul(-4).exp().mul(0.2)),
    );
    const land = rock.landPalette.level(vec2(tone, 0.5)).rgb;
    const water = rock.seaPalette.level(vec2(shallowness, 0.5)).rgb;
    return vec4(mix(land, water, sea), sea);
  })();
