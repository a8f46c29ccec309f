/** The sun is drawn on the planet's edge when the light is 15° from directly behind. This is the sine of that angle. */
export const SUN_AT_LIMB = Math.sin(Math.PI / 12);
