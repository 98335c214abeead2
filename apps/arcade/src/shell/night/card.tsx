import './card.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../audio/audio.ts';
import { areSameSeats } from '../../games/game.ts';
import { lastDevice } from '../../input/device.ts';
import { isMissing } from '../../input/pads.ts';
import { savedFor, type Plan } from '../runner/plan.ts';
import type { Runner } from '../runner/runner.ts';
import { usePresses } from '../seats/use-presses.ts';
import { roundOf } from './actions.ts';
import { GameNumber } from './choice-page.tsx';
import { Plate } from './plate.tsx';
import type { LocalNight } from './stored-night.ts';
import { NightTitle } from './street-page.tsx';
import { useDelay } from './use-delay.ts';
import { t } from './words.ts';

/** Milliseconds from the last press to the game, for hands to settle. */
const LAST_BREATH = 900;
const DEMO_WAIT = 4000;

interface CardProps {
  night: LocalNight;
  plan: Plan;
  /** Undefined while the game loads. */
  runner: Runner | undefined;
  onBack(this: void): void;
  onStale(this: void): void;
}

/** Shows the game in one picture, lets everyone try their button, and starts it when all have. */
export function Card({ night, plan, runner, onBack, onStale }: CardProps) {
  const { game, options } = plan;
  const party = plan.party!;
  const people = party.players.flatMap((player, seat) => (player ? seat : []));
  const [presses, setPresses] = useState(() => party.seats.map(() => 0));
  const [isBegun] = useState(() => savedFor(plan).length > 0);
  const plates = useRef<HTMLUListElement>(null);
  // A missing pad holds nobody up. The game then opens paused, with ways to replace it.
  const canWait = (seat: number) =>
    !isMissing(party.players[seat]?.controller) || presses.every((count) => count === 0);
  const waitedFor = people.find((seat) => presses[seat] === 0 && canWait(seat));
  const isAllReady = waitedFor === undefined && runner !== undefined;
  const seats = night.players.map(({ seat }) => seat);
  const isStale = roundOf(night) !== plan.night || night.next?.game !== game.id || !areSameSeats(seats, party.seats);

  // Another tab has played this game, or changed the players.
  useLayoutEffect(() => {
    if (isStale) onStale();
  }, [isStale]);
  // So that Enter readies each in turn.
  useLayoutEffect(() => plates.current?.querySelector<HTMLElement>('[aria-pressed=false]')?.focus(), [waitedFor]);

  useDelay(plan.demo ? DEMO_WAIT : LAST_BREATH, isAllReady, () => {
    const [saved] = savedFor(plan);
    if (saved) runner?.continueSaved(saved.key);
    else runner?.play();
  });

  function press(seat: number) {
    playSound('ready', { rate: 1 + seat / 8 });
    setPresses((before) => before.with(seat, before[seat] + 1));
  }

  usePresses(party, (seat, role) => {
    const isPad = party.players[seat]?.controller.kind === 'pad';
    // A pad's B goes back, until its owner is ready. No other press may move the focus, or one person's A would press another's plate.
    if (isPad && role === 'second' && presses[seat] === 0) return false;
    if (!isPad || role === 'action') press(seat);
    return true;
  });

  const HowTo = runner?.presentation.HowTo;
  const controls = runner?.attempt.value.controls ?? [];
  return (
    <>
      <NightTitle title={game.title()} onBack={onBack}>
        <GameNumber night={night} />
      </NightTitle>
      <section class="panel night-card" aria-labelledby="title" aria-busy={!runner}>
        <div class="scrolls">
          <div class="picture">
            {!runner && <progress aria-label={t('loading')} />}
            {HowTo ? <HowTo options={options} /> : runner?.presentation.howToPlay(options, lastDevice.value)}
          </div>
          <p class="night-prompt" role="status">
            {t(waitedFor === undefined ? 'ready.all' : isBegun ? 'ready.again' : 'ready.ask')}
          </p>
          <ul class="plates" ref={plates} style={{ '--columns': people.length > 4 ? 3 : 2 }}>
            {people.map((seat, person) => (
              <Plate
                key={seat}
                seat={seat}
                player={night.players[seat]}
                controller={party.players[seat]!.controller}
                controls={controls.filter(({ player }) => player === person)}
                presses={presses[seat]}
                onPress={() => press(seat)}
              />
            ))}
          </ul>
        </div>
      </section>
    </>
  );
}
