import { fold } from '#shared/fold';

const setOf = (...lists: string[]) => new Set(fold(lists.join(' ')).split(' '));

const OPENERS = setOf(
  'why what when where which who whom whose how did do does is are was were should can could have has',
  'warum wieso weshalb welche welcher welches wann wie wo wer pourquoi quel quelle quand cuál cuándo cómo dónde perché',
  'почему зачем как какой когда где кто что',
);

/** The words with which people ask, and which the answer need not hold. Outside a question they count like any other. */
const FRAME = setOf(
  [...OPENERS].join(' '),
  'about again ago am any anything as been but ever from had instead me not often over rather so than them there these they',
  'this those up us will would you your decide decided decision choose chose chosen pick picked settle settled agree agreed',
  'use used using prefer reason reasons say said know tell remind end ended',
  'haben hat habe ist sind wir uns ich für der die das den dem ein eine mit von zu nicht entschieden gewählt benutzen nutzen verwenden',
  'avons avez est ce que qui nous on je le la les un une de du des pour pas comment choisi décidé utilisons utiliser',
  'por qué porque el los las una para con se no hemos elegimos decidimos usamos usar nós os as escolhemos',
  'abbiamo scelto deciso usiamo il di per',
  'мы я на в с для не выбрали решили используем использовать',
);

const ASKS_UNSPACED = /为什么|為什麼|为何|怎么|如何|什么|哪|吗|なぜ|どうして|왜/;
/** In scripts without spaces the frame is cut out of the run. Hiragana is mostly grammar. */
const FRAME_UNSPACED =
  /为什么|為什麼|为何|怎么|如何|什么|哪[个里些]?|我[们們]|[决決]定|[选選][择擇用]?|[使采]用|[吗呢了的是]|[決使](?=\p{sc=Hiragana})|\p{sc=Hiragana}+|왜|(?<=[么们定])用/gu;
const FRAME_PHRASES =
  /\b(?:go|goes|going|went|gone) (?:with|for)\b|\b\w+n['’]t\b|['’](?:s|re|ve|d|ll|m)\b|\b(?:qu|[cdjln])['’]/g;

/** Both take a folded query. */
export function isQuestion(query: string): boolean {
  const [first = '', ...others] = query.split(/[\s'’]+/);
  return /\p{L}.*\?$|^¿/u.test(query) || (others.length > 0 && OPENERS.has(first)) || ASKS_UNSPACED.test(query);
}

/** What a question is about: "postgres" of "why did we decide on postgres?". */
export function subjectOf(question: string): string {
  return question
    .replace(FRAME_PHRASES, ' ')
    .replace(/[\p{L}\p{M}\p{N}]+/gu, (word) => (FRAME.has(word) ? ' ' : word))
    .replace(FRAME_UNSPACED, ' ');
}
