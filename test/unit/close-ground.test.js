import { describe, it } from 'node:test';
import { expect } from 'chai';
import { cameraOf } from '../../src/geo/camera.ts';
import { perspective } from '../../src/geo/perspective/projection.ts';
import { usePerspective } from '../../src/geo/projections.ts';
import { unproject, viewportOf } from '../../src/geo/viewport.ts';
import { coastWindowOf } from '../../src/render/planet/close/coast-window.ts';
import { closenessOf, closeStyleOf } from '../../src/render/planet/close/style.ts';
import { frameStateOf } from '../../src/render/planet/frame-state.ts';
import { patchAround } from '../../src/render/planet/generated/patch.ts';
import { reliefScaleOf } from '../../src/render/planet/relief-scale.ts';
import { writeScales } from '../../src/shaders/close/scales.ts';
import { createUniforms } from '../../src/shaders/uniforms.ts';
import { settingsOf } from '../../src/spec/complete.ts';
import { billowSwatch } from '../../src/worlds/swatches/billows.ts';
import { craterSwatch, desertSwatch } from '../../src/worlds/swatches/craters.ts';
import { SWATCH_SIZE } from '../../src/worlds/swatches/field.ts';
import { MEAN_STREETS, MEAN_TOWNS, townSwatch } from '../../src/worlds/swatches/towns.ts';
import { valleySwatch } from '../../src/worlds/swatches/valleys.ts';

usePerspective(perspective);

const SCREEN = { width: 1920, height: 1080, pixelRatio: 1 };
const ITALY = { preset: 'earth', latitude: 42, longitude: 12, altitude: 420, pitch: 65, heading: 140 };

function frameOf(given, box = SCREEN) {
  const settings = settingsOf(given);
  return frameStateOf(settings, undefined, viewportOf(settings, cameraOf(settings.values), box));
}

const meanOver = (count, valueAt) =>
  Array.from({ length: count }, (_, at) => valueAt(at)).reduce((a, b) => a + b) / count;
const TEXELS = SWATCH_SIZE ** 2;

describe('a swatch', () => {
  for (const make of [valleySwatch, craterSwatch, desertSwatch, billowSwatch]) {
    it(`from ${make.name} changes nothing on average, has no seam, and pauses often`, async () => {
      let pauses = 0;
      const bytes = await make(async () => void pauses++);
      expect(pauses).to.be.above(200);
      for (const channel of [0, 1, 2, 3])
        expect(meanOver(TEXELS / 16, (at) => bytes[4 * (16 * at + ((at >> 6) % 16)) + channel])).to.be.closeTo(
          127.5,
          1.5,
        );
      const heightAt = (x, y) => bytes[4 * (y * SWATCH_SIZE + x)];
      const across = (a, b) => meanOver(SWATCH_SIZE, (y) => Math.abs(heightAt(a, y) - heightAt(b, y)));
      const down = (a, b) => meanOver(SWATCH_SIZE, (x) => Math.abs(heightAt(x, a) - heightAt(x, b)));
      for (const step of [across, down]) {
        expect(step(SWATCH_SIZE - 1, 0)).to.be.below(step(0, SWATCH_SIZE / 2) / 2);
        expect(step(0, SWATCH_SIZE / 2)).to.be.above(15);
      }
    });
  }

  it('of towns is mostly dark, and about as bright as the shader takes it to be', async () => {
    const bytes = await townSwatch(async () => {});
    const light = (channel) => meanOver(TEXELS, (at) => ((bytes[4 * at + channel] + 14) / 269) ** 2.4);
    expect(light(0) / MEAN_TOWNS).to.be.within(0.75, 1.1);
    expect(light(1) / MEAN_STREETS).to.be.within(0.75, 1.1);
    expect(meanOver(TEXELS, (at) => Number(bytes[4 * at] < 20))).to.be.above(0.7);
  });

  it('lies on the same ground after any number of turns of the globe', () => {
    const offsetsAt = (longitude) => {
      const uniforms = createUniforms();
      writeScales(uniforms, { latitude: -33.3, longitude }, [2, 1]);
      return uniforms.swatchScales.flatMap(({ x, y }) => [x, y]);
    };
    const [first, later] = [offsetsAt(170.123), offsetsAt(170.123 - 360 * 5000)];
    first.forEach((offset, index) => expect(later[index]).to.be.closeTo(offset, 1e-5));
  });
});

