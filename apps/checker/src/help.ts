export const HELP = `Usage: pelikone-check SUITE [options] -- COMMAND [ARGS...]
       pelikone-check grade SUITE DIR [options] -- COMMAND [ARGS...]
       pelikone-check record [--input FILE...] -- MODEL [ARGS...] > suite.yaml
       pelikone-check schema > suite.schema.json

SUITE is eekotsi, lukupeli or a YAML file.
  pelikone-check lukupeli -- python2 lukupeli.py
  pelikone-check grade eekotsi class --build 'gcc -o prog *.c' --csv marks.csv -- ./prog

  --only CASE        run this case alone (may be repeated)
  --skip CASE        leave this case out, for a house rule (may be repeated)
  --python 2|3       whose numbers lukupeli must draw (default 2)
  --timeout S        seconds for one run, 1 to 3600 (default 5)
  --pipes            run dialogues through pipes alone, with no terminal
  --env NAME[=VALUE] give the program this variable (may be repeated)
  --json             print the results as JSON
  --junit FILE       also write them as JUnit XML
  --help, --version

For one program:
  --list             list the cases, and run nothing
  --gradescope FILE  also write Gradescope's results.json

For a class, where each folder or file in DIR is one student's:
  --build COMMAND    a shell command to run first; {} is a student's only file
  --csv FILE         write the marks for a spreadsheet
  --feedback DIR     where each student's feedback goes (default feedback)
  --html FILE        the teacher's page (default report.html)
  --jobs N           students at once (default one for each processor)

The programs run with your rights. This is no sandbox.

Exit status: 0 all passed or the class was graded, 1 a case failed or something cannot be
read or started, 2 wrong usage.`;
