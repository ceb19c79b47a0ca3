# The Moon in Pawn

There has been no moon since August. People put it down to the weather until yesterday, when the Mayor wept at a christening and it all came out. He has pawned it. It is in the Hiisi's shop inside the fell, and if it is not redeemed in six days it will be melted down for spoons.

You are the lamplighter's apprentice. You have not had a night off since August, and you are the only one in town who is angry enough to go.

@stat Wits: 1d3 + 6
@stat Grit: 1d2 + 5, max initial, at 0 -> Your Aunt's Sofa
@stat Marks: 3, max 9
@stat Days: 6, max 6, at 0 -> Spoons
@stat Falls: 0, min -2, max 2, hidden
@anytime Eat the pie -> The Pie (needs pie and Grit < initial Grit, weight 9 * (Grit <= 3))

## The Lamp Shed

The lamplighter is asleep on his feet, with the ladder on his shoulder. You lean him against the wall and borrow his purse. It holds nine marks when it is full, which it has never been.
-> The Market Square

## The Market Square

@if Days = 6
  The town has one square, and four roads out of it. People are standing about looking upwards, in case.
@else if Days > 2
  The square again. Somebody has chalked **{Days}** on the pump, and somebody else has corrected the handwriting.
@else
  The pump says **{Days}**. Nobody has had the heart to correct it. The road to the fell takes a day, and the Hiisi's furnace is already lit.
@end

- Go into the widow's shop -> The Widow's Shop (weight 2 * (Marks > 0))
- Go into the inn -> The Blind Horse
- Call on the Mayor -> The Town Hall
- Light the lamps tonight, for pay -> The Round (needs Marks < 9)
- Take the lake road -> The Shore (without ticket, weight 4)
- Take the forest road -> The Forest's Edge (without cheese, weight 3)
- Take the church road -> The Church Hill (without deed, weight 3)
- Take the fell road, and do not come back without it -> The Foot of the Fell (weight 99 * (Days <= 2))

## Nightfall

Night comes down like a lid.
@set Days -= 1
-> The Market Square

// ---------------------------------------------------------------- The town

## The Widow's Shop

The widow sells everything, and disapproves of whatever you want it for.

- Buy a coil of rope -> The Widow's Shop (without rope, costs 2 Marks, gain rope)
- Buy a fish pie -> The Widow's Shop (without pie, costs 1 Marks, gain pie)
- Leave, and shut the door properly -> The Market Square

## The Blind Horse

The inn is full. It has been too dark to go home for some weeks.

- Listen to the talk -> The Talk (weight 2)
- Wrestle the carter for a stake of one mark -> The Carter (costs 1 Marks)
- Take a bed, and sleep the clock round -> A Real Bed (needs Grit < initial Grit, costs 1 Marks, weight 6 * (Grit <= 3))
- Go back out -> The Market Square (weight 2)

## The Talk

@roll 1d4: 1 -> The Fisherman's Opinion, 2 -> The Dairymaid's Opinion, 3 -> The Schoolmaster's Opinion
-> The Tinker's Opinion

## The Fisherman's Opinion

"I saw the Mayor throw something in the lake," says the fisherman. "A little blue paper. It never got wet, if you follow me. She was up for it before it landed." He shows you with his arms how long she is, and knocks over two beers.
-> The Blind Horse

## The Dairymaid's Opinion

"They make a cheese in the forest that you can read by," says the dairymaid. "Round, and so high. My uncle saw one on a stump and howled at it. And if you get lost in there, put your coat on inside out. Everyone knows that."
-> The Blind Horse

## The Schoolmaster's Opinion

"A man cannot pawn what he does not own," says the schoolmaster, to his glass. "It will be in the parish chest. Everything is in the parish chest. I would go and look myself, but they hold a service up there at night, and I have taught some of the congregation."
-> The Blind Horse

## The Tinker's Opinion

"Seven marks and the ticket, that's his price," says the tinker, who has pawned his own shadow twice. "He's honest, the Hiisi. It's the worst thing about him. And blind as a loaf. He does his stocktaking by smell and circumference."
-> The Blind Horse

## The Carter

The tables are pushed back. The carter hands his horse to a friend.
@call Wrestling: Foe = 7
@print step: If you win, turn to {-> The Carter Pays}. If you lose, turn to {-> The Carter Is Sorry}.
@if Falls > 0 -> The Carter Pays
@print step:
-> The Carter Is Sorry

