import { MAPPING_STEPS, type MappingAnswers, type MappingStep, type RawControl } from '../../common/pads/pads.ts';

/** How far the guided mapping of a pad has come. */
export interface Progress {
  index: number;
  answers: MappingAnswers;
}

export const START: Progress = { index: 0, answers: {} };

/** Undefined once every step is answered or skipped. */
export function askedStep({ index }: Progress): MappingStep | undefined {
  return MAPPING_STEPS[index];
}

export function skip({ index, answers }: Progress): Progress {
  return { index: index + 1, answers };
}

/** Both halves of one axis can be two controls, such as two triggers; but a stick takes the whole of it. */
function isSame(step: MappingStep, known: RawControl, control: RawControl): boolean {
  if (known.kind !== control.kind || known.index !== control.index) return false;
  if (known.kind === 'hat') return (known.mask & (control as typeof known).mask) !== 0;
  return (
    known.kind === 'button' ||
    /^(left|right)[xy]$/.test(step) ||
    known.direction === (control as typeof known).direction
  );
}

/** A control that already has a job is no answer: the bottom face button skips, and the right one steps back. */
export function answer(progress: Progress, control: RawControl): Progress {
  const { index, answers } = progress;
  if (index >= MAPPING_STEPS.length) return progress;
  const job = MAPPING_STEPS.find((step) => answers[step] && isSame(step, answers[step], control));
  if (job === 'a') return skip(progress);
  if (job === 'b') {
    const { [MAPPING_STEPS[index - 1]]: _, ...earlier } = answers;
    return { index: index - 1, answers: earlier };
  }
  return job ? progress : { index: index + 1, answers: { ...answers, [MAPPING_STEPS[index]]: control } };
}
