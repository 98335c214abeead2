import type { PredictingSession } from '@sundown/core';
import { createBot } from './bot.ts';
import { createNetwork, createWaiter } from './network.ts';
import { RIVAL, startScramble, STEP, YOU, type Grab } from './rules.ts';

const SEED = 1876;
/** How long a mark stays on a screen, in ms. */
export const MARK_LIFE = 1000;
/** The longest that pages need to join and set their clocks, in ms. */
const WARM_UP = 1200;

/** One way of showing you the match. */
export class Screen {
  readonly game = startScramble(SEED);
  /** Coins that this screen has shown being grabbed, or has had to take back. */
  marks: { grab: Grab; at: number; isWithdrawn: boolean }[] = [];
  /** Where the rival stood before the last rollback that moved him. */
  wrongGuess = { x: 0, at: -Infinity };
  /** How long your latest press took to show, in ms. */
  delay: number | undefined;
  rollbacks = 0;
  withdrawn = 0;
  private movesShown = 0;
  private readonly unshownPresses: number[] = [];

  mark(grab: Grab, at: number, isWithdrawn = false) {
    this.marks = this.marks.filter((mark) => mark.grab !== grab && at - mark.at < MARK_LIFE);
    this.marks.push({ grab, at, isWithdrawn });
    if (isWithdrawn) this.withdrawn++;
  }

  pressed(at: number) {
    this.unshownPresses.push(at);
  }

  timePresses(now: number) {
    for (; this.movesShown < this.game.state.players[YOU].moves; this.movesShown++) {
      this.delay = now - this.unshownPresses.shift()!;
    }
  }
}

/** One match against a bot, shown to you twice: with rollback, and waiting for the authority. */
export class Match {
  readonly rollback = new Screen();
  readonly waiting = new Screen();
  /** The authority's game. */
  readonly truth = startScramble(SEED);
  readonly network;
  readonly headings = [0, 0];
  isDemo = true;
  private readonly pages: PredictingSession<Grab>[];
  private readonly bots;
  private time = 0;

  constructor(lag: number) {
    const { rollback, waiting } = this;
    const network = (this.network = createNetwork(this.truth, lag));
    const rivals = startScramble(SEED);
    const waiter = createWaiter(waiting.game, (grab) => waiting.mark(grab, network.now));
    this.pages = [network.join(YOU, rollback.game, waiter), network.join(RIVAL, rivals)];
    this.bots = [rollback.game, rivals].map(({ state }, player) =>
      createBot(player, state, (heading) => this.send(player, heading)),
    );
    this.advance(WARM_UP);
  }

  advance(dt: number) {
    for (this.time += dt; this.network.now + STEP <= this.time;) this.tick();
  }

  /** Your own heading, which ends the demo. */
  steer(heading: number) {
    this.isDemo = false;
    this.send(YOU, heading);
  }

  private send(player: number, heading: number) {
    if (heading === this.headings[player]) return;
    const { now } = this.network;
    this.headings[player] = heading;
    this.pages[player].send({ player, type: 0, value: heading }, now);
    if (player === YOU) for (const screen of [this.rollback, this.waiting]) screen.pressed(now);
  }

  private tick() {
    const { rollback, waiting, network } = this;
    network.tick();
    const { now } = network;
    const rivalX = () => rollback.game.state.players[RIVAL].x;
    const guessed = rivalX();
    const { fresh, withdrawn } = this.pages[YOU].frame(now);
    this.pages[RIVAL].frame(now);
    rollback.rollbacks = this.pages[YOU].rollbacks;
    // No step carries him this far.
    if (Math.abs(rivalX() - guessed) > 6) rollback.wrongGuess = { x: guessed, at: now };
    for (const grab of fresh) rollback.mark(grab, now);
    for (const grab of withdrawn) rollback.mark(grab, now, true);
    for (const screen of [rollback, waiting]) screen.timePresses(now);
    if (now <= WARM_UP) return;
    if (this.isDemo) this.bots[YOU](now);
    this.bots[RIVAL](now);
  }
}
