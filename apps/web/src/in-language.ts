/** The words for the language that the page has been set to. */
export const inLanguage = (english: string, finnish: string): string =>
  globalThis.document?.documentElement.lang === "fi" ? finnish : english;
