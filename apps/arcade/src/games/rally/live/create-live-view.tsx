import './watching.css';
import { signal } from '@preact/signals';
import { isOnBeat } from '../../../stage/beat.ts';
import { publish } from '../../../ui/publish.ts';
import type { LiveView } from '../../live.ts';
import type { Frame } from '../../presentation.ts';
import { createView } from '../create-view.tsx';
import { standingsOf, type Standing } from '../hud/dashboard.ts';
import { StandingRow } from '../hud/standings.tsx';
import { t } from '../messages/play.ts';
import type { Rally } from '../rules/simulation.ts';
import type { RallyOptions } from '../rules/world/options.ts';
import { createFollowing } from '../view/camera/following.ts';
import type { RallyPlay, RallySetup } from '../view/common/race-frame.ts';
import { createCorrections } from './corrections.ts';
import { createDirector } from './director.ts';

/** Milliseconds between two changes of the board, so that a close fight doesn't make it flicker. */
const BOARD_EVERY = 400;

/** Rally's view in a room: corrections are eased, and a watcher gets a director and a race board. */
export function createLiveView(setup: RallySetup): LiveView<RallyOptions, Rally> {
  const isWatcher = setup.shown.length === 0;
  const following = createFollowing(setup);
  const standings = signal<Standing[]>([]);
  let corrections: ReturnType<typeof createCorrections>;
  let director: ReturnType<typeof createDirector>;
  let rally: Rally;
  let clock = 0;

  function moveByHand(by: 1 | -1) {
    director.standBack();
    following.move(by);
  }
  const view = createView(setup, { ...following, move: moveByHand }, (entity) => corrections.offsetOf(entity));

  function direct({ events, elapsed }: Frame<Rally>) {
    const { race, state } = rally;
    if (state.phase !== 'over') following.follow(director.choose(following.viewed.value[0], events, elapsed));
    if (isOnBeat(BOARD_EVERY, (clock += elapsed), elapsed))
      publish(standings, state.phase === 'racing' ? standingsOf(race) : []);
  }

  function Board({ play }: { play: RallyPlay }) {
    if (standings.value.length === 0) return null;
    // The followed kart's row is marked as a player's own would be.
    const marked = { ...play, shown: following.viewed.value };
    return (
      <ol class="panel watch-board" aria-label={t('board')}>
        {standings.value.map(({ seat, place, time }) => (
          <StandingRow key={seat} play={marked} {...{ seat, place, time }} />
        ))}
      </ol>
    );
  }

  return {
    ...view,
    begin(play) {
      rally = play.simulation;
      corrections = createCorrections(rally.race);
      director = createDirector(rally.race);
      view.begin(play);
    },
    stepped: (time) => corrections.stepped(time),
    update(frame) {
      corrections.update(frame);
      if (isWatcher && frame.screen === 'playing') direct(frame);
      return view.update(frame);
    },
    Hud: ({ play }) => (
      <>
        <view.Hud play={play} />
        <Board play={play} />
      </>
    ),
  };
}
