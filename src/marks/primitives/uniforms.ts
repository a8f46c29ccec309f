import { Matrix3, Vector3, Vector4 } from 'three/webgpu';
import { axesOf } from '../../geo/pose.ts';
import { direction } from '../../core/math.ts';
import { UNDATED } from '../../data/style/when.ts';
import { linearColor } from '../../io/css-color.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { writeRotation } from '../../shaders/camera-uniforms.ts';
import { references } from '../../shaders/nodes.ts';

/**
 * The light on a planet's marks, which all their meshes share. Directions are in ground space, which turns with the
 * planet.
 */
export const createLightUniforms = () => ({
  light: new Vector3(0, 0, 1),
  sunlight: new Vector3(1, 1, 1),
  /** Ambient light (x), 1 for soft shading (y), and 1 on a light page (z). */
  shading: new Vector3(),
});

/** The uniforms that each mesh has its own copy of. */
export const createMeshUniforms = () => ({
  /** Multiplies the mesh's colours, in sRGB. */
  tint: new Vector4(1, 1, 1, 1),
  /** 1 for land, which is lit by the sun and hazed by the atmosphere. Data looks the same by day and by night. */
  isLit: 0,
  /** 1 draws the near side of the globe, and -1 the far side. */
  side: 1,
  /** For dots that lie on the ground, their radius; 0 for points, which face the viewer. */
  dotRadius: 0,
  /** The strength of the glow around points. */
  glow: 0,
  /** 1 gives points a darker edge. */
  rim: 0,
  /** The width of plain lines in CSS pixels, or 0 for a fringe. */
  lineWidth: 0,
  /** The distance between the lines of a graticule, in radii. It is 0 for other lines. */
  lineGap: 0,
  /** Multiplies the widths of lines. */
  thinning: 1,
  /** The first (x) and last (y) time that shows, the present second (z), and the lifetime of added rows (w). */
  shown: new Vector4(0, 0, UNDATED, 0),
  /** Four numbers for a mark that has its own shader. The mark's `animate()` writes them. */
  own: new Vector4(),
});

export type LightUniforms = ReturnType<typeof createLightUniforms>;
export type MeshUniforms = ReturnType<typeof createMeshUniforms>;

export const mark = references({ ...createLightUniforms(), ...createMeshUniforms() });

export function writeMarkLight({ light, sunlight, shading }: LightUniforms, frame: FrameState): void {
  const { values, viewport, isPageLight } = frame;
  sunlight.set(...linearColor(values.lightColor)).multiplyScalar(values.lightIntensity);
  shading.set(values.ambient, Number(values.shading === 'soft'), isPageLight ? 1 : 0);
  if (values.sun) return void light.set(...direction(values.sun[1], values.sun[0]));
  // Only `sun` lights a flat map from one side.
  if (!viewport.projection.isGlobe) return void light.setScalar(0);
  writeRotation(toGround, axesOf(viewport.tilt, viewport.latitude, viewport.longitude));
  light.set(...direction(values.lightAzimuth, values.lightElevation)).applyMatrix3(toGround);
}

const toGround = new Matrix3();
