import { useGameState } from '../context.ts';

const circle = (radius: number): string => `M0 ${-radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** Strokes in a box of 32 units: at rest, and with the gun out. */
const SHAPES = {
  dot: [circle(1), circle(1) + circle(11)],
  cross: ['M-5 0H5M0-5V5', `${circle(0.3)}M-13 0h8M5 0h8M0-13v8M0 5v8`],
  ring: [circle(5), circle(11)],
};
const COLOURS = { white: '#fffaf0', yellow: '#ffe600', green: '#3dff5e', cyan: '#2ef2ff', magenta: '#ff45e6' };

export function Reticle({ isAiming, translate }: { isAiming: boolean; translate: string }) {
  const { reticle, reticleSize, reticleColour } = useGameState().settings;
  const path = SHAPES[reticle][isAiming ? 1 : 0];
  return (
    <svg class="dot" viewBox="-16 -16 32 32" aria-hidden="true" style={{ translate, '--size': reticleSize / 100 }}>
      <path d={path} stroke="#000000a0" stroke-width="3.6" />
      <path d={path} stroke={COLOURS[reticleColour]} stroke-width="2" />
    </svg>
  );
}
