import { Band } from './band.ts';
import { THEMES, type ThemeName } from './themes/themes.ts';

/** Each asks for the next bar. */
export interface Request {
  theme: ThemeName;
  seed: number;
}

let band: Band | undefined;

self.onmessage = ({ data: { theme, seed } }: MessageEvent<Request>) => {
  band ??= new Band(THEMES[theme], seed);
  const take = band.next();
  self.postMessage(take, { transfer: [...take.calm, ...take.drive].map(({ buffer }) => buffer) });
};
