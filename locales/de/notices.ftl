### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

notice-dismiss = Schließen
notice-pad-unplugged = Das Gamepad wurde getrennt
notice-graphics-lost = Der Grafiktreiber wurde zurückgesetzt
notice-graphics-waiting = Das Spiel wartet, bis er wieder da ist.
notice-graphics-back = Die Grafik ist wieder da
notice-fault = Etwas ist schiefgegangen
notice-check-file = Prüfe diese Datei
notice-bad-track = Ein Musikstück lässt sich nicht abspielen
notice-bad-course = Eine Strecke lässt sich nicht öffnen
notice-playthrough = { $file } ist ein Durchlauf
notice-playthrough-advice = Starte das Spiel mit --play, um ihn anzusehen.
notice-reloaded = { $file } neu geladen
notice-warnings = { $file } wurde mit Warnungen geöffnet
notice-more-warnings =
    { $count ->
        [one] und eine weitere
       *[other] und { $count } weitere
    }
notice-kept-level = Das letzte fehlerfreie Level bleibt
notice-refused-level = Das Level lässt sich nicht öffnen
notice-kept-character = Die letzte fehlerfreie Figur bleibt
notice-refused-character = Die Figur lässt sich nicht öffnen
notice-kept-tuning = Das letzte fehlerfreie Tuning bleibt
notice-refused-tuning = Das Tuning lässt sich nicht öffnen
