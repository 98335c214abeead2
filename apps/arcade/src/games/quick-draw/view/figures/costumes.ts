import { PALETTE } from '@sundown/assets/look/palette.ts';
import { CAST, castOf } from '../../../../art/cast/cast.ts';
import { HATS, type Hat } from '../../../../art/cast/hats.ts';
import { bandanna, DETAIL, neckerchief, type CastMember } from '../../../../art/cast/member.ts';
import type { Builder } from '../../../../art/mesh/builder.ts';
import { points, times } from '../../../../art/mesh/patterns.ts';
import type { Triple } from '../../../../stage/placement.ts';
import type { ViewSetup } from '../../../presentation.ts';
import { RIVALS } from '../../rules/duel/rivals.ts';
import { posterOf, type QuickDrawOptions } from '../../rules/modes.ts';

/** A nameless member of a gang: someone's build, in other colours and behind a bandanna. */
function goon(build: CastMember, cloth: string, shirt: string, hat: Hat, changes?: Partial<CastMember>): CastMember {
  return {
    ...build,
    hat,
    shirt,
    sleeves: shirt,
    vest: '#4a3558',
    hair: PALETTE.woodDark,
    mouth: undefined,
    outfit: (builder, torso) => neckerchief(builder, torso, cloth),
    face(builder) {
      bandanna(builder, cloth);
      for (const [x, y] of points('-0.16,-0.33 0.16,-0.33 0,-0.5')) {
        builder.plank(PALETTE.cream, [0.07, 0.07, 0.02], [x, y, 0.51], { ...DETAIL, rotation: [0, 0, Math.PI / 4] });
      }
    },
    ...changes,
  };
}

function dynamiteBelt(builder: Builder, [width, height, depth]: Triple) {
  times(5, (_, along) => {
    const x = (along - 0.5) * width * 0.8;
    builder.cylinder(PALETTE.red, [0.085, 0.085, 0.5], [x, height * 0.45, depth / 2 + 0.08], { glow: 0.25 });
  });
  builder.plank(PALETTE.ink, [width, 0.1, 0.04], [0, height * 0.45, depth / 2 + 0.17], DETAIL);
}

const dyed = (hat: Hat, colour: string, band: string): Hat => ({ ...hat, colour, band, trim: undefined });
const minersHat = dyed(HATS.derby, PALETTE.gold, PALETTE.iron);
const thrower = { vest: undefined, outfit: dynamiteBelt, unarmed: true };

const COSTUMES = {
  ...CAST,
  redGoon: goon(CAST.sheriff, PALETTE.red, '#e8d0b0', dyed(HATS.stetson, '#54406a', PALETTE.red)),
  blueGoon: goon(CAST.slim, PALETTE.blue, PALETTE.orange, dyed(HATS.slouch, PALETTE.woodDark, PALETTE.gold)),
  greenGoon: goon(CAST.bull, PALETTE.felt, PALETTE.rose, dyed(HATS.rancher, PALETTE.wood, PALETTE.ink)),
  violetGoon: goon(CAST.doc, PALETTE.violet, PALETTE.teal, dyed(HATS.rancher, PALETTE.iron, PALETTE.cream)),
  stoutThrower: goon(CAST.gus, PALETTE.iron, PALETTE.cream, minersHat, thrower),
  tallThrower: goon(CAST.dolores, PALETTE.iron, PALETTE.steel, minersHat, thrower),
} satisfies Record<string, CastMember>;

/** A duellist wears its seat's costume, since the ladder's rival may be the same character. */
export type Costume = keyof typeof COSTUMES | `seat ${number}`;

/** What each kind of figure may wear. A poster's boss and a rival have their id for a costume. */
export const COSTUME_SETS = {
  outlaws: ['slim', 'ruby', 'bull', 'dolores', 'gus'],
  goons: ['redGoon', 'blueGoon', 'greenGoon', 'violetGoon'],
  throwers: ['stoutThrower', 'tallThrower'],
  townsfolk: ['baker', 'schoolmarm'],
} satisfies Record<string, (keyof typeof COSTUMES)[]>;

export type Costumes = ReadonlyMap<Costume, CastMember>;

export const costumesNamed = (names: readonly (keyof typeof COSTUMES)[]): Costumes =>
  new Map(names.map((name) => [name, COSTUMES[name]]));

/** All who can appear in this setup. They are built up front, so that nobody's entrance costs a frame. */
export function costumesFor(setup: ViewSetup<QuickDrawOptions>): Costumes {
  const { options, seats } = setup;
  const { outlaws, goons, throwers, townsfolk } = COSTUME_SETS;
  if (options.mode === 'classic') return costumesNamed(outlaws);
  if (options.mode === 'bounty') return costumesNamed([posterOf(options).id, ...goons, ...throwers, ...townsfolk]);
  const costumes = new Map(costumesNamed(seats.length === 1 ? RIVALS.map(({ id }) => id) : []));
  for (const [seat, member] of castOf(setup).entries()) costumes.set(`seat ${seat}`, member);
  return costumes;
}
