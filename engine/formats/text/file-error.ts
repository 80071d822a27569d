/** A place in a text file. Both count from 1. */
export interface Place {
  line: number;
  column: number;
}

const START: Place = { line: 1, column: 1 };

/** What is wrong with a file: thrown to refuse it, or listed as a warning. Reads `FILE:LINE:COLUMN: cause`. */
export class FileError extends Error {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  override readonly cause: string;

  /** A fault of the whole file, or of a binary one, is placed at its start. */
  constructor(file: string, cause: string, { line, column }: Place = START) {
    super(`${file}:${line}:${column}: ${cause}`);
    this.name = 'FileError';
    this.file = file;
    this.line = line;
    this.column = column;
    this.cause = cause;
  }
}

/** The place of a character in a text with LF, CRLF or CR line ends. */
export function placeAt(text: string, offset: number): Place {
  let line = 1;
  let lineStart = 0;
  for (let i = 0; i < offset; i++) {
    if (text[i] === '\n' || (text[i] === '\r' && text[i + 1] !== '\n')) {
      line++;
      lineStart = i + 1;
    }
  }
  return { line, column: offset - lineStart + 1 };
}

const LONGEST_QUOTE = 60;

/** A user's word, fit for a message: quoted, on one line, and cut short if it is long. */
export function quote(word: string): string {
  return JSON.stringify(word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}…` : word);
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
