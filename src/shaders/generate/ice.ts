import { asin, Fn, uv, vec2, vec4 } from 'three/tsl';
import { Vector3 } from 'three/webgpu';
import { iceMapReach, iceNoise } from '../disc/ice.ts';
import { references, type Vec4 } from '../nodes.ts';

export const createIceUniforms = () => ({ polarSize: 0, seedOrigin: new Vector3(), iceOctaves: 0 });

export type IceUniforms = ReturnType<typeof createIceUniforms>;

const input = references(createIceUniforms());

/** A texel of the ice map, which holds the noise of both caps side by side, each as seen along the axis. */
export const iceTexel = (): Vec4 =>
  Fn(() => {
    const onMap = uv().sub(0.5).mul(vec2(4, 2)).toVar();
    const pole = onMap.x.sign().toVar();
    const place = onMap.sub(vec2(pole, 0)).mul(iceMapReach(input.polarSize)).toVar();
    const nominal = asin(place.length().min(1)).div(input.polarSize).toVar();
    return vec4(iceNoise(place, pole, nominal, input), 0, 1);
  })();
