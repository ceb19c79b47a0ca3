// A stat is a whole number, and may be rolled at the start. "max initial" keeps it from rising past where it began, and "at 0" says where play goes when it runs out.
@stat Skill: 1d6 + 6, max initial
@stat Stamina: 2d6 + 12, max initial, at 0 -> Death
@stat Luck: 1d6 + 6, max initial

## Test your Luck

// A rule is written once, as a scene like any other. A call gives it the ways on, and one that is not given just returns.
@takes -> Lucky, -> Unlucky
// A printed book has these words in place of each call, and in place of the rule's steps.
@print call: Test your Luck (see {-> Test your Luck}).
@print rule:
  **Testing your Luck.** Roll two dice. You are Lucky if they come to no more than your LUCK, and Unlucky if they come to more.
  Either way, you then lose 1 LUCK.
@end
// What a rule takes, and what it lets, lasts until the call ends and is never on the sheet.
@let Roll = 2d6
@set Luck -= 1
@if Roll <= Luck + 1
  You are lucky.
  -> Lucky
@end
You are unlucky.
-> Unlucky

## Test your Skill

@takes -> Success, -> Failure
@print call: Test your Skill (see {-> Test your Skill}).
@print rule:
  **Testing your Skill.** Roll two dice. You succeed if they come to no more than your SKILL, and fail if they come to more.
@end
@if 2d6 <= Skill -> Success
-> Failure

## Combat

@takes Foe, Foe Skill, Foe Stamina, -> Escape
@print call: **{Foe}**: SKILL {Foe Skill}, STAMINA {Foe Stamina}. Fight by {-> Combat}.
@print rule:
  **Fighting.** In each round, roll two dice and add your SKILL. Then roll two dice and add your foe's SKILL. The one with the lower
  total loses 2 STAMINA, and nothing happens in a tie. When your foe has no STAMINA left, you have won, and read on.

  After any blow you may try your luck. Roll two dice: you are lucky if they come to no more than your LUCK. Then lose 1 LUCK.
  A lucky blow of yours takes 4 STAMINA, and an unlucky one only 1. A blow against you takes 1 if you are lucky, and 3 if not.

  Where the text lets you escape, you may do so after any round, and lose 2 STAMINA as you run.
@end
-> A Round

## A Round

@let Edge = 2d6 + Skill - (2d6 + Foe Skill)
@if Edge > 0 -> You Strike
@if Edge < 0 -> You Are Struck
-> After the Blow

## You Strike

You find an opening.

// A choice can change stats. A condition counts as 1 if it is true, and as 0 if not.
- Strike -> After the Blow (set Foe Stamina -= 2)
- Try your luck -> After the Blow (set Foe Stamina -= 1 + 3 * (2d6 <= Luck), set Luck -= 1, weight 0)

## You Are Struck

You are too slow.

- Bear it -> After the Blow (set Stamina -= 2)
- Try your luck -> After the Blow (set Stamina -= 3 - 2 * (2d6 <= Luck), set Luck -= 1, weight 9 * (Stamina = 2))

## After the Blow

@if Foe Stamina <= 0
  @return
@end
@if not Escape -> A Round

- Fight on -> A Round
- Escape -> Escape (set Stamina -= 2, weight 0)
