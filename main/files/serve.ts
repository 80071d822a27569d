import { open, readFile, stat } from 'node:fs/promises';
import { extname, isAbsolute, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { brotliDecompress } from 'node:zlib';
import { APP_ORIGIN } from '../../common/file-url.ts';
import { isRunFile } from '../../common/run-file.ts';
import { causeOf, isMissing } from './disk.ts';
import { type Grants, isModel, liesIn } from './grants.ts';

/** WebAssembly and blob: are for the glTF decoders, textures and music. Nothing can name another origin. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' blob: data:",
  'media-src blob:',
  "connect-src 'self' blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The Basis transcoder builds functions from strings. Its worker may, and in return can load and reach nothing. */
const KTX2_WORKER = {
  path: /^\/assets\/ktx2-worker-[\w-]+\.js$/,
  policy: "default-src 'none'; script-src 'unsafe-eval'",
};

const BUNDLE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};
/** A user's file is always plain bytes, so that with `nosniff` it can never run as a script or open as a page. */
const BYTES = 'application/octet-stream';
const MEDIA = /\.(png|jpe?g|webp|svg|ogg|opus|mp3|flac|wav)$/i;
const CHUNK_BYTES = 1 << 20;
/** The page's readers refuse any text file larger than this, so it is not searched for names. */
const LARGEST_TEXT_BYTES = 256 << 20;

function respond(body: BodyInit, status: number, type: string, length?: number): Response {
  const headers = new Headers({
    'Content-Type': type,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Cache-Control': 'no-store',
  });
  if (length !== undefined) headers.set('Content-Length', String(length));
  return new Response(body, { status, headers });
}

function refuse(status: number, cause: string): Response {
  return respond(cause, status, 'text/plain; charset=utf-8');
}

async function serveBundle(bundle: string, pathname: string, isCompressed: boolean): Promise<Response> {
  const path = join(bundle, decodeURIComponent(pathname));
  if (!(await liesIn(bundle, path))) return refuse(403, 'it is not part of the app');
  const stored = await readFile(path);
  const bytes = isCompressed ? await promisify(brotliDecompress)(stored) : stored;
  const response = respond(bytes, 200, BUNDLE_TYPES[extname(path)] ?? BYTES);
  if (KTX2_WORKER.path.test(pathname)) response.headers.set('Content-Security-Policy', KTX2_WORKER.policy);
  return response;
}

async function serveFile(grants: Grants, query: URLSearchParams): Promise<Response> {
  const [asked, inside] = [query.get('path') ?? '', query.get('inside')];
  const path = resolve(asked);
  if (inside !== null && grants.covers(asked) && !(await liesIn(resolve(inside), path))) {
    return refuse(403, "it lies outside the model's folder");
  }
  if (!isAbsolute(asked) || !(await grants.allows(path))) {
    return refuse(403, 'it is not a file that was opened, nor a .json, .glb, .gltf, .fbx or .vrm that one names');
  }
  const stats = await stat(path);
  // Opening a pipe or a device might never end.
  if (!stats.isFile()) return refuse(403, stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  // A model's buffers and textures name nothing, and neither do pictures, music and runs.
  if (inside === null && !isModel(path) && !MEDIA.test(path) && !isRunFile(path) && stats.size <= LARGEST_TEXT_BYTES) {
    const bytes = await readFile(path);
    grants.addNamedIn(path, bytes);
    return respond(bytes, 200, BYTES, bytes.length);
  }
  const stream = (await open(path)).createReadStream({ highWaterMark: CHUNK_BYTES });
  return respond(Readable.toWeb(stream) as ReadableStream, 200, BYTES, stats.size);
}

/** Answers app:// requests: the page's own bundle, and at /file whatever is granted. A package's bundle is compressed. */
export async function serve(request: Request, bundle: string, grants: Grants, isCompressed = false): Promise<Response> {
  if (request.method !== 'GET' || !request.url.startsWith(`${APP_ORIGIN}/`)) return refuse(403, 'not served');
  try {
    const { pathname, searchParams } = new URL(request.url);
    return await (pathname === '/file' ? serveFile(grants, searchParams) : serveBundle(bundle, pathname, isCompressed));
  } catch (error) {
    return refuse(isMissing(error) ? 404 : 500, causeOf(error));
  }
}
