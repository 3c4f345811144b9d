import type { Plugin } from 'vite';
import { PAGE_DIRECTIVES } from '../../src/cli/serve/headers.ts';

/** Puts the policy in the page, for hosts that send none. Development needs inline scripts. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'riskdeck-csp',
    apply: 'build',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: PAGE_DIRECTIVES.join('; ') },
        injectTo: 'head-prepend',
      },
    ],
  };
}
