// Reads a WebGPU canvas's pixels without making the page wait for the GPU.

const WORKGROUP_SIZE = 64;

/**
 * Converts a canvas's premultiplied pixels, in place, to the straight RGBA of an `ImageData`. This is WGSL and not TSL,
 * because the bundled three.js has no compute shaders.
 */
const unpremultiply = (channels: 'rgb' | 'bgr') => `
  @group(0) @binding(0) var<storage, read_write> pixels: array<u32>;

  @compute @workgroup_size(${WORKGROUP_SIZE})
  fn main(@builtin(global_invocation_id) at: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let index = at.y * groups.x * ${WORKGROUP_SIZE} + at.x;
    let color = unpack4x8unorm(pixels[index]);
    pixels[index] = pack4x8unorm(vec4f(color.${channels} / max(color.a, 1e-6), color.a));
  }`;

/** More reads than this at once would only let the picture fall further behind. */
const MAX_READS = 3;

export class PixelReader {
  readonly #device: GPUDevice;
  readonly #pipeline: GPUComputePipeline;
  /** Pairs of buffers that no read is using. A buffer that a shader writes cannot also be mapped. */
  readonly #spare: { working: GPUBuffer; mappable: GPUBuffer }[] = [];
  #reads = 0;

  private constructor(device: GPUDevice, pipeline: GPUComputePipeline) {
    this.#device = device;
    this.#pipeline = pipeline;
  }

  static async open(device: GPUDevice): Promise<PixelReader> {
    const code = unpremultiply(navigator.gpu.getPreferredCanvasFormat() === 'bgra8unorm' ? 'bgr' : 'rgb');
    const compute = { module: device.createShaderModule({ code }) };
    return new PixelReader(device, await device.createComputePipelineAsync({ layout: 'auto', compute }));
  }

  get isBusy(): boolean {
    return this.#reads >= MAX_READS;
  }

  /** Reads what was just drawn on a canvas, whose width must be a multiple of 64. The pixels are valid only during `use`. */
  async read(canvas: OffscreenCanvas, use: (pixels: ImageData) => void): Promise<void> {
    const texture = (canvas.getContext('webgpu') as GPUCanvasContext).getCurrentTexture();
    const { width, height } = texture;
    const size = 4 * width * height;
    const buffers = this.#buffersOf(size);
    const { working, mappable } = buffers;

    const encoder = this.#device.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture }, { buffer: working, bytesPerRow: 4 * width }, [width, height]);
    const pass = encoder.beginComputePass();
    const entries = [{ binding: 0, resource: { buffer: working } }];
    pass.setPipeline(this.#pipeline);
    pass.setBindGroup(0, this.#device.createBindGroup({ layout: this.#pipeline.getBindGroupLayout(0), entries }));
    pass.dispatchWorkgroups(width / WORKGROUP_SIZE, height);
    pass.end();
    encoder.copyBufferToBuffer(working, 0, mappable, 0, size);
    this.#device.queue.submit([encoder.finish()]);

    this.#reads++;
    try {
      await mappable.mapAsync(GPUMapMode.READ, 0, size);
      use(new ImageData(new Uint8ClampedArray(mappable.getMappedRange(0, size)), width));
    } finally {
      mappable.unmap();
      this.#spare.push(buffers);
      this.#reads--;
    }
  }

  /** Frees the buffers that no read is using. */
  trim(): void {
    for (const { working, mappable } of this.#spare.splice(0)) {
      working.destroy();
      mappable.destroy();
    }
  }

  #buffersOf(size: number) {
    if (this.#spare.some(({ working }) => working.size < size)) this.trim();
    const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
    return (
      this.#spare.pop() ?? {
        working: this.#device.createBuffer({ size, usage: STORAGE | COPY_SRC | COPY_DST }),
        mappable: this.#device.createBuffer({ size, usage: MAP_READ | COPY_DST }),
      }
    );
  }
}
