// Three's KTX2Loader needs a renderer, which a level is loaded without, and a worker made from a string, which inherits
// the page's ban on `eval`. This runs three's copy of the Basis transcoder in a worker that is a file of its own.
const WORKER = new URL('./ktx2-worker.js', import.meta.url);
const SCRIPT = new URL('three/examples/jsm/libs/basis/basis_transcoder.js', import.meta.url);
const WASM = new URL('three/examples/jsm/libs/basis/basis_transcoder.wasm', import.meta.url);

/** Turns the KTX2 images of one file into plain ones. */
export class Ktx2Decoder {
  private readonly worker = new Worker(WORKER);
  private readonly failure = new Promise<never>((_, reject) => this.worker.addEventListener('error', reject));
  private queue: Promise<unknown> = Promise.resolve();
  private readonly started = this.start();

  /** One at a time, so that only one is held unpacked. */
  decode(bytes: Uint8Array): Promise<ImageData> {
    const image = this.queue.then(async () => {
      await this.started;
      const answer = new Promise<MessageEvent<ImageData | null>>((resolve) => {
        this.worker.addEventListener('message', resolve, { once: true });
      });
      this.worker.postMessage({ bytes: bytes.slice() });
      const { data } = await Promise.race([answer, this.failure]);
      if (!data) throw new Error('Not a Basis Universal image');
      return data;
    });
    this.queue = image.catch(() => {});
    return image;
  }

  dispose(): void {
    this.worker.terminate();
  }

  private async start(): Promise<void> {
    const [script, wasm] = await Promise.all([fetch(SCRIPT), fetch(WASM)]);
    this.worker.postMessage({ script: await script.text(), wasmBinary: await wasm.arrayBuffer() });
  }
}
