import { createCatalogue } from '../../../messages/catalogue.ts';
import english from './play.en.json' with { type: 'json' };

export const t = createCatalogue(english);
