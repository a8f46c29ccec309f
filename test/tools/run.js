import { readdirSync } from 'node:fs';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { text } from 'node:stream/consumers';
import { defaultReporter, startTestRunner } from '@web/test-runner';
import { configFor } from '../../web-test-runner.config.js';

// Runs the tests inside the browser, in two halves, beside those that drive whole pages and the package from outside,
// and adds them up. One alone leaves a core idle much of the time.

const PICTURES = 'test/browser/{picture,three}/*.test.js';
const HALVES = [[PICTURES], ['test/browser/**/*.test.js', `!${PICTURES}`]];

const total = { passed: 0, failed: 0 };

function countSuite({ tests, suites }) {
  for (const { passed } of tests) total[passed ? 'passed' : 'failed']++;
  suites.forEach(countSuite);
}

/** Two progress bars would overwrite each other. */
const startInBrowser = async (files) =>
  startTestRunner({
    autoExitProcess: false,
    readFileConfig: false,
    config: { ...(await configFor(files)), reporters: [defaultReporter({ reportTestProgress: false })] },
  });

async function finishInBrowser(runner) {
  const passed = await new Promise((resolve) => runner.on('stopped', resolve));
  for (const { testResults, errors } of runner.sessions.all()) {
    if (testResults) countSuite(testResults);
    total.failed += errors.length;
  }
  if (!passed) total.failed ||= 1;
}

async function runFromOutside() {
  const files = readdirSync('test/package')
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => `test/package/${file}`);
  const tests = run({ files, concurrency: 1 });
  tests.on('test:pass', ({ details }) => details.type !== 'suite' && total.passed++);
  tests.on(
    'test:fail',
    ({ details }) => (details.type !== 'suite' || details.error.failureType !== 'subtestsFailed') && total.failed++,
  );
  return text(tests.compose(new spec()));
}

const halves = [];
// One after the other, or both would take the same free port.
for (const files of HALVES) halves.push(finishInBrowser(await startInBrowser(files)));
const [report] = await Promise.all([runFromOutside(), ...halves]);
console.log(report);
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exit(total.failed === 0 && total.passed > 0 ? 0 : 1);
