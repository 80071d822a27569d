// Gets the Basis transcoder in its first message. It answers each later one with that KTX2 file's pixels, or null.
// It is served as it stands, so it imports nothing.
const RGBA32 = 13;
const MOST_PIXELS = 8192 * 8192;

function pixelsOf(file) {
  const [width, height] = [file.getWidth(), file.getHeight()];
  if (!file.isValid() || width * height > MOST_PIXELS || !file.startTranscoding()) return null;
  const bytes = new Uint8Array(4 * width * height);
  if (!file.transcodeImage(bytes, 0, 0, 0, RGBA32, 0, -1, -1)) return null;
  return new ImageData(new Uint8ClampedArray(bytes.buffer), width, height);
}

let starting;
self.onmessage = async ({ data: { script, wasmBinary, bytes } }) => {
  if (script) {
    starting = new Function(`${script}; return BASIS;`)()({ wasmBinary });
    return;
  }
  let [file, pixels] = [null, null];
  try {
    const basis = await starting;
    basis.initializeBasis();
    file = new basis.KTX2File(bytes);
    pixels = pixelsOf(file);
  } finally {
    self.postMessage(pixels, pixels ? [pixels.data.buffer] : []);
    file?.delete();
  }
};
