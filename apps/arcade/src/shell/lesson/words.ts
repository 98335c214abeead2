import { createCatalogue } from '../../messages/catalogue.ts';
import english from './words.en.json' with { type: 'json' };

export const t = createCatalogue(english);
