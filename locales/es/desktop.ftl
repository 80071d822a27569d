### Machine-translated from English, and not checked by a native speaker.
### Traducción automática del inglés.

## The dialogs and notices of the main process

open-level = Abrir un nivel
    .files = Niveles
open-character = Abrir un personaje
    .files = Personajes
open-all-files = Todos los archivos
open-folder-failed = No se pudo abrir { $folder }: { $cause }
drop-refused = { $file } no es un nivel, un personaje ni una carrera. Suelta un archivo .json, .glb, .gltf, .fbx, .vrm o .sfrun.
drop-refused-nameless = Eso no es un nivel, un personaje ni una carrera. Suelta un archivo .json, .glb, .gltf, .fbx, .vrm o .sfrun.
display-number = Pantalla { $number }

crash-restarted = El juego se detuvo ({ $reason }) y se ha reiniciado. Los récords y los ajustes están a salvo.
crash-final = El juego se detuvo ({ $reason }). Su registro está en { $folder }.

record-set-aside = No se pudo leer un récord ({ $cause }). Se apartó como { $file }.
save-held-back = { $file } tiene un error, así que no se tocó. Este cambio aún no está guardado.
save-failed = No se pudo guardar { $file }: { $cause }.
save-no-folder = falta su carpeta y no se puede crear
save-read-only = el archivo o su carpeta es de solo lectura
save-disk-full = el disco está lleno
