### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

## Shared by many screens

list-next = { $list }, { $item }
list-last = { $list } und { $item }
back = Zurück

on = An
off = Aus

text-done = Fertig
text-erase = Löschen

## The title and pause menus

title-menu = Titel
menu-play = Spielen
menu-trials = Zeitrennen
menu-together = Gemeinsam rennen
menu-workshop = Werkstatt
menu-settings = Einstellungen
menu-controls = Steuerung
menu-credits = Mitwirkende
menu-quit = Beenden
title-select = Auswählen
title-version = Version { $release }

paused = Pause
pause-resume = Weiter
pause-resuming = gleich
menu-checkpoint = Zum Kontrollpunkt
menu-restart = Neustart
menu-checklist = Checkliste
menu-title = Hauptmenü
pause-controls = Deine Steuerung

loading = Wird geladen
loading-named = Wird geladen: { $name }

fatal = Das Spiel kann nicht laufen
fatal-retry = Erneut versuchen
fatal-log = Protokollordner öffnen

## The checklist

checklist-done = Erledigt
checklist-to-do = Offen
checklist-forget = Von vorn
checklist-really-forget = Wirklich alles löschen?
checklist-note = Wird laufend gespeichert. Jedes Juwel heißt wie das Schild in seiner Nähe.
checklist-stations = Besuchte Stationen
checklist-gem = Juwel { $number }

## The credits

credits-engine = Bewegung, Kameras und Menüs
credits-drawing = Grafik und Laden von Modellen
credits-props = Lose Gegenstände
credits-window = Das Fenster
credits-pads = Gamepads
credits-menus = Menüs und das Tuning-Fenster
credits-models = Modellformate
credits-files = Dateien
credits-typeface = Die Schrift, von den Outfit Project Authors
credits-navigation = Wegfindung
credits-rooms = Gemeinsam rennen
credits-languages = Sprachen
credits-note = Alle Lizenzen liegen vollständig im Ordner des installierten Spiels.
credits-author = Ein Spiel von: { $author }
credits-built-with = Gebaut mit