## The Carter Pays

He lies among the sawdust, and says that it is a nice ceiling and he has never really looked at it. The company has been betting. It takes until morning to be thanked by everyone.
@set Marks += 5
-> Nightfall

## The Carter Is Sorry

He picks you up, dusts you, and puts you on a shelf until you feel better.
-> Nightfall

## A Real Bed

It has a sheet. You had meant to lie awake and make a plan.
@set Grit = initial Grit
-> Nightfall

## The Town Hall

@if ticket -> The Mayor's Offer
The Mayor is under his desk, attending to some papers.

- Ask him for the pawn ticket -> The Mayor Explains
- Ask him what he spent the money on -> The Weathercock

## The Mayor Explains

"I have placed it," says the Mayor, "in the municipal waters." You wait. "I was upset," he says. "It kept looking at me."
-> The Market Square

## The Weathercock

He points out of the window. On the roof of the town hall there is a gilded weathercock the size of a calf, with the Mayor's profile. It would look very fine by moonlight.
-> The Market Square

## The Mayor's Offer

The Mayor smells the ticket before he sees it. He shuts the door.

"If that were lost again," he says, "nobody could ever prove the sum. And a dark town will need a Director of Illumination. There would be a salary. There would be a *hat*."

- Give him the ticket, and take the hat -> The Hat (weight 0)
- Tell him where he can put the hat -> The Market Square

## The Round

There are sixty lamps, and the first has gone out by the time that you have lit the last. The council pays two marks a night.
@print step: Add them to your MARKS.
@set Marks += 2
@roll 1d6: 1 -> The Moths, 2-3 -> The Courting Couple
-> Nightfall

## The Moths

Every moth in the province used to have the moon to aim at. Now they have you. You come down the ladder rather faster than you went up it.
@set Grit -= 1
-> Nightfall

## The Courting Couple

The apothecary and the postmistress have been waiting since August for a suitable evening. They give you a mark to stand on the wall with a lantern behind a plate.
@set Marks += 1
-> Nightfall

// ---------------------------------------------------------------- The lake

## The Shore

The lake is black and flat, and has the look of something that is not going to tell you. An old woman is sitting in a boat, knitting a net.

- Hire the boat -> The Boat (costs 1 Marks, weight 2)
- Wade out through the reeds -> The Reeds

## The Boat

"You'll be wanting Her Ladyship," says the old woman, and rows you out with her feet, so as not to drop a stitch. "Don't mention her teeth. And don't *not* mention them, either. She notices."
-> The Deep Place

## The Reeds

The water comes up to your knees, and then, after a short pause, to your ears.
@if 2d6 <= Wits -> The Sandbank
-> The Leeches

## The Sandbank

You remember that herons do not swim, and go from heron to heron. They take it badly.
-> The Deep Place

## The Leeches

You are the first warm thing to come this way since the summer, and word gets round.
@set Grit -= 1
-> The Deep Place

## The Deep Place

A log is floating here, with moss on its back. It opens an eye. Between two of its teeth, like a shred of parsley, there is a little blue paper.

- Wish her good evening -> Her Ladyship (weight 2)
- Slip the rope round her tail -> The Tow (needs rope)
- Take her round the middle -> The Embrace

## Her Ladyship

"I am two hundred years old," says the pike, "and I have eaten a bishop's ring, an anchor and the whole of a wedding. Nobody has ever told me anything that I did not know. You may try."

- Tell her that she has something in her teeth -> The Dentist
- Offer her the pie -> A Relation (needs pie, drop pie)
- Ask her a riddle -> The Riddle

## The Dentist

There is a long silence. "Since *when*?" says the pike.

She opens her mouth. It goes back a good way, and there is an echo.
@if 2d6 <= Wits + 1 -> The Ticket
You have it between two fingers when she thinks of something else to say.
@set Grit -= 2
-> The Ticket

## A Relation

She takes it in one piece, and looks thoughtful. "That was my nephew," she says. "I never cared for him before." Something has come loose in the crust, and floats up.
-> The Ticket

## The Riddle

