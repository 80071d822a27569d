### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

action-forward = Vorwärts
action-back = Rückwärts
action-left = Nach links
action-right = Nach rechts
action-jump = Springen
action-sprint = Sprinten
action-crouch = Ducken
action-roll = Rollen
action-target = Anvisieren
action-view = Ego- oder Außenansicht
action-draw = Ziehen oder wegstecken
action-fire = Schießen
action-lookUp = Nach oben sehen
action-lookDown = Nach unten sehen
action-lookLeft = Nach links sehen
action-lookRight = Nach rechts sehen
action-zoomIn = Heranzoomen
action-zoomOut = Herauszoomen
action-checkpoint = Zum Kontrollpunkt
action-restart = Neustart
action-menu = Menü

controls-action = Aktion
controls-keyboard = Tastatur und Maus
controls-pad = Gamepad
controls-change = Ändern
controls-remove = Entfernen
controls-add-key = Taste hinzufügen
controls-add-button = Gamepad-Taste hinzufügen
controls-shared-by = { $input }, belegt mit { $actions }
controls-folder = Ordner öffnen
controls-reset = Alles zurücksetzen
controls-really-reset = Wirklich alles?
controls-conflict =
    { $more ->
        [0] { $input } ist mit { $actions } belegt.
        [one] { $input } ist mit { $actions } belegt, und { $more } weitere ist markiert.
       *[other] { $input } ist mit { $actions } belegt, und { $more } weitere sind markiert.
    }

capture = Drücke eine Taste
capture-pad = Drücke eine Taste oder bewege einen Stick
capture-key = Drücke eine Taste, klicke oder drehe das Mausrad
capture-cancel = Abbrechen

## Setting up a pad. Its controls go by SDL's names.

mapping-needed = { $pad } ist nicht eingerichtet
mapping-how = Drücke eine seiner Tasten, während ein Menü offen ist.
mapping-done = { $pad } ist eingerichtet
mapping-title = { $pad } einrichten
mapping-note = Die untere Aktionstaste überspringt, die rechte geht zurück.
mapping-skip = Überspringen
mapping-step = Schritt { $step } von { $steps }
mapping-progress = Erledigte Schritte

mapping-ask-a = Drücke die untere Aktionstaste
mapping-ask-b = Drücke die rechte Aktionstaste
mapping-ask-x = Drücke die linke Aktionstaste
mapping-ask-y = Drücke die obere Aktionstaste
mapping-ask-dpup = Drücke das Steuerkreuz nach oben
mapping-ask-dpdown = Drücke das Steuerkreuz nach unten
mapping-ask-dpleft = Drücke das Steuerkreuz nach links
mapping-ask-dpright = Drücke das Steuerkreuz nach rechts
mapping-ask-leftshoulder = Drücke die linke Schultertaste
mapping-ask-rightshoulder = Drücke die rechte Schultertaste
mapping-ask-lefttrigger = Zieh den linken Trigger
mapping-ask-righttrigger = Zieh den rechten Trigger
mapping-ask-back = Drücke Back oder Select
mapping-ask-start = Drücke Start
mapping-ask-leftx = Bewege den linken Stick nach rechts
mapping-ask-lefty = Bewege den linken Stick nach unten
mapping-ask-leftstick = Drücke auf den linken Stick
mapping-ask-rightx = Bewege den rechten Stick nach rechts
mapping-ask-righty = Bewege den rechten Stick nach unten
mapping-ask-rightstick = Drücke auf den rechten Stick
