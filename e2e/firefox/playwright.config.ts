import { defineConfig } from '@playwright/test';
import chromium from '../../playwright.config';

// Playwright only runs these tests and their server. The browser is driven from `firefox.ts`.
export default defineConfig({
  ...chromium,
  testDir: '.',
  testIgnore: [],
  outputDir: `../../${chromium.outputDir}-firefox`,
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 60_000 },
});
