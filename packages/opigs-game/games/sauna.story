# The Elf Who Left the Sauna

It is Christmas Eve, and the sauna will not warm. The stones are as cold as pike. On the top bench lies a note, written in soot: "Nobody said thank you. Gone to the mine."

Without its elf no sauna gives steam, and without steam, says Grandmother, there will be no Christmas. She is looking at you.

@hero Inka the Youngest: hp 22, beef 12, brains 18, hammer 14, coruba 15, cash 30, potions 1
@rules xpPerLevel 8, potionPrice 20

## The Kitchen

You have until the candles are lit. On your way through the kitchen you have time to take one thing.

- The bowl of porridge, with its eye of butter -> The Porridge
- The iron poker -> The Poker

## The Porridge

You wrap the bowl in a mitten. Grandmother nods, which she does about once a year.
@gain item porridge
-> The Yard

## The Poker

It is still warm at one end. You find out which.
@gain weapon normal
-> The Yard

## The Yard

Very small footprints cross the snow and go under the fence. From there they run straight over the neighbour's field, where the neighbour's ram is standing with nothing to do. The lake would be longer, and the ice is only a week old.

- Follow the tracks, ram or no ram -> The Ram
- Go round by the lake -> The Young Ice

## The Ram

He has been waiting for this since October.
@fight The Ram: hp 13, beef 14, hammer 11, xp 8, flee -> The Young Ice
He sits down to think about it. You borrow his bell, which he is in no state to miss.
@gain item bell
-> The Charcoal Burner

## The Young Ice

It sings under every step, and not in tune.
@challenge The Singing Ice: coruba 9, damage 3, xp 8
@test brains 12 -> The Fish Trap
-> The Charcoal Burner

## The Fish Trap

You notice a stick with a rag on it, and under the stick a forgotten trap with two fat burbot. The charcoal burner will pay for those.
@gain cash 30
-> The Charcoal Burner

## The Charcoal Burner

The charcoal burner shares his fire, and sells a tar cordial that mends whatever it does not dissolve.

- He went by at noon, he says. Sniffing. There is a troll at the mine now, you know. Terrified of sheep, but he will not tell you that.
@camp

- Walk up to the mouth of the mine -> The Troll's Gate
- Climb to the old air shaft -> The Air Shaft

## The Troll's Gate

The troll has a ledger, and a pencil the size of a fence post.

- Visitors, fifty marks, he says. Heroes, one fight.

- Pay as a visitor -> The Warm Gallery (costs 50)
- Ring the ram's bell behind your back -> The Troll Remembers an Errand (needs bell)
- Sign in as a hero -> One Fight

## The Troll Remembers an Errand

He goes grey, then remembers that he has left something on the stove, in Norway. The cash box stays behind.
@gain xp 4, potions 1
-> The Warm Gallery

## One Fight

@fight The Gate Troll: hp 20, beef 18, hammer 10, weapon wimpy, xp 8, flee -> The Air Shaft
He writes "paid" in the ledger, and holds the gate for you.
-> The Warm Gallery

## The Air Shaft

It was dug for air, and air is thinner than you.
@challenge The Long Slide: coruba 12, damage 4, xp 4
-> The Warm Gallery

## The Warm Gallery

Far down, the rock is sweating. The elf sits on a heap of hot stones, throwing water on them for an audience of bats. Behind him something large is enjoying the steam: the Mine Mother, who has not been warm since the ice age and does not mean to be cold again.

- Set down the porridge, and say thank you -> Thank You (needs porridge)
- Explain what Christmas is like without him -> The Speech
- Pick him up and run -> The Mine Mother

## Thank You

He looks at the butter for a long time.

- Four hundred years, he says. Was that so hard?

But the way out is past the Mine Mother, and she has heard.
@test coruba 9 -> Steam
-> The Mine Mother

## The Speech

You begin with Grandmother's feet.
@test brains 16 -> The Bargain
He has heard better from the bats. Behind him, the wall stands up.
-> The Mine Mother

## The Mine Mother

@fight The Mine Mother: hp 26, beef 16, hammer 13, weapon wimpy, flee -> A Cold Christmas
She settles back into the rock, grumbling, and you are up the ladder with the elf in your hood before she has finished.
-> Steam

## The Bargain

Nobody is left dry-eyed, though that may be the steam. It is agreed: the elf comes home, and on Saturdays the Mine Mother comes too. Father will have to widen the door.
@win

## Steam

The first ladle of water hits the stones as the first candle is lit. The steam is soft, and goes all the way to the bone. On the way out, every one of you says thank you to the corner behind the stove.
@win

## A Cold Christmas

You come home with nothing but your skin, and wash it in a bucket. Grandmother says that it does not matter. She says it all evening.
@lose
