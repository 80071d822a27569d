import { decor } from '../looks.ts';
import type { Properties } from '../pieces.ts';

export const DECK: Properties = { material: 'steel', color: '#9aa3b2' };
export const GRATING: Properties = { material: 'grating' };
export const BRICKWORK: Properties = { material: 'brick' };

export const BRICK = decor(BRICKWORK);
export const CONCRETE = decor({ material: 'concrete' });
export const PLATE = decor({ material: 'steel', color: '#6d7484' });
export const SHEETING = decor({ material: 'corrugated' });
export const WINDOWS = decor({ material: 'windows' });
export const MELT = decor({ material: 'melt' });
export const IRON = decor({ material: 'metal', color: '#454a5a' });
export const RUST = decor({ material: 'metal', color: '#96553c' });
export const COPPER = decor({ material: 'metal', color: '#b98462' });
export const LAMP = decor({ material: 'glow', color: '#ffd9a0' });
export const BEACON = decor({ material: 'glow', color: '#ff6a4a' });
