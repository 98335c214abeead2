import './tracks.css';
import { useState } from 'preact/hooks';
import { TRACK_GAME } from '../../games/index.ts';
import { completeOptions } from '../../games/options.ts';
import { boardKey } from '../../profile/model/records.ts';
import { isUnfinished, tryLoadReplay } from '../../profile/storage/replays.ts';
import { profile } from '../../profile/storage/store.ts';
import { boardOfTrack } from '../../protocol/boards/shared-boards.ts';
import { packRun } from '../../runs/formats/packing.ts';
import { Modal } from '../../ui/modal.tsx';
import { ask } from '../boards/ask.ts';
import { askToJoin } from '../boards/consent.tsx';
import { describeFailure } from '../boards/failures.ts';
import { Name } from '../boards/labels.tsx';
import { membership } from '../boards/membership.ts';
import { askAgain, useAnswer } from '../boards/use-answer.ts';
import { useRequest } from '../boards/use-request.tsx';
import { hashOf } from '../routing/routes.ts';
import { titleOf, Track } from './views.ts';
import { t } from './words.ts';

/** The player's best time trial there, if this device still has its replay. */
function recordOn(key: string) {
  const best = profile.peek().boards[boardKey(TRACK_GAME, boardOfTrack(key)!.measure, 100)]?.entries[0];
  const run = best && tryLoadReplay(best.id);
  return run && !isUnfinished(run) ? run : undefined;
}

/** How the server has the track, and whether the player has finished it, here or there. */
async function lookUp(key: string) {
  const { total, mine } = await ask('getBoard', { board: boardOfTrack(key)!.id, query: { limit: 1 } });
  const track = total > 0 ? await ask('getTrack', { track: key }) : undefined;
  return { published: track?.published, isSent: mine !== null, record: recordOn(key), code: track?.code };
}

type Standing = Awaited<ReturnType<typeof lookUp>>;

function stepFor({ published, isSent, record }: Standing, name: string) {
  if (published) return published.maker.id === membership.value?.id ? 'published' : 'taken';
  if (!name) return 'needsName';
  return isSent || record ? 'ready' : 'unfinished';
}

const explain = (failure: string) => (failure === 'noServer' ? t('gallery.noServer') : describeFailure(failure));

function PublishDialog({ code, onClose }: { code: string; onClose(this: void): void }) {
  const { key, name } = TRACK_GAME.customTracks!.labelOf(code)!;
  const { answer, failure } = useAnswer(() => lookUp(key), [key]);
  const [request, status] = useRequest();
  const step = answer ? stepFor(answer, name) : 'looking';

  async function publish(): Promise<string | void> {
    if (!(await askToJoin())) return t('publish.needsPlayer');
    if (!answer!.isSent && answer!.record) await ask('sendRun', { body: packRun({ ...answer!.record, player: '' }) });
    await ask('publishTrack', { track: key, body: { code } });
    askAgain();
  }

  const button = (label: string, work: () => Promise<string | void>, kind = 'button primary') => (
    <button class={kind} onClick={() => request(work)}>
      {label}
    </button>
  );
  const trial = hashOf({ game: TRACK_GAME, options: completeOptions(TRACK_GAME, { mode: 'trial', track: code }) });
  const text = failure ? explain(failure) : t(`publish.${step}`);

  return (
    <Modal title={t('publish.title')} text={text} onClose={onClose}>
      <div class="boards-form publish">
        <Track.Map code={code} />
        <b>
          <Name name={titleOf(code)} />
        </b>
        {status}
        <div class="inline">
          {step === 'unfinished' && (
            <a class="button primary" href={trial} onClick={onClose}>
              {t('publish.drive')}
            </a>
          )}
          {step === 'ready' && button(t('publish.action'), publish)}
          {step === 'published' && (
            <>
              <a class="button primary" href="#/gallery">
                {t('publish.see')}
              </a>
              {answer!.code !== code && button(t('publish.update'), publish, 'button')}
              {button(t('unpublish'), () => ask('unpublishTrack', { track: key }).then(askAgain), 'button')}
            </>
          )}
          <button class="button" onClick={onClose}>
            {t('close')}
          </button>
        </div>
      </div>
    </Modal>
  );
}

/** A button that leads a track without faults through all that publishing needs. It asks nothing of a server until pressed. */
export function Publish({ code, class: kind = 'button' }: { code: string; class?: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class={kind} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('publish.open')}
      </button>
      {isOpen && <PublishDialog code={code} onClose={() => setOpen(false)} />}
    </>
  );
}