You ask her what is round and bright, and lies at the bottom of the lake all night without getting wet.
@if 2d6 <= Wits - 1 -> The Pike Weeps
"Nothing," says the pike. "Not since August." She is perfectly right, and she shows you out with her tail.
-> Thrown Back

## The Pike Weeps

"I used to try to eat it," says the pike. "Every night. It was something to *do*." It is hard to tell when a fish is crying, but the lake rises a little. She spits out the paper, and some small change.
@set Marks += 2
-> The Ticket

## The Tow

You see a great deal of the lake, some of it from underneath. On the third lap she turns her head to say something cutting, and the wind takes the paper out of her teeth.
@set Grit -= 1
-> The Ticket

## The Embrace

It is like wrestling a wet church.
@call Wrestling: Foe = 8
@print step: If you win, turn to {-> The Ticket}. If you lose, turn to {-> Thrown Back}.
@if Falls > 0 -> The Ticket
@print step:
-> Thrown Back

## Thrown Back

You are under the size, it seems. You land in the reeds, and walk home leaving a trail like a snail's.
@set Grit -= 1
-> Nightfall

## The Ticket

You dry it on your hair. It says: *No. 113. One moon, used. Seven marks.* You had thought that it would be more, and so, you suppose, had the Mayor.
@gain item ticket
-> Nightfall

// ---------------------------------------------------------------- The forest

## The Forest's Edge

Far in among the spruces there is a faint, steady, yellowish light, and a smell of feet. A cow path wanders towards it. Straight ahead there is a lovely level lawn, with a dead tree standing in it up to the armpits.

- Follow the cow path -> The Cow Path (weight 2)
- Cross the lawn -> The Bog

## The Bog

It is not a lawn.
@if rope -> The Dead Tree
You get out by a method that you would rather not have seen, and it costs you a sock.
@set Grit -= 1
-> The Cloudberries

## The Dead Tree

You get the rope over a branch at the first throw. There is nobody to see it but a frog.
-> The Cloudberries

## The Cloudberries

On the far side the cloudberries are still hanging, since nobody else has been fool enough to come. You eat until you can feel your feet.
@set Grit += 1
-> The Forest Dairy

## The Cow Path

The path was made by cows, and has all their sense of purpose.
@roll 1d6: 1-2 -> The Forest's Blanket, 3-4 -> The Bear
-> The Forest Dairy

## The Forest's Blanket

The birds stop. The brook is running uphill, and the trees have their roots in the air. The forest has put its blanket over you, as one does with a parrot.

- Turn your coat inside out -> Inside Out (weight 2)
- Keep calm, and walk in a straight line -> The Straight Line

## Inside Out

The world turns over with a small, embarrassed noise. In the pocket that is now on the outside you find a mark that you lost at Easter.
@set Marks += 1
-> The Forest Dairy

## The Straight Line

It is a very straight line, and you pass the same anthill on it eleven times. The ants begin to wave. Towards evening the forest gets bored, and puts you out on the road by the scruff.
-> Nightfall

## The Bear

A bear is sitting on the path in a nightcap of moss. He goes to bed by the October moon, and he has been waiting up for it.

- Give him the pie -> Supper (needs pie, drop pie, weight 2)
- Sing him a lullaby -> The Lullaby
- Put him to bed by force -> Bedtime

## Supper

He eats it with his eyes shut, and is asleep before he has finished chewing. You climb over him.
-> The Forest Dairy

## The Lullaby

You sing the one that your aunt used to sing.

*Sleep, my burden, sleep, my debt,*\
*the wolf has not had dinner yet.*\
*The roof is thin, the night is long,*\
*and this is all there is of song.*

@if 2d6 <= Wits
  He goes over sideways, like a barn.
  -> The Forest Dairy
@end
He turns out to be musical, and it makes him worse.
-> Bedtime

## Bedtime

He is not tired. He is not at *all* tired.
@call Wrestling: Foe = 7
@print step: If you win, turn to {-> The Forest Dairy}. If you lose, read on.
@if Falls > 0 -> The Forest Dairy
He takes you to bed with him, under one arm, and it is evening before you can work a log into your place.
-> Nightfall

## The Forest Dairy

The forest's daughter is very beautiful from the front, and from the back she is a hollow spruce. She keeps her back to the wall. On the shelf behind her is a cheese as big as a cartwheel, shining quietly.

"Four marks," she says, "or you can milk the elk."

