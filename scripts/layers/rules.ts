import { posix } from 'node:path';

/** A folder of the engine imports only those before it. */
const LAYERS = [
  'maths',
  'tuning',
  'world',
  'character',
  'camera',
  'gameplay',
  'body',
  'formats',
  'simulation',
  'playback',
  'navigation',
  'input',
  'view',
  'net',
];
/** What the rest of the repository may import: the files at the top of the engine, and the kit for tests. */
const ENTRY = /^engine\/(?!public\.ts)([^/]+|testing\/index\.ts)$/;
/** Built-in moves and systems have what a maker has, and no more. */
const AS_A_MAKER = /^engine\/(character\/moves|gameplay)\//;
const TOOLKIT = ['engine/character/toolkit.ts', 'engine/maths/index.ts'];
const SIMULATES = /^engine\/(maths|tuning|world|character|camera|gameplay|body|simulation|navigation|playback)\//;
/** The pose is only for show, so it may round as it likes. */
const ROUNDS_ALIKE = /^engine\/(maths|world|character|camera|gameplay|simulation|navigation|playback|formats\/level)\//;
/** A playthrough fetches navigation only if it has a step that needs it. */
const ON_DEMAND = /await import\('\.\.\/\.\.\/navigation\.ts'\)/;
const IS_TEST = /\.test\.tsx?$|\/testing\//;

const BANS: [where: RegExp, what: RegExp, why: string][] = [
  [SIMULATES, /\b(Date|performance|setTimeout|setInterval|requestAnimationFrame)\b/, 'the simulation has no clock'],
  [SIMULATES, /\bMath\.random\b|\bcrypto\.|\brand(Float|Int)\w*\(/, 'the simulation has no randomness'],
  [SIMULATES, /(?<![./\w])(window|document|navigator|process)\./, 'the simulation runs anywhere'],
  [ROUNDS_ALIKE, /\bMath\.(a?(sin|cos|tan)h?|atan2|exp\w*|log\w*|pow|hypot|cbrt)\b/, 'use engine/maths'],
  [ROUNDS_ALIKE, /\*\* (?!2\b(?!\.))/, 'use pow from engine/maths'],
  [
    ROUNDS_ALIKE,
    /\.(applyAxisAngle|setFromAxisAngle|angleTo|slerp\w*|\w+Euler|setFromSpherical\w*|makeRotation[XYZA]\w*)\(/,
    'it calls Math.sin or its kin; use engine/maths/rotation.ts',
  ],
];

function importFault(file: string, target: string): string | null {
  const [top, from] = file.split('/');
  const [targetTop, to] = target.split('/');
  if (top !== 'engine') return targetTop !== 'engine' || ENTRY.test(target) ? null : 'it is no entry point';
  if (IS_TEST.test(file)) return null;
  if (targetTop !== 'engine') return 'the engine imports nothing of the game';
  if (AS_A_MAKER.test(file) && posix.dirname(file) !== posix.dirname(target) && !TOOLKIT.includes(target))
    return 'a maker could not; add it to character/toolkit.ts';
  const isAbove = LAYERS.includes(to) && LAYERS.indexOf(to) <= LAYERS.indexOf(from);
  return isAbove || ENTRY.test(file) || file === 'engine/public.ts' ? null : `${from} may not import ${to}`;
}

/** `file` is from the repository's root, with forward slashes. */
export function faultsIn(file: string, text: string): string[] {
  const bans = IS_TEST.test(file) ? [] : BANS.filter(([where]) => where.test(file));
  return text.split('\n').flatMap((line, index) => {
    if (/^\s*(\/\/|\/?\*)/.test(line)) return [];
    const path = /(?:from |import\()'(\.[^']*)'/.exec(line)?.[1];
    const fault = path && !ON_DEMAND.test(line) && importFault(file, posix.join(posix.dirname(file), path));
    const faults = bans.flatMap(
      ([, what, why]) =>
        what
          .exec(line)
          ?.slice(0, 1)
          .map((found) => `${found}: ${why}`) ?? [],
    );
    return [...faults, ...(fault ? [`${path}: ${fault}`] : [])].map((cause) => `${file}:${index + 1}: ${cause}`);
  });
}
