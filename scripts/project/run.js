// These scripts run before anything is installed, so they are plain JavaScript and use only Node.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a program in the project's folder, and says whether it succeeded. */
export function attempt(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/** Ends this script if the program fails. */
export function run(program, args, options = {}) {
  if (!attempt(program, args, options)) stop(`Failed: ${[program, ...args].join(' ')}`);
}

export function npm(args, options = {}) {
  // On Windows `npm` is a batch file, so the script behind it is started instead.
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) run(process.execPath, [script, ...args], options);
  else run('npm', args, { shell: process.platform === 'win32', ...options });
}

export function stop(message) {
  console.error(message);
  process.exit(1);
}
