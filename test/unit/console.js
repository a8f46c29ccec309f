import { afterEach } from 'node:test';
import { expect } from 'chai';

const warnings = [];
console.warn = (line) => warnings.push(line);

/** The warnings so far, which a test thereby claims as expected. */
export const claimWarnings = () => warnings.splice(0);

afterEach(() => expect(claimWarnings(), 'unexpected warnings').to.eql([]));
