import { baseName } from '../../markdown/file-kinds';
import { type Setting, textsAbove } from './setting';

/**
 * A pattern from cues in several languages. Those in `spaced` match whole words, or a word's start if they end in `*`.
 * Those in `unspaced` are in scripts that put no space round a word. A wrong match only keeps an entry loaded.
 */
function cues(spaced: readonly string[], unspaced: string): RegExp {
  const words = spaced.join('|').replaceAll('*', String.raw`\p{L}*`);
  return new RegExp(String.raw`(?<![\p{L}\d_/.-])(?:${words})(?![\p{L}\d_])|${unspaced}`, 'iu');
}

export const PROHIBITION = cues(
  [
    "never|don'?t|do not|(?:must|may|shall|should|can|will) ?not|mustn't|shouldn't|can't|not (?:allowed|permitted|ok|to)",
    "does(?: not|n't) (?:want|allow)|avoid*|forbid*|prohibit*|banned|refus*|off[- ]limits|under no|don'ts|only (?:if|when|with|after)",
    '(?:ask|check|confirm)s? (?:\\p{L}+ ){0,2}(?:first|before)|without (?:\\p{L}+ ){0,2}(?:asking|approval|permission|consent|confirmation)',
    '(?:needs?|requires?) (?:\\p{L}+ ){0,2}(?:approval|permission|consent)|boundaries|red lines?|guardrails?|(?:hard|strict) (?:rules?|limits?)',
    'approval|mandatory|zero tolerance|obligato*|obrigat*|obbligat*|approbation|aprobación|aprovação|genehmigung|freigabe',
    'requise?s?|erforderlich|requerid*',
    "pas d[e']\\p{L}{0,20}|aucun*|ning[uú]n*|nenhum*|nessun*",
    '(?<=^[^\\p{L}]{0,6}|[.:;,] )(?:no|not|nothing|nobody|stop|não|non|ne|nie|niet|не)',
    'nie|niemals|nicht|kein*|verbot*|vermeid*|nooit|niet|geen|verboden|vermijd*|aldrig|aldri|inte|ikke|älä|koskaan',
    "jamais|(?:ne |n')(?:\\p{L}+ ){1,2}pas|ne pas|interdi*|[ée]vit*|nunca|jamás|no (?:se|debe*|quiere)|prohíb*|proib*|não|mai|non (?:deve|vuole)|vietat*",
    'nigdy|zakaz*|nikdy|asla|sakın|yasak*|jangan|dilarang|không|đừng|никогда|нельзя|запре*|не|ніколи|заборон*|ποτέ|μην|لا|ممنوع|אל|אסור|कभी|मत',
  ],
  '不要|不得|不能|不许|不許|不准|不可|禁止|严禁|嚴禁|切勿|请勿|請勿|绝不|絕不|永不|避免|(?<![特分区类级识个性告差派])别(?![的人名])|ないで|ないこと|(?:し|り|わ|け)ません|いけない|絶対|厳禁|금지|절대|마세요|말 것|하지 ?마|ห้าม|อย่า|[❌🚫⛔]',
);

const IDENTITY = cues(
  [
    "(?<=^[^\\p{L}]{0,6})(?:names?|named|(?:is )?called|i am|i'm|identit*|who|about|profile?|perfil|languages?)|(?:my|his|her|their|user'?s?|full|first|last|preferred) name|name is|nickname|surname",
    'goes by|known as|(?:call|address)(?:es)? (?:me|him|her|them|the user)|(?:be|being) (?:called|addressed)|(?<=^(?:the )?)user(?::| is(?! \\p{L}+ing| currently| on | in ))|about me',
    'pronouns?|s?he/h(?:er|im)|s?he/they|they/them|born|birthday|years old|lives in|based in|time ?zone(?=\\W{0,2}:| is)|speaks|native (?:speaker|language)',
    'wife|husband|spouse|partner is|married|daughters?|(?:a|my|his|her|their|two|three) sons?|kids|religio*|muslim|jewish|christian|hindu|buddhist',
    "nombre|se llama|me llamo|llámame|pronombres|vive en|nome|chama-se|se chama|me chamo|[sm]i chiam*|pronom*|nom|prénom|[sm]'appelle|habite",
    'hei(?:ß|ss)*|vorname|wohnt|naam|heet|namn|navn|heter|hedder|nimi|imię|nazywa*|jméno|jmenuj*|adı|adım|ismi|nama|tên',
    "зовут|имя|звати|ім'я|όνομα|اسم*|שמי|שמו|שמה|नाम",
  ],
  '名字|姓名|名叫|我叫|叫我|[户戶他她]叫|称呼|稱呼|我是|住在|生日|名前|氏名|呼んで|と申し|在住|이름|성함|ชื่อ',
);

const HEALTH = cues(
  [
    'all?[eé]rg*|alérg*|alerj*|uczul*|intol[eé]ran*|anaph*|epipen|diab[eéè]t*|ast?h?m[aeá]*|epilep*|épilep*|c[oe]+liac|gluten*|lactose',
    'medic*|médic*|medik*|meds|prescri(?:bed|ption)|diagnosed|disease|disorder|disabilit*|chronic|pregnan*|schwanger|embarazada|enceinte',
    'insulin*|warfarin|pacemaker|blood|heart (?:condition|attack|failure)|migraine*|seizures?|cancer|\\d+ ?mg|wheelchair|deaf|blind|colou?r-?blind|screen reader|hearing',
    'dyslex*|adhd|autis*|ptsd|depress*|anxiety|sober|in recovery|vegan*|v[eé]g[eé]tari*|halal|kosher|emergency|notfall*|urgence|emergencia',
    '(?<=^[^\\p{L}]{0,6})(?:health|safety)|аллерг*|алерг*|диабет*|астм*|лекарств*|αλλεργ*|dị ứng',
  ],
  '过敏|過敏|糖尿|哮喘|服药|服藥|怀孕|素食|アレルギー|喘息|持病|服用|알레르기|당뇨|천식|แพ้|حساسية|אלרג|एलर्जी',
);

const READ = 4000;
const read = (text: string) => text.slice(0, READ).normalize().replaceAll('’', "'");

/** Files whose whole job is to say who the agent is. */
const PERSONA_FILE = /^(?:identity|soul|persona)\.md$/i;
/** Files about the person, which open with who that is, in whatever language. */
const PROFILE_FILE = /^(?:user|me|about(?:-me)?|profile)\.md$/i;

/** Why an entry has to stay loaded, as a sentence, or null. Its headings and lead-in count, as in "Things never to do". */
export function whyEssential(file: string, text: string, setting: Setting, position: number): string | null {
  const texts = [text, ...textsAbove(setting)].map(read);
  if ([...texts, read(setting.title)].some((own) => PROHIBITION.test(own))) return 'It forbids or limits something.';
  if (texts.some((own) => HEALTH.test(own))) return 'It bears on health or safety.';
  if (texts.some((own) => IDENTITY.test(own)) || PERSONA_FILE.test(baseName(file))) return 'It says who someone is.';
  return position === 0 && PROFILE_FILE.test(baseName(file)) ? 'A profile opens with who the person is.' : null;
}
