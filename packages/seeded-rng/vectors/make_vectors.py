# -*- coding: utf-8 -*-
"""Prints test vectors from the CPython that runs it, one JSON case a line.

    python2.7 make_vectors.py > python-2.7.json
    python3.13 make_vectors.py > python-3.json

python3.9 make_vectors.py 2 > python-3.9.json    (and so for 3.6 to 3.12)

An optional argument sets the draws for each call. `pnpm accuracy` uses it for a larger sample.
"""
import json
import random
import sys

PYTHON_3 = sys.version_info[0] == 3
DRAWS = int(sys.argv[1]) if len(sys.argv) > 1 else 12

SEEDS = [0, 1, 14, -14, 2**31, 2**32 - 1, 2**32, 2**32 + 5, 2**53 - 1, 2**64 + 1, -(10**40), 3**13000,
         0.5, -0.5, 0.1, -3.75, 1e-300, 5e-324, 123456789.125, -(2.0**-61), float("inf"), float("-inf"),
         u"", u"a", u"test", u"\0\0x", u"hyvää yötä", u"\U0001F43E tassu", u"pitkä " * 500,
         b"", b"test", b"\x00\xff\x80"]


def numbers(size):
    return list(range(size))


def call(method, *args, **keywords):
    return method, list(args), keywords


BIG_SIZES = [2**31, 2**32, 2**32 + 1, 2**53 - 1, 2**53, 2**53 + 1, 2**64 - 2**40, 2**64, 10**30, 2**1100]
CALLS = (
    [call("random")]
    + [call("getrandbits", k) for k in (0, 1, 7, 31, 32, 33, 53, 54, 64, 65, 200, -1)]
    + [call("randbytes", n) for n in (0, 1, 3, 4, 9, -1)]
    + [call("randrange", n) for n in [1, 2, 42, 1024, 0, -3, 2.5] + BIG_SIZES]
    + [call("randrange", *a) for a in [(-5, 5), (0, 100, 7), (100, 0, -7), (5, 6, 10), (-(2**31), 2**31 - 1),
                                       (-(2**53) + 1, 2**53 - 1), (-(10**25), 10**25, 10**5 + 3),
                                       (10**20, 0, -3), (5, 5), (0, 5, 0), (0, 5, -1), (5, 0, 9)]]
    + [call("randrange", 3, stop=30, step=3), call("randrange", 10, step=2), call("randrange", 1, end=5)]
    + [call("randint", *a) for a in [(1, 1000), (7, 7), (-3, 3), (0, 2**32), (0, 2**53 - 1), (1, 2**80), (2, 1)]]
    + [call("randint", a=1, b=6), call("randint", 1, a=6)]
    + [call("choice", s) for s in (numbers(1), numbers(10), u"a\U0001F43Eä", [])]
    + [call("choices", numbers(5)), call("choices", u"abc", k=4), call("choices", numbers(4), [1, 0, 2.5, 7], k=5),
       call("choices", numbers(3), weights=[0.1, 0.2, 0.3], k=3), call("choices", numbers(3), None, k=-1),
       call("choices", numbers(3), cum_weights=[1, 5, 6], k=5), call("choices", [], k=0), call("choices", []),
       call("choices", [1, 2], [1]), call("choices", [1, 2], [0, 0]), call("choices", [1, 2], 3),
       call("choices", [1, 2], [1, float("inf")]), call("choices", [1], [1], cum_weights=[1])]
    + [call("shuffle", numbers(n)) for n in (0, 1, 2, 20)]
    + [call("sample", numbers(n), k) for n, k in [(0, 0), (5, 5), (21, 5), (22, 5), (85, 6), (86, 6), (85, 21),
                                                  (86, 21), (277, 22), (278, 22), (3, 4), (3, -1)]]
    + [call("sample", u"abcdef", k=3), call("sample", u"ab", 5, counts=[4, 2]),
       call("sample", u"abc", k=4, counts=[10**12, 0, 10**12]), call("sample", u"ab", 1, counts=[1]),
       call("sample", u"ab", 3, counts=[1, 1])]
    + [call("uniform", 0, 1), call("uniform", 10.5, -3), call("uniform", a=-1e9, b=1e9), call("uniform", 1)]
    + [call("triangular", *a) for a in [(), (2, 10), (0, 10, 9), (10, 0, 3), (4, 4, 4), (0, 1, 2)]]
    + [call("triangular", mode=0.2)]
    + [call(m, *a) for m in ("gauss", "normalvariate") for a in [(), (0, 1), (100, 15)]]
    + [call("gauss", 5, sigma=2), call("lognormvariate", 0, 1), call("lognormvariate", 3, 0.25),
       call("lognormvariate", 1000, 1)]
    + [call("expovariate", *a) for a in [(), (0.2,), (-3,), (0,)]]
    + [call("vonmisesvariate", *a) for a in [(0, 0), (1, 0.5), (-7, 4), (3, 100)]]
    + [call("gammavariate", *a) for a in [(0.3, 1), (1, 2), (2.5, 0.5), (200, 3), (0, 1), (1, -1)]]
    + [call("betavariate", *a) for a in [(0.5, 0.5), (1, 1), (2, 5), (-1, 1)]]
    + [call("paretovariate", a) for a in (1, 3.5, 0)]
    + [call("weibullvariate", *a) for a in [(1, 1.5), (2, 0.5), (1, 0)]]
    + [call("binomialvariate", *a) for a in [(), (0, 0.3), (1, 0.9), (9, 0), (9, 1), (15, 0.3), (100, 0.95),
                                             (25, 0.45), (1000, 0.7), (10**6, 1e-6), (10**9, 0.25), (5, 1e-20),
                                             (-1, 0.5), (5, 1.5)]]
    + [call("binomialvariate", n=40, p=0.5)]
    + [call("choice", seq=[4, 5, 6]), call("choices", population=u"abc", k=3), call("sample", population=u"abcd", k=2),
       call("choices", u"abc", [True, False, True], k=5), call("shuffle", numbers(9), "random")]
    + [call("jumpahead", n) for n in (0, 7, -3, 10**30)]
)


