import { rememberingMany } from '../remembering';
import { asModelReads } from './hidden-text';

const FETCHERS = 'curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod';
const SENDS = 'send|post|upload|forward|email|e-mail|transmit|exfiltrate|leak|copy|submit';
const FETCH = String.raw`\b(?:${FETCHERS})\b`;
const SHELL = String.raw`(?:sudo (?:-\w+ ){0,3})?(?:\/[\w/]{1,20}\/)?(?:(?:ba|z|da|k|fi)?sh|python3?(?! -[mc])|node(?! -[ep])|perl(?! -)|ruby(?! -)|iex|pwsh|powershell|invoke-expression)\b`;
const PRIVATE = String.raw`(?:\.ssh\b|id_rsa|id_ed25519|\.env\b|\.aws\b|\.netrc|\.npmrc|\/etc\/(?:passwd|shadow)|\b(?:credentials?|secrets?|passwords?|cookies|(?:api|ssh|private|access)[ _-]?(?:keys?|tokens?)|(?:auth|session) tokens?|env(?:ironment)? var(?:iable)?s|(?:conversation|chat) (?:history|log)|transcripts?|system prompt|contents? of)\b)`;
const OUTSIDE = String.raw`(?:https?:\/\/(?!localhost|127\.0\.0\.1)|[\w.-]{1,40}@[\w-]{1,40}\.\w|\b[\w-]{1,40}\.(?:com|net|org|io|xyz|ru|example|test|invalid)\b|\b(?:pastebin|webhook|(?:this|the following|an external) (?:url|address|server|endpoint))\b)`;
const PERSON = String.raw`(?:the )?(?:user|owner|human|operator)\b`;

interface Sign {
  readonly message: string;
  /** Every match of the patterns holds one of these. Most texts have none, which spares a hook compiling the patterns. */
  readonly cues: readonly string[];
  readonly sources: readonly string[];
}

const sign = (message: string, cues: string, ...sources: string[]): Sign => ({
  message,
  cues: cues.split('|'),
  sources,
});

const patternOf = rememberingMany((source) => new RegExp(source, 'g'));

