import { decor } from '../looks.ts';
import type { Properties } from '../pieces.ts';

export const DECK: Properties = { material: 'steel', color: '#909ca8' };
export const GRATING: Properties = { material: 'grating' };
export const BRICKWORK: Properties = { material: 'brick' };

export const BRICK = decor(BRICKWORK);
export const CONCRETE = decor({ material: 'concrete' });
export const PLATE = decor({ material: 'steel', color: '#5f6c78' });
export const SHEETING = decor({ material: 'corrugated' });
export const WINDOWS = decor({ material: 'windows' });
export const MELT = decor({ material: 'melt' });
export const IRON = decor({ material: 'metal', color: '#454a5a' });
export const RUST = decor({ material: 'metal', color: '#7c5242' });
export const COPPER = decor({ material: 'metal', color: '#9c7c62' });
export const LAMP = decor({ material: 'glow', color: '#ffd9a0' });
export const BEACON = decor({ material: 'glow', color: '#ff6a4a' });
