import { lookup } from 'mrmime';

/** Also written into the page, which is why it has no directive that only a header may carry. */
export const PAGE_DIRECTIVES = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  // The accessible components insert a style element of their own.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
];
const PAGE_POLICY = [...PAGE_DIRECTIVES, "frame-ancestors 'none'"].join('; ');

// A worker obeys the policy of its own script. Only it runs the parsers and the opt-in downloads.
const WORKER_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self' https: http://127.0.0.1:* http://localhost:*",
].join('; ');

// By name, not by request header: the offline cache stores a response and later gives it to a worker.
const WORKER_SCRIPT = /^assets\/engine\.worker-[\w-]+\.js$/;

/** For a file of the dashboard, named by its relative address. */
export function headersFor(path: string): Record<string, string> {
  return {
    'Content-Type': (lookup(path) ?? 'text/plain').replace(/^text\/.*/, '$&; charset=utf-8'),
    'Content-Security-Policy': WORKER_SCRIPT.test(path) ? WORKER_POLICY : PAGE_POLICY,
    // Names under assets/ change with their content.
    'Cache-Control': path.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };
}
