import { Choices } from '../../../../ui/choices.tsx';
import { LANDMARK_KINDS } from '../../tracks/look.ts';
import { FORK_RISKS } from '../../tracks/plan.ts';
import { startBefore } from '../model/corners.ts';
import { type Entry, entryOf, type Part } from '../model/parts.ts';
import { setFields, spansRoad } from '../model/placed.ts';
import { THINGS } from '../model/things.ts';
import type { Session } from '../session.ts';
import { t } from '../words.ts';
import { settingsOf } from './settings.ts';
import { SettingSlider } from './slider.tsx';

const SIDES = ['left', 'both', 'right'] as const;

/** What is chosen for a part, where the rest is set by number. */
function Kind({ session, part }: { session: Session; part: Part }) {
  const design = session.design.value;
  const entry = entryOf(design, part);
  const set = (fields: Entry) => session.finish(setFields(design, part, fields));

  function setLandmark(kind: string) {
    set({ kind, offset: spansRoad({ kind }) ? 0 : entry.offset || THINGS.landmark.entry.offset });
  }

  if (part.list === 'landmarks') {
    return (
      <>
        <select
          aria-label={t('thing.landmark')}
          value={entry.kind}
          onChange={(event) => setLandmark(event.currentTarget.value)}
        >
          {LANDMARK_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {t(`landmark.${kind}`)}
            </option>
          ))}
        </select>
        <p class="aside">{t('landmark.hint')}</p>
      </>
    );
  }
  if (part.list === 'forks') {
    const risks = FORK_RISKS.map((value) => ({ value, label: t(`risk.${value}`) }));
    return <Choices label={t('field.risk')} choices={risks} value={entry.risk} onChange={(risk) => set({ risk })} />;
  }
  if (!('side' in entry)) return null;
  const isLedge = part.list === 'ledges';
  return (
    <Choices
      label={isLedge ? t('field.drop') : t('field.comesFrom')}
      choices={(isLedge ? [-1, 0, 1] : [-1, 1]).map((value) => ({ value, label: t(`side.${SIDES[value + 1]}`) }))}
      value={entry.side}
      onChange={(side) => set({ side })}
    />
  );
}

export function Inspector({ session, part }: { session: Session; part: Part }) {
  const design = session.design.value;
  function startHere() {
    session.selected.value = undefined;
    session.finish(startBefore(design, part.index));
    session.mark(0);
  }
  return (
    <>
      <Kind session={session} part={part} />
      {settingsOf(design, part).map((setting) => (
        <SettingSlider key={setting.label} session={session} {...setting} />
      ))}
      {part.list === 'corners' && part.index > 0 && (
        <button class="quiet" onClick={startHere}>
          {t('part.startHere')}
        </button>
      )}
    </>
  );
}
