import * as webGpuTables from 'three/src/renderers/webgpu/utils/WebGPUConstants.js';

// What a planet never asks of three, where the build cannot work that out from the code.

const words = (text) => text.trim().split(/\s+/);
const allAre = (value, list) => Object.fromEntries(words(list).map((key) => [key, value]));

/** Modules that three imports whether or not they are used, and what each of their exports becomes. */
export const STUBS = {
  ...allAre(
    'null',
    `ComputeNode ToneMappingNode RenderOutputNode DebugNode OverrideContextNode CubeTextureNode MaxMipLevelNode TextureUtils
    ModelViewProjectionNode NodeStorageBuffer Sphere Box3 ColorSpaceNode CubeTexture`,
  ),
  XRManager: 'class { enabled = false; }',
  ClippingContext: "class { cacheKey = ''; updateGlobal() {} }",
  NodeMaterialObserver: 'class {}',
  // The renderer keeps a list of lights for each scene, and uses it as a key.
  Lighting: `class {
    #none = { setLights() {}, addEventListener() {}, removeEventListener() {} };
    getNode() { return this.#none; }
    beginRender() {} finishRender() {} dispose() {}
  }`,
  ...allAre('class {}', 'MeshBasicMaterial DepthTexture FramebufferTexture Frustum RenderBundles StackTrace Matrix4'),
  ...allAre('class { _onChange() {} }', 'Euler Quaternion'),
  NodeLibrary: 'class { fromMaterial(material) { return material; } }',
  Info: 'class { calls = 0; frame = 0; render = { calls: 0 }; memory = {}; dispose() {} }',
  InspectorBase: 'class { setRenderer() {} begin() {} dispose() {} }',
};

/**
 * Expressions whose value is known, so that the bundler can drop the branches that depend on them. Spaces are left out, and
 * `()` matches any call. A key such as `.wireframe` stands for that property of any object, and the build fails if the
 * package's own code names it.
 */
export const KNOWN_VALUES = {
  // No depth buffer, stencil, multisampling, second attachment or output pass.
  ...allAre(
    'false',
    `renderer.depth renderer.stencil renderContext.depth renderContext.stencil context.depth context.stencil
    renderTarget.depthBuffer renderTarget.stencilBuffer .stencilWrite .reversedDepthBuffer .logarithmicDepthBuffer
    .needsFrameBufferTarget .alphaToCoverage .multiview ._hasExternalTexture() ._isRenderCameraDepthArray()
    samples>0 samples>1 frameBufferTarget!==null`,
  ),
  ...allAre(
    'null',
    '._getFrameBufferTarget() ._outputRenderTarget .getOutputRenderTarget() renderContext.mrt context.mrt',
  ),
  ...allAre('undefined', '.externalTexture .msaaTexture .msaaTextures ._getDepthCompare() renderTarget.depthTexture'),
  'renderContext.sampleCount': '1',
  'matrixWorld.determinantAffine()': '1',

  // A scene is a flat list of meshes, which their own shaders place. Nothing is lit, culled, clipped, sorted or bundled.
  ...allAre(
    'false',
    `renderer.sortObjects this.sortObjects lighting.enabled .isPresenting .isCulled() .wireframe material.transparent .transmissionNode
    .backdropNode .occlusionTest .allowOverride .premultipliedAlpha this.fog this.fragmentNode===null targetScene!==scene
    transparentObjects.length>0 scene.matrixWorldAutoUpdate camera.matrixWorldAutoUpdate`,
  ),
  ...allAre('0', '.transmission renderContext.occlusionQueryCount context.occlusionQueryCount bundles.length'),
  ...allAre(
    'null',
    `scene.background scene.overrideMaterial .getBackgroundNode() .getEnvironmentNode() .getFogNode() .setupClipping()
    .getIndirect() geometry.indirect this._currentRenderBundle this.geometryNode this.positionNode .timestampQueryPool`,
  ),
  ...allAre(
    'undefined',
    `.setupHardwareClipping() this.setupPosition()
    .setFromProjectionMatrix() .updateProjectionMatrix() _projScreenMatrix.multiplyMatrices() .updateMorphTargets()
    .getEnvironmentBlendMode()`,
  ),
  // Every material has nodes, so every draw refreshes its uniforms.
  '_nodes.needsRefresh()': '0',
  'refreshType===RenderObjectRefreshType.FULL': 'true',
  'refreshType!==RenderObjectRefreshType.NONE': 'true',

  // Nothing is timed or counted.
  ...allAre(
    'undefined',
    `inspector.beginRender() inspector.finishRender() .updateTimeStampUID() .initTimestampQuery() ._continueTimestampQuery()
    info.update() info.beginRender() info.finishRender() info.createTexture() info.updateTexture() info.destroyTexture()
    info.createAttribute() info.createIndexAttribute() info.destroyAttribute() info.createUniformBuffer()
    info.destroyUniformBuffer() info.createProgram() info.destroyProgram()`,
  ),

  // The package opens the device. Textures have no mipmaps of their own, and shaders compare and gather none.
  ...allAre(
    'false',
    "parameters.device===undefined binding.isStorageBuffer binding.store texture.isArrayTexture shaderStage==='compute'",
  ),
  ...allAre('undefined', 'parameters.outputType texture.normalized texture.layerUpdates'),
  ...allAre('0', 'mipmaps.length'),
  ...allAre('null', 'this.compareNode this.gatherNode this._inspectorNode'),

  // An id needs no particular form, the package's names are no keywords, and a trimmed message needs no stack.
  'generateUUID()': 'Math.random().toString(36)',
  'diagnostics.keywords': 'false',
  'enhanceLogMessage()': 'params',
};

