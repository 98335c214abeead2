import { onBuiltCommand } from '../built-command.ts';

export const run = onBuiltCommand('load', 'measureRooms');
