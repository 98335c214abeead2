import { createCatalogue } from './catalogue.ts';
import english from './settings.en.json' with { type: 'json' };

export const t = createCatalogue(english);
