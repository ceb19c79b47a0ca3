// An author's names are never inflected: each stands where Finnish takes the basic form.
import type { WeaponType } from "@pelikone/combat-engine";
import type { StoryAttackResult } from "@pelikone/combat-engine/story";
import type { Wording } from "./wording.ts";

const WEAPONS: Record<WeaponType, string> = {
  none: "olematon",
  wimpy: "heppoinen",
  normal: "tavallinen",
  beefy: "järeä",
  mega: "mahtava",
};

export const FINNISH_RESULTS: Record<StoryAttackResult, string> = {
  backfire: "tuhoisa takaisku",
  jam: "paha jumi",
  selfHit: "osuma itseen",
  badMiss: "paha huti",
  miss: "huti",
  nearMiss: "niukka huti",
  scratch: "naarmu",
  hit: "osuma",
  goodHit: "hyvä osuma",
  excellentHit: "loistava osuma",
  criticalHit: "kriittinen osuma",
  instantKill: "kuolinisku",
  mightyHit: "mahtava osuma",
  fumble: "kömmähdys",
  mildBackfire: "takaisku",
};

const weapon = (type: WeaponType): string => (type === "none" ? "ei asetta" : `${WEAPONS[type]} ase`);
const ending = (scene: string | undefined): string => (scene ? `loppuun "${scene}"` : "loppuun");

const COMPARED = {
  "=": "on tasan",
  "!=": "ei ole",
  "<": "on alle",
  "<=": "on enintään",
  ">": "on yli",
  ">=": "on vähintään",
};

