import { formatClock, smooth } from '@sundown/core';
import { h } from 'preact';
import { times } from '../../../art/mesh/patterns.ts';
import { disposeScene } from '../../../stage/dispose.ts';
import { createCamera } from '../../../stage/lens.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import type { Rect } from '../../../stage/viewport.ts';
import { safePartOf } from '../../../ui/safe-area.ts';
import type { Frame, View } from '../../presentation.ts';
import { createDisplay, type PairsPlay } from '../hud/display.ts';
import { PairsHud } from '../hud/hud.tsx';
import { FACES } from '../rules/deck.ts';
import { CLOSING_TIME, SIZES } from '../rules/numbers.ts';
import type { PairsOptions } from '../rules/options.ts';
import { peekFill, stateOf, timePlayed } from '../rules/readouts.ts';
import type { PairsSimulation } from '../rules/simulation.ts';
import { isPersonsTurn } from '../rules/table.ts';
import { createArrangement } from './arrangement.ts';
import { createBoard, type CardLook } from './board.ts';
import { frameCards, spotOf } from './framing.ts';
import { roomFor, type Grid } from './layout.ts';
import { createReactions } from './reactions.ts';
import { createRest } from './rest.ts';
import { createSaloon } from './saloon.ts';
import { createSparkle } from './sparkle.ts';

/** Milliseconds for which the setup shows each face, and between one card's turn and the next one's. */
const SHOW_OFF = { period: 5200, up: 3400, stagger: 70 };
const ROOM_HALF_LIFE = 60;
/** Rem that the shell's replay controls take from the foot of the screen. */
const REPLAY_BAR = 4.6;
/** The peek's ring is redrawn this many times as it fills. */
const RING_STEPS = 360;
/** Milliseconds before closing time from which it is counted down. */
const LAST_ORDERS = 10 * 60_000;

/** In the setup a wave runs through the cards. They show faces in a fixed order, which says nothing of the deal. */
function showOff(place: number, pairs: number, age: number): CardLook {
  const isUp = prefersReducedMotion()
    ? place % 3 > 0
    : (age + SHOW_OFF.period - place * SHOW_OFF.stagger) % SHOW_OFF.period < SHOW_OFF.up;
  return { state: isUp ? 'shown' : 'down', face: FACES[(place * 5) % pairs] };
}

export function createView(options: PairsOptions): View<PairsOptions, PairsSimulation> {
  const count = 2 * SIZES[options.size].pairs;
  const saloon = createSaloon();
  const board = createBoard(count, saloon.material, options.mode !== 'versus');
  const sparkle = createSparkle(count);
  const camera = createCamera();
  const display = createDisplay();
  const pageStyle = getComputedStyle(document.documentElement);
  saloon.scene.add(board.group.add(sparkle.group));

  let play: PairsPlay;
  let reactions: ReturnType<typeof createReactions>;
  let arrange: ReturnType<typeof createArrangement>;
  let rest: ReturnType<typeof createRest> | undefined;
  let safe: Rect;
  let awaitsDeal = false;
  let [age, hudShown, rem] = [0, 0, 0];
  let [lastPage, lastRoom] = ['', ''];

  const listening = new AbortController();
  for (const type of ['keydown', 'pointerdown', 'click', 'padpress'])
    addEventListener(type, () => rest?.stir(), { capture: true, signal: listening.signal });

  function layOut({ area, clear, screen, elapsed }: Frame<PairsSimulation>): Grid {
    const page = `${area.width} ${area.height} ${screen}`;
    if (page !== lastPage) {
      rem = parseFloat(pageStyle.fontSize);
      safe = safePartOf(area);
      display.grid.value = arrange(safe, rem);
      saloon.arrange(display.grid.value);
      board.group.scale.setScalar(display.grid.value.scale);
      [lastPage, lastRoom] = [page, ''];
    }
    const grid = display.grid.value!;
    const hudWanted = Number(screen === 'playing' || screen === 'paused');
    const hasArrived = prefersReducedMotion() || Math.abs(hudWanted - hudShown) < 0.002;
    hudShown = hasArrived ? hudWanted : smooth(hudShown, hudWanted, ROOM_HALF_LIFE, elapsed);
    const barHeight = play.watching ? REPLAY_BAR * rem * hudShown : 0;
    const room = roomFor(grid, { ...safe, height: safe.height - barHeight }, clear, rem, hudShown);
    if (JSON.stringify(room) !== lastRoom) {
      lastRoom = JSON.stringify(room);
      frameCards(camera, grid, area, room);
      display.spots.value = times(count, (place) => spotOf(camera, grid, area, place));
    }
    return grid;
  }

  function lookAt(place: number): CardLook {
    const { table } = play.simulation;
    const card = table.cards[place];
    return { state: stateOf(table, card), face: table.Card.face[card] };
  }

  return {
    begin(next) {
      play = next;
      reactions = createReactions(play, display, board, sparkle);
      arrange = createArrangement(play);
      rest = createRest(play);
      awaitsDeal = play.simulation.table.firstFlipAt === undefined;
      if (!awaitsDeal) board.settle((place) => lookAt(place).state);
      lastPage = '';
      sparkle.clear();
      display.floats.value = [];
      display.scoreLook.value = 'normal';
      display.pointedAt.value = undefined;
      display.latest.value = { table: play.simulation.table };
    },

    update(frame) {
      const { screen, events, elapsed, area } = frame;
      const { table } = play.simulation;
      const grid = layOut(frame);
      const showsOff = awaitsDeal && screen === 'setup';
      const canPoint = screen === 'playing' && !play.watching && isPersonsTurn(table, table.now);
      // Wherever its clock stands still, a game under way is covered.
      const isCovered = screen === 'paused' || (screen === 'setup' && !awaitsDeal);
      const timeLeft = table.closes ? CLOSING_TIME - table.now : Infinity;
      age += elapsed;
      if (awaitsDeal && !showsOff) {
        awaitsDeal = false;
        reactions.deal();
      }

      reactions.update(events, elapsed);
      board.update(
        grid,
        showsOff ? (place) => showOff(place, table.pairs, age) : lookAt,
        canPoint ? display.pointedAt.value : undefined,
        elapsed,
      );
      sparkle.update(grid, elapsed);
      saloon.update(elapsed, table.ledger.streak);
      saloon.blanket.visible = isCovered;
      board.group.visible = !isCovered;

      if (events.length > 0) display.latest.value = { table };
      display.screen.value = screen;
      display.clock.value = formatClock(timePlayed(table));
      display.isClockHeld.value = rest!.update(events);
      display.closesIn.value = timeLeft <= LAST_ORDERS ? formatClock(timeLeft) : undefined;
      display.peekFill.value = Math.floor(peekFill(table) * RING_STEPS) / RING_STEPS;
      return [{ scene: saloon.scene, camera, area }];
    },

    Hud: (props) => h(PairsHud, { ...props, display }),
    dispose() {
      listening.abort();
      disposeScene(saloon.scene);
    },
  };
}
