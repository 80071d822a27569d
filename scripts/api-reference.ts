import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type ESTree, parseSync } from 'vite';
import { ROOT } from './setup/run.ts';

/** A name in a declaration file. */
type Link = { file: string; name: string };

interface Declaration {
  name: string;
  comment: string;
  source: string;
}

/** Only types inferred from a schema are longer, and the JSON schemas say the same more plainly. */
const LONGEST_CONSTANT = 100;
const COMMENT = /\/\*\*(?:(?!\*\/).)*\*\//gs;
const PRIVATE_MEMBER = new RegExp(`^( *${COMMENT.source}\n)? *(private |#private)[^\n]*\n`, 'gms');

interface Module {
  declared: Map<string, Declaration>;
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
  const text = readFileSync(file, 'utf8').replaceAll('\r', '');
  const module: Module = { declared: new Map(), imported: new Map(), exported: new Map(), starred: [] };
  const { program, comments } = parseSync(file, text);
  for (const node of program.body) {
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
      const source = text
        .slice(own.start, own.end)
        .replace(/^declare /, '')
        .replace(PRIVATE_MEMBER, '');
      const above = comments.find(({ end }) => end === node.start - 1)?.value ?? '';
      const comment = above.replace(/^ *\* ?/gm, '').trim();
      for (const name of namesIn(own)) {
        const before = module.declared.get(name);
        module.declared.set(name, {
          name,
          comment: before?.comment || comment,
          source: `${before?.source ?? ''}${source}\n`,
        });
        if (own !== node) module.exported.set(name, { file, name });
      }
    }
  }
  return module;
}

/** The names that `entry` exports, and every declaration that they reach. */
function walk(entry: string): { names: string[]; declarations: Declaration[] } {
  const modules = new Map<string, Module>();
  const open = (file: string): Module => modules.get(file) ?? (modules.set(file, readModule(file)).get(file) as Module);
  const exportsOf = (file: string): [string, Link][] => [
    ...open(file).starred.flatMap(exportsOf),
    ...open(file).exported,
  ];
  const found = new Map<string, Declaration>();

  function follow({ file, name }: Link): void {
    for (const [each, link] of exportsOf(file)) {
      if (name !== '*' && name !== each) continue;
      if (link.file === file) reach(link);
      else follow(link);
    }
  }

  function reach({ file, name }: Link): void {
    const { declared, imported } = open(file);
    const [link, declaration] = [imported.get(name), declared.get(name)];
    if (link) follow(link);
    if (!declaration || found.has(`${file} ${name}`)) return;
    const inline = /import\(['"](\.[^'"]*)['"]\)\.(\w+)/g;
    const isAbridged =
      declaration.source.startsWith('const ') && declaration.source.split('\n').length > LONGEST_CONSTANT;
    const source = isAbridged ? `const ${name}: …; // See the schemas.\n` : declaration.source;
    found.set(`${file} ${name}`, { ...declaration, source: source.replace(inline, '$2').replaceAll('    ', '  ') });
    const text = source.replace(COMMENT, '');
    for (const [, path, name] of text.matchAll(inline)) follow({ file: fileFor(file, path), name });
    // A word before a colon or a bracket names a member or a parameter.
    for (const [name] of text.matchAll(/(?<![\w.'"])\w+\b(?!\??[:(])/g)) reach({ file, name });
  }

  follow({ file: entry, name: '*' });
  return { names: [...new Set(exportsOf(entry).map(([name]) => name))].sort(), declarations: [...found.values()] };
}

function show({ name, comment, source }: Declaration): string {
  return [`### ${name}`, comment, `\`\`\`ts\n${source}\`\`\``].filter(Boolean).join('\n\n');
}

/** Markdown, from each entry point's declaration file, in an order that no file's place affects. */
export function referenceTo(entries: Record<string, string>): string {
  const walked = Object.entries(entries).map(([entry, file]) => ({ entry, ...walk(file) }));
  const shown = new Set<string>();
  const unshown = (declarations: Declaration[]): string[] =>
    declarations
      .map(show)
      .sort()
      .filter((text) => !shown.has(text) && shown.add(text));
  const chapters = walked.flatMap(({ entry, names, declarations }) => [
    `## ${entry}`,
    names
      .map((name) => (declarations.some((each) => each.name === name) ? `[${name}](#${name.toLowerCase()})` : name))
      .join(',\n'),
    ...unshown(declarations.filter(({ name }) => names.includes(name))),
  ]);
  const others = unshown(walked.flatMap(({ declarations }) => declarations));
  return `${[...chapters, '## What these refer to', ...others].join('\n\n')}\n`;
}

const INTRODUCTION = `# API reference

Generated from the library's types by \`npm run types\`. Start with [the guide](library.md). The names under an entry
point can be imported from it. [The schemas](schemas) describe the files, and [the tuning page](tuning.md) every tunable value.
`;

/** Writes the library's declaration files, without checking them, with the compiler's further `flags`. */
function declare(...flags: string[]): void {
  const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
  execFileSync(process.execPath, [compiler, '--noCheck', '-p', join(ROOT, 'engine'), ...flags], { stdio: [0, 2, 2] });
}

export function apiReference(): string {
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-types-'));
  try {
    declare('--outDir', folder);
    const entries: Record<string, { types?: string }> = createRequire(import.meta.url)('../package.json').exports;
    const files = Object.entries(entries).flatMap(([name, { types }]) =>
      types && name !== './internal'
        ? [[`surefoot${name.slice(1)}`, join(folder, types.replace('dist/types', ''))]]
        : [],
    );
    return `${INTRODUCTION}\n${referenceTo(Object.fromEntries(files))}`;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
