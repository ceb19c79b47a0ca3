const RIGHT_TO_LEFT = ["Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"];

/** The direction of a story's text, for HTML's `dir`. With no language, each paragraph goes by its first letter. */
export function directionOf(language: string | undefined): "ltr" | "rtl" | "auto" {
  try {
    const script = language && new Intl.Locale(language).maximize().script;
    return !script ? "auto" : RIGHT_TO_LEFT.includes(script) ? "rtl" : "ltr";
  } catch {
    return "auto";
  }
}
