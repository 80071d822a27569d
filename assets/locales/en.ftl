# The texts of game.json and of the levels, exactly as they are written there. They are what the translations translate.

game-tagline = Run, climb and leap above the clouds
game-author = The Surefoot authors
game-credit = The android, its movement, the scenery and every sound are made by the game's own code.
chapter-the-town = The Town
chapter-the-monastery = The Monastery
chapter-the-foundry = The Foundry
chapter-long-courses = Long courses

## The Yard

yard-title = The Yard
yard-description = A court above the clouds, with a place to try every move.
yard-sign-outer-courts =
    Outer courts
    Left: portals to the time trials.
    Right: moves that keep you fast.
yard-sign-the-yard =
    The Yard
    { $forward } { $left } { $back } { $right } to move
    { $sprint } to sprint, { $jump } to jump
yard-sign-look-around =
    Look around
    { $view } first or third person
    Portals are behind you
yard-sign-twelve-gems =
    Twelve gems
    are hidden in the Yard.
    Can you find them all?
yard-sign-pool =
    Pool
    { $crouch } dives, { $jump } comes up.
    Swim at the side to climb out.
yard-sign-ladder =
    Ladder
    Walk into it to climb.
    { $jump } leaps off, { $crouch } lets go.
yard-sign-stairs =
    Stairs
    No need to jump.
    Look down and watch your feet.
yard-sign-spiral-stairs =
    Spiral stairs
    They lead to the slide.
    Blue is slippery.
yard-sign-ramps =
    Ramps
    Up to 50° is a walk.
    Any steeper and you slide.
yard-sign-blocks =
    Blocks
    Push at a low one to mantle.
    { $jump } at a high one to catch it.
yard-sign-gaps =
    Gaps
    { $sprint } and { $jump } at the edge.
    Fall short and your hands catch.
yard-sign-kerbs-and-rocks =
    Kerbs and rocks
    Up to 35 cm is only a step.
    Each foot finds its own ground.
yard-sign-beams =
    Beams
    50, 25 and 10 cm wide.
yard-sign-crawl-space =
    Crawl space
    { $crouch } to crouch.
    { $roll } rolls in, and is quicker.
yard-sign-hand-over-hand =
    Hand over hand
    Hang from the ledge on the right,
    then { $left } along the slot.
yard-sign-ledges =
    Ledges
    { $jump } to catch one. { $forward } pulls up,
    { $crouch } lets go.
yard-sign-mirror =
    Mirror
    { $view } for first person:
    the body you see is your own.
yard-sign-switch = Switch
yard-sign-stabilisation =
    Stabilisation
    While the pad is lit, the view bobs.
    Run at the grid in first person.
yard-sign-moon-garden =
    Moon garden
    Gravity is weak in here.
    Hold { $jump }.
yard-sign-spring =
    Spring
    { $jump }
yard-sign-lifts =
    Lifts
    Stripes mean that it moves.
    Jump as it rises to fly higher.
yard-sign-shuttle =
    Shuttle
    A fall costs nothing:
    you come back to the gate.
yard-sign-turntable =
    Turntable
    It turns you, and your view.
yard-sign-seesaw =
    Seesaw
    You weigh 75 kg.
yard-sign-crates =
    Crates
    Walk into one to push it.
    { $jump } climbs on top.
yard-sign-target-range =
    Target range
    { $draw } draws, { $fire } fires.
    In third person, hold { $target } to lock on.
yard-sign-while-locked-on =
    While locked on
    { $jump } with { $left } or { $right } hops,
    and with { $back } flips.
yard-sign-tight-corridor =
    Tight corridor
    Try it in third person:
    the camera keeps out of the walls.
yard-sign-vault =
    Vault
    { $sprint } at a low wall.
    You come out faster.
yard-sign-ground-slide =
    Ground slide
    { $sprint }, then { $crouch }.
    { $jump } out of it keeps the speed.
yard-sign-wall-run =
    Wall run
    { $sprint } beside the wall, and { $jump }.
    Keep holding { $forward }.
yard-sign-wall-kick =
    Wall kick
    { $jump } at one wall, and again
    at each touch, up to the roof.
yard-sign-landing-roll =
    Landing roll
    Leap, and press { $roll }
    just before you land.
yard-sign-one-way-platforms =
    One-way platforms
    { $jump } up through them.
yard-sign-ice =
    Ice
    Slow to start,
    and slow to stop.
yard-sign-conveyors =
    Conveyors
    They carry you.
    A jump keeps their speed.
yard-sign-time-trials =
    Time trials
    Step into a portal to begin.
    Medals and gems unlock colours.

## Market Day

