import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const cacheDir = resolve(import.meta.dirname, '../../.cache/browsers');
const isRoot = process.getuid?.() === 0;

const QUIET = ['--no-first-run', '--disable-background-networking', '--disable-component-update', '--disable-sync'];

/** WebGPU and WebGL2 in software. With only the first flag there is an adapter, but canvases stay blank. */
const SOFTWARE_GPU = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // While frames are as slow as they are in software, Chrome sometimes drops the animated scroll of a key press.
  '--disable-smooth-scrolling',
];

function findInstalled() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))), ...USUAL_PLACES].find(existsSync);
}

async function obtain() {
  if (isRoot && existsSync('/etc/debian_version')) {
    console.log('Installing Debian’s chromium…');
    execSync('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium', { stdio: 'pipe' });
    return findInstalled();
  }
  const [cached] = await getInstalledBrowsers({ cacheDir });
  if (cached) return cached.executablePath;
  console.log('Downloading Chrome for Testing…');
  const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
  return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
}

async function findChrome() {
  const given = process.env.CHROME_PATH;
  const path = given || findInstalled() || (await obtain().catch(() => null));
  if (path && existsSync(path)) return path;
  console.error(
    given
      ? `CHROME_PATH is ${given}, and there is no such file: point it at Chrome or Chromium.`
      : 'No Chrome was found, and none could be fetched: install Chrome or Chromium, or set CHROME_PATH to one.',
  );
  return process.exit(1);
}

/** Launch options for Puppeteer. */
export async function chromeOptions({ softwareGpu = true } = {}) {
  return {
    executablePath: await findChrome(),
    headless: true,
    protocolTimeout: 600_000,
    args: [
      ...QUIET,
      '--force-color-profile=srgb',
      ...(softwareGpu ? SOFTWARE_GPU : []),
      ...(isRoot ? ['--no-sandbox'] : []),
    ],
  };
}