- Pay for the cheese -> The Cheese (costs 4 Marks)
- Milk the elk -> The Elk (weight 2)
- Tell her that she has a woodpecker -> The Woodpecker

## The Elk

There is a stool, and there is a ladder. You will need both.
@if 2d6 <= Wits -> The Cheese
The elk lets you get quite a long way before explaining that he is the wrong elk.
@set Grit -= 2

- Find the right elk -> The Cheese (needs Grit > 1, set Grit -= 1, weight 2)
- Go home while you can walk -> Nightfall

## The Woodpecker

Nobody has ever admitted to seeing her from behind. She goes white, and then green, and then comes into bud.
@if 1d6 <= 3 -> A Kindness
The dairy is suddenly a stump, and you have been sitting on it for hours, in an anthill.
@set Grit -= 1
-> Nightfall

## A Kindness

"It's been there since *May*," she whispers. "Everyone has been so polite." You get it out with a spoon.
-> The Cheese

## The Cheese

You roll it home in front of you. Dogs come out of the farms along the way, look at it, and take a deep breath.
@gain item cheese
-> Nightfall

// ---------------------------------------------------------------- The church

## The Church Hill

The sexton is locking up, at a run. "The chest's in the vestry," he says, "and the vestry's through the church, and the church is *taken*. They used to come only at the new moon. Now it's every night."

- Buy the loan of his tower key -> The Tower (costs 1 Marks)
- Climb in by the belfry -> The Belfry (needs rope, weight 2)
- Walk in at the front door -> The Night Service

## The Tower

There are ninety steps, or eighty-nine and a place where one was.
@if 2d6 <= Wits + 2 -> The Belfry
@set Grit -= 1
You find the place.
-> The Belfry

## The Belfry

An owl is sitting on the bell. From here a stair goes down to the vestry, and so does the bell rope.

- Ask the owl to move, and take the stair -> The Owl
- Slide down the bell rope -> The Bell

## The Owl

The owl has had two months of perfect darkness, and is too fat to move. You lift it aside with both arms. It says something that would have been "who" if it had had the breath.
-> The Vestry

## The Bell

It is only on the way down that you think what a bell rope is for. You arrive in the middle of the aisle, to a full peal, and everybody turns round who still can.
-> The Night Service

## The Night Service

The pews are full of people whom you know from their stones. Your great-grandmother moves up to make room, and hands you half of a hymn book. They are singing very slowly, having no reason to hurry.

- Sing with them -> The Hymn (weight 2)
- Put two marks in the collection -> The Collection (costs 2 Marks)
- Make a dash for the vestry -> The Churchwarden

## The Hymn

The thing is not to be seen breathing between the lines.
@if 2d6 <= Wits - 1 -> The Amen
You last until the fortieth verse, and then you sneeze. Nobody has sneezed here for a very long time. Several people say "Bless you", with real envy.
-> The Churchwarden

## The Amen

"You have your grandfather's voice," says your great-grandmother. "We wondered where it had gone." She shows you the vestry door, and tells you to wear a vest.
-> The Vestry

## The Collection

They have had nothing but buttons since the Great Wrath. The plate is carried round twice so that everybody can see it, and no one looks at you at all.
-> The Vestry

## The Churchwarden

He has been putting boys out of this church for three centuries, and death has only taken the weight off his knees.
@call Wrestling: Foe = 6
@print step: If you win: You stack him tidily by the font. Turn to {-> The Vestry}. If you lose, read on.
@if Falls > 0
  You stack him tidily by the font.
  -> The Vestry
@end
You leave by the door, about a yard above the step.
-> Nightfall

## The Vestry

The parish chest has three locks and no back. It holds everything that anybody has ever written down, in the order in which they lost interest in it.

- Work through it from the top -> The Long Way (weight 2)
- Think where a vicar would put the moon -> Under M

## The Long Way

You read until your eyes feel like two burnt holes in a blanket. You learn a number of things about your neighbours.
@set Grit -= 1
-> The Deed

## Under M

It is not under M.
@if 2d6 <= Wits
  It is under H, for *Heaven, fixtures of*.
  -> The Deed
@end
Nor is it under anything else that you can think of.
-> The Long Way

## The Deed

