# yaml-language-server: $schema=suite.schema.json
# A guessing game with a secret that nobody seeds. This suite runs code: its judge.
name: guess
cases:
  - name: play
    about: the hints lead to the secret, which is not always the same
    points: 5
    judge: node guess-judge.cjs
    runs: 6
