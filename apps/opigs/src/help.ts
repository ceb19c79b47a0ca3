export const HELP = `Usage: opigs [FILE | NAME] [options]      play; with no FILE, it asks
       opigs resume SAVE [options]        go on with a saved game
       opigs replay SAVE                  print what has happened in one
       opigs odds FILE [options]          the chance of winning, and where heroes die
       opigs check FILE... [--json]       find every problem in adventure files
       opigs generate [options]           write a new adventure to stdout

Built-in adventures: cellar, lighthouse, winter, ralph.

Playing (type "save [FILE]" or "quit" at any prompt):
  --seed N            repeat a game
  --auto [POLICY]     let reckless, steady (the default) or best play
  --hints             show the chance of winning beside each choice
  --fast              no pauses on a terminal
  --save FILE         save here, also at the end and through a pipe

Odds:
  --policy POLICY     reckless, steady (the default) or best
  --simulate N        play N games instead of solving; takes --seed and --threads T
  --json

Generate:
  --encounters N      0 to 1000 (default 5)
  --win-rate P        the chance of winning under steady, 0 to 1 (default 0.5)
  --seed N

  --rules FILE.json   change challengeDie, xpPerLevel, attributeGain or restsPerCamp
  --help, --version

Exit status: 0 done (won or lost), 1 a problem with a file or the input, 2 wrong usage.`;