It is written on birch bark, and witnessed by a cross and a paw. The moon, it says, is common land, *like the gravel pit*, and every soul in the parish has the right to graze it.
@gain item deed
-> Nightfall

// ---------------------------------------------------------------- The fell

## The Foot of the Fell

It is a day's walk, with the fell getting no nearer until it is suddenly in the way. High up there is a green door with three brass balls over it. Higher still, a crack in the rock is leaking silver.
@set Days -= 1

- Go up the scree to the door -> The Scree (weight 2)
- Climb to the crack -> The Crack (needs rope)

## The Scree

For every step up you slide two down. After a while you think of facing the other way.
@if 2d6 > Wits + 1
  It is a long while.
  @set Grit -= 1
@end
-> The Green Door

## The Green Door

The doorman is a boulder with a waistcoat on. "Customers only," he says.

- Show him the ticket -> The Queue (needs ticket, weight 9)
- Say that you have a cheese to pawn -> The Queue (needs cheese, weight 3)
- Serve him with the deed -> The Doorman Reads (needs deed, weight 3)
- Give him two marks -> The Queue (costs 2 Marks)
- Move him -> The Doorman

## The Doorman Reads

He holds it upside down for some time, out of respect. "That's law, that is," he says, and wipes your feet for you.
-> The Queue

## The Doorman

He was left here by the ice, and has not been moved since.
@call Wrestling: Foe = 9
@print step: If you win: You can hear him for quite a long time, going down. Turn to {-> The Queue}. If you lose, read on.
@if Falls > 0
  You can hear him for quite a long time, going down.
  -> The Queue
@end
He sets you back on the mat. "Customers only," he says, with no hard feelings.
-> The Green Door

## The Queue

Ahead of you are a troll with a bridge, a widow with her second-best name day, and the North Wind, who is only here until Friday. The shelves go up out of sight, and everything on them has a blue label. At the back, light is coming from under a door.
@if Marks > 0 and 1d6 <= 3
  The North Wind goes through your pockets. It is only habit, and he is very sorry, but what has blown away has blown away.
  @set Marks -= 1d3
@end

- Wait your turn -> The Counter (weight 3)
- Slip through to the back -> The Back Passage

## The Counter

The Hiisi is small and neat, with black sleeve protectors and eyes like two boiled onions. He smells you over carefully. "Lamp oil," he says. "You will have come about number 113."

- Put down the ticket and seven marks -> Paid in Full (needs ticket, costs 7 Marks, weight 20)
- Put down the deed -> The Point of Law (needs deed, weight 6)
- Offer to wrestle him for it -> The Hiisi Takes Off His Cuffs
- Ask if you may just see it -> The Viewing (needs ticket, weight 3)
- Offer yourself in its place -> Number 114 (weight 0)

## The Point of Law

He runs his nose along every line. Then he rings a bell, and a raven comes out of the back in a wig. It has never lost a case, or at any rate never one that it could not eat.
@if 2d6 <= Wits - 1 + 2 * ticket -> Common Land
The raven shows that a right to graze the moon does not say where the moon is to be kept, and that anybody may bring a cow to the shop in business hours. It then eats the deed.
@drop deed
-> The Counter

## The Viewing

"Any holder of a ticket may visit the goods," says the Hiisi. He unlocks the door at the back, and goes to see to the troll.
-> The Strongroom

## The Hiisi Takes Off His Cuffs

He folds them, and then his spectacles. Then he unfolds himself. It goes on for some time.
@call Wrestling: Foe = 10
@print step: If you win, turn to {-> The Best of Three}. If you lose, turn to {-> Number 114}.
@if Falls > 0 -> The Best of Three
@print step:
-> Number 114

## The Back Passage

The floor is covered with unredeemed sleigh bells.
@if 2d6 <= Wits -> The Strongroom
It sounds like Christmas falling downstairs. A long arm comes round three corners, and puts you at the front of the queue by your ear.
@set Grit -= 2
-> The Counter

## The Crack

It is exactly as wide as you are, apart from the ears. You let yourself down into the light.
@set Grit -= 1
-> The Strongroom

## The Strongroom

It is on the bottom shelf, between a harmonium and somebody's youth. It is smaller than you expected, and colder, and someone has tied a label to it. When you come near it brightens a little, like a dog that has been left at a station.

- Put the cheese in its place -> The Exchange (needs cheese, weight 9)
- Put it under your coat, and run -> The Run

