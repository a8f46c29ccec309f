import { clamp, RADIANS_PER_DEGREE } from '../core/math.ts';
import { readPosition, type BoxPosition } from '../spec/position.ts';
import { ownReachOf, reachOf, type PlanetSettings } from '../spec/settings.ts';
import { centreFor, minorRadius, onBall, placeAt, pointOf, type Place, type Pose } from './projection.ts';

/** The box that a planet is drawn in. */
export interface Box {
  readonly width: number;
  readonly height: number;
  /** The box's pixels for each CSS pixel. */
  readonly pixelRatio: number;
}

/** What a hand or the clock changes about the view. */
export interface Camera extends Place {
  readonly zoom: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Projection extends Point {
  /** False where the globe hides it. */
  visible: boolean;
}

/**
 * Where a planet is in its box, and how it is turned. The shader's uniforms, picking, markers and the poster all come
 * from here. Lengths are in the box's pixels from its top left. It is updated in place, so that frames allocate nothing.
 */
export class View implements Pose, Point {
  width = 0;
  height = 0;
  /** The disc's centre. */
  x = 0;
  y = 0;
  radius = 0;
  /** How far the picture reaches from the centre, in radii. */
  reach = 1;
  tilt = 0;
  flattening = 0;
  latitude = 0;
  longitude = 0;
  #positionText = '';
  #position: BoxPosition | undefined;

  update(settings: PlanetSettings, camera: Camera, { width, height, pixelRatio }: Box): this {
    const { fit, position } = settings.values;
    if (position !== this.#positionText) this.#position = readPosition((this.#positionText = position));
    const [across, down] = this.#position as BoxPosition;
    const side = camera.zoom * (fit === 'cover' ? Math.max(width, height) : Math.min(width, height));
    this.width = width;
    this.height = height;
    this.reach = reachOf(settings);
    this.radius = side / 2 / (fit === 'globe' ? 1 : this.reach);
    this.x = across.share * (width - side) + across.pixels * pixelRatio + side / 2;
    this.y = down.share * (height - side) + down.pixels * pixelRatio + side / 2;
    return this.turn(settings, camera);
  }

  /** A box that is just large enough for the planet, without its moons, at this radius. */
  surround(settings: PlanetSettings, radius: number): this {
    this.radius = radius;
    this.reach = ownReachOf(settings);
    this.x = this.y = this.reach * radius + 1;
    this.width = this.height = 2 * this.x;
    return this;
  }

  turn({ values }: PlanetSettings, { latitude, longitude }: Place): this {
    this.tilt = values.tilt;
    this.flattening = values.flattening;
    this.latitude = latitude;
    this.longitude = longitude;
    return this;
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /** In radii from the disc's centre, with y up. */
  onDisc({ x, y }: Point): [x: number, y: number] {
    return [(x - this.x) / this.radius, (this.y - y) / this.radius];
  }

  /** The place under a point, or `null` off the disc. */
  locate(point: Point): Place | null {
    return placeAt(...this.onDisc(point), this);
  }

  /** `altitude` is in radii above the ground. */
  project(place: Place, altitude = 0): Projection {
    const [right, up, front] = pointOf(place, this, altitude);
    return {
      x: this.x + right * this.radius,
      y: this.y - up * this.radius,
      visible: this.radius > 0 && (front >= 0 || (altitude > 0 && Math.hypot(...onBall(right, up, this)) > 1)),
    };
  }

  /** The bounds of what the box holds of an upright ellipse around the centre, or `null` if nothing. Radii are in radii. */
  boundsOf(across = 1, down = 1): { left: number; right: number; top: number; bottom: number } | null {
    const { x, y, radius, width, height } = this;
    const halfChord = (offCentre: number, along: number, other: number) =>
      along * Math.sqrt(radius ** 2 - (offCentre / other) ** 2);
    [across, down] = [
      halfChord(clamp(y, 0, height) - y, across, down),
      halfChord(clamp(x, 0, width) - x, down, across),
    ];
    const [left, right] = [Math.max(x - across, 0), Math.min(x + across, width)];
    const [top, bottom] = [Math.max(y - down, 0), Math.min(y + down, height)];
    return left < right && top < bottom ? { left, right, top, bottom } : null;
  }

  /** The middle of the part of the globe that shows. */
  get middle(): Point {
    const { x, y } = this;
    const [cos, sin] = [Math.cos(this.tilt * RADIANS_PER_DEGREE), Math.sin(this.tilt * RADIANS_PER_DEGREE)];
    const shown = this.boundsOf(Math.hypot(cos, minorRadius(this) * sin), Math.hypot(sin, minorRadius(this) * cos));
    return shown ? { x: (shown.left + shown.right) / 2, y: (shown.top + shown.bottom) / 2 } : { x, y };
  }

  /** The place to put at the disc's centre so that `place` comes under `point`, or as near as it can. */
  centreFor(place: Place, point: Point, isBeyondPole = false): Place {
    return centreFor(place, ...this.onDisc(point), this, isBeyondPole);
  }
}
