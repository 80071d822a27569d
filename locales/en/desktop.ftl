## The dialogs and notices of the main process

open-level = Open a level
    .files = Levels
open-character = Open a character
    .files = Characters
open-all-files = All files
open-folder-failed = Could not open { $folder }: { $cause }
drop-refused = { $file } is not a level, a character or a run. Drop a .json, .glb, .gltf, .fbx, .vrm or .sfrun file.
drop-refused-nameless = That is not a level, a character or a run. Drop a .json, .glb, .gltf, .fbx, .vrm or .sfrun file.
display-number = Display { $number }

crash-restarted = The game stopped ({ $reason }) and was started again. Records and settings are safe.
crash-final = The game stopped ({ $reason }). Its log is in { $folder }.

record-set-aside = A record could not be read ({ $cause }). It was set aside as { $file }.
save-held-back = { $file } has a mistake, so it was left alone. This change is not saved yet.
save-failed = Could not save { $file }: { $cause }.
save-no-folder = its folder is missing, and cannot be made
save-read-only = it or its folder is read-only
save-disk-full = the disk is full
