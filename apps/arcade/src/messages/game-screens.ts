import { createCatalogue } from './catalogue.ts';
import english from './game-screens.en.json' with { type: 'json' };

export const t = createCatalogue(english);
