import { describe, it } from 'node:test';
import { expect } from 'chai';
import { cameraOf } from '../../src/geo/camera.ts';
import { perspective } from '../../src/geo/perspective/projection.ts';
import { viewportOf } from '../../src/geo/viewport.ts';
import { createAirUniforms } from '../../src/shaders/air/uniforms.ts';
import { writeLayers } from '../../src/shaders/air/write-layers.ts';
import { meter } from '../../src/shaders/perspective/meter.ts';
import { settingsOf } from '../../src/spec/complete.ts';
import { hasPhysicalAir } from '../../src/spec/settings.ts';

function viewOf(given) {
  const settings = settingsOf({ preset: 'earth', altitude: 420, pitch: 75, ...given });
  return [
    settings,
    viewportOf(settings, cameraOf(settings.values), { width: 600, height: 400, pixelRatio: 1 }, perspective),
  ];
}
const exposureOf = (given) => meter(...viewOf(given));

describe('atmosphere="auto"', () => {
  const isPhysical = (given) => hasPhysicalAir(settingsOf(given));

  it('is physical on the four worlds whose air is known, and on any world with air under a camera', () => {
    for (const preset of ['earth', 'mars', 'venus', 'titan']) expect(isPhysical({ preset }), preset).to.equal(true);
    for (const preset of ['ocean', 'jupiter', 'atlas']) {
      expect(isPhysical({ preset }), preset).to.equal(false);
      expect(isPhysical({ preset, altitude: 500 }), preset).to.equal(true);
    }
  });

  it('gives way to the author, and finds no air where there is none', () => {
    expect(isPhysical({ preset: 'earth', atmosphere: 'halo', altitude: 500 })).to.equal(false);
    expect(isPhysical({ preset: 'ocean', atmosphere: 'physical' })).to.equal(true);
    for (const given of [{ preset: 'luna' }, { preset: 'star' }, { preset: 'earth', haloSize: 0 }])
      expect(isPhysical({ ...given, atmosphere: 'physical', altitude: 500 })).to.equal(false);
  });
});

describe('the uniforms of physical air', () => {
  it('are finite for any colour, size, density and altitude', () => {
    const extremes = [
      { haloColor: '#000000' },
      { haloColor: '#ff0000', haloAbsorption: 0 },
      { haloIntensity: 0 },
      { haloIntensity: 4, haloSize: 1, haloAbsorption: 1, altitude: 5 },
      { haloSize: 1e-9, altitude: 1e7 },
      { preset: 'mars', altitude: null },
    ];
    for (const given of extremes) {
      const uniforms = createAirUniforms();
      writeLayers(uniforms, ...viewOf(given));
      for (const [name, value] of Object.entries(uniforms))
        expect((value.toArray?.() ?? [value]).every(Number.isFinite), `${name} for ${JSON.stringify(given)}`).to.equal(
          true,
        );
    }
  });
});

describe('the exposure', () => {
  it('rises from noon to dusk, and shows faint lights only at night', () => {
    const [noon, dusk, night] = [70, -5, -80].map((lightElevation) => exposureOf({ lightAzimuth: 90, lightElevation }));
    expect(noon.gain).to.be.within(1, 1.3);
    expect(dusk.gain).to.be.above(3);
    expect([noon.night, night.night, night.lamps]).to.eql([0, 1, 1]);
    expect(noon.lamps).to.be.below(0.05);
  });

  it('is that of a whole planet from far away', () => {
    for (const altitude of [20_000, 400_000]) {
      const { gain, lamps } = exposureOf({ altitude, pitch: 0, lightAzimuth: 0, lightElevation: 0 });
      expect(gain).to.be.within(1, 1.25);
      expect(lamps).to.equal(1);
    }
  });

  it('changes smoothly as the sun sets, and as the horizon enters the box', () => {
    const sweeps = [
      (step) => ({ lightAzimuth: 180, lightElevation: 20 - step / 20 }),
      (step) => ({ latitude: 0, longitude: 0, heading: 90, sun: [0, 105], pitch: 45 + step / 20 }),
    ];
    for (const at of sweeps) {
      const all = Array.from({ length: 900 }, (_, step) => exposureOf(at(step)));
      expect(Math.max(...all.map(({ gain }) => gain)) / Math.min(...all.map(({ gain }) => gain))).to.be.above(2);
      all.slice(1).forEach(({ gain, night }, before) => {
        expect(gain / all[before].gain).to.be.within(0.93, 1.07);
        expect(night).to.be.closeTo(all[before].night, 0.04);
      });
    }
  });
});
