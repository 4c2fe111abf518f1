import { estimateTokenCount } from 'tokenx';

/** Estimates what a text costs a model. Every model counts differently, so show the figure as approximate. */
export function estimateTokens(text: string): number {
  return estimateTokenCount(text);
}
