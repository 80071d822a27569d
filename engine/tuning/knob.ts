/** One tuning value with what files, the tuning panel and the docs need to know about it. */
export type Knob =
  | { kind: 'number'; value: number; min: number; max: number; unit: string; about: string }
  | { kind: 'switch'; value: boolean; about: string }
  | { kind: 'choice'; value: string; choices: readonly string[]; about: string }
  | { kind: 'names'; value: readonly string[]; about: string };

export type Values<Knobs extends Record<string, Knob>> = { -readonly [Name in keyof Knobs]: Knobs[Name]['value'] };

type Of<Kind extends Knob['kind']> = Extract<Knob, { kind: Kind }>;

export function numberKnob(value: number, min: number, max: number, unit: string, about: string): Of<'number'> {
  return { kind: 'number', value, min, max, unit, about };
}

export function switchKnob(value: boolean, about: string): Of<'switch'> {
  return { kind: 'switch', value, about };
}

/** The first choice is the default. */
export function choiceKnob<const Choice extends string>(
  choices: readonly Choice[],
  about: string,
): Of<'choice'> & { value: Choice } {
  return { kind: 'choice', value: choices[0], choices, about };
}

export function namesKnob(value: readonly string[], about: string): Of<'names'> {
  return { kind: 'names', value, about };
}
