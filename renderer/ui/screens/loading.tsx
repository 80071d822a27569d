import { t } from '../../../common/words/words.ts';
import { translated } from '../../game/translations.ts';
import { Logo } from '../parts/picture.tsx';

export function Loading({ name, share }: { name: string; share: number }) {
  return (
    <div class="screen loading">
      <Logo />
      <progress aria-label={t('loading')} value={share} />
      <p>{name ? t('loading-named', { name: translated(name) }) : t('loading')}</p>
    </div>
  );
}
