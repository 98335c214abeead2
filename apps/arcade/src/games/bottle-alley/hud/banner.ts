import { inRealTime } from '../../contract.ts';
import type { Banner } from '../../party-view/hud.tsx';
import type { Play } from '../../presentation.ts';
import { t } from '../messages/play.ts';
import { phaseAt, type Gallery, type GalleryEvent } from '../rules/gallery.ts';
import { GUN, ROUNDS, SHOWDOWN } from '../rules/tuning.ts';

export type Audience = Pick<Play, 'nameOf' | 'speed'>;

/** Milliseconds for which a new round is named. */
const ROUND_BANNER = 1400;

const isAboutJug = (event: GalleryEvent) =>
  event.type === 'escaped' || (event.type === 'smash' && event.kind === 'jug');

export function bannerOf(
  gallery: Gallery,
  audience: Audience,
  unconfirmed: readonly GalleryEvent[] = [],
): Banner | undefined {
  const { now, round, jugAt, jugTakers, isOver } = gallery.state;
  if (isOver) return { title: t('banner.over') };
  const prize = ROUNDS[round.index].jug;
  const phase = phaseAt(gallery, now);
  if (phase === 'sweep') {
    if (round.index === 0 || now > round.opensAt + ROUND_BANNER) return undefined;
    return {
      title: t('banner.round', { round: round.index + 1 }),
      line: t('banner.round.line', { round: round.index + 1 }),
    };
  }
  if (phase !== 'jug') return { title: t('banner.wait'), line: t('banner.wait.line', { prize }) };
  if (unconfirmed.some(isAboutJug)) return { title: t('banner.fire') };
  if (jugTakers.length === 0)
    return { title: t(now > jugAt + SHOWDOWN.hang + GUN.flight ? 'banner.escaped' : 'banner.fire') };
  const [{ seat, reaction }] = jugTakers;
  return {
    title: jugTakers.length > 1 ? t('banner.shared') : t('banner.taken', { name: audience.nameOf(seat), prize }),
    line: t('banner.taken.line', { time: inRealTime(reaction, audience.speed) }),
  };
}
