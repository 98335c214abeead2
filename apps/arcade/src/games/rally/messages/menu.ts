import { createCatalogue } from '../../../messages/catalogue.ts';
import english from './menu.en.json' with { type: 'json' };

export const t = createCatalogue(english);

/** Empty for a track that this release does not have. */
export const trackName = (key: string) => t.phrase({ id: `track.${key}.name` });
