import { PerspectiveCamera, Ray, Sphere, Vector3 } from 'three/webgpu';

const RADIUS_KM = 6378;
const radians = (degrees) => (degrees * Math.PI) / 180;
const degreesOf = (angle) => (angle * 180) / Math.PI;

export const vectorOf = ([longitude, latitude], height = 0) =>
  new Vector3().setFromSphericalCoords(1 + height, radians(90 - latitude), radians(longitude));

/** A reference for the view from orbit, made with three's own camera. `altitude` is in kilometres. */
export class Satellite {
  constructor({ latitude, longitude, altitude, pitch = 0, heading = 0, fov = 40 }, width, height) {
    const place = vectorOf([longitude, latitude]);
    const north = vectorOf([longitude, latitude + 90]);
    const ahead = north.applyAxisAngle(place, -radians(heading));
    const [cos, sin] = [Math.cos(radians(pitch)), Math.sin(radians(pitch))];
    const back = place.clone().multiplyScalar(cos).addScaledVector(ahead, -sin);
    const distance = Math.sqrt((1 + altitude / RADIUS_KM) ** 2 - sin * sin) - cos;
    const camera = new PerspectiveCamera(fov, width / height, 1e-5, 100);
    camera.position.copy(place).addScaledVector(back, distance);
    camera.up.copy(ahead).add(place);
    camera.lookAt(place);
    camera.updateMatrixWorld();
    Object.assign(this, { camera, width, height });
  }

  /** The pixel of a point in space, or `null` if it is behind the camera or the planet. */
  pixelOf(point) {
    const { camera, width, height } = this;
    const { x, y, z } = point.clone().project(camera);
    const ground = this.#groundToward(point);
    const isHidden = ground && ground.distanceTo(camera.position) < point.distanceTo(camera.position) - 1e-7;
    return isHidden || Math.abs(z) > 1 ? null : [((x + 1) * width) / 2, ((1 - y) * height) / 2];
  }

  /** The longitude and latitude at a point of the picture, or `null` in the sky. */
  positionAt(x, y) {
    const { camera, width, height } = this;
    const ground = this.#groundToward(new Vector3((2 * x) / width - 1, 1 - (2 * y) / height, 0.99).unproject(camera));
    return ground && [degreesOf(Math.atan2(ground.x, ground.z)), degreesOf(Math.asin(ground.y))];
  }

  #groundToward(point) {
    const { position } = this.camera;
    const ray = new Ray(position, point.clone().sub(position).normalize());
    return ray.intersectSphere(new Sphere(new Vector3(), 1), new Vector3());
  }
}
