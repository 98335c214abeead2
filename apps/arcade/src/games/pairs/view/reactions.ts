import { times } from '../../../art/mesh/patterns.ts';
import { playSound } from '../../../audio/audio.ts';
import type { SoundName } from '../../../audio/sounds.ts';
import { announce } from '../../../ui/announce.ts';
import type { Display, PairsPlay } from '../hud/display.ts';
import type { PairsEvent } from '../rules/events.ts';
import type { Line } from '../rules/numbers.ts';
import { sittersOf } from '../rules/options.ts';
import { cardsWith } from '../rules/table.ts';
import { leadersOf } from '../summary.ts';
import { signed, spoken } from '../words.ts';
import type { Board } from './board.ts';
import { DEAL, FLIP } from './card-motion.ts';
import { createCues } from './cues.ts';
import { homeOf, type Grid } from './layout.ts';
import type { Sparkle } from './sparkle.ts';

/** Milliseconds. A ripple takes `rippleAMetre` to cross each metre of the table. */
const BEAT = {
  betweenFloats: 190,
  float: 1200,
  scoreLook: 900,
  sparkle: 380,
  rippleAMetre: 55,
  celebration: 650,
  confetti: 180,
};
/** The semitones by which each match of a streak sounds higher: a major pentatonic scale. */
const STREAK_NOTES = [0, 2, 4, 7, 9, 12];

/** What a float says after its points, and its sound. A match and a miss also sound where nothing is scored. */
const FLOATS: Partial<Record<Line, { word: string; sound?: SoundName }>> = {
  streak: { word: 'streak', sound: 'streak' },
  quick: { word: 'quick', sound: 'bonus' },
  peek: { word: 'peek' },
};

/** Turns one play's events into movement, sound and words. Nothing here is needed to show the table as it stands. */
export function createReactions(play: PairsPlay, display: Display, board: Board, sparkle: Sparkle) {
  const { table } = play.simulation;
  const { after, update } = createCues();
  const grid = () => display.grid.value as Grid;
  const panOf = (place: number) => (homeOf(grid(), place).x * grid().scale * 0.6) / grid().reach.x;
  /** Where the next float rises, and how many have risen there in this move. */
  let [place, rank] = [0, 0];
  let floats = 0;
  let lookOwner = 0;

  function rippleDelay(from: number, to: number) {
    const [start, end] = [homeOf(grid(), from), homeOf(grid(), to)];
    return Math.hypot(end.x - start.x, end.z - start.z) * BEAT.rippleAMetre;
  }

  function float(line: Line, text: string) {
    const risen = { id: ++floats, line, text, place, rank: rank++ };
    after(FLIP + risen.rank * BEAT.betweenFloats, () => {
      const sound = FLOATS[line]?.sound;
      if (sound) playSound(sound);
      display.floats.value = [...display.floats.value, risen];
      after(BEAT.float, () => (display.floats.value = display.floats.value.filter((other) => other !== risen)));
    });
  }

  function showScore(line: Line, points: number) {
    float(line, `${signed(points)} ${FLOATS[line]?.word ?? ''}`.trim());
    const owner = ++lookOwner;
    display.scoreLook.value = points > 0 ? 'bonus' : 'penalty';
    after(BEAT.scoreLook, () => owner === lookOwner && (display.scoreLook.value = 'normal'));
  }

  function showMatch(places: readonly number[], streak: number, points: number) {
    const semitones = STREAK_NOTES[Math.min(streak, STREAK_NOTES.length) - 1];
    after(FLIP, () => playSound('match', { rate: 2 ** (semitones / 12) }));
    for (const matched of places) {
      board.hop(matched, FLIP);
      after(FLIP, () => {
        sparkle.start(matched, points);
        sparkle.stars(grid(), matched, Math.min(2 * (streak - 1), 10));
      });
      after(FLIP + BEAT.sparkle, () => sparkle.stop(matched));
    }
    // A streak runs through every pair found so far.
    const others = streak > 1 ? cardsWith(table, table.Matched).map((card) => table.Card.place[card]) : [];
    for (const other of others) if (!places.includes(other)) board.hop(other, FLIP + rippleDelay(place, other));
    if (table.lines.length === 0) float('match', streak > 1 ? `${streak} in a row!` : 'Pair!');
  }

  function celebrate() {
    const sitters = sittersOf(play.options);
    if (!leadersOf(table.result!).some((seat) => sitters[seat] === 'person')) {
      after(BEAT.celebration, () => playSound('defeat'));
      return;
    }
    after(BEAT.celebration, () => playSound('celebration'));
    times(table.cards.length, (other) => board.spin(other, BEAT.celebration + rippleDelay(place, other)));
    times(6, (burst) => after(BEAT.celebration + burst * BEAT.confetti, () => sparkle.confetti(grid())));
  }

  function react(event: PairsEvent, pointsWon: number) {
    if (event.type === 'flipped' || event.type === 'glimpsed') [place, rank] = [event.place, 0];
    if (event.type === 'flipped') playSound('flip', { pan: panOf(place) });
    else if (event.type === 'turned-back') playSound('flip', { pan: panOf(event.place), volume: 0.35, rate: 0.8 });
    else if (event.type === 'matched') showMatch(event.places, event.streak, pointsWon || 100 * event.streak);
    else if (event.type === 'missed') after(FLIP, () => playSound('miss'));
    else if (event.type === 'scored') showScore(event.line, event.points);
    else if (event.type === 'peeked') playSound('peek');
    else if (event.type === 'peek-ready') playSound('ready');
    else if (event.type === 'cleared') celebrate();
  }

  return {
    deal() {
      board.deal();
      times(6, (_, along) => after(DEAL.gather + along * DEAL.spread, () => playSound('deal')));
    },

    update(events: readonly PairsEvent[], elapsed: number) {
      update(elapsed);
      if (events.length === 0) return;
      const points = events.reduce((sum, event) => sum + (event.type === 'scored' ? event.points : 0), 0);
      for (const event of events) react(event, Math.max(points, 0));

      const sentences = events.flatMap((event) => spoken(event, play.options) ?? []);
      if (points !== 0) sentences.push(`${signed(points)}, score ${table.ledger.total}.`);
      if (sentences.length > 0 && !play.watching) announce(sentences.join(' '));
    },
  };
}
