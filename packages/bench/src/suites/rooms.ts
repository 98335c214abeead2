import { onBuiltCommand } from '../built-command.ts';

export const run = onBuiltCommand(import.meta.resolve('@sundown/server/testing/load'), 'measureRooms');
