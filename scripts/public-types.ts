import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type ESTree, parseSync } from 'vite';
import { ROOT } from './setup/run.ts';

/** A name in a declaration file. */
type Link = { file: string; name: string };

interface Module {
  declared: Map<string, string>;
  imported: Map<string, Link>;
  exported: Map<string, Link>;
  /** The files of its `export * from`. */
  starred: string[];
}

const nameOf = (node: object): string => ('name' in node ? String(node.name) : 'default');

function namesIn(node: ESTree.Node): string[] {
  if (node.type === 'VariableDeclaration')
    return node.declarations.flatMap(({ id }) =>
      id.type === 'ObjectPattern' ? id.properties.map(({ value }) => nameOf(value ?? {})) : nameOf(id),
    );
  return 'id' in node && node.id ? [nameOf(node.id)] : [];
}

const fileFor = (from: string, path: string): string => join(dirname(from), path.replace(/\.ts$/, '.d.ts'));

function readModule(file: string): Module {
  const text = readFileSync(file, 'utf8');
  const module: Module = { declared: new Map(), imported: new Map(), exported: new Map(), starred: [] };
  for (const node of parseSync(file, text).program.body) {
    const path = 'source' in node ? node.source?.value : undefined;
    if (path && !path.startsWith('.')) continue;
    const from = path ? fileFor(file, path) : file;
    if (node.type === 'ExportAllDeclaration') {
      if (node.exported) module.exported.set(nameOf(node.exported), { file: from, name: '*' });
      else module.starred.push(from);
    } else if (node.type === 'ImportDeclaration') {
      for (const each of node.specifiers)
        module.imported.set(each.local.name, { file: from, name: 'imported' in each ? nameOf(each.imported) : '*' });
    } else if (node.type === 'ExportNamedDeclaration' && !node.declaration) {
      for (const { exported, local } of node.specifiers)
        module.exported.set(nameOf(exported), { file: from, name: nameOf(local) });
    } else {
      const own = (node.type === 'ExportNamedDeclaration' && node.declaration) || node;
      const source = text.slice(own.start, own.end).replace(/^declare |^ *(private |#private).*\r?\n/gm, '');
      for (const name of namesIn(own)) {
        module.declared.set(name, `${module.declared.get(name) ?? ''}${source.replaceAll('\r', '')}\n`);
        if (own !== node) module.exported.set(name, { file, name });
      }
    }
  }
  return module;
}

/** The names that `entry` exports, then every declaration that they reach, in an order that no file's place affects. */
export function reportOn(entry: string): string {
  const modules = new Map<string, Module>();
  const open = (file: string): Module => modules.get(file) ?? (modules.set(file, readModule(file)).get(file) as Module);
  const exportsOf = (file: string): [string, Link][] => [
    ...open(file).starred.flatMap(exportsOf),
    ...open(file).exported,
  ];
  const found = new Map<string, string>();

  function follow({ file, name }: Link): void {
    for (const [each, link] of exportsOf(file)) {
      if (name !== '*' && name !== each) continue;
      if (link.file === file) reach(link);
      else follow(link);
    }
  }

  function reach({ file, name }: Link): void {
    const { declared, imported } = open(file);
    const [link, text] = [imported.get(name), declared.get(name)];
    if (link) follow(link);
    if (!text || found.has(`${file} ${name}`)) return;
    const inline = /import\(['"](\.[^'"]*)['"]\)\.(\w+)/g;
    found.set(`${file} ${name}`, `${name}\0${text.replace(inline, '$2')}`);
    for (const [, path, name] of text.matchAll(inline)) follow({ file: fileFor(file, path), name });
    // A word before a colon or a bracket names a member or a parameter.
    for (const [name] of text.matchAll(/(?<![\w.'"])\w+\b(?!\??[:(])/g)) reach({ file, name });
  }

  follow({ file: entry, name: '*' });
  const names = [...new Set(exportsOf(entry).map(([name]) => `export ${name}\n`))].sort();
  return [names.join(''), ...new Set([...found.values()].sort().map((text) => text.split('\0')[1]))].join('\n');
}

/** Writes the library's declaration files, without checking them, with the compiler's further `flags`. */
function declare(...flags: string[]): void {
  const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
  execFileSync(process.execPath, [compiler, '--noCheck', '-p', join(ROOT, 'engine'), ...flags], { stdio: [0, 2, 2] });
}

export function publicTypes(): string {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-types-'));
  try {
    declare('--removeComments', '--outDir', folder);
    const entries: Record<string, { types?: string }> = createRequire(import.meta.url)('../package.json').exports;
    return Object.entries(entries)
      .flatMap(([name, { types }]) =>
        types ? `// surefoot${name.slice(1)}\n\n${reportOn(join(folder, types.replace('dist/types', '')))}` : [],
      )
      .join('\n');
  } finally {
    rmSync(folder, { recursive: true });
  }
}
