import { describeResult } from '#shared/assistant/wording';
import type { Session } from '../../command';
import { colour, oneLine, plain } from '../../terminal';
import { askAssistant, type AskOptions } from './ask';

/** `consolidate FILE --ask`. */
export async function tighten(session: Session, file: string | undefined, options: AskOptions): Promise<void> {
  const result = await askAssistant(session, 'tighten', file, options);
  if (!result) return;
  session.print(result, () => [
    ...result.rewrites.flatMap(({ from, into }) => [
      ...from.map((text) => colour.red(`- ${oneLine(text, 2000)}`)),
      ...into.map((text) => colour.green(`+ ${oneLine(text, 2000)}`)),
      '',
    ]),
    ...result.warnings.map(({ message }) => colour.yellow(`! ${oneLine(message, 400)}`)),
    plain(describeResult(result)) + (result.id ? ` Its id is ${result.id}.` : ''),
  ]);
}
