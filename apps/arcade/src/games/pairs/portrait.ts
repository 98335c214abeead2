import { createCards } from '../../art/cards/cards.ts';
import type { Portrait } from '../../art/portrait.ts';

export function portrait(): Portrait {
  const cards = createCards([{ emblem: 'hat', backdrop: '#ffd0b8' }], 2, 0.35);
  cards.place(0, { position: [-0.42, 0.25, -0.3], rotation: [0, Math.PI, -0.28] });
  cards.place(1, { position: [0.34, 0.14, 0], rotation: [0, -0.15, -0.2] });
  cards.setFace(1, 0);
  return { subject: cards.mesh, from: [0, 0.6, 5.1], to: [0, 0.2, 0] };
}