## The Exchange

You move the label across. You are behind the harmonium when the Hiisi comes in to take stock. He puts his tape round the cheese, and then he sniffs.
@if 2d6 <= Wits + 1 -> Ripe
You have left your thumb in the label. "Lamp oil," says the Hiisi softly.
-> The Run

## The Run

It shines through your coat, and through you. You go down the fell like a comet, with your own ribs for a lampshade, and the whole mountain comes out after you.
@set Grit -= 1d3
@if 2d6 <= Wits - 2 -> By Halves
At the very last fence a long arm goes past you, and waits.
-> Number 114

// ---------------------------------------------------------------- The endings

## Paid in Full

He counts the marks twice, stamps the ticket, and asks if you would like it wrapped.

You let it go from the top of the fell. It rises slowly, turning its face this way and that, and stops over the town as if it had only been out for tobacco. All sixty lamps look suddenly very silly. You have a receipt, and you sleep for three days with it in your hand.
@win

## Common Land

You ask the raven whether the Mayor could have pawned the gravel pit. The raven opens its beak, and leaves it open.

"Stolen goods," says the Hiisi. "In *my* shop." He carries it up to the sky himself, that night, and then he goes to call on the Mayor. The weathercock is number 114 now. So, for a fortnight, is the Mayor.
@win

## Ripe

"It is on the turn," he says. "They do not keep, indoors." He moves it to a cooler shelf.

You carry the moon out under your arm, and by midnight it is back where it belongs. The Hiisi melts down number 113 on the proper day, and is said to have been surprised, but to have sent out for bread. He has told everybody since what the moon is made of. Some people still believe it.
@win

## The Best of Three

Nobody has ever thrown him before, and he asks you to show him how it was done. Then he enters it in the ledger under *Breakages*, and hands the moon over the counter.

It has a dent in it now, where the two of you rolled against the shelf. On clear nights you point it out to people.
@win

## By Halves

He gets one hand to it as you go over the fence. You pull, and he pulls, and it shoots out from between you like a cake of soap and sticks in the sky.

The lawyers have been at it ever since. As things stand, the town has it for a fortnight and the Hiisi has it for a fortnight, and it is handed over a slice at a time. You get every other week off.
@win

## Number 114

The label is tied to your toe. It is dry on the shelf, and the company is interesting, and you are told that you can be redeemed at any time for one mark fifty.

Your aunt is thinking it over.
@lose

## The Hat

It has a small lamp on the front. You have an office, and forty apprentices, and the town is the best lit in the country.

Sometimes a child asks you what the dogs are waiting for, and you say that you are in a meeting.
@lose

## Your Aunt's Sofa

You are brought home on a door. Your aunt puts you on the sofa with a mustard plaster, and sits down between you and the way out with a whole sock still to knit. By the time she has turned the heel, it is too late.
@lose

## Spoons

On the sixth night there is a glow over the fell, and then there is not.

They are lovely spoons. Every house in the parish is sent one, with the compliments of the management, and if you take yours outside on a clear night it turns a little in your hand, looking for something.
@lose

// ---------------------------------------------------------------- The rules

## The Pie

@print rule:
  It is mostly crust, and the rest is looking at you. Cross off the pie, add 3 to your GRIT, and go back to your choices.
@end
It is mostly crust, and the rest is looking at you.
@drop pie
@set Grit += 3
@return

## Wrestling

@takes Foe
@print call: **Wrestle** by {-> Wrestling}. A fall takes **{Foe}** or more.
@print rule:
  To wrestle, roll two dice. If they come to the number that a fall takes, or more, your opponent's shoulders touch the ground.
  If not, the ground comes up and hits you, and you lose 1 GRIT. Keep the score under FALLS, from 0 each time. Whoever is first two
  falls ahead has won. Then go back to where you were, and read on.
@end
It goes on until one of you is two falls ahead, and a fall takes {Foe} or more on two dice.
@set Falls = 0
-> A Hold

## A Hold

@if 2d6 >= Foe
  Your opponent's shoulders touch the ground.
  @set Falls += 1
@else
  The ground comes up and hits you.
  @set Falls -= 1, Grit -= 1
@end
@if Falls = 2 or Falls = -2
  @return
@end
-> A Hold
