import { test as base, expect, type BrowserContext } from '@playwright/test';

interface Guard {
  /** Lets requests through to a server that the spec itself started. */
  allow(address: string): void;
  /** Guards a further context, such as a share's recipient. */
  watch(context: BrowserContext): Promise<void>;
  /** For a spec that provokes an uncaught error on purpose. */
  expectError(message: RegExp): void;
}

/** Every spec fails on a request that leaves the origin, an uncaught error or a policy violation. */
export const test = base.extend<{ guard: Guard }>({
  guard: [
    async ({ context, baseURL }, use) => {
      const origins = new Set([new URL(baseURL!).origin]);
      const outside = (url: URL) => /^(http|ws)s?:$/.test(url.protocol) && !origins.has(url.origin);
      const faults: string[] = [];
      const expected: RegExp[] = [];
      const guard: Guard = {
        allow: (address) => void origins.add(new URL(address).origin),
        expectError: (message) => void expected.push(message),
        async watch(watched) {
          watched.on('request', (request) => {
            if (outside(new URL(request.url()))) faults.push(`Request to ${request.url()}`);
          });
          watched.on('weberror', (error) => faults.push(`Uncaught: ${error.error().message}`));
          watched.on('console', (message) => {
            if (message.text().includes('Content Security Policy')) faults.push(message.text());
          });
          await watched.route(outside, (route) => route.abort());
        },
      };
      await guard.watch(context);
      await use(guard);
      expect(faults.filter((fault) => !expected.some((known) => known.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
