/** @jsxImportSource react */
import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, StrictMode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { type Character, createInput, type Input, loadCharacter, loadLevel, Simulation, View } from 'surefoot';

const [level, model] = await Promise.all([loadLevel(new URL('../level.json', import.meta.url)), loadCharacter()]);

function Game(): ReactNode {
  const canvas = useThree(({ gl }) => gl.domElement);
  const [game, setGame] = useState<{ player: Character; view: View; input: Input }>();

  // StrictMode runs an effect twice, so what must be disposed of is made here, and never while rendering.
  useEffect(() => {
    const simulation = new Simulation(level);
    const player = simulation.addCharacter({ model, camera: 'orbit' });
    const [view, input] = [new View(simulation), createInput(canvas)];
    setGame({ player, view, input });
    return () => {
      view.dispose();
      input.dispose();
    };
  }, [canvas]);

  useFrame(({ camera }, seconds) => {
    if (!game) return;
    const { player, view, input } = game;
    view.advance(seconds, () => view.simulation.step([input.command()]));
    view.aim(camera, player, input);
    if (player.course.finished) document.title = 'Finished!';
  });

  return game && <primitive object={game.view.object} />;
}

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Canvas camera={{ fov: 70, near: 0.02, far: 500 }} flat>
      <color attach="background" args={['skyblue']} />
      <hemisphereLight args={['skyblue', 'tan', 1.5]} />
      <directionalLight position={[2, 5, 3]} intensity={2} />
      <Game />
    </Canvas>
  </StrictMode>,
);
