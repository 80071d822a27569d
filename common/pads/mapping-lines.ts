import { didYouMean, FileError, foldName, quote } from '../../engine/config.ts';
import { MAPPING_STEPS, type MappingAnswers, type RawControl } from './pads.ts';

/** Bytes in a gamecontrollerdb.txt. The community's whole database is under one megabyte. */
export const MAPPINGS_LIMIT = 8 << 20;
const LONGEST_LINE = 2048;
/** More than anybody reads. */
const MOST_MISTAKES = 5;

const TARGETS = [...MAPPING_STEPS, 'guide', 'touchpad'];
const NUMBERED_TARGET = /^(misc[1-6]|paddle[1-4])$/;
/** Fields that describe the line rather than a control. */
const NOTE = /^(platform|crc|hint|type|face|sdk[<>]=)$/;
const SOURCE = /^(b\d{1,3}|h\d{1,2}\.\d{1,2}|[-+]?a\d{1,3}~?)$/;
const GUID = /^([0-9a-f]{32}|xinput|hidapi|default)$/;

/** SDL's names for the platforms, by Node's. */
const PLATFORMS: Record<string, string> = { linux: 'Linux', win32: 'Windows', darwin: 'Mac OS X' };
const ALL_PLATFORMS = [...Object.values(PLATFORMS), 'Android', 'iOS', 'tvOS', 'FreeBSD', 'Emscripten'];

function platformNamed(name: string): string | undefined {
  return ALL_PLATFORMS.find((known) => foldName(known) === foldName(name));
}

class Mistake extends Error {
  constructor(
    cause: string,
    readonly word: string,
  ) {
    super(cause);
  }
}

function readField(field: string): string {
  const [name, source, extra] = field.toLowerCase().replace(/\s/g, '').split(':');
  if (name === 'platform' && source !== undefined) {
    const platform = platformNamed(source);
    if (!platform) throw new Mistake(`unknown platform ${quote(source)}${didYouMean(source, ALL_PLATFORMS)}`, field);
    return `platform:${platform}`;
  }
  if (NOTE.test(name) && source !== undefined) return `${name}:${field.slice(field.indexOf(':') + 1).trim()}`;
  if (source === undefined || extra !== undefined) {
    throw new Mistake(`${quote(field)} is not a control and its source, such as "a:b0"`, field);
  }
  const target = name.replace(/^[-+](?=(left|right)[xy]$)/, '');
  if (!TARGETS.includes(target) && !NUMBERED_TARGET.test(target)) {
    throw new Mistake(`unknown control ${quote(name)}${didYouMean(name, TARGETS)}`, field);
  }
  if (source !== '' && !SOURCE.test(source)) {
    throw new Mistake(`${quote(source)} is not a button (b0), an axis (a0, +a0, -a0, a0~) or a hat (h0.1)`, field);
  }
  return source && `${name}:${source}`;
}

/** The line as SDL spells it. SDL itself accepts nonsense, and then the pad is dead without a word. */
function readLine(line: string): string {
  if (line.length > LONGEST_LINE) throw new Mistake(`the line is longer than ${LONGEST_LINE} characters`, '');
  const [guid, name = '', ...rest] = line.split(',').map((field) => field.replace(/\p{Cc}/gu, ' ').trim());
  if (!GUID.test(guid.toLowerCase())) {
    throw new Mistake(`a line starts with the pad's GUID of 32 hexadecimal digits, not ${quote(guid)}`, guid);
  }
  if (/^\w+:[bah]\d[\d.]*$/i.test(name)) throw new Mistake("the pad's name is missing after its GUID", name);
  const fields = rest.filter(Boolean).map(readField).filter(Boolean);
  if (fields.every((field) => NOTE.test(field.split(':')[0]))) throw new Mistake('the line maps no control', '');
  return `${[guid.toLowerCase(), name, ...fields].join(',')},`;
}

function isForPlatform(line: string, platform: string): boolean {
  const named = /,platform:([^,]*)/i.exec(line.replace(/[\s\p{Cc}]/gu, ''))?.[1];
  // A misspelt platform is not skipped, so that it is reported.
  const known = named && platformNamed(named);
  return !known || known === PLATFORMS[platform];
}

/** The good lines of a gamecontrollerdb.txt for one platform, as Node names it, and what is wrong with the others. */
export function readMappings(text: string, file: string, platform: string): { lines: string[]; mistakes: FileError[] } {
  const lines: string[] = [];
  const mistakes: FileError[] = [];
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
    if (/^\s*(#|$)/.test(line) || !isForPlatform(line.slice(0, LONGEST_LINE), platform)) continue;
    try {
      lines.push(readLine(line));
    } catch (error) {
      const { message, word } = error as Mistake;
      const place = { line: index + 1, column: line.indexOf(word) + 1 };
      if (mistakes.length < MOST_MISTAKES) mistakes.push(new FileError(file, message, place));
    }
  }
  return { lines, mistakes };
}

function fieldFor(step: string, control: RawControl): string {
  const isStick = /^(left|right)[xy]$/.test(step);
  if (control.kind === 'button') return `${isStick ? '+' : ''}${step}:b${control.index}`;
  if (control.kind === 'hat') {
    const hat = (mask: number): string => `h${control.index}.${mask}`;
    // Up, right, down and left are the four bits of a hat, so the opposite way is two bits on.
    const opposite = control.mask > 2 ? control.mask >> 2 : control.mask << 2;
    return isStick ? `+${step}:${hat(control.mask)},-${step}:${hat(opposite)}` : `${step}:${hat(control.mask)}`;
  }
  // A stick, or a trigger that rests at one end, uses the whole axis. Anything else uses the half that moved.
  if (isStick || control.rest !== 0) return `${step}:a${control.index}${control.direction < 0 ? '~' : ''}`;
  return `${step}:${control.direction < 0 ? '-' : '+'}a${control.index}`;
}

/** The line that the guided mapping screen's answers add up to. */
export function mappingLine(guid: string, name: string, answers: MappingAnswers, platform: string): string {
  const fields = Object.entries(answers).flatMap(([step, control]) => (control ? fieldFor(step, control) : []));
  if (platform in PLATFORMS) fields.push(`platform:${PLATFORMS[platform]}`);
  return `${[guid, name.replace(/[,:\p{Cc}]/gu, ' ').trim() || 'Gamepad', ...fields].join(',')},`;
}

/**
 * The second word of a GUID is a checksum of the pad's name, which SDL keeps in a field of its own. It moves it there
 * itself, but in 2.26 not for a pad on its virtual bus, whose line then never matches.
 */
export function withChecksumApart(line: string): string {
  const [, low, high, rest] = /^ff00(?!0000)(\w\w)(\w\w)(.*)$/.exec(line) ?? [];
  if (!rest) return line;
  return `ff000000${rest}${rest.includes(',crc:') ? '' : `crc:${high}${low},`}`;
}

/** A file's text with a line in place of the last one for the same pad and platform, else at the end. */
export function withMapping(text: string, line: string, platform: string): string {
  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const guid = line.slice(0, line.indexOf(','));
  const parts = text.split(/(\r\n|\r|\n)/);
  const old = parts.findLastIndex(
    (part) => part.trim().toLowerCase().startsWith(guid) && isForPlatform(part, platform),
  );
  if (old >= 0) return parts.with(old, line).join('');
  return `${text}${text === '' || /[\r\n]$/.test(text) ? '' : lineEnd}${line}${lineEnd}`;
}
