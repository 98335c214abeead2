import { createRandom } from '@sundown/core';
import { expect, it } from 'vitest';
import { times } from '../../../art/mesh/patterns.ts';
import { createSlot, layOutTags, PATIENCE } from './tag-layout.ts';

const FRAME = 16;
const AREA = { x: 640, y: 0, width: 640, height: 360 };

const slotAt = (x, y, width = 100) => ({ ...createSlot(), x, y, width, height: 24 });
const boxOf = (slot) => ({ ...slot, y: slot.y - slot.lift });
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

it('keeps wandering tags of any width apart, in their viewport and off the instruments, and none blinks', () => {
  const faults = [];
  let [shown, lifted, hidden] = [0, 0, 0];
  for (let seed = 1; seed <= 40; seed++) {
    const random = createRandom(seed, 'tags');
    const anywhere = () => slotAt(random.between(600, 1200), random.between(60, 220), random.between(30, 170));
    const [slots, obstacles] = [times(8, anywhere), times(2, anywhere)];
    const hiddenAt = new Map();
    for (let now = 0; now < 5000; now += FRAME) {
      for (const slot of slots) [slot.x, slot.y] = [slot.x + random.between(-8, 8), slot.y + random.between(-3, 3)];
      // Now and then another tag matters most.
      if (random.chance(0.02)) slots.unshift(slots.pop());
      const before = slots.map(({ isShown }) => isShown);
      layOutTags(slots, AREA, obstacles, FRAME);
      const taken = [...obstacles];
      for (const [index, slot] of slots.entries()) {
        if (before[index] && !slot.isShown) hiddenAt.set(slot, now);
        hidden += Number(!slot.isShown);
        if (!slot.isShown) continue;
        const box = boxOf(slot);
        if (taken.some((other) => overlap(other, box))) faults.push({ seed, now, fault: 'overlaps' });
        if (box.x < 640 || box.x + box.width > 1280 || box.y < 0) faults.push({ seed, now, fault: 'is outside' });
        if (now - hiddenAt.get(slot) < PATIENCE) faults.push({ seed, now, fault: 'blinks' });
        taken.push(box);
        shown++;
        lifted += Number(slot.lift > 0);
      }
    }
  }
  expect(faults.slice(0, 3)).toEqual([]);
  expect(lifted).toBeGreaterThan(0);
  expect(shown).toBeGreaterThan(hidden);
});

it('stacks three that want one place, and holds them still', () => {
  const slots = times(3, () => slotAt(900, 200));
  const rows = new Set();
  for (let frame = 0; frame < 100; frame++) {
    layOutTags(slots, AREA, [], FRAME);
    rows.add(slots.map(({ isShown, lift }) => isShown && Math.round(lift)).join());
  }
  expect([...rows]).toEqual(['0,30,60']);
});

it('does not hop while a neighbour weaves in and out of its way, and sinks back once that has gone', () => {
  const slots = [slotAt(900, 200), slotAt(900, 200)];
  layOutTags(slots, AREA, [], FRAME);
  for (let frame = 0; frame < 200; frame++) {
    slots[0].x = 794 + 3 * Math.cos(frame * 2);
    const { lift } = slots[1];
    layOutTags(slots, AREA, [], FRAME);
    expect(Math.abs(slots[1].lift - lift)).toBeLessThan(4);
  }
  for (let frame = 0; frame < 60; frame++) layOutTags(slots.slice(1), AREA, [], FRAME);
  expect(slots[1].lift).toBe(0);
});
