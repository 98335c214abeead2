import { formatList } from '../../messages/format.ts';
import type { Champion } from '../../profile/model/schema.ts';
import { printable } from '../../runs/printable.ts';

/** Keeps a name's direction of writing from turning its neighbours round, as `<bdi>` does. */
const isolate = (name: string) => `\u2068${printable(name)}\u2069`;

export const ChampionNames = ({ champions }: { champions: readonly Champion[] }) => (
  <span translate={false}>{formatList(champions.map(({ name }) => isolate(name)))}</span>
);
