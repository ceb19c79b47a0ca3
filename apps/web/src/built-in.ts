import { BUILT_IN } from "@pelikone/opigs-game";

const IN_FINNISH: Record<string, string> = {
  sauna: "Kymmenen minuutin tarina: saunatonttu on lähtenyt",
  salt: "Pitkä tarina: pysäytä mylly, joka suolaa järven",
  moon: "Pelikirja omine sääntöineen: pormestari on pantannut kuun",
  cellar: "Lyhyt ja lempeä: peikot ovat vieneet kaupungin taikinajuuren",
  lighthouse: "Reilu kamppailu: sytytä majakka ennen kuin laivasto palaa",
  winter: "Pitkä ja vaikea: käynnistä kello, joka vaihtaa vuodenajat",
  ralph: "Alkuperäisen harjoitustyön esimerkki",
};

/** The built-in games with their titles, which are read from the first line so that nothing need be parsed yet. */
export const GAMES: {
  name: string;
  title: string;
  about: Record<"en" | "fi", string>;
  text: string;
  isStory: boolean;
}[] = BUILT_IN.map(({ name, about, text }) => ({
  name,
  text,
  title: /^(?:# )?([^:\n]+)/.exec(text)?.[1] ?? name,
  about: {
    en: `${about.charAt(0).toUpperCase()}${about.slice(1)}.`,
    fi: `${IN_FINNISH[name] ?? about}. Englanniksi.`,
  },
  isStory: text.includes("\n## "),
}));
