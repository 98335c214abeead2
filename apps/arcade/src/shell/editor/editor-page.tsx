import './editor-page.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playMusic } from '../../audio/audio.ts';
import { Refusal } from '../../games/refusal.ts';
import type { Draft } from '../../games/track-editor.ts';
import { yourTracks } from '../../profile/tracks.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { dockRef, stage, takeCanvas } from '../browser/display.ts';
import { useBack, useScreen } from '../browser/hooks.ts';
import { RefusalMessage } from '../pages/errors.tsx';
import { Loading, useLoaded } from '../routing/lazy.tsx';
import { goToLobby } from '../routing/navigation.ts';
import type { EditorRoute } from '../routing/routes.ts';
import { linkToCopy, linkToDraft } from '../tracks/editing.ts';
import { TestDrive } from '../tracks/test-drive.tsx';
import { BackButton } from '../widgets/buttons.tsx';
import { ShareDialog } from '../widgets/share.tsx';
import { toast } from '../widgets/toasts.tsx';
import { editor } from './find-editor.ts';
import { createSaver, type Saver } from './saving.ts';
import { ShareTrack } from './share-track.tsx';
import { StartingPoints } from './starting-points.tsx';
import { t } from './words.ts';

interface Opened {
  draft: Draft;
  saver: Saver;
}

/** A copy of the route's track, or its draft, or the latest draft, or a new one. A string says why not. */
async function open({ draft: id, code }: EditorRoute): Promise<Opened | string> {
  await editor.load();
  const stored = code ? undefined : yourTracks.value.find((track) => track.isDraft && track.id === (id ?? track.id));
  if (id && !stored) return t('noDraft');
  const saver = createSaver(stored);
  try {
    return { saver, draft: editor.open(code ?? stored?.code ?? editor.blank(), saver.save) };
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function usePreview(draft: Draft) {
  useLayoutEffect(() => {
    const preview = draft.createPreview();
    takeCanvas({
      frame: ({ clear, elapsed }) => stage.draw(preview.update(clear, elapsed)),
      dispose: () => preview.dispose(),
    });
    playMusic('town');
  }, [draft]);
}

/** Leaves no step unfinished, and keeps the address at what a reload should open. */
function useKeeping({ draft, saver }: Opened) {
  useLayoutEffect(() => {
    document.addEventListener('visibilitychange', draft.finish);
    return () => {
      document.removeEventListener('visibilitychange', draft.finish);
      draft.finish();
    };
  }, [draft]);
  const id = saver.saved.value?.id;
  const address = saver.refusal.value ? linkToCopy(draft.code.value) : id && linkToDraft(id);
  useLayoutEffect(() => {
    if (address) history.replaceState(history.state, '', address);
  }, [address]);
}

function Workshop({ draft, saver, onDrive }: Opened & { onDrive(this: void): void }) {
  const [dialog, setDialog] = useState<'tracks' | 'share'>();
  const close = () => setDialog(undefined);
  const reason = saver.refusal.value;
  useScreen('editor', t('title'));
  useBack(() => draft.backOut() || goToLobby());
  usePreview(draft);
  useKeeping({ draft, saver });

  /** A track that is driven or shared is worth keeping, even unchanged. */
  function keep() {
    draft.finish();
    saver.save(draft.code.value);
  }
  function share() {
    keep();
    setDialog('share');
  }
  function drive() {
    keep();
    if (draft.canBeRaced.value) onDrive();
    else toast({ title: t('notYet.title'), text: t('notYet.text') });
  }

  const actions = (
    <>
      <button class="button" aria-haspopup="dialog" onClick={() => setDialog('tracks')}>
        {t('tracks')}
      </button>
      <button class="button" aria-haspopup="dialog" onClick={share}>
        {t('share')}
      </button>
      <button class="button primary" aria-disabled={!draft.canBeRaced.value} onClick={drive}>
        <Glyph name="play" />
        {t('testDrive')}
      </button>
    </>
  );
  return (
    <div class="editor">
      <h1 class="unseen">{t('title')}</h1>
      <draft.Screen back={<BackButton />} actions={actions} sceneRef={dockRef} />
      {reason && (
        <p class="not-saved" role="alert">
          {t('notSaved', { reason })}
        </p>
      )}
      {dialog === 'tracks' && (
        <StartingPoints
          editor={editor}
          openId={saver.saved.value?.id}
          onDeleted={() => reason && keep()}
          onClose={close}
        />
      )}
      {dialog === 'share' && <ShareTrack code={draft.code.value} canBeRaced={draft.canBeRaced.value} onClose={close} />}
      <ShareDialog />
    </div>
  );
}

export function EditorPage({ route }: { route: EditorRoute }) {
  const opened = useLoaded(() => open(route));
  const [isDriving, setDriving] = useState(false);
  if (!opened) return <Loading />;
  if (typeof opened === 'string') return <RefusalMessage reason={opened} />;
  const { code, marker } = opened.draft;
  if (isDriving) return <TestDrive code={code.value} from={marker.value} onBack={() => setDriving(false)} />;
  return <Workshop {...opened} onDrive={() => setDriving(true)} />;
}
