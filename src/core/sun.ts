/** The sine of the light's angle from straight behind at which the sun is drawn on the limb. */
export const SUN_AT_LIMB = Math.sin(Math.PI / 12);
