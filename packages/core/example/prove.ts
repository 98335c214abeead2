// Lets a bot play Tin Cans without a browser, and shows that its run is confirmed and a forged one is not.
import { createSession, recordRun, verify } from '@sundown/core';
import { AIM, tinCans } from './rules.ts';

const options = { tossEvery: 600 };
const game = tinCans.start(options, 7);
const session = createSession(game);

for (let now = 0; !session.result; now += 50) {
  session.frame(now);
  const [lane = 0] = game.cans.values();
  session.send({ player: 0, type: AIM, value: lane }, now);
}

export const run = recordRun(tinCans, options, 7, session);
const honest = verify(tinCans, JSON.parse(JSON.stringify(run)));
const forged = verify(tinCans, { ...run, result: { ...run.result, score: 99_999 } });
console.log(`${run.result.score} points: ${honest.status}. Forged: ${forged.message}.`);
if (honest.status !== 'confirmed' || forged.status !== 'differs') throw new Error('The replay proved nothing');
