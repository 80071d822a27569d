import { t } from '../../../common/words/words.ts';
import { translated } from '../../game/translations.ts';
import { useGameState } from '../context.ts';
import { Panel } from '../parts/panel.tsx';

const BUILT_WITH = [
  ['Surefoot', 'credits-engine', 'MIT'],
  ['three.js', 'credits-drawing', 'MIT'],
  ['cannon-es', 'credits-props', 'MIT'],
  ['navcat', 'credits-navigation', 'MIT'],
  ['Colyseus', 'credits-rooms', 'MIT'],
  ['Electron', 'credits-window', 'MIT'],
  ['SDL, koffi', 'credits-pads', 'zlib, MIT'],
  ['Preact, Tweakpane', 'credits-menus', 'MIT'],
  ['Draco, meshoptimizer, three-vrm', 'credits-models', 'Apache 2.0, MIT'],
  ['Zod, toml-patch, atomically, electron-log', 'credits-files', 'MIT'],
  ['Fluent', 'credits-languages', 'Apache 2.0'],
  ['Outfit', 'credits-typeface', 'OFL 1.1'],
];

/** A pad and the arrow keys scroll by moving the focus, so each line takes it. */
const STOP = { tabIndex: 0 };

export function Credits() {
  const { author, credits = [] } = useGameState().manifest ?? {};
  return (
    <Panel title={t('menu-credits')} class="credits" note={t('credits-note')}>
      {author && <h3>{t('credits-author', { author: translated(author) })}</h3>}
      {credits.map(({ role, name }, index) => (
        <p key={index} {...STOP}>
          {role && <b>{translated(role)}: </b>}
          {translated(name)}
        </p>
      ))}
      <h3>{t('credits-built-with')}</h3>
      <table>
        <tbody>
          {BUILT_WITH.map(([name, use, licence]) => (
            <tr key={name} {...STOP}>
              <th scope="row" translate={false}>
                {name}
              </th>
              <td>{t(use)}</td>
              <td translate={false}>{licence}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
