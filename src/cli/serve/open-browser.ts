import { spawn } from 'node:child_process';

/** Asks the system to open an address. The address is also printed, so a failure can be ignored. */
export function openBrowser(address: string): void {
  const opener = { darwin: 'open', win32: 'explorer.exe' };
  const { platform } = process;
  const program = platform === 'darwin' || platform === 'win32' ? opener[platform] : 'xdg-open';
  spawn(program, [address], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}
