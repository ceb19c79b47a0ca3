/** A hash of 100,000 draws of each method. It needs nothing from outside itself, so a browser can run its text. */
export function digests(PythonRandom) {
  // biome-ignore format: a table reads best in few lines
  const calls = [
    ["random"], ["getrandbits", 40], ["randbytes", 3], ["randrange", 5, 900, 7], ["randint", 1, 1000], ["choice", [1, 2, 3]],
    ["choices", [1, 2, 3], [0.1, 2, 3]], ["sample", [1, 2, 3], 2], ["shuffle", [1, 2, 3, 4]], ["uniform", -1, 9],
    ["triangular", 0, 10, 9], ["gauss", 0, 1], ["normalvariate", 0, 1], ["lognormvariate", 0, 1], ["expovariate", 1],
    ["vonmisesvariate", 1, 4], ["gammavariate", 0.3, 1], ["betavariate", 2, 5], ["paretovariate", 3.5],
    ["weibullvariate", 1, 1.5], ["binomialvariate", 1000, 0.3],
  ];
  const bits = new DataView(new ArrayBuffer(8));
  const entries = calls.map(([method, ...args]) => {
    const generator = new PythonRandom(2007);
    let hash = 0;
    for (let count = 0; count < 100_000; count++) {
      const result = generator[method](...args) ?? args[0];
      for (const value of typeof result === "number" ? [result] : result) {
        bits.setFloat64(0, value);
        for (const at of [0, 4]) hash = Math.imul(hash ^ (hash >>> 15) ^ bits.getInt32(at), 0x9e3779b1);
      }
    }
    return [method, (hash >>> 0).toString(16)];
  });
  return Object.fromEntries(entries);
}
