### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

standings = Rangliste
standings-unfinished = Nicht im Ziel
standings-reconnecting = Verbindet neu
standings-waiting = Warten auf alle
standings-room = Raum { $code }

room = Raum
room-details = Der Raum
room-play = Weiterspielen
room-choose = Rennen wählen
    .about = Es beginnt, wenn alle es geladen haben.
room-to-lobby = Zurück zur Lobby
room-call-off = Rennen abbrechen
room-close = Raum schließen
room-leave = Raum verlassen
room-code-at = Raumcode bei
room-you-choose = Du wählst das nächste Rennen.
room-host-chooses = Der Host wählt das nächste Rennen.
room-leader-chooses = { $name } wählt das nächste Rennen.

room-phase-lobby = Im Raum
room-phase-loading = Mach dich bereit
room-phase-racing = Im Rennen
room-phase-results = Ergebnis

together-name = Dein Name
together-address = Adresse
together-code = Raumcode
together-default-name = Läufer
together-connecting = Verbinde …
together-note = Bis zu { $most } Spieler treffen sich zu beliebigen Zeitrennen.
together-join = Beitreten
together-join-room = Dem Raum beitreten
together-make-room = Raum unter dieser Adresse öffnen
together-host = Raum öffnen
together-host-here = Nur für diesen Computer
together-host-network = In deinem Netzwerk

together-out = Du bist nicht mehr im Raum
together-unknown-course = Der Server spielt eine Strecke, die dieses Spiel nicht hat.
together-unopened-course = { $file } lässt sich nicht öffnen.

## Why a room was refused or lost

online-bad-address = Eine Adresse sieht so aus: 192.168.1.20, example.org:2567 oder wss://example.org.
online-not-own-address = Dieser Computer hat diese Adresse nicht.
online-no-answer = Unter { $address } antwortet kein Spiel.
online-other-host = Der Server verweist auf einen anderen Host, { $host }.
online-room-full = Dieser Raum ist voll.
online-no-room = Es gibt keinen Raum mit diesem Code.
online-other-release = Dieser Server nutzt Version { $release }, und du hast eine andere.
online-server-full = Dieser Server hat keinen Platz für einen weiteren Raum.
online-too-many = Es gibt zu viele Anfragen. Versuche es gleich noch einmal.
online-slow-level = Das Level hat zu lange geladen.
online-shut-down = Der Server wurde beendet.
online-lost = Die Verbindung zum Server ist abgerissen.
online-left = Du bist gegangen.
online-dropped = Der Server hat die Verbindung getrennt: { $cause }.
online-garbled = Der Server ist nicht zu verstehen: { $cause }.
online-other-game = Beitritt zum Spiel des Servers nicht möglich: { $cause }
