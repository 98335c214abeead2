import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { lettersOfLine } from '../../../../ui/letters.ts';
import { IconButton } from '../icons.tsx';
import { isSamePart, partsOf } from '../model/parts.ts';
import type { Session } from '../session.ts';
import { nameOfPart, t } from '../words.ts';
import { Inspector } from './inspector.tsx';
import { AddTools, LookTools } from './tools.tsx';

const TABS = { add: AddTools, track: LookTools };

/** The selected part's settings, or else the tools. Its list of parts reaches each without the map. */
export function Panel({ session }: { session: Session }) {
  const [tab, setTab] = useState<keyof typeof TABS>('add');
  const list = useRef<HTMLSelectElement>(null);
  const design = session.design.value;
  const selected = session.selected.value;
  const parts = partsOf(design);
  // Naming them all would slow a drag, so the places in the names wait for its end.
  const names = useMemo(() => parts.map((part) => nameOfPart(design, part)), [session.code.value, parts.length]);
  const options = useMemo(
    () =>
      names.map((name, index) => (
        <option key={index} value={index}>
          {name}
        </option>
      )),
    [names],
  );
  const chosen = parts.findIndex((part) => isSamePart(part, selected));
  const Tools = TABS[tab];
  const page = selected ? `${selected.list} ${selected.index}` : tab;

  // The button that turned the page may have gone with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) list.current!.focus({ preventScroll: true });
  }, [page]);

  function open(name: keyof typeof TABS) {
    session.selected.value = undefined;
    setTab(name);
  }

  return (
    <section class="editor-panel" aria-label={t('tab')}>
      <div class="tabs">
        {(['add', 'track'] as const).map((name) => (
          <button key={name} class="tool" aria-pressed={page === name} onClick={() => open(name)}>
            {t(`tab.${name}`)}
          </button>
        ))}
        <select
          ref={list}
          aria-label={t('part')}
          class={selected && 'chosen'}
          style={lettersOfLine(names[chosen] ?? t('part.none'))}
          value={chosen}
          onChange={(event) => (session.selected.value = parts[Number(event.currentTarget.value)])}
        >
          <option value={-1}>{t('part.none')}</option>
          {options}
        </select>
        {selected && (
          <IconButton
            icon="bin"
            label={t('part.remove')}
            isOff={selected.list === 'corners' && design.corners.length <= 3}
            onClick={() => session.remove()}
          />
        )}
      </div>
      <div class="scrolls" key={page}>
        {selected ? <Inspector session={session} part={selected} /> : <Tools session={session} />}
      </div>
    </section>
  );
}
