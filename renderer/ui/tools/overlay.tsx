import { useEffect, useState } from 'preact/hooks';
import type { Vector3 } from 'three';
import { maths, type Solid } from '../../../engine/index.ts';
import type { Game } from '../../game/game.ts';
import { useGame } from '../context.ts';

/** Milliseconds between updates. Faster figures cannot be read. */
const REFRESH = 100;

const triple = ({ x, y, z }: Vector3): string => [x, y, z].map((value) => value.toFixed(2).padStart(7)).join('');
const degrees = (radians: number): string => `${(radians / maths.DEGREE).toFixed(1)}°`;
const nameOf = (solid: Solid | null): string => (solid ? (solid.piece.name ?? `piece ${solid.id}`) : '');

function rowsOf({ session, loop }: Game): [name: string, value: string][] {
  if (!session.attempt || !session.presenter) return [];
  const { simulation, character } = session.attempt;
  const { position, ground, wall, touchesSides, touchesCeiling, height } = character.actor.motor.state;
  const { velocity, move, tuning } = character.actor;
  const { camera } = character;
  const slope = `${degrees(Math.acos(Math.min(1, ground.normal.y)))} ${ground.ledge ? 'edge ' : ''}${nameOf(ground.solid)}`;
  const touches = [touchesSides && `sides ${nameOf(wall.solid)}`, touchesCeiling && 'ceiling'].filter(Boolean);
  const { tick, draw, frame } = loop.timings;
  const { drawCalls, triangles } = session.presenter.stats();
  return [
    ['move', `${move.name} for ${move.ticks} ticks`],
    ['position', triple(position)],
    ['velocity', triple(velocity)],
    ['speed', `${Math.hypot(velocity.x, velocity.z).toFixed(2)} m/s level`],
    ['capsule', `${height.toFixed(2)} × ${(2 * tuning.radius).toFixed(2)} m, ${tuning.motor}`],
    ['ground', ground.kind === 'none' ? 'none' : `${ground.kind} ${slope}`],
    ['touches', touches.join(', ') || 'nothing'],
    ['camera', `${camera.mode} ${camera.yaw.toFixed(1)}° ${camera.pitch.toFixed(1)}° ${nameOf(camera.target)}`],
    ['tick', `${simulation.ticks}, ${tick.toFixed(2)} ms`],
    ['frame', `${Math.round(1000 / frame)} fps, ${draw.toFixed(1)} ms to draw`],
    ['drawn', `${drawCalls} calls, ${triangles.toLocaleString('en')} triangles`],
  ];
}

/** The debug overlay's figures. The view draws its capsule, contacts and rays. */
export function Overlay() {
  const game = useGame();
  const [rows, setRows] = useState(() => rowsOf(game));
  useEffect(() => {
    const timer = setInterval(() => setRows(rowsOf(game)), REFRESH);
    return () => clearInterval(timer);
  }, [game]);
  return (
    <table class="overlay" aria-label="Debug overlay">
      <tbody>
        {rows.map(([name, value]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
