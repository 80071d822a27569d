drop-here = Drop a level, a character or a run
drop-endings = .json, .glb, .gltf, .fbx, .vrm or .sfrun

workshop-files = Your own files
workshop-open-level = Open a level…
workshop-level-note = A .json, .glb or .gltf file. You can also drop it on the window. It reloads whenever you save it.
workshop-scale = Scale of the level
workshop-scale-note = For a level that is not built in metres. To ship it so, give it a "scale" in its file.
workshop-open-character = Open a character…
workshop-character-note = A humanoid in a .glb, .gltf, .fbx or .vrm file. It moves by its own clips, or by ours.
workshop-android = The android
workshop-wear-own = Play as the game's own character
workshop-wear-android = Play as the android
workshop-wear-note = Go back to the built-in character.
workshop-recent = Recent
workshop-level = Level
workshop-character = Character
workshop-tools = Tools
workshop-factor =
    × { NUMBER($value, maximumFractionDigits: 4) }{ $unit ->
        [mm] {" "}(mm)
        [cm] {" "}(cm)
        [inches] {" "}(inches)
        [feet] {" "}(feet)
       *[none] {""}
    }
workshop-scaled = The Workshop scales this level by { NUMBER($scale, maximumFractionDigits: 4) }
workshop-doubt = It is { $across } m across and { $high } m high, so it may not be built in metres. Try a scale of { NUMBER($scale, maximumFractionDigits: 4) } in the Workshop.

tool-overlay = Debug overlay
    .about = Capsule, contacts, ground, rays, navigation, move, camera and tick time.
tool-tuningPanel = Tuning panel
    .about = Every value of the controller, live. It needs the mouse.
tool-slowMotion = Slow motion
    .about = A fifth of the speed, with the very same ticks.
tool-stepping = Single steps
    .about = Time stands still. F4 runs one tick, and F3 lets it go on.
tool-recording = Record a playthrough
    .about = Restarts the level, and saves your play when you stop.
tools-tuning = Tuning
tools-stop = Stop recording
tools-tick = One tick
tools-go-on = Go on
tools-full-speed = Full speed

tools-recording-saved = Recording saved
tools-tuning-saved = Tuning saved
tools-scaled = A level that the Workshop scales cannot be recorded
tools-scaled-advice = A playthrough would not know the scale. Put it in the level's file, as "scale".
