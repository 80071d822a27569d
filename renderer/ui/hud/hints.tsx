import type { BindableAction } from '../../../common/actions.ts';
import { t } from '../../../common/words/words.ts';
import type { HudState } from '../../game/state.ts';
import { useGameState } from '../context.ts';
import { MovePrompt, Prompt } from '../parts/prompt.tsx';

type Hint = [action: BindableAction | 'move', message: string];
type Situation = Pick<HudState, 'move' | 'cameraMode' | 'weaponOut' | 'isFresh'>;

const BY_MOVE: Record<string, Hint[]> = {
  hang: [
    ['move', 'hint-shimmy'],
    ['crouch', 'hint-let-go'],
  ],
  ladder: [
    ['move', 'hint-climb'],
    ['crouch', 'hint-let-go'],
  ],
  swim: [
    ['crouch', 'hint-dive'],
    ['jump', 'hint-rise'],
  ],
};
const ARMED: Hint[] = [
  ['fire', 'hint-fire'],
  ['draw', 'hint-put-away'],
];
const TARGETING: Hint[] = [['jump', 'hint-hop']];
const BASICS: Hint[] = [
  ['move', 'hint-move'],
  ['jump', 'hint-jump'],
  ['sprint', 'hint-sprint'],
  ['view', 'hint-view'],
  ['menu', 'hint-menu'],
];
const TRIAL_BASICS: Hint[] = [
  ['sprint', 'hint-sprint'],
  ['checkpoint', 'hint-checkpoint'],
  ['restart', 'hint-restart'],
  ['view', 'hint-view'],
  ['menu', 'hint-menu'],
];

function hintsFor({ move, cameraMode, weaponOut, isFresh }: Situation, isTrial: boolean): Hint[] {
  if (BY_MOVE[move]) return BY_MOVE[move];
  if (weaponOut) return ARMED;
  if (cameraMode === 'targeting') return TARGETING;
  if (!isFresh) return [];
  return isTrial ? TRIAL_BASICS : BASICS;
}

/** What can be done right now, where that is not plain to see. */
export function Hints(situation: Situation) {
  const { bindings, level } = useGameState();
  return (
    <div class="hints">
      {hintsFor(situation, level?.isTrial ?? false).map(([action, message]) =>
        action === 'move' ? (
          <MovePrompt key={message}>{t(message)}</MovePrompt>
        ) : (
          <Prompt key={message} inputs={bindings[action]}>
            {t(message)}
          </Prompt>
        ),
      )}
    </div>
  );
}
