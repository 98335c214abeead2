import { PALETTE } from '@sundown/assets/look/palette.ts';
import { ease, smooth, tween } from '@sundown/core';
import { Color, Euler, Group, InstancedMesh, Matrix4, MeshBasicMaterial, Quaternion, type Material } from 'three';
import { Builder } from '../../../art/mesh/builder.ts';
import type { CardBack } from '../../../art/cards/card-backs.ts';
import { CARD, createCards } from '../../../art/cards/cards.ts';
import { toColor } from '../../../art/mesh/colour.ts';
import { roundedRectangle, times } from '../../../art/mesh/patterns.ts';
import { ORIGIN, toMatrix } from '../../../stage/placement.ts';
import { coin } from '../../../art/scenery/props.ts';
import { jitter } from '../../../art/mesh/random.ts';
import { prefersReducedMotion } from '../../../stage/motion.ts';
import { FACES, type Face } from '../rules/deck.ts';
import {
  advanceMotion,
  calmPoseOf,
  createMotion,
  FLIP,
  poseOf,
  shareInPile,
  showsFace,
  towardsPile,
  type Motion,
  type PileSpot,
  type Showing,
} from './card-motion.ts';
import { CARD_FACES } from './faces.ts';
import { homeOf, type Grid } from '../layout/grid.ts';

/** The mat that shows under a card in these states. */
const MATS: Partial<Record<Showing, string>> = {
  reached: PALETTE.gold,
  picked: PALETTE.gold,
  missed: '#ff6a55',
  glimpsed: '#7cc4ff',
};
/** The mark that a card leaves on the felt when it goes to a pile. */
const VACANT = '#1a6456';
const PILE_HALF_LIFE = 90;
/** The coin that drops on a matched card: where it lands, in metres from the card's middle, and how it falls. */
const TOKEN = { x: 0.56, z: -0.66, size: 0.62, height: 2.2, fall: { delay: FLIP + 200, duration: 480 } };

/** Matched cards sink into the shade until the table is cleared, so that the cards in play stand out. */
const SHADE = { colour: '#d0d2da', fade: { delay: 1400, duration: 500 } };

export interface CardLook {
  state: Showing;
  face: Face;
  /** In Versus, once it has been won. */
  pile?: PileSpot;
}

const angles = new Euler();
const rotation = new Quaternion();
const matrix = new Matrix4();
const tint = new Color();

function instanced(builder: Builder, material: Material, count: number) {
  return Object.assign(new InstancedMesh(builder.geometry(), material, count), { frustumCulled: false });
}

/** The cards and what marks them, in three draw calls. */
export function createCardMeshes(count: number, material: Material, back: CardBack) {
  const cards = createCards(CARD_FACES, count, undefined, back);
  const outline = roundedRectangle(CARD.width + 0.2, CARD.height + 0.22, 0.26);
  const mat = new Builder().extrude(PALETTE.white, outline, 0.02, ORIGIN, { rotation: [-Math.PI / 2, 0, 0], shade: 0 });
  const mats = instanced(mat, new MeshBasicMaterial(), count);
  const token = new Builder();
  coin(token, ORIGIN, TOKEN.size, ORIGIN);
  const tokens = instanced(token, material, count);
  mats.setColorAt(0, new Color());
  const motions = times(count, () => createMotion('down', jitter(0.03)));
  times(count, (place) => cards.setFace(place, 0));
  /** Where each won card lies along its pile, which shifts as that grows. */
  const alongPile = new Map<number, number>();
  let dealAge = Infinity;

  function draw(place: number, motion: Motion, grid: Grid, isCleared: boolean, pile: PileSpot | undefined) {
    const isCalm = prefersReducedMotion();
    const home = homeOf(grid, place);
    const inPile = shareInPile(dealAge, place / (count - 1));
    const pose = isCalm ? calmPoseOf(motion, home) : poseOf(motion, home, inPile, count - place);
    const { x, y, z, roll, yaw, scale } = pile ? towardsPile(pose, motion, pile, isCalm) : pose;
    rotation.setFromEuler(angles.set(-Math.PI / 2, roll, yaw));
    cards.place(place, { position: [x, y + CARD.thickness / 2 + 0.03, z], rotation, scale });

    const shade = motion.state === 'matched' && !isCleared && !pile ? tween(motion.stateAge, SHADE.fade) : 0;
    cards.mesh.setColorAt(place, tint.lerpColors(toColor(PALETTE.white), toColor(SHADE.colour), shade));

    const colour = pile ? VACANT : MATS[motion.state];
    if (colour) {
      mats.setColorAt(mats.count, toColor(colour));
      mats.setMatrixAt(
        mats.count++,
        toMatrix([home.x, 0.02, home.z], { rotation: [0, motion.skew, 0], scale: pile ? 0.8 : 1 }, matrix),
      );
    }
    const fallen = isCalm ? 1 : tween(motion.stateAge, TOKEN.fall);
    if (!pile && motion.state === 'matched' && fallen > 0) {
      const height = y + CARD.thickness + 0.07 + (1 - ease.outBounce(fallen)) * TOKEN.height;
      const size = Math.min(fallen * 6, 1) * Math.abs(Math.cos(roll / 2)) ** 8;
      const tumble = [(1 - ease.outCubic(fallen)) * 2 * Math.PI, 0, 0] as const;
      tokens.setMatrixAt(
        tokens.count++,
        toMatrix([x + TOKEN.x, height, z + TOKEN.z], { rotation: tumble, scale: size }, matrix),
      );
    }
  }

  return {
    group: new Group().add(cards.mesh, mats, tokens),

    /** Shows these states at once, with every movement over. */
    settle(stateAt: (place: number) => Showing) {
      dealAge = Infinity;
      alongPile.clear();
      motions.forEach((motion, place) => Object.assign(motion, createMotion(stateAt(place), motion.skew)));
    },
    deal: () => void (dealAge = 0),
    hop: (place: number, delay: number) => void (motions[place].hopAge = -delay),
    spin: (place: number, delay: number) => void (motions[place].spinAge = -delay),

    update(grid: Grid, lookAt: (place: number) => CardLook, pointedAt: number | undefined, elapsed: number) {
      dealAge += elapsed;
      mats.count = tokens.count = 0;
      const isCleared = motions.every(({ state }) => state === 'matched');
      motions.forEach((motion, place) => {
        const { state, face, pile } = lookAt(place);
        // A card gets its face only as it is shown, so no glimpse of its underside in the deal gives it away.
        if (showsFace(state)) cards.setFace(place, FACES.indexOf(face));
        advanceMotion(motion, state, place === pointedAt && state === 'down', elapsed);
        const from = prefersReducedMotion() ? undefined : alongPile.get(place);
        if (pile) alongPile.set(place, smooth(from ?? pile.x, pile.x, PILE_HALF_LIFE, elapsed));
        else alongPile.delete(place);
        draw(place, motion, grid, isCleared, pile && { ...pile, x: alongPile.get(place)! });
      });
      for (const { instanceMatrix } of [mats, tokens]) instanceMatrix.needsUpdate = true;
      for (const { instanceColor } of [mats, cards.mesh]) instanceColor!.needsUpdate = true;
    },
  };
}

export type CardMeshes = ReturnType<typeof createCardMeshes>;
