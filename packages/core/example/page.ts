// Plays Tin Cans on a canvas. At the end it replays the log, to prove the score.
import { createSession, formatCountdown, recordRun, verify } from '@sundown/core';
import { AIM, FLIGHT, LANES, ROUND, tinCans } from './rules.ts';

const options = { tossEvery: 600 };
const seed = Date.now();
const game = tinCans.start(options, seed);
const session = createSession(game);
const pen = document.querySelector('canvas')!.getContext('2d')!;
const { width, height } = pen.canvas;
const laneX = (lane: number) => (width * (lane - 0.5)) / LANES;
const shots = new Map<number, { points: number; time: number }>();
let aimed = 0;

function aim(lane: number, event: Event) {
  session.send({ player: 0, type: AIM, value: (aimed = lane) }, event.timeStamp);
}

addEventListener('keydown', (event) => {
  const lane = ['Digit1', 'Digit2', 'Digit3'].indexOf(event.code) + 1;
  if (lane > 0 && !event.repeat) aim(lane, event);
});
addEventListener('keyup', (event) => event.code === `Digit${aimed}` && aim(0, event));
addEventListener('pointerup', (event) => aim(0, event));
addEventListener('focus', (event) => session.resume(event.timeStamp));
addEventListener('blur', (event) => {
  aim(0, event);
  session.pause(event.timeStamp);
});
pen.canvas.addEventListener('pointerdown', (event) => aim(1 + Math.floor((LANES * event.offsetX) / width), event));

function write(text: string, x: number, y: number) {
  Object.assign(pen, { fillStyle: '#ffe9c4', font: '20px sans-serif', textAlign: 'center' }).fillText(text, x, y);
}

function frame(now: number) {
  for (const { lane, points } of session.frame(now)) shots.set(lane, { points, time: now });
  pen.clearRect(0, 0, width, height);
  write(`${game.ledger.total} points · ${formatCountdown(ROUND - session.time).slice(3)}`, width / 2, 30);
  for (let lane = 1; lane <= LANES; lane++) write(`[${lane}]`, laneX(lane), height - 12);
  for (const [lane, { points, time }] of shots) {
    if (now - time < 400) write(points > 0 ? `+${points}` : 'miss', laneX(lane), height - 40 - (now - time) / 8);
  }
  if (session.result) {
    const { status } = verify(tinCans, recordRun(tinCans, options, seed, session));
    return write(`Replayed ${session.actions.length} actions: ${status}`, width / 2, height / 2);
  }
  for (const [can, lane] of game.cans) {
    const flown = 1 - (game.Timer.remaining[can] - session.alpha * session.step) / FLIGHT;
    pen.fillRect(laneX(lane) - 12, height - 4 * flown * (1 - flown) * (height - 60), 24, 34);
  }
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
