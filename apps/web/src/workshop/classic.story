# The Well

// This story has no @hero. It brings rules of its own: the classic skill, stamina and luck.
Something has been taking the buckets. You are the thinnest, so they lower you.

// A stat is a whole number, and may be rolled at the start. "max initial" keeps it from rising past where it began, and "at 0" says where play goes when it runs out.
@stat Skill: 1d6 + 6
@stat Stamina: 1d6 + 10, max initial, at 0 -> The Dark
@stat Luck: 8, max initial
@stat Bread: 1, max 1


// This choice is offered in every list. A weight says how keen the steady reader is on it.
@anytime Eat the bread -> A Bite (needs Stamina < initial Stamina, costs 1 Bread, weight 9 * (Stamina <= 6))

## The Bottom

// A block holds prose and steps. Braces show a stat.
@if visited The Bottom
  The rope still hangs here. You have {Stamina} stamina left.
@else
  The water is knee deep, and there are *two* ways on.
@end

// Scenes may loop. "once" keeps this loop from giving the same thing twice.
- Feel along the ledge -> The Ledge (once)
- Crawl into the drain -> The Drain
- Unlock the grating -> The Hoard (needs key, hidden)

## The Ledge

// Dice can stand in any condition. This is a test of luck.
@if 2d6 <= Luck
  Your hand closes on a key.
  @gain item key
@else
  Something closes on your hand.
  @set Stamina -= 1d3
@end
@set Luck -= 1
-> The Bottom

## The Drain

// A table of rolls. A total that has no row goes on to the next line.
@roll 1d6: 1-2 -> The Bottom
It is the pike, and it is wearing a bucket.
// A call gives a rule its numbers, plays that scene, and comes back at its @return.
@call Combat: Foe = "The pike", Foe Skill = 8, Foe Stamina = 8
-> The Hoard

## The Hoard

Eleven buckets, in order of size.
@win

## The Dark

They pull up the rope, and go to fetch the next thinnest.
@lose

## A Bite

@set Stamina += 4
@return

// The rules of a fight are written once, as scenes like any other.
## Combat

// What a rule takes, and what it lets, lasts until the call ends and is never on the sheet.
@takes Foe, Foe Skill, Foe Stamina
// A printed book has these words in place of each call, and in place of the rule's steps.
@print call: **{Foe}**: SKILL {Foe Skill}, STAMINA {Foe Stamina}. Fight it by {-> Combat}.
@print rule:
  In each round, roll two dice and add your SKILL. Then roll two dice and add your foe's. The one with the lower total loses
  2 STAMINA, and nothing happens in a tie. When your foe has no STAMINA left, go back and read on.

  After any blow you may test your luck: roll two dice, and you are lucky if they come to no more than your LUCK. Then lose
  1 LUCK. A lucky blow of yours takes 4, and an unlucky one 1. A blow against you takes 1 if you are lucky, and 3 if not.
@end
@if Foe Stamina <= 0
  @return
@end
@let Edge = 2d6 + Skill - (2d6 + Foe Skill)
@if Edge > 0 -> You Strike
@if Edge < 0 -> It Strikes
-> Combat

## You Strike

You find an opening. {Foe} has {Foe Stamina} stamina.

// A choice can change stats. A condition counts as 1 if it is true, and as 0 if not.
- Strike -> Combat (set Foe Stamina -= 2)
- Test your luck -> Combat (set Foe Stamina -= 1 + 3 * (2d6 <= Luck), set Luck -= 1, weight 0)

## It Strikes

You are too slow.

- Bear it -> Combat (set Stamina -= 2)
- Test your luck -> Combat (set Stamina -= 3 - 2 * (2d6 <= Luck), set Luck -= 1, weight 9 * (Stamina = 2))
