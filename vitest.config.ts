import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'all',
          include: ['{main,preload,common,renderer,assets,engine,scripts,bench,server,e2e}/**/*.test.{ts,tsx}'],
          exclude: process.env.SLOW_TESTS ? [] : ['**/*.slow.test.ts'],
        },
      },
      // What leans on three's own loaders runs again on the oldest version that package.json admits.
      {
        extends: true,
        resolve: { alias: { three: 'three-oldest' } },
        test: {
          name: 'oldest three',
          include: ['engine/library.test.ts', 'engine/formats/{level/gltf,character/read/formats}.test.ts'],
          // Its loaders import three by name too.
          server: { deps: { inline: [/three-oldest\/examples/] } },
        },
      },
    ],
    maxWorkers: '100%',
    // Generous, so that a slow machine fails no test.
    testTimeout: process.env.SLOW_TESTS ? 600_000 : 120_000,
    hookTimeout: 120_000,
  },
});
