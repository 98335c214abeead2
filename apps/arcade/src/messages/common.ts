import { createCatalogue } from './catalogue.ts';
import english from './common.en.json' with { type: 'json' };

export const t = createCatalogue(english);
