// A replay thread that does what the body says. Its name keeps it out of the built command.
import { answerQuestions } from '../../thread.ts';

answerQuestions(({ sent }) => {
  const order = Buffer.from(sent.body).toString();
  if (order === 'die') process.exit(1);
  if (order === 'throw') throw new Error('A bug');
  if (order === 'spin') for (;;);
  if (order === 'wait') return new Promise(() => {});
  if (order === 'swell') for (const heap = []; ;) heap.push(Array(1_000_000).fill(0.5));
  return { passed: { board: 'rally/trial/red-canyon', score: Number(order), packed: order } };
});
