# The Salt Mill

In one night, Long Lake turned salt. The perch float belly up, the wells taste of tears, and in the quiet before dawn the whole village can hear it: somewhere under the northern fells, a mill is grinding.

Everyone knows the tale of the mill that makes whatever it is asked for. Everyone has forgotten the word that stops it. There is sweet water in the barrels for nine days, and somebody must go.

@hero Rauha the Log-Driver: hp 20, beef 18, brains 9, hammer 14, coruba 13, cash 20, potions 1, item pike pole
@hero Elias the Song-Collector: hp 20, beef 10, brains 23, hammer 13, coruba 13, cash 40, potions 1, item notebook
@hero Tuike the Egg-Thief: hp 20, beef 13, brains 13, hammer 13, coruba 23, cash 40, potions 1
@rules xpPerLevel 15, potionPrice 20, maxPotions 2

## The Jetty

The village has come down to see you off, mostly to be sure that you go. There are three ways north, and an old person to warn you against each.

- Pole up the river -> The Log Jam
- Take the church road -> The Parsonage
- Climb over Gull Cliff -> Gull Cliff

## The Log Jam

Last spring's timber is still here, stacked as high as a barn and white with salt. One log holds all the rest.
@if pike pole -> The Key Log
@challenge The Groaning Heap: beef 13, damage 4, xp 5
-> The Water Man

## The Key Log

You have done this since you were twelve. One twist of the pole, and the river clears its throat.
@gain xp 5
-> The Water Man

## The Water Man

The Water Man rises from the pool with red eyes and cracked lips. He has been pickled for three days, and has decided that it is your fault.
@fight The Water Man: hp 12, beef 12, hammer 11, weapon wimpy, xp 5, flee -> The Nettle Bank
He sinks back, and pushes a wet green comb across the stones. His sister keeps the ford further up, he says. Show her that.
@gain item comb
-> The Tar Inn

## The Parsonage

The parson has the parish books back to the Flood, in no order. The mill is in one of them. So are the mousetraps.
@challenge The Parish Books: brains 13, damage 3, xp 5
A miller's widow confessed it in 1694: the stopping word is three lines of a song. She remembered only the first.
@gain item first line, xp 5
-> The Lych Gate

## The Lych Gate

The sexton's dog lies across the only gate, and has never been known to move for the living.

- Buy the sexton's sausage -> The Tar Inn (costs 20)
- Step over the dog -> The Sexton's Dog

## The Sexton's Dog

@fight The Sexton's Dog: hp 10, beef 12, hammer 11, xp 5, flee -> The Nettle Bank
It goes back to sleep, a little further off.
-> The Tar Inn

## Gull Cliff

Two hundred feet of rock, and every ledge is somebody's nursery.
@challenge The Ledges: coruba 13, damage 4, xp 10
@test coruba 14 -> The Eagle's Nest
-> The Tar Inn

## The Eagle's Nest

The eagle is out. She collects things: spoons, spectacles, a coil of good rope with a bit of climber still on it.
@gain item rope
-> The Tar Inn

## The Nettle Bank

You get away through the one thing that the salt has not killed.
@damage 2
-> The Tar Inn

## The Tar Inn

The last inn before the fells sells beds, blades and a black cordial for wounds. The landlady has been watering the beer with the lake, and calls it a new style.
@camp

At the long table a bear-keeper is offering a purse to anyone who will wrestle his partner. In the corner, a blind woman is singing to nobody.

- Wrestle the bear -> The Bear
- Sit down by the singer -> The Blind Singer
- Get an early night -> The Parting of the Ways

## The Bear

The bear shakes hands first.
@fight Mesikämmen the Bear: hp 18, beef 18, hammer 10, xp 10, cash 40, flee -> Out by the Window
The bear shakes hands afterwards too, and the keeper counts out the purse as if it were his teeth.
-> The Parting of the Ways

## Out by the Window

It was not open.
@damage 2
-> The Parting of the Ways

## The Blind Singer

