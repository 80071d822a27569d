## Shared by many screens

list-next = { $list }, { $item }
list-last = { $list } and { $item }
back = Back

on = On
off = Off

text-done = Done
text-erase = Erase

## The title and pause menus

title-menu = Title
menu-play = Play
menu-trials = Time trials
menu-together = Race together
menu-workshop = Workshop
menu-settings = Settings
menu-controls = Controls
menu-credits = Credits
menu-quit = Quit
title-select = Select
title-version = Version { $release }

paused = Paused
pause-resume = Resume
pause-resuming = in a moment
menu-checkpoint = Back to the checkpoint
menu-restart = Restart
menu-checklist = Checklist
menu-title = Title screen
pause-controls = Your controls

loading = Loading
loading-named = Loading { $name }

fatal = The game cannot run
fatal-retry = Try again
fatal-log = Open the log's folder

## The checklist

checklist-done = Done
checklist-to-do = To do
checklist-forget = Start over
checklist-really-forget = Really forget all?
checklist-note = Saved as you go. Each gem is named after the sign nearest to it.
checklist-stations = Stations visited
checklist-gem = Gem { $number }

## The credits

credits-engine = Movement, cameras and menus
credits-drawing = Drawing and model loaders
credits-props = Props
credits-window = The window
credits-pads = Gamepads
credits-menus = Menus and the tuning panel
credits-models = Model formats
credits-files = Files
credits-typeface = The typeface, by the Outfit Project Authors
credits-navigation = Finding the way
credits-rooms = Racing together
credits-languages = Languages
credits-note = The installed game's folder holds every licence in full.
credits-author = By { $author }
credits-built-with = Built with
