import type { HookFeature } from '#shared/contract/agent-names';
import type { Client } from '#core/actions/agents/clients/client';
import type { Installation } from '#core/actions/agents/setup-record';
import type { TextLimit } from '#core/actions/agents/text-limit';
import type { Environment } from '#core/base/environment';
import type { ResolvedProject } from '#core/model/projects/resolve';
import type { Payload } from './payload';
import type { AgentSession } from './sessions';

/** What one call of a hook knows. */
export interface Hook {
  readonly environment: Environment;
  readonly memory: string;
  readonly installation: Installation;
  readonly client: Client;
  readonly limit: TextLimit;
  readonly payload: Payload;
  readonly project: ResolvedProject;
  /** As last saved, or new. */
  readonly session: AgentSession;
  /** The process that started the hook. */
  readonly parent: number;
  /** Whether a feature is on. All but `sync` are off in an ignored project. */
  readonly does: (feature: HookFeature) => boolean;
}
