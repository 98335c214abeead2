import type { Game } from '../../games/game.ts';
import { t } from '../../messages/ui.ts';
import { settings } from '../../profile/settings.ts';
import { writeRunFile } from '../../runs/formats/file.ts';
import { describeGame, describeScore } from '../../runs/describe.ts';
import { writeLink } from '../../runs/formats/link.ts';
import { isWithinLimits, type PlayerRun } from '../../runs/run.ts';
import { download } from '../browser/files.ts';
import { offerFile, shareText, site } from './share.tsx';
import { toast } from './toasts.tsx';

export const saveRun = (run: PlayerRun) => download(`sundown-${run.game}-${run.seed}.json`, writeRunFile(run));

export function shareRun(game: Game, run: PlayerRun, score: number | undefined) {
  if (!isWithinLimits(run)) return toast({ title: t('share.tooLong.title'), text: t('share.tooLong.text') });
  const values = { game: describeGame(game, run), score: describeScore(game, run, score), player: run.player };
  const line = t(run.player ? 'share.runBy' : 'share.run', values);
  const link = writeLink(run, site());
  if (link) void shareText(`${line} ${t('share.link', { link })}`);
  else offerFile(line, () => saveRun(run));
}

/** Asks for a nickname first, if neither the run nor the player has one. */
export async function shareOwnRun(game: Game, run: PlayerRun, score: number | undefined) {
  const isUnnamed = !run.player && !settings.value.nickname;
  const dialog = isUnnamed && (await import('./ask-nickname.tsx').catch(() => undefined));
  if (dialog && !(await dialog.askNickname())) return;
  shareRun(game, { ...run, player: run.player || settings.value.nickname }, score);
}
