### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

portal-back = Zurück durchs Portal
portal-lost = Ein Portal führt nirgendwohin
    .cause = { $file }: Das Portal bei { $place } nennt „{ $course }“, aber das ist keine Strecke des Spiels.
inhabitants-failed = Die Bewohner konnten nicht kommen
setting-inhabitants = Bewohner
    .about = Andere Androiden spazieren durch das erste Level.

lap-invited = Stell dich in den Ring, um gegen { $rival } zu laufen
lap-counting = Bleib im Ring, dann lauf zu jeder Lichtsäule
lap-racing = Lichtsäule { $next } von { $stops }
lap-won = Du hast { $rival } geschlagen!
lap-lost = { $rival } gewinnt

menu-colours = Farben
colours-note = Juwelen und Medaillen schalten Farben für deinen Androiden frei.
colours-locked = Diese Farbe ist noch gesperrt.
colours-android-only = Farben gelten für den Androiden, nicht für deine eigene Figur.
colours-free = Von Anfang an dabei
colours-need-gems = Finde { $count } versteckte Juwelen
colours-need-bronze =
    { $count ->
        [one] Gewinne eine Medaille
       *[other] Gewinne auf { $count } Strecken eine Medaille
    }
colours-need-silver = Gewinne auf { $count } Strecken Silber
colours-need-gold = Gewinne auf { $count } Strecken Gold
colours-need-author = Gewinne auf { $count } Strecken die Autorenmedaille
colours-unlocked =
    { $count ->
        [one] Neue Farbe: { $names }
       *[other] Neue Farben: { $names }
    }
    .where = Wähle im Pausenmenü unter Farben eine aus.
colour-ivory = Elfenbein
colour-lagoon = Lagune
colour-blossom = Blüte
colour-jade = Jade
colour-copper = Kupfer
colour-glacier = Gletscher
colour-crimson = Karmesin
colour-midnight = Mitternacht
colour-ember = Glut
colour-gold = Gold
colour-aurora = Polarlicht
