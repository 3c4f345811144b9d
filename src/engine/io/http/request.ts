import delay from 'delay';
import pRetry from 'p-retry';
import { inMebibytes, LIMITS } from '../../base/limits';
import { Refusal } from '../../base/refusal';
import { messageOf } from '../../protocol/text';
import { joinChunks } from '../archives/member';
import type { Task } from '../../protocol/progress';
import { addressProblem, hostOf, type ThreatAddresses } from '../../protocol/services';

interface Patience {
  readonly attempts: number;
  /** The longest silence, before the reply or within it. A slow but moving download goes on. */
  readonly silenceMilliseconds: number;
  /** The first wait between attempts; each later one is twice as long. */
  readonly backoffMilliseconds: number;
  /** A service that asks for a longer wait than this is given up on. */
  readonly longestWaitMilliseconds: number;
}

const USUAL_PATIENCE: Patience = {
  attempts: 3,
  silenceMilliseconds: 20_000,
  backoffMilliseconds: 500,
  longestWaitMilliseconds: 30_000,
};

/** With the usual patience, "too many requests" is waited out for 10 seconds and then for 20. */
const BUSY_FACTOR = 20;

export interface OnlineOptions extends Task {
  readonly fetch: (address: string, init: RequestInit) => Promise<Response>;
  readonly addresses: ThreatAddresses;
  readonly patience?: Partial<Patience>;
}

/** A service gave nothing usable. The message is fit to show. */
export class ServiceError extends Error {
  override readonly name = 'ServiceError';

  constructor(
    message: string,
    readonly reason: { status?: number; isFinal?: boolean; waitMilliseconds?: number } = {},
  ) {
    super(message);
  }
}

export interface Call<T> {
  readonly address: string;
  /** Sent as JSON by POST. */
  readonly body?: unknown;
  /** Throws when the reply is cut off or malformed, which counts as a failed attempt. */
  readonly read: (bytes: Uint8Array) => T | Promise<T>;
  /** For a reply that takes long to prepare: how many times the usual silence it may take. */
  readonly slowness?: number;
  readonly onBytes?: (received: number, expected: number) => void;
}

export function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Refusal('malformed', 'It is cut off, or is not JSON.');
  }
}

function retryAfter(response: Response): number | undefined {
  const header = response.headers.get('retry-after')?.trim() ?? '';
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

function statusError(host: string, response: Response): ServiceError {
  const { status } = response;
  const isPassing = status >= 500 || status === 429 || status === 408;
  const meaning = status === 429 ? ' (too many requests)' : '';
  return new ServiceError(`${host} answered with status ${status}${meaning}.`, {
    status,
    isFinal: !isPassing,
    waitMilliseconds: retryAfter(response),
  });
}

async function receive(
  call: Call<unknown>,
  options: OnlineOptions,
  silence: number,
): Promise<Uint8Array> {
  const host = hostOf(call.address);
  const { fetch: send, signal } = options;
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  let timer = setTimeout(abort, silence);
  signal?.addEventListener('abort', abort);
  try {
    const response = await send(call.address, {
      signal: stop.signal,
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      ...(call.body !== undefined && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(call.body),
      }),
    });
    if (!response.ok) throw statusError(host, response);
    const expected = Number(response.headers.get('content-length'));
    const reader = response.body?.getReader();
    const chunks: Uint8Array[] = [];
    let length = 0;
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      clearTimeout(timer);
      timer = setTimeout(abort, silence);
      chunks.push(part.value);
      length += part.value.length;
      if (length > LIMITS.reportBytes) {
        const limit = inMebibytes(LIMITS.reportBytes);
        throw new ServiceError(`${host} sent more than ${limit}.`, { isFinal: true });
      }
      call.onBytes?.(length, expected);
    }
    return joinChunks(chunks, length);
  } catch (error) {
    if (error instanceof ServiceError) throw error;
    if (!stop.signal.aborted) throw new ServiceError(`${host} could not be reached, or broke off.`);
    throw new ServiceError(`${host} was silent for ${silence / 1000} seconds.`);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    // Releases the connection of a reply that was not read to its end.
    abort();
  }
}

/** Makes one call, with retries. Throws a `ServiceError`, or the signal's reason if cancelled. */
export async function request<T>(call: Call<T>, options: OnlineOptions): Promise<T> {
  const problem = addressProblem(call.address);
  if (problem !== null) throw new ServiceError(`The address cannot be used. ${problem}`);
  const patience = { ...USUAL_PATIENCE, ...options.patience };
  const { signal } = options;
  const silence = patience.silenceMilliseconds * (call.slowness ?? 1);
  const attempt = async (): Promise<T> => {
    try {
      return await call.read(await receive(call, options, silence));
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ServiceError) throw error;
      throw new ServiceError(`${hostOf(call.address)} sent an unusable reply. ${messageOf(error)}`);
    }
  };
  return pRetry(attempt, {
    signal,
    retries: patience.attempts - 1,
    minTimeout: patience.backoffMilliseconds,
    onFailedAttempt: async ({ error, retriesLeft, attemptNumber }) => {
      if (!(error instanceof ServiceError)) throw error;
      const { isFinal, status, waitMilliseconds } = error.reason;
      // A browser hides `Retry-After` unless the service exposes it, so its absence proves nothing.
      const unsaid =
        status === 429 ? patience.backoffMilliseconds * BUSY_FACTOR * attemptNumber : 0;
      const asked = waitMilliseconds ?? unsaid;
      if (asked > patience.longestWaitMilliseconds) {
        const wait = `It asks for a wait of ${Math.ceil(asked / 1000)} seconds.`;
        throw new ServiceError(`${error.message} ${wait}`, error.reason);
      }
      if (isFinal) throw error;
      if (retriesLeft > 0) await delay(asked, { signal }).catch(() => signal?.throwIfAborted());
    },
  });
}
