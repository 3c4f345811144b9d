import type { Task } from '../protocol/progress';

const BUSY_MILLISECONDS = 40;
let lastPause = 0;

/** Lets queued messages in, a cancellation among them, without paying for a timer on every call. */
export async function pause(task: Task, busyMilliseconds = BUSY_MILLISECONDS): Promise<void> {
  if (performance.now() - lastPause > busyMilliseconds) {
    await new Promise((resolve) => setTimeout(resolve));
    lastPause = performance.now();
  }
  task.signal?.throwIfAborted();
}
