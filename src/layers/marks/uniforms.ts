import { Matrix3, Vector2, Vector3, Vector4 } from 'three/webgpu';
import { references } from '../../shaders/nodes.ts';

/** What all the meshes over one planet share. Lengths are in radii, and directions in the ground's space. */
export const createViewUniforms = () => ({
  /** The cell's centre (xy) and half size (zw) in clip space. */
  frame: new Vector4(0, 0, 1, 1),
  /** The cell's centre on the disc, and half its size. */
  offset: new Vector2(),
  extent: new Vector2(1, 1),
  /** The size of a device pixel (x), and how many of them a CSS pixel has (y). */
  pixel: new Vector2(0.01, 1),
  toView: new Matrix3(),
  /** Stretches a flattened planet into a ball. */
  toBall: new Vector3(1, 1, 1),
  /** Toward the viewer, on that ball. */
  eye: new Vector3(0, 0, 1),
  light: new Vector3(0, 0, 1),
  sunlight: new Vector3(1, 1, 1),
  /** Ambient light (x), and 1 for soft shading (y). */
  shading: new Vector2(),
  /** The height of the longest arcs (x), the phase of their light (y), and 1 if it runs (z). */
  arcs: new Vector3(),
});

/** What each mesh has of its own. */
export const createMeshUniforms = () => ({
  /** Multiplies its colours, in sRGB. */
  tint: new Vector4(1, 1, 1, 1),
  /** 1 for land, which the sun lights and the air veils. Data is the same by day and by night. */
  isLit: 0,
  /** -1 draws the far side in place of the near. */
  side: 1,
  /** For dots that lie on the ground, their radius; 0 for points, which face the viewer. */
  dotRadius: 0,
  /** The strength of the glow around points. */
  glow: 0,
});

export type ViewUniforms = ReturnType<typeof createViewUniforms>;
export type MeshUniforms = ReturnType<typeof createMeshUniforms>;

export const overlay = references({ ...createViewUniforms(), ...createMeshUniforms() });
