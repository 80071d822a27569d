import { useEffect, useState } from 'preact/hooks';
import { mediaUrl } from '../../game/media.ts';
import { useGameState } from '../context.ts';

/** Kept for good: a manifest names few, and menus come and go. */
const loaded = new Map<string, string>();

/** A picture that the manifest names. One that cannot be read is left out. */
export function Picture({ path, class: kind }: { path: string; class?: string }) {
  const [, setSeen] = useState('');
  useEffect(() => {
    if (loaded.has(path)) return;
    mediaUrl(path).then((url) => {
      loaded.set(path, url);
      setSeen(url);
    }, console.warn);
  }, [path]);
  return loaded.has(path) ? <img class={kind} src={loaded.get(path)} alt="" /> : <span class={kind} />;
}

/** The game's name, after its logo. */
export function Logo() {
  const { manifest } = useGameState();
  if (!manifest) return null;
  const { name, icon, logo = icon } = manifest;
  return (
    <h1 class="logo" style={{ '--letters': [...name].length }}>
      {logo && <Picture path={logo} class="mark" />}
      {name}
    </h1>
  );
}
