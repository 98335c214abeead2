import { createCatalogue } from './catalogue.ts';
import english from './ui.en.json' with { type: 'json' };

export const t = createCatalogue(english);
