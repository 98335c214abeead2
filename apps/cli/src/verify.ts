import { createReadStream, existsSync } from 'node:fs';
import { Refusal } from '../../arcade/src/games/refusal.ts';
import { describeGame, describeScore } from '../../arcade/src/runs/describe.ts';
import { readRunFile } from '../../arcade/src/runs/file.ts';
import { judge } from '../../arcade/src/runs/judge.ts';
import { LIMITS, refusePast } from '../../arcade/src/runs/limits.ts';
import { readLink } from '../../arcade/src/runs/link.ts';
import { complain, say, sayJson } from './terminal.ts';

const VERDICTS = { confirmed: 'Confirmed', edited: 'Not confirmed', unchecked: 'Not confirmed' };
const FILE_TROUBLES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
  ENAMETOOLONG: 'it is neither a file nor a link to a run',
};
/** Of a long path, the end says most. */
const LONGEST_PATH = 120;

/** Stops at the limit, also where the size can't be known ahead, as in a pipe. */
async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      refusePast(LIMITS.runFile, (size += chunk.length), 'The file', 'bytes');
      chunks.push(chunk);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const name = path.length > LONGEST_PATH ? `…${path.slice(-LONGEST_PATH)}` : path;
    throw new Refusal(`Can't read “${name}”: ${FILE_TROUBLES[code] ?? code}.`);
  }
  return Buffer.concat(chunks);
}

const isLink = (source: string) => /:\/\/|#\//.test(source) && !existsSync(source);

async function check(source: string, asJson: boolean): Promise<boolean> {
  const stated = isLink(source) ? readLink(source) : readRunFile(await readBytes(source));
  const { status, message, game, run, score } = await judge(stated);
  const { player, options, seed, speed } = run;
  const result = describeScore(game, run, score);
  if (asJson) sayJson({ status, message, game: game.id, options, seed, speed, player, score: score ?? null, result });
  else {
    say(
      `Game:    ${describeGame(game, run)}`,
      `Player:  ${player || 'A stranger'}`,
      `${status === 'confirmed' ? 'Result:' : 'Claims:'}  ${result}`,
      `${VERDICTS[status]}. ${message}`,
    );
  }
  return status === 'confirmed';
}

/** Prints what a file or a link holds. Resolves with whether its score is confirmed. */
export async function verify(source: string, asJson: boolean): Promise<boolean> {
  try {
    return await check(source, asJson);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (asJson) sayJson({ status: 'refused', message: error.message });
    else complain(error.message);
    return false;
  }
}
