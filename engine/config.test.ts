import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

/** The packages that an entry loads when it runs. */
function packagesOf(entry) {
  const files = new Set([join(import.meta.dirname, entry)]);
  const packages = new Set();
  for (const file of files) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(/^(?:import|export) (?!type )[^;'=]*'([^']+)';/gm)) {
      if (!name.startsWith('.')) packages.add(name);
      else if (name.endsWith('.ts')) files.add(join(dirname(file), name));
    }
  }
  return packages;
}

test('surefoot/config loads no three, and surefoot no TOML parser', () => {
  expect(packagesOf('config.ts')).toEqual(new Set(['@decimalturn/toml-patch', 'jsonc-parser', 'zod']));
  expect(packagesOf('index.ts')).toContain('three');
  expect(packagesOf('index.ts')).not.toContain('@decimalturn/toml-patch');
});
