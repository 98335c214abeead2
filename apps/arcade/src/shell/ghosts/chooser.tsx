import './chooser.css';
import { MOST_GHOSTS } from '../../games/contract.ts';
import type { GhostGoal } from '../../games/presentation.ts';
import { formatList, formatRaceTime } from '../../messages/format.ts';
import { describeFailure } from '../boards/failures.ts';
import { BOARD_KINDS, OWN_KINDS } from './sources.ts';
import type { Supply } from './supply.ts';
import { t } from './words.ts';

interface ChooserProps {
  offered: readonly string[];
  chosen: readonly string[];
  goals: readonly GhostGoal[];
  supply: Supply;
  toggle(this: void, choice: string): void;
}

type Status = ReturnType<Supply['statusOf']>;

const kindOf = (choice: string) => [...OWN_KINDS, ...BOARD_KINDS].find((kind) => kind === choice) ?? 'entry';

/** Whom a choice stands for, or why nobody. */
function Detail({
  choice,
  label,
  status,
  isChosen,
}: {
  choice: string;
  label: string;
  status: Status;
  isChosen: boolean;
}) {
  const { runs, failure } = status;
  if (failure) return t('detail.failed');
  if (!runs) return isChosen ? t('detail.loading') : t('detail.shared');
  if (runs.length === 0) return t(`none.${kindOf(choice)}`);
  const names = formatList(runs.map(({ name }) => name));
  return (
    <>
      {names !== label && <bdi>{names}</bdi>} {runs.length === 1 && <span>{formatRaceTime(runs[0].score)}</span>}
    </>
  );
}

function explain(failure: NonNullable<Status['failure']>) {
  if (failure === 'unconfirmed') return t('failure.unconfirmed');
  return failure === 'notFound' ? t('failure.gone') : describeFailure(failure);
}

export function GhostChooser({ offered, chosen, goals, supply, toggle }: ChooserProps) {
  const failure = chosen.map((choice) => supply.statusOf(choice).failure).find(Boolean);
  return (
    <div class="choices ghost-chooser" role="group" aria-labelledby="ghosts-title">
      <div class="choices-title">
        <span class="label" id="ghosts-title">
          {t('title')}
        </span>
        <p role="status">{failure ? explain(failure) : t('hint', { most: MOST_GHOSTS })}</p>
      </div>
      <div class="choices-row">
        {offered.map((choice) => {
          const status = supply.statusOf(choice);
          const isChosen = chosen.includes(choice);
          const label = goals.find(({ key }) => key === choice)?.name ?? t(`choice.${kindOf(choice)}`);
          const isOnItsWay = isChosen && !status.failure && (status.isLoading || !status.runs);
          return (
            <label key={choice} data-loading={isOnItsWay || undefined}>
              <input type="checkbox" checked={isChosen} onClick={() => toggle(choice)} />
              <svg
                viewBox="0 0 20 24"
                aria-hidden="true"
                style={{ '--tint': status.failure ? undefined : status.runs?.[0]?.tint }}
              >
                <path d="M2 22V10a8 8 0 0 1 16 0v12l-4-3l-4 3l-4-3Z" />
                <path d="M7.5 9v2.5M12.5 9v2.5" />
              </svg>
              <b>{label}</b>{' '}
              <small>
                <Detail {...{ choice, label, status, isChosen }} />
              </small>
            </label>
          );
        })}
      </div>
    </div>
  );
}
