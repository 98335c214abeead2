// In JSON an action is a row of five numbers.
import type { Action } from '@sundown/core';

type Row = readonly [step: number, at: number, player: number, type: number, value: number];

export const toRow = ({ step, at, player, type, value }: Action): Row => [step, at, player, type, value];

export const fromRow = ([step, at, player, type, value]: Row): Action => ({ step, at, player, type, value });