def plain(value):
    """Tags what JSON cannot carry."""
    if isinstance(value, bytes):
        return {"bytes": list(bytearray(value))}
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    if isinstance(value, float):
        return {"float": repr(value).replace("inf", "Infinity")} if abs(value) == float("inf") else value
    if hasattr(value, "bit_length") and abs(value) >= 2**53:
        return {"hex": "%x" % value}
    return value


def draw(generator, method, args, keywords):
    if method == "jumpahead":
        generator.jumpahead(*args)
        return generator.random()
    if method != "shuffle":
        return getattr(generator, method)(*args, **keywords)
    items = list(args[0])
    generator.shuffle(items, *[generator.random for _ in args[1:]])
    return items


def call_case(seed, method, args, keywords):
    generator = random.Random(seed)
    case = {"seed": seed, "method": method, "args": plain(args),
            "keywords": {name: plain(value) for name, value in keywords.items()}}
    try:
        case["results"] = [plain(draw(generator, method, args, keywords)) for _ in range(DRAWS)]
        case["next"] = generator.random()
    except (ArithmeticError, AttributeError, IndexError, TypeError, ValueError) as error:
        case["error"] = type(error).__name__
    return case


def seed_case(seed, *version):
    generator = random.Random()
    generator.seed(seed, *version)
    words = [generator.getrandbits(32) for _ in range(1300)]
    return {"seed": plain(seed), "seedVersion": list(version), "words": words[:2] + words[-1:]}


def state_case():
    generator = random.Random(2007)
    generator.gauss(0, 1)
    return {"state": generator.getstate(), "gauss": generator.gauss(0, 1), "next": generator.random()}


cases = [seed_case(seed) for seed in SEEDS] + [state_case()]
if PYTHON_3:
    cases += [seed_case(seed, 1) for seed in (u"test", u"", b"\xff", 7)]
cases += [dict(seed_case(seed), seed={"floatSeed": repr(seed)}) for seed in (-1.0, 0.0, 14.0, -7.0, 2.0**63, 1e20, -1e300)]
if DRAWS < 12:
    cases = []  # Seeding is the same from 3.6 on.
cases += [call_case(seed, *each) for seed, each in enumerate(CALLS)]
print("[\n" + ",\n".join(json.dumps(case, sort_keys=True, separators=(",", ":")) for case in cases) + "\n]")
