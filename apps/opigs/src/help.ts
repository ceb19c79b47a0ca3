export const HELP = `Usage: opigs [play] [FILE] [options]   play; with no FILE, it asks
       opigs resume [SAVE] [options]   go on with a saved game, or list them
       opigs replay SAVE               print what has happened in one
       opigs import MANUSCRIPT         make a story of Word, text or Twine
       opigs check FILE...             find every problem in a file
       opigs odds FILE [FILE]          the chance of winning, and why heroes die
       opigs explain FILE              what each number does to that chance
       opigs walkthrough STORY         the best route, as a guide for a reader
       opigs tune FILE --win-rate P    write it with its numbers adjusted
       opigs generate                  write a new adventure
       opigs convert ADVENTURE         write it as a story
       opigs map STORY                 write its scenes as a Mermaid chart
       opigs book STORY > book.html    write a gamebook to play with a pencil
       opigs export FILE > game.html   write a page that plays it in a browser

A FILE is a story or an adventure, or the name of a built-in one: the stories
sauna, salt and moon, and the adventures cellar, lighthouse, winter and ralph.

Playing (type "help", "save [FILE]" or "quit" at any prompt):
  --seed N            repeat a game; also for generate, book and --simulate
  --auto [POLICY]     let reckless, steady (the default) or best play
  --hints             show the chance of winning beside each choice
  --fast              no pauses on a terminal
  --save FILE         save here, also at the end and through a pipe
  --from SCENE        start a story there
  --set STAT=N        fix a starting stat; may be repeated; also for authors
  --goal SCENE        hints and odds count reaching it as the win

For authors:
  --policy POLICY     reckless, steady (the default) or best
  --effort N          give the solver N times its budget; also for --hints
  --hero HERO         for odds: a hero's name or line, or a file to take it from
  --by STAT           for odds: the chance for each starting value of it
  --simulate N        for odds: play N games instead of solving; --threads T
  --win-rate P        for tune and generate: from 0 to 1, or as 50%
  --curve flat|rising for tune: how the risk runs through the game
  --only, --keep WHAT for tune: which numbers may change, or not: lines or names
  --output FILE       for tune and import: write there
  --link PHRASE       for import: what another language has for "turn to"
  --format FORMAT     for book: html (the default) or markdown
  --key FILE          for book: write the sections' numbers and names there
  --encounters N      for generate: 0 to 1000 (default 5)
  --json              for check, odds, explain, walkthrough and tune

  --rules FILE.json   change settings such as challengeDie and xpPerLevel
  --help, --version

Exit status: 0 done (won or lost), 1 a problem with a file or the input,
2 wrong usage.`;
