// The author's names and all amounts stay in their basic form, so each stands after a word that takes the ending for it.
import type { Comparison } from "@pelikone/story-model";
import { FINNISH_RESULTS } from "../../story/wording/finnish.ts";
import { signed } from "../../words.ts";
import { joined, say } from "./document.ts";
import type { BookWording } from "./wording.ts";

const NUMBERS = ["", "yhtä", "kahta", "kolmea", "neljää", "viittä", "kuutta"];
const GENITIVES = ["", "yhden", "kahden", "kolmen", "neljän", "viiden", "kuuden"];
const COMPARISONS: Record<Comparison, string> = {
  "=": "on",
  "!=": "ei ole",
  "<": "on pienempi kuin",
  "<=": "on enintään",
  ">": "on suurempi kuin",
  ">=": "on vähintään",
};

const dice: BookWording["amount"]["dice"] = (count, sides) =>
  `${NUMBERS[count] ?? count} ${sides === 6 ? "" : `${sides}-sivuista `}noppaa`;

export const FINNISH_BOOK: BookWording = {
  amount: {
    dice,
    roll: (what) => say`heitä ${what}`,
    rolled: (count) => (count === 1 ? "silmäluku" : "summa"),
    aRoll: (count, sides, isAgain) =>
      `${isAgain ? "sama " : ""}${GENITIVES[count] ?? count} ${sides === 6 ? "" : `${sides}-sivuisen `}nopan heitto`,

    count: (item) => say`tavaran ${item} määrä`,
    perItem: (amount, item) => say`${amount} jokaisesta tavarasta ${item}`,
    hasAtLeast: (count, item, isTrue) =>
      say`sinulla on ${item}, ${isTrue ? "vähintään" : "alle"} ${count} kpl`,
    load: (pack) => say`tavaroiden määrä kohdassa ${pack}`,
    cell: (table, row, column) =>
      say`taulukon ${table} luku rivillä ${row}${column ? say` ja sarakkeessa ${column}` : ""}`,
    hasWay: (exit, isTrue) => say`sinulle ${isTrue ? "annettiin kohta" : "ei annettu kohtaa"} ${exit}`,
    stat: (name) => name,
    initial: (name) => say`${name} pelin alussa`,
    arithmetic: {
      "+": (a, b) => say`${a} plus ${b}`,
      "-": (a, b) => say`${a} miinus ${b}`,
      "*": (a, b) => say`${a} kertaa ${b}`,
      "/": (a, b) => say`${a} jaettuna luvulla ${b} ja pyöristettynä alaspäin`,
      mod: (a, b) => say`jakojäännös, kun ${a} jaetaan luvulla ${b}`,
      min: (a, b) => say`pienempi luvuista ${a} ja ${b}`,
      max: (a, b) => say`suurempi luvuista ${a} ja ${b}`,
    },
    pick(index, values) {
      const rows = values.map((value, at) =>
        at === 0
          ? say`${value}, jos ${index} on enintään 1`
          : say`${value}, jos se on ${at === values.length - 1 ? "vähintään " : ""}${at + 1}`,
      );
      return joined(rows, "; ");
    },
    ifTrue: (amount, condition) => say`${amount}, jos ${condition}, muuten 0`,
    compare: (a, comparison, b) => say`${a} ${COMPARISONS[comparison]} ${b}`,
    has: (item, isTrue) => say`${isTrue ? "sinulla on" : "sinulta puuttuu"} ${item}`,
    noted: (word, isTrue) =>
      say`${isTrue ? "olet merkinnyt muistiin sanan" : "et ole merkinnyt muistiin sanaa"} ${word}`,
    ticked: (box, isTrue, isAgain) =>
      isAgain
        ? say`ruudussa ${box} on ${isTrue ? "useampi kuin" : "vain"} yksi rasti`
        : isTrue
          ? say`ruudussa ${box} on rasti`
          : say`ruutu ${box} on tyhjä`,
    besidesThisVisit: (ticked, section) => say`${ticked} (kohdassa ${section} laske yksi rasti vähemmän)`,
    and: " ja ",
    or: " tai ",
  },
  step: {
    turnTo: (section) => say`siirry kohtaan ${section}`,
    goOnAt: (rule) => say`jatka kohdasta ${rule}`,
    call: (rule) => say`pidä tämä paikka muistissa ja lue ${rule}`,
    callWith: (call, given) => say`${call}, kun arvot ovat ${given}`,
    wayOut: (exit, then) => say`jos tulos on ${exit}, ${then}`,
    leaveBy: (exit, mayLack) =>
      say`unohda muistamasi paikka ja toimi kuten käskettiin, kun tulos on ${exit}${mayLack ? " (jos mitään ei käsketty, palaa paikkaasi ja jatka siitä)" : ""}`,
    use: (given) => say`arvot ovat ${given}`,
    skip: (rule) => say`tässä kohdassa ${rule} ohitetaan`,
    let: (name, amount) => say`merkitse muistiin nimellä ${name} ${amount}`,
    offer: say`Voit ottaa näistä, mitä haluat:`,
    upTo: (count, item) => say`${item}, enintään ${count} kpl`,
    price: (amount, name, isEach) => say`${isEach ? "kappalehintaan" : "hintaan"} ${amount} ${name}`,
    afterwards: say`Sen jälkeen:`,
    choose: (count, items, mayBeHeld) =>
      say`valitse näistä ${count}${mayBeHeld ? " (ei sellaista, joka sinulla jo on)" : ""} ja merkitse valintasi lomakkeeseen: ${items}`,
    pay: (count, item) => say`pyyhi pois ${item}, ${count} kpl`,
    dropSome: (count, item) =>
      count === "all"
        ? say`pyyhi pois jokainen ${item}`
        : say`pyyhi pois ${item}, ${count} kpl tai niin monta kuin sinulla on`,
    empty: (pack) => say`pyyhi pois kaikki, mitä kohdassa ${pack} on`,
    dropAny: (pack) => say`pyyhi pois kohdasta ${pack} yksi valitsemasi tavara, jos siellä on jotakin`,
    return: say`palaa paikkaan, jota pidit muistissa, ja jatka siitä`,
    if: (condition, then) => say`jos ${condition}, ${then}`,
    otherwise: (then) => say`muuten ${then}`,
    block: (condition, isElse) =>
      condition ? say`${isElse ? "Muuten, jos" : "Jos"} ${condition}:` : say`Muuten:`,
    lookUp: (amount) => say`Katso, paljonko on ${amount}:`,
    range: (lowest, highest) => (lowest === highest ? `${lowest}` : `${lowest}–${highest}`),
    anyOther: (then) => say`jokin muu: ${then}`,
    readOn: say`jatka lukemista`,
    set: (stat, amount) => say`merkitse riville ${stat} uudeksi arvoksi ${amount}`,
    add: (stat, amount) => say`lisää arvoon ${stat} ${amount}`,
    subtract: (stat, amount) => say`vähennä arvosta ${stat} ${amount}`,
    gain: (item, pack) =>
      pack ? say`lisää lomakkeesi kohtaan ${pack} ${item}` : say`lisää tavaroihisi ${item}`,
    note: (word) => say`merkitse muistiin sana ${word}`,
    drop: (thing, isCodeword, isHeld) =>
      say`pyyhi pois ${isCodeword ? "sana " : ""}${thing}${isHeld ? "" : ", jos se on lomakkeessasi"}`,
    tick: (box) => say`merkitse rasti ruutuun ${box}`,
    onlyIf: (conditions) => say`vain jos ${conditions}`,
    won: say`Olet voittanut.`,
    lost: say`Seikkailusi päättyy tähän.`,
  },
  hero: {
    fight: (foe) => say`taistele. Vastassasi on ${foe}`,
    flee: (then) => say`jos pakenet ja pääset karkuun, ${then}`,
    ifWon: (then) => say`jos voitat, ${then}`,
    challenge: (name, attribute, level, damage) =>
      say`edessäsi on haaste ${name}: ${attribute}, taso ${level}${damage > 0 ? `, ja jokainen epäonnistuminen vie ${damage} kp` : ""}`,
    ifOvercome: (reward) => say`kun selviät siitä, ${reward}`,
    test: (attribute, level, then) => say`tee koetus: ${attribute}, taso ${level}. Jos onnistut, ${then}`,
    takeWeapon: (weapon) => say`ota ${weapon}, jos se on omaasi parempi`,
    camp: say`leiriydy`,
    pick: (count) =>
      `${count > 1 ? "Valitse yksi näistä sankareista" : "Tämä olet sinä"}. Aloitat tasolta 1 ilman kokemusta.`,
    rules: ({ challengeDie, xpPerLevel, hpPerLevel, potionHeal, potionPrice, maxPotions }) => ({
      bonuses: ["Bonukset", "Voima, Äly, Isku ja Sisu antavat kukin bonuksen."],
      battles: [
        "Taistelut",
        "Sinä ja vastustajasi toimitte vuorotellen, sinä ensin. Hyökkääjä heittää 12-sivuista noppaa, lisää Isku-bonuksensa ja edelliseltä vuorolta saamansa muutoksen ja katsoo tuloksen taulukosta. Puolustajan vahinko on noppien summa plus hyökkääjän Voima-bonus, vähintään 0, ja sen päälle aseen vahinko. Hyökkäämisen sijaan voit juoda taikajuoman tai paeta, jos teksti sen sallii; silloin muutoksesi raukeaa, ja vastustaja hyökkää vielä kerran. Taistelu päättyy, kun jommankumman kestopisteet (kp) loppuvat.",
      ],
      weapons: ["Aseet", "Kannat vain parasta asettasi."],
      challenges: [
        "Koetukset ja haasteet",
        `Heitä ${dice(1, challengeDie)} ja lisää ominaisuuden bonus. Onnistut, jos tulos on vähintään taso. Koetus on yksi heitto. Haasteessa heität, kunnes onnistut; jos mikään heitto ei riitä, olet hävinnyt.`,
      ],
      health: [
        "Kestopisteet, taikajuomat ja leirit",
        `Jos kestopisteesi loppuvat, olet hävinnyt, eivätkä ne koskaan nouse täyden määrän yli. Taikajuoma palauttaa ${potionHeal} kp. Voit juoda sen minkä tahansa valinnan kohdalla, leirissä tai vuorollasi taistelussa, ja mukaasi niitä mahtuu ${maxPotions}. Kun leiriydyt, saat takaisin niin monta kestopistettä kuin sinulla on Sisua; sen jälkeen voit ostaa paremman aseen tai taikajuomia hintaan $${potionPrice}.`,
      ],
      levels: [
        "Tasot",
        `Aina kun kokemuksesi on vähintään ${xpPerLevel} kertaa tasosi, nouset tason, enintään tasolle 99. Lisää sekä kestopisteisiisi että niiden täyteen määrään ${hpPerLevel} plus Sisu-bonuksesi, vähintään 1. Nosta sitten yksi ominaisuus pienimpään arvoon, joka antaa seuraavan bonuksen.`,
      ],
    }),
    columns: {
      score: "Arvo",
      bonus: "Bonus",
      total: "Tulos",
      result: "Nimi",
      effect: "Vaikutus",
      weapon: "Ase",
      damage: "Vahinko",
      price: "Hinta",
      fullHp: "täydet kestopisteet",
    },
    result: (result) => FINNISH_RESULTS[result],
    effect(effect) {
      if (effect.type === "wound") {
        const thrown = `heitä ${dice(effect.dice.count, effect.dice.sides)}`;
        return effect.victim === "attacker"
          ? `vahinko hyökkääjälle ilman lisiä: ${thrown}`
          : `vahinko: ${thrown}`;
      }
      if (effect.type === "kill")
        return `${effect.victim === "attacker" ? "hyökkääjä" : "puolustaja"} kuolee`;
      if (effect.type === "modify") return `${signed(effect.amount)} puolustajan seuraavaan hyökkäykseen`;
      return effect.type === "jam" ? "hyökkääjän aseesta ei ole apua lopputaistelussa" : "ei mitään";
    },
  },
  front: {
    headings: {
      howToPlay: "Näin pelaat",
      rules: "Säännöt",
      sheet: "Lomakkeesi",
      anytime: "Minkä tahansa valinnan kohdalla",
      tables: "Taulukot",
    },
    rule: (letters) => `Sääntö ${letters}`,
    needs: (sides) =>
      `Tarvitset lyijykynän${sides.length === 0 ? "" : sides.join() === "6" ? " ja tavallisia noppia" : ` ja noppia, joissa on ${sides.join(", ").replace(/, (\d+)$/, " ja $1")} sivua`}.`,
    smallDice:
      "Jos nopassa pitäisi olla alle kuusi sivua, heitä tavallista noppaa, kunnes saat tarpeeksi pienen luvun.",
    begin: (first) =>
      say`Älä lue kohtia järjestyksessä. Aloita kohdasta ${first} ja mene aina sinne, minne teksti ohjaa. Kun sinua käsketään siirtymään, älä lue kohtaa enää eteenpäin.`,
    brackets: (example) =>
      `Nimi hakasulkeissa, kuten ${example}, tarkoittaa sitä, minkä olet merkinnyt sillä nimellä muistiin.`,
    always: (rule) =>
      say`Lue jokaisen kohdan aluksi ${rule}, myös ensimmäisen, ellei kohta heti alussaan käske ohittaa sitä.`,
    pack: (name, items, limit) =>
      say`${name} on paikka näille: ${items}.${limit ? say` Jokainen vie yhden paikan, ja paikkojen määrä on ${limit}. Jos tavaroita on enemmän, pyyhi pois valitsemiasi, kunnes ne mahtuvat.` : ""}`,
    falls: "Jos yläraja laskee sen alle, sekin laskee.",
    tables: "Jos luku on otsikoiden ulkopuolella, käytä lähintä.",
    axes: (table, rows, columns) =>
      say`Taulukossa ${table} rivin määrää ${rows}${columns ? say` ja sarakkeen ${columns}` : ""}.`,
    head: ({ lowest, highest }) =>
      lowest === undefined
        ? highest === undefined
          ? ""
          : `enintään ${highest}`
        : highest === undefined
          ? `vähintään ${lowest}`
          : lowest === highest
            ? `${lowest}`
            : `${lowest}…${highest}`,
    locals:
      "Säännölle annetut ja siinä merkityt luvut ovat voimassa vain, kunnes palaat, joten pidä ne marginaalissa.",
    stuck: "Jos tulet valintaan etkä voi ottaa yhtäkään vaihtoehtoa, olet hävinnyt.",
    starts: (stat, amount) => say`${stat} on aluksi ${amount}`,
    limits: (min, max) =>
      say`se on aina vähintään ${min}${max === undefined ? "" : say` ja enintään ${max === "initial" ? "alkuarvonsa" : max}`}`,
    at: (value, isMin, then) =>
      say`jos se joskus ${isMin ? "laskee" : "nousee"} arvoon ${value}, keskeytä kaikki muu ja ${then}`,
    anytime:
      "Aina kun numeroitu kohta tarjoaa vaihtoehtoja, voit ensin tehdä jonkin näistä ja valita sitten tavalliseen tapaan.",
    calls: "Tarina lähettää sinut seuraavien sääntöjen luo, ja ne lähettävät sinut takaisin.",
    sheet: { stat: "Arvo", start: "Alussa", now: "Nyt", things: "Tavarat", words: "Sanat", boxes: "Ruudut" },
  },
};
