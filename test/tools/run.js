import { defaultReporter, startTestRunner } from '@web/test-runner';
import { configFor } from '../../web-test-runner.config.js';

// `node test/tools/run.js picture page` runs those folders of test/browser/ side by side, each in a browser of its own,
// and adds them up. One alone leaves a core idle much of the time.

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
    readCliArgs: false,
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

const runs = [];
// One after the other, or all would take the same free port.
for (const folder of process.argv.slice(2))
  runs.push(finishInBrowser(await startInBrowser(`test/browser/${folder}/*.test.js`)));
await Promise.all(runs);
// The runner has taken over the console, and would swallow this.
process.stdout.write(`\n${total.passed} passed, ${total.failed} failed\n`);
process.exit(total.failed === 0 && total.passed > 0 ? 0 : 1);
