export const ENGLISH_HELP = `Usage: eekotsi [command] [options]

A virtual pet that lives in eekotsi.dat. Happiness (I), food (R) and sleep (U)
run from -9 to +9; one step further, either way, is fatal.

Commands, one a run (with none, look at the pet):
  --care             feed and play as much as is safe, and say when to come back
  -l [--times N]     play: I + 1, U - 1
  -r N               feed: R + N, and I + 1 if it was hungry
  -n NAME            rename
  -u [FILE]          start a new pet; the old one goes to FILE or to a backup
  --holiday on|off   stop or restart the pet's time
  --repair           mend a broken eekotsi.dat, keeping a backup

Views (without a command they write nothing):
  --forecast         chart the coming hours, and say when to come back
  --status           one line for a shell prompt
  --json             state and forecast for scripts
  --graveyard        the earlier pets, and the record

Options:
  --visits HOURS     when you can come, as in 07:30-08:30,18-22 (or EEKOTSI_VISITS)
  --dir DIR          the folder of eekotsi.dat (or EEKOTSI_DIR; else this one)
  --lang fi|en       the language (or PELIKONE_LANG; else the pet speaks Finnish)
  --now TIME         set the clock, as in 2007-11-27T13:24:15+02:00
  --help, --version

Exit status: 0 done, 1 refused or a file problem, 2 wrong usage.`;

export const FINNISH_HELP = `Käyttö: eekotsi [komento] [valitsimet]

Virtuaalilemmikki, joka asuu tiedostossa eekotsi.dat. Iloisuus (I), ruoka (R) ja
uni (U) ovat välillä -9...+9; askel rajan yli on kohtalokas.

Komennot, yksi kerrallaan (ilman komentoa katsot lemmikkiä):
  --care             ruoki ja leiki turvallisesti, ja kerro milloin palata
  -l [--times N]     leiki: I + 1, U - 1
  -r N               ruoki: R + N, ja I + 1 jos sillä oli nälkä
  -n NIMI            anna nimi
  -u [TIEDOSTO]      uusi lemmikki; vanha jää tiedostoon tai varmuuskopioon
  --holiday on|off   pysäytä lemmikin aika tai jatka sitä
  --repair           korjaa rikkinäinen eekotsi.dat ja säilytä varmuuskopio

Näkymät (ilman komentoa ne eivät kirjoita mitään):
  --forecast         tulevat tunnit kaaviona, ja milloin palata
  --status           yksi rivi komentokehotteeseen
  --json             tila ja ennuste skripteille
  --graveyard        aiemmat lemmikit ja ennätys

Valitsimet:
  --visits AJAT      milloin pääset käymään: 07:30-08:30,18-22 (tai EEKOTSI_VISITS)
  --dir KANSIO       eekotsi.dat-tiedoston kansio (tai EEKOTSI_DIR; muuten tämä)
  --lang fi|en       kieli (tai PELIKONE_LANG)
  --now AIKA         aseta kello, esimerkiksi 2007-11-27T13:24:15+02:00
  --help, --version

Paluuarvo: 0 tehty, 1 kieltäytyminen tai tiedosto-ongelma, 2 väärä käyttö.`;
