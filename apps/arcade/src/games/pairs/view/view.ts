import { formatClock, smooth } from '@sundown/core';
import { times } from '../../../art/mesh/patterns.ts';
import { disposeScene } from '../../../stage/dispose.ts';
import { createCamera } from '../../../stage/lens.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import type { Rect } from '../../../stage/viewport.ts';
import { safePartOf } from '../../../ui/safe-area.ts';
import type { Frame, View, ViewSetup } from '../../presentation.ts';
import type { Display, PairsPlay } from './display.ts';
import { FACES } from '../rules/deck.ts';
import { CLOSING_TIME, SIZES } from '../rules/tuning.ts';
import type { PairsOptions } from '../rules/options.ts';
import { peekFill, stateOf, timePlayed } from '../rules/readouts.ts';
import type { PairsSimulation } from '../rules/simulation.ts';
import { cardsOn } from '../rules/table.ts';
import { isLocalTurn, localSeatToMove } from './turn.ts';
import { createArrangement } from './arrangement.ts';
import { createCardMeshes, type CardLook } from '../scene/card-meshes.ts';
import { frameCards, plateSpots, spotOf } from '../layout/framing.ts';
import { roomFor, type Grid } from '../layout/grid.ts';
import { createCompany } from './company.ts';
import { looksOf } from './looks.ts';
import { createFeedback } from './feedback.ts';
import { createIdleWatch } from './idle.ts';
import { createSaloon } from '../scene/saloon.ts';
import { createSparkle } from '../scene/sparkle.ts';

/** Milliseconds for which the setup shows each face, and between one card's turn and the next one's. */
const SHOW_OFF = { period: 5200, up: 3400, stagger: 70 };
/** Milliseconds added to the first frame of a play, which may be paused, so that no player or light is still on its way. */
const SETTLING = 1000;
const ROOM_HALF_LIFE = 60;
/** Rem that the shell's replay controls take from the foot of the screen. */
const REPLAY_BAR = 4.6;
/** The peek's ring is redrawn this many times as it fills. */
const RING_STEPS = 360;
/** Milliseconds before closing time from which it is counted down. */
const CLOSING_WARNING = 10 * 60_000;

/** In the setup a wave runs through the cards. They show faces in a fixed order, which says nothing of the deal. */
function showOff(place: number, pairs: number, age: number): CardLook {
  const isUp = prefersReducedMotion()
    ? place % 3 > 0
    : (age + SHOW_OFF.period - place * SHOW_OFF.stagger) % SHOW_OFF.period < SHOW_OFF.up;
  return { state: isUp ? 'shown' : 'down', face: FACES[(place * 5) % pairs] };
}

/** Sums up what the HUD shows of the table. Events would not do: a restored snapshot changes it without any. */
function keyOf({ table, seating }: PairsSimulation, looks: readonly CardLook[]): string {
  const { toMove, turnSince, now, moves, ledger, result } = table.state;
  const states = looks.map(({ state }) => state);
  return [toMove, now < turnSince, moves, ledger.total, ledger.streak, !result, seating.isComputer, states].join();
}

