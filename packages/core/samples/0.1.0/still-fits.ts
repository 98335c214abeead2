// The type checker fails here if an export of 0.1.0 has gone, takes other arguments or gives less.
import * as core from '@sundown/core';
import type * as released from './api.d.ts';

core satisfies typeof released;
