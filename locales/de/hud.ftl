### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

hint-move = Bewegen
hint-shimmy = Klettern oder hangeln
hint-let-go = Loslassen
hint-climb = Klettern
hint-dive = Tauchen
hint-rise = Auftauchen
hint-fire = Schießen
hint-put-away = Wegstecken
hint-hop = Seitsprung oder Salto
hint-jump = Springen
hint-sprint = Sprinten
hint-view = Ansicht wechseln
hint-menu = Menü
hint-checkpoint = Letztes Tor
hint-restart = Neustart

hud-click = Klicke, um dich mit der Maus umzusehen

## Captions, by the name of the event that makes the sound

caption-checkpoint = Tor erklingt
caption-pickup = Juwel klingelt
caption-target = Zielscheibe klirrt
caption-finish = Zielfanfare
caption-unfinished = Ziel lehnt ab
caption-zone = Zone summt
caption-respawn = Sausen zurück zum Kontrollpunkt
caption-launch = Feder schnellt hoch
caption-splash = Platschen
caption-lock = Zielerfassung piept
