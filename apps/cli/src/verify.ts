import { createReadStream, existsSync } from 'node:fs';
import {
  describeGame,
  describeScore,
  findLinks,
  judge,
  LIMITS,
  Refusal,
  refusePast,
  runsInFile,
  runsInMessage,
} from '@sundown/arcade/headless';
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
  if (number > runs) throw new Refusal(`There is no run ${number}: it holds ${runs}.`);
  const judgement = await judge(found[number - 1](), { anyLength });
  const { status, message, remarks, isTooLong, game, run, score } = judgement;
  const { player, options, seed, speed, rulesVersion } = run;
  const result = describeScore(game, run, score);
  if (asJson) {
    const played = { game: game.id, rulesVersion, options, seed, speed, player };
    sayJson({ status, message, remarks, isTooLong, ...played, score: score ?? null, result, runs });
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
    if (!(error instanceof Refusal)) throw error;
    if (options.asJson) sayJson({ status: 'refused', message: error.message });
    else complain(error.message);
    return false;
  }
}
