### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

gems = Juwelen
gates = Tore
targets = Zielscheiben
trial-go = Los
trial-practice = Training
trial-waiting = Die Uhr startet, sobald du dich bewegst
trial-gate = Tor { $count }
trial-finish = Ziel
trial-unfinished =
    { $count ->
        [one] Noch nicht: { $count } fehlt noch
       *[other] Noch nicht: { $count } fehlen noch
    }

courses-note = Erreiche das Ziel. Ein Sturz bringt dich zum letzten Tor. Dein bester Lauf tritt als Geist an.
course-best = Bestzeit
course-no-time = Ohne Zeit
course-next-best = Jetzt: unter { $time }

medal-author = Autorenmedaille
    .next = Jetzt: Autorenzeit { $time }
medal-gold = Goldmedaille
    .next = Jetzt: Gold in { $time }
medal-silver = Silbermedaille
    .next = Jetzt: Silber in { $time }
medal-bronze = Bronzemedaille
    .next = Jetzt: Bronze in { $time }

results = Ergebnis
results-record = Neuer Rekord
results-finished = Im Ziel
results-again = Noch einmal
results-next = Weiter: { $title }
results-run = Dein Lauf
results-time = Deine Zeit
results-most-gems = Rekord: { $count }
results-old-best = Alte Bestzeit
results-practice = Training, daher kein Rekord: { $reason }.
practice-slowed = Die Zeit war verlangsamt
practice-tuned = Das Tuning ist verändert
practice-moved = Der Lauf begann nicht am Start
