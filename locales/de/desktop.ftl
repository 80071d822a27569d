### Machine-translated from English, and not checked by a native speaker.
### Maschinell aus dem Englischen übersetzt.

## The dialogs and notices of the main process

open-level = Level öffnen
    .files = Level
open-character = Figur öffnen
    .files = Figuren
open-all-files = Alle Dateien
open-folder-failed = { $folder } ließ sich nicht öffnen: { $cause }
drop-refused = { $file } ist weder Level noch Figur noch Lauf. Lege eine Datei als .json, .glb, .gltf, .fbx, .vrm oder .sfrun ab.
drop-refused-nameless = Das ist weder Level noch Figur noch Lauf. Lege eine Datei als .json, .glb, .gltf, .fbx, .vrm oder .sfrun ab.
display-number = Bildschirm { $number }

crash-restarted = Das Spiel ist stehen geblieben ({ $reason }) und wurde neu gestartet. Rekorde und Einstellungen sind sicher.
crash-final = Das Spiel ist stehen geblieben ({ $reason }). Sein Protokoll liegt in { $folder }.

record-set-aside = Ein Rekord war nicht lesbar ({ $cause }). Er wurde als { $file } beiseitegelegt.
save-held-back = { $file } enthält einen Fehler und blieb unverändert. Diese Änderung ist noch nicht gespeichert.
save-failed = { $file } ließ sich nicht speichern: { $cause }.
save-no-folder = Der Ordner fehlt und lässt sich nicht anlegen
save-read-only = Die Datei oder ihr Ordner ist schreibgeschützt
save-disk-full = Der Datenträger ist voll
