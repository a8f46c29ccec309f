import { SphereGeometry } from 'three';

/** A binary glTF of a textured sphere: the least that model-viewer needs to show the same planet. */
export function sphereModel(jpeg) {
  const { attributes, index } = new SphereGeometry(1, 64, 32);
  const uv = attributes.uv.array.map((value, at) => (at % 2 ? 1 - value : value));
  const parts = [attributes.position.array, attributes.normal.array, uv, index.array]
    .map(({ buffer }) => Buffer.from(buffer))
    .concat(jpeg);
  const pad = (bytes, filler) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3, filler)]);
  const binary = Buffer.concat(parts.map((part) => pad(part, 0)));
  const floats = (bufferView, type) => ({ bufferView, type, componentType: 5126, count: attributes.position.count });
  let end = 0;
  const description = {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, NORMAL: 1, TEXCOORD_0: 2 }, indices: 3, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
    textures: [{ source: 0 }],
    images: [{ bufferView: 4, mimeType: 'image/jpeg' }],
    accessors: [
      { ...floats(0, 'VEC3'), min: [-1, -1, -1], max: [1, 1, 1] },
      floats(1, 'VEC3'),
      floats(2, 'VEC2'),
      { bufferView: 3, type: 'SCALAR', componentType: 5123, count: index.count },
    ],
    bufferViews: parts.map(({ length }) => {
      const byteOffset = end;
      end += length + (-length & 3);
      return { buffer: 0, byteOffset, byteLength: length };
    }),
    buffers: [{ byteLength: binary.length }],
  };
  const json = pad(Buffer.from(JSON.stringify(description)), ' ');
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const chunks = [words(json.length), Buffer.from('JSON'), json, words(binary.length), Buffer.from('BIN\0'), binary];
  return Buffer.concat([Buffer.from('glTF'), words(2, 28 + json.length + binary.length), ...chunks]);
}
