import { belongsToWorld } from '../../src/integrations/editing/worlds.ts';
import { groupOf } from './attributes.ts';
import { unset, withAttributes, type Design } from './design.ts';

/** True if an attribute is reset when the user picks another world. That includes `poster`, a picture of the old one. */
function isOfWorld(name: string, { layers }: Design): boolean {
  return name === 'preset' || name === 'poster' || belongsToWorld(name, groupOf(name), layers.length > 0);
}

/** Framing, moons, places, tables and the page's settings stay. */
export function withWorld(design: Design, preset: string | null): Design {
  const names = [...design.attributes.keys(), ...design.files.keys()];
  const rest = withAttributes(design, unset(names.filter((name) => isOfWorld(name, design))));
  return preset ? { ...rest, attributes: new Map([['preset', preset], ...rest.attributes]) } : rest;
}
