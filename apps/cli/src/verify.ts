import { createReadStream, existsSync } from 'node:fs';
import {
  describeGame,
  describeJudgement,
  describeScore,
  findLinks,
  judge,
  LIMITS,
  refusePast,
  runsInFile,
  runsInMessage,
} from '@sundown/arcade/headless';
import { CommandError, isExpected } from './command-error.ts';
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
      refusePast(LIMITS.runFile, (size += chunk.length), 'limit.file');
      chunks.push(chunk);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code || isExpected(error)) throw error;
    const name = path.length > LONGEST_PATH ? `…${path.slice(-LONGEST_PATH)}` : path;
    throw new CommandError(`Can't read “${name}”: ${FILE_TROUBLES[code] ?? code}.`);
  }
  return Buffer.concat(chunks);
}

const isLink = (source: string) => (/:\/\/|#\//.test(source) || findLinks(source).length > 0) && !existsSync(source);

export interface VerifyOptions {
  asJson: boolean;
  anyLength: boolean;
  /** Which of the runs that the source links to, from 1. */
  number: number;
}

async function check(source: string, { asJson, anyLength, number }: VerifyOptions): Promise<boolean> {
  const found = isLink(source) ? runsInMessage(source) : runsInFile(await readBytes(source));
  const runs = found.length;
  if (number > runs) throw new CommandError(`There is no run ${number}: it holds ${runs}.`);
  const judgement = await judge(found[number - 1](), { anyLength });
  const { status, reason, isTooLong, game, run, score } = judgement;
  const { message, remarks } = describeJudgement(judgement);
  const { player, options, seats, seat, seed, speed, rulesVersion } = run;
  const result = describeScore(game, run, score);
  if (asJson) {
    const played = { game: game.id, rulesVersion, options, seats, seat, seed, speed, player };
    sayJson({ status, code: reason.id, message, remarks, isTooLong, ...played, score: score ?? null, result, runs });
  } else {
    say(
      ...(runs > 1 ? [`Run:     ${number} of ${runs}. Choose another with --run.`] : []),
      `Game:    ${describeGame(game, run)}`,
      `Player:  ${player || 'A stranger'}`,
      `${status === 'confirmed' ? 'Result:' : 'Claims:'}  ${result}`,
      `${VERDICTS[status]}. ${message}${isTooLong ? ' Add --any-length.' : ''}`,
      ...remarks.map((remark) => `Note:    ${remark}`),
    );
  }
  return status === 'confirmed';
}

/** Prints what a file or a link holds. Resolves with whether its score is confirmed. */
export async function verify(source: string, options: VerifyOptions): Promise<boolean> {
  try {
    return await check(source, options);
  } catch (error) {
    if (!isExpected(error)) throw error;
    if (options.asJson) sayJson({ status: 'refused', code: error.code, message: error.message });
    else complain(error.message);
    return false;
  }
}
