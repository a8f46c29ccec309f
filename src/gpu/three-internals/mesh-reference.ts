import { reference } from 'three/tsl';
import type { Node, NodeBuilder, NodeFrame } from 'three/webgpu';
import { privateMember } from './member.ts';

/**
 * A node that reads `path` from whichever mesh is being drawn. A built shader keeps the textures that it was built with,
 * and would bring them back after their disposal. So while it is built, the node reads from `blank` instead.
 */
export function meshReference(path: string, type: string, blank: object): Node {
  const node = reference<string, object | null>(path, type, null);
  for (const name of ['updateReference', 'reference']) privateMember(node, name);
  node.updateReference = (state: NodeBuilder | NodeFrame) =>
    (node.reference = 'buildStage' in state ? blank : state.object);
  return node;
}