const USED_FORMATS = /^(R|RG|RGBA|BGRA)(8Unorm|8UnormSRGB|16Float|32Float)$/;

/** The same for three's tables of WebGPU's names. Once each use is a literal, the tables themselves can go. */
export const WEBGPU_VALUES = Object.fromEntries(
  Object.entries(webGpuTables).flatMap(([table, names]) =>
    Object.entries(names).flatMap(([name, value]) => [
      [`${table}.${name}`, JSON.stringify(value)],
      ...(table === 'GPUTextureFormat' && !USED_FORMATS.test(name) ? [[`format===${table}.${name}`, 'false']] : []),
    ]),
  ),
);

/** Members that are never used, though running code names them. A method throws instead, so a new use fails in the first test. */
export const EMPTIED_MEMBERS = Object.fromEntries(
  Object.entries({
    Renderer:
      'compileComputeAsync compute clear setSize setViewport setScissorTest isOccluded updateFrame _onDeviceLost _onError getShaderAsync',
    WebGPUBackend: 'compute clear isOccluded getClearColor createStorageAttribute createIndirectStorageAttribute',
    WebGPUTextureUtils: '_flipY _getDefaultCubeTextureGPU _copyCubeMapToTexture',
    WebGPUTexturePassUtils: 'flipY',
    WGSLNodeBuilder: `generateTextureCompare generateTextureGather generateTextureGatherCompare generateTextureBias
      _getWGSLComputeCode getInvocationLocalIndex getInvocationSubgroupIndex getSubgroupIndex getStructMembers
      generateFilteredTexture generateTextureLod biquadraticTexture biquadraticTextureArray inverse_mat2 inverse_mat3 inverse_mat4`,
    NodeBuilder: '_resolveLayoutDefaults',
    NodeManager: 'getOutputNode',
    NodeFrame: 'updateBeforeNode updateAfterNode',
    RenderList: 'sort unshift',
    TextureNode: 'blur bias compare gather depth offset',
    Texture3DNode: 'normal',
    UniformsGroup: 'updateColor updateMatrix4',
    Material: 'copy setValues',
    NodeMaterial: 'copy setupNormal setupPositionView setupModelViewProjection',
    Object3D: 'copy add remove applyMatrix4 getWorldDirection updateMatrix updateMatrixWorld updateWorldMatrix',
    Camera: 'copy updateMatrixWorld updateWorldMatrix',
    OrthographicCamera: 'copy',
    Scene: 'copy',
    Mesh: 'copy',
    Texture: 'copy',
    RenderTarget: 'copy',
    BufferGeometry: 'copy applyMatrix4 center scale translate setFromPoints computeBoundingBox computeBoundingSphere',
    BufferAttribute: 'applyMatrix3 applyMatrix4 applyNormalMatrix transformDirection getX getY getZ getW setY setXYZ',
    InterleavedBuffer: 'clone',
    Vector3: 'project unproject transformDirection fromBufferAttribute',
    Color: 'setStyle setHex applyMatrix3',
  }).map(([file, names]) => [file, words(names)]),
);
