import { afterEach, beforeEach, mock } from 'node:test';

/** In each test of the suite, timers and clocks advance only by `mock.timers.tick()`. */
export function useMockTime() {
  beforeEach(() => {
    mock.timers.enable({ apis: ['setTimeout', 'Date'] });
    mock.method(performance, 'now', () => Date.now());
  });
  afterEach(() => {
    mock.timers.reset();
    mock.restoreAll();
  });
}
