import { createCatalogue } from './catalogue.ts';
import english from './lobby.en.json' with { type: 'json' };

export const t = createCatalogue(english);
