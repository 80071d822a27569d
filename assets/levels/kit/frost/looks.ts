import { decor } from '../looks.ts';
import type { Properties } from '../pieces.ts';

export const GRANITE: Properties = { material: 'granite', color: '#c3c2c6' };
export const BOARDS: Properties = { material: 'wood', color: '#8a6650' };

export const MASONRY = decor(GRANITE);
export const CRAG = decor({ material: 'crag' });
export const SNOW = decor({ material: 'snow' });
export const ICE = decor({ material: 'ice' });
export const FIR = decor({ material: 'fir' });
export const SHINGLES = decor({ material: 'shingles' });
export const TIMBER = decor({ material: 'wood', color: '#54392f' });
export const LIME = decor({ material: 'plaster', color: '#f1e9dc' });
export const MADDER = decor({ material: 'plaster', color: '#7c3430' });
export const SOOT = decor({ material: 'plaster', color: '#2e2a33' });
export const BRONZE = decor({ material: 'metal', color: '#c99a48' });
export const CANDLE = decor({ material: 'glow', color: '#ffc977' });
export const FLAGS = ['#3f6fb8', '#f4f0e6', '#c2473c', '#4f9466', '#e9b844'].map((color) =>
  decor({ material: 'plaster', color }),
);
