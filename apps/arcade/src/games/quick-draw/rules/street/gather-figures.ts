import { addComponent, addEntity, removeComponent, removeEntity } from 'bitecs';
import type { Role } from '../base/roles.ts';
import { phaseEndedAt, setTimer } from '../base/timers.ts';
import { setStance } from './shots.ts';
import { figureAs, figuresOf, LANES, type Street } from './street.ts';

function addFigure(street: Street, role: Role): number {
  const figure = addEntity(street.world);
  addComponent(street.world, figure, street.Figure);
  street.Figure.serial[figure] = street.flow.figuresMade++;
  street.Figure.role[figure] = role;
  return figure;
}

/** Clears the street as a break ends and brings on the next round's figures. A boss stays until beaten. */
export function gatherFigures(street: Street) {
  const at = phaseEndedAt(street, 'break');
  if (at === undefined) return;
  const { world, Figure } = street;
  const { round } = street.flow;
  const boss = figureAs(street, 'boss');
  for (const figure of figuresOf(street)) if (figure !== boss) removeEntity(world, figure);

  // Whoever comes alone takes the middle, except a guard, who leaves it to the safe.
  const lanes = round.kind === 'safe' ? [2] : round.roles.length === 1 ? [1] : street.random.shuffle(LANES);
  round.roles.forEach((role, index) => {
    const figure = role === 'boss' && boss !== undefined ? boss : addFigure(street, role);
    Figure.lane[figure] = lanes[index];
    Figure.order[figure] = index;
    removeComponent(world, figure, street.Spoiled);
    setStance(street, figure, 'arriving');
  });
  street.flow.phase = 'entrance';
  setTimer(street, street.phaseTimer, at + round.entrance);
  street.events.push({ type: 'gather' });
}