market-day-title = Market Day
market-day-description = Vault the stalls, the orchard and the roofs. Every vault makes you faster.
market-day-sign-vault =
    Vault
    Hold { $sprint } and run at it.
    Each vault adds speed.
market-day-sign-in-a-hurry =
    In a hurry?
    Arrows show the sure way.
    Gems lie on a faster one.

## The Aqueduct

aqueduct-title = The Aqueduct
aqueduct-description = The water is off and it is all downhill. Slide under the sluices, and jump out at speed.
aqueduct-sign-slide =
    Slide
    Press { $crouch } at a sprint.
    Hold it downhill.
aqueduct-sign-long-jump =
    Long jump
    Let go at the foot of a slope,
    and the speed lasts.

## The Long Wall

long-wall-title = The Long Wall
long-wall-description = The rampart has gaps, but its walls still stand. Run on them.
long-wall-sign-wall-run =
    Wall run
    Sprint along the wall,
    and { $jump }.
long-wall-sign-wall-to-wall =
    Wall to wall
    { $jump } in a wall run
    kicks you across.

## The Belfry

belfry-title = The Belfry
belfry-description = Every alley ends in a wall. Kick your way up to the bell.
belfry-sign-wall-kick =
    Wall kick
    { $jump } at the wall, then { $jump }
    at each wall that you touch.

## Pilgrims' Steps

pilgrim-steps-title = Pilgrims' Steps
pilgrim-steps-description = Pilgrims take a day to come up. Jump down, and roll every landing into speed.
pilgrim-steps-sign-landing-roll =
    Landing roll
    Press { $roll } just before you land.
    The fall becomes speed.

## The Icefall

icefall-title = The Icefall
icefall-description = A frozen stream, all the way down. Slide it, jump its falls and roll on.
icefall-sign-chain-them =
    Chain them
    Slide, { $jump } at the edge, { $roll }.
    Each move keeps the speed.

## Prayer Wheels

prayer-wheels-title = Prayer Wheels
prayer-wheels-description = Walls, screens and one very large wheel. The fewer steps on the ground, the better.
prayer-wheels-sign-the-great-wheel =
    The great wheel
    A round wall can be run on too.

## The Great Bell

great-bell-title = The Great Bell
great-bell-description = Round and up the mountain, with every move that you know.

## Night Shift

night-shift-title = Night Shift
night-shift-description = The belts never stop. Find the ones that go your way.
night-shift-sign-belts =
    Belts
    They add their speed to yours,
    and a jump keeps it.

## The Pour

pour-title = The Pour
pour-description = Follow the melt from the furnace to the moulds, without falling in.

## Smokestacks

smokestacks-title = Smokestacks
smokestacks-description = Steam throws you up among the chimneys. Come down running.
smokestacks-sign-steam-vents =
    Steam vents
    Run on to one.
    Your speed goes up with you.

## Last Whistle

last-whistle-title = Last Whistle
last-whistle-description = The shift is over. Take everything that you have learnt, and run for the gate.

## The Climb

climb-title = The Climb
climb-description = Up a town of cliffs by stairs, ladders and ledges, to the dome at the very top.
climb-sign-the-climb =
    The Climb
    Arrows show the sure way.
    { $checkpoint } goes back to the last gate.
climb-sign-in-a-hurry =
    In a hurry?
    Teal edges can be caught.
    { $restart } starts again.
climb-sign-low-road =
    Low road
    { $roll } at a sprint
climb-sign-kicker =
    Kicker
    { $jump } as it nears the top
climb-sign-slide =
    Slide
    { $jump } at its very end to fly.

## The Crossing

crossing-title = The Crossing
crossing-description = Rafts, wheels and ferries over the waterworks. Little here stands still, and you will get wet.
crossing-sign-the-crossing =
    The Crossing
    Arrows show the sure way.
    { $checkpoint } goes back to the last gate.
crossing-sign-dive =
    Dive
    Hold { $crouch } to go under.
crossing-sign-and-again =
    And again
    { $sprint } swims faster.
crossing-sign-up-and-over =
    Up and over
    Then { $jump } off the
    slide’s end to stay dry.

## The Range

range-title = The Range
range-description = Twenty targets around a market at sundown, with crates to shoot, shove and climb.
range-sign-the-range =
    The Range
    Hit all twenty targets.
    { $draw } draws, { $fire } fires.
range-sign-aim-by-eye =
    Aim by eye
    or { $view } for third person,
    and hold { $target } to lock on.
range-sign-barricade =
    Barricade
    Shoot it or barge it.
range-sign-too-high =
    Too high?
    Push the crate here, and { $jump }.
range-sign-skittles =
    Skittles
    Give it a push.
range-sign-heavy =
    Heavy
    Keep pushing.
