# The Well

// This story has no @hero. It brings rules of its own: the classic skill, stamina and luck.
Something has been taking the buckets. You are the thinnest, so they lower you.

{{stats}}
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

The stone is sharp.
// Dice can stand in any expression.
@set Stamina -= 1d2
// A call plays a rule, which is at the end of this file, and comes back unless the rule takes one of the ways that it was given.
@print step: Something closes on your hand. Test your Luck (see {-> Test your Luck}). If you are Unlucky, turn to {-> The Bottom}.
@call Test your Luck: Unlucky -> The Bottom
You pull free, and your hand closes on a key.
@gain item key
-> The Bottom

## The Drain

// A table of rolls. A total that has no row goes on to the next line.
@roll 1d6: 1-2 -> The Bottom
It is the pike, and it is wearing a bucket.
// A call can give a rule its numbers.
@call Combat: Foe = "The pike", Foe Skill = 10, Foe Stamina = 8, Escape -> The Rope
-> The Hoard

## The Hoard

Eleven buckets, in order of size.
@win

## The Rope

You come up faster than any bucket, and just as empty.
@lose

## Death

They pull up the rope, and go to fetch the next thinnest.
@lose

## A Bite

@set Stamina += 4
@return

{{rules}}