import { addComponent, addEntity, removeEntity } from 'bitecs';
import { phaseEndedAt, setTimer } from '../cues/clocks.ts';
import type { Role } from '../roles.ts';
import { settle } from './blows.ts';
import { figureAs, LANES, type Street } from './street.ts';

function addFigure(street: Street, role: Role): number {
  const figure = addEntity(street.world);
  addComponent(street.world, figure, street.Figure);
  street.Figure.serial[figure] = street.figuresMade++;
  street.Figure.role[figure] = role;
  return figure;
}

/** Clears the street as a break ends and brings on the next round's figures. A boss stays until beaten. */
export function gatherFigures(street: Street) {
  const at = phaseEndedAt(street, 'break');
  if (at === undefined) return;
  const { world, Figure, round } = street;
  const boss = figureAs(street, 'boss');
  for (const figure of street.figures) if (figure !== boss) removeEntity(world, figure);

  // Whoever comes alone takes the middle, except a guard, who leaves it to the safe.
  const lanes = round.kind === 'safe' ? [2] : round.roles.length === 1 ? [1] : street.random.shuffle(LANES);
  street.figures = round.roles.map((role, index) => {
    const figure = role === 'boss' && boss !== undefined ? boss : addFigure(street, role);
    Figure.lane[figure] = lanes[index];
    Figure.spoiled[figure] = false;
    settle(street, figure, 'arriving');
    return figure;
  });
  street.phase = 'entrance';
  setTimer(street, street.director, at + round.entrance);
  street.events.push({ type: 'gather' });
}
