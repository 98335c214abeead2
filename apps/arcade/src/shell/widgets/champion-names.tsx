import { t } from '../../messages/common.ts';
import { formatList } from '../../messages/format.ts';
import type { Champion } from '../../profile/model/schema.ts';
import { printable } from '../../messages/printable.ts';

/** Keeps a name's direction of writing from turning its neighbours round, as `<bdi>` does. */
const isolate = (name: string) => `\u2068${printable(name)}\u2069`;

const nameOf = ({ name, character }: Champion) => name || t.phrase({ id: `character.${character}` });

export const ChampionNames = ({ champions }: { champions: readonly Champion[] }) => (
  <span translate={false}>{formatList(champions.map((champion) => isolate(nameOf(champion))))}</span>
);
