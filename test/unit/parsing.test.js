import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { attributeOf, names, parameters } from '../../src/spec/parameters.ts';
import { presets } from '../../src/spec/presets.ts';
import { ParameterStore } from '../../src/model/parameter-store.ts';
import { claimWarnings } from './console.js';

function read(name, input) {
  const settings = new ParameterStore();
  settings.set(name, input);
  return settings.values[name];
}

describe('values as people type them', () => {
  const spellings = [
    [
      'tilt',
      -23.4,
      [
        ' -23.4 ',
        '−23.4',
        '–23,4',
        '-23.4DEG',
        '-23.4 °',
        '“-23.4”',
        '“-23.4″',
        '‘-23,4°’',
        '\u00a0-23.4\r\n',
        '-0.065turn',
        '-2.34e1',
      ],
    ],
    ['tilt', 180, [`${Math.PI}rad`, '+180', '.5 Turn', '180.']],
    ['latitude', -33.9, ['33.9° S', '33,9s', '33.9 deg S', '-33.9 N']],
    ['longitude', -74, ['74°W', '74 w', '-74 degrees']],
    ['latitude', 36, ['36N', '0.1turn', '36 degrees']],
    ['alt', '"Blue Marble" by "NASA"', ['"Blue Marble" by "NASA"']],
    ['alt', 'The “blue” one', ['“The “blue” one”']],
    ['spin', 6, ['1rpm', '1 RPM', '6deg/s', '6 °/s', '6°', '6 deg / s']],
    ['haloSize', 0.5, ['50%', '50 %', '0,5', ',5']],
    ['time', 1.5, ['1.5s', '1500 ms']],
    ['maxFps', 30, ['30fps', '30 Hz']],
    ['surfaceResolution', 2048, ['2048px', '2K', '2,048', '2 048']],
    ['preset', 'gas-giant', ['Gas Giant', 'GAS_GIANT', '„gas–giant“']],
    ['normalConvention', 'directx', ['DirectX']],
    ['paused', true, ['', 'paused', 'TRUE', 'on', true]],
    ['paused', false, ['false', ' OFF', 'No', '0', false, '“false”']],
    ['controls', 'pause', ['Pause']],
    ['seed', '42', [42, ' 42 ', '“42”']],
    ['size', '200px', ['200', 200, '200px', '200 px']],
    ['haloColor', '#6ab0ff', ['6ab0ff', ' “#6ab0ff” ']],
    [
      'rings',
      [1.3, 2.2],
      ['1.3 2.2', '1.3,2.2', '1.3, 2.2', '1,3 2,2', '1,3; 2,2', '1.3–2.2', '2.2 1.3', '', true, [1.3, 2.2]],
    ],
    [
      'palette',
      ['red', 'rgb(1, 2, 3)', 'oklch(0.5 0.1 20)'],
      ['red,rgb(1, 2, 3),oklch(0.5 0.1 20)', 'red\n  rgb(1, 2, 3) , oklch(0.5 0.1 20),'],
    ],
  ];
  for (const [name, value, inputs] of spellings) {
    it(`reads ${name} ${JSON.stringify(value)} in every spelling`, () => {
      for (const input of inputs) {
        if (typeof value === 'number') expect(read(name, input), input).to.be.closeTo(value, 1e-9);
        else expect(read(name, input), input).to.eql(value);
      }
    });
  }

  it('clamps a number out of range, and keeps a zero', () => {
    expect([read('relief', 5), read('latitude', '-200'), read('reliefSteps', '1e999'), read('spin', 0)]).to.eql([
      0.3, -90, 64, 0,
    ]);
    expect(claimWarnings())
      .to.have.length(1)
      .and.match(/latitude="-200" as -90/);
  });

  const bad = {
    tilt: '12px',
    spin: 'fast',
    relief: '1,2,3',

    palette: 'red',
    rings: '2 2',
    mapping: 'cube',

    ambient: NaN,
  };
  for (const [name, input] of Object.entries(bad)) {
    it(`gives the default and one warning for ${name}="${input}"`, () => {
      const settings = new ParameterStore();
      settings.set(name, input);
      settings.set(name, input);
      expect(settings.values[name]).to.eql(parameters[name].default);
      const [warning, ...more] = claimWarnings();
      expect(warning)
        .to.include(`${attributeOf(name)}="${input}"`)
        .and.include(parameters[name].accepts);
      expect(more).to.have.length(0);
    });
  }

  it('never throws, and never gives NaN or a value out of range', () => {
    const pieces = fc.constantFrom(
      '',
      ' ',
      '-',
      '−',
      '.',
      ',',
      '1',
      '0',
      '9e999',
      'e',
      '%',
      'deg',
      'rpm',
      '(',
      ')',
      '“',
      '”',
      'NaN',
      'Infinity',
      'red',
      'none',
      '__proto__',
    );
    const inputs = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(pieces).map((list) => list.join('')),
      fc.double(),
      fc.anything({ withNullPrototype: true }),
    );
    const property = fc.property(fc.constantFrom(...names), inputs, (name, input) => {
      // Rows are kept as they are given, and read when they are drawn.
      if (name === 'data' && input && typeof input === 'object') return void expect(read(name, input)).to.equal(input);
      for (const value of [read(name, input)].flat()) {
        expect(value).not.to.equal(undefined);
        if (typeof value === 'number') expect(value).to.be.within(...(parameters[name].range ?? [0, 4096]));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20_000 });
    claimWarnings();
  });

  // A regular expression's steps cannot be counted, so the length is the bound: at half a million characters a parser
  // that backtracks needs 10¹¹ steps, and does not finish.
  it('gets through a very long bad value, and keeps its warning short', () => {
    for (const name of names) for (const filler of ['1', ' ', ',', '1 ']) read(name, `1${filler.repeat(500_000)}x1`);
    const warnings = claimWarnings();
    expect(warnings.length).to.be.above(names.length);
    for (const warning of warnings) expect(warning.length).to.be.below(300);
  });
});

