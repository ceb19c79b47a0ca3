# Print the mean of the numbers in the file that the argument names, and write their count to count.txt.
version: 1
compare: numbers
tolerance: 0.01
cases:
  - name: three
    about: the mean of three numbers
    points: 2
    args: [numbers.txt]
    files: { numbers.txt: "1\n2\n4\n" }
    dialogue:
      - expect: "Mean: 2.33\n"
    after: { count.txt: "3\n" }
  - name: negative
    points: 2
    hidden: true
    args: [numbers.txt]
    files: { numbers.txt: "-1.5\n0.5\n" }
    dialogue:
      - expect: "Mean: -0.5\n"
  - name: no-file
    about: a missing file gets a message and a failing status
    args: [missing.txt]
    dialogue:
      - pattern: ".*missing\\.txt.*"
    after: { count.txt: null }
    status: failure
