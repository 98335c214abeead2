// Kept out of `goods.ts`, which the lobby loads for the coin balance and the outfit.
import { createCatalogue } from '../messages/catalogue.ts';
import english from './good-names.en.json' with { type: 'json' };
import type { Good } from './model/goods.ts';

const t = createCatalogue(english);

export const nameOfGood = ({ id }: Good) => t.phrase({ id: id.replace('/', '.') });
