### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

## Shared by many screens

list-next = { $list }, { $item }
list-last = { $list } y { $item }
back = Volver

on = Sí
off = No

text-done = Listo
text-erase = Borrar

## The title and pause menus

title-menu = Inicio
menu-play = Jugar
menu-trials = Contrarreloj
menu-together = Carrera en grupo
menu-workshop = Taller
menu-settings = Ajustes
menu-controls = Controles
menu-credits = Créditos
menu-quit = Salir
title-select = Elegir
title-version = Versión { $release }

paused = Pausa
pause-resume = Continuar
pause-resuming = en un momento
menu-checkpoint = Al punto de control
menu-restart = Reiniciar
menu-checklist = Progreso
menu-title = Menú principal
pause-controls = Tus controles

loading = Cargando
loading-named = Cargando: { $name }

fatal = El juego no puede funcionar
fatal-retry = Reintentar
fatal-log = Abrir la carpeta del registro

## The checklist

checklist-done = Hecho
checklist-to-do = Pendiente
checklist-forget = Empezar de cero
checklist-really-forget = ¿Borrarlo todo?
checklist-note = Se guarda solo. Cada gema lleva el nombre del cartel más cercano.
checklist-stations = Estaciones visitadas
checklist-gem = Gema { $number }

## The credits

credits-engine = Movimiento, cámaras y menús
credits-drawing = Gráficos y carga de modelos
credits-props = Objetos sueltos
credits-window = La ventana
credits-pads = Mandos
credits-menus = Menús y panel de parámetros
credits-models = Formatos de modelos
credits-files = Archivos
credits-typeface = La tipografía, de los Outfit Project Authors
credits-navigation = Búsqueda de caminos
credits-rooms = Carreras en grupo
credits-languages = Idiomas
credits-note = Las licencias completas están en la carpeta del juego instalado.
credits-author = Un juego de: { $author }
credits-built-with = Hecho con
