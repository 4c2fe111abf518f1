import { risksOf } from './risks';

/** For text that an agent will be given unreviewed, such as a reply that may repeat what another agent read somewhere. */
export function screened(text: string): string {
  const isRisky = risksOf(text).some(({ kind }) => kind !== 'shrinks');
  return isRisky ? '(left out: it holds hidden or suspicious text)' : text;
}
