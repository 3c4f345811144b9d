import type { Download } from '../../worker/api';
import { showFailure, showToast } from '../state/toasts';
import { callEnginePatiently, type Engine } from './connection';

const GRACE_MS = 60_000;

export function saveFile({ fileName, file, note }: Download): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), GRACE_MS);
  if (note) showToast(note);
}

/** Has the worker write a file, and hands it to the browser. */
export function download(write: (engine: Engine) => Promise<Download>): void {
  callEnginePatiently(write).then(saveFile, showFailure);
}
