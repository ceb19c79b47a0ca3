export const HELP = `Usage: pelikone-check SUITE [options] -- COMMAND [ARGS...]
       pelikone-check grade SUITE CLASS [options] [-- COMMAND [ARGS...]]
       pelikone-check record [--input FILE...] -- MODEL [ARGS...] > suite.yaml
       pelikone-check record --update SUITE.yaml -- MODEL [ARGS...]
       pelikone-check strip SUITE > for-students.yaml
       pelikone-check schema > suite.schema.json

SUITE is a folder or zip of .in and .out files, a Python file of unit tests,
a YAML file, eekotsi or lukupeli.
  pelikone-check lukupeli -- python2 lukupeli.py
  pelikone-check grade diary.yaml class.zip --gradebook sheet.csv --csv marks.csv

  --only CASE        run this case alone (may be repeated)
  --skip CASE        leave this case out, for a house rule (may be repeated)
  --python 2|3       whose numbers lukupeli must draw (default 2)
  --timeout S        seconds for one run, 1 to 3600 (default 5)
  --pipes            run dialogues through pipes alone, with no terminal
  --env NAME[=VALUE] give the program this variable (may be repeated)
  --share PATH       let programs read this folder too (may be repeated)
  --unconfined       use no sandbox, on a machine that is itself thrown away
  --json             print the results as JSON
  --junit FILE       also write them as JUnit XML
  --help, --version

For one program:
  --list             list the cases, and run nothing
  --gradescope FILE  also write Gradescope's results.json

For a class, which is a folder or a zip; with no COMMAND, each program is found:
  --build COMMAND    a shell command to run first; {} is a student's program
  --csv FILE         write the marks for a spreadsheet
  --gradebook FILE   Moodle's worksheet or Canvas's gradebook; --csv is then
                     that sheet with the marks in it
  --column NAME      the gradebook's column for the marks, or its number
  --lower            let a new mark replace a higher one in the gradebook
  --groups FILE      Canvas's list of groups; each member gets the group's mark
  --late PERCENT     take this much off the points of late work
  --grace TIME       with Moodle's sheet: work is not late for this long, as 15m
  --own FILE         your own marks and comments; remembered for this assignment
  --student NAME     grade this one again, and keep the others' results
  --unpacked DIR     keep the tidied class there, one folder each
  --feedback DIR     where each student's feedback goes (default feedback)
  --html FILE        the teacher's page (default report.html)
  --jobs N           students at once (default one for each processor)

A class runs in a sandbox, which on Linux is bubblewrap; without one, nothing is run.
One program does too where that is possible. A suite's judges run with your rights.

Exit status: 0 all passed or the class was graded, 1 a case failed or something cannot be
read or started, 2 wrong usage.`;
