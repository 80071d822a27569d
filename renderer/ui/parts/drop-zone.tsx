import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../common/words/words.ts';
import { useGame } from '../context.ts';

/** Takes files that are dropped anywhere on the window. */
export function DropZone() {
  const game = useGame();
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    const { body } = document;
    body.ondragover = (event) => {
      event.preventDefault();
      setOver(event.dataTransfer?.types.includes('Files') ?? false);
    };
    body.ondragleave = (event) => event.relatedTarget || setOver(false);
    body.ondrop = (event) => {
      event.preventDefault();
      setOver(false);
      void game.director.drop([...(event.dataTransfer?.files ?? [])]);
    };
  }, [game]);

  return isOver ? (
    <div class="drop-zone">
      <h2>{t('drop-here')}</h2>
      <p>{t('drop-endings')}</p>
    </div>
  ) : null;
}