She knows eleven thousand lines, and will not be hurried through any of them.
@if notebook -> The Second Line
@test brains 15 -> The Second Line
You wake at dawn with the pattern of the table on your cheek.
-> The Parting of the Ways

## The Second Line

It comes at four in the morning, between a wedding and a list of fish. You catch it as it goes by.
@gain item second line
-> The Parting of the Ways

## The Parting of the Ways

Beyond the inn the trees give up. The grinding is louder here; you can feel it in your back teeth. The fells lie across a river, a bog, or a bridge with a soldier on it.

- Wade the ford -> The Ford
- Cross Widow's Bog -> Widow's Bog
- Try the bridge -> The Crown's Bridge

## The Ford

The Water Man's sister is sitting on a stone, trying to get the salt out of her hair with her fingers.
@if comb -> A Good Combing
She is in no mood for visitors.
@fight The Ford Wife: hp 18, beef 14, hammer 13, weapon wimpy, xp 10, flee -> Swept Downstream
-> The Reindeer Camp

## A Good Combing

It takes two hours. Afterwards she carries you over, and gives you a thing that a knight once dropped while drowning.
@gain weapon beefy, xp 10
-> The Reindeer Camp

## Swept Downstream

The river puts you ashore some way down, after introducing you to each of its rocks.
@damage 4
A timber raft is tied up here, bound for the coast. The men say that there is room for one more, and that nobody would ever know.

- Wring out your socks, and try the bog -> Widow's Bog
- Step aboard -> The Coast

## Widow's Bog

The salt has laid a white crust over path and pool alike.
@challenge The White Crust: coruba 14, damage 5, xp 10
@test brains 13 -> The Cloudberries
-> The Reindeer Camp

## The Cloudberries

On one hummock the cloudberries are still alive, so there must be a spring below. You drink until you slosh.
@gain hp 8, potions 1
-> The Reindeer Camp

## The Crown's Bridge

The Crown has heard about the salt, and has acted at once by taxing it. As you are covered in it, you count as a consignment.

- Pay the duty -> The Reindeer Camp (costs 40)
- Find the flaw in the regulations -> The Regulations
- Decline to be weighed -> The Corporal

## The Regulations

There are ninety pages. The corporal hits you with them whenever you misquote.
@challenge Paragraph Nine: brains 16, damage 4, xp 10
Salt that moves by itself is livestock, and livestock crosses free. He salutes.
-> The Reindeer Camp

## The Corporal

@fight The Corporal: hp 20, beef 14, hammer 14, weapon wimpy, xp 10, flee -> Swept Downstream
-> The Reindeer Camp

## The Reindeer Camp

The herders are moving out. Their reindeer have licked the fell until they can hardly stand. They give you a place by the fire, and will trade for anything that they need not carry.
@camp

- It is the Salt King's now, says the oldest. He was a pedlar until he found it. Our boy Ailu went up to look, and has not come down. Nor has the wolverine that followed him.

- Go straight up the fell -> The White Fell
- Follow the boy's tracks -> The Wolverine

## The Wolverine

Ailu is up the only tree for ten miles, and the wolverine is seeing how long he can keep it up.
@fight The Wolverine: hp 12, beef 13, hammer 10, flee -> The White Fell
The boy climbs down, and makes you take his grandmother's flask.
@gain potions 1
-> The White Fell

## The White Fell

The fell has been hollowed like a tooth. Brine pours from a culvert at its foot, a gate has been cut in its side, and from a hole in its top rises a thin white smoke. A little way off stands a burial cairn, with its door ajar.

- Knock at the gate -> The Gate
- Crawl up the culvert -> The Culvert
- Climb to the smoke hole -> The Smoke Hole
- Look into the cairn -> The Miller's Cairn

## The Miller's Cairn

The first miller is inside, very well preserved. He will give his line of the song to anyone who can answer his riddles, and he has had three hundred years to work on them.
@challenge The Miller's Riddles: brains 17, damage 5, xp 10
He whispers it, and shows you his own back door.
@gain item last line
-> The Storerooms

