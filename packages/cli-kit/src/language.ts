let finnish = false;

/** Makes every message of this run Finnish, where it has a Finnish form. */
export function speakFinnish(): void {
  finnish = true;
}

/** A message in the language of this run. */
export function inLanguage<T>(english: T, inFinnish: T): T {
  return finnish ? inFinnish : english;
}
