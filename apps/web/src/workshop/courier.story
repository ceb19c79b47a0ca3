# The Night Post

// This story has a build to choose, a pack with a limit, and a fight that goes by a table.
The post must be in Ylä-Kolkka by morning, and the horse has resigned.

@stat Arm: 1d3 + 3
// A max may read items. If you leave the furs behind, your Wind falls with it.
@stat Wind: 9, max 9 + 3 * Furs, at 0 -> The Drift
@stat Pennies: 4

// The items of a pack are counted, and each takes one place.
@pack Sack: limit 3, item Rusk, item Furs, item Lantern, item Cudgel
@anytime Gnaw a rusk -> A Rusk (costs 1 Rusk, weight 6 * (Wind <= 4))

// This rule is called at the start of every scene that does not skip it.
@always Second Wind

// The corner tells a reader of the book what the rows and the columns are for.
@table Knocks
| the die / your lead in ARM | ..-2 | -1..1 | 2.. |
|----------------------------|------|-------|-----|
| 1..2                       | 4    | 3     | 2   |
| 3..4                       | 3    | 2     | 1   |
| 5..6                       | 2    | 1     | 0   |

## The Post Office

The postmistress asks what you are good for.
// Balance tells which build is best.
@choose 2: Skier, Brawler, Early Riser
@gain item Rusk
-> The Shop

## The Shop

You have {Pennies} pennies, and a sack that is mostly letters.
// An offer is repeated until the player goes on.
@offer 2 Rusk for 1 Pennies, Furs for 2 Pennies, Lantern for 2 Pennies, Cudgel for 1 Pennies

- Take the road -> The Toll Gate
- Cross the lake -> The Ice

## The Toll Gate

@skip Second Wind
// An exit lets the rule send you elsewhere.
@call Scuffle: Foe = "The gatekeeper", Foe Arm = 5, Foe Wind = 9, Retreat -> The Ice
-> The Hill

## The Ice

@if Lantern or Skier and 1d6 > 1 -> The Hill
You find the one place where it is not ice.
@set Wind -= 1d6
@drop any Sack
-> The Hill

## The Hill

@skip Second Wind
Something on the hill has been expecting a parcel.
@call Scuffle: Foe = "The wolverine", Foe Arm = 6, Foe Wind = 12
-> Morning

## Morning

Nobody in Ylä-Kolkka can read, but they are very pleased.
@win

## The Drift

@skip Second Wind
The post arrives in April, with the thaw. So do you.
@lose

## A Rusk

@set Wind += 3
@return

## Second Wind

@print rule:
  If you are an *Early Riser*, add 1 to your WIND.
@end
@set Wind += Early Riser
@return

## Scuffle

@takes Foe, Foe Arm, Foe Wind, -> Retreat
@print call: **{Foe}**: ARM {Foe Arm}, WIND {Foe Wind}. Fight by {-> Scuffle}.
@print rule:
  In each round, roll one die and take it from your foe's WIND. Then take from your own what the table Knocks gives for that roll,
  in the column for your ARM less your foe's. A *Brawler* has 2 more ARM, and a *Cudgel* adds 1. When your foe has no WIND left,
  go back and read on. If the section allows a RETREAT, you may make it after any round.
@end
-> A Round

## A Round

@let Blow = 1d6
@set Foe Wind -= Blow, Wind -= Knocks(Blow, Arm + 2 * Brawler + min(1, Cudgel) - Foe Arm)
@if Foe Wind <= 0
  {Foe} remembers an appointment.
  @return
@end

- Fight on -> A Round (weight 5)
- Get away -> Retreat (needs Retreat)
