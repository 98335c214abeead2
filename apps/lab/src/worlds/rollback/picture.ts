import { PALETTE } from '@sundown/assets/look/palette.ts';
import { clamp, ease, tween } from '@sundown/core';
import { drawBackdrop } from '../../picture/backdrop.ts';
import { drawFigure, drawShadow, drawScaled } from '../../picture/figures.ts';
import { WIDTH, type Pen } from '../../picture/pen.ts';
import { MARK_LIFE, type Screen } from './match.ts';
import { FALL, RIVAL, YOU } from './rules.ts';

/** Each player's looks, in the order of their seats. */
const SEATS = [
  { who: 'cowgirl', name: 'YOU', colour: '#7df0c0', feet: 152 },
  { who: 'bandit', name: 'BOT', colour: '#d9b8ff', feet: 134 },
] as const;
const COIN_REST = 130;
const SIZE = 0.85;
/** How long a wrong guess lingers, in ms. */
const GHOST_LIFE = 450;

function drawMark(pen: Pen, { grab, at, isWithdrawn }: Screen['marks'][number], now: number) {
  const opacity = Math.min((MARK_LIFE - now + at) / 300, 1);
  const y = tween(now - at, { from: 84, to: 56, duration: 500, ease: ease.outCubic });
  pen.at({ x: isWithdrawn ? clamp(grab.x, 46, WIDTH - 46) : grab.x, y, opacity }, () => {
    pen.text('+1', 0, 0, { size: 22, colour: SEATS[grab.player].colour });
    if (!isWithdrawn) return;
    pen.line(-13, -1, 13, -15, PALETTE.red, 3, 1);
    pen.box(-42, 4, 84, 17, PALETTE.red, undefined, 4);
    pen.text('TAKEN BACK', 0, 17.5, { size: 14, colour: PALETTE.white, outlined: false });
  });
}

export function drawScramble(pen: Pen, { game: { state }, marks, wrongGuess }: Screen, now: number) {
  drawBackdrop(pen, 'dawn');
  const ghost = 1 - (now - wrongGuess.at) / GHOST_LIFE;
  if (ghost > 0) {
    const { who, feet } = SEATS[RIVAL];
    pen.at({ opacity: ghost * 0.4 }, () => drawScaled(pen, wrongGuess.x, feet, SIZE, () => drawFigure(pen, who, {})));
    pen.at({ opacity: ghost }, () =>
      pen.line(wrongGuess.x, feet + 3, state.players[RIVAL].x, feet + 3, PALETTE.red, 2, 0),
    );
  }
  const drawPlayer = (player: number) => {
    const { x, heading, facing, score } = state.players[player];
    const { who, name, colour, feet } = SEATS[player];
    const pose = { mirrored: facing < 0, stride: heading && x / 9, arm: heading ? 0.2 : 1.25 };
    drawScaled(pen, x, feet, SIZE, () => drawFigure(pen, who, pose));
    if (player === YOU) pen.text(name, x, feet + 13, { size: 13, colour });
    const [left, align] = player === YOU ? [8, 'left' as const] : [WIDTH - 8, 'right' as const];
    pen.text(`${name} ${score}`, left, 23, { size: 21, align, colour });
  };
  drawPlayer(RIVAL);
  for (const { x, landsAt } of state.coins) {
    const y = tween(state.time - landsAt + FALL, { from: -12, to: COIN_REST, duration: FALL, ease: ease.inQuad });
    drawShadow(pen, x, 9, COIN_REST + 13);
    pen.emblem('coin', 24, { x, y });
  }
  drawPlayer(YOU);
  for (const mark of marks) drawMark(pen, mark, now);
}
