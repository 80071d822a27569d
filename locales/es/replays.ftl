### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

runs = Repeticiones
runs-note = Exporta tu mejor carrera: un amigo puede soltar el archivo en su ventana para competir contra ella.
runs-list = Mejores carreras
runs-open = Abrir la carrera de un amigo
runs-name = Tu nombre en las carreras exportadas
runs-folder = Abrir carpeta
runs-watch = Ver
runs-watch-last = Ver esta carrera
runs-export = Exportar
runs-best = Tu récord
runs-author = El autor
runs-authors = La carrera del autor
runs-nameless = Un amigo
runs-exported = La carrera se exportó a
runs-refused = No se puede abrir la carrera
runs-no-ghost = Este récord no tiene repetición
    .about = La carrera duró más de diez minutos, o su fantasma se perdió. Tu próximo récord tendrá una.

offer = La carrera de un amigo
offer-race = Competir contra ella
offer-watch = Verla
offer-to-beat = A batir:

replay = Repetición
replay-timeline = Momento de la carrera
replay-play = Reproducir
replay-pause = Pausar
replay-again = Volver a reproducir
replay-slower = Más lento
replay-faster = Más rápido
replay-speed = Velocidad
replay-free = Cámara libre
replay-follow = Seguir
replay-photo = Foto
replay-photo-saved = La foto se guardó como
replay-hide = Ocultar
replay-show = Mostrar los controles
replay-scrub = Retroceder, avanzar
replay-drag = Arrastrar
replay-look = Mirar
replay-fly = Volar
replay-height = Bajar, subir

open-run = Abrir una carrera
    .files = Carreras
