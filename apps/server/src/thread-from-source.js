// Starts a thread whose code is still TypeScript, as under `npm start` and in tests.
import { register } from 'tsx/esm/api';

register();
await import(process.argv[2]);
