// What Moodle's worksheet says in its language, as far as we know the words.
const wordAmong = (words: string): RegExp =>
  new RegExp(`^(?:${words.replaceAll(" ", "|")})(?![\\p{L}\\p{N}@._])`, "iu");

/** Under "Grade can be changed". */
export const NO: RegExp = wordAmong(
  "no ei nein non nej nei nee não nie ne nē nem nu hayır tidak không нет ні не όχι לא لا 否 いいえ 아니오",
);

/** How a status begins. */
export const DRAFT: RegExp = wordAmong(
  "draft luonnos entwurf brouillon borrador esborrany utkast kladde concept koncept bozza rascunho mustand piszkozat taslak wersja.robocza черновик чернетка 下書き 草稿",
);

/** A status that goes on to say by how much. */
export const LATE: RegExp =
  / - .*(?<!\p{L})(?:late|myöhässä|zu spät|verspätet|en retard|tarde|retraso|för sent|for sent|te laat|in ritardo|atrasado)(?!\p{L})/iu;
