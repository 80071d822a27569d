import { useState } from 'preact/hooks';
import { fileNameOf } from '../../../engine/internal.ts';
import { TOOLS, type Tool } from '../../game/tools.ts';
import { SCALES } from '../../game/units.ts';
import { useGame, useGameState } from '../context.ts';
import { Panel } from '../parts/panel.tsx';
import { Cap } from '../parts/prompt.tsx';
import { ActionRow, ChoiceRow, SwitchRow } from '../parts/rows.tsx';

const LEVEL = 'A .json, .glb or .gltf file. You can also drop it on the window. It reloads whenever you save it.';
const CHARACTER = 'A humanoid in a .glb, .gltf, .fbx or .vrm file. It moves by its own clips, or by ours.';
const SCALE = 'For a level that is not built in metres. To ship it so, give it a "scale" in its file.';

export function Workshop() {
  const game = useGame();
  const { level, characterPath, tools, manifest, workshop } = useGameState();
  const [note, setNote] = useState(LEVEL);
  return (
    <Panel title="Workshop" class="workshop" note={note}>
      <h3>Your own files</h3>
      <ActionRow
        label="Open a level…"
        value={level?.title}
        onClick={() => game.director.choose('level')}
        onFocus={() => setNote(LEVEL)}
      />
      {level && game.workshop.isMakers(level.path) && (
        <ChoiceRow
          label="Scale of the level"
          value={game.workshop.scaleOf(level.path)}
          choices={SCALES}
          onChange={(scale) => game.director.rescale(scale)}
          onFocus={() => setNote(SCALE)}
        />
      )}
      <ActionRow
        label="Open a character…"
        value={characterPath ? fileNameOf(characterPath) : 'The android'}
        onClick={() => game.director.choose('character')}
        onFocus={() => setNote(CHARACTER)}
      />
      {characterPath !== (manifest?.character ?? null) && (
        <ActionRow
          label={manifest?.character ? "Play as the game's own character" : 'Play as the android'}
          onClick={() => game.director.wearDefault()}
          onFocus={() => setNote('Go back to the built-in character.')}
        />
      )}
      {workshop.recent.length > 0 && <h3>Recent</h3>}
      {workshop.recent.map(({ kind, path }) => (
        <ActionRow
          key={path}
          label={fileNameOf(path)}
          value={kind === 'level' ? 'Level' : 'Character'}
          onClick={() => game.director.open(kind, path)}
          onFocus={() => setNote(path)}
        />
      ))}
      <h3>Tools</h3>
      {(Object.keys(TOOLS) as Tool[]).map((tool) => (
        <SwitchRow
          key={tool}
          label={TOOLS[tool].label}
          value={tools[tool]}
          hint={<Cap input={TOOLS[tool].key} />}
          onChange={() => game.tools.toggle(tool)}
          onFocus={() => setNote(TOOLS[tool].about)}
        />
      ))}
    </Panel>
  );
}
