import { useGameState } from '../context.ts';
import { Panel } from '../parts/panel.tsx';

const BUILT_WITH = [
  ['Surefoot', 'Movement, cameras and menus', 'MIT'],
  ['three.js', 'Drawing and model loaders', 'MIT'],
  ['cannon-es', 'Props', 'MIT'],
  ['Electron', 'The window', 'MIT'],
  ['SDL, koffi', 'Gamepads', 'zlib, MIT'],
  ['Preact, Tweakpane', 'Menus and the tuning panel', 'MIT'],
  ['Draco, meshoptimizer', 'Compressed models', 'Apache 2.0, MIT'],
  ['Zod, toml-patch, atomically, electron-log', 'Files', 'MIT'],
  ['Outfit, by the Outfit Project Authors', 'The typeface', 'OFL 1.1'],
];

/** A pad and the arrow keys scroll by moving the focus, so each line takes it. */
const STOP = { tabIndex: 0 };

export function Credits() {
  const { author, credits = [] } = useGameState().manifest ?? {};
  return (
    <Panel title="Credits" class="credits" note="The installed game's folder holds every licence in full.">
      {author && <h3>By {author}</h3>}
      {credits.map(({ role, name }, index) => (
        <p key={index} {...STOP}>
          {role && <b>{role}: </b>}
          {name}
        </p>
      ))}
      <h3>Built with</h3>
      <table>
        <tbody>
          {BUILT_WITH.map(([name, use, licence]) => (
            <tr key={name} {...STOP}>
              <th scope="row">{name}</th>
              <td>{use}</td>
              <td>{licence}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
