# The Bridge

// A line that starts with two slashes is a comment. Change any number, and watch the odds.
Prose above the first scene is the introduction.

@hero Aino: hp 20, hammer 14, cash 50, potions 1

// Two hashes start a scene. The game begins in the first one.
## The River

The only bridge has a troll under it.

// A choice is a dash, a label, an arrow and a scene. Conditions go in brackets.
- Walk across -> The Troll
- Pay the toll -> The Toll (costs 50)
- Swim -> The Water

## The Toll

The troll bites each coin. Then it looks at you in the same way.
@test brains 9 -> Home
-> The Troll

## The Troll

// Steps start with an at sign. Type one to see what there is.
@fight The Troll: hp 16, beef 18, hammer 12, flee -> The Water
-> Home

## The Water

@challenge The Current: beef 12, damage 4
@test coruba 8 -> Home
-> Downstream

## Home

There is soup.
@win

## Downstream

You come ashore in quite another parish.
@lose
