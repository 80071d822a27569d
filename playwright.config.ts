import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  testIgnore: process.env.SLOW_TESTS ? [] : '**/*.slow.spec.ts',
  // One display has one keyboard focus and one pointer.
  workers: 1,
  // Generous, so that a slow machine fails no test.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
