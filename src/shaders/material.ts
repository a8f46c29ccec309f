import { CustomBlending, NoBlending, NodeMaterial, OneFactor, OneMinusSrcAlphaFactor } from 'three/webgpu';
import type { Vec4 } from './nodes.ts';

/** A material that writes its pixels unchanged, with no camera, depth, blending or fog. */
export const flatMaterial = (vertex: Vec4, fragment: Vec4): NodeMaterial =>
  Object.assign(new NodeMaterial(), {
    vertexNode: vertex,
    fragmentNode: fragment,
    blending: NoBlending,
    depthTest: false,
    depthWrite: false,
    fog: false,
  });

/** Blend settings that lay premultiplied pixels over what is already drawn. */
export const OVER = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor } as const;
