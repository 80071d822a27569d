### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

runs = Wiederholungen
runs-note = Exportiere einen Bestlauf. Freunde ziehen die Datei auf ihr Fenster und treten dagegen an.
runs-list = Bestläufe
runs-open = Lauf eines Freundes öffnen
runs-name = Dein Name auf exportierten Läufen
runs-folder = Ordner öffnen
runs-watch = Ansehen
runs-watch-last = Diesen Lauf ansehen
runs-export = Exportieren
runs-best = Deine Bestzeit
runs-author = Der Autor
runs-authors = Lauf des Autors
runs-nameless = Ein Freund
runs-exported = Der Lauf wurde exportiert nach
runs-refused = Der Lauf lässt sich nicht öffnen
runs-no-ghost = Zu diesem Rekord gibt es keine Wiederholung
    .about = Der Lauf dauerte über zehn Minuten, oder sein Geist ging verloren. Dein nächster Rekord bekommt eine.

offer = Lauf eines Freundes
offer-race = Dagegen antreten
offer-watch = Ansehen
offer-to-beat = Zu schlagen:

replay = Wiederholung
replay-timeline = Zeit im Lauf
replay-play = Abspielen
replay-pause = Anhalten
replay-again = Noch einmal abspielen
replay-slower = Langsamer
replay-faster = Schneller
replay-speed = Tempo
replay-free = Freie Kamera
replay-follow = Folgen
replay-photo = Foto
replay-photo-saved = Das Foto wurde gespeichert als
replay-hide = Ausblenden
replay-show = Bedienung einblenden
replay-scrub = Spulen
replay-drag = Ziehen
replay-look = Umsehen
replay-fly = Fliegen
replay-height = Ab, auf

open-run = Lauf öffnen
    .files = Läufe
