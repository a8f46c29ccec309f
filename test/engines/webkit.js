import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { stop } from './desktop.js';

/**
 * Mesa 22's software driver scatters bright dots when it filters anisotropically. The element avoids that where a
 * browser names its driver, and WebKit does not. So here the driver does not offer what it cannot do.
 */
const MESA_EXTENSION_OVERRIDE = '-GL_EXT_texture_filter_anisotropic -GL_ARB_texture_filter_anisotropic';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK by WebDriver, with the few methods of Puppeteer's `page` that the tests use. */
export async function startWebKit(env) {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    env: { ...env, MESA_EXTENSION_OVERRIDE },
    stdio: 'ignore',
  });
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    for (let tries = 0; tries < 100 && !(await send('GET', '/status').catch(() => null)); tries++) await sleep(100);
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
    session = `/session/${(await send('POST', '/session', { capabilities })).sessionId}`;
  } catch (cause) {
    await stop(driver);
    throw cause;
  }
  return {
    page: {
      goto: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (action, ...args) =>
        send('POST', `${session}/execute/sync`, { script: `return (${action})(...arguments)`, args }),
      screenshot: () => send('GET', `${session}/screenshot`),
    },
    close: () => send('DELETE', session).finally(() => stop(driver)),
  };
}
