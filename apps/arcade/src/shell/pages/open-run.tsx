import { useRef, useState } from 'preact/hooks';
import { findGame } from '../../games/index.ts';
import { Refusal } from '../../games/refusal.ts';
import { t } from '../../messages/pages.ts';
import { runsInFile } from '../../runs/formats/file.ts';
import { LIMITS } from '../../runs/limits.ts';
import { runsInMessage, type FoundRun } from '../../runs/formats/link.ts';
import { trackInFile, trackInMessage, writeTrackLink } from '../../runs/formats/track.ts';
import { chooseFile } from '../browser/files.ts';
import { openRun } from '../routing/navigation.ts';
import { useStatus } from '../widgets/use-status.tsx';

/** Each has to be unpacked for its label. */
const MOST_OFFERED = 12;

function labelOf(read: FoundRun): string {
  try {
    const { game, player } = read();
    const title = findGame(game)?.title() ?? t('open.otherGame');
    return player ? t('open.runBy', { game: title, player }) : title;
  } catch (error) {
    if (error instanceof Refusal) return t('open.damaged');
    throw error;
  }
}

export function OpenRun() {
  const [perform, status] = useStatus();
  const field = useRef<HTMLInputElement>(null);
  const [offers, setOffers] = useState<{ label: string; read: FoundRun }[]>([]);

  /** Opens a track's code or a run that is alone, and offers several runs. */
  const open = (find: () => Promise<string | FoundRun[]>) =>
    perform(async () => {
      setOffers([]);
      const found = await find();
      if (typeof found === 'string') return void (location.hash = writeTrackLink(found, ''));
      if (found.length === 1) return openRun(found[0]());
      setOffers(found.slice(0, MOST_OFFERED).map((read) => ({ label: labelOf(read), read })));
      return t(found.length > MOST_OFFERED ? 'open.tooMany' : 'open.several', {
        count: found.length,
        most: MOST_OFFERED,
      });
    });

  function openLink(event: Event) {
    event.preventDefault();
    const { value } = field.current!;
    open(async () => (await trackInMessage(value)) ?? runsInMessage(value));
  }

  async function readFile() {
    const bytes = await chooseFile(LIMITS.runFile);
    return (await trackInFile(bytes)) ?? runsInFile(bytes);
  }

  return (
    <section>
      <h2>{t('open.title')}</h2>
      <form class="inline" onSubmit={openLink}>
        <input type="text" ref={field} aria-label={t('open.field')} placeholder={t('open.placeholder')} />
        <button class="button">{t('open.link')}</button>
        <button type="button" class="button" onClick={() => open(readFile)}>
          {t('open.file')}
        </button>
      </form>
      {status}
      {offers.length > 0 && (
        <div class="inline" role="group" aria-label={t('open.choices')}>
          {offers.map(({ label, read }, index) => (
            <button key={index} class="button" onClick={() => perform(() => openRun(read()))}>
              {t('open.numbered', { number: index + 1, label })}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
