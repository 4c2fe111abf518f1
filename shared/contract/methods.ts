import type { z } from 'zod';
import type { OutputOf } from './method';
import { memoryMethods } from './memory';
import { reviewMethods } from './review';
import { filesMethods } from './files';
import { curateMethods } from './curate';
import { rolesMethods } from './roles';
import { scopesMethods } from './scopes';
import { gardenMethods } from './garden';
import { healthMethods } from './health';
import { syncMethods } from './sync';
import { projectsMethods } from './projects';
import { projectFilesMethods } from './project-files';
import { journalMethods } from './journal';
import { decisionsMethods } from './decisions';
import { searchMethods } from './search';
import { sessionsMethods } from './sessions';
import { contextMethods } from './context';
import { lessonsMethods } from './lessons';
import { summaryMethods } from './summary';
import { agentsMethods } from './agents';
import { assistantMethods } from './assistant';

/** Everything that a host can ask of the core. The part of a name before the dot picks the feature. */
export const methods = {
  ...memoryMethods,
  ...reviewMethods,
  ...filesMethods,
  ...curateMethods,
  ...rolesMethods,
  ...scopesMethods,
  ...gardenMethods,
  ...healthMethods,
  ...syncMethods,
  ...projectsMethods,
  ...projectFilesMethods,
  ...journalMethods,
  ...decisionsMethods,
  ...searchMethods,
  ...agentsMethods,
  ...assistantMethods,
  ...contextMethods,
  ...sessionsMethods,
  ...lessonsMethods,
  ...summaryMethods,
};

export type MethodName = keyof typeof methods;
export type Input<Name extends MethodName> = z.input<(typeof methods)[Name]['input']>;
export type Output<Name extends MethodName> = OutputOf<(typeof methods)[Name]>;

/** The typed face of the core, the same over IPC, over HTTP and in process. Failures reject with `CoppiceError`. */
export type Call = <Name extends MethodName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;
