import type { Level } from '../../engine/index.ts';
import { namesForSigns } from './input-names.ts';
import type { Parts } from './parts.ts';
import type { GameState } from './state.ts';
import { translated } from './translations.ts';

export function playMusic({ music, store }: Parts, path: string, level: Level): void {
  const { manifest } = store.state;
  if (manifest) music.play(level, manifest.courses.find(({ file }) => file === path)?.music ?? manifest.music);
}

/** Hands on what the player has chosen to the parts that act on it. `before` is null the first time. */
export function applyPreferences(parts: Parts, state: GameState, before: GameState | null): void {
  const { input, tunings, session, music } = parts;
  const changed = (...names: (keyof GameState)[]) => names.some((name) => state[name] !== before?.[name]);
  const { settings, bindings, device, layout, focused, tools, screens, watching, level } = state;
  session.showsGhost = settings.ghost || state.challenge !== null;
  if (changed('settings', 'bindings')) input.configure({ settings, bindings });
  if (changed('settings', 'device')) tunings.prefer(settings, device);
  const isMuted = settings.muteWhenUnfocused && !focused && !watching;
  music.setVolume(isMuted ? 0 : (settings.masterVolume / 100) * (settings.musicVolume / 100));
  if (level && session.attempt && changed('level')) playMusic(parts, level.path, session.attempt.loaded);

  const { presenter } = session;
  if (!presenter) return;
  presenter.rush.isOn = settings.senseOfSpeed;
  presenter.extras = settings;
  if (changed('bindings', 'device', 'layout', 'language', 'level')) {
    const isAsWritten = state.language === 'en' || (level !== null && parts.workshop.isMakers(level.path));
    const translation = isAsWritten ? null : { language: state.language, of: translated };
    presenter.setWording({ labels: namesForSigns(bindings, device, layout), translation });
  }
  if (changed('screens')) presenter.sound.setPaused(screens[0] === 'pause' && screens.at(-1) !== 'replay');
  if (changed('settings', 'focused')) presenter.sound.setMuted(isMuted);
  if (!changed('settings', 'tools')) return;
  const automatic = presenter.stats().software ? 'low' : 'high';
  presenter.setOptions({
    quality: settings.quality === 'auto' ? automatic : settings.quality,
    renderScale: settings.renderScale / 100,
    shadows: settings.shadows,
    fieldOfView: settings.fieldOfView,
    debug: tools.overlay,
  });
  presenter.sound.setVolumes({
    master: settings.masterVolume / 100,
    effects: settings.effectsVolume / 100,
    ambience: settings.ambientVolume / 100,
    interface: settings.interfaceVolume / 100,
  });
}
