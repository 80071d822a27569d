import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { App, AppOptions } from '../support/app.ts';
import { until } from '../support/game.ts';

/** The built-in one, and any that SUREFOOT_CHARACTERS names, separated as in PATH. */
export const CHARACTERS = [null, ...(process.env.SUREFOOT_CHARACTERS?.split(delimiter).filter(Boolean) ?? [])];

export function optionsFor(folder: string, level: string, character: string | null = null): AppOptions {
  const configFolder = join(folder, 'config');
  mkdirSync(configFolder);
  writeFileSync(join(configFolder, 'settings.toml'), '[graphics]\nquality = "low"\nrenderScale = 25\n');
  return { configFolder, args: ['--level', level, ...(character ? ['--character', resolve(character)] : [])] };
}

/** Waits for the level, freezes the game in first person, and gives the page its `pixels` helpers. */
export async function freeze(app: App): Promise<void> {
  await until(app, { ready: true });
  await app.page.evaluate(() => {
    const { surefoot } = window;
    surefoot.freeze();
    // The same 320 pixels across on every machine, whatever the preset makes of its CPU.
    const { stage } = surefoot.presenter;
    const fewer = Math.min(1, Math.sqrt(stage.preset.mostPixels / (innerWidth * innerHeight)));
    surefoot.presenter.setOptions({ ...stage.options, renderScale: 320 / innerWidth / fewer });
    if (surefoot.state().camera !== 'first-person') surefoot.step(1, { down: { view: true } });
    surefoot.step(60);
    const copy = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    // The canvas can be read only in the task that drew it.
    const read = () => {
      const { domElement } = surefoot.presenter.stage.screen.renderer;
      Object.assign(copy.canvas, { width: domElement.width, height: domElement.height });
      copy.drawImage(domElement, 0, 0);
      return copy.getImageData(0, 0, domElement.width, domElement.height);
    };
    window.pixels = {
      read,
      /** The share of the picture that has each pure colour. */
      count() {
        const { data } = read();
        const names = { 5: 'head', 1: 'inside', 2: 'body', 6: 'legs' };
        const shares = { head: 0, inside: 0, body: 0, legs: 0 };
        const bit = (value) => (value > 225 ? 1 : value < 30 ? 0 : Number.NaN);
        for (let i = 0; i < data.length; i += 4) {
          const name = names[bit(data[i]) * 4 + bit(data[i + 1]) * 2 + bit(data[i + 2])];
          if (name) shares[name] += 4 / data.length;
        }
        return shares;
      },
      /** The share of the picture that differs from an earlier reading. */
      changedSince({ data: before }) {
        const { data } = read();
        return data.filter((value, i) => Math.abs(value - before[i]) > 2).length / data.length;
      },
      /** The colour where a point of the world is drawn. */
      at(point) {
        const { data, width, height } = read();
        const { camera } = surefoot.presenter.stage;
        const { x, y } = camera.position.clone().fromArray(point).project(camera);
        if (Math.max(Math.abs(x), Math.abs(y)) >= 1) throw new Error(`${point} is out of the picture.`);
        const first = (Math.floor(((1 - y) / 2) * height) * width + Math.floor(((1 + x) / 2) * width)) * 4;
        return [...data.subarray(first, first + 3)];
      },
    };
  });
}

/**
 * Paints the character in pure colours, from both sides: the head magenta, the body green, and yellow where it is
 * farther than the hips. The inside of the body, where it is close enough to be the neck's, is blue.
 */
export function paintCharacter({ page }: App): Promise<void> {
  return page.evaluate(() => {
    const { presenter, character } = window.surefoot;
    const { head, body } = presenter.view.figureOf(character).puppet;
    const toHips = {
      get value() {
        return character.camera.position.y - character.pose.positions[1];
      },
    };
    const range = '(1.0 / gl_FragCoord.w)';
    const bodyColor = `!gl_FrontFacing && ${range} < 0.2 ? vec3(0, 0, 1) : vec3(${range} > toHips * 1.12, 1, 0)`;
    for (const mesh of [...head, ...body]) {
      const color = head.includes(mesh) ? 'vec3(1, 0, 1)' : bodyColor;
      const own = mesh.material;
      mesh.material = Object.assign(own.clone(), {
        side: 2,
        defines: own.defines,
        customProgramCacheKey: () => own.customProgramCacheKey() + color,
        onBeforeCompile(shader, renderer) {
          own.onBeforeCompile(shader, renderer);
          // The game leaves out the inside of a body near the eye. Here it must show, or a hole would pass unseen.
          shader.uniforms.hollowWithin = { value: 0 };
          shader.uniforms.toHips = toHips;
          shader.fragmentShader = `uniform float toHips;\n${shader.fragmentShader}`.replace(
            /\}\s*$/,
            `gl_FragColor = vec4(${color}, 1); }`,
          );
        },
      });
    }
  });
}