## The Gate

The gatekeeper was a man once. He has been standing in the draught, and is now mostly crystal.
@fight The Pillar of Salt: hp 24, beef 18, hammer 12, weapon wimpy, xp 10, flee -> The Culvert
He comes apart in cubes.
-> The Storerooms

## The Culvert

The brine finds every scratch that you have ever had.
@challenge Against the Current: beef 15, damage 5, xp 10
-> The Storerooms

## The Smoke Hole

@if rope -> Down the Rope
The chimney is furred with crystals, each as sharp as a remark.
@challenge The Chimney: coruba 16, damage 6, xp 10
-> The Rafters

## Down the Rope

You silently thank the bit of climber, and go down like a spider.
@gain xp 10
-> The Rafters

## The Rafters

You come out on a beam, high above a great white hall. Below you, small as a coffee grinder, the mill is turning by itself. A ladder leads down to the storerooms.

- Creep along the beam, and fish for the mill -> The Long Reach
- Take the ladder -> The Storerooms

## The Long Reach

You hang by your knees, and let down a loop of bootlace.
@test coruba 14 -> Stolen
The bootlace holds. The knees do not.
@damage 8
-> The Salt King

## The Storerooms

Room after room of sacks. In the last one sits the King's cook, who has not been allowed to serve anything unsalted since midsummer and would like to see him dead. She lets you rest behind the oven, and sells what she can.
@camp

- Walk into the hall -> The White Hall
- Go in under the cook's apron, with the dinner -> Dinner Is Served (costs 40)

## Dinner Is Served

You are wheeled in between the herring and the other herring, and get out on the far side of the guards.
-> The Mill

## The White Hall

Two of the King's customers stand guard, working off their debts.
@fight The Debtors: hp 20, beef 14, hammer 13, flee -> The Salt Pans
They seem glad of the excuse to lie down.
-> The Mill

## The Mill

There it stands, on a table: a small hand mill with a painted lid. The handle goes round by itself, and a white rope of salt pours from it, across the floor and away to Long Lake. The Salt King is asleep beside it with his crown over his eyes.

- Sing the whole song -> The Song (needs first line, needs second line, needs last line)
- Sing the beginning, and make up the rest -> Half a Song (needs first line, without last line)
- Jam the stones with the pike pole -> The Pike Pole (needs pike pole)
- Wake the King -> The Salt King

## Half a Song

The mill slows down to listen.
@test brains 18 -> The Song
It does not care for your rhyme, and says so with a blast of grit that wakes the King.
@damage 4
-> The Salt King

## The Pike Pole

You find the place where one thing holds all the rest, and lean.
@test beef 15 -> Broken
The handle comes round and throws you across the hall, into the King's lap.
@damage 4
-> The Salt King

## The Salt King

- Do you know what it sells for? he says, feeling for his sceptre. Nothing, now. But I have so much of it.
@fight The Salt King: hp 30, beef 16, hammer 15, weapon normal, flee -> The Salt Pans
He falls against the table, and the table falls on the floor.
-> Broken

## The Song

At the third line the handle stops, with a small click, like someone who has been waiting for years to be asked. You carry the mill home under your arm. It lives in the parsonage now, and on Sundays it is asked for coffee, with the song written on the lid.
@win

## Stolen

Up it comes, turning gently, and the King snores on. You cannot stop it, so you run with it, three days and nights, leaving a white line across the province, and throw it off the end of the land. The sea was salt already. Nobody has complained.
@win

## Broken

The stones crack, and the silence is so sudden that your ears ring. There will never be another mill like it, and some people will always hold that against you. But the autumn rains come, and in the spring a child catches a perch.
@win

## The Salt Pans

You get as far as the door. The King is a fair employer: you are given a shovel, and told that you may go as soon as the heap is gone.
@lose

## The Coast

There is water at the coast, and work at the ropewalk. Sometimes a carter comes through with a load from the north, and you ask after the village. He has never heard of it.
@lose
