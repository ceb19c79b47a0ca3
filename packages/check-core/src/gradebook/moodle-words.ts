// What Moodle's worksheet says in its language, as far as we know the words.
const wordAmong = (words: string, end = "(?![\\p{L}\\p{N}@._])"): RegExp =>
  new RegExp(`^(?:${words.replaceAll(" ", "|")})${end}`, "iu");

/** Under "Grade can be changed". */
export const NO: RegExp = wordAmong(
  "no ei nein non nej nei nee não nie ne nē nem nu hayır tidak không нет ні не όχι לא لا 否 いいえ 아니오",
  "$",
);

/** How a status begins. */
export const DRAFT: RegExp = wordAmong(
  "draft luonnos entwurf brouillon borrador esborrany utkast kladde concept koncept bozza rascunho mustand piszkozat taslak wersja.robocza черновик чернетка 下書き 草稿",
);

/** How the status of submitted work begins. */
export const SUBMITTED: RegExp = wordAmong(
  "submitted enviad[oa] submetid[oa] inlämnad ingestuurd zur.bewertung remis tramès consegnato отправлено gönderildi",
);

const SPAN = String.raw`'?(\d+\s*\p{L}+\.?(?: \d+\s*\p{L}+\.?)?)'?`;
/** The part of a status that says by how much. */
const LATE = [
  `${SPAN} ?(?:late|después|tarde?|sent|för sent|for sent|laat|te laat|später|zu spät|verspätet|myöhässä|in ritardo|atrasado|sonrası|之后)`,
  `(?:en retard de|muộn) ${SPAN}`,
  `срок выполнения закончился ${SPAN} назад`,
].map((wording) => new RegExp(`^${wording}$`, "iu"));

/** How each unit's name begins, and its seconds. */
const UNITS: [RegExp, number][] = [
  [/^(?:s$|se[ckg]|сек|sn|saniye|giây|秒)/iu, 1],
  [/^(?:min|мин|dk|dakika|phút|分)/iu, 60],
  [/^(?:h|st[ud]|uu?r|tim|or[ae]|tun|ч|saat|giờ|小)/iu, 3600],
  [/^(?:d|tag|jour|giorn|päiv|д|gün|ngày|天)/iu, 86_400],
];

export interface Lateness {
  /** 0 for work that was in time, and Infinity if the sheet's units are unknown or longer than a day. */
  seconds: number;
  /** A part of the status that may tell of lateness, in words that we do not know. */
  doubt?: string;
}

const secondsIn = (span: string): number =>
  Array.from(span.matchAll(/(\d+)\s*(\p{L}+)/gu)).reduce(
    (sum, [, count, unit = ""]) =>
      sum + Number(count) * (UNITS.find(([start]) => start.test(unit))?.[1] ?? Number.POSITIVE_INFINITY),
    0,
  );

/** Dashes part a status. The only other number that it can hold is the date of an extension, which has a year. */
export function latenessIn(status: string): Lateness {
  const parts = status
    .split(/\s-(?:\s|$)/)
    .slice(1)
    .map((part) => part.trim());
  const [span] = parts.flatMap((part) => LATE.flatMap((wording) => wording.exec(part)?.[1] ?? []));
  const doubt = parts.find((part) => /\p{Nd}\s*\p{L}/u.test(part) && !/\p{Nd}{4}/u.test(part));
  return span ? { seconds: secondsIn(span) } : { seconds: 0, ...(doubt && { doubt }) };
}
