version: 1
compare: "exact"
cases:
  - name: "bust"
    points: 1
    dialogue:
      - send: "2"
      - send: "y"
      - expect: "Seed: Throw? You throw 1 and 1\nScore: 0\n"
    status: 0
  - name: "careful"
    points: 1
    dialogue:
      - send: "7"
      - send: "y"
      - send: "y"
      - send: "n"
      - expect: "Seed: Throw? You throw 3 and 2\nThrow? You throw 4 and 6\nThrow? Score: 15\n"
    status: 0
