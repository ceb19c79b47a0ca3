"""The model solution of the dice example: throw two dice until the player stops or a one comes up."""
import random

random.seed(int(input("Seed: ")))
total = 0
while input("Throw? ") == "y":
    dice = [random.randint(1, 6), random.randint(1, 6)]
    print("You throw", dice[0], "and", dice[1])
    if 1 in dice:
        total = 0
        break
    total += sum(dice)
print("Score:", total)
