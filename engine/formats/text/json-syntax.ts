import { createScanner, type JSONScanner } from 'jsonc-parser';
import { FileError, placeAt, quote } from './file-error.ts';

export type JsonPath = readonly PropertyKey[];

/** Deepest nesting. No format here needs more than 10; recursion could overflow the stack in the thousands. */
const DEEPEST = 64;
/** Most objects and lists in one file, which bounds the memory that a file can claim. */
const MOST_CONTAINERS = 4_000_000;
/** A list of nothing but numbers, such as a mesh's vertices, goes to the far quicker `JSON.parse`. */
const NUMBERS_ONLY = /\[[-+\d.eE, \t\r\n]*\]/y;
const ODD_SPACE = /^\s+/;
/** The kinds of token that jsonc-parser declares only as a const enum, which cannot be imported. */
const Token = { string: 10, number: 11, unknown: 16, end: 17 } as const;
const LITERALS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

/** JSON with comments and trailing commas. Objects have no prototype, so any key is only a key. */
class Parser {
  private readonly file: string;
  private readonly text: string;
  private readonly scanner: JSONScanner;
  private readonly onValue: ((path: JsonPath, offset: number) => void) | null;
  private readonly path: PropertyKey[] = [];
  private containers = 0;
  private kind = 0;
  private token = '';

  constructor(file: string, text: string, onValue: Parser['onValue']) {
    this.file = file;
    this.text = text;
    this.scanner = createScanner(text, true);
    this.onValue = onValue;
  }

  document(): unknown {
    this.advance();
    if (this.kind === Token.end) throw new FileError(this.file, 'the file is empty');
    const value = this.value(this.scanner.getTokenOffset());
    if (this.kind !== Token.end) this.expected('the end of the file');
    return value;
  }

  private fail(cause: string): never {
    throw new FileError(this.file, cause, placeAt(this.text, this.scanner.getTokenOffset()));
  }

  private expected(what: string): never {
    if (this.kind === Token.end) this.fail(`the file ends where ${what} should come; is it cut short?`);
    const hint = /^['‘’“”„]/.test(this.token) ? '; text goes in straight double quotes' : '';
    this.fail(`expected ${what}, found ${this.kind === Token.string ? 'the text ' : ''}${quote(this.token)}${hint}`);
  }

  private advance(): void {
    const { scanner } = this;
    for (;;) {
      this.kind = scanner.scan();
      const start = scanner.getTokenOffset();
      this.token = this.kind === Token.string ? scanner.getTokenValue() : this.text.slice(start, scanner.getPosition());
      // Text pasted from a web page is often indented with no-break spaces.
      const space = this.kind === Token.unknown ? ODD_SPACE.exec(this.token) : null;
      if (!space) break;
      scanner.setPosition(start + space[0].length);
    }
    if (!scanner.getTokenError()) return;
    if (this.kind !== Token.string) this.fail(`${quote(this.token)} is not a whole number or comment`);
    const hasBackslash = this.text.slice(scanner.getTokenOffset(), scanner.getPosition()).includes('\\');
    this.fail(
      hasBackslash ? 'a backslash in text is written \\\\; in a path, use /' : 'this text has no closing quote',
    );
  }

  private take(mark: string): boolean {
    if (this.kind === Token.string || this.token !== mark) return false;
    this.advance();
    return true;
  }

  private value(offset: number): unknown {
    this.onValue?.(this.path, offset);
    const { kind, token } = this;
    if (kind !== Token.string && (token === '{' || token === '[')) {
      if (this.path.length >= DEEPEST) this.fail(`values are nested more than ${DEEPEST} deep`);
      if (++this.containers > MOST_CONTAINERS) this.fail(`more than ${MOST_CONTAINERS} objects and lists`);
      return token === '{' ? this.object() : (this.numbers() ?? this.list());
    }
    let value: unknown = token;
    if (kind === Token.number) value = Number(token);
    else if (kind !== Token.string) value = LITERALS.get(token.toLowerCase());
    if (value === undefined) this.expected('a value');
    this.advance();
    return value;
  }

  private numbers(): unknown[] | null {
    NUMBERS_ONLY.lastIndex = this.scanner.getTokenOffset();
    const found = NUMBERS_ONLY.exec(this.text);
    if (!found) return null;
    let numbers: unknown[];
    try {
      numbers = JSON.parse(found[0]);
    } catch {
      return null;
    }
    this.scanner.setPosition(NUMBERS_ONLY.lastIndex);
    this.advance();
    return numbers;
  }

  private list(): unknown[] {
    const list: unknown[] = [];
    this.advance();
    while (!this.take(']')) {
      this.path.push(list.length);
      list.push(this.value(this.scanner.getTokenOffset()));
      this.path.pop();
      if (!this.take(',') && this.token !== ']') this.expected('"," or "]"');
    }
    return list;
  }

  private object(): Record<string, unknown> {
    const object: Record<string, unknown> = Object.create(null);
    this.advance();
    while (!this.take('}')) {
      if (this.kind !== Token.string) this.expected('a name in double quotes');
      const [key, offset] = [this.token, this.scanner.getTokenOffset()];
      if (key in object) this.fail(`${quote(key)} is given twice`);
      this.advance();
      if (!this.take(':')) this.expected('":"');
      this.path.push(key);
      object[key] = this.value(offset);
      this.path.pop();
      if (!this.take(',') && this.token !== '}') this.expected('"," or "}"');
    }
    return object;
  }
}

/** Parses JSON as people type it. `onValue` hears where each value starts: at its key, if it has one. */
export function parseJson(file: string, text: string, onValue: Parser['onValue'] = null): unknown {
  return new Parser(file, text, onValue).document();
}
