portal-back = Back through the portal
portal-lost = A portal leads nowhere
    .cause = { $file }: the portal at { $place } names “{ $course }”, which is not one of the game's courses.
inhabitants-failed = The inhabitants could not come
setting-inhabitants = Inhabitants
    .about = Other androids go about the first level.

lap-invited = Stand in the ring to race { $rival }
lap-counting = Stay in the ring, then run to each beacon
lap-racing = Beacon { $next } of { $stops }
lap-won = You beat { $rival }!
lap-lost = { $rival } wins

menu-colours = Colours
colours-note = Gems and medals unlock colours for your android.
colours-locked = This colour is still locked.
colours-android-only = Colours apply to the android, and not to your own character.
colours-free = Yours from the start
colours-need-gems = Find { $count } hidden gems
colours-need-bronze =
    { $count ->
        [one] Win a medal
       *[other] Win a medal in { $count } trials
    }
colours-need-silver = Win silver in { $count } trials
colours-need-gold = Win gold in { $count } trials
colours-need-author = Win the author's medal in { $count } trials
colours-unlocked =
    { $count ->
        [one] New colour: { $names }
       *[other] New colours: { $names }
    }
    .where = Choose one under Colours in the pause menu.
colour-ivory = Ivory
colour-lagoon = Lagoon
colour-blossom = Blossom
colour-jade = Jade
colour-copper = Copper
colour-glacier = Glacier
colour-crimson = Crimson
colour-midnight = Midnight
colour-ember = Ember
colour-gold = Gold
colour-aurora = Aurora
