/** Views from orbit, as attributes. The ground fills about two thirds of each. */

export const ITALY = { latitude: 42, longitude: 12.5, altitude: 420, pitch: 70, heading: 140, fov: 40 };

export const HORIZONS = {
  day: { preset: 'earth', ...ITALY },
  sunrise: { preset: 'earth', ...ITALY, 'light-azimuth': 180, 'light-elevation': 8 },
  night: { preset: 'earth', ...ITALY, 'light-azimuth': 180, 'light-elevation': -60 },
  luna: { preset: 'luna', altitude: 110, pitch: 70 },
  mars: { preset: 'mars', latitude: 18.6, longitude: -133.8, altitude: 300, pitch: 68 },
  invented: { preset: 'ocean', altitude: 420, pitch: 70 },
};

export const tagOf = (attributes, width) =>
  `<flat-planet ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')} quality="full" style="width: ${width}px; height: ${(width * 9) / 16}px"></flat-planet>`;
