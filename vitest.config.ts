import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'tests/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    // Generous, because no test measures time: a slow machine must not fail a correct one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
