import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { attempt, stop } from './run.js';

export const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const MAC_APPS = ['Google Chrome', 'Chromium'].map((name) => `${name}.app/Contents/MacOS/${name}`);
const PACKAGE_MANAGERS = [
  [
    'apt-get',
    ['update'],
    ['install', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation'],
  ],
  ['dnf', ['install', '-y', 'chromium']],
  ['apk', ['add', 'chromium']],
  ['pacman', ['-S', '--noconfirm', 'chromium']],
  ['zypper', ['--non-interactive', 'install', 'chromium']],
];

/**
 * The path of a Chromium or Chrome: from the setting, PATH, the usual places or Playwright's own.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const setting = process.env.RISKDECK_CHROMIUM;
  if (setting) {
    return existsSync(setting) ? setting : stop(`RISKDECK_CHROMIUM names no file: ${setting}`);
  }
  const { chromium } = createRequire(import.meta.url)('@playwright/test');
  const windowsRoots = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
    (name) => process.env[name] ?? [],
  );
  return [
    ...NAMES.flatMap(onPath),
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
    ...MAC_APPS.flatMap((app) => ['/', homedir()].map((top) => join(top, 'Applications', app))),
    ...windowsRoots.map((root) => join(root, 'Google', 'Chrome', 'Application', 'chrome.exe')),
    chromium.executablePath(),
  ].find(existsSync);
}

/**
 * The path of a Firefox: from the setting, PATH or the usual place on a Mac.
 * @returns {string}
 */
export function findFirefox() {
  const setting = process.env.RISKDECK_FIREFOX;
  const places = setting
    ? [setting]
    : [
        ...['firefox-esr', 'firefox'].flatMap(onPath),
        '/Applications/Firefox.app/Contents/MacOS/firefox',
      ];
  return (
    places.find(existsSync) ??
    stop('No Firefox was found. Install firefox-esr, or set RISKDECK_FIREFOX to its program.')
  );
}

export function ensureBrowser() {
  if (findBrowser()) return;
  console.error('No Chromium or Chrome was found. Installing one…');
  const isRoot = process.getuid?.() === 0;
  // The download holds the browser alone; only root can add the libraries that it needs.
  if (attempt(process.execPath, [PLAYWRIGHT, 'install', '--no-shell', 'chromium'])) {
    if (isRoot) attempt(process.execPath, [PLAYWRIGHT, 'install-deps', 'chromium']);
  } else if (isRoot) {
    installSystemPackage();
  }
  if (!findBrowser()) {
    stop('Could not install a browser. Install Chromium or Chrome, or set RISKDECK_CHROMIUM.');
  }
}

function installSystemPackage() {
  const [manager, ...steps] = PACKAGE_MANAGERS.find(([name]) => onPath(name).length > 0) ?? [];
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of steps) attempt(manager, args, { env });
}

function onPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).filter(existsSync);
}
