import { entitiesWith } from '@sundown/core';
import { formatSigned } from '../../../messages/format.ts';
import { t } from '../messages/play.ts';
import { times } from '../../../art/mesh/patterns.ts';
import { playSound } from '../../../audio/audio.ts';
import type { SoundName } from '../../../audio/sounds.ts';
import { announce } from '../../../ui/announce.ts';
import type { Display, PairsPlay } from './display.ts';
import type { PairsEvent } from '../rules/events.ts';
import type { ScoreLine } from '../rules/tuning.ts';
import { leadersOf } from '../rules/result.ts';
import { spoken } from './words.ts';
import type { CardMeshes } from '../scene/card-meshes.ts';
import { DEAL, FLIP, TO_PILE } from '../scene/card-motion.ts';
import { createScheduler } from './scheduler.ts';
import { homeOf, type Grid } from '../layout/grid.ts';
import type { Sparkle } from '../scene/sparkle.ts';

/** Milliseconds. A ripple takes `ripplePerMetre` to cross each metre of the table. */
const TIMING = {
  betweenPopups: 190,
  popup: 1200,
  scoreLook: 900,
  sparkle: 380,
  ripplePerMetre: 55,
  celebration: 650,
  confetti: 180,
  turn: 800,
};
/** The semitones by which each match of a streak, and each seat's bell, sounds higher: a major pentatonic scale. */
const NOTES = [0, 2, 4, 7, 9, 12];

const rateOf = (step: number) => 2 ** (NOTES[Math.min(step, NOTES.length - 1)] / 12);

/** A match and a miss have sounds of their own, which also play where nothing is scored. */
const POPUP_SOUNDS: Partial<Record<ScoreLine, SoundName>> = { streak: 'streak', quick: 'bonus' };

/** Turns one play's events into movement, sound and words. Nothing here is needed to show the table as it stands. */
export function createFeedback(play: PairsPlay, display: Display, cards: CardMeshes, sparkle: Sparkle) {
  const { table } = play.simulation;
  const { after, update } = createScheduler();
  const grid = () => display.grid.value as Grid;
  const panOf = (place: number) => (homeOf(grid(), place).x * grid().scale * 0.6) / grid().reach.x;
  const soundFlip = (flipped: number) => playSound('flip', { pan: panOf(flipped) });
  /** Where the next popup rises, and how many have risen there in this move. */
  let [place, rank] = [0, 0];
  let popups = 0;
  let latestScore = 0;

  function rippleDelay(from: number, to: number) {
    const [start, end] = [homeOf(grid(), from), homeOf(grid(), to)];
    return Math.hypot(end.x - start.x, end.z - start.z) * TIMING.ripplePerMetre;
  }

  function popup(line: ScoreLine, text: string) {
    const risen = { id: ++popups, line, text, place, rank: rank++ };
    after(FLIP + risen.rank * TIMING.betweenPopups, () => {
      const sound = POPUP_SOUNDS[line];
      if (sound) playSound(sound);
      display.popups.value = [...display.popups.value, risen];
      after(TIMING.popup, () => (display.popups.value = display.popups.value.filter((other) => other !== risen)));
    });
  }

  function showScore(line: ScoreLine, points: number) {
    const isNamed = line === 'streak' || line === 'quick' || line === 'peek';
    popup(line, isNamed ? t(`popup.${line}`, { points: formatSigned(points) }) : formatSigned(points));
    const score = ++latestScore;
    display.scoreLook.value = points > 0 ? 'bonus' : 'penalty';
    after(TIMING.scoreLook, () => score === latestScore && (display.scoreLook.value = 'normal'));
  }

  function showMatch(places: readonly number[], streak: number, points: number) {
    after(FLIP, () => playSound('match', { rate: rateOf(streak - 1) }));
    for (const matched of places) {
      cards.hop(matched, FLIP);
      after(FLIP, () => {
        sparkle.start(matched, points);
        sparkle.stars(grid(), matched, Math.min(2 * (streak - 1), 10));
      });
      after(FLIP + TIMING.sparkle, () => sparkle.stop(matched));
    }
    // A streak runs through every pair found so far.
    const others = streak > 1 ? entitiesWith(table.world, table.Matched).map((card) => table.Card.place[card]) : [];
    for (const other of others) if (!places.includes(other)) cards.hop(other, FLIP + rippleDelay(place, other));
    if (table.lines.length > 0) return;
    popup('match', t('versus-match', { streak }));
    after(TO_PILE.delay + TO_PILE.duration, () => playSound('deal'));
  }

  /** Each seat has its own note, which is quieter for a computer, or for someone at another screen. */
  function ringBell(seat: number) {
    const isHere = play.isLive ? play.shown.includes(seat) : !play.seats[seat].computer;
    playSound('ready', { rate: 0.75 * rateOf(seat), volume: isHere ? 1 : 0.45 });
  }

  function celebrate() {
    const { result } = table.state;
    // A watcher has no side, and cheers for any person.
    const isOurs = (seat: number) => (play.shown.length > 0 ? play.shown.includes(seat) : !play.seats[seat].computer);
    if (result && !leadersOf(result).some(isOurs)) {
      after(TIMING.celebration, () => playSound('defeat'));
      return;
    }
    after(TIMING.celebration, () => playSound('celebration'));
    times(2 * table.pairs, (other) => cards.spin(other, TIMING.celebration + rippleDelay(place, other)));
    times(6, (burst) => after(TIMING.celebration + burst * TIMING.confetti, () => sparkle.confetti(grid())));
  }

  function show(event: PairsEvent, pointsWon: number) {
    if (event.type === 'flipped' || event.type === 'glimpsed') [place, rank] = [event.place, 0];
    if (event.type === 'flipped' && !display.reaches.has(place)) soundFlip(place);
    else if (event.type === 'turned-back') playSound('flip', { pan: panOf(event.place), volume: 0.35, rate: 0.8 });
    else if (event.type === 'matched') showMatch(event.places, event.streak, pointsWon || 100 * event.streak);
    else if (event.type === 'missed') after(FLIP, () => playSound('miss'));
    else if (event.type === 'turn') after(TIMING.turn, () => ringBell(event.seat));
    else if (event.type === 'scored') showScore(event.line, event.points);
    else if (event.type === 'peeked') playSound('peek');
    else if (event.type === 'peek-ready') playSound('ready');
    else if (event.type === 'cleared') celebrate();
  }

  return {
    deal() {
      cards.deal();
      times(6, (_, along) => after(DEAL.gather + along * DEAL.spread, () => playSound('deal')));
    },

    update(events: readonly PairsEvent[], elapsed: number) {
      update(elapsed);
      display.reaches.takeNew().forEach(soundFlip);
      if (events.length === 0) return;
      const points = events.reduce((sum, event) => sum + (event.type === 'scored' ? event.points : 0), 0);
      for (const event of events) show(event, Math.max(points, 0));

      const sentences = events.flatMap((event) => spoken(event, play) ?? []);
      if (points !== 0)
        sentences.push(t('say.scored', { points: formatSigned(points), score: table.state.ledger.total }));
      if (sentences.length > 0 && !play.watching) announce(sentences.join(' '));
    },
  };
}
