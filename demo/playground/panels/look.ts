import { html, type TemplateResult } from 'lit';
import { mayBeEarth } from '../../../src/integrations/editing/worlds.ts';
import type { Values } from '../../../src/spec/parameters.ts';
import { isRealWorld } from '../../../src/spec/real-worlds.ts';
import type { App } from '../app.ts';

/** The attributes that change this world's surface most. */
function surfaceFields({ surface, texture, preset, heightMap }: Values): string[] {
  if (surface === 'atlas') return ['sea-color', 'land-color', 'border-color'];
  if (surface === 'dots') return ['sea-color', 'land-color', 'dot-spacing'];
  const relief = heightMap ? ['relief'] : [];
  if (isRealWorld(preset)) return ['date', ...relief, ...(preset === 'jupiter' || !texture ? ['flow'] : [])];
  if (texture) return ['mapping', ...relief, 'clouds'];
  if (surface === 'star') return ['seed', 'palette', 'storms', 'flow'];
  if (surface === 'gas') return ['seed', 'palette', 'bands', 'turbulence', 'storms', 'flow'];
  return ['seed', 'palette', 'sea-level', 'relief', 'craters', 'cracks', 'glow', 'clouds', 'polar-size'];
}

function lightFields({ surface, sun, date, preset, haloSize }: Values): string[] {
  const direction =
    surface === 'star' || sun || (date && isRealWorld(preset)) ? [] : ['light-azimuth', 'light-elevation'];
  return [...direction, 'halo-size', ...(haloSize > 0 ? ['halo-color'] : [])];
}

const lineFields = (values: Values): string[] => [
  ...(mayBeEarth(values) ? ['coast-color'] : []),
  'graticule',
  ...(values.graticule ? ['graticule-color'] : []),
];

export function lookPanel({ form }: App): TemplateResult {
  const { values } = form;
  const surface = html`<h2>Surface</h2>
    ${form.fields([...surfaceFields(values), ...lineFields(values)])}`;
  // A flat map is lit evenly, and has no air, tilt or rings.
  if (values.projection !== 'globe') return html`${surface}${form.fields(['spin'])}`;
  return html`${surface}
    <h2>Light and air</h2>
    ${form.fields(lightFields(values))}
    <h2>Spin and rings</h2>
    ${form.fields(['spin', 'tilt', 'rings', ...(values.rings ? ['ring-color'] : [])])}`;
}
