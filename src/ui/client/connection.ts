import { proxy, wrap, type Remote } from 'comlink';
import type { EngineApi, WorkerEvent } from '../../worker/api';
import EngineWorker from '../../worker/engine.worker?worker';
import { useEngineStatus } from '../state/engineStatus';
import { showToast } from '../state/toasts';
import { refreshViews } from './cache';

export type Engine = Remote<EngineApi>;

const PING_EVERY_MS = 2000;
// Silence is counted in pings rather than by the clock, so that a laptop's sleep is not a hang.
const PINGS_WHEN_IDLE = 8;
// Parsing the largest allowed file blocks the worker for a long time on a slow machine.
const PINGS_WHEN_WORKING = 60;
const MOST_FAILED_STARTS = 3;

interface Connection {
  readonly engine: Promise<Engine>;
  /** Rejects each call that has not been answered. */
  readonly waiting: Set<(error: Error) => void>;
}

let current: Connection | undefined;
let failedStarts = 0;
let longCalls = 0;

function receive(event: WorkerEvent): void {
  if (event.type === 'changed') void refreshViews();
  else if (event.type === 'storage') useEngineStatus.setState({ storage: event.storage });
  else useEngineStatus.setState({ progress: event.progress });
}

function connect(): Connection {
  const worker = new EngineWorker();
  const engine = wrap<EngineApi>(worker);
  const waiting = new Set<(error: Error) => void>();
  let started = false;
  let unanswered = 0;

  const watchdog = setInterval(() => {
    const pings = longCalls > 0 || !started ? PINGS_WHEN_WORKING : PINGS_WHEN_IDLE;
    // Patience grows with each restart, so that work which is only slow gets to finish.
    if (++unanswered > pings * (1 + useEngineStatus.getState().restarts)) replace();
    else void engine.ping();
  }, PING_EVERY_MS);

  function replace(): void {
    clearInterval(watchdog);
    worker.removeEventListener('error', replace);
    worker.terminate();
    current = undefined;
    failedStarts = started ? 0 : failedStarts + 1;
    const message = started
      ? 'The engine stopped and was restarted from the saved workspace. Check your last change.'
      : 'The engine could not start. Reload the page; your saved workspace is untouched.';
    for (const reject of waiting) reject(new Error(message));
    if (failedStarts >= MOST_FAILED_STARTS) return;
    useEngineStatus.setState(({ restarts }) => ({ restarts: restarts + 1, progress: null }));
    if (started) showToast(message, { failed: true });
    void refreshViews();
  }

  worker.addEventListener('message', () => (unanswered = 0));
  worker.addEventListener('error', replace);
  const ready = engine.start(proxy(receive)).then(() => {
    started = true;
    return engine;
  });
  return { engine: ready, waiting };
}

/** Calls the worker once it has started. It rejects if the worker dies before it answers. */
export function callEngine<T>(call: (engine: Engine) => Promise<T>): Promise<T> {
  const { engine, waiting } = (current ??= connect());
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    void engine
      .then(call)
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}

/** As `callEngine`, for work that may keep the worker silent for minutes. */
export async function callEnginePatiently<T>(call: (engine: Engine) => Promise<T>): Promise<T> {
  longCalls += 1;
  try {
    return await callEngine(call);
  } finally {
    longCalls -= 1;
  }
}
