import { useEffect, useRef } from 'preact/hooks';
import { Vector3 } from 'three';
import { t } from '../../../common/words/words.ts';
import { Joint } from '../../../engine/index.ts';
import type { Session } from '../../game/session.ts';
import { showTime } from '../../game/trial/times.ts';
import { useGame, useStore } from '../context.ts';

/** Metres from the head joint up to the name. */
const OVERHEAD = 0.35;
/** Racers pass through each other. One whose head is this near to the camera would fill the picture. */
const TOO_NEAR = 0.7;

const head = new Vector3();

export function Standings() {
  const { racers, phase, own } = useStore(useGame().together.store);
  const isRace = phase === 'racing' || phase === 'results';
  const progress = (gates: number) =>
    phase === 'results' ? t('standings-unfinished') : gates > 0 && t('trial-gate', { count: gates });
  return (
    <table class="standings" aria-label={t('standings')}>
      <tbody>
        {racers.map(({ id, name, isConnected, gates, ticks }, place) => (
          <tr key={id} class={id === own ? 'own' : ''}>
            <th scope="row">
              {isRace && <b>{place + 1}</b>} <bdi>{name}</bdi>
            </th>
            <td>
              {ticks !== null ? showTime(ticks) : isConnected ? isRace && progress(gates) : t('standings-reconnecting')}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function placeName(tag: HTMLElement, { attempt, presenter }: Session): void {
  const character = attempt?.simulation.characters.find(({ id }) => id === Number(tag.dataset.id));
  const figure = character && presenter?.view?.figureOf(character);
  tag.hidden = true;
  if (!figure || !presenter) return;
  const { camera } = presenter.stage;
  figure.object.visible = head.fromArray(figure.pose.positions, 3 * Joint.head).distanceTo(camera.position) > TOO_NEAR;
  head.setY(head.y + OVERHEAD).applyMatrix4(camera.matrixWorldInverse);
  tag.hidden = head.z >= 0 || !figure.object.visible;
  head.applyMatrix4(camera.projectionMatrix);
  tag.style.left = `${50 + 50 * head.x}%`;
  tag.style.top = `${50 - 50 * head.y}%`;
}

/** Names over heads, and outside the menus the standings. */
export function RaceHud({ isPlaying }: { isPlaying: boolean }) {
  const { together, session } = useGame();
  const { room, racers, own, phase } = useStore(together.store);
  const names = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!room) return;
    let frame = requestAnimationFrame(function place() {
      frame = requestAnimationFrame(place);
      for (const tag of names.current?.children ?? []) placeName(tag as HTMLElement, session);
    });
    return () => cancelAnimationFrame(frame);
  }, [room]);
  if (!room) return null;
  return (
    <>
      <div ref={names} class="names">
        {racers.map(
          ({ id, name }) =>
            id !== own && (
              <bdi key={id} data-id={id}>
                {name}
              </bdi>
            ),
        )}
      </div>
      {isPlaying && (
        <div class="race-board">
          <p class="kicker">
            {phase === 'loading' ? t('standings-waiting') : t('standings-room', { code: room.code })}
          </p>
          <Standings />
        </div>
      )}
    </>
  );
}
