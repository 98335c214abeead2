import { createCatalogue } from './catalogue.ts';
import english from './pages.en.json' with { type: 'json' };

export const t = createCatalogue(english);
