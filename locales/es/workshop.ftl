### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

drop-here = Suelta un nivel, un personaje o una carrera
drop-endings = .json, .glb, .gltf, .fbx, .vrm o .sfrun

workshop-files = Tus propios archivos
workshop-open-level = Abrir un nivel…
workshop-level-note = Un archivo .json, .glb o .gltf. También puedes soltarlo en la ventana. Se recarga cada vez que lo guardas.
workshop-scale = Escala del nivel
workshop-scale-note = Para un nivel que no está hecho en metros. Para publicarlo así, ponle un "scale" en su archivo.
workshop-open-character = Abrir un personaje…
workshop-character-note = Un humanoide en .glb, .gltf, .fbx o .vrm. Se mueve con sus propios clips o con los nuestros.
workshop-android = El androide
workshop-wear-own = Jugar con el personaje del juego
workshop-wear-android = Jugar con el androide
workshop-wear-note = Vuelve al personaje incluido.
workshop-recent = Recientes
workshop-level = Nivel
workshop-character = Personaje
workshop-tools = Herramientas
workshop-factor =
    × { NUMBER($value, maximumFractionDigits: 4) }{ $unit ->
        [mm] {" "}(mm)
        [cm] {" "}(cm)
        [inches] {" "}(pulgadas)
        [feet] {" "}(pies)
       *[none] {""}
    }
workshop-scaled = El Taller escala este nivel por { NUMBER($scale, maximumFractionDigits: 4) }
workshop-doubt = Mide { $across } m de ancho y { $high } m de alto, así que quizá no esté hecho en metros. Prueba una escala de { NUMBER($scale, maximumFractionDigits: 4) } en el Taller.

tool-overlay = Capa de depuración
    .about = Cápsula, contactos, suelo, rayos, navegación, movimiento, cámara y duración del tick.
tool-tuningPanel = Panel de parámetros
    .about = Todos los valores del controlador, en vivo. Necesita el ratón.
tool-slowMotion = Cámara lenta
    .about = Un quinto de la velocidad, con los mismos ticks.
tool-stepping = Paso a paso
    .about = El tiempo se detiene. F4 avanza un tick y F3 lo deja seguir.
tool-recording = Grabar un recorrido
    .about = Reinicia el nivel y guarda tu partida cuando paras.
tools-tuning = Parámetros
tools-stop = Dejar de grabar
tools-tick = Un tick
tools-go-on = Seguir
tools-full-speed = Velocidad normal

tools-recording-saved = Grabación guardada
tools-tuning-saved = Parámetros guardados
tools-scaled = No se puede grabar un nivel que el Taller escala
tools-scaled-advice = El recorrido no conocería la escala. Ponla en el archivo del nivel, como "scale".
