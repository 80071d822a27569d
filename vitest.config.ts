import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{main,preload,common,renderer,assets,engine,scripts,bench,e2e}/**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    // Generous, so that a slow machine fails no test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
