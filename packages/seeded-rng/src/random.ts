// Python's module-level functions. They share one generator, which starts from entropy.
import { PythonRandom } from "./python/python-random.ts";

export { PythonRandom as Random } from "./python/python-random.ts";
export { range } from "./python/range.ts";
export { float } from "./python/seed-key.ts";

const shared = new PythonRandom();

export const seed: PythonRandom["seed"] = shared.seed.bind(shared);
export const getstate: PythonRandom["getstate"] = shared.getstate.bind(shared);
export const setstate: PythonRandom["setstate"] = shared.setstate.bind(shared);
export const random: PythonRandom["random"] = shared.random.bind(shared);
export const getrandbits: PythonRandom["getrandbits"] = shared.getrandbits.bind(shared);
export const randbytes: PythonRandom["randbytes"] = shared.randbytes.bind(shared);
export const randrange: PythonRandom["randrange"] = shared.randrange.bind(shared);
export const randint: PythonRandom["randint"] = shared.randint.bind(shared);
export const choice: PythonRandom["choice"] = shared.choice.bind(shared);
export const choices: PythonRandom["choices"] = shared.choices.bind(shared);
export const shuffle: PythonRandom["shuffle"] = shared.shuffle.bind(shared);
export const sample: PythonRandom["sample"] = shared.sample.bind(shared);
export const uniform: PythonRandom["uniform"] = shared.uniform.bind(shared);
export const triangular: PythonRandom["triangular"] = shared.triangular.bind(shared);
export const gauss: PythonRandom["gauss"] = shared.gauss.bind(shared);
export const normalvariate: PythonRandom["normalvariate"] = shared.normalvariate.bind(shared);
export const lognormvariate: PythonRandom["lognormvariate"] = shared.lognormvariate.bind(shared);
export const expovariate: PythonRandom["expovariate"] = shared.expovariate.bind(shared);
export const vonmisesvariate: PythonRandom["vonmisesvariate"] = shared.vonmisesvariate.bind(shared);
export const gammavariate: PythonRandom["gammavariate"] = shared.gammavariate.bind(shared);
export const betavariate: PythonRandom["betavariate"] = shared.betavariate.bind(shared);
export const paretovariate: PythonRandom["paretovariate"] = shared.paretovariate.bind(shared);
export const weibullvariate: PythonRandom["weibullvariate"] = shared.weibullvariate.bind(shared);
export const binomialvariate: PythonRandom["binomialvariate"] = shared.binomialvariate.bind(shared);
