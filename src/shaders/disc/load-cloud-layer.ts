type CloudLayer = typeof import('../clouds/layer.ts');

/** The shader's code for clouds with height. It comes with their patterns, before a variant with `cloudLayer` is built. */
export let cloudLayer: CloudLayer;

export const provideCloudLayer = (code: CloudLayer): void => void (cloudLayer = code);
