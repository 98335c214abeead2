import { createCatalogue } from '../../../messages/catalogue.ts';
import { nameOfTrack } from '../../options.ts';
import { isCustomKey } from '../tracks/custom.ts';
import { originalKey } from '../tracks/index.ts';
import english from './menu.en.json' with { type: 'json' };

export const t = createCatalogue(english);

/** Empty for a track that this release does not have. */
export function trackName({ key, name }: { key: string; name?: string }): string {
  const original = originalKey(key);
  const track = isCustomKey(key) ? nameOfTrack(name) : t.phrase({ id: `track.${original ?? key}.name` });
  return original && track ? t('mirrored', { name: track }) : track;
}
