/** Text for XML or HTML, between tags or in quotes. */
export const escaped = (text: string): string =>
  text
    .replace(/[^\P{Cc}\n]|[\ufffe\uffff]/gu, "\ufffd")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
