// Things seen from the side, for the courses' cards. The setting's class gives `--wall`, `--lip` and `--roof`.

export const colour = (name: string) => `var(--${name})`;

interface Place {
  x: number;
  y: number;
}

/** A block with a lit lip. */
export function Block({
  x,
  y,
  width,
  height = 140,
  lip = 'lip',
}: Place & { width: number; height?: number; lip?: string }) {
  return (
    <g>
      <rect x={x} y={y} width={width} height={height} fill={colour('wall')} />
      <rect x={x + width * 0.68} y={y} width={width * 0.32} height={height} fill="#00000026" />
      <rect x={x - 1} y={y} width={width + 2} height={4} rx={1} fill={colour(lip)} />
    </g>
  );
}

/** Ground under an outline that runs from left to right. */
export function Ground({ d, lip = 'lip' }: { d: string; lip?: string }) {
  return (
    <g>
      <path d={`${d}V140H-9z`} fill={colour('wall')} />
      <path d={d} fill="none" stroke={colour(lip)} stroke-width="4" stroke-linejoin="round" />
    </g>
  );
}

/** A wall with chevrons along it. */
export function RunWall({ x, y, width }: Place & { width: number }) {
  const chevrons = 'l5 5l-5 5m13-10'.repeat(Math.floor((width - 6) / 13));
  return (
    <g>
      <rect x={x} y={y} width={width} height={140} fill={colour('roof')} />
      <rect x={x} y={y + 14} width={width} height={18} fill="#8a52c8" />
      <path d={`M${x + 7} ${y + 18}${chevrons}`} fill="none" stroke={colour('ivory')} stroke-width="2" />
    </g>
  );
}

/** `y` is the middle of its eaves. */
export function Roof({ x, y, width }: Place & { width: number }) {
  const half = width / 2;
  const outline = `M${x - half} ${y - 4}q${half * 0.7} 2 ${half}-${half * 0.5}q${half * 0.3} ${half * 0.5 + 2} ${half} ${half * 0.5}l-5 5H${x - half + 5}z`;
  return <path d={outline} fill={colour('lip')} stroke={colour('roof')} stroke-width="2" stroke-linejoin="round" />;
}

/** It hangs from its place. */
export function Bell({ x, y, size }: Place & { size: number }) {
  const place = `translate(${x} ${y}) scale(${size / 20})`;
  return <path d="M-1 0v3q-5 1-5 9q0 5-3 8h18q-3-3-3-8q0-8-5-9V0z" transform={place} fill={colour('gold')} />;
}

export function Dome({ x, y, size }: Place & { size: number }) {
  return (
    <path
      d={`M${x - size} ${y}a${size} ${size} 0 0 1 ${size - 1}-${size}l1-7l1 7a${size} ${size} 0 0 1 ${size - 1} ${size}z`}
      fill={colour('teal')}
    />
  );
}

export function Fir({ x, y }: Place) {
  return <path d={`M${x - 10} ${y}l6-12h-3l7-17l7 17h-3l6 12z`} fill="#2f5a52" />;
}

export function Stack({ x, y, width }: Place & { width: number }) {
  return (
    <g>
      <path d={`M${x} ${y}h${width}l4 140H${x - 4}z`} fill={colour('roof')} />
      <rect x={x - 2} y={y - 3} width={width + 4} height={4} fill={colour('orange')} />
    </g>
  );
}

/** A belt, or anything else that moves. */
export function Deck({ d }: { d: string }) {
  return (
    <g stroke-width="7">
      <path d={d} stroke={colour('graphite')} />
      <path d={d} stroke={colour('gold')} stroke-dasharray="5.4" />
    </g>
  );
}

export function Target({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <g>
      <rect x={x - 1.5} y={y} width={3} height={112 - y} fill={colour('graphite')} />
      {['red', 'ivory', 'red', 'ivory'].map((name, ring) => (
        <circle key={ring} cx={x} cy={y} r={size * (1 - ring * 0.27)} fill={colour(name)} />
      ))}
    </g>
  );
}

export function Crate({ x, y }: { x: number; y: number }) {
  return (
    <path d={`M${x} ${y}h20v20h-20zl20 20m0-20l-20 20`} fill={colour('orange')} stroke="#8a3c12" stroke-width="2" />
  );
}

export function Route({ d }: { d: string }) {
  return (
    <path d={d} fill="none" stroke={colour('ivory')} stroke-width="2.5" stroke-linecap="round" stroke-dasharray="0 6" />
  );
}
