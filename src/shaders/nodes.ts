import {
  DataTexture,
  LinearFilter,
  Matrix3,
  Texture,
  Vector2,
  Vector3,
  type Vector4,
  type Node,
  type TextureNode,
} from 'three/webgpu';
import { meshReference } from '../gpu/three-internals/mesh-reference.ts';

export type Bool = Node<'bool'>;
export type Float = Node<'float'>;
export type Vec2 = Node<'vec2'>;
export type Vec3 = Node<'vec3'>;
export type Vec4 = Node<'vec4'>;

/** Reads a texture without implicit derivatives, so it may be used inside any branch or loop. */
export interface Sampler {
  level(uv: Vec2, level?: Float | number): Vec4;
  grad(uv: Vec2, dx: Vec2, dy: Vec2): Vec4;
}

type Value = number | Vector2 | Vector3 | Vector4 | Vector4[] | Matrix3 | Texture;

// prettier-ignore
type NodeOf<T> =
  T extends number ? Float :
  T extends Texture ? Sampler :
  T extends Matrix3 ? Node<'mat3'> :
  T extends Vector4[] ? { element(index: Node<'int'>): Vec4 } :
  T extends Vector4 ? Vec4 :
  T extends Vector3 ? Vec3 :
  Vec2;

/** The placeholder for a missing map. It is linearly filtered, since a shader keeps its first texture's filtering. */
export const WHITE: Texture = Object.assign(new DataTexture(new Uint8Array(4).fill(255), 1, 1), {
  minFilter: LinearFilter,
  magFilter: LinearFilter,
  needsUpdate: true,
});

function typeOf(value: Value): string {
  if (value instanceof Texture) return 'texture';
  if (value instanceof Matrix3) return 'mat3';
  if (value instanceof Vector2) return 'vec2';
  if (value instanceof Vector3) return 'vec3';
  return typeof value === 'number' ? 'float' : 'vec4';
}

const samplerOf = (map: TextureNode): Sampler => ({
  level: (uv, level = 0) => map.sample(uv).level(level as Float),
  grad: (uv, dx, dy) => map.sample(uv).grad(dx, dy),
});

/**
 * Nodes that read each value from the `uniforms` of whichever mesh is being drawn, so that all planets share one
 * material. `template` gives their names and types.
 */
export function references<T extends Record<string, Value>>(template: T): { readonly [K in keyof T]: NodeOf<T[K]> } {
  const blank = { uniforms: template };
  const entries = Object.entries(template).map(([name, value]) => {
    const node = meshReference(`uniforms.${name}`, typeOf(value), blank);
    return [name, value instanceof Texture ? samplerOf(node as TextureNode) : node];
  });
  return Object.fromEntries(entries);
}

export const brightestChannel = ({ r, g, b }: Vec3): Float => r.max(g.max(b));
