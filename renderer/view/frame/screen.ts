import {
  type Camera,
  DepthTexture,
  FloatType,
  type Object3D,
  type PerspectiveCamera,
  type Scene,
  SRGBColorSpace,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Preset } from '../options.ts';
import { Finisher, type Veil } from './finisher.ts';
import { FAR_PLANE, NEAR_PLANE } from './lens.ts';
import { applyToneCurve } from './tone.ts';

/** Without reversed depth, what is nearer than this many metres is drawn in a pass of its own. */
const NEAR_SLICE = 0.3;

/** A target that takes colours as the canvas does: tone-mapped and in sRGB, in eight bits. */
export function createPicture(width: number, height: number, samples: number): WebGLRenderTarget {
  const depthTexture = new DepthTexture(width, height, FloatType);
  const target = new WebGLRenderTarget(width, height, { samples, depthTexture, colorSpace: SRGBColorSpace });
  target.texture.internalFormat = 'RGBA8';
  // three tone-maps and encodes only for the canvas and for targets with this flag. The other way, a target of
  // floats and a pass that develops it, costs a CPU more than the scene does.
  return Object.assign(target, { isXRRenderTarget: true });
}

export function disposePicture(target: WebGLRenderTarget | null): void {
  target?.depthTexture?.dispose();
  target?.dispose();
}

/** The canvas, and the way from a scene to it. */
export class Screen {
  readonly renderer: WebGLRenderer;
  /** There is no GPU: a CPU draws. */
  readonly software: boolean;
  private readonly finisher = new Finisher();
  private picture: WebGLRenderTarget | null = null;

  constructor(canvas: HTMLCanvasElement) {
    // Reversed depth helps only in a buffer of floats, which the canvas cannot have. So it gets none.
    const attributes: WebGLContextAttributes = {
      alpha: false,
      antialias: false,
      depth: false,
      powerPreference: 'high-performance',
    };
    const context = canvas.getContext('webgl2', attributes);
    if (!context)
      throw new Error('The game needs WebGL 2, which is not available. Updating the graphics driver may help.');
    const reversedDepthBuffer = context.getExtension('EXT_clip_control') !== null;
    this.renderer = new WebGLRenderer({ canvas, context, reversedDepthBuffer });
    applyToneCurve(this.renderer);
    this.renderer.autoClear = false;
    this.renderer.info.autoReset = false;
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.autoUpdate = false;
    const names = context.getExtension('WEBGL_debug_renderer_info');
    const driver = String(context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
    this.software = /llvmpipe|softpipe|swiftshader|basic render|software/i.test(driver);
  }

  /** Follows the canvas's size on the page. Returns its width over its height, or 0 if it has no size. */
  fit(preset: Preset, scale: number): number {
    const { domElement: canvas, capabilities } = this.renderer;
    const { clientWidth, clientHeight } = canvas;
    if (clientWidth === 0 || clientHeight === 0) return 0;
    const largest = capabilities.maxTextureSize / Math.max(clientWidth, clientHeight);
    const affordable = Math.sqrt(preset.mostPixels / (clientWidth * clientHeight));
    const ratio = Math.min(Math.min(devicePixelRatio, preset.pixelRatio, affordable) * scale, largest);
    const width = Math.max(1, Math.round(clientWidth * ratio));
    const height = Math.max(1, Math.round(clientHeight * ratio));
    if (this.picture?.width !== width || this.picture.height !== height || this.picture.samples !== preset.samples) {
      disposePicture(this.picture);
      this.picture = createPicture(width, height, preset.samples);
      this.renderer.setSize(width, height, false);
    }
    return clientWidth / clientHeight;
  }

  /** Starts a frame: its first scene also draws the shadow maps. */
  begin(): void {
    this.renderer.info.reset();
    this.renderer.shadowMap.needsUpdate = true;
  }

  /** Compiles the shaders of a part of the scene, without blocking where the driver allows it. */
  async compile(part: Object3D, camera: Camera, scene: Scene): Promise<void> {
    this.renderer.setRenderTarget(this.picture);
    const compiling = this.renderer.compileAsync(part, camera, scene);
    this.renderer.getContext().flush();
    await compiling;
  }

  /** A program's first use waits for all that the GPU has queued, which in a first frame is the whole shadow pass. */
  finishCompiling(): void {
    if (this.renderer.getContext().isContextLost()) return;
    for (const program of this.renderer.info.programs ?? []) program.getUniforms();
  }

  /** `backdrop` is the part of the scene that fills every pixel that the rest leaves. */
  show(scene: Object3D, backdrop: Object3D, camera: PerspectiveCamera, preset: Preset, veil: Veil): void {
    const { renderer, picture } = this;
    if (!picture) return;
    const { reversedDepthBuffer } = renderer.capabilities;
    renderer.setRenderTarget(picture);
    if (reversedDepthBuffer) {
      this.drawSlice(scene, camera, NEAR_PLANE, FAR_PLANE);
    } else {
      // Logarithmic depth would switch off the early depth test everywhere. A second slice holds almost nothing.
      this.drawSlice(scene, camera, NEAR_SLICE, FAR_PLANE);
      backdrop.visible = false;
      this.drawSlice(scene, camera, NEAR_PLANE, NEAR_SLICE * 1.01);
      backdrop.visible = true;
    }
    if (preset.samples === 0 && !preset.occlusion && veil.w === 0) this.copy(picture);
    else this.finisher.draw(renderer, picture, camera, preset.occlusion && reversedDepthBuffer, veil);
  }

  dispose(): void {
    disposePicture(this.picture);
    this.finisher.dispose();
    this.renderer.dispose();
  }

  /** Where there is nothing to finish. A CPU does this many times faster than it runs a shader. */
  private copy({ width, height }: WebGLRenderTarget): void {
    const { renderer } = this;
    const gl = renderer.getContext() as WebGL2RenderingContext;
    renderer.state.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    renderer.setRenderTarget(null);
  }

  private drawSlice(scene: Object3D, camera: PerspectiveCamera, near: number, far: number): void {
    camera.near = near;
    camera.far = far;
    camera.updateProjectionMatrix();
    this.renderer.state.buffers.depth.setMask(true);
    this.renderer.clearDepth();
    this.renderer.render(scene, camera);
  }
}
