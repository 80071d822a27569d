standings = Standings
standings-unfinished = Did not finish
standings-reconnecting = Reconnecting
standings-waiting = Waiting for everybody
standings-room = Room { $code }

room = Room
room-details = The room
room-play = Play on
room-race = Race: { $title }
room-to-lobby = Back to the lobby
room-call-off = Call off the race
room-close = Close the room
room-leave = Leave the room
room-code-at = Room code at
room-you-choose = You choose the next race.
room-host-chooses = The host chooses the next race.
room-leader-chooses = { $name } chooses the next race.

room-phase-lobby = In the room
room-phase-loading = Get ready
room-phase-racing = Racing
room-phase-results = Results

together-name = Your name
together-address = Address
together-code = Room code
together-default-name = Runner
together-connecting = Connecting…
together-note = Up to { $most } players meet, and race any time trial.
together-join = Join
together-join-room = Join the room
together-make-room = Make a room at that address
together-host = Host
together-host-here = Host for this computer only
together-host-network = Host on your network

together-out = You are out of the room
together-unknown-course = The server plays a course that this game does not have.
together-unopened-course = { $file } cannot be opened.