describe('invented detail', () => {
  const shown = (given, box) => {
    const frame = frameOf(given, box);
    const style = closeStyleOf(frame);
    return style && closenessOf(frame, style) > 0 ? style : undefined;
  };

  it('shows under a camera, and in a close-up of a real world', () => {
    expect(shown(ITALY)).to.equal('earth');
    for (const preset of ['earth', 'luna', 'mars', 'mercury']) expect(shown({ preset, zoom: 8 })).to.equal(preset);
    const invented = ['moon', 'desert', 'ocean', 'gas-giant'].map((preset) => shown({ ...ITALY, preset }));
    expect(invented).to.eql(['airless', 'dusty', 'rainy', 'cloudy']);
  });

  it('leaves alone a whole planet of any size, and the close-up of a generated one', () => {
    expect(shown({ preset: 'earth' }, { width: 4000, height: 4000, pixelRatio: 2 })).to.equal(undefined);
    expect(shown({ preset: 'earth', altitude: 36_000 })).to.equal(undefined);
    expect(shown({ preset: 'ocean', zoom: 20 })).to.equal(undefined);
  });

  it('is never laid over an author’s maps or tiles, and a fixed surface-resolution turns it off', () => {
    const own = [{ texture: 'a.png' }, { heightMap: 'a.png' }, { nightMap: 'a.png' }, { tiles: 'a.pmtiles' }];
    for (const given of [
      ...own,
      { textureScale: 2 },
      { mapLongitude: 90 },
      { surfaceResolution: 2048 },
      { preset: 'atlas' },
    ])
      expect(shown({ ...ITALY, ...given }), JSON.stringify(given)).to.equal(undefined);
  });

  it('keeps the bake of a generated world’s horizon near the size of the picture', () => {
    const { crop, viewport } = frameOf({ ...ITALY, preset: 'ocean' });
    const { width, height } = patchAround(crop, 0, 1 / viewport.radius);
    expect((width * height) / (SCREEN.width * SCREEN.height)).to.be.within(1, 2);
  });
});

describe('the mask of the coasts', () => {
  const views = [
    ITALY,
    { ...ITALY, altitude: 5, pitch: 88 },
    { ...ITALY, longitude: 179.9 - 720 },
    { ...ITALY, latitude: -90, pitch: 0 },
    { ...ITALY, latitude: 90, pitch: 0 },
    { preset: 'earth', zoom: 16_384 },
  ];

  it('covers the foreground within its memory, also at the date line and the poles', () => {
    for (const given of views) {
      const { viewport } = frameOf(given);
      const { column, row, columns, rows, side } = coastWindowOf(viewport);
      const { latitude, longitude } = unproject(viewport, { x: 960, y: 760 });
      expect(((((longitude + 180) / 15 - column) % 24) + 48) % 24).to.be.within(0, columns);
      expect((latitude + 90) / 15 - row).to.be.within(0, rows);
      expect([row, row + rows - 1, column / 2].every((cell) => cell >= 0 && cell < 12)).to.equal(true);
      expect(columns * rows * side ** 2).to.be.at.most(10 * 2 ** 20);
    }
  });

  it('is not drawn for a continent', () => {
    expect(coastWindowOf(frameOf({ preset: 'earth', zoom: 3 }).viewport)).to.equal(undefined);
  });
});

describe('relief', () => {
  const kilometres = (given, radius) => {
    const frame = frameOf(given);
    return radius * reliefScaleOf(frame, frame.viewport).height;
  };

  it('has its true scale under a camera: the range of each height map', () => {
    expect(kilometres({ preset: 'earth', altitude: 50 }, 6378)).to.be.closeTo(12.7, 0.3);
    expect(kilometres({ preset: 'luna', altitude: 110 }, 1738)).to.be.closeTo(32.8, 0.5);
    expect(kilometres({ preset: 'mars', altitude: 300 }, 3396)).to.be.closeTo(65.5, 1.5);
    expect(kilometres({ preset: 'ocean', altitude: 100 }, 6378)).to.be.within(10, 25);
  });

  it('needs no ray march from orbit, if there is thick air to hide it', () => {
    const modeOf = (given) => {
      const frame = frameOf({ altitude: 420, ...given });
      return reliefScaleOf(frame, frame.viewport).mode;
    };
    expect(['earth', 'ocean'].map((preset) => modeOf({ preset }))).to.eql(['shadows', 'shadows']);
    for (const given of [{ preset: 'mars' }, { preset: 'moon' }, { preset: 'earth', reliefMode: 'occlusion' }])
      expect(modeOf(given)).to.equal('occlusion');
  });

  it('keeps the author’s relief and mode, with the peaks below the eye', () => {
    expect(kilometres({ preset: 'earth', altitude: 420, relief: 0.01 }, 1)).to.equal(0.01);
    expect(kilometres({ preset: 'mars', altitude: 300, reliefMode: 'shadows' }, 1)).to.equal(0);
    expect(kilometres({ preset: 'earth', altitude: 5, relief: 0.3 }, 6378) / 2).to.be.within(2, 4.5);
  });

  it('is as the preset has it with no altitude', () => {
    expect([kilometres({ preset: 'earth', pitch: 60 }, 1), kilometres({ preset: 'mars' }, 1)]).to.eql([0.016, 0]);
  });
});
