import { basename, resolve } from 'node:path';
import { parseAst } from 'vite';

// The tag carries a private three, most of which a planet never runs. A bundler cannot see that inside classes.

/** three's renderer imports these whether or not they are used: backgrounds, lit materials, bent meshes and timers. */
const UNUSED = `PMREMGenerator PMREMNode BackgroundBlurGenerator BackgroundBlurNode CubeMapNode SphereGeometry DFGLUT
  Morph Skinning Instance Batch ClippingNode NormalMapNode BumpMapNode CubeRenderTarget WebGPUTimestampQueryPool WebGLTimestampQueryPool`;

/** What each export of a module becomes. */
const UNUSED_MODULES = {
  'XRManager.js': 'class { enabled = false; isPresenting = false; getEnvironmentBlendMode() {} }',
  ...Object.fromEntries(UNUSED.split(/\s+/).map((name) => [`${name}.js`, 'null'])),
};

export const stubUnusedModules = (stubbed = new Set()) => ({
  name: 'stub-unused-modules',
  buildEnd(error) {
    const missed = Object.keys(UNUSED_MODULES).filter((name) => !stubbed.has(name));
    if (!error && stubbed.size > 0 && missed.length > 0)
      throw new Error(`three no longer imports ${missed.join(', ')}.`);
  },
  transform(code, id) {
    const stub = id.includes('/three/src/') && UNUSED_MODULES[basename(id)];
    if (!stub) return null;
    stubbed.add(basename(id));
    const names = [...code.matchAll(/^export (?:const|function|class|\{) (\w+)/gm)].map(([, name]) => name);
    return [`export default ${stub};`, ...names.map((name) => `export const ${name} = ${stub};`)].join('\n');
  },
});

/**
 * Methods that three does call, but for what a planet never has: compute shaders, shadows, bundles, array cameras,
 * stencils, compressed or cube textures, lit materials, culling and copies. Without their bodies, all that only they
 * use goes too. Each throws instead, so a new use of one fails in the first test that comes to it.
 */
const UNUSED_METHODS = {
  Renderer: `compileComputeAsync _compileComputeAsync compute _bundleNeedsUpdate _renderBundle
    _renderOutputLayers _renderOutput copyFramebufferToTexture _getShadowNodes clear`,
  WebGPUBackend: `_getExternalMSAATextures _createExternalTextureViews _createArrayCameraBundleEncoders
    _createArrayCameraLayerDescriptors _updateArrayCameraLayerDescriptors resolveOccludedAsync beginCompute compute
    copyTextureToTexture copyFramebufferToTexture _copyFramebufferToTexture clear`,
  WebGPUTextureUtils: '_getDefaultCubeTextureGPU _copyCubeMapToTexture _copyCompressedBufferToTexture _getBlockData',
  WebGPUPipelineUtils: 'createBundleEncoder createComputePipeline _getStencilCompare _getStencilOperation',
  WGSLNodeBuilder: `generateTextureCompare generateTextureGather generateTextureGatherCompare generateTextureBias
    _getWGSLComputeCode`,
  Pipelines: 'getForCompute _getComputePipeline',
  NodeManager: 'getForCompute getOutputNode',
  NodeMaterialObserver: 'getRenderObjectData getGeometryData getMaterialData equalsMaterialData equals getLightsData',
  NodeMaterial: 'setupDepth setupDiffuseColor setupMaterialLightings setupLighting copy',
  MaterialNode: 'setup',
  LightsNode: 'setupLightsNode setup',
  ComputeNode: 'setup generate',
  ViewportTextureNode: 'getTextureForReference updateBefore',
  Material: 'copy',
  MeshBasicMaterial: 'copy',
  Object3D: 'copy lookAt',
  Mesh: 'copy raycast _computeIntersections',
  BufferGeometry: 'computeBoundingBox computeBoundingSphere copy',
  Frustum: 'intersectsObject',
  FrustumArray: 'setFromArrayCamera',
  Color: 'setStyle',
};

function withoutBodies(code, file) {
  const names = UNUSED_METHODS[file].split(/\s+/);
  const methods = methodsOf(code).filter(({ name }) => names.includes(name));
  const missed = names.find((name) => !methods.some((method) => method.name === name));
  if (missed) throw new Error(`three's ${file} no longer has ${missed}().`);
  return methods.reduceRight(
    (rest, { node: { value } }) =>
      `${rest.slice(0, value.start)}() { throw Error('trimmed from three'); }${rest.slice(value.end)}`,
    code,
  );
}

export const emptyUnusedMethods = {
  name: 'empty-unused-methods',
  transform(code, id) {
    const file = basename(id, '.js');
    return id.includes('/three/src/') && Object.hasOwn(UNUSED_METHODS, file) ? withoutBodies(code, file) : null;
  },
};

/** Notes each property that the code names, in `scope` or in the method that it lies in. */
function collect(node, scope, methods) {
  if (!node || typeof node !== 'object') return;
  if (node.type === 'MethodDefinition' && node.kind === 'method' && node.key.type === 'Identifier' && !node.computed)
    methods.push((scope = { name: node.key.name, node, uses: new Set() }));
  else if (node.type === 'MemberExpression') scope.uses.add(node.property.name);
  else if (node.type === 'Property') scope.uses.add(node.key.name);
  else if (typeof node.value === 'string') scope.uses.add(node.value);
  for (const child of Object.values(node)) collect(child, scope, methods);
}

function methodsOf(code, uses = new Set()) {
  const methods = [];
  collect(parseAst(code), { uses }, methods);
  return methods;
}

/** No object of three's ever comes to these, so the names that they use keep none of its methods. */
const APART =
  /\/node_modules\/(?!three\/)|\/src\/(data|spec|worlds|hosts\/likeness|model\/layers|features\/(data|layers|markers|controls))\//;

/** The names that can be reached. A name counts for every class that has it, and all methods but three's are kept. */
function namesInUse(chunks) {
  const used = new Set();
  const byName = new Map();
  for (const [id, { code }] of Object.values(chunks).flatMap(({ modules }) => Object.entries(modules))) {
    if (APART.test(id)) continue;
    for (const { name, uses } of methodsOf(code ?? '', used)) {
      byName.set(name, [...(byName.get(name) ?? []), ...uses]);
      if (!id.includes('/three/src/')) used.add(name);
    }
  }
  // A set's loop also visits what is added on the way.
  for (const name of used) for (const other of byName.get(name) ?? []) used.add(other);
  return used;
}

/** Drops each method of three's whose name no code that can run ever mentions. */
export function dropUnusedMethods() {
  let used;
  return {
    name: 'drop-unused-methods',
    renderChunk(code, { modules }, _options, { chunks }) {
      used ??= namesInUse(chunks);
      const others = Object.entries(modules).filter(([id]) => APART.test(id));
      const own = new Set(others.flatMap(([, module]) => methodsOf(module.code ?? '').map(({ name }) => name)));
      let kept = '';
      let at = 0;
      for (const { name, node } of methodsOf(code)) {
        if (used.has(name) || own.has(name) || node.start < at) continue;
        kept += code.slice(at, node.start);
        at = node.end;
      }
      return kept + code.slice(at);
    },
  };
}

const WAIT_FOR_FRAMES = /three\/src\/(utils|renderers\/webgl-fallback\/(WebGLBackend|utils\/WebGLUtils))\.js$/;

/** `src/gpu/three-internals/next-frame.ts` says why. */
export const workInHiddenTabs = {
  name: 'work-in-hidden-tabs',
  transform(code, id) {
    if (!WAIT_FOR_FRAMES.test(id)) return null;
    if (!code.includes('requestAnimationFrame(')) throw new Error(`${id} no longer waits for frames.`);
    return `import { requestAnimationFrame } from ${JSON.stringify(resolve('src/gpu/three-internals/next-frame.ts'))};\n${code}`;
  },
};
