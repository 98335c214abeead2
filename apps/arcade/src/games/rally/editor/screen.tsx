import './editor.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { EditorSlots } from '../../track-editor.ts';
import { LONGEST_NAME } from '../custom/label.ts';
import { IconButton } from './icons.tsx';
import { TrackMap } from './map/map.tsx';
import { Panel } from './panel/panel.tsx';
import type { Orbit } from './preview/orbit.ts';
import type { Session } from './session.ts';
import { t } from './words.ts';

/** Undo and redo work anywhere but in a text field, which has its own, and under a dialog. */
function useUndoKeys(session: Session) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      if (document.querySelector('dialog[open], [type=text]:focus')) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) session.redo();
      else session.undo();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [session]);
}

function NameField({ session }: { session: Session }) {
  return (
    <input
      type="text"
      aria-label={t('name')}
      placeholder={t('name.placeholder')}
      maxLength={LONGEST_NAME}
      value={session.design.value.name}
      onInput={(event) => session.show({ ...session.design.value, name: event.currentTarget.value })}
      onChange={() => session.finish()}
    />
  );
}

function SceneTools({ session }: { session: Session }) {
  const [isLarge, setLarge] = useState(false);
  const isRiding = session.isRiding.value;
  return (
    <div class={`scene-tools ${isLarge ? 'large' : ''}`}>
      <IconButton
        icon={isRiding ? 'stop' : 'ride'}
        label={isRiding ? t('scene.stop') : t('scene.ride')}
        onClick={session.toggleRide}
      />
      <IconButton icon="swap" label={t('scene.swap')} onClick={() => setLarge(!isLarge)} />
    </div>
  );
}

export function Screen({ session, orbit, back, actions, sceneRef }: EditorSlots & { session: Session; orbit: Orbit }) {
  useUndoKeys(session);
  return (
    <>
      <header>
        {back}
        <NameField session={session} />
        <IconButton icon="undo" label={t('undo')} isOff={!session.canUndo.value} onClick={session.undo} />
        <IconButton icon="redo" label={t('redo')} isOff={!session.canRedo.value} onClick={session.redo} />
      </header>
      <TrackMap session={session} />
      <div
        class="scene-gap"
        role="img"
        aria-label={t('scene')}
        data-building={session.sceneryStage}
        ref={sceneRef}
        {...orbit.listeners}
      />
      <SceneTools session={session} />
      <Panel session={session} />
      <footer>{actions}</footer>
    </>
  );
}
