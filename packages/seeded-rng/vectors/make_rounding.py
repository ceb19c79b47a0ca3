"""Prints correctly rounded values, as rows of [result, arguments...]: python3 make_rounding.py [COUNT] > rounding.json"""
import json
import math
import random
import sys
from decimal import Decimal, getcontext

getcontext().prec = 60
COUNT = int(sys.argv[1]) if len(sys.argv) > 1 else 150
draw = random.Random(1).uniform


def taylor(x, power):
    total, term = Decimal(0), x if power else Decimal(1)
    for n in range(power, 120, 2):
        total, term = total + term, -term * x * x / ((n + 1) * (n + 2))
    return total


def acos(x):
    angle = Decimal(math.acos(x))
    for _ in range(2):
        angle += (taylor(angle, 0) - x) / taylor(angle, 1)
    return angle


def rows(function, arguments, edges):
    cases = [arguments() for _ in range(COUNT)] + edges
    return [[float(function(*map(Decimal, each)))] + each for each in cases]


ANGLES = [[k * math.pi / 2] for k in range(5)] + [[1e-16]]
print(json.dumps({
    "log": rows(Decimal.ln, lambda: [draw(0, 2) ** draw(0, 3)], [[1.0], [1 - 2**-53], [5e-324], [1e308], [1.5]]),
    "exp": rows(Decimal.exp, lambda: [draw(-9, 9)], [[0.0], [709.7], [-745.1]] + [[draw(-711, -708)] for _ in range(30)]),
    "pow": rows(pow, lambda: [draw(0, 9), draw(-30, 30)], [[4.0, 0.5], [0.5, 1074.0], [2.0, 0.0]]),
    "sin": rows(lambda x: taylor(x, 1), lambda: [draw(0, 2 * math.pi)], ANGLES),
    "cos": rows(lambda x: taylor(x, 0), lambda: [draw(0, 2 * math.pi)], ANGLES),
    "acos": rows(acos, lambda: [draw(-1, 1)], [[0.0], [1 - 2**-53], [2**-53 - 1]]),
}, separators=(",", ":")))
