import { execSync } from 'node:child_process';

const PACKAGES = 'firefox-esr webkit2gtk-driver xvfb libgl1-mesa-dri libegl-mesa0 libegl1 libgl1 libgles2 libpci3';

function areInstalled() {
  try {
    const states = execSync(`dpkg-query -W -f '\${db:Status-Status}\\n' ${PACKAGES}`, {
      encoding: 'utf8',
      stdio: 'pipe',
    });
    return states
      .trim()
      .split('\n')
      .every((state) => state === 'installed');
  } catch {
    return false;
  }
}

export function installPackages() {
  if (areInstalled()) return;
  if (process.getuid?.() !== 0) throw new Error(`This test needs Debian's packages: apt-get install ${PACKAGES}`);
  const apt = 'DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300';
  execSync(`${apt} update && ${apt} install -y --no-install-recommends ${PACKAGES}`, { stdio: 'pipe' });
}
