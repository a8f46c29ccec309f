/** The formulas of docs/reference.md on the CPU. It shares no code with the element. */

const radians = (degrees) => (degrees * Math.PI) / 180;
const sin = (degrees) => Math.sin(radians(degrees));
const cos = (degrees) => Math.cos(radians(degrees));
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const toLinear = (byte) => (byte <= 10.31 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
export const toByte = (linear) =>
  255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.min(linear, 1) ** (1 / 2.4) - 0.055);

function sample({ width, height, data }, u, v, clampsV, decode) {
  const [x, y] = [u * width - 0.5, (1 - v) * height - 0.5];
  const repeat = (value, size) => ((value % size) + size) % size;
  const color = [0, 0, 0];
  for (const column of [Math.floor(x), Math.floor(x) + 1]) {
    for (const row of [Math.floor(y), Math.floor(y) + 1]) {
      const texel =
        (clampsV ? Math.min(Math.max(row, 0), height - 1) : repeat(row, height)) * width + repeat(column, width);
      const weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
      for (const channel of [0, 1, 2]) color[channel] += weight * decode(data[4 * texel + channel]);
    }
  }
  return color;
}

function toBody([right, up, front], { tilt = 0, latitude = 0 }) {
  const y1 = right * sin(tilt) + up * cos(tilt);
  return [
    right * cos(tilt) - up * sin(tilt),
    y1 * cos(latitude) + front * sin(latitude),
    front * cos(latitude) - y1 * sin(latitude),
  ];
}

/** The place in a direction of view space, and a way to read maps there. The colour map decides how they lie. */
function placeAt(direction, values, color) {
  const { longitude = 0, spin = 6, time = 0, pinch = 0, 'texture-scale': scale = 1 } = values;
  const isTile = values.mapping ? values.mapping === 'tile' : color.width / color.height <= 1.5;
  const up = toBody(direction, values);
  const lat = (Math.asin(up[1]) * 180) / Math.PI;
  const fromMeridian = (Math.atan2(up[0], up[2]) * 180) / Math.PI;
  const u = 0.5 + (scale * (fromMeridian + longitude - spin * time)) / (isTile ? 180 : 360);
  const v = 0.5 + (scale * lat) / 180 / cos(lat) ** (isTile ? pinch / 3 : 0);
  return { up, lat, fromMeridian, read: (map, decode) => sample(map, u, v, !isTile && scale === 1, decode) };
}

/** The direction from the centre of the ground that the view ray through a point meets in relief; `null` for sky. */
export function groundSeenAt(x, y, values, { color, height }) {
  const peak = 1 + values.relief / 2;
  const near = Math.sqrt(peak * peak - x * x - y * y);
  for (let z = near; z > -near; z -= 0.002) {
    const radius = Math.hypot(x, y, z);
    const direction = [x / radius, y / radius, z / radius];
    const [level] = placeAt(direction, values, color).read(height, (byte) => byte / 255);
    if (radius <= 1 + values.relief * (level - 0.5)) return direction;
  }
  return null;
}

/** The sRGB colour at a point of the unit disc. `values` are attributes, as numbers. */
export function expectedColor(x, y, values, { color, normal }) {
  const { ambient, 'light-intensity': intensity = 1 } = values;
  const { up, lat, fromMeridian, read } = placeAt([x, y, Math.sqrt(1 - x * x - y * y)], values, color);

  const light = lightOf(values);
  let facing = dot(up, light);
  if (normal) {
    const [red, green, blue] = read(normal, (byte) => (2 * byte) / 255 - 1);
    const strength = values['normal-scale'] ?? 1;
    const bent = [red * strength, green * strength * (values['normal-convention'] === 'directx' ? -1 : 1), blue];
    const east = [cos(fromMeridian), 0, -sin(fromMeridian)];
    const north = [-sin(lat) * sin(fromMeridian), cos(lat), -sin(lat) * cos(fromMeridian)];
    facing = dot(bent, [dot(east, light), dot(north, light), facing]) / Math.hypot(...bent);
  }
  const sun = (values['light-color'] ?? '#ffffff').match(/\w\w/g).map((hex) => toLinear(parseInt(hex, 16)));
  return read(color, toLinear).map((albedo, channel) =>
    toByte(albedo * (ambient + intensity * sun[channel] * Math.max(facing, 0))),
  );
}

/** Where the view ray through a point meets a flattened planet: the place, and the normal in body space. */
export function ellipsoidAt(x, y, values) {
  const polar = 1 - values.flattening;
  const scaled = ([east, north, front]) => [east, north / polar, front];
  const [start, way] = [toBody([x, y, 0], values), toBody([0, 0, 1], values)];
  const [a, b, c] = [
    dot(scaled(way), scaled(way)),
    dot(scaled(start), scaled(way)),
    dot(scaled(start), scaled(start)) - 1,
  ];
  if (b * b < a * c) return null;
  const point = start.map((part, axis) => part + (way[axis] * (Math.sqrt(b * b - a * c) - b)) / a);
  const normal = scaled(scaled(point));
  return {
    point,
    normal: normal.map((part) => part / Math.hypot(...normal)),
    latitude: (Math.asin(point[1] / Math.hypot(...point)) * 180) / Math.PI,
    longitude: (Math.atan2(point[0], point[2]) * 180) / Math.PI + (values.longitude ?? 0),
  };
}

/** Toward the light, in body space. */
export function lightOf(values) {
  const { 'light-azimuth': azimuth = 0, 'light-elevation': elevation = 0 } = values;
  return toBody([sin(azimuth) * cos(elevation), sin(elevation), cos(azimuth) * cos(elevation)], values);
}

/** The sRGB colour of a flattened planet with an equirect map, or of the black page beside it. */
export function expectedOnEllipsoid(x, y, values, color) {
  const hit = ellipsoidAt(x, y, values);
  if (!hit) return [0, 0, 0];
  const light = values.ambient + Math.max(dot(hit.normal, lightOf(values)), 0);
  return sample(color, 0.5 + hit.longitude / 360, 0.5 + hit.latitude / 180, true, toLinear).map((albedo) =>
    toByte(albedo * light),
  );
}
