const ROUNDS_PER_UNIT = 4;

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** Hashes text to 128 bits: each code unit is stirred in by ChaCha quarter rounds. */
export function mixSeed(text: string): Int32Array {
  // The first fraction bits of pi, so that nothing starts from zero.
  let [a, b, c, d] = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 0x03707344];
  for (let index = 0; index <= text.length; index++) {
    a ^= index < text.length ? text.charCodeAt(index) : ~text.length;
    for (let round = 0; round < ROUNDS_PER_UNIT; round++) {
      a = (a + b) | 0;
      d = rotate(d ^ a, 16);
      c = (c + d) | 0;
      b = rotate(b ^ c, 12);
      a = (a + b) | 0;
      d = rotate(d ^ a, 8);
      c = (c + d) | 0;
      b = rotate(b ^ c, 7);
    }
  }
  return Int32Array.of(a, b, c, a | b | c | d ? d : 1);
}
