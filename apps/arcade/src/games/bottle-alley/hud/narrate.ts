import { announce } from '../../../ui/announce.ts';
import { t } from '../messages/play.ts';
import type { Gallery, GalleryEvent } from '../rules/gallery.ts';
import { bannerOf, type Audience } from './banner.ts';

/** Tells a screen reader of the rounds and showdowns, and of the big moments of the seats at this screen. */
export function narrate(event: GalleryEvent, gallery: Gallery, play: Audience & { shown: readonly number[] }) {
  const isOfJug = 'kind' in event && event.kind === 'jug' && event.type !== 'beaten';
  if (isOfJug || event.type === 'round' || event.type === 'gather' || event.type === 'escaped') {
    const { title = '', line = '' } = bannerOf(gallery, play) ?? {};
    announce(`${title} ${line}`, event.type === 'toss' || event.type === 'gather');
  }
  if (!('seat' in event) || !play.shown.includes(event.seat)) return;
  const name = play.nameOf(event.seat);
  if (event.type === 'jam') announce(t('say.jam', { name, cause: t(`jam.${event.cause}`) }));
  if (event.type === 'smash' && event.kind === 'gold') announce(t('say.gold', { name, points: event.points }));
}
