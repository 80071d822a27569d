import { FileError, quote } from '../../text/file-error.ts';
import { MOST_MODEL_BYTES } from '../limits.ts';
import { folderOf, isAbsolute, resolvePath, type Source, tooLarge } from '../source.ts';

const SCHEME = /^[a-z][a-z0-9+.-]*:/i;
const BASE64_DATA = /^data:[^,]*;base64,/i;

function decodeBase64(text: string): Uint8Array {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

function unescaped(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    // Some exporters write a file's name as it is, percent signs included.
    return uri;
  }
}

/** The buffers and images that a model names. They come from its own folder or from the model itself. */
export class Resources {
  readonly files = new Set<string>();
  private readonly source: Source;
  private readonly model: string;
  private allowance: number;
  private last: Promise<unknown> = Promise.resolve();

  constructor(source: Source, model: string, modelBytes: number) {
    this.source = source;
    this.model = model;
    this.allowance = MOST_MODEL_BYTES - modelBytes;
  }

  /** One at a time, so that the limit holds for all of them together. */
  read(uri: string): Promise<Uint8Array> {
    const bytes = this.last.then(() => this.readNow(uri));
    this.last = bytes.catch(() => {});
    return bytes;
  }

  private async readNow(uri: string): Promise<Uint8Array> {
    const { model } = this;
    const header = BASE64_DATA.exec(uri);
    if (header) return decodeBase64(uri.slice(header[0].length));
    const name = unescaped(uri);
    const path = resolvePath(model, name);
    const inside = folderOf(resolvePath(model, 'any'));
    if (SCHEME.test(name) || isAbsolute(name) || !path.startsWith(inside) || path.startsWith('../', inside.length)) {
      throw new FileError(model, `${quote(uri)} is outside the model's folder, so it is not read`);
    }
    this.files.add(path);
    const bytes = await this.source.read(path, { limit: MOST_MODEL_BYTES, inside }).catch((error: unknown) => {
      throw error instanceof FileError ? new FileError(model, `${quote(name)} cannot be read: ${error.cause}`) : error;
    });
    this.allowance -= bytes.length;
    if (this.allowance < 0) throw tooLarge(model, MOST_MODEL_BYTES);
    return bytes;
  }
}
