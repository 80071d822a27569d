import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { publicTypes, reportOn } from './public-types.ts';

test('the public types are those reported; after a change that is meant, run `npm run types`', async () => {
  await expect(publicTypes()).toMatchFileSnapshot('../docs/public-types.txt');
});

function report(files) {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-report-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, `${name}.d.ts`), text);
  return reportOn(join(folder, 'index.d.ts'));
}

test('the report holds what the exports reach, wherever it is declared', () => {
  const together = report({ index: 'type Inner = 1;\ntype Far = 2;\nexport type Outer = Inner | Far;' });
  expect(together).toBe('export Outer\n\ntype Far = 2;\n\ntype Inner = 1;\n\ntype Outer = Inner | Far;\n');
  const apart = report({
    index: "export * from './a.ts';",
    a: "export { Outer } from './b.ts';",
    b: "import type { Inner } from './c.ts';\nexport type Outer = Inner | import('./c.ts').Far;",
    c: 'export type Inner = 1;\nexport type Far = 2;\nexport type Unused = 3;',
  });
  expect(apart).toBe(together);
});
