// Replays the cases of make_vectors.py against a PythonRandom class.

/** Undoes the tags of `plain`. */
export function revive(_key, value) {
  if (value?.bytes) return Uint8Array.from(value.bytes);
  if (value?.floatSeed) return { float: Number(value.floatSeed) };
  if (value?.float) return Number(value.float);
  if (value?.hex) return value.hex[0] === "-" ? -BigInt(`0x${value.hex.slice(1)}`) : BigInt(`0x${value.hex}`);
  return value;
}

/** One draw. Python has one integer type, so a small bigint counts as the number that it equals. */
export function draw(generator, { method, args, keywords }) {
  if (method === "shuffle") {
    const items = [...args[0]];
    generator.shuffle(items, ...(args.length > 1 ? [() => generator.random()] : []));
    return items;
  }
  if (method === "jumpahead") {
    generator.jumpahead(...args);
    return generator.random();
  }
  const result = generator[method](...args, ...(Object.keys(keywords).length > 0 ? [keywords] : []));
  return typeof result === "bigint" && Number.isSafeInteger(Number(result)) ? Number(result) : result;
}

/** The error relative to the value, or absolute below 1, where terms cancel. */
export function errorOf(actual, expected) {
  return Math.abs(actual - expected) / Math.max(1, Math.abs(expected));
}
