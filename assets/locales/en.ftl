# The texts of game.json and of the levels, exactly as they are written there. They are what the translations translate.

game-tagline = Run, climb and leap above the clouds
game-author = The Surefoot authors
game-credit = The android, its movement, the scenery and every sound are made by the game's own code.

## The Yard

yard-title = The Yard
yard-description = A court above the clouds, with a place to try every move.
yard-sign-the-yard =
    The Yard
    { $forward } { $left } { $back } { $right } to move
    { $sprint } to sprint, { $jump } to jump
yard-sign-look-around =
    Look around
    { $view } first or third person
    { $menu } for the time trials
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
