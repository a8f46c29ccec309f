import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { editorOf } from '../../.config/trim-three/edits.js';
import { namesInUse } from '../../.config/trim-three/names-in-use.js';
import { shortNamesFor } from '../../.config/trim-three/short-names.js';

const THREE = '/node_modules/three/src/core/Example.js';

/** Trims `library` as if it were a file of three's, and runs `app` on it. Returns the trimmed code and the app's result. */
function trim(library, app, { shortens = false } = {}) {
  const modules = [
    [THREE, library],
    ['/src/render/app.ts', `() => { ${app} }`],
  ];
  const short = shortens ? shortNamesFor(modules) : undefined;
  const code = editorOf(THREE, library, new Set())({ ...namesInUse(modules), short });
  return { code, result: new Function(`${code}; ${app}`)() };
}

describe('trimming three', () => {
  it('keeps the methods that the package leads to, and drops those that only call each other', () => {
    const { code, result } = trim(
      `class A { outer() { return this.inner; } get inner() { return 7; } ping() { this.pong(); } pong() { this.ping(); } }`,
      'return new A().outer();',
    );
    assert.equal(result, 7);
    assert.doesNotMatch(code, /ping|pong/);
  });

  it('keeps a method that only a string names', () => {
    assert.equal(trim(`class A { hidden() { return 1; } }`, `return new A()['hidden']();`).result, 1);
  });

  it('keeps a method of TSL that is used only in its assigning form', () => {
    const library = `const added = []; const addMethodChaining = (name) => added.push(name);
      addMethodChaining('mul', 0); addMethodChaining('div', 0);`;
    assert.deepEqual(trim(library, 'added.mulAssign; return added;').result, ['mul']);
  });

  it('folds the test for a class only while no code sets its flag', () => {
    const library = `function kindOf(texture) { return texture.isCubeTexture ? 'cube' : 'flat'; }`;
    assert.doesNotMatch(trim(library, 'return kindOf({});').code, /isCubeTexture/);
    assert.equal(trim(library, 'return kindOf({ isCubeTexture: true });').result, 'cube');
  });

  it('drops a field that nothing reads, but not an assignment to a setter', () => {
    const { result } = trim(
      `class A { constructor() { this.unread = 1; this.stale = true; } set stale(value) { this.count = 2; } }`,
      'const a = new A(); return [Object.keys(a), a.count];',
    );
    assert.deepEqual(result, [['count'], 2]);
  });

  it('shortens only the names that three alone uses, and keeps their underscore', () => {
    const { code, result } = trim(
      `class A {
        constructor() { this._ownField = 1; this.namedInString = 2; this.byteLength = 3; }
        ownMethod() { const { _ownField } = this; return _ownField + this['namedInString'] + this.byteLength; }
        calledByApp() { return this.ownMethod(); }
      }`,
      'const a = new A(); return [a.calledByApp(), ...Object.keys(a)];',
      { shortens: true },
    );
    assert.match(result.join(), /^6,_[A-Z]\w?,namedInString,byteLength$/);
    assert.doesNotMatch(code, /ownMethod/);
  });
});
