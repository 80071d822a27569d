import { useState } from 'preact/hooks';
import { SETTING_GROUPS, type Setting, type SettingName } from '../../../common/settings/settings.ts';
import { useGame, useGameState } from '../context.ts';
import { Reticle } from '../hud/reticle.tsx';
import { MENU_BINDINGS } from '../menu-input.ts';
import { Button, Panel } from '../parts/panel.tsx';
import { CapInHand } from '../parts/prompt.tsx';
import { ActionRow, ChoiceRow, SliderRow, Step, SwitchRow } from '../parts/rows.tsx';

const GROUPS = Object.keys(SETTING_GROUPS);

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1).replaceAll('-', ' ');

function SettingRow({ name, setting, onFocus }: { name: SettingName; setting: Setting; onFocus(): void }) {
  const game = useGame();
  const { settings, displays } = useGameState();
  const value = settings[name];
  const row = { label: setting.label, onFocus, onChange: (next: unknown) => game.changeSettings({ [name]: next }) };
  if (name === 'display') {
    const choices = [
      { value: 0, label: 'Last used' },
      ...displays.map(({ number, label }) => ({ value: number, label })),
    ];
    return <ChoiceRow {...row} value={value} choices={choices} />;
  }
  if (setting.kind === 'switch') return <SwitchRow {...row} value={value === true} />;
  if (setting.kind === 'choice') {
    const choices = setting.choices.map((choice) => ({ value: choice, label: capitalised(choice) }));
    return <ChoiceRow {...row} value={value} choices={choices} />;
  }
  const digits = String(setting.step).split('.')[1]?.length ?? 0;
  const amount = `${Number(value).toFixed(digits)}${/^[a-z]/.test(setting.unit) ? ' ' : ''}${setting.unit}`;
  const text = name === 'frameCap' && value === 0 ? 'Off' : amount;
  return <SliderRow {...row} value={Number(value)} range={setting} text={text} onRelease={name === 'interfaceScale'} />;
}

function PadRows({ setNote }: { setNote(note: string): void }) {
  const game = useGame();
  const { backend, detail, connected } = useGameState().pads;
  return (
    <>
      <p class="status">
        Pads are read through <b>{backend === 'sdl' ? detail : 'the Gamepad API'}</b>
        {backend !== 'sdl' && ` (${detail})`}. {connected.length === 0 && 'None is plugged in.'}
        {backend !== 'sdl' && connected.map(({ name, mapped }) => (mapped ? name : `${name} needs SDL`)).join(', ')}
      </p>
      {backend === 'sdl' &&
        connected.map(({ id, name, mapped }) => (
          <ActionRow
            key={id}
            label={name}
            value={mapped ? 'Set up again' : 'Unknown: set it up'}
            onClick={() => game.menus.mapPad(id)}
            onFocus={() => setNote('Teach the game which button is which.')}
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
  const hasMusic = manifest && [manifest, ...manifest.courses].some(({ music }) => music?.length);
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
      aria-label="Groups"
      aria-activedescendant={`tab-${group}`}
      tabIndex={0}
      data-steps
      onFocus={() => setNote('Changes apply at once, and are saved in settings.toml.')}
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
          {capitalised(name)}
        </button>
      ))}
      <Step by={1} onStep={turn}>
        <CapInHand inputs={MENU_BINDINGS.nextTab} />
      </Step>
    </div>
  );

  return (
    <Panel
      title="Settings"
      class="tall"
      header={tabs}
      note={note}
      actions={<Button onClick={reset}>Reset this page</Button>}
    >
      <div key={group} role="tabpanel" aria-labelledby={`tab-${group}`}>
        {group === 'gamepad' && <PadRows setNote={setNote} />}
        {group === 'accessibility' && (
          <div class="reticles">
            <Reticle isAiming={false} translate="0" />
            <Reticle isAiming translate="0" />
          </div>
        )}
        {settings.map(([name, setting]) => (
          <SettingRow key={name} name={name as SettingName} setting={setting} onFocus={() => setNote(setting.about)} />
        ))}
      </div>
    </Panel>
  );
}
