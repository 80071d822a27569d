import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { SETTING_GROUPS, type Setting, type SettingName, type Settings } from '../../../common/settings/settings.ts';
import { LANGUAGES, TRANSLATED } from '../../../common/words/languages.ts';
import { pseudo } from '../../../common/words/pseudo.ts';
import { showNumber, t } from '../../../common/words/words.ts';
import { useGame, useGameState } from '../context.ts';
import { Reticle } from '../hud/reticle.tsx';
import { MENU_BINDINGS } from '../menu-input.ts';
import { Button, Panel } from '../parts/panel.tsx';
import { CapInHand } from '../parts/prompt.tsx';
import { ActionRow, ChoiceRow, SliderRow, Step, SwitchRow } from '../parts/rows.tsx';

const GROUPS = Object.keys(SETTING_GROUPS);
const UNITS: Record<string, string> = {
  '%': 'unit-percent',
  '°': 'unit-degrees',
  '×': 'unit-times',
  m: 'unit-metres',
  fps: 'unit-fps',
};

function languageName(choice: Settings['language']): string {
  if (choice === 'system') return t('settings-language-system');
  if (choice === 'pseudo') return pseudo(LANGUAGES.en);
  return choice === 'en' ? LANGUAGES.en : t('settings-language-machine', { language: LANGUAGES[choice] });
}

function SettingRow({ name, setting, onFocus }: { name: SettingName; setting: Setting; onFocus(): void }) {
  const game = useGame();
  const { settings, displays } = useGameState();
  const value = settings[name];
  const row = {
    label: t(`setting-${name}`),
    onFocus,
    onChange: (next: unknown) => game.changeSettings({ [name]: next }),
  };
  if (name === 'display') {
    const choices = [
      { value: 0, label: t('settings-last-display') },
      ...displays.map(({ number, label }) => ({ value: number, label })),
    ];
    return <ChoiceRow {...row} value={value} choices={choices} />;
  }
  if (name === 'language') {
    // Only the settings file chooses the pseudo-locale.
    const offered = new Set(['system', ...TRANSLATED, settings.language] as const);
    const choices = [...offered].map((choice) => ({ value: choice, label: languageName(choice) }));
    return <ChoiceRow {...row} value={value} choices={choices} />;
  }
  if (setting.kind === 'switch') return <SwitchRow {...row} value={value === true} />;
  if (setting.kind === 'choice') {
    const choices = setting.choices.map((choice) => ({ value: choice, label: t(`choice-${choice}`) }));
    return <ChoiceRow {...row} value={value} choices={choices} />;
  }
  const digits = String(setting.step).split('.')[1]?.length ?? 0;
  const amount = t(UNITS[setting.unit] ?? 'unit-none', { amount: showNumber(Number(value), digits) });
  const text = name === 'frameCap' && value === 0 ? t('off') : amount;
  return <SliderRow {...row} value={Number(value)} range={setting} text={text} onRelease={name === 'interfaceScale'} />;
}

function PadRows({ setNote }: { setNote(note: string): void }) {
  const game = useGame();
  const { backend, detail, connected } = useGameState().pads;
  return (
    <>
      <p class="status">
        {backend === 'sdl'
          ? t('settings-pads-sdl', { library: detail })
          : t('settings-pads-browser', { cause: detail })}{' '}
        {connected.length === 0 && t('settings-pads-none')}
        {backend !== 'sdl' &&
          connected.map(({ name, mapped }) => (mapped ? name : t('settings-pad-needs-sdl', { pad: name }))).join(', ')}
      </p>
      {backend === 'sdl' &&
        connected.map(({ id, name, mapped }) => (
          <ActionRow
            key={id}
            label={name}
            value={mapped ? t('settings-pad-known') : t('settings-pad-unknown')}
            onClick={() => game.menus.mapPad(id)}
            onFocus={() => setNote(t('settings-pad-note'))}
          />
        ))}
    </>
  );
}

export function SettingsScreen() {
  const game = useGame();
  const { padToMap } = useGameState();
  // Coming back from setting up a pad shows the tab that it was started from.
  const [group, setGroup] = useState(padToMap === null ? GROUPS[0] : 'gamepad');
  const [note, setNote] = useState('');
  const { manifest } = useGameState();
  const hasMusic = !manifest?.music || [manifest, ...manifest.courses].some(({ music }) => music?.length);
  const settings = Object.entries(SETTING_GROUPS[group]).filter(([name]) => hasMusic || name !== 'musicVolume');

  function show(name: string): void {
    setGroup(name);
    document.getElementById('tabs')?.focus();
  }
  const turn = (by: number) => show(GROUPS[(GROUPS.indexOf(group) + by + GROUPS.length) % GROUPS.length]);
  const reset = () => game.changeSettings(Object.fromEntries(settings.map(([name, { value }]) => [name, value])));

  const tabs = (
    <div
      id="tabs"
      role="tablist"
      aria-label={t('settings-groups')}
      aria-activedescendant={`tab-${group}`}
      tabIndex={0}
      data-steps
      onFocus={() => setNote(t('settings-note'))}
    >
      <Step by={-1} onStep={turn}>
        <CapInHand inputs={MENU_BINDINGS.previousTab} />
      </Step>
      {GROUPS.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          type="button"
          role="tab"
          tabIndex={-1}
          aria-selected={name === group}
          onClick={() => show(name)}
        >
          {t(`settings-group-${name}`)}
        </button>
      ))}
      <Step by={1} onStep={turn}>
        <CapInHand inputs={MENU_BINDINGS.nextTab} />
      </Step>
    </div>
  );

  return (
    <Panel
      title={t('menu-settings')}
      class="tall"
      header={tabs}
      note={note}
      actions={<Button onClick={reset}>{t('settings-reset')}</Button>}
    >
      <div key={group} role="tabpanel" aria-labelledby={`tab-${group}`}>
        {group === 'gamepad' && <PadRows setNote={setNote} />}
        {settings.map(([name, setting]) => (
          <Fragment key={name}>
            {name === 'reticle' && (
              <div class="reticles">
                <Reticle isAiming={false} translate="0" />
                <Reticle isAiming translate="0" />
              </div>
            )}
            <SettingRow
              name={name as SettingName}
              setting={setting}
              onFocus={() => setNote(t(`setting-${name}.about`))}
            />
          </Fragment>
        ))}
      </div>
    </Panel>
  );
}
