import { decodeText } from '../../text/decode.ts';
import { FileError } from '../../text/file-error.ts';
import { parseDocument } from '../../text/json.ts';

const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;

/** Files that turn up in place of a model, by how they start. */
const IMPOSTORS: [start: RegExp, cause: string][] = [
  [/^version https:\/\/git-lfs/, 'this is a Git LFS pointer, not the model itself; run "git lfs pull"'],
  [/^\s*<(!doctype|html)/i, 'this is a web page, not the model itself; download it again'],
  [/^BLENDER/, 'this is a Blender file; export it as glTF'],
  [/^(Kaydara FBX|; FBX)/, 'this is an FBX file; export it as glTF'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a zip file's signature
  [/^PK\x03\x04/, 'this is a zip archive; unpack it first'],
];

export interface Container {
  json: unknown;
  /** A .glb file's own buffer. */
  binary: Uint8Array | null;
}

function parse(path: string, bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch {
    // Slower, but it forgives comments and names the place of a fault.
    return parseDocument(path, text).value;
  }
}

function openBinary(path: string, bytes: Uint8Array, view: DataView): Container {
  if (bytes.length < HEADER_BYTES) throw new FileError(path, 'the file is cut short within its header');
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw new FileError(path, `this is glTF ${version}; export it as glTF 2.0`);
  if (length > bytes.length) {
    throw new FileError(path, `the file is cut short: it has ${bytes.length} of its ${length} bytes`);
  }
  let text: Uint8Array | null = null;
  let binary: Uint8Array | null = null;
  // The specification puts these two first, and lets a reader ignore any others.
  for (let chunk = 0, offset = HEADER_BYTES; chunk < 2 && offset + CHUNK_HEADER_BYTES <= length; chunk++) {
    const start = offset + CHUNK_HEADER_BYTES;
    const type = view.getUint32(offset + 4, true);
    offset = start + view.getUint32(offset, true);
    if (offset > length) throw new FileError(path, 'the file is damaged: a chunk runs past its end');
    if (type === JSON_CHUNK) text = bytes.subarray(start, offset);
    if (type === BINARY_CHUNK) binary = bytes.subarray(start, offset);
  }
  if (!text) throw new FileError(path, 'the file is damaged: it has no JSON chunk');
  // Some exporters pad with zeros where the specification asks for spaces.
  return { json: parse(path, text.subarray(0, text.findLastIndex((byte) => byte !== 0) + 1)), binary };
}

/** Takes a .glb or .gltf file apart, going by its content and not by its name. */
export function openContainer(path: string, bytes: Uint8Array): Container {
  if (bytes.length === 0) throw new FileError(path, 'the file is empty');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length >= 4 && view.getUint32(0, true) === GLB_MAGIC) return openBinary(path, bytes, view);
  const start = decodeText(bytes.subarray(0, 256));
  if (/^\s*(\{|\/[/*]|$)/.test(start)) return { json: parse(path, bytes), binary: null };
  throw new FileError(path, IMPOSTORS.find(([mark]) => mark.test(start))?.[1] ?? 'this is not a glTF file');
}
