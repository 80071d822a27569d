import { fileURLToPath } from 'node:url';
import { writeFile } from 'atomically';
import { levelFiles } from './files.ts';
import { playthroughFiles } from './playthroughs.ts';

// Each file appears whole, since a running game reloads its level when the file changes.
for (const [name, text] of [...levelFiles(), ...playthroughFiles()])
  await writeFile(fileURLToPath(new URL(name, import.meta.url)), text);
