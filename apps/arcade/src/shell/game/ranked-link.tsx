import { t } from '../../messages/game-screens.ts';
import { findServer } from '../../online/find-server.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { useLoaded } from '../routing/lazy.tsx';
import { hasFixedOptions, isSameSetup, type Plan } from '../runner/plan.ts';

function Offer({ board }: { board: string }) {
  const server = useLoaded(async () => navigator.onLine && (await findServer().catch(() => undefined)));
  return server ? (
    <a class="row ranked-link" href={`#/ranked/${board}`}>
      <span>
        <b>{t('setup.ranked')}</b> {t('setup.ranked.hint')}
      </span>
      <Glyph name="next" />
    </a>
  ) : null;
}

/** The way to a ranked game with the setup's options, where there is one and the site has a server. */
export function RankedLink({ plan }: { plan: Plan }) {
  const { game, options, demo, seed } = plan;
  const board = game.sharedBoards?.find(
    (spec) => spec.enteredBy === 'rankedGame' && isSameSetup(spec.options, options),
  );
  return board && !demo && seed === undefined && !hasFixedOptions(plan) ? (
    <Offer board={`${game.id}/${board.key}`} />
  ) : null;
}
