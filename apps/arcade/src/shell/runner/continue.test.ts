import { createRandom } from '@sundown/core';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { FULL_PRESS, STEP } from '../../games/contract.ts';
import { withRules } from '../../games/game.ts';
import { GAMES } from '../../games/index.ts';
import { completeOptions } from '../../games/options.ts';
import { lapMeasure } from '../../games/rally/rules/results/measures.ts';
import { newStorage } from '../../profile/testing/browser.ts';
import { judge } from '../../runs/judging/judge.ts';
import { playedIn } from '../../runs/run.ts';
import { runOf } from '../../testing/runs.ts';
import { finishRun } from '../../play/finish-run.ts';
import { PauseReason } from '../../play/pause-reason.ts';
import { openRunnerTab } from './testing/tab.ts';

const games = await Promise.all(GAMES.map(withRules));
const FRAME = 2 * STEP;
const CONTROLS = [0, 1, 2].map((type) => ({ player: 0, type }));

beforeEach(() => {
  newStorage();
  vi.stubGlobal('navigator', {});
});
afterEach(() => vi.unstubAllGlobals());

/** Runs frames up to the play time `end`, and sends the `presses` that fall in them. Real time is play time here. */
function playTo({ feed: { session }, saver, saveFeats }, presses, end) {
  while (session.time < end && !session.result) {
    const [from, to] = [session.time, Math.min(session.time + FRAME, end)];
    for (const press of presses) if (press.at > from && press.at <= to) session.send(press, press.at);
    saveFeats(session.frame(to));
    saver.saveNews();
  }
}

/** As the runner does: the pause first, and then the release of whatever is held. */
function pause({ feed: { session }, saver }) {
  session.pause(session.time, PauseReason.hidden);
  for (const control of CONTROLS) {
    if (session.actions.findLast(({ type }) => type === control.type)?.value)
      session.send({ ...control, value: 0 }, session.time);
  }
  saver.saveAll();
}

describe.each(games.flatMap((game) => game.options[0].choices.map(({ value }) => [game.id, value, game])))(
  '%s %s',
  (_, mode, game) => {
    const plan = { game, options: completeOptions(game, { mode }) };
    const random = createRandom(12, mode);
    const [leftAt, end] = [4000, 9000];
    // Several pages of the journal, with a gap around the moment of leaving.
    const presses = Array.from({ length: 500 }, (_, index) => ({
      ...random.pick(CONTROLS),
      value: index === 219 ? FULL_PRESS : random.pick([0, 0, 0, FULL_PRESS]),
      at: 3 + index * 18 + (index > 219 ? 100 : 0),
    })).map((press) => (game.id === 'quick-draw' && press.at < 3900 ? { ...press, value: 0 } : press));

    async function begin() {
      const attempt = (await openRunnerTab(CONTROLS)).createAttempt(plan, 7);
      attempt.start(0);
      playTo(attempt, presses, leftAt);
      return attempt;
    }

    async function carryOn() {
      const tab = await openRunnerTab(CONTROLS);
      const [saved] = tab.savedFor(plan);
      const attempt = tab.createAttempt(plan, saved.seed, saved);
      attempt.start(saved.steps * STEP);
      return attempt;
    }

    test('goes on after being left exactly as after a pause', async () => {
      const paused = await begin();
      pause(paused);
      const continued = await carryOn();
      paused.feed.session.resume(leftAt);
      for (const attempt of [paused, continued]) playTo(attempt, presses, end);
      expect(continued.feed.session.actions.length).toBeGreaterThan(220);
      expect(continued.feed.session.actions).toEqual(paused.feed.session.actions);
      expect(continued.feed.session.result).toEqual(paused.feed.session.result);
      expect(continued.info).toEqual(paused.info);
    });

    test('keeps every press when its page is killed, and gets the pause that it missed', async () => {
      const killed = await begin();
      const { session } = (await carryOn()).feed;
      expect(session.actions).toEqual(killed.feed.session.actions);
      expect(leftAt - session.time).toBeLessThan(250);
      pause(killed);
      const commands = ({ pending }) => pending.map(({ player, type, value }) => ({ player, type, value }));
      expect(commands(session)).toEqual(commands(killed.feed.session));
    });
  },
);

test.each(process.env.FULL ? ['trial', 'cup'] : ['trial'])(
  'a lap record has a confirmed replay though its %s is given up',
  async (mode) => {
    const game = games.find(({ id }) => id === 'rally');
    const { options, seed, actions } = runOf('rally', { mode });
    const tab = await openRunnerTab(CONTROLS);
    const attempt = tab.createAttempt({ game, options }, seed);
    attempt.start(0);
    playTo(attempt, actions, 50_000);
    const { timing, karts, track } = attempt.play.simulation.race;
    const [measure, lap] = [lapMeasure(track.plan.key), Math.round(timing.Racer.bestLap[karts()[0]])];
    attempt.saver.discard();

    const [record] = tab.profile.value.boards[`rally/${measure.key}`].entries;
    const { status, run } = await judge(await finishRun(game, tab.loadReplay(record.id)));
    expect(status).toBe('confirmed');
    expect(game.summarise(playedIn(game, run)).feats).toEqual([{ measure, value: lap }]);
  },
);
