export const HELP = `Usage: eekotsi [command] [options]

A virtual pet that lives in eekotsi.dat. Happiness (I), food (R) and sleep (U)
run from -9 to +9; one step further, either way, is fatal.

Commands, one a run (with none, look at the pet):
  -l                 play: I + 1, U - 1
  -r N               feed: R + N, and I + 1 if it was hungry
  -n NAME            rename
  -u [FILE]          start a new pet; the old one goes to FILE or to a backup
  --holiday on|off   stop or restart the pet's time
  --repair           mend a broken eekotsi.dat, keeping a backup

Views (without a command they write nothing):
  --forecast         chart the coming hours, and say when to come back
  --status           one line for a shell prompt
  --json             state and forecast for scripts

Options:
  --dir DIR          the folder of eekotsi.dat (default EEKOTSI_DIR, else this one)
  --lang fi|en       the pet's language (default PELIKONE_LANG, else fi)
  --now TIME         set the clock, as in 2007-11-27T13:24:15+02:00
  --help, --version

Exit status: 0 done, 1 refused or a file problem, 2 wrong usage.`;
