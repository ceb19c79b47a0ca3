version: 1
compare: "exact"
cases:
  - name: "bust"
    points: 1
    dialogue:
      - expect: "Seed: "
      - send: "2"
      - expect: "Throw? "
      - send: "y"
      - expect: "You throw 1 and 1\nScore: 0\n"
    status: 0
  - name: "careful"
    points: 1
    dialogue:
      - expect: "Seed: "
      - send: "7"
      - expect: "Throw? "
      - send: "y"
      - expect: "You throw 3 and 2\nThrow? "
      - send: "y"
      - expect: "You throw 4 and 6\nThrow? "
      - send: "n"
      - expect: "Score: 15\n"
    status: 0