describe('where a value comes from', () => {
  it('is the author, else the preset, else the default', () => {
    const settings = new ParameterStore();
    const tiltAfter = (name, input) => (settings.set(name, input), settings.values.tilt);
    expect([
      tiltAfter('tilt', 5),
      tiltAfter('preset', 'desert'),
      tiltAfter('tilt', null),
      tiltAfter('preset', undefined),
    ]).to.eql([5, 5, presets.desert.tilt, 0]);
  });

  it('may depend on other values', () => {
    const valuesWith = (given) => {
      const settings = new ParameterStore();
      for (const [name, input] of Object.entries(given)) settings.set(name, input);
      return settings.values;
    };
    expect(valuesWith({})).to.include({ polarSize: 0, pinch: 0, latitude: 0, rings: null });
    expect(valuesWith({ polarTexture: 'a.png' })).to.include({ polarSize: 25, pinch: 1 });
    expect(valuesWith({ ringTexture: 'a.png' })).to.deep.include({ rings: [1.3, 2.2], latitude: 20 });
    expect(valuesWith({ preset: 'ringed-giant', rings: 'none' }).rings).to.equal(null);
  });

  it('is valid in every preset', () => {
    for (const preset of Object.values(presets)) {
      for (const [name, value] of Object.entries(preset)) expect(read(name, value), name).to.eql(value);
    }
  });
});

describe('numbers and switches', () => {
  const meant = [
    ['size', '1200px', ['1,200', '1.200', '1 200', '1,200px', '1’200']],
    ['size', '1.200em', ['1,200em']],
    ['time', 86400.5, ['86,400.5', '86.400,5', '86 400,5 s']],
    ['time', 1_234_567, ['1,234,567', '1.234.567']],
    ['time', 1.5, ['1.500', '1,50']],
    ['tilt', 23.439, ['23,439']],
    ['ambient', 1.125, ['1,125']],
    ['latitude', -33.9, ['-33.9 S', 'S 33.9', 's33,9°', '33°54′S', `33° 54' 0" S`, '−33°54’']],
    ['longitude', -74.006, ['-74,006 W', 'W74.006']],
    ['paused', false, ['none', 'None', 'undefined', 'null']],
  ];
  for (const [name, value, inputs] of meant) {
    it(`are read as meant: ${name} ${value}`, () => {
      for (const input of inputs) {
        if (typeof value === 'number') expect(read(name, input), input).to.be.closeTo(value, 1e-9);
        else expect(read(name, input), input).to.equal(value);
      }
      expect(claimWarnings()).to.eql([]);
    });
  }

  it('get a warning with both readings where they are ambiguous', () => {
    expect(read('time', '86,400')).to.equal(86.4);
    expect(claimWarnings())
      .to.have.length(1)
      .and.match(/time="86,400" as 86.4: that could mean 86.4 or 86400/);
  });
});
