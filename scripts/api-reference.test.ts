import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { apiReference, referenceTo } from './api-reference.ts';

test('the public types are those in the reference; after a change that is meant, run `npm run types`', async () => {
  await expect(apiReference()).toMatchFileSnapshot('../docs/api.md');
});

function report(files) {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-report-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, `${name}.d.ts`), text);
  return referenceTo({ entry: join(folder, 'index.d.ts') });
}

test('the report holds what the exports reach, wherever it is declared', () => {
  const together = report({ index: 'type Inner = 1;\ntype Far = 2;\nexport type Outer = Inner | Far;' });
  expect(together).toMatch(
    /^## entry\n\n\[Outer\]\(#outer\)\n\n### Outer.*refer to\n\n### Far.*type Far = 2;.*### Inner/s,
  );
  const apart = report({
    index: "export * from './a.ts';",
    a: "export { Outer } from './b.ts';",
    b: "import type { Inner } from './c.ts';\nexport type Outer = Inner | import('./c.ts').Far;",
    c: 'export type Inner = 1;\nexport type Far = 2;\nexport type Unused = 3;',
  });
  expect(apart).toBe(together);
});

test('it keeps comments, and leaves out private members and what only a comment names', () => {
  const members = '  /** Seen. */\n  open: 1;\n  /**\n   * Secret.\n   */\n  private shut;\n  #private;\n';
  const text = report({ index: `type Far = 2;\n/** Not Far. */\nexport declare class Box {\n${members}}` });
  expect(text).toContain('### Box\n\nNot Far.\n\n```ts\nclass Box {\n  /** Seen. */\n  open: 1;\n}\n```');
  expect(text).not.toContain('### Far');
});
