import { belongsToWorld } from '../../src/integrations/editing/worlds.ts';
import { groupOf } from './attributes.ts';
import { unset, withAttributes, type Design } from './design.ts';

/** A poster is a picture of the last world. A planet with a table keeps facing it. */
function isOfWorld(name: string, { layers }: Design): boolean {
  if (layers.length > 0 && groupOf(name) === 'Pose') return false;
  return name === 'preset' || name === 'poster' || belongsToWorld(name, groupOf(name));
}

/** Framing, moons, places, tables and the page's settings stay. */
export function withWorld(design: Design, preset: string | null): Design {
  const names = [...design.attributes.keys(), ...design.files.keys()];
  const rest = withAttributes(design, unset(names.filter((name) => isOfWorld(name, design))));
  return preset ? { ...rest, attributes: new Map([['preset', preset], ...rest.attributes]) } : rest;
}
