// JavaScript engines round `Math.sin` and its kin differently, and one differing bit soon parts two simulations. These
// are plain JavaScript, so they give the same bits everywhere. `Math.sqrt` and `x ** 2` are exact, and need no stand-in.
import stdlibAcos from '@stdlib/math-base-special-acos';
import stdlibAsin from '@stdlib/math-base-special-asin';
import stdlibAtan from '@stdlib/math-base-special-atan';
import stdlibAtan2 from '@stdlib/math-base-special-atan2';
import stdlibCos from '@stdlib/math-base-special-cos';
import stdlibExp from '@stdlib/math-base-special-exp';
import stdlibPow from '@stdlib/math-base-special-pow';
import stdlibSin from '@stdlib/math-base-special-sin';
import stdlibTan from '@stdlib/math-base-special-tan';

// The types are spelt out because stdlib is bundled: a maker has none of its declarations.
export const sin: (radians: number) => number = stdlibSin;
export const cos: (radians: number) => number = stdlibCos;
export const tan: (radians: number) => number = stdlibTan;
export const asin: (sine: number) => number = stdlibAsin;
export const acos: (cosine: number) => number = stdlibAcos;
export const atan: (tangent: number) => number = stdlibAtan;
export const atan2: (y: number, x: number) => number = stdlibAtan2;
export const exp: (exponent: number) => number = stdlibExp;
export const pow: (base: number, exponent: number) => number = stdlibPow;

export function hypot(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}
