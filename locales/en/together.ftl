standings = Standings
standings-unfinished = Did not finish
standings-reconnecting = Reconnecting
standings-waiting = Waiting for everybody
standings-room = Room { $code }

room = Room
room-details = The room
room-play = Play on
room-choose = Choose a race
    .about = It starts when everybody has loaded it.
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

## Why a room was refused or lost

online-bad-address = An address looks like 192.168.1.20, example.org:2567 or wss://example.org.
online-not-own-address = This computer has no such address.
online-no-answer = No game answers at { $address }.
online-other-host = The server points to another host, { $host }.
online-room-full = That room is full.
online-no-room = There is no room with that code.
online-other-release = This server runs release { $release }, and you have another.
online-server-full = This server has no space for another room.
online-too-many = There are too many requests. Try again soon.
online-slow-level = The level took too long to load.
online-shut-down = The server has shut down.
online-lost = The connection to the server was lost.
online-left = You have left.
online-dropped = The server dropped this client: { $cause }.
online-garbled = The server cannot be understood: { $cause }.
online-other-game = The server's game cannot be joined: { $cause }
