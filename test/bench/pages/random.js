/** The same places on every run, evenly over the globe. */

let state = 1;
export const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
export const anyPlace = () => [(Math.asin(2 * random() - 1) * 180) / Math.PI, 360 * random() - 180];