export function createView(
  setup: ViewSetup<PairsOptions>,
  display: Display,
): Omit<View<PairsOptions, PairsSimulation>, 'Hud'> {
  const { options, outfit } = setup;
  const seats = options.mode === 'versus' ? setup.seats.length : 0;
  const count = 2 * SIZES[options.size].pairs;
  const saloon = createSaloon(seats > 0);
  const company = seats > 0 ? createCompany(setup, saloon.material) : undefined;
  const cards = createCardMeshes(count, saloon.material, outfit.cardBack);
  const sparkle = createSparkle(count);
  const camera = createCamera();
  const pageStyle = getComputedStyle(document.documentElement);
  saloon.scene.add(cards.group.add(sparkle.group));
  if (company) saloon.scene.add(company.group);

  let play: PairsPlay;
  let feedback: ReturnType<typeof createFeedback>;
  let arrange: ReturnType<typeof createArrangement>;
  let idleWatch: ReturnType<typeof createIdleWatch> | undefined;
  let safe: Rect;
  let awaitsDeal = false;
  let [age, hudShown, rem, headStart] = [0, 0, 0, 0];
  let [lastPage, lastFraming] = ['', ''];

  const listening = new AbortController();
  for (const type of ['keydown', 'pointerdown', 'click', 'padpress'])
    addEventListener(type, () => idleWatch?.wake(), { capture: true, signal: listening.signal });

  const reachedFor = (place: number, look: CardLook): CardLook =>
    look.state === 'down' && display.reaches.has(place) ? { ...look, state: 'reached' } : look;

  function layOut({ area, clear, screen, elapsed }: Frame<PairsSimulation>): Grid {
    const page = `${area.width} ${area.height} ${screen}`;
    if (page !== lastPage) {
      rem = parseFloat(pageStyle.fontSize);
      safe = safePartOf(area);
      display.grid.value = arrange(safe, rem);
      saloon.arrange(display.grid.value);
      company?.arrange(display.grid.value);
      cards.group.scale.setScalar(display.grid.value.scale);
      [lastPage, lastFraming] = [page, ''];
    }
    const grid = display.grid.value!;
    const hudWanted = Number(screen === 'playing' || screen === 'paused');
    const hasArrived = prefersReducedMotion() || Math.abs(hudWanted - hudShown) < 0.002;
    hudShown = hasArrived ? hudWanted : smooth(hudShown, hudWanted, ROOM_HALF_LIFE, elapsed);
    const barHeight = play.watching && !play.isLive ? REPLAY_BAR * rem * hudShown : 0;
    const room = roomFor(grid, { ...safe, height: safe.height - barHeight }, clear, rem, hudShown);
    // The strip above a phone's menu has room for the players, or for the cards.
    const cardsInView = seats > 0 && grid.shape === 'upright' ? hudShown : 1;
    const framing = JSON.stringify([room, cardsInView]);
    if (framing !== lastFraming) {
      lastFraming = framing;
      frameCards(camera, grid, area, room, cardsInView);
      display.spots.value = times(count, (place) => spotOf(camera, grid, area, place));
      display.plates.value = plateSpots(camera, grid, area);
    }
    return grid;
  }

  return {
    begin(next) {
      play = next;
      feedback = createFeedback(play, display, cards, sparkle);
      arrange = createArrangement(play, seats);
      idleWatch = createIdleWatch(play);
      const { table } = play.simulation;
      awaitsDeal = table.state.firstFlipAt === undefined;
      if (!awaitsDeal) cards.settle((place) => stateOf(table, cardsOn(table)[place]));
      lastPage = '';
      headStart = SETTLING;
      sparkle.clear();
      display.popups.value = [];
      display.scoreLook.value = 'normal';
      display.pointedAt.value = undefined;
      display.latest.value = undefined;
    },

    update(frame) {
      const { screen, events, elapsed, area } = frame;
      const { table } = play.simulation;
      const grid = layOut(frame);
      const looks = looksOf(table, grid);
      const showsOff = awaitsDeal && screen === 'setup';
      const pointedAt = screen === 'playing' && isLocalTurn(play) ? display.pointedAt.value : undefined;
      // Wherever its clock stands still, a game under way is covered.
      const isCovered = screen === 'paused' || (screen === 'setup' && !awaitsDeal);
      const timeLeft = table.closes ? CLOSING_TIME - table.state.now : Infinity;
      age += elapsed;
      if (awaitsDeal && !showsOff) {
        awaitsDeal = false;
        feedback.deal();
      }

      feedback.update(events, elapsed);
      display.reaches.update(events, localSeatToMove(play), elapsed);
      cards.update(
        grid,
        showsOff ? (place) => showOff(place, table.pairs, age) : (place) => reachedFor(place, looks[place]),
        pointedAt,
        elapsed,
      );
      company?.update(table, grid, screen, pointedAt, elapsed + headStart);
      headStart = 0;
      sparkle.update(grid, elapsed);
      saloon.update(elapsed, table.state.ledger.streak);
      saloon.blanket.visible = isCovered;
      cards.group.visible = !isCovered;

      const key = keyOf(play.simulation, looks);
      if (key !== display.latest.value?.key) display.latest.value = { table, key };
      display.screen.value = screen;
      display.clock.value = formatClock(timePlayed(table));
      display.isClockHeld.value = idleWatch!.update(events);
      display.closesIn.value = timeLeft <= CLOSING_WARNING ? formatClock(timeLeft) : undefined;
      display.peekFill.value = Math.floor(peekFill(table) * RING_STEPS) / RING_STEPS;
      return [{ scene: saloon.scene, camera, area }];
    },

    dispose() {
      listening.abort();
      disposeScene(saloon.scene);
    },
  };
}
