import { defineConfig } from '@playwright/test';
import tests from '../../../playwright.config';

// Writes the manual's pictures and the command's output in the tour: `npm run docs:pictures`.
export default defineConfig({
  ...tests,
  testDir: '.',
  outputDir: `../../../${tests.outputDir}-tour`,
  workers: 1,
  use: { ...tests.use, viewport: { width: 1360, height: 850 }, reducedMotion: 'reduce' },
});
