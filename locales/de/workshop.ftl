### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

drop-here = Lege ein Level, eine Figur oder einen Lauf ab
drop-endings = .json, .glb, .gltf, .fbx, .vrm oder .sfrun

workshop-files = Deine eigenen Dateien
workshop-open-level = Level öffnen …
workshop-level-note = Eine .json-, .glb- oder .gltf-Datei. Du kannst sie auch ins Fenster ziehen. Sie lädt bei jedem Speichern neu.
workshop-scale = Maßstab des Levels
workshop-scale-note = Für ein Level, das nicht in Metern gebaut ist. Zum Veröffentlichen gib ihm in seiner Datei ein "scale".
workshop-open-character = Figur öffnen …
workshop-character-note = Ein Humanoid als .glb, .gltf, .fbx oder .vrm. Er bewegt sich mit eigenen Clips oder mit unseren.
workshop-android = Der Android
workshop-wear-own = Mit der Figur des Spiels spielen
workshop-wear-android = Als Android spielen
workshop-wear-note = Zurück zur eingebauten Figur.
workshop-recent = Zuletzt geöffnet
workshop-level = Level
workshop-character = Figur
workshop-tools = Werkzeuge
workshop-factor =
    × { NUMBER($value, maximumFractionDigits: 4) }{ $unit ->
        [mm] {" "}(mm)
        [cm] {" "}(cm)
        [inches] {" "}(Zoll)
        [feet] {" "}(Fuß)
       *[none] {""}
    }
workshop-scaled = Die Werkstatt skaliert dieses Level mit { NUMBER($scale, maximumFractionDigits: 4) }
workshop-doubt = Es ist { $across } m breit und { $high } m hoch, also vielleicht nicht in Metern gebaut. Versuche in der Werkstatt den Maßstab { NUMBER($scale, maximumFractionDigits: 4) }.

tool-overlay = Debug-Anzeige
    .about = Kapsel, Kontakte, Boden, Strahlen, Navigation, Bewegung, Kamera und Tick-Dauer.
tool-tuningPanel = Tuning-Fenster
    .about = Jeder Wert des Controllers, live. Es braucht die Maus.
tool-slowMotion = Zeitlupe
    .about = Ein Fünftel des Tempos, mit genau denselben Ticks.
tool-stepping = Einzelschritte
    .about = Die Zeit steht still. F4 führt einen Tick aus, F3 lässt sie weiterlaufen.
tool-recording = Durchlauf aufzeichnen
    .about = Startet das Level neu und speichert dein Spiel, wenn du stoppst.
tools-tuning = Tuning
tools-stop = Aufnahme stoppen
tools-tick = Ein Tick
tools-go-on = Weiter
tools-full-speed = Volles Tempo

tools-recording-saved = Aufnahme gespeichert
tools-tuning-saved = Tuning gespeichert
tools-scaled = Ein Level, das die Werkstatt skaliert, lässt sich nicht aufzeichnen
tools-scaled-advice = Ein Durchlauf kennt den Maßstab nicht. Schreib ihn als "scale" in die Datei des Levels.
