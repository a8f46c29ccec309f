import { readdirSync } from 'node:fs';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { text } from 'node:stream/consumers';
import { defaultReporter, startTestRunner } from '@web/test-runner';

// Runs the tests inside the browser beside those that drive whole pages and the package from outside, and adds them up.
// Either half alone leaves a core idle much of the time.

const total = { passed: 0, failed: 0 };

function countSuite({ tests, suites }) {
  for (const { passed } of tests) total[passed ? 'passed' : 'failed']++;
  suites.forEach(countSuite);
}

async function runInBrowser() {
  const runner = await startTestRunner({ autoExitProcess: false, config: { reporters: [defaultReporter()] } });
  const passed = await new Promise((resolve) => runner.on('stopped', resolve));
  for (const { testResults, errors } of runner.sessions.all()) {
    if (testResults) countSuite(testResults);
    total.failed += errors.length;
  }
  if (!passed) total.failed ||= 1;
}

async function runFromOutside() {
  const files = ['test/site', 'test/package'].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => file.endsWith('.test.js'))
      .map((file) => `${folder}/${file}`),
  );
  const tests = run({ files, concurrency: 1 });
  tests.on('test:pass', ({ details }) => details.type !== 'suite' && total.passed++);
  tests.on(
    'test:fail',
    ({ details }) => (details.type !== 'suite' || details.error.failureType !== 'subtestsFailed') && total.failed++,
  );
  return text(tests.compose(new spec()));
}

const [, report] = await Promise.all([runInBrowser(), runFromOutside()]);
console.log(report);
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exit(total.failed === 0 && total.passed > 0 ? 0 : 1);
