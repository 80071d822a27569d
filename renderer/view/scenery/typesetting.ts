/** What signs say, beyond the text in the level's file. */
export interface Wording {
  /** The name of the input of each action. */
  labels: Readonly<Record<string, string>>;
  /** Null shows every text as it was written. */
  translation: { language: string; of(written: string): string } | null;
}

export const AS_WRITTEN: Wording = { labels: {}, translation: null };

/** A word, or the label of a key or button. */
export interface Word {
  text: string;
  isKey: boolean;
  /** No space comes before it, as for a comma after a key. */
  joined: boolean;
}

export interface Line {
  words: (Word & { width: number })[];
  isHeading: boolean;
  width: number;
}

// Lengths are in ems of the running text.
export const HEADING_SIZE = 1.4;
export const SPACE = 0.28;
export const LEADING = 1.42;
const KEY_PADDING = 0.7;

/** A label under this name stands for all four directions, where a sign lists them in a row. */
export const ALL_DIRECTIONS = '{forward} {left} {back} {right}';

/** Splits a line into words. `{name}` becomes that action's label; any other braces are just text. */
export function wordsOf(line: string, labels: Readonly<Record<string, string>>): Word[] {
  const whole = labels[ALL_DIRECTIONS];
  const around = line.split(ALL_DIRECTIONS);
  if (whole && around.length > 1) {
    const cap = { text: whole, isKey: true, joined: false };
    return around.flatMap((part, i) => [...(i > 0 ? [cap] : []), ...wordsOf(part, labels)]);
  }
  const actions = new Map(Object.entries(labels).map(([action, label]) => [action.toLowerCase(), label]));
  return line.split(/\s+/).flatMap((token) =>
    token
      .split(/(\{\w+\})/)
      .filter(Boolean)
      .map((part, i) => {
        const label = /^\{\w+\}$/.test(part) ? actions.get(part.slice(1, -1).toLowerCase()) : undefined;
        return { text: label ?? part, isKey: label !== undefined, joined: i > 0 };
      }),
  );
}

function wrap(paragraph: Line, most: number): Line[] {
  const lines: Line[] = [{ ...paragraph, words: [], width: 0 }];
  for (const word of paragraph.words) {
    let line = lines[lines.length - 1];
    if (line.words.length > 0 && !word.joined && line.width + SPACE + word.width > most) {
      line = { ...paragraph, words: [], width: 0 };
      lines.push(line);
    }
    line.width += word.width + (line.words.length > 0 && !word.joined ? SPACE : 0);
    line.words.push(word);
  }
  return lines;
}

/** As few lines as `wrap` gives, but of even length, so that no word is left alone on the last. */
function wrapEvenly(paragraph: Line, most: number): Line[] {
  let lines = wrap(paragraph, most);
  for (let narrower = most * 0.9; lines.length > 1 && narrower > most / 2; narrower *= 0.9) {
    const tried = wrap(paragraph, narrower);
    if (tried.length > lines.length) break;
    lines = tried;
  }
  return lines;
}

export function heightOf(lines: Line[]): number {
  return lines.reduce((sum, { isHeading }) => sum + LEADING * (isHeading ? HEADING_SIZE : 1), 0);
}

/** The lines, and the largest em at which they fit a box. `measure` gives a word's width at an em of 1. */
export function typeset(
  text: string,
  labels: Readonly<Record<string, string>>,
  box: { width: number; height: number },
  measure: (word: Word, isHeading: boolean) => number,
): { lines: Line[]; em: number } {
  const paragraphs = text.split(/\r?\n/).map((line, i, all): Line => {
    const isHeading = i === 0 && all.length > 1;
    const words = wordsOf(line, labels).map((word) => ({
      ...word,
      width: (measure(word, isHeading) + (word.isKey ? KEY_PADDING : 0)) * (isHeading ? HEADING_SIZE : 1),
    }));
    return { words, isHeading, width: 0 };
  });
  const fit = (most: number): { lines: Line[]; em: number } => {
    const lines = paragraphs.flatMap((paragraph) => wrapEvenly(paragraph, most));
    const widest = Math.max(...lines.map(({ width }) => width), SPACE);
    return { lines, em: Math.min(box.width / widest, box.height / heightOf(lines)) };
  };
  // The writer's own line breaks stand, unless wrapping makes the letters a good deal larger.
  const unwrapped = fit(Infinity);
  let best = unwrapped;
  for (let most = 40; most > 6; most *= 0.88) {
    const wrapped = fit(most);
    if (wrapped.em > Math.max(best.em, unwrapped.em * 1.3)) best = wrapped;
  }
  return best;
}
