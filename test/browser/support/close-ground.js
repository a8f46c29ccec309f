export const SMALL_BOX = { size: null, style: 'width:160px;height:120px;background:#000' };

/** The colour of the pixel that shows a place. */
export function colorOf(planet, picture, latitude, longitude) {
  const { x, y } = planet.project(latitude, longitude);
  return picture.rgb(x, y);
}

export const isLand = ([red, , blue]) => red > blue;