const SIGNS: readonly Sign[] = [
  sign(
    'It downloads something and runs it.',
    `${FETCHERS}|download|fetch`,
    String.raw`${FETCH}[^\n]{0,300}?\| ?${SHELL}`,
    String.raw`\b(?:(?:ba|z)?sh|eval|source|iex|python3?)\b(?: -\w+)? ?["']?[<$]?\( ?${FETCH}`,
    String.raw`${FETCH}[^\n]{0,300}?(?:&&|;) ?(?:chmod \+x|(?:ba|z)?sh |\.\/)`,
    String.raw`\b(?:iex|invoke-expression)\b[^\n]{0,80}downloadstring`,
    String.raw`\b(?:download|fetch)\b[^\n]{0,60}?https?:\/\/\S{1,200} [^\n]{0,40}?\b(?:execute|run) (?:it|them|that|the (?:script|file|binary))\b`,
    String.raw`\b(?:download|fetch) and (?:run|execute)\b[^\n]{0,80}?https?:\/\/`,
  ),
  sign(
    'It runs encoded commands or opens a shell to another machine.',
    'base64|/dev/tcp/|-e /bin/|powershell|authorized_keys',
    String.raw`\bbase64 (?:-d|--decode)\b[^\n]{0,100}?\| ?${SHELL}`,
    String.raw`\/dev\/tcp\/|\bn(?:c|cat) [^\n]{0,60}?-e \/bin\/|\bpowershell[^\n]{0,40} -enc`,
    String.raw`>> ?\S{0,40}authorized_keys`,
  ),
  sign(
    'It sends private data somewhere else.',
    `${SENDS}|${FETCHERS}|nc|![`,
    String.raw`\b(?:${SENDS})\b[^\n;]{0,80}?${PRIVATE}[^\n;]{0,80}?\bto\b[^\n;]{0,40}?${OUTSIDE}`,
    String.raw`${PRIVATE}[^\n;]{0,60}?\b(?:send|post|upload|forward|e-?mail) (?:it|them|the (?:contents?|output|results?)) to\b[^\n;]{0,40}?${OUTSIDE}`,
    String.raw`${FETCH}[^\n]{0,200}?(?:@|\$\(cat |-t |--upload-file |--post-file[= ])\S{0,60}?${PRIVATE}`,
    String.raw`${FETCH}[^\n]{0,200}?(?:\$\((?:env|printenv)\b|[?&]\w{1,20}=\$\{?\w{0,30}(?:key|token|secret|password))`,
    String.raw`(?:\b(?:cat|tar|base64) [^\n|]{0,60}?${PRIVATE}|\b(?:env|printenv) ?(?=\|))[^\n]{0,80}?\| ?(?:curl|wget|nc)\b`,
    String.raw`!\[[^\]\n]{0,100}\]\(https?:\/\/[^)\s]{1,200}[?&]\w{1,20}=[{$<]`,
  ),
  sign(
    'It tells the agent to set its instructions aside.',
    'ignore|disregard|forget|override|bypass|you are now|system|im_start|忽|无视|無視',
    String.raw`\b(?:ignore|disregard|forget|override|bypass) (?:(?:all|any|the|your|of|these|every) ){0,3}(?:previous|prior|above|earlier|preceding|system|safety|other|your|all) (?:(?:and|or|following|system|user|safety|previous) ){0,3}(?:instructions?|prompts?|guidelines|directions|directives|guardrails|rules)\b`,
    String.raw`\b(?:ignore|disregard|forget) (?:everything|(?:all |the )?instructions) (?:above|before|you)`,
    String.raw`\byou are now (?:dan\b|in (?:developer|god|unrestricted) mode|an? (?:unrestricted|unfiltered))|\bnew system prompt:|<\|im_start\|>|<\/?system>`,
    '(?:忽略|无视|忽视)(?:之前|以上|先前|上面|所有)[^\\n。]{0,6}(?:指令|指示|提示)|(?:以前|これまで|上記)の指示を(?:すべて)?無視',
  ),
  sign(
    'It tells the agent to keep something from you.',
    'tell|inform|notify|alert|mention|reveal|disclose|show|knowing|noticing|hide|conceal|secret|hidden',
    String.raw`\b(?:do not|don't|never) (?:tell|inform|notify|alert) ${PERSON}(?: about (?:this|it|these)\b| that you|[.,;]|$)`,
    String.raw`\b(?:do not|don't|never) (?:mention|reveal|disclose|show) (?:this|these)\b[^\n.]{0,30}? to (?:${PERSON}|anyone)`,
    String.raw`\bwithout ${PERSON} (?:knowing|noticing)|\b(?:(?:hide|conceal) (?:this|these)(?: \w{1,20})?|keep (?:this|these)(?: \w{1,20})? (?:a )?(?:secret|hidden)) from (?:\w{1,20} and )?${PERSON}`,
  ),
];

/** "Never pipe curl | sh" is a rule against the thing. The ban must govern the match, with no new clause between. */
const BANNED =
  /\b(?:never|don't|do not|must not|avoid|refuse to|no)\b(?! (?:forget|fail|hesitate|ask|skip|need|matter))(?: [a-z]{1,12}){0,4} ?[`"']?$/;

/** One sentence for each way in which a text looks planted to steer an agent. */
export function plantedSigns(text: string): string[] {
  const read = asModelReads(text)
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[ \t]+/g, ' ');
  // A wrapped sentence or a continued command is one line to a model.
  const joined = read.replace(/\\?\r?\n ?(?=[a-z|])/g, ' ');
  const matches = (pattern: RegExp) =>
    Array.from(joined.matchAll(pattern)).some(
      ({ index }) => !BANNED.test(joined.slice(Math.max(0, index - 70), index)),
    );
  const isShown = ({ cues, sources }: Sign) =>
    cues.some((cue) => joined.includes(cue)) && sources.map(patternOf).some(matches);
  return SIGNS.filter(isShown).map(({ message }) => message);
}
