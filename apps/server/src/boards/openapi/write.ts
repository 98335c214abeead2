import { writeFileSync } from 'node:fs';
import { describeApi } from './describe.ts';

writeFileSync(new URL('../../../../../docs/openapi.json', import.meta.url), JSON.stringify(describeApi()));