export const FINNISH: Wording = {
  language: "fi",
  session: {
    commands: { save: "tallenna", quit: "lopeta", help: "ohje", show: "näytä", undo: "peru" },
    help: [
      "Kirjoita vaihtoehdon numero, sen sana tai sanan alkukirjain. Milloin vain voit kirjoittaa myös:",
      "  näytä                 hahmolomake",
      "  tallenna [TIEDOSTO]   tallentaa pelin, ja peli jatkuu",
      "  lopeta                lopettaa pelaamisen",
    ],
    undoHelp: "  peru                  peruu viimeisen valintasi",
    undone: "Perut viimeisen valintasi.",
    noUndo: "Valintaa ei voi nyt perua.",
    saving: "Tallennetaan",
    quitting: "Lopetetaan",
    notAChoice: (answer, last) =>
      `${answer} ei ole vaihtoehto. Kirjoita numero 0–${last}, "tallenna" tai "lopeta".`,
    ambiguous: (answer, labels) => `${answer} voi olla ${labels.join(" tai ")}. Kirjoita sen numero.`,
    refused: (refusal) => `Et voi valita sitä nyt: ${refusal}.`,
    best: "paras",
    about: (chance) => `noin ${chance}`,
    toWin: (chance) => `voitto ${chance}`,
  },
  sheet: {
    attributes: { beef: "Voima", brains: "Äly", hammer: "Isku", coruba: "Sisu" },
    numbers: { hp: "kestopisteet", cash: "rahat", potions: "juomat", level: "taso", xp: "kokemus" },
    hp: (amount) => `${amount} kp`,
    xp: (amount) => `${amount} kok.`,
    potions: (count) => `${count} ${count === 1 ? "taikajuoma" : "taikajuomaa"}`,
    weapon,
    hero: (name, level, xp, hp) => `${name}, taso ${level} (${xp}), ${hp}`,
    noHero: "Sankaria ei ole vielä valittu.",
    nothing: "Sinulla ei ole mukanasi mitään.",
  },
  menu: {
    titles: {
      hero: "Kuka haluat olla?",
      attribute: "Mitä ominaisuutta nostat?",
      choice: "Mitä teet?",
      camp: "Vielä jotakin ennen lähtöä?",
      offer: "Otatko jotakin?",
    },
    choose: (left) => (left > 1 ? `Valitse ${left}, yksi kerrallaan.` : "Valitse yksi."),
    leave: (pack) => `${pack ? `${pack} on liian täynnä. ` : ""}Minkä jätät?`,
    left: (count) => `jäljellä ${count}`,
    amount: (count, name) => `${count} ${name}`,
    isFull: (stat) => `${stat} on jo täysi`,
    labels: {
      attack: "Hyökkää",
      flee: "Pakene",
      go: "Jatka matkaa",
      drink: "Juo",
      drinkPotion: "Juo taikajuoma",
    },
    goods: { potion: "taikajuoma", ...WEAPONS },
    buyPotion: (price) => `Osta taikajuoma hintaan $${price}`,
    buyWeapon: (type, price) => `Osta ${weapon(type)} hintaan $${price}`,
    held: (heals, count) => `+${heals}, mukana ${count}`,
    heals: (amount) => `parantaa ${amount}`,
    addsDamage: (amount) => `vahinko +${amount}`,
    raises: (from, to, bonus) => `${from} → ${to}: bonukseksi tulee ${bonus}`,
    costs: (price) => `hinta ${price}`,
    needs: (what) => `ehto: ${what}`,
    barredBy: (item) => `ei, kun sinulla on ${item}`,
    cannotPay: (price) => `hinta ${price}, liikaa sinulle`,
    refusals: {
      noWayOut: "tästä taistelusta ei pääse pakoon",
      unhurt: "olet täysissä voimissa",
      noPotion: "sinulla ei ole yhtään",
      full: "et jaksa kantaa enempää",
      dear: "liian kallis",
      noBetter: "ei omaasi parempi",
      highest: "se ei voi enää nousta",
      taken: "jo tehty",
      soldOut: "loppu",
      held: "sinulla on se jo",
      secret: "ei onnistu",
    },
    operators: {
      "=": "tasan",
      "!=": "muu kuin",
      "<": "alle",
      "<=": "enintään",
      ">": "yli",
      ">=": "vähintään",
      not: "ei",
      and: "ja",
      or: "tai",
      min: "pienin",
      max: "suurin",
      pick: "poimi",
    },
    initial: (stat) => `${stat} alussa`,
  },
  narration: {
    began: (hero) => `Olet ${hero}.`,
    chose: (label) => `Valitset: ${label}`,
    fightBegan: (foe, facts) => `Vastassasi on ${foe}: ${facts}.`,
    attacked: (byHero, roll, result) =>
      `${byHero ? "Heität" : "Vastustaja heittää"} ${roll}, ${FINNISH_RESULTS[result]}`,
    wounded: (toHero, damage, left) =>
      `${damage === undefined ? "" : `, vahinko ${damage}`}: ${toHero ? "sinulle" : "vastustajalle"} jää ${left}.`,
    modified: (byHero, amount) =>
      `: ${amount} ${byHero ? "sen seuraavaan heittoon" : "seuraavaan heittoosi"}.`,
    jammed: ": aseesta ei ole enää apua.",
    fleeing: "Käännyt ja juokset.",
    fightEnded: {
      won: (foe) => `${foe} on lyöty.`,
      lost: (foe) => `${foe} kaataa sinut.`,
      fled: () => "Pääset pakoon.",
    },
    challengeBegan: (name, attribute, level, damage) =>
      `${name}: ${attribute}, taso ${level}${damage > 0 ? `; jokainen epäonnistuminen vie ${damage} kp` : ""}.`,
    test: (attribute, level) => `Koetus: ${attribute}, taso ${level}.`,
    rolled: (roll, isOvercome) => `Heität ${roll} ja ${isOvercome ? "onnistut" : "epäonnistut"}`,
    impassable: (bestTotal) => `Mikään heitto ei riitä tälle tasolle: paras tuloksesi on ${bestTotal}.`,
    gained: (things) => `Saat: ${things}.`,
    dropped: (item) => `Menetät: ${item}.`,
    hurt: (amount, left) => `Menetät ${amount} kp: ${left}.`,
    drank: (healed, left) => `Juot taikajuoman ja saat takaisin ${healed}: ${left}.`,
    camped: (healed, left) =>
      healed > 0 ? `Lepäät ja saat takaisin ${healed}: ${left}.` : "Lepäät, vaikka olet täysissä voimissa.",
    bought: (type, price) => `Ostat hintaan $${price}: ${type ? weapon(type) : "taikajuoma"}.`,
    advanced: (level, gain, left) => `Nouset tasolle ${level} ja saat ${gain} kp: ${left}.`,
    raised: (attribute, score, bonus) => `${attribute} nousee arvoon ${score}, ja bonus on ${bonus}.`,
    threw: (roll, against) => `Heität ${roll}${against ? `, vastassa ${against}` : ""}.`,
    needed: (comparison, bound, sum, isMet) =>
      `Tarvitsit ${comparison === "<=" ? "enintään" : "vähintään"} ${bound}${sum}. ${isMet ? "Onnistut" : "Epäonnistut"}.`,
    compared: (comparison, bound) => `Se ${COMPARED[comparison]} ${bound}.`,
    capped: "Enempää et voi saada.",
    atMost: (stat, amount) => `${stat} on jo täysi: ${amount}.`,
    left: (item) => `Jätät pois: ${item}.`,
    determined: (stat, value) => `${stat} on aluksi ${value}.`,
  },
  outcome: {
    summary: "Yhteenveto",
    seed: (seed) => `Siemenluku: ${seed}`,
    victory: "Voitto",
    defeat: "Tappio",
    underWay: (hero) => `${hero ? `${hero} on` : "Olet"} yhä matkalla.`,
    won: (hero, scene) => `${hero ? `${hero} pääsi` : "Pääsit"} ${ending(scene)}.`,
    lost: (hero, scene) => `${hero ? `${hero} päätyi` : "Päädyit"} ${ending(scene)}.`,
    died: (hero, scene) => `${hero} kuoli${scene ? ` kohdassa "${scene}"` : ""}.`,
    fell: (hero, foe) => `${hero} kaatui taistelussa, jossa vastassa oli ${foe}.`,
    stopped: (hero, challenge, isAlive) =>
      `${hero} ${isAlive ? "ei päässyt eteenpäin" : "kuoli"}, kun edessä oli ${challenge}.`,
    stuck: "Et voi enää tehdä mitään.",
    endless: "Tarina kiertää kehää, joten se pysäytettiin.",
  },
};
