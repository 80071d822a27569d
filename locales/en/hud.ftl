hint-move = Move
hint-shimmy = Climb or shimmy
hint-let-go = Let go
hint-climb = Climb
hint-dive = Dive
hint-rise = Rise
hint-fire = Fire
hint-put-away = Put away
hint-hop = Side hop or backflip
hint-jump = Jump
hint-sprint = Sprint
hint-view = Change view
hint-menu = Menu
hint-checkpoint = Last gate
hint-restart = Restart

hud-click = Click to look with the mouse

## Captions, by the name of the event that makes the sound

caption-checkpoint = Gate chimes
caption-pickup = Gem chimes
caption-target = Target rings
caption-finish = Finish fanfare
caption-unfinished = Finish refuses
caption-zone = Zone hums
caption-respawn = Whoosh back to the checkpoint
caption-launch = Spring launches
caption-splash = Splash
caption-lock = Lock-on beeps
