import { KNOB_GROUPS, type Knob } from '../engine/internal.ts';

export const TUNING_PAGE = new URL('../docs/tuning.md', import.meta.url);

const MARK = '<!-- The rest is written by "npm run schemas", from the knobs.ts files. -->';

function rangeOf(knob: Knob): string {
  switch (knob.kind) {
    case 'number':
      return `${knob.min} to ${knob.max} ${knob.unit}`.trim();
    case 'choice':
      return knob.choices.map((choice) => `\`"${choice}"\``).join(', ');
    case 'switch':
      return '`true`, `false`';
    case 'names':
      return 'a list of names';
  }
}

function tableOf(title: string, knobs: Record<string, Knob>): string {
  const rows = Object.entries(knobs).map(
    ([name, knob]) => `| \`${name}\` | \`${JSON.stringify(knob.value)}\` | ${rangeOf(knob)} | ${knob.about} |`,
  );
  return [`## ${title}`, '', '| Name | Default | Range | Meaning |', '| --- | --- | --- | --- |', ...rows].join('\n');
}

/** The page with its tables made afresh. */
export function withTuningTables(page: string): string {
  const tables = Object.entries(KNOB_GROUPS).map(([title, knobs]) => tableOf(title, knobs));
  return `${[page.split(MARK)[0] + MARK, ...tables].join('\n\n')}\n`;
}
