import { useState } from 'preact/hooks';
import { t } from '../../../common/words/words.ts';
import { fileNameOf } from '../../../engine/internal.ts';
import { TOOLS, type Tool } from '../../game/tools.ts';
import { SCALES } from '../../game/units.ts';
import { useGame, useGameState, useLevelText } from '../context.ts';
import { Panel } from '../parts/panel.tsx';
import { Cap } from '../parts/prompt.tsx';
import { ActionRow, ChoiceRow, SwitchRow } from '../parts/rows.tsx';

export function Workshop() {
  const game = useGame();
  const { level, characterPath, tools, manifest, workshop } = useGameState();
  const { title } = useLevelText();
  const [note, setNote] = useState(t('workshop-level-note'));
  return (
    <Panel title={t('menu-workshop')} class="workshop" note={note}>
      <h3>{t('workshop-files')}</h3>
      <ActionRow
        label={t('workshop-open-level')}
        value={title}
        onClick={() => game.director.choose('level')}
        onFocus={() => setNote(t('workshop-level-note'))}
      />
      {level && game.workshop.isMakers(level.path) && (
        <ChoiceRow
          label={t('workshop-scale')}
          value={game.workshop.scaleOf(level.path)}
          choices={SCALES.map(({ value, unit }) => ({
            value,
            label: t('workshop-factor', { value, unit: unit ?? 'none' }),
          }))}
          onChange={(scale) => game.director.rescale(scale)}
          onFocus={() => setNote(t('workshop-scale-note'))}
        />
      )}
      <ActionRow
        label={t('workshop-open-character')}
        value={characterPath ? fileNameOf(characterPath) : t('workshop-android')}
        onClick={() => game.director.choose('character')}
        onFocus={() => setNote(t('workshop-character-note'))}
      />
      {characterPath !== (manifest?.character ?? null) && (
        <ActionRow
          label={manifest?.character ? t('workshop-wear-own') : t('workshop-wear-android')}
          onClick={() => game.director.wearDefault()}
          onFocus={() => setNote(t('workshop-wear-note'))}
        />
      )}
      {workshop.recent.length > 0 && <h3>{t('workshop-recent')}</h3>}
      {workshop.recent.map(({ kind, path }) => (
        <ActionRow
          key={path}
          label={fileNameOf(path)}
          value={kind === 'level' ? t('workshop-level') : t('workshop-character')}
          onClick={() => game.director.open(kind, path)}
          onFocus={() => setNote(path)}
        />
      ))}
      <h3>{t('workshop-tools')}</h3>
      {(Object.keys(TOOLS) as Tool[]).map((tool) => (
        <SwitchRow
          key={tool}
          label={t(`tool-${tool}`)}
          value={tools[tool]}
          hint={<Cap input={TOOLS[tool].key} />}
          onChange={() => game.tools.toggle(tool)}
          onFocus={() => setNote(t(`tool-${tool}.about`))}
        />
      ))}
    </Panel>
  );
}
