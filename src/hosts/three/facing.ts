import { Vector2, Vector3, type Camera, type Object3D, type Renderer } from 'three/webgpu';
import type { Vector } from '../../core/math.ts';
import type { Uniforms } from '../../shaders/uniforms.ts';

const centre = new Vector3();
const toCamera = new Vector3();
const right = new Vector3();
const up = new Vector3();
const sun = new Vector3();
const screen = new Vector2();

/** The cosine of the angle from a camera's axis beyond which nothing is in view. */
const WIDEST_VIEW = 0.3;

const isPerspective = (camera: Camera): boolean => 'isPerspectiveCamera' in camera;

/** Sets `centre` and `up` to the object's centre and y axis, in view space. */
function locate(object: Object3D, camera: Camera): void {
  centre.setFromMatrixPosition(object.matrixWorld).applyMatrix4(camera.matrixWorldInverse);
  up.setFromMatrixColumn(object.matrixWorld, 1).transformDirection(camera.matrixWorldInverse);
}

/**
 * Turns a planet's disc to a camera, and returns its radius in pixels. The disc's top follows the object's y axis,
 * so a planet keeps its place in the sky while the camera rolls and turns.
 */
export function faceCamera(uniforms: Uniforms, object: Object3D, camera: Camera, renderer: Renderer): number {
  locate(object, camera);
  const radius = object.matrixWorld.getMaxScaleOnAxis();
  // A planet beside or behind the camera is measured as it will show when the camera turns to it.
  const distance = -centre.z > WIDEST_VIEW * centre.length() ? -centre.z : centre.length();
  const depth = isPerspective(camera) ? Math.max(distance, radius) : 1;
  // Seen from nearby, a sphere's outline is wider than its radius.
  const shown = isPerspective(camera)
    ? radius / Math.sqrt(Math.max(1 - radius ** 2 / centre.lengthSq(), 0.01))
    : radius;
  const lean = isPerspective(camera) ? up.z / depth : 0;
  const roll = Math.atan2(up.x + centre.x * lean, up.y + centre.y * lean);
  uniforms.billboard.set(shown * Math.cos(roll), -shown * Math.sin(roll), radius);

  const height = renderer.getRenderTarget()?.height ?? renderer.getDrawingBufferSize(screen).y;
  return Math.max((shown * Math.abs(camera.projectionMatrix.elements[5]) * height) / 2 / depth, 0.5) || 0.5;
}

/** Sets `right`, `up` and `toCamera` to the disc's axes, in view space. */
function findAxes(object: Object3D, camera: Camera): void {
  locate(object, camera);
  if (isPerspective(camera)) toCamera.copy(centre).negate().normalize();
  else toCamera.set(0, 0, 1);
  right.crossVectors(up, toCamera);
  if (right.lengthSq() === 0) right.setX(1);
  up.crossVectors(toCamera, right.normalize());
}

/** Converts the sun's direction from world space to the disc's axes, so that the phase is that of a real sphere. */
export function lightFor(object: Object3D, camera: Camera, sunDirection: Vector3): Vector {
  findAxes(object, camera);
  sun.copy(sunDirection).transformDirection(camera.matrixWorldInverse);
  return [sun.dot(right), sun.dot(up), sun.dot(toCamera)];
}

/** Moves a planet's child to a point on the disc's axes, measured in the planet's radii. */
export function placeBeside(child: Object3D, planet: Object3D, camera: Camera, [x, y, z]: Vector): void {
  findAxes(planet, camera);
  const { position } = child;
  position.copy(right).multiplyScalar(x).addScaledVector(up, y).addScaledVector(toCamera, z);
  position.multiplyScalar(planet.matrixWorld.getMaxScaleOnAxis()).add(centre).applyMatrix4(camera.matrixWorld);
  planet.worldToLocal(position);
  child.updateMatrixWorld(true);
}
