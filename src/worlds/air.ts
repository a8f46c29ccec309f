import type { Vector } from '../core/math.ts';

/**
 * What a world's physical atmosphere is made of. Heights are in kilometres. Depths are optical depths of red, green and
 * blue light, straight up from the ground: a depth of 1 lets through 1/e of the light.
 */
export interface Air {
  /** The gas scatters by Rayleigh's law. Its density falls to 1/e with each scale height. */
  readonly gasDepth: Vector;
  readonly gasScaleHeight: number;
  /** Dust and droplets scatter mostly forward (Mie). The albedo is the share that they scatter and do not absorb. */
  readonly hazeDepth: Vector;
  readonly hazeScaleHeight: number;
  readonly hazeAlbedo: Vector;
  /** The share of the haze's scattered light that stays within about 10° of the sun. */
  readonly aureole: Vector;
  /** Ozone only absorbs. It makes the twilight blue. */
  readonly ozoneDepth: Vector;
  /** A thin sheet of haze, high above the rest. Its density falls to 1/e with each `sheetScaleHeight` from its middle. */
  readonly sheetDepth: Vector;
  readonly sheetHeight: number;
  readonly sheetScaleHeight: number;
  /** The light that the ground, the clouds and the rest of the air send back into the air, under a sun that is overhead. */
  readonly diffuseLight: Vector;
  /** The brightness of the airglow, where the Earth's is 1. */
  readonly airglow: number;
}

const NONE = [0, 0, 0] as const;

/** The Earth's sheet is the sulphate aerosol of the stratosphere. */
const earth: Air = {
  gasDepth: [0.046, 0.108, 0.265],
  gasScaleHeight: 8,
  hazeDepth: [0.04, 0.05, 0.06],
  hazeScaleHeight: 1.5,
  hazeAlbedo: [0.95, 0.95, 0.95],
  aureole: [0.3, 0.3, 0.3],
  ozoneDepth: [0.033, 0.025, 0.002],
  sheetDepth: [0.003, 0.0033, 0.0036],
  sheetHeight: 18,
  sheetScaleHeight: 2,
  diffuseLight: [0.28, 0.37, 0.43],
  airglow: 1,
};

/** The dust absorbs blue, but keeps more blue than red near the sun, which makes sunsets blue. The sheet is of ice. */
const mars: Air = {
  gasDepth: [0.001, 0.0025, 0.006],
  gasScaleHeight: 11,
  hazeDepth: [0.17, 0.16, 0.15],
  hazeScaleHeight: 9,
  hazeAlbedo: [0.97, 0.84, 0.7],
  aureole: [0.05, 0.12, 0.26],
  ozoneDepth: NONE,
  sheetDepth: [0.0016, 0.002, 0.003],
  sheetHeight: 52,
  sheetScaleHeight: 4.5,
  diffuseLight: [0.47, 0.39, 0.33],
  airglow: 0,
};

/** The ground that is drawn is the top of the clouds, so this is only the air above them. */
const venus: Air = {
  ...mars,
  gasDepth: [0.005, 0.012, 0.03],
  gasScaleHeight: 5,
  hazeDepth: [0.2, 0.2, 0.2],
  hazeScaleHeight: 4,
  hazeAlbedo: [1, 0.97, 0.88],
  aureole: earth.aureole,
  sheetHeight: 22,
  sheetScaleHeight: 1.5,
  diffuseLight: [1.4, 1.3, 1.05],
};

/** The ground that is drawn is where the haze becomes opaque. The finest haze, which is blue, counts as gas. */
const titan: Air = {
  gasDepth: [0.004, 0.012, 0.034],
  gasScaleHeight: 60,
  hazeDepth: [0.3, 0.36, 0.45],
  hazeScaleHeight: 32,
  hazeAlbedo: [0.95, 0.62, 0.25],
  aureole: earth.aureole,
  ozoneDepth: NONE,
  sheetDepth: [0.004, 0.009, 0.022],
  sheetHeight: 230,
  sheetScaleHeight: 8,
  diffuseLight: [0.45, 0.31, 0.23],
  airglow: 0,
};

export const AIRS = { earth, mars, venus, titan };

/** The Earth's air, with a gas that scatters this linear colour. */
export const airOfColor = (color: Vector): Air => ({
  ...earth,
  gasDepth: color.map((part) => earth.gasDepth[2] * part ** 1.2) as unknown as Vector,
  ozoneDepth: color.map((part) => earth.ozoneDepth[1] * (1 - part)) as unknown as Vector,
  diffuseLight: color.map((part) => 0.22 + 0.19 * part) as unknown as Vector,
});
