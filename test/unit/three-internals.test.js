import { describe, it } from 'node:test';
import { expect } from 'chai';
import { ReferenceNode } from 'three/webgpu';
import { disarmAnimationLoop } from '../../src/gpu/three-internals/animation-loop.ts';
import { meshReference } from '../../src/gpu/three-internals/mesh-reference.ts';
import { nativeApiOf } from '../../src/gpu/three-internals/native-api.ts';
import { catchRefusedModules, watchRejectedShaders } from '../../src/gpu/three-internals/rejected-shaders.ts';
import { buildInStages } from '../../src/gpu/three-internals/staged-build.ts';

// That each patch works on the three that ships is shown by the tests of idleness, rejected shaders and leaks.

describe('a patch on a three that lacks its member', () => {
  const patches = {
    _animation: () => disarmAnimationLoop({}),
    setContext: () => disarmAnimationLoop({ _animation: {} }),
    device: () => nativeApiOf({ backend: { isWebGPUBackend: true } }),
    gl: () => nativeApiOf({ backend: {} }),
    createRenderPipeline: () => watchRejectedShaders({ backend: {} }),
    createProgram: () => catchRefusedModules({ backend: { gl: {} } }),
    _nodes: () => buildInStages({}, null, {}),
    _createNodeBuilder: () => buildInStages({ _nodes: {} }, null, {}),
    flowNodes() {
      const _nodes = { _createNodeBuilder: () => ({ nodes: [] }) };
      return buildInStages({ _nodes }, async () => _nodes._createNodeBuilder(), {});
    },
    updateReference(test) {
      test.mock.method(ReferenceNode.prototype, 'updateReference');
      ReferenceNode.prototype.updateReference = undefined;
      meshReference('a', 'float', {});
    },
  };
  for (const [member, patch] of Object.entries(patches)) {
    it(`throws for ${member}`, async (test) => {
      const outcome = await (async () => patch(test))().catch((cause) => cause);
      expect(outcome?.message).to.include(`three has no ${member},`);
    });
  }
});
