import type { Reading, RejectedOption } from './decision';
import { firstSentence, plainWords } from './fields';
import { splitOption } from './options';

const IN_PASSING = /(?:^|[.;] )([^.;]{1,120}) (?:was|were) rejected,? because ([^.;]{1,400})/;

function rejectedInPassing(statement: string): RejectedOption[] {
  const found = statement.includes('rejected') && IN_PASSING.exec(statement.slice(0, 2000).replaceAll('\n', ' '));
  return found ? [{ option: found[1]!, reason: found[2]! }] : [];
}

/** A crystal's decision is one bullet with no fields, so its reasons are picked out of its sentences. */
export function readRemark(text: string, line: number): Reading {
  const [statement = '', ...others] = text.split(/\s(?=Rejected:)/);
  const [choice = '', ...reasons] = statement.split(/\s(?:Why|Reason|Rationale): /);
  return {
    family: 'crystal',
    label: null,
    anchor: null,
    title: plainWords(firstSentence(choice.split('\n\n', 1)[0]!.replaceAll('\n', ' '))),
    date: null,
    updated: null,
    reviewBy: null,
    recordedAt: null,
    status: 'accepted',
    neverAccepted: false,
    context: '',
    choice,
    why: reasons.join(' '),
    consequences: '',
    rejected: [
      ...rejectedInPassing(statement),
      ...others.map((other) => splitOption(other.replace('Rejected:', '').trim())),
    ],
    evidence: [],
    people: null,
    project: null,
    agent: null,
    machine: null,
    checkpoint: null,
    cites: {},
    mentions: [],
    line,
    text,
  };
}
