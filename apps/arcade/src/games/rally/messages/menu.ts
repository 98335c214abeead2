import { createCatalogue } from '../../../messages/catalogue.ts';
import { originalKey } from '../tracks/index.ts';
import english from './menu.en.json' with { type: 'json' };

export const t = createCatalogue(english);

/** Empty for a track that this release does not have. */
export function trackName(key: string): string {
  const original = originalKey(key);
  const track = t.phrase({ id: `track.${original ?? key}.name` });
  return original && track ? t('mirrored', { name: track }) : track;
}
