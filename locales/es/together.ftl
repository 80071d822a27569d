### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

standings = Clasificación
standings-unfinished = No terminó
standings-reconnecting = Reconectando
standings-waiting = Esperando a todos
standings-room = Sala { $code }

room = Sala
room-details = La sala
room-play = Seguir jugando
room-choose = Elegir carrera
    .about = Empieza cuando todos la han cargado.
room-to-lobby = Volver a la sala
room-call-off = Cancelar la carrera
room-close = Cerrar la sala
room-leave = Salir de la sala
room-code-at = Código de la sala en
room-you-choose = Tú eliges la próxima carrera.
room-host-chooses = El anfitrión elige la próxima carrera.
room-leader-chooses = { $name } elige la próxima carrera.

room-phase-lobby = En la sala
room-phase-loading = Prepárate
room-phase-racing = En carrera
room-phase-results = Resultados

together-name = Tu nombre
together-address = Dirección
together-code = Código de la sala
together-default-name = Corredor
together-connecting = Conectando…
together-note = Hasta { $most } jugadores se reúnen y corren cualquier contrarreloj.
together-join = Unirse
together-join-room = Entrar en la sala
together-make-room = Crear una sala en esa dirección
together-host = Crear una sala
together-host-here = Solo para este equipo
together-host-network = En tu red

together-out = Ya no estás en la sala
together-unknown-course = El servidor usa un circuito que este juego no tiene.
together-unopened-course = No se puede abrir { $file }.

## Why a room was refused or lost

online-bad-address = Una dirección es como 192.168.1.20, example.org:2567 o wss://example.org.
online-not-own-address = Este equipo no tiene esa dirección.
online-no-answer = Ningún juego responde en { $address }.
online-other-host = El servidor remite a otro equipo, { $host }.
online-room-full = Esa sala está llena.
online-no-room = No hay ninguna sala con ese código.
online-other-release = Este servidor usa la versión { $release }, y tú tienes otra.
online-server-full = Este servidor no tiene sitio para otra sala.
online-too-many = Hay demasiadas solicitudes. Inténtalo de nuevo en un momento.
online-slow-level = El nivel tardó demasiado en cargarse.
online-shut-down = El servidor se ha cerrado.
online-lost = Se perdió la conexión con el servidor.
online-left = Has salido.
online-dropped = El servidor cortó la conexión: { $cause }.
online-garbled = No se entiende al servidor: { $cause }.
online-other-game = No se puede entrar en la partida del servidor: { $cause }
